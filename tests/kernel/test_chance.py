"""Probabilities and expectations."""

from dataclasses import replace

from symbolic_logit.terms.operators import app
from symbolic_logit.terms.term import ONE
from tests.kernel.standing import CONDITIONAL, NO, PROVED, read, standing, table

MOMENTS = r"\mathbb{E}[X^2] < \infty ; \mathbb{E}[Y^2] < \infty"


@table(
    (PROVED, r"P(A \mid B) P(B) = P(B \mid A) P(A)"),
    (NO, r"P(A \mid B) = P(B \mid A)"),
    (PROVED, r"P(A \cup B) = P(A) + P(B) - P(A \cap B)"),
    (NO, r"P(A \cup B) = P(A) + P(B)"),
    (PROVED, r"P(A \cap B) \le P(A)"),
    (NO, r"P(A \cap B) > 0"),
    (PROVED, r"P(Y = 1 \mid Y \le 4) P(Y \le 4) = P(Y = 1, Y \le 4)"),
    (NO, r"P(Y = 5 \mid Y \le 4) P(Y \le 4) = P(Y = 5)"),
    (PROVED, r"X \perp Y |- P(\min(X, Y) > t) = P(X > t) P(Y > t)"),
    (NO, r"X \perp Y |- P(\max(X, Y) > t) = P(X > t) P(Y > t)"),
    (PROVED, r"X \perp Y |- P(\max(X, Y) \le t) = P(X \le t) P(Y \le t)"),
    (NO, r"X \perp Y |- P(\min(X, Y) \le t) = P(X \le t) P(Y \le t)"),
    (NO, r"X \perp Y |- P(\min(X, Y) = t) = P(X = t) P(Y = t)"),
    (NO, r"P(X + Y > t) = P(X > t \cup Y > t)"),
    (CONDITIONAL, r"\frac{P(A)}{P(A)} = 1"),
    (NO, r"P(Y = 1) = P(X = 1)"),
    (PROVED, r"Y \in \{0, 1\} |- P(Y = 0) + P(Y = 1) = 1"),
    (NO, r"Y \in \{0, 1\} |- P(Y = 0) P(Y = 1) = 0"),
    (PROVED, r"Z \in \{1, \dots, K\} |- \sum_{k=1}^K P(Z = k, A) = P(A)"),
    (NO, r"Z \in \{0, \dots, K\} |- \sum_{k=1}^K P(Z = k, A) = P(A)"),
    (NO, r"Z \in \{1, \dots, M\} |- \sum_{k=1}^K P(Z = k, A) = P(A)"),
    (NO, r"1 \le Z \le K |- \sum_{k=1}^K P(Z = k, A) = P(A)"),
    (NO, r"Z \in \{1, \dots, K\} ; P(Z = k) = \frac{1}{K} \quad \forall k \in \{1, \dots, K\} |- P(Z \ge 1) \ge K"),
    (NO, r"Z \in \{1, \dots, K\} |- \mathbb{E}[\sum_{k=1}^K \mathbb{1}[Z = k] P(Z = k)] = 1"),
    (PROVED, r"x \in \mathbb{R}^d |- p(x \mid Y = 1) p(Y = 1) = p(x, Y = 1)"),
    (NO, r"x \in \mathbb{R}^d |- p(x \mid Y = 1) = p(x)"),
    (NO, r"x \in \mathbb{R}^d ; y \in \mathbb{R}^d |- \mathbb{1}[x = y] = \mathbb{1}[x_1 = y_1]"),
)
def test_events(verdict, line):
    assert standing(line) == verdict


