"""From one link to its step. What the link establishes then comes into force."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from symbolic_logit.document import Alternative, Hedge, Position, Premise, Role, Step, Verdict
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.rereading import rereader
from symbolic_logit.latex.symbols import Entry, Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.notes.interpret import either_sign, kinds, standard_forms, varying
from symbolic_logit.notes.interpret.backprop import chain_rule, stated_slopes
from symbolic_logit.notes.interpret.chance import (
    distribution_functions,
    independence,
    labelled_moments,
    models,
    statistics,
    totals,
)
from symbolic_logit.notes.interpret.doubts import analysis, reaches, shorthand, understood
from symbolic_logit.notes.interpret.doubts.bridges import Start, past
from symbolic_logit.notes.interpret.doubts.hedges import hedges, hedges_when_insisted
from symbolic_logit.notes.interpret.facts import implied, qualities
from symbolic_logit.notes.interpret.facts.customs import customary_facts
from symbolic_logit.notes.interpret.grounds import annotations, premises, proportions, results, stacking, unrolling
from symbolic_logit.notes.interpret.purpose import assuming, reservations, roles
from symbolic_logit.notes.interpret.setting import SHORT_NOTE, Decision, Mode, Setting
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.definitions import Draft
from symbolic_logit.notes.scope.graph import Graph, remember_recurrence, with_shapes_of_the_graph
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind, Relation
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import is_op, sides_of
from symbolic_logit.terms.randomness import is_a_moment
from symbolic_logit.terms.term import SCALAR, Call, Definition, Diff, Prob, Term, Var, walk


class Outcome(NamedTuple):
    step: Step
    is_identity: bool = False
    """Its sides are equal, or ordered, for all values of their variables, if the author is right."""
    warning: str = ""


def step_of(
    knowledge: Knowledge, link: Link, setting: Setting, before: Sequence[Start], labels: tuple[str, ...]
) -> Outcome:
    """`before` are the starts of the last links of its chain."""
    piece = setting.context.piece
    knowledge.position = piece.at(link.sign.offset)
    step = Step(knowledge.position, link.text, Role.UNREADABLE, formula=piece.position)
    try:
        decision = roles.decide(knowledge, link, setting)
        if decision.read and decision.role == Role.CLAIM and not decision.draft:
            shaped = with_shapes_of_the_graph(knowledge.symbols, knowledge.relations, decision.read)
            decision = decision._replace(read=_without_observed_values(knowledge, shaped))
        read, step = decision.read, replace(step, role=decision.role, remark=decision.remark)
        warning = standard_forms.near_miss(
            decision.draft, (read and not setting.later and read.term) or None, setting.context.lead
        )
        if read and decision.role == Role.CLAIM and not setting.is_background:
            extra = (Hedge("it is given as a definition"),) * bool(warning and decision.hedges)
            step = _claim(
                knowledge, step, link, decision._replace(hedges=(*extra, *decision.hedges)), read, setting, before
            )
        elif read:
            step = replace(step, goal=Goal(read.term))
    except Unreadable as error:
        command = link.left.unknown_command or link.right.unknown_command
        return Outcome(replace(step, role=Role.UNREADABLE, remark=str(error), unknown_command=command))
    finally:
        knowledge.symbols.restore()
    if decision.is_assumed_after:
        with suppress(Unreadable):
            assuming.fact(knowledge, link, setting)
    if read and decision.kind and not step.restates:
        is_whole = decision.kind is not Kind.IDENTITY or (setting.last and not setting.later)
        _remember(knowledge, decision, (step.position,), setting, labels, is_whole)
    elif setting.context.is_proved_above and link.sign.relation == "=" and setting.last and not setting.later:
        _remember_a_conclusion(knowledge, link, step, setting, labels)
    if read and decision.role == Role.ASSUMPTION and _is_for_all(setting):
        qualities.assume_for_all(knowledge, read)
    if decision.draft:
        claim = read.term if read and decision.role == Role.CLAIM else None
        may_be_new = decision.otherwise is Verdict.DEFINITION and not setting.context.is_proved_above
        knowledge.define(decision.draft, claim, decision.restates, may_be_new)
        if is_supposed := _is_supposed(decision.draft, setting):
            knowledge.supposed = decision.draft.head, knowledge.sentence
        if not decision.restates and not knowledge.symbols.strict and setting.mode != Mode.DIRECTIVE:
            lapsing.keep_local(knowledge, decision.draft.head, is_supposed or setting.context.is_proved_above)
    if read:
        _learn_layout(knowledge, read.term)
        implied.learn(knowledge, read, setting.context)
    is_identity = read is not None and (decision.kind in (Kind.IDENTITY, None) or not setting.later)
    return Outcome(step, is_identity, warning)


def _remember_a_conclusion(
    knowledge: Knowledge, link: Link, step: Step, setting: Setting, labels: tuple[str, ...]
) -> None:
    """As a definition or a constraint it ends with its theorem, so it is kept as an equation too."""
    with suppress(Unreadable):
        read = read_link(knowledge.symbols, link, placed=False)
        _remember(knowledge, Decision(Role.ASSUMPTION, read, kind=Kind.IDENTITY), (step.position,), setting, labels)
    knowledge.symbols.restore()


def _is_only_mentioned(decision: Decision, claim: Term, setting: Setting) -> bool:
    """A derivative that a display sets to zero starts a calculation, and holds in it."""
    if setting.context.is_proved_above and decision.role == Role.ASSUMPTION:
        return True
    if setting.is_let or setting.later or setting.is_aside:
        return False
    if decision.kind is Kind.VALUE and decision.role == Role.ASSUMPTION:
        return (reservations.is_neutral(sides_of(claim)[1]) and not setting.follows) or setting.is_limited
    if decision.kind is Kind.EQUATION and decision.role == Role.DEFINITION:
        return setting.context.is_of_some_members
    if decision.otherwise is not Verdict.ASSUMED or decision.kind is not Kind.EQUATION:
        return False
    if setting.is_a_displayed_condition:
        return not any(isinstance(part, Diff) or looks(part, "opaque") for part in walk(claim))
    return setting.mode == Mode.INLINE


def _is_supposed(draft: Draft, setting: Setting) -> bool:
    """As in "suppose y = 2x" or "let a = b", which restrict a name more than they introduce it."""
    is_a_case = isinstance(draft.term, Var) or setting.context.says(Cue.SUPPOSING)
    return bool(is_a_case) and setting.mode == Mode.INLINE and setting.is_let and not draft.head.bracket


def _without_observed_values(knowledge: Knowledge, read: Read) -> Read:
    """After `p̂ = 0.64`, `Var(p̂)` is still about the estimator. Beside `P(X = Y)`, `X = Y` has only named an event."""
    means = [part for part in walk(read.term) if isinstance(part, Prob)]
    spreads = [mean for mean in means if mean.op in ("variance", "covariance")]
    pinned = [part for spread in spreads if not spread.names for part in walk(spread) if isinstance(part, Call)]
    events = [part.children for mean in means if mean.op == "probability" for part in walk(mean) if is_op(part, "=")]
    events += [event[::-1] for event in events]
    pinned += [name for name, value in events if isinstance(name, Call) and _is_its_formula(name, value)]
    entries = [entry for entry in read.reading.used if any(entry.definition is call.definition for call in pinned)]
    for entry in entries:
        knowledge.symbols.hide(entry)
    return read.again(knowledge.symbols) if entries else read


def _is_its_formula(name: Call, value: Term) -> bool:
    return name.definition is not None and not name.children and name.definition.body == value


def _is_for_all(setting: Setting) -> bool:
    context = setting.context
    is_narrowed = Cue.NARROWED.within(context.own_sentence + context.further(30))
    return setting.for_all or bool(Cue.GENERAL.within(context.own_sentence) and not is_narrowed)


def remember_ends(
    knowledge: Knowledge, ends: Link, steps: tuple[Position, ...], setting: Setting, labels: tuple[str, ...]
) -> None:
    try:
        if not setting.stands_alone:
            decision = Decision(Role.CLAIM, read_link(knowledge.symbols, ends, placed=False), kind=Kind.IDENTITY)
            _remember(knowledge, decision, steps, setting, labels)
    except Unreadable:
        return
    finally:
        knowledge.symbols.restore()


def _remember(
    knowledge: Knowledge,
    decision: Decision,
    steps: tuple[Position, ...],
    setting: Setting,
    labels: tuple[str, ...],
    is_whole: bool = True,
) -> None:
    """What is yet to be shown, and what is shown as wrong, is no premise."""
    context, passages, relations = setting.context, knowledge.passages, knowledge.relations
    read, kind = decision.read, decision.kind
    is_wanted = (setting.is_to_be_shown or context.says(Cue.WANTED)) and not context.is_proved_above
    if not read or not kind or setting.stands_alone or is_wanted or Cue.WRONG.within(context.own_sentence):
        return
    is_a_value = setting.mode == Mode.INLINE and not sides_of(read.term)[1].names
    if is_a_value and kind is Kind.EQUATION and Cue.PROVISO.within(context.rest.split("(")[0]):
        return  # It holds in a case that only the words give.
    conditions = tuple(map(knowledge.current, knowledge.facts.passing(knowledge.sentence)))
    around = passages.open[-2:] if context.is_proved_above or not passages.is_in_a_proof else passages.open[-1:]
    labels += tuple(label for passage in around if not passage.level for label in passage.labels)
    is_after_its_proof = context.is_proved_above and passages.path[-1] in passages.proofs
    path = passages.path[:-1] if is_after_its_proof else passages.path
    place = (knowledge.formula, knowledge.sentence, path, passages.region, passages.is_in_a_task)
    is_of_one = bool(context.says(Cue.ONE_OF_MANY)) and context.neighbours[0].strip() in INDEX_LETTERS
    relation = Relation(
        read,
        kind,
        steps,
        relations.count,
        *place,
        conditions=conditions,
        labels=labels,
        is_whole=is_whole,
        is_for_all=_is_for_all(setting) and not knowledge.is_in_a_region(read.term) and not context.is_of_some_members,
        granted=knowledge.granted(read.term),
        is_of_some=context.is_of_some_members or is_of_one,
        is_at_a_point=bool(setting.solving or context.says(Cue.AT_A_POINT)),
        is_mentioned=_is_only_mentioned(decision, read.term, setting),
        is_given=decision.role != Role.CLAIM or decision.otherwise is not Verdict.UNKNOWN,
    )
    relations.add(relation)
    if not knowledge.symbols.strict and kind is not Kind.MODEL:
        remember_recurrence(relations, knowledge.symbols, relation)


def _learn_layout(knowledge: Knowledge, claim: Term) -> None:
    """A gradient that fits as a column, or in the shape of a matrix that is not square, shows the note's layout."""
    left = claim.children[0] if is_op(claim, "=") else claim
    if isinstance(left, Diff) and shape_or_scalar(left.body) == SCALAR and fits(claim) and not knowledge.symbols.strict:
        rows, columns = shape_or_scalar(claim.children[1])
        knowledge.symbols.has_layout |= rows != columns and claim.children[1].size > 1


