"""What it takes to prove by induction a closed form of a recurrence, or a rate from a bound on each step: that
relation at each step, and its start."""

from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.parser import Read
from symbolic_logit.notes.interpret.grounds.counted import first_step
from symbolic_logit.notes.interpret.grounds.results import is_a_derivative, name_of
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import encloses
from symbolic_logit.notes.scope.relations import Kind, Relation
from symbolic_logit.terms.operators import INTEGERS, app, is_op, literal, num
from symbolic_logit.terms.term import App, Bind, Term, Var, walk

MOST_BOUNDS = 6


def premises(knowledge: Knowledge, claim: Term) -> Iterator[Premise]:
    yield from _of_a_rate(knowledge, claim)
    if not (found := recurrence_behind(knowledge, claim)):
        return
    relation, read = found
    (counter, shift), (step, ahead) = (_place(term.children[0]) or (Var(""), 0) for term in (claim, read.term))
    name = getattr(claim.children[0], "name", "")
    starts = [
        (one, now)
        for one, now in _in_force(knowledge, name, Kind.VALUE)
        if _numbered(now.term.children[0], name) and one.number >= relation.number - 2
    ][:1]
    first = min(_numbered(claim, name) or [place for _, now in starts for place in _numbered(now.term, name)] or [0])
    facts = (*knowledge.assumed(read)[0], app("integer", counter), app("<=", num(first - shift), counter))
    steps = knowledge.symbols.domains.get((step.name, 0))
    steps = steps if steps and is_op(steps, "range") else INTEGERS
    each = Bind("forall", step, steps, read.term, _from_its_start(relation, first + 1 - ahead, step))
    conditions = lapsing.conditions_of(knowledge, relation, read, facts)
    yield Premise(each, Use.FACT, name_of(relation), relation.steps, facts, False, conditions)
    for start, now in starts:
        yield Premise(now.term, Use.FACT, "its first value", start.steps, binds=False)


def _of_a_rate(knowledge: Knowledge, claim: Term) -> Iterator[Premise]:
    """`e_k ≤ ρᵏ e_0` rests on `e_{k+1} ≤ ρ e_k` at every step from the first."""
    if not isinstance(claim, App) or claim.op not in ("<=", ">=") or knowledge.symbols.strict:
        return
    left, right = claim.children
    members = {part for part in walk(left) if isinstance(part, Var) and _place(part)}
    name = members.pop().name if len(members) == 1 else ""
    counter, shift = next(filter(None, map(_place, _members(left, name))), (Var(""), 0))
    is_counted = any(counter.name in part.children[1].names for part in walk(right) if is_op(part, "pow", "range"))
    if not is_counted or not (starts := _numbered(right, name)):
        return
    for relation in knowledge.relations.about([name])[:MOST_BOUNDS]:
        now = knowledge.relations.now(relation, knowledge.symbols) if _is_general(knowledge, relation) else None
        own = now and is_op(now.term, claim.op) and next(map(_place, _members(now.term.children[0], name)), None)
        if now and own and (own[0], own[1] - 1) in map(_place, _members(now.term.children[1], name)):
            (step, ahead), first = own, min(starts)
            facts = (*knowledge.assumed(now)[0], app("integer", counter), app("<=", num(first - shift), counter))
            each = Bind("forall", step, INTEGERS, now.term, _from_its_start(relation, first + 1 - ahead, step))
            conditions = lapsing.conditions_of(knowledge, relation, now, facts)
            yield Premise(each, Use.FACT, name_of(relation), relation.steps, facts, False, conditions)
            return


def _from_its_start(relation: Relation, needed: int, step: Var) -> Term:
    stated = first_step(relation)
    return app("<=", num(needed if stated is None else max(needed, stated)), step)


def recurrence_behind(knowledge: Knowledge, claim: Term) -> tuple[Relation, Read] | None:
    """The latest formula for a member from the one before it, if the claim sums or raises up to that member."""
    left = claim.children[0] if is_op(claim, "=") else claim
    if not isinstance(left, Var) or not (place := _place(left)) or knowledge.symbols.strict:
        return None
    ends = [part.children[1] for part in walk(claim) if is_op(part, "range", "pow")]
    if not any(place[0].name in end.names for end in ends) or any(map(_place, _members(claim.children[1], left.name))):
        return None
    for relation, now in _in_force(knowledge, left.name, Kind.IDENTITY):
        new, formula = now.term.children
        own = _place(new) if isinstance(new, Var) and new.name == left.name else None
        if own and (before := {_place(member) for member in _members(formula, left.name)}) - {None}:
            is_plain = before == {(own[0], own[1] - 1)} and not _is_new_at_each_step(knowledge, formula, own[0])
            return (relation, now) if is_plain else None
    return None


def _is_new_at_each_step(knowledge: Knowledge, formula: Term, step: Var) -> bool:
    """Whether it has a gradient or a noise that is written without its step."""
    fixed = [part for part in walk(formula) if step.name not in part.names]
    return any(is_a_derivative(part) or not part.names.isdisjoint(knowledge.symbols.random) for part in fixed)


def _in_force(knowledge: Knowledge, name: str, kind: Kind) -> Iterator[tuple[Relation, Read]]:
    for relation in knowledge.relations.about([name]):
        is_meant = relation.kind is kind and _is_general(knowledge, relation)
        now = knowledge.relations.now(relation, knowledge.symbols) if is_meant else None
        if now and is_op(now.term, "="):
            yield relation, now


def _is_general(knowledge: Knowledge, relation: Relation) -> bool:
    """Whether it holds here, and at every step."""
    is_confined = bool(relation.conditions) and first_step(relation) is None
    if is_confined or relation.is_of_some or knowledge.passages.is_in_a_finished_proof(relation.passage):
        return False
    return encloses(relation.region, knowledge.passages.region) and lapsing.holds_here(knowledge, relation)


def _members(term: Term, name: str) -> list[Var]:
    return [part for part in walk(term) if isinstance(part, Var) and part.name == name]


def _numbered(term: Term, name: str) -> list[int]:
    places = [literal(member.indices[0]) for member in _members(term, name) if len(member.indices) == 1]
    return [int(place) for place in places if place is not None]


def _place(member: Term) -> tuple[Var, int] | None:
    """t and 1, for `w_{t+1}`."""
    match member:
        case Var(_, (Var(_, ()) as counter,)):
            return replace(counter, span=None), 0
        case Var(_, (App("add", (Var(_, ()) as counter, shift)),)) if (steps := literal(shift)) is not None:
            return replace(counter, span=None), int(steps)
    return None
