"""Each rule, applied by hand: a witness that it takes, beside those that it must refuse."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import pytest

from symbolic_logit.check.prover import kernel_proof
from symbolic_logit.kernel.algebra.binding import deep_atoms, new_index, new_real
from symbolic_logit.kernel.algebra.facts import Split
from symbolic_logit.kernel.algebra.functions import alternating, exp, is_positive, log
from symbolic_logit.kernel.algebra.ring import ONE, Poly, atom, const
from symbolic_logit.kernel.algebra.work import Budget
from symbolic_logit.kernel.analysis.antiderivative import by_antiderivative, by_their_changes
from symbolic_logit.kernel.analysis.extremum import attained_at
from symbolic_logit.kernel.analysis.mean_value import from_a_point, on_both_sides
from symbolic_logit.kernel.analysis.optimum import Image, exactly_these, same_order
from symbolic_logit.kernel.analysis.pointwise import point_by_point
from symbolic_logit.kernel.analysis.quotients import by_their_slopes
from symbolic_logit.kernel.analysis.substitution import affinely, on_the_half_line
from symbolic_logit.kernel.analysis.unnamed import assumed_differentiable
from symbolic_logit.kernel.chance.inequalities import at_every_outcome, knowing_a_mean, spread
from symbolic_logit.kernel.elementary.monotone import by_exponentials, by_logs
from symbolic_logit.kernel.logic import comparisons, propositions
from symbolic_logit.kernel.logic.assume import assume
from symbolic_logit.kernel.logic.citing import Place, Theorem, knowing, rewritten
from symbolic_logit.kernel.logic.estimates import estimate, estimated
from symbolic_logit.kernel.logic.induction import induction
from symbolic_logit.kernel.logic.sequent import derive, rule
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.matrices import rules as matrices
from symbolic_logit.kernel.matrices.cancelling import cancelled, cleared
from symbolic_logit.kernel.matrices.norms import by_its_parts, by_lengths, by_the_one_norm
from symbolic_logit.kernel.prove import prove
from symbolic_logit.kernel.sums import estimates as sums
from symbolic_logit.kernel.sums.products import last_factor
from symbolic_logit.kernel.sums.termwise import spans_of, term_by_term
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.tactics.search import search
from symbolic_logit.terms.errors import BadCitation, Stop
from symbolic_logit.terms.goal import Argument, Goal, Lemma
from symbolic_logit.terms.operators import REALS, app, num, sum_to
from symbolic_logit.terms.term import TWO, ZERO, Bind, Call, Definition, Prob, Var
from symbolic_logit.terms.unfold import unfold
from tests.kernel.standing import empty_context, read

SHOWN, REDUCED, REFUSED = "shown", "reduced to its premises", "refused"
x, y, n, t, d = map(Var, "xyntd")
A, B = Var("A", (), (d, d)), Var("B", (), (d, d))
SQUARE = r"A \in \mathbb{R}^{d \times d} ; B \in \mathbb{R}^{d \times d}"
MEMBER = Var("U", (num(1),), (d, d))
MOMENTS = r"\mathbb{E}[X^2] < \infty ; \mathbb{E}[Y^2] < \infty"


def outcome(goal, build, first=(), proved=()):
    """Of the move that `build` makes for the sequent, after the moves `first`. No main premise is ever shown."""
    found = []

    def tactic(sequent, moves=first):
        if moves:
            move = moves[0](sequent) if callable(moves[0]) else moves[0]
            return sequent.by(move, lambda premise: tactic(premise, moves[1:]))
        reached = []
        shown = sequent.by(build(sequent), reached.append)
        return found.append(SHOWN if shown else REDUCED if reached else REFUSED)

    goal = read(goal) if isinstance(goal, str) else goal
    with suppress(Stop):
        prove(goal, search()._replace(claim=lambda *_: tactic), Budget(), (), proved)
    return found[0] if found else "stopped"


def term(latex):
    return unfold(read(latex + " = 0").claim.children[0])


def rows(*cases):
    return pytest.mark.parametrize(
        "expected, line, move", cases, ids=[f"{n}: {case[1]}" for n, case in enumerate(cases)]
    )


IMPLICATION = Goal(app("implies", app(">", x, ZERO), app(">", x, TWO)))
INTEGRAL = read(r"\int_0^1 2t \, dt = 1").claim.children[0]


def exists(value):
    return Goal(app("exists", value))


@rows(
    (REDUCED, "x > 1", propositions.compared()),
    (REFUSED, IMPLICATION, propositions.compared()),
    (REFUSED, r"x \in \{1\}", propositions.for_any()),
    (REFUSED, "x > 1", propositions.each_part()),
    (REDUCED, IMPLICATION, propositions.supposed()),
    (REFUSED, "x > 1", propositions.supposed()),
    (REFUSED, r"1 > 2", propositions.whole()),
    (REFUSED, Goal(app("integer", Var("v", (), (d, num(1))))), propositions.whole()),
    (REDUCED, exists(INTEGRAL), propositions.evaluated()),
    (REFUSED, "x > 1", propositions.evaluated()),
    (REDUCED, "x = x", propositions.by_definition()),
    (REFUSED, "x = y", propositions.by_definition()),
    (REFUSED, "x > x", propositions.by_definition()),
    (REFUSED, IMPLICATION, propositions.by_truth_value()),
    (REFUSED, "x = 1", matrices.definite_as_built()),
    (REFUSED, "2 = 1", matrices.definite_as_built()),
    (REFUSED, "x = 1", matrices.definite_by_its_form()),
    (REFUSED, "x = 1", exactly_these(False)),
    (REFUSED, "x = 1", same_order(Image(), Image())),
    (REFUSED, "x = 1", by_antiderivative(x)),
    (REFUSED, "x = 1", from_a_point(x, num(1))),
    ("stopped", "x = 1", comparisons.zero()),
)
def test_a_rule_takes_claims_of_its_own_form(expected, line, move):
    assert outcome(line, lambda _: move) == expected


@pytest.mark.parametrize(
    "expected, line",
    [
        (REDUCED, r"\sum_{i=1}^n a_i \le \sum_{j=1}^n b_j"),
        (REFUSED, r"\sum_{i=1}^n a_i < \sum_{j=1}^n b_j"),
        (REFUSED, r"\sum_{i=1}^n a_i \le b"),
        (REFUSED, r"b \le \sum_{i=1}^n a_i"),
        (REFUSED, r"\prod_{i=1}^n a_i \le \prod_{j=1}^n b_j"),
        (REFUSED, r"\sum_{i=1}^n a_i \le \sum_{j=1}^m b_j"),
        (REFUSED, r"\sum_{i=1, i \ne k}^n a_i \le \sum_{j=1}^n b_j"),
        (REFUSED, r"\sum_{i=1}^n a_i \le \sum_{j=1, j \ne k}^n b_j"),
    ],
)
def test_only_sums_of_the_same_terms_are_compared_summand_by_summand(expected, line):
    assert outcome(line, lambda _: propositions.summand_by_summand()) == expected


def test_a_rule_for_propositions_does_not_take_a_polynomial():
    assert outcome("x > 1", lambda _: propositions.each_part(), [propositions.compared()]) == "stopped"


@rows(
    (REDUCED, r"y \in \{0, 1\} |- y = 2", propositions.at_each_value(y)),
    ("stopped", r"y \in \{0, 1\} |- y = 2", propositions.at_each_value(Var("z"))),
    ("stopped", r"Y \in \{0, 1\} |- P(Y = 1) = Y", propositions.at_each_value(Var("Y"))),
    (REDUCED, "|x| > y", on_both_sides(term("|x|"))),
    (REFUSED, "|x| > y", on_both_sides(term(r"|\log y|"))),
    (REFUSED, "-x > y", on_both_sides(term("-x"))),
    (REDUCED, r"\sum_{i=1}^n i > x", induction(n, 1)),
    (REFUSED, r"\sum_{i=1}^n i > x", induction(n, 2)),
    (REFUSED, r"\sum_{i=1}^n i > x", induction(n, Fraction(1, 2))),
    (REFUSED, r"\sum_{i=1}^n i > x", induction(app("add", n, n), 1)),
    (REFUSED, r"m_1 \in \mathbb{N} |- m_1 + m_k > x", induction(Var("m", (num(1),)), 0)),
    (REFUSED, r"v \in \mathbb{R}^d |- v^\top v > x", induction(d, 1)),
    (REFUSED, r"n \in \mathbb{N} |- P(A \mid Y = n) > x", induction(n, 0)),
    (SHOWN, r"e^x \ge 1 + x", from_a_point(x, ZERO)),
    (REFUSED, r"e^x \ge 1 + x", from_a_point(x, num(1))),
    (REFUSED, r"e^x \ge 1 + x", from_a_point(x, term(r"0 \log y"))),
    (REFUSED, r"1 \ge 0 y", from_a_point(x, term(r"\log y"))),
    (REFUSED, r"1 \ge 0 y", from_a_point(x, app("ones", TWO, TWO))),
    (REFUSED, r"e^x \ge 1 + x", from_a_point(x, Call("c", definition=Definition("c", (), (), ZERO)))),
    (REFUSED, r"e^x \ge 1 + x", from_a_point(x, app("mul", ZERO, Var("#x.999")))),
    (
        REFUSED,
        r"n \in \mathbb{Z} |- e^x \ge 1 + x + 0n",
        from_a_point(x, app("mul", ZERO, app("trace", app("identity", n)))),
    ),
    (REFUSED, r"e^x \ge 1 + x", from_a_point(x, app("mul", ZERO, term(r"P(A \mid B)")))),
    (REFUSED, r"x_1 \ge 0 |- x_1 + x_k \ge x_k", from_a_point(Var("x", (num(1),)), ZERO)),
    (REFUSED, r"v \in \mathbb{R}^d |- v + x^2 \ge v", from_a_point(x, ZERO)),
    (SHOWN, exists(INTEGRAL), by_antiderivative(term("t^2"))),
    (REFUSED, exists(INTEGRAL), by_antiderivative(term("t"))),
    (REFUSED, exists(sum_to(t, TWO, app("mul", TWO, t))), by_antiderivative(term("t^2"))),
)
def test_a_term_as_a_witness(expected, line, move):
    assert outcome(line, lambda _: move) == expected


INVERTIBLE = SQUARE + r" ; \det A \neq 0"
I = app("identity", d)  # noqa: E741


@rows(
    (REDUCED, INVERTIBLE + " |- A^{-1} = B", matrices.multiplied(A, None)),
    (REFUSED, INVERTIBLE + " |- A^{-1} = B", matrices.multiplied(B, None)),
    (REFUSED, INVERTIBLE + " |- A^{-1} = B", matrices.multiplied(None, B)),
    (REFUSED, INVERTIBLE + r" |- A^{-1} \le B", matrices.multiplied(A, None)),
    (REFUSED, INVERTIBLE + r" |- \det A^{-1} = 1", matrices.multiplied(A, None)),
    (REDUCED, INVERTIBLE + " |- A^{-1} = B", matrices.with_one_inverse(A, A, I, I)),
    (REFUSED, INVERTIBLE + " |- A^{-1} = B", matrices.with_one_inverse(A, A, A, I)),
    (REFUSED, INVERTIBLE + " |- A^{-1} = B", matrices.with_one_inverse(B, B, I, I)),
    (SHOWN, SQUARE + " ; A B = I |- A B A = A", cancelled(((A, B),))),
    (REDUCED, SQUARE + " ; A B = I |- A B A = B", cancelled(((A, B),))),
    (REFUSED, SQUARE + " |- A B A = A", cancelled(((A, B),))),
    (REFUSED, SQUARE + " |- A = A", cancelled(((app("inverse", A), A),))),
    (REFUSED, SQUARE + " ; A B = -I |- A = A", cancelled(((app("neg", A), B),))),
    (REFUSED, SQUARE + " ; A B = -I |- A = A", cancelled(((A, app("neg", B)),))),
    (REFUSED, "x y = 1 |- x = x", cancelled(((x, y),))),
    (REFUSED, r"U_i \in \mathbb{R}^{d \times d} ; U_1 U_1 = I |- U_1 = U_1", cancelled(((MEMBER, MEMBER),))),
    (REFUSED, SQUARE + " |- A = A", cancelled(((A, Var("v", (), (n, n))),))),
    (REDUCED, SQUARE + r" ; A B = I |- \sum_{i=1}^n A B = n I", cancelled(((A, B),))),
    (REDUCED, SQUARE + r" |- \sum_{i=1}^n A = \sum_{i=1}^n A", cancelled(())),
    (REDUCED, SQUARE + r" |- \det(A A^{-1} B) < \det B", cancelled(())),
    (REDUCED, INVERTIBLE + " |- B = A^{-1} B", cleared(A)),
    (REFUSED, INVERTIBLE + " |- B = A^{-1} B", cleared(B)),
    (REFUSED, INVERTIBLE + r" |- B = \sum_{i=1}^n A^{-1}", cleared(A)),
    (REFUSED, INVERTIBLE + r" |- B \le A^{-1} B", cleared(A)),
    (REFUSED, INVERTIBLE + " |- B + 1 = A^{-1} B", cleared(A)),
    (REFUSED, INVERTIBLE + r" ; C \in \mathbb{R}^{n \times d} |- C = C A^{-1}", cleared(A)),
    (REDUCED, r"v \in \mathbb{R}^d |- \|v\|_1 \le 1", by_the_one_norm(Var("v", (), (d, num(1))))),
    (REFUSED, SQUARE + r" |- \det A \le 1", by_the_one_norm(A)),
    (REFUSED, r"v \in \mathbb{R}^d |- \|v\|_1 \le 1", by_the_one_norm(Var("v", (), (num(1), d)))),
    (REFUSED, SQUARE + r" |- \det A \le 1", by_the_one_norm(app("mul", A, Var("v", (), (n, num(1)))))),
)
def test_a_matrix_as_a_witness(expected, line, move):
    assert outcome(line, lambda _: move) == expected


@pytest.mark.parametrize(
    "expected, whole",
    [
        (REDUCED, r"\prod_{i=1}^3 a_i"),
        (REFUSED, r"\sum_{i=1}^3 a_i"),
        (REFUSED, r"\prod_{i \in \{1, 3\}} a_i"),
        (REFUSED, r"\prod_{i=1}^3 \frac{1}{a_i}"),
    ],
)
def test_only_a_defined_product_over_a_range_has_a_last_factor(expected, whole):
    assert outcome("x = 1", lambda _: last_factor(term(whole))) == expected


U = Var("u", (), (d, num(1)))
NORMS = (app("norm", U), app("spectral", A))
LENGTHS = r"u \in \mathbb{R}^d ; A \in \mathbb{R}^{d \times d} |- \|u\| + \|A\| \le x"


@rows(
    (REDUCED, LENGTHS, by_lengths(U, U)),
    (REFUSED, LENGTHS, by_lengths(U, A)),
    (REFUSED, LENGTHS, by_lengths(x, U)),
    (REFUSED, LENGTHS, by_lengths(U, x)),
    (REFUSED, LENGTHS, by_lengths(A, A)),
    (REFUSED, LENGTHS, by_lengths(U, app("div", U, x))),
    (REDUCED, LENGTHS, by_its_parts(app("norm", sum_to(t, TWO, U)), NORMS)),
    (REDUCED, LENGTHS, by_its_parts(app("norm", app("mul", A, U)), NORMS)),
    (REFUSED, LENGTHS, by_its_parts(app("norm", app("mul", U, A)), NORMS)),
    (REFUSED, LENGTHS, by_its_parts(app("norm", app("mul", A, A)), NORMS)),
    (REDUCED, LENGTHS, by_its_parts(app("spectral", app("mul", A, A)), NORMS)),
    (REFUSED, LENGTHS, by_its_parts(app("norm1", app("add", U, U)), NORMS)),
    (REFUSED, LENGTHS, by_its_parts(app("norm", app("add", U, ZERO)), NORMS)),
    (REFUSED, LENGTHS, by_its_parts(app("norm", app("div", U, x)), NORMS)),
)
def test_vectors_as_witnesses(expected, line, move):
    assert outcome(line, lambda _: move) == expected


SAME, INSIDE = Image(), Image("inside", 1, (0,))


@rows(
    (SHOWN, r"\arg\min_w f(w) = \arg\min_w e^{f(w)}", same_order(SAME, Image("log"))),
    (SHOWN, r"\arg\min_w f(w) = \arg\min_w e^{f(w)}", same_order(SAME, INSIDE)),
    (REFUSED, r"\arg\min_w f(w) = \arg\max_w e^{f(w)}", same_order(SAME, Image("inside", -1, (0,)))),
    (REFUSED, r"\arg\min_w (f(w))^2 = \arg\min_w f(w)", same_order(SAME, Image("square"))),
    (REFUSED, r"\arg\min_w f(w) = \arg\min_w g(w)", same_order(Image("same", 0), Image("same", 0))),
    (REFUSED, r"\arg\min_w (f(w) + w) = \arg\min_w f(w)", same_order(INSIDE, SAME)),
    (REFUSED, r"\arg\min_w f(w) = 0", same_order(SAME, SAME)),
    (REFUSED, r"\arg\min_{w \in \{1, 2\}} w = \max_{w \in \{1, 2\}} w", same_order(SAME, SAME)),
    (
        REFUSED,
        r"w \in \mathbb{R}^d |- \arg\min_w \|w\|^2 = \arg\min_w \|w\|^2",
        same_order(Image("inside", 1, (0, 0)), SAME),
    ),
    ("stopped", r"\arg\min_w \sum_{i=1}^n w = \arg\min_w w", same_order(Image("inside", 1, (1,)), SAME)),
    ("stopped", r"\arg\min_w \mathbb{1}[w > 0] = \arg\min_w w", same_order(Image("inside", 1, (0, 0)), SAME)),
    (SHOWN, r"\arg\min_w (w - 1)^2 = 1", exactly_these(True)),
    (REFUSED, r"\arg\min_w w^2 = \arg\min_w w^2", exactly_these(False)),
    (REFUSED, r"w \in \mathbb{R}^d |- \arg\min_w \|w\|^2 = \{0\}", exactly_these(True)),
    (REFUSED, Goal(app("=", term(r"\arg\min_w w"), app("set"))), exactly_these(False)),
)
def test_the_maps_between_objectives(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def value(goal, latex):
    """In a context that takes it to be defined, whether it is or not."""
    return Scope(goal.scratch()).value(term(latex))


def log_of(goal, latex):
    return log(goal.fact.poly.work, value(goal, latex))


def positive_where_defined(goal):
    return exp(goal.fact.poly.work, log_of(goal, "z") ** 2)


@rows(
    (REDUCED, "y > 0 |- x > y", lambda goal: comparisons.scaled(value(goal, "y"))),
    (REFUSED, r"y \ge 0 |- x \ge y", lambda goal: comparisons.scaled(value(goal, "y"))),
    (REFUSED, "x > y", lambda goal: comparisons.scaled(positive_where_defined(goal))),
    (REDUCED, r"x \ge 0 |- x > y", lambda goal: comparisons.squared(value(goal, "x"))),
    (REFUSED, "x > y", lambda goal: comparisons.squared(value(goal, "x"))),
    (REFUSED, r"x \ge 0 |- x = y", lambda goal: comparisons.squared(value(goal, "x"))),
    (REFUSED, "x > y", lambda goal: comparisons.squared(positive_where_defined(goal))),
    (REDUCED, r"x \neq y", lambda _: comparisons.positive()),
    (REFUSED, r"x \le y", lambda _: comparisons.positive()),
    (REDUCED, r"y \neq 1 |- \frac{x}{y - 1} = 0", lambda _: comparisons.by_numerator()),
    (REFUSED, r"y \neq 1 |- \frac{x}{y - 1} > 0", lambda _: comparisons.by_numerator()),
    (REDUCED, "x > 0 ; y > 0 |- x > y", lambda goal: by_logs(value(goal, "x"))),
    (REFUSED, "y > 0 |- x > y", lambda goal: by_logs(value(goal, "x"))),
    (REFUSED, "x > 0 |- x > y", lambda goal: by_logs(value(goal, "x"))),
    (REFUSED, "x < 0 |- x > 0", lambda goal: by_logs(value(goal, "z") ** -2)),
    (REDUCED, "y > 0 |- x > y", lambda goal: by_exponentials(value(goal, "y"))),
    (REFUSED, "y < 0 |- x > y", lambda goal: by_exponentials(value(goal, "y"))),
    (REFUSED, "x > y", lambda goal: by_exponentials(positive_where_defined(goal))),
    (REFUSED, "x > y", lambda goal: propositions.in_cases(Split(value(goal, "x"), values=(0, 1)))),
    (REDUCED, MOMENTS + r" |- \mathbb{E}[X] \ge 0", lambda _: at_every_outcome()),
    (REFUSED, MOMENTS + r" |- \mathbb{E}[X] \neq 0", lambda _: at_every_outcome()),
    (REFUSED, MOMENTS + r" |- \mathbb{E}[X] + Y \ge 0", lambda _: at_every_outcome()),
)
def test_a_polynomial_as_a_witness(expected, line, move):
    assert outcome(line, move, [propositions.compared()]) == expected


def test_what_is_supposed_of_one_outcome_does_not_bound_a_mean():
    moments = read(MOMENTS + r" |- \mathbb{E}[X] \ge 0")
    goal = Goal(app("implies", app(">", Var("X"), ZERO), moments.claim), moments.assumptions)
    assert outcome(goal, lambda _: at_every_outcome(), [propositions.supposed(), propositions.compared()]) == REFUSED
    assert outcome(goal, lambda _: knowing_a_mean(Var("X")), [propositions.supposed()]) == REFUSED
    assert outcome(moments, lambda _: knowing_a_mean(Var("X"))) == REDUCED
    assert outcome(moments, lambda _: knowing_a_mean(app("mul", Var("X"), app("ones", TWO, TWO)))) == REFUSED


def found(goal, kind):
    return [base for base in deep_atoms(goal.fact.poly) if base.kind == kind]


def opening(goal, which=0, span=None, place=0, spread=None, base=None):
    """The first monomial, opened at one of the polynomial's sums."""
    first, whole = found(goal, "sum")[0], base or found(goal, "sum")[which]
    monomial = next(m for m in goal.fact.poly.terms if first in dict(m))
    return term_by_term(span or spans_of(whole)[0], {monomial: (whole, place)}, spread)


