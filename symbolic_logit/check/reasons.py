"""What a proof did and what it rests on, in the author's terms."""

from dataclasses import replace

from symbolic_logit.check.routes.route import Route
from symbolic_logit.document import Basis, Position, Result, Step, Verdict
from symbolic_logit.latex.naming.spelling import HOLE
from symbolic_logit.terms.operators import literal, sides_of
from symbolic_logit.terms.problem import connected
from symbolic_logit.terms.term import App, Bind, Call, Definition, Diff, Term, walk

MOST_NAMED = 3
_LAWS = (
    ("log", "mul", "the log of a product"),
    ("log", "product", "the log of a product"),
    ("log", "div", "the log of a quotient"),
    ("log", "pow", "the log of a power"),
    ("log", "exp", "log undoes exp"),
    ("exp", "log", "exp undoes log"),
    ("exp", "add", "the exponential of a sum"),
    ("exp", "sum", "the exponential of a sum"),
    ("pow", "add", "expanding a square"),
    ("pow", "norm", "expanding a squared norm"),
    ("transpose", "mul", "the transpose of a product"),
    ("inverse", "mul", "the inverse of a product"),
    ("det", "mul", "the determinant of a product"),
    ("trace", "mul", "the rules of the trace"),
    ("sum", "add", "splitting a sum"),
    ("sum", "sum", "rearranging a double sum"),
)
"""An operator, the operator of its operand, and the law that removes one from the other."""
_PLAIN = {"matrix entries": "matrix algebra", "Kronecker delta": "", "real arithmetic": "comparing polynomials"}


def explained(step: Step, route: Route, result: Result) -> Result:
    """The kernel's result for what was left of the link, as that of the link."""
    result = replace(result, rests_on=rests_on(step, route), runs=runs_of(route))
    if route.goal.by:
        return result
    if needs := list(dict.fromkeys(need for premise in route.premises for need in premise.conditions)):
        result = replace(result, verdict=Verdict.CONDITIONAL, conditions=(*needs, *result.conditions))
    given = [premise.name for premise in route.premises]
    rules = [_PLAIN.get(rule, rule) for rule in result.method.split(", ") if rule not in ("algebra", "definition")]
    laws = _laws(route.goal.claim)
    is_covered = {"sums", "products"} if laws or len(rules) > 1 else set()
    words = [*given, *_definitions(route.goal.claim), *laws, *[rule for rule in rules if rule not in is_covered]]
    method = ", ".join([*dict.fromkeys(filter(None, words))][: MOST_NAMED + len(given)]) or result.method
    method = ", ".join(filter(None, (method, route.remark)))
    later = (*route.later_formulas, *[place for premise in route.premises for place in premise.later_formulas])
    return replace(result, method=method, basis=_basis(step, route), later_formulas=later)


def _basis(step: Step, route: Route) -> Basis | None:
    if route.goal is step.goal and not route.premises:
        return None
    link, moves = route.for_the_kernel()
    return Basis(link, tuple(dict.fromkeys(move.equation for move in route.moves if move in moves)))


def runs_of(route: Route) -> tuple[tuple[Position, ...], ...]:
    return tuple(filter(None, (route.rests_on, *[premise.rests_on for premise in route.premises])))


def rests_on(step: Step, route: Route, unopened: frozenset[Definition] = frozenset()) -> tuple[Position, ...]:
    """`unopened` are the definitions that the proof never looked into."""
    places = [place for run in runs_of(route) for place in run]
    if step.origins:
        used: set[Term | Definition | None] = {*connected(route.goal.claim, route.goal.assumptions)}
        used.update(part.definition for part in walk(route.goal.claim) if isinstance(part, Call))
        places += [place for what, origin in step.origins if what in used and what not in unopened for place in origin]
    return tuple({(place, place.column): place for place in places}.values())


def _definitions(claim: Term) -> list[str]:
    """Those that are used on one side in a way in which they are not on the other."""
    left, right = (
        {part for part in walk(side) if isinstance(part, Call) and part.definition} for side in sides_of(claim)
    )
    names = sorted({call.name.replace(HOLE, r"\ast ") for call in left ^ right if call.name[0] != "#"})
    return ["the definition of " + " and ".join(f"${name}$" for name in names[:2])] if names else []


def _laws(claim: Term) -> list[str]:
    """A law was used if the operand of some operator is of a kind on one side, and never on the other."""
    left, right = ({_pair(part) for part in walk(side)} for side in sides_of(claim))
    if ("derivative", "") in left | right:
        return []
    return [law for outer, inner, law in _LAWS if (outer, inner) in left ^ right and _is_met(outer, inner, left, right)]


def _is_met(outer: str, inner: str, left: set[tuple[str, str]], right: set[tuple[str, str]]) -> bool:
    """Whether the other side shows the law's result, as against hiding the same form in a definition."""
    other = right if (outer, inner) in left else left
    return ("definition", "") not in other or outer in ("log", "exp")


def _pair(term: Term) -> tuple[str, str]:
    if isinstance(term, Diff) or (isinstance(term, Call) and term.definition):
        return "derivative" if isinstance(term, Diff) else "definition", ""
    if not isinstance(term, App | Bind) or not term.children:
        return "", ""
    if term.op == "pow" and literal(term.children[1]) != 2:
        return "power", ""
    return term.op, getattr(term.body if isinstance(term, Bind) else term.children[0], "op", "")
