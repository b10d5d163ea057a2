"""All that a note has established so far, and the goal that this makes of a claim."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from symbolic_logit.document import Position
from symbolic_logit.latex.chance.laws import names_a_law
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.naming.families import for_the_family, quantified
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.parser import Read, blank_reading
from symbolic_logit.latex.parser import read as read_anew
from symbolic_logit.latex.ranges.sets import dimensions
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Entry, Key, Symbols
from symbolic_logit.latex.syntax import Node, core_of, items_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.notes.prose.words import Cue, Text
from symbolic_logit.notes.scan.pieces import Piece
from symbolic_logit.notes.scope.assumptions import Fact, Facts, Source, contradicts
from symbolic_logit.notes.scope.definitions import Definitions, Draft, Origin
from symbolic_logit.notes.scope.heads import Head, head_of
from symbolic_logit.notes.scope.passages import Passages, Path, encloses
from symbolic_logit.notes.scope.properties import Property
from symbolic_logit.notes.scope.relations import Relations
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.laws import random_names
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import (
    COMPARISONS,
    INFINITY,
    INTEGERS,
    REALS,
    app,
    conjuncts,
    is_op,
    literal,
    unquantified,
)
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.substitute import replace_family, substitute
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Call, Prob, Shape, Term, Var, walk

RECENT = 40
"""In sentences."""
_SETS = "ABCEFSUVW"
"""These are sets once something lies in them. An X or a D may as well be a matrix of samples."""


class Defined(NamedTuple):
    use: Call
    formula: int
    position: Position


@dataclass
class Knowledge:
    symbols: Symbols
    text: Text = field(default_factory=Text)
    passages: Passages = field(default_factory=Passages)
    facts: Facts = field(default_factory=Facts)
    in_mind: Facts = field(default_factory=Facts)
    """Conditions that were stated not long ago, and may still be meant."""
    sentence: int = 0
    formula: int = 0
    """How many have stated something."""
    position: Position = field(default_factory=lambda: Position("", 0))
    """Of the link or the symbol that is being read."""
    defined: deque[Defined] = field(default_factory=lambda: deque(maxlen=6))
    """The last few definitions."""
    meanings: Counter[str] = field(default_factory=Counter)
    """How often each name has been defined anew."""
    vague: set[str] = field(default_factory=set)
    """Names with an update rule, or with a definition that was not read."""
    special: dict[str, str] = field(default_factory=dict)
    """Names of which the prose says something that no fact expresses, with its words."""
    ties: dict[str, str] = field(default_factory=dict)
    """For a name, the last that it was set equal to, in whatever passage. An answer may stand far from its question."""
    unread_laws: dict[str, str] = field(default_factory=dict)
    """The same, for names that are drawn from a law that is not known."""
    properties: list[Property] = field(default_factory=list)
    samples: dict[str, tuple[Var, Position | None]] = field(default_factory=dict)
    """For a family that was listed as `X_1, …, X_n`, the n and the place."""
    mean_said: Position | None = None
    """Where the prose has called a barred letter a mean."""
    has_other_bars: bool = False
    """The prose has called a barred letter something other than a plain mean."""
    unwritten_sums: tuple[int, ...] | None = None
    """The section in which the prose has said that repeated indices are summed over."""
    older_guesses: set[Key] = field(default_factory=set)
    notation: dict[Term, None] = field(default_factory=dict)
    unasked: set[Term] = field(default_factory=set)
    """The facts that were taken from the prose with no "let" or the like before them, or in an earlier section."""
    asked: set[Term] = field(default_factory=set)
    """Those that had a "let" in this section."""
    of_moments: set[Term] = field(default_factory=set)
    """Those that give a mean or a variance in words. They bear only on a claim that has a mean."""
    unread: set[str] = field(default_factory=set)
    """The letters of the directives that could not be read."""
    unread_ranges: dict[str, int] = field(default_factory=dict)
    """The letters that lie in a set that is not known, each with the sentence that says so."""
    regions: dict[str, tuple[int, Path]] = field(default_factory=dict)
    """Those of them whose set may leave values out, each with its sentence and any theorem that it stands in."""
    results: deque[tuple[Head, Position, tuple[Fact, ...]]] = field(default_factory=lambda: deque(maxlen=12))
    """The last few formulas that were derived for a name, each with its place and what had been assumed."""
    solved: dict[Node, tuple[Node, Head, int]] = field(default_factory=dict)
    """By the left side of an equation: its right side, the name that it was solved for, and the sentence."""
    abstract: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Names of things that are no numbers, each with the passage that says so."""
    operators: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Likewise, names that act on what follows them."""
    set_names: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Likewise for sets and events."""
    complex_names: set[str] = field(default_factory=set)
    freed: dict[str, int] = field(default_factory=dict)
    """For a name that has been declared anew, the last sentence to do so."""
    local: dict[Head, Origin] = field(default_factory=dict)
    """The definitions that end with their proof or their theorem."""
    supposed: tuple[Head, int] | None = None
    """The last definition that may be one of several cases, such as "suppose y = 2x", with its sentence."""

    def __post_init__(self) -> None:
        self.definitions, self.relations = Definitions(self.symbols), Relations(self.facts)
        self.symbols.bounds, self.symbols.is_near = self.bounds, self.is_near

    def bounds(self, var: Var) -> list[Term]:
        """Its domain. A value that it has been given is none."""
        facts = [fact.term for fact in self.facts.about(var.name) if fact.until is None and self.is_in_force(fact)]
        facts = [fact for fact in facts if not (is_op(fact, "=") and var in fact.children and var.shape == SCALAR)]
        return [
            fact for fact in facts if is_op(unquantified(fact), "in", "definite", *COMPARISONS) and var in walk(fact)
        ]

    def is_near(self, entry: Entry) -> bool:
        """A definition binds in its own section, example or exercise. Elsewhere it is only a candidate."""
        return entry.origin is None or self.symbols.strict or encloses(entry.origin.region, self.passages.region)

    def is_recent(self, entry: Entry) -> bool:
        """Whether it is the only formula that its name has had, and stands a little way back, outside any example."""
        origin, name = entry.origin, entry.definition.name
        is_alone = origin is not None and not origin.is_in_a_task and not self.passages.is_in_a_task
        return is_alone and origin is not None and self.meanings[name] == 1 and self.sentence - origin.sentence < RECENT

    def is_in_force(self, fact: Fact) -> bool:
        return encloses(fact.lease, self.symbols.passage)

    def assumed(self, read: Read) -> tuple[dict[Term, Position | None], list[Term]]:
        """What is assumed of a formula's symbols, and where; and what was, in a passage that has ended."""
        implied = [*read.reading.facts, *[fact for entry in read.reading.used for fact in entry.facts]]
        own = [*dict.fromkeys(for_the_family(fact) for fact in implied)]
        names = read.term.names.union(*[fact.names for fact in own])
        if not self.symbols.strict:
            # A number of terms is positive, in a link that has no sum too.
            sizes = sorted((names & self.symbols.sizes) - self.symbols.index_letters)
            own += [app("<=", ONE, Var(name)) for name in sizes if not self.facts.about(name)]
        parameters = [param for entry in read.reading.used for param in entry.definition.params]
        found = self.facts.connected(
            (read.term, *own, *[var for var in parameters if var.name in self.symbols.random]), self.sentence
        )
        if self.of_moments and not any(isinstance(part, Prob) for part in parts_of(read.term)):
            found = [fact for fact in found if fact.term not in self.of_moments]
        now = [fact for fact in map(self._as_read_now, found) if fact]
        old = set(found)
        if changed := [fact.term for fact in now if fact not in old]:  # They may speak of further names.
            now += [fact for fact in self.facts.connected(changed, self.sentence) if fact not in old]
        found = [fact for fact in now if fits(self.current(fact.term)) or fact.firm]
        term = self.current(read.term)
        stated = {_resized(self.current(fact.term), term): fact.position for fact in found if self.is_in_force(fact)}
        ended = [
            self.current(fact.term)
            for fact in found
            if not self.is_in_force(fact)
            and fact.lease[:-1] == self.symbols.passage[: len(fact.lease) - 1]
            and not self.passages.is_in_a_task
        ]
        own += self._still_random(read.term, [*stated, *own])
        return stated | {fact: stated.get(fact) for fact in map(self.current, own)}, ended

    def _still_random(self, term: Term, facts: list[Term]) -> list[Term]:
        """A name under a mean does not become a constant when all that was assumed of its law has ended."""
        means = means_in(term) if self.symbols.random else []
        lost = (self.symbols.random & term.names) - random_names([term, *facts]) if means else set()
        members = {
            var.family: Var(var.name, tuple(Var(f"#i{place}") for place in range(len(var.indices))), var.shape)
            for mean in means
            for var in parts_of(mean.body)
            if isinstance(var, Var) and var.name in lost and mean.op != "probability"
        }
        return [for_the_family(app("random", member, INFINITY)) for member in members.values()]

    def _as_read_now(self, fact: Fact) -> Fact | None:
        """`AB = BA` says more once A and B are matrices. What another passage said of a number says nothing of them."""
        symbols, source = self.symbols, fact.source
        if source is None:
            return fact
        if symbols.shapes.keys().isdisjoint(fact.numbers):
            return replace(fact, term=self._with_random_labels(fact.term)) if len(symbols.random) > 1 else fact
        if not fact.firm and not encloses(source.region, self.passages.region):
            return None
        try:
            parts = conjuncts(read_anew(symbols, (), source.read.build).term)
        except Unreadable:
            return None
        if source.part >= len(parts) or not fits(term := quantified(parts[source.part], source.quantifiers)):
            return None
        return replace(fact, term=term if fact.until is not None else for_the_family(term))

    def _with_random_labels(self, fact: Term) -> Term:
        """In `X ∼ N(μ_Y, 1)`, the mean depends on the class Y."""
        core = unquantified(fact)
        for var in walk(core.children[1]) if is_op(core, "distributed") else ():
            stem, _, label = var.name.removesuffix("}").partition("_{") if isinstance(var, Var) else ("", "", "")
            if isinstance(var, Var) and label in self.symbols.random - core.children[0].names and not var.indices:
                fact = substitute(fact, {var: Var(stem, (Var(label),), var.shape)})
        return fact

    def goal(self, read: Read) -> Goal:
        assumptions = tuple(self.assumed(read)[0])
        return Goal(self.current(read.term), assumptions)

    def current(self, fact: Term) -> Term:
        return substitute(fact, sizes) if (sizes := self.symbols.merged(fact)) else fact

    def keep_in_mind(self, term: Term, sentences: int) -> None:
        for part in conjuncts(term):
            self._end_other_values(part)
            self.in_mind.add(Fact(part, until=self.sentence + sentences))

    def _end_other_values(self, fact: Term) -> None:
        """What was worked out at `c = 0` ends with `c = 1` or `c > 0`."""
        values = self._values_in_mind(fact)
        self.facts.overruled.update(old.term for old in values if contradicts([fact], [old]))
        self.facts.overruled.discard(fact)

    def _values_in_mind(self, term: Term) -> list[Fact]:
        facts = self.in_mind.connected([term], self.sentence, spreading=False)
        return [fact for fact in facts if is_op(fact.term, "=") and fact.until is not None]

    def free(self, name: str, with_its_law: bool = False) -> None:
        """It is declared anew. What was assumed of it before, alone or with other such names, is only in mind."""
        self.freed[name] = self.sentence
        self.properties = [each for each in self.properties if each.name != name or each.sentence == self.sentence]
        for fact in self.facts.about(name):
            is_of_it = all(self.freed.get(other) == self.sentence for other in fact.subjects) and any(
                _is_plain(part, name) or is_op(part, "sum") for part in walk(fact.term)
            )
            is_a_property = is_op(fact.term, "in", "definite", "semidefinite", *COMPARISONS) or (
                with_its_law and is_op(fact.term, "independent", "mutually_independent")
            )
            is_of_a_law = any(isinstance(part, Prob) for part in walk(fact.term))
            is_its_law = with_its_law and is_op(fact.term, "distributed") and _is_plain(fact.term.children[0], name)
            is_ended = is_its_law or (is_of_it and is_a_property and (with_its_law or not is_of_a_law))
            if is_ended and not fact.firm and fact.sentence < self.sentence:
                self.withdraw(fact)

    def granted(self, term: Term) -> tuple[Fact, ...]:
        facts = self.facts.connected([term], self.sentence, spreading=False)
        return (*[fact for fact in facts if fact.until is None and self.is_in_force(fact)], *self._values_in_mind(term))

    def lasting(self, facts: Iterable[Fact]) -> list[Term]:
        """Those that hold beyond their sentence, as they are read now."""
        return [self.current(fact.term) for fact in facts if fact.until is None]

    def is_in_a_region(self, term: Term) -> bool:
        """Whether one of its variables has been confined to a set that is not known."""
        found = [self.regions[name] for name in term.names if name in self.regions]
        return any(at == self.sentence or (lease and encloses(lease, self.passages.path)) for at, lease in found)

    def withdraw(self, fact: Fact) -> None:
        self.facts.overrule(fact)
        self.in_mind.add(replace(fact, source=None))

    def define(self, draft: Draft, claim: Term | None, restates: bool, may_be_new: bool) -> None:
        """What was assumed of the name is now assumed of its formula. If only the prose said it, it may be.

        With a `claim`, the formula has been derived. With `may_be_new`, it may as well give the name a new meaning."""
        is_claim = claim is not None
        head, definition, passages = draft.head, draft.entry.definition, self.passages
        member = Var(definition.name, definition.indices, shape_or_scalar(definition.body))
        for fact in [] if head.bracket else self.facts.about(definition.name):
            term = replace_family(
                fact.term, member, lambda var: Call(var.name, var.indices, (), definition), definition.names
            )
            if term != fact.term and fact.until is None:
                (self.facts if fact.firm else self.in_mind).add(replace(fact, term=term, source=None))
        # All that was shown of an explicit function follows from its formula, and may be false of the next one.
        is_explicit = is_claim and bool(definition.params) and not definition.names
        if (is_explicit or may_be_new or not restates) and self.definitions.origin_of(head):
            self.relations.end(head.symbol.name)
        claims = (self.position,) * is_claim
        place = (self.position, passages.path, passages.region, passages.lease, self.sentence)
        origin = Origin(*place, passages.is_in_a_task, claims, claims)
        self.definitions.commit(draft, origin, restates)
        if claim and (granted := self.granted(claim)):
            self.results.append((head, origin.position, granted))
        if isinstance(use := draft.read.term.children[0], Call):
            self.defined.append(Defined(use, self.formula, self.position))
        self.meanings[definition.name] += not restates
        self.vague.discard(head.symbol.name)

    def follow(self, piece: Piece, is_a_seam: bool) -> None:
        """For a heading, an item, or the start or end of an environment."""
        region, chapter = self.passages.region, self.passages.chapter
        self.passages.follow(piece)
        self.symbols.passage = self.passages.path
        if chapter and chapter != self.passages.chapter:
            self.facts.end(chapter)
            self.symbols.dependent.clear()
            self.symbols.recurrent.clear()
        if region != self.passages.region and not is_a_seam:
            self.older_guesses = set(self.symbols.guessed)
            self.in_mind = Facts()
            self.unasked, self.asked = self.unasked | self.asked, set()
            self.vague.clear()
            self.definitions.end_passage()

    def end_special_cases(self) -> None:
        """After "in general", the values and the definitions of an example no longer hold."""
        self.relations.general_from = self.relations.count
        self.facts.overruled.update(fact.term for fact in self.in_mind.conditions if is_op(fact.term, "="))
        self.definitions.end_tasks(self.passages.region)

    def declarations(self) -> tuple[tuple[Term, str], ...]:
        return tuple((unquantified(fact), "") for fact in self.notation)

    def declare(self, link: Link) -> None:
        """What has to be known before `x ∈ ℝ^d` or `0 < π` can be read at all."""
        symbols, reading, relation = self.symbols, blank_reading(self.symbols), link.sign.relation
        is_domain = relation == r"\in"
        shape = dimensions(reading, link.right.node) if is_domain else None
        subjects = [*items_of(link.left.node), *[link.right.node] * (link.left.node.kind == "number")]
        if is_domain and link.right.node.is_a("name", *_SETS) and not symbols.shape((link.right.node.text, 0)):
            self.set_names[link.right.node.text] = self.passages.region
        for node in subjects:
            if (symbol := symbol_of(reading, node)) is None or symbol.power:
                continue
            key, head = symbol.keys[0], head_of(symbols, node)
            if is_domain:
                is_complex = core_of(link.right.node).text == r"\mathbb{C}"
                (self.complex_names.add if is_complex else self.complex_names.discard)(symbol.name)
            if head and (old := head.known(symbols)) and not self.is_near(old) and relation in (r"\in", r"\sim"):
                self.definitions.forget(head)  # A new declaration of the name ends what another passage made of it.
                self.relations.end(symbol.name)
            if relation in (r"\sim", r"\iid"):
                self._as_drawn(symbol, link.right.node)
            if shape and not (head and head.known(symbols)):
                self.give_shape(key, shape, symbol.stem)
            elif not shape and relation not in ("=", r"\succ", r"\succeq", r"\sim", r"\iid", r"\perp", r"\ne"):
                if key in symbols.guessed or (is_domain and link.right.node.text == r"\mathbb{R}"):
                    symbols.shapes.pop(key, None)
                symbols.declared.add(key)
                symbols.redeclared.add(symbol.name)
                if symbol.name in ("e", r"\pi"):
                    self.definitions.refresh(symbol.stem)

    def _as_drawn(self, symbol: Symbol, law: Node) -> None:
        """What has a law is no constant, and it is no square matrix on a guess."""
        symbols, key = self.symbols, symbol.keys[0]
        if symbol.name == "e" and not symbol.indices and names_a_law(law):
            symbols.unusual.add("e")
        if key in symbols.guessed and names_a_law(law) and len(set(symbols.shape(key) or ())) == 1:
            symbols.shapes.pop(key, None)

    def give_shape(self, key: Key, shape: Shape, stem: str) -> None:
        symbols = self.symbols
        if key in self.older_guesses:
            # The letter has a new use, and what was defined with the old one stands.
            self.older_guesses.remove(key)
            symbols.guessed.discard(key)
        if key in symbols.guessed and (old := symbols.shape(key)):
            for one, other in zip(old, shape, strict=True):
                symbols.unify(one, other)
        is_new = key not in symbols.shapes or key in symbols.guessed
        if not is_new and symbols.shapes[key] != shape:
            self.relations.end(key[0])
        symbols.shapes[key], symbols.declared_in[key] = shape, symbols.passage
        symbols.guessed.discard(key)
        symbols.declared.discard(key)
        if is_new:
            self.definitions.refresh(stem)
            self._as_entries(key, shape)

    def _as_entries(self, key: Key, shape: Shape) -> None:
        """What was assumed of each `y_i` is now assumed of each entry of the vector `y`."""
        if key[1] or shape == SCALAR:
            return
        whole, member = Var(key[0], (), shape), Var(key[0], (Var("i"),) * (1 if is_vector(shape) else 2))
        for fact in self.facts.about(whole.name):
            core = fact.term
            while isinstance(core, Bind) and core.op == "forall" and core.domain == INTEGERS and core.where is None:
                core = core.body
            members = [part for part in walk(core) if isinstance(part, Var) and part.family == member.family]
            plain = all(isinstance(index, Var) for part in members for index in part.indices)
            if members and plain and not is_op(core, "forall"):
                entries = replace_family(core, member, lambda var: app("entry", whole, *var.indices), whole.names)
                self.facts.add(replace(fact, term=for_the_family(entries), source=None))

    def assume(
        self,
        read: Read,
        firm: bool,
        until: int | None = None,
        quantifiers: tuple[Term, ...] = (),
        is_let: bool = False,
        is_written: bool = True,
    ) -> None:
        symbols = self.symbols
        stated = conjuncts(read.term)
        for place, part in enumerate((*stated, *read.reading.facts)):
            part = quantified(replace(part, span=None), quantifiers)
            core = unquantified(part)
            subject = core.children[0] if core.children else core
            if until is None:
                part = for_the_family(part, symbols.domains if firm else self._later_ranges())
            if is_op(core, "in") and isinstance(subject, Var):
                self.notation[part] = None
                self._domain(subject, core.children[1])
                if core.children[1] == REALS:
                    if not firm and not symbols.strict:
                        self.free(subject.name)
                    if not may_count(subject):
                        continue
            if is_op(core, "random", "distributed", "independent", "mutually_independent"):
                count = None if is_op(core, "mutually_independent") else 1 + is_op(core, "independent")
                symbols.random.update(var.name for var in core.children[:count] if isinstance(var, Var))
            elif is_op(core, *COMPARISONS):
                events = [
                    event
                    for prob in walk(core)
                    if isinstance(prob, Prob)
                    for event in walk(prob.body)
                    if prob.op == "probability"
                ]
                symbols.random.update(
                    event.children[0].name
                    for event in events
                    if is_op(event, "=") and isinstance(event.children[0], Var)
                )
            source = (
                Source(read, place, quantifiers, self.passages.region) if place < len(stated) and is_written else None
            )
            lease = () if firm or symbols.strict else self.passages.lease or self.passages.chapter
            if not is_written:  # What mere words say of a letter ends with their section.
                lease = max(lease, self.passages.section, key=len)
            if until is None:
                self._end_other_values(part)
            self.facts.add(Fact(part, firm, until, self.position, lease, source, self.sentence))
            (self.unasked.discard if firm or is_let else self.unasked.add)(part)
            (self.asked.discard if firm or not is_let else self.asked.add)(part)

    def _later_ranges(self) -> dict[Key, Term]:
        """`i = 2, …, n` leaves a member out, while `i = 1, …, n` only says which there are."""
        ranges = {key: domain for key, domain in self.symbols.domains.items() if is_op(domain, "range")}
        return {key: domain for key, domain in ranges.items() if (literal(domain.children[0]) or 0) > 1}

    def _domain(self, subject: Var, domain: Term) -> None:
        key = (subject.name, len(subject.indices))
        if subject.shape == SCALAR and domain != REALS:
            self.symbols.domains[key] = domain
        if is_op(domain, "range", "integers", "naturals"):
            self.symbols.index_letters.update([subject.name] * (not subject.indices and subject.name not in "xyzXYZ"))
            self.symbols.sizes.update(name for size in domain.children[1:] for name in size.names)

    def is_constrained(self, head: Head, body: Term) -> bool:
        """Whether assumptions already tie the name to its body, so that it is not free to be defined."""
        others = body.names - self.symbols.sizes
        facts = [] if head.bracket else self.facts.about(head.symbol.name)
        return any(
            fact.until is None and (not fact.term.names.isdisjoint(others) or (self.symbols.strict and not body.names))
            for fact in facts
        )


