"""Teaching a context a proposition. What cannot be put as facts is left out, which is always sound."""

from collections.abc import Callable
from fractions import Fraction

from symbolic_logit.kernel.cases import by_cases
from symbolic_logit.kernel.chance import Source, independence_key
from symbolic_logit.kernel.context import Context
from symbolic_logit.kernel.definiteness import is_definite
from symbolic_logit.kernel.entries import entrywise, lower
from symbolic_logit.kernel.equations import Equation
from symbolic_logit.kernel.facts import NIL, POS, SIGNS, Fact, Schema, Split
from symbolic_logit.kernel.integrals import new_real
from symbolic_logit.kernel.matrix_facts import consequences
from symbolic_logit.kernel.normal import Scope
from symbolic_logit.kernel.ring import ONE, ZERO, Atom, Poly, atom, const
from symbolic_logit.terms import term as terms
from symbolic_logit.terms.errors import Contradiction, Unsupported
from symbolic_logit.terms.operators import COMPARISONS, INFINITY, NEGATED, app, conjuncts, is_elementary, is_op, literal
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Term, Var
from symbolic_logit.terms.unfold import membership


def merged(scope: Scope, compute: Callable[[Scope], Poly]) -> Poly:
    """One polynomial for all cases."""
    return by_cases(scope.context, lambda inside: compute(scope.into(inside)), lambda _: True)


def is_between_matrices(proposition: Term) -> bool:
    compares = isinstance(proposition, App) and proposition.op in COMPARISONS
    return (
        compares and not is_elementary(proposition) and any(shape_of(side) != SCALAR for side in proposition.children)
    )


def as_fact(scope: Scope, proposition: Term) -> Fact:
    """One that is true exactly when the proposition is."""
    match proposition:
        case App("not", (App(op, sides),)) if op in NEGATED and not is_between_matrices(App(op, sides)):
            return as_fact(scope, App(NEGATED[op], sides))
        case App("!=", _) if is_between_matrices(proposition):
            return as_fact(scope, entrywise(proposition))
        case App(op, (left, right)) if op in COMPARISONS and not is_between_matrices(proposition):
            return Fact(merged(scope, lambda inside: inside.value(left) - inside.value(right)), SIGNS[op])
        case App("integer", (member,)) if shape_of(member) == SCALAR:
            return Fact(merged(scope, lambda inside: inside.value(member)), integer=True)
        case App("in", (member, App("set", members))) if shape_of(member) == SCALAR:
            values = [value for value in map(literal, members) if value is not None]
            if values and len(values) == len(members):
                return Fact(merged(scope, lambda inside: inside.value(member)), values=tuple(sorted(set(values))))
    return Fact(merged(scope, lambda inside: inside.indicator(lower(proposition))) - 1, NIL)


def supposing(context: Context, proposition: Term) -> Context:
    """A child in which a proposition without quantifiers holds at this point."""
    context = context.child()
    for part in conjuncts(proposition):
        context = context.given(as_fact(Scope(context), part))
    return context


def assume(context: Context, proposition: Term) -> None:
    """If it mentions something random, it holds almost surely."""
    _Teacher(context, Scope(context), (), ()).teach(proposition)


