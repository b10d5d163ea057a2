"""One-sided limits of functions made of exp, log and roots: by continuity, and by l'Hôpital's rule.

Such a function that is not identically zero has no zeros near the point, which is what the rule asks of a derivative.
"""

from enum import IntEnum

from symbolic_logit.kernel.algebra import functions
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import lowest_terms, reciprocal
from symbolic_logit.kernel.algebra.facts import NEG, NIL, POS
from symbolic_logit.kernel.algebra.powers import logarithm, power
from symbolic_logit.kernel.algebra.ring import (
    ONE,
    ZERO,
    Atom,
    Monomial,
    Poly,
    Rational,
    atom,
    common_part,
    const,
    depending,
    product,
    product_of,
    separate,
    term,
    together,
    total,
)
from symbolic_logit.terms.errors import Unsupported

MAX_DEPTH = 5


class Infinite(IntEnum):
    BELOW = -1
    ABOVE = 1


Value = Poly | Infinite


def limit(context: Context, near: Context, t: Atom, target: Value, poly: Poly) -> Poly:
    """`near` puts `t` in an interval next to the target."""
    context.work.used("limits")
    value = _Limit(context, near, t, target).of(poly, MAX_DEPTH)
    if not isinstance(value, Poly):
        raise Unsupported("a limit that is infinite, or that the rules do not reach")
    return value


