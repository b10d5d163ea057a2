"""Sums, products, integrals, limits and optimisers: what each binds, and over what."""

import re
from collections.abc import Hashable, Iterator
from contextlib import ExitStack
from dataclasses import replace

from symbolic_logit.latex import unmodelled
from symbolic_logit.latex.calculus.limits import limit
from symbolic_logit.latex.grammar.bound import ORDERS, bound_names, selects, tested_index
from symbolic_logit.latex.naming.letters import is_bold, letter_of
from symbolic_logit.latex.naming.names import variable_of
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.naming.spelling import HOLE, looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.ranges import measures
from symbolic_logit.latex.ranges.sets import dimensions, set_of
from symbolic_logit.latex.reading import OfTheLink, Reading, Unmodelled, packed_in, parts_of, shape_or_scalar
from symbolic_logit.latex.syntax import DOTS, EMPTY, Node, core_of, items_of, mentions, nodes, scripts_of, unwrapped
from symbolic_logit.latex.unmodelled import opaque_value
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.terms.distributions import WHOLE_SPACE, law_at
from symbolic_logit.terms.operators import INFINITY, INTEGERS, REALS, app, is_op, literal, minus, up_to
from symbolic_logit.terms.paths import as_a_function
from symbolic_logit.terms.shapes import length
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Definition, Num, Prob, Term, Var, walk

_INTEGRATED = frozenset(Node("name", letter) for letter in "xt")
_MEASURES = (r"\mu", r"\nu", "P", "Q", r"\mathbb{P}", r"\mathbb{Q}")


def binder(reading: Reading, node: Node) -> Term:
    op, (below, above, body, *_) = node.text, node.parts
    if op == "integral":
        return _integral(reading, measures.with_its_measure(node))
    if op[0] == "\\":
        return _as_a_whole(reading, node)
    if op == "limit":
        is_plain = below.is_a("relation", r"\to", r"\downarrow", r"\uparrow") and below.parts[0].kind != "script"
        return (
            _limit(reading, below, body)
            if is_plain and _is_variable(reading, below.parts[0])
            else _as_a_whole(reading, node)
        )
    if op not in ("sum", "product") and below.is_a("group", "( )"):
        below = below.parts[0]
    below = _with_its_subject(_as_range(below))
    index = tested_index(below) if op in ("sum", "product") and not above else EMPTY
    if index and (index.text, ()) not in reading.bound and selects(below, index, body):
        below = Node("list", ",", (index, below))
    items = list(items_of(below))
    if op in ("sum", "product") and not above and (members := _tuple_in(below) or _vector_in(reading, node)):
        return _over_tuples(reading, node, members, items[-1].parts[1])
    if below.is_a("relation", r"\ne") and _is_rebound(reading, *below.parts[:2]):
        below = items[0] = Node("relation", below.text, below.parts[::-1])  # Under a sum over i, `i ≠ j` binds j.
    if below.kind == "relation" and len(below.parts) == 4:
        # 1 ≤ i < j ≤ n
        (low, lesser, greater, high), signs = below.parts, below.signs
        items = [
            Node("relation", f"{signs[0]} {signs[2]}", (low, greater, high)),
            Node("relation", f"{signs[0]} {signs[1]}", (low, lesser, greater)),
        ]
    count = len(bound_names(below))
    if not 0 < count <= len(items) or not _is_plain(reading, items[:count], items[count:], above):
        return _as_a_whole(reading, node)
    last = items[count - 1]
    if count == 1 and op in ("sum", "product") and _is_over_pairs(reading, last, body):
        items, count = [last.parts[1], *items], 2
    else:
        for place in reversed(range(count - 1)):  # In `i, j ∈ S`, both have that range.
            if (after := items[place + 1]).is_a("relation", "=", r"\in") and items[place].kind != "relation":
                items[place] = Node("relation", after.text, (items[place], after.parts[1]))
    whole = _nest(reading, op, items[:count], items[count:], above, body)
    is_dotted = isinstance(whole, Bind) and node.parts[0].is_a("relation", "=") and node.parts[0].span is None
    return replace(whole, look=f"{whole.look} dots".strip()) if is_dotted else whole


def _tuple_in(below: Node) -> tuple[Node, ...]:
    """The x and y of `(x, y) ∈ D`. In `x_i, y_i ∈ D` the index shows that they go together."""
    *others, last = items_of(below) or [below]
    if not last.is_a("relation", r"\in"):
        return ()
    if last.parts[0].is_a("group", "( )") and not others:
        members = tuple(items_of(last.parts[0].parts[0]))
        return members if len(members) > 1 else ()
    return (*others, last.parts[0]) if others and _common_index((*others, last.parts[0])) else ()


def _vector_in(reading: Reading, node: Node) -> tuple[Node, ...]:
    """The x of `x ∈ D`, where it has been a vector, or stands beside a transpose."""
    below, _, body, *_ = node.parts
    if not below.is_a("relation", r"\in") or below.parts[0].kind != "name":
        return ()
    if not (data := _unknown_set(reading, below)):
        return ()
    name = below.parts[0].text
    has_a_shape = is_bold(name) or any(reading.symbols.shape((name, count)) for count in (0, 1))
    is_beside = any(scripts_of(part)[2].text in ("T", r"\top") for part in nodes(body))
    is_all = _is_all_values(data, Var(name))
    is_an_index = _is_subscript(body, name) or not _stands_by_itself(body, name)
    return (below.parts[0],) * ((has_a_shape or is_beside) and not is_all and not is_an_index)


def _stands_by_itself(node: Node, name: str) -> bool:
    """Somewhere outside the subscripts."""
    parts = [part for at, part in enumerate(node.parts) if node.kind != "script" or at != 1]
    return node.is_a("name", name) or any(_stands_by_itself(part, name) for part in parts)


def _common_index(members: tuple[Node, ...]) -> Node:
    indices = {lower or unwrapped(upper) for _, lower, upper in map(scripts_of, members)}
    return index if len(indices) == 1 and (index := indices.pop()).is_a("name", *INDEX_LETTERS) else EMPTY


def _over_tuples(reading: Reading, node: Node, members: tuple[Node, ...], whole: Node) -> Term:
    """The samples of a data set are counted, and the edges of a graph are those pairs that meet a condition."""
    op, (below, _, body, *_) = node.text, node.parts
    if index := _common_index(members):
        return _nest(reading, op, [Node("relation", r"\in", (index, whole))], [], EMPTY, body)
    data = _unknown_set(reading, Node("relation", r"\in", (members[0], whole)))
    if data is None or any(member.kind != "name" for member in members):
        return _as_a_whole(reading, node)
    names = [member.text for member in members]
    if all(_is_subscript(body, name) for name in names):
        return _nest(reading, op, list(members), [below], EMPTY, body)
    symbols, var = reading.symbols, Var(f"({', '.join(names)})")
    if any(symbols.places.setdefault((data.name, name), place) != place for place, name in enumerate(names)):
        return _as_a_whole(reading, node)
    with ExitStack() as stack:
        stack.enter_context(reading.binding(var.name, (), var, "index"))
        for member in members:
            plain = variable_of(reading, member)[1]
            reading.keys.add((plain.name, 1))
            sample = Var(plain.name, (var,), symbols.shape((plain.name, 1)) or plain.shape)
            stack.enter_context(reading.binding(plain.name, (), sample, "parameter"))
        inner = reading.term(body)
    parts = list(parts_of(inner))
    params = {param for part in parts if isinstance(part, Call) and part.definition for param in part.definition.params}
    uses = [part for part in parts if isinstance(part, Var) and part.name in names and part not in params]
    if any(use.indices != (var,) for use in uses) or any(symbols.depends_on(inner, name) for name in names):
        return _as_a_whole(reading, node)  # Something varies with the sample, and does not show it.
    if data.name not in symbols.sets:
        symbols.sets[data.name] = up_to(symbols.new_size("n"))
    domain = symbols.sets[data.name].with_children(list(map(symbols.size, symbols.sets[data.name].children)))
    return Bind(op, var, domain, inner, is_member(reading, var, data), look="implicit")


