"""What the front ends make, and what the reports read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, Flag, StrEnum, auto
from pathlib import Path

from symbolic_logit.terms.errors import Reason
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.term import Definition, Term


class Verdict(StrEnum):
    PROVED = "proved"
    CONDITIONAL = "conditional"
    REFUTED = "refuted"
    UNKNOWN = "unknown"
    UNREADABLE = "unreadable"
    DEFINITION = "definition"
    ASSUMED = "assumed"


class Role(Enum):
    """What a relation is for. Only a claim is checked."""

    CLAIM = auto()
    DEFINITION = auto()
    ASSUMPTION = auto()
    UNREADABLE = auto()


class Slip(Flag):
    """How a false link differs from a true one."""

    SIGN = auto()
    ORDER = auto()
    """Two parts are the wrong way round, or a transpose is lost."""
    BAR = auto()
    """A variable stands on the wrong side of the bar of a probability."""
    INDEX = auto()
    NUMBER = auto()
    """A number is wrong, or a factor such as 2 is lost."""
    POWER = auto()
    FUNCTION = auto()
    """A function is lost or is another one, or a sum stands for a product."""
    OPERATOR = auto()
    """One of +, −, · and / stands for another."""
    BRACKET = auto()
    SYMBOL = auto()
    FACTOR = auto()
    TERM = auto()
    CONDITION = auto()
    RELATION = auto()
    OTHER = auto()
    """No single edit makes it true."""


ANY_SLIP = ~Slip(0)


@dataclass(frozen=True)
class Hedge:
    """Something that was not read, and could make a link true as its author means it.

    A link is not refuted for a kind of slip that a hedge `explains`. `text` tells the author what it is.
    """

    text: str
    explains: Slip = ANY_SLIP
    unless_derived: bool = False
    """It does not count where the repaired link follows from earlier equations."""
    about: str = ""
    """A name. If set, it explains no slip in a part that is without that name."""
    needs: Definition | Term | None = None
    """It is void for a reading that does not use this definition, or from which the premises have removed this part."""


@dataclass(frozen=True)
class Position:
    """`line` counts from 1, within the cell in a notebook; `cell` counts from 0."""

    file: str
    line: int
    cell: int | None = None
    column: int = field(default=0, compare=False)
    """In characters, from 0."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.cell is None else f"{self.file}:cell {self.cell}:{self.line}"


@dataclass(frozen=True)
class Extent:
    """A stretch of a file. The character at `end` is not a part of it."""

    start: Position
    end: Position


class Use(Enum):
    """How an earlier relation may bear on a link."""

    GIVEN = auto()
    """Its parts may be put into the link."""
    ROW = auto()
    """The link may be this equation, rearranged."""
    TO_SOLVE = auto()
    """The link may give a solution of it."""
    FORMULA = auto()
    """It says what an opaque part of the link comes to. All such are put in together, before any other."""
    FACT = auto()
    """It bears on parts that no rewriting would find, as the members of a sum, so it is added to the assumptions."""


@dataclass(frozen=True)
class Premise:
    """An earlier relation, in the terms of the link that may use it."""

    relation: Equation | Term
    use: Use
    name: str
    """What a reason calls it, such as "equation (3)"."""
    rests_on: tuple[Position, ...]
    assumptions: tuple[Term, ...] = ()
    """What is assumed of its own symbols."""
    binds: bool = True
    """The author surely means it to hold here. One that does not may prove the link, but shows no slip."""
    conditions: tuple[Term, ...] = ()
    """What it takes that is no step of the note, so that nothing checks it."""
    corrects: bool = False
    """The link is meant to say just this, so where they differ is a slip: it is the result of the link's own proof,
    or a rule that the link all but spells out."""
    later_formulas: tuple[Position, ...] = ()
    """The steps that have given its left side another formula since."""
    wrong_bend: Term | None = None
    """Of a derivative that is set to zero, where the link is said to give a minimum or a maximum: the sign of the next
    derivative at which it would give none."""


@dataclass(frozen=True)
class Alternative:
    """Another reading of a link."""

    goal: Goal
    rests_on: tuple[Position, ...] = ()
    excuse: str = ""
    """Set where its truth proves nothing of the link, and only shows that the slip lies elsewhere."""
    remark: str = ""
    """How it differs from the plain reading, where a proof should say so."""
    may_bridge: bool = False
    """It leads from the start of the link before to the end of this one."""
    later_formulas: tuple[Position, ...] = ()
    """Where it takes the first formula of a name: the steps that have given others since."""


