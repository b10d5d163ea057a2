"""A proof may use the hypotheses of its theorem, and never what it is to show."""

import pytest

from tests.notes.slips import HOLDS, PROSE, last_result, right, rows, wrong
from tests.support import results

SIGN = r"$$z_0 = |x| + 0 = x$$"
DOUBLE = r"$$z_0 = u - 2 v + 1 = 1$$"
SYMMETRY = r"$$z_0 = H^T x + 0 = H x$$"
MEAN = r"$$z_0 = E[X + 1] = m + 1$$"
SQUARE = r"$$z_0 = E[X^2] = 1$$"
CURVATURE = r"$$z_0 = f''(x) = 2$$"


def in_a_proof(statement, link):
    return last_result(f"**Lemma 1 (A title).** {statement}¶**Proof.** We have {link}")


@pytest.mark.parametrize(
    "statement, link",
    [
        (r"If $x > 0$, then $g(x) \ge 0$.", SIGN),
        (r"If $a > 0$, $x > 0$, then $g(x) \ge 0$.", SIGN),
        (r"For $x > 0$, $g(x) \ge 0$.", SIGN),
        (r"For all $x > 0$ we have $$g(x) \ge 0$$", SIGN),
        (r"Let $a$ be real. Then for $x > 0$ we have $g(x) \ge 0$.", SIGN),
        (r"We have $g(x) \ge 0$ for $x > 0$.", SIGN),
        (r"If $H$ is symmetric, then $g(H) \ge 0$.", SYMMETRY),
        (r"For a symmetric matrix $H$, we have $a = b$.", SYMMETRY),
        (r"If $u = 2 v$, then $g \ge 0$.", DOUBLE),
        (r"Then $g(u) \ge 0$, where $u = 2 v$.", DOUBLE),
        (r"If $A v = \lambda v$, then $g \ge 0$.", r"$$z_0 = v^T A v = \lambda v^T v$$"),
        (r"If $\eta \le 1/L$ and $L > 0$, then $g \ge 0$.", r"$$z_0 = 1 - \frac{L \eta}{2} \ge \frac12$$"),
        (r"The function $f(x) = x^2$ is convex.", CURVATURE),
        (r"若 $x > 0$，则 $g(x) \ge 0$。", SIGN),
    ],
)
def test_a_hypothesis_holds_in_the_proof(statement, link):
    assert in_a_proof(statement, link).verdict in HOLDS


@pytest.mark.parametrize(
    "statement",
    [
        r"If $x < 0$, then $g(x) \le 0$. If $x > 0$, then $g(x) \ge 0$.",
        r"We have $g(x) \ge 0$. If $x > 0$, then $g(x) > 0$.",
        r"$g(x) \ge 0$ if and only if $x > 0$.",
        r"$g(x) \ge 0$, with equality if $x > 0$.",
        r"If $x > 0$, then $g(x) = 1$, and else $g(x) = 0$.",
        r"If $x > 0$ or $y > 0$, then $g(x) = 1$.",
        r"If $x > 0$, then $g(x) = 1$. The converse holds too.",
        r"$f$ is largest when $x > 0$.",
        r"For all $a$ the bound $x > 0$ holds.",
    ],
)
def test_a_condition_of_one_part_does_not(statement):
    assert in_a_proof(statement, SIGN).verdict == "unknown"


def test_a_hypothesis_ends_with_the_proof():
    assert last_result(r"**Lemma.** If $x > 0$, then $g(x) = 1$.¶**Proof.** Clear. ∎¶Now " + SIGN).verdict == "unknown"


@pytest.mark.parametrize(
    "statement, link",
    [
        (r"The matrix $H$ is symmetric.", SYMMETRY),
        (r"For any matrix $B$, the matrix $H$ is symmetric.", SYMMETRY),
        (r"If $a > 0$, then $X \sim N(0, 1)$.", SQUARE),
        (r"If $a > 0$, then $u = 2 v$.", DOUBLE),
        (r"If $a > 0$, $u = 2 v$.", DOUBLE),
        (r"$u = 2 v$.", DOUBLE),
        (r"We have $\sum_i p_i = 1$.", r"$$z_0 = \sum_i p_i c = c$$"),
        (r"Let $a$ be real. Then $f$ is convex.", r"$$z_0 = f(\frac{x+y}{2}) \le \frac{f(x) + f(y)}{2}$$"),
        (r"Let $a$ be real. Then $X$ has mean $m$.", MEAN),
        (r"Let $a$ be real. Then $a^2 + b = c^2$.", r"$$z_0 = a^2 + b + 1 = c^2 + 1$$"),
    ],
)
def test_a_conclusion_is_no_premise_of_its_proof(statement, link):
    assert in_a_proof(statement, link).verdict == "unknown"


