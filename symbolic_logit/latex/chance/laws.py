"""The named laws, after `∼` and as densities, and the special functions that come with them."""

from collections.abc import Sequence
from dataclasses import replace

from symbolic_logit.latex.naming.letters import is_bold, letter_of
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.reading import Reading, Unmodelled, shape_or_scalar
from symbolic_logit.latex.syntax import Node, core_of, factors_of, items_of, mentions, nodes, scripts_of
from symbolic_logit.latex.vocabulary import DENSITY_LETTERS, LAWS, MOMENTS
from symbolic_logit.terms.distributions import distribution
from symbolic_logit.terms.errors import ShapeError
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.table import laws
from symbolic_logit.terms.term import ONE, SCALAR, App, Shape, Term, Var

BARS = ("|", r"\mid", ";")
_AFTER_A_TILDE = {r"\Gamma": "gamma_law", "B": "binomial_law", r"\chi": "chi_squared"}
SIGNS_OF_MEANS = frozenset({*MOMENTS, r"\nabla"})
_DENSITIES = (*DENSITY_LETTERS, "f")
_IDENTITIES = ("I", r"\mathbf{I}")


def names_a_law(node: Node) -> bool:
    factors = [factor for factor in factors_of(node) if factor.kind != "symbol"]
    return len(factors) == 2 and core_of(factors[0]).text in LAWS and factors[1].kind == "group"


def law_of(reading: Reading, node: Node, subject: Node | None = None) -> Term:
    """`subject` is the variable that has it, whose shape it may show."""
    head, *rest = [factor for factor in factors_of(node) if factor.kind != "symbol"] or [node]
    (base, below, above), word = scripts_of(head), core_of(head).text
    name = LAWS.get(word) or _AFTER_A_TILDE.get(word)
    if name == "chi_squared" and above.is_a("number", "2") and below and not rest:
        return app(name, reading.term(below))
    if name is None or len(rest) != 1 or not core_of(rest[0]).is_a("group", "( )", "[ ]", r"\{ \}"):
        raise Unmodelled(f"`{word}` is no distribution that is known")
    is_primed = head.kind == "script" and bool(head.text)
    if rest[0].kind != "group" or rest[0].text == r"\{ \}" or (above and name != "chi_squared") or is_primed:
        raise Unmodelled(f"`{base.text}` with braces, a prime or a power is no distribution that is known")
    is_labelled = any(part.kind in ("symbol", "group", "relation") for part in nodes(below))
    if name != "chi_squared" and (is_labelled or below.text in ("c", r"\mathbb{C}")):
        raise Unmodelled(f"`{base.text}` with this subscript is no distribution that is known")
    content, count = rest[0].parts[0], laws.LAWS[name].arity
    items = items_of(content.parts[0] if content.is_a("group", "[ ]") else content)
    items = items[1:] if len(items) == count + 1 and content.signs[0] in BARS else items
    if len(items) != count:
        raise Unmodelled(f"`{word}` takes {count} parameter{'s' * (count > 1)}")
    _settle_shapes(reading, name, subject, items)
    return app(name, *map(reading.term, items))


def density(reading: Reading, symbol: Symbol, bracket: Node) -> Term | None:
    """`N(x | μ, σ²)` or `Gam(x; a, b)`, unless the note has its own meaning for the name."""
    name, content = LAWS.get(symbol.stem), bracket.parts[0]
    items = items_of(content)
    if name is None or symbol.primes or len(items) != laws.LAWS[name].arity + 1 or symbol.stem == "U":
        return None
    if "+" in symbol.name or any(part.kind == "group" for part in (symbol.label or symbol.power, *symbol.indices)):
        return None  # It is truncated.
    if any((index.text, ()) in reading.bound and not mentions(content, index.text) for index in symbol.indices):
        return None  # Only the subscript tells the terms of its sum apart.
    if any(item.kind in ("relation", "symbol") for item in items) or (
        name != "normal" and content.signs[0] not in BARS
    ):
        return None
    _settle_shapes(reading, name, items[0], items[1:])
    point, law = reading.term(items[0]), app(name, *map(reading.term, items[1:]))
    try:
        needs = distribution(law, point).needs
    except ShapeError:
        return None
    is_plain = name != "normal" and all(isinstance(arg, Var) for arg in law.args)
    if (
        is_plain
        and not reading.symbols.strict
        and law.names.isdisjoint(each.var.name for each in reading.bound.values())
    ):
        reading.facts += needs
    if name == "normal" and isinstance(spread := law.args[1], Var) and letter_of(spread.name) == r"\sigma":
        reading.doubts.append(f"${symbol.name}$ is given its usual meaning, which the note does not state")
    if symbol.indices or symbol.name != symbol.stem:
        reading.doubts.append(f"the subscript of ${symbol.stem}$ may stand for other parameters than the usual ones")
    return App("density", (point, law), look="semicolon" * (content.signs[0] == ";"))


