"""SymPy expressions as terms."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from numbers import Integral, Real
from typing import Any

import sympy
from sympy.core.function import AppliedUndef
from sympy.matrices.expressions.applyfunc import ElementwiseApplyFunction
from sympy.matrices.expressions.matexpr import MatrixElement

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.names import latex_name, variable_named
from symbolic_logit.terms.operators import ELEMENTWISE, INFINITY, MINUS_INFINITY, PI, TRUE, app, is_op, literal, num
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Diff, Num, Term, Var, walk

FUNCTIONS: dict[str, Any] = {
    "exp": sympy.exp, "sqrt": sympy.sqrt, "abs": sympy.Abs, "sign": sympy.sign,
    "factorial": sympy.factorial, "gamma": sympy.gamma, "binomial": sympy.binomial,
    "digamma": sympy.digamma, "beta": sympy.beta, "floor": sympy.floor, "ceiling": sympy.ceiling, "mod": sympy.Mod,
    "sin": sympy.sin, "cos": sympy.cos, "tan": sympy.tan, "arctan": sympy.atan,
    "sinh": sympy.sinh, "cosh": sympy.cosh, "tanh": sympy.tanh, "artanh": sympy.atanh, "erf": sympy.erf,
    "max": sympy.Max, "min": sympy.Min,
    "=": sympy.Eq, "!=": sympy.Ne, "<": sympy.Lt, "<=": sympy.Le, ">": sympy.Gt, ">=": sympy.Ge,
    "and": sympy.And, "or": sympy.Or, "not": sympy.Not, "implies": sympy.Implies,
    "transpose": sympy.Transpose, "inverse": sympy.Inverse, "trace": sympy.Trace, "det": sympy.Determinant,
    "hadamard": sympy.HadamardProduct, "identity": sympy.Identity, "ones": sympy.OneMatrix,
}  # fmt: skip
"""The operators that take the same arguments in SymPy."""

CONSTANTS = {
    app("e"): sympy.E,
    PI: sympy.pi,
    INFINITY: sympy.oo,
    MINUS_INFINITY: -sympy.oo,
    TRUE: sympy.true,
    app("not", TRUE): sympy.false,
}
_TERM_OF_CONSTANT = {value: term for term, value in CONSTANTS.items()}


class HeldTerm(sympy.AtomicExpr):
    """A term inside a SymPy expression, where SymPy cannot rewrite it. `symbols` are those that it was built from."""

    term: Term
    symbols: frozenset[sympy.Basic]


def from_sympy(expr: Any) -> Term:
    """Raises AuthoringError, a kind of Unsupported, for a float and for what has no meaning as a term."""
    if isinstance(expr, HeldTerm):
        return expr.term
    if isinstance(expr, sympy.Symbol):
        return variable_named(f"#{expr.name}{expr.dummy_index}" if expr.is_Dummy else expr.name)
    if isinstance(expr, bool):
        raise AuthoringError(f"{expr} is no formula: write Eq(a, b) for a == b, and Ne(a, b) for a != b")
    if isinstance(expr, Integral | Fraction | sympy.Rational):
        return _number(Fraction(int(expr.numerator), int(expr.denominator)))
    if isinstance(expr, Real | sympy.Float):
        raise AuthoringError(f"the float {float(expr)!r} is not exact: write a fraction, as in Rational(1, 2)")
    if isinstance(expr, sympy.MatrixBase):
        return _matrix(expr.tolist())
    if hasattr(type(expr), "_sympy_"):  # SymPy's own protocol for conversion
        return from_sympy(expr._sympy_())
    if not isinstance(expr, sympy.Basic):
        raise AuthoringError(f"expected a SymPy expression, not {expr!r}")
    if expr in _TERM_OF_CONSTANT:
        return _TERM_OF_CONSTANT[expr]
    if expr.func in NOTATION:
        return NOTATION[expr.func](*expr.args)
    return _compound(expr)


def symbols_in(value: Any) -> frozenset[sympy.Basic]:
    """The symbols, families and functions that carry SymPy's own assumptions, such as `positive=True`."""
    if isinstance(value, HeldTerm):
        return value.symbols
    if isinstance(value, sympy.Symbol | sympy.MatrixSymbol):
        return frozenset([value])
    own = [value] if isinstance(value, sympy.Indexed | AppliedUndef) else []
    if isinstance(value, sympy.Indexed):
        value = value.indices
    elif isinstance(value, sympy.Basic):
        value = value.args
    parts = value if isinstance(value, tuple | list | sympy.MatrixBase) else ()
    return frozenset(own).union(*map(symbols_in, parts))


