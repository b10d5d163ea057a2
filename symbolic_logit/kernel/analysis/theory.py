"""The normal forms of integrals and limits, and Leibniz's rule."""

from symbolic_logit.kernel.algebra.binding import new_real
from symbolic_logit.kernel.algebra.facts import Split
from symbolic_logit.kernel.algebra.ring import Poly, is_zero
from symbolic_logit.kernel.algebra.work import Workspace
from symbolic_logit.kernel.analysis.integrals import End, between, granting, integral
from symbolic_logit.kernel.analysis.limits import Infinite, Value, limit
from symbolic_logit.kernel.logic.theory import Theory
from symbolic_logit.kernel.lowering.derivatives import Differentiator, entry_of_derivative
from symbolic_logit.kernel.lowering.entries import plus, times, under_binder
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.lowering.obligations import neighbourhoods
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, is_op, num
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Term


def _entry(work: Workspace, term: Bind, row: Term, column: Term) -> Term:
    """A condition speaks of the integral as it was written."""
    lowered = under_binder(work, term, row, column)
    work.memory.setdefault(("written", lowered), term)
    return lowered


def _integral(scope: Scope, term: Bind) -> Poly | None:
    context, body = scope.context, scope.body_of(term)
    if (known := scope.worked_out(term)) is not None:
        return known
    if not is_op(term.domain, "closed") or term.var.shape != SCALAR:
        return None
    low, high = term.domain.children
    with granting(scope.work, term):
        return integral(context, _end(scope, low, MINUS_INFINITY), _end(scope, high, INFINITY), body)


def _end(scope: Scope, end: Term, infinite: Term) -> End:
    return None if end == infinite else scope.normal(end)


def _limit(scope: Scope, term: Bind) -> Poly:
    if (known := scope.worked_out(term)) is not None:
        return known
    (point,), body = term.domain.children, scope.body_of(term)
    infinite: dict[Term, Value] = {INFINITY: Infinite.ABOVE, MINUS_INFINITY: Infinite.BELOW}
    target = infinite.get(point) or scope.normal(point)
    values = []
    for side in neighbourhoods(term):
        t, (low, high) = new_real(scope.work), side.children
        near = between(scope.context, t, _end(scope, low, MINUS_INFINITY), _end(scope, high, INFINITY))
        try:
            values.append(limit(scope.context, near, t, target, body(near, t.poly)))
        except Split as split:
            if t in split.poly.free:
                raise Unsupported("a limit of a piecewise function") from None
            raise
    if not is_zero(values[0] - values[-1]):
        raise Unsupported("a limit that may differ between its two sides")
    return values[0]


def _leibniz(by: Differentiator, term: Bind) -> Term:
    """The integrand is smooth on the closed interval, by its obligations."""
    low, high = (times(by.work.instance(term.body, {term.var: end}), by.visit(end)) for end in term.domain.children)
    inside = Bind("integral", term.var, term.domain, by.visit(term.body)) if by.moves(term.body) else ZERO
    return plus(inside, high, times(num(-1), low))


ANALYSIS = Theory(
    entries={"derivative": entry_of_derivative, "integral over": _entry, "limit over": under_binder},
    forms={"integral over": _integral, "limit over": _limit},
    slopes={"integral over": _leibniz},
)
