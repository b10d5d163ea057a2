"""The definitions of a note: reading one, putting it in force, and reading it again when more is known."""

from collections import deque
from collections.abc import Hashable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from symbolic_logit.document import Position
from symbolic_logit.latex import functions
from symbolic_logit.latex.arguments import collection, template
from symbolic_logit.latex.chains import Side
from symbolic_logit.latex.chance import probability
from symbolic_logit.latex.links import with_its_own_constant
from symbolic_logit.latex.naming.letters import is_bold, is_capital, letter_of
from symbolic_logit.latex.naming.names import AS_OFTEN_VARIABLES, variable_of
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read, read
from symbolic_logit.latex.reading import MAX_DEPTH, Grave, Reading, depth_of, parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Entry, Symbols
from symbolic_logit.latex.syntax import EMPTY, Node, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import GREEK
from symbolic_logit.notes.scope.heads import Head, head_of, is_square
from symbolic_logit.notes.scope.passages import Path, encloses
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import SCALAR, Call, Definition, Term, Var, walk

MOST_REFRESHED, MOST_FROM_ELSEWHERE = 50, 12
MOST_FOR_A_CONSTANT = 5
"""The size of the formula of a constant function, such as `1 / √2`."""

Cases = tuple[tuple[Side, Term], ...]
"""Formulas for one name, each with its condition."""


@dataclass(frozen=True)
class Draft:
    """A definition that has been read, and is not yet in force. `read.term` is `use = body`."""

    head: Head
    body: Side
    entry: Entry
    read: Read
    cases: Cases = ()
    """Set where the name has a value in these cases only."""
    when: Term | None = None
    """The condition under which the formula was given."""

    @property
    def term(self) -> Term:
        return self.entry.definition.body


@dataclass(frozen=True)
class Origin:
    """Where a definition was given. `claims` are the steps, its own or those of its parts, that are to be checked."""

    position: Position
    passage: Path
    region: Path
    lease: Path
    sentence: int
    is_in_a_task: bool = False
    claims: tuple[Position, ...] = ()
    first_claims: tuple[Position, ...] = ()
    """The same, for the first formula of each name."""
    later_formulas: tuple[Position, ...] = ()
    """The steps that have given it, or a part of it, a formula after the first."""


@dataclass(frozen=True)
class _Record:
    draft: Draft
    first: "Draft | None"
    origin: Origin
    tried: frozenset[Var] = frozenset()


