"""Checking what the kernel and the refuter say of one claim against the reference evaluator."""

from fractions import Fraction
from random import Random

from flint import ctx, fmpq
from mpmath import mp

from symbolic_logit.check.prover import Crash, proof_of
from symbolic_logit.refute import matrices
from symbolic_logit.refute.numbers import ball
from symbolic_logit.refute.search import find_counterexample
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.problem import pose
from tests.soundness import assumptions, reference
from tests.support import goal

POINTS, TRIALS, TRIALS_AFTER_A_PROOF = 10, 10, 2
REFUTER_WORK, KERNEL_WORK = 10_000, 6_000
DIGITS = (80, 1500)
"""A disagreement counts only if it is still there at the higher precision."""


class Unsound(AssertionError):
    pass


def written(claim, facts):
    return " ".join(map(reference.latex, claim)), *assumptions.written(claim, facts)


def at(claim, facts, point, digits):
    """ "holds", "fails", "undefined", "not allowed" or "unclear"."""
    with mp.workdps(digits):
        numbers = {key: reference.number(x) for key, x in point.items()}
        try:
            if not assumptions.are_met(facts, numbers):
                return "not allowed"
            return "holds" if reference.holds(claim, numbers) else "fails"
        except reference.Undefined:
            return "undefined"
        except reference.Unclear:
            return "unclear"


def _has_matrices(claim):
    return not assumptions.names(claim).isdisjoint(assumptions.SHAPES)


def check_proof(claim, facts, verdict):
    forbidden = {"fails", "undefined"} if verdict == "proved" else {"fails"}
    random = Random(repr(claim))
    for _ in range(POINTS):
        point = assumptions.sample(random, facts, _has_matrices(claim))
        if all((found := at(claim, facts, point, digits)) in forbidden for digits in DIGITS):
            used = {key: x for key, x in point.items() if key[0] in assumptions.names(claim) | {"n", "d"}}
            raise Unsound(f"{verdict}, but {found} at {used}: {written(claim, facts)}")


def check_counterexample(claim, facts, cells):
    """Whether the reference could confirm it. It cannot where the numbers are extreme."""
    sizes = {name: int(x.p) for (name, *_), x in cells.items() if name in "ndm" and isinstance(x, fmpq)}
    if "k" in [name for name, *_ in cells] and "n" not in sizes:
        raise Unsound(f"k has no range at {cells}: {written(claim, facts)}")
    given = {}
    for (name, indices, *_), x in cells.items():
        rows = [[_exactly(entry) for entry in row] for row in matrices.rows(x)]
        given[(name, *indices) if indices else name] = rows if name in assumptions.SHAPES else rows[0][0]
    point = assumptions.sample(Random(0), facts, _has_matrices(claim), sizes) | given
    for digits in DIGITS:
        found = at(claim, facts, point, digits)
        if found == "fails":
            return True
    if found == "unclear":
        return False
    raise Unsound(f"refuted, but {found} at {given}: {written(claim, facts)}")


def _exactly(x):
    with ctx.workprec(6000):
        x = x if isinstance(x, fmpq) else ball(x).mid().fmpq()
    return Fraction(int(x.p), int(x.q))


def referee(claim, facts):
    """The verdict, once it has been checked. The refuter is asked about proved claims too."""
    try:
        posed = goal(*written(claim, facts))
    except ValueError:
        return "unreadable"
    try:
        verdict = str(proof_of(posed, KERNEL_WORK).verdict)
        check_proof(claim, facts, verdict)
    except Crash:
        raise
    except Stop:
        verdict = "unknown"
    failure = find_counterexample(
        pose(posed), REFUTER_WORK, TRIALS if verdict == "unknown" else TRIALS_AFTER_A_PROOF
    ).failure
    if failure is None:
        return verdict
    confirmed = check_counterexample(claim, facts, failure.evaluator.point.cells)
    if verdict != "unknown":
        raise Unsound(f"{verdict}, and refuted at {failure.evaluator.point.cells}: {written(claim, facts)}")
    return "refuted" if confirmed else "refuted beyond the reference's range"
