"""A step stands no better than what it rests on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from symbolic_logit.document import Position, Result, Step, Verdict
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.errors import Reason
from symbolic_logit.terms.term import Term

_HOLDS = (Verdict.PROVED, Verdict.CONDITIONAL)
_GIVEN = (Verdict.DEFINITION, Verdict.ASSUMED)
MOST_CONDITIONS = 12
"""Of those that a step inherits. Its `rests_on` leads to the others."""


def settled(steps: Sequence[Step], results: Sequence[Result]) -> tuple[Result, ...]:
    """The results, each of which took the step's premises as given, with the standing of those premises."""
    numbers = {_key(step.position): number for number, step in enumerate(steps) if step.goal or step.restates}
    results = [_before(result, following) for result, following in zip_longest(results, results[1:])]
    verdicts = {key: results[number].verdict for key, number in numbers.items()}
    results = [_by_first_formulas(result, verdicts) for result in results]
    results = [_beside_a_slip(result, verdicts) for result in results]
    done: dict[int, Result] = {}
    for first in range(len(steps)):
        # A theorem rests on its proof, which comes later, and a long derivation would overflow the call stack.
        stack, entered = [first], {first}
        while stack:
            number = stack[-1]
            places = _places(steps[number], results[number])
            sources = [numbers[key] for key in map(_key, places) if numbers.get(key, number) != number]
            waiting = next((other for other in sources if other not in done and other not in entered), None)
            if number not in done and waiting is not None:
                stack.append(waiting)
                entered.add(waiting)
            elif stack.pop() not in done:
                before = [(steps[other], done.get(other, Result(Verdict.UNKNOWN))) for other in sources]
                done[number] = _settled(steps[number], results[number], _bridged(before, results[number]))
    rights = {_key(step.extents[-1].start): number for number, step in enumerate(steps) if step.extents}

    def link_before(number: int) -> Result | None:
        """A remark in its row may stand between the two."""
        extents = steps[number].extents
        return done.get(rights.get(_key(extents[0].start), number - 1) if extents else number - 1)

    return tuple(_after(link_before(number), step, done[number]) for number, step in enumerate(steps))


def _before(result: Result, following: Result | None) -> Result:
    """If a = c is proved, then the b of `a = b = c` is wrong wherever it differs from a."""
    if result.if_bridged and following and following.bridge:
        return replace(result.if_bridged, seconds=result.seconds)
    return result


def _beside_a_slip(result: Result, verdicts: Mapping[tuple[Position, int], Verdict]) -> Result:
    """A link that leads back from a refuted side to what is right is as false as the link before."""
    is_false = result.bridge and verdicts.get(_key(result.rests_on[0])) is Verdict.REFUTED
    return replace(result, reason=Reason.EARLIER_SLIP) if is_false else result


def _by_first_formulas(result: Result, verdicts: Mapping[tuple[Position, int], Verdict]) -> Result:
    """The first formula for a name still holds if each later one is equal to it, or is a slip."""
    later = [(place, verdicts.get(_key(place))) for place in result.later_formulas]
    if new := tuple(place for place, verdict in later if verdict in _GIVEN):
        detail = "it holds with the first formula for a name, and a later one is not known to be equal to that"
        return Result(Verdict.UNKNOWN, "", Reason.NO_PROOF, detail, rests_on=new, seconds=result.seconds)
    unsettled = [place for place, verdict in later if verdict is Verdict.UNKNOWN]
    return replace(result, rests_on=(*result.rests_on, *unsettled)) if unsettled else result


