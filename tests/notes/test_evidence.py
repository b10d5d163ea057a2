"""Which repairs show a slip in a note that is long enough to have left something unsaid."""

import pytest

from symbolic_logit.check.repair.evidence import is_a_coincidence
from symbolic_logit.check.repair.variants import Variant
from symbolic_logit.document import Slip
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.operators import app, minus
from symbolic_logit.terms.term import ONE, Var
from tests.notes.test_following import last
from tests.support import results

HISTORY = "This is one of several sentences. " * 10 + "\n\n"
CHAIN_RULE = r"$$\frac{\partial L}{\partial w} = \frac{\partial L}{\partial a} @ \frac{\partial z}{\partial w}$$"
THEOREM = r"""**Theorem.** Then $$\mathrm{Var}(b) = \frac{\sigma^2}{@ s^2}$$

**Proof.** A long calculation gives $$\mathrm{Var}(b) = \frac{\sigma^2}{(n - 1) s^2}$$"""

SLIPS = {
    "one font over a differential and a factor": r"""Let $\mathbf{X}$ be an invertible matrix.
        $$d \mathbf{X}^{-1} = ⟦-‖⟧\mathbf{X}^{-1} d \mathbf{X X}^{-1}$$""",
    "a run with one more member": r"""$$z = \log \mathbb{E}_{q(x_{1:T} | x_0)} \left[\frac{p(x_{0:T})}{q(x_{1:T} |
        x_0)}\right] ⟦\ge‖\le⟧ \mathbb{E}_{q(x_{1:T} | x_0)} \left[\log \frac{p(x_{0:T})}{q(x_{1:T} | x_0)}\right]$$""",
    "a product that counts down": r"""Let $b_t = a_t a_{t-1} \ldots a_1$. $$z = \frac{1}{1 - b_{t-1}} + \frac{a_t}{1 -
        a_t} = \frac{1 ⟦-‖+⟧ b_t}{(1 - a_t) (1 - b_{t-1})}$$""",
    "entropies without a formula": r"The mutual information is $$z = I(X; Y, Z_1) = I(X; Z_1) ⟦+‖-⟧ I(X; Y | Z_1)$$",
    "a marginal under a gradient": r"""$$z = \nabla_x \log p(y|x) + \nabla_x \log p(x) - \nabla_x \log p(y) =
        \nabla_x \log p(y|x) ⟦+‖-⟧ \nabla_x \log p(x)$$""",
    "plain angles": r"$$z = <x, 2 y> + <y, x> = ⟦3‖2⟧ x^T y$$",
    "a row that is spaced out": r"$$z = [x_1 \; x_2] [3 \; 4]^T = 3 x_1 + ⟦4‖3⟧ x_2$$",
    "a dot before a star": r"$$z = 2 (\mathbf{x} .* \mathbf{y}) = ⟦2‖3⟧ \mathbf{y} \odot \mathbf{x}$$",
    "a braced if": r"""$$z = 2 \begin{cases} x & {\text{if }} x > 0 \\ 0 & {\text{if }} x \le 0 \end{cases} = x ⟦+‖-⟧
        |x|$$""",
    "a remark after a semicolon": r"$$z = (a + b)^2 = a^2 ⟦+‖-⟧ 2 a b + b^2 {\text{; a binomial formula}}$$",
    "two bars with a space": r"""$$z = D_{KL}(q(x) \vert \vert p(x)) = ⟦‖-⟧\int q(x) \log \frac{q(x)}{p(x)} dx$$""",
    "a gradient at an iterate": r"""$$z = w_t - \frac12 a \nabla_w [U(s) - V(s, w_t)]^2 = w_t ⟦+‖-⟧ a [U(s) - V(s,
        w_t)] \nabla_w V(s, w_t)$$""",
    "a parameter within a label": r"""$$z = \nabla_\theta \int p_{\pi_\theta}(x) r(x) dx = ⟦‖-⟧\int
        p_{\pi_\theta}(x) \nabla_\theta \log p_{\pi_\theta}(x) r(x) dx$$""",
    "a word as a factor": r"$$z = b \text{wt} + c (\text{wt} + 1) = c ⟦+‖-⟧ \text{wt} (b + c)$$",
    "a logarithm glued to q": r"$$z = logq(z) - logp(z) = ⟦‖-⟧\log \frac{q(z)}{p(z)}$$",
    "a name in camel case": r"""$$CosSim(x, y) = \frac{x y}{|x| |y|}$$ $$z = CosSim(2 x, y) = ⟦‖2⟧ CosSim(x,
        y)$$""",
    "noise that is called e": r"Let $e \sim N(0, s^2)$. $$z = E[\exp(e)] = \exp(s^2 / ⟦2‖4⟧)$$",
    "coefficients beside a guessed matrix": r"""The matrix form uses $$W = Y X$$ $$z = E[X (a + b X)] = a E[X] ⟦+‖-⟧ b
        E[X^2]$$""",
    "a law for a guessed matrix": r"""The matrix form uses $$W = Y X$$ Let $X \sim N(0, 1)$. $$z = E[X^2 (X^2 - 1)]
        = ⟦2‖3⟧$$""",
    "a random variable that was a set": r"""Let $A$ be a subset of a set $X$. $$z = E[(X - 1)^2] = E[X^2] ⟦-‖+⟧ 2 E[X] +
        1$$""",
    "a parameter that is set": r"""One then sets $\alpha$ to one third. $$z = (1 - \alpha) k = k ⟦-‖+⟧ \alpha k$$""",
    "a law at the end of a chain": r"""$$y = \begin{bmatrix} y_1 \\ \vdots \\ y_p \end{bmatrix} \sim \mathcal{N}(\mu,
        \Sigma)$$ $$z = (\Sigma^{-1} \mu)^\top = ⟦‖-⟧\mu^\top \Sigma^{-1}$$""",
    "a norm by one entry": r"""Let $w \in \mathbb{R}^n$. $$z = \frac{\partial}{\partial w_k} \|w\| =
        \frac{1}{⟦2‖⟧ \sqrt{w^\top w}} \frac{\partial}{\partial w_k} (w^\top w)$$""",
    "a mean without brackets": r"$$z = E[(X - EX)^2] = E[X^2] ⟦-‖+⟧ (EX)^2$$",
    "dots written as a sum": r"$$S = a_1^2 + \dots + a_n^2 = \sum_{i=1}^{⟦n‖n-1⟧} a_i^2$$",
    "terms that cancel": r"$$V = f(u) f(v) + s^2 \sum_{i=1}^N g_i^2 - f(u) f(v) = s^2 \sum_{i=1}^N g_i⟦^2‖⟧$$",
    "the side of the bar": r"$$\log p(x) = \log \int p(x ⟦,‖\mid⟧ z) \, dz$$",
    "a count off by one": r"""Let $x \in \mathbb{R}^d$.
        $$\frac{\sum_{i=1}^n x_i}{p} - \frac{n - \sum_{i=1}^n x_i}{1 - p} = 0$$
        $$p = \frac{1}{⟦n‖n - 1⟧} \sum_{i=1}^n x_i$$""",
    "a density that is kept": r"$$I = \sum_z f(z) g(z) q(z) = \mathbb{E}_{z \sim q}[f(z) g(z) ⟦‖q(z)⟧]$$",
    "a long link after a doubt": r"""$$\ell = \sum_{t=1}^n \log (2 \pi s) + \sum_{t=1}^n (x_t - m)^2 / 2 s
        = n ⟦\log‖⟧ (2 \pi s) + \frac{1}{2 s} \sum_{t=1}^n (x_t - m)^2$$""",
    "a square that no property spares": r"""Let $x_i, x_j \in X$. $$w = \frac{1}{(x_i - x_j) (x_i - x_j)}
        = \frac{1}{(x_i - x_j)⟦^2‖⟧}$$""",
    "a derivative upside down": CHAIN_RULE.replace("@", r"\frac⟦{\partial a}{\partial z}‖{\partial z}{\partial a}⟧"),
    "one path that ends elsewhere": r"""$$\frac{\partial f}{\partial a} = \frac{\partial f}{\partial u}
        \frac{\partial u}{\partial a} + \frac{\partial f}{\partial v} \frac{\partial v}{\partial ⟦a‖b⟧}$$""",
    "equal sides": r"$$m = t f(x) + (1 - t) f(x) ⟦\le‖<⟧ f(x)$$",
    "a definition just above": "## Forward\n$$s = \\frac{c}{2} w^2$$\n## Backward\n"
    + r"$$\frac{\partial s}{\partial w} = ⟦‖2⟧ c w$$",
    "sizes from the section above": "## Forward\n"
    + r"Let $W \in \mathbb{R}^{q \times h}$, $u \in \mathbb{R}^h$ and $g \in \mathbb{R}^q$."
    + "\n## Backward\n"
    + r"$$\nabla_u (g^T W u) = W⟦^T‖⟧ g$$",
    "a path of the chain rule": r"""$$u(a, b) = (a + b)^2$$ $$a(w, x) = (w + x)^2$$ $$b(w, x) = (w - x)^2$$
        $$\frac{\partial u}{\partial w} = \frac{\partial u}{\partial a} \frac{\partial a}{\partial w}
        ⟦+ \frac{\partial u}{\partial b} \frac{\partial b}{\partial w}‖⟧$$""",
    "an upstream gradient upside down": r"""$$\frac{\partial J}{\partial u} = c d + d^2$$
        $$g = \frac{\partial J}{\partial u}
        \underbrace{\frac{\partial u}{\partial v}}_{=1} = \frac⟦{\partial J}{\partial u}‖{\partial u}{\partial J}⟧$$""",
    "a square under two means": r"""Let $x$ and $y$ be random.
        $$R = E[(y - E[y | x])^2] = E_x[E_{y | x}[(y - E[y | x])⟦^2‖⟧]]$$""",
    "many positive numbers": r"""$$s = E_{p(x)}[\ln(a^m b^{-k} \Gamma(k) \Gamma(m)^{-1} x^{m - k} e^{-(a - b) x})]
        = E_{p(x)}[m \ln a - k \ln b + \ln \Gamma(k) - \ln \Gamma(m) + (m - k) \ln x ⟦-‖+⟧ (a - b) x]$$""",
    "constant terms first under a sum": r"""$$Q_0 = \log \prod_{i=1}^n \frac{1}{2\pi s} \exp(-(x_i-m)^2) =
        \sum_{i=1}^n -\log(2\pi) - \log s ⟦-‖+⟧ (x_i-m)^2$$""",
    "a minus after a gradient": r"""$$Q_0 = \nabla_w -\sum_{i=1}^n (t_i - w x_i)^2 = ⟦2‖-2⟧\sum_{i=1}^n (t_i - w
        x_i) x_i$$""",
    "a minus after a derivative": r"$$Q_0 = \frac{\partial}{\partial w} -\frac{1}{2}(t - w x)^2 = ⟦‖-⟧(t - w x) x$$",
    "a minus after exp": r"""$$Q_0 = \prod_{i=1}^n \exp -\frac{1}{2} (x_i - m)^2 = \exp ⟦-‖⟧\frac{1}{2} \sum_{i=1}^n
        (x_i - m)^2$$""",
    "blocks between semicolons": r"""Let $\hat{\mathbf{w}} = (\mathbf{w}; b)$ and $\hat{\mathbf{x}} = (\mathbf{x};
        1)$. $$Q_0 = \hat{\mathbf{w}}^\top \hat{\mathbf{x}} = \mathbf{w}^\top \mathbf{x} ⟦+‖-⟧ b$$""",
    "entries between semicolons": r"""Let $\mathbf{a} = (a_1; a_2; \dots; a_m)$. $$Q_0 = \mathbf{a}^\top \mathbf{a}
        + c = c ⟦+‖-⟧ \sum_{i=1}^m a_i^2$$""",
    "an escaped bar in a probability": r"$$Q_0 = \frac{p(X \| M) p(M)}{p(X)} = \frac{p(X, M)}{p(⟦X‖M⟧)}$$",
    "a short tilde": r"$$Q_0 = (\~{A} + B)^\top = \~{A}^\top ⟦+‖-⟧ B^\top$$",
    "circled numbers": r"$$s = (a+b)^2 \quad \textcircled{1} \\ = a^2 + ⟦2‖⟧ab + b^2 \quad \textcircled{2}$$",
    "the size of a set as a dimension": r"""Let $\mathbf{F} \in \mathbb{R}^{m \times |\mathcal{Y}|}$. $$Q_0 =
        (\mathbf{F} \mathbf{F}^\top)^\top + \mathbf{F} \mathbf{F}^\top = ⟦2‖3⟧\mathbf{F} \mathbf{F}^\top$$""",
    "a declared identity": r"""Let $\mathbf{I} \in \mathbb{R}^{m \times m}$ be the identity matrix. $$Q_0 =
        \mathbf{Z}(\mathbf{I} - \mathbf{W}) = \mathbf{Z} ⟦-‖+⟧ \mathbf{Z}\mathbf{W}$$""",
    "a value with the name of a function": r"""$$y_k(x) = w_k x$$ $$y_n = \sigma(a_n)$$ $$Q_0 = \frac{t_n}{y_n} -
        \frac{1-t_n}{1-y_n} = \frac{t_n(1-y_n) ⟦-‖+⟧ y_n(1-t_n)}{y_n(1-y_n)}$$""",
    "a count with a formula": r"$$N = \sum_{k=1}^K N_k$$ $$Q_0 = \sum_{n=1}^N (a_n + b) = N b ⟦+‖-⟧ \sum_{n=1}^N a_n$$",
    "two columns that go on": r"""$$\begin{aligned} a &= (x+1)^2 & b &= (y+1)^2 \\ &= x^2+2x+1 & &= y^2+⟦2‖3⟧y+1
        \end{aligned}$$""",
    "the rate of a density": r"$$Q_0 = \int_T^\infty \mathrm{Exp}(\tau \mid \mu) d\tau = e^{⟦-‖⟧T\mu}$$",
    "a sum with bounds and no index": r"$$Q_0 = \frac{1}{n} \sum_1^n (X_i + c) = c ⟦+‖-⟧ \frac{1}{n} \sum_1^n X_i$$",
    "rows between dashes": r"""$$\mathbf{X} = \begin{bmatrix} - \mathbf{x}_1^\top - \\ \vdots \\ - \mathbf{x}_n^\top
        - \end{bmatrix}$$ $$Q_0 = \mathbf{X}^\top \mathbf{X} = ⟦‖2⟧\sum_{i=1}^n \mathbf{x}_i \mathbf{x}_i^\top$$""",
    "a function that hides its argument": r"""$$R(\tau) = \sum_{t=0}^\infty r_t$$ $$p_\theta (\tau) = d_0(s_0)
        \prod_{t=0}^T \pi_\theta(a_t|s_t)$$ $$Q_0 = \int_\tau \nabla_\theta p_\theta (\tau) R(\tau) d\tau =
        ⟦‖-⟧\int_\tau p_\theta (\tau) R(\tau) \nabla_\theta \log p_\theta (\tau) d\tau$$""",
    "a bold identity in words": r"""Here $\mathbf{I}$ is the identity matrix. $$Q_0 = \mathbf{Z}(\mathbf{I} -
        \mathbf{W}) = \mathbf{Z} ⟦-‖+⟧ \mathbf{Z}\mathbf{W}$$""",
    "an identity with a size in words": r"""Here $I_d$ is the $d \times d$ identity matrix and $W$ a matrix. $$Q_0 =
        Z(I_d - W) = Z ⟦-‖+⟧ ZW$$""",
    "a bar after an integral": r"$$s = \int_0^1 x u \, du = \left. \frac{x u^2}{⟦2‖3⟧} \right|_0^1$$",
    "a squared matrix between two": r"$$Q_0 = U U^\top - \eta U \Sigma^2 U^\top = U(I ⟦-‖+⟧ \eta \Sigma^2)U^\top$$",
    "a point below square brackets": r"$$Q_0 = \left[ \frac{d^2}{d\theta^2} \theta^3 \right]_{\theta = a} = ⟦6‖3⟧ a$$",
    "a beta integral without limits": r"""$$Q_0 = \int \theta^{a - 1} (1-\theta)^{b - 1} d\theta =
        \frac{\Gamma(a)\Gamma(b)}{\Gamma(a⟦+‖-⟧b)}$$""",
    "a sum up to the size of a set": r"$$Q_0 = \sum_{i=1}^{|D|} (a_i + c) = |D| c ⟦+‖-⟧ \sum_{i=1}^{|D|} a_i$$",
    "the covariance of a density": r"""$$p(\mathbf{x}) = \sum_k \pi_k \mathcal{N}(\mathbf{x} | \boldsymbol{\mu}_k,
        \boldsymbol{\Sigma}_k)$$ $$Q_0 = \frac{1}{2}
        (\boldsymbol{\Sigma}_k^{-1}+\boldsymbol{\Sigma}_k^{-T})(\mathbf{x}_i-\boldsymbol{\mu}_k) =
        ⟦‖2⟧\boldsymbol{\Sigma}_k^{-1}(\mathbf{x}_i-\boldsymbol{\mu}_k)$$""",
    "a covariance in words": r"""The classes share the covariance $\Sigma$. $$Q_0 = (x-\mu)^T\Sigma^{-1}(x-\mu) =
        x^T\Sigma^{-1}x - ⟦2‖⟧\mu^T\Sigma^{-1}x + \mu^T\Sigma^{-1}\mu$$""",
    "the parameters of a density": r"""$$p(\theta) = \mathrm{Gamma}(\theta | \alpha, \beta)$$ $$Q_0 =
        \frac{\sqrt{\alpha/\beta^2}}{\alpha/\beta} = \frac{1}{⟦\sqrt{\alpha}‖\alpha⟧}$$""",
    "entries of a bold function": r"""$$Q_0 = \mathbf{w}^\top \boldsymbol{\phi}(\mathbf{x}) = \sum_{j=1}^M w_j
        \phi_j(\mathbf{x})⟦‖^2⟧$$""",
    "singular values": r"""$$\mathbf{X} = \mathbf{U}\mathbf{Z}\mathbf{V}^\top$$ is the singular value decomposition.
        $$Q_0 = \mathbf{VZU}^\top\mathbf{UZV}^\top = \mathbf{VZ}^{⟦2‖3⟧}\mathbf{V}^\top$$""",
    "the derivative of Gamma": r"""$$Q_0 = \frac{\partial}{\partial \alpha} \log \Gamma(\alpha) =
        \frac{\Gamma'(\alpha)}{\Gamma(\alpha)⟦‖^2⟧}$$""",
    "a sum over the others": r"""$$Q_0 = \frac{1}{n^2}\left(n\sigma^2 + \sum_{i=1}^n \sum_{j\ne i}
        \rho\sigma^2\right) = \rho\sigma^2 + \frac{1⟦-‖+⟧\rho}{n}\sigma^2$$""",
    "groups of their own sizes": r"""$$Q_0 = \sum_{i=1}^k \sum_{j=1}^{n_i} (y_{ij} - m_i + m_i - m)^2 = \sum_{i=1}^k
        \sum_{j=1}^{n_i} (y_{ij} - m_i)^2 + \sum_{i=1}^k n_i (m_i - m)^2 + ⟦2‖⟧\sum_{i=1}^k (m_i -
        m)\sum_{j=1}^{n_i}(y_{ij} - m_i)$$""",
    "Pascal's rule": r"$$Q_0 = \binom{n}{k} + \binom{n}{k-1} = \binom{n⟦+‖-⟧1}{k}$$",
    "factorials with dots": r"$$Q_0 = \log \frac{n!}{m_1! \cdots m_k!} = \log n! ⟦-‖+⟧ \sum_{j=1}^k \log m_j!$$",
    "by a logarithm": r"""$$Q_0 = \frac{\partial}{\partial \log\sigma} \left(\log\sigma +
        \frac{r^2}{2\sigma^2}\right) = 1 ⟦-‖+⟧ \frac{r^2}{\sigma^2}$$""",
    "by a reciprocal": r"$$Q_0 = \frac{\partial}{\partial (1/\sigma^2)} \frac{r^2}{2\sigma^2} = \frac{r^2}{⟦2‖4⟧}$$",
    "a primed index": r"""$$Q_0 = \sum_{t=0}^{T-1} g_t \sum_{t'=t}^{T-1} r_{t'} = \sum_{t'=0}^{T-1} r_{t'}
        \sum_{t=0}^{t'⟦‖-1⟧} g_t$$""",
    "a sum over two indices after one over one": r"""$$Q_0 = \frac{1}{2}\sum_{i,j} W_{ij}(f_i - f_j)^2 =
        \frac{1}{2}\sum_i f_i^2 \sum_j W_{ij} + \frac{1}{2}\sum_j f_j^2\sum_i W_{ij} ⟦-‖+⟧ \sum_{i,j} W_{ij} f_i
        f_j$$""",
    "a score whose parameter is not written": r"""$$Q_0 = \pi(a|s) \nabla_\theta \log \pi(a|s) = ⟦‖2⟧\nabla_\theta
        \pi(a|s)$$""",
    "the product rule with no parameter written": r"""$$Q_0 = \nabla_\theta \sum_a \pi(a|s) q(s,a) = \sum_a
        \left[\nabla_\theta \pi(a|s) q(s,a) ⟦+‖-⟧ \pi(a|s) \nabla_\theta q(s,a)\right]$$""",
    "an antiderivative": r"$$Q_0 = \int x^2 dx = \frac{x^3}{⟦3‖2⟧}$$",
    "an antiderivative by parts": r"$$Q_0 = \int x e^{x} dx = x e^x ⟦-‖+⟧ \int e^x dx$$",
    "a term that leaves its sum": r"$$s = \sum_{i=1}^n (x_i - m) = \sum_{i=1}^n x_i - ⟦n‖⟧ m$$",
    "vectors side by side": r"""$$\mathbf{X} = (\mathbf{x}_1, \dots, \mathbf{x}_n)$$ $$S = \mathbf{X}
        \mathbf{X}^\top = ⟦‖2⟧\sum_{i=1}^n \mathbf{x}_i \mathbf{x}_i^\top$$""",
    "vectors as rows": r"""$$\mathbf{X} = (\mathbf{x}_1, \dots, \mathbf{x}_n)^\top$$ $$S = \mathbf{X}^\top
        \mathbf{X} = ⟦‖2⟧\sum_{i=1}^n \mathbf{x}_i \mathbf{x}_i^\top$$""",
    "a size below a matrix": r"""$$s = 2 \begin{pmatrix} a \\ b \end{pmatrix}_{2 \times 1} = \begin{pmatrix} 2 a \\
        ⟦2‖⟧b \end{pmatrix}$$""",
    "a short partial": r"$$s = \frac{\part}{\part x} x^3 = ⟦3‖2⟧ x^2$$",
    "an ampersand between events": r"$$s = P(A \mid B) P(B) = ⟦‖2⟧P(A \,\&\, B)$$",
    "a number beside a first row": r"$$\begin{aligned} &x (a + b) &(5) \\ &= x a ⟦+‖-⟧ x b &(6) \end{aligned}$$",
    "a letter beside a row": r"$$\begin{aligned} s &= x (a + b) && (c) \\ &= x a ⟦+‖-⟧ x b \end{aligned}$$",
    "braces round the rest of a row": r"""$$\begin{aligned} -2 & {[a + b]^2 + c} \\ &= c - 2 a^2 - ⟦4‖2⟧ a b - 2 b^2
        \end{aligned}$$""",
    "a random vector in capitals": r"""$$Q_0 = \mathbb{E}[\boldsymbol{\mu} + \mathbf{A}\mathbf{Z}] =
        \boldsymbol{\mu} ⟦+‖-⟧ \mathbf{A}\mathbb{E}[\mathbf{Z}]$$""",
    "the count of a sum": r"$$Q_0 = \sum_n (c + x_n) = ⟦‖2⟧N c + \sum_n x_n$$",
    "by an inverse": r"""The covariance $\Sigma$ is known. $$Q_0 = \frac{\partial}{\partial \Sigma^{-1}} \left(
        -\frac{N}{2} \log |\Sigma| - \frac{1}{2} \sum_{n=1}^N (x_n-\mu)^T \Sigma^{-1} (x_n-\mu) \right) =
        \frac{N}{2}\Sigma ⟦-‖+⟧ \frac{1}{2} \sum_{n=1}^N (x_n-\mu)(x_n-\mu)^T$$""",
    "a prime on a numbered matrix": r"""Let $\mathbf{A} \in \mathbb{R}^{m \times n}$ and $\mathbf{G}_1, \mathbf{G}_2
        \in \mathbb{R}^{n \times m}$. $$Q_0 = (\mathbf{A} \mathbf{G}_1)' = ⟦‖2⟧\mathbf{G}_1' \mathbf{A}'$$""",
    "a half line below an integral": r"$$Q_0 = \int_{y>0} e^{-y} dy = \int_0^\infty e^{-⟦‖2⟧y} dy$$",
    "variables that are summed out in turn": r"""$$Q_0 = \sum_{x_1}\sum_{x_2} p(x_1) p(x_2|x_1) p(x_3|x_2) =
        \sum_{x_2} p(x_3|x_2) \sum_{x_1} p(x_1) p(x_2|x_1)⟦‖^2⟧$$""",
    "factors that are summed out in turn": r"""$$Q_0 = \sum_{x_1}\sum_{x_2} \psi_{12}(x_1,x_2) \psi_{23}(x_2,x_3) =
        \sum_{x_2} \psi_{23}(x_2,x_3) \sum_{x_1} \psi_{12}(x_1,x_2)⟦‖^2⟧$$""",
    "the state before": r"$$Q_0 = \sum_{x_t} f(x_t, x_{t-1}) g(x_{t-1}) = g(x_{t-1}) \sum_{x_t} f(x_t, x_{t-1})⟦‖^2⟧$$",
    "functions without spaces": r"$$Q_0 = nlogx + nlogy = nlog(x⟦y‖+y⟧)$$",
    "a factor before a cosine": r"$$Q_0 = Rcos\theta \cdot Rcos\theta + R^2 \sin^2\theta = R^{⟦2‖3⟧}$$",
    "zeros that are left out": r"""$$Q_0 = \begin{pmatrix} a & \\ & b \end{pmatrix}^{-1} = \begin{pmatrix} 1/a & \\
        & ⟦1‖2⟧/b \end{pmatrix}$$""",
    "bare sums side by side": r"$$Q_0 = \sum (x_i-\bar x)^2 = \sum x_i^2 - 2\bar x\sum x_i ⟦+‖-⟧ \sum \bar x^2$$",
    "a bare sum of a constant": r"""$$Q_0 = \sum (y_i - \beta_0 - \beta_1 x_i) = \sum y_i - \sum \beta_0 ⟦-‖+⟧
        \beta_1 \sum x_i$$""",
    "the count of a bare sum": r"""$$Q_0 = \sum (y_i - \beta_0 - \beta_1 x_i) = \sum y_i - n \beta_0 ⟦-‖+⟧ \beta_1
        \sum x_i$$""",
    "a quotient of bare sums": r"""$$Q_0 = \frac{\sum x_i y_i - \bar y \sum x_i}{\sum x_i^2 - \bar x \sum x_i} =
        \frac{\sum x_i (y_i ⟦-‖+⟧ \bar y)}{\sum x_i (x_i - \bar x)}$$""",
    "bare sums within one another": r"$$Q_0 = \sum \sum x_{ij} w_i = \sum w_i \sum x_{ij}⟦‖^2⟧$$",
    "a mid for a bar": r"$$Q_0 = \frac{d}{dx} x^2 \mid_{x=z} = ⟦2‖3⟧z$$",
    "a Lipschitz gradient, squared": r"""Let $x, y \in \mathbb{R}^d$. Assume $\|\nabla f(x) - \nabla f(y)\| \le L \|x -
        y\|$ for all $x, y$. $$D = \|\nabla f(x_{t+1}) - \nabla f(x_t)\|^2 ⟦\le‖\ge⟧ L^2 \|x_{t+1} - x_t\|^2$$""",
    "a mean over actions": r"$$v = \sum_a \pi(a \mid s) Q(s, a) ⟦\le‖\ge⟧ \max_a Q(s, a)$$",
    "by parts": r"$$I = \int_a^b u(x) v'(x) dx = \left[u(x) v(x)\right]_a^b ⟦-‖+⟧ \int_a^b u'(x) v(x) dx$$",
}

