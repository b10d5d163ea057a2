"""When a repair shows that a relation was meant as an identity, and is no model assumption or equation to solve."""

from symbolic_logit.check import edits
from symbolic_logit.check.variants import Variant
from symbolic_logit.terms.operators import is_op, literal
from symbolic_logit.terms.term import Call, Term, walk

MIN_SIZE = 9
_STRONG = (edits.flip_sign, edits.invert_ratio, edits.change_symbol, edits.exchange, edits.transpose, edits.reorder)


def is_big_enough(claim: Term) -> bool:
    """In `y = -y` or `2x = x`, an edit that gives an identity is an accident. A definition counts with its body."""
    definitions = {part.definition for part in walk(claim) if isinstance(part, Call) and part.definition}
    return claim.size + sum(definition.body.size for definition in definitions) >= MIN_SIZE


def is_evidence(variant: Variant, strong: bool = False) -> bool:
    """Any true equation is a false one with a term dropped, so edits that only take something away show little. A
    `strong` edit is one that no dropped constant or approximation could explain."""
    if strong:
        return variant.edit in _STRONG
    if variant.edit is None:
        return not is_op(variant.original, "=") and all(literal(side) is None for side in variant.claim.children[:2])
    return variant.edit is not edits.drop_term
