"""A mean under a density that is named below its sign, and what is defined by one: divergences and entropies.

Such a mean binds its variables, and is the integral of the density times the body. Whether that integral is a sum is
settled later, by what the claim says of the variables.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from symbolic_logit.latex.arguments import grouped
from symbolic_logit.latex.chance import laws
from symbolic_logit.latex.chance.probability import is_policy, is_probability, split_at_bar
from symbolic_logit.latex.grammar.bound import bound_names
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.names import find, variable_of
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.ranges import binders
from symbolic_logit.latex.reading import Reading, shape_or_scalar
from symbolic_logit.latex.symbols import is_of_a_run
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, factors_of, items_of, mentions, nodes, scripts_of
from symbolic_logit.terms.distributions import WHOLE_SPACE
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import ONE, TWO, App, Bind, Term, Var, walk

_DOT = Node("symbol", r"\cdot")
_DIVERGENCES = (r"\mathrm{KL}", r"\mathbb{KL}", r"\mathcal{KL}", r"\mathbf{KL}", r"\mathrm{KLD}")


class Draw(NamedTuple):
    """Variables, and their law: a named one, or a density with its bracket."""

    targets: tuple[Node, ...]
    source: Node

    @property
    def is_named(self) -> bool:
        return laws.names_a_law(self.source)


def applied(head: Node, items: Sequence[Node], signs: Sequence[str]) -> Node:
    content = Node("list", " ".join(signs), tuple(items)) if len(items) > 1 else items[0]
    return Node("product", "", (head, Node("group", "( )", (content,))))


def draws(reading: Reading, below: Node, body: Node) -> list[Draw]:
    """Those of `x ∼ p, y ∼ q(· | x)`, `q(z) q(θ)` or `q`, the outermost first. Any other subscript has none."""
    if not any(item.is_a("relation", r"\sim", r"\iid") for item in items_of(below)):
        factors = [part for item in items_of(below) for part in factors_of(item) if part.kind != "symbol"]
        if len(factors) == 1 and below.kind != "list":
            found = [_by_its_name(reading, below, body)]
        elif len(factors) % 2 or (below.kind == "list" and set(below.signs) != {","}):
            found = []
        else:
            pairs = zip(factors[::2], factors[1::2], strict=True)
            found = [_drawn(reading, (), Node("product", "", pair)) for pair in pairs]
    elif below.kind == "list" and set(below.signs) != {","}:
        found = []
    else:
        found, waiting = [], list[Node]()
        for item in items_of(below):
            is_drawn = item.is_a("relation", r"\sim", r"\iid")
            target = item.parts[0] if is_drawn else item
            waiting += items_of(target.parts[0]) if target.is_a("group", "( )") else [target]
            if is_drawn:
                found, waiting = [*found, _drawn(reading, tuple(waiting), _its_density(item.parts[1], body))], []
        found += [None] * bool(waiting)
    if None in found:
        return []
    known = list(filter(None, found))
    return sorted(known, key=lambda draw: sum(_is_given(other, draw) for other in known))


def _its_density(law: Node, body: Node) -> Node:
    """p for the law P, where the body is written with p alone."""
    small = law.text.lower()
    is_written = law.is_a("name", "P", "Q") and mentions(body, small) and not mentions(body, law.text)
    return Node("name", small) if is_written else law


def _is_given(first: Draw, second: Draw) -> bool:
    return first != second and any(target in nodes(second.source) for target in first.targets)


def _drawn(reading: Reading, targets: tuple[Node, ...], source: Node) -> Draw | None:
    head, *rest = [factor for factor in factors_of(source) if factor.kind != "symbol"] or [source]
    if (
        symbol_of(reading, head) is None
        or len(rest) > 1
        or (rest and not (rest[0].is_a("group", "( )") and rest[0].parts[0]))
    ):
        return None
    content = rest[0].parts[0] if rest else EMPTY
    items, signs = grouped(content)
    subjects = split_at_bar(content)[0] if content and not {r"\|", ":"} & set(signs) else []
    if laws.names_a_law(source):
        targets = targets or tuple(subjects if len(subjects) < len(items) else ())
        return Draw(targets, source) if len(targets) == 1 and _are_variables(reading, targets) else None
    if not targets:
        targets = tuple(subjects)
    elif not rest:
        source = _at(reading, head, targets)
    elif subjects == [_DOT]:
        source = applied(head, [*targets, *items[1:]], [*"," * (len(targets) - 1), *signs])
    elif len(subjects) == len(items) and not set(subjects) & set(targets):  # In `a ∼ π(s)`, s is given.
        source = applied(head, [*targets, *items], [*"," * (len(targets) - 1), "|", *signs])
    elif set(subjects) != set(targets):
        return None
    return Draw(targets, source) if targets and _are_variables(reading, targets) else None


def _at(reading: Reading, head: Node, targets: tuple[Node, ...]) -> Node:
    """`q` at these variables, given whatever it was last given."""
    seen = _last_bracket(reading, head)
    if seen and set(split_at_bar(seen)[0]) == set(targets):
        return Node("product", "", (head, Node("group", "( )", (seen,))))
    return applied(head, targets, "," * (len(targets) - 1))


def _last_bracket(reading: Reading, head: Node) -> Node:
    symbol = symbol_of(reading, head)
    if symbol is None or symbol.power:
        return EMPTY
    if found := find(reading.symbols.functions, symbol):
        params = found[0].definition.params
        return Node("name", params[0].name) if len(params) == 1 and not params[0].indices else EMPTY
    return reading.symbols.densities.get(symbol.name, EMPTY)


def _by_its_name(reading: Reading, head: Node, body: Node) -> Draw | None:
    """`E_q` is over the variables that q has in the body, or had last. `E_π` is over a whole trajectory."""
    pairs = [pair for part in nodes(body) for pair in pairwise(factors_of(part))]
    uses = [(name, bracket.parts[0]) for name, bracket in pairs if bracket.is_a("group", "( )") and bracket.parts[0]]
    namesakes = {name for name, _ in uses if core_of(name) == head}
    if len(namesakes) == 1 and not _last_bracket(reading, head):
        head = namesakes.pop()  # `E_q`, where the only q is `q_θ`.
    symbol, own = symbol_of(reading, head), {content for name, content in uses if name == head}
    is_density = symbol is not None and (letter_of(symbol.stem) in "pqPQ" or bool(_last_bracket(reading, head)))
    content = next(iter(own)) if own else _last_bracket(reading, head)
    counters = {name for part in nodes(body) if part.kind == "big" for name in bound_names(part.parts[0])}
    if len(own) > 1 and is_of_a_run(_last_bracket(reading, head)):
        own, content = set(), _last_bracket(reading, head)
    if symbol is None or not is_density or is_policy(symbol) or len(own) > 1 or not content:
        return None
    if any(mentions(content, name) for name in counters):  # The factors `q(x_t | x_{t−1})` of one joint density.
        content = _last_bracket(reading, head)
        if not content or any(mentions(content, name) for name in counters):
            return None
    return _drawn(reading, (), Node("product", "", (head, Node("group", "( )", (content,)))))


def _are_variables(reading: Reading, targets: Sequence[Node]) -> bool:
    return all((symbol := symbol_of(reading, target)) and not symbol.power for target in targets)


def mean(reading: Reading, under: Sequence[Draw], body: Callable[[], Term], written: Node = EMPTY) -> Term:
    """`body` is read where the variables are bound. `written` is its syntax, if it has any."""
    if not under:
        return body()
    (targets, source), variables = under[0], []
    law = laws.law_of(reading, source, targets[0]) if under[0].is_named else None
    if law is None:
        _note(reading, source)
    with ExitStack() as stack:
        for target in targets:
            symbol, plain = variable_of(reading, target)
            is_index = _is_a_subscript(target, written) or _is_a_subscript(target, source)
            variables.append(Var(to_latex(plain) if plain.indices else plain.name, (), plain.shape))
            kind = "index" if is_index and not plain.indices else "real"
            stack.enter_context(reading.binding(symbol.name, symbol.indices, variables[-1], kind))
        offset, reading.offset = reading.offset, None  # As a density, it stands nowhere in the text.
        weight = law or reading.term(source)
        reading.offset = offset
        inner = mean(reading, under[1:], body, written)
    result: Term = Bind("average", variables[0], law, inner) if law else app("mul", weight, inner)
    for var, target in reversed(list(zip(variables, targets, strict=True))) if law is None else ():
        look = "mean" if var is variables[0] else "mean further"
        if _is_a_subscript(target, written) or _is_a_subscript(target, source):
            result = binders.over_all_values(reading, var, result, f"implicit {look}")
        else:
            result = Bind("integral", var, WHOLE_SPACE, result, look=look)
    if any(binders.is_hidden(reading, var, inner) for var in variables):
        return reading.opaque(to_latex(result), [result], shape_or_scalar(inner))
    return result


def _note(reading: Reading, density: Node) -> None:
    """From here on, its name is that of a density."""
    head = symbol_of(reading, factors_of(density)[0])
    if head and not find(reading.symbols.functions, head):
        reading.symbols.note_density(head.name, factors_of(density)[-1].parts[0])
    elif head:
        reading.doubts.append(f"${head.name}$ is taken to be a density")


def _is_a_subscript(target: Node, body: Node) -> bool:
    scripted = (scripts_of(part) for part in nodes(body) if part.kind == "script")
    return (
        any(
            target in (*items_of(below), *factors_of(below)) and core_of(base).text not in laws.SIGNS_OF_MEANS
            for base, below, _ in scripted
        )
        and target.kind == "name"
        and target.text in "ijkcmnlsazy"
    )


def is_bound_in(under: Sequence[Draw], whole: Term) -> bool:
    """Whether the body of a mean shows one of its variables, or a part of one, or has no variable at all."""
    body, bound = whole, set[str]()
    for _ in (target for draw in under for target in draw.targets):
        if not isinstance(body, Bind):
            return True
        bound.add(letter_of(body.var.name))
        is_weighted = body.op != "average" and is_op(body.body, "mul")
        body = body.body.children[-1] if is_weighted else body.body
    shown = {letter_of(name) for name in body.names if name[0] != "#"}
    return (
        not shown
        or not bound.isdisjoint(shown)
        or any(isinstance(part, Var) and part.name[0] == "#" for part in walk(body))
        or (r"\tau" not in bound and not any(letter.isupper() and len(letter) == 1 for letter in shown))
    )


def is_divergence(node: Node, content: Node) -> bool:
    base, below, above = scripts_of(node)
    label = "".join(part.text for part in factors_of(below)).upper()
    is_labelled = letter_of(base.text) == "D" and label in ("KL", r"\MATHRM{KL}", r"\MATHBB{KL}")
    is_labelled |= node.is_a("name", "D") and content.is_a("list", r"\|")
    return not above and (is_labelled or (base.text in _DIVERGENCES and not below))


def pair_of(reading: Reading, content: Node) -> tuple[Draw, Node] | None:
    """Of `q(z | x) ‖ p(z)`, `π(· | s) ‖ π'(· | s)`, `q ‖ p` or two named laws: the first, and the second's density."""
    sides = items_of(content)
    if len(sides) != 2 or content.signs[0] not in (r"\|", ",", "|", r"\mid"):
        return None
    targets = next(filter(None, (_targets(reading, side) for side in sides)), ())
    if not targets and all(map(laws.names_a_law, sides)):
        targets = (Node("name", "#x"),)
    first, second = (_drawn(reading, targets, side) if targets else None for side in sides)
    if first and not second and not first.is_named and (mixed := _made_of_densities(reading, first.targets, sides[1])):
        return first, mixed
    is_bare = [len(factors_of(side)) == 1 for side in sides]
    if all(is_bare) and not all(_last_bracket(reading, side) for side in sides):
        return None
    return (first, second.source) if first and second else None


