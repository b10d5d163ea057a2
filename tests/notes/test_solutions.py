"""A row follows from the one before it only where that leaves nothing else open."""

from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.slips import HOLDS, last_result, right, rows, wrong


@rows(
    r"We have $$⟦\sinh x = \sinh y¦\cosh x = \cosh y⟧$$ so $$x = y$$",
    r"We have $$⟦e^x + x = e^y + y¦e^x - x = e^y - y⟧$$ so $$x = y$$",
    r"We have $$⟦\tanh x + x = 0¦\cos x = 1⟧$$ so $$x = 0$$",
    r"We have $$⟦\sinh¦\tan⟧ x = 0$$ so $$x = 0$$",
    r"Let $g(t) = ⟦¦t ⟧e^t$. We have $$g(x) - g(y) = 0$$ so $$x = y$$",
    r"Let $A, B \in \mathbb{R}^{n \times n}$. We have $$⟦2 A^T = 2 B^T¦A^T A = B^T B⟧$$ so $$A = B$$",
    r"Let $A, B \in \mathbb{R}^{n \times n}$. We have $$⟦A + I = B + I¦A^2 = B^2⟧$$ so $$A = B$$",
    r"Let $A \in \mathbb{R}^{n \times n}$. We have $$⟦2 A¦A^2⟧ = 0$$ so $$A = 0$$",
)
def test_one_of_several_solutions_does_not_follow(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_an_update_that_adds_a_step_does_not_make_the_step_vanish():
    assert last_result(r"We have $$w = w - \eta g$$ so $$\eta g + 1 = 1$$").verdict not in HOLDS


@rows(
    r"We have $$x^2 = a$$ so $$x = \pm \sqrt{⟦a¦2a⟧}$$",
    r"We have $$ax^2 + bx + c = 0$$ so $$x = \frac{⟦-¦⟧b \pm \sqrt{b^2 - 4ac}}{2a}$$",
    r"$$(x - \mu)^2 = \sigma^2 \Rightarrow x = \mu \pm ⟦¦2⟧ \sigma$$",
    r"$$\begin{aligned} z &= \frac{t^2}{2} \\ 2z &= t^2 \\ t &= \pm \sqrt{⟦2¦3⟧z} \end{aligned}$$",
)
def test_both_roots_follow_together(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "unknown"


def test_a_row_is_not_divided_by_what_is_shown_to_vanish():
    result = last_result(r"Let $A, B \in \mathbb{R}^{n \times n}$. We have $$A B = 0$$ so $$B = 0$$")
    assert [to_latex(condition) for condition in result.conditions] == [r"\det(A) \ne 0", "A B = 0"]
