"""`a_1 + a_2 + … + a_n` as a sum, and likewise a product."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from symbolic_logit.latex.grammar.patterns import LAST, Slot, free_letters, is_an_instance, pattern_of
from symbolic_logit.latex.syntax import DOTS, Node, core_of, covering, factors_of, product_of
from symbolic_logit.latex.vocabulary import FUNCTION_LETTERS

MOST_WRITTEN = 12
"""Of the members before the dots, how many may belong to the run."""
_MINUS_DOTS = Node("neg", "", (DOTS,))


def fill_sum(terms: Sequence[Node], freely: bool = False) -> list[Node]:
    """Dots are left where the terms on their two sides show no pattern. With `freely`, a run may start at a letter, and
    its index may have offsets."""
    terms = without_a_middle([part for term in terms for part in _with_its_dots_apart(term)])
    if _MINUS_DOTS in terms[1:-1] and all(term.kind == "neg" for term in terms[terms.index(_MINUS_DOTS) - 1 :][:3]):
        terms = [DOTS if term == _MINUS_DOTS else term for term in terms]
    while DOTS in terms:
        place = terms.index(DOTS)
        filled = series("sum", terms[:place], terms[place + 1 : place + 2], 1, freely)
        if filled is None:
            break
        below, last, body = filled[-1].parts
        if terms[place + 2 :] == [DOTS] and last.kind == "name":  # It has shown its general term, and goes on.
            return [*filled[:-1], replace(filled[-1], parts=(below, Node("symbol", r"\infty"), body))]
        terms = filled + terms[place + 2 :]
    return terms


def _with_its_dots_apart(term: Node) -> list[Node]:
    """`a_2 ⋯ + a_n` lacks a sign before its dots, and `a_2 + ⋯ a_n` one after them."""
    factors = factors_of(term.parts[0] if term.kind == "neg" else term)
    if len(factors) > 1 and factors[0] == DOTS and DOTS not in factors[1:] and factors[1].kind != "symbol":
        parts = [DOTS, product_of(factors[1:])]
        return [Node("neg", "", (part,), part.span) for part in parts] if term.kind == "neg" else parts
    if len(factors) < 2 or factors[-1] != DOTS or DOTS in factors[:-1] or factors[-2].kind == "symbol":
        return [term]
    rest = product_of(factors[:-1])
    return [Node("neg", "", (rest,), covering(term, rest)) if term.kind == "neg" else rest, DOTS]


def fill_product(factors: list[Node]) -> list[Node]:
    """Dots that make no product are left, since `1 … n` may be a range."""
    plain = [factor for factor in factors if not factor.is_a("symbol", r"\cdot", r"\times")]
    if plain.count(DOTS) != 1:
        return factors
    before, after = plain[: plain.index(DOTS)], plain[plain.index(DOTS) + 1 :]
    if len(plain) > 3 or all(factor.kind in ("script", "factorial") for factor in before):
        for width in range(1, min(len(after), 4) + 1):
            if filled := series("product", before, after[:width], width):
                return [*filled[:-1], Node("group", "{ }", (filled[-1],)), *after[width:]]
    return (_counted_down(before, after) if before and after else None) or factors


def fill_list(op: str, items: Sequence[Node]) -> Node | None:
    """`max(a_1, …, a_n)` as a maximum over an index, where the run is the whole list."""
    filled = series(op, items[:-2], items[-1:], 1) if DOTS in items[-2:-1] else None
    return filled[0] if filled and len(filled) == 1 else None


def _counted_down(before: list[Node], after: list[Node]) -> list[Node] | None:
    """`α_t α_{t−1} ⋯ α_1`, for a small letter that names no function, so that the order does not matter."""
    letter = core_of(after[0])
    members = list(takewhile(lambda one: one.kind == "script" and core_of(one) == letter, before[::-1]))[::-1]
    if not members or not re.fullmatch(r"\\?[a-z]+", letter.text) or letter.text in FUNCTION_LETTERS:
        return None
    top = members[0].parts[1]
    lower = [Node("sum", "", (top, Node("neg", "", (Node("number", str(at)),)))) for at in range(1, len(members))]
    filled = series("product", after[:1], members[:1], 1)
    if not filled or members[1:] != [replace(members[0], parts=(letter, one, members[0].parts[2])) for one in lower]:
        return None
    whole = replace(filled[0], span=covering(members[0], after[0]))
    return [*before[: -len(members)], Node("group", "{ }", (whole,)), *after[1:]]


def without_a_middle(members: list[Node]) -> list[Node]:
    """`a_1, …, a_i, …, a_n` shows one member of its run on the way."""
    for place in range(1, len(members) - 3):
        before, gap, middle, other, last = members[place - 1 : place + 4]
        if gap == other == DOTS:
            indices = [next(free_letters(members))]
            whole, part = (pattern_of({(0,): before, (LAST,): end}, indices) for end in (last, middle))
            if whole and part and part.body == whole.body and any(part.runs):
                return members[:place] + members[place + 2 :]
    return members


def series(op: str, before: Sequence[Node], last: Sequence[Node], width: int, freely: bool = True) -> list[Node] | None:
    """`before`, with those of its final members that start the series replaced by the whole series."""
    if not last or DOTS in last:
        return None
    final, index = product_of(last), next(free_letters([*before, *last]))
    members = [product_of(before[end - width : end]) for end in range(len(before), width - 1, -width)]
    members = members[:MOST_WRITTEN][::-1]
    for start in range(len(members)):
        places: Slot = {(at,): member for at, member in enumerate(members[start:])}
        if (found := pattern_of(places | {(LAST,): final}, [index])) and (run := found.runs[0]):
            # 1 + 3 + … + n has a step that is not 1.
            is_irregular = start and is_an_instance(members[start - 1], found.body, index)
            if is_irregular or not (found.is_plain or (freely and found.body != index)):
                return None
            rest = before[: len(before) - len(places) * width]
            return [*rest, replace(run.under(op, found.body), span=covering(before[len(rest)], final))]
    return None
