"""One formula, cut into the statements that it makes, and each statement into its sides."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import pairwise

from symbolic_logit.latex.grammar import Annotations, parse_syntax
from symbolic_logit.latex.grammar.brackets import depths as _depths
from symbolic_logit.latex.grammar.cleaning import clean
from symbolic_logit.latex.grammar.cursor import nesting
from symbolic_logit.latex.macros import Macros, expand
from symbolic_logit.latex.syntax import EMPTY, Node
from symbolic_logit.latex.tokens import Token, Unreadable, shown
from symbolic_logit.latex.vocabulary import CONNECTIVES, OPERATOR_WORDS, RELATIONS

_OPERATORS = frozenset({"+", "-", r"\cdot", r"\times", "/", r"\odot"})
_STATING = frozenset({"=", "<", ">", r"\le", r"\ge"})
_ENDS = {r"\\", r"\quad", r"\to", ",", ";"}
_ARROWS = frozenset({r"\implies", r"\iff", r"\forall", r"\exists", r"\because"})
_ROW_NUMBER = re.compile(r"\( \d[\d. ]* \) \\quad(?= (?![=<>]|\\(?:cdot|times|le|ge)\b))")
_PUNCTUATION = frozenset({",", ".", ";", ":"})
_GOING_ON = CONNECTIVES | {"all", "any", "each", "every", "some", "that", "have", "set", "is"}
_SPACING = re.compile(r"(?:\s|\\[,;:! ]|~|\\limits|\\displaystyle)*")


@dataclass(frozen=True)
class Side:
    """`node` is empty where there is an `error`. Its spans point into `text`."""

    text: str
    node: Node = EMPTY
    error: str = ""
    span: tuple[int, int] = field(default=(0, 0), compare=False)
    """Where it stands in the formula."""
    unknown_command: str = ""
    """The cause of the error, if that is one."""
    annotations: Annotations = field(default=(), compare=False)
    """What stands under a brace, or is struck out, with the value that is written beside it."""


@dataclass(frozen=True)
class Sign:
    """A relation sign: its one spelling, the author's, and its offset in the formula."""

    relation: str
    text: str
    offset: int


@dataclass(frozen=True)
class Chain:
    """One more side than signs. The first side is empty where the chain carries on an earlier formula."""

    sides: tuple[Side, ...]
    signs: tuple[Sign, ...]
    lead: str = ""
    """The words or the arrow before it, within the formula."""


@dataclass
class _Draft:
    lead: str = ""
    sides: list[list[Token]] = field(default_factory=lambda: [[]])
    signs: list[Token] = field(default_factory=list)


def chains_of(source: str, macros: Macros) -> list[Chain]:
    """Raises Unreadable only where the formula cannot even be cut up."""
    rows = _without_row_numbers(_without_frame(clean(expand(source, macros))))
    return [
        Chain(
            tuple(_side(tokens, source) for tokens in draft.sides),
            tuple(Sign(sign.text, _sign_text(sign, source), sign.start) for sign in draft.signs),
            draft.lead,
        )
        for draft in _drafts(_with_provisos(_without_dotted_rows(rows)))
        if draft.signs or draft.sides[0] or draft.lead
    ]


def whole_formula(source: str, macros: Macros) -> Side:
    return _side(clean(expand(source, macros)), source)


def _sign_text(sign: Token, source: str) -> str:
    written = source[sign.start : sign.end]
    return written if not re.search(r"[&\n]|\\\\", written) else sign.text


def _without_frame(tokens: list[Token]) -> list[Token]:
    """An `array` or a box round a whole formula only arranges it."""
    while len(tokens) > 2:
        body = tokens[:-1] if tokens[-1].text in _PUNCTUATION else tokens
        opening = 2 if [token.text for token in body[:2]] == [r"\{", r"\begin{array}"] else 1
        if body[opening - 1].text not in ("{", r"\begin{array}", r"\begin{cases}"):
            break
        depth = 0
        for token in body[:-1]:
            if (depth := depth + nesting(token.text)) == 0:
                return tokens
        # A system of equations has its relation in the first cell, and a definition by cases in the second.
        outermost = [token.text for token, depth in zip(body, _depths(body), strict=True) if depth == opening]
        marks = [text for text in outermost if text in RELATIONS or text == "&" or text[0] == '"']
        is_cases = opening == 2 or body[0].text == r"\begin{cases}"
        if RELATIONS.isdisjoint(marks[:1] if is_cases else marks) and body[0].text != "{":
            break
        tokens = body[opening:-opening]
    return tokens


