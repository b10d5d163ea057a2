"""A note, as its author wrote it, to a document."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from symbolic_logit.document import Document, Message, Position, Role
from symbolic_logit.notes.bookmarks import Bookmarks
from symbolic_logit.notes.prose.sentences import Context, contexts
from symbolic_logit.notes.reader import Reader
from symbolic_logit.notes.scan.files import FileProblem, scan_file, text_of
from symbolic_logit.notes.scan.halves import joined
from symbolic_logit.notes.scan.pieces import Piece, Scan
from symbolic_logit.notes.scope.knowledge import Knowledge, new_knowledge
from symbolic_logit.notes.theorems import in_reading_order

_LATEX = re.compile(r"\\(?:frac|sum|prod|theta|sigma|alpha|mu|log|exp|partial|hat|mathbf|sqrt)(?![a-z])")


def read_note(
    path: Path,
    strict: bool = False,
    notation: Path | None = None,
    texts: Mapping[Path, str] | None = None,
    memory: dict[str, Any] | None = None,
    until: Position | None = None,
) -> Document:
    """`notation` is a file whose macros, directives and definitions hold as if they stood at the top of the note.

    The rest is for an editor. `texts` stand for files that are not saved. A `memory` that is passed to each call spares
    reading again what comes before an edit. With `until`, reading stops after the first formula that reaches there.
    """
    course = scan_file(notation, None, texts or {}) if notation else Scan()
    scan = scan_file(path, course if notation else None, texts or {})
    before = [course, *filter(None, [scan.preceding])]
    pieces = [piece for part in (*before, scan) for piece in part.pieces]
    prose = " ".join([*[piece.before + " " + piece.text * (piece.kind == "heading") for piece in pieces], scan.prose])
    knowledge = new_knowledge(strict, "\n".join(piece.text for piece in pieces), prose)
    turns = _turns(scan)
    bookmarks = Bookmarks(memory, (knowledge.symbols.previewed, strict, prose), before, turns)
    start, reader = bookmarks.resume() or (0, _after(before, knowledge))
    for number, context in enumerate(turns[start:], start):
        bookmarks.keep(number, reader)
        reader.piece(context)
        if until and _reaches(context.piece, until):
            bookmarks.keep(number + 1, reader, surely=True)
            break
    else:
        reader.finish()
    title = scan.title or next((piece.text for piece in scan.pieces if piece.kind == "heading"), path.stem)
    messages, files = (*course.messages, *scan.messages, *reader.messages), frozenset(course.files | scan.files)
    return Document(str(path), title, reader.blocks(), messages, notation=reader.knowledge.declarations(), files=files)


def _turns(scan: Scan) -> list[Context]:
    return in_reading_order(contexts(joined(scan.pieces), scan.prose))


def _after(before: list[Scan], knowledge: Knowledge) -> Reader:
    """A reader that knows the notation, and what a main file has before this chapter."""
    own = Reader(knowledge)
    for scan in before:
        reader = Reader(knowledge, is_background=scan is not before[0])
        for context in _turns(scan):
            reader.piece(context)
        reader.finish()
        if scan is before[0]:
            unread = [step for block in reader.blocks() for step in block.steps if step.role == Role.UNREADABLE]
            own.messages += [
                *reader.messages,
                *[Message(step.position, f"`{step.text}`: {step.remark}") for step in unread],
            ]
    return own


def _reaches(piece: Piece, place: Position) -> bool:
    end = piece.at(len(piece.text))
    is_there = end.file == place.file and (end.cell or 0, end.line) >= (place.cell or 0, place.line)
    return is_there and piece.kind in ("display", "inline")


def why_no_mathematics(path: Path) -> str:
    """The likely cause, for a note in which no step was found."""
    try:
        text = text_of(path)
    except FileProblem as problem:
        return str(problem)
    scan = scan_file(path)
    prose = "".join(piece.before for piece in scan.pieces) + scan.prose
    if not text.strip():
        return "the file is empty"
    if _LATEX.search(prose):
        return r"it holds LaTeX with no delimiters; put each formula between $…$, $$…$$, \(…\) or \[…\]"
    if any(piece.kind in ("display", "inline") for piece in scan.pieces):
        return "none of its formulas states a relation, such as = or ≤"
    if re.search(r"\$[^$]*=[^$]*\$|\\\[", text):
        return "its formulas stand only in code or in comments, which are left out"
    return r"it has no formula between $…$, $$…$$, \(…\) or \[…\]"
