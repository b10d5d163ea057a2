"""Where a formula stands: in which section, theorem, proof, exercise or item."""

from dataclasses import dataclass, field
from typing import NamedTuple

from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scan.pieces import Piece

STATEMENTS = frozenset({"theorem", "lemma", "proposition", "corollary", "claim", "fact", "observation", "property"})
TASKS = frozenset({"example", "exercise", "problem", "question"})
ANSWERS = frozenset({"proof", "solution", "answer"})
ASSUMPTION, CHAPTER = "assumption", "chapter"

Path = tuple[int, ...]


class Passage(NamedTuple):
    number: int
    kind: str
    """"chapter", "section", "item", "list", or what an environment is."""
    level: int = 0
    """Of a heading."""
    labels: tuple[str, ...] = ()


def encloses(outer: Path, inner: Path) -> bool:
    return inner[: len(outer)] == outer


@dataclass
class Passages:
    """Those that are open, from the outermost. A proof lies inside the theorem before it, and so does a solution."""

    open: list[Passage] = field(default_factory=list)
    just_closed: Passage | None = None
    adopted: set[int] = field(default_factory=set)
    proofs: set[int] = field(default_factory=set)
    count: int = 0

    @property
    def path(self) -> Path:
        return tuple(passage.number for passage in self.open)

    @property
    def region(self) -> Path:
        """The sections, examples and exercises. A definition made in a list or a theorem is meant for these."""
        return tuple(passage.number for passage in self.open if passage.level or passage.kind in TASKS)

    @property
    def lease(self) -> Path:
        """The theorem, task or answer with which an assumption made here ends. That of a section outlasts it."""
        places = [at for at, passage in enumerate(self.open) if passage.kind in STATEMENTS | TASKS | ANSWERS]
        return self.path[: places[-1] + 1] if places else ()

    @property
    def chapter(self) -> Path:
        return self.path[:1] if self.open and self.open[0].kind == CHAPTER else ()

    @property
    def section(self) -> Path:
        """The outermost section below the title. What is set out as an assumption is meant beyond that."""
        if any(passage.kind == ASSUMPTION for passage in self.open):
            return self.chapter
        places = [at for at, passage in enumerate(self.open) if passage.level]
        return self.path[: places[:2][-1] + 1] if places else ()

    @property
    def is_in_a_task(self) -> bool:
        return any(passage.kind in TASKS for passage in self.open)

    @property
    def is_in_a_proof(self) -> bool:
        return any(passage.kind == "proof" for passage in self.open[-1:])

    @property
    def labels(self) -> tuple[str, ...]:
        return self.open[-1].labels if self.open else ()

    def is_in_a_finished_proof(self, path: Path) -> bool:
        return not self.proofs.intersection(path) <= set(self.path)

    def is_over(self, lease: Path) -> bool:
        """A theorem that has just ended is not, since its proof may follow."""
        return not encloses(lease, (*self.path, *([self.just_closed.number] if self.just_closed else ())))

    def follow(self, piece: Piece) -> None:
        closed, self.just_closed = self.just_closed, None
        if piece.kind == "heading":
            level = piece.level or 1
            while self.open and self.open[-1].level >= level:
                self.open.pop()
            is_a_chapter = piece.level == 1 and piece.position.file.endswith(".tex")
            kind = "example" if Cue.EXAMPLE.within(piece.text) else CHAPTER if is_a_chapter else "section"
            self._enter(piece, kind, level)
        elif piece.kind == "item":
            if self.open and self.open[-1].kind == "item":
                self.open.pop()
            self._enter(piece, "item")
        elif piece.kind == "begin":
            is_answer = closed is not None and closed.kind in STATEMENTS | TASKS and piece.text in ANSWERS
            self.open += [closed] if closed and is_answer else []
            self._enter(piece, piece.text)
            self.adopted.update([self.count] * is_answer)
        elif piece.kind == "end":
            places = [at for at, passage in enumerate(self.open) if passage.kind == piece.text and not passage.level]
            if places:
                self.just_closed = self.open[places[-1]]
                del self.open[places[-1] - (self.just_closed.number in self.adopted) :]

    def _enter(self, piece: Piece, kind: str, level: int = 0) -> None:
        self.count += 1
        self.proofs.update([self.count] * (kind == "proof"))
        self.open.append(Passage(self.count, kind, level, tuple(label for _, label in piece.labels)))
