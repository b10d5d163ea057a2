"""Random claims, each verdict checked by the reference evaluator. `long_run.py` does the same at length."""

from collections import Counter
from fractions import Fraction
from itertools import islice

import pytest
from flint import fmpq
from hypothesis import HealthCheck, event, given, note, settings
from hypothesis import strategies as st

from tests.soundness import assumptions, claims, referee
from tests.soundness.long_run import distinct_claims

ROOT_OF_SQUARE = (("sqrt", ("pow", "x", 2)), "=", "x")
CANCELLED = (("div", "x", "x"), "=", 1)
KINK = (("diff", "x", ("abs", "x")), "=", ("sign", "x"))


@pytest.mark.parametrize("topic", claims.TOPICS)
@settings(max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(random=st.randoms(use_true_random=False))
def test_no_verdict_is_wrong(topic, random):
    claim = claims.claim(random, topic)
    facts = assumptions.choose(random, claim)
    note(referee.written(claim, facts))
    event(referee.referee(claim, facts))  # Raises Unsound where the reference disagrees.


def test_the_random_claims_are_proved_and_refuted_in_every_topic():
    seen = Counter((topic, referee.referee(*case)) for topic, *case in islice(distinct_claims(1), 400))
    assert all(seen[topic, verdict] for topic in claims.TOPICS for verdict in ("proved", "refuted"))
    assert all(seen[topic, "conditional"] for topic in claims.TOPICS if topic != "inequality")


@pytest.mark.parametrize(
    ("claim", "verdict"), [(ROOT_OF_SQUARE, "conditional"), (CANCELLED, "proved"), (KINK, "proved")]
)
def test_the_referee_catches_a_wrong_proof(claim, verdict):
    with pytest.raises(referee.Unsound):
        referee.check_proof(claim, (), verdict)
    referee.check_proof(claim, (("x", "{} > 0"),), verdict)


@pytest.mark.parametrize(
    ("claim", "facts", "x"),
    [(ROOT_OF_SQUARE, (), 1), (ROOT_OF_SQUARE, (("x", "{} > 0"),), -1), (CANCELLED, (), 0), (KINK, (), Fraction(0))],
)
def test_the_referee_catches_a_wrong_counterexample(claim, facts, x):
    with pytest.raises(referee.Unsound):
        referee.check_counterexample(claim, facts, {("x", ()): fmpq(int(x))})
