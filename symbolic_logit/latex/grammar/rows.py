"""The rows of a display, without what only arranges, numbers or stands for them."""

import re
from itertools import dropwhile, pairwise, takewhile
from string import ascii_letters

from symbolic_logit.latex.grammar.brackets import depths as _depths
from symbolic_logit.latex.tokens import Token
from symbolic_logit.latex.vocabulary import CONDITIONAL, CONNECTIVES, GREEK, RELATIONS

OPERATORS = frozenset({"+", "-", r"\cdot", r"\times", "/", r"\odot"})
PUNCTUATION = frozenset({",", ".", ";", ":"})
_ROW_NUMBER = re.compile(r"\( \d[\d. ]* \) (?:\\quad|& &|&)(?= (?![=<>&+-]|\\(?:cdot|times|le|ge|approx)\b))")
_TWO_NUMBERS = re.compile(r"&[\d./]+&[\d./]+(?:&|\\\\|$)")
"""Side by side, as in a table of values."""
_WORD = re.compile(r'"[A-Za-z]+')
_LETTERS = frozenset({*GREEK, *ascii_letters})
_POINTERS = frozenset({r"\downarrow", r"\uparrow"})
_REASONS = frozenset({r"\because", "since", "because", "using", "noting"})
_TABLES = frozenset({r"\begin{array}", r"\begin{cases}", r"\begin{matrix}"})
_BETWEEN = (
    PUNCTUATION | {r"\\", r"\quad", "&", r"\implies", r"\iff"} | {f'"{word}' for word in CONNECTIVES - CONDITIONAL}
)
"""What may stand on either side of a system of equations."""


def plain_rows(tokens: list[Token]) -> list[Token]:
    for change in (_without_frames, _without_row_numbers, _without_dotted_rows, _with_signs_once, _with_asides):
        tokens = change(tokens)
    return _with_provisos(tokens)


def _without_frames(tokens: list[Token]) -> list[Token]:
    """A box round a whole formula only arranges it. So does a table of equations that is no operand."""
    while True:
        depths = _depths(tokens)
        outermost = [place for place, depth in enumerate(depths) if not depth]
        pairs = ((start, end) for start, end in pairwise(outermost) if end > start + 1)
        if not (found := next((pair for pair in pairs if _is_a_frame(tokens, depths, *pair)), None)):
            return tokens
        start, end = found
        edge = 2 if tokens[start].text == r"\{" else 1
        before, after = tokens[:start], tokens[end + 1 :]
        marks = [token.text for token in before if token.text not in (r"\quad", "&")][-1:]
        opening = [tokens[start]._replace(text=r"\\")] * any(text not in _BETWEEN and text[0] != '"' for text in marks)
        closing = [tokens[end]._replace(text=r"\\")] * any(token.text not in PUNCTUATION for token in after)
        tokens = [*before, *opening, *tokens[start + edge : end + 1 - edge], *closing, *after * bool(closing)]


def _is_a_frame(tokens: list[Token], depths: list[int], start: int, end: int) -> bool:
    opener = tokens[start].text
    if opener == "{":
        return not start and all(token.text in PUNCTUATION for token in tokens[end + 1 :])
    edge = 2 if opener == r"\{" else 1
    around = [*tokens[:start][-1:], *tokens[end + 1 : end + 2]]
    if tokens[start + edge - 1].text not in _TABLES or any(token.text not in _BETWEEN for token in around):
        return False
    before = [token.text for token in tokens[:start] if token.text not in (r"\\", r"\quad", "&")][-1:]
    after = [token.text for token in tokens[end + 1 :] if token.text not in (r"\\", r"\quad", "&")][:1]
    if not (RELATIONS | OPERATORS).isdisjoint(before + after):
        return False
    if edge == 2 and not tokens[end - 1].text.startswith(r"\end"):
        return False
    cells = [tokens[at].text for at in range(start + edge, end + 1 - edge) if depths[at] == edge]
    if _TWO_NUMBERS.search("".join(cells)):
        return False
    signs = [text for text, following in pairwise([*cells, ""]) if text != "&" or following not in RELATIONS]
    marks = [text for text in signs[signs[:1] == ["&"] :] if text in RELATIONS or text == "&" or text[0] == '"']
    # A system of equations has its relation in the first cell, and a definition by cases in the second.
    return not RELATIONS.isdisjoint(marks if opener == r"\begin{array}" else marks[:1])


def _without_row_numbers(tokens: list[Token]) -> list[Token]:
    """A number in brackets that starts a row, and is set off by a wide gap or a column, is no factor."""
    numbers: set[int] = set()
    for start, token in enumerate(tokens):
        if token.text == "(" and (not start or tokens[start - 1].text == r"\\"):
            texts = [one.text for one in tokens[start : start + 9]]
            found = _ROW_NUMBER.match(" ".join(texts))
            numbers.update(range(start, start + len(found[0].split())) if found else ())
    return [token for place, token in enumerate(tokens) if place not in numbers]