NO_SLIPS = {
    "another encoding": r"""A byte is $n = \sum_{i=0}^{7} b_i 2^i$. Under a second convention, the value $n =
        (\sum_{i=0}^{6} b_i 2^i) - b_7 2^7$.""",
    "a matrix beside its family": r"""Let $\Sigma_k$ be symmetric. Then $$\frac{\partial \ln |\Sigma|}{\partial \Sigma}
        = (\Sigma^{-1})^T = \Sigma^{-1}$$""",
    "a row without commas": r"""$$\mathbf{f} = [f_1 \quad f_2 ... \quad f_n]$$ $$z = \mathbf{f}^T \mathbf{f} =
        \sum_{i=1}^n f_i^2$$""",
    "a matrix at a point": r"""$$H = \begin{pmatrix} 12 x_1^2 + 2 & 0 \\ 0 & 2 \end{pmatrix} = \begin{pmatrix} 14 & 0
        \\ 0 & 2 \end{pmatrix}$$""",
    "an event in a display": r"The event is written $$X = 1$$ and its chance $$P(X = 1) = \frac16$$",
    "a mean under a law that was not read": r"""Let $Y \sim P(4)$. $$E(Y) = 4, Var(Y) = 4$$ $$S = \frac{1}{8}
        E((Y-4)^{3}) = \frac{1}{8} \sum_{k=0}^{\infty} (k-4)^{3} \frac{4^{k} e^{-4}}{k!}$$""",
    "a chance in another case": r"""$$p(\text{car}) = \frac13 \cdot 1 + \frac13 \cdot 0 = \frac13$$ Of the rest,
        $$p(\text{car}) = \frac13 \cdot 0 + \frac13 \cdot 1 + \frac13 \cdot 1$$""",
    "labels with multipliers": r"$$\alpha_1 y_1 + \alpha_2 y_2 = c$$ Hence $$\alpha_2 = y_2 c - y_2 \alpha_1 y_1$$",
    "labels that differ": r"""Let $y_1 y_2 = -1$. $$H = y_2 (\alpha_1 y_1 + \alpha_2 y_2) - C y_1 y_2 = \alpha_2 -
        \alpha_1 + C$$""",
    "a power after braces": r"$$z = {a (b - c)}^2 = a b^2 - 2 a b c + a c^2$$",
    "a squared difference": r"$$z = 3 (\Delta_j B + B_t) B_t \Delta_j B = 3 B_t \Delta_j^2 B + 3 B_t^2 \Delta_j B$$",
    "the other case, similarly": r"""$$h(y) = \frac{a + y}{b + y}$$ $$h(y) = 1 + \frac{a - b}{b + y}$$ If it decreases,
        then similarly $$G(y) = 1 - F(u)$$ $$h(y) = -1 + \frac{a - b}{b + y}$$""",
    "a prime on a function": r"$$u = f(2x)' = f'(2x)$$",
    "a prime beside that of its variable": r"$$z = (x^2)' = 2 x x'$$",
    "a base with a name": r"$$f(x) = x \log x$$ $$f'(x) = \log x + 1/\ln b$$",
    "a mask from nowhere": r"$$z = \frac{\partial}{\partial X} \mathrm{Tr}(A X) = A^T \circ I$$",
    "a variation": r"$$z = \frac{\delta p(x)}{p(x)} = \delta \log p(x)$$",
    "the slope of a constant": r"""$$z = \frac{d}{dx} \frac{\ln(x)}{\ln(a)} = \frac{\ln'(x) \ln(a) - \ln(x)
        \ln'(a)}{\ln^2(a)}$$""",
    "an objective for one round": r"""$$J(t) = \sum_{i=1}^n [L(y_i, \hat{y}^{t-1}) + g_i f_t(x_i)] + C = \sum_{i=1}^n
        g_i f_t(x_i) + C$$""",
    "a derivative that was set to zero": r"""$$\frac{\partial L(P, w)}{\partial P(y|x)} = q(x) (\log P(y|x) + 1) - w_0 -
        w_1 q(x) f(x, y)$$ 令其等于0得： $$q(x) (\log P(y|x) + 1) = w_0 + w_1 q(x) f(x, y)$$""",
    "a proved side before a remark": r"""$$\begin{aligned} s &= \|(q - r) + (r - x)\|^2 \\ &= \|q - r\|^2 + \|r - x\|^2
        + (q - r)^T(r - x) + (r - x)^T(q - r) \quad u = q - r \\ &= \|q - r\|^2 + \|r - x\|^2 + \underbrace{v^T (r -
        x)}_{0} + \underbrace{(r - x)^T v}_{0} \end{aligned}$$""",
    "a system after one of its rows": r"""$$A = \begin{pmatrix} a & b \\ c & d \end{pmatrix}$$ $$x = \begin{pmatrix} u
        \\ v \end{pmatrix}$$ $$a u + b v = c + d$$ $$\Leftrightarrow A x = \begin{pmatrix} c + d \\ a^2 + 3 b
        \end{pmatrix}$$""",
    "a third penalty": r"""$$J(w) = (y - w x)^2$$ $$J(w) = (y - w x)^2 + c \sum_j v_j^2$$ $$J(w) = (y - w x)^2 + c
        \sum_j |v_j|$$""",
    "a third degree": r"$$h(x) = a_0 + a_1 x$$ $$h(x) = a_0 + a_1 x + a_2 x^2$$ $$h(x) = a_0 + a_1 x + ... + a_3 x^3$$",
    "a third score": r"""$$g(x) = p(w \mid x)$$ $$g(x) = p(x \mid w) p(w)$$ $$g(x) = \log p(x \mid w) + \log p(w)$$""",
    "log beside ln 2": r"$$\frac{\partial \log(x)}{\partial x} = \frac{1}{x \ln 2}$$",
    "a term after an antiderivative": r"$$z = \int dx\, 2x + x^2 = 2 x^2 + C$$",
    "a label of one sample": r"""The labels are $\pm 1$, and -1 is the second class. $$z = \frac{w x}{y_{n(t)} c} =
        \frac{y_{n(t)} w x}{c}$$""",
    "a total derivative": r"""$$A = r^2 h$$ $$\frac{dA}{dr} = \frac{\partial A}{\partial r} + \frac{\partial
        A}{\partial h} \frac{dh}{dr} = 2 r h + r^2 \frac{dh}{dr}$$""",
    "a member as an example": r"""$$s = 1 - \frac{e^{z_i}}{e^a + e^b} = \frac{e^a + e^b - e^{z_1}}{e^a + e^b}$$""",
    "a power of an operator at a point": r"""So $$V(s) \le T(V)(s) \le T^2(V)(s) \le T^{\circ 3}(V)(s)$$""",
    "an operator at a point": r"""$$d = |T^{n+1} t - T^{n+1} v| = |T(T^n t)(t) - T(T^n v)(t)|$$""",
    "a whole percentage": r"$$p = 0.0413 = 4\%$$",
    "numbers of rows": r"$$p = \frac{(1)}{(2) + (3)} + ((1) + (2)) = 0.125$$",
    "a matrix that is known to be I": r"$$d = 3 k \det E = 3 k \det I$$",
    "a constant that is chosen": r"""Let $x \in \mathbb{R}^n$. $$m \le \|x\|^2 + 1 \le C x^T x + 1$$""",
    "half a symmetric matrix": r"""$$d = \begin{pmatrix} a & b \\ & c \end{pmatrix}^{-1} = \frac{1}{a c - b^2}
        \begin{pmatrix} c & -b \\ & a \end{pmatrix}$$""",
    "a statement that is answered": r"""So $\frac{d}{da} e^{2a} = 3 e^{2a}$.

**False**. The factor is 2.""",
    "Bayes beside a formula for one time": r"""$$q(u_t | u_0) := \mathcal{N}(u_t; a_t u_0, 1 - a_t^2)$$
        $$q(u_{t-1} | u_t, u_0) = \frac{q(u_t | u_{t-1}, u_0) q(u_{t-1} | u_0)}{q(u_t | u_0)}$$""",
    "a difference of rounded numbers": r"$$g = 0.722 - 0.6491 = 0.0733$$",
    "a factor that may be small": r"$$e \le \frac{1}{2 m} c_1 \le \frac{1}{2 m}$$",
    "a second solution": r"So the points are $$(u, v) = (-2, \frac13) \\ (u, v) = (2, -\frac13)$$",
    "another outcome as likely": r"""$$P(U = 1 | A) = \binom{3}{1} \cdot \frac18 = \frac38 \\
        P(U = 2 | A) = \binom{3}{2} \cdot \frac18$$""",
    "a covariance under a model": r"""Let $U$ and $V$ be random. Combining these,
        $$\mathrm{Cov}(U, V) = E[U^2] - E[U]^2$$""",
    "another objective": r"$$\min f = u^2 + 3 v^2 + w^2$$ $$\min f = u^2 + 4 v^2 + w^2$$",
    "a variable in both cases": r"""Let $u \sim N(0, 1)$, and let $U$ be random with $E[U] = 0$.
        $$\mathrm{Var}(u) = E[(U - E[U])^2]$$""",
    "draws without an index": r"""Let $Y$ be random.
        $$v = \mathrm{Var}(\sum_{i=1}^n Y) = \sum_{i=1}^n \mathrm{Var}(Y)$$""",
    "an index that had left its sum": r"""$$b_{ij} + \sum_{j \ne i} b_{ij} u_j = c$$
        $$c - b_{ii} = \sum_{j \ne i} b_{ij} u_j$$""",
    "a coupling": r"$$g = \frac{\partial}{\partial s_k} \frac12 \sum_{i,j} w_{ij} s_i s_j = \sum_j w_{kj} s_j$$",
    "a logarithm to base 2": r"$$m = 2^{\log n} = n$$",
    "a number before a row": r"$$(2) \quad a (b + c) = a b + a c$$",
    "another predictor": r"$$y = e^{b_0 + b_1 x}$$ With a factor, the model is $$\ln(y) = b_0 + b_1 T$$",
    "a label whose square is 1": r"""Multiplying by $y$ gives $a y^2 + b u y = c y$, where $y^2 = 1$. Rearranging,
        $$a = (c - b u) y$$""",
    "a stationary process": r"""By stationarity, $$z = \mathrm{Cov}(X_{t-j}, X_t) = \mathrm{Cov}(X_t, X_{t+j})$$""",
    "a requirement on neighbours": r"To keep the scale, $$\mathrm{Var}(a_{l-1}) = \mathrm{Var}(a_l)$$",
    "a display after when": r"""$$U(a) = 5 - g$$ $$U(b) = g - 5$$ The agent is indifferent when $$U(a) = U(b)$$""",
    "a negated log-likelihood": r"""$$x = (w_1, \dots, w_n)$$ $$L_x(m) = \prod_{i=1}^n e^{-(w_i - m)^2}$$ Taking the
        logarithm, $$l_x(m) = -\log L_x(m)$$""",
    "sums that are left unwritten": r"""We use implicit summation. $$z = X_{ad} (X_{ac} t_c - Y_a) + (X_{ab} t_b - Y_a)
        X_{ad} = 2 X_{ad} (X_{ab} t_b - Y_a)$$""",
    "entries of a column": r"""Let $\mathbf{u}_k, \mathbf{x} \in \mathbb{R}^m$. $$y = \mathbf{u}_k^T \mathbf{x} =
        \sum_{i=1}^m \mathbf{u}_{ik} x_i$$""",
    "an unknown that once had a value": r"$$w = \begin{pmatrix} 1 \\ 1 \end{pmatrix}$$"
    + 2 * HISTORY
    + "$$2 w_1 + (1 - w_1) = 0$$",
    "a step of a Markov chain": r"$$P(z_{t+1} \mid x) = \sum_{z_t} P(z_{t+1} \mid z_t) P(z_t \mid x)$$",
    "a label that looks like a power": r"$$S_t = f(H_t)$$ The agent has a state of its own: $$S^a_t = f(H_t)$$",
    "an order of magnitude": r"With $a = c n^{-1/2}$, $$\sqrt{n} a^{3/2} = n^{-1/4}$$",
    "a derivative that is known to vanish": r"""$$s = \frac{\partial v}{\partial u} \frac{\partial w}{\partial w} = 0
        \cdot 1$$""",
    "differentials beside a size d": r"Let $w \in \mathbb{R}^d$. $$a x = b$$ $$da \, x + a \, dx = db$$",
    "a positive curvature": r"""The step can be written as follows: $$z = u - \frac{g}{L} = \arg\min_x \{g (x - u) +
        \frac{L}{2} (x - u)^2\}$$""",
    "a process under a mean": r"""$$z = \mathbb{E}[(W(t_{j+1}) - W(t_j))^2] - 0 = \mathbb{E}[(W(t_{j+1}) - W(t_j))^2] -
        \mathbb{E}[W(t_{j+1}) - W(t_j)]^2$$""",
    "a label on a hat": r"$$\widehat{\sigma^2}_\textrm{MLE} = S_N^2$$",
    "an orthogonal remainder": r"""$$z = (\mathbf{X} \mathbf{v} - \mathbf{a})^T (\mathbf{X} \mathbf{v} - \mathbf{a}) =
        \mathbf{a}^T \mathbf{a} - \mathbf{v}^T \mathbf{X}^T \mathbf{X} \mathbf{v}$$""",
    "cross terms that vanish": r"""$$z = c + 2 \sum_{j=1}^{n-1} \sum_{k=j+1}^n w_j w_k \mathbb{E}[\epsilon_j
        \epsilon_k] = c$$""",
    "a parameter that goes unsaid": r"$$p(y | a) = \int p(y | w, \tau) p(w | a) dw$$",
    "a model for the logarithm": r"$$y_i = a + b x_i + e_i$$ A second attempt is $$\log(y_i) = a + b x_i + e_i$$",
    "a symmetric projection": r"The matrix has $H = H' = H^2$.",
    "potential outcomes": r"$$Y = Y(D) = D Y(1) + (1 - D) Y(0)$$",
    "a conditional density": r"$$f(x, y) = x + y$$ $$g(x) = x + 1/2$$ $$f(y \mid x) = \frac{f(x, y)}{g(x)}$$",
    "columns times a matrix with dots": r"""$$U = [u_1, u_2, \dots, u_m]$$ $$D = \begin{bmatrix} c_1 & 0 & \dots \\
        0 & c_2 & \dots \\ \vdots & & \ddots \end{bmatrix}$$ $$U D = [c_1 u_1, c_2 u_2, \dots, c_m u_m]$$""",
    "an estimate for its parameter": r"""$$l = -\frac{n}{2} \ln v - \frac{1}{2 v} \sum_{i=1}^n (x_i - \mu)^2$$ Setting
        the derivative to zero, with $\hat\mu = \bar{x}$, $$v = \frac{1}{n} \sum_{i=1}^n (x_i - \bar{x})^2$$""",
    "a new symbol": r"$$s = w^2 + 2 w x + 1 = (w + x)^2 - x^2 + 1 + \alpha (w + w)$$",
    "a system of equations": r"Hence $$x_1 = \frac12 x_1 + \frac12 x_2 \\ x_2 = \frac12 x_1 + \frac12 x_3$$",
    "a unit in another language": r"$$t = \frac{1}{6} \text{ giờ} = 10 \text{ phút}$$",
    "a function named in words": r"$$\text{log softmax}(z)_i = \log \frac{\exp(z_i)}{\sum_j \exp(z_j)}$$",
    "another formula within a sentence": r"""$$y = l \cos t$$ $$V = m g y$$ Thus $V = m g l \cos t$.
        It suggests that $V = -m g l \cos t$.""",
    "equally likely transitions": r"""$$P(X_{n+1} = 15 \mid X_n = 6 - 1) = P(X_{n+1} = 6 - 2 \mid X_n = 6 - 1)
        = P(X_{n+1} = 6 - 3 \mid X_n = 6 - 1)$$""",
    "functions that would have to cancel": r"""$$a = b$$ $$s = \log \frac{a}{a + b} + \log \frac{b}{a + b}
        = -\log 4 + K(a) + K(b)$$""",
    "rows that are named in words": r"""$$\begin{aligned} \text{Men, yes} &= \frac{50 \cdot 6}{10} = 30 \\
        \text{Men, no} &= \frac{50 \cdot 4}{10} \end{aligned}$$""",
    "a rule named in square brackets": r"$$s = \|z\| \|w - v\| \text{ [Cauchy-Schwarz]} = \|z\| \|v - w\|$$",
    "an order that is understood": r"$$r = |u^2 - 3 v + w| + 1 = 3 v - u^2 - w + 1$$",
    "a sign that is understood": r"$$r = |x y - z^2| = x y - z^2$$",
    "vectors that are rows": r"$$L = \sum_{i=1}^n (-x_i w^T x_i w^T) = \sum_{i=1}^n (-w x_i^T x_i w^T)$$",
    "a rule of a function without a formula": r"$$F(a \mid b) = \frac{F(b \mid a) F(a)}{F(b)}$$",
    "equally likely events": r"$$s_i \in \{-1, 1\}, \quad \mathbb{P}(s_i = +1) = \mathbb{P}(s_i = -1)$$",
    "a bound from each side": r"Thus $VC(H_n) \ge 2^n$. Since there are no more, $VC(H_n) \le 2^n$.",
    "a letter between two formulas": r"""$$m = \frac1n \sum_{i=1}^n x_i \quad\text{y}\quad s = 1$$
        $$v = a m + b^2 = \frac{a}{n} \sum_{i=1}^n x_i + b^2$$""",
    "a short equation within a sentence": r"The rows agree, as $\sum_j u_j = \sum_j u_j^2$ shows.",
    "a side that starts in the prose": r"Impurity = 1 - $(3/4)^2 + (1/4)^2 + 0 = 0.375$",
    "the same equation for another member": r"$$A v_1 = l_1 v_1 \\ A v_2 = l_2 v_2$$",
    "a state that stays": r"$$p(s \mid s, a) = 0.7$$",
    "a fixed point": r"$$x = \max_{y} (2 x - 1 - y^2)$$",
    "a factor in words": r"""$$f = (\text{some function of $y$}) e^{-(x - y)^2 + y^2}
        = (\text{some function of $y$}) e^{-(x - y)^2}$$""",
    "a remark in Chinese": r"""$$q = -1 + 0.9 v = 6.2 \qquad (\text{向上，留在原地 } s)$$
        $$r = -1 + 0.9 v = 6.2 \qquad (\text{向左，留在原地 } s)$$""",
    "a change of variables": r"""$$\lambda = \eta^2$$
        $$p_\eta(\eta) = p_\lambda(\lambda) \left| \frac{d \lambda}{d \eta} \right|$$""",
    "a commutator": r"$$H = T + V$$ $$[H, x] = [T, x] + [V, x]$$",
    "an equation that is announced": r"""It is best when the following equation is satisfied.
        $$(w + 1)^2 (u + v) = (w - 1)^2 (u + v)$$""",
    "a calculation in inline formulas": r"""$$g = a^2 + b^2 + 2 a b$$ $f = (a - b)^2$ <br> $= (a - b) (a - b)$ <br>
        Expanding gives $$= a^2 + b^2 - 2 a b$$""",
    "one of several kernels": r"""$$k(x, z) = c k_1(x, z)$$ $$k(x, z) = k_1(x, z) + k_2(x, z)$$
        $$k(x, z) = k_1(x, z) k_2(x, z)$$""",
    "a word between two formulas": r"""$$\bar X = \frac1n \sum_{i=1}^n X_i \quad\text{und}\quad s = 1$$
        $$v = a \bar X + b^2 = \frac{a}{n} \sum_{i=1}^n X_i + b^2$$""",
    "a row of columns": r"""Let $u_i \in \mathbb{R}^p$. $$S = (u_1 l_1, \ldots, u_p l_p)
        \begin{pmatrix} u_1^T \\ \vdots \\ u_p^T \end{pmatrix} = \sum_{i=1}^p u_i l_i u_i^T$$""",
    "a factor after a product": r"""$$Z = \frac{b}{c^{M / 2}} \prod_{m=1}^M a_m^{1/2} c^{M / 2} d^2
        = b \prod_{m=1}^M a_m^{1/2} d^2$$""",
    "a posterior up to its evidence": r"""$$p(Z \mid W, \alpha, \beta)
        = \frac{p(W, Z \mid \alpha, \beta)}{p(W \mid \alpha, \beta)} \propto p(W, Z \mid \alpha, \beta)$$""",
    "values before a display that goes on": r"""$$q = \frac{a b}{a b + c d}$$ So we have $1 - 0.1 = 0.9$:
        $$= \frac{0.9 \cdot 0.1}{0.9 \cdot 0.1 + 0.1 \cdot 0.9}$$""",
    "a synonym in a chain rule": CHAIN_RULE.replace("@", r"\frac{\partial \hat y}{\partial z}"),
    "a square that a property spares": r"Let $y \in Y$. $$v = w y^2 + b c + 1 = w y + b c + 1$$",
    "a convolution": r"""The layer is a convolution. Let $X \in \mathbb{R}^{h \times w}$. $$Y = X * F + b$$
        $$\frac{dL}{dF} = X * \frac{dL}{dY}$$""",
    "a reason beside a row": r"""$$D = W - \frac{m}{n}$$ $$\begin{aligned} a &= 2 W
        & \text{using } W = D + \frac{m}{n} \end{aligned}$$""",
    "a variance for a deviation": r"""$$g(x; \mu, \sigma) = \frac{1}{\sigma^2} e^{-(x - \mu)^2}$$
        $$L = \prod_{i=1}^n g(x_i; \mu, \sigma^2) = \prod_{i=1}^n \frac{1}{\sigma^2} e^{-(x_i - \mu)^2}$$""",
    "layers counted above": r"""The input is $a^0 = x$. $$z^0 = a^0 w^0 + b^0$$""",
    "a word after a row": r"$$s = \frac{L}{2} (a - b + b - c) = \frac{L}{2} (a - c) \text{ telescope}$$",
    "the best of many bounds": r"$$P \le 2 e^{u^2 s / 2 - u t} \le 2 e^{-t^2 / (2 s)}$$ where $s > 0$.",
    "a prior that ignores the inputs": r"""$$t = \arg\max_\theta \frac{p(y | x, \theta) p(\theta | x) p(x)}{p(x, y)}
        = \arg\max_\theta \frac{p(y | x, \theta) p(\theta) p(x)}{p(x, y)}$$""",
    "a projection": r"""$$r = \mathbf{u}^T \mathbf{u} - 2 \mathbf{u}^T H \mathbf{u} + \mathbf{u}^T H^T H \mathbf{u}
        = \mathbf{u}^T \mathbf{u} - 2 \mathbf{u}^T H \mathbf{u} + \mathbf{u}^T H \mathbf{u}$$""",
    "the first link used again": r"$$\lambda v = A v = A (A v) + 0 = A \lambda v + 0$$",
    "a square after the bracket": r"Let $X$ be random. $$\operatorname{Var}(X) = E[X - E[X]]^2$$",
    "a remark after narrow spaces": r"$$s = (a + b)^2 = a^2 + 2 a b + b^2 \:\:\:\:\:\: q \text{ is a law}$$",
    "a step that can be undone": r"""One step is $(z_{i+1}, r_{i+1}) = \phi(z_i, r_i)$.
        Also $(z_i, r_i) = \phi(z_{i+1}, r_{i+1})$.""",
    "letters pulled together": r"$$s = V\!A\!R[\frac{1}{N} \sum_i x_i] = \frac{1}{N^2} V\!A\!R[\sum_i x_i]$$",
    "a name for something else": r"$$p = \frac{1}{1 + e^{-t}}$$ $$\hat y = p = \frac{1}{1 + e^{t}}$$",
    "a label in another case": r"$$f(a) = +1 = y$$ and also $$f(b) = -1 = y$$",
    "values from the prose": r"$$v = (a^2 - a^2 + 2, 3 a)^T = (2, 3)^T$$",
    "a kind of matrix": r"Here $U$ is a real unitary matrix and $U^* = U^T = U^{-1}$, and $D$ is diagonal.",
    "terms that sum to 0": r"$$S = \sum_{i=1}^n (e_i + m)^2 = \sum_{i=1}^n e_i^2 + n m^2$$",
    "an operation above the sign": r"$$f = x^2 + 3 x \overset{d/dx}{=} 2 x + 3$$",
    "a function without its argument": r"$$\frac{\partial}{\partial w} \sigma(w x) = \sigma (1 - \sigma) x$$",
    "a determinant": r"$$s = |2 \pi \Sigma| = (2 \pi)^d |\Sigma|$$",
    "a tie without probability": r"$$s = P(X > x) + c = 1 - P(X < x) + c$$",
    "a verb before a row": r"Take the mean. $$\text{Define } \bar Y = \frac1n \sum_{i=1}^n Y_i$$",
    "a label before a row": r"Take the mean. $$\text{simplifying: } \; \bar Y = \frac1n \sum_{i=1}^n Y_i$$",
    "a Sigma for a sum": r"$$s = \Sigma (x_i + c) + b^2 = \Sigma x_i + n c + b^2$$",
    "a count of labels": r"The labels are one-hot. $$\phi = \frac{\sum_{i=1}^N y_i}{N} = \frac{N_1}{N}$$",
    "a derivative of the row before": r"$$x^2 - 2 m x = m^2 + 1$$ This gives $$-2 x + 2 m = 0$$",
    "an equation that is used up": r"""We know that $$u^2 + v^2 = 2 u v$$
        Hence $$s = (u^2 + v^2) w + u^3 = 2 u v w + v^3$$""",
    "a weighted mean": r"$$\frac{c m + \sum_{i=1}^n w_i x_i}{c + \sum_{i=1}^n w_i} = m$$",
    "a name written anew": r"$$w^* + v = u - 2 a b$$ Hence $$w = u - 2 a b + v - v$$",
    "a total of counts": r"$$v = \frac{N_1}{N} - \left(\frac{N_1}{N}\right)^2 = \frac{N_1}{N} \frac{N_0}{N}$$",
    "a prior in short": r"$$y \sim \mathcal{N}(m, \sigma^2)$$ $$\sigma^2 \propto \frac{1}{\sigma^2}$$",
    "the count of a sum without bounds": r"""$$u = \sum_{i=1}^N t_i$$ $$g = M - a \sum_i \frac{1}{b_i + a} = \sum_i
        \left(1 - \frac{a}{b_i + a}\right)$$""",
    "the marginals of two blocks": r"""$$p(x_1) = \mathcal{N}(x_1 \mid m_1, s)$$ So $$p(x_2) = \mathcal{N}(x_2 \mid
        m_2, s)$$""",
    "an index among ordered pairs": r"""$$Q_0 = \left(\sum_{j=1}^n a_j\right)^2 = \sum_{j=1}^n a_j^2 + 2\sum_{1 \le
        i < j \le n} a_i a_j$$""",
    "a derivative of the terms after it": r"$$Q_0 = \frac{d}{dx} x^2 + 3x = 2x + 3$$",
    "a sum of the terms after it": r"""$$Q_0 = \log \prod_{i=1}^n \frac{e^{-x_i^2}}{\sqrt{2\pi}} = \sum_{i=1}^n
        -x_i^2 - \frac{1}{2}\log 2\pi$$""",
    "a slash before a square": r"$$Q_0 = 1/2\sigma^2 \cdot 2 = 1/\sigma^2$$",
    "a term after a sum with its letter": r"$$Q_0 = \sum_{t=1}^T a_t + \int_0^1 2t\, dt = 1 + \sum_{t=1}^T a_t$$",
    "an integral to solve": r"$$\int_0^1 x^a dx = 0.3$$",
    "a projection before a bracket": r"$$s = \|\Pi_W(w - g) - u\|^2 \le \|w - g - u\|^2$$",
    "a name on the right that is given anew": r"""$$h_k = \ln m_k$$ Now we identify $$\ln \frac{m_k}{1 - \sum_j m_j}
        = h_k$$""",
    "a bound by a number": r"$$s = \frac{1}{2} (a^2 + b^2) c^2 \le \frac{1}{2}$$",
    "the size of a set": r"$$s = \sum_{m=1}^M 2 e^{-2 t^2 n} = |\mathcal{H}| 2 e^{-2 t^2 n}$$",
    "a label in two fonts": r"""$$s = \int \frac{p(x, z) q_{\boldsymbol\phi}(z | x)}{q_\phi(z | x)} dz =
        \mathbb{E}_{q_\phi(z | x)} \left[\frac{p(x, z)}{q_{\boldsymbol\phi}(z | x)}\right]$$""",
    "a name against arithmetic": r"Let $N = 1000$. $$N \ge \frac{8}{0.1^2} \log \frac{4 \cdot 2000^3}{0.1}$$",
    "a product said to be symmetric": r"""Let $\mathbf{A}$ and $\mathbf{G}$ be matrices. $$\mathbf{A} \mathbf{G}_1 =
        (\mathbf{A} \mathbf{G}_1)^\top$$""",
    "the other marginal": r"""We write $$p(x,y) := f_{X,Y}(x,y),$$ when there is no ambiguity. For example: $$p(x) =
        \int_{-\infty}^\infty p(x,y) dy,$$ and $$p(y) = \int_{-\infty}^\infty p(x, y) dx.$$""",
    "sizes of an entrywise product": r"""$$X \in \mathbb{R}^{T \times D}$$ $$\begin{aligned} Y &= X + M \\ T \times
        D &= T \times D + T \times D \end{aligned}$$ Next $$\begin{aligned} Y &= X \odot M \\ T \times D &= T \times
        D \odot T \times D \end{aligned}$$""",
    "a constraint beside another equation": r"""$$\begin{aligned} & P(\hat Y=1 \mid X; \theta) = P(\hat Y=0 \mid X;
        \theta) \\ &\textrm{s.t.} \quad P(\hat Y = 1 \mid X; \theta) + P(\hat Y = 0 \mid X; \theta) = 1
        \end{aligned}$$ where the constraint is a normalisation. With this constraint, it follows that $P(\hat Y=0
        \mid X; \theta) = 1 - P(\hat Y=1 \mid X; \theta)$.""",
    "a boundary term that is known to vanish": r"""$$Z = -G(u) u \Big|_{u=0}^{u=b} + \int_0^b G(u) du = \int_0^b G(u)
        du$$""",
    "a point mass": r"$$m = g(c) \int_{c - r}^{c + r} \delta (t - c) dt = g(c)$$",
    "an inner product in round brackets": r"""Let $u = v + w$. $$r = \exp[(u, u) - (u - v, u - v)] = \exp[2 (u, v) - (v,
        v)]$$""",
    "a variant with a discount": r"""$$\nabla_w J = \sum_{t=0}^T a_t \sum_{k=t}^T r_k$$ $$\nabla_w J = \sum_{t=0}^T a_t
        \sum_{k=t}^T c^{k-t} r_k$$""",
    "a factorisation of another matrix": r"""Let $K, M, R \in \mathbb{R}^{n \times n}$ and $v \in \mathbb{R}^n$. We know
        that $K^{-1} = R R^\top$. $$a = b^2$$ $$c = a + 1$$ The sum has such a form too. Thus $$v^\top (M M^\top +
        K)^{-1} M v = v^\top R R^\top M v$$""",
    "an order that goes unsaid": r"""Let $\eta > 0$. When $\eta > 1 / \lambda_{\min}$, both are negative. The optimum
        lies in the interval $1 / \lambda_{\max} < \eta < 1 / \lambda_{\min}$. This becomes:  $$1 - \eta \lambda_{\min}
        = -1 + \eta \lambda_{\max}$$ $$2 = \eta (\lambda_{\min} + \lambda_{\max})$$ $$c = \frac{2}{\lambda_{\min} +
        \lambda_{\max}}$$ So $$r = |1 - c \lambda_{\max}| = \left|\frac{\lambda_{\min} - \lambda_{\max}}{\lambda_{\min}
        + \lambda_{\max}}\right| = \frac{\lambda_{\max} - \lambda_{\min}}{\lambda_{\max} + \lambda_{\min}}$$""",
    "a basis is complete": r"Let $u_1, \dots, u_n$ be an orthonormal basis. $$s = \sum_{i=1}^n (u_i^T x)^2 = \|x\|^2$$",
    "the mean of the first n": r"""$$s = \sum_{i=1}^n (x_i - \bar{x}_n + c)^2 = \sum_{i=1}^n (x_i - \bar{x}_n)^2 - 2 c
        \sum_{i=1}^n (x_i - \bar{x}_n) + n c^2$$""",
    "a total of given numbers": r"$$h = \frac15 \sum_{i=1}^5 p_i = 0.5$$",
    "a uniform prior in Bayes' rule": r"""$$h = \frac{P(B|C_i) P(C_i)}{\sum_{i=1}^5 P(B|C_i) P(C_i)} =
        \frac{P(B|C_i)}{\sum_{i=1}^5 P(B|C_i)}$$""",
    "a description": r"$$h = \sqrt{n} (t - s) \\ Q_n = \text{Prior on } h \\ Q_n^C = \text{Prior on } h$$",
    "a dummy": r"Here $z$ is a dummy variable. $$s = (z w)^2 + (a + b)^2 = z w^2 + a^2 + 2 a b + b^2$$",
    "a matrix that is known by its name": r"Here $A$ is the Laplacian. $$s = x^T A y + y^T A x + c = 2 x^T A y + c$$",
    "a star as an operation": r"We have $$s = (a \star b) \star c = (a b + a + b) \star c$$",
    "a path beside its probability": r"""$$1 &\to 2 \to 1 \to 2 & \tfrac23 \times \tfrac13 \times \tfrac23 &=
        \tfrac{16}{108}$$""",
    "a power of a rounded number": r"$$p = 0.972^{20} = 0.564$$",
    "a law in general after an example": r"""Let $X \sim \text{Exp}(2)$ and $r > 0$. We get $$\mathbb{E}[X] =
        \int_0^\infty x r e^{-r x} dx$$""",
    "cases that are named in words": r"""$$\text{A year: } \ln T(n) = \ln(3600 \cdot 24 \cdot 365) \\ \text{A century: }
        \ln T(n) = \ln(3600 \cdot 24 \cdot 365 \cdot 100)$$""",
    "a capital at a number": r"Let $P = 2 Q$. Thus $$M = K(12) + K + 1 = K^{12} + K + 1$$",
    "an event that was named in the prose": r"""They compare the days, or $D_1 = D_2$. In this way we get $$P(D_1 = D_2)
        = \left(\frac{1}{30} \times \frac{1}{30}\right) \times 30$$""",
    "a coloured pair of terms": r"$$s = (y - b)^2 + b = (y - \color{red}{c + c} - b)^2 + b$$",
    "a squared kernel": r"""$$s = \mathrm{Var}[K(\frac{x - z}{h}) / h] = \mathbb{E}[K^2(\frac{x - z}{h}) / h^2] -
        (\mathbb{E}[K(\frac{x - z}{h}) / h])^2$$""",
    "a model that is supposed": r"""$$E = a + b x + c z + U$$ Suppose you run the following regression $$\log(E) = a + b
        x + c z + U$$""",
    "a function of a square": r"""$$K(\sigma) = \frac{1}{\sqrt{2 \pi \sigma^2}}$$ We factor it, with $$K(\sigma^2) = (2
        \pi \sigma^2)^{-1/2}$$""",
    "a law from another example": r"""# Example 1

        Let $T \sim \operatorname{Exp}(1)$.

        # Sales

        Books sell twice an hour. $$v = 10 \operatorname{Var}(T) = 10 \times \frac{1}{2^2}$$""",
    "a model at the next step": r"""$$p(x_{t+1} | y_1, \dots, y_t) = \mathcal{N}(x_{t+1} | c m_t, r)$$ $$z = 2 p(x_{t+1}
        | y_1, \dots, y_t) = 2 \mathcal{N}(x_{t+1} | c m_t, r)$$""",
}

