"""The normal forms of probabilities and expectations, and what an assumption says of a random variable."""

from fractions import Fraction

from symbolic_logit.kernel.algebra.binding import new_real, substitute
from symbolic_logit.kernel.algebra.cases import by_cases
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.ring import ZERO, Atom, Poly, const
from symbolic_logit.kernel.algebra.work import Workspace
from symbolic_logit.kernel.analysis.integrals import granting
from symbolic_logit.kernel.chance.laws import Stated, scalar_mean, vector_mean
from symbolic_logit.kernel.chance.means import MUTUAL, Mean, Source, independence_key
from symbolic_logit.kernel.logic.assume import Teacher
from symbolic_logit.kernel.logic.theory import Theory
from symbolic_logit.kernel.lowering.derivatives import Differentiator
from symbolic_logit.kernel.lowering.entries import entry, lower, scalars_lowered
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms import term as terms
from symbolic_logit.terms.distributions import distribution
from symbolic_logit.terms.errors import ShapeError, Unsupported
from symbolic_logit.terms.operators import INFINITY, app, head, is_op, is_proposition, literal
from symbolic_logit.terms.randomness import is_random
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import membership, unfold

_HEADS = ("probability", "expectation")


def _entry(work: Workspace, term: Prob, row: Term, column: Term) -> Term:
    if is_random(row, work.random) or is_random(column, work.random):
        raise Unsupported("a random entry of a mean")
    given = [scalars_lowered(work, each) for each in term.given]
    lowered = term.with_children([entry(work, term.body, row, column), *given])
    work.memory.setdefault(("written", lowered), term)
    return lowered


def _slope(by: Differentiator, term: Prob) -> Term:
    """Under E the body must be smooth for every outcome. `pose` has seen to it that no stated law varies."""
    if _is_kinked(term) or term.op != "expectation" or term.given or term.measure != "P":
        raise Unsupported("a derivative of a probability, or of an expectation whose law may depend on the variable")
    return term.with_children([by.visit(term.body)])


def _form(scope: Scope, term: Prob) -> Poly:
    """A bound variable is a constant under the mean, even where the value that it is bound to is random."""
    bound = dict(reversed(scope.bound))
    holders = {var: new_real(scope.work) for var, value in bound.items() if value.random and var.name in term.names}
    if not holders:
        return _mean(scope, term)
    inner = Scope(scope.context, (*[(var, holder.poly) for var, holder in holders.items()], *scope.bound))
    value = by_cases(
        scope.context,
        lambda inside: _mean(inner.into(inside), term),
        lambda poly: not poly.free.isdisjoint(holders.values()),
    )
    return substitute(value, {holder: bound[var] for var, holder in holders.items()})


def _mean(scope: Scope, term: Prob) -> Poly:
    """E[X | A] = E[X · 1_A] / P(A)."""
    context = (scope.context.unconditioned or scope.context).child()
    context.averaging = False
    events = app("and", *[given for given in term.given if is_proposition(given)])
    variables = [_variable(scope.into(context), given) for given in term.given if not is_proposition(given)]
    context = context.child()
    context.averaging = True
    given = tuple(sorted(filter(None, variables)))
    if len(given) < len(variables) or (given and events.args):
        raise Unsupported("conditioning on this")

    def mean(body: Term) -> Poly:
        value = by_cases(context, lambda inside: scope.into(inside).normal(body), lambda poly: poly.random)
        with granting(scope.work, term):
            return Mean(context, term.measure, given).of(value)

    scope.work.used("the rules of probability" if term.op == "probability" else "linearity of expectation")
    inside = app("indicator", term.body) if term.op == "probability" else term.body
    if not events.args:
        return mean(inside)
    # The cases of a probability are split in the order in which `P(A ∩ B)` is written. Any other body may need B.
    factors = (inside, app("indicator", events))
    both = app("mul", *(factors if term.op == "probability" else factors[::-1]))
    return mean(both) * reciprocal(mean(app("indicator", events)))


def _variable(scope: Scope, given: Term) -> Atom | None:
    """None unless it is the whole of one random variable."""
    base = leaf = scope.packed(given).single
    if base and base.kind == "matrix" and isinstance(given, Var):
        leaf = base.args[0].single
    return base if leaf and leaf.kind == "random" else None


def _source(teacher: Teacher, term: Term) -> Source:
    var = term.children[0] if is_op(term, "event") else term
    if not isinstance(var, Var):
        raise Unsupported("a statement about a random quantity that is no variable")
    return var.name, tuple(map(teacher.scope.value, var.indices))


def _moments(teacher: Teacher, statement: App) -> bool:
    (name, indices), order = _source(teacher, statement.args[0]), statement.args[1]
    value = ZERO if order == INFINITY else const(1 / (literal(order) or Fraction(1, 2)))
    teacher.record(("reciprocal order", name), list(indices), value)
    return True


