"""Labels, missing brackets and abridged chains are no slips, and hide none."""

import pytest

from tests.notes.slips import PROSE, last_result, rows, verdicts


@rows(
    r"$$(2) \mathrm{Var}(a X + b) = (⟦a^2¦a^3⟧) \mathrm{Var}(X) = a^2 \mathrm{Var}(X)$$",
    r"$$(a)\ (x + y)^2 = (x + y)(x + y) = x^2 ⟦+¦-⟧ 2xy + y^2$$",
    r"$$(x + y)^2 = (x ⟦+¦-⟧ y)(x + y) = x^2 + 2xy + y^2 \ (2)$$",
    r"$$(x + y)^2 = (x ⟦+¦-⟧ y)(x + y) = x^2 + 2xy + y^2 - (1)$$",
    r"$$(a + b)^2 = a^2 + 2ab + b^2 ⟦\;¦⟧ a \in \mathbb{R}$$",
    r"$$z = 3 \cdot 2 = ⟦6¦7⟧!$$",
    r"$$v = \mathrm{Var}(3Y + 4) = E((3Y + 4)^2) - ⟦E(3Y + 4)^2¦E[3Y + 4]⟧$$",
    r"$$m = \frac{d}{dx}(x^3 + x^2) \big|_{x=1} = ⟦3x^2 + 2x¦(3x^2 - 2x)⟧ \big|_{x=1}$$",
    r"$$\eta = 3 \times 2 \times 10^{-6} = ⟦6¦5⟧e-6$$",
    r"$$y = \mathrm{sign}(-1 + 1 ⟦+ 0¦- 1⟧) = 1$$",
    r"$$s = \sqrt{\frac{400 + 400}{3}} = \sqrt{⟦267¦276⟧}$$",
    r"$$\int (x + 1) \, dx = \frac{(x + 1)^2}{2} = \frac{x^2}{2} ⟦+¦-⟧ x$$",
    r"$$0 = \frac{n}{\lambda} - \sum_i x_i = n ⟦-¦+⟧ \lambda \sum_i x_i$$",
    r"$$f'(x) = 6x^2 - 6x = x^2 ⟦-¦+⟧ x = 0$$",
    r"$$u = (S^\top + S) g + 2 \lambda g = 2 S g ⟦+ 2¦+ 2 \lambda g + 2⟧ \lambda g = (2 S + 2 \lambda I) g$$",
    r"$$H = (10 - 5)/2 + 1 = ⟦3¦5⟧$$",
    r"$$p = \frac{1}{6} = 0.1(⟦6¦7⟧)$$",
    r"$$p = \frac{1}{6} = 0.1\overline{⟦6¦7⟧}$$",
    r"$$p = \frac{1}{3} = 0.\bar ⟦3¦4⟧$$",
    r"For $k \in \{n + 1, n + 2 \dots\}$, $$y = 2^n = \sum_{i=0}^{k-1} \binom{n}{i}⟦¦ = 1 + 1 = 3⟧$$",
)
def test_only_a_slip_is_refuted(row):
    assert "refuted" not in verdicts(PROSE + row)
    assert "refuted" in verdicts(PROSE + row, slip=True)


@pytest.mark.parametrize(
    "claim, repair",
    [
        (r"24 \cdot 2/3 = 12", r"24 \cdot 2/3 = 16"),
        (r"0.25 \cdot 0.75 + 0.5 \cdot 0.125 = 0.41", r"0.25 \cdot 0.75 + 0.5 \cdot 0.125 = 0.25"),
        (r"0.48 \cdot 0.38 - 0.2294 = 0.4118", r"0.48 \cdot 0.38 + 0.2294 = 0.4118"),
    ],
)
def test_a_wrong_total_is_repaired_by_the_right_one_unless_a_sign_was_mistyped(claim, repair):
    assert last_result(f"$${claim}$$").suggestion == repair
