"""What the first formula for a name proves, once the name has had others."""

import pytest

from symbolic_logit.latex.printing.printer import to_latex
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


PLAIN, HEAVY = r"$$w_{t+1} = w_t - g_t$$ ", r"$$w_{t+1} = w_t - g_t + b (w_t - w_{t-1})$$ "


@pytest.mark.parametrize(
    ("first", "second", "step"),
    [
        (PLAIN, "With momentum the update is " + HEAVY, "Therefore $$w_{t+1} - w_t = -g_t$$"),
        (PLAIN, "Another method has " + HEAVY, "Then $$w_{t+1}^2 = (w_t - g_t)^2$$"),
        (
            "The return is $G_t = R_t + G_{t+1}$.\n\n",
            "With discounting, it is $G_t = R_t + c G_{t+1}$. ",
            "So $$G_t - G_{t+1} = R_t$$",
        ),
        (
            "Let $p = w x$ and $L = (p - y)^2$. ",
            "Now let $p = w x + b$. ",
            r"$$\frac{\partial L}{\partial w} = 2 (w x - y) x$$",
        ),
        ("Let $f(x) = x^2$ and $g(x) = f(x) + 1$. ", "Now take $f(x) = x^3$. ", "$$g'(x) = 2 x$$"),
        ("Let $g(x) = x^2$. ", "Now replace $g$ by the rectifier. ", "$$g'(x) = 2 x$$"),
        (SQUARED + "\n\n", "If we use the hinge as the loss $L$ instead, then", SLOPE),
        (r"Let $y \in \{0, 1\}$. ", "For regression the target $y$ is a real number. ", "$$y^2 = y$$"),
        (r"Let $y \in \{0, 1\}$. ", "After smoothing, $y$ is a soft label. ", "$$y^2 = y$$"),
        ("# A\n\nLet $x > 0$.\n\n# B\n\n", "Let $x$ be an input of a unit. ", "$$|x| = x$$"),
    ],
)
def test_what_was_replaced_proves_nothing(note, first, second, step):
    assert results(note(BEFORE + first + step))[-1].verdict == "proved"
    assert results(note(BEFORE + first + second + step))[-1].verdict not in ("proved", "conditional")


def test_a_name_that_is_defined_through_another_follows_its_new_formula(note):
    text = r"Let $p = w x$ and $L = (p - y)^2$. Now let $p = w x + b$. $$\frac{\partial L}{\partial b} = 2 (p - y)$$"
    assert results(note(BEFORE + text))[-1].verdict == "proved"


@pytest.mark.parametrize("case", ["Initialise $$w = 0.$$", "We stop when $$w = 0.$$", "Setting $w = 0$ gives a line."])
def test_a_value_that_nobody_assumes_is_a_condition_of_a_general_step(note, case):
    step = "\n\nThe prediction is $$w x + b = b$$"
    found = results(note(BEFORE + case + step))[-1]
    assert (found.verdict, [*map(to_latex, found.conditions)]) == ("conditional", ["w = 0"])
    assert results(note(BEFORE + "Let $$w = 0.$$" + step))[-1].verdict == "proved"


@pytest.mark.parametrize("case", ["Equality holds only when $$a = b.$$", "At $t = 0$ we have $$a = b.$$"])
def test_two_names_that_are_equal_in_one_case_are_not_so_in_general(note, case):
    step = "\n\nLater, $$a^2 + b^2 = 2 a b$$"
    assert results(note(BEFORE + case + step))[-1].verdict != "proved"
    assert results(note(BEFORE + "Let $$a = b.$$" + step))[-1].verdict == "proved"


@pytest.mark.parametrize("cases", ["There are the regimes $r > 0$ and $r < 0$.", "- $r > 0$: up\n- $r < 0$: down"])
def test_the_last_of_a_list_of_cases_ends_with_the_list(note, cases):
    assert results(note(BEFORE + cases + "\n\nIts size is $$|r| = -r$$"))[-1].verdict == "unknown"
