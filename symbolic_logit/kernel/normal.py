"""From a lowered term to its polynomial. The term's obligations hold in the context."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from symbolic_logit.kernel import functions, powers
from symbolic_logit.kernel.binding import close, indexed, new_index, substitute
from symbolic_logit.kernel.cases import truth
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.entries import entry, index_variable, lower
from symbolic_logit.kernel.factors import lowest_terms, reciprocal
from symbolic_logit.kernel.facts import NEG, NIL, POS, SIGNS, Split
from symbolic_logit.kernel.ring import ONE, ZERO, Atom, Poly, atom, const, product, tidy, total
from symbolic_logit.kernel.sums import at_any_index
from symbolic_logit.kernel.work import WORK, spend
from symbolic_logit.terms import term as terms
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import COMPARISONS, is_elementary, is_op
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Call, Num, Prob, Term, Var

HALF = Fraction(1, 2)


class Scope(NamedTuple):
    """A context, and the values of the variables that binders around the term have bound."""

    context: Context
    bound: tuple[tuple[Var, Poly], ...] = ()

    def into(self, context: Context, var: Var | None = None, value: Poly = ZERO) -> "Scope":
        return Scope(context, self.bound if var is None else ((var, value), *self.bound))

    def value(self, term: Term) -> Poly:
        """Of a scalar term that is not lowered yet."""
        return self.normal(term if is_elementary(term, False) else lower(term))

    def normal(self, term: Term) -> Poly:
        if isinstance(term, Num):
            return const(term.value)
        key = self._key(term) if self.bound else term
        result = self.context.normals.get(key)
        if result is None:
            spend(1)
            result = self.context.normals[key] = self._normal(term)
        return result

    def _normal(self, term: Term) -> Poly:
        if isinstance(term, App):
            return self._operator(term)
        if isinstance(term, Var):
            return self._variable(term, ())
        if isinstance(term, Call):
            name = (term.name, len(term.indices), False)
            return self.context.resolved(atom("call", name, tuple(map(self.packed, term.children))))
        from symbolic_logit.kernel import binders

        if isinstance(term, Bind):
            return binders.binder(self, term)
        if isinstance(term, Prob):
            return binders.expectation(self, term)
        raise Unsupported("a term that was not lowered")

    def packed(self, term: Term) -> Poly:
        """A scalar's polynomial, or one `matrix` atom that holds the general entry."""
        if shape_of(term) == SCALAR:
            return tidy(lowest_terms(self.value(term)))
        if (value := self._bound_value(term)) is not None:
            return value
        row, column = index_variable(), index_variable()
        ranges = {new_index(): (ONE, self.value(size)) for size in shape_of(term)}
        (i, j), cell = ranges, entry(term, row, column)

        def in_row(inside: Context, at_row: Poly) -> Poly:
            scope = self.into(inside, row, at_row)
            return at_any_index(inside.child(), j, lambda last, at: scope.into(last, column, at).normal(cell))

        return close("matrix", ranges, tidy(at_any_index(self.context.within(ranges), i, in_row)))

    def _bound_value(self, term: Term) -> Poly | None:
        return next((self.context.pinned(value) for var, value in self.bound if var == term), None)

    def _variable(self, var: Var, place: tuple[Poly, ...]) -> Poly:
        context = self.context
        if self.bound and (value := self._bound_value(var)) is not None:
            if place:
                raise Unsupported("an assumption about the entries of all matrices")
            return value
        indices = [self.normal(index) for index in var.indices]
        symmetric = bool(place) and context.lookup(("symmetric", *var.family), *indices) is not None
        kind = "random" if var.name in context.random_names else "var"
        base = indexed(kind, (*var.family, symmetric), [*indices, *place])
        if not indices and not place:
            WORK.memory["written", base] = var
        value = context.resolved(base)
        eager = context.averaging if base.random else not context.summed.isdisjoint(base.free)
        if eager and value == base.poly and (values := context.values_of(base)):
            if base in context.pins:
                return context.pins[base]
            raise Split(value, values=values)
        return value

    def _inverse_entry(self, matrix: Term, row: Poly, column: Poly) -> Poly:
        """(Mᵀ)⁻¹ = (M⁻¹)ᵀ, so one of M and Mᵀ stands for both."""
        packed, flipped = self._both_ways(matrix)
        if flipped < packed:
            row, column = column, row
        return indexed("inverse", (packed == flipped,), [min(packed, flipped).poly, row, column]).poly

    def _both_ways(self, matrix: Term) -> tuple[Atom, Atom]:
        key, known = self._key(matrix), self.context.square_matrices
        if key not in known:
            (packed,) = self.packed(matrix).atoms
            if packed.kind != "matrix":
                raise Unsupported("an assumption about the inverses of all matrices")
            ranges = {new_index(): (packed.args[1], packed.args[2]) for _ in range(2)}
            swapped = dict(zip(packed.dummies, [index.poly for index in reversed(ranges)], strict=True))
            known[key] = packed, close("matrix", ranges, substitute(packed.args[0], swapped)).atoms[0]
        return known[key]

    def _key(self, term: Term) -> object:
        bound = [pair for pair in self.bound if pair[0].name in term.names]
        return (term, *bound) if bound else term

    def _operator(self, term: App) -> Poly:
        op, args, context = term.op, term.args, self.context
        if op in _FUNCTIONS:
            return _FUNCTIONS[op](context, *[self.normal(arg) for arg in args])
        if op == "add":
            return total([self.normal(arg) for arg in args])
        if op == "mul":
            return product([self.normal(arg) for arg in args])
        if op == "div":
            return self.normal(args[0]) * self._reciprocal(args[1])
        if op == "pow":
            exponent = self.normal(args[1])
            if exponent.constant is not None and exponent.offset < 0 and exponent.offset.denominator == 1:
                return self._reciprocal(args[0]) ** int(-exponent.offset)
            return powers.power(context, self.normal(args[0]), exponent)
        if op == "entry":
            row, column = self.normal(args[1]), self.normal(args[2])
            if isinstance(args[0], Var):
                return self._variable(args[0], (row, column))
            return self._inverse_entry(args[0].children[0], row, column)
        if op == "det":
            return context.resolved(atom("det", "", (min(self._both_ways(args[0])).poly,)))
        if op == "indicator":
            return self.indicator(args[0])
        if op == "cases":
            for value, test in zip(args[::2], args[1::2], strict=True):
                if self.decide(test):
                    return self.normal(value)
            # The obligations exclude this case.
            return ZERO
        raise Unsupported(f"`{op}` in a formula")

    def _reciprocal(self, term: Term) -> Poly:
        """Factor by factor, which spares multiplying out only to factor again."""
        if is_op(term, "mul"):
            return product(map(self._reciprocal, term.children))
        if is_op(term, "pow") and term.children[1] == terms.TWO:
            return self._reciprocal(term.children[0]) ** 2
        return reciprocal(self.normal(term))

    def decide(self, test: Term) -> bool:
        """Raises Split where the answer depends on the point."""
        parts = test.children
        if is_op(test, "and", "true"):
            return all(map(self.decide, parts))
        if is_op(test, "or"):
            return any(map(self.decide, parts))
        if is_op(test, "not", "implies"):
            return not self.decide(parts[0]) or any(map(self.decide, parts[1:]))
        if any(shape_of(part) != SCALAR for part in parts):
            raise Unsupported("a comparison of matrices inside a formula")
        if isinstance(test, App) and test.op in COMPARISONS:
            return self.context.decide(self.normal(parts[0]) - self.normal(parts[1]), SIGNS[test.op])
        if is_op(test, "in"):
            return any(self.decide(App("=", (parts[0], member))) for member in parts[1].children)
        if is_op(test, "integer") and self.context.is_integer(self.normal(parts[0])):
            return True
        raise Unsupported("this condition in a formula")

    def indicator(self, test: Term) -> Poly:
        parts = test.children
        if is_op(test, "and", "true"):
            return product(map(self.indicator, parts))
        if is_op(test, "or"):
            return ONE - product(ONE - self.indicator(part) for part in parts)
        if is_op(test, "not"):
            return ONE - self.indicator(parts[0])
        if is_op(test, "event") and isinstance(parts[0], Var):
            var = parts[0]
            carrier = atom("random", (*var.family, False), tuple(map(self.value, var.indices)))
            return atom("event", "", (carrier.poly,)).poly
        if is_op(test, "=") and shape_of(parts[0]) == shape_of(parts[1]) != SCALAR:
            # That a random vector has a value is an event of which nothing else is known.
            if (left := self.packed(parts[0])).random:
                return atom("event", "", (left, self.packed(parts[1]))).poly
        elif is_op(test, "=", "!=") and shape_of(parts[0]) == shape_of(parts[1]) == SCALAR:
            gap = self.normal(parts[0]) - self.normal(parts[1])
            if not gap.random and self.context.plainly_integer(gap):
                equal = truth(self.context, gap, NIL)
                return equal if is_op(test, "=") else ONE - equal
        return ONE if self.decide(test) else ZERO


