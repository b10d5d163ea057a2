"""A goal made explicit: definitions unfolded, and the conventions of the notation written out as assumptions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from symbolic_logit.terms import laws
from symbolic_logit.terms.densities import density_form, with_one_measure
from symbolic_logit.terms.distributions import presupposed
from symbolic_logit.terms.errors import ShapeError, Unsupported
from symbolic_logit.terms.gaussians import by_moments
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.labels import BESIDE_A_VALUE, has_other_values, with_any_values
from symbolic_logit.terms.linking import connected, scoped, through_definitions
from symbolic_logit.terms.operators import (
    COMPARISONS,
    INFINITY,
    MINUS_INFINITY,
    app,
    conjuncts,
    is_elementary,
    is_op,
    literal,
    minus,
)
from symbolic_logit.terms.orientation import counted_forwards
from symbolic_logit.terms.paths import at_their_times, in_continuous_time, real_times, without_real_indices
from symbolic_logit.terms.randomness import averaged_names, means_in
from symbolic_logit.terms.shapes import length, shape_of
from symbolic_logit.terms.substitute import fresh, rename
from symbolic_logit.terms.supports import with_discrete_means
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Prob, Term, Var, kept_on_the_term, walk
from symbolic_logit.terms.unfold import Randomness, membership, unfold
from symbolic_logit.terms.varying import refuse_hidden_dependence

__all__ = ["Problem", "connected", "pose", "pose_within", "scoped"]


@dataclass(frozen=True)
class Problem:
    """`assumptions` are unfolded, free of `and` and connected to the claim; `implied` are those of them that nobody
    wrote. `random` names the random variables and events; an assumption about one holds almost surely.

    Two conventions are left to the reader of a problem: an assumption is defined wherever it holds, and an event that
    is conditioned on has positive probability.
    """

    claim: Term
    assumptions: tuple[Term, ...] = ()
    implied: tuple[Term, ...] = ()
    random: frozenset[str] = frozenset()
    provisos: tuple[Term, ...] = ()
    """What a proof must show besides the claim. A counterexample does not rest on one of these."""
    granted: tuple[Term, ...] = ()
    """The regularity under which this problem stands for its goal. Each is a condition of a proof."""
    is_loose: bool = False
    """Whether it assumes less than its goal does, so that a point at which it fails is no counterexample."""


def pose_within(goal: Goal, whole: Goal) -> Problem:
    """For a goal that `whole` was reduced to. What is random in the whole stays so, and the conventions say no more of
    its names than they did there."""
    try:
        outer = pose(whole)
    except (ShapeError, Unsupported):
        # A reduction may have taken out the part that does not fit, or that means nothing by itself.
        return pose(goal, laws.random_names(list(through_definitions([whole.claim, *whole.assumptions]))))
    inner = pose(goal, outer.random)
    old = outer.claim.names.union(*[fact.names for fact in outer.assumptions])
    stated = [fact for fact in inner.assumptions if fact not in inner.implied]
    new = [fact for fact in inner.implied if not fact.names <= old]
    implied = [*new, *connected(App("and", (inner.claim, *stated)), outer.implied)]
    return replace(inner, assumptions=tuple(dict.fromkeys([*implied, *stated])), implied=tuple(implied))


def pose(goal: Goal, known_random: frozenset[str] = frozenset()) -> Problem:
    return _posed(goal.claim, goal.assumptions, known_random)


@kept_on_the_term
def _posed(original: Term, assumptions: tuple[Term, ...], known_random: frozenset[str]) -> Problem:
    shape_of(original)
    refuse_hidden_dependence(original, assumptions)
    written = connected(original, assumptions)
    written += [] if is_elementary(original) else presupposed(original)
    claim, stated = unfold(original), [part for fact in written for part in conjuncts(unfold(fact))]
    random = frozenset[str]() if all(map(is_elementary, (claim, *stated))) else laws.random_names([claim, *stated])
    known_random &= claim.names.union(*[fact.names for fact in stated]) if known_random else known_random
    random |= known_random
    if random or (not is_elementary(claim) and means_in(claim)):
        # What is said of a parameter, or of a bound variable, is not connected to the claim.
        declared = laws.random_names([fact for fact in assumptions if not means_in(fact)])
        laws.refuse_varying_laws([original, *written], laws.parameters(stated, random), random)
        known = Randomness(random | declared, declared)
        claim, *whole = (laws.with_constants_bound(unfold(term, known), known.names) for term in (original, *written))
        stated = [part for fact in whole for part in conjuncts(fact)]
    claim, *stated = map(counted_forwards, (claim, *stated))
    claim, diverges = _as_a_finite_limit(claim)
    times = real_times([claim, *[fact for fact in stated if not isinstance(fact, Bind)]], written)
    claim, stated = in_continuous_time(claim, at_their_times(stated, times, random), times, random)
    claim, stated, is_apart = without_real_indices(claim, stated, times, random)
    granted: list[Term] = []
    drawn, is_loose = frozenset[str](), False
    if not is_elementary(claim):
        claim, stated = with_any_values(*with_one_measure(claim, stated), written)
        claim, stated = with_discrete_means(by_moments(claim, stated, random), stated, written)
        if form := density_form(claim, stated, written, random):
            claim, stated, granted, is_loose = form
            random = laws.random_names([claim, *stated]) | (known_random := known_random & claim.names)
        elif has_other_values(claim, written):
            raise Unsupported(BESIDE_A_VALUE)
    if random and not laws.speaks_of_chance(claim, stated):
        stated = [part for fact in laws.without_randomness(stated) for part in conjuncts(unfold(fact))]
        drawn, random, known_random = random, frozenset(), frozenset()
    provisos: tuple[Term, ...] = ()
    if is_op(claim, "up_to_constant", "proportional"):
        claim, stated, provisos = _at_two_points(claim, stated, random)
    sets = [fact.children[1] for fact in written if is_op(fact, "in")]
    ends = [end for domain in sets if is_op(domain, "range") for end in domain.children]
    if not ends and all(map(is_elementary, (claim, *stated))):
        return Problem(claim, tuple(dict.fromkeys(stated)), (), random, provisos, is_loose=diverges)
    for term in (claim, *stated):
        shape_of(term)
    random = laws.random_names([claim, *stated]) | known_random if random else random
    whole = [app("integer", var) for end in ends for var in _plain_variables(end, frozenset())]
    explicit = dict.fromkeys(stated)
    conventions = dict.fromkeys([*whole, *_implied([claim, *stated], stated, random | drawn)])
    implied = [fact for fact in conventions if fact not in explicit]
    # A size is known to be positive before any fact about its vectors is used, whether or not someone wrote so.
    facts = tuple(conventions | explicit)
    is_loose = is_loose or is_apart or diverges
    return Problem(claim, facts, tuple(implied), random, provisos, tuple(dict.fromkeys(granted)), is_loose)


def _as_a_finite_limit(claim: Term) -> tuple[Term, bool]:
    """f tends to ∞ just where e^{−f} tends to 0. The values of that are not the claim's, so they refute nothing."""
    limit, value = claim.children if is_op(claim, "=") else (claim, claim)
    if not isinstance(limit, Bind) or limit.op != "limit" or value not in (INFINITY, MINUS_INFINITY):
        return claim, False
    if shape_of(limit.body) != SCALAR:
        return claim, False
    falling = app("neg", limit.body) if value == INFINITY else limit.body
    return app("=", replace(limit, body=app("exp", falling)), ZERO), True


