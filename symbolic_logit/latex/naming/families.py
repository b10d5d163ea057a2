"""What is understood of a family: a fact that is written for one member holds for all, and two members are two."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import INTEGERS, REALS, is_op, up_to
from symbolic_logit.terms.shapes import length
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import App, Bind, Call, Diff, Term, Var, walk
from symbolic_logit.terms.wholes import is_cut_short

_ENDS = frozenset("KLMNT")
"""As an index, each of these names the last member, unless it is given a range."""


def for_the_family(fact: Term, ranges: dict[tuple[str, int], Term] | None = None) -> Term:
    """A fact with a free index holds for every value of that index, or for those of its declared range."""
    if is_op(fact, "and"):
        return App("and", tuple(for_the_family(part, ranges) for part in fact.children))
    indices, sizes = dict[Var, None](), set[str]()
    for part in walk(fact):
        own = part.indices if isinstance(part, Var | Call) else part.children[1:] if is_op(part, "entry") else ()
        indices.update((var, None) for index in own for var in walk(index) if isinstance(var, Var) and not var.indices)
        if isinstance(part, Var) or is_op(part, "range"):
            sizes.update(
                name for size in (part.shape if isinstance(part, Var) else part.children) for name in size.names
            )
    sizes |= _last_indices(fact) | {name for name in _ENDS if (name, 0) not in (ranges or {})}
    lengths = {var: domain for part in walk(fact) if is_op(part, "entry") for var, domain in _lengths(part)}
    for index in reversed(indices):
        if index.name in fact.names and index.name not in sizes:
            domain = lengths.get(index) or (ranges or {}).get((index.name, 0))
            domain = domain if domain and is_op(domain, "range") else INTEGERS
            fact = Bind(
                "forall", replace(index, span=None), domain, _unshifted(fact, index) if domain is INTEGERS else fact
            )
    return fact


def _unshifted(fact: Term, index: Var) -> Term:
    """What holds of `x_{t−1}` for every t holds of `x_t`."""
    parts = list(walk(fact))
    places = [part for part in parts if part != index and shifted(part)[0] == index]
    is_one_shift = len(set(places)) == 1 and len(places) == parts.count(index)
    return replaced_throughout(fact, {places[0]: index}) if is_one_shift else fact


def among_the_classes(claim: Term) -> Iterator[Term]:
    """That a label such as the c_i of `μ_{c_i}` is one of the classes that a sum tests it against."""
    picking = {index for part in walk(claim) if isinstance(part, Var) for index in part.indices if index.children}
    for total in claim.binders:
        if isinstance(total, Bind) and is_op(total.domain, "range") and total.domain.names <= claim.names:
            tested = [part.children[0] for part in walk(total) if is_op(part, "=") and part.children[1] == total.var]
            yield from (
                App("in", (label, total.domain))
                for label in tested
                if label in picking and not is_cut_short(total.domain)
            )


def written_apart(claim: Term) -> Iterator[Term]:
    """That the member by which a derivative is taken is none of the others that stand beside it in its body."""
    for slope in claim.binders:
        if isinstance(slope, Diff) and slope.wrt in (parts := list(walk(slope.body))):
            family, own = _as_a_member(slope.wrt)
            for places in dict.fromkeys(places for kin, places in map(_as_a_member, parts) if kin == family):
                pairs = (sorted(pair, key=lambda x: not x.names) for pair in zip(own, places, strict=True))
                facts = (App("!=", (one, other)) for one, other in pairs if one != other and one.names)
                yield from [fact for fact in facts if fact.names <= claim.names][:1]


def _as_a_member(term: Term) -> tuple[Hashable, tuple[Term, ...]]:
    """Its family and its indices."""
    if is_op(term, "entry"):
        return (term.children[0], len(term.children)), term.children[1:]
    return (term.family, term.indices) if isinstance(term, Var) else (None, ())


def _last_indices(fact: Term) -> set[str]:
    """`x_1 < x_n` and `x_{K-1} < x_K` are about the two ends of a family, and not about every member."""
    members = {part for part in walk(fact) if isinstance(part, Var) and len(part.indices) == 1}
    return {
        name
        for one, other in permutations(members, 2)
        if one.name == other.name
        for name in one.indices[0].names
        if name.isupper() or (name not in "ijkt" and not other.indices[0].names)
    }


def quantified(fact: Term, quantifiers: Sequence[Term]) -> Term:
    """Each quantifier is a variable alone, its domain as in `k ∈ {1, …, K}`, or a condition such as `i ≠ j`."""
    domains: dict[Term, Term | None] = {}
    conditions = []
    for quantifier in quantifiers:
        subject = quantifier.children[0] if quantifier.children else quantifier
        if is_op(quantifier, "in"):
            domains[subject] = quantifier.children[1]
        else:
            conditions += [quantifier] * (quantifier is not subject)
            plain: list[Term] = [
                part for part in quantifier.children if isinstance(part, Var) and part.name in INDEX_LETTERS
            ]
            domains |= {
                var: domains.get(var) for var in plain or [subject if subject.names else quantifier.children[-1]]
            }
    indices = {name for part in walk(fact) if isinstance(part, Var | Call) for i in part.indices for name in i.names}
    where = App("and", tuple(conditions)) if len(conditions) > 1 else conditions[0] if conditions else None
    for var, domain in reversed(domains.items()):
        if isinstance(var, Var) and not var.indices and var.name in fact.names:
            fact, where = Bind("forall", var, domain or (INTEGERS if var.name in indices else REALS), fact, where), None
    return fact if where is None else App("implies", (where, fact))


def _lengths(entry: Term) -> list[tuple[Term, Term]]:
    shape = shape_or_scalar(entry.children[0])
    sizes = [length(shape)] if len(entry.children) == 2 else list(shape)
    return [(index, up_to(size)) for index, size in zip(entry.children[1:], sizes, strict=False)]
