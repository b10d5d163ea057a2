"""A prime transposes where its formula shows that it does, and nowhere else."""

from tests.notes.slips import HOLDS, PROSE, right, rows, verdicts, wrong

MAKER = r"$$M=I-X(X'X)^{-1}X'$$¶"


@rows(
    MAKER + r"$$Q=u'M'Mu=⟦¦2⟧u'Mu$$",
    r"$$Q=(\beta-b)'(\beta-b)=\beta'\beta-⟦2¦⟧b'\beta+b'b$$",
    r"$$Q=(e+u)'(e+u)=e'e+⟦2¦⟧e'u+u'u$$",
    r"$$Q=\operatorname{Var}(a'X)=a'\operatorname{Var}(X)⟦a¦⟧$$",
    r"$$Q=E[(X-\mu)(X-\mu)']=E[XX']-E[X]\mu'-\mu E[X]'⟦+¦-⟧\mu\mu'$$",
    r"$$\mathbf H=\mathbf X(\mathbf X'\mathbf X)^{-1}\mathbf X'$$¶$$(\mathbf I-\mathbf H)'=\mathbf I⟦-¦+⟧\mathbf H$$",
    r"$$\mathbf x=(x_1,\dots,x_n)'$$¶"
    r"$$Q=\frac{\partial \mathbf x'\mathbf A\mathbf x}{\partial\mathbf x}=(\mathbf A⟦+¦-⟧\mathbf A')\mathbf x$$",
)
def test_a_prime_transposes(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$Q=(\mathbf X'\mathbf X)'=⟦\mathbf X'(\mathbf X')'¦\mathbf X\mathbf X'⟧$$",
    r"$$Q=\operatorname{Var}(AX+b)=⟦A\operatorname{Var}(X)A'¦A'\operatorname{Var}(X)A⟧$$",
    r"$$Q=e'e+1=1+⟦e'e¦ee'⟧$$",
)
def test_its_factors_keep_their_order(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"$$Q=(x-x')^2=x^2-xx'-x'x⟦+¦-⟧x'^2$$",
    r"$$Q=E[(X-X')^2]=E[X^2]-2E[XX']⟦+¦-⟧E[X'^2]$$",
    r"$$Q=\|\mathbf x-\mathbf x'\|^2=\|\mathbf x\|^2-⟦2¦⟧\mathbf x^T\mathbf x'+\|\mathbf x'\|^2$$",
)
def test_a_prime_marks_another_value(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$Q=(\mathbf r(t)\cdot\mathbf r(t))'=2\mathbf r'(t)\cdot\mathbf r(t)$$",
    r"$$Q=(F^2)'=2F'F$$",
    r"$$Q=(uv)'=u'v+uv'$$",
)
def test_a_derivative_is_not_refuted_as_a_transpose(row):
    assert "refuted" not in verdicts(PROSE + row)


@rows(
    r"$$Q=(X^tX)^{-1}X^tX\beta=⟦¦2⟧\beta$$",
    r"$$Q=(u+v)^\tau(u+v)=u^\tau u+⟦2¦⟧u^\tau v+v^\tau v$$",
    r"$$Q=\mathbf w^t\mathbf x+\mathbf x^t\mathbf w=⟦2¦3⟧\mathbf w^t\mathbf x$$",
)
def test_a_raised_letter_transposes_by_the_same_signs(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(r"$$Q=(AB)'=⟦B'A'¦A'B'⟧$$", r"$$Q=(AB)^t=⟦B^tA^t¦A^tB^t⟧$$")
def test_a_product_of_capitals_is_reversed(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


def test_a_raised_letter_with_another_use_is_a_power():
    row = r"Let $a > 0$.¶$$Q=\frac{d}{dt}(a^t a)=a^t a⟦\ln a¦⟧$$"
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS
