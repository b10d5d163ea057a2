"""The integrals and the series that are taken on trust. A test checks each numerically."""

from fractions import Fraction

from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.factors import reciprocal
from symbolic_logit.kernel.facts import POS
from symbolic_logit.kernel.functions import pi
from symbolic_logit.kernel.powers import exponential, gamma, power
from symbolic_logit.kernel.ring import Poly, const
from symbolic_logit.kernel.work import used


def gaussian_integral(context: Context, a: Poly, b: Poly) -> Poly | None:
    """∫ exp(−a t² + b t) dt over the real line = √(π/a) exp(b²/4a), for a > 0."""
    if not context.has_sign(a, POS):
        return None
    used("the Gaussian integral")
    return power(context, pi() * reciprocal(a), const(Fraction(1, 2))) * exponential(b * b * reciprocal(a * 4))


def gamma_integral(context: Context, s: Poly, a: Poly) -> Poly | None:
    """∫₀^∞ tˢ⁻¹ exp(−a t) dt = Γ(s) / aˢ, for s, a > 0."""
    if not (context.has_sign(s, POS) and context.has_sign(a, POS)):
        return None
    used("the gamma integral")
    return gamma(context, s) * power(context, a, -s)


def beta_integral(context: Context, a: Poly, b: Poly) -> Poly | None:
    """∫₀¹ tᵃ⁻¹ (1 − t)ᵇ⁻¹ dt = Γ(a) Γ(b) / Γ(a + b), for a, b > 0."""
    if not (context.has_sign(a, POS) and context.has_sign(b, POS)):
        return None
    used("the beta integral")
    return gamma(context, a) * gamma(context, b) * reciprocal(gamma(context, a + b))


def exponential_series(x: Poly) -> Poly:
    """Σ xᵏ / k! from 0 = eˣ."""
    used("the exponential series")
    return exponential(x)
