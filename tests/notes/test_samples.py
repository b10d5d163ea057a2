"""What the prose grants of a whole sample, it grants of no part of one, and of nothing else."""

from tests.notes.slips import HOLDS, PROSE, right, rows, wrong

IID = PROSE + r"Let $X_1,\dots,X_n$ be i.i.d.¶"


@rows(
    r"$$Q=p(x_1,x_2,\dots,x_n\mid\theta)=\prod_{i=⟦1¦2⟧}^np(x_i\mid\theta)$$",
    r"$$Q=p(x_{⟦1¦2⟧},\dots,x_n)=\prod_{i=1}^np(x_i)$$",
    r"$$Q=p(x_0,x_1,\dots,x_n)=\prod_{i=⟦0¦1⟧}^np(x_i)$$",
    r"$$Q=p(x^{(1)},x^{(2)},\dots,x^{(m)})=\prod_{i=1}^{⟦m¦m-1⟧}p(x^{(i)})$$",
    r"$$Q=p(x_{1:⟦n¦n-1⟧})=\prod_{i=1}^np(x_i)$$",
    r"$$Q=p(x_{<t})=\prod_{i=1}^{⟦t-1¦t⟧}p(x_i)$$",
    r"$$Q=p(x⟦¦_{-j}⟧)=\prod_{i=1}^np(x_i)$$",
    r"$$Q=p(⟦x¦\bar x⟧)=\prod_{i=1}^np(x_i)$$",
    r"$$Q=p(y\mid X)=\prod_{i=1}^np(y_i\mid x_{⟦i¦i-1⟧})$$",
    r"$$Q=P(X_1=x_1,\dots,X_n=x_n)=\prod_{i=1}^nP(X_i=x_⟦i¦1⟧)$$",
    r"$$L(\theta)=f(x_1,x_2,\dots,x_n;\theta)=\prod_{i=⟦1¦2⟧}^nf(x_i;\theta)$$",
    r"$$P(y|x_1,\dots,x_d)=\frac{⟦P(y)¦⟧\prod_{j=1}^dP(x_j|y)}{P(x_1,\dots,x_d)}$$",
    r"$$p(\theta|D)\propto ⟦p(\theta)¦⟧\prod_{i=1}^np(x_i|\theta)$$",
    r"$$Q=P(X_1=1,\dots,X_n=1)=\prod_{i=1}^nP(X_i=⟦1¦0⟧)$$",
    r"$$Q=P(X_1\le t,X_2\le t,\dots,X_n\le t)=\prod_{i=1}^nP(X_i⟦\le¦>⟧ t)$$",
)
def test_a_sample_has_the_factors_of_its_own_members(row):
    assert right(IID + row).verdict in HOLDS
    assert wrong(IID + row).verdict not in HOLDS


@rows(
    r"The features are conditionally independent given the class.¶$$Q=p(x⟦|y¦⟧)=\prod_{i=1}^np(x_i⟦|y¦⟧)$$",
    r"Since $x$ and $y$ are independent given $z$,¶$$Q=p(x|y,z)=p(x|⟦z¦y⟧)$$",
    r"$$y_i=\gamma c_i+\beta$$¶"
    r"$$\frac{\partial L}{\partial\gamma}=\sum_{i=⟦1¦2⟧}^m\frac{\partial L}{\partial y_i}c_i$$",
    r"$$h_t=wh_{t-1}+x_t$$¶$$L=\sum_{t=1}^Tl(h_t)$$¶"
    r"$$\frac{\partial L}{\partial w}=\sum_{t=1}^{⟦T¦T-1⟧}\frac{\partial L}{\partial h_t}h_{t-1}$$",
    r"$$Q=\sum_{i=1}^n\|x_i-\mu_{c_i}\|^2=\sum_{k=⟦1¦2⟧}^K\sum_{i:c_i=k}\|x_i-\mu_k\|^2$$",
    r"Let $x_i\sim Bern(q)$ be i.i.d.¶$$Q=p(x|q)=\prod_{i=⟦1¦2⟧}^{n}q^{x_i}(1-q)^{1-x_i}$$",
    r"Let $X$ be the design matrix with rows $x_i^T$.¶$$Q=\sum_{i=1}^{⟦n¦n-1⟧}(y_i-x_i^Tw)^2=\|y-Xw\|^2$$",
    r"$$Q=\frac{\partial L}{\partial x}=\sum_{j=⟦1¦2⟧}^m"
    r"\frac{\partial L}{\partial y_j}\frac{\partial y_j}{\partial x}$$",
)
def test_what_is_granted_is_granted_of_the_whole(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS


@rows(
    r"$$Q=p(w_1,w_2,\dots,w_T)=\prod_{t=1}^Tp(w_t|w_1,\dots,w_{t-⟦1¦2⟧})$$",
    r"$$Q=\sum_{x_⟦t¦2⟧}p(x_⟦t¦2⟧)p(x_1,\dots,x_{t-1})=p(x_1,\dots,x_{t-1})$$",
    r"$$Q=P(x_1,x_2,\dots,x_n)=\prod_{i=⟦1¦2⟧}^nP(x_i|x_{i-1},\dots,x_1)$$",
    r"$$Q=\max(x_1,x_2,\dots,x_n)=\max_{i=⟦1¦2⟧,\dots,n}x_i$$",
    r"$$Q=\min\{x_1,\dots,x_n\}⟦\le¦\ge⟧\frac1n\sum_{i=1}^nx_i$$",
    r"$$Q=\sum_{x_t}p(x_t)p(x_{1:⟦t-1¦t⟧})=p(x_{1:⟦t-1¦t⟧})$$",
)
def test_a_list_with_dots_holds_its_members(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


@rows(
    r"$$Q=E(X-EX)^2=EX^2⟦-¦+⟧(EX)^2$$",
    r"Let $\mathbf X\sim N(\boldsymbol\mu,\boldsymbol\Sigma)$.¶"
    r"$$Q=E[\mathbf a^T\mathbf X]=⟦¦2⟧\mathbf a^T\boldsymbol\mu$$",
)
def test_means_as_statisticians_write_them(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


def test_a_function_of_a_list_and_of_one_member_is_no_density():
    assert right(r"$$Q=f(x_1,\dots,x_n)+\int f(x_1)dx_1=f(x_1,\dots,x_n)+1$$").verdict not in HOLDS
