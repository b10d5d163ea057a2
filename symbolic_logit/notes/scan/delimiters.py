"""Mathematics between its delimiters, in text that is not TeX. A subclass knows what else its format holds."""

import re
from collections.abc import Callable
from typing import NamedTuple

from symbolic_logit.latex.macros.definers import DEFINERS
from symbolic_logit.latex.macros.table import Macro
from symbolic_logit.latex.vocabulary import LAYOUTS, WRAPPERS
from symbolic_logit.notes.scan.collector import Collector
from symbolic_logit.notes.scan.embedded import read_tex_between
from symbolic_logit.notes.scan.passages import kind_of_name
from symbolic_logit.notes.scan.pieces import Kind
from symbolic_logit.notes.scan.source import Excerpt, replaced

INLINE_REACH = 5000
DELIMITERS = r"\$\$|\$|\\\\?[(\[]|\\begin\s*\{(?P<environment>[\w*]+)\}|(?P<command>\\[a-zA-Z]+)|\\.|[∎□]"

_FULL_LINE = re.compile(r"\n.{55,120}[a-z,]\n *\Z")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_DOLLAR = re.compile(r"\\.|[{}$]", re.DOTALL)
_WORDS = re.compile(
    r"(?<![\\\w{])[A-Za-z]{2,},? [a-z]{2,},? [a-z]{2,}|[^\W\x00-\u03ff]{6}|^#+ |^\\\w*section", re.MULTILINE
)
_TEXT = re.compile(r"\\(?:\w*text\w*|mbox|label|tag|\w*comment)\s*\{[^{}]*\}|%.*")
_PERCENT_COMMENT = re.compile(r"(?<!\\)%(.*)")

_ESCAPED_AGAIN = re.compile(r"\\\\(?=[{}|_a-zA-Z])")
_LATEX_COMMANDS = frozenset({*DEFINERS, r"\input", r"\usepackage", r"\newtheorem"})


class Region(NamedTuple):
    """A stretch of text that is no prose, and what to do on reaching it. It may be empty."""

    start: int
    end: int
    act: Callable[[], object]
    is_sure: bool = False
    """It is acted on even if a formula runs over its start."""


def read_text(collector: Collector) -> None:
    Scanner(collector).run()


