"""How a name is written, with its indices. The parser and the printer agree on it."""

import re
from collections.abc import Sequence

from symbolic_logit.terms.term import UNSEEN, Term

HOLE = "@"
"""In the name of a family, the place of an index that does not stand at its end."""
_SCRIPTED = re.compile(r"(?<!\\)([_^])|\\.|([{}])")
_UNWRITTEN = re.compile(r"#([a-zA-Z]+)(\d*)('*)")


def looks(term: Term, word: str) -> bool:
    return bool(term.look) and word in term.look.partition("args:")[0].split()


def template_of(term: Term) -> str:
    return term.look.partition("args:")[2]


def name_to_latex(name: str) -> str:
    if match := _UNWRITTEN.fullmatch(name):
        letters, number, primes = match.groups()
        return (letters if len(letters) == 1 else rf"\mathrm{{{letters}}}") + primes + f"_{{{number}}}" * bool(number)
    name = name.replace("#", "")
    while name.endswith(UNSEEN) and name[-3:-2] not in ("", "_", "^"):
        name = name.removesuffix(UNSEEN)
    # A fresh variable has its primes last, where TeX would take them for a second superscript.
    stem = name.rstrip("'")
    return f"{{{stem}}}{name[len(stem) :]}" if stem != name and "^" in _scripts(stem) else name


def indexed(name: str, indices: Sequence[str], upper: bool = False, primes: int = 0) -> str:
    """With `upper`, the first index stands above, in brackets."""
    if primes:
        name = (f"{{{name}}}" if "^" in _scripts(name) else name) + "'" * primes
    if not indices:
        return name
    if name.count(HOLE) == len(indices):
        first, *rest = name.split(HOLE)
        return first + "".join(index + text for index, text in zip(indices, rest, strict=True))
    above, below = (indices[0], indices[1:]) if upper else ("", indices)
    scripts = _scripts(name)
    if (below and "_" in scripts) or (above and ("^" in scripts or ("'" in name and "_" in scripts))):
        name = f"{{{name}}}"
    tight = all(len(index) == 1 for index in below) and sum(index.isdigit() for index in below) < 2
    return name + (f"^{{({above})}}" if above else "") + (f"_{{{('' if tight else ',').join(below)}}}" if below else "")


def _scripts(name: str) -> set[str]:
    """Which of `_` and `^` the name has outside braces."""
    depth, found = 0, set()
    for match in _SCRIPTED.finditer(name):
        depth += {"{": 1, "}": -1}.get(match[2], 0)
        if match[1] and not depth:
            found.add(match[1])
    return found
