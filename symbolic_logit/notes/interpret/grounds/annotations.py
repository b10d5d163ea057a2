"""What an author writes at a link to justify it: under a brace, over its sign, or as a reason in its row. The link is
conditional on what it takes from there."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.chains import chains_of
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.parser import read
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.syntax import Node
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scan.pieces import Piece
from symbolic_logit.terms.matching import Equation, are_alike, fits
from symbolic_logit.terms.operators import COMPARISONS, app, is_op, sides_of, unquantified
from symbolic_logit.terms.term import Bind, Call, Prob, Term, Var, walk

MOST_REASONS = 3
_BRACED = r"\{((?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*)\}"
_OVER_THE_SIGN = re.compile(rf"\\(?:overset|underset|stackrel)\s*{_BRACED}")
_IN_TEXT = re.compile(r"\$([^$]+)\$|\\\((.+?)\\\)")
_ROW_END = re.compile(r"\\\\|\\end\{(?!.?matrix)")
_BRACKETED = re.compile(r"(?:\s|&|\\q?quad|\\[,;: ])*(?:\\left)?([(\[])(.*?)(?:\\right)?[)\]][\s.,]*", re.DOTALL)
_NAME = "the reason beside it"


def under_braces(symbols: Symbols, link: Link) -> Iterator[Premise]:
    """What a brace under a part of the link says that the part is."""
    for pair in (*link.left.annotations, *link.right.annotations):
        with suppress(Unreadable):
            stated = read(symbols, pair, partial(_as_equal, pair)).term
            if fits(stated):
                yield Premise(Equation(*sides_of(stated)), Use.GIVEN, "what its brace says", (), conditions=(stated,))


def _as_equal(pair: tuple[Node, Node], reading: Reading) -> Term:
    return app("=", *map(reading.term, pair))


def in_its_row(symbols: Symbols, link: Link, piece: Piece, claim: Term) -> Iterator[Premise]:
    """As in `&& \\text{since } U^T U = I`, `\\tag{$x = y + z$}` and `\\overset{y^2 = 1}{=}`."""
    for reason in [found for text in _texts(link, piece.text) for found in _links(text, piece)][:MOST_REASONS]:
        try:
            stated = read_link(symbols, reason, placed=False).term
        except Unreadable:
            continue
        if not _is_usable(stated) or are_alike(stated, claim) or stated.names.isdisjoint(claim.names):
            continue
        fact = for_the_family(stated)
        if is_op(stated, "="):
            yield Premise(_as_an_equation(stated, fact), Use.GIVEN, _NAME, (), conditions=(stated,))
        if not is_op(stated, "=") or is_op(stated.children[0], "sum", "mul", "transpose"):
            yield Premise(fact, Use.FACT, _NAME, (), binds=False, conditions=(stated,))


def _texts(link: Link, formula: str) -> list[str]:
    """The formulas over its sign, and those in the rest of its row that are set in words or follow a word for a
    reason."""
    over = _OVER_THE_SIGN.match(formula, link.sign.offset)
    rest = _ROW_END.split(formula[link.right.span[1] :], 1)[0] if link.right.text else ""
    if bracketed := _BRACKETED.fullmatch(rest):
        rest = bracketed[2]
    is_a_reason = Cue.JUSTIFYING.pattern(r"(?:\W|\\[a-z]+)*{}").match(rest) or r"\tag" in rest
    texts = [over[1]] if over else []
    texts += [rest] if is_a_reason else []
    return [part for text in texts for part in [one or other for one, other in _IN_TEXT.findall(text)] or [text]]


def _links(text: str, piece: Piece) -> list[Link]:
    try:
        chains = [chain for chain in chains_of(text, piece.macros) if chain.signs and chain.sides[0].text]
    except Unreadable:
        return []
    plain = [one for one in chains if len(one.signs) == 1 or {sign.relation for sign in one.signs} == {"="}]
    return [Link(chain.sides[0], chain.signs[0], chain.sides[-1], chain.sides[0]) for chain in plain]


def _is_usable(stated: Term) -> bool:
    """One that only rewrites a formula is left to the kernel, since it may hold the very slip."""
    if not fits(stated) or not is_op(stated, *COMPARISONS, "distributed", "in", "independent"):
        return False
    left, right = sides_of(stated)
    is_unknown = any(isinstance(x, Prob) or (isinstance(x, Call) and not x.definition) for x in walk(stated))
    is_rewritten = left.names == right.names and not is_unknown and not any(isinstance(x, Var) for x in (left, right))
    has_a_formula = isinstance(left, Call) and left.definition is not None and right.names <= left.names
    return bool(stated.names) and not is_rewritten and not has_a_formula


def _as_an_equation(stated: Term, fact: Term) -> Equation:
    """It holds at each value of its indices, and a formula for a function at each argument."""
    left, right = sides_of(unquantified(stated))
    general = [arg for arg in left.args if isinstance(arg, Var)] if isinstance(left, Call) else []
    while isinstance(fact, Bind):
        general, fact = [*general, fact.var], fact.body
    return Equation(left, right, frozenset(var for var in general if var.name in left.names & right.names))
