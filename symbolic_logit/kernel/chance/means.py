"""Expectations. A probability is the expectation of an indicator, so Bayes' rule is algebra.

E is linear over what is not random. Where the assumptions do not make each term that is left integrable, that becomes
a condition.
"""

from fractions import Fraction
from math import inf

from symbolic_logit.kernel.algebra.binding import Range, is_closed, is_endless, opened, substitute
from symbolic_logit.kernel.algebra.cases import lagrange, settled
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import reciprocal
from symbolic_logit.kernel.algebra.facts import NIL, POS
from symbolic_logit.kernel.algebra.powers import exponential
from symbolic_logit.kernel.algebra.ring import (
    IDEMPOTENT,
    ONE,
    Atom,
    Monomial,
    Poly,
    atom,
    const,
    product,
    product_of,
    separate,
    term,
    tidy,
    total,
)
from symbolic_logit.kernel.analysis.integrals import take_as_finite
from symbolic_logit.kernel.chance.laws import Stated, scalar_mean, under_sum, vector_mean
from symbolic_logit.kernel.sums.theory import product_over
from symbolic_logit.terms.table.laws import LAWS

MUTUAL = "groups of independent variables"

Source = tuple[str, tuple[Poly, ...]]
"""A random variable, vector or event: its name and its indices."""


def source_of(leaf: Atom) -> Source:
    return (leaf.name[0], leaf.args[: leaf.name[1]])


def independence_key(*sources: Source) -> tuple[tuple[object, ...], list[Poly]]:
    key = ("independent", *[(name, len(indices)) for name, indices in sources])
    return key, [index for _, indices in sources for index in indices]


def _sources(*polys: Poly) -> list[Source]:
    return list(dict.fromkeys(source_of(leaf) for poly in polys for leaf in sorted(poly.free) if leaf.kind == "random"))