@rows(
    (REDUCED, r"\sum_{i=1}^n x_i \ge 0", opening),
    (REFUSED, r"\sum_{i=1}^n x_i \neq 0", opening),
    (REFUSED, r"\sum_{i=1}^n x_i + 1 = 0", opening),
    (REFUSED, r"\sum_{i=1}^n x_i - 1 \ge 0", opening),
    (REFUSED, r"\sum_{i=1}^n x_i + \sum_{i=1}^n y_i^2 \ge 0", lambda goal: opening(goal, which=1)),
    (REFUSED, r"\sum_{i=1}^n x_i \ge 0", lambda goal: opening(goal, span=(ONE, const(2)))),
    (REFUSED, r"x^2 \ge 0", lambda _: term_by_term((ONE, const(2)), {}, None)),
    (REFUSED, r"\sum_{i=1}^n x_i \ge 1", lambda goal: opening(goal, spread=found(goal, "sum")[0])),
    (REFUSED, r"x_i > 0 |- \frac{1}{\sum_{i=1}^n x_i} \ge 0", opening),
)
def test_opening_sums(expected, line, move):
    assert outcome(line, move, [propositions.compared()]) == expected


def cauchy(goal, c, second=None, index=new_index, first=0, kind="sum"):
    index, there = index(goal.fact.poly.work), found(goal, kind)

    def member(name):
        return Scope(goal.scratch(), ((Var("k"), index.poly),)).value(Var(name, (Var("k"),)))

    return sums.cauchy_schwarz(there[first], None if second is None else there[second], [index], c(member))


