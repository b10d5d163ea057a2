"""The rules that use an assumption about all values, or that name an optimiser, each applied by hand."""

from contextlib import suppress
from dataclasses import replace

import pytest

from symbolic_logit.kernel.algebra.work import Budget
from symbolic_logit.kernel.analysis.antiderivative import by_their_changes
from symbolic_logit.kernel.analysis.extremum import attained_at, between_extrema
from symbolic_logit.kernel.analysis.instances import at_points, differentiated, knowing_a_sum, summed
from symbolic_logit.kernel.analysis.pointwise import point_by_point
from symbolic_logit.kernel.analysis.quotients import by_their_slopes
from symbolic_logit.kernel.chance.inequalities import knowing_a_mean
from symbolic_logit.kernel.matrices.rules import by_the_product
from symbolic_logit.kernel.prove import prove as prove_by
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.tactics.search import search
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import INFINITY, INTEGERS, REALS, app, is_op
from symbolic_logit.terms.term import ONE, TWO, ZERO, Bind, Call, Prob, Var
from tests.kernel.standing import read
from tests.kernel.test_witnesses import REDUCED, REFUSED, SHOWN, SQUARE, exists, outcome, rows, term

t, n = Var("t"), Var("n")


def for_all(statement, domain=REALS, where=None):
    return Bind("forall", t, domain, read(statement).claim, where)


def assuming(claim, *facts):
    goal = read(claim)
    return replace(goal, assumptions=(*goal.assumptions, *facts))


POSITIVE, BEYOND_ONE = for_all("2 f(t) > 0"), for_all("2 f(t) > 0", where=app(">", t, ONE))
UNIFORM = r"X \sim U[0, 1] |- f(1) > \mathbb{E}[X]"
LAWLESS, BY_CHANCE = r"\mathbb{E}[X] = 0 |- f(1) > \mathbb{E}[X]", for_all("2 f(t) > X")
IN_THE_MEAN = Bind("forall", t, REALS, app(">", Call("f", (), (t,)), Prob("expectation", t)))
AT_A_POINT = app(">", Call("f", (), (ONE,)), ZERO)


