"""Brackets as they are meant: without braces that only typeset, and whole across the rows of a display."""

import re
from itertools import groupby, islice, takewhile

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.grammar.cursor import BINDERS, CLOSERS, OPENERS, SEPARATORS, nesting
from symbolic_logit.latex.grammar.typesetting import TINT
from symbolic_logit.latex.tokens import Token

_LAYOUT = frozenset({"&", r"\\", r"\quad"})
_SIGNS = words.RELATIONS | words.UNKNOWN_PRODUCTS | {"+", "-", ":", "/", r"\times", r"\cdot", r"\pm", r"\odot", r"\not"}
_MARKS = (
    _SIGNS | OPENERS | CLOSERS | {",", ";", ".", "|", r"\|", r"\mid", r"\implies", r"\iff", r"\lor", r"\land", "'"}
) - {"{", "}"}
_BEFORE_A_STATEMENT = _LAYOUT | words.RELATIONS | {"", ",", ";", ":", r"\implies", r"\iff"}
_BEFORE_AN_OPERAND = OPENERS | {"", "=", "+", "-", r"\le", r"\ge", r"\rangle"}
_MEMBERS = re.compile(r"(?=(\S+(?: \{ \S+ \})?) _)(?:\1 _ (?:\w|\{ [^{}]+ \}) |\\dots ){3,}")
_ENDS_A_SIDE = re.compile(r"\](?: \^ (?:\{ )?(?:T|\\top)(?: \})?)?(?: (?:[.,=]|\\in|\\quad|\\\\)(?: .*)?)?")
_ENDS_A_TERM = _LAYOUT | words.RELATIONS | CLOSERS | {"", "+", "-", ",", "."}
_SPACED_BY_BRACES = _LAYOUT | words.RELATIONS | {"+", "-", "{"}
_IN_NO_ROW = words.RELATIONS | SEPARATORS | BINDERS | {"&", r"\\", r"\forall", r"\land", r"\lor"}
_TAKE_TWO = frozenset({r"\frac", r"\binom", r"\overset", r"\underset", r"\cancelto"})
_TAKE_ONE = words.ACCENTS | words.FONTS | _TAKE_TWO | {"^", "_", r"\sqrt", r"\underbrace", r"\overbrace", r"\substack"}


def without_idle_braces(tokens: list[Token]) -> list[Token]:
    """Such as those of `x{}'`, `y{=}1`, `a {\\color{red} - b}` and `\\boxed{a &= b}`."""
    done: list[Token] = []
    opened: list[tuple[int, int, int]] = []
    """For each open brace: its place in `done`, how many arguments are owed after it or -1, and the depth outside."""
    owed = depth = 0
    for place, token in enumerate(tokens):
        text = token.text
        if text == "{":
            opened.append((len(done), owed - 1, depth))
        elif text == "}" and opened:
            start, owed, depth = opened.pop()
            after = tokens[place + 1].text if place + 1 < len(tokens) else ""
            if owed < 0 and _is_idle(done, start, after, depth):
                brace = done.pop(start)
                if start < len(done):
                    done[start] = done[start]._replace(gap=max(brace.gap, done[start].gap))
                elif done and brace.end < token.end and done[-1].text not in _SPACED_BY_BRACES and after not in _SIGNS:
                    # The `{}` that ends a command stays in a step's text, by which baselines know the step.
                    done[-1] = done[-1]._replace(end=token.end)
            else:
                done.append(token)
            owed = max(owed, 0)
            continue
        depth += nesting(text) * (text != "{")
        owed = 2 if text in _TAKE_TWO else 1 if text in _TAKE_ONE else max(owed - 1, 0) * (text != "{")
        done.append(token)
    return [token for token in done if token.text != TINT]


