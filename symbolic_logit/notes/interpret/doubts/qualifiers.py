"""Words in a link's sentence or row that qualify it, and the kinds of slip that each could explain."""

import re
from collections.abc import Iterator

from symbolic_logit.document import ANY_SLIP, Hedge, Slip
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.interpret.setting import Mode, Setting
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import FORMULA, Cue
from symbolic_logit.terms.operators import is_op, literal, sides_of
from symbolic_logit.terms.term import Diff, Term, Var, walk

SENTENCE = 120
UNSAID = Slip.OTHER | Slip.TERM
A_CASE = UNSAID | Slip.FACTOR | Slip.SYMBOL | Slip.RELATION | Slip.CONDITION
OF_FORM = Slip.POWER | Slip.FUNCTION | Slip.OPERATOR
FOR_SOME_INDICES = Hedge("it may be meant for equal indices only, or for unequal ones", A_CASE | Slip.INDEX)
_OF_A_PROPERTY = (A_CASE | Slip.ORDER | OF_FORM) & ~Slip.RELATION
_LABEL = re.compile(r"^[\W\d]*(\w+ ){1,2}\w+\W*:\W*$")
_TWO_INDICES = re.compile(r"\s*([i-n])\s*(?:\\neq?|≠|=)\s*([i-n])\s*")
_BEGUN = re.compile(r"[\d)] *[-+−×·/] *\Z")
_OPTION = re.compile(r"\n\W*\(?[b-fB-F]\)\s*\Z")
"""The first of a list has nothing before it to contradict."""
_COMMAND = re.compile(r"\\[A-Za-z]+")
_TEXT = re.compile(r"\\(?:text\w*|mbox)\s*\{([^{}$]*)\}\s*(?:$|[.,]|\\\\)")
"""Words that end a row."""
_EXPANDED, _SMALL = ("log", "exp", "sqrt", "sin", "cos"), (r"\epsilon", r"\varepsilon", r"\delta")
_LOG_LIKELIHOOD = re.compile(r"-?\s*(\\ell\b|\\(log|ln)\s*(p|q|f|P|L|\\mathcal\s*\{?L\}?)(?![a-z]))")
_OF_THE_SENTENCE = (
    (Cue.INEXACT, "it may not be exact", A_CASE | Slip.NUMBER | OF_FORM | Slip.BRACKET),
    (Cue.AT_A_POINT, "it may hold there alone", A_CASE | Slip.NUMBER | Slip.POWER | Slip.INDEX),
    (Cue.FROZEN, "a part may be held constant", UNSAID | Slip.FACTOR | Slip.NUMBER),
    (Cue.SCALED, "a factor may have been dropped", UNSAID | Slip.NUMBER | Slip.FACTOR),
    (Cue.BY_A_PROPERTY, "it may rest on a property that was not read", _OF_A_PROPERTY),
    (Cue.A_PROPERTY, "it may rest on a property that was not read", _OF_A_PROPERTY | Slip.INDEX | Slip.BAR),
    (Cue.RENAMING, "a name may change its meaning", _OF_A_PROPERTY | Slip.NUMBER | Slip.INDEX),
    (Cue.OTHER_ARITHMETIC, "it may not be about real numbers", ANY_SLIP),
)
_SAID_BEFORE = (Cue.A_PROPERTY, Cue.RENAMING, Cue.OTHER_ARITHMETIC)
_SAID_AFTER = (Cue.SCALED, Cue.FROZEN, Cue.A_PROPERTY)
"""These count in the sentence after a formula too, as those above do in the one before it."""


def beside(row: str) -> Iterator[Hedge]:
    """For a link with a reason in words in its row, such as `\\text{since $A$ is symmetric}`."""
    remark = _COMMAND.sub(" ", row.partition("where")[0])
    if Cue.A_REASON.within(remark):
        yield Hedge("the words beside it give a reason that was not read", _OF_A_PROPERTY)
    for cue, meaning, explains in _OF_THE_SENTENCE:
        if words := cue.within(remark):
            yield Hedge(f"its row says “{words}”, so {meaning}", explains)
    yield from map(_only, filter(None, map(Cue.PROVISO.within, _TEXT.findall(row))))


def _only(proviso: str) -> Hedge:
    """One that ends in a number gives something a value, or tells one case from others."""
    words = proviso.strip().lstrip(",;:*_( …")
    return Hedge(f"it may hold only “{words}”", ~Slip.SIGN if words[-1].isdigit() else UNSAID)


def after_words(lead: str, link: Link, is_cut: bool) -> Iterator[Hedge]:
    """For the first link after words within a formula. With `is_cut`, they stand in the middle of its chain."""
    if lead and not lead.startswith("\\"):
        if is_cut:
            yield Hedge(f"“{lead}” may be a unit, or a reason")
        elif link.left.text.startswith(("(", r"\left(")):
            yield Hedge(f"“{lead}” may be the name of a function")


