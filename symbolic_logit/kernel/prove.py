"""The kernel's entrance, and the one place where a proof is made."""

from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.work import Advice, Budget, Workspace
from symbolic_logit.kernel.logic.assume import core_of
from symbolic_logit.kernel.logic.citing import Theorem
from symbolic_logit.kernel.logic.discharge import Ledger, conditioned_on, discharge
from symbolic_logit.kernel.logic.premises import premises, random_in
from symbolic_logit.kernel.logic.reduction import Reduced, Reduction
from symbolic_logit.kernel.logic.rewriting import Multiple
from symbolic_logit.kernel.logic.sequent import Derivation, Tactic, derive
from symbolic_logit.kernel.lowering.obligations import obligations
from symbolic_logit.kernel.theories import TABLES
from symbolic_logit.terms.errors import BadCitation, Contradiction, Stop, TooLarge
from symbolic_logit.terms.goal import Argument, Goal, Lemma
from symbolic_logit.terms.operators import REALS, app, is_op, turned_round
from symbolic_logit.terms.problem import Problem, pose, pose_within
from symbolic_logit.terms.randomness import is_random, means_in
from symbolic_logit.terms.term import App, Term

_FOR_CONSISTENCY = 10_000
_ROUTINE = ("signs", "logs", "exponentials", "roots", "cases")
"""Rules that the short name of a method leaves out."""
_ONLY_FOR_OBLIGATIONS = ("real arithmetic", "tangent bounds", "term by term")
_RULES_FOR = {"cases": {"at_each_value"}, "induction": {"induction"}, "termwise": {"rewritten"}}
_COMPOSED = {frozenset(ops): ops[0] for ops in (["="], ["<="], [">="], ["<"], [">"], ["<", "<="], [">", ">="])}


class Search(NamedTuple):
    """All that the kernel is given of `tactics/`."""

    claim: Callable[[Argument | None, Sequence[Theorem]], Tactic]
    """For the claim, given the author's argument and the lemmas that it cites."""
    side: Tactic
    """For a side condition."""
    advice: Advice
    nearest: Callable[[Problem], Container[Term] | None]
    """Some of the assumptions to try first, where there are many."""


@dataclass(frozen=True)
class Proof:
    """The goal's claim is defined and true wherever its assumptions, `given` and the `conditions` hold."""

    goal: Goal
    conditions: tuple[Term, ...]
    """Side conditions of definedness that could not be discharged, and the regularity that was taken for granted."""
    unmet: tuple[tuple[Goal, tuple[Term, ...]], ...]
    """The first kind, by the goal that they were found in. Whether any point meets them is not known."""
    discharged: tuple[Term, ...]
    assumptions: tuple[Term, ...]
    """Those in force, the implied ones included."""
    given: tuple[Term, ...]
    """What the reductions took on the caller's word."""
    reductions: tuple[Reduction, ...]
    derivation: Derivation
    """Of the claim that the reductions leave: each rule that was applied, with its witnesses."""
    obligations: tuple[Derivation, ...]
    method: str
    rules: tuple[str, ...]
    cases: tuple[Term, ...]
    lemmas: tuple[str, ...]


