"""What authors write beside a formula, or leave out of a chain. Where a link holds so, it shows no slip."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from symbolic_logit.document import Alternative
from symbolic_logit.latex.grammar.atoms import repeating_decimal
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, num
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import ONE, SCALAR, TWO, Diff, Num, Term, Var, walk

_GAP = r"(?:\\[ ,;:]|~)"
_FIRST_LABEL = re.compile(rf"\(\d\d?\)\s*(?![\s(^]|\\(?:cdot|times|left))|(?:\([a-h]\)|\d\d?\.)\s*{_GAP}")
_LAST_LABEL = re.compile(r"(-)?\s*\(\d\d?(?:[a-z]|-\d\d?)?\)$")
_LAST_NAME = re.compile(r"(?:\\[ ;:]|~)\s*(?:[a-zA-Z]|\\[a-z]+)(?:_\w|_\{\w+\})?$")
_COMPARED = re.compile(r"\s*(?:[<>]|\\(?:[lgn]eq?|[lg]eqslant|in)(?![a-z]))")
_SCIENTIFIC = re.compile(r"(\d)e-(\d\d?)")
_REPEATING = re.compile(r"(\d+\.\d{0,9})\((\d{1,9})\)")
_INDEFINITE = re.compile(r"\\int(?!\s*(?:[_^]|\\limits)).*d\}?\s*([a-z])", re.DOTALL)
_TINY = num(Fraction(1, 10**12))


def excuses(goal: Goal, link: Link, setting: Setting) -> Iterator[Alternative]:
    if is_op(goal.claim, "="):
        for left, right, excuse in _meanings(goal.claim, link, setting):
            if fits(claim := app("=", left, right)):
                yield Alternative(replace(goal, claim=claim), excuse=excuse)


def _meanings(claim: Term, link: Link, setting: Setting) -> Iterator[tuple[Term, Term, str]]:
    left, right = claim.children
    if not setting.later and _FIRST_LABEL.match(link.left.text):
        yield _without_a_factor(left, 0), right, r"it may start with a label; `\quad` after that would settle it"
    if setting.last and (label := _LAST_LABEL.search(link.right.text)) and right.names:
        rest = _shortened(right, -1) if label[1] and is_op(right, "add") else _without_a_factor(right, -1)
        yield left, rest, r"it may end with its number; `\tag` would settle it"
    if _LAST_NAME.search(link.right.text) and _COMPARED.match(setting.context.piece.text, link.right.span[1]):
        yield left, _without_a_factor(right, -1), r"its last name may start a condition; `\quad` would settle it"
    if setting.last and link.right.text.endswith("!") and link.text.count("!") == 1:
        marks = {part: part.children[0] for part in walk(right) if is_op(part, "factorial")}
        yield left, replaced_throughout(right, marks), "the `!` may be an exclamation mark"
    if small := _SCIENTIFIC.fullmatch(link.right.text):
        yield left, num(Fraction(small[0])), rf"${small[0]}$ may stand for ${small[1]} \cdot 10^{{-{small[2]}}}$"
    if setting.later and (integral := _INDEFINITE.fullmatch(link.first.text)) and integral[1] in claim.names:
        var = Var(integral[1])
        yield Diff(left, var), Diff(right, var), "its sides differ by a constant of integration"
    if setting.later and setting.vanishes and right.names and not isinstance(left, Diff):
        excuse = "its chain is set to zero, so one side may be a multiple of the other"
        yield from ((app("mul", factor, left), right, excuse) for factor in _clearing_factors(left))
    if isinstance(right, Num) and not left.names:
        floors = {part: app("floor", part) for part in walk(left) if looks(part, "slash") and part != left}
        yield replaced_throughout(left, floors), right, "its division may round down, as for a count"
    if repeating := _REPEATING.fullmatch(link.right.text):
        yield left, num(repeating_decimal(*repeating.groups())), "the digits in brackets may repeat for ever"
    signs = [part for part in walk(claim) if is_op(part, "sign") and not part.names]
    for nudge in (_TINY, app("neg", _TINY)) if signs else ():
        nudged = replaced_throughout(claim, {sign: app("sign", app("add", *sign.children, nudge)) for sign in signs})
        yield nudged.children[0], nudged.children[1], "books differ on the sign of 0"


def _without_a_factor(side: Term, end: int) -> Term:
    """Its first, or its last."""
    parts = list(side.children)
    if is_op(side, "add", "neg"):
        parts[end] = _without_a_factor(parts[end], end)
        return side.with_children(parts)
    return _shortened(side, end) if is_op(side, "mul") else side


def _shortened(side: Term, end: int) -> Term:
    parts = list(side.children)
    del parts[end]
    return side.with_children(parts) if parts[1:] else parts[0]


def _clearing_factors(side: Term) -> list[Term]:
    """What an equation is multiplied by to be rid of a sign, a number or a divisor."""
    divisors = [part.children[1] for part in walk(side) if is_op(part, "div") and part.children[1].names <= side.names]
    numbers = {part.value for part in walk(side) if isinstance(part, Num) and part.value}
    plain = dict.fromkeys([ONE, TWO, *[num(1 / value) for value in sorted(numbers)[:4]], *divisors[:3]])
    scalars = [factor for factor in plain if shape_or_scalar(factor) == SCALAR]
    return [*scalars[1:], *[app("neg", factor) for factor in scalars]]
