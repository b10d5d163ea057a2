"""Rules that turn a goal into another before its proof starts."""

from dataclasses import dataclass

import pytest

from symbolic_logit.kernel.logic.generalising import Generalise
from symbolic_logit.kernel.logic.reduction import Reduced, Reduction
from symbolic_logit.kernel.logic.rewriting import Multiple, Rewrite, solved_for
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import app
from symbolic_logit.terms.term import TWO, Prob, Var, walk
from tests.kernel.standing import CONDITIONAL, NO, PROVED, prove, read

MATRICES = r"A \in \mathbb{R}^{d \times d} ; B \in \mathbb{R}^{d \times d} ; C \in \mathbb{R}^{d \times d}"


def standing(goal, reduction):
    try:
        return CONDITIONAL if prove(goal, reductions=[reduction]).conditions else PROVED
    except Stop:
        return NO


def side(line):
    return read(line + " = 0").claim.children[0]


@pytest.mark.parametrize(
    "verdict, equation, unknown, claim",
    [
        (PROVED, "u + v = 1", None, "2 (u + v) = 2"),
        (NO, "u + v = 1", None, "2 (u - v) = 2"),
        (PROVED, "u + v = 1", None, "z + u + v = z + 1"),
        (NO, "u + v = 1", None, "z u v = z"),
        (NO, "x^2 = 3 x", None, r"x^2 \propto x"),
        (NO, "f(x) = 9", None, r"x f(x) \propto x"),
        (PROVED, "f(x) = 9 x", None, r"x f(x) \propto x^2"),
        (PROVED, "a^2 = 3 a", None, r"x + a^2 x \propto x (1 + 3 a)"),
        (NO, r"\frac{u}{v} = 1", None, r"\frac{u}{v} + \max(u, v, z) = 1 + \max(1, z)"),
        (NO, r"\max(u, v) = 1", None, r"\min(u, v) = 1"),
        (NO, "u^2 = 1", None, r"\frac{d}{du} u^2 = 0"),
        (PROVED, "2u + v = 1", "u", r"u = \frac{1 - v}{2}"),
        (PROVED, "u + 3u = v", "u", "4u = v"),
        (CONDITIONAL, "u v = 1", "u", r"u = \frac{1}{v}"),
        (NO, "u + u^2 = v", "u", "2u = v"),
        (NO, "u + u u = v", "u", "2u = v"),
        (NO, r"u + \frac{1}{1 + u} = v", "u", "u = 2(v - 1)"),
        (NO, "u + v = 1", "z", "z = 0"),
    ],
)
def test_rewriting(verdict, equation, unknown, claim):
    rewrite = Rewrite(Equation(*read(equation).claim.children), unknown=unknown and Var(unknown))
    assert standing(read(claim), rewrite) == verdict


@pytest.mark.parametrize(
    "verdict, equation, unknown, claim",
    [
        (CONDITIONAL, "AB = C", "B", "B = A^{-1} C"),
        (NO, "AB = C", "B", "B = C A^{-1}"),
        (NO, "A + BA = C", "A", "A = A"),
        (NO, "cA = B", "c", "c = c"),
        (NO, r"\operatorname{tr}(A) + \operatorname{tr}(BA) = c", "A", "A = A"),
    ],
)
def test_solving_for_a_matrix(verdict, equation, unknown, claim):
    equation, unknown, goal = (read(f"{MATRICES} |- {each}") for each in (equation, f"{unknown} = {unknown}", claim))
    assert standing(goal, Rewrite(Equation(*equation.claim.children), unknown=unknown.claim.children[0])) == verdict


@pytest.mark.parametrize("verdict, claim", [(PROVED, "2u = 2v"), (NO, "2u = v"), (NO, "2u > 2v")])
def test_a_multiple_of_an_equation(verdict, claim):
    assert standing(read(claim), Multiple(Equation(Var("u"), Var("v")), TWO)) == verdict


@pytest.mark.parametrize("verdict, factor, claim", [(CONDITIONAL, "1 / z", "u = 0"), (NO, "w / (u z)", "w = 0")])
def test_the_conditions_of_a_multiple_leave_room_for_its_equation(verdict, factor, claim):
    assert standing(read(claim), Multiple(Equation(*read("u z = 0").claim.children), side(factor))) == verdict


