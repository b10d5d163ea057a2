"""The shape of a formula on the page, before anything is known about its symbols."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

Span = tuple[int, int] | None


@dataclass(frozen=True, slots=True)
class Node:
    """By `kind`:

    number, name, symbol   `text` alone. A symbol is a command such as `\\infty`, or a sign such as `\\cdot`.
                           A `\\cdot` that was written `*` has that as its one part.
    function               `text` is a word of `vocabulary.FUNCTIONS`
    script                 (base, below, above), and the primes in `text`
    group                  (content,), and the two brackets in `text`
    sum, product           terms, each perhaps a `neg`; factors, and the symbols between them
    list, relation, logic  parts, and the signs between them in `text`
    big                    (below, above, body) of the operator in `text`; an integral has its variable too
    table                  rows, each a `row` of cells, and the environment in `text`
    places                 the indices of `y_{i·}`, and the signs that stand for others
    event                  (content,), which is read as its indicator
    marked                 (content,) under the wide accent in `text`
    neg, factorial, fraction, binomial, root, at, not   their operands
    """

    kind: str
    text: str = ""
    parts: tuple[Node, ...] = ()
    span: Span = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.kind != "empty"

    def is_a(self, kind: str, *texts: str) -> bool:
        return self.kind == kind and (not texts or self.text in texts)

    @property
    def signs(self) -> list[str]:
        return self.text.split()


EMPTY = Node("empty")
DOTS = Node("symbol", r"\dots")
BLANK = Node("number", "0", (EMPTY,))
"""An entry of a matrix that is left out."""


def nodes(node: Node) -> Iterator[Node]:
    stack = [node]
    while stack:
        node = stack.pop()
        yield node
        stack.extend(reversed(node.parts))


def mentions(node: Node, name: str) -> bool:
    return any(part.kind == "name" and part.text == name for part in nodes(node))


def covering(first: Node, last: Node) -> Span:
    return (first.span[0], last.span[1]) if first.span and last.span else None


def product_of(factors: Sequence[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Node("product", "", tuple(factors), covering(factors[0], factors[-1]))


def factors_of(node: Node) -> tuple[Node, ...]:
    return node.parts if node.kind == "product" else (node,) if node else ()


def items_of(node: Node) -> tuple[Node, ...]:
    return node.parts if node.kind == "list" else (node,) if node else ()


def scripts_of(node: Node) -> tuple[Node, Node, Node]:
    base, below, above = node.parts if node.kind == "script" else (node, EMPTY, EMPTY)
    return base, below, above


def core_of(node: Node) -> Node:
    """What stands before any scripts and factorials."""
    while node.kind in ("script", "factorial"):
        node = node.parts[0]
    return node


def unwrapped(node: Node) -> Node:
    while node.is_a("group", "( )", "{ }", "[ ]") and node.parts[0].kind != "list":
        node = node.parts[0]
    return node
