"""Small notes, each with the verdict on its last step. A slip stands beside the innocent formula that looks like it."""

import pytest

from symbolic_logit.check.step import check_step
from symbolic_logit.document import Verdict
from symbolic_logit.terms.errors import Reason
from tests.notes.slips import right
from tests.support import results

SIGMOID = r"Let $\sigma(z) = \frac{1}{1 + e^{-z}}$. "
SOFTMAX = r"$$p_i = \frac{e^{z_i}}{\sum_{k=1}^K e^{z_k}}$$ "
LOSS = r"$$L(y, s) = \log(1 + e^s) - y s$$ "
ONE_HOT = r"$$\sum_k y_k (c - z_k) = \sum_k y_k c - \sum_k y_k z_k = c - \sum_k y_k z_k$$"
NEGATIVE = r"$$f(x) = 0 \quad \text{if } x < 0$$ "
SQUARE = r"$$J(w) = \sum_{i=1}^n (w - x_i)^2$$ $$\frac{dJ}{dw} = 2 \sum_{i=1}^n (w - x_i) = 0$$ "


def verdicts(document):
    return [result.verdict for result in results(document)]


@pytest.mark.parametrize(
    "text, verdict",
    [
        # Definitions, updates and equations to solve
        ("$$y = w x + b$$", "definition"),
        (r"$$w = w - \eta g$$", "assumed"),
        (r"$$w \leftarrow w - \eta g$$", "assumed"),
        ("$$x^2 - 3x + 2 = 0$$", "assumed"),
        (r"$$\log \frac{p}{1 - p} = w x + b$$", "unknown"),
        (r"$$(a + b)^2 = a^2 + 2ab + b^2$$", "proved"),
        (r"$$(a + b)^2 = a^2 - 2ab + b^2$$", "refuted"),
        (r"$$\frac{d}{dx} x^3 = 7 x$$", "refuted"),
        (SQUARE + r"So $\hat{w} = \frac{1}{n} \sum_{i=1}^n x_i$.", "proved"),
        (SQUARE + r"So $\hat{w} = -\frac{1}{n} \sum_{i=1}^n x_i$.", "refuted"),
        # Second formulas
        (LOSS + r"$$L(y, s) = \log(1 + e^{-s}) + (1 - y) s$$", "proved"),
        (LOSS + r"$$L(y, s) = \log(1 + e^{-s}) - (1 - y) s$$", "refuted"),
        (LOSS + r"$$L(y, s) = (y - s)^2$$", "definition"),
        (LOSS + "\n\n# Another\n\n" + r"$$L(y, s) = \log(1 + e^s) + y s$$", "definition"),
        (LOSS + r"Simplifying, $$L(y, s) = \log(1 + e^s)$$", "refuted"),
        (SIGMOID + r"Now $\sigma > 0$ is a scale. $$\sqrt{\sigma^2} (a + b) = \sigma (a + b)$$", "proved"),
        # What is learnt
        (r"With $y \in \{0, 1\}$: $$y^2 (a + b) = y a + y b$$", "proved"),
        (r"With $y \in \{0, 1\}$. Now $y \in \{-1, 1\}$: $$y^2 (a + b) = a + b$$", "proved"),
        (r"It gives a value, with $0 < p < 1$. $$\log(p (1 - p)) = \log p + \log(1 - p)$$", "proved"),
        (r"If $x > 0$, then $\sqrt{x^2} = x$.", "proved"),
        (r"If $x > 0$, all is well. In general, $$\sqrt{x^2} = x$$", "unknown"),
        (r"$$\sqrt{x^2} = x \quad \text{for } x > 0$$", "proved"),
        (r"$$L = (a - y)^2$$ Put $a = w x$. $$\frac{\partial L}{\partial w} = 2 (a - y) x$$", "proved"),
        (r"Let $A$ be a matrix, and $B$ be a matrix. $$f = A B = B A$$", "refuted"),
        (r"$$\nabla_\theta \, \theta^T x = x$$", "proved"),
        (r"$$\nabla_\theta \, \theta^T x = x^T$$", "proved"),
        (r"$$P(y \mid s) = s^y$$ $$L = \log P(y \mid s) = y \log s$$", "conditional"),
        (
            r"$$\ell(\mu, \sigma^2) = \log \sigma^2$$ $$\frac{\partial \ell}{\partial \sigma^2} = 1 / \sigma^2$$",
            "conditional",
        ),
        # Up to a constant
        (r"$$f(x) = (x + a)^2 = x^2 + 2 a x + C$$", "proved"),
        (r"$$f(x) = (x + a)^2 = x^2 + a x + \text{const}$$", "refuted"),
        (r"$$f(x) = e^{x + a} \propto e^x$$", "proved"),
        (r"$$\ell(x) = (x + a)^2 = x^2 + 2 a x$$", "unknown"),
        (r"$$\int 2 x \, dx = x^2 + C$$", "proved"),
        # What the prose may explain
        ("The labels are one-hot. " + ONE_HOT, "conditional"),
        (r"Let $\sum_k y_k = 1$. " + ONE_HOT, "proved"),
        (r"$$f = (w x - y) x = (p - y) x$$", "unknown"),
        (r"$$s = \theta_0 + \theta_1 x_1 + \dots + \theta_d x_d = \theta^T x$$", "unknown"),
        (r"They are independent. $$q = P(A, B) = P(A) P(B)$$", "unknown"),
        (r"$$H = \log 2 = 0.693$$", "proved"),
        (r"$$H = \ln 2 = 0.683$$", "refuted"),
        (SOFTMAX + r"If $i \ne j$: $$\frac{\partial p_i}{\partial z_j} = -p_i p_j$$", "proved"),
        (SOFTMAX + r"Off the diagonal, $$\frac{\partial p_i}{\partial z_j} = -p_i p_j$$", "unknown"),
        (r"$$\frac{\partial L}{\partial w} = 0 \cdot w$$", "unknown"),
        (r"$$\arg\max_\theta L = \arg\min_\theta L$$", "unknown"),
        (r"$$Z = e^{-a} + c e^{a} = 2 \sqrt{c}$$", "unknown"),
        (r"$$Z = \frac{e^{a + c}}{e^{b + c}} = e^{a + b}$$", "refuted"),
        (r"$$q = y p + (1 - y) r = p^y r^{1 - y}$$", "unknown"),
        (r"$$\mu = \frac1m \sum_{i=1}^m x_i$$ $$\frac{\partial \mu}{\partial x_i} = \frac1m$$", "proved"),
        (
            r"$$\mu = \frac1m \sum_{i=1}^m x_i$$ $$u_i = x_i - \mu$$ $$\frac{\partial u_i}{\partial x_i} = 1$$",
            "unknown",
        ),
        (r"$$f = e^x = 1 + x + \dots$$", "unknown"),
        (r"Let $e = \oops$. $$\log e = 1$$", "unknown"),
        (r"$$s = c e^{0.095} = 1.10 c$$", "unknown"),
        (r"$$s = \frac{c + c}{4} + c^2 = c^2 - 0.5 c$$", "refuted"),
        (r"Let $f(x) = e^x$. We know that $Df(x) = e^x$.", "unknown"),
        (r"$E(X) = E(\exp(\log(X))) \ge \exp(E(\log(X)))$", "conditional"),
        (r"$$b_2 = 2$$ $$b_3 = 3$$ Two blocks, with $b_1 = b_2 = b_3 = 1$.", "unknown"),
        (
            r"$$\sum_{l=1}^k p_l = 1$$ Take $i \in \{1, \dots, C\}$. "
            r"$$G = \sum_i \sum_{j \ne i} p_i p_j = \sum_i \sum_j p_i p_j - \sum_i p_i^2$$",
            "unknown",
        ),
        (
            r"$$r = 8 k$$ $$a = 2 k$$ $$b = 2 k$$ If the slope is set to a half, one has $$r = 2 a + b$$",
            "definition",
        ),
        (r"$$r = 8 k$$ $$a = 2 k$$ $$b = 2 k$$ One has $$r = 2 a + b$$", "definition"),
        (r"$$r = 8 k$$ $$a = 2 k$$ $$b = 2 k$$ Therefore $$r = 2 a + b$$", "refuted"),
        (r"The best one has $$p_{j^*} = \min_{j = 1, \dots, K} p_j$$", "unknown"),
        (r"$$v = \sum_{i=1}^n (x_i - \mu)^2 = \sum_{i=1}^n x_i^2 - n \mu^2$$", "unknown"),
        (r"$$v = \sum_{i=1}^n (x_i - \mu)^2 = \sum_{i=1}^n x_i^2 + n \mu^2$$", "refuted"),
        # Notation that has another reading
        (r"$$v = \log 100 = 2$$", "unknown"),
        (r"$$v = \ln 100 = 2$$", "refuted"),
        (r"$$z = e^{i x} = \cos x + i \sin x$$", "unknown"),
        (r"$$v = d(x y) = y \, dx + x \, dy$$", "proved"),
        (r"$$v = \delta_{ij} x_j = x_i$$", "unknown"),
        (r"$$\frac{\partial}{\partial x_k} (A_{ij} x_i x_j) = A_{kj} x_j + A_{ik} x_i$$", "unknown"),
        (r"$$v = (A_{ij} + 1) x_j = A_{ij} x_j - x_j$$", "refuted"),
        (r"$$z = \log(a + b) \ne \log a + \log b$$", "unknown"),
        (r"$$L = \sum_{i=1}^n x_i^2 \equiv \frac1n \sum_{i=1}^n x_i^2$$", "unknown"),
        (r"$$z = a x + b y \overset{d}{=} \sqrt{a^2 + b^2} (x + y)$$", "assumed"),
        (r"$$z = x^2 + a \overset{x = 1}{=} x + a$$", "conditional"),
        (r"$$z = x^2 + a \overset{(1)}{=} x + a$$", "refuted"),
        (r"$$h = f \circ g = g \circ f$$", "unknown"),
        (r"$$\frac{d}{dt} (t \dot x) = \dot x$$", "unknown"),
        # Mistakes that are shown as such
        (r"Many write $$\frac{d}{dx} e^{2x} = e^{2x}$$ which is wrong.", "unknown"),
        (r"So $$\frac{d}{dx} e^{2x} = e^{2x}$$ holds. The old rule is wrong.", "refuted"),
        (r"Is $\frac{d}{dx} e^{2x} = e^{2x}$?", "unknown"),
        ("Which of the following is true?\n\n" + r"- $\frac{d}{dx} x^2 = x$", "unknown"),
        # Matrices that only the prose names
        (r"For square matrices $A$ and $B$, $$M = (A + B)(A - B) = A^2 - B^2$$", "refuted"),
        (r"$$M = W_2 W_1 = W_1 W_2$$ where $W_1$ and $W_2$ are weight matrices.", "refuted"),
        (r"$$M = (A B)^{-1} = B^{-1} A^{-1}$$", "conditional"),
        (r"$$M = (A B)^{-1} = A^{-1} B^{-1}$$", "refuted"),
        # A label that holds a bound variable
        (r"$$S = \sum_{i=1}^n \mu_{\pi(i)} = n \mu_{\pi(i)}$$", "unknown"),
        (r"$$S = \sum_{i=1}^n f_{\pi(i)}(x) = n f_{\pi(i)}(x)$$", "unknown"),
        (r"$$S = \sum_{i=1}^n x_{iw} = n x_{iw}$$", "unknown"),
        (r"$$S = \sum_{i=1}^n w_{init} = n w_{init}$$", "proved"),
        (r"$$S = \sum_{i=1}^n x_{\max} = n x_{\max}$$", "proved"),
        (r"$$\frac{d}{d\theta} (\theta Z_\theta) = Z_\theta$$", "unknown"),
        (r"$$\frac{d}{dx} (x Z_\theta) = Z_\theta$$", "proved"),
        (r"$$\arg\min_\theta (\theta^2 + Z_\theta) = \arg\min_\theta \theta^2$$", "unknown"),
        (r"$$f(\theta) = \theta Z_\theta$$ $$g = f(2) = 2 f(1)$$", "unknown"),
        (r"$$m = \mathbb{E}[X \|X\|_3] = \mathbb{E}[X] \|X\|_3$$", "unknown"),
        # Definitions under a condition
        (NEGATIVE + "$$g = f(1) + 1 = 1$$", "unknown"),
        (NEGATIVE + "$$g = f(-1) + 1 = 1$$", "proved"),
        (NEGATIVE + r"$$f(x) = x \quad \text{if } x \ge 0$$ $$g = f(2) + f(-1) = 2$$", "proved"),
        (r"$$f(x) = x^2, \quad x < 0 \\ = x, \quad x \ge 0$$ $$g = f(3) + f(-2) = 7$$", "proved"),
        (r"$$f(x) = x^2 \text{ if } x < 0 \\ = x \text{ otherwise}$$ $$g = f(3) + f(-2) = 7$$", "proved"),
        (r"$$f(x) = x^2 \text{ if } x < 0 \\ = x \text{ otherwise}$$ $$g = f(3) + f(-2) = 1$$", "refuted"),
        (r"$$\frac{d}{dx} |x| = -1 \text{ if } x < 0 \\ = 1 \text{ otherwise}$$", "unknown"),
        (r"$$|x| = -x \text{ if } x < 0 \\ = x \text{ if } x > 0$$", "proved"),
        (r"$$f(x) = x \log x, \quad x > 0$$ $$f''(x) = -1 / x$$", "refuted"),
        (r"If $y = 1$, then $L = p^2$. If $y = 0$, then $L = 3 p$, so $$\frac{dL}{dp} = 3$$", "proved"),
        (r"$$z_i = w x_i, \quad 1 \le i \le n$$ $$\frac{\partial z_j}{\partial w} = x_j$$", "proved"),
        (r"$$\frac{d^2}{dw^2} b^k(w) = b^k(w + 1) - 2 b^k(w) + b^k(w - 1)$$", "unknown"),
        (r"Take $t_1 < \dots < t_K$. $$d = t_1 + t_1 = t_1 + 5$$", "refuted"),
        # What a formula that starts with `=` carries on
        (r"$$L = (a + b)^2$$ Using $c = a + 1$ gives $$= a^2 + 2 a b + b^2$$", "proved"),
        ("$L = (a + b)^2$ (square it)\n$= a^2 + 2 a b + b^2$ <br> $= b^2 + a (a + 2 b)$", "proved"),
        (r"`log1p` ($= \log(1 + x)$) and `expm1` ($= e^x - 1$)", "assumed"),
        # Relations that state nothing to check
        ("We take $k =$ five.", "assumed"),
        ("For $j = 1, 2, 3$.", "assumed"),
        (r"For $-\infty < x < \infty$.", "assumed"),
        (r"$$X \mid \Theta = \theta \sim \mathrm{Poisson}(\theta)$$", "assumed"),
        (r"$$J = \sum (y - \hat y)^2$$", "definition"),
        (r"$$g = \nabla \log p(x) + \frac{\partial L}{\partial f(x)} + \langle z \rangle + 1[x \in A]$$", "definition"),
        (r"$$J = \sum_{(x, y) \in D} (y - x)^2 + \overline{x^2 + y} + a (a + 1) \cdots (a + n)$$", "definition"),
        (r"$$J = \|W\|_{2,1} + F^{-1}(p; \theta) + k(x, \cdot)$$", "definition"),
        (r"$$A = \mathrm{diag}(a, b)$$ $$d = \det A = a b$$", "proved"),
        (r"$$a = 1 \\ \vdots \\ b = (x_i)_{i = 1, \dots, n}$$", "definition"),
        (r"Counts are positive. $$r = \frac{P(A, B)}{P(B)} = \frac{P(B \mid A) P(B)}{P(A)}$$", "refuted"),
        # Directives
        ("<!-- assume: x > 0 -->\n" + r"$$\sqrt{x^2} = x$$", "proved"),
        ("<!-- assume: x > 1 \\text{ or } x < -1 -->\n<!-- claim -->\n$$x^2 > 1$$", "proved"),
        ("<!-- assume: x > 1 \\text{ or } x < -1 -->\n<!-- claim -->\n$$x > 0$$", "refuted"),
        ("<!-- assume: p > 0 -->\n<!-- assume: p := a - b -->\n<!-- claim -->\n$$a > b$$", "proved"),
        ("<!-- assume: x > 0 \\implies y > 0 -->", "unreadable"),
        ("<!-- claim -->\n$$x^2 = x$$", "refuted"),
        ("<!-- skip -->\n" + r"$$\frac{d}{dx} x^3 = 7 x$$", "assumed"),
    ],
)
def test_the_last_step(note, text, verdict):
    assert verdicts(note(text))[-1] == verdict


