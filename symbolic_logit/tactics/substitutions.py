"""Which change of variable may bring an integral into the table, or make it like another."""

from collections.abc import Iterator

from symbolic_logit.kernel.analysis.substitution import affinely, on_the_half_line
from symbolic_logit.kernel.logic.sequent import Move
from symbolic_logit.terms.operators import INFINITY, app, is_op, minus, num
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Bind, Call, Term, Var, walk


def into_the_table(integral: Bind) -> Iterator[Move]:
    """For one from 0 to ∞: what stands in an exponent becomes the variable, be it log x, 1/x or (x/λ)ᵏ."""
    x = integral.var
    exponents = [part.children[0] for part in walk(integral.body) if is_op(part, "exp")]
    parts = [part for exponent in exponents for part in walk(exponent) if x.name in part.names]
    for part in dict.fromkeys(parts) if integral.domain.children == (ZERO, INFINITY) else ():
        if part == app("log", x):
            yield on_the_half_line(integral, ONE, "exp")
        elif is_op(part, "div") and x.name not in part.children[0].names:
            yield on_the_half_line(integral, ONE, num(-1))
        elif is_op(part, "pow") and _is_affine(base := part.children[0], x) and x.name not in part.children[1].names:
            yield on_the_half_line(
                integral, app("div", ONE, substitute(base, {x: ONE})), app("div", ONE, part.children[1])
            )


def to_an_argument(integral: Bind) -> Iterator[Move]:
    """An argument ax + b of a function without a formula becomes the variable."""
    x = integral.var
    arguments = [arg for part in walk(integral.body) if isinstance(part, Call) for arg in part.args if arg != x]
    for argument in dict.fromkeys(arguments):
        if _is_affine(argument, x) and argument.names - {x.name} <= integral.names and shape_of(argument) == SCALAR:
            offset = substitute(argument, {x: ZERO})
            slope = minus(substitute(argument, {x: ONE}), offset)
            yield affinely(integral, app("div", ONE, slope), app("neg", app("div", offset, slope)))


def _is_affine(term: Term, x: Var) -> bool:
    moving = [child for child in term.children if x.name in child.names]
    is_linear = is_op(term, "add", "neg") or (is_op(term, "mul") and len(moving) == 1)
    is_linear |= is_op(term, "div") and x.name not in term.children[1].names
    return term == x or (is_linear and bool(moving) and all(_is_affine(child, x) for child in moving))
