"""Why an equation with a name on its left may give no general formula for that name."""

import re

from symbolic_logit.latex.links import Link
from symbolic_logit.latex.naming.letters import estimated, is_capital, letter_of
from symbolic_logit.notes.interpret.grounds.proportions import has_no_formula
from symbolic_logit.notes.interpret.setting import Mode, Setting
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.definitions import Draft
from symbolic_logit.notes.scope.heads import Head
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.operators import is_op, literal
from symbolic_logit.terms.term import SCALAR, Call, Term, Var, walk

_GAP = r"(?:[\s&,]|\\q?quad|\\[ ,;])*"
_HYPOTHESIS = r"H\}?_\{?\w\}?[\s&]*(?::|\\colon)" + _GAP
_IN_A_CASE = _GAP + r"\\text\w*\s*\{\s*(?:(?:if|when|for|with) (?!all|any|every|each)[a-z]{3}|w\.p\.)"


def why_it_need_not_hold(link: Link, setting: Setting, head: Head) -> str:
    context = setting.context
    if (setting.mode == Mode.INLINE and context.is_denied) or context.is_called_wrong:
        return "the sentence denies it"
    if is_meant_loosely(context):
        return "the words say that it need not hold exactly"
    if head.bracket:
        return ""
    start, value = rf"\s*{re.escape(link.left.text)}\s*&?\s*=", re.escape(link.right.text)
    is_in_a_case = link.right.node.kind == "number" and re.search(rf"{start}\s*{value}{_IN_A_CASE}", context.piece.text)
    is_of_some = setting.mode == Mode.INLINE and Cue.IF.pattern(r"\s*{} [a-z]{3}").match(context.rest)
    if is_in_a_case or (is_of_some and head.symbol.indices and not Cue.GENERAL.within(context.rest)):
        return "it is the value in a case that is given in words"
    is_one_of_several = sum(bool(re.match(start, one)) for one in context.options) > 1
    is_one_of_several |= is_one_outcome(setting)
    return "it is one of several values" * (is_one_of_several or link.right.text.startswith((r"\pm", r"\mp")))


def is_one_outcome(setting: Setting) -> bool:
    """Whether an "or" leads to another value, or to a statement about something else."""
    return (setting.last and setting.context.offers_another_value) or setting.context.is_a_branch


def is_partly_in_words(link: Link, setting: Setting) -> bool:
    """As in "y = wx plus noise" and "the variance of X = 2p."."""
    context = setting.context
    if link.sign.relation != "=" or setting.insists:
        return False
    is_last = not context.piece.text[link.right.span[1] :].strip()
    goes_on = Cue.ARITHMETIC.pattern(r" *{}").match(context.rest + context.further(0))
    is_first = setting.mode == Mode.INLINE and not setting.later and not context.rest.strip() and not context.further(0)
    return bool((is_last and goes_on) or (is_first and Cue.SUBJECT.pattern(r"\s*{}").fullmatch(context.lead)))


def is_to_be_tested(link: Link, setting: Setting) -> bool:
    """As what follows `H_0:` within its formula is, and a display after such words."""
    if setting.mode == Mode.DISPLAY and setting.context.is_to_be_tested:
        return True
    before = setting.context.piece.text[: link.first.span[0]]
    return setting.mode in (Mode.DISPLAY, Mode.INLINE) and bool(re.search(_HYPOTHESIS + "$", before[-60:]))


def is_meant_loosely(context: Context) -> bool:
    is_beside = Cue.LOOSELY.pattern(r"[\s,(]*{}").match(context.rest) or any(map(Cue.LOOSELY.within, context.remarks))
    return bool(is_beside or Cue.LOOSELY.pattern(r"{}[\s,@]*(?:we \w+ )?\s*$").search(context.lead[-40:]))


def is_one_value(knowledge: Knowledge, draft: Draft, setting: Setting) -> bool:
    """To suppose that `f(a) = 0` is to speak of the point a, and not to make f constant. Nor does
    `h_i(x) = 0` for all i make any h_i constant."""
    own, context = draft.entry.definition, setting.context
    indices = {index.name for index in own.indices}
    ranges = [*setting.quantifiers, *knowledge.facts.passing(knowledge.sentence)]
    is_of_members = any(text.strip() in indices for text in context.in_its_sentence)
    is_general = any(indices.isdisjoint(fact.names) for fact in ranges) or draft.head.pattern
    if is_general or (Cue.GENERAL.within(context.own_sentence) and not is_of_members):
        return False
    return bool(own.params) and literal(draft.term) is not None


