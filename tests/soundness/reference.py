"""The referee: formulas as nested tuples, written as LaTeX for the checker and evaluated here with mpmath.

It imports nothing from the package. A matrix is a list of rows. A topic adds its own operators with `notation`.
"""

import operator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from mpmath import mp

RELATIONS = {"=": operator.eq, r"\ne": operator.ne, "<": operator.lt, r"\le": operator.le}
RELATIONS |= {">": operator.gt, r"\ge": operator.ge}
FUNCTIONS = {"exp": mp.exp, "sin": mp.sin, "cos": mp.cos, "tanh": mp.tanh, "cosh": mp.cosh, "arctan": mp.atan}
_TEMPLATES = {
    "add": r"\left({} + {}\right)",
    "sub": r"\left({} - {}\right)",
    "neg": r"\left(-{}\right)",
    "mul": r"\left({} \cdot {}\right)",
    "matmul": r"\left({} \, {}\right)",
    "div": r"\frac{{{}}}{{{}}}",
    "pow": r"\left({}\right)^{{{}}}",
    "sqrt": r"\sqrt{{{}}}",
    "abs": r"\left\lvert {} \right\rvert",
    "sign": r"\operatorname{{sign}}\left({}\right)",
    "max": r"\max\left({}, {}\right)",
    "min": r"\min\left({}, {}\right)",
    "member": "{}_{{{}}}",
    "indicator": r"\mathbb{{1}}\left[{} {} {}\right]",
    "cases": r"\begin{{cases}} {3} & {0} {1} {2} \\ {4} & \text{{otherwise}} \end{{cases}}",
    "sum": r"\left(\sum_{{{}={}}}^{{{}}} {}\right)",
    "prod": r"\left(\prod_{{{}={}}}^{{{}}} {}\right)",
    "transpose": r"\left({}\right)^\top",
    "inverse": r"\left({}\right)^{{-1}}",
    "trace": r"\operatorname{{tr}}\left({}\right)",
    "square_norm": r"\lVert {} \rVert^2",
    "hadamard": r"\left({} \odot {}\right)",
    "identity": "I_d",
    "diff": r"\left(\frac{{\partial}}{{\partial {}}} \left[{}\right]\right)",
    "gradient": r"\left(\nabla_{{{}}} \left[{}\right]\right)",
}


class Notation(NamedTuple):
    template: str
    meaning: object
    fixed: int
    """How many of its first arguments no rewrite may touch, such as a bound variable."""
    tolerance: float
    """The relative error of its value, if that is more than rounding."""
    digits: tuple[int, int] | None
    """The two precisions to work at, if the usual ones would take too long."""


NOTATIONS = {}


def notation(op, template, fixed=0, tolerance=0, digits=None):
    """Registers `meaning(point, *arguments)`, whose arguments come unevaluated."""

    def register(meaning):
        NOTATIONS[op] = Notation(template, meaning, fixed, tolerance, digits)
        return meaning

    return register


def notations_in(e):
    if not isinstance(e, tuple):
        return []
    own = [NOTATIONS[e[0]]] if e and isinstance(e[0], str) and e[0] in NOTATIONS else []
    return own + [found for part in e for found in notations_in(part)]


BRANCHES = []
"""Which way each comparison went. Where that changes, some part has a kink, and a derivative counts as undefined."""

LARGEST = [0]
"""The last is how large an exponent may be. Integrals and limits, whose values are only approximate, raise it."""


class Undefined(Exception):
    pass


class Unclear(Exception):
    """The numbers are too extreme for the present precision."""


def latex(e):
    """A leaf is a name or an integer."""
    if not isinstance(e, tuple):
        return f"({e})" if isinstance(e, int) and e < 0 else str(e)
    op, *args = e
    if op == "pow" and isinstance(args[1], int):
        args[1] = str(args[1])  # A superscript in brackets would be an index.
    template = NOTATIONS[op].template if op in NOTATIONS else _TEMPLATES.get(op, "\\" + op + r"\left({}\right)")
    return template.format(*map(latex, args))


@cache
def _epsilon(bits, share):
    return mp.ldexp(1, -int(bits * share))


def total(values):
    """A sum that cancels to rounding error is zero, so that singular points are met exactly."""
    values = list(values)
    result, noise = mp.fsum(values), max(map(abs, values), default=0) * _epsilon(mp.prec, 0.85)
    if abs(result) > noise:
        return result
    if noise > _epsilon(mp.prec, 0.4):
        raise Unclear
    return mp.zero


def number(x):
    if isinstance(x, list):
        return [number(part) for part in x]
    return mp.mpf(x.numerator) / x.denominator if isinstance(x, Fraction | int) else x


def flat(value):
    return [x for row in value for x in row] if isinstance(value, list) else [value]


def _each(function, *values):
    shape = next((value for value in values if isinstance(value, list)), None)
    if shape is None:
        return function(*values)
    return [
        [function(*[v[i][j] if isinstance(v, list) else v for v in values]) for j in range(len(shape[0]))]
        for i in range(len(shape))
    ]


def determinant(rows):
    if not rows:
        return mp.one
    return total((-1) ** j * x * determinant(_minor(rows, 0, j)) for j, x in enumerate(rows[0]) if x)


def _minor(rows, i, j):
    return [row[:j] + row[j + 1 :] for row in rows[:i] + rows[i + 1 :]]


def _divide(a, b):
    if b == 0:
        raise Undefined
    return a / b


