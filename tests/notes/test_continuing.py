"""Rows of one calculation that stand in formulas of their own."""

from tests.notes.slips import HOLDS, right, rows, wrong
from tests.support import results


def verdicts(note, text):
    return [result.verdict for result in results(note(text.replace("¶", "\n\n")))]


@rows("$m = 3 + 4 = 7$¶$2 (a + b)$¶$= 2 a + ⟦2¦⟧b$", "* $m = 3 + 4 = 7$\n* $2 (a + b)$\n* $= 2 a + ⟦2¦⟧b$")
def test_a_row_carries_on_the_expression_above_it(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    "* $m = 3 + 4 = 7$\n* The gain is $H - m$\n* $= 9 - 7$",
    r"$z = p \cdot \frac{1}{1 - q}$¶$= \frac{p}{1 - q}$¶Substitute back $q = 1 - p$,¶$= \frac{p}{p}$",
)
def test_a_row_after_a_sentence_with_a_formula_is_not_joined_by_guess(note, row):
    assert "refuted" not in verdicts(note, row)


@rows(
    "$z = (a - b) (c - d)$¶$= a (c - d) + b (c - d)$¶$= a c - a d - b c + b d$",
    "$z = (a - b) (c - d)$¶$= a (c - d) + b (c - d)$¶$= a c - a d + b c - b d$¶$= a c - a d - b c + b d$",
)
def test_a_slip_that_is_made_good_later_is_refuted_once(note, row):
    found = verdicts(note, row)
    assert found[1] == "refuted"
    assert found.count("refuted") == 1
