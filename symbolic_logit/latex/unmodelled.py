"""A value or a condition that is well written, but that no term stands for."""

from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.reading import Reading, Unmodelled
from symbolic_logit.latex.syntax import Node, core_of, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.term import ONE, SCALAR, App, Shape, Term, Var


def opaque_value(reading: Reading, node: Node, shape: Shape = SCALAR, parts: tuple[Term, ...] = ()) -> Term:
    """It goes by its own LaTeX, and may depend on every name in it."""
    named = dict.fromkeys(part for part in nodes(node) if core_of(part).kind == "name")
    terms = [*parts, *(Var(part.text) for part in named if part.kind == "name")]
    facts = len(reading.facts)
    for part in named:
        try:
            terms.append(reading.term(part))
        except Unreadable:
            continue
    del reading.facts[facts:]
    return reading.opaque(written(node) or "{}", terms, shape)


def condition(reading: Reading, node: Node) -> Term:
    try:
        return reading.proposition(node)
    except Unmodelled:
        return App("=", (ONE, opaque_value(reading, node)), look="bare")
