"""What a template sees. All of it comes from the terms that were checked and from their results.

`docs/reports.md` lists these names for the authors of templates, so they are public.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from symbolic_logit.document import Block, Checked, Counterexample, Result, Role, Step, Verdict
from symbolic_logit.report.graph import Graph, graph_of
from symbolic_logit.report.plot import Plot, plot_of
from symbolic_logit.report.safe_math import math_text
from symbolic_logit.report.values import Code, Math
from symbolic_logit.terms.operators import COMPARISONS, CONNECTIVES, app, is_op, unquantified
from symbolic_logit.terms.term import App, Term

_SIGNS = {"=": "=", "!=": r"\ne", "<": "<", "<=": r"\le", ">": ">", ">=": r"\ge"}
_NUMBERED = ("lemma", "theorem", "refutation")
_LONGEST_SOURCE = 600


@dataclass(frozen=True)
class CounterexampleView:
    point: list[Math]
    left: Math
    right: Math
    plot: Plot | None


@dataclass(frozen=True)
class StepView:
    line: int
    cell: int | None
    verdict: str
    expected: str | None
    claim: Math | None
    left: Math | None
    rest: Math | None
    """The relation and its right side, or all of a claim that has no sides."""
    continues: bool
    source: Code
    method: str
    detail: str
    conditions: list[Math]
    discharged: list[Math]
    assumptions: list[Math]
    rules: tuple[str, ...]
    lemmas: tuple[str, ...]
    counterexample: CounterexampleView | None
    suggestion: Code | None
    true_if: Math | None

    @property
    def place(self) -> str:
        return f"line {self.line}" if self.cell is None else f"cell {self.cell}, line {self.line}"

    @property
    def reason(self) -> str:
        """The few words that stand beside a link."""
        return self.method or self.verdict if self.verdict == Verdict.PROVED else self.verdict

    @property
    def reason_math(self) -> Math:
        return Math(math_text(self.reason))

    @property
    def is_surprise(self) -> bool:
        return self.expected not in (None, self.verdict)

    @property
    def needs_note(self) -> bool:
        return self.is_surprise or self.verdict not in (Verdict.PROVED, Verdict.DEFINITION, Verdict.ASSUMED)


@dataclass(frozen=True)
class ChainView:
    case: Math | None
    """Set on the first chain of a case."""
    steps: list[StepView]
    is_correction: bool


@dataclass(frozen=True)
class BlockView:
    kind: str
    label: str
    title: str
    text: str
    anchor: str
    hypotheses: list[Math]
    statement: Math | None
    chains: list[ChainView]
    discharged: list[Math]
    compares_optimisers: bool

    @property
    def steps(self) -> list[StepView]:
        return [step for chain in self.chains for step in chain.steps]

    @property
    def is_proved(self) -> bool:
        return bool(self.steps) and all(step.verdict == Verdict.PROVED for step in self.steps)

    @property
    def holds(self) -> bool:
        return bool(self.steps) and all(step.verdict in (Verdict.PROVED, Verdict.CONDITIONAL) for step in self.steps)


@dataclass(frozen=True)
class DocumentView:
    title: str
    file: str
    text: str
    notation: list[tuple[Math, str]]
    messages: list[str]
    blocks: list[BlockView]
    counts: dict[str, int]
    graph: Graph

    @property
    def steps(self) -> list[StepView]:
        return [step for block in self.blocks for step in block.steps]


def view_of(checked: Sequence[Checked]) -> list[DocumentView]:
    """Files are named from their common folder, so that a report is the same wherever it is made."""
    paths = [Path(item.document.file).absolute() for item in checked]
    root = os.path.commonpath([path.parent for path in paths]) if paths else ""
    files = [path.relative_to(root).as_posix() for path in paths]
    return [_document(item, file, f"d{at + 1}") for at, (item, file) in enumerate(zip(checked, files, strict=True))]


def count(results: Iterable[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {verdict.value: counts[verdict] for verdict in Verdict if counts[verdict]}


def _document(checked: Checked, file: str, prefix: str) -> DocumentView:
    document, results = checked.document, iter(checked.results)
    declared = {fact for fact, _ in document.notation}
    anchors = [f"{prefix}-b{at + 1}" for at in range(len(document.blocks))]
    blocks = [
        _block(block, [(step, next(results)) for step in block.steps], anchor, declared)
        for block, anchor in zip(document.blocks, anchors, strict=True)
    ]
    if blocks and blocks[0].kind == "section" and blocks[0].title == document.title:
        blocks[0] = replace(blocks[0], title="")  # a note's first heading is its title too
    return DocumentView(
        title=document.title if document.title not in ("", document.file) else file,
        file=file,
        text=document.text,
        notation=[(Math.of(fact), meaning) for fact, meaning in document.notation],
        messages=[f"Line {message.position.line}: {message.text}" for message in document.messages],
        blocks=blocks,
        counts=count(checked.results),
        graph=graph_of(checked, anchors),
    )


def _block(block: Block, pairs: list[tuple[Step, Result]], anchor: str, declared: set[Term]) -> BlockView:
    label, title = "", block.title
    goals = [step.goal for step, _ in pairs if step.goal and step.case is None and block.kind in _NUMBERED]
    if block.kind in _NUMBERED:
        label, _, title = block.title.partition(": ")
    claims = [goal.claim for goal in goals]
    statement = _statement(claims) if claims and block.kind != "refutation" else None
    return BlockView(
        kind=block.kind,
        label=label,
        title=title,
        text=block.text,
        anchor=anchor,
        hypotheses=_formulas(fact for goal in goals for fact in goal.assumptions if fact not in declared),
        statement=None if statement is None else Math.of(statement),
        chains=_chains(block, pairs),
        discharged=_side_conditions(fact for _, result in pairs for fact in result.discharged if fact.names),
        compares_optimisers=any(
            claim.children and all(is_op(side, "argmin", "argmax") for side in claim.children) for claim in claims
        ),
    )


def _side_conditions(facts: Iterable[Term]) -> list[Math]:
    """The plainest first, since a paper has room for a few: `a < 0 ⟹ b ∈ ℤ` tells a reader little."""

    def rank(fact: Term) -> tuple[bool, int]:
        core = unquantified(fact)
        return (is_op(core, *CONNECTIVES) or any("#" in name for name in core.names), fact.size)

    return _formulas(sorted(facts, key=rank))


def _statement(claims: list[Term]) -> Term | None:
    """What a chain says about its two ends."""
    if len(claims) == 1:
        return claims[0]
    ops = {claim.op if isinstance(claim, App) else "" for claim in claims} - {"="}
    left = claims[0].children[0]
    if not ops or ops <= {"<", "<="} or ops <= {">", ">="}:
        return app(min(ops, key=len, default="="), left, claims[-1].children[1])
    if all(is_op(claim, "=") for claim in claims[:-1]):
        return claims[-1].with_children([left, *claims[-1].children[1:]])
    return None


def _chains(block: Block, pairs: list[tuple[Step, Result]]) -> list[ChainView]:
    chains: list[ChainView] = []
    case = None
    for step, result in pairs:
        # Whatever stands beside a link is read as its left side, so that is compared rather than trusted.
        before = chains[-1].steps[-1] if chains else None
        view = _step(step, result, block.kind, before)
        if not view.continues:
            opens_case = step.case is not None and step.case != case
            is_correction = block.kind == "refutation" and before is not None and before.verdict == Verdict.REFUTED
            case_math = Math.of(step.case) if opens_case and step.case is not None else None
            chains.append(ChainView(case_math, [], is_correction and result.verdict == Verdict.PROVED))
        chains[-1].steps.append(view)
        case = step.case
    return chains


def _step(step: Step, result: Result, kind: str, before: StepView | None) -> StepView:
    claim = left = rest = None
    if step.goal is not None:
        term = step.goal.claim
        claim = rest = Math.of(term)
        if isinstance(term, App) and term.op in COMPARISONS and len(term.args) == 2:
            sign = Math.of(":=" if kind == "definition" and step.role is Role.DEFINITION else _SIGNS[term.op])
            left, rest = Math.of(term.args[0]), Math(f"{sign} {Math.of(term.args[1])}")
            claim = Math(f"{left} {rest}")
    follows = left is not None and before is not None and re.sub(r"^\S+ ", "", str(before.rest)) == left.latex
    reason = result.reason.value if result.reason and result.reason.value not in result.detail else ""
    return StepView(
        line=step.position.line,
        cell=step.position.cell,
        verdict=result.verdict.value,
        expected=step.expect and step.expect.value,
        claim=claim,
        left=left,
        rest=rest,
        continues=step.continues and follows,
        source=_source(step.text),
        method=result.method,
        detail=": ".join(filter(None, [reason, result.detail or step.remark])).rstrip(".")[:_LONGEST_SOURCE],
        conditions=_formulas(result.conditions),
        discharged=_formulas(result.discharged),
        assumptions=_formulas(result.assumptions),
        rules=result.rules,
        lemmas=result.lemmas,
        counterexample=_counterexample(result.counterexample) if result.counterexample else None,
        suggestion=_source(result.suggestion) if result.suggestion else None,
        true_if=None if result.true_if is None else Math.of(result.true_if),
    )


def _counterexample(example: Counterexample) -> CounterexampleView:
    point = [Math(f"{Math.of(name)} = {Math.of(value)}") for name, value in example.point]
    plot = plot_of(example.curve) if example.curve else None
    return CounterexampleView(point, Math.of(example.left), Math.of(example.right), plot)


def _source(text: str) -> Code:
    return Code(text if len(text) <= _LONGEST_SOURCE else text[:_LONGEST_SOURCE] + "…")


def _formulas(terms: Iterable[Term]) -> list[Math]:
    return list(dict.fromkeys(map(Math.of, dict.fromkeys(terms))))
