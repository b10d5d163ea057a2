"""The chain rule between named quantities, in the ways that notes write it."""

from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.slips import HOLDS, right, rows, wrong


def d(top, bottom):
    return rf"\frac{{\partial {top}}}{{\partial {bottom}}}"


AFFINE = r"Let $W \in \mathbb{R}^{m \times n}$, $x \in \mathbb{R}^n$, $b \in \mathbb{R}^m$ and $z = Wx + b$.¶"
LAYERS = r"$$z^{l} = W^{l} a^{l-1} + b^{l}$$¶$$a^{l} = \phi(z^{l})$$¶Define $\delta^l = " + d("C", "z^l") + "$.¶"
BOLD = (
    r"$$\mathbf{z}^{(l+1)} = \mathbf{W}^{(l)} \mathbf{a}^{(l)} + \mathbf{b}^{(l)}$$¶"
    r"$$\mathbf{a}^{(l+1)} = f(\mathbf{z}^{(l+1)})$$¶"
)
UNITS = (
    r"$$z^l_j = \sum_k w^l_{jk} a^{l-1}_k + b^l_j$$¶$$a^l_j = g(z^l_j)$$¶Let $\delta^l_j = " + d("C", "z^l_j") + "$.¶"
)
H, NEXT, OUT = r"\mathbf{h}_t", r"\mathbf{h}_{t+1}", r"\mathbf{o}_t"
RECURRENT = (
    r"$$\mathbf{h}_t = \mathbf{U} \mathbf{x}_t + \mathbf{W} \mathbf{h}_{t-1}$$¶"
    r"$$\mathbf{o}_t = \mathbf{V} \mathbf{h}_t$$¶"
    r"$$L = \sum_{t=1}^T l(\mathbf{o}_t, y_t)$$¶"
)
NORMALISED = r"$$\mu = \frac1m \sum_{i=1}^m x_i$$¶$$c_i = x_i - \mu$$¶$$y_i = \gamma c_i + \beta$$¶"
RESIDUAL = r"Let $u = 3x$, $v = u^2$ and $y = x + v$.¶"


@rows(
    AFFINE + rf"$${d('L', 'x')} = ⟦¦-⟧W^\top {d('L', 'z')}$$",
    AFFINE + rf"$${d('L', 'W')} = {d('L', 'z')} ⟦¦2⟧x^\top$$",
    AFFINE + rf"$${d('L', 'b')} = ⟦¦-⟧{d('L', 'z')}$$",
    AFFINE + rf"$${d('L', 'W_{ij}')} = {d('L', 'z_i')} x_⟦j¦i⟧$$",
    AFFINE + rf"$${d('L', 'x_j')} = \sum_i {d('L', 'z_i')} W_{{ij}}⟦¦^2⟧$$",
    AFFINE + rf"$${d('L', 'W')} = ⟦¦-⟧{d('L', 'z')} {d('z', 'W')}$$",
    AFFINE + rf"$$\mathrm{{prod}}\left({d('L', 'z')}, {d('z', 'W')}\right) = ⟦¦2⟧{d('L', 'z')} x^\top$$",
    AFFINE + rf"$${d('L', 'x')} = ⟦¦-⟧{d('L', 'z')} W$$",
    AFFINE + r"$$\nabla_x L = ⟦¦-⟧W^\top \nabla_z L$$",
    AFFINE + rf"Let $h = \phi(z)$.¶$${d('L', 'z')} = {d('L', 'h')} \odot ⟦¦2⟧\phi'(z)$$",
    rf"Let $Y = XW$.¶$${d('L', 'X')} = ⟦¦-⟧{d('L', 'Y')} W^\top$$",
    LAYERS + r"$$\delta^l = ((W^{⟦l+1¦l⟧})^\top \delta^{l+1}) \odot \phi'(z^l)$$",
    LAYERS + rf"$${d('C', 'W^l')} = \delta^l (a^{{⟦l-1¦l⟧}})^\top$$",
    LAYERS + rf"$$\delta^L = ⟦¦-⟧{d('C', 'a^L')} \odot \phi'(z^L)$$",
    BOLD + r"$$\nabla_{\mathbf{W}^{(l)}} J = \nabla_{\mathbf{z}^{(l+1)}} J \, (\mathbf{a}^{(⟦l¦l+1⟧)})^\top$$",
    UNITS + r"$$\delta^l_j = \sum_k w^{l+1}_{⟦kj¦jk⟧} \delta^{l+1}_k g'(z^l_j)$$",
    UNITS + rf"$${d('C', 'w^l_{jk}')} = a^{{l-1}}_⟦k¦j⟧ \delta^l_j$$",
    UNITS + rf"$${d('z^{l+1}_k', 'z^l_j')} = w^{{l+1}}_{{⟦kj¦jk⟧}} g'(z^l_j)$$",
    UNITS + rf"$${d('C', 'z^l_j')} = ⟦¦-⟧\sum_k {d('C', 'z^{l+1}_k')} {d('z^{l+1}_k', 'z^l_j')}$$",
    RECURRENT + rf"$${d('L', H)} = \mathbf{{W}}^\top {d('L', NEXT)} ⟦+¦-⟧ \mathbf{{V}}^\top {d('L', OUT)}$$",
    RECURRENT + "$$" + d("L", r"\mathbf{W}") + rf" = \sum_{{t=1}}^T {d('L', H)} \mathbf{{h}}_{{⟦t-1¦t⟧}}^\top$$",
    NORMALISED + rf"$${d('L', 'c_i')} = ⟦¦-⟧\gamma {d('L', 'y_i')}$$",
    NORMALISED + "$$" + d("L", r"\gamma") + rf" = \sum_{{i=1}}^m {d('L', 'y_i')} c_i⟦¦^2⟧$$",
    NORMALISED + rf"$${d('L', 'x_i')} = {d('L', 'c_i')} ⟦+¦-⟧ \frac1m " + d("L", r"\mu") + "$$",
    rf"$${d('L', 'w')} = ⟦¦-⟧{d('L', 'y')} {d('y', 'z')} {d('z', 'w')}$$",
    rf"$${d('f', 'a')} = {d('f', 'u')} {d('u', 'a')} ⟦+¦-⟧ {d('f', 'v')} {d('v', 'a')}$$",
    r"$$\frac{d}{dx}(uv) = u \frac{dv}{dx} ⟦+¦-⟧ v \frac{du}{dx}$$",
    rf"Let $G = D + k v^2$.¶$${d('G', 'v')} = {d('D', 'v')} + ⟦2¦⟧ k v$$",
    r"$$\frac{\partial \sqrt{w^\top w}}{\partial w^\top w} = \frac{1}{⟦2¦⟧\sqrt{w^\top w}}$$",
    r"$$h_t = f(h_{t-1}, w)$$¶$$"
    + f"{d('h_t', 'w')} = {d('f(h_{t-1}, w)', 'w')} ⟦+¦-⟧ {d('f(h_{t-1}, w)', 'h_{t-1}')} {d('h_{t-1}', 'w')}$$",
    r"Let $f(x, y) = x^2 y$.¶$$\frac{\partial f}{\partial x}(a, b) = ⟦2¦⟧ a b$$",
)
def test_it_holds_and_its_slip_is_refuted(row):
    assert (right(row).verdict in HOLDS, wrong(row).verdict) == (True, "refuted")


