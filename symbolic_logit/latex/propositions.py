"""Relations and the connectives between them."""

from symbolic_logit.latex.chance import laws, probability
from symbolic_logit.latex.ranges.sets import set_of, symmetric_kind
from symbolic_logit.latex.reading import Reading, Unmodelled, shape_or_scalar
from symbolic_logit.latex.syntax import DOTS, Node, core_of, items_of, nodes, scripts_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.operators import (
    INFINITY,
    MINUS_INFINITY,
    REALS,
    TRUE,
    app,
    conjuncts,
    is_op,
    literal,
    minus,
    up_to,
)
from symbolic_logit.terms.shapes import is_vector, length
from symbolic_logit.terms.substitute import fresh, substitute
from symbolic_logit.terms.term import ONE, SCALAR, TWO, App, Bind, Diff, Prob, Term, Var

COMPARISONS = {"=": "=", r"\ne": "!=", "<": "<", r"\le": "<=", ">": ">", r"\ge": ">=", r"\equiv": "=", "=!": "="}
COMPARISONS |= {":=": "=", "=:": "=", r"\gets": "="}


def proposition(reading: Reading, node: Node) -> Term:
    if node.is_a("group", "( )", "{ }", "[ ]", r"\{ \}"):
        return proposition(reading, node.parts[0])
    if node.is_a("symbol", "otherwise"):
        return TRUE
    if node.kind == "not":
        result: Term = app("not", proposition(reading, node.parts[0]))
    elif node.kind in ("logic", "list"):
        if len(set(node.signs)) > 1:
            raise Unreadable("`and` and `or` together need brackets")
        result = app("or" if node.signs[0] == "or" else "and", *[proposition(reading, part) for part in node.parts])
    elif node.kind == "relation":
        links = [
            relation(reading, sign, node.parts[place], node.parts[place + 1]) for place, sign in enumerate(node.signs)
        ]
        result = links[0] if len(links) == 1 else app("and", *links)
    else:
        raise Unmodelled(f"`{core_of(node).text or node.kind}` stands where a condition is needed")
    return reading.placed(result, node.span)


def relation(reading: Reading, sign: str, left: Node, right: Node, right_offset: int | None = None) -> Term:
    """`right_offset` is for a right side whose spans count from a start of its own."""
    if sign == r"\perp":
        return _independence(reading, left, right, right_offset)
    if left.kind == "list" and set(left.signs) == {","} and right.kind != "list":
        if DOTS in left.parts:
            return _of_a_range(reading, sign, left.parts, right, right_offset)
        members = list(left.parts)
        if sign == r"\in" and len(members) == 2 and scripts_of(members[0])[1] == members[1]:
            members = members[1:]  # In `x_t, t ∈ [0, 1]`, the set is that of the index.
        if sign == r"\iid":
            each = [relation(reading, r"\sim", member, right, right_offset) for member in members]
            return app("and", *each, app("mutually_independent", *map(reading.term, members)))
        return app("and", *[relation(reading, sign, member, right, right_offset) for member in members])
    if sign in (r"\sim", r"\iid"):
        if left.kind == "list" and left.signs[0] in laws.BARS and set(left.signs[1:]) <= {","}:
            return _conditional_law(reading, sign, left.parts, right)
        laws.law_of(reading, right, left)  # It may show that the variable is a vector.
    start, first = reading.offset, reading.term(left)
    reading.offset = start if right_offset is None else right_offset
    reading.orders.clear()  # A remainder that a link only carries along is the same on both sides.
    try:
        return _relation(reading, sign, first, right)
    finally:
        reading.offset = start


def _conditional_law(reading: Reading, sign: str, items: tuple[Node, ...], right: Node) -> Term:
    """`X | Z = k ∼ N(μ_k, 1)` is `X ∼ N(μ_Z, 1)`: a law with random parameters is the law given them."""
    start, reading.offset = reading.offset, None
    stated = relation(reading, r"\sim", items[0], right)
    given: list[Term] = []
    for item in items[1:]:
        var, *values = map(reading.term, item.parts if item.is_a("relation", "=") else [item])
        if not isinstance(var, Var) or not all(isinstance(value, Var) and not value.indices for value in values):
            raise Unmodelled("a law in one case only")
        stated = substitute(stated, {value: var for value in values if isinstance(value, Var)})
        given += [app("random", var, INFINITY)] * (var.name in stated.names and var.name not in reading.symbols.random)
    reading.offset = start
    return app("and", stated, *given)


