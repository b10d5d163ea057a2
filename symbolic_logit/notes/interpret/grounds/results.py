"""What a link may be the result of: the equation before it, a derivative that vanishes, or a logarithm."""

import re
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.letters import estimated
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.notes.interpret.grounds.objectives import latest_objectives
from symbolic_logit.notes.interpret.setting import ARROWS, Setting
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.definitions import Draft
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind, Relation
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.matching import Equation, are_alike
from symbolic_logit.terms.operators import app, is_op, literal, num, sides_of, unsigned
from symbolic_logit.terms.substitute import rename, substitute
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Call, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

_MEMBER = re.compile(r"(.+)_\{(\d{1,4})\}")
_ZERO = re.compile(r"(?:\\\w+)?[\s{]*0[\s}]*")
ROWS_WITHIN, OPTIMUM_WITHIN, MOST_SOURCES = 3, 8, 3
"""How many formulas may lie between a link and what it follows from."""


def may_be_one(knowledge: Knowledge, draft: Draft, setting: Setting) -> bool:
    """A quick test, which spares most definitions a second reading."""
    name = draft.head.symbol.name
    if any(is_op(part, "argmin", "argmax") for part in walk(draft.term)):
        return False
    if setting.context.says(Cue.LOGARITHM) or (not draft.head.bracket and _seeks_an_optimum(knowledge, setting)):
        return True
    names = {name, estimated(name), name.removesuffix("^{2}"), estimated(name.removesuffix("^{2}"))}
    rows = _rows(knowledge, setting)
    rows = [row for row in rows if row.kind is not Kind.IDENTITY or setting.solves_for or _is_used(row, draft.term)]
    return any(not names.isdisjoint(row.names) for row in rows)


def _is_used(row: Relation, formula: Term) -> bool:
    """Whether it gives a member of a family that the formula has, as `x_t = a x_0 + e` does for `(x_t − e) / a`."""
    left = row.read.term.children[0]
    return isinstance(left, Var) and bool(left.indices) and left in walk(formula)


def sources(knowledge: Knowledge, claim: Term, setting: Setting, is_named: bool = False) -> tuple[Premise, ...]:
    """With `is_named`, the left side is a new name, so a source has to speak of it."""
    if not is_op(claim, "=") or setting.later:
        return ()
    found = [*_from_rows(knowledge, claim, setting, is_named)]
    is_set_to_zero = _sets_a_slope_to_zero(knowledge, claim, setting)
    if (is_set_to_zero or _seeks_an_optimum(knowledge, setting)) and not any(map(is_a_derivative, claim.children)):
        # A row that only says that a derivative vanishes is of less use than the formula for that derivative.
        rows = [one for one in found if one.use is Use.ROW and one.binds][:1]
        optima = _from_optima(knowledge, claim, setting.context.mentioned, is_set_to_zero)
        optima = (_with_its_bend(premise, claim.children[0], setting) for premise in optima)
        found = [*rows, *optima, *[one for one in found if one not in rows]]
    if is_named:
        unknown = _unknown(claim.children[0])
        found = [one for one in found if isinstance(one.relation, Equation) and unknown in one.relation.claim.names]
    found += _from_a_logarithm(knowledge, claim, setting)
    return tuple(found[:MOST_SOURCES])


def _with_its_bend(premise: Premise, unknown: Term, setting: Setting) -> Premise:
    is_least, is_greatest = (bool(setting.context.says(cue)) for cue in (Cue.LEAST, Cue.GREATEST))
    if is_least == is_greatest or not isinstance(unknown, Var) or unknown.shape != SCALAR:
        return premise
    slope = premise.relation.left if isinstance(premise.relation, Equation) else ZERO
    return replace(premise, wrong_bend=app("<=" if is_least else ">=", Diff(slope, replace(unknown, span=None)), ZERO))


def _unknown(left: Term) -> str:
    return getattr(left.children[0] if is_op(left, "pow", "entry") else left, "name", "")