def _is_variable(reading: Reading, node: Node) -> bool:
    symbol = symbol_of(reading, node)
    return symbol is not None and not symbol.power


def _is_plain(reading: Reading, heads: list[Node], conditions: list[Node], above: Node) -> bool:
    """Whether each name that is bound is written out, and all else below the operator is a condition."""
    targets = [head.parts[len(head.parts) == 3] if head.kind == "relation" else head for head in heads]
    last = heads[-1]
    lacks_an_end = (
        last.is_a("relation", "=") and not above and last.parts[1].text != "1" and last.parts[1].kind != "product"
    )
    are_conditions = all(part.kind in ("relation", "logic") for part in conditions)
    return are_conditions and not lacks_an_end and all(_is_variable(reading, target) for target in targets)


def _as_a_whole(reading: Reading, node: Node) -> Term:
    """An operator whose variables cannot be told, as under a sum over `x_1, …, x_n`."""
    inner = reading.term(node.parts[2])
    found = measures.without_a_variable(reading, node, inner)
    return found or opaque_value(reading, node, shape_or_scalar(inner), (inner,))


def _as_range(below: Node) -> Node:
    """`i = 1, …, n` is `i ∈ {1, …, n}`, and `y = 0, 1` is `y ∈ {0, 1}`."""
    items = items_of(below)
    is_listed = len(items) > 1 and all(item.kind == "number" for item in items[1:])
    if not (is_listed or DOTS in items[-2:-1]) or not items[0].is_a("relation", "="):
        return below
    members = Node("list", below.text, (items[0].parts[1], *items[1:]))
    return Node("relation", r"\in", (items[0].parts[0], Node("group", r"\{ \}", (members,))))


def _with_its_subject(below: Node) -> Node:
    """`k = 1, ≠ i` is `k = 1, k ≠ i`."""
    items = items_of(below)
    if len(items) < 2:
        return below
    subject = items[0].parts[0] if items[0].kind == "relation" else items[0]
    filled = [
        Node("relation", item.text, (subject, *item.parts[1:]))
        if item.kind == "relation" and item.parts[0].is_a("symbol", "")
        else item
        for item in items
    ]
    return below if filled == list(items) else Node("list", below.text, tuple(filled))


def _is_over_pairs(reading: Reading, head: Node, body: Node) -> bool:
    """`i < j` binds both, but `j < i` under a sum of `x_j` leaves `i` as it is."""
    if not head.is_a("relation", *ORDERS, r"\ne") or not _is_free(reading, head.parts[1]):
        return False
    first, second = head.parts
    if head.text == r"\ne":
        reading.may_pair |= mentions(body, second.text)
        return mentions(body, second.text) and "pairs" in reading.symbols.layout
    is_rising, has_both = head.text in ("<", r"\le"), mentions(body, second.text)
    if first.is_a("name", "i") and is_rising:
        return True
    if has_both:
        reading.doubts.append(f"the sum may or may not run over ${second.text}$ as well")
    return has_both and (is_rising or first.is_a("name", "i"))


def _is_rebound(reading: Reading, first: Node, second: Node) -> bool:
    """Whether it is the second of two letters that is new, though the first is the one that a sum would bind."""
    is_new = second.is_a("name", *INDEX_LETTERS, "l") and (second.text, ()) not in reading.bound
    return reading.is_index(first.text) and (
        _is_free(reading, second) or (is_new and (first.text, ()) in reading.bound)
    )


def _is_free(reading: Reading, node: Node) -> bool:
    return node.is_a("name", "i", "j") and (node.text, ()) not in reading.bound


def _nest(reading: Reading, op: str, heads: list[Node], conditions: list[Node], above: Node, body: Node) -> Term:
    head, discrete = heads[0], op in ("sum", "product", "stack")
    target = head.parts[len(head.parts) == 3] if head.kind == "relation" else head
    if head.is_a("relation", r"\in") and (sizes := dimensions(reading, head.parts[1])):
        reading.symbols.shapes[variable_of(reading, target)[0].key] = sizes
    symbol, written = variable_of(reading, target)
    name = to_latex(written) if written.indices else written.name
    if (
        op in ("max", "min")
        and head.is_a("relation", r"\le")
        and head.parts[1].kind == "name"
        and _is_subscript(body, name)
    ):
        head = Node("relation", r"\le \le", (Node("number", "1"), *head.parts))
        reading.doubts.append(f"${name}$ is taken to start at 1")
    discrete_bounds = discrete or (len(head.parts) == 3 and _is_subscript(body, name))
    domain, tests = _domain(reading, head, above, discrete_bounds)
    members = _unknown_set(reading, head) if discrete and domain is None else None
    tests = [] if members else tests
    is_counted = domain is None and (_is_subscript(body, name) or _is_an_action(reading, body, target))
    is_index = discrete or is_op(domain or REALS, "range") or is_counted
    var = Var(name, (), SCALAR if is_index else written.shape)
    if domain is not None and is_op(domain, "range") and literal(domain.children[0]) == 0:
        reading.from_zero.add(name)
    if domain is not None and is_op(domain, "range"):
        reading.counting[name] = domain
        if isinstance(count := domain.children[1], Var) and count.indices and not looks(count, "opaque"):
            reading.facts += [app("in", count, INTEGERS), app("<=", ZERO, count)]  # The size of a group.
    with reading.binding(symbol.name, symbol.indices, var, "index" if is_index else "real"):
        if len(heads) > 1:
            inner = _nest(reading, op if discrete else op[-3:], heads[1:], conditions, above, body)
        else:
            inner, tests = reading.term(body), tests + conditions
        parts = [condition(reading, test) for test in tests]
    look = "" if domain else "implicit"
    if domain is not None and is_op(domain, "range") and not reading.symbols.strict:
        reading.burdens |= _worked_out_ends(domain)
    if members and not _is_all_values(members, var):
        domain = reading.symbols.sets.setdefault(members.name, implied_range(reading, var, inner))
        domain = domain.with_children(list(map(reading.symbols.size, domain.children)))
        parts.insert(0, is_member(reading, var, members))
    if domain is None and is_index:
        other = head.parts[1].text if head.is_a("relation", r"\ne") else ""
        domain = implied_range(reading, var, inner, reading.counting.get(other))
    elif domain is None:
        domain, parts = REALS, [*parts, *reading.symbols.bounds(var)]
        if len(parts) == 1 and is_op(parts[0], "in") and parts[0].children[0] == var:
            domain, parts = parts[0].children[1], []
    elif is_op(domain, "range") and not parts:
        remember_range(reading, var, inner, domain)
    where = app("and", *parts) if len(parts) > 1 else parts[0] if parts else None
    if is_index:
        _cover(reading, var, inner, domain, look == "implicit")
    result = Bind({"sup": "max", "inf": "min"}.get(op, op), var, domain, inner, where, look=look)
    if op == "product" and body.kind != "group" and is_op(inner, "mul") and name not in inner.children[-1].names:
        reading.doubts.append(OfTheLink("it is unclear how far the product reaches; brackets would settle it"))
    escapes = written.indices and _escapes(reading, written, var, inner)
    is_joint = len(heads) > 1 and op.startswith("arg")
    if is_joint and not escapes and (joint := _at_one_point(result, len(heads))):
        return joint
    if escapes or is_joint or (not is_index and (name not in inner.names or is_hidden(reading, var, inner))):
        return reading.opaque(to_latex(result), [result], var.shape if op.startswith("arg") else SCALAR)
    return result


