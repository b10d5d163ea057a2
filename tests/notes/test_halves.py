"""A formula that goes on in the next one, or in words."""

from tests.notes.slips import PROSE, right, rows, verdicts, wrong


@rows(
    r"$$z = (a + b)^2 = a^2 + ⟦2¦3⟧ab$$ $$+ b^2$$",
    r"$$z = (a - b)^2 = a^2 + b^2$$¶$$- ⟦2¦3⟧ab$$",
    r"$$z = (a + b)^2 = a^2 ⟦+¦-⟧ 2ab +$$ $$b^2$$",
    r"$$z = c (a + b)^2 = (a^2 ⟦+¦-⟧ 2ab + b^2)$$ $$\times c$$",
    r"We have $z = (a + b)^2 = a^2 + 2ab$ $⟦+¦-⟧ b^2$.",
    r"$$\begin{aligned} z &= (a + b)^2 \\ &= a^2 + 2ab \end{aligned}$$ $$\begin{aligned} &⟦+¦-⟧ b^2 \end{aligned}$$",
    r"Let $$y = 2a$$ $$+ b$$ So $$y - a - 1 = a ⟦+¦-⟧ b - 1 = b + a - 1$$ $$u = y - b = ⟦2¦3⟧a$$",
    r"$$z = a + a = 2a$$ $$-(a + b)^2 = -(a + b)(a + b) = -a^2 - 2ab ⟦-¦+⟧ b^2$$",
)
def test_a_formula_that_is_broken_in_two_is_read_as_one(row):
    assert "refuted" not in verdicts(PROSE + row)
    assert right(PROSE + row).verdict == "proved"
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"We have $z = (a + b)^2 = a^2 + 2ab$ + $b^2$.",
    r"We have $$z = (a + b)^2 = a^2 + 2ab$$ plus a term in $b$.",
    r"The score is $s = q k$ divided by $d$.¶$$s - q k + 1 = 1$$",
    r"The variance of $X = 2p$.¶$$X + 1 = 2p + 1$$",
)
def test_a_formula_that_is_partly_in_words_is_not_used(row):
    assert {*verdicts(PROSE + row)} <= {"definition", "assumed", "unknown"}
