"""The assumptions in force, and those of them that bear on one claim."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count, islice, takewhile
from typing import NamedTuple

from symbolic_logit.document import Position
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.scope.passages import Path, encloses
from symbolic_logit.terms.operators import INTERVALS, MIRRORED, is_op, literal, unquantified
from symbolic_logit.terms.term import SCALAR, App, Bind, Call, Prob, Term, Var, walk

MOST_REMEMBERED = 100
"""Of the facts about one name that the prose states, the latest so many are kept."""
MOST_LINKED = 40
"""So that the time to check a note grows only with its length."""


class Source(NamedTuple):
    """The formula that a fact was read from, and which of its parts the fact is."""

    read: Read
    part: int
    quantifiers: tuple[Term, ...]
    region: Path


@dataclass(frozen=True)
class Fact:
    """A `firm` one comes from a directive. `until` is the last sentence for which it holds, if there is one."""

    term: Term
    firm: bool = False
    until: int | None = None
    position: Position | None = field(default=None, compare=False)
    lease: Path = ()
    """The passage that it ends with."""
    source: Source | None = field(default=None, compare=False)
    sentence: int = field(default=0, compare=False)
    """The one that stated it."""

    @property
    def subjects(self) -> set[str]:
        return set(_subjects(self.term).values())

    @cached_property
    def numbers(self) -> frozenset[tuple[str, int]]:
        """The names that it takes for scalars, each with its count of indices."""
        scalars = (var for var in walk(self.term) if isinstance(var, Var) and var.shape == SCALAR)
        return frozenset((var.name, len(var.indices)) for var in scalars if var.name in self.term.names)


class Facts:
    """A fact is filed under each name in it, and one about a numbered member like `b_7` under that member alone."""

    def __init__(self) -> None:
        self.filed: dict[str, dict[Term, Fact]] = {}
        self.members: dict[str, dict[str, None]] = {}
        self.conditions: deque[Fact] = deque(maxlen=MOST_REMEMBERED)
        self.overruled: set[Term] = set()
        self.added: deque[Fact] = deque(maxlen=MOST_REMEMBERED)

    def add(self, fact: Fact) -> None:
        """A new domain or bound of a variable replaces those that it contradicts, unless a directive gave them."""
        self.added.append(fact)
        self.overruled.discard(fact.term)
        if fact.until is not None:
            self.conditions.append(fact)
        for label, name in (_subjects(fact.term) or ({"": ""} if fact.firm else {})).items():
            if label != name:
                self.members.setdefault(name, {})[label] = None
            known = self.filed.setdefault(label, {})
            for old in list(islice(reversed(known.values()), MOST_REMEMBERED)):
                may_yield = (fact.until is None or old.until is not None) and (not old.firm or _both_finite(old, fact))
                if may_yield and (_conflict(old.term, fact.term) or _is_another_case(old, fact)):
                    self.overrule(old)
            if fact.term not in known or known[fact.term].until is not None or known[fact.term].lease:
                known[fact.term] = fact
            if len(known) > MOST_REMEMBERED and not (oldest := next(iter(known.values()))).firm:
                self.remove(oldest)

    def remove(self, fact: Fact) -> None:
        for label in _subjects(fact.term):
            self.filed.get(label, {}).pop(fact.term, None)

    def end(self, passage: Path) -> None:
        """Those that were to end with it, or within it, are not even kept in mind."""
        for known in self.filed.values():
            for term in [term for term, fact in known.items() if encloses(passage, fact.lease)]:
                del known[term]

    def overrule(self, fact: Fact) -> None:
        self.remove(fact)
        self.overruled.add(fact.term)

    def is_overruled(self, fact: Fact) -> bool:
        return fact.term in self.overruled

    def about(self, label: str) -> list[Fact]:
        return list(self.filed.get(label, {}).values())

    def latest(self) -> list[Fact]:
        """Those of the last ones added that are still filed."""
        return [fact for fact in self.added if any(fact in self.about(label) for label in _subjects(fact.term))]

    def passing(self, sentence: int) -> list[Term]:
        """The conditions of this sentence."""
        recent = takewhile(lambda fact: fact.until == sentence, reversed(self.conditions))
        return [fact.term for fact in recent if any(fact in self.about(label) for label in _labels(fact.term))][::-1]

    def connected(self, terms: Sequence[Term], sentence: int, spreading: bool = True) -> list[Fact]:
        """Those that share a name with the terms and, if `spreading`, with those that do, the nearest first.

        For an equation, a long chain of facts is followed only as far as it may join two of its names.
        """
        if not self.filed:
            return []
        queue, found = deque([""]), dict[Term, Fact]()
        starts = {"": {""}}  # For each label, those of the terms' own that it has been joined to.

        def reach(term: Term, with_members: bool, start: set[str] | None) -> None:
            for label, name in _labels(term).items():
                members = self.members.get(name, ()) if with_members and label == name else ()
                for other in dict.fromkeys((label, name, *members)):
                    if other not in starts:
                        queue.append(other)
                        starts[other] = start or {other}
                    elif start and other == label and not starts[other] <= start:
                        start.update(starts[other])
                        starts[other].update(start)

        for term in terms:
            reach(term, True, None)
        own = len(queue)
        for done in count():
            is_far = done >= own and len(found) >= MOST_LINKED and is_op(terms[0], "=")
            if not queue or (is_far and not any(starts[queue[0]].isdisjoint(starts[other]) for other in queue)):
                break
            label = queue.popleft()
            for fact in self.about(label):
                if fact.until is not None and fact.until < sentence:
                    self.remove(fact)
                elif fact.term not in found:
                    found[fact.term] = fact
                    if spreading:
                        reach(fact.term, len(fact.term.names) > 1, starts[label])
        passing = [fact.term for fact in found.values() if fact.until is not None]
        return [
            fact
            for term, fact in found.items()
            if fact.until is not None or not any(_conflict(term, other) for other in passing)
        ]


@lru_cache(maxsize=4096)
def _labels(term: Term) -> dict[str, str]:
    """The names and numbered members that a term depends on, each with its name."""
    labels, general = {}, set(term.names)
    members = [part for part in parts_of(term) if isinstance(part, Var) and part.name in general]
    for var in members:
        if var.indices and not any(index.names for index in var.indices):
            labels[f"{var.name} {[literal(index) for index in var.indices]}"] = var.name
            general.discard(var.name)
    general.update(var.name for var in members if not var.indices or any(index.names for index in var.indices))
    return {name: name for name in sorted(general)} | labels


@lru_cache(maxsize=4096)
def _subjects(term: Term) -> dict[str, str]:
    """Its labels, but for the sizes of its matrices and the ends of its ranges, of which it says nothing."""
    ends = {end for part in walk(term) if is_op(part, "range", "identity") for end in part.children}
    written = {part.name for part in parts_of(term) if isinstance(part, Var | Call) and part not in ends}
    return {label: name for label, name in _labels(term).items() if name in written} or _labels(term)


def _is_another_case(old: Fact, new: Fact) -> bool:
    """`x ≤ 0` after `x ≥ 0`, or another value for a sum. Both could hold, but nobody assumes that in two sentences."""
    if old.firm or new.firm or old.sentence == new.sentence or not (old.term.children and new.term.children):
        return False
    if is_op(old.term, "=") and is_op(new.term, "=") and isinstance(old.term.children[0], Prob | Bind):
        return old.term.children[0] == new.term.children[0] and old.term != new.term
    are_opposite = {getattr(fact.term, "op", "") for fact in (old, new)} == {"<=", ">="}
    return are_opposite and old.term.children == new.term.children


def contradicts(conditions: Sequence[Term], facts: Sequence[Fact]) -> bool:
    return any(_conflict(fact.term, condition) for fact in facts for condition in conditions)


def restricts(fact: Term) -> bool:
    """Whether it says more than what kind of thing a name is."""
    core = unquantified(fact)
    return not is_op(core, "random") and not (is_op(core, "in") and is_op(core.children[1], "reals", "range"))


def _both_finite(one: Fact, other: Fact) -> bool:
    cores = [unquantified(fact.term) for fact in (one, other)]
    return all(is_op(core, "in") and is_op(core.children[1], "set") for core in cores)


Limits = tuple[tuple[Fraction, bool] | None, tuple[Fraction, bool] | None]


def _limits(fact: Term) -> tuple[object, Limits, frozenset[Fraction] | None] | None:
    """The variable, its lowest and highest value with whether each is left out, and its values if they are listed."""
    core = unquantified(fact)
    if not isinstance(core, App) or len(core.args) != 2:
        return None
    op, (subject, other) = core.op, core.args
    if op in MIRRORED and literal(subject) is not None:
        op, subject, other = MIRRORED[op], other, subject
    if not isinstance(subject, Var):
        return None
    key = (subject.name, tuple(index if literal(index) is not None else None for index in subject.indices))
    values = [literal(part) for part in (other.children if op == "in" else [other])]
    known = [value for value in values if value is not None]
    if (op == "=" or is_op(other, "set")) and known and len(known) == len(values):
        return key, ((min(known), False), (max(known), False)), frozenset(known)
    if op == "in" and isinstance(other, App) and (other.op in INTERVALS or other.op == "range"):
        signs = INTERVALS.get(other.op, ("<=", "<="))
        low, high = (None if value is None else (value, sign == "<") for value, sign in zip(values, signs, strict=True))
        return key, (low, high), None
    if known and op in ("<", "<=", ">", ">="):
        end = (known[0], len(op) == 1)
        return key, (None, end) if op[0] == "<" else (end, None), None
    return None


def _conflict(old: Term, new: Term) -> bool:
    before, after = unquantified(old), unquantified(new)
    if old == new or not before.children or not after.children:
        return False
    if is_op(before, "distributed") and is_op(after, "distributed"):
        return before.children[0] == after.children[0]
    if is_op(before, "=", "!=") and is_op(after, "=") and before.children[0] == after.children[0]:
        values = [literal(fact.children[1]) for fact in (before, after)]
        return None not in values and (values[0] != values[1]) == is_op(before, "=")
    if isinstance(after, App) and after.op in MIRRORED and after.args[::-1] == before.children:
        after = App(MIRRORED[after.op], after.args[::-1])
    if isinstance(before, App) and isinstance(after, App) and before.args == after.args and before.op != after.op:
        return {before.op, after.op} in ({"=", "!="}, {"<", ">"}, {"<", ">="}, {"<=", ">"}, {"=", "<"}, {"=", ">"})
    one, other = _limits(old), _limits(new)
    if one is None or other is None or one[0] != other[0]:
        return False
    if is_op(before, "in") and is_op(after, "in"):
        return True
    if one[2] is not None and other[2] is not None:
        return one[2].isdisjoint(other[2])
    if one[2] is not None and not is_op(after, "="):
        # y ∈ {0, 1} and then 0 ≤ y ≤ 1: the labels have become soft.
        return True
    return any(
        low and high and (low[0] > high[0] or (low[0] == high[0] and (low[1] or high[1])))
        for low, high in ((one[1][0], other[1][1]), (other[1][0], one[1][1]))
    )
