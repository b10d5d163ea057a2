"""Which quotient the body of a limit is, where it holds a function without a formula."""

from symbolic_logit.kernel.analysis.quotients import by_their_slopes
from symbolic_logit.kernel.logic.sequent import Sequent
from symbolic_logit.terms.operators import INFINITY, MINUS_INFINITY, app, is_op
from symbolic_logit.terms.term import Bind, Call, Term, walk


def by_a_quotient(goal: Sequent) -> bool:
    """That a limit exists."""
    limit = goal.proposition.children[0]
    if not isinstance(limit, Bind) or limit.op != "limit" or limit.domain.children[0] in (INFINITY, MINUS_INFINITY):
        return False
    moving = [part for part in walk(limit.body) if limit.var.name in part.names]
    below = [part.children[1] for part in moving if is_op(part, "div") and part.children[1] in moving]
    if not any(isinstance(part, Call) for part in walk(limit.body)):
        return False
    return any(
        goal.by(by_their_slopes(_times(limit.body, bottom), bottom)) for bottom in list(dict.fromkeys(below))[:2]
    )


def _times(term: Term, bottom: Term) -> Term:
    """The product, with the factor cancelled wherever it divides."""
    if is_op(term, "div") and term.children[1] == bottom:
        return term.children[0]
    if is_op(term, "add", "neg"):
        return term.with_children([_times(child, bottom) for child in term.children])
    for place, child in enumerate(term.children if is_op(term, "mul") else term.children[:1] * is_op(term, "div")):
        if any(is_op(part, "div") and part.children[1] == bottom for part in walk(child)):
            return term.with_children([*term.children[:place], _times(child, bottom), *term.children[place + 1 :]])
    return app("mul", term, bottom)
