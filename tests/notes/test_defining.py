"""What words define, what only looks like a definition, and when a new description ends one."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong


@rows(
    r"Let $a$ denote $\sigma(w)$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa(1-a)$$",
    r"We write $a$ for $e^{w}$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa,$$ where $a$ is $e^w$.",
    r"$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa,$$ where $a$ stands for $e^w$.",
    r"Denote $e^w$ by $a$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"Let $a$ be $e^w$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"Define $a$ as $e^w$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"We call $e^w$ simply $a$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"记 $e^w$ 为 $a$。¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"用 $a$ 表示 $e^w$。¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"Let $a$ be equal to $e^w$.¶$$\frac{\partial}{\partial w}(aw)=a ⟦+¦-⟧ wa$$",
    r"Let $r$ be the residual $y-Xw$.¶$$\nabla_w\|y-Xw\|^2=⟦-¦⟧2X^Tr$$",
    r"The residual $y-Xw$ is denoted by $r$.¶$$\nabla_w\|y-Xw\|^2=⟦-¦⟧2X^Tr$$",
)
def test_a_definition_in_words_is_used(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"Here $f$ is $L$-smooth and $g$ is $C^2$.¶$$\frac{d}{dC}g=2C$$",
    r"The cost is high, and $T$ is $2n$ at most.¶$$Q=T+1=2n+1$$",
    r"Here $x$ is $a+b$ or $a-b$.¶$$Q=x+1=a+b+1$$",
    r"If $y$ is odd and $x$ is $a+b$, we stop.¶$$Q=x+1=a+b+1$$",
    r"The inverse of $A+B$ is denoted by $C$.¶$$Q=C+1=A+B+1$$",
    r"The length of $u$ and $v$ is $a+b$.¶$$Q=v+1=a+b+1$$",
    r"The covariance between $u$ and $v$ is $a+b$.¶$$Q=v+1=a+b+1$$",
    r"Here $x$ is $a+b$, $a-b$ or $0$.¶$$Q=x+1=a+b+1$$",
)
def test_other_words_between_two_formulas_define_nothing(row):
    assert right(PROSE + row).verdict not in HOLDS


@rows(
    r"A matrix is symmetric if $A=A^T$.¶$$Q=AB^T=A^TB^T$$",
    r"A matrix is symmetric if¶$$A=A^T$$¶Now¶$$Q=AB^T=A^TB^T$$",
    r"A matrix is orthogonal if¶$$A^TA=I$$¶Now¶$$Q=x^TA^TAx=x^Tx$$",
    r"The weights are valid if¶$$\sum_i w_i=1$$¶Now¶$$Q=\sum_i w_i(x+1)=x+1$$",
    r"A point is feasible if $x\in[0,1]$.¶$$Q=|x|=x$$",
    r"A matrix is positive definite if $A\succ 0$.¶$$Q=x^TAy=y^TAx$$",
)
def test_what_a_word_is_defined_by_is_not_assumed(row):
    assert right(PROSE + row).verdict == "unknown"
    assert right(PROSE + "Assume that " + row.partition(" if")[2]).verdict in HOLDS


@rows(
    r"$$\sigma(z)=\frac{1}{1+e^{-z}}$$ $$\frac{d}{dz}\sigma(z)=\sigma(z)(1⟦-¦+⟧\sigma(z))$$",
    r"$$Q=\log(e^{z}e^{2a}) = z+⟦2¦3⟧a$$",
    r"$$\frac{d}{dw}e^2=⟦-¦⟧2ex$$",
    r"$$\frac{d}{dw}e^3=⟦-¦⟧3e^2x$$",
)
def test_an_exponential_is_no_power_of_an_error(row):
    assert right(PROSE + "$$e = y - wx$$¶" + row).verdict in HOLDS
    assert wrong(PROSE + "$$e = y - wx$$¶" + row).verdict == "refuted"


@rows(
    r"$$E(a)=a$$¶$$Q=E(XY)=E(X)E(Y)$$",
    r"$$E(C)=C$$¶$$Q=E(XY)=E(X)E(Y)$$",
    r"$$f(c)=c$$¶$$Q=f(x)+1=x+1$$",
    r"$$Q=rk(A) - rk(B) + 1 = r(k(A) - k(B)) + 1$$",
)
def test_a_value_at_a_constant_is_no_formula_and_a_word_no_product(row):
    assert right(PROSE + row).verdict not in HOLDS


def test_a_name_that_is_described_anew_loses_a_formula_from_long_ago():
    start, end = "$$Y=X^2$$¶", r"¶$$Q=Y+1=X^2+1$$"
    assert right(start + PROSE * 2 + "Let $Y$ be the value that is returned." + end).verdict == "unknown"
    assert right(start + PROSE * 2 + "Let $Y$ be the variable defined above." + end).verdict == "proved"
    assert right(start + "Let $Y$ be the value that is returned." + end).verdict == "proved"


@rows(
    r"$$Y=X^2$$¶## Problem 2¶⟦¦Let $Y$ denote the number of heads.⟧¶$$Q=Y+1=X^2+1$$",
    r"$$Y=X^2$$¶## Problem 2¶⟦¦Let $Y$ and $X$ be two random variables.⟧¶$$Q=Y+1=X^2+1$$",
    r"$$f(x)=x^2$$¶## Problem 2¶⟦¦Let $f$ be a convex function.⟧¶$$Q=f(x)+1=f(-x)+1$$",
    r"$$Y=X^2$$¶## Problem 2¶⟦¦设 $Y$ 表示正面的次数。⟧¶$$Q=Y+1=X^2+1$$",
    r"$$A=BB^T$$¶## Problem 2¶Let $A$ be the matrix ⟦from Problem 1¦of weights⟧.¶$$Q=x^TAy=y^TAx$$",
)
def test_a_name_that_is_described_anew_loses_the_formula_of_another_section(row):
    assert right(PROSE + "## Problem 1¶" + row).verdict == "proved"
    assert wrong(PROSE + "## Problem 1¶" + row).verdict == "unknown"


@rows(
    r"$$A=BB^T$$¶## Next¶⟦So¦Given a matrix $A$,⟧¶$$Q=x^TAy=y^TAx$$",
    r"$$Y=X^2$$¶## Next¶Let ⟦$X$ be normal¦$X$ and $Y$ be independent⟧.¶$$Q=Y+1=X^2+1$$",
    r"$$f(x)=x^2$$¶## Next¶Suppose $f$ is ⟦as above¦differentiable⟧.¶$$Q=f(x)+1=f(-x)+1$$",
    r"$$f(x)=x^2$$¶## Next¶Let $⟦g¦f⟧:\mathbb R\to\mathbb R$.¶$$Q=f(x)+1=f(-x)+1$$",
    r"$$f(x)=x^2$$¶⟦¦## Next¶⟧For a function $f$,¶$$Q=f(x)+1=f(-x)+1$$",
)
def test_a_name_that_is_brought_in_leaves_the_formula_of_another_section(row):
    assert right(f"{PROSE}## First¶{row}").verdict in HOLDS
    assert wrong(f"{PROSE}## First¶{row}").verdict not in (*HOLDS, "refuted")


def test_algebra_on_a_defined_integral_does_not_open_it():
    row = (
        r"$$\Gamma(a)=\int_0^\infty u^{a-1}e^{-u}du$$¶"
        r"$$Q=\frac{1}{\Gamma(a)b^a}\Gamma(a)\left(\frac{b}{1-bt}\right)^a=\left(\frac1{1⟦-¦+⟧bt}\right)^a$$"
    )
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"
