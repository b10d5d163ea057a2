"""The parts of the normal form, each by itself: signs, enclosures, and equations as rewrite rules."""

from fractions import Fraction
from itertools import product

import pytest

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.binding import close_sum, new_index, new_real
from symbolic_logit.kernel.algebra.bounds import Bounds
from symbolic_logit.kernel.algebra.constants import enclosure, rational_bounds
from symbolic_logit.kernel.algebra.equations import Equation, solve
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import ANY, NEG, NIL, POS, Fact, Schema, flipped, sign_of
from symbolic_logit.kernel.algebra.ring import ONE, ZERO, atom, const
from symbolic_logit.kernel.algebra.signs import plus, raised, times
from symbolic_logit.terms.errors import Unsupported
from tests.kernel.standing import empty_context, variable

SETS = range(1, ANY + 1)


def members(signs):
    return [Fraction(value) for value in (-2, -1, 0, 1, 2) if sign_of(value) & signs]


def signs_of(values):
    return sum({sign_of(value) for value in values})


@pytest.mark.parametrize("left", SETS)
def test_the_arithmetic_of_signs_is_that_of_numbers(left):
    assert flipped(left) == signs_of(-a for a in members(left))
    for power in (-2, -1, 2, 3):
        assert raised(left, power) == signs_of(a**power for a in members(left) if a or power > 0)
    for right in SETS:
        pairs = list(product(members(left), members(right)))
        assert times(left, right) == signs_of(a * b for a, b in pairs)
        assert plus(left, right) == signs_of(a + b for a, b in pairs)


@pytest.mark.parametrize("first, second", list(product(SETS, SETS)))
def test_bounds_keep_the_signs_that_two_facts_share(first, second):
    assert Bounds().narrowed(1, first).narrowed(1, second).signs(1) == first & second


def test_empty_bounds_allow_no_sign():
    assert Bounds(2, 1).signs(0) == 0


def outcome_of(context, name="X", *indices):
    return atom(context.work, "random", (name, len(indices), False), indices).poly


def test_only_a_defined_constant_has_an_enclosure():
    context = empty_context()
    work, x = context.work, variable(context, "x")
    undefined = atom(work, "log", "", (const(-1),)).poly
    for poly in (x, undefined, atom(work, "pos", "", (functions.pi(work),)).poly, undefined**2 + 1):
        assert enclosure(poly) is rational_bounds(poly) is None
    assert rational_bounds(functions.exp(work, const(1000))) is None
    low, high = rational_bounds(functions.pi(work))
    assert low < Fraction(355, 113) < high


@pytest.mark.parametrize(
    "build",
    [
        lambda work, x: functions.log(work, ZERO),
        lambda work, x: functions.log(work, -functions.exp(work, x)),
        lambda work, x: functions.root(work, -functions.exp(work, x), Fraction(1, 2)),
        lambda work, x: reciprocal((x + 1) * (x + 1) ** -1 - 1),
    ],
)
def test_no_atom_is_made_that_is_defined_nowhere(build):
    context = empty_context()
    with pytest.raises(Unsupported):
        build(context.work, variable(context, "x"))


def solved(zero, *variables):
    equation = solve(Schema(variables, (), Fact(zero, NIL)))
    return equation and equation.lead.poly


def test_an_equation_is_not_solved_for_what_its_value_holds():
    context = empty_context()
    x, i = variable(context, "x"), new_index(context.work)
    inner = close_sum({i: (ONE, variable(context, "n"))}, functions.exp(context.work, x * i.poly))
    assert solved(x - inner * 2) == inner
    assert solved(x - inner**2) is None


def test_a_constant_is_not_rewritten_to_something_random():
    context = empty_context()
    c, outcome = variable(context, "c"), outcome_of(context)
    assert solved(outcome - c**2) == outcome
    assert solved(c - outcome**2) is None


def test_the_lead_of_a_rule_fixes_all_its_variables():
    context = empty_context()
    i = new_real(context.work)
    member, c = variable(context, "x", i.poly), variable(context, "c")
    assert solved(member - c**2, i) == member
    assert solved(c - member**2, i) is None


def test_a_rule_about_a_family_is_not_used_at_a_random_index():
    context = empty_context()
    i = new_real(context.work)
    rule = Equation((i,), (), outcome_of(context, "X", i.poly).single, ONE)
    assert list(rule.matches(outcome_of(context, "X", ONE).single)) == [{i: ONE}]
    assert not list(rule.matches(outcome_of(context, "X", outcome_of(context, "N")).single))


@pytest.mark.parametrize(
    "impossible, fact",
    [
        (False, Fact(ONE, POS)),
        (True, Fact(ONE, NEG | NIL)),
        (True, Fact(const(Fraction(1, 2)), integer=True)),
        (True, Fact(ONE, values=(0, 2))),
    ],
)
def test_a_false_fact_about_a_number_is_seen_at_once(impossible, fact):
    assert empty_context().given(fact).impossible == impossible


def test_an_atom_is_random_only_through_its_parts():
    context = empty_context()
    values = variable(context, "c"), outcome_of(context)
    assert [functions.exp(context.work, value).random for value in values] == [False, True]
