"""The value of an unfolded term at a point."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import reduce

from flint import acb, arb, fmpq

from symbolic_logit.refute import functions, infinite, matrices
from symbolic_logit.refute.budget import EXACT_COST, FORMULA_COST, JET_COST, Budget
from symbolic_logit.refute.chance import Chance
from symbolic_logit.refute.draw import draw_variable
from symbolic_logit.refute.exact import PI, Exact, lift
from symbolic_logit.refute.jets import FIRST_RANK, Jet, each_part, split
from symbolic_logit.refute.matrices import Matrix, Value, each, entries, pairwise
from symbolic_logit.refute.moments import Formula
from symbolic_logit.refute.numbers import (
    NIL,
    UNIT,
    Extended,
    Scalar,
    Undecided,
    Undefined,
    apply,
    checked,
    hull,
    integer,
    larger,
    power,
    reciprocal,
)
from symbolic_logit.refute.point import Cell, Point, Scope
from symbolic_logit.refute.propositions import holds
from symbolic_logit.refute.setting import Setting
from symbolic_logit.refute.tails import Tail
from symbolic_logit.refute.truth import Truth, all_of, compare
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import ELEMENTWISE, INFINITY, MINUS_INFINITY, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Call, Diff, Num, Prob, Shape, Term, Var

_FOLDS: dict[str, Callable[[Value, Value], Value]] = {
    "add": matrices.add,
    "hadamard": matrices.hadamard,
    "div": lambda a, b: matrices.hadamard(a, each(reciprocal, b)),
    "max": lambda a, b: pairwise(larger, a, b),
    "min": lambda a, b: pairwise(lambda x, y: -larger(-x, -y), a, b),
}
_UNARY: dict[str, Callable[[Value], Value]] = {
    "neg": lambda a: each(lambda x: -x, a),
    "transpose": matrices.transpose,
    "inverse": matrices.inverse,
    "det": matrices.determinant,
    "trace": lambda a: sum((row[at] for at, row in enumerate(matrices.rows(a))), NIL),
    "diag": lambda a: matrices.diagonal(entries(a)),
    "norm1": lambda a: sum((apply("abs", x) for x in entries(a)), NIL),
    "norm_max": lambda a: reduce(larger, (apply("abs", x) for x in entries(a))),
}


class Evaluator:
    """Raises Undefined where a value is not certain to exist. With `exact`, irrational numbers stay formulas."""

    def __init__(self, setting: Setting, point: Point, budget: Budget, exact: bool = False) -> None:
        self.setting, self.point, self.budget, self.exact = setting, point, budget, exact
        self.root = Scope(None, frozenset(), None, None)
        self.touched: dict[Cell, None] = {}
        self.chance = Chance(self)
        self.cost = EXACT_COST if exact else 1
        self._depth = 0
        self._drawing: set[Cell] = set()
        self._exactly = self if exact else None

    def at(self, point: Point) -> Evaluator:
        return Evaluator(self.setting, point, self.budget)

    def exactly(self) -> Evaluator:
        if self._exactly is None:
            self._exactly = Evaluator(self.setting, self.point, self.budget, exact=True)
            self._exactly._drawing, self._exactly.touched = self._drawing, self.touched
        return self._exactly

    def value(self, term: Term, scope: Scope) -> Value:
        self.budget.spend(self.cost)
        names = term.names
        while scope.parent is not None and names.isdisjoint(scope.names):
            scope = scope.parent
        result = scope.memo.get(term)
        if result is None:
            result = scope.memo[term] = checked(self._compute(term, scope))
            if isinstance(result, Formula | Exact):
                self.budget.spend(FORMULA_COST * len(result.terms))
        return result

    def _compute(self, term: Term, scope: Scope) -> Value:
        if isinstance(term, App):
            return self._operator(term, scope)
        if isinstance(term, Var):
            return self._variable(term, scope)
        if isinstance(term, Num):
            return fmpq(term.value.numerator, term.value.denominator)
        if isinstance(term, Bind):
            return self._binder(term, scope)
        if isinstance(term, Diff):
            return self._derivative(term, scope)
        if isinstance(term, Prob):
            return self.chance.value(term, scope)
        if isinstance(term, Call):
            return functions.call(self, term, scope)
        raise Unsupported("this kind of term")

    def indices(self, term: Var | Call, scope: Scope) -> tuple[int, ...]:
        return tuple([integer(self.value(index, scope)) for index in term.indices])

    def size(self, shape: Shape, scope: Scope) -> tuple[int, int]:
        if shape == SCALAR:
            return (1, 1)
        height, width = (integer(self.value(part, scope)) for part in shape)
        if min(height, width) < 1:
            raise Undefined
        self.budget.spend(height * width)
        return (height, width)

    def cell(self, cell: Cell, draw: Callable[[], Value]) -> Value:
        self.touched[cell] = None
        if cell not in self.point.cells:
            if cell in self._drawing:
                raise Undefined  # Of two values that bound each other, one is chosen freely.
            self._drawing.add(cell)
            try:
                self.budget.spend(5)
                self.point.cells[cell] = draw()
            finally:
                self._drawing.remove(cell)
        value = self.point.cells[cell]
        return value if self.exact else each(lambda x: x.ball() if isinstance(x, Exact) else x, value)

    def _variable(self, var: Var, scope: Scope) -> Value:
        if not var.indices and (binder := scope.find(var)):
            return binder.value
        indices, size = self.indices(var, scope), self.size(var.shape, scope)
        if var.name in self.setting.problem.random:
            return self.chance.variable(var, indices, scope)
        return self.cell(Cell(var.name, indices, size), lambda: draw_variable(self, var, indices, size))

    def function(self, op: str, x: Scalar) -> Scalar:
        return apply(op, each_part(x, _lifted) if self.exact else x)

    def _operator(self, term: App, scope: Scope) -> Value:
        op, args = term.op, term.args
        if op == "cases":
            return self._cases(args, scope)
        if op == "indicator":
            truth = self.holds(args[0], scope)
            return self._either(UNIT, NIL, scope) if truth is None else UNIT if truth else NIL
        if op == "pow":
            return self._power(args[0], args[1], scope)
        if op == "matrix":
            return matrices.from_rows([[self.value(x, scope) for x in row.children] for row in args])
        if op in ("identity", "ones"):
            height, width = self.size((args[0], args[-1]), scope)
            ones = [UNIT] * height
            return matrices.diagonal(ones) if op == "identity" else matrices.matrix(height, width, ones * width)
        values = [self.value(arg, scope) for arg in args]
        for value in values:
            if isinstance(value, Matrix):
                cubic = op in ("mul", "inverse", "det", "diag")
                self.budget.spend(self.cost * len(value.entries) * (1 + cubic * value.height // 2))
        if op == "mul":
            return reduce(matrices.multiply, values, UNIT) if len(values) < 2 else reduce(matrices.multiply, values)
        if op in _FOLDS:
            return reduce(_FOLDS[op], values)
        if op in _UNARY:
            return _UNARY[op](values[0])
        if op in ELEMENTWISE:
            return each(lambda x: self.function(op, x), values[0])
        if op == "norm":
            return self.function("sqrt", _sum_of_squares(values[0]))
        if op == "entry":
            return _entry(values[0], [integer(index) for index in values[1:]])
        if op == "e":
            return self.function("exp", UNIT)
        if op == "pi":
            return PI if self.exact else arb.pi()
        raise Unsupported(f"the value of {op}")

    def _power(self, base: Term, exponent: Term, scope: Scope) -> Value:
        rise = self.value(exponent, scope)
        if is_op(base, "e"):
            return self.function("exp", rise)
        if is_op(base, "norm") and isinstance(rise, fmpq) and rise == 2:
            return _sum_of_squares(self.value(base.children[0], scope))
        value = self.value(base, scope)
        if isinstance(value, Matrix):
            self.budget.spend(self.cost * integer(rise) * value.height**3)
            return reduce(matrices.multiply, [value] * integer(rise), matrices.diagonal([UNIT] * value.height))
        whole = isinstance(rise, fmpq) and rise.q == 1
        self.budget.spend(self.cost * min(rise.height_bits(), 64) if whole else 0)
        return power(each_part(value, _lifted) if self.exact and not whole else value, rise)

    def _cases(self, args: tuple[Term, ...], scope: Scope) -> Value:
        if not args:
            raise Undefined
        truth = self.holds(args[1], scope)
        if truth is None:
            return self._either(self.value(args[0], scope), self._cases(args[2:], scope), scope)
        return self.value(args[0], scope) if truth else self._cases(args[2:], scope)

    def _either(self, a: Value, b: Value, scope: Scope) -> Value:
        """For a choice that the balls cannot make. Only on an interval is a wide ball better than a second try."""
        bound = list(scope.values())
        if not any(isinstance(x, arb) for x in bound) or any(isinstance(x, acb | Extended) for x in bound):
            raise Undecided
        return pairwise(hull, a, b)

    def holds(self, term: Term, scope: Scope) -> Truth:
        return holds(self, term, scope)

    def members(self, domain: Term, scope: Scope) -> Iterable[Value]:
        if is_op(domain, "set"):
            return [self.value(member, scope) for member in domain.children]
        if not is_op(domain, "range") or {INFINITY, MINUS_INFINITY} & set(domain.children):
            raise Unsupported("running through an infinite set")
        low, high = (integer(self.value(end, scope)) for end in domain.children)
        self.budget.spend(max(0, high - low))
        return map(fmpq, range(low, high + 1))

    def instances(self, term: Bind, scope: Scope) -> Iterator[Scope]:
        members = list(self.members(term.domain, scope))
        if is_op(term.domain, "set") and term.op in ("sum", "product"):
            pairs = [(a, b) for at, a in enumerate(members) for b in members[:at]]
            if not all_of(compare("!=", a, b) for a, b in pairs):
                raise Undefined
        for member in members:
            inner = scope.bind(term.var, member)
            truth = True if term.where is None else self.holds(term.where, inner)
            if truth is None:
                raise Undecided
            if truth:
                yield inner

    def _binder(self, term: Bind, scope: Scope) -> Value:
        if term.op in ("integral", "limit") or (term.op == "sum" and term.domain.children[1:] == (INFINITY,)):
            return infinite.enclose(self, term, scope)
        if term.op not in ("sum", "product", "max", "min", "stack"):
            raise Unsupported(f"{term.op} inside a formula")
        values = [self.value(term.body, inner) for inner in self.instances(term, scope)]
        if term.op == "stack":
            return matrices.from_rows([entries(value) for value in values])
        if values:
            combine = _FOLDS[{"sum": "add", "product": "hadamard"}.get(term.op, term.op)]
            return reduce(lambda a, b: checked(combine(a, b)), values)
        if term.op in ("max", "min"):
            raise Undefined
        height, width = self.size(shape_of(term), scope)
        return matrices.matrix(height, width, [NIL if term.op == "sum" else UNIT] * (height * width))

    def _derivative(self, term: Diff, scope: Scope) -> Value:
        if term.at is None or not isinstance(term.wrt, Var):
            raise Unsupported("a derivative that is not unfolded")
        at, cost = self.value(term.at, scope), self.cost
        rank, columns = FIRST_RANK + self._depth, []
        self._depth, self.cost = self._depth + 1, cost * JET_COST
        try:
            for moving in range(len(entries(at))):
                moved = [Jet(rank, x, UNIT) if place == moving else x for place, x in enumerate(entries(at))]
                body = self.value(term.body, scope.bind(term.wrt, matrices.matrix(*matrices.size(at), moved)))
                columns.append([split(x, rank)[1] for x in entries(body)])
        finally:
            self._depth, self.cost = self._depth - 1, cost
        # In every layout the entries of the variable run fastest.
        return matrices.matrix(
            *self.size(shape_of(term), scope), (x for row in zip(*columns, strict=True) for x in row)
        )


def _lifted(x: Scalar) -> Scalar:
    return x.lifted() if isinstance(x, Tail) else lift(x)


def _sum_of_squares(value: Value) -> Scalar:
    return sum((x * x for x in entries(value)), NIL)


def _entry(value: Value, place: list[int]) -> Scalar:
    for index, size in zip(place, matrices.size(value) if len(place) == 2 else [len(entries(value))], strict=True):
        if not 1 <= index <= size:
            raise Undefined
    return matrices.rows(value)[place[0] - 1][place[1] - 1] if len(place) == 2 else entries(value)[place[0] - 1]
