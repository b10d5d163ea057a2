"""The values that each format writes in its own way. Any other string is plain text."""

import re
from dataclasses import dataclass

from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.report.typeset import breaking
from symbolic_logit.report.typeset.safe_math import math_text, safe_math
from symbolic_logit.terms.term import Term


@dataclass(frozen=True)
class Math:
    """A formula. `latex` has been through `safe_math`."""

    latex: str

    @classmethod
    def of(cls, formula: Term | str) -> "Math":
        return cls(safe_math(formula if isinstance(formula, str) else to_latex(formula)))

    @property
    def pieces(self) -> list["Math"]:
        return [Math(piece) for piece in breaking.pieces(self.latex)]

    @property
    def lines(self) -> list["Math"]:
        return [Math(line) for line in breaking.lines(self.latex)]

    @property
    def width(self) -> float:
        return breaking.width(self.latex)

    @property
    def is_long(self) -> bool:
        """Too long for the rest of a chain to be aligned beside it."""
        return self.width > breaking.LINE / 3

    def __bool__(self) -> bool:
        return bool(self.latex)

    def __str__(self) -> str:
        return self.latex


@dataclass(frozen=True)
class Code:
    """An author's source, to be shown as it was typed."""

    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Change:
    """A formula before and after its repair."""

    old: Math
    new: Math


Words = list[str | Math | Code]
"""A sentence with formulas and source in it."""


def words_of(sentence: str) -> Words:
    """`$…$` is a formula, and backticks hold source."""
    parts = re.split(r"(\$[^$]+\$|`[^`]+`)", sentence)
    return [
        part if at % 2 == 0 else Math.of(part[1:-1]) if part[0] == "$" else Code(part[1:-1])
        for at, part in enumerate(parts)
    ]


def as_formula(sentence: str) -> Math:
    """A sentence with formulas in it, for a place that takes only a formula."""
    parts = words_of(sentence)
    return Math("".join(f"{{{part}}}" if isinstance(part, Math) else math_text(str(part)) for part in parts))
