"""Guessing, from numbers, what one equation was multiplied by to give the next. The kernel checks the guess."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product

from symbolic_logit.check.probe import Sampler
from symbolic_logit.check.routes.changes import is_analytic, named
from symbolic_logit.kernel.logic.rewriting import Multiple, difference
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op, num
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Diff, Term, walk

MOST_SCALARS, MOST_MATRICES, LARGEST_NUMBER = 24, 3, 1000
TOLERANCE = 1e-9


def find_multiple(goal: Goal, row: Equation) -> Multiple | None:
    new, old = difference(goal.claim), difference(row.claim)
    both = app("and", goal.claim, row.claim)
    if not fits(both):
        return None
    symbols = named([part for part in walk(both) if is_analytic(part) and not isinstance(part, Diff)])
    hidden = symbols.reduced if symbols else lambda term: term
    try:
        sampler = Sampler(Goal(hidden(both), goal.assumptions))
    except Stop:
        return None
    parts = sorted(dict.fromkeys(filter(fits, _free_parts(both))), key=lambda part: part.size)
    wanted = sampler.values(hidden(new))
    for before, after, transposed in _matrix_factors(parts, shape_of(new), old) if wanted else ():
        candidate = app("mul", before, app("transpose", old) if transposed else old, after)
        ratios = _ratios(wanted or [], sampler.values(hidden(candidate)))
        if ratios:
            scalars = [part for part in parts if shape_of(part) == SCALAR and part not in (new, old)][:MOST_SCALARS]
            factor = _scalar_factor(ratios, {part: sampler.values(hidden(part)) for part in scalars})
            if factor and not _is_vacuous(app("mul", factor, before, after), new, old):
                return Multiple(row, app("mul", factor, before), after, transposed)
    return None


def _is_vacuous(factor: Term, new: Term, old: Term) -> bool:
    """Any `N = 0` is N / S times `S = 0`, on the condition S ≠ 0, which the row itself denies. Nor may it be divided
    by N."""
    (above, below), vanishing = _factors(factor), _factors(new)[0]
    exchanges = not above.isdisjoint(vanishing) and not below.isdisjoint(_factors(old)[0])
    return exchanges or (bool(vanishing) and vanishing <= below)


def _factors(term: Term) -> tuple[set[Term], set[Term]]:
    """Those above the line, and those below it, without numbers."""
    if is_op(term, "inverse"):
        return _factors(term.children[0])[::-1]
    if not is_op(term, "neg", "mul", "div"):
        return {term} if term.names else set(), set()
    parts = [_factors(child) for child in term.children]
    if is_op(term, "div"):
        parts[1] = parts[1][::-1]
    return set().union(*[above for above, _ in parts]), set().union(*[below for _, below in parts])


def _free_parts(both: Term) -> Iterator[Term]:
    """Factors and divisors, and the operands of sums, that mean something outside every binder."""
    stack = [(side, frozenset[str]()) for claim in both.children for side in claim.children]
    while stack:
        term, bound = stack.pop()
        if term.names.isdisjoint(bound) and (term.names or term.size > 1) and not is_op(term, "neg", "infinity"):
            yield term
            if is_op(term, "mul") and len(term.children) > 2:
                yield from (app("mul", *term.children[at : at + 2]) for at in range(len(term.children) - 1))
        if isinstance(term, Bind) and term.op in ("sum", "product"):
            stack += [(term.body, bound | {term.var.name}), *[(end, bound) for end in term.domain.children[1:]]]
        elif isinstance(term, App) and term.op not in ("indicator", "cases", "matrix"):
            stack += [(child, bound) for child in term.args]


def _matrix_factors(parts: list[Term], shape: tuple[Term, Term], old: Term) -> Iterator[tuple[Term, Term, bool]]:
    yield from [(ONE, ONE, False)] * (shape_of(old) == shape)
    if shape_of(old) == SCALAR:
        return
    wide = [part for part in parts if shape_of(part) != SCALAR and not is_op(part, "inverse", "identity")]
    squares = [part for part in wide if shape_of(part)[0] == shape_of(part)[1]][:MOST_MATRICES]
    factors = [ONE, *squares, *[app("inverse", part) for part in squares]]
    others = [part for part in wide if part not in squares and part.size <= 4][:MOST_MATRICES]
    pairs = [*product(factors, factors), *[pair for part in others for pair in ((part, ONE), (ONE, part))]]
    for transposed, (before, after) in product((False, True), pairs):
        candidate = app("mul", before, app("transpose", old) if transposed else old, after)
        if (transposed or (before, after) != (ONE, ONE)) and fits(candidate) and shape_of(candidate) == shape:
            yield before, after, transposed


def _ratios(new: list[list[float]], old: list[list[float]] | None) -> list[float] | None:
    """At each point, the one number by which all the entries differ."""
    ratios = []
    for top, bottom in zip(new, old or [], strict=False):
        place = max(range(len(bottom)), key=lambda at: abs(bottom[at]))
        if len(top) != len(bottom) or min(abs(top[place]), abs(bottom[place])) < TOLERANCE:
            return None
        ratios.append(top[place] / bottom[place])
        if any(abs(a - ratios[-1] * b) > TOLERANCE * abs(top[place]) for a, b in zip(top, bottom, strict=True)):
            return None
    return ratios


def _scalar_factor(ratios: list[float], values: dict[Term, list[list[float]] | None]) -> Term | None:
    """A simple number, times up to three parts or their reciprocals."""
    powers = [
        (part, sign, [value**sign for [value] in found])
        for part, found in values.items()
        if found and all(TOLERANCE < abs(value) < 1 / TOLERANCE for [value] in found)
        for sign in (1, -1)
    ]
    for count in range(4):
        for chosen in combinations_with_replacement(powers[: 16 if count == 3 else None], count):
            first, *rest = (ratio / math.prod(power[2][at] for power in chosen) for at, ratio in enumerate(ratios))
            if all(math.isclose(first, other, rel_tol=TOLERANCE) for other in rest):
                number = Fraction(first).limit_denominator(LARGEST_NUMBER)
                if 0 < abs(number) <= LARGEST_NUMBER and math.isclose(number, first, rel_tol=TOLERANCE):
                    factors = [part if sign > 0 else app("div", ONE, part) for part, sign, _ in chosen]
                    return app("mul", num(number), ONE, *factors)
    return None
