"""Families of vectors, and matrices, that a note calls orthonormal."""

import pytest

from tests.notes.test_papers import HISTORY, HOLDS, last

CAUGHT = {
    "an orthonormal list": r"""The vectors $b_1, \dots, b_D$ are an orthonormal basis. $$s = \|\sum_{r=1}^D c_r b_r\|^2
        = \sum_{r=1}^D c_r⟦^2‖⟧$$""",
    "an orthonormal set": r"Let $\{u_i\}$ be orthonormal vectors. $$s = u_j^T \sum_{i=1}^n c_i u_i = c_{⟦j‖1⟧}$$",
    "the rest of an orthonormal family": r"""Let $u_i$ be orthonormal and $1 \le M < D$. $$s = \|\sum_{r=M+1}^D c_r
        u_r\|^2 = \sum_{r=M+1}^D c_r⟦^2‖⟧$$""",
    "orthonormal by a formula": r"""Take $$\mathbf{u}_i^T \mathbf{u}_j = \delta_{ij}$$ and get $$s = \mathbf{u}_k^T
        \sum_{i=1}^D a_i \mathbf{u}_i = ⟦‖2⟧a_k$$""",
    "orthonormal columns": r"The columns of $Q$ are orthonormal. $$S = R^T Q^T Q R = R^T R⟦‖^T⟧$$",
    "orthonormal rows": r"Let $V$ be a matrix with orthonormal rows. $$y = V V^T x + x = ⟦2‖3⟧ x$$",
}
UNCAUGHT = {
    "an orthogonal projection": r"Let $P$ be an orthogonal projection matrix. $$s = \|P x\|^2 = x^T P⟦‖^{-1}⟧ x$$",
    "orthonormal eigenvectors": r"""Let $u_1, \dots, u_n$ be orthonormal eigenvectors of $A$ with eigenvalues
        $\lambda_1, \dots, \lambda_n$. $$s = (\sum_{i=1}^n c_i u_i)^T A \sum_{j=1}^n c_j u_j = \sum_{i=1}^n \lambda_i
        c_i⟦^2‖⟧$$""",
}
FALSE = [
    r"Let $V$ have orthonormal columns. $$y = V V^T x + x = 2 x$$",
    r"The columns of $V$ are not orthonormal. $$y = V^T V x + x = 2 x$$",
    r"Let $u_1, \dots, u_k$ be orthonormal. $$s = \sum_{i=1}^k (u_i^T x)^2 = \|x\|^2$$",
    r"Let $u_1, \dots, u_k$ be orthogonal vectors. $$s = \sum_{i=1}^k u_i^T u_i = k$$",
    r"The vectors $u_1, \dots, u_k$ are not orthonormal. $$s = \sum_{i=1}^k u_i^T u_i = k$$",
    r"Suppose that $u_i$ are orthonormal. Now let $u_i$ be arbitrary vectors. $$s = \sum_{i=1}^k u_i^T u_i = k$$",
    r"Let $P$ be a projection matrix. $$s = \|P x\|^2 = x^T P x$$",
]


@pytest.mark.parametrize("name", CAUGHT | UNCAUGHT)
def test_it_holds_and_its_slip_does_not(note, name):
    result, slip = (last(note, HISTORY + (CAUGHT | UNCAUGHT)[name], choice) for choice in (r"\1", r"\2"))
    assert result.verdict in HOLDS, result.detail
    assert slip.verdict == "refuted" if name in CAUGHT else slip.verdict not in HOLDS


@pytest.mark.parametrize("text", FALSE)
def test_no_more_is_assumed_than_was_said(note, text):
    assert last(note, HISTORY + text, "").verdict not in HOLDS
