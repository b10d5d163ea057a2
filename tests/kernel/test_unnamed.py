"""Derivatives of functions that have no formula."""

from dataclasses import replace

from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.operators import app, num
from symbolic_logit.terms.term import Call
from tests.kernel.standing import CONDITIONAL, NO, prove, read, standing, table

VECTORS = r"A \in \mathbb{R}^{d \times d} ; x \in \mathbb{R}^d ; v \in \mathbb{R}^d ; u \in \mathbb{R}^d"


@table(
    (CONDITIONAL, r"\frac{d}{dt} g(t)^2 = 2 g(t) g'(t)"),
    (NO, r"\frac{d}{dt} g(t)^2 = 2 g(t)"),
    (CONDITIONAL, r"\frac{d}{dt} [f(t) g(t)] = f'(t) g(t) + f(t) g'(t)"),
    (NO, r"\frac{d}{dt} [f(t) g(t)] = f'(t) g'(t)"),
    (CONDITIONAL, r"\frac{d}{dt} f(g(t)) = f'(g(t)) g'(t)"),
    (NO, r"\frac{d}{dt} f(g(t)) = f'(t) g'(t)"),
    (CONDITIONAL, r"\frac{d^2}{dt^2} f(2t) = 4 f''(2t)"),
    (NO, r"\frac{d^2}{dt^2} f(2t) = 4 f'(2t)"),
    (
        CONDITIONAL,
        r"\frac{\partial^2 f(a, b)}{\partial a \partial b} = \frac{\partial^2 f(a, b)}{\partial b \partial a}",
    ),
    (NO, r"\frac{\partial f(a, b)}{\partial a} = \frac{\partial f(a, b)}{\partial b}"),
    (CONDITIONAL, r"\frac{d}{dt} \sum_{i=1}^n f_i(t) = \sum_{i=1}^n f_i'(t)"),
    (NO, r"\frac{d}{dt} f_1(t) = f_2'(t)"),
    (NO, r"2 f(t) = 0 |- \frac{d}{dt} [t f(t)] = 0"),
    (CONDITIONAL, r"\pi_\theta(a \mid s) \nabla_\theta \log \pi_\theta(a \mid s) = \nabla_\theta \pi_\theta(a \mid s)"),
    (NO, r"\nabla_\theta \log \pi_\theta(a \mid s) = \nabla_\theta \pi_\theta(a \mid s)"),
)
def test_product_and_chain_rules(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, VECTORS + r" |- \nabla_x f(Ax) = A^\top \nabla f(Ax)"),
    (NO, VECTORS + r" |- \nabla_x f(Ax) = A \nabla f(Ax)"),
    (CONDITIONAL, VECTORS + r" |- \frac{d}{dt} f(x + tv) = \nabla f(x + tv)^\top v"),
    (NO, VECTORS + r" |- \frac{d}{dt} f(x + tv) = \nabla f(x)^\top v"),
    (CONDITIONAL, VECTORS + r" |- \frac{d^2}{dt^2} f(x + tv) = v^\top \nabla^2 f(x + tv) v"),
    (CONDITIONAL, VECTORS + r" |- u^\top \nabla^2 f(x) v = v^\top \nabla^2 f(x) u"),
    (NO, VECTORS + r" |- u^\top \nabla^2 f(x) v = v^\top \nabla^2 f(x) v"),
    (CONDITIONAL, VECTORS + r" |- \nabla_A f(Ax) = \nabla f(Ax) x^\top"),
    (NO, VECTORS + r" |- \nabla_A f(Ax) = x \nabla f(Ax)^\top"),
)
def test_gradients_and_hessians(verdict, line):
    assert standing(line) == verdict


def test_a_derivative_of_a_derivative_at_a_moving_point_is_of_second_order():
    conditions = prove(read(r"0 \cdot \frac{d}{dt} f'(2t) = 0")).conditions
    assert r"f \text{ is 2 times differentiable}" in map(to_latex, conditions)


def test_regularity_is_a_condition_until_it_is_assumed():
    goal = read(r"\frac{d^2}{dt^2} f(2t) = 4 f''(2t)")

    def conditions(order):
        assumed = replace(goal, assumptions=(app("differentiable", Call("f"), num(order)),))
        return [to_latex(condition) for condition in prove(assumed).conditions]

    assert conditions(1) == [r"f \text{ is 2 times differentiable}"]
    assert conditions(2) == conditions(3) == []


