"""A step's verdict in plain words, the same on the terminal, in pytest and in an annotation."""

import re
from collections.abc import Iterable
from pathlib import Path

from symbolic_logit.document import Position, Verdict
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.report.advice import next_step
from symbolic_logit.report.conditions import needed
from symbolic_logit.report.outcome import Judged, Outcome

Row = tuple[str, str]
"""A label and its text."""

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str, width: int | None = None) -> str:
    """One line of the author's text that cannot move the cursor, change the colours or reverse what follows."""
    line = _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], " ".join(text.split()))
    return line if width is None or len(line) <= width else f"{line[: width * 2 // 3]} … {line[-width // 4 :]}"


def place(position: Position) -> str:
    return str(position) if position.line else position.file


def place_from(position: Position, here: Position) -> str:
    """In words, with the file only if it is another."""
    words = f"line {position.line}" if position.cell is None else f"cell {position.cell}, line {position.line}"
    return words if position.file == here.file else f"{Path(position.file).name}, {words}"


def places(positions: Iterable[Position], here: Position) -> str:
    in_order = sorted(positions, key=lambda at: (at.file != here.file, at.file, at.cell or 0, at.line))
    return "; ".join(dict.fromkeys(place_from(position, here) for position in in_order))


def status(judged: Judged) -> str:
    """The verdict, and how it stands to what the author or the baseline expects."""
    verdict, expected = judged.result.verdict, judged.step.expect
    if judged.result.rechecked and not (judged.was or judged.accepted) and expected in (None, verdict):
        return f"{verdict} (rechecked by Coq)"
    if judged.was:
        return f"{verdict} (was {judged.was})"
    if judged.accepted:
        return f"{verdict} (in the baseline)"
    if expected is None or expected is Verdict.PROVED:
        return verdict.value
    return f"{verdict} (as expected)" if verdict is expected else f"{verdict} (expected {expected})"


def why(judged: Judged) -> str:
    """Why a step has no proof."""
    reason, detail = judged.result.reason, judged.result.detail or judged.step.remark
    if reason is None or reason in detail or judged.result.verdict is not Verdict.UNKNOWN:
        return detail
    return f"{reason}: {detail}" if detail else reason.value


def evidence(judged: Judged) -> list[Row]:
    result, rows = judged.result, []
    if example := result.counterexample:
        if example.point:
            rows.append(("at", ", ".join(f"{name} = {value}" for name, value in example.point)))
        rows += [("left", example.left), ("right", example.right)]
    if result.conditions:
        rows.append(("needs", "; ".join(dict.fromkeys(map(to_latex, needed(result))))))
    if result.suggestion:
        rows.append(("repair", result.suggestion))
    if result.true_if is not None:
        rows.append(("true if", to_latex(result.true_if)))
    if result.verdict is Verdict.REFUTED:
        rows.append(("hint", result.detail))
    elif result.verdict is Verdict.CONDITIONAL:
        rows.append(("why", result.detail))
    elif result.verdict is not Verdict.PROVED:
        rows.append(("why", why(judged)))
    rows.append(("rests on", places(result.rests_on, judged.step.position)))
    rows.append(("next", next_step(judged.step, result)))
    return [(label, text) for label, text in rows if text]


def paragraph(judged: Judged) -> str:
    """The whole finding, for a place that shows the file and the line itself."""
    rows = [(status(judged), judged.step.text), *evidence(judged)]
    return "\n".join(f"{label}: {plain(text, 1000)}" for label, text in rows)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def tally(outcome: Outcome) -> dict[Verdict, str]:
    words = {verdict: f"{count} {verdict}" for verdict, count in outcome.counts.items()}
    words[Verdict.DEFINITION] = counted(outcome.counts[Verdict.DEFINITION], "definition")
    return words


def conclusion(outcome: Outcome) -> str:
    """Whether the run failed, and which findings did not count."""
    failed = sum(judged.fails for judged in outcome.steps)
    expected = sum(one.result.verdict is one.step.expect is Verdict.REFUTED for one in outcome.steps)
    accepted = sum(judged.accepted for judged in outcome.steps)
    parts = [f"{counted(len(outcome.steps), 'step')}: {failed or 'none'} failed"]
    parts += [counted(outcome.errors, "error")] if outcome.errors else []
    parts += [f"{expected} refuted as expected"] if expected else []
    parts += [f"{counted(accepted, 'finding')} in the baseline"] if accepted else []
    return ", ".join(parts)
