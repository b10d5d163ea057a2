"""From tokens as typed to tokens as meant: one spelling for each thing, whole words, and no typesetting."""

import re
from functools import cached_property, partial
from itertools import groupby, pairwise, takewhile

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.grammar.brackets import (
    across_rows,
    with_angles,
    with_double_bars,
    with_listed_members,
    with_nested_bars,
    with_spaced_rows,
    without_idle_braces,
    without_last_marks,
    without_null_delimiters,
)
from symbolic_logit.latex.grammar.greek_signs import with_greek_signs
from symbolic_logit.latex.grammar.joining import (
    noted,
    paired,
    with_commas,
    with_raised_signs,
    with_scripted_relations,
    with_two_superscripts,
    with_whole_optimisers,
    without_leaders,
)
from symbolic_logit.latex.grammar.makeshifts import with_makeshifts, with_typed_makeshifts
from symbolic_logit.latex.grammar.typesetting import TINT, without_typesetting
from symbolic_logit.latex.grammar.wrappers import unwrapped, with_braced_relations_free, with_braced_terms_free
from symbolic_logit.latex.tokens import Token, Unreadable, argument_end, unbraced

_UNSPELLED = words.IGNORED | words.UPRIGHT | words.TEXTS | {"{", "}", TINT}
_IN_A_SUPERSCRIPT = re.compile(r"\^(?:\{[-*']?|\{\([^{}]*\))?$")
_PLAIN = re.compile(r"[\w .\-]*")
_ARG_MIN = re.compile(r"^[aA]rg[\s-]*(min|max|inf|sup)$")
_PRONOUNCEABLE = re.compile(r"(?i:[^aeiou]{0,3}(?:[aeiouy]{1,2}[^aeiou]{1,3})+[aeiouy]{0,2})")
_DIFFERENTIALS = re.compile(r"(?:d[a-z])+")
_DIFFERENTIAL = re.compile("d[stuvxyz]")
_CAMEL_CASE = re.compile(r"(?:[A-Z](?=[a-z]*[aeiou])[a-z]{2,}){2,}")
_GLUED = re.compile(r"([A-Zb-z]?|a(?=[VC]))(log|ln|exp|[tT]r|det|sin|cos|Var|Cov)([A-Z]*|[pqtxyz])")
"""A function with a factor before it or its argument after it, as in `nlogx` and `trAB`."""
_NO_OPERATORS = words.BARE_WORDS - words.OPERATOR_WORDS
_STARTS_AN_ARGUMENT = words.GREEK | words.FONTS | words.SIZES | words.words(r"( [ \{ \frac \dfrac \sum \prod \sqrt")
_SHORT_WORDS = words.words("so if for and or let")
_BEFORE_A_WORD, _AFTER_A_WORD = (r"\quad", "&", r"\\", ","), (r"\quad", r"\qquad", "\\ ", "~", r"\;")
"""Between these, a short run of letters is a word."""
_TIGHT = re.compile(r"(?<!a)a(?:!+a){2,}(?!a)")
_ROW_START = re.compile(r"= (?:\\left )?\[ [^\[\]+=,]+$")
_ROW_END = re.compile(r"(?!\\right)[^\[\]+=,]+ \](?: \^ (?:{ )?(?:T|\\top)(?: })?)?(?:$| (?:[.,=]|\\\\|\\in\b|\\end))")
_WIDTHS, _QUAD = {"\\ ": 6, "~": 6, r"\;": 5, r"\:": 5}, 18
_RELATION_COMMANDS = {r"\overset", r"\underset"}
_LONG_SIGNS = {r"\xrightarrow": r"\to", r"\xleftarrow": r"\gets", r"\xmapsto": r"\to", r"\xlongrightarrow": r"\to"}
_LONG_SIGNS |= {r"\xRightarrow": r"\implies", r"\xLeftrightarrow": r"\iff", r"\xlongequal": "="}
_REFERENCES = {
    r"\ref": '"by reference',
    r"\eqref": '"(reference)',
    r"\cref": '"by reference',
    r"\Cref": '"by reference',
}
_LETTER_FONTS = {r"\mathsf": r"\mathsf", r"\textsf": r"\mathsf", r"\mathtt": r"\mathtt", r"\texttt": r"\mathtt"}
_ITALIC = (r"\mathit", r"\textit", r"\mathnormal", r"\emph")
_WITH_OPTIONS = words.words("dmath dgroup dseries empheq multlined IEEEeqnarray IEEEeqnarraybox")
_JOINING_ROWS = words.RELATIONS | {"+", "-", "*", ",", "|", r"\cdot", r"\times", r"\mid", r"\odot"}
_ARGUMENTS = {"array": 1, "subarray": 1, "alignat": 1, "alignedat": 1, "xalignat": 1, "xxalignat": 1, "tabular": 1}
_ARGUMENTS |= {"IEEEeqnarray": 1, "IEEEeqnarraybox": 1, "empheq": 1, "spreadlines": 1}
"""How many an environment takes, after any options."""


