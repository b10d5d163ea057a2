"""The rules for connectives, quantifiers and cases."""

from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.facts import NIL, SIGNS, Fact, Split
from symbolic_logit.kernel.logic.assume import as_fact, supposing
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.lowering.entries import entrywise, is_between_matrices, lower
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.operators import COMPARISONS, app, conjuncts, is_op, is_proposition, num
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Term, Var
from symbolic_logit.terms.unfold import membership


def arbitrary(context: Context, binder: Bind) -> tuple[Context, Var, Term]:
    """A new variable of which only the binder's domain is known, and the body at it."""
    var = Var(context.work.new_name("x"), (), binder.var.shape)
    body, *where = (context.work.instance(part, {binder.var: var}) for part in binder.children[1:])
    return supposing(context, app("and", membership(var, binder.domain), *where)), var, body


@rule
def absurd(step: Inference) -> bool:
    """No point meets the context."""
    return step.context.is_contradictory()


@rule
def compared(step: Inference) -> bool:
    """Matrices compare entry by entry, and scalars by the sign of their difference."""
    claim, scope = step.proposition, Scope(step.context)
    if not isinstance(claim, App) or claim.op not in COMPARISONS:
        return False
    if is_between_matrices(claim):
        return step.show(step.context, entrywise(step.work, claim))
    return step.show(step.context, Fact(scope.value(claim.args[0]) - scope.value(claim.args[1]), SIGNS[claim.op]))


@rule
def by_definition(step: Inference) -> bool:
    """Both sides unfold to one term, which still has to have a value."""
    claim = step.proposition
    if not is_op(claim, "=") or claim.children[0] != claim.children[1] or not step.show(step.context, claim):
        return False
    step.work.rules = {"definition": None}
    return True


@rule
def for_any(step: Inference) -> bool:
    claim = step.proposition
    if not isinstance(claim, Bind) or claim.op != "forall":
        return False
    inside, _, body = arbitrary(step.context, claim)
    return step.show(inside, body)


@rule
def at_every_index(step: Inference, side: int) -> bool:
    """A bound on the greatest of finitely many values from above, or on the least from below, is one on each."""
    claim = step.proposition
    if not is_op(claim, "<=", ">=") or side not in (0, 1):
        return False
    extreme, is_below = claim.children[side], is_op(claim, "<=") == (side == 0)
    if not isinstance(extreme, Bind) or extreme.op != ("max" if is_below else "min"):
        return False
    if not is_op(extreme.domain, "range"):
        return False
    inside, _, value = arbitrary(step.context, extreme)
    return step.show(
        inside, claim.with_children([value if at == side else part for at, part in enumerate(claim.children)])
    )


@rule
def summand_by_summand(step: Inference) -> bool:
    """A weak inequality between two sums over one domain holds if it does between their terms."""
    claim = step.proposition
    left, right = claim.children if is_op(claim, "<=", ">=") else (None, None)
    if not (isinstance(left, Bind) and isinstance(right, Bind) and left.op == right.op == "sum"):
        return False
    if left.domain != right.domain or right.where is not None or left.where is not None:
        return False
    inside, index, term = arbitrary(step.context, left)
    if not step.show(inside, claim.with_children([term, step.work.instance(right.body, {right.var: index})])):
        return False
    step.work.used("term by term")
    return True


@rule
def each_part(step: Inference) -> bool:
    claim = step.proposition
    return is_op(claim, "and", "true") and all(step.show(step.context, part) for part in conjuncts(claim))


@rule
def supposed(step: Inference) -> bool:
    """An implication holds if its premise cannot, or if its conclusion follows from that."""
    if not is_op(step.proposition, "implies"):
        return False
    premise, conclusion = step.proposition.children
    if is_op(premise, *COMPARISONS) and not is_between_matrices(premise):
        fact = as_fact(Scope(step.context), premise)
        if not step.context.signs(fact.poly) & fact.signs:
            return True
    return step.show(supposing(step.context, premise), conclusion)


@rule
def whole(step: Inference) -> bool:
    claim, context = step.proposition, step.context
    if not is_op(claim, "integer") or shape_of(claim.children[0]) != SCALAR:
        return False
    value = Scope(context).value(claim.children[0])
    if not context.is_integer(value) and (split := context.undecided(value)):
        raise split
    return context.is_integer(value)


@rule
def evaluated(step: Inference) -> bool:
    """Only an integral, series, limit or expectation that has a value has a normal form."""
    claim = step.proposition
    return is_op(claim, "exists") and step.show(step.context, app("=", claim.children[0], claim.children[0]))


@rule
def by_truth_value(step: Inference) -> bool:
    """A proposition holds where its indicator is 1."""
    claim, scope = step.proposition, Scope(step.context)
    if not is_proposition(claim) or is_op(claim, "implies"):
        return False
    if as_fact(scope, claim) in step.context.facts:
        return True
    return step.show(step.context, Fact(scope.indicator(lower(step.work, claim)) - 1, NIL))


@rule
def in_cases(step: Inference, split: Split) -> bool:
    """Those that the normal form has asked for."""
    if not step.asked_for(split):
        return False
    step.work.used("cases")
    var = step.work.memory.get(("written", split.poly.single))
    if var and not var.name.startswith("#"):
        step.work.cases.update(dict.fromkeys(app("=", var, num(value)) for value in split.values))
    return all(step.again(step.context.given(case)) for case in split.cases())


@rule
def at_each_value(step: Inference, var: Var) -> bool:
    """Of a variable with a finite domain."""
    is_scalar = is_defined(step, step.context, var) and shape_of(var) == SCALAR
    base = Scope(step.context).value(var).single if is_scalar else None
    values = step.context.values_of(base) if base and not base.random else ()
    if not values:
        raise Stop(f"${var.name}$ has no finite set of values to take as cases")
    cases = [app("=", var, num(value)) for value in values]
    step.work.cases.update(dict.fromkeys(cases))
    return all(step.again(supposing(step.context, case)) for case in cases)
