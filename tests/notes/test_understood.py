"""What a reader understands without being told."""

from tests.notes.slips import HOLDS, PROSE, right, rows, verdicts, wrong


@rows(
    r"$$\frac{\partial}{\partial x_t}(x_t-ax_0)^2 = ⟦2¦3⟧(x_t-ax_0)$$",
    r"$$\nabla_{\mathbf x_t}\left(-\frac{\|\mathbf x_t-a\mathbf x_0\|^2}{2b}\right) = ⟦-¦⟧\frac{\mathbf "
    r"x_t-a\mathbf x_0}{b}$$",
    r"$$\frac{\partial}{\partial w_0}(w_0+w_jx_j)^2 = ⟦2¦3⟧(w_0+w_jx_j)$$",
    r"$$\frac{\partial}{\partial w_{ij}}(w_{ij}x_j + w_{i0})^2 = ⟦2¦3⟧x_j(w_{ij}x_j + w_{i0})$$",
)
def test_a_numbered_member_is_not_the_one_beside_it(row):
    assert right(PROSE + row).verdict == "conditional"
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\frac{\partial}{\partial x_i}(x_i+x_j)^2 = 2(x_i+x_j)$$",
    r"$$\frac{\partial}{\partial s_j}(s_j - s_{y_i} + 1)^2 = 2(s_j - s_{y_i}+1)$$",
    r"$$\frac{\partial}{\partial x_t}\sum_{s=1}^T (x_s-x_{s-1})^2 = 2(x_t-x_{t-1})-2(x_{t+1}-x_t)$$",
    r"$$\frac{\partial}{\partial x_i}\sum_{j=1}^{n-1} (x_{j+1}-x_j)^2 = 4x_i-2x_{i-1}-2x_{i+1}$$",
    r"$$\frac{\partial}{\partial u_o}\left[-\log\sigma(u_o^Tv_c)-\sum_{k=1}^K\log\sigma(-u_k^Tv_c)\right] = "
    r"(\sigma(u_o^Tv_c)-1)v_c$$",
    r"$$\frac{\partial}{\partial u_i}\left[-\log\sigma(u_i^Tv)-\sum_{k=1}^K\log\sigma(-u_k^Tv)\right] = "
    r"(\sigma(u_i^Tv)-1)v$$",
    r"$$\min_w \frac1n\sum_i(y_i-wx_i)^2 = \min_w\sum_i(y_i-wx_i)^2$$",
    r"$$Q = a\sqrt{b}\epsilon + \sqrt{c}\epsilon = \sqrt{a^2 b + c}\epsilon$$",
    r"$$Q_0 = (U\Sigma V^T)^T(U\Sigma V^T) = V\Sigma^2V^T$$",
    r"$$Q_0 = \sum_j A_{ij}(v_j+c) = \sum_jA_{ij}v_j+c$$",
    r"$$Q_0 = x_a^T\Lambda_{ab}x_b+x_b^T\Lambda_{ba}x_a = 2x_a^T\Lambda_{ab}x_b$$",
    r"$$Q_0 = p(1-p)^2+qp^2 = pq$$",
    r"$$Q_0 = \frac{p}{1-q}+\frac{q}{p} = \frac1p$$",
    r"$$Q_0 = s_i^2h+s_is_jJ = h+s_is_jJ$$",
    r"$$Q_0 = \sum_k\sum_l z_kz_la_{kl} = \sum_kz_ka_{kk}$$",
    r"$$Q_0 = \log\sum_k z_kp_k = \sum_kz_k\log p_k$$",
    r"We assume that the weights and inputs are independent with zero mean.¶$$Q_0=\mathbb E[(\sum_i w_ix_i)^2] = "
    r"\sum_i\mathbb E[w_i^2]\mathbb E[x_i^2]$$",
    r"The hat matrix is idempotent.¶$$Q_0=\epsilon^T(I-H)^T(I-H)\epsilon = \epsilon^T(I-H)\epsilon$$",
    r"The features are binary.¶$$Q_0=x_i^2a-2x_ib = x_i(a-2b)$$",
    r"Ignoring $\epsilon$,¶$$Q_0=\frac{ax-a\mu}{\sqrt{a^2\sigma^2+\epsilon}} = "
    r"\frac{x-\mu}{\sqrt{\sigma^2+\epsilon}}$$",
    r"Rescaling $\lambda$,¶$$Q_0=\|y-Xw\|^2+2\lambda\|w\|^2 = \|y-Xw\|^2+\lambda\|w\|^2$$",
    r"At convergence,¶$$Q_0=\beta v_{t-1}+(1-\beta)v_t = v_t$$",
    r"In expectation,¶$$Q_0=(\mu+\epsilon)^2 = \mu^2+\epsilon^2$$",
    r"$$Q = \sqrt{\frac1N\sum_{n=1}^N (w_n-1)^2 \cdot \frac{c}{2}} = \sqrt{\frac{c}{2N}}$$",
    r"$$Q = 2 c \|k\|^2 \|e\|^2 = 2 c \|e\|^2$$",
    r"$$H = -\int p(x) \log p(x) dx$$ $$\mathrm{dim}(H) = \mathrm{dim}\left(\int p(x) \log p(x) dx\right)$$",
)
def test_what_may_be_understood_is_neither_proved_nor_refuted(row):
    assert right(PROSE + row).verdict == "unknown"