def is_a_derivative(term: Term) -> bool:
    return isinstance(term, Diff) or (
        looks(term, "opaque") and any(mark in _unknown(term) for mark in (r"\partial", r"\nabla", r"\frac{d"))
    )


def _rows(knowledge: Knowledge, setting: Setting) -> list[Relation]:
    if setting.is_general:
        return []
    relations, passage = knowledge.relations, knowledge.symbols.passage
    # "Solving this" may open a new slide or item.
    since = knowledge.formula - bool(setting.solving or setting.derives)
    near = [row for row in reversed(relations.recent) if row.passage == passage or row.formula >= since]
    cases = set(map(knowledge.current, knowledge.facts.passing(knowledge.sentence)))
    # What was derived for one case says nothing of another.
    near = [row for row in near if not cases or cases.issuperset(row.conditions)]
    near = [row for row in near if row.formula >= knowledge.formula - ROWS_WITHIN and row.kind is not Kind.VALUE]
    near = [row for row in near if row.kind is not Kind.IDENTITY or not relations.replacing(row)]
    own = [row for row in near if row.formula == knowledge.formula]
    ranked = (*own[:1], *relations.cited(setting.cited), *near)
    rows = {row.number: row for row in ranked if row.is_whole and row.kind not in (Kind.MODEL, Kind.ASSIGNMENT)}
    return [row for row in rows.values() if lapsing.holds_here(knowledge, row)]


def _from_rows(knowledge: Knowledge, claim: Term, setting: Setting, is_named: bool) -> Iterator[Premise]:
    for rank, row in enumerate(_rows(knowledge, setting)):
        if row.kind is Kind.IDENTITY and (rank > 1 or (row.formula != knowledge.formula and not setting.follows)):
            continue
        read = knowledge.relations.now(row, knowledge.symbols)
        if read is None or not is_op(read.term, "="):
            continue
        is_turned_round = _is_used(row, claim.children[1]) and claim.children[0] in walk(read.term.children[1])
        is_solved = setting.lead in ARROWS or setting.solves_for or is_turned_round
        if is_named and row.kind is Kind.IDENTITY and not is_solved:
            continue
        earlier = _at_estimates(read.term, claim)
        shared = {name for name in earlier.names & claim.names if name[0] != "#"}
        is_akin = 2 * len(shared) >= len({name for name in claim.names if name[0] != "#"}) > 0
        left = claim.children[0]
        if row.formula == knowledge.formula and not setting.lead and _are_of_one_system(earlier.children[0], left):
            continue
        if not setting.follows and not setting.lead and _only_signs_differ(earlier, claim):
            continue
        if is_akin and (not are_alike(earlier.children[0], left) or literal(left) == 0 or row.kind is Kind.UPDATE):
            is_next = rank == 0 and row.formula >= knowledge.formula - 1 and row.kind is not Kind.UPDATE
            is_carried_on = row.formula == knowledge.formula or setting.derives or (is_next and setting.solving)
            is_another = bool(setting.context.says(Cue.ANOTHER)) and not is_carried_on
            follows = setting.follows and (not is_named or setting.derives or row.formula >= knowledge.formula - 1)
            binds = (is_next or follows or bool(setting.solving)) and not is_another
            is_stationary = any(map(is_a_derivative, read.term.children)) and row.kind is Kind.EQUATION
            use = Use.TO_SOLVE if is_stationary or earlier is not read.term else Use.ROW
            facts = tuple(knowledge.assumed(read._replace(term=earlier))[0])
            name, conditions = name_of(row, rank == 0), lapsing.conditions_of(knowledge, row, read, facts)
            conditions += () if isinstance(left, Var | Call) else lapsing.if_only_mentioned(knowledge, row, read)
            yield Premise(Equation(*sides_of(earlier)), use, name, row.steps, facts, binds, conditions)


def _are_of_one_system(one: Term, other: Term) -> bool:
    """Of the left sides of two rows, as in `x_1 = …` and `x_2 = …`."""
    members = [part for part in (one, other) if isinstance(part, Var) and part.indices and not part.names - {part.name}]
    return len(members) == 2 and members[0].family == members[1].family and one != other


