"""Terms: mathematics exactly as it was written. Building one never simplifies it.

Two terms are equal when they have the same structure. `span` and `look` say where and how a term was written; they
matter to the printer alone. `table/` gives the meaning of each operator.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import wraps
from itertools import count
from operator import is_
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_MARKS = count(1)


class remembered(Generic[T]):
    """`functools.cached_property` without the lock that it takes before Python 3.12, in this hottest of paths."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute = compute

    def __get__(self, owner: Any, _: type | None = None) -> T:
        value = owner.__dict__[self.compute.__name__] = self.compute(owner)
        return value


def kept_on_the_term(function: F) -> F:
    """Cache a pure function on its first argument. Equal terms may differ in look, so each keeps its own results."""
    key = function.__qualname__

    @wraps(function)
    def cached(term: Term, *args: Any) -> Any:
        last = term.__dict__.get(key)
        if last is None or last[0] != args:
            last = term.__dict__[key] = args, function(term, *args)
        return last[1]

    return cast(F, cached)


@dataclass(frozen=True, eq=False)
class Node:
    """Structural equality with a remembered hash."""

    def _key(self) -> tuple[Any, ...]:
        raise NotImplementedError

    @remembered
    def _hash(self) -> int:
        return hash(self._key())

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: Any) -> bool:
        if self is other:
            return True
        if type(self) is not type(other) or self._hash != other._hash:
            return False
        mine, theirs = self.__dict__, other.__dict__
        # Nodes that were found equal share a mark, the oldest that either had, so a comparison seldom goes deep.
        if (mark := mine.get("_equal")) is not None and mark == theirs.get("_equal"):
            return True
        if self._key() != other._key():
            return False
        new = next(_MARKS)
        mine["_equal"] = theirs["_equal"] = min(mark or new, theirs.get("_equal", new))
        return True

    def __getstate__(self) -> dict[str, Any]:
        # A string's hash differs between processes, so nothing remembered may travel.
        return {name: self.__dict__[name] for name in self.__dataclass_fields__}


@dataclass(frozen=True, eq=False)
class Term(Node):
    """The commonest kinds have their own constructors, since that of a frozen class is three times as slow."""

    span: tuple[int, int] | None = field(default=None, kw_only=True, repr=False)
    look: str = field(default="", kw_only=True, repr=False)

    @property
    def children(self) -> tuple[Term, ...]:
        return ()

    def with_children(self, children: Sequence[Term]) -> Term:
        """The same node, and the same look, over other children. It has no span, since nobody wrote it."""
        return self

    def renewed(self, children: Sequence[Term]) -> Term:
        """Likewise, but this very node if no child has changed, so that what it remembers is kept."""
        return self if all(map(is_, children, self.children)) else self.with_children(children)

    @remembered
    def size(self) -> int:
        return 1 + sum([child.size for child in self.children])

    @remembered
    def binders(self) -> tuple[Bind | Diff, ...]:
        """The distinct binders and derivatives in it, parents first and in reading order."""
        own = (self,) if isinstance(self, Bind | Diff) else ()
        groups = [group for group in (own, *[child.binders for child in self.children]) if group]
        return groups[0] if len(groups) == 1 else tuple(dict.fromkeys(part for group in groups for part in group))

    @remembered
    def names(self) -> frozenset[str]:
        """The names of the variables and uninterpreted functions that the value depends on, through definitions."""
        return self._names()

    def _names(self) -> frozenset[str]:
        return frozenset().union(*[child.names for child in self.children])


@dataclass(frozen=True, eq=False)
class Num(Term):
    """An exact rational."""

    value: Fraction

    def _key(self) -> tuple[Any, ...]:
        return (self.value.numerator, self.value.denominator)


ZERO, ONE, TWO = Num(Fraction(0)), Num(Fraction(1)), Num(Fraction(2))

Shape = tuple[Term, Term]
"""Rows and columns. A vector is a column, and a scalar is 1 × 1."""

