"""Trying a claim along each of its routes, until one ends in a proof."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from symbolic_logit.check.probe import probe, restricts
from symbolic_logit.check.prover import BUDGET_FOR_A_GUESS, FIRST_BUDGET, first_attempt, proof_of, quick_proof
from symbolic_logit.check.routes import rows
from symbolic_logit.check.routes.changes import is_compound, is_hard, shared, shared_names, unopened
from symbolic_logit.check.routes.route import Route, as_fact
from symbolic_logit.check.routes.substitution import substitutions, with_all, with_formulas
from symbolic_logit.document import Premise, Result, Use
from symbolic_logit.kernel.logic.generalising import Generalise
from symbolic_logit.kernel.logic.rewriting import Solution
from symbolic_logit.refute.search import QUICK_WORK, Finding
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import COMPARISONS, REALS, app, is_op, unquantified
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import ONE, ZERO, Call, Term

MOST_TOGETHER = 3
MOST_BLIND, MOST_GUIDED = 3, 4
"""How many routes the kernel tries that cannot be tried at a point, and how many that agree there."""
MOST_PARTIAL = 4
"""And how many with symbols for the parts that the sides share."""


@dataclass(frozen=True)
class Attempt:
    """What one route came to. `goal` is the claim that was left."""

    route: Route
    goal: Goal
    finding: Finding

    @property
    def agrees(self) -> bool:
        return self.finding.failure is None and self.finding.agreed > 0


@dataclass
class Search:
    attempts: list[Attempt] = field(default_factory=list)
    """Those that gave no proof, in the order in which they were made."""
    stop: Stop | None = None
    """Why the kernel last gave up on one that agrees."""
    blind: int = MOST_BLIND
    guided: int = MOST_GUIDED
    partial: int = MOST_PARTIAL

    def proof(self, start: Route, premises: Sequence[Premise], is_tried: bool = False) -> tuple[Route, Result] | None:
        """With `is_tried`, the kernel has had its short turn at the claim as it stands."""
        if found := self.along(start, is_tried):
            return start, found
        for route in self._routes(start, premises):
            if found := self.along(route):
                return route, found
        return None

    def _routes(self, start: Route, premises: Sequence[Premise]) -> Iterator[Route]:
        if (worked_out := with_formulas(start, premises)) is not start:
            yield worked_out
            others = [premise for premise in premises if premise.use is not Use.FORMULA]
            yield from substitutions(worked_out, others)[:MOST_BLIND]
        facts = [each for each in premises if each.use is Use.FACT]
        for route in _together(start, facts):
            yield route
            yield from substitutions(route, premises)[:MOST_BLIND]
        premises = [each for each in premises if each.use is not Use.FACT]
        inequalities = [each for each in premises if _is_an_inequality(each.relation)]
        general = [each for each in inequalities if as_fact(each.relation).children[0] == REALS]
        nearest = [each for each in inequalities if each not in general]
        if general and not is_op(start.goal.claim, "="):  # Such as convexity and smoothness.
            yield from _together(start, general)
            yield from _together(complete, general) if (complete := with_all(start, premises)).moves else ()
        earlier = list(rows.rows(start, premises))
        for route, premise, row in earlier:
            yield from filter(None, [rows.multiple(route, premise, row)])
        yield from substitutions(start, premises)
        for route, premise, row in earlier:
            eliminations = list(rows.eliminations(route, premise, row))
            yield from eliminations
            if rows.gives_a_value(route, row):
                if solved := self._solution(route, premise, row):
                    yield solved
                elif rows.is_a_solution(route, row):  # The others would be counterexamples to it.
                    continue
            if (not eliminations or self.attempts[-1].agrees) and restricts(row.claim, route.assumptions):
                yield from filter(_says_something, [route.given(premise, row.claim)])
        yield from _given_what_is_known_of_means(start, premises)
        yield from _together(start, [premise for premise in premises if _is_a_total_of(start, premise)])
        orders = [premise for premise in premises if not isinstance(premise.relation, Equation)]
        for route in (start, *[attempt.route for attempt in self.attempts[1:2]]) if orders else ():
            if not is_op(start.goal.claim, "="):
                for premise in orders[:2]:
                    yield route.given(premise, as_fact(premise.relation))
        if not is_op(start.goal.claim, "="):
            yield from _together(start, nearest if nearest[1:] else [])

    def _solution(self, route: Route, premise: Premise, row: Equation) -> Route | None:
        """`x = 2` solves `x² = 4`. It follows from it only if no other allowed value does, as far as a search shows."""
        if _always_holds(row, route.assumptions):
            return None
        if premise.use is not Use.TO_SOLVE and rows.may_have_another_solution(route, premise, row):
            return None
        return route.then(Solution(row), replace(premise, name=f"it solves {premise.name}"))

    def along(self, route: Route, is_tried: bool = False) -> Result | None:
        try:
            goal = route.reduced()
        except Stop:
            return None
        attempt = Attempt(route, goal, probe(goal))
        is_hopeless = attempt.finding.failure or _may_be_vacuous(attempt)
        found = None if is_hopeless else self._proof(route, goal, attempt.agrees, is_tried)
        if found is None:
            self.attempts.append(attempt)
        return found

    def at_length(self, route: Route) -> Result | None:
        """The kernel's long turn, for one claim that nothing speaks against."""
        try:
            link, moves = route.for_the_kernel()
            return proof_of(link, reductions=moves)
        except Stop as stop:
            self.stop = stop
        return None

    def _proof(self, route: Route, goal: Goal, agrees: bool, is_tried: bool) -> Result | None:
        link, moves = route.for_the_kernel()
        if agrees and self.guided > 0:
            self.guided -= 1
            try:
                return proof_of(link, BUDGET_FOR_A_GUESS, reductions=moves)
            except Stop as stop:
                self.stop = stop
        claim = goal.claim
        for symbols in dict.fromkeys(
            (shared(claim, is_hard), shared(claim, is_compound), shared_names(claim), unopened(claim))
        ):
            if symbols and self.partial > 0 and _may_hold_without(goal, symbols):
                self.partial -= 1
                if found := _proof_without(symbols, route):
                    return found
        if not agrees and not is_tried and self.blind > 0:
            self.blind -= 1
            with suppress(Stop):
                return proof_of(link, FIRST_BUDGET, None, moves)
        return None


