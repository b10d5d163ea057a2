"""An equation that is stated for a range of its index, as after "for i = 1, …, n", once that sentence is over."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.scope.relations import Relation
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import INFINITY, INTEGERS, app, conjuncts, is_op, literal, unquantified
from symbolic_logit.terms.term import ONE, ZERO, App, Bind, Call, Num, Term, Var, walk

_Place = tuple[str, int, tuple[Term | None, Fraction]]
"""A family, which of its indices, and what stands there: a letter and an offset."""


def for_the_link(relation: Relation, stated: Term, goal: Goal) -> tuple[Relation, tuple[Term, ...]] | None:
    """The relation without the ranges that the link keeps to, and those of them that the link is conditional on.
    None if it has any other condition that is not in force."""
    unmet = [condition for condition in relation.conditions if condition not in goal.assumptions]
    if not unmet or (ranges := _as_ranges(unmet)) is None:
        return None if unmet else (relation, ())
    for index, domain in ranges.items():
        places = {(part.name, place, shifted(at)) for part, place, at in _places(stated) if shifted(at)[0] == index}
        if not places or not _keeps_to(domain, index, places, goal):
            return None
    free = {index.name for index, domain in ranges.items() if not _is_whole(domain)} & goal.claim.names
    doubtful = tuple(condition for condition in unmet if not free.isdisjoint(condition.names))
    kept = tuple(condition for condition in relation.conditions if condition not in unmet or condition in doubtful)
    return replace(relation, conditions=kept), doubtful


def first_step(relation: Relation) -> int | None:
    """From where on it holds, if its one condition is a range that goes on to the end."""
    domains = list((_as_ranges(relation.conditions) or {}).values())
    return int(literal(domains[0].children[0]) or 0) if len(domains) == 1 and _goes_to_the_end(domains[0]) else None


def _as_ranges(conditions: Sequence[Term]) -> dict[Var, Term] | None:
    """For `i ∈ {1, …, n}`, `t ≥ 0`, `t ∈ ℕ` and `1 ≤ i ≤ n`."""
    ends: dict[Var, list[Term]] = {}
    for condition in (part for whole in conditions for part in conjuncts(whole)):
        match condition:
            case App("in", (Var(_, ()) as index, App("range", (low, high)))):
                ends[index] = [low, high]
            case App("in", (Var(_, ()) as index, App("naturals"))):
                ends[index] = [ZERO, INFINITY]
            case App(">=", (Var(_, ()) as index, Num() as low)) | App("<=", (Num() as low, Var(_, ()) as index)):
                ends[index] = [low, INFINITY]
            case App("<=", (Var(_, ()) as index, high)) if index in ends and ends[index][1] == INFINITY:
                ends[index][1] = high
            case _:
                return None
    return {index: app("range", *pair) for index, pair in ends.items()}


def _goes_to_the_end(domain: Term) -> bool:
    """So does a recurrence for `t = 0, …, T − 1`."""
    low, high = domain.children
    last, offset = shifted(high)
    return isinstance(low, Num) and (high == INFINITY or (isinstance(last, Var) and offset == -(low == ZERO)))


def _is_whole(domain: Term) -> bool:
    """As against `k = 1, …, K − 1` and `i = 2, …, n`, which leave a member out."""
    low, high = domain.children
    return low in (ZERO, ONE) and (isinstance(high, Var) or _goes_to_the_end(domain))


def _places(term: Term) -> list[tuple[Var | Call, int, Term]]:
    """Each index in it, with its place and what it is an index of."""
    found: list[tuple[Var | Call, int, Term]] = []
    for part in walk(term):
        named, indices = (part.children[0], part.children[1:]) if is_op(part, "entry") else (part, ())
        if isinstance(named, Var | Call):
            found += [(named, place, at) for place, at in enumerate((*named.indices, *indices))]
    return found


def _keeps_to(domain: Term, index: Var, places: set[_Place], goal: Goal) -> bool:
    """Whether the link has the equation's families only at the same letter, or under sums within the range."""
    facts = [unquantified(fact) for fact in goal.assumptions if index.name in fact.names]
    if any(INTEGERS not in fact.children and not is_op(fact, "integer") for fact in facts):
        return False  # It is about another case.
    bodies = [part.definition.body for part in parts_of(goal.claim) if isinstance(part, Call) and part.definition]
    binders = [part for part in parts_of(goal.claim) if isinstance(part, Bind)]
    for part, place, at in (found for term in (goal.claim, *bodies) for found in _places(term)):
        if (part.name, place) not in {(name, number) for name, number, _ in places}:
            continue
        base, offset = shifted(at)
        sums = [binder.domain for binder in binders if binder.var == base]
        is_in_step = (part.name, place, (index, offset)) in places
        if not (is_in_step and all(_lies_within(each, domain) for each in sums) if sums else base == index):
            return False
    return True


def _lies_within(inner: Term, outer: Term) -> bool:
    if not is_op(inner, "range"):
        return False
    (low, high), (least, most) = inner.children, outer.children
    is_unwritten = any(name[0] == "#" for name in high.names) and _is_whole(outer)
    starts = [value for value in map(literal, (low, least)) if value is not None]
    starts_later = low == least or (len(starts) == 2 and starts[0] > starts[1])
    is_shorter = shifted(high)[0] == shifted(most)[0] and shifted(high)[1] <= shifted(most)[1]
    return starts_later and (most == INFINITY or is_shorter or is_unwritten)
