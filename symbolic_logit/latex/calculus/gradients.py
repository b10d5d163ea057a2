"""A gradient that names no variable, as in `∇ log π(a | s)`. Whatever that is, sums, products and logarithms have their
rules, and so it comes down to the gradients of the formula's smallest parts."""

from collections.abc import Callable

from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.reading import Reading, parts_of, shape_or_scalar
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, literal, num
from symbolic_logit.terms.term import SCALAR, TWO, App, Bind, Call, Prob, Term, Var

_COEFFICIENTS = (r"\gamma", r"\lambda", r"\alpha", r"\eta")
"""By themselves, these are taken to be constant."""


class _NoRule(Exception):
    pass


def by_the_rules(reading: Reading, body: Term, gradient: Callable[[Term], Term]) -> Term | None:
    """`gradient` gives that of a name, a function's value or a density. None if the body is one, or has no rule."""
    if not isinstance(body, App | Bind) or not fits(body):
        return None
    calls = [part for part in parts_of(body) if isinstance(part, Call | Prob)]
    handed = frozenset().union(*[child.names for call in calls for child in call.children])

    def of(term: Term) -> Term | None:
        """None for a constant."""
        if not term.names or (isinstance(term, Var) and term.name in reading.symbols.sizes):
            return None
        if shape_or_scalar(term) != SCALAR:
            raise _NoRule
        match term:
            case Var(name, ()) if letter_of(name) in _COEFFICIENTS and name not in handed:
                return None
            case Call(args=[at]) if not isinstance(at, Var):
                raise _NoRule  # By itself, its gradient would be that of the outer function.
            case Var() | Call() | Prob("probability"):
                return gradient(term)
            case Bind("sum", var, domain, inside) if is_op(domain, "range"):
                with reading.binding(var.name, (), var, "index"):
                    inner = of(inside)
                return inner and term.with_children([domain, inner, *term.children[2:]])
            case App(op, args):
                parts = [_chained(op, args, at, inner) for at, arg in enumerate(args) if (inner := of(arg))]
                return app("add", *parts) if parts[1:] else next(iter(parts), None)
        raise _NoRule

    try:
        value = of(body)
    except _NoRule:
        return None
    return value if value and fits(value) else None


def _chained(op: str, args: tuple[Term, ...], place: int, inner: Term) -> Term:
    """What comes of the gradient of one argument."""
    match op, place:
        case "add", _:
            return inner
        case "neg", _:
            return app("neg", inner)
        case "mul", _:
            return app("mul", *args[:place], *args[place + 1 :], inner)
        case "div", 0:
            return app("div", inner, args[1])
        case "div", 1:
            return app("neg", app("div", app("mul", args[0], inner), app("pow", args[1], TWO)))
        case "log", _:
            return app("div", inner, args[0])
        case "exp", _:
            return app("mul", app("exp", args[0]), inner)
        case "pow", 0 if (power := literal(args[1])) is not None:
            return app("mul", args[1], app("pow", args[0], num(power - 1)), inner)
    raise _NoRule
