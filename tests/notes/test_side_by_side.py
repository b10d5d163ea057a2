"""Displays that hold several statements: in columns, in blocks, or behind a brace."""

from tests.notes.slips import HOLDS, right, rows, verdicts, wrong

FIRST = r"\begin{aligned} u &= 2 \cdot 3 \\ &= 6 \end{aligned}"
SECOND = r"\begin{aligned} v &= 4 \cdot 5 \\ &= ⟦20¦6⟧ \end{aligned}"


def aligned(body):
    return r"\begin{aligned} " + body + r" \end{aligned}"


@rows(
    FIRST + r" \qquad " + SECOND,
    FIRST + r" \quad \text{and} \quad " + SECOND,
    r"\begin{array}{c|c} " + FIRST + r" \quad & \quad " + SECOND + r" \end{array}",
    r"\begin{array}{c} u = 6 \\ = 6 \end{array} \qquad \begin{array}{c} v = 4 \cdot 5 \\ = ⟦20¦6⟧ \end{array}",
    r"\begin{array}{ll} u = 2 \cdot 3 & v = 4 \cdot 5 \\ = 6 & = ⟦20¦6⟧ \end{array}",
    aligned(r"u &= 2 \cdot 3 &\quad v &= 4 \cdot 5 \\ &= 6 &\quad &= ⟦20¦6⟧"),
    aligned(r"u &= 2 \cdot 3, & v &= 4 \cdot 5 \\ &= 6, & &= ⟦20¦6⟧"),
    aligned(r"u &= 2 \cdot 3 \qquad v = 4 \cdot 5 \\ &= 6 \qquad = ⟦20¦6⟧"),
    aligned(r"u = 6 \text{ and } v &= 4 \cdot 5 \\ &= ⟦20¦6⟧"),
    aligned(r"\forall u > 6, \quad v &= 4 \cdot 5 \\ &= ⟦20¦6⟧"),
    r"u = 6, \quad v = 4 \cdot 5 \\ = ⟦20¦21⟧",
    r"\left\{" + aligned(r"u &= 6 \\ v &= 4 \cdot 5 \\ &= ⟦20¦6⟧") + r"\right.",
    r"\Rightarrow \begin{cases} u = 6 \\ v = 4 \cdot 5 = ⟦20¦6⟧ \end{cases}",
    r"\begin{matrix} u = 6 \\ v = 4 \cdot 5 = ⟦20¦6⟧ \end{matrix}",
    r"\begin{cases} u = 6 \\ v = 4 \end{cases} \Rightarrow z = u + v = ⟦10¦11⟧",
    r"f(x) = \begin{cases} x & \text{where } x > 0 \\ 0 & \text{o/w} \end{cases}$$¶$$f(2) = ⟦2¦0⟧",
    r"f(x) = \begin{cases} x & \text{如果} x > 0 \\ 0 & \text{其他情况} \end{cases}$$¶$$f(2) = ⟦2¦0⟧",
    aligned(r"f(x) &= x^2, & x > 0 \\ f(x) &= -x, & x \le 0") + r"$$¶$$f(2) = ⟦4¦-2⟧",
    r"z = 2 \left[" + aligned(r"a \\ b") + r"\right] = \left[" + aligned(r"2 a \\ ⟦2 b¦b⟧") + r"\right]",
    r"z = 2 \left[" + aligned(r"& a \\ & + b") + r"\right] = 2 a + ⟦2 b¦b⟧",
    r"f(x) = \left\{" + aligned(r"x, & \quad x > 0 \\ 0, & \quad x \le 0") + r"\right.$$¶$$f(2) = ⟦2¦0⟧",
)
def test_each_statement_has_its_own_rows(row):
    assert right(f"$${row}$$").verdict == "proved"
    assert wrong(f"$${row}$$").verdict == "refuted"


