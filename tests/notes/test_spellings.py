"""One step, in the notations that different authors write it in."""

from tests.notes.slips import HOLDS, right, rows, verdicts, wrong

SOFTMAX = r"$$\mathrm{softmax}(z_i) = \frac{e^{z_i}}{\sum_{j=1}^n e^{z_j}}$$¶"


@rows(
    r"$$Cost(w) = w^2$$¶$$\frac{\partial Cost}{\partial w} = ⟦2¦⟧w$$",
    r"$$LL(w) = \sum_i x_i \log w$$¶$$\frac{\partial LL}{\partial w} = ⟦¦-⟧\sum_i x_i / w$$",
    r"$$h = \frac{1}{1 + exp^{-z}} = \frac{\exp^{z}}{1 ⟦+¦-⟧ \exp^{z}}$$",
    r"$$z = \exp^2(x) = \exp(⟦2¦⟧x)$$",
    r"Let $X \sim Bin(n, p)$.¶$$z = E[X] + 1 = n p ⟦+¦-⟧ 1$$",
    r"Let $X \sim Po(\lambda)$.¶$$z = E[X^2] = \lambda^2 ⟦+¦-⟧ \lambda$$",
    r"Let $X \sim Exp(\lambda)$.¶$$z = E[X] + 1 = \frac{1}{\lambda} ⟦+¦-⟧ 1$$",
    r"Let $y \in {0, 1}$.¶$$z = (1 + y)^2 = 1 + ⟦3¦2⟧y$$",
    r"$$z = Max(a, b) + Min(a, b) = a ⟦+¦-⟧ b$$",
    r"$$z = (a + b)^2 = \medmath{a^2 + ⟦2¦3⟧ab + b^2}$$",
    r"$\newcommand\sfrac[2]{{}^{#1}{\mskip -5mu/\mskip -3mu}_{#2}}$¶$$z = \sfrac{a}{2} + a b = a (b ⟦+¦-⟧ \sfrac12)$$",
    r"$$z = \sum_{\subalign{i &\in A \\ j &\in B}} 2 a_{ij} = ⟦2¦3⟧ \sum_{i \in A} \sum_{j \in B} a_{ij}$$",
    r"$$z = \int_{x_0}^{x_1} 2x \, dx = \left[⟦¦2⟧x^2\right]_{x_0}^{x_1}$$",
    r"$$z = E[\mathbf{1}_A + \mathbf{1}_B] = P(A) ⟦+¦-⟧ P(B)$$",
    r"$$z = \mathbb{1}_{A \cup B} = \mathbb{1}_A + \mathbb{1}_B ⟦-¦+⟧ \mathbb{1}_A \mathbb{1}_B$$",
    r"$$z = \|A x\|_2^2 ⟦\le¦\ge⟧ \sigma_{\max}(A)^2 \|x\|_2^2$$",
    r"$$z = \mathbb{E}[|X|] ⟦\le¦\ge⟧ \sqrt{\mathbb{E}[X^2]}$$",
    r"$$z = s (1 + a^2 + a^4 + \dots) = \frac{s}{1 ⟦-¦+⟧ a^2}$$",
    r"Let $-\infty < x < \infty$.¶$$z = (x + 1)^2 = x^2 + ⟦2¦3⟧x + 1$$",
    r"$$z = \nabla_{\uptheta} \log p_{\uptheta}(x) = ⟦¦-⟧\frac{\nabla_{\uptheta} p_{\uptheta}(x)}{p_{\uptheta}(x)}$$",
    r"$$z = Log(e^x) + Ln(e^y) = x ⟦+¦-⟧ y$$",
    r"$$z = ln2\pi = \ln 2 ⟦+¦-⟧ \ln \pi$$",
    r"$$z = \mathbf{tr}(AB) = ⟦¦2⟧\mathbf{tr}(BA)$$",
    r"$$y* = 2 x$$¶$$z = y* - x = ⟦¦2⟧x$$",
    r"$$z = y*-x = ⟦-¦⟧x y$$",
    r'$$f(t) = t^3$$¶$$f"(t) = ⟦6¦3⟧t$$',
    r"$$(a^x)' = ⟦\ln a \cdot¦-\ln a \cdot⟧ a^x$$",
    r"$$(x^n)' = n x^{n ⟦-¦+⟧ 1}$$",
    r"$$\hat\theta = \arg\underset{\theta}{\max} e^{f(\theta)} = \arg\mathop{\max}_\theta ⟦¦-⟧f(\theta)$$",
    r"$$L = \left|\left| y - X w \right|\right|^2 = (y - X w)^T (y ⟦-¦+⟧ X w)$$",
    r"$$L = \| y - X w \|_{\ell_2}^2 = (y - X w)^T (y ⟦-¦+⟧ X w)$$",
    r"$$z = \int_0^1 x^2 \mathrm{dx} = \frac{1}{⟦3¦2⟧}$$",
    r"$$z = \int_0^1 x^2 \cdot dx = \frac{1}{⟦3¦2⟧}$$",
    r"$$z = \int_0^1 x^2 = \frac{1}{⟦3¦2⟧}$$",
    r"$$z = \int_0^1 \int_0^1 2 x y\, dx\, dy = \int_0^1 [x^2 y]_0^1 dy = \int_0^1 ⟦¦2⟧y\, dy$$",
    r"$$f(y) = \begin{cases} 2y \text{ if } y > 0 \\ 0 \text{ elsewhere} \end{cases}$$¶$$f(1) = ⟦2¦1⟧$$",
    r"$$L = \sum_{i=1}^n \mathcal{I}(y_i = 1) + \sum_{i=1}^n \mathcal{I}(y_i \ne 1) = ⟦¦2⟧n$$",
    r"$$z = \sum (a x + b) P(x) = a \sum x P(x) ⟦+¦-⟧ b$$",
    r"$$D(q(z) \| p(z)) = \underset{z \sim q}{\mathbb{E}}[\log q(z)] ⟦-¦+⟧ \mathbb{E}_{q(z)}[\log p(z)]$$",
    r"$$L(w) = \sum_{i \in S} (w x_i - y_i)^2$$¶$$L'(w) = ⟦2¦⟧\sum_{i \in S} (w x_i - y_i) x_i$$",
    r"$$f(x) = \sum_{i \in S} (x - a_i)^2$$¶$$f(0) = \sum_{i \in S} a_i⟦^2¦⟧$$",
    r"""$$p(o|c) = \frac{\exp(u_o^T v_c)}{\sum_{w \in V} \exp(u_w^T v_c)}$$¶
    $$\frac{\partial}{\partial v_c} \log p(o|c) = u_o ⟦-¦+⟧ \sum_{w \in V} p(w|c) u_w$$""",
    SOFTMAX + r"$$\log \mathrm{softmax}(z_k) = z_k ⟦-¦+⟧ \log \sum_{j=1}^n e^{z_j}$$",
    r"$$\frac{d x_t}{dt} = v(x_t, t)$$¶$$z = \frac{d}{dt}[t x_1 + (1 - t) x_0] = x_1 ⟦-¦+⟧ x_0$$",
    r"$$n = \text{number of features}$$¶$$z = \sum_{i=1}^n (x_i + 1) = ⟦¦2⟧n + \sum_{i=1}^n x_i$$",
    r"$$z = \sum_{w=1}^v u_w^T v_c = v_c^T \sum_{w=1}^v ⟦¦2⟧u_w$$",
    r"$$s = w^T x$$¶$$z = \frac{e^{-x}}{(1 + e^{-x})^2} = \frac{1}{1 + e^{-x}} \cdot \frac{e^{⟦-¦⟧x}}{1 + e^{-x}}$$",
    r"$$q = \prod_{i=1}^N 1 - r = (1 ⟦-¦+⟧ r)^N$$",
    r"$$p(x, {c = 1}) = p(⟦x | {c = 1}¦{c = 1} | x⟧) p({c = 1})$$",
    r"For $k = 0, 1$ we get¶$$z = k^2 = ⟦¦2⟧k$$",
    r"Let $k \in \{0, 1\}$.¶For $k = ⟦0, 1¦2, 3⟧$ we get¶$$z = k^2 = k$$",
    r"""It is so. It is so. It is so. It is so. It is so. It is so. It is so. It is so. It is so.¶
    $$L(p) = p^k (1-p)^{n-k}$$¶We arrive at¶$$\log L(p) = k \log p + (n ⟦-¦+⟧ k) \log(1-p)$$""",
)
def test_the_step_holds_and_its_slip_is_refuted(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"For $k = 2, 3$ we have $$f(k) = k^2$$¶So $$f(⟦3¦5⟧) = ⟦9¦25⟧$$",
    r"Let $z = a + b ⟦c¦i⟧$.¶$$u = |z|^2 = z^2$$",
    r"The weight $w$ ⟦does not depend¦depends⟧ on time $t$.¶$$\frac{d}{dt} (w t) = w$$",
    r"$$z = \sum_{i=1}^n (⟦\mu¦x⟧ - \bar x)^2 = n (⟦\mu¦x⟧ - \bar x)^2$$",
    r"$$D = \mathrm{diag}(⟦a, b¦A, B⟧)$$¶$$z = D^T x = D x$$",
    SOFTMAX + r"$$\frac{e^{z_i⟦¦+ c⟧}}{\sum_{j=1}^n e^{z_j}} = \mathrm{softmax}(z_i⟦¦+ c⟧)$$",
    r"$$z = \frac{\partial^2 (y_i - F_m(x_i))^2}{\partial F_m(x_i)^2} = ⟦2¦1⟧$$",
    r"$$\frac{d x_t}{dt} = v(x_t, t)$$¶$$z = \frac{d}{dt}[t x_⟦0¦t⟧] = x_⟦0¦t⟧$$",
    r"$$J(w) = ⟦b w^2¦2 w⟧ + b$$¶Setting the derivative to zero,¶$$w b = 0$$",
    r"$$J(w) = ⟦b w^2¦e^w⟧ + b$$¶Setting the derivative to zero,¶$$w b e^w = 0$$",
    r"$$z = \binom{n}{r} = \frac{n!}{r! (⟦n - r¦r - n⟧)!}$$",
    r"Let $0 \le r \le n$.¶$$z = \binom{n}{r} = \binom{n}{n ⟦-¦+⟧ r}$$",
    r"$$z = \prod_{i=1}^n \binom{m}{x_i} = \prod_{i=1}^n \frac{m!}{x_i! (⟦m - x_i¦x_i - m⟧)!}$$",
    r"$$z = \binom{n}{n} = \frac{n!}{n! (n - ⟦n¦2 n⟧)!}$$",
    r"Let $\beta < 1$.¶$$\lim_{x \to 1} (1 - x)^{\beta - 1} = ⟦\infty¦0⟧$$",
    r"Suppose that $$y = 2 (a + b)^2 + c (a - b) = 2 a^2 ⟦+¦-⟧ 4 a b + 2 b^2 + c a - c b$$",
)
def test_the_step_holds_and_its_neighbour_does_not(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_a_shift_of_every_member_is_not_read_as_a_shift_of_one():
    note = SOFTMAX + r"$$\mathrm{softmax}(z_i + c) = \frac{e^{z_i + c}}{\sum_{j=1}^n e^{z_j + c}}$$"
    assert right(note).verdict == "unknown"


@rows(
    r"$$\bar y_{i.}=\frac1n\sum_{j=1}^n y_{ij}$$¶"
    r"$$Q=\sum_{j=1}^n (y_{ij}-\bar y_{i\cdot})^2=\sum_{j=1}^n y_{ij}^2⟦-¦+⟧n\bar y_{i\bullet}^2$$",
    r"$$\bar y_{..k}=\frac1{ab}\sum_{i=1}^a\sum_{j=1}^b y_{ijk}$$¶"
    r"$$Q=\sum_{i=1}^a\sum_{j=1}^b 2y_{ijk}=⟦2¦⟧ab\,\bar y_{\cdot\cdot k}$$",
    r"$$Q=1^T(A+B)1=1^TA1⟦+¦-⟧1^TB1$$",
    r"$$Q=(I-\frac1n11^T)x=x⟦-¦+⟧\frac1n11^Tx$$",
    r"$$Q=\Rho(A\mid B)=\frac{\Rho(A, B)}{\Rho(⟦B¦A⟧)}$$",
    r"$$Q=E(aX+b)=aE(X)⟦+¦-⟧b \ (a, b \text{ are constants})$$",
    r"$$Q=E(aX+b)=aE(X)⟦+¦-⟧b (a, b 为常数)$$",
)
def test_summed_places_ones_and_asides_are_read(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict == "refuted"


@rows(
    r"$$Q=\sum_{i=1}^a n_{i+}=⟦\sum_{j=1}^a n_{j+}¦a n_{i+}⟧$$",
    r"$$Q=y_{i.}+1=1+⟦y_{i.}¦y_{.i}⟧$$",
    r"$$Q=z_{.05}+1=1+⟦z_{.05}¦z_{.5}⟧$$",
    r"Let $w\in\mathbb R^d$.¶$$Q=|w|_2^2=⟦w^Tw¦w_2^2⟧$$",
    r"Let $w\in\mathbb R^d$.¶$$Q=2|w|_1=2⟦\sum_{j=1}^d|w_j|¦|w_1|⟧$$",
)
def test_a_subscript_is_told_from_its_neighbour(row):
    assert right(row).verdict in HOLDS
    assert wrong(row).verdict not in HOLDS


def test_a_total_without_a_formula_is_no_free_name():
    assert "refuted" not in verdicts(
        r"$$Q=\sum_{i=1}^a(\bar y_{i.}-\bar y_{..})^2=\sum_{i=1}^a\bar y_{i.}^2-a\bar y_{..}^2$$"
    )
