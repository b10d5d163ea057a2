"""From the pieces of a note to its sections and steps."""

import re
from bisect import bisect_right
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from symbolic_logit.document import Block, Message, Role, Step, Verdict
from symbolic_logit.latex.chains import Chain, chains_of, whole_formula
from symbolic_logit.latex.parser import read
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.continuing import RecentChains, without_a_repeated_sign
from symbolic_logit.notes.interpret.facts import meanings, withdrawing
from symbolic_logit.notes.interpret.facts.mentions import Mentions
from symbolic_logit.notes.interpret.setting import Mode, Setting
from symbolic_logit.notes.interpret.statements import Ends, Statements
from symbolic_logit.notes.prose.sentences import Context, sentences_of
from symbolic_logit.notes.prose.words import Cue, pattern
from symbolic_logit.notes.scan.pieces import DIRECTIVE, Piece
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.errors import internal_error
from symbolic_logit.terms.goal import Goal

_LETTERS = re.compile(r"\\(?:operatorname|text|mathrm)\*?\{[^{}]*\}|\\[a-zA-Z]+|[a-zA-Z]")
_STATES = re.compile(r"[=<>≤≥≠]|\\[lg]eq?\b")
_BAR = re.compile(r"\\(?:bar|overline)|\u0304")
_LOGIC = re.compile(r"\\(?:lor|vee|land|wedge)\b|\bor\b")
_ASIDE = re.compile(r"(?:\\[;: ]|\\q?quad|~|[\d}] )\s*(?:\\left)?(\([^()|]*(?:[=<>]|\\(?:[lgn]eq?|in)\b)[^()|]*\))$")
"""A condition in brackets after a fact, which would be read as a factor."""
_ABBREVIATION = re.compile(r"\\text\s*\{ ((?:[a-z]\.){2,}) \}\s*[\d\\]\S*$")
"""Likewise a qualification such as `w.p. 1/2`."""
_IN_WORDS = re.compile(
    r"(.{1,80}?)\s*(?:\\text\s*\{)?\s*(?:is )?(symmetric|invertible|random|positive [a-z-]*definite)\s*\}?"
)
_MEANINGS = {
    "symmetric": r"@ = @^\top",
    "invertible": r"\det(@) \ne 0",
    "random": r"\mathbb{E}[@^2] < \infty",
    "positive definite": r"@ \succ 0",
}


class _Mark(NamedTuple):
    """A directive that waits for its formula. `link` counts from 1, and 0 is the last."""

    word: str
    link: int
    piece: Piece