def jensen(goal, weight, exponent, index=new_index, span=None):
    index = index(goal.fact.poly.work)

    def member(name):
        return Scope(goal.scratch(), ((Var("k"), index.poly),)).value(Var(name, (Var("k"),)))

    return sums.jensen({index: span or spans_of(found(goal, "sum")[0])[0]}, weight(member), exponent(member))


def moment(goal, x, which=0):
    return spread(x(Scope(goal.scratch()).value(Var("X"))), found(goal, "mean")[which])


SQUARES, WEIGHTS = r"\sum_{i=1}^n x_i^2 > y", r"\sum_{i=1}^n w_i > 0 ; w_i \ge 0 |- \sum_{i=1}^n w_i x_i > y"
LARGEST, X_SQUARED = r"\max_{1 \le i \le n} x_i > y", MOMENTS + r" |- \mathbb{E}[X^2] > y"


@rows(
    (REDUCED, LARGEST, lambda goal: sums.attained(found(goal, "max")[0])),
    (REFUSED, SQUARES, lambda goal: sums.attained(found(goal, "sum")[0])),
    (REFUSED, SQUARES, lambda goal: sums.attained(value(goal, r"\max_{1 \le i \le n} z_i").single)),
    (
        REFUSED,
        r"\mathbb{E}[X_i^2] < \infty |- \max_{1 \le i \le n} X_i > \mathbb{E}[X_1]",
        lambda g: sums.attained(found(g, "max")[0]),
    ),
    (REDUCED, LARGEST, lambda goal: sums.below_the_maximum(found(goal, "max")[0], ONE)),
    (REFUSED, LARGEST, lambda goal: sums.below_the_maximum(found(goal, "max")[0], const(0))),
    (REFUSED, LARGEST, lambda goal: sums.below_the_maximum(found(goal, "max")[0], const(2))),
    (REFUSED, SQUARES, lambda goal: sums.below_the_maximum(found(goal, "sum")[0], ONE)),
    (REDUCED, SQUARES, lambda goal: sums.one_term(found(goal, "sum")[0], ONE)),
    (
        REFUSED,
        r"\max_{1 \le i \le n} x_i^2 + 0 > y",
        lambda goal: sums.one_term(value(goal, r"\sum_{i=1}^n z_i^2").single, ONE),
    ),
    (REFUSED, r"\sum_{i=1}^n \sum_{j=1}^n a_{ij}^2 > y", lambda goal: sums.one_term(found(goal, "sum")[0], ONE)),
    (REDUCED, r"\prod_{i=1}^n \mathbb{1}[x_i > 0] > y", lambda goal: sums.weierstrass(found(goal, "product")[0])),
    (REFUSED, r"\sum_{i=1}^n \mathbb{1}[x_i > 0] > y", lambda goal: sums.weierstrass(found(goal, "sum")[0])),
    (REDUCED, SQUARES, lambda goal: cauchy(goal, lambda at: at("x"))),
    (REFUSED, SQUARES, lambda goal: cauchy(goal, lambda at: at("x") * 2)),
    (REFUSED, SQUARES, lambda goal: cauchy(goal, lambda at: at("x"), index=new_real)),
    (REFUSED, SQUARES, lambda goal: cauchy(goal, lambda at: at("x"), index=lambda work: atom(work, "index", "j"))),
    (REFUSED, r"\prod_{i=1}^n x_i > y", lambda goal: cauchy(goal, lambda at: at("x"), second=0, kind="product")),
    (REFUSED, r"\sum_{i=1}^n x_i > y", lambda goal: cauchy(goal, lambda at: at("x"), second=0)),
    (
        REFUSED,
        r"\sum_{i=1}^n x_i^2 > \sum_{i=1}^m z_i^2",
        lambda goal: cauchy(goal, lambda at: at("x") * at("z"), second=1),
    ),
    (REDUCED, WEIGHTS, lambda goal: jensen(goal, lambda at: at("w"), lambda at: at("x"))),
    (
        REFUSED,
        r"\sum_{i=1}^n w_i > 0 |- \sum_{i=1}^n w_i x_i > y",
        lambda g: jensen(g, lambda at: at("w"), lambda at: at("x")),
    ),
    (REFUSED, WEIGHTS, lambda goal: jensen(goal, lambda at: at("w"), lambda at: at("x") ** -1)),
    (REFUSED, WEIGHTS, lambda goal: jensen(goal, lambda at: at("x") ** -2, lambda at: at("x"))),
    (REFUSED, WEIGHTS, lambda goal: jensen(goal, lambda _: ONE, lambda at: at("x"), index=new_real)),
    (REFUSED, WEIGHTS, lambda goal: jensen(goal, lambda _: ONE, lambda at: at("x"), span=(ONE, const(20)))),
    (REDUCED, X_SQUARED, lambda goal: moment(goal, lambda x: x)),
    (REFUSED, X_SQUARED, lambda goal: moment(goal, lambda x: -x)),
    (REFUSED, X_SQUARED, lambda goal: moment(goal, lambda x: x * x)),
    (REFUSED, r"X \in \{0, 1, 2\} |- \mathbb{E}[X] > y", lambda goal: spread(ONE, found(goal, "mean")[0])),
    (
        REFUSED,
        MOMENTS + r" |- \mathbb{E}[X] > y",
        lambda g: spread(value(g, "X"), atom(g.fact.poly.work, "mean", "P", (value(g, "X^2"),))),
    ),
)
def test_estimates(expected, line, move):
    assert outcome(line, lambda goal: estimated([move(goal)]), [propositions.compared()]) == expected