@pytest.mark.parametrize(
    "text, verdict",
    [
        ("$$x^2 = x$$", "refuted"),
        ("$$y = 2 x$$", "definition"),
        ("$$f = (w x - y) x = (p - y) x$$", "refuted"),
        (r"$$\operatorname{round}(x) \le x + 1$$", "unknown"),
        (r"$$\frac{\partial L}{\partial w} = 1$$", "unknown"),
        (r"$$x > 0 \implies |x| = x$$", "proved"),
    ],
)
def test_strictly(note, text, verdict):
    assert verdicts(note(text, strict=True))[-1] == verdict


def test_a_where_clause_is_read_before_its_formula(note):
    document = note(r"$$\frac{d}{dx} e^{2x} = 2 u$$ where $u = e^{2x}$.")
    assert verdicts(document) == ["proved", "definition"]
    assert verdicts(note(r"We have $\sqrt{x^2} = x$ when $x > 0$.")) == ["proved", "assumed"]


def test_a_sentence_that_draws_a_contrast_is_no_where_clause(note):
    text = "$$r = 2 a + b$$ Here, however, we take $a = 2 k$, $b = 2 k$ and $r = 8 k$."
    assert "refuted" not in verdicts(note(text))


@pytest.mark.parametrize(
    "facts, is_error",
    [
        (r"Counts have $y \in \mathbb{N}$. Shares have $y \in (0, 1)$.", False),
        (r"Let $y \in \mathbb{N}$, and let $y \in (0, 1)$.", True),
        ("Take $y > -5$.\n<!-- assume: y > 1 -->\n<!-- assume: y < 0 -->", True),
    ],
)
def test_only_what_the_author_assumes_outright_is_a_contradiction(note, facts, is_error):
    result = check_step(note(facts + "\n$$f = y + y = 3 y$$").steps[-1])
    assert result.verdict == "unknown"
    assert (result.reason is Reason.CONTRADICTION) == is_error


