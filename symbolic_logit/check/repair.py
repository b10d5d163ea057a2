"""Finding the one edit that makes a false claim provable."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

from symbolic_logit.check.evidence import is_evidence
from symbolic_logit.check.prover import verdict_of
from symbolic_logit.check.variants import Variant, variants
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.screen import Screen
from symbolic_logit.refute.search import is_plausible
from symbolic_logit.refute.trial import Trial
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import COMPARISONS, is_op
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, App, Bind, Term, walk
from symbolic_logit.terms.unfold import unfold

WORK_ON_A_SIDE, WORK_ON_A_VARIANT = 150_000, 15_000
MAX_SIZE, MAX_PROOFS = 400, 5


def find_repair(goal: Goal, failure: Trial, only_evidence: bool = False) -> Variant | None:
    """The most plausible variant of the claim that the kernel proves, and that still says something."""
    if goal.claim.size > MAX_SIZE:
        return None
    screen, seen, proofs = Screen(failure), {goal.claim}, 0
    budgets = (Budget(WORK_ON_A_SIDE), Budget(WORK_ON_A_SIDE))
    unfolded: dict[Term, Term] = {}
    for variant in variants(goal.claim, failure.is_tie):
        budget = budgets[variant.side]
        if budget.left < WORK_ON_A_VARIANT or variant.claim in seen or (only_evidence and not is_evidence(variant)):
            continue
        seen.add(variant.claim)
        edited = Goal(variant.claim, goal.assumptions)
        try:
            budget.spend(20 + variant.claim.children[variant.side].size)
            claim = _unfolded(edited, unfolded)
            budget.spend(min(claim.size, WORK_ON_A_VARIANT))
        except Stop:
            continue
        if not screen.passes(claim, budget.part(WORK_ON_A_VARIANT)) or is_trivial(goal.claim, variant.claim):
            continue
        if not is_op(variant.claim, "=") and not is_plausible(edited):
            budget.spend(min(budget.left, WORK_ON_A_VARIANT // 5))
            continue
        if verdict_of(edited):
            return variant
        proofs += 1
        if proofs == MAX_PROOFS:
            break
    return None


def _unfolded(goal: Goal, done: dict[Term, Term]) -> Term:
    shape_of(goal.claim)
    if not is_op(goal.claim, *COMPARISONS):
        return pose(goal).claim
    for side in goal.claim.children:
        if side not in done:
            done[side] = unfold(side)
    return goal.claim.with_children([done[side] for side in goal.claim.children])


def is_trivial(original: Term, edited: Term) -> bool:
    """Whether the edit made both sides alike, or made a part cancel against itself."""
    left, right = edited.children[:2]
    return _form(left) == _form(right) or _cancellations(edited) > _cancellations(original)


def _form(term: Term) -> Hashable:
    """Equal for terms that differ only in the order of summands, or of scalar factors."""
    if not isinstance(term, App | Bind):
        return term
    parts = [_form(child) for child in term.children]
    if is_op(term, "neg") and is_op(term.children[0], "neg"):
        return _form(term.children[0].children[0])
    if term.op == "add" or (
        term.op == "mul" and len({shape_of(child) for child in term.children} | {shape_of(ONE)}) == 1
    ):
        return (term.op, frozenset(Counter(parts).items()))
    return (term.op, *parts)


def _cancellations(claim: Term) -> int:
    count = 0
    for term in walk(claim):
        if is_op(term, "div"):
            count += term.children[0] == term.children[1]
        elif is_op(term, "add"):
            count += any(App("neg", (summand,)) in term.children for summand in term.children)
    return count
