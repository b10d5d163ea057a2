"""Closed forms for the sums of a power times a geometric sequence, finite or not."""

from fractions import Fraction
from math import comb, factorial

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra import powers as powers_of
from symbolic_logit.kernel.algebra.binding import substitute
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import NIL, POS
from symbolic_logit.kernel.algebra.powers import exponential
from symbolic_logit.kernel.algebra.ring import (
    ONE,
    ZERO,
    Atom,
    Monomial,
    Poly,
    Rational,
    collect,
    depending,
    separate,
    term,
    total,
)
from symbolic_logit.kernel.algebra.work import Workspace

MAX_DEGREE = 10


def closed_form(context: Context, index: Atom, low: Poly, high: Poly | None, monomial: Monomial) -> Poly | None:
    """Σ iᵖ g(i) from `low` to `high`, or to infinity, where g(i + 1) = r g(i)."""
    if high is not None and low == ZERO and (value := _binomial_sum(context, index, high, monomial)) is not None:
        return value
    if high is not None and low == ONE and (value := _binomial_from_one(context, index, high, monomial)) is not None:
        return value
    if high is None and any(base.kind == "gamma" for base, _ in monomial):
        return _over_a_factorial(context, index, low, monomial)
    if (found := _geometric(index, monomial)) is None:
        return None
    degree, sequence, ratio = found
    context.work.used("geometric and power sums")
    if high is None and not (context.has_sign(ONE - ratio, POS) and context.has_sign(ratio + 1, POS)):
        return None
    upright = ratio**-1 if all(power < 0 for part, _ in ratio for _, power in part) else ratio
    partial = _antidifference(index, degree, ONE if context.decide(upright - 1, NIL) else ratio) * sequence
    return (ZERO if high is None else substitute(partial, {index: high + 1})) - substitute(partial, {index: low})


def _geometric(index: Atom, monomial: Monomial) -> tuple[int, Poly, Poly] | None:
    """p, g(i) and r, for iᵖ g(i)."""
    powers = dict(monomial)
    degree = powers.pop(index, 0)
    if degree not in range(MAX_DEGREE + 1) or any(base.kind not in ("exp", "alt") for base in powers):
        return None
    sequence = term(powers.items())
    ratio = substitute(sequence, {index: index.poly + 1}) * sequence**-1
    return None if index in ratio.free else (int(degree), sequence, ratio)


def _over_a_factorial(context: Context, index: Atom, low: Poly, monomial: Monomial) -> Poly | None:
    """Σ iᵖ g(i) / (i + c)!, as exponential series in i + c, less the first terms that it lacks."""
    powers = dict(monomial)
    gamma = next(base for base in powers if base.kind == "gamma")
    point = gamma.args[0]
    if powers.pop(gamma) != -1:
        return None
    while below := _divisor(powers, point):
        powers[below[0]] -= below[1]  # x Γ(x) = Γ(x + 1)
        point += 1
    shift = point - index.poly - 1
    if (first := (low + shift).constant) not in range(MAX_DEGREE):
        return None
    summand, parts = substitute(term(pair for pair in powers.items() if pair[1]), {index: index.poly - shift}), []
    for part, weight in separate(summand, depending(summand, index)).items():
        if (found := _geometric(index, part)) is None:
            return None
        degree, sequence, ratio = found
        whole = _poisson_moment(degree, ratio) * exponential_series(context.work, ratio)
        before = total(ratio**k * Fraction(k**degree, factorial(k)) for k in range(int(first or 0)))
        parts.append(weight * substitute(sequence, {index: ZERO}) * (whole - before))
    return total(parts)


def _divisor(powers: dict[Atom, Rational], point: Poly) -> tuple[Atom, Rational] | None:
    """The factor that is 1 / point, if the powers have it."""
    inverse = reciprocal(point)
    factors = [factor for monomial, value in inverse if value == 1 == len(monomial) for factor in monomial]
    return (
        factors[0] if len(inverse.terms) == 1 and factors and powers.get(factors[0][0], 0) * factors[0][1] > 0 else None
    )


def _binomial_sum(context: Context, index: Atom, count: Poly, monomial: Monomial) -> Poly | None:
    """Σ iᵖ rⁱ / (i! (n − i)!) from 0 to n, for r > 0."""
    work, powers = context.work, dict(monomial)
    if sum(base.kind == "gamma" for base in powers) != 2:
        return None
    below = [powers.pop(functions.gamma(work, k + 1).single or index, 0) for k in (index.poly, count - index.poly)]
    found = _geometric(index, tuple(powers.items()))
    if below != [-1, -1] or found is None or any(base.kind == "alt" for base in powers):
        return None
    if not context.has_sign(count, POS | NIL):
        return None
    degree, sequence, ratio = found
    work.used("the binomial theorem")
    whole = (
        substitute(sequence, {index: ZERO})
        * powers_of.power(context, ratio + 1, count)
        * reciprocal(powers_of.gamma(context, count + 1))
    )
    return whole * _binomial_moment(degree, count, ratio * reciprocal(ratio + 1))


def _binomial_from_one(context: Context, index: Atom, high: Poly, monomial: Monomial) -> Poly | None:
    """With its index moved down by one."""
    if not any(base.kind == "gamma" for base, _ in monomial):
        return None
    summand, parts = substitute(term(monomial), {index: index.poly + 1}), []
    for part, weight in separate(summand, depending(summand, index)).items():
        if (value := _binomial_sum(context, index, high - 1, part)) is None:
            return None
        parts.append(weight * value)
    return total(parts)


def _binomial_moment(degree: int, count: Poly, chance: Poly) -> Poly:
    """E Kᵖ = n q E (K′ + 1)ᵖ⁻¹, where K′ has one trial fewer."""
    lower = (_binomial_moment(k, count - 1, chance) * comb(degree - 1, k) for k in range(degree))
    return count * chance * total(lower) if degree else ONE


def _antidifference(index: Atom, degree: int, ratio: Poly) -> Poly:
    """The polynomial Q with r Q(i + 1) − Q(i) = iᵖ, from the highest power down."""
    found, rest = ZERO, index.poly**degree
    for power in range(degree, -1, -1):
        weight = collect(rest, index).get(power, ZERO)
        if ratio == ONE:
            part = weight * index.poly ** (power + 1) * Fraction(1, power + 1)
        else:
            part = weight * index.poly**power * reciprocal(ratio - 1)
        found += part
        rest -= ratio * substitute(part, {index: index.poly + 1}) - part
    return found


def _poisson_moment(degree: int, rate: Poly) -> Poly:
    """Σ iᵖ rⁱ / i! = r Σ (i + 1)ᵖ⁻¹ rⁱ / i!."""
    return rate * total(_poisson_moment(k, rate) * comb(degree - 1, k) for k in range(degree)) if degree else ONE


def exponential_series(work: Workspace, x: Poly) -> Poly:
    """Σ xᵏ / k! from 0 = eˣ. It is taken on trust, and a test checks it numerically."""
    work.used("the exponential series")
    return exponential(work, x)
