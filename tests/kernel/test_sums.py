"""Sums and products over a symbolic number of terms."""

from tests.kernel.standing import CONDITIONAL, NO, PROVED, SIGMOID, standing, table

SOFTMAX = r"p_i := \frac{e^{z_i}}{\sum_{k=1}^K e^{z_k}}"


@table(
    (PROVED, r"\sum_{i=1}^n (a x_i + b) = a \sum_{j=1}^n x_j + nb"),
    (NO, r"\sum_{i=1}^n (a x_i + b) = a \sum_{j=1}^n x_j + b"),
    (PROVED, r"\sum_{i=1}^n \sum_{j=1}^m a_{ij} = \sum_{j=1}^m \sum_{i=1}^n a_{ij}"),
    (NO, r"\sum_{i=1}^n \sum_{j=1}^m a_{ij} = \sum_{j=1}^m \sum_{i=1}^n a_{ji}"),
    (NO, r"\sum_{i=1}^n x_i = \sum_{i=1}^m x_i"),
    (PROVED, r"\sum_{i=1}^n \sum_{j=1}^i a_i b_j = \sum_{j=1}^n \sum_{i=j}^n a_i b_j"),
    (NO, r"\sum_{i=1}^n \sum_{j=1}^i a_i b_j = \sum_{j=1}^n \sum_{i=1}^j a_i b_j"),
    (NO, r"\sum_{i=1}^n \sum_{j=1}^{i+1} b_j = \sum_{j=1}^n \sum_{i=1}^n \mathbb{1}[j \le i + 1] b_j"),
    (PROVED, SOFTMAX + r" |- \sum_{i=1}^K p_i = 1"),
    (NO, SOFTMAX + r" |- \sum_{i=1}^n p_i = 1"),
    (PROVED, r"\sum_{k=1}^K \sum_{i=1}^n \frac{e^{z_{ik}}}{\sum_{j=1}^K e^{z_{ij}}} = n"),
    (PROVED, SIGMOID + r" |- \sum_{i=1}^n \sigma(x_i) + \sum_{i=1}^n \sigma(-x_i) = n"),
)
def test_linearity_and_exchange(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"j \in \{1, \dots, n\} |- \sum_{i=1}^n \mathbb{1}[i = j] x_i = x_j"),
    (NO, r"j \in \mathbb{Z} ; j \ge 1 |- \sum_{i=1}^n \mathbb{1}[i = j] x_i = x_j"),
    (NO, r"j \in \mathbb{Z} ; j \le n |- \sum_{i=1}^n \mathbb{1}[i = j] x_i = x_j"),
    (NO, r"1 \le c \le n |- \sum_{i=1}^n \mathbb{1}[i = c] = 1"),
    (NO, r"j \in \{1, \dots, n\} |- \sum_{i=1}^n \mathbb{1}[2i = j + 1] = 1"),
    (PROVED, r"j \in \{1, \dots, n\} |- \sum_{i=1, i \neq j}^n x_i = \sum_{i=1}^n x_i - x_j"),
)
def test_kronecker_delta(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\sum_{i=1}^{n+1} x_i = x_{n+1} + \sum_{i=1}^n x_i"),
    (NO, r"\sum_{i=1}^{n+1} x_i = x_n + \sum_{i=1}^n x_i"),
    (PROVED, r"\sum_{i=0}^{n-1} x_{i+1} = \sum_{i=1}^n x_i"),
    (PROVED, r"\sum_{i=2}^n (x_i - x_{i-1}) = x_n - x_1"),
    (NO, r"\sum_{i=3}^n (x_i - x_{i-1}) = x_n - x_2"),
    (PROVED, r"\sum_{i=3}^1 1 = 0"),
    (NO, r"\sum_{i=3}^n 1 = n - 2"),
    (PROVED, r"1 \le m \le n |- \sum_{i=1}^m x_i + \sum_{i=m+1}^n x_i = \sum_{i=1}^n x_i"),
    (NO, r"\sum_{i=1}^m x_i + \sum_{i=m+1}^n x_i = \sum_{i=1}^n x_i"),
    (NO, r"x_i > 0 |- \sum_{i=2}^n x_i > 0"),
    (NO, r"x_i \ge 0 \quad \forall i \in \{2, \dots, n\} |- x_1 + \sum_{i=2}^n \sqrt{x_i} \cdot 0 \ge 0"),
    (NO, r"x_i > 0 \quad \forall i \in \{1, \dots, n\} |- \sum_{i=1}^{n+1} x_i > 0"),
    (NO, r"\sum_{i=1}^{n/2} 1 = \frac{n}{2}"),
    (NO, r"\sum_{i=n/2}^{n} 1 = \frac{n}{2} + 1"),
    (
        NO,
        r"n \le 4 |- \sum_{i=1}^n \sum_{j=1}^{5i - i \cdot i} b_j = \sum_{i=1}^n"
        r" \sum_{j=1}^{5n - n \cdot n} \mathbb{1}[j \le 5i - i \cdot i] b_j",
    ),
    (CONDITIONAL, r"0 \cdot x_{n/2} = 0"),
    (CONDITIONAL, r"\sum_{i=1}^n 0 \cdot \log c = 0"),
    (CONDITIONAL, r"\max_{k \in \{2, \dots, n\}} z_k = \max_{k \in \{2, \dots, n\}} z_k"),
    (PROVED, r"\sum_{i=1}^n x_{n+1-i} = \sum_{i=1}^n x_i"),
    (NO, r"\sum_{i=1}^n x_{n-i} = \sum_{i=1}^n x_i"),
    (NO, r"\sum_{i=1}^{n + 1/2} x_i = \sum_{i=1}^{n + 1/2} x_i"),
)
def test_ranges(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\sum_{i=1}^n i^2 = \frac{n(n+1)(2n+1)}{6}"),
    (NO, r"\sum_{i=1}^n i = \frac{(2n+1)^2}{8}"),
    (PROVED, r"r \neq 1 |- \sum_{k=0}^n r^k = \frac{1 - r^{n+1}}{1 - r}"),
    (NO, r"r \neq 1 |- \sum_{k=0}^n r^k = \frac{1 - r^n}{1 - r}"),
    (CONDITIONAL, r"\sum_{k=0}^n r^k = \frac{1 - r^{n+1}}{1 - r}"),
    (PROVED, r"-1 < r < 1 |- \sum_{k=0}^\infty r^k = \frac{1}{1-r}"),
    (NO, r"r > 1 |- \sum_{k=0}^\infty r^k = \frac{1}{1-r}"),
    (NO, r"r < -1 |- \sum_{k=0}^\infty r^k = \frac{1}{1-r}"),
    (PROVED, r"x > 0 |- \sum_{k=0}^\infty k \frac{x^k}{k!} = x e^x"),
    (NO, r"x > 0 |- \sum_{k=1}^\infty \frac{x^k}{k!} = e^x"),
    (PROVED, r"x > 0 |- \sum_{k=1}^\infty \frac{x^k}{k!} = e^x - 1"),
    (PROVED, r"x > 0 |- \sum_{k=2}^\infty k \frac{x^k}{k!} = x e^x - x"),
    (NO, r"x > 0 |- \sum_{k=2}^\infty k \frac{x^k}{k!} = x e^x"),
    (PROVED, r"x > 0 |- \sum_{k=2}^\infty \frac{x^k}{(k - 2)!} = x^2 e^x"),
    (PROVED, r"x > 0 |- \sum_{k=0}^\infty \frac{x^{k + 2}}{(k + 2)!} = e^x - 1 - x"),
    (NO, r"x > 0 |- \sum_{k=0}^\infty \frac{x^{k + 2}}{(k + 2)!} = e^x"),
    (NO, r"x > 0 |- \sum_{k=0}^\infty \frac{x^k}{(2 k)!} = e^x"),
    (NO, r"x > 0 |- \sum_{k=0}^\infty \frac{x^k}{(k!)^2} = e^x"),
    (NO, r"x > 0 |- \sum_{k=0}^\infty \frac{x^k}{\Gamma(k + 3/2)} = x^{-1/2} e^x"),
    (NO, r"x > 0 |- \sum_{k=0}^\infty \frac{x^k}{(k + 2) k!} = e^x"),
    (NO, r"\sum_{k=n/2}^\infty 2^{-k} = 2^{1 - n/2}"),
)
def test_closed_forms(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\sum_{i=1}^n \frac{1}{i(i+1)} = \frac{n}{n+1}"),
    (NO, r"\sum_{i=1}^n \frac{1}{i(i+1)} = \frac{n}{n+1} + 1"),
    (PROVED, r"x > 0 ; n \in \mathbb{N} |- (1+x)^n \ge 1 + nx"),
    (NO, r"x > 0 ; n \in \mathbb{N} |- (1+x)^n \le 1 + nx"),
    (NO, r"x > 0 ; a \ge 0 |- (1+x)^a \ge 1 + ax"),
    (PROVED, r"2 \sum_{i=1}^n \sum_{j=i+1}^n x_i x_j = (\sum_{i=1}^n x_i)^2 - \sum_{i=1}^n x_i^2"),
    (NO, r"2 \sum_{i=1}^n \sum_{j=i}^n x_i x_j = (\sum_{i=1}^n x_i)^2 - \sum_{i=1}^n x_i^2"),
)
def test_induction(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"y_i \in \{0, 1\} |- \sum_{i=1}^n y_i^2 = \sum_{i=1}^n y_i"),
    (NO, r"y_i \in \{0, 1\} |- (\sum_{i=1}^n y_i)^2 = \sum_{i=1}^n y_i"),
    (PROVED, r"\sum_{k=1}^K y_k = 1 |- \sum_{j=1}^K c y_j = c"),
    (NO, r"\sum_{k=1}^K y_k = 1 |- \sum_{j=1}^n c y_j = c"),
    (NO, r"\sum_{k=1}^K y_k = 1 |- \sum_{j=1}^K c_j y_j = \sum_{j=1}^K c_j"),
    (PROVED, r"\sum_{k=1}^K y_{ik} = 1 |- \sum_{k=1}^K \sum_{i=1}^n y_{ik} = n"),
    (NO, r"\sum_{k=1}^K y_{ik} = 1 \quad \forall i \in \{1, \dots, m\} |- \sum_{k=1}^K \sum_{i=1}^n" r" y_{ik} = n"),
    (PROVED, r"\sum_{i=1}^n (\max(x_i, 0) - \min(x_i, 0)) = \sum_{i=1}^n |x_i|"),
    (NO, r"\sum_{i=1}^n \max(x_i, 0) = \sum_{i=1}^n |x_i|"),
    (
        NO,
        r"f(u) := \begin{cases} \sqrt{u} & u > 0 \\ 0 & \text{otherwise} \end{cases} |- x_1 + 0"
        r" \sum_{i=1}^n f(x_i) \ge 0",
    ),
)
def test_facts_about_families(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"q_i > 0 |- \log \prod_{i=1}^n q_i = \sum_{i=1}^n \log q_i"),
    (CONDITIONAL, r"\log \prod_{i=1}^n q_i = \sum_{i=1}^n \log q_i"),
    (NO, r"\prod_{i=1}^n q_i > 0"),
    (NO, r"q_i \neq 0 |- \prod_{i=1}^n q_i = \prod_{i=1}^n |q_i|"),
    (PROVED, r"\prod_{i=1}^n 2 a_i b_i = 2^n \prod_{i=1}^n a_i \prod_{i=1}^n b_i"),
    (NO, r"\prod_{i=1}^n (a_i + b_i) = \prod_{i=1}^n a_i + \prod_{i=1}^n b_i"),
    (PROVED, r"\max_{1 \le k \le K} (z_k + c) = c + \max_{1 \le k \le K} z_k"),
    (NO, r"\max_{1 \le k \le K} (z_k + c) = c + \min_{1 \le k \le K} z_k"),
    (PROVED, r"\prod_{i=1}^{n+1} a_i = a_{n+1} \prod_{i=1}^n a_i"),
    (NO, r"\prod_{i=1}^{n+1} a_i = a_n \prod_{i=1}^n a_i"),
)
def test_products(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"p > 0 ; q > 0 |- \sum_{k=1}^n \binom{n-1}{k-1} p^{k-1} q^{n-k} = (p+q)^{n-1}"),
    (NO, r"p > 0 ; q > 0 |- \sum_{k=1}^n \binom{n}{k} p^k q^{n-k} = (p+q)^n"),
    (NO, r"p > 0 ; q > 0 |- \sum_{k=1}^n \binom{n}{k-1} p^{k-1} q^{n-k+1} = (p+q)^n"),
    (PROVED, r"x > 0 |- \sum_{k=1}^\infty \frac{x^{k-1}}{(k-1)!} = e^x"),
    (NO, r"x > 0 |- \sum_{k=1}^\infty \frac{x^k}{k!} = e^x"),
    (PROVED, r"c \ge 0 |- \max_{1 \le k \le K} (b + c z_k) = b + c \max_{1 \le k \le K} z_k"),
    (NO, r"\max_{1 \le k \le K} (b + c z_k) = b + c \max_{1 \le k \le K} z_k"),
    (NO, r"c > 0 ; d > 0 |- \max_{1 \le k \le K} (c z_k + d w_k) = c \max_{1 \le k \le K} z_k"),
)
def test_shifted_and_scaled(verdict, line):
    assert standing(line) == verdict