def _is_idle(done: list[Token], start: int, after: str, depth: int) -> bool:
    """Of the group from `start` to the end."""
    before = done[start - 1].text if start else ""
    inside = [token.text for token in done[start + 1 : start + 2000] if token.text != TINT]
    if not inside:
        return after not in ("^", "_") or before not in _BEFORE_A_STATEMENT | _SIGNS | OPENERS
    if len(inside) == 1 and inside[0][0] == '"' and (inside[0][1:2] in ";," or inside[0][1:] in words.CONNECTIVES):
        return True  # They hold a remark, or a word such as "if".
    if len(inside) < 4 and _MARKS.issuperset(inside):
        is_an_outcome = inside in (["+"], ["-"]) and {before, after} <= _MARKS | {"", "{", "}"}
        return not is_an_outcome or before in CLOSERS
    level, outermost = 0, []
    for text in inside:
        outermost += [text] * (not level)
        level += nesting(text)
    if level or inside[0] in words.RELATIONS or inside[-1] in _SIGNS or not {"&", r"\\"}.isdisjoint(outermost):
        return len(inside) < 1999 and r"\atop" not in outermost
    if inside[0] in BINDERS and outermost[1:] and set(outermost[1::2]) <= {"_", "^"} and len(outermost) % 2:
        return True
    if before in ("(", "[") and after in (")", "]") and not {",", "|", r"\mid"}.isdisjoint(outermost):
        return True  # They hold all the arguments.
    is_a_cell = all(text in _LAYOUT or text.startswith((r"\begin", r"\end")) for text in (before, after))
    if is_a_cell and (inside[-1] == "," or not words.RELATIONS.isdisjoint(outermost)):
        return True  # Programs that recognise formulas put braces round each cell.
    if not words.RELATIONS.isdisjoint(outermost):
        return not depth and before in _BEFORE_A_STATEMENT and after in _ENDS_A_TERM | {r"\implies", r"\iff"}
    if before == "&" and after in _ENDS_A_TERM and not {"+", "-"}.isdisjoint(outermost[1:]):
        return True  # They hold the rest of a row, and no reader sees a bracket.
    if done[start + 1].text != TINT or after in ("^", "_") or before[:1] == '"':
        return False
    is_a_whole_term = before in _BEFORE_A_STATEMENT | OPENERS | {"+"} and after in _ENDS_A_TERM
    is_signed = inside[0] in ("+", "-") and before not in _SIGNS
    return not is_a_whole_term and (is_signed or not {"+", "-"}.isdisjoint(outermost[1:]))


def without_last_marks(tokens: list[Token]) -> list[Token]:
    """The full stop or comma of the sentence, where it has slipped inside the last bracket. `f(.)` is `f(·)`."""
    done: list[Token] = []
    for place, token in enumerate(tokens):
        before, after = done[-1].text if done else "", tokens[place + 1].text if place + 1 < len(tokens) else ""
        if token.text == "." and before in OPENERS | SEPARATORS and after in CLOSERS | SEPARATORS:
            done.append(token._replace(text=r"\cdot"))
        elif token.text not in ",." or after not in (")", "]", r"\}", r"\right.") or before in OPENERS | SEPARATORS:
            done.append(token)
    return done


def with_spaced_rows(tokens: list[Token]) -> list[Token]:
    """`[a \\quad b]` is a row vector, and no product."""
    if all(token.text != r"\quad" for token in tokens):
        return tokens
    done, levels = list(tokens), depths(tokens)
    for start, end in _ends(tokens).items():
        if tokens[start].text + tokens[end].text not in ("[]", "()"):
            continue
        own = [at for at in range(start + 1, min(end, start + 2000)) if levels[at] == levels[start] + 1]
        gaps = [at for at in own if tokens[at].text == r"\quad"]
        is_plain = all(tokens[at].text not in _IN_NO_ROW and tokens[at].text[0] != '"' for at in own)
        if gaps and is_plain and all(_parts_operands(tokens[at - 1].text, tokens[at + 1].text) for at in gaps):
            for at, text in ((start, r"\begin{bmatrix}"), *[(at, "&") for at in gaps], (end, r"\end{bmatrix}")):
                done[at] = tokens[at]._replace(text=text)
    return done


def with_listed_members(tokens: list[Token]) -> list[Token]:
    """`[x_1 x_2 … x_n]` as a whole side is a row too, since a product would need no brackets."""
    texts, commas = [token.text for token in tokens], set[int]()
    if "[" not in texts:
        return tokens
    for start, end in _ends(tokens).items():
        if texts[start - 1 : start + 1] != ["=", "["] or not _ENDS_A_SIDE.fullmatch(" ".join(texts[end : end + 6])):
            continue
        own = [at for at in range(start + 1, end) if texts[at] != r"\,"]
        if found := _MEMBERS.fullmatch("".join(f"{texts[at]} " for at in own)):
            head = [*found[1].split(), "_"]
            commas.update(at for at in own[1:] if texts[at : at + len(head)] == head or texts[at] == r"\dots")
    parted = ([token._replace(text=","), token] if at in commas else [token] for at, token in enumerate(tokens))
    return [token for pair in parted for token in pair]


