"""Notation that some field reads in another way. The usual reading may prove a step, but may not refute it."""

from collections import Counter

from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.notes.prose import Prose, words
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import is_op, literal, sides_of
from symbolic_logit.terms.term import App, Call, Num, Prob, Term, Var, walk

_BITS = words(r"\bbits?\b|entropy|information|比特|熵")


def other_reading(goal: Goal, prose: Prose) -> str:
    """What else the claim may mean, with what would settle it, or nothing."""
    claim = goal.claim
    left, right = sides_of(claim)
    if _may_have_another_base(left, right, prose):
        return r"the logarithm may be to another base; `\ln` or `\log_2` would settle it"
    parts = list(walk(claim))
    undeclared = claim.names - goal.assumed_names
    if _may_be_rounded(left, right):
        why = "a decimal may be rounded"
    elif _may_be_rounded_to_a_whole(left, right):
        why = "the number may be rounded"
    elif any(map(_may_be_mixed, parts)):
        why = "a whole number before a fraction may be added to it"
    elif is_op(claim, "!=") and claim.names:
        why = "it may only say that the sides differ somewhere"
    elif "d" in undeclared and any(is_op(part, "mul") and Var("d") in part.children[:-1] for part in parts):
        why = "$d$ may mark a differential"
    elif units := sorted((undeclared & {"i", "j"}) - _indices(claim).keys() - _outcomes(parts)):
        why = f"${units[0]}$ may be the imaginary unit"
    elif _may_be_summed(left, right) and not any(is_op(part, "sum") for part in parts_of(claim)):
        why = "an index that is repeated may be summed over"
    else:
        return ""
    return f"{why}; a `claim` directive would settle it"


def _may_have_another_base(left: Term, right: Term, prose: Prose) -> bool:
    has_log = [any(is_op(part, "log") and not looks(part, "ln") for part in parts_of(side)) for side in (left, right)]
    return not (left.names or right.names) and any(has_log) and (not all(has_log) or prose.says(_BITS))


def _may_be_rounded(left: Term, right: Term) -> bool:
    """Any decimal in a numeric value, and elsewhere one that is new on the right and no multiple of a quarter."""
    before, after = ({literal(part) for part in walk(side) if looks(part, "decimal")} for side in (left, right))
    if not (left.names and right.names):
        return bool(before | after)
    return any(value is not None and value.denominator not in (1, 2, 4) for value in after - before)


def _may_be_rounded_to_a_whole(left: Term, right: Term) -> bool:
    """`1000/3 = 333` or `8/11 = 73%`. Nobody rounds to a single digit without saying so."""
    scale = 100 if is_op(right, "div") and literal(right.children[1]) == 100 else 1
    exact, rounded = literal(left), literal(right)
    if left.names or rounded is None or (rounded * scale).denominator != 1 or (scale == 1 and abs(rounded) < 10):
        return False
    if exact is not None:
        return abs(exact - rounded) * scale < 1
    return any(is_op(part, "div", "sqrt", "exp", "log", "pi") for part in parts_of(left))


def _may_be_mixed(term: Term) -> bool:
    match term:
        case App("mul", (Num(), App("div", (Num(top), Num(bottom))))):
            return top < bottom
    return False


def _indices(term: Term) -> Counter[str]:
    """How often each name stands in an index."""
    return Counter(name for part in parts_of(term) for index in _indices_of(part) for name in index.names)


def _outcomes(parts: list[Term]) -> set[str]:
    return {name for part in parts if isinstance(part, Prob) for name in part.names}


def _indices_of(term: Term) -> tuple[Term, ...]:
    return term.indices if isinstance(term, Var | Call) else term.children[1:] if is_op(term, "entry") else ()


def _may_be_summed(left: Term, right: Term) -> bool:
    """Einstein's convention: the terms have different indices, but the same once those that come twice are left out."""
    counts = [_indices(term) for side in (left, right) for term in (side.children if is_op(side, "add") else (side,))]
    single = {frozenset(name for name in count if count[name] != 2) for count in counts}
    return len(single) == 1 and all(single) and len(set(map(frozenset, counts))) > 1