def prove(
    goal: Goal, search: Search, budget: Budget, reductions: Sequence[Reduction] = (), proved: Sequence[Proof] = ()
) -> Proof:
    """Raises Stop, with the reason, where there is no proof. `proved` has the links of the lemmas that are cited."""
    stages, last = list[tuple[Goal, Reduced]](), goal
    for reduction in reductions:
        if not type(reduction).__module__.startswith("symbolic_logit.kernel."):
            raise TypeError("only the kernel has reductions")
        stages.append((last, reduction.applied(last)))
        last = stages[-1][1].goal
    given = tuple(dict.fromkeys(fact for _, reduced in stages for fact in reduced.given))
    whole = replace(goal, assumptions=(*goal.assumptions, *given))
    problem = pose_within(last, whole) if stages else pose(goal)
    work, ledger, derivation = _argue_nearest_first(problem, goal.by, search, budget, proved)
    conditions, unmet, granted = ledger.conditions, [(last, ledger.conditions)], dict(work.granted)
    if conditions and any(isinstance(reduction, Multiple) for reduction in reductions):
        _require_consistency(Goal(last.claim, (*whole.assumptions, *conditions)), search)
    for before, reduced in reversed(stages):
        if reduced.hidden:
            try:
                ledger = _definedness(pose_within(before, whole), search, budget, granted)
                conditions, unmet = ledger.conditions, [*unmet, (before, ledger.conditions)]
            except Stop:
                conditions = [*[app("in", part, REALS) for part in reduced.hidden], *conditions]
    return Proof(
        goal,
        tuple(dict.fromkeys([*conditions, *problem.granted, *granted])),
        tuple((stage, tuple(needs)) for stage, needs in unmet if needs),
        tuple(statement for statement in ledger.met if not is_op(core_of(statement), "exists")),
        problem.assumptions,
        given,
        tuple(reductions),
        derivation,
        tuple(ledger.met.values()),
        _method(goal.by, work),
        tuple(work.rules),
        tuple(work.cases),
        tuple(theorem.name for theorem in work.cited),
    )


def _argue_nearest_first(
    problem: Problem, by: Argument | None, search: Search, budget: Budget, proved: Sequence[Proof]
) -> tuple[Workspace, Ledger, Derivation]:
    def attempt(chosen: Container[Term] | None) -> tuple[Workspace, Ledger, Derivation]:
        with closing(Workspace(TABLES, search.advice, budget, random_in(problem))) as work:
            work.cited = tuple(_theorem(work, lemma, proved) for lemma in by.lemmas) if by else ()
            return work, *_argue(premises(work, problem, chosen), problem, by, search)

    if (nearest := search.nearest(problem)) is not None:
        with suppress(Stop):
            if not (found := attempt(nearest))[1].conditions:
                return found
    return attempt(None)


def _argue(context: Context, problem: Problem, by: Argument | None, search: Search) -> tuple[Ledger, Derivation]:
    work = context.work
    work.rules.clear()
    work.granted.clear()  # An assumption has whatever regularity it takes to mean something.
    ledger = discharge(context, problem.claim, search.side)
    _require_a_point(context, ledger)
    _refuse_a_condition_on_one_outcome(work, problem.claim, ledger)
    _refuse_a_domain_of_no_width(context, ledger, search)
    work.cases.clear()
    work.rules = {rule: None for rule in work.rules if rule not in _ONLY_FOR_OBLIGATIONS}
    derivation = derive(context, problem.claim, search.claim(by, work.cited), search.side)
    provisos = derivation and all(derive(context, each, search.side, search.side) for each in problem.provisos)
    if derivation and provisos:
        _require_a_point(context, ledger)
        if by is None or _follows(by, work.cited, derivation):
            return ledger, derivation
    if work.limit:
        raise TooLarge(work.limit)
    raise Stop("no rule of the checker proves it" + (f" by {by.kind}" if by else ""))


def _definedness(problem: Problem, search: Search, budget: Budget, granted: dict[Term, None]) -> Ledger:
    with closing(Workspace(TABLES, search.advice, budget, random_in(problem))) as work:
        context = premises(work, problem)
        work.granted.clear()
        ledger = discharge(context, problem.claim, search.side)
        _require_a_point(context, ledger)
        granted |= dict.fromkeys([*problem.granted, *work.granted])
        return ledger


def _require_consistency(goal: Goal, search: Search) -> None:
    """Any claim is a multiple of `a = b` on the condition that a ≠ b."""
    try:
        problem = pose(goal)
        with closing(Workspace(TABLES, search.advice, Budget(_FOR_CONSISTENCY), random_in(problem))) as work:
            premises(work, problem)
    except Contradiction:
        raise Stop("its conditions contradict the equation that it would follow from") from None
    except Stop:
        return


