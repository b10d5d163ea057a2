"""Limits of difference quotients, which need no formula for their functions."""

from symbolic_logit.kernel.logic.assume import assume, supposing
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.lowering.entries import lower
from symbolic_logit.kernel.lowering.obligations import neighbourhoods, obligations
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Diff, Term, Var
from symbolic_logit.terms.unfold import membership


@rule
def by_their_slopes(step: Inference, top: Term, bottom: Term) -> bool:
    """A quotient of two functions that vanish at a point tends to the quotient of their slopes there.

    That the unnamed functions in them are differentiable becomes a condition.
    """
    context, work, claim = step.context.child(), step.work, step.proposition
    limit = claim.children[0] if is_op(claim, "exists") else claim
    if not isinstance(limit, Bind) or limit.op != "limit":
        return False
    t, (point,) = Var(work.new_name("x")), limit.domain.children
    body, top, bottom = (work.instance(part, {limit.var: t}) for part in (limit.body, top, bottom))
    if {shape_of(part) for part in (limit.var, top, bottom)} != {SCALAR}:
        return False
    value = app("div", Diff(top, t, point), Diff(bottom, t, point))
    smooth = [need for need, _ in obligations(work, value) if is_op(need, "differentiable")]
    assume(context, app("and", *smooth))
    vanish = app("and", *[app("=", work.instance(part, {t: point}), ZERO) for part in (top, bottom)])
    if not (is_defined(step, context, value) and step.side(context, vanish)):
        return False
    law = app("=", app("mul", body, bottom), top)
    for near in (supposing(context, membership(t, side)) for side in neighbourhoods(limit)):
        if not (is_defined(step, near, law) and step.side(near, law)):
            return False
    for need in smooth:
        work.grant(need)
    work.used("the definition of the derivative")
    step.context.worked_out = {**step.context.worked_out, lower(work, limit): value}
    return True
