"""A sign that is built out of other signs is read as the one that it stands for, and only there."""

import pytest

from symbolic_logit.latex.parser import parse
from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.slips import HOLDS, PROSE, right, rows, verdicts, wrong

TOTAL = r"\sum_{i=1}^{n} x_i"


@pytest.mark.parametrize(
    "written, meant",
    [
        (r"\underset{i=1}{\overset{n}{\sum}} x_i", TOTAL),
        (r"\overset{n}{\underset{i=1}{\sum}} x_i", TOTAL),
        (r"\stackrel[i=1]{n}{\sum} x_i", TOTAL),
        (r"\sum{_{i=1}^n} x_i", TOTAL),
        (r"sum_{i=1}^n x_i", TOTAL),
        (r"\sum_{i=1:n} x_i", TOTAL),
        (r"\Sigma_{i=1}^n x_i", TOTAL),
        (r"{\Sigma}_{i=1}^n x_i", TOTAL),
        (r"\Pi_{i=1}^n x_i", r"\prod_{i=1}^n x_i"),
        (r"prod_{i=1}^n x_i", r"\prod_{i=1}^n x_i"),
        (r"\underset{i}{\Sigma} x_i", r"\sum_i x_i"),
        (r"\sum_{\forall i} x_i", r"\sum_i x_i"),
        (r"\Sigma_i x_i", r"\sum_i x_i"),
        (r"\Sigma x_i + \Sigma y_i", r"\sum x_i + \sum y_i"),
        (r"\int_0^{\inf} e^{-x} dx", r"\int_0^\infty e^{-x} dx"),
        (r"\int_{x=0}^{x=1} x \, dx", r"\int_0^1 x \, dx"),
        (r"\lim_{x->0} x", r"\lim_{x \to 0} x"),
        (r"\lim_{x \to \inf} e^{-x}", r"\lim_{x \to \infty} e^{-x}"),
        (r"x**2", r"x^2"),
        (r"{}^nC_k", r"\binom{n}{k}"),
        (r"P(A \bigcup B)", r"P(A \cup B)"),
        (r"P(A \bigcap B)", r"P(A \cap B)"),
        (r"P(A U B)", r"P(A \cup B)"),
        (r"P(\sim A)", r"P(\neg A)"),
        (r"P(A / B)", r"P(A \mid B)"),
        (r"\mathbb{V}ar(X)", r"\mathrm{Var}(X)"),
        (r"\mathbb{C}ov(X, Y)", r"\mathrm{Cov}(X, Y)"),
        (r"\frac{\Delta}{\Delta w} w^2", r"\frac{\partial}{\partial w} w^2"),
        (r"\begin{Vmatrix} w \end{Vmatrix}", r"\| w \|"),
        (r"\left[ x^2 \right|_0^1", r"\left[ x^2 \right]_0^1"),
        (r"I_{[0, 1]}(x)", r"\mathbb{1}[x \in [0, 1]]"),
        (r"f(\mathbf{X, w})", r"f(\mathbf{X}, \mathbf{w})"),
    ],
)
def test_it_is_read_as_the_sign(written, meant):
    assert to_latex(parse(written)) == to_latex(parse(meant))


@rows(
    r"x_i^\top \Sigma x_i",
    r"\Sigma_{y=1}^{-1} x",
    r"\Sigma_k^{-1} x_k",
    r"\Sigma v_i - \lambda_i v_i + \Sigma",
    r"x_i + \Sigma x_i",
)
def test_a_covariance_stays_a_letter(row):
    assert r"\sum" not in to_latex(parse(row))


def test_a_formula_with_a_sum_keeps_its_letter():
    assert r"\Sigma" in to_latex(parse(r"\Sigma x_j + \sum_i x_i"))


@rows(
    r"$$Q=\Sigma_{i=1}^n (x_i+c)=\Sigma_{i=1}^n x_i+⟦n¦⟧c$$",
    r"$$Q=\Sigma (x_i-y_i)^2=\Sigma x_i^2-⟦2¦⟧\Sigma x_i y_i+\Sigma y_i^2$$",
    r"$$Q=\log\Pi_{i=1}^n e^{x_i}=⟦¦-⟧\Sigma_{i=1}^n x_i$$",
    r"Let $X ~ N(m, v)$.¶$$Q=E[X^2]=m^2⟦+¦-⟧v$$",
    r"Let $X \backsim N(m, v)$.¶$$Q=E[X^2]=m^2⟦+¦-⟧v$$",
    r"Let $X$ ~ $N(m, v)$.¶$$Q=E[X^2]=m^2⟦+¦-⟧v$$",
    r"Let $X \sim \exp(\lambda)$.¶$$Q=E[X]+1=\frac{1}{\lambda}⟦+¦-⟧1$$",
    r"Let $X \sim P(\lambda)$.¶$$Q=E[X^2]=\lambda^2⟦+¦-⟧\lambda$$",
    r"Let $y \epsilon \{0, 1\}$.¶$$Q=(1+y)^2=1+⟦3¦2⟧y$$",
    r"$$\mathbf{y = Xw}$$¶$$Q=\mathbf{y}+\mathbf{Xw}=⟦2¦3⟧\mathbf{Xw}$$",
)
def test_a_step_with_one_is_checked(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\Sigma v_i=\lambda_i v_i$$¶$$Q=v_i^T\Sigma v_i=\lambda_i v_i^T v_i$$",
    r"$$Q=\sum_i x_i^T\Sigma x_i=\sum_i \mathrm{tr}(\Sigma x_i x_i^T)$$",
)
def test_a_step_with_a_covariance_is_proved(row):
    assert right(PROSE + row).verdict in HOLDS


def test_a_matrix_on_an_eigenvector_is_no_sum():
    assert "refuted" not in verdicts(r"$$\Sigma v_i=\lambda_i v_i$$")
