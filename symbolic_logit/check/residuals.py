"""A definition that makes a written part vanish, as `y = wx + b` does `(y − wx − b)²`, and as a solution does the
derivative by it. Any factor of that part would then be proved. The author means the name as a variable there."""

from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Premise, Step
from symbolic_logit.latex.naming.letters import estimated
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op, literal, sides_of, unsigned
from symbolic_logit.terms.term import ZERO, Call, Definition, Diff, Term, Var


def with_its_variable(step: Step, goal: Goal) -> Step:
    """The step itself, if no definition does that."""
    if step.is_insisted or any(literal(side) == 0 for side in sides_of(goal.claim)):
        return step
    for part, definition in dict.fromkeys(_suspects(goal.claim)):
        # Imported late, so that a note without such a part does not wait for it.
        from symbolic_logit.check.probe import agrees

        if agrees(vanishing := Goal(app("=", part, ZERO), goal.assumptions)):
            free = _Freeing(definition)
            if fits(free(goal.claim)) and not agrees(free.goal(vanishing)):
                return free.step(step, goal)
    return step


def _suspects(claim: Term) -> Iterator[tuple[Term, Definition]]:
    parts = list(parts_of(claim))
    slopes = [part for part in parts if isinstance(part, Diff)]
    squared = {part.children[0] for part in parts if is_op(part, "pow", "norm", "transpose")}
    for slope in slopes:
        yield from ((slope, found) for found in [_value_in(slope.wrt)] if found and _is_a_solution(found, slope.body))
    for total in (part for part in parts if is_op(part, "add") and (slopes or part in squared)):
        for summand in map(unsigned, total.children):
            others = frozenset().union(*[other.names for other in total.children if unsigned(other) is not summand])
            if (found := _value_in(summand)) and not estimated(found.name) and summand.names <= others:
                yield total, found


def _value_in(term: Term) -> Definition | None:
    return term.definition if isinstance(term, Call) and not term.args and term.names else None


def _is_a_solution(definition: Definition, objective: Term) -> bool:
    """Whether it is made of what the objective holds besides it. A layer is not."""
    return definition.names <= _Freeing(definition)(objective).names


class _Freeing:
    """Makes each use of the definition a variable, in other definitions too."""

    def __init__(self, definition: Definition) -> None:
        self.definition, self.others = definition, dict[Definition, Definition]()

    def __call__(self, term: Term) -> Term:
        if isinstance(term, Call) and term.definition == self.definition:
            return Var(term.name, term.indices, shape_or_scalar(term), span=term.span, look=term.look)
        if isinstance(term, Call) and term.definition:
            if term.definition not in self.others:
                self.others[term.definition] = replace(term.definition, body=self(term.definition.body))
            if self.others[term.definition] != term.definition:
                term = replace(term, definition=self.others[term.definition])
        renewed = term.renewed([self(child) for child in term.children])
        return term if renewed is term else replace(renewed, span=term.span)

    def step(self, step: Step, goal: Goal) -> Step:
        goal, premises = self.goal(goal), tuple(map(self.premise, step.premises))
        origins = tuple((self.source(source), places) for source, places in step.origins)
        derived = tuple(self.others.get(definition, definition) for definition in step.derived)
        return replace(
            step, goal=goal, premises=premises, origins=origins, derived=derived, alternatives=(), perhaps=()
        )

    def source(self, source: Term | Definition) -> Term | Definition:
        return self(source) if isinstance(source, Term) else self.others.get(source, source)

    def goal(self, goal: Goal) -> Goal:
        return replace(goal, claim=self(goal.claim), assumptions=tuple(map(self, goal.assumptions)))

    def premise(self, premise: Premise) -> Premise:
        relation = premise.relation
        if isinstance(relation, Equation):
            return replace(premise, relation=replace(relation, left=self(relation.left), right=self(relation.right)))
        return replace(premise, relation=self(relation))
