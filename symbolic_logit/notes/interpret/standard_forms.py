"""A warning where something with a standard name is defined one edit away from its standard form.

No claim is involved, since an author may define what they like. So floating point is good enough here.
"""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations

from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.definitions import Draft
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import ONE, SCALAR, TWO, App, Bind, Call, Num, Term, Var, walk

_LARGEST = 60
_POINTS = ((0.7, -0.4, 1.3), (-1.1, 0.6, 0.8))
_TERMS = 3

Values = Mapping[Term, float]


@dataclass(frozen=True)
class _Form:
    title: str
    called: str
    """A regular expression for its name, or for the words that introduce it."""
    arity: int
    meanings: tuple[Callable[..., float], ...]


def _density(x: float, mean: float, variance: float) -> float:
    return math.exp(-((x - mean) ** 2) / (2 * variance)) / math.sqrt(2 * math.pi * variance)


def _score(index: float) -> float:
    return math.sin(index)


_GAUSSIAN = rf"{Cue.GAUSSIAN.source}|\\mathcal\{{N\}}"
_FORMS = (
    _Form(
        "the sigmoid",
        r"sigmoid|logistic function|^\\sigma\b",
        1,
        (lambda z: 1 / (1 + math.exp(-z)),),
    ),
    _Form("tanh", Cue.TANH.source, 1, (math.tanh,)),
    _Form("the softmax", "softmax", 1, ()),
    _Form("the Gaussian density", _GAUSSIAN, 3, (_density, lambda x, mean, scale: _density(x, mean, scale**2))),
    _Form("the Gaussian density", _GAUSSIAN, 1, (lambda x: _density(x, 0, 1),)),
)
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "add": lambda *parts: sum(parts),
    "mul": lambda *parts: math.prod(parts),
    "neg": lambda part: -part,
    "div": lambda top, bottom: top / bottom,
    "pow": math.pow,
    "exp": math.exp,
    "sqrt": math.sqrt,
    "pi": lambda: math.pi,
    "e": lambda: math.e,
}


def near_miss(draft: Draft | None, claim: Term | None, lead: str) -> str:
    """`lead` is the sentence before the formula, which may be what names it."""
    if draft:
        definition = draft.entry.definition
        name, body = definition.name * bool(definition.params or definition.name != r"\sigma"), definition.body
        # P(y = 0 | x) and 1 − p are as near to the sigmoid as any slip is.
        lead = lead if definition.params and not draft.head.pattern else Cue.SIGMOID.pattern().sub("", lead)
    elif claim is not None and is_op(claim, "=") and is_op(claim.children[0], "tanh") and lead.strip():
        name, body = "tanh" * isinstance(claim.children[0].children[0], Var), claim.children[1]
        lead = ""
    else:
        return ""
    if body.size > _LARGEST:
        return ""
    forms = [form for form in _FORMS if any(re.search(form.called, text, re.IGNORECASE) for text in (name, lead))]
    if any(_is_standard(form, body) for form in _FORMS if forms):
        return ""
    for form in forms:
        if edited := next((edit for edit in _edits(body) if _is_standard(form, edit)), None):
            return f"this is one edit away from the standard form of {form.title}: {to_latex(edited)}"
    return ""


def _is_standard(form: _Form, body: Term) -> bool:
    try:
        if not form.meanings:
            return _is_softmax(body)
        unknowns = list(
            dict.fromkeys(part for part in walk(body) if isinstance(part, Var) and not _is_index(part, body))
        )
        return len(unknowns) == form.arity and any(
            all(
                math.isclose(_value(body, dict(zip(order, point, strict=False))), meaning(*point[: form.arity]))
                for point in _POINTS
            )
            for order in permutations(unknowns)
            for meaning in form.meanings
        )
    except (ArithmeticError, LookupError, ValueError):
        return False


def _is_index(var: Var, body: Term) -> bool:
    return any(var in part.indices for part in walk(body) if isinstance(part, Var))


def _is_softmax(body: Term) -> bool:
    members = [part for part in walk(body) if is_op(part, "entry") or (isinstance(part, Var) and part.indices)]
    free = {part.children[-1] for part in members if part.children[-1].names <= body.names}
    total = sum(math.exp(_score(index)) for index in range(1, _TERMS + 1))
    return len(free) == 1 and math.isclose(_value(body, dict.fromkeys(free, 2.0)), math.exp(_score(2)) / total)


def _value(term: Term, values: Values) -> float:
    if term in values:
        return values[term]
    if isinstance(term, Num):
        return float(term.value)
    if is_op(term, "entry") or (isinstance(term, Var) and term.indices and term.shape == SCALAR):
        return _score(values[term.children[-1]])
    if isinstance(term, Bind) and term.op == "sum":
        return sum(_value(term.body, {**values, term.var: index}) for index in range(1, _TERMS + 1))
    if isinstance(term, App):
        return _FUNCTIONS[term.op](*[_value(arg, values) for arg in term.args])
    raise LookupError(term)


def _edits(term: Term, indices: tuple[Term, ...] | None = None) -> Iterator[Term]:
    if indices is None:
        bound = [part.var for part in walk(term) if isinstance(part, Bind)]
        indices = tuple(
            dict.fromkeys([*bound, *[i for part in walk(term) if isinstance(part, Var) for i in part.indices]])
        )
        indices += tuple(part.children[-1] for part in walk(term) if is_op(part, "entry"))
    if term in indices:
        yield from indices
        return
    yield term.children[0] if is_op(term, "neg") else app("neg", term)
    yield from (app("pow", term, TWO), app("sqrt", term), app("exp", term), app("mul", TWO, term))
    if is_op(term, "pow", "sqrt", "mul", "div"):
        yield term.children[0]
    if is_op(term, "div"):
        yield term.with_children(term.children[::-1])
    if isinstance(term, Num):
        yield from (ONE, TWO)
    parts = term.children
    for place, part in enumerate(parts):
        if is_op(term, "mul") and len(parts) > 1:
            yield term.with_children([*parts[:place], *parts[place + 1 :]])
        if not isinstance(term, Call) and not is_op(part, "range"):
            yield from (
                term.with_children([*parts[:place], edit, *parts[place + 1 :]]) for edit in _edits(part, indices)
            )
