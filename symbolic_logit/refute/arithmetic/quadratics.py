"""Polynomials of degree two at most in some unknowns. Their least values and their signs can be found exactly."""

from __future__ import annotations

from collections.abc import Sequence

from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.numbers import HALF, NIL, UNIT, Extended, Scalar, Undefined, is_zero, sign
from symbolic_logit.refute.arithmetic.truth import Truth


class NoQuadratic(Undefined):
    """The result has a value, but is no such polynomial."""


class Quadratic(Extended):
    """`terms` is keyed by pairs of unknowns, in rising order. The unknown 0 is the number 1."""

    rank = 9

    def __init__(self, terms: dict[tuple[int, int], Scalar]) -> None:
        self.terms = {pair: weight for pair, weight in terms.items() if not is_zero(weight)}

    def plus(self, other: Scalar) -> Scalar:
        theirs = quadratic(other).terms
        return Quadratic({pair: self.terms.get(pair, NIL) + theirs.get(pair, NIL) for pair in self.terms | theirs})

    def times(self, other: Scalar) -> Scalar:
        terms: dict[tuple[int, int], Scalar] = {}
        for mine, a in self.terms.items():
            for theirs, b in quadratic(other).terms.items():
                _, higher, first, second = sorted((*mine, *theirs))
                if higher:
                    raise NoQuadratic
                terms[first, second] = terms.get((first, second), NIL) + a * b
        return Quadratic(terms)

    def apply(self, op: str) -> Scalar:
        raise NoQuadratic

    def sign(self) -> int | None:
        raise Undefined

    def form(self, count: int) -> list[list[Scalar]]:
        """The symmetric matrix M for which it is (1, x)ᵀ M (1, x)."""
        places = range(count + 1)
        return [
            [self.terms.get((min(i, j), max(i, j)), NIL) * (UNIT if i == j else HALF) for j in places] for i in places
        ]


def quadratic(x: Scalar) -> Quadratic:
    return x if isinstance(x, Quadratic) else Quadratic({(0, 0): x})


def unknown(number: int) -> Quadratic:
    """They count from 1."""
    return Quadratic({(0, number): UNIT})


def is_never_negative(x: Scalar, count: int) -> Truth:
    return matrices.is_positive(matrices.from_rows(quadratic(x).form(count)), strictly=False)


def minimiser(objective: Scalar, zeros: Sequence[Scalar], count: int) -> list[Scalar]:
    """Of a convex objective, where the affine `zeros` vanish. By Lagrange's conditions, which suffice for those."""
    form, limits = quadratic(objective).form(count), [quadratic(zero) for zero in zeros]
    is_convex = matrices.is_positive(matrices.from_rows([row[1:] for row in form[1:]]), strictly=False)
    if not is_convex or any(first for limit in limits for first, _ in limit.terms):
        raise Undefined
    edges = [[limit.terms.get((0, place), NIL) for place in range(count + 1)] for limit in limits]
    table = [[*form[i][1:], *[edge[i] for edge in edges], -form[i][0]] for i in range(1, count + 1)]
    table += [[*edge[1:], *[NIL] * len(edges), -edge[0]] for edge in edges]
    pivots, _ = matrices.eliminate(table, len(table))
    if any(sign(x) != 0 for row in table[len(pivots) :] for x in row):
        raise Undefined
    solution = {column + 1: row[-1] for column, row in zip(pivots, table, strict=False)}
    return [solution.get(place + 1, NIL) for place in range(count)]
