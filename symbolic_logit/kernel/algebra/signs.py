"""The quick sign rules: known bounds, sums and products of signs, and factoring."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations
from math import ceil, floor

from symbolic_logit.kernel.algebra.binding import Ranges, close_sum, components, opened, substitute, touching
from symbolic_logit.kernel.algebra.bounds import UNBOUNDED, Bounds
from symbolic_logit.kernel.algebra.constants import enclosure
from symbolic_logit.kernel.algebra.factors import factor
from symbolic_logit.kernel.algebra.facts import ANY, NEG, NIL, POS, flipped, sign_of
from symbolic_logit.kernel.algebra.known import Known
from symbolic_logit.kernel.algebra.ring import POSITIVE, Atom, Poly, Rational, blind_of, term, together

MAX_CASES = 6
_SETTLED = (0, NEG, NIL, POS)
_FIXED = {"exp": POS, "pi": POS, "gamma": POS, "alt": NEG | POS, "event": NIL | POS}


def times(left: int, right: int) -> int:
    signs = (right if left & POS else 0) | (flipped(right) if left & NEG else 0)
    return signs | NIL if left & NIL and right else signs


def plus(left: int, right: int) -> int:
    if (left & POS and right & NEG) or (left & NEG and right & POS):
        return ANY
    return (left | right) & (NEG | POS) | (left & right & NIL)


def raised(signs: int, power: Rational) -> int:
    if power < 0:
        signs &= NEG | POS
    return signs if power % 2 == 1 else signs & NIL | (POS if signs & (NEG | POS) else 0)


def signs(context: Known, poly: Poly) -> int:
    context.work.spend(len(poly.terms))
    found = _direct(context, poly)
    if found in _SETTLED or len(poly.terms) == 1:
        return found
    if not poly.free and (ball := enclosure(poly)) is not None:
        found &= POS if ball > 0 else NEG if ball < 0 else ANY
    numerator, under = together(poly)
    if under and (found := found & times(_direct(context, numerator), _direct(context, term(under)))) in _SETTLED:
        return found
    scale, parts = factor(poly)
    of_factors = sign_of(scale)
    for part, power in parts:
        of_factors = times(of_factors, raised(_direct(context, part), power))
    found &= of_factors
    if found & NEG and found & POS:
        found &= _by_one_fact(context, poly)
    return found


def _direct(context: Known, poly: Poly) -> int:
    if (value := poly.constant) is not None:
        return sign_of(value)
    of_terms = NIL
    for monomial, value in poly:
        of_term = sign_of(value)
        for base, power in monomial:
            of_term = times(of_term, raised(of_atom(context, base), power))
        of_terms = plus(of_terms, of_term)
    return of_terms if of_terms in (POS, NEG) else of_terms & context.bounded(poly)


def _by_one_fact(context: Known, poly: Poly) -> int:
    """The polynomial is a known one, up to sign, plus something that has a plain sign."""
    found = ANY
    for fact in list(context.facts):
        if fact.signs not in (ANY, NEG | POS) and not fact.poly.terms.keys().isdisjoint(poly.terms.keys() - {()}):
            found &= plus(fact.signs, _direct(context, poly - fact.poly))
            found &= plus(flipped(fact.signs), _direct(context, poly + fact.poly))
    return found


def of_atom(context: Known, base: Atom) -> int:
    known = POS if base.kind == "exp" else context.memory.get(base)
    if not isinstance(known, int):
        known = context.bounds[base.poly].signs(0) if base.poly in context.bounds else ANY
        if known not in _SETTLED:
            known &= _by_kind(context, base)
        context.memory[base] = known
    return known


def _by_kind(context: Known, base: Atom) -> int:
    kind = base.kind
    if kind in _FIXED:
        return _FIXED[kind]
    if kind == "call" and base.name[0] == POSITIVE:
        return POS
    if kind in ("inv", "arctan", "erf", "root"):
        return context.signs(base.args[0]) & {"inv": NEG | POS, "root": NIL | POS}.get(kind, ANY)
    if kind == "log":
        return context.signs(base.args[0] - 1)
    if kind in ("pos", "zero"):
        inner, wanted = context.signs(base.args[0]), POS if kind == "pos" else NIL
        return (POS if inner & wanted else 0) | (NIL if inner & ~wanted else 0)
    if kind in ("mean", "given"):
        # A mean of something that is sometimes positive and never negative may still be zero.
        return _weakened((context.unconditioned or context).signs(base.args[0]))
    if kind in ("sum", "max", "product"):
        if base not in context.binder_signs:
            # A fact about the binder is known inside it too, and would lead back here.
            context.binder_signs[base] = ANY
            context.binder_signs[base] = _of_binder(context, base)
        return context.binder_signs[base]
    return ANY


def _weakened(signs: int) -> int:
    return ANY if signs & NEG and signs & POS else signs


def _of_binder(context: Known, base: Atom) -> int:
    ranges, body = opened(base)
    inside = context.within(ranges)
    found = _weakened(inside.signs(body))
    if found == ANY and len(ranges) > 1:
        found = next((signs for part in _squares(ranges, body) if (signs := _weakened(inside.signs(part))) != ANY), ANY)
    if found == NIL | POS and len(ranges) == 1 and _has_positive_weights(inside, base, ranges, body):
        return POS
    if base.kind == "product":
        return found | POS if not found & NEG else ANY if found & NIL else NEG | POS
    may_be_empty = any(context.signs(high - low) & NEG for low, high in ranges.values())
    return found | NIL if may_be_empty else found


def _squares(ranges: Ranges, body: Poly) -> Iterator[Poly]:
    """The summand over one or two indices, where summing the others first leaves squares: Σᵢ (Σₖ Aᵢₖ xₖ)²."""
    for monomial in body.terms if len(body.terms) == 1 else ():
        for outer in chain(combinations(ranges, 1), combinations(ranges, 2)):
            body.work.spend(1)
            inner = {index: bounds for index, bounds in ranges.items() if index not in outer}
            looks = Counter(blind_of(touching(monomial, group)) for group in components(list(inner), monomial))
            if inner and not any(count % 2 for count in looks.values()):
                part = close_sum(inner, body)
                if not any(k % 2 for m in part.terms for base, k in m if base.kind == "sum"):
                    yield part


def _has_positive_weights(inside: Known, base: Atom, ranges: Ranges, body: Poly) -> bool:
    """Σ w a > 0 where every a > 0, every w ≥ 0, and Σ w > 0."""
    for other in [core.single for core in inside.bounds] if base.kind == "sum" else ():
        if other and other != base and other.kind == "sum" and other.args[1:] == base.args[1:]:
            weight = substitute(other.args[0], {other.dummies[0]: next(iter(ranges)).poly})
            ratio = len(weight.terms) == 1 and body * weight**-1
            whole = ratio and all(k > 0 or inside.signs(part.poly) == POS for m in ratio.terms for part, k in m)
            plain = all(not part.special for part in weight.atoms)
            if ratio and whole and plain and inside.bounded(other.poly) == inside.signs(ratio) == POS:
                return True
    return False


def rounded_inwards(bounds: Bounds) -> Bounds:
    """The bounds of an integer."""
    low, high, holes = bounds
    low = ceil(low) if isinstance(low, Rational) else low
    high = floor(high) if isinstance(high, Rational) else high
    while low in holes:
        low += 1
    while high in holes:
        high -= 1
    return Bounds(low, high, holes)


def few_integers(context: Known, variable: Atom) -> tuple[int, ...]:
    """The values of an integer variable that has only a few."""
    low, high, _ = context.bounds.get(variable.poly, UNBOUNDED)
    if isinstance(low, Rational) and isinstance(high, Rational) and 0 < high - low < MAX_CASES:
        return tuple(range(ceil(low), floor(high) + 1)) if context.is_integer(variable.poly) else ()
    return ()
