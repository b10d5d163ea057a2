"""Probabilities and expectations, over a table of outcomes and at most one continuous variable.

A mean runs through the outcomes afresh, whatever the variables are outside it. The parameter of a law has the value
that it has where the mean is taken.
"""

from dataclasses import dataclass
from fractions import Fraction

from mpmath import mp

from tests.soundness import assumptions
from tests.soundness.claims import perhaps_mutated, rewritten, scalar
from tests.soundness.reference import NOTATIONS, Unclear, Undefined, compares, latex, notation, number, total, value
from tests.soundness.rewrites import mentions, replaced
from tests.soundness.topics.analysis import INFINITY, ROUGH, quadrature
from tests.soundness.topics.definitions import Definition, unfolded

SUPPORTS = {"X": (0, 1), "Y": (0, 1), "N": (1, 2, 3), "U": None}
"""X has a Bernoulli law, and U takes any values. Z is the continuous one."""
_LAWS = {
    "normal": (r"\mathcal{{N}}({}, 1)", lambda m: (-mp.inf, mp.inf, lambda z: mp.npdf(z, m))),
    "uniform": (r"\mathrm{{Uniform}}(0, {})", lambda b: (mp.zero, b, lambda z: 1 / b)),
    "exponential": (r"\mathrm{{Exp}}({})", lambda r: (mp.zero, mp.inf, lambda z: r * mp.exp(-r * z))),
}
_ORDERS = ("=", "=", r"\le", r"\le", ">", r"\ne", "<", r"\ge")
HALF = ("div", 1, 2)


@dataclass(frozen=True)
class Table:
    rows: list
    """For each outcome, its weight and the values of the variables."""


@dataclass(frozen=True)
class Model(assumptions.Fact):
    random: frozenset
    chance: object = HALF
    """That X is 1."""
    law: tuple = ("uniform", 1)
    independent: tuple = ()

    @property
    def terms(self):
        return (self.chance, self.law[1])

    @property
    def lines(self):
        lines = {
            "X": [rf"X \sim \mathrm{{Bern}}({latex(self.chance)})"],
            "Y": [r"Y \in \{0, 1\}", r"\mathbb{E}[Y^2] < \infty"],
            "N": [r"N \in \{1, 2, 3\}", r"\mathbb{E}[N^2] < \infty"],
            "U": [r"\mathbb{E}[U^4] < \infty"],
            "Z": [r"Z \sim " + _LAWS[self.law[0]][0].format(latex(self.law[1]))],
        }
        apart = [r" \perp ".join(self.independent)] if self.independent else []
        return (*[line for name in sorted(self.random) for line in lines[name]], *apart)

    def draw(self, random, point):
        if "z" in self.terms:
            point["z"] = random.choice((Fraction(1, 2), Fraction(1, 3), Fraction(3, 4)))
        rows = [
            {name: random.choice(values or assumptions.VALUES) for name, values in SUPPORTS.items()} | {"X": at % 2}
            for at in range(random.choice((2, 4, 5)))
        ]
        table = [(Fraction(random.randint(1, 3)), row) for row in rows]
        if self.independent:
            name = self.independent[1]
            table = [(a * b, row | {name: other[name]}) for a, row in table for b, other in table[:3]]
        point |= {"model": self, "table": Table(table), **random.choice(table)[1], "Z": Fraction(1, 4)}

    def adopt(self, found, point):
        if not found.evaluator.setting.problem.random:  # No mean is taken, so the variables have plain values.
            values = {name: point[name] for name in self.random - {"X", "Z"}}
            point["table"] = Table([(weight, row | values) for weight, row in point["table"].rows])
            return
        unused = {name: point[name] for name in self.random - {"Z"} - found.evaluator.setting.problem.random}
        table = [(weight, row | unused) for weight, row in found.joint(sorted(self.random - {"Z", *unused}))]
        outcome = found.outcome()
        rows = [row for _, row in table if all(row.get(name, x) == x for name, x in outcome.items())]
        point |= {"table": Table(table), **(rows[0] if rows else {}), **outcome}
        if "Z" not in outcome and self.law == ("uniform", "z"):
            point["Z"] = point["z"] / 2

    def is_met(self, point):
        table = self.outcomes(point)
        if "Z" in self.random:
            low, high, _ = self.density(point)
            if not low <= point["Z"] <= high:
                return False
        finite = sorted(self.random - {"Z"})
        for _, row in table:
            if any(SUPPORTS[name] and row[name] not in SUPPORTS[name] for name in finite):
                return False

        def chance(row, *names):
            return total(weight for weight, other in table if all(other[name] == row[name] for name in names))

        pair = self.independent
        if pair and any(total([chance(r, *pair), -chance(r, pair[0]) * chance(r, pair[1])]) for _, r in table):
            return False
        return any(all(row[name] == point[name] for name in finite) for _, row in table)

    def outcomes(self, point):
        """The table, weighted so that X has its law."""
        table = [(number(weight), {name: number(x) for name, x in row.items()}) for weight, row in point["table"].rows]
        if "X" not in self.random:
            return [(weight / mp.fsum(w for w, _ in table), row) for weight, row in table]
        p = value(self.chance, point)
        if not 0 <= p <= 1:
            raise Undefined
        masses = [mp.fsum(weight for weight, row in table if row["X"] == x) for x in (0, 1)]
        if (p < 1 and not masses[0]) or (p > 0 and not masses[1]):
            raise Unclear
        weighted = [(weight * (p if row["X"] else 1 - p) / masses[int(row["X"])], row) for weight, row in table]
        return [(weight, row) for weight, row in weighted if weight]

    def density(self, point):
        parameter = value(self.law[1], point)
        if self.law[0] != "normal" and parameter <= 0:
            raise Undefined
        return _LAWS[self.law[0]][1](parameter)


