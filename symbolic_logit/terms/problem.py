"""A goal made explicit: definitions unfolded, and the conventions of the notation written out as assumptions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import (
    COMPARISONS,
    CONNECTIVES,
    INFINITY,
    app,
    conjuncts,
    is_elementary,
    is_op,
    is_proposition,
    minus,
    unquantified,
)
from symbolic_logit.terms.shapes import length, shape_of
from symbolic_logit.terms.substitute import bound_variable, fresh, rename
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import membership, unfold


@dataclass(frozen=True)
class Problem:
    """`assumptions` are unfolded, free of `and` and connected to the claim; `implied` are those of them that nobody
    wrote. `random` names the random variables and events; an assumption about one holds almost surely.

    Two conventions are left to the reader of a problem: an assumption is defined wherever it holds, and an event that
    is conditioned on has positive probability.
    """

    claim: Term
    assumptions: tuple[Term, ...] = ()
    implied: tuple[Term, ...] = ()
    random: frozenset[str] = frozenset()


def pose(goal: Goal) -> Problem:
    shape_of(goal.claim)
    claim = unfold(goal.claim)
    written = connected(claim, goal.assumptions)
    stated = [part for fact in written for part in conjuncts(unfold(fact))]
    if is_op(claim, "up_to_constant", "proportional"):
        claim, stated = _at_two_points(claim, stated)
    sets = [fact.children[1] for fact in written if is_op(fact, "in")]
    ends = [end for domain in sets if is_op(domain, "range") for end in domain.children]
    if not ends and all(map(is_elementary, (claim, *stated))):
        return Problem(claim, tuple(dict.fromkeys(stated)))
    for term in (claim, *stated):
        shape_of(term)
    whole = [app("integer", var) for end in ends for var in _plain_variables(end, frozenset())]
    implied = [fact for fact in dict.fromkeys([*whole, *_implied([claim, *stated], stated)]) if fact not in stated]
    random = frozenset(name for term in (claim, *stated) for name in _random_names(term))
    return Problem(claim, (*implied, *dict.fromkeys(stated)), tuple(implied), random)


def connected(claim: Term, assumptions: Sequence[Term]) -> list[Term]:
    """The assumptions that share a name with the claim or with one that does, and those that have no name."""
    if not assumptions:
        return []
    names, count = set(claim.names), -1
    while count != len(names):
        count = len(names)
        for fact in assumptions:
            if not names.isdisjoint(fact.names):
                names |= fact.names
    return [fact for fact in assumptions if fact.names <= names]


def scoped(term: Term, bound: frozenset[str] = frozenset()) -> Iterator[tuple[Term, frozenset[str]]]:
    """Each distinct subterm, with the names that are bound where it stands."""
    stack, seen = [(term, bound)], set()
    while stack:
        item = term, bound = stack.pop()
        if item not in seen:
            seen.add(item)
            yield item
            var, outside = bound_variable(term), 0 if isinstance(term, Bind) else 1
            for place, child in reversed(list(enumerate(term.children))):
                stack.append((child, bound if var is None or place == outside else bound | {var.name}))


def _at_two_points(claim: Term, stated: list[Term]) -> tuple[Term, list[Term]]:
    """Something is free of x when it has the same value at x and at any other allowed x′."""
    left, right, *variables = claim.children
    taken, copies = set(claim.names.union(*[fact.names for fact in stated])), {}
    for var in variables:
        if isinstance(var, Var) and var.name not in copies:
            copies[var.name] = fresh(var, taken).name
            taken.add(copies[var.name])
    stated = stated + [rename(fact, copies) for fact in stated if not fact.names.isdisjoint(copies)]
    other_left, other_right = rename(left, copies), rename(right, copies)
    if is_op(claim, "proportional"):
        return app("=", app("mul", left, other_right), app("mul", other_left, right)), stated
    return app("=", minus(left, right), minus(other_left, other_right)), stated


def _plain_variables(term: Term, bound: frozenset[str]) -> list[Var]:
    """The variables of an index or a bound, leaving out those that only serve as an index in it."""
    if isinstance(term, Var):
        return [term] if term.shape == SCALAR and term.names.isdisjoint(bound) else []
    if is_op(term, "add", "neg", "mul"):
        return [var for child in term.children for var in _plain_variables(child, bound)]
    return []


def _implied(terms: list[Term], stated: list[Term]) -> Iterator[Term]:
    """Indices are integers, sizes are positive, and a free index lies in the range that its family is summed over."""
    sizes: list[Var] = []
    uses: list[tuple[Var, object]] = []
    ranges: dict[object, list[Term]] = {}
    for term, bound in (item for whole in terms for item in scoped(whole)):
        highs: Sequence[Term] = ()
        if isinstance(term, Var | Call):
            highs = term.shape if isinstance(term, Var) else ()
            for place, index in enumerate(term.indices):
                yield from (app("integer", var) for var in _plain_variables(index, bound))
                if isinstance(index, Var) and index.names.isdisjoint(bound):
                    uses.append((index, (term.name, len(term.indices), place)))
        elif isinstance(term, Bind) and is_op(term.domain, "range"):
            low, *highs = term.domain.children
            yield from (app("integer", var) for var in _plain_variables(low, bound))
            if term.op != "forall" and term.domain.names.isdisjoint(bound) and highs != [INFINITY]:
                for slot in _slots_of(term):
                    ranges.setdefault(slot, []).append(term.domain)
        elif isinstance(term, App) and term.op in ("identity", "ones"):
            highs = term.args
        elif isinstance(term, App) and term.op == "entry":
            shape = shape_of(term.args[0])
            for index, size in zip(term.args[1:], shape if len(term.args) == 3 else [length(shape)], strict=True):
                if isinstance(index, Var) and index.names.isdisjoint(bound):
                    uses.append((index, size))
                    ranges[size] = [app("range", ONE, size)]
        for high in highs:
            variables = _plain_variables(high, bound)
            sizes += variables
            yield from (app("integer", var) for var in variables)
            yield from (app("<=", ONE, var) for var in variables if len(variables) == 1)
    free = {index for index, _ in uses if index not in sizes}
    limits = [
        fact for fact in stated if is_op(fact, *COMPARISONS - {"!="}, "in") and not free.issuperset(fact.children)
    ]
    spoken_of = {side for fact in limits for side in fact.children}
    for index, slot in uses:
        if index in free and index not in spoken_of and len(set(ranges.get(slot, ()))) == 1:
            yield from conjuncts(membership(index, ranges[slot][0]))
    for fact in stated:
        core = unquantified(fact)
        if is_op(core, "distributed"):
            yield from (_under(fact, part) for part in _law_facts(*core.children))


def _slots_of(binder: Bind) -> Iterator[object]:
    for term in walk(binder.body):
        if isinstance(term, Var | Call):
            yield from ((term.name, len(term.indices), at) for at, i in enumerate(term.indices) if i == binder.var)


def _under(fact: Term, statement: Term) -> Term:
    if isinstance(fact, Bind) and fact.op == "forall":
        inner = _under(fact.body, statement)
        plain = is_op(fact.domain, "integers") and fact.where is None and fact.var.name not in inner.names
        return inner if plain else Bind("forall", fact.var, fact.domain, inner, fact.where)
    return statement


def _law_facts(variable: Term, law: Term) -> list[Term]:
    """What a law says about its parameters and about the values of its variable."""
    match law:
        case App("bernoulli", (p,)):
            return [app("<=", ZERO, p), app("<=", p, ONE), app("in", variable, app("set", ZERO, ONE))]
        case App("normal", (_, spread)):
            return [app("<", ZERO, spread) if shape_of(spread) == SCALAR else app("semidefinite", spread)]
        case App("uniform", (low, high)):
            return [app("<", low, high), app("<=", low, variable), app("<=", variable, high)]
        case App("exponential" | "poisson", (rate,)):
            return [app("<", ZERO, rate), app("<=", ZERO, variable)]
    return []


def _random_names(term: Term) -> Iterator[str]:
    for part, _ in scoped(term):
        subjects: Sequence[Term] = ()
        if is_op(part, "random", "distributed", "mutually_independent", "event"):
            subjects = part.children[:1]
        elif is_op(part, "independent"):
            subjects = part.children
        elif isinstance(part, Prob):
            subjects = part.children if part.op == "probability" else part.given
        for subject in subjects:
            yield from _subject_names(subject)


def _subject_names(subject: Term) -> Iterator[str]:
    if isinstance(subject, Var):
        yield subject.name
    elif is_op(subject, *CONNECTIVES):
        yield from (name for part in subject.children for name in _subject_names(part))
    elif is_proposition(subject) or is_op(subject, "entry"):
        yield from _subject_names(subject.children[0])
