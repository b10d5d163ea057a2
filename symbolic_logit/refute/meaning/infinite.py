"""Derivatives, by jets, and integrals, series and limits, which `arithmetic/analysis.py` encloses."""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from flint import arb, fmpq

from symbolic_logit.refute.arithmetic import analysis, matrices
from symbolic_logit.refute.arithmetic.exact import Exact
from symbolic_logit.refute.arithmetic.jets import FIRST_RANK, Jet, split
from symbolic_logit.refute.arithmetic.matrices import Value, entries
from symbolic_logit.refute.arithmetic.numbers import UNIT, Extended, Scalar, Undecided, integer
from symbolic_logit.refute.budget import JET_COST, TAIL_COST
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.theory import Theory
from symbolic_logit.refute.point import Scope
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Diff, Term, Var

_SIDES = {"to": (1, -1), "from_above": (1,), "from_below": (-1,)}


def end(evaluator: Evaluator, term: Term, scope: Scope) -> analysis.End:
    if term in (INFINITY, MINUS_INFINITY):
        return inf if term == INFINITY else -inf
    if isinstance(value := evaluator.value(term, scope), matrices.Matrix):
        raise Unsupported("a limit of integration that is no number")
    return value


def along(evaluator: Evaluator, compute: Callable[[Scalar], Value]) -> analysis.Function:
    """The same function, paying for the kind of number that it is given."""

    def function(x: Scalar) -> Value:
        cost = evaluator.cost
        evaluator.cost *= JET_COST if isinstance(x, Jet) else TAIL_COST if isinstance(x, Extended) else 1
        try:
            return compute(x)
        finally:
            evaluator.cost = cost

    return function


def require_plain(scope: Scope, jets: bool = False) -> None:
    """Limits cannot be exchanged, so one is taken only where nothing else is on its way to a limit."""
    for x in scope.values():
        while jets and isinstance(x, Jet):
            x = x.value
        if not isinstance(x, fmpq | arb | Exact):
            raise Unsupported("a limit, series or integral inside another, or inside a derivative")


def _enclose(evaluator: Evaluator, term: Bind, scope: Scope) -> Scalar | None:
    if term.op == "sum" and term.domain.children[1:] != (INFINITY,):
        return None
    if evaluator.exact and term.op != "limit":
        raise Undecided
    require_plain(scope, jets=term.op == "integral")
    if term.where is not None or term.var.shape != SCALAR or not isinstance(term.domain, App):
        raise Unsupported(f"this kind of {term.op}")
    body = along(evaluator, lambda x: evaluator.value(term.body, scope.bind(term.var, x)))
    ends = [end(evaluator, part, scope) for part in term.domain.args]
    if term.op == "limit" and term.domain.op in _SIDES:
        return analysis.limit(body, ends[0], _SIDES[term.domain.op])
    if term.op == "sum" and term.domain.op == "range":
        return analysis.series(body, integer(ends[0]))
    if term.op == "integral" and term.domain.op in ("closed", "reals"):
        return analysis.integral(body, *(ends or (-inf, inf)))
    raise Unsupported(f"this kind of {term.op}")


def _derivative(evaluator: Evaluator, term: Diff, scope: Scope) -> Value:
    if term.at is None or not isinstance(term.wrt, Var):
        raise Unsupported("a derivative that is not unfolded")
    at, cost = evaluator.value(term.at, scope), evaluator.cost
    rank, columns = FIRST_RANK + evaluator.depth, []
    evaluator.depth, evaluator.cost = evaluator.depth + 1, cost * JET_COST
    try:
        for moving in range(len(entries(at))):
            moved = [Jet(rank, x, UNIT) if place == moving else x for place, x in enumerate(entries(at))]
            body = evaluator.value(term.body, scope.bind(term.wrt, matrices.matrix(*matrices.size(at), moved)))
            columns.append([split(x, rank)[1] for x in entries(body)])
    finally:
        evaluator.depth, evaluator.cost = evaluator.depth - 1, cost
    # In every layout the entries of the variable run fastest.
    return matrices.matrix(
        *evaluator.size(shape_of(term), scope), (x for row in zip(*columns, strict=True) for x in row)
    )


ANALYSIS = Theory(
    values={"derivative": _derivative, **dict.fromkeys(("integral over", "limit over", "sum over"), _enclose)}
)
