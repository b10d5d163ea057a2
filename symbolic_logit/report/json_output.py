"""`--format json`. Within one schema, keys are added and never changed or removed."""

import json
from typing import Any

from symbolic_logit.document import Position
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.report.advice import directive_of, next_step
from symbolic_logit.report.coverage import Coverage, coverage_by_file, coverage_in_all
from symbolic_logit.report.outcome import Judged, Outcome

SCHEMA = 1


def to_json(outcome: Outcome, explain: bool = False) -> str:
    """One step a line."""
    messages = [
        {**_position(message.position), "level": "error" if message.is_error else "warning", "text": message.text}
        for message in outcome.messages
    ]
    steps = [_step(judged, explain) for judged in outcome.steps]
    files = [{"file": file, **_numbers(coverage)} for file, coverage in coverage_by_file(outcome.checked).items()]
    coverage = {**_numbers(coverage_in_all(outcome.checked)), "files": files}
    return (
        f'{{"schema": {SCHEMA}, "status": {outcome.status},\n"coverage": {json.dumps(coverage)},\n'
        f'"counts": {json.dumps(outcome.counts)},\n'
        f'"messages": {_lines(messages)},\n"steps": {_lines(steps)}}}'
    )


def _numbers(coverage: Coverage) -> dict[str, int]:
    return {"checked": coverage.checked, "claims": coverage.claims}


def _lines(entries: list[dict[str, Any]]) -> str:
    return "[\n" + ",\n".join(map(json.dumps, entries)) + "\n]" if entries else "[]"


def _position(position: Position) -> dict[str, Any]:
    cell = {} if position.cell is None else {"cell": position.cell}
    return {"file": position.file or None, **cell, "line": position.line or None}


def _step(judged: Judged, explain: bool) -> dict[str, Any]:
    step, result, example = judged.step, judged.result, judged.result.counterexample
    entry = {
        **_position(step.position),
        "claim": step.text,
        "verdict": result.verdict,
        "method": result.method,
        "conditions": list(dict.fromkeys(map(to_latex, result.conditions))),
        "counterexample": dict(example.point) if example else None,
        "values": {"left": example.left, "right": example.right} if example else None,
        "suggestion": result.suggestion or None,
        "true_if": None if result.true_if is None else to_latex(result.true_if),
        "reason": result.reason,
        "detail": result.detail,
        "rests_on": [_position(position) for position in dict.fromkeys(result.rests_on)],
        "directive": directive_of(step, result) or None,
        "next_step": next_step(step, result) or None,
        "expected": step.expect,
        "fails": judged.fails,
        "accepted": judged.accepted,
        "was": judged.was,
        "seconds": round(result.seconds, 6),
    }
    if result.rechecked is not None:
        entry["rechecked"] = result.rechecked
    if explain:
        from symbolic_logit.report.reading import explanation

        entry["explanation"] = explanation(step, result)
    return entry
