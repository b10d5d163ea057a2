"""The API reaches each part of the mathematics. Each true claim stands beside a false neighbour."""

import pytest

from symbolic_logit.check.step import check_step
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.errors import Reason

SETUP = """
p, b = proof.positive("p"), proof.one_of("b", 0, 1)
X, Y = proof.random("X"), proof.random("Y")
f = proof.define("f_1", x, x**2)
c = proof.define("c", 2 * a[i], over=i)
"""


def verdicts(document):
    assert document.messages == ()
    return [check_step(step).verdict for step in document.steps if step.expect]


@pytest.mark.parametrize(
    ("left", "link", "true", "false"),
    [
        ("sqrt(p**2)", "equals", "p", "-p"),
        ("sqrt(x**2)", "equals", "Abs(x)", "x"),
        ("sqrt(Symbol('q', positive=True)**2)", "equals", "Symbol('q', positive=True)", "1"),
        ("b**2", "equals", "b", "1"),
        ("2 * b - 1", "is_one_of", "-1, 1", "0, 1"),
        ("2 * x * y", "at_most", "x**2 + y**2", "x**2"),
        ("exp(x)", "greater_than", "0", "1"),
        ("Sum(c[i], (i, 1, n))", "equals", "2 * Sum(a[i], (i, 1, n))", "Sum(a[i], (i, 1, n))"),
        ("Sum(i, (i, 1, n))", "equals", "n * (n + 1) / 2", "n * (n - 1) / 2"),
        ("diff(f(x), x, 2)", "equals", "2", "2 * x"),
        ("Integral(x**2, (x, 0, 1))", "equals", "Rational(1, 3)", "Rational(1, 2)"),
        ("diff(v.T * A * v, v)", "equals", "(A + A.T) * v", "2 * A * v"),
        ("(v * v.T).trace()", "equals", "v.norm() ** 2", "v.norm()"),
        ("variance(2 * X)", "equals", "4 * variance(X)", "2 * variance(X)"),
        ("covariance(X, Y)", "equals", "expectation(X * Y) - expectation(X) * expectation(Y)", "expectation(X * Y)"),
        ("argmin((x - y) ** 2, x)", "equals", "y", "-y"),
        ("f(x) + Sum(c[i], (i, 1, n))", "equals", r"r'x^2 + 2 \sum_{i=1}^n a_i'", r"r'f_1(x) + \sum_{i=1}^n a_i'"),
        (r"r'v^\top A v'", "equals", "v.T * A.T * v", "v.T * v"),
    ],
)
def test_a_claim_and_its_neighbour(load, left, link, true, false):
    code = "".join(f"proof.lemma('', {left}).{link}({right})\n" for right in (true, false))
    assert verdicts(load(SETUP + code)) == ["proved", "refuted"]


def test_what_sympy_would_cancel_keeps_its_condition(load):
    assert verdicts(load("proof.lemma('', x / x).equals(1, expect='conditional')")) == ["conditional"]


def test_an_assumption_holds_from_its_line_on(load):
    claim = "proof.lemma('', Sum(a[i], (i, 1, n))).greater_than(0)\n"
    document = load(f"{claim}proof.assume(a[i] > 0)\n{claim}proof.assume(a[i] > 0, for_all=i)\n{claim}")
    assert verdicts(document) == ["refuted", "refuted", "proved"]


def test_relations_combine(load):
    code = "".join(f"proof.lemma('', x * y, assuming=Eq(y, 1) {op} (x > 0)).greater_than(0)\n" for op in "&|")
    assert verdicts(load(code)) == ["proved", "refuted"]


def test_a_hypothesis_holds_in_its_own_statement(load):
    document = load("proof.lemma('', Abs(x), assuming='x > 0').equals(x)\nproof.lemma('', Abs(x)).equals(x)")
    assert verdicts(document) == ["proved", "refuted"]


def test_cases_do_not_prove_the_statement_for_it(load):
    document = load("""
        b = proof.one_of("b", 0, 1, 2)
        lemma = proof.lemma("", b**2)
        lemma.case(Eq(b, 0)).equals(b)
        lemma.case(Eq(b, 1)).equals(b)
        lemma.equals(b, by=cases(b))
    """)
    assert [step.case and to_latex(step.case) for step in document.steps] == ["b = 0", "b = 1", None]
    assert verdicts(document) == ["proved", "proved", "refuted"]


def test_a_failed_lemma_cannot_be_leant_on(load):
    document = load("""
        false = proof.lemma("", x**2).equals(x)
        proof.theorem("", x**2 + 1).equals(1 + x**2, by=citing(false))
    """)
    result = check_step(document.steps[1])
    assert (result.verdict, result.reason) == ("unknown", Reason.CITATION)
    assert "Lemma 1" in result.detail


def test_induction_is_named_in_the_result(load):
    [step] = load("proof.lemma('', Sum(2 * i - 1, (i, 1, n))).equals(n**2, by=induction(n))").steps
    result = check_step(step)
    assert result.verdict == "proved"
    assert "induction" in result.method


def test_a_refutation_expects_its_correction_to_be_proved(load):
    document = load("proof.refutation('', (x + y) ** 2).equals(x**2 + y**2).corrected(x**2 + 2 * x * y + y**2)")
    assert [step.expect for step in document.steps] == verdicts(document) == ["refuted", "proved"]


def test_statements_are_numbered(load):
    calls = [("lemma", "a"), ("theorem", ""), ("lemma", "Lemma 7: b"), ("lemma", "c"), ("proposition", "d")]
    document = load("\n".join(f"proof.{kind}({title!r}, x).equals(x)" for kind, title in calls))
    titles = ["Lemma 1: a", "Theorem 1", "Lemma 7: b", "Lemma 8: c", "Proposition 1: d"]
    assert [block.title for block in document.blocks] == titles
