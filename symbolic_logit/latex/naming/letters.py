"""What the text of a name shows: its letter, its case, its font and its labels."""

import re
from functools import lru_cache

from symbolic_logit.latex.vocabulary import GREEK

_SOLUTION_LABEL = re.compile(r"[_^]\{(?:\*|\\(?:mathrm|text)\{(?i:ML|MLE|MAP|O?LS|opt|ridge|best|min|max|new)\})\}")


@lru_cache(maxsize=4096)
def letter_of(name: str) -> str:
    """`x` for `\\hat{\\mathbf{x}}_{new}`."""
    match = re.match(r"#?(?:\\[a-z]+\{|\{)*(\\[a-zA-Z]+|\w+?(?=[_^}']|$))?", name)
    return (match and match[1]) or name


def label_of(name: str) -> str:
    """What stands below the letter, in no font: `new` for `x_{\\mathrm{new}}`."""
    return re.sub(r"\\(?:math\w+|text\w*)|\^.*|\W", "", name.partition("_")[2])


@lru_cache(maxsize=4096)
def is_capital(name: str) -> bool:
    letter = letter_of(name)
    return letter[1].isupper() if letter in GREEK else len(letter) == 1 and letter.isupper()


@lru_cache(maxsize=4096)
def is_bold(name: str) -> bool:
    bold = re.match(r"(?:\\[a-z]+\{|\{)*?\\(?:mathbf|boldsymbol|vec)\{", name)
    return bool(bold)


@lru_cache(maxsize=4096)
def emboldened(name: str) -> tuple[str, ...]:
    """In each bold font."""
    letter = letter_of(name)
    before, _, after = re.sub(rf"(?<![a-z\\]){re.escape(letter)}(?![a-z])", "\0", name, count=1).partition("\0")
    return tuple(f"{before}{font}{{{letter}}}{after}" for font in (r"\mathbf", r"\boldsymbol", r"\vec"))


@lru_cache(maxsize=4096)
def estimated(name: str) -> str:
    """`θ` for `\\hat θ`, `θ^*` or `θ_{MLE}`, and nothing for a name that marks no solution."""
    plain = _SOLUTION_LABEL.sub("", name)
    if hat := re.search(r"\\hat\{((?:[^{}]|\{[^{}]*\})*)\}", plain):
        plain = plain[: hat.start()] + hat[1] + plain[hat.end() :]
    return plain if plain != name else ""


def is_former(name: str) -> bool:
    """As `θ_{old}` and `θ^{old}` are."""
    return "{old}" in name
