"""The examples in the tables of docs/notation.md are read as the page says."""

import re
from pathlib import Path

import pytest

from symbolic_logit.document import Role
from symbolic_logit.latex.parser import parse
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.notes.claim import read_claim
from tests.notes.slips import HOLDS, right

PAGE = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")


def rows(after):
    """The examples in each row of the first table after these words."""
    table = re.search(r"\| --- .*\n((?:\|.*\n)+)", PAGE[PAGE.index(after) :])[1]
    return [re.findall(r"`([^`]+)`", row) for row in table.splitlines()]


@pytest.mark.parametrize("fact", [fact for row in rows("| Fact |") for fact in row])
def test_a_fact(fact):
    *steps, _ = read_claim("0 = 0", [fact]).steps
    assert {step.role for step in steps} == {Role.DEFINITION if ":=" in fact else Role.ASSUMPTION}


@pytest.mark.parametrize("formula", [formula for row in rows("## Operators") for formula in row])
def test_an_operator(formula):
    printed = to_latex(parse(formula))
    assert to_latex(parse(printed)) == printed


@pytest.mark.parametrize("written, meant", rows("Where no brackets say") + rows("A sign may be built"))
def test_a_reading(written, meant):
    assert parse(written) == parse(meant)


@pytest.mark.parametrize("written, meant", rows("Dots are read by"))
def test_a_pattern(written, meant):
    assert right(f"$$Q = {written} = {meant}$$").verdict in HOLDS
    assert right(f"$$Q = {written} = 2 {meant}$$").verdict == "refuted"
