"""For integrals of unnamed functions: what they are the derivatives of, and what stands under them all."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from symbolic_logit.kernel.analysis.antiderivative import by_their_changes
from symbolic_logit.kernel.analysis.mean_value import kinks_of, on_both_sides
from symbolic_logit.kernel.analysis.pointwise import point_by_point
from symbolic_logit.kernel.logic.sequent import Move, Sequent
from symbolic_logit.tactics.instances import by_instances
from symbolic_logit.tactics.norms import by_norms
from symbolic_logit.tactics.propositions import MOST_SUBSTITUTIONS, holds, in_every_case
from symbolic_logit.tactics.substitutions import to_an_argument
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.linking import scoped
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import replaced, substitute
from symbolic_logit.terms.term import Bind, Call, Diff, Term, Var, walk

MOST_FUNCTIONS = 4


def by_integrals(goal: Sequent) -> bool:
    claim = goal.proposition
    found = [part for part, bound in scoped(claim) if _is_unnamed(part) and part.names.isdisjoint(bound)]
    integrals = [part for part in found if isinstance(part, Bind)]
    if not integrals:
        return False
    first = integrals[0]
    alike = [each for each in integrals if each.domain == first.domain]
    bodies = [substitute(each.body, {each.var: first.var}) for each in alike]
    functions = list(dict.fromkeys(found for body in bodies for found in _primitives(body, first.var)))
    if functions and {INFINITY, MINUS_INFINITY}.isdisjoint(first.domain.children):
        move = by_their_changes(first.var, functions[:MOST_FUNCTIONS], *first.domain.children)
        if in_every_case(partial(_by, move), goal):
            return True
    for move in islice((move for integral in integrals for move in to_an_argument(integral)), MOST_SUBSTITUTIONS):
        with suppress(Unsupported):
            if in_every_case(partial(_by, move), goal):
                return True
    return is_op(claim, "<=", ">=") and _point_by_point(first.domain, goal)


def _by(move: Move, goal: Sequent) -> bool:
    return goal.by(move, holds)


def _is_unnamed(term: Term) -> bool:
    if not isinstance(term, Bind) or term.op != "integral":
        return False
    parts = walk(term.body)
    return any(isinstance(part, Call | Diff) and term.var.name in part.names for part in parts)


def _primitives(body: Term, x: Var) -> Iterator[Term]:
    """For each derivative in it: its function, and the term that has the function in its place, as by parts."""
    for summand in body.children if is_op(body, "add") else (body,):
        for slope, bound in scoped(summand):
            if isinstance(slope, Diff) and isinstance(slope.wrt, Var) and slope.at and not bound:
                function = substitute(slope.body, {slope.wrt: slope.at})
                if x.name in slope.at.names:
                    if shape_of(function) == shape_of(slope) and summand != slope:
                        yield replaced(summand, slope, function)
                    yield from (function, *_primitives(function, x))


def _point_by_point(interval: Term, goal: Sequent) -> bool:
    if kink := next((kink for kink in kinks_of(goal.proposition) if any(map(_is_unnamed, walk(kink)))), None):
        return goal.by(on_both_sides(kink), partial(_point_by_point, interval))
    return any(goal.by(point_by_point(interval, is_spread), _by_simple_means) for is_spread in (False, True))


def _by_simple_means(goal: Sequent) -> bool:
    return by_norms(goal) or by_instances(goal) or holds(goal)
