"""A step about vectors or matrices is not proved for numbers, even where only numbers fit it."""

from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, wrong


@rows(
    r"Let $A$ be a matrix and $b$ a vector.¶$$2 A b = ⟦A b¦b A⟧ + A b$$",
    r"Let $W$ be the weight matrix.¶$$W (x + y) = ⟦W x + W y¦x W + y W⟧$$",
    r"Let $P$ be the transition matrix.¶$$P \pi + P \pi = 2 ⟦P \pi¦\pi P⟧$$",
    r"With the Hessian $H$,¶$$H^{-1} (g + v) = ⟦H^{-1} g¦g H^{-1}⟧ + H^{-1} v$$",
    r"Let $M$ be a square matrix.¶$$M N + M N = 2 ⟦M N¦N M⟧$$",
    r"$X$ is an $n \times d$ matrix.¶$$X \beta + X \gamma = ⟦X (\beta + \gamma)¦(\beta + \gamma) X⟧$$",
    r"We have $z = W^\top x$.¶$$W (x + y) = ⟦W x + W y¦x W + y W⟧$$",
    r"$$\Sigma^{-1} (x - \mu) = ⟦\Sigma^{-1} x - \Sigma^{-1} \mu¦x \Sigma^{-1} - \mu \Sigma^{-1}⟧$$",
    r"$$2 \, \mathrm{softmax}(QK) V = ⟦\mathrm{softmax}(QK) (2 V)¦2 V \mathrm{softmax}(QK)⟧$$",
)
def test_a_matrix_is_not_moved_past_its_operand(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"Let $a$ and $b$ be vectors.¶$$|a \cdot b| = |a| |b|$$",
    r"Let $w$ and $x$ be vectors.¶$$(w \cdot x)^2 = w^2 x^2$$",
    r"Let $u$ and $v$ be vectors.¶$$u \times v = v \times u$$",
    r"Let $A$ be a matrix and $x$ a vector.¶$$(A x)^2 = A^2 x^2$$",
    r"Let $A$ be a matrix and $x$ a vector.¶$$\frac{A x}{x} = A$$",
)
def test_what_is_called_a_vector_is_no_number(row):
    assert last_result(row).verdict == "unknown"


@rows(
    r"# Vectors¶Let $w$ and $x$ be vectors.¶# One dimension¶$$(w x)^2 = w^2 x^2$$",
    r"Let $w$ and $x$ be vectors. Now let $w$ and $x$ be real numbers.¶$$(w x)^2 = w^2 x^2$$",
    r"Let $A$ be a matrix.¶$$A c + c A = 2 c A$$",
)
def test_numbers_still_commute(row):
    assert last_result(row).verdict == "proved"
