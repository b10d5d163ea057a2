"""The joint density of some variables at some values, as a term. `densities.py` says what it stands for."""

import re
from collections.abc import Sequence

from symbolic_logit.terms.distributions import WHOLE_SPACE
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import app, conjuncts, is_op
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import ONE, Bind, Call, Prob, Term, Var

POINTS = Var("#points")
"""How many points the sum that stands for an integral has."""
_SUBJECT, _NODE = "#:", "##"
_FONT = re.compile(r"\\(?:mathbf|boldsymbol|vec|mathcal)\{([^{}]*)\}")
_LABELLED = re.compile(r"[fp]_\{(?:[A-Z, |]|\\mid)+\}")


def events_in(probability: Prob) -> list[Term]:
    return [part for child in probability.children for part in conjuncts(child)]


def subject_of(event: Term) -> Var:
    """A name for the variable that no value has. `P(X = x)` and `p(x)` speak of the same variable."""
    var = event.children[0]
    if not isinstance(var, Var):
        raise TypeError("a density is about variables")
    name = var.name.lstrip("#")
    return Var(_SUBJECT + (name.lower() if len(name) == 1 else name), var.indices)


def value_of(event: Term) -> Term:
    """In `P(X | Z)`, each capital stands for a value of its own variable."""
    return event.children[0] if is_op(event, "event") else event.children[-1]


def written_name(subject: Var) -> str:
    return subject.name.removeprefix(_SUBJECT)


def stem_of(name: str) -> str:
    """`x`, for `\\mathbf{x}_{1:T}`. An accent, a prime or a raised label makes another variable."""
    plain = _FONT.sub(r"\1", name).lstrip("{")
    stem = plain.partition("_")[0]
    return plain if "^" in plain or "'" in plain else stem if "{" in stem else stem.rstrip("}")


def by_its_letter(subject: Var) -> Var:
    """`a`, for `a'`, `A_t` and `a^*`."""
    letter = stem_of(re.split(r"['^]", written_name(subject))[0])
    return Var(_SUBJECT + (letter.lower() if len(letter) == 1 else letter))


def node_name(subject: Var) -> str:
    """Of the points at which a variable is integrated. `z`, `z'` and each `z_i` share theirs."""
    return _NODE + written_name(by_its_letter(subject))


def is_policy(density: Prob) -> bool:
    """It is one function of an action and a state, whatever they are called where it is used."""
    return r"\pi" in density.measure.partition("_")[0]


def family_of(density: Prob) -> str:
    """`p_θ` and `p_φ` are one function, at two values of its parameter. `f_X` and `f_{Y|X}` belong to one joint."""
    if _LABELLED.fullmatch(density.measure):
        return "p"
    stem, mark, label = density.measure.partition("_")
    for event in density.given:
        if "hidden" in event.look and isinstance(twin := event.children[0], Var):
            label = label.replace(twin.name.lstrip("#"), r"\cdot ", 1)
    return stem + mark + label


def joint(density: Prob, events: Sequence[Term]) -> Term:
    """Of some of the events of a density, in one order whatever order they were written in."""
    hidden = [event for event in density.given if "hidden" in event.look]
    subjects = {event: subject_of(event) for event in events_in(density) if event not in hidden}
    if is_policy(density) and len(set(map(by_its_letter, subjects.values()))) == len(subjects):
        subjects = {event: by_its_letter(subject) for event, subject in subjects.items()}
    subjects |= {event: Var(f"{_SUBJECT}#{place}") for place, event in enumerate(hidden)}
    slots = dict.fromkeys(app("slot", subjects[event], value_of(event)) for event in events)
    return app("joint", Var(_SUBJECT + family_of(density)), *sorted(slots, key=_order)) if slots else ONE


def _order(slot: Term) -> tuple[object, ...]:
    subject = slot.children[0]
    places = [
        (base is not None, offset, sorted(index.names))
        for index in subject.children
        for base, offset in [shifted(index)]
    ]
    return (getattr(subject, "name", ""), places, sorted(slot.children[1].names))


def densities_in(*terms: Term) -> list[Prob]:
    return list(dict.fromkeys(mean for term in terms for mean in means_in(term) if mean.op == "probability"))


def is_whole_integral(term: Term) -> bool:
    return isinstance(term, Bind) and term.op == "integral" and term.domain == WHOLE_SPACE


def is_by_a_measure(term: Term) -> bool:
    """Whether it is an integral whose unnamed weight stands for a region or a measure."""
    return is_whole_integral(term) and "measure" in term.look


def is_parameter(event: Term) -> bool:
    return "hidden" in event.look or "parameter" in event.look


def subjects_at(var: Var, body: Term) -> list[Var]:
    """The variables of which `var` is a value."""
    events = [event for density in densities_in(body) for event in events_in(density) if "hidden" not in event.look]
    found = [event.children[0] for event in events if is_op(event, "=") and event.children[1] == var]
    return [subject for subject in dict.fromkeys(found) if isinstance(subject, Var)]


def is_explicit(var: Var, term: Term) -> bool:
    """Whether it stands anywhere but as a value in a density, as an argument of an unnamed function, or as an index."""
    if var.name not in term.names or isinstance(term, Var):
        return term == var
    if isinstance(term, Prob) and term.op == "probability":
        return any(is_explicit(var, value_of(event)) for event in events_in(term) if value_of(event) != var)
    return any(is_explicit(var, child) for child in term.children if not (isinstance(term, Call) and child == var))


def swapped(term: Term, changes: dict[Prob, Prob]) -> Term:
    if isinstance(term, Prob) and term in changes:
        return changes[term]
    return term.renewed([swapped(child, changes) for child in term.children]) if means_in(term) else term
