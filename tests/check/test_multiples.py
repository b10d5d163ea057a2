"""The factor by which one equation is another."""

from symbolic_logit.check.routes.multiples import _scalar_factor
from symbolic_logit.terms.term import Var


def test_a_part_that_overflows_is_no_factor():
    huge, x = Var("h"), Var("x")
    factor = _scalar_factor([2.0, 3.0], {huge: [[float("inf")], [1e300]], x: [[2.0], [3.0]]})
    assert factor.names == {"x"}
