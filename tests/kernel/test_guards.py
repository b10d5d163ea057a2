"""False or undefined neighbours, each of which one guard of the normal form alone keeps from being proved."""

import pytest

from symbolic_logit.terms.errors import BadCitation, Stop
from symbolic_logit.terms.goal import Argument, Goal, Lemma
from symbolic_logit.terms.operators import INTEGERS, REALS, app, num
from symbolic_logit.terms.term import ONE, TWO, ZERO, Bind, Diff, Prob, Var
from tests.kernel.standing import CONDITIONAL, NO, PROVED, prove, read, standing, table

X, Y = r"\mathbb{E}[X^2] < \infty", r"\mathbb{E}[Y^2] < \infty"
COUNT = r"N \in \{1, 2, 3\} ; \mathbb{E}[N^2] < \infty"
MATRIX, VECTOR = r"A \in \mathbb{R}^{d \times d}", r"v \in \mathbb{R}^d"
WHOLE = r"k \in \mathbb{Z} ; m \in \mathbb{Z}"


def cases(value, test):
    return rf"\begin{{cases}} {value} & {test} \\ 0 & \text{{otherwise}} \end{{cases}}"


@table(
    (CONDITIONAL, r"x \ge 0 |- 0 \cdot x! = 0"),
    (CONDITIONAL, r"g(t) := y^2 |- g(1 / x) = y^2"),
    (PROVED, r"g(t) := y^2 ; x > 0 |- g(1 / x) = y^2"),
    (CONDITIONAL, r"\frac{d}{dx} (0 \log x) = 0"),
    (CONDITIONAL, r"y \ge 1 |- \frac{d}{dx} (0 x^y) = 0"),
    (CONDITIONAL, r"k \in \mathbb{Z} ; k \ge 0 |- \frac{d}{dx} (0 x^{k-1}) = 0"),
    (CONDITIONAL, r"\frac{d}{dx} \mathbb{1}[x = 1] = 0"),
    (CONDITIONAL, MATRIX + r" |- \frac{d}{dx} (0 \operatorname{tr}((xA)^{-1})) = 0"),
    (CONDITIONAL, r"0 \sum_{i=1}^n \Gamma(x) = 0"),
    (PROVED, r"\sum_{i=2}^1 \log x = 0"),
    (NO, r"x < 0 |- e^y x > z^2 + 1"),
    (NO, r"x > 0 |- x e^y > -z"),
    (CONDITIONAL, r"\frac{d}{dx} \mathbb{1}[x \le 1] = 0"),
    (CONDITIONAL, MATRIX + r" ; k \in \mathbb{Z} |- 0 A^k = 0 A"),
    (CONDITIONAL, MATRIX + r" ; k \ge 0 |- 0 A^k = 0 A"),
    (PROVED, r"x > 0 |- \left. \frac{d}{dt} (0 \log(x + 2 t)) \right|_{t=0} = 0"),
    (CONDITIONAL, r"x > 0 |- \left. \frac{d}{dt} (0 \log(x + (t - 1))) \right|_{t=0} = 0"),
    (CONDITIONAL, r"x > 0 |- \left. \frac{d}{dt} (0 \log(x + 2 (t - 1))) \right|_{t=0} = 0"),
)
def test_domains(verdict, line):
    assert standing(line) == verdict


i, j, x, d = map(Var, "ijxd")
A = Var("A", (), (d, d))


@pytest.mark.parametrize("moving", [False, True])
@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize("missing", [0, 1, 2])
def test_an_entry_lies_within_its_matrix(moving, place, missing):
    index = app("div", i, TWO)
    facts = [app("integer", index), app("<=", ONE, index), app("<=", index, d)]
    entry = app("entry", app("mul", x, A), *[(index, ONE), (ONE, index)][place])
    side = Diff(entry, x) if moving else entry
    claim = app("=", app("mul", ZERO, side), ZERO)
    assert prove(Goal(claim, tuple(facts))).conditions == ()
    assert prove(Goal(claim, tuple(facts[:missing] + facts[missing + 1 :]))).conditions != ()


