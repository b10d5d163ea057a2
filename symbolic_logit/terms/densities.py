"""Densities as functions, and integrals over them as weighted sums. Both the kernel and the refuter take this form.

`p(a | b)` becomes `joint(a, b) / joint(b)`. A joint is a positive function of its variables' values, and to sum or
integrate one of them out gives the joint of the others. So the product rule and Bayes' rule are algebra.

An integral over the whole space becomes Σₖ w(zₖ) f(zₖ), for any number of points and any positive weights. Finitely
many integrable functions have such a sum that gives all their integrals (Richter's theorem), so an equation or a weak
inequality that holds for every such sum holds for the integrals, where these converge. Likewise one that holds for all
positive densities holds, by continuity, for those that vanish somewhere, as long as both sides stay defined. What these
two steps take is granted, and listed as conditions.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.joints import (
    by_its_letter,
    densities_in,
    events_in,
    is_by_a_measure,
    is_policy,
    is_whole_integral,
    node_name,
    stem_of,
    subject_of,
    swapped,
    value_of,
    written_name,
)
from symbolic_logit.terms.labels import has_other_values
from symbolic_logit.terms.operators import COMPARISONS, app, conjuncts, is_op, literal, unquantified
from symbolic_logit.terms.quadrature import Converter
from symbolic_logit.terms.randomness import is_random, means_in
from symbolic_logit.terms.regularity import (
    outermost_integrals,
    positivity,
    refuse_moving_jumps,
    says_positive,
    with_parameters,
)
from symbolic_logit.terms.supports import (
    as_comparisons,
    finite_domains,
    summed_means,
    values_in_domains,
    with_core,
    with_means_as_integrals,
)
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.wholes import split_runs


class DensityForm(NamedTuple):
    claim: Term
    facts: list[Term]
    granted: list[Term]
    is_loose: bool


def density_form(claim: Term, facts: list[Term], written: Sequence[Term], random: frozenset[str]) -> DensityForm | None:
    """Of an unfolded claim and its facts. None where probabilities are better taken as the means of indicators."""
    densities = densities_in(claim)
    if not densities and not any(map(_needs_a_sum, claim.binders)):
        return None
    facts = [fact for fact in facts if not _holds_of_any_density(fact)]
    if (
        not all(map(_is_pointwise, densities_in(claim, *facts)))
        or is_op(claim, "<", ">", "!=")
        or any(map(_says_zero, facts))
    ):
        if any(_is_at_random(density, random) for density in densities):
            raise Unsupported("a density at a random point, beside events or in a strict inequality")
        return None
    bridged = with_means_as_integrals(claim, finite_domains(written), random)
    domains = [row for row in finite_domains(written) if _is_a_subject(row[1], densities_in(bridged, *facts))]
    domains += summed_means(bridged)
    said = {part for fact, _, _ in domains for part in conjuncts(as_comparisons(fact))}
    facts = [fact for fact in facts if fact not in said]
    is_needed = bridged is not claim or _is_analytic(claim) or any(_is_at_random(one, random) for one in densities)
    if has_other_values(claim, written):
        if not is_op(claim, "="):
            return None  # That value is no term of the sum.
        is_needed = True
    if not is_needed and _suits_events(claim, facts, domains, random):
        return None
    if _has_a_subject_outside(bridged, random):
        return None
    refuse_moving_jumps(bridged)
    claim, granted = with_parameters(_with_runs_split(bridged))
    granted += positivity(claim, facts)
    granted += [app("integrable", part) for part in outermost_integrals(claim)]
    is_loose = _has_a_described_subject(claim, facts)
    wholes = {part.var.name for part in claim.binders if isinstance(part, Bind) and is_whole_integral(part)}
    facts += values_in_domains(claim, domains)
    keys = {node_name(subject_of(event)) for density in densities_in(claim, *facts) for event in events_in(density)}
    convert = Converter.of(facts, keys, is_op(claim, "=", "up_to_constant", "proportional"), wholes).visit
    facts = [convert(fact, 0) for fact in facts if not says_positive(fact)]
    for fact, subject, domain in domains:
        own = subject_of(app("=", subject, ONE))
        facts.append(with_core(fact, app("values", own, domain)))
        if any(is_policy(one) and subject.names <= one.names for one in densities_in(claim)) and own != by_its_letter(
            own
        ):
            facts.append(app("values", by_its_letter(own), domain))
    return DensityForm(convert(claim, 0), facts, granted, is_loose)


def with_one_measure(claim: Term, facts: list[Term]) -> tuple[Term, list[Term]]:
    """In `P(y | x) = p(x | y) P(y) / p(x)`, the capital only marks the variables that are discrete."""
    if priors := _of_parameters(claim, facts):
        claim, facts = swapped(claim, priors), [swapped(fact, priors) for fact in facts]
    means = [mean for term in (claim, *facts) for mean in means_in(term)]
    if not is_op(claim, "=", "proportional") or {mean.measure for mean in means_in(claim)} != {"P", "p"}:
        return claim, facts
    if not all(mean.op == "probability" and _is_pointwise(mean) for mean in means):
        return claim, facts
    masses = {subject_of(event) for mean in means if mean.measure == "P" for event in conjuncts(mean.body)}
    is_stated = any(is_op(unquantified(fact), "distributed", "independent", "mutually_independent") for fact in facts)
    if is_stated or any(_has_just(masses, mean) for mean in means if mean.measure == "p"):
        return claim, facts  # Of one variable, P may be the distribution function and p its derivative.
    changes = {mean: replace(mean, measure="p") for mean in means if mean.measure == "P"}
    return swapped(claim, changes), [swapped(fact, changes) for fact in facts]


def _of_parameters(claim: Term, facts: list[Term]) -> dict[Prob, Prob]:
    """Beside `f(x | θ)`, the π of `π(θ)` and `π(θ | x)` only marks a parameter. For each such density, that of f."""
    densities = densities_in(claim, *facts)
    priors, others = [one for one in densities if one.measure == r"\pi"], {one.measure for one in densities} - {r"\pi"}
    if not priors or others not in ({"f"}, {"p"}) or not all(map(_is_pointwise, densities)):
        return {}
    changes = {one: replace(one, measure=min(others)) for one in priors}
    names = [written_name(subject_of(event)) for one in priors for event in conjuncts(one.body)]
    is_apart = {*map(_variables, changes.values())}.isdisjoint(map(_variables, set(densities) - set(priors)))
    return changes if is_apart and all(stem_of(name).startswith("\\") for name in names) else {}


def _variables(density: Prob) -> tuple[frozenset[Var], frozenset[Var]]:
    return frozenset(map(subject_of, conjuncts(density.body))), frozenset(map(subject_of, events_in(density)))


def _has_just(subjects: set[Var], density: Prob) -> bool:
    return subjects >= set(map(subject_of, conjuncts(density.body)))


def _is_pointwise(probability: Prob) -> bool:
    return all(is_op(event, "=", "event") and isinstance(event.children[0], Var) for event in events_in(probability))


def _is_at_random(density: Prob, random: frozenset[str]) -> bool:
    """As in `E[log p(x)]`, where the probability does not bind x."""
    twins = [event for event in events_in(density) if is_op(event, "=") and "bare" in event.look]
    return any(is_random(value_of(event), random) for event in twins)


def _has_a_subject_outside(claim: Term, random: frozenset[str]) -> bool:
    """Beside `P(N = k)`, the N of `E[N]` would become a variable that has nothing to do with that density."""
    events = [event for density in densities_in(claim) for event in events_in(density) if is_op(event, "=")]
    subjects = random & {name for event in events for name in event.children[0].names if name[0] != "#"}

    def is_outside(term: Term) -> bool:
        if subjects.isdisjoint(term.names) or (isinstance(term, Prob) and term.op == "probability"):
            return False
        return (isinstance(term, Var) and term.name in subjects) or any(map(is_outside, term.children))

    return bool(subjects) and is_outside(claim)


def _has_a_described_subject(claim: Term, facts: list[Term]) -> bool:
    """Whether a fact gives a law, a moment or a bound of the X in `P(X = 1)`. A joint knows nothing of that."""
    events = [event for density in densities_in(claim) for event in events_in(density) if is_op(event, "=")]
    subjects = {event.children[0].name for event in events if isinstance(event.children[0], Var)}
    cores = [unquantified(fact) for fact in facts if not densities_in(fact)]
    return any(is_op(core, "distributed", *COMPARISONS) and core.names & subjects for core in cores)


def _needs_a_sum(term: Term) -> bool:
    is_over_vectors = isinstance(term, Bind) and is_whole_integral(term) and term.var.shape != SCALAR
    return is_over_vectors or is_by_a_measure(term) or _is_varied_integral(term)


def _is_varied_integral(term: Term) -> bool:
    """A derivative of an integral of an unnamed function over the whole space, such as a partition function."""
    integrals = outermost_integrals(term.body) if isinstance(term, Diff) else ()
    return any(isinstance(part, Call) for integral in integrals for part in walk(integral))


def _is_analytic(claim: Term) -> bool:
    """Whether a density is integrated, differentiated or optimised."""
    varied = (part for part in claim.binders if isinstance(part, Diff) or is_op(part, "integral", "argmin", "argmax"))
    return any(_needs_a_sum(part) or densities_in(part) for part in varied)


def _suits_events(
    claim: Term, facts: list[Term], domains: list[tuple[Term, Var, Term]], random: frozenset[str]
) -> bool:
    """Whether it may rest on what only events know: a bound of 1, a few listed values, or a law."""
    densities = densities_in(claim)
    subjects = {event.children[0] for density in densities for event in events_in(density)}
    named = {name for subject in subjects if isinstance(subject, Var) and (name := subject.name)[0] != "#"}
    is_mass = not is_op(claim, "=") and any(density.measure == "P" for density in densities)
    is_listed = any(is_op(domain, "set") or not domain.names for _, _, domain in domains)
    is_modelled = any(
        (densities_in(fact) and not says_positive(fact)) or not named.isdisjoint(fact.names) for fact in facts
    )
    has_means = any(isinstance(part, Prob) and part.op != "probability" and part.names & named for part in walk(claim))
    has_values = any(name[0] == "#" for subject in subjects for name in subject.names)
    return is_mass or is_listed or is_modelled or has_means or not has_values


def _holds_of_any_density(fact: Term) -> bool:
    """That it is never negative, or adds up to 1 over all the values of its variable."""
    match unquantified(fact):
        case App(">=", (Prob("probability"), zero)):
            return literal(zero) == 0
        case App("=", (total, one)):
            return is_a_total(total) and literal(one) == 1
    return False


def is_a_total(term: Term) -> bool:
    """Whether it is the sum of a density over all the values of its variable."""
    match term:
        case Bind("sum", var, _, Prob("probability", App("=", (_, value)), given), None):
            return "implicit" in term.look and value == var and not any(var.name in each.names for each in given)
    return False


def _says_zero(fact: Term) -> bool:
    core = unquantified(fact)
    return (
        is_op(core, "=", "<=")
        and any(isinstance(a, Prob) and a.op == "probability" for a in core.children)
        and any(literal(side) == 0 for side in core.children)
    )


def _is_a_subject(var: Var, densities: list[Prob]) -> bool:
    return any(event.children[0].names >= {var.name} for density in densities for event in events_in(density))


def _with_runs_split(claim: Term) -> Term:
    densities, bound = (
        densities_in(claim),
        {part.var.name for part in claim.binders if isinstance(part, Bind) and part.op != "forall"},
    )
    halves = split_runs([event for density in densities for event in events_in(density)], bound)

    def split(events: Sequence[Term]) -> tuple[Term, ...]:
        return tuple(half for whole in events for event in conjuncts(whole) for half in halves.get(event, [event]))

    changed = [one for one in densities if not halves.keys().isdisjoint(events_in(one))]
    return (
        swapped(
            claim, {one: replace(one, body=app("and", *split([one.body])), given=split(one.given)) for one in changed}
        )
        if changed
        else claim
    )