@table(
    (
        PROVED,
        MOMENTS + r" |- \operatorname{Var}(X + Y) = \operatorname{Var}(X) + \operatorname{Var}(Y) + 2"
        r" \operatorname{Cov}(X, Y)",
    ),
    (NO, MOMENTS + r" |- \mathbb{E}[XY] = \mathbb{E}[X] \mathbb{E}[Y]"),
    (CONDITIONAL, MOMENTS + r" |- \mathbb{E}[X^3 + Y] = \mathbb{E}[X^3] + \mathbb{E}[Y]"),
    (CONDITIONAL, MOMENTS + r" |- \mathbb{E}[e^X] > 0"),
    (PROVED, MOMENTS + r" |- \operatorname{Var}(X) \ge 0"),
    (NO, MOMENTS + r" |- \operatorname{Var}(X) > 0"),
    (PROVED, MOMENTS + r" |- \operatorname{Cov}(X, Y)^2 \le \operatorname{Var}(X) \operatorname{Var}(Y)"),
    (PROVED, MOMENTS + r" |- \mathbb{E}[\mathbb{E}[Y \mid X]] = \mathbb{E}[Y]"),
    (PROVED, MOMENTS + r" |- \mathbb{E}[X \mathbb{E}[Y \mid X]] = \mathbb{E}[XY]"),
    (NO, MOMENTS + r" |- \mathbb{E}[Y \mathbb{E}[Y \mid X]] = \mathbb{E}[Y^2]"),
    (NO, MOMENTS + r" |- \mathbb{E}[\mathbb{E}[Y \mid X]^2] = \mathbb{E}[Y^2]"),
    (NO, r"\mathbb{E}[Y^2] < \infty ; Y \in \{0, 1\} |- \mathbb{E}[Y] = Y"),
    (NO, r"\mathbb{E}[Y^2] < \infty ; Y \in \{0, 1\} |- \operatorname{Var}(Y) = 0"),
    (CONDITIONAL, MOMENTS + r" |- \mathbb{E}[X^3 \mid X] = X^3"),
    (CONDITIONAL, MOMENTS + r" |- \frac{d}{dx} (x + \mathbb{E}[X^3]) = 1"),
    (PROVED, MOMENTS + r" ; X \ge 0 ; a > 0 |- a P(X \ge a) \le \mathbb{E}[X]"),
    (NO, MOMENTS + r" ; a > 0 |- a P(X \ge a) \le \mathbb{E}[X]"),
    (PROVED, MOMENTS + r" |- \mathbb{E}[Y \mathbb{E}[Y \mid X]] = \mathbb{E}[\mathbb{E}[Y \mid X]^2]"),
)
def test_linearity(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, MOMENTS + r" ; X \perp Y |- \mathbb{E}[XY] = \mathbb{E}[X] \mathbb{E}[Y]"),
    (NO, r"X \perp Y ; X \perp Z ; Y \perp Z |- P(X = 1, Y = 1, Z = 1) = P(X = 1) P(Y = 1) P(Z = 1)"),
    (PROVED, r"X \perp Y \mid Z |- P(X = a, Y = b \mid Z = c) = P(X = a \mid Z = c) P(Y = b \mid Z = c)"),
    (NO, r"X \perp Y |- P(X = a, Y = b \mid Z = c) = P(X = a \mid Z = c) P(Y = b \mid Z = c)"),
    (NO, r"X \perp Y \mid Z |- P(X = a, Y = b \mid Z^2 = 1) = P(X = a \mid Z^2 = 1) P(Y = b \mid Z^2 = 1)"),
    (PROVED, r"X_i \overset{\text{iid}}{\sim} \mathcal{N}(\mu, v) |- \operatorname{Var}(\sum_{i=1}^n X_i) = nv"),
    (NO, r"X_i \sim \mathcal{N}(\mu, v) |- \operatorname{Var}(\sum_{i=1}^n X_i) = nv"),
    (NO, r"X_i \overset{\text{iid}}{\sim} \mathcal{N}(\mu, v) |- \operatorname{Var}(\sum_{i=1}^n X_i) = 0"),
    (NO, r"X \perp Y \mid Z |- P(X = a, Y = b, Z = c) + P(Z = c) > 0"),
)
def test_independence(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"X \sim \operatorname{Bernoulli}(p) |- \operatorname{Var}(X) = p(1-p)"),
    (NO, r"X \sim \operatorname{Bernoulli}(p) |- \operatorname{Var}(X) = p"),
    (PROVED, r"X \sim \mathcal{N}(0, v) |- \mathbb{E}[X^4] = 3v^2"),
    (NO, r"X \sim \mathcal{N}(0, v) |- \mathbb{E}[X^4] = v^2"),
    (PROVED, r"X \sim \mathcal{N}(0, 1) |- P(X > 0) = \frac12"),
    (NO, r"X \sim \mathcal{N}(0, 1) |- \mathbb{E}[e^{X^2}] > 0"),
    (NO, r"X \sim \mathcal{N}(0, 1) ; Y \sim \mathcal{N}(X, 1) |- \operatorname{Var}(Y) = 1"),
    (PROVED, r"X \sim \operatorname{Uniform}(0, a) |- \operatorname{Var}(X) = \frac{a^2}{12}"),
    (PROVED, r"X \sim \operatorname{Exp}(r) |- \mathbb{E}[X] = \frac{1}{r}"),
    (PROVED, r"X \sim \operatorname{Poisson}(r) |- \operatorname{Var}(X) = r"),
    (
        PROVED,
        r"S \in \mathbb{R}^{d \times d} ; m \in \mathbb{R}^d ; x \in \mathbb{R}^d ; x \sim"
        r" \mathcal{N}(m, S) |- \mathbb{E}[x x^\top] = S + m m^\top",
    ),
    (
        NO,
        r"S \in \mathbb{R}^{d \times d} ; m \in \mathbb{R}^d ; x \in \mathbb{R}^d ; x \sim"
        r" \mathcal{N}(m, S) |- \mathbb{E}[x x^\top] = S",
    ),
    (PROVED, r"Z \sim \mathcal{N}(0, 1) |- \frac{d}{dm} \mathbb{E}[(m + Z)^2] = 2m"),
    (NO, r"Z \sim \mathcal{N}(0, 1) |- \frac{d}{dm} \mathbb{E}[\mathbb{1}[Z > m]] = 0"),
)
def test_laws(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"P(\max(X, Y) \le t) = P(X \le t, Y \le t)"),
    (NO, r"P(\min(X, Y) \le t) = P(X \le t, Y \le t)"),
    (NO, r"P(X \le t, Y \le t) = P(X \le t)"),
    (PROVED, r"c > 0 |- P(|X - m| \ge c) = P((X - m)^2 \ge c^2)"),
    (NO, r"P(|X - m| \ge c) = P((X - m)^2 \ge c^2)"),
)
def test_two_forms_of_one_event(verdict, line):
    assert standing(line) == verdict


