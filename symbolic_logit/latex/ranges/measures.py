"""Integrals, sums and optimisers that do not say all that they range over.

Over a region, by a measure or over tuples, such an operator is the integral of an unnamed weight times its body. So it
is linear, and nothing else is known of it. Where no variable is written, each name is a function of one unwritten
point: what holds for all such functions holds whichever names are meant to vary.
"""

from collections.abc import Collection
from dataclasses import replace

from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.matrices.inference import infer_shapes
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.printing.printer import BODY, to_latex
from symbolic_logit.latex.reading import Reading, parts_of
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, factors_of, items_of, nodes, product_of
from symbolic_logit.latex.unmodelled import opaque_value
from symbolic_logit.terms.distributions import WHOLE_SPACE
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.joints import events_in
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import INFINITY, REALS, app, is_op, minus
from symbolic_logit.terms.paths import as_a_function
from symbolic_logit.terms.substitute import replace_variables
from symbolic_logit.terms.term import ONE, ZERO, Bind, Call, Definition, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

POINT = Var("#point")


def weighted(reading: Reading, node: Node, var: Var, body: Term) -> Bind:
    """`node` is the operator as written, whose variable is `var`."""
    below, above, _, *variable = node.parts
    blank = Node("big", node.text, (below, above, Node("symbol", BODY), *variable))
    sign = opaque_value(reading, Node("big", node.text, (below, above, EMPTY, *_measure_in(variable, var))))
    weight = Call(written(blank)[1:-1], (), (var, sign), look="opaque measure")
    return Bind("integral", var, WHOLE_SPACE, app("mul", weight, body), look="measure")


def natural_range(var: Var, body: Term) -> Term | None:
    """For an integral without limits that diverges on the whole line: `θᵃ (1 − θ)ᵇ` is integrated from 0 to 1, and
    `λᵃ e^{−bλ}` from 0 on."""
    try:
        factors = _factors(unfold(body))
    except Stop:
        return None
    bases = [part.children[0] for part in factors if is_op(part, "pow") and part.children[1].names - var.names]
    if var in bases and minus(ONE, var) in bases:
        return app("closed", ZERO, ONE)
    rates = [part.children[0] for part in factors if is_op(part, "exp") and var.name in part.names]
    moving = [part for rate in rates for part in walk(rate) if var.name in part.names and part != var]
    is_linear = all(is_op(part, "add", "neg", "mul", "div") and part.children.count(var) < 2 for part in moving)
    return app("closed", ZERO, INFINITY) if var in bases and rates and is_linear else None


def _factors(term: Term) -> list[Term]:
    if is_op(term, "mul", "div", "product"):
        return [factor for child in term.children for factor in _factors(child)]
    return [term]


def _measure_in(differential: list[Node], var: Var) -> list[Node]:
    """The names that `dP_i(x | y)` varies with, as one product."""
    measures = [whole for whole in differential if whole.kind == "product" or var == POINT]
    others = [part for whole in measures for part in nodes(whole) if part.kind == "name" and part.text != var.name]
    return [product_of(others)] if others else []


def with_its_measure(node: Node) -> Node:
    """`∫ f μ(dx)` as `∫ f dμ(x)`."""
    below, above, body, variable = node.parts
    *rest, head, bracket = (EMPTY, *[factor for factor in factors_of(body) if not factor.is_a("symbol", r"\,")])
    inside = factors_of(bracket.parts[0]) if bracket.is_a("group", "( )") else ()
    if variable or not rest[1:] or len(inside) != 2 or not inside[0].is_a("name", "d"):
        return node
    measure = Node("product", "", (head, replace(bracket, parts=(inside[1],))))
    return replace(node, parts=(below, above, product_of(rest[1:]), measure))


def variable_in(measure: Node) -> Node:
    """The x of `μ(x)`."""
    factors = factors_of(measure)
    return factors[1].parts[0] if len(factors) == 2 and factors[1].is_a("group", "( )") else EMPTY


def at_a_point(reading: Reading, body: Term, letters: Collection[str] = ()) -> Term | None:
    """The body, with each name a function of the point. With `letters`, only the names that are spelt with those."""
    symbols = reading.symbols
    infer_shapes(symbols, body)  # Afterwards its names can no longer be seen.
    if not fits(body) or any(map(_binds_its_names, parts_of(body))):
        return None
    try:
        unfolded = unfold(body)
    except Stop:
        return None
    variables = [part for part in walk(unfolded) if isinstance(part, Var) and part.name in unfolded.names]
    fixed = symbols.sizes.union(
        [binding.var.name for binding in reading.bound.values()],
        *[place.names for var in variables for place in (*var.indices, *var.shape)],
        *[part.names for part in walk(unfolded) if is_op(part, "range")],
    )
    moving = {var.name for var in variables if var.name not in fixed and var.name[0] != "#"}
    if any(letter_of(name) in letters for name in moving):
        moving = {name for name in moving if letter_of(name) in letters or _may_vary(reading, name)}

    def moved(var: Var) -> Term:
        return as_a_function(var, POINT, f"{var.look} implicit", unfolded.names)

    return replace_variables(unfolded, moved, moving, POINT.names) if moving else None


def _may_vary(reading: Reading, name: str) -> bool:
    symbols = reading.symbols
    return name in symbols.opaque or name in symbols.dependent


def _binds_its_names(part: Term) -> bool:
    if isinstance(part, Prob):
        return part.op != "probability" or not all(map(_is_of_a_twin, events_in(part)))
    return isinstance(part, Diff) or (isinstance(part, Bind) and part.var == POINT)


def _is_of_a_twin(event: Term) -> bool:
    return is_op(event, "=") and getattr(event.children[0], "name", "").startswith("#")


def without_a_variable(reading: Reading, node: Node, body: Term) -> Term | None:
    """An integral, a sum or an optimiser whose variables cannot be told. `body` is its own, as read."""
    op, below = node.text, node.parts[0]
    if op in ("argmin", "argmax", "min", "max") and not below and (moved := at_a_point(reading, body)):
        name = (rf"\operatorname*{{arg\,{op[3:]}}} " if op[3:] else rf"\{op} ") + to_latex(body)
        return Call(name, (), (), Definition(name, (), (), Bind(op, POINT, REALS, moved)), look="opaque")
    is_listed = op == "sum" and all(core_of(item).kind in ("name", "symbol") for item in items_of(below))
    letters = {letter_of(core_of(item).text) for item in items_of(below) if is_listed and core_of(item).kind == "name"}
    if op not in ("sum", "integral") or _has_an_index(body, node):
        return None
    has_labels = any(part.kind == "script" for part in nodes(node.parts[2]))
    moved = at_a_point(reading, body, () if has_labels else letters)
    return moved and weighted(reading, node, POINT, moved)


def _has_an_index(body: Term, node: Node) -> bool:
    """Whether the operator may bind an index, which is no function of a point."""
    named = {part.text for script in node.parts[:2] for part in nodes(script) if part.kind == "name"}
    indices = [index for part in parts_of(body) if isinstance(part, Var | Call) for index in part.indices]
    indices += [index for part in parts_of(body) if is_op(part, "entry") for index in part.children[1:]]
    free = frozenset().union(*[index.names for index in indices]) & body.names
    return bool(free) and (node.text == "sum" or not named.isdisjoint(free))