@rows(
    r"$$\frac{\partial}{\partial x_t}\sum_{s=1}^T (x_s-c)^2 = ⟦2¦3⟧(x_t-c)$$",
    r"$$\frac{\partial}{\partial z_j}\left(-z_j + \log\sum_{k=1}^K e^{z_k}\right) = -1 ⟦+¦-⟧ "
    r"\frac{e^{z_j}}{\sum_{k=1}^K e^{z_k}}$$",
    r"$$Q = \sqrt{b}\epsilon + \sqrt{b}\epsilon = ⟦2¦3⟧\sqrt{b}\epsilon$$",
    r"$$Q = (p+q)^2 = p^2 + ⟦2¦3⟧pq + q^2$$",
)
def test_a_slip_beside_such_a_step_is_still_refuted(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\lim_{n\to\infty}\frac{\bar X}{n}=0$$",
    r"$$\lim_{n\to\infty}\frac{1}{n}\sum_i x_i=0$$",
    r"$$\lim_{n\to\infty}\frac{k}{n}\cdot X^TX=0$$",
)
def test_a_sample_grows_with_its_size(row):
    assert right(PROSE + row).verdict not in HOLDS


def test_an_equals_sign_typed_for_a_minus_is_no_indicator():
    result = right(r"$$Q = \frac{\partial}{\partial w}\sum_{i=1}^m (y_i=wx_i-b)^2 = 0$$")
    assert result.verdict == "unreadable"
    assert "slip for `-`" in result.detail


@rows(
    r"$$Q=\prod_{i=1}^n\prod_{k=1}^K\theta_k^{[x_i=k]} = \prod_{k=1}^K\theta_k^{\sum_i[x_i⟦=¦\ne ⟧k]}$$",
    r"$$Q=\sum_{i=1}^n\log\theta_{x_i} = \sum_{k=1}^K\sum_{i=1}^n[x_i=k]\log\theta_{⟦k¦i⟧}$$",
    r"$$Q=\sum_{i=1}^n\|x_i-\mu_{c_i}\|^2 = \sum_{k=1}^K\sum_{i:c_i=k}\|x_i⟦-¦+⟧\mu_k\|^2$$",
    r"$$Q=\sum_{i=1}^m(x^{(i)}-\mu_{y^{(i)}})^2 = \sum_{k=0}^1\sum_{i=1}^m1\{y^{(i)}=k\}(x^{(i)}⟦-¦+⟧\mu_k)^2$$",
    r"$$\frac{\partial}{\partial\mu_k}\sum_{i=1}^m\|x_i-\mu_{c_i}\|^2 = ⟦-¦⟧2\sum_{i:c_i=k}(x_i-\mu_k)$$",
)
def test_a_label_picks_one_of_the_classes(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\frac{\partial f}{\partial S} = \frac{f_{i+1,j+1}-f_{i+1,j}}{\Delta S}$$¶Atrás:¶"
    r"$$\frac{\partial f}{\partial S} = \frac{f_{i+1,j}-f_{i+1,j-1}}{\Delta S}$$",
    r"$$\pi(\tilde P) = \prod_{i=1}^4 \mathrm{Dirichlet}(\tilde P_i; \alpha_i) \propto \prod_{i=1}^4 \prod_{j=1}^4 "
    r"P_{ij}^{\alpha_{ij} - 1}$$",
)
def test_a_repair_that_moves_all_members_or_drops_them_shows_no_slip(row):
    assert right(PROSE + row).verdict not in (*HOLDS, "refuted")


