"""The earlier relations that a link may rest on: those it cites, those about what changes in it, and the nearest."""

from collections.abc import Iterable, Iterator

from symbolic_logit.document import Position, Premise, Use
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.parser import Read
from symbolic_logit.notes.interpret.grounds.counted import for_the_link
from symbolic_logit.notes.interpret.grounds.results import name_of
from symbolic_logit.notes.interpret.grounds.stacking import for_each_observation
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.limits import needed_by
from symbolic_logit.notes.scope.passages import Path, encloses
from symbolic_logit.notes.scope.properties import for_all_arguments
from symbolic_logit.notes.scope.relations import UPDATES, Kind, Relation
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, are_alike, fits
from symbolic_logit.terms.operators import INFINITY, app, conjuncts, is_op, sides_of, unquantified
from symbolic_logit.terms.term import ZERO, Bind, Call, Prob, Term, Var, walk

MOST_PREMISES, MOST_READ = 8, 12
_LASTING = (Kind.IDENTITY, Kind.MODEL)
VALUE_LASTS = 12
"""For how many sentences "γ = 0.9" is still meant."""


def earlier(
    knowledge: Knowledge, link: Read, goal: Goal, setting: Setting
) -> tuple[list[Premise], tuple[Position, ...]]:
    """The premises, the likeliest first; and the steps that have said the same as the link, if there are any."""
    premises: list[Premise] = []
    claim, lefts, here = goal.claim, list[tuple[Term, Path]](), knowledge.passages.region
    for original, is_cited in _candidates(knowledge, link, setting)[:MOST_READ]:
        now = knowledge.relations.now(original, knowledge.symbols) if lapsing.holds_here(knowledge, original) else None
        if now is None or len(now.term.children) < 2 or not fits(now.term):
            continue
        if (found := for_the_link(original, now.term, goal)) is None:
            continue
        relation, ranges = found
        if relation.kind is Kind.MODEL:
            now = now._replace(term=for_each_observation(now.term, claim))
        if are_alike(now.term, claim) or (is_op(claim, "=") and are_alike(now.term, app("=", *claim.children[::-1]))):
            return [], relation.steps
        left = now.term.children[0]
        newer = [region for other, region in lefts if not is_cited and are_alike(left, other)]
        is_superseded = bool(newer)
        if any(region != relation.region for region in newer) and not encloses(relation.region, here):
            continue  # Two sections have each said what it is, and together they would say more than either.
        is_unwritten = isinstance(left, Var) and left.indices == (ZERO,) and left not in walk(claim)
        stays = not is_unwritten and left.names <= sides_of(claim)[1].names and bool(claim.children[0].names)
        if relation.kind is Kind.VALUE and not is_cited and stays:
            continue  # A name that is still there on the right has not been given its value.
        if relation.kind in UPDATES or len(premises) >= MOST_PREMISES or _pins(now.term, goal):
            continue
        granted = knowledge.lasting(relation.granted)
        stated = _equation(now.term, relation, granted, claim) if is_op(now.term, "=") else now.term
        if relation.is_for_all and isinstance(stated, Term):
            stated = for_all_arguments(stated, granted)
        if isinstance(stated, Term) and not relation.is_of_some:
            stated = _for_each_term(stated, claim, relation)
        is_own = any(_is_same(step, other) for step in relation.steps for other in setting.chain)
        if is_own and not (isinstance(stated, Equation) and stated.general and isinstance(left, Var)):
            continue
        lefts.append((left, relation.region))
        is_another = (
            are_alike(left, claim.children[0]) and bool(setting.context.says(Cue.ANOTHER)) and not setting.derives
        )
        is_near = encloses(relation.passage, knowledge.symbols.passage) and relation.region == here
        binds = is_cited or (is_near and not is_superseded and not is_another)
        facts = tuple(knowledge.assumed(now)[0])
        if relation.kind is Kind.MODEL:
            noises = [var for var in now.term.children[1].children if isinstance(var, Var) and "epsilon" in var.name]
            facts += tuple(
                for_the_family(app("random", var, INFINITY))
                for var in noises
                if var.name not in knowledge.symbols.random
            )
        places = (*relation.steps, *_claims(now))
        conditions = lapsing.conditions_of(knowledge, relation, now, (*goal.assumptions, *facts, *_limits(stated)))
        conditions += ranges
        is_worked_out = relation.kind is Kind.VALUE and not sides_of(claim)[1].names and not setting.is_limited
        conditions += () if is_cited or is_worked_out else lapsing.if_only_mentioned(knowledge, relation, now)
        corrects = setting.context.is_proved_above and relation.passage == knowledge.symbols.passage
        rivals = [] if is_cited else knowledge.relations.replacing(original)
        later = tuple(step for rival in rivals if _may_serve(knowledge, rival, setting) for step in rival.steps)
        premises.append(
            Premise(stated, Use.GIVEN, name_of(relation), places, facts, binds, conditions, corrects, later)
        )
    return premises, ()