def _claim(
    knowledge: Knowledge,
    step: Step,
    link: Link,
    decision: Decision,
    read: Read,
    setting: Setting,
    before: Sequence[Start],
) -> Step:
    symbols, (assumed, ended) = knowledge.symbols, knowledge.assumed(read)
    kinds.require_numbers(knowledge, read.term, setting.context)
    goal = Goal(knowledge.current(read.term), tuple(assumed))
    varying.require_shown(symbols, goal)
    if goal.claim in assumed and not setting.insists and setting.mode != Mode.CLAIM:
        return replace(step, role=Role.ASSUMPTION, goal=goal, remark="it repeats an assumption")
    given, restates = ([], ()) if setting.stands_alone else premises.earlier(knowledge, read, goal, setting)
    has_no_rows = setting.stands_alone or decision.rule
    sources = decision.sources or (() if has_no_rows else results.sources(knowledge, goal.claim, setting))
    stated = [one.relation.claim if isinstance(one.relation, Equation) else one.relation for one in (*sources, *given)]
    spreads = [] if setting.stands_alone else list(statistics.spreads(knowledge, goal.claim))
    written_out = [goal.claim, *stated, *[condition for one in spreads for condition in one.conditions]]
    means = [] if setting.stands_alone else list(statistics.means(knowledge, read, written_out))
    graph = Graph(symbols, knowledge.relations, knowledge.passages.region)
    used = [entry for entry in read.reading.used if entry.origin]
    origins: dict[Term | Definition, tuple[Position, ...]] = {fact: (at,) for fact, at in assumed.items() if at}
    origins |= {entry.definition: (entry.origin.position, *entry.origin.claims) for entry in used}
    reread = rereader(read.reading, [goal.claim, *stated], setting.context.piece.macros, link.first)
    if decision.rule and isinstance(new := goal.claim.children[0], Call) and new.definition:
        origins[new.definition], reread = decision.rule, replace(reread, left=new)
    step = replace(
        step,
        goal=goal,
        otherwise=decision.otherwise,
        premises=(
            *_unwritten(knowledge, link, read, goal, graph, setting),
            *stacking.first_members(given, goal.claim),
            *proportions.premises(goal.claim, given),
            *premises.of_one_sign((*sources, *given)),
            *(() if setting.stands_alone else annotations.in_its_row(symbols, link, setting.context.piece, goal.claim)),
            *(() if setting.stands_alone else qualities.premises(knowledge, goal.claim)),
            *spreads,
            *[mean for mean in means if mean.rests_on or not (symbols.strict or knowledge.has_other_bars)],
        ),
        origins=tuple(origins.items()),
        derived=tuple(dict.fromkeys(entry.definition for entry in used if entry.origin.claims)),
        has_layout=symbols.has_layout,
        misfit=Goal(read.misfit, goal.assumptions) if read.misfit else None,
        reread=reread,
    )
    if setting.insists or setting.mode == Mode.CLAIM or _is_of_any_law(goal.claim, setting):
        return replace(step, hedges=tuple(hedges_when_insisted(knowledge, goal, read)))
    nearby, sums_up = setting.context.nearby, setting.context.is_proved_above
    of_its_role = [hedge for hedge in decision.hedges if not (sums_up and decision.draft and decision.restates)]
    hinted = [*customary_facts(goal, knowledge.text, nearby, symbols), *map(for_the_family, read.reading.perhaps)]
    hinted += independence.customary(knowledge, goal, setting)
    cases = [fact.term for fact in knowledge.in_mind.connected([goal.claim], knowledge.sentence, spreading=False)]
    hinted += [fact for fact in cases if not (setting.is_general and is_op(fact, "="))]  # "In general" ends a case.
    hinted += [condition for mean in means for condition in mean.conditions]
    perhaps = [
        fact for fact in dict.fromkeys(map(knowledge.current, [*hinted, *ended])) if fact not in (goal.claim, *assumed)
    ]
    return replace(
        step,
        premises=(*step.premises, *totals.said_to_be_one(perhaps, setting.context)),
        is_insisted=False,
        sums_up=sums_up,
        has_history=knowledge.sentence > SHORT_NOTE,
        restates=decision.repeats or restates,
        hedges=tuple(dict.fromkeys((*of_its_role, *setting.hedges, *hedges(knowledge, link, goal, read, setting)))),
        alternatives=(
            *_alternatives(knowledge, read),
            *either_sign.readings(goal),
            *totals.counted(goal),
            *distribution_functions.with_one_density(goal),
            *chain_rule.along_edges(graph, goal),
            *past(before, goal),
            *models.other_conventions(goal),
            *independence.excuses(goal),
            *analysis.same_solutions(goal, perhaps),
            *analysis.at_the_iterate(goal),
            *analysis.as_constants(goal, read.reading.at_points),
            *analysis.as_rows(goal, symbols),
            *reaches.excuses(goal),
            *understood.excuses(goal),
            *shorthand.excuses(goal, link, setting),
        ),
        perhaps=tuple(filter(fits, perhaps)),
        gathered=tuple(fact for fact in assumed if fact in knowledge.unasked),
    )


