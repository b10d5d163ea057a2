"""`\\newcommand`, `\\def` and `\\DeclareMathOperator`, expanded within limits."""

from functools import cache
from typing import NamedTuple

from symbolic_logit.latex.tokens import MAX_TOKENS, Token, Unreadable, argument_end, tokenize, unbraced

MAX_EXPANSIONS = 10_000
DEFINERS = frozenset(
    {r"\newcommand", r"\renewcommand", r"\providecommand", r"\def", r"\gdef", r"\let"}
    | {r"\DeclareMathOperator", r"\DeclarePairedDelimiter", r"\DeclareRobustCommand"}
)

# Web pages keep their macros in a theme, and papers take them from packages. These few have one usual meaning.
_USUAL = r"""
\def\R{\mathbb{R}} \def\RR{\mathbb{R}} \def\reals{\mathbb{R}} \def\Z{\mathbb{Z}} \def\E{\mathbb{E}} \def\EE{\mathbb{E}}
\def\Var{\mathrm{Var}} \def\Cov{\mathrm{Cov}} \def\KL{\mathrm{KL}} \def\T{\top} \def\dd{\mathrm{d}}
\def\softmax{\mathrm{softmax}} \def\sigmoid{\mathrm{sigmoid}} \def\norm#1{\lVert#1\rVert} \def\abs#1{\lvert#1\rvert}
\def\ensuremath#1{#1} \def\mathchoice#1#2#3#4{#1}
\def\pdv#1#2{\frac{\partial#1}{\partial#2}} \def\dv#1#2{\frac{d#1}{d#2}}
"""


class Macro(NamedTuple):
    arity: int
    body: tuple[Token, ...]
    default: tuple[Token, ...] | None = None


class Macros:
    def __init__(self, usual: bool = True) -> None:
        self.known: dict[str, Macro] = dict(_usual()) if usual else {}

    def expand(self, tokens: list[Token]) -> list[Token]:
        """Learns the definitions among the tokens, and leaves them out."""
        if not any(token.text in self.known or token.text in DEFINERS for token in tokens):
            return tokens
        pending, done, expansions, made = tokens[::-1], [], 0, 0
        while pending:
            token = pending.pop()
            if token.text in DEFINERS:
                self._define(token, pending)
            elif macro := self.known.get(token.text):
                expansion = _expansion(token, macro, pending, MAX_TOKENS - made)
                expansions, made = expansions + 1, made + len(expansion)
                if expansions > MAX_EXPANSIONS:
                    raise Unreadable(f"`{token.text}` is over the limit of {MAX_EXPANSIONS} macro expansions")
                pending += reversed(expansion)
            else:
                done.append(token)
        return done

    def _define(self, definer: Token, pending: list[Token]) -> None:
        _accept(pending, "*")
        name = "".join(token.text for token in unbraced(_argument(definer, pending)))
        count, default = 0, None
        if definer.text in (r"\def", r"\gdef"):
            while pending and pending[-1].text != "{":
                count += pending.pop().text == "#"
        elif definer.text == r"\let":
            _accept(pending, "=")
        elif (number := _optional(pending)) is not None:
            count = int(number[0].text) if number and number[0].text in list("123456789") else 0
            default = _optional(pending)
        body = unbraced(_argument(definer, pending))
        if definer.text == r"\DeclareMathOperator":
            body = [*tokenize(r"\operatorname{"), *body, *tokenize("}")]
        elif definer.text == r"\DeclarePairedDelimiter":
            # The optional argument is the size of the brackets.
            count, default, body = 2, [], [*body, *tokenize("#2"), *unbraced(_argument(definer, pending))]
        if definer.text == r"\let" and body and body[0].text in self.known:
            self.known[name] = self.known[body[0].text]
        elif name.startswith("\\") and not (definer.text == r"\providecommand" and name in self.known):
            self.known[name] = Macro(count, tuple(body), None if default is None else tuple(default))


@cache
def _usual() -> dict[str, Macro]:
    macros = Macros(usual=False)
    macros.expand(tokenize(_USUAL))
    return macros.known


def _accept(pending: list[Token], text: str) -> bool:
    found = bool(pending) and pending[-1].text == text
    if found:
        pending.pop()
    return found


def _optional(pending: list[Token]) -> list[Token] | None:
    if not _accept(pending, "["):
        return None
    tokens = []
    while pending and not _accept(pending, "]"):
        tokens.append(pending.pop())
    return tokens


def _argument(owner: Token, pending: list[Token]) -> list[Token]:
    tokens, depth = [owner], 0
    while pending and (depth > 0 or len(tokens) == 1):
        tokens.append(pending.pop())
        depth += {"{": 1, "}": -1}.get(tokens[-1].text, 0)
    return tokens[1 : argument_end(tokens, 1)]


def _expansion(use: Token, macro: Macro, pending: list[Token], room: int) -> list[Token]:
    arguments: list[list[Token]] = []
    if macro.arity:
        _accept(pending, "*")
    if macro.default is not None:
        given = _optional(pending)
        arguments.append(list(macro.default) if given is None else given)
    arguments += [_argument(use, pending) for _ in range(macro.arity - len(arguments))]
    end = max([use.end, *[token.end for argument in arguments for token in argument]])
    numbered = {str(number): unbraced(argument) for number, argument in enumerate(arguments, 1)}
    result: list[Token] = []
    for place, token in enumerate(macro.body):
        if place and macro.body[place - 1].text == "#" and token.text in numbered:
            result[-1:] = numbered[token.text]
        else:
            result.append(token)
        if len(result) > room:
            raise Unreadable(f"`{use.text}` expands beyond the limit of {MAX_TOKENS} tokens")
    return [Token(token.text, use.start, end, token.gap if place else use.gap) for place, token in enumerate(result)]
