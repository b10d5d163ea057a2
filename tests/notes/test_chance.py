"""Probability as notes write it: what is random, what is independent, and what a model says of a density."""

from symbolic_logit.notes.interpret.chance.independence import are_separated
from tests.notes.slips import HOLDS, last_result, right, rows, wrong

CHAIN = r"The model is ¶$$p(a, b, c) = p(a) p(b|a) p(c|b)$$¶"
FORECAST = r"$$p(z_t | x_{1:t-1}) = \int p(z_t | z_{t-1}) p(z_{t-1} | x_{1:t-1}) dz_{t-1}$$"


@rows(
    r"$$\log p(x) = \log \int ⟦p(x,z)¦p(x|z)⟧ dz$$",
    r"$$E[(y - E[y|x])^2] = ⟦¦2⟧ E_x[E_{y|x}[(y - E[y|x])^2]]$$",
    r"The output is $y = g(x)$.¶$$E[(y - E[y|x])^2] = ⟦¦2⟧ E_x[E_{y|x}[(y - E[y|x])^2]]$$",
    r"$$E_D[(\hat f(x) - f(x))^2] = (E_D[\hat f(x)] - f(x))^2 ⟦+¦-⟧ E_D[(\hat f(x) - E_D[\hat f(x)])^2]$$",
    r"$$\mathbb{E}_t[(w_t - \eta g_t)^2] = w_t^2 - 2 \eta w_t \mathbb{E}_t[g_t] + \eta⟦^2¦⟧ \mathbb{E}_t[g_t^2]$$",
    r"$$E_\pi[R + \gamma G | S = s] = E_\pi[R | S = s] + ⟦\gamma¦⟧ E_\pi[G | S = s]$$",
    r"Let $q(x_t|x_0) = \mathcal{N}(x_t; a_t x_0, v_t)$.¶$$\nabla_{x_t} \log q(x_t|x_0) = ⟦-¦⟧(x_t - a_t x_0) / v_t$$",
    r"By independence,¶$$\mathrm{Var}(\frac1n \sum_{i=1}^n X_i) = \frac{1}{⟦n^2¦n⟧} \sum_{i=1}^n \mathrm{Var}(X_i)$$",
    r"The chain is Markov.¶$$p(z_t | x_{1:t}) = \frac{p(x_t | z_t) p(z_t | x_{1:t-1})}{p(x_t | x_{1:t-1})⟦¦^2⟧}$$",
    r"$$p(a | t) = \int{p(a | b, t) p(⟦b | t¦t | b⟧) db}$$",
    r"$$\log \frac{p(d | h_1)}{p(d | h_2)} = \log p(d | h_1) - \log p(d | h_⟦2¦1⟧)$$",
    r"$$\mathrm{Var}(X) + E[X]^2 + E[Y] = ⟦E[X^2]¦E[X]^2⟧ + E[Y]$$",
    r"Let $X \sim \mathrm{Bern}(p)$. By Jensen,¶$$E[3^X] ⟦\ge¦\le⟧ 3^{E[X]}$$",
    r"$$\sum_a \pi(a|s) (Q(s, a) - b) = \sum_a \pi(a|s) Q(s, a)⟦¦^2⟧ - b$$",
    r"$$\log \mathcal{N}(x | \mu, \Sigma) = -\frac{d}{2} \log 2\pi ⟦-¦+⟧ \frac12 \log |\Sigma|"
    r" - \frac12 (x - \mu)^T \Sigma^{-1} (x - \mu)$$",
    CHAIN + r"Then¶$$p(c | a) = \sum_b p(c|b) p(⟦b|a¦a|b⟧)$$",
)
def test_it_holds_and_its_slip_is_refuted(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    "⟦The chain is Markov.¦We use Markov's inequality.⟧¶" + FORECAST,
    r"The process is Markov.¶$$q(⟦x_t | x_{t-1}¦x_{t-1} | x_t⟧, x_0) = q(⟦x_t | x_{t-1}¦x_{t-1} | x_t⟧)$$",
    r"The process is Markov.¶$$p(s_{t+1} | s_t, ⟦s_{t-1}¦a_t⟧) = p(s_{t+1} | s_t)$$",
    CHAIN + r"Then¶$$p(⟦c | a, b¦b | a, c⟧) = p(⟦c | b¦b | a⟧)$$",
    r"⟦By independence¦Then⟧,¶$$E[X Y^2] = E[X] E[Y^2]$$",
    r"Let $⟦Z¦Y⟧ = X + 1$. By independence,¶$$E[X Y^2] = E[X] E[Y^2]$$",
    r"$$E[w x + ⟦b¦y⟧] = w E[x] + ⟦b¦y⟧$$",
    r"$$\log p_\theta(x) = \log \int ⟦p¦q⟧(x, z) dz$$",
    r"$Y$ has mean $m$ and variance $v$. Then¶$$P(|Y - m| \ge t) \le v / t⟦^2¦⟧$$",
    r"Let $c_k > 0$. Maximising $\sum_{k=1}^K c_k \log w_k$ subject to $\sum_{k=1}^K w_k = 2$ gives¶"
    r"$$w_k = \frac{⟦2¦⟧ c_k}{\sum_{j=1}^K c_j}$$",
    r"$$E[⟦w¦Y⟧ X] = ⟦w¦Y⟧ E[X]$$",
    r"$$\frac{d}{d\theta} \int f(x, \theta) dx = \int ⟦¦x⟧ \frac{\partial}{\partial \theta} f(x, \theta) dx$$",
)
def test_it_holds_only_on_what_the_note_says(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_a_condition_that_is_left_out_is_no_slip():
    result = last_result(FORECAST)
    assert result.verdict == "unknown"
    assert result.detail.startswith(r"it holds if $p(z_{t} \mid z_{t - 1}) =")


def test_a_stationary_point_that_breaks_the_constraint_is_no_optimum():
    note = r"Minimising $\sum_{k=1}^K (w_k - a_k)^2$ subject to $\sum_{k=1}^K w_k = 1$ gives¶$$w_k = a_k$$"
    assert last_result(note).verdict not in HOLDS


def test_a_centre_that_is_not_introduced_may_be_the_mean():
    assert last_result(r"Let $X \sim N(m, v)$.¶$$E[(X - \mu)^2] = E[(X - E[X])^2]$$").verdict == "unknown"


def test_a_common_effect_joins_its_causes_once_it_is_given():
    parents = {"a": set(), "b": set(), "c": {"a", "b"}, "d": {"c"}}
    assert are_separated(parents, {"a"}, {"b"}, set())
    assert not are_separated(parents, {"a"}, {"b"}, {"d"})
    assert are_separated(parents, {"a"}, {"d"}, {"c"})
    assert not are_separated(parents, {"a"}, {"d"}, {"b"})
