"""Which quantity that is never negative may settle an inequality between means: Markov's, Chebyshev's, Jensen's
and the union bound."""

from collections.abc import Iterator

from symbolic_logit.kernel.chance.inequalities import knowing_a_mean
from symbolic_logit.kernel.logic.sequent import Sequent
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.terms.operators import app, is_op, literal, minus, num
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import ONE, TWO, App, Prob, Term, walk


def by_a_mean(goal: Sequent) -> bool:
    claim = goal.proposition
    means = dict.fromkeys(part for part in walk(claim) if isinstance(part, Prob) and not part.given)
    quantities = [quantity for mean in means for quantity in _quantities(mean)] if is_op(claim, "<=", ">=") else []
    if is_op(claim, "<=", ">=") and any(mean.op == "probability" and mean.body.binders for mean in means):
        gap = minus(*claim.children[:: 1 if is_op(claim, ">=") else -1])
        quantities.insert(0, _at_an_outcome(gap))
    return any(goal.by(knowing_a_mean(quantity), holds) for quantity in quantities[:6])


def _at_an_outcome(term: Term) -> Term:
    """With an indicator for each probability."""
    if isinstance(term, Prob) and term.op == "probability" and not term.given:
        return app("indicator", term.body)
    return term.with_children([_at_an_outcome(child) for child in term.children]) if means_in(term) else term


def _quantities(mean: Prob) -> Iterator[Term]:
    match mean.body:
        case App(">=" | ">" | "<" | "<=" as op, (size, bound)) if mean.op == "probability":
            beyond = app("indicator", mean.body if op[0] == ">" else app("not", mean.body))
            for power in (TWO, ONE):
                yield minus(app("pow", app("div", size, bound), power), beyond)
        case App("log" | "exp" | "sqrt" | "abs" | "div" | "pow") if mean.op == "expectation":
            yield from _above_the_tangent(mean.body)
        case App("neg", (App("log") as inner,)) if mean.op == "expectation":
            yield from _above_the_tangent(inner)


def _above_the_tangent(value: Term) -> Iterator[Term]:
    """How far a convex function lies above its tangent at the mean, or a concave one below."""
    if is_op(value, "pow") and not value.children[0].names and value.children[1].names:
        value = app("exp", app("mul", value.children[1], app("log", value.children[0])))
    point = value.children[-1] if is_op(value, "div") else value.children[0]
    centre = Prob("expectation", point)
    step = minus(point, centre)
    if is_op(value, "log"):
        yield minus(minus(app("div", point, centre), ONE), app("log", app("div", point, centre)))
    elif is_op(value, "exp"):
        yield minus(value, app("mul", app("exp", centre), app("add", ONE, step)))
    elif is_op(value, "abs"):  # The square of its size, which is convex.
        yield app("pow", minus(value, Prob("expectation", value)), TWO)
    elif is_op(value, "sqrt"):
        yield app("pow", minus(value, app("sqrt", centre)), TWO)
    elif is_op(value, "div"):
        yield app("div", app("pow", step, TWO), point)
    elif is_op(value, "pow") and (power := literal(value.children[1])) and power > 1:
        slope = app("mul", num(power), app("pow", centre, num(power - 1)))
        yield minus(value, app("add", app("pow", centre, num(power)), app("mul", slope, step)))
