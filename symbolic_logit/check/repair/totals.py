"""Where a calculation with numbers ends in a wrong one, the repair is the right one."""

from fractions import Fraction

from flint import fmpq

from symbolic_logit.check.repair.variants import Variant
from symbolic_logit.document import Slip
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.refute.trial import Trial
from symbolic_logit.terms.operators import app, is_op, literal
from symbolic_logit.terms.term import Num, Term, walk

LARGEST = 10**9
"""Of a numerator or a denominator that is worth showing."""


def with_its_value(claim: Term, failure: Trial) -> Variant | None:
    if not is_op(claim, "=") or claim.names or not isinstance(failure.left, fmpq):
        return None
    left, right = claim.children
    value = Fraction(int(failure.left.p), int(failure.left.q))
    if literal(right) is None or isinstance(left, Num) or max(abs(value.numerator), value.denominator) > LARGEST:
        return None
    new = Num(value, look="decimal" * any(looks(part, "decimal") for part in walk(right)))
    return Variant(app("=", left, new), Slip.OTHER, 1, right, new)