SCALAR: Shape = (ONE, ONE)
UNSEEN = "{}"
"""At the end of a name, it tells apart two functions that are written with one letter."""


@dataclass(frozen=True, eq=False, init=False)
class Var(Term):
    """A real variable, or with integer `indices` one member of a family. `name` is LaTeX.

    `x`, `x_i` and `x_{ij}` are three unrelated things, and so are variables of different shapes. An entry of a vector
    is `App("entry", ...)`. A name that starts with `#` was written by nobody, like the size of a sum without bounds.
    """

    name: str
    indices: tuple[Term, ...] = ()
    shape: Shape = SCALAR

    def __init__(
        self,
        name: str,
        indices: tuple[Term, ...] = (),
        shape: Shape = SCALAR,
        *,
        span: tuple[int, int] | None = None,
        look: str = "",
    ):
        self.__dict__.update(name=name, indices=indices, shape=shape, span=span, look=look)

    def _key(self) -> tuple[Any, ...]:
        return (self.name, self.indices, self.shape)

    @property
    def family(self) -> tuple[str, int, Shape]:
        return (self.name, len(self.indices), self.shape)

    @property
    def children(self) -> tuple[Term, ...]:
        return self.indices

    def with_children(self, children: Sequence[Term]) -> Term:
        return Var(self.name, tuple(children), self.shape, look=self.look)

    def _names(self) -> frozenset[str]:
        return frozenset([self.name]).union(*[part.names for part in (*self.indices, *self.shape)])


@dataclass(frozen=True, eq=False, init=False)
class App(Term):
    """A built-in operator, relation, connective, set or distribution, applied to its arguments."""

    op: str
    args: tuple[Term, ...] = ()

    def __init__(self, op: str, args: tuple[Term, ...] = (), *, span: tuple[int, int] | None = None, look: str = ""):
        self.__dict__.update(op=op, args=args, span=span, look=look, children=args)

    def _key(self) -> tuple[Any, ...]:
        return (self.op, self.args)

    @remembered
    def children(self) -> tuple[Term, ...]:
        return self.args

    def with_children(self, children: Sequence[Term]) -> Term:
        return App(self.op, tuple(children), look=self.look)


@dataclass(frozen=True, eq=False)
class Definition(Node):
    """`name_{indices}(params) := body`.

    A use holds its definition, so definitions cannot form a cycle and a later one cannot change an earlier formula.
    The other variables of the body mean what they mean where it is used: after `C := 2w`, `argmin_w C` varies `C`.
    """

    name: str
    indices: tuple[Var, ...]
    params: tuple[Var, ...]
    body: Term

    def _key(self) -> tuple[Any, ...]:
        return (self.name, self.indices, self.params, self.body)

    @remembered
    def names(self) -> frozenset[str]:
        # Only plain scalars are taken out: to name too much is safe, and `x_i` leaves the rest of its family in.
        plain = {var.name for var in (*self.indices, *self.params) if not var.indices}
        families = {term.name for term in walk(self.body) if isinstance(term, Var) and term.indices}
        return self.body.names - (plain - families)


@dataclass(frozen=True, eq=False)
class Call(Term):
    """A use of a defined name or, without a definition, an uninterpreted scalar function that is defined everywhere."""

    name: str
    indices: tuple[Term, ...] = ()
    args: tuple[Term, ...] = ()
    definition: Definition | None = field(default=None, repr=False)

    def _key(self) -> tuple[Any, ...]:
        return (self.name, self.indices, self.args, self.definition)

    @property
    def children(self) -> tuple[Term, ...]:
        return (*self.indices, *self.args)

    def with_children(self, children: Sequence[Term]) -> Term:
        cut = len(self.indices)
        return Call(self.name, tuple(children[:cut]), tuple(children[cut:]), self.definition, look=self.look)

    def _names(self) -> frozenset[str]:
        return super()._names() | (self.definition.names if self.definition else {self.name})


