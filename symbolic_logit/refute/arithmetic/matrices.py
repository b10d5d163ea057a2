"""Matrices over any kind of scalar. A 1 × 1 matrix is always its entry, so no code needs both."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from symbolic_logit.refute.arithmetic.numbers import NIL, UNIT, Scalar, Undecided, Undefined, checked, reciprocal, sign

Value = Any
"""A scalar or a Matrix."""


@dataclass(slots=True, unsafe_hash=True)
class Matrix:
    """Never changed. It is not frozen only because that makes it slow to build."""

    height: int
    width: int
    entries: tuple[Scalar, ...]
    """Row after row."""


def matrix(height: int, width: int, values: Iterable[Scalar]) -> Value:
    flat = tuple(map(checked, values))
    if len(flat) != height * width or not flat:
        raise Undefined
    return flat[0] if len(flat) == 1 else Matrix(height, width, flat)


def from_rows(table: Sequence[Sequence[Scalar]]) -> Value:
    return matrix(len(table), len(table[0]) if table else 0, (x for row in table for x in row))


def size(value: Value) -> tuple[int, int]:
    return (value.height, value.width) if isinstance(value, Matrix) else (1, 1)


def entries(value: Value) -> tuple[Scalar, ...]:
    return value.entries if isinstance(value, Matrix) else (value,)


def rows(value: Value) -> list[list[Scalar]]:
    flat, width = entries(value), size(value)[1]
    return [list(flat[start : start + width]) for start in range(0, len(flat), width)]


def each(change: Callable[[Scalar], Scalar], value: Value) -> Value:
    return matrix(value.height, value.width, map(change, value.entries)) if isinstance(value, Matrix) else change(value)


def pairwise(combine: Callable[[Scalar, Scalar], Scalar], a: Value, b: Value) -> Value:
    """Entry by entry, where a scalar spreads."""
    if not isinstance(a, Matrix):
        return each(lambda y: combine(a, y), b) if isinstance(b, Matrix) else combine(a, b)
    if not isinstance(b, Matrix):
        return each(lambda x: combine(x, b), a)
    if size(a) != size(b):
        raise Undefined
    return matrix(a.height, a.width, map(combine, a.entries, b.entries))


def add(a: Value, b: Value) -> Value:
    return pairwise(operator.add, a, b)


def subtract(a: Value, b: Value) -> Value:
    return pairwise(operator.sub, a, b)


def hadamard(a: Value, b: Value) -> Value:
    return pairwise(operator.mul, a, b)


def multiply(a: Value, b: Value) -> Value:
    if not isinstance(a, Matrix) or not isinstance(b, Matrix):
        return hadamard(a, b)
    if a.width != b.height:
        raise Undefined
    columns = [b.entries[start :: b.width] for start in range(b.width)]
    products = (sum(map(operator.mul, row, column), NIL) for row in rows(a) for column in columns)
    return matrix(a.height, b.width, products)


def transpose(value: Value) -> Value:
    return from_rows(list(zip(*rows(value), strict=True)))


def diagonal(values: Sequence[Scalar]) -> Value:
    return from_rows([[x if i == j else NIL for j in range(len(values))] for i, x in enumerate(values)])


def _is_pivot(x: Scalar) -> bool:
    try:
        return bool(sign(x))
    except Undefined:
        return False


def eliminate(table: list[list[Scalar]], unknowns: int) -> tuple[list[int], Scalar]:
    """Gauss–Jordan in place, on the first columns. Gives the pivot columns and the signed product of the pivots."""
    pivots: list[int] = []
    product = UNIT
    for column in range(unknowns):
        top = len(pivots)
        found = next((row for row in range(top, len(table)) if _is_pivot(table[row][column])), None)
        if found is None:
            continue
        table[top], table[found] = table[found], table[top]
        product = product * (table[top][column] if found == top else -table[top][column])
        scale = reciprocal(table[top][column])
        table[top] = [checked(x * scale) for x in table[top]]
        for number, row in enumerate(table):
            if number != top:
                table[number] = [x - row[column] * y for x, y in zip(row, table[top], strict=True)]
        pivots.append(column)
    return pivots, product


def inverse(value: Value) -> Value:
    if not isinstance(value, Matrix):
        return reciprocal(value)
    order = value.height
    table = [row + unit for row, unit in zip(rows(value), rows(diagonal([UNIT] * order)), strict=True)]
    if len(eliminate(table, order)[0]) < order:
        raise Undefined
    return from_rows([row[order:] for row in table])


def determinant(value: Value) -> Scalar:
    table = rows(value)
    if len(table) != len(table[0]):  # An edit is tried at a point before its shapes are checked.
        raise Undefined
    if len(table) <= 3:
        return _by_minors(table)
    pivots, product = eliminate(table, len(table))
    if len(pivots) == len(table):
        return product
    if all(sign(x) == 0 for x in table[-1]):
        return NIL
    raise Undecided


def _by_minors(table: list[list[Scalar]]) -> Scalar:
    if len(table) == 1:
        return table[0][0]
    minors = (_by_minors([row[:at] + row[at + 1 :] for row in table[1:]]) for at in range(len(table)))
    return sum((x * minor * (-1) ** at for at, (x, minor) in enumerate(zip(table[0], minors, strict=True))), NIL)


def is_positive(value: Value, strictly: bool) -> bool | None:
    """Whether a matrix is symmetric and positive definite, or semidefinite."""
    table = rows(value)
    if len(table) != len(table[0]):
        return False
    skews = {sign(table[i][j] - table[j][i]) for i in range(len(table)) for j in range(i)}
    if skews & {-1, 1}:
        return False
    while table:
        (pivot, *edge), *rest = table
        order = sign(pivot)
        if order is None:
            return None
        if order == 0 and not strictly:
            orders = {sign(x) for x in edge}
            if orders - {0}:
                return False if orders & {-1, 1} else None
        elif order <= 0:
            return False
        scale = reciprocal(pivot) if order else NIL
        table = [[x - row[0] * y * scale for x, y in zip(row[1:], edge, strict=True)] for row in rest]
    return None if None in skews else True
