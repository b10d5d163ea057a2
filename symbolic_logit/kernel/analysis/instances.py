"""Using what is assumed for all real arguments, such as that a function is convex, at the points where it is needed."""

from collections.abc import Sequence

from symbolic_logit.kernel.logic.assume import assume
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.propositions import arbitrary
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.terms.operators import INFINITY, REALS, app, is_op
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Diff, Term
from symbolic_logit.terms.unfold import membership

Instance = tuple[Term, tuple[Term, ...]]
"""An assumption, and a value for each of its first quantifiers."""


def _instance(step: Inference, fact: Term, values: Sequence[Term]) -> Term | None:
    """An assumption is defined wherever it holds, so only the values have to be."""
    if fact not in step.work.assumed:
        return None
    is_without_chance = fact.names.isdisjoint(step.work.random) and not means_in(fact)  # So it holds at each outcome.
    for value in values:
        is_certain = value.names.isdisjoint(step.work.random)
        if not isinstance(fact, Bind) or fact.op != "forall" or not (is_certain or is_without_chance):
            return None
        if not is_defined(step, step.context, value) or shape_of(value) != fact.var.shape:
            return None
        body, *where = (step.work.instance(part, {fact.var: value}) for part in fact.children[1:])
        if not step.side(step.context, app("and", membership(value, fact.domain), *where)):
            return None
        fact = body
    return fact


@rule
def at_points(step: Inference, instances: Sequence[Instance]) -> bool:
    facts = [fact for each in instances if (fact := _instance(step, *each)) is not None]
    informed = step.context.child()
    for fact in facts:
        assume(informed, fact)
    step.work.used("what is assumed for all arguments")
    return bool(facts) and step.again(informed)


@rule
def differentiated(step: Inference, fact: Term, value: Term) -> bool:
    """Two functions that agree everywhere have the same derivative."""
    if not isinstance(fact, Bind) or fact.domain != REALS or fact.where is not None or not is_op(fact.body, "="):
        return False
    if _instance(step, fact, (value,)) is None or any(shape_of(side) != SCALAR for side in fact.body.children):
        return False
    informed = step.context.child()
    slopes = app("=", *[Diff(side, fact.var, value) for side in fact.body.children])
    if not is_defined(step, informed, slopes):
        return False
    assume(informed, slopes)
    step.work.used("differentiating an identity")
    return step.again(informed)


@rule
def summed(step: Inference, fact: Term) -> bool:
    """An inequality that holds at each index of a range holds of the sums."""
    if fact not in step.work.assumed or not isinstance(fact, Bind) or not is_op(fact.body, "<=", ">=", "<", ">"):
        return False
    if fact.op != "forall" or not is_op(fact.domain, "range") or INFINITY in fact.domain.children:
        return False
    sums = [Bind("sum", fact.var, fact.domain, side, fact.where) for side in fact.body.children]
    informed = step.context.child()
    assume(informed, app("<=" if is_op(fact.body, "<=", "<") else ">=", *sums))
    step.work.used("summing an inequality")
    return step.again(informed)


@rule
def knowing_a_sum(step: Inference, total: Bind) -> bool:
    """A sum of terms that are not negative is not negative, and the claim may use that."""
    informed = step.context.child()
    if total.op != "sum" or not is_defined(step, informed, total) or shape_of(total) != SCALAR:
        return False
    inside, _, term = arbitrary(informed, total)
    if not step.show(inside, app(">=", term, ZERO)):
        return False
    assume(informed, app(">=", total, ZERO))
    step.work.used("summing an inequality")
    return step.again(informed)
