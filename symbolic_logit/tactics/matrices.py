"""Which factors to cancel, and which invertible matrices to multiply by."""

from collections.abc import Iterator
from itertools import combinations, product

from symbolic_logit.kernel.logic.sequent import Move, Sequent, Tactic
from symbolic_logit.kernel.matrices.cancelling import Canceller, cancelled, cleared, is_plain
from symbolic_logit.kernel.matrices.rules import by_the_product, multiplied, with_one_inverse
from symbolic_logit.tactics.propositions import holds
from symbolic_logit.terms.operators import app, is_elementary, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, Term, Var, walk


def _inverted(goal: Sequent) -> list[Term]:
    return [matrix.children[0] for matrix in dict.fromkeys(goal.matrices) if is_op(matrix, "inverse")]


def with_fewer_inverses(goal: Sequent, then: Tactic) -> bool:
    """Goes on with the first relation between two inverses that holds, or else with the claim as it is."""
    inside = (
        [part.children[0] for part in walk(goal.proposition) if is_op(part, "inverse", "det")] if goal.matrices else []
    )
    if all(isinstance(matrix, Var) for matrix in inside):
        return bool(then(goal))
    goal.recall()  # The inverse of a compound matrix is seldom of use without its laws.
    reached: list[Sequent] = []

    def go_on(simpler: Sequent) -> None:
        reached.append(simpler)
        then(simpler)

    for move in _relations(_inverted(goal)):
        if (shown := goal.by(move, go_on)) or reached:
            return shown
    return bool(then(goal))


def _relations(inverted: list[Term]) -> Iterator[Move]:
    sums = sorted((matrix for matrix in inverted if is_op(matrix, "add")), key=lambda matrix: -matrix.size)
    for m, n in combinations(sums, 2):
        size = shape_of(m)
        plain = [matrix for matrix in inverted if matrix not in sums and shape_of(matrix) == size]
        options = [app("identity", size[0]), *plain, *[app("inverse", matrix) for matrix in plain]]
        if shape_of(n) == size and m.names == n.names:
            yield from (with_one_inverse(m, n, p, q) for p, q in product(options, repeat=2))


def with_factors_cancelled(goal: Sequent) -> bool:
    claim = goal.proposition
    if is_elementary(claim):
        return False
    facts = sorted((fact for fact in goal.scratch().work.assumed if is_op(fact, "=")), key=repr)
    products = [fact.children[0] for fact in facts if is_op(fact.children[1], "identity")]
    pairs = [
        (each.children[0], each.children[1]) for each in products if is_op(each, "mul") and len(each.children) == 2
    ]
    pairs += [(right, left) for left, right in pairs if shape_of(left) == shape_of(right)]
    trial = Canceller([pair for pair in pairs if all(map(is_plain, pair))])
    return trial.visit(claim) is not claim and goal.by(cancelled(tuple(trial.used)), holds)


def by_multiplying(goal: Sequent) -> bool:
    claim = goal.proposition
    if not is_op(claim, "=") or (shape := shape_of(minus(*claim.children))) == SCALAR:
        return False
    lefts, rights = ([matrix for matrix in _inverted(goal)[::-1] if shape_of(matrix)[0] == size] for size in shape)
    options = [*product(lefts, [None]), *product([None], rights), *product(lefts, rights)]
    return any(goal.by(multiplied(left, right), holds) for left, right in options)


def by_its_one_inverse(goal: Sequent) -> bool:
    """That of a sum, with which a side starts, as in `v = (I − γP)⁻¹ r`."""
    claim = goal.proposition
    inverses = {part for part in walk(claim) if is_op(part, "inverse")}
    inverse = inverses.pop() if len(inverses) == 1 else claim
    is_first = any(is_op(part, "mul") and inverse in part.children for part in claim.children)
    return is_first and is_op(inverse.children[0], "add") and goal.by(cleared(inverse.children[0]), holds)


def by_blocks(goal: Sequent) -> bool:
    """The inverse of a block matrix has no entries of its own to compare."""
    for side, inverse in enumerate(goal.proposition.children if is_op(goal.proposition, "=") else ()):
        if is_op(inverse, "inverse") and is_op(inverse.children[0], "above"):
            goal.recall()
            return goal.by(by_the_product(side), holds)
    return False
