import math

import pytest

from symbolic_logit.refute.display import counterexample
from symbolic_logit.refute.search import find_counterexample
from symbolic_logit.terms.problem import pose
from tests.support import goal


def shown(claim, *assumptions):
    return counterexample(find_counterexample(pose(goal(claim, *assumptions))).failure)


@pytest.mark.parametrize(
    ("claim", "assumptions", "point", "left", "right"),
    [
        (r"\sqrt{x^2} = x", [], {"x": "-1"}, "1", "-1"),
        (r"e^{x} = 1 + x", [r"x \ge 0"], {"x": "1"}, "2.718", "2"),
        (r"(x^2 - 2)^2 > 0", ["x > 0"], {"x": r"\sqrt{2}"}, "0", "0"),
        (r"\sum_{i=1}^n \frac{1}{i} < 3", [], {"n": "11"}, "3.02", "3"),
        (r"\cos x = 1 + 10^{-40}", ["x = 0"], {"x": "0"}, r"1 - 10^{-40}", "1"),
        (r"\frac{x}{3} = 0.33333 x", [], {"x": "1"}, r"\frac{1}{3}", "0.33333"),
    ],
)
def test_the_point_is_simple_and_the_sides_visibly_differ(claim, assumptions, point, left, right):
    found = shown(claim, *assumptions)
    assert (dict(found.point), found.left, found.right) == (point, left, right)


def test_a_counterexample_about_events_is_a_joint_distribution():
    point = dict(shown(r"P(A \mid B) = P(B \mid A)").point)
    assert point and all(name.startswith("P(") and "A" in name and "B" in name for name in point)


def test_a_curve_passes_through_the_point_and_has_gaps_where_it_is_not_allowed():
    curve = shown(r"e^x = 1 + x", "x > 0").curve
    assert (curve.variable, curve.at) == ("x", 1)
    assert all((left is None) == (x <= 0) for x, left, _ in curve.samples)
    assert all((left, right) == pytest.approx((math.exp(x), 1 + x)) for x, left, right in curve.samples if x > 0)
