"""A place in a list of tokens, and what can be seen by looking ahead from it."""

from collections.abc import Iterator

from symbolic_logit.latex.grammar.bound import TESTS
from symbolic_logit.latex.syntax import Node, Span
from symbolic_logit.latex.tokens import Token, Unreadable, argument_end, shown
from symbolic_logit.latex.vocabulary import ACCENTS, FONTS, GREEK, INDEX_LETTERS, RELATIONS

OPENERS = frozenset({"(", "[", "{", r"\{", r"\langle", r"\left.", r"\lfloor", r"\lceil"})
CLOSERS = frozenset({")", "]", "}", r"\}", r"\rangle", r"\right.", r"\rfloor", r"\rceil"})
SEPARATORS = frozenset({",", ";", ":", r"\mid", "|", r"\|"})
BINDERS = frozenset({r"\sum", r"\prod", '"max', '"min', '"argmin', '"argmax', '"lim'})
_STARTS_A_NAME = GREEK | FONTS | ACCENTS
_ENDS_TERM = RELATIONS | {"+", "-", ",", ";", "&", r"\\"}


def is_letter_in_a_font(text: str) -> bool:
    """Such a token is `\\mathsf{a}`, or the like."""
    return text.startswith(r"\math") and text[-1] == "}"


def nesting(text: str) -> int:
    """1 for a token that opens something, and −1 for one that closes it."""
    if text in OPENERS or text.startswith(r"\begin{"):
        return 1
    return -1 if text in CLOSERS or text.startswith(r"\end{") else 0


