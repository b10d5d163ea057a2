"""The truth of a proposition at a point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from symbolic_logit.refute import matrices
from symbolic_logit.refute.matrices import Matrix, entries
from symbolic_logit.refute.numbers import NIL, is_integer
from symbolic_logit.refute.point import Scope
from symbolic_logit.refute.truth import Truth, all_of, any_of, compare, negate
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import COMPARISONS
from symbolic_logit.terms.term import App, Bind, Term, Var

if TYPE_CHECKING:
    from symbolic_logit.refute.evaluate import Evaluator


def holds(evaluator: Evaluator, term: Term, scope: Scope) -> Truth:
    evaluator.budget.spend(evaluator.cost)
    if isinstance(term, Bind) and term.op == "forall":
        return all_of(holds(evaluator, term.body, inner) for inner in evaluator.instances(term, scope))
    if not isinstance(term, App):
        raise Unsupported("this kind of statement")
    op, args = term.op, term.args
    if op in COMPARISONS:
        return compare(op, evaluator.value(args[0], scope), evaluator.value(args[1], scope))
    if op in ("and", "true", "or"):
        return (any_of if op == "or" else all_of)(holds(evaluator, arg, scope) for arg in args)
    if op in ("not", "implies"):
        return any_of([negate(holds(evaluator, args[0], scope)), *[holds(evaluator, arg, scope) for arg in args[1:]]])
    if op not in ("in", "integer", "definite", "semidefinite", "event"):
        raise Unsupported(f"a statement of the kind '{op}'")
    if op == "event" and isinstance(args[0], Var) and scope.find(args[0]):
        raise Unsupported("a sum over events")
    value = evaluator.value(args[0], scope)
    if op == "event":
        return compare("!=", value, NIL)
    if op == "integer":
        return all_of(map(is_integer, entries(value)))
    if op == "in":
        members = list(evaluator.members(args[1], scope))
        parts = [value] if any(isinstance(member, Matrix) for member in members) else entries(value)
        return all_of(any_of(compare("=", part, member) for member in members) for part in parts)
    evaluator.budget.spend(evaluator.cost * matrices.size(value)[0] ** 3)
    return matrices.is_positive(value, strictly=op == "definite")
