"""One verdict from what became of a link's readings and routes. A false alarm costs more than a miss.

1. If a reading proves the link along some route, it is proved.
2. If one agrees at the points tried, or none can be tried, it is open.
3. Else it is refuted, if the way in which it differs from a true link is one that no hedge explains.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from symbolic_logit.check import digits
from symbolic_logit.check.any_size import for_any_size
from symbolic_logit.check.layouts import other_layouts
from symbolic_logit.check.natural_domains import on_natural_domains
from symbolic_logit.check.probe import probe, probe_small, search_widely
from symbolic_logit.check.prover import expects_proof, first_attempt
from symbolic_logit.check.reasons import explained, rests_on
from symbolic_logit.check.relaxing import by_itself, relaxed
from symbolic_logit.check.routes.changes import distance, named
from symbolic_logit.check.routes.domains import (
    as_understood,
    has_no_width,
    narrowed,
    with_positive_bases,
)
from symbolic_logit.check.routes.route import Route, as_fact
from symbolic_logit.check.routes.search import Attempt, Search, by_what_changed
from symbolic_logit.check.slips import examined, excused, left_open, misfit
from symbolic_logit.document import Result, Step, Use, Verdict
from symbolic_logit.kernel.analysis.extremum import is_extremum
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.refute.search import WORK, Finding, is_plausible
from symbolic_logit.terms.errors import Reason, Stop, TooLarge
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import is_op, sides_of, unquantified
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.term import Call, Term, Var, walk

SEARCHED_UP_TO = 40
"""The size of a link up to which edges and ties are tried, though nobody insists."""
BOUNDED_UP_TO = 60
"""That of a bound on extreme values up to which the kernel has its long turn."""


def without_derived(step: Step, goal: Goal) -> Result | None:
    """A proof that needs no formula that is itself a claim, and so does not share that claim's fate."""
    left, right = ({part for part in walk(side) if isinstance(part, Call)} for side in sides_of(goal.claim))
    uses = [call for call in left | right if call.definition in step.derived]
    symbols = named(sorted(uses, key=to_latex)) if all(call in left and call in right for call in uses) else None
    if symbols is None or (result := by_what_changed(goal, symbols)) is None:
        return None
    route = Route(goal)
    return replace(explained(step, route, result), rests_on=rests_on(step, route, frozenset(step.derived)))


def judge(step: Step, goal: Goal, stop: Stop) -> Result:
    """For a step that the kernel did not prove at once, for this reason."""
    if stop.reason is Reason.CONTRADICTION and step.gathered and not _contradicts_itself(step, goal):
        facts = ", ".join(f"${to_latex(fact)}$" for fact in step.gathered)
        detail = f"what was gathered from the prose cannot all hold here: {facts}"
        return _with_fewer_assumptions(step, goal) or left_open(step, Reason.NO_PROOF, detail)
    if stop.reason in (Reason.CONTRADICTION, Reason.CITATION):
        return Result(Verdict.UNKNOWN, reason=stop.reason, detail=str(stop))
    if step.restates:
        return left_open(step, stop.reason, "it repeats an earlier step")
    search = Search()
    if goal.by or expects_proof(step):
        search.attempts.append(Attempt(Route(goal), goal, probe(goal)))
    elif found := _proof(step, goal, stop, search):
        return explained(step, *found)
    has_a_point = any(attempt.finding.agreed or attempt.finding.failure for attempt in search.attempts)
    if not has_a_point and fits(goal.claim) and (other := _with_fewer_assumptions(step, goal)):
        return other
    result = (step.misfit and misfit(step, step.misfit)) or _unproved(step, goal, search.stop or stop, search.attempts)
    with suppress(Stop):
        result = replace(result, assumptions=pose(goal).assumptions)
    return result


def _with_fewer_assumptions(step: Step, goal: Goal) -> Result | None:
    if (other := relaxed(step, goal)) is None or other.goal is None:
        return None
    try:
        return explained(other, Route(other.goal), first_attempt(other.goal))
    except Stop as stop:
        return None if stop.reason is Reason.CONTRADICTION else judge(other, other.goal, stop)


def _contradicts_itself(step: Step, goal: Goal) -> bool:
    """Whether what the author has assumed in so many words is contradictory."""
    try:
        first_attempt(Goal(goal.claim, tuple(fact for fact in goal.assumptions if fact not in step.gathered)))
    except Stop as stop:
        return stop.reason is Reason.CONTRADICTION
    return False


def _readings(step: Step, goal: Goal) -> Iterator[Route]:
    """Other than the first."""
    for claim in other_layouts(goal.claim, step.has_layout):
        yield Route(replace(goal, claim=claim), remark="with the derivative laid out the other way round")
    for claim in () if step.is_insisted else on_natural_domains(goal.claim):
        yield Route(replace(goal, claim=claim), remark="over the values at which its logarithms and roots exist")
    yield from () if step.is_insisted else as_understood(Route(goal))
    for other in step.alternatives:
        if not other.excuse:
            yield Route(other.goal, other.rests_on, remark=other.remark, later_formulas=other.later_formulas)


def _proof(step: Step, goal: Goal, stop: Stop, search: Search) -> tuple[Route, Result] | None:
    if found := search.proof(Route(goal), step.premises, is_tried=True):
        return found
    for route in _readings(step, goal):
        if found := search.proof(route, step.premises if route.remark else ()):
            return found
    is_untried = not any(attempt.finding.failure for attempt in search.attempts[:1])
    if is_untried and (wider := for_any_size(goal)):
        route = Route(wider, remark="for any sizes")
        if proof := Search(blind=0).along(route):
            return route, proof
    if is_untried and (alone := by_itself(step, goal)) and (proof := Search(partial=0).along(Route(alone))):
        return Route(alone), proof
    for attempt in () if step.is_insisted else search.attempts[:3]:
        if rounded := digits.rounded(attempt.goal):
            with suppress(Stop):
                return replace(attempt.route, remark="to the digits written"), replace(
                    first_attempt(rounded), method="arithmetic"
                )
    for attempt in [attempt for attempt in search.attempts if attempt.finding.failure is None][:2]:
        for narrower in narrowed(attempt.route):
            if not (result := Search().along(narrower)) or has_no_width(attempt.route, narrower):
                continue
            if not _searched(attempt, WORK if step.is_insisted else WORK // 8).finding.failure:
                return narrower, result
    for route in [attempt.route for attempt in search.attempts if _unrolls(attempt.route)][:1]:
        for each in filter(None, (route, with_positive_bases(route))):
            if result := search.at_length(each):
                return each, result
    hopeful = [attempt for attempt in search.attempts if attempt.agrees]
    is_owed = step.is_insisted or _compares_extrema(goal.claim)
    hopeful += [first for first in search.attempts[:1] if first.finding.failure is None and is_owed]
    may_succeed = hopeful and (search.stop or stop).reason in (Reason.SIZE_LIMIT, Reason.UNSUPPORTED)
    result = search.at_length(hopeful[0].route) if may_succeed else None
    return (hopeful[0].route, result) if result else None


def _unrolls(route: Route) -> bool:
    """No point can be tried under a recurrence, and induction takes more than the short turn."""
    claim = route.goal.claim
    facts = [unquantified(as_fact(one.relation)) for one in route.premises if one.use is Use.FACT]
    if is_op(claim, "<=", ">=") and facts and is_op(facts[0], "<=", ">="):
        return claim.size <= BOUNDED_UP_TO and any(is_op(part, "pow", "range") for part in walk(claim))
    lefts = [fact.children[0] for fact in (claim, *facts[:1]) if is_op(fact, "=")]
    families = [left.family for left in lefts if isinstance(left, Var) and left.indices]
    return len(families) == 2 and families[0] == families[1] and claim.size <= BOUNDED_UP_TO


def _compares_extrema(claim: Term) -> bool:
    """No point can be tried for such a claim, and its proof takes more than the short turn."""
    return is_op(claim, "<=", ">=") and claim.size <= BOUNDED_UP_TO and any(map(is_extremum, parts_of(claim)))


def _unproved(step: Step, goal: Goal, stop: Stop, attempts: list[Attempt]) -> Result:
    if step.is_insisted:  # An author who insists is owed the whole search, edges and all.
        attempts = [_searched(attempt) if attempt.finding.failure is None else attempt for attempt in attempts]
    elif attempts and step.continues and not any(one.finding.agreed or one.finding.failure for one in attempts):
        attempts = [_with_less(attempts[0]), *attempts[1:]]
    if agreeing := next((attempt for attempt in attempts if attempt.agrees), None):
        if not step.is_insisted and not agreeing.route.premises and goal.claim.size <= SEARCHED_UP_TO:
            agreeing = _searched(agreeing, WORK // 8)
        if agreeing.agrees:
            return Result(Verdict.UNKNOWN, reason=stop.reason, detail=f"{_why(stop)}; {_agreement(agreeing.finding)}")
        attempts = [agreeing]
    failing = [attempt for attempt in attempts if attempt.finding.failure and _may_show_a_slip(attempt.route)]
    if not failing:
        finding = attempts[0].finding if attempts else Finding(None, 0, stop)
        reason = Reason.SIZE_LIMIT if isinstance(finding.obstacle, TooLarge) else stop.reason
        is_said = stop.reason is Reason.SHAPES or str(finding.obstacle) == str(stop)
        return left_open(step, reason, _why(stop) + f"; {_agreement(finding)}" * (not is_said))
    if held := excused(step, goal):
        return held
    if any(
        is_plausible(rough) for attempt in failing if not step.is_insisted and (rough := digits.roughly(attempt.goal))
    ):
        return left_open(step, Reason.NO_PROOF, "the sides agree as nearly as the rounding of their numbers allows")
    may_be_a_row = any(hedge.unless_derived for hedge in step.hedges)
    from_a_row = next(filter(_follows_a_row, failing), None) if may_be_a_row else None
    failing.sort(key=lambda attempt: (distance(attempt.goal.claim), len(attempt.route.premises)))
    closest = examined(step, failing[0], first=True)
    even = [attempt for attempt in failing[2:3] if not distance(attempt.goal.claim)]
    others = [attempt for attempt in (*failing[1:2], *even) if _differs(attempt.route, failing[0].route)]
    worked_out = next((one for one in attempts if one in failing and _has_formulas(one)), None)
    if (preferred := from_a_row or worked_out) and preferred is not failing[0]:
        others = [preferred, *[attempt for attempt in others if attempt is not preferred]]
    results = chain([closest], (examined(step, attempt, first=False) for attempt in others))
    return next((result for result in results if result.verdict is Verdict.REFUTED), closest)


def _with_less(attempt: Attempt) -> Attempt:
    is_costly = isinstance(attempt.finding.obstacle, TooLarge)
    return replace(attempt, finding=found) if is_costly and (found := probe_small(attempt.goal)).failure else attempt


def _follows_a_row(attempt: Attempt) -> bool:
    return any(premise.use in (Use.ROW, Use.TO_SOLVE) for premise in attempt.route.premises)


def _has_formulas(attempt: Attempt) -> bool:
    return any(premise.use is Use.FORMULA for premise in attempt.route.premises)


def _differs(one: Route, other: Route) -> bool:
    return one.premises != other.premises or (one.goal != other.goal and not one.remark)


def _may_show_a_slip(route: Route) -> bool:
    return all(premise.binds for premise in route.premises) and route.is_faithful


def _searched(attempt: Attempt, work: int = WORK) -> Attempt:
    return replace(attempt, finding=search_widely(attempt.goal, work))


def _why(stop: Stop) -> str:
    return "no proof was found" if type(stop) is Stop and "kernel" in str(stop) else str(stop)


def _agreement(finding: Finding) -> str:
    if finding.agreed:
        return f"agrees at all {finding.agreed} points tried" if finding.agreed > 1 else "agrees at the one point tried"
    if finding.obstacle is None:
        return "no allowed point was found at which both sides can be evaluated"
    return f"cannot be tried at a point: {finding.obstacle}"