def _escapes(reading: Reading, member: Var, var: Var, body: Term) -> bool:
    """Whether `w_1` may be used where a bound variable of that whole name is missed: in a formula, `w_i` or `w`."""
    running = {part.var.name for part in walk(body) if isinstance(part, Bind)}
    counting = {bound.var.name for bound in reading.bound.values()}
    outer = {name for name in counting if "_" in name}

    def is_apart(part: Term) -> bool:
        if not isinstance(part, Var | Call) or part == var or part.name in running | outer:
            return True
        if looks(part, "opaque") or (isinstance(part, Call) and part.definition):
            return member.name not in part.names and letter_of(part.name) != letter_of(member.name)
        if letter_of(part.name) != letter_of(member.name):
            return True
        pairs = list(zip(part.indices, member.indices, strict=False))
        may_meet = any(
            bool(one.names) != bool(other.names) or not running.union(counting - other.names).isdisjoint(one.names)
            for one, other in pairs
        )
        return part.name == member.name and bool(pairs) and not may_meet

    handed = [part for call in walk(body) if isinstance(call, Call) for part in walk(call)]
    kin = [part for part in walk(body) if isinstance(part, Var) and part.family == member.family]
    return not all(map(is_apart, handed + kin * (not any(index.names for index in member.indices))))


def _worked_out_ends(domain: Term) -> set[Definition]:
    """The names in it whose formulas do not show that they are integers, as in `N = Σ N_k`."""
    named = [end.definition for end in walk(domain) if isinstance(end, Call) and end.definition and not end.args]
    return {definition for definition in named if not all(map(_keeps_integers, parts_of(definition.body)))}


def _keeps_integers(part: Term) -> bool:
    is_named = isinstance(part, Call) and part.definition is not None
    return is_named or isinstance(part, Var | Num) or is_op(part, "add", "neg", "mul")


def _at_one_point(nested: Bind, count: int) -> Term | None:
    """An optimiser over several free variables, as one over a point that they are functions of. What holds for any such
    functions holds where they give each pair once."""
    values: dict[Var, Term] = {}
    body: Term = nested
    for _ in range(count):
        if not isinstance(body, Bind) or body.domain != REALS or body.where is not None:
            return None
        var, body = body.var, body.body
        values[var] = as_a_function(var, measures.POINT, "opaque", body.names)
    name = to_latex(nested)
    whole = Bind(nested.op, measures.POINT, REALS, substitute(body, values))
    return Call(name, (), (), Definition(name, (), (), whole))


def _unknown_set(reading: Reading, head: Node) -> Var | None:
    """S, in `i ∈ S`."""
    symbol = symbol_of(reading, head.parts[1]) if head.is_a("relation", r"\in") else None
    found = reading.term(head.parts[1]) if symbol and not symbol.power else None
    return found if isinstance(found, Var) and not looks(found, "opaque") else None


def _is_all_values(members: Var, var: Var) -> bool:
    """`x ∈ 𝒳` and `s′ ∈ S` leave no value out."""
    return re.fullmatch(rf"(\\math\w+\{{)?{re.escape(letter_of(var.name).upper())}\}}?", to_latex(members)) is not None


def is_member(reading: Reading, var: Var, members: Var) -> Term:
    """One family of conditions for each set, whatever its members are called."""
    name = rf"{HOLE} \in " + to_latex(replace(members, indices=(Var(HOLE),) * len(members.indices)))
    reading.symbols.opaque[name] = frozenset([name, members.name])
    reading.symbols.lists.add(name)
    return App("=", (ONE, Var(name, (var, *members.indices), look="opaque")), look="bare")


def condition(reading: Reading, node: Node) -> Term:
    """`i ∈ S` and `i ∉ S`, of an index that is summed over, test what a sum over S does."""
    if (
        node.is_a("relation", r"\in", r"\notin")
        and node.parts[0].kind == "name"
        and reading.is_index(node.parts[0].text)
    ):
        var, head = Var(node.parts[0].text), Node("relation", r"\in", node.parts)
        members = None if _domain(reading, head, EMPTY, True)[0] else _unknown_set(reading, head)
        if members and not _is_all_values(members, var):
            test = is_member(reading, var, members)
            return test if node.text == r"\in" else app("not", test)
    return unmodelled.condition(reading, node)