@dataclass(frozen=True, eq=False)
class Bind(Term):
    """`op` of `body` as the unindexed `var` runs through `domain`, at the values for which `where` holds."""

    op: str
    var: Var
    domain: Term
    body: Term
    where: Term | None = None
    backwards: bool = field(default=False, kw_only=True)
    """As in SymPy, a sum from a down to b < a − 1 is minus that from b + 1 to a − 1, and a product its reciprocal."""

    def _key(self) -> tuple[Any, ...]:
        return (self.op, self.var, self.domain, self.body, self.where, self.backwards)

    @property
    def children(self) -> tuple[Term, ...]:
        return (self.domain, self.body) if self.where is None else (self.domain, self.body, self.where)

    def with_children(self, children: Sequence[Term]) -> Term:
        return Bind(self.op, self.var, *children, look=self.look, backwards=self.backwards)

    def _names(self) -> frozenset[str]:
        return self.domain.names.union(*[_without(self.var, part) for part in self.children[1:]])


@dataclass(frozen=True, eq=False)
class Diff(Term):
    """The derivative of `body` by `wrt`: a variable, a member of a family, an entry, or a defined name.

    With `at`, `wrt` is an unindexed variable that is bound here, and the derivative is taken at that value. A gradient
    has the shape of its variable, and a vector by a vector is the Jacobian, with one row for each entry of `body`.
    Higher derivatives nest. A derivative counts as undefined at a kink of any part of its body.
    """

    body: Term
    wrt: Term
    at: Term | None = None

    def _key(self) -> tuple[Any, ...]:
        return (self.body, self.wrt, self.at)

    @property
    def children(self) -> tuple[Term, ...]:
        return (self.body, self.wrt if self.at is None else self.at)

    def with_children(self, children: Sequence[Term]) -> Term:
        body, other = children
        return Diff(body, other, look=self.look) if self.at is None else Diff(body, self.wrt, other, look=self.look)

    def _names(self) -> frozenset[str]:
        if self.at is not None and isinstance(self.wrt, Var):
            return self.at.names | _without(self.wrt, self.body)
        return super()._names()


@dataclass(frozen=True, eq=False)
class Prob(Term):
    """`P(body | given)` for the op "probability", `E[body | given]` for "expectation", and likewise "variance" and
    "covariance", whose body is `App("pair")`.

    An event is a proposition; a named one is `App("event", (Var,))`. The left side of a comparison in an event is
    random. Each of `given` is an event or, outside a probability, a random variable. Any `measure` but "P" may be a
    density, which can exceed 1; different measures are unrelated.
    """

    op: str
    body: Term
    given: tuple[Term, ...] = ()
    measure: str = "P"

    def _key(self) -> tuple[Any, ...]:
        return (self.op, self.body, self.given, self.measure)

    @property
    def children(self) -> tuple[Term, ...]:
        return (self.body, *self.given)

    def with_children(self, children: Sequence[Term]) -> Term:
        return Prob(self.op, children[0], tuple(children[1:]), self.measure, look=self.look)


def _without(bound: Var, term: Term) -> frozenset[str]:
    """The names of `term` once `bound` is bound in it. A namesake such as `x_i` under `∫ dx` stays free."""
    if bound.name not in term.names or _has_namesake(term, bound):
        return term.names
    return term.names - {bound.name}


@kept_on_the_term
def _has_namesake(term: Term, var: Var) -> bool:
    if isinstance(term, Var) and term.name == var.name and term != var:
        return True
    if isinstance(term, Call) and not term.definition and term.name == var.name:
        return True
    parts = (term.definition.body, *term.children) if isinstance(term, Call) and term.definition else term.children
    return any(_has_namesake(part, var) for part in parts if var.name in part.names)


def walk(term: Term) -> Iterator[Term]:
    """Every subterm, parents first and in reading order. Does not enter definitions."""
    stack = [term]
    while stack:
        term = stack.pop()
        yield term
        stack.extend(reversed(term.children))
