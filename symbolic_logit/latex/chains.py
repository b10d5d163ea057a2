"""One formula, cut into the statements that it makes, and each statement into its sides."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise, takewhile

from symbolic_logit.latex.grammar import Annotations, parse_syntax
from symbolic_logit.latex.grammar.brackets import depths as _depths
from symbolic_logit.latex.grammar.cleaning import clean
from symbolic_logit.latex.grammar.cursor import nesting
from symbolic_logit.latex.grammar.primes import with_transposes
from symbolic_logit.latex.grammar.rows import OPERATORS, PUNCTUATION, plain_rows
from symbolic_logit.latex.macros import Macros, expand
from symbolic_logit.latex.syntax import EMPTY, Node
from symbolic_logit.latex.tokens import Token, Unreadable, shown
from symbolic_logit.latex.vocabulary import ACCENTS, CONNECTIVES, FONTS, GREEK, OPERATOR_WORDS, RELATIONS

_STATING = frozenset({"=", "<", ">", r"\le", r"\ge"})
_ENDS = {r"\\", r"\quad", r"\to", ",", ";"}
_ARROWS = frozenset({r"\implies", r"\iff", r"\forall", r"\exists", r"\because"})
_GOING_ON = CONNECTIVES | {"all", "any", "each", "every", "some", "that", "have", "set", "is"}
_OTHER_TAG = re.compile(
    r"(?:\((?:[a-h]|[ivx]{2,4}|i|I{1,3}|IV|(?:[A-Z]\.|[Ee]qn?\.?|\d+-)\d+)\)|\[\d+\]|Q\.?E\.?D|\(?a\.[se]\.?\)?)[.,]?"
)
_LETTER, _STYLE = ("|".join(map(re.escape, sorted(commands))) for commands in (GREEK, FONTS | ACCENTS))
_A_NAME = rf"(?:[a-zA-Z]|{_LETTER}|(?:{_STYLE}) (?:{{ }}|\S+))(?: '| [_^] (?:{{ }}|\S+)| \( \))*"
_NAMES = re.compile(rf"{_A_NAME}(?: , (?:{_A_NAME}|\\dots))*")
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
    is_aligned: bool = False
    """Whether an `&` follows its first side."""
    is_broken: bool = False
    """Whether a row has just ended within its last side."""
    is_beside: bool = False
    """Whether another statement stands before it in its row."""


def chains_of(source: str, macros: Macros) -> list[Chain]:
    """Raises Unreadable only where the formula cannot even be cut up."""
    drafts = _with_conditions(_drafts(plain_rows(clean(expand(source, macros)))))
    drafts = [draft for draft in drafts if draft.signs or draft.sides[0] or draft.lead]
    typed = [_side(tokens, source) for draft in drafts for tokens in draft.sides]
    meant = with_transposes([side.node for side in typed])
    sides = (side if node is side.node else replace(side, node=node) for side, node in zip(typed, meant, strict=True))
    return [
        Chain(
            tuple(islice(sides, len(draft.sides))),
            tuple(Sign(sign.text, _sign_text(sign, source), sign.start) for sign in draft.signs),
            draft.lead,
        )
        for draft in drafts
    ]


def whole_formula(source: str, macros: Macros) -> Side:
    return _side(clean(expand(source, macros)), source)


def _sign_text(sign: Token, source: str) -> str:
    written = source[sign.start : sign.end]
    return written if not re.search(r"[&\n]|\\\\", written) else sign.text


def _is_prose(tokens: list[Token], place: int, side: list[Token]) -> bool:
    text = tokens[place].text
    if not text.startswith(('"', r"\mathrm{")):
        return text in _ARROWS
    word, before = text[1:].lower().strip(" ,:;"), side[-1].text if side else ""
    following = tokens[place + 1].text if place + 1 < len(tokens) else ""
    if before in OPERATORS or before in ("^", "_"):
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
        following in RELATIONS | OPERATORS or (place > 0 and tokens[place - 1].text in RELATIONS)
    )
    is_foreign = not word.isascii() and not all(unicodedata.category(char) == "Sc" for char in word)  # But no currency.
    return (" " in word or is_foreign or text.endswith(":")) and not is_operand


def _starts_a_decimal(tokens: list[Token], place: int) -> bool:
    following = tokens[place + 1 : place + 2]
    return tokens[place].text == "." and any(token.text.isdigit() and not token.gap for token in following)


def _drafts(tokens: list[Token]) -> list[_Draft]:
    depths, drafts = _depths(tokens), [_Draft()]
    breaks = {r"\\", r"\quad", "&", *PUNCTUATION}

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
    remark, is_aligned, carries_on = False, False, False
    for place, token in enumerate(tokens):
        text, side = token.text, draft.sides[-1]
        if remark and (depths[place] or text != r"\\"):
            continue
        remark = False
        if text in ("&", r"\\") and not depths[place]:
            if text == "&" and not is_aligned and side and not draft.signs and _before_a_relation(tokens, place):
                main, columns, draft.is_aligned = draft, [], True  # The next row carries on the aligned statement.
            is_aligned, carries_on = text == "&", carries_on and text == "&"
        draft.is_broken = text == r"\\" or (draft.is_broken and text in breaks)
        if text == "(" and side and draft.signs and not depths[place - 1] and _is_an_aside(tokens, place):
            remark = True
        elif depths[place] or (side and side[-1].text in ("^", "_")) or (not side and _starts_a_decimal(tokens, place)):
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
            may_end = bool(side and draft.signs) and not (text == "," and _are_names([part.text for part in side]))
            if may_end and _is_of_several_names(listed := ahead(place + 1, {r"\\", r"\quad", ";"})):
                following = listed
            if is_apart and (
                _is_a_tag(tokens, place, draft) or (draft.signs and _is_remark(tokens, place + 1, side[-1]))
            ):
                remark = True
            elif (
                text == r"\\" and following and following[0] in RELATIONS and main.signs and (draft.signs or draft.lead)
            ):
                # A row that starts with a relation carries on the chain, whatever was remarked beside that.
                is_flush = tokens[place + 1].text != "&" and sum(part in RELATIONS for part in following) == 1
                draft = main = _most_alike(main, draft, following) if is_flush else main
                carries_on = True
            elif side and _starts_a_column(tokens, place, carries_on) and (beside := _after(draft, [main, *columns])):
                draft = beside
            elif _separates(token, draft, following, tokens[place + 1 : place + 2]):
                drafts.append(draft := _Draft(is_beside=text != r"\\"))
                main = draft if text == r"\\" or not main.signs else main
                columns = [*columns, draft] if draft is not main else []
            elif text in PUNCTUATION and side and following and following[0] not in RELATIONS:
                side.append(token)
        else:
            side.append(token)
        if text == r"\\" and not depths[place] and not draft.signs and not draft.sides[0]:
            if _is_a_whole_clause(draft.lead):
                drafts.append(draft := _Draft())
            main = draft
    return drafts


def _with_conditions(drafts: list[_Draft]) -> list[_Draft]:
    """In `L = a, y = 1` above `L = b, y = 0`, the second statement of each row says when the first holds."""
    texts = [[[token.text for token in side] for side in draft.sides] for draft in drafts]
    for place in range(len(drafts) - 3):
        one, test, other, other_test = texts[place : place + 4]
        is_short = all(
            len(sides) == 2 and len(sides[1]) < 3 and "".join(sides[1][-1:]).isdigit() for sides in (test, other_test)
        )
        is_twice = one[0] == other[0] != test[0] == other_test[0] and len(one) > 1 and len(other) > 1
        if is_short and is_twice and drafts[place + 1].is_beside and drafts[place + 3].is_beside:
            for draft in drafts[place + 1 : place + 4 : 2]:
                draft.lead = draft.lead or "if"
    return drafts


def _starts_again(tokens: list[Token], place: int, draft: _Draft) -> bool:
    """With the same left side and sign, as the second part of `x = 1 ∨ x = 2` does."""
    start = [token.text for token in (*draft.sides[0], draft.signs[0])]
    return [token.text for token in tokens[place : place + 100] if token.text != r"\quad"][: len(start)] == start


def _is_a_whole_clause(lead: str) -> bool:
    """As "for a minimum" is at the end of a row, while "for all" goes on in the next."""
    words = lead.lower().rstrip(" .,").split()
    return len(words) > 1 and words[0] in ("for", "if", "when") and words[-1].isalpha() and words[-1] not in _GOING_ON


def _before_a_relation(tokens: list[Token], place: int) -> bool:
    return not RELATIONS.isdisjoint(token.text for token in tokens[place + 1 : place + 2])


def _most_alike(first: _Draft, last: _Draft, row: list[str]) -> _Draft:
    """Of two statements in one row, a bare value or a condition is not the one that the next row carries on."""
    if last.signs[-1:] and last.signs[-1].text == "=" and last.lead.lower() in ("", "and", ", so", "so"):
        ends = [[token.text for token in draft.sides[-1]] for draft in (first, last)]
        scores = [(len({*end} & {*row}), not OPERATORS.isdisjoint(end)) for end in ends]
        return last if scores[1] > scores[0] else first
    return first


def _starts_a_column(tokens: list[Token], place: int, carries_on: bool) -> bool:
    """`& & =`, with nothing before its relation. In a row that starts with a relation, any wide gap does as well."""
    texts = [token.text for token in tokens[place : place + 6]]
    gap = list(takewhile(("&", r"\quad", ",").__contains__, texts))
    ends_a_cell = carries_on and tokens[place - 1].text not in ("&", r"\quad", ",", r"\\")
    is_wide = gap == ["&", "&"] or (ends_a_cell and gap not in ([], [","]))
    return is_wide and not RELATIONS.isdisjoint(texts[len(gap) : len(gap) + 1])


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
    if re.fullmatch(r"\([\d.*]+[a-z]?'?\)[.,]?", rest):
        return bool(draft.signs or tokens[place].gap)  # A first row may be aligned as `f&(0)`.
    is_a_factor = draft.sides[-1][-1].text in OPERATORS
    return bool(draft.signs and _OTHER_TAG.fullmatch(rest)) and not is_a_factor


def _is_remark(tokens: list[Token], place: int, before: Token) -> bool:
    """Whether the rest of the row is words in brackets or in a column of their own."""
    texts = _rest_of_the_row(tokens, place)
    is_a_column = [token.text for token in tokens[place - 1 : place + 1]] == [
        "&",
        "&",
    ] and before.text not in OPERATORS
    has_words = any(text[0] == '"' and text[1:] not in OPERATOR_WORDS for text in texts)
    if (
        is_a_column
        and has_words
        and RELATIONS.isdisjoint(texts)
        and texts[0] not in OPERATORS
        and texts[0][1:] not in CONNECTIVES
    ):
        return True
    if "," in texts and _speaks_of_names(texts) and before.text not in OPERATORS:
        return True
    is_one_word = len(texts) == 1 and texts[0][0] == '"' and texts[0][1:].istitle() and len(texts[0]) > 5
    if is_one_word and has_words and before.text not in OPERATORS:
        return True
    if len(texts) < 3 or nesting(texts[0]) < 1:
        return False
    is_word = texts[1][0] == '"' and (_are_words(texts[1]) or nesting(texts[2]) < 0)
    is_a_sentence = RELATIONS.isdisjoint(texts) and any(text[0] == '"' and " " in text for text in texts)
    is_word |= is_a_sentence and before.text not in OPERATORS
    is_a_step = texts[1][0] == '"' and not texts[1].isascii() and "=" in texts  # As in `(令 k = j − 1)`.
    is_word |= is_a_step and texts[0] == "(" and ")" not in texts[:-1] and before.text not in OPERATORS
    return is_word or texts[1] == r"\because"


def _is_an_aside(tokens: list[Token], place: int) -> bool:
    """Whether the row ends in a bracket that says something of some names, as `(a, b are constants)` does."""
    texts = _rest_of_the_row(tokens, place)
    return texts[-1] == ")" and _speaks_of_names(texts[1:-1]) and tokens[place].gap > 0


def _speaks_of_names(texts: list[str]) -> bool:
    *names, words = [text for text in texts if text != ","] or [""]
    is_said = words[:1] == '"' and (" " in words.strip('" ') or not words.isascii() or words.endswith("s"))
    are_names = all((len(name) == 1 and name.isalpha()) or name in GREEK or name[0] == '"' for name in names)
    return is_said and bool(names) and are_names and texts[-2] != "," and names[0][0] != '"'


def _are_words(text: str) -> bool:
    is_chinese = sum(unicodedata.category(char) == "Lo" for char in text) > 3  # It is written without spaces.
    return " " in text or text[1:].lower() in CONNECTIVES or is_chinese


def _is_of_several_names(texts: list[str]) -> bool:
    """As the condition `a, b > 0` is."""
    names = list(takewhile(lambda text: text not in RELATIONS, texts))
    return len(names) < len(texts) and "," in names and _are_names(names)


def _are_names(texts: list[str]) -> bool:
    return bool(_NAMES.fullmatch(" ".join(texts)))


def _separates(token: Token, draft: _Draft, following: list[str], after: list[Token]) -> bool:
    """Whether a new statement starts after this comma, space or end of a row."""
    side, text = draft.sides[-1], token.text
    if not side or not following or following[0] in RELATIONS or side[-1].text in OPERATORS:
        return False
    states = any(part in RELATIONS for part in following)
    if text == "." and not draft.signs and draft.lead.endswith((r"\forall", r"\exists")):
        return states
    if text == ".":
        return bool(after) and after[0].text in (r"\\", r"\quad", "&")
    if not draft.signs and text == "&" and draft.lead == r"\to":  # The end of a path, and then a column of its own.
        return states and following[0] not in OPERATORS
    if not draft.signs:
        return states and (text == ":" or (text == r"\\" and (following[0] not in OPERATORS or bool(draft.lead))))
    is_negated = following[0] == "-" and states and [part.text for part in after] == ["-"]
    if following[0] in OPERATORS and (text in (r"\quad", "&") or not states):
        return is_negated and not draft.is_broken and following[1] != r"\quad"
    if text == r"\\" and following[0] in OPERATORS:
        # `+ c = d` carries on the row above, but `- \log p = d` starts afresh.
        return following[0] == "-" and not (draft.is_aligned and after[0].text == "&")
    if text == r"\quad" and any(part[0] == '"' and " " in part for part in following[1:]):
        return True  # It is the subject of a sentence.
    return states and (text != "&" or len(following) > 2)


def _side(tokens: list[Token], source: str) -> Side:
    """The author's text without its layout, and its syntax."""
    while tokens and tokens[-1].text in PUNCTUATION:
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