@rows(
    RESIDUAL + rf"$${d('L', 'x')} = 3 {d('L', 'u')} ⟦+ {d('L', 'y')}¦⟧$$",
    RECURRENT + rf"$${d('L', H)} = ⟦\mathbf{{W}}^\top {d('L', NEXT)} + ¦⟧ \mathbf{{V}}^\top {d('L', OUT)}$$",
    NORMALISED + rf"$${d('L', 'x_i')} = {d('L', 'c_i')} ⟦+ \frac1m " + d("L", r"\mu") + "¦⟧$$",
    rf"We know ${d('f', 'v')}$ and ${d('v', 'a')} = 2t$, with ${d('f', 'v')} = s$.¶"
    rf"$${d('f', 'a')} = {d('f', 'u')} {d('u', 'a')} ⟦+ {d('f', 'v')} {d('v', 'a')}¦⟧$$",
    rf"$${d('C', 'z_j')} = ⟦\sum_k¦⟧ {d('C', 'a_k')} {d('a_k', 'z_j')}$$",
    r"$$\frac{d}{dx}(uv) = u \frac{dv}{dx} ⟦+ v \frac{du}{dx}¦⟧$$",
    r"$$2 \nabla_\theta f(x) = \nabla_\theta f(x) + \nabla_\theta f(⟦x¦y⟧)$$",
    r"$$\sum_{a=1}^2 \nabla_\theta f(⟦x¦a⟧) = 2 \nabla_\theta f(⟦x¦a⟧)$$",
    r"$$h_t = w h_{t-1}$$¶$$" + f"{d('h_t', 'w')} = h_{{t-1}} ⟦+ w {d('h_{t-1}', 'w')}¦⟧$$",
)
def test_a_path_that_is_left_out_is_not_proved(row):
    assert (right(row).verdict in HOLDS, wrong(row).verdict in HOLDS) == (True, False)


def test_the_paths_that_are_taken_for_granted_are_a_condition():
    result = right(AFFINE + rf"$${d('L', 'x')} = W^\top {d('L', 'z')}$$")
    assert [to_latex(condition) for condition in result.conditions] == [
        r"L \text{ is differentiable, and depends on } x \text{ only through } z"
    ]
