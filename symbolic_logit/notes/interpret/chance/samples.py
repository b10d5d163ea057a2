"""The density of independent observations, as the product of theirs."""

import re
from collections.abc import Sequence
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.joints import densities_in, family_of, value_of
from symbolic_logit.terms.matching import Equation, shifted
from symbolic_logit.terms.operators import (
    COMPARISONS,
    conjuncts,
    is_op,
    unquantified,
)
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, Bind, Call, Prob, Term, Var, walk

_DATA = frozenset("DS")
"""Letters for all the observations together."""
_BOUNDED = re.compile(r" (?:[<>]|\\[lg]e|\\ne) ")
_MARKUP = re.compile(r"\\(?:mathbf|boldsymbol|vec)|[{}()_^]")
_SLICE = re.compile(r"[{(]([^{}():]+):([^{}():]+)[})]")
_PAST = re.compile(r"_\{(<|\\leq?) ?([a-zA-Z])\}")
_ACCENT = re.compile(r"\\(?:bar|hat|tilde)\b|[*']")
_NOT_THE_SAMPLE = re.compile(r"[-<>]|\\(?:[lg]e|ne|setminus|dots)")


def factorisation(knowledge: Knowledge, whole: Prob, claim: Term, setting: Setting) -> Premise | None:
    """Of this density or, if it is a posterior, of its likelihood. Conditional independence needs a condition."""
    words = setting.context.nearby
    is_conditional = Cue.CONDITIONALLY.within(words) and len(Cue.INDEPENDENT.pattern().findall(words)) < 2
    if is_conditional and all(looks(event, "hidden") for event in whole.given):
        return None
    found = _of_observations(knowledge, whole, claim, setting) or _of_a_set(knowledge, whole, claim, setting)
    found = found or _of_an_extreme(knowledge, whole)
    likelihood = None if found else _likelihood(whole, claim)
    return _of_observations(knowledge, likelihood, claim, setting) if likelihood else found


def _likelihood(posterior: Prob, claim: Term) -> Prob | None:
    """`p(x | θ)` for `p(θ | x)`, unless the claim has it too."""
    if len(posterior.given) != 1 or not all(looks(event, "bare") for event in posterior.children):
        return None
    turned = Prob("probability", posterior.given[0], (posterior.body,), posterior.measure)
    return None if turned in parts_of(claim) else turned


def variable_in(event: Term) -> Var | None:
    """The one that an event gives a value to."""
    subject = event.children[0] if is_op(event, "=", "event") else None
    return Var(subject.name.lstrip("#"), subject.indices, subject.shape) if isinstance(subject, Var) else None


def _of_observations(knowledge: Knowledge, whole: Prob, claim: Term, setting: Setting) -> Premise | None:
    """`p(y | θ)` is the product of the `p(y_i | θ)` beside it, where the prose calls something independent."""
    binders = [part for part in parts_of(claim) if isinstance(part, Bind) and part.op in ("sum", "product")]
    for binder in [
        part for part in binders if is_op(part.domain, "range") and part.where is None and whole not in walk(part)
    ]:
        for member in [part for part in walk(binder.body) if isinstance(part, Prob) and part.op == "probability"]:
            if _is_a_factor_of(member, binder, whole):
                subjects = filter(None, map(_subject, conjuncts(member.body)))
                is_stated = all(are_independent(knowledge, var) for var in subjects)
                equation = Equation(whole, Bind("product", binder.var, binder.domain, member), identity=True)
                return _by_independence(knowledge, equation, claim, setting, is_stated)
    return None


def _by_independence(
    knowledge: Knowledge, equation: Equation, claim: Term, setting: Setting, is_stated: bool = False
) -> Premise | None:
    """Where only another passage speaks of independence, it is a condition, and proves no bare factorisation."""
    if is_stated or Cue.INDEPENDENT.within(setting.context.nearby):
        return Premise(equation, Use.GIVEN, "independence", ())
    if knowledge.text.says(Cue.INDEPENDENT) and equation.left not in claim.children:
        return Premise(equation, Use.GIVEN, "independence", (), conditions=(equation.claim,))
    return None


def _of_a_set(knowledge: Knowledge, whole: Prob, claim: Term, setting: Setting) -> Premise | None:
    """The same, where the link sums over `x ∈ D`."""
    data = variable_in(whole.body)
    for binder in parts_of(claim):
        if data and isinstance(binder, Bind) and binder.where and to_latex(binder.where).endswith(rf"\in {data.name}"):
            for member in densities_in(binder.body):
                is_a_sample = binder.var in (value := value_of(member.body), *getattr(value, "indices", ()))
                if (member.measure, member.given) == (whole.measure, whole.given) and is_a_sample:
                    product = Bind("product", binder.var, binder.domain, member, binder.where, look=binder.look)
                    return _by_independence(knowledge, Equation(whole, product, identity=True), claim, setting)
    return None


