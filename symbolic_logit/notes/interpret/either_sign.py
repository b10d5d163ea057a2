"""On both sides, `±` stands for each sign in turn. On the right alone, it says that one of the two holds."""

from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Alternative
from symbolic_logit.latex.expressions import EITHER_SIGN
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, is_op, minus, num
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import SCALAR, ZERO, Term, walk


def is_one_of_two(claim: Term) -> bool:
    if not is_op(claim, "=") or not claim.children[0].names:
        return False
    return EITHER_SIGN.name not in claim.children[0].names and EITHER_SIGN in walk(claim.children[1])


def readings(goal: Goal) -> Iterator[Alternative]:
    if is_one_of_two(goal.claim) and all(shape_or_scalar(side) == SCALAR for side in goal.claim.children):
        left, right = goal.claim.children
        gaps = [minus(left, substitute(right, {EITHER_SIGN: num(sign)})) for sign in (1, -1)]
        yield Alternative(replace(goal, claim=app("=", app("mul", *gaps), ZERO)), remark="for one of the two signs")
