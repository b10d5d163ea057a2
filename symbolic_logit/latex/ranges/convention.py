"""Einstein's convention: an index that stands twice in a product is summed over."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from symbolic_logit.latex.calculus.derivatives import is_a_bare_sign
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.syntax import EMPTY, Node, nodes, product_of
from symbolic_logit.latex.vocabulary import INDEX_LETTERS

_LETTERS = (*INDEX_LETTERS - {"s", "t"}, "l")


def with_unwritten_sums(link: Link) -> Link:
    """A link that writes a sum has none. Nor is an index summed that a side has once, as in `y_i = a_i x_i`."""
    sides = (link.left.node, link.right.node)
    if link.error or any(part.kind == "big" for side in sides for part in nodes(side)):
        return link
    free = {index for side in (*sides, link.first.node) for index in _summed(side, ())[1]}
    left, right = (replace(side, node=_summed(side.node, free)[0]) for side in (link.left, link.right))
    return replace(link, left=left, right=right)


def _summed(node: Node, kept: Collection[str]) -> tuple[Node, list[str]]:
    """Also the indices that are left free."""
    if node.kind == "name":
        return node, []
    if node.kind == "product" and is_a_bare_sign(node.parts[0]):
        body, free = _summed(product_of(node.parts[1:]), kept)
        variable = _summed(node.parts[0], kept)[1]
        if set(variable).isdisjoint(free):  # The sums stand under the derivative, unless it is a divergence.
            return replace(node, parts=(node.parts[0], body)), [*variable, *free]
    results = [_summed(part, kept) for part in node.parts]
    if node.kind == "script":
        results[1] = node.parts[1], [part.text for part in nodes(node.parts[1]) if part.is_a("name", *_LETTERS)]
    whole = replace(node, parts=tuple(part for part, _ in results))
    counts = Counter(index for _, free in results for index in free)
    is_a_product = node.kind in ("product", "fraction", "script")
    repeated = [index for index, count in counts.items() if is_a_product and count == 2 and index not in kept]
    for index in repeated:
        whole = Node("big", "sum", (Node("name", index), EMPTY, whole))
    return whole, [index for index in counts if index not in repeated]
