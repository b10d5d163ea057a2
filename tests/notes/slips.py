"""A note and a slip in it, as one row. `¶` parts paragraphs, and `⟦a¦b⟧` is a, or b by a slip."""

import re
import tempfile
from pathlib import Path

import pytest

from symbolic_logit.notes.read import read_note
from tests.support import results

HOLDS = ("proved", "conditional")
PROSE = "This is one of several sentences. " * 10 + "¶"
"""Enough to make what follows a part of a long note."""
_SLIP = re.compile(r"⟦(.*?)¦(.*?)⟧")


def all_results(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "note.md")
        path.write_text(text.replace("¶", "\n\n"), encoding="utf-8")
        return results(read_note(path))


def last_result(text):
    return all_results(text)[-1]


def verdicts(row, slip=False):
    return [result.verdict for result in all_results(_SLIP.sub(r"\2" if slip else r"\1", row))]


def right(row):
    return last_result(_SLIP.sub(r"\1", row))


def wrong(row):
    return last_result(_SLIP.sub(r"\2", row))


def rows(*notes):
    return pytest.mark.parametrize("row", notes, ids=[note.rpartition("¶")[2][:90] for note in notes])
