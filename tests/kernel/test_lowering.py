"""What the normal form refuses by itself, though the obligations or the reader mostly keep such a term from it."""

from fractions import Fraction

import pytest

from symbolic_logit.kernel.algebra.binding import HORIZON, close_sum, is_dummy, new_index, new_real, substitute
from symbolic_logit.kernel.algebra.ring import ONE as UNIT
from symbolic_logit.kernel.algebra.ring import atom
from symbolic_logit.kernel.algebra.work import Budget, Workspace
from symbolic_logit.kernel.analysis.integrals import integral
from symbolic_logit.kernel.chance.laws import Stated, scalar_mean
from symbolic_logit.kernel.logic.discharge import discharge
from symbolic_logit.kernel.logic.premises import premises
from symbolic_logit.kernel.logic.sequent import derive
from symbolic_logit.kernel.lowering.entries import entry, lower, over, times
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.lowering.obligations import obligations
from symbolic_logit.kernel.matrices.blocks import about_determinant
from symbolic_logit.kernel.sums.contraction import contract
from symbolic_logit.kernel.theories import TABLES
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.tactics.search import ADVICE
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import REALS, app, num, sum_to
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.term import ONE, TWO, ZERO, Bind, Call, Diff, Prob, Var
from tests.kernel.standing import empty_context, read, variable
from tests.kernel.test_witnesses import term

x, y, t, n, k, d = map(Var, "xytnkd")
v, A = Var("v", (), (d, ONE)), Var("A", (), (d, d))
HALF = num(Fraction(1, 2))


def by_x(body):
    return Diff(body, x, x)


def mean(law, *parameters, body=t):
    return Bind("average", t, app(law, *parameters), body)


def column(*entries):
    return app("above", *map(num, entries))


@pytest.mark.parametrize(
    "derivative",
    [
        Diff(x, x),
        Diff(x, app("neg", x), x),
        by_x(Call("f", (x,), (y,))),
        by_x(Var("a", (x,))),
        by_x(sum_to(t, x, ONE)),
        by_x(Bind("max", t, app("range", ONE, n), app("mul", x, t))),
        by_x(app("entry", app("matrix_power", app("mul", x, A), k), ONE, ONE)),
        by_x(app("joint", Var("p"), app("slot", Var("Y", (x,)), y))),
        by_x(Prob("expectation", app("abs", app("add", Var("X"), x)))),
        by_x(Prob("expectation", Var("X"), (app(">", Var("Y"), x),))),
        by_x(mean("laplace", x, ONE)),
        by_x(mean("bernoulli", x)),
        by_x(mean("binomial_law", n, x)),
        by_x(Bind("average", v, app("dirichlet", app("mul", x, Var("a", (), v.shape))), app("entry", v, ONE))),
    ],
)
def test_a_derivative_without_a_rule_is_not_taken_for_zero(derivative):
    with pytest.raises(Unsupported, match="a derivative"):
        lower(empty_context().work, derivative)


@pytest.mark.parametrize("derivative", [Diff(x, x), Diff(x, app("neg", x), x)])
def test_a_derivative_has_obligations_only_once_it_is_unfolded(derivative):
    with pytest.raises(Unsupported, match="not unfolded"):
        obligations(empty_context().work, derivative)


def test_the_variable_of_a_derivative_does_not_capture_a_row():
    with pytest.raises(Unsupported, match="by an index"):
        entry(empty_context().work, Diff(app("mul", k, v), k, k), k, ONE)


def least(body, where):
    return Bind("min", t, REALS, body, where)


BOTH_POSITIVE = app("and", app(">", t, ZERO), app(">", y, ZERO))


@pytest.mark.parametrize(
    "lowered",
    [
        app("entry", app("diag", v), ONE, ONE),
        app("indicator", app(">", v, Var("u", (), v.shape))),
        Bind("integral", v, app("closed", ZERO, ONE), ONE),
        Bind("product", t, app("range", HALF, num(Fraction(3, 2))), t),
        Bind("sum", t, app("set", ONE, app("add", TWO, TWO)), ONE),
        least(y, app(">", t, ZERO)),
        least(term(r"f(t) + \log y"), BOTH_POSITIVE),
    ],
)
def test_it_has_no_normal_form(lowered):
    with pytest.raises(Unsupported):
        Scope(empty_context()).normal(lowered)


def test_a_scale_leaves_an_extremum_only_if_it_is_defined_outside():
    context = empty_context()
    assert context.is_defined(Scope(context).normal(least(term(r"f(t) e^{(\log y)^2}"), BOTH_POSITIVE)))


@pytest.mark.parametrize("whole", [A, app("inverse", A)])
def test_a_matrix_that_stands_for_any_has_no_entries(whole):
    context = empty_context()
    with pytest.raises(Unsupported, match="all matrices"):
        Scope(context, ((A, new_real(context.work).poly),)).normal(app("entry", whole, ONE, ONE))


def test_the_weights_of_a_categorical_law_are_a_vector():
    context = empty_context()
    for weights in (UNIT, variable(context, "p")):
        with pytest.raises(Unsupported, match="no vector"):
            scalar_mean(context, Stated("categorical", (weights,)), lambda _, value: value)


def test_the_horizon_of_a_series_is_no_number():
    context = empty_context()
    with pytest.raises(Unsupported, match="partial sums"):
        contract(context, {new_index(context.work): (UNIT, atom(context.work, "index", HORIZON).poly)}, UNIT)