DRAWS = r"X_i \perp X_j \quad \forall i \ne j"
IID = r"X_i \overset{iid}{\sim} \mathcal{N}(m, 1)"


@table(
    (PROVED, IID + r" |- \mathbb{E}[\prod_{i=1}^n e^{t X_i}] = \prod_{i=1}^n \mathbb{E}[e^{t X_i}]"),
    (PROVED, IID + r" |- \mathbb{E}[e^{2 t \sum_{i=1}^n X_i}] = e^{2 n t (m + t)}"),
    (NO, r"X_i \sim \mathcal{N}(m, 1) |- \mathbb{E}[\prod_{i=1}^n e^{t X_i}] = \prod_{i=1}^n \mathbb{E}[e^{t X_i}]"),
    (NO, DRAWS + r" |- \mathbb{E}[\prod_{i=1}^n X_i] = \prod_{i=1}^n \mathbb{E}[X_i]"),
    (NO, IID + r" |- \mathbb{E}[\prod_{i=1}^n (X_i + X_1)] = \prod_{i=1}^n \mathbb{E}[X_i + X_1]"),
    (NO, IID + r" |- \mathbb{E}[(\prod_{i=1}^n X_i)^2] = \prod_{i=1}^n \mathbb{E}[X_i]"),
    (NO, IID + r" |- \mathbb{E}[X_1 \prod_{i=1}^n X_i] = \prod_{i=1}^n \mathbb{E}[X_i]"),
    (NO, IID + r" |- \mathbb{E}[e^{X_1 \sum_{i=1}^n X_i}] = \prod_{i=1}^n \mathbb{E}[e^{X_1 X_i}]"),
    (NO, IID + r" |- \mathbb{E}[e^{(\sum_{i=1}^n X_i)^2}] = \prod_{i=1}^n \mathbb{E}[e^{X_i \sum_{j=1}^n X_j}]"),
    (NO, IID + r" |- \mathbb{E}[e^{\sum_{i=1}^n X_i} \mid Y] = \prod_{i=1}^n \mathbb{E}[e^{X_i} \mid Y]"),
    (NO, IID + r" |- \mathbb{E}[\prod_{i=1}^n X_i \mid Y] = \prod_{i=1}^n \mathbb{E}[X_i \mid Y]"),
    (NO, IID + r" |- \mathbb{E}[e^{\sum_{i=1}^n X_i} e^{\sum_{i=1}^n X_i^3}] = \mathbb{E}[e^{\sum_{i=1}^n X_i}]"),
    (NO, IID + r" |- \mathbb{E}[e^{\sum_{i=1}^n X_i} e^{\sum_{i=1}^n X_i^3}] = \mathbb{E}[e^{\sum_{i=1}^n X_i^3}]"),
    (NO, IID + r" |- \mathbb{E}[e^{\sum_{i=1}^n \sum_{j=1}^n X_i X_j^2 a_{ij}}] = 1"),
    (NO, IID + r" ; \mathbb{E}[N] < \infty |- \mathbb{E}[\prod_{i=1}^N X_i] = m^N"),
)
def test_a_product_of_independent_factors(verdict, line):
    assert standing(line) == verdict


DESIGN = r"X \in \mathbb{R}^{n \times d} ; Z \in \mathbb{R}^{n \times d} ; u \in \mathbb{R}^n ; x \in \mathbb{R}^n"
DESIGN += "".join(rf" ; \mathbb{{E}}[\|{name}\|^2] < \infty" for name in ("X", "Z", "u", "x"))


