"""Without brackets, an operator such as a sum, a mean or a slash may reach further than it was read to, or less far."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from symbolic_logit.document import Alternative
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, literal, unsigned
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import Bind, Call, Diff, Prob, Term, walk

_EXCUSE = "it holds if {} reaches {}; brackets would settle it"


def excuses(goal: Goal) -> Iterator[Alternative]:
    if not is_op(goal.claim, "="):
        return
    sides = goal.claim.children
    # One who brackets the terms of a sum on one side, and not on the other, has taken them apart.
    brackets = any(
        is_op(part, "sum") and is_op(part.children[1], "add") and not _is_open(part) for part in walk(goal.claim)
    )
    changes = [(_wider_derivative, "the derivative", "over the terms after it"), (_wider_slash, "the `/`", "further")]
    changes += [(_narrower_sum, "the sum", "less far"), (_narrower_gradient, "the derivative", "less far")]
    changes += [(_wider_bar, "the bar", "over the terms before it"), (_narrower_mean, "the mean", "less far")]
    if not brackets:
        changes.append((_wider_sum, "the sum", "over the terms after it"))
    for change, sign, reach in changes:
        left, right = (_everywhere(side, change) for side in sides)
        for pair in dict.fromkeys([(left, sides[1]), (sides[0], right), (left, right)]):
            if pair != sides and fits(claim := app("=", *pair)):
                yield Alternative(replace(goal, claim=claim), excuse=_EXCUSE.format(sign, reach))


def _everywhere(term: Term, change: Callable[[Term], Term]) -> Term:
    term = change(term)
    return term.renewed([_everywhere(child, change) for child in term.children])


def _is_open(term: Term) -> bool:
    """Whether it is a sum or the sign of a derivative, and no bracket closes it."""
    if not (is_op(term, "sum") or looks(term, "operator")) or not isinstance(term, Bind | Diff):
        return False
    return bool(term.span and term.body.span and term.span[1] == term.body.span[1])


def _with_last(term: Term, change: Callable[[Term], Term | None]) -> Term | None:
    """With its last factor changed."""
    if not is_op(term, "neg", "mul"):
        return change(term)
    last = _with_last(term.children[-1], change)
    return last and term.with_children([*term.children[:-1], last])


def _wider(total: Term, kind: type[Bind | Diff]) -> Term:
    for place, summand in enumerate(total.children[:-1] if is_op(total, "add") else ()):
        rest = total.children[place + 1 :]
        end = next(
            (at for at, term in enumerate(rest) if any(isinstance(part, kind) for part in walk(term))), len(rest)
        )

        def widened(last: Term, taken: tuple[Term, ...] = rest[:end]) -> Term | None:
            return (
                replace(last, body=app("add", last.body, *taken)) if isinstance(last, kind) and _is_open(last) else None
            )

        if end and (wide := _with_last(summand, widened)):
            terms = [*total.children[:place], wide, *rest[end:]]
            return app("add", *terms) if len(terms) > 1 else wide
    return total


def _wider_sum(term: Term) -> Term:
    return _wider(term, Bind)


def _wider_derivative(term: Term) -> Term:
    return _wider(term, Diff)


def _narrower_sum(term: Term) -> Term:
    """Without its last term, whose index then stands for itself."""
    last = term
    while is_op(last, "neg", "mul"):
        last = last.children[-1]
    if not (isinstance(last, Bind) and _is_open(last) and is_op(last.body, "add")):
        return term
    *kept, left_out = last.body.children
    shorter = replace(last, body=app("add", *kept) if len(kept) > 1 else kept[0], span=None)
    return app("add", _with_last(term, lambda _: shorter) or term, left_out)


def _narrower_gradient(term: Term) -> Term:
    """`∇f(x) g(x)` as the gradient of f alone, and `d/dx (u)(v)` as the derivative of u."""
    if not (isinstance(term, Diff) and looks(term, "operator") and is_op(term.body, "mul")):
        return term
    first, *others = term.body.children
    if looks(term, "nabla"):
        is_short = _is_open(term) and isinstance(first, Call | Prob)
    else:
        is_short = _is_bracketed(first, term.body)
    return app("mul", replace(term, body=first, span=None), *others) if is_short else term


def _is_bracketed(first: Term, product: Term) -> bool:
    """For the first factor."""
    return bool(first.span and product.span and product.span[0] < first.span[0])


def _wider_bar(term: Term) -> Term:
    """`3x² + 2x |_{x=1}` as the value of the whole sum."""
    bar = unsigned(term.children[-1]) if is_op(term, "add") else term
    if bar is term or not isinstance(bar, Call) or not bar.definition or not looks(bar, "evaluated"):
        return term
    whole = replaced_throughout(term, {bar: bar.definition.body})
    return replace(bar, definition=replace(bar.definition, body=whole))


def _narrower_mean(term: Term) -> Term:
    """`E(X + 1)²` as the square of a mean."""
    if not (isinstance(term, Prob) and term.op == "expectation" and is_op(term.body, "pow")):
        return term
    base, power = term.body.children
    is_open = term.span and term.body.span and term.span[1] == term.body.span[1]
    return app("pow", replace(term, body=base, span=None), power) if is_open else term


def _wider_slash(term: Term) -> Term:
    """`1/2σ²` as 1/(2σ²)."""
    first, *others = term.children or (term,)
    if not is_op(term, "mul") or not looks(first, "slash") or literal(first) is None:
        return term
    quotient = app("div", first.children[0], app("mul", first.children[1], others[0]))
    return app("mul", quotient, *others[1:]) if others[1:] else quotient