class Mean:
    """E[· | given] under one measure. Laws and independence are assumed of the measure "P" alone.

    Each that is given is a random number, or the `matrix` atom of a whole random vector or matrix.
    """

    def __init__(self, context: Context, measure: str, given: tuple[Atom, ...] = ()) -> None:
        self.context, self.measure, self.given = context, measure, given
        self.work = context.work

    def of(self, poly: Poly) -> Poly:
        poly = tidy(poly)
        varying = [base for base in poly.atoms if base.random and not _is_function_of(base, self.given)]
        if self.given and any(self.weight(monomial) > 1 for monomial in poly.terms):
            take_as_finite(self.work)
        return total(weight * self.of_monomial(monomial) for monomial, weight in separate(poly, varying).items())

    def of_monomial(self, monomial: Monomial) -> Poly:
        if not monomial:
            return ONE
        for base, k in monomial:
            rest = product_of((other, j - (other == base)) for other, j in monomial)
            if base.kind == "sum" and k > 0 and not any(bound.random for bound in base.args[1:]):
                if is_endless(base.poly):
                    take_as_finite(self.work)
                return under_sum(self.context, base, rest, lambda inside, part: self.within(inside).of(part))
            if base.kind == "given" and k == 1 and base.name == self.measure:
                if self.weight(monomial) > 1:
                    take_as_finite(self.work)
                inner = tuple(arg.atoms[0] for arg in base.args[1:])
                known = tuple(factor for factor in monomial if _is_function_of(factor[0], inner))
                is_coarser = all(_is_function_of(each, inner) for each in self.given)
                if is_coarser and known != monomial:
                    # E[g(X) Y] = E[g(X) E[Y | X]].
                    self.work.used("the tower rule")
                    others = term(factor for factor in monomial if factor not in known)
                    return self.of(term(known) * Mean(self.context, self.measure, inner).of(others))
                if is_coarser and all(other.kind != "given" for other in rest.atoms):
                    self.work.used("the tower rule")
                    return self.of(rest * base.args[0])
        plain = self.measure == "P" and all(base.kind != "given" for base, _ in monomial)
        for rule in (
            (self.by_independence, self.factor_by_factor, self.by_law, self.by_known_regression) if plain else ()
        ):
            if (value := rule(monomial)) is not None:
                return value
        if self.weight(monomial) > 1:
            take_as_finite(self.work)
        args = (term(monomial), *[base.poly for base in self.given])
        return self.context.resolved(atom(self.work, "given" if self.given else "mean", self.measure, args))

    def within(self, context: Context) -> "Mean":
        return Mean(context, self.measure, self.given)

    def weight(self, monomial: Monomial) -> Fraction | float:
        """By Hölder's inequality a product is integrable when its weights, degree over order, add up to at most 1."""
        return sum((self.atom_weight(base) * k if k > 0 else inf for base, k in monomial if base.random), Fraction(0))

    def atom_weight(self, base: Atom) -> Fraction | float:
        if base.kind in IDEMPOTENT or base.kind in ("sin", "cos", "arctan", "erf"):
            return Fraction(0)
        if base.kind == "random":
            name, indices = source_of(base)
            order = self.context.lookup(("reciprocal order", name), *indices) if self.measure == "P" else None
            bounded = self.context.values_of(base) or self.is_bounded(base)
            return Fraction(0) if bounded else inf if order is None else Fraction(order.offset)
        if base.kind == "product" and base.args[0] * base.args[0] in (base.args[0], -base.args[0]):
            return Fraction(0)  # Each factor is 0, 1 or −1.
        if base.kind in ("given", "sum", "root") and not any(arg.random for arg in base.args[1:] if base.dummies):
            return max(self.weight(monomial) for monomial in base.args[0].terms)
        return inf

    def is_bounded(self, base: Atom) -> bool:
        bounds = self.context.bounds.get(base.poly)
        return bounds is not None and -inf < bounds.low <= bounds.high < inf

    def independent(self, first: Source, second: Source, *given: Source) -> bool:
        keys = [independence_key(a, b, *given) for a, b in ((first, second), (second, first))]
        return any(self.context.lookup(key, *indices) is not None for key, indices in keys)

    def by_independence(self, monomial: Monomial) -> Poly | None:
        if self.given:
            return self.apart_from_the_given(monomial)
        groups: list[tuple[list[Source], Poly]] = []
        for base, k in monomial:
            own = _sources(base.poly)
            if not all(is_closed(index) and not index.random for _, indices in own for index in indices):
                return None
            met = [group for group in groups if any(source in own for source in group[0])]
            joined = list(dict.fromkeys([*own, *[source for sources, _ in met for source in sources]]))
            groups = [group for group in groups if group not in met]
            groups.append((joined, product([term([(base, k)]), *[part for _, part in met]])))
        for own, part in groups if len(groups) > 1 else ():
            others = [group for group in groups if group[0] != own]
            if self.are_apart(own, [source for sources, _ in others for source in sources]):
                self.work.used("independence")
                return self.of(part) * self.of(product(other for _, other in others))
        if any(len(own) > 1 for own, _ in groups):
            return None
        parts = {own[0]: part for own, part in groups}
        sources = list(parts)
        labels = {source_of(leaf): leaf for leaf in self.context.finite if leaf.kind == "random" and not leaf.args}
        for given in dict.fromkeys([*sources, *labels]):
            pair = [source for source in sources if source != given]
            if len(pair) == 2 and self.independent(pair[0], pair[1], given):
                cells = self.cells(parts.get(given, ONE), labels.get(given))
                if cells and all(self.context.has_sign(self.of(cell), POS) for cell, _ in cells):
                    self.work.used("conditional independence")
                    return total(
                        product(self.of(parts[source] * cell) for source in pair) * reciprocal(self.of(cell)) * value
                        for cell, value in cells
                    )
        return None

    def factor_by_factor(self, monomial: Monomial) -> Poly | None:
        """E ∏ g(Xᵢ) = ∏ E g(Xᵢ), for independent Xᵢ."""
        if self.given or (found := _as_a_product(monomial)) is None:
            return None
        index, bounds, factor = found
        sources, inside = _sources(factor), self.context.within({index: bounds})
        if any(bound.random for bound in bounds) or [indices for _, indices in sources] != [(index.poly,)]:
            return None
        groups = self.work.memory.get(MUTUAL, ())
        if not any(inside.lookup(("mutual", group, sources[0][0]), index.poly) for group in groups):
            return None
        self.work.used("independence")
        return product_over(self.context, bounds, lambda at, i: self.within(at).of(substitute(factor, {index: i})))

    def apart_from_the_given(self, monomial: Monomial) -> Poly | None:
        own = _sources(term(monomial))
        if not self.are_apart(own, _sources(*[base.poly for base in self.given])):
            return None
        self.work.used("independence")
        return Mean(self.context, self.measure).of(term(monomial))

    def cells(self, function: Poly, label: Atom | None) -> list[tuple[Poly, Poly]]:
        """A function of one variable as indicators that each fix the variable, with the function's value there."""
        if label is not None:
            values = self.context.finite[label]
            found = [(lagrange(label.poly, v, values), substitute(function, {label: const(v)})) for v in values]
            return [(cell, value) for cell, value in found if value]
        event = function.single
        return [(function, ONE)] if event and event.kind in ("zero", "event") and _fixes_its_source(event) else []

    def are_apart(self, first: list[Source], second: list[Source]) -> bool:
        """Whether the two groups are independent. Splits on whether two indices of one family are equal."""
        if any(not is_closed(index) or index.random for _, indices in (*first, *second) for index in indices):
            return False
        if len(first) == len(second) == 1 and self.independent(*first, *second):
            return True
        return any(
            all(self.context.lookup(("mutual", group, name), *indices) for name, indices in (*first, *second))
            for group in self.work.memory.get(MUTUAL, ())
        ) and not any(
            len(mine) != len(theirs) or all(self.context.decide(i - j, NIL) for i, j in zip(mine, theirs, strict=True))
            for name, mine in first
            for other, theirs in second
            if name == other
        )

    def law_of(self, source: Source) -> Stated | None:
        name, indices = source
        for law in self.work.memory.get(("laws", name), ()):
            found = [self.context.lookup((law, name, place), *indices) for place in range(LAWS[law].arity)]
            if None not in found:
                return Stated(law, tuple(value for value in found if value is not None))
        return None

    def by_law(self, monomial: Monomial) -> Poly | None:
        """A law whose parameters are random is the law given the variables in them."""
        whole = term(monomial)
        sources = _sources(whole)
        for source in sources:
            if (law := self.law_of(source)) is None or not all(map(is_closed, source[1])):
                continue
            parents = {parent for value in law.parameters for parent in _sources(value)}
            leaves = [leaf for leaf in sorted(whole.free) if leaf.kind == "random" and source_of(leaf) == source]
            given = set(_sources(*[base.poly for base in self.given]))
            if any(name == source[0] for name, _ in parents):
                continue  # A chain such as xₜ ∼ N(xₜ₋₁, 1) would be followed without end.
            if set(sources) - {source} <= parents and (not given or given == parents):
                return self.of(self.integrated(law, source, leaves, whole))
        return None

    def integrated(self, law: Stated, source: Source, leaves: list[Atom], whole: Poly) -> Poly:
        if len(leaves[0].args) > len(source[1]):
            return vector_mean(
                self.context, law, whole, lambda leaf: leaf.kind == "random" and source_of(leaf) == source
            )
        (leaf,) = leaves
        return scalar_mean(self.context, law, lambda inside, t: settled(inside, substitute(whole, {leaf: t}), True))

    def by_known_regression(self, monomial: Monomial) -> Poly | None:
        """E[g(X) Y] = E[g(X) E[Y | X]], where an assumption gives E[Y | X] a value."""
        for base, value in self.context.pins.items() if not self.given else ():
            if (
                base.kind == "given"
                and base.name == self.measure
                and all(other.kind != "given" for other in value.atoms)
            ):
                inner = tuple(arg.atoms[0] for arg in base.args[1:])
                known = term(factor for factor in monomial if _is_function_of(factor[0], inner))
                if known * base.args[0] == term(monomial) and all(_is_function_of(part, inner) for part in value.atoms):
                    self.work.used("the tower rule")
                    if self.weight(monomial) > 1:
                        take_as_finite(self.work)
                    return self.of(known * value)
        return None