def _always_holds(row: Equation, assumptions: tuple[Term, ...]) -> bool:
    """Then any value solves it, as when a derivative is taken by a name that the formula does not show."""
    return not restricts(row.claim, assumptions) or bool(quick_proof(Goal(row.claim, assumptions)))


def _says_something(route: Route) -> bool:
    """A derivative by the wrong variable may force a vector to be 0, and then any multiple of it equals any other."""
    claim = route.goal.claim
    if route.premises[-1].use is not Use.TO_SOLVE or not is_op(claim, "=") or not all(x.names for x in claim.children):
        return True
    with suppress(Stop):
        first_attempt(route.reduced(app("=", claim.children[0], ZERO)))
        return False
    return True


def _may_be_vacuous(attempt: Attempt) -> bool:
    """Anything follows from relations that cannot hold together, so where points can be tried, one must meet them."""
    adds_relations = bool(attempt.route.facts) and any(premise.rests_on for premise in attempt.route.premises)
    return adds_relations and not attempt.finding.agreed and attempt.finding.obstacle is None


def _together(route: Route, facts: Sequence[Premise]) -> Iterator[Route]:
    for premise in facts[:MOST_TOGETHER]:
        route = route.given(premise, as_fact(premise.relation))
    yield from [route] if facts else []


def _is_an_inequality(relation: Equation | Term) -> bool:
    return isinstance(relation, Term) and is_op(unquantified(relation), *COMPARISONS)


def _is_a_total_of(start: Route, premise: Premise) -> bool:
    """`Σ D(i) = 1` bears on sums of the same weights, in which no rewriting would find it."""
    if not isinstance(stated := premise.relation, Equation) or stated.right != ONE or not is_op(stated.left, "sum"):
        return False
    weight = stated.left.children[1]
    sums = [part for part in start.goal.claim.binders if is_op(part, "sum")]
    return isinstance(weight, Call) and any(weight.name in total.names for total in sums)


def _given_what_is_known_of_means(start: Route, premises: Sequence[Premise]) -> Iterator[Route]:
    """`E[X] = m` bears on `E[aX + b]` too, where no rewriting would find it. So such premises are taken as facts."""
    route = start
    for premise in premises if means_in(start.goal.claim) else ():
        fact = as_fact(premise.relation)
        is_of_means = [mean.op != "probability" for mean in means_in(fact)]
        if premise.use is Use.GIVEN and (
            is_op(unquantified(fact), "in", "mutually_independent")
            or (is_of_means and all(is_of_means) and fact.size < 30)
        ):
            route = route.given(premise, fact)
    if route is not start:
        yield route
        yield from [complete] if (complete := with_all(route, premises)) is not route else []


def by_what_changed(goal: Goal, symbols: Generalise) -> Result | None:
    """A proof that never looks inside some parts, which still have to be defined."""
    return _proof_without(symbols, Route(goal)) if _may_hold_without(goal, symbols) else None


def _may_hold_without(goal: Goal, symbols: Generalise) -> bool:
    try:
        smaller = replace(goal, claim=symbols.reduced(goal.claim))
    except Stop:
        return False
    return smaller.claim is not goal.claim and not probe(smaller, QUICK_WORK // 2, 3).failure


def _proof_without(symbols: Generalise, route: Route) -> Result | None:
    try:
        link, moves = route.for_the_kernel()
        return proof_of(link, BUDGET_FOR_A_GUESS + FIRST_BUDGET, None, [*moves, symbols])
    except Stop:
        return None
