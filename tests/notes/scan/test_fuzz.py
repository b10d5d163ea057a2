"""No text makes the parser or a scanner fail in any way but with a message. FUZZ_ROUNDS lengthens the run."""

import json
import os
import pickle
import random
import re

import pytest

from symbolic_logit.document import Role
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.notes.claim import read_claim
from symbolic_logit.notes.read import read_note
from symbolic_logit.notes.scan.files import scan_file
from symbolic_logit.terms.term import walk
from tests.notes.scan import test_tex
from tests.notes.scan.reading import stated

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "100"))
FORMULAS = [
    r"\sigma(s) := \frac{1}{1+e^{-s}}",
    r"\sigma'(z) = \sigma(z) \left( 1 - \sigma(z) \right) \quad \text{for } z > 0",
    r"J(\theta) = -\sum_{i=1}^n y^{(i)} \log h_\theta(x^{(i)}) + C",
    r"\nabla_w \|Xw - y\|_2^2 = 2 X^\top (Xw - y) = 0 \implies w = (X^T X)^{-1} X^T y",
    r"X \in \mathbb{R}^{n \times d}, y_i \in \{0, 1\}, k \in \{1, \dots, K\}",
    r"P(Y = 1 \mid x) = \frac{p(x | Y = 1) P(A \cap B^c)}{\sum_y p(x, y; \theta)}",
    r"\mathbb{E}_{z \sim q(z)}[\log p(x_1, \dots, x_n)] \ge \mathrm{Var}(X) + E[X^2]",
    r"f(x) = \begin{cases} |x| & \text{if } x \le 1 \\ \max_k z_k & \text{otherwise} \end{cases}",
    r"\begin{aligned} A &= \begin{pmatrix} a & b \\ c & d \end{pmatrix}^{-1} \\ &= [v_1, \dots, v_n] \end{aligned}",
    r"\left. \frac{\partial^2 L}{\partial w_j \partial b} \right|_{b = 0} \propto \int_0^\infty t e^{-t} \, dt",
    r"\hat\theta = \arg\min_{0 < \theta < 1} a_1 + \dots + a_n \pm \lim_{h \to 0^+} \mathbb{1}[h \ne 0]",
    r"\newcommand{\f}[1]{\mathbf{#1}} \f{x}_i \sim \mathcal{N}(\mu, \sigma^2) \perp θᵀx²",
]
WORDS = re.findall(r"\\[a-zA-Z]+|\\.|\S", " ".join(FORMULAS))
FRAMES = ["$$\n@\n$$", "$@$", r"\[@\]", r"\(@\)", r"\begin{align}@\end{align}", "<!-- assume: @ -->", "\n% assume: @\n"]
LITTER = ["Let ", " where ", " if ", ". ", "\n\n", "\n# Title\n", "\n```\n", "`", "$", "$$", "$5", "<!--", "-->", "\\"]
LITTER += ["<!-- wrong: 2 -->", "\n% claim\n", r"\section{", r"\input{", r"\verb", r"\def\a{", "}", "其中", "\n> ", "%"]


def mutated(draw):
    words = re.findall(r"\\[a-zA-Z]+ ?|\\.|.", draw.choice(FORMULAS))
    for _ in range(draw.randrange(4)):
        place = draw.randrange(len(words) + 1)
        words[place : place + draw.randrange(3)] = [draw.choice(WORDS) + " " for _ in range(draw.randrange(3))]
    return "".join(words)


def check(document):
    for step in document.steps:
        assert step.role != Role.UNREADABLE or step.remark
        assert "internal error" not in step.remark, step.text
        if step.goal:
            assert all(to_latex(term) for term in (step.goal.claim, *step.goal.assumptions, *step.perhaps))
            if step.role not in (Role.DEFINITION, Role.ASSUMPTION):
                assert all(part.span[1] <= len(step.text) for part in walk(step.goal.claim) if part.span)
    assert pickle.loads(pickle.dumps(document)) == document


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_formula_is_read_or_unreadable(seed):
    draw = random.Random(seed)
    for _ in range(ROUNDS):
        claim = mutated(draw)
        document = read_claim(claim, [mutated(draw)])
        assert document.steps[-1].position.line == 2 or not claim.strip(), claim
        check(document)


