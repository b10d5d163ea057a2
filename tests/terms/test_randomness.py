"""What counts as random, and what may not vary under a law."""

import pytest

from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.laws import refuse_varying_laws, speaks_of_chance, unreliable
from symbolic_logit.terms.operators import app
from symbolic_logit.terms.randomness import is_a_moment, is_random
from symbolic_logit.terms.term import ONE, ZERO, Bind, Call, Prob, Var
from tests.support import goal

X, Y, c = map(Var, "XYc")
MEAN, RANDOM = Prob("expectation", X), frozenset("XY")


@pytest.mark.parametrize(
    "random, term",
    [
        (True, Call("f", (), (X,))),
        (False, Call("f", (), (MEAN,))),
        (True, Var("a", (X,))),
        (True, Prob("expectation", X, (Y,))),
        (False, Prob("expectation", X, (app("=", Y, ONE),))),
    ],
)
def test_a_mean_binds_what_it_is_not_given(random, term):
    assert is_random(term, RANDOM) == random


@pytest.mark.parametrize(
    "term",
    [X, Prob("probability", app("=", X, ONE)), Prob("expectation", X, (Y,)), Prob("expectation", X, (), "Q")],
)
def test_only_a_plain_mean_is_a_moment(term):
    assert is_a_moment(MEAN)
    assert not is_a_moment(term)


def varied(mean):
    refuse_varying_laws([Bind("integral", c, app("closed", ZERO, ONE), mean)], frozenset("c"), RANDOM)


def test_a_parameter_may_vary_round_a_density_and_round_no_other_mean():
    density = goal(r"p(x \mid c) = 1").claim.children[0]
    varied(density)
    for mean in (Prob("probability", app("=", X, ONE)), Prob("expectation", density.body)):
        with pytest.raises(Unsupported, match="while"):
            varied(mean)


def test_an_event_is_a_matter_of_chance():
    assert speaks_of_chance(app("=", app("indicator", app("event", X)), ONE), ())
    assert not speaks_of_chance(app("=", X, ONE), ())


def test_an_equation_with_one_random_variable_speaks_of_one_observation():
    observed, model = app("=", Var("X", (c,)), ONE), app("=", X, Y)
    indexed = app("=", Var("a", (X,)), ONE)
    assert unreliable([observed, model, indexed], RANDOM) == [observed, indexed]
