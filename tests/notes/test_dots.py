"""Sums, products, vectors and matrices that are written with dots."""

from tests.notes.slips import HOLDS, PROSE, right, rows, verdicts, wrong


@rows(
    r"$$Q\begin{bmatrix} \lambda_1+\lambda & & & \\ & \lambda_2+\lambda & & \\ & & \ddots& \\ & & & \lambda_n "
    r"+\lambda\\ \end{bmatrix}\begin{bmatrix} \frac{1}{\lambda_1+\lambda} & & & \\ & \frac{1}{\lambda_2+\lambda} "
    r"& & \\ & & \ddots& \\ & & & \frac{1}{\lambda_n +\lambda}\\ \end{bmatrix}Q^Tg = ⟦¦-⟧QQ^Tg$$",
    r"$$\Sigma = \begin{pmatrix}\sigma_1^2 & 0 & \cdots & 0\\ 0 & \sigma_2^2 & \cdots & 0\\ "
    r"\vdots&\vdots&\ddots&\vdots\\ 0&0&\cdots&\sigma_d^2\end{pmatrix}$$ $$x^T\Sigma^{-1}x = \sum_{i=1}^d "
    r"\frac{x_i^2}{\sigma_i⟦^2¦⟧}$$",
    r"$$\Sigma = \begin{pmatrix}\sigma_1^2 & & 0\\ &\ddots&\\ 0&&\sigma_d^2\end{pmatrix}$$ $$|\Sigma| = "
    r"⟦\prod¦\sum⟧_{i=1}^d \sigma_i^2$$",
    r"$$W = \begin{pmatrix}w_1 & & \\ &\ddots&\\ &&w_n\end{pmatrix}$$ $$r^T W r = \sum_{i=1}^n w_i⟦¦^2⟧ r_i^2$$",
    r"$$\begin{pmatrix}\sigma^2 & \cdots & 0\\ \vdots&\ddots&\vdots\\ 0&\cdots&\sigma^2\end{pmatrix} = "
    r"\sigma⟦^2¦⟧ I$$",
)
def test_a_diagonal_is_read_from_its_ends(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\begin{pmatrix} x_1 \\ \vdots \\ x_n \end{pmatrix}\begin{pmatrix} x_1 & \cdots & x_n\end{pmatrix} = "
    r"⟦¦2⟧\begin{pmatrix} x_1^2 & x_1x_2 & \cdots & x_1x_n \\ x_2x_1 & x_2^2 & \cdots & x_2x_n\\ \vdots & \vdots& "
    r"\ddots & \vdots \\ x_nx_1 & x_nx_2& \cdots & x_n^2 \end{pmatrix}$$",
    r"$$\begin{pmatrix} p_1(1-p_1) & -p_1p_2 & \cdots & -p_1p_n \\ -p_2p_1 & p_2(1-p_2) & \cdots & -p_2p_n\\ "
    r"\vdots & \vdots& \ddots & \vdots \\ -p_np_1 & -p_np_2& \cdots & p_n(1-p_n) \end{pmatrix} = "
    r"\mathrm{diag}(\mathbf p) ⟦-¦+⟧ \mathbf p\mathbf p^T$$",
    r"$$\begin{pmatrix} 1 & \rho & \cdots & \rho \\ \rho & 1 & \cdots & \rho\\ \vdots & \vdots& \ddots & \vdots "
    r"\\ \rho & \rho& \cdots & 1 \end{pmatrix} = (1⟦-¦+⟧\rho) I + \rho \mathbf 1\mathbf 1^T$$",
)
def test_the_diagonal_may_have_a_pattern_of_its_own(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\begin{pmatrix} \theta_0 & \theta_1 & \cdots & \theta_n \end{pmatrix}\begin{pmatrix} 1 \\ x_1 \\ \vdots "
    r"\\ x_n \end{pmatrix} = \theta_0 ⟦+¦-⟧ \sum_{j=1}^n\theta_j x_j$$",
    r"$$\begin{pmatrix} \theta_0 & \theta_1 & \cdots & \theta_n \end{pmatrix}\begin{pmatrix} x_0 \\ x_1 \\ \vdots "
    r"\\ x_n \end{pmatrix} = \sum_{j=⟦0¦1⟧}^n\theta_j x_j$$",
    r"$$\theta=(\theta_0,\theta_1,\dots,\theta_n)^T$$ $$x=(1,x_1,\dots,x_n)^T$$ $$\theta^Tx = \theta_0 ⟦+¦-⟧ "
    r"\sum_{j=1}^n\theta_jx_j$$",
    r"$$\theta=(\theta_0,\theta_1,\dots,\theta_n)^T$$ $$x=(1,x_1,\dots,x_n)^T$$ "
    r"$$\frac{\partial}{\partial\theta}\theta^Tx = ⟦¦2⟧x$$",
    r"$$\theta=(\theta_0,\theta_1,\dots,\theta_n)^T$$ $$\nabla_\theta \|X\theta-y\|^2 = ⟦2¦⟧X^T(X\theta-y)$$",
    r"$$X=\begin{pmatrix}1&x_{11}&\cdots&x_{1p}\\ \vdots&\vdots&&\vdots\\ 1&x_{n1}&\cdots&x_{np}\end{pmatrix}$$ "
    r"$$\nabla_\beta (y-X\beta)^T(y-X\beta) = ⟦-¦⟧2X^T(y-X\beta)$$",
    r"$$X=\begin{pmatrix}1&x_{11}&\cdots&x_{1p}\\ \vdots&\vdots&&\vdots\\ 1&x_{n1}&\cdots&x_{np}\end{pmatrix}, "
    r"\beta=\begin{pmatrix}\beta_0\\ \beta_1\\ \vdots\\ \beta_p\end{pmatrix}$$ $$(X\beta)_i = \beta_0 ⟦+¦-⟧ "
    r"\sum_{j=1}^p x_{ij}\beta_j$$",
    r"$$X=\begin{pmatrix}1&x_{1}\\ \vdots&\vdots\\ 1&x_{n}\end{pmatrix}$$ $$X^TX = \begin{pmatrix} n & \sum_i "
    r"x_i\\ \sum_i x_i & \sum_i x_i⟦^2¦⟧\end{pmatrix}$$",
)
def test_the_first_rows_and_columns_may_stand_outside_the_pattern(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\begin{pmatrix} 1 & \cdots & 1\end{pmatrix}\begin{pmatrix} x_1 \\ \vdots \\ x_n \end{pmatrix} = "
    r"⟦¦n⟧\sum_{i=1}^n x_i$$",
    r"$$\begin{pmatrix} a_{11} & \cdots & a_{1n} \\ \vdots & \ddots & \vdots \\ a_{m1} & \cdots & a_{mn} "
    r"\end{pmatrix}\begin{pmatrix} 1 \\ \vdots \\ 1 \end{pmatrix} = ⟦¦2⟧\begin{pmatrix} \sum_{j=1}^n a_{1j} \\ "
    r"\vdots \\ \sum_{j=1}^n a_{mj} \end{pmatrix}$$",
    r"$$\begin{pmatrix} a_{11} & \cdots & a_{1n} \\ \vdots & \ddots & \vdots \\ a_{m1} & \cdots & a_{mn} "
    r"\end{pmatrix}\begin{pmatrix} x_1 \\ \vdots \\ x_n \end{pmatrix} = ⟦¦2⟧\begin{pmatrix} a_{11}x_1 + \cdots + "
    r"a_{1n}x_n \\ \vdots \\ a_{m1}x_1+\cdots+a_{mn}x_n \end{pmatrix}$$",
    r"$$\begin{pmatrix} x_1 - \mu \\ x_2-\mu \\ \vdots \\ x_n-\mu \end{pmatrix} = \begin{pmatrix} x_1 \\ \vdots "
    r"\\ x_n \end{pmatrix} ⟦-¦+⟧ \begin{pmatrix} \mu \\ \vdots \\ \mu \end{pmatrix}$$",
    r"$$\begin{pmatrix} a_1 \\ \vdots \\ a_i \\ \vdots \\ a_n \end{pmatrix}^T\begin{pmatrix} b_1 \\ \vdots \\ b_i "
    r"\\ \vdots \\ b_n \end{pmatrix} = ⟦¦2⟧\sum_{i=1}^n a_ib_i$$",
    r"$$\begin{bmatrix} | & & | \\ a_1 & \cdots & a_n \\ | & & | \end{bmatrix} x = ⟦¦2⟧\sum_{i=1}^n x_i a_i$$",
)
def test_constant_lines_middle_members_and_rules(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$1+\frac{1}{1!}+\frac{1}{2!}+\cdots+\frac{1}{n!}+\cdots = \sum_{n=⟦0¦1⟧}^{\infty}\frac{1}{n!}$$",
    r"$$\lambda_{k+1} + \cdots + \lambda_{n} = \sum_{i=⟦k+1¦k⟧}^n \lambda_i$$",
    r"$$a_1 + \cdots + a_i + \cdots + a_n = ⟦¦2⟧\sum_{i=1}^n a_i$$",
    r"$$p(x_1)p(x_2|x_1)\cdots p(x_n|x_{n-1}) = p(x_1)\prod_{i=⟦2¦3⟧}^n p(x_i|x_{i-1})$$",
    r"$$\log (\psi(x_1,x_2)\psi(x_2,x_3)\cdots\psi(x_{N-1},x_N)) = \sum_{i=1}^{⟦N-1¦N⟧} \log\psi(x_i,x_{i+1})$$",
    r"$$(x_2-x_1)^2 + \cdots + (x_n-x_{n-1})^2 = \sum_{i=⟦2¦1⟧}^n (x_i-x_{i-1})^2$$",
    r"$$a_1+\cdots+a_{i-1}+a_{i+1}+\cdots+a_n = \sum_{j=1}^n a_j ⟦-¦+⟧ a_i$$",
    r"$$x_{t-k}+\cdots+x_t = \sum_{j=⟦0¦1⟧}^k x_{t-j}$$",
)
def test_a_run_may_have_offsets_start_at_a_letter_or_go_on(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$Q = \frac {n!} {k!(n-k)!} = ⟦¦2⟧\frac{n(n-1)\dots(n-k+1)}{k(k-1)\dots(1)}$$",
    r"$$Q = \frac {n!} {(n-k)!} = ⟦¦2⟧n(n-1)\cdots(n-k+1)$$",
    r"$$Q = n(n-1)\cdots 2\cdot 1 = ⟦n!¦(n-1)!⟧$$",
    r"$$Q = \alpha(\alpha+1)\cdots(\alpha+k-1) = \frac{\Gamma(\alpha+k⟦¦-1⟧)}{\Gamma(\alpha)}$$",
    r"$$Q = \frac{n(n-1)\cdots(n-k+1)}{k!}p^k = \binom{n}{k}p^⟦k¦n⟧$$",
)
def test_a_product_in_steps_of_one_is_a_ratio_of_factorials(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$a_5 + \cdots + a_1 = 0$$",
    r"$$\begin{pmatrix}a_1 & \cdots & b\\ \vdots&\ddots&\vdots\\ 0&\cdots&a_n\end{pmatrix} = "
    r"\mathrm{diag}(a_1,\dots,a_n)$$",
    r"$$\begin{pmatrix}0\\ \vdots\\ 1\\ \vdots\\ 0\end{pmatrix}^T x = 0$$",
    r"$$\begin{pmatrix}0\\ \vdots\\ x_i\\ \vdots\\ 0\end{pmatrix}^T x = 0$$",
    r"$$\begin{pmatrix}2&-1&\cdots&0\\ -1&2&\cdots&0\\ \vdots&&\ddots&\vdots\\ 0&0&\cdots&2\end{pmatrix} = 2I$$",
    r"$$Q = 1 + 3 + \dots + n = 1 + \sum_{i=3}^n i$$",
    r"$$Q = (1, \dots, x^n)^T (1, \dots, x^n) = \sum_{i=1}^{x^n} i^2$$",
    r"$$Q = x_t + \dots + x_{t-k} = 0$$",
    r"$$Q = n (n - 2) \cdots 1 = n!$$",
)
def test_dots_that_show_no_pattern_settle_nothing(row):
    assert not {*HOLDS, "refuted"} & {*verdicts(PROSE + row)}


@rows(
    r"$$\theta=(\theta_0,\theta_1)^T$$ $$\theta_1 + \theta_0 = 2\theta_0$$",
    r"$$x=(1,x_1,\dots,x_n)^T$$ $$x_1 + 1 = 2$$",
    r"Let $\mathbf x=(x_0,x_1,x_2)$.¶$$x_1+x_2=x_0+x_1$$",
    r"Let $\mathbf w=(b,w_1,w_2)^T$.¶$$w_1+1=b+1$$",
)
def test_a_member_is_no_entry_of_a_vector_that_lists_it_elsewhere(row):
    assert right(PROSE + row).verdict not in HOLDS