@pytest.mark.parametrize(
    "aim, link",
    [
        (r"We want to show that¶$$u = 2 v$$", DOUBLE),
        (r"Our goal is to prove that the sum is¶$$u = 2 v$$", DOUBLE),
        (r"It remains to show that $u = 2 v$.", DOUBLE),
        (r"We claim that $E[X] = m$.", MEAN),
        (r"(a) Show that $X$ is standard normal.", SQUARE),
        (r"Show that¶$$X \sim N(0, 1)$$", SQUARE),
        (r"Show that the matrix $H$ is symmetric.", SYMMETRY),
        (r"We need to show that $H = H^T$.", SYMMETRY),
        (r"要证明 $u = 2 v$。", DOUBLE),
    ],
)
def test_nor_is_an_aim(aim, link):
    assert last_result(f"{aim}¶We have {link}").verdict == "unknown"


@pytest.mark.parametrize(
    "aim, link",
    [
        (r"Show that $f(x) = x^2$ is convex.", CURVATURE),
        (r"Show that the minimiser of¶$$f(x) = x^2$$¶is zero.", CURVATURE),
        (r"Show that the symmetric matrix $H$ has real eigenvalues.", SYMMETRY),
        (r"Show that $X \sim N(0, 1)$ has variance one.", SQUARE),
        (r"One can show that¶$$u = 2 v$$", DOUBLE),
    ],
)
def test_what_an_aim_takes_for_granted_is_used(aim, link):
    assert last_result(f"{aim}¶We have {link}").verdict in HOLDS


@pytest.mark.parametrize("sign, verdict", [("+", "proved"), ("-", "refuted")])
def test_an_aim_is_checked(sign, verdict):
    assert last_result(f"Let $S = 2 (a + b)$. We want to show that¶$$S = 2 a {sign} 2 b$$").verdict == verdict


@pytest.mark.parametrize("task", [r"Show that if $x > 0$, then $g(x) \ge 0$.", r"Show that $g(x) \ge 0$ for $x > 0$."])
def test_a_solution_has_the_conditions_of_its_exercise(task):
    assert last_result(f"**Exercise.** {task}¶**Solution.** We have {SIGN}").verdict == "proved"


def test_a_case_that_an_exercise_names_excuses_a_step_of_its_solution():
    text = r"**Exercise.** Take the case $x > 0$. What is the size?¶**Solution.** We have " + SIGN
    assert last_result(text).verdict != "refuted"


def in_tex(note, text):
    return results(note(text, "paper.tex"))[-1].verdict


APART = {
    "an appendix": r"\section{Proofs} \begin{proof}[Proof of Theorem~\ref{t}] @ \end{proof}",
    "a section of its own": r"\section{Proof of Theorem~\ref{t}} We have @",
    "after a remark": r"\begin{remark} Nice. \end{remark} \begin{proof} @ \end{proof}",
    "after a lemma": r"\begin{lemma} $b = c$. \end{lemma} \begin{proof} Clear. \end{proof} \begin{proof} @ \end{proof}",
}


@pytest.mark.parametrize("place", APART)
@pytest.mark.parametrize("link, verdict", [(SIGN, "proved"), (DOUBLE, "unknown")])
def test_a_proof_may_stand_apart_from_its_theorem(note, place, link, verdict):
    theorem = r"\begin{theorem}\label{t} If $x > 0$, then \[u = 2 v.\] \end{theorem} "
    assert in_tex(note, theorem + APART[place].replace("@", link)) == verdict


def test_a_statement_that_is_read_again_has_its_steps_once(note):
    text = r"\begin{theorem}\label{t} If $x > 0$, then \[u = 2 v.\] \end{theorem} " + APART["an appendix"]
    assert [step.text for step in note(text.replace("@", ""), "paper.tex").steps] == ["x > 0", "u = 2 v"]


@pytest.mark.parametrize(
    "after",
    [
        r"\section{More} \begin{proof} @ \end{proof}",
        r"Text. \begin{remark} Nice. \end{remark} \begin{proof}[Proof of Theorem~\ref{other}] @ \end{proof}",
        r"\section{Proof of Theorem~\ref{t}} Clear. \section{More} @",
    ],
)
def test_another_proof_has_none_of_its_hypotheses(note, after):
    theorem = r"\begin{theorem}\label{t} Let $x > 0$. Then $g \ge 0$. \end{theorem} "
    assert in_tex(note, theorem + after.replace("@", SIGN)) != "proved"