def _made_of_densities(reading: Reading, targets: tuple[Node, ...], node: Node) -> Node:
    """A product such as `p(x) p(y)` or a mixture such as `(p + q) / 2`, at these variables. Else nothing."""
    if node.kind == "number":
        return node
    if _last_bracket(reading, node) and (draw := _drawn(reading, targets, node)):
        return Node("group", "( )", (draw.source,))
    factors = [factor for factor in factors_of(node) if not factor.is_a("symbol", r"\,", r"\cdot")]
    pairs = list(zip(factors[::2], factors[1::2], strict=False))
    if 2 * len(pairs) == len(factors) and all(_is_applied(reading, *pair) for pair in pairs):
        return node if all(target in nodes(node) for target in targets) or len(pairs) > 1 else EMPTY
    if node.kind not in ("sum", "fraction", "product") and not node.is_a("group", "( )", "{ }"):
        return EMPTY
    parts = [part if part.is_a("symbol", "/") else _made_of_densities(reading, targets, part) for part in node.parts]
    return replace(node, parts=tuple(parts)) if all(parts) else EMPTY


def _is_applied(reading: Reading, head: Node, bracket: Node) -> bool:
    symbol = symbol_of(reading, head)
    return bool(
        symbol and not symbol.power and bracket.is_a("group", "( )") and is_probability(reading, symbol, bracket)
    )


