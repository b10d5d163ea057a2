"""Derivatives in their many notations, and how far each reaches."""

from collections.abc import Sequence
from contextlib import suppress

from symbolic_logit.latex.arguments import arguments
from symbolic_logit.latex.calculus.gradients import by_the_rules
from symbolic_logit.latex.calculus.points import in_its_place, is_free_in, taken_at, value_at
from symbolic_logit.latex.calculus.slopes import by_a_part, contraction, is_shown, quantity_in, slope
from symbolic_logit.latex.functions import MAX_ORDER, after_a_score, is_atom, is_bracket
from symbolic_logit.latex.naming.letters import emboldened, is_capital, letter_of
from symbolic_logit.latex.naming.names import find, index_terms
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.ranges.binders import slots
from symbolic_logit.latex.reading import Grave, OfTheLink, Reading, Unmodelled, parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Slope
from symbolic_logit.latex.syntax import (
    EMPTY,
    Node,
    core_of,
    covering,
    factors_of,
    nodes,
    product_of,
    scripts_of,
)
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.operators import app, is_elementary, is_op
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Definition, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

_ARGUMENTS = frozenset({*"xzt", r"\theta"})
_COEFFICIENTS = frozenset({*"abcknKN", r"\alpha"})
_PARAMETERS = frozenset(map(Var, ("m", r"\beta", r"\gamma", r"\lambda", r"\mu", r"\sigma")))
_NATURAL = _ARGUMENTS | {r"\eta"}
_FUNCTIONS = frozenset("fghuvwy")
_BENT = ("pow", "exp", "log", "sqrt", "sin", "cos")
"""Without one of these, `(a x)'` may as well be a transpose."""
_LOSSES = frozenset({*"CJL", r"\ell"})
"""A derivative of one of these does not reach the factors after it."""


def _plain(factors: Sequence[Node]) -> list[Node]:
    return [factor for factor in factors if not factor.is_a("symbol", r"\,")]


def _is_d(node: Node) -> bool:
    base, below, _ = scripts_of(node)
    return not below and (base.is_a("symbol", r"\partial") or base.is_a("name", "d"))


def is_derivative(node: Node) -> bool:
    if node.kind == "fraction":
        top, bottom = (_plain(factors_of(part)) for part in node.parts)
        return (
            len(bottom) > 1 and bool(top) and _is_d(top[0]) and _is_d(bottom[0]) and core_of(bottom[1]).kind != "number"
        )
    base, below, _ = scripts_of(node)
    return base.is_a("symbol", r"\nabla") or (base.is_a("symbol", r"\partial") and bool(below))


def is_a_bare_sign(node: Node) -> bool:
    """`d/dt`, with nothing above the line to differentiate."""
    return node.kind == "fraction" and is_derivative(node) and len(_plain(factors_of(node.parts[0]))) == 1


def with_slashes_as_fractions(factors: Sequence[Node]) -> Sequence[Node]:
    """`∂L/∂w`, `dy/dx` and `∂²f/∂x∂y`."""
    for place, factor in enumerate(factors[:-2]):
        if factor.is_a("symbol", "/") and _is_d(factors[place + 1]):
            start = next((at for at in range(place - 1, -1, -1) if _is_d(factors[at])), None)
            if start is not None:
                is_mixed = scripts_of(factors[start])[2] and len(factors) > place + 4 and _is_d(factors[place + 3])
                end = place + (5 if is_mixed else 3)
                parts = [Node("product", "", tuple(part)) for part in (factors[start:place], factors[place + 1 : end])]
                fraction = Node("fraction", "", tuple(parts), covering(factors[start], factors[end - 1]))
                return [*factors[:start], fraction, *with_slashes_as_fractions(factors[end:])]
    return factors


