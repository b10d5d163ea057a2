"""What a sentence says of the symbols that it names: "a unit vector $u$", "$A$ and $B$ are symmetric"."""

from enum import StrEnum, auto
from typing import NamedTuple

from symbolic_logit.notes.prose.words import Cue, pattern


class Attribute(StrEnum):
    VECTOR = auto()
    MATRIX = auto()
    SQUARE = auto()
    FUNCTION = auto()
    OPERATOR = auto()
    """It acts on what follows it, and need not be linear."""
    UNIT = auto()
    SYMMETRIC = auto()
    SKEW = auto()
    COVARIANCE = auto()
    """A number, or a matrix between two vectors, unless it is a plain Σ."""
    DEFINITE = auto()
    SEMIDEFINITE = auto()
    INVERTIBLE = auto()
    ORTHOGONAL = auto()
    ORTHONORMAL_COLUMNS = auto()
    ORTHONORMAL_ROWS = auto()
    IDEMPOTENT = auto()
    POSITIVE = auto()
    NONNEGATIVE = auto()
    NONZERO = auto()
    UNRESTRICTED = auto()
    """It need not be what it was assumed to be: it is "arbitrary", "negative" or "not symmetric"."""
    ARBITRARY = auto()
    """It is any one of its kind, as in "any loss", so it has no formula."""
    COMPLEX = auto()
    ABSTRACT = auto()
    """It is no number, and its products need not commute: a quaternion, or an element of a group."""
    SET = auto()
    INTEGER = auto()
    REAL = auto()
    BINARY = auto()
    ZERO_OR_ONE = auto()
    SCALE = auto()
    RANDOM = auto()
    ZERO_MEAN = auto()
    INDEPENDENT = auto()
    CONSTANT = auto()
    NORMALISER = auto()
    """It makes a density add up to 1, and so varies with the parameters."""
    SPECIAL = auto()
    """Something that no fact here expresses, such as "triangular"."""


_KINDS = frozenset(
    {Attribute.VECTOR, Attribute.MATRIX, Attribute.FUNCTION, Attribute.RANDOM, Attribute.CONSTANT, Attribute.REAL}
)
"""What a symbol is, whatever follows."""
_WITHOUT_FACTS = frozenset(
    {Attribute.UNRESTRICTED, Attribute.ARBITRARY, Attribute.COMPLEX, Attribute.ABSTRACT, Attribute.OPERATOR}
)
"""These only keep a proof from being made."""
_OF_LINES = frozenset({Attribute.ORTHONORMAL_COLUMNS, Attribute.ORTHONORMAL_ROWS})


class Said(NamedTuple):
    attributes: frozenset[Attribute]
    is_plural: bool
    """It is said of the whole list that the symbol stands in."""
    words: str = ""
    is_held: bool = False
    """As in "holding γ fixed", where "a constant c" only tells what c is."""
    is_a_goal: bool = False
    """It is yet to be shown."""


def said_before(lead: str) -> Said:
    phrase = match[0] if (match := pattern("phrases", "before").search(lead[-60:])) else ""
    said = _said(presupposed[0] if (presupposed := pattern("phrases", "presupposed").search(lead[-60:])) else phrase)
    if not phrase and (named := pattern("phrases", "is_named").search(lead[-60:])):
        said = _said(named["noun"])
        return said._replace(attributes=said.attributes & {Attribute.VECTOR, Attribute.MATRIX, Attribute.NORMALISER})
    # In "for any step size, $w$ converges", it is not w that is arbitrary.
    return said._replace(attributes=said.attributes - {Attribute.ARBITRARY}) if "," in phrase[-3:] else said


def said_after(lead: str, rest: str) -> Said:
    match = pattern("phrases", "possesses").match(rest[:100]) or pattern("phrases", "after").match(rest[:100])
    if rest.startswith(" to be ") and not pattern("phrases", "taking").search(lead):
        match = None
    of_another = pattern("phrases", "independent_of_another").search(rest[: match.end() + 30]) if match else None
    said = _said(match[0][: of_another.start() if of_another else None] if match else "")
    if said.attributes and is_attached(lead):
        said = said._replace(attributes=said.attributes & _WITHOUT_FACTS | {Attribute.SPECIAL})
    if match and said.attributes - _KINDS and is_limited(rest, match.end()):
        said = said._replace(attributes=said.attributes & _KINDS | {Attribute.SPECIAL})
    if pattern("phrases", "zero_or_one").match(rest[:100]):
        said = said._replace(attributes=said.attributes | {Attribute.ZERO_OR_ONE})
    if lines := _of_its_lines(lead, rest):
        said = said._replace(attributes=said.attributes - {Attribute.SPECIAL} | lines | {Attribute.MATRIX})
    if pattern("phrases", "in_an_algebra").match(rest[:100]):
        said = said._replace(attributes=said.attributes | {Attribute.ABSTRACT}, is_plural=True)
    if (denied := pattern("phrases", "denied").match(rest[:100])) and _denies_a_property(denied[0]):
        said = said._replace(attributes=said.attributes | {Attribute.UNRESTRICTED})
    if match and not pattern("phrases", "singular").search(match[0]) and Cue.LET.pattern(r"{}\s*$").search(lead):
        said = said._replace(is_plural=True)  # "Let a and b be positive."
    holding = pattern("phrases", "holding")
    return said._replace(is_held=Attribute.CONSTANT in said.attributes and bool(holding.search(lead[-40:])))


def is_attached(lead: str) -> bool:
    """Whether the symbol after it is no subject, as in "the variance of x is positive"."""
    return bool(pattern("phrases", "attached").search(lead[-60:]))


def _of_its_lines(lead: str, rest: str) -> frozenset[Attribute]:
    """From "U has orthonormal columns", and "the columns of U are orthonormal"."""
    owned = pattern("phrases", "lines_of").search(lead[-40:])
    found = pattern("phrases", "after" if owned else "has_lines").match(rest[:100])
    if not found or is_limited(rest, found.end()):
        return frozenset()
    return _said(f"{found[0].strip()} {owned[0].split()[0] if owned else ''}").attributes & _OF_LINES


def _denies_a_property(phrase: str) -> bool:
    words = phrase.replace("-", " ").split()
    return any(_said(" ".join(words[:end])).attributes - _KINDS for end in range(1, len(words) + 1))


def is_limited(rest: str, end: int) -> bool:
    """Whether the words up to `end` hold only in part, as in "is positive on …" and "is symmetric if …"."""
    return bool(pattern("phrases", "limited").match(rest, end))


def _said(phrase: str) -> Said:
    if not phrase:
        return Said(frozenset(), False)
    parts = Cue.AND.pattern(r",|(?<![a-z]){}(?![a-z])").split(pattern("phrases", "weakened").sub("", phrase))
    found = [a for a in Attribute if any(pattern("attributes", a.value).search(part) for part in parts)]
    found += [Attribute.SPECIAL] * bool(pattern("attributes", "special").search(phrase))
    return Said(frozenset(found), bool(pattern("phrases", "plural").search(phrase)), phrase.strip(" ,"))