BAR = r"b_t := \prod_{s=1}^t a_s"


@table(
    (PROVED, BAR + r" |- a_t b_{t-1} = b_t"),
    (NO, BAR + r" |- a_{t-1} b_{t-1} = b_t"),
    (PROVED, BAR + r" ; t \ge 2 |- a_t a_{t-1} b_{t-2} = b_t"),
    (NO, BAR + r" |- a_t a_{t-1} b_{t-2} = b_t"),
    (PROVED, r"m \le n |- \prod_{i=m}^n a_i = a_n \prod_{i=m}^{n-1} a_i"),
    (NO, r"m \in \mathbb{Z} |- \prod_{i=m}^n a_i = a_n \prod_{i=m}^{n-1} a_i"),
    (NO, r"\prod_{i=1, i \ne k}^n a_i = a_n \prod_{i=1, i \ne k}^{n-1} a_i"),
)
def test_the_last_factor_of_a_product(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"0 \le r_t \le 1 ; 0 < g < 1 |- \sum_{t=0}^\infty g^t r_t \le \frac{1}{1-g}"),
    (NO, r"0 \le r_t \le 2 ; 0 < g < 1 |- \sum_{t=0}^\infty g^t r_t \le \frac{1}{1-g}"),
    (NO, r"0 \le r_t \le 1 ; -1 < g < 1 |- \sum_{t=0}^\infty g^t r_t \le \frac{1}{1-g}"),
    (CONDITIONAL, r"|r_t| \le R ; 0 < g < 1 |- \sum_{t=0}^\infty g^t r_t \ge -\frac{R}{1-g}"),
    (NO, r"r_t \le R ; 0 < g < 1 |- \sum_{t=0}^\infty g^t r_t \ge -\frac{R}{1-g}"),
    (CONDITIONAL, r"\sum_x \sum_y p(x,y) \log \frac{p(x,y)}{p(x) p(y)} \ge 0"),
    (NO, r"\sum_x \sum_y p(x,y) \log \frac{p(x,y)}{p(x)} \ge 0"),
)
def test_a_sum_by_a_bound_on_its_terms(verdict, line):
    assert standing(line) == verdict


