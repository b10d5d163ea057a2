"""Authors often drop a term that is free of the variable, without marking it."""

from __future__ import annotations

from symbolic_logit.refute.search import is_plausible
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.problem import Problem, scoped
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, Call, Var, walk

MAX_VARIABLES = 8


def dropped_constant(goal: Goal, problem: Problem) -> Var | None:
    """A variable that both sides depend on, and their difference does not."""
    if not is_op(goal.claim, "=") or shape_of(goal.claim.children[0]) != SCALAR:
        return None
    left, right = goal.claim.children
    arguments = [arg for part in walk(left) if isinstance(part, Call) for arg in part.args]
    variables = {
        term.name: term for term, bound in scoped(problem.claim) if isinstance(term, Var) and term.name not in bound
    }
    whole = {fact.children[0] for fact in problem.assumptions if is_op(fact, "integer")}
    shared = [var for name, var in variables.items() if name in left.names & right.names and var not in whole]
    shared.sort(key=lambda var: (var not in arguments, bool(var.indices), not var.name.startswith("\\")))
    for var in shared[:MAX_VARIABLES]:
        free = is_plausible(Goal(app("up_to_constant", left, right, var), goal.assumptions))
        if free and not is_plausible(Goal(app("up_to_constant", left, app("neg", left), var), goal.assumptions)):
            return var
    return None
