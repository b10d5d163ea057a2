"""A fact is used only where the note asserts it: `⟦asserted‖not asserted⟧`."""

import re

import pytest

from symbolic_logit.latex.printing.printer import to_latex
from tests.support import results

ROOT = r" $$\sqrt{x^2} = x$$"
MIDPOINT = r" Then $$f(\frac{x + y}{2}) \le \frac{f(x) + f(y)}{2}$$"
SIZES = r" $$\sum_{i=1}^n |a_i| = \sum_{i=1}^n a_i$$"
TWICE = r" $$(A^T + A) v = 2 A v$$"
SPREAD = r" $$Var(X + Y) = Var(X) + Var(Y)$$"
SQUARES = " $$a^2 + 1 = b^2 + 1$$"
NORMAL, MEAN = r"Let $X \sim N(0, 1)$. ", " $$E[X] + 1 = 1$$"
PARABOLA, SLOPE = "Let $f(x) = x^2$. ", " $$f'(x) + 1 = 2 x + 1$$"
HALVES = r" $$\sigma(x) + \sigma(-x) = 1$$"
NOTES = [
    "Let $x > 0$. Now let $⟦y‖x⟧$ be any real number." + ROOT,
    "Let $x > 0$. Now replace $⟦y‖x⟧$ by any real number." + ROOT,
    "Let $x > 0$. For every real $⟦y‖x⟧$," + ROOT,
    r"Let $x > 0$⟦ and‖. Now let⟧ $x \in \mathbb{R}$." + ROOT,
    r"Let $x > 0$. For all $⟦y‖x⟧ \in \mathbb{R}$," + ROOT,
    "设 $x > 0$。令 $⟦y‖x⟧$ 为任意实数。" + ROOT,
    "Assume $x > 0$. We now ⟦use‖drop⟧ this assumption." + ROOT,
    r"Assume $x > 0$. Let $y \in \mathbb{R}$. ⟦With‖Without⟧ this restriction," + ROOT,
    "Assume $x > 0$. ⟦Assume $y > 0$.‖⟧ That assumption is now dropped." + ROOT,
    "First suppose $x > 0$. Now consider the ⟦same‖general⟧ case." + ROOT,
    "设 $x > 0$。现在⟦利用‖去掉⟧这个假设。" + ROOT,
    r"Assume $x \ge 0$. Then $$|x| = x$$ ⟦Also‖Otherwise⟧," + ROOT,
    r"Assume $x \ge 0$. Then $$|x| = x$$ In ⟦this‖the other⟧ case," + ROOT,
    r"Assume $x \ge 0$. Then $$|x| = x$$ If ⟦so‖not⟧," + ROOT,
    r"Assume $x \ge 0$. ⟦If $y > 0$, we stop.‖⟧ Otherwise," + ROOT,
    "Let $x > 0$. For ⟦such‖negative⟧ $x$," + ROOT,
    "Let $x$ be positive. Now let $⟦y‖x⟧$ be negative." + ROOT,
    "Let $x$ be positive. Here $x$ is not ⟦large‖necessarily positive⟧." + ROOT,
    "Let $A$ be symmetric. Now let $⟦B‖A⟧$ be an arbitrary square matrix." + TWICE,
    "Let $A$ be symmetric. For ⟦this‖a general⟧ matrix $A$," + TWICE,
    "Let $A$ be symmetric. If $A$ is not ⟦small‖symmetric⟧," + TWICE,
    "Let $X$ and $Y$ be independent. Suppose that they are ⟦small‖correlated⟧." + SPREAD,
    r"Let $X$ and $Y$ be independent. Now suppose they have ⟦mean‖correlation⟧ $\rho$." + SPREAD,
    "Let $X$ and $Y$ be independent. ⟦By‖Without⟧ independence," + SPREAD,
    "Let $x > 0$. $$|x| = x$$ Now let $x ⟦> 1‖< 0⟧$." + ROOT,
    "Let $x > 0$. $$|x| = x$$ If $x ⟦> 1‖< 0⟧$, then" + ROOT,
    r"Let $x \ge 0$. $$|x| = x$$ Now let $x \le ⟦1‖0⟧$." + ROOT,
    r"Let $x \in \{0, 1\}$. $$|x| = x$$ Now let $x \in ⟦\{1, 2\}‖\{-1, 1\}⟧$." + ROOT,
    r"Let $x \in \{0, 1\}$. $$|x| = x$$ Now $⟦y‖x⟧$ is real-valued." + ROOT,
    r"Let $c = 0$. $$a + c b = a$$ With $⟦d‖c⟧ > 0$ instead, $$2 a + 2 c b = 2 a$$",
    r"Let $X \sim N(0, 1)$. $$E[X] = 0$$ Now let $⟦Y‖X⟧ \sim N(\mu, 1)$. $$E[X] + 1 = 1$$",
    r"Suppose $E[X] = 0$. Now suppose $E[⟦Y‖X⟧] = \mu$. $$Var(X) = E[X^2]$$",
    r"Let $n = 1$. Then $$\sum_{i=1}^n i = 1$$ ⟦Also‖For the inductive step⟧, $$\sum_{i=1}^n i^2 = n$$",
    "Let $f$ be convex. Now let $⟦g‖f⟧$ be concave." + MIDPOINT,
    "Let $f$ be convex. Suppose $⟦g‖f⟧$ is not convex." + MIDPOINT,
    "Let $x > 0$. Take any number $⟦y‖x⟧$." + ROOT,
    "Let $f(x) = x^2$. $$f'(x) = 2 x$$ Now let $⟦g‖f⟧(x) = x^3$. $$f'(x) + 1 = 2 x + 1$$",
    "Let $f(x) = x^2$. Now let $⟦g‖f⟧$ be any differentiable function. $$f'(x) + 1 = 2 x + 1$$",
    r"Let $X \sim N(0, 1)$. $$E[X] = 0$$ Now let $⟦Y‖X⟧$ be any random variable. $$E[X] + 1 = 1$$",
    "Suppose $a + b = 1$. Now suppose instead $a + ⟦c‖b⟧ = 2$. Then $$a^2 - b^2 = a - b$$",
    r"Let $\sum_{i=1}^n w_i = 1$. Now suppose $\sum_{i=1}^n ⟦v‖w⟧_i = n$. $$\sum_{i=1}^n c w_i = c$$",
    r"Suppose $a < b$. Now suppose $b < ⟦c‖a⟧$. Then $$\max(a, b) = b$$",
    "Let $x > 0$ and $y = |x|$. $$y = x$$ Now let $x ⟦> 1‖< 0⟧$. $$y + 1 = x + 1$$",
    "We know ⟦that‖not whether⟧ $x > 0$." + ROOT,
    "It ⟦is known‖may happen⟧ that $x > 0$." + ROOT,
    "The ⟦fact‖probability⟧ that $x > 0$ matters." + ROOT,
    "Here $x$ is positive⟦‖ or it is not⟧." + ROOT,
    r"We ⟦know that‖check whether⟧ the matrix $A$ is symmetric. $$(AB)^T = B^T A$$",
    r"The matrix $A$ is symmetric⟦‖ if it equals its transpose⟧. $$(AB)^T = B^T A$$",
    r"The matrix $A$ is positive definite⟦‖ on a subspace⟧. Let $v \in \mathbb{R}^n$. Then $$v^T A v \ge 0$$",
    r"Let $f$ be convex on $⟦\mathbb{R}‖[0, 1]⟧$." + MIDPOINT,
    "Let $f$ be convex⟦‖ near the origin⟧." + MIDPOINT,
    r"Suppose $a_i > 0$ for $i ⟦= 1, \dots, n‖\in S⟧$." + SIZES,
    "Suppose $a_i > 0$ for ⟦all‖the support⟧ vectors." + SIZES,
    "Let $a = b$. Then $$a - b = 0$$ ⟦Also‖Otherwise⟧," + SQUARES,
    "Assume $a = -b$. We now ⟦use‖drop⟧ this assumption." + SQUARES,
    "Assume $a = -b$. ⟦If $c > 0$, we stop.‖⟧ Otherwise," + SQUARES,
    r"Assume $a = b$. If $a \ne ⟦c‖b⟧$, then" + SQUARES,
    NORMAL + "Now suppose $X$ is ⟦Gaussian‖binomial⟧." + MEAN,
    NORMAL + "Now let $X$ be ⟦normally‖uniformly⟧ distributed." + MEAN,
    NORMAL + "Now $⟦Y‖X⟧$ follows a gamma distribution." + MEAN,
    NORMAL + "Now suppose $X$ is ⟦‖not⟧ normal." + MEAN,
    NORMAL + "Now suppose $⟦Y‖X⟧$ has non-zero mean." + MEAN,
    NORMAL + r"Now suppose $⟦Y‖X⟧$ has mean $\mu$." + MEAN,
    NORMAL + r"Now let $⟦Y \mid X‖X⟧ \sim \mathrm{Cauchy}(0, 1)$." + MEAN,
    r"Suppose $E[X] = 0$. Now let $⟦Y‖X⟧ \sim N(\mu, 1)$. $$Var(X) = E[X^2]$$",
    r"Let $p(x) = e^{-x}$. Now let $⟦q‖p⟧(x)$ be any density. $$\log p(x) + x = 0$$",
    PARABOLA + "For ⟦this‖a general⟧ $f$," + SLOPE,
    PARABOLA + "For any ⟦point, ‖loss⟧ $f$ is such that" + SLOPE,
    PARABOLA + "Now let $f$ be the ⟦function above‖hinge loss⟧." + SLOPE,
    "⟦With‖Instead of⟧ $f(x) = x^2$, we go on." + SLOPE,
    "Let $y = x^2$⟦ and‖. Now let $y$ and⟧ $z$ be any real numbers. $$|y| + 1 = y + 1$$",
    r"Let $\sigma$ be the ⟦sigmoid‖ReLU⟧ activation." + HALVES,
    r"We use an activation function $\sigma$. ⟦Here $\sigma$ is the sigmoid.‖⟧" + HALVES,
    r"Let $\sigma(x) = \frac{1}{1 + e^{-x}}$. Now $\sigma$ is ⟦the‖any⟧ activation function." + HALVES,
    "Let $p + q = 1$. Now let $p$ and $⟦r‖q⟧$ be arbitrary. $$p^2 - q^2 = p - q$$",
    r"Let $a < b$. For all $a, ⟦c‖b⟧ \in \mathbb{R}$, $$\max(a, b) = b$$",
    r"Let $\sum_{i=1}^n w_i = 1$. For ⟦these‖arbitrary⟧ weights $w_i$, $$\sum_{i=1}^n c w_i = c$$",
    "Solve $$2 x = 4$$ $$x = 2$$ Next, solve $$3 ⟦y‖x⟧ = 12$$ $$x + 1 = 3$$",
    "Assume $x > 0$. In ⟦particular‖general⟧," + ROOT,
    "Assume $x > 0$. This leads to a ⟦bound‖contradiction⟧. Therefore" + ROOT,
    r"We ⟦assume $$‖test $$H_1: ⟧x > 0$$" + ROOT,
    r"⟦Assume $$‖We test $$H_0: x = 0 \quad \text{vs.} \quad H_1: ⟧x > 0$$" + ROOT,
    r"⟦Assume that‖The alternative hypothesis is⟧ $$x > 0$$" + ROOT,
    r"⟦Let $$‖We test $$H_0: ⟧a = b = c$$" + SQUARES,
    "⟦Note that‖We reject⟧ if $$x > 2$$ then" + ROOT,
    "⟦If‖The rejection region is⟧ $$x > 2$$ Then" + ROOT,
    r"Under the null hypothesis, $\mu = 0$. Under the ⟦null‖alternative⟧, $$(x - \mu)^2 = x^2$$",
    "⟦Here $x > 0$.‖Is $x > 0$?⟧" + ROOT,
    "It is ⟦true‖false⟧ that $x > 0$." + ROOT,
    "⟦Both‖Neither⟧ $x > 0$ ⟦and‖nor⟧ $y > 0$." + ROOT,
    "The bound $x > 0$ ⟦holds‖fails⟧." + ROOT,
    r"Let $\delta_{ij}$ be the ⟦Kronecker delta‖error of a unit⟧. $$\delta_{ij}^2 = \delta_{ij}$$",
    r"Let $p(x)$ be ⟦a‖an unnormalised⟧ density. $$\int p(x) dx = 1$$",
    r"Let $q(x)$ be a ⟦density‖polynomial⟧. $$q(x) \ge 0$$",
    r"All logarithms are ⟦natural‖base 2⟧. $$\log e^x = x$$",
    r"Here $\log$ is ⟦to base 2‖increasing⟧. $$\log 2^x = x$$",
    r"We use base-10 logarithms. Let $x > 0$. ⟦Now we use natural logarithms.‖⟧ $$e^{\log x} = x$$",
    r"Let $\|\cdot\|$ be ⟦the Euclidean‖any⟧ norm. Let $x \in \mathbb{R}^n$. $$\|x\|^2 = x^T x$$",
    r"Let $A \in \mathbb{R}^{n \times n}$. The ⟦Frobenius‖spectral⟧ norm $\|A\|$ has $$\|A\|^2 = \mathrm{tr}(A^T A)$$",
    r"Let $\|A\|$ be ⟦the spectral‖any⟧ norm, and $x \in \mathbb{R}^n$. $$\|x\|^2 = x^T x$$",
    "Let $z$ be a ⟦real‖complex⟧ number. $$|z|^2 = z^2$$",
    r"Let $\bar{x}$ be the ⟦sample‖weighted⟧ mean. $$\sum_{i=1}^n (x_i - \bar{x}) = 0$$",
    "⟦Since‖Rather than assuming⟧ $x > 0$, we go on." + ROOT,
]