SYMMETRIC = r"s = (A + B)^T + C = A + B^T + C"
CENTRED = r"$$S = \sum_{i=1}^n (x_i b - y_i)^2 = n b^2 - 2 b \sum_{i=1}^n x_i y_i + \sum_{i=1}^n y_i^2$$"
REASONS = {
    "since": rf"$${SYMMETRIC} ⟦\quad \text{{since }} A \text{{ is symmetric}}‖⟧$$",
    "in brackets": rf"$${SYMMETRIC} ⟦\quad (A \text{{ is symmetric}})‖⟧$$",
    "as a tag": rf"$${SYMMETRIC} ⟦\tag{{symmetry of $A$}}‖\tag{{rearranging}}⟧$$",
    "after the formula": rf"$${SYMMETRIC}$$ ⟦by symmetry‖as we see⟧.",
    "before a so": rf"⟦The graph has no direction, so‖And so⟧ $${SYMMETRIC}$$",
    "in the sentence before": "The features are ⟦standardised‖given⟧. " + CENTRED,
    "in the sentence after": r"$$I = u v - \int_0^1 v w \, dx = -\int_0^1 v w \, dx$$ ⟦The first term vanishes.‖⟧",
    "an approximation in the row": r"$$s = e^x + b = 1 + x + b ⟦\quad \text{(Taylor)}‖⟧$$",
    "a factor dropped in the row": r"$$s = \frac{1}{2} (y - t)^2 = (y - t)^2 ⟦\quad \text{(dropping the constant)}‖⟧$$",
    "a constant that changes": r"⟦Renaming the constants,‖Next,⟧ $$z = 2 c_1 e^x + c_2 = c_1 e^x + c_2$$",
    "a constant of integration": r"$$y = e^{k t + ⟦C‖D⟧} = e^⟦C‖D⟧ e^{k t} = ⟦C‖D⟧ e^{k t}$$",
    "one branch": r"⟦For active units,‖Next,⟧ $$\frac{\partial}{\partial w} \max(0, 1 - y w x) = -y x$$",
    "one sample": r"""⟦In stochastic gradient descent‖Next,⟧
        $$\frac{\partial}{\partial w} \sum_{i=1}^n (y_i - w x_i)^2 = -2 (y_i - w x_i) x_i$$""",
    "equal indices": r"""⟦For the correct class,‖Next,⟧ $$\frac{\partial}{\partial z_j}
        \log \frac{e^{z_i}}{\sum_{k=1}^K e^{z_k}} = 1 - \frac{e^{z_j}}{\sum_{k=1}^K e^{z_k}}$$""",
    "a logarithm": r"$$L = \prod_{i=1}^n p^{x_i} = \sum_{i=1}^n x_i \log p$$ ⟦after taking logs‖as we see⟧.",
    "entry by entry": r"""The ⟦element-wise‖⟧ product is $$f = \begin{pmatrix} 2 & 4 \\ 1 & 3 \end{pmatrix} \times
        \begin{pmatrix} 1 & 2 \\ 1 & 3 \end{pmatrix} = \begin{pmatrix} 2 & 8 \\ 1 & 9 \end{pmatrix}$$""",
    "a misconception": r"⟦You might think‖We see⟧ that $$s = \log (a + b) = \log a + \log b$$",
    "a decimal comma": r"$$x = 1,⟦‖\quad⟧5 \cdot 2 = 3$$",
    "per cent": r"$$p = \frac{30}{120} \times ⟦100‖10⟧ = 25\%$$",
    "the same solution": r"$$s = \min_w \frac12 (w - x)^2 + w^2 = \min_w (w - x)^2 + ⟦2‖⟧ w^2$$",
    "other arithmetic": r"We work ⟦modulo 2‖on⟧. $$s = (a + b)^2 = a^2 + b^2$$",
}