def _as_a_product(monomial: Monomial) -> tuple[Atom, Range, Poly] | None:
    """A product over one range, or the exponential of a multiple of a sum: its index, its range and its factor."""
    (base, power), *others = monomial
    is_a_power = base.kind == "exp"
    whole = [part for part in base.args[0].atoms if part.kind == "sum"] if is_a_power else [base]
    if others or len(whole) != 1 or not (is_a_power or (base.kind == "product" and power == 1)):
        return None
    (index, bounds), *more = (found := opened(whole[0]))[0].items()
    rate = base.args[0] * whole[0].poly ** -1 * power if is_a_power else ONE
    if more:
        return None
    return index, bounds, exponential(base.work, rate * found[1]) if is_a_power else found[1]


def _fixes_its_source(event: Atom) -> bool:
    """Whether the event gives one value to the whole of a scalar variable."""
    random = [base for base in event.args[0].atoms if base.random]
    leaf = random[0]
    linear = all(not term(m).random or m == ((leaf, 1),) for m in event.args[0].terms)
    return linear and leaf.kind == "random" and len(leaf.args) == leaf.name[1]


def _is_function_of(base: Atom, given: tuple[Atom, ...]) -> bool:
    if base in given or not base.random:
        return True
    if base.kind == "random":
        wholes = [each.args[0].single for each in given if each.kind == "matrix"]
        is_known = all(map(is_closed, source_of(base)[1])) and not any(index.random for index in base.args)
        return is_known and any(whole and source_of(whole) == source_of(base) for whole in wholes)
    args = base.args[1:] if base.kind == "given" else base.args
    return all(_is_function_of(part, given) for arg in args for part in arg.atoms)