class _Teacher:
    def __init__(self, pupil: Context, scope: Scope, variables: tuple[Atom, ...], guards: tuple[Fact, ...]) -> None:
        self.pupil, self.scope, self.variables, self.guards = pupil, scope, variables, guards

    def teach(self, proposition: Term) -> None:
        for part in conjuncts(proposition):
            try:
                self.part(part)
            except (Unsupported, Split):
                continue

    def part(self, part: Term) -> None:
        if isinstance(part, Bind):
            variable = new_real()
            scope = self.scope.into(self.scope.context, part.var, variable.poly)
            guard = app("and", membership(part.var, part.domain), *part.children[2:])
            _Teacher(self.pupil, scope, (*self.variables, variable), self.guards).guarded(guard, part.body)
        elif is_op(part, "implies"):
            self.guarded(*part.children)
        elif isinstance(part, App) and not self.statement(part):
            if is_between_matrices(part):
                for each in (part, *consequences(part)):
                    self.teach(entrywise(each) if is_between_matrices(each) else each)
            else:
                self.fact(as_fact(self.scope, part))

    def guarded(self, guard: Term, body: Term) -> None:
        scope, guards = self.scope, self.guards
        for part in conjuncts(guard):
            if isinstance(part, App) and part.op in ("definite", "semidefinite"):
                if not is_definite(scope, part.args[0], strictly=part.op == "definite"):
                    return
                continue
            fact = as_fact(scope, part)
            if self.variables or not scope.context.entails(fact):
                scope, guards = scope.into(scope.context.given(fact)), (*guards, fact)
        if not scope.context.impossible:
            _Teacher(self.pupil, scope, self.variables, guards).teach(body)

    def fact(self, fact: Fact) -> None:
        if not self.variables and not self.guards:
            self.pupil.learn(fact)
            return
        if all(guard.integer for guard in self.guards) and not self.scope.context.signs(fact.poly) & fact.signs:
            raise Contradiction("the assumptions about a family contradict each other")
        self.pupil.learn_schema(Schema(self.variables, self.guards, fact))

    def record(self, key: tuple[object, ...], args: list[Poly], value: Poly = ONE) -> None:
        """For `Context.lookup`."""
        self.pupil.equations += (Equation(self.variables, self.guards, atom("call", key, tuple(args)), value),)
        self.pupil.normals = {}
        if key[0] == "symmetric":
            self.pupil.square_matrices = {}

    def source(self, term: Term) -> Source:
        var = term.children[0] if is_op(term, "event") else term
        if not isinstance(var, Var):
            raise Unsupported("a statement about a random quantity that is no variable")
        return var.name, tuple(map(self.scope.value, var.indices))

    def statement(self, part: App) -> bool:
        """Record what is no fact about a polynomial, and say whether this was such a thing."""
        match part:
            case App("=", (Var() as var, App("transpose", (other,))) | (App("transpose", (other,)), Var() as var)):
                if var != other or var.shape == SCALAR:
                    return False
                self.record(("symmetric", *var.family), list(self.source(var)[1]))
            case App("definite" | "semidefinite" as op, (matrix,)):
                self.definite(matrix, op == "definite")
            case App("random", (var, order)):
                name, indices = self.source(var)
                value = ZERO if order == INFINITY else const(1 / (literal(order) or Fraction(1, 2)))
                self.record(("reciprocal order", name), list(indices), value)
            case App("distributed", (var, App(law, parameters))):
                self.law(var, law, parameters)
            case App("independent", members):
                self.record(*independence_key(*map(self.source, members)))
            case App("mutually_independent", (var,)):
                name, indices = self.source(var)
                self.record(("mutual", name), list(indices))
            case _:
                return False
        return True

    def definite(self, matrix: Term, strictly: bool) -> None:
        if shape_of(matrix) == SCALAR:
            self.teach(app(">" if strictly else ">=", matrix, terms.ZERO))
            return
        if isinstance(matrix, Var):
            self.teach(app("=", matrix, app("transpose", matrix)))
            self.scope.context.equations = self.pupil.equations
            self.scope.context.normals = {}
        packed = self.scope.packed(matrix)
        self.record(("definite", strictly), [packed])
        self.pupil.matrices += (matrix,) * (not self.variables and not self.guards)
        self.fact(Fact(self.scope.value(app("det", matrix)), POS if strictly else POS | NIL))

    def law(self, var: Term, law: str, parameters: tuple[Term, ...]) -> None:
        """Every law here has all its moments. One with a random parameter is conditional, and is left out."""
        name, indices = self.source(var)
        rows, columns = shape_of(var)
        values = [self.scope.packed(parameter) for parameter in parameters]
        fits = columns == terms.ONE and shape_of(parameters[-1]) == (rows, rows)
        if (
            not fits
            or shape_of(parameters[0]) not in (SCALAR, (rows, columns))
            or any(value.random for value in values)
        ):
            raise Unsupported("this law")
        self.record(("reciprocal order", name), list(indices), ZERO)
        for place, value in enumerate(values):
            self.record((law, name, place), list(indices), value)
