"""The places in a claim where an edit can be made, each with the symbols that could stand there."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import is_op, is_proposition
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Diff, Prob, Term, Var, walk

MAX_SYMBOLS = 12
UNCHANGED_FROM = 5
"""A part larger than this that stands on both sides was copied, and holds no slip."""

Rebuild = Callable[[Term], Term]
"""The whole claim, with something else at the site."""


@dataclass(frozen=True)
class Site:
    """A subterm of one side of a claim."""

    term: Term
    parent: Term | None
    place: int
    symbols: tuple[Term, ...]
    """The variables and named values of the claim that mean something here, bound ones included."""
    indices: frozenset[Term]
    """The symbols that serve as an index."""
    sizes: tuple[Term, ...]
    is_index: bool
    counts: tuple[Term, ...] = ()
    """How many factors the products of the claim have."""

    @property
    def is_scalar(self) -> bool:
        return shape_of(self.term) == SCALAR

    @property
    def is_value(self) -> bool:
        """Whether it is a quantity that can be scaled or added to."""
        odd = is_proposition(self.term) or is_op(self.term, "argmin", "argmax", "set", "row", "pair", "e", "infinity")
        return not odd and not self.is_index and not (self.parent is not None and is_proposition(self.parent))

    @property
    def is_whole(self) -> bool:
        """Whether it is a side, a summand or an argument: where a sign or a factor would be written."""
        return self.is_value and not is_op(self.parent or ONE, "mul", "neg", "hadamard", "transpose", "inverse")


def with_child(term: Term, place: int, child: Term) -> Term:
    return term.with_children([child if at == place else old for at, old in enumerate(term.children)])


class Sites:
    def __init__(self, claim: Term, reduced: Term) -> None:
        """`reduced` is the claim once its premises are used. A symbol that was lost may stand only there."""
        self.claim = claim
        left, right = (dict.fromkeys(walk(side)) for side in claim.children[:2])
        plain = [var for var in walk(reduced) if isinstance(var, Var) and (not var.children or looks(var, "opaque"))]
        theirs = [replace(var, span=None) for var in plain]
        parts = list(dict.fromkeys([*left, *right, *theirs]))
        self.written = {part: part for part in (*left, *right) if part.span}
        put_in = set(walk(reduced.children[0]))
        before = {*left, *(() if claim.children[1] in put_in else put_in)}  # A solution is put in as a whole.
        self.unchanged = {part for part in right if part in before and part.size > UNCHANGED_FROM}
        self.counts = tuple(
            dict.fromkeys(
                replace(part.domain.children[1], span=None)
                for part in parts
                if isinstance(part, Bind) and part.op == "product" and part.domain.children[:1] == (ONE,)
            )
        )
        hidden = [var for part in parts if isinstance(part, Call) and part.definition for var in _free_in(part)]
        events = [
            event for part in parts if isinstance(part, Prob) and part.op == "probability" for event in _events(part)
        ]
        named = [part for part in parts if isinstance(part, Var) or (isinstance(part, Call) and not part.args)]
        named = [part for part in named if App("event", (part,)) not in events]
        calls = [part for part in parts if isinstance(part, Call) and part.args and part.name[0] != "#"]
        found = dict.fromkeys([*named, *events, *hidden, *calls])
        self.symbols = [symbol for symbol in found if not _is_unwritten(symbol) and fits(symbol)]
        counters = {part.var for part in parts if isinstance(part, Bind) and is_op(part.domain, "range")}
        indices = {child for part in parts for at, child in enumerate(part.children) if _is_subscript(part, at)}
        self.indices = frozenset(indices | counters)
        sizes = [part.children[1] for part in parts if is_op(part, "range")]
        sizes += [size for part in parts if isinstance(part, Var) for size in part.shape]
        self.sizes = tuple(
            replace(s, span=None) for s in dict.fromkeys(sizes) if isinstance(s, Var) and not _is_unwritten(s)
        )
        self.free = claim.names | reduced.names

    def of(self, side: int) -> Iterator[tuple[Site, Rebuild]]:
        return self._visit(
            self.claim.children[side], None, side, lambda new: with_child(self.claim, side, new), (), False
        )

    def _visit(
        self, term: Term, parent: Term | None, place: int, rebuild: Rebuild, binders: tuple[Var, ...], is_index: bool
    ) -> Iterator[tuple[Site, Rebuild]]:
        in_scope = self.free | {var.name for var in binders}
        symbols = [
            s
            for s in (*[self.written.get(var, var) for var in binders], *self.symbols)
            if s.names <= in_scope and not _is_unwritten(s)
        ]
        near = tuple(dict.fromkeys(symbols))[:MAX_SYMBOLS]
        site = Site(term, parent, place, near, self.indices, self.sizes, is_index, self.counts)
        is_written = not any(looks(part, "divergence") for part in (term, parent or ONE))  # Its log and ratio are not.
        is_weighted = isinstance(parent, Bind) and (looks(parent, "mean") or looks(parent, "measure"))
        is_written &= not is_weighted  # Nor is its weight a factor.
        if (
            is_written and fits(term) and (not isinstance(parent, Bind) or place)
        ):  # A domain is no quantity, but its ends are.
            yield site, rebuild
        for at, child in enumerate(() if term in self.unchanged else term.children):
            if _is_unwritten(child) or (isinstance(term, Diff) and at == 1 and term.at is None):
                continue
            inner = (*binders, term.var) if isinstance(term, Bind) and at else binders
            index = _is_subscript(term, at) or is_op(term, "range") or (is_index and isinstance(term, App))

            def rebuild_child(new: Term, at: int = at) -> Term:
                return rebuild(with_child(term, at, new))

            yield from self._visit(child, term, at, rebuild_child, inner, index)


def _is_subscript(term: Term, place: int) -> bool:
    return place < len(term.indices) if isinstance(term, Var | Call) else is_op(term, "entry") and place > 0


def _is_unwritten(term: Term) -> bool:
    return term.name.startswith("#") if isinstance(term, Var) else isinstance(term, Call) and looks(term, "measure")


def _free_in(call: Call) -> list[Term]:
    """The plain variables of a definition: a missing factor is often one of them, by the chain rule."""
    names = call.definition.names if call.definition else frozenset()
    body = call.definition.body if call.definition else call
    found: list[Term] = []
    for part in walk(body):
        if isinstance(part, Var) and not part.indices and part.name in names:
            found.append(replace(part, span=None))  # Its span is in the text of the definition.
        elif isinstance(part, Call) and part.definition:
            found += _free_in(part) if len(found) < MAX_SYMBOLS and len(part.definition.names) else []
    return found


def _events(probability: Prob) -> list[Term]:
    return [event for part in probability.children for event in (part.children if is_op(part, "and") else (part,))]