@table(
    (PROVED, "x > 1 |- " + cases(1, r"x > 0 \text{ and } x > 1") + " = 1"),
    (NO, "x > 1 |- " + cases(1, r"x > 0 \text{ and } x < 1") + " = 1"),
    (NO, "x > 1 |- " + cases(1, r"x < 0 \text{ or } x < 1") + " = 1"),
    (NO, r"u \in \mathbb{R}^d ; " + VECTOR + r" |- \mathbb{1}[u = v] = \mathbb{1}[u = v] \mathbb{1}[u_1 > v_1]"),
    (NO, r"\sum_{i=1}^n \sum_{j=1}^n \mathbb{1}[i^2 = j] = n"),
    (NO, r"\sum_{i=1}^n \mathbb{1}[i^2 + i = 2] x_i = x_2"),
    (NO, r"m_i \in \{1, \dots, n\} |- \sum_{i=1}^n \mathbb{1}[i = m_i] = 1"),
    (NO, WHOLE + r" |- \sum_{i=1}^n \mathbb{1}[k i = m] = 1"),
    (NO, r"\sum_{i=1}^n \frac{1}{i} = 0"),
    (NO, r"\sum_{i=0}^\infty \frac{x^i}{(i!)^2} = e^x"),
    (NO, r"\sum_{i=0}^\infty \frac{1}{(i!)^2} = e"),
    (NO, r"\prod_{i=1}^{n/2} 1 = 1"),
    (NO, r"\frac{d}{dn} (n + \sum_{i=1}^n 1) = 1"),
    (NO, r"\frac{d}{dx} (x + g(x)) = 1"),
    (NO, r"\frac{d}{dx} (x + x!) = 1"),
    (NO, r"x_i > 0 ; w_i \ge 0 ; \sum_{i=1}^n w_i^2 \ge 0 |- \sum_{i=1}^n w_i x_i > 0"),
    (PROVED, r"x_i > 0 ; w_i \ge 0 ; \sum_{i=1}^n w_i > 0 |- \sum_{i=1}^n w_i x_i > 0"),
    (NO, r"x_i \ge 0 ; w_i \ge 0 ; \sum_{i=1}^n w_i > 0 |- \sum_{i=1}^n x_i > 0"),
    (NO, r"x_i > 0 ; w_i \ge 0 ; z_i \ge 0 ; \sum_{i=1}^n w_i^2 > 0 |- \sum_{i=1}^n x_i z_i^2 > 0"),
    (NO, r"\sum_{i=1}^n \sum_{j=1}^n \sum_{k=1}^n a_{ik} a_{jk} b_k \ge 0"),
    (NO, r"\sum_{i=1}^n a_i = \sum_{i=1}^n a_i b_i + 1 |- \sum_{i=1}^n a_i b_i = 1"),
    (NO, r"x = g(x) |- g(0) = 0"),
)
def test_sums_and_cases(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, r"\int_0^1 |t - 2| \, dt = \frac32"),
    (PROVED, r"c \neq 0 |- \int_0^1 |t - c| \, dt \ge 0"),
    (NO, r"\int_0^1 |t - c| \, dt = \frac{c^2 + (1-c)^2}{2}"),
    (NO, r"c > 0 |- \int_0^1 |t - c| \, dt = \frac{c^2 + (1-c)^2}{2}"),
    (NO, r"c < 1 |- \int_0^1 |t - c| \, dt = \frac{c^2 + (1-c)^2}{2}"),
    (NO, r"\int_0^{1/2} \frac{e^{-t^2}}{1 - t} \, dt = \int_0^{1/2} e^{-t^2} \, dt"),
    (NO, r"\int_1^2 t^s \, dt = \log 2"),
    (NO, r"\lim_{x \to 0} g(x) = g(0)"),
    (NO, r"\lim_{x \to \infty} \frac{x + \sin x}{x} = 2"),
    (NO, r"\lim_{x \to \infty} \frac{g(x)}{x} = 0"),
    (NO, r"\lim_{x \to \infty} x (2 + \sin x) e^{-x} g(x) = 0"),
    (NO, r"\lim_{x \to \infty} \frac{1}{x + x g(x)^2} + \frac{1}{1 + g(x)^2} = 0"),
    (NO, r"\lim_{x \to 0^+} \mathbb{1}[x > c] = 1"),
    (NO, r"\frac{d}{dx} \sum_{i=1, i > x}^n 1 = 0"),
)
def test_analysis(verdict, line):
    assert standing(line) == verdict