def _without_dotted_rows(tokens: list[Token]) -> list[Token]:
    """A row of dots stands for rows that are left out, unless it is a part of a long sum."""
    depths = _depths(tokens)
    ends = [place for place, token in enumerate(tokens) if token.text == r"\\" and not depths[place]]
    dotted = {
        place
        for start, end in pairwise(ends)
        if {token.text for token in tokens[start + 1 : end]} - {"&", r"\quad"} == {r"\dots"}
        and OPERATORS.isdisjoint(token.text for token in (*tokens[start - 1 : start], *tokens[end + 1 : end + 3]))
        for place in range(start, end)
    }
    return [token for place, token in enumerate(tokens) if place not in dotted]


def _with_signs_once(tokens: list[Token]) -> list[Token]:
    """Some authors end a row with a minus, and start the next with it again."""
    depths = _depths(tokens)
    marks = [place for place, token in enumerate(tokens) if token.text not in ("&", r"\quad") and not depths[place]]
    threes = zip(marks, marks[1:], marks[2:], strict=False)
    again = {places[2] for places in threes if [tokens[at].text for at in places] == ["-", r"\\", "-"]}
    return [token for place, token in enumerate(tokens) if place not in again]


def _with_asides(tokens: list[Token]) -> list[Token]:
    """A row that only explains the next step of a chain is put beside the row above it, or left out if it is a word."""
    depths, done = _depths(tokens), list[Token | None](tokens)
    ends = [place for place, token in enumerate(tokens) if token.text == r"\\" and not depths[place]]
    for start, end, last in zip(ends, ends[1:], [*ends[2:], len(tokens)], strict=False):
        row, below = (_unindented(tokens[one + 1 : other]) for one, other in ((start, end), (end, last)))
        if not row or RELATIONS.isdisjoint(below[:1]) or "&" in row or tokens[start - 1].text in OPERATORS | RELATIONS:
            continue
        word = row[0].strip('" ,:').lower()
        is_used = len(row) > 2 and row[2] in RELATIONS and row[1] in below
        words = [text for text in row if text not in _POINTERS]
        is_a_word = len(words) < 2 and all(_WORD.fullmatch(text) for text in words)
        if is_a_word and not RELATIONS.isdisjoint(token.text for token in tokens[:start]):
            done[start:end] = [None] * (end - start)
        elif word in _REASONS or (word.partition(" ")[0] in CONNECTIVES and (is_used or row[-1] == ":")):
            done[start] = tokens[start]._replace(text=r"\quad")
    return list(filter(None, done))


def _unindented(row: list[Token]) -> list[str]:
    return list(dropwhile(("&", r"\quad").__contains__, (token.text for token in row)))


def _with_provisos(tokens: list[Token]) -> list[Token]:
    """A relation in brackets that is set apart at the end of a row, as `(i = 1, 2)` is, says when the row holds.
    A rule such as `(log ab = log a + log b)` says why."""
    depths, done = _depths(tokens), list(tokens)
    opening = 0
    for place, token in enumerate(tokens):
        if depths[place] or token.text not in "()":
            continue
        if token.text == "(":
            opening = place
            continue
        inside = [tokens[at].text for at in range(opening + 1, place) if depths[at] == 1]
        after = [part.text for part in tokens[place + 1 : place + 3] if part.text not in PUNCTUATION]
        is_apart = opening > 1 and tokens[opening - 1].text in (r"\quad", "&", ",", ";") and after[:1] in ([], [r"\\"])
        before = [part.text for part in tokens[max(0, opening - 6) : opening] if part.text not in (r"\quad", "&")]
        is_operand = not before or before[-1] in OPERATORS | RELATIONS | {r"\\"}
        if is_apart and not is_operand and not RELATIONS.isdisjoint(inside) and inside[0][0] != '"':
            word = '"since' if _is_a_rule([part.text for part in tokens[opening + 1 : place]]) else '"for'
            done[opening], done[place] = tokens[opening]._replace(text=word), token._replace(text=".")
    return done


def _is_a_rule(texts: list[str]) -> bool:
    """An equation that puts a formula in another way, and brings in no letter. `Aᵀ = A` is none."""
    left = list(takewhile(lambda text: text not in RELATIONS, texts))
    sign, *right = texts[len(left) :]
    mine, theirs = ({text for text in side if text in _LETTERS} for side in (left, right))
    return sign == "=" and set() < theirs <= mine and not {"(", r"\frac"}.isdisjoint(left)
