"""Signs, estimates of sums, and arguments by calculus."""

from tests.kernel.standing import CONDITIONAL, NO, PROVED, standing, table

WEIGHTS = r"w_k > 0 ; \sum_{k=1}^K w_k = 1"


@table(
    (PROVED, r"x^2 + y^2 \ge 2xy"),
    (NO, r"x^2 + y^2 > 2xy"),
    (PROVED, r"k \in \mathbb{Z} |- k^2 \ge k"),
    (NO, r"x^2 \ge x"),
    (PROVED, r"k \in \mathbb{Z} ; k > 0 |- k \ge 1"),
    (NO, r"x > 0 |- x \ge 1"),
    (NO, r"k \in \mathbb{Z} ; k > 0 |- \frac{k}{2} \ge 1"),
    (PROVED, r"0 < a < b |- \frac{1}{b} < \frac{1}{a}"),
    (NO, r"a < b ; a \neq 0 ; b \neq 0 |- \frac{1}{b} < \frac{1}{a}"),
    (PROVED, r"e^\pi > \pi^e"),
    (NO, r"e^\pi < \pi^e"),
)
def test_signs(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"e^x \ge 1 + x"),
    (NO, r"e^x > 1 + x"),
    (PROVED, r"x > 0 ; x \neq 1 |- \log x < x - 1"),
    (NO, r"x > 0 |- \log x \le x - 2"),
    (PROVED, r"a < b |- e^a < e^b"),
    (NO, r"a \le b |- e^a < e^b"),
)
def test_tangents(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"x \ge 0 |- \log(1 + x) \ge x - \frac{x^2}{2}"),
    (NO, r"x > -1 |- \log(1 + x) \ge x - \frac{x^2}{2}"),
    (NO, r"x \ge 0 |- \log(1 + x) > x - \frac{x^2}{2}"),
    (PROVED, r"x > 0 |- \log(1 + x) > x - \frac{x^2}{2}"),
    (PROVED, r"0 < p < 1 |- -p \log p - (1-p) \log(1-p) \le \log 2"),
    (NO, r"0 < p < 1 |- -p \log p - (1-p) \log(1-p) \le \frac12"),
    (NO, r"x < 0 |- \frac{1}{1 - 2x} + \frac{1}{x + 1} \ge 2"),
    (NO, r"x > 0 |- x - 2 \cdot \mathbb{1}[x > 1] \ge 0"),
    (NO, r"0 \le x \le 1 |- x - 2 \cdot \mathbb{1}[x \ge 1] \ge 0"),
    (NO, r"e^x \ge 1 + 2x"),
    (PROVED, r"|\tanh x| \le |x|"),
    (NO, r"|\tanh x| \le x"),
)
def test_calculus(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\sum_{i=1}^n (x_i^2 + 1) \ge 2 \sum_{i=1}^n x_i"),
    (NO, r"\sum_{i=1}^n x_i^2 \ge \sum_{i=1}^n x_i"),
    (NO, r"\sum_{i=1}^n x_i^2 + c \ge 0"),
    (PROVED, r"x_i \ge 0 ; j \in \{1, \dots, n\} |- x_j \le \sum_{i=1}^n x_i"),
    (NO, r"j \in \{1, \dots, n\} |- x_j \le \sum_{i=1}^n x_i"),
    (NO, r"x_i > 0 |- x_2 \le \sum_{i=1}^n x_i"),
    (NO, r"x_i > 0 |- x_1 < \sum_{i=1}^n x_i"),
    (NO, r"x_i \ge 0 ; n \ge 2 |- x_1 < \sum_{i=1}^n x_i"),
    (PROVED, r"(\sum_{i=1}^n a_i b_i)^2 \le \sum_{i=1}^n a_i^2 \sum_{j=1}^n b_j^2"),
    (NO, r"(\sum_{i=1}^n a_i)^2 \le \sum_{i=1}^n a_i^2"),
    (PROVED, WEIGHTS + r" |- (\sum_{k=1}^K w_k x_k)^2 \le \sum_{k=1}^K w_k x_k^2"),
    (NO, r"\sum_{k=1}^K w_k = 1 |- (\sum_{k=1}^K w_k x_k)^2 \le \sum_{k=1}^K w_k x_k^2"),
    (PROVED, r"\log \sum_{k=1}^K e^{z_k} \ge \max_{1 \le k \le K} z_k"),
    (NO, r"\log \sum_{k=1}^K e^{z_k} \le \max_{1 \le k \le K} z_k"),
    (NO, r"z_{K+1} \le \max_{1 \le k \le K} z_k"),
    (NO, r"\sum_{i=1}^n x_i^2 + c^2 > 0"),
    (NO, r"1 \le c \le n |- (f(c))^2 \le \sum_{i=1}^n (f(i))^2"),
    (NO, r"w_k \ge 0 |- \sum_{k=1}^K w_k e^{x_k} > 0"),
    (PROVED, r"w_k \ge 0 ; \sum_{k=1}^K w_k = 1 |- \sum_{k=1}^K w_k e^{x_k} > 0"),
    (NO, r"w_k \ge 0 ; \sum_{k=1}^K w_k = 1 |- \sum_{k=1}^K w_k x_k^2 > 0"),
    (PROVED, r"x \in \mathbb{R}^d ; y \in \mathbb{R}^d |- \|x + y\| \le \|x\| + \|y\|"),
    (NO, r"x \in \mathbb{R}^d ; y \in \mathbb{R}^d |- \|x + y\| \ge \|x\|"),
    (PROVED, r"\max_{1 \le i \le n} (a_i + b_i) \le \max_{1 \le i \le n} a_i + \max_{1 \le i \le n} b_i"),
    (NO, r"\max_{1 \le i \le n} (a_i + b_i) \ge \max_{1 \le i \le n} a_i + \max_{1 \le i \le n} b_i"),
)
def test_sums(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, WEIGHTS + r" ; a_k > 0 |- \sum_{k=1}^K w_k \log a_k \le \log \sum_{k=1}^K w_k a_k"),
    (NO, WEIGHTS + r" ; a_k > 0 |- \sum_{k=1}^K w_k \log a_k < \log \sum_{k=1}^K w_k a_k"),
    (NO, r"w_k > 0 ; a_k > 0 |- \sum_{k=1}^K w_k \log a_k \le \log \sum_{k=1}^K w_k a_k"),
    (NO, r"\sum_{k=1}^K w_k = 1 ; a_k > 0 |- \sum_{k=1}^K w_k \log a_k \le \log \sum_{k=1}^K w_k a_k"),
    (PROVED, WEIGHTS + r" |- -\sum_{k=1}^K w_k \log w_k \le \log K"),
    (PROVED, WEIGHTS + r" |- -\sum_{k=1}^K w_k \log w_k \ge 0"),
    (PROVED, WEIGHTS + r" |- \sum_{k=1}^K w_k e^{x_k} \ge \exp(\sum_{k=1}^K w_k x_k)"),
)
def test_jensen(verdict, line):
    assert standing(line) == verdict


VECTORS = r"a, b, c \in \mathbb{R}^d"


@table(
    (PROVED, VECTORS + r" |- \|a - b\| \le \|a - c\| + \|c - b\|"),
    (NO, VECTORS + r" |- \|a - b\| \le \|a - c\| - \|c - b\|"),
    (NO, VECTORS + r" |- \|a - b\| \ge \|a - c\| + \|c - b\|"),
    (PROVED, VECTORS + r" |- (a - c)^\top (b + c) \le \|a - c\| \|b + c\|"),
    (NO, VECTORS + r" |- 2 (a - c)^\top (b + c) \le \|a - c\| \|b + c\|"),
    (PROVED, r"v_i \in \mathbb{R}^d |- \|\sum_{i=1}^n v_i\| \le \sum_{i=1}^n \|v_i\|"),
    (NO, r"v_i \in \mathbb{R}^d |- \|\sum_{i=1}^n v_i\| \le \frac{1}{n} \sum_{i=1}^n \|v_i\|"),
)
def test_norms(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"\max_i \mathbb{E}[X_i] \le \mathbb{E}[\max_i X_i]"),
    (NO, r"\max_i \mathbb{E}[X_i] \ge \mathbb{E}[\max_i X_i]"),
    (CONDITIONAL, r"\mathbb{E}[\min_i X_i] \le \min_i \mathbb{E}[X_i]"),
    (NO, r"\mathbb{E}[\max_i X_i] \le \max_i \mathbb{E}[X_i]"),
    (PROVED, r"\sum_s P(s \mid a) V(s) \le \max_s V(s)"),
    (NO, r"\sum_s P(s \mid a) V(s) \le \min_s V(s)"),
    (NO, r"\sum_s P(a \mid s) V(s) \le \max_s V(s)"),
    (CONDITIONAL, r"\sum_s P(s \mid a) |V(s) - W(s)| \le \|V - W\|_\infty"),
    (NO, r"\sum_s P(s \mid a) |V(s) + W(s)| \le \|V - W\|_\infty"),
)
def test_a_mean_and_a_maximum(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"y > 0 |- P(e^X \le y) = P(X \le \log y)"),
    (NO, r"y > 0 |- P(e^X \le y) = P(X \le y)"),
    (PROVED, r"y < 0 |- \mathbb{1}[e^x > y] = 1"),
    (NO, r"P(e^X \le y) = P(e^X \le |y|)"),
)
def test_an_exponential_against_a_positive_number(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"x \in \mathbb{R}^n |- \|x\|_2 \le \|x\|_1"),
    (NO, r"x \in \mathbb{R}^n |- \|x\|_1 \le \|x\|_2"),
    (PROVED, r"x \in \mathbb{R}^n |- \|x\|_1 \le \sqrt{n} \|x\|_2"),
    (NO, r"x \in \mathbb{R}^n |- \|x\|_1 \ge \sqrt{n} \|x\|_2"),
)
def test_the_one_norm(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"\sum_{i=1}^m \log \mathbb{E}[Y_i] \ge \sum_{i=1}^m \mathbb{E}[\log Y_i]"),
    (NO, r"\sum_{i=1}^m \log \mathbb{E}[Y_i] \le \sum_{i=1}^m \mathbb{E}[\log Y_i]"),
    (NO, r"\sum_{i=1}^m \log \mathbb{E}[Y_i] \ge \sum_{i=1}^n \mathbb{E}[\log Y_i]"),
)
def test_jensen_in_each_term_of_a_sum(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"0 \le a_i ; a_i \le 1 |- \prod_{i=1}^n (1 - a_i) \ge 1 - \sum_{i=1}^n a_i"),
    (NO, r"0 \le a_i ; a_i \le 1 |- \prod_{i=1}^n (1 - a_i) \le 1 - \sum_{i=1}^n a_i"),
    (NO, r"0 \le a_i |- \prod_{i=1}^n (1 - a_i) \ge 1 - \sum_{i=1}^n a_i"),
    (PROVED, r"0 \le a_i ; a_i \le 1 |- \prod_{i=1}^n a_i \le 1"),
    (NO, r"a_i \le 1 |- \prod_{i=1}^n a_i \le 1"),
    (NO, r"-1 \le a_i ; a_i \le 0 |- \prod_{i=1}^n a_i \ge 0"),
)
def test_a_product_of_factors_between_0_and_1(verdict, line):
    assert standing(line) == verdict
