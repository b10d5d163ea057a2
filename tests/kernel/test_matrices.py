"""Matrices of symbolic size, entry by entry."""

from tests.kernel.standing import CONDITIONAL, NO, PROVED, standing, table

SQUARE = r"A \in \mathbb{R}^{d \times d} ; B \in \mathbb{R}^{d \times d} ; x \in \mathbb{R}^d ; u \in \mathbb{R}^d"
TALL = r"X \in \mathbb{R}^{n \times d} ; w \in \mathbb{R}^d ; y \in \mathbb{R}^n"


@table(
    (PROVED, SQUARE + r" |- (AB)^\top = B^\top A^\top"),
    (NO, SQUARE + r" |- AB = BA"),
    (PROVED, SQUARE + r" |- \operatorname{tr}(AB) = \operatorname{tr}(BA)"),
    (NO, SQUARE + r" |- \operatorname{tr}(AB) = \operatorname{tr}(A^\top B)"),
    (PROVED, SQUARE + r" |- \operatorname{tr}(A^\top B) = \mathbf{1}^\top (A \odot B) \mathbf{1}"),
    (PROVED, SQUARE + r" |- \operatorname{diag}(x) u = x \odot u"),
    (PROVED, SQUARE + r" ; A = A^\top |- x^\top A u = u^\top A x"),
    (NO, SQUARE + r" |- x^\top A u = u^\top A x"),
    (NO, SQUARE + r" ; A = B^\top |- x^\top A u = u^\top A x"),
    (PROVED, SQUARE + r" ; A^\top A = I |- A A^\top = I"),
    (NO, TALL + r" ; X^\top X = I |- X X^\top = I"),
    (PROVED, SQUARE + r" ; j \in \{1, \dots, d\} |- x_j^2 \le \|x\|^2"),
    (CONDITIONAL, SQUARE + r" |- x_2^2 \ge 0"),
    (CONDITIONAL, SQUARE + r" ; j \in \{1, \dots, d\} |- x_{j-1}^2 \ge 0"),
)
def test_products_and_traces(verdict, line):
    assert standing(line) == verdict