def _without_row_numbers(tokens: list[Token]) -> list[Token]:
    """A number in brackets that starts a row, and is set off by a wide gap, is no factor."""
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
        and _OPERATORS.isdisjoint(token.text for token in (*tokens[start - 1 : start], *tokens[end + 1 : end + 3]))
        for place in range(start, end)
    }
    return [token for place, token in enumerate(tokens) if place not in dotted]


def _with_provisos(tokens: list[Token]) -> list[Token]:
    """A relation in brackets that is set apart at the end of a row, as `(i = 1, 2)` is, says when the row holds."""
    depths, done = _depths(tokens), list(tokens)
    opening = 0
    for place, token in enumerate(tokens):
        if depths[place] or token.text not in "()":
            continue
        if token.text == "(":
            opening = place
            continue
        inside = [tokens[at].text for at in range(opening + 1, place) if depths[at] == 1]
        after = [part.text for part in tokens[place + 1 : place + 3] if part.text not in _PUNCTUATION]
        is_apart = opening > 1 and tokens[opening - 1].text in (r"\quad", "&") and after[:1] in ([], [r"\\"])
        before = [part.text for part in tokens[max(0, opening - 6) : opening] if part.text not in (r"\quad", "&")]
        is_operand = not before or before[-1] in _OPERATORS | RELATIONS | {r"\\"}
        if is_apart and not is_operand and not RELATIONS.isdisjoint(inside) and inside[0][0] != '"':
            done[opening], done[place] = tokens[opening]._replace(text='"for'), token._replace(text=".")
    return done


def _is_prose(tokens: list[Token], place: int, side: list[Token]) -> bool:
    text = tokens[place].text
    if not text.startswith(('"', r"\mathrm{")):
        return text in _ARROWS
    word, before = text[1:].lower().strip(" ,:;"), side[-1].text if side else ""
    following = tokens[place + 1].text if place + 1 < len(tokens) else ""
    if before in _OPERATORS or before in ("^", "_"):
        return False
    # In whatever language. After a number, a last word may be a unit.
    is_last = following in ("", r"\\", ".") and any(token.text.isalpha() for token in side)
    is_set_apart = bool(side) and tokens[place - 1].text == r"\quad" and (following == r"\quad" or is_last)
    if is_set_apart or text[0] != '"':
        return is_set_apart
    if word in CONNECTIVES or word.startswith(("(", "[")):
        return True
    starts_a_row = not side and (not place or tokens[place - 1].text == r"\\")
    if starts_a_row and [token.text for token in tokens[place + 1 : place + 3]] == ["&", "="]:
        return False  # A quantity that is named in words.
    is_operand = not side and (
        following in RELATIONS | _OPERATORS or (place > 0 and tokens[place - 1].text in RELATIONS)
    )
    is_foreign = not word.isascii() and not all(unicodedata.category(char) == "Sc" for char in word)  # But no currency.
    return (" " in word or is_foreign or text.endswith(":")) and not is_operand


def _starts_a_decimal(tokens: list[Token], place: int) -> bool:
    following = tokens[place + 1 : place + 2]
    return tokens[place].text == "." and any(token.text.isdigit() and not token.gap for token in following)


