"""Where a link stands in a note, and what is decided about it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from symbolic_logit.document import Hedge, Position, Premise, Role, Verdict
from symbolic_logit.latex.parser import Read
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.definitions import Draft
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.term import Term

SHORT_NOTE = 8
"""In sentences. A note up to this length is taken to state all that it assumes."""
SHORT_REMARK = 20
"""In parts of a term. Most inline equations that are shorter, and start no calculation, are no claims."""
IN_PASSING = Hedge("within a sentence, it may be a condition, a case or a definition")
ARROWS = (r"\implies", r"\iff")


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
    chain: tuple[Position, ...] = ()
    """The links of its chain that come before it."""
    last: bool = True
    leads_on: bool = False
    """The next link of its chain does more than name a number."""
    quantifiers: tuple[Term, ...] = ()
    for_all: bool = False
    otherwise: bool = False
    """It is the last of several cases."""
    hedges: tuple[Hedge, ...] = ()
    """What the formula as a whole shows of the link."""
    cited: tuple[str, ...] = ()
    insists: bool = False
    """Each claim in it is to be refuted by any counterexample."""
    stands_alone: bool = False
    """Nothing that came before may be used, but for definitions and assumptions."""
    is_aside: bool = False
    """It follows a "where" or a "for" within its formula."""
    is_among_constraints: bool = False
    """Its chain ends in I or 1, and has only been assumed so far."""
    vanishes: bool = False
    """One side of its chain is 0."""
    is_background: bool = False
    """It stands in an earlier chapter, which is read for what it establishes, and is not checked."""

    @property
    def later(self) -> bool:
        return bool(self.chain)

    @property
    def is_let(self) -> bool:
        """What a formula draws from its first equation, by an arrow or a "so", is not assumed with it."""
        is_drawn = self.lead in ARROWS or bool(self.lead and Cue.CONCLUSION.within(self.lead))
        return self.context.is_let and not (is_drawn and self.mode in (Mode.DISPLAY, Mode.INLINE))

    @property
    def is_to_be_shown(self) -> bool:
        is_its_subject = self.mode in (Mode.DISPLAY, Mode.INLINE) and not self.is_aside
        return is_its_subject and not self.stands_alone and self.context.is_to_be_shown

    @property
    def solving(self) -> str:
        """A word that shows a relation to be wanted rather than claimed."""
        return self.context.says(Cue.SOLVING)

    @property
    def solves_for(self) -> bool:
        """After "solving for x", a formula for a name is the result, and not the equation."""
        return self.mode == Mode.DISPLAY and bool(self.context.says(Cue.SOLVED_FOR))

    @property
    def is_general(self) -> bool:
        """After "for any w", nothing counts that holds at one point only."""
        return bool(self.context.says(Cue.GENERAL)) and not self.context.says(Cue.DERIVING)

    @property
    def follows(self) -> bool:
        """Whether it is presented as a consequence of what came before."""
        in_words = self.context.cue is Cue.CONCLUSION or bool(Cue.CONCLUSION.within(self.lead))
        return self.lead in ARROWS or in_words or self.derives or self.solves_for or bool(self.cited)

    @property
    def concludes(self) -> bool:
        is_said = self.for_all or self.context.cue is Cue.CONCLUSION or self.derives
        return self.mode == Mode.DISPLAY and is_said and not self.solving

    @property
    def derives(self) -> bool:
        return self.mode == Mode.DISPLAY and bool(self.context.says(Cue.DERIVING))

    @property
    def is_a_displayed_condition(self) -> bool:
        """As after "we stop when" and "the points where"."""
        is_said = self.context.says(Cue.CLOSING_IF) or self.context.says(Cue.LOCUS)
        return self.mode == Mode.DISPLAY and not self.lead and bool(is_said)

    @property
    def is_limited(self) -> bool:
        """Whether its sentence opens with a case in words, such as "for a fair coin" or "without regularisation"."""
        return bool(Cue.PROVISO.pattern(r"\W*{}").match(self.context.lead)) and not self.follows

    @property
    def is_only_a_condition(self) -> bool:
        """As in "a matrix is symmetric if", whether the relation stands in the sentence or is displayed."""
        return self.is_condition(is_simple=False) or self.is_a_displayed_condition

    def is_in_passing(self, sentence: int, claim: Term) -> bool:
        """Whether it is a short first link within a sentence of a long note, and no mere arithmetic."""
        is_first = self.mode == Mode.INLINE and not self.later
        return is_first and sentence > SHORT_NOTE and bool(claim.names) and claim.size < SHORT_REMARK

    def is_condition(self, is_simple: bool) -> bool:
        """Any relation can follow an "if". After "for" or "in this case", only a bound or a value is a condition."""
        if self.mode != Mode.INLINE:
            return self.mode == Mode.CONDITION
        context = self.context
        return context.is_if or (is_simple and (context.cue is Cue.CONDITION or context.is_one_of_two))


class Decision(NamedTuple):
    """`read` is None where the relation is about nothing that a term stands for."""

    role: Role
    read: Read | None = None
    remark: str = ""
    hedges: tuple[Hedge, ...] = ()
    otherwise: Verdict = Verdict.UNKNOWN
    draft: Draft | None = None
    """A definition that comes into force after the step."""
    restates: bool = False
    """That definition is a new formula for the same thing, and gives the name no new meaning."""
    kind: Kind | None = None
    """What later links may use it as."""
    repeats: tuple[Position, ...] = ()
    sources: tuple[Premise, ...] | None = None
    """What it is said to be the result of, if that has been looked for."""
    rule: tuple[Position, ...] = ()
    """Where the update rule stands whose new value its left side is read as."""
    is_assumed_after: bool = False
    """It states a law, which later links may use whether or not it was proved."""
