"""Series, remainders, differentials, block matrices and extrema, as notes write them."""

from tests.notes.slips import HOLDS, right, rows, wrong

SQUARE = r"Let $A, B, C, D, X \in \mathbb{R}^{n \times n}$ and $x, y \in \mathbb{R}^n$.¶"


SMOOTH = r"Let $f$ be $L$-smooth, with $L > 0$, and let $x, x_t \in \mathbb{R}^d$.¶"


def blocks(*lines):
    return r"\begin{pmatrix} " + r" \\ ".join(lines) + r" \end{pmatrix}"


@rows(
    r"The return is $G_t = R_{t+1} + \gamma R_{t+2} + \gamma^2 R_{t+3} + \cdots$.¶"
    r"$$G_t = R_{⟦t+1¦t⟧} + \gamma G_{t+1}$$",
    r"$$R_{t+1} + \gamma R_{t+2} + \gamma^2 R_{t+3} + \dots"
    r" = R_{t+1} ⟦+¦-⟧ \gamma (R_{t+2} + \gamma R_{t+3} + \dots)$$",
    r"For $0 < \gamma < 1$,¶$$\sum_{k=0}^\infty \gamma^k r_{t+k} = \sum_{j=t}^\infty \gamma^{j ⟦-¦+⟧ t} r_j$$",
    r"For $0 < q < 1$,¶$$1 + q + q^2 + \cdots = \frac{1}{1 ⟦-¦+⟧ q}$$",
    r"For $0 < q < 1$,¶$$1 + 2q + 3q^2 + \cdots = \frac{1}{(1-q)^⟦2¦3⟧}$$",
    r"$$e^{⟦¦-⟧x} = 1 + x + \frac{x^2}{2!} + \frac{x^3}{3!} + \cdots$$",
    r"For $0 < b < 1$,¶$$g_t + b g_{t-1} + \cdots + b^{t-1} g_1 = \sum_{i=1}^t b^{t ⟦-¦+⟧ i} g_i$$",
    r"For $a, b > 0$,¶$$\sum_{k=0}^n \binom{n}{k} a^k b^{n-k} = (a ⟦+¦-⟧ b)^n$$",
    r"For $0 < p < 1$,¶$$\sum_{k=0}^n k \binom{n}{k} p^k (1-p)^{n-k} = n p⟦¦^2⟧$$",
    r"$$e^{\epsilon} = 1 + \epsilon + \frac{\epsilon^2}{⟦2¦4⟧} + O(\epsilon^3)$$",
    r"$$f(x + h) = f(x) + h f'(x) + \frac{h^2}{⟦2¦3⟧} f''(x) + O(h^3)$$",
    r"$$\frac{f(x + h) - f(x - h)}{2} = ⟦¦2⟧ h f'(x) + O(h^3)$$",
    r"$$\sqrt{z + \epsilon u + O(\epsilon^2)} = \sqrt{z} + \frac{\epsilon u}{⟦2¦⟧\sqrt{z}} + O(\epsilon^2)$$",
    SQUARE + r"$$f(x - \eta \nabla f(x)) = f(x) ⟦-¦+⟧ \eta \|\nabla f(x)\|^2 + O(\eta^2)$$",
    r"Let $x, h \in \mathbb{R}^n$.¶$$f(x + h) = f(x) + ⟦¦2⟧\nabla f(x)^\top h + o(\|h\|)$$",
    SQUARE + r"$$\det(I + \epsilon A) = 1 ⟦+¦-⟧ \epsilon \operatorname{tr}(A) + O(\epsilon^2)$$",
    SQUARE + r"$$(I + \epsilon A)^{-1} = I ⟦-¦+⟧ \epsilon A + O(\epsilon^2)$$",
    r"$$d(xy) = x\,dy ⟦+¦-⟧ y\,dx$$",
    SQUARE + r"$$d(X^{-1}) = ⟦-¦⟧X^{-1} \, dX \, X^{-1}$$",
    SQUARE + r"$$d \log \det X = ⟦¦-⟧\operatorname{tr}(X^{-1} dX)$$",
    SQUARE + r"Let $f = x^\top A x$.¶$$df = x^\top (A ⟦+¦-⟧ A^\top) \, dx$$",
    SQUARE + f"$${blocks('A & B', 'C & D')} {blocks('x', 'y')} = {blocks('Ax + By', '⟦C¦B⟧x + Dy')}$$",
    SQUARE + f"$${blocks('x', 'y')}^T {blocks('A & 0', '0 & I')} {blocks('x', 'y')} = x^T A x ⟦+¦-⟧ y^T y$$",
    SQUARE + f"$${blocks('A & B', '0 & D')}^{{-1}} = " + blocks("A^{-1} & ⟦-¦⟧A^{-1} B D^{-1}", "0 & D^{-1}") + "$$",
    SQUARE
    + "Let $S = D - C A^{-1} B$.¶"
    + f"$${blocks('A & B', 'C & D')}^{{-1}} = "
    + blocks("A^{-1} ⟦+¦-⟧ A^{-1} B S^{-1} C A^{-1} & -A^{-1} B S^{-1}", "-S^{-1} C A^{-1} & S^{-1}")
    + "$$",
    SQUARE + r"$$\operatorname{vec}(AXB) = (B⟦^\top¦⟧ \otimes A) \operatorname{vec}(X)$$",
    SQUARE + r"$$(A \otimes B)(C \otimes D) = (⟦AC¦CA⟧) \otimes (BD)$$",
    SQUARE + r"$$(A \otimes B)^{-1} = A^{-1} \otimes B⟦^{-1}¦⟧$$",
    SQUARE + r"$$\operatorname{tr}(A \otimes B) = ⟦¦2⟧\operatorname{tr}(A) \operatorname{tr}(B)$$",
    SQUARE + r"$$(I - A) A^k = A^k ⟦-¦+⟧ A^{k+1}$$",
    SQUARE + r"Let $A$ be positive definite.¶$$\|A^{1/2} x\|^2 = ⟦¦2⟧x^\top A x$$",
    r"Let $x_i \in \mathbb{R}^d$ and $X = "
    + blocks("x_1^T", r"\vdots", "x_n^T")
    + r"$.¶$$X^T X = ⟦¦2⟧\sum_{i=1}^n x_i x_i^T$$",
    "Let $A = "
    + blocks(r"a_{11} & \cdots & a_{1n}", r"\vdots & \ddots & \vdots", r"a_{n1} & \cdots & a_{nn}")
    + r"$.¶$$\operatorname{tr}(A) = \sum_{i=1}^n a_{ii}⟦¦^2⟧$$",
    SMOOTH + r"$$f\left(x - \frac1L \nabla f(x)\right) \le f(x) - \frac{1}{⟦2¦⟧L} \|\nabla f(x)\|^2$$",
    r"Let $f$ be convex, and $x, z \in \mathbb{R}^d$.¶$$f(x) - f(z) ⟦\le¦\ge⟧ \nabla f(x)^\top (x - z)$$",
    r"Suppose that $g(y) \ge g(x) + g'(x) (y - x)$ for all $x, y$.¶$$g(t + 1) - g(t) ⟦\ge¦\le⟧ g'(t)$$",
    r"Let $u$ be a unit eigenvector of the matrix $S$ with eigenvalue $\lambda$.¶$$u^\top S u = \lambda⟦¦^2⟧$$",
    SQUARE
    + r"Let $A$ be symmetric with eigenvalues $\lambda_1, \dots, \lambda_n$.¶$$\det A = ⟦¦-⟧\prod_{j=1}^n \lambda_j$$",
    SQUARE
    + r"Let $A$ and $B$ be symmetric. Let $A$ be diagonal.¶$$\operatorname{tr}(AB) = \sum_{i=1}^n A_{ii} B_{ii}⟦¦^2⟧$$",
    r"$$\sum_{i \in B} (x_i - c) = \sum_{j \in B} x_j ⟦-¦+⟧ |B| c$$",
    r"Let $m_k = \frac{1}{|C_k|} \sum_{i \in C_k} x_i$.¶$$\sum_{i \in C_k} x_i = |C_k| m_k⟦¦^2⟧$$",
    r"$$\min_x (x^2 - 2ax) = ⟦-¦⟧a^2$$",
    SQUARE + r"Let $A \succ 0$.¶$$\min_x \left(\frac12 x^\top A x - y^\top x\right) = -\frac1⟦2¦4⟧ y^\top A^{-1} y$$",
    r"$$\max_w (c - 2 (w - a)^2) = ⟦¦-⟧c$$",
)
def test_it_holds_and_its_slip_is_refuted(row):
    assert (right(row).verdict in HOLDS, wrong(row).verdict) == (True, "refuted")


@rows(
    r"$$R_{t+1} + \gamma R_{t+2} + \gamma^2 R_{t+3} + \dots = \sum_{k=0}^\infty \gamma^k R_{t+k⟦+¦-⟧1}$$",
    r"For $y > 0$,¶$$\sup_x (xy - e^x) = y \log y ⟦-¦+⟧ y$$",
    SMOOTH + r"$$x_{t+1} = x_t - \eta \nabla f(x_t)$$¶"
    r"$$f(x_{t+1}) \le f(x_t) - \eta \left(1 ⟦-¦+⟧ \frac{L \eta}{2}\right) \|\nabla f(x_t)\|^2$$",
    r"$$\min_w (c + 2 f(w)) = c + 2 ⟦\min¦\max⟧_w f(w)$$",
    r"Let $f$ be ⟦¦not ⟧convex.¶$$f(a) - f(b) \le f'(a) (a - b)$$",
    r"Let $f$ be ⟦convex¦concave⟧.¶$$f\left(\frac{a + b}{2}\right) \le \frac{f(a) + f(b)}{2}$$",
    r"$$\sum_{i \in A} x_i = \sum_{j \in ⟦A¦B⟧} x_j$$",
    r"$$\sum_{x \in ⟦\mathcal{X}¦B⟧} f(x) = \sum_x f(x)$$",
    r"$$\max_w -f(w) = -⟦\min¦\max⟧_w f(w)$$",
    r"For $0 < q < 1$,¶$$1 + q + q^2 + \cdots = \frac{1}{1-q} ⟦¦+ q^9⟧$$",
    r"$$1 + 2 + ⟦3¦4⟧ + \cdots + n = \frac{n(n+1)}{2}$$",
    r"$$e^h = 1 + h + O(h^⟦2¦3⟧)$$",
    r"$$1 + ⟦O¦o⟧(h) + h = 1 + ⟦O¦o⟧(h)$$",
    r"$$h \cdot O(h) + O(h^⟦2¦1⟧) = O(h^2)$$",
    r"$$d(xy) = x\,dy ⟦+ y\,dx¦⟧$$",
)
def test_a_false_neighbour_is_not_proved(row):
    assert (right(row).verdict in HOLDS, wrong(row).verdict in HOLDS) == (True, False)


def test_a_vector_is_no_limit_of_integration():
    assert "no number" in right(r"Let $v \in \mathbb{R}^2$.¶<!-- claim -->¶$$\int_0^v t \, dt = 1$$").detail