def derivative(reading: Reading, factors: Sequence[Node], place: int) -> tuple[Term, int]:
    head, end, reading.has_slopes = factors[place], place + 1, True
    if head.kind == "fraction":
        top, bottom = (_plain(factors_of(part)) for part in head.parts)
        variables, operand = _variables(bottom), top[1:]
        look = "d" if core_of(top[0]).kind == "name" else ""
        if len(variables) != _order(scripts_of(top[0])[2]) and scripts_of(top[0])[2]:
            raise Unreadable(r"the order of `\partial` above the line is not that below it")
        if look and len(variables) > _order(scripts_of(top[0])[2]) and len(bottom) == 2:
            reading.doubts.append(Grave("$d$ has a power below the line and none above it, so it may be a factor"))
    else:
        base, below, above = scripts_of(head)
        variables, operand = list(factors_of(below)), []
        variables *= _order(above) if len(variables) == 1 else 1
        look = "nabla" if base.text == r"\nabla" else ""
        if below.kind == "list":
            raise Unmodelled(r"`\nabla` by several variables at once is not read")
    is_applied = len(operand) == len(variables) == 1 and end < len(factors) and factors[end].is_a("group", "( )")
    if is_applied and (applied := _applied(reading, operand[0], variables[0], factors[end])):
        return reading.placed(applied, covering(head, factors[end])), end + 1
    outer, order = EMPTY, _order(scripts_of(head)[2]) if look == "nabla" and not variables else 1
    if head.is_a("symbol", r"\nabla") and end + 1 < len(factors) and factors[end].is_a("symbol", r"\nabla"):
        end, order = end + 1, 2
    if not operand:
        start = end + (end < len(factors) and factors[end].is_a("symbol", r"\,"))
        is_unwritten = _is_left_unwritten(variables, factors[start:])
        end = _reach(reading, factors, start, look == "nabla" and (not variables or is_unwritten))
        operand, look = list(factors[start:end]), f"{look} operator".strip()
        if "nabla" in look and len(operand) <= 2 and not is_bracket(operand[0]) and _is_transposed(operand[-1]):
            outer, operand[-1] = operand[-1], operand[-1].parts[0]
    was, reading.differentiating = reading.differentiating, True
    body = reading.product(operand)
    reading.differentiating = was
    span = covering(head, core_of(outer) if outer else factors[end - 1])
    body = _by_each(reading, body, variables, look) if variables else _gradient(reading, body, order)
    body = reading.placed(body, span)
    return (reading.postfix(outer, body, span) if outer else body), end


def _is_left_unwritten(variables: Sequence[Node], rest: Sequence[Node]) -> bool:
    """As θ is in `∇_θ π(a | s) q(s, a)`, which is then the gradient of π alone."""
    letters = {letter_of(part.text) for factor in rest for part in nodes(factor) if part.kind == "name"}
    is_called = len(rest) > 2 and core_of(rest[0]).kind == "name" and is_bracket(rest[1])
    is_called = is_called and is_atom(core_of(rest[1]).parts[0])
    return is_called and letters.isdisjoint(letter_of(core_of(variable).text) for variable in variables)


def _is_transposed(node: Node) -> bool:
    _, below, above = scripts_of(node)
    return not below and above.text in ("T", r"\top")


def _order(power: Node) -> int:
    if power and not (power.kind == "number" and power.text.isdigit() and 0 < int(power.text) <= MAX_ORDER):
        raise (Unreadable if power.kind == "number" and power.text.isdigit() else Unmodelled)(
            f"the order of a derivative must be a number, up to the limit of {MAX_ORDER}"
        )
    return int(power.text) if power else 1


def _variables(bottom: list[Node]) -> list[Node]:
    variables: list[Node] = []
    if len(bottom) > 2 and _is_d(bottom[0]) and not any(map(_is_d, bottom[1:])):
        bottom = [bottom[0], product_of(bottom[1:])]
    if len(bottom) % 2 or not all(map(_is_d, bottom[::2])):
        raise Unmodelled(r"each `\partial` below the line needs one variable")
    for d, node in zip(bottom[::2], bottom[1::2], strict=True):
        base, below, above = scripts_of(node)
        *rest, last = factors_of(node)
        if rest and is_bracket(last) and scripts_of(last)[2].kind == "number":  # The power of `∂f(x)²`.
            variables += [product_of([*rest, core_of(last)])] * _order(scripts_of(last)[2])
        elif above.kind == "number" and not (len(bottom) == 2 and base.is_a("name", r"\sigma")):
            node = Node("script", node.text, (base, below, EMPTY)) if below or node.text else base
            variables += [node] * _order(above)
        else:
            variables += [node] * _order(scripts_of(d)[2])
    return variables