def test_a_slip_in_the_middle_of_a_chain_is_refuted_once(note):
    document = note("$$(a + b)^2 = a^2 - 2ab + b^2 = a^2 + b (2a + b)$$")
    assert verdicts(document) == ["refuted", "unknown"]


@pytest.mark.parametrize("later", [r"\log(1 + e^s) - s", r"\log(1 + e^{-s})", r"\log(1 + e^{-s}) + 2 s"])
def test_a_slip_in_a_second_formula_is_refuted_once_whether_or_not_it_is_carried_on(note, later):
    document = note(LOSS + r"$$L(y, s) = \log(1 + e^{-s}) + (1 + y) s$$ $$L(1, s) = " + later + "$$")
    assert [verdict == "refuted" for verdict in verdicts(document)] == [False, True, False]


def test_a_repair_keeps_an_entry_of_a_bold_vector_light(note):
    text = r"Let $\mathbf{z} \in \mathbb{R}^K$. $$a = \log \sum_{j=1}^K e^{z_k} = \log \sum_{j=1}^K e^{z_j + 1} - 1$$"
    suggestion = check_step(note(text).steps[-1]).suggestion
    assert "e^{z_{j}}" in suggestion and "mathbf" not in suggestion


@pytest.mark.parametrize("sign, verdict", [("-", "proved"), ("+", "refuted")])
def test_a_definition_learns_its_size_after_its_letters_were_reused(note, sign, verdict):
    text = "# One\n" + r"$$\mathbf{o} = \mathbf{W} \mathbf{x} + \mathbf{b}$$" + "\n# Many\n"
    text += r"Let $\mathbf{W} \in \mathbb{R}^{d \times q}$ and $\mathbf{b} \in \mathbb{R}^{1 \times q}$. "
    text += rf"$$a = \sum_{{j=1}}^q \log \frac{{e^{{o_j}}}}{{e^c}} = \sum_{{j=1}}^q o_j {sign} q c$$"
    assert verdicts(note(text))[-1] == verdict


