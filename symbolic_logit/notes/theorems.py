"""What a theorem concludes is read after its proof. So it can rest on the proof, and the proof cannot rest on it."""

from dataclasses import replace

from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.passages import ANSWERS, STATEMENTS, TASKS


def in_reading_order(contexts: list[Context]) -> list[Context]:
    opened: list[int] = []
    ends: dict[int, int] = {}
    for place, context in enumerate(contexts):
        if context.piece.kind == "begin":
            opened.append(place)
        elif context.piece.kind == "end" and opened:
            ends[opened.pop()] = place
    moved: dict[int, list[int]] = {}
    for start, end in ends.items():
        kind, answer = contexts[start].piece.text, end + 1
        if kind in STATEMENTS | TASKS and answer in ends and contexts[answer].piece.text in ANSWERS:
            moved[ends[answer]] = _conclusions(contexts, range(start, end), kind in STATEMENTS)
    waiting = {place for places in moved.values() for place in places}
    return [
        replace(contexts[at], is_proved_above=True) if at in waiting else contexts[at]
        for place in range(len(contexts))
        for at in (*moved.get(place, ()), place)
        if at not in waiting or at != place
    ]


def _conclusions(contexts: list[Context], statement: range, is_theorem: bool) -> list[int]:
    """The displays after "then" or "show that", and the last one of a theorem. One under a directive stays."""
    displays = [place for place in statement if contexts[place].piece.kind == "display" and not contexts[place].trails]
    return [
        place
        for place in displays
        if not contexts[place].is_let and contexts[place - 1].piece.kind != "directive"
        if contexts[place].says(Cue.WANTED)
        or (is_theorem and (contexts[place].cue is Cue.CONCLUSION or place == displays[-1]))
    ]
