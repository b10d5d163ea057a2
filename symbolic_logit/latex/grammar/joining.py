"""Tokens that mean something only together, and those that an author leaves to be understood."""

import re

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.grammar.cursor import CLOSERS, OPENERS
from symbolic_logit.latex.tokens import Token, argument_end, unbraced

_PAIRS = {
    (":", "="): ":=",
    (r"\perp", r"\perp"): r"\perp",
    (r"\nperp", r"\perp"): r"\nperp",
    (r"\mid", r"\mid"): r"\|",
    (r"\\", r"\\"): r"\\",
    ("=", "="): "=",
    (".", "*"): r"\odot",
    (r"\dot", r"\sim"): r"\approx",
    (r"\dot", "="): ":=",
    (r"\hat", "="): ":=",
    (r"\dots", r"\dots"): r"\dots",
    ('"arg', '"min'): '"argmin',
    ('"arg', '"max'): '"argmax',
    ('"arg', '"inf'): '"argmin',
    ('"arg', '"sup'): '"argmax',
    ("=", ">"): r"\implies",
    ('"lim', '"sup'): r"\limsup",
    ('"lim', '"inf'): r"\liminf",
    **{(r"\not", relation): negated for relation, negated in words.NEGATED.items()},
}
_KINDS = {r"\dots": ":", r"\cdot": ".", r"\\": "/", **{sign: sign for sign in "-.()"}}
_LEADER = re.compile(r"(?:-{3,}|[.:]{4,}|::+)(?=\(0[0.]*\)(?:/|$))")
_AN_OPERATION = re.compile(r"\\(log|ln|exp|nabla|partial)(\(.*\)|_.*)?|d/d\w|\\frac\{(d|\\partial)\}.*")
_TWO_PARTS = re.compile(
    r"\{ (?:[*'](?: ')*(?= (?:\\top|T|\d|- 1) \})|[(\[] \S+(?: [-+] \d)? [)\]](?= T \})"
    r"|[(\[] [^(){}]+ [)\]](?= \\top \}))"
)


def paired(tokens: list[Token]) -> list[Token]:
    """`:` and `=` are `:=`. Also `1{,}000` and `50,000` are numbers."""
    done: list[Token] = []
    for place, token in enumerate(tokens):
        if token.text == "_" and done and done[-1].text == r"\mid":
            done[-1] = done[-1]._replace(text="|")
        if done and (joined := _PAIRS.get((done[-1].text, token.text))):
            done[-1] = done[-1]._replace(text=joined, end=token.end)
        elif token.text != "," or not _groups_digits(tokens, place):
            done.append(token)
        elif token.start == done[-1].end:
            done[-1] = done[-1]._replace(end=token.end)
    return done


def with_whole_optimisers(tokens: list[Token]) -> list[Token]:
    """In `\\arg\\underset{θ}{\\max}` and `\\arg{\\max}_θ`, the `\\arg` belongs to the word further on."""
    done = list(tokens)
    for place in reversed([at for at, token in enumerate(tokens[:-1]) if token.text == '"arg']):
        start = argument_end(done, place + 2) if done[place + 1].text == r"\underset" else place + 1
        inside = [at for at in range(start, min(argument_end(done, start), len(done))) if done[at].text not in "{}"]
        if len(inside) == 1 and (word := _PAIRS.get(('"arg', done[inside[0]].text))):
            done[inside[0]] = done[inside[0]]._replace(text=word)
            done[place : place + 2] = [done[place + 1]._replace(start=done[place].start, gap=done[place].gap)]
    return done


def with_raised_signs(tokens: list[Token]) -> list[Token]:
    """`exp^{−x}` is `e^{−x}`, `f"(x)` has two primes, and the star of `x* = …` or `x* − y` is a raised one."""
    done: list[Token] = []
    for place, token in enumerate(tokens):
        after = tokens[place + 1] if place + 1 < len(tokens) else token._replace(text="=")
        follows_a_name = bool(done) and not token.gap and (done[-1].text.isalpha() or done[-1].text in words.GREEK)
        is_last = after.text in (*words.RELATIONS, ")", "^") or (after.text in "+-" and bool(after.gap))
        if token.text == '"exp' and after.text == "^" and _has_a_letter(tokens, place + 2):
            done.append(token._replace(text="e"))
        elif token.text == r"\textquotedbl" and follows_a_name and after.text == "(":
            done += [token._replace(text="'")] * 2
        elif token.text == "*" and follows_a_name and is_last and not any(part.text in "^_" for part in done[-3:]):
            done += [token._replace(text="^"), token]
        else:
            done.append(token)
    return done


def _has_a_letter(tokens: list[Token], start: int) -> bool:
    return any(token.text.lstrip("\\").isalpha() for token in tokens[start : argument_end(tokens, start)])


