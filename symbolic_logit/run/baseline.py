"""The baseline: the verdict of each step on the day it was written.

A step is known by its file and its claim without its spaces and layout, never by its line.
"""

import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from symbolic_logit.document import Message, Position, Verdict
from symbolic_logit.report.describe import counted
from symbolic_logit.report.outcome import Judged, Outcome
from symbolic_logit.run.errors import BadCall

VERSION = 1
STANDING = {Verdict.PROVED: 2, Verdict.CONDITIONAL: 1}
"""A step fails when it sinks on this scale, where every other verdict is 0."""
ALIKE = 0.75
"""How much of its text an edited claim keeps, at least, to count as the same step."""
_LAYOUT = re.compile(r"\\(?:begin|end)\{(?:align|split|gather)[a-z*]*\}|&|\\\\|\\q?quad(?![a-z])")


@dataclass(frozen=True)
class Entry:
    verdict: Verdict
    claim: str


@dataclass(frozen=True)
class Baseline:
    path: Path
    files: dict[str, list[Entry]]
    """By their paths from the baseline's folder, so that it holds in any checkout."""

    def applied(self, outcome: Outcome) -> Outcome:
        steps, messages = list(outcome.steps), list(outcome.messages)
        for file, numbers in self._by_file(outcome).items():
            entries = self.files.get(file, [])
            matched = _matched(entries, [steps[number] for number in numbers])
            for number, place in matched.items():
                steps[numbers[number]] = _compared(steps[numbers[number]], entries[place])
            gone = sum(
                entries[place].verdict is Verdict.PROVED for place in {*range(len(entries))} - {*matched.values()}
            )
            if gone:
                text = f"no longer contains {counted(gone, 'step')} that the baseline has as proved"
                messages.append(Message(Position(steps[numbers[0]].step.position.file, 0), text, is_error=False))
        return replace(outcome, steps=tuple(steps), messages=tuple(messages))

    def updated(self, outcome: Outcome) -> "Baseline":
        """Keeps what it has on the files that this run left out or could not use, as long as they exist."""
        broken = {self._name(message.position.file) for message in outcome.messages if message.is_error}
        files = {file: entries for file, entries in self.files.items() if (self.path.parent / file).exists()}
        for file, numbers in self._by_file(outcome).items():
            if file not in broken or file not in files:
                steps = [outcome.steps[number] for number in numbers]
                files[file] = [Entry(one.result.verdict, " ".join(one.step.text.split())) for one in steps]
        return Baseline(self.path, files)

    def write(self) -> None:
        """One step a line, for the sake of diffs."""
        files = []
        for file, entries in sorted(self.files.items()):
            lines = ",\n".join(f"      {json.dumps(vars(entry), ensure_ascii=False)}" for entry in entries)
            files.append(f"    {json.dumps(file, ensure_ascii=False)}: [\n{lines}\n    ]")
        text = f'{{\n  "version": {VERSION},\n  "files": {{\n' + ",\n".join(files) + "\n  }\n}\n"
        draft = self.path.with_name(f".{self.path.name}.{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                draft.write_bytes(text.encode(errors="backslashreplace"))
                draft.replace(self.path)
            finally:
                draft.unlink(missing_ok=True)
        except OSError as error:
            raise BadCall(f"cannot write the baseline: {error.strerror}", self.path) from None

    def _name(self, file: str) -> str:
        return Path(os.path.relpath(Path(file).resolve(), self.path.parent.resolve())).as_posix()

    def _by_file(self, outcome: Outcome) -> dict[str, list[int]]:
        numbers = defaultdict(list)
        for number, judged in enumerate(outcome.steps):
            numbers[judged.step.position.file].append(number)
        return {self._name(file): found for file, found in numbers.items()}


def load_baseline(path: Path, may_be_new: bool = False) -> Baseline:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if may_be_new and not text.strip():
            return Baseline(path, {})
        stored: Any = json.loads(text)
        if stored["version"] != VERSION:
            raise BadCall(f"the baseline has version {stored['version']!r}; this release reads version {VERSION}", path)
        files = {
            file: [Entry(Verdict(entry["verdict"]), str(entry["claim"])) for entry in entries]
            for file, entries in stored["files"].items()
        }
    except FileNotFoundError:
        if may_be_new:
            return Baseline(path, {})
        raise BadCall("the baseline does not exist; --update-baseline writes it", path) from None
    except OSError as error:
        raise BadCall(f"cannot read the baseline: {error.strerror}", path) from None
    except RecursionError:
        raise BadCall("not a baseline: it is nested too deeply", path) from None
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = error if isinstance(error, ValueError) else "it lacks the version, or the list of steps for each file"
        raise BadCall(f"not a baseline: {cause}", path) from None
    return Baseline(path, files)


def _key(claim: str) -> str:
    return "".join(_LAYOUT.sub("", claim).split())


def _matched(entries: list[Entry], steps: list[Judged]) -> dict[int, int]:
    """From the number of a step to that of its entry. An entry serves once, so a second copy of a slip is new."""
    old, new = [_key(entry.claim) for entry in entries], [_key(judged.step.text) for judged in steps]
    unused: dict[str, list[int]] = defaultdict(list)
    for place, key in enumerate(old):
        unused[key].append(place)
    matched: dict[int, int] = {}

    def match(number: int, place: int) -> None:
        matched[number] = place
        unused[old[place]].remove(place)

    for any_verdict in (False, True):
        for number, key in enumerate(new):
            verdict = steps[number].result.verdict
            fitting = (place for place in unused[key] if any_verdict or entries[place].verdict is verdict)
            if number not in matched and (found := next(fitting, None)) is not None:
                match(number, found)

    # A slip typed into a proved step changes its text. Two claims are the same step when each is the other's nearest,
    gone = [key for key, places in unused.items() if places]
    fresh = [number for number in range(len(new)) if number not in matched]
    for number in fresh:
        for nearest in get_close_matches(new[number], gone, 1, ALIKE):
            if unused[nearest] and get_close_matches(nearest, [new[other] for other in fresh], 1) == [new[number]]:
                match(number, unused[nearest][0])

    # and when one alone has taken the place of the other, between the same neighbours.
    around = {-1: -1, len(new): len(old), **matched}
    for number in fresh:
        if number not in matched and number - 1 in around and around.get(number + 1) == around[number - 1] + 2:
            place = around[number - 1] + 1
            if place in unused[old[place]]:
                match(number, place)
    return matched


def _compared(judged: Judged, entry: Entry) -> Judged:
    verdict = judged.result.verdict
    if verdict is judged.step.expect:
        return judged
    if STANDING.get(verdict, 0) < STANDING.get(entry.verdict, 0):
        return replace(judged, fails=True, was=entry.verdict)
    if verdict is entry.verdict and _key(entry.claim) == _key(judged.step.text):
        return replace(judged, fails=False, recorded=True, accepted=judged.fails)
    return judged
