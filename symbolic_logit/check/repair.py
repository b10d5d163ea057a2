"""Finding the one edit that makes a false claim provable."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import islice

from symbolic_logit.check.evidence import is_evidence
from symbolic_logit.check.prover import Guesses
from symbolic_logit.check.variants import ORDERS, Variant, variants
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.screen import Screen
from symbolic_logit.refute.search import is_plausible
from symbolic_logit.refute.trial import Trial
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import COMPARISONS, is_op
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, App, Bind, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

WORK_ON_A_SIDE, WORK_ON_A_VARIANT, KERNEL_WORK = 150_000, 15_000, 40_000
MAX_SIZE, MAX_SEARCHES, MAX_PROOFS = 400, 16, 5


def find_repair(goal: Goal, failure: Trial, only_evidence: bool = False) -> Variant | None:
    """The most plausible variant of the claim that the kernel proves, and that still says something."""
    if goal.claim.size > MAX_SIZE:
        return None
    guesses = Guesses(KERNEL_WORK)
    for variant in islice(_Candidates(goal, failure, only_evidence), MAX_PROOFS):
        if guesses.is_proved(Goal(variant.claim, goal.assumptions)):
            return variant
    return None


class _Candidates:
    """The variants that agree at the points tried."""

    def __init__(self, goal: Goal, failure: Trial, only_evidence: bool) -> None:
        self.goal, self.screen, self.only_evidence = goal, Screen(failure), only_evidence
        self.budgets = (Budget(WORK_ON_A_SIDE), Budget(WORK_ON_A_SIDE))
        self.seen = {goal.claim}
        self.unfolded: dict[Term, Term] = {}

    def __iter__(self) -> Iterator[Variant]:
        for batch in variants(self.goal.claim):
            slacks = {variant: slack for variant in batch if (slack := self._slack(variant)) is not None}
            for variant in sorted(slacks, key=lambda variant: (slacks[variant], variant.claim.size))[:MAX_SEARCHES]:
                # A few points settle an equation. An inequality may fail in a corner.
                if not is_op(variant.claim, *ORDERS) or is_plausible(Goal(variant.claim, self.goal.assumptions)):
                    yield variant

    def _slack(self, variant: Variant) -> float | None:
        budget, claim = self.budgets[variant.side], variant.claim
        if budget.left < WORK_ON_A_VARIANT or claim in self.seen or (self.only_evidence and not is_evidence(variant)):
            return None
        self.seen.add(claim)
        try:
            budget.spend(20 + claim.children[variant.side].size)
            unfolded = _unfolded(Goal(claim, self.goal.assumptions), self.unfolded)
            budget.spend(min(unfolded.size, WORK_ON_A_VARIANT))
        except Stop:
            return None
        slack = self.screen.slack(unfolded, budget.part(WORK_ON_A_VARIANT))
        return None if slack is None or is_trivial(self.goal.claim, claim) else slack


def _unfolded(goal: Goal, done: dict[Term, Term]) -> Term:
    shape_of(goal.claim)
    if not is_op(goal.claim, *COMPARISONS):
        return pose(goal).claim
    for side in goal.claim.children:
        if side not in done:
            done[side] = unfold(side)
    return goal.claim.with_children([done[side] for side in goal.claim.children])


def is_trivial(original: Term, edited: Term) -> bool:
    """Whether the edit made both sides alike, made a part cancel against itself, or left a derivative or a sum without
    its variable."""
    left, right = edited.children[:2]
    return _form(left) == _form(right) or _cancellations(edited) > _cancellations(original)


def _form(term: Term) -> Hashable:
    """Equal for terms that differ only in the order of summands, or of scalar factors."""
    if isinstance(term, Prob):
        return (term.op, term.measure, _form(term.body), frozenset(map(_form, term.given)))
    if not isinstance(term, App | Bind):
        return term
    parts = [_form(child) for child in term.children]
    if is_op(term, "neg") and is_op(term.children[0], "neg"):
        return _form(term.children[0].children[0])
    if term.op in ("add", "and") or (
        term.op == "mul" and len({shape_of(child) for child in term.children} | {shape_of(ONE)}) == 1
    ):
        return (term.op, frozenset(Counter(parts).items()))
    return (term.op, *parts)


def _cancellations(claim: Term) -> int:
    count = 0
    for term in walk(claim):
        if is_op(term, "div", "and", "max", "min") or isinstance(term, Prob):
            count += len(set(term.children)) < len(term.children)
        elif isinstance(term, Diff) and term.at is None:
            count += term.body.names.isdisjoint(term.wrt.names) or isinstance(term.body, Var)
        elif isinstance(term, Bind):
            count += term.var.name not in term.body.names
        elif is_op(term, "add"):
            count += any(App("neg", (summand,)) in term.children for summand in term.children)
    return count