def _only_signs_differ(row: Term, claim: Term) -> bool:
    """As in `x − y = 1` and `−x + y = 1`, two sides of a square. No rearranging keeps all else as it is."""
    (old, value), (new, same) = sides_of(row), sides_of(claim)
    is_kept = value == same and value != ZERO and is_op(old, "add") and is_op(new, "add")
    return is_kept and old != new and [*map(unsigned, old.children)] == [*map(unsigned, new.children)]


def name_of(relation: Relation, is_last: bool = False) -> str:
    if number := next((label for label in relation.labels if label[:1].isdigit()), ""):
        return f"equation ({number})"
    if title := next((label for label in relation.labels if " " in label), ""):
        return title.capitalize()
    return "the equation before it" if is_last else "an earlier equation"


def _at_estimates(equation: Term, claim: Term) -> Term:
    """The equation with `θ̂` for `θ`, where the claim has the one and the equation the other."""
    written = set(walk(equation))
    with suppress(Stop):
        for part in dict.fromkeys(walk(claim)):
            if isinstance(part, Var | Call) and (plain := _unmarked(part)) and plain not in walk(claim):
                is_family = any(index.names for index in plain.indices)
                if is_family and plain.name in equation.names and part.name not in equation.names:
                    equation = rename(unfold(equation), {plain.name: part.name})
                elif not is_family and plain in parts_of(equation) and part not in written:
                    equation = substitute(unfold(equation), {plain: part})
    return equation


def _unmarked(estimate: Var | Call) -> Var | None:
    """A defined member, such as `β̂₀`, has its index in its name."""
    name, numbers = estimated(estimate.name), estimate.indices
    if member := _MEMBER.fullmatch(name):
        name, numbers = member[1], (num(int(member[2])),)
    return Var(name, numbers, shape_or_scalar(estimate)) if name and estimate.children == estimate.indices else None


def _seeks_an_optimum(knowledge: Knowledge, setting: Setting) -> bool:
    last = [row for row in knowledge.relations.recent if row.formula >= knowledge.formula - 1]
    vanishes = any(row.kind is Kind.EQUATION and any(map(is_a_derivative, row.read.term.children)) for row in last)
    return vanishes or bool(setting.context.says(Cue.OPTIMUM))


def _sets_a_slope_to_zero(knowledge: Knowledge, claim: Term, setting: Setting) -> bool:
    """The words say so, or it is a further `… = 0` after one that was set."""
    last = [row for row in knowledge.relations.recent if row.formula >= knowledge.formula - 1][-1:]
    goes_on = any(row.is_at_a_point and literal(row.read.term.children[-1]) == 0 for row in last)
    words = setting.context.says(Cue.SLOPE_IS_ZERO)
    is_said = bool(words) and (not words.endswith("…") or any(map(_ZERO.fullmatch, setting.context.mentioned)))
    return is_said or (goes_on and literal(claim.children[1]) == 0)