def of_one_sign(premises: Iterable[Premise]) -> Iterator[Premise]:
    """Together, `a = z` and `a = −z` would make both 0. So they are two cases, and the first alone is kept."""
    others: set[tuple[Term, Term]] = set()
    for premise in premises:
        if isinstance(equation := premise.relation, Equation):
            if (equation.left, equation.right) in others:
                continue
            is_negated = is_op(equation.right, "neg")
            others.add((equation.left, equation.right.children[0] if is_negated else app("neg", equation.right)))
        yield premise


def _limits(stated: Equation | Term) -> list[Term]:
    """Those that its quantifiers carry."""
    if not isinstance(stated, Bind):
        return []
    return [*(conjuncts(stated.where) if stated.where else ()), *_limits(stated.body)]


def _pins(relation: Term, goal: Goal) -> bool:
    """That an estimate came to 0.64 does not make its variance 0."""
    if not is_op(relation, "=") or relation.children[1].names or not isinstance(relation.children[0], Var | Call):
        return False
    subject, facts = relation.children[0], map(unquantified, goal.assumptions)
    means = [part for part in walk(goal.claim) if isinstance(part, Prob) and subject in walk(part)]
    is_random = any(is_op(fact, "random", "distributed") and fact.children[0].names & subject.names for fact in facts)
    return any(is_random or mean.names <= subject.names for mean in means)


def _for_each_term(inequality: Term, claim: Term, relation: Relation) -> Term:
    """One about the step t holds at each step that the link sums over."""
    fixed = frozenset().union(*[condition.names for condition in relation.conditions])
    indices = {
        name for part in walk(inequality) if isinstance(part, Var | Call) for i in part.indices for name in i.names
    }
    sums = (part for part in walk(claim) if isinstance(part, Bind) and is_op(part.domain, "range"))
    total = next((part for part in sums if part.var.name in (indices & inequality.names) - fixed - claim.names), None)
    return Bind("forall", total.var, total.domain, inequality) if total else inequality


def _is_same(one: Position, other: Position) -> bool:
    return one == other and one.column == other.column


def _claims(now: Read) -> Iterator[Position]:
    return (place for entry in now.reading.used if entry.origin for place in entry.origin.claims)


