"""A step that needs a fact gets it wherever the author has put it: before the formula, after it, or in its row."""

import pytest

from symbolic_logit.latex.printing.printer import to_latex
from tests.notes.slips import HOLDS, PROSE, all_results, last_result, rows

STEPS = [
    (r"z_i = w^T x_i + b", r"(z_i - y_i)^2", r"(w^T x_i SIGN b - y_i)^2"),
    (r"\sum_{k=1}^K \pi_k = 1", r"\sum_{k=1}^K \pi_k (a_k + c)", r"\sum_{k=1}^K \pi_k a_k SIGN c"),
    (r"A v = \lambda v", r"v^T A v + c", r"\lambda v^T v SIGN c"),
]
PLACES = [
    r"Since $FACT$, we have $$LEFT = RIGHT$$",
    r"Then $$LEFT = RIGHT$$ using $FACT$.",
    r"Then $$LEFT = RIGHT$$ as $FACT$.",
    r"Then $$LEFT = RIGHT$$ since $$FACT$$",
    r"Then $$LEFT = RIGHT,$$ where we have used $$FACT$$",
    r"Then $$LEFT = RIGHT.$$ We used the identity $FACT$.",
    r"于是 $$LEFT = RIGHT$$ 最后一步是因为 $FACT$。",
    r"Then $$LEFT = RIGHT.$$ The last equality follows from $FACT$.",
    r"Then $$\begin{aligned} LEFT &= RIGHT && \text{since } FACT \end{aligned}$$",
    r"Then $$\begin{aligned} LEFT &= RIGHT \quad (\text{since } FACT) \end{aligned}$$",
    r"Then $$\begin{aligned} LEFT &= RIGHT && \text{(using $FACT$)} \end{aligned}$$",
    r"Then $$LEFT = RIGHT \tag{$FACT$}$$",
    r"Then $$LEFT \overset{FACT}{=} RIGHT$$",
]


def _verdict(place, step, sign):
    fact, left, right = step
    note = place.replace("FACT", fact).replace("LEFT", left).replace("RIGHT", right.replace("SIGN", sign))
    results = all_results(PROSE + note)
    return results[-1 if place.index("FACT") < place.index("LEFT") else 0].verdict


@pytest.mark.parametrize("step", STEPS, ids=[fact for fact, *_ in STEPS])
@pytest.mark.parametrize("place", PLACES)
def test_a_reason_proves_its_step_and_not_the_false_neighbour(place, step):
    assert _verdict(place, step, "+") in HOLDS
    assert _verdict(place, step, "-") not in HOLDS


@rows(
    r"Then $$v^T A v + c = \lambda v^T v + c \tag{$A v = \lambda v$}$$",
    r"Since $A v = \lambda v$, we have $$v^T A v + c = \lambda v^T v + c$$",
)
def test_an_unproved_reason_is_one_condition(row):
    result = last_result(PROSE + row)
    assert [to_latex(condition) for condition in result.conditions] == [r"A v = \lambda v"]


def test_a_reason_that_holds_the_slip_proves_nothing():
    note = r"$$\begin{aligned} (a+b)^2 + c &= a^2 + b^2 + c && \text{since } (a+b)^2 = a^2 + b^2 \end{aligned}$$"
    assert all_results(PROSE + note)[0].verdict not in HOLDS