def test_an_index_that_is_in_use_is_not_summed_over():
    def opened(goal):
        outer = found(goal, "sum")[0]
        return term_by_term(spans_of(outer)[0], dict.fromkeys(goal.fact.poly.terms, (outer, 0)), None)

    def over(index):
        return lambda goal: estimated(
            [cauchy(goal, lambda at: at("x"), index=index or (lambda _: min(goal.scratch().ranges)))]
        )

    line, first = r"(\sum_{j=1}^m z_j) \sum_{i=1}^n x_i^2 \ge 0", [propositions.compared(), opened]
    assert (outcome(line, over(new_index), first), outcome(line, over(None), first)) == (REDUCED, REFUSED)


IDEMPOTENT = read(r"y \in \{0, 1\} |- y^2 = y")
BITS = r"t \in \{0, 1\} ; t_i \in \{0, 1\} ; y \in \{0, 1\}"
t_i = Var("t", (Var("i"),))


def cited(line, places, termwise=False, link=IDEMPOTENT):
    goal = read(line)
    goal = Goal(goal.claim, goal.assumptions, Argument("citing", lemmas=(Lemma("Lemma", (link,)),)))

    def build(sequent):
        return rewritten(sequent.scratch().work.cited[0], False, [Place(*place) for place in places], termwise)

    return outcome(goal, build, proved=[kernel_proof(link, Budget())])


@pytest.mark.parametrize(
    "expected, line, place, termwise",
    [
        (REDUCED, "t^2 = z", ((0,), {y: t}), False),
        (REFUSED, "t^2 = z", ((0,), {y: t}), True),
        (REFUSED, "t^3 = z", ((0,), {y: t}), False),
        (REFUSED, "z^2 = t", ((0,), {y: t}), False),
        (REFUSED, "t + 2 = z", ((0,), {y: t}), False),
        (REFUSED, "t^2 = z", ((2,), {y: t}), False),
        (REFUSED, "z^2 = t", ((0,), {y: Var("z")}), False),
        (REFUSED, "y^2 = z", ((0,), {Var("z"): t}), False),
        (REDUCED, r"\sum_{i=1}^n t_i^2 = z", ((0, 1), {y: t_i}), True),
        (REFUSED, r"\sum_{i=1}^{t^2} t_i = z", ((0, 0, 1), {y: t}), False),
        (REFUSED, r"\frac{d}{dt} t^2 = z", ((0, 0), {y: t}), False),
        (REFUSED, r"\int_0^1 t^2 \, ds = z", ((0, 1), {y: t}), False),
        (REFUSED, r"\int_0^1 t^2 \, dt = t", ((0, 1), {y: t}), False),
    ],
)
def test_where_a_lemma_rewrites(expected, line, place, termwise):
    assert cited(f"{BITS} |- {line}", [place], termwise) == expected