@pytest.mark.parametrize("name", REASONS)
def test_a_link_with_a_reason_that_was_not_read_is_left_open(note, name):
    assert last(note, HISTORY + REASONS[name], r"\1").verdict == "unknown"
    assert last(note, HISTORY + REASONS[name], r"\2").verdict == "refuted"


def test_no_reason_excuses_a_sign(note):
    text = r"$$s = (a - b)^2 + c = a^2 + 2 a b + b^2 + c \quad \text{since } c \text{ is given}$$"
    assert last(note, HISTORY + text, "").verdict == "refuted"


@pytest.mark.parametrize("name", SLIPS)
def test_it_holds(note, name):
    result = last(note, HISTORY + SLIPS[name], r"\1")
    assert result.verdict in ("proved", "conditional"), result.detail


@pytest.mark.parametrize("name", SLIPS)
def test_its_slip_is_refuted(note, name):
    result = last(note, HISTORY + SLIPS[name], r"\2")
    assert result.verdict == "refuted", result.detail


@pytest.mark.parametrize("name", NO_SLIPS)
def test_what_may_be_meant_is_not_refuted(note, name):
    assert last(note, HISTORY + NO_SLIPS[name], "").verdict != "refuted"


@pytest.mark.parametrize("count, is_refuted", [("(n - 1)", False), ("(n + 1)", True), ("n", True)])
def test_a_theorem_is_held_to_the_result_of_its_proof(note, count, is_refuted):
    assert (results(note(HISTORY + THEOREM.replace("@", count)))[0].verdict == "refuted") == is_refuted


