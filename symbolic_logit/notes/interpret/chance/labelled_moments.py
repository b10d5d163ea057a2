"""`μ_X`, `σ_X` and `σ_{XY}` without a formula, as the moments of the variables that they are labelled with."""

import re
from collections.abc import Iterator

from symbolic_logit.document import Premise, Use
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import app, is_op, unquantified
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import SCALAR, Prob, Term, Var, walk

_LABELLED = re.compile(r"\\(mu|sigma)_\{(?:\\mathrm\{)?([XYZUVWxyz])[ ,]*([XYZUVWxyz]?)\}+")


def premises(goal: Goal) -> Iterator[Premise]:
    """For a link that has a mean of those variables. Each is a condition, since the note has not said so."""
    claim = goal.claim
    stated = [fact for fact in goal.assumptions if means_in(fact) or is_op(unquantified(fact), "distributed")]
    assumed = frozenset().union(*[fact.names for fact in stated])
    moments = [mean for mean in means_in(claim) if mean.op != "probability" and mean.measure == "P"]
    averaged = {part for mean in moments for part in walk(mean.body)}
    for var in dict.fromkeys(part for part in walk(claim) if isinstance(part, Var) and not part.indices):
        found = _LABELLED.fullmatch(var.name) if var.shape == SCALAR and var.name not in assumed else None
        labels = [label for label in found.groups()[1:] if label] if found else []
        labels = [label if Var(label) in averaged else label.upper() for label in labels]
        if found and all(Var(label) in averaged for label in labels):
            for name, value in _meanings(found[1], [*map(Var, labels)]):
                equation = Equation(Var(var.name), value, identity=True)
                yield Premise(equation, Use.FORMULA, f"${var.name}$ is {name}", (), conditions=(equation.claim,))


def _meanings(letter: str, variables: list[Var]) -> list[tuple[str, Term]]:
    match letter, variables:
        case "mu", [variable]:
            return [("the mean", Prob("expectation", variable))]
        case "sigma", [variable]:
            return [("the standard deviation", app("sqrt", Prob("variance", variable)))]
        case "sigma", [one, other] if one != other:
            return [("the covariance", Prob("covariance", app("pair", one, other)))]
    return []
