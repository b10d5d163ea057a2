"""The ends of the ranges and intervals in a claim, where they are free to take any value."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

from symbolic_logit.latex.reading import parts_of
from symbolic_logit.terms.operators import app, conjuncts, is_op, literal, minus, num
from symbolic_logit.terms.term import ONE, ZERO, Prob, Term, walk


def free_ends(claim: Term) -> list[tuple[Term, Term]]:
    """Of each range that has a name in an end, and none that the claim binds."""
    ends = [(part.children[0], part.children[1]) for part in parts_of(claim) if is_op(part, "range")]
    return [(low, high) for low, high in dict.fromkeys(ends) if frozenset() < low.names | high.names <= claim.names]


def in_order(claim: Term) -> list[Term]:
    """That a cut lies within the range that it cuts, that the event `a < X ≤ b` has a ≤ b, and `|X| > t` has t ≥ 0.

    A piece may be empty. Where two run in opposite directions, nothing is said."""
    ends = free_ends(claim)
    lows, highs = ({name for pair in ends for name in pair[side].names} for side in (0, 1))
    spans = [(_before(low), high) for low, high in ends if (low.names | high.names) & lows & highs]
    spans += [(low, high) for low, high in _intervals(claim) if frozenset() < low.names | high.names <= claim.names]
    directions = {
        (low.names, high.names) for low, high in spans if low.names and high.names and low.names != high.names
    }
    if any(pair[::-1] in directions for pair in directions):
        return []
    return [app("<=", *span) for span in dict.fromkeys(spans)]


def _before(end: Term) -> Term:
    if (value := literal(end)) is not None:
        return num(value - 1)
    return end.children[0] if is_op(end, "add") and end.children[1:] == (ONE,) else minus(end, ONE)


def _intervals(claim: Term) -> Iterator[tuple[Term, Term]]:
    for mean in (part for part in walk(claim) if isinstance(part, Prob)):
        bounds = _bounds(conjuncts(mean.body))
        for (low, middle), (same, high) in permutations(bounds, 2):
            if middle == same and low.names and high.names and low != high:
                yield low, high
        for pair in bounds:
            yield from ((ZERO, end) for size, end in permutations(pair) if is_op(size, "abs") and end.names)
        for (low, middle), (high, same) in product(_bounds(mean.given), bounds):  # As in `X > s + t | X > s`.
            if middle == same and low.names < high.names:
                yield low, high


def _bounds(events: Sequence[Term]) -> list[tuple[Term, ...]]:
    """Each with its smaller side first."""
    bounds = [part.children for part in events if is_op(part, "<", "<=")]
    return bounds + [part.children[::-1] for part in events if is_op(part, ">", ">=")]