def _unwritten(
    knowledge: Knowledge, link: Link, read: Read, goal: Goal, graph: Graph, setting: Setting
) -> Iterator[Premise]:
    """The premises that no formula states as they are used."""
    claim, has_context = goal.claim, not setting.stands_alone
    if has_context:
        yield from annotations.under_braces(knowledge.symbols, link)
        yield from stated_slopes.premises(knowledge, read)
    yield from chain_rule.premises(graph, claim)
    if has_context:
        yield from models.premises(knowledge, read, claim, setting)
        yield from totals.premises(read, goal)
        yield from independence.premises(knowledge, goal, setting)
        yield from unrolling.premises(knowledge, claim)
    if not knowledge.symbols.strict:
        yield from stacking.premises(knowledge.text, claim)
        yield from distribution_functions.premises(knowledge.text, goal)
        yield from labelled_moments.premises(goal)
        yield from statistics.scales(knowledge, goal) if not setting.insists else ()


def _is_of_any_law(claim: Term, setting: Setting) -> bool:
    """After "for any random variables", no model or independence can have been left unsaid."""
    left, right = sides_of(claim)
    is_plain = (
        is_a_moment(left) and right.names <= left.names and not any(isinstance(part, Call) for part in walk(claim))
    )
    is_qualified = bool(setting.context.rest.strip(" \n.")) or setting.later
    return is_plain and setting.mode == Mode.DISPLAY and bool(setting.context.says(Cue.ANY_LAW)) and not is_qualified