@table(
    (NO, X + r" ; Y \in \{0, 1\} |- \mathbb{E}[X \mid 2Y] = \mathbb{E}[X]"),
    (NO, rf"{X} ; {Y} |- " + r"\mathbb{E}[X \mid Y, X > 0] P(X > 0) = \mathbb{E}[X \mathbb{1}[X > 0] \mid Y]"),
    (NO, rf"{X} ; Y \in \{{0, 1\}} |- \frac{{d}}{{dc}} \mathbb{{E}}[cX \mid Y = c] = \mathbb{{E}}[X \mid Y = c]"),
    (CONDITIONAL, r"\frac{d}{dc} (c + P(A)) = 1"),
    (NO, r"\frac{d}{dc} (c + P(X > 0)) = 1"),
    (NO, X + r" |- \frac{d}{dc} \mathbb{E}[\operatorname{sign}(X - c)] = 0"),
    (NO, X + r" |- \frac{d}{dc} \mathbb{E}[\mathbb{1}[X > c]] = 0"),
    (NO, Y + r" ; Y \in \{0, 1\} |- \mathbb{E}[Y] = \exp(\log Y)"),
    (CONDITIONAL, Y + r" |- \mathbb{E}[\exp(\log Y)] + \exp(\log Y) = \mathbb{E}[Y] + Y"),
    (NO, r"X \sim \mathcal{N}(0, 1) ; Y \sim \mathcal{N}(X, 1) |- \mathbb{E}[Y] = X"),
    (NO, rf"{X} ; {Y} ; X \perp Y |- \mathbb{{E}}[\sin(XY) \cos Y] = \mathbb{{E}}[\sin(XY)] \mathbb{{E}}[\cos Y]"),
    (NO, r"X_i \overset{\text{iid}}{\sim} \mathcal{N}(0, 1) |- \mathbb{E}[X_j X_k] = 0"),
    (NO, rf"{COUNT} ; \mathbb{{E}}[X_i] = 0 ; \mathbb{{E}}[X_i^2] < \infty |- \mathbb{{E}}[\sum_{{i=1}}^N X_i] = 0"),
    (
        CONDITIONAL,
        r"N \in \mathbb{N} ; P(N = 1) > 0 ; X_i \in \{0, 1\} ; P(X_1 = 1) > 0"
        r" |- 0 \cdot \mathbb{E}[\sum_{i=1}^N X_i] = 0",
    ),
    (NO, rf"{COUNT} ; X_i \sim \mathcal{{N}}(0, 1) |- \mathbb{{E}}[X_N] = 0"),
    (NO, rf"{VECTOR} ; v \sim \mathcal{{N}}(0, I) |- \mathbb{{E}}[\cos v_1] = 0"),
    (NO, rf"{VECTOR} ; v \sim \mathcal{{N}}(0, 1) ; d \ge 2 |- \mathbb{{E}}[v_1 v_2] = 1"),
    (NO, r"Z \in \{1, \dots, K\} ; K \in \mathbb{N} ; P(K = 1) > 0 |- \sum_{k=1}^K P(Z = k) = 1"),
    (PROVED, X + r" ; X^2 = 1 |- \mathbb{E}[X^2] \ge 1"),
    (PROVED, X + " |- " + cases(r"\mathbb{E}[X] \frac{c}{c}", "c > 0") + r" = \mathbb{1}[c > 0] \mathbb{E}[X]"),
    (PROVED, rf"{COUNT} |- \sum_{{i=1}}^N \mathbb{{E}}[\frac{{N}}{{2 + c^2}}] = \frac{{N \mathbb{{E}}[N]}}{{2 + c^2}}"),
    (
        PROVED,
        r"X \sim \mathrm{Bern}(p) |- \sum_{k=1}^n \mathbb{E}[\log(k + X)]"
        r" = \sum_{k=1}^n (p \log(k + 1) + (1 - p) \log k)",
    ),
    (PROVED, r"X \sim \mathrm{Bern}(p) |- \lim_{p \to 0} p = 0 \cdot X"),
    (PROVED, X + r" ; \frac{c}{2} = \mathbb{E}[X] + 0 ; a + b = 1 |- \mathbb{E}[c + X] = \frac32 c"),
)
def test_chance(verdict, line):
    assert standing(line) == verdict


