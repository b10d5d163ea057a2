"""Finite sums in normal form: one network of factors over dummy indices, contracted as far as it goes."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, permutations

from symbolic_logit.kernel.algebra.binding import (
    Range,
    Ranges,
    close_sum,
    components,
    has_a_loose_end,
    is_endless,
    new_index,
    opened,
    substitute,
    touching,
    written_out,
)
from symbolic_logit.kernel.algebra.cases import Body, at_any_index, guarded, lagrange, settled
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact
from symbolic_logit.kernel.algebra.functions import is_positive, vanishes
from symbolic_logit.kernel.algebra.ring import (
    ONE,
    ZERO,
    Atom,
    Monomial,
    Poly,
    atom,
    blind_of,
    collect,
    const,
    product_of,
    term,
    tidy,
    total,
)
from symbolic_logit.kernel.sums.marginals import marginal
from symbolic_logit.kernel.sums.ranges import reranged
from symbolic_logit.kernel.sums.series import closed_form
from symbolic_logit.terms.errors import Unsupported


def sum_over(context: Context, bounds: Range, body: Body) -> Poly:
    context.work.used("sums")
    low, high = bounds
    if not (context.is_integer(low) and context.is_integer(high)):
        raise Unsupported("a sum whose bounds may not be integers")
    if (values := written_out(bounds)) is not None:
        return total(body(context, value) for value in values)
    if not context.summed.isdisjoint(low.free | high.free) and (wide := _widened(context, bounds)):

        def inside_only(inside: Context, index: Poly) -> Poly:
            is_in = inside.decide(index - low, POS | NIL) and inside.decide(high - index, POS | NIL)
            return body(inside, index) if is_in else ZERO

        return sum_over(context, wide, inside_only)
    if not is_endless(high) and not context.decide(high - low, POS | NIL):
        return ZERO
    index = new_index(context.work)
    return contract(context, {index: bounds}, at_any_index(context.within({index: bounds}), index, body))


def _widened(context: Context, bounds: Range) -> Range | None:
    """A range that holds the given one for every value of the indices around it, so that the sums can be exchanged."""
    wide = list(bounds)
    for index in sorted(context.summed & context.ranges.keys(), reverse=True):
        for end, bound in enumerate(wide):
            slope = collect(bound, index).get(1, ZERO).constant or 0
            extreme = substitute(bound, {index: context.ranges[index][(slope > 0) == bool(end)]})
            wide[end] = extreme if slope else bound
    low, high = ONE if wide[0].constant is not None and wide[0].offset > 1 else wide[0], wide[1]
    if not context.summed.isdisjoint(low.free | high.free):
        return None
    return (low, high) if all(context.has_sign(gap, POS | NIL) for gap in (bounds[0] - low, high - bounds[1])) else None


def contract(context: Context, ranges: Ranges, summand: Poly) -> Poly:
    """No range has negative length or mentions another's index."""
    if not ranges:
        return summand
    inside = context.within(ranges)
    parts = []
    for monomial, value in tidy(settled(inside, summand)):
        context.work.spend(3)
        rewritten = next(_rewrites(context, inside, ranges, monomial), None)
        parts.append((close_sum(ranges, term(monomial)) if rewritten is None else rewritten) * value)
    whole = total(parts)
    if any(is_endless(high) for _, high in ranges.values()) and has_a_loose_end(whole):
        raise Unsupported("a series whose partial sums are known, but not their limit")
    return whole


def _rewrites(context: Context, inside: Context, ranges: Ranges, monomial: Monomial) -> Iterator[Poly]:
    whole = term(monomial)
    for base, power in touching(monomial, list(ranges)):
        rest = product_of((other, k - (other == base)) for other, k in monomial)
        if base.kind == "sum" and power > 0 and all(bound.free.isdisjoint(ranges) for bound in base.args[1:]):
            inner, body = opened(base)
            yield contract(context, {**ranges, **inner}, rest * body)
        elif base.kind == "zero":
            yield from _contract_delta(context, ranges, base.args[0], rest)
        elif base.kind == "pos":
            yield from _contract_triangle(context, ranges, base.args[0], rest)
            yield from _contract_threshold(context, ranges, base.args[0], rest)
        elif base.kind == "when" and power == 1:
            yield from _contract_guard(context, ranges, base, rest)
        elif base.kind == "var" and power > 1 and 0 < len(values := inside.values_of(base)) <= power:
            low_degree = total(lagrange(base.poly, value, values) * const(value) ** int(power) for value in values)
            yield contract(context, ranges, term(f for f in monomial if f[0] != base) * low_degree)
    for index, bounds in ranges.items():
        others = {other: span for other, span in ranges.items() if other != index}
        own = touching(monomial, [index])
        rest = term(factor for factor in monomial if factor not in own)
        around = context.within(others)
        for value in _summed_out(around, index, bounds, own, others):
            yield contract(context, others, rest * value)
        for pieces in reranged(around, index, bounds, whole):
            yield total(contract(context, {**others, **spans}, piece) for spans, piece in pieces)
    yield from _known_sums(context, inside, ranges, monomial)