@pytest.mark.parametrize("suffix", [".md", ".tex", ".txt", ".ipynb"])
def test_a_damaged_note_gives_steps_and_messages(tmp_path, suffix):
    draw, path = random.Random(suffix), tmp_path / f"note{suffix}"
    for _ in range(ROUNDS // 2):
        parts = [draw.choice(FRAMES).replace("@", mutated(draw)) + draw.choice(LITTER) for _ in range(6)]
        text = "".join(parts)
        cells = [{"cell_type": "markdown", "source": parts}]
        path.write_text(json.dumps({"cells": cells}) if suffix == ".ipynb" else text, encoding="utf-8")
        document = read_note(path, strict=draw.random() < 0.2)
        assert all(1 <= item.position.line <= text.count("\n") + 1 for item in (*document.steps, *document.messages))
        check(document)


TEX = [*test_tex.SCOPES, *test_tex.DEFINITIONS, *test_tex.CONDITIONALS, *test_tex.DISPLAYS, *test_tex.HIDDEN]
TEX += [
    r"\newtheorem{t}[s]{Lemma}[t]\section{A}\begin{t}[\ref{x}]\label{y}\begin{itemize}\item $a$\end{itemize}\end{t}",
    r"\usepackage[a]{physics}\input{note}\import{.}{x}\[\qty(\dv[2]{x}) \only<2>{= \mqty[a & b]} \tag{1}\]",
    r"\[ \left( \int dx \right. \\ \left. \underbrace{x_{<t}^{(i)\top}}_{=1} \right) = \sum_{\substack{i \\ j}} a \]",
]
MARKDOWN = [
    "---\nmath:\n  '\\x': b\ninclude-in-header: [note.md]\n---\n",
    "\n````{prf:proof} $a$\n:label: x\n```{math} a\n:nowrap:\n= b\n\nc\n```\n````\n",
    "\n::: {#thm-x}\n## A\n- $$a &lt; b$$ {#eq-x}\n  1. @eq-x\n:::\n:::{math}\na\n:::\n",
    '\n!!! note "Lemma 1"\n\n    > **Proof.** $a\n    > = b$ ∎\n',
    "{% math %}a{% endmath %} {{< include note.md >}} <script>macros: {x: ['#1', 1]}</script> %% {math}`a` %%",
    "\n```{eval-rst}\n.. math:: a\n```\n```{=latex}\n\\begin{proof}\\[a\\]\n```\n[a](#b) \\def\\x{b}",
]
RST = [
    "\n===\nA\n===\n\n.. math:: a\n   :label: x\n\n   = b\n",
    "\n* :math:`a` :eq:`x`\n\n  1. **Proof.** b::\n\n       c\n",
    "\n.. prf:lemma:: A\n   :label: x\n\n   .. raw:: latex\n\n      \\[a\\]\n.. include:: note.rst\n.. assume: x\n",
]


def damaged(draw, samples):
    parts = re.findall(r"(?s)\\[a-zA-Z@]+|\w+|.", "".join(draw.choices(samples, k=3)))
    others = re.findall(r"(?s)\\[a-zA-Z@]+|\w+|.", draw.choice(samples)) + LITTER
    for _ in range(draw.randrange(6)):
        place = draw.randrange(len(parts) + 1)
        parts[place : place + draw.randrange(4)] = draw.choices(others, k=draw.randrange(3))
    return "".join(parts[: draw.choice([None, None, draw.randrange(len(parts) + 1)])])


@pytest.mark.parametrize("suffix, samples", [(".tex", TEX), (".md", MARKDOWN), (".qmd", MARKDOWN), (".rst", RST)])
def test_a_damaged_project_gives_pieces_that_nest_and_stand_in_the_file(tmp_path, suffix, samples):
    draw, path = random.Random(suffix), tmp_path / f"note{suffix}"
    for _ in range(ROUNDS):
        text = damaged(draw, samples)
        path.write_text(text, encoding="utf-8")
        scan, lines, opened = scan_file(path), text.split("\n"), []
        stated(scan)
        for piece in scan.pieces:
            assert piece.position.column <= len(lines[piece.position.line - 1]), text
            if piece.kind in ("display", "inline") and not piece.shifts and len(piece.text.strip()) > 1:
                places = [(piece.at(offset), sign) for offset, sign in enumerate(piece.text) if sign == "="]
                assert all(lines[place.line - 1][place.column] == sign for place, sign in places), text
            if piece.kind == "begin":
                opened.append(piece.text)
            assert piece.kind != "end" or opened.pop() == piece.text, text
            assert piece.kind != "item" or opened[-1] == "list", text
        assert opened == [], text
