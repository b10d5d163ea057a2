"""Guards that no short formula reaches: a polynomial stays defined, and a range may be empty."""

from fractions import Fraction

import pytest

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.binding import close_sum, new_index, substitute
from symbolic_logit.kernel.algebra.cases import by_cases
from symbolic_logit.kernel.algebra.facts import NIL, POS, Fact, Schema, Split
from symbolic_logit.kernel.algebra.ring import ONE, Poly, atom, const
from symbolic_logit.kernel.algebra.work import Budget
from symbolic_logit.kernel.chance.means import Mean
from symbolic_logit.kernel.logic.assume import Teacher, assume
from symbolic_logit.kernel.logic.estimates import Ground
from symbolic_logit.kernel.logic.sequent import derive
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.sums.estimates import cauchy_schwarz
from symbolic_logit.kernel.sums.infinite import unknown_series
from symbolic_logit.kernel.sums.marginals import Slot, joint, marginal, values_key, weight
from symbolic_logit.kernel.sums.ranges import reranged
from symbolic_logit.kernel.sums.series import closed_form
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.tactics.signs import has_its_sign
from symbolic_logit.terms.errors import TooLarge, Unsupported
from symbolic_logit.terms.operators import INTEGERS, app
from symbolic_logit.terms.term import Bind, Var
from tests.kernel.standing import empty_context, variable


def with_integer(least):
    context = empty_context()
    n = variable(context, "n")
    return context.given(Fact(n, integer=True), Fact(n - least, POS | NIL)), n, new_index(context.work)


def x_at(i):
    return variable(i, "x", i)


@pytest.mark.parametrize(
    "moves, least, bounds, summand",
    [
        (True, 1, lambda n: (ONE, n), lambda i: (i + 1) ** -1),
        (False, 1, lambda n: (ONE, n), lambda i: (i + Fraction(1, 2)) ** -1),
        (True, 0, lambda n: (ONE, n + 1), x_at),
        (False, -1, lambda n: (ONE, n + 1), x_at),
        (True, 2, lambda n: (const(2), n), x_at),
        (False, 2, lambda n: (const(2), n), lambda i: functions.log(i.work, x_at(i))),
        (False, 0, lambda n: (n, n * 2), x_at),
        (True, 2, lambda n: (ONE, n - 1), x_at),
        (False, 2, lambda n: (ONE, n - 1), lambda i: x_at(i) ** -1),
    ],
)
def test_a_range_moves_only_over_defined_terms(moves, least, bounds, summand):
    context, n, i = with_integer(least)
    assert any(reranged(context, i, bounds(n), summand(i.poly))) == moves


@pytest.mark.parametrize(
    "shown, least, signs, offset",
    [(True, 1, POS, 0), (False, 0, POS, 0), (True, 1, POS | NIL, -1), (False, 0, POS | NIL, -1)],
)
def test_an_empty_sum_is_not_positive(shown, least, signs, offset):
    context, n, i = with_integer(least)
    x = x_at(i.poly)
    total = close_sum({i: (ONE, n)}, functions.exp(x.work, x) + functions.exp(x.work, -x) + x * x - x)
    assert bool(derive(context, Fact(total + offset, signs), has_its_sign, holds)) == shown


def test_a_split_does_not_leave_the_case_in_which_it_is_defined():
    context = empty_context()
    x, c = variable(context, "x"), variable(context, "c")

    def compute(context):
        return const(context.decide(x - c, POS) and context.decide(functions.log(c.work, c), POS))

    with pytest.raises(Unsupported):
        by_cases(context, compute, lambda poly: poly == x - c or poly == c - x)
    with pytest.raises(Split):
        by_cases(context.given(Fact(c, POS)), compute, lambda poly: poly == x - c or poly == c - x)


@pytest.mark.parametrize(
    "admitted, witness",
    [
        (True, lambda x, p, work: x * functions.log(work, p) * p**-1),
        (False, lambda x, p, work: x**-1),
        (False, lambda x, p, work: functions.log(work, x)),
        (False, lambda x, p, work: functions.exp(work, x**-1)),
        (False, lambda x, p, work: atom(work, "mean", "P", (x,)).poly),
        (False, lambda x, p, work: atom(work, "index", (0, 0)).poly),
        (False, lambda x, p, work: variable(empty_context(), "x")),
        (False, lambda x, p, work: Poly({((x.single, 1),): 0.5})),
        (False, lambda x, p, work: Poly({((x.single, 1),): 0})),
        (False, lambda x, p, work: Poly({((x.single, 1), (x.single, 2)): 1})),
        (False, lambda x, p, work: Poly({((x.single, 0.5),): 1})),
        (False, lambda x, p, work: Poly({((x.single, Fraction(1, 2)),): 1})),
        (True, lambda x, p, work: functions.root(work, p, Fraction(1, 2))),
        (False, lambda x, p, work: Poly({((atom(work, "root", "", (p,)), 2),): 1})),
    ],
)
def test_a_polynomial_from_the_search_must_keep_the_invariant(admitted, witness):
    context = empty_context()
    x, p = variable(context, "x"), variable(context, "p")
    assert context.given(Fact(p, POS)).admits(witness(x, p, context.work)) == admitted


def test_a_copy_of_a_context_teaches_the_original_nothing():
    context = empty_context()
    outcome, c = atom(context.work, "random", ("X", 0, False)).poly, variable(context, "c")
    context = context.given(Fact(outcome, POS))
    context.copy().unconditioned.learn(Fact(c, POS))
    assert context.unconditioned.signs(c) != POS


