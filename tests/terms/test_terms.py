"""Substitution, unfolding and the implied assumptions, which the kernel and the refuter both rest on."""

import pickle
from dataclasses import replace

import pytest

from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.errors import ShapeError, TooLarge, Unsupported
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, sum_to
from symbolic_logit.terms.orientation import counted_forwards
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, Bind, Call, Definition, Diff, Var
from symbolic_logit.terms.unfold import unfold
from tests.support import goal

i, n, d, w, t = map(Var, "indwt")
x_i = Var("x", (i,))


def test_how_a_term_was_written_does_not_make_it_another():
    assert Var("x", span=(0, 1), look="upper") == Var("x")
    assert Var("x") != Var("x", (i,)) != Var("x", (i,), (d, ONE))


def test_a_pickle_carries_nothing_remembered():
    term = app("add", x_i, w)
    assert hash(term) and term.names == {"x", "i", "w"}
    assert set(vars(pickle.loads(pickle.dumps(term)))) == {"op", "args", "span", "look"}


def test_a_binder_never_captures_what_is_substituted():
    result = substitute(sum_to(i, n, app("mul", t, x_i)), {t: x_i})
    assert result.var != i
    assert result.body == app("mul", x_i, Var("x", (result.var,)))


def test_a_bound_variable_is_not_substituted():
    assert substitute(sum_to(i, n, x_i), {i: ONE}).names == {"x", "n"}
    assert substitute(Diff(app("mul", t, t), t, t), {t: w}).names == {"w"}


def test_a_free_variable_of_a_definition_means_what_it_means_at_the_use():
    use = Call("c", definition=Definition("c", (), (), x_i))
    assert unfold(sum_to(i, n, use)) == sum_to(i, n, x_i)


def test_definitions_that_double_meet_a_limit():
    f = Definition("f", (), (t,), app("mul", t, t))
    for _ in range(30):
        f = Definition("f", (), (t,), Call("f", (), (Call("f", (), (t,), f),), f))
    with pytest.raises(TooLarge):
        unfold(Call("f", (), (w,), f))


def test_a_name_that_nothing_defines_has_no_derivative():
    with pytest.raises(Unsupported):
        unfold(Diff(Var("L"), w))


def test_shapes_that_do_not_fit_are_named():
    matrix = Var("X", (), (n, d))
    assert shape_of(app("mul", app("transpose", matrix), matrix)) == (d, d)
    with pytest.raises(ShapeError, match="cannot multiply n × d by n × d"):
        pose(Goal(app("=", app("mul", matrix, matrix), matrix)))


def test_rows_over_a_name_and_no_range_have_no_shape():
    with pytest.raises(ShapeError, match="have to be counted"):
        shape_of(Bind("stack", Var("k"), n, w))


@pytest.mark.parametrize(
    "claim, assume, fact, is_implied",
    [
        (r"\sum_{i=1}^n x_i = 0", [], r"1 \le n", True),
        (r"\sum_{i=1}^{n-m} x_i = 0", [], r"1 \le m", False),
        (r"x_j \le \sum_{i=1}^n x_i", [], r"j \le n", True),
        (r"x_j \le \sum_{i=1}^n x_i", [r"j \ge 2"], r"j \le n", False),
        (r"x_j + x_k \le \sum_{i=1}^n x_i", [r"j \le k"], r"j \le n", True),
        (r"x_m \le \sum_{i=1}^n x_i + \sum_{i=1}^m y_i", [], r"m \le n", False),
        (r"k \le n", [r"k \in \{1, \dots, n\}"], r"n \in \mathbb{Z}", True),
    ],
)
def test_implied_assumptions(claim, assume, fact, is_implied):
    assert (fact in map(to_latex, pose(goal(claim, *assume)).implied)) == is_implied


@pytest.mark.parametrize(
    "may_run_backwards, last",
    [(False, n), (False, app("add", n, ONE)), (True, app("neg", n)), (True, x_i), (True, app("add", n, d))],
)
def test_only_a_plain_upper_bound_is_taken_to_be_at_least_one(may_run_backwards, last):
    forwards = Bind("sum", t, app("range", ONE, last), t)
    assert (counted_forwards(replace(forwards, backwards=True)) != forwards) == may_run_backwards
