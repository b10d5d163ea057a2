"""Which instances of the known inequalities may bear on a polynomial. The kernel drops those that do not hold."""

from collections.abc import Container, Iterator
from fractions import Fraction
from itertools import combinations

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.binding import deep_atoms, index_values, new_index, opened
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.facts import NEG, NIL, POS
from symbolic_logit.kernel.algebra.ring import ONE, Atom, Poly, depending, product, term, total
from symbolic_logit.kernel.chance.inequalities import correlation, spread
from symbolic_logit.kernel.logic.comparisons import by_arithmetic
from symbolic_logit.kernel.logic.estimates import Estimate, estimated
from symbolic_logit.kernel.logic.sequent import Sequent
from symbolic_logit.kernel.sums import estimates as sums
from symbolic_logit.kernel.sums.termwise import opened_at
from symbolic_logit.tactics.sums import openings

MAX_SUMS = 8


def by_estimates(goal: Sequent) -> bool:
    """All of them together, and then each instance of Jensen's inequality alone, which is easier on z3."""
    context, poly = goal.scratch(), goal.fact.poly
    near = [fact.poly for fact in context.facts if fact.signs == NIL]
    atoms = list(dict.fromkeys(base for each in (poly, *near) for base in deep_atoms(each)))
    if not any(base.kind in ("sum", "max", "mean", "product") for base in atoms):
        return False
    found = [each for source in SOURCES for each in source(context, poly, atoms)]
    alone = [each for each in found if each.name.startswith("Jensen")] if len(found) > 1 else []

    def together(informed: Sequent) -> bool:
        return informed.by(estimated(found), _directly) or any(informed.by(estimated([x]), _directly) for x in alone)

    maxima = [sums.attained(base) for base in atoms if base.kind == "max" and not base.random]
    return goal.by(estimated(maxima), lambda given: together(given) or _directly(given)) if maxima else together(goal)


def _directly(goal: Sequent) -> bool:
    return goal.by(by_arithmetic())


def _single_terms(context: Context, poly: Poly, atoms: list[Atom]) -> Iterator[Estimate]:
    maxima = [base for base in atoms if base.kind == "max"]
    indices = index_values(poly) + [sums.attaining(base).poly for base in maxima if not base.random]
    indices += [index for base in maxima for index in index_values(base.poly)]
    for index in dict.fromkeys([*indices, *[index.poly for index in context.ranges]]):
        yield from (sums.below_the_maximum(base, index) for base in maxima)
        yield from (sums.one_term(base, index) for base in _sums(atoms) if len(base.dummies) == 1)


def _products(_context: Context, _poly: Poly, atoms: list[Atom]) -> Iterator[Estimate]:
    return (sums.weierstrass(base) for base in atoms if base.kind == "product")


def _sums(atoms: list[Atom]) -> list[Atom]:
    return [base for base in atoms if base.kind == "sum"][:MAX_SUMS]


def _square_root(poly: Poly, positive: Container[Atom] = ()) -> Poly | None:
    if list(poly.terms.values()) != [1]:
        return None
    (monomial,) = poly.terms
    if any(k % 2 and base not in positive for base, k in monomial):
        return None
    return product(functions.root(base.work, base.poly, Fraction(k, 2)) for base, k in monomial)


def _cauchy_schwarz(context: Context, _: Poly, atoms: list[Atom]) -> Iterator[Estimate]:
    for place, first in enumerate(found := _sums(atoms)):
        ranges, a = opened(first)
        inside = context.within(ranges)
        if inside.signs(a) & NEG:
            continue
        for second in [None, *[other for other in found[:place] if other.args[1:] == first.args[1:]]]:
            both = a * (sums.term_at(second, [index.poly for index in ranges]) if second else ONE)
            plain = [base for base in both.atoms if base.kind in ("var", "exp") and inside.signs(base.poly) == POS]
            if (c := _square_root(both, plain)) is not None:
                yield sums.cauchy_schwarz(first, second, list(ranges), c)


def _moments(_context: Context, _poly: Poly, atoms: list[Atom]) -> Iterator[Estimate]:
    squares = [(root, base) for base in atoms if base.kind == "mean" and (root := _square_root(base.args[0]))]
    yield from (spread(*square) for square in squares)
    yield from (correlation(*a, *b) for a, b in combinations(squares, 2))


def _jensen(context: Context, poly: Poly, atoms: list[Atom]) -> Iterator[Estimate]:
    """The weights and the exponents are read off the logs and the exponentials under the sums."""
    guesses = []
    for span, chosen in openings(poly, choices=1):
        index = new_index(context.work)
        summand = context.pinned(total(opened_at(m, opening, index) * poly.terms[m] for m, opening in chosen.items()))
        for weight, group in functions.log_groups(summand, [b for b in depending(summand, index) if b.kind == "log"]):
            guesses += [({index: span}, weight * sign, group * side) for sign in (1, -1) for side in (1, -1)]
            if len(weight.terms) == 1 and (whole := summand * weight**-1) != group:
                guesses += [({index: span}, weight * sign, whole * -sign) for sign in (1, -1)]
    for base in _sums(atoms):
        ranges, body = opened(base)
        if any(part.kind == "exp" for part in body.atoms):
            growth = term(factor for factor in next(iter(body.terms)) if factor[0].kind == "exp")
            guesses.append((ranges, body * growth**-1, functions.log(context.work, growth)))
    return (sums.jensen(*guess) for guess in guesses if not context.within(guess[0]).signs(guess[1]) & NEG)


SOURCES = (_single_terms, _products, _cauchy_schwarz, _moments, _jensen)
"""Each proposes estimates, given a copy of the context, the polynomial, and the atoms in it and in the equations."""
