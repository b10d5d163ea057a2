"""Conditions on several names, and answers with several values."""

from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, verdicts, wrong


@rows(
    r"$$(a + b)^2 = a^2 ⟦+¦-⟧ 2ab + b^2 \quad a, b \in \mathbb{R}$$",
    r"$$\sqrt{a^2 b^2} = ⟦¦-⟧ a b, \ a, b > 0$$",
    r"$$(a + b)^2 = a^2 ⟦+¦-⟧ 2ab + b^2 \hfill a^2, b^2 > 0$$",
    r"$$(a_1 + 1)^2 = a_1^2 ⟦+¦-⟧ 2a_1 + 1 \quad a_1, \dots, a_n > 0$$",
    r"$$\sqrt{x_1^2 x_{2}^2} = ⟦¦-⟧ x_1 x_2 \qquad x_1, x_{2} \ge 0$$",
    r"$$(x_i + x_j)^2 = x_i^2 + ⟦2¦3⟧ x_i x_j + x_j^2 \qquad i, j = 1, \dots, n$$",
    r"\begin{align} (\alpha + \beta)^2 &= \alpha^2 + ⟦2¦3⟧ \alpha \beta + \beta^2 & \alpha, \beta > 0 \end{align}",
    r"$$\|\mathbf{u} + \mathbf{v}\|^2 = \|\mathbf{u}\|^2 ⟦+¦-⟧ 2 \mathbf{u}^T \mathbf{v} + \|\mathbf{v}\|^2"
    r" \quad \mathbf{u}, \mathbf{v} \in \mathbb{R}^n$$",
)
def test_a_list_of_names_beside_a_formula_starts_its_condition(row):
    assert right(PROSE + row).verdict == "proved"
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"We have $y = 2a$⟦¦ or $3a$⟧. So $$y + a = 3a$$",
    r"We have $$y = 2a ⟦¦\text{ or } 3a⟧$$ So $$y + a = 3a$$",
    r"Then $y = a$⟦¦, $2a$ or $3a$⟧. So $$y + a = 2a$$",
    r"Then $y = a$⟦¦ (or $2a$)⟧. So $$y + a = 2a$$",
    r"Then $y = a$⟦¦ or more⟧. So $$y + a = 2a$$",
    r"Then $y = a$ or $⟦y - a¦z⟧ = 0$. So $$y + a = 2a$$",
    r"Then $$y = a \quad \text{⟦and¦or⟧} \quad z = 0$$ So $$y + a = 2a$$",
    r"We have $$x^2 = 4$$ so $$x = 2 ⟦¦\text{ or } -2⟧$$ Thus $$x + 1 = 3$$",
    r"We use $y = 2a$ instead of $y = a$. So $$y + a = ⟦3¦2⟧a$$",
    r"⟦We have¦Compare with⟧ $y = 2a$. So $$y + a = 3a$$",
    r"⟦We have¦We integrate from $y = a$ to⟧ $y = 2a$. So $$y + a = 3a$$",
    r"⟦When¦Except when⟧ $a = 1$, we have $$z = a + b = 1 + b$$",
    r"We use $y = 2a$, not $y = a$. So $$y + a = ⟦3¦2⟧a$$",
)
def test_one_of_several_values_is_not_the_only_one(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"We have $$p (2 - p)^2 = 1$$ so $$p = \frac{3 - \sqrt{⟦5¦4⟧}}{2}$$",
    r"⟦We have $\sum_{k=1}^K p_k = 1$. ¦⟧The slope gives $$\frac{1}{p_k} w_k - \nu = 0$$ so $$p_k = \frac{1}{n} w_k$$",
    "\n\n# Question\n\n⟦Let $m = n$.¦Count them.⟧\n\n# Answer\n\n"
    r"$$P \le \binom{m}{2t} (t/n)^{2t \times 2} = \binom{n}{2t} (t/n)^{4t}$$",
    r"Let $x \in \mathbb{R}^D$. We find $x_1 = x_2 = \frac{1}{2}$. Now let $$L = x_1^2 + 3 x_2^2$$"
    r" Then $$\frac{\partial L}{\partial x_2} = ⟦6¦3⟧ x_2$$",
)
def test_a_value_that_was_found_elsewhere_is_no_slip(row):
    assert "refuted" not in verdicts(PROSE + row)
    assert "refuted" in verdicts(PROSE + row, slip=True)


def test_the_notation_for_a_range_makes_no_number_a_set():
    assert last_result(r"Here $[n] = \{1, \dots, n\}$.").detail == "not used: it explains the notation for a range"


@rows(
    r"Let $v = [a ⟦\,¦\quad⟧ b]$. Then $$v + 1 = ab + 1$$",
    r"Let $v = [a ⟦\,¦\;⟧ b]$. Then $$v + 1 = ab + 1$$",
    r"Let $w = \left[ w_1 \ w_2 \right]^T$. Then $$w^T w = w_1^2 ⟦+ w_2^2¦w_2^2⟧$$",
    r"Let $y = [a \; b⟦ + c¦⟧]$. Then $$y ⟦- c¦- 0⟧ = ab$$",
    r"Let $y = [⟦\sin(a \ b)¦\sin(a) \ b⟧]$. Then $$2y = 2 \sin(ab)$$",
    r"$$(a ⟦\cdot \quad¦\quad⟧ b) = ab$$",
    r"$$[a \quad -b] [1 \quad 2]^\top = a ⟦-¦+⟧ 2b$$",
    r"$$\left[ x_1 \qquad x_2 \right]^\top = \begin{bmatrix} ⟦x_1 \\ x_2¦x_2 \\ x_1⟧ \end{bmatrix}$$",
    r"\begin{align} (a + b)^2 &= [a^2 + 2ab \\ &\quad ⟦+¦-⟧ b^2] \end{align}",
)
def test_wide_gaps_in_brackets_part_the_entries_of_a_row(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS
