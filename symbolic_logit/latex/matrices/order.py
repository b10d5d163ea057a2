"""Whether a link turns on the order of its factors. If it does, a proof for numbers says nothing about matrices."""

from itertools import combinations, product

from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.terms.operators import app, is_op, sides_of
from symbolic_logit.terms.term import ONE, SCALAR, Term, Var, walk


def commuted(claim: Term, doubtful: list[Term]) -> list[Term]:
    """Those of the parts that were read as numbers which the link moves past another or a matrix, or transposes."""
    if not doubtful:
        return []
    left, right = (_orders(side, doubtful) for side in sides_of(claim))
    swapped = {pair for mine, other in ((left, right), (right, left)) for pair in mine - other if pair[::-1] in other}
    return [part for part in doubtful if any(part in pair for pair in swapped)]


def moves_a_matrix(narrow: Term, wide: Term) -> bool:
    """For two readings of a link: whether the first has a number for a matrix of the second, and lets it commute."""
    if not is_op(narrow, "="):
        return False
    shapes = {var.family[:2]: var.shape for var in walk(wide) if isinstance(var, Var) and var.shape != SCALAR}
    numbers = [var for var in dict.fromkeys(walk(narrow)) if isinstance(var, Var) and var.shape == SCALAR]
    narrowed: dict[Term, bool] = {var: ONE not in shape for var in numbers if (shape := shapes.get(var.family[:2]))}
    return any(narrowed[var] for var in commuted(narrow, list(narrowed)))


def _orders(side: Term, doubtful: list[Term]) -> set[tuple[Term, ...]]:
    """Which factor stands before which, of those that are no sure numbers. Each is also before or after its own `ᵀ`."""

    def operands(term: Term) -> list[Term]:
        if term not in doubtful and is_op(term, "add", "neg", "mul", "pow"):
            return [part for child in term.children for part in operands(child)]
        return [term] * (term in doubtful or shape_or_scalar(term) != SCALAR)

    parts = list(walk(side))
    products = [part.children for part in parts if is_op(part, "mul")]
    products += [part.children[:1] * 2 for part in parts if is_op(part, "pow") and is_op(part.children[0], "add")]
    pairs = {pair for factors in products for two in combinations(factors, 2) for pair in product(*map(operands, two))}
    turned = [(part, app("transpose", part)) for part in doubtful if part in parts]
    return pairs | {pair if pair[1] in parts else pair[::-1] for pair in turned}
