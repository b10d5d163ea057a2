"""The joint distribution at a point: a Bayesian network of finite variables, beside independent continuous sources.

A variable with a stated law has that law by construction.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from flint import fmpq

from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.matrices import Value
from symbolic_logit.refute.arithmetic.numbers import NIL, UNIT, Scalar, Undecided, Undefined, certain_sign, reciprocal
from symbolic_logit.refute.draw import Region, draw_scalar, draw_variable, instance, region_of
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.laws import Continuous, with_law
from symbolic_logit.refute.point import Cell, Scope
from symbolic_logit.terms.distributions import is_law
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import is_op, num
from symbolic_logit.terms.term import Term, Var, walk

MAX_PARENTS, MAX_SUPPORT = 3, 12


@dataclass(frozen=True)
class Finite:
    values: list[Value]
    parents: tuple[Var, ...]
    stated: list[Scalar] | None = None
    """The chances that a law gives. A parent then has the same law, and the same value."""


@dataclass(frozen=True)
class Conditional:
    """A continuous variable whose law has random parameters, and so is worked out at each outcome."""

    law: Term
    indices: tuple[tuple[Var, Value], ...]
    size: tuple[int, int]
    number: int

    def at(self, evaluator: Evaluator, scope: Scope) -> Continuous:
        for var, value in self.indices:
            scope = scope.bind(var, value)
        return with_law(evaluator, self.law, scope, self.size, self.number)


def member_of(var: Var, indices: tuple[int, ...]) -> Var:
    if not indices and not var.indices:
        return var
    return Var(var.name, tuple(map(num, indices)), var.shape, look=var.look)


class Distribution:
    def __init__(self, evaluator: Evaluator, measure: str) -> None:
        self.evaluator, self.measure = evaluator, measure
        self.nodes: dict[Var, Finite | Continuous | Conditional] = {}
        self._making: set[Var] = set()

    def node(self, member: Var) -> Finite | Continuous | Conditional:
        if member not in self.nodes:
            if member in self._making:
                raise Unsupported("a random variable whose values are given in terms of itself")
            self._making.add(member)
            try:
                self.nodes[member] = self._node(member)
            finally:
                self._making.remove(member)
        return self.nodes[member]

    def finite(self, member: Var) -> Finite:
        node = self.node(member)
        if not isinstance(node, Finite):
            raise Unsupported("conditioning on a continuous random variable")
        return node

    def outcomes(self, members: Iterable[Var]) -> list[tuple[Scalar, dict[Var, int]]]:
        """Each way to give these members and their ancestors a value, with its probability, which is positive."""
        outcomes: list[tuple[Scalar, dict[Var, int]]] = [(UNIT, {})]
        for member in self.ancestry(members):
            self.evaluator.budget.spend(8 * len(outcomes) * len(self.finite(member).values))
            outcomes = [
                (weight * chance, {**picks, member: pick})
                for weight, picks in outcomes
                for pick, chance in enumerate(self.chances(member, picks))
                if certain_sign(chance)
            ]
        return outcomes

    def ancestry(self, members: Iterable[Var]) -> dict[Var, None]:
        found: dict[Var, None] = {}
        for member in members:
            if member not in found:
                found |= self.ancestry(parent for parent in self.finite(member).parents if parent not in found)
                found[member] = None
        return found

    def chances(self, member: Var, picks: dict[Var, int]) -> list[Scalar]:
        node = self.finite(member)
        given, count = tuple(picks[parent] for parent in node.parents), len(node.values)
        if node.stated is not None:
            some = [fmpq(int(pick == given[0])) for pick in range(count - 1)] if given else node.stated[:-1]
        elif count > 1:
            cell = self._cell(member, (count - 1, 1), "table", self.measure, given)
            some = list(matrices.entries(self.evaluator.cell(cell, lambda: self._draw_table(count))))
        else:
            some = []
        chances = [*some, 1 - sum(some, NIL)]
        if any(certain_sign(chance) < 0 for chance in chances):
            raise Undefined
        return chances

    def _draw_table(self, count: int) -> Value:
        point = self.evaluator.point
        pool = {"edges": (0, 0, 1), "generic": range(1, 10), "wide": (1, 1, 9, 99)}.get(
            point.style.values, (1, 1, 2, 3)
        )
        weights = [point.random.choice(pool) for _ in range(count)]
        weights[point.random.randrange(count)] += not any(weights)
        return matrices.matrix(count - 1, 1, (fmpq(weight, sum(weights)) for weight in weights[1:]))

    def _cell(self, member: Var, size: tuple[int, int], *part: object) -> Cell:
        """Where nothing is coupled, the members of a family are distributed alike."""
        evaluator = self.evaluator
        indices = evaluator.indices(member, evaluator.root) if evaluator.point.style.coupled else ()
        return Cell(member.name, indices, size, part)

    def _node(self, member: Var) -> Finite | Continuous | Conditional:
        evaluator = self.evaluator
        indices, size = evaluator.indices(member, evaluator.root), evaluator.size(member.shape, evaluator.root)
        rules = [rule for rule in evaluator.setting.rules_of(member) if rule.op == "distributed"]
        laws = [(rule.other, scope) for rule in rules if (scope := instance(evaluator, rule, indices))]
        if not laws and size == (1, 1) and (spread := self._with_moments(member, indices)):
            return spread
        if not laws:
            return Finite(self._support(member, indices, size), self._parents(member, self._may_depend))
        (law, scope), *others = laws
        if others or law is None or not is_law(law):
            raise Unsupported("a variable with two laws")
        if not law.names.isdisjoint(evaluator.setting.problem.random):
            if member.name in law.names or is_op(law, "bernoulli", "categorical") or self.is_separate(member):
                raise Unsupported("this law with a random parameter")
            bound = [
                (index, found.value) for index in walk(law) if isinstance(index, Var) and (found := scope.find(index))
            ]
            return Conditional(law, tuple(bound), size, self._number(member))
        if is_op(law, "bernoulli", "categorical") and size == (1, 1):
            chances = list(matrices.entries(evaluator.value(law.children[0], scope)))
            first, chances = (0, [1 - chances[0], *chances]) if is_op(law, "bernoulli") else (1, chances)
            values = [fmpq(first + at) for at in range(len(chances))]
            return Finite(values, self._parents(member, self._is_twin)[:1], chances)
        number = self._number(member)
        is_shared = is_op(law, "normal") and evaluator.point.style.coupled and not self.is_separate(member)
        return with_law(evaluator, law, scope, size, 0 if is_shared else number)

    def _with_moments(self, member: Var, indices: tuple[int, ...]) -> Finite | None:
        """Two values with the mean and the variance that the assumptions give, so that nothing is left to solve."""
        evaluator, rules = self.evaluator, self.evaluator.setting.rules_of(member)
        if any(rule.op not in ("mean", "variance", "random", "mutually_independent", "independent") for rule in rules):
            return None
        stated = {
            rule.op: evaluator.value(rule.other, scope)
            for rule in rules
            if rule.op in ("mean", "variance") and rule.other and (scope := instance(evaluator, rule, indices))
        }
        if not stated or member.name in evaluator.setting.compared or self.measure != "P":
            return None

        def free(part: str, region: Region) -> Scalar:
            return evaluator.cell(self._cell(member, (1, 1), "support", part), lambda: draw_scalar(evaluator, region))

        centre = stated["mean"] if "mean" in stated else free("mean", Region())
        variance = stated["variance"] if "variance" in stated else free("variance", Region(NIL))
        below = free("below", Region(NIL, excluded=[NIL]))
        above = variance * reciprocal(below)
        share = above * reciprocal(above + below)
        return Finite([centre - below, centre + above], self._parents(member, lambda *_: False), [share, 1 - share])

    def _number(self, member: Var) -> int:
        """A number of its own for the sources of a member, with room for their entries."""
        parents = self.evaluator.point.parents
        parents.setdefault((self.measure, member), ())
        return 10**6 * (1 + list(parents).index((self.measure, member)))

    def is_separate(self, member: Var) -> bool:
        """Whether it is said to be independent of anything. If continuous, it then shares no source."""
        return any(member.name in fact.names for fact in self.evaluator.setting.independences)

    def _parents(self, member: Var, allowed: Callable[[Var, Var], bool]) -> tuple[Var, ...]:
        point = self.evaluator.point
        if (self.measure, member) not in point.parents:
            earlier = [other for measure, other in point.parents if measure == self.measure and point.style.coupled]
            fitting = [
                other for other in earlier[-8:] if isinstance(self.node(other), Finite) and allowed(member, other)
            ]
            point.parents[self.measure, member] = tuple(fitting[-MAX_PARENTS:])
        return point.parents[self.measure, member]

    def _is_twin(self, member: Var, other: Var) -> bool:
        laws = [
            [(rule.other, rule.bound) for rule in self.evaluator.setting.rules_of(var) if rule.op == "distributed"]
            for var in (member, other)
        ]
        if laws[0] != laws[1] or len(laws[0]) != 1 or self.is_separate(member) or self.finite(other).stated is None:
            return False
        law, bound = laws[0][0]
        return law is not None and all(var.name not in law.names for var in bound)

    def _may_depend(self, member: Var, other: Var) -> bool:
        for fact in self.evaluator.setting.independences:
            if is_op(fact, "mutually_independent"):
                if member.name in fact.names:
                    return False
            elif all(any(var.name in side.names for side in fact.children[:2]) for var in (member, other)):
                return False
        return True

    def _support(self, member: Var, indices: tuple[int, ...], size: tuple[int, int]) -> list[Value]:
        evaluator, setting = self.evaluator, self.evaluator.setting
        region = region_of(evaluator, member, indices)
        if size == (1, 1) and region.choices and all(isinstance(x, fmpq) for x in region.choices):
            return region.choices
        if "integer" in region.kinds and None not in (region.low, region.high) and size == (1, 1):
            low, high = int(region.low.ceil()), int(region.high.floor())
            if 0 <= high - low < MAX_SUPPORT:
                return [fmpq(k) for k in range(low, high + 1)]
        if member.name in setting.events and member.name not in setting.compared and size == (1, 1):
            return [NIL, UNIT]
        named, closed = self._named_values(setting.compared.get(member.name, []), size)
        style = evaluator.point.style
        count = 0 if closed and named else 1 if named else 2 + (style.values == "generic" and not style.is_lean)
        cells = [self._cell(member, size, "support", place) for place in range(count)]
        return named + [evaluator.cell(cell, lambda: draw_variable(evaluator, member, indices, size)) for cell in cells]

    def _named_values(self, terms: list[Term], size: tuple[int, int]) -> tuple[list[Value], bool]:
        """The values that events name, and whether a sum without bounds runs through them: it means all there are."""
        evaluator, values, closed = self.evaluator, [], False
        for term in terms:
            try:
                if is_op(term, "range", "set"):
                    closed |= any(name.startswith("#") for name in term.names)
                    values += list(evaluator.members(term, evaluator.root))
                elif all(not part.indices for part in walk(term) if isinstance(part, Var)):
                    values.append(evaluator.value(term, evaluator.root))
            except Unsupported:
                continue
        if len(values) > MAX_SUPPORT:
            raise Undecided
        return [value for value in values if matrices.size(value) == size], closed
