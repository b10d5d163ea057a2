"""Bayes' rule over classes and partitions, the chain rule over a run, and the moments of a stated law."""

from tests.notes.slips import HOLDS, last_result, right, rows, wrong

DESIGN = r"Let $y = X\beta + \epsilon$ with $\epsilon \sim N(0, \sigma^2 I)$, and $b = (X^T X)^{-1} X^T y$.¶"


@rows(
    r"$$P(y | x) = \frac{p(x|y) P(y)}{p(x)⟦¦^2⟧}$$",
    r"$$p(C_1|x) = \frac{p(x|C_1)p(C_1)}{p(x|C_1)p(C_1) ⟦+¦-⟧ p(x|C_2)p(C_2)}$$",
    r"$$P(Y=1|x) = \frac{p(x|Y=1)P(Y=1)}{p(x|Y=1)P(Y=1) ⟦+¦-⟧ p(x|Y=0)P(Y=0)}$$",
    r"$$2 P(A) = ⟦2¦3⟧ \sum_{i=1}^n P(A | B_i) P(B_i)$$",
    r"$$-\log \pi_\theta(y | x) = ⟦-¦⟧\sum_{t=1}^T \log \pi_\theta(y_t | x, y_{<t})$$",
    r"$$p(x_{1:T}) = p(x_1) \prod_{t=2}^T p(x_t | x_{1:t-1})⟦¦^2⟧$$",
    DESIGN + r"$$\mathrm{Cov}(b) = \sigma^2 (X^T X)⟦^{-1}¦⟧$$",
    r"Let $X \sim \mathrm{Beta}(a, b)$.¶$$E[X] = \frac{⟦a¦b⟧}{a + b}$$",
    r"For any random variables $U$ and $V$,¶$$\mathrm{Cov}(U, V) = E[UV]⟦ - E[U] E[V]¦⟧$$",
    r"Let $y = a x + b u$. Solving for $x$,¶$$x = \frac{1}{a}(y ⟦-¦+⟧ b u)$$",
    r"$$\sum_{i=1}^n w_i \frac{x_i - m}{s^2} = 0 \implies m = \frac{\sum_{i=1}^n w_i x_i}{⟦\sum_{i=1}^n w_i¦n + 1⟧}$$",
)
def test_it_holds_and_its_slip_is_refuted(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"$$p(C_k | x) = \frac{p(x|C_k) p(C_k)}{\sum_j p(x|C_j) p(C_⟦j¦k⟧)}$$",
    r"$$p(x) = p(x|C_1)p(C_1) + p(x|C_⟦2)p(C_2¦3)p(C_3⟧)$$",
    r"⟦¦Let $Y \sim \mathrm{Poisson}(r)$.⟧¶$$P(A) = P(A|Y=0) P(Y=0) + P(A|Y=1) P(Y=1)$$",
    r"$$p(x_1, \dots, x_n) = \prod_{i=⟦1¦2⟧}^n p(x_i | x_1, \dots, x_{i-1})$$",
    r"$$p(x_{1:T} | z) = \prod_{t=1}^T p(x_t | x_{<t}⟦, z¦⟧)$$",
    r"$$p(x, y) = p(x | y) P(y)⟦¦ + p(y) - P(y)⟧$$",
    r"Each $b_j$ is either 0 or 1⟦¦ or 2⟧.¶$$\sum_{j=1}^m b_j^2 = \sum_{j=1}^m b_j$$",
)
def test_it_holds_only_as_written(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"$$Q=p(z_t,x_{1:t}) = \sum_{z_{t-1}}p(z_t,z_{t-1},x_{1:t⟦¦-1⟧})$$",
    r"$$Q=p(z_t,x_{1:T}) = p(x_{t+1:T}|z_t,x_{1:t})p(z_t⟦,¦|⟧x_{1:t})$$",
    r"$$Q=p(x_{1:T}) = p(x_{t+⟦1¦2⟧:T}|x_t,x_{1:t-1})p(x_t|x_{1:t-1})p(x_{1:t-1})$$",
)
def test_a_run_of_variables_is_made_of_its_parts(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_events_that_bound_another_are_no_partition():
    assert last_result(r"$$P(B) \le \sum_{i=1}^n P(A_i)$$").verdict not in HOLDS


@rows(
    r"Let $X \sim \mathrm{Geom}(p)$.¶$$E[X] = \frac{1 - p}{p}$$",
    r"Let $X \sim \mathrm{Gamma}(a, b)$.¶$$E[X] = a b$$",
    r"Let $X \sim N(m, \sigma)$.¶$$\mathrm{Var}(X) = \sigma^2$$",
)
def test_another_convention_for_a_law_is_no_slip(row):
    assert last_result(row).detail.startswith("it holds if")


@rows(
    r"Let $X \sim N(m, v)$. We require¶$$\mathrm{Var}(X) = m^2$$",
    r"For any random variable $X$,¶$$\mathrm{Var}(X) = E[(X - c)^2]$$",
    r"For any random variables $X, Y$,¶$$E[XY] = E[X] E[Y]$$ if they are uncorrelated.",
    r"For all $i$,¶$$a_i + b_i = e^{a_i b_i}$$",
    r"$$\sum_{i=1}^n (x_i - m) + \lambda m = 0 \implies n m = \sum_{i=1}^n x_i$$",
)
def test_what_may_rest_on_more_is_not_refuted(row):
    assert last_result(row).verdict != "refuted"
