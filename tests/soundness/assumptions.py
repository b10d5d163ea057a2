"""The assumptions that random claims are made under, and points that meet them. Many are singular on purpose."""

from fractions import Fraction

from tests.soundness import reference

VALUES = [0, 0, 1, 1, -1, -1, 2, -2, 3, Fraction(1, 2), Fraction(-1, 2), Fraction(3, 7), Fraction(-13, 10)]
SHAPES = {"A": "dd", "B": "dd", "W": "md", "u": "d1", "v": "d1"}
DECLARATIONS = {
    "A": r"A \in \mathbb{R}^{d \times d}",
    "B": r"B \in \mathbb{R}^{d \times d}",
    "W": r"W \in \mathbb{R}^{m \times d}",
    "u": r"u \in \mathbb{R}^d",
    "v": r"v \in \mathbb{R}^d",
    "k": r"k \in \{1, \dots, n\}",
}
DOMAINS = {
    "{} > 0": lambda x: x > 0,
    r"{} \ge 0": lambda x: x >= 0,
    "{} < 0": lambda x: x < 0,
    r"{} \ne 0": lambda x: x != 0,
    r"{} \ge 1": lambda x: x >= 1,
    "{} = 0": lambda x: x == 0,
    "0 < {} < 1": lambda x: 0 < x < 1,
    r"0 \le {} \le 1": lambda x: 0 <= x <= 1,
    r"{} \in \{{0, 1\}}": lambda x: x in (0, 1),
    r"{} \in \{{-1, 1\}}": lambda x: x in (-1, 1),
    r"{} \in \mathbb{{Z}}": lambda x: x == int(x),
}
SUM_OF_A = ("sum", "i", 1, "n", ("member", "a", "i"))
RELATIONS = [
    ("x", "<", "y"),
    (("mul", "x", "y"), ">", 0),
    (("add", "x", "y"), "=", 1),
    (("pow", "x", 2), "=", "x"),
    (("mul", "x", "y"), "=", 0),
    (SUM_OF_A, "=", 1),
    (SUM_OF_A, "=", 0),
    ("n", r"\ge", 2),
    ("A", "=", ("transpose", "A")),
    (("det", "A"), r"\ne", 0),
    (("det", "A"), ">", 0),
    (("matmul", ("transpose", "A"), "A"), "=", ("identity",)),
    (("square_norm", "u"), "=", 1),
]
DEFINITE, SEMIDEFINITE = r"A \succ 0", r"A \succeq 0"


class NotAllowed(Exception):
    """A convention rules the point out."""


class Fact:
    """An assumption that a topic brings. `lines` are its LaTeX, and `terms` the formulas in it."""

    lines = terms = ()
    random = frozenset()
    """The names that it makes random."""
    is_opaque = False
    """Whether it brings a part that is never refuted, so that only a proof is judged."""

    def draw(self, random, point):
        """Adds what it speaks of to a point."""

    def adopt(self, found, point):
        """Adds what it speaks of, as a `referee.Found` counterexample has it."""

    def is_met(self, point):
        return True


def names(e):
    if isinstance(e, Fact):
        return names(e.terms)
    if isinstance(e, tuple):
        return set().union(*map(names, e))
    return {e} if isinstance(e, str) and len(e) == 1 and e.isalpha() else set()


def choose(random, claim):
    """Each is a (name, domain) pair, a relation, or a statement about A."""
    used = names(claim)
    chosen = [(name, random.choice(list(DOMAINS))) for name in sorted(used & set("xyzab")) if random.random() < 0.45]
    fitting = [relation for relation in RELATIONS if names(relation) - {"i"} <= used]
    fitting += [DEFINITE, DEFINITE, SEMIDEFINITE] if "A" in used else []
    return (*chosen, random.choice(fitting)) if fitting and random.random() < 0.4 else tuple(chosen)