def _after(before: Result | None, step: Step, result: Result) -> Result:
    """A left side that the link before has proved holds no slip, so a repair of it shows none. One that it has
    refuted explains a failure that has no repair."""
    if result.doubt and step.continues and before and before.verdict in _HOLDS:
        return Result(Verdict.UNKNOWN, "", Reason.NO_PROOF, result.doubt, seconds=result.seconds)
    is_bare = result.verdict is Verdict.REFUTED and not result.suggestion and not step.is_insisted
    if is_bare and step.continues and before and before.verdict is Verdict.REFUTED:
        detail = "it starts from a side that holds a slip"
        return Result(Verdict.UNKNOWN, "", Reason.NO_PROOF, detail, seconds=result.seconds)
    return result


def _key(position: Position) -> tuple[Position, int]:
    return position, position.column


def _places(step: Step, result: Result) -> tuple[Position, ...]:
    return step.restates if step.restates and result.verdict not in _HOLDS else result.rests_on


def _bridged(before: list[tuple[Step, Result]], own: Result) -> list[tuple[Step, Result]]:
    """The ends of a chain stand, if a proof leads past the slip in it. A premise that stops at the slip does not."""
    places, runs = {_key(step.position) for step, _ in before}, [{*map(_key, run)} for run in own.runs]
    bridges = {
        _key(step.position): (_key(result.rests_on[0]), result.bridge)
        for step, result in before
        if result.bridge and _key(result.rests_on[0]) in places
        if all((_key(step.position) in run) == (_key(result.rests_on[0]) in run) for run in runs)
    }
    bridges = {key: bridge for key, bridge in bridges.items() if bridge[0] not in bridges}  # No link is passed twice.
    passed = {start for start, _ in bridges.values()}
    return [
        (step, bridges[key][1] if key in bridges else result)
        for step, result in before
        if (key := _key(step.position)) not in passed or key in bridges
    ]


def _settled(step: Step, result: Result, before: list[tuple[Step, Result]]) -> Result:
    if step.restates and result.verdict not in _HOLDS and before:
        return _restated(step, result, before)
    if result.verdict not in (*_HOLDS, Verdict.REFUTED) or step.expect is Verdict.REFUTED:
        return result
    if wrong := [source.position for source, found in before if _is_false(found)]:
        if result.verdict is Verdict.REFUTED and step.is_insisted:
            return result
        detail = (
            "it follows from a step that is refuted"
            if result.verdict in _HOLDS
            else "it rests on a step that is refuted"
        )
        return Result(Verdict.UNKNOWN, "", Reason.EARLIER_SLIP, detail, rests_on=tuple(wrong), seconds=result.seconds)
    inherited = [] if result.verdict is Verdict.REFUTED else _conditions(before)
    conditions = tuple({to_latex(each): each for each in (*result.conditions, *inherited[:MOST_CONDITIONS])}.values())
    return replace(result, verdict=Verdict.CONDITIONAL, conditions=conditions) if inherited else result


def _is_false(result: Result) -> bool:
    return result.verdict is Verdict.REFUTED or result.reason is Reason.EARLIER_SLIP


def _conditions(before: list[tuple[Step, Result]]) -> list[Term]:
    """An open claim is a condition, and so are the conditions of a step that has some."""
    claims = [step.goal.claim for step, result in before if result.verdict is Verdict.UNKNOWN and step.goal]
    return list(dict.fromkeys([*claims, *[condition for _, result in before for condition in result.conditions]]))


def _restated(step: Step, own: Result, before: list[tuple[Step, Result]]) -> Result:
    """Saying something again proves nothing. The ends of a chain, however, follow from its links."""
    [(_, first), *others] = before
    if others:
        joined = Result(Verdict.PROVED, "the links of an earlier chain", rests_on=step.restates, seconds=own.seconds)
        is_given = all(result.verdict in _GIVEN for _, result in before)
        if not is_given:
            return _settled(replace(step, restates=()), joined, before)
    if first.verdict in _HOLDS:
        first = replace(first, method="it repeats an earlier step")
    elif first.verdict is not Verdict.REFUTED:
        first = replace(first, detail="it repeats an earlier step")
    return replace(first, suggestion="", directive="", rests_on=step.restates, seconds=own.seconds)
