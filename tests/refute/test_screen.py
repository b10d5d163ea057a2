"""The quick test of the variants of a claim."""

import pytest

from symbolic_logit.check.probe import probe
from symbolic_logit.latex.parser import parse
from symbolic_logit.refute.arithmetic.matrices import determinant, from_rows
from symbolic_logit.refute.arithmetic.numbers import NIL, UNIT, Undefined
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.screen import Screen
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, num
from symbolic_logit.terms.term import ONE, Var

VECTOR = Var("v", (), (num(2), ONE))


@pytest.mark.parametrize("edited", [app("pow", VECTOR, num(2)), app("trace", VECTOR)])
def test_an_edit_that_puts_a_vector_where_none_fits_is_passed_over(edited):
    length = app("norm", VECTOR)
    screen = Screen(probe(Goal(app("=", length, parse("-1")))).failure)
    assert screen.slack(app("=", length, length), Budget(10_000)) == 0
    assert screen.slack(app("=", length, edited), Budget(10_000)) is None


def test_a_table_that_is_not_square_has_no_determinant():
    assert determinant(from_rows([[UNIT, NIL], [NIL, UNIT]])) == UNIT
    for table in ([[UNIT], [UNIT]], [[UNIT, UNIT]]):
        with pytest.raises(Undefined):
            determinant(from_rows(table))
