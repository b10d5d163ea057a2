"""Series, extreme values, blocks and the domains of the laws: true claims beside false or undefined neighbours."""

import pytest

from tests.kernel.standing import CONDITIONAL, NO, PROVED, standing, table

DISCOUNT = r"0 < g < 1"
BLOCKS = " ; ".join(rf"{name} \in \mathbb{{R}}^{{d \times d}}" for name in "ABC")


@table(
    (CONDITIONAL, DISCOUNT + r" |- \sum_{t=0}^\infty g^t r_t = r_0 + g \sum_{t=0}^\infty g^t r_{t+1}"),
    (NO, DISCOUNT + r" |- \sum_{t=0}^\infty g^t r_t = r_0 + \sum_{t=0}^\infty g^t r_{t+1}"),
    (CONDITIONAL, DISCOUNT + r" |- \sum_{t=0}^\infty g^t (g V_{t+1} - V_t) = -V_0"),
    (NO, r"\sum_{t=0}^\infty (V_{t+1} - V_t) = -V_0"),
    (NO, r"\sum_{t=0}^\infty (2^{t+1} V_{t+1} - 2^t V_t) = -V_0"),
    (NO, r"\sum_{t=1}^\infty a_{2t} = \sum_{t=1}^\infty a_t"),
    (NO, r"\sum_{t=1}^\infty f(t + 1/2) = \sum_{t=1}^\infty f(t)"),
    (PROVED, r"x > 0 |- \sum_{k=0}^n \binom{n}{k} x^k = (1 + x)^n"),
    (NO, r"x > 0 |- \sum_{k=0}^n \binom{n}{k}^2 x^k = (1 + x)^n"),
    (NO, r"x > 0 |- \sum_{k=0}^n \binom{n}{k} x^{k^2} = (1 + x)^n"),
    (NO, r"x > 0 |- \sum_{k=0}^n \binom{n}{k} a_k x^k = a_0 (1 + x)^n"),
    (NO, r"\sum_{k=0}^n \frac{1}{k! (n + k)!} = \frac{2^n}{n!}"),
)
def test_series(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"a > 0 |- \min_x (a f(x) + b) = a \min_x f(x) + b"),
    (NO, r"\min_x (a f(x)) = a \min_x f(x)"),
    (CONDITIONAL, r"\max_x f(x) = -\min_x (-f(x))"),
    (NO, r"\max_x f(x) = \min_x f(x)"),
    (NO, r"\min_{x \ge 0} f(x) = \min_x f(x)"),
    (NO, r"\min_x (2x) = 2 \min_x x"),
    (NO, r"X \sim U[0, 1] |- \mathbb{E}[\min_t f(t, X)] = \min_t f(t, X)"),
    (PROVED, r"\int_0^2 |t - 1| \, dt = 1"),
    (NO, r"\int_0^2 |t - a| \, dt = \frac{a^2 + (2 - a)^2}{2}"),
    (NO, r"a < 2 |- \int_0^2 |t - a| \, dt = \frac{a^2 + (2 - a)^2}{2}"),
    (NO, r"a > 0 |- \int_0^2 |t - a| \, dt = \frac{a^2 + (2 - a)^2}{2}"),
)
def test_extreme_values_and_kinks(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, BLOCKS + r" |- \det \begin{pmatrix} A & B \\ 0 & C \end{pmatrix} = \det A \det C"),
    (NO, BLOCKS + r" |- \det \begin{pmatrix} A & B \\ 2B & C \end{pmatrix} = \det A \det C"),
    (NO, BLOCKS + r" |- \det \begin{pmatrix} A & B \\ 0 B + B & C \end{pmatrix} = \det A \det C"),
    (PROVED, BLOCKS + r" |- \operatorname{tr}(A \otimes B) = \operatorname{tr}(A) \operatorname{tr}(B)"),
    (NO, BLOCKS + r" |- A \otimes B = B \otimes A"),
)
def test_blocks(verdict, line):
    assert standing(line) == verdict


@pytest.mark.parametrize(
    "law, needs",
    [
        (r"\mathcal{N}(0, s)", ["s > 0"]),
        (r"\mathrm{Exp}(r)", ["r > 0"]),
        (r"\mathrm{Poisson}(r)", ["r > 0"]),
        (r"\mathrm{Gamma}(a, b)", ["a > 0", "b > 0"]),
        (r"\mathrm{Laplace}(0, b)", ["b > 0"]),
        (r"\mathrm{Beta}(a, b)", ["a > 0", "b > 0"]),
        (r"\mathrm{Uniform}(a, b)", ["a < b"]),
    ],
)
def test_each_condition_of_a_law_is_needed(law, needs):
    def given(facts):
        return standing(" ; ".join(facts) + rf" |- 0 \cdot \mathbb{{E}}_{{x \sim {law}}}[x] = 0")

    assert given(needs) == PROVED
    for missing in needs:
        assert given([need for need in needs if need != missing]) == CONDITIONAL


IMAGES = BLOCKS + r" ; u \in \mathbb{R}^d ; v \in \mathbb{R}^d ; w \in \mathbb{R}^d |- "


@table(
    (PROVED, IMAGES + r"\|A u + c B v\| \le \|A\|_{op} \|u\| + |c| \|B\|_{op} \|v\|"),
    (NO, IMAGES + r"\|A u + c B v\| \le \|A\|_{op} \|u\| + c \|B\|_{op} \|v\|"),
    (PROVED, IMAGES + r"\|A B C\|_F \le \|A\|_{op} \|B\|_F \|C\|_{op}"),
    (NO, IMAGES + r"\|A B\|_F \le \|A\|_{op} \|B\|_{op}"),
    (PROVED, IMAGES + r"\|A B\|_{op} \le \|A\|_F \|B\|_{op}"),
    (NO, IMAGES + r"\|A \odot B + A\|_{op} \le \|A\|_{op}"),
    (PROVED, IMAGES + r"u^\top A v \le \|A\|_{op} \|u\| \|v\|"),
    (PROVED, IMAGES + r"\|-2 A^\top\|_{op} \ge 0"),
    (PROVED, IMAGES + r"\|c A\|_{op} = |c| \|A\|_{op}"),
    (NO, IMAGES + r"\|c A\|_{op} = c \|A\|_{op}"),
    (NO, IMAGES + r"\|A B\|_{op} = \|A\|_{op} \|B\|_{op}"),
    (NO, IMAGES + r"\|A\|_{op} = \|A\|_F"),
    (NO, IMAGES + r"\|2 A\|_F \le 2 \|A\|_{op}"),
    (PROVED, IMAGES + r"\|u\|_{op} = \|u\|"),
    (PROVED, IMAGES + r"\|u\| \le \|u - v\| + \|w - v\| + \|w\|"),
    (NO, IMAGES + r"\|u\| \le \|u - v\| + \|w - v\|"),
    (PROVED, IMAGES + r"\|(u + v) / 2\| \le \|u\| / 2 + \|v\| / 2"),
    (PROVED, r"X \in \mathbb{R}^d ; \mathbb{E}[\|X\|^2] < \infty |- \|\mathbb{E}[X]\| \le \mathbb{E}[\|X\|]"),
)
def test_norms(verdict, line):
    assert standing(line) == verdict
