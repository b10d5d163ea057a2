"""Asking the kernel."""

from symbolic_logit.check.oracle import ORACLE
from symbolic_logit.document import Result, Verdict
from symbolic_logit.kernel.prove import prove
from symbolic_logit.kernel.work import BUDGET
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal

BUDGET_FOR_A_GUESS = BUDGET // 3


def proof_of(goal: Goal, budget: int = BUDGET) -> Result:
    """A proved or conditional result, or Stop."""
    proof = prove(goal, ORACLE, budget)
    if proof.conditions:
        # Imported here, so that a note whose steps are all proved does not wait for it.
        from symbolic_logit.refute.search import can_be_defined

        if not can_be_defined(goal, proof.conditions):
            raise Stop("it holds wherever both sides are defined, but no allowed point was found at which they are")
    return Result(
        Verdict.CONDITIONAL if proof.conditions else Verdict.PROVED,
        proof.method,
        conditions=proof.conditions,
        discharged=proof.discharged,
        assumptions=proof.assumptions,
        rules=proof.rules,
        cases=proof.cases,
        lemmas=proof.lemmas,
    )


def verdict_of(goal: Goal) -> Verdict | None:
    """For a guess, such as a repair: proved, conditional or None."""
    try:
        return proof_of(goal, BUDGET_FOR_A_GUESS).verdict
    except Stop:
        return None
