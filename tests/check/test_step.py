from dataclasses import replace

import pytest

from symbolic_logit.check import step as checker
from symbolic_logit.check.step import check_step
from symbolic_logit.document import Alternative, Hedge, Role, Slip, Verdict
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.notes.claim import read_claim
from symbolic_logit.terms.errors import Reason
from tests.support import goal

A, X = r"A \in \mathbb{R}^{n \times n}", r"x \in \mathbb{R}^n"
WIDE = r"W \in \mathbb{R}^{m \times n}"
SLIP = r"\log(e^a + e^b) = a + \log(1 + e^{a-b})"


def check(claim, *assumptions, **fields):
    return check_step(replace(read_claim(claim, assumptions).steps[-1], **fields))


MAY_BE_GIVEN = {"is_insisted": False, "hedges": (Hedge("it may be a model", Slip.OTHER | Slip.TERM),)}


@pytest.mark.parametrize(
    ("claim", "fields", "verdict"),
    [
        (r"(a+b)^2 = a^2 + 2ab + b^2", MAY_BE_GIVEN, Verdict.PROVED),
        (r"\log x^2 = 2 \log x", {}, Verdict.CONDITIONAL),
        (SLIP, {}, Verdict.REFUTED),
        (SLIP, MAY_BE_GIVEN, Verdict.REFUTED),
        (SLIP, {"role": Role.ASSUMPTION}, Verdict.ASSUMED),
        (SLIP, {"role": Role.DEFINITION}, Verdict.DEFINITION),
        (r"2x = x", {}, Verdict.REFUTED),
        (r"2x = x", MAY_BE_GIVEN, Verdict.UNKNOWN),
        (r"\log \frac{p}{1-p} = w x + b", MAY_BE_GIVEN, Verdict.UNKNOWN),
        (r"\log \frac{p}{1-p} = w x + b", {**MAY_BE_GIVEN, "otherwise": Verdict.DEFINITION}, Verdict.DEFINITION),
        (r"a x^2 + b x + c = a y^2 + b y + c", MAY_BE_GIVEN, Verdict.UNKNOWN),
        (r"\frac{k}{t} - \frac{n - k}{1 - t} = 0", MAY_BE_GIVEN, Verdict.UNKNOWN),
        (r"P(A, B) = P(A) P(B)", MAY_BE_GIVEN, Verdict.UNKNOWN),
        (r"P(A \mid B, C) = P(A \mid C)", MAY_BE_GIVEN, Verdict.UNKNOWN),
    ],
)
def test_what_a_step_is_for_settles_what_becomes_of_it(claim, fields, verdict):
    assert check(claim, **fields).verdict is verdict


@pytest.mark.parametrize(
    ("claim", "slip"),
    [
        (r"(a + b)^2 = a^2 - 2ab + b^2", Slip.SIGN),
        (r"\frac{d}{dx} (x^3 + x) = 2 x^2 + 1", Slip.NUMBER),
        (r"\frac{d}{dw} e^{w x} + c = e^{w x} + c", Slip.FACTOR),
        (r"\sum_{i=1}^n x_{i-1} = \sum_{i=0}^{n-1} x_{i+1}", Slip.INDEX),
    ],
)
def test_a_hedge_holds_back_only_the_slips_that_it_explains(claim, slip):
    others = Slip.OTHER | Slip.TERM
    assert check(claim, hedges=(Hedge("unread", others),)).verdict is Verdict.REFUTED
    assert check(claim, hedges=(Hedge("unread", ~Slip.CONDITION),)).verdict is Verdict.UNKNOWN
    assert check(claim, hedges=(Hedge("unread", ~slip),)).verdict is Verdict.REFUTED


def test_a_claim_that_is_defined_nowhere_is_not_conditional():
    assert check(r"\log(-e^x) = \log(-e^x) + 0").verdict is Verdict.UNKNOWN


def test_unknown_says_how_many_points_agreed():
    result = check(r"\sum_{k=1}^\infty \frac{x}{k^4} = \frac{\pi^4 x}{90}")
    assert (result.verdict, result.counterexample) == (Verdict.UNKNOWN, None)
    assert "agrees at all" in result.detail


def test_a_hedge_holds_back_a_refutation_but_no_proof():
    result = check(SLIP, hedges=(Hedge("b may be defined in the prose"),))
    assert (result.verdict, result.detail) == (Verdict.UNKNOWN, "b may be defined in the prose")
    assert check("x + x = 2x", hedges=(Hedge("x may be defined in the prose"),)).verdict is Verdict.PROVED


def test_a_part_without_a_formula_is_given_no_value():
    result = check(r"\frac{\partial L}{\partial w} + x = 2x")
    assert (result.verdict, result.counterexample) == (Verdict.UNKNOWN, None)


def test_what_the_prose_may_say_holds_back_only_the_refutations_that_it_explains():
    positive = (goal("x > 0").claim,)
    explained = check(r"\sqrt{x^2} = x", perhaps=positive)
    assert explained.verdict is Verdict.UNKNOWN
    assert "may rest on $x > 0$" in explained.detail
    assert explained.directive == "assume: x > 0"
    assert dict(check(r"\sqrt{x^2} = 2x", perhaps=positive).counterexample.point) == {"x": "1"}


