"""The fundamental theorem of calculus."""

from collections.abc import Sequence

from symbolic_logit.kernel.algebra.facts import NIL
from symbolic_logit.kernel.logic.assume import assume, supposing
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.lowering.entries import lower
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, Bind, Diff, Term, Var
from symbolic_logit.terms.unfold import membership


@rule
def by_antiderivative(step: Inference, antiderivative: Term) -> bool:
    """If F′ is the integrand on the whole open interval, the integral exists and is F's change over it."""
    context, work, claim = step.context, step.work, step.proposition
    integral = claim.children[0] if is_op(claim, "exists") else claim
    if not isinstance(integral, Bind) or integral.op != "integral" or not is_op(integral.domain, "closed"):
        return False
    t, (low, high) = Var(work.new_name("x")), integral.domain.children
    if t.name in antiderivative.names or integral.where is not None:
        return False
    primitive, body = (work.instance(term, {integral.var: t}) for term in (antiderivative, integral.body))
    if low != MINUS_INFINITY and high != INFINITY and not step.side(context, app("<", low, high)):
        return False
    inside, law = supposing(context, membership(t, app("open", low, high))), app("=", Diff(primitive, t, t), body)
    top, bottom = (Bind("limit", t, end, primitive) for end in (app("from_below", high), app("from_above", low)))
    change = minus(top, bottom)
    if not (is_defined(step, inside, law) and step.side(inside, law) and is_defined(step, context.child(), change)):
        return False
    work.used("a checked antiderivative")
    context.worked_out = {**context.worked_out, lower(work, integral): change}
    return True


@rule
def by_their_changes(step: Inference, x: Var, functions: Sequence[Term], low: Term, high: Term) -> bool:
    """∫ F′ = F(high) − F(low), for each function of x that is smooth between the ends and at them."""
    context, work, t = step.context.child(), step.work, Var(step.work.new_name("x"))
    if x.shape != SCALAR or not all(is_defined(step, context, end) and shape_of(end) == SCALAR for end in (low, high)):
        return False
    width = Scope(step.context).value(minus(high, low))
    if step.context.orientation(width) < 0:
        low, high = high, low
    step.context.decide(width, NIL)
    interval = app("closed", low, high)
    for function in functions:
        slope = Diff(work.instance(function, {x: t}), t, t)
        change = minus(*[work.instance(function, {x: end}) for end in (high, low)])
        law = app("=", Bind("integral", t, interval, slope), change)
        if t.name in function.names or not is_defined(step, context, app("and", _throughout(t, interval, slope), law)):
            return False
        assume(context, law)
    # The parts of such a derivative are continuous, so their integrals exist.
    work.granted = {need: None for need in work.granted if not _is_over(need, t)}
    work.used("the fundamental theorem of calculus")
    return step.again(context)


def _is_over(need: Term, t: Var) -> bool:
    return is_op(need, "integrable") and isinstance(whole := need.children[0], Bind) and whole.var == t


def _throughout(t: Var, interval: Term, value: Term) -> Term:
    return Bind("forall", t, interval, app("=", value, value))
