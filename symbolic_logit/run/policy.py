"""Which steps fail a run."""

from collections.abc import Sequence, Set

from symbolic_logit.document import Checked, Message, Result, Step, Verdict
from symbolic_logit.report.outcome import Judged, Outcome
from symbolic_logit.terms.errors import Reason


def judge(checked: Sequence[Checked], fail_on: Set[Verdict], messages: Sequence[Message] = ()) -> Outcome:
    steps = [Judged(step, result, _fails(step, result, fail_on)) for one in checked for step, result in one.pairs]
    said = [*messages, *(message for one in checked for message in (*one.document.messages, *_contradictions(one)))]
    # A fault in the notation file is found once for every note.
    return Outcome(tuple(checked), tuple(steps), tuple(dict.fromkeys(said)))


def _fails(step: Step, result: Result, fail_on: Set[Verdict]) -> bool:
    """What the author expects of a step comes before the policy."""
    return result.verdict in fail_on if step.expect is None else result.verdict is not step.expect


def _contradictions(checked: Checked) -> list[Message]:
    """One error for each contradiction, at the first step that rests on it."""
    first: dict[str, Message] = {}
    for step, result in checked.pairs:
        if result.reason is Reason.CONTRADICTION:
            text = result.detail if "contradict" in result.detail else f"{result.reason}: {result.detail}"
            first.setdefault(text, Message(step.position, text))
    return list(first.values())