def _at_two_points(
    claim: Term, stated: list[Term], random: frozenset[str]
) -> tuple[Term, list[Term], tuple[Term, ...]]:
    """Something is free of x when it has the same value at x and at any other allowed x′.

    `a ∝ b` says that a = c b for one constant c, so a is also zero wherever b is.
    """
    left, right, *variables = claim.children
    taken, copies = set(claim.names.union(*[fact.names for fact in stated])), {}
    for var in variables:
        if isinstance(var, Var) and var.name not in copies:
            copies[var.name] = fresh(var, taken).name
            taken.add(copies[var.name])
    _require_freedom(claim, stated, frozenset(copies), random)
    kept = [prior for var in variables if (prior := _its_prior_value(var, claim))]
    stated = stated + [rename(fact, copies, kept) for fact in stated if not fact.names.isdisjoint(copies)]
    other_left, other_right = rename(left, copies, kept), rename(right, copies, kept)
    if is_op(claim, "up_to_constant"):
        return app("=", minus(left, right), minus(other_left, other_right)), stated, ()
    if shape_of(left) != SCALAR or shape_of(right) != SCALAR:
        raise Unsupported("proportional vectors or matrices")
    if literal(left) == 0 != literal(right):
        raise Unsupported("0 as a multiple of something")
    if literal(right) == 0:
        return app("=", left, right), stated, ()
    vanishes = app("implies", app("=", right, ZERO), app("=", left, ZERO))
    return app("=", app("mul", left, other_right), app("mul", other_left, right)), stated, (vanishes,)