class _Limit:
    def __init__(self, context: Context, near: Context, t: Atom, target: Value) -> None:
        self.context, self.near, self.t, self.target = context, near, t, target
        self.work = context.work

    def of(self, poly: Poly, depth: int) -> Value | None:
        self.work.spend(20)
        value = self.termwise(poly, depth)
        if value is not None or not depth:
            return value
        if (scaled := self.by_dominant_terms(poly, depth - 1)) != poly and (
            value := self.of(scaled, depth - 1)
        ) is not None:
            return value
        for top, bottom in self.quotients(lowest_terms(poly)):
            above, below = self.termwise(top, depth - 1), self.termwise(bottom, depth - 1)
            if self.vanishes(above) and self.vanishes(below) or isinstance(below, Infinite):  # noqa: RUF021
                slope = self.slope(bottom)
                if slope and (value := self.of(self.slope(top) * reciprocal(slope), depth - 1)) is not None:
                    return value
        return None

    def by_dominant_terms(self, poly: Poly, depth: int) -> Poly:
        """With q = m · (q/m) in each 1/q and log q, for a term m of q such that q/m has a limit other than 0."""
        changed = {}
        for base in [base for base in depending(poly, self.t) if base.kind in ("inv", "log")]:
            q = base.args[0]
            if len(q.terms) == 1 or self.is_ordinary(self.termwise(q, depth)):
                continue
            for m in [term(m) for m in q.terms if m and self.near.signs(term(m)) == POS]:
                if self.is_ordinary(self.termwise(q * m**-1, depth)):
                    rest = atom(self.work, base.kind, "", (q * m**-1,)).poly
                    changed[base] = rest * m**-1 if base.kind == "inv" else rest + logarithm(self.near, m)
                    break
        if any(k < 0 for m in poly.terms for base, k in m if base in changed):
            return poly
        return total(
            product([term(f for f in m if f[0] not in changed), *[changed[b] ** int(k) for b, k in m if b in changed]])
            * c
            for m, c in poly
        )

    def quotients(self, poly: Poly) -> list[tuple[Poly, Poly]]:
        """Ways to write it as a quotient: the plain one, then with a power of t, or of t − target, moved below."""
        numerator, under = together(poly)
        negative = [(base, -k) for base, k in common_part(numerator)[0] if k < 0 and self.t in base.free]
        bottom = product_of(negative) * product(base.args[0] ** int(k) for base, k in under)
        degree = max(1, int(dict(common_part(poly)[0]).get(self.t, 1)))
        shrink = (self.t.poly if isinstance(self.target, Infinite) else self.t.poly - self.target) ** -degree
        return [(numerator * product_of(negative), bottom), (poly * shrink, shrink)]

    def is_ordinary(self, value: Value | None) -> bool:
        return isinstance(value, Poly) and not self.vanishes(value)

    def vanishes(self, value: Value | None) -> bool:
        return isinstance(value, Poly) and self.context.decide(value, NIL)

    def termwise(self, poly: Poly, depth: int) -> Value | None:
        logs = [base for base in depending(poly, self.t) if base.kind == "log"]
        grouped = total(term(m, c) for m, c in poly if term(m).single in logs)
        values = [self.product(m, weight, depth) for m, weight in separate(poly, depending(poly, self.t)).items()]
        if {Infinite.ABOVE, Infinite.BELOW} <= set(values) and len(grouped.terms) > 1:
            values = [self.log(self.of(functions.exp(self.work, grouped), depth)), self.termwise(poly - grouped, depth)]
        infinite = {value for value in values if not isinstance(value, Poly)}
        if infinite:
            return infinite.pop() if len(infinite) == 1 else None
        return total(value for value in values if isinstance(value, Poly))

    def product(self, monomial: Monomial, weight: Poly, depth: int) -> Value | None:
        exponent = total(base.args[0] * k for base, k in monomial if base.kind == "exp")
        values = [self.exp(self.of(exponent, depth))] if exponent else []
        values += [self.of_atom(base, k, depth) for base, k in monomial if base.kind != "exp"]
        finite = product([weight, *[value for value in values if isinstance(value, Poly)]])
        if all(isinstance(value, Poly) for value in values):
            return finite
        if None in values or self.context.decide(finite, NIL):
            return self.as_one_exponential(monomial, weight, exponent, depth)
        flips = values.count(Infinite.BELOW) + (not self.context.decide(finite, POS))
        return Infinite((-1) ** flips)

    def as_one_exponential(self, monomial: Monomial, weight: Poly, exponent: Poly, depth: int) -> Value | None:
        """tᵃ / t is exp((a − 1) log t)."""
        rest = term(factor for factor in monomial if factor[0].kind != "exp")
        is_a_power = any(base.kind == "log" for base in depending(exponent, self.t))
        sign = {POS: 1, NEG: -1}.get(self.near.signs(rest)) if is_a_power and depth else None
        if sign is None:
            return None
        value = self.exp(self.of(exponent + logarithm(self.near, rest * sign), depth - 1))
        if isinstance(value, Infinite):
            return {POS: Infinite.ABOVE, NEG: Infinite.BELOW}.get(self.context.signs(weight * sign))
        return None if value is None else value * weight * sign

    def exp(self, value: Value | None) -> Value | None:
        return (
            functions.exp(self.work, value) if isinstance(value, Poly) else ZERO if value == Infinite.BELOW else value
        )

    def log(self, value: Value | None) -> Value | None:
        if not isinstance(value, Poly):
            return value
        return Infinite.BELOW if self.vanishes(value) else logarithm(self.context, value)

    def of_atom(self, base: Atom, k: Rational, depth: int) -> Value | None:
        if base == self.t:
            return self.raised(base.poly, self.target, k)
        if base.kind not in ("log", "inv", "root", "sin", "cos", "arctan"):
            return None
        inner = self.of(base.args[0], depth)
        if base.kind in ("inv", "root"):
            return self.raised(base.args[0], inner, -k if base.kind == "inv" else k)
        if base.kind == "log":
            return self.raised(base.poly, self.log(inner), k)
        if base.kind == "arctan" and isinstance(inner, Infinite):
            return self.raised(base.poly, functions.pi(self.work) * const(2) ** -1 * int(inner), k)
        if not isinstance(inner, Poly):
            return None
        value = (
            functions.arctan(self.work, inner)
            if base.kind == "arctan"
            else functions.sine_and_cosine(self.work, inner)[base.kind == "cos"]
        )
        return self.raised(base.poly, value, k)

    def raised(self, poly: Poly, value: Value | None, k: Rational) -> Value | None:
        if isinstance(value, Infinite):
            return ZERO if k < 0 else value if k % 2 == 1 else Infinite.ABOVE
        if value is None or k > 0 or not self.vanishes(value):
            return value and power(self.context, value, const(k))
        signs = self.near.signs(poly) if k % 2 == 1 else POS
        return {POS: Infinite.ABOVE, NEG: Infinite.BELOW}.get(signs)

    def slope(self, poly: Poly) -> Poly:
        parts = []
        for monomial, value in poly:
            for base, k in monomial:
                if self.t in base.free:
                    rest = product_of((other, j - (other == base)) for other, j in monomial)
                    parts.append(rest * self.atom_slope(base) * (k * value))
        return total(parts)

    def atom_slope(self, base: Atom) -> Poly:
        if base == self.t:
            return ONE
        if base.kind not in ("exp", "log", "inv", "root", "sin", "cos", "arctan"):
            raise Unsupported("a limit of this function")
        inner = base.args[0]
        if base.kind in ("sin", "cos"):
            if not isinstance(self.of(inner, 0), Poly):
                raise Unsupported("a limit of a function that oscillates")
            sine, cosine = functions.sine_and_cosine(self.work, inner)
            return (cosine if base.kind == "sin" else -sine) * self.slope(inner)
        if base.kind in ("log", "arctan"):
            return reciprocal(inner if base.kind == "log" else inner * inner + 1) * self.slope(inner)
        return {"exp": base.poly, "inv": -(base.poly**2), "root": ONE}[base.kind] * self.slope(inner)
