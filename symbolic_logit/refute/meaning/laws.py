"""A variable with a named law, as a formula in sources, and the mean of a term under such a law."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from itertools import count

from flint import arb, fmpq

from symbolic_logit.refute.arithmetic import analysis, matrices
from symbolic_logit.refute.arithmetic.matrices import Value
from symbolic_logit.refute.arithmetic.moments import Formula, NoClosedForm, Source, ends_and_density, mean
from symbolic_logit.refute.arithmetic.numbers import NIL, UNIT, Scalar, Undecided, Undefined, ball, reciprocal
from symbolic_logit.refute.arithmetic.truth import compare
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.infinite import along, end, require_plain
from symbolic_logit.refute.meaning.theory import Theory
from symbolic_logit.refute.point import Scope
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import head, is_op
from symbolic_logit.terms.table.laws import LAWS
from symbolic_logit.terms.term import ZERO, Bind, Term, Var
from symbolic_logit.terms.unfold import unfold

MOST_VALUES = 40
_POINT, _PARAMETERS = Var("#point"), (Var("#first"), Var("#second"))


@dataclass(frozen=True)
class Continuous:
    """`shift + scale · sources`. A count is taken as one of these too."""

    shift: Value
    scale: Value
    sources: tuple[Source, ...]

    def value(self, source: Callable[[Source], Scalar]) -> Value:
        noise = matrices.matrix(len(self.sources), 1, map(source, self.sources))
        return matrices.add(self.shift, matrices.multiply(self.scale, noise))


class Tabled:
    """A law of one number, by the formulas of its row."""

    def __init__(self, evaluator: Evaluator, name: str, values: list[Value]) -> None:
        self.evaluator, self.row, self.values = evaluator, LAWS[name], values
        self.own = _PARAMETERS[: self.row.arity]
        self.support = self.row.support(*self.own)
        self.counts = is_op(self.support, "range")
        self.is_positive = is_op(self.support, "open") and self.support.children[0] == ZERO
        self.scope = evaluator.root
        for var, value in zip(self.own, values, strict=True):
            if isinstance(value, Formula | matrices.Matrix):
                raise Unsupported("a law with a parameter that is a vector, or a continuous random variable")
            self.scope = self.scope.bind(var, value)
        self._require(self.row.needs(*self.own), self.scope)

    def _require(self, needs: list[Term], scope: Scope) -> None:
        if not all(self.evaluator.holds(need, scope) for need in needs):
            raise Undefined

    def _at(self, formula: Term, point: Scalar = NIL) -> Scalar:
        return self.evaluator.value(unfold(formula), self.scope.bind(_POINT, point))

    def moment(self, order: int) -> Scalar:
        if self.row.moment is None:
            raise NoClosedForm
        return self._at(self.row.moment(order, *self.own))

    def generating(self, tilt: Scalar) -> Scalar:
        if self.row.generating is None:
            raise NoClosedForm
        formula, needs = self.row.generating(_POINT, *self.own)
        self._require(needs, self.scope.bind(_POINT, tilt))
        return self._at(formula, tilt)

    def log_mean(self) -> Scalar:
        if self.row.log_mean is None:
            raise NoClosedForm
        return self._at(self.row.log_mean(*self.own))

    def density(self, x: Scalar) -> Scalar:
        return self._at(self.row.density(_POINT, *self.own), x)

    def ends(self) -> tuple[analysis.End, analysis.End]:
        if self.counts:
            raise NoClosedForm
        low, high = (end(self.evaluator, part, self.scope) for part in self.support.children)
        return low, high

    def value_by_value(self, body: Callable[[Scalar], Value], is_an_indicator: bool) -> Value:
        """The mean under a law of counts. The values that are left out add at most their own probability."""
        low, high = (end(self.evaluator, part, self.scope) for part in self.support.children)
        is_whole = not isinstance(high, float) and high - low < MOST_VALUES
        if not is_whole and not is_an_indicator:
            raise NoClosedForm
        if not is_whole and self.evaluator.exact:
            raise Undecided
        values = [low + place for place in range(int(high - low) + 1 if is_whole else MOST_VALUES)]
        masses = [self.density(value) for value in values]
        parts = [matrices.hadamard(mass, body(value)) for mass, value in zip(masses, values, strict=True)]
        rest = NIL if is_whole else ball(UNIT - sum(masses, NIL)).union(arb(0))
        return reduce(matrices.add, parts, rest)

    def typical(self, share: Scalar) -> Scalar:
        """A value that may be taken, for a share of 1/4, 1/2 or 3/4."""
        low, high = (end(self.evaluator, part, self.scope) for part in self.support.children)
        if self.counts:
            count = low + fmpq((4 * share).floor()) - 1
            return count if isinstance(high, float) or count <= high else high
        # One value of a continuous variable has no probability, but a ball of them has.
        near = share + arb(0, 2.0**-200)
        return near if isinstance(high, float) else low + (high - low) * near


def with_law(evaluator: Evaluator, law: Term, scope: Scope, size: tuple[int, int], number: int) -> Continuous:
    """Its sources are numbered from `number` on."""
    values, order = [evaluator.value(arg, scope) for arg in law.children], size[0]
    if not is_op(law, "normal"):
        if size != (1, 1) or LAWS[head(law)].is_sized:
            raise Unsupported(f"a vector with the law {head(law)}")
        return Continuous(NIL, UNIT, (Source(number, law=Tabled(evaluator, head(law), values)),))
    centre, spread = values
    if size[1] != 1 or matrices.size(spread) not in ((1, 1), (order, order)):
        raise Unsupported("a normal law of this shape")
    table = matrices.rows(spread if matrices.size(spread)[0] == order else matrices.diagonal([spread] * order))
    if any(compare("=", table[i][j], table[j][i]) is False for i in range(order) for j in range(i)):
        raise Undefined
    root = [[NIL] * order for _ in range(order)]
    for j in range(order):  # Cholesky
        rest = [table[i][j] - sum((root[i][k] * root[j][k] for k in range(j)), NIL) for i in range(order)]
        root[j][j] = evaluator.function("sqrt", rest[j])
        inverse = reciprocal(root[j][j])
        for i in range(j + 1, order):
            root[i][j] = rest[i] * inverse
    return Continuous(centre, matrices.from_rows(root), tuple(Source(number + at) for at in range(order)))


def by_quadrature(evaluator: Evaluator, source: Source, scope: Scope, body: Callable[[Scalar], Value]) -> Value:
    """The mean of a function of one source that has no closed form."""
    low, high, density = ends_and_density(source)
    if evaluator.exact:
        raise Undecided
    require_plain(scope)
    return analysis.integral(along(evaluator, lambda x: matrices.hadamard(body(x), density(x))), low, high)


def _numbers(_: Evaluator) -> count[int]:
    """For the sources of bound variables. Those of random variables have positive numbers."""
    return count(-1000, -1000)


def _average(evaluator: Evaluator, term: Bind, scope: Scope) -> Value:
    size = evaluator.size(term.var.shape, scope)
    node = with_law(evaluator, term.domain, scope, size, next(evaluator.state(_numbers)))

    def body(value: Callable[[Source], Scalar]) -> Value:
        return evaluator.value(term.body, scope.bind(term.var, node.value(value)))

    try:
        numbers = {source.number for source in node.sources}
        return matrices.each(lambda x: mean(x, numbers), body(Formula.of))
    except NoClosedForm:
        if len(node.sources) > 1:
            raise
    return by_quadrature(evaluator, node.sources[0], scope, lambda x: body(lambda _: x))


NAMED_LAWS = Theory(values={"average over": _average})
