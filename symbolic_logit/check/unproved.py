"""What becomes of a step that the kernel did not prove. A false alarm costs more than a miss."""

from __future__ import annotations

from dataclasses import replace

from symbolic_logit.check.constants import dropped_constant
from symbolic_logit.check.evidence import is_big_enough, is_evidence
from symbolic_logit.check.hints import find_hint
from symbolic_logit.check.layouts import other_layouts
from symbolic_logit.check.prover import BUDGET_FOR_A_GUESS, Guesses, expects_proof, first_attempt, proof_of
from symbolic_logit.check.repair import find_repair
from symbolic_logit.document import Result, Role, Step, Verdict
from symbolic_logit.latex.printer import to_latex
from symbolic_logit.latex.spelling import looks
from symbolic_logit.refute.display import counterexample
from symbolic_logit.refute.search import (
    WORK,
    Finding,
    fails_plainly,
    find_counterexample,
    is_plausible,
    states_independence,
)
from symbolic_logit.refute.trial import Trial
from symbolic_logit.terms.errors import Reason, Stop, TooLarge
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.problem import Problem, connected, pose, scoped

_FALLBACKS = {Role.TENTATIVE: Verdict.ASSUMED, Role.RESTATEMENT: Verdict.DEFINITION}
_OTHER_LAYOUT = "with the derivative laid out the other way round"


def judge(step: Step, goal: Goal, stop: Stop) -> Result:
    if stop.reason in (Reason.SIZE_LIMIT, Reason.UNSUPPORTED) and not expects_proof(step) and not fails_plainly(goal):
        try:
            return proof_of(goal)
        except Stop as final:
            stop = final
    if stop.reason is Reason.CONTRADICTION and step.gathered and not _contradicts_itself(step, goal):
        facts = ", ".join(f"${to_latex(fact)}$" for fact in step.gathered)
        return _open(step, Reason.NO_PROOF, f"what was gathered from the prose cannot all hold here: {facts}")
    if stop.reason in (Reason.CONTRADICTION, Reason.CITATION):
        return Result(Verdict.UNKNOWN, reason=stop.reason, detail=str(stop))
    layouts = [replace(goal, claim=claim) for claim in other_layouts(goal.claim)]
    if stop.reason is Reason.SHAPES and layouts:
        goal, *layouts = layouts
        try:
            return _in_other_layout(goal)
        except Stop as other:
            stop = other
    try:
        problem = pose(goal)
    except Stop as unposed:
        return _open(step, unposed.reason, str(unposed))
    return replace(_search(step, goal, problem, stop, layouts), assumptions=problem.assumptions)


def _contradicts_itself(step: Step, goal: Goal) -> bool:
    """Whether what the author has assumed in so many words is contradictory."""
    try:
        first_attempt(Goal(goal.claim, tuple(fact for fact in goal.assumptions if fact not in step.gathered)))
    except Stop as stop:
        return stop.reason is Reason.CONTRADICTION
    return False


def _in_other_layout(goal: Goal) -> Result:
    result = proof_of(goal)
    return replace(result, method=f"{result.method}, {_OTHER_LAYOUT}")


def _open(step: Step, reason: Reason, detail: str) -> Result:
    """Neither proved nor refuted. Only a claim was owed a proof."""
    if step.role in _FALLBACKS and reason is not Reason.SHAPES:
        return Result(_FALLBACKS[step.role], detail=detail or step.remark)
    return Result(Verdict.UNKNOWN, reason=reason, detail=detail)


def _search(step: Step, goal: Goal, problem: Problem, stop: Stop, layouts: list[Goal]) -> Result:
    if step.role in _FALLBACKS and (step.doubt or not is_big_enough(goal.claim)):
        return _open(step, stop.reason, step.doubt)
    finding = find_counterexample(problem, WORK if step.role is Role.CLAIM else WORK // 4)
    if finding.failure is None:
        too_large = not finding.agreed and isinstance(finding.obstacle, TooLarge)
        return _open(step, Reason.SIZE_LIMIT if too_large else stop.reason, f"{stop}; {_agreement(finding)}")
    for other in filter(is_plausible, layouts):
        try:
            return _in_other_layout(other)
        except Stop as unproved:
            return _open(step, unproved.reason, f"agrees at the points tried {_OTHER_LAYOUT}")
    failure = _without_excuse(step, goal, finding.failure)
    if isinstance(failure, str):
        return _open(step, Reason.NO_PROOF, failure)
    if step.role in _FALLBACKS and states_independence(problem):
        return _open(step, Reason.NO_PROOF, "it holds for independent variables, so it may be a model assumption")
    if step.expect is Verdict.REFUTED:  # The author knows what is wrong.
        return Result(Verdict.REFUTED, "counterexample", counterexample=counterexample(failure))
    repair = find_repair(goal, finding.failure, only_evidence=step.role in _FALLBACKS)
    if step.role in _FALLBACKS and repair is None:
        return _open(step, Reason.NO_PROOF, "")
    if step.proviso and not (repair and is_evidence(repair)):
        return _open(step, Reason.NO_PROOF, step.proviso)
    is_slip = repair is not None and is_evidence(repair, strong=True)
    if step.liberty and not is_slip:
        return _open(step, Reason.NO_PROOF, step.liberty)
    if step.lenient and not is_slip and (var := dropped_constant(goal, problem)):
        return _open(step, Reason.NO_PROOF, f"differs by a term free of {to_latex(var)}")
    return Result(
        Verdict.REFUTED,
        "counterexample",
        counterexample=counterexample(failure),
        suggestion=to_latex(repair.claim, source=step.text) if repair else "",
        true_if=find_hint(goal, problem),
    )


def _without_excuse(step: Step, goal: Goal, failure: Trial) -> Trial | str:
    """A counterexample that nothing in the prose is likely to explain, or else what may explain it."""
    if step.doubt:
        return step.doubt
    for part, _ in scoped(failure.evaluator.setting.problem.claim):
        if looks(part, "opaque"):  # It stands for something that was not read, so it may not take any value.
            return f"nothing gives a formula for ${to_latex(part)}$"
    if step.earlier and Guesses(BUDGET_FOR_A_GUESS).is_proved(step.earlier):
        return "it repeats an earlier slip: it follows from what came before that"
    if step.earlier and is_plausible(step.earlier):
        return "it may repeat an earlier slip: it agrees with what came before that, at the points tried"
    facts = [fact for fact in connected(goal.claim, (*goal.assumptions, *step.perhaps)) if fact in step.perhaps]
    if not facts:
        return failure
    try:
        narrower = find_counterexample(pose(Goal(goal.claim, (*goal.assumptions, *facts)))).failure
    except Stop:
        narrower = None
    return narrower or f"may rest on {', '.join(map(to_latex, facts))}; say so with an assume: directive"


def _agreement(finding: Finding) -> str:
    if finding.agreed:
        return f"agrees at all {finding.agreed} points tried" if finding.agreed > 1 else "agrees at the one point tried"
    if finding.obstacle is None:
        return "no allowed point was found at which both sides can be evaluated"
    return f"cannot be tried at a point: {finding.obstacle}"
