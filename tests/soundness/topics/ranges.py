"""Sums over triangles, products with a factor taken off, the greatest and least of finitely many values, and the union
bound."""

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated, scalar
from tests.soundness.reference import notation, value
from tests.soundness.rewrites import replaced

for _name, _best in (("min", min), ("max", max)):
    notation(f"{_name} member", rf"\left(\{_name}_{{{{i=1}}}}^{{{{n}}}} \left[{{}}\right]\right)")(
        lambda point, body, best=_best: best(
            value(body, point | {"i": value(i, point)}) for i in range(1, int(point["n"]) + 1)
        )
    )


def _member(random, index, depth=1):
    leaves = [("member", random.choice("aab"), index)] * 3 + [random.choice(("x", index))]
    return scalar(random, random.randint(0, depth), leaves)


def _triangle(random):
    first = _member(random, "i")
    second = replaced(first, "i", "j") if random.random() < 0.7 else _member(random, "j")
    body = random.choice((("mul", first, second), ("add", first, second), ("pow", ("sub", first, second), 2)))
    before, after = ("sub", "i", 1), ("add", "i", 1)
    low, high = random.choice(((1, before), (1, "i"), (after, "n"), ("i", "n"), (2, before), (1, after)))
    first_row, last_row = random.choice(((1, "n"), (1, "n"), (1, ("sub", "n", 1)), (2, "n"), (0, "n")))
    square = ("sum", "i", 1, "n", ("sum", "j", 1, "n", body))
    diagonal = ("sum", "i", 1, "n", replaced(body, "j", "i"))
    half = ("sum", "i", first_row, last_row, ("sum", "j", low, high, body))
    return ("mul", 2, half), "=", (random.choice(("add", "sub")), square, diagonal)


def _last_factor(random):
    body, low = _member(random, "i"), random.choice((1, 1, 0, 2))
    end = random.choice(("n", "n", ("add", "n", 1)))
    shorter, factor = ("prod", "i", low, ("sub", end, 1), body), replaced(body, "i", random.choice((end, end, low)))
    whole = ("prod", "i", low, end, body)
    return random.choice([(whole, "=", ("mul", shorter, factor)), (("div", whole, factor), "=", shorter)])


def _extreme(random):
    def best(body):
        return (random.choice(("max", "max", "min")) + " member", body)

    f, g = _member(random, "i"), _member(random, "i")
    bounds = [best(g), ("sum", "i", 1, "n", ("abs", f)), ("add", best(f), best(g)), replaced(f, "i", 1), "x"]
    sides = [best(random.choice((f, ("add", f, g)))), random.choice(bounds)]
    random.shuffle(sides)
    return sides[0], random.choice((r"\le", r"\ge")), sides[1]


def _union(random):
    member, order, end = _member(random, "i"), random.choice((">", r"\ge", "<", r"\le")), random.choice(("x", 0, 1))
    chance = random.choice((("indicator", member, order, end), ("member", "a", "i"), member))
    low = random.choice((1, 1, 1, 2))
    none, total = ("prod", "i", low, "n", ("sub", 1, chance)), ("sum", "i", 1, "n", chance)
    best = ("indicator", (random.choice(("max member", "min member")), member), order, end)
    some, each = ("sub", 1, none), ("prod", "i", low, "n", chance)
    sides = random.choice([(some, total), (best, total), (best, some), (best, each), (none, 1), (0, none)])
    return sides[0], random.choice((r"\le", r"\le", "=", r"\ge")), sides[1]


def ranges(random):
    claim = perhaps_mutated(random, *random.choice((_triangle, _last_factor, _extreme, _union))(random))
    return claim, assumptions.choose(random, claim)
