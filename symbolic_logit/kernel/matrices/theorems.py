"""Theorems about matrices that entries do not show, stated for the terms at hand. Each holds where it is defined."""

from collections.abc import Iterator

from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Term


def about_determinant(term: App) -> Iterator[Term]:
    """For a determinant or an inverse."""
    if shape_of(matrix := term.args[0]) != SCALAR:
        determinant = app("det", matrix)
        yield app("implies", app("semidefinite", matrix), app(">=", determinant, ZERO))
        yield app("implies", app("definite", matrix), app(">", determinant, ZERO))
        yield from _sylvester(matrix, scalar_only=term.op == "inverse")


def about_diagonal(term: App) -> Iterator[Term]:
    """For a trace or an entry."""
    on_diagonal = term.op == "trace" or (len(term.args) == 3 and term.args[1] == term.args[2])
    if on_diagonal and shape_of(term.args[0]) != SCALAR:
        yield app("implies", app("definite", term.args[0]), app(">", term, ZERO))
        yield app("implies", app("semidefinite", term.args[0]), app(">=", term, ZERO))


def about_spectral_norm(term: App) -> Iterator[Term]:
    (matrix,) = term.args
    yield app(">=", term, ZERO)
    if is_op(matrix, "transpose", "neg"):
        yield app("=", term, app("spectral", *matrix.children))
    if is_op(matrix, "mul") and len(matrix.children) > 1 and shape_of(scale := matrix.children[0]) == SCALAR:
        yield app("=", term, app("mul", app("abs", scale), app("spectral", app("mul", *matrix.children[1:]))))


def about_product(term: App) -> Iterator[Term]:
    if len(term.args) > 2 and any(shape_of(arg) != SCALAR for arg in term.args):
        yield from _quadratic_forms(term.args)


def about_power(term: App) -> Iterator[Term]:
    """M Mᵏ = Mᵏ M = Mᵏ⁺¹. The extra brackets keep the factors from being merged before this is learnt."""
    matrix, exponent = term.args
    following, apart = app("matrix_power", matrix, app("add", exponent, ONE)), app("mul", matrix)
    yield app("and", *[app("=", app("mul", *pair), following) for pair in ((apart, term), (term, apart))])


def inverse_facts(matrix: Term, invertible: list[Term]) -> list[Term]:
    """True once the matrix is invertible. The same laws times another inverse make rewriting by them go further."""
    inverse, identity = app("inverse", matrix), app("identity", shape_of(matrix)[0])
    laws: list[Term] = [app("=", app("mul", *pair), identity) for pair in ((matrix, inverse), (inverse, matrix))]
    for other in [app("inverse", other) for other in dict.fromkeys(invertible) if other in matrix.children]:
        if shape_of(other) == shape_of(matrix):
            laws.append(app("=", app("mul", other, matrix, inverse), other))
            laws.append(app("=", app("mul", inverse, app("mul", matrix, other)), other))
    return laws


def quadratic_form_facts(vector: Term, matrix: Term) -> list[Term]:
    form = app("mul", app("transpose", vector), matrix, vector)
    strict = app("implies", app("!=", vector, ZERO), app(">", form, ZERO))
    return [
        app("implies", app("semidefinite", matrix), app(">=", form, ZERO)),
        app("implies", app("definite", matrix), strict),
    ]


def about_equation(assumption: App) -> Iterator[App]:
    """A square matrix with an inverse on one side has it on both."""
    for left, right in (assumption.args, assumption.args[::-1]):
        if is_op(right, "identity") and is_op(left, "mul") and len(left.children) == 2:
            first, second = left.children
            square = shape_of(first) == shape_of(second) == shape_of(right)
            if square and not (is_op(first, "inverse") or is_op(second, "inverse")):
                yield app("=", app("mul", second, first), right)
                yield from (app("=", app("inverse", a), b) for a, b in ((first, second), (second, first)))
                yield app("=", app("mul", app("det", first), app("det", second)), ONE)


def _quadratic_forms(factors: tuple[Term, ...]) -> Iterator[Term]:
    for start, first in enumerate(factors):
        for end in range(start + 2, len(factors)):
            vector, middle = factors[end], factors[start + 1 : end]
            size = shape_of(vector)[0]
            fits = shape_of(middle[0])[0] == size == shape_of(middle[-1])[1] and SCALAR not in map(shape_of, middle)
            if first == app("transpose", vector) and shape_of(vector)[1] == ONE != size and fits:
                yield from quadratic_form_facts(vector, middle[0] if len(middle) == 1 else App("mul", middle))


def _sylvester(matrix: Term, scalar_only: bool) -> Iterator[Term]:
    """det(A + UV) = det A · det(I + V A⁻¹ U), for an invertible A."""
    if not is_op(matrix, "add") or len(matrix.children) != 2:
        return
    shape = shape_of(matrix)
    for base, update in (matrix.children, matrix.children[::-1]):
        sign = (app("neg", ONE),) * is_op(update, "neg")
        update = update.children[0] if sign else update
        factors = update.children if is_op(update, "mul") and shape_of(base) == shape_of(update) else ()
        if len(factors) > 1 and SCALAR != (last := shape_of(factors[-1])) != shape and last[1] == shape[1]:
            if scalar_only and last[0] != ONE:
                continue
            inner = app("mul", factors[-1], app("inverse", base), app("mul", *sign, *factors[:-1]))
            small = app("det", app("add", app("identity", last[0]), inner))
            law = app("=", app("det", matrix), app("mul", app("det", base), small))
            yield app("implies", app("!=", app("det", base), ZERO), law)