def variable(value: Any) -> Var:
    term = from_sympy(value)
    if not isinstance(term, Var):
        raise AuthoringError(f"expected a symbol, not {value}")
    return term


def plain_variable(value: Any) -> Var:
    var = variable(value)
    if var.indices:
        raise AuthoringError(f"{value} has a subscript, so it cannot be a bound variable or a parameter")
    return var


def _number(value: Fraction) -> Term:
    if value < 0:
        return app("neg", _number(-value))
    return Num(value) if value.denominator == 1 else app("div", num(value.numerator), num(value.denominator))


def _compound(expr: sympy.Basic) -> Term:
    if isinstance(expr, sympy.MatrixSymbol):
        return variable_named(expr.name, (from_sympy(expr.rows), from_sympy(expr.cols)))
    if isinstance(expr, sympy.Indexed):
        return Var(latex_name(expr.base.name), tuple(map(from_sympy, expr.indices)))
    if isinstance(expr, MatrixElement):
        return app("entry", from_sympy(expr.parent), from_sympy(expr.i + 1), from_sympy(expr.j + 1))
    if isinstance(expr, AppliedUndef):
        return Call(latex_name(expr.name), (), tuple(map(from_sympy, expr.args)))
    if isinstance(expr, sympy.ZeroMatrix):
        return app("mul", ZERO, app("ones", *map(from_sympy, expr.shape)))
    if isinstance(expr, sympy.Add):
        return app("add", *map(from_sympy, expr.args if expr.is_Matrix else expr.as_ordered_terms()))
    if isinstance(expr, sympy.Mul):
        return _product(list(expr.args))
    if isinstance(expr, sympy.Pow | sympy.MatPow):
        return _power(*expr.args)
    raise AuthoringError(f"SymPy's {type(expr).__name__} is not supported")


def _product(factors: list[Any]) -> Term:
    """SymPy has neither subtraction nor division: they are read back from signs and exponents."""
    top, bottom, negative = list[Term](), list[Term](), False
    for factor in factors:
        if factor.is_Rational:
            negative ^= factor.p < 0
            top += [num(abs(factor.p))] * (abs(factor.p) != 1)
            bottom += [num(factor.q)] * (factor.q != 1)
        elif factor.is_Pow and factor.is_commutative and factor.exp.is_Rational and factor.exp < 0:
            bottom.append(_power(factor.base, -factor.exp))
        else:
            top.append(from_sympy(factor))
    term = app("div", _times(top), _times(bottom)) if bottom else _times(top)
    return app("neg", term) if negative else term


def _times(factors: list[Any]) -> Term:
    return App("mul", tuple(factors)) if len(factors) > 1 else factors[0] if factors else ONE


def _power(base: Any, exponent: Any) -> Term:
    if exponent.is_Rational and exponent < 0:
        positive = _power(base, -exponent)
        return app("div", ONE, positive) if base.is_commutative else app("inverse", positive)
    if exponent == 1:
        return from_sympy(base)
    return _operator("sqrt", base) if exponent is sympy.S.Half else app("pow", *map(from_sympy, (base, exponent)))


def _operator(op: str, *args: Any) -> Term:
    count = 2 if op in ("binomial", "beta", "mod", "implies", "ones") or not op.isalpha() else 1
    if len(args) != count and not (args and op in ("max", "min", "and", "or", "hadamard")):
        raise AuthoringError(f"{op} takes {count} argument{'s' * (count > 1)}, not {len(args)}")
    return app(op, *[_argument_of(op, arg) for arg in args])


def _argument_of(op: str, value: Any) -> Term:
    term = from_sympy(value)
    rows, columns = shape_of(term)
    if op in ELEMENTWISE - {"abs", "sign"} and rows == columns != ONE:
        raise AuthoringError(
            f"to SymPy, {op} of a square matrix is a matrix function, which is not supported: "
            "for each entry, write A.applyfunc(...)"
        )
    return term