def _groups_digits(tokens: list[Token], place: int) -> bool:
    before, after = tokens[place - 1], tokens[place + 1 : place + 5]
    digits = "".join(token.text if token.text.isdigit() and not token.gap else " " for token in after) + " "
    is_braced = tokens[place].start == before.end + 1 and not tokens[place].gap
    return bool(place) and before.text.isdigit() and digits.index(" ") == 3 and (is_braced or digits[:3] == "000")


def without_leaders(tokens: list[Token]) -> list[Token]:
    """A line of dots or dashes that leads to the number of its equation is only a gap."""
    kinds = "".join(_KINDS.get(token.text, "0" if token.text.isdigit() else " ") for token in tokens)
    for line in reversed(list(_LEADER.finditer(kinds))):
        gap = tokens[line.start()]._replace(text=r"\quad", end=tokens[line.end() - 1].end)
        tokens = [*tokens[: line.start()], gap, *tokens[line.end() :]]
    return tokens


def with_commas(tokens: list[Token]) -> list[Token]:
    """Those that `x_1, \\dots x_n`, `x_1 \\dots, x_n` and `\\{1, 2 \\dots\\}` leave out."""
    done: list[Token] = []
    for place, token in enumerate(tokens):
        if token.text != r"\dots" or not 0 < place < len(tokens) - 1:
            done.append(token)
            continue
        before, after = tokens[place - 1].text, tokens[place + 1].text
        comma = [token._replace(text=",")]
        ends_a_list = after == r"\}" and _is_in_a_list(done)
        lacks_first = (after == "," or ends_a_list) and (before.isalnum() or before in CLOSERS or before in words.GREEK)
        lacks_second = before == "," and (
            after.isalnum() or after in OPENERS | words.GREEK | words.FONTS | words.ACCENTS
        )
        done += [*comma * lacks_first, token, *comma * lacks_second]
    return done


def _is_in_a_list(before: list[Token]) -> bool:
    """Whether the last of the braces has a comma after it."""
    return next((token.text == "," for token in reversed(before) if token.text in (",", r"\{")), False)


def with_two_superscripts(tokens: list[Token]) -> list[Token]:
    """In `x^{(i)\\top}` and `w^{*2}`, the first part belongs to the name."""
    done: list[Token] = []
    cut = 0
    for place, token in enumerate(tokens):
        if place == cut > 0:
            done += [done[-1]._replace(text=text, gap=0) for text in "}^{"]
        if token.text == "^" and place and tokens[place - 1].text != "e":
            ahead = " ".join(part.text for part in tokens[place + 1 : place + 14])
            if match := _TWO_PARTS.match(ahead):
                cut = place + 1 + len(match[0].split())
        done.append(token)
    return done


def noted(relation: str, written: list[Token]) -> str:
    """The note above a relation matters only where it changes the meaning. A label that it cites may be any word."""
    note = re.sub(r"\\\w*ref\{[^{}]*\}", "#", "".join(part.text for part in written).lower().replace(".", ""))
    if relation == r"\sim" and ("iid" in note or "ind" in note):
        return r"\iid"
    if relation == r"\sim" and re.fullmatch(r"(\\[a-z]+)?\{?(a|asy\w*|app?rox\w*|\\c?dot|\\bullet|\\infty|)\}?", note):
        return r"\approx"
    if relation == "=" and re.search("def|delta|triangle", note):
        return ":="
    if relation == "=" and re.fullmatch(
        r"(\\[a-z]+)?\{?(\(?d\)?|dist\w*|indistribution|law|\+|\+?(c|const)|\w\\(to|rightarrow)\\infty)\}?", note
    ):
        return r"\approx"
    if relation == "=" and _AN_OPERATION.fullmatch(note):
        return r"\to"
    if relation == "=" and re.search(r"!|set|\?|=|\\(to|rightarrow|ll|gg|approx)", note):
        return r"\approx" if "+" in note and "=" not in note else "=!"
    return relation


def with_scripted_relations(tokens: list[Token]) -> list[Token]:
    """`\\mathop{=}^{(a)}` is `\\overset{(a)}{=}`, while a subscript makes another relation, as in `\\le_{st}`."""
    done: list[Token] = []
    place = 0
    while place < len(tokens):
        token, place = tokens[place], place + 1
        is_a_sign = done and done[-1].text in words.RELATIONS and (len(done) < 2 or done[-2].text not in "^_")
        if token.text not in "^_" or not is_a_sign:
            done.append(token)
            continue
        start, place = place, argument_end(tokens, place)
        relation = noted(done[-1].text, unbraced(tokens[start:place]))
        is_another = token.text == "_" and relation == done[-1].text != r"\to"
        done[-1] = done[-1]._replace(text=r"\qualified" if is_another else relation, end=tokens[place - 1].end)
    return done
