"""Signs that authors and editors build out of other signs, as `->` is, and the ones that they stand for."""

import re
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from symbolic_logit.latex import vocabulary as words
from symbolic_logit.latex.grammar.cursor import nesting
from symbolic_logit.latex.tokens import Token, argument_end

_BOLD = (r"\mathbf", r"\boldsymbol")
_PLAIN = r"(?![{}] )\S+ "
_INSIDE = rf"(?:{_PLAIN}|\{{ (?:{_PLAIN}|\{{ (?:{_PLAIN})*\}} )*\}} )*"
_PARTS = {
    "ARG": rf"(?:{_PLAIN}|\{{ {_INSIDE}\}} )",
    "INSIDE": _INSIDE,
    "BIG": r"\\(?:sum|prod|int|Sigma|Pi) ",
    "NAME": r"(?:[a-zA-Z]|\\[a-z]+) ",
    "RATE": r"\( (?:\\lambda (?:_ \S+ )?|[\d. ]+)\) ",
    "IID": r'(?:\\, )?(?:i (?:\. )?i (?:\. )?d (?:\. )?|"(?:iid|IID|i\.i\.d\.?) (?:\. )?)(?:\\, )?',
    "SIZED": r"(?:(?!\\left |\\right )\S+ )*",
}


class _Rule(NamedTuple):
    """`found` matches tokens, each followed by a space. `meant` has new tokens, and numbers for the groups."""

    hint: str
    """A token without which it cannot match."""
    found: re.Pattern[str]
    meant: tuple[str, ...]


def _rules(*rows: tuple[str, str, str]) -> list[_Rule]:
    def written_out(pattern: str) -> re.Pattern[str]:
        return re.compile(r"(?<!\S)(?:" + re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], pattern) + ")")

    return [_Rule(hint, written_out(found), tuple(meant.split())) for hint, found, meant in rows]


_AS_TYPED = _rules(
    ("_", r"(\\(?:mathrm|text) \{ (?:[a-zA-Z] )+)(_ (?:[a-z] |\{ [a-z] (?:[+-] \d )?\} ))\} ", "#1 } #2"),
    (r"\right", r"(\\left \[ SIZED(?:\\left SIZED\\right \S+ SIZED)*\\right )\| (?=_ )", "#1 ]"),
)
_AS_CLEANED = _rules(
    # Limits that are stacked on an operator, as LyX writes them.
    (r"\underset", r"\\underset (ARG)\{ \\overset (ARG)\{ (BIG)\} \} ", "#3 _ #1 ^ #2"),
    (r"\underset", r"\\overset (ARG)\{ \\underset (ARG)\{ (BIG)\} \} ", "#3 _ #2 ^ #1"),
    (r"\overset", r"\\overset \[ ((?:(?!\] )\S+ )+)\] (ARG)\{ (BIG)\} ", "#3 _ { #1 } ^ #2"),
    (r"\underset", r"\\underset (ARG)\{ (\\Sigma |\\Pi )\} ", "#2 _ #1"),
    ("_", r"(?<![_^] )\{ (\\Sigma |\\Pi )\} (?=_ \{ \S+ = )", "#1"),
    ("_", r"(BIG)\{ (_ ARG(?:\^ ARG)?)(INSIDE)\} ", "#1 #2 { #3 }"),
    ("=", r'(?:s u m |"sum )(?=_ \{ [a-z] = )', r"\sum"),
    ("=", r'(?:p r o d |"prod )(?=_ \{ [a-z] = )', r"\prod"),
    (r"\forall", r"(BIG_ \{ )\\forall ", "#1"),
    (":", r"(BIG_ \{ [a-z] = \d ): (\w )\} (?!\^ )", "#1 } ^ #2"),
    ('"inf', r'([-+=] |\\to )"inf (?=\} )', r"#1 \infty"),
    ('"inf', r'(BIG(?:_ ARG)?\^ (?:\{ )?)"inf ', r"#1 \infty"),
    (">", r"(_ \{ NAME)- > ", r"#1 \to"),
    ("*", r"([a-zA-Z)] )\* \* ((?:\d )+)(?!\. \d)", "#1 ^ { #2 }"),
    ("C", r"(?:\{ \} |^|(?<== ))[_^] (ARG)C _ (ARG)", r"\binom #1 #2"),
    *[
        (
            letter,
            rf"([\w}}] |\\[a-z]+ )\\{letter[1:]} (?=\\mathbb \{{ [RNZ] \}} |R \^ |(?:\\\{{|\[) (?:- )?\d , )",
            r"#1 \in",
        )
        for letter in (r"\epsilon", r"\varepsilon")
    ],
    (r"\bigcup", r"([A-Z)] )\\bigcup (?![_^] )", r"#1 \lor"),
    (r"\bigcap", r"([A-Z)] )\\bigcap (?![_^] )", r"#1 \land"),
    ("U", r"(P \( [A-F] )U (?=[A-F] \) )", r"#1 \lor"),
    (r"\iid", r"\\iid (?:\\sim |\{ \\sim \} )", r"\iid"),
    (r"\sim", r"(?<![_^] )IID\\sim |\\sim IID", r"\iid"),
    (r"\sim", r"\\sim ((?:(?!\\sim |= )\S+ )+?\) )(?:, )?IID$", r"\iid #1"),
    (r"\sim", r'\\sim (?:N I D |"NID )(?=\( )', r"\iid N"),
    (r"\sim", r"([(|,] |\\mid )\\sim (?=[A-Z] [)|,] |[A-Z] \\mid )", r"#1 \neg"),
    (r"\sim", r'(\\sim )(?:"exp |E |\\mathcal \{ E \} )(?=RATE)', '#1 "Exp'),
    (r"\sim", r"(\\sim )(?:P |\\mathcal \{ P \} )(?=RATE)", '#1 "Poisson'),
    (r"\mathbb", r'\\mathbb \{ V \} (?:a r |"ar )', '"Var'),
    (r"\mathbb", r"\\mathbb \{ D \} (?=[(\[A-Z] |\\(?:xi|eta|zeta) )(?!.*\\\| )", '"Var'),
    (r"\mathbb", r'\\mathbb \{ C \} (?:o v |"ov )', '"Cov'),
    (r"\Delta", r"(\\frac \{ )\\Delta (\} \{ )\\Delta (?=NAME)", r"#1 \partial #2 \partial"),
    (r"\begin{Vmatrix}", r"\\begin\{Vmatrix\} ((?:(?!& |\\\\ |\\begin|\\end)\S+ )+)\\end\{Vmatrix\} ", r"\| #1 \|"),
)
_A_LAW = re.compile(
    r"[^=<>]{1,40}? (~|\\backsim|\\tilde(?: \{ \})?) ((?:\\[a-z]+ )?[a-zA-Z{} ]+?) (?:\\left )?\( .* \)( \.)?"
)


