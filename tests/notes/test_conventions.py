"""Notation that a reader knows without being told: it proves a link, and not the link's false neighbour."""

import pytest

from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, verdicts, wrong

_SAMPLE = r"Let $X_1, \ldots, X_n$ be independent"


@rows(
    r"$$z = \mathcal{N}(y; \mu, \sigma^2) = \frac{1}{\sigma\sqrt{2\pi}} e^{-\frac{(y-\mu)^2}{⟦2¦⟧\sigma^2}}$$",
    r"$$z = \log \mathcal{N}(y; \mu, \sigma^2) = -\log \sigma - \frac12 \log 2\pi ⟦-¦+⟧ \frac{(y-\mu)^2}{2\sigma^2}$$",
    r"Let $X \sim N(\mu, \sigma^2)$. $$z = P(X \le a) = P(\frac{X - \mu}{\sigma} \le \frac{a ⟦-¦+⟧ \mu}{\sigma})$$",
    r"Let $Z$ be standard normal. $$z = P(Z < -1/3) = \Phi(⟦-¦⟧1/3)$$",
    r"$$z = \sum_{i=1}^n (x_i - \bar{x})^2 = \sum_{i=1}^n x_i^2 ⟦-¦+⟧ n \bar{x}^2$$",
    r"$$z = \sum_{i=1}^n w_i A_{ik} = \sum_{i=1}^n w_i (A^\top)_{⟦ki¦ik⟧}$$",
    r"$$z = x^T A x = \sum_{i=1}^n x_i (A⟦¦A⟧x)_i$$",
    r"""Let $J(\mathbf{w}) = f(\mathbf{w}^T \mathbf{a})$. $$\nabla J(\mathbf{w}) = ⟦¦2⟧f'(\mathbf{w}^\top
    \mathbf{a}) \nabla (\mathbf{w}^\top \mathbf{a})$$""",
    r"$$z = \int_{-\infty}^\infty e^{-a x^2} dx = \sqrt{\pi / ⟦a¦2⟧}, \ (a > 0)$$",
    r"$$z = \frac{d}{dx} (ax + b) = ⟦a¦b⟧ \quad a, b \text{ constants}$$",
    r"$$z = E[aX+b] = aE[X] ⟦+¦-⟧ b \quad a.s.$$",
    r"$$z = |\sigma^2 I_n| = \sigma^{⟦2¦⟧n}$$",
    r"We use Einstein notation. $$z = a_{kj} x_j + x_i a_{ik} = (a_{ki} ⟦+¦-⟧ a_{ik}) x_i$$",
    r"With the summation convention, $$z = A_{ij} B_{ji} = B_{kl} A_{⟦lk¦kl⟧}$$",
    r"With the summation convention, let $y_i = W_{ij} x_j$. Then $$\frac{\partial y_i}{\partial x_k} = W_{⟦ik¦ki⟧}$$",
    r"With the summation convention, $$z = (a_i b_i)^2 = ⟦a_i b_i a_j b_j¦a_i^2 b_i^2⟧$$",
    r"$$\nabla (\mathbf{x}^T A \mathbf{x}) = (A ⟦+¦-⟧ A^T) \mathbf{x}$$",
    r"$$p = 1 - \exp(-\lambda x)$$ $$\Leftrightarrow x = ⟦-¦⟧\frac{\ln(1 - p)}{\lambda}$$",
    r"Take the hyperplane $w \cdot x + b = 0$. $$z = (w \cdot x) x = ⟦(x \cdot w) x¦(x \cdot x) w⟧$$",
    r"$$z = \| X X^T Y - Y^* \|^2 = (X X^T Y - Y^*)^T (X X^T Y ⟦-¦+⟧ Y^*)$$",
    r"$$z = \lim_{n \to \infty} \sum_{k=0}^n 2^{-k} = ⟦2¦1⟧$$",
    r"$$z = \lim_{n \to \infty} \sum_{k=0}^{n-1} \frac{x^k}{k!} = e^{⟦¦-⟧x}$$",
    r"$$z = \sum_{x=1}^\infty e^{tx} (1-p)^{x-1} p = \frac{pe^t}{1 ⟦-¦+⟧ (1-p)e^t}$$",
    r"$$z = P(|X - \mu| \ge t) = P((X - \mu)^2 \ge t⟦^2¦⟧)$$",
    r"Let $Z \sim N(0,1)$. $$z = P(|Z| > a) = 2 \Phi(⟦-¦⟧a)$$",
    r"Let $Z \sim N(0,1)$. $$z = P(-a < Z < a) = 2 \Phi(a) ⟦-¦+⟧ 1$$",
    _SAMPLE + r". $$z = P(\max\{X_1, \ldots, X_n\} \le y) = \prod_{i=1}^n P(X_i ⟦\le¦\ge⟧ y)$$",
    r"$$\|a x\| = <a x, ⟦a¦⟧ x>^{1/2}$$",
    r"$$z = \frac{d}{dx}(x^2 \sin x) = \frac{d}{dx}(x^2)(\sin x) ⟦+¦-⟧ \frac{d}{dx}(\sin x)(x^2)$$",
    r"$$z = E[X^2] - 2 \mu_x E[X] + \mu_x^2 = E[X^2] ⟦-¦+⟧ \mu_x^2$$",
    r"$$k = a^2 \sum_{i=0}^\infty \frac{(x w)^i}{i!}$$ Use the series (let $y = x w$). $$= a^2 e^{⟦¦-⟧x w}$$",
    r"$$z = \log |\sigma^2 I_d| = ⟦¦-⟧d \log \sigma^2$$",
    r"$$\left(\frac{1}{2-s}\right)' = \frac{⟦¦-⟧1}{(2-s)^2}$$",
    r"$$\left(\frac{1}{2-s}\right)'\Big|_{s=0} = \frac{1}{⟦4¦2⟧}$$",
    r"$$(e^{-(x-\mu)/\beta})' = ⟦-¦⟧\frac{1}{\beta} e^{-(x-\mu)/\beta}$$",
    r"$$(uv)' = u'v ⟦+¦-⟧ uv'$$",
    r"$$(u/v)' = \frac{u'v ⟦-¦+⟧ uv'}{v^2}$$",
    r"$$(x y^2)' = y^2 + ⟦2¦3⟧x y y'$$",
    r"$$(\ln y)' = ⟦¦-⟧\frac{y'}{y}$$",
    r"$$\operatorname{Var} S_t = E S_t^2 ⟦-¦+⟧ (E S_t)^2$$",
    r"$$E(\bar{R}^2) = var(\bar{R})⟦+¦-⟧(E\bar{R})^2$$",
    r"$$\operatorname{tr}(AB) = ⟦¦2⟧\sum_{i} \sum_{j} a_{ij} b_{ji}$$",
    r"$$x^T A x = ⟦¦2⟧\sum_{i=1}^n \sum_{j=1}^n a_{ij} x_i x_j$$",
    r"$$\nabla_{w} \left(- \frac{\alpha}{2} \sum_{m=1}^{M} w_{m}^2\right) = ⟦-¦⟧\alpha w$$",
    r"$$\nabla \log (1 + e^\eta) = \frac{e^\eta}{1 ⟦+¦-⟧ e^\eta}$$",
    r"$$\mathbb{D}(a\xi) = a⟦^2¦⟧\mathbb{D}\xi$$",
    r"$$E(Y) = ⟦¦2⟧E(E(Y|\sigma^2))$$",
    r"$$\operatorname{Var}(4+3X) = \mathbb{E}((4+3X)^2) ⟦-¦+⟧ \mathbb{E}(4+3X)^2$$",
    r"$$Var(cS) = E(cS)^2 ⟦-¦+⟧ (E(cS))^2$$",
    r"$$Var(X) = E(X)^2 ⟦-¦+⟧ [E(X)]^2$$",
    r"We have $$\sum_k p_k - 1 = 0$$ Then $$\sum_k p_k (a_k + c) = \sum_k p_k a_k ⟦+¦-⟧ c$$",
    r"We have $$1 = \sum_k p_k$$ Then $$\sum_k p_k (a_k + c) = \sum_k p_k a_k ⟦+¦-⟧ c$$",
    r"We have $$I = U^T U$$ Then $$(Ux)^T (Ux) + c = x^T x ⟦+¦-⟧ c$$",
)
def test_a_slip_is_refuted(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"Let $X \sim N(\mu, \sigma^2)$. $$z = \sqrt{\mathrm{Var}(X)} = ⟦¦2⟧\sigma$$",
    r"Let $Z \sim N(0,1)$. $$z = P(Z > a) = ⟦1 - ¦⟧\Phi(a)$$",
    r"$$z = \frac{1}{N}(\sum_{i=1}^N Y_i - w \sum_{i=1}^N X_i) = \bar{Y} ⟦-¦+⟧ w \bar{X}$$",
    r"""Here $s^2$ is the sample variance and $\bar y$ the sample mean. $$z = \sum_{i=1}^n (y_i - \theta)^2 =
    (n⟦-¦+⟧1) s^2 + n (\bar{y} - \theta)^2$$""",
    r"""With the sample variance and covariance, $$z = \frac{\sum_{i=1}^n (x_i - \bar x)(y_i - \bar
    y)}{\sum_{i=1}^n (x_i - \bar x)^2} = \frac{s_{xy}}{s_⟦x¦y⟧^2}$$""",
    r"$$\nabla \|\mathbf{w}\|_2 = \frac{\mathbf{w}}{\|\mathbf{w}\|_2⟦¦^2⟧}$$",
    r"""$$\nabla J(\mathbf{w}) = f'(\mathbf{w}^\top \mathbf{a}) \nabla (\mathbf{w}^\top \mathbf{a}) =
    f'(\mathbf{w}^\top \mathbf{a}) \mathbf{⟦a¦w⟧}$$""",
    r"$$z = \max \sum_{i=1}^n (Px_i)^T P x_i = \max \sum_{i=1}^n x_i^T ⟦P^T¦P⟧ P x_i$$",
    r"$$z = \min \|y - Xw\|^2 = \min (y - Xw)^T(y ⟦-¦+⟧ Xw)$$",
    r"$$z = \max \frac{2}{\|w\|} = ⟦\max¦\min⟧ \frac{2}{\sqrt{w^T w}}$$",
    r"We use Einstein notation. $$\frac{d}{dx_k} x_i a_{ij} x_j = a_{⟦kj¦jk⟧} x_j + x_i a_{ik}$$",
    r"With the summation convention, $$z_i = \delta_{ij} a_j = ⟦¦2⟧a_i$$",
    r"With the summation convention, $$z = \frac{a_i b_i}{⟦c¦b_i b_i⟧} = \frac{b_j a_j}{⟦c¦b_i⟧}$$",
    r"""Let $y_i = \beta x_i + \varepsilon_i$ with $\varepsilon_i \overset{iid}{\sim} N(0, \sigma^2)$. Let $c_i =
    \frac{⟦x¦y⟧_i}{\sum_{j=1}^n x_j^2}$. $$z = Var(\sum_{i=1}^n c_i y_i) = \sum_{i=1}^n c_i^2 Var(y_i)$$""",
    r"Let $c = \frac{⟦k¦x⟧}{2}$. $$z = E[c x y] = c E[x y]$$",
    r"$$z = P(0 \le X, Y \le 1) = P(0 \le X⟦ \le 1¦⟧, ⟦0 \le ¦⟧Y \le 1, Y \le 2)$$",
    r"The dot product $a \cdot b$ is bilinear. $$z = (a \cdot b)^2 = (a \cdot ⟦b¦a⟧) (b \cdot ⟦a¦b⟧)$$",
    r"$$z = \| X^T Y \|⟦¦_F⟧^2 = Y^T X X^T Y$$",
    r"$$z = \lim_{n \to \infty} \sum_{k=1}^{n} \frac{1}{⟦2^k¦n^2⟧} = 1$$",
    r"$$z = P(Z > \sqrt{n}c) = \Phi(⟦-¦⟧\sqrt{n}c)$$",
    r"⟦¦Let $Z \sim N(1, 4)$. ⟧$$z = P(Z < a) = \Phi(a)$$",
    r"Let $X$ have cdf $F$. $$z = P(X \leq y) - P(X \leq x) = F(y) ⟦-¦+⟧ F(x)$$",
    r"$$z = P(X > s + t \mid X > s) = \frac{P(X > s + t)}{P(X > ⟦s¦t⟧)}$$",
    r"Let $F$ be the cdf and $f$ the pdf. $$z = \frac{d}{dy} F(y)^n = n F(y)^{n⟦-1¦⟧} f(y)$$",
    _SAMPLE + r". $$z = P(\⟦min¦max⟧\{X_1, \ldots, X_n\} > y) = \prod_{i=1}^n P(X_i > y)$$",
    _SAMPLE + r". $$z = P(\max\{X_1, \ldots, X_n\} \le ⟦y¦Y⟧) = \prod_{i=1}^n P(X_i \le ⟦y¦Y⟧)$$",
    _SAMPLE + r"⟦¦ of $W$⟧. $$z = P(\max\{X_1, \ldots, X_n\} \le y) = \prod_{i=1}^n P(X_i \le y)$$",
    _SAMPLE + r" of ⟦each other¦$W$⟧. $$z = P(X_1 \le y, \ldots, X_n \le y) = \prod_{i=1}^n P(X_i \le y)$$",
    r"""Let $X_1, \ldots, X_n \overset{iid}{\sim} U(0, \theta)$, $0 < y < \theta$ and $Y = \max\{X_1, \ldots, X_n\}$.
    $$z = P(Y \le y) = (y/\theta)^⟦n¦2⟧$$""",
    r"$$z = <x, y>⟦¦^2⟧ = <y, x>$$",
    r"Let $x = ⟦(¦[⟧x_1 x_2 \cdots x_n⟦)¦]⟧$. $$z = x = \prod_{i=1}^n x_i$$",
    r"Let $x = [x_1 x_2 \cdots x_n]^T$. $$z = x^T x = \sum_{i=1}^n x_i⟦^2¦⟧$$",
    r"Let $\mathbf{X} = [\mathbf{x}_1 \mathbf{x}_2 \ldots \mathbf{x}_p]$. $$z = \mathbf{X} \mathbf{X}^T = "
    r"\sum_{i=⟦1¦2⟧}^p \mathbf{x}_i \mathbf{x}_i^T$$",
    r"We do not use the summation convention. $$z = a_i b_i = ⟦b_i a_i¦a_j b_j⟧$$",
    r"With the summation convention, $$z = \sqrt{x_i x_i} = \sqrt{x_j ⟦x¦y⟧_j}$$",
    r"With the summation convention, $$z = a_i b_i \cdot c_j d_j = ⟦c_i d_i \cdot a_j b_j¦a_i d_i c_j b_j⟧$$",
    r"⟦For a Gaussian¦Now⟧, $$z = \frac{1}{\sqrt{2 \pi \sigma^2}} = \frac{1}{\sqrt{2 \pi} \sigma}$$",
    r"The variance is known. $$z = \sqrt{\frac{⟦\sigma¦\mu⟧^2}{n}} = \frac{⟦\sigma¦\mu⟧}{\sqrt{n}}$$",
    r"For a Gaussian, $$z = (\frac{1}{\sqrt{2 \pi} \sigma})^n = (2 \pi \sigma^2)^{⟦-¦⟧n/2}$$",
    r"Let $X \sim N(\mu, \sigma^2)$. $$z = P(X \le a) = \Phi(\frac{a ⟦-¦+⟧ \mu}{\sigma})$$",
    r"Let $Z \sim N(0, 1)$⟦¦, and let $\Phi$ be the potential⟧. $$z = P(Z > a) = 1 - \Phi(a)$$",
    r"⟦With¦We never use⟧ the summation convention, $$z = a_i b_i = a_j b_j$$",
    r"We use the summation convention.¶⟦¦# Scalars¶⟧$$z = a_i b_i = a_j b_j$$",
    r"⟦With the sample variance¦Now⟧, $$z = \sum_{i=1}^n (x_i - \bar x)^2 = (n - 1) s^2$$",
    r"⟦¦Let $\bar x$ be the median. ⟧$$z = \sum_{i=1}^n x_i = n \bar{x} + 0$$",
    r"""$$z = \sum_j \sum_i \delta_{ik} a_{ij} x_j + \sum_j \sum_i x_i a_{ij} \delta_{jk}
    = \sum_j \sum_i (\delta_{ik} a_{ij} x_j ⟦+¦-⟧ x_i a_{ij} \delta_{jk})$$""",
    r"$$E[1/n \sum_{i=1}^n X_i] = 1/⟦n¦n^2⟧ E[\sum_{i=1}^n X_i]$$",
    r"$$\sum^d_{i=1}(B^TA)_{ii} = \sum^d_{i=1}\sum^n_{k=1}b_{ki}a_{⟦ki¦ik⟧}$$",
    r"$$(w \cdot x)^2 ⟦\le¦=⟧ (w \cdot w)(x \cdot x)$$",
    r"$$\left(x - \frac{w \cdot x}{w \cdot w} w\right) \cdot w = ⟦0¦1⟧$$",
    r"$$z = E(X - m)^2 = E((X - m)^2)⟦¦+ m⟧$$",
    (
        r"$$\frac{a - p}{s} = z$$ Squaring, $$(a-p)^2 = z^2 s^2$$ Likewise $$\frac{a - p}{s} = -z$$ Then $$(a - "
        r"p)^2 = (-z)⟦^2¦⟧ s^2$$"
    ),
)
def test_a_false_neighbour_is_not_proved(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


def test_what_the_note_has_not_said_of_a_bar_is_a_condition():
    result = last_result(r"$$z = \sum_{i=1}^n (x_i - \bar{x}) x_i = \sum_{i=1}^n (x_i - \bar{x})^2$$")
    assert [to_latex(condition) for condition in result.conditions] == [r"\bar{x} = \frac{\sum_{i=1}^{n} x_{i}}{n}"]


def test_an_index_that_the_left_side_has_once_is_not_summed():
    note = r"We use Einstein notation. Let $y_i = a_i x_i$. Then $$\frac{\partial y_i}{\partial a_i} = x_i$$"
    assert last_result(note).verdict in HOLDS


@pytest.mark.parametrize(
    ("note", "shown"),
    [
        (r"Let $c = \sum_{i \in T} a_i$. $$z = \frac{c (|T| - 1)}{|T| - 1} = c$$", r"|T| - 1 \ne 0"),
        (r"$$z = P(x_{(2)} \ge m) = \frac{n + 1}{2^n}$$", r"$P(x_{(2)} \ge m)$"),
    ],
)
def test_a_message_has_the_names_of_the_note(note, shown):
    result = last_result(PROSE + note)
    assert shown in " ".join([result.detail, *map(to_latex, result.conditions)])


@rows(
    r"Let $X$ have cdf $F$, and let $M$ be the larger of two draws. $$z = P(M \le x) = F(x)^2$$",
    r"$$z = \frac{d}{dx}(x^2)(\sin x) = 2 x \sin x$$",
    r"By Bayes' rule $$P(\theta | D, \sigma, M) = P(\theta | M) \frac{P(D | \theta, \sigma, M)}{P(D | M)}$$",
    r"$$z = (I - H)^T (I - H) = I - H$$",
    r"$$z = \mathbf{a}^T \mathbf{P}_X^T \mathbf{P}_X \mathbf{a} = \mathbf{a}^T \mathbf{P}_X \mathbf{a}$$",
    r"$$\operatorname{minimize} \|y - x\|^2 + x^T L x = x^T x - 2 y^T x + y^T y + x^T L x$$",
    r"""$$z = \frac{\exp(\eta_i (1) + (1) \sum_j a_j)}{\exp(\eta_i (0) + (0) \sum_j a_j)
    + \exp(\eta_i (1) + \sum_j a_j)}
    = \frac{\exp(\eta_i + \sum_j a_j)}{1 + \exp(\eta_i + \sum_j a_j)}$$""",
    r"Let $Z$ be the sum of two. $$z = P(Z \le x) = \Phi(x / \sqrt{2})$$",
    r"$$z = \frac{\exp(\eta_i (1))}{\exp(\eta_i (0)) + \exp(\eta_i (1))} = \frac{\exp(\eta_i)}{1 + \exp(\eta_i)}$$",
    r"""Let $\mathbf{w}_k \sim N(0, \mathbf{Q}_k)$. The noise is white:
    $$\mathbb{E}[\mathbf{w}_k \mathbf{w}_j^T] = \mathbf{Q}_k \delta_{kj}$$""",
    r"Let $K = 8$ and $S = 4$.¶Here we get $$4 = \frac{8 - K}{S} + 1.$$ So $K = 2$ and $S = 2$ will do.",
    r"Then $$z = p_k (1/2 - c b) + q_k (1/2 + c b) = 1/2 + (q_k - p_k) c b$$",
    r"Then $$D X(0) = \exp\{-\theta W(0) - (r + \theta^2) 0\} X(0) = X(0)$$",
    r"Then $$N = n_u + n_d = \sum_{i=1}^M n_i + n_u$$",
    (
        r"Setting the derivative to zero, $$-\frac{n}{2 s} + \frac{1}{2 s^2}\sum_{i=1}^n (x_i - \mu)^2 = 0$$ Hence "
        r"$$\hat{s} = \frac{1}{n} \sum_{i=1}^n (x_i - \bar{x})^2$$"
    ),
    r"Let $f(x) = \frac12 x^T A x + b^T x$. Then $$\nabla f(x) = A x + b$$",
    (
        r"Then $$\alpha = \min\{1, a\} = \min\{1, \min\{2, 4\}\} = 1$$ Next, $$\alpha = \min\{1, \min\{1, 3 / 5\}\} "
        r"= 3 / 5$$"
    ),
    r"$$f_X(x) = \int_0^\infty x e^{-x(y+1)} dy = e^{-x}$$",
    r"Thus $P(r = x_i) \text{ for } 0 < i < k = (\frac{1}{k-1})(\frac{k-1}{k}) = \frac{1}{k}$",
    (
        r"$$\frac{\partial H}{\partial p_i} = -(\ln(p_i)+1)+\lambda=0$$ $$\sum_{i=1}^M p_i - 1 = 0$$ We have "
        r"stationary $p_i = \frac{1}{M}$"
    ),
    (
        r"The popular formulas are $$\begin{aligned} z &= \min \left\{ \sqrt{\frac{n}{m}}, 1 \right\}, \\ z &= \min "
        r"\left\{ \left( \frac{n}{m} \right)^{2/3}, 1 \right\}, \end{aligned}$$"
    ),
)
def test_a_guess_at_what_is_meant_shows_no_slip(row):
    assert "refuted" not in verdicts(PROSE + row)


@rows(
    r"Suppose that $y = 2x$. Then $$y^2 = 4x^2$$ which is absurd. Now $$y^3 = 8x^3$$",
    r"$$\phi^{-1}\{a + b\} = \phi^{-1}\{a\} + \phi^{-1}\{b\}$$",
    r"$$g^{-1}[a + b] = g^{-1}[a] + g^{-1}[b]$$",
    r"$$(1\ 2\ 3) = (3\ 2\ 1)$$",
    r"$$\nabla R(a)[1] = \nabla R(a)$$",
    r"$$(w \cdot x)^2 = (w \cdot w)(x \cdot x)$$",
    r"$$\int^x g(y) dy = \int^b g(y) dy$$",
    r"Let $x, y \in \mathbb{R}^n$. $$\sigma_1'(x) = \sigma_1'(y)$$",
    r"Let $f_i(x, y) = x y + a_i$. $$f_1'(x) = f_2'(x)$$",
    r"Let $0 < v < 1$. $$z = 1 - v^T = 1 - v$$",
    (
        r"Fix $a < b$. The categories are¶- $X_i \le a$,¶- $a < X_i \le b$,¶- $X_i > b$.¶Then $$z = P(X_i > b) + c "
        r"= 1 + c$$"
    ),
    r"$$z = S^2(0) e^{a} = 3 S^2(0) e^a$$",
    (
        r"# One¶$$E[X] = n \theta$$ $$\operatorname{Var}(X) = n \theta (1 - \theta)$$¶# Two¶$$E[X] = r (1 - \theta) "
        r"/ \theta$$ $$\operatorname{Var}(X) = r (1 - \theta) / \theta^2$$¶# Three¶$$E[X] = \lambda$$ "
        r"$$\operatorname{Var}(X) = 3 \lambda$$"
    ),
)
def test_what_holds_only_if_it_is_misread_is_not_proved(row):
    assert last_result(PROSE + row).verdict not in HOLDS


def test_one_wrong_side_is_one_alarm():
    good = r"\frac{1 - \sqrt{1 - 4 x y}}{2 y \sqrt{1 - 4 x y}}"
    bad = r"\frac{1 - \sqrt{1 - 4 x y} + x}{3 y \sqrt{1 - 4 x y} - 1}"
    assert verdicts(PROSE + f"Then $$z = {good} = {bad} = {good}$$").count("refuted") == 1


@pytest.mark.parametrize(
    "law",
    [
        r"\ i.i.d. \sim N(0, s)",
        r"\sim \text{iid } N(0, s)",
        r"\sim N(0, s), iid",
        r"\sim NID(0, s)",
        r"\sim \text{NID}(0, s)",
        r"\iid\sim N(0, s)",
    ],
)
def test_independence_may_be_written_beside_the_tilde(law):
    row = PROSE + f"Let $e_i {law}$. $$z = E[e_1 (e_1 + e_2)] = ⟦¦2⟧s$$"
    assert (right(row).verdict, wrong(row).verdict) == ("proved", "refuted")
