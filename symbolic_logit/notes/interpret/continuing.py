"""What a formula that starts with `=` carries on."""

import re
from dataclasses import dataclass, field, replace

from symbolic_logit.latex.chains import Chain, Side
from symbolic_logit.latex.syntax import nodes
from symbolic_logit.notes.interpret.statements import Ends
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scan.pieces import Piece

_WORD = re.compile(r"(?<![<\\/\w])[^\W\d_]\.?[^\W\d_]")
"""Or an abbreviation. But not a tag or a command, such as `<br>`."""
_ANNOUNCES = re.compile(r"\s*[:：]")


@dataclass
class RecentChains:
    display: Ends | None = None
    last: Ends | None = None
    mentioned: list[Ends] = field(default_factory=list)
    """The inline expressions since the last display."""
    is_interrupted: bool = False
    """A sentence with a formula has come since the last row, so a row that starts with `=` may follow either."""
    is_calculating: bool = False
    """The last formula with a relation was such a row."""

    def mention(self, piece: Piece, chains: list[Chain]) -> None:
        """For an inline expression. On a line of its own, it may start a calculation."""
        ends, is_whole = Ends(chains[0]), len(chains) == 1
        self.mentioned += [ends] * is_whole
        if is_whole and _is_longer(ends) and not _is_in_a_sentence(piece):
            self.last, self.is_interrupted = ends, False
        elif _is_longer(ends) or not is_whole:
            self.is_interrupted = True

    def add(self, piece: Piece, ends: Ends) -> None:
        self.is_interrupted = self.is_calculating and len(ends.steps) < 2 and _is_in_a_sentence(piece)
        self.is_calculating = piece.text.lstrip().startswith("=")
        is_an_aside = self.display and piece.kind != "display" and Cue.LET.pattern(r"\({}\s*$").search(piece.before)
        self.last = self.last if is_an_aside else ends
        if piece.kind == "display":
            self.display, self.mentioned = ends, []

    def end_section(self) -> None:
        self.last, self.mentioned = self.display, []

    def carried_on(self, piece: Piece, chains: list[Chain]) -> Ends | None:
        """Across words, an inline formula has to start its line. A display follows the last display, unless an
        expression in those words is more like it."""
        if not chains or chains[0].sides[0].text or not chains[0].signs:
            return None
        is_next = not _WORD.search(piece.before) and not _ANNOUNCES.match(piece.before)
        if piece.kind != "display":
            return self.last if not self.is_interrupted and (is_next or not _is_in_a_sentence(piece)) else None
        if is_next:
            return None if self.is_interrupted and self.last is not self.display else self.last
        if self.last and self.last is not self.display and len(self.last.steps) > 1:
            return self.last  # A calculation in inline formulas.
        longer = [ends for ends in self.mentioned[-2:] if _is_longer(ends)]
        candidates = filter(None, [self.display, self.last, *longer])
        return max(candidates, key=lambda ends: _likeness(ends.chain.sides[-1], chains[0].sides[1]), default=None)


def _is_longer(ends: Ends) -> bool:
    return ends.chain.sides[0].node.kind in ("sum", "product")


def _is_in_a_sentence(piece: Piece) -> bool:
    return piece.kind != "display" and bool(_WORD.search(piece.beside))


def _likeness(one: Side, other: Side) -> float:
    mine, theirs = ({part.text for part in nodes(side.node) if part.kind == "name"} for side in (one, other))
    return len(mine & theirs) / (len(mine | theirs) or 1)


def without_a_repeated_sign(chains: list[Chain], context: Context) -> list[Chain]:
    """A display may end in the sign that the next one starts with."""
    last = chains[-1] if chains and context.piece.kind == "display" else None
    if last is None or not last.signs or last.sides[-1].text or _WORD.search(context.after):
        return chains
    is_repeated = context.neighbours[1].lstrip(" \n&").startswith(last.signs[-1].text)
    return [*chains[:-1], replace(last, sides=last.sides[:-1], signs=last.signs[:-1])] if is_repeated else chains
