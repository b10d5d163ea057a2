"""A slip in the b of `a = b = c` breaks two links. It is refuted at the first, and once is enough."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from symbolic_logit.document import Alternative, Position, Role, Step
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import Term

MOST_ROWS = 3
"""For how many rows a slip may be copied before its author gets back to what is right."""


class Start(NamedTuple):
    """Of an earlier link."""

    goal: Goal
    customs: tuple[Term, ...]
    position: Position


def with_start(starts: tuple[Start, ...], step: Step) -> tuple[Start, ...]:
    if step.role != Role.CLAIM or not step.goal or not is_op(step.goal.claim, "="):
        return ()
    return (*starts, Start(step.goal, step.perhaps, step.position))[-MOST_ROWS:]


def past(starts: Sequence[Start], goal: Goal) -> Iterator[Alternative]:
    """From each start, the nearest first, to the end of this link."""
    for start in reversed(starts) if is_op(goal.claim, "=") else ():
        claim, is_nearest = app("=", start.goal.claim.children[0], goal.claim.children[1]), start is starts[-1]
        which = "the link before" if is_nearest else "an earlier link"
        excuse = f"its right side agrees with the start of {which}, so what is amiss is between them"
        for customs in dict.fromkeys(((), start.customs * is_nearest)):
            facts = tuple(dict.fromkeys((*start.goal.assumptions, *customs, *goal.assumptions)))
            yield Alternative(Goal(claim, facts), (start.position,), excuse, may_bridge=is_nearest and not customs)
