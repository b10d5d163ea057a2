"""Each formula with the sentence that it stands in, in the order in which a reader takes them in."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property

from symbolic_logit.notes.prose.words import FORMULA, Cue
from symbolic_logit.notes.scan.pieces import Piece

_REMARK = re.compile(r"\\text\s*\{([^{}]*)")
_STATES = re.compile(r"[=<>≤≥]|\\[lg]e|\\propto|(?:\||\\mid).{0,80}\\sim")
_WORKED = re.compile(r"^[^=]*\\(?:partial|nabla|frac|sum|int)")
"""A formula whose left side is no name."""
_TESTED = re.compile(r"\s*H_\{?[01aA]\}?\s*:?\s*")
_ASKS = re.compile(r"[\w ]{0,30}[?？]")
_OR_IN_A_FORMULA = r"\\(?:(?:text\w*|mbox|mathrm)\s*\{[\s,]*{}\s*\}|lor|vee)(?:\s|\\q?quad|\\[ ,;]|&)*"
_A_LETTER = re.compile(r"\\[a-zA-Z]+|[a-zA-Z]")
LONG_REASON = 120
_FORMULAS = ("display", "inline")
TITLE = r"\s*(?:\w+[ \d.]*(?:\([^()]*\))?[:：])?\s*"
"""What may stand before the first word of a theorem."""


@cache
def _end() -> re.Pattern[str]:
    """Of a sentence."""
    abbreviations = "".join(f"(?<!{form})" for form in _abbreviations())
    return re.compile(rf"{abbreviations}[.!?](?:\s|$)|[。！？；]|(?<![:：\s])[ \t]*\n\s*(?:\n|[-*•] )")


def _abbreviations() -> list[str]:
    """A look behind has one width, so an optional letter makes two."""
    forms = Cue.ABBREVIATION.source[3:-1].split("|")
    return [each for form in forms for each in ((form[:-2], form[:-1]) if form.endswith("?") else (form,))]


@cache
def _joined(cue: Cue) -> re.Pattern[str]:
    """The cue, and then nothing but the formulas that it has already introduced."""
    return cue.pattern(rf"{{}}[\s:：]*(?:@[\s,，、]*(?:(?:{Cue.AND.source}|{Cue.OR.source})\s*)?)*$")


@cache
def _clause() -> re.Pattern[str]:
    return Cue.CLAUSE.pattern(TITLE + r"{}[\s:：]*$")


class Statement(Enum):
    """Where a formula stands, in something that has a proof or a solution."""

    TASK = auto()
    THEOREM = auto()
    END_OF_A_THEOREM = auto()
    """Its last sentence."""


@dataclass(frozen=True)
class Context:
    """`lead` is the sentence up to the formula, and `after` the prose that follows it."""

    piece: Piece
    order: int
    sentence: int = 0
    lead: str = ""
    after: str = ""
    nearby: str = ""
    """The last few paragraphs, and the start of the next."""
    trails: bool = False
    """It qualifies an earlier formula, as in "…, where z = wx + b"."""
    cited: tuple[str, ...] = ()
    """The labels that its sentence, or the one before, has cited."""
    is_proved_above: bool = False
    """It is the conclusion of a theorem or an exercise, and is read at the end of the proof."""
    beyond: str = ""
    """The prose after the next formula."""
    neighbours: tuple[str, str] = ("", "")
    """The formulas before and after it."""
    mentioned: tuple[str, ...] = ()
    """The last few formulas of its sentence before it."""
    statement: Statement | None = None
    is_repeated: bool = False
    """It is a part of a statement, and is read once more before a proof that stands elsewhere."""
    is_a_seam: bool = False
    """It ends a statement, or starts its proof or solution, which goes on with all that the statement has said."""
    is_a_hypothesis: bool = False
    """It stands in an assumption, or after the "if" or the "for" of a statement. It holds as if it followed "let"."""

    @cached_property
    def cue(self) -> Cue | None:
        """A condition or a conclusion, by the last such word in the sentence."""
        cues = (Cue.CONDITION, Cue.CONCLUSION, Cue.NEUTRAL)
        found = [(match.start(), -rank) for rank, cue in enumerate(cues) for match in cue.pattern().finditer(self.lead)]
        cue = cues[-max(found)[1]] if found and not self.is_a_hypothesis else Cue.NEUTRAL
        return None if cue is Cue.NEUTRAL else cue

    def says(self, cue: Cue) -> str:
        """The words before the formula that give this cue, or nothing."""
        return cue.within(self.lead[-150:])

    def _comes_after(self, cue: Cue) -> bool:
        return bool(self.lead and _joined(cue).search(self.lead[-100:]))

    @cached_property
    def is_let(self) -> bool:
        return self.is_a_hypothesis or self._comes_after(Cue.LET)

    @cached_property
    def is_if(self) -> bool:
        return (not self.is_a_hypothesis and self._comes_after(Cue.IF)) or self.is_to_be_tested

    @property
    def is_to_be_tested(self) -> bool:
        """As after "$H_0$:", where it is one of two cases, and neither assumed nor claimed."""
        is_labelled = _TESTED.fullmatch(self.neighbours[0]) and not self.piece.before.strip(" :：*")
        return bool(is_labelled or Cue.TESTED.pattern(r"{}[\s:：*]*$").search(self.lead[-60:]))

    @cached_property
    def is_denied(self) -> bool:
        """As in "we do not assume x > 0", or "x > 0 fails"."""
        is_taken_back = self.is_replaced or Cue.FAILING.pattern(r"\s*{}").match(self.after)
        is_doubted = self.piece.kind == "inline" and (self._comes_after(Cue.DOUBTED) or _ASKS.match(self.after))
        is_untrue = self.piece.kind == "inline" and Cue.UNTRUE.within(self.rest)
        return bool(is_taken_back or is_doubted or is_untrue) or self._comes_after(Cue.NEGATION)

    @cached_property
    def is_replaced(self) -> bool:
        """As in "instead of f(x) = x²"."""
        return self._comes_after(Cue.REPLACED)

    @property
    def is_called_wrong(self) -> bool:
        """As in "a common mistake is to write …"."""
        return bool(Cue.WRONG.pattern(r"{}[\w ]{0,20}[\s:：]*$").search(self.lead[-100:]))

    @cached_property
    def is_of_some_members(self) -> bool:
        """As in "for support vectors, αᵢ = C" and "aₙ = 0 if n is even"."""
        follows = Cue.SOME_MEMBERS.pattern(r"[\s,]*{}").match(self.rest + self.further(20))
        within = _REMARK.sub(r"\1", self.piece.text).replace("}", " ")
        has_another_case = Cue.ELSEWHERE.pattern(r"(?:\b0|\bzero|@),? {}").search(self.rest + self.further(20))
        is_said = self.says(Cue.SOME_MEMBERS) or Cue.SOME_MEMBERS.within(" ".join(within.split()))
        return bool(is_said or follows or has_another_case)

    @property
    def is_the_last_case(self) -> bool:
        return bool(Cue.ELSEWHERE.pattern(r"[\s,，]*{}").match(self.rest))

    @cached_property
    def is_in_a_goal(self) -> bool:
        """Whether it stands in the main clause of what is yet to be proved, after "show that" or in a theorem."""
        aim = Cue.AIM.pattern().search(self.lead)
        is_in_a_theorem = self.statement not in (None, Statement.TASK)
        if self.is_proved_above or self.trails or self.is_a_hypothesis or not (aim or is_in_a_theorem):
            return False
        lead = self.lead[aim.end() if aim else 0 :]
        starts = [match.end() for match in Cue.CONSEQUENT.pattern().finditer(lead)]
        if aim or self.statement is Statement.END_OF_A_THEOREM:
            has_a_premise = Cue.GRANTING.pattern(TITLE + "(?:that,? )?{}").match(lead)
            starts += [comma.end() for comma in re.finditer(",", lead)] if has_a_premise else [0]
        return any(_clause().match(lead, start) for start in starts)

    @property
    def is_to_be_shown(self) -> bool:
        """As in "we want to show that S = n²", but not in "show that f(x) = x² is convex"."""
        return self.is_in_a_goal and not Cue.PREDICATE.pattern(r"\s*{}").match(self.rest)

    @property
    def in_its_sentence(self) -> list[str]:
        """The formulas just before and after it, if no sentence ends between them."""
        before, after = self.neighbours
        return [before] * (FORMULA in self.lead) + [after] * (not _end().search(self.after))

    @property
    def is_a_formula(self) -> bool:
        return self.piece.kind in _FORMULAS

    @property
    def states(self) -> bool:
        """Whether it is a formula with an equation, a bound or a conditional law in it."""
        return self.is_a_formula and bool(_STATES.search(self.piece.text))

    @property
    def _alternatives(self) -> list[str]:
        """The formulas beside it that a bare "or" joins to it."""
        either, gaps = Cue.OR.pattern(r"[\s,，]*{}\s*$"), (self.piece.before, self.after)
        return [text for text, gap in zip(self.neighbours, gaps, strict=True) if either.match(gap)]

    @property
    def is_one_of_two(self) -> bool:
        return bool(self._alternatives)

    @property
    def options(self) -> list[str]:
        """The parts of its formula, and the formulas beside it, that a bare "or" joins."""
        return [*Cue.OR.pattern(_OR_IN_A_FORMULA).split(self.piece.text), *self._alternatives]

    @property
    def offers_another_value(self) -> bool:
        """As "x = 2 or −2" does, and "x = 1, 2 or 3"."""
        _, *others = Cue.OR.pattern(_OR_IN_A_FORMULA).split(self.piece.text)
        if Cue.OR.pattern(r"(?:\s*[,，]\s*@)?[\s,，(]*{}\s*(?:@|$)").match(self.rest + self.further(8)):
            others.append(self.neighbours[1])
        return any(text.strip() and not _STATES.search(text) for text in others)

    @property
    def is_a_branch(self) -> bool:
        """As each formula of "x = a or y = b" is. With a letter in common, one may put the other in another way."""
        own, *others = [set(_A_LETTER.findall(_REMARK.sub("", text))) for text in self.options]
        return any(own and other and own.isdisjoint(other) for other in others)

    @property
    def has_a_rival(self) -> bool:
        """Whether its sentence goes on to, or comes from, another choice for its left side."""
        joined = rf"(?<![a-z])(?:{Cue.AND.source}|{Cue.OR.source}|{Cue.AS_FAR_AS.source})\s*$"
        gaps = zip(self.neighbours, (self.piece.before, self.after), strict=True)
        others = [text for text, gap in gaps if re.search(joined, gap) and not _end().search(gap)]
        return self.piece.kind == "inline" and any(_have_one_left_side(self.piece.text, text) for text in others)

    @cached_property
    def rest(self) -> str:
        """Of its sentence, up to any next formula."""
        return _end().split(self.after.lstrip(" "), 1)[0][:80]

    def further(self, length: int) -> str:
        """The next formula and so much of the prose after it, if the sentence goes on that far."""
        return FORMULA + self.beyond[:length] if self.rest == self.after.lstrip(" ") else ""

    @property
    def own_sentence(self) -> str:
        return self.lead[-150:] + FORMULA + self.rest

    @property
    def next_sentence(self) -> str:
        """The first words after the formula, even in a new paragraph."""
        return _end().split(self.after.lstrip(" \n.,"), 1)[0][:120]

    @property
    def remarks(self) -> list[str]:
        """The words within the formula."""
        return _REMARK.findall(self.piece.text)

    @property
    def paragraph(self) -> str:
        return self.nearby[: len(self.nearby) - len(self.after)][-300:] + self.rest


def contexts(pieces: list[Piece], closing: str) -> list[Context]:
    """What a `where` or a `for` adds to a formula comes before that formula."""
    ordered: list[Context] = []
    sentence, lead, nearby, adding, previous = 0, "", "", "", "heading"
    anchor: int | None = None
    cited: list[tuple[int, str]] = []
    texts: list[str] = []
    for order, piece in enumerate(pieces):
        if piece.kind == "directive":
            ordered.append(Context(piece, order, sentence))
            anchor = None
            continue
        before, after = piece.before[-3000:], _prose_after(pieces, order, closing)
        trailing = _trailing(before, after) if anchor is not None else ""
        # A display belongs to the sentence before it, across the blank line.
        text = before.lstrip(" \t\n.") if trailing else before
        *ended, last = _end().split(f"{text.rstrip()} {FORMULA}" if piece.kind == "display" else text)
        if piece.kind == "display" and ended and last.strip() == FORMULA and Cue.ANNOUNCING.within(ended[-1]):
            last = f"{ended.pop()} {FORMULA}"  # It does so across a full stop, too.
        if anchor is not None and adding == "conditions" and not ended and _is_a_next_case(ordered[anchor], piece):
            sentence, lead, last, anchor, adding = sentence + 1, ordered[anchor].lead, "", None, ""
        elif ended or (previous != "inline" and not trailing):
            sentence, lead, anchor, adding = sentence + max(1, len(ended)), "", None, ""
        elif trailing or (adding != "all" and not Cue.AND.pattern(r"[\s,，、]*{}?\s*").fullmatch(before)):
            adding = trailing
        lead, nearby = (lead + last.removesuffix(FORMULA))[-400:], (nearby + before)[-1500:]
        cited = [pair for pair in cited if pair[0] >= sentence - 1]
        cited += [(sentence, label) for offset, label in piece.citations if offset < 0]
        labels = tuple(label for _, label in cited[-8:])
        beyond = _prose_after(pieces, order + 1, "")
        context = Context(piece, order, sentence, lead, after, f"{nearby} {after}", cited=labels, beyond=beyond)
        texts = texts[-6:] * (FORMULA in lead)
        neighbours = (_text_at(pieces, order - 1), _text_at(pieces, order + 1))
        context = replace(context, neighbours=neighbours, mentioned=tuple(texts))
        texts.append(piece.text.strip())
        if adding and anchor is not None and (piece.kind == "inline" or _names_parts(piece, adding, before)):
            ordered.insert(anchor, replace(context, trails=True))
            anchor += 1
        else:
            if context.states:
                anchor, adding = len(ordered), ""
            ordered.append(context)
        lead, previous = lead + FORMULA, piece.kind
        nearby += " " + piece.text * (piece.kind == "heading")
    return ordered


def _is_a_next_case(case: Context, piece: Piece) -> bool:
    """In "f(x) = a for x > 0, and f(x) = b otherwise", the second formula is a statement like the first."""
    return piece.kind in _FORMULAS and _have_one_left_side(case.piece.text, piece.text)


def _have_one_left_side(*formulas: str) -> bool:
    one, other = ("".join(formula.split()).partition("=") for formula in formulas)
    return bool(one[1]) and one[:2] == other[:2]


def sentences_of(prose: str) -> list[str]:
    return [sentence for sentence in _end().split(prose) if re.search(rf"\w|{FORMULA}", sentence)]


def _text_at(pieces: list[Piece], order: int) -> str:
    return pieces[order].text if 0 <= order < len(pieces) else ""


def _names_parts(piece: Piece, adding: str, lead: str) -> bool:
    """A display after a short "where …" says what the symbols of the formula before it are, and one after "since" or
    "where we used" why it holds."""
    if piece.kind == "display" and _only_gives_a_reason(lead):
        return True
    if piece.kind != "display" or not Cue.EXPLAINING.pattern(r"[\s.,，]*{}").match(lead):
        return False
    is_short = len(lead) < 70 and not Cue.CONCLUSION.within(lead.replace("given by", ""))
    return adding == "all" and is_short and not Cue.MAIN_CLAUSE.within(lead) and not _WORKED.search(piece.text)


def _only_gives_a_reason(words: str) -> bool:
    return bool(Cue.GIVING_A_REASON.pattern(r"[\s.,，。]*{}[\s:：,]*").fullmatch(words))


def _prose_after(pieces: list[Piece], order: int, closing: str) -> str:
    following = (piece for piece in pieces[order + 1 : order + 20] if piece.kind != "directive")
    return next((piece.before for piece in following), closing)[:300]


def _trailing(before: str, after: str) -> str:
    """Either "all" for a `where`, which rules the rest of its sentence, or "conditions" for a `for`, an `if` or a
    reason."""
    opening = r"[\s,，(（]*{}(?![a-z])"
    if Cue.NAMING.pattern(r"[\s.,，(（]*{}(?![a-z])").match(before):
        return "" if Cue.CONTRAST.within(before) or Cue.VARIANT.pattern(r"[\s.]*{}").match(before) else "all"
    if _only_gives_a_reason(before):
        return "" if Cue.MAIN_CLAUSE.pattern(r"[\s,]*{}").match(after) else "conditions"
    if Cue.EXPLAINING_A_STEP.pattern(r"[\s.,]*{}").match(before):
        return "conditions" * (len(before) < LONG_REASON and not _end().search(before.lstrip(" \n.,")))
    reason = Cue.JUSTIFYING.pattern(r"[\s,，(（]*{}(?: the \w+)?(?: that)?\s*").fullmatch(before)
    match = Cue.QUALIFYING.pattern(opening).match(before) or reason
    if match is None:
        return ""
    starts_afresh = match[0].strip()[:1].isupper() or Cue.MAIN_CLAUSE.pattern(r"[\s,]*{}").match(after)
    return "" if starts_afresh or len(before) > 30 else "conditions"
