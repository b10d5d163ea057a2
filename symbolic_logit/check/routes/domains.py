"""What a notation takes for granted: an integral converges, a power with a real exponent has a positive base, and a
sum has whole bounds and a term. A proof along such a route is conditional on it."""

from collections.abc import Iterator

from symbolic_logit.check.probe import whole_counts
from symbolic_logit.check.prover import quick_proof
from symbolic_logit.check.routes import convergence
from symbolic_logit.check.routes.route import Route
from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.families import among_the_classes, for_the_family, written_apart
from symbolic_logit.latex.ranges.ends import in_order
from symbolic_logit.terms.distributions import WHOLE_SPACE
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import INFINITY, INTEGERS, REALS, app, is_op, literal, turned_round
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import SCALAR, TWO, ZERO, Bind, Call, Diff, Term, Var, walk
from symbolic_logit.terms.unfold import unfold

_ANALYTIC = ("integral", "limit", "sum", "gamma", "factorial")
_OVER_POINTS = ("integral", "argmin", "argmax")


def narrowed(route: Route) -> Iterator[Route]:
    existing = where_it_exists(route)
    yield from filter(None, [existing, positive := with_positive_bases(route)])
    if (
        existing
        and positive
        and any(is_op(part, "range") and INFINITY in part.children for part in walk(route.goal.claim))
    ):
        yield from filter(None, [with_positive_bases(existing)])


def has_no_width(route: Route, narrower: Route) -> bool:
    """Whether what it takes for granted leaves only an edge, as `n − k ≥ 0` beside `k − n ≥ 0` does."""

    def follows(bound: Term, facts: tuple[Term, ...]) -> bool:
        proof = quick_proof(Goal(bound, facts))
        return proof is not None and not proof.conditions

    granted = [fact for premise in narrower.premises[len(route.premises) :] for fact in premise.conditions]
    bounds = filter(None, map(turned_round, granted))
    return any(follows(bound, narrower.assumptions) and not follows(bound, route.assumptions) for bound in bounds)


def where_it_exists(route: Route) -> Route | None:
    try:
        claim = unfold(route.reduced().claim)
    except Stop:
        return None
    found = [fact for part in walk(claim) if is_op(part, *_ANALYTIC) and _is_a_number(part) for fact in _needs(part)]
    binders = [part for part in walk(claim) if isinstance(part, Bind) and part.op in _OVER_POINTS]
    found += [fact for binder in binders for fact in _of_its_functions(binder)]
    found += [fact for slope in claim.binders if isinstance(slope, Diff) for fact in _of_its_products(slope)]
    found += [app("in", end, INTEGERS) for part in walk(claim) for end in _computed_ends(part)]
    found = [fact for fact in found if fact.names and fact.names <= claim.names]
    return _granted(route, "where it exists", [*whole_counts(claim), *found])


def _of_its_products(slope: Diff) -> Iterator[Term]:
    """A product is differentiated through the logarithms of its factors."""
    for product in slope.body.binders:
        if isinstance(product, Bind) and product.op == "product" and isinstance(slope.wrt, Var) and slope.at:
            for factor in _factors(product.body):
                if factor.names and not is_op(factor, "exp") and _is_a_number(factor):
                    need = Bind("forall", product.var, product.domain, app("!=", factor, ZERO), product.where)
                    yield substitute(need if product.var.name in factor.names else need.body, {slope.wrt: slope.at})


def _computed_ends(term: Term) -> list[Term]:
    """Those of a range that are not whole just because their variables are, such as n/2."""
    ends = term.children if is_op(term, "range") else ()
    return [end for end in ends if any(is_op(part, "div", "pow") or isinstance(part, Call) for part in walk(end))]


def _is_a_number(term: Term) -> bool:
    return fits(term) and shape_of(term) == SCALAR


def _needs(term: Term) -> Iterator[Term]:
    if not isinstance(term, Bind):
        yield app(">" if is_op(term, "gamma") else ">=", term.children[0], ZERO)
    elif term.op != "sum" or INFINITY in term.domain.children:
        ends = term.domain.children
        if term.op == "integral" and len(ends) == 2 and not any(INFINITY in walk(end) for end in ends):
            yield app("<", *ends)
        yield from convergence.needs(term)
        yield from (
            part for part in _of_its_constants(term.body, term.op != "integral") if term.var.name not in part.names
        )