class Cursor:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens, self.place = tokens, 0
        self.texts = [token.text for token in tokens] + ["", "", ""]

    def peek(self, ahead: int = 0) -> str:
        return self.texts[self.place + ahead]

    def take(self) -> str:
        if self.place >= len(self.tokens):
            raise self.unexpected()
        self.place += 1
        return self.texts[self.place - 1]

    def accept(self, *texts: str) -> bool:
        found = self.texts[self.place] in texts
        self.place += found
        return found

    def gap(self, ahead: int = 0) -> int:
        return self.tokens[self.place + ahead].gap if self.place + ahead < len(self.tokens) else 1

    def unexpected(self) -> Unreadable:
        if self.place < len(self.tokens):
            return Unreadable(f"cannot read `{shown(self.tokens[self.place])}` here")
        return Unreadable(f"nothing follows `{shown(self.tokens[-1])}`" if self.tokens else "one side is empty")

    def node(self, kind: str, text: str, start: int, *parts: Node) -> Node:
        return Node(kind, text, parts, self.span(start))

    def span(self, start: int) -> Span:
        """None where the tokens since `start` are only a part of what one macro stands for."""
        tokens, end = self.tokens, self.place
        if start >= end or (start and tokens[start - 1].end > tokens[start].start):
            return None
        if end < len(tokens) and tokens[end].start < tokens[end - 1].end:
            return None
        return (tokens[start].start, tokens[end - 1].end)

    def level(self, start: int) -> Iterator[tuple[int, int]]:
        """The places from `start` to the end of the enclosing bracket, each with its depth."""
        depth = 0
        for place in range(start, len(self.tokens)):
            depth += nesting(self.texts[place])
            if depth < 0:
                return
            yield place, depth

    def next_term(self, start: int) -> Iterator[int]:
        for place, depth in self.level(start):
            if not depth and self.texts[place] in _ENDS_TERM and place > start:
                return
            yield place

    def next_term_uses(self, start: int, names: set[str]) -> bool:
        """Whether it uses one of the names before binding that name anew."""
        place = self.first_use(start, names)
        return (
            place is not None
            and not self.is_bound_at(place)
            and not self.is_tested(place)
            and not self.is_under_a_bare_sum(start, place, names)
        )

    def is_under_a_bare_sum(self, start: int, place: int, names: set[str]) -> bool:
        """One that names no index and has no other to take, as the second in `Σ xᵢ Σ yᵢ`."""
        signs = [at for at in range(start, place) if self.texts[at] == r"\sum" and self.texts[at + 1] not in "_^"]
        return bool(signs) and self.likely_index(signs[-1] + 1, names) is None

    def first_use(self, start: int, names: set[str]) -> int | None:
        """A term that binds `t′` may still use t, one that binds t may use `t′`, and one that binds x₁ may use x₂."""
        places = [place for place in self.next_term(start) if self.texts[place] in names]
        has_members = any("_" in name for name in names)
        if has_members and places and self.is_bound_at(places[0]) and self.member_at(places[0]) not in names:
            places = [place for place in places if self.member_at(place) in names]
        is_primed = bool(places) and f"{self.texts[places[0]]}'" in names
        if places and self.is_bound_at(places[0]) and self.has_a_prime(places[0]) != is_primed:
            places = [place for place in places if self.has_a_prime(place) == is_primed]
        return next(iter(places), None)

    def member_at(self, place: int) -> str:
        """The letter there, with its subscript."""
        end = argument_end(self.tokens, place + 2) if self.texts[place + 1 : place + 2] == ["_"] else place + 1
        return "".join(text for text in self.texts[place:end] if text not in "{}")

    def has_a_prime(self, place: int) -> bool:
        return "".join(self.texts[place + 1 : place + 4]).lstrip("^{").startswith("'")

    def later_term_uses(self, start: int, names: set[str]) -> bool:
        """The same, past terms that are constant, as in `Σ a + b + xᵢ`."""
        while not self.next_term_uses(start, names):
            places = list(self.next_term(start))
            start += len(places) + 1
            has_a_binder = any(self.texts[place] in BINDERS for place in places)
            if not names or has_a_binder or self.texts[start - 1 : start] not in (["+"], ["-"]):
                return False
        return True

    def next_term_binds(self, start: int, names: set[str]) -> bool:
        place = self.first_use(start, names)
        return place is not None and self.is_bound_at(place)

    def is_bound_at(self, place: int) -> bool:
        while place > 2 and self.texts[place - 1] == "," and self.texts[place - 2].isalpha():  # As in `Σ_{i,j}`.
            place -= 2
        if place > 3 and {self.texts[place + at] for at in (-3, -1, 1) if place + at < len(self.texts)} <= {
            "<",
            r"\le",
        }:
            place -= 4  # The j of `1 ≤ i < j ≤ n`.
        mark = next((at for at in range(place - 1, max(0, place - 4), -1) if self.texts[at] != "{"), 0)
        return self.is_below_a_binder(mark)

    def is_below_a_binder(self, mark: int) -> bool:
        """Whether this is the `_` of a sum or the like, whose upper limit may be written first."""
        if self.texts[mark] != "_" or not mark:
            return False
        start, depth = mark - 1, 0
        while start > 0 and (depth := depth + (self.texts[start] == "}") - (self.texts[start] == "{")) > 0:
            start -= 1
        is_after_limit = start > 1 and self.texts[start - 1] == "^" and self.texts[start - 2] in BINDERS
        return is_after_limit or self.texts[mark - 1] in BINDERS

    def is_tested(self, place: int) -> bool:
        """Whether this is the `i` of a sum over `y_i ≠ h_i`, and not of one from `z_i = 1` to an upper bound."""
        before = self.texts[max(0, place - 3) : place]
        if "_" not in before[-2:] and before != ["^", "{", "("]:
            return False
        for start in range(place - 1, max(1, place - 20), -1):
            if self.texts[start - 2] in BINDERS and self.texts[start - 1 : start + 1] == ["_", "{"]:
                below = [at for at, _ in self.level(start + 1)]
                if place not in below or self.texts[below[-1] + 2 : below[-1] + 3] == ["^"]:
                    return False
                signs = [self.texts[at] for at in below if self.texts[at] in (*TESTS, ",", ":", r"\in")]
                return len(signs) == 1 and signs[0] in TESTS and signs[0] not in self.texts[start:place]
        return False

    def likely_index(self, start: int, taken: set[str]) -> str | None:
        """For a sum that names none: the first index letter in a script of the term ahead."""
        for place in self.next_term(start):
            before = self.texts[max(0, place - 3) : place]
            if self.texts[place] in INDEX_LETTERS - taken and ("_" in before or before == ["^", "{", "("]):
                return self.texts[place]
        return None

    def likely_outcome(self, start: int, taken: set[str]) -> str | None:
        """For a sum that names no index: the x of the term ahead, if each of its densities is one of x alone."""
        heads = [at for at in self.next_term(start) if self.texts[at : at + 2] in (["p", "("], ["P", "("], ["q", "("])]
        brackets = {"".join(self.texts[at + 2 : at + 4]) for at in heads}
        return next((name for name in {*"xyz"} - taken if brackets == {name + ")"}), None)

    def is_constant_ahead(self) -> bool:
        """Whether the term ahead has only Greek letters, accented ones, and a, b or c. An x may be short for xᵢ."""
        letters = (at for at in self.next_term(self.place) if self.texts[at].isalpha() and self.texts[at] not in "abc")
        return all(not ACCENTS.isdisjoint(self.texts[max(0, at - 2) : at]) for at in letters)

    def stands_alone(self) -> bool:
        """Whether a sign has no operand, as in `P(+ | D)`."""
        return self.peek(1) in (")", r"\mid", ",") or (self.peek(1) == "|" and not self.bar_is_paired(1))

    def is_name(self, place: int) -> bool:
        """Whether a name starts there, perhaps in braces."""
        text = next((text for text in self.texts[place : place + 4] if text != "{"), "")
        return text.isalpha() or text in _STARTS_A_NAME or is_letter_in_a_font(text)

    def bar_is_paired(self, ahead: int = 0) -> bool:
        bar, count = self.peek(ahead), 0
        for place, depth in self.level(self.place + ahead):
            if not depth and self.texts[place] in ("&", r"\\"):
                break
            count += not depth and self.texts[place] == bar
            if count == 2:
                return True
        return False
