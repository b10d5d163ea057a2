"""Inequalities between expectations."""

from collections.abc import Iterator

from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact
from symbolic_logit.kernel.algebra.ring import Atom, Poly, atom, is_well_formed, term, total
from symbolic_logit.kernel.logic.assume import supposing
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.estimates import Ground, estimate
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.terms.operators import app
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, Prob, Term


@rule
def at_every_outcome(step: Inference) -> bool:
    """The polynomial is the mean of a random quantity. If that is always 0, or never negative, so is its mean."""
    context, (poly, signs, *_) = step.context, step.fact
    if signs not in (NIL, POS | NIL) or context.unconditioned or poly.random:
        return False
    parts = []
    for monomial, value in poly:
        means = [base for base, power in monomial if base.kind == "mean" and base.name == "P" and power == 1]
        parts.append(term((f for f in monomial if f[0] not in means[:1]), value) * (means[0].args[0] if means else 1))
    inside = context.child()
    if not (quantity := total(parts)).random or not step.show(inside, Fact(inside.pinned(quantity), signs)):
        return False
    step.work.used("monotonicity of expectation")
    return True


@rule
def knowing_a_mean(step: Inference, quantity: Term) -> bool:
    """A quantity that is negative at no outcome has a mean that is not negative, and the claim may use that."""
    context, mean = step.context.child(), Prob("expectation", quantity)
    if context.unconditioned or not is_defined(step, context, mean) or shape_of(quantity) != SCALAR:
        return False
    if not step.show(context.child(), app(">=", quantity, ZERO)):
        return False
    step.work.used("monotonicity of expectation")
    return step.again(supposing(context, app(">=", mean, ZERO)))


def _mean(monomial: Poly) -> Poly:
    return atom(monomial.work, "mean", "P", (monomial,)).poly


def _is_root(ground: Ground, x: Poly, square: Atom) -> bool:
    """Whether the atom is E[x²], for a monomial x."""
    if not ground.has(square, "mean") or square.name != "P" or not is_well_formed(x, square.work):
        return False
    return list(x.terms.values()) == [1] and x.atoms == square.args[0].atoms and x * x == square.args[0]


@estimate("Cauchy–Schwarz")
def spread(ground: Ground, x: Poly, square: Atom) -> Iterator[Fact]:
    """E[X]² ≤ E[X²]."""
    if _is_root(ground, x, square):
        yield Fact(square.poly - _mean(x) ** 2, POS | NIL)


@estimate("Cauchy–Schwarz")
def correlation(ground: Ground, x: Poly, a: Atom, y: Poly, b: Atom) -> Iterator[Fact]:
    """E[(X + tY)²] ≥ 0 for all t, and likewise for the centred variables."""
    if _is_root(ground, x, a) and _is_root(ground, y, b) and list((x * y).terms.values()) == [1] and (x * y).atoms:
        yield Fact(a.poly * b.poly - _mean(x * y) ** 2, POS | NIL)
        spreads = (a.poly - _mean(x) ** 2) * (b.poly - _mean(y) ** 2)
        yield Fact(spreads - (_mean(x * y) - _mean(x) * _mean(y)) ** 2, POS | NIL)
