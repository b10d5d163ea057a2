"""The letters Σ and Π, where they are typed for the signs of a sum and a product."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from symbolic_logit.latex.grammar.cursor import nesting
from symbolic_logit.latex.tokens import Token, argument_end, unbraced
from symbolic_logit.latex.vocabulary import RELATIONS

_SIGNS = {r"\Sigma": r"\sum", r"\Pi": r"\prod"}
_ENDS_A_SIDE = RELATIONS | {r"\\", r"\quad", r"\implies", r"\iff"}
_ENDS_A_TERM = _ENDS_A_SIDE | {"&", "+", ",", ".", "/"}
_RANGE = re.compile(r"([a-z]|\\ell) (?:=|\\in|\\ne|<|\\le) .+")
_NO_BOUND = re.compile(r"- .*|\\top|\*|\\frac .*|1 / 2")
_TURNS = frozenset({"T", r"\top", "'"})


class _Letter(NamedTuple):
    place: int
    below: str
    above: str
    operand: list[str]
    """The rest of its term."""

    @property
    def counter(self) -> str:
        return self.below or "i"

    @property
    def has_a_range(self) -> bool:
        """`Σ_{y=1}` and `Σ_{k=1}^{-1}` are the covariance of a class, and its inverse."""
        found = _RANGE.fullmatch(self.below) if self.operand and not _NO_BOUND.fullmatch(self.above) else None
        return found is not None and (bool(self.above) or found[1] in self.operand)


def with_greek_signs(tokens: list[Token]) -> list[Token]:
    """`Σ_{i=1}^n` is a sum. So are `Σ_i x_i` and `Σ x_i`, in a formula that has no other use for Σ, no `\\sum`, and no
    i before them."""
    letters = [_letter(tokens, place) for place, token in enumerate(tokens) if token.text in _SIGNS]
    if not letters:
        return tokens
    texts, signs = [token.text for token in tokens], {letter.place for letter in letters if letter.has_a_range}
    if all(letter.place in signs or _binds(texts, letter) for letter in letters):
        signs = {letter.place for letter in letters}
    return [token._replace(text=_SIGNS[token.text]) if at in signs else token for at, token in enumerate(tokens)]


def _letter(tokens: list[Token], place: int) -> _Letter:
    scripts, end = {"_": "", "^": ""}, place + 1
    while end + 1 < len(tokens) and (mark := tokens[end].text) in scripts:
        start, end = end + 1, argument_end(tokens, end + 1)
        scripts[mark] = " ".join(token.text for token in unbraced(tokens[start:end]))
    return _Letter(place, scripts["_"], scripts["^"], list(_term(tokens[end:])))


def _term(tokens: list[Token]) -> Iterator[str]:
    depth = 0
    for place, token in enumerate(tokens):
        depth += nesting(token.text)
        if depth < 0 or (not depth and (token.text in _ENDS_A_TERM or (place and token.text == "-"))):
            return
        yield token.text


def _binds(texts: list[str], letter: _Letter) -> bool:
    """Unlike in `x_iᵀ Σ x_i` and `Σ v_i = λ_i v_i`."""
    is_counted = letter.counter in ("i", "j", "k", "n", "t") and letter.counter in letter.operand
    is_after_a_row = not _TURNS.isdisjoint(texts[max(letter.place - 2, 0) : letter.place])
    if not is_counted or is_after_a_row or letter.above not in ("", *"mnMN") or _SIGNS[texts[letter.place]] in texts:
        return False
    depth, is_inside = 0, False
    for text in texts:
        depth += nesting(text)
        is_inside = text in _SIGNS or (is_inside and (depth > 0 or text not in _ENDS_A_SIDE))
        if text == letter.counter and not is_inside:
            return False
    return True