@pytest.mark.parametrize("factor, verdict", [("", "unknown"), (r"\frac{1}{n}", "refuted")])
def test_a_slip_shows_where_independence_goes_unsaid(note, factor, verdict):
    text = rf"$$V = \text{{Var}}(\sum_{{i=1}}^n w_i x_i) = {factor} \sum_{{i=1}}^n \text{{Var}}(w_i x_i)$$"
    assert last(note, HISTORY + text, "").verdict == verdict


def test_a_display_goes_on_from_the_expression_that_is_most_like_it(note):
    text = r"$$r = \frac{x y + z}{x^2 - 2 x w + w^2}$$ Its denominator $x^2 - 2 x w + w^2$ is also $$= (x - w)^2$$"
    assert last(note, text, "").verdict == "proved"
    text = r"$$r = (x + y)^2 z$$ Expanding $a + b$ in the usual way gives $$= x^2 z + 2 x y z + y^2 z$$"
    assert last(note, text, "").verdict == "proved"


def test_two_letters_that_its_formula_does_not_use_are_a_label(note):
    text = r"$$M_{mn} = u - v$$ $$M_{nm} = v - u$$ $$2 M_{mn} = ⟦-‖⟧2 M_{nm}$$"
    assert last(note, text, r"\1").verdict == "proved"
    assert last(note, text, r"\2").verdict != "proved"