def _power(a, b):
    whole = total([b, -mp.nint(b)]) == 0
    if (a < 0 and not whole) or (a == 0 and b < 0):
        raise Undefined
    if a and abs(b * mp.log(abs(a))) > max(mp.dps, LARGEST[-1]):
        raise Unclear
    return a ** int(mp.nint(b)) if whole else a**b


def _function(op, x):
    if (op == "log" and x <= 0) or (op == "sqrt" and x < 0):
        raise Undefined
    if op in ("abs", "sign"):
        BRANCHES.append(mp.sign(x))
    if op == "log":
        return mp.log(x) if total([x, -1]) else mp.zero
    if op in FUNCTIONS and abs(x) > max(mp.dps / 2, LARGEST[-1]):
        raise Unclear
    return (FUNCTIONS | {"sqrt": mp.sqrt, "abs": abs, "sign": mp.sign})[op](x)


def compares(left, relation, right):
    BRANCHES.append(mp.sign(total([left, -right])))
    return RELATIONS[relation](BRANCHES[-1], 0)


def value(e, point):
    """`point` maps a name, or a name and an index, to a number or a matrix."""
    match e:
        case int():
            return mp.mpf(e)
        case str():
            return point[e]
        case ("member", name, index):
            if (member := (name, int(value(index, point)))) not in point:
                raise Unclear  # Far outside the family.
            return point[member]
        case (op, *arguments) if op in NOTATIONS:
            return NOTATIONS[op].meaning(point, *arguments)
        case ("indicator", a, relation, b):
            return mp.mpf(compares(value(a, point), relation, value(b, point)))
        case ("cases", a, relation, b, then, otherwise):
            return value(then if compares(value(a, point), relation, value(b, point)) else otherwise, point)
        case ("sum" | "prod" as op, index, low, high, body):
            places = range(int(value(low, point)), int(value(high, point)) + 1)
            if len(places) > 200:
                raise Unclear
            terms = [value(body, point | {index: mp.mpf(at)}) for at in places]
            return total(terms) if op == "sum" else mp.fprod(terms)
        case ("diff", ("member", name, index), body):
            key = name, int(value(index, point))
            return slope(lambda step: value(body, point | {key: point[key] + step}))
        case ("diff", name, body):
            return slope(lambda step: value(body, point | {name: point[name] + step}))
        case ("gradient", name, body):
            rows = point[name]
            return [[_partial(body, point, name, i, j) for j in range(len(rows[0]))] for i in range(len(rows))]
        case ("identity",):
            return [[mp.mpf(i == j) for j in range(int(point["d"]))] for i in range(int(point["d"]))]
    return _operator(e[0], *[value(arg, point) for arg in e[1:]])


def _operator(op, a, b=None):
    match op:
        case "add" | "sub":
            return _each(lambda x, y: total([x, y if op == "add" else -y]), a, b)
        case "neg":
            return _each(operator.neg, a)
        case "max" | "min":
            return a if compares(a, ">" if op == "max" else "<", b) else b
        case "mul" | "hadamard" | "div" | "pow":
            return _each({"div": _divide, "pow": _power}.get(op, operator.mul), a, b)
        case "matmul":
            return [[total(map(operator.mul, row, column)) for column in zip(*b, strict=True)] for row in a]
        case "transpose":
            return [list(column) for column in zip(*a, strict=True)]
        case "inverse":
            whole, order = determinant(a), range(len(a))
            return [[_divide((-1) ** (i + j) * determinant(_minor(a, j, i)), whole) for j in order] for i in order]
        case "det":
            return determinant(a)
        case "trace":
            return total(row[i] for i, row in enumerate(a))
        case "square_norm":
            return total(x * x for x in flat(a))
    return _each(lambda x: _function(op, x), a)


def _partial(body, point, name, i, j):
    def moved(step):
        rows = [list(row) for row in point[name]]
        rows[i][j] += step
        return value(body, point | {name: rows})

    return slope(moved)


def slope(function):
    """By differences. Where those from the left and from the right disagree, there is no derivative."""
    step = _epsilon(mp.prec, 0.3)

    def difference(before, here, after):
        left, right = (here - before) / step, (after - here) / step
        if abs(left - right) > _epsilon(mp.prec, 0.12) * (1 + abs(left)):
            raise Undefined
        return (left + right) / 2

    values, branches = [], set()
    for offset in (-step, 0, step):
        start = len(BRANCHES)
        values.append(function(offset))
        branches.add(tuple(BRANCHES[start:]))
    if len(branches) > 1:
        raise Undefined
    return _each(difference, *values)


def holds(claim, point):
    """Raises Undefined where a side is."""
    left, relation, right = claim
    BRANCHES.clear()
    rough = any(f"'{op}'" in repr(claim) for op in ("diff", "gradient", "slope"))
    tolerance = max([0, *[found.tolerance for found in notations_in(claim)]])

    def gap(a, b):
        if tolerance and abs(a - b) < tolerance * (1 + abs(a) + abs(b)):
            raise Unclear
        return 0 if rough and abs(a - b) < _epsilon(mp.prec, 0.1) * (1 + abs(a) + abs(b)) else total([a, -b])

    sides = value(left, point), value(right, point)
    for side, other in (sides, sides[::-1]):
        if hasattr(side, "equals"):  # A set of optimisers.
            return side.equals(other)
    gaps = flat(_each(gap, *sides))
    return any(gaps) if relation == r"\ne" else all(RELATIONS[relation](x, 0) for x in gaps)