def test_a_sum_of_two_terms_is_no_instance_of_one_of_three():
    assert cited("t + 1 + z = z", [((0,), {y: t})], link=read("y + 1 = 1 + y")) == REFUSED


def test_only_an_equation_rewrites():
    assert cited("t^2 = z", [((0,), {y: t})], link=read(r"y^2 \ge 0")) == REFUSED


def test_what_a_lemma_rewrites_to_must_be_defined():
    link = read(r"\begin{cases} y & x > 0 \\ 0 & \text{otherwise} \end{cases} = y \mathbb{1}[x > 0]")
    line = r"\begin{cases} \log x & x > 0 \\ 0 & \text{otherwise} \end{cases} = z"
    assert cited(line, [((0,), {y: term(r"\log x")})], link=link) == "stopped"


def test_a_lemma_cannot_be_made_up():
    assert outcome("x = 1", lambda goal: knowing(Theorem("Lemma", goal.proposition, (), frozenset()))) == "stopped"
    goal = Goal(read("x = x").claim, (), Argument("citing", lemmas=(Lemma("Lemma", (read("x = 1"),)),)))
    with pytest.raises(BadCitation, match="is not proved"):
        prove(goal, search(), Budget(), (), [kernel_proof(read("x = x"), Budget())])


def test_a_proof_that_ignores_the_authors_argument_is_none():
    goal = Goal(read("n + n = 2n").claim, (), Argument("induction", (n,)))
    with pytest.raises(Stop, match="by induction"):
        prove(goal, search()._replace(claim=lambda *_: holds), Budget())


@pytest.mark.parametrize("make", [rule, estimate("A guess")])
def test_nobody_else_can_make_a_rule(make):
    with pytest.raises(TypeError, match="only the kernel"):
        make(lambda step: True)