def size_of(reading: Reading, members: Term) -> Term | None:
    """|S|, for a set that has been summed over."""
    if not isinstance(members, Var) or (domain := reading.symbols.sets.get(members.name)) is None:
        return None
    var, domain = Var("#member"), domain.with_children(list(map(reading.symbols.size, domain.children)))
    own = tuple(Var(f"#set{place}") for place in range(len(members.indices)))
    name = rf"\lvert {to_latex(replace(members, indices=(Var(HOLE),) * len(own)))} \rvert"
    count = Bind("sum", var, domain, ONE, is_member(reading, var, replace(members, indices=own)), look="count")
    return Call(name, members.indices, (), Definition(name, own, (), count))


def is_hidden(reading: Reading, var: Var, body: Term) -> bool:
    """Whether something opaque, from a definition, depends on the variable without showing it."""
    if not reading.symbols.strict and (packed := packed_in(body, var.name)):
        moving = {var.name, *reading.symbols.varied, *[each.var.name for each in reading.bound.values()]}
        moving |= {part.var.name for part in walk(body) if isinstance(part, Bind)}
        # Without its formula, a function varies with its arguments and its label alone.
        reading.burdens |= {each for each in packed if all(name in each.name for name in each.names & moving)}
        return True
    return reading.symbols.depends_on(body, var.name) or any(
        isinstance(part, Var) and var.name in reading.symbols.opaque.get(part.name, ()) for part in parts_of(body)
    )


def _is_subscript(body: Node, name: str) -> bool:
    stack = [(body, False)]
    while stack:
        node, lowered = stack.pop()
        if lowered and node.is_a("name", name) and len(name) == 1 and name != "w":
            return True
        stack += [(part, lowered or (node.kind == "script" and at == 1)) for at, part in enumerate(node.parts)]
    return name in ("i", "j", "k")


def _is_an_action(reading: Reading, body: Node, target: Node) -> bool:
    """A letter that the note sums over, and that is only handed to unnamed functions here, as in `max_a Q(s, a)`."""
    if any((part.text, 0) in reading.symbols.functions for part in nodes(body) if part.kind == "name"):
        return False
    brackets = [part.parts[0] for part in nodes(body) if part.is_a("group", "( )")]
    handed = sum(item == target for content in brackets for item in items_of(content))
    is_summed = core_of(target).text in reading.symbols.index_letters and not scripts_of(target)[1]
    return is_summed and 0 < handed == sum(part == target for part in nodes(body))


def _domain(reading: Reading, head: Node, above: Node, discrete: bool) -> tuple[Term | None, list[Node]]:
    """What is written about the variable's domain, and the conditions that are left over."""
    high = reading.term(above.parts[1] if above.is_a("relation", "=") else above) if above else None
    if head.kind != "relation":
        return (up_to(high) if high else None), []
    signs, parts = head.signs, head.parts
    if signs == ["="] and high:
        return app("range", reading.term(parts[1]), high), []
    if signs == ["="] and parts[1].is_a("number", "1"):
        return None, []
    if signs == [r"\in"] or (signs == ["="] and parts[1].kind == "product"):
        try:
            return set_of(reading, parts[1]), []
        except Unmodelled:
            return None, [head]
    if len(signs) == 2 and set(signs) <= {"<", r"\le"}:
        low, top = reading.term(parts[0]), reading.term(parts[2])
        if discrete:
            low = app("add", low, ONE) if signs[0] == "<" else low
            return app("range", low, minus(top, ONE) if signs[1] == "<" else top), []
        ends = ["open" if sign == "<" else "closed" for sign in signs]
        return app("_".join(dict.fromkeys(ends)), low, top), []
    if signs == [r"\ge"] and discrete and not high and parts[1].kind == "number":
        return app("range", reading.term(parts[1]), INFINITY), []
    if signs in ([">"], [r"\ge"]) and not discrete:
        return app("open" if signs == [">"] else "closed_open", reading.term(parts[1]), INFINITY), []
    if signs == [r"\ne"] and _is_free(reading, parts[1]) and parts[0].is_a("name", "i"):
        reading.doubts.append(f"the sum may run over ${parts[1].text}$ as well")
    return (up_to(high) if high else None), [head]


def slots(var: Var, body: Term, seen: set[int] | None = None) -> Iterator[Hashable]:
    """The places in families and functions that the index fills, and the length of each vector it runs through."""
    seen = set() if seen is None else seen
    for part in walk(body):
        if is_op(part, "entry") and var in part.children[1:]:
            shape = shape_or_scalar(part.children[0])
            size = length(shape) if len(part.children) == 2 else shape[part.children.index(var) - 1]
            yield from [size] * (size != ONE)  # What is not yet known to be a vector has no length.
        elif isinstance(part, Var | Call) and var in part.indices:
            if isinstance(part, Call) and part.definition:
                if id(part.definition) not in seen and len(seen) < 20:
                    seen.add(id(part.definition))
                    yield from slots(part.definition.indices[part.indices.index(var)], part.definition.body, seen)
            else:
                yield (part.name, len(part.indices), part.indices.index(var))
        elif isinstance(part, Call) and var in part.args and not looks(part, "opaque"):
            yield (part.name, "argument", part.args.index(var))
            if part.definition and id(part.definition) not in seen and len(seen) < 20:
                seen.add(id(part.definition))
                yield from slots(part.definition.params[part.args.index(var)], part.definition.body, seen)


def remember_range(reading: Reading, var: Var, body: Term, domain: Term) -> None:
    low, high = domain.children
    whole = literal(low) in (0, 1) and isinstance(high, Var) and (high.name, ()) not in reading.bound
    if whole or (literal(low) == 1 and literal(high) is not None):
        ranges = reading.symbols.ranges
        for slot in (var.name, *slots(var, body)):
            older = slot if isinstance(slot, Term) else ranges[slot].children[1] if slot in ranges else None
            if older is not None and literal(low) == 1:
                reading.symbols.unify(older, high)
            ranges[slot] = domain


def implied_range(reading: Reading, var: Var, body: Term, usual: Term | None = None) -> Term:
    """Sums without bounds agree where they run over the same families, or failing that with the same letter."""
    symbols, places = reading.symbols, list(slots(var, body))
    subjects = [subject for subject in _subjects(var, body) if isinstance(subject, Var)]
    for key in [(var.name, 0), *[(subject.name.lstrip("#"), len(subject.indices)) for subject in subjects]]:
        if key in symbols.domains and is_op(symbols.domains[key], "set", "range"):
            return symbols.domains[key]
    places += [(subject.name, "values") for subject in subjects]
    known = [up_to(slot) if isinstance(slot, Term) else symbols.ranges.get(slot) for slot in places]
    # That an example had this letter run to 2 is no reason to prove a general step for two terms only.
    known += [usual] * bool(usual and usual.children[1].names)
    known += [each for each in [symbols.ranges.get(var.name)] if each and isinstance(each.children[1], Var)]
    domain = next((domain for domain in known if domain), None) or up_to(symbols.new_size("n"))
    for other in reading.implied.intersection(known[: len(places)]) if domain in reading.implied else ():
        symbols.unify(domain.children[1], other.children[1])  # It runs over the families of two earlier sums.
    reading.implied.add(domain)
    domain = app("range", domain.children[0], symbols.size(domain.children[1]))
    for slot in (var.name, *places):
        symbols.ranges.setdefault(slot, domain)
    return domain


def _subjects(var: Var, body: Term) -> list[Term]:
    """The random variables of which `var` is a value."""
    events = [event for part in walk(body) if isinstance(part, Prob) for event in walk(part)]
    return list(dict.fromkeys(event.children[0] for event in events if is_op(event, "=") and event.children[1] == var))


