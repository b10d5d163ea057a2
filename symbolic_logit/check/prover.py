"""Asking the kernel."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from symbolic_logit.check.oracle import ORACLE
from symbolic_logit.document import Result, Step, Verdict
from symbolic_logit.kernel.algebra.work import BUDGET, Budget
from symbolic_logit.kernel.logic.reduction import Reduction
from symbolic_logit.kernel.prove import Proof, prove
from symbolic_logit.tactics.propositions import Oracle
from symbolic_logit.tactics.search import search
from symbolic_logit.terms.errors import BadCitation, Reason, Stop, TooLarge, internal_error
from symbolic_logit.terms.goal import Goal, Lemma

FIRST_BUDGET, BUDGET_FOR_A_GUESS = 10_000, 35_000

_RECENT: deque[Proof] = deque(maxlen=64)
"""Spares proving again the links of a lemma that were proved a moment ago."""


class Crash(Stop):
    """A bug of ours. It costs one step at most, and says so."""

    reason = Reason.CRASH

    def __init__(self, error: Exception) -> None:
        super().__init__(internal_error(error))


def kernel_proof(
    goal: Goal, budget: Budget, oracle: Oracle | None = ORACLE, reductions: Sequence[Reduction] = ()
) -> Proof:
    """The kernel's own answer, with its witnesses, or Stop."""
    links = [proof for lemma in (goal.by.lemmas if goal.by else ()) for proof in _links(lemma, oracle)]
    proof = prove(goal, search(oracle), budget, reductions, links)
    if not reductions:
        _RECENT.append(proof)
    return proof


@lru_cache(maxsize=256)
def _links(lemma: Lemma, oracle: Oracle | None) -> list[Proof]:
    recent = {proof.goal: proof for proof in _RECENT}
    try:
        return [recent.get(link) or kernel_proof(link, Budget(), oracle) for link in lemma.links]
    except Stop as stop:
        raise BadCitation(f"{lemma.name} is cited, but is not proved") from stop


def proof_of(
    goal: Goal, budget: int | Budget = BUDGET, oracle: Oracle | None = ORACLE, reductions: Sequence[Reduction] = ()
) -> Result:
    """A proved or conditional result, or Stop. The proof starts with the `reductions`."""
    try:
        proof = kernel_proof(goal, Budget(budget) if isinstance(budget, int) else budget, oracle, reductions)
    except RecursionError:
        raise TooLarge("the formula is nested too deeply") from None
    except (Stop, MemoryError):
        raise
    except Exception as error:
        raise Crash(error) from error
    for stage, conditions in proof.unmet:
        # Imported here, so that a note whose steps are all proved does not wait for it.
        from symbolic_logit.refute.search import can_be_defined

        if not can_be_defined(stage, conditions):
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


def quick_proof(goal: Goal) -> Result | None:
    """For a side question, to which "not proved" is answer enough."""
    try:
        return first_attempt(goal)
    except Stop:
        return None


class Guesses:
    """Proofs of guesses, such as repairs, from one budget."""

    def __init__(self, budget: int) -> None:
        self.left = budget

    def is_proved(self, goal: Goal, reductions: Sequence[Reduction] = ()) -> bool:
        allowed = min(self.left, BUDGET_FOR_A_GUESS)
        if allowed <= 0:
            return False
        budget = Budget(allowed)
        try:
            proof_of(goal, budget, reductions=reductions)
        except Stop:
            self.left -= allowed - budget.left
            return False
        return True
