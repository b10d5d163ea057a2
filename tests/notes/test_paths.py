"""A subscript that is a real time."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong


@rows(
    r"Let $t \in (0, 1)$.¶$$z = (x_t + t)^2 = x_t^2 ⟦+¦-⟧ 2 t x_t + t^2$$",
    r"Let $t \sim U(0, 1)$.¶$$z = t (1 - t) x_t = t x_t ⟦-¦+⟧ t^2 x_t$$",
    r"Let $t \in [0, T]$ and $\epsilon \sim N(0, 1)$.¶$$z = E[(a_t + \epsilon)^2] = a_t^2 ⟦+¦-⟧ 1$$",
    r"Let $t \in [0, 1]$.¶$$z = \partial_t \log p_t(x) = ⟦¦-⟧\frac{\partial_t p_t(x)}{p_t(x)}$$",
    r"Let $t \in [0, T]$ and $b_t = \prod_{s=1}^t a_s$.¶$$z = b_{t-1} a_t = ⟦¦2⟧b_t$$",
)
def test_a_link_at_a_real_time(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"Let $t \in [0, T]$ and $W_t \sim N(0, t)$.¶$$z = E[W_t^2] + 0 = t⟦¦^2⟧$$",
    r"Let $t \in [0, 1]$ and $a_t > 0$.¶$$z = |a_t| + |a_0| = a_t ⟦+¦-⟧ a_0$$",
)
def test_what_was_said_of_a_path_holds_at_a_real_time(row):
    assert right(row).verdict == "proved"
    assert wrong(row).verdict not in HOLDS


@rows(
    r"Let $t ⟦\ge 1¦> 0⟧$.¶$$\frac{x_t^2}{t} \le x_t^2$$",
    r"Let $⟦t \in \mathbb{N}$ and $¦⟧t \ge 0$.¶$$x_t^2 + t^2 \ge t$$",
    r"Let $t \in \mathbb{⟦Z¦R⟧}$.¶$$x_t (t^2 - t) x_t \ge 0$$",
    r"Let $t$ be ⟦an integer¦a real number⟧.¶$$x_t^2 (t^2 - t) \ge 0$$",
    r"Let $t \in \mathbb{⟦Z¦R⟧}$.¶$$z = x_t |t^2 - t| = (t^2 - t) x_t$$",
    r"Let $t ⟦\in \mathbb{N}¦> 0⟧$.¶$$z = x_t \lfloor t \rfloor = t x_t$$",
    r"Let $t > 0$.¶$$E[W_t^2] + t \ge ⟦0¦1⟧$$",
)
def test_a_real_or_positive_index_need_not_be_whole(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"$$\frac{\partial L}{\partial h} = \frac{\partial L}{\partial o} \frac{\partial ⟦o¦h⟧}{\partial ⟦h¦o⟧}$$",
    r"$$g = \frac1n \sum_{i=1}^n \frac{\partial L_i}{\partial w}"
    r" = \frac1n \sum_{i=1}^n \frac{\partial L_i}{\partial z_i} \frac{\partial ⟦z_i¦w⟧}{\partial ⟦w¦z_i⟧}$$",
    r"$$g = \sum_{t=1}^T \frac{\partial l_t}{\partial w}"
    r" = \sum_{t=1}^T \frac{\partial l_t}{\partial h_t} \frac{\partial h_{t⟦¦-1⟧}}{\partial w}$$",
)
def test_a_short_chain_and_one_under_a_sum_are_followed(row):
    assert right(PROSE + row).verdict == "conditional"
    assert wrong(PROSE + row).verdict == "refuted"
