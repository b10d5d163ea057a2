"""The triangle inequality and Cauchy–Schwarz, for Euclidean norms."""

from collections.abc import Sequence

from symbolic_logit.kernel.logic.assume import assume
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.terms.operators import app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, Term


@rule
def by_norms(step: Inference, pairs: Sequence[tuple[Term, Term]], sums: Sequence[Term]) -> bool:
    """‖u ± v‖ ≤ ‖u‖ + ‖v‖ and ± uᵀv ≤ ‖u‖ ‖v‖ for each pair of columns, and ‖Σ a‖ ≤ Σ ‖a‖ for each finite sum."""
    facts: list[Term] = []
    for u, v in pairs:
        if shape_of(u) != shape_of(v) or shape_of(u)[1] != ONE:
            return False
        lengths, inner = (app("norm", u), app("norm", v)), app("mul", app("transpose", u), v)
        facts += [app("<=", app("norm", side), app("add", *lengths)) for side in (app("add", u, v), minus(u, v))]
        facts += [app("<=", signed, app("mul", *lengths)) for signed in (inner, app("neg", inner))]
    for total in sums:
        if not is_op(total, "sum"):
            return False
        domain, body, *where = total.children
        facts.append(app("<=", app("norm", total), total.with_children([domain, app("norm", body), *where])))
    context = step.context.child()
    for fact in facts:
        if not is_defined(step, context, fact):
            return False
        assume(context, fact)
    step.work.used("the triangle or Cauchy–Schwarz inequality")
    return step.again(context)
