"""Whether a counterexample shows a slip: it does if no hedge explains how the link differs from a true one."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace
from functools import reduce
from operator import or_

from symbolic_logit.check.advice import (
    find_hint,
    is_provable,
    reads_as_true,
    shown_repair,
    tried_directive,
    unsaid_facts,
)
from symbolic_logit.check.probe import agrees, holds_somewhere, probe, restricts
from symbolic_logit.check.reasons import rests_on, runs_of
from symbolic_logit.check.repair.bounds import rearranged
from symbolic_logit.check.repair.evidence import is_a_coincidence, is_evidence
from symbolic_logit.check.repair.search import find_fitting, find_repair
from symbolic_logit.check.repair.totals import with_its_value
from symbolic_logit.check.repair.variants import ORDERS, Variant
from symbolic_logit.check.routes.changes import is_analytic
from symbolic_logit.check.routes.route import Route, as_fact
from symbolic_logit.check.routes.search import Attempt, Search
from symbolic_logit.check.unread import cannot_stay, from_nowhere, hedges_along, is_the_next_row
from symbolic_logit.document import ANY_SLIP, Counterexample, Premise, Result, Slip, Step, Use, Verdict
from symbolic_logit.kernel.logic.rewriting import Rewrite
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.refute.display import counterexample
from symbolic_logit.refute.search import is_plausible
from symbolic_logit.terms.errors import Reason, ShapeError, Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op, is_proposition, literal, sides_of
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import describe, shape_of
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Call, Definition, Diff, Term, Var, walk

MOST_CUSTOMS = 4
MOST_GAINED = 1
"""How many symbols one edit may have to account for."""
_OF_A_FACT = Slip.FACTOR | Slip.SYMBOL | Slip.TERM | Slip.ORDER
"""What the use of an earlier relation looks like, if that was not seen."""


def left_open(step: Step, reason: Reason, detail: str) -> Result:
    if step.otherwise is Verdict.UNKNOWN:
        return Result(Verdict.UNKNOWN, reason=reason, detail=detail)
    return Result(step.otherwise, detail=step.remark or detail)


def examined(step: Step, attempt: Attempt, first: bool) -> Result:
    """For a route along which the link has a counterexample."""
    route, goal, failure = attempt.route, attempt.goal, attempt.finding.failure
    hedges = hedges_along(step, attempt, first)
    wanted = ~reduce(or_, (hedge.explains & Slip.OTHER if hedge.about else hedge.explains for hedge in hedges), Slip(0))
    held = left_open(
        step, Reason.NO_PROOF, max(hedges, key=lambda hedge: hedge.explains == ANY_SLIP).text if hedges else ""
    )
    gained = [] if route.premises else from_nowhere(goal)
    if not wanted or (Slip.OTHER not in wanted and len(gained) > MOST_GAINED):
        return held
    known = goal.claim.names | goal.assumed_names
    customary = [fact for fact in step.perhaps if fact.names & goal.claim.names and len(fact.names - known) <= 1]
    if route.premises and (excuses := _excuses(Route(route.goal), customary)):
        return _may_rest_on(step, Route(route.goal), excuses)
    if customary:
        narrower = probe(replace(route, facts=(*route.facts, *customary)).reduced(), trials=8)
        if narrower.failure:
            route, failure = replace(route, facts=(*route.facts, *customary)), narrower.failure
        elif excuses := customary if narrower.agreed else _excuses(route, customary):
            return _may_rest_on(step, route, excuses)
        else:  # They cannot all be met, so it takes a repair to show a slip.
            customary, wanted = [], wanted & ~Slip.OTHER
    if failure is None:
        return held
    if step.expect is Verdict.REFUTED:  # The author knows what is wrong.
        return Result(Verdict.REFUTED, "counterexample", counterexample=counterexample(failure))
    is_plain = Slip.OTHER in wanted and _meets_the_premises(step, route)

    is_wanted = step.otherwise is Verdict.ASSUMED and not isinstance(route.goal.claim.children[0], Var | Call)
    may_be_set = any(hedge.unless_derived for hedge in step.hedges) and (is_wanted or ZERO in sides_of(goal.claim))
    identities = tuple(move for move in route.moves if move.equation.identity)

    foreign = set() if is_plain or route.premises else cannot_stay(goal)
    agreeing: list[Term] = []

    def is_proved(claim: Term) -> bool:
        agreeing.append(claim)
        if not foreign.isdisjoint(walk(claim)):
            return False  # What comes from nowhere can only stay if the edit has made its coefficient 0.
        start = Route(Goal(claim, (*route.goal.assumptions, *customary)))
        if may_be_set and not probe(replace(start, moves=identities).reduced()).failure:
            return False  # An equation to solve is one edit away from an identity more often than not.
        if not is_plain and _says_nothing(replace(route, goal=start.goal)):
            return False
        return is_provable(start, route.premises, guided=2)

    given = [source for source, _ in step.origins if isinstance(source, Definition) and source not in step.derived]
    repair = find_repair(route, failure, wanted, is_proved, None if is_plain else hedges, given * (not step.sums_up))
    is_idle = repair is not None and step.has_history and is_a_coincidence(route.goal.claim, repair, step.continues)
    is_idle |= repair is not None and step.has_history and _rewrites_the_question(step, route, repair)
    if repair is not None and not step.is_insisted and repair.slip in _OF_A_FACT:
        is_idle |= not _meets_the_premises(step, route)
    is_idle |= repair is not None and _undoes_an_estimate(route, repair)
    is_idle |= repair is not None and not is_plain and _empties_a_sum(route.goal, repair)
    if repair is not None and not step.is_insisted and repair.slip is Slip.RELATION:
        # Where values are given, a bound that is the wrong way round in general may be met exactly.
        is_idle |= any(pin.names & route.goal.claim.names for pin in _pins(step))
    repair = (None if is_idle else repair) or rearranged(attempt.route, wanted, hedges, is_proved)
    if not hedges:
        unsure = "its sides differ as they were read, but no edit shows a slip"
        held = left_open(step, Reason.NO_PROOF, unsure if is_plain else "it may rest on an earlier equation")
    if repair is None and (is_idle or not is_plain):
        return held
    is_evident = repair is not None and (not is_plain or is_evidence(route.goal.claim, repair, 0))
    is_of_a_matrix = repair is not None and not repair.side and _drops_or_turns_a_matrix(route.goal.claim, repair)
    may_be_unsaid = (is_of_a_matrix or not is_evident) and not step.is_insisted and (step.has_history or route.premises)
    if may_be_unsaid and fits(goal.claim) and (fact := next(unsaid_facts(route.reduced()), None)):
        return _may_rest_on(step, route, [fact])
    # A derivative may be right after one edit, though no proof gets past its kinks.
    is_near = repair is None and bool(agreeing) and isinstance(route.goal.claim.children[0], Diff)
    is_narrowed = bool(route.premises) and not step.is_insisted and holds_somewhere(route.goal)
    is_at_a_point = isinstance(route.goal.claim.children[0], Diff) and not step.is_insisted and bool(_pins(step))
    if is_narrowed or ((is_at_a_point or (may_be_unsaid and not is_near)) and holds_somewhere(goal)):
        return left_open(step, Reason.NO_PROOF, "it holds for some values, and may rest on a sign or an order")
    if is_plain and (not step.has_history or is_near or _is_self_contained(step, route)):
        is_a_guess = repair is None or (repair.side == 0 and repair.slip is Slip.NUMBER)
        repair = (with_its_value(route.goal.claim, failure) if is_a_guess else None) or repair
        return _refuted(step, attempt.route, counterexample(failure), repair)
    if repair is None or not is_evident:
        is_bare = is_plain and not hedges
        return (
            replace(held, if_bridged=_refuted(step, attempt.route, counterexample(failure), None)) if is_bare else held
        )
    if step.has_history and (facts := _holds_under(step, attempt.route)):
        return _may_rest_on(step, route, facts)
    # Here the repair is all the evidence, so it has to stand when its text is read again.
    found = _refuted(step, attempt.route, counterexample(failure), repair)
    is_asked = repair.side == 0 and not step.continues  # A guess excuses no edit of what a link sets out from.
    may_be_new = not step.continues and not route.premises and _has_a_formula(route.goal.claim.children[0])
    is_as_written = (is_asked or not customary) and step.goal is not None and route.goal.claim == step.goal.claim
    is_as_written |= not found.suggestion and step.has_history and not reads_as_true(step, route, repair.claim)
    # That weights sum to 1 is a guess, with which almost any part can come or go, and any total comes out.
    is_a_sign = repair.slip is Slip.SIGN and bool(route.goal.claim.children[1].names)
    is_guessed = not is_a_sign and any(is_op(fact.children[0], "sum") for fact in customary)
    # A guessed sign takes away bars that a factor of ±1 may stand for.
    is_guessed |= bool(customary) and repair.slip is Slip.FACTOR and is_op(route.goal.claim.children[0], "abs")
    is_guessed = is_guessed and not is_provable(Route(Goal(repair.claim, route.goal.assumptions)), route.premises, 2)
    if not found.suggestion and (is_as_written or is_guessed or may_be_new or not is_op(route.goal.claim, "=")):
        return held
    return replace(found, doubt="" if repair.side or is_plain else held.detail)


def _drops_or_turns_a_matrix(claim: Term, repair: Variant) -> bool:
    wide = [var for var in walk(claim) if isinstance(var, Var) and var.shape != SCALAR]
    is_turned = repair.new == app("transpose", repair.old) or repair.old == app("transpose", repair.new)
    return is_turned or any(var.name not in repair.claim.names for var in wide)


def _has_a_formula(term: Term) -> bool:
    return isinstance(term, Call) and term.definition is not None


def _rewrites_the_question(step: Step, route: Route, repair: Variant) -> bool:
    """Whether it changes the very thing that a first link sets out to work on."""
    is_put_in = repair.slip is Slip.TERM and all(isinstance(move, Rewrite) for move in route.moves) and not route.facts
    is_asked = not step.continues and (not route.premises or is_put_in)
    left = route.goal.claim.children[0]
    is_the_subject = left.size < route.goal.claim.children[1].size or repair.slip in Slip.FUNCTION | Slip.TERM
    is_the_subject &= not any(map(is_analytic, walk(left)))
    # A link that may be given, and no claim, would be made into one about something else.
    is_another = repair.slip is Slip.POWER and any(Slip.OTHER in one.explains for one in step.hedges)
    return is_asked and repair.side == 0 and (is_the_subject or is_another)


def _undoes_an_estimate(route: Route, repair: Variant) -> bool:
    """The solution for one unknown may have the estimate of another put in, as x̄ is for μ."""
    is_an_estimate = getattr(repair.old, "name", "").startswith((r"\bar", r"\hat")) and isinstance(repair.new, Var)
    return is_an_estimate and repair.slip is Slip.SYMBOL and any(one.use is Use.TO_SOLVE for one in route.premises)


def _empties_a_sum(goal: Goal, repair: Variant) -> bool:
    """Any sum or product can be got rid of by a bound that leaves it no terms."""
    if repair.slip not in Slip.INDEX | Slip.SYMBOL | Slip.NUMBER:
        return False
    runs = (part for part in walk(repair.claim) if is_op(part, "sum", "product") and part.names <= repair.claim.names)
    edited = next((run for run in runs if run not in walk(goal.claim)), None)
    if edited is None or not fits(edited):
        return False
    return agrees(Goal(app("=", edited, ZERO if is_op(edited, "sum") else ONE), goal.assumptions))


def _says_nothing(repaired: Route) -> bool:
    """Whether the repaired link holds only because both sides have become 0, or a mean that it bounds has."""
    claim = repaired.goal.claim
    if not is_op(claim, "=", *ORDERS) or ZERO in claim.children or not claim.names:
        return False
    sides = claim.children[:1] if is_op(claim, "=") else [side for side in claim.children if means_in(side)]
    try:
        is_whole = all(isinstance(move, Rewrite) for move in repaired.moves)
        return is_whole and any(agrees(repaired.reduced(app("=", side, ZERO))) for side in sides)
    except Stop:
        return False


def _is_self_contained(step: Step, route: Route) -> bool:
    """Whether it is a calculation with numbers or scalars that takes nothing from elsewhere. Most other links that are
    far from any true one have been misread."""
    parts = list(walk(route.goal.claim))
    is_of_scalars = all(fits(part) and shape_of(part) == SCALAR for part in parts if not is_proposition(part))
    is_of_scalars &= not any(is_op(part, "transpose") for part in parts)
    has_definitions = any(map(_has_a_formula, parts))
    left, right = sides_of(route.goal.claim)
    is_to_solve = not step.continues and bool(left.names) and (isinstance(left, Var) or not right.names)
    is_alone = is_of_scalars and not has_definitions and not route.premises and not is_to_solve
    return is_op(route.goal.claim, "=") and (is_alone or is_the_next_row(step, route))


def _may_rest_on(step: Step, route: Route, facts: list[Term]) -> Result:
    text = "it may rest on " + ", ".join(dict.fromkeys(f"${to_latex(fact)}$" for fact in facts[:MOST_CUSTOMS]))
    return replace(left_open(step, Reason.NO_PROOF, text), directive=tried_directive(step, route, facts))


def _excuses(route: Route, facts: list[Term]) -> list[Term]:
    return [fact for fact in facts[:MOST_CUSTOMS] if agrees(replace(route, facts=(*route.facts, fact)).reduced())]


def _meets_the_premises(step: Step, route: Route) -> bool:
    """Whether the link fails even where the earlier relations between its symbols hold."""
    goal = route.reduced()
    relations = [premise.relation for premise in step.premises if premise not in route.premises]
    facts = [as_fact(relation) for relation in relations if not (isinstance(relation, Equation) and relation.identity)]
    facts = [fact for fact in facts if fits(fact) and fact.names <= goal.claim.names | goal.assumed_names]
    facts = [fact for fact in facts if restricts(fact, goal.assumptions)]
    return not facts or probe(Goal(goal.claim, (*goal.assumptions, *facts)), trials=8).failure is not None


def _pins(step: Step, but_for: Container[Premise] = ()) -> list[Term]:
    """The earlier equations that set something to a number, as `y² = 1` does."""
    facts = [as_fact(one.relation) for one in step.premises if one.use is Use.GIVEN and one not in but_for]
    return [fact for fact in facts if is_op(fact, "=") and literal(fact.children[1]) is not None]


def _holds_under(step: Step, route: Route) -> list[Term]:
    """Those that are about the link's own symbols, and make it true."""
    pins = _pins(step, route.premises)
    pins = [fact for fact in pins if fits(fact) and fact.names <= route.goal.claim.names]
    return _excuses(route, pins) or (_excuses(route, [app("and", *pins)]) if pins[1:] else [])


