"""Teaching a context a proposition. What cannot be put as facts is left out, which is always sound."""

from collections.abc import Callable

from symbolic_logit.kernel.algebra.binding import new_real
from symbolic_logit.kernel.algebra.cases import by_cases
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.equations import Equation
from symbolic_logit.kernel.algebra.facts import NIL, SIGNS, Fact, Schema, Split
from symbolic_logit.kernel.algebra.ring import ONE, Atom, Poly, atom
from symbolic_logit.kernel.algebra.work import first_answer
from symbolic_logit.kernel.lowering.entries import entrywise, is_between_matrices, lower
from symbolic_logit.kernel.lowering.normal import Scope
from symbolic_logit.terms.errors import Contradiction, Unsupported
from symbolic_logit.terms.operators import COMPARISONS, NEGATED, app, conjuncts, head, is_op, literal
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import SCALAR, App, Bind, Term
from symbolic_logit.terms.unfold import membership


def merged(scope: Scope, compute: Callable[[Scope], Poly]) -> Poly:
    """One polynomial for all cases."""
    return by_cases(scope.context, lambda inside: compute(scope.into(inside)), lambda _: True)


def as_fact(scope: Scope, proposition: Term) -> Fact:
    """One that is true exactly when the proposition is."""
    match proposition:
        case App("not", (App(op, sides),)) if op in NEGATED and not is_between_matrices(App(op, sides)):
            return as_fact(scope, App(NEGATED[op], sides))
        case App("!=", _) if is_between_matrices(proposition):
            return as_fact(scope, entrywise(scope.work, proposition))
        case App(op, (left, right)) if op in COMPARISONS and not is_between_matrices(proposition):
            return Fact(merged(scope, lambda inside: inside.value(left) - inside.value(right)), SIGNS[op])
        case App("integer", (member,)) if shape_of(member) == SCALAR:
            return Fact(merged(scope, lambda inside: inside.value(member)), integer=True)
        case App("in", (member, App("set", members))) if shape_of(member) == SCALAR:
            values = [value for value in map(literal, members) if value is not None]
            if values and len(values) == len(members):
                return Fact(merged(scope, lambda inside: inside.value(member)), values=tuple(sorted(set(values))))
    return Fact(merged(scope, lambda inside: inside.indicator(lower(scope.work, proposition))) - 1, NIL)


def supposing(context: Context, proposition: Term) -> Context:
    """A child in which a proposition without quantifiers holds at this point."""
    context = context.child()
    for part in conjuncts(proposition):
        context.suppose(as_fact(Scope(context), part))
        context.normals = {}
    return context


def assume(context: Context, proposition: Term) -> None:
    """If it mentions something random, it holds almost surely."""
    Teacher(context, Scope(context), (), ()).teach(proposition)


def catch_up(context: Context, rewriting: bool = True) -> bool:
    """Learn what was postponed, or only its inequalities. Says whether there was anything."""
    due = dict.fromkeys(fact for fact in context.postponed if rewriting or not is_op(core_of(fact), "and"))
    context.postponed = tuple(fact for fact in context.postponed if fact not in due)
    new = [fact for fact in due if fact not in context.recalled]
    context.recalled = context.recalled.union(new)
    for fact in new:
        assume(context, fact)
    return bool(new)


def core_of(statement: Term) -> Term:
    """Without the quantifiers and premises around it."""
    while is_op(statement, "forall", "implies"):
        statement = statement.children[1]
    return statement


class Teacher:
    """What it teaches its pupil holds at all the values of `variables` that meet the `guards`."""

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
            variable = new_real(self.pupil.work)
            scope = self.scope.into(self.scope.context, part.var, variable.poly)
            guard = app("and", membership(part.var, part.domain), *part.children[2:])
            Teacher(self.pupil, scope, (*self.variables, variable), self.guards).guarded(guard, part.body)
        elif is_op(part, "implies"):
            self.guarded(*part.children)
        elif isinstance(part, App) and not first_answer(self.pupil.work.tables.statements, part.op, self, part):
            if is_between_matrices(part):
                self.teach(entrywise(self.pupil.work, part))
            else:
                self.fact(as_fact(self.scope, part))

    def guarded(self, guard: Term, body: Term) -> None:
        scope, guards = self.scope, self.guards
        for part in conjuncts(guard):
            if (met := first_answer(scope.work.tables.guards, head(part), scope, part)) is not None:
                if not met:
                    return
                continue
            fact = as_fact(scope, part)
            if self.variables or not scope.context.entails(fact):
                scope, guards = scope.into(scope.context.given(fact)), (*guards, fact)
        if not scope.context.impossible:
            Teacher(self.pupil, scope, self.variables, guards).teach(body)

    def fact(self, fact: Fact) -> None:
        if not self.variables and not self.guards:
            self.pupil.learn(fact)
            return
        if all(guard.integer for guard in self.guards) and not self.scope.context.signs(fact.poly) & fact.signs:
            raise Contradiction("the assumptions about a family contradict each other")
        self.pupil.learn_schema(Schema(self.variables, self.guards, fact))

    def record(self, key: tuple[object, ...], args: list[Poly], value: Poly = ONE) -> None:
        """For `Context.lookup`."""
        lead = atom(self.pupil.work, "call", key, tuple(args))
        self.pupil.equations += (Equation(self.variables, self.guards, lead, value),)
        self.pupil.normals = {}
