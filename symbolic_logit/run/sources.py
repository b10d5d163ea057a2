"""From files to documents."""

import importlib
import math
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from symbolic_logit.check.pool import Lost, Progress, answer_or_lost, aside, map_in_workers
from symbolic_logit.document import Document
from symbolic_logit.run.discovery import Source
from symbolic_logit.run.errors import BadCall, error_about
from symbolic_logit.run.settings import Settings

WORTH_SHARING, BYTES_WORTH_SHARING = 16, 100_000
"""Notes that are fewer, and smaller in all, are read sooner than workers could start and send them back."""
STEPS_IN_A_PROGRAM, LEAST_PROGRAM_SECONDS = 3, 10.0
"""A proof file may run as long as so many steps may take, and never less than so many seconds."""


def read_sources(
    sources: Sequence[Source],
    settings: Settings,
    progress: Progress | None = None,
    meanwhile: Callable[[], None] | None = None,
) -> list[Document]:
    """The documents that have a step or a message, in the order of the files. `meanwhile` may be called while another
    process imports SymPy."""
    notes = iter(_read_notes([source.path for source in sources if not source.is_python], settings, progress))
    proofs = iter(_run_proofs([source.path for source in sources if source.is_python], settings, meanwhile))
    read = [(source, next(proofs) if source.is_python else [next(notes)]) for source in sources]
    kept: list[Document] = []
    for source, documents in read:
        documents = [document for document in documents if document.steps or document.messages]
        if source.named and not any(_has_steps_or_errors(document) for document in documents):
            documents.append(_unusable(source.path, _why_empty(source)))
        kept += documents
    return kept


def _read_notes(paths: list[Path], settings: Settings, progress: Progress | None) -> list[Document]:
    if not paths:
        return []
    from symbolic_logit.notes.read import read_note

    if settings.notation and not settings.notation.is_file():
        raise BadCall("the notation file does not exist", settings.notation)
    read = partial(read_note, strict=settings.strict, notation=settings.notation)
    answers: list[Document | Lost] = []
    sizes = (path.stat().st_size for path in paths if path.is_file())
    if settings.jobs > 1 and paths[1:] and (len(paths) >= WORTH_SHARING or sum(sizes) >= BYTES_WORTH_SHARING):
        answers = map_in_workers(read, paths, math.inf, settings.jobs, progress)
    else:
        for path in paths:
            answers.append(answer_or_lost(read, path))
            if progress:
                progress(len(answers), len(paths))
    return [
        _unusable(path, answer.detail) if isinstance(answer, Lost) else answer
        for path, answer in zip(paths, answers, strict=True)
    ]


def _run_proofs(paths: list[Path], settings: Settings, meanwhile: Callable[[], None] | None) -> list[list[Document]]:
    if not paths:
        return []
    run = partial(_each_by_itself, paths, settings)
    found = aside(run, meanwhile) if meanwhile and settings.jobs > 1 and "sympy" not in sys.modules else run()
    return [
        [_unusable(path, f"the proof file did not run to its end: {answer.detail}")]
        if isinstance(answer, Lost)
        else answer
        for path, answer in zip(paths, [found] * len(paths) if isinstance(found, Lost) else found, strict=True)
    ]


def _each_by_itself(paths: list[Path], settings: Settings) -> list[list[Document] | Lost]:
    """Each file runs in a process of its own, so that nothing it does can touch the run or another file."""
    from symbolic_logit.authoring.load import load_proofs

    importlib.import_module("symbolic_logit.authoring.proof")  # SymPy is imported once, for every forked process.
    seconds = max(STEPS_IN_A_PROGRAM * settings.timeout, LEAST_PROGRAM_SECONDS)
    return map_in_workers(load_proofs, paths, seconds, settings.jobs, runs_programs=True)


def _has_steps_or_errors(document: Document) -> bool:
    return bool(document.steps) or any(message.is_error for message in document.messages)


def _why_empty(source: Source) -> str:
    if source.is_python:
        return "no mathematics found: the file makes no Proof with a step in it"
    from symbolic_logit.notes.read import why_no_mathematics

    return f"no mathematics found: {why_no_mathematics(source.path)}"


def _unusable(path: Path, why: str) -> Document:
    return Document(str(path), path.name, messages=(error_about(path, why),))