def is_proved(claim, *assumptions):
    try:
        return not prove(Goal(claim, assumptions)).conditions
    except Stop:
        return False


RANDOM = [app("random", Var("N"), app("infinity")), app("in", Var("N"), app("set", ONE, TWO))]


@pytest.mark.parametrize("place", [0, 1])
def test_a_random_index_does_not_enter_a_mean(place):
    whole = Var("V", (), (TWO, TWO))
    indices = [(Var("N"), ONE), (ONE, Var("N"))][place]
    scaled = app("mul", Var("N"), app("identity", TWO))
    claim = app(
        "=", app("entry", Prob("expectation", scaled), *indices), Prob("expectation", app("entry", scaled, *indices))
    )
    assert not is_proved(claim, *RANDOM, app("=", whole, whole))


@pytest.mark.parametrize("bound", [(), (app(">", Var("N"), ZERO),), (app("<", Var("N"), ZERO),)])
def test_a_variable_without_moments_needs_two_bounds_for_a_mean(bound):
    claim = app("=", app("mul", ZERO, Prob("expectation", Var("N"))), ZERO)
    assert is_proved(claim, app("random", Var("N"), ONE), *bound)
    assert not is_proved(claim, app("random", Var("N"), ZERO), *bound)


def test_a_mean_under_another_measure_has_no_derivative():
    mean = Prob("expectation", app("sin", Var("N")), (), "q")
    assert not is_proved(app("=", Diff(app("add", x, mean), x), ONE), *RANDOM)


def test_a_fact_about_every_constant_says_nothing_of_a_random_value():
    bound = Bind("forall", x, REALS, app("<=", app("sin", x), Prob("expectation", app("sin", app("add", x, Var("N"))))))
    assert not is_proved(
        app("<=", app("sin", Var("N")), Prob("expectation", app("sin", app("mul", TWO, Var("N"))))), bound, *RANDOM
    )


@pytest.mark.parametrize("op", ["max", "min"])
def test_an_extreme_under_a_condition_does_not_count_the_rest_as_zero(op):
    extreme = Bind(op, i, app("set", ONE, TWO), app("mul", num(1 if op == "min" else -1), i), app("=", i, TWO))
    assert not is_proved(app("=", extreme, ZERO))


def test_an_integral_over_a_list_is_no_interval():
    assert not is_proved(app("=", Bind("integral", x, app("set", ZERO, ONE), ONE), ONE))


def test_a_derivative_does_not_go_through_an_index_or_a_condition():
    entry = app("entry", A, i, ONE)
    facts = [app("in", i, app("range", ONE, d))]
    assert not is_proved(app("=", Diff(app("add", i, entry), i), ONE), *facts)
    assert not is_proved(
        app("=", Diff(Bind("sum", i, app("range", ONE, TWO), ONE, app("integer", x)), x), ZERO), app("in", x, INTEGERS)
    )


@table(
    (PROVED, r"u_i \in \mathbb{R}^d |- \sum_{i=1}^n u_i u_i^\top \succeq 0"),
    (NO, r"u_i \in \mathbb{R}^d |- \sum_{i=1}^n c_i u_i u_i^\top \succeq 0"),
    (NO, rf"{MATRIX} ; {VECTOR} ; u \in \mathbb{{R}}^d |- \det(I + u v^\top + A) = 1 + v^\top u"),
    (NO, rf"{VECTOR} ; u \in \mathbb{{R}}^d |- \det(I \odot (u v^\top)) = 1 + v^\top u"),
    (NO, MATRIX + r" |- A^{13} = A^{12}"),
)
def test_matrices(verdict, line):
    assert standing(line) == verdict


@pytest.mark.parametrize(
    "links, line",
    [
        ([r"x \le x + 1", r"y - 1 \le y"], r"x + 0 y \le y"),
        ([r"x \le x + 1", r"x + 1 \ge x"], r"x \le x"),
        ([r"c + 0 P(c = 1) = c", r"c = c + 0"], "1 = 1"),
    ],
)
def test_links_that_form_no_chain_state_nothing(links, line):
    links = [read(link.replace("c", "C")) for link in links]
    with pytest.raises(BadCitation, match="the links of"):
        prove(Goal(read(line).claim, (), Argument("citing", lemmas=(Lemma("Lemma", tuple(links)),))))


