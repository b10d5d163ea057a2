"""Claims that are false, or undefined, and that a careless rule would prove."""

from pathlib import Path

import pytest

from tests.kernel.standing import NO, standing

LINES = Path(__file__).with_name("false_claims.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("line", LINES)
def test_is_not_proved(line):
    assert standing(line) == NO
