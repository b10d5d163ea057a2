"""Each true claim stands beside a false neighbour. The refuter must evaluate the first, and refute the second."""

import pytest

from symbolic_logit.refute.search import can_be_defined, find_counterexample
from symbolic_logit.terms.problem import pose
from tests.support import goal

A, B = r"A \in \mathbb{R}^{n \times n}", r"B \in \mathbb{R}^{n \times n}"
X, W = r"x \in \mathbb{R}^n", r"w \in \mathbb{R}^n"
SIGMOID = r"\sigma(s) := \frac{1}{1+e^{-s}}"
MOMENTS = [r"\mathbb{E}[X^2] < \infty", r"\mathbb{E}[Y^2] < \infty"]
NORMALS = [r"X \sim \mathcal{N}(1, 4)", r"Y \sim \mathcal{N}(0, 1)"]

NEIGHBOURS = [
    # Rounding, ties and extremes
    (r"\sqrt{5 + 2\sqrt{6}} = \sqrt{2} + \sqrt{3}", r"\sqrt{5 + 2\sqrt{6}} = \sqrt{2} + \sqrt{3} + 10^{-200}", []),
    (r"(x^2 - 3)^2 \ge 0", r"(x^2 - 3)^2 > 0", []),
    (r"e^{3x - 1} \ge 3x", r"e^{3x - 1} > 3x", []),
    (r"-p \log p - (1-p) \log(1-p) \le \log 2", r"-p \log p - (1-p) \log(1-p) < \log 2", ["0 < p < 1"]),
    (r"\mathbb{1}[7x \le 2] + \mathbb{1}[7x > 2] = 1", r"\mathbb{1}[7x < 2] + \mathbb{1}[7x > 2] = 1", []),
    (r"\max(x, -10^9) \ge x", r"\max(x, -10^9) = x", []),
    (r"x^2 - 2.6x + 1.7 > 0", r"x^2 - 2.6x + 1.688 > 0", []),
    (r"\sum_{i=1}^n \frac{1}{i^2} < 2", r"\sum_{i=1}^n \frac{1}{i^2} < 1.6", []),
    (r"x < e^y", r"1 + x < e^y", [r"x \in \{-1, 1\}", "xy > 0"]),
    (r"0^x = 0", r"0^{x - x} = 0", ["x > 0"]),
    # Assumptions that a random point would miss
    (r"x^4 = 4", r"x^3 = 2\sqrt{2}", ["x^2 = 2"]),
    (r"\sum_{k=1}^K y_k^2 = 1", r"\sum_{k=1}^K k y_k = 1", [r"y_k \in \{0, 1\}", r"\sum_{k=1}^K y_k = 1"]),
    (r"\sum_{k=1}^K p_k^2 \le 1", r"\sum_{k=1}^K p_k^2 = 1", ["p_k > 0", r"\sum_{k=1}^K p_k = 1"]),
    (r"\|Ax\| = \|x\|", r"A = A^\top", [A, X, r"A^\top A = I"]),
    (r"x^\top (x + w) = \|x\|^2", r"x^\top (x + w) = \|w\|^2", [X, W, r"x^\top w = 0"]),
    (r"\det A \ge 0", r"\det A > 0", [A, r"A \succeq 0"]),
    (r"\operatorname{tr}(AB) > 0", r"AB = BA", [A, B, r"A \succ 0", r"B \succ 0"]),
    # Derivatives
    (r"\frac{d}{dx} |x| = \operatorname{sign}(x)", r"\frac{d}{dx} |x| = 1", []),
    (r"\sigma''(s) = \sigma'(s)(1 - 2\sigma(s))", r"\sigma''(s) = \sigma'(s)(1 - \sigma(s))", [SIGMOID]),
    (r"\nabla_A (x^\top A w) = x w^\top", r"\nabla_A (x^\top A w) = w x^\top", [A, X, W, r"A = A^\top"]),
    (r"\nabla_x^2 (x^\top A x) = A + A^\top", r"\nabla_x^2 (x^\top A x) = 2A", [A, X]),
    (
        r"\frac{d}{dx} \int_0^x e^{xt} dt = e^{x^2} + \int_0^x t e^{xt} dt",
        r"\frac{d}{dx} \int_0^x e^{xt} dt = e^{x^2}",
        [],
    ),
    # Integrals, series and limits
    (r"\int_0^1 \log x \, dx = -1", r"\int_0^1 \log x \, dx = -0.99", []),
    (r"\int_1^0 |2x - 1| \, dx = -\frac12", r"\int_1^0 |2x - 1| \, dx = \frac12", []),
    (r"\int_{-\infty}^\infty \frac{1}{1+x^2} dx = \pi", r"\int_{-\infty}^\infty \frac{1}{1+x^2} dx = 3.14", []),
    (
        r"\int_{-\infty}^\infty e^{-ax^2} dx = \sqrt{\pi / a}",
        r"\int_{-\infty}^\infty e^{-ax^2} dx = \pi / a",
        ["a > 0"],
    ),
    (r"\int_{-\infty}^x \sigma(t) dt = \log(1 + e^x)", r"\int_{-\infty}^x \sigma(t) dt = \log(1 + e^{-x})", [SIGMOID]),
    (r"\sum_{k=0}^\infty r^k = \frac{1}{1-r}", r"\sum_{k=1}^\infty r^k = \frac{1}{1-r}", ["0 < r < 1"]),
    (r"\sum_{k=0}^\infty \frac{a^k}{k!} = e^a", r"\sum_{k=0}^\infty \frac{k a^k}{k!} = e^a", ["a > 0"]),
    (r"\lim_{x \to 0} \frac{1 - \cos x}{x^2} = \frac12", r"\lim_{x \to 0} \frac{1 - \cos x}{x^2} = 1", []),
    (r"\lim_{t \to \infty} (1 + x/t)^t = e^x", r"\lim_{t \to \infty} (1 + x/t)^t = 1", []),
    (r"\lim_{p \to 0^+} p \log p = 0", r"\lim_{p \to 0^+} p^p = 0", []),
    (
        r"\lim_{h \to 0} \frac{\log(x+h) - \log x}{h} = \frac{1}{x}",
        r"\lim_{h \to 0} \frac{e^{x+h} - e^x}{h} = 1",
        ["x > 0"],
    ),
    # Optimisers
    (r"\arg\min_w (w - a)^2 = a", r"\arg\min_w (w - a)^2 + w = a", []),
    (r"\arg\min_w |w^2 - 1| = \{-1, 1\}", r"\arg\min_w |w^2 - 1| = 1", []),
    (r"\arg\max_w e^{-(w-a)^2} = \arg\min_w |w - a|", r"\arg\max_w e^{-(w-a)^2} = \arg\min_w |w + a|", []),
    (
        r"\arg\min_{t \in [0, 1]} t = \arg\max_{t \in [0, 1]} -t^2",
        r"\arg\min_{t \in [0, 1]} t = \arg\max_{t \in [0, 1]} t",
        [],
    ),
    (
        r"\arg\max_{k \in \{1, \dots, K\}} e^{z_k} = \arg\max_{k \in \{1, \dots, K\}} z_k",
        r"\arg\max_{k \in \{1, \dots, K\}} z_k^2 = \arg\max_{k \in \{1, \dots, K\}} z_k",
        [],
    ),
    # Probability
    (r"P(A, B) = P(A \mid B) P(B)", r"P(A, B) = P(A) P(B)", []),
    (r"P(A \mid B, C) = P(A \mid C)", r"P(A \mid B) = P(A)", [r"A \perp B \mid C"]),
    (r"P(A \mid B) = P(A)", r"P(A \mid B, C) = P(A \mid C)", [r"A \perp B"]),
    (r"\mathbb{E}[XY] = \mathbb{E}[X] \mathbb{E}[Y]", r"\mathbb{E}[XY] = 0", [*MOMENTS, r"X \perp Y"]),
    (
        r"\mathbb{E}[\mathbb{E}[Y \mid X]] = \mathbb{E}[Y]",
        r"\mathbb{E}[\mathrm{Var}(Y \mid X)] = \mathrm{Var}(Y)",
        MOMENTS,
    ),
    (r"\mathbb{E}[X^2] = s + m^2", r"\mathbb{E}[X^2] = s", [MOMENTS[0], r"\mathbb{E}[X] = m", r"\mathrm{Var}(X) = s"]),
    (r"\mathbb{E}[X + Y] = 1", r"\mathbb{E}[XY] = 0", NORMALS),
    (r"\mathbb{E}[X^3 + XY] = 13", r"\mathbb{E}[e^{X + Y}] = e", [*NORMALS, r"X \perp Y"]),
    (r"\mathbb{E}[|Y|] = \sqrt{2 / \pi}", r"\mathbb{E}[\max(Y, 0)] = \frac12", NORMALS),
    (r"\mathbb{E}[X^2] = l + l^2", r"\mathbb{E}[X^2] = l^2", [r"X \sim \mathrm{Poisson}(l)"]),
    (r"P(X > 1) = 1 - e^{-l} (1 + l)", r"P(X \ge 1) = 1 - e^{-l} (1 + l)", [r"X \sim \mathrm{Poisson}(l)"]),
    (r"P(X > 2) = p^3", r"P(X > 2) = p^2", [r"X \sim \mathrm{Bin}(3, p)"]),
]


