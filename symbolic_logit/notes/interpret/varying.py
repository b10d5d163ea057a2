"""Names that a link would hold fixed only because nothing shows what they vary with. Such a link is not read."""

from collections.abc import Iterator

from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.laws import random_names
from symbolic_logit.terms.operators import is_op, sides_of, unquantified, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import Bind, Diff, Term, Var, walk

_OFTEN_RANDOM = frozenset({*"euvwyzENT", r"\nu", r"\xi", r"\zeta"})
"""As terms of a sum. As factors they are mostly weights and counts."""
_OFTEN_FUNCTIONS = frozenset("fghuvwxyzXYZ")


def require_shown(symbols: Symbols, goal: Goal) -> None:
    """Raises Unreadable."""
    if symbols.strict:
        return
    if name := _without_its_index(goal.claim) or _said_to_vary(symbols, goal.claim):
        raise Unreadable(f"${name}$ may vary from term to term of its sum; write it with the index")
    for name, whole in _made_from_the_variable(goal.claim):
        raise Unreadable(f"${name}$ may be a function of ${whole}$; write its formula")
    for total, var in _multiplied_totals(goal.claim):
        if var.name not in symbols.constants:
            cure = "index" if total.op == "sum" else "argument"
            raise Unreadable(f"${var.name}$ may vary with ${total.var.name}$; write it with its {cure}")
    for name in _dropped_from_a_spread(goal):
        if name not in symbols.constants | symbols.sizes | symbols.random and (name, 0) not in symbols.declared:
            raise Unreadable(f"${name}$ may be random; say whether it is a constant or a random variable")


def _idle_totals(term: Term) -> list[Bind]:
    """The sums and integrals whose variable is not in their body."""
    totals = [part for part in walk(term) if isinstance(part, Bind) and part.op in ("sum", "integral")]
    return [total for total in totals if total.var.name not in total.body.names]


def _without_its_index(claim: Term) -> str:
    """The x of `Σᵢ (x − x̄)²`. Read as written, all the terms would be one."""
    plain = [var for total in _idle_totals(claim) if total.op == "sum" for var in walk(total.body)]
    return next((var.name for var in plain if isinstance(var, Var) and rf"\bar{{{var.name}}}" in claim.names), "")


def _said_to_vary(symbols: Symbols, claim: Term) -> str:
    """The η of `Σₜ η`, after "η decreases with t"."""
    sums = [total for total in _idle_totals(claim) if total.op == "sum"]
    plain = [(total.var.name, var) for total in sums for var in walk(total.body) if isinstance(var, Var)]
    return next((var.name for index, var in plain if not var.indices and symbols.depends_on(var, index)), "")


def _made_from_the_variable(claim: Term) -> Iterator[tuple[str, str]]:
    """A positive part, a pseudoinverse or the like, under a derivative by the name that it is written with."""
    for slope in (part for part in walk(claim) if isinstance(part, Diff) and isinstance(part.wrt, Var)):
        whole = getattr(slope.wrt, "name", "")
        marked = {f"{whole}^{{{mark}}}" for mark in ("+", "-", r"\dagger", r"\perp")}
        yield from ((name, whole) for name in sorted(marked & slope.body.names))


def _multiplied_totals(claim: Term) -> Iterator[tuple[Bind, Var]]:
    """The x of `Σᵢ x · Σᵢ y` and the u of `(∫ u dx)²`. Nobody multiplies such totals of constants."""
    idle = [total for total in _idle_totals(claim) if not isinstance(total.body, Bind)]
    for product in (part for part in walk(claim) if idle and is_op(part, "mul", "pow")):
        totals = [total for total in idle if total in walk(product)]
        for total in totals if len(totals) > 1 or is_op(product, "pow") else ():
            plain = (var for var in walk(total.body) if isinstance(var, Var) and not var.indices)
            yield from ((total, var) for var in plain if var.name in _OFTEN_FUNCTIONS & claim.names)


def _dropped_from_a_spread(goal: Goal) -> Iterator[str]:
    """The u of `Var(X + u)`, where it was not taken to be random and the other side has lost it."""
    if not means_in(goal.claim):
        return
    sides = sides_of(goal.claim)
    laws = [fact.names for fact in goal.assumptions if is_op(unquantified(fact), "distributed")]
    known = random_names([goal.claim, *goal.assumptions]).union(*laws)
    for side, other in zip(sides, sides[::-1], strict=True):
        kept = known | other.names
        for spread in (mean for mean in means_in(side) if mean.op in ("variance", "covariance")):
            terms = [unsigned(term) for part in walk(spread.body) if is_op(part, "add") for term in part.children]
            names = [to_latex(term) for term in terms if is_op(term, "e") and term not in walk(other)]
            names += [term.name for term in terms if isinstance(term, Var) and term.name in goal.claim.names]
            yield from (name for name in names if letter_of(name) in _OFTEN_RANDOM and name not in kept)
