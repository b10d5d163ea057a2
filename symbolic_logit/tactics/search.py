"""The whole search: the author's argument if there is one, and else each means in turn."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from symbolic_logit.kernel.algebra.work import Advice
from symbolic_logit.kernel.analysis.optimum import optimum_in
from symbolic_logit.kernel.logic.citing import Theorem
from symbolic_logit.kernel.logic.propositions import absurd, at_each_value, by_definition, summand_by_summand
from symbolic_logit.kernel.logic.sequent import Sequent, Tactic
from symbolic_logit.kernel.prove import Search
from symbolic_logit.tactics import factoring
from symbolic_logit.tactics.calculus import by_calculus, by_induction, induction_on
from symbolic_logit.tactics.chance import by_a_mean
from symbolic_logit.tactics.citing import citing
from symbolic_logit.tactics.instances import by_a_bound, by_each_value, by_extrema, by_instances, by_summing
from symbolic_logit.tactics.integrals import by_integrals
from symbolic_logit.tactics.matrices import (
    by_blocks,
    by_its_one_inverse,
    by_multiplying,
    with_factors_cancelled,
    with_fewer_inverses,
)
from symbolic_logit.tactics.norms import by_norms
from symbolic_logit.tactics.optima import same_optimisers
from symbolic_logit.tactics.products import by_last_factors
from symbolic_logit.tactics.propositions import Oracle, holds, side_condition
from symbolic_logit.tactics.relevance import nearest
from symbolic_logit.tactics.sampling import seems_satisfiable
from symbolic_logit.tactics.slacks import by_a_slack
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.goal import Argument
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import Bind, Var

ADVICE = Advice(factoring.factors, factoring.primes, seems_satisfiable)

FURTHER_MEANS: tuple[Tactic, ...] = (
    by_last_factors,
    by_instances,
    by_a_mean,
    by_multiplying,
    by_integrals,
    by_extrema,
    by_each_value,
    by_calculus,
    by_induction,
)
"""Tried in turn where the normal form does not settle a claim. A theory adds its tactics here."""


def search(oracle: Oracle | None = None) -> Search:
    return Search(_for_claim, partial(side_condition, oracle), ADVICE, nearest)


def _for_claim(by: Argument | None, cited: Sequence[Theorem]) -> Tactic:
    if by is None:
        return by_any_means
    if by.kind == "induction":
        return partial(_by_induction, by.variables)
    if by.kind == "cases":
        return partial(_by_cases, by.variables)
    return lambda goal: citing(goal, cited, by.kind == "termwise", by_any_means)


def _by_induction(variables: tuple[Var, ...], goal: Sequent) -> bool:
    goal.recall()
    return len(variables) == 1 and induction_on(goal, variables[0])


def _by_cases(variables: tuple[Var, ...], goal: Sequent) -> bool:
    if not variables:
        return by_any_means(goal) or goal.by(absurd())
    return goal.by(at_each_value(variables[0]), partial(_by_cases, variables[1:]))


def by_any_means(goal: Sequent) -> bool:
    claim = goal.proposition
    if sides := optimum_in(claim):
        return same_optimisers(goal, *sides)
    if not is_op(claim, "="):
        goal.recall()
        if _in_each_summand(goal) or by_summing(goal) or by_norms(goal) or by_a_bound(goal) or by_a_slack(goal):
            return True
    elif _is_the_same(goal) or with_factors_cancelled(goal) or by_its_one_inverse(goal):
        return True
    return by_blocks(goal) or with_fewer_inverses(goal, _directly_or_further)


def _in_each_summand(goal: Sequent) -> bool:
    """Where the terms hold sums or means of their own, as when Jensen's inequality is used for each sample."""
    sums = [side for side in goal.proposition.children if isinstance(side, Bind) and side.op == "sum"]
    if len(sums) < 2 or not all(each.body.binders or means_in(each.body) for each in sums):
        return False
    with suppress(Unsupported):
        return goal.by(summand_by_summand(), by_any_means)
    return False


def _is_the_same(goal: Sequent) -> bool:
    left, right = goal.proposition.children
    return left == right and goal.by(by_definition(), holds)


def _directly_or_further(goal: Sequent) -> bool:
    if holds(goal) or (goal.recall() and holds(goal)):
        return True
    for tactic in FURTHER_MEANS:
        with suppress(Unsupported):
            if tactic(goal):
                return True
    return False
