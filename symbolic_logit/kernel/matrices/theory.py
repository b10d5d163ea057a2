"""The normal forms and the derivatives of inverses and determinants, and what an assumption says of a matrix."""

from collections.abc import Iterator

from symbolic_logit.kernel.algebra.binding import close, indexed, new_index, substitute
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact
from symbolic_logit.kernel.algebra.functions import vanishes
from symbolic_logit.kernel.algebra.ring import Atom, Poly, atom, divided, total
from symbolic_logit.kernel.algebra.work import Workspace
from symbolic_logit.kernel.logic.assume import Teacher
from symbolic_logit.kernel.logic.theory import Theory
from symbolic_logit.kernel.lowering.derivatives import Differentiator
from symbolic_logit.kernel.lowering.entries import (
    entry,
    entrywise,
    index_variable,
    is_between_matrices,
    lower,
    over,
    times,
)
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.matrices import blocks, theorems
from symbolic_logit.kernel.matrices.definiteness import is_definite
from symbolic_logit.kernel.matrices.entries import ENTRIES
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import app, delta, is_op, num, sum_to
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Term, Var

_DEFINITE = ("definite", "semidefinite")


def _entry(scope: Scope, term: App) -> Poly:
    """Of a variable or of an inverse. (Mᵀ)⁻¹ = (M⁻¹)ᵀ, so one of M and Mᵀ stands for both."""
    whole, row, column = term.args[0], scope.normal(term.args[1]), scope.normal(term.args[2])
    if isinstance(whole, Var):
        return scope.variable(whole, (row, column))
    if is_op(whole, "matrix_power"):
        return _entry_of_power(scope, term, row, column)
    if not is_op(whole, "inverse"):
        raise Unsupported("an entry of this matrix")
    packed, flipped = _both_ways(scope, matrix := whole.children[0])
    if _is_diagonal(packed):
        return scope.normal(app("div", delta(*term.args[1:]), entry(scope.work, matrix, term.args[1], term.args[1])))
    if flipped < packed:
        row, column = column, row
    return indexed(scope.work, "inverse", (packed == flipped,), [min(packed, flipped).poly, row, column]).poly


def _entry_of_power(scope: Scope, term: App, row: Poly, column: Poly) -> Poly:
    """(Mᵀ)ᵏ = (Mᵏ)ᵀ."""
    (matrix, count), place = term.args[0].children, term.args[1:]
    exponent = scope.value(count)
    if exponent.constant is not None:
        return scope.normal(entry(scope.work, app("pow", matrix, num(exponent.constant)), *place))
    packed, flipped = _both_ways(scope, matrix)
    places = [(row, column)] * (packed <= flipped) + [(column, row)] * (flipped <= packed)
    entries = [atom(scope.work, "call", ("power",), (min(packed, flipped).poly, exponent, *at)) for at in places]
    return divided(total(map(scope.context.resolved, entries)), len(entries))


def _determinant(scope: Scope, term: App) -> Poly:
    (matrix,), work = term.args, scope.work
    if _is_diagonal(packed := min(_both_ways(scope, matrix))):
        return scope.normal(over(work, shape_of(matrix)[0], lambda k: entry(work, matrix, k, k), "product"))
    return scope.context.resolved(atom(work, "det", "", (packed.poly,)))


def _spectral(scope: Scope, term: App) -> Poly:
    """An unknown function of the matrix. `theorems.about_spectral_norm` and `norms.by_its_parts` say what is known."""
    if ONE in shape_of(matrix := term.args[0]):
        return scope.value(app("norm", matrix))
    return scope.context.resolved(atom(scope.work, "call", ("spectral",), (scope.packed(matrix),)))


def _is_diagonal(packed: Atom) -> bool:
    """Whether each term of its general entry has Kronecker's δ for a factor."""
    row, column = packed.dummies
    same = vanishes(row.poly - column.poly)
    guards = ([base.args[0] if base.kind == "when" else base.poly for base, _ in m] for m in packed.args[0].terms)
    return bool(packed.args[0]) and all(same in factors for factors in guards)


def _both_ways(scope: Scope, matrix: Term) -> tuple[Atom, Atom]:
    key, known = scope.key(matrix), scope.context.square_matrices
    if key not in known:
        (packed,) = scope.packed(matrix).atoms
        if packed.kind != "matrix":
            raise Unsupported("an assumption about the inverses of all matrices")
        ranges = {new_index(scope.work): (packed.args[1], packed.args[2]) for _ in range(2)}
        swapped = dict(zip(packed.dummies, [index.poly for index in reversed(ranges)], strict=True))
        known[key] = packed, close("matrix", ranges, substitute(packed.args[0], swapped)).atoms[0]
    return known[key]


