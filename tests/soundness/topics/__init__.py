"""The kinds of random claim. A theory adds a module here, and a line to `TOPICS`."""

from collections.abc import Callable
from typing import NamedTuple

from tests.soundness.topics import (
    algebra,
    analysis,
    chance,
    definitions,
    extrema,
    induction,
    matrices,
    named_laws,
    optima,
    ranges,
    rounding,
    series,
    spaces,
    unnamed,
)


class Topic(NamedTuple):
    make: Callable
    """From a source of randomness to a claim `(left, relation, right)` and its facts."""
    share: int
    """How many claims of each round of the long run are of this kind."""
    is_refutable: bool = True


TOPICS = {
    "scalar": Topic(algebra.scalars, 29),
    "sum": Topic(algebra.sums, 5),
    "inequality": Topic(algebra.inequalities, 2),
    "matrix": Topic(algebra.matrices, 1),
    "derivative": Topic(algebra.derivatives, 3),
    "probability": Topic(chance.probabilities, 2),
    "expectation": Topic(chance.expectations, 2),
    "capture": Topic(chance.captures, 2),
    "law": Topic(chance.laws, 1),
    "named law": Topic(named_laws.means, 1),
    "integral": Topic(analysis.integrals, 1),
    "limit": Topic(analysis.limits, 1),
    "optimiser": Topic(optima.optimisers, 1),
    "induction": Topic(induction.inductions, 2),
    "definition": Topic(definitions.definitions, 2),
    "unnamed": Topic(unnamed.unnamed, 1),
    "series": Topic(series.series, 1),
    "blocks": Topic(matrices.theorems, 1),
    "cancellation": Topic(matrices.cancellations, 1),
    "norm": Topic(spaces.norms, 1),
    "measure": Topic(spaces.measures, 1, is_refutable=False),
    "path": Topic(unnamed.paths, 1),
    "operator norm": Topic(spaces.operators, 1),
    "unnamed integral": Topic(unnamed.integrals, 1),
    "quotient": Topic(unnamed.quotients, 1),
    "rounding": Topic(rounding.roundings, 1),
    "range": Topic(ranges.ranges, 1),
    "extremum": Topic(extrema.extrema, 1, is_refutable=False),
}
