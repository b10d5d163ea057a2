"""A name as a function of a point. So `x_t` is read where t is a time, by which something is differentiated."""

import re
from dataclasses import replace

from symbolic_logit.terms.substitute import replace_variables
from symbolic_logit.terms.term import SCALAR, Call, Diff, Term, Var, walk
from symbolic_logit.terms.unfold import tabulate

_RATE = re.compile(r"\\dot\{(.+)\}|(.+)'")
_TIME = Var("#time")


def as_a_function(var: Var, point: Term, look: str, taken: frozenset[str]) -> Term:
    """One unnamed function for each of its entries. `taken` are the names in use."""
    value = Call(var.name, var.indices, (point,), look=look)
    if var.shape == SCALAR:
        return value
    return tabulate(var.shape, lambda *place: replace(value, indices=(*var.indices, *place)), taken | point.names)


def in_continuous_time(claim: Term, facts: list[Term]) -> tuple[Term, list[Term]]:
    """Of unfolded terms. A dot or a prime on the name of a path marks its derivative."""
    slopes = [part for part in claim.binders if isinstance(part, Diff) and part.at is not None]
    moving = [slope for slope in slopes if any(_is_at(part, slope.wrt) for part in walk(slope.body))]
    if not moving:
        return claim, facts
    times = {time for slope in moving for time in (slope.wrt, slope.at)}
    paths = {var.family for var in walk(claim) if isinstance(var, Var) and any(_is_at(var, time) for time in times)}

    def changed(var: Var) -> Term | None:
        if var.family not in paths:
            return None
        rate = _RATE.fullmatch(var.name)
        if rate and ((name := rate[1] or rate[2]), 1, var.shape) in paths:
            path = as_a_function(Var(name, (), var.shape), _TIME, "", claim.names)
            return Diff(path, _TIME, var.indices[0], look="prime")
        return as_a_function(replace(var, indices=()), var.indices[0], "", claim.names)

    names = {name for name, _, _ in paths}
    first, *others = (replace_variables(term, changed, names, frozenset()) for term in (claim, *facts))
    return first, others


def _is_at(part: Term, time: Term | None) -> bool:
    return isinstance(part, Var) and part.indices == (time,) and part.name[0] != "#" and "opaque" not in part.look
