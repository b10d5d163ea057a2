"""The mean of a polynomial in one variable that has a named law. Its other atoms are held fixed."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import floor
from operator import mul
from typing import NamedTuple

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.binding import close_sum, entry_of, new_real, opened, substitute
from symbolic_logit.kernel.algebra.cases import Body, by_cases
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact
from symbolic_logit.kernel.algebra.powers import digamma, power
from symbolic_logit.kernel.algebra.ring import (
    ONE,
    ZERO,
    Atom,
    Monomial,
    Poly,
    collect,
    const,
    depending,
    product,
    product_of,
    separate,
    term,
    tidy,
    total,
)
from symbolic_logit.kernel.analysis.integrals import integral, left_open
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.sums.contraction import sum_over
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, is_op
from symbolic_logit.terms.table.laws import LAWS
from symbolic_logit.terms.term import Term, Var
from symbolic_logit.terms.unfold import unfold

MAX_DEGREE, MAX_VALUES = 6, 25
_POINT, _PARAMETERS = Var("#point"), (Var("#first"), Var("#second"))


class Stated(NamedTuple):
    """A law, at parameters that meet its needs. A vector or a matrix among them is packed."""

    name: str
    parameters: tuple[Poly, ...]

    def formula(self, context: Context, build: Callable[..., Term], point: Poly = ZERO) -> Poly:
        """One that the table builds from the parameters. It may hold `_POINT`."""
        scope = Scope(context, ((_POINT, point), *zip(_PARAMETERS, self.parameters, strict=False)))
        return scope.value(unfold(build(*_PARAMETERS[: len(self.parameters)])))


def scalar_mean(context: Context, law: Stated, body: Body) -> Poly:
    row, (first, *_) = LAWS[law.name], law.parameters
    context.work.used(f"the {law.name.removesuffix('_law').replace('_', '-')} law")
    if law.name == "bernoulli":
        return first * body(context, ONE) + (ONE - first) * body(context, ZERO)
    if law.name == "categorical":
        return sum_over(context, (ONE, _length(first)), lambda inside, k: _entry(first, k) * body(inside, k))
    if law.name == "normal":
        return _normal_mean(context, first, law.parameters[1], body)
    support = row.support(*_PARAMETERS[: row.arity])
    low, high = (
        None if end in (INFINITY, MINUS_INFINITY) else law.formula(context, lambda *_, end=end: end)
        for end in support.children
    )
    if is_op(support, "range"):
        return _count_mean(context, law, (low or ZERO, high), body)
    return integral(
        context,
        low,
        high,
        lambda inside, t: body(inside, t) * law.formula(inside, lambda *own: row.density(_POINT, *own), t),
        any_form=True,
    )


def _normal_mean(context: Context, mean: Poly, variance: Poly, body: Body) -> Poly:
    """Over a standard variable, so that a reparameterised mean has the same form."""
    work, half = context.work, Fraction(1, 2)
    scale, weight = power(context, variance, const(half)), power(context, functions.pi(work) * 2, const(-half))
    return weight * integral(
        context,
        None,
        None,
        lambda inside, t: body(inside, mean + scale * t) * functions.exp(work, t * t * -half),
        any_form=True,
    )


def _count_mean(context: Context, law: Stated, ends: tuple[Poly, Poly | None], body: Body) -> Poly:
    """Where the body is a polynomial but at its first few values, those are taken one by one."""
    (low, high), count = ends, new_real(context.work)

    def from_on(first: Poly) -> Poly:
        inside = context.given(Fact(count.poly - first, POS | NIL), Fact(count.poly, integer=True))
        return by_cases(inside, lambda case: body(case, count.poly), lambda split: count in split.free)

    poly = from_on(low)
    for taken in _cuts(poly, count, low):
        tail, values = from_on(low + taken), [low + place for place in range(taken)]
        is_a_polynomial = set(depending(tail, count)) <= {count} and all(k >= 0 for k in collect(tail, count))
        if is_a_polynomial and (high is None or context.has_sign(high - values[-1], POS | NIL)):
            masses = [law.formula(context, partial(LAWS[law.name].density, _POINT), value) for value in values]
            changes = [body(context, value) - substitute(tail, {count: value}) for value in values]
            return total(map(mul, masses, changes)) + _smooth_mean(context, law, count, tail)
    return _smooth_mean(context, law, count, poly)


def _cuts(poly: Poly, count: Atom, low: Poly) -> list[int]:
    """How many values there may be up to the last number that the count is compared with."""
    tests = [collect(base.args[0], count) for base in depending(poly, count) if base.kind in ("pos", "zero")]
    lines = [(test[1].constant, test.get(0, ZERO).constant) for test in tests if 1 in test]
    roots = [-Fraction(offset) / slope for slope, offset in lines if slope and offset is not None]
    taken = floor(max(roots) - low.offset) if roots else -1
    return [each for each in (taken, taken + 1) if 0 < each <= MAX_VALUES]


def _smooth_mean(context: Context, law: Stated, count: Atom, poly: Poly) -> Poly:
    """Powers and exponentials of a count. The mean of any other term is left as an atom."""
    row, parts = LAWS[law.name], []
    for monomial, weight in separate(poly, depending(poly, count)).items():
        exponent = collect(total(base.args[0] * k for base, k in monomial if base.kind == "exp"), count)
        is_tilt = all(base.kind == "exp" for base, _ in monomial) and exponent.keys() == {1}
        if row.moment and all(base == count and 0 < k <= 2 * MAX_DEGREE for base, k in monomial):
            order = int(dict(monomial).get(count, 0))
            value = law.formula(context, partial(row.moment, order))
        elif row.generating and is_tilt and count not in exponent[1].free:
            generating, needs = row.generating(_POINT, *_PARAMETERS[: row.arity])
            if needs:
                raise Unsupported("an exponential moment that may be infinite")
            value = law.formula(context, lambda *_, generating=generating: generating, exponent[1])
        else:
            value = left_open(context, (law.name,), law.parameters, count, monomial)
        parts.append(weight * value)
    return total(parts)


def vector_mean(context: Context, law: Stated, poly: Poly, is_entry: Callable[[Atom], bool]) -> Poly:
    """`is_entry` tells the entries of the vector among the variables."""
    context.work.used(f"the {law.name} law")
    poly, parts = tidy(poly), []
    for monomial, weight in separate(poly, [base for base in poly.atoms if any(map(is_entry, base.free))]).items():
        if whole := next((base for base, k in monomial if base.kind == "sum" and k > 0), None):
            rest = product_of((base, k - (base == whole)) for base, k in monomial)
            value = under_sum(context, whole, rest, lambda inside, part: vector_mean(inside, law, part, is_entry))
        elif all(is_entry(base) and k > 0 for base, k in monomial) and sum(k for _, k in monomial) <= MAX_DEGREE:
            rows = [base.args[-2] for base, k in monomial for _ in range(int(k))]
            value = (_wick if law.name == "normal" else _dirichlet)(context, rows, *law.parameters)
        else:
            value = _log_of_a_share(context, law, monomial, is_entry)
        parts.append(weight * value)
    return total(parts)


def under_sum(context: Context, whole: Atom, rest: Poly, mean: Callable[[Context, Poly], Poly]) -> Poly:
    """E[rest · Σₖ aₖ] = Σₖ E[rest · aₖ], for bounds that are held fixed."""
    ranges, body = opened(whole)
    index = next(iter(ranges))
    bounds = ranges.pop(index)
    summand = close_sum(ranges, body) * rest
    return sum_over(context, bounds, lambda inside, k: mean(inside, inside.pinned(substitute(summand, {index: k}))))


def _entry(vector: Poly, row: Poly) -> Poly:
    return entry_of(vector, row, ONE)


def _length(vector: Poly) -> Poly:
    if not vector.single or vector.single.kind != "matrix":
        raise Unsupported("a law whose parameter is no vector")
    return vector.single.args[2]


def _wick(context: Context, rows: list[Poly], mean: Poly, covariance: Poly) -> Poly:
    """Stein's identity: E[xₐ g] = μₐ E[g] + Σ_b Σ_ab E[∂g/∂x_b]. A scalar covariance is that multiple of I."""
    if not rows:
        return ONE
    first, *rest = rows
    is_matrix = covariance.single is not None and covariance.single.kind == "matrix"
    pairs = [
        (entry_of(covariance, first, b) if is_matrix else covariance * functions.vanishes(first - b))
        * _wick(context, rest[:at] + rest[at + 1 :], mean, covariance)
        for at, b in enumerate(rest)
    ]
    return total([_entry(mean, first) * _wick(context, rest, mean, covariance), *pairs])


def _concentration(context: Context, alpha: Poly) -> Poly:
    return sum_over(context, (ONE, _length(alpha)), lambda _, k: _entry(alpha, k))


def _dirichlet(context: Context, rows: list[Poly], alpha: Poly) -> Poly:
    """As in Pólya's urn, each entry that is taken adds 1 to its own concentration."""
    whole = _concentration(context, alpha)
    return product(
        (_entry(alpha, row) + total(functions.vanishes(row - other) for other in rows[:at])) * reciprocal(whole + at)
        for at, row in enumerate(rows)
    )


def _log_of_a_share(context: Context, law: Stated, monomial: Monomial, is_entry: Callable[[Atom], bool]) -> Poly:
    """E[log xₖ] = ψ(αₖ) − ψ(Σ α), under a Dirichlet law."""
    log = term(monomial).single
    share = log.args[0].single if log and log.kind == "log" else None
    if law.name != "dirichlet" or share is None or not is_entry(share):
        raise Unsupported("the mean of this function of a random vector")
    (alpha,) = law.parameters
    return digamma(context, _entry(alpha, share.args[-2])) - digamma(context, _concentration(context, alpha))
