"""Terms as SymPy expressions. SymPy evaluates as it builds, so the result may be defined where the term is not."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

import sympy
from sympy.matrices.expressions.matexpr import MatrixElement

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.from_sympy import CONSTANTS, FUNCTIONS
from symbolic_logit.authoring.names import name_of, sympy_name
from symbolic_logit.terms.operators import COMPARISONS, ELEMENTWISE, is_op, literal
from symbolic_logit.terms.orientation import counted_forwards
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Diff, Num, Term, Var, walk
from symbolic_logit.terms.unfold import unfold


def to_sympy(term: Term) -> Any:
    """Definitions are unfolded. Raises AuthoringError, a kind of Unsupported, for what SymPy cannot say."""
    return _convert(unfold(term))


def _convert(term: Term) -> Any:
    if isinstance(term, Num):
        return sympy.Rational(term.value.numerator, term.value.denominator)
    if isinstance(term, Var):
        return _variable(term)
    if isinstance(term, Call):
        return sympy.Function(sympy_name(term.name), real=True)(*map(_convert, term.children))
    if isinstance(term, Diff) and term.at is not None:
        wrt, body = _convert(term.wrt), _convert(term.body)
        derivative = (
            _by_entries(term, body, wrt) if body.has(sympy.MatrixExpr) or wrt.is_Matrix else sympy.Derivative(body, wrt)
        )
        return derivative if term.at == term.wrt else sympy.Subs(derivative, wrt, _convert(term.at))
    if isinstance(term, Bind):
        return _binder(term)
    if isinstance(term, App):
        return CONSTANTS[term] if term in CONSTANTS else _application(term)
    raise AuthoringError("probabilities and expectations do not convert to SymPy")


def _by_entries(term: Diff, body: Any, wrt: Any) -> Any:
    """SymPy takes the derivative of an entry of a product for 0. So the matrices are written out first."""
    shapes = [shape_of(part) for part in walk(term)]
    if any(literal(size) is None for shape in shapes for size in shape):
        raise AuthoringError("SymPy cannot be relied on for a derivative with matrices of symbolic size")
    symbols = body.atoms(sympy.MatrixSymbol) | wrt.atoms(sympy.MatrixSymbol)
    tables = {m: sympy.ImmutableMatrix(*m.shape, [sympy.Dummy(real=True) for _ in m.as_explicit()]) for m in symbols}
    back = {dummy: entry for m, table in tables.items() for dummy, entry in zip(table, m.as_explicit(), strict=True)}
    written = body.xreplace(tables).doit()
    entries = written.as_explicit() if written.is_Matrix else [written]
    slopes = [sympy.diff(entry, x).xreplace(back) for entry in entries for x in tables.get(wrt, [wrt])]
    return slopes[0] if shape_of(term) == SCALAR else sympy.ImmutableMatrix(*map(_convert, shape_of(term)), slopes)


def _variable(var: Var) -> Any:
    name = name_of(var)
    if var.shape != SCALAR:
        if name is None:
            raise AuthoringError(f"SymPy has no family of vectors or matrices, such as {var.name}")
        return sympy.MatrixSymbol(name, *map(_convert, var.shape))
    if not var.indices or name is not None:
        return sympy.Symbol(name or var.name, real=True)
    return sympy.IndexedBase(sympy_name(var.name), real=True)[tuple(map(_convert, var.indices))]


def _binder(term: Bind) -> Any:
    var, body, bounds = _convert(term.var), _convert(term.body), [_convert(part) for part in term.domain.children]
    if term.op == "stack":
        raise AuthoringError("a matrix that is given entry by entry does not convert to SymPy")
    if term.op in ("sum", "product"):
        if term.where is not None:
            body = sympy.Piecewise((body, _convert(term.where)), (int(term.op == "product"), True))
        if is_op(term.domain, "set"):
            return (sympy.Add if term.op == "sum" else sympy.Mul)(*[body.subs(var, value) for value in bounds])
        if is_op(term.domain, "range"):
            low, high = bounds
            if not term.backwards and counted_forwards(replace(term, backwards=True)) != counted_forwards(term):
                high = sympy.Max(high, low - 1)  # Empty, where SymPy would run backwards.
            return (sympy.Sum if term.op == "sum" else sympy.Product)(body, (var, low, high))
    if term.op == "integral":
        return sympy.Integral(body, (var, *bounds))
    if term.op == "limit":
        side = "+" if is_op(term.domain, "from_above") else "-" if is_op(term.domain, "from_below") else "+-"
        return sympy.Limit(body, var, bounds[0], side)
    raise AuthoringError(f"this {term.op} does not convert to SymPy")


def _application(term: App) -> Any:
    op = term.op
    if op == "matrix":
        return sympy.ImmutableMatrix([[_convert(entry) for entry in row.children] for row in term.args])
    args = [_convert(arg) for arg in term.args]
    if op == "entry":
        place = args[1:] if len(args) == 3 else [1, args[1]] if shape_of(term.args[0])[0] == ONE else [args[1], 1]
        return args[0][place[0] - 1, place[1] - 1]
    is_matrix = [shape_of(arg) != SCALAR for arg in term.args]
    if any(is_matrix):
        if op in ELEMENTWISE:
            return args[0].applyfunc(sympy.log if op == "log" else FUNCTIONS[op])
        if op == "add":
            ones = sympy.OneMatrix(*map(_convert, shape_of(term)))
            args = [arg if wide else arg * ones for arg, wide in zip(args, is_matrix, strict=True)]
        elif op == "norm":
            return sympy.sqrt(sympy.Trace(square) if (square := _times(args[0].T, args[0])).is_Matrix else square)
        elif op in ("max", "min", *COMPARISONS - {"="}) or (op == "div" and is_matrix[1]):
            raise AuthoringError(f"{op} of matrices, entry by entry, does not convert to SymPy")
    elif op in _ON_SCALARS:
        return _ON_SCALARS[op](*args)
    if op not in _OPERATORS:
        raise AuthoringError(f"{op} does not convert to SymPy")
    return _OPERATORS[op](*args)


def _times(left: Any, right: Any) -> Any:
    """A 1 × 1 product is a scalar here, and a matrix to SymPy."""
    product = left * right
    return MatrixElement(product, 0, 0) if product.is_Matrix and product.shape == (1, 1) else product


_OPERATORS: dict[str, Callable[..., Any]] = {
    **FUNCTIONS,
    "log": sympy.log,
    "add": lambda *terms: reduce(lambda left, right: left + right, terms),
    "mul": lambda *factors: reduce(_times, factors),
    "neg": lambda value: -value,
    "div": lambda top, bottom: top / bottom,
    "pow": lambda base, exponent: base**exponent,
    "diag": sympy.DiagMatrix,
    "indicator": lambda holds: sympy.Piecewise((1, holds), (0, True)),
    "cases": lambda *parts: sympy.Piecewise(*zip(parts[::2], parts[1::2], strict=True)),
    "set": sympy.FiniteSet,
    "in": sympy.Contains,
    "integer": lambda value: sympy.Contains(value, sympy.S.Integers),
}
_ON_SCALARS: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(("transpose", "trace", "det", "diag"), lambda value: value),
    **dict.fromkeys(("norm", "norm1", "norm_max", "spectral"), sympy.Abs),
    "inverse": lambda value: 1 / value,
    "hadamard": sympy.Mul,
}
