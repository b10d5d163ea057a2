"""Which raised letters count steps or samples, and so are no powers, though they have no brackets round them."""

import re

Raised = tuple[str, str]
"""A letter, and what stands above it."""

_DATA = "xyz"
_KIN = {"i": "ij1", "j": "ij1", "n": "nN1", "t": "t1", "k": "k1", "m": "m1"}
"""What else counts the samples that one letter counts."""

_UPDATED = re.compile(
    r"(\\[a-zA-Z]{2,12}|(?<![a-zA-Z])[a-df-zA-Z])\^\{([ktn])\s*\+\s*1\}"
    r"[\s&]*(?:=|\\gets|\\leftarrow)[\s&]*\1\^\{?\2\}?\s*[-+]"
)
_NUMBERED = re.compile(
    r"(?:\(|\|)\s*(\\[a-z]{2,12}|[a-df-z])\^(?:[01]|\{[01]\})\s*(?:\\right)?(?:\)\^|\\?\|)"
    r"|(\\[a-z]{2,12}|(?<![a-zA-Z])[a-df-z])\^(?:1|\{1\})[\s&]*(?:=|\\gets|\\leftarrow)[\s&]*\2\^(?:0|\{0\})\s*[-+]"
)
"""As in `(w^1)^T`, `‖w^1‖` and `w^1 = w^0 − …`, where nobody would write a power."""

_FONT = r"(?:\\(?:hat|vec|mathbf|boldsymbol|bm)\s*\{?\s*)?"
_OPENS, _CLOSES = r"\(\s*", r"\s*(?:\\right)?\)"


def _member(indices: str, letters: str = "rtxyz") -> str:
    return rf"{_FONT}(?<![a-zA-Z\\])([{letters}])\}}?\^(?:([{indices}])|\{{([{indices}])\}})"


_ANY, _USUAL = _member("ijkmnt"), _member("i", _DATA)
_SAMPLES = [
    re.compile(shown)
    for shown in (
        rf"{_OPENS}{_member('int', 'x')}\s*,\s*{_member('int', 'rty')}{_CLOSES}",  # A pair.
        rf"{_member('ijnt', _DATA)}\s*\\in(?![a-z])",
        rf"\^\{{?(?:T|\\top)\}}?\s*{_ANY}",
        rf"{_OPENS}{_ANY}{_CLOSES}\^\{{?(?:T|\\top)",
        rf"{_OPENS}{_USUAL}{_CLOSES}\^\{{?2",
        rf"(?<!e)\^\{{\s*\(?\s*1\s*-\s*{_ANY}",  # As in a Bernoulli likelihood.
        rf"[pP]\s*(?:\\left)?{_OPENS}{_ANY}\s*(?:[|;=]|\\mid)",
        rf"(?:\\mid|[^\\]\|)\s*{_ANY}\s*[;,)]",
        rf"{_OPENS}{_member('i', 'y')}\s*-|-\s*{_member('i', 'y')}{_CLOSES}",  # A residual.
    )
]


def iterates_in(formulas: str) -> set[str]:
    updated = {letter for letter, _ in _UPDATED.findall(formulas)}
    return updated | {one or other for one, other in _NUMBERED.findall(formulas)}


def samples_in(formulas: str) -> set[Raised]:
    """Those that stand somewhere in a place where nobody writes a power."""
    found = [list(filter(None, match.groups())) for shown in _SAMPLES for match in shown.finditer(formulas)]
    members = {member for parts in found for member in zip(parts[::2], parts[1::2], strict=True)}
    return set[Raised]().union(*[counted_like(*member) for member in members])


def counted_like(letter: str, index: str) -> set[Raised]:
    """Inputs and their labels are counted alike."""
    letters = _DATA if letter in _DATA else [letter]
    return {(each, kin) for each in letters for kin in _KIN.get(index, index)}
