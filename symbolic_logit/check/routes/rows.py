"""From one equation to the next: a multiple of it, what it gives once it is solved for a part, or a solution of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from symbolic_logit.check.probe import probe, search_widely
from symbolic_logit.check.prover import quick_proof
from symbolic_logit.check.routes.changes import symbols_of
from symbolic_logit.check.routes.multiples import find_multiple
from symbolic_logit.check.routes.route import Route
from symbolic_logit.check.routes.substitution import vanishes, with_all
from symbolic_logit.document import Premise, Use
from symbolic_logit.kernel.logic.rewriting import Rewrite, Solution, unknowns_of
from symbolic_logit.refute.search import QUICK_WORK
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op, minus, sides_of
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import SCALAR, ZERO, Call, Diff, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

MOST_ROWS, MOST_UNKNOWNS = 3, 2
_PERIODIC = ("sin", "cos", "tan")
_TRANSCENDENTAL = (*_PERIODIC, "exp", "log", "sinh", "cosh", "tanh")


def rows(start: Route, premises: Sequence[Premise]) -> Iterator[tuple[Route, Premise, Equation]]:
    """Each equation that the link may follow from, as it stands and then with the other premises put into both."""
    earlier = [premise for premise in premises if premise.use is not Use.GIVEN][:MOST_ROWS]
    for premise in earlier:
        if isinstance(row := premise.relation, Equation) and fits(row.claim) and _may_be_the_optimum(start, premise):
            row = replace(row, general=frozenset(), identity=False)
            yield start, premise, row
            # Put into itself, a row would say nothing, and any value would solve it.
            others = [one for one in premises if getattr(one.relation, "claim", None) != row.claim]
            route = with_all(start, others, row.claim)
            if route.moves and _is_open(route):
                left, right = route.reduced(row.claim).claim.children
                yield route, premise, Equation(left, right)


def _is_open(route: Route) -> bool:
    """A move that was chosen for the row may be one that the link refuses."""
    try:
        route.reduced()
    except Stop:
        return False
    return True


def _may_be_the_optimum(start: Route, premise: Premise) -> bool:
    """A stationary point is none if the objective bends the other way there, whatever its parameters are."""
    if premise.wrong_bend is None:
        return True
    finding = probe(Goal(premise.wrong_bend, (*start.assumptions, *premise.assumptions, start.goal.claim)), trials=12)
    return finding.failure is not None or not finding.agreed


def multiple(route: Route, premise: Premise, row: Equation) -> Route | None:
    goal = route.reduced()
    assumptions = tuple(dict.fromkeys((*goal.assumptions, *premise.assumptions)))
    found = find_multiple(replace(goal, assumptions=assumptions), row) if is_op(goal.claim, "=") else None
    return route.then(found, premise) if found and not _never_holds(row, assumptions) else None


def _never_holds(row: Equation, assumptions: tuple[Term, ...]) -> bool:
    """Any equation is a multiple of `1 = 0`, which is what the slope of a line gives when it is set to zero."""
    return shape_of(row.left) == SCALAR and bool(quick_proof(Goal(app("!=", row.left, row.right), assumptions)))


def gives_a_value(route: Route, row: Equation) -> bool:
    """To an unknown of the row, as `x = 2` does after `x² = 4`."""
    try:
        Solution(row).reduced(route.reduced().claim)
    except Stop:
        return False
    return True


def is_a_solution(route: Route, row: Equation) -> bool:
    """Whether the value that the link gives is an allowed one, at which the row holds."""
    goal = route.reduced()
    finding = probe(Goal(row.claim, (*goal.assumptions, goal.claim)))
    return finding.failure is None and finding.agreed > 0


def may_have_another_solution(route: Route, premise: Premise, row: Equation) -> bool:
    """A search finds the other roots of a polynomial in a number, but not in a matrix. Any other equation has none,
    as a rule, unless it turns or repeats."""
    if probe(route.given(premise, row.claim).reduced(), trials=20).failure:
        return True
    goal = route.reduced()
    unknown, gap = goal.claim.children[0], unfold(minus(row.left, row.right))
    if shape_of(unknown) != SCALAR and any(_is_squared(unknown, part) for part in walk(gap)):
        return True
    bends = [part for part in walk(gap) if is_op(part, *_TRANSCENDENTAL) and unknown in walk(part)]
    if any(is_op(part, *_PERIODIC) for part in bends) and unknown.names.isdisjoint(goal.assumed_names):
        return True
    if not bends or not isinstance(unknown, Var) or unknown != Var(unknown.name) or shape_of(gap) != SCALAR:
        return False
    other = Var("#other")
    bounds = [substitute(fact, {unknown: other}) for fact in goal.assumptions if unknown.name in fact.names]
    slopes = app("mul", Diff(gap, unknown), Diff(gap, unknown, other))
    return search_widely(Goal(app(">=", slopes, ZERO), (*goal.assumptions, *bounds)), QUICK_WORK).failure is not None


def _is_squared(unknown: Term, term: Term) -> bool:
    factors = term.children[:1] * 2 if is_op(term, "pow") else term.children if is_op(term, "mul", "hadamard") else ()
    return sum(unknown in walk(factor) and not is_op(factor, "inverse") for factor in factors) > 1


def eliminations(route: Route, premise: Premise, row: Equation) -> Iterator[Route]:
    """The row is solved for a part, which is then put into the link. What the link itself is solved for comes first."""
    claim, count = route.reduced().claim, 0
    present = set(symbols_of(claim).values())
    try:
        if any(isinstance(part, Call) and part.definition for part in walk(row.claim)):
            row = Equation(*sides_of(unfold(row.claim)))
    except Stop:
        return
    parts = list(unknowns_of(row))
    ranked = sorted(dict.fromkeys(parts), key=lambda part: (part not in claim.children, parts.count(part)))
    for unknown in ranked:
        if count < MOST_UNKNOWNS and unknown in present:
            move = Rewrite(row, unknown=unknown)
            try:
                if (
                    (after := move.reduced(claim)) is not claim
                    and fits(after)
                    and (unknown in claim.children or not vanishes(row, unknown))
                ):
                    count += 1
                    yield route.then(move, premise)
            except Stop:
                continue
