"""Which names the subscript of a sum or the like binds."""

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, items_of, mentions, nodes, scripts_of, unwrapped

ORDERS = ("<", ">", r"\le", r"\ge")
TESTS = ("=", r"\ne", *ORDERS)


def separated(below: Node) -> Node:
    """`ij` under a sum is `i, j`."""
    if below.kind == "product" and all(part.is_a("name", *words.INDEX_LETTERS, "l", r"\ell") for part in below.parts):
        return Node("list", " ".join("," * (len(below.parts) - 1)), below.parts)
    return below


def bound_names(below: Node) -> list[str]:
    """The names that `i = 1`, `1 ≤ i ≤ n`, `i, j`, `j ≠ i` or `x ∈ X, y ∈ Y` bind, under a sum or the like."""
    names: list[str] = []
    items = items_of(below)
    for place, item in enumerate(items):
        if place and below.signs[place - 1 : place] in ([":"], ["|"], [r"\mid"]):
            break
        if item.kind == "relation" and len(item.parts) == 2 and any(mentions(item.parts[0], name) for name in names):
            break  # A condition, as in `i, y_i = 1`.
        subjects = (item.parts[1:-1] or item.parts[:1]) if item.kind == "relation" else (item,)
        cores = [core_of(subject) for subject in subjects]
        names += [
            core.text for core in cores if core.kind == "name" and not (item.kind == "relation" and core.text in names)
        ]
        if item.kind == "relation" and not _are_two_ranges(*items[place : place + 2]):
            break
    return names


def _are_two_ranges(first: Node, second: Node = EMPTY) -> bool:
    """As `x ∈ X, y ∈ Y` and `i = 1, j = 1` are."""
    if not second.is_a("relation", first.text) or second.parts[0].kind != "name" or len(second.parts) != 2:
        return False
    return first.text == r"\in" or (
        first.text == "=" and first.parts[1] == second.parts[1] and _are_indices(first, second)
    )


def _are_indices(*ranges: Node) -> bool:
    return all(each.parts[0].is_a("name", *words.INDEX_LETTERS) and each.parts[1].kind == "number" for each in ranges)


def tested_index(below: Node) -> Node:
    """The `i` of `y_i = 1`, `h(x^{(i)}) ≠ k` or `x_i ∈ R`, which a sum may run over without naming it."""
    if not below.is_a("relation", *TESTS) and not _is_in_a_region(below):
        return EMPTY
    scripts = (scripts_of(node)[1:] for node in nodes(below.parts[0]) if node.kind == "script")
    indices = {lower or unwrapped(upper) for lower, upper in scripts}
    letters = [index for index in indices if index.is_a("name", *words.INDEX_LETTERS)]
    return letters[0] if len(letters) == 1 else EMPTY


def selects(below: Node, index: Node, body: Node) -> bool:
    """`y_i = 1` under a sum of `x_i` is `i : y_i = 1`. If the summand has `y_i`, it may run over its values."""
    subject, value = below.parts
    uses = sum(node == subject for node in nodes(body))
    if not uses or subject.kind != "script":
        return True
    if below.text in ORDERS:
        return core_of(subject).text not in words.INDEX_LETTERS - {"s", "t"}
    if below.text == r"\in":
        return sum(node == index for node in nodes(body)) > uses
    return mentions(value, index.text) or (below.text == "=" and not value.is_a("number", "1"))


def _is_in_a_region(below: Node) -> bool:
    """Samples lie in a region such as `R_m`, whereas the values of a variable lie in `{0, 1}` or `𝒳`."""
    if not below.is_a("relation", r"\in"):
        return False
    sample, region = (core_of(part).text for part in below.parts)
    return sample in ("x", r"\mathbf{x}") and region.isupper() and region != "X"
