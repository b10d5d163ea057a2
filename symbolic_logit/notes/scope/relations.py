"""The relations that a note has stated so far, which later links may rest on."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from symbolic_logit.document import Position
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.scope.assumptions import Fact, Facts
from symbolic_logit.notes.scope.passages import Path
from symbolic_logit.terms.matching import are_alike
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import Call, Term, Var, walk

MOST_REMEMBERED, MOST_RECENT = 12, 8
"""For each name, so that the time to read a note grows only with its length."""


class Kind(Enum):
    IDENTITY = auto()
    """It holds for all values of its variables."""
    EQUATION = auto()
    """It holds at one point: a condition to solve, or what follows from one."""
    MODEL = auto()
    """It says how data arise from noise, and holds whatever the noise turns out to be."""
    VALUE = auto()
    """A name has a number for a while, as in an example."""
    UPDATE = auto()
    """Its sides may speak of different times, so neither can be put for the other."""
    ASSIGNMENT = auto()
    """An update that is written with `←` or `:=`, or only adds a step, so that it cannot be rearranged either."""


UPDATES = (Kind.UPDATE, Kind.ASSIGNMENT)


@dataclass(frozen=True)
class Relation:
    read: Read
    kind: Kind
    steps: tuple[Position, ...]
    """Its own step or, for the two ends of a chain, those of all the links."""
    number: int
    formula: int
    sentence: int
    passage: Path
    region: Path
    is_in_a_task: bool
    conditions: tuple[Term, ...] = ()
    """Those of its sentence, such as `i ≠ j`."""
    labels: tuple[str, ...] = ()
    is_whole: bool = True
    """It is a whole chain, or a link that stands alone."""
    is_for_all: bool = False
    """Its sentence says that it holds for all arguments."""
    granted: tuple[Fact, ...] = ()
    """What the prose had assumed of its symbols, and it may rest on."""
    is_of_some: bool = False
    """Words confine it to some indices or arguments, so it is used only for those that it is written with."""
    is_at_a_point: bool = False
    """Its sentence sets it, solves it or speaks of an optimum."""
    is_mentioned: bool = False
    """It stands within a sentence that neither assumes nor derives it, as in "repeat until a = b"."""
    is_given: bool = False
    """The author may simply lay it down, as with a recurrence or a model."""

    @cached_property
    def written(self) -> frozenset[str]:
        """The names that it is written with. `f'` counts as f."""
        calls = {part.name for part in walk(self.read.term) if isinstance(part, Call)}
        return frozenset(calls | {name for name, _ in self.read.reading.keys})

    @property
    def names(self) -> frozenset[str]:
        """Those that it is written with, and those of their definitions."""
        return self.read.term.names | {name for name, _ in self.read.reading.keys}


@dataclass
class Relations:
    facts: Facts
    by_name: dict[str, deque[Relation]] = field(default_factory=dict)
    by_label: dict[str, list[Relation]] = field(default_factory=dict)
    recent: deque[Relation] = field(default_factory=lambda: deque(maxlen=MOST_RECENT))
    """The last few that are whole."""
    recurrences: dict[str, tuple[Relation, ...]] = field(default_factory=dict)
    """For a family without a definition, the last few relations that give a formula for a member."""
    ended: dict[str, int] = field(default_factory=dict)
    """For a name that has had a new meaning, the number of the first relation since."""
    general_from: int = 0
    """The values and equations before this one were those of a special case, which has ended."""
    count: int = 0
    _fresh: dict[int, tuple[object, Read]] = field(default_factory=dict)

    def add(self, relation: Relation) -> None:
        self.count += 1
        for name in relation.names:
            self.by_name.setdefault(name, deque(maxlen=MOST_REMEMBERED)).append(relation)
        for label in relation.labels:
            self.by_label.setdefault(label, []).append(relation)
        if relation.is_whole:
            self.recent.append(relation)

    def end(self, name: str) -> None:
        self.ended[name] = self.count

    def holds(self, relation: Relation) -> bool:
        if relation.kind is Kind.VALUE and relation.number < self.general_from:
            return False
        if any(map(self.facts.is_overruled, relation.granted)):
            return False
        return all(self.ended.get(name, 0) <= relation.number for name in relation.written)

    def about(self, names: Iterable[str]) -> list[Relation]:
        """The latest first."""
        found = {relation.number: relation for name in names for relation in self.by_name.get(name, ())}
        return [found[number] for number in sorted(found, reverse=True) if self.holds(found[number])]

    def replacing(self, relation: Relation) -> list[Relation]:
        """Those that lay down another formula for its left side, as a second algorithm does."""
        if not relation.is_given or not is_op(relation.read.term, "="):
            return []
        later = [each for each in self.about(relation.read.term.children[0].names) if each.number > relation.number]
        later = [
            each for each in later if each.is_given and not (each.conditions or each.is_of_some or each.is_mentioned)
        ]
        return [each for each in later if _is_rival(each.read.term, relation.read.term)]

    def cited(self, labels: Iterable[str]) -> list[Relation]:
        return [relation for label in labels for relation in self.by_label.get(label, [])[-MOST_RECENT:][::-1]]

    def now(self, relation: Relation, symbols: Symbols) -> Read | None:
        """As it is read today: a name in it may have been given a shape or a definition since."""
        seen, read = self._fresh.get(relation.number, (None, relation.read))
        if (state := _state(read, symbols)) != seen:
            try:
                read = read.again(symbols)
            except Unreadable:
                return None
        self._fresh[relation.number] = (state, read)
        return read._replace(term=substitute(read.term, symbols.merged(read.term)))


def _is_rival(new: Term, old: Term) -> bool:
    if not is_op(new, "=") or are_alike(new, old):
        return False
    return are_alike(new.children[0], old.children[0]) or "" != _recurs(new) == _recurs(old)


def _recurs(equation: Term) -> str:
    """The sequence of which it gives one member by others."""
    left, right = equation.children
    is_a_member = isinstance(left, Var) and len(left.indices) == 1 and bool(left.indices[0].names)
    return left.name if isinstance(left, Var) and is_a_member and left.name in right.names else ""


def _state(read: Read, symbols: Symbols) -> object:
    tables = (symbols.values, symbols.functions, symbols.shapes)
    return [table.get(key) for key in sorted(read.reading.keys) for table in tables], len(symbols.models)
