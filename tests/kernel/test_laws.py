"""The named laws: their moments, their densities, and means under them."""

from tests.kernel.standing import CONDITIONAL, NO, PROVED, standing, table

GAMMA, BETA = r"X \sim \mathrm{Gamma}(a, b)", r"X \sim \mathrm{Beta}(a, b)"
POISSON = r"X \sim \mathrm{Poisson}(r)"
VECTORS = r"m \in \mathbb{R}^d ; x \in \mathbb{R}^d ; S \in \mathbb{R}^{d \times d} ; A \in \mathbb{R}^{d \times d}"
SHARES = r"a \in \mathbb{R}^K ; x \in \mathbb{R}^K ; x \sim \mathrm{Dir}(a)"


@table(
    (PROVED, GAMMA + r" |- \mathrm{Var}(X) = \frac{a}{b^2}"),
    (NO, GAMMA + r" |- \mathrm{Var}(X) = \frac{a}{b}"),
    (PROVED, GAMMA + r" |- \mathbb{E}[\log X] = \psi(a) - \log b"),
    (NO, GAMMA + r" |- \mathbb{E}[\log X] = \psi(a) + \log b"),
    (PROVED, GAMMA + r" ; t < b |- \mathbb{E}[e^{tX}] = (1 - t/b)^{-a}"),
    (NO, GAMMA + r" |- \mathbb{E}[e^{tX}] > 0"),
    (NO, GAMMA + r" |- \mathbb{E}[1/X] = \frac{b}{a - 1}"),
    (PROVED, GAMMA + r" ; a > 1 |- \mathbb{E}[1/X] = \frac{b}{a - 1}"),
    (PROVED, BETA + r" |- \mathrm{Var}(X) = \frac{ab}{(a + b)^2 (a + b + 1)}"),
    (NO, BETA + r" |- \mathbb{E}[X] = \frac{b}{a + b}"),
    (PROVED, BETA + r" |- \mathbb{E}[\log(1 - X)] = \psi(b) - \psi(a + b)"),
    (NO, BETA + r" |- \mathbb{E}[\log(1 - X)] = \psi(a) - \psi(a + b)"),
    (PROVED, r"X \sim \mathrm{Bin}(n, p) |- \mathrm{Var}(X) = np(1 - p)"),
    (NO, r"X \sim \mathrm{Bin}(n, p) |- \mathrm{Var}(X) = np"),
    (PROVED, r"X \sim \mathrm{Poisson}(r) |- \mathbb{E}[e^{tX}] = \exp(r (e^t - 1))"),
    (NO, r"X \sim \mathrm{Poisson}(r) |- \mathbb{E}[X e^{tX}] = r \exp(r (e^t - 1))"),
    (PROVED, r"X \sim \mathrm{Geom}(p) |- \mathrm{Var}(X) = \frac{1 - p}{p^2}"),
    (PROVED, r"X \sim \mathrm{Laplace}(m, b) |- \mathrm{Var}(X) = 2b^2"),
    (PROVED, r"X \sim \mathrm{Laplace}(m, b) |- \mathbb{E}[|X - m|] = b"),
    (NO, r"X \sim \mathrm{Laplace}(m, b) |- \mathrm{Var}(X) = b^2"),
    (PROVED, r"X \sim \chi^2_k |- \mathrm{Var}(X) = 2k"),
    (PROVED, r"w \in \mathbb{R}^K ; Z \sim \mathrm{Cat}(w) |- \mathbb{E}[c_Z] = \sum_{k=1}^K w_k c_k"),
    (NO, r"w \in \mathbb{R}^K ; Z \sim \mathrm{Cat}(w) |- \mathbb{E}[c_Z] = \sum_{k=1}^K c_k"),
    (PROVED, r"w \in \mathbb{R}^K |- \mathbb{E}_{k \sim \mathrm{Cat}(w)}[c_k + 1] = \sum_{k=1}^K w_k c_k + 1"),
    (PROVED, r"\mathbb{E}_{t \sim \mathrm{Bern}(p)}[t^2] \le 1"),
    (NO, r"\sum_{i=1}^n \mathbb{E}_{t \sim \mathrm{Bern}(p)}[t] \le p"),
    (PROVED, SHARES + r" |- \mathbb{E}[x_k] = \frac{a_k}{\sum_{j=1}^K a_j}"),
    (PROVED, SHARES + r" |- \mathbb{E}[\log x_k] = \psi(a_k) - \psi(\sum_{j=1}^K a_j)"),
    (NO, SHARES + r" |- \mathbb{E}[x_k^2] = \mathbb{E}[x_k]^2"),
)
def test_moments(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, POISSON + r" |- P(X > 0) = 1 - e^{-r}"),
    (NO, POISSON + r" |- P(X > 0) = 1"),
    (PROVED, POISSON + r" |- P(X \le 2) = e^{-r} (1 + r + r^2 / 2)"),
    (NO, POISSON + r" |- P(X < 2) = e^{-r} (1 + r + r^2 / 2)"),
    (PROVED, POISSON + r" |- P(X < 2.5) = P(X \le 2)"),
    (PROVED, POISSON + r" |- \mathbb{E}[X \mathbb{1}[X > 1]] = r - r e^{-r}"),
    (NO, POISSON + r" |- \mathbb{E}[X \mathbb{1}[X > 1]] = r"),
    (PROVED, POISSON + r" |- \mathbb{E}[|X - 1|] = r - 1 + 2 e^{-r}"),
    (NO, POISSON + r" |- \mathbb{E}[\mathbb{1}[X > 0] / (X + 1)] = \mathbb{E}[1 / (X + 1)]"),
    (PROVED, r"X \sim \mathrm{Geom}(p) |- P(X > 2) = (1 - p)^2"),
    (NO, r"X \sim \mathrm{Geom}(p) |- P(X > 2) = (1 - p)^3"),
    (PROVED, r"X \sim \mathrm{Bin}(3, p) |- P(X \ge 2) = 3 p^2 (1 - p) + p^3"),
    (NO, r"X \sim \mathrm{Bin}(3, p) |- P(X > 2) = 3 p^2 (1 - p) + p^3"),
    (NO, r"X \sim \mathrm{Bin}(1, p) |- P(X > 3) > 0"),
)
def test_tails_of_counts(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"a > 0 ; b > 0 |- \int \mathrm{Gam}(x; a, b) \, x \, dx = \frac{a}{b}"),
    (NO, r"a > 0 ; b > 0 |- \int_0^1 \mathrm{Gam}(x; a, b) \, dx = 1"),
    (PROVED, r"a > 0 ; b > 0 |- \int_0^1 x^{a-1} (1-x)^{b-1} \, dx = B(a, b) \cdot \frac{\Gamma(1)}{1}"),
    (PROVED, r"a > 0 |- \frac{d}{da} \log \Gamma(a) = \psi(a)"),
    (NO, r"a > 0 |- \frac{d}{da} \Gamma(a) = \psi(a)"),
    (PROVED, r"a > 0 |- \psi(a + 1) = \psi(a) + \frac{\Gamma(1)}{a}"),
    (NO, r"a > 0 |- \psi(a + 1) = \psi(a) + \frac{\Gamma(1)}{a + 1}"),
    (PROVED, VECTORS + r" ; S \succ 0 |- \mathbb{E}_{x \sim N(m, S)}[x^\top A x] = m^\top A m + \mathrm{tr}(AS)"),
    (NO, VECTORS + r" ; S \succ 0 |- \mathbb{E}_{x \sim N(m, S)}[x^\top A x] = m^\top A m"),
    (PROVED, VECTORS + r" ; v > 0 |- \mathbb{E}_{x \sim N(m, v I)}[\|x - m\|^2] = v d"),
    (CONDITIONAL, r"s > 0 |- \mathbb{E}_{z \sim N(m, s^2)}[f(z) + z] = m + \mathbb{E}_{u \sim N(0, 1)}[f(m + su)]"),
    (NO, r"s > 0 |- \mathbb{E}_{z \sim N(m, s^2)}[f(z)] = \mathbb{E}_{u \sim N(0, 1)}[f(m + s^2 u)]"),
    (CONDITIONAL, r"\frac{d}{dm} \mathbb{E}_{z \sim N(m, 1)}[f(z)] = \mathbb{E}_{z \sim N(m, 1)}[f'(z)]"),
    (NO, r"\frac{d}{dm} \mathbb{E}_{z \sim N(m, 1)}[f(z)] = 0"),
    (PROVED, r"r > 0 |- \frac{d}{dr} \mathbb{E}_{k \sim \mathrm{Poisson}(r)}[k^2] = 2r + 1"),
    (NO, r"b > 0 |- \frac{d}{db} \mathbb{E}_{u \sim U(0, b)}[u] = -\frac12"),
    (NO, r"\frac{d}{dm} \mathbb{E}_{z \sim N(0, 1)}[\mathbb{1}[z > m]] = 0"),
    (CONDITIONAL, r"\int_0^1 (2 f(x) + x) \, dx = 2 \int_0^1 f(t) \, dt + \frac12"),
    (NO, r"\int_0^1 f(x) \, dx = \int_0^2 f(x) \, dx"),
    (NO, r"\int_0^1 \int_0^1 f(x, y) x \, dx \, dy = \int_0^1 \int_0^1 f(x, y) y \, dx \, dy"),
)
def test_densities_and_means_under_them(verdict, line):
    assert standing(line) == verdict


