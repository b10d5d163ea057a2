"""Densities to joints, and integrals to weighted sums. `densities.py` says why that is sound."""

from typing import NamedTuple

from symbolic_logit.terms.joints import (
    POINTS,
    densities_in,
    events_in,
    is_by_a_measure,
    is_explicit,
    is_parameter,
    is_whole_integral,
    joint,
    node_name,
    subject_of,
    subjects_at,
    value_of,
)
from symbolic_logit.terms.operators import app, conjuncts, is_op, unquantified, up_to
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, Bind, Call, Diff, Prob, Term, Var, kept_on_the_term, walk
from symbolic_logit.terms.wholes import with_parts_bound


class Converter(NamedTuple):
    keys: set[str]
    is_equation: bool
    integrated: set[str]
    apart: list[Term]

    @staticmethod
    def of(facts: list[Term], keys: set[str], is_equation: bool, integrated: set[str]) -> "Converter":
        apart = [core for core in map(unquantified, facts) if is_op(core, "independent", "mutually_independent")]
        return Converter(keys, is_equation, integrated, apart)

    def visit(self, term: Term, depth: int) -> Term:
        return _converted(term, self, depth) if term.binders or means_in(term) else term

    def node(self, term: Term, depth: int) -> Term:
        if isinstance(term, Bind) and is_whole_integral(term):
            return self.weighted_sum(term, depth)
        term = term.renewed([self.visit(child, depth) for child in term.children])
        if not isinstance(term, Prob) or term.op != "probability":
            return term
        given = [part for event in term.given for part in conjuncts(event)]
        whole = self.factored(term, events_in(term))
        return app("div", whole, self.factored(term, given)) if given else whole

    def factored(self, density: Prob, events: list[Term]) -> Term:
        """With each independence that is assumed of just these variables, whatever the parameters are."""
        parameters = list(filter(is_parameter, events))
        named = {_named(event.children[0]): event for event in events if event not in parameters}
        for fact in self.apart if len(named) == len(events) - len(parameters) else ():
            listed = list(map(_named, fact.children))
            if is_op(fact, "independent") and set(listed) == set(named) and len(named) == len(listed):
                first, second, *rest = [named[name] for name in listed]
                parts = [joint(density, [*own, *rest, *parameters]) for own in ([first], [second], [])]
                if not parameters:
                    return app("div", app("mul", *parts[:2]), parts[2])
            elif is_op(fact, "mutually_independent") and set(named) <= set(listed) and not parameters:
                return app("mul", ONE, *[joint(density, [event]) for event in events])
        return joint(density, events)

    def weighted_sum(self, written: Bind, depth: int) -> Term:
        var, subjects = written.var, subjects_at(written.var, written.body)
        key = node_name(subject_of(app("=", subjects[0] if subjects else var, ONE)))
        is_faithful = key in self.keys and _is_dominated(var, written.body) and not _is_moved(var, written.body)
        is_faithful &= self.is_equation or not is_explicit(var, written.body) or not _is_curved(written.body)
        term = with_parts_bound(written)
        if any(name.startswith("#part") for name in term.names):  # What is true of a part may be true of its own law.
            is_faithful &= len(self.integrated) == 1
        is_faithful |= is_by_a_measure(written)  # A measure may have all its weight at a few points.
        node = Var(key, (Var(f"#k{depth + 1}"),), var.shape)
        body = self.visit(substitute(term.body, {var: node}), depth + 1)
        weight = app("weight" if is_faithful else "any_weight", node)
        return Bind("sum", Var(f"#k{depth + 1}"), up_to(POINTS), app("mul", weight, body))


@kept_on_the_term
def _converted(term: Term, converter: Converter, depth: int) -> Term:
    return converter.node(term, depth)


def _named(subject: Term) -> object:
    return (subject.name.lstrip("#").lower(), subject.indices) if isinstance(subject, Var) else subject


def _is_dominated(var: Var, term: Term) -> bool:
    """Whether each summand has an unnamed factor at the variable. An explicit one has an integral of its own."""
    if isinstance(term, Call):
        return var in term.args
    if isinstance(term, Prob):
        return term.op == "probability" and var in map(value_of, events_in(term))
    if isinstance(term, Diff | Bind):
        return _is_dominated(var, term.body)
    if is_op(term, "mul", "hadamard", "exp", "pow", "sqrt", "abs", "div"):
        factors = term.children if is_op(term, "mul", "hadamard") else term.children[:1]
        return any(_is_dominated(var, factor) for factor in factors) and not is_op(term, "exp")
    return is_op(term, "add", "neg", "transpose") and all(_is_dominated(var, part) for part in term.children)


def _is_moved(var: Var, body: Term) -> bool:
    """Whether a change of variable or an integration by parts may be meant, which no finite sum allows."""
    for part in walk(body):
        if isinstance(part, Diff) and part.at is not None and var.name in part.at.names:
            return True
        values = tuple(map(value_of, events_in(part))) if isinstance(part, Prob) and part.op == "probability" else ()
        values = part.args if isinstance(part, Call) and part.name.partition("_")[0] in ("p", "q") else values
        if any(var.name in value.names and value != var for value in values):
            return True
    return False


def _is_curved(body: Term) -> bool:
    return any(is_op(part, "log", "pow", "sqrt", "div") and densities_in(part) for part in walk(body))
