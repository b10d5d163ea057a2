"""Substitution that never captures a variable. It does not enter definitions: unfold them first."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial

from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.randomness import is_random, observed
from symbolic_logit.terms.term import App, Bind, Diff, Prob, Term, Var


def fresh(var: Var, taken: Collection[str]) -> Var:
    name = var.name
    while name in taken:
        name += "'"
    return Var(name, var.indices, var.shape)


def bound_variable(term: Term) -> Var | None:
    if isinstance(term, Bind):
        return term.var
    if isinstance(term, Diff) and term.at is not None and isinstance(term.wrt, Var):
        return term.wrt
    return None


def substitute(term: Term, values: Mapping[Var, Term], random: frozenset[str] = frozenset()) -> Term:
    """Replace each free occurrence of the given variables, all at once, in dimensions too.

    A probability or an expectation binds the names in `random`. It keeps its own, and lets no random value in:
    `P(X ≤ t)` at t = X is the sum of `P(X ≤ t′)` over the one t′ in {X}.
    """
    changes = {var: value for var, value in values.items() if var != value}
    if not changes:
        return term
    needs = frozenset().union(*[index.names for var in changes for index in var.indices])
    brings = frozenset().union(*[value.names for value in changes.values()])
    if needs:
        # `y_i` means nothing under a binder of `i`, so such a binder is renamed out of the way.
        brings |= needs
    at_mean = partial(_into_mean, changes, random) if random else None
    return replace_variables(term, changes.get, {var.name for var in changes}, brings, at_mean)


def _into_mean(changes: Mapping[Var, Term], random: frozenset[str], mean: Prob) -> Term:
    if any(var.name in random and var.name in given.names for var in changes for given in observed(mean)):
        raise Unsupported("an expectation given a random variable, at one value of that variable")
    constants = {var: value for var, value in changes.items() if var.name not in random and var.name in mean.names}
    taken, holders = set(random.union(mean.names, *[value.names for value in constants.values()])), {}
    for var, value in constants.items():
        if is_random(value, random):
            holders[var] = fresh(Var(var.name, (), var.shape), taken)
            taken.add(holders[var].name)
    result = substitute(mean, {**constants, **holders})
    for var, holder in holders.items():
        result = Bind("sum", holder, App("set", (constants[var],)), result)
    return result


def replace_variables(
    term: Term,
    change: Callable[[Var], Term | None],
    names: Collection[str],
    brings: frozenset[str],
    at_mean: Callable[[Prob], Term] | None = None,
) -> Term:
    """Replace the free variables called `names` by what `change` makes of them, which may mention `brings`."""
    done: dict[int, Term] = {}
    alive: list[Term] = []

    def visit(term: Term) -> Term:
        if term.names.isdisjoint(names):
            return term
        if id(term) not in done:
            alive.append(term)
            done[id(term)] = rebuild(term)
        return done[id(term)]

    def rebuild(term: Term) -> Term:
        if isinstance(term, Var):
            if (value := change(term)) is not None:
                return value
            rows, columns = term.shape
            return Var(term.name, tuple(map(visit, term.indices)), (visit(rows), visit(columns)), look=term.look)
        if at_mean and isinstance(term, Prob):
            return at_mean(term)
        var = bound_variable(term)
        if var is None:
            return term.with_children([visit(child) for child in term.children])
        outside = 0 if isinstance(term, Bind) else 1
        parts = list(term.children)
        if var.name in brings or var.name in names:
            renamed = fresh(var, {*brings, *names, *[name for part in parts for name in part.names]})
            parts = [part if at == outside else substitute(part, {var: renamed}) for at, part in enumerate(parts)]
            var = renamed
        var = replace(var, shape=(visit(var.shape[0]), visit(var.shape[1])))
        renewed = replace(term, var=var) if isinstance(term, Bind) else replace(term, wrt=var)  # type: ignore[call-arg]
        return renewed.with_children([visit(part) for part in parts])

    return visit(term)


def replace_family(term: Term, member: Var, change: Callable[[Var], Term], brings: frozenset[str]) -> Term:
    """Replace every member of the family of `member`, whatever its indices."""

    def changed(var: Var) -> Term | None:
        if var.family != member.family:
            return None
        return change(Var(var.name, tuple(replace_family(i, member, change, brings) for i in var.indices), var.shape))

    return replace_variables(term, changed, {member.name}, brings)


def replaced(term: Term, old: Term, new: Term) -> Term:
    """Outside binders and derivatives, where the same letters mean the same values."""
    if term == old:
        return new
    return term.with_children([replaced(child, old, new) for child in term.children]) if isinstance(term, App) else term


def replaced_throughout(term: Term, changes: Mapping[Term, Term]) -> Term:
    """By their look alone, under binders too. For guesses and other readings, and never within a proof."""
    if term in changes:
        return changes[term]
    return term.renewed([replaced_throughout(child, changes) for child in term.children])


def rename(term: Term, names: Mapping[str, str], but_for: Collection[Var] = ()) -> Term:
    """Give variables new names, whatever their indices and shapes."""

    def changed(var: Var) -> Term | None:
        if var.name not in names or var in but_for:
            return None
        return Var(names[var.name], tuple(rename(index, names) for index in var.indices), var.shape, look=var.look)

    return replace_variables(term, changed, names, frozenset(names.values()))