@table(
    (
        PROVED,
        r"ad \neq bc |- \begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} = \frac{1}{ad - bc}"
        r" \begin{pmatrix} d & -b \\ -c & a \end{pmatrix}",
    ),
    (
        NO,
        r"ad \neq bc |- \begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} = \frac{1}{ad - bc}"
        r" \begin{pmatrix} d & -c \\ -b & a \end{pmatrix}",
    ),
    (PROVED, r"\det \begin{pmatrix} a & b \\ c & d \end{pmatrix} = ad - bc"),
    (NO, r"\det \begin{pmatrix} a & b \\ c & d \end{pmatrix} = ad + bc"),
)
def test_written_out(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, SQUARE + r" |- (AB)^{-1} = B^{-1} A^{-1}"),
    (NO, SQUARE + r" |- (AB)^{-1} = A^{-1} B^{-1}"),
    (PROVED, SQUARE + r" ; \det A \neq 0 |- (A^\top)^{-1} = (A^{-1})^\top"),
    (NO, SQUARE + r" ; \det A \neq 0 |- (A^\top)^{-1} = A^{-1}"),
    (PROVED, TALL + r" ; \lambda > 0 |- (X^\top X + \lambda I)^{-1} X^\top = X^\top (X X^\top + \lambda" r" I)^{-1}"),
    (
        CONDITIONAL,
        TALL + r" ; \lambda \ge 0 |- (X^\top X + \lambda I)^{-1} X^\top = X^\top (X X^\top + \lambda" r" I)^{-1}",
    ),
    (NO, TALL + r" ; \det(X^\top X) \neq 0 |- X (X^\top X)^{-1} X^\top y = y"),
    (PROVED, SQUARE + r" ; A \succ 0 ; B \succ 0 |- (A^{-1} + B^{-1})^{-1} = A (A + B)^{-1} B"),
    (NO, SQUARE + r" ; A \succ 0 ; B \succ 0 |- (A^{-1} + B^{-1})^{-1} = A + B"),
    (PROVED, SQUARE + r" ; B^\top B = I ; \det A \neq 0 |- (B A B^\top)^{-1} = B A^{-1} B^\top"),
    (NO, SQUARE + r" ; B^\top B = I |- B^{-1} = B"),
)
def test_inverses(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, SQUARE + r" |- \det(AB) = \det A \det B"),
    (NO, SQUARE + r" |- \det(A + B) = \det A + \det B"),
    (PROVED, SQUARE + r" ; c > 0 |- \det(cA) = c^d \det A"),
    (NO, SQUARE + r" ; c > 0 |- \det(cA) = c \det A"),
    (PROVED, SQUARE + r" |- \det(I + x u^\top) = 1 + u^\top x"),
    (NO, SQUARE + r" |- \det(I - x u^\top) = 1 + u^\top x"),
    (PROVED, TALL + r" |- \det(I + X^\top X) = \det(I + X X^\top)"),
)
def test_determinants(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, SQUARE + r" ; A \succ 0 |- x^\top A^{-1} x \ge 0"),
    (NO, SQUARE + r" ; A \succ 0 |- x^\top A x > 0"),
    (PROVED, SQUARE + r" ; A \succ 0 ; x \neq 0 |- x^\top A x > 0"),
    (NO, SQUARE + r" ; A \succeq 0 ; x \neq 0 |- x^\top A x > 0"),
    (NO, SQUARE + r" ; A \succ 0 |- x^\top A u \ge 0"),
    (PROVED, SQUARE + r" ; A \succ 0 |- B^\top A B \succeq 0"),
    (NO, SQUARE + r" ; A \succ 0 |- B^\top A B \succ 0"),
    (NO, SQUARE + r" ; A \succ 0 |- B A B \succeq 0"),
    (NO, SQUARE + r" ; A \succ 0 |- A + B \succeq 0"),
    (NO, SQUARE + r" ; A \succ 0 |- cA \succeq 0"),
    (NO, SQUARE + r" ; A \succ 0 |- A / c \succeq 0"),
    (NO, SQUARE + r" ; A \succeq 0 ; B \succeq 0 |- A + B \succ 0"),
    (NO, SQUARE + r" ; A \succ 0 |- A + B - B^\top \succeq 0"),
    (NO, SQUARE + r" ; \det A \neq 0 |- A^{-1} \succeq 0"),
    (NO, SQUARE + r" ; \det A \neq 0 |- A \succ 0"),
    (NO, SQUARE + r" |- \operatorname{diag}(x) \succeq 0"),
    (NO, TALL + r" |- X^\top X \succ 0"),
    (PROVED, TALL + r" ; \det(X^\top X) \neq 0 |- X^\top X \succ 0"),
    (NO, SQUARE + r" |- \det A \ge 0"),
    (NO, SQUARE + r" |- B^\top \succeq 0"),
    (NO, SQUARE + r" |- B / 2 \succeq 0"),
    (NO, SQUARE + r" |- A^\top B A \succeq 0"),
    (CONDITIONAL, SQUARE + r" ; A \succ 0 |- 0 \cdot \log(x^\top A^{-1} x) = 0"),
    (PROVED, SQUARE + r" ; A \succ 0 |- \operatorname{tr}(A) > 0"),
    (NO, SQUARE + r" ; A \succeq 0 |- \operatorname{tr}(A) > 0"),
    (PROVED, SQUARE + r" ; A \succ 0 |- A_{ii} > 0"),
)
def test_definiteness(verdict, line):
    assert standing(line) == verdict


