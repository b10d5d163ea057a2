"""Functions that have no formula, under the chain rule. The reference draws a polynomial for each."""

from dataclasses import dataclass
from math import perm

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated, rewritten, scalar, square
from tests.soundness.reference import flat, notation, total, value
from tests.soundness.rewrites import derivative, replaced

HIGHEST = 4


@dataclass(frozen=True)
class Functions(assumptions.Fact):
    """f and g take a number, and h a vector. Each is a polynomial, as in the refuter's counterexamples."""

    vanishes: bool = False
    """Whether f is 0 at x, which says nothing of its slope there."""

    @property
    def lines(self):
        return ("2 f(x) = 0",) * self.vanishes

    def draw(self, random, point):
        for name in "fgh":
            point[name] = [random.choice(assumptions.VALUES) for _ in range(HIGHEST + (name != "h"))]
        point["t"] = random.choice(assumptions.VALUES)
        if self.vanishes:
            point["f"][0] -= sum(c * point["x"] ** k for k, c in enumerate(point["f"]))

    def adopt(self, found, point):
        point |= found.functions()

    def is_met(self, point):
        return not self.vanishes or value(("f", "x"), point) == 0


def _of_a_number(name, order):
    def meaning(point, argument):
        t = value(argument, point)
        return total(c * perm(k, order) * t ** (k - order) for k, c in enumerate(point[name]) if k >= order)

    notation(name + "'" * order, name + "'" * order + r"\left({}\right)")(meaning)


for _name in "fg":
    for _order in range(HIGHEST + 1):
        _of_a_number(_name, _order)
    notation(f"{_name} in time", f"{_name}_t")(lambda point, name=_name: value((name, "t"), point))
    notation(f"{_name}' in time", rf"\dot{{{{{_name}}}}}_t")(lambda point, name=_name: value((name + "'", "t"), point))


def _combinations(point, argument):
    entries = flat(value(argument, point))
    weights = [(place + 1, (-1) ** place) for place in range(len(entries))]
    return weights, *(total(x * w[at] for x, w in zip(entries, weights, strict=True)) for at in (0, 1))


@notation("h", r"h\left({}\right)")
def _of_a_vector(point, argument):
    (a, b, c, d), (_, s, t) = point["h"], _combinations(point, argument)
    return total([a, b * s, c * t**2, d * s**3])


@notation("gradient_of_h", r"\nabla h\left({}\right)")
def _gradient(point, argument):
    (_, b, c, d), (weights, s, t) = point["h"], _combinations(point, argument)
    return [[total([b * p, 2 * c * t * q, 3 * d * s**2 * p])] for p, q in weights]


def _slips(e):
    match e:
        case ("f" | "g" | "f'" | "g'" | "f''" as name, argument):
            yield from ((name, "x"), (name + "'", argument), ("f" if name[0] == "g" else "g", argument))
            if isinstance(argument, tuple) and argument[0] in ("add", "mul"):
                yield (argument[0], (name, argument[1]), (name, argument[2]))
        case ("mul", (str(name), _) as outer, _) if name.endswith("'"):
            yield outer


def _through_a_vector(random):
    matrix = square(random, random.randint(0, 1))
    image, line = ("matmul", matrix, "u"), ("add", "u", ("mul", "x", "v"))
    back = random.choice((("transpose", matrix), ("transpose", matrix), matrix))
    slope = ("gradient_of_h", random.choice((line, line, "u")))
    outer = [("gradient_of_h", ("matmul", "A", "u")), "u"][:: random.choice((1, 1, -1))]
    return random.choice(
        [
            (("gradient", "u", ("h", image)), ("matmul", back, ("gradient_of_h", image))),
            (("diff", "x", ("h", line)), ("trace", ("matmul", ("transpose", slope), "v"))),
            (("gradient", "A", ("h", ("matmul", "A", "u"))), ("matmul", outer[0], ("transpose", outer[1]))),
        ]
    )


