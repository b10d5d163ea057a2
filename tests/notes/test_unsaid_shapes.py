"""Steps about matrices whose shapes the note never gives. Their slips would hold for numbers."""

from tests.notes.slips import HOLDS, right, rows, wrong

LAYERS = r"""$$z^{(l+1)} = W^{(l+1)} a^{(l)} + b^{(l+1)}$$ $$a^{(l)} = \sigma(z^{(l)})$$
    $$\delta^{(l)} = \frac{\partial C}{\partial z^{(l)}}$$¶"""
JACOBIAN = r"\frac{\partial h}{\partial x}"
RECURRENT = r"\frac{\partial h_t}{\partial h_{t-1}}"


@rows(
    rf"$$h = \tanh(W x + b)$$¶$${JACOBIAN} = ⟦\mathrm{{diag}}(1 - h^2) W¦W \mathrm{{diag}}(1 - h^2)⟧$$",
    rf"$$h = f(W x)$$¶$${JACOBIAN} = ⟦\mathrm{{diag}}(f'(W x)) W¦W \mathrm{{diag}}(f'(W x))⟧$$",
    rf"$$h_t = \tanh(W h_{{t-1}})$$¶$${RECURRENT} = \mathrm{{diag}}(1 ⟦-¦+⟧ \tanh^2(W h_{{t-1}})) W$$",
    rf"$$h_t = \tanh(w h_{{t-1}} + b)$$¶$${RECURRENT} = (1 ⟦-¦+⟧ h_t^2) w$$",
    r"$$Z = W X + b$$¶$$\frac{\partial L}{\partial W} = \frac{\partial L}{\partial Z} X⟦^T¦⟧$$",
    r"$$Y = X W$$¶$$\frac{\partial L}{\partial X} = \frac{\partial L}{\partial Y} W⟦^T¦⟧$$",
    r"$$z = W (a \odot b) = ⟦W (b \odot a)¦(W a) \odot b⟧$$",
    r"$$z = (I + AB)^{-1} A = ⟦A (I + BA)^{-1}¦A (I + AB)^{-1}⟧$$",
    r"$$z = \mathrm{tr}(\mathrm{diag}(\sigma^2)) = ⟦¦2⟧\sum_i \sigma_i^2$$",
    r"$$z = \mathrm{diag}(c x) = c⟦¦^2⟧ \mathrm{diag}(x)$$",
)
def test_the_step_holds_and_its_slip_is_refuted(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    LAYERS + r"$$\delta^{(l)} = (⟦(W^{(l+1)})^T¦W^{(l+1)}⟧ \delta^{(l+1)}) \odot \sigma'(z^{(l)})$$",
    rf"$$h = \sigma(W x)$$¶$${JACOBIAN} = ⟦\mathrm{{diag}}(h (1 - h)) W¦W \mathrm{{diag}}(h (1 - h))⟧$$",
    r"Let $T$ be the Bellman operator.¶$$z = T u - u + u - T v = ⟦T u - T v¦T (u - v)⟧$$",
    r"Let $T$ be ⟦a linear¦the Bellman⟧ operator.¶$$z = \|T u - T v\| = \|T (u - v)\|$$",
    r"Let $T ⟦\in \mathbb{R}^{n \times n}¦⟧$ be the smoothing operator.¶$$z = T u - T v = T (u - v)$$",
    r"$$y = W_2 (W_1 x + b) = ⟦W_2 W_1¦W_1 W_2⟧ x + W_2 b$$",
    r"$$h = (W + BA) x = W x + ⟦B A¦A B⟧ x$$",
    r"Let $A ⟦> 0¦⟧$ and $B ⟦> 0¦⟧$ be given.¶$$y = A (B x) = B A x$$",
    r"$$z = \mathrm{Cov}(A X + b) = ⟦¦2⟧A \mathrm{Cov}(X) A^T$$",
    r"$$z = \mathrm{Cov}(A X) = A \mathrm{Cov}(X) A⟦^T¦⟧$$",
    r"$$z = H P H + R = R + ⟦H P H¦H^2 P⟧$$",
    r"The ⟦rate¦Hessian⟧ is $H$, and the ⟦gain¦Jacobian⟧ is $J$.¶$$z = J H = H J$$",
    r"Let $B$ be a symmetric matrix.¶⟦¦Now let $B$ be a skew-symmetric matrix.⟧¶$$z = B + B^T = 2 B$$",
    r"⟦¦Let $x \in A$ and $y \in B$.⟧¶$$z = A - (A - B) = B$$",
    r"$$B = A + I$$¶⟦¦Now take $B$ as the inverse of a matrix.⟧¶$$z = B - I = A$$",
    r"$$z = \mathrm{Var}(\phi \epsilon_{t-1} + ⟦c¦\delta_t⟧) = \phi^2 \mathrm{Var}(\epsilon_{t-1})$$",
    r"Let $\sigma$ and $\tau$ be ⟦numbers¦permutations⟧.¶$$\sigma \tau = \tau \sigma$$",
)
def test_the_step_holds_and_its_slip_does_not(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS
