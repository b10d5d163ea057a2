"""Left sides that can name something: `σ(s)`, `p_i`, or a probability such as `P(y = 1 | x)`."""

from collections.abc import Hashable
from dataclasses import dataclass

from symbolic_logit.latex.arguments import grouped
from symbolic_logit.latex.chance import moments, probability
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.names import ONES, find
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.symbols import Entry, Symbols
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, factors_of, items_of, scripts_of


@dataclass(frozen=True)
class Head:
    """A left side that could name something. `pattern` is set for a probability."""

    symbol: Symbol
    node: Node
    bracket: Node = EMPTY
    parameters: tuple[Node, ...] = ()
    pattern: probability.Pattern | None = None

    @property
    def key(self) -> Hashable:
        return self.pattern.key if self.pattern else (bool(self.bracket), self.symbol.keys[0])

    def known(self, symbols: Symbols) -> Entry | None:
        if self.pattern:
            return symbols.models.get(self.pattern.key)
        found = find(symbols.functions if self.bracket else symbols.values, self.symbol)
        return found[0] if found else None


def head_of(symbols: Symbols, node: Node, explicit: bool = False) -> Head | None:
    """With `explicit`, the author has written `:=`, so `p(x)` is a function like any other."""
    factors, reading = [part for part in factors_of(node) if not part.is_a("symbol", r"\,")], blank_reading(symbols)
    if not 1 <= len(factors) <= 2 or (symbol := symbol_of(reading, factors[0])) is None:
        return None
    if is_square(factors[0]) and symbol.power and len(factors) == 1:
        symbol = symbol._replace(name=f"{symbol.name}^{{2}}", power=EMPTY)
    if symbol.power or symbol.stem in (*ONES, r"\mathbf{0}"):
        return None
    kinds = {index.kind for index in symbol.indices}
    if (kinds - {"name"} and kinds != {"number"}) or (
        kinds == {"name"} and len(set(symbol.indices)) < len(symbol.indices)
    ):
        return None
    is_last = any(index.text.isupper() for index in symbol.indices) and len(factors) == 1 and not explicit
    known = symbols.values.get(symbol.key) if is_last else None
    if known and [var.name for var in known.definition.indices] != [index.text for index in symbol.indices]:
        return None  # After a formula for each layer l, one for the layer L is about that member.
    if len(factors) == 1:
        return Head(symbol, factors[0])
    bracket = factors[1]
    if not bracket.is_a("group", "( )", "[ ]") or not bracket.parts[0] or moments.is_moment(reading, factors, 0):
        return None
    if symbol.primes and not find(symbols.functions, symbol) and not explicit:
        return None
    has_event = any(item.kind == "relation" for item in items_of(bracket.parts[0]))
    if probability.is_probability(reading, symbol, bracket, is_a_head=True) and (has_event or not explicit):
        found = probability.patterns(reading, symbol, bracket)
        if not found or not all(_is_parameter(reading, value) for value in found[0].values):
            return None
        return Head(symbol, factors[0], bracket, found[0].values, found[0])
    items = grouped(bracket.parts[0])[0]
    if len(set(items)) < len(items) or not all(_is_parameter(reading, item) for item in items):
        return None
    return Head(symbol, factors[0], bracket, tuple(items))


def _is_parameter(reading: Reading, node: Node) -> bool:
    symbol = symbol_of(reading, node)
    return (
        (not symbol.power or is_square(node))
        if symbol
        else node.kind == "list" or core_of(node).is_a("group", r"\{ \}")
    )


def is_square(node: Node) -> bool:
    base, _, above = scripts_of(node)
    return letter_of(base.text) in (r"\sigma", r"\tau", "s") and above.is_a("number", "2")
