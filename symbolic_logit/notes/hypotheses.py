"""Which formulas of a theorem, an exercise or an assumption are taken as given."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, pairwise
from math import inf
from typing import NamedTuple

from symbolic_logit.notes.prose.sentences import TITLE, Context, Statement, sentences_of
from symbolic_logit.notes.prose.words import FORMULA, Cue

_NEW_PARAGRAPH = re.compile(r"\n\s*\n\s*([A-Z\u4e00-\u9fff][^.。]*)")


class _Place(NamedTuple):
    sentence: int
    offset: int


def with_its_parts(passage: list[Context], is_theorem: bool) -> list[Context]:
    """Each piece of a statement but its end, told where it stands."""
    sentences, places = _prose(passage)
    claim = _the_claim(sentences)

    def told(context: Context) -> Context:
        place = places.get(context.order)
        is_last = place is not None and place.sentence == len(sentences) - 1
        where = Statement.TASK if not is_theorem else Statement.END_OF_A_THEOREM if is_last else Statement.THEOREM
        is_granted = place is not None and place.sentence == claim and _is_granted(context, sentences[claim], place)
        return replace(context, statement=where, is_a_hypothesis=is_granted)

    return list(map(told, passage[:-1]))


def as_assumed(passage: list[Context]) -> list[Context]:
    """Each piece of an assumption but its end. A sentence with a condition is read as any other."""
    sentences, places = _prose(passage)
    plain = [not any(cue.within(one) for cue in (Cue.IF, Cue.BRANCHING, Cue.BY_CHANCE)) for one in sentences]
    end = _end_of_its_paragraph(passage) if passage[0].piece.is_run_in else inf
    assumed = {order for order, place in places.items() if plain[place.sentence] and order < end}
    return [replace(one, is_a_hypothesis=one.order in assumed and not _is_a_range(one)) for one in passage[:-1]]


def _end_of_its_paragraph(passage: list[Context]) -> float:
    """The order of the first piece after it. A list is a part of it, and so is a paragraph that starts as a "let"."""
    written = sorted(passage, key=lambda context: context.order)
    for before, context in pairwise(dropwhile(lambda context: not context.is_a_formula, written)):
        fresh = _NEW_PARAGRAPH.search(context.piece.before) if before.piece.kind != "item" else None
        if fresh and not Cue.LET.within(fresh[1]):
            return context.order
    return inf


def _is_a_range(context: Context) -> bool:
    is_after_for = Cue.GRANTING.pattern(r"{}(?: all| any| every| each)? (?:@ and )?$").search(context.lead)
    return context.piece.kind == "inline" and bool(is_after_for)


def _prose(passage: list[Context]) -> tuple[list[str], dict[int, _Place]]:
    """Its sentences, and the place of each formula in them."""
    written = sorted(passage, key=lambda context: context.order)[1:]
    sentences = sentences_of("".join(_words(written)))
    places = (
        _Place(number, match.start()) for number, one in enumerate(sentences) for match in re.finditer(FORMULA, one)
    )
    return sentences, dict(zip((one.order for one in written if one.is_a_formula), places, strict=False))


def _words(written: list[Context]) -> Iterator[str]:
    """A display belongs to the sentence round it, across blank lines."""
    for before, context in zip([None, *written], written, strict=False):
        words = context.piece.before
        words = (
            " " + words.lstrip()
            if before and before.piece.kind == "display" and words.lstrip()[:1].islower()
            else words
        )
        yield (words.rstrip() + " " if context.piece.kind == "display" else words) + FORMULA * context.is_a_formula


def _the_claim(sentences: list[str]) -> int:
    """The number of the one sentence that concludes something, or -1. With more, a condition may be of one alone."""
    start = FORMULA not in "".join(sentences[:1])  # Then it is a title.
    is_set_up, goes_on = (cue.pattern(TITLE + "{}").match for cue in (Cue.SETTING_UP, Cue.GOING_ON))
    claim = next((place for place in range(start, len(sentences)) if not is_set_up(sentences[place])), -1)
    is_alone = all(goes_on(one) and not Cue.IF.within(one) for one in sentences[claim + 1 :])
    return claim if is_alone and not any(map(Cue.BRANCHING.within, sentences[claim:])) else -1


def _is_granted(context: Context, sentence: str, place: _Place) -> bool:
    """Whether it is in the clause that opens its sentence with "if" or "for", or is a bound after a later such word."""
    if context.is_denied or context.says(Cue.SOME):
        return False
    if opening := Cue.GRANTING.pattern(rf"(?:^{TITLE}|{Cue.AIM.source}(?: that)?,? ){{}}").search(sentence):
        clause, *rest = Cue.CONSEQUENT.pattern().split(sentence[opening.end() :], 1)
        clause = clause if rest else clause.partition(",")[0] * ("," in clause)
        if place.offset - opening.end() in range(len(clause)):
            return not Cue.OR.pattern(r"(?<![a-z]){}(?![a-z])").search(clause)
    is_a_bound = context.states and "=" not in context.piece.text and not context.is_one_of_two
    follows = Cue.GRANTING.pattern(r"(?:@|then)[ ,]*{}(?: all| any| every)? $").search(sentence[: place.offset])
    return is_a_bound and context.piece.kind == "inline" and bool(follows)
