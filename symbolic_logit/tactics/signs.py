"""The sign of a polynomial: directly, in cases, term by term, with estimates, or through a stronger claim."""

from collections.abc import Iterator
from functools import partial

from symbolic_logit.kernel.algebra.binding import deep_atoms
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.facts import NEG, NIL, POS, Split
from symbolic_logit.kernel.algebra.functions import log_groups
from symbolic_logit.kernel.algebra.ring import IDEMPOTENT, Poly, term, total
from symbolic_logit.kernel.chance.inequalities import at_every_outcome
from symbolic_logit.kernel.elementary.monotone import by_exponentials, by_logs
from symbolic_logit.kernel.logic import comparisons as rules
from symbolic_logit.kernel.logic.propositions import absurd, in_cases
from symbolic_logit.kernel.logic.sequent import Move, Sequent, Tactic
from symbolic_logit.tactics.estimates import by_estimates
from symbolic_logit.tactics.sums import ways_to_open

MAX_DEPTH = 2


def has_its_sign(goal: Sequent, depth: int = MAX_DEPTH) -> bool:
    """Raises Split where cases may help."""
    poly, signs, *_ = goal.fact
    if goal.by(rules.zero()) or (signs != NIL and goal.by(rules.by_signs())):
        return True
    if not poly:
        return False
    goal.by(rules.ask_for_cases())
    if signs == NIL:
        return _vanishes(goal, depth)
    if signs != NEG | POS:
        upwards = partial(_is_positive, depth=depth)
        return upwards(goal) if signs & POS else goal.by(rules.negated(), upwards)
    if goal.by(rules.by_arithmetic()):
        return True

    def strictly(side: Sequent) -> bool:
        return side.by(rules.positive(), partial(has_its_sign, depth=depth))

    return any(base.dummies for base in deep_atoms(poly)) and (strictly(goal) or goal.by(rules.negated(), strictly))


def _in_every_case(goal: Sequent, depth: int) -> bool:
    try:
        return has_its_sign(goal, depth)
    except Split as raised:
        split = raised
    return goal.by(in_cases(split), partial(_in_every_case, depth=depth))


def _where_possible(goal: Sequent) -> bool:
    """Two forms of one event differ only in cases that cannot arise."""
    try:
        return has_its_sign(goal, 0) or goal.by(absurd())
    except Split as raised:
        split = raised
    return goal.by(in_cases(split), _where_possible)


def _term_by_term(goal: Sequent, depth: int) -> bool:
    return any(goal.by(move, partial(_in_every_case, depth=depth - 1)) for move in ways_to_open(goal))


def _vanishes(goal: Sequent, depth: int) -> bool:
    poly = goal.fact.poly
    has_sums = any(base.kind == "sum" for base in deep_atoms(poly))
    if depth and has_sums and goal.by(rules.by_numerator(), partial(_term_by_term, depth=depth)):
        return True
    events = [
        base
        for base in poly.atoms
        if base.kind == "mean" and any(part.kind in IDEMPOTENT for part in base.args[0].atoms)
    ]
    if depth and len(events) > 1 and goal.by(at_every_outcome(), _where_possible):
        return True
    # Without an equation or a root among the facts, z3 knows no identity that the normal form does not.
    context = goal.scratch()
    context.notice(poly)
    related = [fact for fact in context.facts if not fact.poly.free.isdisjoint(poly.free) and fact.signs & NIL]
    roots = any(base.kind == "root" for base in poly.atoms)
    hopeful = roots or any(fact.signs == NIL for fact in related) or sum(len(f.poly.atoms) > 1 for f in related) > 1
    return hopeful and goal.by(rules.by_arithmetic())


def _is_positive(goal: Sequent, depth: int) -> bool:
    if goal.by(rules.by_arithmetic()) or by_estimates(goal):
        return True
    if not depth:
        return False
    if _term_by_term(goal, depth) or goal.by(at_every_outcome(), partial(_in_every_case, depth=depth - 1)):
        return True
    context, then = goal.scratch(), partial(_is_positive, depth=depth - 1)
    return _cleared(goal, context, ("log",), partial(_by_a_stronger_claim, context=context, then=then))


def _cleared(goal: Sequent, context: Context, kinds: tuple[str, ...] | None, then: Tactic) -> bool:
    """Multiplies by the positive atoms of these kinds, or of any, that it divides by."""
    below = {base: -k for m in goal.fact.poly.terms for base, k in m if k < 0 and (not kinds or base.kind in kinds)}
    factors = sorted((base, k) for base, k in below.items() if context.signs(base.poly) == POS)
    return goal.by(rules.scaled(term(factors)), then) if factors else bool(then(goal))


def _by_a_stronger_claim(goal: Sequent, context: Context, then: Tactic) -> bool:
    """a² − b² or log a − log b for a − b, and eᵘ − 1 for u."""
    poly = goal.fact.poly
    if any(goal.by(move, then) for move in _by_two_sides(context, poly)):
        return True
    groups = log_groups(poly, [base for base in poly.atoms if base.kind == "log"])
    weight = groups[0][0] if len(groups) == 1 else None
    if weight is None or context.signs(weight) not in (POS, NEG):
        return False
    size = weight if context.signs(weight) == POS else -weight
    return goal.by(by_exponentials(size), partial(_cleared, context=context, kinds=None, then=then))


def _by_two_sides(context: Context, poly: Poly) -> Iterator[Move]:
    larger = total(term(*item) for item in poly if not context.signs(term(*item)) & NEG)
    if larger and larger != poly:
        if any(base.kind == "root" for base in poly.atoms):
            yield rules.squared(larger)
        if len(poly.terms) == 2 and any(base.kind == "exp" for base in poly.atoms):
            yield by_logs(larger)
