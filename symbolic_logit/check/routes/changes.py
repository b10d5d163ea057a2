"""What a link changes: the symbols that stand on one side only, and the parts that both sides share."""

from collections.abc import Callable, Container, Hashable, Iterator
from functools import lru_cache

from symbolic_logit.kernel.logic.generalising import Generalise, formula_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.matching import fits, shifted
from symbolic_logit.terms.operators import INFINITY, is_op, is_proposition, sides_of
from symbolic_logit.terms.term import Bind, Call, Diff, Prob, Term, Var, walk

SHORT_FORMULA = 6
"""In parts of a term. It costs little to work with."""

Symbols = dict[Hashable, Term]
"""One use of each symbol. `x_i` and `x_j` are one symbol, and `x_{i+1}` is another."""


@lru_cache(maxsize=4096)
def symbols_of(term: Term) -> Symbols:
    """The variables, unnamed functions and probabilities that its value is made of, through definitions."""
    found: Symbols = {}
    if isinstance(term, Var | Call) and not (isinstance(term, Call) and term.definition):
        found[term.name, *(shifted(index)[1] for index in term.indices)] = term
        parts = () if isinstance(term, Var) or looks(term, "opaque") else term.args
    elif isinstance(term, Call) and term.definition:
        own = (*term.definition.params, *term.definition.indices)
        found = {key: part for key, part in symbols_of(term.definition.body).items() if part not in own}
        parts = term.args
    elif looks(term, "remainder"):
        return {}
    elif isinstance(term, Prob) and term.op == "probability":
        return {(term.measure, *(_subjects(event) for event in (term.body, *term.given))): term}
    else:
        is_whole = is_op(term, "entry") or (isinstance(term, Diff) and term.at is None)
        parts = term.children[:1] if is_whole else term.children
    for part in parts:
        found = symbols_of(part) | found
    if isinstance(term, Bind):
        found.pop((term.var.name,), None)
    return {key: part for key, part in found.items() if not getattr(part, "name", "").startswith("#")}


def _subjects(event: Term) -> frozenset[str]:
    return frozenset(part.name for part in walk(event) if isinstance(part, Var) and part.name[0] == "#") or event.names


def one_sided(claim: Term) -> tuple[list[Term], list[Term]]:
    """The symbols that vanish in the link, and those that appear."""
    left, right = map(symbols_of, sides_of(claim))
    counters = {name for part in walk(claim) for counter in _counters(part) for name in counter.names}
    lost, gained = (
        [part for key, part in mine.items() if key not in other and not part.names <= counters]
        for mine, other in ((left, right), (right, left))
    )
    return lost, gained


def _counters(part: Term) -> list[Term]:
    """What may turn from a place into a value: a range, the k of `∂/∂μ_k`, or the label of `μ_{c_i}`."""
    if isinstance(part, Diff) and isinstance(part.wrt, Var):
        return list(part.wrt.indices)
    if isinstance(part, Var):
        return [index for index in part.indices if isinstance(index, Var) and index.indices]
    return [part] if is_op(part, "range") else []


def distance(claim: Term) -> int:
    """How far algebra alone is from settling it. A symbol can cancel, but can hardly come from nowhere."""
    lost, gained = one_sided(claim)
    return sum(1 if isinstance(part, Var) and not looks(part, "opaque") else 2 for part in lost) + 2 * len(gained)


def is_unnamed(part: Term) -> bool:
    """Whether the note may know more of it than any formula has said."""
    return isinstance(part, Prob) or looks(part, "opaque") or (isinstance(part, Call) and not part.definition)


def is_analytic(part: Term) -> bool:
    """Whether it takes more than algebra to work it out."""
    is_series = isinstance(part, Bind) and INFINITY in part.domain.children
    return isinstance(part, Diff | Prob) or is_series or is_op(part, "integral", "limit", "argmin", "argmax", "average")


def is_hard(part: Term) -> bool:
    return is_analytic(part) or (not fits(part) and all(map(fits, part.children)))


def is_compound(part: Term) -> bool:
    return part.size > SHORT_FORMULA or is_hard(part) or (isinstance(part, Call) and part.definition is not None)


def shared(claim: Term, is_wanted: Callable[[Term], bool]) -> Generalise | None:
    """Fresh symbols for the largest wanted parts that stand on both sides."""
    left, right = sides_of(claim)
    common = set(walk(left)) & set(walk(right))

    def largest(term: Term) -> Iterator[Term]:
        if term in common and is_wanted(term) and not is_proposition(term) and not _is_a_set(term):
            yield term
        elif not isinstance(term, Diff | Prob):
            yield from (part for child in term.children for part in largest(child))

    return named([*largest(left), *largest(right)])


def shared_names(claim: Term) -> Generalise | None:
    """Fresh symbols for the defined names that both sides come to, once those on one side only are written out."""

    def reached(term: Term, ends: Container[Term]) -> Iterator[Term]:
        stack, seen = [term], {term}
        while stack:
            part = stack.pop()
            yield from [part] if (body := formula_of(part)) else []
            if part not in ends and not isinstance(part, Diff | Prob):
                stack += [child for child in ([body] if body else part.children) if child not in seen]
                seen.update(stack)

    left, right = (set(reached(side, ())) for side in sides_of(claim))
    common = {name for name in left & right if (body := formula_of(name)) and body.size > SHORT_FORMULA}
    return named([name for side in sides_of(claim) for name in reached(side, common) if name in common])


def unopened(claim: Term) -> Generalise | None:
    """Fresh symbols for the defined names whose formulas take more than algebra, as that of Γ does."""
    uses = [part for part in walk(claim) if isinstance(part, Call) and part.definition]
    return named([use for use in uses if use.definition and any(map(is_analytic, walk(use.definition.body)))])


def named(parts: list[Term]) -> Generalise | None:
    """A symbol is called by its part's own text, so that a condition on it reads as one on the part."""
    by_name = {f"({to_latex(part)})": part for part in parts}
    return Generalise(tuple((part, name) for name, part in by_name.items())) if parts else None


def _is_a_set(term: Term) -> bool:
    return is_op(term, "range", "set", "closed", "open", "row", "argmin", "argmax")