def _of_its_constants(body: Term, counts: bool) -> Iterator[Term]:
    """Outside the operator, each would be a condition anyway."""
    for part in filter(_is_a_number, walk(body)):
        if is_op(part, "div"):
            below = [factor.children[0] if is_op(factor, "pow") else factor for factor in _factors(part.children[1])]
            yield from (app("!=", factor, ZERO) for factor in below if _is_a_number(factor))
        elif is_op(part, "log", "sqrt") or (is_op(part, "pow") and part.children[1].names):
            yield from [app(">", part.children[0], ZERO)] * (not is_op(part, "pow") or not counts)


def _of_its_functions(binder: Bind) -> Iterator[Term]:
    """That a function without a formula may be divided by, or have its logarithm taken, at each point."""
    for part in filter(_is_a_number, walk(binder.body)):
        operand = part.children[-1] if is_op(part, "div", "log") else ZERO
        for call in _factors(operand):
            if isinstance(call, Call) and binder.var.name in call.names:
                domain = REALS if binder.domain == WHOLE_SPACE else binder.domain
                need = app(">" if is_op(part, "log") else "!=", call, ZERO)
                yield for_the_family(Bind("forall", binder.var, domain, need))


def _granted(route: Route, name: str, facts: list[Term]) -> Route | None:
    stated = tuple(dict.fromkeys(map(for_the_family, facts)))
    if not stated:
        return None
    fact = app("and", *stated) if len(stated) > 1 else stated[0]
    return route.given(Premise(fact, Use.GIVEN, name, (), conditions=stated), fact)


def with_positive_bases(route: Route) -> Route | None:
    """None for a power of a power, which is defined for more. A product that is cut in two counts as a power."""
    try:
        claim = unfold(route.reduced().claim)
    except Stop:
        return None
    powers = [part for part in walk(claim) if is_op(part, "pow")]
    bases = [factor for power in powers if power.children[1].names for factor in _factors(power.children[0])]
    products = [part for part in claim.binders if isinstance(part, Bind) and part.op == "product" and in_order(claim)]
    bases += [product.body for product in products]
    bases = [base for base in dict.fromkeys(bases) if base.names]
    bases = [base.children[0] if _is_a_variance(base) else base for base in bases]
    if any(is_op(base, "pow", "neg") or not _is_a_number(base) for base in bases):
        return None
    return _granted(route, "the laws of exponents", [app(">", base, ZERO) for base in bases])


def _is_a_variance(base: Term) -> bool:
    return is_op(base, "pow") and base.children[1] == TWO and getattr(base.children[0], "name", "") == r"\sigma"


def with_a_first_term(route: Route) -> Route | None:
    """For the sums from t to T on the left side, as those from 1 to n have one by convention."""
    claim = route.goal.claim
    ranges = [part.children for part in walk(claim.children[0]) if is_op(part, "range")] if claim.children else []
    ranges = [(low, high) for low, high in ranges if _may_be_empty(low, high) and low.names | high.names <= claim.names]
    return _granted(route, "a sum that is not empty", [app("<=", *ends) for ends in ranges[:1]])


def with_ends_in_order(route: Route) -> Route | None:
    return _granted(route, "ends that are in order", in_order(route.goal.claim))


def with_members_apart(route: Route) -> Route | None:
    """As x_t and x₀ are. That two letters differ is for the author to say."""
    facts = [fact for fact in written_apart(route.goal.claim) if literal(fact.children[1]) is not None]
    return _granted(route, "members that are written apart", facts)


def with_labels_in_range(route: Route) -> Route | None:
    return _granted(route, "labels that pick a class", list(among_the_classes(route.goal.claim)))


def as_understood(route: Route) -> Iterator[Route]:
    for granted in (with_a_first_term, with_ends_in_order, with_members_apart, with_labels_in_range):
        yield from filter(None, [granted(route)])


def _may_be_empty(low: Term, high: Term) -> bool:
    return len(low.names | high.names) > 1 and bool(high.names)


def _factors(base: Term) -> list[Term]:
    return [part for child in base.children for part in _factors(child)] if is_op(base, "mul", "div") else [base]
