"""Definitions that a note may use without giving them."""

from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.terms.operators import PI, app, minus, sum_to
from symbolic_logit.terms.shapes import is_vector, length
from symbolic_logit.terms.term import ONE, TWO, ZERO, App, Definition, Term, Var

_I, _J, _Z = Var("i"), Var("j"), Var("z")


def _exp(value: Term) -> Term:
    return App("exp", (value,), look="e")


KRONECKER = Definition(r"\delta", (_I, _J), (), app("indicator", app("=", _I, _J)))
SIGMOID = app("div", ONE, app("add", ONE, _exp(app("neg", _Z))))
_SQUARE = app("pow", _Z, TWO)
_OF_ONE_SCALAR = {
    r"\sigma": SIGMOID,
    "sigmoid": SIGMOID,
    "logistic": SIGMOID,
    "expit": SIGMOID,
    "sigm": SIGMOID,
    "relu": app("max", ZERO, _Z),
    "softplus": app("log", app("add", ONE, _exp(_Z))),
    **dict.fromkeys(("arsinh", "arcsinh", "asinh"), app("log", app("add", _Z, app("sqrt", app("add", _SQUARE, ONE))))),
    "erf": app("erf", _Z),
    "logit": app("log", app("div", _Z, minus(ONE, _Z))),
}


def word_of(name: str) -> str:
    """`relu` for `\\mathrm{ReLU}`."""
    return name[8:-1].lower() if name.startswith(r"\mathrm{") and name.count("}") == 1 else name


def of_the_standard_normal(name: str, args: tuple[Term, ...]) -> Definition | None:
    """Φ is its distribution function, and φ its density."""
    if len(args) != 1:
        return None
    bell = app("div", _exp(app("neg", app("div", _SQUARE, TWO))), app("sqrt", app("mul", TWO, PI)))
    share = app("div", app("add", ONE, app("erf", app("div", _Z, app("sqrt", TWO)))), TWO)
    return Definition(name, (), (_Z,), share if name == r"\Phi" else bell)


def function(name: str, indices: int, args: tuple[Term, ...]) -> Definition | None:
    word, shapes = word_of(name), [shape_or_scalar(arg) for arg in args]
    if word in _OF_ONE_SCALAR and (indices, len(args)) == (0, 1):
        return Definition(name, (), (_Z,), _OF_ONE_SCALAR[word])
    if name == r"\sigma_{\mathrm{max}}" and len(args) == 1 and not indices:
        matrix = Var("#z", (), shapes[0])
        return Definition(name, (), (matrix,), app("spectral", matrix))
    if word in ("softmax", "logsumexp", "lse") and len(args) == 1 and is_vector(shapes[0]):
        vector, index = Var("#z", (), shapes[0]), Var("#j")
        total = sum_to(index, length(shapes[0]), _exp(app("entry", vector, index)))
        if word == "softmax" and indices == 1:
            return Definition(name, (Var("#k"),), (vector,), app("div", _exp(app("entry", vector, Var("#k"))), total))
        if not indices:
            body = app("div", app("exp", vector), total) if word == "softmax" else app("log", total)
            return Definition(name, (), (vector,), body)
    return None