def product_rules(total: Node) -> dict[tuple[Node, ...], int]:
    """The factors f g and how many are of f, for each term `f ∇g` of a sum. Beside it, `∇f g` is of f alone.
    So it is beside `∇g f`."""
    terms = [_without_signs(factors_of(term.parts[0] if term.kind == "neg" else term)) for term in total.parts]
    summed = [_without_signs(factors_of(term[0].parts[2])) for term in terms if term and term[0].is_a("big", "sum")]
    pairs = [term for term in terms + summed if len(term) == 3 and is_derivative(term[0]) and term[1] != term[2]]
    return {term[1:]: 1 for term in pairs if (term[0], term[2], term[1]) in pairs} | {
        (*term[:at], *term[at + 1 :]): at for term in terms for at in range(1, len(term)) if is_derivative(term[at])
    }


def _without_signs(factors: Sequence[Node]) -> tuple[Node, ...]:
    return tuple(factor for factor in factors if not factor.is_a("symbol", r"\,", r"\cdot", r"\times"))


def _reach(reading: Reading, factors: Sequence[Node], start: int, tight: bool) -> int:
    """A derivative takes the rest of its product, unless brackets or another derivative say otherwise."""
    if start >= len(factors):
        raise Unmodelled("nothing follows the sign of a derivative")
    first, end = factors[start], start + 1
    called = core_of(first).kind == "name" and end < len(factors) and is_bracket(factors[end])
    if tight and core_of(first).kind == "function" and end < len(factors):
        return _reach(reading, factors, end, tight)
    if first.is_a("function", "log", "ln") and (score := after_a_score(factors, start, len(factors))) < len(factors):
        return score
    is_a_loss = first.kind == "name" and letter_of(first.text) in _LOSSES and not called
    if tight or is_a_loss or (called and _is_transposed(factors[end])):
        return end + called
    if first.is_a("group", "[ ]", r"\{ \}") and not (end < len(factors) and is_bracket(factors[end])):
        return end
    rest = _without_signs(factors[start:])
    if (count := reading.product_rules.get(rest)) and tuple(factors[start : start + count]) == rest[:count]:
        return start + count
    while end < len(factors) and (is_derivative(factors[end - 1]) or not is_derivative(factors[end])):
        end += 1
    while factors[end - 1].kind == "symbol" and end > start + 1:
        end -= 1
    rest = tuple(factors[start + 1 + called : end])
    if rest and (
        first.kind == "group"
        or any(part.kind == "symbol" for part in rest)
        or (len(rest) > 2 and first.kind == "function")
    ):
        reading.doubts.append("it is unclear how far the derivative reaches; brackets would settle it")
    return end


def _by_each(reading: Reading, body: Term, variables: Sequence[Node], look: str) -> Term:
    points: dict[Var, Term] = {}
    written: list[Term] = []
    for node in (_in_its_font(node, body) for node in variables if node.kind == "name"):
        wrt = _quantity(reading, node)
        if not isinstance(wrt, Var) or is_free_in(body, wrt):
            continue
        written += in_its_place(body, wrt)
        if found := taken_at(reading, body, wrt, "nabla" in look):
            body, points[wrt] = found
    for variable in reversed(variables):
        body = _by(reading, body, variable, look)
    for wrt, point in points.items():
        body = value_at(reading, body, wrt, point)
    if others := [*points.values(), *written]:
        reading.at_points[body] = others[0]
    return body


