"""The least and the greatest value of a function of real variables."""

from collections.abc import Sequence
from itertools import product

from symbolic_logit.kernel.algebra.binding import is_closed
from symbolic_logit.kernel.algebra.facts import POS, Fact
from symbolic_logit.kernel.algebra.ring import ZERO as NOTHING
from symbolic_logit.kernel.algebra.ring import Poly, atom, common_part, divided, magnitude, monic, separate
from symbolic_logit.kernel.algebra.ring import term as monomial
from symbolic_logit.kernel.analysis.mean_value import rises_from
from symbolic_logit.kernel.analysis.optimum import allows, varying
from symbolic_logit.kernel.logic.assume import as_fact, assume, merged
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.propositions import arbitrary
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.logic.theory import Theory
from symbolic_logit.kernel.lowering.entries import lower
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import app, conjuncts, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, TWO, Bind, Term, Var, walk


def is_extremum(term: Term) -> bool:
    return isinstance(term, Bind) and term.op in ("min", "max") and not is_op(term.domain, "range", "set")


def to_be_lowered(extremum: Bind, body: Term) -> Term:
    """A function that is least where the extremum is attained. A norm is squared, which keeps its order."""
    body = app("pow", body, TWO) if is_op(body, "norm", "abs") else body
    return body if extremum.op == "min" else app("neg", body)


@rule
def attained_at(step: Inference, point: Term, multiplier: Term | None = None) -> bool:
    """The point is allowed, and no other is better. A multiple of a constraint adds nothing where that holds."""
    context, work, claim = step.context, step.work, step.proposition
    extremum = claim.children[0] if is_op(claim, "exists") else claim
    if not isinstance(extremum, Bind) or not is_extremum(extremum):
        return False
    outside = context.child()
    if not is_defined(step, outside, point) or shape_of(point) != extremum.var.shape:
        return False
    if not step.side(outside, allows(work, extremum, point)):
        return False
    if multiplier is not None and not (is_defined(step, outside, multiplier) and shape_of(multiplier) == SCALAR):
        return False
    inside, x, body = arbitrary(outside, extremum)
    objective = to_be_lowered(extremum, body)
    if multiplier is not None:
        if extremum.where is None or not is_op(extremum.where, "="):
            return False
        slack = work.instance(minus(*extremum.where.children), {extremum.var: x})
        if shape_of(slack) != SCALAR:
            return False
        objective = app("add", objective, app("mul", multiplier, slack))
        work.used("a Lagrange multiplier")
    if x.name in point.names | (multiplier or point).names or not rises_from(step, inside, objective, x, point, False):
        return False
    context.worked_out = {
        **context.worked_out,
        lower(work, extremum): work.instance(extremum.body, {extremum.var: point}),
    }
    return True


@rule
def between_extrema(step: Inference, extrema: Sequence[Bind], points: Sequence[Term]) -> bool:
    """Each is attained somewhere, and bounds its function at all those places and at the points."""
    context, work, places = step.context.child(), step.work, list(points)
    if not all(term.names.isdisjoint(work.random) and is_defined(step, context, term) for term in (*extrema, *points)):
        return False
    if not all(map(is_extremum, extrema)):
        return False
    for extremum in extrema:
        context, x, value = arbitrary(context, extremum)
        assume(context, app("=", extremum, value))
        places.append(x)
    for extremum, place in product(extrema, places):
        if shape_of(place) == extremum.var.shape and step.side(context, allows(work, extremum, place)):
            value = work.instance(extremum.body, {extremum.var: place})
            assume(context, app("<=" if extremum.op == "min" else ">=", extremum, value))
    work.used("comparing optima")
    return step.again(context)


def _form(scope: Scope, term: Bind) -> Poly | None:
    """Its value if it is known. Else min (a f + b) = a min f + b for a > 0, and max f = −min (−f)."""
    if not is_extremum(term):
        return None
    context, work = scope.context, scope.work
    if (known := scope.worked_out(term)) is not None:
        return known
    if not term.names.isdisjoint(work.random):
        raise Unsupported("the extremum of something random")
    x = Var(f"#optimiser{sum(map(is_extremum, walk(term)))}", (), term.var.shape)
    inside, limits = scope, []
    for part in conjuncts(allows(work, term, x)):
        limits.append(as_fact(inside, part))
        inside = inside.into(inside.context.given(limits[-1]))
    sign = 1 if term.op == "min" else -1
    body = merged(inside, lambda case: case.value(work.instance(term.body, {term.var: x}))) * sign
    fixed = separate(body, varying(body, x)).get((), NOTHING)
    if body == fixed or not context.is_defined(fixed):
        raise Unsupported("an extremum whose objective does not vary, or is defined only where it is constrained")
    if not limits and all(
        len(m) == 1 == m[0][1] and m[0][0].kind == "var" for m in separate(body, varying(body, x)) if m
    ):
        raise Unsupported("an extremum of something that has no bound")
    shared = [(base, k) for base, k in common_part(body - fixed)[0] if not varying(base.poly, x)]
    scale = monomial(
        pair for pair in shared if context.is_defined(monomial([pair])) and context.signs(pair[0].poly) == POS
    )
    number = magnitude(monic((body - fixed) * scale**-1)[0])
    core = divided((body - fixed) * scale**-1, number)
    work.grant(app("exists", term))
    return (fixed + scale * _least(scope, x, core, tuple(limits)) * number) * sign


def _least(scope: Scope, x: Var, objective: Poly, limits: tuple[Fact, ...]) -> Poly:
    """An unknown function of the variables in the problem. A family that is summed over counts as one variable."""
    work, key = scope.work, ("least", x, objective, limits)
    leaves = sorted(objective.free.union(*[fact.poly.free for fact in limits]))
    args = [
        leaf.poly if is_closed(leaf.poly) and leaf.kind != "call" else atom(work, "var", (leaf.name[0], "all")).poly
        for leaf in leaves
        if leaf.name[:1] != (x.name,) and (leaf.kind != "index" or is_closed(leaf.poly))
    ]
    if key not in work.memory:
        work.memory[key] = work.new_name("least")
    return atom(work, "call", (work.memory[key],), tuple(dict.fromkeys(args))).poly


EXTREMA = Theory(forms={"min over": _form, "max over": _form})
