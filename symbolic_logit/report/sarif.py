"""`--format sarif`: SARIF 2.1.0, with one rule for each verdict and one for messages about a file."""

import hashlib
import json
import os
from collections import Counter
from typing import Any
from urllib.parse import quote

from symbolic_logit import __version__
from symbolic_logit.document import Message, Position, Verdict
from symbolic_logit.report.describe import paragraph, plain
from symbolic_logit.report.locate import Locator
from symbolic_logit.report.outcome import Judged, Outcome

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
RULES: dict[str, str] = {
    Verdict.PROVED: "The step holds, though its author or the policy expects otherwise.",
    Verdict.CONDITIONAL: "The step holds wherever both sides are defined.",
    Verdict.REFUTED: "The step fails at a point that meets its assumptions.",
    Verdict.UNKNOWN: "The step was neither proved nor refuted.",
    Verdict.UNREADABLE: "The formula could not be read.",
    Verdict.DEFINITION: "The formula was read as a definition, and not checked.",
    Verdict.ASSUMED: "The formula was read as an assumption, and not checked.",
    "file": "A file cannot be used, or has something suspect in it.",
}
# In a SARIF message, square brackets make a link and braces a placeholder.
_LITERAL = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def to_sarif(outcome: Outcome) -> str:
    locator = Locator()
    seen: Counter[str] = Counter()
    results = [_message(message, locator) for message in outcome.messages if message.position.file]
    results += [_finding(judged, locator, seen) for judged in outcome.steps if judged.is_finding or judged.accepted]
    driver = {
        "name": "symbolic-logit",
        "version": __version__,
        "rules": [{"id": rule, "shortDescription": {"text": text}} for rule, text in RULES.items()],
    }
    invocation = {
        "executionSuccessful": not outcome.errors,
        "exitCode": outcome.status,
        "toolExecutionNotifications": [
            {"level": "error", "message": _text(plain(message.text))}
            for message in outcome.messages
            if not message.position.file
        ],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "results": results,
        "properties": {"counts": outcome.counts},
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _text(text: str) -> dict[str, str]:
    return {"text": text.translate(_LITERAL)}


def _result(rule: str, level: str, text: str, position: Position, locator: Locator) -> dict[str, Any]:
    path = locator.path(position)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    physical = {"artifactLocation": {"uri": uri}, "region": {"startLine": locator.line(position)}}
    if position.cell is not None:
        text = f"cell {position.cell}, line {position.line}: {text}"
    return {"ruleId": rule, "level": level, "message": _text(text), "locations": [{"physicalLocation": physical}]}


def _message(message: Message, locator: Locator) -> dict[str, Any]:
    return _result("file", "error" if message.is_error else "warning", plain(message.text), message.position, locator)


def _finding(judged: Judged, locator: Locator, seen: Counter[str]) -> dict[str, Any]:
    step, level = judged.step, "error" if judged.fails else "note"
    result = _result(judged.result.verdict, level, paragraph(judged), step.position, locator)
    identity = json.dumps([locator.path(step.position).as_posix(), "".join(step.text.split())])
    seen[identity] += 1
    result["partialFingerprints"] = {
        "claim/v1": f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}:{seen[identity]}"
    }
    if judged.accepted:
        result["suppressions"] = [{"kind": "external", "justification": "In the baseline."}]
    return result
