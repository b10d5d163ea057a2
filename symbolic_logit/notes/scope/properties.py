"""What a note says of a function at all its arguments, or of a matrix in words, and the premises that this gives."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from itertools import combinations_with_replacement
from typing import NamedTuple

from symbolic_logit.document import Position, Use
from symbolic_logit.latex.calculus.slopes import inner_product
from symbolic_logit.latex.naming.letters import estimated
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.notes.scope.limits import limits_on
from symbolic_logit.notes.scope.passages import Path
from symbolic_logit.terms.operators import INTEGERS, REALS, app, is_op, minus, sum_to, unsigned, up_to
from symbolic_logit.terms.term import ONE, SCALAR, TWO, ZERO, Bind, Call, Diff, Term, Var, walk

_I, _J = Var("#i"), Var("#j")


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
    ORTHONORMAL = auto()


Statement = Callable[[Term, Term], Iterator[Term]]
"""From a use of the name, and the link that it stands in, to what holds of it."""


class Property(NamedTuple):
    name: str
    words: str
    statement: Statement
    position: Position
    lease: Path
    use: Use
    sentence: int


def for_all_arguments(relation: Term, facts: Sequence[Term]) -> Term:
    """With a quantifier for each plain variable that it hands to an unnamed function, as the facts limit it."""
    calls = [
        part for part in walk(relation) if isinstance(part, Call) and not part.definition and not looks(part, "opaque")
    ]
    handed = [arg for call in calls for arg in call.args if isinstance(arg, Var) and not arg.indices and not arg.look]
    handed = [var for var in dict.fromkeys(handed) if var.name in relation.names and not estimated(var.name)]
    handed = [var for var in handed if "_" not in var.name and var.name[0] != "#"]
    limits = limits_on(handed, facts)
    for var in reversed(handed):
        where = app("and", *limits) if limits and var == handed[-1] else None
        relation = Bind("forall", var, REALS, relation, where)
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


def has_eigenvectors(vector: Var, value: Var, matrix: Term, claim: Term) -> Iterator[Term]:
    """Of those that the link adds up."""
    for span in dict.fromkeys(_indices(claim, vector.name, {})):
        if is_op(span, "range"):
            facts = has_eigenvector(replace(vector, indices=(_I,)), replace(value, indices=(_I,)), matrix, claim)
            yield from (Bind("forall", _I, span, fact) for fact in facts)


def is_orthonormal(use: Term, claim: Term) -> Iterator[Term]:
    """Of the members that the link names, since no space of vectors holds one for every integer."""
    if isinstance(use, Var) and len(use.indices) == 1 and use.shape[1] == ONE != use.shape[0]:
        indices, member = dict.fromkeys(_indices(claim, use.name, {})), replace(use, indices=(_I,), span=None)
        facts = [_are_orthonormal(use, *pair) for pair in combinations_with_replacement(indices, 2)]
        is_unit = app("=", inner_product(member, member), ONE)
        facts += [Bind("forall", _I, span, is_unit) for span in indices if is_op(span, "range")]
        yield from [app("and", *facts)] if facts else ()


def _are_orthonormal(member: Var, one: Term, other: Term) -> Term:
    i, j = _I if is_op(one, "range") else one, _J if is_op(other, "range") else other
    product = inner_product(replace(member, indices=(i,), span=None), replace(member, indices=(j,), span=None))
    fact: Term = app("=", product, app("indicator", app("=", i, j)))
    for index, span in ((_J, other), (_I, one)):
        fact = Bind("forall", index, span, fact) if is_op(span, "range") else fact
    return fact


def _from_the_first(span: Term) -> Term:
    """A sum over a later part of a family is the whole less its beginning."""
    low, high = span.children
    return span if low in (ZERO, ONE) else app("range", app("min", ONE, low), high)


def _indices(term: Term, name: str, bound: Mapping[str, Term]) -> Iterator[Term]:
    """Those of a family, each as itself or as the range that it runs over."""
    if isinstance(term, Var) and term.name == name and len(term.indices) == 1:
        [index] = term.indices
        each = bound.get(index.name, index) if isinstance(index, Var) else index
        if each.names.isdisjoint(bound) and (each is index or is_op(each, "range")):
            yield each if each is index else _from_the_first(each)
    inside = {**bound, term.var.name: term.domain} if isinstance(term, Bind) else bound
    for child in term.children:
        yield from _indices(child, name, inside)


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
