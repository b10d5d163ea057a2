"""Derivatives, integrals and limits."""

from symbolic_logit.latex.printing.printer import to_latex
from tests.kernel.standing import CONDITIONAL, NO, PROVED, SIGMOID, prove, read, standing, table


@table(
    (PROVED, SIGMOID + r" |- \sigma'(z) = \sigma(z)(1 - \sigma(z))"),
    (NO, SIGMOID + r" |- \sigma'(z) = \sigma(z)(1 + \sigma(z))"),
    (PROVED, r"x > 0 |- \frac{d}{dx} x^x = x^x (\log x + 1)"),
    (NO, r"x > 0 |- \frac{d}{dx} x^x = x \cdot x^{x-1}"),
    (PROVED, r"\frac{d}{dx} \arctan(\sin x) = \frac{\cos x}{1 + \sin^2 x}"),
    (PROVED, r"x = 0 |- \frac{d}{dx} x = 1"),
    (NO, r"x = 0 |- \frac{d}{dx} x = 0"),
    (PROVED, r"n \in \mathbb{N} ; n \ge 1 |- \frac{d}{dx} x^n = n x^{n-1}"),
    (PROVED, r"z := wx ; L := z^2 |- \frac{\partial L}{\partial z} = 2wx"),
    (NO, r"z := wx ; L := z^2 |- \frac{\partial L}{\partial z} = 0"),
    (PROVED, r"j \in \{1, \dots, n\} |- \frac{\partial}{\partial x_j} \sum_{j=1}^n x_j^2 = 2 x_j"),
    (NO, r"i \in \{1, \dots, n\} ; j \in \{1, \dots, n\} |- \frac{\partial}{\partial x_j} x_i^2 = 0"),
    (NO, r"\frac{d}{dx} (f(x) + x) = 1"),
    (NO, r"X \sim \mathcal{N}(\mu, 1) |- \frac{d}{d\mu} (\mu + \mathbb{E}[X]) = 1"),
    (PROVED, r"a_i > 0 ; x > 0 |- \frac{d}{dx} \prod_{i=1}^n a_i x = \frac{n}{x} \prod_{i=1}^n a_i x"),
    (NO, r"x > 0 |- \frac{d}{dx} \Gamma(x) = 0"),
    (NO, r"\frac{d}{dn} \sum_{i=1}^n 1 = 0"),
    (CONDITIONAL, r"g(u) := u |- g'(\frac{1}{x}) = 1"),
    (NO, r"\frac{d}{dx} \prod_{i=1}^n (x - a_i) = \frac{d}{dx} \prod_{i=1}^n (x - a_i)"),
    (NO, r"\frac{d}{dn} (n + \sum_{i=1}^n x_i) = 1"),
    (NO, r"x > 0 ; z_k > 0 |- \frac{d}{dx} \max_{1 \le k \le K} (x z_k) = \frac{K}{x} \max_{1 \le k \le K} (x z_k)"),
)
def test_derivatives(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"x > 0 |- \frac{d}{dx} |x| = 1"),
    (CONDITIONAL, r"\frac{d}{dx} |x| = \operatorname{sign}(x)"),
    (CONDITIONAL, r"\frac{d}{dx} \max(0, x) = \mathbb{1}[x > 0]"),
    (NO, r"\frac{d}{dx} \max(0, x) = \mathbb{1}[x < 0]"),
    (CONDITIONAL, r"\frac{d}{dx} \mathbb{1}[x > 1] = 0"),
    (CONDITIONAL, r"x \ge 0 |- 2 \sqrt{x} \frac{d}{dx} \sqrt{x} = 1"),
    (CONDITIONAL, r"x \ge 0 |- \frac{d}{dx} x^{3/2} = \frac32 \sqrt{x}"),
    (CONDITIONAL, r"x \in \mathbb{R}^d |- \|x\| \nabla_x \|x\| = x"),
)
def test_kinks(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\int_0^x t^2 \, dt = \frac{x^3}{3}"),
    (NO, r"\int_0^x t^2 \, dt = \frac{|x|^3}{3}"),
    (PROVED, r"\int_{-1}^2 |t| \, dt = \frac52"),
    (NO, r"\int_{-1}^2 |t| \, dt = \frac32"),
    (PROVED, r"a > 0 |- \int_0^\infty t e^{-at} \, dt = \frac{1}{a^2}"),
    (NO, r"a \neq 0 |- \int_0^\infty t e^{-at} \, dt = \frac{1}{a^2}"),
    (NO, r"a > 0 |- \int_{-\infty}^0 e^{-at} \, dt = -\frac{1}{a}"),
    (NO, r"\int_{-1}^1 \frac{1}{t^2} \, dt = -2"),
    (NO, r"0 \cdot \int_1^\infty \frac{1}{t} \, dt = 0"),
    (PROVED, r"\int_1^2 \frac{1}{t} \, dt = \log 2"),
    (PROVED, r"\int_0^\infty \frac{1}{1+t^2} \, dt = \frac{\pi}{2}"),
    (PROVED, r"\frac{d}{dx} \int_0^x xt \, dt = \frac32 x^2"),
    (NO, r"\frac{d}{dx} \int_0^x xt \, dt = \int_0^x t \, dt"),
    (NO, r"0 \cdot \int_0^1 |at - 1| \, dt + a^2 > 0"),
    (PROVED, r"s < -1 |- \int_1^\infty t^s \, dt = -\frac{1}{s+1}"),
    (NO, r"s \neq -1 |- \int_0^2 t^s \, dt = \frac{2^{s+1}}{s+1}"),
    (NO, r"\int_1^\infty \frac{1}{\sqrt{t}} \, dt = -2"),
    (NO, r"\frac{d}{dx} (x + \int_1^\infty \frac{1}{t} \, dt) = 1"),
    (NO, r"\frac{d}{dx} (x + \max_w w) = 1"),
    (NO, r"x = 0 |- \frac{d}{dx} \int_0^\infty x^3 e^{-x^2 t} \, dt = 0"),
    (CONDITIONAL, r"\int_0^{1/x} t \, dt = \frac{1}{2} (x^{-1})^2"),
    (CONDITIONAL, r"\int_0^{\log x} 0 \, dt = 0"),
    (PROVED, r"\frac{d}{dx} \int_{-\infty}^x e^{-t^2} \, dt = e^{-x^2}"),
    (PROVED, r"\int_{-x}^x t e^{-t^2} \, dt = 0"),
    (NO, r"\int_{-x}^x t^2 e^{-t^2} \, dt = 0"),
)
def test_integrals(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"a > 0 |- \int_{-\infty}^\infty t^2 e^{-a t^2} \, dt = \frac{1}{2a} \sqrt{\frac{\pi}{a}}"),
    (NO, r"a \neq 0 |- (\int_{-\infty}^\infty e^{-a t^2} \, dt)^2 = \frac{\pi}{a}"),
    (PROVED, r"\int_{-\infty}^0 t e^{-t^2} \, dt = -\frac12"),
    (NO, r"\int_{-\infty}^0 t e^{-t^2} \, dt = \frac12"),
    (PROVED, r"s > 0 |- \int_0^\infty t^{s-1} e^{-t} \, dt = \Gamma(s)"),
    (NO, r"s > -1 |- \int_0^\infty t^{s-1} e^{-t} \, dt > 0"),
    (NO, r"s > 0 ; a \neq 0 |- (\int_0^\infty t^{s-1} e^{-at} \, dt)^2 \ge 0"),
    (PROVED, r"a > 0 ; b > 0 |- \int_0^1 t^{a-1} (1-t)^{b-1} \, dt = \frac{\Gamma(a) \Gamma(b)}{\Gamma(a+b)}"),
    (NO, r"a > -1 ; b > 2 |- \int_0^1 t^{a-1} (1-t)^{b-1} \, dt > 0"),
    (NO, r"b > -1 ; a > 2 |- \int_0^1 t^{a-1} (1-t)^{b-1} \, dt > 0"),
)
def test_the_table(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\lim_{x \to 0} \frac{\sin x}{x} = 1"),
    (NO, r"\lim_{x \to 0} \frac{\sin x + 1}{x + 2} = 1"),
    (PROVED, r"\lim_{n \to \infty} (1 + \frac{x^2}{n})^n = e^{x^2}"),
    (PROVED, r"\lim_{x \to 0^+} x \log x = 0"),
    (PROVED, r"\lim_{x \to \infty} x e^{-x} = 0"),
    (NO, r"\lim_{x \to \infty} e^{-ax} = 0"),
    (PROVED, r"\lim_{x \to 0^+} \frac{|x|}{x} = 1"),
    (NO, r"\lim_{x \to 0} \frac{|x|}{x} = 1"),
    (NO, r"\lim_{x \to \infty} \sin x = 0"),
    (NO, r"\lim_{x \to 0^+} e^{1/x} = 0"),
    (PROVED, r"\lim_{x \to 0^-} e^{1/x} = 0"),
    (PROVED, r"\lim_{x \to \infty} (\log(1 + e^x) - x) = 0"),
    (NO, r"\lim_{x \to \infty} (\log(1 + 2e^x) - x) = 0"),
    (PROVED, r"\lim_{t \to \infty} \frac{1}{t} \log(e^{ta} + e^{tb}) = \max(a, b)"),
    (NO, r"\lim_{t \to \infty} \frac{1}{t} \log(e^{ta} + e^{tb}) = a"),
    (NO, r"a \ge b |- \lim_{t \to \infty} \frac{e^{ta}}{e^{ta} + e^{tb}} = 1"),
    (PROVED, r"\int_0^1 x \log x \, dx = -\frac14"),
)
def test_limits(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"c > 0 ; s > -1 |- \int_0^c x^s dx = \frac{c^{s+1}}{s+1}"),
    (NO, r"c > 0 ; s < -1 |- \int_0^c x^s dx = \frac{c^{s+1}}{s+1}"),
    (NO, r"c > 1 ; s > -1 |- \int_0^c x^s e^x dx = \frac{c^{s+1}}{s+1}"),
    (NO, r"c > 1 ; s > -1 |- \int_0^c x^s e^{x^2} dx = \frac{c^{s+1}}{s+1}"),
)
def test_a_power_from_zero(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"\int_a^b f(x) dx + \int_b^c f(x) dx = \int_a^c f(x) dx"),
    (NO, r"\int_a^b f(x) dx + \int_c^b f(x) dx = \int_a^c f(x) dx"),
    (CONDITIONAL, r"\int_{-\infty}^0 f(x) dx + \int_0^\infty f(x) dx = \int_{-\infty}^\infty f(x) dx"),
    (NO, r"\int_{-\infty}^0 f(x) dx = \int_0^\infty f(x) dx"),
    (NO, r"\int_0^\infty f(x) dx = \int_{-\infty}^\infty f(x) dx"),
)
def test_adjacent_intervals(verdict, line):
    assert standing(line) == verdict