def _average(point, terms, function):
    model, parts = point["model"], []
    for weight, row in model.outcomes(point):
        at = point | row
        if mentions(("all", *terms), "Z"):
            if "integrating" in point:  # One quadrature inside another would take minutes.
                raise Unclear
            at["integrating"] = True
            low, high, density = model.density(point)
            marks = [at[name] for name in "xyt" if name in at and mentions(("all", *terms), name)]
            parts.append(
                weight * quadrature(lambda z, at=at, f=density: function(at | {"Z": z}) * f(z), low, high, marks)
            )
        else:
            parts.append(weight * function(at))
    return total(parts)


def _occurs(at, left, relation, right):
    return compares(value(left, at), relation, value(right, at))


@notation("mean", r"\mathbb{{E}}\left[{}\right]")
def _mean(point, body):
    return _average(point, [body], lambda at: value(body, at))


@notation("variance", r"\mathrm{{Var}}\left({}\right)")
def _variance(point, body):
    centre = _mean(point, body)
    return _average(point, [body], lambda at: total([value(body, at), -centre]) ** 2)


@notation("chance", r"P\left({} {} {}\right)", fixed=1)
def _chance(point, *event):
    return _average(point, event, lambda at: mp.mpf(_occurs(at, *event)))


@notation("both", r"P\left({} {} {}, {} {} {}\right)", fixed=6)
def _both(point, *events):
    return _average(point, events, lambda at: mp.mpf(_occurs(at, *events[:3]) & _occurs(at, *events[3:])))


def _likely(point, event):
    """What is conditioned on has positive probability: any other point is not allowed."""
    if not (chance := _chance(point, *event)):
        raise assumptions.NotAllowed
    return chance


@notation("chance_given", r"P\left({} {} {} \mid {} {} {}\right)", fixed=6)
def _chance_given(point, *events):
    return _both(point, *events) / _likely(point, events[3:])


@notation("mean_given", r"\mathbb{{E}}\left[{3} \mid {0} {1} {2}\right]", fixed=3)
def _mean_given(point, left, relation, right, body):
    event = (left, relation, right)
    chance = _likely(point, event)
    return _average(point, [body, *event], lambda at: value(body, at) if _occurs(at, *event) else mp.zero) / chance


@notation("regression", r"\mathbb{{E}}\left[{1} \mid {0}\right]", fixed=1)
def _regression(point, name, body):
    return _mean_given(point | {"seen": point[name]}, name, "=", "seen", body)


notation("continuous", "{}", **ROUGH)(lambda point, e: value(e, point))
"""Marks a side that takes a quadrature."""


def _random_in(e):
    return frozenset(name for name in "XYNUZ" if mentions(("all", e), name))


def _is_well_read(e):
    """A mean of something that has no random variable in it makes the reader guess one."""
    if not isinstance(e, tuple):
        return True
    averaged = e[0] in ("mean", "variance", "mean_given", "regression")
    return (not averaged or bool(_random_in(e[-1]))) and all(map(_is_well_read, e[1:]))


