"""A link for vectors and matrices of any size. The kernel works entry by entry where a size is a number."""

from dataclasses import replace
from functools import cache

from symbolic_logit.latex.reading import parts_of
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import is_op, literal
from symbolic_logit.terms.term import Bind, Call, Definition, Diff, Term, Var

LEAST_SIZE = 3


def for_any_size(goal: Goal) -> Goal | None:
    """With a letter for each size that is a number. The link itself is an instance, so only a proof carries over."""
    shapes = (part.shape for part in parts_of(goal.claim) if isinstance(part, Var))
    sizes = {
        size: Var(f"#size{count}") for shape in shapes for size in shape if (count := literal(size) or 0) >= LEAST_SIZE
    }

    def variable(var: Var) -> Var:
        rows, columns = (sizes.get(size, size) for size in var.shape)
        return Var(var.name, tuple(map(visit, var.indices)), (rows, columns), look=var.look)

    @cache
    def definition(old: Definition) -> Definition:
        return replace(old, params=tuple(map(variable, old.params)), body=visit(old.body))

    def visit(term: Term) -> Term:
        if isinstance(term, Var):
            return variable(term)
        parts = [visit(part) for part in term.children]
        if is_op(term, "identity", "ones", "range"):
            parts = [sizes.get(part, part) for part in parts]
        term = term.renewed(parts)
        if isinstance(term, Call) and term.definition:
            return replace(term, definition=definition(term.definition))
        if isinstance(term, Bind):
            return Bind(term.op, variable(term.var), *parts, look=term.look, backwards=term.backwards)
        return Diff(term.body, visit(term.wrt), term.at, look=term.look) if isinstance(term, Diff) and term.at else term

    if not sizes:
        return None
    wider = replace(goal, claim=visit(goal.claim), assumptions=tuple(map(visit, goal.assumptions)))
    return wider if all(map(fits, (wider.claim, *wider.assumptions))) else None