def test_a_contradiction_that_shows_only_in_the_claims_member_is_no_proof():
    facts = read(r"x_i > y_i ; y_i > x_i |- x_1 = 5")
    with pytest.raises(Stop):
        prove(facts)


IID = r"X_i \overset{iid}{\sim} N(m, 1)"
APART = r"X \perp Y \mid Z ; " + X + " ; " + Y
SHARES = r"a \in \mathbb{R}^K ; x \in \mathbb{R}^K ; x \sim \mathrm{Dir}(a)"


def factorised(event, first="X = 1"):
    return rf"P({first}, Y = 1 \mid {event}) = P({first} \mid {event}) P(Y = 1 \mid {event})"


@table(
    (PROVED, APART + " |- " + factorised("Z = 0")),
    (NO, APART + " |- " + factorised(r"\sin Z = 0")),
    (NO, APART + r" ; Z \in \mathbb{R}^2 |- " + factorised("Z_1 = 0")),
    (NO, APART + r" ; \mathbb{E}[W^2] < \infty |- " + factorised("Z = 0", "X + W = 1")),
    (PROVED, X + r" |- \mathbb{E}[cX \mid Y] = c \mathbb{E}[X \mid Y]"),
    (
        NO,
        X + r" |- \mathbb{E}[X \mid Y, Z = 1] \mathbb{E}[\mathbb{1}[Z = 1] \mid Y]"
        r" = \mathbb{E}[X \mathbb{1}[Z = 1] \mid Y]",
    ),
    (PROVED, IID + r" |- \mathbb{E}[\prod_{i=1}^n e^{X_i}] = e^{n (m + 1/2)}"),
    (NO, IID + " ; " + COUNT + r" |- \mathbb{E}[\prod_{i=1}^N e^{X_i}] = e^{N (m + 1/2)}"),
    (NO, IID + r" ; N \sim \mathrm{Geom}(p) |- \mathbb{E}[\prod_{i=1}^N e^{X_i}] = e^{N (m + 1/2)}"),
    (CONDITIONAL, X + r" ; N \in \mathbb{N} ; P(N = 1) > 0 |- 0 \mathbb{E}[\sum_{i=1}^N \sin(i X)] = 0"),
    (CONDITIONAL, r"X \sim \mathrm{Poisson}(r) |- \mathbb{E}[e^{X \sin X}] = \mathbb{E}[e^{(\sin X) X}]"),
    (CONDITIONAL, r"X_t \sim N(X_{t-1}, 1) |- \mathbb{E}[2 X_t] = 2 \mathbb{E}[X_t]"),
    (PROVED, r"x \in \mathbb{R}^3 ; \mathbb{E}[\|x\|^2] < \infty |- 0 \mathbb{E}[x_1 \mid x] = 0 x_1"),
    (NO, r"x \in \mathbb{R}^9 ; N \in \mathbb{N} ; 1 \le N ; N \le 9 ; P(N = 1) > 0 |- \mathbb{E}[x_N \mid x] = x_N"),
    (NO, SHARES + r" |- \mathbb{E}[e^{x_1}] = 1"),
    (NO, SHARES + r" |- \mathbb{E}[\log \sum_{k=1}^K x_k^2] = \psi(a_1) - \psi(\sum_{j=1}^K a_j)"),
    (NO, r"m \in \mathbb{R}^d ; x \in \mathbb{R}^d ; x \sim N(m, I) |- \mathbb{E}[\log x_1] = 0"),
    (NO, r"X \sim \mathrm{Bern}(p) |- \int_0^1 P(X = 1) \, dp = p"),
    (NO, r"P(X = 1) = p |- \int_0^1 P(X = 1) \, dp = P(X = 1)"),
)
def test_what_may_be_taken_apart_under_a_mean(verdict, line):
    assert standing(line) == verdict


DISCOUNT = r"0 < g ; g < 1"


