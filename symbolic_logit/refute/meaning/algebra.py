"""Numbers, variables, arithmetic, the named functions, piecewise formulas, and finite sums and products."""

from collections.abc import Callable
from functools import reduce

from flint import acb, arb, fmpq

from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.exact import PI
from symbolic_logit.refute.arithmetic.functions import BY_CASES, FUNCTIONS
from symbolic_logit.refute.arithmetic.matrices import Value, each, pairwise
from symbolic_logit.refute.arithmetic.numbers import (
    NIL,
    UNIT,
    Extended,
    Undecided,
    Undefined,
    checked,
    hull,
    larger,
    power,
    reciprocal,
)
from symbolic_logit.refute.draw import draw_variable
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.theory import Theory
from symbolic_logit.refute.point import Cell, Scope
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import App, Bind, Term, Var

_FOLDS: dict[str, Callable[[Value, Value], Value]] = {
    "add": matrices.add,
    "hadamard": matrices.hadamard,
    "div": lambda a, b: matrices.hadamard(a, each(reciprocal, b)),
    "max": lambda a, b: pairwise(larger, a, b),
    "min": lambda a, b: pairwise(lambda x, y: -larger(-x, -y), a, b),
}


def _variable(evaluator: Evaluator, var: Var, scope: Scope) -> Value:
    if not var.indices and (binder := scope.find(var)):
        return binder.value
    indices, size = evaluator.indices(var, scope), evaluator.size(var.shape, scope)
    return evaluator.cell(Cell(var.name, indices, size), lambda: draw_variable(evaluator, var, indices, size))


def _folded(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    return reduce(_FOLDS[term.op], evaluator.arguments(term, scope))


def _product(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    return reduce(matrices.multiply, evaluator.arguments(term, scope, cubic=True) or [UNIT])


def _function(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    return each(lambda x: evaluator.function(term.op, x), *evaluator.arguments(term, scope))


def _power(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    base, rise = term.args[0], evaluator.value(term.args[1], scope)
    if is_op(base, "e"):
        return evaluator.function("exp", rise)
    value, whole = evaluator.value(base, scope), isinstance(rise, fmpq) and rise.q == 1
    if isinstance(value, matrices.Matrix):  # An edit may have put one where a number was.
        raise Undefined
    evaluator.budget.spend(evaluator.cost * min(rise.height_bits(), 64) if whole else 0)
    return power(value if whole else evaluator.lifted(value), rise)


def _indicator(evaluator: Evaluator, term: App, scope: Scope) -> Value:
    truth = evaluator.holds(term.args[0], scope)
    return _either(UNIT, NIL, scope) if truth is None else UNIT if truth else NIL


def _cases(evaluator: Evaluator, args: tuple[Term, ...], scope: Scope) -> Value:
    if not args:
        raise Undefined
    truth = evaluator.holds(args[1], scope)
    if truth is None:
        return _either(evaluator.value(args[0], scope), _cases(evaluator, args[2:], scope), scope)
    return evaluator.value(args[0], scope) if truth else _cases(evaluator, args[2:], scope)


def _either(a: Value, b: Value, scope: Scope) -> Value:
    """For a choice that the balls cannot make. Only on an interval is a wide ball better than a second try."""
    bound = list(scope.values())
    if not any(isinstance(x, arb) for x in bound) or any(isinstance(x, acb | Extended) for x in bound):
        raise Undecided
    return pairwise(hull, a, b)


def _over_a_set(evaluator: Evaluator, term: Bind, scope: Scope) -> Value:
    values = [evaluator.value(term.body, inner) for inner in evaluator.instances(term, scope)]
    if values:
        combine = _FOLDS[{"sum": "add", "product": "hadamard"}.get(term.op, term.op)]
        return reduce(lambda a, b: checked(combine(a, b)), values)
    if term.op in ("max", "min"):
        raise Undefined
    height, width = evaluator.size(shape_of(term), scope)
    return matrices.matrix(height, width, [NIL if term.op == "sum" else UNIT] * (height * width))


ALGEBRA = Theory(
    values={
        "number": lambda _, term, __: fmpq(term.value.numerator, term.value.denominator),
        "variable": _variable,
        **dict.fromkeys(_FOLDS, _folded),
        **dict.fromkeys((*FUNCTIONS, *BY_CASES), _function),
        "neg": lambda evaluator, term, scope: each(lambda x: -x, *evaluator.arguments(term, scope)),
        "mul": _product,
        "pow": _power,
        "e": lambda evaluator, *_: evaluator.function("exp", UNIT),
        "pi": lambda evaluator, *_: PI if evaluator.exact else arb.pi(),
        "indicator": _indicator,
        "cases": lambda evaluator, term, scope: _cases(evaluator, term.args, scope),
        **dict.fromkeys(("sum over", "product over", "max over", "min over"), _over_a_set),
    }
)
