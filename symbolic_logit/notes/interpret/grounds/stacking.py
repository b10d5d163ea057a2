"""A link that turns a sum over members into a product of wholes, as `Σᵢ (yᵢ − xᵢᵀw)² = ‖y − Xw‖²` does."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.prose.words import Cue, Text
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op, literal, minus, up_to
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Bind, Call, Num, Term, Var, walk
from symbolic_logit.terms.wholes import is_cut_short

_OBSERVED = re.compile(r"[xzXZ]|\\(?:var)?epsilon")
_COEFFICIENT = re.compile(r"[ab]|\\(?:alpha|beta|theta|mu)")
_FONT = re.compile(r"\\(?:mathbf|boldsymbol|mathsf|vec)(?![a-z])|[{}]")


class _Run(NamedTuple):
    """The members that a sum runs through."""

    member: Term
    counter: Var
    first: Term
    last: Term

    @property
    def length(self) -> Term:
        return self.last if self.first == ONE else _successor(self.last)

    def stacked(self, size: Term) -> Term:
        """One below the other, each as a row."""
        member = self.member if self.first == ONE else substitute(self.member, {self.counter: minus(self.counter, ONE)})
        return Bind(
            "stack", self.counter, up_to(size), member if shape_of(member) == SCALAR else app("transpose", member)
        )


def premises(text: Text, claim: Term) -> Iterator[Premise]:
    """For each whole on one side whose members are on the other."""
    if not is_op(claim, "=") or not any(is_op(binder, "sum") for binder in parts_of(claim)) or not fits(claim):
        return
    for summed, other in (claim.children, claim.children[::-1]):
        wholes = dict.fromkeys(part for part in parts_of(other) if _is_a_whole(part) and part not in parts_of(summed))
        runs = list(_runs(summed)) if wholes else []
        for whole in wholes:
            found = (_as_entries(whole, run) or _as_lines(text, whole, run) for run in runs)
            yield from [premise for premise in found if premise][:1]


def _named(term: Term) -> Var | Call | None:
    """A name without a formula, or the entry by which the value `φ(x)` of such a function is given."""
    core = term.body if isinstance(term, Bind) and looks(term, "whole") else term
    is_plain = isinstance(core, Var) or (isinstance(core, Call) and not core.definition)
    return core if isinstance(core, Var | Call) and is_plain and not looks(core, "opaque") else None


def _stem(term: Term) -> str:
    return _FONT.sub("", named.name) if (named := _named(term)) else ""


def _is_a_whole(term: Term) -> bool:
    named = _named(term)
    return named is not None and len(named.indices) == (named is not term) and shape_of(term) != SCALAR


def _runs(side: Term) -> Iterator[_Run]:
    """Those of a sum from 1 start at 0 if the member for 0 is written beside it, as in `θ₀ + Σⱼ θⱼ xⱼ`."""
    parts = list(parts_of(side))
    for total in parts:
        if isinstance(total, Bind) and total.op == "sum" and total.where is None and is_op(total.domain, "range"):
            (first, last), index = total.domain.children, total.var
            members = [
                part for part in dict.fromkeys(parts_of(total.body)) if _named(part) and index.name in part.names
            ]
            members = [member for member in members if member.names - {index.name} <= side.names]
            if first == ONE and any(substitute(member, {index: ZERO}) in parts for member in members):
                first = ZERO
            yield from (_Run(member, index, first, last) for member in members if first in (ZERO, ONE))


def first_members(given: Sequence[Premise], claim: Term) -> Iterator[Premise]:
    """A value such as `x₀ = 1` bears on a sum over the xⱼ, where no rewriting would find it."""
    for premise in given:
        match premise.relation:
            case Equation(Var(name, (Num(),)) as member, Num()) as value if member not in parts_of(claim):
                if any(isinstance(run.member, Var) and run.member.name == name for run in _runs(claim)):
                    yield replace(premise, relation=value.claim, use=Use.FACT)


def for_each_observation(model: Term, claim: Term) -> Term:
    """`y = a + bx + ε` as `yᵢ = a + bxᵢ + εᵢ`, for a link about the yᵢ. Each name has to be plainly data or not."""
    response, parts = model.children[0], list(parts_of(claim))
    if not isinstance(response, Var) or response in parts or response.name not in claim.names:
        return model
    names = [part for part in walk(model) if isinstance(part, Var | Call)]
    observed = [var for var in names if var == Var(var.name) and (var == response or _OBSERVED.fullmatch(var.name))]
    if not all(var in observed or _COEFFICIENT.match(var.name) for var in names) or "i" in model.names:
        return model
    return substitute(model, {Var(var.name): Var(var.name, (Var("i"),)) for var in observed})


def _successor(number: Term) -> Term:
    is_one_less = is_op(number, "add") and len(number.children) == 2 and literal(number.children[1]) == -1
    return number.children[0] if is_one_less else app("add", number, ONE)


def _sized(size: Term, run: _Run) -> tuple[Term, ...] | None:
    """What it takes for the run to be so long. None if the note has given another size."""
    if size == run.length:
        return ()
    is_unwritten = isinstance(size, Var) and size.name[0] == "#"
    return (
        (app("=", size, run.length),) if is_unwritten and not is_cut_short(app("range", run.first, run.last)) else None
    )


def _as_entries(whole: Term, run: _Run) -> Premise | None:
    """`y⁽ⁱ⁾` beside the vector y, and `θ₀, …, θₙ` beside θ. Entries that count from 1 below are read as such."""
    (rows, columns), mine, theirs = shape_of(whole), _named(run.member), _named(whole)
    if mine is None or mine.indices != (run.counter,) or _stem(whole) != _stem(mine) or shape_of(mine) != SCALAR:
        return None
    if (
        columns != ONE
        or getattr(mine, "args", ()) != getattr(theirs, "args", ())
        or (sizes := _sized(rows, run)) is None
    ):
        return None
    name = f"the ${to_latex(mine)}$ are the entries of ${to_latex(whole)}$"
    return Premise(Equation(whole, run.stacked(rows), identity=True), Use.FORMULA, name, (), sizes)


def _as_lines(text: Text, whole: Term, run: _Run) -> Premise | None:
    """`xᵢ` beside the matrix X, where the note gives its size or speaks of a matrix of data. That is a condition."""
    shape, (height, width) = shape_of(whole), shape_of(run.member)
    if ONE in (*shape, height) or width != ONE or _stem(whole).lower() != _stem(run.member) or shape[0] == shape[1]:
        return None
    axis = int(shape[0] == height)
    if shape[1 - axis] != height or (sizes := _sized(shape[axis], run)) is None or not _allows(text, axis, not sizes):
        return None
    formula, shown = (app("transpose", part) if axis else part for part in map(run.stacked, (shape[axis], run.length)))
    name = f"the ${to_latex(run.member)}$ are the {('rows', 'columns')[axis]} of ${to_latex(whole)}$"
    equation = Equation(whole, formula, identity=True)
    return Premise(equation, Use.FORMULA, name, (), sizes, conditions=(app("=", whole, shown),))


def _allows(text: Text, axis: int, is_counted: bool) -> bool:
    """The words decide between rows and columns. Failing that the sizes do, and else samples are rows."""
    said = text.says(Cue.IN_ROWS), text.says(Cue.IN_COLUMNS)
    if sum(said) == 1:
        return said[axis]
    return is_counted or (not any(said) and not axis and text.says(Cue.STACKED))
