"""A limit or an optimiser whose variable has no domain runs through the values at which its logarithms exist."""

from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.operators import REALS, app, is_op, literal, minus
from symbolic_logit.terms.substitute import replaced_throughout, substitute
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Term, Var, walk
from symbolic_logit.terms.unfold import unfold


def on_natural_domains(claim: Term) -> Iterator[Term]:
    """The claim so read, if that is another."""
    binders = [part for part in claim.binders if isinstance(part, Bind) and part.var.shape == SCALAR]
    optimisers = [part for part in binders if part.op in ("argmin", "argmax") and part in claim.children]
    try:
        narrowed = _from_one_side([part for part in binders if part.op == "limit"]) | _where_positive(optimisers)
    except Stop:
        return
    yield from [replaced_throughout(claim, narrowed)] if narrowed else []


def _arguments(binder: Bind, *functions: str) -> list[Term]:
    """What these are taken of, where that holds no other name than its variable."""
    operands = [part.children[0] for part in walk(unfold(binder.body)) if is_op(part, *functions)]
    return [operand for operand in dict.fromkeys(operands) if operand.names == {binder.var.name}]


def _from_one_side(limits: list[Bind]) -> dict[Term, Term]:
    """`x log x` is defined on one side of 0 only."""
    found: dict[Term, Term] = {}
    for limit in [limit for limit in limits if is_op(limit.domain, "to")]:
        (point,), arguments = limit.domain.children, _arguments(limit, "log", "sqrt")
        powers = [part.children for part in walk(unfold(limit.body)) if is_op(part, "pow")]
        arguments += [base for base, exponent in powers if _may_be_a_fraction(exponent, limit.var)]
        is_above = (limit.var if point == ZERO else minus(limit.var, point)) in arguments
        if is_above != (minus(point, limit.var) in arguments):
            found[limit] = replace(limit, domain=app("from_above" if is_above else "from_below", point))
    return found


def _may_be_a_fraction(exponent: Term, var: Var) -> bool:
    value = literal(exponent)
    return value.denominator > 1 if value is not None else not exponent.names <= INDEX_LETTERS - {var.name}


def _where_positive(optimisers: list[Bind]) -> dict[Term, Term]:
    """The sides of a link share one domain, which is that of the logarithms on either."""
    if len(optimisers) != 2 or any(each.domain != REALS or each.where for each in optimisers):
        return {}
    needs = [(each.var, app(">", part, ZERO)) for each in optimisers for part in _arguments(each, "log")]
    return {
        each: replace(each, where=app("and", *dict.fromkeys(substitute(need, {var: each.var}) for var, need in needs)))
        for each in optimisers * bool(needs)
    }
