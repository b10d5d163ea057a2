"""The notation of a machine-learning course that SymPy lacks."""

from typing import Any

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.formula import Formula
from symbolic_logit.authoring.from_sympy import from_sympy, plain_variable
from symbolic_logit.terms.operators import REALS, app, is_proposition
from symbolic_logit.terms.term import Bind, Prob, Term


def argmin(objective: Any, variable: Any) -> Formula:
    """The set of minimisers, which may be empty or hold many points."""
    return Formula(Bind("argmin", plain_variable(variable), REALS, from_sympy(objective)), objective, variable)


def argmax(objective: Any, variable: Any) -> Formula:
    """The set of maximisers, which may be empty or hold many points."""
    return Formula(Bind("argmax", plain_variable(variable), REALS, from_sympy(objective)), objective, variable)


def diag(vector: Any) -> Formula:
    """The diagonal matrix of a vector."""
    return Formula(app("diag", from_sympy(vector)), vector)


def indicator(relation: Any) -> Formula:
    """1 where the relation holds, else 0."""
    return Formula(app("indicator", _relation(relation)), relation)


def probability(*events: Any, given: Any = ()) -> Formula:
    """`probability(Eq(Y, 1), given=Eq(X, x))`. Several events, or a list after `given`, all hold together."""
    return _measure("P", events, given)


def density(*events: Any, given: Any = ()) -> Formula:
    """Like `probability`, but written p, and free to exceed 1. A discrete variable may stand in it too."""
    return _measure("p", events, given)


def expectation(value: Any, given: Any = ()) -> Formula:
    return _moment("expectation", from_sympy(value), given, value)


def variance(value: Any, given: Any = ()) -> Formula:
    return _moment("variance", from_sympy(value), given, value)


def covariance(left: Any, right: Any, given: Any = ()) -> Formula:
    return _moment("covariance", app("pair", from_sympy(left), from_sympy(right)), given, left, right)


def independent(left: Any, right: Any, given: Any = ()) -> Formula:
    """An assumption about two random variables."""
    return Formula(app("independent", *map(from_sympy, (left, right, *listed(given)))), left, right, given)


def listed(items: Any) -> list[Any]:
    """Wherever the API takes several things, it takes one alone too."""
    return list(items) if isinstance(items, list | tuple) else [items]


def _measure(name: str, events: tuple[Any, ...], given: Any) -> Formula:
    parts = [_relation(event) for event in events]
    if not parts:
        raise AuthoringError("a probability needs an event")
    body = parts[0] if len(parts) == 1 else app("and", *parts)
    return Formula(Prob("probability", body, tuple(map(_relation, listed(given))), name), events, given)


def _moment(op: str, body: Term, given: Any, *sources: Any) -> Formula:
    return Formula(Prob(op, body, tuple(map(from_sympy, listed(given)))), given, sources)


def _relation(value: Any) -> Term:
    term = from_sympy(value)
    if not is_proposition(term):
        raise AuthoringError(f"expected a relation, such as Eq(Y, 1), not {value}")
    return term
