"""Primes as transposes, in a formula that shows them to be so, as `X'X` and `u'Mu` do.

Elsewhere a prime may as well mark a derivative or another value, and only the shapes can tell. A raised t or τ is
read by the same signs, where the formula has no other use for the letter.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from symbolic_logit.latex.naming.letters import is_bold, is_capital, letter_of
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, factors_of, nodes, scripts_of
from symbolic_logit.latex.vocabulary import FUNCTION_LETTERS, MOMENTS

_TOP = Node("symbol", r"\top")


def with_transposes(sides: Sequence[Node]) -> Sequence[Node]:
    """The sides of one formula, with `^⊤` for each prime or letter that transposes."""
    for letter in (Node("name", "t"), Node("name", r"\tau")):
        parts = [part for side in sides for part in nodes(side)]
        if 0 < sum(scripts_of(part)[2] == letter and not part.text for part in parts) == parts.count(letter):
            primed = [_with_primes_for(letter, side) for side in sides]
            turned = _with_primes_turned(primed, is_a_letter=True)
            sides = sides if turned is primed else turned
    return _with_primes_turned(sides)


def _with_primes_for(letter: Node, node: Node) -> Node:
    parts = tuple(_with_primes_for(letter, part) for part in node.parts)
    is_raised = node.kind == "script" and parts[2] == letter
    return replace(node, text="'", parts=(*parts[:2], EMPTY)) if is_raised else replace(node, parts=parts)


def _with_primes_turned(sides: Sequence[Node], is_a_letter: bool = False) -> Sequence[Node]:
    parts = [part for side in sides for part in nodes(side)]
    if not any(map(_is_primed, parts)) or any(map(_shows_a_derivative, parts)):
        return sides
    others = {*_other_values(parts)}
    is_symmetry = any(_is_primed(side) and _unprimed(side) in sides and _is_a_bold_capital(side) for side in sides)
    is_reversal = any(map(_is_of_capitals, parts)) and not any(part.kind == "sum" for part in parts)
    is_inner = is_a_letter and any(_are_bold_vectors(*pair) for part in parts for pair in pairwise(factors_of(part)))
    if not (is_symmetry or is_reversal or is_inner) and not any(_shows_a_transpose(part, others) for part in parts):
        return sides
    return [_turned(side, others) for side in sides]


def _is_primed(node: Node) -> bool:
    return node.is_a("script", "'")


def _unprimed(node: Node) -> Node:
    base, below, above = node.parts
    return replace(node, text="", span=None) if below or above else base


def _is_of_capitals(node: Node) -> bool:
    """`(AB)'`, whose derivative would be a sum."""
    factors = factors_of(node.parts[0].parts[0]) if _is_primed(node) and node.parts[0].kind == "group" else ()
    return len(factors) > 1 and all(factor.kind == "name" and is_capital(factor.text) for factor in factors)


def _are_bold_vectors(first: Node, second: Node) -> bool:
    names = [core_of(factor).text for factor in (first, second)]
    return _is_primed(first) and not scripts_of(second)[2] and all(map(is_bold, names)) and not is_capital(names[0])


def _shows_a_derivative(node: Node) -> bool:
    """`y''`, `(F²)'`, `(log x)'` and `R'(t)`."""
    if _is_primed(node) and node.parts[0].kind == "group":
        inside = node.parts[0].parts[0]
        return scripts_of(inside)[2].kind == "number" or any(part.kind == "function" for part in nodes(inside))
    return node.is_a("script", "''") or any(
        _is_primed(one) and not _is_a_function(one) and bracket.is_a("group", "( )") and _is_small(bracket.parts[0])
        for one, bracket in pairwise(factors_of(node))
    )


def _other_values(parts: Sequence[Node]) -> Iterator[Node]:
    """The primed names of `Σ_{s'}`, `k(x, x')`, `x − x'` and `x'ᵀ`."""
    for part in parts:
        below = part.parts[0] if part.kind == "big" else scripts_of(part)[1]
        yield from filter(_is_primed, nodes(below))
        if part.kind in ("list", "sum"):
            items = [item.parts[0] if item.kind == "neg" else item for item in part.parts]
            twins = (item for item in items if _is_primed(item) and _unprimed(item) in items)
            yield from (twin for twin in twins if part.kind == "list" or not is_capital(core_of(twin).text))
        elif _is_primed(part) and (part.parts[2].text in ("T", r"\top") or part.parts[2].kind == "number"):
            yield part
            yield replace(part, parts=(*part.parts[:2], EMPTY))


def _shows_a_transpose(node: Node, others: set[Node]) -> bool:
    """A product that has a factor and its transpose, or a prime on a list, a table or a bracket of bold letters."""
    if _is_primed(node) and node.parts[0].kind in ("group", "table"):
        inside = node.parts[0].parts[0] if node.parts[0].kind == "group" else node.parts[0]
        is_a_list = inside.kind == "table" or (inside.kind == "list" and set(inside.signs) == {","})
        is_of_vectors = any(is_bold(part.text) for part in nodes(inside))
        return is_a_list or (is_of_vectors and not any(part.text in ("T", r"\top", r"\cdot") for part in nodes(inside)))
    factors = [factor for factor in factors_of(node) if not factor.is_a("symbol", r"\,")]
    primed = [place for place, factor in enumerate(factors) if _is_primed(factor) and factor not in others]
    return any(
        _are_paired(factors, place, other)
        for place in primed
        for other, factor in enumerate(factors)
        if factor == _unprimed(factors[place]) and core_of(factor).text not in ("f", "g", "h", r"\sigma")
    )


def _are_paired(factors: Sequence[Node], primed: int, plain: int) -> bool:
    """As in `e'e`, `x'Ax`, `A Var(y) A'` and `(x − μ)(x − μ)'`. A light `XX'` may be of two copies."""
    core, between = core_of(factors[plain]), factors[min(primed, plain) + 1 : max(primed, plain)]
    if is_bold(core.text) or (core.kind == "group" and core.parts[0].kind == "sum"):
        return True
    has_a_matrix = any(core_of(factor).text in MOMENTS for factor in between) or all(map(_has_a_matrix, between))
    return has_a_matrix and (primed < plain or (bool(between) and is_capital(core.text)))


def _has_a_matrix(node: Node) -> bool:
    """A capital or a bold letter. A bracket round one name or a list may hold arguments."""
    core = core_of(node)
    if core.kind == "group" and core_of(core.parts[0]).kind in ("name", "list"):
        return False
    return any(part.kind == "name" and (is_capital(part.text) or is_bold(part.text)) for part in nodes(core))


def _turned(node: Node, others: set[Node], is_applied: bool = False) -> Node:
    parts = tuple(
        _turned(part, others, node.kind == "product" and _is_a_function(part) and following.is_a("group", "( )"))
        for part, following in pairwise((*node.parts, EMPTY))
    )
    if not _is_primed(node) or node in others or is_applied or parts[0].kind == "function":
        return replace(node, parts=parts)
    base, below, above = parts
    inner = (_unprimed(replace(node, parts=parts)), EMPTY) if above else (base, below)
    return Node("script", "", (*inner, _TOP), node.span)


def _is_small(node: Node) -> bool:
    return node.kind == "name" and not is_capital(node.text) and not is_bold(node.text)


def _is_a_bold_capital(node: Node) -> bool:
    return is_bold(name := core_of(node).text) and is_capital(name)


def _is_a_function(node: Node) -> bool:
    """If a bracket follows it."""
    return _is_small(core_of(node)) and letter_of(core_of(node).text) in FUNCTION_LETTERS
