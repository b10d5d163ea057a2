"""What follows from an objective whose derivative is set to zero."""

import pytest

from tests.notes.slips import HOLDS, last_result, right, rows, wrong

RIDGE = r"$$J(w) = \|y - X w\|^2 + \lambda \|w\|^2$$"
LINE = r"$$J(a, b) = \sum_i (y_i - a - b x_i)^2$$"
COIN = r"$$\ln L = k \ln p + (n - k) \ln(1 - p)$$"
TWO = r"$$f(x) = x^2 - 2 a x$$ $$g(x) = x^2 + 2 a x$$"


@rows(
    RIDGE + r"Setting the gradient to zero,¶$$X^\top (X w - y) ⟦+¦-⟧ \lambda w = 0$$",
    RIDGE + r"Setting the gradient to $0$,¶$$(X^\top X ⟦+¦-⟧ \lambda I) w = X^\top y$$",
    RIDGE + r"令梯度为零,¶$$(X^\top X ⟦+¦-⟧ \lambda I) w = X^\top y$$",
    LINE + r"Setting the derivative in $b$ to zero,¶$$\sum_i x_i (y_i - a ⟦-¦+⟧ b x_i) = 0$$",
    COIN + r"Setting the derivative to zero,¶$$\frac{k}{p} ⟦-¦+⟧ \frac{n - k}{1 - p} = 0$$",
    r"$$\log p(D \mid m) = -\sum_{i=1}^n (x_i - m)^2$$ The MLE is¶$$\hat m = \frac{1}{n⟦¦ - 1⟧} \sum_{i=1}^n x_i$$",
    TWO + r"Setting the derivative of $f$ by $x$ to zero,¶$$2 x ⟦-¦+⟧ 2 a = 0$$",
    TWO + r"Setting the derivative of $f(x)$ to zero,¶$$x = ⟦¦-⟧a$$",
    TWO + r"Setting the derivative to zero,¶$$2 x ⟦+¦-⟧ 2 a = 0$$",
)
def test_the_equation_is_checked_against_the_objective(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@pytest.mark.parametrize("gap", ["$$ $$", r"\\"])
def test_a_second_equation_may_be_that_of_another_variable(gap):
    system = rf"$$\sum_i (y_i - a - b x_i) = 0 {gap} \sum_i x_i (y_i - a - b x_i) = 0$$"
    assert last_result(f"{LINE} Setting the derivatives to zero, {system}").verdict == "proved"


@pytest.mark.parametrize(
    "text",
    [
        r"Setting the second derivative to zero, $$6 x - 2 a = 0$$",
        r"Setting the derivative equal to $1$, $$3 x^2 - 2 a x = 1$$",
        r"We add a penalty. Setting the derivative to zero, $$3 x^2 - 2 a x + \lambda = 0$$",
    ],
)
def test_another_equation_stays_one_to_solve(text):
    assert last_result(f"$$f(x) = x^3 - a x^2$$ {text}").verdict == "assumed"


@rows(
    r"Let $J(w) = ⟦¦-⟧(w - 1)^2$. The minimiser is¶$$w^* = 1$$",
    r"Let $J(w) = ⟦-¦⟧w^2 + a w$. It is maximised at¶$$w^* = ⟦¦-⟧a / 2$$",
    r"Let $J(w) = w^4 ⟦+¦-⟧ 2 w^2$. The minimum is at¶$$w^* = 0$$",
    r"Let $J(w) = w^⟦2¦3⟧$. The minimum is at¶$$w^* = 0$$",
)
def test_a_stationary_point_that_bends_the_wrong_way_is_no_optimum(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS
