"""Sets of optimisers."""

from tests.kernel.standing import NO, PROVED, SIGMOID, standing, table


@table(
    (PROVED, r"c > 0 |- \arg\min_w (c f(w) + b) = \arg\min_w f(w)"),
    (NO, r"c \ge 0 |- \arg\min_w (c f(w) + b) = \arg\min_w f(w)"),
    (NO, r"\arg\min_w (f(w) + w) = \arg\min_w f(w)"),
    (NO, r"\arg\min_w (f(w) + 2w) = \arg\min_w (f(w) + w)"),
    (PROVED, r"\arg\max_w e^{-f(w)} = \arg\min_w f(w)"),
    (NO, r"\arg\max_w e^{f(w)} = \arg\min_w f(w)"),
    (PROVED, SIGMOID + r" |- \arg\max_w \sigma(f(w)) = \arg\max_w f(w)"),
    (NO, r"\arg\min_w (f(w))^2 = \arg\min_w f(w)"),
    (NO, r"\arg\min_w e^{(f(w))^2} = \arg\min_w f(w)"),
    (PROVED, r"\arg\min_w |f(w)| = \arg\min_w (f(w))^2"),
    (NO, r"\arg\min_{w > 0} f(w) = \arg\min_w f(w)"),
    (NO, r"\arg\min_w f(w) = \arg\min_{w > 0} f(w)"),
    (NO, r"\arg\min_w \log f(w) = \arg\min_w f(w)"),
    (NO, r"\arg\min_w (|w| - 1) = \arg\min_w (|w| - 1)^2"),
    (NO, r"\arg\min_{w \in \{-1, 1\}} e^{-1/w} = \arg\min_{w \in \{-1, 1\}} w"),
)
def test_increasing_maps(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\arg\min_m \sum_{i=1}^n (x_i - m)^2 = \frac{1}{n} \sum_{i=1}^n x_i"),
    (NO, r"\arg\max_m \sum_{i=1}^n (x_i - m)^2 = \frac{1}{n} \sum_{i=1}^n x_i"),
    (NO, r"\arg\min_{w > 1} w^2 = 0"),
    (NO, r"c \ge 0 |- \arg\min_w c w^2 = 0"),
    (PROVED, r"\arg\min_w (w^2 - 1)^2 = \{-1, 1\}"),
    (NO, r"\arg\min_w (w^2 - 1)^2 = \{1\}"),
    (NO, r"\arg\min_w w^2 = \{0, 1\}"),
    (
        PROVED,
        r"X \in \mathbb{R}^{n \times d} ; y \in \mathbb{R}^n ; w \in \mathbb{R}^d ; \det(X^\top X)"
        r" \neq 0 |- \arg\min_w \|Xw - y\|^2 = (X^\top X)^{-1} X^\top y",
    ),
    (NO, r"y \in \mathbb{R}^d ; w \in \mathbb{R}^d |- \arg\min_w \|w - y\|^2 = 2y"),
    (NO, r"y \in \mathbb{R}^d ; w \in \mathbb{R}^d |- \arg\max_w \|w - y\|^2 = y"),
    (NO, r"y \in \mathbb{R}^d ; w \in \mathbb{R}^d |- \arg\min_w (y^\top (w - y))^2 = y"),
    (NO, r"w \in \mathbb{R}^d ; y \in \mathbb{R}^d |- \arg\min_w (\|w - y\|^2 - \|w - y\|_1) = y"),
    (PROVED, r"\mathbb{E}[X^2] < \infty |- \arg\min_c \mathbb{E}[(X - c)^2] = \mathbb{E}[X]"),
    (NO, r"X \sim \mathcal{N}(m, 1) |- \arg\min_m \mathbb{E}[(X - m)^2] = \mathbb{E}[X]"),
    (PROVED, r"-\arg\min_w (w - a)^2 = -a"),
    (NO, r"-\arg\min_w (w - a)^2 = a"),
    (PROVED, r"2 \arg\min_w (w - a)^2 = 2a"),
    (PROVED, r"1 + \arg\min_w (w - a)^2 = a + 1"),
    (NO, r"-\arg\min_{w > 0} (w - 1)^2 = 1"),
)
def test_named_optimisers(verdict, line):
    assert standing(line) == verdict
