"""One claim in SymPy, with its assumptions, as a document."""

from collections.abc import Sequence
from typing import Any

import sympy

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.scope import Scope
from symbolic_logit.document import Block, Document, Position, Role, Step
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import COMPARISONS, INTEGERS, app, is_proposition
from symbolic_logit.terms.term import Bind, Term, Var, walk


def single_claim(left: Any, right: Any, relation: str, facts: Sequence[Any]) -> Document:
    """With no `right`, `left` is a whole relation."""
    if relation not in COMPARISONS:
        raise AuthoringError(f"relation= takes one of {' '.join(sorted(COMPARISONS))}, not {relation!r}")
    if left is sympy.true or left is sympy.false:
        raise AuthoringError(f"SymPy has already made this relation {left}: pass its two sides instead")
    scope = Scope()
    # The SymPy parts come first, so that the LaTeX ones can use their shapes.
    for part in (left, right, *facts):
        if part is not None and not isinstance(part, str):
            scope.side(part)
    given = [_for_the_family(scope.fact(fact)) if isinstance(fact, str) else scope.fact(fact) for fact in facts]
    sides = [scope.side(side) for side in (left, right) if side is not None]
    if [is_proposition(side) for side in sides] not in ([True], [False, False]):
        raise AuthoringError("give one whole relation, or its two sides")
    claim = sides[0] if right is None else app(relation, *sides)
    goal = Goal(claim, scope.assumptions(claim, given))
    step = Step(Position("<claim>", 1), to_latex(claim), Role.CLAIM, goal, hedges=scope.hedges(goal))
    return Document("<claim>", "", (Block("section", "", (step,)),))


def _for_the_family(fact: Term) -> Term:
    """As in a note, a fact in LaTeX with a free subscript holds for each member of the family."""
    subscripts = [index for part in walk(fact) if isinstance(part, Var) for index in part.indices]
    for index in dict.fromkeys(subscripts):
        if isinstance(index, Var) and not index.indices and index.name in fact.names:
            fact = Bind("forall", index, INTEGERS, fact)
    return fact
