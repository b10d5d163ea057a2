"""Names that take subscripts or arguments: families, definitions and uninterpreted functions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import sympy

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.formula import Formula
from symbolic_logit.authoring.from_sympy import from_sympy
from symbolic_logit.authoring.to_sympy import to_sympy
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.operators import up_to
from symbolic_logit.terms.shapes import describe, shape_of
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Call, Term, Var


@dataclass(frozen=True, repr=False)
class Family:
    """`y[i]` is a member. `typical` is the member that has the indices of the declaration."""

    typical: Var | Call
    __iter__ = None

    def __getitem__(self, place: Any) -> Any:
        given = place if isinstance(place, tuple) else (place,)
        if len(given) != len(self.typical.indices):
            raise AuthoringError(f"{self.typical.name} has {len(self.typical.indices)} subscript(s), not {len(given)}")
        indices = tuple(map(from_sympy, given))
        if any(shape_of(index) != SCALAR for index in indices):
            raise AuthoringError(f"a subscript of {self.typical.name} is not a scalar")
        member = replace(self.typical, indices=indices)
        return Function(member) if isinstance(member, Call) and member.args else Formula(member, given)

    def __repr__(self) -> str:
        return to_latex(self.typical)

    def _sympy_(self) -> Any:
        raise AuthoringError(f"{self.typical.name} is a family: give it a subscript in square brackets")


@dataclass(frozen=True, repr=False)
class Function:
    """`typical` is the function applied to its own parameters. `size` is the length of an unnamed one's value."""

    typical: Call
    size: Term = ONE

    def __call__(self, *args: Any) -> Formula:
        name, params = self.typical.name, self.typical.args
        if len(args) != len(params):
            raise AuthoringError(f"{name} takes {len(params)} argument(s), not {len(args)}")
        terms: tuple[Term, ...] = tuple(map(from_sympy, args))
        for param, term in zip(params, terms, strict=True):
            if self.typical.definition is None and shape_of(param) != shape_of(term):
                raise AuthoringError(f"{name} takes {describe(shape_of(param))}, not {describe(shape_of(term))}")
        return Formula(self.at(terms), args)

    def at(self, args: Sequence[Term]) -> Term:
        """A column is a stack of scalar functions, one for each entry."""
        call, row = replace(self.typical, args=tuple(args)), Var("#r")
        if self.size == ONE:
            return call
        return Bind("stack", row, up_to(self.size), replace(call, indices=(row,)), look="whole")

    def to_sympy(self) -> sympy.Lambda:
        """The definition as ordinary SymPy, for `lambdify(f.variables, f.expr)`."""
        return sympy.Lambda(tuple(map(to_sympy, self.typical.args)), to_sympy(self.typical))

    def __repr__(self) -> str:
        return to_latex(self.typical)

    def _sympy_(self) -> Any:
        raise AuthoringError(f"{self.typical.name} is a function: give it its arguments")


def handle_for(typical: Var | Call, is_family: bool) -> Any:
    """What the author holds: a plain scalar is an ordinary SymPy symbol."""
    if is_family:
        return Family(typical)
    if isinstance(typical, Call):
        return Function(typical) if typical.args else Formula(typical)
    return to_sympy(typical) if typical.shape == SCALAR else Formula(typical)
