"""Which files a run reads."""

import os
import stat
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from symbolic_logit.document import Message
from symbolic_logit.run.errors import error_about
from symbolic_logit.run.settings import Settings

NOTE_SUFFIXES = (".md", ".markdown", ".tex", ".ipynb", ".txt")
PROOF_FOLDER = "proofs"
NEVER_SEARCHED = frozenset({"__pycache__", "_build", "node_modules", "site-packages"})


@dataclass(frozen=True)
class Source:
    path: Path
    named: bool
    """It was named outright, not found in a folder, so it has to hold mathematics."""

    @property
    def is_python(self) -> bool:
        return self.path.suffix.lower() == ".py"


def discover(
    paths: Sequence[Path], settings: Settings, outputs: Sequence[Path | None] = (), skip_unrelated: bool = False
) -> tuple[list[Source], list[Message]]:
    """Each file once, in a fixed order. The search leaves out `outputs`, which this run writes or renders."""
    sources: dict[str, Source] = {}
    messages: list[Message] = []
    left_out = {os.path.realpath(path) for path in (*outputs, settings.notation) if path}
    for path in paths:
        try:
            mode = path.stat().st_mode
        except OSError as error:
            messages.append(error_about(path, (error.strerror or "cannot be read").lower()))
            continue
        if stat.S_ISDIR(mode):
            found = [Source(file, named=False) for file in _search(path, settings, messages)]
        elif skip_unrelated:
            found = [Source(path, named=False)] if _is_related(path, settings) else []
        elif stat.S_ISREG(mode) and path.suffix.lower() in (*NOTE_SUFFIXES, ".py"):
            found = [Source(path, named=True)]
        else:
            messages.append(error_about(path, f"not a note ({' '.join(NOTE_SUFFIXES)}) or a proof file (.py)"))
            continue
        for source in found:
            real = os.path.realpath(source.path)
            if source.named or (real not in sources and real not in left_out):
                sources[real] = source
    return list(sources.values()), messages


def _search(root: Path, settings: Settings, messages: list[Message]) -> Iterator[Path]:
    def complain(error: OSError) -> None:
        messages.append(error_about(Path(error.filename), f"cannot search the folder: {error.strerror}"))

    root_name = root.resolve().name
    for name, folders, files in os.walk(root, onerror=complain):
        folder = Path(name)
        folders[:] = sorted(
            child for child in folders if not _is_tooling(folder / child) and not _is_excluded(folder / child, settings)
        )
        holds_proofs = PROOF_FOLDER in (root_name, *folder.relative_to(root).parts)
        for file in (folder / child for child in sorted(files)):
            if _is_checked(file, holds_proofs) and not _is_excluded(file, settings):
                yield file


def _is_tooling(folder: Path) -> bool:
    is_environment = os.path.exists(folder / "pyvenv.cfg")  # noqa: PTH110 - it never raises
    return folder.name.startswith(".") or folder.name in NEVER_SEARCHED or is_environment


def _is_checked(file: Path, among_proofs: bool) -> bool:
    if file.name.startswith(".") or not os.path.isfile(file):  # noqa: PTH113 - it never raises
        return False
    if file.suffix.lower() == ".py":
        return among_proofs and not file.name.startswith("_") and file.name != "conftest.py"
    return file.suffix.lower() in NOTE_SUFFIXES


def _is_related(file: Path, settings: Settings) -> bool:
    """Whether a search of the configured paths, or else of the working folder, would come upon the file."""
    real = file.resolve()
    for root in (path.resolve() for path in settings.paths or [Path()]):
        if real == root:
            return True
        if real.is_relative_to(root):
            folders = [root / folder for folder in real.relative_to(root).parents[:-1]]
            among_proofs = any(folder.name == PROOF_FOLDER for folder in (root, *folders))
            if _is_checked(file, among_proofs) and not any(map(_is_tooling, folders)):
                return not any(_is_excluded(path, settings) for path in (real, *folders))
    return False


def _is_excluded(path: Path, settings: Settings) -> bool:
    """A pattern without a slash matches a name at any depth. One with a slash matches from its own folder."""
    for folder, written in settings.exclude:
        pattern = written.rstrip("/")
        if "/" not in pattern:
            if fnmatchcase(path.name, pattern):
                return True
            continue
        pattern = pattern.removeprefix("./").removeprefix("/")
        relative = Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
        # `*` crosses slashes here, so `**/` differs from `*/` only in that it may stand for no folder at all.
        if fnmatchcase(relative, pattern) or fnmatchcase(relative, pattern.replace("**/", "")):
            return True
    return False