def _refuse_a_condition_on_one_outcome(work: Workspace, claim: Term, ledger: Ledger) -> None:
    """A condition is learnt as holding almost surely. Outside the means, a random part needs it at one outcome only."""
    random = {core for core in map(core_of, ledger.conditions) if is_random(core, work.random)}
    if random and means_in(claim):
        averaged = {core_of(statement) for mean in means_in(claim) for statement, _ in obligations(work, mean)}
        if random - averaged:
            raise Stop("a random part outside the means may be undefined")


def _refuse_a_domain_of_no_width(context: Context, ledger: Ledger, search: Search) -> None:
    """`√(a − b) = √(b − a)` holds wherever both sides are defined, but only since a = b there."""
    for bound in filter(None, map(turned_round, ledger.conditions)):
        if derive(context, bound, search.side, search.side):
            raise Stop("both sides are defined only where a root or a factorial in them is taken of 0")


def _require_a_point(context: Context, ledger: Ledger) -> None:
    """Facts about a whole family are learnt as its members turn up, so a contradiction may show late."""
    if context.impossible and ledger.conditions:
        raise Stop("the sides are defined at no point that the assumptions allow")
    if context.impossible:
        raise Contradiction("the assumptions contradict each other")


def _follows(by: Argument, cited: Sequence[Theorem], derivation: Derivation) -> bool:
    """An argument that the author names is binding: each of its variables and lemmas is a witness of its rule."""
    steps = [step for step in derivation.steps() if step.rule in _RULES_FOR.get(by.kind, {"rewritten", "knowing"})]
    if by.kind == "termwise":
        steps = [step for step in steps if step.witnesses["termwise"]]
    return all(any(each in step.witnesses.values() for step in steps) for each in (*by.variables, *cited))


def _method(by: Argument | None, work: Workspace) -> str:
    if by and by.lemmas:
        names = " and ".join(lemma.name for lemma in by.lemmas)
        return f"{names}, term by term" if by.kind == "termwise" else names
    if by and by.kind == "induction":
        return by.kind
    notable = [] if by else [rule for rule in work.rules if rule not in _ROUTINE]
    return ", ".join([*notable, *["cases"] * bool(work.cases)][-3:]) or "algebra"


def _theorem(work: Workspace, lemma: Lemma, proved: Sequence[Proof]) -> Theorem:
    """Join the links. What a link's proof left as a condition becomes an assumption."""
    proofs: Mapping[Goal, Proof] = {proof.goal: proof for proof in proved if not proof.reductions}
    if not all(link in proofs for link in lemma.links):
        raise BadCitation(f"{lemma.name} is cited, but is not proved")
    problems = [pose(link) for link in lemma.links]
    facts = [fact for link in lemma.links for fact in (*proofs[link].assumptions, *proofs[link].conditions)]
    facts += [fact for problem in problems for fact in conditioned_on(work, problem.claim)]
    random = frozenset().union(*map(random_in, problems))
    if any(random_in(problem) != random & problem.claim.names.union(random_in(problem)) for problem in problems):
        raise BadCitation(f"the links of {lemma.name} take different variables to be random")
    statement = _joined(lemma.name, [problem.claim for problem in problems])
    return Theorem(lemma.name, statement, tuple(dict.fromkeys(facts)), random)


def _joined(name: str, claims: list[Term]) -> App:
    links = [claim for claim in claims if isinstance(claim, App)]
    if len(links) == len(claims) == 1:
        return links[0]
    ops = frozenset(link.op for link in links)
    op = _COMPOSED.get(ops - {"="} or ops)
    meet = all(left.args[-1] == right.args[0] for left, right in pairwise(links))
    if op is None or len(links) != len(claims) or not meet:
        raise BadCitation(f"the links of {name} do not form one chain")
    return app(op, links[0].args[0], links[-1].args[-1])
