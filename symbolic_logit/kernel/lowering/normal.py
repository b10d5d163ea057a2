"""From a lowered term to its polynomial. The term's obligations hold in the context."""

from typing import NamedTuple

from symbolic_logit.kernel.algebra.binding import close, indexed, new_index
from symbolic_logit.kernel.algebra.cases import Body, at_any_index, truth
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.factors import lowest_terms
from symbolic_logit.kernel.algebra.facts import NIL, POS, SIGNS, Split
from symbolic_logit.kernel.algebra.ring import ONE, ZERO, Poly, atom, const, product, tidy
from symbolic_logit.kernel.algebra.work import Workspace, first_answer
from symbolic_logit.kernel.lowering.entries import entry, index_variable, lower
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import COMPARISONS, INFINITY, head, is_elementary, is_op
from symbolic_logit.terms.randomness import of_events
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Call, Num, Term, Var


class Scope(NamedTuple):
    """A context, and the values of the variables that binders around the term have bound."""

    context: Context
    bound: tuple[tuple[Var, Poly], ...] = ()

    @property
    def work(self) -> Workspace:
        return self.context.work

    def into(self, context: Context, var: Var | None = None, value: Poly = ZERO) -> "Scope":
        return Scope(context, self.bound if var is None else ((var, value), *self.bound))

    def value(self, term: Term) -> Poly:
        """Of a scalar term that is not lowered yet."""
        return self.normal(term if is_elementary(term, False) else lower(self.context.work, term))

    def normal(self, term: Term) -> Poly:
        if isinstance(term, Num):
            return const(term.value)
        context, key = self.context, self.key(term) if self.bound else term
        result = context.normals.get(key)
        if result is None:
            context.work.spend(1)
            result = context.normals[key] = self.variable(term) if isinstance(term, Var) else self._form(term)
        return result

    def _form(self, term: Term) -> Poly:
        work, name = self.context.work, term.op if type(term) is App else head(term)
        form: Poly | None = first_answer(work.tables.forms, name, self, term)
        if form is not None:
            return form
        if isinstance(term, Call):
            label = (term.name, len(term.indices), False)
            return self.context.resolved(atom(work, "call", label, tuple(map(self.packed, term.children))))
        raise Unsupported(f"{name} this set" if isinstance(term, Bind) else f"`{name}` in a formula")

    def worked_out(self, term: Bind) -> Poly | None:
        """The value that a rule has given it, unless a binder around it has taken one of its names."""
        is_known = term in self.context.worked_out and all(var.name not in term.names for var, _ in self.bound)
        return self.value(self.context.worked_out[term]) if is_known else None

    def body_of(self, term: Bind) -> Body:
        """Where the binder's condition fails, the body counts as 0, or as 1 in a product."""
        if term.where is not None and term.op not in ("sum", "product"):
            raise Unsupported(f"a condition under {term.op}")

        def body(context: Context, value: Poly) -> Poly:
            inner = self.into(context, term.var, value)
            if term.where is None or inner.decide(term.where):
                return inner.normal(term.body)
            return ONE if term.op == "product" else ZERO

        return body

    def packed(self, term: Term) -> Poly:
        """A scalar's polynomial, or one `matrix` atom that holds the general entry."""
        if shape_of(term) == SCALAR:
            return tidy(lowest_terms(self.value(term)))
        if (value := self._bound_value(term)) is not None:
            return value
        work = self.work
        row, column = index_variable(work), index_variable(work)
        ranges = {new_index(work): (ONE, self.value(size)) for size in shape_of(term)}
        (i, j), cell = ranges, entry(work, term, row, column)

        def in_row(inside: Context, at_row: Poly) -> Poly:
            scope = self.into(inside, row, at_row)
            return at_any_index(inside.child(), j, lambda last, at: scope.into(last, column, at).normal(cell))

        return close("matrix", ranges, tidy(at_any_index(self.context.within(ranges), i, in_row)))

    def _bound_value(self, term: Term) -> Poly | None:
        return next((self.context.pinned(value) for var, value in self.bound if var == term), None)

    def variable(self, var: Var, place: tuple[Poly, ...] = ()) -> Poly:
        """With `place`, an entry of it."""
        context, work = self.context, self.context.work
        if self.bound and (value := self._bound_value(var)) is not None:
            if place:
                raise Unsupported("an assumption about the entries of all matrices")
            return value
        indices = [self.normal(index) for index in var.indices]
        symmetric = bool(place) and context.lookup(("symmetric", *var.family), *indices) is not None
        base = indexed(
            work, "random" if var.name in work.random else "var", (*var.family, symmetric), [*indices, *place]
        )
        if not indices and not place:
            work.memory["written", base] = var
        value = context.resolved(base)
        eager = context.averaging if base.random else not context.summed.isdisjoint(base.free)
        if eager and value == base.poly and (values := context.values_of(base)):
            if base in context.pins:
                return context.pins[base]
            raise Split(value, values=values)
        return value

    def key(self, term: Term) -> object:
        """What its value here may be remembered by."""
        bound = [pair for pair in self.bound if pair[0].name in term.names]
        return (term, *bound) if bound else term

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
            if all(is_op(part, "exp") for part in parts):  # It keeps their order.
                parts = tuple(part.children[0] for part in parts)
            elif any(is_op(part, "exp") for part in parts) and all(self._is_positive(part) for part in parts):
                parts = tuple(part.children[0] if is_op(part, "exp") else App("log", (part,)) for part in parts)
            return self.context.decide(self.normal(parts[0]) - self.normal(parts[1]), SIGNS[test.op])
        if is_op(test, "in"):
            return any(self.decide(App("=", (parts[0], member))) for member in parts[1].children)
        if is_op(test, "integer") and self.context.is_integer(self.normal(parts[0])):
            return True
        raise Unsupported("this condition in a formula")

    def _is_positive(self, term: Term) -> bool:
        return self.context.signs(self.normal(term)) == POS

    def indicator(self, test: Term) -> Poly:
        parts = test.children
        if is_op(test, "and", "true"):
            return product(map(self.indicator, parts))
        if is_op(test, "or"):
            return ONE - product(ONE - self.indicator(part) for part in parts)
        if is_op(test, "not"):
            return ONE - self.indicator(parts[0])
        if is_op(test, "<", "<=", ">", ">=") and (each := _of_each(self.work, test)):
            return self.indicator(each)
        if _says_all(test):
            return self.normal(parts[0])
        if is_op(test, "event") and isinstance(parts[0], Var):
            var = parts[0]
            carrier = atom(self.work, "random", (*var.family, False), tuple(map(self.value, var.indices)))
            return atom(self.work, "event", "", (carrier.poly,)).poly
        if is_op(test, "=") and shape_of(parts[0]) == shape_of(parts[1]) != SCALAR:
            # That a random vector has a value is an event of which nothing else is known.
            if (left := self.packed(parts[0])).random:
                return atom(self.work, "event", "", (left, self.packed(parts[1]))).poly
        elif is_op(test, "=", "!=") and shape_of(parts[0]) == shape_of(parts[1]) == SCALAR:
            gap = self.normal(parts[0]) - self.normal(parts[1])
            if not gap.random and self.context.plainly_integer(gap):
                equal = truth(self.context, gap, NIL)
                return equal if is_op(test, "=") else ONE - equal
        return ONE if self.decide(test) else ZERO


def _says_all(test: Term) -> bool:
    """`∏ 1[Aᵢ] = 1`. Such a product is 0 or 1, and so is its own indicator."""
    match test:
        case App("=", (Bind("product", body=App("indicator")), Num(value))):
            return value == 1
    return False


def _of_each(work: Workspace, bound: Term) -> Term | None:
    """The least of some numbers exceeds t if they all do, and the greatest if one does."""
    extreme, end = bound.children
    if not isinstance(extreme, App | Bind) or extreme.op not in ("min", "max"):
        return None
    of_all = (extreme.op == "min") == is_op(bound, ">", ">=")
    if isinstance(extreme, App):
        return App("and" if of_all else "or", tuple(bound.with_children([arg, end]) for arg in extreme.args))
    if not is_op(extreme.domain, "range") or INFINITY in extreme.domain.children or extreme.where is not None:
        return None  # The extreme value may not be attained.
    index = index_variable(work)
    test = bound.with_children([work.instance(extreme.body, {extreme.var: index}), end])
    return of_events(of_all, index, extreme.domain, test)
