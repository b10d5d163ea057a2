"""Sets: finite ones, ranges, intervals and the number systems."""

from symbolic_logit.latex.naming.letters import is_capital
from symbolic_logit.latex.reading import Reading, Unmodelled
from symbolic_logit.latex.syntax import DOTS, Node, core_of, factors_of, items_of, nodes, product_of, scripts_of
from symbolic_logit.terms.operators import INFINITY, INTEGERS, MINUS_INFINITY, REALS, app, literal, up_to
from symbolic_logit.terms.term import ONE, ZERO, Call, Shape, Term, Var

_REALS = ("R", r"\Re", r"\mathbb{R}", r"\mathbf{R}", r"\mathcal{R}")
_SYMMETRIC = (r"\mathbb{S}", r"\mathbf{S}", r"\mathcal{S}", "S")
_INTERVALS = {"( )": "open", "[ ]": "closed", "( ]": "open_closed", "[ )": "closed_open"}


def dimensions(reading: Reading, node: Node) -> Shape | None:
    """The shape that `ℝ^{n × d}` or `{0, 1}^K` gives its members."""
    base, _, above = scripts_of(node)
    if not above or above.kind == "symbol" or not (base.kind == "group" or base.text in (*_REALS, *_SYMMETRIC)):
        return None
    runs: list[list[Node]] = [[]]
    for factor in factors_of(above):
        if factor.is_a("symbol", r"\times", r"\cdot") or (factor.is_a("name", "x") and runs[-1]):
            runs.append([])
        elif factor.kind != "symbol":
            runs[-1].append(factor)
    if len(runs) > 2 or not all(runs):
        raise Unmodelled("an array with more than two axes")
    sizes = [Var(name) if (name := size_named(size)) else reading.term(size) for size in map(product_of, runs)]
    sizes = [_without_its_formula(size.with_children(size.children) if size.children else size) for size in sizes]
    reading.symbols.sizes.update(name for size in sizes for name in size.names)
    return (sizes[0], sizes[-1] if len(sizes) == 2 or base.text in _SYMMETRIC else ONE)


def _without_its_formula(size: Term) -> Term:
    """After `d_k = d / h`, a length is still the whole number d_k."""
    return Var(size.name, size.indices) if isinstance(size, Call) and size.definition and not size.args else size


def size_named(node: Node) -> str:
    """A letter, or the number of a set's members, which is a size like any other."""
    if node.is_a("group", "| |") and node.parts[0].kind == "name" and is_capital(node.parts[0].text):
        return rf"\lvert {node.parts[0].text} \rvert"
    return node.text * (node.kind == "name")


def symmetric_kind(node: Node) -> str | None:
    """ "", "+" or "++" for the symmetric, the semidefinite and the definite matrices."""
    base, below, above = scripts_of(node)
    return below.text if base.is_a("name", *_SYMMETRIC) and above else None


def set_of(reading: Reading, node: Node) -> Term:
    """For a power such as `[0, 1]^n`, the set of one entry."""
    base, below, above = scripts_of(node)
    mark = below.text if below.kind in ("symbol", "number") else above.text if above.kind == "symbol" else ""
    if base.is_a("name", *_REALS):
        if mark in ("++", ">0") or (mark == "+" and not below):
            return app("open", ZERO, INFINITY)
        if mark in ("+", r"\ge0"):
            return app("closed_open", ZERO, INFINITY)
        if mark in ("-", "<0"):
            return app("open", MINUS_INFINITY, ZERO)
        if not mark and not below:
            return REALS
    if base.is_a("name", r"\mathbb{N}", r"\mathbb{Z}") and (not above or mark):
        if mark in ("+", "++", ">0", "*"):
            return up_to(INFINITY)
        return app("naturals") if mark or base.text == r"\mathbb{N}" else INTEGERS
    if base.kind == "group" and not below:
        items = items_of(base.parts[0])
        if base.text == r"\{ \}" or (base.text == "{ }" and len(items) > 1):  # Its backslashes were lost.
            return _listed(reading, base.parts[0])
        if len(items) == 2 and base.text in _INTERVALS and DOTS not in items:
            return app(_INTERVALS[base.text], *map(reading.term, items))
        if base.text == "[ ]":
            return (
                up_to(reading.term(items[0]))
                if len(items) == 1 and DOTS not in factors_of(items[0])
                else _listed(reading, base.parts[0])
            )
    if any(DOTS in factors_of(item) for item in items_of(node)):
        return _listed(reading, node)
    name = next((part.text for part in nodes(node) if part.kind in ("name", "number")), node.kind)
    raise Unmodelled(f"`{name}` is no set of numbers")


def _listed(reading: Reading, content: Node) -> Term:
    if content.kind == "list" and set(content.signs) != {","}:
        raise Unmodelled("a set given by a condition")
    items = [part for item in items_of(content) for part in _split_at_dots(item)]
    if DOTS not in items:
        if any(item.kind in ("group", "relation") and core_of(item.parts[0]).kind == "list" for item in items):
            raise Unmodelled("a set of tuples")
        signed = [
            (item.parts[0], sign) if item.kind == "pm" else (item, False)
            for item in items
            for sign in (True, False)[item.kind != "pm" :]
        ]
        return app("set", *[app("neg", reading.term(item)) if sign else reading.term(item) for item, sign in signed])
    place = items.index(DOTS)
    first = [literal(reading.term(item)) for item in items[:place]]
    counts = bool(first) and all(value is not None and value == (first[0] or 0) + at for at, value in enumerate(first))
    if not counts or DOTS in items[place + 1 :]:
        raise Unmodelled(r"`\dots` in a set that is no range of integers")
    return app("range", reading.term(items[0]), reading.term(items[-1]) if items[-1] != DOTS else INFINITY)


def _split_at_dots(item: Node) -> list[Node]:
    factors = [factor for factor in factors_of(item) if not factor.is_a("symbol", r"\,")]
    if DOTS not in factors:
        return [item]
    place = factors.index(DOTS)
    return [product_of(run) for run in (factors[:place], [DOTS], factors[place + 1 :]) if run]