class Scanner:
    pattern = re.compile(rf"{DELIMITERS}|<!--|(?m:^[ \t]*%)")

    def __init__(self, collector: Collector, text: str | None = None, start: int = 0, end: int | None = None) -> None:
        """`text` is the source's, with some of it blanked."""
        self.collector, self.source = collector, collector.source
        self.text = (self.source.text if text is None else text)[:end]
        self.place = start
        self._absent: set[str] = set()

    def regions(self) -> list[Region]:
        return []

    def run(self) -> None:
        regions = sorted(self.regions(), key=lambda region: region.start)[::-1]
        match, is_last = None, False
        while True:
            if not is_last and (match is None or match.start() < self.place):
                match = self.pattern.search(self.text, self.place)
                is_last = match is None
            start = match.start() if match else len(self.text)
            while regions and regions[-1].start < self.place and not regions[-1].is_sure:
                regions.pop()
            if regions and regions[-1].start <= start:
                region = regions.pop()
                self.prose(region.start)
                self.place = max(self.place, region.end)
                region.act()
            elif match:
                self.prose(start)
                self.place = match.end()
                self.found(match)
            else:
                self.prose(start)
                return

    def read_to(self, end: int) -> None:
        """A stretch that holds no region."""
        while match := self.pattern.search(self.text, self.place, end):
            self.prose(match.start())
            self.place = match.end()
            self.found(match)
        self.prose(end)

    def prose(self, end: int) -> None:
        if end > self.place:
            self.collector.say(self.as_printed(self.text[self.place : end]))
            self.place = end

    def as_printed(self, words: str) -> str:
        return words

    def find(self, closer: str) -> int:
        """What is once missing from the rest of the text is not looked for again."""
        end = -1 if closer in self._absent else self.text.find(closer, self.place)
        if end < 0:
            self._absent.add(closer)
        return end

    def found(self, match: re.Match[str]) -> None:
        opener = match[0]
        if match["environment"]:
            self.environment(match)
        elif match["command"]:
            self.command(match)
        elif opener == "$$":
            self.display(match, "$$")
        elif opener == "$":
            self.dollar()
        elif opener in ("\\[", "\\\\["):
            self.display(match, opener[:-1] + "]")
        elif opener in ("\\(", "\\\\("):
            self.parentheses(opener)
        elif opener == "<!--":
            self.comment("-->")
        elif opener.strip() == "%":
            self.comment("\n")
        elif opener in ("∎", "□"):
            self.collector.end_proof(match.start())
        else:
            self.collector.say(self.as_printed(opener))

    def environment(self, match: re.Match[str]) -> None:
        """Any other than a display is LaTeX, as pandoc takes it."""
        name, collector = match["environment"], self.collector
        closer = rf"\end{{{name}}}"
        if name.rstrip("*") in LAYOUTS - WRAPPERS:
            self.display(match, closer, keep=True)
            return
        is_known = collector.table.get(closer) or name in collector.scan.theorems or kind_of_name(name)
        if is_known and (end := self.find(closer)) >= 0:
            self.place = read_tex_between(collector, match.start(), end + len(closer), self.text)

    def command(self, match: re.Match[str]) -> None:
        name, after = match[0], self.text[self.place : self.place + 4].lstrip(" ")
        if name in (r"\ref", r"\eqref") and (label := re.compile(r"\{([^{}\n]*)\}").match(self.text, self.place)):
            self.collector.cite([label[1]], "(#)" if name == r"\eqref" else "#")
            self.place = label.end()
        elif self.opens_a_display(name) or (name in _LATEX_COMMANDS and after.startswith(("{", "\\", "*", "["))):
            end = min(len(self.text), self.place + INLINE_REACH)
            self.place = max(self.place, read_tex_between(self.collector, match.start(), end, self.text, only_one=True))
        else:
            self.collector.say(name)

    def opens_a_display(self, name: str) -> bool:
        macro = self.collector.table.get(name)
        return isinstance(macro, Macro) and any(
            re.fullmatch(r"\\\[|\\begin\{(?:eq|align|gather)\w*\*?\}", part) for part in macro.commands
        )

    def comment(self, closer: str) -> None:
        end = self.find(closer)
        if end < 0 and closer != "\n":
            self.collector.warn(self.place, f"a comment is never closed with `{closer}`")
            return
        end = len(self.text) if end < 0 else end
        self.collector.comment(self.text[self.place : end], self.place)
        self.place = min(len(self.text), end + len(closer))

    def display(self, match: re.Match[str], closer: str, keep: bool = False) -> None:
        end = self.find(closer)
        content = self.text[self.place : end] if end >= 0 else ""
        ahead = content or self.text[self.place : self.place + 60].partition("]")[0]
        if closer.endswith("]") and not re.search(r"[=<>≤≥]|\\[a-zA-Z]", ahead):
            # Outside TeX, `\[1\]` is a citation.
            self.collector.say("[")
        elif end < 0 or (not keep and _BLANK_LINE.search(content) and _WORDS.search(_TEXT.sub("", content))):
            self.collector.complain(match.start(), f"`{match[0]}` is never closed with `{closer}`")
        else:
            start, self.place = match.start() if keep else self.place, end + len(closer)
            kind = self.kind(match[0], match.start())
            self.formula(kind, start, self.place if keep else end, match[0], self.labels_after(kind))

    def labels_after(self, kind: Kind) -> list[str]:
        return []

    def formula(self, kind: Kind, start: int, end: int, opener: str = "", labels: list[str] | None = None) -> None:
        text = self.text[start:end]
        for comment in _PERCENT_COMMENT.finditer(text) if kind == "display" else ():
            self.collector.comment(comment[1], start + comment.start(1))
        self.collector.formula(kind, self.unescaped(text, start, opener), tuple((-1, name) for name in labels or ()))

    def kind(self, opener: str, start: int) -> Kind:
        """A formula that has its lines to itself counts as displayed, unless it is short and follows a full line."""
        if opener not in ("$", "\\(", "\\\\("):
            return "display"
        is_wrapped = self.place - start < 30 and _FULL_LINE.search(self.text[max(0, start - 200) : start])
        return "display" if self.stands_alone(start) and not is_wrapped else "inline"

    def stands_alone(self, start: int) -> bool:
        before = self.text[max(0, start - 20) : start].rpartition("\n")[2]
        after = self.text[self.place : self.place + 20].partition("\n")[0]
        return not before.strip(" \t>") and not after.strip(" \t.,。")

    def unescaped(self, text: str, start: int, opener: str) -> Excerpt:
        return replaced(text, start, _ESCAPED_AGAIN, lambda _: "\\") if opener.startswith("\\\\") else [(start, text)]

    def paragraph_end(self) -> int:
        blank = _BLANK_LINE.search(self.text, self.place, self.place + INLINE_REACH)
        return blank.start() if blank else min(len(self.text), self.place + INLINE_REACH)

    def parentheses(self, opener: str) -> None:
        closer = opener[:-1] + ")"
        end = self.text.find(closer, self.place, self.paragraph_end())
        if end < 0:
            self.collector.warn(self.place, f"`{opener}` is never closed with `{closer}`", once=False)
        else:
            self.inline(opener, end, end + len(closer))

    def dollar(self) -> None:
        depth, first = 0, None
        for match in _DOLLAR.finditer(self.text, self.place, self.paragraph_end()):
            depth += {"{": 1, "}": -1}.get(match[0], 0)
            if match[0] == "$":
                first = first or match
                if depth <= 0 or "\\text" not in self.text[self.place : first.start()]:
                    first = match if depth <= 0 else first
                    break
        if first is None or self.is_money(
            self.text[self.place : first.start()], self.text[first.end() : first.end() + 1]
        ):
            self.collector.say("$")
        else:
            self.inline("$", first.start(), first.end())

    def is_money(self, content: str, following: str) -> bool:
        """As in "$5 or $6", and "$5, where $x = 1$"."""
        has_words = bool(re.search(r"(?<![\\a-zA-Z{])[a-zA-Z]{2,}\W*\s|[^\W\x00-\u03ff]", content))
        if re.match(r"\s*\d", content) and "\\" not in content:
            return following.isdigit() or (
                content[-1:] in " (" and not content[0].isspace() and (has_words or "=" not in content)
            )
        return bool(_WORDS.search(content)) and "\\" not in content

    def inline(self, opener: str, end: int, after: int) -> None:
        start, self.place = self.place, after
        kind = self.kind(opener, start - len(opener))
        is_quoted = end - start > 1 and self.text[start] == self.text[end - 1] == "`"
        self.formula(kind, start + is_quoted, end - is_quoted, opener)