@rows(
    aligned(r"v &= 4 \cdot 5, \quad w = 7 \\ &= ⟦20¦7⟧"),
    r"v = 4 \cdot 5, \quad w = 7 \\ = ⟦20¦21⟧",
)
def test_a_remark_beside_a_row_is_not_carried_on(row):
    assert "refuted" not in verdicts(f"$${row}$$")
    assert wrong(f"$${row}$$").verdict == "refuted"


def test_a_value_beside_each_of_two_formulas_is_its_condition():
    cases = "$$" + aligned(r"p(y|x) &= \sigma(x), & y = 1 \\ p(y|x) &= 1 - \sigma(x), & y = 0") + "$$"
    assert "refuted" not in verdicts(cases)
    assert right(cases + "¶$$z = y + 1 = 1$$").verdict != "proved"


def test_a_table_of_values_defines_nothing():
    table = r"$$\begin{array}{r|ccc} X = & 1 & 2 & 3 \\ P & 1/4 & 1/2 & 1/4 \end{array}$$¶"
    assert right(table + r"$$z = X + 1 = 1 + X$$").rests_on == ()


@rows(
    *[
        aligned(rf"v &= (a + b)^2 \quad {tag} \\ &= a^2 ⟦+¦-⟧ 2 a b + b^2 \quad {tag}")
        for tag in ("[2]", "②", "(eq. 2)", "(A.2)", "(3-2)", "(II)", "(2')", "Q.E.D.")
    ],
    *[
        aligned(rf"v &= (a + b)^2 \\ & {aside} \\ &= a^2 ⟦+¦-⟧ 2 a b + b^2")
        for aside in (r"\text{expand}", r"\downarrow \text{expand}", r"\because a b = b a", r"\text{since } u = 3")
    ],
    aligned(r"v &= (a ⟦-¦+⟧ b)^2 \\ &= a^2 + b^2 - \\ &\quad - 2 a b"),
    aligned(r"v &= (a - b)^2 \\ &= a^2 + b^2 \\ &\quad - 2 a b = (b ⟦-¦+⟧ a)^2"),
    aligned(r"\frac{d}{dx} x^2 &= 2 x & -\frac{d}{dx} x^3 &= ⟦-¦⟧3 x^2"),
    r"\frac{d}{dx} x^2 = 2 x \qquad -\frac{d}{dx} x^3 = ⟦-¦⟧3 x^2",
)
def test_what_stands_beside_or_between_the_rows_is_no_part_of_them(row):
    found = verdicts(f"$${row}$$")
    assert "proved" in found
    assert not {"refuted", "unknown", "unreadable"}.intersection(found)
    assert "refuted" in verdicts(f"$${row}$$", slip=True)


@rows(
    "$$" + aligned(r"⟦b¦a⟧ = 0 &\Rightarrow y \ge 1 \\ a = C &\Rightarrow u \le 1") + "$$¶$$z = a + d = C + d$$",
    r"$$\Rightarrow \begin{cases} ⟦y¦x⟧ = 2 \\ x = -2 \end{cases}$$¶$$z = x + b = b - 2$$",
    r"$$⟦¦\begin{cases} x = 1 \\ y = 2 \end{cases} \text{or}⟧ \begin{cases} x=2 \\ y=1 \end{cases}$$¶$$z = x - y = 1$$",
    r"$$\begin{cases} ⟦y = b¦y = a & \text{if } x > t \\ y = b & \text{else}⟧ \end{cases}$$¶$$z = 2 y = 2 b$$",
    r"$$\left\{" + aligned(r"⟦v¦u⟧ &> 0 \\ u &< 0") + r"\right.$$¶$$z = |u| = -u$$",
    r"$$⟦¦\text{if}⟧ \begin{cases} x = 1 \\ y = 2 \end{cases}$$¶$$z = y + b = 2 + b$$",
)
def test_the_last_of_several_cases_does_not_outlast_its_display(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_a_bare_name_may_follow_its_cases():
    assert "unreadable" not in verdicts(r"$$x = 1 \\ x = 2 \\ \text{so } x$$")
    assert len(verdicts(r"$$x = 1 \\ x = 2 \\ \text{so } x$$")) == 2
