from fractions import Fraction

import pytest

from symbolic_logit.latex.parser import parse
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.operators import app, num
from symbolic_logit.terms.shapes import describe, shape_of
from symbolic_logit.terms.term import Call, Var, walk
from tests.support import goal

MATRICES = (r"A \in \mathbb{R}^{n \times n}", r"x, y \in \mathbb{R}^n")


@pytest.mark.parametrize(
    "written, plain",
    [
        (r"\frac12 x", r"(\frac{1}{2}) x"),
        (r"{a \over b + c}", r"\frac{a}{b + c}"),
        (r"\dfrac{a}{b} \cdot c", r"(a / b) c"),
        (r"a / 2b", r"\frac{a}{2 b}"),
        (r"\sqrt{x}y + \sqrt2 y", r"(\sqrt{x}) y + (\sqrt{2}) y"),
        (r"\sqrt[3]{x}", r"x^{1/3}"),
        (r"e^{-x} + \mathrm{e}^x", r"\exp(-x) + \exp(x)"),
        (r"\ln x^2", r"\log(x^2)"),
        (r"\log^2 x + \log_2 x", r"(\log(x))^2 + \frac{\log(x)}{\log(2)}"),
        (r"\log 2\pi", r"\log(2 \pi)"),
        (r"\sin x \cos x", r"\sin(x) \cos(x)"),
        (r"\log x \cdot y", r"\log(x) y"),
        (r"log(x) + exp(x)", r"\log(x) + \exp(x)"),
        (r"\Big( a + b \Big) \left[ c \right]", r"(a + b) c"),
        (r"\underbrace{a + b}_{\text{a sum}} c", r"(a + b) c"),
        (r"\color{red} a + \textcolor{blue}{b}", "a + b"),
        (r"|a||b| + \lvert c \rvert", r"(|a|) (|b|) + |c|"),
        (r"(x)_+", r"\max(0, x)"),
        (r"1\{y = 1\} + \mathbb{I}(y = 1) + \mathbb{1}_{y = 1}", r"[y = 1] + [y = 1] + [y = 1]"),
        (r"\sum_{i=1}^n a_i + b_i + c", r"\left(\sum_{i=1}^n (a_i + b_i)\right) + c"),
        (r"\sum_{i=1}^n a_i - \sum_{i=1}^n b_i", r"(\sum_{i=1}^n a_i) - (\sum_{i=1}^n b_i)"),
        (r"\prod_{i=1}^n a_i \prod_{j=1}^n b_j", r"(\prod_{i=1}^n a_i) (\prod_{j=1}^n b_j)"),
        (r"\log \sum_{k=1}^K z_k - z_k", r"\log(\sum_{k=1}^K z_k) - z_k"),
        (r"\sum x_i", r"\sum_i x_i"),
        (r"\sum_{1 \le i \le n} x_i + \sum_{i \in [n]} x_i", r"\sum_{i=1}^n x_i + \sum_{i=1}^n x_i"),
        (r"\sum_{i,j=1}^n a_{ij}", r"\sum_{i=1}^n \sum_{j=1}^n a_{i,j}"),
        (r"\sum_{1 \le i < j \le n} a_{ij}", r"\sum_{j=1}^n \sum_{i=1}^{j-1} a_{ij}"),
        (r"\sum_{j : j \ne i} a_j", r"\sum_{j \neq i} a_j"),
        (r"a_1 + a_2 + \dots + a_n", r"\sum_{i=1}^n a_i"),
        (r"a_1 a_2 \cdots a_n", r"\prod_{i=1}^n a_i"),
        (r"\underset{w}{\mathrm{argmin}}\ w^2", r"\arg\min_w w^2"),
        (r"\operatorname*{arg\,max}_{0 < p < 1} p", r"\argmax_{p \in (0, 1)} p"),
        (r"\partial_x x^2", r"\frac{d}{dx} (x^2)"),
        (r"\frac{\partial^2 x^3}{\partial x^2}", r"\frac{d}{dx} \frac{d}{dx} x^3"),
        (r"\int_0^1 x \,\mathrm{d}x", r"\int_{0}^{1} x dx"),
        (r"\left[ x^2 \right]_0^1", r"x^2 \Big|_{x=0}^{1}"),
        (r"\lim_{x \downarrow 0} x", r"\lim_{x \to 0^+} x"),
        (r"\Pr[A \cap B | C] + \mathbb{P}(AB \vert C)", r"P(A, B \mid C) + P(A, B \mid C)"),
        (r"P(\bar{A}) + P(A \setminus B)", r"P(A^c) + P(A, B^c)"),
        (r"E[X] + \mathbb{E}X + \mathbb{V}[X]", r"\mathbb{E}[X] + \mathbb{E}(X) + \operatorname{Var}(X)"),
        (r"\hat{y_i} + y_i' + {\bf w}^T {\bf w}", r"\hat y_i + y^{\prime}_{i} + \mathbf{w}^\top \textbf w"),
        ("θ² − y′ᵢ · ŷ ≤ ∑ᵢ 𝑥ᵢ", r"\theta^2 - y'_i \cdot \hat{y} \le \sum_i x_i"),
        ("（𝐱ᵀ𝐱）＋½", r"(\mathbf{x}^T \mathbf{x}) + \frac12"),
        (r"50\% + 1e-3", r"\frac{50}{100} + \frac{1}{10^3}"),
        (r"\newcommand{\sq}[2][2]{#2^{#1}} \sq{x} + \sq[3]{y}", "x^2 + y^3"),
        (r"\def\pair#1#2{(#1 - #2)} \DeclareMathOperator{\Tr}{tr} \pair ab \Tr A", r"(a - b) \mathrm{tr}(A)"),
        (r"\DeclarePairedDelimiter{\size}{|}{|} \size[\Big]{a} + \size*{b}", "|a| + |b|"),
        (r"\newcommand{\tp}{\ensuremath{^\top}} x\tp y", r"x^\top y"),
        (r"\mbox{\boldmath$x$}^T \mathchoice{{\boldmath y}}{a}{b}{c}", r"\bm{x}^T \boldsymbol{y}"),
        (r"P(y{=}1) ={}& 1{,}000", "P(y = 1) = 1000"),
        (r"\mathbb{E}{X \mid Y}", r"\mathbb{E}[X \mid Y]"),
        (r"\sum_{ij} a_{ij} + \sum_{k=1,\dots,n} b_k", r"\sum_{i,j} a_{ij} + \sum_{k=1}^n b_k"),
        (r"n_{\max} + n_{max} + x^{\min}", r"n_\text{max} + n_{\mathrm{max}} + x^{\text{min}}"),
        (
            r"\begin{cases} 1 & \text{if $x > 0$}. \\ 0 & \text{(otherwise)} \end{cases}",
            r"\begin{cases} 1 & x > 0 \\ 0 & \text{otherwise} \end{cases}",
        ),
    ],
)
def test_spellings_of_one_thing(written, plain):
    assert parse(written) == parse(plain)


