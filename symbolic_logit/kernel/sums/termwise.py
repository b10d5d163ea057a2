"""A relation between sums over one range, shown for one arbitrary term."""

from collections.abc import Mapping
from typing import Literal

from symbolic_logit.kernel.algebra.binding import Range, close_sum, is_endless, new_index, opened, substitute
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact
from symbolic_logit.kernel.algebra.ring import ONE, POSITIVE, ZERO, Atom, Monomial, Poly, product_of, term, total
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.sums.contraction import contract

Opening = tuple[Atom, int]
"""A sum among the factors of a monomial, and which of its indices is opened."""
Spread = Literal["evenly", "by density"] | Atom | None
"""What stands outside the sums is spread over the terms: evenly, by their densities, or by the terms of a known sum. Or
it is left outside."""


def spans_of(base: Atom) -> list[Range]:
    return list(zip(base.args[1::2], base.args[2::2], strict=True)) if base.kind == "sum" else []


def opened_at(monomial: Monomial, opening: Opening, index: Atom) -> Poly:
    """The term at `index` of the sum that the monomial is."""
    base, place = opening
    ranges, body = opened(base)
    dummy = list(ranges)[place]
    del ranges[dummy]
    others = product_of((other, k - (other == base)) for other, k in monomial)
    return others * close_sum(ranges, substitute(body, {dummy: index.poly}))


def known_sums(context: Context, span: Range) -> dict[Atom, Poly]:
    """The sums over the range that an equation makes a number other than 0."""
    plain = [each for each in context.equations if not (each.guards or each.variables) and each.value.constant]
    return {each.lead: each.value for each in plain if spans_of(each.lead) == [span]}


def is_a_density(base: Atom) -> bool:
    """Or a probability."""
    return (base.kind == "call" and base.name[0] == POSITIVE) or (base.kind == "mean" and base.name == "P")


@rule
def term_by_term(step: Inference, span: Range, openings: Mapping[Monomial, Opening], spread: Spread) -> bool:
    """The terms of the polynomial that have an opening make one sum. Its terms have the sign, and so has the rest."""
    context, (poly, signs, *_), (low, high) = step.context, step.fact, span
    if signs not in (NIL, POS, POS | NIL) or not openings:
        return False
    for monomial, (base, place) in openings.items():
        is_factor = monomial in poly.terms and any(other is base and k > 0 for other, k in monomial)
        if not is_factor or (place, span) not in enumerate(spans_of(base)):
            return False
    index = new_index(step.work)
    summand = context.pinned(total(opened_at(m, opening, index) * poly.terms[m] for m, opening in openings.items()))
    rest = total(term(m, c) for m, c in poly if m not in openings)
    if spread is not None:
        if (weight := _weight(context, span, spread, index, summand)) is None:
            return False
        summand, rest = summand + rest * weight, ZERO
    if rest and (signs == NIL or not context.has_sign(rest, POS | NIL)):
        return False
    if signs == POS and rest and context.has_sign(rest, POS):
        signs = POS | NIL
    if signs == POS and not context.has_sign(high - low, POS | NIL):
        return False
    inside = context.within({index: span})
    if not step.show(inside, Fact(inside.pinned(summand), signs)):
        return False
    step.work.used("term by term")
    return True


def _weight(context: Context, span: Range, spread: Spread, index: Atom, summand: Poly) -> Poly | None:
    """One whose sum over the range is 1."""
    low, high = span
    if spread == "by density":
        weight = term(pair for monomial in list(summand.terms)[:1] for pair in monomial if is_a_density(pair[0]))
        return weight if contract(context, {index: span}, weight) == ONE else None
    if not isinstance(spread, Atom):
        return reciprocal(high - low + 1) if not is_endless(high) and context.has_sign(high - low, POS | NIL) else None
    for whole, value in known_sums(context, span).items():
        if whole is spread:
            return substitute(whole.args[0], {whole.dummies[0]: index.poly}) * reciprocal(value)
    return None
