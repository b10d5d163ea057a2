"""A limit: its variable, its point and its side."""

from dataclasses import replace

from symbolic_logit.latex.naming.names import variable_of
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.syntax import EMPTY, Node, scripts_of
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import INFINITY, app, is_op
from symbolic_logit.terms.term import Bind, Var

_GAP = Node("symbol")
"""What follows a sign that ends a script."""


def limit(reading: Reading, below: Node, body: Node) -> Bind:
    """That of partial sums is the series."""
    base, index, side = scripts_of(below.parts[1])
    op, point = {r"\downarrow": "from_above", r"\uparrow": "from_below"}.get(below.text, "to"), below.parts[1]
    if side.is_a("symbol", "+", "-"):
        op = "from_above" if side.text == "+" else "from_below"
        point = Node("script", point.text, (base, index, EMPTY)) if index else base
    elif point.kind == "sum" and len(point.parts) == 2 and _GAP in (last := point.parts[1], *last.parts):
        op, point = "from_below" if last.kind == "neg" else "from_above", point.parts[0]  # `h → 0+`
    symbol, var = variable_of(reading, below.parts[0])
    with reading.binding(symbol.name, (), var, "real"):
        inner = reading.term(body)
    result = Bind("limit", var, app(op, reading.term(point)), inner)
    if result.domain == app("to", INFINITY) and isinstance(inner, Bind) and _is_a_partial_sum(inner, var):
        return replace(inner, domain=app("range", inner.domain.children[0], INFINITY), span=None)
    return result


def _is_a_partial_sum(total: Bind, count: Var) -> bool:
    if total.op != "sum" or not is_op(total.domain, "range") or total.where is not None:
        return False
    low, high = total.domain.children
    return shifted(high)[0] == count and count.name not in low.names | total.body.names
