"""An integral, a series or a limit is proved on the condition that it exists, and on no other."""

import pytest

from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.test_following import last


@pytest.mark.parametrize(
    ("link", "conditions"),
    [
        (r"\int_0^\infty x e^{-b x} dx = \frac{⟦1‖2⟧}{b^2}", {"b > 0"}),
        (r"\int_0^\infty x^{a-1} e^{-b x} dx = \frac{\Gamma(a)}{b^{⟦a‖2a⟧}}", {"a > 0", "b > 0"}),
        (r"\int x^{a-1} e^{-b x} dx = \frac{\Gamma(a)}{b^{⟦a‖2a⟧}}", {"a > 0", "b > 0"}),
        (r"\int_{-\infty}^\infty e^{-a (x - m)^2} dx = \sqrt{\frac{⟦\pi‖2\pi⟧}{a}}", {"a > 0"}),
        (r"\int_0^1 x^c dx = \frac{1}{c ⟦+‖-⟧ 1}", {"c + 1 > 0"}),
        (r"\int_1^\infty \frac{1}{x^c} dx = \frac{1}{c ⟦-‖+⟧ 1}", {"c - 1 > 0"}),
        (r"\int_a^b \frac{x}{b - a} dx = \frac{a ⟦+‖-⟧ b}{2}", {"a < b", r"b - a \ne 0"}),
        (r"\sum_{k=0}^\infty g^k r = \frac{r}{1 ⟦-‖+⟧ g}", {"-1 < g", "g < 1"}),
        (r"\left[-\frac{1}{b} e^{-b x}\right]_0^\infty = ⟦‖-⟧\frac{1}{b}", {"b > 0", r"b \ne 0"}),
        (r"\frac{\Gamma(a + 1)}{\Gamma(a)} + 1 = a ⟦+‖-⟧ 1", {"a + 1 > 0", "a > 0"}),
    ],
)
def test_its_conditions_are_listed(note, link, conditions):
    result, slip = (last(note, f"$$s = {link}$$", choice) for choice in (r"\1", r"\2"))
    assert result.verdict == "conditional", result.detail
    assert set(map(to_latex, result.conditions)) == conditions
    assert slip.verdict not in ("proved", "conditional")


@pytest.mark.parametrize(
    "text",
    [
        r"Let $g > 1$. $$s = \sum_{k=0}^\infty g^k = \frac{1}{1 - g}$$",
        r"$$s = \int_a^b 1 \, dx = |b - a|$$",
        r"$$s = \int x^2 e^{-x^2} dx = \frac{\sqrt{\pi}}{4}$$",
        r"$$s = \lim_{x \to \infty} \frac{e^{a x}}{1 + e^{a x}} = 0 a$$",
        r"$$s = \mathbf{AB}^\top = \mathbf{B}^\top \mathbf{A}^\top$$",
        r"$$u = \sum_t a_t$$ $$f(t) = t^2 - t$$ $$s = \min_t f(t) = 0 u$$",
        r"$$\mathbf{X} = \mathbf{U} \mathbf{S} \mathbf{V}^\top$$ $$s = \mathbf{U}^\top \mathbf{U} = \mathbf{I}$$",
        r"The covariance $\Sigma_{xy}$ is known. $$s = a^\top \Sigma_{xy} b = b^\top \Sigma_{xy} a$$",
    ],
)
def test_nothing_else_is_granted(note, text):
    assert last(note, text, "").verdict not in ("proved", "conditional")


@pytest.mark.parametrize(("dropped", "holds"), [("q(x_t | x_0)", True), ("q(x_{t-1} | x_0)", False)])
def test_one_member_of_a_family_varies_in_a_proportion(note, dropped, holds):
    text = rf"$$q(x_{{t-1}} | x_t) = \frac{{q(x_t | x_{{t-1}})}}{{{dropped}}} \propto q(x_t | x_{{t-1}})$$"
    assert (last(note, text, "").verdict in ("proved", "conditional")) == holds
