"""Equations with inverses that rewriting alone does not settle."""

from itertools import combinations, product

from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.holds import holds
from symbolic_logit.kernel.work import used
from symbolic_logit.terms.operators import app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import replaced
from symbolic_logit.terms.term import SCALAR, ZERO, Term


def with_fewer_inverses(context: Context, claim: Term) -> Term:
    """Where Q M P = N for invertible P and Q, the inverse of M is P N⁻¹ Q, which leaves one inverse fewer."""
    inverted = [m.children[0] for m in dict.fromkeys(context.matrices) if is_op(m, "inverse")]
    sums = sorted((matrix for matrix in inverted if is_op(matrix, "add")), key=lambda matrix: -matrix.size)
    for m, n in combinations(sums, 2):
        size = shape_of(m)
        plain = [matrix for matrix in inverted if matrix not in sums and shape_of(matrix) == size]
        options = [app("identity", size[0]), *plain, *[app("inverse", matrix) for matrix in plain]]
        for p, q in product(options, repeat=2) if shape_of(n) == size and m.names == n.names else ():
            if holds(context, app("=", app("mul", q, m, p), n)):
                used("relating two inverses")
                return replaced(claim, app("inverse", m), app("mul", p, app("inverse", n), q))
    return claim


def by_multiplying(context: Context, claim: Term) -> bool:
    """An equation is the same once both sides are multiplied by an invertible matrix."""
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