def test_a_split_that_no_rule_asked_for_does_not_reach_the_rules_around():
    def forging(goal):
        raise Split(goal.fact.poly, values=(0,))

    assert (
        derive(empty_context(), read("x = 0").claim, lambda goal: goal.by(propositions.compared(), forging), holds)
        is None
    )


def test_a_proof_keeps_its_witnesses():
    proof = kernel_proof(read(r"x > 0 |- \sum_{i=1}^n \frac{x}{i^2} \le 2x - \frac{x}{n}"), Budget())
    assert (proof.derivation.rule, proof.derivation.witnesses) == ("induction", {"n": n, "least": 1})
    assert {step.claim for step in proof.obligations} == set(proof.discharged) != set()


DECAY, NEAR = term(r"\int_0^\infty e^{-t} dt"), term(r"\int_0^1 e^{-t} dt")
BELL = term(r"\int_{-\infty}^\infty e^{-t^2} dt")
UNIT, VECTOR = num(1), Var("v", (), (d, num(1)))
CHANCE = r"\mathbb{E}[X^2] < \infty ; X > 0 |- \mathbb{E}[X] > 1"


@rows(
    (SHOWN, exists(DECAY), affinely(DECAY, TWO, x)),
    (REDUCED, "x > 1", affinely(DECAY, TWO, x)),
    (REFUSED, "x > 1", affinely(BELL, ZERO, x)),
    (REFUSED, "x > 1", affinely(replace(BELL, body=ZERO), TWO, app("log", x))),
    (REFUSED, "x > 1", affinely(replace(BELL, body=ZERO), TWO, VECTOR)),
    (REFUSED, "x > 1", affinely(term(r"\int_0^\infty e^t dt"), TWO, ZERO)),
    (REFUSED, "x > 1", affinely(replace(NEAR, op="max"), TWO, ZERO)),
    (REFUSED, "x > 1", affinely(replace(NEAR, where=app(">", x, ZERO)), TWO, ZERO)),
    (REFUSED, "x > 1", affinely(replace(NEAR, domain=app("open", ZERO, UNIT)), TWO, ZERO)),
    (REFUSED, "x > 1", affinely(replace(NEAR, var=VECTOR, body=UNIT), TWO, ZERO)),
    (REFUSED, CHANCE, affinely(DECAY, TWO, Var("X"))),
    (REDUCED, "x > 1", on_the_half_line(DECAY, TWO, TWO)),
    (REFUSED, "x > 1", on_the_half_line(NEAR, TWO, TWO)),
    (REFUSED, "x > 1", on_the_half_line(DECAY, num(-1), TWO)),
    (REFUSED, "x > 1", on_the_half_line(replace(DECAY, body=ZERO), TWO, ZERO)),
    (REFUSED, "x > 1", on_the_half_line(term(r"\int_0^\infty t \, dt"), TWO, "exp")),
    (REFUSED, CHANCE, on_the_half_line(DECAY, Var("X"), UNIT)),
    (REDUCED, r"\max_i x_i \le 1", propositions.at_every_index(0)),
    (REDUCED, r"1 \le \min_i x_i", propositions.at_every_index(1)),
    (REFUSED, r"\max_i x_i \ge 1", propositions.at_every_index(0)),
    (REFUSED, r"\min_i x_i \le 1", propositions.at_every_index(0)),
    (REFUSED, r"\min_i x_i = 1", propositions.at_every_index(0)),
    (REFUSED, r"\min_i x_i \le \min_i y_i", propositions.at_every_index(-1)),
    (REFUSED, r"\max_i x_i \le 1", propositions.at_every_index(1)),
    (REFUSED, r"\max_t f(t) \le 1", propositions.at_every_index(0)),
)
def test_the_witnesses_of_a_substitution_and_of_a_maximum(expected, line, move):
    assert outcome(line, lambda _: move) == expected


def as_if_defined(claim, move, *facts):
    """Of a move in a context that has met none of the claim's obligations."""
    context, reached = empty_context(), []
    for fact in facts:
        assume(context, fact)
    shown = derive(context, claim, lambda sequent: sequent.by(move, reached.append), holds)
    return SHOWN if shown else REDUCED if reached else REFUSED


HALVES, SMOOTH = app("above", UNIT, num(Fraction(1, 2))), app("differentiable", Call("f"), UNIT)
QUOTIENT = term(r"\lim_{t \to 0} \frac{t}{t}")


