"""Sizes that are numbers are no obstacle to a proof, and never give way to others in a refutation."""

from tests.notes.slips import HOLDS, right, rows, verdicts, wrong

LAYER = r"Let $W\in\mathbb R^{10\times 784}$, $x\in\mathbb R^{784}$ and $y\in\mathbb R^{10}$.¶"
SQUARES = r"Let $A\in\mathbb R^{6\times 6}$ and $B\in\mathbb R^{6\times 6}$.¶"


@rows(
    LAYER + r"$$L=\frac12\|Wx-y\|^2$$¶$$\frac{\partial L}{\partial W}=(Wx⟦-¦+⟧y)x^T$$",
    SQUARES + r"$$Q=A^{-1}(A+B)B^{-1}=A^{-1}⟦+¦-⟧B^{-1}$$",
    r"Let $X\in\mathbb R^{10\times 3}$.¶$$H=X(X^TX)^{-1}X^T$$¶$$Q=(I-H)^2=I⟦-¦+⟧H$$",
)
def test_a_link_is_proved_for_any_sizes(row):
    assert right(row).verdict in HOLDS
    assert "for any sizes" in right(row).method
    assert wrong(row).verdict not in HOLDS


def test_a_link_that_needs_its_size_is_not_refuted_at_another():
    assert "refuted" not in verdicts(LAYER + r"$$Q=\operatorname{tr}(I_{784}+xx^T)=784+x^Tx$$")
