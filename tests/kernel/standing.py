"""A kernel test is one line: `assumption ; assumption |- claim`, and what the kernel alone makes of it."""

import pytest

from symbolic_logit.check.oracle import ORACLE
from symbolic_logit.kernel.prove import prove
from symbolic_logit.terms.errors import ShapeError, Stop
from tests.support import goal

PROVED, CONDITIONAL, NO = "proved", "conditional", "not proved"
SIGMOID = r"\sigma(s) := \frac{1}{1+e^{-s}}"


def read(line):
    assumptions, _, claim = line.rpartition("|- ")
    return goal(claim, *[part.strip() for part in assumptions.split(" ; ") if part.strip()])


def standing(line):
    claim = read(line)
    try:
        return CONDITIONAL if prove(claim, ORACLE).conditions else PROVED
    except ShapeError:
        raise
    except Stop:
        return NO


def table(*rows):
    return pytest.mark.parametrize("verdict, line", rows, ids=[line for _, line in rows])