def _of_a_range(reading: Reading, sign: str, items: tuple[Node, ...], right: Node, right_offset: int | None) -> Term:
    """`x_1, …, x_n > 0` speaks of those members and of no others."""
    first, last = reading.term(items[0]), reading.term(items[-1]) if items[-1] != DOTS else None
    whole = first.children[0] if is_op(first, "entry") else first
    ends = [term.children[-1] if term.children else None for term in (first, last or first)]
    is_family = isinstance(whole, Var) and items.count(DOTS) == 1 and (last is None or last.names & {whole.name})
    if not is_family or ends[0] is None or ends[1] is None or (last and first.children[:-1] != last.children[:-1]):
        raise Unmodelled("a list with dots that is no run of one family")
    index = fresh(Var("i"), first.names | ends[1].names | {part.text for part in nodes(right)})
    member = first.with_children([*first.children[:-1], index])
    start, reading.offset = reading.offset, reading.offset if right_offset is None else right_offset
    stated = conjuncts(_relation(reading, sign, member, right))
    reading.offset = start
    domain = app("range", ends[0], ends[1] if last else INFINITY)
    reading.symbols.sizes.update(domain.children[1].names)
    return app(
        "and",
        *[part if is_op(part, "mutually_independent") else Bind("forall", index, domain, part) for part in stated],
    )


def _relation(reading: Reading, sign: str, left: Term, right: Node) -> Term:
    if sign in (r"\in", r"\notin"):
        member = _membership(reading, left, right)
        return member if sign == r"\in" else app("not", member)
    if sign in (r"\sim", r"\iid"):
        law = app("distributed", left, laws.law_of(reading, right))
        return law if sign == r"\sim" else app("and", law, app("mutually_independent", left))
    if sign in (r"\succ", r"\succeq", r"\prec", r"\preceq"):
        high, low = (left, reading.term(right))[:: 1 if "succ" in sign else -1]
        gap = high if literal(low) == 0 else minus(high, low)
        if is_vector(shape_or_scalar(gap)):
            return app(">=" if sign.endswith("eq") else ">", high, low)
        return app("semidefinite" if sign.endswith("eq") else "definite", gap)
    if sign not in COMPARISONS:
        raise Unmodelled(f"`{sign}` states nothing that can be checked")
    is_set = is_op(left, "argmin", "argmax") and right.is_a("group", r"\{ \}")
    second = set_of(reading, right) if is_set else reading.term(right)
    if sign == "<" and second == INFINITY:
        return _finite_moment(left)
    if (sign, MINUS_INFINITY) in (("<", left), (">", second)):
        raise Unmodelled("a bound by infinity")
    return app(COMPARISONS[sign], *((left, second) if reading.symbols.has_layout else _laid_out(left, second)))


def _laid_out(left: Term, right: Term) -> tuple[Term, Term]:
    """Some books write a gradient as a row."""
    shapes = shape_or_scalar(left), shape_or_scalar(right)
    if shapes[0] != shapes[1] == shapes[0][::-1] and (
        is_vector(shapes[0]) or shape_or_scalar(left.children[0] if left.children else left) != SCALAR
    ):
        if isinstance(left, Diff):
            return App("transpose", (left,), span=left.span), right
        if isinstance(right, Diff):
            return left, App("transpose", (right,), span=right.span)
    return left, right


def _membership(reading: Reading, member: Term, node: Node) -> Term:
    if (kind := symmetric_kind(node)) is not None:
        op = {"+": "semidefinite", "++": "definite"}.get(kind)
        return app(op, member) if op else app("=", member, app("transpose", member))
    domain, shape = set_of(reading, node), shape_or_scalar(member)
    if is_op(member, "argmin", "argmax") or shape == SCALAR or domain == REALS:
        return app("in", member, domain)
    sizes = [length(shape)] if is_vector(shape) else list(shape)
    indices = [Var(f"#{letter}") for letter in "ij"[: len(sizes)]]
    fact: Term = app("in", app("entry", member, *indices), domain)
    for index, size in zip(indices, sizes, strict=True):
        fact = Bind("forall", index, up_to(size), fact)
    return fact


def _finite_moment(moment: Term) -> Term:
    if not isinstance(moment, Prob) or moment.op == "probability" or moment.given:
        raise Unmodelled("a bound by infinity")
    body, order = moment.body, ONE if moment.op == "expectation" else TWO
    if is_op(body, "pow") and moment.op == "expectation" and literal(body.children[1]) is not None:
        body, order = body.children  # type: ignore[assignment]
    body = body.children[0] if is_op(body, "abs", "norm") else body
    if not isinstance(body, Var):
        raise Unmodelled("a finite moment of something that is no variable")
    return app("random", body, order)


def _independence(reading: Reading, left: Node, right: Node, right_offset: int | None) -> Term:
    items = items_of(right)
    if left.kind == "list" or (len(items) > 1 and right.signs[0] not in ("|", r"\mid")):
        raise Unmodelled("the independence of several variables at once")
    start, first = reading.offset, reading.term(left)
    reading.offset = start if right_offset is None else right_offset
    others = [probability.event(reading, item) if item.kind == "relation" else reading.term(item) for item in items]
    reading.offset = start
    return app("independent", first, *others)
