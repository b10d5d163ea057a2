"""The normal forms and the derivatives of sums, products and extremes over a range or a finite set."""

from symbolic_logit.kernel.algebra import powers
from symbolic_logit.kernel.algebra.binding import Range, close, new_index, written_out
from symbolic_logit.kernel.algebra.cases import Body, at_any_index
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import factor
from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact
from symbolic_logit.kernel.algebra.ring import ONE, ZERO, Atom, Poly, const, depending, product, separate, tidy, total
from symbolic_logit.kernel.logic.theory import Theory
from symbolic_logit.kernel.lowering.derivatives import Differentiator
from symbolic_logit.kernel.lowering.entries import times, under_binder
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.sums.contraction import contract, sum_over
from symbolic_logit.kernel.sums.infinite import has_unknown_terms, may_decay, unknown_series
from symbolic_logit.kernel.sums.ranges import MAX_OFFSET
from symbolic_logit.kernel.sums.series import closed_form
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import INFINITY, app, is_op, literal
from symbolic_logit.terms.term import Bind, Term

_HEADS = ("sum over", "product over", "max over", "min over")


class _NotPositive(Exception):
    pass


def _form(scope: Scope, term: Bind) -> Poly | None:
    if not is_op(term.domain, "range", "set"):
        return None
    if term.op == "product" and (known := scope.worked_out(term)) is not None:
        return known
    context, ends, body = scope.context, term.domain.children, scope.body_of(term)
    distinct = len(ends) == 1 or (None not in map(literal, ends) and len(set(map(literal, ends))) == len(ends))
    if is_op(term.domain, "set") and distinct:
        return _combined(scope, term, [scope.normal(end) for end in ends], body)
    if not is_op(term.domain, "range"):
        return None
    if term.op == "sum" and ends[1] == INFINITY:
        return _series(context, term, scope.normal(ends[0]), body)
    bounds = (scope.normal(ends[0]), scope.normal(ends[1]))
    if term.op == "sum":
        return sum_over(context, bounds, body)
    if not all(map(context.is_integer, bounds)):
        raise Unsupported("bounds that may not be integers")
    if (values := written_out(bounds)) is not None:
        return _combined(scope, term, values, body)
    if term.op == "product":
        return product_over(context, bounds, body)
    sign = 1 if term.op == "max" else -1
    return _maximum(context, bounds, lambda inside, index: body(inside, index) * sign) * sign


def _combined(scope: Scope, term: Bind, values: list[Poly], body: Body) -> Poly:
    parts = [body(scope.context, value) for value in values]
    if term.op in ("sum", "product"):
        return total(parts) if term.op == "sum" else product(parts)
    sign, best = 1 if term.op == "max" else -1, parts[0] if parts else ZERO
    for part in parts[1:]:
        best = best if scope.context.orientation((best - part) * sign) > 0 else part
    return best


def product_over(context: Context, bounds: Range, body: Body) -> Poly:
    """∏ aᵢ = exp ∑ log aᵢ, where every aᵢ > 0. Otherwise the product only goes factor by factor."""

    def log_of_factor(inside: Context, index: Poly) -> Poly:
        value = body(inside, index)
        if not inside.has_sign(value, POS):
            raise _NotPositive
        return powers.logarithm(inside, value)

    context.work.used("products")
    try:
        return powers.exponential(context.work, sum_over(context, bounds, log_of_factor))
    except _NotPositive:
        if not context.decide(bounds[1] - bounds[0], POS | NIL):
            return ONE
    low, high = bounds
    if 0 < high.offset <= MAX_OFFSET and high.constant is None:
        return product_over(context, (low, high - 1), body) * body(context, high)
    index, count = new_index(context.work), bounds[1] - bounds[0] + 1
    scale, parts = factor(at_any_index(context.within({index: bounds}), index, body))
    factors = [powers.power(context, const(scale), count)]
    for part, k in parts:
        base = part.single
        if k.denominator != 1 and base:
            part, k = Poly({((base, k),): 1}), 1
        whole = close("product", {index: bounds}, part) if index in part.free else powers.power(context, part, count)
        factors.append(powers.power(context, whole, const(k)))
    return product(factors)


def _maximum(context: Context, bounds: Range, body: Body) -> Poly:
    index = new_index(context.work)
    value = tidy(at_any_index(context.within({index: bounds}), index, body))
    parts = separate(value, depending(value, index))
    fixed = parts.pop((), ZERO)
    for monomial, weight in parts.items() if len(parts) == 1 else ():
        if context.has_sign(weight, POS | NIL):
            return fixed + weight * close("max", {index: bounds}, Poly({monomial: 1}))
    return fixed + (close("max", {index: bounds}, value - fixed) if value != fixed else ZERO)


def _series(context: Context, term: Bind, low: Poly, body: Body) -> Poly:
    """Each term must converge by itself. An indicator of one index leaves a single term."""
    index = new_index(context.work)
    if not context.is_integer(low):
        raise Unsupported("a sum whose bounds may not be integers")
    value = at_any_index(context.given(Fact(index.poly - low, POS | NIL)), index, body)
    parts, lasting = [], set[Atom]()
    for monomial, weight in separate(value, depending(value, index)).items():
        if any(base.kind == "zero" and (base.args[0] - index.poly + low).constant == 0 for base, _ in monomial):
            part: Poly | None = contract(context, {index: (low, low)}, Poly({monomial: 1}))
        elif has_unknown_terms(monomial, index):
            part = unknown_series(context, index, low, monomial)
            context.work.grant(app("summable", term))
            lasting.update(
                base for base in part.atoms if base.kind == "sum" and not may_decay(context, index, monomial)
            )
        else:
            part = closed_form(context, index, low, None, monomial)
        if part is None and low != ZERO:  # An exponential series is known from 0.
            return _series(context, term, ZERO, lambda inside, place: body(inside, place + low))
        if part is None:
            raise Unsupported("an infinite sum that is neither geometric nor exponential")
        parts.append(weight * part)
    if not lasting.issubset((whole := total(parts)).atoms):
        raise Unsupported("a series that telescopes, and whose last term need not vanish")
    return whole


def _slope(by: Differentiator, term: Bind) -> Term | None:
    """No factor of a product is zero, by its obligations."""
    if by.moves(term.domain):
        return None
    if term.op == "sum":
        return Bind("sum", term.var, term.domain, by.visit(term.body), term.where)
    return times(term, Bind("sum", term.var, term.domain, app("div", by.visit(term.body), term.body), term.where))


SUMS = Theory(
    entries=dict.fromkeys(_HEADS, under_binder),
    forms=dict.fromkeys(_HEADS, _form),
    slopes={"sum over": _slope, "product over": _slope},
)
