"""What rests on a chain with a slip in it."""

from tests.notes.slips import HOLDS, PROSE, last_result, rows, verdicts

_CHAIN = PROSE + r"$$f = (a+b)^2 = a^2 + b^2 = a^2 + 2ab + b^2 = b^2 + 2ab + a^2$$ So "


def test_the_ends_of_the_chain_stand():
    assert last_result(_CHAIN + r"$$z = f - 2ab = a^2 + b^2$$").verdict == "proved"


@rows(
    r"$$z = \frac{d}{da}(b^2 + 2ab + a^2) = 2a$$",
    r"$$z = \frac{d}{da}(a^2 + 2ab + b^2) = 2a$$",
    r"$$z = a^2 + 2ab + b^2 + 1 = a^2 + b^2 + 1$$",
)
def test_the_side_with_the_slip_proves_nothing(row):
    assert last_result(_CHAIN + row).verdict not in HOLDS


def test_a_right_result_is_not_refuted_by_a_slip_before_it():
    note = r"""$$\frac{dL}{dt} = \frac{d}{dt} (-nt + \sum_{i=1}^n x_i \ln t) = -1 + \frac{1}{t} \sum_{i=1}^n x_i$$
    Setting this to zero and solving for $t$, we find $$t = \frac{1}{n} \sum_{i=1}^n x_i$$"""
    assert verdicts(PROSE + note)[-2:] == ["refuted", "unknown"]


def test_two_ways_past_a_slip_do_not_join():
    note = r"$$f = a^3 - a = a(a+1)(a-1) = a(a^2+1) = -a + a^3 = a^3 + a$$ Hence $$z = 2(a^3 - a) = 2(a^3 + a)$$"
    assert last_result(PROSE + note).verdict not in HOLDS


@rows(
    r"Let $$y = 2x + 1 \implies x = \frac{y ⟦-¦+⟧ 1}{2}$$",
    r"Suppose that \begin{align*} a(x - b) + c &= 0 \\ \iff ax &= ab ⟦-¦+⟧ c \end{align*}",
)
def test_what_is_drawn_from_an_assumption_is_checked(row):
    assert verdicts(PROSE + row)[-1] in HOLDS
    assert verdicts(PROSE + row, slip=True)[-1] == "refuted"
