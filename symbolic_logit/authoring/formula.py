"""A SymPy expression that keeps its written form."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import sympy
from sympy.core.function import AppliedUndef

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.from_sympy import NOTATION, HeldTerm, entry_by_entry, from_sympy, symbols_in, variable
from symbolic_logit.authoring.to_sympy import to_sympy
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.operators import app, is_op, literal
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, App, Call, Diff, Term, Var, walk


def _plus(left: Term, right: Term) -> Term:
    return app("add", *(left.children if is_op(left, "add") else [left]), right)


def _minus(left: Term, right: Term) -> Term:
    return _plus(left, app("neg", right))


def _times(left: Term, right: Term) -> Term:
    """Python reads `-a * b` as `(-a) * b`, and a reader as `-(a b)`."""
    if is_op(left, "neg"):
        return app("neg", _times(left.children[0], right))
    # An inner product keeps its brackets before a vector, and a product needs none after a scalar.
    is_scalar = shape_of(left) == SCALAR
    scales = is_scalar and shape_of(right) != SCALAR and any(shape_of(part) != SCALAR for part in left.children)
    first = left.children if is_op(left, "mul") and not scales else [left]
    return app("mul", *first, *(right.children if is_op(right, "mul") and is_scalar and not scales else [right]))


def _over(left: Term, right: Term) -> Term:
    """To SymPy, `A / B` is A B⁻¹."""
    rows, columns = shape_of(right)
    if rows == columns != ONE:
        return _times(left, app("inverse", right))
    return app("neg", app("div", left.children[0], right)) if is_op(left, "neg") else app("div", left, right)


def _power(base: Term, exponent: Term) -> Term:
    return app("inverse", base) if shape_of(base) != SCALAR and literal(exponent) == -1 else app("pow", base, exponent)


def _arithmetic(name: str, build: Callable[[Term, Term], Term]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    """An operator and its reflection."""

    def method(self: Formula, other: Any, reflected: bool) -> Any:
        try:
            term = from_sympy(other)
        except AuthoringError:
            if not isinstance(other, sympy.Expr):
                raise
            # SymPy probes an argument by dividing it by i, and the like. In a claim, the result would be refused.
            return getattr(sympy.Expr, f"__{'r' * reflected}{name}__")(self, other)
        return Formula(build(term, self.term) if reflected else build(self.term, term), self, other)

    return lambda self, other: method(self, other, False), lambda self, other: method(self, other, True)


def _taken_at_a_point(term: Term, moved: Mapping[Var, Term]) -> Term:
    """As in SymPy, a value goes into a derivative once that has been taken."""
    term = term.with_children([_taken_at_a_point(child, moved) for child in term.children]) if term.children else term
    if not isinstance(term, Diff) or term.at is not None:
        return term
    whole = term.wrt.children[0] if is_op(term.wrt, "entry") else term.wrt
    if not isinstance(whole, Var):
        return term
    own = [value for var, value in moved.items() if var.family == whole.family]
    others = [value.names for var, value in moved.items() if var.family != whole.family and var.name in term.names]
    taken = term.names.union(*others)
    is_renamed = not whole.indices and all(isinstance(new, Var) and new.name not in taken for new in own)
    if (not own or is_renamed) and not any(whole.name in names for names in others):
        return term
    if whole is not term.wrt or whole.indices:
        raise AuthoringError(f"cannot substitute in a derivative by {to_latex(term.wrt)}")
    return replace(term, at=whole)


def _comparison(relation: Any) -> Callable[[Any, Any], Any]:
    return lambda self, other: relation(self, other, evaluate=False)


def _unary(op: str) -> Callable[[Any], Any]:
    return lambda self: Formula(app(op, self.term), self)


class Formula(HeldTerm):
    """Arithmetic on a formula writes a longer one, and never sorts or cancels. `doit()` gives ordinary SymPy.

    Shapes are checked as it is built, so that a mistake is reported at the line that makes it.
    """

    _op_priority = 100.0
    _iterable = False
    __iter__ = None

    def __new__(cls, term: Term, *sources: Any) -> Formula:
        shape_of(term)
        formula: Formula = sympy.Basic.__new__(cls)
        formula.term, formula.symbols = term, symbols_in(sources)
        return formula

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.term, *self.symbols)

    def _hashable_content(self) -> tuple[Any, ...]:
        # SymPy sorts by this, and terms have no order.
        definitions = [hash(part.definition) for part in walk(self.term) if isinstance(part, Call) and part.definition]
        return (repr(self.term), *definitions)

    __add__, __radd__ = _arithmetic("add", _plus)
    __sub__, __rsub__ = _arithmetic("sub", _minus)
    __mul__, __rmul__ = __matmul__, __rmatmul__ = _arithmetic("mul", _times)
    __truediv__, __rtruediv__ = _arithmetic("truediv", _over)
    __pow__, __rpow__ = _arithmetic("pow", _power)
    __lt__, __le__, __gt__, __ge__ = map(_comparison, (sympy.Lt, sympy.Le, sympy.Gt, sympy.Ge))
    __neg__, __abs__ = map(_unary, ("neg", "abs"))
    transpose, inv, trace, det, norm = map(_unary, ("transpose", "inverse", "trace", "det", "norm"))
    T = property(transpose)

    def multiply_elementwise(self, other: Any) -> Formula:
        return Formula(app("hadamard", self.term, from_sympy(other)), self, other)

    def applyfunc(self, function: Callable[[Any], Any]) -> Formula:
        """A function such as `exp`, entry by entry."""
        return Formula(entry_by_entry(function, self), self)

    def __getitem__(self, place: Any) -> Formula:
        """Entries count from 1, as on the page. Those of SymPy's own matrices count from 0, as they do in SymPy."""
        places = place if isinstance(place, tuple) else (place,)
        theirs = {from_sympy(symbol) for symbol in self.symbols if isinstance(symbol, sympy.MatrixSymbol)}
        matrices = {part for part in walk(self.term) if isinstance(part, Var | Call) and shape_of(part) != SCALAR}
        indices = [from_sympy(index + 1 if matrices <= theirs else index) for index in places]
        if shape_of(self.term) == SCALAR or len(indices) > 2:
            raise AuthoringError(f"{self} has no such entry: a family is declared with over=")
        if any(value is not None and value < 1 for value in map(literal, indices)):
            raise AuthoringError("entries count from 1")
        return Formula(App("entry", (self.term, *indices)), self, place)

    def diff(self, *variables: Any) -> Formula:
        """The derivative as a formula. It is not worked out."""
        return Formula(NOTATION[sympy.Derivative](self, *variables), self, variables)

    def subs(self, old: Any, new: Any = None) -> Formula:
        pairs = list(dict(old).items()) if new is None else [(old, new)]
        values = {variable(symbol): from_sympy(value) for symbol, value in pairs}
        for part in walk(self.term):
            if isinstance(part, Call) and part.definition and any(var.name in part.definition.names for var in values):
                raise AuthoringError(f"cannot substitute inside the definition of {part.name}: give it a parameter")
        return Formula(substitute(_taken_at_a_point(self.term, values), values), self, pairs)

    def doit(self, **hints: Any) -> Any:
        """An ordinary SymPy expression, with the sums and derivatives that SymPy can work out."""
        return self.ordinary().doit(**hints)

    def ordinary(self) -> Any:
        """The same value as an ordinary SymPy expression, with definitions unfolded."""
        expr = to_sympy(self.term)
        plain = [symbol for symbol in self.symbols if isinstance(symbol, sympy.Symbol)]
        return expr.xreplace({to_sympy(variable(symbol)): symbol for symbol in plain})

    @property
    def free_symbols(self) -> set[Any]:
        plain = [symbol for symbol in self.symbols if not isinstance(symbol, AppliedUndef)]
        own = {self} if isinstance(self.term, Var) and not self.symbols else set()
        return {symbol for symbol in plain if variable(symbol).name in self.term.names} | own

    @property
    def is_commutative(self) -> bool:
        return shape_of(self.term) == SCALAR

    @property
    def _diff_wrt(self) -> bool:
        return isinstance(self.term, Var) or is_op(self.term, "entry")

    def _eval_derivative(self, symbol: Any) -> Formula:
        return self.diff(symbol)

    def _eval_subs(self, old: Any, new: Any) -> Formula:
        return self.subs(old, new) if isinstance(from_sympy(old), Var) else self

    def _numpycode(self, printer: Any) -> str:
        return str(printer.parenthesize(self.ordinary(), 1000))

    _lambdacode = _pythoncode = _mpmathcode = _numpycode

    def _latex(self, _: Any = None) -> str:
        return to_latex(self.term)

    _sympystr = _sympyrepr = _latex
