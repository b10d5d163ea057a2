"""A conditional mean as a sum over outcomes, where small letters are the values of capitals.

In `E[R_{t+1} + v(S_{t+1}) | S_t = s] = Σ p(s', r | s) (r + v(s'))`, a primed letter is the value at the next time.
"""

from collections.abc import Iterator
from fractions import Fraction

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.letters import is_capital
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.terms.joints import events_in, is_parameter, is_policy, value_of
from symbolic_logit.terms.matching import Equation, shifted
from symbolic_logit.terms.operators import app, conjuncts, is_op, sides_of
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import Bind, Prob, Term, Var, walk

Weights = list[tuple[Bind, list[Prob]]]
"""Nested sums, each with the densities that are factors of its body."""


def premises(claim: Term) -> Iterator[Premise]:
    left, right = sides_of(claim)
    for mine, theirs in ((left, right), (right, left)) if is_op(claim, "=") else ():
        sums = [_weights(part) for part in walk(theirs) if is_op(part, "sum")]
        for mean in [mean for mean in means_in(mine) if mean.op == "expectation" and mean not in means_in(theirs)]:
            if formula := next(filter(None, (_as_a_sum(mean, weights) for weights in sums if weights)), None):
                name = "a mean is the sum over its outcomes"
                yield Premise(Equation(mean, formula, identity=True), Use.FORMULA, name, ())


def _weights(term: Term) -> Weights:
    if not isinstance(term, Bind) or term.op != "sum" or term.where is not None:
        return []
    factors = term.body.children if is_op(term.body, "mul") else (term.body,)
    densities = [one for one in factors if isinstance(one, Prob) and one.op == "probability"]
    return [(term, densities), *next(filter(None, map(_weights, factors)), [])]


def _as_a_sum(mean: Prob, weights: Weights) -> Term | None:
    """None unless the densities are a chain of conditionals that starts from just what the mean is given."""
    known = {event.children[0]: event.children[1] for event in mean.given if is_op(event, "=")}
    times = {var.indices for var in known if isinstance(var, Var) and is_capital(var.name)}
    if len(known) < len(mean.given) or len(times) != 1 or len(now := times.pop()) != 1:
        return None
    if any(not isinstance(var, Var) or getattr(value, "name", "") != var.name.lower() for var, value in known.items()):
        return None
    seen, values = set(known.values()), {var: value for var, value in known.items() if isinstance(var, Var)}
    members = [var for var in dict.fromkeys(walk(mean.body)) if isinstance(var, Var) and is_capital(var.name)]
    densities = [density for _, own in weights for density in own]
    for density in densities:
        drawn = [value_of(event) for event in conjuncts(density.body)]
        given = {value_of(event) for event in events_in(density) if not is_parameter(event)} - set(drawn)
        is_its_policy = not is_policy(density) or mean.measure in ("P", density.measure)
        if given != seen or not is_its_policy or not seen.isdisjoint(drawn):
            return None
        is_a_move = any(getattr(value, "name", "").endswith("'") for value in drawn)
        for value in drawn:
            own = [var for var in members if _is_its_value(value, var, now[0], is_a_move) and var not in values]
            values |= dict.fromkeys(own[:1], value)
        seen.update(drawn)
    body = substitute(mean.body, values)
    is_bound = seen - set(known.values()) == {binder.var for binder, _ in weights}
    is_captured = any(binder.var.name in mean.names for binder, _ in weights)
    if not is_bound or is_captured or means_in(body) or any(_may_be_random(part) for part in parts_of(body)):
        return None
    for binder, own_densities in reversed(weights):
        body = binder.with_children([binder.domain, app("mul", *own_densities, body) if own_densities else body])
    return body


def _is_its_value(value: Term, var: Var, now: Term, is_a_move: bool) -> bool:
    """What is drawn together with the next state may be counted at either time."""
    if not isinstance(value, Var) or value.name.rstrip("'") != var.name.lower() or len(var.indices) != 1:
        return False
    (base, then), (own, start) = shifted(var.indices[0]), shifted(now)
    steps = {Fraction(1)} if value.name.endswith("'") else {Fraction(0), Fraction(is_a_move)}
    return base == own and then - start in steps


def _may_be_random(part: Term) -> bool:
    return isinstance(part, Var) and part.name[0] != "#" and (is_capital(part.name) or bool(part.indices))
