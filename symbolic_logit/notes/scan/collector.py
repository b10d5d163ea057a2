"""Where the scanners of all formats put what they find."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from symbolic_logit.document import Message, Position
from symbolic_logit.latex.macros import Definitions, learn
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.scan import project, references
from symbolic_logit.notes.scan.passages import LIST
from symbolic_logit.notes.scan.pieces import DIRECTIVE, Kind, Names, Piece, Scan
from symbolic_logit.notes.scan.project import FileProblem, Project, real
from symbolic_logit.notes.scan.source import Excerpt, Source
from symbolic_logit.notes.scan.wrapping import unwrapped

_NEARLY_A_DIRECTIVE = re.compile(r"\s*(?i:assum(?:es|ed|ing|ption)|asume|assmue)\s*:|\s*assume\s+\S+\s*(?:[<>=]|\\in)")
_END_OF_PROOF = re.compile(r"\\(?:(?:black)?square|Box|qed|qedhere)\b[\s}]*(?:\\end\s*\{\w+\*?\}\s*)*$")
_LETTER = re.compile("[a-zA-Z]")
_PUNCTUATED = re.compile(r"(?<![\\.])(?<!\\right)(?<!\\right )[.,;]$")
"""The sentence's own mark, typed within the dollars."""


def is_directive(comment: str) -> bool:
    """Or so like one that it deserves a warning."""
    return bool(DIRECTIVE.fullmatch(comment) or _NEARLY_A_DIRECTIVE.match(comment))


@dataclass(eq=False)
class Passage:
    kind: str
    start: int
    """The number of its "begin" piece."""
    is_run_in: bool
    """Only a bold word starts it, and nothing need end it."""


class Collector:
    def __init__(self, project: Project, after: Scan | None = None) -> None:
        self.project = project
        self.scan = Scan(theorems=dict(after.theorems) if after else {})
        self.table = Definitions(after.macros if after else None)
        self.open: list[Passage] = []
        self.source = Source(Path(), "")
        """The one that is being read."""
        self.reading: list[Path] = []
        self.work = 0
        """The tokens that macros have made or taken, outside formulas."""
        self._inputs = self._input_size = 0
        self._said: list[str] = []
        self._length = 0
        self._cited: list[tuple[int, str]] = []
        self._warned: set[str] = set()

    def finish(self) -> Scan:
        if self.open:
            self.end(self.open[0], len(self.source.text))
        return self.cut()

    def cut(self) -> Scan:
        """What has been found so far. A new scan starts here."""
        scan, self.scan = self.scan, Scan(theorems=self.scan.theorems)
        scan.prose, scan.citations = self._take_prose()
        scan.macros, scan.files = self.table.now, self.project.files
        self._warned = set()
        return scan

    @contextmanager
    def only_definitions(self) -> Iterator[None]:
        """For a file that is read for its macros, and is no part of the note."""
        kept = self.scan, self.open, self._said, self._length, self._cited
        self.scan, self.open = Scan(theorems=self.scan.theorems), []
        self._said, self._length, self._cited = [], 0, []
        try:
            yield
        finally:
            self.scan, self.open, self._said, self._length, self._cited = kept

    # Files

    def read(self, source: Source, scanner: Callable[["Collector"], None]) -> None:
        outer, self.source = self.source, source
        self.reading.append(real(source.path))
        try:
            scanner(self)
        finally:
            self.reading.pop()
            self.source = outer if self.reading else source

    def include(self, name: str, tried: Sequence[Path], offset: int, scanner: Callable[["Collector"], None]) -> None:
        """The first of the paths that may be read. `name` is what the note calls it."""
        path = next((path for path in tried if self.project.has(path)), None)
        if path is None:
            outside = "it lies outside the project, whose root is the nearest folder with `.git` or a `pyproject.toml`"
            is_outside = any(map(os.path.isfile, tried)) or not any(map(self.project.holds, tried))
            why = outside if is_outside else "there is no such file"
            self.warn(offset, f"`{name}` is not read: {why}")
        elif real(path) in self.reading:
            self.complain(offset, f"`{name}` is not read: it includes itself")
        elif len(self.reading) >= project.MAX_INPUT_DEPTH or self._is_over_limit():
            if self._inputs <= project.MAX_INCLUDED:
                limits = (
                    f"{project.MAX_INPUT_DEPTH} levels, {project.MAX_INCLUDED} files or {project.MAX_BYTES // 10**6} MB"
                )
                self.complain(offset, f"`{name}` is not read: the inputs are over the limit of {limits}")
            self._inputs = project.MAX_INCLUDED + 1
        else:
            try:
                text = self.project.text(path)
            except FileProblem as problem:
                self.scan.messages.append(Message(Position(str(path), problem.line), str(problem)))
                return
            self._inputs, self._input_size = self._inputs + 1, self._input_size + len(text)
            self.scan.included.add(real(path))
            self.read(Source(path, text), scanner)

    def may_read(self, path: Path) -> bool:
        """For a file of settings, which may name others without end. It counts as an input."""
        self._inputs += 1
        return (
            real(path) not in self.reading and len(self.reading) < project.MAX_INPUT_DEPTH and not self._is_over_limit()
        )

    def _is_over_limit(self) -> bool:
        return self._inputs >= project.MAX_INCLUDED or self._input_size > project.MAX_BYTES

    def complain(self, offset: int, text: str) -> None:
        self.scan.messages.append(Message(self.source.position(offset), text))

    def warn(self, offset: int, text: str, once: bool = True) -> None:
        if not (once and text in self._warned):
            self._warned.add(text)
            self.scan.messages.append(Message(self.source.position(offset), text, is_error=False))

    # Prose

    def say(self, words: str) -> None:
        """A word that touches a formula is set apart from it."""
        if not self._said and _LETTER.match(words) and [last.kind for last in self.scan.pieces[-1:]] == ["inline"]:
            words = " " + words
        if words:
            self._said.append(words)
            self._length += len(words)

    def cite(self, names: Sequence[str], shown: str = "#") -> None:
        self._cited += [(self._length, name.strip()) for name in names]
        self.say(shown)

    def forget_prose(self) -> None:
        self._take_prose()

    @property
    def starts_paragraph(self) -> bool:
        gap = ""
        for words in reversed(self._said[-50:]):
            gap = words[len(words.rstrip()) :] + gap
            if words.strip():
                return gap.count("\n") > 1
        return gap.count("\n") > 1 or not self.scan.pieces or self.scan.pieces[-1].kind != "inline"

    def _take_prose(self) -> tuple[str, Names]:
        prose, length = unwrapped("".join(self._said)), self._length
        cited = [(offset - length, name) for offset, name in self._cited]
        cited += [(offset - len(prose), name) for offset, name in references.in_words(prose)]
        self._said, self._length, self._cited = [], 0, []
        return prose, tuple(sorted(cited))

    # Pieces

    def _add(
        self, kind: Kind, text: str, offset: int, level: int = 0, labels: Names = (), citations: Names = ()
    ) -> None:
        beside = "".join(self._said).rpartition("\n")[2] if kind == "inline" else ""
        before, cited = self._take_prose() if kind != "directive" else ("", ())
        place, lines = self.source.position(offset), self.source.lines
        self.scan.pieces.append(
            Piece(kind, text, place, before, lines, self.table.now, level, labels, cited + citations, beside=beside)
        )

    def comment(self, text: str, offset: int) -> None:
        if DIRECTIVE.fullmatch(text):
            self._add("directive", text, offset)
            self._learn(text, offset, is_grouped=False)
        elif _NEARLY_A_DIRECTIVE.match(text):
            self.warn(offset, "this comment is no directive: one starts with `assume:`", once=False)

    def formula(self, kind: Kind, parts: Excerpt, labels: Names = (), is_grouped: bool = False) -> None:
        """A label at a negative offset names the whole. In TeX, what a formula defines ends with it."""
        text, offset = "".join(part for _, part in parts), parts[0][0]
        found, citations = references.in_formula(text)
        found += [(len(text) if at < 0 else at, name) for at, name in labels]
        self.say(" " * bool(self._said and _LETTER.match(self._said[-1][-1])))
        self._add(kind, text, offset, labels=tuple(sorted(found)), citations=tuple(sorted(citations)))
        if len(parts) > 1:
            starts = accumulate(len(part) for _, part in parts)
            shifts = tuple((start, self.source.position(at)) for start, (at, _) in zip(starts, parts[1:], strict=False))
            self.scan.pieces[-1] = replace(self.scan.pieces[-1], shifts=shifts)
        self._learn(text, offset, is_grouped)
        if kind == "inline" and (mark := _PUNCTUATED.search(text[-20:].rstrip())):
            self.say(mark[0])
        if _END_OF_PROOF.search(text[-100:]):
            self.end_proof(parts[-1][0] + len(parts[-1][1]))

    def _learn(self, text: str, offset: int, is_grouped: bool) -> None:
        try:
            learn(text, self.table, is_grouped)
        except Unreadable as error:
            if re.search(r"\\(?:(?:re)?newcommand|def)\b", text):
                self.warn(offset, f"a macro is not read: {error}")

    def label(self, name: str, piece: int = -1) -> None:
        """Of a whole piece that has been added already."""
        if -len(self.scan.pieces) <= piece < len(self.scan.pieces):
            older = self.scan.pieces[piece]
            offset = len(older.text) if older.kind in ("display", "inline") else 0
            self.scan.pieces[piece] = replace(older, labels=(*older.labels[:100], (offset, name)))

    def heading(self, title: str, level: int, offset: int, labels: Sequence[str] = ()) -> None:
        self.end_run_in(offset)
        self._add("heading", title, offset, level, tuple((0, name) for name in labels))

    def begin(
        self, kind: str, offset: int, labels: Sequence[str] = (), cites: Sequence[str] = (), is_run_in: bool = False
    ) -> Passage:
        if kind != LIST and self.open and (is_run_in or self.open[-1].kind != "proof"):
            self.end_run_in(offset)
        self.open.append(Passage(kind, len(self.scan.pieces), is_run_in))
        self._add("begin", kind, offset, 0, tuple((0, name) for name in labels), tuple((0, name) for name in cites))
        self.scan.pieces[-1] = replace(self.scan.pieces[-1], is_run_in=is_run_in)
        return self.open[-1]

    def run_in(self, kind: str, offset: int, labels: Sequence[str], cites: Sequence[str]) -> None:
        """A bold word at the head of a paragraph. At the head of an environment, it is only that one's title."""
        top = self.open[-1] if self.open else None
        if top and not top.is_run_in and top.kind != LIST and top.start == len(self.scan.pieces) - 1:
            for name in labels:
                self.label(name)
        else:
            self.begin(kind, offset, labels, cites, is_run_in=True)

    def end(self, passage: Passage | None, offset: int) -> None:
        """Whatever is still open inside it ends too."""
        if passage and any(each is passage for each in reversed(self.open)):
            while True:
                last = self.open.pop()
                self._add("end", last.kind, offset)
                if last is passage:
                    return

    def end_run_in(self, offset: int) -> None:
        if self.open and self.open[-1].is_run_in:
            self.end(self.open[-1], offset)

    def end_proof(self, offset: int) -> None:
        if self.open and self.open[-1].kind in ("proof", "solution"):
            self.end_run_in(offset)

    def item(self, within: Passage | None, level: int, offset: int) -> None:
        if within and any(each is within for each in reversed(self.open)):
            while self.open[-1] is not within:
                self.end(self.open[-1], offset)
            self._add("item", "", offset, level)
