"""What in a claim could mean more than was read, once its premises have been used."""

from symbolic_logit.check.repair.evidence import is_big_enough
from symbolic_logit.check.routes.changes import is_analytic, is_unnamed, one_sided, symbols_of
from symbolic_logit.document import Hedge, Slip
from symbolic_logit.latex.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import is_op, sides_of
from symbolic_logit.terms.randomness import is_a_moment, means_in
from symbolic_logit.terms.term import Call, Prob, Term, Var, walk


def opaque_parts(claim: Term) -> list[Hedge]:
    """Such a part stands for something that was not read, so it may not take every value."""
    parts = [part for part in symbols_of(claim).values() if looks(part, "opaque")]
    return [Hedge(f"nothing gives a formula for ${to_latex(part)}$", Slip.OTHER) for part in parts[:1]]


def is_given_by_a_law(goal: Goal) -> bool:
    """Whether it equates a moment of one variable, whose law is stated, to a formula in that law's parameters."""
    left, right = sides_of(goal.claim)
    if not is_op(goal.claim, "=") or not is_a_moment(left) or means_in(right):
        return False
    stated = [fact.children for fact in goal.assumptions if is_op(fact, "distributed")]
    laws = [law for subject, law in stated if left.names == subject.names and right.names <= law.names]
    return any(right.names or not law.names for law in laws)  # A number may be asked of the parameters.


def unread_parts(claim: Term) -> list[Hedge]:
    hedges = opaque_parts(claim)
    (lost, gained), left = one_sided(claim), sides_of(claim)[0]
    if gained and (head := next((part for part in lost if is_unnamed(part) or part == left), None)):
        hedges.append(Hedge(f"no formula for ${to_latex(head)}$ was found before it", Slip.OTHER))
    elif gained:
        text = f"${to_latex(gained[0])}$ is new on the right, and no earlier equation was found that brings it in"
        hedges.append(Hedge(text, Slip.OTHER))
    if chance := next((part for part in parts_of(claim) if isinstance(part, Prob)), None):
        text = f"it may rest on independence, or on a model for ${to_latex(chance)}$"
        hedges.append(Hedge(text, Slip.OTHER | Slip.CONDITION))
    if unnamed := next(filter(is_unnamed, symbols_of(claim).values()), None):
        hedges.append(Hedge(f"nothing gives a formula for ${to_latex(unnamed)}$", Slip.OTHER))
    lost = [part for part in lost if not (isinstance(left, Call) and part in left.args)]
    if lost and not any(map(is_analytic, parts_of(left))):
        hedges.append(Hedge(f"${to_latex(lost[0])}$ may have been given a value", Slip.OTHER | Slip.TERM))
    chosen = [part for part in lost if isinstance(part, Var) and list(walk(left)).count(part) > 1]
    if chosen and is_op(claim, "<=", ">=") and sides_of(claim)[1].names:
        hedges.append(Hedge(f"${to_latex(chosen[0])}$ may have been chosen to give the best bound", Slip.RELATION))
    if not is_op(claim, "="):
        hedges.append(Hedge("it may hold only for the values that the author has in mind", Slip.OTHER))
    if hedges and not is_big_enough(claim):
        hedges.append(Hedge(hedges[0].text))
    return hedges
