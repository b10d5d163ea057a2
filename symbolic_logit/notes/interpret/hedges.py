"""What the note says, and was not read, that could make a link true as its author means it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import ANY_SLIP, Hedge, Slip
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.printer import to_latex
from symbolic_logit.latex.reading import Grave, OfALaw, parts_of
from symbolic_logit.latex.scripts import letter_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.latex.syntax import factors_of
from symbolic_logit.notes.interpret.notations import MISREAD, other_readings
from symbolic_logit.notes.interpret.setting import Mode, Setting
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import FORMULA, Cue
from symbolic_logit.notes.scope.assumptions import MOST_LINKED
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import is_op, literal, sides_of, unsigned
from symbolic_logit.terms.term import SCALAR, Call, Diff, Prob, Term, Var, walk

UNSAID = Slip.OTHER | Slip.TERM
_A_CASE = UNSAID | Slip.FACTOR | Slip.SYMBOL | Slip.RELATION | Slip.CONDITION
LONG_SIDE, SENTENCE = 10, 120
_MISREAD_ON_BOTH_SIDES = MISREAD & ~(Slip.POWER | Slip.FUNCTION | Slip.INDEX | Slip.BAR)
"""Within a chain of long formulas, a notation that is misread is misread alike on both sides."""
_OF_FORM = Slip.POWER | Slip.FUNCTION | Slip.OPERATOR
_OF_A_PROPERTY = (_A_CASE | Slip.ORDER | _OF_FORM) & ~Slip.RELATION
_LABEL = re.compile(r"^[\W\d]*(\w+ ){1,2}\w+\W*:\W*$")
_COMMAND = re.compile(r"\\[A-Za-z]+")
_OF_A_LAW = UNSAID | Slip.SYMBOL | Slip.INDEX | Slip.CONDITION
_LOG_LIKELIHOOD = re.compile(r"-?\s*(\\ell\b|\\(log|ln)\s*(p|q|P|L|\\mathcal\s*\{?L\}?)(?![a-z]))")
_OF_THE_SENTENCE = (
    (Cue.INEXACT, "it may not be exact", _A_CASE | Slip.NUMBER | _OF_FORM | Slip.BRACKET),
    (Cue.AT_A_POINT, "it may hold there alone", _A_CASE | Slip.NUMBER | Slip.POWER),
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


def hedges_when_insisted(knowledge: Knowledge, goal: Goal, read: Read) -> Iterator[Hedge]:
    """The few that hold even where the author has asked for every counterexample."""
    for name in sorted(goal.claim.names | goal.assumed_names) if knowledge.unread else ():
        if letter_of(name) in knowledge.unread:
            yield Hedge(f"an assumption that speaks of ${name}$ was not read")
    yield from (Hedge(doubt) for doubt in _doubts(read) if isinstance(doubt, Grave))
    if len(goal.assumptions) >= MOST_LINKED and is_op(goal.claim, "="):
        yield Hedge(f"only the nearest {MOST_LINKED} of a chain of assumptions were used", Slip.OTHER)
    for part in parts_of(read.term) if knowledge.symbols.members else ():
        if isinstance(part, Var) and part.family[:2] in knowledge.symbols.members and part.indices[0].names:
            yield Hedge(f"only some members of the family ${part.name}$ have a definition", _A_CASE | Slip.INDEX)
    for part in parts_of(goal.claim):
        # A letter may be any function at all, but `erf` means one thing, which is not known here.
        if isinstance(part, Call) and not part.definition and part.name.startswith((r"\math", r"\text", "D_")):
            yield Hedge(f"nothing gives a formula for ${part.name}$", ~Slip.SIGN)


def hedges(knowledge: Knowledge, link: Link, goal: Goal, read: Read, setting: Setting) -> Iterator[Hedge]:
    yield from hedges_when_insisted(knowledge, goal, read)
    is_worked_on = setting.later and all(side.size >= LONG_SIDE for side in sides_of(goal.claim))
    is_worked_on |= setting.context.is_proved_above
    for hedge in (
        *_of_the_reading(knowledge, read, setting),
        *other_readings(goal, knowledge.text, knowledge.symbols.sizes),
    ):
        yield replace(hedge, explains=_MISREAD_ON_BOTH_SIDES) if is_worked_on and hedge.explains == MISREAD else hedge
    yield from _of_the_sentence(link, goal.claim, setting)
    yield from _of_the_names(knowledge, goal, read, setting)
    if setting.later and is_op(goal.claim, "="):
        yield from _of_the_chain(knowledge, link, goal.claim, setting)


def beside(row: str) -> Iterator[Hedge]:
    """For a link with a reason in words in its row, such as `\\text{since $A$ is symmetric}`."""
    remark = _COMMAND.sub(" ", row.partition("where")[0])
    if Cue.A_REASON.within(remark):
        yield Hedge("the words beside it give a reason that was not read", _OF_A_PROPERTY)
    for cue, meaning, explains in _OF_THE_SENTENCE:
        if words := cue.within(remark):
            yield Hedge(f"its row says “{words}”, so {meaning}", explains)


def _doubts(read: Read) -> list[str]:
    return [*read.reading.doubts, *[doubt for entry in read.reading.used for doubt in entry.doubts]]


def _of_the_reading(knowledge: Knowledge, read: Read, setting: Setting) -> Iterator[Hedge]:
    for doubt in _doubts(read):
        if isinstance(doubt, OfALaw):
            may_be_binary = any(cue.within(setting.context.nearby) for cue in (Cue.ONE_HOT, Cue.LABELS))
            yield Hedge(doubt, _OF_A_LAW | Slip.POWER if may_be_binary else _OF_A_LAW)
        elif not isinstance(doubt, Grave) and not (
            doubt.startswith(r"$\sigma$ is given") and knowledge.text.says(Cue.SIGMOID)
        ):
            yield Hedge(doubt, MISREAD)
    for definition in (entry.definition for entry in read.reading.used):
        idle = [param for param in definition.params if param not in parts_of(definition.body)]
        if idle and letter_of(idle[0].name) in map(letter_of, definition.body.names):
            yield Hedge(
                f"the formula for ${definition.name}$ spells its argument ${to_latex(idle[0])}$ otherwise", MISREAD
            )
    if read.is_loose:
        yield Hedge("it does not fit the shapes that its symbols have had", MISREAD)


def _of_the_sentence(link: Link, claim: Term, setting: Setting) -> Iterator[Hedge]:
    context, (left, right) = setting.context, sides_of(claim)
    sentence = context.own_sentence
    if link.sign.relation == r"\equiv" and setting.later:
        yield Hedge(r"`\equiv` may say that two objectives are equivalent")
    if setting.mode == Mode.INLINE and context.cue is Cue.CONDITION and not setting.later and not is_op(claim, "="):
        yield Hedge("it may be a condition, and no claim")
    asks = "?" * context.after.lstrip(" ").startswith(("?", "？"))
    if words := Cue.WRONG.within(sentence) or Cue.QUIZ.within(context.nearby[-600:]) or asks:
        yield Hedge(f"the prose says “{words}”, so it may be wrong on purpose; a `wrong` directive would say so")
    for cue, meaning, explains in _OF_THE_SENTENCE:
        before, after = context.paragraph[-SENTENCE:] * (cue in _SAID_BEFORE), context.next_sentence
        if words := cue.within(f"{sentence} {after}" if cue in _SAID_AFTER else sentence) or cue.within(before):
            yield Hedge(f"the prose says “{words}”, so {meaning}", explains)
    rest = "" if context.rest.lstrip()[:1].isupper() else context.rest
    rest += FORMULA * (rest == context.after.lstrip(" "))
    if proviso := context.says(Cue.PROVISO) or Cue.PROVISO.within(rest):
        yield Hedge(f"it may hold only “{proviso.strip().lstrip(',;:*_( …')}”", UNSAID)
    yield from _of_what_is_done(claim, context, bool(proviso))
    if isinstance(left, Diff) and literal(right) is not None and Cue.EXAMPLE_VALUE.within(sentence):
        yield Hedge("it may be the value at a point that only the prose gives")
    has_constant = [
        any(is_op(part, "pi", "factorial", "binomial") for part in parts_of(side)) for side in (left, right)
    ]
    is_said = Cue.CONSTANTS.within(context.lead + context.after[:120]) or _LOG_LIKELIHOOD.match(link.first.text)
    if is_said or has_constant == [True, False]:
        yield Hedge("a constant term may have been dropped", UNSAID)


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
        yield Hedge("it may be meant for equal indices only, or for unequal ones", _A_CASE | Slip.INDEX)
    if Cue.ONE_SAMPLE.within(sentence) and is_lost("sum"):
        yield Hedge("it may be meant for one term of the sum", _A_CASE | _OF_FORM)
    if Cue.LOGARITHM.within(sentence) and is_lost("log", sides=(right, left)):
        yield Hedge("the right side may be the logarithm of the left", Slip.OTHER | Slip.FUNCTION)
    if Cue.ENTRYWISE.within(sentence) and is_op(left, "mul") and is_op(left.children[0], "matrix", "stack"):
        yield Hedge(r"the product may be taken entry by entry; `\odot` would settle it")


def _of_the_chain(knowledge: Knowledge, link: Link, claim: Term, setting: Setting) -> Iterator[Hedge]:
    left, right = sides_of(claim)
    named = [isinstance(side, Call) and not side.children and side.definition for side in (left, right)]
    if named[0] and len(setting.chain) == 1 and len(factors_of(link.first.node)) == 1 and link.first.node.kind != "sum":
        yield Hedge(f"${to_latex(left)}$ may be given a new meaning")
    if named[1] and not claim.names and unsigned(named[1].body).size == unsigned(left).size == 1:
        yield Hedge(f"it may be the value of ${to_latex(right)}$ in another case")
    for first in knowledge.relations.about(changed := left.names ^ right.names):
        head = first.read.term.children[0]
        if first.kind is Kind.EQUATION and first.steps == setting.chain[:1] and is_op(head, "mul"):
            for name in sorted(changed & head.names):
                yield Hedge("it may rest on the first link of its chain", _A_CASE, about=name)


def _of_the_names(knowledge: Knowledge, goal: Goal, read: Read, setting: Setting) -> Iterator[Hedge]:
    claim = goal.claim
    names = claim.names | {entry.definition.name for entry in read.reading.used}
    for name in sorted(names & knowledge.vague):
        yield Hedge(f"${name}$ may have a meaning that was not read", MISREAD, about=name)
    if counted := _counted_above(claim, knowledge.symbols.counted_above):
        yield Hedge(f"the number above ${counted}$ may be a label, and no power; brackets round it would settle it")
    if not setting.later and literal(sides_of(claim)[1]) is not None and (unknown := _solved_for(knowledge, read)):
        yield Hedge(f"it may be another equation to solve for ${unknown}$", ~Slip.SIGN)
    if not setting.later and _has_had_a_value(knowledge, claim):
        yield Hedge(f"it may be the value of ${to_latex(claim.children[0])}$ in another case")
    is_random = any(isinstance(part, Prob) for part in parts_of(claim))
    unused = (knowledge.unread_laws if is_random else {}) | knowledge.special
    for name in sorted(names & unused.keys()):
        explains = _A_CASE | Slip.ORDER | _OF_FORM
        yield Hedge(f"the note says of ${name}$ “{unused[name]}”, which was not used", explains, about=name)
    for name in sorted(names & knowledge.unread_laws.keys() - unused.keys()):
        yield Hedge(f"${name}$ may take only a few values", Slip.OTHER | _OF_FORM, about=name)
    for call in (part for part in walk(claim) if isinstance(part, Call) and looks(part, "implicit")):
        namesakes = [one.use for one in knowledge.defined if letter_of(one.use.name) == letter_of(call.name)]
        if namesakes and (namesakes[-1].name, len(namesakes[-1].indices)) != (call.name, len(call.indices)):
            yield Hedge(f"${call.name}$ may be short for ${to_latex(namesakes[-1])}$")
    for member in (one.use for one in knowledge.defined if one.formula >= knowledge.formula - 1):
        is_apart = member.definition is not None and Var(member.name) in walk(member.definition.body)
        is_apart |= looks(member, "unindexed")
        if member.indices and not is_apart and any(part == Var(member.name) for part in parts_of(claim)):
            yield Hedge(f"${member.name}$ may stand for ${to_latex(member)}$, which has just been set", _A_CASE)
    for name in sorted(claim.names):
        if name.endswith("^{*}") or name.startswith((r"\bar", r"\hat")):
            yield Hedge(f"${name}$ may be an optimum, a mean or an estimate", UNSAID, about=name)
    if far := next((entry for entry in read.reading.used if not knowledge.is_near(entry)), None):
        is_again = any(isinstance(part, Diff) for part in walk(claim)) and far.definition.body.size > 1
        is_again |= getattr(claim.children[0], "definition", None) is far.definition and not setting.later
        explains = _A_CASE | Slip.NUMBER | (_OF_FORM if is_again else Slip.OTHER)
        explains = _A_CASE if isinstance(claim.children[0], Diff) and knowledge.is_recent(far) else explains
        text = f"${far.definition.name}$ is defined in another passage, and may mean something else here"
        yield Hedge(text, explains, needs=far.definition)
        yield Hedge(text, UNSAID | Slip.FACTOR | Slip.SYMBOL)
    elif isinstance(claim.children[0], Diff) and read.reading.used and setting.context.says(Cue.ANOTHER):
        earlier = [relation.read.term.children[0] for relation in knowledge.relations.about(names)]
        if claim.children[0] in earlier:
            yield Hedge("this derivative has had a formula already, so it may be that of another function", MISREAD)
    variables = [part for part in parts_of(sides_of(claim)[0]) if isinstance(part, Var) and part.shape == SCALAR]
    free = {index.name for var in variables for index in var.indices if isinstance(index, Var)} & claim.names
    if len(free - goal.assumed_names) > 1 and Cue.CASES.within(setting.context.nearby):
        yield Hedge("it may be meant for equal indices only, or for unequal ones", _A_CASE | Slip.INDEX)


def _counted_above(claim: Term, letters: set[str]) -> str:
    """A name that has a 0 or a 1 above it, as an iterate or a layer does. Or two numbers, if it has had those."""
    raised = {part.children for part in walk(claim) if is_op(part, "pow") and literal(part.children[1]) is not None}
    named = [(base.name, literal(power)) for base, power in raised if isinstance(base, Var | Call)]
    if any(is_op(base, "add") and literal(power) in (0, 1) for base, power in raised):
        return ""  # Above a sum it is a power.
    counts = Counter(name for name, _ in named if letter_of(name) in letters)
    return min((name for name, power in named if counts[name] > 1 or (counts[name] and power in (0, 1))), default="")


def _has_had_a_value(knowledge: Knowledge, claim: Term) -> bool:
    """Whether it puts numbers into the formula for a name, as an earlier equation has done."""
    left, right = sides_of(claim)
    if not is_op(claim, "=") or right.names or not isinstance(left, Call) or left.args or not left.names:
        return False
    earlier = (sides_of(relation.read.term) for relation in knowledge.relations.about([left.name]))
    return any(one == left and not other.names for one, other in earlier)


def _solved_for(knowledge: Knowledge, read: Read) -> str:
    """The argument of a function that has since been given a value as a result, and is used here with that value."""
    results = (entry.definition for entry in read.reading.used if entry.origin and entry.origin.claims)
    arguments = {arg.name for one in knowledge.defined for arg in one.use.args if isinstance(arg, Var)}
    return next((found.name for found in results if not found.params and found.name in arguments), "")
