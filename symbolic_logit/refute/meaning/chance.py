"""Probabilities, expectations and independence, by running through the outcomes of a distribution."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from itertools import product
from typing import TypeVar

from flint import arb, fmpq

from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.exact import Exact
from symbolic_logit.refute.arithmetic.matrices import Value
from symbolic_logit.refute.arithmetic.moments import Formula, NoClosedForm, Source, mean
from symbolic_logit.refute.arithmetic.numbers import NIL, Scalar, Undecided, Undefined, certain_sign, reciprocal
from symbolic_logit.refute.arithmetic.truth import Truth, all_of, compare
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.distribution import Conditional, Distribution, Finite, member_of
from symbolic_logit.refute.meaning.laws import Continuous, Tabled, by_quadrature
from symbolic_logit.refute.meaning.theory import Theory
from symbolic_logit.refute.point import Cell, Scope
from symbolic_logit.refute.setting import measure_of
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import app, is_op, is_proposition
from symbolic_logit.terms.term import App, Prob, Term, Var, walk

T = TypeVar("T")


@dataclass
class Outcome:
    distribution: Distribution
    picks: dict[Var, int]
    sources: dict[Source, Scalar] = field(default_factory=dict)
    """The continuous sources that have been met: each a formula, unless an integral runs over it."""


class _Missing(Exception):
    """An outcome has no value yet for a member that turned out to matter."""

    def __init__(self, outcome: Outcome, member: Var) -> None:
        self.outcome, self.member = outcome, member


class Chance:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.distributions: dict[str, Distribution] = {}
        self.realised: dict[Var, Value] = {}
        """The random variables that stand outside any expectation, at one outcome of positive probability."""
        self.averaged = False

    def distribution(self, measure: str) -> Distribution:
        if measure not in self.distributions:
            distribution = self.distributions[measure] = Distribution(self.evaluator, measure)
            for fact in self.evaluator.setting.independences:
                # What is given comes first, and then what is independent given it, as in a network that says so.
                for var in (*fact.children[2:], *fact.children[:2]):
                    var = var.children[0] if is_op(var, "event") else var
                    if isinstance(var, Var) and not any(index.names for index in var.indices):
                        distribution.node(member_of(var, self.evaluator.indices(var, self.evaluator.root)))
        return self.distributions[measure]

    def variable(self, var: Var, indices: tuple[int, ...], scope: Scope) -> Value:
        member, inside = member_of(var, indices), scope.find(None)
        if inside is None:
            return self._realise(member)
        outcome: Outcome = inside.value
        node = outcome.distribution.node(member)
        if not isinstance(node, Finite):
            node = node.at(self.evaluator, inside) if isinstance(node, Conditional) else node
            return node.value(lambda source: outcome.sources.setdefault(source, Formula.of(source)))
        if member not in outcome.picks:
            raise _Missing(outcome, member)
        return node.values[outcome.picks[member]]

    def _realise(self, member: Var) -> Value:
        evaluator, distribution = self.evaluator, self.distribution("P")
        node, random = distribution.node(member), evaluator.point.random

        def source(source: Source) -> Scalar:
            cell = Cell("", (source.number,), (1, 1), ("outcome",))
            share = evaluator.cell(cell, lambda: fmpq(random.randint(1, 3), 4))
            if not isinstance(share, fmpq) or not 0 < share < 1:
                raise Undefined
            # One value of a continuous variable has no probability, but a ball of them has.
            return source.law.typical(share) if source.law else share + arb(0, 2.0**-200)

        if not isinstance(node, Finite):
            node = node.at(evaluator, evaluator.root) if isinstance(node, Conditional) else node
            self.realised[member] = node.value(source)
            return self.realised[member]
        picks: dict[Var, int] = {}
        for ancestor in distribution.ancestry([member]):
            possible = [at for at, chance in enumerate(distribution.chances(ancestor, picks)) if certain_sign(chance)]
            cell = Cell(ancestor.name, evaluator.indices(ancestor, evaluator.root), (1, 1), ("outcome",))
            pick = evaluator.cell(cell, lambda: fmpq(random.randrange(60)))
            picks[ancestor] = possible[int(pick.floor()) % len(possible)]
        self.realised[member] = node.values[picks[member]]
        return self.realised[member]

    def over_outcomes(self, measure: str, scope: Scope, compute: Callable[[Scope], T]) -> list[tuple[Scalar, T]]:
        distribution = self.distribution(measure)
        members: list[Var] = []
        while True:
            results = []
            for weight, picks in distribution.outcomes(members):
                outcome = Outcome(distribution, picks)
                try:
                    results.append((weight, compute(self._inside(scope, outcome))))
                except _Missing as missing:
                    if missing.outcome is not outcome:
                        raise
                    members.append(missing.member)
                    break
            else:
                return results

    def _inside(self, scope: Scope, outcome: Outcome) -> Scope:
        return Scope(scope, self.evaluator.setting.problem.random, None, outcome)

    def value(self, term: Prob, scope: Scope) -> Value:
        evaluator, self.averaged = self.evaluator, True
        variables = [given for given in term.given if not is_proposition(given)]
        if not variables and scope.var is None and scope.parent is not None:
            return evaluator.value(term, scope.parent)
        if term.op not in ("probability", "expectation") or (variables and term.op == "probability"):
            raise Unsupported(f"this kind of {term.op}")
        observed = [evaluator.value(var, scope) for var in variables]
        body = app("indicator", term.body) if term.op == "probability" else term.body
        condition = app("indicator", app("and", *filter(is_proposition, term.given)))
        # A density is no probability, and a continuous variable equals a value with probability 0.
        pointwise = any(is_op(part, "=", "!=", "in", "event") for child in term.children for part in walk(child))

        def weighed(inner: Scope) -> tuple[Scalar, Value]:
            values = [evaluator.value(var, inner) for var in variables]
            if variables and inner.value.sources:
                raise Unsupported("conditioning on a continuous random variable")
            same = all_of(compare("=", a, b) for a, b in zip(values, observed, strict=True))
            if same is None:
                raise Undecided
            share = self._mean(condition, inner, pointwise) if same else NIL
            if not certain_sign(share):
                return NIL, NIL
            return share, self._mean(body if share == 1 else app("mul", condition, body), inner, pointwise)

        results = self.over_outcomes(measure_of(term), scope, weighed)
        total = reduce(matrices.add, [matrices.hadamard(weight, value) for weight, (_, value) in results])
        if not term.given:
            return total
        return matrices.hadamard(total, reciprocal(sum((weight * share for weight, (share, _) in results), NIL)))

    def _mean(self, body: Term, inner: Scope, pointwise: bool) -> Value:
        """Over the continuous sources, at one outcome of the finite variables."""
        evaluator, outcome, outer = self.evaluator, inner.value, inner.parent
        try:
            return matrices.each(
                lambda x: mean(x, {source.number for source in outcome.sources}), evaluator.value(body, inner)
            )
        except NoClosedForm:
            if len(outcome.sources) != 1 or outer is None:
                raise
        (source,) = outcome.sources

        def integrand(x: Scalar) -> Value:
            at = Outcome(outcome.distribution, outcome.picks, {source: x})
            try:
                value = evaluator.value(body, self._inside(outer, at))
            except _Missing as missing:
                raise _Missing(outcome if missing.outcome is at else missing.outcome, missing.member) from None
            if len(at.sources) > 1:
                raise NoClosedForm
            return value

        if isinstance(source.law, Tabled) and source.law.counts:
            factors = body.children if is_op(body, "mul") else (body,)
            return source.law.value_by_value(integrand, all(is_op(factor, "indicator") for factor in factors))
        if pointwise:
            raise NoClosedForm
        return by_quadrature(evaluator, source, outer, integrand)

    def always(self, fact: Term, scope: Scope) -> Truth:
        """Whether a fact holds almost surely, under each measure."""
        check = self._independent if is_op(fact, "independent") else self._everywhere
        return all_of(check(measure, fact, scope) for measure in sorted({"P", *self.evaluator.setting.measures}))

    def _everywhere(self, measure: str, fact: Term, scope: Scope) -> Truth:
        return all_of(
            truth for _, truth in self.over_outcomes(measure, scope, lambda at: self.evaluator.holds(fact, at))
        )

    def _independent(self, measure: str, fact: Term, scope: Scope) -> Truth:
        evaluator, distribution = self.evaluator, self.distribution(measure)
        parts = [app("indicator", part) if is_proposition(part) else part for part in fact.children]
        members = [member_of(var, evaluator.indices(var, scope)) for var in parts if isinstance(var, Var)]
        if len(set(members)) == len(parts) and any(isinstance(distribution.node(m), Continuous) for m in members[:2]):
            return True  # It has sources of its own.

        def observe(inner: Scope) -> tuple[object, object, object]:
            values = [matrices.entries(evaluator.value(part, inner)) for part in parts]
            if not all(isinstance(x, fmpq | Exact) for value in values for x in value):
                raise Undecided
            return values[0], values[1], tuple(values[2:])

        mass: dict[tuple[object, object, object], Scalar] = {}
        results = self.over_outcomes(measure, scope, observe)
        for weight, (a, b, given) in results:
            for key in ((a, b, given), (a, None, given), (None, b, given), (None, None, given)):
                mass[key] = mass.get(key, NIL) + weight
        seen = [{values[place] for _, values in results} for place in range(3)]
        return all_of(
            compare(
                "=",
                mass.get((a, b, given), NIL) * mass[None, None, given],
                mass.get((a, None, given), NIL) * mass.get((None, b, given), NIL),
            )
            for a, b, given in product(*seen)
        )


def _variable(evaluator: Evaluator, var: Var, scope: Scope) -> Value | None:
    if var.name not in evaluator.setting.problem.random or (not var.indices and scope.find(var)):
        return None
    return evaluator.state(Chance).variable(var, evaluator.indices(var, scope), scope)


def _occurs(evaluator: Evaluator, event: App, scope: Scope) -> Truth:
    (var,) = event.args
    if isinstance(var, Var) and scope.find(var):
        raise Unsupported("a sum over events")
    return compare("!=", evaluator.value(var, scope), NIL)


def _can_be_made(evaluator: Evaluator, fact: App, scope: Scope) -> Truth:
    """These hold by construction, so it is enough that the variable can be constructed."""
    for subject in fact.args if fact.op == "mutually_independent" else fact.args[:1]:
        if not isinstance(subject, Var) or not all(isinstance(i, Var) or not i.names for i in subject.indices):
            raise Unsupported("the distribution of something that is no variable")
        evaluator.state(Chance).distribution("P").node(member_of(subject, evaluator.indices(subject, scope)))
    return True


CHANCE = Theory(
    values={
        "variable": _variable,
        **dict.fromkeys(("probability", "expectation"), lambda at, term, scope: at.state(Chance).value(term, scope)),
    },
    truths={"event": _occurs},
    assumptions={
        **dict.fromkeys(("random", "distributed", "mutually_independent"), _can_be_made),
        "independent": lambda evaluator, fact, scope: evaluator.state(Chance).always(fact, scope),
    },
)
