"""Unnamed functions, densities, named laws and optima in the API. Each true claim stands beside a false neighbour."""

import pytest

from symbolic_logit.check.step import check_step
from symbolic_logit.latex.printing.printer import to_latex

SETUP = """
s, m = proof.positive("s"), proof.size("m")
z, theta, w = proof.real("z"), proof.real("theta"), proof.vector("w", d)
S = proof.matrix("S", d, d, definite=True)
f, g, h = proof.function("f", v), proof.function("g", v, size=m), proof.function("h", x)
k = proof.function("k", (x, y))
X = proof.random("X", size=d, law=law("normal", w, S))
Y = proof.random("Y", law=law("poisson", s))
q, p = density(z, given=x, name="q"), density(z, parameter=theta)
"""


def verdicts(document):
    assert document.messages == ()
    return [check_step(step).verdict for step in document.steps if step.expect]


@pytest.mark.parametrize(
    ("left", "link", "true", "false"),
    [
        ("diff(f(A * v), v)", "equals", "A.T * diff(f(v), v).subs(v, A * v)", "A * diff(f(v), v).subs(v, A * v)"),
        ("diff(g(v).T * g(v), v)", "equals", "2 * diff(g(v), v).T * g(v)", "diff(g(v), v).T * g(v)"),
        ("g(v).norm() ** 2", "equals", r"r'g(v)^\top g(v)'", r"r'2 g(v)^\top g(v)'"),
        (
            "diff(k(x, x), x)",
            "equals",
            "(diff(k(x, y), x) + diff(k(x, y), y)).subs(y, x)",
            "diff(k(y, x), y).subs(y, x)",
        ),
        ("diff(x * y, x).subs(x, y)", "equals", "y", "2 * y"),
        ("Integral(density(x, z), (z, -oo, oo))", "equals", "density(x)", "1"),
        ("Integral(density(v, given=z), (v, -oo, oo))", "equals", "1", "density(z)"),
        ("density(x, z)", "equals", "'p(x | z) p(z)'", "'p(x) p(z)'"),
        ("expectation(log(density(x, z) / q), under=q)", "at_most", "log(density(x))", "log(density(x)) - 1"),
        ("divergence(q, density(z))", "at_least", "0", "1"),
        ("expectation(h(x), under=density(x, z))", "equals", "expectation(h(x), under=density(x))", "1"),
        (
            "diff(expectation(h(z), under=p), theta)",
            "equals",
            "expectation(h(z) * diff(log(p), theta), under=p)",
            "expectation(diff(log(p), theta), under=p)",
        ),
        ("law('exponential', s)(1)", "equals", "s * exp(-s)", "exp(-s)"),
        ("expectation(z**2, under=law('gamma', 2, s)(z))", "equals", "6 / s**2", "4 / s**2"),
        (
            "divergence(law('normal', y, s)(z), law('normal', 0, 1)(z))",
            "equals",
            "(s + y**2 - 1 - log(s)) / 2",
            "(s + y**2 - 1 + log(s)) / 2",
        ),
        ("expectation(Y**2)", "equals", "s + s**2", "s**2"),
        ("covariance(A * X, A * X)", "equals", "A * S * A.T", "A.T * S * A"),
        ("minimum(x**2 - 2 * x * y, x)", "equals", "-(y**2)", "y**2"),
        ("maximum(x * y - s * x**2, x)", "equals", "y**2 / (4 * s)", "y**2 / (2 * s)"),
        ("argmin((x + s) ** 2, x, where=x >= 0)", "equals", "0", "-s"),
    ],
)
def test_a_claim_and_its_neighbour(load, left, link, true, false):
    code = "".join(f"proof.lemma('', {left}).{link}({right})\n" for right in (true, false))
    first, second = verdicts(load(SETUP + code))
    assert first in ("proved", "conditional")
    assert second == "refuted"


def test_a_fact_for_all_arguments_is_used_at_other_points(load):
    fact, claim = "h(x) <= h(y) + s * Abs(x - y)", "proof.lemma('', h(z + 1)).at_most(h(z) + s)\n"
    found = verdicts(load(f"{SETUP}proof.assume({fact})\n{claim}proof.assume({fact}, for_all=(x, y))\n{claim}"))
    assert found == ["refuted", "proved"]


def test_for_all_keeps_to_the_domain_of_its_symbol(load):
    claims = "".join(f"proof.lemma('', h({point})).at_least(0)\n" for point in (1, -1))
    first, second = verdicts(load(f"{SETUP}proof.assume(h(s) >= 0, for_all=s)\n{claims}"))
    assert first == "proved"
    assert second in ("refuted", "unknown")


def test_they_are_printed_as_a_paper_writes_them(load):
    [step] = load(SETUP + "proof.lemma('', divergence(q, p)).at_most(expectation(g(v).norm(), under=q))").steps
    assert to_latex(step.goal.claim) == (
        r"D_{\mathrm{KL}}(q(z \mid x) \,\|\, p(z; \theta)) \le \mathbb{E}_{q(z \mid x)}[\lVert g(v) \rVert]"
    )


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("law('cauchy', 0, 1)", "no law is called 'cauchy'"),
        ("law('normal', 0)", "takes 2 parameter"),
        ("law('poisson', s)(v)", "cannot have a law"),
        ("proof.lemma('', law('poisson', s))", "call it at a point"),
        ("proof.random('Z', law='normal')", "law= takes"),
        ("proof.random('Z', law=law('normal', w, S))", "cannot have a law"),
        ("proof.random('Z', 0, 1, size=d)", "neither size= nor law="),
        ("proof.function('u', x, size=d, between=(0, 1))", "scalar function"),
        ("expectation(z, under=z)", "expected a density"),
        ("expectation(z, under=law('normal', z, 1)(z))", "only once"),
        ("expectation(z, given=Y, under=q)", "belongs to that density"),
        ("divergence(q, density(x))", "at the same symbols"),
        ("density(z, name='P')", "other than P"),
        ("density(z, parameter=2 * theta)", "expected a symbol"),
        ("minimum(x, x, where=y)", "expected a relation"),
        ("proof.assume(Y > 0, for_all=Y)", "no random variable"),
        ("diff(v.T * v, v[1]).subs(v, 2 * w)", "cannot substitute"),
    ],
)
def test_a_bad_call_is_an_error_at_its_line(load, code, words):
    [message] = load(SETUP + code).messages
    assert words in message.text
