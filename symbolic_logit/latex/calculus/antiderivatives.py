"""`∫ x² dx = x³/3`: an integral without limits, whose variable stands outside it too, is an antiderivative."""

from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.reading import Reading, parts_of
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import SCALAR, Bind, Call, Diff, Prob, Term, Var, walk


def antiderivatives(reading: Reading, claim: Term) -> Term:
    """The claim that its sides have one derivative, or else the claim itself."""
    variables = {part.var for part in _integrals(claim)}
    if not is_op(claim, "=") or len(variables) != 1 or (var := variables.pop()).name not in claim.names:
        return claim
    is_unnamed = (
        isinstance(part, Prob) or (isinstance(part, Call) and not part.definition) for part in parts_of(claim)
    )
    if var.shape != SCALAR or any(is_unnamed) or reading.symbols.may_hide(claim, var.name):
        return claim
    left, right = (_slope(side, var) for side in claim.children)
    if left is None or right is None:
        return claim
    reading.doubts[:] = [doubt for doubt in reading.doubts if "no limits" not in doubt]
    return app("=", left, right)


def _integrals(term: Term) -> list[Bind]:
    return [part for part in walk(term) if isinstance(part, Bind) and part.op == "integral" and looks(part, "implicit")]


def _slope(term: Term, var: Var) -> Term | None:
    """None unless the term is linear in its integrals."""
    if not _integrals(term):
        return Diff(term, var, look="d operator")
    if isinstance(term, Bind):
        return term.body if _integrals(term) == [term] else None
    moving = [child for child in term.children if var.name in child.names or _integrals(child)]
    is_scaled = len(moving) == 1 and (
        is_op(term, "neg", "mul") or (is_op(term, "div") and moving[0] is term.children[0])
    )
    if not is_op(term, "add") and not is_scaled:
        return None
    parts = [_slope(child, var) if child in moving or not is_scaled else child for child in term.children]
    return None if None in parts else term.with_children([part for part in parts if part])
