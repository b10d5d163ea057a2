"""A bracket beside a factor that may be no factor itself: an argument, an index or the number of a row."""

from symbolic_logit.latex.calculus import derivatives
from symbolic_logit.latex.naming.letters import is_capital
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.syntax import Node, core_of, nodes
from symbolic_logit.latex.vocabulary import INDEX_LETTERS


def has_a_name(node: Node) -> bool:
    return any(part.kind == "name" for part in nodes(node))


def is_a_row_number(node: Node) -> bool:
    while node.kind == "neg" or node.is_a("group", "{ }"):
        node = node.parts[0]
    return node.is_a("group", "( )") and node.parts[0].kind == "number" and node.parts[0].text.isdigit()


def is_taken_at_zero(reading: Reading, before: Node, bracket: Node) -> bool:
    """As `du/dt` and `(u + v)` are before `(0)`. Not so `(1 − p)`, nor where other numbers stand in brackets."""
    if reading.symbols.strict or not is_a_row_number(bracket) or bracket.parts[0].text != "0":
        return False
    core = core_of(before)
    is_a_share = core.kind == "group" and any(part.kind == "number" for part in core.parts[0].parts)
    if not (core.kind == "group" or derivatives.is_derivative(before)) or is_a_share or not has_a_name(core):
        return False
    return not any(is_a_row_number(part) and part != bracket for side in reading.syntax for part in nodes(side))


def picks_an_entry(whole: Node, place: Node) -> bool:
    """As the square brackets of `f(x)[1]` and `(Ax)[i]` do. Round a lone factor they would be pointless."""
    if not place.is_a("group", "[ ]") or not whole.is_a("group", "( )", "[ ]") or not has_a_name(whole):
        return False
    return place.parts[0].text in INDEX_LETTERS or (place.parts[0].kind == "number" and place.parts[0].text.isdigit())


def may_be_applied_twice(name: Node, first: Node, second: Node) -> bool:
    """As the operator T is in `T(u + v)(t)`."""
    are_brackets = first.is_a("group", "( )") and second.is_a("group", "( )")
    letter = core_of(name)
    return are_brackets and letter.kind == "name" and is_capital(letter.text) and second.parts[0].kind == "name"
