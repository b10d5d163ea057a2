"""Random claims, each verdict checked by the reference evaluator. `long_run.py` does the same at length."""

from fractions import Fraction
from itertools import islice

import pytest
from flint import fmpq

from symbolic_logit.terms import substitute
from tests.soundness import referee
from tests.soundness.long_run import distinct_claims
from tests.soundness.topics import TOPICS
from tests.soundness.topics.analysis import INFINITY

ROOT_OF_SQUARE = (("sqrt", ("pow", "x", 2)), "=", "x")
CANCELLED = (("div", "x", "x"), "=", 1)
KINK = (("diff", "x", ("abs", "x")), "=", ("sign", "x"))
DIVERGENT = (("mul", 0, ("integral", "t", 0, INFINITY, ("exp", ("mul", ("neg", "x"), "t")))), "=", 0)
DECAY = (("limit", "t", INFINITY, "", ("exp", ("mul", ("neg", "x"), "t"))), "=", 0)
VALLEY = (("argmin", "w", "", ("mul", "x", ("pow", "w", 2))), "=", 0)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_verdict_is_wrong(topic):
    """The referee raises Unsound where the reference disagrees."""
    claims = islice(distinct_claims(1, [topic]), 15 if topic in ("matrix", "blocks") else 40)
    verdicts = {referee.referee(claim, facts) for _, claim, facts in claims}
    assert ("refuted" in verdicts) == TOPICS[topic].is_refutable
    assert verdicts & {"proved", "conditional"}


@pytest.mark.parametrize("topic", ["capture", "induction"])
def test_the_claims_catch_a_substitution_that_enters_a_mean(topic, monkeypatch):
    monkeypatch.setattr(substitute, "_into_mean", lambda changes, _, mean: substitute.substitute(mean, changes))
    with pytest.raises(referee.Unsound):
        for _, claim, facts in islice(distinct_claims(1, [topic]), 200):
            referee.referee(claim, facts)


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [(ROOT_OF_SQUARE, "conditional"), *[(claim, "proved") for claim in (CANCELLED, KINK, DIVERGENT, DECAY, VALLEY)]],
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
