"""True inequalities about the sums in a polynomial: one term, the maximum, Cauchy–Schwarz and Jensen."""

from collections.abc import Container, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations

from symbolic_logit.kernel import functions
from symbolic_logit.kernel.binding import (
    Ranges,
    close_sum,
    deep_atoms,
    index_values,
    opened,
    substitute,
)
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.factors import reciprocal
from symbolic_logit.kernel.facts import NEG, NIL, POS, Fact, Split
from symbolic_logit.kernel.merging import summands
from symbolic_logit.kernel.powers import logarithm
from symbolic_logit.kernel.ring import ONE, Atom, Poly, atom, depending, product, term
from symbolic_logit.kernel.sums import contract
from symbolic_logit.terms.errors import Unsupported

MAX_SUMS = 8


def estimates(context: Context, poly: Poly) -> list[tuple[str, Fact]]:
    """Each with the name of its rule."""
    near = [fact.poly for fact in context.facts if fact.signs == NIL]
    atoms = list(dict.fromkeys(base for each in (poly, *near) for base in deep_atoms(each)))
    sums = [base for base in atoms if base.kind == "sum"][:MAX_SUMS]
    maxima = [base for base in atoms if base.kind == "max"]
    found = [("the maximum", fact) for base in maxima for fact in _attained(base)]
    context = context.given(*[fact for _, fact in found])
    indices = index_values(poly) + [index for _, fact in found for index in index_values(fact.poly)]
    indices += [index.poly for index in context.ranges]
    for base in maxima:
        ranges, body = opened(base)
        bounds = [base.poly - substitute(body, values) for values in _in_range(context, ranges, indices)]
        found += [("the maximum", Fact(bound, POS | NIL)) for bound in bounds]
    found += [("one term of a sum", fact) for base in sums for fact in _one_term(context, base, indices)]
    found += [("Cauchy–Schwarz", fact) for fact in _cauchy_schwarz(context, sums)]
    found += [("Cauchy–Schwarz", fact) for fact in _moments([base for base in atoms if base.kind == "mean"])]
    with suppress(Split, Unsupported):
        found += [("Jensen's inequality", fact) for fact in _jensen(context, poly, sums)]
    return found


def _in_range(context: Context, ranges: Ranges, indices: list[Poly]) -> Iterator[dict[Atom, Poly]]:
    for index, (low, high) in ranges.items() if len(ranges) == 1 else ():
        for value in dict.fromkeys(indices):
            if context.is_integer(value) and all(
                context.has_sign(gap, POS | NIL) for gap in (value - low, high - value)
            ):
                yield {index: value}


def _attained(maximum: Atom) -> Iterator[Fact]:
    """At a new index, of which nothing else is known."""
    ranges, body = opened(maximum)
    ((witness, (low, high)),) = ranges.items()
    if not maximum.random:
        yield from (Fact(witness.poly - low, POS | NIL), Fact(high - witness.poly, POS | NIL))
        yield Fact(maximum.poly - body, NIL)


def _one_term(context: Context, base: Atom, indices: list[Poly]) -> Iterator[Fact]:
    """A sum of terms that are not negative is at least each of them, and more if there is another positive one."""
    ranges, body = opened(base)
    signs = context.within(ranges).signs(body)
    for values in _in_range(context, ranges, indices) if not signs & NEG else ():
        more = signs == POS and all(context.has_sign(high - low, POS) for low, high in ranges.values())
        yield Fact(base.poly - substitute(body, values), POS if more else POS | NIL)


def _square_root(poly: Poly, positive: Container[Atom] = ()) -> Poly | None:
    if len(poly.terms) != 1 or 1 not in poly.terms.values():
        return None
    (monomial,) = poly.terms
    if any(k % 2 and base not in positive for base, k in monomial):
        return None
    return product(functions.root(base.poly, Fraction(k, 2)) for base, k in monomial)


def _cauchy_schwarz(context: Context, sums: list[Atom]) -> Iterator[Fact]:
    """(Σ c)² ≤ Σ a · Σ b, where a, b ≥ 0 and c² = ab."""
    for place, first in enumerate(sums):
        ranges, a = opened(first)
        inside = context.within(ranges)
        if inside.signs(a) & NEG:
            continue
        same = [other for other in sums[:place] if other.args[1:] == first.args[1:]]
        indices = [index.poly for index in ranges]
        for b in [ONE, *[substitute(s.args[0], dict(zip(s.dummies, indices, strict=True))) for s in same]]:
            plain = [base for base in (a * b).atoms if base.kind in ("var", "exp") and inside.signs(base.poly) == POS]
            if not inside.signs(b) & NEG and (c := _square_root(a * b, plain)) is not None:
                yield Fact(first.poly * close_sum(ranges, b) - close_sum(ranges, c) ** 2, POS | NIL)


def _moments(means: list[Atom]) -> Iterator[Fact]:
    """E[(X + tY)²] ≥ 0 for all t, and likewise for the centred variables."""
    squares = [(root, base) for base in means if base.name == "P" and (root := _square_root(base.args[0]))]

    def mean(poly: Poly) -> Poly:
        return atom("mean", "P", (poly,)).poly

    for x, square in squares:
        yield Fact(square.poly - mean(x) ** 2, POS | NIL)
    for (x, a), (y, b) in combinations(squares, 2):
        if len((x * y).terms) == 1:
            yield Fact(a.poly * b.poly - mean(x * y) ** 2, POS | NIL)
            spread = (a.poly - mean(x) ** 2) * (b.poly - mean(y) ** 2)
            yield Fact(spread - (mean(x * y) - mean(x) * mean(y)) ** 2, POS | NIL)


def _jensen(context: Context, poly: Poly, sums: list[Atom]) -> Iterator[Fact]:
    """Σ w u ≤ W log(Σ w eᵘ / W), for weights w ≥ 0 with W = Σ w > 0. Any w and u will do, so they are guessed."""
    guesses: list[tuple[Ranges, Poly, Poly]] = []
    for ranges, summand, _ in summands(context, poly, choices=1):
        logs = [base for base in depending(summand, next(iter(ranges))) if base.kind == "log"]
        for weight, group in functions.log_groups(summand, logs):
            guesses += [(ranges, weight * sign, group * side) for sign in (1, -1) for side in (1, -1)]
    for base in sums:
        ranges, body = opened(base)
        for part in [part for part in body.atoms if part.kind == "exp"][:1]:
            growth = term(f for f in next(iter(body.terms)) if f[0].kind == part.kind)
            guesses.append((ranges, body * growth**-1, functions.log(growth)))
    for ranges, weight, exponent in guesses:
        if context.within(ranges).signs(weight) & NEG:
            continue
        whole, grown = (contract(context, ranges, part) for part in (weight, weight * functions.exp(exponent)))
        if context.has_sign(whole, POS):
            positive = context.given(Fact(grown, POS))
            bound = whole * logarithm(positive, grown * reciprocal(whole))
            yield Fact(grown, POS)
            yield Fact(bound - contract(context, ranges, weight * exponent), POS | NIL)
