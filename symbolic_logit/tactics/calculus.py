"""Where to start an inequality from, and what to run an induction over."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from symbolic_logit.kernel.algebra.ring import Rational
from symbolic_logit.kernel.analysis.mean_value import ORDERS, from_a_point, gap_of, kinks_of, on_both_sides
from symbolic_logit.kernel.logic.induction import induction
from symbolic_logit.kernel.logic.propositions import absurd
from symbolic_logit.kernel.logic.sequent import Sequent
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.linking import scoped
from symbolic_logit.terms.operators import is_op, num
from symbolic_logit.terms.shapes import is_vector, shape_of
from symbolic_logit.terms.term import SCALAR, App, Diff, Prob, Term, Var, walk

MAX_VARIABLES, MAX_COUNTERS = 3, 2


def by_calculus(goal: Sequent) -> bool:
    """First without its absolute values. Then simple points are tried."""
    claim = goal.proposition
    if not isinstance(claim, App) or claim.op not in ORDERS or any(isinstance(part, Prob) for part in walk(claim)):
        return False
    kinks = list(kinks_of(claim))
    if kinks and not any(isinstance(part, Diff) or is_op(part, "cases") for part in walk(claim)):
        return goal.by(on_both_sides(kinks[-1]), lambda case: holds(case) or case.by(absurd()) or by_calculus(case))
    gap, context = gap_of(claim), goal.scratch()
    free = dict.fromkeys(x for x, bound in scoped(gap) if isinstance(x, Var) and not x.indices and x.name not in bound)
    reals = [x for x in free if x.shape == SCALAR and not context.is_integer(Scope(context).value(x))]
    vectors = [x for x in free if is_vector(x.shape) and any(is_op(part, "inverse") for part in walk(gap))]
    return any(
        goal.by(from_a_point(x, point))
        for x in [*reals, *vectors][:MAX_VARIABLES]
        for point in (_simple_points(x, reals) if x in reals else _solutions(x, gap))
    )


def _simple_points(x: Var, others: list[Var]) -> Iterator[Term]:
    yield from (other for other in others[:MAX_VARIABLES] if other != x)
    yield from (num(value) for value in (0, 1, Fraction(1, 2)))


def _solutions(x: Var, gap: Term) -> Iterator[Term]:
    """The ends of products that start with an inverse, such as A⁻¹b in bᵀA⁻¹b."""
    for part, bound in scoped(gap):
        for start, factor in enumerate(part.children if is_op(part, "mul") and not bound else ()):
            end = App("mul", part.children[start:])
            fits = is_op(factor, "inverse") and shape_of(end.args[-1]) == x.shape == shape_of(end)
            yield from (end, App("neg", (end,))) if fits and x.name not in end.names else ()


def induction_on(goal: Sequent, n: Var) -> bool:
    """From the least value that is known of it."""
    context = goal.scratch()
    bounds = context.bounds.get(Scope(context).value(n)) if n.shape == SCALAR else None
    least = bounds.low if bounds else None
    return isinstance(least, Rational) and least.denominator == 1 and goal.by(induction(n, int(least)), holds)


def by_induction(goal: Sequent) -> bool:
    """Over an upper bound or, in an inequality or beside a member of a sequence, an exponent."""
    claim = goal.proposition
    may_step = not is_op(claim, "=") or any(isinstance(side, Var) and side.indices for side in claim.children)
    counters = dict.fromkeys(
        var
        for part, bound in scoped(claim)
        if is_op(part, "range") or (is_op(part, "pow") and may_step)
        for var, _ in scoped(part.children[1])
        if isinstance(var, Var) and not var.indices and var.name not in bound
    )
    for n in list(counters)[:MAX_COUNTERS]:
        with suppress(Unsupported):
            if induction_on(goal, n):
                return True
    return False