def _parts_operands(before: str, after: str) -> bool:
    return before not in _SIGNS | OPENERS | _LAYOUT and after not in (_SIGNS - {"-"}) | CLOSERS | _LAYOUT


def across_rows(tokens: list[Token]) -> list[Token]:
    """A bracket that is broken over rows is one, and the layout within it means nothing."""
    if _LAYOUT.isdisjoint(token.text for token in tokens):
        return tokens
    ends, done, opened = _ends(tokens), list[Token](), list[tuple[int, str]]()
    for place, token in enumerate(tokens):
        text, before = token.text, done[-1].text if done else ""
        while opened and opened[-1][0] < place:
            opened.pop()
        within = opened[-1][1] if opened else ""
        if place in ends:
            opened.append((ends[place], before if before == r"\substack" else text))
        following = tokens[place + 1].text if place + 1 < len(tokens) else ""
        if text == r"\\" and within == r"\substack":
            done += [] if before in ",:;{" or following == "}" else [token._replace(text=",")]
        elif text == r"\quad" and within and not _JOINING.isdisjoint((before, following)):
            continue
        elif (
            text not in _LAYOUT
            or not within
            or within.startswith(r"\begin")
            or (within == "{" and _is_a_frame(opened, tokens))
        ):
            done.append(token)
    return done


_JOINING = frozenset({'"and', '"or', r"\land", r"\lor"})


def _is_a_frame(opened: list[tuple[int, str]], tokens: list[Token]) -> bool:
    return len(opened) == 1 and opened[0][0] >= len(tokens) - 2 and tokens[0].text == "{"


def _ends(tokens: list[Token]) -> dict[int, int]:
    """The place of the closer of each opener that has one.

    A bracket that is still open where the next row starts with a relation was never closed.
    """
    ends: dict[int, int] = {}
    opened: list[int] = []
    for place, token in enumerate(tokens):
        text, change = token.text, nesting(token.text)
        if change > 0:
            opened.append(place)
        elif text == "}" or text.startswith(r"\end{"):
            while opened and not _is_firm(tokens[opened[-1]].text):
                opened.pop()
            if opened:
                ends[opened.pop()] = place
        elif opened and (change < 0 or (text == "|" and tokens[opened[-1]].text == r"\left.")):
            if not _is_firm(tokens[opened[-1]].text):
                ends[opened.pop()] = place
        elif text == r"\\" and opened and _starts_with_a_relation(tokens[place + 1 : place + 4]):
            while opened and not _is_firm(tokens[opened[-1]].text):
                opened.pop()
    return ends


def _is_firm(opener: str) -> bool:
    """TeX itself sees to it that these are closed."""
    return opener == "{" or opener.startswith(r"\begin{")


def _starts_with_a_relation(row: list[Token]) -> bool:
    return next((token.text in words.RELATIONS for token in row if token.text not in _LAYOUT), False)


def depths(tokens: list[Token]) -> list[int]:
    """For each token, the number of brackets around it. One that does not match is left to the grammar."""
    ends, result, opened = _ends(tokens), [], list[int]()
    for place in range(len(tokens)):
        if opened and opened[-1] == place:
            opened.pop()
        result.append(len(opened))
        if place in ends:
            opened.append(ends[place])
    return result


def without_null_delimiters(tokens: list[Token]) -> list[Token]:
    """`\\right.` and `\\left.` where they only let a bracket go on in the next row, or size a bar."""
    if not any(token.text in (r"\left", r"\right") for token in tokens):
        return tokens
    texts = [words.SYNONYMS.get(token.text, token.text) for token in tokens] + ["", "", ""]
    dropped: set[int] = set()
    opened: list[int] = []
    unfinished = 0
    for place, text in enumerate(texts):
        if text == r"\left":
            opened.append(place)
        elif text == r"\right":
            start = opened.pop() if opened else None
            left, right = "" if start is None else texts[start + 1], texts[place + 1]
            holds_a_table = any(part.startswith(r"\end{") for part in texts[max(0, place - 3) : place])
            goes_on = any(part in (r"\}", r"\left") for part in texts[place + 2 : place + 2000])
            if right == "." and not (left == r"\{" and (holds_a_table or not goes_on)):
                dropped |= {place, place + 1}
                unfinished += left not in (".", "|")
            is_evaluation = right == "|" and not {"_", "^"}.isdisjoint(texts[place + 2 : place + 4])
            is_whole = is_evaluation or (right in (")", "]") and not unfinished and not _is_open(texts, start or 0))
            if start is not None and left == "." and not is_whole:
                dropped |= {start, start + 1} | ({place, place + 1} if holds_a_table and right == r"\}" else set())
                unfinished -= bool(unfinished) and right != "."
    return [token for place, token in enumerate(tokens) if place not in dropped]


