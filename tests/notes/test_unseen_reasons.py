"""Links that are true for a reason which is not read, beside ones that are slips."""

from tests.notes.slips import HOLDS, right, rows, verdicts, wrong

LONG = "This is a sentence. " * 10 + "¶"


@rows(
    r"Since $P(A) = 1$ and $P(B) = 1$, we have¶$$P(A \cap B) = 1 - P(A^c \cup B^c) \ge 1 - 0$$",
    r"We have $a = b = 0$.¶$$z = 1 - a^2 - b^2 \ge 1 - 0$$",
    r"$$x + 2 y = 1$$ $$x - 2 y = 1$$ $$-x + 2 y = 1$$",
    r"$$z = \sum_w |m(w) K(w, z) - m(w) r(z)| = \sum_w m(w) |K(w, z) - r(z)|$$",
    r"The first visit is $\tau_x^1$.¶$$\tau_x^n = \sum_{k=0}^{n-1} (\tau_x^{k+1} - \tau_x^k)$$",
    r"By the Pythagorean theorem, $$z = \|u + v\|^2 = \|u\|^2 + \|v\|^2$$",
    r"$$z = \|w + w_\perp\|^2 = \|w\|^2 + \|w_\perp\|^2$$",
    r"The matrix is symmetric.¶$$z = \sum_{ij} s_{ij} (a_{ij} + a_{ji}) = 2 \sum_{ij} s_{ij} a_{ij}$$",
    r"$$z = \mathrm{Exp}(x \mid \lambda) = \lambda e^{-\lambda x} I(x > 0)$$",
    r"$$z = \frac{dn^2/4}{dn^2} = \frac14$$",
    r"The median is defined by $$P(X > M) = P(X < M) = \frac12$$",
    r"$$z = \mathrm{Var}(\sum I_i) = \sum \mathrm{Var}(I_i) + 2 \sum \mathrm{Cov}(I_i, I_j)$$",
    r"""Let $H \in \mathbb{R}^{n \times n}$, $P \in \mathbb{R}^{n \times n}$ and $y \in \mathbb{R}^n$. Their
    difference is a projection.¶$$z = \langle (H - P) y, (H - P) y \rangle = \langle y, (H - P) y \rangle$$""",
    r"""This is a quasi-Newton method, with $B_k \in \mathbb{R}^{n \times n}$.¶
    $$z = (y - B_k s)^T y = y^T y - s^T B_k y$$""",
    r"""For $k = 1, \dots, 8$: $$P(x = k) = \frac{a^n}{S} + \frac{b^n}{S} + \frac{c^n}{S} = \frac{a^n + b^n + c^n}{S}$$¶
    For $k = 9, 10$: $$P(x = k) = \frac{a^n}{S} + \frac{b^n}{S}$$""",
)
def test_it_is_not_refuted(row):
    assert right(LONG + row).verdict not in ("refuted", "proved")


@rows(
    r"$$p = I_\eta \cdot \frac{1}{t (1 - t)} = t^{-1} (1 - t)^{-1}$$",
    r"$$((n + 1) \times m)(m \times 1) = (n + 1) \times 1$$",
    r"$$x^{(t)} \in R^{n+1}$$ then $$h_\theta(y^{(t)} x^{(t)}) (1 - h_\theta(y^{(t)} x^{(t)})) > 0$$",
    r"$$z = (|\mathbf{L}| |\mathbf{L}^\top|)^{1/2} = |\mathbf{L}|$$",
    r"$$z = \frac{P(T_{a} T_{b}^C)}{P(T_{a} T_{b}^C) + P(T_{a}^C T_{b})} = \frac{q (1 - q)}{q (1 - q) + (1 - q) q}$$",
    r"$$\begin{aligned} X^T X w + w &= X^T y \\ \iff (X^T X + 1) w &= X^T y \end{aligned}$$",
    r"$$z = P(m + U_i \ge 0) = P\left(\frac{U_i}{\sigma_i} \ge -\frac{m}{\sigma_i}\right)$$",
    r"$$g(h) = a g(h - 1) + b g(h - 2)$$ $$g(1) - a g(0) - b g(-1) = 0$$ So $$g(1) = a g(0) + b g(1)$$",
    r"$$z = (a + a) （矩阵求导） = 2 a$$",
    r"关于$j \neq i$¶$$\frac{\partial}{\partial z_j} (z_i \sum_{c=1}^C z_c) = z_i$$",
    r"$$A: f(\frac{x + y}{2}) < \frac{f(x) + f(y)}{2} \\ B: f(\frac{x + y}{2}) > \frac{f(x) + f(y)}{2}$$",
    r"""$$y = w_0 + \sum_{i=1}^n w_i x_i$$ With pairs:
    $$y = w_0 + \sum_{i=1}^n w_i x_i + \sum_{i=1}^{n-1} \sum_{j=i+1}^n w_{ij} x_i x_j$$""",
    r"""$$g = \sum_i y_i (\nabla_\beta \mathbf{x}_i^T \boldsymbol{\beta})
    - \nabla_\beta (e^{\mathbf{x}_i^T \boldsymbol{\beta}}) - \nabla_\beta (\log y_i!)
    = \sum_i y_i \mathbf{x}_i - e^{\mathbf{x}_i^T \boldsymbol{\beta}} \mathbf{x}_i$$""",
)
def test_nor_is_it_in_a_short_note(row):
    assert right(row).verdict not in ("refuted", "proved")


