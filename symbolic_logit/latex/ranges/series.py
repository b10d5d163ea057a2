"""Sums and products with dots whose terms advance in step, such as `r_{t+1} + γ r_{t+2} + γ² r_{t+3} + ⋯`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import NamedTuple

from symbolic_logit.latex.grammar.patterns import Count, count_of
from symbolic_logit.latex.reading import Reading, shape_or_scalar
from symbolic_logit.latex.syntax import DOTS, Node, unwrapped
from symbolic_logit.terms.operators import INFINITY, app, is_op, literal, num
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Num, Term, Var

Linear = dict[Term, Fraction]
"""The weight of each variable in an index or an exponent. That of `ONE` is its offset."""
_SLOT = Var("#slot")
_MINUS_ONE = app("neg", ONE)


def _linear(term: Term) -> Linear:
    if (value := literal(term)) is not None:
        return {ONE: value} if value else {}
    if is_op(term, "neg"):
        return _combined({}, _linear(term.children[0]), Fraction(-1))
    if is_op(term, "add"):
        return (
            _combined(_linear(term.children[0]), _linear(App("add", term.children[1:])), Fraction(1))
            if term.children
            else {}
        )
    if is_op(term, "mul") and len(term.children) == 2 and (value := literal(term.children[0])) is not None:
        return _combined({}, _linear(term.children[1]), value)
    return {term: Fraction(1)}


def _combined(first: Linear, second: Linear, weight: Fraction) -> Linear:
    return {part: value for part in first | second if (value := first.get(part, 0) + weight * second.get(part, 0))}


def _written(form: Linear) -> Term:
    parts = []
    for part, weight in sorted(form.items(), key=lambda item: (item[0] == ONE, item[1] < 0)):
        size = num(abs(weight)) if part == ONE else part if abs(weight) == 1 else app("mul", num(abs(weight)), part)
        parts.append(size if weight > 0 else app("neg", size))
    return app("add", *parts) if len(parts) > 1 else parts[0] if parts else ZERO


def collected(term: Term) -> Term:
    """With like terms added up."""
    return _written(_linear(term))


class _Factor(NamedTuple):
    """A power of a pattern, with a number in each of its slots. The exponent is the last of the `values`."""

    pattern: Term
    is_below: bool
    values: tuple[Linear, ...]

    def term(self) -> Term:
        *slots, exponent = map(_written, self.values)
        base = _filled(self.pattern, iter(slots))
        return base if exponent == ONE else app("pow", base, exponent)


def _emptied(term: Term, slots: list[Linear]) -> Term:
    fixed = len(term.indices) if isinstance(term, Var | Call) else 0
    if isinstance(term, Num):
        slots.append(_linear(term))
        return _SLOT
    parts: list[Term] = []
    for place, child in enumerate(term.children):
        if place < fixed or is_op(term, "factorial") or (is_op(term, "entry") and place):
            slots.append(_linear(child))
            parts.append(_SLOT)
        else:
            parts.append(_emptied(child, slots))
    return term.with_children(parts)


def _filled(pattern: Term, slots: Iterator[Term]) -> Term:
    return (
        next(slots) if pattern == _SLOT else pattern.with_children([_filled(part, slots) for part in pattern.children])
    )


def _factors(term: Term, is_below: bool = False) -> list[_Factor]:
    if is_op(term, "neg"):
        return [_Factor(_MINUS_ONE, False, ({ONE: Fraction(1)},)), *_factors(term.children[0], is_below)]
    if is_op(term, "mul", "div"):
        sides = [is_below != (is_op(term, "div") and place == 1) for place in range(len(term.children))]
        return [factor for part, side in zip(term.children, sides, strict=True) for factor in _factors(part, side)]
    base, exponent = term.children if is_op(term, "pow") else (term, ONE)
    if is_op(base, "mul"):
        return [factor for part in base.children for factor in _factors(app("pow", part, exponent), is_below)]
    slots: list[Linear] = []
    return [] if base == ONE else [_Factor(_emptied(base, slots), is_below, (*slots, _linear(exponent)))]


def _counterpart(factor: _Factor, others: list[_Factor]) -> _Factor:
    """One that is left out has the exponent 0, or is the number 1."""
    if found := next((other for other in others if other[:2] == factor[:2]), None):
        others.remove(found)
        return found
    if factor.pattern == _SLOT or is_op(factor.pattern, "factorial"):
        is_power = factor.values[-1] != {ONE: 1}
        return factor._replace(values=(factor.values[0], {}) if is_power else ({ONE: Fraction(1)}, factor.values[-1]))
    return factor._replace(values=(*factor.values[:-1], {}))


class _Progression(NamedTuple):
    last: list[_Factor]
    steps: list[tuple[Fraction, ...]]

    def at(self, place: Linear) -> list[_Factor]:
        """So many terms after the last one that is written."""
        return [
            factor._replace(values=tuple(_combined(x, place, by) for x, by in zip(factor.values, steps, strict=True)))
            for factor, steps in zip(self.last, self.steps, strict=True)
        ]

    def has(self, term: Term, place: Linear) -> bool:
        return _essence(self.at(place)) == _essence(_factors(term))


def _essence(factors: list[_Factor]) -> set[tuple[Term, bool, tuple[frozenset[tuple[Term, Fraction]], ...]]]:
    kept = set()
    for factor in factors:
        *slots, exponent = factor.values
        if factor.pattern == _MINUS_ONE and exponent.keys() <= {ONE}:
            exponent = {ONE: Fraction(1)} if exponent.get(ONE, 0) % 2 else {}
        is_one = (factor.pattern == _SLOT and slots == [{ONE: 1}]) or (
            is_op(factor.pattern, "factorial") and slots[0] in ({}, {ONE: 1})
        )
        if exponent and not is_one:
            kept.add((factor.pattern, factor.is_below, tuple(frozenset(form.items()) for form in (*slots, exponent))))
    return kept


def _progression(before: Term, last: Term) -> _Progression | None:
    factors, earlier = _factors(last), _factors(before)
    if any(factor.pattern == _MINUS_ONE for factor in earlier) and all(f.pattern != _MINUS_ONE for f in factors):
        factors.insert(0, _Factor(_MINUS_ONE, False, ({ONE: Fraction(2)},)))
    steps = []
    for factor in factors:
        pairs = zip(factor.values, _counterpart(factor, earlier).values, strict=True)
        changes = [_combined(new, old, Fraction(-1)) for new, old in pairs]
        if any(change.keys() - {ONE} for change in changes):
            return None
        steps.append(tuple(change.get(ONE, Fraction(0)) for change in changes))
    return _Progression(factors, steps) if not earlier and any(map(any, steps)) else None


def _end(progression: _Progression, final: Term) -> Linear | None:
    """How many terms after the last that is written the final one comes."""
    others = _factors(final)
    for factor, steps in zip(progression.last, progression.steps, strict=True):
        for new, old, step in zip(_counterpart(factor, others).values, factor.values, steps, strict=True):
            if abs(step) == 1 and progression.has(
                final, place := _combined({}, _combined(new, old, Fraction(-1)), step)
            ):
                return place
    return None


def as_series(terms: Sequence[Term | None]) -> Term | None:
    """None stands for the dots. Without a last term, only an index shows its step in two: `1 + x + ⋯` may be eˣ."""
    known = list(takewhile(bool, terms))
    before, after = [term for term in known if term], [term for term in terms[len(known) + 1 :] if term]
    if terms.count(None) != 1 or len(before) < 2 or (progression := _progression(*before[-2:])) is None:
        return None
    count = len(list(takewhile(lambda at: progression.has(before[-1 - at], _linear(num(-at))), range(len(before)))))
    rest, patterns = before[: len(before) - count], [factor[:2] for factor in progression.last]
    numbers_move = any(f.pattern == _SLOT and by[0] for f, by in zip(progression.last, progression.steps, strict=True))
    breaks_off = bool(rest) and [factor[:2] for factor in _factors(rest[-1])] == patterns
    indices_move = any(any(steps[:-1]) for steps in progression.steps)
    if count < 2 + (not after and (numbers_move or not indices_move)) or breaks_off:
        return None
    end = _end(progression, after[0]) if after else {}
    if end is None:
        return None
    taken = frozenset().union(*[term.names for term in (*before, *after)])
    index = Var(next((letter for letter in "kijlm" if letter not in taken), "#k"))
    factors = progression.at({index: Fraction(1), ONE: Fraction(1 - count)})
    above, below = ([factor.term() for factor in factors if factor.is_below == side] for side in (False, True))
    body = app("div", _product(above), _product(below)) if below else _product(above)
    high = _written(_combined(end, {ONE: Fraction(count - 1)}, Fraction(1))) if after else INFINITY
    whole = Bind("sum", index, app("range", ZERO, high), body, look="dots")
    return app("add", *rest, whole, *after[1:]) if rest or after[1:] else whole


def _product(factors: list[Term]) -> Term:
    return app("mul", *factors) if len(factors) > 1 else factors[0] if factors else ONE


def in_steps_of_one(reading: Reading, factors: Sequence[Node]) -> Term | None:
    """`n (n − 1) ⋯ (n − k + 1)` is `n! / (n − k)!`, and likewise a product that rises."""
    plain = [factor for factor in factors if not factor.is_a("symbol", r"\cdot", r"\times", r"\,")]
    before, after = plain[: plain.index(DOTS)], plain[plain.index(DOTS) + 1 :]
    counts = [count_of(unwrapped(factor)) for factor in before]
    if len(counts) < 2 or abs(step := counts[-1].offset - counts[-2].offset) != 1 or not after or DOTS in after:
        return None
    start = next(at for at in range(len(counts)) if _advance(counts[at:], step))
    ends = [count_of(unwrapped(factor)) for factor in after]
    end = max(at for at in range(len(ends)) if _advance(ends[: at + 1], step))
    if start > len(counts) - 2 or any(factor.kind not in ("name", "number", "group") for factor in after[: end + 1]):
        return None
    low, high = (reading.term(count.node()) for count in (counts[start], ends[end])[::step])
    if {*map(shape_or_scalar, (low, high))} != {SCALAR} or (low.names == high.names and low.names):
        return None
    whole = app("div", app("gamma", collected(app("add", high, ONE))), app("gamma", low))
    around = [[reading.product(part)] if part else [] for part in (before[:start], after[end + 1 :])]
    return _product([*around[0], whole, *around[1]])


def _advance(counts: Sequence[Count], step: int) -> bool:
    return all(later == one.plus(step) for one, later in pairwise(counts))
