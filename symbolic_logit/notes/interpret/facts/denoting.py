"""A definition whose equals sign is in words: "let $a$ denote $e^w$", "denote $e^w$ by $a$"."""

import re
from contextlib import suppress
from dataclasses import dataclass

from symbolic_logit.latex.chains import Side
from symbolic_logit.latex.chance.laws import names_a_law
from symbolic_logit.latex.syntax import core_of, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import FORMULA, Cue, pattern
from symbolic_logit.notes.scope.definitions import is_circular
from symbolic_logit.notes.scope.heads import head_of
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.matching import fits

_SPACE = re.compile(r"\s*(?:\\math(?:bb|cal)\s*\{?[A-DF-OQ-Z]|\\?[CLR]\^)")
"""Such as `C^2` or `ℝ^n`."""


@dataclass
class Denoting:
    last: Side | None = None
    """The inline formula before this one, if it states nothing."""
    order: int = -2

    def read(self, knowledge: Knowledge, context: Context, side: Side) -> None:
        """For an inline formula that states nothing."""
        earlier, self.last = self.last if self.order == context.order - 1 else None, side
        self.order, words = context.order, f"{context.lead[-80:]}{FORMULA}{context.after[:12]}"
        if not earlier or knowledge.symbols.strict or context.is_denied or context.is_in_a_goal:
            return
        if Cue.OR.within(context.further(6)):
            return
        for phrase, pair in (("denotes", (earlier, side)), ("is_denoted", (side, earlier))):
            if pattern("phrases", phrase, r"{}(?:\s*[,.;:，。；：][^@]*|\s+and\b[^@]*|\s*)$").search(words):
                with suppress(Unreadable):
                    _define(knowledge, *pair)


def _define(knowledge: Knowledge, name: Side, formula: Side) -> None:
    """A size, a law, a space, a list or another name is rather what the name is said to be like."""
    head, node = head_of(knowledge.symbols, name.node), formula.node
    is_a_size = any(part.is_a("symbol", r"\times") for part in nodes(node))
    if not head or head.pattern or head.known(knowledge.symbols) or is_a_size:
        return
    if names_a_law(node) or _SPACE.match(formula.text):
        return
    if node.kind == "list" or (core_of(node).kind == "name" and head_of(knowledge.symbols, node)):
        return
    draft = knowledge.definitions.draft(head, formula)
    if draft.term.names and fits(draft.term) and not is_circular(draft) and not draft.read.reading.unmodelled:
        knowledge.define(draft, None, restates=False, may_be_new=False)
