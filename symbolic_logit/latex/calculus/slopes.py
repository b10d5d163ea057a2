"""The derivative of one named quantity by another: ∂L/∂z.

Where the formulas show how the one depends on the other, it is a `Diff`. Else it is a value of its own, and the chain
rule relates it to others: see `notes/interpret/backprop/chain_rule.py`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, repeat

from symbolic_logit.latex.naming.spelling import HOLE, looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading, packed_in, parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Slope, Symbols
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.terms.matching import instance, shifted
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.shapes import is_vector, length
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import ONE, SCALAR, App, Call, Definition, Diff, Shape, Term, Var, walk

Quantity = Var | Call
"""A variable, or a defined name without arguments."""
_QUOTIENT = re.compile(r"\\frac\{\\partial (.+)\}\{\\partial (.+)\}")


def quantity_in(term: Term) -> Quantity | None:
    """The quantity that the term is, or is an entry of."""
    whole = term.children[0] if is_op(term, "entry") else term
    if isinstance(whole, Var):
        return whole
    if isinstance(whole, Call) and whole.definition and (not whole.args or looks(whole, "implicit")):
        return None if looks(whole, "contraction") else whole
    return None


def mentioned(term: Term) -> frozenset[str]:
    """Its names, and those that are defined on the way to them."""
    if "mentioned" not in term.__dict__:
        own = {term.name} if isinstance(term, Var | Call) else set()
        inside = [term.definition.body] if isinstance(term, Call) and term.definition else []
        term.__dict__["mentioned"] = frozenset(own).union(*map(mentioned, (*term.children, *inside)))
    names: frozenset[str] = term.__dict__["mentioned"]
    return names


def is_upside_down(one: Term, other: Term) -> bool:
    """Whether they are ∂a/∂b and ∂b/∂a, neither of which is worked out."""
    first, second = (_QUOTIENT.fullmatch(to_latex(term)) if looks(term, "opaque") else None for term in (one, other))
    return bool(first and second and first.groups() == second.groups()[::-1])


def shape_of_slope(body: Shape, variable: Shape) -> Shape | None:
    if SCALAR in (body, variable):
        return variable if body == SCALAR else body
    return (length(body), length(variable)) if is_vector(body) and is_vector(variable) else None


def is_shown(symbols: Symbols, body: Term, wrt: Term) -> bool:
    """Whether the formulas show all that the body does as the variable moves."""
    whole = quantity_in(wrt)
    if whole is None or shape_of_slope(shape_or_scalar(body), shape_or_scalar(wrt)) is None:
        return whole is None and not body.names
    if isinstance(body, Call) and not body.definition and wrt in body.args and not looks(body, "opaque"):
        return True  # By one of its arguments, with the others held.
    moving = _without_ends(symbols, body, whole.name)
    if symbols.may_hide(moving, whole.name) or _goes_round(symbols, moving, whole.name):
        return False
    if not symbols.strict and packed_in(body, whole.name):
        return False
    if not symbols.strict and _is_a_later_member(body, whole):
        return False
    if isinstance(whole, Call):
        return not body.names or any(isinstance(part, Call) and part.name == whole.name for part in parts_of(body))
    if whole.name not in body.names:
        return not body.names or (symbols.strict and not isinstance(body, Var))
    return _is_written_in(body, whole, symbols.strict)


def _without_ends(symbols: Symbols, body: Term, time: str) -> Term:
    """The `x_0` and `x_1` of a path `x_t` stay put as t moves."""
    members = [part for part in walk(body) if isinstance(part, Var) and (part.name, time) in symbols.paths]
    ends: dict[Term, Term] = {var: ONE for var in members if var.indices and var.names.isdisjoint([time])}
    return replaced_throughout(body, ends) if ends else body


def _is_a_later_member(body: Term, variable: Quantity) -> bool:
    """Nobody writes `∂x_{t+1}/∂x_t` of two variables that are unrelated."""
    member = quantity_in(body)
    if member is None or member.name != variable.name or not (member.indices and variable.indices):
        return False
    (base, offset), (other, other_offset) = shifted(member.indices[0]), shifted(variable.indices[0])
    return base is not None and base == other and offset > other_offset


def _goes_round(symbols: Symbols, body: Term, name: str) -> bool:
    """Whether a recurrence makes a variable of the body depend on the name, as `h_t = f(h_{t−1}, w)` does."""
    if body.names.isdisjoint(symbols.recurrent):
        return False
    members = {part.name for part in parts_of(body) if isinstance(part, Var | Call) and part.indices}
    # A recurrence for `θ_t` says nothing of θ itself, though `h` may be short for `h_t`.
    pending = [other for other in body.names if other in symbols.recurrent and (other != name or other in members)]
    seen: set[str] = set()
    while pending:
        sources = symbols.recurrent[pending.pop()] - seen
        seen |= sources
        pending += [other for other in sources if other in symbols.recurrent]
    return name in seen


def _is_written_in(body: Term, variable: Var, strict: bool) -> bool:
    """Whether the body is written in the variable, and not also in a namesake that it may be a part or the whole of."""
    parts = list(parts_of(body))
    params = {param for part in parts if isinstance(part, Call) and part.definition for param in part.definition.params}
    namesakes = [part for part in parts if isinstance(part, Var) and part.name == variable.name]
    others = [var for var in namesakes if var.family != variable.family and var not in params]
    handed = {arg for part in parts if isinstance(part, Call) and not part.definition for arg in part.args}
    if any(var in handed and len(var.indices) < len(variable.indices) for var in others):
        return False  # `h_w(x)` varies with each `w_j`.
    if any(var.indices == variable.indices and SCALAR not in (var.shape, variable.shape) for var in others):
        return False
    if variable.indices and variable.indices[-1].names:
        confusable = any(len(var.indices) < len(variable.indices) for var in others)
    else:
        confusable = variable.shape != SCALAR and any(var.shape == SCALAR and var.names != {var.name} for var in others)
    return any(var.family == variable.family for var in namesakes) and (strict or not confusable)


def slope(reading: Reading, body: Term, wrt: Term, look: str = "") -> Term:
    if is_shown(reading.symbols, body, wrt):
        return Diff(body, wrt, look=look)
    if quantity_in(wrt) is None:
        shape = shape_of_slope(shape_or_scalar(body), shape_or_scalar(wrt))
        return reading.opaque(to_latex(Diff(body, wrt, look=look)), [body, wrt], shape or SCALAR)
    if is_op(wrt, "entry") and shape_or_scalar(body) == SCALAR:
        return wrt.with_children([_unworked(reading, Slope(body, wrt.children[0]), look), *wrt.children[1:]])
    return _unworked(reading, Slope(body, wrt), look)


def _unworked(reading: Reading, whole: Slope, look: str) -> Term:
    """One variable for the derivative, however it is spelt. For named quantities, one family for all their indices."""
    symbols, (body, wrt, weight, _) = reading.symbols, whole
    shape = shape_or_scalar(wrt) if weight else shape_of_slope(shape_or_scalar(body), shape_or_scalar(wrt)) or SCALAR
    named = _as_named(body, wrt)
    if weight or named is None or _varies_unseen(reading, body, wrt):
        latex = (rf"{to_latex(weight)} \cdot " if weight else "") + to_latex(Diff(body, wrt, look=look))
        value = reading.opaque(latex, [body, wrt, weight or ONE], shape)
        symbols.slopes[latex] = whole._replace(indices=value.children)
        return value
    indices: list[Term] = []
    holes = (Var(f"#hole{number}") for number in count())
    patterns = [_with_indices(part, holes, indices) for part in (named, wrt)]
    name = to_latex(Diff(_template(symbols, named), _template(symbols, wrt)))
    own = tuple(Var(f"#hole{number}") for number in range(len(indices)))
    symbols.slopes[name] = Slope(patterns[0], patterns[1], indices=own)
    symbols.opaque[name] = body.names.union(wrt.names, [name], map(_name_of, (named, wrt)), symbols.hidden_in(named))
    return Var(name, tuple(indices), shape, look="opaque")


def _varies_unseen(reading: Reading, *parts: Term) -> bool:
    """Whether they depend on a bound variable, or on an index, that is none of their own indices."""
    own: list[Term] = []
    for part in parts:
        _with_indices(part, repeat(ONE), own)
    others = frozenset().union(*[part.names for part in parts]).difference(*[index.names for index in own])
    counters = {*reading.symbols.index_letters, *INDEX_LETTERS} - reading.symbols.sizes
    sizes = {
        name
        for part in parts
        for var in parts_of(part)
        if isinstance(var, Var)
        for size in var.shape
        for name in size.names
    }
    bound = [each for each in reading.bound.values() if each.kind == "real" or each.var.name in others]
    return bool(bound) or not counters.isdisjoint(others - sizes)


def _template(symbols: Symbols, term: Term) -> Term:
    """With a hole for each index, which stands where the note puts it."""
    if is_op(term, "entry"):
        return App("entry", (_template(symbols, term.children[0]), *[Var(HOLE)] * len(term.children[1:])), look="light")
    if not isinstance(term, Var | Call) or not term.indices:
        return term
    look = "opaque" if looks(term, "opaque") else "upper" * symbols.families.get((term.name, len(term.indices)), False)
    return Var(term.name, (Var(HOLE),) * len(term.indices), look=look)


def _name_of(term: Term) -> str:
    return getattr(term.children[0] if is_op(term, "entry") else term, "name", "")


def _as_named(body: Term, wrt: Term) -> Term | None:
    """`J(W, b)` is one quantity, whatever it is differentiated by. At its own parameters it is the same as `J`."""
    if isinstance(body, Call) and body.args and not looks(body, "opaque"):
        if body.definition:
            return replace(body, look="implicit") if body.args == body.definition.params else None
        is_plain = all(isinstance(arg, Var) and not arg.indices for arg in body.args) and wrt not in body.args
        return Var(to_latex(body)) if is_plain and not body.indices else None
    return body if (whole := quantity_in(body)) and not (looks(whole, "opaque") and not whole.indices) else None


def _with_indices(term: Term, new: Iterator[Term], old: list[Term]) -> Term:
    """With others for its indices, which are added to `old`."""
    if is_op(term, "entry"):
        whole = _with_indices(term.children[0], new, old)
        old += term.children[1:]
        return App("entry", (whole, *[next(new) for _ in term.children[1:]]), look="light")
    if not isinstance(term, Var | Call):
        return term
    old += term.indices
    return replace(term, indices=tuple(next(new) for _ in term.indices), span=None)


def parts_of_slope(symbols: Symbols, term: Term) -> Slope | None:
    """What is differentiated by what, in a first derivative of any kind."""
    if isinstance(term, Diff):
        return Slope(term.body, term.wrt) if term.at is None else None
    if isinstance(term, Call) and term.definition and looks(term, "contraction"):
        product, wrt = term.definition.body.children
        return Slope((product.children[0] if is_op(product, "trace") else product).children[-1], wrt, term.args[0])
    if is_op(term, "entry") and (found := parts_of_slope(symbols, term.children[0])):
        is_gradient = found.weight or shape_or_scalar(found.body) == SCALAR
        return found._replace(wrt=term.with_children([found.wrt, *term.children[1:]])) if is_gradient else None
    if not isinstance(term, Var) or (found := symbols.slopes.get(term.name)) is None:
        return None
    values = {var: index for var, index in zip(found.indices, term.indices, strict=False) if isinstance(var, Var)}
    return Slope(
        instance(found.body, values), instance(found.wrt, values), found.weight and instance(found.weight, values)
    )


def inner_product(left: Term, right: Term) -> Term:
    shape = shape_or_scalar(right)
    product = app("mul", left if shape == SCALAR else app("transpose", left), right)
    return product if shape[1] == ONE else app("trace", product)


def contraction(reading: Reading, weight: Term, factor: Term) -> Term | None:
    """∂L/∂z times ∂z/∂W, summed over the entries of z. It has the shape of W, whichever way a Jacobian would lie."""
    found = parts_of_slope(reading.symbols, factor)
    if found is None or found.weight or shape_or_scalar(weight) != shape_or_scalar(found.body):
        return None
    body, wrt = found.body, found.wrt
    if shape_or_scalar(body) == SCALAR:
        return app("mul", weight, factor)
    held = Var("#weight", (), shape_or_scalar(weight))
    if not is_shown(reading.symbols, inner_product(held, body), wrt):
        if is_op(wrt, "entry"):
            whole = _unworked(reading, Slope(body, wrt.children[0], weight), "")
            return wrt.with_children([whole, *wrt.children[1:]])
        return _unworked(reading, Slope(body, wrt, weight), "")
    definition = Definition("#contraction", (), (held,), Diff(inner_product(held, body), wrt))
    return Call(definition.name, (), (weight,), definition, look="contraction")


def chained(reading: Reading, factors: list[Term]) -> list[Term]:
    """With each pair of neighbours such as ∂L/∂z and ∂z/∂W made one factor, where z is a vector or a matrix."""
    symbols = reading.symbols
    for place in range(len(factors) - 1):
        pair = factors[place : place + 2]
        for outer, inner in (pair, pair[::-1]):
            through = _variable_of(symbols, outer)
            if through is None or shape_or_scalar(through) == SCALAR or _body_of(symbols, inner) != through:
                continue
            if joined := contraction(reading, outer, inner):
                spans = [part.span for part in pair if part.span]
                joined = replace(joined, span=(spans[0][0], spans[1][1]) if len(spans) == 2 else None)
                return chained(reading, [*factors[:place], joined, *factors[place + 2 :]])
    return factors


def _variable_of(symbols: Symbols, gradient: Term) -> Term | None:
    """Also where the gradient has a name, such as δ."""
    if isinstance(gradient, Call) and gradient.definition and not gradient.args:
        own = dict(zip(gradient.definition.indices, gradient.indices, strict=False))
        gradient = instance(gradient.definition.body, own)
    found = parts_of_slope(symbols, gradient)
    return found.wrt if found and (found.weight or shape_or_scalar(found.body) == SCALAR) else None


def _body_of(symbols: Symbols, term: Term) -> Term | None:
    found = parts_of_slope(symbols, term)
    return found.body if found else None


def has_slope(symbols: Symbols, term: Term) -> bool:
    """Whether it holds a derivative of any kind, through definitions."""
    return not term.names.isdisjoint(symbols.slopes) or any(isinstance(part, Diff) for part in parts_of(term))


def by_a_part(body: Term, part: Term, look: str) -> Term | None:
    """The derivative by an expression that stands in the body, as in ∂√(wᵀw) / ∂(wᵀw)."""
    var = Var("#u", (), shape_or_scalar(part))
    if isinstance(body, Diff) and (body.wrt, body.at) == (var, part) and var.shape == SCALAR:
        return Diff(Diff(body.body, var, look=look), var, part, look=look)

    def visit(term: Term) -> Term:
        if term == part:
            return var
        is_open = isinstance(term, App | Call) and part in walk(term)
        return term.with_children([visit(child) for child in term.children]) if is_open else term

    inside = visit(body)
    fits = shape_of_slope(shape_or_scalar(body), var.shape) is not None
    return Diff(inside, var, part, look=look) if inside is not body and fits and part not in walk(inside) else None
