"""A name that is defined under a condition, or one case at a time. Outside its cases it has no value."""

import re
from dataclasses import replace

from symbolic_logit.latex.parser import parse
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.definitions import Cases, Draft
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.limits import limits_on, needed_by
from symbolic_logit.terms.operators import COMPARISONS, INTERVALS, REALS, TRUE, app, is_op, num
from symbolic_logit.terms.term import ONE, ZERO, Term, Var, walk


def restricted(knowledge: Knowledge, draft: Draft, context: Context) -> Draft:
    """`f(x) = 0 if x < 0` says nothing of f(1). Any other condition is only remembered, should a second case follow."""
    conditions, definition = _conditions(knowledge, draft, context), draft.entry.definition
    if not conditions or draft.head.known(knowledge.symbols):
        return draft
    own = {var.name for var in definition.params}
    own |= {index.name for index in definition.indices if not _is_its_range(index, conditions)}
    if binding := [condition for condition in conditions if not own.isdisjoint(condition.names)]:
        return _by_cases(knowledge, draft, ((draft.body, _all_of(binding)),))
    return replace(draft, when=_all_of(conditions))


def has_a_case(knowledge: Knowledge, draft: Draft, context: Context) -> bool:
    return bool(_conditions(knowledge, draft, context))


def as_derived(knowledge: Knowledge, draft: Draft, claim: Term, variables: tuple[Var, ...]) -> Draft:
    """`g(u) = u`, as a result where `u > 0` is assumed, says nothing of g(−1)."""
    limits = needed_by(claim, variables, knowledge.lasting(knowledge.granted(claim)))
    return _by_cases(knowledge, draft, ((draft.body, _all_of(limits)),)) if limits and not draft.cases else draft


def quantified(knowledge: Knowledge, draft: Draft, setting: Setting) -> Draft:
    """`f(x) = x for all x ≥ 0` and `a_i = b_i for i = 2, …, n` say nothing of f(−1) and of a_1."""
    definition = draft.entry.definition
    own = {var.name for var in (*definition.params, *definition.indices)}
    limits = [each for each in setting.quantifiers if each.children and not own.isdisjoint(each.names)]
    limits = [each for each in limits if not _leaves_none_out(each, definition.indices, limits)]
    if not limits or draft.cases:
        return draft
    return _by_cases(knowledge, draft, ((draft.body, _all_of(limits)),))


def some_members(knowledge: Knowledge, fact: Term) -> list[Term]:
    """The conditions of this sentence that confine a fact to a part of a family, as `i = 2, …, n` does."""
    indices = tuple(
        index for part in walk(fact) if isinstance(part, Var) for index in part.indices if isinstance(index, Var)
    )
    limits = [each for each in knowledge.facts.passing(knowledge.sentence) if set(walk(each)) & set(indices)]
    return [each for each in limits if not _leaves_none_out(each, indices, limits)]


def _leaves_none_out(limit: Term, indices: tuple[Var, ...], limits: list[Term]) -> bool:
    subject, other = limit.children[0], limit.children[-1]
    if is_op(limit, "in"):
        is_whole = is_op(other, "integers", "naturals", "range") and not _is_a_part(other)
        return other == REALS or (subject in indices and is_whole)
    return any(index in limit.children and _is_its_range(index, limits) for index in indices)


def further_case(knowledge: Knowledge, draft: Draft, setting: Setting) -> Draft | None:
    """The definition so far with this formula added, if it is for another case of the same variables."""
    record = knowledge.definitions.records.get(draft.head.key)
    if record is None or (old := record.draft).when is None or record.origin.region != knowledge.passages.region:
        return None
    cases = old.cases or ((old.body, old.when),)
    conditions = _conditions(knowledge, draft, setting.context)
    about = [fact for fact in conditions if not fact.names.isdisjoint(old.when.names)]
    condition = TRUE if setting.otherwise else _all_of(about) if about else None
    is_alike = (old.head.parameters, old.head.symbol.indices) == (draft.head.parameters, draft.head.symbol.indices)
    if condition is None or not is_alike or any(condition == known for _, known in cases):
        return None
    return _by_cases(knowledge, draft, (*cases, (draft.body, condition)))


