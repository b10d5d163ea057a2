"""What a note says of a function at all its arguments, or of a matrix in words, and the premises that this gives."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from symbolic_logit.document import Position
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.scripts import estimated
from symbolic_logit.latex.slopes import inner_product
from symbolic_logit.latex.spelling import looks
from symbolic_logit.notes.scope.passages import Path
from symbolic_logit.terms.operators import INTEGERS, REALS, app, is_op, minus, sum_to, unsigned, up_to
from symbolic_logit.terms.term import ONE, SCALAR, TWO, ZERO, Bind, Call, Diff, Term, Var, walk


class Quality(StrEnum):
    CONVEX = auto()
    CONCAVE = auto()
    STRONGLY_CONVEX = auto()
    SMOOTH = auto()
    LIPSCHITZ = auto()
    EIGENVECTOR = auto()
    EIGENVALUE = auto()
    DIAGONAL = auto()
    SYMMETRIC = auto()


Statement = Callable[[Term, Term], Iterator[Term]]
"""From a use of the name, and the link that it stands in, to what holds of it."""


class Property(NamedTuple):
    name: str
    words: str
    statement: Statement
    position: Position
    lease: Path


def for_all_arguments(relation: Term) -> Term:
    """With a quantifier for each plain variable that it hands to a function without a formula."""
    calls = [
        part for part in walk(relation) if isinstance(part, Call) and not part.definition and not looks(part, "opaque")
    ]
    handed = [arg for call in calls for arg in call.args if isinstance(arg, Var) and not arg.indices and not arg.look]
    for var in reversed(dict.fromkeys(handed)):
        if var.name in relation.names and not estimated(var.name) and "_" not in var.name and var.name[0] != "#":
            relation = Bind("forall", var, REALS, relation)
    return relation


def of_a_function(quality: Quality, constant: Term, use: Term, claim: Term) -> Iterator[Term]:
    """The inequality that defines it, in the form that suits the link."""
    if not isinstance(use, Call) or len(use.args) != 1:
        return
    x, y = (Var(name, (), shape_or_scalar(use.args[0])) for name in ("#x", "#y"))
    at_x, at_y = (use.with_children([*use.indices, point]) for point in (x, y))
    gradient, step = Diff(at_x, x, look="nabla"), minus(y, x)
    tangent = app("add", at_x, inner_product(gradient, step))
    bend = app("mul", app("div", constant, TWO), _squared(step))
    facts = {
        Quality.CONVEX: [app(">=", at_y, tangent)],
        Quality.CONCAVE: [app("<=", at_y, tangent)],
        Quality.STRONGLY_CONVEX: [app(">=", at_y, app("add", tangent, bend))],
        Quality.SMOOTH: [app("<=", at_y, app("add", tangent, bend))],
        Quality.LIPSCHITZ: [app("<=", _squared(gradient), app("pow", constant, TWO))],
    }
    changes = {Quality.SMOOTH: minus(Diff(at_y, y, look="nabla"), gradient), Quality.LIPSCHITZ: minus(at_y, at_x)}
    if quality in changes and _measures_a_change(claim, use.name, of_slopes=quality is Quality.SMOOTH):
        bound = app("<=", _squared(changes[quality]), app("mul", app("pow", constant, TWO), _squared(step)))
        yield app("and", _for_all(bound, use), app(">=", constant, ZERO))
    else:
        yield from (_for_all(fact, use) for fact in facts[quality])


def _measures_a_change(claim: Term, name: str, of_slopes: bool) -> bool:
    """Whether it has the size of a difference between two values of the function, or two of its gradients."""
    sizes = (part.children[0] for part in parts_of(claim) if is_op(part, "norm", "abs"))
    terms = ([unsigned(term) for term in size.children if name in term.names] for size in sizes if is_op(size, "add"))
    return any(sum(isinstance(term, Diff if of_slopes else Call) for term in each) > 1 for each in terms)


def _for_all(fact: Term, use: Call) -> Term:
    """For all points, and for each function of the family."""
    for index in (index for index in use.indices if isinstance(index, Var) and not index.indices):
        fact = Bind("forall", index, INTEGERS, fact)
    for var in dict.fromkeys(part for part in walk(fact) if isinstance(part, Var) and part.name in ("#x", "#y")):
        fact = Bind("forall", var, REALS, fact)
    return fact


def _squared(vector: Term) -> Term:
    return app("pow", vector if shape_or_scalar(vector) == SCALAR else app("norm", vector), TWO)


def is_diagonal(matrix: Term, _claim: Term) -> Iterator[Term]:
    rows, columns = shape_or_scalar(matrix)
    if rows == columns != ONE:
        yield app("=", matrix, app("hadamard", matrix, app("identity", rows)))


def has_eigenvector(vector: Var, value: Var, matrix: Term, _claim: Term) -> Iterator[Term]:
    rows, columns = shape_or_scalar(matrix)
    if rows == columns != ONE:
        vector = Var(vector.name, vector.indices, (rows, ONE))
        yield app("=", app("mul", matrix, vector), app("mul", value, vector))


def has_eigenvalues(name: str, is_symmetric: bool, matrix: Term, _claim: Term) -> Iterator[Term]:
    """The spectral theorem, which is a conjunction: the decomposition, and that its basis is orthonormal."""
    (size, columns), k = shape_or_scalar(matrix), Var("#k")
    if size != columns or size == ONE:
        return
    value = Var(name, (k,))
    if is_symmetric:
        basis, values = Var(rf"Q_{{{name}}}", (), (size, size)), app("diag", Bind("stack", k, up_to(size), value))
        turned = app("transpose", basis)
        orthonormal = app("=", app("mul", turned, basis), app("identity", size))
        yield app("and", app("=", matrix, app("mul", basis, values, turned)), orthonormal)
    yield app("=", app("trace", matrix), sum_to(k, size, value))
    yield app("=", app("det", matrix), Bind("product", k, up_to(size), value))


def uses_in(claim: Term, name: str) -> list[Var | Call]:
    """One use of the name, if it is no function that has a formula."""
    found = (part for part in parts_of(claim) if isinstance(part, Var | Call) and part.name == name)
    return [part for part in found if not (isinstance(part, Call) and part.definition and part.args)][:1]
