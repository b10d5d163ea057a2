"""A formula in a proof file reaches the checker as it was written."""

import pytest

from symbolic_logit.latex.printing.printer import to_latex


def printed(document):
    assert document.messages == ()
    return to_latex(document.steps[-1].goal.claim.children[0])


@pytest.mark.parametrize(
    ("code", "latex"),
    [
        ("y + x", "y + x"),
        ("1 - x + x", "1 - x + x"),
        ("y * x", "y x"),
        ("x / x", r"\frac{x}{x}"),
        ("0 * log(x)", r"0 \log x"),
        ("sp.log(sp.exp(x))", r"\log(e^{x})"),
        ("exp(x) * exp(-x)", "e^{x} e^{-x}"),
        ("log(2) - log(2)", r"\log 2 - \log 2"),
        ("sqrt(x**2)", r"\sqrt{x^{2}}"),
        ("2 * (x + y)", "2 (x + y)"),
        ("x - (y - x)", "x - (y - x)"),
        ("-x * y / 2", r"-\frac{x y}{2}"),
        ("Symbol('q') / Symbol('q')", r"\frac{q}{q}"),
        ("Sum(y * a[i] * x, (i, 1, n))", r"\sum_{i=1}^{n} y a_{i} x"),
        ("1 + v.T @ A.inv() @ v", r"1 + v^{\top} A^{-1} v"),
        ("trace(A) + A[1, 2]", r"\operatorname{tr}(A) + A_{1,2}"),
        ("diff(x**2, x)", r"\frac{\partial}{\partial x} (x^{2})"),
        ("(y + x).subs(x, 2)", "y + 2"),
        (r'r"\frac{x}{x}"', r"\frac{x}{x}"),
    ],
)
def test_sympy_does_not_rewrite(load, code, latex):
    assert printed(load(f"proof.lemma('', {code}).equals(1)")) == latex


@pytest.mark.parametrize(
    ("code", "latex"),
    [
        ("expand((x + 1) ** 2)", "x^{2} + 2 x + 1"),
        ("((x + 1) ** 2).expand()", "x^{2} + 2 x + 1"),
        ("simplify(x / x)", "1"),
        ("integrate(2 * x, x)", "x^{2}"),
        ("diff(x**3, x).doit()", "3 x^{2}"),
        ("solve(2 * x - y, x)[0]", r"\frac{y}{2}"),
    ],
)
def test_sympy_computes_when_asked(load, code, latex):
    assert printed(load(f"proof.lemma('', {code}).equals(1)")) == latex


def test_the_rest_of_python_is_untouched(load):
    document = load("""
        from dataclasses import dataclass
        class Base:
            def size(self):
                return 2 ** 3 - 1
        @dataclass
        class Derived(Base):
            start: int = -1
            def size(self):
                return super().size() + self.start
        match (-1, 1 + 2j):
            case (-1, 1 + 2j) if not 3 < 2 < 1 / 0:
                proof.lemma("a" * 2, Derived().size()).equals(len([0] * 6))
    """)
    assert document.messages == ()
    assert (document.blocks[0].title, document.steps[0].text) == ("Lemma 1: aa", "6 = 6")
