"""The named functions. Those of one argument act on a matrix entry by entry."""

from collections.abc import Callable

from symbolic_logit.terms.build import app, minus, num
from symbolic_logit.terms.table.row import (
    BINARY,
    UNARY,
    Operator,
    as_argument,
    compared,
    everywhere,
    nonzero,
    of_scalars,
)
from symbolic_logit.terms.term import ONE, Shape, Term

Needs = Callable[[Term, Shape], list[Term]]
"""What a function needs of its argument, which has this shape."""


def _function(words: str, domain: Needs, smooth: Needs | None, name: str = "") -> Operator:
    return Operator(
        name or words.split()[0],
        UNARY,
        as_argument,
        lambda term, shapes: domain(term.args[0], shapes[0]),
        smooth and (lambda term, shapes, _: smooth(term.args[0], shapes[0])),
        entrywise=True,
        elementary=True,
        spellings=tuple(words.split()),
    )


def _any(_u: Term, _shape: Shape) -> list[Term]:
    return []


def _positive(u: Term, _: Shape) -> list[Term]:
    return compared(">", u)


def _not_negative(u: Term, _: Shape) -> list[Term]:
    return compared(">=", u)


def _natural(u: Term, _: Shape) -> list[Term]:
    return [*compared(">=", u), app("integer", u)]


def _below_one(u: Term, _: Shape) -> list[Term]:
    return [app("<", num(-1), u), app("<", u, ONE)]


def _off_the_poles(u: Term, shape: Shape) -> list[Term]:
    return nonzero(app("cos", u), shape)


def _binomial(total: Term, chosen: Term) -> Term:
    whole, *parts = (app("factorial", part) for part in (total, chosen, minus(total, chosen)))
    return app("div", whole, app("mul", *parts))


def _ceiling(u: Term) -> Term:
    return app("neg", app("floor", app("neg", u)))


def _remainder(a: Term, b: Term) -> Term:
    return minus(a, app("mul", b, app("floor", app("div", a, b))))


def _beta(a: Term, b: Term) -> Term:
    return app("div", app("mul", app("gamma", a), app("gamma", b)), app("gamma", app("add", a, b)))


OPERATORS = (
    *[_function(words, _any, _any) for words in ("exp", "sin", "cos", "arctan atan", "sinh", "cosh", "tanh")],
    _function("log ln Log Ln", _positive, _positive),
    _function("sqrt", _not_negative, _positive),
    _function("abs", _any, nonzero),
    _function("sign sgn", _any, nonzero),
    _function("tan", _off_the_poles, _off_the_poles),
    _function("artanh arctanh atanh", _below_one, _below_one),
    _function("", _any, _any, name="erf"),
    _function("", _positive, _positive, name="gamma"),
    _function("", _positive, None, name="digamma"),
    _function("", _natural, None, name="factorial"),
    _function("", _any, None, name="floor"),
    Operator("ceiling", UNARY, of_scalars, everywhere, None, expansion=_ceiling),
    Operator("mod", BINARY, of_scalars, everywhere, None, expansion=_remainder),
    Operator("binomial", BINARY, of_scalars, everywhere, None, expansion=_binomial),
    Operator("beta", BINARY, of_scalars, everywhere, None, expansion=_beta),
)