def verdict(note, text, choice):
    return results(note(re.sub("⟦(.*?)‖(.*?)⟧", choice, text)))[-1].verdict


@pytest.mark.parametrize("text", NOTES)
def test_a_fact_that_is_asserted_is_used(note, text):
    assert verdict(note, text, r"\1") in ("proved", "conditional")


@pytest.mark.parametrize("text", NOTES)
def test_no_proof_rests_on_one_that_is_not(note, text):
    assert verdict(note, text, r"\2") not in ("proved", "conditional")


def test_what_uses_a_lemma_is_conditional_on_its_hypotheses(note):
    lemma = r"\begin{lemma} Let $x > 0$. Then \[ |x| = x \] \end{lemma} "
    found = results(note(lemma + r"Later, \[ \sqrt{x^2} + 1 = x + 1 \]", "note.tex"))[-1]
    assert found.verdict == "conditional" and list(map(to_latex, found.conditions)) == ["x > 0"]


@pytest.mark.parametrize(
    "text",
    [
        "# One\n\nLet $X$ and $Y$ be independent.\n\n# Two\n\n",
        "If $X$ and $Y$ are independent, we stop.\n\n",
        "Let $X$ and $Y$ be independent. Now let $X$ and $Y$ be arbitrary random variables.",
    ],
)
def test_a_variable_stays_random_when_its_independence_ends(note, text):
    found = results(note(text + SPREAD))[-1]
    assert found.verdict == "conditional" and "independent" in to_latex(found.conditions[0])