def _in_its_font(node: Node, body: Term) -> Node:
    """Below a sign, the font is often left out."""
    fonts = emboldened(node.text) if node.kind == "name" and node.text not in body.names else ()
    return next((Node("name", bold) for bold in fonts if bold in body.names), node)


def _quantity(reading: Reading, node: Node) -> Term:
    was, reading.differentiating = reading.differentiating, True
    term = reading.term(node)
    reading.differentiating = was
    return term


def _by(reading: Reading, body: Term, node: Node, look: str) -> Term:
    """A derivative is opaque where the note does not show how its body depends on the variable."""
    symbols = reading.symbols
    as_row = _is_transposed(node) and not node.text
    node = node.parts[0] if as_row else node
    node = _in_its_font(node, body)
    symbol = symbol_of(reading, node)
    if symbol and symbol.power.is_a("number", "2") and symbol.stem == r"\sigma":
        return _by_variance(reading, body, node, look)
    wrt = _quantity(reading, node)
    if "nabla" in look and _shows_only_its_entries(reading, body, wrt):
        symbols.guess((node.text, 0), (symbols.new_size(), ONE))
    if is_op(wrt, "e", "pi"):
        raise Unmodelled(f"`{to_latex(wrt)}` is a constant here; declare it to differentiate by it")
    whole, named = quantity_in(wrt), quantity_in(body)
    if whole is None:
        if len(variables := {part for part in parts_of(wrt) if isinstance(part, Var)}) == 1 and _is_a_scale(wrt):
            [var] = variables  # By log σ, or by 1/σ²: all that is written with σ moves with it.
            if is_shown(symbols, body, var) and var.shape == SCALAR:
                return App("div", (Diff(body, var, look=look), Diff(wrt, var, look=look)))
        if is_op(wrt, "inverse") and (found := _by_an_inverse(reading, body, wrt, look)):
            return found
        if found := by_a_part(body, wrt, look):
            if not wrt.names.isdisjoint(found.children[0].names):
                reading.doubts.append(Grave(f"more than is written with ${to_latex(wrt)}$ may move with it"))
            return found
        reading.doubts.append(f"${to_latex(wrt)}$ is no variable")
    else:
        symbols.varied.add(whole.name)
        if isinstance(named, Var) and named.name != whole.name:
            symbols.dependent.setdefault(named.name, set()).add(whole.name)
            symbols.paths.update([(named.name, whole.name)] * (wrt in named.indices))
    result = _of_unnamed(reading, body, wrt, look)
    if isinstance(wrt, Var) and isinstance(result, Diff):
        _within_range(reading, body, wrt)
        _may_hold_fixed(reading, body, wrt)
    reading.derivatives[result] = Slope(body, wrt)
    as_row |= "rows" in symbols.layout and shape_or_scalar(wrt)[1] == ONE != shape_or_scalar(wrt)[0]
    return App("transpose", (result,)) if as_row and shape_or_scalar(body) == SCALAR else result


def _shows_only_its_entries(reading: Reading, body: Term, whole: Term) -> bool:
    """As w does in `∇_w Σ_m w_m²`."""
    if not isinstance(whole, Var) or whole != Var(whole.name) or reading.symbols.is_variable(whole.name):
        return False
    uses = [part for part in parts_of(body) if isinstance(part, Var) and part.name == whole.name]
    return not reading.symbols.strict and {(len(use.indices), use.shape, use.look) for use in uses} == {(1, SCALAR, "")}


def _by_an_inverse(reading: Reading, body: Term, wrt: Term, look: str) -> Term | None:
    """By Σ⁻¹, with which Σ moves."""
    matrix, var = wrt.children[0], Var("#u", (), shape_or_scalar(wrt))
    written = body
    with suppress(Stop):
        body = unfold(body) if isinstance(body, Call) and body.definition else body
    uses = {part for part in walk(body) if isinstance(part, Var | Call) and getattr(matrix, "name", "") in part.names}
    if not isinstance(matrix, Var) or matrix.indices or uses != {matrix} or shape_or_scalar(body) != SCALAR:
        return None
    if not is_shown(reading.symbols, body, matrix):
        return None
    inside = substitute(body, {matrix: app("inverse", var)})
    return _printed_as(reading, to_latex(Diff(written, wrt, look=look)), written, Diff(inside, var, wrt, look=look))


def _is_a_scale(term: Term) -> bool:
    return is_op(term, "log") or (is_op(term, "div", "pow") and not any(isinstance(part, Call) for part in walk(term)))


def _of_unnamed(reading: Reading, body: Term, wrt: Term, look: str) -> Term:
    """A formula of functions or densities that do not show the variable comes down to the derivatives of those."""
    leaves = [part for part in parts_of(body) if isinstance(part, Call | Prob)]
    are_unnamed = bool(leaves) and not any(
        isinstance(part, Call) and (part.definition or not part.args) for part in leaves
    )
    is_unwritten = isinstance(wrt, Var) and wrt.name not in body.names and not reading.symbols.strict
    if is_unwritten and wrt in reading.subjects and _is_a_marginal(body, wrt):
        return _printed_as(reading, to_latex(Diff(body, wrt, look=look)), body, app("mul", ZERO, body, wrt))
    if are_unnamed and is_unwritten and (value := by_the_rules(reading, body, lambda x: slope(reading, x, wrt, look))):
        return _printed_as(reading, to_latex(Diff(body, wrt, look=look)), body, value)
    return slope(reading, body, wrt, look)


def _is_a_marginal(body: Term, subject: Term) -> bool:
    """As `log p(y)` is beside `p(x | y)`. It does not move with x, as it would with a parameter that is left out."""
    density = body.children[0] if is_op(body, "log") else body
    letters = {letter_of(name).lower() for name in density.names}
    is_apart = letter_of(getattr(subject, "name", "")).lower() not in letters
    return isinstance(density, Prob) and density.op == "probability" and density.measure in ("p", "P") and is_apart


def _printed_as(reading: Reading, latex: str, body: Term, value: Term) -> Term:
    indices = tuple(Var(name) for name in sorted(body.names) if reading.is_index(name))
    return Call(latex, indices, (), Definition(latex, indices, (), value), look="unindexed")


def _applied(reading: Reading, top: Node, variable: Node, bracket: Node) -> Term | None:
    """`∂f/∂x (a, b)`: by the parameter of that name, at these arguments."""
    symbol, content = symbol_of(reading, top), bracket.parts[0]
    if symbol is None or symbol.power or not is_atom(content) or find(reading.symbols.values, symbol):
        return None
    wrt, (args, _) = reading.term(variable), arguments(reading, content)
    found = find(reading.symbols.functions, symbol)
    params: Sequence[Term] = found[0].definition.params if found else args if len(args) > 1 else (wrt,)
    if not isinstance(wrt, Var) or wrt not in params or len(params) != len(args) or (found and found[0].rigid):
        return None
    if not found and len(args) == 1 and letter_of(getattr(args[0], "name", "")) != letter_of(wrt.name):
        return None
    place, var = params.index(wrt), Var("#x", (), wrt.shape)
    inside = (*args[:place], var, *args[place + 1 :])
    call = Call(symbol.name, index_terms(reading, symbol), inside, reading.definition(found[0]) if found else None)
    return Diff(call, var, args[place])


def by_its_one_variable(reading: Reading, body: Term, order: int) -> Term | None:
    """`(x ln x)'`. Beside an x′, x is a function of something else."""
    if order == 1 and (total := _through_its_functions(reading, body)):
        return total
    named = {part for part in walk(body) if isinstance(part, Var) or (isinstance(part, Call) and not part.args)}
    is_bent = any(is_op(part, *_BENT) or (is_op(part, "div") and part.children[1].names) for part in walk(body))
    is_bent &= not any(is_op(part, "transpose") for part in walk(body))
    if is_bent:
        named -= {Var(name) for name in _COEFFICIENTS - reading.symbols.dependent.keys()}
    if is_bent and len(arguments := named & {*map(Var, _ARGUMENTS)}) == 1 and named - arguments <= _PARAMETERS:
        reading.doubts += ["the prime is taken to be by the likeliest variable"] * (named != arguments)
        named = arguments
    var = named.pop() if len(named) == 1 else None
    if not isinstance(var, Var) or var != Var(var.name) or body == var:
        return None
    if var.name not in _ARGUMENTS and (not is_bent or var.name in _FUNCTIONS or is_capital(var.name)):
        return None
    if isinstance(body, Call) and body.args != (var,):
        reading.doubts.append(OfTheLink(f"the prime may be that of ${body.name}$ alone"))
    is_a_function = any(f"{name}'" in reading.bare for name in body.names) or var.name in reading.symbols.dependent
    if is_a_function or order > MAX_ORDER or body.binders or means_in(body) or not is_shown(reading.symbols, body, var):
        return None
    for _ in range(order):
        body = Diff(body, var, look="d operator")
    return body


def _through_its_functions(reading: Reading, body: Term) -> Term | None:
    """`(uv)'` and `(x y²)'`, in a link that has a u′ or a y′ too."""
    variables = [*dict.fromkeys(part for part in walk(body) if isinstance(part, Var))]
    moving = [var for var in variables if var.name in _FUNCTIONS]
    others = {var.name for var in variables} - _FUNCTIONS - _COEFFICIENTS
    is_plain = is_elementary(body, False) and all(var == Var(var.name) for var in variables)
    if reading.symbols.strict or not is_plain or len(others) > 1 or not others <= {"x", "t"}:
        return None
    if not any(f"{var.name}'" in reading.bare for var in moving) or any(f"{name}'" in reading.bare for name in others):
        return None
    reading.doubts.append("the primes are read as derivatives, and may be transposes")
    parts = [
        app("mul", Diff(body, var), reading.term(Node("script", "'", (Node("name", var.name), EMPTY, EMPTY))))
        for var in moving
    ]
    total = app("add", *parts, *[Diff(body, Var(name)) for name in others])
    return _printed_as(reading, f"({to_latex(body)})'", body, total)


def fitting_product(reading: Reading, args: Sequence[Term]) -> Term:
    """`prod(∂L/∂z, ∂z/∂W)`, with whatever transposes it takes."""
    weight, factor = args
    return contraction(reading, weight, factor) or App("mul", (weight, factor))


def _within_range(reading: Reading, body: Term, member: Var) -> None:
    """A derivative of a sum by `x_j` is by one of its own terms, unless both have ranges of their own."""
    for place, index in enumerate(member.indices):
        if isinstance(index, Var) and not index.indices and (index.name, ()) not in reading.bound:
            slot = (member.name, len(member.indices), place)
            sums = [part for part in parts_of(body) if isinstance(part, Bind) and is_op(part.domain, "range")]
            sums = [part for part in sums if looks(part, "implicit") or not reading.symbols.is_variable(index.name)]
            ranges = {part.domain for part in sums if slot in slots(part.var, part.body)}
            if len(ranges) == 1 and (domain := ranges.pop()).names <= body.names - {index.name}:
                reading.facts.append(App("in", (Var(index.name), domain)))


def _may_hold_fixed(reading: Reading, body: Term, variable: Var) -> None:
    """In a computation graph, ∂ is often along one edge, with a mean or the like held fixed."""
    parts = list(walk(body.definition.body)) if isinstance(body, Call) and body.definition else []
    if any(isinstance(part, Var) and part.name == variable.name for part in parts):
        for part in parts:
            if not isinstance(part, Call) or part.args or variable.name not in part.names:
                continue
            if part.name in reading.symbols.varied or letter_of(part.name) in (r"\mu", r"\sigma"):
                reading.doubts.append(
                    f"the derivative may hold ${part.name}$ fixed; a `claim` directive would settle it"
                )


