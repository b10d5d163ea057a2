"""Words that take from a sign its usual meaning, as in "σ is the ReLU" or "all logarithms are to base 2"."""

import re

from symbolic_logit.latex.naming.raised import counted_like
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.symbols import ANY_NORM, CIRCLE, CROSS, MATRIX_NORM, SPECTRAL_NORM, STAR, TRANSITION, Symbols
from symbolic_logit.latex.syntax import Node, factors_of
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue, pattern

_BINARY_STAR = re.compile(r"[a-zA-Z0-9)}]\s*\\star\s*[\w(\\]")
"""Nobody multiplies numbers with it."""
_MEANINGS = {
    r"\sigma": (Cue.SIGMOID, Cue.ACTIVATION),
    r"\delta": (Cue.KRONECKER, Cue.DIFFERENCE),
    **dict.fromkeys("pqP", (Cue.DENSITY, Cue.NO_DENSITY)),
    "e": (Cue.EULERS_NUMBER, Cue.A_QUANTITY),
    r"\pi": (Cue.HALF_A_TURN, Cue.A_QUANTITY),
    r"\Gamma": (Cue.GAMMA_FUNCTION, Cue.A_QUANTITY),
    ANY_NORM: (Cue.EUCLIDEAN, Cue.ANY_NORM),
    MATRIX_NORM: (Cue.FROBENIUS, Cue.MATRIX_NORM),
    SPECTRAL_NORM: (Cue.FROBENIUS, Cue.SPECTRAL_NORM),
}
"""The words for the usual meaning, which prevail within a sentence, and those for another."""
_OF_THE_NORMAL = {r"\Phi": Cue.CUMULATIVE, r"\phi": Cue.PDF, r"\varphi": Cue.PDF}
_PHI_AS_A_RESULT = re.compile(
    r"(?:P\}?r?[^=]{0,12}[(\[{][^=]{1,80}?(?:[<>]|\\[lg]e(?!f))|\\int.{1,80}?(?:\\exp|e\^))[^=]{0,200}="
    r".{0,200}?\\Phi\s*(?:\\left)?\(",
    re.DOTALL,
)
"""Of the probability of a bound, or of the integral of an exponential, so that it is no feature map or potential."""
_RAISED = re.compile(r"\s*(\\[a-zA-Z]+|[a-df-zA-Z])\^\{?([ijklnt])\}?\s*")
_NORM = re.compile(r"\s*(?:\\left)?(?:\\\||\\lVert|\|\|)[^=]*(?:\\\||\\rVert|\|\|)\s*")


def follow(symbols: Symbols, context: Context) -> None:
    """For the prose up to any formula, and what it says of a norm."""
    words = context.piece.before[-300:]
    if Cue.CONVOLUTION.within(context.piece.before + context.rest) or _BINARY_STAR.search(context.piece.text):
        symbols.unusual.add(STAR)
    composes = Cue.COMPOSITION.within(context.paragraph) and not Cue.ENTRYWISE.within(context.paragraph)
    crosses, moves = (cue.within(context.paragraph) for cue in (Cue.CROSS_PRODUCT, Cue.TRANSITION))
    for sign, is_said in ((CROSS, crosses), (CIRCLE, composes), (TRANSITION, moves)):
        (symbols.unusual.add if is_said else symbols.unusual.discard)(sign)
    if not symbols.strict:
        symbols.speaks_of_floors |= bool(Cue.FRACTIONAL_PART.within(words + context.rest))
        symbols.speaks_of_gamma |= bool(Cue.BETA_FUNCTION.within(words + context.after + context.beyond[:80]))
        nearby = context.nearby
        symbols.speaks_of_variances = bool(Cue.VARIANCE.within(nearby)) and not Cue.VALUE_OR_CRITIC.within(nearby)
        _follow_raised(symbols, context)
        if r"\Phi" in context.piece.text and _PHI_AS_A_RESULT.search(context.piece.text):
            symbols.of_the_normal.update({r"\Phi"} - symbols.unusual)
    if Cue.NATURAL.within(words):
        symbols.counts_bits &= not symbols.log_base
        symbols.log_base = 0
    elif base := Cue.BASE.within(words):
        symbols.log_base = 2 if re.search("2|two", base) else 10
        symbols.counts_bits |= symbols.log_base == 2
    if context.piece.kind == "inline" and _NORM.fullmatch(context.piece.text):
        for name in (ANY_NORM, MATRIX_NORM, SPECTRAL_NORM):
            _describe(symbols, context, name)


def _follow_raised(symbols: Symbols, context: Context) -> None:
    """For "xᵏ is the k-th iterate", "the value xᵗ at time t" and "the i-th sample xⁱ"."""
    if raised := _RAISED.fullmatch(context.piece.text):
        letter, index = raised.groups()
        symbols.iterated.update([letter] * _is_said_to_count(context, index, Cue.COUNTING_STEPS))
        symbols.sampled.update(counted_like(letter, index) if _is_said_to_count(context, index, Cue.SAMPLES) else ())


def _is_said_to_count(context: Context, index: str, things: Cue) -> bool:
    ordinal = r"[- ]?(?:th)? (?:\w+ )?{}"
    is_before, is_after = (formula.strip() in (index, f"{index}^{{th}}") for formula in context.neighbours)
    after = things.pattern(r"{} $").search(context.after) or things.pattern(ordinal).match(context.beyond)
    before = things.pattern(rf"(?:{{}} @,? [\w ]*|@{ordinal} )$").search(context.lead[-60:])
    in_words = things.pattern(rf"\b{index}{ordinal}").search(context.rest[:40])
    return bool((is_after and after and context.further(20)) or (is_before and before) or in_words)


def follow_name(symbols: Symbols, context: Context, node: Node) -> None:
    """For an inline formula that states nothing."""
    symbol = symbol_of(blank_reading(symbols), factors_of(node)[0]) if node and not symbols.strict else None
    if symbol and symbol.name in _OF_THE_NORMAL and not context.is_denied:
        sentence = context.own_sentence + context.further(80)
        if _OF_THE_NORMAL[symbol.name].within(sentence) and Cue.STANDARD_NORMAL.within(sentence):
            symbols.of_the_normal.add(symbol.name)
            symbols.unusual.discard(symbol.name)
        elif pattern("phrases", "is_described").match(context.rest):
            symbols.of_the_normal.discard(symbol.name)
            symbols.unusual.add(symbol.name)
    if symbol and symbol.name in _MEANINGS and not context.is_denied:
        _describe(symbols, context, symbol.name)
        symbols.activations.update({r"\sigma"} & symbols.unusual)


def follow_order(symbols: Symbols, context: Context, before: Node) -> None:
    """For the `ℓ_1` of "‖·‖ is the ℓ_1 norm"."""
    is_said_of_bars = before.is_a("group", r"\| \|") and pattern("phrases", "is_described").match(context.piece.before)
    if is_said_of_bars and Cue.A_NORM.within(context.after) and not symbols.strict:
        (symbols.unusual.discard if "2" in context.piece.text else symbols.unusual.add)(ANY_NORM)


def _describe(symbols: Symbols, context: Context, name: str) -> None:
    usual, other = _MEANINGS[name]
    is_described = pattern("phrases", "is_described").match(context.rest)
    if usual.within(context.own_sentence):
        symbols.unusual.discard(name)
    elif other.pattern(r"{}[\w ]{0,10}$").search(context.lead[-60:]) or (is_described and other.within(context.rest)):
        symbols.unusual.add(name)