def unnamed(random):
    if random.random() < 0.1:
        left, right = _through_a_vector(random)
        return (left, "=", right), (Functions(),)
    inner = scalar(random, random.randint(0, 1), ("x", "x", "y", ("g", "x")))
    body = scalar(random, random.randint(0, 2), (("f", inner), ("f", "x"), ("g", "x"), ("f'", "x"), "x"))
    body = body if "'f" in repr(body) else ("mul", body, ("f", inner))
    left, right = ("diff", "x", body), derivative(body, "x")
    if random.random() < 0.15 and len(repr(right)) < 150:
        left, right = ("diff", "x", left), derivative(right, "x")
    claim = perhaps_mutated(random, left, "=", rewritten(random, right, _slips) if random.random() < 0.3 else right)
    return claim, (*assumptions.choose(random, claim), Functions(random.random() < 0.15))


def _in_time(e):
    """`f_t` for f(t), with a dot for its slope."""
    if isinstance(e, tuple) and e[0] in ("f", "g", "f'", "g'"):
        return (f"{e[0]} in time",)
    return tuple(map(_in_time, e)) if isinstance(e, tuple) else e


def paths(random):
    body = (random.choice(("mul", "add", "div")), ("f", "t"), scalar(random, 1, (("f", "t"), ("g", "t"), "t", "x")))
    right = derivative(body, "t") if random.random() < 0.8 else random.choice((0, derivative((*body[:2], "y"), "t")))
    claim = perhaps_mutated(random, _in_time(("diff", "t", body)), "=", _in_time(right))
    return claim, (*assumptions.choose(random, claim), Functions())


def _along_t(random):
    inner = random.choice(("t", "t", ("mul", "x", "t"), ("add", "x", "t"), ("pow", "t", 2), ("abs", "t")))
    return scalar(random, random.randint(0, 1), (("f", inner), ("f", "t"), ("g", "t"), "t"))


def integrals(random):
    ends = random.choice((0, 0, -1, "x")), random.choice((1, 2, "y"))
    a, b, relation = _along_t(random), _along_t(random), "="

    def integral(body):
        return ("integral", "t", *ends, body)

    def change(function):
        return ("sub", *[replaced(function, "t", end) for end in ends[::-1]])

    match random.randrange(5):
        case 4:
            scale, shift = random.choice((2, -1, "x", ("neg", "y"))), random.choice((0, 1, "x"))
            moved = [("add", ("mul", scale, end), shift) for end in (*ends, "t")]
            factor = random.choice((scale, scale, ("abs", scale), 1))
            left, right = ("mul", factor, integral(replaced(a, "t", moved[2]))), ("integral", "t", *moved[:2], a)
        case 0:
            left, right = integral(derivative(a, "t")), change(a)
        case 1:
            left = integral(("mul", a, derivative(b, "t")))
            right = ("sub", change(("mul", a, b)), integral(("mul", derivative(a, "t"), b)))
        case 2:
            left, relation, right = (random.choice(("abs", "neg")), integral(a)), r"\le", integral(("abs", a))
        case _:
            left, relation = ("mul", 2, integral(("mul", a, b))), r"\le"
            right = ("add", integral(("pow", a, 2)), random.choice((integral(("pow", b, 2)), 1)))
    claim = perhaps_mutated(random, left, relation, right)
    return claim, (*assumptions.choose(random, claim), Functions())


def quotients(random):
    function = _along_t(random)
    below = random.choice(("t", "t", ("mul", 2, "t"), ("abs", "t"), ("pow", "t", 2)))
    body = ("div", ("sub", function, replaced(function, "t", 0)), below)
    slope = replaced(derivative(function, "t"), "t", 0)
    claim = perhaps_mutated(random, ("limit", "t", 0, random.choice(("", "", "^+")), body), "=", slope)
    return claim, (*assumptions.choose(random, claim), Functions())
