"""The state of one pass from syntax to terms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from symbolic_logit.latex.symbols import Entry, Key, Slope, Symbols
from symbolic_logit.latex.syntax import Node, Span
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.terms.errors import ShapeError
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, Call, Definition, Shape, Term, Var, walk

MAX_DEPTH = 200
"""Of a term, with its definitions unfolded."""

AnyTerm = TypeVar("AnyTerm", bound=Term)


class Unmodelled(Unreadable):
    """Well written, but about something that no term stands for, such as a set of functions."""


class Grave(str):
    """A doubt about a notation that holds back every refutation, even where the author insists on the claim."""


class OfTheLink(str):
    """A doubt that can make a link fail even where both of its sides are read in the same way."""


class OfALaw(str):
    """A doubt about which law is meant. It explains no slip in a rule that holds under every law."""


class Binding(NamedTuple):
    var: Var
    kind: str
    """"index" for the variable of a sum, "real" for that of an integral or the like, or "parameter"."""


def shape_or_scalar(term: Term) -> Shape:
    try:
        return shape_of(term)
    except ShapeError:
        return SCALAR


def _is_wide(term: Term) -> bool:
    return any(isinstance(part, Var) and part.shape != SCALAR for part in walk(term))


def parts_of(term: Term) -> Iterator[Term]:
    """Every subterm, and those of each definition that is used."""
    stack, seen = [term], set()
    while stack:
        for part in walk(stack.pop()):
            yield part
            if isinstance(part, Call) and part.definition and id(part.definition) not in seen:
                seen.add(id(part.definition))
                stack.append(part.definition.body)


def packed_in(term: Term, name: str) -> set[Definition]:
    """The functions that the name is handed to, and whose formulas have other names in its place, as θ may stand for a
    and b in `J(θ) = a + b²`."""
    calls = [(part.definition, part.args) for part in parts_of(term) if isinstance(part, Call) and part.definition]
    return {
        definition
        for definition, args in calls
        for param, arg in zip(definition.params, args, strict=False)
        if name in arg.names and param.name not in definition.body.names and definition.names
    }


def depth_of(term: Term) -> int:
    """With definitions unfolded. It is remembered on each definition, so that a long line of them costs little."""
    deepest, stack = 0, [(term, 1)]
    while stack:
        part, depth = stack.pop()
        if isinstance(part, Call) and part.definition:
            if "depth" not in part.definition.__dict__:
                part.definition.__dict__["depth"] = depth_of(part.definition.body)
            deepest = max(deepest, depth + part.definition.__dict__["depth"])
        deepest = max(deepest, depth)
        stack += [(child, depth + 1) for child in part.children]
    return deepest


class Reading:
    def __init__(
        self, symbols: Symbols, sizes: dict[tuple[int, int], Var], early: bool = False, models: bool = True
    ) -> None:
        self.symbols, self.early, self.models = symbols, early, models
        self.offset: int | None = None
        """Where the text that is being read starts in that of its step."""
        self.bound: dict[tuple[str, tuple[Node, ...]], Binding] = {}
        self.syntax: Sequence[Node] = ()
        """The whole formula."""
        self.bare: set[str] = set()
        """The names that this formula uses with no bracket after them."""
        self.applied: set[str] = set()
        """Those that it plainly uses as functions."""
        self.alone: set[str] = set()
        """Those that end a product, and so are no operators."""
        self.subjects: set[Term] = set()
        """The variables that have stood before the bar of a density."""
        self.of_one_joint: set[str] = set()
        """Those of f and π that it uses as it might use p."""
        self.averaged: set[str] = set()
        """Those that stand below the sign of a mean."""
        self.after_d: set[str] = set()
        """Those that follow a plain d."""
        self.differentiating = False
        self.product_rules: dict[tuple[Node, ...], int] = {}
        """The products that the present sum may differentiate factor by factor."""
        self.may_pair = False
        """Whether a sum over `i ≠ j` has been met, which may run over j as well."""
        self.may_choose = False
        """It has a column of two numbers, which is how some write a binomial coefficient."""
        self.may_combine = False
        """It has a `C_n^k`, which is how others do."""
        self.may_square = False
        """It has the square of a vector."""
        self.has_lists = False
        """Whether a list with commas has been met, which may be a row."""
        self.has_slopes = False
        """Whether a derivative has been met."""
        self.derivatives: dict[Term, Slope] = {}
        """Each by the term that stands for it, the inner ones first."""
        self.at_points: dict[Term, Term] = {}
        """Each derivative whose variable was not written in its body, with what stood there."""
        self.counting: dict[str, Term] = {}
        """The written range of each index so far. A sum over `j ≠ i` has that of i."""
        self.implied: set[Term] = set()
        """The ranges that its sums without bounds have been given."""
        self.from_zero: set[str] = set()
        """Indices that count from 0, and so pick no entry of a vector."""
        self.doubts: list[str] = []
        self.facts: list[Term] = []
        """What the notation implies, such as the range of a random variable that is summed over."""
        self.orders: Counter[str] = Counter()
        """How often each O(·) has stood on this side of the relation."""
        self.may_reach_otherwise = False
        """Whether a logarithm or a derivative without brackets has been met, whose operand may end elsewhere."""
        self.remainders = 0
        """How many O(·) have been met."""
        self.unmodelled: list[str] = []
        """Why some parts have become opaque values."""
        self.perhaps: list[Term] = []
        self.formulas: list[tuple[Term, Term, Entry]] = []
        """Each probability that was not replaced by its formula, with that formula and its definition."""
        self.used: list[Entry] = []
        self.burdens: set[Definition] = set()
        """Those that keep a sum or an integral from being read, which could be without them."""
        self.keys: set[Key] = set()
        self.sizes = sizes

    def take_survey(self, other: "Reading") -> None:
        self.bare, self.applied, self.alone, self.averaged = other.bare, other.applied, other.alone, other.averaged
        self.after_d, self.of_one_joint, self.syntax = other.after_d, other.of_one_joint, other.syntax

    def term(self, node: Node) -> Term:
        raise NotImplementedError

    def product(self, factors: Sequence[Node]) -> Term:
        raise NotImplementedError

    def postfix(self, node: Node, core: Term, start: Span) -> Term:
        """Apply the scripts and factorials of `node` to `core`, which stands for its innermost part."""
        raise NotImplementedError

    def proposition(self, node: Node) -> Term:
        raise NotImplementedError

    def placed(self, term: AnyTerm, span: Span) -> AnyTerm:
        if span is None or self.offset is None:
            return term
        # As `dataclasses.replace` would, at a fifth of its cost in the hottest path of reading.
        copy = object.__new__(type(term))
        copy.__dict__.update(term.__dict__, span=(span[0] + self.offset, span[1] + self.offset))
        return copy

    def size_at(self, node: Node, axis: int = 0) -> Term:
        """A size that only the surroundings can settle, like that of `I`. It is the same in every pass."""
        if (key := (id(node), axis)) not in self.sizes:
            self.sizes[key] = self.symbols.new_size()
        return self.symbols.size(self.sizes[key])

    def definition(self, entry: Entry) -> Definition:
        self.used.append(entry)
        return entry.original if self.early else entry.definition

    @contextmanager
    def binding(self, name: str, indices: tuple[Node, ...], var: Var, kind: str) -> Iterator[None]:
        outer = self.bound
        self.bound = {**outer, (name, indices): Binding(var, kind)}
        try:
            yield
        finally:
            self.bound = outer

    def is_index(self, name: str) -> bool:
        return (name, ()) in self.bound and self.bound[name, ()].kind == "index"

    def opaque(self, latex: str, parts: Sequence[Term], shape: Shape = SCALAR, is_a_number: bool = False) -> Term:
        """Some value that goes by the name `latex`. It varies with each variable that is bound around it."""
        if shape == SCALAR and not is_a_number and (latex.startswith(r"\begin") or any(map(_is_wide, parts))):
            self.symbols.shapeless.add(latex)
        names = frozenset().union(*[part.names for part in parts])
        self.symbols.opaque[latex] = names.union([latex], *map(self.symbols.hidden_in, parts))
        counters = {*self.symbols.index_letters, *INDEX_LETTERS} - self.symbols.sizes
        indices = [Var(name) for name in sorted(names) if self.is_index(name) or name in counters]
        reals = [bound.var for bound in self.bound.values() if bound.kind == "real"]
        if not reals:
            return Var(latex, tuple(indices), shape, look="opaque")
        if shape != SCALAR:
            raise Unmodelled(f"`{latex}` has no formula, yet it may vary with `{reals[0].name}`")
        return Call(latex, tuple(indices), tuple(reals), look="opaque")