def test_what_was_proved_of_numbers_is_not_proved_of_matrices(note):
    text = r"$$a x = x a$$ Now let $a, x \in \mathbb{R}^{n \times n}$. $$a x + I = x a + I$$"
    assert results(note(text))[-1].verdict != "proved"


LATER = r" Later, \[ d + 1 = 2 u + 1 \]"


@pytest.mark.parametrize(
    "text",
    [
        r"\begin{⟦remark‖proof⟧} Let $d = 2 u$. \end{⟦remark‖proof⟧}" + LATER,
        r"⟦Let $d = 2 u$.‖⟧ \begin{proof} Recall that \[ d = 2 u \] \end{proof}" + LATER,
        r"\begin{⟦remark‖proof⟧} We have \[ 2 d = 4 u \] \end{⟦remark‖proof⟧}" + LATER,
        r"\begin{lemma} Suppose $d = 2 u$. \end{lemma} \begin{⟦proof‖lemma⟧}" + LATER + r"\end{⟦proof‖lemma⟧}",
    ],
)
def test_what_a_proof_brings_in_ends_with_it(note, text):
    kept, ended = (results(note(re.sub("⟦(.*?)‖(.*?)⟧", choice, text), "note.tex"))[-1] for choice in (r"\1", r"\2"))
    assert kept.verdict in ("proved", "conditional")
    assert ended.verdict == "unknown"


@pytest.mark.parametrize("words", ["The decision boundary is", "The search ends when"])
def test_a_displayed_condition_is_a_condition_of_what_uses_it(note, words):
    text = " $$w x + b = 0$$ For a new point, $$(w x + b - y)^2 = y^2$$"
    assert results(note("Assume that" + text))[-1].verdict == "proved"
    assert results(note(words + text))[-1].verdict == "conditional"
