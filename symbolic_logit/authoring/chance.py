"""Probabilities, densities, named laws and means."""

from dataclasses import dataclass
from typing import Any

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.formula import Formula
from symbolic_logit.authoring.from_sympy import from_sympy, plain_variable
from symbolic_logit.authoring.names import latex_name
from symbolic_logit.authoring.operators import listed, proposition
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.distributions import WHOLE_SPACE, distribution
from symbolic_logit.terms.operators import app, conjuncts, is_op
from symbolic_logit.terms.table.laws import LAWS
from symbolic_logit.terms.term import App, Bind, Prob, Term, Var

_LAWS = {name.removesuffix("_law"): row for name, row in LAWS.items()}


@dataclass(frozen=True, repr=False)
class Law:
    """Called at a point, it gives its density or its mass there."""

    term: Term
    parameters: tuple[Any, ...]

    def __call__(self, point: Any) -> Formula:
        distribution(self.term, from_sympy(point))
        return Formula(App("density", (from_sympy(point), self.term), look="semicolon"), point, self.parameters)

    def __repr__(self) -> str:
        return to_latex(self.term)

    def _sympy_(self) -> Any:
        raise AuthoringError(f"{self} is a law: call it at a point for its density")


def law(name: str, *parameters: Any) -> Law:
    """`law("normal", mean, variance)`."""
    if not isinstance(name, str) or name not in _LAWS:
        raise AuthoringError(f"no law is called {name!r}: choose from {', '.join(sorted(_LAWS))}")
    row = _LAWS[name]
    if len(parameters) != row.arity:
        raise AuthoringError(f"the {name} law takes {row.arity} parameter(s), not {len(parameters)}")
    return Law(app(row.name, *map(from_sympy, parameters)), parameters)


def probability(*events: Any, given: Any = ()) -> Formula:
    """`probability(Eq(Y, 1), given=Eq(X, x))`. Several events, or a list after `given`, all hold together."""
    return Formula(_measure("P", list(map(proposition, events)), list(map(proposition, listed(given)))), events, given)


def density(*events: Any, given: Any = (), name: str = "p", parameter: Any = ()) -> Formula:
    """Like `probability`, but free to exceed 1. A symbol alone is a value of a variable of its own: `density(x, z)`.

    Densities of different names are unrelated. A derivative by a `parameter` varies the density.
    """
    if not isinstance(name, str) or not name.isalpha() or name == "P":
        raise AuthoringError(f"the name of a density is a letter other than P, such as 'q' or 'pi', not {name!r}")
    conditions = [*map(_event, listed(given)), *[_value(one, "bare parameter") for one in listed(parameter)]]
    return Formula(_measure(latex_name(name), list(map(_event, events)), conditions), events, given, parameter)


def expectation(value: Any, given: Any = (), *, under: Any = None) -> Formula:
    """Over the random variables, or `under` a density such as `density(z, given=x)`, whose symbols it binds."""
    if under is None:
        return _moment("expectation", from_sympy(value), given, value)
    if listed(given):
        raise AuthoringError("with under=, what is given belongs to that density")
    return Formula(_mean(from_sympy(value), from_sympy(under)), value, under)


def divergence(first: Any, second: Any) -> Formula:
    """Kullback and Leibler's, between two densities at the same symbols."""
    mine, theirs = from_sympy(first), from_sympy(second)
    if set(_points(mine)) != set(_points(theirs)):
        raise AuthoringError("a divergence is between two densities at the same symbols")
    return Formula(_mean(App("log", (app("div", mine, theirs),), look="divergence"), mine), first, second)


def variance(value: Any, given: Any = ()) -> Formula:
    return _moment("variance", from_sympy(value), given, value)


def covariance(left: Any, right: Any, given: Any = ()) -> Formula:
    return _moment("covariance", app("pair", from_sympy(left), from_sympy(right)), given, left, right)


def independent(left: Any, right: Any, given: Any = ()) -> Formula:
    """An assumption about two random variables."""
    return Formula(app("independent", *map(from_sympy, (left, right, *listed(given)))), left, right, given)


def _measure(name: str, events: list[Term], given: list[Term]) -> Prob:
    if not events:
        raise AuthoringError("a probability needs an event")
    return Prob("probability", events[0] if len(events) == 1 else app("and", *events), tuple(given), name)


def _event(value: Any) -> Term:
    return _value(value, "bare") if isinstance(from_sympy(value), Var) else proposition(value)


def _value(symbol: Any, look: str) -> Term:
    var = from_sympy(symbol)
    if not isinstance(var, Var):
        raise AuthoringError(f"expected a symbol, not {symbol}")
    return App("=", (Var(f"#{var.name}", var.indices, var.shape), var), look=look)


def _points(weight: Term) -> list[Var]:
    """The symbols at which a density is taken."""
    if is_op(weight, "density"):
        values = [weight.children[0]]
    elif isinstance(weight, Prob) and weight.op == "probability":
        values = [event.children[-1] if is_op(event, "=") else event for event in conjuncts(weight.body)]
    else:
        raise AuthoringError("expected a density, such as density(z, name='q') or law('normal', 0, 1)(z)")
    points = [plain_variable(Formula(value)) for value in values]
    others = weight.children[1:]
    if len(set(points)) < len(points) or any(point.name in other.names for point in points for other in others):
        raise AuthoringError("a mean binds the symbols of its density, so each may stand there only once")
    return points


def _mean(body: Term, weight: Term) -> Term:
    first, *further = _points(weight)
    if is_op(weight, "density"):
        return Bind("average", first, weight.children[1], body)
    body = app("mul", weight, body)
    for point in further[::-1]:
        body = Bind("integral", point, WHOLE_SPACE, body, look="mean further")
    return Bind("integral", first, WHOLE_SPACE, body, look="mean")


def _moment(op: str, body: Term, given: Any, *sources: Any) -> Formula:
    return Formula(Prob(op, body, tuple(map(from_sympy, listed(given)))), given, sources)