def case(random, claim, *facts, **model):
    """The claim, with a model of the random variables in it."""
    names = _random_in(("all", *claim))
    if not _is_well_read(("all", *claim)):
        claim = claim[0], claim[1], 0
    if "Z" in names and claim[0][0] not in ("argmin", "argmax"):
        claim = ("continuous", claim[0]), *claim[1:]
    finite = sorted(names - {"Z"})
    pair = tuple(sorted(random.sample(finite, 2), key="XYNU".index)) if finite[1:] and random.random() < 0.3 else ()
    model = {"chance": random.choice((HALF, "z")), "law": (random.choice(list(_LAWS)), 1)} | model
    others = tuple(fact for fact in assumptions.choose(random, claim) if fact[0] != "z")
    return claim, (*others, Model(names, independent=pair, **model), *facts)


def _event(random, names="XYN", values=(1, 1, 0, 2, "x")):
    return random.choice(names), random.choice(_ORDERS), random.choice(values)


def _quantity(random, names="XYNU", depth=2):
    leaves = (*random.sample(names, min(2, len(names))), "x")
    first, other = leaves[0], random.choice(leaves)
    plain = [first, ("mul", first, other), ("add", first, other), ("pow", ("sub", first, other), 2)]
    found = random.choice(plain) if random.random() < 0.5 else scalar(random, random.randint(1, depth), leaves)
    return found if _random_in(found) else first


_OPPOSITE = {"=": r"\ne", r"\ne": "=", "<": r"\ge", r"\ge": "<", ">": r"\le", r"\le": ">"}


def steps(e):
    match e:
        case ("mean", body):
            yield from _steps_of_a_mean(body)
        case ("variance", a):
            yield ("sub", ("mean", ("pow", a, 2)), ("pow", ("mean", a), 2))
            yield ("mean", ("pow", ("sub", a, ("mean", a)), 2))
            match a:
                case ("add" | "sub", p, q):
                    yield ("add", ("variance", p), ("variance", q)) if _random_in(q) else ("variance", p)
                case ("mul", p, q):
                    yield ("mul", ("pow", q, 2), ("variance", p))
        case ("chance", name, relation, a):
            yield from (("sub", 1, ("chance", name, _OPPOSITE[relation], a)), ("mean", ("indicator", *e[1:])))
            yield ("add", ("both", *e[1:], "Y", "=", 0), ("both", *e[1:], "Y", "=", 1))
            yield ("sum", "i", 1, 3, ("both", *e[1:], "N", "=", "i"))
            yield ("indicator", *e[1:])
        case ("both", *events):
            a, b = events[:3], events[3:]
            yield ("both", *b, *a)
            yield ("mul", ("chance", *a), ("chance", *b))
            yield ("mul", ("chance_given", *a, *b), ("chance", *b))
            yield ("sub", ("chance", *a), ("both", *a, b[0], _OPPOSITE[b[1]], b[2]))
        case ("chance_given", *events):
            a, b = events[:3], events[3:]
            yield from (("div", ("both", *a, *b), ("chance", *b)), ("chance_given", *b, *a), ("chance", *a))
            yield ("div", ("mul", ("chance_given", *b, *a), ("chance", *a)), ("chance", *b))
        case ("mean_given", name, relation, a, body):
            event = (name, relation, a)
            yield ("div", ("mean", ("mul", ("indicator", *event), body)), ("chance", *event))
            yield from (("mean", body), ("mean_given", *event, replaced(body, name, a)))
        case ("regression", name, body):
            yield from (body, ("mean", body))
            match body:
                case ("mul" | "add" as op, p, q):
                    yield (op, p, ("regression", name, q))
    yield from unfolded(e)


def _steps_of_a_mean(body):
    def mean(a):
        return ("mean", a) if _random_in(a) else a

    yield from (("mean", ("regression", "Y", body)), body)
    for name in sorted(_random_in(body) - {"U", "Z"}):
        parts = [("mul", ("chance", name, "=", x), replaced(body, name, x)) for x in SUPPORTS[name]]
        yield from [("add", parts[0], ("add", *parts[1:]) if parts[2:] else parts[1])] * (not _has_means(body))
    match body:
        case ("add" | "sub" | "mul" | "div" | "max" | "pow" as op, a, b):
            yield from ((op, mean(a), mean(b)), (op, a, mean(b)), (op, mean(a), b))
        case ("exp" | "log" | "abs" | "neg" | "sqrt" as op, a):
            yield (op, mean(a))
        case ("sum", *span, a):
            yield ("sum", *span, mean(a))
        case ("regression", _, a):
            yield mean(a)