@pytest.mark.parametrize(
    "assumption, link, holds",
    [
        (r"The gradients are bounded: \[\|g_t\| \le G.\]", r"\eta^2 \|g_t\|^2 \le \eta^2 G^2", True),
        (r"$f$ is convex.", r"f(a) - f(b) \le f'(a) (a - b)", True),
        (r"For all $x > 0$, $f(x) \le x$.", r"f(a^2 + 1) \le a^2 + 1", True),
        (r"For all $x > 0$, $f(x) \le x$.", r"f(-a^2) \le -a^2", False),
        (r"For all $x$, $|f(x)| \le G$.", r"\sum_{t=1}^T f(a_t)^2 \le T G^2", True),
        (r"For $t \ge T$, $a_t > 0$.", r"|a_1| + 0 = a_1", False),
        (r"Either $a > 0$ or $b > 0$.", r"|a| + 0 = a", False),
        (r"If $b > 0$, then $a^3 > 0$.", r"|a| + 0 = a", False),
    ],
)
def test_an_assumption_holds_in_later_sections(note, assumption, link, holds):
    text = rf"\section{{A}} \begin{{assumption}} {assumption} \end{{assumption}} \section{{B}} \[z_0 = {link}\]"
    assert (in_tex(note, text) == "proved") == holds


@pytest.mark.parametrize("link, holds", [(r"h(a^2 + 1) \le 2 a^2 + 2", True), (r"h(-a^2) \le -2 a^2", False)])
def test_a_lemma_is_used_where_its_hypothesis_holds(note, link, holds):
    lemma = r"\begin{lemma}\label{l} For all $u > 0$, $h(u) \le 2 u$. \end{lemma} \begin{proof} Long. \end{proof} "
    assert (in_tex(note, lemma + rf"By Lemma~\ref{{l}}, \[z = {link}\]") in HOLDS) == holds


@pytest.mark.parametrize("at, verdict", [("u + 1", "proved"), ("a", "conditional")])
def test_a_formula_that_is_derived_for_some_arguments_needs_them(at, verdict):
    text = rf"Let $g(u) = |u|$. Let $u > 0$. Then $$g(u) = u$$ So $$y = 2 g({at}) = 2 ({at})$$"
    assert last_result(text).verdict == verdict


@rows(
    (
        r"**Lemma 1.** It holds that $$z_i = w^T x_i + b$$¶*Proof.* Omitted. ∎¶Thus $$(z_i - y_i)^2 = (w^T x_i "
        r"⟦+¦-⟧ b - y_i)^2$$"
    ),
    (
        r"**Lemma 1.** The solution is $$\hat w = (X^T X)^{-1} X^T y$$¶*Proof.* We have $X^T X \hat w = X^T y$. "
        r"Hence $$\hat w = (X^T X)^{-1} X^T y$$ ∎¶Thus $$X \hat w + c = X (X^T X)^{-1} X^T y ⟦+¦-⟧ c$$"
    ),
    (
        r"**Lemma 1.** The solution is $$\hat w = (X^T X)^{-1} X^T y$$¶*Proof.* See the appendix. ∎¶Thus $$X \hat w "
        r"+ c = X (X^T X)^{-1} X^T y ⟦+¦-⟧ c$$"
    ),
    (
        r"**Exercise 1.** Show that $$A v = \lambda v$$¶**Solution.** Clear.¶**Exercise 2.** Find it.¶**Solution.** "
        r"By Exercise 1, $$v^T A v + c = \lambda v^T v ⟦+¦-⟧ c$$"
    ),
)
def test_a_later_step_is_conditional_on_a_conclusion(row):
    assert right(PROSE + row).verdict == "conditional"
    assert wrong(PROSE + row).verdict not in HOLDS


def test_a_row_of_a_proof_is_not_called_by_the_name_of_its_lemma():
    assert "Lemma" not in in_a_proof("It is so.", r"$$a + b = c d$$ Hence $$a = c d - b$$").method


@pytest.mark.parametrize(
    "after, verdict",
    [
        (r"Therefore $$z = (a + b)^2 = a^2 + b^2$$", "refuted"),
        (r"Assume also $$a b = c + d$$", "assumed"),
        (r"- and also $a b = c + d$", "assumed"),
    ],
)
def test_an_assumption_in_bold_ends_with_its_paragraph(after, verdict):
    assert last_result(r"**Assumption 1.** We have $A v = \lambda v$.¶" + after).verdict == verdict