def _slope(by: Differentiator, term: App) -> Term | None:
    """d(M⁻¹) = −M⁻¹ dM M⁻¹, and d det M = det M · tr(M⁻¹ dM)."""
    (whole, *place), work = term.args, by.work
    if any(map(by.moves, place)):
        return None
    if isinstance(whole, Var) and term.op == "entry":
        return times(*map(delta, place, by.place)) if whole == by.wrt else by.visit(whole)
    if term.op == "entry" and not is_op(whole, "inverse"):
        return None
    matrix = whole if term.op == "det" else whole.children[0]
    size, inverse = shape_of(matrix)[0], app("inverse", matrix)
    k, m = index_variable(work), index_variable(work)
    change = by.visit(entry(work, matrix, k, m))
    if term.op == "det":
        return times(term, sum_to(k, size, sum_to(m, size, times(entry(work, inverse, m, k), change))))
    inner = sum_to(m, size, times(change, entry(work, inverse, m, place[1])))
    return app("neg", sum_to(k, size, times(entry(work, inverse, place[0], k), inner)))


def _equation(teacher: Teacher, statement: App) -> bool | None:
    if not is_between_matrices(statement):
        return None
    for var, other in (statement.args, statement.args[::-1]):
        if isinstance(var, Var) and other == app("transpose", var):
            teacher.record(("symmetric", *var.family), list(map(teacher.scope.value, var.indices)))
            teacher.pupil.square_matrices = {}
            return True
    for each in (statement, *theorems.about_equation(statement)):
        teacher.teach(entrywise(teacher.pupil.work, each) if is_between_matrices(each) else each)
        if is_op(each.args[1], "identity") and any(is_op(part, "transpose") for part in each.args[0].children):
            # On the diagonal of UᵀU the two factors are one square, which the general entry does not match.
            teacher.teach(_ones_on_the_diagonal(teacher.pupil.work, each.args[0]))
    return True


def _ones_on_the_diagonal(work: Workspace, matrix: Term) -> Term:
    return over(work, shape_of(matrix)[0], lambda k: app("=", entry(work, matrix, k, k), ONE), "forall")


def _definite(teacher: Teacher, statement: App) -> bool:
    (matrix,), strictly, scope = statement.args, statement.op == "definite", teacher.scope
    if shape_of(matrix) == SCALAR:
        teacher.teach(app(">" if strictly else ">=", matrix, ZERO))
        return True
    if isinstance(matrix, Var):
        teacher.teach(app("=", matrix, app("transpose", matrix)))
        scope.context.equations, scope.context.normals = teacher.pupil.equations, {}
    teacher.record(("definite", strictly), [scope.packed(matrix)])
    teacher.pupil.matrices += (matrix,) * (not teacher.variables and not teacher.guards)
    teacher.fact(Fact(scope.value(app("det", matrix)), POS if strictly else POS | NIL))
    return True


def _laws_of_inverse(context: Context, met: App, outright: bool) -> Iterator[Term]:
    """Once det M ≠ 0."""
    left, right = met.args
    for matrix in _inverted(context.work, left.children[0]) if is_op(left, "det") and right == ZERO else ():
        parts = [m.children[0] for m in context.matrices if is_op(m, "inverse") and m.names < matrix.names]
        yield app("and", *theorems.inverse_facts(matrix, parts))
        context.matrices += (matrix, app("inverse", matrix)) * outright


def _inverted(work: Workspace, matrix: Term) -> list[Term]:
    """The matrices whose inverses are left once the inverse of this one is lowered."""
    if shape_of(matrix) == SCALAR:
        return []
    if factors := blocks.square_factors(matrix):
        return [inner for factor in factors for inner in _inverted(work, factor)]
    parts = [lower(work, app("entry", app("inverse", matrix), Var("#row"), Var("#column")))]
    found: dict[Term, None] = {}
    while parts:
        part = parts.pop()
        if is_op(part, "inverse"):
            found[part.children[0]] = None
        elif shape_of(part) == SCALAR:
            parts += part.children
    return list(found)


MATRICES = Theory(
    entries=ENTRIES,
    forms={"entry": _entry, "det": _determinant, "spectral": _spectral},
    slopes={"entry": _slope, "det": _slope},
    theorems={
        "inverse": theorems.about_determinant,
        "det": lambda term: [*theorems.about_determinant(term), *blocks.about_determinant(term)],
        "spectral": theorems.about_spectral_norm,
        "matrix_power": theorems.about_power,
        **dict.fromkeys(("trace", "entry"), theorems.about_diagonal),
        "mul": theorems.about_product,
    },
    statements={"=": _equation, **dict.fromkeys(_DEFINITE, _definite)},
    guards=dict.fromkeys(_DEFINITE, lambda scope, guard: is_definite(scope, guard.args[0], guard.op == "definite")),
    consequences={"!=": _laws_of_inverse},
)