def _candidates(knowledge: Knowledge, link: Read, setting: Setting) -> list[tuple[Relation, bool]]:
    relations, (left, right) = knowledge.relations, sides_of(link.term)
    names = link.term.names | {name for name, _ in link.reading.keys}
    changed = {name for name in _written(left) ^ _written(right) if name[0] != "#"}
    cited = [relation for relation in relations.cited(setting.cited) if relations.holds(relation)]
    found = [
        relation
        for relation in relations.about(name for name in names if name[0] != "#")
        if _may_serve(knowledge, relation, setting)
    ]

    def speaks_of(relation: Relation, known: frozenset[str]) -> bool:
        """Whether one of its sides could stand in the link, or it ties the link's own symbols to each other."""
        sides = [_written(side) - knowledge.symbols.index_letters for side in sides_of(relation.read.term)]
        return any(side and side <= known for side in sides)

    def rank(relation: Relation) -> tuple[bool, bool, int, int]:
        head = relation.read.term.children[0] if relation.read.term.children else relation.read.term
        is_same_left = head.size == left.size and _written(head) == _written(left)
        return not is_same_left, not relation.is_whole, -min(2, len(changed & _written(head))), -relation.number

    direct = sorted((relation for relation in found if speaks_of(relation, names)), key=rank)[: MOST_READ - 3]
    further = names.union(*[relation.names for relation in (*cited, *direct[:3])])
    indirect = [relation for relation in relations.about(further - names) if _may_serve(knowledge, relation, setting)]
    indirect = [relation for relation in indirect if relation.is_whole and speaks_of(relation, further)][:3]
    # An algorithm's update is used throughout its analysis, long after the relations round it are forgotten.
    updates = [each for name in sorted(names) for each in relations.recurrences.get(name, ())[:1]]
    updates = [each for each in updates if relations.holds(each) and _may_serve(knowledge, each, setting)]
    ranked = {relation.number: relation for relation in (*cited, *direct[:4], *updates[:2], *direct, *indirect)}
    return [(relation, place < len(cited)) for place, relation in enumerate(ranked.values())]


def _written(term: Term) -> frozenset[str]:
    """The names that it is written with, a defined one as itself."""
    if "written" not in term.__dict__:
        names = {part.name for part in walk(term) if isinstance(part, Var | Call) and part.name[0] != "#"}
        term.__dict__["written"] = frozenset(names - {part.var.name for part in walk(term) if isinstance(part, Bind)})
    written: frozenset[str] = term.__dict__["written"]
    return written


def _may_serve(knowledge: Knowledge, relation: Relation, setting: Setting) -> bool:
    """What held at one point, in a proof or in an example, ends with its passage."""
    if relation.kind is Kind.VALUE and relation.sentence + VALUE_LASTS < knowledge.sentence:
        return False
    if knowledge.passages.is_in_a_finished_proof(relation.passage):
        return False
    if relation.kind not in _LASTING and setting.is_general:
        return False
    if encloses(relation.region, knowledge.passages.region):
        return True
    is_special = relation.is_in_a_task and (not knowledge.passages.is_in_a_task or setting.context.says(Cue.GENERAL))
    return relation.kind in _LASTING and not is_special


def _equation(stated: Term, relation: Relation, granted: list[Term], claim: Term) -> Equation:
    """It holds for each value of a free index, and an identity does for each argument of the function on its left."""
    left, right = stated.children
    general: list[Var] = []
    fact = for_the_family(stated)
    while isinstance(fact, Bind) and relation.kind is not Kind.VALUE:
        general, fact = [*general, fact.var], fact.body
    is_a_member = isinstance(left, Var) and left.name not in right.names
    is_counted = any(isinstance(part, Var) and part.names == left.names for part in walk(claim))
    if relation.kind is Kind.IDENTITY and is_a_member and is_counted:
        # In a link from `Q_{n+1} = Σ_{i=1}^n R_i / n` to `Q_n`, n counts the steps, and is no fixed size.
        general += [Var(name) for index in left.children if is_op(index, "add") for name in sorted(index.names)]
    if relation.kind is Kind.IDENTITY:
        calls = [part for part in walk(left) if isinstance(part, Call)]
        general += [arg for call in calls for arg in call.args if isinstance(arg, Var) and not arg.indices]
    arguments = [arg for part in walk(left) if isinstance(part, Call) for arg in part.args]
    pinned = frozenset().union(*[one.names for one in (*relation.conditions, *needed_by(stated, arguments, granted))])
    shared = frozenset() if relation.is_of_some else (left.names & right.names) - pinned
    if relation.kind is Kind.MODEL:
        return Equation(left, right, frozenset(general), almost_sure=True)
    return Equation(
        left, right, frozenset(var for var in general if var.name in shared), relation.kind is Kind.IDENTITY
    )
