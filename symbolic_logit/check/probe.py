"""A quick look at a claim at a few points, to see what is worth the kernel's time. It decides nothing."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from flint import ctx

from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.ranges.ends import free_ends
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.refute.arithmetic.matrices import entries
from symbolic_logit.refute.arithmetic.numbers import Undefined, ball
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.point import Style
from symbolic_logit.refute.search import QUICK_WORK, STYLES, WORK, Finding, Search, find_counterexample
from symbolic_logit.refute.trial import BITS
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import INFINITY, INTEGERS, app, is_op
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Num, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

TRIALS, POINTS = 5, 3
_GENERIC = (Style("generic", (2,)), Style("generic", (3,)), Style("generic", (2, 3))) * 4
_STYLES = (
    *[Style("generic", (2,), is_lean=True), *_GENERIC[1:3], Style("generic", (1,)), *STYLES[2:6]],
    # For a claim with so many logarithms and powers that it is undefined at most other points.
    *[Style("shares", (2,)), Style("positive", (2,))],
    *STYLES[6:],
)
_PIECEWISE = ("abs", "max", "min", "sign", "sqrt")
_SMALL = (Style("small", (2,)),) * 6


def probe(goal: Goal, work: int = QUICK_WORK, trials: int = TRIALS) -> Finding:
    """Generic points come first, since at a simple one a false claim often holds."""
    if (longer := _with_several_terms(goal)) is not goal and (finding := _tried(longer, work, trials)).failure:
        return finding
    return _tried(goal, work, trials)


def _with_several_terms(goal: Goal) -> Goal:
    """A sum from t to T, or over a set, is empty at most points, and then any claim about it holds."""
    parts = list(parts_of(goal.claim))
    ends = [(low, high) for low, high in free_ends(goal.claim) if low.names and high.names]
    facts: list[Term] = [app("<", low, high) for low, high in ends]
    facts += [app("in", var, INTEGERS) for pair in ends for end in pair for var in walk(end) if isinstance(var, Var)]
    for test in (part.children[1] for part in parts if is_op(part, "=") and looks(part, "bare")):
        if isinstance(test, Var) and test.indices:
            member = replace(test, indices=tuple(Var(f"#i{place}") for place in range(len(test.indices))))
            facts.append(for_the_family(app("=", member, ONE)))
    facts += _among_its_classes(parts, goal)
    facts += map(for_the_family, whole_counts(goal.claim))
    return replace(goal, assumptions=tuple(dict.fromkeys((*goal.assumptions, *facts)))) if facts else goal


def whole_counts(claim: Term) -> list[Term]:
    """That the variables under a factorial are integers. It is undefined at nearly all other points."""
    counts = [count for part in parts_of(claim) if is_op(part, "factorial", "binomial") for count in part.children]
    found = [var for count in counts for var in walk(count) if isinstance(var, Var) and var.name in claim.names]
    return [app("in", var, INTEGERS) for var in dict.fromkeys(found) if var.shape == SCALAR]


def _among_its_classes(parts: list[Term], goal: Goal) -> Iterator[Term]:
    """Nor has a sum over `y_i = 1` any terms, unless the labels take the values that are asked for."""
    tests = [part.where for part in parts if isinstance(part, Bind) and part.where]
    tests += [part.children[0] for part in parts if is_op(part, "indicator")]
    classes: dict[Var, list[Term]] = defaultdict(list)
    for test in tests:
        match test:
            case App("=", (Var(name, (_,)) as label, Num() as value)) if name not in goal.assumed_names:
                classes[replace(label, indices=(Var("#i0"),))].append(value)
    for label, values in classes.items():
        yield for_the_family(app("in", label, app("set", *dict.fromkeys([*values, *[ZERO] * (len(set(values)) < 2)]))))


def _tried(goal: Goal, work: int, trials: int, styles: tuple[Style, ...] = _STYLES) -> Finding:
    try:
        search, agreed = Search(pose(goal), work), 0
    except Stop as stop:
        return Finding(None, 0, stop)
    for trial in islice(search.sample(styles[: 2 * trials]), trials):
        if trial.truth is False:
            return Finding(trial, agreed, None)
        agreed += 1
    return Finding(None, agreed, search.obstacle)


def probe_small(goal: Goal) -> Finding:
    """For a claim that costs too much at generic points: with more work, where a random variable has two values."""
    return _tried(goal, WORK // 3, 3, _SMALL)


def agrees(goal: Goal) -> bool:
    finding = probe(goal, trials=3)
    return finding.failure is None and finding.agreed > 0


def holds_somewhere(goal: Goal) -> bool:
    """Whether an equation between piecewise formulas holds at a generic point, and so throughout a region. An integral
    or a series is one, since it may jump where it starts to converge."""
    are_pieces = any(is_op(part, *_PIECEWISE) or part == INFINITY for part in parts_of(goal.claim))
    if not is_op(goal.claim, "=") or not are_pieces:
        return False
    try:
        return any(trial.truth is not False for trial in Search(pose(goal), QUICK_WORK).sample(_GENERIC))
    except Stop:
        return False


def restricts(fact: Term, assumptions: tuple[Term, ...]) -> bool:
    """Whether it rules out any point. An identity with logarithms, taken as a fact, would leave only the few points at
    which it can be confirmed exactly, and a slip may vanish at those."""
    return not agrees(Goal(fact, assumptions))


def search_widely(goal: Goal, work: int) -> Finding:
    try:
        return find_counterexample(pose(goal), work)
    except Stop as stop:
        return Finding(None, 0, stop)


class Sampler:
    """The values of terms at a few points where both sides of each of some claims are defined. Raises Stop."""

    def __init__(self, claims: Goal) -> None:
        problem = pose(claims)
        sides = [side for claim in problem.claim.children for side in claim.children]
        reflexive = [claim.with_children([side, side]) for claim in problem.claim.children[:1] for side in sides]
        search = Search(replace(problem, claim=problem.claim.with_children(reflexive)), QUICK_WORK)
        self.evaluators = [trial.evaluator for trial in islice(search.sample(_GENERIC), POINTS)]
        self.budget = Budget(2 * QUICK_WORK)
        if len(self.evaluators) < 2:
            raise Stop("no points were found")

    def values(self, term: Term) -> list[list[float]] | None:
        """The entries at each point, or None where one has no value."""
        found = []
        try:
            unfolded = unfold(term)
            for evaluator in self.evaluators:
                evaluator.budget = self.budget
                with ctx.workprec(BITS):
                    found.append([float(ball(x).mid()) for x in entries(evaluator.value(unfolded, evaluator.root))])
        except (Stop, Undefined):
            return None
        return found
