"""Where a printed term needs brackets."""

from enum import IntEnum

from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.terms.operators import is_op, is_proposition
from symbolic_logit.terms.term import App, Bind, Call, Diff, Num, Prob, Term, Var

_SELF_CONTAINED = ("e", "pi", "abs", "floor", "ceiling", "mod", "matrix", "identity", "ones", "entry")


class Level(IntEnum):
    """How tightly a printed term holds together."""

    LOGIC = 0
    RELATION = 1
    SUM = 2
    SIGN = 3
    PRODUCT = 4
    FACTOR = 5
    ATOM = 6


def level_of(term: Term) -> Level:
    if isinstance(term, Num):
        return Level.SIGN if term.value < 0 else Level.ATOM if term.value.denominator == 1 else Level.FACTOR
    if isinstance(term, Var | Call):
        return Level.FACTOR if looks(term, "opaque") else Level.ATOM
    if is_op(term, "forall", "and", "or", "implies"):
        return Level.LOGIC
    if is_proposition(term) and not is_op(term, "event", "not"):
        return Level.RELATION
    if not isinstance(term, App):
        return Level.ATOM if isinstance(term, Prob) else Level.FACTOR
    if looks(term, "remainder") or term.op in ("above", "beside"):
        return Level.ATOM
    if looks(term, "pm"):
        return Level.SIGN
    if term.op in ("add", "neg"):
        return Level.SUM if len(term.args) > 1 else Level.SIGN
    if term.op in ("mul", "hadamard", "kronecker") or looks(term, "slash"):
        return Level.ATOM if looks(term, "angle") else Level.PRODUCT
    return Level.ATOM if term.op in _SELF_CONTAINED else Level.FACTOR


def trailing(term: Term) -> list[Term]:
    """The term and those of its parts that end where it ends."""
    if isinstance(term, Bind) and term.op != "integral":
        return [term, *trailing(term.body)]
    if is_op(term, "neg", "mul", "hadamard") or looks(term, "bare") or looks(term, "slash"):
        return [term, *trailing(term.children[-1])] if term.children else [term]
    return [term]


def swallows(term: Term, following: Term, as_factor: bool) -> bool:
    """Whether a reader would take what follows for a part of `term`."""
    for part in trailing(term):
        if isinstance(part, Bind) and part.op not in ("integral", "stack"):
            if as_factor or part.op in ("argmin", "argmax") or part.var.name in following.names:
                return True
        elif as_factor and isinstance(part, Diff) and not (looks(part, "prime") or is_fraction(part)):
            return True
    return False


def stops_short(binder: Bind) -> bool:
    """Whether a reader would end its body early: in `∏ aᵢ ∏ bⱼ`, the second product is no part of the first."""
    parts = trailing(binder.body)
    return any(isinstance(part, Bind) and binder.var.name not in part.names for part in parts[1:])


def is_fraction(term: Diff) -> bool:
    body = term.body
    while isinstance(body, Diff) and body.at is None:
        body = body.body
    return isinstance(body, Var | Call) and not looks(term, "nabla") and not looks(term, "operator")