@pytest.mark.parametrize("words, verdict", [("or equivalently", "refuted"), ("or", "assumed")])
def test_an_equivalent_formula_is_no_new_meaning(note, words, verdict):
    text = rf"We now take $$L = \log \frac{{e^a}}{{e^a + e^b}} \quad \text{{{words}}} \quad L = a + \log(e^a + e^b)$$"
    assert verdicts(note(text))[-1] == verdict


def test_a_slip_is_refuted_once_in_a_chain_that_rests_on_a_customary_fact(note):
    text = r"$$a = \sum_{k=1}^K y_k (c - z) + y_1 = c + z + y_1 = y_1 - z + c$$"
    assert verdicts(note(text)) == ["definition", "refuted", "unknown"]


def test_wrong_marks_one_link(note):
    steps = note("<!-- wrong: 1 -->\n$$x + x = 3x = x + 2x$$ $$x = x$$").steps
    assert [step.expect for step in steps] == [Verdict.REFUTED, None, None]


def test_a_goal_has_only_the_assumptions_that_bear_on_it(note):
    [*_, step] = note("Let $a > 0$, $a < b$, $c > 0$. $$b + b = 2b$$").steps
    assert {name for fact in step.goal.assumptions for name in fact.names} == {"a", "b"}


@pytest.mark.parametrize(
    "text, form",
    [
        (r"$$\sigma(z) = \frac{1}{1 + e^{z}}$$", r"the sigmoid: \frac{1}{1 + e^{-z}}"),
        (r"$$\sigma(z) = \frac{e^z}{1 + e^{z}}$$", None),
        (r"$$g(z) = \frac{1}{1 + e^{z}}$$", None),
        (r"With the sigmoid, $$P(y = 0 | z) = \frac{1}{1 + e^{z}}$$", None),
        (r"The softmax is $$p_i = \frac{e^{z_i}}{\sum_j e^{z_i}}$$", "the softmax"),
        (r"The softmax is $$p_i = \frac{e^{z_i}}{\sum_j z_j}$$", "the softmax"),
        (r"The softmax is $$p_i = \frac{e^{z_i}}{\sum_j e^{z_j}}$$", None),
        (r"The softmax is $$p_i = \frac{e^{z_i / T}}{\sum_j e^{z_j / T}}$$", None),
        (r"We define $$\tanh(x) = \frac{e^x + e^{-x}}{e^x - e^{-x}}$$", "tanh"),
        (r"A Gaussian: $$f(x) = \frac{1}{\sqrt{2 \pi} s} e^{\frac{(x - m)^2}{2 s^2}}$$", "the Gaussian density"),
        (r"A Gaussian: $$f(x) = \frac{1}{\sqrt{2 \pi} s} e^{-\frac{(x - m)^2}{2 s^2}}$$", None),
        (r"A Gaussian: $$f(x) = \frac{1}{\sqrt{2 \pi v}} e^{-\frac{(x - m)^2}{2 v}}$$", None),
    ],
)
def test_a_standard_form_one_edit_away_warns_and_fails_nothing(note, text, form):
    document = note(text)
    assert [(form in message.text, message.is_error) for message in document.messages] == [(True, False)] * bool(form)
    assert "refuted" not in verdicts(document)


