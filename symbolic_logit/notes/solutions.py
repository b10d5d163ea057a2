"""“Set it to zero, so θ = …” is checked by putting the solution into the equation."""

from dataclasses import replace

from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.scripts import letter_of
from symbolic_logit.notes.definitions import Draft
from symbolic_logit.terms.operators import app, literal
from symbolic_logit.terms.term import ZERO, Call, Definition, Diff, Term, Var, walk


def substituted(equation: Term, solution: Draft) -> Term | None:
    """The equation at the solution, if that is for one of its unknowns: `θ` itself, `\\hat θ`, `θ^*` or the like."""
    head, value = solution.head, solution.entry.definition.body
    side = next((side for side in equation.children if literal(side) != 0), ZERO)
    if head.bracket or head.symbol.indices or side == ZERO:
        return None
    candidates = [side.wrt] if isinstance(side, Diff) else list(walk(side))
    unknowns = {
        replace(var, span=None)
        for var in candidates
        if isinstance(var, Var) and not var.indices and letter_of(var.name) == letter_of(head.symbol.name)
    }
    if len(unknowns) != 1:
        return None
    [unknown] = unknowns
    if unknown.name in value.names or unknown.name not in side.names or unknown.shape != shape_or_scalar(value):
        return None
    if isinstance(side, Diff) and side.at is None:
        return app("=", Diff(side.body, unknown, value, look=side.look), ZERO)
    at_solution = Call("#g", (), (value,), Definition("#g", (), (unknown,), side), look="evaluated")
    return app("=", at_solution, ZERO)
