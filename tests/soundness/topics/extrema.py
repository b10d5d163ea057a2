"""The least and greatest values of functions that have no formula. In the reference each takes three values."""

from mpmath import mp

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated
from tests.soundness.reference import notation, value

PERIOD = 3


class Steps(assumptions.Fact):
    is_opaque = True

    def draw(self, random, point):
        for name in "fg":
            point[name] = [random.choice(assumptions.VALUES) for _ in range(PERIOD)]


for _name in "fg":
    notation(f"step {_name}", _name + r"\left({}\right)")(
        lambda point, argument, name=_name: point[name][int(mp.floor(value(argument, point))) % PERIOD]
    )
for _name, _best in (("min", min), ("max", max)):
    notation(f"{_name} of all", rf"\left(\{_name}_t \left[{{}}\right]\right)")(
        lambda point, body, best=_best: best(value(body, point | {"t": mp.mpf(t)}) for t in range(PERIOD))
    )


def extrema(random):
    def best(body):
        return (random.choice(("max", "max", "min")) + " of all", body)

    f, g, op = ("step f", "t"), ("step g", "t"), random.choice(("add", "sub"))
    f = random.choice((f, f, ("mul", "x", f), ("neg", f)))
    left, right = random.choice(
        [
            (best((op, f, g)), (op, best(f), best(g))),
            (("abs", ("sub", best(f), best(g))), best(("abs", ("sub", f, g)))),
            ((op, ("step f", "y"), ("step g", random.choice("xyy"))), best((op, ("step f", "t"), g))),
        ]
    )
    claim = perhaps_mutated(random, left, random.choice((r"\le", r"\le", r"\ge", "=")), right)
    return claim, (*assumptions.choose(random, claim), Steps())
