"""From a step to its verdict: the kernel is asked first, and only a step that it does not prove costs more."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter

from symbolic_logit.check.prover import Crash, expects_proof, first_attempt, proof_of
from symbolic_logit.check.reasons import explained
from symbolic_logit.check.residuals import with_its_variable
from symbolic_logit.check.routes.route import Route
from symbolic_logit.document import Result, Role, Step, Verdict
from symbolic_logit.terms.errors import Reason, Stop

_NOT_CLAIMS = {
    Role.DEFINITION: Verdict.DEFINITION,
    Role.ASSUMPTION: Verdict.ASSUMED,
    Role.UNREADABLE: Verdict.UNREADABLE,
}


def check_step(step: Step) -> Result:
    """Deterministic, and never raises. Earlier steps are taken as given here: `standing.settled` accounts for them."""
    started = perf_counter()
    try:
        result = _check(step)
    except RecursionError:
        result = Result(Verdict.UNKNOWN, reason=Reason.SIZE_LIMIT, detail="the formula is nested too deeply")
    except MemoryError:
        result = Result(Verdict.UNKNOWN, reason=Reason.MEMORY_LIMIT, detail="checking it took too much memory")
    except Exception as error:
        result = Result(Verdict.UNKNOWN, reason=Reason.CRASH, detail=str(Crash(error)))
    return replace(result, seconds=perf_counter() - started)


def _check(step: Step) -> Result:
    if step.role in _NOT_CLAIMS or step.goal is None:
        return Result(_NOT_CLAIMS.get(step.role, Verdict.UNREADABLE), detail=step.remark)
    if step.origins and (freed := with_its_variable(step, step.goal)) is not step:
        return _check(freed)
    # What follows is imported late, so that a note whose steps are all proved does not wait for it.
    if step.derived:
        from symbolic_logit.check.policy import without_derived

        if found := without_derived(step, step.goal):
            return found
    try:
        result = proof_of(step.goal) if expects_proof(step) else first_attempt(step.goal)
    except Stop as stop:
        from symbolic_logit.check.policy import judge

        return judge(step, step.goal, stop)
    return explained(step, Route(step.goal), result)