SQUARES = r"\sum_{i=1}^n x_i^2"
SQUARED = r"\left(\sum_{i=1}^n x_i\right)^2"


@table(
    (PROVED, rf"2 \sum_{{i=1}}^n \sum_{{j=1}}^{{i-1}} x_i x_j = {SQUARED} - {SQUARES}"),
    (NO, rf"2 \sum_{{i=1}}^n \sum_{{j=1}}^{{i-1}} x_i x_j = {SQUARED} + {SQUARES}"),
    (PROVED, rf"2 \sum_{{i=1}}^n \sum_{{j=i}}^n x_i x_j = {SQUARED} + {SQUARES}"),
    (NO, rf"2 \sum_{{i=1}}^n \sum_{{j=i}}^n x_i x_j = {SQUARED} - {SQUARES}"),
    (NO, r"2 \sum_{i=1}^n \sum_{j=i}^n x_i y_j = \sum_{i=1}^n x_i \sum_{j=1}^n y_j + \sum_{i=1}^n x_i y_i"),
    (NO, rf"2 \sum_{{i=1}}^n \sum_{{j=1}}^n \mathbb{{1}}[i + 2 > j] x_i x_j = {SQUARED} + {SQUARES}"),
    (
        NO,
        r"m \ge n |- 2 \sum_{i=1}^n \sum_{j=1}^m \mathbb{1}[i > j] x_i x_j"
        rf" = \sum_{{i=1}}^n x_i \sum_{{j=1}}^m x_j - {SQUARES}",
    ),
)
def test_a_symmetric_sum_over_a_triangle(verdict, line):
    assert standing(line) == verdict


BELOW, UP_TO = (rf"\sum_{{i=1}}^n \mathbb{{1}}[i {sign} k] x_i" for sign in ("<", r"\le"))
ABOVE, FROM = (rf"\sum_{{i=1}}^n \mathbb{{1}}[i {sign} k] x_i" for sign in (">", r"\ge"))
AN_INDEX = r"k \in \{1, \dots, n\} |- "


@table(
    (PROVED, f"{AN_INDEX} {BELOW} + x_k = {UP_TO}"),
    (NO, f"{AN_INDEX} {BELOW} = {UP_TO}"),
    (PROVED, rf"{AN_INDEX} {BELOW} + x_k + {ABOVE} = \sum_{{i=1}}^n x_i"),
    (NO, rf"{AN_INDEX} {BELOW} + x_k + {FROM} = \sum_{{i=1}}^n x_i"),
    (PROVED, rf"{AN_INDEX} {BELOW} + {FROM} = \sum_{{i=1}}^n x_i"),
    (NO, rf"{AN_INDEX} {UP_TO} + {FROM} = \sum_{{i=1}}^n x_i"),
    (NO, r"\sum_{i=1}^n \mathbb{1}[i < c + 1] x_i = \sum_{i=1}^n \mathbb{1}[i \le c] x_i"),
    (NO, rf"{AN_INDEX} \sum_{{i=1}}^n \mathbb{{1}}[i \le k + 1] x_i = {BELOW} + 2 x_k"),
    (NO, rf"{AN_INDEX} \sum_{{i=1}}^n \mathbb{{1}}[i + 2 > k] x_i + {BELOW} = \sum_{{i=1}}^n x_i + x_k"),
)
def test_a_sum_that_is_cut_at_an_index(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\beta > 0 |- (1 - \beta) \sum_{i=1}^t \beta^{t-i} = 1 - \beta^t"),
    (NO, r"\beta > 0 |- (1 - \beta) \sum_{i=1}^t \beta^{t-i} = 1 - \beta^{t+1}"),
    (NO, r"\beta > 0 |- \sum_{i=1}^t \beta^{t-i} = t"),
)
def test_a_geometric_sum_that_counts_down(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"a > 0 |- \sum_{n=k}^\infty \frac{a^{n-k}}{(n-k)!} = e^a"),
    (NO, r"a > 0 |- \sum_{n=k}^\infty \frac{a^n}{n!} = e^a"),
)
def test_an_exponential_series_from_another_start(verdict, line):
    assert standing(line) == verdict
