"""Vectors and matrices."""

from collections.abc import Callable
from functools import reduce

from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.matrices import Value, entries
from symbolic_logit.refute.arithmetic.numbers import (
    HALF,
    NIL,
    UNIT,
    Scalar,
    Undecided,
    Undefined,
    apply,
    integer,
    larger,
)
from symbolic_logit.refute.arithmetic.truth import Truth
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.theory import Theory
from symbolic_logit.refute.point import Scope
from symbolic_logit.terms.operators import is_op, literal
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind


def _trace(value: Value) -> Value:
    height, width = matrices.size(value)
    if height != width:
        raise Undefined
    return sum((row[at] for at, row in enumerate(matrices.rows(value))), NIL)


_UNARY: dict[str, Callable[[Value], Value]] = {
    "transpose": matrices.transpose,
    "inverse": matrices.inverse,
    "det": matrices.determinant,
    "trace": _trace,
    "vec": lambda a: matrices.from_rows([[x] for x in entries(matrices.transpose(a))]),
    "diag": lambda a: matrices.diagonal(entries(a)),
    "norm1": lambda a: sum((apply("abs", x) for x in entries(a)), NIL),
    "norm_max": lambda a: reduce(larger, (apply("abs", x) for x in entries(a))),
}


def _unary(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    return _UNARY[term.op](*evaluator.arguments(term, scope, cubic=term.op in ("inverse", "det", "diag")))


def _constant(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    height, width = evaluator.size(shape_of(term), scope)
    ones = [UNIT] * height
    return matrices.diagonal(ones) if term.op == "identity" else matrices.matrix(height, width, ones * width)


def _written(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    return matrices.from_rows([[evaluator.value(x, scope) for x in row.children] for row in term.args])


def _stacked(evaluator: Evaluator, term: Bind, scope: Scope) -> Value:
    return matrices.from_rows([entries(evaluator.value(term.body, at)) for at in evaluator.instances(term, scope)])


def _joined(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    turned = matrices.transpose if term.op == "beside" else lambda block: block
    lines = [row for block in evaluator.arguments(term, scope) for row in matrices.rows(turned(block))]
    return turned(matrices.from_rows(lines))


def _kronecker(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    evaluator.size(shape_of(term), scope)  # This pays for it.
    left, right = map(matrices.rows, evaluator.arguments(term, scope))
    return matrices.from_rows([[x * y for x in outer for y in inner] for outer in left for inner in right])


def _sum_of_squares(value: Value) -> Scalar:
    return sum((x * x for x in entries(value)), NIL)


def _norm(evaluator: Evaluator, term: App, scope: Scope) -> Scalar:
    return evaluator.function("sqrt", _sum_of_squares(*evaluator.arguments(term, scope)))


def _spectral(evaluator: Evaluator, term: App, scope: Scope) -> Scalar:
    """The root of the larger eigenvalue of AᵀA or AAᵀ, where that has two rows at most."""
    value = evaluator.value(term.args[0], scope)
    height, width = matrices.size(value)
    if min(height, width) > 2:
        raise Undecided
    lines = matrices.rows(value if height <= width else matrices.transpose(value))
    if len(lines) == 1:
        return evaluator.function("sqrt", _sum_of_squares(value))
    a, b, c = (sum((x * y for x, y in zip(lines[i], lines[j], strict=True)), NIL) for i, j in ((0, 0), (0, 1), (1, 1)))
    return evaluator.function("sqrt", (a + c + evaluator.function("sqrt", (a - c) * (a - c) + b * b * 4)) * HALF)


def _power(evaluator: Evaluator, term: App, scope: Scope) -> Value | None:
    """Of a matrix, and the square of a norm, which has no kink."""
    base, exponent = term.args
    if is_op(base, "norm") and literal(exponent) == 2:
        return _sum_of_squares(evaluator.value(base.children[0], scope))
    if shape_of(base) == SCALAR and term.op == "pow":
        return None
    value, count = evaluator.value(base, scope), integer(evaluator.value(exponent, scope))
    if count < 0:
        raise Undefined
    order = matrices.size(value)[0]
    evaluator.budget.spend(evaluator.cost * count * order**3)
    return reduce(matrices.multiply, [value] * count, matrices.diagonal([UNIT] * order))


def _entry(evaluator: Evaluator, term: App, scope: Scope) -> Scalar:
    value, *indices = evaluator.arguments(term, scope)
    place = [integer(index) for index in indices]
    for index, size in zip(place, matrices.size(value) if len(place) == 2 else [len(entries(value))], strict=True):
        if not 1 <= index <= size:
            raise Undefined
    return matrices.rows(value)[place[0] - 1][place[1] - 1] if len(place) == 2 else entries(value)[place[0] - 1]


def _is_positive(evaluator: Evaluator, term: App, scope: Scope) -> Truth:
    value = evaluator.value(term.args[0], scope)
    evaluator.budget.spend(evaluator.cost * matrices.size(value)[0] ** 3)
    return matrices.is_positive(value, strictly=term.op == "definite")


LINEAR_ALGEBRA = Theory(
    values={
        **dict.fromkeys(_UNARY, _unary),
        "identity": _constant,
        "ones": _constant,
        "matrix": _written,
        "stack over": _stacked,
        "norm": _norm,
        "spectral": _spectral,
        "pow": _power,
        "matrix_power": _power,
        "above": _joined,
        "beside": _joined,
        "kronecker": _kronecker,
        "entry": _entry,
    },
    truths={"definite": _is_positive, "semidefinite": _is_positive},
)