def _contract_delta(context: Context, ranges: Ranges, zero: Poly, rest: Poly) -> Iterator[Poly]:
    """Σₖ δ(k, j) f(k) = f(j), if j is an integer in the range, and else 0."""
    for index, (low, high) in ranges.items():
        parts = collect(zero, index)
        slope, remainder = parts.pop(1, ZERO).constant, parts.pop(0, ZERO)
        others = {other: span for other, span in ranges.items() if other != index}
        if parts or not slope or index in remainder.free:
            continue
        value, around = remainder * (-1 / Fraction(slope)), context.within(others)
        if around.is_integer(value):
            context.work.used("Kronecker delta")
            guard = ONE
            for gap in (value - low, high - value):
                guard *= ONE if around.has_sign(gap, POS | NIL) else is_positive(gap + 1)
            guard = settled(around, guard)
            yield guard and contract(context, others, guarded(around, guard, substitute(rest, {index: value})))


def _contract_triangle(context: Context, ranges: Ranges, gap: Poly, rest: Poly) -> Iterator[Poly]:
    """A sum over i > j of what is symmetric in i and j is half of that over i ≠ j."""
    for i, j in permutations(ranges, 2):
        offset = (gap - i.poly + j.poly).constant
        if offset in (0, 1) and ranges[i] == ranges[j] and substitute(rest, {i: j.poly, j: i.poly}) == rest:
            diagonal = vanishes(i.poly - j.poly) * (1 if offset else -1)
            yield contract(context, ranges, rest * (diagonal + 1) * Fraction(1, 2))


def _contract_threshold(context: Context, ranges: Ranges, gap: Poly, rest: Poly) -> Iterator[Poly]:
    """`i ≤ k`, `i > k` and `i ≥ k` are put in terms of `i < k` and `i = k`, where k is no index itself."""
    for index in ranges:
        slope = collect(gap, index).get(1, ZERO).constant
        if slope in (1, -1):
            last = index.poly - gap * slope - (slope < 0)  # The gap changes sign between this index and the next.
            step, k = last.offset, last - last.offset
            is_fixed = k.free.isdisjoint({*ranges, *context.ranges})
            if k and is_fixed and step in (-1, 0) and (step == 0 or slope > 0) and context.is_integer(k):
                up_to_last = is_positive(k - index.poly) + vanishes(index.poly - k) * (step + 1)
                yield contract(context, ranges, rest * (up_to_last if slope < 0 else ONE - up_to_last))


def _contract_guard(context: Context, ranges: Ranges, base: Atom, rest: Poly) -> Iterator[Poly]:
    delta = base.args[0].single
    if delta and delta.kind == "zero":
        yield from _contract_delta(context, ranges, delta.args[0], rest * base.args[1])


def _summed_out(around: Context, index: Atom, bounds: Range, own: Monomial, others: Ranges) -> Iterator[Poly]:
    """The sum over one index of the factors that mention it, where that has a closed form."""
    low, high = bounds[0], None if is_endless(bounds[1]) else bounds[1]
    if own and term(own).free.isdisjoint(others) and (value := closed_form(around, index, low, high, own)) is not None:
        yield value
    yield from marginal(around, index, bounds, own)
    mean = term(own).single
    if mean and mean.kind == "mean" and not any(bound.random for bound in bounds):
        # Total probability: Σₖ P(Z = k, A) = P(A), where Z is sure to take one of the values.
        ((monomial, _),) = mean.args[0]
        delta = term(touching(monomial, [index])).single
        if delta and delta.kind == "zero":
            plain = around.unconditioned or around
            for value in (index.poly - delta.args[0], index.poly + delta.args[0]):
                needs = [
                    Fact(value, integer=True),
                    Fact(value - bounds[0], POS | NIL),
                    Fact(bounds[1] - value, POS | NIL),
                ]
                if index not in value.free and all(map(plain.entails, needs)):
                    around.work.used("total probability")
                    rest = term(factor for factor in monomial if factor[0] != delta)
                    yield ONE if rest == ONE else around.resolved(atom(around.work, "mean", mean.name, (rest,)))


def _known_sums(context: Context, inside: Context, ranges: Ranges, monomial: Monomial) -> Iterator[Poly]:
    """A part of the network that an equation gives a value to, or that also stands in a denominator."""
    below = [base for base, power in monomial if base.kind == "sum" and power < 0]
    known = [*below, *[equation.lead for equation in context.equations if equation.lead.kind == "sum"]]
    shapes = {(len(base.dummies), blind_of(next(iter(base.args[0].terms)))) for base in known}
    for count in sorted({count for count, _ in shapes}):
        for group in combinations(ranges, count):
            context.work.spend(1)
            own = touching(monomial, group)
            if (count, blind_of(own)) not in shapes or len(components(group, own)) > 1:
                continue
            closed = close_sum({index: ranges[index] for index in group}, term(own))
            if len(closed.terms) == len(closed.atoms) == 1:
                (base,), (scale,) = closed.atoms, closed.terms.values()
                value = inside.resolved(base)
                if value != base.poly or base in below:
                    context.work.used("assumed equations" if value != base.poly else "sums")
                    others = {index: span for index, span in ranges.items() if index not in group}
                    yield contract(context, others, term(f for f in monomial if f not in own) * value * scale)
