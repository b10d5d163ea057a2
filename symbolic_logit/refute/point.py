"""A point gives each variable a value. It is filled in lazily, as evaluation asks for values."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from symbolic_logit.refute.arithmetic.matrices import Value, entries
from symbolic_logit.terms.term import Var


class Cell(NamedTuple):
    """The place of one value."""

    name: str
    indices: tuple[int, ...]
    size: tuple[int, int]
    part: tuple[object, ...] = ()
    """Empty for a plain variable. Else it starts with "function", "support", "table" or "outcome"."""

    @property
    def family(self) -> tuple[object, ...]:
        return (self.name, len(self.indices), self.size, self.part[:1])


@dataclass(frozen=True)
class Style:
    values: Literal["small", "generic", "edges", "equal", "constants", "wide", "positive", "shares"]
    sizes: tuple[int, ...]
    coupled: bool = True
    """Whether random variables depend on each other where they may."""
    is_lean: bool = False
    """Whether a random variable has two values, even at a generic point."""


@dataclass
class Point:
    """Values are only ever added to a point, so what has been evaluated at it stays true."""

    style: Style
    random: Random
    cells: dict[Cell, Value] = field(default_factory=dict)
    parents: dict[tuple[str, Var], tuple[Var, ...]] = field(default_factory=dict)
    """For a measure and a random variable, the variables that its probabilities depend on."""
    looks_ahead: bool = True
    """Whether drawing a value may draw those that bound it."""

    def changed(self, values: Mapping[Cell, Value]) -> Point:
        return Point(self.style, self.random, {**self.cells, **values}, dict(self.parents), self.looks_ahead)


class Scope:
    """One bound variable or one outcome, inside other scopes, with the values of the terms that depend on it."""

    __slots__ = ("memo", "names", "parent", "value", "var")

    def __init__(self, parent: Scope | None, names: frozenset[str], var: Var | None, value: Value) -> None:
        self.parent, self.names, self.var, self.value = parent, names, var, value
        self.memo: dict[object, Value] = {}

    def bind(self, var: Var, value: Value) -> Scope:
        return Scope(self, frozenset((var.name,)), var, value)

    def values(self) -> Iterator[Value]:
        """Each number that is bound here or further out, the sources of outcomes included."""
        scope = self
        while scope.parent is not None:
            yield from entries(scope.value) if scope.var else scope.value.sources.values()
            scope = scope.parent

    def find(self, var: Var | None) -> Scope | None:
        """The innermost scope that binds `var` or, for None, an outcome."""
        scope = self
        while scope.parent is not None:
            if scope.var == var:
                return scope
            scope = scope.parent
        return None