def special_function(reading: Reading, symbol: Symbol, args: tuple[Term, ...]) -> Term | None:
    """ψ and B are the digamma and the beta function in a note that has Γ, or a law that is made of it."""
    name = "B" if symbol.name == r"\mathrm{B}" else symbol.name
    op = {(r"\psi", 1): "digamma", (r"\Psi", 1): "digamma", ("B", 2): "beta"}.get((name, len(args)))
    is_meant = reading.symbols.speaks_of_gamma and not symbol.indices and symbol.handle not in reading.bare
    return app(op, *args) if op and is_meant and {shape_or_scalar(arg) for arg in args} == {SCALAR} else None


def _settle_shapes(reading: Reading, name: str, subject: Node | None, parameters: Sequence[Node]) -> None:
    """A vector, a Σ or an I among the parts of a law makes vectors of the plain names beside it."""
    symbols, is_normal = reading.symbols, name == "normal"
    if not is_normal and not laws.LAWS[name].is_sized:
        return
    has_identity = is_normal and any(part.is_a("name", *_IDENTITIES) for part in nodes(parameters[1]))
    symbols.speaks_of_matrices |= has_identity and not symbols.is_variable("I")
    vectors = [parameters[0], *[subject] * (subject is not None and name != "categorical")]
    if is_normal and subject is not None and _is_a_random_vector(subject, parameters[0]):
        _guess_a_column(reading, subject)
    parts = [part for part in (*vectors, *parameters[1:]) if part]
    sizes = [size for part in parts if (size := shape_or_scalar(reading.term(part))[0]) != ONE]
    spread = symbol_of(reading, parameters[-1])
    is_sigma = spread is not None and letter_of(spread.name) == r"\Sigma" and not symbols.strict
    if sizes or not is_normal or (is_sigma and not any(_is_declared(reading, part) for part in parts)):
        size = sizes[0] if sizes else symbols.new_size()
        for other in sizes[1:]:
            symbols.unify(size, other)
        for part in filter(None, vectors):
            _guess(reading, part, (size, ONE))
        if is_normal and spread and letter_of(spread.name).strip("\\")[0].isupper():
            _guess(reading, parameters[1], (size, size))
        if is_normal and ONE not in (shape := shape_or_scalar(reading.term(parameters[1]))):
            for other in shape:
                symbols.unify(size, other)


def _is_a_random_vector(subject: Node, mean: Node) -> bool:
    """Statisticians write one as a bold capital. An X of mean 0 may as well be a random matrix."""
    name = core_of(subject).text
    return is_bold(name) and (letter_of(name) in ("Y", "Z") or (letter_of(name) == "X" and "0" not in mean.text))


def _guess_a_column(reading: Reading, node: Node) -> None:
    """Before its font makes a matrix of it."""
    symbols = reading.symbols
    if (symbol := symbol_of(reading, node)) and not any(
        symbol.key in table for table in (symbols.shapes, symbols.values)
    ):
        symbols.guess(symbol.key, (symbols.new_size(), ONE))


def _is_declared(reading: Reading, node: Node) -> bool:
    symbol = symbol_of(reading, node)
    return symbol is not None and any(key in reading.symbols.declared for key in symbol.keys)


def _guess(reading: Reading, node: Node, shape: Shape) -> None:
    symbol, symbols = symbol_of(reading, node), reading.symbols
    if symbol is None or symbol.power or symbol.name in _IDENTITIES or (symbol.name, symbol.indices) in reading.bound:
        return
    tables = (symbols.shapes, symbols.values, symbols.declared)
    if not any(key in table for key in symbol.keys for table in tables) and not is_op(reading.term(node), "entry"):
        symbols.guess(symbol.key, shape)


def point_of(node: Node) -> Node | None:
    """The θ of `p(θ | y)`."""
    factors = factors_of(node)
    if len(factors) != 2 or not core_of(factors[0]).is_a("name", *_DENSITIES) or not factors[1].is_a("group", "( )"):
        return None
    content = factors[1].parts[0]
    point = content.parts[0] if content.kind == "list" and content.signs[0] in BARS else content
    return point if core_of(point).kind == "name" and not scripts_of(point)[2].is_a("number") else None


def at_the_point(law: Node, point: Node) -> Node | None:
    """`Beta(θ | a, b)` for `Beta(a, b)`. None for anything but a law whose parameters are free of the point."""
    factors = factors_of(law)
    name = LAWS.get(core_of(factors[0]).text) if len(factors) == 2 and factors[1].is_a("group", "( )") else None
    if name is None or name == "uniform" or factors[0].kind != "name":
        return None
    content = factors[1].parts[0]
    items = items_of(content)
    is_plain = content.kind != "list" or set(content.signs) == {","}
    if len(items) != laws.LAWS[name].arity or not is_plain or _holds(content, point):
        return None
    listed = Node("list", " ".join(["|", *"," * (len(items) - 1)]), (_unplaced(point), *items))
    return replace(law, parts=(factors[0], replace(factors[1], parts=(listed,))))


def _holds(node: Node, point: Node) -> bool:
    """`μ_0` is another name than μ."""
    is_labelled = node.kind == "script" and bool(node.parts[1])
    return node == point or any(_holds(part, point) for part in node.parts[is_labelled:])


def _unplaced(node: Node) -> Node:
    return Node(node.kind, node.text, tuple(map(_unplaced, node.parts)))
