"""LaTeX to terms, with what is known about the symbols."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from symbolic_logit.latex import propositions
from symbolic_logit.latex.chains import chains_of
from symbolic_logit.latex.expressions import Expressions
from symbolic_logit.latex.functions import is_atom, is_bracket
from symbolic_logit.latex.inference import infer_shapes
from symbolic_logit.latex.macros import Macros
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.scripts import symbol_of
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.syntax import Node, core_of, factors_of, scripts_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.errors import ShapeError
from symbolic_logit.terms.operators import app
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.term import Term, Var

MAX_PASSES = 16
_COMPLEMENT_OF_PI = Node("sum", "", (Node("number", "1"), Node("neg", "", (Node("name", r"\pi"),))))
"""Where this stands, π is a probability."""


class Read(NamedTuple):
    term: Term
    reading: Reading
    """The last pass, with what it met on the way."""
    again: Callable[[], Term]
    """Reads it once more, with the first formula of each name that was restated."""


def parse(source: str, symbols: Symbols | None = None) -> Term:
    """One expression, or one chain of relations. Raises Unreadable."""
    chains = chains_of(source, Macros())
    if len(chains) != 1 or chains[0].lead:
        raise Unreadable("this is not one formula")
    sides, signs = chains[0].sides, chains[0].signs
    for side in sides:
        if side.error:
            raise Unreadable(side.error)

    def build(reading: Reading) -> Term:
        reading.offset = 0 if sides[0].text == source and not signs else None
        links = [
            propositions.relation(reading, sign.relation, left.node, right.node)
            for sign, left, right in zip(signs, sides, sides[1:], strict=False)
        ]
        return app("and", *links) if len(links) > 1 else links[0] if links else reading.term(sides[0].node)

    symbols = symbols or Symbols()
    symbols.preview(source)
    return read(symbols, [side.node for side in sides], build).term


def blank_reading(symbols: Symbols) -> Reading:
    return Expressions(symbols, {})


def read(symbols: Symbols, syntax: Sequence[Node], build: Callable[[Reading], Term], models: bool = True) -> Read:
    """Builds a term until the shapes that it implies have settled."""
    sizes: dict[int, Var] = {}
    bare, applied = _survey(Expressions(symbols, sizes), syntax)

    def one_pass(early: bool) -> tuple[Term, Reading]:
        reading = Expressions(symbols, sizes, early, models)
        reading.bare, reading.applied = bare, applied
        return build(reading), reading

    def settled() -> tuple[Term, Reading]:
        last = None
        for _ in range(MAX_PASSES):
            before = symbols.version
            term, reading = one_pass(False)
            if term == last:
                break
            last, changed = term, infer_shapes(symbols, term)
            if any(symbols.merged(entry.definition.body) for entry in reading.used):
                symbols.renew()
            elif not changed and symbols.version == before:
                break
        return term, reading

    older = dict(symbols.shapes) if symbols.guessed else {}
    term, reading = settled()
    stale = [key for key in reading.keys if key in symbols.guessed and key in older]
    if stale and not _fits(term):
        # A letter that was a vector in one formula may be a number in the next.
        kept = dict(symbols.shapes)
        for key in reading.keys & symbols.guessed:
            symbols.shapes.pop(key, None)
        fresh = settled()
        if _fits(fresh[0]):
            term, reading = fresh
        else:
            symbols.shapes = kept
    return Read(term, reading, lambda: one_pass(True)[0])


def _fits(term: Term) -> bool:
    try:
        shape_of(term)
    except ShapeError:
        return False
    return True


def _survey(reading: Reading, syntax: Sequence[Node]) -> tuple[set[str], set[str]]:
    """The names that stand bare, and those that are plainly applied. Also learns the families and the sizes."""
    symbols, bare, applied = reading.symbols, set[str](), set[str]()
    stack, scripted = list(syntax), []
    while stack:
        factors = factors_of(stack.pop())
        for place, factor in enumerate(factors):
            base, below, above = scripts_of(factor)
            if base.kind == "name":
                following = factors[place + 1] if place + 1 < len(factors) else None
                content = core_of(following).parts[0] if following and is_bracket(following) else None
                scripted.append((factor, content))
                stack += [above] * (not above.is_a("name", "T"))
                continue
            if factor.kind == "big" and factor.parts[1].kind == "name":
                symbols.sizes.update([factor.parts[1].text] * (factor.text in ("sum", "product")))
            if factor == _COMPLEMENT_OF_PI and not symbols.strict:
                symbols.declared.add((r"\pi", 0))
            stack += [base, below] if factor.kind == "script" and above.is_a("name", "T") else factor.parts
    for factor, content in scripted:
        is_plain = all(part.kind in ("empty", "name", "number", "product") for part in scripts_of(factor)[1:2])
        name = symbol.handle if is_plain and (symbol := symbol_of(reading, factor)) else core_of(factor).text
        if content is None or scripts_of(factor)[2].kind == "number":
            bare.add(name)
        elif is_atom(content) and content.kind != "number":
            applied.add(name)
    return bare, applied
