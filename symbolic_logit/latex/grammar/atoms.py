"""The parts of a formula that hold together by themselves: numbers, names, scripts, brackets and tables."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from itertools import takewhile

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.grammar.cursor import CLOSERS, OPENERS, Cursor, is_letter_in_a_font
from symbolic_logit.latex.grammar.marks import STACKED, with_mark, word_name
from symbolic_logit.latex.syntax import BLANK, DOTS, EMPTY, Node, core_of, factors_of, product_of, scripts_of, unwrapped
from symbolic_logit.latex.tokens import Token, Unreadable, argument_end, unbraced

MAX_NESTING = 50
MAX_DIGITS = 4000

LOGIC = {r"\land": "and", '"and': "and", r"\lor": "or", '"or': "or"}
SIGNS = words.UNKNOWN_PRODUCTS | {r"\cdot", r"\times", r"\odot", "/", "*", "."}
_SYMBOLS = frozenset({r"\infty", r"\dots", r"\partial", r"\nabla", r"\top", r"\dagger", r"\complement", r"\cdot"})
_SYMBOLS |= {r"\forall", r"\exists"}
_MARK_IN_BRACKETS = re.compile(r"\((?:\*|\\dagger){1,3}\)")
"""It names a part of a formula."""
_MARKS = re.compile(
    r"(?:[*+\-]|\\\||\\(?:pm|mp|perp|odot|sharp|flat|natural|ddagger|"
    r"downarrow|uparrow|gets|to|otimes|lor|land)(?![a-z])){1,3}"
)
"""Scripts that are only a part of a name."""
_STACKED_INDEX = re.compile(r"\d|\(\w(?:[+-]\d)?\)")
_SUMMED = re.compile(r"(?!\.\d\d)\.[a-z\d.]+|[a-z\d.]+\.|\+[a-z+]+|[a-z+]+\+")
"""A sign between two indices has another meaning, and so has the point of `z_{.05}`."""
_PERIOD = re.compile(r"(\. )?\\bar (\{ (?:\d )+\} |\d )")
"""The digits that repeat at the end of a decimal."""
STOPS = CLOSERS | words.RELATIONS | set(LOGIC) | {"", "+", "-", ",", ";", ":", "&", r"\\", r"\mid"}
STOPS |= {r"\implies", r"\iff", r"\over", r"\choose", r"\pm", r"\mp", r"\quad", '"if', '"for', '"when'}
_RULES = ("-", "|", r"\mid", r"\vrule", r"\vline", r"\gets", r"\to", r"\uparrow", r"\downarrow")
"""Alone in a cell, they show how far a row or a column reaches."""
_CLOSING = {
    "(": ")]",
    "[": "])",
    "{": "}",
    r"\{": [r"\}", r"\right."],
    r"\langle": [r"\rangle"],
    r"\left.": "|)]",
    r"\lfloor": [r"\rfloor"],
    r"\lceil": [r"\rceil"],
}


def repeating_decimal(start: str, period: str) -> Fraction:
    """1/6 for "0.1" and "6"."""
    return Fraction(start) + Fraction(int(period), 10 ** len(period) - 1) / 10 ** len(start.partition(".")[2])


class Atoms(Cursor):
    """What stands inside a bracket is left to a subclass."""

    def __init__(self, tokens: list[Token]) -> None:
        super().__init__(tokens)
        self.depth = 0
        self.bar = ""
        """The bar that would close the innermost bracket."""
        self.integrating = False
        self.indices: list[set[str]] = []
        self.last_index = ""
        """That of the last sum that named none."""
        self.in_script = False
        """There an operand may be left out, as in `x_{<t}` and `X_{:,j}`."""
        self.annotations: list[tuple[Node, Node]] = []

    def listing(self) -> Node:
        raise NotImplementedError

    def logic(self) -> Node:
        raise NotImplementedError

    def sum(self) -> Node:
        raise NotImplementedError

    def nested(self, parse: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise Unreadable(f"the formula is nested beyond the limit of {MAX_NESTING} levels")
        node = parse()
        self.depth -= 1
        return node

    def evaluated(self, start: int, body: Node) -> Node:
        _, below, above = scripts_of(self.scripted(self.place, Node("symbol")))
        return self.node("at", "", start, body, below, above)

    def scripted(self, start: int, base: Node) -> Node:
        if base.is_a("group", "{ }") and self.peek() in ("^", "_", "'") and self.texts[start] in words.FONTS:
            # `\mathbf{AB}^T` looks like A Bᵀ.
            *rest, last = factors_of(base.parts[0])
            whole = product_of([*rest, replace(self.scripted(self.place, last), span=None)])
            return self.node("group", "{ }", start, replace(whole, span=None))
        below, above, primes = EMPTY, EMPTY, ""
        for _ in range(MAX_NESTING):
            text = self.peek()
            if text == "'":
                primes += self.take()
            elif text == "_" and not below:
                self.take()
                below = self.script()
            elif text == "^" and not above:
                self.take()
                above = self.script()
                if above.is_a("symbol") and set(above.text) == {"'"}:
                    above, primes = EMPTY, primes + above.text
                elif _is_a_primed_label(above):
                    above, primes = above.parts[0], primes + above.text
            elif text in ("!", "^", "_"):
                base = self.node("script", primes, start, base, below, above) if below or above or primes else base
                base = self.node("factorial", "", start, base) if self.accept("!") else base
                below, above, primes = EMPTY, EMPTY, ""
            else:
                if base.kind == "script" and not base.parts[2] and not (below and base.parts[1]) and base.span is None:
                    base, below, primes = base.parts[0], below or base.parts[1], base.text + primes
                return self.node("script", primes, start, base, below, above) if below or above or primes else base
        raise Unreadable(f"the formula is nested beyond the limit of {MAX_NESTING} levels")

    def script(self) -> Node:
        end = argument_end(self.tokens, self.place)
        inside = "".join(text for text in self.texts[self.place : end] if text not in "{}")
        if (_MARKS.fullmatch(inside) or re.fullmatch(r"(?:[<>]|\\ge)0|'+|", inside)) and not (
            inside == "-" == self.peek() and self.peek(1) == "1"
        ):
            self.place = end
            return Node("symbol", inside) if inside else EMPTY
        if places := self.with_summed_places(end):
            return places
        if self.peek() == "-":
            start = self.place
            self.take()
            return self.node("neg", "", start, self.argument())
        outer, self.in_script = self.in_script, self.peek() == "{"
        node = self.argument()
        self.in_script = outer
        return node

    def with_summed_places(self, end: int) -> Node:
        """The subscript of `y_{i·}`, `y_{.jk}` or `n_{i+}`, with a sign for each index that has been summed over."""
        places = "".join(map(_as_places, unbraced(self.tokens[self.place : end])))
        if self.texts[self.place - 1] != "_" or not 1 < len(places) < 5 or not _SUMMED.fullmatch(places):
            return EMPTY
        start, self.place = self.place, end
        kinds = ["number" if place.isdigit() else "name" if place.isalpha() else "symbol" for place in places]
        parts = [Node(kind, place.replace(".", r"\cdot")) for kind, place in zip(kinds, places, strict=True)]
        return self.node("places", "", start, *parts)

    def argument(self) -> Node:
        """As TeX takes it: one digit, one symbol, or a group in braces."""
        start = self.place
        if self.peek().isdecimal():
            return self.node("number", self.take(), start)
        node = self.nested(self.atom) if self.peek() != "{" else self.atom()
        while node.is_a("group", "{ }"):
            node = node.parts[0]
        return node

    def atom(self) -> Node:
        start, text = self.place, self.peek()
        if text.isdecimal() or (text == "." and self.peek(1).isdecimal()):
            return self.number()
        if text == "(" and (mark := _MARK_IN_BRACKETS.match("".join(self.texts[start : start + 5]))):
            self.place = self.texts.index(")", start) + 1
            return self.node("name", mark[0], start)
        if text in OPENERS or text in ("|", r"\|") or (text == r"\mid" and self.bar_is_paired()):
            return self.nested(self.group)
        if text.startswith(r"\begin{"):
            return self.nested(self.table)
        if text in STOPS:
            raise self.unexpected()
        self.take()
        if text.isalpha() or text in words.GREEK or text in words.LETTER_LIKE or is_letter_in_a_font(text):
            return self.node("name", text, start)
        if text[0] == '"':
            if text[1:] in words.FUNCTIONS or text[1:] in words.RECIPROCALS:
                return self.node("function", text[1:], start)
            return self.node("name", word_name(text[1:]), start)
        if text in _SYMBOLS or (self.in_script and text in "*?"):
            return self.node("symbol", text, start)
        if text in (r"\frac", r"\binom"):
            return self.node(
                "fraction" if text == r"\frac" else "binomial", "", start, self.argument(), self.argument()
            )
        if text == r"\sqrt":
            degree = self.atom().parts[0] if self.peek() == "[" else EMPTY
            return self.node("root", "", start, self.argument(), degree)
        if text in words.ACCENTS or text in words.FONTS:
            marked = with_mark(text, self.argument())
            return marked if marked.kind == "script" else replace(marked, span=self.span(start))
        if text in (r"\underbrace", r"\overbrace", r"\overset", r"\substack", r"\cancelto"):
            return self.annotated(start, text)
        self.place = start
        if (
            text[0] == "\\"
            and text[1:].replace("@", "").isalnum()
            and text not in SIGNS | words.UNKNOWN_OPERATORS | {r"\sum", r"\prod", r"\int", r"\not"}
        ):
            raise Unreadable(f"`{text}` is not a command that is read, nor a macro of this note", text)
        raise self.unexpected()

    def annotated(self, start: int, command: str) -> Node:
        if command == r"\substack":
            return self.argument()
        if command == r"\overset" and (marked := self.with_a_stacked_mark(start)):
            return marked
        label = self.label() if command in (r"\overset", r"\cancelto") else EMPTY
        body = self.argument()
        if command in (r"\underbrace", r"\overbrace") and self.accept("_", "^"):
            label = self.label()
        if label and command != r"\overset":
            self.annotations.append((body, label))
        return self.node("group", "{ }", start, body)

    def with_a_stacked_mark(self, start: int) -> Node:
        """A sign over a name is an accent, and `(k)` or a digit is its index. Empty where it is only a remark."""
        end = argument_end(self.tokens, self.place)
        mark = "".join(token.text for token in unbraced(self.tokens[self.place : end]))
        if mark in STACKED:
            self.place = end
            return replace(with_mark(STACKED[mark], self.argument()), span=self.span(start))
        is_over_a_letter = self.texts[end : end + 3 : 2] == ["{", "}"] and self.is_name(end + 1)
        if is_over_a_letter and _MARKS.fullmatch(mark) and "arrow" not in mark:
            raise Unreadable(f"`{mark}` over a letter is not read")
        if is_over_a_letter and _STACKED_INDEX.fullmatch(mark):
            above = self.argument()
            above = Node("group", "( )", (above,)) if above.kind == "number" else above
            return self.node("script", "", start, self.argument(), EMPTY, above)
        return EMPTY

    def label(self) -> Node:
        """Empty unless it is a value, such as `=1` or `J(w)`. Words, bounds, `(a)` and `m × n` are none."""
        start, self.place = self.place, argument_end(self.tokens, self.place)
        tokens = unbraced(self.tokens[start : self.place])
        tokens = tokens[bool(tokens) and tokens[0].text in ("=", ":=", "=:", r"\equiv") :]
        tokens = tokens[bool(tokens) and tokens[0].text == ":" :]
        inner = type(self)(tokens)
        inner.depth = self.depth
        try:
            node = inner.nested(inner.sum)
        except Unreadable:
            return EMPTY
        names = [part.text for part in factors_of(node)]
        is_mark = node.is_a("group", "( )") and not node.parts[0].parts
        is_words = any(name.startswith(r"\text{") for name in names) or (len(names) == 1 and len(names[0]) > 13)
        sizes = factors_of(unwrapped(node))
        is_a_size = len(sizes) == 3 and sizes[1].is_a("symbol", r"\times") and "name" in (sizes[0].kind, sizes[2].kind)
        return EMPTY if inner.peek() or is_mark or is_words or is_a_size else node

    def number(self) -> Node:
        start = self.place
        digits = self.take()
        is_spaced = digits == "0" and self.peek() == "." and self.gap() == 1  # Nobody multiplies by 0 with a full stop.
        while (is_spaced or self.gap() != 1) and len(digits) <= MAX_DIGITS:
            if not self.peek().isdecimal() and not (self.peek() == "." not in digits and self.peek(1).isdecimal()):
                break
            if self.gap() == 2 and digits.isdigit() and self.peek().isdecimal() and not self.starts_three_digits():
                return self.node("number", digits, start)
            digits += self.take()
        if len(digits) > MAX_DIGITS:
            raise Unreadable(f"a number is over the limit of {MAX_DIGITS} digits")
        if self.peek().isdecimal():
            raise self.unexpected()
        if self.peek() == "." in digits and self.peek(1).isdecimal() and not (self.gap() or self.gap(1)):
            raise Unreadable(r"a number has two decimal points; `\cdot` would make it a product")
        has_a_bar = r"\bar" in self.texts[self.place : self.place + 2]
        period = _PERIOD.match(" ".join([*self.texts[self.place : self.place + 14], ""])) if has_a_bar else None
        if period and bool(period[1]) != ("." in digits):
            self.place += period[0].count(" ")
            ratio = repeating_decimal(digits, re.sub(r"\D", "", period[2])).as_integer_ratio()
            return self.node("fraction", "", start, *[Node("number", str(part)) for part in ratio])
        number = self.node("number", digits, start)
        is_mantissa = (digits == "1" or "." in digits) and not (self.gap() or self.gap(1) or self.gap(2))
        if is_mantissa and self.peek() == "e" and self.peek(1) == "-" and self.peek(2).isdecimal():
            self.place += 2
            scale = Node("script", "", (Node("number", "10"), EMPTY, self.nested(self.number)))
            return self.node("fraction", "", start, number, scale)
        return self.node("fraction", "", start, number, Node("number", "100")) if self.accept(r"\%", "%") else number

    def starts_three_digits(self) -> bool:
        """As after the space of `50\\,000`."""
        return all(self.peek(at).isdecimal() and not (at and self.gap(at)) for at in range(3))

    def group(self) -> Node:
        start, opener = self.place, self.take()
        outer = self.bar, self.integrating, self.in_script
        self.bar = "|" if opener == r"\left." else opener * (opener in ("|", r"\|", r"\mid"))
        self.integrating, self.in_script = False, self.in_script and opener in "{(["
        self.indices.append(set())
        content = EMPTY if self.peek() in CLOSERS else self.listing()
        self.indices.pop()
        self.bar, self.integrating, self.in_script = outer
        if self.peek() not in list(_CLOSING.get(opener, [opener])):
            raise self.unexpected() if self.peek() else Unreadable(f"`{opener}` is never closed")
        closer = self.take()
        opener, closer = ("|", "|") if opener == r"\mid" else (opener, closer)
        if opener == r"\left." and closer == "|":
            return self.evaluated(start, content)
        if content.is_a("table", "array", "matrix") and opener != "{":
            kind = "cases" if closer == r"\right." else "vmatrix" if opener == "|" else content.text
            return self.node("table", kind, start, *content.parts)
        is_argument = self.texts[start - 1][1:] in words.FUNCTIONS and self.peek() != "("
        is_applied = content.kind == "script" and core_of(content).kind != "group" and self.peek() in ("(", "[")
        if opener == "{" and (content.kind in ("name", "function", "symbol") or is_applied) and not is_argument:
            return replace(content, span=self.span(start))
        if opener == "{" and content.is_a("group", "( )", "[ ]", r"\{ \}", "| |", r"\| \|"):
            return content
        return self.node("group", f"{opener} {closer}", start, content)

    def whole(self, depth: int) -> Node:
        self.depth = depth
        self.accept(r"\quad")
        node = self.nested(self.sum)
        self.accept(r"\quad")
        if self.peek():
            raise self.unexpected()
        return node

    def between_dashes(self) -> int:
        """For a row that is drawn as `− xᵀ −`, the place of its second dash. Else 0."""
        places = self.level(self.place) if self.peek() == "-" else ()
        cell = list(takewhile(lambda at: at[1] or self.texts[at[0]] not in ("&", r"\\"), places))
        return cell[-1][0] if len(cell) > 2 and self.texts[cell[-1][0]] == "-" else 0

    def table(self) -> Node:
        start, name = self.place, self.take()[7:-1]
        if not name.endswith("matrix") and name not in ("cases", "array"):
            raise Unreadable(f"the environment `{name}` is not read")
        outer, self.bar = self.bar, ""
        rows: list[list[Node]] = [[]]
        columns: list[list[int]] = [[]]
        """Where each cell stands."""
        column = 0
        while not self.accept(rf"\end{{{name}}}"):
            columns[-1] += [column] * (len(rows[-1]) - len(columns[-1]))
            column += self.peek() == "&"
            if self.accept(r"\\"):
                rows.append([])
                columns.append([])
                column = 0
            elif (
                self.peek() in _RULES
                and name != "cases"
                and (self.peek(1) in ("&", r"\\") or self.peek(1)[:4] == r"\end")
            ):
                self.take()
                rows[-1].append(DOTS)
            elif name != "cases" and (end := self.between_dashes()):
                rows[-1].append(type(self)(self.tokens[self.place + 1 : end]).whole(self.depth))
                self.place = end + 1
            elif is_otherwise(self.peek()):
                self.take()
                rows[-1].append(Node("symbol", "otherwise"))
            elif not self.accept("&", ",", ".", ";", ":", r"\quad", *[f'"{word}' for word in words.CONDITIONAL]):
                rows[-1].append(self.logic())
        self.bar = outer
        columns[-1] += [column] * (len(rows[-1]) - len(columns[-1]))
        cells = [dict(zip(places, row, strict=True)) for places, row in zip(columns, rows, strict=True) if row]
        if name != "cases" and _leaves_out_zeros(cells, sum(map(len, rows))):
            rows = [[row.get(place, BLANK) for place in range(len(cells))] for row in cells]
        return self.node("table", name, start, *[Node("row", "", tuple(row)) for row in rows if row])


def _as_places(token: Token) -> str:
    """Two or three full stops have become one token."""
    is_typed_out = token.text == r"\dots" and token.end - token.start in (2, 3)
    return "." * (token.end - token.start) if is_typed_out else {",": "", r"\cdot": "."}.get(token.text, token.text)


def _is_a_primed_label(above: Node) -> bool:
    """As in `g^{[l]'}`, which is the derivative of `g^{[l]}`."""
    return above.kind == "script" and above.parts[0].is_a("group", "[ ]", "( )") and not any(above.parts[1:])


def _leaves_out_zeros(rows: list[dict[int, Node]], count: int) -> bool:
    """Whether it is a square with its diagonal written, and any dots run along that."""
    is_square = all(place in row and max(row) < len(rows) for place, row in enumerate(rows))
    are_along = all(DOTS not in row.values() or row == {place: DOTS} for place, row in enumerate(rows))
    return is_square and count == sum(map(len, rows)) and are_along


def is_otherwise(text: str) -> bool:
    return text[:1] == '"' and text.lower().strip('"(),. ') in words.OTHERWISE