def _alternatives(knowledge: Knowledge, read: Read) -> Iterator[Alternative]:
    """With the first formula of each name that has had several, and without the definitions of other passages
    and of last members and optimisers."""
    symbols, used = knowledge.symbols, read.reading.used
    if any(entry.original is not entry.definition for entry in used):
        first = [place for entry in used if entry.origin for place in entry.origin.first_claims]
        later = tuple(place for entry in used if entry.origin for place in entry.origin.later_formulas)
        yield Alternative(knowledge.goal(read.again(symbols, early=True)), tuple(first), later_formulas=later)
    if read.reading.may_pair:
        paired = _laid_out(symbols, read, "pairs")
        if paired.term.names < read.term.names | {name for name in paired.term.names if name[0] == "#"}:
            yield Alternative(knowledge.goal(paired), remark="with the sum taken over both indices")
    if read.reading.may_combine and fits((chosen := _laid_out(symbols, read, "combinations")).term):
        yield Alternative(knowledge.goal(chosen), remark="with binomial coefficients")
    if read.reading.may_reach_otherwise:
        other = _laid_out(symbols, read, "reach")
        yield Alternative(knowledge.goal(other), remark="with the other reach of its logarithms")
    if far := [entry for entry in used if entry.last or _is_an_optimiser(entry) or not knowledge.is_near(entry)]:
        aside = len(symbols.set_aside)
        for entry in far:
            for key in symbols.hide(entry):
                if (shape := shape_or_scalar(entry.definition.body)) != SCALAR:
                    symbols.put_aside("shapes", key, shape)
        other = read.again(symbols)
        symbols.restore(aside)
        claims = [place for entry in other.reading.used if entry.origin for place in entry.origin.claims]
        yield Alternative(knowledge.goal(other), tuple(claims))


def _is_an_optimiser(entry: Entry) -> bool:
    return is_op(entry.definition.body, "argmin", "argmax")


def _laid_out(symbols: Symbols, read: Read, layout: str) -> Read:
    aside = len(symbols.set_aside)
    symbols.put_aside("layout", layout, True)
    other = read.again(symbols)
    symbols.restore(aside)
    return other
