"""The ways in which a sentence states one fact."""

import pytest

from tests.notes.test_papers import HISTORY, HOLDS, last

WORDINGS = {
    r"A + A^T = ⟦2‖3⟧ A": [
        "By symmetry of $A$,",
        "$A$ being symmetric,",
        "Assuming $A$ to be symmetric,",
        "With $A$ symmetric,",
        "$A$ is assumed to be symmetric.",
        "$A$ must be symmetric.",
        "Let $A$ (symmetric) be given.",
        "$A$ is s.p.d.",
        "$A$ is clearly symmetric.",
        "Let $A$ and $B$ be symmetric.",
        "In this case $A$ is symmetric.",
        "It follows from the fact that $A$ is symmetric.",
        "It is not hard to see that $A$ is symmetric.",
    ],
    r"\mathbb{E}[(X + a)^2] = \mathbb{E}[X^2] ⟦+‖-⟧ a^2": [
        "The noise $X$ has zero mean.",
        "$X$ has a mean of 0.",
        "$X$ is a random variable with zero mean.",
        "$X$ is a centered random variable.",
        "$X$ and $Y$ have mean zero.",
    ],
    r"(c u)^T (c u) = c⟦^2‖⟧": ["$u$ has unit length.", "$u$ has norm one.", "$u$ lies on the unit sphere."],
    r"(Q x)^T (Q x) = ⟦‖2⟧ x^T x": ["$Q$ is orthogonal.", "By orthogonality of $Q$,"],
    r"\mathbb{E}[X Y] = ⟦‖2⟧ \mathbb{E}[X] \mathbb{E}[Y]": ["$X$ is independent of $Y$."],
    r"\sum_{k=1}^K \pi_k (a + x_k) = a ⟦+‖-⟧ \sum_{k=1}^K \pi_k x_k": [
        r"The $\pi_k$ add up to one.",
        r"$\pi$ is a probability vector.",
    ],
    r"|x| + x = ⟦2‖3⟧ x": ["The value of $x$ is positive.", "Let $x$ and $y$ be positive."],
}


def verdict(note, words, link, choice):
    return last(note, f"{HISTORY}{words} $$Z_0 = {link}$$", choice).verdict


@pytest.mark.parametrize("words, link", [(words, link) for link in WORDINGS for words in WORDINGS[link]])
def test_the_fact_is_used(note, words, link):
    assert verdict(note, words, link, r"\1") in HOLDS
    assert verdict(note, words, link, r"\2") not in HOLDS


@pytest.mark.parametrize("link", WORDINGS)
def test_the_link_needs_it(note, link):
    assert verdict(note, "", link, r"\1") not in HOLDS
