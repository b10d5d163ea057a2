"""Names that stand alone in a sentence, which may call them vectors or matrices."""

import re
from itertools import product

from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.scripts import is_capital, symbol_of
from symbolic_logit.latex.syntax import Node, items_of
from symbolic_logit.notes.cues import Context
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.terms.operators import num
from symbolic_logit.terms.term import ONE, Var

_NOUN = r"(?P<noun>vectors?|matrix|matrices|向量|矩阵)"
_NAMED_AS = re.compile(rf"(?<!of the )(?<!each ){_NOUN}\s*$", re.IGNORECASE)
_SAID_TO_BE = re.compile(
    rf"\s*(?:(?:(?:is|be|denotes?) (?:an?|the) |(?:are|be) )(?:(?!of |in )[\w-]+ ){{0,3}}"
    rf"|都?(?:是|为|表示)[^，。,的]{{0,6}}){_NOUN}"
)
_JOINS = re.compile(r"[\s,，、]*(?:and|和|与)?\s*")
_DIMENSIONS = re.compile(r"\s*(\d{1,9}|[a-zA-Z])\s*\\times\s*(\d{1,9}|[a-zA-Z])\s*")
_MOST_LISTED = 10


class Mentions:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.listed: list[Node] = []
        """The names of the last list, such as "$A$, $B$ and $C$"."""
        self.lead, self.order = "", -2
        """The words before that list, and the place of its last formula."""

    def read_size(self, context: Context) -> bool:
        """From "$X$ is a $2 \\times 3$ matrix". Says whether the formula was such a size."""
        size, symbols = _DIMENSIONS.fullmatch(context.piece.text), self.knowledge.symbols
        if not size or self.order != context.order - 1 or len(context.piece.before) >= 25:
            return False
        rows, columns = (num(int(text)) if text.isdigit() else Var(text) for text in size.groups())
        for node in self.listed:
            symbol = symbol_of(blank_reading(symbols), node)
            if symbol and not symbol.power and symbol.keys[0] not in symbols.values:
                symbols.guess(symbol.keys[0], (rows, columns))
        return True

    def read(self, node: Node, context: Context) -> None:
        if self.order != context.order - 1 or not _JOINS.fullmatch(context.piece.before):
            self.listed, self.lead = [], context.lead[-30:]
        self.listed, self.order = [*self.listed[-_MOST_LISTED:], *items_of(node)], context.order
        own = _NAMED_AS.search(context.lead[-30:]) or _SAID_TO_BE.match(context.after)
        for item in items_of(node):
            self.named(item, own["noun"].lower() if own else "")
        # A plural is said of the whole list.
        nouns = [said["noun"].lower() for said in (_NAMED_AS.search(self.lead), own) if said]
        for noun, item in product([noun for noun in nouns if noun.endswith("s")], self.listed):
            self.named(item, noun)

    def named(self, node: Node, noun: str) -> None:
        symbols = self.knowledge.symbols
        if (symbol := symbol_of(blank_reading(symbols), node)) and not symbol.power:
            self.knowledge.prose.lone.add(symbol.name)
            key, is_matrix = symbol.keys[0], noun in ("matrix", "matrices", "矩阵")
            known = key in symbols.shapes or key in symbols.values or key in symbols.declared
            if noun and not known and is_matrix == is_capital(symbol.name) and symbol.name != "I":
                symbols.guess(key, (symbols.new_size(), symbols.new_size() if is_matrix else ONE))