def _conditions(knowledge: Knowledge, draft: Draft, context: Context) -> list[Term]:
    """Those of its sentence, and what that declares of its arguments, as "where x > 0" does."""
    own = draft.entry.definition
    declared = [fact for var in own.params for fact in knowledge.facts.about(var.name) if not fact.firm]
    stated = [fact.term for fact in declared if fact.sentence == knowledge.sentence]
    facts = [*dict.fromkeys([*knowledge.facts.passing(knowledge.sentence), *limits_on(own.params, stated)])]
    bounds = [fact for fact in facts if is_op(fact, *COMPARISONS) or is_op(fact.children[-1], *INTERVALS)]
    for fact in (fact for fact in facts if is_op(fact, "in")):
        subject, values = fact.children
        is_listed = subject in own.params and (lists_values(fact) or is_op(values, "range"))
        bounds += [fact] * (is_listed or (subject in own.indices and _is_a_part(values)))
    bounds = [fact for fact in bounds if draft.head.symbol.name not in fact.names]
    return bounds or [*_interval(knowledge, draft, context), *_other_members(draft, context)]


def _is_a_part(values: Term) -> bool:
    """Of a family, as `2, …, n` and `1, …, K − 1` are. `0, …, T − 1` is the whole."""
    if not is_op(values, "range"):
        return False
    low, high = values.children
    return low not in (ZERO, ONE) or (low == ONE and is_op(high, "add") and is_op(high.children[-1], "neg"))


def _interval(knowledge: Knowledge, draft: Draft, context: Context) -> list[Term]:
    """From "f(x) = 2x on [0, 1]"."""
    params = draft.entry.definition.params
    if len(params) != 1 or not Cue.ON.pattern(r"\s*{}\s*").fullmatch(context.after):
        return []
    try:
        fact = parse(rf"{to_latex(params[0])} \in {context.neighbours[1]}", knowledge.symbols)
    except Unreadable:
        return []
    return [fact] * is_op(fact.children[-1], *INTERVALS)


def _other_members(draft: Draft, context: Context) -> list[Term]:
    """The formula of "x_0 = 1 and x_j = …" is not for j = 0."""
    indices, (before, after) = draft.entry.definition.indices, context.neighbours
    beside = [before] * bool(Cue.AND.pattern(r"[\s,，]*{}\s*").fullmatch(context.piece.before))
    beside += [after] * bool(Cue.EXCEPT.pattern(r"[\s,，]*{}\s*").fullmatch(context.after))
    member = re.compile(rf"\s*{re.escape(draft.head.symbol.stem)}_\{{?(\d)\}}?(?:\(\w\))?\s*=")
    return [app("!=", indices[0], num(int(one[1]))) for one in map(member.match, beside) if one and len(indices) == 1]


def lists_values(fact: Term) -> bool:
    return is_op(fact, "in") and is_op(fact.children[1], "set", "range") and not fact.children[1].names


def _is_its_range(index: Var, conditions: list[Term]) -> bool:
    """`1 ≤ i ≤ n` says which members a family has, and is no case."""
    bounds = [fact.children for fact in conditions if is_op(fact, "<", "<=")]
    return any(low == index for low, _ in bounds) and any(high == index and not low.names for low, high in bounds)


def _all_of(conditions: list[Term]) -> Term:
    return conditions[0] if len(conditions) == 1 else app("and", *conditions)


def _by_cases(knowledge: Knowledge, draft: Draft, cases: Cases) -> Draft:
    return replace(knowledge.definitions.draft(draft.head, draft.body, cases=cases), when=cases[0][1])