@pytest.mark.parametrize(
    "one, other",
    [
        ("y'", "y"),
        (r"\hat{y}", "y"),
        ("x^{(2)}", "x^2"),
        (r"n_{\max}", r"n_{\min}"),
        (r"\overline{x^2}", r"\overline{x}^2"),
        (r"a^{+} b", "a + b"),
        ("x^{(1)} - x_1", "x_1 - x_1"),
        (r"x_{\text{a+}}", r"x_{\text{a-}}"),
        (r"\log x^2", r"(\log x)^2"),
        (r"\frac12 x", r"\frac{1}{2x}"),
        ("P(Y = 1)", "P(X = 1)"),
        ("p(s' | s)", "p(s | s)"),
        (r"1 + 3 + \dots + n", r"\sum_{i=1}^n i"),
    ],
)
def test_neighbours_stay_apart(one, other):
    assert parse(one) != parse(other)


def test_nothing_is_simplified_and_decimals_are_exact():
    x = Var("x")
    assert parse("x / x - 0.1") == app("add", app("div", x, x), app("neg", num(Fraction(1, 10))))


@pytest.mark.parametrize(
    "claim, assume, is_call",
    [
        ("y(1 - y) = 0", [], False),
        (r"\lambda(a + b) = 0", [], False),
        ("f(a + b) = 0", [], True),
        ("Z(x) = 0", [], True),
        ("r(x, y) = 0", [], True),
        (r"\sigma(a + b) = 0", [r"\sigma > 0"], False),
        (r"\sigma(a + b) = 0", [r"\sigma(s) := s^2"], True),
        (r"\sigma(a + b) = \sigma a", [r"\sigma(s) := s^2", r"\sigma > 0"], False),
    ],
)
def test_a_name_before_a_bracket(claim, assume, is_call):
    assert isinstance(goal(claim, *assume).claim.args[0], Call) == is_call