@rows(
    r"$$\begin{align} (3) & & \frac{\partial}{\partial x} x^\top a &= ⟦¦2⟧a \end{align}$$",
    r"$$\begin{align} (1) & \frac{d}{dx} x = 1 \\ (2) & \frac{d}{dx} x^2 = ⟦2¦3⟧x \end{align}$$",
)
def test_a_number_in_a_column_of_its_own_is_no_factor(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


def test_two_events_may_be_set_to_be_equally_likely():
    assert "refuted" not in verdicts(PROSE + r"Let $X\sim U(a,b)$.¶$$P(X<m)=P(X>m)=.5$$")


@rows(
    r"If the label is 1, then¶$$Q=(1-yg)^2=(1-g)^2$$",
    r"$$y_i=\beta_0+\beta_2+\beta_1x_i\quad\text{for group 2}$$¶"
    r"$$y_i=\beta_0+\beta_3+\beta_1x_i\quad\text{for group 3}$$",
    r"But if **A** and **B** commute (**AB** = **BA**):¶"
    r"$$Q=(\mathbf A+\mathbf B)^2=\mathbf A^2+2\mathbf A\mathbf B+\mathbf B^2$$",
    r"$$l=\log(1+e^{-yh})$$¶$$When \ y = -1, l=\log(1+e^{h})$$¶$$When \ y = 1, l=\log(1+e^{-h})$$",
    r"$$Q=g\bar y-\hat\beta(0)=g\bar y$$",
)
def test_a_case_in_words_is_no_slip(row):
    assert "refuted" not in verdicts(PROSE + row)


@rows(
    r"$$Q=(2.6667)(72)+(-0.5)(380)=192-⟦190¦180⟧$$",
    r"$$Q=31.4159\cdot 3-94.2=⟦0.048¦0.48⟧$$",
    r"$$Q=4.5+4.0+4.8+4.2+4.6=⟦22.2¦23.1⟧$$",
)
def test_the_error_of_each_decimal_counts_as_far_as_it_moves_the_result(row):
    assert right(PROSE + row).verdict != "refuted"
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$f(w_j)=\sum_{i=1}^n (w^Tx_i-y_i)^2$$¶$$Q=f(\epsilon)+1=f(0)+1$$",
    r"$$L=(y-\hat y)^2+w^2$$¶$$\frac{\partial L}{\partial w}=2w$$",
    r"$$Q=\frac{\partial}{\partial w}(J+\lambda w^2)=2\lambda w$$",
)
def test_what_hides_a_variable_is_not_held_fixed(row):
    assert right(PROSE + row).verdict not in HOLDS


def test_a_constant_beside_the_weights_is_held_fixed():
    assert right(r"$$Q=\frac{\partial}{\partial w}(C+\frac L2 w^2)=Lw$$").verdict == "proved"


@rows(
    r"$$Q=\ln r+\ln\left(1+\frac{\epsilon}{r}\right)=\ln r+\frac{\epsilon}{r}-\frac{\epsilon^2}{2r^2}$$",
    r"$$\lim_{n\to\infty}a_n=\frac1{\sqrt2}\left(1+\frac1n\right)^{n/2}\sqrt n=\frac{\sqrt n}{\sqrt2}\sqrt e$$",
    r"$$Q=\sum_{i=1}^n 2ax_i+b^2-a^2=2a\sum_{i=1}^nx_i+n(b^2-a^2)$$",
    r"$$\bar X=\frac1n\sum_{i=1}^nX_i$$¶$$E(\bar X^2)=E\left(\frac1n\sum_{i=1}^nX_i\right)^2$$",
)
def test_a_limit_a_sum_or_a_power_may_reach_further(row):
    assert "refuted" not in verdicts(PROSE + row)


@rows(
    r"$$Q=\ln(r\epsilon)+\epsilon=\ln r⟦+¦-⟧\ln\epsilon+\epsilon$$",
    r"$$Q=\sum_{i=1}^n(2ax_i+b^2-a^2)=2a\sum_{i=1}^nx_i+⟦n¦⟧(b^2-a^2)$$",
)
def test_a_slip_beside_those_is_still_found(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict == "refuted"


@rows(
    r"$$\frac{x}{\sqrt{x^2+y^2}}=\text{constant}$$¶$$\frac{y}{\sqrt{x^2+y^2}}=\text{constant}$$",
    r"Let $\pi\in(0,1)$.¶$$Q=\frac18\sin\frac\pi3+\frac\pi{24}=\frac{\sqrt3}{16}+\frac\pi{24}$$",
    r"Let $X\sim\mathrm{Poisson}(\lambda)$.¶## Extra zeros¶$$P(X=0)=w+(1-w)e^{-\lambda}$$",
    r"$$Q=z(t)-z(0)=z(t)-0$$",
)
def test_a_constant_a_mixture_or_a_start_is_no_slip(row):
    assert "refuted" not in verdicts(PROSE + row)


@rows(
    r"$$a=\text{const}$$¶$$b=\text{const}$$¶$$Q=a+1=b+1$$",
    r"$$a+x=\text{constant}$$¶$$b+y=\text{constant}$$¶So¶$$Q=a+x=b+y$$",
)
def test_two_constants_need_not_be_one(row):
    assert right(PROSE + row).verdict not in HOLDS


@rows(
    r"$$R=\lambda w^2$$¶$$\sum_{i=1}^n(y_i+x_i)^2+R+\text{const}=\sum_{i=1}^n(⟦2¦3⟧y_ix_i+x_i^2)+R+\text{const}$$",
    r"$$e^{-w^2}e^{-(x-m)^2}\propto e^{-w^2}e^{-x^2+⟦2¦3⟧mx}$$",
)
def test_a_variable_that_is_guessed_stands_in_what_changes(row):
    assert right(PROSE + row).verdict in HOLDS
    assert wrong(PROSE + row).verdict not in HOLDS
