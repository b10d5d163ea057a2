"""Arithmetic with decimals is checked to the digits written."""

import re
from fractions import Fraction

from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import app, head, is_op, literal, minus, num
from symbolic_logit.terms.term import ZERO, Num, Term, walk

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
    while is_op(left, "sqrt", "log", "exp") and is_op(right, head(left)):
        left, right = left.children[0], right.children[0]
    whole = literal(right.children[0] if _is_percentage(right) else right)
    is_rounded = whole is not None and whole % 1 == 0 and (abs(whole) >= 10 or _is_percentage(right))
    absolute = _last_digit(right) or Fraction(is_rounded)
    if whole in (0, 1) and any(is_op(part, "exp", "pow", "tanh") for part in walk(left)):
        absolute = absolute or _SATURATED
    absolute /= 100 if _is_percentage(right) and not _last_digit(right) else 1
    gap = minus(left, right)
    decimals = dict.fromkeys(part.value for part in walk(gap) if isinstance(part, Num) and _inexact_by(part))
    if not decimals and not absolute:
        return None
    errors = [app("abs", minus(_moved(gap, value, right), gap)) for value in decimals]
    return Goal(app("<", app("abs", gap), app("add", num(absolute), ZERO, *errors)), goal.assumptions)


def _inexact_by(term: Term) -> Fraction | None:
    unit = _last_digit(term) if isinstance(term, Num) else None
    return unit if unit and (literal(term) or 0) >= 10 * unit else None


def _moved(term: Term, value: Fraction, but_for: Term) -> Term:
    """With each decimal of this value greater by one in its last digit."""
    if term is not but_for and (unit := _inexact_by(term)) and literal(term) == value:
        return num(value + unit)
    return term.renewed([_moved(part, value, but_for) for part in term.children])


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
