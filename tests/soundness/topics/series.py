"""Infinite sums: geometric, exponential, and over an unknown sequence. The reference adds up their first terms."""

from dataclasses import dataclass
from fractions import Fraction

from mpmath import mp

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated, rewritten
from tests.soundness.reference import Unclear, Undefined, notation, value
from tests.soundness.rewrites import mentions, replaced
from tests.soundness.topics.analysis import ROUGH, far_out

TERMS, DRAWN = 60, 6
HALF = ("div", 1, 2)


@dataclass(frozen=True)
class Sequence(assumptions.Fact):
    """c, which is constant from some member on. A counterexample's sequence ends in zeros."""

    def draw(self, random, point):
        point |= {("c", k): random.choice(assumptions.VALUES) for k in range(-2, DRAWN)}
        point["c"] = random.choice((0, 0, 1, Fraction(-1, 2)))

    def adopt(self, found, point):
        point["c"] = 0


@notation("sequence", "c_{{{}}}", fixed=1)
def _sequence(point, index):
    return point.get(("c", int(value(index, point))), point["c"])


@notation("factorial", r"\left({}\right)!", fixed=1)
def _factorial(point, argument):
    if (k := value(argument, point)) < 0:
        raise Undefined
    return mp.factorial(k)


@notation("series", r"\left(\sum_{{{}={}}}^{{\infty}} {}\right)", fixed=2, **ROUGH)
def _series(point, index, low, body):
    if point.get("termwise") and isinstance(body, tuple) and body[0] in ("add", "sub"):
        _series(point, index, low, body[1])  # A condition of the proof asks that each part converge.
    with far_out():
        first = int(value(low, point))
        terms = [value(body, point | {index: mp.mpf(k)}) for k in range(first, first + TERMS)]
        middle, last = (max(map(abs, terms[end - 2 : end])) for end in (TERMS // 2, TERMS))
        if last < 1e-10 and max(map(abs, terms)) < 1e8:
            return mp.fsum(terms)
        is_lasting = last >= middle > 1e-3 and abs(value(body, point | {index: mp.mpf(10**6)})) >= middle
    raise Undefined if is_lasting else Unclear


def _steps(e):
    if not (isinstance(e, tuple) and e[0] == "series"):
        return
    _, i, low, body = e
    yield ("add", replaced(body, i, low), ("series", i, low + 1, body))
    yield ("series", i, low + 1, replaced(body, i, ("sub", i, 1)))
    yield ("series", i, low, replaced(body, i, ("add", i, 1)))
    yield ("series", i, max(low - 1, 0), body)
    match body:
        case ("add" | "sub" | "mul" as op, a, b):
            yield (op, ("series", i, low, a) if mentions(a, i) else a, ("series", i, low, b))


def _closed(random):
    ratio = random.choice(("x", "x", HALF, ("neg", "x"), ("mul", "x", "y"), ("exp", ("neg", "x")), ("div", 1, "x"), 2))
    power, rest, rate = ("pow", ratio, "i"), ("sub", 1, ratio), ("exp", ratio)
    poisson = ("div", power, ("factorial", "i"))
    return random.choice(
        [
            (power, ("div", 1, rest)),
            (power, ("div", ratio, rest)),
            (("mul", "i", power), ("div", ratio, ("pow", rest, 2))),
            (("mul", ("pow", "i", 2), power), ("div", ("mul", ratio, ("add", 1, ratio)), ("pow", rest, 3))),
            (("mul", rest, power), 1),
            (("sub", power, ("pow", ratio, ("add", "i", 1))), 1),
            (("pow", ratio, ("mul", 2, "i")), ("div", 1, ("sub", 1, ("pow", ratio, 2)))),
            (poisson, rate),
            (("mul", "i", poisson), ("mul", ratio, rate)),
        ]
    )


def _open(random, low):
    weight, member = random.choice((("pow", "x", "i"), ("pow", HALF, "i"), 1)), ("sequence", "i")
    term = ("mul", weight, random.choice((member, member, ("pow", member, 2), ("add", member, "y"))))
    if random.random() < 0.3:
        return ("series", "i", low, ("sub", term, replaced(term, "i", ("add", "i", 1)))), replaced(term, "i", low)
    left = ("series", "i", low, term)
    return left, rewritten(random, left, _steps)


def series(random):
    low = random.choice((0, 0, 0, 1, 1, 2))
    if random.random() < 0.5:
        left, right = _open(random, low)
    else:
        body, right = _closed(random)
        left = ("series", "i", low, body)
        right = rewritten(random, left, _steps) if random.random() < 0.3 else right
    claim = perhaps_mutated(random, left, "=", right)
    small = [("x", "0 < {} < 1")] if mentions(claim[0], "x") and random.random() < 0.5 else []
    return claim, (*(small or assumptions.choose(random, claim)), Sequence())
