"""A raised letter counts samples where the note shows that it does, and is a power elsewhere."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong

PAIRS = r"The data are $(x^i, y^i)$.¶"
FIT = r"$$J=\sum_{i=1}^m (w x^i-y^i)^2$$¶$$\frac{\partial J}{\partial w}=⟦2¦⟧\sum_{i=1}^m (w x^i-y^i)x^i$$"


@rows(
    PAIRS + FIT,
    FIT,
    r"$$l=\sum_t \log(p^{r^t}(1-p)^{1-r^t})=\sum_t (r^t\log p+(1⟦-¦+⟧r^t)\log(1-p))$$",
    r"$$J=\sum_n (\theta^T x^n)^2$$¶$$\nabla_\theta J=⟦2¦⟧\sum_n (\theta^T x^n)x^n$$",
    r"$$L=(\hat y-wx)^2$$¶$$\frac{\partial L}{\partial w}=⟦-¦⟧2(\hat y-wx)x$$",
)
def test_a_step_about_samples_is_checked(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    PAIRS,
    r"Let $x^i \in \mathbb{R}$.¶",
    r"The likelihood has the factors $p(x^i \mid \theta)$.¶",
    r"We write $x^i$ for the i-th sample.¶",
    r"The $i$-th example $x^i$ is known.¶",
)
def test_samples_are_not_multiplied_as_powers(row):
    assert right(row + r"$$Q=x^i x^j=x^{i+j}$$").verdict not in HOLDS


@rows(
    r"Let $x > 0$.¶$$Q=x^n (x^k+1)=x^{n+k}⟦+¦-⟧x^n$$",
    r"The data are $(x^n, y^n)$.¶$$Q=\frac{d}{dx}x^n=⟦n¦⟧x^{n-1}$$",
    r"$$Q=\sum_{i=0}^n (1-x)x^i=1⟦-¦+⟧x^{n+1}$$",
)
def test_elsewhere_it_is_a_power(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"
