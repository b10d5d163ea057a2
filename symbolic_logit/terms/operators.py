"""The one table of operators, and the words in which terms are built. `table/` has a row for each, with its meaning."""

from symbolic_logit.terms.build import (
    COMPARISONS,
    CONNECTIVES,
    INFINITY,
    INTEGERS,
    INTERVALS,
    MINUS_INFINITY,
    MIRRORED,
    NEGATED,
    PI,
    REALS,
    TRUE,
    app,
    conjuncts,
    delta,
    head,
    is_op,
    literal,
    minus,
    num,
    sides_of,
    sum_to,
    turned_round,
    unquantified,
    unsigned,
    up_to,
)
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.table import analysis, arithmetic, chance, functions, logic, matrices
from symbolic_logit.terms.table.row import UNARY, Binder, Operator, Sort
from symbolic_logit.terms.term import SCALAR, App, Bind, Call, Diff, Num, Term, Var

__all__ = [
    "BINDERS", "COMPARISONS", "CONNECTIVES", "ELEMENTWISE", "INFINITY", "INTEGERS", "INTERVALS", "MINUS_INFINITY",
    "MIRRORED", "NEGATED", "OPERATORS", "PI", "PROPOSITIONS", "REALS", "SPELLINGS", "TRUE", "app", "binder_of",
    "conjuncts", "delta", "head", "is_elementary", "is_op", "is_proposition", "literal", "minus", "num", "operator_of",
    "sides_of", "sum_to", "turned_round", "unquantified", "unsigned", "up_to",
]  # fmt: skip

_FIELDS = (arithmetic, functions, matrices, logic, analysis, chance)
"""A new field of mathematics adds its module here."""

OPERATORS: dict[str, Operator] = {row.name: row for field in _FIELDS for row in field.OPERATORS}
BINDERS: dict[str, Binder] = {row.name: row for field in _FIELDS for row in getattr(field, "BINDERS", ())}
ELEMENTWISE = frozenset(row.name for row in OPERATORS.values() if row.entrywise and row.arity == UNARY) - {"neg"}
"""The named functions of one number."""
PROPOSITIONS = frozenset(row.name for row in OPERATORS.values() if row.sort is Sort.PROPOSITION)
SPELLINGS = {word: row.name for row in OPERATORS.values() for word in row.spellings}
"""For each word that names a function in LaTeX, its operator."""


def operator_of(term: App) -> Operator:
    row = OPERATORS.get(term.op)
    if row is None or len(term.args) not in row.arity:
        raise Unsupported(f"there is no operator `{term.op}` of {len(term.args)} arguments")
    return row


def binder_of(term: Bind) -> Binder:
    if term.op not in BINDERS:
        raise Unsupported(f"there is no binder `{term.op}`")
    return BINDERS[term.op]


def is_proposition(term: Term) -> bool:
    return (isinstance(term, App) and term.op in PROPOSITIONS) or is_op(term, "forall")


def is_elementary(term: Term, derivatives: bool = True) -> bool:
    """Whether it is made of plain real variables alone, with no running index, matrix, binder or probability."""
    return _grade(term) <= derivatives


def _grade(term: Term) -> int:
    """0 for an elementary term, 1 for one with derivatives, finite sets or unnamed functions, and 2 for any other."""
    grade: int | None = term.__dict__.get("_grade")
    if grade is None:
        if type(term) is App:
            row = OPERATORS.get(term.op)
            plain = row is not None and row.elementary and row.expansion is None and len(term.args) in row.arity
            grade = max([0 if plain else 1 if term.op in ("in", "set") else 2, *map(_grade, term.args)])
        elif type(term) is Var:
            numbered = not term.indices or all(type(index) is Num for index in term.indices)
            grade = 0 if numbered and (term.shape is SCALAR or term.shape == SCALAR) else 2
        elif type(term) is Call and not term.indices and not term.definition:
            grade = max([1, *map(_grade, term.args)])
        else:
            grade = max(1, *map(_grade, term.children)) if type(term) is Diff else 0 if type(term) is Num else 2
        term.__dict__["_grade"] = grade
    return grade
