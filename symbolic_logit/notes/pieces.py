"""What a scanner finds in a file."""

import re
from dataclasses import dataclass, field
from typing import Literal

from symbolic_logit.document import Message, Position

Kind = Literal["display", "inline", "directive", "heading", "macros"]
DIRECTIVE = re.compile(r"\s*(?:((?i:assume))\s*:(.*)|(claim|skip|wrong)\s*(?::\s*(\d{1,4})\s*)?)", re.DOTALL)


@dataclass(frozen=True)
class Piece:
    """`before` is the prose since the piece before, and `lines` are those of the file or cell."""

    kind: Kind
    text: str
    position: Position
    before: str = ""
    lines: list[str] = field(default_factory=list, repr=False, compare=False)

    def at(self, offset: int) -> Position:
        return Position(self.position.file, self.position.line + self.text.count("\n", 0, offset), self.position.cell)

    def line_at(self, position: Position) -> str:
        return self.lines[position.line - 1] if position.line <= len(self.lines) else ""


@dataclass
class Scan:
    pieces: list[Piece] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    title: str = ""
    boundaries: dict[tuple[str, str], str] = field(default_factory=dict)
    """Macros that begin or end an environment, by which of the two and its name."""
    closers: dict[str, str] = field(default_factory=dict)
    _said: list[str] = field(default_factory=list)

    @property
    def prose(self) -> str:
        """That after the last piece."""
        return "".join(self._said)

    def say(self, prose: str) -> None:
        self._said.append(prose)

    def add(self, kind: Kind, text: str, position: Position, lines: list[str]) -> None:
        """Macros and directives do not interrupt the prose."""
        is_silent = kind in ("macros", "directive")
        self.pieces.append(Piece(kind, text, position, "" if is_silent else self.prose, lines))
        if not is_silent:
            self._said.clear()
