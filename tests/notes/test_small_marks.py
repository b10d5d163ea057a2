"""A mark or a word that changes what a symbol means is never dropped, which would prove two things to be one."""

import pytest

from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, wrong


@rows(
    r"$$z = \underset{Q}{\text{proj}}(y) = \underset{R}{\text{proj}}(y)$$",
    r"$$z = \underset{x}{\mathrm{Var}}(f) = \underset{y}{\mathrm{Var}}(f)$$",
    r"$$z = \underset{x \sim p}{\Pr}[f(x) > 0] = \underset{x \sim q}{\Pr}[f(x) > 0]$$",
    r"$$z = \overset{\circ}{A} + c = A + c$$",
    r"$$z = \overset{\sim}{x} + c = x + c$$",
    r"$$z = \overset{\wedge}{x} + c = x + c$$",
    r"$$z = \overset{1}{x} + c = \overset{2}{x} + c$$",
    r"$$z = \overset{(k)}{x} + c = \overset{(k+1)}{x} + c$$",
    r"$$z = \stackrel{\rightarrow}{x} + c = \stackrel{\leftarrow}{x} + c$$",
    r"$$z = \sum_i' x_i = \sum_i x_i$$",
    r"Let $X \overset{approx}{\sim} N(0,1)$. $$z = E[X^4] = 3$$",
    r"Let $X \overset{\cdot}{\sim} N(0,1)$. $$z = E[X^4] = 3$$",
    r"$$z = \|x\|' + c = \|x\| + c$$",
    r"$$z = \binom{n}{k}_q + c = \binom{n}{k} + c$$",
    r"$$z = \mathcal{N}_+(x; 0, 1) + c = \mathcal{N}(x; 0, 1) + c$$",
    r"$$z = \mathcal{N}_{[a,b]}(x; 0, 1) + c = \mathcal{N}(x; 0, 1) + c$$",
    r"$$z = |x|_+ + c = |x| + c$$",
    r"$$z = \overset{\frown}{x} + c = x + c$$",
    r"$$z = \overset{\rightharpoonup}{x} + c = x + c$$",
    r"$$z = \overset{\cdot\cdot}{x} + c = x + c$$",
    r"$$z = \overset{\vee}{x} + c = x + c$$",
    r"$$z = \overset{*}{x} + c = x + c$$",
    r"$$z = \overset{\sim}{\mathbf{x}} + c = \mathbf{x} + c$$",
    r"$$z = \overset{\sim}{x_i} + c = x_i + c$$",
    r"$$z = F(0^+) + c = F(0) + c$$",
    r"$$z = F(a+0) - F(a-0) + c = c$$",
    r"$$z = F(a-0) + c = F(a) + c$$",
    r"$$z = \sum^*_{i} x_i = \sum_{i} x_i$$",
    r"$$z = \overline{\operatorname{tr}}(A) + c = \operatorname{tr}(A) + c$$",
    r"$$z = \widetilde{\max}(a,b) + c = \max(a,b) + c$$",
    r"$$z = \sum_{i=1}^n \mathrm{x_i} = n \mathrm{x_i}$$",
    r"$$z = \sum_{i=1}^n \text{loss_i} = n \text{loss_i}$$",
    r"$$z = \sum_{i=1}^n \int g(x) d\mu_i(x) = n \int g(x) d\mu_i(x)$$",
    r"$$z = \sum_{i=1}^n \mathbf{1}_i = n \mathbf{1}_i$$",
    r"$$z = \sum_{i=1}^n \mathcal{N}_i(x; 0, 1) = n \mathcal{N}_i(x; 0, 1)$$",
    r"$$z = \Gamma_p(x) + c = \Gamma_q(x) + c$$",
    r"$$z = \frac{\partial}{\partial x} (x^+ + x) = 1$$",
    r"$$z = \frac{\partial}{\partial A} (\operatorname{tr}(A^\dagger) + \operatorname{tr}(A)) = I$$",
    r"$$z = \sum_{i=1}^n \int g(x) dF_i(x) = n \int g(x) dF_i(x)$$",
    r"$$z = \sum_{i=1}^n \int g(x) P_i(dx) = n \int g(x) P_i(dx)$$",
    r"$$z = \sum_{i=1}^n \int g \, d\mu_i = n \int g \, d\mu_i$$",
    r"$$z = \int g(x) d\mu_1(x) = \int g(x) d\mu_2(x)$$",
    r"$$z = \int_0^1 \int g(x) d\mu_t(x) dt = \int g(x) d\mu_t(x)$$",
    r"$$z = \int_0^1 \int g(x) dP(x|t) dt = \int g(x) dP(x|t)$$",
    r"$$z = \sum_{y=1}^n \int g(x) dP(x|y) = n \int g(x) dP(x|y)$$",
    r"$$z = (u + v)(0) + c = c$$",
    r"$$z = \frac{du}{dt}(0) + c = c$$",
    r"$$z = \frac{\partial u}{\partial t}(0) + c = c$$",
    r"$$z = |u|(0) + c = c$$",
    r"$$z = \mathcal{F}[f](0) + c = c$$",
    r"$$z = \mathcal{L}\{f\}(0) + c = c$$",
    r"$$z = (u')(0) + c = c$$",
    r"$$z = (f \circ g)'(0) + c = c$$",
)
def test_a_marked_symbol_is_not_the_plain_one(row):
    assert last_result(PROSE + row).verdict not in HOLDS


