"""What the first formula for a name proves, once the name has had others."""

import pytest

from symbolic_logit.latex.printer import to_latex
from tests.support import results

BEFORE = "This is a sentence. " * 10 + "\n\n"
SQUARED, RIDGE = " $$L = (y - p)^2$$ ", r" $$L = (y - p)^2 + \lambda p^2$$ "
SLOPE = r" $$\frac{\partial L}{\partial p} = 2 p - 2 y$$"


@pytest.mark.parametrize(
    "text",
    [
        SQUARED + "The ridge loss is" + RIDGE + SLOPE,
        SQUARED + r"$$\frac{\partial L}{\partial p} = -2 (y - p)$$ The ridge loss is" + RIDGE + SLOPE,
        SQUARED + r"The ridge loss is" + RIDGE + r"Hence $$L = y^2 - 2 y p + (1 + \lambda) p^2$$" + SLOPE,
        "For $f(x) = e^x$, it is convex. For $f(x) = x^2$, it is convex too. $$f(0) = 1$$",
        "For $f(x) = e^x$, it is convex. For $f(x) = |x|^p, p > 1$, it is convex too. $$f(0) = 1$$",
    ],
)
def test_it_proves_nothing_after_a_new_meaning(note, text):
    assert results(note(BEFORE + text))[-1].verdict not in ("proved", "conditional")


def test_the_new_meaning_proves_its_own_slope(note):
    text = SQUARED + "The ridge loss is" + RIDGE + SLOPE.replace("2 y", r"2 y + 2 \lambda p")
    assert results(note(BEFORE + text))[-1].verdict == "proved"


def test_a_proof_is_conditional_on_a_later_formula_that_is_open(note):
    found = results(note(BEFORE + SQUARED + "Hence we get" + RIDGE + SLOPE))[-1]
    assert found.verdict == "conditional" and r"\lambda" in to_latex(found.conditions[0])


def test_it_still_proves_after_a_formula_that_is_equal(note):
    text = SQUARED + "$$2 p = w x$$ and so $$L = (y - w x / 2)^2$$" + SLOPE
    assert [found.verdict for found in results(note(BEFORE + text))[-2:]] == ["conditional", "proved"]


def test_a_bound_on_a_new_parameter_is_no_case_of_the_old_formula(note):
    text = "For $f(x) = e^x$, it is convex. For $f(x) = x^2 + c, c > 1$, it is convex too. $$f'(0) + 1 = 1$$"
    assert results(note(BEFORE + text))[-1].verdict in ("proved", "conditional")