def _of_an_extreme(knowledge: Knowledge, whole: Prob) -> Premise | None:
    """The largest is below a fixed bound if each is, and the least is above it if each is."""
    if not is_op(whole.body, "<", "<=", ">", ">=") or whole.given:
        return None
    extreme, bound = whole.body.children
    if isinstance(extreme, Call) and extreme.definition and not extreme.children:
        extreme = extreme.definition.body
    if not isinstance(extreme, Bind) or extreme.op != ("max" if is_op(whole.body, "<", "<=") else "min"):
        return None
    member, index = extreme.body, extreme.var
    is_plain = isinstance(member, Var) and member.indices == (index,) and extreme.where is None
    is_fixed = bound.names.isdisjoint(member.names | knowledge.symbols.random) and not any(map(is_capital, bound.names))
    if not (isinstance(member, Var) and is_plain and is_fixed and is_op(extreme.domain, "range")):
        return None
    each = replace(whole, body=whole.body.with_children([member, bound]), span=None)
    equation = Equation(whole, Bind("product", index, extreme.domain, each), identity=True)
    return Premise(equation, Use.GIVEN, "independence", ()) if are_independent(knowledge, member) else None


def _subject(event: Term) -> Var | None:
    first = event.children[0]
    return variable_in(event) or (first if isinstance(first, Var) else None)


def _is_a_factor_of(member: Prob, binder: Bind, whole: Prob) -> bool:
    """A list of events, as in `P(X_1 ≤ t, …, X_n ≤ t)`, is known by its text, which has the member's at each end."""
    listed, subject = variable_in(whole.body), _subject(member.body)
    last = listed.name.partition(r"\dots")[2] if listed else ""
    if not _BOUNDED.search(last) and (" = " not in last or looks(member.body, "bare")):
        return _is_one_of(member, binder, whole)
    if not is_op(member.body, *COMPARISONS) or subject is None or subject.indices != (binder.var,):
        return False
    is_listed = to_latex(whole.body) == r", \dots, ".join(_at_the_ends(member.body, binder))
    is_alike = (member.measure, member.given) == (whole.measure, whole.given)
    is_alike &= subject.name not in member.body.children[1].names
    return is_listed and (is_alike or _is_one_of(member, binder, whole))


def _at_the_ends(term: Term, binder: Bind) -> list[str]:
    return [to_latex(substitute(term, {binder.var: end})) for end in binder.domain.children]


def _is_one_of(member: Prob, binder: Bind, whole: Prob) -> bool:
    """Whether it is the density of one observation, at its own inputs, and the whole is that of all in the range."""
    own = conjuncts(member.body)
    shared = [event for event in member.given if binder.var.name not in event.names]
    inputs = [event for event in member.given if event not in shared]
    rest = [event for event in whole.given if event not in shared]
    members, wholes = ([*map(variable_in, events)] for events in ((*own, *inputs), (*conjuncts(whole.body), *rest)))
    if None in (*members, *wholes) or family_of(member).lower() != family_of(whole).lower():
        return False
    if not all(var and binder.var in var.indices for var in members) or not set(shared) <= set(whole.given):
        return False
    if not all(binder.var.name in value_of(event).names for event in own):
        return False
    mine = _letters(conjuncts(whole.body))
    is_data = len(mine) == 1 and min(mine).upper() in _DATA
    by_letter = {letter_of(var.name).lower(): var for var in members if var}
    return (
        (is_data or mine == _letters(own))
        and (_letters(rest) == _letters(inputs) or (is_data and not rest))
        and all(_is_all_of(var, by_letter.get(letter_of(var.name).lower()), binder) for var in wholes if var)
    )


def _letters(events: Sequence[Term]) -> set[str]:
    return {letter_of(var.name).lower() for var in map(variable_in, events) if var}


def _is_all_of(whole: Var, member: Var | None, binder: Bind) -> bool:
    """Whether its ends are those of the range. A name that shows none, such as `x`, runs from 1 to a count."""
    (low, high), text = binder.domain.children, whole.name
    if member and r"\dots" in text:
        start, end = (_MARKUP.sub("", each).lower() for each in _at_the_ends(member, binder))
        first, _, last = _MARKUP.sub("", text).lower().partition(r", \dots, ")
        return first.partition(" = ")[0] == start and (last.partition(" = ")[0] == end or looks(binder, "implicit"))
    if whole.indices:
        return False
    if ends := _SLICE.search(text):
        return [end.strip() for end in ends.groups()] == [to_latex(low), to_latex(high)]
    if past := _PAST.search(text):
        return low == ONE and shifted(high) == (Var(past[2]), -(past[1] == "<"))
    accents = _ACCENT.findall(text)
    is_another = _NOT_THE_SAMPLE.search(text) or accents != (_ACCENT.findall(member.name) if member else [])
    return low == ONE and isinstance(high, Var) and not is_another


def are_independent(knowledge: Knowledge, member: Var) -> bool:
    facts = [
        unquantified(fact.term)
        for name in (member.name, r"\epsilon", r"\varepsilon")
        for fact in knowledge.facts.about(name)
    ]
    return any(is_op(fact, "mutually_independent") for fact in facts)
