"""The claims that are one edit away from a claim, the more plausible first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from symbolic_logit.check.repair.edits import LIKELY, PLAUSIBLE, POSSIBLE, Edit
from symbolic_logit.check.repair.sites import Rebuild, Site, Sites, with_child
from symbolic_logit.document import Slip
from symbolic_logit.terms.operators import COMPARISONS, is_op
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import App, Bind, Num, Term, Var, walk

RELATIONS = (*COMPARISONS, "up_to_constant", "proportional", "to_order", "distributed")

MOST_MISCOPIED = 1
"""In names and numbers."""
ORDERS = ("<", "<=", ">", ">=")
_OTHER_RELATIONS = {
    "=": ("<=", ">="),
    "<": ("=", "<=", ">", ">="),
    ">": ("=", ">=", "<", "<="),
    "<=": (">=",),
    ">=": ("<=",),
}


@dataclass(frozen=True)
class Variant:
    """The claim with `new` in place of `old`, in one side."""

    claim: Term
    slip: Slip
    side: int
    old: Term
    new: Term


def variants(claim: Term, reduced: Term, wanted: Slip) -> Iterator[Iterator[Variant]]:
    """In batches of equal plausibility. The right side comes before the left, which is often copied from above."""
    if not isinstance(claim, App) or claim.op not in RELATIONS:
        return
    places = Sites(claim, reduced)
    sites = {side: list(places.of(side)) for side in (1, 0)}

    def batch(sides: tuple[int, ...], edits: dict[Edit, Slip]) -> Iterator[Variant]:
        for side, (edit, slip) in product(sides, edits.items()):
            if slip in wanted:
                for edited, old, new in _edited(claim, side, sites[side], edit):
                    yield Variant(edited, slip, side, old, new)

    others = [App(op, claim.args) for op in _OTHER_RELATIONS.get(claim.op, ()) if Slip.RELATION in wanted]
    is_arithmetic = not any(isinstance(part, Var) for part in walk(claim)) and not claim.names
    others *= not is_arithmetic or claim.op in ORDERS  # A wrong total is no misprint for ≤.
    relations = (Variant(other, Slip.RELATION, 1, claim, other) for other in others)
    if claim.op in ORDERS:
        # Any edit that adds slack repairs an inequality, so none comes first: the tightest result wins.
        yield from (relations, batch((1, 0), LIKELY | PLAUSIBLE | POSSIBLE))
        return
    for side, edits in ((1, LIKELY), (1, PLAUSIBLE), (0, LIKELY), (1, POSSIBLE), (0, PLAUSIBLE), (0, POSSIBLE)):
        yield batch((side,), edits)
    yield relations


def as_derived(claim: Term, reduced: Term) -> Iterator[Variant]:
    """With the formula that was derived for its left side, where its right side is a close copy of that."""
    derived, stated = reduced.children[:2]
    leaves = [Counter(part for part in walk(side) if not part.children) for side in (derived, stated)]
    is_close = ((leaves[0] - leaves[1]) + (leaves[1] - leaves[0])).total() <= MOST_MISCOPIED < leaves[0].total() - 1
    is_named = len(stated.names - derived.names) == 1 and derived.size > stated.size + 1  # A part may have a name.
    if is_op(claim, "=") and stated == claim.children[1] and is_close and not is_named:
        yield Variant(with_child(claim, 1, _unwritten(derived)), Slip.NUMBER, 1, stated, derived)


def _unwritten(term: Term) -> Term:
    """Its spans point into another formula."""
    return replace(term.with_children([_unwritten(child) for child in term.children]), span=None)


def _edited(
    claim: Term, side: int, sites: Sequence[tuple[Site, Rebuild]], edit: Edit
) -> Iterator[tuple[Term, Term, Term]]:
    repeated = Counter(site.term for site, _ in sites)
    ends = {end for site, _ in sites if isinstance(site.term, Bind) for end in site.term.domain.children}
    everywhere: list[tuple[Term, Term]] = []
    for site, rebuild in sites:
        for new in edit(site):
            yield rebuild(new), site.term, new
            if repeated[site.term] > 1 and not isinstance(site.term, Num) and (site.is_index or site.term not in ends):
                everywhere.append((site.term, new))
    # One slip, copied to each place where the subterm stands. Not to the end of a sum, which −n would leave empty.
    for old, new in dict.fromkeys(everywhere):
        yield with_child(claim, side, replaced_throughout(claim.children[side], {old: new})), old, new
