"""Unfolding: the same mathematics in fewer words, as the kernel and the refuter both take it.

An unfolded term uses no definition, variance, covariance, named density, or operator that has an expansion. Its only
`in` is with a finite set. Each derivative binds a plain variable and has an `at`.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from symbolic_logit.terms.distributions import as_average, distribution, finite_average, is_law
from symbolic_logit.terms.errors import TooLarge, Unsupported
from symbolic_logit.terms.operators import (
    COMPARISONS,
    INFINITY,
    INTERVALS,
    MINUS_INFINITY,
    REALS,
    TRUE,
    app,
    delta,
    is_elementary,
    is_op,
    is_proposition,
    literal,
    minus,
    operator_of,
    up_to,
)
from symbolic_logit.terms.randomness import averaged_names, events_of, is_random, means_in, subjects
from symbolic_logit.terms.shapes import is_vector, shape_of
from symbolic_logit.terms.substitute import fresh, replace_family, substitute
from symbolic_logit.terms.term import (
    ONE,
    SCALAR,
    ZERO,
    App,
    Bind,
    Call,
    Definition,
    Diff,
    Prob,
    Shape,
    Term,
    Var,
    walk,
)

MAX_SIZE = 100_000

Nudge = Callable[[tuple[Term, ...]], Term]
"""What a derivative adds to the member of a family that has the given indices."""


class Randomness(NamedTuple):
    names: frozenset[str] = frozenset()
    stated: frozenset[str] = frozenset()
    """Those that an assumption calls random, as opposed to those that only stand in an event."""


NOTHING_RANDOM = Randomness()


def unfold(term: Term, random: Randomness = NOTHING_RANDOM) -> Term:
    """Without `random`, an argument takes the place of its parameter under a mean too, which only `pose` corrects."""
    return _Unfolder({}, 0, random).visit(term)


def tabulate(shape: Shape, entry: Callable[[Term, Term], Term], taken: frozenset[str]) -> Term:
    """The matrix with the given entries, which may mention the names `taken`."""
    rows, columns = shape
    row, column = fresh(Var("#i"), taken), fresh(Var("#j"), taken)
    body = entry(ONE if rows == ONE else row, ONE if columns == ONE else column)
    if columns != ONE:
        body = app("transpose", Bind("stack", column, up_to(columns), body))
    return body if rows == ONE else Bind("stack", row, up_to(rows), body)


def membership(member: Term, domain: Term) -> Term:
    """`member ∈ domain`, in comparisons."""
    domain = distribution(domain, member).support if is_law(domain) else domain
    if not isinstance(domain, App):
        raise Unsupported("membership of this set")
    if domain.op in ("reals", "set"):
        return TRUE if domain.op == "reals" else app("in", member, domain)
    if domain.op in ("integers", "naturals"):
        return app("and", app("integer", member), *[app("<=", ZERO, member)] * (domain.op == "naturals"))
    if domain.op != "range" and domain.op not in INTERVALS:
        raise Unsupported("membership of this set")
    (low, high), (below, above) = domain.args, INTERVALS.get(domain.op, ("<=", "<="))
    parts = [app("integer", member)] if domain.op == "range" else []
    parts += [app(below, low, member)] if low != MINUS_INFINITY else []
    parts += [app(above, member, high)] if high != INFINITY else []
    return app("and", *parts)


class _Unfolder:
    def __init__(self, nudges: Mapping[Definition, Nudge], depth: int, random: Randomness) -> None:
        self.nudges, self.depth, self.random = nudges, depth, random
        self.done: dict[object, Term] = {}

    def visit(self, term: Term) -> Term:
        if is_elementary(term, derivatives=False):
            return term
        # Outside derivatives the term keeps the result, so that another formula which shares it need not unfold it.
        done, key = (self.done, term) if self.depth else (term.__dict__.setdefault("_unfolded", {}), self.random)
        result: Term | None = done.get(key)
        if result is None:
            result = self.derivative(term) if isinstance(term, Diff) else self.node(term)
            if result.size > MAX_SIZE:
                raise TooLarge(f"more than {MAX_SIZE} symbols once the definitions are unfolded")
            done[key] = result
        return result

    def node(self, term: Term) -> Term:
        term = as_average(term) if isinstance(term, Bind) and term.op == "integral" else term
        parts = [self.visit(child) for child in term.children]
        term = term.renewed(parts)
        if isinstance(term, Call) and term.definition:
            value = self.call(term, term.definition)
            value = _with_unused_arguments(value, term, term.definition.params, self.visit(term.definition.body))
            nudge = self.nudges.get(term.definition)
            return app("add", value, nudge(term.indices)) if nudge else value
        if isinstance(term, App) and term.op == "in":
            fact = membership(*parts)  # Where it says nothing else, it says that the member is defined.
            return fact if fact.children or isinstance(parts[0], Var) else app("=", parts[0], parts[0])
        if isinstance(term, App) and (expansion := operator_of(term).expansion):
            return self.visit(expansion(*parts))
        if isinstance(term, App) and any(is_op(part, "argmin", "argmax") for part in parts):
            return _moved_optimum(term)
        if isinstance(term, Prob) and term.op in ("variance", "covariance"):
            return _covariance(term)
        if is_op(term, "density"):
            return self.visit(distribution(parts[1], parts[0]).density(parts[0]))
        return finite_average(term) if isinstance(term, Bind) and term.op == "average" else term

    def call(self, call: Call, definition: Definition) -> Term:
        shape, body = shape_of(call), self.visit(definition.body)
        values = dict(zip((*definition.indices, *definition.params), call.children, strict=True))
        body, values = self.holding_values(body, values)
        if shape != shape_of(definition.body):

            def entry(row: Term, column: Term) -> Term:
                wide = {
                    var: app("entry", value, row, column)
                    for var, value in values.items()
                    if var.shape != shape_of(value)
                }
                return substitute(body, values | wide)

            return tabulate(shape, entry, call.names | body.names)
        families = [
            var for var in definition.params if var in values and not var.indices and var.name in definition.names
        ]
        return _pass_families(body, values, families) if families else substitute(body, values)

    def holding_values(self, body: Term, values: dict[Var, Term]) -> tuple[Term, dict[Var, Term]]:
        """Under a mean, a parameter stands for a value, as in `F(t) := P(X ≤ t)`, or for a whole random variable, as in
        `V(U) := E[U²]`. A random argument takes the place of the second, and must be kept out of that of the first."""
        names = self.random.names
        for param, argument in list(values.items()):
            means = [mean for mean in means_in(body) if param.name in mean.names] if is_random(argument, names) else []
            if not means:
                continue
            is_value = not any(param.name in averaged_names(mean) for mean in means)
            others = names - {var.name for var in values}
            is_subject = not is_value and any(
                others.isdisjoint(mean.names)
                or (param.name in subjects(mean) and all(others.isdisjoint(test.names) for test in _tests(mean, param)))
                for mean in means
            )
            if is_value == (is_subject or param.name in self.random.stated):
                raise Unsupported(
                    f"a random argument for ${param.name}$, which may stand for a value or for a random variable"
                )
            if is_value:
                holder = fresh(Var("#value", (), param.shape), body.names | {var.name for var in values})
                body = substitute(body, {param: holder}, frozenset([holder.name]))
                values = {**{var: value for var, value in values.items() if var != param}, holder: argument}
        return body, values

    def derivative(self, term: Diff) -> Term:
        """A derivative by `x_j` is that by ε, at 0, of the body with each `x_k` moved by `δ_kj ε`."""
        if term.at is not None:
            return Diff(self.visit(term.body), term.wrt, self.visit(term.at), look=term.look)
        wrt = term.wrt
        if isinstance(term.body, Var) and term.body.name not in wrt.names:
            raise Unsupported(f"nothing says how ${term.body.name}$ depends on the variable of the derivative")
        if isinstance(wrt, Var) and not wrt.indices:
            return Diff(self.visit(term.body), wrt, wrt, look=term.look)
        whole, *place = wrt.children if is_op(wrt, "entry") else (wrt,)
        if not (isinstance(whole, Var) or (isinstance(whole, Call) and whole.definition)):
            raise Unsupported("a derivative by something that is no variable")
        step = Var(f"#e{self.depth}", (), shape_of(wrt))
        indices = [self.visit(index) for index in whole.indices]
        move = app("mul", step, _unit(shape_of(whole), [self.visit(index) for index in place])) if place else step
        brings = move.names.union(*[index.names for index in indices])

        def nudge(others: tuple[Term, ...]) -> Term:
            return app("mul", *map(delta, others, indices), move)

        if isinstance(whole, Call) and whole.definition:
            body = self.nudged(term.body, whole.definition, nudge, brings - {step.name})
            if step.name not in body.names:
                raise Unsupported(f"the derivative is by ${whole.name}$, but its body is not written in terms of that")
        elif isinstance(whole, Var):
            body = _Unfolder(self.nudges, self.depth + 1, self.random).visit(term.body)
            body = replace_family(body, whole, lambda var: app("add", var, nudge(var.indices)), brings)
        origin = ZERO if step.shape == SCALAR else app("mul", ZERO, app("ones", *step.shape))
        return Diff(body, step, origin)

    def nudged(self, body: Term, definition: Definition, nudge: Nudge, names: frozenset[str]) -> Term:
        """The indices of the derivative travel under stand-in names, so that no sum on the way captures them."""
        stand_ins = {Var(name): Var(f"#{name}{self.depth}") for name in sorted(names)}
        earlier = self.nudges.get(definition)

        def hidden(others: tuple[Term, ...]) -> Term:
            holes = tuple(Var(f"#hole{place}") for place in range(len(others)))
            moved = substitute(nudge(holes), {**stand_ins, **dict(zip(holes, others, strict=True))})
            return app("add", earlier(others), moved) if earlier else moved

        sizes = frozenset().union(*[size.names for size in shape_of(definition.body)])
        stand_ins = {var: stand_in for var, stand_in in stand_ins.items() if var.name not in sizes}
        body = _Unfolder({**self.nudges, definition: hidden}, self.depth + 1, self.random).visit(body)
        return substitute(body, {stand_in: var for var, stand_in in stand_ins.items()})


def _with_unused_arguments(value: Term, call: Call, params: tuple[Var, ...], body: Term) -> Term:
    """An argument has to be defined even if the body ignores it. Its power 0 is 1 wherever it is."""
    if is_proposition(value) or is_op(value, "argmin", "argmax"):
        return value
    unused = [arg for param, arg in zip(params, call.args, strict=True) if param.name not in body.names]
    risky = [arg for arg in unused if shape_of(arg) == SCALAR and any(map(_may_be_undefined, walk(arg)))]
    return app("mul", *[app("pow", arg, ZERO) for arg in risky], value) if risky else value


def _may_be_undefined(term: Term) -> bool:
    return isinstance(term, App) and term.op not in ("add", "neg", "mul", "entry") and literal(term) is None


def _tests(mean: Prob, param: Var) -> list[Term]:
    """The comparisons in its events that mention the parameter."""
    parts = [part for event in events_of(mean) for part in walk(event)]
    return [part for part in parts if is_op(part, *COMPARISONS) and param.name in part.names]


def _unit(shape: Shape, place: list[Term]) -> Term:
    if len(place) == 1:
        place = [ONE, *place] if shape[0] == ONE else [*place, ONE]
    names = place[0].names | place[1].names
    return tabulate(shape, lambda row, column: app("mul", delta(row, place[0]), delta(column, place[1])), names)


def _pass_families(body: Term, values: dict[Var, Term], families: list[Var]) -> Term:
    """After `H(p) := −Σ p_k log p_k`, the argument of `H` is the name of a family, or a vector."""
    passed = {param.name: values[param] for param in families}
    members = {term.family: term for term in walk(body) if isinstance(term, Var) and term.indices}
    moves: list[tuple[Var, Term]] = []
    for member in members.values():
        value = passed.get(member.name)
        if value is not None and value != Var(member.name):
            holder = Var(f"#family{len(moves)}", member.indices, member.shape)
            body = replace_family(body, member, _members_of(Var(holder.name)), frozenset())
            moves.append((holder, value))
    body = substitute(body, {var: value for var, value in values.items() if var.shape == shape_of(value)})
    for holder, value in moves:
        body = replace_family(body, holder, _members_of(value), value.names)
    return body


def _members_of(value: Term) -> Callable[[Var], Term]:
    def member(var: Var) -> Term:
        if isinstance(value, Var) and value.shape == SCALAR:
            return Var(value.name, (*value.indices, *var.indices), var.shape)
        if var.shape == SCALAR and len(var.indices) == (1 if is_vector(shape_of(value)) else 2):
            return app("entry", value, *var.indices)
        raise Unsupported("a function of a whole family, applied to something that is none")

    return member


def _moved_optimum(term: App) -> Term:
    """The set `−argmin f` is `argmin f(−x)`, and likewise for a multiple and for a shift by a number."""
    *others, optimum = sorted(term.args, key=lambda arg: isinstance(arg, Bind))
    number = literal(others[0]) if len(others) == 1 else None
    if not isinstance(optimum, Bind) or optimum.domain != REALS or optimum.where is not None:
        return term
    if term.op == "neg":
        before = app("neg", optimum.var)
    elif number and term.op in ("mul", "add"):
        before = app("div", optimum.var, others[0]) if term.op == "mul" else minus(optimum.var, others[0])
    else:
        return term
    return Bind(optimum.op, optimum.var, REALS, substitute(optimum.body, {optimum.var: before}))


def _covariance(term: Prob) -> Term:
    def mean(body: Term) -> Term:
        return Prob("expectation", body, term.given, term.measure)

    if term.op == "covariance" and not is_op(term.body, "pair"):
        raise Unsupported("a covariance of other than two things")
    pair = term.body.children if term.op == "covariance" else (term.body, term.body)
    left, right = (minus(part, mean(part)) for part in pair)
    return mean(app("mul", left, right if shape_of(right) == SCALAR else app("transpose", right)))
