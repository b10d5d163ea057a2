"""A quick numeric test of many variants of one claim. It only saves the kernel work, and decides nothing."""

from __future__ import annotations

from itertools import islice

from flint import ctx

from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.numbers import Undefined
from symbolic_logit.refute.point import Style
from symbolic_logit.refute.search import WORK_AT_A_POINT, Search
from symbolic_logit.refute.trial import Trial, read
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.term import Term

_STYLES = (Style("generic", (2,)), Style("generic", (2, 3)), Style("generic", (1,)), Style("generic", (3, 1))) * 2


class Screen:
    """Its evaluators last, so only what a variant has changed is evaluated again."""

    def __init__(self, failure: Trial) -> None:
        setting = failure.evaluator.setting
        generic = list(islice(Search(setting.problem, WORK_AT_A_POINT).sample(_STYLES), 3))
        trials = sorted([*generic, failure], key=lambda trial: trial.truth is not False)
        self.points = [(Evaluator(setting, trial.evaluator.point, Budget(0)), trial.bits) for trial in trials]

    def passes(self, claim: Term, budget: Budget) -> bool:
        """Whether an unfolded claim fails at none of the points, and is defined at some."""
        defined = False
        for evaluator, bits in self.points:
            evaluator.budget = evaluator.exactly().budget = budget
            try:
                with ctx.workprec(bits):
                    if read(evaluator, claim).truth is False:
                        return False
            except Undefined:
                continue
            except Stop:
                return False
            defined = True
        return defined