def written(claim, facts):
    used = (
        names(claim)
        | names(tuple(fact for fact in facts if isinstance(fact, Fact)))
        | ({"A"} if "'identity'" in repr(claim) else set())
    )
    lines = [text for name, text in DECLARATIONS.items() if name in used]
    for fact in facts:
        if isinstance(fact, Fact):
            lines += fact.lines
        elif isinstance(fact, str):
            lines.append(fact)
        elif len(fact) == 2:
            lines.append(fact[1].format(fact[0] + "_i" * (fact[0] in "ab")))
        else:
            lines.append(" ".join(map(reference.latex, fact)))
    return lines


def are_met(facts, point):
    if not 1 <= point["k"] <= point["n"] or any(point[name] != int(point[name]) or point[name] < 1 for name in "nkdm"):
        return False
    for fact in facts:
        if isinstance(fact, Fact):
            met = fact.is_met(point)
        elif isinstance(fact, str):
            met = reference.holds(("A", "=", ("transpose", "A")), point) and _is_positive(point["A"], fact == DEFINITE)
        elif len(fact) == 2:
            members = [x for key, x in point.items() if key == fact[0] or key[:-1] == fact[:1]]
            met = all(map(DOMAINS[fact[1]], members))
        else:
            met = reference.holds(fact, point)
        if not met:
            return False
    return True


def _is_positive(rows, strictly):
    subsets = [[i for i in range(len(rows)) if mask >> i & 1] for mask in range(1, 2 ** len(rows))]
    minors = [reference.determinant([[rows[i][j] for j in subset] for i in subset]) for subset in subsets]
    return min(minors) > 0 if strictly else min(minors) >= 0


def sample(random, facts, with_matrices, sizes=None):
    """Exact values, which may still miss a relation among the facts."""
    own, facts = [fact for fact in facts if isinstance(fact, Fact)], [f for f in facts if not isinstance(f, Fact)]
    point = {name: random.choice((1, 2, 2, 3)) for name in "ndm"} | (sizes or {})
    point["k"] = random.randint(1, point["n"])
    pools = {fact[0]: list(filter(DOMAINS[fact[1]], VALUES)) for fact in facts if len(fact) == 2}
    for key in ["x", "y", "z", *[(name, i) for name in "ab" for i in range(point["n"] + 3)]]:
        point[key] = random.choice(pools.get(key[0], VALUES))
    for name, (height, width) in SHAPES.items() if with_matrices else ():
        point[name] = [[random.choice(VALUES) for _ in range(point.get(width, 1))] for _ in range(point[height])]
    _aim(random, facts, point)
    for fact in own:
        fact.draw(random, point)
    return point


def _aim(random, facts, point):
    rows, order = point.get("A"), range(point["d"])
    for fact in facts:
        if fact in (DEFINITE, SEMIDEFINITE):
            point["A"] = [
                [sum(rows[i][k] * rows[j][k] for k in order) + (i == j and fact == DEFINITE) for j in order]
                for i in order
            ]
        elif fact[0] == "A":
            point["A"] = [[rows[min(i, j)][max(i, j)] for j in order] for i in order]
        elif fact[-1] == ("identity",):
            places = random.sample(order, len(order))
            point["A"] = [[random.choice((1, -1)) * (j == place) for j in order] for place in places]
        elif fact[0] == ("square_norm", "u"):
            point["u"] = [
                [x] for x in ([-1] if len(order) == 1 else [Fraction(3, 5), Fraction(-4, 5), *[0] * 9][: len(order)])
            ]
        elif fact[0] == ("add", "x", "y"):
            point["y"] = 1 - point["x"]
        elif fact[0] == SUM_OF_A:
            members = [("a", i + 1) for i in range(point["n"])]
            whole = sum(point[member] for member in members)
            if whole and fact[2]:
                point |= {member: Fraction(point[member]) / whole for member in members}
            else:
                point[members[0]] += fact[2] - whole