def _is_open(texts: list[str], place: int) -> bool:
    return sum((text in ("(", "[")) - (text in (")", "]")) for text in texts[max(0, place - 2000) : place]) > 0


def with_nested_bars(tokens: list[Token]) -> list[Token]:
    """Braces round a pair of bars that stands within another, where `\\left` or `\\lVert` tells which is which."""
    done: list[Token] = []
    opened: list[int] = []
    for place, token in enumerate(tokens):
        before = done[-1] if done else token
        size = before.text if before.text in (r"\left", r"\right") and done else ""
        done.append(token)
        if words.SYNONYMS.get(token.text, token.text) not in ("|", r"\|"):
            continue
        if size == r"\left" or (not size and token.text in (r"\lvert", r"\lVert")):
            opened.append(len(done) - 1 - (before.text in words.SIZES))
        elif opened and (size or token.text in (r"\rvert", r"\rVert")):
            start = opened.pop()
            if opened and not _is_doubled(done, opened[-1], start, tokens[place + 1 : place + 3]):
                done.insert(start, done[start]._replace(text="{"))
                done.append(token._replace(text="}"))
    return done


def _is_doubled(done: list[Token], outer: int, inner: int, following: list[Token]) -> bool:
    """Whether two pairs of single bars have nothing between them, and so stand for one pair of double bars."""
    opening, closing = ([token.text for token in part] for part in (done[outer : inner + 2], following))
    return opening == [r"\left", "|"] * 2 and closing == [r"\right", "|"]


def _unescaped(tokens: list[Token]) -> list[Token]:
    r"""`\|\|x\|\|` is `||x||`, with its bars escaped for Markdown."""
    runs = [len(list(run)) for is_bar, run in groupby(tokens, lambda token: token.text == r"\|") if is_bar]
    if len(runs) < 2 or any(count % 2 for count in runs):
        return tokens
    return [token._replace(text="|") if token.text == r"\|" else token for token in tokens]


def _is_the_last_bar(tokens: list[Token], place: int) -> bool:
    """In its bracket, and before something else, as the second of `(p | | q)` is."""
    ahead = list(takewhile(lambda text: text not in CLOSERS, (token.text for token in tokens[place + 1 : place + 20])))
    return bool(ahead) and "|" not in ahead


def with_double_bars(tokens: list[Token]) -> list[Token]:
    """`||` is one double bar, except where it closes one absolute value and opens the next."""
    done: list[Token] = []
    opened: list[set[str]] = [set()]
    tokens = _unescaped(tokens)
    for place, token in enumerate(tokens):
        text = token.text
        if text in ("(", "[", "{", r"\{"):
            opened.append(set())
        elif text in (")", "]", "}", r"\}") and len(opened) > 1:
            opened.pop()
        elif text in ("|", r"\|"):
            is_after_a_call = [part.text for part in done[-2:-1]] == [")"]
            is_between = len(opened) > 1 and (is_after_a_call or _is_the_last_bar(tokens, place))
            is_close = not token.gap or (token.gap == 1 and is_between)
            if done and done[-1].text == text and text in opened[-1] and is_close:
                done[-1] = done[-1]._replace(text=r"\|", end=token.end)
                opened[-1] -= {"|"}
                continue
            opened[-1] ^= {text}
        done.append(token)
    return done


def with_angles(tokens: list[Token]) -> list[Token]:
    """`<x, y>` is an inner product, where no operand stands before it."""
    if not {"<", ">"} <= {token.text for token in tokens}:
        return tokens
    done, levels = list(tokens), depths(tokens)
    for place, token in enumerate(tokens):
        before = done[place - 1].text if place else ""
        if token.text != "<" or before not in _BEFORE_AN_OPERAND or (place > 1 and done[place - 2].text in "_^"):
            continue
        ahead = (at for at in range(place + 1, min(place + 200, len(tokens))) if levels[at] <= levels[place])
        stops = (at for at in ahead if tokens[at].text in _BEFORE_A_STATEMENT or levels[at] < levels[place])
        marks = list(islice(stops, 2))
        if [tokens[at].text for at in marks] == [",", ">"]:
            done[place], done[marks[1]] = token._replace(text=r"\langle"), tokens[marks[1]]._replace(text=r"\rangle")
    return done
