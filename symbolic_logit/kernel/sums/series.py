"""Closed forms for the sums of a power times a geometric sequence, finite or not."""

from fractions import Fraction
from math import comb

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
    powers = dict(monomial)
    degree, factorial = powers.pop(index, 0), functions.gamma(context.work, index.poly + 1).single
    divided = high is None and factorial is not None and powers.pop(factorial, 0)
    if not 0 <= degree <= MAX_DEGREE or divided not in (0, -1) or any(b.kind not in ("exp", "alt") for b in powers):
        return None
    sequence = term(powers.items())
    ratio = substitute(sequence, {index: index.poly + 1}) * sequence**-1
    if index in ratio.free:
        return None
    context.work.used("geometric and power sums")
    if divided:
        start = substitute(sequence, {index: ZERO})
        return (
            start * _poisson_moment(int(degree), ratio) * exponential_series(context.work, ratio)
            if low == ZERO
            else None
        )
    if high is None and not (context.has_sign(ONE - ratio, POS) and context.has_sign(ratio + 1, POS)):
        return None
    upright = ratio**-1 if all(power < 0 for part, _ in ratio for _, power in part) else ratio
    partial = _antidifference(index, int(degree), ONE if context.decide(upright - 1, NIL) else ratio) * sequence
    return (ZERO if high is None else substitute(partial, {index: high + 1})) - substitute(partial, {index: low})


def _binomial_sum(context: Context, index: Atom, count: Poly, monomial: Monomial) -> Poly | None:
    """Σ iᵖ rⁱ / (i! (n − i)!) from 0 to n, for r > 0."""
    work, powers = context.work, dict(monomial)
    if sum(base.kind == "gamma" for base in powers) != 2:
        return None
    degree = powers.pop(index, 0)
    below = [powers.pop(functions.gamma(work, k + 1).single or index, 0) for k in (index.poly, count - index.poly)]
    if below != [-1, -1] or not 0 <= degree <= MAX_DEGREE or any(base.kind != "exp" for base in powers):
        return None
    sequence = term(powers.items())
    ratio = substitute(sequence, {index: index.poly + 1}) * sequence**-1
    if index in ratio.free or not context.has_sign(count, POS | NIL):
        return None
    work.used("the binomial theorem")
    whole = (
        substitute(sequence, {index: ZERO})
        * powers_of.power(context, ratio + 1, count)
        * reciprocal(powers_of.gamma(context, count + 1))
    )
    return whole * _binomial_moment(int(degree), count, ratio * reciprocal(ratio + 1))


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
