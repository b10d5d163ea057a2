"""Beside `x_{1:T}`, the run `x_{0:T}` is read as `x_0, x_{1:T}`. Else the two would be unrelated names."""

from dataclasses import replace

from symbolic_logit.latex.syntax import EMPTY, Node, nodes, scripts_of

Halves = dict[Node, tuple[Node, Node]]


def with_runs_split(left: Node, right: Node) -> tuple[Node, Node]:
    """Unchanged where a run also stands as one value, or where a product takes it apart in another way."""
    parts = [part for side in (left, right) for part in nodes(side) if part.kind in ("script", "big")]
    if any(part.is_a("big", "product") for part in parts):
        return left, right
    halves = {
        run: (_member(run), rest) for run in filter(_first_of, parts) if (rest := _without_its_first(run)) in parts
    }
    if not halves or not halves.keys().isdisjoint(rest for _, rest in halves.values()):
        return left, right
    split = _split(left, halves), _split(right, halves)
    return (left, right) if any(part in halves for side in split for part in nodes(side)) else split


def _first_of(node: Node) -> Node:
    """The 0 of `x_{0:T}`."""
    base, below, above = scripts_of(node)
    is_a_run = base.kind == "name" and below.is_a("list", ":") and not above and not node.text
    return below.parts[0] if is_a_run and below.parts[0].is_a("number", "0", "1") else EMPTY


def _member(run: Node) -> Node:
    return Node("script", "", (run.parts[0], _first_of(run), EMPTY))


def _without_its_first(run: Node) -> Node:
    base, below, above = run.parts
    second = Node("number", str(int(_first_of(run).text) + 1))
    return Node("script", "", (base, Node("list", ":", (second, below.parts[1])), above))


def _listed(items: tuple[Node, ...]) -> Node:
    return Node("group", "( )", (Node("list", ",", items),))


def _split(node: Node, halves: Halves) -> Node:
    parts = tuple(_split(part, halves) for part in node.parts)
    if node.kind == "list":
        signs = [", " * (part in halves) + after for part, after in zip(parts, [*node.signs, ""], strict=True)]
        items = tuple(item for part in parts for item in halves.get(part, (part,)))
        return replace(node, text=" ".join(signs).strip(), parts=items)
    if node.is_a("group", "( )") and parts[0] in halves:
        return replace(_listed(halves[parts[0]]), span=node.span)
    if node.is_a("relation", r"\sim") and parts[0] in halves:
        return replace(node, parts=(_listed(halves[parts[0]]), parts[1]))
    if node.is_a("big", "integral") and parts[3] in halves and not parts[0]:
        first, rest = halves[parts[3]]
        return replace(node, parts=(*parts[:2], Node("big", "integral", (*parts[:3], rest)), first))
    return replace(node, parts=parts)