@table(
    (PROVED, SQUARE + r" |- \nabla_x (x^\top A x) = (A + A^\top) x"),
    (NO, SQUARE + r" |- \nabla_x (x^\top A x) = 2 A x"),
    (PROVED, SQUARE + r" ; A = A^\top |- \nabla_A (x^\top A u) = x u^\top"),
    (NO, SQUARE + r" ; A = A^\top |- \nabla_A (x^\top A u) = u x^\top"),
    (PROVED, SQUARE + r" ; \det A > 0 |- \nabla_A \log \det A = A^{-\top}"),
    (NO, SQUARE + r" ; \det A > 0 |- \nabla_A \log \det A = A^{-1}"),
    (PROVED, SQUARE + r" ; \det A \neq 0 |- \nabla_A (x^\top A^{-1} u) = -A^{-\top} x u^\top A^{-\top}"),
    (PROVED, TALL + r" |- \nabla_w^2 \|Xw - y\|^2 = 2 X^\top X"),
    (PROVED, TALL + r" |- \nabla_w^2 \|Xw - y\|^2 \succeq 0"),
    (NO, TALL + r" |- \nabla_w^2 \|Xw - y\|^2 \succ 0"),
    (
        PROVED,
        r"x_i \in \mathbb{R}^d ; w \in \mathbb{R}^d |- \nabla_w^2 \sum_{i=1}^n \log(1 + e^{w^\top" r" x_i}) \succeq 0",
    ),
    (CONDITIONAL, SQUARE + r" |- \frac{d}{dt} \det(A + tB) = \frac{d}{dt} \det(A + tB)"),
)
def test_gradients(verdict, line):
    assert standing(line) == verdict


WIDE = r"Q \in \mathbb{R}^{d \times d} ; R \in \mathbb{R}^{n \times d} ; e \in \mathbb{R}^d"
HAT = r"Q^{-1} R^\top (R Q^{-1} R^\top)^{-1} R"
TURNED = r"U \in \mathbb{R}^{d \times d} ; D \in \mathbb{R}^{d \times d} ; U^\top U = I"


@table(
    (CONDITIONAL, WIDE + rf" |- e^\top {HAT} {HAT} Q^{{-1}} Q {HAT} e = e^\top {HAT} e"),
    (NO, WIDE + rf" |- {HAT} Q^{{-1}} Q = Q^{{-1}} Q"),
    (CONDITIONAL, TALL + r" |- (X (X^\top X)^{-1})^\top X w = w"),
    (NO, TALL + r" |- X (X^\top X)^{-1} X^\top y = y"),
    (NO, TALL + r" |- (2 X^\top X)^{-1} X^\top X w = w"),
    (NO, SQUARE + r" |- A B A^{-1} = B"),
    (NO, SQUARE + r" |- (A B)^{-1} B A = I"),
    (NO, SQUARE + r" |- (A^{-1})^\top A = I"),
    (CONDITIONAL, SQUARE + r" |- (x^\top A A^{-1} u) B x = B x x^\top u"),
    (NO, SQUARE + r" |- B (x^\top A A^{-1} u) x = B u x^\top x"),
    (CONDITIONAL, TURNED + r" |- U D^{-2} U^\top U D U^\top U D U^\top = I"),
    (NO, TURNED + r" |- U D^{-2} U^\top U D U^\top = I"),
    (NO, TALL + r" ; X^\top X = I |- X X^\top y = y"),
    (NO, TURNED + r" |- \nabla_U \operatorname{tr}(U^\top U) = 0"),
    (NO, SQUARE + r" |- x^\top A A^{-1} x < x^\top x"),
)
def test_neighbours_cancel(verdict, line):
    assert standing(line) == verdict


@table(
    (CONDITIONAL, r"P \in \mathbb{R}^{n \times n} ; v \in \mathbb{R}^n |- v = (I - c P)^{-1} (v - c P v)"),
    (NO, r"P \in \mathbb{R}^{n \times n} ; v \in \mathbb{R}^n |- v = (I - c P)^{-1} (v + c P v)"),
)
def test_the_inverse_of_a_sum_is_cleared(verdict, line):
    assert standing(line) == verdict