def _by_variance(reading: Reading, body: Term, node: Node, look: str) -> Term:
    """By σ², as statisticians write it: the chain rule gives that by σ, divided by 2σ."""
    sigma = Node("script", node.text, (*node.parts[:2], EMPTY))
    twice = App("mul", (reading.term(node.parts[2]), reading.term(sigma)))
    return App("div", (_by(reading, body, sigma, look), twice))


def _gradient(reading: Reading, body: Term, order: int) -> Term:
    """`∇f(x)` is by the function's own variable, at x."""
    if isinstance(body, Call) and len(body.args) == 1 and not looks(body, "opaque"):
        [at] = body.args
        var = at if isinstance(at, Var) and not at.indices else Var("#x", (), shape_or_scalar(at))
        entry = reading.symbols.functions.get((body.name, len(body.indices)))
        if not (entry and entry.rigid) and not reading.symbols.may_hide(body, var.name):
            result: Term = body.with_children([*body.indices, var])
            reading.symbols.last_gradient = var.name
            for place in range(order):
                result = Diff(result, var, at if place == order - 1 and var != at else None, look="nabla")
            return result
    if order == 1 and (partials := _partials(reading, body)):
        return _printed_as(reading, rf"\nabla {to_latex(body)}", body, partials)
    if order == 1 and (vector := _its_vector(reading, body)):
        reading.doubts.append(f"the gradient names no variable, and is taken by ${vector.name}$")
        return Diff(body, vector, look="nabla")
    operand = f"({to_latex(body)})" if is_op(body, "add", "mul") else to_latex(body)
    latex = r"\nabla" + f"^{{{order}}}" * (order > 1) + f" {operand}"
    if order == 1 and (value := by_the_rules(reading, body, lambda part: _gradient(reading, part, 1))):
        return _printed_as(reading, latex, body, value)
    wide = {part.shape for part in walk(body) if isinstance(part, Var) and part.shape != SCALAR}
    return reading.opaque(latex, [body], wide.pop() if len(wide) == 1 and order == 1 else SCALAR)


def _its_vector(reading: Reading, body: Term) -> Var | None:
    """The only vector or the only variable in an explicit formula for a number, or else that of the last `∇f(w)`."""
    if shape_or_scalar(body) != SCALAR or any(isinstance(part, Call | Prob) for part in walk(body)):
        return None
    vectors = {part for part in walk(body) if isinstance(part, Var) and is_vector(part.shape)}
    if len(body.names) == 1 and any(is_op(part, *_BENT) for part in walk(body)) and body.names.isdisjoint(_FUNCTIONS):
        vectors = vectors or {var for var in walk(body) if isinstance(var, Var) and letter_of(var.name) in _NATURAL}
    named = {var for var in vectors if var.name == reading.symbols.last_gradient}
    var = next(iter(found)) if len(found := named or vectors) == 1 else None
    return var if var and not var.indices and is_shown(reading.symbols, body, var) else None


def _partials(reading: Reading, body: Term) -> Term | None:
    """`∇f(a, b)` is the column of both partial derivatives, where f has a formula in two coordinates."""
    if not isinstance(body, Call) or not body.definition or len(body.args) < 2 or "args:" in body.look:
        return None
    params, var = body.definition.params, Var("#x")
    are_coordinates = all(one.shape == SCALAR for one in params) and len({letter_of(one.name) for one in params}) == 1
    if not (are_coordinates or [one.name for one in params] in (["x", "y"], ["x", "y", "z"])):
        return None
    is_plain = all(shape_or_scalar(part) == SCALAR for part in (*params, *body.args, body))
    if not is_plain or reading.symbols.hidden_in(body):
        return None
    moved = [(*body.indices, *body.args[:at], var, *body.args[at + 1 :]) for at in range(len(params))]
    slopes = [Diff(body.with_children(parts), var, arg) for parts, arg in zip(moved, body.args, strict=True)]
    return app("matrix", *[app("row", one) for one in slopes])
