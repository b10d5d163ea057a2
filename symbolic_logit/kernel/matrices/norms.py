"""Inequalities between norms: Euclid's, Frobenius's, the spectral norm and the 1-norm."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from symbolic_logit.kernel.logic.assume import assume
from symbolic_logit.kernel.logic.discharge import is_defined
from symbolic_logit.kernel.logic.sequent import Inference, rule
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, minus
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Prob, Term

NORMS = ("norm", "spectral")


@rule
def by_lengths(step: Inference, u: Term, v: Term) -> bool:
    """± uᵀv ≤ ‖u‖ ‖v‖, for two columns."""
    if shape_of(u) != shape_of(v) or shape_of(u)[1] != ONE:
        return False
    inner, bound = app("mul", app("transpose", u), v), app("mul", app("norm", u), app("norm", v))
    return _knowing(step, [app("<=", signed, bound) for signed in (inner, app("neg", inner))], "Cauchy–Schwarz")


@rule
def by_the_one_norm(step: Inference, u: Term) -> bool:
    """‖u‖ ≤ ‖u‖₁ ≤ √n ‖u‖, for a column of n entries."""
    if not fits(u) or (shape := shape_of(u))[1] != ONE:
        return False
    length, total = app("norm", u), app("norm1", u)
    facts = [app("<=", length, total), app("<=", total, app("mul", app("sqrt", shape[0]), length))]
    return _knowing(step, facts, "comparing norms")


@rule
def by_its_parts(step: Inference, norm: Term, leaves: Collection[Term]) -> bool:
    """A norm is at most what its sums and products make of the norms of their parts."""
    if not is_op(norm, *NORMS) or not fits(norm):
        return False
    bound = upper_bound(norm.children[0], is_op(norm, "spectral"), leaves)
    return bound is not None and _knowing(step, [app("<=", norm, bound)], "the triangle inequality")


def upper_bound(term: Term, is_spectral: bool, leaves: Collection[Term]) -> Term | None:
    """Of its spectral norm or of Frobenius's, which is no less, in the norms among the `leaves`."""
    parts, shape = term.children, shape_of(term)
    for norm in (app(op, term) for op in NORMS[::-1] if op == "norm" or is_spectral):
        if norm in leaves:
            return norm
    if is_op(term, "neg", "transpose"):
        return upper_bound(parts[0], is_spectral, leaves)
    if is_op(term, "div") and shape_of(parts[1]) == SCALAR:
        return _made_of("div", upper_bound(parts[0], is_spectral, leaves), app("abs", parts[1]))
    if is_op(term, "add") and all(shape_of(part) == shape for part in parts):
        found = _made_of("add", *[upper_bound(part, is_spectral, leaves) for part in parts])
    elif is_op(term, "mul") and len(parts) == 2:
        is_scaled = SCALAR in map(shape_of, parts)
        # ‖AB‖ ≤ ‖A‖₂ ‖B‖ and ‖A‖ ‖B‖₂. A number is no such factor: it stands for a multiple of I, of any size.
        ways = [(is_spectral, is_spectral)] if is_scaled else [(True, is_spectral), (is_spectral, True)]
        bounds = ([upper_bound(*each, leaves) for each in zip(parts, way, strict=True)] for way in ways)
        found = next((product for pair in bounds if (product := _made_of("mul", *pair))), None)
    elif isinstance(term, Bind | Prob) and term.op in ("sum", "expectation"):
        body = upper_bound(term.body, is_spectral, leaves)
        found = body and replace(term, body=body)
    else:
        found = None
    return found or (app("abs", term) if shape == SCALAR else None)


def _made_of(op: str, *parts: Term | None) -> Term | None:
    return None if None in parts else app(op, *filter(None, parts))


def _knowing(step: Inference, facts: Iterable[Term], name: str) -> bool:
    context = step.context.child()
    for fact in facts:
        if not is_defined(step, context, fact):
            return False
        Scope(context).value(minus(*fact.children))  # It may ask for cases, in each of which the fact is simpler.
        assume(context, fact)
    step.work.used(name)
    return step.again(context)