class Definitions:
    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.records: dict[Hashable, _Record] = {}
        self.users: dict[str, dict[Hashable, None]] = {}
        """For each name, the definitions that are written with it."""
        self.solutions: list[Head] = []
        """Definitions of what was a free variable, such as the θ that makes a gradient vanish."""
        self.latest: deque[Hashable] = deque(maxlen=MOST_FROM_ELSEWHERE)
        self._renewing = False
        symbols.renew, symbols.reshape = self.renew, self.reshape
        self.of_tasks: dict[Hashable, Path] = {}
        self.held: list[_Record] = []
        """Definitions that are out of force while their names are held fixed."""

    def draft(self, head: Head, body: Side, offset: int | None = None, cases: Cases = ()) -> Draft:
        draft = self._draft(head, body, offset, cases, scalars=False)
        params = [param for param in draft.entry.definition.params if param.shape != SCALAR]
        if (
            len(params) == 1
            and not is_bold(params[0].name)
            and is_vector(params[0].shape)
            and _is_for_scalars(draft.entry.definition)
        ):
            return self._draft(head, body, offset, cases, scalars=True)
        return draft

    def _draft(self, head: Head, body: Side, offset: int | None, cases: Cases, scalars: bool) -> Draft:
        def build(reading: Reading) -> Term:
            with ExitStack() as stack:
                indices = tuple(Var(index.text) for index in _indices(reading, head))
                for index in indices:
                    stack.enter_context(reading.binding(index.name, (), index, "index"))
                params = []
                for node in head.parameters:
                    if symbol_of(reading, node) is None:
                        whole = collection(reading, node)
                        params.append(Var(getattr(whole, "name", "#"), look="opaque"))
                        continue
                    root = Node("script", node.text, (*node.parts[:2], EMPTY)) if is_square(node) else node
                    symbol, var = variable_of(reading, root)
                    params.append(replace(var, shape=SCALAR) if scalars else var)
                    kind = "index" if var.name in self.symbols.index_letters or var.name in "ijk" else "parameter"
                    stack.enter_context(reading.binding(symbol.name, symbol.indices, params[-1], kind))
                reading.offset, reading.doubts = offset, []
                rows = [part for side, condition in cases for part in (reading.term(side.node), condition)]
                term = app("cases", *rows) if cases else with_its_own_constant(reading, reading.term(body.node))
            name = probability.measure_of(reading, head.symbol) if head.pattern else head.symbol.keys[0][0]
            use = Call(
                name,
                indices,
                tuple(params),
                Definition(name, indices, tuple(params), term),
                look=functions.with_squares(_look(head), _squared(head), len(params)),
            )
            return app("=", use, term)

        result = read(self.symbols, [body.node], build)
        use, term = result.term.children
        if depth_of(term) > MAX_DEPTH:
            raise Unreadable(
                f"with its definitions, `{head.symbol.name}` is nested beyond the limit of {MAX_DEPTH} levels"
            )
        definition = original = _definition(use)
        if any(entry.original is not entry.definition for entry in result.reading.used):
            original = _definition(result.again(self.symbols, early=True).term.children[0])
        hides = self.symbols.may_hide(term, *[param.name for param in definition.params]) or any(
            looks(param, "opaque") for param in definition.params
        )
        absent = [param for param in definition.params if _is_absent(param, term)]
        labels = tuple(param for param in absent if any(name.endswith(f"_{{{param.name}}}") for name in term.names))
        unused = len(absent) > len(labels)
        fixed = [used.definition for used in result.reading.used if used.rigid]
        handed = {
            arg for part in walk(term) if isinstance(part, Call) and part.definition in fixed for arg in part.args
        }
        # `f(x) = 0` gives a function, while `I(X; Y) = 0`, `P(rain) = 0.3` and a calculation give one value.
        is_a_constant = not term.names and term.size <= MOST_FOR_A_CONSTANT
        is_general = is_a_constant and all(map(_is_a_small_letter, definition.params))
        rigid = hides or (unused and not self.symbols.strict and not is_general)
        rigid |= not handed.isdisjoint(definition.params)
        doubts = tuple(
            dict.fromkeys([*result.reading.doubts, *[doubt for used in result.reading.used for doubt in used.doubts]])
        )
        facts = tuple(
            dict.fromkeys([*result.reading.facts, *[fact for used in result.reading.used for fact in used.facts]])
        )
        return Draft(
            head,
            body,
            Entry(
                definition,
                original,
                definition.params if rigid else labels,
                _squared(head),
                tuple(sorted(doubts, key=lambda doubt: not isinstance(doubt, Grave))[:3]),
                facts,
                places=_places(result.reading, head),
                last=_last_index(self.symbols, head, term),
                look=_look(head),
            ),
            result,
            cases,
        )

    def commit(self, draft: Draft, origin: Origin, restates: bool = False) -> None:
        head, symbols = draft.head, self.symbols
        old = self.records.get(head.key)
        is_alike = old is not None and len(old.draft.entry.definition.indices) == len(draft.entry.definition.indices)
        first = (old.first or old.draft) if old and restates and is_alike else None
        if old and first:
            later = (*old.origin.later_formulas, *origin.claims)
            origin = replace(origin, first_claims=old.origin.first_claims, later_formulas=later)
        self._install(_Record(draft, first, origin))
        self.latest.append(head.key)
        if origin.is_in_a_task:
            self.of_tasks[head.key] = origin.region
        if is_square(head.node) and not head.bracket:
            symbols.squares.add(head.symbol.name.removesuffix("^{2}"))
        if not head.bracket and head.symbol.name in symbols.varied and old is None:
            self.solutions.append(head)
        if draft.entry.last:
            symbols.dependent.setdefault(head.symbol.name, set()).update(draft.entry.definition.names)
        if len(head.symbol.keys) > 1:
            literals = tuple(Fraction(index.text) for index in head.symbol.indices)
            symbols.members[head.symbol.key] = symbols.members.get(head.symbol.key, {}) | {
                literals: head.symbol.keys[0]
            }
        if not head.pattern and head.bracket:
            symbols.redeclared.discard(head.symbol.name)
            if head.symbol.stem not in AS_OFTEN_VARIABLES:
                self.forget(Head(head.symbol, head.node))
        for node in nodes(draft.body.node):
            if node.kind == "name":
                self.users.setdefault(node.text, {})[head.key] = None
        if old is None:
            self.refresh(head.symbol.stem, head.key)
        elif self._is_near(old) and not symbols.strict:
            self._follow(head, origin.position)

    def _follow(self, head: Head, position: Position) -> None:
        """What was defined through a name follows its new formula. The reading before that stays as the first."""
        pending, done = [head.symbol.stem], {head.key}
        while pending and len(done) < MOST_REFRESHED:
            for key in list(self.users.get(pending.pop(), {}))[-MOST_REFRESHED:]:
                old = self.records.get(key)
                if old and key not in done and self._is_near(old):
                    done.add(key)
                    later = replace(old.origin, later_formulas=(*old.origin.later_formulas, position))
                    if self._read_again(replace(old, origin=later), old.first or old.draft):
                        pending.append(old.draft.head.symbol.stem)

    def _install(self, record: _Record) -> None:
        head, entry = record.draft.head, record.draft.entry
        origin, parts = record.origin, [used.origin for used in record.draft.read.reading.used if used.origin]
        claims = {(place, place.column): place for one in (origin, *parts) for place in one.claims}
        firsts = tuple(place for one in (origin, *parts) for place in one.first_claims)
        later = {(place, place.column): place for one in (origin, *parts) for place in one.later_formulas}
        origin = replace(origin, later_formulas=(*later.values(),))
        entry = replace(entry, origin=replace(origin, claims=(*claims.values(),), first_claims=firsts[:MOST_REFRESHED]))
        if record.first:
            entry = replace(entry, original=record.first.entry.original)
        self.records[head.key] = record
        if head.pattern:
            self.symbols.models[head.pattern.key] = entry
        else:
            (self.symbols.functions if head.bracket else self.symbols.values)[head.symbol.keys[0]] = entry

    def forget(self, head: Head) -> None:
        self.records.pop(head.key, None)
        if head.pattern:
            self.symbols.models.pop(head.pattern.key, None)
        else:
            (self.symbols.functions if head.bracket else self.symbols.values).pop(head.symbol.keys[0], None)

    def tell_apart(self, draft: Draft) -> bool:
        """Makes labels of two letters, where each has a formula that does not use it, or one formula uses neither.
        Says whether it did."""
        pair = (draft.head.symbol.name, _idle_indices(draft, 2))
        if pair[1] and draft.term.names and pair not in self.symbols.labels:
            self.symbols.labels.add(pair)
            return True
        old = self.records.get(draft.head.key)
        letters = [_idle_indices(one, 1) for one in (old.draft, draft)] if old else []
        if old is None or not all(letters) or letters[0] == letters[1] or old.draft.term == draft.term:
            return False
        labels = {(draft.head.symbol.name.removesuffix("^{2}"), letter) for letter in letters}
        if labels <= self.symbols.labels:
            return False
        self.forget(old.draft.head)
        self.symbols.labels |= labels
        if head := head_of(self.symbols, old.draft.head.node):
            self._install(replace(old, draft=self.draft(head, old.draft.body), first=None))
        return True

    def index_its_label(self, draft: Draft) -> bool:
        """The w of `ŷ_w = exp(u_w) / Σ_x exp(u_x)` is an index, as it is of u. Says whether that is news."""
        symbol, parts = draft.head.symbol, list(walk(draft.term))
        if symbol.label.kind != "name" or symbol.indices or (symbol.stem, 1) in self.symbols.families:
            return False
        picked = {part.name for part in parts if isinstance(part, Var) and part.indices == (Var(symbol.label.text),)}
        sums = [part for part in parts if is_op(part, "sum") and symbol.label.text not in part.names]
        if is_news := any(picked & total.names for total in sums):
            self.symbols.families[symbol.stem, 1] = False
        return is_news

    def origin_of(self, head: Head, other_form: bool = False) -> Origin | None:
        record = self.records.get((not head.bracket, head.symbol.keys[0]) if other_form else head.key)
        return record.origin if record else None

    def hold(self, head: Head) -> None:
        """Its name is a constant for the rest of the passage."""
        if record := self.records.get(head.key):
            self.held.append(record)
            self.forget(head)
            self.refresh(head.symbol.stem, head.key)

    def end_tasks(self, region: Path) -> None:
        """Forget what the examples and exercises that are over have defined."""
        for key in [key for key in self.of_tasks if not encloses(self.of_tasks[key], region)]:
            del self.of_tasks[key]
            if (record := self.records.get(key)) and record.origin.is_in_a_task and not record.draft.head.bracket:
                self.forget(record.draft.head)

    def end_passage(self) -> None:
        while self.held:
            if (record := self.held.pop()).draft.head.key not in self.records:
                self._install(record)
        while self.solutions:
            head = self.solutions.pop()
            self.forget(head)
            self.refresh(head.symbol.stem, head.key)

    def refresh(self, stem: str, changed: Hashable = None) -> None:
        """Read again the definitions that used a name before anything was known of it."""
        pending, done = [stem], {changed}
        while pending and len(done) < MOST_REFRESHED:
            for key in list(islice(reversed(self.users.get(pending.pop(), {})), MOST_REFRESHED))[::-1]:
                if key not in done and (record := self.records.get(key)) and self._is_current(record):
                    done.add(key)
                    if self._read_again(record):
                        pending.append(record.draft.head.symbol.stem)

    def _is_current(self, record: _Record) -> bool:
        """What a note says of a letter does not bear on how a distant passage has used it."""
        return self._is_near(record) or record.draft.head.key in self.latest

    def _is_near(self, record: _Record) -> bool:
        return self.symbols.is_near(replace(record.draft.entry, origin=record.origin))

    def reshape(self, letters: set[str]) -> None:
        if not self._renewing:
            self._renewing = True
            for letter in sorted(letters):
                self.refresh(letter)
            self._renewing = False

    def renew(self) -> None:
        """One that cannot be read again is not tried a second time for the same sizes."""
        if not self._renewing:
            self._renewing = True
            for record in list(self.records.values()):
                merged = self.symbols.merged(record.draft.term)
                if merged.keys() - record.tried:
                    self.records[record.draft.head.key] = record = replace(record, tried=record.tried.union(merged))
                    if not self._read_again(record):
                        self._resize(record, merged)
            self._renewing = False

    def _resize(self, record: _Record, sizes: dict[Var, Term]) -> None:
        """Its letters may have other shapes by now, so the formula stands as it was read."""
        entry = record.draft.entry
        old = entry.definition
        body = substitute(old.body, sizes)
        if not old.params and entry.original is old and fits(body):
            new = replace(old, body=body)
            self._install(
                replace(record, draft=replace(record.draft, entry=replace(entry, definition=new, original=new)))
            )

    def _afresh(self, draft: Draft) -> Draft:
        return replace(self.draft(draft.head, draft.body, cases=draft.cases), when=draft.when)

    def _read_again(self, record: _Record, former: Draft | None = None) -> bool:
        # One that is being read again does not have all the others read again in turn.
        aside, was_renewing, self._renewing = len(self.symbols.set_aside), self._renewing, True
        try:
            draft, first = self._afresh(record.draft), former or (record.first and self._afresh(record.first))
        except Unreadable:
            return False
        finally:
            self.symbols.restore(aside)
            self._renewing = was_renewing
        was, now = record.draft.entry.definition, draft.entry.definition
        if now == was or draft.read.is_loose or is_circular(draft) or (fits(was.body) and not fits(now.body)):
            return False
        self._install(_Record(draft, None if first is None or is_circular(first) else first, record.origin))
        return True


