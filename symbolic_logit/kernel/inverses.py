"""An equation of matrices is the same once both sides are multiplied by an invertible matrix."""

from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.holds import holds
from symbolic_logit.kernel.work import used
from symbolic_logit.terms.operators import app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, Term


def by_multiplying(context: Context, claim: Term) -> bool:
    if not is_op(claim, "=") or shape_of(gap := minus(*claim.children)) == SCALAR:
        return False
    rows, columns = shape_of(gap)
    inverted = [m.children[0] for m in dict.fromkeys(context.matrices) if is_op(m, "inverse")][::-1]
    lefts = [(matrix,) for matrix in inverted if shape_of(matrix)[1] == rows]
    rights = [(matrix,) for matrix in inverted if shape_of(matrix)[0] == columns]
    options: list[tuple[tuple[Term, ...], tuple[Term, ...]]] = [(left, ()) for left in lefts]
    options += [((), right) for right in rights] + [(left, right) for left in lefts for right in rights]
    for left, right in options:
        if holds(context, app("=", app("mul", *left, gap, *right), ZERO)):
            used("multiplying by an invertible matrix")
            return True
    return False
