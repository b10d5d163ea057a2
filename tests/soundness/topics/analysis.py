"""Integrals and limits. The reference approximates them, and says so where it cannot tell."""

from contextlib import contextmanager
from itertools import pairwise

from mpmath import mp

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated, rewritten, scalar
from tests.soundness.reference import LARGEST, Unclear, Undefined, notation, value
from tests.soundness.rewrites import derivative, mentions, replaced

ROUGH = {"tolerance": 1e-5, "digits": (20, 30)}
INFINITY, MINUS_INFINITY = ("infinity",), ("minus_infinity",)
notation("infinity", r"\infty")(lambda point: mp.inf)
notation("minus_infinity", r"-\infty")(lambda point: -mp.inf)
notation("erf", r"\operatorname{{erf}}\left({}\right)")(lambda point, x: mp.erf(value(x, point)))
notation("pi", r"\pi")(lambda point: +mp.pi)


@contextmanager
def far_out():
    LARGEST.append(1e80)
    try:
        yield
    finally:
        LARGEST.pop()


def quadrature(function, low, high, marks=()):
    """From `low` up to `high`. Kinks and poles are looked for at 0, ±1 and the `marks`."""
    inside = sorted({mp.mpf(x) for x in (0, 1, -1, *marks) if low < x < high})

    def at_node(x):
        """One that rounding has put on an end weighs nothing, and the function need not be defined there."""
        return mp.zero if min(x - low, high - x) < mp.eps * 2**16 * abs(x) else function(x)

    with far_out():
        for x in inside:
            function(x)
        parts = [mp.quad(at_node, piece, error=True, maxdegree=4) for piece in pairwise([low, *inside, high])]
        whole = mp.fsum(part for part, _ in parts)
        if any(_diverges(function, end, side) for end, side in ((low, 1), (high, -1))):
            raise Undefined
    if not sum(error for _, error in parts) < 1e-9 * min(1 + abs(whole), 1e3):
        raise Unclear
    return whole


def _diverges(function, end, side):
    """Whether it has one sign, and falls no faster than 1/x, at two scales near the end."""
    sizes = [
        function(-side * far) * far if mp.isinf(end) else function(end + side / far) / far
        for far in (mp.mpf(10) ** 5, mp.mpf(10) ** 8)
    ]
    return sizes[0] * sizes[1] > 0 and abs(sizes[1]) > max(0.99 * abs(sizes[0]), 1e-3)


@notation("integral", r"\left(\int_{{{1}}}^{{{2}}} {3} \, d{0}\right)", fixed=3, **ROUGH)
def _integral(point, name, low, high, body):
    low, high = value(low, point), value(high, point)
    if low == high:
        return mp.zero
    marks = [point[other] for other in "xy" if mentions(body, other)]
    whole = quadrature(lambda t: value(body, point | {name: t}), min(low, high), max(low, high), marks)
    return whole if low < high else -whole


@notation("limit", r"\left(\lim_{{{0} \to {1}{2}}} \left[{3}\right]\right)", fixed=3, tolerance=1e-4)
def _limit(point, name, target, side, body):
    target = value(target, point)
    signs = [-mp.sign(target)] if mp.isinf(target) else {"": (1, -1), "^+": (1,), "^-": (-1,)}[side]
    found = [_approach(lambda t: value(body, point | {name: t}), target, sign) for sign in signs]
    if abs(found[0] - found[-1]) > 1e-4 * (1 + abs(found[0])):
        raise Undefined
    return found[0]


