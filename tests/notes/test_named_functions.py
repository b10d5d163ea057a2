"""Signs whose meaning the prose or the formula itself gives."""

from tests.notes.slips import HOLDS, last_result, right, rows, wrong

NORMAL = r"Let $\Phi$ be the standard normal cdf and $\phi$ its density.¶"


@rows(
    NORMAL + r"$$\Phi(-x) = 1 ⟦-¦+⟧ \Phi(x)$$",
    NORMAL + r"$$\frac{d}{dx} (x \Phi(x)) = \Phi(x) ⟦+¦-⟧ x \phi(x)$$",
    NORMAL + r"Let $X \sim N(m, s^2)$ and $s > 0$.¶$$P(X \le x) = \Phi\left(\frac{x ⟦-¦+⟧ m}{s}\right)$$",
    r"The variance scales:¶$$V(aX + b) = a^{⟦2¦3⟧} V(X)$$",
    r"方差满足¶$$D(X + Y) = D(X) + D(Y) + ⟦2¦3⟧ \mathrm{Cov}(X, Y)$$",
    r"With the beta function,¶$$B(a + 1, b) = \frac{⟦a¦a + 1⟧}{a + b} B(a, b)$$",
    r"$$(\mathbf{x} - \mathbf{y})^2 = \mathbf{x}^2 ⟦-¦+⟧ 2 \mathbf{x}^T \mathbf{y} + \mathbf{y}^2$$",
    r"$$\int_0^1 \int_0^x 8 x y \, dydx = ⟦1¦2⟧$$",
    r"$$\frac{d}{dr} \log \prod_i r e^{-r x_i} = \sum_i (1/r ⟦-¦+⟧ x_i)$$",
    r"$$\arg\max_r \prod_i r e^{-r x_i} = \arg⟦\max¦\min⟧_r \sum_i (\log r - r x_i)$$",
    r"$$\lim_{p \to 0} p \log p = ⟦0¦1⟧$$",
    r"$$\lim_{p \to 1} (1 - p) \log(1 - p) = ⟦0¦1⟧$$",
    r"$$|\max_a Q(s, a) - \max_a R(s, a)| ⟦\le¦\ge⟧ \max_a |Q(s, a) - R(s, a)|$$",
    r"$$|V(s) ⟦-¦+⟧ W(s)| \le \|V - W\|_\infty$$",
    r"$$(I_n - \tfrac1n \mathbf{1} \mathbf{1}^T)^2 = I_n ⟦-¦+⟧ \tfrac1n \mathbf{1} \mathbf{1}^T$$",
    r"Let $h$ be the bandwidth.¶$$\int K\left(\frac{y - x}{h}\right) f(y) dy = ⟦h¦⟧ \int K(u) f(x + h u) du$$",
    r"Let $\mathrm{erf}(x) = x$.¶$$\mathrm{erf}(2) + 1 = ⟦3¦2⟧$$",
)
def test_a_link_holds_and_its_slip_does_not(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"$$\Phi(-x) = 1 - \Phi(x)$$",
    NORMAL + r"Now $\Phi$ is the feature map.¶$$\Phi(-x) = 1 - \Phi(x)$$",
    r"The discriminator has low variance.¶$$D(2X) + 1 = 4 D(X) + 1$$",
    r"$$V(2X) + 1 = 4 V(X) + 1$$",
    r"$$\lim_{x \to 0} |x| / x = 1$$",
    r"$$(AB)_{:j} = A B_{:j}$$",
)
def test_no_meaning_is_guessed(row):
    assert last_result(row).verdict == "unknown"


@rows(
    r"$$q(x) = \mathcal{N}(x; a m, s I)$$¶$$\nabla_x \log q(x) = ⟦-¦⟧\frac{x - a m}{s}$$",
    r"$$q(x) = N(x; a m, s I)$$¶$$\nabla_x \log q(x) = ⟦-¦⟧\frac{x - a m}{s}$$",
)
def test_a_normal_density_with_an_identity_is_of_vectors(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"$$z = P(X > x) = 1 ⟦-¦+⟧ F_X(x)$$",
    r"$$z = \frac{d}{dy} F_X(y^2) = ⟦2¦⟧ y f_X(y^2)$$",
    r"$$z = \frac{d}{dy} (F_X(\sqrt y) - F_X(-\sqrt y)) = \frac{f_X(\sqrt y) ⟦+¦-⟧ f_X(-\sqrt y)}{2 \sqrt y}$$",
)
def test_a_distribution_function_by_its_label(row):
    assert (right(row).verdict, wrong(row).verdict) == ("conditional", "refuted")


@rows(
    r"$$z = P(X \ge x) = 1 - F_X(x)$$",
    r"$$z = P(a < X < b) = F_X(b) - F_X(a)$$",
    r"$$z = P(X = k) = F_X(k) - F_X(k - 1)$$",
    r"$$z = P(X > x) = 1 - F_Y(x)$$",
)
def test_what_a_distribution_function_does_not_settle(row):
    assert last_result(row).verdict == "unknown"


@rows(
    r"Let $X \in \mathbb{R}^{n \times d}$ and $w \in \mathbb{R}^d$. $$L = (y - X w)^2 = y^T y ⟦-¦+⟧ 2 y^T X w"
    r" + w^T X^T X w$$",
    r"$$z = -0.161 + 0.531 = \mathbf{0.⟦37¦73⟧}$$",
    r"$$z = \vec{\mathbf{1}}^T \mathbf{x} = ⟦¦2⟧\sum_i x_i$$",
    r"$$(a + b)^2 =$$¶$$= a^2 + 2 a b ⟦+¦-⟧ b^2$$",
)
def test_signs_that_change_nothing(row):
    assert (right(row).verdict, wrong(row).verdict) == ("proved", "refuted")
