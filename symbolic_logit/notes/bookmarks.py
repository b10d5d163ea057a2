"""Copies of the reader from the last time that a note was read, so that an edit is read from just before it."""

from collections import deque
from types import MethodType
from typing import Any

from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.notes.interpret.facts.mentions import Mentions
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.reader import Reader
from symbolic_logit.notes.scan.pieces import Piece, Scan
from symbolic_logit.notes.scope.assumptions import Facts
from symbolic_logit.notes.scope.definitions import Definitions
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import Passages
from symbolic_logit.notes.scope.relations import Relations

SPACING, MOST = 4, 100
"""How many pieces lie between two copies, at least, and how many copies a note has, at most."""
_CHANGING = frozenset({Reader, Mentions, Knowledge, Symbols, Definitions, Facts, Passages, Relations})
_COPIED = _CHANGING | {dict, list, set, deque, MethodType}


class Bookmarks:
    def __init__(
        self, memory: dict[str, Any] | None, whole: tuple[object, bool, str], before: list[Scan], turns: list[Context]
    ) -> None:
        """`whole` is what the reading of each formula takes from the note as a whole. Its last part is the prose."""
        self.readers: dict[int, Reader] | None = None
        self.spacing = max(SPACING, len(turns) // MOST)
        if memory is None:
            return
        *settings, prose = whole
        shared = (
            settings,
            [_inputs(piece) for scan in before for piece in scan.pieces],
        )
        inputs = [(context, _inputs(context.piece)) for context in turns]
        old = memory["inputs"] if memory.get("whole") == shared and _takes_over(memory["readers"], prose) else []
        same = next((at for at, pair in enumerate(zip(old, inputs, strict=False)) if pair[0] != pair[1]), len(old))
        kept = {at: reader for at, reader in memory.get("readers", {}).items() if old and at <= min(same, len(turns))}
        self.readers = kept
        memory.update(whole=shared, inputs=inputs, readers=kept)

    def resume(self) -> tuple[int, Reader] | None:
        """The number of the first piece that has to be read, and a reader that has read those before it."""
        return (last := max(self.readers), _copy(self.readers[last], {})) if self.readers else None

    def keep(self, number: int, reader: Reader, surely: bool = False) -> None:
        if self.readers is not None and number not in self.readers and (surely or number % self.spacing == 0):
            self.readers[number] = _copy(reader, {})


def _takes_over(readers: dict[int, Reader], prose: str) -> bool:
    """Gives the copies the new prose, if it has just those cues that were looked for and found in the old."""
    for text in {reader.knowledge.text for reader in readers.values() if reader.knowledge.text.text != prose}:
        if any(bool(cue.within(prose)) != was_found for cue, was_found in text._found.items()):
            return False
        text.text = prose
    return True


def _inputs(piece: Piece) -> object:
    lines = piece.lines[piece.position.line - 1 : piece.at(len(piece.text)).line]
    return piece, piece.position.column, piece.macros, lines


def _copy(value: Any, copies: dict[int, Any]) -> Any:
    """As `copy.deepcopy`, which would copy the terms too, and take a hundred times as long."""
    kind = type(value)
    if kind is dict:
        return {key: _copy(part, copies) if type(part) in _COPIED else part for key, part in value.items()}
    if kind is MethodType:
        return MethodType(value.__func__, _copy(value.__self__, copies))
    if kind not in _CHANGING:
        return value.copy()
    if id(value) not in copies:
        copies[id(value)] = object.__new__(kind)
        copies[id(value)].__dict__.update(_copy(vars(value), copies))
    return copies[id(value)]
