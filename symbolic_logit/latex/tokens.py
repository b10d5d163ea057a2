"""Tokens, which remember where they stood, and the LaTeX that Unicode mathematics stands for."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from symbolic_logit.latex.vocabulary import GREEK

MAX_TOKENS = 200_000


class Unreadable(Exception):
    """The message names the token, and says what is wrong with it."""

    def __init__(self, text: str, unknown_command: str = "") -> None:
        super().__init__(text)
        self.unknown_command = unknown_command


class Token(NamedTuple):
    """A command, a character, or a word, whose text starts with a quotation mark.

    All the tokens that one macro or one Unicode character stands for have its span. `gap` is 1 after white space and 2
    after a space that is printed, like `\\,`.
    """

    text: str
    start: int
    end: int
    gap: int = 0


_SPELLED = r"""
    − -  – -  — -  ≤ \le  ⩽ \le  ≥ \ge  ⩾ \ge  ≠ \ne  ≈ \approx  ≡ \equiv  ∝ \propto  ∼ \sim  ∈ \in  ∉ \notin
    ≔ :=  ≜ :=  ≝ :=  × \times  · \cdot  ⋅ \cdot  ∙ \cdot  ∗ *  ÷ /  ⁄ /  ⊙ \odot  ∘ \odot  ◦ \odot  ± \pm  ∞ \infty
    ∂ \partial  ∇ \nabla  ∑ \sum  ∏ \prod  ∫ \int  √ \sqrt  ′ '  ’ '  ″ ' '  … \dots  ⋯ \dots  → \to  ↦ \to
    ← \gets  ⇒ \implies  ⟹ \implies  ⇔ \iff  ⟺ \iff  ∀ \forall  ∃ \exists  ∣ \mid  ‖ \|  ∥ \|  ⟨ \langle  ⟩ \rangle
    ⊤ \top  ⊥ \perp  ⟂ \perp  ⫫ \perp  ≻ \succ  ⪰ \succeq  ∩ \cap  ∪ \cup  ∧ \land  ∨ \lor  ¬ \neg  ⊂ \subset
    ⊆ \subset  ∖ \setminus  ∅ \emptyset  ⊗ \otimes  ⊕ \oplus  ≺ \prec  ≪ \ll  ≫ \gg  ∬ \iint  † \dagger
    ⋃ \bigcup  ⋂ \bigcap  ⌊ \lfloor  ⌋ \rfloor  ⌈ \lceil  ⌉ \rceil  ∓ \mp  ≃ \approx  ⋆ *
    ℓ \ell  ϵ \epsilon  ε \epsilon  ϕ \phi  φ \phi  µ \mu  ∆ \Delta  。 .  、 ,  │ \mid  ║ \|
"""
_SYMBOLS = dict(pair.split(" ", 1) for pair in re.split(r"\s{2,}", _SPELLED.strip()))
_ASCII = {'"': r"\textquotedbl", "\\\n": "\\ ", "\\\t": "\\ "}
_LIGATURES = {":=": ":=", "=:": "=:", "<=": r"\le", ">=": r"\ge", "...": r"\dots", "..": r"\dots", ". . .": r"\dots"}
_MARKS = {"\u0302": r"\hat", "\u0303": r"\tilde", "\u0304": r"\bar", "\u0305": r"\bar", "\u20d7": r"\vec"}
_FONTS = {"BOLD": r"\mathbf", "DOUBLE-STRUCK": r"\mathbb", "SCRIPT": r"\mathcal"}


def spelled(typed: list[Token]) -> list[Token]:
    """With LaTeX for each Unicode character, and one token for `<=` and the like."""
    tokens: list[Token] = []
    script, place = "", 0
    while place < len(typed):
        text, start, end, gap = token = typed[place]
        place += 1
        if text in ":=<>." and not (tokens and tokens[-1].text in (r"\left", r"\right")):
            run = typed[
                place : place + 1 + (text == "." and [part.text for part in typed[place : place + 2]] == [".", "."])
            ]
            if ligature := _LIGATURES.get(text + "".join(" " * part.gap + part.text for part in run)):
                token, place = Token(ligature, start, run[-1].end, gap), place + len(run)
        if text.isascii():
            script = ""
            tokens.append(token._replace(text=_ASCII[text]) if text in _ASCII else token)
        elif unicodedata.category(text[0]) != "Cf":  # Such as a soft hyphen, which cannot be seen.
            level, texts = _unicode(text)
            if level and level == script and not gap:
                tokens.pop()
                texts = (*texts, "}")
            elif level:
                texts = (level, "{", *texts, "}")
            script = level
            tokens += [Token(part, start, end, 0 if at else gap) for at, part in enumerate(texts)]
    return tokens


@lru_cache(maxsize=4096)
def _unicode(text: str) -> tuple[str, tuple[str, ...]]:
    """`^` or `_` for a raised or lowered character, and the LaTeX that it stands for."""
    if text in _SYMBOLS:
        return "", tuple(_SYMBOLS[text].split())
    letter, *marks = list(unicodedata.normalize("NFD", text))
    if marks and all(mark in _MARKS for mark in marks):
        return "", (*[_MARKS[mark] for mark in marks], "{", *_unicode(letter)[1], "}")
    name, plain = unicodedata.name(text[0], ""), unicodedata.normalize("NFKC", text)
    if name.startswith("CIRCLED DIGIT"):
        return "", ("(", plain, ")")
    if plain != text and len(plain) == 1:
        level = {"<super>": "^", "<sub>": "_"}.get(unicodedata.decomposition(text[0]).split(" ")[0], "")
        fonts = [font for word, font in _FONTS.items() if word in name.split()]
        return level, (fonts[0], "{", *_unicode(plain)[1], "}") if fonts else _unicode(plain)[1]
    if name.startswith("VULGAR FRACTION") and len(plain) == 3:
        return "", (r"\frac", plain[0], plain[2])
    if name.startswith("GREEK") and not marks:
        word = name.split()[-1].lower().replace("lamda", "lambda")
        command = "\\" + (word.title() if "CAPITAL" in name else word)
        return "", (command if command in GREEK else text,)
    return "", (_ASCII.get(text, text),)


def argument_end(tokens: list[Token], place: int) -> int:
    """Where the argument that starts at `place` ends: it is one token, or a group in braces."""
    depth = 0
    for end in range(place, len(tokens)):
        depth += {"{": 1, "}": -1}.get(tokens[end].text, 0)
        if depth < 0:
            break
        if depth == 0:
            return end + 1
    raise Unreadable("a `{` is never closed" if depth > 0 else f"`{tokens[place - 1].text}` lacks an argument")


def unbraced(tokens: list[Token]) -> list[Token]:
    return tokens[1:-1] if tokens and tokens[0].text == "{" else tokens


def shown(token: Token) -> str:
    return token.text.lstrip('"').strip()


def joined(tokens: Iterable[Token]) -> str:
    """As they would be typed, for a name or a path."""
    return "".join(" " * token.gap + token.text for token in tokens).strip()
