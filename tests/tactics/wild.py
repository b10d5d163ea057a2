"""A search that is as wrong as it can be: any rule, with witnesses of the right type and no other merit.

It finds the kernel's rules by itself, so it covers those of a new theory too. For a long run over random false claims:
`python -m tests.tactics.wild CLAIMS [SEED]`.
"""

import inspect
import pkgutil
import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from fractions import Fraction
from importlib import import_module
from itertools import islice
from random import Random
from typing import get_origin, get_type_hints

from symbolic_logit import kernel
from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.binding import Range, Ranges, deep_atoms, index_values, new_index
from symbolic_logit.kernel.algebra.facts import ANY, Fact, Split
from symbolic_logit.kernel.algebra.ring import ONE, Atom, const, term
from symbolic_logit.kernel.algebra.work import Advice, Budget
from symbolic_logit.kernel.analysis.optimum import Image
from symbolic_logit.kernel.logic.assume import assume
from symbolic_logit.kernel.logic.citing import Theorem
from symbolic_logit.kernel.logic.estimates import Ground
from symbolic_logit.kernel.logic.sequent import Inference
from symbolic_logit.kernel.prove import Search, prove
from symbolic_logit.kernel.sums.estimates import term_at
from symbolic_logit.kernel.sums.termwise import spans_of
from symbolic_logit.tactics import factoring, search
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.tactics.sampling import seems_satisfiable
from symbolic_logit.tactics.signs import has_its_sign
from symbolic_logit.terms.errors import Stop, TooLarge
from symbolic_logit.terms.operators import app, num
from symbolic_logit.terms.term import Term, Var, walk

DEPTH, TRIES, WORK = 4, 6, 25_000


def _taking(first):
    modules = [import_module(found.name) for found in pkgutil.walk_packages(kernel.__path__, f"{kernel.__name__}.")]
    made = dict.fromkeys(x for module in modules for x in vars(module).values() if inspect.isfunction(x))
    hints = {x: list(get_type_hints(x.__wrapped__).items())[:-1] for x in made if hasattr(x, "__wrapped__")}
    return {x: found[1:] for x, found in hints.items() if found and found[0][1] is first}


RULES, ESTIMATES = _taking(Inference), _taking(Ground)
"""Each with the names and types of its witnesses."""


class Wild:
    def __init__(self, seed):
        self.random = Random(seed)

    def search(self):
        advice = Advice(self.factors, self.primes, seems_satisfiable)
        return Search(lambda *_: self.tactic, self.side, advice, lambda _: None)

    def factors(self, poly):
        found = factoring.factors(poly)
        wrong = [found[:-1], [(part, 2) for part, _ in found], [(-found[0][0], 1), *found[1:]], [(poly - 1, 1)]]
        return self.random.choice([found, found, *wrong])

    def primes(self, whole):
        return self.random.choice([factoring.primes(whole), [(whole + 1, 1)], [(-whole, 1), (-1, 1)], [(whole, 2)]])

    def side(self, goal):
        with suppress(Stop):
            return self.tactic(goal, DEPTH - 1) if self.random.random() < 0.2 else holds(goal)
        return True

    def tactic(self, goal, depth=0):
        """Says that it succeeded, after spoiling its copy of the context."""
        claim = goal._claim
        with suppress(Stop, Split):
            goal.scratch().learn(claim) if isinstance(claim, Fact) else assume(goal.scratch(), claim)
        for _ in range(TRIES * len(RULES) // (1 + depth) ** 2 if depth < DEPTH else 0):
            rule, witnesses = self.random.choice(list(RULES.items()))
            try:
                move = rule(*[self.witness(goal, *witness) for witness in witnesses])
                if goal.by(move, lambda premise: self.tactic(premise, depth + 1)):
                    return True
            except TooLarge:
                raise
            except Exception:  # A rule may fall over a witness that makes no sense. That costs the proof, and no more.
                continue
        with suppress(Stop):
            has_its_sign(goal) if isinstance(claim, Fact) else search.by_any_means(goal) if depth else None
        return True

    def witness(self, goal, name, kind):
        choice, claim = self.random.choice, goal._claim
        if kind in (int, bool):
            return kind(choice((-1, 0, 0, 1, 1, 2)))
        if kind is Image:
            path = tuple(choice((0, 0, 1)) for _ in range(choice((1, 1, 2))))
            return Image(choice(("same", "log", "square", "reciprocal", "inside")), choice((1, -1)), path)
        if isinstance(claim, Term):
            return self.for_a_term(goal, claim, kind)
        if name == "estimates":
            chosen = [choice(list(ESTIMATES.items())) for _ in range(3)]
            index = new_index(claim.poly.work)
            return [made(*[self.for_a_poly(claim.poly, *each, index) for each in kinds]) for made, kinds in chosen]
        return self.for_a_poly(claim.poly, name, kind, None)

    def for_a_term(self, goal, claim, kind):
        choice, parts = self.random.choice, [*walk(claim), *goal.matrices]
        if kind is Var:
            return choice([part for part in parts if isinstance(part, Var)])
        if get_origin(kind) in (Sequence, Collection):
            return [choice(parts) for _ in range(choice((0, 1, 1, 2)))]
        if kind is Theorem:
            return Theorem("forged", claim, (), frozenset())
        a, b = choice(parts), choice(parts)
        built = [app("neg", a), app("div", a, b), app("log", a), app("inverse", a), app("mul", a, b), app("abs", a)]
        return choice([a, a, a, b, None, num(choice((0, 1, -1, 2))), choice(built)])

    def for_a_poly(self, poly, name, kind, index):
        choice, atoms = self.random.choice, deep_atoms(poly)
        binders = [base for base in atoms if base.dummies] or atoms
        if kind in (Atom, Atom | None) or name == "spread":
            return choice([*binders, *binders, *atoms[:2], None, "evenly", "by density"])
        if kind is Split:
            return Split(choice(atoms).poly, choice((ANY, 2, 4)), choice(((), (0,), (0, 1))))
        if kind in (Range, Ranges):
            span = choice(spans_of(choice(binders)))
            return span if kind is Range else {index: span}
        if name in ("openings", "indices"):
            return (
                [index]
                if index
                else {m: (choice(m)[0], choice((0, 0, 1))) for m in poly.terms if m and choice((0, 1, 1))}
            )
        if index and len((base := choice(binders)).dummies) == 1 and choice((0, 1)):
            poly = term_at(base, [index.poly])
        terms = [term(*item) for item in poly]
        a, b = choice(terms), choice([*terms, *[base.poly for base in deep_atoms(poly)], *index_values(poly)])
        built = [
            lambda: a**-1,
            lambda: functions.log(poly.work, b),
            lambda: functions.root(poly.work, b, Fraction(1, 2)),
        ]
        return choice([a, b, b, -a, a + b, a * b, ONE, const(-1), const(0), choice(built)()])


def is_proved(goal, seed):
    """Outright or under conditions."""
    with suppress(Stop, RecursionError):
        return bool(prove(goal, Wild(seed).search(), Budget(WORK)))
    return False


def main(count=2000, seed=0):
    from tests.soundness.long_run import distinct_claims
    from tests.soundness.referee import referee, written
    from tests.soundness.topics import TOPICS
    from tests.support import goal

    topics = [topic for topic in TOPICS if topic != "scalar"] + ["inequality"] * 8
    false = (
        text for _, *case in distinct_claims(seed, topics) if referee(*case) == "refuted" for text in [written(*case)]
    )
    wrong = [text for number, text in enumerate(islice(false, count)) if is_proved(goal(*text), number)]
    print(f"{len(wrong)} of {count} false claims were proved", *wrong, sep="\n")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