@table(
    (PROVED, r"\sum_{i=1}^{1000000} i = 500000500000"),
    (NO, r"n \ge 2 |- \sum_{k=1}^n \mathbb{1}[k^2 + k = 2] x_k = x_2"),
    (PROVED, r"\sum_{i=1}^n \sum_{j=1}^{i^2} x_j y_i = \sum_{k=1}^n y_k \sum_{j=1}^{k^2} x_j"),
    (PROVED, r"\sum_{i=1}^n \sum_{j=1}^{i + i^2} x_j y_i = \sum_{k=1}^n y_k \sum_{j=1}^{k + k^2} x_j"),
    (PROVED, r"\sum_{i=1}^n \sum_{j=1}^m x_{i+j} = \sum_{j=1}^m \sum_{i=1}^n x_{i+j}"),
    (PROVED, r"\sum_{k=0}^n \frac{e^{k^2}}{k! (n - k)!} = \sum_{j=0}^n \frac{e^{j^2}}{j! (n - j)!}"),
    (PROVED, r"\sum_{k=0}^n \frac{1}{k! (n - k)!} = \frac{2^n}{n!}"),
    (NO, r"\sum_{k=0}^n \frac{k!}{(n - k)!} = \frac{2^n}{n!}"),
    (NO, r"\sum_{k=0}^n \frac{(-1)^k}{k! (n - k)!} = \frac{2^n}{n!}"),
)
def test_closed_forms_and_moving_ranges(verdict, line):
    assert standing(line) == verdict


@table(
    (NO, r"\int_0^1 \frac{\cos(f(y) t)}{t} \, dt = \int_0^1 \frac{\cos(f(y) s)}{s} \, ds"),
    (NO, r"\lim_{x \to 0} f(x) = 0"),
    (PROVED, r"\lim_{x \to -\infty} (\log(1 - x) - \log(2 - x)) = 0"),
    (PROVED, r"\lim_{x \to -\infty} \frac{\log(1 - x)}{\log(1 + x^2)} = \frac12"),
    (PROVED, r"\lim_{x \to -\infty} (\log(x^2 - x^3) - 3 \log(-x)) = 0"),
)
def test_integrals_and_limits(verdict, line):
    assert standing(line) == verdict


@pytest.mark.parametrize(
    "reason, line",
    [
        ("oscillates", r"\lim_{x \to \infty} \frac{x + \sin x}{x} = 1"),
        ("piecewise", r"\lim_{x \to 0} |x - c| = |c|"),
        ("a series of sums", DISCOUNT + r" |- \sum_{k=1}^\infty g^k \sum_{i=1}^n x_{ik} = 0"),
        ("so high a power", MATRIX + " |- A^{100} = A^{50} A^{50} + 0 A"),
        ("defined at no point", r"x < 0 |- \log x = 0"),
        ("something random", X + r" |- \max_t (f(t) + X) = \mathbb{E}[X]"),
    ],
)
def test_a_refusal_gives_its_reason(reason, line):
    with pytest.raises(Stop, match=reason):
        prove(read(line))


def test_an_assumption_over_a_domain_that_may_be_empty_defines_nothing():
    def defined_by(domain):
        return standing(Goal(read("y > 0").claim, (Bind("forall", x, domain, read(r"\log y > x").claim),)))

    assert (defined_by(app("range", ONE, TWO)), defined_by(app("open", i, j))) == (PROVED, NO)


def test_an_obligation_is_met_or_is_a_condition_and_never_both():
    proof = prove(read(r"y > 0 |- \frac{x}{x} + \frac{y}{y} = 2"))
    assert [{name for each in kind for name in each.names} for kind in (proof.conditions, proof.discharged)] == [
        {"x"},
        {"y"},
    ]


def test_a_variable_may_be_independent_of_a_whole_family():
    goal = read(r"\mathbb{E}[X_i^2] < \infty ; " + Y + r" |- \mathbb{E}[X_1 Y] = \mathbb{E}[X_1] \mathbb{E}[Y]")
    apart = Bind("forall", i, INTEGERS, app("mutually_independent", Var("X", (i,)), Var("Y")))
    assert (standing(goal), standing(Goal(goal.claim, (*goal.assumptions, apart)))) == (NO, PROVED)


def test_a_statement_about_a_vector_is_no_comparison():
    v = Var("v", (), (d, ONE))
    assert standing(Goal(app("=", app("add", v, v), app("mul", TWO, v)), (app("integer", v),))) == PROVED


def test_a_range_from_a_variable_may_be_empty():
    def defined_by(low):
        fact = Bind("forall", x, app("range", low, TWO), read(r"\log y > x").claim)
        return standing(Goal(read("y > 0").claim, (fact,)))

    assert (defined_by(ONE), defined_by(i)) == (PROVED, NO)
