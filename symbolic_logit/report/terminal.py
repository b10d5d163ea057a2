"""The text output: the findings, then a count of each verdict."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TextIO

from symbolic_logit.document import Message, Verdict
from symbolic_logit.report.describe import Row, conclusion, evidence, place, plain, status, tally
from symbolic_logit.report.outcome import Judged, Outcome

BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "1;31", "32", "33"
COLOURS = {
    Verdict.PROVED: GREEN,
    Verdict.CONDITIONAL: GREEN,
    Verdict.REFUTED: RED,
    Verdict.UNKNOWN: YELLOW,
    Verdict.UNREADABLE: YELLOW,
    Verdict.DEFINITION: DIM,
    Verdict.ASSUMED: DIM,
}
CLAIM_VERDICTS = [verdict for verdict in Verdict if verdict not in (Verdict.DEFINITION, Verdict.ASSUMED)]
FEW = 8
"""Up to so many steps that are open or conditional are shown one by one."""
BRIEF, FULL = 100, 400
"""How many characters of a formula are shown, for a step that passes and for one that fails."""


class _Pen:
    """Follows the conventions NO_COLOR and FORCE_COLOR."""

    def __init__(self, stream: TextIO) -> None:
        on_terminal = stream.isatty() and os.environ.get("TERM") != "dumb"
        self.has_colour = not os.environ.get("NO_COLOR") and (on_terminal or bool(os.environ.get("FORCE_COLOR")))

    def __call__(self, text: str, colour: str) -> str:
        return f"\x1b[{colour}m{text}\x1b[0m" if self.has_colour and colour else text


def print_text(outcome: Outcome, out: TextIO, errors: TextIO, verbose: bool = False, explain: bool = False) -> None:
    pen = _Pen(out)
    if verbose or explain:
        lines = [line for judged in outcome.steps for line in _step(judged, pen, explain)]
    else:
        lines = [*_proofs(outcome, pen), *_findings(outcome, pen)]
    out.writelines(f"{line}\n" for line in lines)
    out.flush()
    for message in outcome.messages:
        print(_message(message, _Pen(errors)), file=errors, flush=True)
    for file in outcome.written:
        print(f"wrote {plain(file)}", file=out)
    if outcome.steps or not outcome.errors:
        counts = outcome.counts
        print(pen(conclusion(outcome), RED if outcome.status else GREEN), file=out)
        words = [pen(text, COLOURS[verdict] if counts[verdict] else "") for verdict, text in tally(outcome).items()]
        print(", ".join(words), file=out)


def _findings(outcome: Outcome, pen: _Pen) -> Iterator[str]:
    """What is only left open comes first, and briefly if there is much of it, so that it buries no mistake."""
    grave, mild = [], []
    for judged in outcome.steps:
        verdict = judged.result.verdict
        if judged.fails or (judged.is_finding and verdict is Verdict.REFUTED):
            grave.append(judged)
        elif judged.is_finding or (verdict is Verdict.CONDITIONAL and not (judged.step.expect or judged.recorded)):
            mild.append(judged)
    if len(mild) > FEW:
        files: dict[str, Counter[Verdict]] = defaultdict(Counter)
        for judged in mild:
            files[judged.step.position.file][judged.result.verdict] += 1
        yield from (f"{pen(plain(file), BOLD)}: {_said(counts)}" for file, counts in files.items())
        yield pen("--verbose lists these steps, with the reason for each", DIM)
        mild = []
    for judged in (*mild, *grave):
        yield from _step(judged, pen, explain=False)


def _said(counts: Counter[Verdict]) -> str:
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in CLAIM_VERDICTS if counts[verdict]) or "no claims"


def _step(judged: Judged, pen: _Pen, explain: bool) -> Iterator[str]:
    step, verdict = judged.step, judged.result.verdict
    in_full = judged.fails or verdict is Verdict.REFUTED
    width = None if explain else FULL if in_full else BRIEF
    head = pen(plain(place(step.position)), BOLD)
    yield f"{head}: {pen(status(judged), RED if judged.fails else COLOURS[verdict])}: {plain(step.text, width)}"
    if in_full and step.source_line.strip() and step.source_line.strip() != step.text.strip():
        yield f"  {pen(f'{step.position.line:>7} |', DIM)} {plain(step.source_line, FULL)}"
    rows: list[Row] = evidence(judged)
    if explain:
        from symbolic_logit.report.reading import explanation

        rows = explanation(step, judged.result) + rows
    for label, text in rows:
        yield f"  {pen(f'{label:>8}:', DIM)} {pen(plain(text, width and FULL), GREEN if label == 'repair' else '')}"


def _proofs(outcome: Outcome, pen: _Pen) -> Iterator[str]:
    """A line for each proof written in Python, since one that holds has no finding to show for itself."""
    for checked in outcome.checked:
        if checked.document.file.endswith(".py") and checked.results:
            counts = Counter(result.verdict for result in checked.results)
            yield f"{pen(plain(checked.document.title), BOLD)}: {_said(counts)}"


def _message(message: Message, pen: _Pen) -> str:
    kind = pen("error", RED) if message.is_error else pen("warning", YELLOW)
    return f"{pen(plain(place(message.position)) or 'symbolic-logit', BOLD)}: {kind}: {plain(message.text)}"