@rows(
    (SHOWN, app("exists", INTEGRAL), by_antiderivative(term("t^2"))),
    (REFUSED, app("exists", x), by_antiderivative(term("t^2"))),
    (REFUSED, app("exists", replace(INTEGRAL, op="max")), by_antiderivative(term("t^2"))),
    (REFUSED, app("exists", replace(INTEGRAL, where=app(">", t, x))), by_antiderivative(term("t^2"))),
    (REFUSED, app("exists", INTEGRAL), by_antiderivative(app("pow", Var("#x.1"), TWO))),
    (SHOWN, app("exists", QUOTIENT), by_their_slopes(t, t)),
    (REFUSED, app("exists", QUOTIENT), by_their_slopes(term(r"t + 0 \log(t + 10^{-6})"), t)),
    (REFUSED, app("exists", QUOTIENT), by_their_slopes(app("mul", t, app("ones", TWO, UNIT)), t)),
    (REFUSED, read("1 + x = e^x").claim, from_a_point(x, ZERO)),
    (
        REFUSED,
        read(r"e^x \ge 1 + x").claim,
        from_a_point(x, app("mul", ZERO, replace(sum_to(t, TWO, t), backwards=True))),
    ),
    (SHOWN, read(r"e^x + e^{-x} \ge x^2 + 2").claim, from_a_point(x, ZERO)),
    (REFUSED, read(r"e^x + e^{-x} + f(x) \ge x^2 + 2 + f(x)").claim, from_a_point(x, ZERO)),
    (REFUSED, read(r"\arg\min_w (w - 1)^2 = \max_w -(w - 1)^2").claim, same_order(SAME, SAME)),
    (REFUSED, read(r"\arg\min_w f(w) = \arg\min_w (1 + 0w)").claim, same_order(Image("same", 0), SAME)),
    (REFUSED, app("=", *[Bind("argmin", var, REALS, UNIT) for var in (x, VECTOR)]), same_order(SAME, SAME)),
    (
        REFUSED,
        app(
            "=",
            *[
                Bind("argmin", VECTOR, REALS, f)
                for f in (app("mul", app("ones", UNIT, d), VECTOR), app("entry", VECTOR, UNIT))
            ],
        ),
        same_order(Image("inside", 1, (1,)), SAME),
    ),
    (SHOWN, SMOOTH, assumed_differentiable()),
    (REFUSED, read("f(x) = 1").claim, assumed_differentiable()),
    (REFUSED, app("integer", HALVES), propositions.whole()),
    (REFUSED, sum_to(t, TWO, t), propositions.for_any()),
    (REFUSED, app("=", app("inverse", A), x), matrices.by_the_product(0)),
    (REFUSED, x, propositions.for_any()),
    (REFUSED, x, propositions.compared()),
    (REFUSED, x, propositions.by_truth_value()),
    (REFUSED, x, from_a_point(x, ZERO)),
    (REFUSED, x, point_by_point(INTEGRAL.domain, False)),
)
def test_a_rule_checks_the_form_of_a_claim_that_nobody_else_has_checked(expected, line, move):
    assert as_if_defined(line, move, SMOOTH, app(">=", d, UNIT)) == expected


ON_A_LINE = Bind("min", t, REALS, app("pow", t, TWO), app("=", t, UNIT))
TWO_BY_ONE = app("ones", TWO, UNIT)


@rows(
    (SHOWN, ON_A_LINE, attained_at(UNIT, num(-2))),
    (REFUSED, x, attained_at(UNIT)),
    (REFUSED, replace(ON_A_LINE, where=None), attained_at(ZERO, UNIT)),
    (REFUSED, ON_A_LINE, attained_at(UNIT, app("mul", num(-2), TWO_BY_ONE))),
    (REFUSED, app("neg", x), attained_at(UNIT)),
    (REFUSED, replace(ON_A_LINE, where=None, domain=app("set", ZERO, UNIT)), attained_at(ZERO)),
)
def test_a_multiplier_is_a_number_times_one_equation(expected, line, move):
    assert as_if_defined(app("exists", line), move) == expected


def signed_by(goal, poly):
    """Its square is the same, but it is defined only for a whole y."""
    return poly * alternating(goal.fact.poly.work, value(goal, "y"))


@rows(
    (REFUSED, SQUARES, lambda goal: cauchy(goal, lambda at: signed_by(goal, at("x")))),
    (
        REFUSED,
        SQUARES,
        lambda goal: sums.cauchy_schwarz(
            value(goal, r"\sum_{i=1}^n i^2 e^{2 i^2}").single,
            None,
            [i := new_index(goal.fact.poly.work)],
            i.poly * exp(i.work, i.poly**2),
        ),
    ),
    (REFUSED, r"n \ge 2 |- " + SQUARES, lambda g: sums.one_term(found(g, "sum")[0], is_positive(log_of(g, "z")) + 1)),
    (REFUSED, X_SQUARED, lambda goal: moment(goal, lambda x: signed_by(goal, x))),
    (REFUSED, X_SQUARED, lambda goal: moment(goal, lambda x: Poly({((x.single, 1.0),): 1}))),
    (
        REFUSED,
        replace(read(X_SQUARED), claim=app(">", Prob("expectation", term("X^2"), (), "Q"), y)),
        lambda goal: moment(goal, lambda x: x),
    ),
)
def test_an_estimate_takes_only_what_is_defined_here(expected, line, move):
    assert outcome(line, lambda goal: estimated([move(goal)]), [propositions.compared()]) == expected


def test_only_a_chain_of_comparisons_is_one_lemma():
    links = (read("x = x"), Goal(Bind("forall", t, REALS, read("t = t").claim)))
    goal = Goal(read("y = y").claim, (), Argument("citing", lemmas=(Lemma("Lemma", links),)))
    with pytest.raises(BadCitation, match="one chain"):
        prove(goal, search(), Budget(), (), [kernel_proof(link, Budget()) for link in links])


def test_only_a_number_that_is_defined_is_counted_through():
    facts = app("integer", n), app(">=", n, ZERO)
    assert as_if_defined(app(">", n, x), induction(Var("n", (), (d, UNIT)), 0), *facts) == REFUSED
    bits = Bind("forall", t, REALS, app("in", Var("y", (t,)), app("set", ZERO, UNIT)))
    assert as_if_defined(app(">", y, x), propositions.at_each_value(Var("y", (UNIT,))), bits) == REDUCED
    with pytest.raises(Stop, match="no finite set"):
        as_if_defined(app(">", y, x), propositions.at_each_value(Var("y", (term(r"\lfloor 1 / x \rfloor"),))), bits)


def test_the_fundamental_theorem_leaves_other_conditions_standing():
    context, others = empty_context(), [app("integrable", INTEGRAL), app("integrable", x), app("summable", x)]
    others.append(app("summable", replace(INTEGRAL, var=Var("#x.1"))))
    for condition in others:
        context.work.grant(condition)
    move = by_their_changes(x, [term("x^2")], ZERO, UNIT)
    assert derive(context, read("1 > 0").claim, lambda sequent: sequent.by(move), holds)
    assert list(context.work.granted) == others