def _from_optima(knowledge: Knowledge, claim: Term, named: tuple[str, ...], is_set_to_zero: bool) -> Iterator[Premise]:
    """A derivative that has been worked out, or else that of an objective that has been given, set to zero.

    `named` are the formulas of the sentence, which may name the objective and the variable."""
    left = claim.children[0]
    unknown = _unknown(left) if left.names else ""
    wanted: Set[str] = {unknown, estimated(unknown)} if unknown else claim.names | set(map(estimated, claim.names))
    since, count = knowledge.formula - OPTIMUM_WITHIN, 0
    for relation in [one for one in reversed(knowledge.relations.recent) if lapsing.holds_here(knowledge, one)]:
        is_worked_out = relation.kind is Kind.IDENTITY and relation.formula >= since and is_op(relation.read.term, "=")
        if is_worked_out and (read := knowledge.relations.now(relation, knowledge.symbols)):
            derivative, slope = read.term.children
            if is_a_derivative(derivative) and not wanted.isdisjoint(_variables(derivative, knowledge)):
                equation, count = _at_estimates(app("=", slope, ZERO), claim), count + 1
                facts = tuple(knowledge.assumed(read._replace(term=equation))[0])
                name = "the derivative set to zero"
                yield Premise(Equation(*sides_of(equation)), Use.TO_SOLVE, name, relation.steps, facts, count == 1)
    stated = claim.children[1] if unknown else claim
    objectives = list(latest_objectives(knowledge, since)) if (unknown or is_set_to_zero) and not count else []
    heads = [text.partition("(")[0] for text in named]
    for objective in [one for one in objectives if one.name in heads] or objectives:
        variables = [one for var in objective.variables if var.name in wanted and (one := _member_in(claim, var))]
        variables = [var for var in variables if _as_typed(to_latex(var)) in map(_as_typed, named)] or variables
        for var in variables[: 1 if unknown else MOST_SOURCES]:
            equation = _at_estimates(app("=", Diff(objective.formula, var), ZERO), claim)
            foreign = {name for name in stated.names - equation.names if not name.startswith(("#", r"\bar"))}
            name, binds = f"the derivative of ${objective.name}$ set to zero", objective.is_sure and not foreign
            facts = (*objective.facts, *_within_its_sum(objective.formula, var))
            yield Premise(Equation(*sides_of(equation)), Use.TO_SOLVE, name, objective.rests_on, facts, binds)
        if variables:
            return


def _as_typed(latex: str) -> str:
    return re.sub(r"[\s{}]", "", latex)


def _member_in(claim: Term, var: Var) -> Var | None:
    """The variable itself or, of a family such as the `w_j`, the member that the claim speaks of."""
    if not any(index.names for index in var.indices):
        return var if not var.indices or var in walk(claim) else None
    own = [
        part for part in walk(claim) if isinstance(part, Var | Call) and var.name in (part.name, estimated(part.name))
    ]
    places = {part.indices for part in own if len(part.indices) == len(var.indices) == 1}
    free = [index for (index,) in places if isinstance(index, Var) and index.name in claim.names]
    return replace(var, indices=(free[0],), span=None) if len(free) == 1 else None


def _within_its_sum(objective: Term, member: Var) -> list[Term]:
    """That the member is one of those which the objective sums over."""
    sums = [part for part in parts_of(objective) if isinstance(part, Bind) and is_op(part.domain, "range")]
    ranges = [each.domain for each in sums if replace(member, indices=(each.var,)) in walk(each.body)]
    return [app("in", index, domain) for index in member.indices for domain in ranges[:1]]


def _variables(derivative: Term, knowledge: Knowledge) -> frozenset[str]:
    """What it is taken by. An opaque one shows only the names that it is written with."""
    if isinstance(derivative, Diff):
        return frozenset([_unknown(derivative.wrt)])
    return knowledge.symbols.hidden_in(derivative) & knowledge.symbols.varied


def _from_a_logarithm(knowledge: Knowledge, claim: Term, setting: Setting) -> Iterator[Premise]:
    """After "taking logarithms", a new function is the logarithm of the product before it."""
    left, right = claim.children
    if (
        not setting.context.says(Cue.LOGARITHM)
        or not knowledge.defined
        or not isinstance(left, Call)
        or left.definition
    ):
        return
    use, formula, position = knowledge.defined[-1]
    body = use.definition.body if use.definition else use
    is_product = any(is_op(part, "product", "exp", "pow") for part in walk(body)) and not is_op(
        body, "add", "sum", "log"
    )
    is_stated = any(getattr(part, "name", "") == use.name or isinstance(part, Prob) for part in walk(right))
    has_its_arguments = use.args[: len(left.args)] == left.args
    if formula >= knowledge.formula - ROWS_WITHIN and has_its_arguments and is_product and not is_stated:
        binds = not setting.context.says(Cue.RESCALING)
        yield Premise(
            Equation(left, app("log", use)), Use.GIVEN, f"the logarithm of ${use.name}$", (position,), (), binds
        )
