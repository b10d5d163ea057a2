"""Norms, inner products and measures. Where a claim names no particular one, the reference has one of its own."""

from mpmath import mp

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated, rewritten, scalar, square
from tests.soundness.reference import Undefined, flat, notation, total, value
from tests.soundness.rewrites import mentions

MASSES = {r"\mu": {-1: 2, 0.5: 1, 2: 3}, r"\nu": {0.5: 0.25, 3: 0.5}}
"""Neither measure is a probability."""


class Unnamed(assumptions.Fact):
    """The claim holds a space or a measure that the checker knows nothing of."""

    is_opaque = True


def _root(x):
    if x < 0:
        raise Undefined
    return mp.sqrt(x)


def _dot(point, a, b, weight=lambda place: 1):
    pairs = zip(flat(value(a, point)), flat(value(b, point)), strict=True)
    return total(weight(place) * x * y for place, (x, y) in enumerate(pairs))


notation("norm", r"\lVert {} \rVert")(lambda point, a: _root(_dot(point, a, a)))
notation("inner", r"\langle {}, {} \rangle")(_dot)
notation("weighted_norm", r"\lVert {1} \rVert_{{{0}}}", fixed=1)(
    lambda point, weight, a: _root(_dot(point, a, ("matmul", weight, a)))
)
notation("hilbert_inner", r"\langle {}, {} \rangle_{{\mathcal{{H}}}}")(
    lambda point, a, b: _dot(point, a, b, lambda place: (3, 0.5)[place % 2])
)
notation("hilbert_norm", r"\lVert {} \rVert_{{\mathcal{{H}}}}")(
    lambda point, a: _root(value(("hilbert_inner", a, a), point))
)


@notation("by_a_measure", r"\left(\int \left[{1}\right] \, d{0}(t)\right)", fixed=1)
def _by_a_measure(point, measure, body):
    return total(mass * value(body, point | {"t": mp.mpf(at)}) for at, mass in MASSES[measure].items())


def _vector(random):
    image = ("matmul", square(random, 0), random.choice("uv"))
    return random.choice(["u", "v", "u", "v", ("mul", "x", "u"), ("sub", "u", "v"), ("neg", "v"), image])


def norms(random):
    a, b = _vector(random), _vector(random)
    lengths = [lambda e: ("norm", e), lambda e: ("hilbert_norm", e), lambda e: ("weighted_norm", "A", e)]
    products = [lambda *e: ("inner", *e), lambda *e: ("hilbert_inner", *e), lambda *e: ("inner", e[0], _by_a(e[1]))]
    kind = random.choice((0, 0, 0, 1, 2))
    size, inner = lengths[kind], products[kind if random.random() < 0.85 else 0](a, b)
    both, whole = (size(a), size(b)), size((random.choice(("add", "sub")), a, b))
    squares = ("add", *[("pow", part, 2) for part in both])
    left, relation, right = random.choice(
        [
            (whole, r"\le", (random.choice(("add", "add", "sub", "max")), *both)),
            (("sub", *both), r"\le", whole),
            (random.choice((inner, ("neg", inner), ("abs", inner))), r"\le", ("mul", *both)),
            (("pow", whole, 2), "=", ("add", squares, ("mul", 2, inner))),
            (("pow", whole, 2), r"\le", ("mul", random.choice((1, 2, 2)), squares)),
            (size(("mul", "y", a)), "=", ("mul", random.choice(("y", ("abs", "y"))), both[0])),
        ]
    )
    claim = perhaps_mutated(random, left, random.choice((relation,) * 8 + ("<", r"\ge")), right)
    return claim, (*assumptions.choose(random, claim), *[Unnamed()] * (kind == 1))


@notation("spectral", r"\lVert {} \rVert_{{op}}")
def _spectral(point, matrix):
    return max(mp.svd_r(mp.matrix(value(matrix, point)), compute_uv=False))


def operators(random):
    a, b, u = square(random, random.randint(0, 1)), square(random, 0), _vector(random)
    size, other, third = (random.choice(("spectral", "spectral", "norm")) for _ in range(3))
    left, right = random.choice(
        [
            (("norm", ("matmul", a, u)), ("mul", (size, a), ("norm", u))),
            ((size, ("matmul", a, b)), ("mul", (other, a), (third, b))),
            ((size, (random.choice(("add", "sub")), a, b)), ("add", (other, a), (third, b))),
            ((size, ("mul", "y", a)), ("mul", random.choice(("y", ("abs", "y"))), (other, a))),
            ((size, ("transpose", a)), (other, a)),
        ]
    )
    claim = perhaps_mutated(random, left, random.choice((r"\le",) * 6 + ("=", "<", r"\ge")), right)
    return claim, assumptions.choose(random, claim)


def _by_a(e):
    return ("matmul", "A", e)


def _measure_steps(e):
    match e:
        case ("by_a_measure", measure, body):
            yield ("by_a_measure", next(other for other in MASSES if other != measure), body)
            yield from [body] if not mentions(body, "t") else []
            match body:
                case ("add" | "sub" | "mul" | "div" as op, a, b):
                    yield from [(op, ("by_a_measure", measure, a), ("by_a_measure", measure, b))] * 3
                    yield from [(op, a, ("by_a_measure", measure, b))] * 3 * (not mentions(a, "t"))
                    yield from [(op, ("by_a_measure", measure, a), b)] * 3 * (not mentions(b, "t"))
                case ("abs" | "neg" | "exp" as op, a):
                    yield (op, ("by_a_measure", measure, a))


def measures(random):
    parts = [scalar(random, random.randint(0, 1), ("t", "t", "x")) for _ in range(2)]
    left = ("by_a_measure", random.choice(list(MASSES)), (random.choice(("add", "add", "sub", "mul")), *parts))
    claim = perhaps_mutated(random, left, random.choice("====>"), rewritten(random, left, _measure_steps))
    return claim, (*assumptions.choose(random, claim), Unnamed())
