"""Words, accents and fonts, as the names that they make."""

import re
from itertools import pairwise

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.syntax import Node, factors_of, nodes
from symbolic_logit.latex.tokens import Unreadable

_BOLD = (r"\mathbf", r"\boldsymbol")
_CUSTOMARY = ("I", "E", "P", "R")
"""These, and digits, mean the same in either bold."""
_WIDE = {r"\bar": r"\overline", r"\hat": r"\widehat", r"\tilde": r"\widetilde"}
STACKED = {
    mark: accent
    for accent, marks in {
        r"\tilde": r"\sim",
        r"\hat": r"\land \frown",
        r"\check": r"\lor \smile",
        r"\vec": r"\to \rightharpoonup",
        r"\overleftarrow": r"\gets \leftharpoonup",
        r"\dot": r"\cdot . \bullet",
        r"\ddot": r"\cdot\cdot ..",
        r"\mathring": r"\odot o",
        r"\bar": "-",
    }.items()
    for mark in marks.split()
}
"""The accent that a sign stands for, where `\\overset` puts it over a name."""


def word_name(text: str) -> str:
    """Nothing that TeX acts on reaches a name, since names are printed as LaTeX."""
    text = re.sub(r"[^\w +\-.,:;!?()/<>=*|]", "", text).replace("_", r"\_").strip(" .,")
    return rf"\mathrm{{{text}}}" if text.isascii() and text.isalnum() else rf"\text{{{text}}}"


def with_mark(mark: str, node: Node) -> Node:
    """A name under an accent or in a font. The font goes innermost, and any scripts outside."""
    if mark == r"\bar" and node.kind == "script" and node.parts[2].kind in ("number", "neg"):
        # The mean of the squares is not the square of the mean.
        return Node("marked", _WIDE[mark], (node,))
    if node.kind == "script":
        return Node("script", node.text, (with_mark(mark, node.parts[0]), *node.parts[1:]))
    if node.kind == "function" and mark in words.ACCENTS:
        node = Node("name", word_name(node.text))  # It is another function.
    is_a_result = node.kind == "number" and node.text not in ("0", "1")  # Bold only makes it stand out.
    if node.kind == "function" or ((node.kind in ("symbol", "empty") or is_a_result) and mark in _BOLD):
        return node
    if node.kind == "product" and all(part.kind == "name" and len(part.text) == 1 for part in factors_of(node)):
        letters = "".join(part.text for part in node.parts)
        if mark in _BOLD and len(letters) < 4:
            return Node("group", "{ }", (Node("product", "", tuple(with_mark(mark, part) for part in node.parts)),))
        node = Node("name", word_name(letters))
    if node.kind not in ("name", "number"):
        if mark in (*_BOLD, r"\underline") and sum(1 for _ in nodes(node)) < 100:
            marked = Node(node.kind, node.text, tuple(with_mark(mark, part) for part in node.parts))
            return Node("group", "{ }", (marked,)) if node.kind == "product" else marked
        if mark in words.ACCENTS and node.kind not in ("symbol", "empty"):
            return Node("marked", _WIDE.get(mark, mark), (node,))
        raise Unreadable(f"`{mark}` is read over a single name only")
    if mark == r"\vec" and node.text in (r"\mathbf{0}", r"\mathbf{1}"):
        return node
    if mark in words.ACCENTS:
        return Node("name", f"{mark}{{{node.text}}}")
    accents, letter, closing = re.fullmatch(r"((?:\\\w+\{)*)(.*?)(\}*)", node.text).groups()  # type: ignore[union-attr]
    if accents.endswith(r"\mathrm{") and len(letter) == 1:
        accents, closing, mark = accents.removesuffix(r"\mathrm{"), closing[1:], r"\mathbf" if mark in _BOLD else mark
    if r"\math" in accents or r"\bold" in accents or r"\text" in accents:
        is_new = mark in _BOLD and len(letter) == 1 and not re.search("mathbf|mathbb|bold", accents)
        return Node("name", rf"\boldsymbol{{{node.text}}}" if is_new else node.text)
    if mark in _BOLD and (letter in words.GREEK or letter in _CUSTOMARY or letter.isdigit()):
        mark = r"\boldsymbol" if letter in words.GREEK else r"\mathbf"
    return Node("name", f"{accents}{mark}{{{letter}}}{closing}")


def parted_after_d(factors: list[Node]) -> list[Node]:
    """In `d\\mathbf{X Y}` one font covers two letters, and the d belongs to the first."""
    parted = factors[:1]
    for before, factor in pairwise(factors):
        is_shared = factor.is_a("group", "{ }") and factor.parts[0].kind == "product" and not factor.parts[0].span
        parted += factor.parts[0].parts if is_shared and before.is_a("name", "d") else [factor]
    return parted
