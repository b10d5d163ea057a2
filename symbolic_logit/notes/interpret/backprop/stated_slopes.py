"""The derivative of a logarithm or a moment that an earlier equation has given a formula, as `ln L = …` does.
Likewise that of a path `x_t` by its time."""

from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.calculus.slopes import is_shown
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.notes.interpret.grounds.objectives import is_a_statistic
from symbolic_logit.notes.interpret.grounds.proportions import is_constant_in
from symbolic_logit.notes.interpret.grounds.results import name_of
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import encloses
from symbolic_logit.notes.scope.relations import Kind, Relation
from symbolic_logit.terms.matching import Equation, are_alike, fits
from symbolic_logit.terms.operators import app, is_op, literal
from symbolic_logit.terms.term import ONE, Call, Diff, Prob, Term, Var, walk


def premises(knowledge: Knowledge, read: Read) -> list[Premise]:
    found: dict[Term, Premise] = {}
    for part, (body, wrt, *_) in read.reading.derivatives.items():
        inner = found.get(body)
        if inner and isinstance(inner.relation, Equation):
            if _shows(knowledge, inner.relation.right, wrt):
                found[part] = replace(inner, relation=Equation(part, Diff(inner.relation.right, wrt)))
        elif isinstance(wrt, Var) and (premise := _from_an_equation(knowledge, part, body, wrt)):
            found[part] = premise
    return [premise for part, premise in found.items() if part in walk(read.term)]


def _from_an_equation(knowledge: Knowledge, part: Term, body: Term, wrt: Var) -> Premise | None:
    scale, quantity = _scaled(body)
    is_a_path = isinstance(quantity, Var) and quantity.indices == (wrt,)
    if not (is_a_path or is_a_statistic(quantity) or _is_a_slope(knowledge, quantity)):
        return None
    for relation, now in _relations(knowledge, quantity):
        left, formula = now.term.children[:2]
        if is_op(now.term, "proportional"):
            left, formula = app("log", left), app("log", formula)
        other, stated = _scaled(left)
        if not _is_the_same(quantity, stated):
            continue
        formula = formula if scale == other else app("div", app("mul", scale, formula), other)
        equation = Equation(part, Diff(formula, wrt))
        is_known = _is_explicit(formula, quantity) if is_a_path else _shows(knowledge, formula, wrt)
        if not (is_known and is_constant_in(now.term, wrt) and fits(equation.claim)):
            return None
        facts = tuple(knowledge.assumed(now)[0])
        conditions = lapsing.conditions_of(knowledge, relation, now, facts)
        is_near = encloses(relation.passage, knowledge.symbols.passage) or relation.region == knowledge.passages.region
        return Premise(equation, Use.FORMULA, name_of(relation), relation.steps, facts, is_near, conditions)
    return None


def _is_a_slope(knowledge: Knowledge, quantity: Term) -> bool:
    return isinstance(quantity, Var) and quantity.name in knowledge.symbols.slopes


def _is_explicit(formula: Term, path: Term) -> bool:
    """Whether it has only the path's ends, as `(1 − t) x_0 + t x_1` does, and no step before this one."""
    members = [part for part in walk(formula) if isinstance(part, Var) and part.name == getattr(path, "name", "")]
    return not any(index.names for member in members for index in member.indices) and not any(
        looks(part, "opaque") for part in walk(formula)
    )


def _shows(knowledge: Knowledge, formula: Term, wrt: Term) -> bool:
    """A formula that is not written in the variable may still vary with it, through its other names."""
    return not wrt.names.isdisjoint(formula.names) and is_shown(knowledge.symbols, formula, wrt)


def _relations(knowledge: Knowledge, quantity: Term) -> Iterator[tuple[Relation, Read]]:
    """The latest first. Each holds for all values of its variables."""
    named = knowledge.relations.about({*quantity.names, *map(_letter, walk(quantity))})
    by_number = {relation.number: relation for relation in (*named, *knowledge.relations.recent)}
    for _, relation in sorted(by_number.items(), reverse=True):
        is_general = relation.kind is Kind.IDENTITY or (relation.kind is Kind.EQUATION and relation.is_whole)
        is_general &= not relation.is_at_a_point
        is_general &= not relation.conditions and not relation.is_of_some and lapsing.holds_here(knowledge, relation)
        is_general &= not knowledge.passages.is_in_a_finished_proof(relation.passage)
        now = knowledge.relations.now(relation, knowledge.symbols) if is_general else None
        if now and is_op(now.term, "=", "up_to_constant", "proportional"):
            yield relation, now


def _scaled(term: Term) -> tuple[Term, Term]:
    """A number that is not 0, and what it multiplies."""
    if is_op(term, "neg"):
        scale, rest = _scaled(term.children[0])
        return app("neg", scale), rest
    is_scaled = is_op(term, "mul") and len(term.children) == 2 and literal(term.children[0])
    return (term.children[0], term.children[1]) if is_scaled else (ONE, term)


def _is_the_same(quantity: Term, stated: Term) -> bool:
    """`log L` is short for `log L(θ)`."""
    inside = [one.children[0] for one in (quantity, stated) if is_op(one, "log")]
    is_short = len(inside) == 2 and inside[0] == Var(_letter(inside[1])) and not getattr(inside[1], "indices", ())
    return is_short or are_alike(quantity, stated)


def _letter(term: Term) -> str:
    """Of a name, a function or a density that has no formula."""
    if isinstance(term, Prob):
        return term.measure
    return term.name if isinstance(term, Var) or (isinstance(term, Call) and not term.definition) else ""
