"""The same sentences, typed in other ways, are read to the same steps."""

import re

import pytest

from symbolic_logit.latex.printing.printer import to_latex

NOTES = [
    r"Let $u$ be a unit vector. $$s = u^T u + 1 = 2$$",
    r"Let $N = 1000$. $$N \ge 8 \log 2000$$",
    r"Let $y$ be a function of $x$. Then $$\frac{d}{dx} (x y) = y$$",
    r"Let $A \in \mathbb{R}^{n \times n}$ be non-symmetric. Then $$A^\top + A = 2 A$$",
    r"Let $f$ be $L$-smooth. Then $$D = f(y) - f(x) \le \nabla f(x)^T (y - x) + L \|y - x\|^2$$",
    r"For some $k$, suppose $a_k + b_k = 0$. Then $$\sum_{k=1}^n (a_k + b_k) + 1 = 1$$",
    r"设 $A$ 为对称矩阵，则 $$S = A^T + A = 2 A$$",
]
FORMULA = re.compile(r"(\$\$.*?\$\$|\$.*?\$)")


def in_prose(pattern, typed):
    def retyped(text):
        parts = FORMULA.split(text)
        return "".join(part if place % 2 else re.sub(pattern, typed, part) for place, part in enumerate(parts))

    return retyped


WORD = r"\b[a-z]{4,}\b"
WAYS = {
    "wrapped": in_prose(r"(?<=[a-z]) (?=[a-z])|(?<=对)", "\n"),
    "wrapped after a hyphen": in_prose("-", "-\n"),
    "with typeset hyphens": in_prose("-", "\u2011"),
    "with wide gaps": in_prose(" ", "  "),
    "with no gap beside a formula": in_prose(r"^ (?=[a-z])|(?<=[a-z]) $", ""),
    "with a gap before a comma": in_prose(",", " ,"),
    "with links to notes": in_prose(WORD, r"[[other note|\g<0>]]"),
    "with links by reference": in_prose(WORD, r"[\g<0>][1]"),
    "highlighted": in_prose(WORD, r"==\g<0>=="),
    "with marks inside the dollars": lambda text: re.sub(r"\$([.,])", r"\1$", text),
    "with braces round a formula": lambda text: re.sub(r"\$(\w)\$", r"${\1}$", text),
}


def as_read(document):
    return [
        (step.role, len(step.premises), [hedge.explains for hedge in step.hedges])
        + (tuple(map(to_latex, (step.goal.claim, *step.goal.assumptions))) if step.goal else ())
        for step in document.steps
    ]


@pytest.mark.parametrize("way", WAYS)
def test_the_typing_changes_nothing(note, way):
    retyped = {text: WAYS[way](text) for text in NOTES}
    assert list(retyped) != list(retyped.values())
    for text, other in retyped.items():
        assert as_read(note(other)) == as_read(note(text)), other


def test_a_short_formula_that_wrapping_leaves_alone_is_still_inline(note):
    text = "\nThe activation that we use in all of what follows is $f(x) = x$ for@$x \\ge 0$.\n\n$$f(-1) + 0 = -1$$"
    assert as_read(note(text.replace("@", "\n"))) == as_read(note(text.replace("@", " ")))
