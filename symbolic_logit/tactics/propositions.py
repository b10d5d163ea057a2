"""A proposition, taken apart by its form and in every case that it splits into."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice

from symbolic_logit.kernel.algebra.facts import Split
from symbolic_logit.kernel.analysis.antiderivative import by_antiderivative
from symbolic_logit.kernel.analysis.unnamed import assumed_differentiable
from symbolic_logit.kernel.logic import propositions as rules
from symbolic_logit.kernel.logic.comparisons import by_arithmetic
from symbolic_logit.kernel.logic.sequent import Sequent, Tactic
from symbolic_logit.kernel.lowering.entries import is_between_matrices
from symbolic_logit.kernel.matrices.rules import definite_as_built, definite_by_its_form
from symbolic_logit.tactics.limits import by_a_quotient
from symbolic_logit.tactics.optima import by_an_optimiser
from symbolic_logit.tactics.signs import has_its_sign
from symbolic_logit.tactics.substitutions import into_the_table
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.operators import COMPARISONS, head
from symbolic_logit.terms.term import App, Bind, Term, Var
from symbolic_logit.terms.unfold import unfold

MOST_SUBSTITUTIONS = 2

Oracle = Callable[[Term, Var], Term | None]
"""Proposes an antiderivative."""


def holds(goal: Sequent) -> bool:
    tactic = BY_FORM.get(head(goal.proposition))
    if tactic is None:
        raise Unsupported("a claim of this kind")
    return in_every_case(tactic, goal, holds_if_possible)


def in_every_case(tactic: Tactic, goal: Sequent, then: Tactic | None = None) -> bool:
    """Where the tactic asks for cases, each is shown by `then`, or else in the same way."""
    try:
        return bool(tactic(goal))
    except Split as raised:
        split = raised
    return goal.by(rules.in_cases(split), then or partial(in_every_case, tactic))


def by_arithmetic_alone(goal: Sequent) -> bool:
    """A comparison that the facts at hand settle, with no further search."""
    return in_every_case(lambda case: case.by(rules.compared(), lambda sign: sign.by(by_arithmetic())), goal)


def holds_if_possible(goal: Sequent) -> bool:
    """Under a supposition, which may contradict the rest."""
    try:
        return holds(goal) or goal.by(rules.absurd())
    except Unsupported:
        if goal.by(rules.absurd()):
            return True
        raise


def side_condition(oracle: Oracle | None, goal: Sequent) -> bool:
    """The theorems about matrices are recalled only if it fails without them."""
    try:
        return holds(goal) or (goal.recall(rewriting=False) and holds(goal)) or (goal.recall() and holds(goal))
    except Unsupported:
        match goal.proposition:
            case App("exists", (Bind("integral") as integral,)):
                for move in islice(into_the_table(integral), MOST_SUBSTITUTIONS * (not _is_changed(integral))):
                    with suppress(Unsupported, Split):
                        if goal.by(move):
                            return True
                with suppress(Unsupported):
                    proposal = oracle and oracle(integral.body, integral.var)
                    if proposal and goal.by(by_antiderivative(unfold(proposal))):
                        return True
        raise


def _is_changed(integral: Bind) -> bool:
    """Whether a rule has made it. One change of variable is enough."""
    return integral.var.name.startswith("#x.")


def _comparison(goal: Sequent) -> bool:
    return goal.by(rules.compared(), holds if is_between_matrices(goal.proposition) else has_its_sign)


BY_FORM: dict[str, Tactic] = {
    **dict.fromkeys(COMPARISONS, _comparison),
    **dict.fromkeys(("and", "true"), lambda goal: goal.by(rules.each_part(), holds)),
    **dict.fromkeys(("or", "not", "in"), lambda goal: goal.by(rules.by_truth_value(), has_its_sign)),
    **dict.fromkeys(
        ("definite", "semidefinite"), lambda goal: goal.by(definite_as_built()) or goal.by(definite_by_its_form())
    ),
    "forall over": lambda goal: goal.by(rules.for_any(), holds),
    "implies": lambda goal: goal.by(rules.supposed(), holds_if_possible),
    "differentiable": lambda goal: goal.by(assumed_differentiable()),
    "integer": lambda goal: goal.by(rules.whole()),
    "exists": lambda goal: by_an_optimiser(goal) or by_a_quotient(goal) or goal.by(rules.evaluated(), holds),
}
"""For each kind of proposition, by `terms.operators.head`. A theory with a new kind adds its line here."""