def of_the_sentence(link: Link, claim: Term, setting: Setting) -> Iterator[Hedge]:
    context, (left, right) = setting.context, sides_of(claim)
    sentence = context.own_sentence
    if link.sign.relation == r"\equiv" and setting.later:
        yield Hedge(r"`\equiv` may say that two objectives are equivalent")
    if setting.mode == Mode.INLINE and context.cue is Cue.CONDITION and not setting.later and not is_op(claim, "="):
        yield Hedge("it may be a condition, and no claim")
    is_bounded = link.first.node.kind == "number" and link.left.node.kind == "name" and is_op(claim, "<", "<=")
    if setting.mode == Mode.INLINE and setting.later and is_bounded:
        yield Hedge("it may be a range of values, and no claim")
    if not (setting.later or setting.follows) and Cue.IF.pattern(r"{}[\s:：]*$").search(context.lead[-40:]):
        yield Hedge("it may be a condition, and no claim")
    if (compared := _TWO_INDICES.fullmatch(context.neighbours[0])) and {*compared.groups()} <= claim.names:
        yield FOR_SOME_INDICES
    if setting.mode == Mode.INLINE and not setting.later and _BEGUN.search(context.piece.before):
        yield Hedge("its left side starts in the prose")
    if not setting.later and setting.last and _OPTION.search(context.piece.before) and not context.rest.strip(" ."):
        yield Hedge("it may be one of several options or exercises")
    if not setting.later and setting.lead.rstrip().endswith(":") and not right.names:
        yield Hedge(f"it may be the value for the case “{setting.lead.strip(' :')}” alone")
    asks = "?" * context.after.lstrip(" ").startswith(("?", "？"))
    answer = Cue.ANSWERED_FALSE.within(context.after[:60])
    if words := Cue.WRONG.within(sentence) or Cue.QUIZ.within(context.nearby[-600:]) or asks or answer:
        yield Hedge(f"the prose says “{words}”, so it may be wrong on purpose; a `wrong` directive would say so")
    for cue, meaning, explains in _OF_THE_SENTENCE:
        before, after = context.paragraph[-SENTENCE:] * (cue in _SAID_BEFORE), context.next_sentence
        if words := cue.within(f"{sentence} {after}" if cue in _SAID_AFTER else sentence) or cue.within(before):
            yield Hedge(f"the prose says “{words}”, so {meaning}", explains)
    rest = "" if context.rest.lstrip()[:1].isupper() else context.rest
    rest += FORMULA * (rest == context.after.lstrip(" "))
    if proviso := context.says(Cue.PROVISO) or Cue.PROVISO.within(rest):
        yield _only(proviso)
    yield from _of_what_is_done(claim, context, bool(proviso))
    yield from _of_what_is_small(link, claim)
    if isinstance(left, Diff) and literal(right) is not None and Cue.EXAMPLE_VALUE.within(sentence):
        yield Hedge("it may be the value at a point that only the prose gives")
    has_constant = [
        any(is_op(part, "pi", "factorial", "binomial") for part in parts_of(side)) for side in (left, right)
    ]
    is_said = Cue.CONSTANTS.within(context.lead + context.after[:120]) or _LOG_LIKELIHOOD.match(link.first.text)
    if is_said or has_constant == [True, False]:
        yield Hedge("a constant term may have been dropped", UNSAID)


def _of_what_is_small(link: Link, claim: Term) -> Iterator[Hedge]:
    """A limit that is no longer written, and an expansion in ε that is cut off."""
    limit = link.first.node
    has_lost_it = limit.is_a("big", "limit") and not any(is_op(part, "limit") for part in parts_of(claim))
    if has_lost_it and limit.parts[0].parts and limit.parts[0].parts[0].text in claim.names:
        yield Hedge("it may hold in the limit with which its chain starts", ~Slip.SIGN)
    left, right = (
        {name for part in walk(side) if is_op(part, *_EXPANDED) for name in part.names} for side in sides_of(claim)
    )
    if small := sorted(name for name in (left - right) & sides_of(claim)[1].names if letter_of(name) in _SMALL):
        yield Hedge(f"it may be an expansion in ${small[0]}$", Slip.OTHER | Slip.TERM | Slip.FUNCTION)


def _of_what_is_done(claim: Term, context: Context, has_proviso: bool) -> Iterator[Hedge]:
    """Words that tell how the right side comes from the left, where the two differ in just that way."""
    sentence, (left, right) = context.own_sentence, sides_of(claim)

    def is_lost(*ops: str, sides: tuple[Term, Term] = (left, right)) -> bool:
        return [any(is_op(part, *ops) for part in parts_of(side)) for side in sides] == [True, False]

    is_a_case = has_proviso or Cue.ONE_CASE.within(context.paragraph[-SENTENCE:]) or _LABEL.search(context.lead)
    if is_a_case and is_lost("max", "min", "abs", "cases", "indicator", "sign"):
        yield Hedge("it may be meant for one branch only", ~Slip.SIGN)
    indices = {name for part in walk(left) if isinstance(part, Var) for index in part.indices for name in index.names}
    if has_proviso and isinstance(left, Diff) and len(indices & left.names) > 1:
        yield FOR_SOME_INDICES
    if Cue.ONE_SAMPLE.within(sentence) and is_lost("sum"):
        yield Hedge("it may be meant for one term of the sum", A_CASE | OF_FORM)
    if Cue.LOGARITHM.within(sentence) and is_lost("log", sides=(right, left)):
        yield Hedge("the right side may be the logarithm of the left", Slip.OTHER | Slip.FUNCTION)
    if is_op(claim, "proportional") and is_lost("log", sides=(right, left)) and is_op(left, "mul", "product"):
        yield Hedge("`\\propto` may only say that the two are greatest at one point", Slip.OTHER | Slip.FUNCTION)
    if Cue.ENTRYWISE.within(sentence) and is_op(left, "mul") and is_op(left.children[0], "matrix", "stack"):
        yield Hedge(r"the product may be taken entry by entry; `\odot` would settle it")
