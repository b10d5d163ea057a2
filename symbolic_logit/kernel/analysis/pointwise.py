"""An inequality between integrals over one interval, shown at one arbitrary point of it."""

from symbolic_logit.kernel.analysis.mean_value import gap_of
from symbolic_logit.kernel.logic.assume import supposing
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, App, Bind, Term, Var, walk
from symbolic_logit.terms.unfold import membership


@rule
def point_by_point(step: Inference, interval: Term, is_spread: bool) -> bool:
    """The gap is one integral and a rest, and neither is negative. Or the rest is spread evenly over the interval."""
    claim, context, t = step.proposition, step.context, Var(step.work.new_name("x"))
    if not isinstance(claim, App) or claim.op not in ("<=", ">=") or not is_op(interval, "closed"):
        return False
    if not any(is_op(part, "integral") and part.children[0] == interval for part in _terms_of(gap_of(claim))):
        return False
    (low, high), (body, rest) = interval.children, _split(step, gap_of(claim), interval, t)
    if low != MINUS_INFINITY and high != INFINITY and not step.side(context, app("<=", low, high)):
        return False
    if is_spread:
        share = app("div", rest, minus(high, low))
        if not is_defined(step, context, share):
            return False
        body, rest = app("add", body, share), ZERO
    inside = supposing(context, membership(t, app("open", low, high)))
    step.work.used("monotonicity of the integral")
    return step.show(context, app(">=", rest, ZERO)) and step.show(inside, app(">=", body, ZERO))


def _linear_in(term: Term) -> list[int]:
    """The places of the children, with integrals in them, of which a number is a sum or a multiple."""
    places = [at for at, child in enumerate(term.children) if any(is_op(part, "integral") for part in walk(child))]
    is_scaled = (is_op(term, "mul") and len(places) == 1) or (is_op(term, "div") and places == [0])
    are_numbers = (is_scaled or is_op(term, "add", "neg")) and all(shape_of(x) == SCALAR for x in term.children)
    return places * are_numbers


def _terms_of(term: Term) -> list[Term]:
    return [part for at in _linear_in(term) for part in _terms_of(term.children[at])] or [term]


def _split(step: Inference, term: Term, interval: Term, t: Var) -> tuple[Term, Term]:
    """What stands under the integrals, at t, and what stands outside them."""
    if isinstance(term, Bind) and (term.op, term.domain) == ("integral", interval):
        return step.work.instance(term.body, {term.var: t}), ZERO
    parts = {at: _split(step, term.children[at], interval, t) for at in _linear_in(term)}
    if not parts:
        return ZERO, term
    others = [(ZERO if is_op(term, "add") else child, child) for child in term.children]
    body, rest = zip(*[parts.get(at, other) for at, other in enumerate(others)], strict=True)
    return term.with_children(body), term.with_children(rest)