def test_a_step_that_follows_from_an_earlier_formula_is_not_refuted():
    assert (
        check("x + x = 3x", alternatives=(Alternative(goal("x + x = 2x"), excuse="an earlier slip"),)).verdict
        is Verdict.UNKNOWN
    )
    assert (
        check("x + x = 3x", alternatives=(Alternative(goal("x + x = 4x"), excuse="an earlier slip"),)).verdict
        is Verdict.REFUTED
    )


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        (r"\nabla_x (x^\top x) = 2x^\top", Verdict.PROVED),
        (r"\nabla_x (x^\top x) = 3x^\top", Verdict.REFUTED),
        (r"\frac{\partial}{\partial x} (Wx) = W^\top", Verdict.PROVED),
        (r"\frac{\partial}{\partial x} (Ax) = A^\top", Verdict.PROVED),
        (r"\frac{\partial}{\partial x} (Ax) = -A^\top", Verdict.REFUTED),
        (r"\nabla_A \operatorname{tr}(AA) = 2A", Verdict.REFUTED),
    ],
)
def test_a_gradient_or_jacobian_may_lie_either_way(claim, verdict):
    assert check(claim, A, X, WIDE).verdict is verdict


def test_shapes_that_do_not_fit_are_reported_as_such():
    result = check(r"W^\top x = W x + x", X, WIDE)
    assert (result.verdict, result.reason) == (Verdict.UNKNOWN, Reason.SHAPES)


def test_sizes_that_cannot_fit_are_refuted_where_a_transpose_mends_them():
    result = check(r"(W x)^\top = x^\top W", X, WIDE)
    assert (result.verdict, result.suggestion) == (Verdict.REFUTED, r"(W x)^\top = x^\top W^{\top}")
    assert dict(result.counterexample.point)["W"] == r"\text{m × n}"


@pytest.mark.parametrize(
    ("error", "reason"),
    [(RecursionError, Reason.SIZE_LIMIT), (MemoryError, Reason.MEMORY_LIMIT), (KeyError, Reason.CRASH)],
)
def test_no_exception_escapes(monkeypatch, error, reason):
    def fail(*_):
        raise error

    monkeypatch.setattr(checker, "first_attempt", fail)
    result = check("x + x = 2x")
    assert (result.verdict, result.reason) == (Verdict.UNKNOWN, reason)


@pytest.mark.parametrize(
    ("claim", "assumptions", "repaired"),
    [
        (SLIP, [], r"\log(e^a + e^b) = a + \log(1 + e^{b - a})"),
        (r"\ln \dfrac{a}{b} = \ln b - \ln a", ["a > 0", "b > 0"], r"\ln \dfrac{a}{b} = \ln a - \ln b"),
        (r"\frac{d}{dw} e^{wx} = e^{wx}", [], r"\frac{d}{dw} e^{wx} = x e^{wx}"),
        (r"\frac{d}{dx} x^3 = 2x^2", [], r"\frac{d}{dx} x^3 = 3x^2"),
        (r"\log(1 + e^{-s}) + s = \log 1 + e^s", [], r"\log(1 + e^{-s}) + s = \log(1 + e^s)"),
        (r"(Ax)^T = x^T A", [A, X], r"(Ax)^T = x^T A^{\top}"),
        (r"e^x > 1 + x", [], r"e^x \ge 1 + x"),
        (
            r"\log \sum_{j=1}^K e^{z_k + c} = c + \log \sum_{j=1}^K e^{z_j}",
            [],
            r"\log \sum_{j=1}^{K} e^{z_{j} + c} = c + \log \sum_{j=1}^K e^{z_j}",
        ),
        (r"P(A \mid B) = \frac{P(A, B)}{P(A)}", [], r"P(A \mid B) = \frac{P(A, B)}{P(B)}"),
    ],
)
def test_one_edit_repairs_a_slip_in_the_authors_own_latex(claim, assumptions, repaired):
    suggestion = check(claim, *assumptions).suggestion
    assert suggestion.replace(" ", "") == repaired.replace(" ", "")
    assert check(suggestion, *assumptions).verdict is Verdict.PROVED


@pytest.mark.parametrize("claim", [r"a + b = b - a", r"\sin x = y"])
def test_no_repair_merely_makes_both_sides_alike(claim):
    result = check(claim)
    assert (result.verdict, result.suggestion) == (Verdict.REFUTED, "")


@pytest.mark.parametrize(
    ("claim", "assumptions", "hint"),
    [
        (r"\sqrt{x^2} = x", [], r"x \ge 0"),
        (r"\nabla_x (x^\top A x) = 2Ax", [A, X], r"A = A^\top"),
        (r"\sum_{k=1}^K y_k (z_k - c) = \sum_{k=1}^K y_k z_k - c", [], r"\sum_{k=1}^K y_k = 1"),
        (r"y^2 = y", [r"0 \le y \le 1"], r"y \in \{0, 1\}"),
        (r"\sin x = x", [], None),
    ],
)
def test_a_hint_names_an_assumption_that_makes_the_claim_provable(claim, assumptions, hint):
    found = check(claim, *assumptions).true_if
    if hint is None:
        assert found is None
    else:
        assert check(to_latex(found), *assumptions, hint).verdict is Verdict.PROVED
        assert check(claim, *assumptions, to_latex(found)).verdict is Verdict.PROVED