SO, NOT_SO = app(">", ONE, ZERO), app("<", ONE, ZERO)


@pytest.mark.parametrize(
    "truth, test",
    [
        (False, app("not", SO)),
        (True, app("not", NOT_SO)),
        (False, app("implies", SO, NOT_SO)),
        (True, app("implies", SO, SO)),
        (True, app("implies", NOT_SO, NOT_SO)),
    ],
)
def test_connectives_in_a_case(truth, test):
    assert Scope(empty_context()).decide(test) == truth


def test_a_half_is_not_dropped_as_one():
    assert times(HALF, ONE, x) == app("mul", HALF, x)


@pytest.mark.parametrize(
    "sums, factor", [(2, TWO), (2, d), (1, HALF), (1, num(-2)), (1, app("div", d, TWO)), (1, app("neg", d))]
)
def test_an_index_is_a_pair_only_over_a_product_of_sizes(sums, factor):
    assert len(over(empty_context().work, app("mul", factor, n), lambda index: index).binders) == sums


def blocks(*shapes):
    a, b, c, e = (Var(name, (), (num(r), num(s))) for name, (r, s) in zip("abce", shapes, strict=True))
    return app("det", app("above", app("beside", a, b), app("beside", c, e)))


def test_a_schur_complement_needs_square_blocks_on_the_diagonal():
    assert list(about_determinant(blocks((2, 2), (2, 3), (3, 2), (3, 3))))
    assert not list(about_determinant(blocks((2, 2), (2, 3), (3, 2), (3, 4))))
    assert not list(about_determinant(blocks((2, 2), (2, 4), (3, 3), (3, 3))))


def conditions(lowered):
    return discharge(empty_context(), app("=", lowered, lowered), holds).conditions


@pytest.mark.parametrize(
    "law, allowed, refused",
    [
        ("bernoulli", [HALF], [[num(-1)], [TWO]]),
        ("binomial_law", [TWO, HALF], [[num(Fraction(3, 2)), HALF], [ZERO, HALF], [TWO, num(-1)], [TWO, TWO]]),
        ("categorical", [column(1, 0)], [[column(2, -1)], [column(1, 1)]]),
        ("chi_squared", [ONE], [[ZERO]]),
        ("dirichlet", [column(1, 2)], [[column(1, 0)]]),
        ("geometric", [HALF], [[ZERO], [ONE]]),
        ("normal", [ZERO, ONE], [[ZERO, ZERO], [v, A]]),
        ("poisson", [ONE], [[ZERO]]),
        ("uniform", [ZERO, ONE], [[ONE, ONE]]),
    ],
)
@pytest.mark.parametrize("moving", [False, True])
def test_a_law_needs_its_parameters(law, allowed, refused, moving):
    def unmet(parameters):
        context = empty_context()
        stated = app(law, app("mul", x, parameters[0]), *parameters[1:]) if moving else app(law, *parameters)
        needs = obligations(context.work, Diff(stated, x, ONE) if moving else stated)
        return discharge(context, app("and", *[need for need, _ in needs]), holds).conditions or [
            need for need, _ in needs if not derive(context, need, holds, holds)
        ]

    assert not unmet(allowed)
    assert all(map(unmet, refused))


@pytest.mark.parametrize(
    "allowed, refused",
    [
        (app("digamma", ONE), app("digamma", ZERO)),
        (app("factorial", ONE), app("factorial", HALF)),
        (Diff(app("gamma", x), x, ONE), Diff(app("gamma", x), x, ZERO)),
        (Diff(app("tan", x), x, ZERO), Diff(app("tan", x), x, term(r"\frac{\pi}{2}"))),
        (sum_to(t, TWO, t), sum_to(t, app("floor", app("div", ONE, ZERO)), t)),
    ],
)
def test_a_function_needs_its_argument(allowed, refused):
    assert not conditions(allowed)
    assert conditions(refused)


def test_one_entry_of_a_kronecker_product_is_refused():
    with pytest.raises(Unsupported, match="one entry"):
        entry(empty_context().work, app("kronecker", A, A), k, k)


def test_an_integral_does_not_enter_a_sum_whose_bound_moves():
    context = empty_context()
    n_t, index = atom(context.work, "call", ("n", 0, False), (new_real(context.work).poly,)), new_index(context.work)

    def integrand(_, point):
        high = substitute(n_t.poly, {n_t.args[0].single: point})
        return close_sum({index: (UNIT, high)}, variable(context, "x", index.poly))

    assert integral(context, UNIT, UNIT * 2, integrand).atoms[0].kind == "call"


def test_a_mean_of_the_exponential_of_a_double_sum_frees_no_index():
    goal = pose(read(r"X_i \overset{iid}{\sim} N(0, 1) |- \mathbb{E}[\exp \sum_{i=1}^n \sum_{j=1}^n X_i w_{ij}] = 1"))
    work = Workspace(TABLES, ADVICE, Budget(), goal.random)
    value = Scope(premises(work, goal)).value(goal.claim.children[0])
    assert all(is_dummy(leaf) for leaf in value.free if leaf.kind == "index")


def test_an_event_is_taken_to_be_possible_only_once_it_is_defined():
    known = []
    discharge(empty_context(), term(r"P(A \mid X > \log c)"), lambda goal: known.append(goal.scratch().facts))
    assert known == [{}]
