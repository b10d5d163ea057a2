"""A formula that is given for some arguments or members is used for no others."""

from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, verdicts, wrong


@rows(
    r"Let $f(x) = x^2$ for $x \ge 0$ and $f(x) = 0$ otherwise.¶$$f(-1) + 1 = ⟦1¦2⟧$$",
    r"Let $f(x) = x^2$ if $x \ge 0$ and $f(x) = -x$ if $x < 0$.¶$$f(2) = ⟦4¦-2⟧$$",
    r"Let $f(x) = x^2$ on $[0, 1]$ and $f(x) = x$ on $(1, 2]$.¶$$f(1/2) = ⟦1/4¦1/2⟧$$",
    r"Let $f(x) = 2x$ for $x \in [0, 1]$.¶$$\int_0^⟦1¦2⟧ f(x) \, dx = ⟦1¦4⟧$$",
    r"Let $f(x) = 2x$ on the interval $[0, 1]$.¶$$\int_0^⟦1¦2⟧ f(x) \, dx = ⟦1¦4⟧$$",
    r"The density is $$f(x) = e^{-x}$$ where $x > 0$.¶$$f(⟦1¦-1⟧) = ⟦e^{-1}¦e⟧$$",
    r"$$p(k) = \frac1n, \quad k = 1, \dots, n$$¶$$\sum_{k=⟦1¦0⟧}^n p(k) = ⟦1¦\frac{n + 1}{n}⟧$$",
    r"$$p_k = 2 z_k, \quad k = 1, \dots, K - 1$$¶$$\sum_{k=1}^{⟦K - 1¦K⟧} p_k = 2 \sum_{k=1}^{⟦K - 1¦K⟧} z_k$$",
    r"Let $a_0 = 1$ and $a_n = 2n$.¶$$a_⟦2¦0⟧ + a_1 = ⟦6¦2⟧$$",
    r"Let $a_n = 2n$, except that $a_0 = 1$.¶$$a_⟦2¦0⟧ + a_1 = ⟦6¦2⟧$$",
)
def test_it_holds_within_its_case_alone(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"Let $f(x) = 2x$ on the unit interval, and zero elsewhere.¶$$\int_0^2 f(x) \, dx = ⟦1¦4⟧$$",
    r"We use either $\phi(x) = x^2$ or $\phi(x) = x^3$. For the first,¶$$\phi'(x) = ⟦2x¦3x^2⟧$$",
    r"The reward is $r = a^2$ at the goal and $r = -a$ elsewhere.¶$$\frac{dr}{da} = ⟦2a¦-1⟧$$",
    r"Let $z_i = x_i$ if unit $i$ is kept.¶$$z_1 + z_2 = ⟦x_1¦x_1 + x_2⟧$$",
    r"Let $m_i = 1$ if unit $i$ is kept, or else 0.¶$$\sum_{i=1}^n m_i x_i = ⟦\sum_{i=1}^n m_i^2 x_i¦0⟧$$",
    r"With probability $p$ we have $h = 0$.¶$$h^2 + h = ⟦2h¦0⟧$$",
)
def test_a_case_in_words_neither_proves_nor_refutes(row):
    assert "refuted" not in verdicts(PROSE + row)
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"For a fair coin $$p = \frac12.$$¶For a biased coin, $$p (1 - p) = \frac14$$",
    r"In the balanced case $$n_1 = n_2.$$¶Then $$\frac{n_1}{n_1 + n_2} = \frac12$$",
    r"For positive inputs $$f(x) = x.$$¶For negative inputs $$f(x) + x = 2x$$",
)
def test_what_held_in_one_case_is_a_condition_later(row):
    assert last_result(PROSE + row).verdict == "conditional"


@rows(
    r"Minimise $f(x)$ subject to $h_i(x) = 0$ for $i = 1, \dots, m$.¶$$\frac{d}{dx} (x + h_i(x)) = 1$$",
    r"Minimise $f(x)$ subject to $h_i(x) = 0$ for all $i$.¶$$\frac{d}{dx} (x + h_i(x)) = 1$$",
    r"Minimise $f$ subject to $$g(x, y) = c.$$¶$$\frac{\partial}{\partial x} (x + g(x, y)) = 1$$",
    r"The level set is $$f(x, y) = c.$$¶$$\frac{\partial}{\partial x} (x + f(x, y)) = 1$$",
)
def test_a_constraint_makes_no_function_constant(row):
    assert last_result(PROSE + row).verdict not in HOLDS
