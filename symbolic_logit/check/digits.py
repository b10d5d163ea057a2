"""Arithmetic with decimals is checked to the digits written."""

import re
from fractions import Fraction

from symbolic_logit.latex.spelling import looks
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, is_op, literal, minus, num, unsigned
from symbolic_logit.terms.term import Num, Term, walk

_PLACES = re.compile(r"places=(\d+)")
_SATURATED = Fraction(1, 1000)
"""How near a power or a sigmoid has to come to 0 or 1 for an author to write that."""


def rounded(goal: Goal) -> Goal | None:
    """The claim that the decimal on the right is the left side, rounded."""
    left, right = goal.claim.children if is_op(goal.claim, "=") else (goal.claim, goal.claim)
    unit = _last_digit(right)
    if unit is None or left.names:
        return None
    return Goal(app("<", app("abs", minus(left, right)), num(unit / 2)), goal.assumptions)


def roughly(goal: Goal) -> Goal | None:
    """The claim that the sides differ by no more than the rounding of the numbers in them could explain.

    A number with one significant digit, such as 0.5, is exact unless it is the result.
    """
    if not is_op(goal.claim, "=") or goal.claim.names:
        return None
    left, right = goal.claim.children
    decimals = [part for part in walk(goal.claim) if isinstance(part, Num) and part.value and part is not right]
    units = [(part.value, unit) for part in decimals if (unit := _last_digit(part))]
    relative = sum((unit / value for value, unit in units if value >= 10 * unit), Fraction(0))
    powers = [part.children for part in walk(left) if is_op(part, "pow") and part.children[0] in decimals]
    exponents = [abs(literal(exponent) or Fraction(1)) for base, exponent in powers if _last_digit(base)]
    relative *= max([Fraction(2), *exponents]) / 2  # A power multiplies the half unit by which its base may be off.
    whole = literal(right.children[0] if _is_percentage(right) else right)
    is_rounded = whole is not None and whole % 1 == 0 and (abs(whole) >= 10 or _is_percentage(right))
    absolute = _last_digit(right) or Fraction(is_rounded)
    if whole in (0, 1) and any(is_op(part, "exp", "pow", "tanh") for part in walk(left)):
        absolute = absolute or _SATURATED
    absolute /= 100 if _is_percentage(right) and not _last_digit(right) else 1
    terms = [unsigned(term) for term in left.children] if is_op(left, "add") else []
    if absolute and len(terms) == 2:  # In a difference, the errors stay while the digits cancel.
        absolute += sum(
            unit / 2 for term in terms if (unit := _last_digit(term)) and unit > absolute and _is_long(term)
        )
    if not relative and not absolute:
        return None
    slack = app("add", num(absolute), app("mul", num(relative), app("abs", left)))
    return Goal(app("<", app("abs", minus(left, right)), slack), goal.assumptions)


def _is_long(term: Term) -> bool:
    return isinstance(term, Num) and (unit := _last_digit(term)) is not None and term.value >= 100 * unit


def _is_percentage(term: Term) -> bool:
    return is_op(term, "div") and literal(term.children[1]) == 100


def _last_digit(term: Term) -> Fraction | None:
    """The worth of the last digit of a decimal, which may have a sign, a power of ten or a per cent sign."""
    if isinstance(term, Num):
        places = _PLACES.search(term.look) if looks(term, "decimal") else None
        return Fraction(1, 10 ** int(places[1])) if places else None
    unit = _last_digit(term.children[0]) if is_op(term, "neg", "mul") or _is_percentage(term) else None
    if unit is None or is_op(term, "neg", "div"):
        return unit and unit / (100 if is_op(term, "div") else 1)
    power = term.children[-1]
    if len(term.children) != 2 or not is_op(power, "pow") or literal(power.children[0]) != 10:
        return None
    exponent = literal(power.children[1])
    return (
        unit * Fraction(10) ** int(exponent)
        if exponent is not None and exponent % 1 == 0 and abs(exponent) < 400
        else None
    )
