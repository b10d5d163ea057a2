"""Into which parts to take a norm apart, and between which vectors to use Cauchy–Schwarz."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations, islice, product

from symbolic_logit.kernel.algebra.facts import Split
from symbolic_logit.kernel.logic.sequent import Move, Sequent
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.kernel.matrices.norms import NORMS, by_its_parts, by_lengths, by_the_one_norm, upper_bound
from symbolic_logit.tactics.propositions import by_arithmetic_alone, in_every_case
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.linking import scoped
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, TWO, Prob, Term, walk

MOST_NORMS, MOST_GROUPINGS = 5, 24


def by_norms(goal: Sequent) -> bool:
    claim = goal.proposition
    norms = [part for part in walk(claim) if is_op(part, *NORMS)] if is_op(claim, "<=", ">=") else []
    squares = [part.children[0] for part in walk(claim) if is_op(part, "pow") and part.children[1] == TWO]
    sums = [part.children[0] for part, bound in scoped(claim) if is_op(part, "norm1") and not bound] if norms else []
    for column in dict.fromkeys(sums):
        with suppress(Unsupported, Split):
            if in_every_case(partial(_by, by_the_one_norm(column)), goal):
                return True
    if all(is_op(norm, "norm") and norms.count(norm) == squares.count(norm) for norm in norms):
        return False  # Then the normal form has no roots, and does better.
    free = [part for part, bound in scoped(claim) if part in norms and part.names.isdisjoint(bound)]
    with suppress(Unsupported, Split):
        moves = _moves(goal, list(dict.fromkeys(free))[:MOST_NORMS], norms)
        return any(in_every_case(partial(_by, move), goal) for move in moves)
    return False


def _by(move: Move, goal: Sequent) -> bool:
    return goal.by(move, by_arithmetic_alone)


def _moves(goal: Sequent, free: list[Term], norms: list[Term]) -> Iterator[Move]:
    products = [part for part, bound in scoped(goal.proposition) if _is_a_form(part) and not bound]
    for norm in (*free, *[app("norm", part) for part in products]):
        leaves = frozenset(norms) - {norm}
        trees = islice(filter(fits, _groupings(norm.children[0], leaves)), MOST_GROUPINGS)
        if tree := next((tree for tree in trees if upper_bound(tree, is_op(norm, "spectral"), leaves)), None):
            yield by_its_parts(norm.with_children([tree]), leaves)
        elif total := _as_a_sum(goal, norm, [other for other in free if other != norm]):
            yield by_its_parts(total, leaves)
    columns = [norm.children[0] for norm in free if is_op(norm, "norm") and shape_of(norm.children[0])[1] == ONE]
    if any(is_op(part, "transpose") for part in walk(goal.proposition)):
        yield from (by_lengths(u, v) for u, v in combinations(columns, 2) if shape_of(u) == shape_of(v))


def _is_a_form(term: Term) -> bool:
    """As `xᵀAy` is."""
    return is_op(term, "mul") and shape_of(term) == SCALAR and any(ONE not in shape_of(x) for x in term.children)


def _groupings(term: Term, leaves: frozenset[Term]) -> Iterator[Term]:
    """With each product in two factors."""
    parts = term.children
    if any(leaf.children[0] == term for leaf in leaves):
        yield term
    elif is_op(term, "mul") and len(parts) > 2:
        for cut in range(1, len(parts)):
            halves = [half[0] if len(half) == 1 else app("mul", *half) for half in (parts[:cut], parts[cut:])]
            yield from _groupings(app("mul", *halves), leaves)
    elif is_op(term, "add", "neg", "mul", "div", "transpose", "sum") or isinstance(term, Prob):
        yield from map(term.with_children, product(*[islice(_groupings(x, leaves), MOST_GROUPINGS) for x in parts]))
    else:
        yield term


def _as_a_sum(goal: Sequent, norm: Term, others: list[Term]) -> Term | None:
    """The same norm, of the sum or difference of what the others are taken of."""
    alike = [other.children[0] for other in others if shape_of(other.children[0]) == shape_of(norm.children[0])]
    scope = Scope(goal.scratch())
    for first, *rest in (chosen for count in range(2, len(alike) + 1) for chosen in combinations(alike, count)):
        if norm.names <= first.names.union(*[part.names for part in rest]):
            for signed in product(*[(part, app("neg", part)) for part in rest]):
                for total in (app("add", first, *signed), app("neg", app("add", first, *signed))):
                    if scope.packed(total) == scope.packed(norm.children[0]):
                        return norm.with_children([total])
    return None