CHAIN = r"X \sim N(0, 1) ; Y \mid X \sim N(aX, 1)"


@table(
    (PROVED, CHAIN + r" |- \mathrm{Var}(Y) = a^2 + 1"),
    (CONDITIONAL, CHAIN + r" |- \mathbb{E}[Y \mid X] = aX"),
    (NO, CHAIN + r" |- \mathbb{E}[X \mid Y] = 0"),
    (NO, CHAIN + r" ; Z \sim N(0, 1) |- \mathbb{E}[YZ] = a \mathbb{E}[XZ]"),
    (PROVED, r"X, Y, Z \overset{iid}{\sim} N(m, 1) |- \mathbb{E}[XYZ] = m^3"),
    (NO, r"X, Y, Z \sim N(m, 1) |- \mathbb{E}[XYZ] = m^3"),
    (PROVED, r"X, Y \overset{iid}{\sim} N(m, 1) |- \mathbb{E}[X + Y \mid X] = X + m"),
    (NO, r"X, Y \sim N(m, 1) |- \mathbb{E}[X + Y \mid X] = X + m"),
    (PROVED, r"\mathbb{E}[U^2] < \infty ; \mathbb{E}[U \mid X] = 0 |- \mathbb{E}[UX] = 0"),
    (NO, r"\mathbb{E}[U^2] < \infty ; \mathbb{E}[U \mid X] = 0 |- \mathbb{E}[UXY] = 0"),
)
def test_conditional_laws_and_independence(verdict, line):
    assert standing(line) == verdict
