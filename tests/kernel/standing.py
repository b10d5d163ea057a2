"""A kernel test is one line: `assumption ; assumption |- claim`, and what the kernel alone makes of it."""

import pytest

from symbolic_logit.check.oracle import ORACLE
from symbolic_logit.check.prover import kernel_proof
from symbolic_logit.kernel.algebra.context import Context
from symbolic_logit.kernel.algebra.ring import atom
from symbolic_logit.kernel.algebra.work import BUDGET, Budget, Workspace
from symbolic_logit.kernel.theories import TABLES
from symbolic_logit.tactics.search import ADVICE
from symbolic_logit.terms.errors import ShapeError, Stop
from tests.support import goal

PROVED, CONDITIONAL, NO = "proved", "conditional", "not proved"
SIGMOID = r"\sigma(s) := \frac{1}{1+e^{-s}}"


def read(line):
    assumptions, _, claim = line.rpartition("|- ")
    return goal(claim, *[part.strip() for part in assumptions.split(" ; ") if part.strip()])


def prove(goal, oracle=ORACLE, budget=BUDGET, reductions=()):
    return kernel_proof(goal, Budget(budget), oracle, reductions)


def empty_context(advice=ADVICE):
    return Context(Workspace(TABLES, advice, Budget()))


def variable(context, name, *indices):
    return atom(context.work, "var", (name, len(indices), False), indices).poly


def standing(line):
    claim = read(line) if isinstance(line, str) else line
    try:
        return CONDITIONAL if prove(claim).conditions else PROVED
    except ShapeError:
        raise
    except Stop:
        return NO


def table(*rows):
    return pytest.mark.parametrize("verdict, line", rows, ids=[line for _, line in rows])
