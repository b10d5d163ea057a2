"""The ways to write a polynomial in sums as one sum."""

from collections.abc import Iterator
from itertools import islice, product

from symbolic_logit.kernel.algebra.binding import Range, new_index
from symbolic_logit.kernel.algebra.ring import Atom, Monomial, Poly
from symbolic_logit.kernel.logic.sequent import Move, Sequent
from symbolic_logit.kernel.sums.termwise import Opening, is_a_density, known_sums, opened_at, spans_of, term_by_term

CHOICES = 4
"""A term with several sums over a range can be opened in several ways, of which so many are tried."""


def openings(poly: Poly, choices: int) -> Iterator[tuple[Range, dict[Monomial, Opening]]]:
    for span in dict.fromkeys(span for m in poly.terms for base, k in m if k > 0 for span in spans_of(base)):
        options = {monomial: found for monomial in poly.terms if (found := _distinct_openings(monomial, span))}
        for choice in islice(product(*options.values()), choices):
            yield span, dict(zip(options, choice, strict=True))


def _distinct_openings(monomial: Monomial, span: Range) -> list[Opening]:
    found = [(base, at) for base, k in monomial if k > 0 for at, each in enumerate(spans_of(base)) if each == span]
    if len(found) < 2:
        return found
    index, distinct = new_index(found[0][0].work), dict[Poly, Opening]()
    for opening in found:
        distinct.setdefault(opened_at(monomial, opening, index), opening)
    return list(distinct.values())


def _weights(poly: Poly) -> list[Atom]:
    return [*poly.free, *[part for base in poly.atoms if base.kind == "sum" for part in base.args[0].atoms]]


def ways_to_open(goal: Sequent) -> Iterator[Move]:
    poly = goal.fact.poly
    for span, chosen in openings(poly, CHOICES):
        if len(chosen) < len(poly.terms):
            yield from [term_by_term(span, chosen, "by density")] * any(map(is_a_density, _weights(poly)))
            yield term_by_term(span, chosen, "evenly")
            yield from (term_by_term(span, chosen, whole) for whole in known_sums(goal.scratch(), span))
        yield term_by_term(span, chosen, None)
