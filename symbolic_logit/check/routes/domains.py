"""What a notation takes for granted: a power with a real exponent has a positive base, and a sum has a term."""

from symbolic_logit.check.routes.route import Route
from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.families import for_the_family
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, ZERO, Term, walk
from symbolic_logit.terms.unfold import unfold


def with_positive_bases(route: Route) -> Route | None:
    """A proof along it is conditional on them. None for a power of a power, which is defined for more."""
    try:
        powers = [part for part in walk(unfold(route.reduced().claim)) if is_op(part, "pow")]
    except Stop:
        return None
    bases = [factor for power in powers if power.children[1].names for factor in _factors(power.children[0])]
    bases = [base for base in dict.fromkeys(bases) if base.names]
    if not bases or any(is_op(base, "pow", "neg") or not fits(base) or shape_of(base) != SCALAR for base in bases):
        return None
    facts = tuple(for_the_family(app(">", base, ZERO)) for base in bases)
    fact = app("and", *facts) if len(facts) > 1 else facts[0]
    return route.given(Premise(fact, Use.GIVEN, "the laws of exponents", (), conditions=facts), fact)


def with_a_first_term(route: Route) -> Route | None:
    """For the sums from t to T on the left side, as those from 1 to n have one by convention."""
    claim = route.goal.claim
    ranges = [part.children for part in walk(claim.children[0]) if is_op(part, "range")] if claim.children else []
    ranges = [(low, high) for low, high in ranges if low.names and high.names and low.names | high.names <= claim.names]
    facts = tuple(dict.fromkeys(app("<=", *ends) for ends in ranges))[:1]
    name = "a sum that is not empty"
    return route.given(Premise(facts[0], Use.GIVEN, name, (), conditions=facts), facts[0]) if facts else None


def _factors(base: Term) -> list[Term]:
    return [part for child in base.children for part in _factors(child)] if is_op(base, "mul", "div") else [base]