def _is_absent(param: Var, formula: Term) -> bool:
    """`w_j` is from a formula that only has the whole of w."""
    kin = (part for part in parts_of(formula) if isinstance(part, Var) and part.name == param.name)
    has_the_whole = any(len(var.indices) < len(param.indices) and var.shape != SCALAR for var in kin)
    return has_the_whole or param.name not in formula.names


def _is_a_small_letter(var: Var) -> bool:
    return not is_capital(var.name) and (len(letter := letter_of(var.name)) == 1 or letter in GREEK)


def _definition(use: Term) -> Definition:
    if not isinstance(use, Call) or use.definition is None:
        raise TypeError("a draft starts with the use of its definition")
    return use.definition


def _last_index(symbols: Symbols, head: Head, formula: Term) -> tuple[int, str] | None:
    """A capital whose small letter runs, unless the formula counts up to it, as that of a partial sum `S_T` does."""
    ends = {name for part in parts_of(formula) if is_op(part, "range") for name in part.names}
    for place, index in enumerate(() if head.pattern else head.symbol.indices):
        total = symbols.ranges.get((head.symbol.name, len(head.symbol.indices), place))
        is_the_end = total is not None and total.children[1:] == (Var(index.text),) and not symbols.strict
        is_a_capital_twin = index.text.isupper() and index.text.lower() in symbols.running
        if index.kind == "name" and index.text not in ends and (is_the_end or is_a_capital_twin):
            return place, index.text
    return None