def _drafts(tokens: list[Token]) -> list[_Draft]:
    depths, drafts = _depths(tokens), [_Draft()]
    breaks = {r"\\", r"\quad", "&", *_PUNCTUATION}

    def ahead(place: int, stops: set[str]) -> list[str]:
        """The outermost tokens from `place` on, past any layout, up to one of `stops`."""
        texts: list[str] = []
        for at in range(place, min(len(tokens), place + 2000)):
            if not depths[at]:
                if texts and (tokens[at].text in stops or tokens[at].text in _ARROWS):
                    break
                if texts or tokens[at].text not in breaks:
                    texts.append(tokens[at].text)
        return texts

    draft = main = drafts[0]
    columns: list[_Draft] = []
    """The statements that stand beside the main one, for rows that carry on each column."""
    remark = False
    for place, token in enumerate(tokens):
        text, side = token.text, draft.sides[-1]
        if remark and (depths[place] or text != r"\\"):
            continue
        remark = False
        if depths[place] or (side and side[-1].text in ("^", "_")) or (not side and _starts_a_decimal(tokens, place)):
            side.append(token)
        elif text == r"\to" and (draft.signs or not side) and place and _STATING.intersection(ahead(place + 1, _ENDS)):
            # An arrow before a whole equation is no link. Set apart, it says that the equation follows.
            is_apart = not side or r"\quad" in (tokens[place - 1].text, tokens[place + 1].text)
            drafts.append(draft := _Draft(r"\implies" if is_apart else text))
            main = draft
        elif text in RELATIONS:
            if draft.signs and [part.text for part in side] in ([], [r"\dots"]):
                draft.signs[-1], draft.sides[-1] = token, []
            else:
                draft.signs.append(token)
                draft.sides.append([])
        elif text == r"\lor" and draft.signs and _starts_again(tokens, place + 1, draft):
            drafts.append(draft := _Draft("or"))
        elif _is_prose(tokens, place, side):
            if side or draft.signs:
                drafts.append(draft := _Draft(shown(token)))
                main = draft if text in (r"\implies", r"\iff") or not main.signs else main
            else:
                draft.lead = f"{draft.lead} {shown(token)}".strip()
        elif text in breaks:
            following = ahead(place + 1, {r"\\", r"\quad", ",", ";"} if text != r"\\" else {r"\\"})
            is_apart = text in ("&", r"\quad") and bool(side)
            if is_apart and (
                _is_a_tag(tokens, place, draft) or (draft.signs and _is_remark(tokens, place + 1, side[-1]))
            ):
                remark = True
            elif (
                text == r"\\" and following and following[0] in RELATIONS and main.signs and (draft.signs or draft.lead)
            ):
                # A row that starts with a relation carries on the chain, whatever was remarked beside that.
                draft = main
            elif side and _starts_a_column(tokens, place) and (beside := _after(draft, [main, *columns])):
                draft = beside
            elif _separates(token, draft, following, tokens[place + 1 : place + 2]):
                drafts.append(draft := _Draft())
                main = draft if text == r"\\" or not main.signs else main
                columns = [*columns, draft] if text == "&" and draft is not main else []
            elif text in _PUNCTUATION and side and following and following[0] not in RELATIONS:
                side.append(token)
        else:
            side.append(token)
        if text == r"\\" and not depths[place] and not draft.signs and not draft.sides[0]:
            if _is_a_whole_clause(draft.lead):
                drafts.append(draft := _Draft())
            main = draft
    return drafts


def _starts_again(tokens: list[Token], place: int, draft: _Draft) -> bool:
    """With the same left side and sign, as the second part of `x = 1 ∨ x = 2` does."""
    start = [token.text for token in (*draft.sides[0], draft.signs[0])]
    return [token.text for token in tokens[place : place + 100] if token.text != r"\quad"][: len(start)] == start


def _is_a_whole_clause(lead: str) -> bool:
    """As "for a minimum" is at the end of a row, while "for all" goes on in the next."""
    words = lead.lower().rstrip(" .,").split()
    return len(words) > 1 and words[0] in ("for", "if", "when") and words[-1].isalpha() and words[-1] not in _GOING_ON


def _starts_a_column(tokens: list[Token], place: int) -> bool:
    """`& & =`, with nothing before its relation."""
    texts = [token.text for token in tokens[place : place + 3]]
    return texts[:2] == ["&", "&"] and not RELATIONS.isdisjoint(texts)


def _after(draft: _Draft, columns: list[_Draft]) -> _Draft | None:
    return next((other for one, other in pairwise(columns) if one is draft and other.signs), None)


def _rest_of_the_row(tokens: list[Token], place: int) -> list[str]:
    texts: list[str] = []
    for token in tokens[place : place + 200]:
        if token.text == r"\\" and not any(text.startswith(r"\begin") for text in texts):
            break
        if token.text not in ("&", r"\quad", "{", "}"):
            texts.append(token.text)
    return texts


def _is_a_tag(tokens: list[Token], place: int, draft: _Draft) -> bool:
    """Whether the rest of the row, from the layout at `place`, is the number or the letter of an equation."""
    rest = "".join(_rest_of_the_row(tokens, place))
    if re.fullmatch(r"\([\d.*]+[a-z]?\)[.,]?", rest):
        return bool(draft.signs or tokens[place].gap)  # A first row may be aligned as `f&(0)`.
    is_a_factor = draft.sides[-1][-1].text in _OPERATORS
    return bool(draft.signs and re.fullmatch(r"\(([a-h]|[ivx]{2,4}|i)\)[.,]?", rest)) and not is_a_factor


