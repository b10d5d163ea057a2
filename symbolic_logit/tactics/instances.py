"""At which points to use what is assumed for all real arguments: those at which the claim applies the same function."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product

from symbolic_logit.kernel.algebra.facts import Split
from symbolic_logit.kernel.analysis.extremum import between_extrema, is_extremum
from symbolic_logit.kernel.analysis.instances import Instance, at_points, differentiated, knowing_a_sum, summed
from symbolic_logit.kernel.analysis.mean_value import gap_of
from symbolic_logit.kernel.chance.inequalities import knowing_a_mean
from symbolic_logit.kernel.logic.propositions import at_every_index
from symbolic_logit.kernel.logic.sequent import Move, Sequent
from symbolic_logit.tactics.propositions import by_arithmetic_alone, holds
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.linking import scoped
from symbolic_logit.terms.operators import REALS, app, is_op, minus, unquantified
from symbolic_logit.terms.randomness import is_random, means_in
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import TWO, ZERO, App, Bind, Call, Diff, Term, Var, walk

MOST_INSTANCES, MOST_FOR_A_BOUND, MOST_EXTREMA = 16, 6, 4


def by_a_bound(goal: Sequent) -> bool:
    """An inequality that follows at once from one instance, or from the sum or the mean of such."""
    claim = goal.proposition
    bounds = [fact for fact in _general(goal) if is_op(unquantified(fact), "<=", ">=")]
    moves = (move for fact in bounds * is_op(claim, "<=", ">=") for move in _uses_of(fact, goal))
    for move in islice(moves, MOST_FOR_A_BOUND):
        with suppress(Unsupported, Split):
            if goal.by(move, by_one_instance):
                return True
    return False


def _uses_of(fact: Term, goal: Sequent) -> Iterator[Move]:
    claim, work = goal.proposition, goal.scratch().work
    for _, values in _instances(fact, list(_applications(claim))):
        varies = any(is_random(value, work.random) for value in values)
        yield knowing_a_mean(_slack(fact, values)) if varies and means_in(claim) else at_points([(fact, values)])
    for total in (part for part, bound in scoped(claim) if isinstance(part, Bind) and part.op == "sum" and not bound):
        own = [each for each in _applications(total.body) if total.var.name in each[2].names]
        for _, values in _instances(fact, [*own, *_applications(claim)]) if own else ():
            if any(total.var.name in value.names for value in values):
                factors = total.body.children if is_op(total.body, "mul") else ()
                weights = [part for part in factors if not any(_applications(part))]
                slacks = dict.fromkeys(_slack(each, values) for each in (_squared(fact, total.body), fact))
                yield from (knowing_a_sum(replace(total, body=app("mul", *weights, slack))) for slack in slacks)


def _squared(fact: Term, summand: Term) -> Term:
    """A bound on a size, with both sides squared if the summand has squares."""
    if isinstance(fact, Bind):
        return replace(fact, body=_squared(fact.body, summand))
    is_wanted = is_op(fact.children[0], "norm", "abs") and any(is_op(part, "pow") for part in walk(summand))
    return fact.with_children([app("pow", side, TWO) for side in fact.children]) if is_wanted else fact


def _slack(fact: Term, values: tuple[Term, ...]) -> Term:
    for value in values:
        fact = substitute(fact.children[1], {fact.var: value}) if isinstance(fact, Bind) else fact
    return gap_of(fact) if isinstance(fact, App) else fact


def by_one_instance(goal: Sequent) -> bool:
    points = list(_applications(goal.proposition))
    found = islice((each for fact in _general(goal) for each in _instances(fact, points)), MOST_FOR_A_BOUND)
    return by_arithmetic_alone(goal) or any(goal.by(at_points([each]), by_arithmetic_alone) for each in found)


def _general(goal: Sequent) -> list[Term]:
    return sorted((fact for fact in goal.scratch().work.assumed if _is_general(fact, goal.proposition)), key=repr)


def by_instances(goal: Sequent) -> bool:
    claim = goal.proposition
    points = list(_applications(claim))
    found = [instance for fact in _general(goal) for instance in islice(_instances(fact, points), MOST_INSTANCES)]
    if found and goal.by(at_points(found), holds):
        return True
    slopes = [(fact, values[0]) for fact, values in found if len(values) == 1 and is_op(unquantified(fact), "=")]
    has_slope = any(isinstance(part, Diff) for part in walk(claim))
    return has_slope and any(goal.by(differentiated(*each), holds) for each in slopes)


def by_summing(goal: Sequent) -> bool:
    """What is assumed of each term of a sum in the claim, and of more than one sequence."""
    ranges = {part.domain for part in walk(goal.proposition) if isinstance(part, Bind) and part.op == "sum"}
    facts = (
        [fact for fact in goal.scratch().work.assumed if isinstance(fact, Bind) and fact.domain in ranges]
        if ranges
        else []
    )
    for fact in sorted((fact for fact in facts if fact.body.size > MOST_FOR_A_BOUND), key=repr):
        with suppress(Split, Unsupported):
            if goal.by(summed(fact), by_arithmetic_alone):
                return True
    return False


def by_extrema(goal: Sequent) -> bool:
    """A greatest value is assumed of all arguments too. The points are those at which the claim has its functions."""
    claim = goal.proposition
    parts = (part for part, bound in scoped(claim) if is_extremum(part) and part.names.isdisjoint(bound))
    extrema = list(dict.fromkeys(part for part in parts if isinstance(part, Bind)))[:MOST_EXTREMA]
    if not extrema or not is_op(claim, "<=", ">=", "="):
        return False
    moved = {(name, place) for each in extrema for name, place, arg in _applications(each.body) if arg == each.var}
    points = list(dict.fromkeys(arg for name, place, arg in _applications(claim) if (name, place) in moved))
    if goal.by(between_extrema(extrema, points[:MOST_EXTREMA]), holds):
        return True
    slacks = (slack for total, bound in scoped(claim) if not bound for slack in _slacks_of_terms(total, extrema))
    return any(goal.by(knowing_a_sum(slack), _by_extrema_at_a_point) for slack in islice(slacks, 2))


def _slacks_of_terms(total: Term, extrema: list[Bind]) -> Iterator[Bind]:
    """For `Σ w(s) f(s)` and the greatest value of f, the sum of `w(s) (max f − f(s))`."""
    if isinstance(total, Bind) and total.op == "sum":
        factors = total.body.children if is_op(total.body, "mul") else (total.body,)
        for extremum in [each for each in extrema if each.var.shape == total.var.shape]:
            if (value := substitute(extremum.body, {extremum.var: total.var})) in factors:
                weights = [factor for factor in factors if factor != value and factor != extremum]
                gap = minus(extremum, value) if extremum.op == "max" else minus(value, extremum)
                yield replace(total, body=app("mul", *weights, gap))


def _by_extrema_at_a_point(goal: Sequent) -> bool:
    return holds(goal) or (ZERO in goal.proposition.children and by_extrema(goal))


def by_each_value(goal: Sequent) -> bool:
    """For a side that is the greatest or the least of finitely many."""
    sides = [side for side, part in enumerate(goal.proposition.children) if isinstance(part, Bind)]
    return any(goal.by(at_every_index(side), holds) for side in sides)


def _is_general(fact: Term, claim: Term) -> bool:
    functions = {part.name for part in walk(fact) if isinstance(part, Call)}
    return isinstance(fact, Bind) and fact.domain == REALS and not functions.isdisjoint(claim.names)


def _applications(term: Term) -> Iterator[tuple[str, int, Term]]:
    """Each function, with the place and the value of each index and argument that means something outside the term."""
    for part, bound in scoped(term):
        if isinstance(part, Call):
            yield from ((part.name, at, arg) for at, arg in enumerate(part.children) if arg.names.isdisjoint(bound))
        elif isinstance(part, Diff) and part.at is not None and part.at.names.isdisjoint(bound):
            calls = [call for call in walk(part.body) if isinstance(call, Call) and part.wrt in call.args]
            yield from ((call.name, call.children.index(part.wrt), part.at) for call in calls)


def _instances(fact: Term, points: list[tuple[str, int, Term]]) -> Iterator[Instance]:
    variables, core = list[Var](), fact
    uses = list(_applications(unquantified(fact)))
    while isinstance(core, Bind) and any(core.var == value for _, _, value in uses):
        variables, core = [*variables, core.var], core.body
    options = [
        dict.fromkeys(
            point for name, place, point in points if (name, place, var) in uses and shape_of(point) == var.shape
        )
        for var in variables
    ]
    yield from ((fact, values) for values in product(*options) if values and len(set(values)) == len(values))