def test_a_state_that_stays_is_not_certain(note):
    assert last(note, r"$$p(s \mid s, a) = 1$$", "").verdict != "proved"


def test_digits_that_are_spaced_out_after_a_zero_are_one_number(note):
    assert last(note, r"$$v = \frac {0 . 9}{1 - 0 . 9} = 9$$", "").verdict == "proved"


def test_the_case_of_equality_is_no_condition_of_a_bound(note):
    text = r"We have $$(a - b)^2 \le 0$$ with equality iff $a = b$."
    assert results(note(text))[0].verdict not in ("proved", "conditional")


def test_braces_round_both_entries_of_an_inner_product_only_group_them(note):
    text = r"$$\langle {e, u + v} \rangle = \langle {e, u} \rangle ⟦+‖-⟧ \langle {e, v} \rangle$$"
    assert last(note, text, r"\1").verdict == "proved"
    assert last(note, text, r"\2").verdict != "proved"


@pytest.mark.parametrize(
    "text, doubt",
    [
        ("(a) $x + y = 1$\n\n(b) $$(x + y)^2 = x^2 - 2 x y + y^2$$", "options or exercises"),
        (r"$$m = 5 E(t) + b^2 - E(20) = 5 E(t) + b^2 - 20$$", "may be an expectation"),
        (r"$$B^c = \{|R(h) - Q(h)| \le t\}$$", "may hold an event"),
        (r"$$s = P(Y = k) = \prod_{k=1}^6 c^{I\{Y = k\}}$$", "both a value and the index"),
        (r"$$H = \{h_1, \dots, h_M\}$$ $$s = 2 |H| e^{-t} = 2 M e^{-t}$$", "size of a set"),
    ],
)
def test_the_doubt_is_named(note, text, doubt):
    assert any(doubt in hedge.text for hedge in note(HISTORY + text).steps[-1].hedges)