def test_the_proof_lists_the_equation_that_it_was_given():
    rewrite = Rewrite(Equation(Var("u"), Var("v")))
    proof = prove(read("u + v = 2v"), reductions=[rewrite])
    assert (proof.goal, proof.reductions, proof.given) == (read("u + v = 2v"), (rewrite,), (read("u = v").claim,))


@pytest.mark.parametrize(
    "verdict, parts, line",
    [
        (PROVED, {"e^x": "S"}, "e^x + e^x = 2 e^x"),
        (CONDITIONAL, {r"\log x": "S"}, r"\log x + \log x = 2 \log x"),
        (CONDITIONAL, {r"\int_0^1 g(t) \, dt": "S"}, r"2 \int_0^1 g(t) \, dt = \int_0^1 g(t) \, dt \cdot 2"),
        (NO, {"e^x": "y"}, "e^x = y"),
        (PROVED, {"e^x": "S"}, r"2 e^x \propto e^x"),
        (NO, {"e^x": "S"}, r"e^x + 1 \propto e^x"),
        (NO, {"e^x": "S"}, r"2 e^x = e^x + \text{const}"),
        (PROVED, {"e^a": "S"}, r"x + e^a = x + \text{const}"),
        (NO, {"e^x": "y"}, "y + x < 0 ; x > 0 |- e^x < 0"),
        (NO, {"e^x": "S", "e^y": "S"}, "e^x = e^y"),
        (NO, {r"\sum_{i=1}^m x_i^2": "S"}, r"x_j^2 + 0 \sum_{i=1}^m x_i^2 \le \sum_{i=1}^n x_i^2"),
    ],
)
def test_generalising(verdict, parts, line):
    assert standing(read(line), Generalise(tuple((side(part), name) for part, name in parts.items()))) == verdict


def test_a_variable_stays_random_once_what_made_it_so_is_hidden():
    event, c = Prob("probability", app("=", Var("c"), TWO)), Var("c")
    claim = app("=", app("add", event, Prob("expectation", c)), app("add", event, c))
    assert standing(Goal(claim), Generalise(((event, "S"),))) == NO


def test_nobody_else_can_make_a_reduction():
    @dataclass(frozen=True)
    class Wish(Reduction):
        def applied(self, goal):
            return Reduced(read("1 = 1"))

    with pytest.raises(TypeError, match="only the kernel"):
        prove(read("1 = 2"), reductions=[Wish()])


@pytest.mark.parametrize("right, verdict", [("2 S", PROVED), ("3 S", NO)])
def test_a_name_is_written_out_as_far_as_a_shared_one(right, verdict):
    goal = read(rf"S := \sum_{{i=1}}^n x_i^2 ; v := S / 2 |- 4 v = {right}")
    shared = Generalise(((goal.claim.children[1].children[1], "part"),))
    assert "x" not in shared.reduced(goal.claim).names
    assert standing(goal, shared) == verdict


@pytest.mark.parametrize(
    "equation, unknown",
    [(r"a \in \mathbb{R}^d ; u \in \mathbb{R}^d |- a^\top u = 1", "u"), ("x_1 + y = 1", "x_2"), ("y = 1", "x")],
)
def test_an_equation_is_not_solved_for_what_it_does_not_determine(equation, unknown):
    claim = read(equation).claim
    unknown = next((part for part in walk(claim) if getattr(part, "name", "") == unknown), side(unknown))
    with pytest.raises(Stop, match="cannot be solved"):
        solved_for(Equation(*claim.children), unknown)


@pytest.mark.parametrize("verdict, value", [(PROVED, "b"), (NO, "Y")])
def test_a_constant_under_a_mean_takes_no_random_value(verdict, value):
    c, facts = Var("c"), r"X \in \{0, 1\} ; Y \in \{0, 1\} ; P(X = Y) > 0 ; P(Y = 1) > 0 |- "
    goal = read(facts + rf"\mathbb{{E}}[{value} X] = {value} m")
    equation = Equation(Prob("expectation", app("mul", c, Var("X"))), app("mul", c, Var("m")), general=frozenset({c}))
    assert standing(goal, Rewrite(equation)) == verdict


def test_an_instance_that_is_kept_stays():
    claim, equation = read("u + 1 = 3").claim, Equation(Var("u"), TWO)
    assert Rewrite(equation).reduced(claim) != claim == Rewrite(equation, keeps=frozenset({Var("u")})).reduced(claim)