def search(claim, assumptions):
    return find_counterexample(pose(goal(claim, *assumptions)), trials=100 if r"\int" not in claim else 5)


@pytest.mark.parametrize(("true", "false", "assumptions"), NEIGHBOURS)
def test_a_true_claim_agrees_and_its_neighbour_is_refuted(true, false, assumptions):
    finding = search(true, assumptions)
    assert finding.failure is None
    assert finding.agreed > 0
    assert find_counterexample(pose(goal(false, *assumptions))).failure is not None


@pytest.mark.parametrize(
    ("claim", "assumptions"),
    [
        (r"\left(\log(-x^2)\right)^0 = 2", []),
        (r"0 \cdot \frac{1}{x - x} = 1", []),
        (r"\sqrt{-1 - x^2} = 1", []),
        (r"\frac{1}{\sqrt{2}^2 - 2} = 1", []),
        (r"\frac{d}{dx} \sqrt{x^2} = 5", ["x = 0"]),
        (r"\int_{-1}^1 \frac{1}{x} dx = 1", []),
        (r"\int_{-1}^1 \log x \, dx = 1", []),
        (r"\int_1^\infty \frac{1}{x} dx = 1", []),
        (r"\sum_{k=1}^\infty \frac{1}{k} = 1", []),
        (r"\lim_{x \to 0} \frac{|x|}{x} = 0", []),
        (r"\lim_{x \to \infty} \sin x = 2", []),
        (r"\arg\min_w \log w = 1", []),
        (r"\arg\min_w e^w = \arg\min_w e^{-w}", []),
        (r"x = 1", ["x^2 < 0"]),
        (r"a_1 = 1", ["a_i > a_{i+1}", r"a_i \in \mathbb{N}"]),
        (r"P(A \mid B) = 2", ["P(B) = 0"]),
    ],
)
def test_nothing_is_refuted_where_a_side_is_undefined_or_no_point_is_allowed(claim, assumptions):
    assert search(claim, assumptions).failure is None


