"""Steps that most courses on machine learning take, as their notes write them."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong

EM = r"Q_i(z^{(i)}) \frac{p(x^{(i)}, z^{(i)}; \theta)}{Q_i(z^{(i)})}"
BOUND = r"\sum_i \sum_{z^{(i)}} Q_i(z^{(i)}) \log \frac{p(x^{(i)}, z^{(i)}; \theta)}{Q_i(z^{(i)})}"
PCA = r"Let $L = u_1^T S u_1 + \lambda (1 - u_1^T u_1)$ with $S$ symmetric. "
SKIP_GRAM = r"\frac{\exp(u_o^T v_c)}{\sum_{w=1}^V \exp(u_w^T v_c)}"
SAMPLE = r"Let $X_1, \dots, X_n \overset{iid}{\sim} N(\mu, \sigma^2)$.¶"
SGD = r"$$x_{k+1} = x_k - \eta g_k$$ We assume $\mathbb{E}_k[g_k] = \nabla f(x_k)$."


@rows(
    rf"$$L = \sum_i \log \sum_{{z^{{(i)}}}} {EM} ⟦\ge¦\le⟧ {BOUND}$$",
    rf"Let $\sum_z Q_i(z) = 1$ and $Q_i(z) \ge 0$.¶$$L = \sum_i \log \sum_{{z^{{(i)}}}} {EM} ⟦\ge¦\le⟧ {BOUND}$$",
    r"$$I = \sum_x \sum_y p(x, y) \log \frac{p(x, y)}{p(x) p(y)} = ⟦¦-⟧D_{KL}(p(x, y) \| p(x) p(y))$$",
    r"$$C = \mathbb{E}_{x \sim p}[\log \frac{p(x)}{p(x) + q(x)}] = KL(p \| \frac{p + q}{2}) ⟦-¦+⟧ \log 2$$",
    r"Let $p(w \mid D) \propto e^{-(y - w x)^2}$.¶$$\arg\max_w p(w \mid D) = \arg⟦\min¦\max⟧_w (y - w x)^2$$",
    r"$$J = \sum_{j=1}^T (G_j w_j + \frac12 H_j w_j^2)$$ The minimiser is¶$$w_j^* = ⟦-¦⟧\frac{G_j}{H_j}$$",
    r"Let $0 < \rho < 1$. $$e_{k+1} \le \rho e_k$$ By induction,¶$$e_k \le \rho^{k⟦¦+1⟧} e_0$$",
    r"Let $0 < \rho < 1$ and $c > 0$. $$e_t \le \rho e_{t-1} + c$$ So¶$$e_t \le \rho^t e_0 ⟦+¦-⟧ \frac{c}{1 - \rho}$$",
    r"$$d_{t+1} \le (1 - \eta \mu) d_t$$ Hence¶$$d_T \le (1 - \eta \mu)^⟦T¦{T+1}⟧ d_0$$",
    SGD + r"¶$$\mathbb{E}_k[\langle x_{k+1}, x_k \rangle] = \|x_k\|^2 ⟦-¦+⟧ \eta \langle \nabla f(x_k), x_k \rangle$$",
    r"$$p(\mu) \propto e^{-(\mu - \mu_0)^2} \propto e^{-\mu^2 ⟦+¦-⟧ 2 \mu_0 \mu}$$",
    r"Let $x_t = a_t x_0 + s_t e$.¶$$\frac{dx_t}{dt} = \dot a_t x_0 ⟦+¦-⟧ \dot s_t e$$",
    r"$$z = b(s) \nabla_\theta \sum_a \pi(a \mid s) = ⟦0¦b(s)⟧$$",
    r"$$z = P(\bar X - c \le \mu \le \bar X + c) = P(\mu - c \le \bar X \le \mu ⟦+¦-⟧ c)$$",
    PCA + r"Setting the derivative with respect to $u_1$ to zero,¶$$S u_1 = ⟦¦2⟧\lambda u_1$$",
    r"$$f(x) = \arg\min_c E_{Y|X}[(Y - c)^2 | X = x] = ⟦¦2⟧E[Y | X = x]$$",
    r"$$z = P(w_1 w_2 \dots w_N)^{-1} = \frac{1}{P(w_1 w_2 \dots w_N)⟦¦^2⟧}$$",
    r"Let $L(q) = E_{q(z)}[\log \frac{p(x, z)}{q(z)}]$.¶$$\log p(x) = L(q) ⟦+¦-⟧ KL(q(z) \| p(z \mid x))$$",
    r"Let $P$ be a matrix. $$v = r + \gamma P v$$ Solving gives¶$$v = (I ⟦-¦+⟧ \gamma P)^{-1} r$$",
)
def test_the_step_holds_and_its_slip_does_not(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"$$s = \sum_{x \in X, y \in Y} p(x, y) \log p(x) = \sum_{x \in X} p(x) \log p(x)⟦¦^2⟧$$",
    r"$$s = \sum_{i=1, j=1}^n a_i b_j = \sum_{i=1}^n a_i⟦¦^2⟧ \sum_{j=1}^n b_j$$",
    r"$$P(NB \mid D) = \frac{P(D \mid NB) P(NB)}{P(D)⟦¦^2⟧}$$",
    r"$$H = -\frac{9}{15} \log_2 \frac{9}{15} - \frac{6}{15} \log_2 \frac{6}{15} = 0.9⟦7¦1⟧1$$",
    r"Let $f(w) = w^T w$.¶$$\nabla \nabla f(w) = ⟦2¦4⟧ I$$",
    r"Let $x_{k+1} = x_k - g_k$.¶$$\|x_{k+1}\|^2 = \|x_k\|^2 ⟦-¦+⟧ 2 \langle g_k, x_k \rangle + \|g_k\|^2$$",
    r"""Let $w = \sum_i \alpha_i x^{(i)}$.¶$$w^T w = ⟦¦-⟧\sum_i \sum_j \alpha_i \alpha_j (x^{(i)})^T x^{(j)}$$""",
    r"""Let $K_{ij} = \phi(x_i)^T \phi(x_j)$.¶
        $$s = \sum_i \sum_j z_i K_{ij} z_j = ⟦¦-⟧\sum_i \sum_j z_i z_j \sum_k \phi_k(x_i) \phi_k(x_j)$$""",
    r"""$$E_D[(f(x; D) - m + m - y_D)^2]
        = E_D[(f(x; D) - m)^2] + E_D[(m - y_D)^2] ⟦+¦-⟧ E_D[2 (f(x; D) - m) (m - y_D)]$$""",
    r"The label $y$ is one-hot.¶$$g = -y_i (1 - p_i) + \sum_{k \ne i} y_k p_i = p_i ⟦-¦+⟧ y_i$$",
    r"Let $x_t = (1 - t) x_0 + t x_1$.¶$$\frac{dx_t}{dt} = x_1 ⟦-¦+⟧ x_0$$",
    r"""$$Q_{n+1} = \frac1n \sum_{i=1}^n R_i = \frac1n (R_n + \sum_{i=1}^{n-1} R_i)
        = \frac1n (R_n + (n ⟦-¦+⟧ 1) Q_n)$$""",
    r"""Let $e = \sum_{i: h_i \ne y_i} D(i)$ with $\sum_i D(i) = 1$.¶
        $$Z = a \sum_{i: h_i = y_i} D(i) + b \sum_{i: h_i \ne y_i} D(i) = (1 - e) a ⟦+¦-⟧ e b$$""",
    r"$$z = P(w_1 w_2 \mid w_3) = \frac{P(w_1 w_2 w_3)}{P(w_3)⟦¦^2⟧}$$",
    r"Let $L = \frac12 \|w\|^2 - \sum_i (w \cdot x_i + b) a_i$.¶$$\nabla_w L = w ⟦-¦+⟧ \sum_i a_i x_i$$",
    r"Let $J(t) = t^T W t$ with $W$ diagonal.¶$$\nabla_t J = ⟦2¦4⟧ W t$$",
    r"$$Z = \sum_y \exp(y) = ⟦¦2⟧\sum_yexp(y)$$",
    r"$s_{\bar Y_R}^2 = s_x^2$. $s_p^2 = b + s_X^2$ where $s_X^2 = \sum_i X_i$.¶$$z = s_p^2 - s_X^2 = ⟦¦2⟧b$$",
    r"$$d = -E[\log p(z \mid x)] = -E[\log p(z, x)] ⟦+¦-⟧ \log p(x)$$",
    r"$$L = \log \frac1K \sum_{k=1}^K e^{a_k} = \log \sum_{k=1}^K e^{a_k} ⟦-¦+⟧ \log K$$",
    r"$$\tau = E[Y_i(1) - Y_i(0)] = E[Y_i(1)] ⟦-¦+⟧ E[Y_i(0)]$$",
    rf"""$$p(o | c) = {SKIP_GRAM}$$¶
        $$\frac{{\partial}}{{\partial v_c}} \log p(o | c) = u_o ⟦-¦+⟧ \sum_{{x=1}}^V p(x | c) u_x$$""",
    rf"""$$\hat y_o = {SKIP_GRAM}$$ $$J = -\log \hat y_o$$¶
        $$\frac{{\partial J}}{{\partial v_c}} = -u_o ⟦+¦-⟧ \sum_{{w=1}}^V \hat y_w u_w$$""",
    r"""$$p(y | x) = \frac{\exp(w^T f(x, y))}{\sum_{y'} \exp(w^T f(x, y'))}$$¶
        $$\nabla_w \log p(y | x) = f(x, y) ⟦-¦+⟧ \sum_{y'} p(y' | x) f(x, y')$$""",
    SAMPLE + r"$$E[\bar X^2] = \mu^2 ⟦+¦-⟧ \sigma^2 / n$$",
    r"Let $X_1, \dots, X_n \sim U(0, \theta)$.¶$$z = E[2 \bar X] = ⟦¦2⟧\theta$$",
    r"""$$\mathrm{MSE}(\hat\theta) = E[(\hat\theta - \theta)^2]$$¶
        $$\mathrm{MSE}(\hat\theta) = \mathrm{Var}(\hat\theta) ⟦+¦-⟧ (E[\hat\theta] - \theta)^2$$""",
    r"$$g = \nabla_\theta (Q^\pi(s, a) - \theta a)^2 = ⟦-¦⟧2 a (Q^\pi(s, a) - \theta a)$$",
    r"$$\begin{array}{l}{z = (a + b)^2} \\ {w = z - a^2 = 2 a b ⟦+¦-⟧ b^2}\end{array}$$",
    r"""$$f(x) = \left\{\begin{array}{cl}{x,} & {\text { if } x < 0} \\ {1} & {\text { otherwise }}\end{array}\right.$$¶
        $$z = f(-2) = ⟦-2¦1⟧$$""",
    r"$$z = w_1^1 x + w_1^1 x = ⟦2¦3⟧ w_1^1 x$$",
    r"$$\Var{}(X) = \E{}[X^2] ⟦-¦+⟧ \E{}[X]^2$$",
    r"$$\Var{x} = \E{x^2} ⟦-¦+⟧ \E{x}^2$$",
    r"$$s = (W^{[l-1]T} a)^T = a^T W^{[l-1]⟦¦T⟧}$$",
)
def test_the_step_holds_and_its_slip_is_refuted(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"$$L = \sum_z Q(z) \log p(x) = \log p(x)$$",
    r"$$r = \frac{p(x)}{Q(x)}$$ $$s = \sum_a Q(s, a) = 1$$",
    r"$$e_{k+1} \le \rho e_k \quad \text{for } k \ge 5$$ So¶$$e_k \le \rho^k e_0$$",
    r"$$s = E_D[2 y_D] = 2 y_D$$",
    rf"$$p(o | c) = {SKIP_GRAM}$$¶$$s = p(o | d) = p(o | c)$$",
    rf"$$p(o | c) = {SKIP_GRAM}$$¶$$s = u_o p(z | c) = u_o {SKIP_GRAM.replace('u_o', 'u_z')}$$",
    r"Let $X_1, \dots, X_n$ be random with variance $\sigma^2$.¶$$z = Var(\bar X) = \frac{\sigma^2}{n}$$",
    SAMPLE + r"$$z = E[\bar X] = \bar X$$",
    r"Suppose $E[\epsilon] = 0$.¶Now the noise is biased, with $E[\epsilon] = b$.¶$$E[\epsilon + c] = c$$",
    r"The old value is $$v = a.$$¶After the update $v \leftarrow v + 1$ we have $$v - a = 0.$$",
    r"The state $h$ is computed from $w$. $$\frac{\partial}{\partial w}(w h) = h$$",
    r"""$$g = \nabla_\theta \sum_a \pi_\theta(a|s) Q^\pi(s, a) = \sum_a Q^\pi(s, a) \nabla_\theta \pi_\theta(a|s)$$""",
    r"Setting $x = x(t)$, $$x(0) = 0$$",
    r"$$s = E[Y(1)] = E[Y(0)]$$",
    r"Let $L(q) = E_{q(z)}[\log \frac{p(x, z)}{q(z)}]$.¶$$s = L(q) = L(r)$$",
    r"Let $L(q) = E_{q(z)}[\log \frac{p(x, z)}{q(z)}]$.¶$$s = \max_q L(q) = L(q)$$",
    r"Let $\rho > 0$. Suppose that for some $k$, $$e_{k+1} \le \rho e_k.$$ Then¶$$e_k \le \rho^k e_0$$",
    r"$$f(x_0) = g(x_0)$$ Differentiating,¶$$f'(x_0) = g'(x_0)$$",
    PCA + r"Setting the derivative with respect to $S$ to zero,¶$$S u_1 = 3 \lambda u_1$$",
    r"$$p(w) \propto e^{-w_0^2 - w_1^2} \propto e^{-w_1^2}$$",
    r"Let $x_t = t x_{t-1}$.¶$$\frac{dx_t}{dt} = x_{t-1}$$",
)
def test_a_neighbouring_notation_is_not_taken_for_it(row):
    assert right(row).verdict not in HOLDS