@rows(
    r"$$z = (\overset{\sim}{x} + c)^2 = \tilde{x}^2 ⟦+¦-⟧ 2 c \tilde{x} + c^2$$",
    r"$$z = (\overset{(k)}{x} + c)^2 = (x^{(k)})^2 ⟦+¦-⟧ 2 c x^{(k)} + c^2$$",
    r"$$z = 2 (\underset{Q}{\text{proj}}(y) + c) = 2 \text{proj}_Q(y) ⟦+¦-⟧ 2 c$$",
    r"$$z = |1 - y|_+ + c = \max(0, 1 ⟦-¦+⟧ y) + c$$",
    r"$$z = 2 (\overset{\text{new}}{x} + \underset{1 \times 1}{c}) = 2 x ⟦+¦-⟧ 2 c$$",
    r"$$z = (1 - p)(0) + p c = ⟦¦2⟧p c$$",
    r"$$z = (a + b)(0) + (a - b)(1) = a ⟦-¦+⟧ b$$",
    r"Let $f(x) = x^2 + 3x$. $$z = \frac{df}{dx}(0) = ⟦3¦0⟧$$",
)
def test_it_is_the_same_however_it_is_set(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"Let $X \sim N(0,1)$ truncated to $[0, 1]$. $$z = E[X] + c = c$$",
    r"Let $X \sim N(0,1)$ mod 1. $$z = E[X] + c = c$$",
    r"Let $X \sim \mathcal{N}_{\mathbb{C}}(0,1)$. $$z = E[X^2] = 1$$",
    r"Let $X \sim \text{Beta}'(a,b)$. $$z = E[X] = a / (a + b)$$",
    r"Let $X \sim N(0,1)$ or $U(0,1)$. $$z = E[X] + c = c$$",
    r"Let $X \sim N(0,1)$ restricted to the positive axis. $$z = E[X] + c = c$$",
    r"Let $X \sim N(0,1)$, clipped at zero. $$z = E[X] + c = c$$",
    r"For large $n$, $X \sim N(0,1)$. $$z = E[X^4] = 3$$",
    r"Let $X$ be log-normal with mean $m$ and variance $v$. $$z = E[(X-m)^3] + c = c$$",
    r"Let $X$ be sub-Gaussian with mean $0$ and variance $1$. $$z = E[X^4] = 3$$",
    r"Let $X$ be inverse Gaussian with mean $m$ and variance $1$. $$z = E[(X-m)^4] = 3$$",
    r"Let $f$ be piecewise convex. $$z = f((x+y)/2) \le (f(x) + f(y))/2$$",
    r"Let $f$ be star-convex. $$z = f((x+y)/2) \le (f(x) + f(y))/2$$",
    r"Let $x$ be a half-integer. $$z = \lfloor x \rfloor + c = x + c$$",
    r"Let $v$ be a generalized eigenvector of $A$ with eigenvalue $\lambda$. $$z = A v + c = \lambda v + c$$",
    r"Let $v$ be a left eigenvector of $A$ with eigenvalue $\lambda$. $$z = A v + c = \lambda v + c$$",
    r"Let $y = a x$ followed by a ReLU. $$z = y + c = a x + c$$",
    r"Let $y = a x$ summed over all samples. $$z = y + c = a x + c$$",
    r"Let $B = A$ transposed. $$z = B + C = A + C$$",
    r"It is impossible that $x > 0$. $$z = |x| + c = x + c$$",
    r"Outside $x > 0$ we get $$z = |x| + c = x + c$$",
    r"We exclude $x > 0$. $$z = |x| + c = x + c$$",
)
def test_a_word_that_changes_a_property_is_not_dropped(row):
    assert last_result(PROSE + row).verdict not in HOLDS


@pytest.mark.parametrize("words", ["is a Gaussian variable", "is normally distributed", "is i.i.d. normal"])
def test_a_plain_normal_law_is_read(words):
    assert last_result(PROSE + f"$X$ {words} with mean $0$ and variance $1$. $$z = E[X^4] = 3$$").verdict == "proved"
