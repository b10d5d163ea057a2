"""What stands in the bracket of a call: its items, the signs between them, and runs with dots."""

from dataclasses import replace

from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.syntax import (
    DOTS,
    Node,
    core_of,
    items_of,
    scripts_of,
)
from symbolic_logit.latex.unmodelled import opaque_value
from symbolic_logit.terms.term import ONE, Term

_SEPARATORS = {",": ", ", ";": "; ", "|": r" \mid ", r"\mid": r" \mid ", r"\|": r" \,\|\, ", ":": " : "}


def arguments(reading: Reading, content: Node) -> tuple[tuple[Term, ...], str]:
    """The arguments in a bracket, and the template that prints them."""
    return tuple(argument(reading, item) for item in grouped(content)[0]), template(content)


def template(content: Node) -> str:
    signs = grouped(content)[1]
    return "" if set(signs) <= {","} else "args:" + "".join("@" + _SEPARATORS[sign] for sign in signs) + "@"


def grouped(content: Node) -> tuple[list[Node], list[str]]:
    """The items of a list and the signs between them, with `x_1, …, x_n` or `x_1, x_2, …, x_n` as one item."""
    items, signs = list(items_of(content)), content.signs if content.kind == "list" else []
    while DOTS in items[1:-1]:
        place = items.index(DOTS, 1)
        start = place - 1
        while start and signs[start - 1] == "," and _counted_back(items[start]) == items[start - 1] != items[start]:
            start -= 1
        items[start : place + 2] = [Node("list", ", ,", (items[start], *items[place : place + 2]))]
        del signs[start : place + 1]
    return items, signs


def _counted_back(node: Node, is_a_script: bool = False) -> Node:
    """`x_1` for `x_2`."""
    if is_a_script and node.kind == "number" and node.text.isdecimal() and len(node.text) < 3:
        return Node("number", str(int(node.text) - 1))
    places = [
        node.kind == "script" and (at == 1 or (at == 2 and part.kind == "group")) for at, part in enumerate(node.parts)
    ]
    return replace(node, parts=tuple(map(_counted_back, node.parts, [is_a_script or place for place in places])))


def argument(reading: Reading, node: Node) -> Term:
    if node.kind == "list" or core_of(node).is_a("group", r"\{ \}"):
        return collection(reading, node)
    if node.is_a("symbol", r"\cdot"):
        return reading.opaque(node.text, [])
    if node.kind == "relation":
        part = reading.proposition(node)
        return reading.opaque(to_latex(part), [part])
    return opaque_value(reading, node) if _is_from_one_side(node) and not reading.symbols.strict else reading.term(node)


def _is_from_one_side(node: Node) -> bool:
    """As in `F(0⁺)` and `F(a − 0)`, which are limits."""
    base, _, above = scripts_of(node)
    zero = Node("number", "0")
    is_beside = node.kind == "sum" and node.parts[1:] in ((zero,), (Node("neg", "", (zero,)),))
    return is_beside or (base.kind == "number" and above.is_a("symbol", "+"))


def collection(reading: Reading, node: Node) -> Term:
    """A list or a set of things, as one opaque thing."""
    base, below, above = scripts_of(node)
    opener, closer = base.signs if base.kind == "group" else ("", "")
    items = items_of(base.parts[0] if base.kind == "group" else base)
    parts = [None if item == DOTS else argument(reading, item) for item in items]
    latex = opener + ", ".join(r"\dots" if part is None else to_latex(part) for part in parts) + closer
    for mark, script in (("_", below), ("^", above)):
        if script:
            parts.append(argument(reading, script))
            latex += f"{mark}{{{to_latex(parts[-1] or ONE)}}}"
    reading.symbols.lists.add(latex)
    return reading.opaque(latex, [part for part in parts if part])
