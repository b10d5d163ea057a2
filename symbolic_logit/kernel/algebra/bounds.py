"""What is known of one quantity: an interval with holes."""

from math import inf
from typing import NamedTuple

from symbolic_logit.kernel.algebra.facts import ANY, NEG, NIL, POS
from symbolic_logit.kernel.algebra.ring import Rational


class Bounds(NamedTuple):
    low: Rational | float = -inf
    high: Rational | float = inf
    holes: frozenset[Rational] = frozenset()

    def narrowed(self, point: Rational, signs: int) -> "Bounds":
        """Knowing that the quantity less `point` has one of the `signs`."""
        return Bounds(
            self.low if signs & NEG else max(self.low, point),
            self.high if signs & POS else min(self.high, point),
            self.holes if signs & NIL else self.holes | {point},
        )

    def signs(self, point: Rational) -> int:
        """Those that the quantity less `point` can have."""
        if self.is_empty:
            return 0
        reached = self.low <= point <= self.high and point not in self.holes
        return ANY & (NEG * (self.low < point) | NIL * reached | POS * (self.high > point))

    @property
    def is_empty(self) -> bool:
        return self.low > self.high or (self.low == self.high and self.low in self.holes)


UNBOUNDED = Bounds()
