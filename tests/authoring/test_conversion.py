import math
import pickle

import numpy as np
import pytest
import sympy as sp

from symbolic_logit import AuthoringError, Proof, expectation
from symbolic_logit.authoring.from_sympy import from_sympy
from symbolic_logit.authoring.to_sympy import to_sympy
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.term import ONE, Var

x, y, i, n = sp.symbols("x y i n", real=True)
a, M = sp.IndexedBase("a", real=True), sp.MatrixSymbol("M", 2, 2)


@pytest.mark.parametrize(
    "expr",
    [
        x / y - 3 * x / 2 + sp.sqrt(y),
        sp.exp(-(x**2) / 2) / sp.sqrt(2 * sp.pi),
        sp.log(1 + x) ** -2 - sp.Rational(2, 3),
        sp.atan(x) + sp.Abs(y) * sp.Max(x, 0) + sp.E,
        sp.Sum(a[i] * x, (i, 1, n)),
        sp.Integral(sp.exp(-x), (x, 0, sp.oo)),
        sp.Piecewise((x, x > 0), (1, True)),
        sp.Derivative(sp.sin(x) * y, x),
        M.T * M.inv() + 2 * M,
        M[0, 1],
    ],
    ids=str,
)
def test_there_and_back(expr):
    assert to_sympy(from_sympy(expr)) == expr


@pytest.mark.parametrize("var", [Var(r"\theta"), Var("#e0"), Var("y'"), Var(r"\mu", (ONE,)), Var(r"\hat{y}")], ids=repr)
def test_a_variable_comes_back(var):
    assert from_sympy(to_sympy(var)) == var


@pytest.mark.parametrize(
    ("name", "latex"),
    [("theta", r"\theta"), ("mu_0", r"\mu_{0}"), ("lr", r"\mathrm{lr}"), ("x1", r"\mathrm{x1}"), ("x_1", "x_{1}")],
)
def test_names(name, latex):
    assert to_latex(from_sympy(sp.Symbol(name))) == latex


def test_dummies_stay_apart():
    assert from_sympy(sp.Dummy("x")) != from_sympy(sp.Dummy("x"))


def test_a_definition_runs_on_numpy():
    proof = Proof("")
    w, v = proof.vector("w", 2), proof.vector("v", 2)
    softplus = proof.define("g", x, sp.log(1 + sp.exp(x)))
    f = proof.define("f", (w, v), softplus(w.T * v) + w[2]).to_sympy()
    value = sp.lambdify(f.variables, f.expr)(np.array([[1.0], [2.0]]), np.array([[3.0], [-1.0]]))
    assert value == pytest.approx(math.log(1 + math.e) + 2)


@pytest.mark.parametrize(
    "wrap",
    [
        sp.log,
        sp.Abs,
        lambda value: sp.sqrt(value) / sp.exp(-value),
        lambda value: sp.Max(value, 3) + sp.tanh(value),
        lambda value: sp.Piecewise((value, (value > 1) & (x < 5)), (0, True)),
        lambda value: sp.Sum(value, (i, 1, 3)),
        lambda value: sp.diff(sp.log(value), x),
    ],
)
def test_a_formula_is_at_home_in_plain_sympy(wrap):
    formula = pickle.loads(pickle.dumps(Proof("").define("f", x, x**2 + 1)(x)))
    values = [expr.doit().subs(x, 2) for expr in (to_sympy(from_sympy(wrap(formula))), wrap(x**2 + 1))]
    assert float(values[0]) == pytest.approx(float(values[1]))


def test_what_sympy_cannot_say_is_refused():
    with pytest.raises(AuthoringError, match="expectations"):
        expectation(x).doit()