def test_a_random_value_does_not_enter_a_mean_nor_a_random_variable_leave_it():
    context = empty_context()
    outcome, c = atom(context.work, "random", ("X", 0, False)), variable(context, "c")
    mean = atom(context.work, "mean", "P", (functions.exp(context.work, outcome.poly * c),)).poly
    assert substitute(mean, {outcome: ONE}) == mean
    with pytest.raises(Unsupported):
        substitute(mean, {c.single: outcome.poly})


def test_a_guard_that_lists_values_is_not_met_by_any_number():
    context = empty_context()
    assert not context.entails(Fact(variable(context, "x"), values=(0, 1)))


def test_an_attempt_that_is_cut_short_leaves_work_for_the_rest():
    budget = Budget(100)
    assert budget.within(10, lambda: budget.spend(50)) is None
    assert budget.left == 90
    assert budget.within(10, lambda: budget.spend(5) is None) is True
    with pytest.raises(TooLarge):
        budget.within(1000, lambda: budget.spend(500))


@pytest.mark.parametrize(
    "start, argument",
    [(0, lambda k, n, c: k + 1), (1, lambda k, n, c: k * 2), (1, lambda k, n, c: k + c), (1, lambda k, n, c: k + n)],
)
def test_a_series_is_shifted_only_by_a_whole_number_that_is_fixed(start, argument):
    context, n, k = with_integer(0)
    summand = x_at(argument(k.poly, n, variable(context, "c")))
    whole = unknown_series(context, k, const(start), next(iter(summand.terms)))
    assert k not in whole.free
    assert all(context.is_integer(base.args[1]) for base in whole.atoms if base.kind == "sum")
    assert any(base.kind == "sum" for base in whole.atoms)


def factorials(k, n):
    return (functions.gamma(k.work, k + 1) * functions.gamma(k.work, n - k + 1)) ** -1


@pytest.mark.parametrize(
    "closed, least, low, summand",
    [
        (True, 0, 0, factorials),
        (False, -5, 0, factorials),
        (False, 0, 0, lambda k, n: factorials(k, n) * k**-1),
        (False, 0, 0, lambda k, n: factorials(k, n) * functions.alternating(k.work, k)),
        (True, 1, 1, lambda k, n: factorials(k - 1, n - 1)),
        (False, 1, 1, lambda k, n: factorials(k - 1, n - 1) * x_at(k)),
    ],
)
def test_the_binomial_theorem(closed, least, low, summand):
    context, n, k = with_integer(least)
    assert (closed_form(context, k, const(low), n, next(iter(summand(k.poly, n).terms))) is not None) == closed


def slot(name, value, indices=(), cells=()):
    return Slot(name, f"points of {name}", indices, value, cells)


def summed_out(build, has_values=True):
    context, n, k = with_integer(1)
    slots, factor = build(k.poly, n, lambda place: variable(context, "point", place))
    for each in slots if has_values else ():
        Teacher(context, Scope(context), (), ()).record(*values_key(each.subject, each.indices, (ONE, n)))
    return any(marginal(context, k, (ONE, n), next(iter((joint(context.work, "p", slots) * factor).terms))))


def weighted(value, n, name="z"):
    return [slot("z", value)], weight(value.work, f"points of {name}", value, n)


@pytest.mark.parametrize(
    "is_whole, build",
    [
        (True, lambda k, n, point: ([slot("z", k)], ONE)),
        (False, lambda k, n, point: ([slot("z", k), slot("y", k)], ONE)),
        (False, lambda k, n, point: ([slot("z", k, indices=(k,))], ONE)),
        (False, lambda k, n, point: ([slot("z", k, cells=(ONE, ONE))], ONE)),
        (True, lambda k, n, point: weighted(point(k), n)),
        (False, lambda k, n, point: weighted(point(k), n, "y")),
        (False, lambda k, n, point: weighted(point(k + 1), n)),
        (False, lambda k, n, point: weighted(k * 2, n)),
    ],
)
def test_a_variable_is_summed_out_of_a_density_only_over_all_its_values(is_whole, build):
    assert summed_out(build) == is_whole


def test_a_range_that_may_miss_values_sums_nothing_out():
    assert not summed_out(lambda k, n, point: ([slot("z", k)], ONE), has_values=False)


@pytest.mark.parametrize("apart, other", [(True, 2), (False, 1)])
def test_a_member_of_an_independent_family_is_not_independent_of_itself(apart, other):
    context, i = empty_context(), Var("i")
    assume(context, Bind("forall", i, INTEGERS, app("mutually_independent", Var("X", (i,)))))
    assert Mean(context, "P").are_apart([("X", (ONE,))], [("X", (const(other),))]) == apart


@pytest.mark.parametrize("order", [1, -1])
def test_cauchy_schwarz_asks_for_the_sign_of_both_sums(order):
    context, n, k = with_integer(1)
    x = x_at(k.poly)
    context.learn_schema(Schema((k,), (), Fact(x * functions.is_positive(x), POS | NIL)))
    polys = [close_sum({k: (ONE, n)}, each) for each in (x, x * functions.is_positive(x))]
    sums, i = [poly.single for poly in polys], new_index(context.work)
    bound = cauchy_schwarz(*sums[::order], [i], x_at(i.poly) * functions.is_positive(x_at(i.poly)))
    assert not list(bound.facts(Ground(context, polys, {base: base for base in sums}), *bound.witnesses))


def test_positive_weights_make_a_sum_positive_only_if_they_divide_its_terms():
    context, n, k = with_integer(1)
    x, w = x_at(k.poly), variable(context, "w", k.poly)
    context = context.given(Fact(close_sum({k: (ONE, n)}, w**2), POS))
    assert context.signs(close_sum({k: (ONE, n)}, w**2 * functions.exp(k.work, x))) == POS
    assert context.signs(close_sum({k: (ONE, n)}, x**2)) == POS | NIL
    assert context.signs(close_sum({k: (ONE, n)}, functions.is_positive(x) * w**2)) == POS | NIL
