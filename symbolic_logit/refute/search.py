"""The search for a counterexample: simple points first, then edges, ties and extremes. It is seeded and counted."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, product
from random import Random

from flint import ctx, fmpq

from symbolic_logit.refute.arithmetic.exact import Exact
from symbolic_logit.refute.arithmetic.matrices import Matrix, each, entries, subtract
from symbolic_logit.refute.arithmetic.numbers import Scalar, Undefined, ball
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.draw import PLAIN
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.facts import Instance
from symbolic_logit.refute.point import Point, Style
from symbolic_logit.refute.setting import Setting, survey
from symbolic_logit.refute.solve import solutions
from symbolic_logit.refute.theories import MEANINGS
from symbolic_logit.refute.trial import BITS, MANY_BITS, Trial, attempt
from symbolic_logit.terms.errors import Stop, TooLarge, Unsupported
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import COMPARISONS, TRUE, app, is_op
from symbolic_logit.terms.problem import Problem, pose, scoped
from symbolic_logit.terms.term import ONE, ZERO, App, Term

WORK, WORK_AT_A_POINT = 250_000, 60_000
"""In operations, of which about half a million take a second."""
QUICK_WORK, QUICK_TRIALS = 20_000, 40
MAX_TIES, DESCENT_STEPS, MAX_REFUSALS = 8, 60, 6

_SMALL, _MIXED = (1, 2), (1, 2, 2, 3, 3)
STYLES = (
    *[Style("small", (1,)), Style("generic", (1,)), Style("small", _SMALL), Style("small", (2,))],
    *[Style("generic", (2,)), Style("generic", (2, 3), coupled=False), Style("generic", (3,))],
    *[Style("edges", _SMALL), Style("equal", _MIXED), Style("constants", _SMALL), Style("wide", _SMALL)] * 2,
    *[Style("small", _MIXED, coupled=False), Style("generic", _MIXED), Style("generic", (3, 4, 5))],
    *[Style("edges", _MIXED), Style("constants", _MIXED), Style("wide", (1,)), Style("small", _MIXED)] * 6,
    *[Style("generic", (7, 2)), Style("generic", (7, 8)), Style("equal", (7, 12)), Style("small", (40,))],
    *[Style("generic", _MIXED), Style("edges", _MIXED), Style("constants", (1,)), Style("wide", _MIXED)] * 10,
    *[Style("equal", (300,)), Style("small", (3000,))],
)


@dataclass(frozen=True)
class Finding:
    failure: Trial | None
    """A point that meets the assumptions, at which both sides are defined and the claim is false."""
    agreed: int
    """The number of different points at which both sides were defined and the claim was not seen to fail."""
    obstacle: Stop | None
    """What kept points from being tried."""


class Search:
    def __init__(self, problem: Problem, work: int = WORK) -> None:
        self.problem, self.budget = problem, Budget(work)
        self.obstacle: Stop | None = None
        self.refusals = 0
        self.setting: Setting | None = None
        try:
            self.setting = survey(problem, MEANINGS)
        except Unsupported as stop:
            self.obstacle = stop

    def at(self, point: Point, bits: int = BITS, may_move: bool = True) -> Trial | None:
        if self.setting is None:
            return None
        try:
            trial = attempt(Evaluator(self.setting, point, self.budget.part(WORK_AT_A_POINT)), bits, may_move)
            if trial and trial.truth is False and self.problem.is_loose:
                raise Unsupported("a probability that may rest on the law of its variable")
        except (Unsupported, TooLarge) as stop:
            self.obstacle = self.obstacle or stop
            self.refusals += isinstance(stop, Unsupported)
            return None
        return trial

    def sample(self, styles: tuple[Style, ...]) -> Iterator[Trial]:
        found = False
        for seed, style in enumerate(styles):
            if self.budget.left < 100 or (self.refusals >= MAX_REFUSALS and not found):
                return
            if trial := self.at(Point(style, Random(seed)), MANY_BITS if seed % 12 == 10 else BITS):
                found = True
                yield trial
                if not trial.evaluator.point.cells:
                    yield from filter(None, [self.at(Point(style, Random(seed)), MANY_BITS)])
                    return

    def trials(self) -> Iterator[Trial]:
        ties, closest, first = _ties(self.problem.claim), None, None
        for number, trial in enumerate(self.sample(STYLES)):
            yield trial
            first = first or trial
            if number in (1, 4, 8):
                yield from self._at_ties(trial, ties)
            if (width := gap(self.problem.claim, trial)) is not None and (closest is None or width < closest[0]):
                closest = width, trial
            if number == 20:
                yield from self._on_grid(first)
        if closest:
            yield from self._descend(*closest)

    def _on_grid(self, trial: Trial) -> Iterator[Trial]:
        """With few variables, try every combination: `(x^a)^b = x^{ab}` fails at hardly any."""
        point = trial.evaluator.point
        cells = [cell for cell in point.cells if cell.size == (1, 1) and not cell.part]
        cells = [cell for cell in cells if cell.name not in trial.evaluator.setting.sizes]
        for values in product(PLAIN, repeat=len(cells)) if 1 < len(cells) <= 3 else ():
            if self.budget.left < WORK // 2:
                return
            yield from filter(None, [self.at(point.changed(dict(zip(cells, values, strict=True))), may_move=False)])

    def _at_ties(self, trial: Trial, ties: list[Term]) -> Iterator[Trial]:
        for tie in ties:
            points: list[Point] = []
            with suppress(Stop), ctx.workprec(BITS):
                start = Evaluator(trial.evaluator.setting, trial.evaluator.point, self.budget.part(WORK // 60))
                points += islice(solutions(start, [Instance(tie)]), 3)
            yield from filter(None, map(self.at, points))

    def _descend(self, width: Scalar, best: Trial) -> Iterator[Trial]:
        """An inequality may fail in a narrow region only, so walk to where it is tightest."""
        random = Random(0)
        for _ in range(DESCENT_STEPS):
            point, sizes = best.evaluator.point, best.evaluator.setting.sizes
            cells = [
                cell for cell in best.evaluator.touched if cell.name not in sizes and cell.part[:1] != ("outcome",)
            ]
            if not cells:
                return
            cell, reach = random.choice(cells), fmpq(1, random.choice((2, 8, 32)))

            def nudged(x: Scalar, reach: Scalar = reach) -> Scalar:
                step = reach * random.choice((-1, 1))
                return x * (1 + step) if random.random() < 0.5 else x + step

            if trial := self.at(point.changed({cell: each(nudged, point.cells[cell])})):
                yield trial
                if (narrower := gap(self.problem.claim, trial)) is not None and narrower < width:
                    width, best = narrower, trial


def find_counterexample(problem: Problem, work: int = WORK, trials: int | None = None) -> Finding:
    search = Search(problem, work)
    seen: set[tuple[object, ...]] = set()
    for trial in islice(search.trials(), trials):
        if trial.truth is False:
            return Finding(trial, len(seen), None)
        cells = trial.evaluator.point.cells
        seen.add(
            tuple(
                x if isinstance(x, Exact) else str(x) for cell in trial.evaluator.touched for x in entries(cells[cell])
            )
        )
    return Finding(None, len(seen), search.obstacle)


def is_plausible(goal: Goal) -> bool:
    """Whether a short search finds points that agree, and none that fail."""
    try:
        finding = find_counterexample(pose(goal), QUICK_WORK, QUICK_TRIALS)
    except Stop:
        return False
    return finding.failure is None and finding.agreed > 0


def can_be_defined(goal: Goal, conditions: tuple[Term, ...]) -> bool:
    """Whether some allowed point makes both sides defined. The kernel's conditions say where to look, and where the
    sides cannot be evaluated it is enough that these hold."""
    narrowed = pose(Goal(goal.claim, (*goal.assumptions, *conditions)))
    problems = (pose(goal), narrowed, replace(narrowed, claim=TRUE))
    styles = (Style("generic", (2,)), Style("generic", (2, 3)), *[Style("shares", (2, 3))] * 6, *STYLES[:QUICK_TRIALS])
    return any(next(Search(problem, WORK // 4).sample(styles), None) for problem in problems)


def gap(claim: Term, trial: Trial) -> Scalar:
    """How far an inequality between scalars is from failing, relative to its sides. None for a tie."""
    if not is_op(claim, "<", "<=", ">", ">=") or isinstance(trial.left, Matrix) or isinstance(trial.right, Matrix):
        return None
    if trial.evaluator.point.style.values == "wide":
        return None
    with suppress(Undefined):
        width = abs(ball(subtract(trial.left, trial.right))) / (abs(ball(trial.left)) + abs(ball(trial.right)) + 0.01)
        return width.mid() if width > 0 else None
    return None


def _ties(claim: Term) -> list[Term]:
    """Equations at whose solutions a strict inequality, or a choice between branches, may go wrong."""
    strict = is_op(claim, "<", ">", "!=")
    ties: list[Term] = []
    for term, bound in scoped(claim):
        if not term.names or not term.names.isdisjoint(bound) or (term is claim and not strict):
            continue
        if isinstance(term, App) and term.op in (*COMPARISONS, "max", "min") and len(term.args) == 2:
            ties.append(app("=", *term.args))
        elif is_op(term, "sign") or (strict and is_op(term, "abs", "pow", "norm", "exp", "log")):
            ties.append(app("=", term.children[0], ONE if is_op(term, "log") else ZERO))
    return [tie for tie in dict.fromkeys(ties) if tie.names][:MAX_TIES]