@rows(
    r"$$\mathbb{d}(x y) = x \mathbb{d}y + y \mathbb{d}x$$",
    r"""$$\frac{\partial z}{\partial x} = \frac{\partial z}{\partial y} \frac{\partial y}{\partial x}$$
    $$u = \frac{\partial (y + z)}{\partial y} \frac{\partial y}{\partial x} + \frac{\partial (y + z)}{\partial z}
    \frac{\partial z}{\partial x} = \frac{\partial y}{\partial x} + \frac{\partial z}{\partial x}$$""",
)
def test_a_rule_of_differentiation_is_not_refuted(row):
    assert right(row).verdict != "refuted"


@rows(
    r"$$z = E(\frac{X - \mu}{\sigma})^2 = ⟦¦-⟧\frac{1}{\sigma^2} E(X - \mu)^2$$",
    r"Let $B$ be a skew-symmetric matrix.¶$$z = B^T + B^T = ⟦-¦⟧2 B$$",
    r"$$a x - 2 y = c$$ Therefore $$-a x + 2 y = ⟦-¦⟧c$$",
    r"$$z = 1 - a^2 - b^2 ⟦\le¦\ge⟧ 1 - 0$$",
    r"$$z = \sum_w |m(w)| |K(w, z) - r(z)| = \sum_w |m(w) K(w, z) ⟦-¦+⟧ m(w) r(z)|$$",
    r"""Let $H \in \mathbb{R}^{n \times n}$ and $y \in \mathbb{R}^n$. It is no projection.¶
    $$z = \langle H y, H y \rangle = ⟦¦-⟧y^T H^T H y$$""",
)
def test_a_slip_beside_it_still_is(row):
    assert right(LONG + row).verdict in HOLDS
    assert wrong(LONG + row).verdict == "refuted"


@rows(
    r"$$P(A_k) = \frac19$$¶$$P(A_k \mid R) \propto P(R \mid A_k) P(A_k)$$¶$$P(A_k \mid R) \propto k (k - 1)$$",
    r"""$$z = \frac{1}{8} (Cov(4 y_1, 4 y_2) + Cov(4 y_1, -y_3) + Cov(y_3, 4 y_2) + Cov(y_3, -y_3))
    = \frac{1}{8} (0 + 4 + 4 - 4)$$""",
)
def test_a_route_or_an_edit_that_makes_no_sense_is_passed_over(row):
    result = right(row)
    assert result.verdict == "unknown"
    assert "internal error" not in result.detail


@rows(
    r"Since the data is zero-centered, $$S = \sum_{n=1}^N (x_n - \bar{x})^2 = \sum_{n=1}^N x_n^2$$",
    r"$$E[Y] = 10 = \alpha \beta$$ and $$\mathrm{Var}(Y) = 100 = \alpha \beta^2$$",
    r"""$$\begin{aligned} V(B) &= \frac12 R_B^{ba} + \frac12 R_B^{bc} \\
    V(C) &= \frac12 R_C^{ca} + \frac12 R_C^{cb} \end{aligned}$$""",
    r"Of $K$ arms, $$L = \sum_{k=1}^K w_k = -\ln(2 e^{-T/2} + (K - 2) e^{-T}) \ge -\ln(K e^{-T/2})$$",
    r"""$$\begin{aligned} D &= (a + t)^2 - a^2 + 2t \\ \text{Assume that } a = 0: \\
    &= t^2 + 2t - t + t \end{aligned}$$""",
    r"We find $\hat\phi = 1.166$ (s.d.) $= 0.125$.",
)
def test_what_the_author_takes_as_known_is_no_slip(row):
    assert "refuted" not in verdicts(LONG + row)


def test_a_second_moment_is_no_misprint_of_the_first():
    note = r"""X is a binary random variable. $$\begin{aligned} E[X] &= 1 \times p + 0 \times (1 - p) = p \\
    E[X^2] &= 1^2 \times p + 0^2 \times (1 - p) = p \end{aligned}$$"""
    assert "refuted" not in verdicts(note)