def clean(tokens: list[Token]) -> list[Token]:
    for change in (
        _with_tight_words,
        without_typesetting,
        unwrapped,
        with_braced_terms_free,
        with_braced_relations_free,
        _with_ones,
        _switched,
        with_typed_makeshifts,
        _with_wide_gaps,
        partial(_as_partials, r"\delta"),
        partial(_as_partials, r"\vartheta"),
        without_null_delimiters,
        with_nested_bars,
    ):
        tokens = change(tokens)
    tokens = _Cleaner(tokens).run()
    tokens = with_raised_signs(with_whole_optimisers(without_leaders(tokens)))
    tokens = with_greek_signs(without_idle_braces(with_makeshifts(tokens)))
    tokens = with_listed_members(with_angles(paired(tokens)))  # `>^2` would be a relation with a remark.
    for change in (with_scripted_relations, with_spaced_rows, across_rows, without_last_marks, with_commas):
        tokens = change(tokens)
    return with_double_bars(with_two_superscripts(tokens))


def _with_ones(tokens: list[Token]) -> list[Token]:
    """`1_n` is the vector of ones, and so are both digits of `11ᵀ` and of `1ᵀA1`."""
    texts, done = [token.text for token in tokens], list[Token]()
    ones = [place for place, text in enumerate(texts) if text == "1"]
    scripts = {place: _script_at(texts, place + 1) for place in ones}
    turned = {place for place in ones if scripts[place] in ("^T", r"^\top")}
    for place, token in enumerate(tokens):
        before, after = texts[place - 1] if place else "", "".join(texts[place + 1 : place + 2])
        if token.text == "1" and before not in ("_", "^", "{", ".", *words.FONTS, *"023456789"):
            is_sized = scripts[place] in [f"_{size}" for size in "dkmnpqNT"] and before != "1"
            is_last = (
                bool(turned) and (before.isalpha() or before in ("}", ")", r"\cdot", r"\top")) and not after.isdigit()
            )
            if is_sized or is_last or not turned.isdisjoint((place, place + 1)):
                done.append(token._replace(text=r"\mathbf"))
        done.append(token)
    return done


def _script_at(texts: list[str], place: int) -> str:
    """The sign and the one token after it, in braces or not."""
    following = texts[place : place + 4]
    return "".join(following[::2] if following[1::2] == ["{", "}"] else following[:2])


def _switched(tokens: list[Token]) -> list[Token]:
    """`{\\bf x}` is `\\mathbf{x}`."""
    tokens = list(tokens)
    for place, token in enumerate(tokens):
        if token.text in words.SWITCHES:
            tokens[place] = token._replace(text=words.SWITCHES[token.text])
            if place and tokens[place - 1].text == "{":
                tokens[place - 1], tokens[place] = (
                    tokens[place - 1]._replace(text=tokens[place].text),
                    tokens[place - 1],
                )
    return tokens


def _with_wide_gaps(tokens: list[Token]) -> list[Token]:
    """Three word spaces in a row, or four narrower ones, set two things apart as a quad does."""
    done, place, may_have_a_row = list[Token](), 0, any(token.text == "[" for token in tokens)
    for is_space, run in groupby(tokens, lambda token: token.text in _WIDTHS):
        part = list(run)
        is_wide = is_space and sum(_WIDTHS[token.text] for token in part) >= _QUAD
        if is_space and may_have_a_row and not is_wide:
            is_wide = _is_within_a_row(done, tokens[place + len(part) : place + 200])
        place += len(part)
        done += [part[0]._replace(text=r"\quad", end=part[-1].end)] if is_wide else part
    return done


def _is_within_a_row(before: list[Token], after: list[Token]) -> bool:
    """As the space of `= [a \\ b]` is: nobody would put a whole side in square brackets to multiply."""
    head, tail = (" ".join(token.text for token in part) for part in (before[-200:], after))
    start = _ROW_START.search(head)
    return bool(start and start[0].count("(") == start[0].count(")") and _ROW_END.match(tail))


def _with_tight_words(tokens: list[Token]) -> list[Token]:
    """`V\\!A\\!R` is one word."""
    kinds = "".join("!" if token.text == r"\!" else "a" if token.text.isalpha() else " " for token in tokens)
    for word in reversed(list(_TIGHT.finditer(kinds))):
        first, last = tokens[word.start()], tokens[word.end() - 1]
        letters = [token._replace(gap=0) for token in tokens[word.start() : word.end()] if token.text != r"\!"]
        opening = [first._replace(text=r"\mathrm"), first._replace(text="{", gap=0)]
        tokens = [*tokens[: word.start()], *opening, *letters, last._replace(text="}", gap=0), *tokens[word.end() :]]
    return tokens


def _as_partials(letter: str, tokens: list[Token]) -> list[Token]:
    """`δL/δw` is a derivative, unless some δ stands outside such a fraction, and is an increment. So is `ϑL/ϑw`."""
    deltas = {place for place, token in enumerate(tokens) if token.text == letter}
    heads: set[int] = set()
    for top in (place for place in deltas if [token.text for token in tokens[place - 2 : place]] == [r"\frac", "{"]):
        bottom = argument_end(tokens, top - 1) + 1
        if bottom in deltas and tokens[bottom + 1 : bottom + 2] and tokens[bottom + 1].text not in "_^}+-(":
            heads |= {top, bottom}
    if not heads or heads != deltas:
        return tokens
    return [token._replace(text=r"\partial") if place in heads else token for place, token in enumerate(tokens)]


def _is_a_column(rest: list[Token]) -> bool:
    """Whether the environment that goes on with these tokens has several rows, and no sign at the end of any."""
    texts = (token.text for token in rest if token.text not in ("&", r"\quad", r"\qquad"))
    breaks = [pair for pair in pairwise(takewhile(lambda text: not text.startswith(r"\end{"), texts)) if r"\\" in pair]
    return bool(breaks) and all(map(_JOINING_ROWS.isdisjoint, breaks))


class _Cleaner:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.place, self.gap = tokens, 0, 0
        self.done: list[Token] = []
        self.braced: list[bool] = []
        self.block = (0, 0)
        """Where the latest layout environment starts and ends in `done`."""

    @cached_property
    def has_counts(self) -> bool:
        text = "".join(" " * token.gap + token.text for token in self.tokens)
        return len(words.COUNTS.intersection(re.findall("[A-Z]+", text))) > 1

    def peek(self) -> str:
        return self.tokens[self.place].text if self.place < len(self.tokens) else ""

    def argument(self) -> list[Token]:
        self.place += self.peek() == "*"
        start, self.place = self.place, argument_end(self.tokens, self.place)
        return unbraced(self.tokens[start : self.place])

    def emit(self, text: str, first: Token) -> None:
        end, gap, self.gap = self.tokens[self.place - 1].end, max(first.gap, self.gap), 0
        self.done.append(Token(text, first.start, end, gap))

    def run(self) -> list[Token]:
        while self.place < len(self.tokens):
            token = self.tokens[self.place]
            self.place += 1
            text = words.SYNONYMS.get(token.text, token.text)
            if text in words.SPACES:
                self.gap = 2
            elif text[0] == "\\":
                self.command(text, token)
            elif text.isalpha():
                self.letters(token)
            else:
                self.emit(text, token)
        return self.done

    def command(self, text: str, token: Token) -> None:
        if text in words.IGNORED:
            return
        if text == r"\hspace":
            self.argument()
            self.emit(r"\quad", token)
        elif text in (r"\vdotswithin", r"\shortvdotswithin", *_REFERENCES):
            self.argument()
            self.emit(_REFERENCES.get(text, r"\dots"), token)
        elif text in _LONG_SIGNS:
            self.option()
            self.emit(noted(_LONG_SIGNS[text], self.argument()), token)
        elif text == r"\idotsint":
            for part in (r"\int", r"\dots", r"\int"):
                self.emit(part, token)
        elif text == r"\pmod":
            self.modulus(token)
        elif text == r"\mathbf" and self.spells_a_function():
            self.word(r"\text", token)
        elif text == r"\mathbb" and [one.text for one in self.tokens[self.place : self.place + 3]] == list("{d}"):
            self.word(r"\mathrm", token)  # The font has no small letters, so this is an upright d.
        elif text == r"\textbf":
            self.bold_text(token)
        elif text in words.SIZES:
            self.delimiter(text, token)
        elif text in words.TEXTS or text in words.UPRIGHT:
            self.word(text, token)
        elif text.startswith((r"\begin{", r"\end{")):
            self.environment(text, token)
        elif text not in _RELATION_COMMANDS or not self.annotated_relation(token):
            is_word = text[1:] in words.OPERATOR_WORDS and text != r"\sqrt"
            self.emit('"' + text[1:] if is_word else text, token)

    def delimiter(self, size: str, token: Token) -> None:
        bracket = self.argument() if self.peek() == "{" and size not in (r"\left", r"\right") else None
        if bracket is not None and len(bracket) != 1:
            self.place -= len(bracket) + 2
            return
        if not (text := bracket[0].text if bracket else self.peek()):
            raise Unreadable(f"`{size}` lacks its bracket")
        self.place += bracket is None
        text = words.SYNONYMS.get(text, text)
        text = {"<": r"\langle", ">": r"\rangle", ".": size + "."}.get(text, text)
        if text[-1] != "." or size in (r"\left", r"\right"):
            self.emit(r"\mid" if (size, text) == (r"\middle", "|") else text, token)

    def option(self) -> list[Token]:
        closers = (at for at in range(self.place, len(self.tokens)) if self.tokens[at].text == "]")
        start, self.place = self.place, next(closers, self.place - 1) + 1 if self.peek() == "[" else self.place
        return self.tokens[start + 1 : self.place - 1] if self.place > start else []

    def modulus(self, token: Token) -> None:
        """It makes the relation before it a congruence."""
        last = next((at for at in reversed(range(len(self.done))) if self.done[at].text in words.RELATIONS), None)
        if last is not None and self.done[last].text in ("=", r"\equiv"):
            self.done[last] = self.done[last]._replace(text=r"\congruent")
        self.emit(r"\bmod", token)

    def spells_a_function(self) -> bool:
        letters = "".join(part.text for part in self.tokens[self.place : argument_end(self.tokens, self.place)])
        return letters.strip("{}") in words.FUNCTIONS

    def bold_text(self, token: Token) -> None:
        start = self.place
        parts = self.argument()
        self.place = start
        text = "".join(part.text for part in parts)
        is_prose = any(part.gap for part in parts[1:]) or text.lower() in words.CONNECTIVES
        if is_prose or text in words.BARE_WORDS or (len(parts) > 2 and parts[-1].text == ":"):
            self.word(r"\text", token)
        else:
            self.emit(r"\mathbf", token)

    def letter(self, command: str, letter: str, token: Token) -> None:
        """Upright and sans-serif letters are names of their own, but for a few that have a customary meaning."""
        font = _LETTER_FONTS.get(command, r"\mathrm")
        before = "".join(part.text for part in self.done[-8:])
        following = (part.text for part in self.tokens[self.place : self.place + 5])
        after = next((text for text in following if text not in words.IGNORED and text != "}"), "")
        is_applied = after in ("(", "[", r"\{", "_", "^", *words.SIZES, *words.SPACES) or "operator" in command
        is_applied |= letter == "E" and words.SYNONYMS.get(after, after) == r"\|"
        is_customary = (
            letter in ("deiI" if font == r"\mathrm" else "d")
            or (letter in "TcC" and _IN_A_SUPERSCRIPT.search(before))
            or (letter == "F" and before.rstrip("{").endswith("|_"))
            or (letter in "EINOPRUp" and is_applied)
        )
        if not letter.isalpha() or command in _ITALIC or is_customary:
            self.emit(letter, token)
        else:
            self.emit(f"{font}{{{letter}}}", token)

    def word(self, command: str, token: Token) -> None:
        start = self.place
        parts = [part for part in self.argument() if part.text not in _UNSPELLED]
        spelled = [
            " " if part.text in words.SPACES else part.text[1:] if part.text[1:] in words.OPERATOR_WORDS else part.text
            for part in parts
        ]
        text = "".join(" " * part.gap + letter for part, letter in zip(parts, spelled, strict=True)).strip()
        if command in _LETTER_FONTS and text in words.GREEK:
            self.emit(f"{_LETTER_FONTS[command]}{{{text}}}", token)
        elif (
            command in words.UPRIGHT and not _PLAIN.fullmatch(text) and (len(parts) < 4 or parts[0].text in words.FONTS)
        ):
            self.place = start + (self.tokens[start].text == "*")
        elif _DIFFERENTIAL.fullmatch(text) and any(part.text == r"\int" for part in self.done):
            self.done += [
                parts[-2]._replace(start=token.start, gap=2),
                parts[-1]._replace(end=self.tokens[self.place - 1].end),
            ]
        elif command in words.BETWEEN_ROWS:
            self.emit(f'"{text.removesuffix(":")}:', token)
        elif len(text) == 1 and text.isascii():
            self.letter(command, text, token)
        elif text:
            self.emit(
                '"' + _ARG_MIN.sub(lambda match: "arg" + {"inf": "min", "sup": "max"}.get(match[1], match[1]), text),
                token,
            )

    def letters(self, token: Token) -> None:
        """`log` and `score` are words, but `abc` is a product."""
        start = end = self.place - 1
        while end < len(self.tokens) and self.tokens[end].text.isalpha() and (end == start or not self.tokens[end].gap):
            end += 1
        scripted = bool(self.done) and self.done[-1].text in ("^", "_")
        run = "".join(part.text for part in self.tokens[start:end])
        following = self.tokens[end].text if end < len(self.tokens) else ""
        is_a_label = scripted or [part.text for part in self.done[-2:]] == ["_", "{"]
        glued = None if is_a_label or run in _NO_OPERATORS else _GLUED.fullmatch(run)
        if glued and (glued[3] or following in _STARTS_AN_ARGUMENT):
            self.glued(start, glued)
            return
        is_applied = following in ("(", "[", r"\left", *words.SPACES)
        is_applied |= run in ("ln", "lg", "tr", "Tr") and following.isalnum() and bool(self.tokens[end].gap)
        is_applied |= run == "ln" and following.isdigit()
        is_applied |= following == "}" and bool(self.done) and self.done[-1].text == r"\partial"
        if following in ("(", r"\left") and run in words.CAPITALISED:
            run = run.lower()
        known = run in words.BARE_WORDS and (len(run) > 2 or is_applied)
        known = known or (run in words.COUNTS and self.has_counts)
        is_drawn = bool(self.done) and self.done[-1].text in (r"\sim", r"\iid")
        known = known or (rf"\mathrm{{{run}}}" in words.LAWS and is_applied and (len(run) > 2 or is_drawn))
        long = len(run) > 3 and run[1:].islower() and bool(_PRONOUNCEABLE.fullmatch(run))
        long = long and (run[0].isupper() or list(run) != sorted(run))
        long = long and not _DIFFERENTIALS.fullmatch(run)
        known = known or (following in ("(", r"\left") and bool(_CAMEL_CASE.fullmatch(run)))
        is_apart = not self.done or self.gap == 2 or self.done[-1].text in _BEFORE_A_WORD
        known = known or (run.lower() in _SHORT_WORDS and is_apart and following in _AFTER_A_WORD)
        if not run.isascii() or ((known or long) and not scripted):
            self.place = end
            self.emit('"' + run, token)
            return
        end = start + 1 if scripted and _GLUED.fullmatch(run[1:]) else end  # As in `\sum_yexp(y)`.
        for self.place in range(start + 1, end + 1):
            self.emit(self.tokens[self.place - 1].text, self.tokens[self.place - 1])

    def glued(self, start: int, parts: re.Match[str]) -> None:
        first, last = start + parts.start(2), start + parts.end(2)
        for self.place in range(start + 1, start + parts.end() + 1):
            if self.place == last:
                self.emit('"' + parts[2], self.tokens[first])
            elif not first < self.place < last:
                self.emit(self.tokens[self.place - 1].text, self.tokens[self.place - 1])

    def environment(self, text: str, token: Token) -> None:
        command, _, name = text.rstrip("*}").partition("{")
        if command == r"\begin":
            start, option = self.place, "".join(part.text for part in self.option())
            while name in _WITH_OPTIONS and self.peek() == "[" and self.place > start and self.option():
                continue
            self.place = self.place if option in list("lcrtb") or name in _WITH_OPTIONS else start
            for _ in range(_ARGUMENTS.get(name, 0)):
                self.argument()
        name = name.lower().replace("nice", "") if "Nice" in name else {"tabular": "array"}.get(name, name)
        name = "matrix" if name.endswith("smallmatrix") else "cases" if name.endswith("cases") else name
        if name in words.LAYOUTS and self.is_a_table(command):
            name = "array"
        if name == "subarray":
            for part in (r"\substack", "{") if command == r"\begin" else ("}",):
                self.emit(part, token)
        elif name not in words.LAYOUTS:
            self.emit(f"{command}{{{name}}}", token)
        elif command == r"\end":
            self.block = (self.block[0], len(self.done))
        else:
            self.start_a_block()

    def is_a_table(self, command: str) -> bool:
        """Rows behind a large brace are a system of equations, or cases. In brackets they are a vector, unless a sign
        joins them."""
        if command == r"\begin":
            before = self.done[-1].text if self.done else ""
            self.braced.append(before == r"\{" or (before in ("(", "[") and _is_a_column(self.tokens[self.place :])))
            return self.braced[-1]
        return bool(self.braced) and self.braced.pop()

    def start_a_block(self) -> None:
        """Of two blocks of rows that stand side by side, the second is read after the first."""
        start, end = self.block
        has_rows = any(part.text == r"\\" for part in self.done[start:end])
        between = [part for part in self.done[end:] if part.text not in ("&", r"\quad", ",")]
        if has_rows and all(part.text[0] == '"' for part in between):
            self.done[end:] = [self.done[end - 1]._replace(text=r"\\", start=self.done[end - 1].end), *between]
        self.block = (len(self.done), len(self.done))

    def annotated_relation(self, token: Token) -> bool:
        """`\\overset{def}{=}` is a relation."""
        start, note = self.place, self.argument()
        below = [part for part in self.argument() if part.text not in _UNSPELLED - {"{", "}"}]
        if below and below[0].text in _RELATION_COMMANDS:  # It has a note on its other side too.
            end = argument_end(below, 1)
            note, below = note + below[1:end], below[end:]
        base = "".join(words.SYNONYMS.get(part.text, part.text) for part in below if part.text not in "{}")
        if base not in words.RELATIONS | {r"\implies", r"\iff"}:
            self.place = start
            return False
        self.emit(noted(base, note), token)
        return True
