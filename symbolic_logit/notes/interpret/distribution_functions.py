"""`F_X` and `f_X` without a formula, as the distribution function and the density of X."""

import re
from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.terms.joints import densities_in, value_of
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import Call, Diff, Prob, Term, Var, walk

_LABELLED = re.compile(r"F_\{([A-Z])\}")
_POINT = Var("t")


def premises(claim: Term) -> Iterator[Premise]:
    """Each is a condition, since the note has not said so."""
    calls = [part for part in walk(claim) if isinstance(part, Call) and not part.definition and len(part.args) == 1]
    labels = {found[1]: call for call in calls if (found := _LABELLED.fullmatch(call.name))}
    chances = list(dict.fromkeys(densities_in(claim))) if labels else []
    for label, call in labels.items():
        function, variable = replace(call, args=(_POINT,), span=None), Var(label)
        if any(variable in walk(chance.body) for chance in chances):
            meaning = Prob("probability", app("<=", variable, _POINT))
            yield _given(Equation(function, meaning, frozenset([_POINT]), identity=True), "a distribution function")
        for density in chances if any(isinstance(part, Diff) for part in walk(claim)) else ():
            if density.measure == f"f_{{{label}}}" and not density.given and is_op(density.body, "=", "event"):
                slope = Diff(function, _POINT, value_of(density.body))
                yield _given(Equation(density, slope, identity=True), "a density as a derivative")


def _given(equation: Equation, name: str) -> Premise:
    return Premise(equation, Use.FORMULA, name, (), conditions=(equation.claim,))
