"""Tokens to syntax, by precedence. It consumes every token or raises Unreadable.

Factors are left side by side, since only the symbols can tell `σ(s)` from `y(1 − y)`.
"""

import re
from collections.abc import Callable
from functools import partial

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.grammar.atoms import LOGIC, MAX_NESTING, SIGNS, STOPS, Atoms, is_otherwise
from symbolic_logit.latex.grammar.bars import with_wide_bar
from symbolic_logit.latex.grammar.bound import bound_names, separated, tested_index
from symbolic_logit.latex.grammar.cursor import BINDERS, CLOSERS, SEPARATORS
from symbolic_logit.latex.grammar.dots import fill_product, fill_sum
from symbolic_logit.latex.grammar.marks import parted_after_d
from symbolic_logit.latex.syntax import DOTS, EMPTY, Node, core_of, covering, mentions, scripts_of
from symbolic_logit.latex.tokens import Token, Unreadable, argument_end

_RELATIONS = words.RELATIONS | {r"\implies", r"\iff"}
_GAPS = words.RELATIONS | {":", ",", ";", "}"}
_BIG = {r"\sum": "sum", r"\prod": "product", r"\int": "integral", '"lim': "limit", '"sup': "sup", '"inf': "inf"}
_BIG |= {f'"{word}': word for word in ("argmin", "argmax", "max", "min")}
_BIG |= {operator: operator for operator in words.UNKNOWN_OPERATORS}
_AS_BIG = {
    r"\lor": r"\bigcup",
    r"\land": r"\bigcap",
    r"\times": r"\bigtimes",
    r"\otimes": r"\bigotimes",
    r"\oplus": r"\bigoplus",
}
_OF_AN_OBJECTIVE = (r"\sum", r"\prod", r"\frac", r"\|")
_TRANSPOSED = re.compile(r"\) \^ (?:\{ )?(?:T|\\top)")
Annotations = tuple[tuple[Node, Node], ...]


def parse_syntax(tokens: list[Token]) -> tuple[Node, Annotations]:
    """Also what stands under each brace, with the value that the brace gives it."""
    grammar = _Grammar(tokens)
    node = grammar.listing()
    if grammar.peek():
        raise grammar.unexpected()
    return node, tuple(grammar.annotations)


