"""Finding the one edit that makes a false link provable."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice

from symbolic_logit.check.probe import agrees
from symbolic_logit.check.repair.evidence import (
    breaks_a_square,
    is_evidence,
    is_explained,
    is_same_equation,
    is_trivial,
    restates_a_definition,
)
from symbolic_logit.check.repair.variants import ORDERS, Variant, as_derived, variants
from symbolic_logit.check.routes.changes import is_analytic
from symbolic_logit.check.routes.route import Route, as_fact
from symbolic_logit.document import ANY_SLIP, Hedge, Slip, Use
from symbolic_logit.latex.naming.letters import estimated
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.screen import Screen
from symbolic_logit.refute.search import is_plausible
from symbolic_logit.refute.trial import Trial
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import densities_in
from symbolic_logit.terms.linking import through_definitions
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import COMPARISONS, app, is_op
from symbolic_logit.terms.paths import real_times
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.term import ONE, ZERO, Definition, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

WORK_ON_A_SIDE, WORK_ON_A_VARIANT = 150_000, 15_000
COST_OF_POSING = 2
"""For each part of a claim whose densities have to be written out anew."""
MAX_SIZE, MAX_SEARCHES, MAX_PROOFS = 400, 16, 5


def find_repair(
    route: Route,
    failure: Trial,
    wanted: Slip,
    is_proved: Callable[[Term], bool],
    hedges: Sequence[Hedge] | None,
    given: Collection[Definition],
) -> Variant | None:
    """The most plausible variant of the link that is proved, and that still says something.

    With `hedges`, it has to be evidence of a slip. A link that is one edit from restating one of the `given`
    definitions may define its name afresh.
    """
    if route.goal.claim.size > MAX_SIZE:
        return None
    candidates = islice(_Candidates(route, failure, ANY_SLIP if hedges is None else wanted, hedges, given), MAX_PROOFS)
    return next((variant for variant in candidates if is_proved(variant.claim)), None)


def find_fitting(route: Route, is_proved: Callable[[Term], bool]) -> Variant | None:
    """For a link whose sizes do not fit: a transpose, or two factors exchanged, with which it is proved."""
    claim = route.goal.claim
    found = (variant for batch in variants(claim, claim, Slip.ORDER) for variant in batch if fits(variant.claim))
    plausible = (variant for variant in islice(found, MAX_SEARCHES) if is_plausible(route.reduced(variant.claim)))
    return next((v for v in plausible if not is_trivial(claim, v.claim) and is_proved(v.claim)), None)


def _gives_a_name(equation: Equation) -> bool:
    return isinstance(equation.left, Var) and bool(estimated(equation.left.name))


def _only_removes(variant: Variant) -> bool:
    """Whether a new operator or function just turns a part into 0 or 1, as `exp` does with one that vanishes."""
    is_put_in = variant.slip is Slip.OPERATOR or (variant.slip is Slip.FUNCTION and variant.old in variant.new.children)
    return is_put_in and bool(variant.new.names) and any(agrees(Goal(app("=", variant.new, x))) for x in (ZERO, ONE))


def _has_an_integral(term: Term) -> bool:
    return any(is_op(part, "integral") for part in term.binders)


def _costly(claim: Term) -> set[Term]:
    return {part for part in claim.binders if is_analytic(part)}


class _Candidates:
    """The variants that agree at the points tried."""

    def __init__(
        self,
        route: Route,
        failure: Trial,
        wanted: Slip,
        hedges: Sequence[Hedge] | None,
        given: Collection[Definition],
    ) -> None:
        self.route, self.screen, self.wanted = route, Screen(failure), wanted
        self.hedges, self.only_evidence = hedges or (), hedges is not None
        self.claim = route.goal.claim
        self.budgets = defaultdict[tuple[int, bool], Budget](lambda: Budget(WORK_ON_A_SIDE))
        """By side, and by whether an edit changes a series or a mean. The others reuse its value, and are cheap."""
        self.costly = _costly(self.claim)
        self.is_a_sibling = False
        posed = failure.evaluator.setting.problem.claim
        has_paths = bool(real_times([*through_definitions([self.claim])], route.goal.assumptions))
        self.is_recast = has_paths or any(is_op(part, "joint", "weight") for part in walk(posed))
        self.is_recast |= not _has_an_integral(posed) and any(map(_has_an_integral, parts_of(self.claim)))
        self.may_define = self.only_evidence and getattr(self.claim.children[0], "definition", None) in given
        rows = [
            premise.relation for premise in route.premises if premise.use is not Use.FORMULA and not premise.corrects
        ]
        self.rows = [
            row.claim for row in rows if isinstance(row, Equation) and not row.identity and not _gives_a_name(row)
        ]
        self.seen = {self.claim}
        self.unfolded: dict[Term, Term] = {}

    def __iter__(self) -> Iterator[Variant]:
        known = self.route.reduced()
        edited = variants(self.claim, known.claim.with_children(known.claim.children[:2]), self.wanted)
        is_copied = any(premise.corrects and premise.use is Use.GIVEN for premise in self.route.premises)
        for batch in chain(edited, [as_derived(self.claim, known.claim)] * is_copied):
            slacks = {variant: slack for variant in batch if (slack := self._slack(variant)) is not None}
            if self.is_a_sibling:  # Two definitions of a name, or two equations of a system, are often one edit apart.
                return
            for variant in sorted(slacks, key=lambda variant: (slacks[variant], variant.claim.size))[:MAX_SEARCHES]:
                if self.may_be_independent:
                    return
                # A few points settle an equation. An inequality may fail in a corner.
                if not is_op(variant.claim, *ORDERS) or is_plausible(self.route.reduced(variant.claim)):
                    yield variant

    @cached_property
    def may_be_independent(self) -> bool:
        """Whether one condition more or less would make it true. Then that explains it, whatever else would too."""
        if not any(Slip.CONDITION in hedge.explains for hedge in self.hedges) or not densities_in(self.claim):
            return False
        budget = Budget(WORK_ON_A_SIDE)
        for variant in chain.from_iterable(variants(self.claim, self.claim, Slip.CONDITION)):
            with suppress(Stop):
                if self.screen.slack(self._unfolded(variant.claim), budget.part(WORK_ON_A_VARIANT)) == 0:
                    return is_op(self.claim, "=")
        return False

    def _slack(self, variant: Variant) -> float | None:
        claim = variant.claim
        budget = self.budgets[variant.side, not self.is_recast and _costly(claim) <= self.costly]
        if budget.left < WORK_ON_A_VARIANT or claim in self.seen:
            return None
        self.seen.add(claim)
        try:
            budget.spend(20 + claim.children[variant.side].size)
            if self.is_recast and not self._is_a_sibling(claim) and not self._shows_a_slip(variant, 0):
                return None  # Posing it costs far more than this test.
            unfolded = self._unfolded(claim)
            budget.spend(min(unfolded.size * (COST_OF_POSING if self.is_recast else 1), WORK_ON_A_VARIANT))
        except Stop:
            return None
        slack = self.screen.slack(unfolded, budget.part(WORK_ON_A_VARIANT))
        if slack is None or is_trivial(self.claim, claim) or breaks_a_square(self.claim, variant):
            return None
        self.is_a_sibling |= self._is_a_sibling(claim)
        return slack if self._shows_a_slip(variant, slack) and not _only_removes(variant) else None

    def _is_a_sibling(self, claim: Term) -> bool:
        is_a_row = self.only_evidence and any(is_same_equation(claim, row) for row in self.rows)
        return is_a_row or (self.may_define and restates_a_definition(claim))

    def _shows_a_slip(self, variant: Variant, slack: float) -> bool:
        if any(is_explained(variant, hedge) for hedge in self.hedges):
            return False
        return not self.only_evidence or is_evidence(self.claim, variant, slack) or self._is_due(variant)

    def _is_due(self, variant: Variant) -> bool:
        """Whether it puts in a factor that a rule calls for, such as the next link of the chain rule."""
        formulas = [one.relation for one in self.route.premises if one.use is Use.FORMULA and one.corrects]
        return variant.slip is Slip.SYMBOL and any(variant.new in walk(as_fact(formula)) for formula in formulas)

    def _unfolded(self, claim: Term) -> Term:
        if not fits(claim) and fits(self.claim):
            raise Stop
        goal = self.route.reduced(claim) if self.route.moves else Goal(claim, self.route.goal.assumptions)
        if not fits(goal.claim):
            raise Stop
        if not is_op(claim, *COMPARISONS) or self.is_recast:
            return pose(replace(goal, by=None)).claim
        for side in goal.claim.children:
            if side not in self.unfolded:
                self.unfolded[side] = unfold(side)
        return goal.claim.with_children([self.unfolded[side] for side in goal.claim.children])