def _its_prior_value(var: Term, claim: Term) -> Var | None:
    """The μ₀ beside a μ that is calculated with, and is so no vector of which μ₀ could be the first entry."""
    if not isinstance(var, Var) or var.indices:
        return None
    members = {part for part in walk(claim) if isinstance(part, Var) and part.name == var.name and part.indices}
    is_used = any(var in part.children for part in walk(claim) if is_op(part, "add", "neg", "mul", "div", "pow"))
    prior = replace(var, indices=(ZERO,))
    return prior if is_used and members == {prior} else None


def _require_freedom(claim: Term, stated: list[Term], varied: frozenset[str], random: frozenset[str]) -> None:
    """Were x and x′ forced to be equal, everything would be free of x."""
    for name in sorted(varied & random):
        if any(name in averaged_names(mean) for mean in means_in(claim)):
            raise Unsupported(f"${name}$ is random under a probability or an expectation, and is varied around it")
    for fact in stated:
        moving = sorted(fact.names & varied)
        absorbs = any(isinstance(part, Call | Prob | Bind) and not varied.isdisjoint(part.names) for part in walk(fact))
        plain = [part for part in walk(fact) if isinstance(part, Var) and part.name in moving and part.shape == SCALAR]
        if is_op(fact, "=") and len(set(plain)) == 1 and not absorbs:
            raise Unsupported(f"an equation among the assumptions keeps ${moving[0]}$ from varying")


def _plain_variables(term: Term, bound: frozenset[str]) -> list[Var]:
    """The variables of an index or a bound, leaving out those that only serve as an index in it."""
    if isinstance(term, Var):
        return [term] if term.shape == SCALAR and term.names.isdisjoint(bound) else []
    if is_op(term, "add", "neg", "mul"):
        return [var for child in term.children for var in _plain_variables(child, bound)]
    return []


def _implied(terms: list[Term], stated: list[Term], random: frozenset[str]) -> Iterator[Term]:
    """Indices are integers, sizes are positive, and a free index lies in the range that its family is summed over.

    A random number of terms may be none.
    """
    sizes: set[Var] = set()
    uses: list[tuple[Var, object]] = []
    ranges: dict[object, list[Term]] = {}
    for term, bound in (item for whole in terms for item in scoped(whole)):
        highs: Sequence[Term] = ()
        if isinstance(term, Var | Call):
            highs = term.shape if isinstance(term, Var) else ()
            for place, index in enumerate(term.indices):
                yield from (app("integer", var) for var in _plain_variables(index, bound))
                if isinstance(index, Var) and index.names.isdisjoint(bound):
                    uses.append((index, (term.name, len(term.indices), place)))
        elif isinstance(term, Bind) and is_op(term.domain, "range"):
            low, *highs = term.domain.children
            yield from (app("integer", var) for var in _plain_variables(low, bound))
            if term.op != "forall" and term.domain.names.isdisjoint(bound) and highs != [INFINITY]:
                for slot in _slots_of(term):
                    ranges.setdefault(slot, []).append(term.domain)
        elif isinstance(term, App) and term.op in ("identity", "ones"):
            highs = term.args
        elif isinstance(term, App) and term.op == "entry":
            shape = shape_of(term.args[0])
            for index, size in zip(term.args[1:], shape if len(term.args) == 3 else [length(shape)], strict=True):
                if isinstance(index, Var) and index.names.isdisjoint(bound):
                    uses.append((index, size))
                    ranges[size] = [app("range", ONE, size)]
        for high in highs:
            variables = _plain_variables(high, bound)
            sizes.update(variables)
            yield from (app("integer", var) for var in variables)
            are_sizes = len(variables) == 1 or is_op(high, "mul")
            yield from (app("<=", ZERO if var.name in random else ONE, var) for var in variables if are_sizes)
    free = {index for index, _ in uses if index not in sizes}
    limits = [
        fact for fact in stated if is_op(fact, *COMPARISONS - {"!="}, "in") and not free.issuperset(fact.children)
    ]
    spoken_of = {side for fact in limits for side in fact.children}
    for index, slot in uses:
        if index in free and index not in spoken_of and len(set(ranges.get(slot, ()))) == 1:
            yield from conjuncts(membership(index, ranges[slot][0]))
    yield from (consequence for fact in stated for consequence in laws.law_facts(fact))


def _slots_of(binder: Bind) -> Iterator[object]:
    for term in walk(binder.body):
        if isinstance(term, Var | Call):
            yield from ((term.name, len(term.indices), at) for at, i in enumerate(term.indices) if i == binder.var)
