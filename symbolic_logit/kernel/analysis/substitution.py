"""A change of variable in an integral, by a smooth map that is one to one between the intervals."""

from typing import Literal

from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.lowering.entries import lower
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Term, Var

_HALF_LINE, _LINE = app("closed", ZERO, INFINITY), app("closed", MINUS_INFINITY, INFINITY)


@rule
def affinely(step: Inference, integral: Bind, scale: Term, shift: Term) -> bool:
    """x = scale · z + shift. Where the scale is negative the ends change places."""
    if not _admits(step, integral, scale, shift) or not step.side(step.context, app("!=", scale, ZERO)):
        return False
    z, sign = Var(step.work.new_name("x")), step.context.orientation(Scope(step.context).value(scale))
    endless = dict(zip(_LINE.args, _LINE.args[::sign], strict=True))
    ends = [endless.get(end) or app("div", minus(end, shift), scale) for end in integral.domain.children]
    point = app("add", app("mul", scale, z), shift)
    return _changed(step, integral, z, point, scale if sign > 0 else app("neg", scale), app("closed", *ends[::sign]))


@rule
def on_the_half_line(step: Inference, integral: Bind, scale: Term, power: Term | Literal["exp"]) -> bool:
    """x = scale · zᵖ for p ≠ 0, or x = scale · eᶻ, for an integral from 0 to ∞ and a positive scale."""
    exponent = scale if isinstance(power, str) else power
    if not _admits(step, integral, scale, exponent) or integral.domain != _HALF_LINE:
        return False
    if not step.side(step.context, app("and", app(">", scale, ZERO), app("!=", exponent, ZERO))):
        return False
    z = Var(step.work.new_name("x"))
    if isinstance(power, str):
        point = app("mul", scale, app("exp", z))
        return _changed(step, integral, z, point, point, _LINE)
    point = app("mul", scale, app("pow", z, power))
    return _changed(step, integral, z, point, app("div", app("mul", app("abs", power), point), z), _HALF_LINE)


def _admits(step: Inference, integral: Bind, *constants: Term) -> bool:
    is_plain = integral.op == "integral" and integral.where is None and is_op(integral.domain, "closed")
    if not is_plain or not all(term.names.isdisjoint(step.work.random) for term in (integral, *constants)):
        return False
    are_defined = all(is_defined(step, step.context, term) and shape_of(term) == SCALAR for term in constants)
    return are_defined and integral.var.shape == SCALAR


def _changed(step: Inference, integral: Bind, z: Var, point: Term, stretch: Term, interval: Term) -> bool:
    """Where the new integral exists, so does the old one, and they are equal."""
    context, work = step.context, step.work
    other = Bind("integral", z, interval, app("mul", work.instance(integral.body, {integral.var: point}), stretch))
    if not is_defined(step, context, other):
        return False
    is_all = step.proposition == app("exists", integral)
    informed = context if is_all else context.child()
    informed.worked_out = {**informed.worked_out, lower(work, integral): other}
    work.used("a change of variable")
    return is_all or step.again(informed)