def _idle_indices(draft: Draft, count: int) -> str:
    """So many letters below a plain name, none of them the usual i, j and k, if its formula is without them. Such are
    the `ab` of `M_{ab} = (a_1, b_1)`."""
    indices, head = draft.entry.definition.indices, draft.head
    is_plain = len(indices) == count and not head.bracket and not head.symbol.upper and not draft.cases
    is_idle = not any(index.name in "ijk" or index in parts_of(draft.term) for index in indices)
    return "".join(index.name for index in indices) * (is_plain and is_idle)


def _indices(reading: Reading, head: Head) -> list[Node]:
    if head.pattern:
        written = probability.subject_indices(reading, head.bracket)
        return [written[place] for place in _places(reading, head)]
    return [index for index in head.symbol.indices if index.kind == "name"]


def _places(reading: Reading, head: Head) -> tuple[int, ...]:
    written = probability.subject_indices(reading, head.bracket) if head.pattern else []
    return tuple(written.index(index) for index in dict.fromkeys(written) if index.kind == "name")


def _squared(head: Head) -> tuple[int, ...]:
    return tuple(place for place, node in enumerate(head.parameters) if is_square(node))


def _look(head: Head) -> str:
    if head.pattern:
        return f"unindexed args:{head.pattern.template}"
    signs = template(head.bracket.parts[0]) if head.bracket else ""
    return f"{'upper' * (head.symbol.upper and len(head.symbol.keys) == 1)} {signs}".strip()


