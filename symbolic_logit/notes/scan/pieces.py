"""What a scanner finds in a file."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import Literal

from symbolic_logit.document import Message, Position
from symbolic_logit.latex.macros import Macros

Kind = Literal["display", "inline", "directive", "heading", "begin", "end", "item"]
DIRECTIVE = re.compile(
    r"\s*(?:((?i:assume))\s*:(.*)|(claim|skip|wrong)\s*(?::\s*(\d{1,4}|(?<=claim:)section|(?<=claim: )section)\s*)?)",
    re.DOTALL,
)
Names = tuple[tuple[int, str], ...]
"""Each with an offset: a label as written, a number without its brackets, or a theorem as in "lemma 2"."""


@dataclass(frozen=True)
class Piece:
    """`before` is the prose since the piece before, with no markup or wrapping. `lines` are the file's or cell's.

    "begin" and "end" enclose a theorem, proof, exercise or the like, and their `text` is that word in lower case. They
    nest. An "item" starts an item of a list, which is enclosed by the "begin" and "end" of "list".
    """

    kind: Kind
    text: str
    position: Position
    before: str = ""
    lines: list[str] = field(default_factory=list, repr=False, compare=False)
    macros: Macros = field(default_factory=Macros, repr=False, compare=False)
    """Those in force where it stands."""
    level: int = 0
    """How deep a heading or an item lies, from 1."""
    labels: Names = ()
    """What it can be cited by. In a formula, each belongs to the last relation sign at or before its offset."""
    citations: Names = ()
    """What it cites, with offsets as for `labels`. One in `before` has a negative offset, from the end of that."""
    shifts: tuple[tuple[int, Position], ...] = ()
    """The offsets at which `text` does not simply go on as the file does, each with the place where it goes on."""
    beside: str = ""
    """For an inline formula, the part of `before` that stands on its own line."""
    is_run_in: bool = False
    """For a "begin": only a bold word starts the passage, so its end is a guess."""

    def at(self, offset: int) -> Position:
        count = bisect_right(self.shifts, offset, key=itemgetter(0))
        first, start = self.shifts[count - 1] if count else (0, self.position)
        line = self.text.rfind("\n", first, offset) + 1
        column = offset - line if line else start.column + offset - first
        return Position(start.file, start.line + self.text.count("\n", first, offset), start.cell, column)

    def line_at(self, position: Position) -> str:
        return self.lines[position.line - 1] if position.line <= len(self.lines) else ""


@dataclass
class Scan:
    pieces: list[Piece] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    title: str = ""
    prose: str = ""
    """That after the last piece."""
    citations: Names = ()
    """Those in `prose`, with offsets from its end."""
    macros: Macros = field(default_factory=Macros)
    """Those in force at the end."""
    theorems: dict[str, str] = field(default_factory=dict)
    """The kind of each environment that `\\newtheorem` has made."""
    preceding: Scan | None = None
    """For a chapter, all that its main file has before it."""
    files: set[Path] = field(default_factory=set)
    """Every file that was read, resolved."""
    included: set[Path] = field(default_factory=set)
    """Those of them that the note includes."""
