"""A long formula that its author has broken into several, as in `$$a = b$$ $$+ c$$`, is one piece."""

import re
from dataclasses import replace

from symbolic_logit.notes.scan.pieces import Names, Piece

_OPERATOR = r"(?:\+|\\(?:times|cdot)(?![a-z]))"
_INDENT = r"(?:[\s&~]|\\q?quad|\\[ ,;]|\\begin\s*\{(?:align|split|equation)\w*\*?\})*"
_GOES_ON = re.compile(rf"{_INDENT}{_OPERATOR}")
_MAY_GO_ON = re.compile(rf"{_INDENT}-(?:(?![=<>]|\\(?:[lg]eq?|approx|propto|sim|in|to)(?![a-z])).)*", re.DOTALL)
"""A minus may start a statement of its own, too."""
_BREAKS_OFF = re.compile(rf"(?<![_^\\])(?:{_OPERATOR}|-)\s*$")
_HAS_ENDED = re.compile(r"(?<!\\)(?<!\\right)[,;.]\s*(?:\\end\s*\{\w+\*?\}\s*)*$")


def joined(pieces: list[Piece]) -> list[Piece]:
    done: list[Piece] = []
    for piece in pieces:
        if done and _is_second_half(done[-1], piece):
            done[-1] = _whole(done[-1], piece)
        else:
            done.append(piece)
    return done


def _is_second_half(first: Piece, second: Piece) -> bool:
    is_alike = first.kind == second.kind and first.kind in ("display", "inline") and first.lines is second.lines
    if not is_alike or second.before.strip() or "=" not in first.text or _HAS_ENDED.search(first.text):
        return False
    if _BREAKS_OFF.search(first.text):
        return not _GOES_ON.match(second.text) and not second.text.lstrip().startswith(("-", "=", r"\begin"))
    return bool(_GOES_ON.match(second.text) or _MAY_GO_ON.fullmatch(second.text))


def _whole(first: Piece, second: Piece) -> Piece:
    start = len(first.text) + 1

    def moved(names: Names) -> Names:
        return tuple((start + offset, name) for offset, name in names if offset >= 0)

    return replace(
        first,
        text=f"{first.text} {second.text}",
        labels=(*first.labels, *moved(second.labels)),
        citations=(*first.citations, *moved(second.citations)),
        shifts=(*first.shifts, (start, second.position), *[(start + at, place) for at, place in second.shifts]),
    )