def _targets(reading: Reading, side: Node) -> tuple[Node, ...]:
    head, *rest = factors_of(side)
    content = rest[0].parts[0] if rest and rest[0].kind == "group" else EMPTY
    if not content or items_of(content)[0] == _DOT:
        content = _last_bracket(reading, head) or (Node("name", "#x") if content else EMPTY)
    if not content or {r"\|", ":"} & set(content.signs if content.kind == "list" else ()):
        return ()
    subjects, given = split_at_bar(content)
    return () if laws.names_a_law(side) and not given else tuple(subjects)


def _density_at(reading: Reading, draw: Draw, source: Node) -> Term:
    if not laws.names_a_law(source):
        return reading.term(source)
    return app("density", reading.term(draw.targets[0]), laws.law_of(reading, source, draw.targets[0]))


def divergence(reading: Reading, first: Draw, second: Node) -> Term:
    if first.targets[0].text == "#x" and first.is_named:
        _shape_the_point(reading, first.source, second)
    elif not laws.names_a_law(second) and _drawn(reading, first.targets, second):
        _note(reading, second)

    def ratio() -> Term:
        return App(
            "log",
            (app("div", *[_density_at(reading, first, side) for side in (first.source, second)]),),
            look="divergence",
        )

    return mean(reading, [first], ratio)


