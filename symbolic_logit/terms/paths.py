"""A name as a function of a point. So `x_t` is read where t is a time: real, or differentiated by."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import INTEGERS, INTERVALS, REALS, conjuncts, is_op, literal
from symbolic_logit.terms.substitute import bound_variable, fresh, replace_variables
from symbolic_logit.terms.term import ONE, SCALAR, UNSEEN, ZERO, Bind, Call, Diff, Term, Var, walk
from symbolic_logit.terms.unfold import tabulate

_RATE = re.compile(r"\\dot\{(.+)\}|(.+)'")
_TIME = Var("#time")
_IN_STEPS = ("abs", "sign", "floor", "max", "min")
_OF_WAITING = ("exponential", "gamma_law", "beta_law")


def as_a_function(var: Var, point: Term, look: str, taken: frozenset[str]) -> Term:
    """One unnamed function for each of its entries. `taken` are the names in use."""
    value = Call(var.name, var.indices, (point,), look=look)
    if var.shape == SCALAR:
        return value
    return tabulate(var.shape, lambda *place: replace(value, indices=(*var.indices, *place)), taken | point.names)


def real_times(terms: Sequence[Term], facts: Iterable[Term]) -> set[Term]:
    """The indices of the terms that the facts let vary over an interval of real numbers.

    One that is counted with, as in `x_{t−1}` or as the end of a sum, is an integer all the same. After `t > 0` or
    `t ∈ ℝ` it may be either, and only what compares or rounds t could hold for the integers alone."""
    parts = [part for fact in facts for part in conjuncts(fact)]
    domains = [part.children for part in parts if is_op(part, "in", "distributed")]
    bounds = {part.children for part in parts if is_op(part, "<", "<=")}
    bounds |= {part.children[::-1] for part in parts if is_op(part, ">", ">=")}
    lines = [(var, domain) for var, domain in domains if is_op(domain, *INTERVALS, "uniform")]
    times = {var for var, line in lines if _is_no_run(*map(literal, line.children))}
    times |= {var for var, law in domains if is_op(law, *_OF_WAITING)}
    times |= {var for low, var in bounds if low == ZERO and (var, ONE) in bounds}
    whole = {var for var, domain in domains if is_op(domain, "integers", "naturals", "range")}
    either = {var for low, var in bounds if low == ZERO} | {var for var, domain in domains if domain == REALS}
    comparisons = [
        part for term in terms if either and term not in parts for part in walk(term) if _compares(part, term)
    ]
    times |= either.intersection(var for part in comparisons for var in _numbers(part)) - whole
    inside = [part for term in terms for part in walk(term)] if times else []
    indices = {index for part in inside for index in _indices(part)}
    counts = [index for index in indices if is_op(index, "add") and literal(index.children[-1]) is not None]
    counts += [part for part in inside if is_op(part, "range")]
    return {time for time in times if _among(time, indices) and not _among(time, counts)}


def _compares(part: Term, whole: Term) -> bool:
    return is_op(part, *_IN_STEPS) or (part is whole and is_op(part, "<", "<=", ">", ">="))


def _numbers(term: Term) -> Iterator[Term]:
    """Its variables, outside all indices."""
    if isinstance(term, Var):
        yield term
    for child in term.children[len(_indices(term)) :]:
        yield from _numbers(child)


def _is_no_run(low: Fraction | None, high: Fraction | None) -> bool:
    """`[1, T]` and `[1, 1000]` are mostly meant as runs of integers."""
    return low is None or low <= 0 or (high is not None and high - low <= 1)


def at_their_times(facts: list[Term], times: set[Term], random: frozenset[str]) -> list[Term]:
    """What was said of `x_t`, and so of each member, holds at the real t too. Of a random path, only that is kept."""
    said: list[Term] = []
    for fact in facts:
        if isinstance(fact, Bind) and fact.var in times and _is_of_each_member(fact):
            said += [*conjuncts(fact.body), *[fact] * random.isdisjoint(fact.names)]
        else:
            said.append(fact)
    return said


def _is_of_each_member(fact: Bind) -> bool:
    is_for_each = fact.op == "forall" and fact.domain == INTEGERS and not fact.where
    return is_for_each and any(fact.var in _indices(part) for part in walk(fact.body))


def _among(time: Term, terms: Iterable[Term]) -> bool:
    return any(time in walk(term) for term in terms)


def _indices(term: Term) -> tuple[Term, ...]:
    return term.indices if isinstance(term, Var | Call) else ()


def without_real_indices(
    claim: Term, facts: list[Term], times: set[Term], random: frozenset[str]
) -> tuple[Term, list[Term], bool]:
    """A function takes its time as an argument. A random path takes a label of its own, which alone is an integer.

    Also whether that says less than the claim did, as it does where the claim has such a label beside its time."""
    if not times:
        return claim, facts, False
    parts = [part for term in (claim, *facts) for part in walk(term)]
    timed = [part for part in parts if any(_among(time, _indices(part)) for time in times)]
    functions = {(part.name, len(part.indices)) for part in timed if isinstance(part, Call)}
    paths = [part for part in timed if isinstance(part, Var)]
    varied = random.union(*[var.names for var in map(bound_variable, claim.binders) if var])
    places = [index for path in paths for index in path.indices if any(_among(time, [index]) for time in times)]
    if any(index not in times or index.names & varied for index in places):
        raise Unsupported("a family at a real time that varies")
    taken = claim.names.union(*[fact.names for fact in facts])
    labels: dict[Term, Term] = {time: fresh(time, taken) for time in times if isinstance(time, Var)}

    def changed(term: Term, free: dict[Term, Term]) -> Term:
        if isinstance(term, Var):
            return term.with_children([free.get(index, index) for index in term.indices]) if term in paths else term
        free = {time: label for time, label in free.items() if time != bound_variable(term)}
        children = [changed(child, free) for child in term.children]
        if isinstance(term, Call) and (term.name, len(term.indices)) in functions:
            return replace(term, name=term.name + UNSEEN, indices=(), args=tuple(children))
        return term.with_children(children) if children else term

    first, *others = (changed(term, labels) for term in (claim, *facts))
    return first, others, bool(paths) and not times.isdisjoint(walk(first))


def in_continuous_time(
    claim: Term, facts: list[Term], real: set[Term], random: frozenset[str]
) -> tuple[Term, list[Term]]:
    """Of unfolded terms. A dot or a prime on the name of a path marks its derivative."""
    slopes = [part for part in claim.binders if isinstance(part, Diff) and part.at is not None and not random]
    moving = [slope for slope in slopes if any(_is_at(part, slope.wrt) for part in walk(slope.body))]
    times = {*real, *[time for slope in moving for time in (slope.wrt, slope.at)]}
    if not times:
        return claim, facts
    own = [part for part in walk(claim) if isinstance(part, Var) and part.name not in random]
    stated = [part for fact in facts for part in walk(fact) if isinstance(part, Var) and part.name not in random]
    paths = {var.family for var in own if any(_is_at(var, time) for time in times)}
    paths |= {var.family for var in (*own, *stated) if len(var.indices) == 1 and _is_near(var, real)}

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


def _is_near(var: Var, times: set[Term]) -> bool:
    """As `x_{t+h}` is."""
    return _is_at(var, var.indices[0]) and any(_among(time, var.indices) for time in times)
