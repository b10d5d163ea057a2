"""A name that is defined under a condition, or one case at a time. Outside its cases it has no value."""

from dataclasses import replace

from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.scope.definitions import Cases, Draft
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.limits import needed_by
from symbolic_logit.terms.operators import COMPARISONS, INTERVALS, REALS, TRUE, app, is_op
from symbolic_logit.terms.term import ONE, ZERO, Term, Var, walk


def restricted(knowledge: Knowledge, draft: Draft) -> Draft:
    """`f(x) = 0 if x < 0` says nothing of f(1). Any other condition is only remembered, should a second case follow."""
    conditions, definition = _conditions(knowledge, draft), draft.entry.definition
    if not conditions or draft.head.known(knowledge.symbols):
        return draft
    own = {var.name for var in definition.params}
    own |= {index.name for index in definition.indices if not _is_its_range(index, conditions)}
    if binding := [condition for condition in conditions if not own.isdisjoint(condition.names)]:
        return _by_cases(knowledge, draft, ((draft.body, _all_of(binding)),))
    return replace(draft, when=_all_of(conditions))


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
        is_whole = is_op(other, "integers", "naturals") or (is_op(other, "range") and other.children[0] in (ZERO, ONE))
        return other == REALS or (subject in indices and is_whole)
    return any(index in limit.children and _is_its_range(index, limits) for index in indices)


def further_case(knowledge: Knowledge, draft: Draft, setting: Setting) -> Draft | None:
    """The definition so far with this formula added, if it is for another case of the same variables."""
    record = knowledge.definitions.records.get(draft.head.key)
    if record is None or (old := record.draft).when is None or record.origin.region != knowledge.passages.region:
        return None
    cases = old.cases or ((old.body, old.when),)
    about = [fact for fact in _conditions(knowledge, draft) if not fact.names.isdisjoint(old.when.names)]
    condition = TRUE if setting.otherwise else _all_of(about) if about else None
    is_alike = (old.head.parameters, old.head.symbol.indices) == (draft.head.parameters, draft.head.symbol.indices)
    if condition is None or not is_alike or any(condition == known for _, known in cases):
        return None
    return _by_cases(knowledge, draft, (*cases, (draft.body, condition)))


def _conditions(knowledge: Knowledge, draft: Draft) -> list[Term]:
    facts = knowledge.facts.passing(knowledge.sentence)
    bounds = [fact for fact in facts if is_op(fact, *COMPARISONS) or is_op(fact.children[-1], *INTERVALS)]
    bounds += [fact for fact in facts if lists_values(fact) and fact.children[0] in draft.entry.definition.params]
    return [fact for fact in bounds if draft.head.symbol.name not in fact.names]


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
