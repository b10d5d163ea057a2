"""What a link takes to be independent, and whether the note has said so.

Authors leave out of a density the conditions that do not matter in their model. The link is *completed* by putting them
back. Where the note gives the reason, the two densities are equal by a premise; else completing only excuses the link.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from symbolic_logit.document import Alternative, Position, Premise, Use
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.interpret.chance.models import as_functions
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import FORMULA, Cue
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import (
    densities_in,
    events_in,
    family_of,
    is_parameter,
    stem_of,
    subject_of,
    swapped,
    written_name,
)
from symbolic_logit.terms.operators import app, conjuncts, is_op, sides_of, unquantified
from symbolic_logit.terms.randomness import means_in, subjects
from symbolic_logit.terms.term import Bind, Prob, Term, Var, walk
from symbolic_logit.terms.wholes import End, run_of

Parents = dict[Var, set[Var]]
"""A directed graph of variables."""
MOST_DENSITIES = 12


def _is_plain(density: Term) -> bool:
    return (
        isinstance(density, Prob)
        and density.op == "probability"
        and all(is_op(event, "=", "event") and isinstance(event.children[0], Var) for event in events_in(density))
    )


def _subjects(events: Sequence[Term]) -> set[Var]:
    return {subject_of(part) for event in events for part in conjuncts(event) if not looks(part, "hidden")}


def completions(claim: Term, is_matched: bool = True) -> dict[Prob, Prob]:
    """Each density that lacks a condition which the rules of probability would want, and the same one with it.
    If `is_matched`, one that stands with more conditions on the other side takes those."""
    densities = [density for density in densities_in(claim) if _is_plain(density)]
    added: dict[Prob, list[Term]] = defaultdict(list)
    for density in densities if 1 < len(densities) <= MOST_DENSITIES else ():
        kin = [other for other in densities if family_of(other) == family_of(density)]
        fuller = [other for other in kin if other.body == density.body and set(density.given) < set(other.given)]
        if (
            is_matched
            and len(fuller) == 1
            and not any({density, *fuller} <= set(walk(side)) for side in sides_of(claim))
        ):
            added[density] += fuller[0].given
        else:
            added[density] += _background(density, kin, claim)
    for product in [part for part in walk(claim) if is_op(part, "mul") and added]:
        earlier: list[Prob] = []
        for factor in _in_order([part for part in product.children if isinstance(part, Prob) and part in added]):
            added[factor] += [
                event for one in earlier if family_of(one) == family_of(factor) for event in conjuncts(one.body)
            ]
            earlier.append(factor)
    found = {}
    for density, events in added.items():
        present = _subjects(density.children)
        new = {subject_of(event): event for event in events if not looks(event, "hidden")}
        if extra := [replace(event, span=None) for subject, event in new.items() if subject not in present]:
            found[density] = replace(density, given=(*extra, *density.given), span=None)
    return found


def _background(density: Prob, kin: list[Prob], claim: Term) -> list[Term]:
    """What the link only ever conditions on. A run such as `x_{1:t}` counts on its own side alone."""
    drawn = _subjects([other.body for other in kin])
    stems = {stem_of(written_name(subject)) for subject in drawn}
    beside = {part for side in sides_of(claim) if density in walk(side) for part in walk(side)}
    return [
        event
        for other in kin
        if other.body != density.body
        for event in other.given
        if not is_op(event, "and") and subject_of(event) not in drawn and not is_parameter(event)
        if other in beside or stem_of(written_name(subject_of(event))) not in stems
    ]


def _in_order(factors: list[Prob]) -> list[Prob]:
    """Each after those whose variables it is given. Empty if they are no chain of conditionals."""
    ordered: list[Prob] = []
    if sum(len(_subjects([factor.body])) for factor in factors) != len(_subjects([one.body for one in factors])):
        return []
    while rest := [factor for factor in factors if factor not in ordered]:
        waiting = _subjects([factor.body for factor in rest])
        ready = [factor for factor in rest if waiting.isdisjoint(_subjects(factor.given))]
        if not ready:
            return []
        ordered.append(min(ready, key=lambda factor: len(factor.given)))
    return ordered


def excuses(goal: Goal) -> Iterator[Alternative]:
    matched, plain = completions(goal.claim), completions(goal.claim, is_matched=False)
    for changes in filter(None, [matched, plain] if plain != matched else [matched]):
        equations = " and ".join(f"${to_latex(app('=', *pair))}$" for pair in list(changes.items())[:2])
        yield Alternative(replace(goal, claim=swapped(goal.claim, changes)), excuse=f"it holds if {equations}")


def premises(knowledge: Knowledge, goal: Goal, setting: Setting) -> Iterator[Premise]:
    if Cue.DEPENDENT.within(setting.context.own_sentence):
        return
    is_said = bool(Cue.UNRELATED.within(setting.context.own_sentence))
    for short, full in completions(goal.claim).items():
        equation = as_functions(short, full, goal.claim)
        if places := _by_a_factorisation(knowledge, short, full):
            yield Premise(equation, Use.GIVEN, "the factorisation of the model", places)
        elif (is_said and _are_named(setting.context, short, full)) or (
            knowledge.text.says(Cue.MARKOV) and _drops_the_past(short, full)
        ):
            name = "conditional independence" if is_said else "the Markov property"
            yield Premise(equation, Use.GIVEN, name, (), conditions=(app("=", full, short),))
    if found := _of_the_means(knowledge, goal):
        fact, is_summed = found
        words = setting.context.nearby if is_summed else setting.context.paragraph
        is_stated = Cue.INDEPENDENT.within(words) or (not is_summed and Cue.INDEPENDENT_OF.within(words))
        if is_stated and not Cue.DEPENDENT.within(words):
            yield Premise(fact, Use.GIVEN, "independence", (), conditions=(fact,))


def customary(knowledge: Knowledge, goal: Goal, setting: Setting) -> Iterator[Term]:
    """Where moments are taken term by term, the terms are often independent without a word."""
    is_termwise = any(is_op(part, "sum", "product") and means_in(part) for part in walk(goal.claim))
    found = _of_the_means(knowledge, goal) if is_termwise else None
    if found and found[1] and not Cue.DEPENDENT.within(setting.context.nearby):
        yield found[0]


def _are_named(context: Context, short: Prob, full: Prob) -> bool:
    """Where the sentence says which variables are independent, those that it takes as given cannot be left out."""
    formulas = context.mentioned[-context.lead.count(FORMULA) :] if FORMULA in context.lead else ()
    given = Cue.CONDITIONALLY.pattern(r"{}\s*((?:@[\s,]*(?:and )?)+)").search(context.lead)
    after = formulas[-context.lead.count(FORMULA, given.start()) :][: given[1].count(FORMULA)] if given else ()
    dropped = {stem_of(written_name(subject)) for subject in _subjects(full.given) - _subjects(short.given)}
    return dropped.isdisjoint(text.strip().lower() for text in after)


def _drops_the_past(short: Prob, full: Prob) -> bool:
    """Whether all that is left out comes before a present state that is kept."""
    own = [run_of(event) for event in conjuncts(short.body)]
    kept = [run for event in short.given if (run := run_of(event))]
    dropped = [run_of(event) for event in full.given if event not in short.given]
    return any(
        all(run and not _is_before(run[1], now) and run[1][0] == now[0] for run in own)
        and all(
            run and (_is_before(run[2], now) or (run[1] != run[2] == now and own[0] and own[0][0] == stem != run[0]))
            for run in dropped
        )
        for stem, _, now in kept
    )


def _is_before(time: End, other: End) -> bool:
    """A number such as 0 or 1 comes before any t."""
    return time[1] < other[1] if time[0] == other[0] else not time[0] and time[1] <= 1


def _by_a_factorisation(knowledge: Knowledge, short: Prob, full: Prob) -> tuple[Position, ...]:
    """The steps of an earlier `p(a, b, c) = p(a) p(b | a) p(c | b)` in whose graph the two densities are equal."""
    for relation in knowledge.relations.about(name for name in full.names if name[0] != "#"):
        left, right = sides_of(relation.read.term)
        factors = [part for part in right.children if isinstance(part, Prob) and _is_plain(part)]
        if not (is_op(relation.read.term, "=") and isinstance(left, Prob) and _is_plain(left) and is_op(right, "mul")):
            continue
        if family_of(left) != family_of(short) or len(_in_order(factors)) != len(right.children):
            continue
        inputs, given = _subjects(left.given), _subjects(short.given)
        parents: Parents = {subject: set() for subject in inputs}
        for factor in factors:
            own = [subject_of(event) for event in conjuncts(factor.body)]
            parents |= {subject: _subjects(factor.given) | set(own[:place]) for place, subject in enumerate(own)}
        is_whole = parents.keys() == _subjects(left.children) >= _subjects(full.children).union(*parents.values())
        both = _subjects(full.given)
        if is_whole and inputs <= both and are_separated(parents, _subjects([short.body]), both - given, given):
            return relation.steps
    return ()


def are_separated(parents: Parents, first: set[Var], second: set[Var], given: set[Var]) -> bool:
    """d-separation: no path joins the two in the moral graph of their ancestors, once what is given is taken out."""
    ancestors = first | second | given
    while more := set().union(*[parents[node] for node in ancestors]) - ancestors:
        ancestors |= more
    families = [({node} | parents[node]) - given for node in ancestors]
    reached = set(first)
    while more := set().union(*[family for family in families if family & reached]) - reached:
        reached |= more
    return reached.isdisjoint(second)


def _gives_a_covariance(relation: Term) -> bool:
    """Between two members of a family, by a formula that is not plainly 0."""
    left, right = sides_of(relation)
    if not (is_op(relation, "=") and isinstance(left, Prob) and left.op == "covariance"):
        return False
    one, other = left.body.children
    is_of_a_family = isinstance(one, Var) and isinstance(other, Var) and one.name == other.name and one != other
    return is_of_a_family and bool(right.names)


def _of_the_means(knowledge: Knowledge, goal: Goal) -> tuple[Term, bool] | None:
    """What "by independence" says: of the families that the link sums over, or else of all that is under one mean.
    And whether it is the first."""
    if not means_in(goal.claim):
        return None
    cores = list(map(unquantified, goal.assumptions))
    random = {name for core in cores if is_op(core, "random", "distributed") for name in subjects(core)}
    families = [mean for mean in means_in(goal.claim) if looks(mean.body, "all") or looks(mean.body, "any")]
    random |= {name for mean in families for name in subjects(mean)}
    means = [mean for mean in means_in(goal.claim) if mean.op != "probability" or mean in families]
    if any(mean.given or mean.measure != "P" for mean in means) or any(
        is_op(core, "independent", "mutually_independent") for core in cores
    ):
        return None
    counters = {part.var for part in parts_of(goal.claim) if isinstance(part, Bind) and part.op in ("sum", "product")}
    random -= {counter.name for counter in counters}
    under = [
        [var for var in dict.fromkeys(parts_of(mean.body)) if isinstance(var, Var) and var.name in random]
        for mean in means
    ]
    summed = [var for group in under for var in group if not counters.isdisjoint(var.indices)]
    variables = summed or max(under, key=len, default=[])
    names = {var.name for var in variables}
    ties = [fact for fact in cores if not is_op(fact, "random") and not means_in(fact)]
    earlier = list(knowledge.relations.about(names))
    ties += [relation.read.term for relation in earlier if relation.kind is Kind.MODEL]
    if any(_gives_a_covariance(relation.read.term) for relation in earlier):
        return None
    if (not summed and len(variables) < 2) or any(len(names & tie.names) > 1 for tie in ties):
        return None
    members = {
        var.family: Var(var.name, tuple(Var(f"#i{place}") for place in range(len(var.indices))), var.shape)
        for var in variables
    }
    are_apart = all(one[0] != other[0] for one, other in combinations(members, 2))
    return (for_the_family(app("mutually_independent", *members.values())), bool(summed)) if are_apart else None
