"""Vectors and matrices. Entries count from 1."""

from collections.abc import Iterator, Sequence

from symbolic_logit.terms.build import app, is_op, num
from symbolic_logit.terms.errors import ShapeError
from symbolic_logit.terms.table.row import (
    BINARY,
    SOME,
    UNARY,
    Binder,
    Operator,
    Shapes,
    Sort,
    common,
    describe,
    everywhere,
    length,
    nonzero,
    of_scalars,
    scalar,
    square,
    wherever,
)
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Num, Shape, Term


def _of_square(term: App, shapes: Shapes) -> Shape:
    square(term.op, shapes[0])
    return SCALAR


def _of_vector(term: App, shapes: Shapes) -> Shape:
    if ONE not in shapes[0] and len(term.args) < 3:
        raise ShapeError(f"{term.op} needs a vector, not {describe(shapes[0])}")
    return (length(shapes[0]),) * 2 if term.op == "diag" else SCALAR


def _written_shape(term: App, _: Shapes) -> Shape:
    if len({len(row.children) for row in term.args}) != 1:
        raise ShapeError("the rows of a matrix differ in length")
    return (num(len(term.args)), num(len(term.args[0].children)))


def _stacked_shape(term: Bind, row: Shape) -> Shape:
    if not is_op(term.domain, "range"):
        raise ShapeError("the rows of a matrix have to be counted")
    if row[0] != ONE:
        raise ShapeError(f"a row cannot be {describe(row)}")
    return (term.domain.children[1], row[1])


def sum_of_sizes(sizes: Sequence[Term]) -> Term:
    """Written in one way, since sizes fit only when they are written alike: the numbers come last, as one."""
    parts = [part for size in sizes for part in (size.children if is_op(size, "add") else (size,))]
    number = sum(part.value for part in parts if isinstance(part, Num))
    named = [*[part for part in parts if not isinstance(part, Num)], *[num(number)] * bool(number)]
    return app("add", *named) if len(named) > 1 else named[0]


def product_of_sizes(outer: Term, inner: Term) -> Term:
    return inner if outer == ONE else outer if inner == ONE else app("mul", outer, inner)


def _band_shape(_: App, blocks: Shapes) -> Shape:
    if len({height for height, _ in blocks}) != 1:
        raise ShapeError("the blocks of one row differ in height")
    return (blocks[0][0], sum_of_sizes([width for _, width in blocks]))


def _bands_shape(_: App, bands: Shapes) -> Shape:
    if len({width for _, width in bands}) != 1:
        raise ShapeError("the rows of blocks differ in width")
    return (sum_of_sizes([height for height, _ in bands]), bands[0][1])


def _kronecker_shape(_: App, shapes: Shapes) -> Shape:
    (rows, columns), (inner_rows, inner_columns) = shapes
    return (product_of_sizes(rows, inner_rows), product_of_sizes(columns, inner_columns))


def _power_shape(_: App, shapes: Shapes) -> Shape:
    if shapes[1] != SCALAR:
        raise ShapeError(f"an exponent cannot be {describe(shapes[1])}")
    return square("a power", shapes[0])


def _natural(term: App, _: Shapes) -> list[Term]:
    return [app("integer", term.args[1]), app("<=", ZERO, term.args[1])]


def _invertible(term: App, _: Shapes) -> list[Term]:
    return [app("!=", app("det", term.args[0]), ZERO)]


def _within_the_matrix(term: App, shapes: Shapes) -> Iterator[Term]:
    sizes = shapes[0] if len(term.args) == 3 else [length(shapes[0])]
    for index, size in zip(term.args[1:], sizes, strict=True):
        yield from (app("integer", index), app("<=", ONE, index), app("<=", index, size))


OPERATORS = (
    Operator("transpose", UNARY, lambda _, shapes: shapes[0][::-1], everywhere, everywhere),
    Operator("inverse", UNARY, lambda _, shapes: square("an inverse", shapes[0]), _invertible, wherever(_invertible)),
    Operator("trace", UNARY, _of_square, everywhere, everywhere, spellings=("tr", "Tr", "trace", "Trace")),
    # The rule for its derivative goes through the inverse.
    Operator("det", UNARY, _of_square, everywhere, wherever(_invertible), spellings=("det", "Det")),
    Operator("hadamard", SOME, common("combine"), everywhere, everywhere),
    Operator("identity", UNARY, lambda term, _: (term.args[0], term.args[0]), everywhere, everywhere),
    Operator("ones", BINARY, lambda term, _: (term.args[0], term.args[1]), everywhere, everywhere),
    # Euclidean for a vector, and Frobenius for a matrix.
    Operator("norm", UNARY, scalar, everywhere, lambda term, *_: [app("!=", term.args[0], ZERO)]),
    Operator("norm1", UNARY, _of_vector, everywhere, lambda term, shapes, _: nonzero(term.args[0], shapes[0])),
    Operator("norm_max", UNARY, _of_vector, everywhere, None),
    # The largest singular value.
    Operator("spectral", UNARY, scalar, everywhere, None),
    # The diagonal matrix of a vector.
    Operator("diag", UNARY, _of_vector, everywhere, everywhere, spellings=("diag", "Diag")),
    # entry(v, i) and entry(A, i, j).
    Operator("entry", range(2, 4), _of_vector, _within_the_matrix, wherever(_within_the_matrix)),
    # matrix(row(a, b, ...), ...) is written out.
    Operator("matrix", SOME, _written_shape, everywhere, everywhere),
    Operator("row", SOME, of_scalars, everywhere, everywhere, Sort.PART),
    # Matrices side by side, and one above another. A block matrix is the second of the first.
    Operator("beside", SOME, _band_shape, everywhere, everywhere),
    Operator("above", SOME, _bands_shape, everywhere, everywhere),
    Operator("kronecker", BINARY, _kronecker_shape, everywhere, everywhere),
    # The columns, one above another.
    Operator("vec", UNARY, lambda _, shapes: (product_of_sizes(*shapes[0][::-1]), ONE), everywhere, everywhere),
    # With an exponent that is no literal.
    Operator("matrix_power", BINARY, _power_shape, _natural, None),
    # Symmetric, and positive.
    Operator("definite", UNARY, _of_square, everywhere, None, Sort.PROPOSITION),
    Operator("semidefinite", UNARY, _of_square, everywhere, None, Sort.PROPOSITION),
)
BINDERS = (
    # Over range(1, m): the matrix whose i-th row is the body.
    Binder("stack", _stacked_shape),
)