def _cover(reading: Reading, var: Var, body: Term, domain: Term, implicit: bool) -> None:
    """A sum with no bounds is over all the values of its random variable. One with bounds may be."""
    if domain.names.isdisjoint(bound.var.name for bound in reading.bound.values()):
        for subject in _subjects(var, body):
            (reading.facts if implicit else reading.perhaps).append(app("in", replace(subject, span=None), domain))


def _between(region: Node, variable: Node) -> tuple[Node, Node] | None:
    """The ends of `x > a` or `x < b`."""
    if not region.is_a("relation", *ORDERS) or region.parts[0] != variable or is_bold(core_of(variable).text):
        return None
    end, endless = region.parts[1], Node("symbol", r"\infty")
    if variable in nodes(end):
        return None
    return (end, endless) if region.text in (">", r"\ge") else (Node("neg", "", (endless,)), end)


def _integral(reading: Reading, node: Node) -> Term:
    below, above, body, differential = node.parts
    variable = measures.variable_in(differential) or differential
    below, above = (
        end.parts[1] if end.is_a("relation", "=") and end.parts[0] == variable else end for end in (below, above)
    )
    if not above and (limits := _between(below, variable)):
        below, above = limits
    if not variable and below and not above and mentions(body, below.text):
        variable = below
    if not variable and below and above and len(likely := {*nodes(body)} & _INTEGRATED - {*nodes(above)}) == 1:
        variable = likely.pop()
        reading.doubts.append(f"the integral names no variable, and is taken over ${variable.text}$")
    is_a_measure = core_of(variable).text in _MEASURES and not above and not mentions(body, core_of(variable).text)
    if is_a_measure or not _is_variable(reading, variable) or (above and not below):
        return _as_a_whole(reading, node)
    symbol, written = variable_of(reading, variable)
    var = Var(to_latex(written) if written.indices else written.name, (), written.shape)
    with reading.binding(symbol.name, symbol.indices, var, "real"):
        inner = reading.term(body)
    if not any(is_op(part, "integral") or looks(part, "evaluated") for part in walk(inner)):
        reading.symbols.last_integrated = var.name
    is_spread = bool(_subjects(var, inner)) or var.shape != SCALAR
    region = core_of(below.parts[1] if below.is_a("relation", r"\in") else below).text
    is_all = region in (r"\mathbb{R}", "", core_of(variable).text) or (
        is_spread and letter_of(region).lower() in (letter_of(var.name).lower(), r"\omega")
    )
    if below and above:
        low = below.parts[1] if below.is_a("relation", "=") else below
        result = Bind("integral", var, app("closed", reading.term(low), reading.term(above)), inner)
    elif is_all and region != r"\mathbb{R}" and not is_spread and (ends := measures.natural_range(var, inner)):
        result = Bind("integral", var, ends, inner)
    else:
        result = Bind("integral", var, WHOLE_SPACE, inner, look="" if region == r"\mathbb{R}" else "implicit")
        has_law = any(law_at(part, var) for part in walk(inner))
        if is_all and region != r"\mathbb{R}" and not (is_spread or has_law or differential.kind == "product"):
            reading.doubts.append("the integral has no limits, and is read as one over the whole line")
    is_vague = (var.shape != SCALAR and result.domain != WHOLE_SPACE) or (
        below and not above and not (is_all and region)
    )
    if is_vague or differential.kind == "product":
        result = measures.weighted(reading, node, var, inner)
    if is_hidden(reading, var, inner):
        return opaque_value(reading, node, shape_or_scalar(inner), (result,))
    return result


def over_all_values(reading: Reading, var: Var, body: Term, look: str) -> Term:
    """The sum of a mean whose variable is an index."""
    domain = implied_range(reading, var, body)
    _cover(reading, var, body, domain, implicit=True)
    return Bind("sum", var, domain, body, look=look)


def _limit(reading: Reading, below: Node, body: Node) -> Term:
    whole = limit(reading, below, body)
    is_plain = whole.var.name in whole.body.names and not is_hidden(reading, whole.var, whole.body)
    return whole if is_plain or whole.op == "sum" else reading.opaque(to_latex(whole), [whole])