def entry_by_entry(function: Callable[[Any], Any], matrix: Any) -> Term:
    hole = sympy.Dummy(real=True)
    body = from_sympy(function(hole))
    if not all(part.op in ELEMENTWISE | {"neg"} for part in walk(body) if isinstance(part, App) and part.names):
        raise AuthoringError("applyfunc takes a function such as exp: give any other a name with proof.define(...)")
    return substitute(body, {variable(hole): from_sympy(matrix)})


def _exp(argument: Any) -> Term:
    """A power of e, unless the exponent is too tall or too long to be read in small type."""
    exponent = _argument_of("exp", argument)
    is_small = exponent.size <= 10 and not any(is_op(part, "div", "sum", "pow", "log") for part in walk(exponent))
    return App("exp", (exponent,), look="e" if is_small else "")


def _log(argument: Any, base: Any = None) -> Term:
    term = app("log", _argument_of("log", argument))
    return term if base is None else app("div", term, _log(base))


def _binder(op: str, domain: str, body: Any, *limits: Any) -> Term:
    """As in SymPy, the first limits are the innermost."""
    term = from_sympy(body)
    for limit in limits or [()]:
        if not isinstance(limit, tuple | list | sympy.Tuple) or len(limit) != 3:
            raise AuthoringError(f"this {op} needs its limits, as in (i, 1, n)")
        span = app(domain, from_sympy(limit[1]), from_sympy(limit[2]))
        term = Bind(op, plain_variable(limit[0]), span, term, backwards=domain == "range")
    return term


def _limit(body: Any, var: Any, point: Any, dir: Any = "+") -> Term:
    target = from_sympy(point)
    side = "to" if target in (INFINITY, MINUS_INFINITY) else {"+": "from_above", "-": "from_below"}.get(str(dir), "to")
    return Bind("limit", plain_variable(var), app(side, target), from_sympy(body))


def _derivative(body: Any, *variables: Any) -> Term:
    term, last = from_sympy(body), None
    for item in variables:
        for part in map(from_sympy, item if isinstance(item, tuple | sympy.Tuple) else [item]):
            order = literal(part)
            if order is None:
                term, last = _differentiated(term, part), part
            elif last is None or order.denominator != 1 or order < 1:
                raise AuthoringError("the order of a derivative is a positive integer, after its variable")
            else:
                for _ in range(int(order) - 1):
                    term = _differentiated(term, last)
        if isinstance(item, tuple | sympy.Tuple) and literal(from_sympy(item[-1])) is None:
            raise AuthoringError("a derivative of symbolic order is not supported")
    if last is None:
        raise AuthoringError("a derivative needs its variable")
    return term


def _differentiated(body: Term, wrt: Term) -> Term:
    is_gradient = shape_of(wrt) != SCALAR and (shape_of(body) == SCALAR or body.look == "nabla")
    return Diff(body, wrt, look="nabla" if is_gradient else "")


def _cases(*pieces: Any) -> Term:
    parts = [(from_sympy(value), TRUE if where is True else from_sympy(where)) for value, where in pieces]
    return app("cases", *[term for part in parts for term in part])


def _matrix(rows: list[list[Any]]) -> Term:
    return app("matrix", *[app("row", *map(from_sympy, row)) for row in rows])


NOTATION: dict[Any, Callable[..., Term]] = {
    **{function: partial(_operator, op) for op, function in FUNCTIONS.items()},
    sympy.exp: _exp,
    sympy.Inverse: lambda matrix, _exponent=-1: _operator("inverse", matrix),
    sympy.log: _log,
    sympy.trace: partial(_operator, "trace"),
    sympy.det: partial(_operator, "det"),
    sympy.transpose: partial(_operator, "transpose"),
    sympy.Sum: partial(_binder, "sum", "range"),
    sympy.Product: partial(_binder, "product", "range"),
    sympy.Integral: partial(_binder, "integral", "closed"),
    sympy.Limit: _limit,
    sympy.Derivative: _derivative,
    sympy.diff: _derivative,
    sympy.Piecewise: _cases,
    ElementwiseApplyFunction: entry_by_entry,
    sympy.KroneckerDelta: lambda left, right: app("indicator", _operator("=", left, right)),
}
"""For each SymPy function that is notation rather than an algorithm, the term that a call to it writes."""