@table(
    (CONDITIONAL, r"\int_a^b f'(x) dx = f(b) - f(a)"),
    (NO, r"\int_a^b f'(x) dx = f(a) - f(b)"),
    (CONDITIONAL, r"\int_a^b f(x) g'(x) dx = f(b) g(b) - f(a) g(a) - \int_a^b f'(x) g(x) dx"),
    (NO, r"\int_a^b f(x) g'(x) dx = -\int_a^b f'(x) g(x) dx"),
    (NO, r"\int_0^1 f'(2x) dx = f(2) - f(0)"),
    (NO, r"\int_0^1 (\operatorname{sign}(x) f'(x)) dx = \operatorname{sign}(1) f(1) - \operatorname{sign}(0) f(0)"),
    (CONDITIONAL, r"\int_a^x (x - t) f''(t) dt = f(x) - f(a) - f'(a) (x - a)"),
    (CONDITIONAL, VECTORS + r" |- \int_0^1 \nabla f(x + t v)^\top v \, dt = f(x + v) - f(x)"),
    (CONDITIONAL, r"\left|\int_0^1 g(t) dt\right| \le \int_0^1 |g(t)| dt"),
    (NO, r"\left|\int_a^b g(t) dt\right| \le \int_a^b |g(t)| dt"),
    (NO, r"\left|\int_0^1 g(t) dt\right| = \int_0^1 |g(t)| dt"),
    (CONDITIONAL, r"\int_0^2 2 g(t) dt \le 2 + \int_0^2 g(t)^2 dt"),
    (NO, r"\int_0^2 2 g(t) dt \le 1 + \int_0^2 g(t)^2 dt"),
    (NO, r"\int_0^1 g(t)^2 dt \le \int_0^2 (g(t)^2 - 1) dt + 1"),
)
def test_integrals(verdict, line):
    assert standing(line) == verdict


def test_a_condition_speaks_of_an_integral_as_it_was_written():
    conditions = prove(read(r"\int_a^b f'(x) dx = f(b) - f(a)")).conditions
    assert list(map(to_latex, conditions)) == [
        r"f \text{ is differentiable}",
        r"\int_{a}^{b} f'(x) \, dx \text{ converges term by term}",
    ]


@table(
    (CONDITIONAL, r"\lim_{h \to 0} \frac{f(x + h) - f(x)}{h} = f'(x)"),
    (NO, r"\lim_{h \to 0} \frac{f(x + h) - f(x - h)}{h} = f'(x)"),
    (NO, r"\lim_{h \to 0} \frac{f(x + h)}{h} = f'(x)"),
    (NO, r"\lim_{h \to 0} \frac{f(x + |h|) - f(x)}{h} = f'(x)"),
    (CONDITIONAL, r"\lim_{h \to 0} \frac{f(h) - f(0)}{h} = \lim_{h \to 0} \frac{f(2 h) - f(0)}{2 h}"),
    (CONDITIONAL, VECTORS + r" |- \lim_{t \to 0} \frac{f(x + t v) - f(x)}{t} = \nabla f(x)^\top v"),
)
def test_difference_quotients(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"\max_x (f(x) + g(x)) \le (\max_x f(x)) + \max_x g(x)"),
    (NO, r"\max_x (f(x) + g(x)) \ge (\max_x f(x)) + \max_x g(x)"),
    (CONDITIONAL, r"|(\max_x f(x)) - \max_x g(x)| \le \max_x |f(x) - g(x)|"),
    (CONDITIONAL, r"\min_x f(x) \le f(y)"),
    (NO, r"\min_x f(x) \ge f(y)"),
    (NO, r"\min_{x \ge 0} f(x) \le f(y)"),
    (CONDITIONAL, r"\min_x f(x) \le \min_{x \ge 0} f(x)"),
    (NO, r"\min_{x \ge 0} f(x) \le \min_x f(x)"),
)
def test_extrema(verdict, line):
    assert standing(line) == verdict


def test_the_fundamental_theorem_leaves_the_conditions_of_other_integrals():
    line = r"\int_0^1 f'(x) dx + \int_0^1 g(y) dy = f(1) - f(0) + \int_0^1 g(y) dy"
    conditions = [to_latex(condition) for condition in prove(read(line)).conditions]
    assert [need for need in conditions if r"\int" in need and "g(y)" in need]