class _Grammar(Atoms):
    def infix(self, kind: str, operand: Callable[[], Node], is_sign: Callable[[str], bool]) -> Node:
        start, parts, signs = self.place, [operand()], []
        while is_sign(self.peek()):
            signs.append(self.take())
            parts.append(operand())
        return self.node(kind, " ".join(LOGIC.get(sign, sign) for sign in signs), start, *parts) if signs else parts[0]

    def listing(self) -> Node:
        return self.infix("list", self.logic, lambda text: text in SEPARATORS and text != self.bar)

    def logic(self) -> Node:
        return self.infix("logic", self.relation, LOGIC.__contains__)

    def relation(self) -> Node:
        return self.infix("relation", self.sum, _RELATIONS.__contains__)

    def sum(self, goes_on: Callable[[], bool] = lambda: True) -> Node:
        start, terms = self.place, [self.signed()]
        while self.peek() in ("+", "-", r"\pm", r"\mp") and goes_on():
            self.accept("+")
            terms.append(self.signed())
            terms = with_wide_bar(terms)
        if self.peek() in (r"\over", r"\choose") and self.texts[start - 1] in ("{", ""):
            top = self.node("sum", "", start, *terms) if len(terms) > 1 else terms[0]
            kind = "fraction" if self.take() == r"\over" else "binomial"
            return self.node(kind, "", start, _bare(top), _bare(self.nested(self.sum)))
        terms = fill_sum(terms) if len(terms) > 1 else terms
        return self.node("sum", "", start, *terms) if len(terms) > 1 else terms[0]

    def signed(self) -> Node:
        start = self.place
        if self.in_script and self.peek() in _GAPS:
            return Node("symbol")
        if self.in_script and self.peek(1) != "}" and self.accept("/", r"\odot", *words.UNKNOWN_PRODUCTS):
            return self.node("relation", self.texts[start], start, Node("symbol"), self.nested(self.product))
        if self.peek() in ("+", "-") and self.stands_alone() and self.texts[start - 1] in ("(", "|", ",", "=", r"\mid"):
            return self.node("name", f"{{{self.take()}}}", start)
        if self.accept("-", r"\neg"):
            return self.node("neg" if self.texts[start] == "-" else "not", "", start, self.nested(self.signed))
        if self.accept(r"\pm", r"\mp"):
            return self.node("pm", self.texts[start], start, self.product())
        self.accept("+")
        return self.product()

    def product(self) -> Node:
        start, factors = self.place, [self.factor(False)]
        while self.takes_a_minus(start, factors[-1]) or not self.ends_product(core_of(factors[-1]).is_a("function")):
            at, text = self.place, self.peek()
            if text in ("|", r"\|") and (self.peek(1) in ("_", "^") or not self.bar_is_paired()):
                if text != "|" or self.peek(1) not in ("_", "^"):
                    break
                body = self.node("product", "", start, *factors) if len(factors) > 1 else factors[0]
                self.take()
                factors = [self.evaluated(start, body)]
                continue
            if text == r"\cdot" and self.integrating and self.peek(1) == "d" and self.is_name(self.place + 2):
                self.take()
                break
            if text in SIGNS and self.peek(1) not in (")", "]", "}", ",", r"\rangle"):
                self.take()
                self.accept(*[text] * (text in (r"\times", r"\cdot")))  # It is repeated where a row breaks.
                star = [Node("symbol", "*")] * (text == "*")
                factors.append(self.node("symbol", r"\cdot" if text in "*." else text, at, *star))
            elif self.gap() == 2:
                factors.append(Node("symbol", r"\,"))
            negative = self.peek() == "-"
            factors.append(self.nested(self.signed) if negative else self.factor(core_of(factors[-1]).is_a("function")))
        if len(factors) > 1 and not self.in_script and self.is_numbered(*factors[-2:]):
            factors[-2:] = [Node("script", "", (*factors[-2:], EMPTY), covering(*factors[-2:]))]
        factors = parted_after_d(factors)
        factors = fill_product(factors) if len(factors) > 2 else factors
        return self.node("product", "", start, *factors) if len(factors) > 1 else factors[0]

    def takes_a_minus(self, start: int, factor: Node) -> bool:
        """As in `exp −x` and `∇_w −Σ`. But `(∂_t − c)` is an operator."""
        if self.peek() != "-":
            return False
        if factor.kind == "function":
            return True
        base, below, _ = scripts_of(factor)
        is_a_sign = (base.is_a("symbol", r"\nabla") and bool(below)) or (
            factor.kind == "fraction" and factor.parts[0].text in ("d", r"\partial") and _is_by(factor.parts[1])
        )
        is_another = not {r"\nabla", r"\partial", "d"}.isdisjoint(self.texts[self.place + 1 : self.place + 4])
        return is_a_sign and not is_another and self.texts[start - 1 : start] not in (["("], ["["])

    def is_numbered(self, name: Node, number: Node) -> bool:
        """`S2` at the end of a product is the name `S_2`, since a factor would come first."""
        is_letter = name.kind == "name" and len(name.text) == 1 and self.tokens[self.place - 1].gap == 0
        return is_letter and number.kind == "number" and number.text.isdigit()

    def ends_product(self, after_function: bool = False) -> bool:
        text = self.peek()
        if (
            text in STOPS
            or text == self.bar
            or is_otherwise(text)
            or text.startswith(r"\end{")
            or self.at_differential()
        ):
            return True
        if text == "." and (self.peek(1) == r"\\" or self.peek(1).startswith(r"\end{")):
            return True
        # In ∏ aᵢ ∏ bⱼ and in Σ aᵢ / Σ bᵢ the second operator is no part of the first.
        ahead = int(text in SIGNS)
        is_an_operator = self.peek(ahead) in BINDERS and self.peek(ahead + 1) in ("_", "^")
        inside = self.indices and self.indices[-1] and (is_an_operator or self.peek(ahead) == r"\sum")
        return bool(inside) and not after_function and not self.next_term_uses(self.place, self.indices[-1])

    def at_differential(self) -> bool:
        return self.integrating and self.peek() == "d" and self.is_name(self.place + 1)

    def factor(self, in_function: bool) -> Node:
        start, below = self.place, EMPTY
        if self.accept(r"\underset"):
            below = self.argument()
            end = argument_end(self.tokens, self.place)
            inside = [text for text in self.texts[self.place : end] if text not in ("{", "}")]
            is_an_operator = inside[-1:] in (["E"], ["P"]) or (inside[-1:] and inside[-1][0] == '"')
            if is_an_operator and inside[-1] not in _BIG and set(inside[:-1]) <= words.FONTS:
                return self.node("script", "", start, self.argument(), below, EMPTY)
            if len(inside) != 1 or inside[0] not in _BIG:
                return self.scripted(start, self.argument())
            self.place = end
            return self.nested(lambda: self.big(start, _BIG[inside[0]], below, in_function))
        braced = self.peek() == "{" and self.peek(1) in _BIG and self.peek(2) == "}"
        word, following = self.peek(braced), self.peek(1 + 2 * braced)
        is_a_function = word in ('"max', '"min') and following != "_" and not self.starts_an_objective()
        if word in _BIG and not is_a_function and following not in CLOSERS:
            self.place += 1 + 2 * braced
            return self.nested(lambda: self.big(start, _BIG[word], below, in_function))
        if word in (r"\bar", r"\underline") and self.texts[start + 1 : start + 3] == ["{", '"lim']:
            self.place += 3
            below = scripts_of(self.scripted(self.place, Node("symbol")))[1]
            if not self.accept("}"):
                raise self.unexpected()
            return self.nested(
                lambda: self.big(start, r"\limsup" if word == r"\bar" else r"\liminf", below, in_function)
            )
        if word in _AS_BIG and following == "_":
            self.take()
            return self.nested(lambda: self.big(start, _AS_BIG[word], below, in_function))
        if (
            word in words.ACCENTS
            and r"\nabla" in self.texts[start + 1 : start + 3]
            and self.peek(1) in ("{", r"\nabla")
        ):
            # An estimate of a gradient is none.
            self.place = argument_end(self.tokens, start + 1)
            if self.ends_product():
                return self.node("name", rf"{word}{{\nabla}}", start)
            return self.nested(lambda: self.big(start, rf"{word}{{\nabla}}", below, in_function))
        node = self.scripted(start, self.atom())
        is_a_slope = word == "{" and _bare(node).kind == "fraction" and _is_by(_bare(node).parts[1])
        return _bare(node) if is_a_slope else node

    def starts_an_objective(self) -> bool:
        """As `min` does at the start of a side, unless a bracket or a name alone is its argument."""
        if self.place or self.peek(1) not in ("(", *_OF_AN_OBJECTIVE):
            return False
        after = (at for at, depth in self.level(2) if not depth)
        return self.peek(1) != "(" or bool(_TRANSPOSED.match(" ".join(self.texts[max(after, default=0) + 1 :][:4])))

    def big(self, start: int, op: str, below: Node, in_function: bool) -> Node:
        scripts = self.scripted(self.place, Node("symbol"))
        _, written, above = scripts_of(scripts)
        below = below or written
        if scripts.text or above.text == "*":
            raise Unreadable("a mark on an operator may leave terms out, and is not read")
        if op == "integral":
            return self.integral(start, below, above)
        if self.peek() == r"\dots" and self.peek(1) in _BIG:
            # The sums that the dots stand for bind names that are not written.
            self.take()
            return self.node("big", op, start, Node("list", ",", (below, DOTS)), above, self.nested(self.product))
        if op in ("sum", "product") and (not below or (below.kind == "number" and above)):
            taken = set[str]().union(*self.indices)
            index = self.likely_index(self.place, taken)
            if not index and not taken and self.last_index and self.is_constant_ahead():
                index = self.last_index
            self.last_index = index or self.last_index
            if index := index or (None if below or op != "sum" else self.likely_outcome(self.place, taken)):
                below = (
                    Node("relation", "=", (Node("name", index), below), below.span) if below else Node("name", index)
                )
        elif op in ("sum", "product"):
            below = separated(below)
        names = {re.sub(r"^.*\{|\}", "", name) for name in bound_names(below)}
        subject = below.parts[0] if below.kind == "relation" else below
        names |= {f"{core_of(subject).text}'"} if subject.is_a("script", "'") else set()
        if subject.is_a("script", "") and subject.parts[1]:
            letters = [at for at in range(start, self.place) if self.texts[at] == core_of(subject).text]
            names |= {self.member_at(at) for at in letters[:1]}
        if op in ("sum", "product") and not above and (tested := tested_index(below)):
            names |= {tested.text}.difference(*self.indices)
        is_of_ones = op == "product" and self.peek() == "1" and self.peek(1) in ("+", "-")
        outer, whole = set[str]().union(*self.indices), op.startswith("arg") or is_of_ones
        self.indices.append(names if op in ("sum", "product") else set())

        def takes_the_next_term() -> bool:
            # One that binds the index of an enclosing sum anew stands beside that sum.
            is_inside = not in_function and not self.next_term_binds(self.place + 1, outer)
            return whole or (is_inside and self.later_term_uses(self.place + 1, names))

        body = self.sum(takes_the_next_term)
        self.indices.pop()
        return self.node("big", op, start, below, above, body)

    def integral(self, start: int, below: Node, above: Node) -> Node:
        """Its variable is empty where no differential is written."""
        if self.peek() == "{" and not self.has_differential(self.place) and self.has_differential(self.place + 1):
            self.take()
            whole = self.integral(start, below, above)
            if not self.accept("}"):
                raise self.unexpected()
            return whole
        outer, self.integrating = self.integrating, True
        self.indices.append(set())
        self.accept(r"\dots")
        if self.texts[self.place : self.place + 3] == [r"\frac", "{", "d"] and self.peek(4) == "}":
            # The differential stands above the bar.
            self.place += 3
            variables = [self.atom()]
            self.take()
            body = Node("fraction", "", (Node("number", "1"), self.argument()))
        elif self.at_differential():
            variables = self.differentials(not outer)
            self.integrating = outer
            names = {core_of(variable).text for variable in variables}
            names = names if above and not any(mentions(end, x) for end in (below, above) for x in names) else set()
            body = Node("number", "1") if self.ends_product() else self.sum(partial(self.has_a_loose_term, names))
        elif self.has_differential(self.place):
            body = self.sum()
            variables = self.differentials(not outer) or [EMPTY]
        else:
            self.integrating = outer
            body, variables = self.sum(lambda: False), [EMPTY]
        self.integrating = outer
        self.indices.pop()
        for variable in variables:
            body = self.node("big", "integral", start, below, above, body, variable)
        return body

    def has_a_loose_term(self, names: set[str]) -> bool:
        """After `∫_a^b dx`, whether a later term has an x that nothing else binds."""
        return not self.next_term_binds(self.place + 1, names) and self.later_term_uses(self.place + 1, names)

    def has_differential(self, start: int) -> bool:
        """Whether one lies ahead that no other integral takes."""
        others = 0
        for place, depth in self.level(start):
            text = self.texts[place]
            if others > MAX_NESTING or (not depth and (text in words.RELATIONS or text in (",", ";"))):
                break
            if not depth and text == "d" and self.is_name(place + 1) and self.texts[place - 1] not in "_^":
                if not others:
                    return True
                others -= 1
            others += not depth and text == r"\int"
        return False

    def differentials(self, takes_all: bool) -> list[Node]:
        """One sign may stand for several integrals. `dμ(x)` is a measure, and comes as a product."""
        variables: list[Node] = []
        while self.at_differential() and (takes_all or not variables) and len(variables) < MAX_NESTING // 5:
            self.take()
            start, variable = self.place, self.scripted(self.place, self.atom())
            if self.peek() == "(" and self.gap() != 2 and _may_be_a_measure(core_of(variable).text):
                variable = self.node("product", "", start, variable, self.atom())
            variables.append(variable.parts[0] if variable.is_a("group", "{ }") else variable)
        return variables


def _bare(node: Node) -> Node:
    return node.parts[0] if node.is_a("group", "{ }") and node.parts[0] else node


def _is_by(node: Node) -> bool:
    return node.kind == "product" and core_of(node.parts[0]).text in ("d", r"\partial")


def _may_be_a_measure(name: str) -> bool:
    """So that `dμ(x)` is no product, while `dx (1 - x)` is one."""
    return name in (r"\mu", r"\nu", r"\pi", r"\rho", r"\gamma", "p", "q") or bool(re.search("[A-Z]", name))