def may_count(term: Term) -> bool:
    """As a subscript it is taken for an integer, so it is news that it is real."""
    return isinstance(term, Var) and term == Var(term.name) and term.name in INDEX_LETTERS


def new_knowledge(strict: bool, formulas: str, prose: str = "") -> Knowledge:
    symbols = Symbols(strict)
    symbols.preview(formulas)
    symbols.probability_letter = symbols.probability_letter or "p" * bool(Cue.INFORMATION.within(prose))
    text = Text(prose)
    symbols.speaks_of_means = not strict and text.says(Cue.EXPECTATION) and not text.says(Cue.ENERGY)
    return Knowledge(symbols, text)


def _is_plain(term: Term, name: str) -> bool:
    return isinstance(term, Var) and term.name == name and not term.indices


def _resized(fact: Term, term: Term) -> Term:
    """A size that nobody wrote may have been guessed anew since the fact was read."""
    if not any(name[0] == "#" for name in fact.names - term.names):
        return fact
    shapes = {(var.name, len(var.indices)): var.shape for var in parts_of(term) if isinstance(var, Var)}
    sizes: dict[Var, Term] = {
        old: new
        for var in parts_of(fact)
        if isinstance(var, Var)
        for old, new in zip(var.shape, shapes.get((var.name, len(var.indices)), var.shape), strict=True)
        if isinstance(old, Var) and old.name[0] == "#" and old.name not in term.names and new != ONE
    }
    return resized if sizes and fits(resized := substitute(fact, sizes)) else fact
