"""One claim, checked from Python or from a notebook."""

from dataclasses import dataclass
from typing import Any

from symbolic_logit.check.workers import check_documents
from symbolic_logit.document import Document, Result, Step, Verdict
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.report.typeset.safe_math import math_text, safe_math
from symbolic_logit.report.typeset.values import as_formula
from symbolic_logit.run.settings import DEFAULT_TIMEOUT
from symbolic_logit.terms.errors import Reason

_WORST_FIRST = (
    Verdict.REFUTED,
    Verdict.UNREADABLE,
    Verdict.UNKNOWN,
    Verdict.CONDITIONAL,
    Verdict.PROVED,
    Verdict.DEFINITION,
    Verdict.ASSUMED,
)


@dataclass(frozen=True, repr=False)
class Answer:
    """The verdict on a claim, and its evidence. Formulas are LaTeX. It is true only if the claim is proved."""

    verdict: Verdict
    claim: str
    method: str
    reason: Reason | None
    detail: str
    conditions: tuple[str, ...]
    counterexample: dict[str, str] | None
    sides: tuple[str, str] | None
    """The values of the two sides at the counterexample."""
    suggestion: str
    true_if: str

    def __bool__(self) -> bool:
        return self.verdict is Verdict.PROVED

    def _formulas(self) -> list[tuple[str, str]]:
        point = ", ".join(f"{name} = {value}" for name, value in (self.counterexample or {}).items())
        left, right = self.sides or ("", "")
        rows = [("at", point), ("left", left), ("right", right), ("needs", "; ".join(self.conditions))]
        return [(label, latex) for label, latex in [*rows, ("true if", self.true_if)] if latex]

    def _words(self) -> list[tuple[str, str]]:
        rows = [("by", self.method if self.verdict in (Verdict.PROVED, Verdict.CONDITIONAL) else "")]
        return [(label, text) for label, text in [*rows, ("why", self.detail)] if text]

    def _rows(self) -> list[tuple[str, str]]:
        return [*self._formulas(), *[("repair", self.suggestion)] * bool(self.suggestion)]

    def __repr__(self) -> str:
        rows = [f"  {label}: {text}" for label, text in self._rows() + self._words()]
        return "\n".join([f"{self.verdict}: {self.claim}", *rows])

    def _repr_latex_(self) -> str:
        claim = math_text(self.claim) if self.verdict is Verdict.UNREADABLE else safe_math(self.claim)
        rows = [rf"\textbf{{{self.verdict}}} \quad & {claim}"]
        rows += [rf"\text{{{label}}} \quad & {safe_math(latex)}" for label, latex in self._rows()]
        rows += [rf"\text{{{label}}} \quad & {as_formula(text)}" for label, text in self._words()]
        return r"$\displaystyle \begin{aligned} " + r" \\ ".join(rows) + r" \end{aligned}$"


def check_claim(
    claim: Any, right: Any = None, *, relation: str = "=", assume: Any = (), timeout: float = DEFAULT_TIMEOUT
) -> Answer:
    """Check a relation given whole, or as two sides. A claim, a side and an assumption may each be LaTeX or SymPy.

    Of a chain, the answer is that of its worst link. A link gets `timeout` seconds, in a process of its own.
    A call in LaTeX alone answers `unreadable` where it cannot be read. Any other bad call raises ValueError.
    """
    if not 0 < timeout < float("inf"):
        raise ValueError("timeout is a positive number of seconds")
    if right is None and relation != "=":
        raise ValueError("relation= needs two sides")
    facts = list(assume) if isinstance(assume, list | tuple) else [assume]
    document = _read(claim, right, relation, facts)
    errors = [message.text for message in document.messages if message.is_error]
    if errors or not document.steps:
        raise ValueError("; ".join(errors) or "there is no relation to check")
    [checked] = check_documents([document], timeout, jobs=1)
    return _answer(*min(checked.pairs, key=lambda pair: _WORST_FIRST.index(pair[1].verdict)), checked.pairs)


def _read(claim: Any, right: Any, relation: str, facts: list[Any]) -> Document:
    """Each reader is imported only when it is needed: LaTeX does without SymPy."""
    if right is None and all(isinstance(part, str) for part in (claim, *facts)):
        from symbolic_logit.notes.claim import read_claim

        return read_claim(claim, facts)
    from symbolic_logit.authoring.single import single_claim

    return single_claim(claim, right, relation, facts)


def _answer(step: Step, result: Result, chain: list[tuple[Step, Result]]) -> Answer:
    example = result.counterexample
    conditions = [term for _, link in chain for term in link.conditions if result.verdict is Verdict.CONDITIONAL]
    detail = result.detail or step.remark * (result.verdict not in (Verdict.PROVED, Verdict.CONDITIONAL))
    return Answer(
        verdict=result.verdict,
        claim=to_latex(step.goal.claim) if step.goal else step.text,
        method=result.method,
        reason=result.reason,
        detail=detail or result.reason or "",
        conditions=tuple(dict.fromkeys(map(to_latex, conditions))),
        counterexample=dict(example.point) if example else None,
        sides=(example.left, example.right) if example else None,
        suggestion=result.suggestion,
        true_if="" if result.true_if is None else to_latex(result.true_if),
    )
