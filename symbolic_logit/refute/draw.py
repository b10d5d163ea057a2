"""Choosing values. The assumptions guide the choice, but nothing here is trusted: `facts.py` checks each point."""

from __future__ import annotations

from dataclasses import dataclass, field

from flint import fmpq

from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.matrices import Matrix, Value
from symbolic_logit.refute.arithmetic.numbers import HALF, NIL, UNIT, Scalar, Undefined, rational_near
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.point import Scope
from symbolic_logit.refute.setting import LAST_MEMBER, Rule
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.term import Call, Var

PLAIN = (NIL, UNIT, -UNIT, fmpq(2), HALF)
"""The simplest values, in order."""
SMALL = (*PLAIN, UNIT, fmpq(-2), fmpq(3))
MAGNITUDES = (-40, -15, -6, -3, -2, -1, 0, 0, 1, 1, 2, 3, 7, 15, 30, 60)
MAX_DIMENSION = 7


@dataclass
class Region:
    """Roughly where the assumptions put a value."""

    low: Scalar = None
    high: Scalar = None
    excluded: list[Scalar] = field(default_factory=list)
    choices: list[Value] = field(default_factory=list)
    kinds: set[str] = field(default_factory=set)

    def admits(self, x: Scalar) -> bool:
        inside = (self.low is None or x >= self.low) and (self.high is None or x <= self.high)
        return inside and x not in self.excluded and ("integer" not in self.kinds or x.q == 1)


def instance(evaluator: Evaluator, rule: Rule, indices: tuple[int, ...]) -> Scope | None:
    """The scope in which a rule speaks of the member with these indices, if it does."""
    scope = evaluator.root
    for pattern, index in zip(rule.subject.indices, indices, strict=True):
        if isinstance(pattern, Var) and pattern in rule.bound and not scope.find(pattern):
            scope = scope.bind(pattern, fmpq(index))
        elif evaluator.value(pattern, scope) != index:
            return None
    return scope


def region_of(evaluator: Evaluator, subject: Var | Call, indices: tuple[int, ...]) -> Region:
    region, setting = Region(), evaluator.setting
    for rule in setting.rules_of(subject, indices):
        names = rule.other.names if rule.other else frozenset()
        if subject.name in setting.sizes and not names <= setting.sizes:
            continue  # A size comes first, and what lies within it follows.
        unbound = {var.name for var in rule.bound if var not in rule.subject.indices}
        if names.isdisjoint(setting.problem.random) and names.isdisjoint(unbound):
            try:
                if scope := instance(evaluator, rule, indices):
                    _narrow(region, evaluator, rule, scope)
            except (Undefined, Unsupported):
                continue
    return region


def _narrow(region: Region, evaluator: Evaluator, rule: Rule, scope: Scope) -> None:
    region.kinds.add(rule.op)
    if rule.other is None or rule.op not in ("in", "=", "!=", "<", "<=", ">", ">="):
        return
    if rule.op in ("in", "="):
        terms = rule.other.children if rule.op == "in" else [rule.other]
        region.choices = [evaluator.exactly().value(term, _copy(evaluator, scope)) for term in terms]
        return
    value = evaluator.value(rule.other, scope)
    if isinstance(value, Matrix):
        return
    value = rational_near(value)
    if rule.op in ("!=", "<", ">"):
        region.excluded.append(value)
    if rule.op in (">", ">="):
        region.low = value if region.low is None else max(region.low, value)
    elif rule.op in ("<", "<="):
        region.high = value if region.high is None else min(region.high, value)


def _copy(evaluator: Evaluator, scope: Scope) -> Scope:
    """The same indices, for the exact evaluator."""
    if scope.parent is None or scope.var is None:
        return evaluator.exactly().root
    return _copy(evaluator, scope.parent).bind(scope.var, scope.value)


