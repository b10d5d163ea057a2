"""A row follows from the one before it only where that leaves nothing else open."""

from tests.notes.slips import HOLDS, last_result, right, rows, wrong


@rows(
    r"We have $$⟦\sinh x = \sinh y¦\cosh x = \cosh y⟧$$ so $$x = y$$",
    r"We have $$⟦e^x + x = e^y + y¦e^x - x = e^y - y⟧$$ so $$x = y$$",
    r"We have $$⟦\tanh x + x = 0¦\cos x = 1⟧$$ so $$x = 0$$",
)
def test_one_of_several_solutions_does_not_follow(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_an_update_that_adds_a_step_does_not_make_the_step_vanish():
    assert last_result(r"We have $$w = w - \eta g$$ so $$\eta g + 1 = 1$$").verdict not in HOLDS