@table(
    (PROVED, DESIGN + r" |- \mathbb{E}[X^\top u \mid X] = X^\top \mathbb{E}[u \mid X]"),
    (NO, DESIGN + r" |- \mathbb{E}[Z^\top u \mid X] = Z^\top \mathbb{E}[u \mid X]"),
    (NO, DESIGN + r" |- \mathbb{E}[X^\top u \mid X] = X^\top \mathbb{E}[u]"),
    (NO, DESIGN + r" |- \mathbb{E}[X^\top u \mid X^\top X] = X^\top \mathbb{E}[u \mid X^\top X]"),
    (NO, DESIGN + r" |- \mathbb{E}[x \mid x \odot x] = x"),
    (NO, DESIGN + r" |- \mathbb{E}[x \mid x_1] = x"),
    (PROVED, DESIGN + r" |- \mathbb{E}[\mathbb{E}[u \mid X]] = \mathbb{E}[u]"),
    (PROVED, DESIGN + r" |- \mathbb{E}[\mathbb{E}[u \mid x] \mid x_1] = \mathbb{E}[u \mid x_1]"),
    (NO, DESIGN + r" |- \mathbb{E}[\mathbb{E}[u \mid x_1] \mid x] = \mathbb{E}[u \mid x]"),
    (PROVED, DESIGN + r" ; u \perp X |- \mathbb{E}[u \mid X] = \mathbb{E}[u]"),
    (NO, DESIGN + r" ; u \perp X |- \mathbb{E}[u \mid X, Z] = \mathbb{E}[u]"),
    (CONDITIONAL, r"v_i \in \mathbb{R}^d |- \mathbb{E}[v_1 Y \mid v_1] = v_1 \mathbb{E}[Y \mid v_1]"),
    (NO, r"v_i \in \mathbb{R}^d |- \mathbb{E}[v_2 Y \mid v_1] = v_2 \mathbb{E}[Y \mid v_1]"),
    (NO, r"v_i \in \mathbb{R}^d |- \mathbb{E}[\|\sum_{j=1}^n v_j\| \mid v_1] = \|\sum_{j=1}^n v_j\|"),
)
def test_a_whole_vector_or_matrix_may_be_given(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"c > 0 |- P(X \ge t) = P(e^{c X} \ge e^{c t})"),
    (NO, r"c < 0 |- P(X \ge t) = P(e^{c X} \ge e^{c t})"),
    (NO, r"P(X \ge t) = P(e^{X} \ge t)"),
)
def test_an_event_keeps_its_order_under_exp(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"P(\bigcup_{i=1}^n A_i) \le \sum_{i=1}^n P(A_i)"),
    (NO, r"P(\bigcup_{i=1}^n A_i) \le \sum_{i=2}^n P(A_i)"),
    (NO, r"P(\bigcup_{i=1}^n A_i) < \sum_{i=1}^n P(A_i)"),
    (PROVED, r"P(\bigcap_{i=1}^n A_i) = 1 - P(\bigcup_{i=1}^n A_i^c)"),
    (NO, r"P(\bigcap_{i=1}^n A_i) = 1 - P(\bigcup_{i=1}^n A_i)"),
    (PROVED, r"P(\max_{1 \le i \le n} X_i > t) = P(\bigcup_{i=1}^n \{X_i > t\})"),
    (NO, r"P(\max_{1 \le i \le n} X_i > t) = P(\bigcap_{i=1}^n \{X_i > t\})"),
    (PROVED, r"P(\min_{1 \le i \le n} X_i \ge t) = P(\bigcap_{i=1}^n \{X_i \ge t\})"),
    (NO, r"P(\min_{1 \le i \le n} X_i \ge t) = P(\bigcap_{i=1}^n \{X_i > t\})"),
)
def test_a_family_of_events(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\mathbb{1}[\prod_{i=1}^n \mathbb{1}[x_i > 0] = 1] = \prod_{i=1}^n \mathbb{1}[x_i > 0]"),
    (NO, r"\mathbb{1}[\prod_{i=1}^n \mathbb{1}[x_i > 0] = 0] = \prod_{i=1}^n \mathbb{1}[x_i > 0]"),
    (PROVED, r"\mathbb{1}[\min_{1 \le i \le n} x_i > t] = \prod_{i=1}^n \mathbb{1}[x_i > t]"),
    (NO, r"\mathbb{1}[\min_{i=1}^\infty x_i > t] = \prod_{i=1}^\infty \mathbb{1}[x_i > t]"),
    (NO, r"\mathbb{1}[\min_{s \in [1, 2]} (2 s - 3)^2 > 0] = 1"),
)
def test_a_bound_on_the_least_is_one_on_each(verdict, line):
    assert standing(line) == verdict


def test_a_bound_on_the_least_of_some_is_none_on_the_others():
    goal = read(r"\mathbb{1}[\min_{1 \le i \le n} x_i > t] = \prod_{i=1}^n \mathbb{1}[x_i > t]")
    (bound,), each = goal.claim.children[0].children, goal.claim.children[1]
    least, end = bound.children
    some = replace(least, where=app("!=", least.var, ONE))
    assert standing(replace(goal, claim=app("=", app("indicator", app(">", some, end)), each))) == NO