@pytest.mark.parametrize(
    ("claim", "fact"),
    [
        (r"\frac{\partial}{\partial z} [P(X = 1) z] = 1/2", r"X \sim \mathrm{Bern}(1/2)"),
        (r"\frac{\partial}{\partial z} [P(X = -1) z] = 0", "0 < X"),
        (r"E[Y] P(X = 1) = \sum_y y P(Y = y) / 2", r"X \sim \mathrm{Bern}(1/2)"),
    ],
)
def test_a_probability_that_is_taken_as_a_density_does_not_lose_its_law(claim, fact):
    assert search(claim, [fact]).failure is None
    assert search(claim, []).failure is not None


@pytest.mark.parametrize(
    ("claim", "assumptions", "expected"),
    [(r"\log x = \log x", [], True), (r"\log x = \log x", [r"x \le 0"], False), (r"\log(x - 500) = 1", [], True)],
)
def test_a_witness_is_an_allowed_point_with_both_sides_defined(claim, assumptions, expected):
    condition = goal(claim.split(" =")[0].removeprefix(r"\log") + " > 0").claim
    assert can_be_defined(goal(claim, *assumptions), (condition,)) is expected


@pytest.mark.parametrize(
    ("claim", "assumptions"),
    [
        (r"\sum_{i=1}^{10^{12}} i = 0", []),
        (r"A = A^\top", [r"A \in \mathbb{R}^{50000 \times 50000}"]),
        (r"\frac{d^{20}}{dx^{20}} e^{x^2} = 0", []),
    ],
)
def test_work_is_refused_before_it_is_done(claim, assumptions):
    finding = search(claim, assumptions)
    assert (finding.failure, finding.obstacle.reason) == (None, "size limit")


@pytest.mark.parametrize("claim", [r"\frac{d}{dp} p^{10^{12}} = 0", r"(p \sqrt{2})^{10^{12}} < 0"])
def test_a_huge_power_is_not_worked_out_exactly(claim):
    assert search(claim, ["3p = 2"]).failure is not None
