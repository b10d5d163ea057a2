"""The smooth functions of one number: where each is defined, how arb computes it, and its derivative."""

from collections.abc import Callable
from typing import Any, NamedTuple

from flint import arb


class Function(NamedTuple):
    method: str
    """Of an `arb` ball."""
    slope: Callable[[Callable[[str, Any], Any], Any, Any], Any] | None
    """From a way to apply other functions, the argument x, and the value y."""
    exactly: tuple[int, int] | None = None
    """An argument at which the value is an integer, and that value."""
    above: int | None = None
    below: int | None = None
    """Strict bounds on the argument. At any other pole, arb gives no finite ball."""


FUNCTIONS = {
    "exp": Function("exp", lambda f, x, y: y, (0, 1)),
    "log": Function("log", lambda f, x, y: f("reciprocal", x), (1, 0), above=0),
    "sin": Function("sin", lambda f, x, y: f("cos", x), (0, 0)),
    "cos": Function("cos", lambda f, x, y: -f("sin", x), (0, 1)),
    "tan": Function("tan", lambda f, x, y: 1 + y * y, (0, 0)),
    "arctan": Function("atan", lambda f, x, y: f("reciprocal", 1 + x * x), (0, 0)),
    "sinh": Function("sinh", lambda f, x, y: f("cosh", x), (0, 0)),
    "cosh": Function("cosh", lambda f, x, y: f("sinh", x), (0, 1)),
    "tanh": Function("tanh", lambda f, x, y: 1 - y * y, (0, 0)),
    "artanh": Function("atanh", lambda f, x, y: f("reciprocal", 1 - x * x), (0, 0), above=-1, below=1),
    "erf": Function("erf", lambda f, x, y: f("exp", -x * x) * (2 / arb.pi().sqrt()), (0, 0)),
    "gamma": Function("gamma", lambda f, x, y: y * f("digamma", x), above=0),
    "digamma": Function("digamma", None, above=0),
}
BY_CASES = ("abs", "sign", "sqrt", "factorial", "floor")
"""The other named functions, which `numbers.apply` works out itself."""