def _is_for_scalars(definition: Definition) -> bool:
    """`σ(x) = 1 / (1 + e^{−x})` is about a number, although `x` is a vector elsewhere in the note."""
    parts = list(walk(definition.body))
    if any(is_op(part, "transpose", "norm", "norm1", "entry", "trace", "det", "inverse", "hadamard") for part in parts):
        return False
    wide = [part for part in parts if isinstance(part, Var | Call) and shape_or_scalar(part) != SCALAR]
    only_parameters = all(part in definition.params or (isinstance(part, Call) and part.args) for part in wide)
    return only_parameters and (not fits(definition.body) or shape_or_scalar(definition.body) != SCALAR)


def is_circular(draft: Draft) -> bool:
    """Whether the body leans on the name that it is to define."""
    definition, head = draft.entry.definition, draft.head
    if head.pattern:
        return any(used is head.known(draft.read.reading.symbols) for used in draft.read.reading.used)
    stack, seen = [(definition.body, frozenset(definition.params))], set()
    member = tuple(index.text for index in head.symbol.indices) if len(head.symbol.keys) > 1 else None
    while stack:
        body, params = stack.pop()
        for part in walk(body):
            if is_op(part, "entry") and definition.indices and getattr(part.children[0], "name", "") == definition.name:
                return True
            if not isinstance(part, Var | Call) or part in params:
                continue
            applied = isinstance(part, Call) and bool(part.args) and not looks(part, "implicit")
            same = part.name == definition.name and len(part.indices) == len(definition.indices)
            if member and part.name == head.symbol.name:
                same = tuple(str(getattr(index, "value", "")) for index in part.indices) == member
            if (
                same
                and applied == bool(head.bracket)
                and (isinstance(part, Call) or part.name in definition.body.names)
            ):
                return True
            if isinstance(part, Call) and part.definition and id(part.definition) not in seen:
                seen.add(id(part.definition))
                stack.append((part.definition.body, frozenset(part.definition.params)))
    return False
