"""How definitions and laws end, and what becomes of a result when its assumptions have."""

from collections.abc import Container
from dataclasses import replace

from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.parser import Read, blank_reading
from symbolic_logit.latex.syntax import Node
from symbolic_logit.notes.scope.assumptions import Fact, contradicts, restricts
from symbolic_logit.notes.scope.heads import Head
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import encloses
from symbolic_logit.notes.scope.relations import Relation
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import is_op, unquantified
from symbolic_logit.terms.randomness import is_a_moment
from symbolic_logit.terms.term import SCALAR, Term, Var, walk

LONG_AGO = 12
"""In sentences. To describe a name that got its formula since then is to speak of that formula."""


def undefine(knowledge: Knowledge, head: Head, last: int) -> None:
    """Unless its definition is later than the sentence `last`. A bare `f` speaks of `f(x)` too."""
    for each in _forms(head):
        if (origin := knowledge.definitions.origin_of(each)) and origin.sentence <= last:
            knowledge.definitions.forget(each)
            knowledge.relations.end(each.symbol.name)


def end_distant_definition(knowledge: Knowledge, head: Head, or_old: bool = True) -> None:
    """One from another section or exercise, or from long ago. It may still be meant, which excuses a step."""
    for origin in filter(None, map(knowledge.definitions.origin_of, _forms(head))):
        is_old = or_old and origin.sentence <= knowledge.sentence - LONG_AGO
        if is_old or not encloses(origin.region, knowledge.passages.region):
            undefine(knowledge, head, origin.sentence)
            knowledge.vague.add(head.symbol.name)


def _forms(head: Head) -> tuple[Head, ...]:
    return (head,) if head.bracket else (head, replace(head, bracket=head.node))


def end_the_law(knowledge: Knowledge, subject: Node, but_for: Container[str] = ()) -> None:
    """And the moments that earlier sentences gave the variable. With `but_for`, those stay, as do such laws."""
    symbol = symbol_of(blank_reading(knowledge.symbols), subject)
    if symbol is None or symbol.power or any(index.kind != "name" for index in symbol.indices):
        return
    for fact in knowledge.facts.about(symbol.name):
        core, variable = unquantified(fact.term), None
        if is_op(core, "distributed") and getattr(core.children[1], "op", "") not in but_for:
            variable = core.children[0]
        elif is_op(core, "=") and is_a_moment(core.children[0]) and not but_for:
            variable = core.children[0].children[0]
        is_its_own = isinstance(variable, Var) and variable.family[:2] == symbol.key and not _is_numbered(variable)
        if is_its_own and _may_lapse(knowledge, fact):
            knowledge.withdraw(fact)


def end_distant_facts(knowledge: Knowledge, name: str) -> None:
    """To speak of "a random variable X" or "a real x" is to leave behind what another section assumed of it."""
    for fact in knowledge.facts.about(name):
        is_distant = fact.source is not None and not encloses(fact.source.region, knowledge.passages.region)
        core = unquantified(fact.term)
        is_its_own = (core.children[0] if is_op(core, "distributed") else core).names == {name}
        if (
            is_distant
            and is_its_own
            and (restricts(fact.term) or is_op(core, "distributed"))
            and not fact.firm
            and fact.until is None
        ):
            knowledge.withdraw(fact)


def end_the_list_of_values(knowledge: Knowledge, name: str) -> None:
    """A label in {0, 1} that is then called a real number has become a target of regression."""
    for fact in knowledge.facts.about(name):
        core = unquantified(fact.term)
        is_listed = (
            is_op(core, "in") and is_op(core.children[1], "set") and getattr(core.children[0], "name", "") == name
        )
        if is_listed and _may_lapse(knowledge, fact):
            knowledge.withdraw(fact)


def _may_lapse(knowledge: Knowledge, fact: Fact) -> bool:
    """Whether an earlier sentence has stated it to last, and no directive has."""
    return not fact.firm and fact.until is None and fact.sentence < knowledge.sentence


def _is_numbered(var: Var) -> bool:
    return any(not index.names for index in var.indices)


def end_overruled_results(knowledge: Knowledge) -> None:
    for head, position, granted in knowledge.results if knowledge.facts.overruled else ():
        origin = knowledge.definitions.origin_of(head)
        if origin and origin.position is position and any(map(knowledge.facts.is_overruled, granted)):
            knowledge.definitions.forget(head)


def holds_here(knowledge: Knowledge, relation: Relation) -> bool:
    """Whether nothing that it rests on has been overruled, for good or by a condition of this sentence."""
    return knowledge.relations.holds(relation) and not contradicts(
        knowledge.facts.passing(knowledge.sentence), relation.granted
    )


def conditions_of(knowledge: Knowledge, relation: Relation, now: Read, assumed: tuple[Term, ...]) -> tuple[Term, ...]:
    """What a step that uses the relation is conditional on: the hypotheses of a lemma or an example that is over,
    and the relation itself, if it was checked for numbers that have since become matrices."""
    ended = [knowledge.current(fact.term) for fact in relation.granted if not knowledge.is_in_force(fact)]
    ended = [fact for fact in ended if fact not in assumed and fits(fact) and restricts(fact)]
    is_widened = not _wide_names(now.term) <= _wide_names(relation.read.term)
    return (*ended, now.term) if is_widened and now.term not in assumed else tuple(ended)


def if_only_mentioned(knowledge: Knowledge, relation: Relation, now: Read) -> tuple[Term, ...]:
    """The relation as a condition, if an earlier sentence spoke of it and did not say that it holds."""
    return (now.term,) * (relation.is_mentioned and relation.sentence < knowledge.sentence)


def _wide_names(term: Term) -> set[str]:
    return {part.name for part in walk(term) if isinstance(part, Var) and part.shape != SCALAR}


def keep_local(knowledge: Knowledge, head: Head, is_supposed: bool) -> None:
    """A name that a proof brings in ends with it, and so does what a theorem only supposes."""
    passages, origin = knowledge.passages, knowledge.definitions.origin_of(head)
    is_in_a_proof = not passages.proofs.isdisjoint(passages.path)
    if origin and (is_in_a_proof or (is_supposed and passages.lease and not passages.is_in_a_task)):
        knowledge.local[head] = origin


def end_local_definitions(knowledge: Knowledge) -> None:
    passages = knowledge.passages
    for head, origin in list(knowledge.local.items()):
        if passages.is_in_a_finished_proof(origin.passage) or passages.is_over(origin.lease):
            del knowledge.local[head]
            now = knowledge.definitions.origin_of(head)
            if now and encloses(origin.lease, now.passage):
                knowledge.definitions.forget(head)
                knowledge.vague.add(head.symbol.name)