def test_a_condition_of_a_derivative_by_an_entry_is_about_the_vector():
    proof = prove(read(r"w \in \mathbb{R}^n |- \frac{\partial}{\partial w_k} \|w\| = \frac{w_k}{\|w\|}"))
    assert [to_latex(condition) for condition in proof.conditions] == [r"w \ne 0"]


LINE = r"\int_{-\infty}^\infty"


@table(
    (CONDITIONAL, rf"h > 0 |- {LINE} f\left(\frac{{x - m}}{{h}}\right) dx = h {LINE} f(z) dz"),
    (NO, rf"h \ne 0 |- {LINE} f\left(\frac{{x - m}}{{h}}\right) dx = h {LINE} f(z) dz"),
    (CONDITIONAL, rf"h < 0 |- {LINE} f(h x) dx = -\frac{{1}}{{h}} {LINE} f(z) dz"),
    (CONDITIONAL, r"\int_a^\infty f(-x) dx = \int_{-\infty}^{-a} f(z) dz"),
    (NO, r"\int_a^\infty f(-x) dx = \int_{-a}^\infty f(z) dz"),
    (CONDITIONAL, r"2 \int_0^1 f(2x + 1) dx = \int_1^3 f(z) dz"),
    (NO, r"2 \int_0^1 f(2x + 1) dx = \int_0^2 f(z) dz"),
    (PROVED, r"a > 0 ; b > 0 |- \int_0^\infty x^{-a-1} e^{-b/x} dx = \Gamma(a) / b^a"),
    (NO, r"a > 0 ; b > 0 |- \int_0^\infty x^{-a-1} e^{-b/x} dx = -\Gamma(a) / b^a"),
    (NO, r"b > 0 |- \int_0^\infty x^{-a-1} e^{-b/x} dx = \int_0^\infty x^{-a-1} e^{-b/x} dx"),
    (PROVED, r"k > 0 ; c > 0 |- \int_0^\infty e^{-(x/c)^k} dx = c \Gamma(1 + 1/k)"),
    (NO, r"k > 0 ; c > 0 |- \int_0^\infty e^{-(x/c)^k} dx = \Gamma(1 + 1/k)"),
    (NO, r"k > 0 ; c > 0 |- \int_1^\infty e^{-(x/c)^k} dx = c \Gamma(1 + 1/k)"),
    (PROVED, r"\int_0^\infty e^{-(\log x)^2} dx = \sqrt{\pi} e^{1/4}"),
    (NO, r"\int_0^\infty e^{-(\log x)^2} dx = \sqrt{\pi}"),
)
def test_a_change_of_variable(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\frac{d}{dx} \operatorname{erf}(x) = \frac{2}{\sqrt{\pi}} e^{-x^2}"),
    (NO, r"\frac{d}{dx} \operatorname{erf}(x) = \frac{1}{\sqrt{\pi}} e^{-x^2}"),
    (PROVED, r"\int_0^x e^{-t^2} dt = \frac{\sqrt{\pi}}{2} \operatorname{erf}(x)"),
    (NO, r"\operatorname{erf}(-x) = \operatorname{erf}(x)"),
    (PROVED, r"\lim_{p \to 1^-} (1 - p) \log(1 - p) = 0"),
    (NO, r"\lim_{p \to 1^-} p \log(1 - p) = 0"),
)
def test_the_error_function_and_a_limit_away_from_zero(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\lim_{x \to \infty} e^x = \infty"),
    (NO, r"\lim_{x \to \infty} e^{-x} = \infty"),
    (PROVED, r"\lim_{x \to 0^+} \log x = -\infty"),
    (NO, r"\lim_{x \to 0^+} \log x = \infty"),
    (PROVED, r"\lim_{x \to 0} \frac{1}{x^2} = \infty"),
    (NO, r"\lim_{x \to 0} \frac{1}{x} = \infty"),
    (NO, r"\lim_{x \to \infty} x \sin x = \infty"),
    (NO, r"\lim_{x \to \infty} a x = \infty"),
    (PROVED, r"a < 1 |- \lim_{x \to 0^+} x^{a - 1} = \infty"),
    (NO, r"a \le 1 |- \lim_{x \to 0^+} x^{a - 1} = \infty"),
    (PROVED, r"a > 1 |- \lim_{x \to 0^+} x^{a - 1} = 0"),
    (NO, r"a > 0 |- \lim_{x \to 0^+} x^{a - 1} = 0"),
    (PROVED, r"0 < a ; a < 1 ; c < 0 |- \lim_{x \to 0^+} c x^{a - 1} = -\infty"),
    (NO, r"0 < a ; a < 1 |- \lim_{x \to 0^+} c x^{a - 1} = \infty"),
    (PROVED, r"0 < a ; a < 1 |- \lim_{x \to 1^-} \frac{(1 - x)^a}{x - 1} = -\infty"),
    (NO, r"0 < a ; a < 1 |- \lim_{x \to 1^-} \frac{(1 - x)^a}{x - 1} = \infty"),
    (NO, r"a > 1 |- \lim_{x \to \infty} \frac{x^a \sin x}{x} = \infty"),
)
def test_infinite_limits(verdict, line):
    assert standing(line) == verdict