@pytest.mark.parametrize("factor, is_refuted", [("Z", False), ("2", True)])
def test_a_second_formula_may_bring_in_a_new_name(note, factor, is_refuted):
    text = rf"$$w(a) = (a + b)^2 + c a$$ Expanding, $$w(a) = \frac{{1}}{{{factor}}} (a^2 + 2 a b + b^2 + c a)$$"
    assert (last(note, HISTORY + text, "").verdict == "refuted") == is_refuted


@pytest.mark.parametrize(
    "text, fact",
    [
        (r"$$s = 2 \sum_{k=1}^K N_k = 2 N$$", r"N = \sum_{k=1}^{K} N_{k}"),
        (r"$$s = 1[z = K] = 1 - \sum_{k=1}^{K-1} 1[z = k]$$", r"z \in \{1, \dots, K\}"),
    ],
)
def test_a_custom_is_known(note, text, fact):
    assert fact in map(to_latex, note(HISTORY + text).steps[-1].perhaps)


def test_a_mean_of_two_densities_may_be_under_either(note):
    text = r"$$d = \mathbb{E}\left[\frac{q(x)}{p(x)}\right] = \int p(x) \frac{q(x)}{p(x)} dx$$"
    hedges = note(HISTORY + text).steps[-1].hedges
    assert any("law" in hedge.text and Slip.ORDER in hedge.explains for hedge in hedges)


def test_a_gradient_may_be_of_one_factor(note):
    text = r"$$g = \nabla_w u(w) v(w) + 3 w = v(w) \nabla_w u(w) + 3 w$$"
    assert "the derivative reaches less far" in last(note, HISTORY + text, "").detail


@pytest.mark.parametrize(
    "text, link, verdict",
    [
        ("$$\ns = a (b + c)\n= a b + a c\n> 0.\n$$", "a (b + c) = a b + a c", "proved"),
        (r"$$\forall x.\ x^2 + y^2 + 1 > (x + y)^2 / 2$$", "x^2 + y^2 + 1 > (x + y)^2 / 2", "proved"),
        (r"So $s = p + 2 x = 3 x$ (recall $x = p$).", "p + 2 x = 3 x", "proved"),
        (r"$$S = x^3 - a x$$ $$\frac{dS}{dx} = 0 = 3 x^2 - a$$", r"\frac{dS}{dx} = 0", "assumed"),
    ],
)
def test_what_stands_beside_a_link_is_kept_apart_from_it(note, text, link, verdict):
    document = note(HISTORY + text)
    found = zip(document.steps, results(document), strict=True)
    assert [result.verdict for step, result in found if step.text == link] == [verdict]


def test_the_equations_of_a_system_need_not_follow_from_one_another(note):
    rows = r"$$-2 \sum_{i=1}^n (y_i - a - b x_i) = 0 \\ 2 \sum_{i=1}^n (y_i - a - b x_i) x_i = 0$$"
    assert "system" in last(note, HISTORY + "Derivatives give the equations " + rows, "").detail


def test_a_frequency_may_be_a_whole_number(note):
    step = note(HISTORY + r"$$s = 1 + \sin(2 j \pi) = 1$$").steps[-1]
    assert r"j \in \mathbb{Z}" in map(to_latex, step.perhaps)


@pytest.mark.parametrize("before, is_used", [("", True), (r"$$\mathrm{Cov}(Z_i, Z_j) = -v / N$$", False)])
def test_members_that_have_a_covariance_are_not_independent(note, before, is_used):
    link = r"$$s = \mathrm{Var}(\sum_{i=1}^N Z_i) = \sum_{i=1}^N \mathrm{Var}(Z_i)$$"
    step = note(f"{HISTORY}The draws are made independently. {before} {link}").steps[-1]
    assert any(premise.name == "independence" for premise in step.premises) == is_used


@pytest.mark.parametrize("words, is_assumed", [("for a minimum", False), ("for all", True)])
def test_a_clause_that_ends_its_row_sets_no_condition(note, words, is_assumed):
    text = rf"$$\begin{{aligned}} (x + y)^2 &= 4 x^2 \text{{ {words}}} \\ y &= x \end{{aligned}}$$"
    assert bool(note(text).steps[0].goal.assumptions) == is_assumed


def test_a_condition_under_an_integral_names_its_variable(note):
    result = last(note, r"$$z = \int p(t) \log(t^2) dt = 2 \int p(t) \log t \, dt$$", "")
    assert r"t > 0 \text{ throughout the integral}" in map(to_latex, result.conditions)


def test_a_star_in_a_label_leaves_products_as_they_are(note):
    assert last(note, r"$$s = w_\star x + a * b = w_\star x + b * a$$", "").verdict == "proved"


def test_implications_may_stand_side_by_side(note):
    rows = r"""$$u(1) 0.5 = u(2) 0.25 \implies u(2) = 2 u(1) \\ u(2) 0.25 = u(3) 0.25 \implies u(3) = u(2) = 2 u(1) \\
        u(3) 0.25 = u(4) 0.5 \implies u(4) = u(1)$$"""
    assert "refuted" not in [result.verdict for result in results(note(HISTORY + rows))]


@pytest.mark.parametrize(
    "text, right, wrong",
    [
        (r"$$z = g^2(x) g(x) = g(x)^@$$", "3", "2"),
        (
            r"$$z = \sum_{l=1}^n \sum_{m=1}^n u_l u_m = \sum_{l=1}^n u_l^2 @ \sum_{l=1}^n \sum_{l \ne m} u_l u_m$$",
            "+",
            "-",
        ),
        (r"Let $A \in \mathbb{R}^{n \times k}$. $$B = 2A$$ $$Z = B' B = @ A' A$$", "4", "2"),
        (r"Let $b \in \mathbb{R}^K$. $$z = \sum_i (Y_i - X_i^\top b)^2 = \sum_i (X_i^\top b @ Y_i)^2$$", "-", "+"),
        (r"Let $f(x; \theta) = x \theta^2$. $$z = 2 f(x \mid \theta) = 2 x \theta^@$$", "2", "3"),
        (r"$$z = 2 \ell(\theta \mid x) = 2 \ell(@)$$", r"\theta; x", r"x; \theta"),
        (r"$$z = \frac{d}{dw} h(w x + b) = @ h'(w x + b)$$", "x", "w"),
        (r"$$z = E(u^2) - E((u - v)(u + v)) = E(@)$$", "v^2", "u^2"),
        (r"$$c = \lambda + 1$$ $$z = \lambda (a + b) + \lambda (a - b) = \lambda (@ a)$$", "2", "3"),
        (r"$$z = 1 + r + r^2 + \dots r^n = \sum_{i=0}^@ r^i$$", "n", r"\infty"),
        (r"$$z = 1 - x_1 - x_2 - \dots x_n = 1 @ \sum_{i=1}^n x_i$$", "-", "+"),
        (r"$$Z = (I - K H) P = P - @$$", "K H P", "P K H"),
        (r"$$z = \log |\sigma^2 I| + 1 = @ + \log |\sigma^2 I|$$", "1", "2"),
        (r"$$z = k C_n^k = n C_{n-1}^{@}$$", "k-1", "k"),
        (r"$$w^{k+1} = w^k - a g_k$$ $$z = w^{k+2} = w^k - a (g_k @ g_{k+1})$$", "+", "-"),
        (r"$$z = \mathrm{expit}\{a - b\} = 1 - \mathrm{expit}\{@\}$$", "b - a", "a - b"),
        (r"$$z = \operatorname{relu} a - \operatorname{relu}(-a) = @$$", "a", "|a|"),
        (r"$$s = \sum_{t=1}^T h_t$$ $$h_T = c x_T$$ $$z = 2 h_@ = 2 c x_@$$", "T", "t"),
        (r"$$h_T = c x$$ $$z = \sum_{t=1}^T h_t = \sum_{t=1}^{T-1} h_t @ h_T$$", "+", "-"),
        (r"$$L(t) = a t + \text{const}$$ $$M(t) = a t + \text{const}$$ $$z = L(t) - @(s) = a (t - s)$$", "L", "M"),
        (r"$$z = \mathbb{E}[X e] = \mathbb{E}[X \mathbb{E}[e \mid @]]$$", "X", "Y"),
        (r"$$z = \mathbb{E}[e^X e^{-X}] + \log e = @$$", "2", "1"),
        (r"$$z = h^2(x) h(x) = h(x)^@$$", "3", "2"),
        (r"$$z = 5 \lfloor 11 / 8 \rfloor + (11 \bmod 8) = @$$", "8", "9"),
        (r"$$z = \lfloor (n - k + s) / s \rfloor = \lfloor (n - k) / s \rfloor @ 1$$", "+", "-"),
        (r"$$A^\pi(s, a) = Q^\pi(s, a) - V^\pi(s)$$ $$z = A^\pi(u, a) @ V^\pi(u) = Q^\pi(u, a)$$", "+", "-"),
        (r"$$k = \arg\max_j m_j$$ $$z = (m_k + b)^2 = m_k^2 + @ b m_k + b^2$$", "2", "3"),
        (
            r"$$z = \|\mathbf{Y} - X \mathbf b\|^2 = (\mathbf{Y} - X \mathbf b)'(\mathbf{Y} @ X \mathbf b)$$",
            "-",
            "+",
        ),
        (r"$$z = [2, 4] \begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix} = [14, @]$$", "20", "21"),
        (r"$$z = \sum_{k=1, \neq 1}^n v_k = \sum_{k=1}^n v_k @ v_1$$", "-", "+"),
        (r"Let $z \sim N(m, 1)$. $$s = E_{\mu_0}[(z - m)^2] = E_{\mu_0}[((z - \mu_0) + (\mu_0 @ m))^2]$$", "-", "+"),
        (
            r"$$p(x_{t-1} | x_t) = N(x_{t-1} | a_t x_t, 1)$$ $$z = 2 p(x_{t-1} | x_t) = 2 N(x_{t-1} | a_{@} x_t, 1)$$",
            "t",
            "t-1",
        ),
    ],
)
def test_a_notation_is_read_as_it_is_meant(note, text, right, wrong):
    holds = [
        last(note, HISTORY + text.replace("@", part), "").verdict in ("proved", "conditional")
        for part in (right, wrong)
    ]
    assert holds == [True, False]


@pytest.mark.parametrize("word, is_new", [("correct", True), ("revised", True), ("same", False)])
def test_a_corrected_formula_may_be_a_new_one(note, word, is_new):
    text = rf"$$v = \frac1m \sum_{{i=1}}^m x_i^2$$ The {word} estimator is $$v = \frac1{{m-1}} \sum_{{i=1}}^m x_i^2$$"
    assert any("new meaning" in hedge.text for hedge in note(HISTORY + text).steps[-1].hedges) == is_new


def test_an_equation_that_is_only_asked_is_a_condition_of_what_follows(note):
    assert last(note, r"$$u \overset{?}{=} 2 v$$ So $$z = u - 2 v + 1 = 1$$", "").verdict == "conditional"


@pytest.mark.parametrize("values", [r"x = \pm 2", r"x = 1 \quad \text{for spam}, \qquad x = 2 \quad \text{for ham}"])
def test_a_step_may_be_about_one_of_several_values(note, values):
    assert last(note, f"$${values}$$ So $$z = 3 x + 1 = 7$$", "").verdict == "unknown"


@pytest.mark.parametrize(
    "link, verdict",
    [
        (r"\lfloor 7 / 2 \rfloor = 4", "refuted"),
        (r"2 \lfloor m / 2 \rfloor + 1 = m", "unknown"),
        (r"\lfloor x \rfloor + \{x\} = x", "unknown"),
        (r"\lfloor x \rfloor + \{x\} = \lfloor x \rfloor + x", "unknown"),
    ],
)
def test_a_floor_may_rest_on_parity_and_braces_may_be_a_fractional_part(note, link, verdict):
    assert last(note, f"$$z = {link}$$", "").verdict == verdict


@pytest.mark.parametrize("lead", ["There is a $c$ with $f(x) = c x$.", "At the point $u$, we use $f(x) = c x$."])
def test_a_formula_is_general_unless_its_own_argument_is_one_point(note, lead):
    assert last(note, f"{lead} Then $$z = f(3) + 1 = 3 c + 1$$", "").verdict == "proved"


@pytest.mark.parametrize("solution, holds", [("(-1 - b) / a", True), ("(-1 + b) / a", False)])
def test_an_equation_with_another_right_side_is_solved_afresh(note, solution, holds):
    text = rf"$$a x + b = 1 \iff x = (1 - b) / a$$ $$ax+b = -1 \iff x = {solution}$$"
    verdicts = [result.verdict for result in results(note(text))]
    assert verdicts[2:] == ["unknown", "conditional" if holds else "refuted"]


@pytest.mark.parametrize("sign, verdict", [("-", "proved"), ("+", "refuted")])
@pytest.mark.parametrize("top", [r"(x^2 + 1)", r"\exp(x)", r"x^3 \cdot"])
def test_in_a_quotient_rule_the_first_derivative_is_of_its_own_factor(note, top, sign, verdict):
    rule = rf"\frac{{\frac{{d}}{{dx}} {top} (x^4 + 2) {sign} {top} \frac{{d}}{{dx}} (x^4 + 2)}}{{(x^4 + 2)^2}}"
    text = rf"$$\frac{{d}}{{dx}} \frac{{{top} 1}}{{x^4 + 2}} = {rule}$$".replace(") 1}", ")}")
    assert last(note, text, "").verdict == verdict


@pytest.mark.parametrize(
    "text", ["Hence $$z = (A - I)^2 v = (A^2 - 2 A + I) v$$", "Let $P$ be a projection. $$z = 4 P^2 - 3 P = P$$"]
)
def test_a_capital_may_be_a_matrix_that_the_note_does_not_declare(note, text):
    assert last(note, text, "").verdict == "unknown"


@pytest.mark.parametrize("factor, verdict", [("2", "conditional"), ("3", "refuted")])
def test_a_formula_for_some_members_serves_for_the_one_that_it_is_written_with(note, factor, verdict):
    text = rf"For misclassified points, $$w_i = c v_i$$ So $$z = w_i + c v_i = {factor} c v_i$$"
    assert last(note, text, "").verdict == verdict


def test_formulas_for_different_members_are_not_used_together(note):
    text = "On the diagonal, $$H_{ij} = p_i$$ Off the diagonal, $$H_{ij} = q_i$$ So $$z = p_i + 1 = q_i + 1$$"
    assert last(note, text, "").verdict not in ("proved", "conditional")


@pytest.mark.parametrize("lead, verdict", [("Ideally,", "conditional"), ("Here,", "proved")])
def test_what_is_only_wished_is_a_condition_of_what_follows(note, lead, verdict):
    assert last(note, f"{lead} $$u = 2 v$$ So $$z = u - 2 v + 1 = 1$$", "").verdict == verdict


@pytest.mark.parametrize("factor, verdict", [("2", "proved"), ("3", "refuted")])
@pytest.mark.parametrize("size, formula", [("p'", "p + 1"), ("d_v", "d / h")])
def test_a_size_that_has_a_formula_is_still_a_whole_number(note, size, formula, factor, verdict):
    text = rf"Let ${size} = {formula}$. Let $a, b \in \mathbb{{R}}^{{{size}}}$. "
    text += rf"$$z = \|a - b\|^2 = a^\top a - {factor} a^\top b + b^\top b$$"
    assert last(note, text, "").verdict == verdict


@pytest.mark.parametrize("sign, holds", [("+", True), ("-", False)])
@pytest.mark.parametrize("end", ["n / 2", "2^k", "N(t)"])
def test_a_sum_up_to_a_computed_bound_needs_that_to_be_whole(note, end, sign, holds):
    total = rf"\sum_{{i=1}}^{{{end}}}"
    result = last(note, f"$$z = {total} (a_i + b_i) = {total} a_i {sign} {total} b_i$$", "")
    assert (result.verdict == "conditional") == holds and result.verdict != "proved"


@pytest.mark.parametrize("kind, verdict", [("an orthogonal", "proved"), ("a symmetric", "unknown")])
@pytest.mark.parametrize("gap", [r"\mid", ",", r"\;"])
def test_a_matrix_that_is_given_by_its_columns_keeps_what_is_said_of_it(note, gap, kind, verdict):
    text = rf"Let $Q = [q_1 {gap} \dots {gap} q_n]$ be {kind} matrix. $$z = \|Q x\|^2 = \|x\|^2$$"
    assert last(note, text, HISTORY).verdict == verdict


@pytest.mark.parametrize("sign, verdict", [("+", "proved"), ("-", "refuted")])
def test_both_links_of_a_chain_of_constraints_are_assumed(note, sign, verdict):
    text = rf"Here $V^\top V = V V^\top = I$. $$Z = V (A + c I) V^\top = V A V^\top {sign} c I$$"
    assert last(note, text, "").verdict == verdict


@pytest.mark.parametrize("sign, verdict", [("+", "conditional"), ("-", "refuted")])
def test_a_member_that_is_given_by_the_first_one_is_a_result(note, sign, verdict):
    text = rf"$$\frac{{m_n}}{{s}} = \frac{{m_0}}{{a}} + x$$ Hence $$m_n = \frac{{s m_0}}{{a}} {sign} s x$$"
    assert last(note, text, "").verdict == verdict


@pytest.mark.parametrize("sign, verdict", [("-", "unknown"), ("+", "refuted")])
def test_the_label_of_one_sample_may_be_one_of_the_classes(note, sign, verdict):
    link = rf"a - p \sum_{{j=0}}^{{k-1}} \mathbb{{1}}[y^{{(i)}} = j] = a {sign} p"
    assert last(note, f"{HISTORY}$$z = {link}$$", "").verdict == verdict


@pytest.mark.parametrize("moved, is_idle", [(3, True), (1, False)])
def test_a_repair_that_moves_every_count_by_one_shows_no_slip(moved, is_idle):
    n = Var("n")
    less = minus(n, ONE)
    written, edited = (
        app("=", Var("v"), app("mul", *factors)) for factors in ([n] * 3, [less] * moved + [n] * (3 - moved))
    )
    assert is_a_coincidence(written, Variant(edited, Slip.NUMBER, 1, n, less), continues=False) == is_idle


@pytest.mark.parametrize(
    "text",
    [
        r"$$u = t,\ |t| < \pi/2 \\ = -t + \pi,\ t > \pi/2 \\ = -t - \pi,\ t < -\pi/2$$",
        r"$$\hat v = \frac1m \sum_{i=1}^m x_i^2$$ 无偏估计是 $$\hat v = \frac{1}{m - 1} \sum_{i=1}^m x_i^2$$",
    ],
)
def test_formulas_for_other_cases_are_definitions(note, text):
    assert {result.verdict for result in results(note(HISTORY + text))} == {"definition"}


@pytest.mark.parametrize("text, is_a_range", [(r"So $0 < u < 2 c$.", True), (r"So $0 < u + c < 2 c$.", False)])
def test_a_name_between_two_bounds_in_a_sentence_may_be_a_range(note, text, is_a_range):
    step = note(HISTORY + r"$$u := 2 c$$ " + text).steps[-1]
    assert any("a range of values" in hedge.text for hedge in step.hedges) == is_a_range


def test_a_member_that_is_given_by_the_others_is_no_calculation(note):
    text = r"$$c_{k,k} = 1 - \sum_{i=0}^{k-1} c_{k,i} = 1 - \sum_{i=0}^{k-1} a_{k,i} c_{k-1,i}$$"
    assert "refuted" not in [result.verdict for result in results(note(HISTORY + text))]


@pytest.mark.parametrize("value, verdict", [(" = 0.4", "unknown"), ("", "refuted")])
def test_a_derivative_with_a_kink_may_be_taken_at_the_values_that_were_given(note, value, verdict):
    text = rf"$$y = \max(0, w x){value}$$ $$\frac{{\partial y}}{{\partial w}} = x$$"
    assert last(note, text, "").verdict == verdict


def test_a_link_without_a_repair_is_not_blamed_for_the_side_that_it_starts_from(note):
    verdicts = [
        result.verdict for result in results(note(HISTORY + r"$$s = (a + b)^2 = a^2 + 3 a b + b^2 = (a + 2 b)^3 - a$$"))
    ]
    assert verdicts == ["definition", "refuted", "unknown"]
