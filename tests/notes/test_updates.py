"""Update rules with their derivative worked out, and recurrences in closed form."""

from tests.notes.slips import HOLDS, last_result, right, rows, wrong

LOSS = r"$$L = \frac12 (y - w x)^2$$¶$$w \leftarrow w - \eta \frac{\partial L}{\partial w}$$¶"
AVERAGE = r"$$v_t = \beta v_{t-1} + (1 - \beta) g_t$$ Unrolling,¶"


@rows(
    LOSS + r"Substituting, $$w \leftarrow w ⟦+¦-⟧ \eta (y - w x) x$$",
    r"$$\theta_j := \theta_j - \alpha \frac{\partial J}{\partial \theta_j}$$¶"
    r"$$\frac{\partial J}{\partial \theta_j} = (h - y) x_j$$¶"
    r"This gives $$\theta_j := \theta_j + \alpha (⟦y - h¦h - y⟧) x_j$$",
    r"$$J(\mathbf w) = \frac12 \|X \mathbf w - \mathbf y\|^2$$¶"
    r"$$\mathbf w = \mathbf w - \eta \nabla J(\mathbf w)$$¶"
    r"So $$\mathbf w = \mathbf w - \eta X^T (X \mathbf w ⟦-¦+⟧ \mathbf y)$$",
)
def test_an_update_rule_worked_out(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


def test_the_repair_of_an_update_keeps_its_arrow():
    result = last_result(LOSS + r"So $$w \leftarrow w - \eta (y - w x) x$$")
    assert result.suggestion == r"w \leftarrow w + \eta (y - w x) x"


@rows(
    LOSS + r"So $$w \leftarrow w + 2 \eta (y - w x) x$$",
    LOSS + r"An adversary takes the step $$w \leftarrow w - \eta (y - w x) x$$",
    LOSS + r"So, with weight decay, $$w \leftarrow (1 - \lambda) w + \eta (y - w x) x$$",
)
def test_another_update_rule_is_no_slip(row):
    assert last_result(row).verdict == "assumed"


@rows(
    r"$$w \leftarrow w - \eta g$$ So¶$$\eta g w = 0$$",
    r"$$w := w - \eta (y - w x) x$$ So¶$$\eta (y - w x) x = 0$$",
)
def test_an_assignment_is_no_equation(row):
    assert last_result(row).verdict not in HOLDS


@rows(
    r"$$w_{t+1} = r w_t$$ So¶$$w_t = r^{⟦t¦t+1⟧} w_0$$",
    r"$$w_{t+1} = r w_t$$ So¶$$w_t = r^{⟦t-1¦t⟧} w_1$$",
    r"$$v_t = \beta v_{t-1} + g_t$$ with $v_0 = ⟦0¦1⟧$. Then¶$$v_t = \sum_{k=1}^t \beta^{t-k} g_k$$",
    r"$$v_t = \beta v_{t-1} + g_t$$ ⟦with $v_0 = 0$.¦⟧ Then¶$$v_t = \sum_{k=1}^t \beta^{t-k} g_k$$",
    AVERAGE + r"$$v_t = \beta^t v_0 + (1 - \beta) \sum_{k=0}^{⟦t-1¦t⟧} \beta^k g_{t-k}$$",
    r"$$x_{k+1} = x_k - \eta g_k$$ Summing,¶$$x_K = x_0 - \eta \sum_{k=⟦0¦1⟧}^{K-1} g_k$$",
    r"$$Q_{n+1} = Q_n + \alpha (R_n - Q_n)$$ So¶"
    r"$$Q_{n+1} = (1 - \alpha)^n Q_1 + \sum_{i=1}^n \alpha (1 - \alpha)^{⟦n-i¦i⟧} R_i$$",
    r"$$Q_{n+1} = \frac1n \sum_{i=1}^n R_i$$¶$$Q_{n+1} = Q_n + \frac{1}{⟦n¦n+1⟧} (R_n - Q_n)$$",
    r"⟦¦For even $t$,⟧ $$w_{t+1} = r w_t$$ So¶$$w_t = r^t w_0$$",
)
def test_a_recurrence_in_closed_form(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS
