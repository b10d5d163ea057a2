"""An equation that is stated for a range of its index is used later within that range, and not outside it."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong


@rows(
    r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Then $$\sum_{i=1}^n a_i b_i = \sum_{i=1}^n (c_i ⟦+¦-⟧ d_i)$$",
    r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Then $$\sum_{j=1}^n a_j b_j = \sum_{j=1}^n (c_j ⟦+¦-⟧ d_j)$$",
    r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Then $$\sum_{j} a_j b_j = \sum_{j} (c_j ⟦+¦-⟧ d_j)$$",
    r"$$a_i b_i = c_i + d_i, \quad i = 2, \dots, n$$ ¶ Then $$a_i b_i - c_i = ⟦¦-⟧d_i$$",
    (
        r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Also $$a_i b_i = c_i - d_i \quad \text{for } i = n+1, "
        r"\dots, m$$ ¶ $$\sum_{i=1}^n a_i b_i = \sum_{i=1}^n (c_i ⟦+¦-⟧ d_i)$$"
    ),
    (
        r"$$y_i = x_i^T \beta + \epsilon_i, \quad i = 1, \dots, n$$ ¶ Then $$\sum_{i=1}^n x_i y_i = \sum_{i=1}^n x_i "
        r"(x_i^T\beta ⟦+¦-⟧ \epsilon_i)$$"
    ),
    (
        r"$$y_i = x_i^T \beta + \epsilon_i$$ for $i \in [n]$. ¶ Then $$\sum_{i=1}^n x_i y_i = \sum_{i=1}^n x_i "
        r"(x_i^T\beta ⟦+¦-⟧ \epsilon_i)$$"
    ),
    (
        r"$$y_i = x_i^T \beta + \epsilon_i$$ for $1 \le i \le n$. ¶ Then $$\sum_{i=1}^n x_i y_i = \sum_{i=1}^n x_i "
        r"(x_i^T\beta ⟦+¦-⟧ \epsilon_i)$$"
    ),
    (
        r"$$x_{k+1} = x_k - \tau g_k \quad \text{for } k = 0, 1, 2, \dots$$ ¶ Let $e_k := x_k - y$. Then $$x_{k+1} - y "
        r"= x_k ⟦-¦+⟧ \tau g_k - y$$"
    ),
    (
        r"$$\frac{\partial J}{\partial w_j} = a_j + \lambda w_j, \quad j = 1, \dots, n$$ ¶ Then $$w_j - \eta "
        r"\frac{\partial J}{\partial w_j} = (1 ⟦-¦+⟧ \eta\lambda) w_j - \eta a_j$$"
    ),
    r"$$A v_i = \lambda_i v_i, \quad i = 1, \dots, n$$ ¶ Then $$v_j^T A v_i = \lambda_⟦i¦j⟧ v_j^T v_i$$",
)
def test_a_slip_is_refuted(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    (
        r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Then $$\sum_{j=⟦1¦0⟧}^n a_j b_j = \sum_{j=⟦1¦0⟧}^n (c_j + "
        r"d_j)$$"
    ),
    (
        r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, m$$ ¶ Then $$\sum_{j=1}^⟦m¦n⟧ a_j b_j = \sum_{j=1}^⟦m¦n⟧ (c_j + "
        r"d_j)$$"
    ),
    (
        r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n-1$$ ¶ Then $$\sum_{j=1}^{n⟦-1¦⟧} a_j b_j = \sum_{j=1}^{n⟦-1¦⟧} "
        r"(c_j + d_j)$$"
    ),
    (
        r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Then $$\sum_{j=1}^{n} a_{j⟦¦+1⟧} b_{j⟦¦+1⟧} = "
        r"\sum_{j=1}^{n} (c_{j⟦¦+1⟧} + d_{j⟦¦+1⟧})$$"
    ),
    r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ Then $$a_⟦i¦0⟧ b_⟦i¦0⟧ - c_⟦i¦0⟧ = d_⟦i¦0⟧$$",
    r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ For $⟦x¦i⟧ = 0$, $$a_i b_i - c_i = d_i$$",
    r"$$a_i b_i = c_i + d_i, \quad i = 1, \dots, n$$ ¶ For $⟦x¦i⟧ > n$, $$a_i b_i - c_i = d_i$$",
    (
        r"$$u_t - u_{t+1} \ge c_t, \quad t = 1, \dots, T$$ ¶ Summing, $$\sum_{t=1}^T (u_t - u_{t+1}) ⟦\ge¦\le⟧ "
        r"\sum_{t=1}^T c_t$$"
    ),
    r"$$w_{k+1} = r w_k \quad \text{for } k = 0, 1, 2, \dots$$ ¶ Then $$w_k = r^{k⟦¦+1⟧} w_0$$",
    r"$$w_{k+1} = r w_k \quad \text{for } k \ge ⟦0¦1⟧$$ ¶ Then $$w_k = r^{k} w_0$$",
    r"$$e_{k+1} \le \rho e_k \quad \text{for } k \ge ⟦0¦2⟧$$ where $\rho > 0$. ¶ Then $$e_k \le \rho^{k} e_0$$",
)
def test_a_false_neighbour_is_not_proved(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS
