"""A route: some premises, and the claim that is left once they have been used."""

from __future__ import annotations

from dataclasses import dataclass, replace

from symbolic_logit.document import Position, Premise
from symbolic_logit.kernel.logic.reduction import Reduction
from symbolic_logit.kernel.logic.rewriting import Multiple, Rewrite, Solution
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.term import App, Bind, Term


@dataclass(frozen=True)
class Route:
    goal: Goal
    """The link, under one reading."""
    rests_on: tuple[Position, ...] = ()
    """What that reading rests on."""
    moves: tuple[Rewrite | Multiple | Solution, ...] = ()
    premises: tuple[Premise, ...] = ()
    facts: tuple[Term, ...] = ()
    """Premises that are simply added to the assumptions."""
    remark: str = ""
    """How the reading or the argument differs from the plain one."""
    later_formulas: tuple[Position, ...] = ()
    """The formulas that the reading passes over."""

    def then(self, move: Rewrite | Multiple | Solution, premise: Premise) -> Route:
        return replace(self, moves=(*self.moves, move), premises=tuple(dict.fromkeys((*self.premises, premise))))

    def given(self, premise: Premise, fact: Term) -> Route:
        return replace(self, facts=(*self.facts, fact), premises=(*self.premises, premise))

    @property
    def assumptions(self) -> tuple[Term, ...]:
        theirs = [fact for premise in self.premises for fact in premise.assumptions]
        return tuple(dict.fromkeys((*self.goal.assumptions, *theirs, *self.facts)))

    def reduced(self, claim: Term | None = None) -> Goal:
        """What is left of the link, or of another claim in its place. Raises Stop."""
        claim = claim or self.goal.claim
        for move in self.moves:
            claim = move.reduced(claim)
        return Goal(claim, self.assumptions, self.goal.by)

    @property
    def is_faithful(self) -> bool:
        """Whether a point at which what is left fails can be made to meet the equations that were put in. That is
        in doubt where a compound part was replaced, and all of that part's symbols remain."""
        left = self.reduced().claim.names
        replaced = [move.equation.left for move in self.moves if isinstance(move, Rewrite) and move.unknown is None]
        return not any(
            isinstance(part, App | Bind) and not is_op(part, "entry") and part.names and part.names <= left
            for part in replaced
        )

    def for_the_kernel(self) -> tuple[Goal, list[Reduction]]:
        """The link, or the equation that it is said to solve, and the moves after that, for the kernel to check."""
        read = max((place + 1 for place, move in enumerate(self.moves) if isinstance(move, Solution)), default=0)
        reductions: list[Reduction] = [move for move in self.moves[read:] if isinstance(move, Reduction)]
        return replace(self, moves=self.moves[:read]).reduced(), reductions


def as_fact(relation: Equation | Term) -> Term:
    return relation.as_fact() if isinstance(relation, Equation) else relation
