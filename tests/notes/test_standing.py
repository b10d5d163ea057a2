"""What rests on a chain with a slip in it."""

from symbolic_logit.latex.printing.printer import to_latex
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
    assert [*map(to_latex, last_result(PROSE + note).conditions)] == ["-a + a^{3} = a^{3} + a"]


@rows(
    r"Let $$y = 2x + 1 \implies x = \frac{y ⟦-¦+⟧ 1}{2}$$",
    r"Suppose that \begin{align*} a(x - b) + c &= 0 \\ \iff ax &= ab ⟦-¦+⟧ c \end{align*}",
)
def test_what_is_drawn_from_an_assumption_is_checked(row):
    assert verdicts(PROSE + row)[-1] in HOLDS
    assert verdicts(PROSE + row, slip=True)[-1] == "refuted"


@rows(
    r"Let $$f = (a+b)^2 = a^2 ⟦+ 2ab ¦⟧+ b^2$$ Now $$z = f + 1 = a^2 ⟦+ 2ab ¦⟧+ b^2 + 1$$",
    r"Let $f(x) = x^3$ and $f'(x) = ⟦3¦2⟧x^2$. Then $$z = f'(x) + 1 = ⟦3¦2⟧x^2 + 1$$",
    r"Let $u + v = 2c \Rightarrow u = 2c ⟦-¦+⟧ v$. Now $$z = u + 1 = 2c ⟦-¦+⟧ v + 1$$",
    r"Assume $$a + b = 2c \quad \text{so} \quad a = 2c ⟦-¦+⟧ b$$ Then $$z = a + 1 = 2c ⟦-¦+⟧ b + 1$$",
    r"$$z = \frac{d}{dx} (x^3 + x) = ⟦3¦2⟧x^2 + 1 \quad (\because \frac{d}{dx} x^3 = ⟦3¦2⟧x^2)$$",
)
def test_a_calculation_beside_an_assumption_is_not_assumed(row):
    assert verdicts(PROSE + row)[-1] == "proved"
    assert "proved" not in verdicts(PROSE + row, slip=True)


@rows(
    r"$$z = (a + b) c = c \quad (\because a + b = 1)$$",
    r"$$z = x^T A^T y = x^T A y \quad (A^T = A)$$",
)
def test_a_fact_in_brackets_is_assumed(row):
    assert last_result(PROSE + row).verdict == "proved"
