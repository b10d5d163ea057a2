"""The scalar normal form, and the obligations of what is written."""

from tests.kernel.standing import CONDITIONAL, NO, PROVED, SIGMOID, standing, table


@table(
    (PROVED, r"(a+b)^2 = a^2 + 2ab + b^2"),
    (NO, r"(a+b)^2 = a^2 + b^2"),
    (PROVED, r"x > 0 |- \frac{1}{x} - \frac{1}{x+1} = \frac{1}{x(x+1)}"),
    (NO, r"x > 0 |- \frac{1}{x} + \frac{1}{x+1} = \frac{1}{x(x+1)}"),
    (CONDITIONAL, r"\frac{x}{x} = 1"),
    (CONDITIONAL, r"x^{-1} x = 1"),
    (CONDITIONAL, r"0 \cdot \log x = 0"),
    (PROVED, r"x^0 = 1"),
    (PROVED, r"x > 0 |- \log x \in \mathbb{R}"),
    (CONDITIONAL, r"\log x \in \mathbb{R}"),
    (CONDITIONAL, r"\frac{1}{x} \in (-\infty, \infty)"),
    (NO, r"\sqrt{-1} \in \mathbb{R}"),
    (NO, r"\frac{1}{x - x} = \frac{1}{x - x}"),
)
def test_fractions(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"e^{a+b} = e^a e^b"),
    (NO, r"e^{ab} = e^a e^b"),
    (PROVED, SIGMOID + r" |- \tanh s = 2\sigma(2s) - 1"),
    (NO, SIGMOID + r" |- \tanh s = 2\sigma(s) - 1"),
    (PROVED, r"\cosh^2 x - \sinh^2 x = 1"),
    (NO, r"\cosh^2 x + \sinh^2 x = 1"),
    (PROVED, r"\log 12 = 2 \log 2 + \log 3"),
    (NO, r"\log 12 = \log 2 + \log 3"),
    (PROVED, r"a < 0 ; b < 0 |- \log(ab) = \log(-a) + \log(-b)"),
    (PROVED, r"x \neq 0 |- \log x^2 = 2 \log |x|"),
    (NO, r"x \neq 0 |- e^{\frac12 \log x^2} = x"),
    (CONDITIONAL, r"\log x^2 = 2 \log x"),
    (CONDITIONAL, r"x \ge 0 |- e^{\log x} = x"),
    (PROVED, r"-1 < x < 1 |- \tanh(\operatorname{artanh} x) = x"),
    (CONDITIONAL, r"x < 1 |- \tanh(\operatorname{artanh} x) = x"),
    (CONDITIONAL, r"x > -1 |- \tanh(\operatorname{artanh} x) = x"),
    (PROVED, r"\log(1 - \frac{1}{1 + e^{-17s}}) = -\log(1 + e^{17s})"),
)
def test_exponentials_and_logs(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\sqrt{x^2} = |x|"),
    (NO, r"\sqrt{x^2} = x"),
    (CONDITIONAL, r"(\sqrt{x})^2 = x"),
    (PROVED, r"x \ge 0 |- (\sqrt{x})^2 = x"),
    (PROVED, r"x \ge 0 |- (x^{1/3})^3 = x"),
    (CONDITIONAL, r"(x^{1/3})^3 = x"),
    (CONDITIONAL, r"x \ge 0 |- x^{-1/2} \sqrt{x} = 1"),
    (PROVED, r"x \le 0 ; y \le 0 |- \sqrt{xy} = \sqrt{-x} \sqrt{-y}"),
    (PROVED, r"x < 0 ; xy \ge 0 |- \sqrt{xy} = \sqrt{-x} \sqrt{-y}"),
    (NO, r"x > 0 ; y^2 x^3 \ge 0 |- \sqrt{x y^2} = y \sqrt{x}"),
    (NO, r"x \ge 0 ; xy \ge 0 |- \sqrt{xy} + y \ge 0"),
    (PROVED, r"x > 0 |- (x^a)^b = x^{ab}"),
    (NO, r"x \neq 0 |- (x^a)^b = x^{ab}"),
    (CONDITIONAL, r"x \neq 0 |- x^a x^{-a} = 1"),
    (CONDITIONAL, r"x \ge 0 |- x^a = x^a"),
    (PROVED, r"n \in \mathbb{N} |- x^{n+1} = x \cdot x^n"),
    (NO, r"n \in \mathbb{N} |- x^n \ge 0"),
    (NO, r"n \in \mathbb{N} ; x = 0 |- x^n = 0"),
    (PROVED, r"n \in \mathbb{Z} |- (-1)^{n+1} = -(-1)^n"),
    (NO, r"n \in \mathbb{Z} |- (-1)^{n+1} = (-1)^n"),
)
def test_roots_and_powers(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"n \in \mathbb{N} |- (n+1)! = (n+1) \cdot n!"),
    (NO, r"n \in \mathbb{N} |- (n+1)! = n \cdot n!"),
    (CONDITIONAL, r"n \in \mathbb{N} |- n! = n \cdot (n-1)!"),
    (CONDITIONAL, r"x > 0 |- x! > 0"),
    (PROVED, r"x > 0 |- \Gamma(x+1) = x \Gamma(x)"),
    (CONDITIONAL, r"\Gamma(x) > 0"),
    (PROVED, r"\Gamma(\frac{3}{2}) = \frac{\sqrt{\pi}}{2}"),
    (NO, r"\Gamma(\frac{3}{2}) = \sqrt{\pi}"),
    (CONDITIONAL, r"x_i > 0 |- (\sum_{i=1}^n x_i)! > 0"),
    (PROVED, r"x_i \in \mathbb{N} |- (\sum_{i=1}^n x_i)! > 0"),
    (PROVED, r"y \in \{0, 2\} |- (\frac{y}{2})! > 0"),
)
def test_factorials(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\sin(a+b) = \sin a \cos b + \cos a \sin b"),
    (NO, r"\sin(a-b) = \sin a \cos b + \cos a \sin b"),
    (PROVED, r"\cos(2x) = 1 - 2 \sin^2 x"),
    (PROVED, r"\cos(x + \pi) = -\cos x"),
    (NO, r"\cos(x + \pi) = \cos x"),
    (CONDITIONAL, r"\tan x \cos x = \sin x"),
    (PROVED, r"\arctan(-x) = -\arctan x"),
    (NO, r"\arctan(-x) = \arctan x"),
)
def test_trigonometry(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\max(a, b) + \min(a, b) = a + b"),
    (NO, r"\max(a, b) = a"),
    (PROVED, r"x \operatorname{sign}(x) = |x|"),
    (NO, r"\operatorname{sign}(x)^2 = 1"),
    (PROVED, r"\mathbb{1}[x \ge 1] + \mathbb{1}[x < 1] = 1"),
    (NO, r"\mathbb{1}[x > 1] + \mathbb{1}[x < 1] = 1"),
    (PROVED, r"f(x) := \begin{cases} 1/x & x \neq 0 \\ 0 & \text{otherwise} \end{cases} |- x^2 f(x) = x"),
    (NO, r"f(x) := \begin{cases} 1/x & x \neq 0 \\ 0 & \text{otherwise} \end{cases} |- x f(x) = 1"),
    (CONDITIONAL, r"f(x) := \begin{cases} 1 & x > 0 \\ 1 & x < 0 \end{cases} |- f(x) = 1"),
    (NO, r"\mathbb{1}[x \in \mathbb{Z}] = 1"),
    (CONDITIONAL, r"f(x) := \begin{cases} 1 & \log x > 0 \\ 1 & \text{otherwise} \end{cases} |- f(x) = 1"),
    (CONDITIONAL, r"f(x) := \begin{cases} \log x & x < 1 \\ 0 & \text{otherwise} \end{cases} |- f(x) =" r" f(x)"),
)
def test_pieces(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"y \in \{0, 1\} |- y^2 = y"),
    (NO, r"y \in \{0, 1, 2\} |- y^2 = y"),
    (NO, r"y \in [0, 1] |- y^2 = y"),
    (PROVED, r"k \in \{1, \dots, 3\} |- (k-1)(k-2)(k-3) = 0"),
    (NO, r"1 \le k \le 3 |- (k-1)(k-2)(k-3) = 0"),
    (PROVED, r"y \in \{0, 1\} ; 0 \le p \le 1 |- p^y (1-p)^{1-y} = yp + (1-y)(1-p)"),
)
def test_finite_domains(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"a + b = 1 |- a^2 - b^2 = a - b"),
    (NO, r"a + b = 1 |- a^2 + b^2 = 1"),
    (PROVED, r"ab = 1 |- a^2 b = a"),
    (NO, r"x^2 = 1 |- x = 1"),
    (NO, r"x + e^x = 1 + y |- x = 1 + y"),
)
def test_assumed_equations(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"3 e^{x+1} \propto e^x"),
    (PROVED, r"2x \propto x"),
    (NO, r"e^x \propto 0"),
    (NO, r"e^x \propto x - x"),
    (NO, r"x + y = 1 |- x^2 \propto x"),
    (NO, r"A \in \mathbb{R}^{2 \times 2} ; B \in \mathbb{R}^{2 \times 2} |- xA \propto xB"),
)
def test_proportional(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\lfloor \frac{29}{2} \rfloor = 14"),
    (PROVED, r"\lfloor -\frac{1}{2} \rfloor = -1"),
    (NO, r"\lfloor -\frac{1}{2} \rfloor = 0"),
    (PROVED, r"\lceil \frac{12}{5} \rceil = 3"),
    (PROVED, r"(-1) \bmod 3 = 2"),
    (NO, r"(-1) \bmod 3 = -1"),
    (NO, r"a \bmod 0 = a"),
    (PROVED, r"n \in \mathbb{Z} |- \lfloor x + 2 n + 1 \rfloor = \lfloor x \rfloor + 2 n + 1"),
    (NO, r"\lfloor x + y \rfloor = \lfloor x \rfloor + y"),
    (NO, r"\lfloor x + y \rfloor = \lfloor x \rfloor + \lfloor y \rfloor"),
    (NO, r"n \in \mathbb{Z} |- \lfloor n / 2 \rfloor = n / 2"),
    (PROVED, r"\lfloor \lfloor x \rfloor \rfloor = \lfloor x \rfloor"),
    (PROVED, r"\lfloor x \rfloor \le x"),
    (NO, r"\lfloor x \rfloor < x"),
    (PROVED, r"\lceil x \rceil < x + 1"),
    (NO, r"\lceil x \rceil < x + \frac{1}{2}"),
    (NO, r"\frac{d}{dx} \lfloor x \rfloor = 0"),
    (NO, r"\lim_{x \to 0} \lfloor x \rfloor = 0"),
    (NO, r"\lim_{n \to \infty} \lfloor 1 - \frac{1}{n} \rfloor = 1"),
    (NO, r"\frac{d}{dx} \int p(t) \lfloor t - x \rfloor dt = 0"),
)
def test_rounding(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\cos(\frac{3 \pi}{4}) = -\frac{\sqrt{2}}{2}"),
    (NO, r"\cos(\frac{3 \pi}{4}) = \frac{\sqrt{2}}{2}"),
    (PROVED, r"\sin(-\frac{7 \pi}{6}) = \frac{1}{2}"),
    (NO, r"\sin(\frac{\pi}{6}) = \frac{\sqrt{3}}{2}"),
    (PROVED, r"\cos(x + \frac{\pi}{3}) = \frac{\cos x - \sqrt{3} \sin x}{2}"),
    (NO, r"\sin(\frac{\pi}{5}) = \frac{1}{2}"),
    (NO, r"\sin(\frac{x}{4}) = \frac{\sqrt{2}}{2}"),
    (NO, r"\sin(\frac{x}{6}) = \frac{1}{2}"),
)
def test_special_angles(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"\sqrt{a^2 - b^2} = \sqrt{(a - b) (a + b)}"),
    (NO, r"\sqrt{a^2 - b^2} = \sqrt{b^2 - a^2}"),
    (NO, r"x \ge 0 |- \sqrt{x} = \sqrt{-x}"),
    (NO, r"\sum_{i=1}^n \sqrt{x_i - y_i} = \sum_{i=1}^n \sqrt{y_i - x_i}"),
    (PROVED, r"x = 0 |- \sqrt{x} = \sqrt{-x}"),
    (CONDITIONAL, r"x^a \log x^a = a x^a \log x"),
)
def test_a_claim_that_is_defined_only_on_an_edge_is_not_proved(verdict, line):
    assert standing(line) == verdict
