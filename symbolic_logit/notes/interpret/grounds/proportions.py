"""What is known up to a constant may be put into a link that is itself claimed up to a constant, or is about
optimisers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import ZERO, Bind, Call, Prob, Term, Var, walk
from symbolic_logit.terms.varying import compared_along

_LOOSE = ("proportional", "up_to_constant")


def premises(claim: Term, given: Sequence[Premise]) -> Iterator[Premise]:
    """`p(θ) ∝ f(θ)` as `p(θ) = c f(θ)`, with a constant of its own."""
    optimised = [side.var for side in claim.children if isinstance(side, Bind) and side.op in ("argmin", "argmax")]
    if not is_op(claim, *_LOOSE) and not optimised:
        return
    varying, written, seen = compared_along(claim) or optimised[:1], set(walk(claim)), set[Term]()
    for premise in given:
        if not isinstance(stated := premise.relation, Term) or not is_op(stated, *_LOOSE):
            continue
        left, formula = stated.children[:2]
        is_a_factor = is_op(stated, "proportional")
        subject = left.children[0] if is_op(left, "log") and not is_a_factor else left
        if not has_no_formula(subject) or subject not in written or subject in seen or subject in walk(formula):
            continue
        seen.add(subject)
        constant = Var(rf"\text{{const}}_{{{len(seen)}}}", look="constant")
        value = app("mul", constant, formula) if is_a_factor else app("add", formula, constant)
        value = value if subject is left else app("exp", value)
        general = frozenset(
            var for var in varying if isinstance(var, Var) and (optimised or var.name not in formula.names)
        )
        needs = [app(">", constant, ZERO)] * (is_a_factor and bool(optimised or app("log", subject) in written))
        equation = Equation(subject, value, general)
        if all(is_constant_in(stated, var) for var in varying) and fits(equation.claim):
            facts, conditions = (*premise.assumptions, *needs), (*premise.conditions, *needs)
            yield replace(premise, relation=equation, use=Use.FORMULA, assumptions=facts, conditions=conditions)


def is_constant_in(stated: Term, var: Term) -> bool:
    """Whether what the relation leaves out is free of this variable.

    In `p(x | θ) ∝ e^{−θx}` it is free of x, and not of θ. In `p(D | θ) ∝ θᵏ`, only θ can be meant."""
    formula, own = stated.children[1], compared_along(stated)
    return var in own or all(one.names.isdisjoint(formula.names) and var.names <= formula.names for one in own)


def has_no_formula(term: Term) -> bool:
    return isinstance(term, Prob) or (isinstance(term, Call) and not term.definition)
