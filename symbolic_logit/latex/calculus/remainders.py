"""`O(ε²)` and the differential `dB`, which look like a function and a product and are neither."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from symbolic_logit.latex.arguments import argument
from symbolic_logit.latex.functions import is_bracket, reach
from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.spelling import HOLE, looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, Reading, shape_or_scalar
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, covering, scripts_of
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, literal, num
from symbolic_logit.terms.substitute import replace_family
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Call, Definition, Diff, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

_ORDERS = ("O", "o", r"\mathcal{O}", r"\mathrm{O}", r"\Theta", r"\Omega")
_SMALL = frozenset({"h", r"\epsilon", r"\varepsilon", r"\delta", r"\eta", r"\alpha", r"\Delta", r"\tau"})
_COUNTS = frozenset("dkmnpKMNT")
_COORDINATES = ("xyzuv", "XYZUV")
"""Beside a differential of one of these, the others are taken to vary too."""
HIGHEST_ORDER = 8
REMAINDER = Grave("each $O(\\cdot)$ stands for a remainder of its own, whose size is not checked")
DIFFERENTIAL = "$d$ is read as marking a differential"


def remainder(reading: Reading, factors: Sequence[Node], place: int) -> tuple[Term, int] | None:
    """For the factor at this place and what it applies to. Also the place after that."""
    head, operand = factors[place], factors[place + 1]
    symbols, in_brackets = reading.symbols, operand.is_a("group", "( )")
    if in_brackets and operand.parts[0] and _is_a_loose_order(head):
        return reading.placed(_unknown(reading, written(head), operand.parts[0]), covering(head, operand)), place + 2
    if head.kind != "name" or symbols.is_variable(head.text) or (head.text, 0) in symbols.functions:
        return None
    if in_brackets and (not operand.parts[0] or operand.parts[0].kind == "list"):
        return None
    if head.text in _ORDERS and in_brackets:
        return reading.placed(_order(reading, head.text, operand.parts[0]), covering(head, operand)), place + 2
    is_increment = head.text == r"\Delta" and head.text not in reading.alone
    if is_increment and (in_brackets or core_of(operand).kind == "name"):
        return reading.placed(_increment(reading, reading.term(operand)), covering(head, operand)), place + 2
    is_a_size = "d" in symbols.sizes and len(reading.after_d) < 2
    is_a_number = is_a_size or ("d", ()) in reading.bound or "d" in reading.alone
    kind, end = core_of(operand).kind, place + 2
    if head.text != "d" or symbols.strict or is_a_number or not (in_brackets or kind in ("name", "function")):
        return None
    is_applied = (core_of(operand).text, 0) in symbols.functions or core_of(operand).text in "fg"
    if kind == "function" or (kind == "name" and is_applied):
        has_bracket = end < len(factors) and is_bracket(factors[end])
        end = end + 1 if has_bracket else reach(factors, place + 1) if kind == "function" else end
    moved = reading.product(factors[place + 1 : end])
    return reading.placed(_differential(reading, moved), covering(head, factors[end - 1])), end


def _increment(reading: Reading, changed: Term) -> Term:
    """Δx is a quantity of its own, and Δx² is its square."""
    if is_op(changed, "pow", "transpose"):
        return changed.with_children([_increment(reading, changed.children[0]), *changed.children[1:]])
    text = to_latex(changed) if isinstance(changed, Var | Call) else f"({to_latex(changed)})"
    if not isinstance(changed, Var | Call):
        reading.doubts.append(Grave(r"the rules that $\Delta$ obeys are not known"))
    return reading.opaque(rf"\Delta {text}", [changed], shape_or_scalar(changed))


def _is_a_loose_order(sign: Node) -> bool:
    """One in probability, or up to logarithms."""
    base, below, above = scripts_of(sign)
    is_in_probability = base.text in _ORDERS[:4] and letter_of(below.text) in ("p", "P") and not above
    return is_in_probability or sign.is_a("name", r"\tilde{O}", r"\tilde{\mathcal{O}}", r"\mathrm{poly}")


def _unknown(reading: Reading, sign: str, content: Node) -> Term:
    size = argument(reading, content)
    reading.doubts.append(REMAINDER)
    reading.remainders += 1
    reading.orders[name := f"{sign}({to_latex(size)})"] += 1
    unknown = reading.opaque(name + "{}" * (reading.orders[name] - 1), [size])
    if isinstance(unknown, Var | Call):  # That of another link is another.
        unknown = replace(unknown, indices=(*unknown.indices, reading.size_at(EMPTY)), look="opaque tagged")
    return unknown


def _order(reading: Reading, sign: str, content: Node) -> Term:
    """An unknown multiple of a power of something small, or else a value of which nothing is known."""
    unknown, size = _unknown(reading, sign, content), argument(reading, content)
    base, exponent = size.children if is_op(size, "pow") else (size, ONE)
    small, power = base.children[0] if is_op(base, "norm", "abs") else base, literal(exponent)
    if sign in _ORDERS[-2:] or not isinstance(small, Var) or small.indices or power not in range(1, HIGHEST_ORDER):
        return unknown
    if small.name in _COUNTS | reading.symbols.sizes or not isinstance(unknown, Var):
        return unknown
    rows, columns = small.shape
    measure = small if small.shape == SCALAR else app("mul", app("ones", ONE, rows), small, app("ones", columns, ONE))
    # In a Taylor polynomial, o(h) leaves out what O(h²) does.
    order = app("pow", measure, num(int(power or 0) + (sign == "o")))
    return App("mul", (unknown, order), look="remainder little" if sign == "o" else "remainder")


def with_remainders_fitted(summands: Sequence[Term]) -> tuple[Term, ...]:
    """A remainder has the shape of what it is added to."""
    shapes = (shape_or_scalar(part) for part in summands if not looks(part, "remainder"))
    shape = next((shape for shape in shapes if shape != SCALAR), SCALAR)
    return tuple(
        replace(part, args=(replace(unknown, shape=shape), part.args[1]))
        if isinstance(part, App) and looks(part, "remainder") and isinstance(unknown := part.args[0], Var)
        else part
        for part in summands
    )


def to_its_order(reading: Reading, equation: Term) -> Term:
    """With O(hᵏ) added on the right, an equation says that the sides have one Taylor polynomial below that degree."""
    found = [part for part in walk(equation) if looks(part, "remainder")] if reading.remainders else []
    small = {var for part in found for var in walk(part.children[1]) if isinstance(var, Var)}
    small = {var for var in small if not any(var in other.shape for other in small)}
    if len(found) != reading.remainders or len(small) != 1 or len({part.look for part in found}) > 1:
        return equation
    [var] = small
    orders = list(_orders_in(equation.children[1], var)) if is_op(equation, "=") else []
    if not orders or any(
        var.name in reading.symbols.opaque.get(name, ()) for name in equation.names - _unknowns(found)
    ):
        return equation
    reading.doubts = [doubt for doubt in reading.doubts if doubt is not REMAINDER]
    reading.doubts += [Grave(f"${var.name}$ is taken to tend to 0")] * (letter_of(var.name) not in _SMALL)
    return App("to_order", (*equation.children, var, num(min(orders))))


def _unknowns(remainders: list[Term]) -> frozenset[str]:
    return frozenset().union(*[part.children[0].names for part in remainders])


def _orders_in(term: Term, small: Var) -> Iterator[int]:
    """Of the remainders that can make up for any difference of their size."""
    if looks(term, "remainder"):
        yield int(literal(term.children[1].children[1]) or 0)
    elif is_op(term, "add", "neg"):
        yield from (order for part in term.children for order in _orders_in(part, small))
    elif is_op(term, "mul") and small.shape == SCALAR and all(x == small or literal(x) for x in term.children[:-1]):
        yield from (order + term.children.count(small) for order in _orders_in(term.children[-1], small))


def _differential(reading: Reading, moved: Term) -> Term:
    """Of a variable, it is another variable. Of a formula, it is the part of its change that is linear in those."""
    symbols = reading.symbols
    reading.doubts.append(DIFFERENTIAL)
    if isinstance(moved, Var) and not looks(moved, "opaque"):
        symbols.differentials.add(moved.name)
        return _change_of(reading, moved)
    latex, step = f"d({to_latex(moved)})", Var("#step")
    try:
        body = unfold(moved) if fits(moved) and not symbols.may_hide(moved) else ZERO
    except Stop:
        body = ZERO
    members = {var.family: var for var in walk(body) if isinstance(var, Var) and var.name in body.names}
    known = [letter_of(name) for name in body.names & symbols.differentials]
    kin = "".join(letters for letters in _COORDINATES if any(letter in letters for letter in known))
    moving = [var for var in members.values() if var.name in symbols.differentials or letter_of(var.name) in list(kin)]
    if not moving:
        reading.doubts.append(Grave(DIFFERENTIAL))
        return reading.opaque(latex, [moved], shape_or_scalar(moved))
    for member in moving:
        body = replace_family(
            body, member, lambda var: app("add", var, app("mul", step, _change_of(reading, var))), step.names
        )
    indices = tuple(Var(name) for name in sorted(moved.names) if reading.is_index(name))
    return Call(latex, indices, (), Definition(latex, indices, (), Diff(body, step, ZERO)), look="unindexed")


def _change_of(reading: Reading, var: Var) -> Var:
    name = "d" + to_latex(replace(var, indices=(Var(HOLE),) * len(var.indices)))
    reading.symbols.opaque[name] = frozenset([name, var.name])
    return Var(name, var.indices, var.shape, look="opaque")
