"""A quick numeric test of many variants of one claim. It only saves the kernel work, and decides nothing."""

from __future__ import annotations

from itertools import islice
from random import Random

from flint import ctx

from symbolic_logit.refute.arithmetic.numbers import Undecided, Undefined
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.point import Point, Style
from symbolic_logit.refute.search import WORK_AT_A_POINT, Search, gap
from symbolic_logit.refute.trial import Trial, read
from symbolic_logit.terms.errors import Stop, TooLarge
from symbolic_logit.terms.term import Term

_SIZES = ((2,), (3,), (2, 3), (1,))
_TRIES = 4


class Screen:
    """Its evaluators last, so only what a variant has changed is evaluated again."""

    def __init__(self, failure: Trial) -> None:
        setting = failure.evaluator.setting
        search = Search(setting.problem, 2 * WORK_AT_A_POINT)
        trials = [search.at(failure.evaluator.point.changed({}), failure.bits, may_move=False)]
        values = failure.evaluator.point.style.values
        for number, sizes in enumerate(_SIZES):
            style = Style(values if values in ("positive", "shares") else "generic", sizes, is_lean=True)
            points = (Point(style, Random(number * _TRIES + seed)) for seed in range(_TRIES))
            trials += islice(filter(None, map(search.at, points)), 1)
        # Most variants fail at the first generic point, and the counterexample may be anything but generic.
        trials.insert(1, trials.pop(0))
        self.points = [(trial.evaluator, trial.bits) for trial in trials if trial]

    def slack(self, claim: Term, budget: Budget) -> float | None:
        """How loose an unfolded claim is, which for an equation is 0. None if it fails or is undefined at a
        point, where the original was defined."""
        gaps = []
        for evaluator, bits in self.points:
            evaluator.budget = evaluator.exactly().budget = budget
            try:
                with ctx.workprec(bits):
                    trial = read(evaluator, claim, rough=True)
            except Undecided:
                continue
            except TooLarge:
                break
            except (Undefined, Stop):
                return None
            if trial.truth is False:
                return None
            gaps.append(float(gap(claim, trial) or 0))
        return sum(gaps) / len(gaps) if gaps else None
