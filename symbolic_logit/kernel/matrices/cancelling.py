"""Neighbours in a matrix product that come to the identity. Entry by entry, a long product costs far more."""

from collections.abc import Collection

from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.terms.operators import app, is_elementary, is_op, literal
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Num, Prob, Term, Var, walk

Run = list[Term]
"""Factors that are no scalars, each with as many rows as the one before it has columns."""
Pair = tuple[Term, Term]
_POWERS = (2, 3)


@rule
def cancelled(step: Inference, units: tuple[Pair, ...]) -> bool:
    """M M⁻¹ is left out wherever it stands, and so is each of the pairs, once it is shown to be the identity."""
    for left, right in units:
        if not (is_plain(left) and is_plain(right)) or shape_of(left) != shape_of(right)[::-1]:
            return False
        if not step.side(step.context, app("=", app("mul", left, right), app("identity", shape_of(left)[0]))):
            return False
    step.work.used("cancelling factors")
    claim = Canceller(units).visit(step.proposition)
    is_algebra = all(isinstance(part, App | Var | Num) for part in walk(step.proposition))
    return (is_algebra and is_op(claim, "=") and len(set(claim.children)) == 1) or step.show(step.context, claim)


@rule
def cleared(step: Inference, matrix: Term) -> bool:
    """Each term of both sides is multiplied from the left by a matrix whose inverse stands in one of them as a
    factor, so that it has one."""
    claim, inverse = step.proposition, app("inverse", matrix)
    if not is_op(claim, "=") or not any(is_op(side, "mul") and inverse in side.children for side in claim.children):
        return False
    terms = [term for side in claim.children for term in _terms(side)]
    if any(shape_of(term) != shape_of(terms[0]) or shape_of(term)[0] != shape_of(matrix)[1] for term in terms):
        return False
    step.work.used("multiplying by an invertible matrix")
    return step.show(
        step.context, Canceller(()).visit(claim.with_children([_times(matrix, x) for x in claim.children]))
    )


def _terms(term: Term) -> list[Term]:
    return [each for part in term.children for each in _terms(part)] if is_op(term, "add", "neg") else [term]


def _times(matrix: Term, term: Term) -> Term:
    if is_op(term, "add", "neg"):
        return term.with_children([_times(matrix, part) for part in term.children])
    return app("mul", matrix, term)


def is_plain(factor: Term) -> bool:
    """A matrix or its transpose, which is defined wherever it stands."""
    matrix = factor.children[0] if is_op(factor, "transpose") else factor
    return isinstance(matrix, Var) and not matrix.indices and matrix.shape != SCALAR


class Canceller:
    def __init__(self, units: Collection[Pair]) -> None:
        self.units, self.count = units, 0
        self.used: dict[Pair, None] = {}

    def visit(self, term: Term) -> Term:
        """The same value wherever the term is defined. A part in which nothing cancels stays as it is."""
        if is_elementary(term) or not isinstance(term, App | Bind | Call | Prob):
            return term
        count = self.count
        if is_op(term, "mul"):
            new = _joined(*self.factors(term), term)
        elif isinstance(term, Bind | Prob):  # What is known of this point need not hold at the others.
            units, self.units = self.units, ()
            new = term.with_children(list(map(self.visit, term.children)))
            self.units = units
        else:
            new = term.with_children(list(map(self.visit, term.children)))
        return new if self.count > count else term

    def factors(self, term: Term) -> tuple[list[Term], Run]:
        """The scalar ones, and the others."""
        if is_op(term, "mul"):
            return self.of_a_product(term.children)
        if shape_of(term) == SCALAR:
            return [self.visit(term)], []
        if is_op(term, "transpose"):
            scalars, run = self.factors(term.children[0])
            return scalars, [self.turned(factor) for factor in reversed(run)]
        if is_op(term, "pow") and (power := literal(term.children[1])) in _POWERS:
            return self.of_a_product(term.children[:1] * int(power))
        if is_op(term, "inverse"):
            scalars, run = self.factors(term.children[0])
            if not scalars and all(shape_of(factor) == shape_of(term) for factor in run):
                return [], [_inverted(factor) for factor in reversed(run)]
            return [], [app("inverse", _joined(scalars, run, term))]
        return [], [] if is_op(term, "identity") else [self.visit(term)]

    def of_a_product(self, parts: tuple[Term, ...]) -> tuple[list[Term], Run]:
        scalars, run = list[Term](), Run()
        for part in parts:
            own, more = self.factors(part)
            scalars, run = scalars + own, self.shortened(run + more)
            if run and shape_of(run[0])[0] == ONE == shape_of(run[-1])[1]:  # What follows is scaled by it.
                scalars, run = [*scalars, app("mul", *run)], []
        return scalars, run

    def turned(self, factor: Term) -> Term:
        if is_op(factor, "inverse"):
            return app("inverse", _joined(*self.factors(app("transpose", factor.children[0])), factor))
        return factor.children[0] if is_op(factor, "transpose") else app("transpose", factor)

    def shortened(self, run: Run) -> Run:
        for place, factor in enumerate(run):
            spans = []
            if run[place + 1 :] and (pair := (factor, run[place + 1])) in self.units:
                spans, self.used[pair] = [(place, place + 2)], None
            if is_op(factor, "inverse"):
                matrix = factor.children[0]
                inner = list(matrix.children) if is_op(matrix, "mul") else [matrix]
                spans += [(place, place + 1 + len(inner))] * (run[place + 1 :][: len(inner)] == inner)
                spans += [(place - len(inner), place + 1)] * (run[:place][-len(inner) :] == inner)
            for start, end in spans:
                self.count += 1
                return self.shortened(run[:start] + run[end:])
        return run


def _inverted(factor: Term) -> Term:
    return factor.children[0] if is_op(factor, "inverse") else app("inverse", factor)


def _joined(scalars: list[Term], run: Run, like: Term) -> Term:
    """A product that has the shape of another term."""
    rows, _ = shape = shape_of(like)
    factors = [*scalars, *(run or [app("identity", rows)] * (shape != SCALAR))] or [ONE]
    return App("mul", tuple(factors)) if factors[1:] else factors[0]
