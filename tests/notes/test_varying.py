"""A link is not proved by taking for a fixed number what may vary, or may be no number."""

import pytest

from tests.notes.slips import HOLDS, last_result, right, rows, wrong

SPREAD = r"$$\mathrm{Var}(X \beta + u) = \mathrm{Var}(X \beta)$$"
SQUARE = r"$$\int_0^1 u^2 \, dx = \left(\int_0^1 u \, dx\right)^2$$"
LENGTHS = r"$$|a \cdot b| = |a| |b|$$"
DIFFERENCE = "$$D(X - Y) = DX - DY$$"


@pytest.mark.parametrize(
    ("note", "advice"),
    [
        (SPREAD, "$u$ may be random"),
        (r"$$\mathrm{Var}(Y + e) = \mathrm{Var}(Y)$$", "$e$ may be random"),
        (r"$$\mathrm{Var}(X) = \mathrm{Cov}(X, X - N)$$", "$N$ may be random"),
        (SQUARE, "$u$ may vary with $x$; write it with its argument"),
        (r"$$\int_0^1 f g \, dx = \int_0^1 f \, dx \int_0^1 g \, dx$$", "$f$ may vary with $x$"),
        (r"$$\sum_{i=1}^n x y = \frac1n \sum_{i=1}^n x \sum_{i=1}^n y$$", "write it with its index"),
        (r"$$\sum_{i=1}^n (x - \bar{x}) = n (x - \bar{x})$$", "$x$ may vary from term to term"),
        (r"The rate $\eta$ decays with $t$.¶$$\sum_{t=1}^T \eta = T \eta$$", "may vary from term to term"),
        (DIFFERENCE, "$D$ may be a variance"),
    ],
)
def test_a_link_that_holds_only_on_a_guess_is_not_read(note, advice):
    result = last_result(note)
    assert result.verdict == "unreadable"
    assert advice in result.detail


@rows(
    f"Let $u$ be a constant.¶{SPREAD}",
    r"Let $e$ be a constant.¶$$\mathrm{Var}(Y + e) = \mathrm{Var}(Y)$$",
    f"Let $u$ be a constant.¶{SQUARE}",
    r"Let $a$ and $b$ be vectors.¶$$|a^\top b| \le \|a\| \|b\|$$",
    f"Let $a$ and $b$ be vectors. Now let $a$ and $b$ be real numbers.¶{LENGTHS}",
    f"Let $D$ be a matrix.¶{DIFFERENCE}",
    rf"Let $D \in \mathbb{{R}}$.¶{DIFFERENCE}",
)
def test_it_is_proved_once_the_note_says_what_is_meant(row):
    assert last_result(row).verdict == "proved"


@rows(
    r"$$\mathrm{Var}(a X + b) = a^2 \mathrm{Var}(X)$$",
    r"$$\mathrm{Var}(X + y \mid Y = y) = \mathrm{Var}(X \mid Y = y)$$",
    r"Let $X \sim \mathrm{Bin}(N, p)$.¶$$\mathrm{Var}(N - X) = \mathrm{Var}(X)$$",
    r"$$2 \sum_{i=1}^n \sum_{j=1}^m x = 2 n m x$$",
    r"$$\int_0^1 \left(\int_0^1 y \, dx\right)^2 dy = \frac13$$",
    LENGTHS,
    "$$D(a - b) = Da - Db$$",
)
def test_what_is_plainly_fixed_needs_no_word(row):
    assert last_result(row).verdict == "proved"


@rows(
    r"⟦Let $Z$ be a constant¦Here $Z$ is the partition function⟧.¶$$\frac{d}{d\theta} (\theta x - \log Z) = x$$",
    r"The normaliser is $Z$.¶$$\frac{\partial}{\partial ⟦x¦\theta⟧} (\theta x - \log Z) = ⟦\theta¦x⟧$$",
    r"Let $J = \text{⟦offset¦loss⟧} + \lambda w^2$.¶$$\frac{\partial J}{\partial w} = 2 \lambda w$$",
    r"⟦Here¦Asymptotically⟧ $T \sim N(0, 1)$.¶$$E[T^2] + 1 = 2$$",
    r"$C$ ⟦is fixed¦grows with $n$⟧.¶$$\lim_{n \to \infty} \frac{C}{n} = 0$$",
    r"The mask $m$ is ⟦given¦sampled⟧ at each step.¶$$E[m X] = m E[X]$$",
    r"The count $N$ is ⟦known¦Poisson⟧.¶$$E\left[\sum_{i=1}^N X_i\right] = \sum_{i=1}^N E[X_i]$$",
)
def test_what_the_words_show_to_vary_is_not_held_fixed(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS
