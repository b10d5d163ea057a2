"""Norms and inner products, and what a subscript makes of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from operator import is_

from symbolic_logit.latex.arguments import argument
from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, Reading, shape_or_scalar
from symbolic_logit.latex.symbols import ANY_NORM, MATRIX_NORM, SPECTRAL_NORM
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, product_of, scripts_of
from symbolic_logit.latex.unmodelled import opaque_value
from symbolic_logit.terms.operators import REALS, app
from symbolic_logit.terms.term import ONE, App, Bind, Call, Definition, Term, Var

_POINT = Node("name", "#point")
_NORMS = {"": "norm", "2": "norm", "F": "norm", "1": "norm1", r"\infty": "norm_max"}
ORDERS = frozenset({*"012pF", r"\infty"})
"""Below single bars too, these tell of a norm."""
_FROBENIUS = ("F", r"\mathrm{F}", r"\mathrm{Fro}", r"\mathrm{fro}")
_SPECTRAL = re.compile(r"(?:\\(?:mathrm|text|operatorname)\{)?o ?p\}?")
_HILBERT_SPACES = (r"\mathcal{H}", r"\mathscr{H}", r"\mathbb{H}")


def norm(reading: Reading, content: Node, below: Node) -> Term:
    if below.text == r"\infty" and (at_a_point := _applied(reading, content)) != content:
        with reading.binding(_POINT.text, (), var := Var(_POINT.text), "real"):
            greatest = Bind("max", var, REALS, app("abs", reading.term(at_a_point)))
        text = rf"\lVert {written(content)} \rVert_{{\infty}}"
        return Call(text, (), (), Definition(text, (), (), greatest))
    if letter_of(core_of(below).text) in (r"\ell", "l") and scripts_of(below)[1].text in _NORMS.keys() - {""}:
        below = scripts_of(below)[1]
    kind, value = "F" if below.text in _FROBENIUS else below.text, reading.term(content)
    is_matrix = ONE not in shape_or_scalar(value)
    if not kind and not below and not reading.symbols.unusual.isdisjoint((ANY_NORM, *[MATRIX_NORM] * is_matrix)):
        return reading.opaque(rf"\lVert {to_latex(value)} \rVert", [value], is_a_number=True)
    if _SPECTRAL.fullmatch(written(below)) or (is_matrix and not below and SPECTRAL_NORM in reading.symbols.unusual):
        return app("spectral", value)
    if is_matrix and below.is_a("number", "2"):
        reading.doubts.append(Grave(r"the 2-norm of a matrix may be Frobenius's; `_F` or `_{op}` would settle it"))
        return App("spectral", (value,), look="2")
    if kind in _NORMS and not below.parts and (not is_matrix or kind in ("", "F")):
        reading.doubts += ["the norm of a matrix is read as Frobenius's"] * (is_matrix and not kind)
        return App(_NORMS[kind], (value,), look=kind if kind in ("2", "F") else "")
    if not is_matrix and _is_a_weight(reading, below):
        return app("sqrt", app("mul", app("transpose", value), reading.term(below), value))
    if not is_matrix and core_of(below).text in (*_HILBERT_SPACES, *reading.symbols.spaces):
        return app("norm", _in_coordinates(reading, value, below))
    order = argument(reading, below)
    return reading.opaque(rf"\lVert {to_latex(value)} \rVert_{{{to_latex(order)}}}", [value, order], is_a_number=True)


def _applied(reading: Reading, node: Node) -> Node:
    """`V − W` as `V(s) − W(s)`, where the formula elsewhere applies each of them. Else unchanged."""
    if node.kind in ("sum", "neg"):
        parts = [_applied(reading, part) for part in node.parts]
        return node if any(map(is_, parts, node.parts)) else replace(node, parts=tuple(parts))
    symbol = symbol_of(reading, node)
    is_a_function = symbol is not None and not symbol.power and symbol.handle in reading.applied
    return product_of([node, Node("group", "( )", (_POINT,))]) if is_a_function else node


def inner_product(reading: Reading, pair: Sequence[Node], below: Node) -> Term:
    left, right = map(reading.term, pair)
    if _is_a_weight(reading, below) and ONE in shape_or_scalar(left):
        return app("mul", app("transpose", left), reading.term(below), right)
    if below and below.text not in ("2", *_FROBENIUS):
        reading.symbols.spaces.add(core_of(below).text)
        left, right = (_in_coordinates(reading, value, below) for value in (left, right))
    product = App("mul", (app("transpose", left), right), look="angle")
    return product if ONE in shape_or_scalar(left) else app("trace", product)


def _is_a_weight(reading: Reading, below: Node) -> bool:
    """Whether the subscript is a square matrix, as in `‖x‖_A` and `‖x‖_{Σ⁻¹}`."""
    base, _, above = scripts_of(below)
    if base.kind != "name" or base.text in _FROBENIUS or base.text.startswith((r"\mathcal", r"\mathbb{")):
        return False
    is_inverted = above.kind == "neg" and above.parts[0].is_a("number", "1")
    return is_inverted or letter_of(base.text) == r"\Sigma" or ONE not in shape_or_scalar(reading.term(below))


def _in_coordinates(reading: Reading, value: Term, space: Node) -> Term:
    """Finitely many vectors of a space have coordinates in which its inner product is the usual one. One unknown matrix
    for each space leads to those."""
    size, name = shape_or_scalar(value)[0], Node("script", "", (Node("name", r"\mathrm{basis}"), space, EMPTY))
    return App("mul", (opaque_value(reading, name, (size, size)), value), look="coordinates")