def _greatest(context: Context, *values: Poly) -> Poly:
    return reduce(lambda a, b: a if context.orientation(a - b) > 0 else b, values)


def _hyperbolic(sign: int) -> Callable[[Context, Poly], Poly]:
    return lambda _, u: (powers.exponential(u) + powers.exponential(-u) * sign) * HALF


def _tanh(_: Context, u: Poly) -> Poly:
    return ONE - reciprocal(powers.exponential(u * 2) + 1) * 2


def _tan(_: Context, u: Poly) -> Poly:
    sine, cosine = functions.sine_and_cosine(u)
    return sine * reciprocal(cosine)


_FUNCTIONS: dict[str, Callable[..., Poly]] = {
    "neg": lambda _, u: -u,
    "e": lambda _: functions.exp(ONE),
    "pi": lambda _: functions.pi(),
    "exp": lambda _, u: powers.exponential(u),
    "log": powers.logarithm,
    "sqrt": lambda context, u: powers.power(context, u, const(HALF)),
    "abs": lambda context, u: u * context.orientation(u),
    "sign": lambda context, u: const(1 if context.decide(u, POS) else -1 if context.decide(u, NEG) else 0),
    "max": _greatest,
    "min": lambda context, *values: -_greatest(context, *[-value for value in values]),
    "factorial": lambda context, u: powers.gamma(context, u + 1),
    "gamma": powers.gamma,
    "sin": lambda _, u: functions.sine_and_cosine(u)[0],
    "cos": lambda _, u: functions.sine_and_cosine(u)[1],
    "tan": _tan,
    "arctan": lambda _, u: functions.arctan(u),
    "sinh": _hyperbolic(-1),
    "cosh": _hyperbolic(1),
    "tanh": _tanh,
    "artanh": lambda context, u: (powers.logarithm(context, u + 1) - powers.logarithm(context, ONE - u)) * HALF,
}
