"""Which earlier equations to put into a link, and where: a narrow search for the claim whose sides are most alike."""

from collections.abc import Iterator, Sequence

from symbolic_logit.check.probe import probe
from symbolic_logit.check.routes.changes import distance, is_unnamed, symbols_of
from symbolic_logit.check.routes.route import Route
from symbolic_logit.document import Premise, Use
from symbolic_logit.kernel.logic.rewriting import Rewrite, solved_for, unknowns_of
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits, shifted
from symbolic_logit.terms.operators import app, literal
from symbolic_logit.terms.term import ZERO, Term, Var, walk

WIDTH, DEPTH, MOST_ROUTES, LARGEST = 3, 4, 6, 1500


def substitutions(start: Route, premises: Sequence[Premise]) -> list[Route]:
    """The most promising first."""
    first = start.reduced().claim
    moves = [(move, premise) for premise in premises for move in _moves(premise, first)]
    found: dict[Term, tuple[int, Route]] = {}
    seen, frontier = {first}, [(first, start)]
    for _ in range(DEPTH if moves else 0):
        following = []
        for claim, route in frontier:
            for move, premise in moves:
                if (after := _applied(move, claim, route)) is not None and after not in seen:
                    seen.add(after)
                    following.append((after, route.then(move, premise)))
                    found[after] = (distance(after), following[-1][1])
        frontier = sorted(following, key=lambda pair: found[pair[0]][0])[:WIDTH]
    routes = [route for _, route in sorted(found.values(), key=lambda pair: pair[0])[:MOST_ROUTES]]
    complete = with_all(start, premises)
    return [*routes, complete] if complete.moves and complete.reduced().claim not in found else routes


def with_formulas(route: Route, premises: Sequence[Premise]) -> Route:
    """The route itself, if no premise gives a formula for an opaque part."""
    claim = route.goal.claim
    for premise in premises:
        if premise.use is Use.FORMULA and isinstance(premise.relation, Equation):
            move = Rewrite(premise.relation)
            if (after := _applied(move, claim, route)) is not None:
                route, claim = route.then(move, premise), after
    return route


def with_all(start: Route, premises: Sequence[Premise], also: Term | None = None) -> Route:
    """Each equation that gives a formula for a part of the link, or of `also`, put in once."""
    route, claims = start, [start.goal.claim, *[also] * (also is not None)]
    unused = [premise for premise in premises if premise.use is Use.GIVEN]
    for premise in unused * 2:
        if isinstance(premise.relation, Equation) and premise.relation.left.names and premise not in route.premises:
            move = Rewrite(premise.relation, keeps=_earlier_members(premise.relation, start.goal.claim))
            after = [claim and (_applied(move, claim, route) or claim) for claim in claims]
            if after != claims:
                route, claims = route.then(move, premise), after
    return route


def _moves(premise: Premise, claim: Term) -> Iterator[Rewrite]:
    equation = premise.relation
    if not isinstance(equation, Equation) or premise.use in (Use.TO_SOLVE, Use.FORMULA):
        return
    for way in (equation, equation.mirrored):
        if keeps := _earlier_members(way, claim):
            yield Rewrite(way, keeps=keeps)
        if way.left.names and way.left not in way.general:
            yield Rewrite(way)
            if way.general and not way.left.names.isdisjoint(way.right.names - {var.name for var in way.general}):
                # A recurrence has to be unrolled on one side only.
                yield from (Rewrite(way, (side,)) for side in (0, 1))
    if premise.use is Use.GIVEN and not equation.general:
        present = symbols_of(claim).values()
        unknowns = [part for part in unknowns_of(equation) if part in present and part not in equation.claim.args]
        # An identity says nothing of its variables, but may be solved for a part that has no formula.
        unknowns = [part for part in unknowns if is_unnamed(part) or not equation.identity]
        unknowns = [] if any(literal(side) == 0 for side in equation.claim.args) else unknowns
        for unknown in sorted(dict.fromkeys(unknowns), key=lambda part: isinstance(part, Var))[:2]:
            if not (all(unknown in walk(side) for side in equation.claim.args) and vanishes(equation, unknown)):
                yield Rewrite(equation, unknown=unknown)


def vanishes(equation: Equation, unknown: Term) -> bool:
    """From `x y = 0` follows x = 0 only by supposing y ≠ 0, and then anything with the factor x would be proved."""
    try:
        return not probe(Goal(app("=", solved_for(equation, unknown).right, ZERO)), trials=3).failure
    except Stop:
        return True


def _earlier_members(recurrence: Equation, claim: Term) -> frozenset[Term]:
    """Beside `x_{t+1}`, it is `x_t` that the link is to be written in."""
    left = recurrence.left
    if not (isinstance(left, Var) and len(left.indices) == 1 and recurrence.general):
        return frozenset()
    members = {
        var: shifted(var.indices[0]) for var in walk(claim) if isinstance(var, Var) and var.family == left.family
    }
    return frozenset(
        var
        for var, (base, offset) in members.items()
        if any(base == other and offset < later for other, later in members.values())
    )


def _applied(move: Rewrite, claim: Term, route: Route) -> Term | None:
    """An equation is used in one direction, and only a recurrence more than once."""
    sides = {move.equation.left, move.equation.right}
    unrolls = len(move.sides) == 1 or bool(move.keeps)
    for earlier in route.moves:
        if {earlier.equation.left, earlier.equation.right} == sides and not (earlier == move and unrolls):
            return None
    try:
        after = move.reduced(claim)
    except Stop:
        return None
    return after if after is not claim and after.size <= LARGEST and (fits(after) or not fits(claim)) else None