def _refuted(step: Step, route: Route, example: Counterexample, repair: Variant | None) -> Result:
    hint = find_hint(route.reduced()) if fits(route.goal.claim) else None
    return Result(
        Verdict.REFUTED,
        "counterexample",
        counterexample=example,
        suggestion=shown_repair(step, route, repair.claim) if repair else "",
        true_if=hint,
        directive=tried_directive(step, route, [hint]) if hint else "",
        rests_on=rests_on(step, route),
        runs=runs_of(route),
    )


def misfit(step: Step, goal: Goal) -> Result | None:
    """Sides that cannot fit at the sizes that the note declares, and that a transpose makes equal."""
    if any(hedge.explains == ANY_SLIP for hedge in step.hedges):
        return None
    route = Route(goal)
    repair = find_fitting(route, lambda claim: Search().proof(Route(replace(goal, claim=claim)), ()) is not None)
    arguments = [arg for part in walk(goal.claim) if isinstance(part, Call) for arg in part.args]
    if repair is None or repair.old in arguments:  # A function may take other shapes than it has so far.
        return None
    if is_op(repair.old, "stack", "matrix"):  # A list in brackets may be a row as well as a column.
        return None
    wide = dict.fromkeys(part for part in walk(goal.claim) if isinstance(part, Var) and part.shape != SCALAR)
    sizes = tuple((to_latex(var), _sized(var)) for var in wide)
    left, right = sides_of(goal.claim)
    return _refuted(step, route, Counterexample(sizes, _sized(left), _sized(right)), repair)


def _sized(term: Term) -> str:
    try:
        return rf"\text{{{describe(shape_of(term))}}}"
    except ShapeError as error:
        return rf"\text{{{error}}}"


def excused(step: Step, goal: Goal) -> Result | None:
    """Where another claim holds that shows the slip to lie elsewhere."""
    for other in step.alternatives:
        if other.excuse and not probe(other.goal).failure and is_plausible(other.goal):
            if set(other.goal.assumptions) > set(goal.assumptions) and agrees(replace(other.goal, claim=goal.claim)):
                facts = [fact for fact in other.goal.assumptions if fact not in goal.assumptions]
                facts = _excuses(Route(goal), facts) or facts
                return _may_rest_on(step, Route(goal), facts)
            is_free = other.may_bridge and not step.derived
            proof = Search(blind=0, guided=1).along(Route(other.goal)) if is_free else None
            held = replace(left_open(step, Reason.NO_PROOF, other.excuse), rests_on=other.rests_on)
            return replace(held, bridge=proof)
    return None
