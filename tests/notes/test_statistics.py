"""Densities and moments as statisticians write them."""

from tests.notes.slips import HOLDS, right, rows, wrong

POISSON = r"Let $X \sim \mathrm{Poisson}(\lambda)$.¶"
MODEL = r"$$y = X\beta + \epsilon$$ with $E[\epsilon] = 0$.¶$$\hat\beta = (X^T X)^{-1} X^T y$$¶"


@rows(
    POISSON + r"$$P(X > 0) = 1 ⟦-¦+⟧ P(X = 0)$$",
    POISSON + r"$$P(X \le 2) = e^{-\lambda} (1 + \lambda + \lambda^2⟦/2¦⟧)$$",
    r"Let $X \sim \mathrm{Bin}(n, p)$.¶$$P(X \ge 1) = 1 - (1-p)^{⟦n¦n-1⟧}$$",
    r"Let $X \sim \mathrm{Geom}(p)$.¶$$P(X > 3) = (1-p)^{⟦3¦2⟧}$$",
    MODEL + r"$$E[\hat\beta] = ⟦¦2⟧\beta$$",
    r"$$z = E[(X - \mu_X)(Y - \mu_Y)] = E[XY] ⟦-¦+⟧ \mu_X \mu_Y$$",
    r"$$z = E[X^2] = \sigma_X^2 ⟦+¦-⟧ \mu_X^2$$",
    r"$$z = \mathrm{Var}(X + Y) = \sigma_X^2 + \sigma_Y^2 + ⟦2¦⟧\sigma_{XY}$$",
    r"$$f(x, y) = f(y \mid x) f(⟦x¦y⟧)$$",
    r"$$Q = E_Z[\log P(Y, Z | \theta) | Y, \phi] = \sum_Z P(⟦Z | Y¦Y | Z⟧, \phi) \log P(Y, Z | \theta)$$",
    r"The entropy is $$z = H(Y \mid X = x) = ⟦-¦⟧\sum_y p(y \mid x) \log p(y \mid x)$$",
    r"We draw $n$ samples from $N(0, 1)$.¶$$z = E[n X] = ⟦¦2⟧n E[X]$$",
    r"Take a sample of size $n$ from a population with mean $\mu$.¶$$z = E[n X] = ⟦¦2⟧n E[X]$$",
    r"Class $c$ has mean $\mu_c$.¶$$z = E[c X] = ⟦¦2⟧c E[X]$$",
    r"Layer $l$ has zero mean inputs.¶$$z = E[l X] = ⟦¦2⟧l E[X]$$",
    r"$$E(\bar{X}) = \mu$$¶$$z = E(a X + b) = a E(X) ⟦+¦-⟧ b$$",
    r"$$E(\epsilon_i) = 0$$¶$$z = E(a + \epsilon_i) = ⟦¦2⟧a$$",
    r"The margin of error is $$E = z \sigma$$¶$$u = E(a X + b) = a E(X) ⟦+¦-⟧ b$$",
)
def test_the_step_holds_and_its_slip_is_refuted(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"$$\pi(\theta \mid x) \propto f(x \mid \theta) ⟦\pi(\theta)¦\pi(\theta)^2⟧$$",
    r"$$p(\theta \mid x) = \frac{p(x \mid \theta) \pi(\theta)}{p(⟦x¦\theta⟧)}$$",
    r"$$z = p(x \mid \theta) \pi(\theta) = ⟦p(x, \theta)¦p(x \mid \theta) p(\theta)⟧$$",
    r"$$z = \int p(x \mid \theta) ⟦\pi¦f⟧(\theta) d\theta = p(x)$$",
    r"$$z = \int f(x, y) f(x \mid y) dy = \int f(x \mid y)^2 f(⟦y¦x⟧) dy$$",
    r"$$z = \sum_a p(s' \mid s, a) ⟦p¦\pi⟧(a \mid s) = p(s' \mid s)$$",
    r"$$f_{Y|X}(y \mid x) = \frac{f_{X,Y}(x, y)}{f_⟦X(x)¦Y(y)⟧}$$",
    r"$$F(x) = \int_{-\infty}^x p(t) dt$$¶$$F'(x) = ⟦¦-⟧p(x)$$",
    r"$$p(x) = \int_0^⟦\infty¦2⟧ p(x \mid \lambda) p(\lambda) d\lambda$$",
    r"Its ⟦expectation¦energy⟧ is $$E(y) = \mu$$¶$$z = E(a y + b) = a E(y) + b$$",
    r"Let $X$ be ⟦fixed¦random⟧.¶" + MODEL + r"$$E[\hat\beta] = \beta$$",
    r"Let $N$ be a count with mean $\mu$.¶$$z = E[2 N] = ⟦2¦3⟧\mu$$",
)
def test_the_step_holds_and_its_neighbour_does_not(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_a_labelled_moment_is_a_condition_of_the_step():
    assert right(r"$$z = E[X - \mu_X + 1] = 1$$").verdict == "conditional"


def test_a_scale_in_an_event_may_be_positive():
    note = r"$$P(X < a) = P\left(\frac{X - \mu}{\sigma} < \frac{a ⟦-¦+⟧ \mu}{\sigma}\right)$$"
    assert r"\sigma > 0" in right(note).detail
    assert wrong(note).verdict == "refuted"
