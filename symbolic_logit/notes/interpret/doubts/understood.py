"""What authors leave for the reader to understand. Where a link holds with it, the link shows no slip."""

from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Alternative, Hedge, Slip
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import app, is_op, sides_of
from symbolic_logit.terms.term import Bind, Diff, Term, Var, walk

_NOISE = frozenset({r"\epsilon", r"\varepsilon", r"\xi", "z", "Z"})


def excuses(goal: Goal) -> Iterator[Alternative]:
    slope = sides_of(goal.claim)[0]
    if isinstance(slope, Diff) and (facts := [*_away_from_the_ends(slope), *_outside_the_sum(slope)]):
        indices = [fact.children[0] for fact in facts if is_op(fact, ">")]
        kept = [fact for fact in goal.assumptions if not (is_op(fact, "in") and fact.children[0] in indices)]
        yield Alternative(replace(goal, assumptions=(*kept, *facts)), excuse="it may be meant for some members only")


def _runs(slope: Diff, body: Term) -> Iterator[tuple[Term, Bind, set[Term]]]:
    """The index of the variable, each sum among the terms of the body, and the indices of its kin in that sum."""
    if is_op(body, "add", "neg", "mul", "div"):
        yield from (run for child in body.children for run in _runs(slope, child))
    elif isinstance(body, Bind) and is_op(body.domain, "range") and isinstance(member := slope.wrt, Var):
        kin = [part for part in walk(body) if isinstance(part, Var) and part.family == member.family]
        places = {part.indices[-1] for part in kin if part.indices and body.var.name in part.indices[-1].names}
        yield from [(member.indices[-1], body, places)] if places and member.indices[-1].names else []


def _away_from_the_ends(slope: Diff) -> Iterator[Term]:
    """In a sum over neighbours, the first member and the last have one fewer."""
    for index, total, places in _runs(slope, slope.body):
        if len({shifted(place)[1] for place in places}) > 1 and index != total.var:
            low, high = total.domain.children
            yield from (app("<", low, index), app("<", index, high))


def _outside_the_sum(slope: Diff) -> Iterator[Term]:
    """A member that has a term of its own beside a sum over its kin, as one does beside the negative samples."""
    for index, total, _ in _runs(slope, slope.body) if slope.wrt in walk(slope.body) else ():
        if slope.wrt not in walk(total):
            yield app(">", index, total.domain.children[1])


def fresh_draws(claim: Term) -> Iterator[Hedge]:
    """`a ε + b ε = √(a² + b²) ε` holds in law, where each ε is a draw of its own."""
    left, right = (list(walk(side)) for side in sides_of(claim))
    for product in (part for part in right if is_op(part, "mul") and any(is_op(x, "sqrt") for x in part.children)):
        for noise in product.children:
            if isinstance(noise, Var) and letter_of(noise.name) in _NOISE and left.count(noise) > right.count(noise):
                yield Hedge(f"${to_latex(noise)}$ may be a new draw each time that it is written", Slip.OTHER)
