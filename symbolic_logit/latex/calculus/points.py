"""Values at a point: `f |_{x = a}`, and `df(x_0)/dx`, which is the derivative by x, taken at x_0."""

from collections.abc import Sequence
from contextlib import ExitStack

from symbolic_logit.latex.naming.letters import estimated, is_former, letter_of
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading, Unmodelled, parts_of, shape_or_scalar
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, items_of
from symbolic_logit.terms.operators import INFINITY, app, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import SCALAR, ZERO, App, Bind, Call, Definition, Diff, Term, Var, walk


def evaluated(reading: Reading, node: Node) -> Term:
    """`f |_{x = a, y = b}`, and `F |_a^b` or `df/dx |_{x_0}` with the variable named or plain to see."""
    whole, below, above = node.parts
    settings = [
        (_named(reading, item.parts[0]), item.parts[1]) for item in items_of(below) if item.is_a("relation", "=")
    ]
    if not settings or len(settings) != len(items_of(below)):
        settings = [(_unnamed(reading, *node.parts), below)]
    places = {var: point for var, point in settings if var}
    if len(places) < len(settings) or (above and len(places) > 1):
        raise Unmodelled("`|` for evaluation needs plain variables, as in `|_{x = 0}`")
    with ExitStack() as stack:
        for var in places:
            stack.enter_context(reading.binding(var.name, (), var, "parameter"))
        body = reading.term(whole)
    if above:
        [(var, low)], high = places.items(), above.parts[1] if above.is_a("relation", "=") else above
        last, first = (value_at(reading, body, var, reading.term(point)) for point in (high, low))
        return App("add", (last, App("neg", (first,))))
    points = {var: reading.term(point) for var, point in places.items()}
    if len(points) > 1 and any(var in walk(point) for var in points for point in points.values()):
        raise Unmodelled("`|` sets several variables in terms of one another")
    for var, point in points.items():
        body = value_at(reading, body, var, point)
    return body


def _named(reading: Reading, node: Node) -> Var | None:
    symbol = symbol_of(reading, node)
    return Var(symbol.name, (), reading.symbols.shape(symbol.key) or SCALAR) if symbol and not symbol.indices else None


def _unnamed(reading: Reading, whole: Node, below: Node, above: Node) -> Var | None:
    """Another letter below the bar of a derivative is one that is held fixed."""
    if not below or below.kind == "list":
        return None
    body, point = reading.term(whole), reading.term(below)
    if above:
        is_a_member = isinstance(point, Var) and point.indices  # The ends of t may be t₁ and t₂.
        names = body.names if is_a_member else body.names - point.names
        names = names - {each.var.name for each in reading.bound.values() if each.kind == "real"} or names
        likely = [*names & {reading.symbols.last_integrated}] or [name for name in "xtuz" if name in names] or [*names]
        return Var(likely[0]) if len(likely) == 1 else None
    wrt = body.wrt if isinstance(body, Diff) else None
    if not isinstance(wrt, Var) or wrt.indices or shape_or_scalar(point) != wrt.shape:
        return None
    return wrt if not point.names or letter_of(getattr(point, "name", "")) == letter_of(wrt.name) else None


def value_at(reading: Reading, body: Term, var: Var, value: Term) -> Term:
    if isinstance(body, Diff) and body.at is None and body.wrt == var:
        return Diff(body.body, var, value, look=body.look)
    latex = rf"\left. {to_latex(body)} \right|_{{{to_latex(var)} = {to_latex(value)}}}"
    if var.name not in body.names or reading.symbols.may_hide(body, var.name):
        return reading.opaque(latex, [body, value], shape_or_scalar(body))
    if unsigned(value) == INFINITY:
        return Bind("limit", var, app("to", value), body)
    return Call("#g", (), (value,), Definition("#g", (), (var,), body), look="evaluated")