def _has_means(e):
    return isinstance(e, tuple) and (e[0] in NOTATIONS or any(map(_has_means, e[1:])))


def _related(random, left, *facts, **model):
    relation = random.choice(("=",) * 5 + (r"\le", r"\ge", "<"))
    right = rewritten(random, left, steps) if random.random() < 0.85 else random.choice((0, 1, HALF))
    return case(random, perhaps_mutated(random, left, relation, right), *facts, **model)


def probabilities(random):
    leaves = [("chance", *_event(random))]
    leaves += [(op, *_event(random), *_event(random)) for op in ("both", "chance_given")]
    first = random.choice(leaves)
    return _related(random, random.choice((first, first, (random.choice(("add", "mul", "div")), first, leaves[0]))))


def expectations(random):
    if random.random() < 0.1:
        return _related(random, (random.choice(("mean", "variance")), _quantity(random, "Z", 1)))
    body, inner = _quantity(random), _quantity(random, depth=1)
    options = [("mean", body), ("mean", body), ("variance", inner), ("mean_given", *_event(random), body)]
    options += [("regression", "Y", body), ("mean", ("mul", inner, ("regression", "Y", _quantity(random, depth=1))))]
    return _related(random, random.choice(options))


def captures(random):
    """A random quantity in a place that stands for a constant under a mean."""
    name = random.choice("XYNNN")
    other, argument = random.choice((name, name, "N", "Y")), random.choice((name, name, ("add", name, 1)))
    inner = random.choice(
        [
            ("chance", other, random.choice(_ORDERS), "t"),
            ("mean_given", name, "=", "t", _quantity(random, depth=1)),
            ("mean", ("pow", (random.choice(("add", "sub")), other, "t"), 2)),
            ("mean", ("mul", "t", other)),
            ("mean", ("div", ("sub", ("add", other, 1), "t"), ("sub", ("add", other, 1), "t"))),
        ]
    )
    captured, roll = replaced(inner, "t", argument), random.randrange(8)
    if roll < 3:
        f = Definition("f", inner)
        return _related(random, random.choice((f.use(argument), ("mean", f.use(argument)))), f)
    if roll < 6:
        low = random.choice((1, 1, argument))
        left = ("sum", "i", low, argument, replaced(inner, "t", "i"))
        return case(random, (left, "=", random.choice((captured, 1, "N", rewritten(random, left, steps)))))
    if roll == 6:
        left = ("cases", name, ">", 1, replaced(inner, "t", 2), replaced(inner, "t", 1))
        return _related(random, random.choice((left, ("mean", left))))
    left = (random.choice(("argmin", "argmin", "argmax")), "w", "", replaced(inner, "t", "w"))
    return case(random, (left, "=", random.choice((other, ("mean", other), ("neg", other), ("neg", ("mean", other))))))


def laws(random):
    """A mean inside something that varies z, which may be a parameter of the law."""
    if random.random() < 0.15:
        name, model = "Z", {"law": (random.choice(list(_LAWS)), random.choice(("z", "z", 1)))}
    else:
        name, model = "X", {"chance": random.choice(("z", "z", HALF))}
    body = random.choice((name, ("mul", "z", name), ("pow", ("sub", name, "z"), 2)))
    inner = random.choice([("mean", body), ("variance", body), *[("chance", "X", "=", 1)] * (name == "X")])
    inner = random.choice((inner, ("add", inner, "z"), ("mul", inner, scalar(random, 1, ("z", "x")))))
    f = Definition("h", inner)
    options = [("diff", "z", inner), ("limit", "z", random.choice((0, HALF)), "^+", inner)]
    options += [("integral", "z", 0, 1, inner)] if name == "X" else [("limit", "z", INFINITY, "", ("div", inner, "z"))]
    left = random.choice([*options, f.use(HALF), inner])
    right = random.choice((0, 1, HALF, "z", inner, rewritten(random, left, steps), rewritten(random, left, steps)))
    return case(random, (left, "=", right), *[f] * (left[0] == "call"), **model)