class Reader:
    def __init__(self, knowledge: Knowledge, is_background: bool = False) -> None:
        self.knowledge, self.is_background = knowledge, is_background
        self.headings: list[tuple[int, str]] = [(-1, "")]
        self.steps: list[tuple[int, int, Step]] = []
        """Each with the place of its formula, and its offset there."""
        self.messages: list[Message] = []
        self.mark: _Mark | None = None
        self.recent = RecentChains()
        self.mentions = Mentions()
        self.sentence = -1
        self.insists = False
        """A directive has made a claim of every display to the end of the section."""

    def blocks(self) -> tuple[Block, ...]:
        starts, sections = [order for order, _ in self.headings], defaultdict(list)
        for order, _, step in sorted(self.steps, key=lambda placed: placed[:2]):
            sections[bisect_right(starts, order) - 1].append(step)
        return tuple(Block("section", self.headings[number][1], tuple(steps)) for number, steps in sections.items())

    def finish(self) -> None:
        if self.mark:
            self.messages.append(Message(self.mark.piece.position, f"no formula follows `{self.mark.word}`", False))

    def piece(self, context: Context) -> None:
        piece = context.piece
        self.knowledge.sentence += abs(context.sentence - self.sentence)
        self.sentence = context.sentence
        if piece.kind in ("heading", "begin", "end", "item"):
            self.knowledge.follow(piece, context.is_a_seam)
            lapsing.end_local_definitions(self.knowledge)
        if piece.kind == "heading":
            self.headings.append((context.order, piece.text))
            self.recent.end_section()
            self.insists = False
        elif piece.kind in ("display", "inline"):
            self.formula(context, Mode.DISPLAY if piece.kind == "display" else Mode.INLINE)
        elif piece.kind != "directive":
            return
        elif (match := DIRECTIVE.fullmatch(piece.text)) and match[1]:
            fact = replace(piece, text=match[2].replace("$", " "), position=piece.at(match.start(2)), shifts=())
            self.formula(replace(context, piece=fact), Mode.DIRECTIVE)
        elif match and match[4] == "section":
            self.insists = True
        elif match:
            self.mark = _Mark(match[3], int(match[4]) if (match[4] or "").isdigit() else 0, piece)

    def formula(self, context: Context, mode: Mode) -> None:
        piece, statements = context.piece, Statements(self.knowledge)
        mark = self.mark if mode != Mode.DIRECTIVE and not context.trails else None
        word = mark.word if mark else ""
        knowledge, is_strict = self.knowledge, self.knowledge.symbols.strict
        setting = Setting(
            Mode.CLAIM if word in ("claim", "wrong") else mode,
            context,
            insists=is_strict or (self.insists and mode == Mode.DISPLAY),
            stands_alone=is_strict or word == "wrong",
            is_background=self.is_background or context.is_repeated,
        )
        self.take_in(context)
        try:
            chains = without_a_repeated_sign(chains_of(piece.text, piece.macros), context)
            statements.previous = self.recent.carried_on(piece, chains)
            if mode == Mode.DIRECTIVE:
                self.directive(chains, setting, statements)
            elif mode == Mode.INLINE and not any(side.text for chain in chains for side in chain.sides):
                return
            elif not any(chain.signs for chain in chains):
                self.expression(context, chains, mode)
                return
            elif word == "skip" or (not word and any(map(_is_existential, chains))):
                for chain in chains:
                    statements.unchecked(
                        chain, setting, "skipped" if word else "not used: it holds for some values only"
                    )
            else:
                knowledge.formula += mode == Mode.DISPLAY
                statements.read(chains, setting)
                self.mentions.read(knowledge, context, chains[0])
        except Unreadable as error:
            if mode == Mode.INLINE and not _STATES.search(piece.text):
                return
            role, remark = (Role.ASSUMPTION, "skipped") if word == "skip" else (Role.UNREADABLE, str(error))
            statements.steps.append(
                (0, replace(_as_one_step(piece, role, remark), unknown_command=error.unknown_command))
            )
        except Exception as error:  # A bug of ours costs one formula, and says so.
            statements.steps.append((0, _as_one_step(piece, Role.UNREADABLE, internal_error(error))))
        if mode == Mode.DIRECTIVE and any(step.role == Role.UNREADABLE for _, step in statements.steps):
            self.knowledge.unread.update(_LETTERS.findall(piece.text))
        self.keep(context, statements, mark)

    def take_in(self, context: Context) -> None:
        """What the prose up to a formula changes for it."""
        knowledge, piece = self.knowledge, context.piece
        knowledge.position = piece.position
        if knowledge.symbols.strict or piece.kind == "directive":
            return
        knowledge.symbols.expects_matrices = bool(Cue.MATRICES.within(" ".join([context.paragraph, *context.remarks])))
        if Cue.GENERAL.within(piece.before[-300:]):
            knowledge.end_special_cases()
        meanings.follow(knowledge.symbols, context)
        withdrawing.follow(knowledge, piece.before[-300:])
        lapsing.end_overruled_results(knowledge)
        sentences = sentences_of(piece.before[-600:]) if Cue.SUMS_UNWRITTEN.within(piece.before[-600:]) else []
        if said := [one for one in sentences if Cue.SUMS_UNWRITTEN.within(one)]:
            knowledge.unwritten_sums = None if Cue.NOT_USED.within(said[-1]) else knowledge.passages.region
        if not _BAR.search(piece.text):
            return
        if Cue.MEAN.within(piece.before[-200:] + context.own_sentence):
            knowledge.mean_said = piece.position
        else:
            is_described = pattern("phrases", "is_described").match(context.rest)
            knowledge.has_other_bars |= bool(is_described or Cue.OTHER_MEAN.within(context.own_sentence))

    def keep(self, context: Context, statements: Statements, mark: _Mark | None) -> None:
        if context.is_repeated:
            return
        steps = sorted(statements.steps, key=lambda pair: pair[0])
        if mark and mark.word == "wrong" and max(1, mark.link) > len(steps):
            self.messages.append(Message(mark.piece.position, f"the formula has no link number {mark.link}"))
        elif mark and mark.word == "wrong":
            offset, step = steps[mark.link - 1]
            steps[mark.link - 1] = (offset, replace(step, expect=Verdict.REFUTED))
        for offset, step in steps:
            line = context.piece.line_at(step.position)
            self.steps.append((context.order, offset, replace(step, source_line=line)))
        self.messages += statements.messages
        self.mark = None if mark else self.mark
        if statements.last and context.piece.kind != "directive":
            self.recent.add(context.piece, statements.last)

    def directive(self, chains: list[Chain], setting: Setting, statements: Statements) -> None:
        knowledge, piece = self.knowledge, setting.context.piece
        text = piece.text.strip()
        if not any(chain.signs for chain in chains):
            if not (match := _IN_WORDS.fullmatch(text)):
                raise Unreadable(_no_relation(chains))
            chains = chains_of(_MEANINGS.get(match[2], r"@ \succeq 0").replace("@", match[1]), piece.macros)
        if any(chain.lead in (r"\implies", r"\iff", r"\exists", "if", "then") for chain in chains):
            raise Unreadable("an assumption with “if” or “there is” is not read")
        if words := next((chain.lead for chain in chains if not _is_understood(chain)), ""):
            raise Unreadable(f"“{words}” is not read, and an assumption is used whole or not at all")
        if match := _ASIDE.search(text) or _ABBREVIATION.search(text):
            raise Unreadable(f"“{match[1]}” is not read, and an assumption is used whole or not at all")
        if _LOGIC.search(text) and (node := whole_formula(text, piece.macros).node).kind == "logic":
            result = read(knowledge.symbols, [node], lambda reading: reading.proposition(node))
            knowledge.assume(result, firm=True)
            statements.steps.append((0, Step(piece.position, text, Role.ASSUMPTION, Goal(result.term))))
        else:
            statements.read(chains, setting)

    def expression(self, context: Context, chains: list[Chain], mode: Mode) -> None:
        """A formula that states nothing may still tell what a name is."""
        if mode == Mode.CLAIM:
            raise Unreadable(_no_relation(chains))
        if self.mentions.read_size(self.knowledge, context):
            return
        if mode == Mode.INLINE and chains[0].sides[0].node:
            self.recent.mention(context.piece, chains)
        if len(chains) == 1 and chains[0].sides[0].node:
            if mode == Mode.DISPLAY:
                self.recent.add(context.piece, Ends(chains[0]))
            self.mentions.read(self.knowledge, context, chains[0])
        elif mode == Mode.DISPLAY and _STATES.search(context.piece.text) and "never closed" in _no_relation(chains):
            raise Unreadable(_no_relation(chains))


def _is_understood(chain: Chain) -> bool:
    """Whether the words before a part of an assumption only join it to the rest, or quantify over all values."""
    return not chain.lead or chain.lead == r"\forall" or bool(Cue.JOINING.pattern(r"{}\W*").fullmatch(chain.lead))


def _is_existential(chain: Chain) -> bool:
    return chain.lead == r"\exists" or bool(Cue.SOME.within(chain.lead))


def _as_one_step(piece: Piece, role: Role, remark: str) -> Step:
    return Step(piece.position, " ".join(piece.text.split()), role, remark=remark, formula=piece.position)


def _no_relation(chains: list[Chain]) -> str:
    return next((side.error for chain in chains for side in chain.sides if side.error), "it states no relation")