def with_typed_makeshifts(tokens: list[Token]) -> list[Token]:
    """Those that show in the spaces, the sizes and the fonts of a formula, before these are taken out."""
    return _with_a_tilde(_with_bold_parted(_applied(_AS_TYPED, tokens)))


def with_makeshifts(tokens: list[Token]) -> list[Token]:
    return _applied(_AS_CLEANED, tokens)


def _applied(rules: list[_Rule], tokens: list[Token]) -> list[Token]:
    texts = {token.text for token in tokens}
    for rule in (rule for rule in rules if rule.hint in texts):
        starts = [0, *accumulate(len(token.text) + 1 for token in tokens)]
        for match in reversed(list(rule.found.finditer("".join(f"{token.text} " for token in tokens)))):
            whole, *groups = (slice(*[bisect_left(starts, end) for end in span]) for span in match.regs)
            tokens = [*tokens[: whole.start], *_meant(rule, tokens, whole, groups), *tokens[whole.stop :]]
    return tokens


def _meant(rule: _Rule, tokens: list[Token], whole: slice, groups: list[slice]) -> list[Token]:
    """They cover the same text as the tokens that they replace."""
    first, last = tokens[whole.start], tokens[whole.stop - 1]
    done: list[Token] = []
    for part in rule.meant:
        at = done[-1].end if done else first.start
        done += tokens[groups[int(part[1]) - 1]] if part[0] == "#" else [Token(part, at, at, 0)]
    done[0] = done[0]._replace(start=first.start, gap=first.gap)
    return [*done[:-1], done[-1]._replace(end=last.end)]


def _with_a_tilde(tokens: list[Token]) -> list[Token]:
    """TeX sets the `~` of `X ~ N(0, 1)` as a space."""
    text = " ".join(token.text for token in tokens)
    found = _A_LAW.fullmatch(text) if words.RELATIONS.isdisjoint(set(text.split()) - {r"\backsim"}) else None
    name = re.sub(r"\\[a-z]+|[{} ]", "", found[2]) if found else ""
    if not found or words.LAWS.keys().isdisjoint((name, rf"\mathrm{{{name}}}")):
        return tokens
    start, end = (len(text[:place].split()) for place in found.span(1))
    return [*tokens[:start], tokens[start]._replace(text=r"\sim"), *tokens[end:]]


def _with_bold_parted(tokens: list[Token]) -> list[Token]:
    """`\\mathbf{X, w}` is two bold names, and `\\mathbf{y = Xw}` two bold sides."""
    done = list(tokens)
    for place in reversed([at for at, token in enumerate(tokens[:-1]) if token.text in _BOLD]):
        is_whole = done[place + 1].text != "{" or (place and done[place - 1].text in ("_", "^"))
        end = place if is_whole else argument_end(done, place + 1) - 2
        depths = accumulate(nesting(token.text) for token in done[place + 2 : end])
        cuts = [at for at, depth in enumerate(depths, place + 2) if not depth and done[at].text in ",="]
        for at in reversed([at for at in cuts if at > place + 2 and done[at - 1].text not in "0123456789:"]):
            sign = done[at]
            opening = [Token(text, sign.end, sign.end, 0) for text in (done[place].text, "{")]
            done[at : at + 1] = [Token("}", sign.start, sign.start, 0), sign, *opening]
    return done