@dataclass(frozen=True)
class Step:
    """One link of a chain, one definition or one assumption."""

    position: Position
    text: str
    """The link in LaTeX, as its author wrote it. The spans of the claim's terms point into it."""
    role: Role
    goal: Goal | None = None
    """None where nothing could be read. The claim of a definition is `use = body`."""
    expect: Verdict | None = None
    """When set, any other verdict fails the run, and this one does not."""
    continues: bool = False
    """Its left side is the right side of the step before."""
    remark: str = ""
    """Why the step has its role; for an unreadable one, the token and the cause."""
    unknown_command: str = ""
    """The command that made it unreadable, if that is the cause."""
    otherwise: Verdict = Verdict.UNKNOWN
    """What a claim is if it is neither proved nor refuted: it may be a new definition, or an equation to solve."""
    premises: tuple[Premise, ...] = ()
    """The likeliest first."""
    alternatives: tuple[Alternative, ...] = ()
    hedges: tuple[Hedge, ...] = ()
    is_insisted: bool = True
    """The author has said that it is a claim about just what is written, so any counterexample refutes it."""
    perhaps: tuple[Term, ...] = ()
    """Customary facts. A counterexample must meet them too; a proof may not use them."""
    gathered: tuple[Term, ...] = ()
    """Those of its assumptions that were gathered from the prose. A contradiction that needs them is no error."""
    origins: tuple[tuple[Term | Definition, tuple[Position, ...]], ...] = ()
    """For each assumption and each definition in the goal, the places that it rests on."""
    derived: tuple[Definition, ...] = ()
    """Those of the definitions that rest on a claim, such as the second formula for a name."""
    misfit: Goal | None = None
    """The link at the sizes that its own passage declares, if it does not fit there and none is a guess."""
    has_history: bool = False
    """Enough text comes before it for a fact about its symbols to have been given there, or left to another source."""
    sums_up: bool = False
    """It is what a theorem or an exercise concludes, so it gives no name of its proof a new meaning."""
    has_layout: bool = False
    """The note has shown that it gives a gradient the shape of its variable."""
    restates: tuple[Position, ...] = ()
    """The steps that have said the same before."""
    reread: Callable[[str], Term | None] | None = field(default=None, compare=False, repr=False)
    """Reads other text as it would be read in this place."""
    formula: Position | None = None
    """Where the formula that holds it starts."""
    source_line: str = ""
    extents: tuple[Extent, ...] = ()
    """Where the left side, the sign and the right side of a link stand in a note. A left side that lies in an earlier
    formula has the extent of the sign."""
    case: Term | None = None
    """The case of a proof by cases that the step belongs to. It is among the goal's assumptions too."""


@dataclass(frozen=True)
class Block:
    """Steps that a report shows together: a lemma, or the formulas under one heading of a note."""

    kind: str
    """One of "section", "definition", "lemma", "theorem" and "refutation"."""
    title: str
    steps: tuple[Step, ...]
    text: str = ""
    """The author's own words, as plain text."""


@dataclass(frozen=True)
class Message:
    """Something to say about a file, not a step. An error makes the run exit with 2; a warning fails nothing."""

    position: Position
    text: str
    is_error: bool = True


@dataclass(frozen=True)
class Document:
    file: str
    title: str
    blocks: tuple[Block, ...] = ()
    messages: tuple[Message, ...] = ()
    text: str = ""
    notation: tuple[tuple[Term, str], ...] = ()
    """For each declared symbol, the proposition that gives its domain, and its meaning as plain text."""
    files: frozenset[Path] = frozenset()
    """Every file that was read for it."""

    @property
    def steps(self) -> list[Step]:
        return [step for block in self.blocks for step in block.steps]


@dataclass(frozen=True)
class Counterexample:
    """A point that meets the assumptions, and the two sides there. Names and values are LaTeX."""

    point: tuple[tuple[str, str], ...]
    left: str
    right: str
    curve: Curve | None = None


@dataclass(frozen=True)
class Curve:
    """Both sides along one variable through a counterexample, as (x, left, right). None is undefined or not allowed."""

    variable: str
    at: float
    samples: tuple[tuple[float, float | None, float | None], ...]


@dataclass(frozen=True)
class Basis:
    """What a proof was of: one reading of a link, given some earlier equations."""

    goal: Goal
    equations: tuple[Equation, ...] = ()


@dataclass(frozen=True)
class Result:
    """What checking one step gave."""

    verdict: Verdict
    method: str = ""
    """The argument that was checked, in a few plain words."""
    reason: Reason | None = None
    detail: str = ""
    """Plain text for the author: why the verdict is unknown, unreadable or assumed."""
    conditions: tuple[Term, ...] = ()
    """What it takes for both sides to be defined."""
    discharged: tuple[Term, ...] = ()
    """The side conditions that were proved."""
    assumptions: tuple[Term, ...] = ()
    """Those in force for the claim, the implied ones included."""
    rules: tuple[str, ...] = ()
    cases: tuple[Term, ...] = ()
    lemmas: tuple[str, ...] = ()
    counterexample: Counterexample | None = None
    suggestion: str = ""
    """The author's LaTeX after one edit, which the kernel proves."""
    true_if: Term | None = None
    """A further assumption under which the kernel proves a refuted claim."""
    rests_on: tuple[Position, ...] = ()
    """The relations and sentences that the verdict used."""
    directive: str = ""
    """What settles an open step or makes a refuted one true, as it would stand in a comment: `assume: x > 0`. It has
    been tried. Several are on a line each."""
    seconds: float = 0.0
    basis: Basis | None = None
    """Set where a proof is of more than the step's own goal."""
    rechecked: bool | None = None
    """Whether Coq accepted the step. None if it was not asked."""
    bridge: Result | None = None
    """For a link that fails, a proof that leads past it and the link before it."""
    if_bridged: Result | None = None
    """For a link that fails with nothing to excuse it, its refutation. That stands once a proof leads past the link."""
    doubt: str = ""
    """For a refutation whose only evidence is a repair of the left side: what else could explain the link."""
    later_formulas: tuple[Position, ...] = ()
    """Those of the reading that was proved. If one gives its name a new meaning, the proof is of the old meaning."""
    runs: tuple[tuple[Position, ...], ...] = ()
    """What each of its premises rests on. One that joins the ends of a chain does not use the sides between."""


@dataclass(frozen=True)
class Checked:
    """A document with one result for each of its steps, in order."""

    document: Document
    results: tuple[Result, ...]

    @property
    def pairs(self) -> list[tuple[Step, Result]]:
        return list(zip(self.document.steps, self.results, strict=True))