def _is_remark(tokens: list[Token], place: int, before: Token) -> bool:
    """Whether the rest of the row is words in brackets or in a column of their own."""
    texts = _rest_of_the_row(tokens, place)
    is_a_column = [token.text for token in tokens[place - 1 : place + 1]] == [
        "&",
        "&",
    ] and before.text not in _OPERATORS
    has_words = any(text[0] == '"' and text[1:] not in OPERATOR_WORDS for text in texts)
    if (
        is_a_column
        and has_words
        and RELATIONS.isdisjoint(texts)
        and texts[0] not in _OPERATORS
        and texts[0][1:] not in CONNECTIVES
    ):
        return True
    is_one_word = len(texts) == 1 and texts[0][0] == '"' and texts[0][1:].istitle() and len(texts[0]) > 5
    if is_one_word and has_words and before.text not in _OPERATORS:
        return True
    if len(texts) < 3 or nesting(texts[0]) < 1:
        return False
    is_word = texts[1][0] == '"' and (_are_words(texts[1]) or nesting(texts[2]) < 0)
    is_a_sentence = RELATIONS.isdisjoint(texts) and any(text[0] == '"' and " " in text for text in texts)
    is_word |= is_a_sentence and before.text not in _OPERATORS
    is_a_step = texts[1][0] == '"' and not texts[1].isascii() and "=" in texts  # As in `(令 k = j − 1)`.
    is_word |= is_a_step and texts[0] == "(" and ")" not in texts[:-1] and before.text not in _OPERATORS
    return is_word or texts[1] == r"\because"


def _are_words(text: str) -> bool:
    is_chinese = sum(unicodedata.category(char) == "Lo" for char in text) > 3  # It is written without spaces.
    return " " in text or text[1:].lower() in CONNECTIVES or is_chinese


def _separates(token: Token, draft: _Draft, following: list[str], after: list[Token]) -> bool:
    """Whether a new statement starts after this comma, space or end of a row."""
    side, text = draft.sides[-1], token.text
    if not side or not following or following[0] in RELATIONS or side[-1].text in _OPERATORS:
        return False
    states = any(part in RELATIONS for part in following)
    if text == "." and not draft.signs and draft.lead.endswith((r"\forall", r"\exists")):
        return states
    if text == ".":
        return bool(after) and after[0].text in (r"\\", r"\quad", "&")
    if not draft.signs and text == "&" and draft.lead == r"\to":  # The end of a path, and then a column of its own.
        return states and following[0] not in _OPERATORS
    if not draft.signs:
        return states and (text == ":" or (text == r"\\" and (following[0] not in _OPERATORS or bool(draft.lead))))
    if following[0] in _OPERATORS and (text in (r"\quad", "&") or not states):
        return False
    if text == r"\\" and following[0] in _OPERATORS:
        # `+ c = d` carries on the row above, but `- \log p = d` starts afresh.
        return following[0] == "-"
    if text == r"\quad" and any(part[0] == '"' and " " in part for part in following[1:]):
        return True  # It is the subject of a sentence.
    return states and (text != "&" or len(following) > 2)


def _side(tokens: list[Token], source: str) -> Side:
    """The author's text without its layout, and its syntax."""
    while tokens and tokens[-1].text in _PUNCTUATION:
        tokens = tokens[:-1]
    pieces, moved, length, before = [], list[Token](), 0, None
    for token in tokens:
        if before is not None and token.start < before.end:
            if token.end > before.end:  # A macro ends in another, which takes arguments from beyond the first.
                pieces.append(source[before.end : token.end].replace("\n", " "))
                length, before = length + len(pieces[-1]), token
            moved.append(token._replace(start=moved[-1].start, end=length))
            continue
        between = "" if before is None else source[before.end : token.start]
        between = between if not between or (_SPACING.fullmatch(between) and "\n" not in between) else " "
        written = source[token.start : token.end].replace("\n", " ")
        start = length + len(between)
        length, before = start + len(written), token
        pieces += [between, written]
        moved.append(Token(token.text, start, length, token.gap))
    span = (tokens[0].start, tokens[-1].end) if tokens else (0, 0)
    try:
        node, annotations = parse_syntax(moved)
    except Unreadable as error:
        return Side("".join(pieces), error=str(error), span=span, unknown_command=error.unknown_command)
    return Side("".join(pieces), node, span=span, annotations=annotations)
