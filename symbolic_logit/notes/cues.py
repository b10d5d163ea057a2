"""What the words round a formula say about its purpose. English and Chinese are known.

A cue never proves or refutes anything by itself: it chooses a role, or holds back a refutation.
"""

import re
from dataclasses import dataclass, replace

from symbolic_logit.notes.pieces import Piece

FORMULA = "\ufffc"
"""Stands for a formula within a sentence."""


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_JOINED = rf"(?:{FORMULA}[\s,，、]*(?:and|且|和)?\s*)*"
LET = _words(
    rf"(?:\b(?:let|assume|assuming|suppose|subject to|s\.t\.)(?: also| further| that)*|令|假?设|假定)[\s:：]*{_JOINED}$"
)
IF = _words(
    rf"(?:\b(?:if|when|whenever|unless|at|iff|provided)(?: also| that)*|如果|若|当)\s*(?:{FORMULA}\s*(?:and|or|且|或)\s*)*$"
)
_CONDITION = r"\b(?:if|when|whenever|unless|for|case|cases|at|iff|provided)\b|如果|若|当|情况|情形"
_CONCLUSION = (
    r"\b(?:then|so|thus|hence|therefore|get|have|gives?|obtain|yields?|becomes?|shows?|prove|follows)\b"
    r"|则|那么|因此|所以|从而|于是|即|得|导出|证明|时"
)
_CUE = _words(f"(?P<condition>{_CONDITION})|(?P<conclusion>{_CONCLUSION})")
SOLVING = _words(
    r"\b(?:solv\w+|(?<!a )(?<!the )(?<!data )(?<!training )set|setting|equat\w+|boundary|want|wish|requir\w+|such that|satisf\w+|condition|constraint"
    r"|until|approximat\w+|wrong\w*|incorrect\w*|mistake\w*|not true|not hold|false|tempting)\b|令|求解|边界|满足|近似|错误"
)
REDEFINING = _words(
    r"\b(?:now|redefin\w+|defin\w+|let|another|other|different|alternativ\w+|instead|chang\w+|modif\w+|variant|new|regulari[sz]\w+|add\w*|averag\w+|negative|negat\w+|scal\w+)\b|重新|改为|改成|另一|加上|加入"
)
CONSTANTS = _words(r"constant|\bignor|\bdrop|\bomit|\bdiscard|\bup to\b|not depend|independent of|常数|忽略|省略|无关")
_TRAILING = _words(
    r"[\s,，(（]*(?:(?P<all>where|with|here|其中|式中|这里)|for|if|when|whenever|provided|since|because|as long as)(?![a-z])"
)
_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bs\.t)(?<!w\.r\.t)[.!?](?:\s|$)|[。！？；]|(?<![:：\s])[ \t]*\n\s*(?:\n|[-*•] )"
)


@dataclass(frozen=True)
class Context:
    """`lead` is the sentence up to the formula, and `after` the prose that follows it."""

    piece: Piece
    order: int
    sentence: int
    lead: str
    after: str
    nearby: str
    """The last few paragraphs, and the start of the next."""
    trails: bool = False
    """It qualifies an earlier formula, as in "…, where z = wx + b"."""

    @property
    def cue(self) -> str:
        """ "condition", "conclusion" or "", by the last such word in the sentence."""
        found = [match.lastgroup for match in _CUE.finditer(self.lead)]
        return (found[-1] or "") if found else ""


def contexts(pieces: list[Piece], closing: str) -> list[Context]:
    """In the order for reading: what a `where` or a `for` adds to a formula comes before that formula."""
    ordered: list[Context] = []
    sentence, lead, nearby, anchor, adding = 0, "", "", None, ""
    for order, piece in enumerate(pieces):
        before, previous = piece.before[-3000:], pieces[order - 1].kind if order else "heading"
        after = (pieces[order + 1].before if order + 1 < len(pieces) else closing)[:300]
        trailing = _TRAILING.match(before) if anchor is not None else None
        if trailing and trailing[0].strip()[:1].isupper() and not trailing["all"]:
            trailing = None
        *ended, last = _END.split(
            before.rstrip() + " " + FORMULA if piece.kind == "display" else before.lstrip() if trailing else before
        )
        last = last.removesuffix(FORMULA)
        if ended or (previous != "inline" and not trailing):
            sentence, lead, anchor, adding = sentence + max(1, len(ended)), "", None, ""
        elif trailing and (trailing["all"] or (len(before) < 30 and not re.match(r"[\s,]*(then|we)\b", after))):
            adding = "all" if trailing["all"] else "conditions"
        elif adding != "all" and not re.fullmatch(r"[\s,，、]*(and|or|且)?\s*", before):
            adding = ""
        lead, nearby = (lead + last)[-400:], ("" if previous == "heading" and order == 0 else nearby + before)[-1500:]
        context = Context(piece, order, sentence, lead, after, nearby + " " + after)
        if adding and anchor is not None and piece.kind == "inline":
            ordered.insert(anchor, replace(context, trails=True))
            anchor += 1
        else:
            if piece.kind == "display" or (piece.kind == "inline" and re.search(r"[=<>]|\\[lg]e", piece.text)):
                anchor, adding = len(ordered), ""
            ordered.append(context)
        lead += FORMULA
        nearby += " " + piece.text * (piece.kind == "heading")
    return ordered
