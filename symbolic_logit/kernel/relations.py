"""Showing that a polynomial is zero, or has a sign: directly, term by term, or with estimates of its sums."""

from collections.abc import Iterator

from symbolic_logit.kernel import functions
from symbolic_logit.kernel.binding import Ranges, deep_atoms, substitute
from symbolic_logit.kernel.cases import settled
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.estimates import estimates
from symbolic_logit.kernel.factors import reciprocal
from symbolic_logit.kernel.facts import NEG, NIL, POS, Fact, Split, flipped
from symbolic_logit.kernel.merging import summands, under_the_mean
from symbolic_logit.kernel.powers import logarithm
from symbolic_logit.kernel.ring import ZERO, Poly, is_zero, term, together, total
from symbolic_logit.kernel.work import used

MAX_DEPTH, CHOICES = 2, 4


def shows(context: Context, poly: Poly, signs: int, depth: int = MAX_DEPTH) -> bool:
    """Raises Split where cases may help."""
    if not poly:
        return bool(signs & NIL)
    poly = settled(context, poly)
    if signs == NIL:
        return _vanishes(context, poly, depth)
    if signs & NIL and is_zero(poly):
        return True
    if not context.signs(poly) & ~signs:
        used("signs")
        return True
    if split := context.undecided(poly):
        raise split
    if signs == NEG | POS:
        sums = any(base.dummies for base in deep_atoms(poly))
        return context.has_sign(poly, signs) or (sums and any(shows(context, poly * k, POS, depth) for k in (1, -1)))
    return _is_positive(context, *((poly, signs) if signs & POS else (-poly, flipped(signs))), depth)


def _vanishes(context: Context, poly: Poly, depth: int) -> bool:
    if is_zero(poly):
        return True
    if split := context.undecided(poly):
        raise split
    if depth and any(_each_term(context, *way, NIL, depth) for way in _as_one_sum(context, together(poly)[0])):
        return True
    # Without an equation or a root among the facts, z3 knows no identity that the normal form does not.
    context.notice(poly)
    related = [fact for fact in context.facts if not fact.poly.free.isdisjoint(poly.free) and fact.signs & NIL]
    roots = any(base.kind == "root" for base in poly.atoms)
    hopeful = roots or any(fact.signs == NIL for fact in related) or sum(len(f.poly.atoms) > 1 for f in related) > 1
    return hopeful and context.has_sign(poly, NIL)


def _is_positive(context: Context, poly: Poly, signs: int, depth: int) -> bool:
    if context.has_sign(poly, signs):
        return True
    sums = any(base.kind in ("sum", "max", "mean") for p in (poly, *_equal(context)) for base in deep_atoms(p))
    if sums and _by_estimates(context, poly, signs):
        return True
    if not depth:
        return False
    if any(_each_term(context, *way, signs, depth) for way in _as_one_sum(context, poly)):
        return True
    pointwise = under_the_mean(poly) if signs & NIL and not context.unconditioned else None
    if pointwise and _in_every_case(context, pointwise, signs, depth - 1):
        used("monotonicity of expectation")
        return True
    return any(_is_positive(context, other, signs, depth - 1) for other in _sufficient(context, poly))


def _by_estimates(context: Context, poly: Poly, signs: int) -> bool:
    found = estimates(context, poly)
    for chosen in [found] + [[(rule, fact)] for rule, fact in found if rule.startswith("Jensen")] * (len(found) > 2):
        informed = context.given(*[fact for _, fact in chosen])
        if chosen and informed.has_sign(informed.pinned(poly), signs):
            for rule, _ in chosen:
                used(rule)
            return True
    return False


def _sufficient(context: Context, poly: Poly) -> Iterator[Poly]:
    """Polynomials that are positive only if this one is: a² − b² or log a − log b for a − b, and eᵘ − 1 for u."""
    below = {base: -k for m in poly.terms for base, k in m if k < 0 and base.kind == "log"}
    if below and all(context.signs(base.poly) == POS for base in below):
        poly *= term(sorted(below.items()))
    if any(base.kind == "root" for base in poly.atoms):
        a = total(term(*item) for item in poly if not context.signs(term(*item)) & NEG)
        if a and a != poly:
            yield a * a - (a - poly) ** 2
    if len(poly.terms) == 2 and any(base.kind == "exp" for base in poly.atoms):
        a, b = sorted((term(*item) for item in poly), key=context.signs, reverse=True)
        if (context.signs(a), context.signs(b)) == (POS, NEG):
            yield logarithm(context, a) - logarithm(context, -b)
    groups = functions.log_groups(poly, [base for base in poly.atoms if base.kind == "log"])
    if len(groups) == 1 and context.signs(weight := groups[0][0]) in (POS, NEG):
        grown = functions.exp(poly * reciprocal(weight) * context.orientation(weight)) - 1
        below = {base: -k for m in grown.terms for base, k in m if k < 0 and context.signs(base.poly) == POS}
        yield grown * term(sorted(below.items()))


def _equal(context: Context) -> list[Poly]:
    return [fact.poly for fact in context.facts if fact.signs == NIL]


def _as_one_sum(context: Context, poly: Poly) -> Iterator[tuple[Ranges, Poly, Poly]]:
    """What stands outside the sums is spread evenly over the terms, or by weights that add up to 1, or left outside."""
    for ranges, summand, rest in summands(context, poly, CHOICES):
        ((index, (low, high)),) = ranges.items()
        if rest and context.has_sign(high - low, POS | NIL):
            yield ranges, summand + rest * reciprocal(high - low + 1), ZERO
            for equation in context.equations:
                lead, whole = equation.lead, equation.value.constant
                if (
                    lead.kind == "sum"
                    and lead.args[1:] == (low, high)
                    and whole
                    and not (equation.guards or equation.variables)
                ):
                    weight = substitute(lead.args[0], {lead.dummies[0]: index.poly})
                    yield ranges, summand + rest * weight * reciprocal(equation.value), ZERO
        yield ranges, summand, rest


def _each_term(context: Context, ranges: Ranges, summand: Poly, rest: Poly, signs: int, depth: int) -> bool:
    if rest and (signs == NIL or not context.has_sign(rest, POS | NIL)):
        return False
    if signs == POS and rest and context.has_sign(rest, POS):
        signs = POS | NIL
    if signs == POS and not all(context.has_sign(high - low, POS | NIL) for low, high in ranges.values()):
        return False
    if _in_every_case(context.within(ranges), summand, signs, depth - 1):
        used("term by term")
        return True
    return False


def _in_every_case(context: Context, poly: Poly, signs: int, depth: int) -> bool:
    try:
        return context.impossible or shows(context, context.pinned(poly), signs, depth)
    except Split as split:
        cases: list[Fact] = split.cases()
    return all(_in_every_case(context.given(case), poly, signs, depth) for case in cases)
