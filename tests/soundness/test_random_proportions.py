"""Random claims up to a constant, through every route of the checker. `PROPORTION_CLAIMS` lengthens the run.

Such a claim fails if its sides have another ratio, or another difference, at two points that differ in x alone.
"""

import os
from collections import Counter
from itertools import combinations, islice
from random import Random

from mpmath import mp

from symbolic_logit.check.step import check_step
from symbolic_logit.notes.claim import read_claim
from tests.soundness import assumptions, reference
from tests.soundness.claims import mutated, rewritten, scalar
from tests.soundness.topics.extrema import Steps

CLAIMS = int(os.environ.get("PROPORTION_CLAIMS", "60"))
DOMAINS = {"": lambda x: True} | {text: assumptions.DOMAINS[text] for text in ("{} > 0", "0 < {} < 1", r"{} \ne 0")}


def claims(seed):
    """With a part that both sides share, one that is dropped, and perhaps an equation that holds at one point."""
    random = Random(seed)
    while True:
        kept = ("add", scalar(random, 1, ("x", "x", "y", ("step f", "x"))), "x")
        dropped = scalar(random, random.randint(0, 2), random.choice((("y",), ("y", "x"), ("y", ("step g", "x")))))
        op, shared = random.choice(("mul", "add")), random.choice((("step f", "x"), ("exp", kept), ("step g", "y")))
        left, right = (op, kept, dropped), rewritten(random, kept) if random.random() < 0.5 else kept
        right = mutated(random, right) if random.random() < 0.2 else right
        if random.random() < 0.5:
            joined = random.choice(("mul", "add"))
            left, right = (joined, left, shared), (joined, right, shared)
        if "z" not in assumptions.names(right) and "x" in assumptions.names(right):
            equation = f"{reference.latex(dropped)} = 2"  # One about g might hold at every x.
            may_pin = "x" in assumptions.names(dropped) and r"g\left" not in equation
            pinned = [equation] * may_pin * random.randint(0, 1)
            yield (left, op, right), random.choice(list(DOMAINS)), pinned


def text_of(claim):
    left, op, right = claim
    relation = r"{} \propto {}" if op == "mul" else r"{} = {} + \text{{const}}"
    return relation.format(reference.latex(left), reference.latex(right))


def fails(claim, domain):
    (left, op, right), random = claim, Random(repr(claim))
    for y in assumptions.VALUES:
        Steps().draw(random, point := {"y": y})
        pairs = []
        for x in filter(DOMAINS[domain], dict.fromkeys(assumptions.VALUES)):
            numbers = {name: reference.number(entry) for name, entry in (point | {"x": x}).items()}
            try:
                pairs.append((reference.value(left, numbers), reference.value(right, numbers)))
            except (reference.Undefined, reference.Unclear, OverflowError):
                continue
        for (a, b), (c, d) in combinations(pairs, 2):
            if reference.total([a * d, -b * c] if op == "mul" else [a, -b, -c, d]) != 0:
                return True
    return False


def test_no_proof_is_wrong():
    counts, wrong = Counter(), []
    for claim, domain, pinned in islice(claims(0), CLAIMS):
        facts = [*filter(None, [domain.format("x")]), *pinned]
        holds = check_step(read_claim(text_of(claim), facts).steps[-1]).verdict in ("proved", "conditional")
        with mp.workdps(200):
            is_false = fails(claim, domain)
        counts[holds, is_false] += 1
        wrong += [(text_of(claim), facts)] * (holds and is_false)
    assert not wrong
    assert min(counts[True, False], counts[False, True]) > CLAIMS // 10
