"""Asking the kernel."""

from symbolic_logit.check.oracle import ORACLE
from symbolic_logit.document import Result, Step, Verdict
from symbolic_logit.kernel.prove import prove
from symbolic_logit.kernel.work import BUDGET, WORK, Oracle
from symbolic_logit.terms.errors import Reason, Stop, TooLarge, internal_error
from symbolic_logit.terms.goal import Goal

FIRST_BUDGET, BUDGET_FOR_A_GUESS = 10_000, 35_000


class Crash(Stop):
    """A bug of ours. It costs one step at most, and says so."""

    reason = Reason.CRASH

    def __init__(self, error: Exception) -> None:
        super().__init__(internal_error(error))


def proof_of(goal: Goal, budget: int = BUDGET, oracle: Oracle | None = ORACLE) -> Result:
    """A proved or conditional result, or Stop."""
    try:
        proof = prove(goal, oracle, budget)
    except RecursionError:
        raise TooLarge("the formula is nested too deeply") from None
    except (Stop, MemoryError):
        raise
    except Exception as error:
        raise Crash(error) from error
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


def expects_proof(step: Step) -> bool:
    return step.expect in (Verdict.PROVED, Verdict.CONDITIONAL)


def first_attempt(goal: Goal) -> Result:
    """A failing proof takes its whole budget, and the oracle takes long to import. So the kernel has a short turn
    without it, and the long one only if the refuter finds nothing plainly wrong."""
    return proof_of(goal, FIRST_BUDGET, ORACLE if goal.by else None)


class Guesses:
    """Proofs of guesses, such as repairs, from one budget."""

    def __init__(self, budget: int) -> None:
        self.left = budget

    def is_proved(self, goal: Goal) -> bool:
        allowed = min(self.left, BUDGET_FOR_A_GUESS)
        if allowed <= 0:
            return False
        try:
            proof_of(goal, allowed)
        except Stop:
            self.left -= allowed - WORK.left
            return False
        return True
