"""The claims that are one edit away from a claim, the more plausible first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from symbolic_logit.check.edits import LIKELY, PLAUSIBLE, POSSIBLE, Edit, Site
from symbolic_logit.terms.errors import ShapeError
from symbolic_logit.terms.operators import COMPARISONS, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import App, Bind, Call, Diff, Num, Prob, Term, Var, walk

MAX_SYMBOLS = 12
RELATIONS = (*COMPARISONS, "up_to_constant", "proportional")

ORDERS = ("<", "<=", ">", ">=")
_OTHER_RELATIONS = {"=": ("<=", ">="), "<": ("<=", ">", ">="), ">": (">=", "<", "<="), "<=": (">=",), ">=": ("<=",)}

Rebuild = Callable[[Term], Term]


@dataclass(frozen=True)
class Variant:
    original: Term
    claim: Term
    edit: Edit | None
    """None where the relation sign was changed."""
    side: int


def variants(claim: Term) -> Iterator[Iterator[Variant]]:
    """In batches of equal plausibility. The right side comes before the left, which is often copied from above."""
    if not isinstance(claim, App) or claim.op not in RELATIONS:
        return
    sites = {side: list(_Sites(claim).of(side)) for side in (1, 0)}

    def batch(sides: tuple[int, ...], edits: tuple[Edit, ...]) -> Iterator[Variant]:
        for side, edit in product(sides, edits):
            yield from (Variant(claim, edited, edit, side) for edited in _edited(claim, side, sites[side], edit))

    relations = (Variant(claim, App(op, claim.args), None, 1) for op in _OTHER_RELATIONS.get(claim.op, ()))
    if claim.op in ORDERS:
        # Any edit that adds slack repairs an inequality, so none comes first: the tightest result wins.
        yield from (relations, batch((1, 0), LIKELY + PLAUSIBLE + POSSIBLE))
        return
    for side, edits in ((1, LIKELY), (1, PLAUSIBLE), (0, LIKELY), (1, POSSIBLE), (0, PLAUSIBLE), (0, POSSIBLE)):
        yield batch((side,), edits)
    yield relations


def _edited(claim: Term, side: int, sites: Sequence[tuple[Site, Rebuild]], edit: Edit) -> Iterator[Term]:
    repeated = Counter(site.term for site, _ in sites)
    everywhere: list[tuple[Term, Term]] = []
    for site, rebuild in sites:
        for new in edit(site):
            yield rebuild(new)
            if repeated[site.term] > 1 and not isinstance(site.term, Num):
                everywhere.append((site.term, new))
    # One slip, copied to each place where the subterm stands.
    for old, new in dict.fromkeys(everywhere):
        yield _with_child(claim, side, _replaced(claim.children[side], old, new))


def _replaced(term: Term, old: Term, new: Term) -> Term:
    if term == old:
        return new
    children = [_replaced(child, old, new) for child in term.children]
    return term if all(a is b for a, b in zip(children, term.children, strict=True)) else term.with_children(children)


def _with_child(term: Term, place: int, child: Term) -> Term:
    return term.with_children([child if at == place else old for at, old in enumerate(term.children)])


class _Sites:
    def __init__(self, claim: Term) -> None:
        self.claim = claim
        parts = list(dict.fromkeys(part for side in claim.children[:2] for part in walk(side)))
        self.bound = {part.var.name for part in parts if isinstance(part, Bind)}
        hidden = [var for part in parts if isinstance(part, Call) and part.definition for var in _free_in(part)]
        events = [
            event for part in parts if isinstance(part, Prob) and part.op == "probability" for event in _events(part)
        ]
        named = [part for part in parts if isinstance(part, Var) or (isinstance(part, Call) and not part.args)]
        named = [part for part in named if App("event", (part,)) not in events]
        calls = [part for part in parts if isinstance(part, Call) and part.args]
        self.symbols = [s for s in dict.fromkeys([*named, *events, *hidden, *calls]) if not _is_unwritten(s)]
        self.indices = frozenset(
            index
            for part in parts
            for index in (
                part.indices if isinstance(part, Var | Call) else part.children[1:] if is_op(part, "entry") else ()
            )
        ) | {part.var for part in parts if isinstance(part, Bind) and is_op(part.domain, "range")}
        sizes = [part.children[1] for part in parts if is_op(part, "range")]
        sizes += [size for part in parts if isinstance(part, Var) for size in part.shape]
        self.sizes = tuple(
            replace(s, span=None) for s in dict.fromkeys(sizes) if isinstance(s, Var) and not _is_unwritten(s)
        )
        self.free = claim.names

    def of(self, side: int) -> Iterator[tuple[Site, Rebuild]]:
        return self._visit(
            self.claim.children[side], None, side, lambda new: _with_child(self.claim, side, new), (), False
        )

    def _visit(
        self, term: Term, parent: Term | None, place: int, rebuild: Rebuild, binders: tuple[Var, ...], is_index: bool
    ) -> Iterator[tuple[Site, Rebuild]]:
        in_scope = self.free | {var.name for var in binders}
        symbols = [s for s in (*binders, *self.symbols) if s.names <= in_scope and not _is_unwritten(s)]
        site = Site(
            term, parent, place, tuple(dict.fromkeys(symbols))[:MAX_SYMBOLS], self.indices, self.sizes, is_index
        )
        try:
            shape_of(term)
        except ShapeError:
            return
        if not isinstance(parent, Bind) or place:  # A domain is no quantity, but its ends are.
            yield site, rebuild
        for at, child in enumerate(term.children):
            if _is_unwritten(child) or (isinstance(term, Diff) and at == 1 and term.at is None):
                continue
            inner = (*binders, term.var) if isinstance(term, Bind) and at else binders
            index = (
                at < len(term.indices)
                if isinstance(term, Var | Call)
                else is_op(term, "range") or (is_op(term, "entry") and at > 0)
            )

            def rebuild_child(new: Term, at: int = at) -> Term:
                return rebuild(_with_child(term, at, new))

            yield from self._visit(
                child, term, at, rebuild_child, inner, index or (is_index and not isinstance(term, Var | Call))
            )


def _is_unwritten(term: Term) -> bool:
    return isinstance(term, Var) and term.name.startswith("#")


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
