"""From a sum over samples or entries to a product of matrices and vectors."""

from tests.notes.slips import HOLDS, last_result, right, rows, wrong

LOSS = r"$$L(w) = \frac12 \sum_{i=1}^n (y_i - w^T x_i)^2$$"
SCATTER = r"\sum_{i=1}^n x_i x_i^T"


@rows(
    r"The rows of $X$ are the inputs.¶$$\sum_{i=1}^n (y_i - x_i^T w)^2 = \|y ⟦-¦+⟧ X w\|^2$$",
    r"The columns of $X$ are the inputs.¶$$\sum_{i=1}^n (y_i - x_i^T w)^2 = \|y ⟦-¦+⟧ X^T w\|^2$$",
    LOSS + r"In matrix form,¶$$L(w) = \frac12 (y - X w)^T (y ⟦-¦+⟧ X w)$$",
    LOSS + r"In matrix form,¶$$\nabla_w L(w) = X^T (⟦X w - y¦y - X w⟧)$$",
    r"With the design matrix,¶$$\sum_{i=1}^n (y^{(i)} - \theta^T x^{(i)})^2 = ⟦¦2⟧\|X \theta - \vec y\|^2$$",
    r"$$\sum_{n=1}^N t_n \boldsymbol\phi(\mathbf{x}_n) = ⟦¦-⟧\boldsymbol\Phi^T \mathbf{t}$$",
    rf"Let $X \in \mathbb{{R}}^{{d \times n}}$.¶$${SCATTER} = ⟦¦2⟧X X^T$$",
    rf"写成矩阵形式，¶$${SCATTER} = ⟦¦2⟧X^T X$$",
)
def test_members_as_the_lines_of_a_matrix(row):
    assert (right(row).verdict, wrong(row).verdict) == ("conditional", "refuted")


@rows(
    r"$$\sum_{j=0}^n \theta_j x_j = ⟦¦-⟧\theta^T x$$",
    r"$$w_0 x_0 + w_1 x_1 + \dots + w_n x_n = ⟦¦2⟧w^T x$$",
    r"$$\sum_{j=0}^{M-1} w_j \phi_j(\mathbf{x}) = ⟦¦-⟧\mathbf{w}^T \boldsymbol\phi(\mathbf{x})$$",
    r"Let $x_0 = ⟦1¦2⟧$.¶$$\theta_0 + \sum_{j=1}^n \theta_j x_j = \sum_{j=0}^n \theta_j x_j$$",
)
def test_entries_that_count_from_zero(row):
    assert right(row).verdict == "proved"
    assert wrong(row).verdict not in HOLDS


@rows(
    f"$${SCATTER} = X^T X$$",
    f"In matrix form,¶$${SCATTER} = X X^T$$",
    f"The rows of $X$ are the inputs.¶$${SCATTER} = X X^T$$",
    r"The columns of $X$ are the inputs.¶$$\sum_{i=1}^n (y_i - x_i^T w)^2 = \|y - X w\|^2$$",
    rf"Let $X \in \mathbb{{R}}^{{m \times d}}$ be the design matrix.¶$${SCATTER} = X^T X$$",
    f"In matrix form,¶$${SCATTER} = Z^T Z$$",
)
def test_no_layout_is_guessed(row):
    assert last_result(row).verdict == "unknown"