def _shape_the_point(reading: Reading, *sides: Node) -> None:
    """That of two named laws, which nobody wrote, has the shape of their parameters."""
    found = [laws.law_of(reading, side) for side in sides]
    sizes = [size for law in found for part in law.children if (size := shape_or_scalar(part)[0]) != ONE]
    reading.symbols.shapes.pop(("#x", 0), None)
    if sizes and not is_op(found[0], "categorical"):
        reading.symbols.shapes["#x", 0] = (sizes[0], ONE)


def entropy(reading: Reading, content: Node) -> Term | None:
    """Of a density, or of one under another."""
    if content.kind == "list":
        pair = pair_of(reading, content) if content.signs == [","] else None
    else:
        targets = _targets(reading, content)
        pair = (draw, draw.source) if targets and (draw := _drawn(reading, targets, content)) else None
    if pair is None:
        return None
    first, second = pair
    return app("neg", mean(reading, [first], lambda: app("log", _density_at(reading, first, second))))


def information(reading: Reading, letter: str, content: Node) -> Term:
    """`H(X, Y | Z)`, `H(X | Z = z)` or `I(X; Y | Z)`, by the joint density p of the variables' small letters."""
    items, signs = list(map(_in_small, items_of(content))), grouped(content)[1]
    cut = next((place + 1 for place, sign in enumerate(signs) if sign in ("|", r"\mid")), len(items))
    own, given, head = items[:cut], items[cut:], Node("name", reading.symbols.probability_letter)

    def density(subjects: list[Node]) -> Term:
        return reading.term(
            applied(head, subjects + given, [*"," * (len(subjects) - 1), *"|" * bool(given), *"," * (len(given) - 1)])
        )

    def surprise() -> Term:
        if letter == "H":
            return app("neg", app("log", density(own)))
        split = signs.index(";") + 1 if ";" in signs else 1
        return app("log", app("div", density(own), app("mul", density(own[:split]), density(own[split:]))))

    if is_at_a_value := any(item.kind == "relation" for item in items_of(content)):
        source = applied(head, items, [*"," * (len(own) - 1), "|", *"," * (len(given) - 1)])
    else:
        source = applied(head, items, "," * (len(items) - 1))
    value = mean(reading, [Draw(tuple(own if is_at_a_value else items), source)], surprise)
    return app("div", value, app("log", TWO)) if reading.symbols.counts_bits else value


def _in_small(variable: Node) -> Node:
    if variable.kind == "relation":
        return variable.parts[1]
    base, below, _ = scripts_of(variable)
    small = Node("name", base.text.lower())
    return Node("script", "", (small, below, EMPTY)) if below else small
