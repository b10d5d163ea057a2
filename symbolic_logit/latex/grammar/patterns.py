"""The one formula of which the members written round some dots are instances."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from symbolic_logit.latex.syntax import Node, mentions, nodes

LAST = -1
Place = tuple[int, ...]
"""Along each axis, how many members come before one. It is `LAST` for the member after the dots."""
Slot = dict[Place, Node]
"""What each member has at one spot where they differ."""
_HOLE = Node("hole")
_SIZES = frozenset("nmdpDKLMNT")


class Count(NamedTuple):
    """A whole number, as its signed terms with letters and the rest."""

    letters: tuple[Node, ...]
    offset: int

    def plus(self, more: int) -> "Count":
        return Count(self.letters, self.offset + more)

    def node(self) -> Node:
        number = Node("number", str(abs(self.offset)))
        rest = [number if self.offset >= 0 else Node("neg", "", (number,))] * bool(self.offset or not self.letters)
        return Node("sum", "", tuple(terms)) if len(terms := [*self.letters, *rest]) > 1 else terms[0]


class Run(NamedTuple):
    letter: Node
    first: Count
    last: Count

    def under(self, op: str, body: Node) -> Node:
        return Node("big", op, (Node("relation", "=", (self.letter, self.first.node())), self.last.node(), body))


class Pattern(NamedTuple):
    body: Node
    runs: tuple[Run | None, ...]
    """For each axis. None where the members do not change along it."""
    is_plain: bool
    """Whether each run starts at a number, and its index stands nowhere with an offset."""

    def at(self, axis: int, value: Node) -> Node:
        run = self.runs[axis]
        return _replaced(self.body, run.letter, value) if run else self.body


def count_of(node: Node) -> Count:
    letters, offset = [], 0
    for term in node.parts if node.kind == "sum" else (node,):
        size = term.parts[0] if term.kind == "neg" else term
        if size.kind == "number" and size.text.isdigit() and len(size.text) < 10:
            offset += int(size.text) * (-1 if term.kind == "neg" else 1)
        else:
            letters.append(term)
    return Count(tuple(letters), offset)


def free_letters(members: Sequence[Node]) -> Iterator[Node]:
    letters = [letter for letter in "ijklmr" if not any(mentions(member, letter) for member in members)]
    return (Node("name", letter) for letter in (*letters, "#k", "#l"))


def pattern_of(members: Mapping[Place, Node], indices: Sequence[Node]) -> Pattern | None:
    """With one of the indices for each axis."""
    for written in dict.fromkeys((tuple(members.values()), tuple(map(_with_digits_apart, members.values())))):
        slots: list[Slot] = []
        frame = _frame(dict(zip(members, written, strict=True)), slots)
        is_shown = frame is not _HOLE or len(members) > 2  # In `1, …, y` the last may be any formula.
        if is_shown and (found := _filled(frame, slots, indices)):
            return found
    return None


def is_an_instance(member: Node, body: Node, index: Node) -> bool:
    """Whether it has some number wherever the body has its index."""
    slots: list[Slot] = []
    _frame({(0,): member, (1,): body}, slots)
    return bool(slots) and all(slot[0,].kind == "number" and count_of(slot[1,]).letters == (index,) for slot in slots)


def _frame(members: Slot, slots: list[Slot]) -> Node:
    """What the members have in common, with a hole for each of the `slots`."""
    first, *others = members.values()
    if all(other == first for other in others):
        return first
    if any(
        (other.kind, other.text, len(other.parts)) != (first.kind, first.text, len(first.parts)) for other in others
    ):
        slots.append(members)
        return _HOLE
    parts = ({place: member.parts[at] for place, member in members.items()} for at in range(len(first.parts)))
    return Node(first.kind, first.text, tuple(_frame(part, slots) for part in parts))


def _filled(frame: Node, slots: list[Slot], indices: Sequence[Node]) -> Pattern | None:
    found = []
    for slot in slots:
        along = ((axis, ends) for axis in range(len(indices)) if (ends := _ends(slot, axis)))
        if (one := next(along, None)) is None:
            return None
        found.append(one)
    runs: dict[int, Run] = {}
    for axis, (first, last) in sorted(found, key=lambda one: abs(one[1][1].offset)):
        run = runs.setdefault(axis, Run(indices[axis], first, last))
        if (first, last) != (run.first.plus(shift := first.offset - run.first.offset), run.last.plus(shift)):
            return None
    values = [Count((runs[axis].letter,), first.offset - runs[axis].first.offset) for axis, (first, _) in found]
    is_plain = not any(value.offset for value in values) and not any(run.first.letters for run in runs.values())
    body = _with_values(frame, (value.node() for value in values))
    return Pattern(body, tuple(map(runs.get, range(len(indices)))), is_plain)


def _ends(slot: Slot, axis: int) -> tuple[Count, Count] | None:
    """Of a slot that counts up by one along this axis, and is the same along any other."""
    starts = {count_of(part).plus(-place[axis]) for place, part in slot.items() if place[axis] != LAST}
    lasts = {count_of(part) for place, part in slot.items() if place[axis] == LAST}
    if len(starts) != 1 or len(lasts) != 1:
        return None
    ends = starts.pop(), lasts.pop()
    return ends if _rises(*ends) else None


def _rises(first: Count, last: Count) -> bool:
    """Where both ends have letters, one has to reach further, or the last has to be a usual size."""
    lost, gained = Counter(first.letters) - Counter(last.letters), Counter(last.letters) - Counter(first.letters)
    if not lost and not gained:
        return first.offset < last.offset
    if not first.letters:
        return first.offset >= 0
    reaches_further = all(term.kind == "neg" for term in lost) and all(term.kind != "neg" for term in gained)
    is_an_index = len(first.letters) == 1 and first.letters[0].is_a("name", *"ijklst") and first.offset >= 0
    return reaches_further or (is_an_index and len(gained) == 1 and all(one.is_a("name", *_SIZES) for one in gained))


def _with_values(frame: Node, values: Iterator[Node]) -> Node:
    if frame is _HOLE:
        return next(values)
    has_a_hole = any(part is _HOLE for part in nodes(frame))
    return replace(frame, parts=tuple(_with_values(part, values) for part in frame.parts)) if has_a_hole else frame


def _replaced(node: Node, index: Node, value: Node) -> Node:
    return value if node == index else Node(node.kind, node.text, tuple(_replaced(x, index, value) for x in node.parts))


def _with_digits_apart(node: Node) -> Node:
    """`a_{11}` beside `a_{1n}` has two indices."""
    if node.kind == "script" and node.parts[1].kind == "number" and len(digits := node.parts[1].text) == 2:
        below = Node("product", "", tuple(Node("number", digit) for digit in digits))
        return replace(node, parts=(node.parts[0], below, node.parts[2]))
    return replace(node, parts=tuple(map(_with_digits_apart, node.parts)))
