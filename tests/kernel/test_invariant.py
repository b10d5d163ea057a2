"""Guards that no short formula reaches: a polynomial stays defined, and a range may be empty."""

from fractions import Fraction

import pytest

from symbolic_logit.kernel import functions
from symbolic_logit.kernel.binding import close_sum, new_index
from symbolic_logit.kernel.cases import by_cases
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.facts import NIL, POS, Fact, Split
from symbolic_logit.kernel.ranges import reranged
from symbolic_logit.kernel.relations import shows
from symbolic_logit.kernel.ring import ONE, atom, const
from symbolic_logit.kernel.work import BUDGET, WORK
from symbolic_logit.terms.errors import Unsupported


def variable(name, *indices):
    return atom("var", (name, len(indices), False), indices).poly


def with_integer(least):
    n = variable("n")
    return Context(frozenset()).given(Fact(n, integer=True), Fact(n - least, POS | NIL)), n


@pytest.mark.parametrize(
    "moves, least, bounds, summand",
    [
        (True, 1, lambda n: (ONE, n), lambda i: (i + 1) ** -1),
        (False, 1, lambda n: (ONE, n), lambda i: (i + Fraction(1, 2)) ** -1),
        (True, 0, lambda n: (ONE, n + 1), lambda i: variable("x", i)),
        (False, -1, lambda n: (ONE, n + 1), lambda i: variable("x", i)),
        (True, 2, lambda n: (const(2), n), lambda i: variable("x", i)),
        (False, 2, lambda n: (const(2), n), lambda i: functions.log(variable("x", i))),
        (False, 0, lambda n: (n, n * 2), lambda i: variable("x", i)),
        (True, 2, lambda n: (ONE, n - 1), lambda i: variable("x", i)),
        (False, 2, lambda n: (ONE, n - 1), lambda i: variable("x", i) ** -1),
    ],
)
def test_a_range_moves_only_over_defined_terms(moves, least, bounds, summand):
    with WORK.cleared(None, BUDGET):
        (context, n), i = with_integer(least), new_index()
        assert any(reranged(context, i, bounds(n), summand(i.poly))) == moves


@pytest.mark.parametrize(
    "shown, least, signs, offset",
    [(True, 1, POS, 0), (False, 0, POS, 0), (True, 1, POS | NIL, -1), (False, 0, POS | NIL, -1)],
)
def test_an_empty_sum_is_not_positive(shown, least, signs, offset):
    with WORK.cleared(None, BUDGET):
        (context, n), i = with_integer(least), new_index()
        x = variable("x", i.poly)
        total = close_sum({i: (ONE, n)}, functions.exp(x) + functions.exp(-x) + x * x - x)
        assert shows(context, total + offset, signs) == shown


def test_a_split_does_not_leave_the_case_in_which_it_is_defined():
    with WORK.cleared(None, BUDGET):
        x, c = variable("x"), variable("c")

        def compute(context):
            return const(context.decide(x - c, POS) and context.decide(functions.log(c), POS))

        with pytest.raises(Unsupported):
            by_cases(Context(frozenset()), compute, lambda poly: poly == x - c or poly == c - x)
        with pytest.raises(Split):
            by_cases(Context(frozenset()).given(Fact(c, POS)), compute, lambda poly: poly == x - c or poly == c - x)
