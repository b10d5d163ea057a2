"""The context of a problem: its assumptions, learnt in a helpful order and checked for a contradiction."""

from fractions import Fraction
from math import inf, prod

from symbolic_logit.kernel.assume import assume
from symbolic_logit.kernel.bounds import Bounds
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.discharge import take_as_defined
from symbolic_logit.kernel.facts import sign_of
from symbolic_logit.kernel.holds import is_contradictory
from symbolic_logit.kernel.ring import Atom
from symbolic_logit.terms.errors import Contradiction
from symbolic_logit.terms.operators import is_op, unquantified
from symbolic_logit.terms.problem import Problem
from symbolic_logit.terms.term import Term, Var


def premises(problem: Problem) -> Context:
    context = Context(problem.random)
    for assumption in sorted(problem.assumptions, key=_urgency):
        take_as_defined(context, assumption)
        assume(context, assumption)
    if context.impossible or (not _plainly_consistent(context) and is_contradictory(context)):
        raise Contradiction("the assumptions contradict each other")
    return context


def _urgency(assumption: Term) -> int:
    """The normal form of one assumption depends on what others say of its variables, so simple ones go first."""
    core = unquantified(assumption)
    if is_op(core, "integer"):
        return 0
    if is_op(core, "=") and any(is_op(side, "transpose") for side in core.children):
        return 2
    if is_op(core, "definite", "semidefinite") and isinstance(core.children[0], Var):
        return 2
    if is_op(core, "random", "distributed", "independent", "mutually_independent"):
        return 3
    return 1 if core.size <= 5 and not is_op(core, "=", "definite", "semidefinite") else 4


def _plainly_consistent(context: Context) -> bool:
    """Whether a first guess meets all the facts. That only spares asking z3."""

    def guess(base: Atom) -> Fraction:
        low, high, holes = context.bounds.get(base.poly, Bounds())
        if values := context.finite.get(base):
            return Fraction(values[-1])
        if low > -inf and high < inf:
            return Fraction(low if low not in holes else (low + high) / Fraction(2))
        return Fraction(low + (low in holes) if low > -inf else high - 1 if high < inf else 1)

    for fact in context.facts:
        if any(power.denominator != 1 or not 0 < power < 9 for m in fact.poly.terms for _, power in m):
            return False
        value = sum(c * prod(guess(base) ** int(power) for base, power in m) for m, c in fact.poly)
        if not sign_of(value) & fact.signs or any(base.kind in ("exp", "log", "inv") for base in fact.poly.atoms):
            return False
    return True
