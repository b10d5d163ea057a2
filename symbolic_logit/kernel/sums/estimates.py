"""True inequalities about sums: the maximum, one term, the union bound, Cauchy–Schwarz and Jensen."""

from collections.abc import Iterator
from contextlib import suppress

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.binding import Ranges, close_sum, is_endless, opened, substitute
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import NEG, NIL, POS, Fact, Split
from symbolic_logit.kernel.algebra.powers import logarithm, power
from symbolic_logit.kernel.algebra.ring import ONE, Atom, Poly, atom, const
from symbolic_logit.kernel.logic.estimates import Ground, estimate
from symbolic_logit.kernel.sums.contraction import contract
from symbolic_logit.kernel.sums.termwise import spans_of
from symbolic_logit.terms.errors import Unsupported


def attaining(maximum: Atom) -> Atom:
    """The index at which it is attained. Nothing else has this name."""
    return atom(maximum.work, "index", f"#attains {int(maximum)}")


def term_at(base: Atom, indices: list[Poly]) -> Poly:
    return substitute(base.args[0], dict(zip(base.dummies, indices, strict=True)))


def _is_in_range(ground: Ground, base: Atom, index: Poly) -> bool:
    context = ground.context
    if len(base.dummies) != 1 or not context.admits(index, *ground.polys) or not context.is_integer(index):
        return False
    return context.has_sign(index - base.args[1], POS | NIL) and context.has_sign(base.args[2] - index, POS | NIL)


@estimate("the maximum")
def attained(ground: Ground, maximum: Atom) -> Iterator[Fact]:
    if ground.has(maximum, "max") and not maximum.random:
        index, (_, low, high) = attaining(maximum).poly, maximum.args
        yield from (Fact(index - low, POS | NIL), Fact(high - index, POS | NIL))
        yield Fact(maximum.poly - term_at(maximum, [index]), NIL)


@estimate("the maximum")
def below_the_maximum(ground: Ground, maximum: Atom, index: Poly) -> Iterator[Fact]:
    if ground.has(maximum, "max") and _is_in_range(ground, maximum, index):
        yield Fact(maximum.poly - term_at(maximum, [index]), POS | NIL)


@estimate("one term of a sum")
def one_term(ground: Ground, whole: Atom, index: Poly) -> Iterator[Fact]:
    """A sum of terms that are not negative is at least each of them, and more if there is another positive one."""
    if not ground.has(whole, "sum"):
        return
    ranges, body = opened(whole)
    signs = ground.context.within(ranges).signs(body)
    if not signs & NEG and _is_in_range(ground, whole, index):
        more = signs == POS and ground.context.has_sign(whole.args[2] - whole.args[1], POS)
        yield Fact(whole.poly - term_at(whole, [index]), POS if more else POS | NIL)


@estimate("the union bound")
def weierstrass(ground: Ground, whole: Atom) -> Iterator[Fact]:
    """1 − Σ (1 − a) ≤ ∏ a ≤ 1, where 0 ≤ a ≤ 1. The normal form may have taken a −1 out of each factor."""
    if not ground.has(whole, "product") or is_endless(whole.poly):
        return
    context, (ranges, factor) = ground.context, opened(whole)
    inside, [(low, high)] = context.within(ranges), ranges.values()
    for sign in (1, -1) if context.has_sign(high - low + 1, POS | NIL) else ():
        a = factor * sign
        if a * a == a or not (inside.signs(a) | inside.signs(ONE - a)) & NEG:
            with suppress(Split, Unsupported):
                value = whole.poly * power(context, const(sign), high - low + 1)
                least = ONE - contract(context, ranges, ONE - a)
                yield from (Fact(gap, POS | NIL) for gap in (value, ONE - value, value - least))


@estimate("Cauchy–Schwarz")
def cauchy_schwarz(ground: Ground, first: Atom, second: Atom | None, indices: list[Atom], c: Poly) -> Iterator[Fact]:
    """(Σ c)² ≤ Σ a · Σ b, where a, b ≥ 0 and c² = ab. Without a second sum, b is 1."""
    sums = [first] if second is None else [first, second]
    if not all(ground.has(base, "sum") and spans_of(base) == spans_of(first) for base in sums):
        return
    if (ranges := _over(ground, first, indices)) is None:
        return
    inside, at = ground.context.within(ranges), [index.poly for index in ranges]
    a, b = term_at(first, at), ONE if second is None else term_at(second, at)
    if not inside.signs(a) & NEG and not inside.signs(b) & NEG and inside.admits(c, a, b) and c * c == a * b:
        yield Fact(first.poly * close_sum(ranges, b) - close_sum(ranges, c) ** 2, POS | NIL)


@estimate("Jensen's inequality")
def jensen(ground: Ground, ranges: Ranges, weight: Poly, exponent: Poly) -> Iterator[Fact]:
    """Σ w u ≤ W log(Σ w eᵘ / W), for weights w ≥ 0 with W = Σ w > 0."""
    context, at = ground.context, [index.poly for index in ranges]
    sums = [base for base in ground.atoms.values() if spans_of(base) == list(ranges.values())]
    if not sums or _over(ground, sums[0], list(ranges)) is None:
        return
    inside, defined = context.within(ranges), [*ground.polys, *[term_at(base, at) for base in sums]]
    if not (inside.admits(weight, *defined) and inside.admits(exponent, *defined)) or inside.signs(weight) & NEG:
        return
    try:
        whole, grown = (contract(context, ranges, w) for w in (weight, weight * functions.exp(context.work, exponent)))
        if context.has_sign(whole, POS):
            bound = whole * logarithm(context.given(Fact(grown, POS)), grown * reciprocal(whole))
            yield from (Fact(grown, POS), Fact(bound - contract(context, ranges, weight * exponent), POS | NIL))
    except (Split, Unsupported):
        return


def _over(ground: Ground, base: Atom, indices: list[Atom]) -> Ranges | None:
    """The ranges of a sum over these indices, if they are new to the context."""
    taken = frozenset().union(*[poly.free for poly in ground.polys], ground.context.ranges, ground.context.pins)
    for index in indices:
        if index.work is not base.work or index.kind != "index" or index.name not in base.work.names or index in taken:
            return None
    ranges = dict(zip(indices, spans_of(base), strict=False))
    return ranges if len(ranges) == len(indices) == len(base.dummies) else None