def draw_variable(evaluator: Evaluator, var: Var, indices: tuple[int, ...], size: tuple[int, int]) -> Value:
    if var.name in evaluator.setting.ending and indices[-1:] > (LAST_MEMBER,):
        return matrices.matrix(*size, [NIL] * (size[0] * size[1]))
    region, (point, setting) = region_of(evaluator, var, indices), (evaluator.point, evaluator.setting)
    if fitting := [value for value in region.choices if matrices.size(value) == size]:
        return point.random.choice([x for x in fitting if not isinstance(x, fmpq) or region.admits(x)] or fitting)
    if var.name in setting.sizes and "integer" in region.kinds:
        wanted = 1 if var.name in setting.lines else point.random.choice(point.style.sizes)
        if var.name in setting.dimensions and wanted > MAX_DIMENSION:
            wanted = 2
        if region.admits(fmpq(wanted)):
            return fmpq(wanted)
    if region.kinds & {"definite", "semidefinite"}:
        evaluator.budget.spend(size[0] ** 3)
        return _positive_matrix(evaluator, size[0], "definite" in region.kinds)
    value = matrices.matrix(*size, (draw_scalar(evaluator, region) for _ in range(size[0] * size[1])))
    if "symmetric" in region.kinds:
        table = matrices.rows(value)
        return matrices.from_rows([[table[min(i, j)][max(i, j)] for j in range(size[0])] for i in range(size[0])])
    return value


def _positive_matrix(evaluator: Evaluator, order: int, definite: bool) -> Value:
    rank = evaluator.point.random.randint(1, order)
    root = matrices.matrix(order, rank, (draw_scalar(evaluator, Region()) for _ in range(order * rank)))
    ridge = [draw_scalar(evaluator, Region(NIL, excluded=[NIL])) if definite else NIL for _ in range(order)]
    return matrices.add(matrices.multiply(root, matrices.transpose(root)), matrices.diagonal(ridge))


def draw_scalar(evaluator: Evaluator, region: Region) -> Scalar:
    random, style = evaluator.point.random, evaluator.point.style.values
    if scalars := [value for value in region.choices if not isinstance(value, Matrix)]:
        return random.choice(scalars)
    low, high = region.low, region.high
    if "integer" in region.kinds and low is not None and high is not None and 0 <= high - low < 20:
        inside = [fmpq(k) for k in range(int(low.ceil()), int(high.floor()) + 1)]
        return random.choice([x for x in inside if region.admits(x)] or [low])
    ends = [end for end in (low, high) if end is not None and region.admits(end)]
    if ends and style == "edges" and random.random() < 0.6:
        return random.choice(ends)
    for attempt in range(8):
        x = _free_value(evaluator) if attempt < 4 else random.choice(SMALL)
        if attempt and low is not None and high is not None:
            share = abs(x) / (1 + abs(x))
            x = low + (high - low) * (share if x > 0 else 1 - share)
        elif attempt and (low is not None or high is not None):
            x = high - abs(x) if low is None else low + abs(x)
        if "integer" in region.kinds:
            x = fmpq(x.ceil())
        if region.admits(x):
            break
    return x


def _free_value(evaluator: Evaluator) -> Scalar:
    point, random = evaluator.point, evaluator.point.random
    style = point.style.values
    if style == "equal":
        earlier = [x for cell, x in point.cells.items() if cell.name not in evaluator.setting.sizes]
        if scalars := [x for value in earlier[-4:] for x in matrices.entries(value)[:1] if isinstance(x, fmpq)]:
            return scalars[-1]
    if style == "edges":
        return random.choice((NIL, NIL, NIL, UNIT, UNIT, -UNIT))
    if style == "constants" and evaluator.setting.numbers and random.random() < 0.8:
        number = random.choice(evaluator.setting.numbers).value
        x = fmpq(number.numerator, number.denominator)
        near = (x, x, x, x + 1, x - 1, 2 * x, x / 2, x + fmpq(1, 100), x - fmpq(1, 100), 1 / x if x else x)
        return random.choice(near) * random.choice((1, 1, -1))
    if style == "wide":
        return fmpq(10) ** random.choice(MAGNITUDES) * random.choice((1, 1, 3, -1, -1, -3))
    if style == "shares":
        return fmpq(random.randint(1, 12), random.choice((13, 17)))
    if style in ("generic", "positive"):
        size = random.randint(1, 24)
        return fmpq(size if style == "positive" else size * random.choice((1, 1, -1)), random.choice((7, 10, 11)))
    return random.choice(SMALL)