@pytest.mark.parametrize(
    "written, op",
    [("|A|", "det"), ("|c|", "abs"), ("A^{-1}", "inverse"), ("c^{-1}", "pow"), ("x_i", "entry"), ("A_{ij}", "entry")],
)
def test_a_reading_that_depends_on_shape(written, op):
    assert goal(f"{written} = 0", *MATRICES).claim.args[0].op == op


@pytest.mark.parametrize("written", [r"\langle x, y \rangle", r"x \cdot y", "x'y", r"x^{\mathsf T} y"])
def test_inner_products(written):
    left, right = goal(rf"{written} = x^\top y", *MATRICES).claim.args
    assert left == right


def test_a_product_is_regrouped_where_only_that_fits():
    left, right = goal("A x^T y = A (x^T y)", *MATRICES).claim.args
    assert left == right


def test_a_raised_t_is_a_power_where_t_is_a_horizon():
    assert goal(r"\gamma^T = \sum_{t=0}^T r_t").claim.args[0] == app("pow", Var(r"\gamma"), Var("T"))


@pytest.mark.parametrize(
    "formula, wide",
    [
        (r"y \theta^T x + b", {r"\theta", "x"}),
        (r"\|Xw - y\|^2 + \lambda c", {"X", "w", "y"}),
        (r"(x - \mu)^\top \Sigma^{-1} (x - \mu)", {"x", r"\mu", r"\Sigma"}),
        (r"\sum_k I_{nk} \mathbf{w}^T \mathbf{x}_n", {r"\mathbf{w}", r"\mathbf{x}"}),
        ("a b + c", set()),
    ],
)
def test_shapes_implied_by_use(formula, wide):
    term = parse(formula)
    assert describe(shape_of(term)) == "a scalar"
    assert {part.name for part in walk(term) if isinstance(part, Var) and describe(part.shape) != "a scalar"} == wide


@pytest.mark.parametrize(
    "formula, named",
    [
        (r"a + \frobnicate{b}", r"`\frobnicate`"),
        ("a + (b", "`(` is never closed"),
        ("a + b)", "`)`"),
        ("a +", "`+`"),
        ("a ? b", "`?`"),
        (r"\frac{a}", r"`}`"),
        (r"\begin{tikzcd} a \end{tikzcd}", "`tikzcd`"),
    ],
)
def test_what_is_unreadable_is_named(formula, named):
    with pytest.raises(Unreadable) as error:
        parse(formula)
    assert named in str(error.value)


@pytest.mark.parametrize(
    "formula",
    [
        r"\frac{1}{1+" * 1000 + "x" + "}" * 1000,
        "(" * 5000 + "x" + ")" * 5000,
        "-" * 5000 + "x",
        r"\log " * 5000 + "x",
        "x" + "!" * 5000,
        "x" + "/x" * 5000,
        r"\hat" * 5000 + " x",
        r"\frac{d}{dx}" * 500 + "x",
        r"\frac{d^{1000}}{dx^{1000}} x",
        "9" * 5000,
        "x+" * 110_000 + "x",
        r"\def\a{\a\a} \a",
        r"\def\a#1{\a{#1#1}} \a{x}",
    ],
    ids=lambda formula: formula[:16],
)
def test_past_a_limit_the_limit_is_named(formula):
    with pytest.raises(Unreadable, match="limit of"):
        parse(formula)


def test_a_long_flat_sum_is_read():
    assert len(parse("x + " * 4999 + "x").args) == 5000


def test_an_edit_is_printed_in_the_authors_own_latex():
    source = r"\tfrac12\,\bigl[ \ln x + 1 \bigr]"
    half, total = parse(source, Symbols()).args
    assert to_latex(app("mul", total, half), source) == r"\bigl[ \ln x + 1 \bigr] \tfrac12"


def test_no_command_reaches_a_name():
    assert "input" in (printed := to_latex(parse(r"x_{\text{\input{a} $ }}"))) and r"\input" not in printed