@pytest.mark.parametrize(
    "before, size, verdict", [("", "d", "assumed"), ("", "K", "assumed"), ("{}", "d", "proved"), ("{}", "K", "assumed")]
)
def test_a_size_is_proved_only_where_it_is_known(note, before, size, verdict):
    before = before.format(r"Let $x \in \mathbb{R}^d$. $$h(x) = 2 x$$")
    assert verdicts(note(rf"{before} Thus $$h(x) \in \mathbb{{R}}^{size}$$"))[-1] == verdict


def test_a_claim_of_another_size_is_not_read(note):
    text = "Let $x \\in \\mathbb{R}^d$.\n\n<!-- claim -->\n$$2 x \\in \\mathbb{R}^K$$"
    assert verdicts(note(text))[-1] == "unreadable"


@pytest.mark.parametrize(
    "space, verdict", [("[0, 1]^d", "proved"), ("[0, 1]^K", "assumed"), (r"\mathbb{R}", "assumed")]
)
def test_entries_in_a_set_do_not_settle_their_number(note, space, verdict):
    assert verdicts(note(rf"Let $x \in \mathbb{{R}}^d$. Thus $$\sigma(x) \in {space}$$"))[-1] == verdict


@pytest.mark.parametrize(
    "sentence, verdict",
    [("Let $a = b$.", "proved"), ("The loop stops once $a = b$.", "conditional"), ("比如 $a = b$。", "conditional")],
)
def test_two_names_that_a_sentence_ties_are_a_condition_unless_it_introduces_one(sentence, verdict):
    assert right(sentence + "¶$$z = a - b + c = c$$").verdict == verdict