def _stated(scope: Scope, law: Term, var: Term) -> Stated:
    try:
        distribution(law, var)
    except ShapeError:
        raise Unsupported("this law") from None
    return Stated(head(law), tuple(map(scope.packed, law.children)))


def _law(teacher: Teacher, statement: App) -> bool:
    """Every law here has all its moments, if its parameters are not random."""
    var, law = statement.args
    (name, indices), stated = _source(teacher, var), _stated(teacher.scope, law, var)
    if not any(value.random for value in stated.parameters):
        teacher.record(("reciprocal order", name), list(indices), ZERO)
    teacher.scope.work.memory.setdefault(("laws", name), {})[stated.name] = None
    for place, value in enumerate(stated.parameters):
        teacher.record((stated.name, name, place), list(indices), value)
    return True


def _independence(teacher: Teacher, statement: App) -> bool:
    sources = [_source(teacher, member) for member in statement.args]
    if statement.op == "independent":
        teacher.record(*independence_key(*sources))
        return True
    # Each statement is a group of its own: two that hold of parts of a family say nothing of the whole.
    groups = teacher.scope.work.memory.setdefault(MUTUAL, [])
    groups.append(len(groups))
    for name, indices in sources:
        own = tuple(variable for variable in teacher.variables if any(variable in index.free for index in indices))
        guards = tuple(guard for guard in teacher.guards if guard.poly.free & set(teacher.variables) <= set(own))
        if len(guards) == len(teacher.guards) or all(guard.integer for guard in teacher.guards if guard not in guards):
            Teacher(teacher.pupil, teacher.scope, own, guards).record(("mutual", groups[-1], name), list(indices))
    return True


def _average(scope: Scope, term: Bind) -> Poly:
    work, law = scope.work, _stated(scope, term.domain, term.var)
    with granting(work, term):
        if term.var.shape == SCALAR:
            return scalar_mean(scope.context, law, scope.body_of(term))
        vector = Var(work.new_name("vector"), (), term.var.shape)
        inside = scope.context.child()
        Teacher(inside, scope.into(inside), (), ()).teach(membership(vector, term.domain))
        body = scope.into(inside).normal(work.instance(term.body, {term.var: vector}))
        return vector_mean(scope.context, law, body, lambda leaf: leaf.kind == "var" and leaf.name[0] == vector.name)


def _entry_of_average(work: Workspace, term: Bind, row: Term, column: Term) -> Term:
    var = Var(work.new_name("x"), (), term.var.shape) if term.var.name in row.names | column.names else term.var
    return Bind("average", var, term.domain, entry(work, work.instance(term.body, {term.var: var}), row, column))


def _slope_of_average(by: Differentiator, term: Bind) -> Term:
    """A law that moves adds the body times the slope of its log density. A normal one moves its variable instead."""
    law, var, work = term.domain, term.var, by.work
    stated = distribution(law, var)
    if _is_kinked(term.body) or by.moves(stated.support) or (by.moves(law) and _is_kinked(stated.density(var))):
        raise Unsupported("a derivative of a mean whose body has a kink, or whose support moves")
    if any(isinstance(part, Call) for part in walk(term.body)):
        work.grant(app("integrable", term))
    if not by.moves(law):
        return Bind("average", var, law, by.visit(term.body))
    if is_op(law, "normal") and var.shape == SCALAR:
        noise, (mean, variance) = Var(work.new_name("x")), law.children
        moved = work.instance(term.body, {var: app("add", mean, app("mul", app("sqrt", variance), noise))})
        return Bind("average", noise, app("normal", terms.ZERO, ONE), by.visit(lower(work, moved)))
    if var.shape != SCALAR or not is_op(stated.support, "open", "closed_open", "range") or is_op(law, "binomial_law"):
        raise Unsupported("a derivative of a mean by a parameter of this law")
    density = lower(work, unfold(stated.density(var)))
    score = app("div", by.visit(density), density)
    return Bind("average", var, law, app("add", by.visit(term.body), app("mul", term.body, score)))


def _is_kinked(term: Term) -> bool:
    return any(is_op(part, "abs", "sign", "max", "min", "cases", "indicator") for part in walk(term))


CHANCE = Theory(
    entries={**dict.fromkeys(_HEADS, _entry), "average over": _entry_of_average},
    forms={**dict.fromkeys(_HEADS, _form), "average over": _average},
    slopes={**dict.fromkeys(_HEADS, _slope), "average over": _slope_of_average},
    statements={
        "random": _moments,
        "distributed": _law,
        "independent": _independence,
        "mutually_independent": _independence,
    },
)
