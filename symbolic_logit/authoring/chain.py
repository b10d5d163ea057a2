"""Chains of relations, and the arguments that a link can insist on."""

from __future__ import annotations

import inspect
import linecache
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.from_sympy import variable
from symbolic_logit.authoring.scope import Scope
from symbolic_logit.document import Block, Position, Role, Step, Verdict
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.goal import Argument, Goal, Lemma
from symbolic_logit.terms.operators import app, is_op, is_proposition
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import Term

_EXPECTABLE = (Verdict.PROVED, Verdict.CONDITIONAL, Verdict.REFUTED, Verdict.UNKNOWN)


def caller() -> Position:
    """The line that is running in the author's file."""
    frame = inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return Position(frame.f_code.co_filename, frame.f_lineno) if frame else Position("<unknown>", 1)


def step_here(role: Role, goal: Goal, **fields: Any) -> Step:
    position = caller()
    linecache.checkcache(position.file)
    source = linecache.getline(position.file, position.line).rstrip()
    return Step(position, to_latex(goal.claim), role, goal, source_line=source, **fields)


class Chain:
    """Each method adds one link, which is checked as one step, and returns the chain.

    A side is a SymPy expression or a string of LaTeX. `by` names the argument that must prove the link, and `expect`
    the verdict that its author expects.
    """

    def __init__(self, scope: Scope, start: Term, given: Sequence[Term], expect: Verdict, case: Term | None = None):
        self._scope, self._end, self._given, self._expect, self._case = scope, start, tuple(given), expect, case
        self._position = caller()
        self._links: list[Step] = []

    def equals(self, side: Any, *, by: Argument | None = None, expect: str | None = None) -> Self:
        return self._compare("=", side, by, expect)

    def at_most(self, side: Any, *, by: Argument | None = None, expect: str | None = None) -> Self:
        return self._compare("<=", side, by, expect)

    def less_than(self, side: Any, *, by: Argument | None = None, expect: str | None = None) -> Self:
        return self._compare("<", side, by, expect)

    def at_least(self, side: Any, *, by: Argument | None = None, expect: str | None = None) -> Self:
        return self._compare(">=", side, by, expect)

    def greater_than(self, side: Any, *, by: Argument | None = None, expect: str | None = None) -> Self:
        return self._compare(">", side, by, expect)

    def is_one_of(self, *values: Any, by: Argument | None = None, expect: str | None = None) -> Self:
        """Ends the chain."""
        return self._close(app("in", self._left(), app("set", *map(self._scope.side, values))), by, expect)

    def is_semidefinite(self, *, by: Argument | None = None, expect: str | None = None) -> Self:
        """Symmetric and positive semidefinite. Ends the chain."""
        return self._close(app("semidefinite", self._left()), by, expect)

    def holds(self, *, by: Argument | None = None, expect: str | None = None) -> Self:
        """For a chain that starts with a whole relation."""
        if self._links or not is_proposition(self._end):
            raise AuthoringError("holds() is for a chain that starts with a whole relation")
        return self._close(self._end, by, expect)

    def _left(self) -> Term:
        if is_proposition(self._end):
            advice = "nothing can follow it" if self._links else "check it with holds()"
            raise AuthoringError(f"the chain has reached a whole relation: {advice}")
        return self._end

    def _compare(self, op: str, side: Any, by: Argument | None, expect: str | None) -> Self:
        left, right = self._left(), self._scope.side(side)
        if is_proposition(right):
            raise AuthoringError("a side of a link cannot be a relation")
        opposite = {"<": (">", ">="), ">": ("<", "<=")}.get(op[0], ())
        if any(is_op(goal.claim, *opposite) for goal in self._goals()):
            raise AuthoringError("a chain that goes both up and down says nothing about its ends")
        self._link(app(op, left, right), by, expect)
        self._end = right
        return self

    def _close(self, claim: Term, by: Argument | None, expect: str | None) -> Self:
        if not all(is_op(goal.claim, "=") for goal in self._goals()):
            raise AuthoringError("only a chain of equalities can end this way")
        self._link(claim, by, expect)
        self._end = claim
        return self

    def _link(self, claim: Term, by: Argument | None, expect: str | None) -> None:
        step = self._step(claim, by, expect or self._expect)
        self._links.append(replace(step, continues=bool(self._links)))
        self._record(self._links[-1])

    def _step(self, claim: Term, by: Argument | None, expect: str) -> Step:
        shape_of(claim)
        if by is not None and not isinstance(by, Argument):
            raise AuthoringError("by= takes cases(...), induction(...), citing(...) or termwise(...)")
        if expect not in _EXPECTABLE:
            raise AuthoringError(f"expect= takes one of {', '.join(_EXPECTABLE)}, not {expect!r}")
        goal = Goal(claim, self._scope.assumptions(claim, self._given), by)
        return step_here(Role.CLAIM, goal, expect=Verdict(expect), case=self._case, hedges=self._scope.hedges(goal))

    def _record(self, step: Step) -> None:
        raise NotImplementedError

    def _goals(self) -> list[Goal]:
        return [step.goal for step in self._links if step.goal]


