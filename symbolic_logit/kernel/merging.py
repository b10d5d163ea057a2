"""Writing a polynomial in sums as one sum, so that a relation can be shown for one arbitrary term."""

from collections.abc import Iterator
from itertools import islice, product

from symbolic_logit.kernel.binding import Range, Ranges, close_sum, new_index, opened, substitute
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.ring import Atom, Monomial, Poly, product_of, term, total


def summands(context: Context, poly: Poly, choices: int) -> Iterator[tuple[Ranges, Poly, Poly]]:
    """Triples (range, summand, rest) such that the polynomial is the sum of the summand over the range, plus the rest.

    A term with several sums over the range can be opened in several ways, of which `choices` are tried.
    """
    spans = dict.fromkeys(span for m in poly.terms for base, k in m if k > 0 for span in _spans(base))
    for span in spans:
        index = new_index()
        options = [[part * value for part in _openings(monomial, span, index)] for monomial, value in poly]
        rest = total(term(*item) for item, found in zip(poly, options, strict=True) if not found)
        for choice in islice(product(*[found for found in options if found]), choices):
            yield {index: span}, context.pinned(total(choice)), rest


def _spans(base: Atom) -> list[Range]:
    return list(zip(base.args[1::2], base.args[2::2], strict=True)) if base.kind == "sum" else []


def _openings(monomial: Monomial, span: Range, index: Atom) -> list[Poly]:
    found = []
    for base, power in monomial:
        if power > 0 and span in _spans(base):
            others = product_of((other, k - (other == base)) for other, k in monomial)
            ranges, body = opened(base)
            for dummy in [dummy for dummy, bounds in ranges.items() if bounds == span]:
                inner = {other: bounds for other, bounds in ranges.items() if other != dummy}
                found.append(others * close_sum(inner, substitute(body, {dummy: index.poly})))
    return list(dict.fromkeys(found))


def under_the_mean(poly: Poly) -> Poly | None:
    """A random quantity whose expectation is the polynomial."""
    parts = []
    for monomial, value in poly:
        means = [base for base, power in monomial if base.kind == "mean" and base.name == "P" and power == 1]
        parts.append(term((f for f in monomial if f[0] not in means[:1]), value) * (means[0].args[0] if means else 1))
    found = total(parts)
    return found if found.random and not poly.random else None
