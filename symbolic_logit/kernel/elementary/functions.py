"""The named functions of one number: for each, its normal form and its derivative."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from symbolic_logit.kernel.algebra import functions, powers
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import NEG, POS
from symbolic_logit.kernel.algebra.ring import ONE, Poly, const
from symbolic_logit.terms import term as terms
from symbolic_logit.terms.operators import PI, app, minus, num
from symbolic_logit.terms.term import TWO, Term

HALF = Fraction(1, 2)


class Function(NamedTuple):
    form: Callable[[Context, Poly], Poly]
    """At an argument in its domain."""
    slope: Callable[[Term], Term] | None
    """Where the table of operators says that it is smooth."""


def _hyperbolic(sign: int) -> Callable[[Context, Poly], Poly]:
    return lambda c, u: (powers.exponential(c.work, u) + powers.exponential(c.work, -u) * sign) * HALF


def _tanh(context: Context, u: Poly) -> Poly:
    return ONE - reciprocal(powers.exponential(context.work, u * 2) + 1) * 2


def _artanh(context: Context, u: Poly) -> Poly:
    return (powers.logarithm(context, u + 1) - powers.logarithm(context, ONE - u)) * HALF


def _tan(context: Context, u: Poly) -> Poly:
    sine, cosine = functions.sine_and_cosine(context.work, u)
    return sine * reciprocal(cosine)


def _sign(context: Context, u: Poly) -> Poly:
    return const(1 if context.decide(u, POS) else -1 if context.decide(u, NEG) else 0)


def _over(term: Term) -> Term:
    return app("div", terms.ONE, term)


def _square(term: Term) -> Term:
    return app("pow", term, TWO)


def _bell(u: Term) -> Term:
    return app("div", app("mul", TWO, app("exp", app("neg", _square(u)))), app("sqrt", PI))


FUNCTIONS = {
    "neg": Function(lambda _, u: -u, lambda _: num(-1)),
    "exp": Function(lambda c, u: powers.exponential(c.work, u), lambda u: app("exp", u)),
    "log": Function(powers.logarithm, _over),
    "sqrt": Function(lambda c, u: powers.power(c, u, const(HALF)), lambda u: _over(app("mul", TWO, app("sqrt", u)))),
    "abs": Function(lambda c, u: u * c.orientation(u), lambda u: app("sign", u)),
    "sign": Function(_sign, lambda _: terms.ZERO),
    "floor": Function(powers.floor, None),
    "factorial": Function(lambda c, u: powers.gamma(c, u + 1), None),
    "gamma": Function(powers.gamma, lambda u: app("mul", app("gamma", u), app("digamma", u))),
    "digamma": Function(powers.digamma, None),
    "sin": Function(lambda c, u: functions.sine_and_cosine(c.work, u)[0], lambda u: app("cos", u)),
    "cos": Function(lambda c, u: functions.sine_and_cosine(c.work, u)[1], lambda u: app("neg", app("sin", u))),
    "tan": Function(_tan, lambda u: _over(_square(app("cos", u)))),
    "arctan": Function(lambda c, u: functions.arctan(c.work, u), lambda u: _over(app("add", terms.ONE, _square(u)))),
    "sinh": Function(_hyperbolic(-1), lambda u: app("cosh", u)),
    "cosh": Function(_hyperbolic(1), lambda u: app("sinh", u)),
    "tanh": Function(_tanh, lambda u: minus(terms.ONE, _square(app("tanh", u)))),
    "erf": Function(lambda c, u: functions.erf(c.work, u), _bell),
    "artanh": Function(_artanh, lambda u: _over(minus(terms.ONE, _square(u)))),
}