@rows(
    r"$$\Var{X} = \E{(X - \E{X})}^2$$",
    r"$$s = \mathrm{sgn}(0) = 1$$",
    r"$$g = t_2^1 - t_2 = 2 t_2$$",
    r"$$z = x - y \overset{dist}{=} y - x$$",
    r"$$z = x - y \stackrel{(d)}{=} y - x$$",
    r"Let $K_2$ be a number.¶$$z = a (x + 1) + K_1 = a x + a + K_2$$",
)
def test_a_customary_looseness_is_no_slip(row):
    assert right(row).verdict not in (*HOLDS, "refuted")


@rows(
    r"$$G_t = \sum_{k=0}^\infty \gamma^k R_{t+k+1} = R_{t+1} + ⟦\gamma¦⟧ \sum_{k=0}^\infty \gamma^k R_{t+k+2}$$",
    r"Let $Z(\theta) = \sum_x \exp(\theta f(x))$ and $p(x) = \exp(\theta f(x)) / Z(\theta)$."
    r"¶$$\frac{d^2}{d\theta^2} \log Z(\theta) = E_{x \sim p}[f(x)^2] ⟦-¦+⟧ E_{x \sim p}[f(x)]^2$$",
    r"Set $m = n - 1$ and observe that $$\sum_{k=1}^m c (a_k + b_k) = c \sum_{k=1}^m a_k + ⟦c¦⟧ \sum_{k=1}^m b_k$$",
    r"Let $m = \min(n, T) - 1$.¶$$s = \sum_{k=1}^m c (a_k + b_k) = c \sum_{k=1}^m a_k + ⟦c¦⟧ \sum_{k=1}^m b_k$$",
    r"The model is $$y = a + b x + \varepsilon, \quad \varepsilon_i \sim N(0, \sigma^2)$$"
    r"¶So $$\mathrm{Var}(y_i) = ⟦¦2⟧ \mathrm{Var}(\varepsilon_i)$$",
)
def test_a_slip_beside_a_series_a_mean_or_a_model_is_found(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


def test_a_model_with_an_unclear_name_is_not_taken_for_each_observation():
    model = r"The model is $$y = b x + \gamma w + \varepsilon, \quad \varepsilon_i \sim N(0, 1)$$"
    assert right(PROSE + model + "¶So $$E(y_1 - y_2) = b (x_1 - x_2)$$").verdict not in HOLDS