@rows(
    (REDUCED, assuming("f(1) > y", POSITIVE), at_points([(POSITIVE, (ONE,))])),
    (REFUSED, assuming("f(1) > y"), at_points([(POSITIVE, (ONE,))])),
    (REFUSED, assuming("f(1) > y", POSITIVE), at_points([(POSITIVE, (ONE, ONE))])),
    (REFUSED, assuming("f(1) > y", POSITIVE), at_points([(POSITIVE, (term(r"\log y"),))])),
    (REFUSED, assuming("f(1) > y", POSITIVE), at_points([(POSITIVE, (app("ones", TWO, ONE),))])),
    (REDUCED, assuming(UNIFORM, POSITIVE), at_points([(POSITIVE, (Var("X"),))])),
    (REDUCED, assuming(LAWLESS, BY_CHANCE), at_points([(BY_CHANCE, (ONE,))])),
    (REFUSED, assuming(LAWLESS, BY_CHANCE), at_points([(BY_CHANCE, (Var("X"),))])),
    (REFUSED, assuming(UNIFORM, IN_THE_MEAN), at_points([(IN_THE_MEAN, (Var("X"),))])),
    (REDUCED, assuming("f(1) > y", BEYOND_ONE), at_points([(BEYOND_ONE, (TWO,))])),
    (REFUSED, assuming("f(1) > y", BEYOND_ONE), at_points([(BEYOND_ONE, (ONE,))])),
)
def test_an_instance_is_one_that_the_assumption_covers(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def of(fact, rule, *witnesses, claim="f(1) > y"):
    return assuming(claim, fact, app("differentiable", Call("f"), ONE)), rule(fact, *witnesses)


@rows(
    (REDUCED, *of(for_all("2 f(t) = t"), differentiated, ONE)),
    (REFUSED, *of(for_all("2 f(t) = t", INTEGERS), differentiated, ONE)),
    (REFUSED, *of(for_all("2 f(t) = t", where=app(">=", t, ONE)), differentiated, ONE)),
    (REFUSED, *of(for_all(r"2 f(t) \ge t"), differentiated, ONE)),
    (REFUSED, *of(for_all("2 f(t) = |t|"), differentiated, ZERO)),
    (REFUSED, *of(AT_A_POINT, differentiated, ONE)),
    (REFUSED, of(POSITIVE, differentiated, ONE)[0], differentiated(for_all("2 f(t) = t"), ONE)),
)
def test_only_an_identity_is_differentiated(expected, line, move):
    assert outcome(line, lambda _: move) == expected


UP_TO_N, CLAIM = app("range", ONE, n), r"\sum_{t=1}^n a_t > y"


@rows(
    (REDUCED, *of(for_all("2 a_t > 0", UP_TO_N), summed, claim=CLAIM)),
    (REFUSED, *of(for_all(r"2 a_t \ne 0", UP_TO_N), summed, claim=CLAIM)),
    (REFUSED, *of(for_all("2 a_t > 0", app("range", ONE, INFINITY)), summed, claim=CLAIM)),
    (REFUSED, *of(for_all("2 a_t > 0", INTEGERS), summed, claim=CLAIM)),
    (REFUSED, *of(AT_A_POINT, summed)),
    (REFUSED, CLAIM, summed(for_all("2 a_t > 0", UP_TO_N))),
)
def test_only_an_inequality_on_a_finite_range_is_summed(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def least(objective, where=None):
    return exists(Bind("min", t, REALS, term(objective), where and read(where).claim))


@rows(
    (SHOWN, least("(t - 1)^2"), attained_at(ONE)),
    (REFUSED, least("(t - 1)^2"), attained_at(TWO)),
    (REFUSED, least("(t - 1)^2"), attained_at(term("y / y"))),
    (REFUSED, least("(t - 1)^2"), attained_at(app("ones", TWO, ONE))),
    (REFUSED, least("(t - 1)^2", "2t > 4"), attained_at(ONE)),
    (SHOWN, least("t^2", "2t = 2"), attained_at(ONE, term("-1"))),
    (REFUSED, least("t^2", "2t = 2"), attained_at(ONE, term("-y / y"))),
    (REFUSED, least("t^2", r"2t \le 2"), attained_at(ONE, term("-1"))),
    (REFUSED, least("t^2"), attained_at(ONE, term("-1"))),
    (REFUSED, exists(Bind("argmin", t, REALS, term("-t^2"))), attained_at(ZERO)),
    (REFUSED, "x = 1", attained_at(ONE)),
)
def test_an_extremum_is_attained_at_an_allowed_best_point(expected, line, move):
    assert outcome(line, lambda _: move) == expected


@rows(
    (REDUCED, SQUARE + " |- A^{-1} = B", by_the_product(0)),
    (REFUSED, SQUARE + " |- A^{-1} = B", by_the_product(1)),
    (REFUSED, SQUARE + " |- B = A^{-1}", by_the_product(-1)),
    (REFUSED, SQUARE + r" |- A^{-1} \ne B", by_the_product(0)),
    (REFUSED, SQUARE + r" |- A^\top = B", by_the_product(0)),
    (REDUCED, r"X \sim U[0, 1] |- \mathbb{E}[X] > y", knowing_a_mean(term("X^2"))),
    (REFUSED, r"X \sim U[0, 1] |- \mathbb{E}[X] > y", knowing_a_mean(term("X^2 / y^2"))),
)
def test_an_inverse_by_its_product_and_a_mean_by_its_sign(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def is_shown(goal, move):
    """By this move, with its premises left to the usual search."""
    goal = read(goal) if isinstance(goal, str) else goal
    try:
        return bool(prove_by(goal, search()._replace(claim=lambda *_: lambda each: each.by(move, holds)), Budget()))
    except Stop:
        return False


@pytest.mark.parametrize(
    "line, move",
    [
        (r"X \sim U[0, 1] |- \mathbb{E}[X] \ge 1", knowing_a_mean(term("X - 1"))),
        (r"\sum_{t=1}^n a_t \ge 0", knowing_a_sum(term(r"\sum_{t=1}^n a_t"))),
        (r"\sum_{t=1}^n a_t^2 \ge 1", knowing_a_sum(term(r"\sum_{t=1}^n a_t^2"))),
        (r"\int_0^1 f(t) dt \ge 0", point_by_point(app("closed", ZERO, ONE), False)),
        (r"\int_0^1 f(t)^2 dt \ge 1", point_by_point(app("closed", ZERO, ONE), False)),
        (r"\int_0^1 f(t)^2 dt > 0", point_by_point(app("closed", ZERO, ONE), False)),
    ],
)
def test_a_total_has_a_sign_only_if_its_parts_do(line, move):
    assert not is_shown(line, move)


@rows(
    (REDUCED, CLAIM, knowing_a_sum(term(r"\sum_{t=1}^n a_t"))),
    (REFUSED, CLAIM, knowing_a_sum(term(r"\prod_{t=1}^n a_t"))),
    (REFUSED, CLAIM, knowing_a_sum(term(r"\sum_{t=1}^n \log a_t"))),
    (REFUSED, CLAIM, knowing_a_sum(Bind("sum", t, UP_TO_N, app("ones", TWO, ONE)))),
)
def test_a_sum_that_is_known_is_a_number(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def for_all_reals(claim):
    return Goal(Bind("forall", Var("y"), REALS, read(claim).claim))


UNIT, AREA = app("closed", ZERO, ONE), r"\int_0^1 f(t) dt \ge y"


@rows(
    (REDUCED, AREA, by_their_changes(t, [term("t^2")], ZERO, ONE)),
    (REFUSED, AREA, by_their_changes(t, [term("t + |t|")], ZERO, ONE)),
    (REFUSED, AREA, by_their_changes(t, [term(r"\operatorname{sign}(t)")], ONE, ZERO)),
    (REFUSED, AREA, by_their_changes(t, [term("t^2")], ZERO, term("y / y"))),
    ("stopped", AREA, by_their_changes(t, [term("t^2")], ZERO, INFINITY)),
    (REFUSED, AREA, by_their_changes(t, [term("t^2")], ZERO, app("ones", TWO, ONE))),
    (REFUSED, AREA, by_their_changes(t, [], ZERO, term("y / y"))),
    (REFUSED, AREA, by_their_changes(t, [], ZERO, app("ones", TWO, ONE))),
    (REFUSED, AREA, by_their_changes(Var("u", (), (TWO, ONE)), [], ZERO, ONE)),
    (REDUCED, AREA, point_by_point(UNIT, True)),
    (REFUSED, for_all_reals(AREA), point_by_point(UNIT, True)),
    (REFUSED, AREA, point_by_point(app("closed", ZERO, TWO), False)),
    (REFUSED, r"\int_0^1 f(t) dt = y", point_by_point(UNIT, False)),
    (REFUSED, r"\int_a^b f(t) dt \ge 0", point_by_point(app("closed", Var("a"), Var("b")), False)),
    (REFUSED, r"a \le b |- \int_a^b f(t) dt \ge 0", point_by_point(app("closed", Var("a"), Var("b")), True)),
    (REFUSED, r"\int_0^\infty f(t) dt \ge 0", point_by_point(app("closed", ZERO, INFINITY), True)),
    (REFUSED, r"\left(\int_0^1 f(t) dt\right) \int_0^1 g(t) dt \ge 0", point_by_point(UNIT, False)),
)
def test_an_interval_is_one_that_the_rule_can_cover(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def test_a_function_cannot_name_the_variable_that_the_rule_makes():
    def with_the_next_name(goal):
        return by_their_changes(t, [Var(f"#x.{len(goal.scratch().work.names) + 1}")], ZERO, ONE)

    assert outcome(AREA, with_the_next_name) == REFUSED


def has_a_limit(body, move):
    """By this move alone, where the obligations of the claim ask for it."""
    whole = Bind("limit", t, app("to", ZERO), term(body))

    def side(goal):
        return goal.by(move) if is_op(goal.proposition, "exists") else holds(goal)

    with suppress(Stop):
        return bool(prove_by(Goal(app("=", whole, whole)), search()._replace(side=side), Budget()))
    return False


@pytest.mark.parametrize(
    "expected, body, top, bottom",
    [
        (True, "(t + t^2) / t", term("t + t^2"), "t"),
        (False, "(t + t^2) / t", term("2 t"), "t"),
        (False, "(1 + t) / t", term("1 + t"), "t"),
        (False, "t / (1 + t)", t, "1 + t"),
        (False, "|t| / t", term("|t|"), "t"),
        (False, "t / t^2", t, "t^2"),
        (False, "(t + t^2) / t", app("ones", TWO, ONE), "t"),
        (False, "1 + 0 t", app("mul", t, app("ones", TWO, ONE)), "t"),
    ],
)
def test_a_quotient_has_two_parts_that_vanish_smoothly(expected, body, top, bottom):
    assert has_a_limit(body, by_their_slopes(top, term(bottom))) == expected


@rows(
    (REFUSED, least("t^2"), by_their_slopes(t, t)),
    (REFUSED, "x = 1", by_their_slopes(t, t)),
    (REFUSED, exists(t), by_their_slopes(t, t)),
)
def test_only_a_limit_is_taken_by_slopes(expected, line, move):
    assert outcome(line, lambda _: move) == expected


HIGHEST = term(r"\max_t f(t)")


@rows(
    (REDUCED, r"\max_t f(t) > y", between_extrema([HIGHEST], [ONE])),
    (REFUSED, r"\max_t f(t) > y", between_extrema([HIGHEST], [term(r"\log y")])),
    (REFUSED, r"\max_t f(t) > y", between_extrema([term(r"\max_t t")], [])),
    (REFUSED, r"\max_t f(t) > y", between_extrema([term(r"\sum_{t=1}^2 f(t)")], [])),
    (REFUSED, r"X \sim U[0, 1] |- \max_t f(t) > \mathbb{E}[X]", between_extrema([HIGHEST], [Var("X")])),
)
def test_an_extremum_exists_and_its_points_are_fixed(expected, line, move):
    assert outcome(line, lambda _: move) == expected