def is_at_a_named_point(draft: Draft) -> bool:
    """`V(A) = 1 + V(B)` gives the value at the state A, and no formula for V. Nor does `f(x^*) = 0` for f."""
    params = draft.entry.definition.params
    is_a_value = not draft.term.names or (has_no_formula(draft.term) and draft.term.children == params)
    if is_a_value and not draft.head.pattern and any(map(_is_a_point, params)):
        return True
    is_of_a_constant = draft.head.symbol.name == "E" or letter_of(getattr(draft.term, "name", "")) in ("c", "C")
    if params == (draft.term,) and is_of_a_constant:  # `E(c) = c` makes no mean the identity.
        return True
    are_names = all(is_capital(var.name) and var.shape == SCALAR and var.name not in draft.term.names for var in params)
    calls = {part.name for part in walk(draft.term) if isinstance(part, Call)}
    return (
        len(params) == 1
        and are_names
        and not draft.head.pattern
        and (draft.head.symbol.name in calls or not draft.term.names)
    )


def is_said_of_a_point(draft: Draft, context: Context) -> bool:
    """As in "the points where f(x) = g(x)", "subject to g(x) = c", "f(x) = x for some x" and
    "at convergence, T(V) = V"."""
    params, (before, after) = draft.entry.definition.params, context.neighbours
    if not params or draft.head.pattern:
        return False
    if is_a_target(draft) and (context.says(Cue.SOLVING) or context.says(Cue.CONSTRAINED)):
        return True
    is_fixed = draft.term in params or (is_op(draft.term, "mul") and draft.term.children[1:] == params)
    some = [before] * bool(context.says(Cue.ONE_OF_MANY)) + [after] * bool(Cue.SOME.within(context.rest))
    is_of_some = any(text.strip() == var.name for text in some for var in params)
    return bool(is_of_some or context.says(Cue.LOCUS) or (is_fixed and context.says(Cue.AT_A_POINT)))


def is_a_target(draft: Draft) -> bool:
    """As the y of `h(x) = y` is: one name, which is no argument."""
    params = draft.entry.definition.params
    return bool(params) and not draft.head.pattern and isinstance(draft.term, Var) and draft.term not in params


def is_of_some_members(knowledge: Knowledge, draft: Draft, context: Context) -> bool:
    """Where the sentence has a condition in symbols, that says which."""
    own = draft.entry.definition
    is_unsaid = not knowledge.facts.passing(knowledge.sentence) and not draft.head.pattern
    return bool(own.params or own.indices) and is_unsaid and context.is_of_some_members


def is_wished(draft: Draft, setting: Setting) -> bool:
    """As in "ideally, ŷ = y". A longer formula says what is to be computed."""
    return setting.mode == Mode.DISPLAY and draft.term.size <= 3 and bool(setting.context.says(Cue.WISHED))


def is_neutral(value: Term) -> bool:
    """A 0 or a 1 makes a term or a factor vanish, so a slip in a general formula may go unseen at it."""
    return literal(value) in (0, 1)


def is_a_case(value: Term, setting: Setting) -> bool:
    """Whether a displayed number for a name is a start or a special case, more likely than a constant of the note."""
    is_special = setting.is_a_displayed_condition or setting.is_limited
    return is_neutral(value) or (literal(value) is not None and is_special)


def ties_two_names(knowledge: Knowledge, draft: Draft, setting: Setting) -> bool:
    """`a = b` in a sentence that introduces neither is a case, a goal or a start more often than a definition."""
    context, name, other = setting.context, draft.head.symbol.name, draft.term
    if draft.head.bracket or not setting.last or not isinstance(other, Var):
        return False
    if setting.mode != Mode.INLINE:
        is_a_start = other.name == name and not draft.head.symbol.indices
        cases = [] if draft.head.symbol.indices else knowledge.facts.passing(knowledge.sentence)
        is_in_a_case = bool(cases) and not any(other.name in case.names for case in cases)
        is_meant = setting.is_let or setting.stands_alone or setting.mode != Mode.DISPLAY
        return not is_meant and (is_a_start or is_in_a_case or setting.is_a_displayed_condition or setting.is_limited)
    is_introduced = setting.is_let or setting.is_aside or context.trails or Cue.NAMING.within(context.lead[-60:])
    is_meant = (is_introduced or setting.follows) and not context.says(Cue.LOCUS) and not context.says(Cue.POSSIBLY)
    return not (is_meant or setting.stands_alone or other.look or estimated(name) or is_capital(name))


def _is_a_point(var: Var) -> bool:
    """A name that is marked, or is one of the letters for constants."""
    is_numbered = any(literal(index) is not None for index in var.indices)
    return is_numbered or bool(estimated(var.name) or re.search(r"[_']|^[abc]$", var.name))
