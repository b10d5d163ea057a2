"""Expansion: a macro gives way to its body, and a primitive does its work."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.macros.packages import usual
from symbolic_logit.latex.macros.parameters import take_arguments
from symbolic_logit.latex.macros.stream import Stream, split
from symbolic_logit.latex.macros.table import Alias, Definitions, Macro, Meaning, Unsettled, is_same
from symbolic_logit.latex.tokens import MAX_TOKENS, Token, Unreadable, joined

MAX_EXPANSIONS = 10_000
MAX_DEPTH = 50
"""Of primitives that expand their own operands, such as `\\csname`."""

_KNOWN = {*words.SYNONYMS, *words.SWITCHES, r"\sqrt", r"\frac", r"\iid", r"\label", r"\tag", r"\eqref", r"\ref"}
_KNOWN |= words.ACCENTS | words.SIZES | words.UNKNOWN_OPERATORS | words.IGNORED | words.SPACES | words.TEXTS
_DRAWING = words.commands("mathpalette rotatebox raisebox ooalign setbox sbox vbox mathaccent selectfont ClassWarning")

Primitive = Callable[["Engine", Token], Token | None]
"""It takes its operands from the stream. A token that it returns is not expanded further."""


class OverLimit(Unreadable):
    """An expansion that does not end."""


@dataclass
class Work:
    """What one formula, or one use of a macro in a document, has taken."""

    expansions: int = 0
    tokens: int = 0
    depth: int = 0
    guesses: int = 0


@dataclass
class Engine:
    stream: Stream
    table: Definitions
    expandable: Mapping[str, Primitive]
    commands: Mapping[str, Primitive]
    """The primitives that change something, and so are left alone in the body of an `\\edef`."""
    in_formula: bool
    work: Work = field(default_factory=Work)
    conditions: list[bool] = field(default_factory=list)
    """For each open conditional, whether its test was decided. If not, every branch is read."""
    is_global: bool = False

    def meaning(self, name: str) -> Meaning | None:
        return self.table.get(name) or usual(name)

    def next(self) -> Token | None:
        """The next token that is neither a macro nor a primitive."""
        while token := self.stream.next():
            if token.text[0] != "\\" or (token := self.step(token)):
                return token
        return None

    def step(self, token: Token, obeys: bool = True) -> Token | None:
        """Expands or obeys it, once. Returns it if it is neither a macro nor a primitive."""
        meaning = self.meaning(token.text)
        is_a_fraction = words.SYNONYMS.get(token.text) == r"\frac"  # However the note may draw it.
        if isinstance(meaning, Macro) and not (token.text in _KNOWN and (is_a_fraction or self.only_typesets(meaning))):
            self.expand(token, meaning)
            return None
        if isinstance(meaning, Unsettled) and self.in_formula:
            raise Unreadable(f"`{token.text}` is not read: {meaning.why}")
        token = token._replace(text=meaning.text) if isinstance(meaning, Alias) else token
        primitive = self.expandable.get(token.text) or (self.commands.get(token.text) if obeys else None)
        if primitive is None and self.is_unknown_conditional(token.text):
            self.undecided(token)
            return None
        if primitive is None:
            return token
        if self.work.depth >= MAX_DEPTH:
            raise OverLimit(f"`{token.text}` is nested beyond the limit of {MAX_DEPTH} levels")
        self.work.depth += 1
        try:
            return primitive(self, token)
        finally:
            self.work.depth -= 1

    def only_typesets(self, macro: Macro, depth: int = 2) -> bool:
        """Whether it is built from boxes or from LaTeX's insides, as `\\independent` and a class's `\\small` are.

        Such a definition is passed over if the name is known without it.
        """
        for name in macro.commands:
            inner = self.meaning(name)
            is_internal = "@" in name and not inner and name not in self.expandable and "{" not in name
            if (
                name in _DRAWING
                or is_internal
                or (depth and isinstance(inner, Macro) and self.only_typesets(inner, depth - 1))
            ):
                return True
        return False

    def is_unknown_conditional(self, name: str) -> bool:
        """One that a package made with `\\newif`. Those that take their branches in braces have no `\\fi`."""
        return name.startswith(r"\if") and name != r"\iff" and self.stream.peek() != "{"

    def undecided(self, test: Token) -> None:
        if self.in_formula:
            raise Unreadable(f"the test `{test.text}` cannot be decided without running TeX")
        self.work.guesses += 1
        if self.work.guesses > MAX_DEPTH:  # Most likely a loop, which reading every branch never leaves.
            raise OverLimit(f"`{test.text}` is over the limit of {MAX_DEPTH} tests that cannot be decided")
        self.conditions.append(False)

    def expand(self, use: Token, macro: Macro) -> None:
        """In a formula, all that a macro stands for takes its span. In a document, an argument stays where it is."""
        arguments, end = take_arguments(self.stream, use, macro.parameters)
        stays = not self.in_formula or (any(map(_holds_rows, arguments)) and not _is_a_table(macro))
        if stays and self.in_formula:
            end = use.start
        numbered = {str(number): argument for number, argument in enumerate(arguments, 1)}
        result: list[Token] = []
        body, start, last = iter(macro.body), use.start, use.start
        for token in body:
            mark = next(body, token) if token.text == "#" else token
            if mark is not token and mark.text in numbered:
                argument = numbered[mark.text]
                result += argument if stays else [Token(part.text, start, end, part.gap) for part in argument]
                last = argument[-1].end if argument else last
                if argument and token.gap:
                    result[-len(argument)] = result[-len(argument)]._replace(gap=1)
            elif stays and self.in_formula:
                result.append(Token(mark.text, last, last, token.gap))
            else:
                result.append(Token(mark.text, start, end, token.gap))
            if len(result) > MAX_TOKENS:
                break
        if result:
            result[0] = result[0]._replace(gap=use.gap)
        self.insert(use, result)

    def insert(self, use: Token, tokens: list[Token]) -> None:
        work = self.work
        work.expansions, work.tokens = work.expansions + 1, work.tokens + len(tokens)
        if work.expansions > MAX_EXPANSIONS:
            raise OverLimit(f"`{use.text}` is over the limit of {MAX_EXPANSIONS} macro expansions")
        if work.tokens > MAX_TOKENS:
            raise OverLimit(f"`{use.text}` expands beyond the limit of {MAX_TOKENS} tokens")
        self.stream.push(tokens)

    def expanded(self, tokens: Iterable[Token]) -> list[Token]:
        inner = Engine(Stream.of(tokens), self.table, self.expandable, {}, self.in_formula, self.work)
        return list(iter(inner.next, None))

    def text(self, owner: Token) -> str:
        """The next argument, expanded, as a name or a path."""
        return joined(self.expanded(self.stream.argument(owner)))

    def define(self, name: str, meaning: Meaning | None, is_global: bool = False) -> None:
        older = self.table.get(name)
        if older and not all(self.conditions) and not is_same(older, meaning):
            if isinstance(older, Alias) and older.text in (r"\iftrue", r"\iffalse"):
                meaning = None
            else:
                meaning = Unsettled("its definition depends on a test that cannot be decided without running TeX")
        self.table.define(name, meaning, is_global or self.is_global)
        self.is_global = False


def _holds_rows(argument: list[Token]) -> bool:
    """Then the macro only dresses a part of a display, whose links keep their own lines and text."""
    if not any(token.text in ("&", r"\\") for token in argument) or _has_environment(argument):
        return False
    return len(split(argument, "&")) > 1 or len(split(argument, r"\\")) > 1


def _is_a_table(macro: Macro) -> bool:
    return _has_environment(macro.body) or not macro.commands.isdisjoint((r"\substack", r"\@matrix"))


def _has_environment(tokens: Iterable[Token]) -> bool:
    return any(token.text.startswith(r"\begin") and "align" not in token.text for token in tokens)
