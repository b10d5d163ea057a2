"""Where a link stands in a note, and what is decided about it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from symbolic_logit.document import Role
from symbolic_logit.latex.parser import Read
from symbolic_logit.notes import cues
from symbolic_logit.notes.cues import Context
from symbolic_logit.notes.definitions import Draft
from symbolic_logit.terms.term import Term


class Mode(Enum):
    DISPLAY = auto()
    INLINE = auto()
    DIRECTIVE = auto()
    """In an `assume:`."""
    CLAIM = auto()
    """Its author has said that it is one."""
    CONDITION = auto()
    """It qualifies another statement of its formula, as in `… for x > 0`."""


@dataclass(frozen=True)
class Setting:
    mode: Mode
    context: Context
    lead: str = ""
    """The words or the arrow before its chain, within the formula."""
    later: bool = False
    """Another link of its chain comes before it."""
    last: bool = True
    leads_on: bool = False
    """The next link of its chain does more than name a number."""
    quantifiers: tuple[Term, ...] = ()
    for_all: bool = False
    otherwise: bool = False
    """It is the last of several cases."""
    doubt: str = ""
    """Set where the formula as a whole shows that the link may be no claim."""

    @property
    def is_let(self) -> bool:
        return bool(cues.LET.search(self.context.lead[-100:]))

    @property
    def solving(self) -> str:
        """A word that shows a relation to be wanted, or to be shown as wrong, rather than claimed."""
        match = cues.SOLVING.search(self.context.lead[-150:])
        return match[0] if match else ""

    @property
    def concludes(self) -> bool:
        is_said = self.for_all or self.context.cue == "conclusion" or self.derives
        return self.mode == Mode.DISPLAY and is_said and not self.solving

    @property
    def derives(self) -> bool:
        return self.mode == Mode.DISPLAY and bool(cues.DERIVING.search(self.context.lead[-150:]))

    def is_condition(self, is_simple: bool) -> bool:
        """Any relation can follow an "if". After "for" or "in this case", only a bound or a value is a condition."""
        if self.mode != Mode.INLINE:
            return self.mode == Mode.CONDITION
        context = self.context
        is_hedged = context.cue == "condition" or cues.OR.match(context.after) or cues.OR.match(context.piece.before)
        return bool(cues.IF.search(context.lead[-100:]) or (is_simple and is_hedged))


class Decision(NamedTuple):
    """`claim` is None where the relation is about nothing that a term stands for."""

    role: Role
    claim: Term | None = None
    read: Read | None = None
    remark: str = ""
    doubt: str = ""
    draft: Draft | None = None
    """A definition that comes into force after the step."""
