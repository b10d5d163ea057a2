"""LaTeX to terms, with what is known about the symbols."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from symbolic_logit.latex import propositions
from symbolic_logit.latex.chains import chains_of
from symbolic_logit.latex.chance.probability import of_one_joint
from symbolic_logit.latex.expressions import TRANSPOSE, Expressions
from symbolic_logit.latex.functions import is_atom, is_bracket
from symbolic_logit.latex.macros import Macros
from symbolic_logit.latex.matrices.inference import infer_shapes, suspected_matrices
from symbolic_logit.latex.matrices.loosening import (
    LOOSENINGS,
    as_binomials,
    as_rows,
    as_vectors,
    with_lists_as_rows,
    with_squared_lengths,
    without_burdens,
)
from symbolic_logit.latex.matrices.order import moves_a_matrix
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.names import AS_OFTEN_VARIABLES
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.ranges.sets import size_named
from symbolic_logit.latex.reading import Reading, shape_or_scalar
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.syntax import Node, core_of, factors_of, items_of, scripts_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import FUNCTION_LETTERS, MOMENTS
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import TRUE, app, is_op
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Term, Var, walk

MAX_PASSES = 16
_FOR_NOTES = (without_burdens, as_rows, *LOOSENINGS, with_lists_as_rows, as_vectors, as_binomials, with_squared_lengths)
_APPLIED = FUNCTION_LETTERS | {"E"}
_COMPLEMENT_OF_PI = Node("sum", "", (Node("number", "1"), Node("neg", "", (Node("name", r"\pi"),))))
"""Where this stands, π is a probability."""


class Read(NamedTuple):
    term: Term
    reading: Reading
    """The last pass, with what it met on the way."""
    build: Callable[[Reading], Term]
    is_loose: bool = False
    """It fits only without something that the note has said of its symbols."""
    unopened: tuple[str, ...] = ()
    """The names whose formulas are all that it had to do without."""
    misfit: Term | None = None
    """The term at its declared sizes, where they do not fit and none is a guess."""

    def settled(self, symbols: Symbols) -> "Read":
        """Read anew, which may learn shapes."""
        return _settle(symbols, self.reading, self.build)

    def again(self, symbols: Symbols, early: bool = False) -> "Read":
        """One more pass, which learns no shapes. With `early`, a restated name has its first formula."""
        reading = Expressions(symbols, self.reading.sizes, early, self.reading.models)
        reading.take_survey(self.reading)
        return self._replace(term=self.build(reading), reading=reading)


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
    """Builds a term until the shapes that it implies have settled. One that cannot be made to fit teaches nothing."""
    blank = Expressions(symbols, {}, models=models)
    blank.bare, blank.applied = _survey(blank, syntax)
    blank.syntax = syntax
    return _settle(symbols, blank, build)


def _settle(symbols: Symbols, surveyed: Reading, build: Callable[[Reading], Term]) -> Read:
    blank = Expressions(symbols, {}, models=surveyed.models)
    blank.take_survey(surveyed)
    mark = symbols.mark()

    def settled() -> Read:
        blank.sizes = {}
        result, last = Read(TRUE, blank, build), None
        for _ in range(MAX_PASSES):
            before = symbols.version
            result = result.again(symbols)
            if result.term == last:
                break
            last, changed = result.term, infer_shapes(symbols, result.term)
            if not changed and not symbols.set_aside and (stale := _with_new_shapes(symbols, result.reading)):
                symbols.reshape(stale)
            elif any(symbols.merged(entry.definition.body) for entry in result.reading.used):
                symbols.renew()
            elif not changed and symbols.version == before:
                break
        return result

    first = settled()
    if _is_sound(symbols, first.term) and not first.reading.burdens:
        if not (suspects := suspected_matrices(symbols, first.term)):
            return first
        mark, size = symbols.mark(), symbols.new_size()
        for key in suspects:
            symbols.guess(key, (size, size))
        if fits((as_matrices := settled()).term):
            return as_matrices
        if not symbols.strict and moves_a_matrix(first.term, as_matrices.term):
            first = as_matrices
    elif first.reading.keys or first.reading.may_choose or first.reading.has_lists:
        is_declared = symbols.guessed.isdisjoint(first.reading.keys) and not fits(first.term)
        first = first._replace(misfit=first.term if is_declared else None)
        for loosen in LOOSENINGS[:2] if symbols.strict else _FOR_NOTES:
            symbols.go_back(mark)
            if (
                (is_allowed := loosen(symbols, first.reading))
                and _is_sound(symbols, (found := settled()).term)
                and is_allowed()
            ):
                if _transposes(first.term) and not _transposes(found.term):
                    continue  # Its primes would no longer transpose, and any order of factors would do.
                if moves_a_matrix(found.term, first.term):
                    continue
                names = tuple(burden.name for burden in first.reading.burdens if loosen is without_burdens)
                is_loose = len(symbols.set_aside) > mark.set_aside
                return found._replace(is_loose=is_loose, unopened=names, misfit=first.misfit)
    symbols.go_back(mark)
    return first


def _is_sound(symbols: Symbols, term: Term) -> bool:
    """Whether it fits, no letter is both the index of a sum and a size in it, and it divides by no small letter that
    nobody has declared a matrix."""
    divisors = [part.children[1] for part in walk(term) if is_op(part, "div")] if symbols.guessed else []
    for var in (part for divisor in divisors if ONE not in shape_or_scalar(divisor) for part in walk(divisor)):
        if (
            isinstance(var, Var)
            and var.family[:2] not in symbols.declared_in
            and letter_of(var.name) in ascii_lowercase
        ):
            return False
    sums = [part for part in walk(term) if isinstance(part, Bind) and part.op in ("sum", "product")]
    shapes = ((total.var, part.shape) for total in sums for part in walk(total.body) if isinstance(part, Var))
    return fits(term) and not any(index in shape for index, shape in shapes)


def _with_new_shapes(symbols: Symbols, reading: Reading) -> set[str]:
    """The letters that a definition took for numbers, and that this formula shows to be vectors or matrices."""
    wide = {key for key in reading.keys if key in symbols.guessed and key in symbols.shapes}
    bodies = [entry.definition for entry in reading.used if symbols.is_near(entry)] if wide else []
    variables = [var for body in bodies for var in walk(body.body) if isinstance(var, Var) and var not in body.params]
    numbers = [var for var in variables if var.shape == SCALAR]
    moved = [symbols.slopes[var.name].wrt for var in numbers if var.name in symbols.slopes]
    numbers += [var for var in moved if isinstance(var, Var) and symbols.shape(var.family[:2]) not in (None, SCALAR)]
    return {letter_of(var.name) for var in numbers if (var.name, len(var.indices)) in wide}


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
                reading.alone.update([base.text] * (following is None or following.kind == "symbol"))
                if factor.is_a("name", "d") and following and core_of(following).kind == "name":
                    reading.after_d.add(core_of(following).text)
                if base.text in MOMENTS:
                    reading.averaged.update(item.text for item in items_of(below) if item.is_a("name", *"UVWXYZuvxyz"))
                stack += [above] * (not above.is_a("name", "T"))
                continue
            if factor.is_a("big", "sum", "product") and (size := size_named(factor.parts[1])):
                symbols.sizes.add(size)
                reading.alone.add(size)
            if factor == _COMPLEMENT_OF_PI and not symbols.strict:
                symbols.declared.add((r"\pi", 0))
            stack += [base, below] if factor.kind == "script" and above.is_a("name", "T") else factor.parts
    if not symbols.strict:
        reading.of_one_joint = of_one_joint([(factor, content) for factor, content in scripted if content])
    unraised = {(core_of(factor), content) for factor, content in scripted if not scripts_of(factor)[2]}
    for factor, content in scripted:
        is_plain = all(part.kind in ("empty", "name", "number", "product") for part in scripts_of(factor)[1:2])
        name = symbol.handle if is_plain and (symbol := symbol_of(reading, factor)) else core_of(factor).text
        is_raised = scripts_of(factor)[2].kind == "number"
        if (
            is_raised
            and content
            and _is_a_squared_value(symbols, name, content, (core_of(factor), content) in unraised)
        ):
            applied.add(name)
        elif content is None or is_raised:
            bare.add(name)
        elif scripts_of(factor)[2].text in TRANSPOSE:
            continue  # `θᵀ(x)` is a product as often as a value.
        elif (
            content.kind != "number" and (is_atom(content) or (name in FUNCTION_LETTERS and content.kind != "sum"))
        ) or (name == "E" and content.kind != "sum"):
            applied.add(name)
    return bare, applied


def _is_a_squared_value(symbols: Symbols, name: str, content: Node, is_repeated: bool) -> bool:
    """As `K²(u)` is, beside `K(u)`. A power of a factor is seldom followed by a bracket round one term."""
    is_known = name in ("f", "g") or name in symbols.unknown_functions
    is_shown = is_repeated and content.kind not in ("sum", "number")
    is_a_value = symbols.is_variable(name) or (name, 0) in symbols.values
    is_shown |= (content.kind == "name" or content.is_a("number", "0")) and not is_a_value
    return (is_known or is_shown) and name not in (*AS_OFTEN_VARIABLES, "e") and name not in symbols.sizes


def _transposes(term: Term) -> bool:
    """Other than for a `·` between two vectors."""
    dotted = [part.children[0] for part in walk(term) if looks(part, "dot")]
    return any(is_op(part, "transpose") and part not in dotted for part in walk(term))
