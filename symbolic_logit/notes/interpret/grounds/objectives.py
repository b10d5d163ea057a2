"""What a note optimises: its latest objectives, and an optimum that a sentence poses under a constraint."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from symbolic_logit.document import Position
from symbolic_logit.latex.chains import Chain
from symbolic_logit.latex.parser import read
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading, Unmodelled, parts_of, shape_or_scalar
from symbolic_logit.latex.syntax import Node
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.grounds.proportions import has_no_formula, is_constant_in
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind, Relation
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.substitute import fresh, substitute
from symbolic_logit.terms.term import SCALAR, Bind, Diff, Prob, Term, Var, walk


class Objective(NamedTuple):
    name: str
    formula: Term
    variables: list[Var]
    is_sure: bool
    """It is written as a function, or is a logarithm. Else it may be any quantity."""
    rests_on: tuple[Position, ...]
    facts: tuple[Term, ...] = ()


def latest_objectives(knowledge: Knowledge, since: int) -> Iterator[Objective]:
    """Numbers that have been defined from the formula `since` on, and logarithms as in `ln L = …`."""
    found = [*_defined(knowledge, since), *_stated(knowledge, since)][::-1]
    for _, objective in sorted(found, key=lambda pair: -pair[0]):
        if fits(objective.formula) and shape_or_scalar(objective.formula) == SCALAR:
            yield objective


def _defined(knowledge: Knowledge, since: int) -> Iterator[tuple[int, Objective]]:
    for use, formula, position in (one for one in knowledge.defined if one.formula >= since):
        parts = use.args or list(walk(use.definition.body if use.definition else use))
        counts = {count for part in parts if isinstance(part, Bind) for count in (part.var, *part.domain.children)}
        variables = [var for var in dict.fromkeys(parts) if isinstance(var, Var) and var not in counts]
        yield formula, Objective(use.name, use, variables, bool(use.args), (position,))


def _stated(knowledge: Knowledge, since: int) -> Iterator[tuple[int, Objective]]:
    for relation in (one for one in knowledge.relations.recent if one.formula >= since and not one.is_at_a_point):
        now = knowledge.relations.now(relation, knowledge.symbols) if lapsing.holds_here(knowledge, relation) else None
        if not now or not is_op(now.term, "=", "up_to_constant"):
            continue
        left, formula = now.term.children[:2]
        if is_op(left, "log") and is_a_statistic(left):
            variables = [var for var in dict.fromkeys(parts_of(formula)) if isinstance(var, Var)]
            variables = [var for var in variables if var.name in formula.names and is_constant_in(now.term, var)]
            variables.sort(key=_is_a_datum)
            facts = tuple(knowledge.assumed(now)[0])
            yield relation.formula, Objective(to_latex(left), formula, variables, True, relation.steps, facts)


def _is_a_datum(var: Var) -> bool:
    """Parameters are more often Greek, or one of a few other letters."""
    return not var.name.startswith("\\") and var.name not in "pqwab"


def is_a_statistic(term: Term) -> bool:
    """A moment or a probability, or the logarithm of that or of a name without a formula."""
    if not is_op(term, "log"):
        return isinstance(term, Prob)
    inside = term.children[0]
    return isinstance(inside, Var) or has_no_formula(inside)


def remember_stationarity(knowledge: Knowledge, objective: Node, constraint: Chain) -> None:
    """From "maximising f subject to `Σ πₖ = c` gives …".

    There each ∂f/∂πₖ is the Lagrange multiplier, which is therefore Σ πⱼ ∂f/∂πⱼ / Σ πⱼ.

    With Σ πⱼ − c added to that, the one equation says the constraint too, so that nothing solves it and breaks that.
    """
    nodes = [objective, *[side.node for side in constraint.sides]]

    def build(reading: Reading) -> Term:
        value, total, budget = map(reading.term, nodes)
        member = total.body if isinstance(total, Bind) and total.op == "sum" else None
        if not isinstance(total, Bind) or not isinstance(member, Var) or member.indices != (total.var,):
            raise Unmodelled("this constraint")
        if member.name not in value.names - budget.names or not is_op(total.domain, "range") or total.where:
            raise Unmodelled("this objective")
        index = fresh(total.var, value.names | total.names | {total.var.name})
        other = substitute(member, {total.var: index})
        multiplier = app("div", Bind("sum", index, total.domain, app("mul", other, Diff(value, other))), total)
        return app("=", Diff(value, member), app("add", multiplier, total, app("neg", budget)))

    with suppress(Unreadable):
        if [sign.relation for sign in constraint.signs] == ["="] and all(nodes):
            stated, passages = read(knowledge.symbols, nodes, build), knowledge.passages
            place = (knowledge.formula, knowledge.sentence, passages.path, passages.region, passages.is_in_a_task)
            if fits(stated.term):
                steps, count = (knowledge.position,), knowledge.relations.count
                knowledge.relations.add(Relation(stated, Kind.EQUATION, steps, count, *place))
