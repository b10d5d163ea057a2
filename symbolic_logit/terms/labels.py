"""A sum over all the values of a variable counts them 1, …, n. Those numbers label the values, and are not the values.

Where a claim could tell the difference, as by a sign or an order, each value becomes an unnamed function of its label.
"""

from collections.abc import Sequence

from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.joints import densities_in, events_in, is_explicit, subjects_at
from symbolic_logit.terms.operators import is_op, literal
from symbolic_logit.terms.supports import finite_domains
from symbolic_logit.terms.term import App, Bind, Call, Prob, Term, Var, walk

BESIDE_A_VALUE = "a sum without bounds beside one particular value of its variable"
_COUNTERS = frozenset("ijklmnt")
_BLIND = ("=", "add", "neg", "mul", "exp", "transpose", "up_to_constant", "proportional")
"""An identity that has a variable only under these holds for all its values, if it does for 1, 2, 3, …"""


def with_any_values(claim: Term, facts: list[Term], written: Sequence[Term]) -> tuple[Term, list[Term]]:
    """Of an unfolded claim and its facts."""
    # Outside a probability, an index that lies in the range of a sum is a label and no more.
    rows = finite_domains(written) if any(isinstance(part, Prob) for part in walk(claim)) else []
    summed = [part.domain for part in claim.binders if isinstance(part, Bind) and _is_over_values(part)]
    for domain in dict.fromkeys([*[row[2] for row in rows if _is_unwritten(row[2])], *summed]):
        subjects = {subject.family for _, subject, own in rows if own == domain}
        relabel = _Relabeller(domain, subjects)
        others = [fact for fact in facts if domain.names.isdisjoint(fact.names) and not _is_about_its_range(fact)]
        others = others if subjects else facts
        changed = relabel.visit(claim, frozenset(), is_blind=True)
        if relabel.matters:
            _require_only_labels(claim, relabel)
            claim, facts = (
                changed,
                [relabel.visit(fact, frozenset(), True) if fact in others else fact for fact in facts],
            )
    return claim, facts


def has_other_values(claim: Term, written: Sequence[Term]) -> bool:
    """Counted 1, …, n, a variable would never be 0. As events, its other values would be impossible."""
    counted = {subject.family for _, subject, domain in finite_domains(written) if _is_unwritten(domain)}
    events = [event for density in densities_in(claim) for event in events_in(density)] if counted else []
    values = [
        event.children[1]
        for event in events
        if is_op(event, "=") and getattr(event.children[0], "family", None) in counted
    ]
    is_ordered = not is_op(claim, "=")
    return any(_is_no_label(value) or (is_ordered and _is_a_number(value, claim)) for value in values)


def _is_no_label(value: Term) -> bool:
    return (number := literal(value)) is not None and (number < 1 or number.denominator > 1)


def _is_a_number(value: Term, claim: Term) -> bool:
    return isinstance(value, Var) and value.name in claim.names and is_explicit(value, claim)


def _is_unwritten(domain: Term) -> bool:
    return is_op(domain, "range") and isinstance(size := domain.children[1], Var) and size.name.startswith("#")


def _is_over_values(binder: Bind) -> bool:
    """As in `Σ_x |x|` and `Σ_{x ∈ D} x`. A subscript, or one of the letters for counters, does count from 1."""
    if binder.op not in ("sum", "product") or not _is_unwritten(binder.domain) or binder.var.name in _COUNTERS:
        return False
    parts = list(walk(binder.body))
    indices = [index for part in parts if isinstance(part, Var | Call) for index in part.indices]
    indices += [index for part in parts if is_op(part, "entry") for index in part.children[1:]]
    return not binder.var.name.startswith("#") and not any(binder.var.name in index.names for index in indices)


def _is_about_its_range(fact: Term) -> bool:
    return is_op(fact, "integer", "random") or (is_op(fact, "<=") and literal(fact.children[0]) == 1)


def _require_only_labels(claim: Term, relabel: "_Relabeller") -> None:
    for event in [
        event for density in densities_in(claim) for event in events_in(density) if relabel.is_a_value(event)
    ]:
        value = event.children[1]
        if not isinstance(value, Var) or _is_a_number(value, claim):
            raise Unsupported(BESIDE_A_VALUE)


class _Relabeller:
    def __init__(self, domain: Term, subjects: set[tuple[str, int, tuple[Term, Term]]]) -> None:
        self.domain, self.subjects = domain, subjects
        self.matters = False
        """Whether the claim could tell a label from a value."""

    def is_a_value(self, event: Term) -> bool:
        return is_op(event, "=") and isinstance(var := event.children[0], Var) and var.family in self.subjects

    def visit(self, term: Term, labels: frozenset[Var], is_blind: bool) -> Term:
        if isinstance(term, Var):
            if term not in labels and term.family not in self.subjects:
                return term
            self.matters |= not is_blind
            return Call(f"#value {min(self.domain.names)}", (), (term,), look="value")
        if is_op(term, "=", "!=") and term.children[0] in labels and _is_no_label(term.children[1]):
            is_blind = False
        elif self.is_a_value(term) or (is_op(term, "=", "!=") and term.children[0] in labels):
            return term
        if isinstance(term, Bind):
            is_drawn = any(one.family in self.subjects for one in subjects_at(term.var, term.body))
            is_label = term.domain == self.domain and (is_drawn or _is_over_values(term))
            labels = labels | {term.var} if is_label else labels - {term.var}
        kept = len(term.indices) if isinstance(term, Call) else 1 if isinstance(term, Bind) else 0
        parts = [
            child
            if place < kept or (place and is_op(term, "entry"))
            else self.visit(child, labels, _is_blind(term, place, is_blind))
            for place, child in enumerate(term.children)
        ]
        return term.renewed(parts)


def _is_blind(term: Term, place: int, outside: bool) -> bool:
    """An unnamed function can tell nothing, whatever stands round it."""
    if isinstance(term, Call):
        return isinstance(term.children[place], Var) or outside
    if isinstance(term, App) and term.op in ("pow", "div"):
        power = literal(term.children[1]) if term.op == "pow" else 1
        return outside and not place and power is not None and power >= 0 and power == int(power)
    return (
        outside
        and (not isinstance(term, App) or term.op in _BLIND)
        and not is_op(term, "max", "min", "argmin", "argmax")
    )
