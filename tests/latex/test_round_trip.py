"""Parsing a printed term gives the term back."""

import random
from fractions import Fraction

import pytest

from symbolic_logit.latex.parser import parse
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.symbols import Entry, Symbols
from symbolic_logit.terms.operators import PI, app, num, up_to
from symbolic_logit.terms.term import ONE, App, Bind, Call, Definition, Diff, Num, Prob, Var, walk
from tests.support import goal

D, N, S = Var("d"), Var("n"), Var("s")
SCALARS = [Var(name) for name in ("a", "b", "x", "y'", r"\alpha", r"\hat{y}", r"\pi_{\mathrm{ref}}", r"\theta^{*}")]
VECTORS = [Var(name, (), (D, ONE)) for name in ("w", r"\mathbf{v}")]
MATRICES = [Var(name, (), (D, D)) for name in ("A", r"\Sigma")]
SIGMA = Definition(r"\sigma", (), (S,), app("div", ONE, app("add", ONE, app("exp", app("neg", S)))))
FUNCTIONS = ["exp", "log", "sqrt", "abs", "tanh", "sin", "sign", "factorial", "gamma", "artanh", "floor", "ceiling"]
LOOKS = {"exp": "e", "log": "ln", "div": "slash", "mul": "cdot", "transpose": "T", "det": "bars"}


def symbols():
    table = Symbols(functions={(SIGMA.name, 0): Entry(SIGMA, SIGMA)})
    table.shapes.update({(var.name, 0): var.shape for var in (*VECTORS, *MATRICES)})
    return table


class Terms:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def app(self, op, *args):
        return App(op, args, look=LOOKS.get(op, "") if self.random.random() < 0.3 else "")

    def leaf(self, indices):
        choice, index = self.random.randrange(8), self.random.choice([*indices, num(2)])
        if choice == 0:
            return Num(Fraction(self.random.randrange(1, 999), 100), look="decimal")
        if choice == 1:
            return Var("z", (index,))
        if choice == 2:
            return Var("u", (index, self.random.choice([*indices, ONE])), look="upper")
        return self.random.choice([*SCALARS, *indices, PI, num(self.random.randrange(30))])

    def scalar(self, depth, indices=()):
        if depth <= 0:
            return self.leaf(indices)
        choose, (a, b, c) = self.random.choice, (lambda: self.scalar(depth - self.random.choice((1, 2)), indices),) * 3
        index = Var("ijkm"[len(indices)])

        def bound():
            body = app("mul", Var("z", (index,)), self.scalar(depth - 1, (*indices, index)))
            return Bind(choose(["sum", "product", "max"]), index, up_to(N), body)

        return choose(
            [
                lambda: app("add", a(), choose([b(), app("neg", b())]), *[c()][: choose((0, 1))]),
                lambda: self.app("mul", a(), b(), *[c()][: choose((0, 1))]),
                lambda: self.app("div", a(), b()),
                lambda: app("neg", a()),
                lambda: app("pow", a(), b()),
                lambda: self.app(choose(FUNCTIONS), a()),
                lambda: app(choose(["max", "min", "binomial"]), a(), b()),
                lambda: Call(SIGMA.name, (), (a(),), SIGMA),
                lambda: app("indicator", app(choose(["<", "!=", ">="]), a(), b())),
                lambda: app("cases", a(), app("<=", b(), c()), c(), app("true")),
                lambda: Diff(app("mul", SCALARS[2], a()), SCALARS[2], look=choose(["", "d"])),
                lambda: Bind("integral", Var("t"), app("closed", a(), b()), c()),
                lambda: Prob("probability", app("event", Var("B")), (app("=", Var("Y"), ONE),)),
                lambda: app("mul", self.app("transpose", self.vector(depth - 1)), self.vector(depth - 1)),
                lambda: self.app(choose(["trace", "det"]), self.matrix(depth - 1)),
                lambda: app("pow", app(choose(["norm", "norm1"]), self.vector(depth - 1)), num(2)),
                bound,
                bound,
            ]
        )()

    def vector(self, depth):
        if depth <= 0 or self.random.random() < 0.4:
            return self.random.choice(VECTORS)
        if self.random.random() < 0.5:
            return app("mul", self.matrix(depth - 1), self.vector(depth - 1))
        return app(self.random.choice(["add", "hadamard"]), self.vector(depth - 1), self.vector(depth - 1))

    def matrix(self, depth):
        if depth <= 0 or self.random.random() < 0.4:
            return self.random.choice([*MATRICES, app("identity", D)])
        if self.random.random() < 0.5:
            return self.app(self.random.choice(["inverse", "transpose"]), self.matrix(depth - 1))
        return app(self.random.choice(["add", "mul"]), self.matrix(depth - 1), self.matrix(depth - 1))


@pytest.mark.parametrize("seed", range(10))
def test_a_printed_term_parses_to_itself(seed):
    terms = Terms(seed)
    for _ in range(60):
        term = terms.scalar(3)
        term = app(terms.random.choice(["=", "<="]), term, terms.scalar(1)) if terms.random.random() < 0.2 else term
        assert parse(to_latex(term), symbols()) == term, to_latex(term)


@pytest.mark.parametrize("seed", range(4))
def test_a_term_printed_from_its_source_parses_to_itself(seed):
    """As for a repair: the parts are copied from the text, and only the root is printed anew."""
    terms = Terms(seed)
    for _ in range(60):
        text = to_latex(terms.scalar(3))
        for part in walk(parse(text, symbols())):
            if isinstance(part, App) and part.op in ("add", "mul", "pow", "div") and not part.names & set("ijkmt"):
                swapped = part.with_children(part.children[::-1])
                if not part.names & {"d"}:
                    assert parse(to_latex(swapped, source=text), symbols()) == swapped, text


@pytest.mark.parametrize(
    ("claim", "assume"),
    [
        (r"H(P, Q) = -\sum_{j} P(j) \log Q(j)", []),
        (r"x_{1} + \theta_{2} = 0", [r"\mathbf{x}, \boldsymbol{\theta} \in \mathbb{R}^2"]),
        (r"\sum_{j \ne i} a_{j} = 0", []),
    ],
)
def test_a_formula_is_printed_as_it_was_written(claim, assume):
    assert to_latex(goal(claim, *assume).claim).replace(r"\cdot ", "") == claim


def test_a_variable_of_a_proof_gets_a_letter_that_is_free():
    inner, outer = Var("#k.12"), Var("#x.40")
    total = Bind("sum", inner, up_to(N), Var("a", (Var("j"), inner, outer)))
    assert to_latex(total) == r"\sum_{k=1}^{n} a_{jkl}"
