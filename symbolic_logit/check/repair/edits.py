"""The slips that people make, each as a way to undo it at one subterm. Most results are screened out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

from symbolic_logit.check.repair.sites import Site, with_child
from symbolic_logit.document import Slip
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.terms.joints import is_parameter
from symbolic_logit.terms.operators import ELEMENTWISE, app, is_op, is_proposition, literal, num
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, TWO, App, Bind, Call, Diff, Num, Prob, Term, Var, walk

HALF = app("div", ONE, TWO)
_OPPOSITES = [("argmin", "argmax"), ("max", "min"), ("sum", "product"), ("sin", "cos"), ("sinh", "cosh")]
_OPPOSITES += [("transpose", "inverse"), ("trace", "det"), ("<", "<="), (">", ">="), ("=", "!="), ("and", "or")]
OPPOSITE = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}


Edit = Callable[[Site], Iterator[Term]]


def negated(term: Term) -> Term:
    if is_op(term, "neg"):
        return term.children[0]
    if is_op(term, "mul") and is_op(term.children[0], "neg"):
        return term.with_children([negated(term.children[0]), *term.children[1:]])
    return app("neg", term)


def _joined(op: str, parts: list[Term], look: str = "") -> Term:
    return parts[0] if len(parts) == 1 else App(op, tuple(parts), look=look)


def _without(term: Term, place: int) -> list[Term]:
    return [child for at, child in enumerate(term.children) if at != place]


def _factors(term: Term) -> list[Term]:
    return list(term.children) if is_op(term, "mul") else [term]


def _summands(term: Term) -> list[Term]:
    return list(term.children) if is_op(term, "add") else [term]


def _scaled(factor: Term, term: Term) -> Term:
    if is_op(term, "neg"):
        return app("neg", _scaled(factor, term.children[0]))
    if is_op(term, "div") and term.children[0] == ONE and not is_op(factor, "div"):
        return term.with_children([factor, term.children[1]])
    return factor if term == ONE else app("mul", factor, *_factors(term))


def flip_sign(site: Site) -> Iterator[Term]:
    if is_op(site.term, "add") and len(site.term.children) == 2 and is_op(site.term.children[1], "neg"):
        first, second = site.term.children
        yield app("add", negated(second), negated(first))
    if site.is_whole and literal(site.term) != 0:
        yield negated(site.term)


def invert_ratio(site: Site) -> Iterator[Term]:
    if is_op(site.term, "div"):
        top, bottom = site.term.children
        yield bottom if top == ONE else site.term.with_children([bottom, top])


def change_index(site: Site) -> Iterator[Term]:
    term = site.term
    if not site.is_index or is_op(site.parent or ONE, "neg"):
        return
    if isinstance(term, Num):
        yield from (num(value) for value in dict.fromkeys((0, 1, 2, int(term.value) + 1)) if value != term.value)
    if isinstance(term, Num | Var) and not is_op(site.parent or ONE, "range"):
        yield from (other for other in site.symbols if other in site.indices and other != term)
        yield from (size for size in site.sizes if isinstance(term, Num))
    if is_op(term, "add") and len(term.children) == 2:
        yield from (term.children[0], app("add", term.children[0], negated(term.children[1])))
    if not isinstance(term, Num) and not is_op(site.parent or ONE, "add"):
        yield from (app("add", *_summands(term), step) for step in (ONE, negated(ONE)))


def change_counter(site: Site) -> Iterator[Term]:
    """A sum over one letter, of terms that are written with another."""
    term = site.term
    if isinstance(term, Bind) and is_op(term.domain, "range") and term.var.name not in term.body.names:
        loose = (index for index in site.symbols if index in site.indices and index.names <= term.body.names)
        yield from (
            replace(term, var=index, span=None) for index in loose if isinstance(index, Var) and index.size == 1
        )


def change_symbol(site: Site) -> Iterator[Term]:
    term = site.term
    if term in site.symbols and (not site.is_index or is_op(site.parent or ONE, "range")):
        for other in dict.fromkeys((*site.symbols, *site.sizes)):
            is_alike = (other in site.indices) == (term in site.indices) and is_proposition(other) == is_proposition(
                term
            )
            if other != term and shape_of(other) == shape_of(term) and (is_alike or site.is_index):
                yield other
    if isinstance(term, Call) and term.args:
        calls = [other for other in site.symbols if isinstance(other, Call) and other.name != term.name]
        yield from (c.with_children(term.children) for c in calls if len(c.children) == len(term.children))


def exchange(site: Site) -> Iterator[Term]:
    """Two symbols the wrong way round, throughout a subterm."""
    term = site.term
    if term.size > 60 or not term.children:
        return
    found = [part for part in dict.fromkeys(walk(term)) if part is not term]
    parts = [
        part for part in found if part in site.symbols or isinstance(part, Prob) or part == ONE or literal(part) == 0
    ]
    for a, b in combinations(parts[:10], 2):
        # Where one child holds both, the exchange belongs to that child, unless they occur elsewhere too.
        holders = [child for child in term.children if any(part in (a, b) for part in walk(child))]
        alike = type(a) is type(b) and shape_of(a) == shape_of(b) and (a in site.indices) == (b in site.indices)
        if alike and len(holders) > 1 and (not isinstance(a, Num) or _are_labels(term, a, b)):
            yield _swapped(term, a, b)


def _are_labels(term: Term, *numbers: Term) -> bool:
    """Whether 0 and 1 name classes here, and count nothing."""
    counted = [
        part for whole in walk(term) if is_op(whole, "add", "mul", "div", "pow", "range") for part in whole.children
    ]
    return not any(number in counted for number in numbers)


def _swapped(term: Term, a: Term, b: Term) -> Term:
    if term in (a, b):
        return b if term == a else a
    children = [_swapped(child, a, b) for child in term.children]
    return (
        term
        if all(new is old for new, old in zip(children, term.children, strict=True))
        else term.with_children(children)
    )


def reorder(site: Site) -> Iterator[Term]:
    term = site.term
    if is_op(term, "mul"):
        wide = [at for at, factor in enumerate(term.children) if shape_of(factor) != SCALAR]
        for a, b in combinations(wide[:6], 2):
            factors = list(term.children)
            factors[a], factors[b] = factors[b], factors[a]
            yield term.with_children(factors)


def transpose(site: Site) -> Iterator[Term]:
    term = site.term
    if is_op(term, "transpose", "inverse"):
        yield term.children[0]
    if site.is_value and not site.is_scalar and not is_op(term, "transpose", "neg"):
        yield app("transpose", term)
        if shape_of(term)[0] == shape_of(term)[1] and not is_op(term, "inverse"):
            yield app("inverse", term)


def symmetrise(site: Site) -> Iterator[Term]:
    """A matrix that was taken to be symmetric."""
    factors = _factors(site.term)
    for at, factor in enumerate(factors if site.is_whole else ()):
        if isinstance(factor, Var) and shape_of(factor)[0] == shape_of(factor)[1] != ONE:
            both = [*factors[:at], app("add", factor, app("transpose", factor)), *factors[at + 1 :]]
            yield _joined("mul", both[1:] if both[0] == TWO else [HALF, *both])


def take_the_opposite(site: Site) -> Iterator[Term]:
    if isinstance(site.term, App | Bind) and site.term.op in OPPOSITE:
        yield replace(site.term, op=OPPOSITE[site.term.op], span=None, look="")


def change_operator(site: Site) -> Iterator[Term]:
    term = site.term
    if is_op(term, "add") and len(term.children) == 2 and {ONE, negated(ONE)}.isdisjoint(term.children):
        first, second = term.children
        yield app(
            "mul",
            first,
            negated(second) if is_op(second, "neg") else second,
        )
        yield from [app("div", first, negated(second))] if is_op(second, "neg") else []
    if is_op(term, "mul", "div") and len(term.children) == 2:
        first, second = term.children
        yield app("add", first, second if is_op(term, "mul") else negated(second))
        yield app("div" if is_op(term, "mul") else "mul", first, second)
        yield from [app("hadamard", first, second)] if not site.is_scalar else []


def change_number(site: Site) -> Iterator[Term]:
    term = site.term
    if isinstance(term, Num) and not site.is_index:
        value = term.value
        parent = site.parent or ONE
        idle = [1] if is_op(parent, "mul") or (is_op(parent, "pow", "div") and site.place) else []
        near = [2 * value, value / 2, value + 1, value - 1, Fraction(1), Fraction(2), Fraction(3), Fraction(4)]
        for other in dict.fromkeys(near):
            if other not in (value, *idle) and other > 0 and (other.denominator == 1 or value.denominator != 1):
                yield Num(other, look=term.look)


def off_by_one(site: Site) -> Iterator[Term]:
    """`n − 1` for a count n."""
    term = site.term
    if is_op(term, "add") and not site.is_index and term.children[1:] in ((ONE,), (negated(ONE),)):
        yield from [term.children[0]] * (term.children[0] in site.sizes)


def change_power(site: Site) -> Iterator[Term]:
    term = site.term
    if is_op(term, "pow", "sqrt", "abs"):
        yield term.children[0]
    if site.parent is None and site.is_value and site.is_scalar and is_op(term, "sum", "add"):
        yield app("pow", term, negated(ONE))
    if is_op(term, "det") or (isinstance(term, Var) and site.is_value and is_op(site.parent or ONE, "mul")):
        yield from (app("pow", term, count) for count in site.counts if site.is_scalar and count != term)
    if is_op(term, "pow") and literal(exponent := term.children[1]) is None:
        shifts: list[Term] = [app("add", *_summands(exponent), step) for step in (ONE, negated(ONE))]
        shifts += [_joined("add", _without(exponent, 1))] if is_op(exponent, "add") else []
        yield from (term.with_children([term.children[0], shift]) for shift in shifts)
    if site.is_value and site.is_scalar and literal(term) is None and not is_op(term, "pow", "neg"):
        yield app("pow", term, TWO)
        if site.is_whole or not term.children or isinstance(term, Var):
            yield app("sqrt", term)
            yield app("abs", term)


def numeric_factor(site: Site) -> Iterator[Term]:
    if site.is_whole and literal(site.term) is None:
        yield from (_scaled(factor, site.term) for factor in (TWO, HALF))


def drop_factor(site: Site, numeric: bool = False) -> Iterator[Term]:
    term = site.term
    if is_op(term, "mul", "hadamard") and isinstance(term, App):
        places = [at for at, factor in enumerate(term.args) if (literal(factor) is not None) == numeric]
        yield from (_joined(term.op, _without(term, at), term.look) for at in places)
    if is_op(term, "div") and (literal(term.children[1]) is not None) == numeric:
        yield term.children[0]


def drop_number(site: Site) -> Iterator[Term]:
    return drop_factor(site, numeric=True)


def move_bracket(site: Site) -> Iterator[Term]:
    term = site.term
    if is_op(term, "add"):
        yield from _widened(list(term.children))
    # f(a + b) for f(a) + b, and c(a + b) for ca + b
    for place, child in enumerate(() if _is_only_indexed(term) else term.children):
        leading = is_op(term, "mul", "div") or (place == len(term.children) - 1 and not is_op(term, "add"))
        if is_op(child, "add") and leading and site.is_value:
            first, *rest = child.children
            inner = [first if at == place else other for at, other in enumerate(term.children)]
            yield app("add", term.with_children(inner), *rest)


def _is_only_indexed(term: Term) -> bool:
    """No bracket moves into or out of an index: nobody writes `x_{i-1}` for `x_i - 1`."""
    return isinstance(term, Var) or (isinstance(term, Call) and not term.args) or is_op(term, "entry")


def _widened(summands: list[Term]) -> Iterator[Term]:
    """A factor, a minus sign, a sum or a function that should have reached over its neighbours."""
    for at, summand in enumerate(summands):
        before, after = summands[:at], summands[at + 1 :]
        minus = is_op(summand, "neg")
        core = negated(summand) if minus else summand
        for reach in dict.fromkeys((1, len(after))) if after else ():
            taken, left = after[:reach], after[reach:]
            wider: list[Term] = [app("add", core, *taken)] if minus else []
            if core.children and not _is_only_indexed(core) and not is_op(core, "div", "add"):
                place = 1 if isinstance(core, Bind) else len(core.children) - 1
                parts = [app("add", part, *taken) if i == place else part for i, part in enumerate(core.children)]
                wider.append(core.with_children(parts))
            yield from (_joined("add", [*before, negated(x) if minus else x, *left]) for x in wider)
        if before and is_op(core, "mul", "div"):
            head, *tail = core.children
            previous = before[-1]
            outside = is_op(previous, "neg")
            inner = app("add", negated(previous) if outside else previous, negated(head) if minus else head)
            grouped = core.with_children([inner, *tail])
            yield _joined("add", [*before[:-1], negated(grouped) if outside else grouped, *after])


def change_condition(site: Site) -> Iterator[Term]:
    term = site.term
    if isinstance(term, Prob):
        given = list(term.given)
        yield from (term.with_children([term.body, *given[:at], *given[at + 1 :]]) for at in range(len(given)))
        if term.op == "probability":
            events = [event for event in site.symbols if is_proposition(event) and event not in walk(term)]
            yield from (term.with_children([term.body, *given, event]) for event in events)
            if is_op(term.body, "and"):
                for at in range(len(term.body.children)):
                    rest = _joined("and", _without(term.body, at), term.body.look)
                    yield term.with_children([rest, *given])


def swap_condition(site: Site) -> Iterator[Term]:
    term = site.term
    if isinstance(term, Prob) and term.op == "probability" and term.given:
        yield term.with_children([term.given[0], term.body, *term.given[1:]])


def move_bar(site: Site) -> Iterator[Term]:
    """A conditional for a joint, or the other way round. A parameter is often written on either side of the bar."""
    term = site.term
    if not isinstance(term, Prob) or term.op != "probability":
        return
    for at, event in enumerate(term.given):
        if not _may_be_a_parameter(event):
            yield term.with_children([app("and", term.body, event), *term.given[:at], *term.given[at + 1 :]])
    for at, event in enumerate(term.body.children if is_op(term.body, "and") else ()):
        if not _may_be_a_parameter(event):
            yield term.with_children([_joined("and", _without(term.body, at), term.body.look), event, *term.given])


def change_member(site: Site) -> Iterator[Term]:
    """`p(x | h_1)` for `p(x | h_2)`: the index names the variable as well as its value."""
    for place, event in enumerate(site.term.children if isinstance(site.term, Prob) else ()):
        match event:
            case App("=", (Var(_, (old,)) as twin, Var(_, (same,)) as value)) if looks(event, "bare") and old == same:
                for index in change_index(replace(site, term=old, parent=twin, is_index=True)):
                    changed = event.with_children([twin.with_children([index]), value.with_children([index])])
                    yield with_child(site.term, place, changed)


def commute(site: Site) -> Iterator[Term]:
    """A function on the wrong side of a sum or a mean: `E[X]²` for `E[X²]`, or `Σ log a` for `log Σ a`."""

    def body_of(part: Term) -> int | None:
        is_mean = isinstance(part, Prob) and part.op == "expectation"
        if is_mean or is_op(part, "pow", "log", "exp", "sqrt", "abs"):
            return 0
        return 1 if is_op(part, "sum") else None

    outer = site.term
    if (at := body_of(outer)) is not None and (within := body_of(inner := outer.children[at])) is not None:
        is_captured = isinstance(outer, Bind) and any(outer.var.name in part.names for part in inner.children[1:])
        if isinstance(outer, App) != isinstance(inner, App) and not is_captured:
            yield with_child(inner, within, with_child(outer, at, inner.children[within]))


def _may_be_a_parameter(event: Term) -> bool:
    return is_parameter(event) or any(letter_of(name).startswith("\\") for name in event.names if name[0] != "#")


def symbolic_factor(site: Site) -> Iterator[Term]:
    if site.is_whole and literal(site.term) != 0:
        for factor in dict.fromkeys((*site.sizes, *site.symbols)):
            if factor not in site.indices and shape_of(factor) == SCALAR and not is_proposition(factor):
                yield _scaled(factor, site.term)
                yield from (
                    [_scaled(app("div", ONE, factor), site.term)]
                    if factor not in _factors(negated(site.term) if is_op(site.term, "neg") else site.term)
                    else []
                )


def change_function(site: Site) -> Iterator[Term]:
    term = site.term
    if is_op(term, *ELEMENTWISE, "norm", "trace", "det") or (isinstance(term, Call) and len(term.args) == 1):
        yield term.children[-1]
    if site.is_value and site.is_scalar and literal(term) is None and not is_op(term, "neg"):
        yield from (app(op, term) for op in ("exp", "log"))


def drop_term(site: Site) -> Iterator[Term]:
    if is_op(site.term, "add"):
        yield from (_joined("add", _without(site.term, at)) for at in range(len(site.term.children)))


def add_term(site: Site) -> Iterator[Term]:
    term = site.term
    if is_proposition(term) or is_op(site.parent or ONE, "add") or (isinstance(term, Num) and site.parent):
        return
    if site.is_whole:
        summands = _summands(term)
        extras: list[Term] = [ONE] if site.is_scalar and literal(term) is None else []
        if site.parent is None or is_op(term, "add"):
            extras += [s for s in site.symbols if s not in site.indices and shape_of(s) == shape_of(term)]
        for extra in extras:
            if not is_proposition(extra):
                yield app("add", extra, *summands)
                yield app("add", *summands, negated(extra))
        if site.is_value and site.is_scalar and not is_op(term, "add", "neg"):
            yield app("add", ONE, negated(term))


def add_path(site: Site) -> Iterator[Term]:
    """The chain rule through one argument of a function, and not through another."""
    match site.term:
        case App("mul", (Diff(Call() as function, way), Diff(same, source))) if way == same:
            for other in (replace(arg, span=None) for arg in function.args if arg != way):
                yield app("add", site.term, app("mul", Diff(function, other), Diff(other, source)))


LIKELY: dict[Edit, Slip] = {
    flip_sign: Slip.SIGN,
    invert_ratio: Slip.ORDER,
    change_index: Slip.INDEX,
    change_counter: Slip.INDEX,
    change_symbol: Slip.SYMBOL,
    exchange: Slip.ORDER,
    swap_condition: Slip.BAR,
    move_bar: Slip.BAR,
    change_member: Slip.INDEX,
    transpose: Slip.ORDER,
    reorder: Slip.ORDER,
    take_the_opposite: Slip.FUNCTION,
    change_operator: Slip.OPERATOR,
}
PLAUSIBLE: dict[Edit, Slip] = {
    change_condition: Slip.CONDITION,
    change_number: Slip.NUMBER,
    off_by_one: Slip.NUMBER,
    numeric_factor: Slip.NUMBER,
    drop_number: Slip.NUMBER,
    change_power: Slip.POWER,
    move_bracket: Slip.BRACKET,
    commute: Slip.BRACKET,
    drop_factor: Slip.FACTOR,
}
POSSIBLE: dict[Edit, Slip] = {
    symbolic_factor: Slip.FACTOR,
    symmetrise: Slip.ORDER,
    change_function: Slip.FUNCTION,
    add_path: Slip.TERM,
    drop_term: Slip.TERM,
    add_term: Slip.TERM,
}
