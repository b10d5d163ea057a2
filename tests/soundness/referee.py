"""Checking what the kernel and the refuter say of one claim against the reference evaluator."""

from fractions import Fraction
from random import Random

from flint import ctx, fmpq
from mpmath import mp

from symbolic_logit.check.prover import Crash, proof_of
from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.numbers import ball
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.meaning.chance import Chance
from symbolic_logit.refute.search import find_counterexample
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.problem import pose
from symbolic_logit.terms.term import Var
from tests.soundness import assumptions, reference
from tests.support import goal

POINTS, SLOW_POINTS, TRIALS, TRIALS_AFTER_A_PROOF = 10, 3, 10, 2
REFUTER_WORK = 10_000
DIGITS = (80, 1500)
"""A disagreement counts only if it is still there at the higher precision."""


class Unsound(AssertionError):
    pass


class Found:
    """The refuter's counterexample, in the reference's numbers."""

    def __init__(self, evaluator):
        self.evaluator = evaluator
        self.cells = {cell: x for cell, x in evaluator.point.cells.items() if not cell.part}

    def joint(self, names):
        self.evaluator.budget = Budget(10**6)
        distribution, members = self.evaluator.state(Chance).distribution("P"), [Var(name) for name in names]
        return [
            (_exactly(weight), {m.name: _exactly(distribution.finite(m).values[picks[m]]) for m in members})
            for weight, picks in distribution.outcomes(members)
        ]

    def functions(self):
        """The coefficients of each function that has no formula."""
        cells = {cell.name: x for cell, x in self.evaluator.point.cells.items() if "function" in cell.part}
        return {name: [_exactly(entry) for entry in matrices.entries(x)] for name, x in cells.items()}

    def outcome(self):
        realised = self.evaluator.state(Chance).realised | self.evaluator.exactly().state(Chance).realised
        return {member.name: _exactly(x) for member, x in realised.items()}


def written(claim, facts):
    return " ".join(map(reference.latex, claim)), *assumptions.written(claim, facts)


def at(claim, facts, point, digits):
    """ "holds", "fails", "undefined", "not allowed" or "unclear"."""
    with mp.workdps(digits):
        numbers = {key: reference.number(x) for key, x in point.items()}
        try:
            if not assumptions.are_met(facts, numbers):
                return "not allowed"
        except (reference.Undefined, reference.Unclear) as error:
            return "unclear" if isinstance(error, reference.Unclear) else "not allowed"
        try:
            return "holds" if reference.holds(claim, numbers) else "fails"
        except assumptions.NotAllowed:
            return "not allowed"
        except reference.Undefined:
            return "not allowed" if _rules_out(claim[2], numbers) else "undefined"
        except (reference.Unclear, OverflowError):
            return "unclear"


def _rules_out(side, numbers):
    """A side that conditions on a null event rules the point out, though the other side is undefined first."""
    try:
        reference.value(side, numbers)
    except assumptions.NotAllowed:
        return True
    except (reference.Undefined, reference.Unclear, OverflowError):
        pass
    return False


def _has_matrices(claim):
    return not assumptions.names(claim).isdisjoint(assumptions.SHAPES)


def _digits(claim):
    return min([DIGITS, *[found.digits for found in reference.notations_in(claim) if found.digits]])


def check_proof(claim, facts, verdict, conditions=()):
    forbidden = {"fails", "undefined"} if verdict == "proved" else {"fails"}
    random, precisions = Random(repr(claim)), _digits(claim)
    for _ in range(POINTS if precisions == DIGITS else SLOW_POINTS):
        point = assumptions.sample(random, facts, _has_matrices(claim))
        point["termwise"] = any(is_op(condition, "summable") for condition in conditions)
        if all((found := at(claim, facts, point, digits)) in forbidden for digits in precisions):
            shown = assumptions.names(claim) | {"n", "d", "table"}
            used = {key: x for key, x in point.items() if key in shown or key[0] in shown}
            raise Unsound(f"{written(claim, facts)}: {verdict}, but {found} at {used}")


def check_counterexample(claim, facts, cells, found=None):
    """Whether the reference could confirm it. It cannot where the numbers are extreme, or only approximate."""
    sizes = {name: int(x.p) for (name, *_), x in cells.items() if name in "ndm" and isinstance(x, fmpq)}
    if "k" in [name for name, *_ in cells] and "n" not in sizes:
        raise Unsound(f"k has no range at {cells}: {written(claim, facts)}")
    given = {}
    for (name, indices, *_), x in cells.items():
        rows = [[_exactly(entry) for entry in row] for row in matrices.rows(x)]
        given[(name, *indices) if indices else name] = rows if name in assumptions.SHAPES else rows[0][0]
    point = assumptions.sample(Random(0), facts, _has_matrices(claim), sizes) | given
    for fact in facts:
        if isinstance(fact, assumptions.Fact):
            fact.adopt(found, point)
    for digits in _digits(claim):
        seen = at(claim, facts, point, digits)
        if seen == "fails":
            return True
    if seen == "unclear":
        return False
    raise Unsound(f"{written(claim, facts)}: refuted, but {seen} at {given} {point.get('table', '')}")


def _exactly(x):
    with ctx.workprec(6000):
        x = x if isinstance(x, fmpq) else ball(x).mid().fmpq()
    return Fraction(int(x.p), int(x.q))


def referee(claim, facts):
    """The verdict, once it has been checked. The refuter is asked about proved claims too."""
    try:
        posed = goal(*written(claim, facts))
        problem = pose(posed)
    except ValueError:
        return "unreadable"
    except Stop:
        return "unknown"
    guessed = problem.random - {name for fact in facts for name in getattr(fact, "random", ())}
    is_opaque = any(getattr(fact, "is_opaque", False) for fact in facts)
    if guessed or (not is_opaque and any(len(name) > 1 for name in problem.claim.names if name[0] != "#")):
        return "unreadable"  # The reader took a name to be random, or a part to be opaque.
    try:
        proof = proof_of(posed)
        verdict = str(proof.verdict)
        check_proof(claim, facts, verdict, proof.conditions)
    except Crash:
        raise
    except Stop:
        verdict = "unknown"
    if is_opaque:
        return verdict
    trials = TRIALS if verdict == "unknown" else TRIALS_AFTER_A_PROOF
    failure = find_counterexample(problem, REFUTER_WORK, trials).failure
    if failure is None:
        return verdict
    # A fact about a name that unfolding has dropped, as in an unused argument, has no value at the point.
    dropped = assumptions.names(claim) & set("xyz") - problem.claim.names.union(*[f.names for f in problem.assumptions])
    facts = tuple(fact for fact in facts if not (isinstance(fact, tuple) and assumptions.names(fact) & dropped))
    found = Found(failure.evaluator)
    confirmed = check_counterexample(claim, facts, found.cells, found)
    if verdict != "unknown":
        raise Unsound(f"{written(claim, facts)}: {verdict}, and refuted at {failure.evaluator.point.cells}")
    return "refuted" if confirmed else "refuted, unconfirmed"
