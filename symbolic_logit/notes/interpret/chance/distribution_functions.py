"""A distribution function and its density, where the note gives neither a formula."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from symbolic_logit.document import Alternative, Premise, Use
from symbolic_logit.latex.naming.letters import is_capital
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.prose.words import Cue, Text
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import densities_in, value_of
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import ONE, ZERO, Bind, Call, Diff, Prob, Term, Var, walk

_LABELLED = re.compile(r"F_\{([A-Z])\}")
_POINT, _Z = Var("t"), Var("Z")


def premises(text: Text, goal: Goal) -> Iterator[Premise]:
    """Each is a condition, since the note has not said so."""
    claim = goal.claim
    yield from _of_a_standard_normal(goal)
    calls = [part for part in walk(claim) if isinstance(part, Call) and not part.definition and len(part.args) == 1]
    labels = {found[1]: call for call in calls if (found := _LABELLED.fullmatch(call.name))}
    plain = next((call for call in calls if call.name == "F" and not call.indices), None)
    if not (labels or plain):
        return
    has_slopes = any(isinstance(part, Diff) for part in walk(claim))
    if plain and len(bounded := _bounded(claim)) == 1 and text.says(Cue.CUMULATIVE):
        labels.setdefault(bounded[0].name, plain)
    if plain and has_slopes and all(map(text.says, (Cue.CUMULATIVE, Cue.PDF))):
        yield from _of_a_plain_density(replace(plain, args=(_POINT,), span=None), calls, claim)
    chances = list(dict.fromkeys(densities_in(claim))) if labels else []
    for label, call in labels.items():
        function, variable = replace(call, args=(_POINT,), span=None), Var(label)
        if any(variable in walk(chance.body) for chance in chances):
            meaning = Prob("probability", app("<=", variable, _POINT))
            premise = _given(Equation(function, meaning, frozenset([_POINT]), identity=True), "a distribution function")
            yield replace(premise, binds=call is not plain)
        for density in chances if has_slopes else ():
            if density.measure == f"f_{{{label}}}" and not density.given and is_op(density.body, "=", "event"):
                slope = Diff(function, _POINT, value_of(density.body))
                yield _given(Equation(density, slope, identity=True), "a density as a derivative")


def _of_a_plain_density(function: Call, calls: list[Call], claim: Term) -> Iterator[Premise]:
    """An f without a label is the slope of such an F."""
    points: dict[Term, Term] = {call: call.args[0] for call in calls if call.name == "f" and not call.indices}
    plain = [one for one in densities_in(claim) if one.measure == "f" and not one.given and looks(one.body, "bare")]
    for density, point in (points | {one: value_of(one.body) for one in plain}).items():
        equation = Equation(density, Diff(function, _POINT, point), identity=True)
        yield replace(_given(equation, "a density as a derivative"), binds=False)


def _bounded(claim: Term) -> list[Var]:
    """The capitals that the probabilities compare with something."""
    tests = [part for chance in densities_in(claim) for part in walk(chance.body) if is_op(part, "<", "<=", ">", ">=")]
    names = [side for test in tests for side in test.children if isinstance(side, Var) and not side.indices]
    return [Var(name) for name in dict.fromkeys(var.name for var in names if is_capital(var.name))]


def _of_a_standard_normal(goal: Goal) -> Iterator[Premise]:
    """The Z of `P(Z < a) = Φ(a)`, if it has no law."""
    has_phi = any(isinstance(part, Call) and part.name == r"\Phi" and part.definition for part in walk(goal.claim))
    laws = [fact for fact in goal.assumptions if is_op(fact, "distributed")]
    if has_phi and _Z in _bounded(goal.claim) and not any(law.children[0] == _Z for law in laws):
        fact = app("distributed", _Z, app("normal", ZERO, ONE))
        yield Premise(fact, Use.FACT, "$Z$ is standard normal", (), binds=False, conditions=(fact,))


def _given(equation: Equation, name: str) -> Premise:
    return Premise(equation, Use.FORMULA, name, (), conditions=(equation.claim,))


def with_one_density(goal: Goal) -> Iterator[Alternative]:
    """The `p(t)` of `∫^x p(t) dt` is the `p(x)` beside it: t is only written because x is taken."""
    integrals = [part for part in parts_of(goal.claim) if isinstance(part, Bind) and part.op == "integral"]
    plain = [one for one in densities_in(goal.claim) if not one.given and looks(one.body, "bare")] if integrals else []
    for integral, outer in product(integrals, plain):
        inner = [one for one in densities_in(integral.body) if one.measure == outer.measure and not one.given]
        is_an_end = value_of(outer.body) in integral.domain.children and outer not in inner
        if is_an_end and [value_of(one.body) for one in inner if looks(one.body, "bare")] == [integral.var]:
            same = replace(outer, body=outer.body.with_children([inner[0].body.children[0], value_of(outer.body)]))
            yield Alternative(replace(goal, claim=replaced_throughout(goal.claim, {outer: same})))
            return