class Statement(Chain):
    """A lemma, a theorem or a refutation. It states the relation between the two ends of its chain."""

    def __init__(self, scope: Scope, head: Block, start: Term, given: Sequence[Term]) -> None:
        super().__init__(scope, start, given, Verdict.REFUTED if head.kind == "refutation" else Verdict.PROVED)
        self._head = head
        self._steps: list[Step] = []

    def case(self, condition: Any) -> Chain:
        """A chain from the side reached so far, under a further condition. The statement's own link comes after."""
        return _Case(self, self._scope.fact(condition))

    def corrected(self, side: Any, *, by: Argument | None = None) -> Self:
        """After a refuted link: the right side that makes it true, which must be proved."""
        if not self._links or self._links[-1].expect is not Verdict.REFUTED or is_proposition(self._end):
            raise AuthoringError("corrected() follows a link that is expected to be refuted")
        wrong = self._goals()[-1].claim
        self._record(self._step(wrong.with_children([wrong.children[0], self._scope.side(side)]), by, Verdict.PROVED))
        return self

    def _record(self, step: Step) -> None:
        self._steps.append(step)

    def _block(self) -> Block:
        return replace(self._head, steps=tuple(self._steps))

    def _lemma(self) -> Lemma:
        name = self._head.title.partition(": ")[0]
        if not self._links:
            raise AuthoringError(f"{name} states nothing yet, so it cannot be cited")
        if any(step.expect not in (Verdict.PROVED, Verdict.CONDITIONAL) for step in self._links):
            raise AuthoringError(f"{name} is not expected to be proved, so it cannot be cited")
        return Lemma(name, tuple(self._goals()))


class _Case(Chain):
    def __init__(self, whole: Statement, condition: Term) -> None:
        super().__init__(whole._scope, whole._left(), [*whole._given, condition], Verdict.PROVED, condition)
        self._whole = whole

    def _record(self, step: Step) -> None:
        self._whole._record(step)


def cases(*symbols: Any) -> Argument:
    """Split on each value of symbols that have finite domains."""
    if not symbols:
        raise AuthoringError("cases() needs the symbols to split on")
    return Argument("cases", tuple(map(variable, symbols)))


def induction(symbol: Any) -> Argument:
    """Induction on an integer."""
    return Argument("induction", (variable(symbol),))


def citing(*lemmas: Statement) -> Argument:
    """Rewrite with each lemma, or take it as a fact."""
    return _cite("citing", lemmas)


def termwise(*lemmas: Statement) -> Argument:
    """Under a sum or a product, rewrite an instance of a lemma's left side into its right side."""
    return _cite("termwise", lemmas)


def _cite(kind: Literal["citing", "termwise"], lemmas: Sequence[Statement]) -> Argument:
    if not lemmas or not all(isinstance(lemma, Statement) for lemma in lemmas):
        raise AuthoringError(f"{kind}() takes what proof.lemma(...) or proof.theorem(...) returned")
    return Argument(kind, (), tuple(lemma._lemma() for lemma in lemmas))
