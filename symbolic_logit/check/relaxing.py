"""A long document piles up assumptions, and one that was misread can leave no point that meets them all."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from symbolic_logit.document import Hedge, Slip, Step
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.refute.point import Style
from symbolic_logit.refute.search import QUICK_WORK, Search
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.laws import random_names
from symbolic_logit.terms.linking import through_definitions
from symbolic_logit.terms.operators import INFINITY, TRUE, app, is_elementary, is_op, unquantified
from symbolic_logit.terms.problem import connected, pose
from symbolic_logit.terms.term import Bind, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.varying import compared_along

_STYLES = (Style("generic", (2,)), Style("generic", (2, 3)), Style("small", (1, 2)), Style("generic", (3, 4, 5)))


def relaxed(step: Step, goal: Goal) -> Step | None:
    """The step with fewer assumptions, which can be met. What is proved of it holds with all of them."""
    facts = tuple(connected(goal.claim, goal.assumptions))
    if step.is_insisted or _can_be_met(facts):
        return None
    alone = tuple(fact for fact in facts if _can_be_met((fact,)))
    simple = tuple(fact for fact in alone if len({part.name for part in walk(fact) if isinstance(part, Var)}) < 2)
    kept = next(choice for choice in (alone, simple, ()) if _can_be_met(choice))
    dropped = [fact for fact in facts if fact not in kept]
    if (smaller := _without(goal.claim, facts, dropped)) is None:
        return None
    nearest = min(dropped, key=lambda fact: len(fact.names - goal.claim.names))
    hedge = Hedge(f"no point was found that meets ${to_latex(nearest)}$ and all else that is assumed")
    if not nearest.names <= goal.claim.names:
        hedge = replace(hedge, explains=Slip.OTHER | Slip.TERM | Slip.FACTOR | Slip.SYMBOL | Slip.RELATION)
    premises = tuple(
        replace(premise, assumptions=tuple(fact for fact in premise.assumptions if fact not in dropped))
        for premise in step.premises
    )
    return replace(step, goal=smaller, premises=premises, alternatives=(), hedges=(hedge, *step.hedges))


def by_itself(step: Step, goal: Goal) -> Goal | None:
    """The link without the laws and the wider relations that were assumed, which may only stand in a proof's way."""
    stated = {fact for fact, _ in step.origins if isinstance(fact, Term)}
    facts = () if step.is_insisted else tuple(connected(goal.claim, goal.assumptions))
    dropped = [fact for fact in facts if fact in stated and _is_a_burden(fact)]
    return _without(goal.claim, facts, dropped) if dropped else None


def _is_a_burden(fact: Term) -> bool:
    core = unquantified(fact)
    return not is_op(core, "random") and (not is_elementary(core) or len(fact.names) > 2)


def _without(claim: Term, facts: Sequence[Term], dropped: Sequence[Term]) -> Goal | None:
    """What was random stays so. None where the claim varies a name that a dropped law or equation ties to others."""
    kept = [fact for fact in facts if fact not in dropped]
    random, parts = random_names(dropped), list(through_definitions([claim]))
    averaged = [var for mean in parts if isinstance(mean, Prob) for var in through_definitions([mean])]
    members = {var.family: var for var in averaged if isinstance(var, Var) and var.name in random}
    binders = [part for part in parts if isinstance(part, Bind | Diff)]
    varied = [(part.var if isinstance(part, Bind) else part.wrt, part.body) for part in binders]
    varied += [(var, claim) for var in compared_along(claim)]
    tying = [fact for fact in dropped if members or is_op(unquantified(fact), "=")]
    tied = frozenset().union(*[fact.names for fact in tying])
    if any(var.names & (tied - random) and (body.names - var.names) & tied for var, body in varied):
        return None
    for var in members.values():
        member = Var(var.name, tuple(Var(f"#i{place}") for place in range(len(var.indices))), var.shape)
        kept.append(for_the_family(app("random", member, INFINITY)))
    return Goal(claim, tuple(dict.fromkeys(kept)))


@lru_cache(maxsize=1024)
def _can_be_met(facts: tuple[Term, ...]) -> bool:
    if not facts:
        return True
    try:
        problem = replace(pose(Goal(app("and", TRUE, *facts), facts)), claim=TRUE)
    except Stop:
        return False
    return next(Search(problem, QUICK_WORK).sample(_STYLES), None) is not None
