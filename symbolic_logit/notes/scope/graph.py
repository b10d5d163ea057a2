"""The computation graph: which named quantity is given by a formula in which others."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from symbolic_logit.document import Position
from symbolic_logit.latex.calculus.slopes import Quantity, has_slope, mentioned, quantity_in
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.scope.passages import Path, encloses
from symbolic_logit.notes.scope.relations import Relation, Relations
from symbolic_logit.terms.matching import Values, fits, instance, matches, shifted
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.term import ONE, Call, Term, Var, remembered, walk
from symbolic_logit.terms.unfold import tabulate

MOST_NODES, MOST_FORMULAS = 60, 4
"""Of the latest definitions, and of the recurrences for one name."""

Family = tuple[str, int]


def family_of(quantity: Quantity) -> Family:
    return quantity.name, len(quantity.indices)


class Node(NamedTuple):
    """`quantity = formula`, at every value of the `general` indices."""

    quantity: Quantity
    formula: Term
    general: tuple[Var, ...] = ()
    rests_on: tuple[Position, ...] = ()

    def at(self, member: Quantity) -> Term | None:
        values: Values = {}
        return (
            instance(self.formula, values) if matches(self.quantity, member, frozenset(self.general), values) else None
        )


def remember_recurrence(relations: Relations, symbols: Symbols, relation: Relation) -> None:
    """A relation that gives a variable by a formula, and is no definition, as `h_t = f(h_{t−1})` cannot be."""
    term = relation.read.term
    if not is_op(term, "=") or not isinstance(whole := quantity_in(term.children[0]), Var) or not whole.indices:
        return
    formula = term.children[1]
    if not looks(whole, "opaque") and formula.names and whole not in walk(formula):
        relations.recurrences[whole.name] = (relation, *relations.recurrences.get(whole.name, ()))[:MOST_FORMULAS]
        if not has_slope(symbols, formula):  # An update rule is no part of the forward pass.
            symbols.recurrent[whole.name] = mentioned(formula) | symbols.recurrent.get(whole.name, frozenset())


@dataclass
class Graph:
    """As it stands at one link."""

    symbols: Symbols
    relations: Relations
    region: Path

    @remembered
    def recurrences(self) -> dict[Family, list[Node]]:
        """The latest first."""
        found: dict[Family, list[Node]] = {}
        for relation in (each for name in self.relations.recurrences.values() for each in name):
            is_meant = self.relations.holds(relation) and encloses(relation.region[:-1], self.region)
            now = self.relations.now(relation, self.symbols) if is_meant else None
            if (
                now
                and fits(now.term)
                and not has_slope(self.symbols, now.term)
                and (node := self._node(now.term, relation.steps))
            ):
                found.setdefault(family_of(node.quantity), []).append(node)
        return found

    def _node(self, equation: Term, steps: tuple[Position, ...]) -> Node | None:
        left, formula = equation.children
        whole, place = quantity_in(left), left.children[1:] if is_op(left, "entry") else ()
        if not isinstance(whole, Var) or not all(isinstance(index, Var) for index in place):
            return None
        if place:

            def at(row: Term, column: Term) -> Term:
                cell = (column if whole.shape[0] == ONE else row,) if is_vector(whole.shape) else (row, column)
                return instance(formula, dict(zip(place, cell, strict=False)))  # type: ignore[arg-type]

            formula = tabulate(whole.shape, at, formula.names)
        bases = [base for base, _ in map(shifted, whole.indices) if isinstance(base, Var) and not self.is_last(base)]
        return Node(whole, formula, tuple(bases), steps) if shape_or_scalar(formula) == whole.shape else None

    def is_last(self, index: Term | None) -> bool:
        """Whether it names the last layer or time step, as `L` and `T` do."""
        return isinstance(index, Var) and index.name.isupper() and not index.indices

    @remembered
    def nodes(self) -> dict[Family, list[Node]]:
        """Those of the forward pass."""
        found = dict(self.recurrences)
        for entry in islice(reversed(self.symbols.values.values()), MOST_NODES):
            definition = entry.definition
            is_backward = letter_of(definition.name) == r"\delta" or has_slope(self.symbols, definition.body)
            if self.symbols.is_near(entry) and not is_backward and fits(definition.body):
                use = Call(definition.name, definition.indices, (), definition)
                places = (entry.origin.position, *entry.origin.claims) if entry.origin else ()
                found[family_of(use)] = [Node(use, definition.body, definition.indices, places)]
        return found

    def node_for(self, quantity: Quantity) -> Node | None:
        """With the formula for this very member."""
        if isinstance(quantity, Call) and (definition := quantity.definition):
            values = dict(zip((*definition.indices, *definition.params), quantity.children, strict=False))
            places = [node.rests_on for node in self.nodes.get(family_of(quantity), ())]
            return Node(quantity, instance(definition.body, values), (), places[0] if places else ())
        for node in self.recurrences.get(family_of(quantity), ()):
            if (formula := node.at(quantity)) is not None:
                return Node(quantity, formula, (), node.rests_on)
        return None

    @remembered
    def children(self) -> dict[Family, list[Family]]:
        found: dict[Family, list[Family]] = {}
        for family, nodes in self.nodes.items():
            for parent in dict.fromkeys(family_of(part) for node in nodes for part in quantities(node.formula)):
                found.setdefault(parent, []).append(family)
        return found

    def below(self, family: Family, stops: frozenset[Family] = frozenset()) -> list[Family]:
        """What is computed from it, by paths that end at the `stops`."""
        found, pending = dict[Family, None](), [family]
        while pending:
            fresh = [child for child in self.children.get(pending.pop(), ()) if child not in found]
            found.update(dict.fromkeys(fresh))
            pending += [child for child in fresh if child not in stops]
        return list(found)


def quantities(term: Term) -> Iterator[Quantity]:
    """Those that it is written with, and those of the functions that it applies."""
    if not is_op(term, "entry") and (whole := quantity_in(term)):
        yield whole
        return
    if isinstance(term, Call) and term.definition:
        yield from (part for part in quantities(term.definition.body) if part not in term.definition.params)
    for child in term.children[: 1 if is_op(term, "entry") else None]:
        yield from quantities(child)


def with_shapes_of_the_graph(symbols: Symbols, relations: Relations, link: Read) -> Read:
    """A link about derivatives may be the first to show that the forward pass is one of vectors, and one about norms
    that an update is."""
    updates = (
        relations.now(each, symbols) for name in link.term.names for each in relations.recurrences.get(name, ())[:1]
    )
    if link.is_loose or (
        link.term.names.isdisjoint(symbols.slopes) and all(not now or fits(now.term) for now in updates)
    ):
        return link
    for _ in range(2):
        before = symbols.version
        symbols.reshape({letter_of(key[0]) for key in link.reading.keys & symbols.guessed})
        for relation in [latest for latest, *_ in relations.recurrences.values() if relations.holds(latest)][
            -MOST_FORMULAS:
        ]:
            mark = symbols.mark()
            with suppress(Unreadable):
                if relation.read.settled(symbols).is_loose:
                    symbols.go_back(mark)
        again = link.settled(symbols) if link.again(symbols).term != link.term else link
        if again is link and symbols.version == before:
            break
        link = again
    return link
