"""A quick look, in floating point, for a point at which a goal fails. Finding one only spares asking z3."""

import math
from collections.abc import Callable, Sequence
from operator import itemgetter
from random import Random

from symbolic_logit.kernel.algebra.facts import NEG, NIL, POS, Fact
from symbolic_logit.kernel.algebra.known import Summary
from symbolic_logit.kernel.algebra.ring import IDEMPOTENT, Atom, Poly, Rational

TRIES = 25
_VALUES = (0.0, 1.0, -1.0, 2.0, -2.0, 0.5, -0.5, 3.0, 0.25, 0.75, 0.125, 8.0, -8.0, 64.0, -64.0)
_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "exp": math.exp,
    "log": math.log,
    "sin": math.sin,
    "cos": math.cos,
    "arctan": math.atan,
    "erf": math.erf,
    "root": float,
    "inv": lambda value: 1 / value,
    "pos": lambda value: float(value > 0),
    "zero": lambda value: float(value == 0),
}


def seems_satisfiable(facts: Sequence[Fact], known: Callable[[Atom], Summary]) -> bool:
    """Whether all the facts seem to hold somewhere. A sum counts as a variable of its sign, as it does for z3."""
    random, options = Random(0), dict[Atom, list[float]]()
    for attempt in range(TRIES):
        # At the first point, variables tend to be equal.
        point = _Point(known, random.choice if attempt else itemgetter(0), options)
        try:
            if all(point.meets(fact) for fact in facts):
                return True
        except (ArithmeticError, ValueError, IndexError):
            continue
    return False


class _Point:
    def __init__(
        self, known: Callable[[Atom], Summary], choose: Callable[[list[float]], float], options: dict[Atom, list[float]]
    ) -> None:
        self.known, self.choose, self.options = known, choose, options
        self.values: dict[Atom, float] = {}

    def meets(self, fact: Fact) -> bool:
        """A value that rounding could have given its sign meets only a fact that allows any small value."""
        terms = self.terms(fact.poly)
        value, exact = math.fsum(terms), all(base.kind not in _FUNCTIONS for base in fact.poly.atoms)
        if abs(value) > 1e-9 * max(map(abs, terms), default=0):
            return bool(fact.signs & (POS if value > 0 else NEG))
        return exact and value == 0 and bool(fact.signs & NIL)

    def terms(self, poly: Poly) -> list[float]:
        if poly.atoms:
            poly.work.spend(1 + len(poly.terms) // 4)
        return [c * math.prod([math.pow(self.value(base), k) for base, k in m], start=1.0) for m, c in poly]

    def value(self, base: Atom) -> float:
        if base not in self.values:
            if base.kind in _FUNCTIONS:
                self.values[base] = _FUNCTIONS[base.kind](math.fsum(self.terms(base.args[0])))
            else:
                if base not in self.options:
                    self.options[base] = self.allowed(base)
                self.values[base] = self.choose(self.options[base])
        return self.values[base]

    def is_event(self, base: Atom) -> bool:
        return base.kind in IDEMPOTENT or set(self.known(base).values) == {0, 1}

    def allowed(self, base: Atom) -> list[float]:
        if base.kind in ("pi", "alt"):
            return [math.pi] if base.kind == "pi" else [1.0, -1.0]
        if base.kind == "mean" and base.name == "P" and all(map(self.is_event, base.args[0].atoms)):
            return []  # The laws of probability bind it in ways that are not seen here.
        (low, high, holes), signs, whole, finite = self.known(base)
        near = [end + step for end in (low, high) if math.isfinite(end) for step in (0, 1, -1, 0.5, -0.5)]
        values: Sequence[Rational | float] = finite
        return [
            float(value)
            for value in values or [*_VALUES, *near]
            if low <= value <= high and value not in holes and not (whole and value % 1)
            if signs & (POS if value > 0 else NEG if value < 0 else NIL)
        ]
