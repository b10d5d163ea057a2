"""From one link to its step: the goal, and whatever must hold back a refutation."""

import re
from dataclasses import replace

from symbolic_logit.document import Role, Step
from symbolic_logit.latex.functions import AMBIGUOUS_SLASH
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.scripts import letter_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes import cues, forms, liberties, roles
from symbolic_logit.notes.conventions import other_reading
from symbolic_logit.notes.customs import customary_facts
from symbolic_logit.notes.doubts import doubt_about
from symbolic_logit.notes.facts import for_the_family
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.links import Link
from symbolic_logit.notes.setting import Decision, Mode, Setting
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import Call, Term, Var

_LOG_LIKELIHOOD = re.compile(r"-?\s*(\\ell\b|\\(log|ln)\s*(p|q|P|L|\\mathcal\s*\{?L\}?)(?![a-z]))")


def step_of(knowledge: Knowledge, link: Link, setting: Setting, before: Step | None) -> tuple[Step, str]:
    """The step, and a warning if there is one. What it establishes comes into force.

    `before` is the step of the link before it in its chain.
    """
    context = setting.context
    step = Step(context.piece.at(link.sign.offset), link.text, Role.UNREADABLE)
    try:
        decision = roles.decide(knowledge, link, setting)
        step = _with_goal(knowledge, replace(step, role=decision.role, remark=decision.remark), decision, link, setting)
    except Unreadable as error:
        return replace(step, remark=str(error)), ""
    if decision.claim is not None:
        liberties.remember(knowledge, decision.claim)
    if before and step.goal and not step.earlier and decision.read:
        step = replace(step, earlier=_past(before, step.goal))
    warning = forms.near_miss(decision.draft, None if setting.later else decision.claim, context.lead)
    if warning and step.role == Role.TENTATIVE:
        step = replace(step, doubt=step.doubt or "it is given as a definition")
    if decision.draft:
        knowledge.define(decision.draft, restates=decision.role != Role.DEFINITION and not decision.doubt)
    return step, warning


def _past(before: Step, goal: Goal) -> Goal | None:
    """`a = c`, for `a = b = c`. If that holds, a slip in `b` is refuted at the first link, and once is enough."""
    if before.role != Role.CLAIM or before.goal is None or before.doubt or before.lenient:
        return None
    if not is_op(before.goal.claim, "=") or not is_op(goal.claim, "="):
        return None
    claim = app("=", before.goal.claim.children[0], goal.claim.children[1])
    return Goal(claim, tuple(dict.fromkeys((*before.goal.assumptions, *before.perhaps, *goal.assumptions))))


def _with_goal(knowledge: Knowledge, step: Step, decision: Decision, link: Link, setting: Setting) -> Step:
    claim, read = decision.claim, decision.read
    if claim is None or read is None:
        return replace(step, goal=None if claim is None else Goal(claim))
    goal = knowledge.goal(claim, read)
    if doubt := _assumption_not_read(knowledge, goal):
        return replace(step, goal=goal, doubt=doubt)
    if knowledge.symbols.strict or setting.mode == Mode.CLAIM:
        ambiguity = AMBIGUOUS_SLASH * (AMBIGUOUS_SLASH in read.reading.doubts)
        return replace(step, goal=goal, doubt=ambiguity or _not_understood(knowledge, goal))
    is_restated = claim is read.term and any(entry.original is not entry.definition for entry in read.reading.used)
    earlier = knowledge.goal(read.again(), read) if is_restated else None
    step = replace(step, goal=goal, gathered=knowledge.gathered(goal), earlier=earlier)
    nearby, symbols = setting.context.nearby, knowledge.symbols
    doubt = decision.doubt or setting.doubt or _doubt_of_reading(knowledge, claim, read)
    doubt = doubt or _not_asserted(link, setting) or other_reading(goal, knowledge.prose)
    if doubt := doubt or doubt_about(goal, knowledge.prose, nearby, symbols):
        return replace(step, doubt=doubt)
    hinted = [*customary_facts(goal, knowledge.prose, nearby, symbols), *map(for_the_family, read.reading.perhaps)]
    hinted += knowledge.in_mind.connected([claim], knowledge.sentence, spreading=False)
    perhaps = [fact for fact in dict.fromkeys(knowledge.current(hinted)) if fact not in (claim, *goal.assumptions)]
    return replace(
        step,
        perhaps=tuple(perhaps),
        lenient=_may_drop_a_constant(claim, link, setting),
        liberty=liberties.liberty(knowledge, claim, setting.context),
        proviso=liberties.proviso(setting.context),
    )


def _not_asserted(link: Link, setting: Setting) -> str:
    if link.sign.relation == r"\equiv" and setting.later:
        return r"`\equiv` may say that two objectives are equivalent; a `claim` directive would settle it"
    if cue := setting.context.disowns:
        return f"the prose says “{cue}”, so it may be wrong on purpose; a `wrong` or `claim` directive would settle it"
    return ""


def _assumption_not_read(knowledge: Knowledge, goal: Goal) -> str:
    names = sorted(goal.claim.names | goal.assumed_names) if knowledge.unread else []
    for name in names:
        if (line := knowledge.unread.get(letter_of(name))) is not None:
            return f"the assumption on line {line}, which speaks of ${name}$, was not read"
    return ""


def _not_understood(knowledge: Knowledge, goal: Goal) -> str:
    """A letter may be any function at all, but `erf` or `‖A‖₂` means one thing, which the reader does not know."""
    for part in parts_of(goal.claim):
        is_word = isinstance(part, Call) and not part.definition and part.name.startswith((r"\math", r"\text", "D_"))
        if isinstance(part, Var | Call) and (is_word or part.name in knowledge.symbols.opaque):
            return f"nothing gives a formula for ${part.name}$; an `assume:` directive would settle it"
    return ""


def _doubt_of_reading(knowledge: Knowledge, claim: Term, read: Read) -> str:
    for doubt in (*read.reading.doubts, *[doubt for entry in read.reading.used for doubt in entry.doubts]):
        if not (doubt.startswith(r"$\sigma$ is given") and knowledge.prose.says(forms.SIGMOID)):
            return doubt if "settle" in doubt else f"{doubt}; an `assume:` directive would settle it"
    members = knowledge.definitions.members
    for part in parts_of(claim) if members else ():
        if isinstance(part, Var) and part.family[:2] in members and part.indices[0].names:
            return f"only some members of the family ${part.name}$ have a definition; one for all would settle it"
    return ""


def _may_drop_a_constant(claim: Term, link: Link, setting: Setting) -> bool:
    """Where the prose says so, in a log-likelihood, and where a normalising constant has gone."""
    if not is_op(claim, "="):
        return False
    context = setting.context
    if cues.CONSTANTS.search(context.lead + context.after[:120]) or _LOG_LIKELIHOOD.match(link.first.text):
        return True
    left, right = (
        any(is_op(part, "pi", "factorial", "binomial") for part in parts_of(side)) for side in claim.children
    )
    return left and not right