def _approach(function, target, sign):
    with far_out():
        scales = [mp.mpf(10) ** (mp.dps * share // 80) for share in (7, 9, 12)]
        if mp.dps > 100:
            scales = [mp.mpf(10) ** power for power in (20, 30, 45)]
        a, b, c = (function(-sign * far if mp.isinf(target) else target + sign / far) for far in scales)
    if max(abs(a - b), abs(b - c)) < 1e-6 * (1 + abs(c)):
        return c
    if 1.2 * abs(a) < abs(b) < abs(c) / 1.2 and abs(c) > 10:
        raise Undefined
    raise Unclear


def _primitive(random):
    atoms = ["t", "t", ("pow", "t", 2), ("exp", ("neg", "t")), ("exp", ("mul", "x", "t")), ("log", "t"), ("abs", "t")]
    atoms += [("div", 1, "t"), ("sqrt", "t"), ("pow", "t", "y"), ("exp", ("neg", ("pow", "t", 2))), ("arctan", "t")]
    atoms += [("erf", random.choice(("t", ("mul", "x", "t"))))]
    a, b = random.choice(atoms), random.choice([*atoms, "x", 1, 2, ("sub", "t", "x")])
    return random.choice([a, a, ("mul", a, b), ("add", a, b), ("mul", "t", a), ("max", a, 0)])


def _at(primitive, end):
    return ("limit", "t", end, "", primitive) if end in (INFINITY, MINUS_INFINITY) else replaced(primitive, "t", end)


def _integral_steps(e):
    match e:
        case ("integral", t, low, high, body):
            finite = low != MINUS_INFINITY and high != INFINITY
            yield ("add", ("integral", t, low, 1, body), ("integral", t, 1, high, body))
            yield from [("neg", ("integral", t, high, low, body))] if finite else []
            yield from [("mul", ("sub", high, low), body)] if finite and not mentions(body, t) else []
            match body:
                case ("add" | "sub" as op, a, b):
                    yield (op, ("integral", t, low, high, a), ("integral", t, low, high, b))
                case ("mul", a, b) if not mentions(a, t):
                    yield ("mul", a, ("integral", t, low, high, b))
                case ("abs" | "neg" as op, a):
                    yield (op, ("integral", t, low, high, a))


def _on_the_half_line(random):
    """Before and after a change of variable, which may be a wrong one."""
    power, degree = random.choice((-1, 2, 3, "x", ("div", 1, 2))), random.choice((0, 1, 2, -3, "y"))
    bell = ("exp", ("neg", ("pow", ("log", "t"), 2)))
    if random.random() < 0.2:
        left = ("integral", "t", 0, INFINITY, ("mul", ("pow", "t", degree), bell))
        return left, "=", ("mul", ("sqrt", ("pi",)), ("exp", ("div", ("pow", ("add", degree, 1), 2), 4)))
    decay = ("exp", ("neg", ("div", 1, "t") if power == -1 else ("pow", "t", power)))
    left = ("integral", "t", 0, INFINITY, ("mul", ("pow", "t", degree), decay))
    body = ("mul", ("pow", "t", ("sub", ("div", ("add", degree, 1), power), 1)), ("exp", ("neg", "t")))
    return left, "=", ("div", ("integral", "t", 0, INFINITY, body), random.choice((power, ("abs", power))))


def integrals(random):
    if random.random() < 0.05:
        claim = perhaps_mutated(random, *_on_the_half_line(random))
        return claim, assumptions.choose(random, claim)
    low = random.choice((0, 0, 0, 1, -1, "x", MINUS_INFINITY))
    high = random.choice((1, 1, 2, "x", "y", INFINITY, INFINITY))
    primitive, roll = _primitive(random), random.randrange(10)
    left = ("integral", "t", low, high, derivative(primitive, "t") if roll < 5 else primitive)
    if roll < 5:  # The fundamental theorem, with no thought for poles or for what happens at infinity.
        top, bottom = (0 if isinstance(end, tuple) and roll < 2 else _at(primitive, end) for end in (high, low))
        claim = left, "=", ("sub", top, bottom)
    elif roll < 8:
        claim = left, "=", rewritten(random, left, _integral_steps)
    else:
        claim = left, random.choice(("=", ">", r"\ge")), random.choice((0, 0, 1, ("div", 1, "x"), ("sqrt", ("pi",))))
    claim = perhaps_mutated(random, *claim)
    return claim, assumptions.choose(random, claim)


def _limit_steps(e):
    match e:
        case ("limit", t, target, side, body):
            yield from [replaced(body, t, target)] if not isinstance(target, tuple) else [0, 1]
            match body:
                case ("add" | "sub" | "mul" | "div" as op, a, b):
                    yield (op, ("limit", t, target, side, a), ("limit", t, target, side, b))
                    if op == "div":
                        yield ("limit", t, target, side, ("div", derivative(a, t), derivative(b, t)))
                case ("exp" | "log" | "sqrt" | "abs" | "sign" | "tanh" as op, a):
                    yield (op, ("limit", t, target, side, a))


def limits(random):
    target = random.choice((0, 0, 0, 1, "x", INFINITY, INFINITY, MINUS_INFINITY))
    side = "" if isinstance(target, tuple) else random.choice(("", "^+", "^+", "^-"))
    a, b = _primitive(random), random.choice((_primitive(random), scalar(random, 1, ("t", "t", "x"))))
    body = random.choice([a, b, ("div", a, b), ("div", b, a), ("div", a, ("add", 1, a)), ("mul", a, b), ("sub", a, b)])
    left = ("limit", "t", target, side, body)
    right = random.choice((0, 0, 1, "x")) if random.random() < 0.3 else rewritten(random, left, _limit_steps)
    claim = perhaps_mutated(random, left, "=", right)
    return claim, assumptions.choose(random, claim)