def taken_at(reading: Reading, body: Term, wrt: Var, is_a_gradient: bool) -> tuple[Term, Term] | None:
    """The body in terms of a variable that it lacks, and the point that was written in its place."""
    if wrt.indices or reading.symbols.hidden_in(body):
        return None
    calls = [part for part in walk(body) if isinstance(part, Call)]
    entries = filter(None, (reading.symbols.functions.get((call.name, len(call.indices))) for call in calls))
    if any(entry.rigid for entry in entries) or means_in(body):
        return None
    if found := _at_a_number(body, wrt):
        return found
    points = _namesakes(body, calls, wrt, is_a_gradient)
    if len(points) != 1 or shape_or_scalar(point := points.pop()) != wrt.shape or point == body:
        return None
    if any(sum(point in walk(arg) for arg in call.args) > 1 for call in calls):
        raise Unmodelled(f"it is unclear by which `{to_latex(point)}` the derivative is taken")
    formulas = [call.definition for call in calls if call.definition and point not in (call, *call.definition.params)]
    is_bound = any(not isinstance(part, Bind) or part.var.name in point.names for part in body.binders)
    if is_bound or any(point in parts_of(formula.body) for formula in formulas):
        return None
    return replaced_throughout(body, {point: wrt}), point


def in_its_place(body: Term, wrt: Var) -> list[Term]:
    """The first or the former value of a variable that the body lacks."""
    named = [part for part in walk(body) if isinstance(part, Var) and part.name[0] != "#"]
    fixed = [var for var in named if is_former(var.name) or (var.name == wrt.name and var.indices == (ZERO,))]
    return [var for var in fixed if letter_of(var.name) == letter_of(wrt.name)]


def of_another_parameter(reading: Reading, symbol: Symbol, args: Sequence[Term], look: str) -> Term | None:
    """`h_{θ_t}(x)`, after a formula for `h_θ(x)`."""
    label = symbol.label or (symbol.indices[0] if len(symbol.indices) == 1 and not symbol.upper else EMPTY)
    letter = letter_of(core_of(label).text) if core_of(label).kind == "name" else ""
    entry = reading.symbols.functions.get((f"{symbol.stem}_{{{letter}}}", 0))
    if entry is None or entry.rigid or symbol.primes or len(args) != len(entry.definition.params):
        return None
    use, point = Call(entry.definition.name, (), tuple(args), reading.definition(entry), look=look), reading.term(label)
    var = Var(letter, (), shape_or_scalar(point))
    is_plain = not any(letter in arg.names for arg in args) and point not in parts_of(use)
    return value_at(reading, use, var, point) if is_plain and is_free_in(use, var) else None


def is_free_in(term: Term, var: Var) -> bool:
    """As a parameter of a function that the term uses, it is not."""
    pending, seen = [term], set[Definition]()
    while pending:
        parts = list(walk(pending.pop()))
        if var in parts:
            return True
        formulas = {part.definition for part in parts if isinstance(part, Call) and part.definition} - seen
        seen |= formulas
        pending += [formula.body for formula in formulas if var not in formula.params]
    return False


def _at_a_number(body: Term, wrt: Var) -> tuple[Term, Term] | None:
    """As in `df(2)/dx`, after a formula for f(x)."""
    if not isinstance(body, Call) or not body.definition or wrt not in body.definition.params:
        return None
    place = body.definition.params.index(wrt)
    args, point = [*body.args[:place], wrt, *body.args[place + 1 :]], body.args[place]
    is_a_number = not point.names and shape_or_scalar(point) == wrt.shape
    return (body.with_children([*body.indices, *args]), point) if is_a_number else None


def _namesakes(body: Term, calls: list[Call], wrt: Var, is_a_gradient: bool) -> set[Term]:
    """Under `∂`, they are few: the x̂ of `∂x̂/∂x` and the x′ of `∂f(x′)/∂x` are functions of x."""
    handed = {arg for call in calls for arg in call.args}
    inside = {part for whole in ([body] if is_a_gradient else handed) for part in walk(whole)}
    found: set[Term] = set()
    for part in inside:
        if isinstance(part, Var | Call) and letter_of(part.name) == letter_of(wrt.name):
            is_a_value = part in handed and (is_a_gradient or estimated(part.name) == wrt.name)
            found.update([part] * (is_a_value or part.name == wrt.name))
    return found
