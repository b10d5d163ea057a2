"""What a note's model says of the probabilities in a link: a formula, or a stated law."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from symbolic_logit.document import Alternative, Position, Premise, Use
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.interpret.chance import outcomes
from symbolic_logit.notes.interpret.chance.samples import are_independent, factorisation, variable_in
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.distributions import distribution, is_law
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import densities_in, events_in, value_of
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import (
    app,
    conjuncts,
    head,
    is_op,
    literal,
    minus,
    sides_of,
    unquantified,
)
from symbolic_logit.terms.randomness import is_a_moment, means_in
from symbolic_logit.terms.substitute import replaced_throughout, substitute
from symbolic_logit.terms.table.laws import LAWS
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Prob, Term, Var, walk
from symbolic_logit.terms.wholes import is_cut_short

_DIMENSIONS = frozenset("dDkKnNp")
_RATES = frozenset({r"\lambda", "r"})


def premises(knowledge: Knowledge, read: Read, claim: Term, setting: Setting) -> Iterator[Premise]:
    densities = list(
        dict.fromkeys(part for part in parts_of(claim) if isinstance(part, Prob) and part.op == "probability")
    )
    formulas = {density: (use, entry) for density, use, entry in read.reading.formulas}
    for density in densities:
        if product := factorisation(knowledge, density, claim, setting):
            yield product
        if density in formulas and (origin := formulas[density][1].origin):
            use, entry = formulas[density]
            name = f"the formula for ${to_latex(density)}$"
            places = (origin.position, *origin.claims)
            yield Premise(as_functions(density, use, claim), Use.GIVEN, name, places, binds=knowledge.is_near(entry))
        elif stated := by_its_law(knowledge, density, claim) or _by_the_whole_model(knowledge, density, claim):
            yield stated
    yield from outcomes.premises(claim)
    yield from _with_its_parameter(claim)
    yield from _thresholds(claim)
    yield from _dimension(claim, knowledge)


def _with_its_parameter(claim: Term) -> Iterator[Premise]:
    """`p` on one side is the `p_θ` of the other, where neither side has both."""
    for mine, theirs in permutations(map(densities_in, sides_of(claim))):
        for plain in [one for one in mine if "_" not in one.measure]:
            named = [one for one in theirs if one.measure.partition("_")[0] == plain.measure]
            measures = {one.measure for one in named}
            hidden = [event for one in named[:1] for event in one.given if looks(event, "hidden")]
            if hidden and len(measures) == 1 and measures.isdisjoint(one.measure for one in mine):
                equation = as_functions(
                    plain, replace(plain, given=(*plain.given, *hidden), measure=min(measures)), claim
                )
                yield Premise(equation, Use.GIVEN, "a parameter left out", (), (), False, (equation.claim,))


def _thresholds(claim: Term) -> Iterator[Premise]:
    """A tail bound on `P(|X| ≥ t)` is meant for t > 0, which is a condition where the note does not say."""
    for tail in densities_in(claim) if not is_op(claim, "=") else ():
        match tail.body:
            case App(">=" | ">", (App("abs" | "norm"), Var(_, ()) as threshold)) if threshold.name in claim.names:
                fact = app(">", replace(threshold, span=None), ZERO)
                yield Premise(fact, Use.GIVEN, "a positive threshold", (), conditions=(fact,))


def _dimension(claim: Term, knowledge: Knowledge) -> Iterator[Premise]:
    """The d of `(2π)^{d/2}` is the length of the normal vectors, where nothing else says what either is."""
    if not any(is_op(part, "normal") for part in parts_of(claim)):
        return
    variables = [part for part in parts_of(claim) if isinstance(part, Var)]
    sizes = {size for var in variables for size in var.shape if size.names}
    sizes |= {size for part in parts_of(claim) if isinstance(part, Bind) for size in part.var.shape if size.names}
    taken = knowledge.symbols.sizes.union(*[index.names for var in variables for index in var.indices])
    left, right = (side.names for side in sides_of(claim))
    letters = [Var(name) for name in sorted(((left ^ right) & _DIMENSIONS) - taken) if Var(name) in variables]
    if len(sizes) == len(letters) == 1 and all(name[0] == "#" for size in sizes for name in size.names):
        name = f"${letters[0].name}$ is taken as the dimension"
        yield Premise(Equation(letters[0], sizes.pop(), identity=True), Use.GIVEN, name, ())


def as_functions(density: Prob, formula: Term, claim: Term) -> Equation:
    """It holds at each value that the link sums or integrates over."""
    bound = {part.var for part in walk(claim) if isinstance(part, Bind) and part.var.name in density.names}
    return Equation(density, formula, frozenset(bound), identity=True)


def _by_the_whole_model(knowledge: Knowledge, density: Prob, claim: Term) -> Premise | None:
    """A joint density is the product of the stated laws, and a posterior is that over the density of what is given."""
    own = conjuncts(density.body)
    given = [event for event in events_in(density) if event not in own]
    seen = [event for event in given if (var := variable_in(event)) and any(_laws(knowledge, var.name))]
    events, factors = [*own, *seen], list[Premise]()
    for event in events if len(events) > 1 else ():
        var = variable_in(event)
        law = next((unquantified(fact).children[1] for fact, _ in _laws(knowledge, var.name)), None) if var else None
        parents = [
            other
            for other in (*own, *given)
            if law and other != event and (parent := variable_in(other)) and parent.name in law.names
        ]
        if not (found := by_its_law(knowledge, replace(density, body=event, given=tuple(parents)), claim)):
            return None
        factors.append(found)
    used = frozenset().union(*[one.relation.left.names for one in factors if isinstance(one.relation, Equation)])
    roots = [
        one
        for one in factors
        if isinstance(one.relation, Equation)
        and not any(event in (*own, *seen) for event in one.relation.left.children[1:])
    ]
    if (
        len(factors) != 2
        or len(roots) != 1
        or not all(looks(event, "hidden") or event.children[0].names <= used for event in given)
    ):
        return None  # Beyond a parent and its child, it would take independences that the laws do not state.
    formula: Term = app("mul", *[one.relation.right for one in factors if isinstance(one.relation, Equation)])
    if seen:
        rest = tuple(event for event in given if event not in seen)
        formula = app(
            "div",
            formula,
            replace(density, body=app("and", *seen) if len(seen) > 1 else seen[0], given=rest, span=None),
        )
    places, needs = ([each for one in factors for each in getattr(one, field)] for field in ("rests_on", "assumptions"))
    return Premise(
        as_functions(density, formula, claim), Use.GIVEN, "the laws of the model", tuple(places), tuple(needs)
    )


def _laws(knowledge: Knowledge, name: str) -> Iterator[tuple[Term, Position | None]]:
    """The laws of a variable, the latest first. `y = f + ε` has that of its noise, moved by f."""
    for spelling in dict.fromkeys((name, name.upper() if len(name) == 1 else name)):
        for fact in reversed(knowledge.facts.about(spelling)):
            core = unquantified(fact.term)
            is_current = knowledge.is_in_force(fact) and (fact.until is None or fact.until >= knowledge.sentence)
            if is_current and is_op(core, "distributed") and getattr(core.children[0], "name", "") == spelling:
                yield knowledge.current(fact.term), fact.position
    for relation in knowledge.relations.about([name]):
        now = knowledge.relations.now(relation, knowledge.symbols) if relation.kind is Kind.MODEL else None
        data, right = now.term.children if now else (None, None)
        if isinstance(data, Var) and data.name == name and right and isinstance(noise := right.children[-1], Var):
            for stated, _ in _laws(knowledge, noise.name) if noise.name != name else ():
                subject, law = unquantified(stated).children
                law = substitute(
                    law,
                    {
                        old: new
                        for old, new in zip(subject.children, noise.indices, strict=False)
                        if isinstance(old, Var)
                    },
                )
                if (
                    is_op(law, "normal")
                    and literal(law.children[0]) == 0
                    and noise.family == getattr(subject, "family", None)
                ):
                    mean = app("add", *right.children[:-1]) if len(right.children) > 2 else right.children[0]
                    yield app("distributed", data, app("normal", mean, law.children[1])), relation.steps[0]


def by_its_law(knowledge: Knowledge, density: Prob, claim: Term) -> Premise | None:
    """Given nothing but what its law is written with, and all of that which is random."""
    var = variable_in(density.body) if not is_op(density.body, "and") else None
    if var is None or density.measure.partition("_")[0] not in ("p", "P", "f"):
        return None
    for fact, position in _laws(knowledge, var.name):
        subject, law = unquantified(fact).children
        value, domain, index = value_of(density.body), None, Var("i")
        if not isinstance(subject, Var) or not all(
            isinstance(old, Var) or old in var.indices for old in subject.indices
        ):
            continue
        if (
            len(subject.indices) == 1
            and not var.indices
            and isinstance(value, Var)
            and are_independent(knowledge, subject)
        ):
            domain = _range_of(knowledge, fact, subject, claim)
            member = Var(value.name, (index,), subject.shape) if value.shape == SCALAR else app("entry", value, index)
            value = member
        indices = (index,) if value != value_of(density.body) else var.indices
        if len(indices) != len(subject.indices) or (indices != var.indices and domain is None):
            continue
        law = substitute(
            law, {old: new for old, new in zip(subject.indices, indices, strict=True) if isinstance(old, Var)}
        )
        if (given := _at_the_given(knowledge, law, density, claim)) is None:
            continue
        try:
            needs = distribution(given, value).needs
        except Stop:
            continue
        formula: Term = app("density", value, given)
        formula = Bind("product", index, domain, formula) if domain else formula
        needs = [need for need in needs if index.name not in need.names and need.names <= claim.names | law.names]
        name = f"the law of ${subject.name}$"
        equation, places = as_functions(density, formula, claim), (position,) if position else ()
        return Premise(equation, Use.GIVEN, name, places, tuple(needs), binds=subject.name == var.name)
    return None


def _range_of(knowledge: Knowledge, fact: Term, member: Var, claim: Term) -> Term | None:
    """The indices that a family has."""
    symbols = knowledge.symbols
    if isinstance(fact, Bind) and is_op(fact.domain, "range"):
        return fact.domain
    own = (part.domain for part in parts_of(claim) if isinstance(part, Bind) and member.name in part.body.names)
    found = [
        symbols.domains.get((getattr(member.indices[0], "name", ""), 0)),
        symbols.ranges.get((member.name, 1, 0)),
        *own,
    ]
    return next((domain for domain in found if domain and is_op(domain, "range") and not is_cut_short(domain)), None)


def _at_the_given(knowledge: Knowledge, law: Term, density: Prob, claim: Term) -> Term | None:
    """The law where its parameters have the given values. None if the density is given more than that, or less."""
    written = law.names | {part.name for part in parts_of(law) if isinstance(part, Call)}
    values, named = {}, set[str]()
    for event in [part for given in density.given for part in conjuncts(given) if not looks(part, "hidden")]:
        var, value = variable_in(event), value_of(event)
        if var is None:
            return None
        own = {var.name, var.name.upper()} & written or (
            value.names if value.names <= written and looks(event, "bare") else set()
        )
        if not own and not looks(event, "parameter"):
            return None
        named |= own
        if not looks(event, "bare") and is_op(event, "="):
            values[Var(min(own), var.indices, var.shape)] = value
    subjects = [
        variable_in(event)
        for part in parts_of(claim)
        if isinstance(part, Prob) and part.op == "probability"
        for event in conjuncts(part.body)
    ]
    varying = {name for name in law.names if any(_laws(knowledge, name))} | {var.name for var in subjects if var}
    return substitute(law, values) if varying & law.names <= named else None


def other_conventions(goal: Goal) -> Iterator[Alternative]:
    """Books differ on whether a parameter is a rate or a scale. If the other reading fits, the link is no slip."""
    found = (part for term in (goal.claim, *goal.assumptions) for part in walk(term) if is_law(part))
    for law in dict.fromkeys(found):
        last, otherwise = law.children[-1], LAWS[head(law)].otherwise
        letter = letter_of(last.name) if isinstance(last, Var) and last.shape == SCALAR else ""
        is_settled = letter not in (r"\sigma", "s") if is_op(law, "normal") else letter in _RATES
        if otherwise and not is_settled:
            other = App(head(law), otherwise[1](*law.children))
            claim, *facts = (replaced_throughout(term, {law: other}) for term in (goal.claim, *goal.assumptions))
            yield Alternative(Goal(claim, tuple(facts)), excuse=f"it holds if {otherwise[0]}")
    for fact in [
        fact for fact in goal.assumptions if is_op(fact, "distributed") and is_op(fact.children[1], "geometric")
    ]:
        claim = replaced_throughout(goal.claim, {fact.children[0]: minus(fact.children[0], ONE)})
        yield Alternative(
            replace(goal, claim=claim), excuse="it holds if the geometric law counts the failures, from 0"
        )
    yield from _about_its_mean(goal)
    yield from _given_its_parameters(goal)


def _given_its_parameters(goal: Goal) -> Iterator[Alternative]:
    """After `θ | y ∼ …`, a mean of θ that comes to a formula in y may be meant given y."""
    laws = [fact.children[1] for fact in map(unquantified, goal.assumptions) if is_op(fact, "distributed")]
    left, right = sides_of(goal.claim)
    outside = right.names & frozenset().union(*[law.names for law in laws]) if not any(means_in(right)) else ()
    held = [fact for fact in goal.assumptions if is_op(fact, "random") and fact.children[0].names.intersection(outside)]
    if held and is_a_moment(left):
        facts = tuple(fact for fact in goal.assumptions if fact not in held)
        yield Alternative(Goal(goal.claim, facts), excuse=f"it holds given ${to_latex(held[0].children[0])}$")


def _about_its_mean(goal: Goal) -> Iterator[Alternative]:
    """In `E[(X − μ)²]`, a μ that nothing ties to X may be the mean of X."""
    for part in dict.fromkeys(part for mean in means_in(goal.claim) for part in walk(mean)):
        match part:
            case App("add", (Var() as var, App("neg", (Var(name) as centre,)))) if letter_of(name) == r"\mu":
                if not _are_tied(goal, var, centre) and var.shape == centre.shape:
                    claim = substitute(goal.claim, {centre: Prob("expectation", var)})
                    excuse = f"it holds if ${to_latex(centre)}$ is the mean of ${to_latex(var)}$"
                    yield Alternative(replace(goal, claim=claim), excuse=excuse)


def _are_tied(goal: Goal, one: Var, other: Var) -> bool:
    return any({one, other} <= set(walk(fact)) for fact in goal.assumptions)
