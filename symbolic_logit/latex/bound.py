"""Which names the subscript of a sum or the like binds."""

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, items_of, mentions, scripts_of, unwrapped

TESTS = ("=", r"\ne", "<", ">", r"\le", r"\ge")


def separated(below: Node) -> Node:
    """`ij` under a sum is `i, j`."""
    if below.kind == "product" and all(part.is_a("name", *words.INDEX_LETTERS, "l", r"\ell") for part in below.parts):
        return Node("list", " ".join("," * (len(below.parts) - 1)), below.parts)
    return below


def bound_names(below: Node) -> list[str]:
    """The names that `i = 1`, `1 ≤ i ≤ n`, `i, j` or `j ≠ i` bind, under a sum or the like."""
    names: list[str] = []
    for place, item in enumerate(items_of(below)):
        if place and below.signs[place - 1 : place] in ([":"], ["|"], [r"\mid"]):
            break
        if item.kind == "relation" and len(item.parts) == 2 and any(mentions(item.parts[0], name) for name in names):
            break  # A condition, as in `i, y_i = 1`.
        subjects = (item.parts[1:-1] or item.parts[:1]) if item.kind == "relation" else (item,)
        cores = [core_of(subject) for subject in subjects]
        names += [
            core.text for core in cores if core.kind == "name" and not (item.kind == "relation" and core.text in names)
        ]
        if item.kind == "relation":
            break
    return names


def tested_index(below: Node) -> Node:
    """The `i` of `y_i = 1` or `y^{(i)} ≠ k`, which a sum may run over without naming it."""
    if not below.is_a("relation", *TESTS):
        return EMPTY
    _, lower, upper = scripts_of(below.parts[0])
    index = lower or unwrapped(upper)
    return index if index.is_a("name", *words.INDEX_LETTERS) else EMPTY
