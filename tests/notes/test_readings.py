"""Notation that is easy to misread, each reading beside a false neighbour."""

import pytest

from symbolic_logit.check.step import check_step
from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.slips import HOLDS, right, rows, wrong


@pytest.mark.parametrize("count, verdict", [("2TP", "conditional"), ("TP", "refuted")])
def test_the_counts_of_a_confusion_matrix_are_names(note, count, verdict):
    text = r"$$P = \frac{TP}{TP + FP}$$ $$R = \frac{TP}{TP + FN}$$ $$F = \frac{2PR}{P + R} = \frac{2TP}{@ + FP + FN}$$"
    assert check_step(note(text.replace("@", count)).steps[-1]).verdict == verdict


@pytest.mark.parametrize(
    "below, summand",
    [
        (r"x_i \in R_m", "y_i"),
        (r"x_i \in R", "x_i y_i"),
        (r"\alpha_i > 0", r"\alpha_i y_i"),
        (r"y_i \ne h(x_i)", "y_i"),
        (r"h(x^{(i)}) \ne k", "y_i"),
        ("u_i h(x_i) < 0", "y_i"),
    ],
)
def test_an_index_that_is_tested_is_bound(note, below, summand):
    claim = rf"<!-- claim --> $$\sum_{{{below}}} {summand} = "
    assert check_step(note(claim + rf"\sum_{{i : {below}}} {summand}$$").steps[-1]).verdict == "proved"
    pulled_out = rf"y_i \sum_{{{below}}} {summand.replace('y_i', '1')}$$"
    assert check_step(note(claim + pulled_out).steps[-1]).verdict in ("refuted", "unknown")


@pytest.mark.parametrize(
    "claim",
    [
        r"\sum_{j < i} x_j = \sum_{j=1}^n 1\{j < i\} x_j",
        r"\sum_{i > j} a_{ij} = \sum_{i < j} a_{ji}",
        r"\sum_{n_k \ge 0} 2^{-n_k} = 2",
        r"\sum_{y = 0, 1} e^{y s} = 1 + e^s",
        r"\sum_{z_i \in \{0, 1\}} x_i z_i = x_i",
        r"\sum_i w_i - \sum_{h(x_i) \ne y_i} w_i = \sum_{h(x_i) = y_i} w_i",
        r"\sum_i w_i + \sum_{z_i = 1}^2 z_i = \sum_i (w_i + 3)",
    ],
)
def test_what_a_subscript_binds(note, claim):
    assert check_step(note(f"<!-- claim --> $${claim}$$").steps[-1]).verdict == "proved"
    assert check_step(note(f"<!-- claim --> $$1 + {claim}$$").steps[-1]).verdict == "refuted"


@pytest.mark.parametrize("index", ["", "i : ", "i, ", r"i \mid "])
@pytest.mark.parametrize("sign, verdict", [("-", "proved"), ("+", "refuted")])
def test_a_condition_under_a_sum_selects_terms(note, index, sign, verdict):
    text = rf"$$E = \sum_{{{index}y_i = h_i}} w_i = \sum_i w_i {sign} \sum_{{{index}y_i \ne h_i}} w_i$$"
    assert check_step(note(text).steps[-1]).verdict == verdict


@rows(
    r"$$g = {\partial \over {\partial x}} (x^3 + x) = ⟦3¦2⟧ x^2 + 1$$",
    r"$$g = {{d^2} \over {d x^2}} x^3 = ⟦6¦3⟧ x$$",
    r"$$f(x, y) = x^3 y$$¶$$\partial^2 f / \partial x \partial y = ⟦3¦2⟧ x^2$$",
    r"Let $A, B \in \mathbb{R}^{n \times n}$.¶$$C = (A @ B)^T = ⟦B^T @ A^T¦A^T @ B^T⟧$$",
    r"$$c = D(p \vert \vert q) + D(p \| q) = ⟦2¦3⟧ D(p \| q)$$",
    r"$$c = 2 (|a| |b|) = ⟦2¦4⟧ |a b|$$",
)
def test_a_rarer_way_to_type_it(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(r"$$z = \underbrace{a}_{⟦m n¦m \times n⟧} + \underbrace{b}_{⟦m n¦(m \times n)⟧} = 2 a$$")
def test_a_size_under_a_brace_is_no_value(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(r"Let $g(u_t) := a_t u_t$.¶$$z = g(u_⟦t¦s⟧) + 0 = a_t u_⟦t¦s⟧$$")
def test_a_formula_for_one_member_keeps_no_index_for_another(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"We want $\|w^1\| = 1$, and get $S w^1 = \alpha w^1$. So¶$$S w^⟦1¦2⟧ - \alpha w^⟦1¦2⟧ + c = c$$",
    r"$$m_t = ⟦h¦\nabla L⟧$$¶$$z = m_t - m_{t-1} + c = c$$",
    r"⟦Let¦The points inside have⟧ $a_n = b_n = 0$.¶$$z = \sum_{n=1}^N (a_n - b_n) + c = c$$",
    r"$$\sigma_i = 2 i$$¶$$z = \sigma_{⟦j¦X⟧ + 1} = 2 ⟦j¦X⟧ + 2$$",
    r"$$y = a + b$$¶$$z = ⟦R y¦R\{y\}⟧ = ⟦R a + R b¦R\{a\} + R\{b\}⟧$$",
    r"$$p = \frac{k}{n}$$¶A common choice is $\alpha = 1$.¶$$z = p = \frac{k + ⟦1¦\alpha⟧ - 1}{n}$$",
)
def test_members_that_differ_are_not_taken_for_one(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"Plain descent has¶$$m_t = g_t$$¶With momentum,¶$$m_t = \beta m_{t-1} + (1 - \beta) g_t$$",
    r"The sizes fit:¶$$z = (1 \times m) = (1 \times 4)(4 \times m) + (1 \times 1)$$",
    r"$$s = P(w | x) \propto P(x | w) P(w) \propto \ln P(x | w) + \ln P(w)$$",
    r"$$z = \frac{1}{1 + e^{10}} + 1 = 1$$",
    r"One. Two. Three. Four. Five. Six. The labels are $\pm 1$, and $f(x) = w^T x + b$. A point is¶"
    r"$$x = x_0 + \gamma \frac{w}{\|w\|}$$¶With $f(x_0) = w^T x_0 + b = 0$, we get¶$$\gamma = \frac{f(x)}{\|w\|}$$¶"
    r"Taking its size, we get¶$$|\gamma| = \frac{y f(x)}{\|w\|}$$",
    r"$$z = \beta_0 + \sum_{j=1}^p \beta_j x_{ij} = \sum_{j=0}^p x_{ij} \beta_j$$",
    r"(1) The squared loss¶$$L(y, f(x)) = (y - f(x))^2$$¶(2) The absolute loss¶$$L(y, f(x)) = |y - f(x)|$$",
    r"Rearranging, we get¶$$\frac{1 - \hat\pi}{\hat\pi} = \frac{n - n \bar{y}}{n \bar{y}}$$",
    r"One. Two. Three. Four. Five. Six. Seven. Eight. Then¶"
    r"$$\log 0.5 - \frac{(x - 0)^2}{2} = \log 0.5 - \frac{(x - 3)^2}{2}$$",
    r"One. Two. Three. Four. Five. Six. Seven. Eight. A first try is¶$$\mu = x^T \theta$$¶"
    r"but it may be negative. A way out is¶$$\log(\mu) = x^T \theta$$",
    r"$$z = \sin 30 = 0.5$$",
    r"$$z = \sum_t \gamma^t = \frac{1}{1 - \gamma}$$",
    r"Let $u, v \in \mathbb{R}^n$.¶$$d = \|u - v\|^1 = \sum_{i=1}^n |u_i - v_i|$$",
)
def test_a_liberty_that_authors_take_is_no_slip(row):
    assert right(row).verdict != "refuted"


@rows(
    r"$$f(x) = x^2 \quad \text{PMF}$$¶$$z = f(3) = ⟦9¦6⟧$$",
    r"$$z = (w^1)^T S w^2 = ⟦¦-⟧(w^2)^T S^T w^1$$",
    r"$$p(x) = a x^2$$¶Therefore¶$$p(x_i) = a x_i^2 + 0$$¶$$z = \sum_i p(x_i) c = ⟦¦-⟧c \sum_i p(x_i)$$",
    r"$$z = P(A│B) P(B) = ⟦¦2⟧P(B│A) P(A)$$",
    r"$$\textbf{MSE}(w) = (w - y)^2$$¶$$z = \textbf{MSE}(2 y) = ⟦¦-⟧y^2$$",
)
def test_a_sign_or_a_name_in_another_dress(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"Let $x \in \mathbb{R}^2$.¶$$z = \sum_{i=1}^n (x_i + 1) = \sum_{i=1}^n x_i + ⟦n¦2⟧$$",
    r"$$\mu_l = \frac{1}{N} \sum_{p=1}^N h_{pl}$$ with $l = 1, \dots, H$.¶"
    r"$$z = c + \frac{1}{N} \sum_{p=1}^N h_{pl} ⟦-¦+⟧ \mu_l = c$$",
)
def test_an_index_runs_as_far_as_the_note_says(row):
    assert not any("\\le 2" in to_latex(condition) for condition in right(row).conditions)
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_a_sigmoid_that_is_far_from_1_is_not_1():
    assert right(r"$$z = \frac{1}{1 + e^{-2}} = 1$$").verdict == "refuted"


@pytest.mark.parametrize("letter, is_doubted", [("z", True), ("u", False)])
def test_a_derivative_by_a_number_may_be_an_entry_of_that_by_its_vector(note, letter, is_doubted):
    text = r"$$@_{it} = w_{it} a + b$$ $$g = \left\| \frac{\partial J}{\partial"
    text += r" \mathbf{z}_t} \right\|^2 = \sum_{i=1}^K \left( \frac{\partial J}{\partial @_{it}} \right)^2$$"
    hedges = note(text.replace("@", letter)).steps[-1].hedges
    assert any("may be an entry of" in hedge.text for hedge in hedges) == is_doubted


@rows(
    r"$$k = \phi^T(x) \phi(y) = ⟦¦2⟧ \phi(y)^T \phi(x)$$",
    r"$$k = \phi^\top(x_n) w - b = w^\top \phi(x_n) ⟦-¦+⟧ b$$",
    r"$$k = \theta^T(x) - b = x^T \theta ⟦-¦+⟧ b$$",
    r"$$z = \int_0^1 dx\, x (x - 1) = \int_0^1 dx\, x^2 ⟦-¦+⟧ x$$",
    r"$$z = \int_0^x dx\, 2x + x = x^2 ⟦+¦-⟧ x$$",
    r"$$L = (y - w)^2$$¶$$\frac{\vartheta L}{\vartheta w} = ⟦-¦⟧2 (y - w)$$",
    r"$$L = (y - \vartheta)^2$$¶$$\frac{\delta L}{\delta \vartheta} = ⟦-¦⟧2 (y - \vartheta)$$",
    r"$$a^{[1]} = g^{[1]}(z^{[1]})$$¶$$\frac{\partial a^{[1]}}{\partial z^{[1]}} = ⟦¦-⟧g^{[1]'}(z^{[1]})$$",
    r"$$z = \sum_{i,j} w_{ij} (y_i - y_j)^2 = \sum_{i,j} w_{ij} (y_i^2 + y_j^2 - ⟦2¦⟧ y_i y_j)$$",
    r"$$f(x, y) = x^2 y$$¶$$z = \nabla f(1, 2) = \begin{pmatrix} 4 \\ ⟦1¦2⟧ \end{pmatrix}$$",
    r"Let $X$ be a random vector.¶$$z = \mathrm{Cov}(A X + b) = ⟦¦2⟧A \mathrm{Cov}(X) A^T$$",
    r"$$x_t = \sqrt{a_t} x_0 + \sqrt{1 - a_t} u$$¶Hence¶$$x_0 = \frac{1}{\sqrt{a_t}} (x_t ⟦-¦+⟧ \sqrt{1 - a_t} u)$$",
    r"Let $1 \le i \le K$.¶$$z = \frac{\partial}{\partial z_i} \sum_k e^{z_k} = ⟦¦-⟧e^{z_i}$$",
    r"$$s = (x \ln x)' = \ln x ⟦+¦-⟧ 1$$",
    r"$$s = (x^3)'' = ⟦6¦3⟧ x$$",
    r"$$s = \left(\frac{1}{1 + e^{-z}}\right)' = ⟦-¦⟧\frac{(1 + e^{-z})'}{(1 + e^{-z})^2}$$",
    r"$$\begin{split} E &= a (b + c) \quad(令k=j-1) \\ &= a b ⟦+¦-⟧ a c \end{split}$$",
    r"$$s = 2 (a + b) = 2 a + ⟦2¦⟧b ---(3)$$",
    r"$$s = 2 (a + b) = 2 a + ⟦2¦⟧b \cdots\cdots (1.2)$$",
    r"$$s = 2 (a + b) = 2 a + ⟦2¦⟧b ......(1)$$",
    r"$$so \quad 2 (a + b) = 2 a + ⟦2¦⟧b$$",
    r"$$s = |a| + 1 = ⟦¦-⟧a + 1 \quad for \ a > 0$$",
    r"$$s = (o r \; + 1) \cdot 2 = 2 r o + ⟦2¦1⟧$$",
    r"$$s = \lim_{h \to 0-} \frac{|h|}{h} = ⟦-¦⟧1$$",
    r"$$s = \lim_{h \to 0+} \frac{|h|}{h} = ⟦¦-⟧1$$",
    r"$$d = \det \begin{pmatrix} a & \\ & c \end{pmatrix} = ⟦¦-⟧a c$$",
)
def test_an_everyday_way_to_write_it(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@pytest.mark.parametrize(
    "lead, verdict",
    [
        ("Repeat until $u = v$.", "conditional"),
        ("On the boundary $u - v = 0$.", "conditional"),
        ("We may have $u = v$.", "conditional"),
        ("There are points with $u = v$.", "conditional"),
        ("The constraint $u - v = 0$ is dropped.", "conditional"),
        ("初始时 $u = v$。", "conditional"),
        ("Suppose $u - v = 0$.", "proved"),
    ],
)
def test_an_equation_that_is_only_mentioned_is_a_condition_of_what_follows(lead, verdict):
    assert right(lead + "¶Expanding,¶$$(u - v)^2 + c = c$$").verdict == verdict


@rows(
    r"# One¶Let $X \sim N(0, 1)$.¶# Two¶For ⟦the¦a⟧ random variable $X$,¶$$E[X^2] = 1$$",
    r"# One¶Assume $E[X] = 0$.¶# Two¶For ⟦the¦a⟧ random variable $X$,¶$$z = Var(X) = E[X^2]$$",
    r"# One¶Let $x > 0$.¶# Two¶For ⟦this¦a⟧ real number $x$,¶$$z = \sqrt{x^2} = x$$",
    r"# One¶Let $y \in \{0, 1\}$.¶# Two¶Let $y$ be ⟦the¦a real-valued⟧ target.¶$$z = y^2 + 1 = y + 1$$",
)
def test_a_name_that_is_introduced_anew_leaves_the_facts_of_another_section_behind(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "unknown"


def test_a_subscript_may_end_in_a_sign():
    assert right(r"$$s = 2 (x_{a+} + 1) = 2 x_{a+} + 2$$").verdict == "proved"


@rows(
    r"$$z = \phi_{ij}(y_i - y_j) = \phi_{ij}(y_i) - \phi_{ij}(y_j)$$",
    r"$$z = w_k(y_i - y_j) = w_k(y_i) - w_k(y_j)$$",
    r"$$z = w_i(y_i - x_i) = w_i(y_i) - w_i(x_i)$$",
)
def test_a_function_with_indices_is_not_taken_for_a_weight(row):
    assert right(row).verdict not in HOLDS


def test_a_point_is_found_at_which_a_schedule_lies_between_0_and_1():
    text = r"""Let $0 < b_1 < b_2 < \dots < b_T < 1$, $a_t = 1 - b_t$ and $e_{t-1} \sim N(0, 1)$.¶$$z =
        \sqrt{a_t a_{t-1}} (\sqrt{a_{t-2}} x + \sqrt{1 - a_{t-2}} e_{t-3}) + \sqrt{1 - a_t a_{t-1}} u = \sqrt{a_t
        a_{t-1} a_{t-2}} x + \sqrt{a_t a_{t-1} (1 - a_{t-2})} e_{t-3} + \sqrt{1 - a_t a_{t-1}} u$$"""
    assert right(text).verdict == "conditional"
