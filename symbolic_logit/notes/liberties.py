"""Where the words of its sentence show that a formula may not be meant as written, or not at every point."""

from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.cues import FORMULA, Context
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.prose import words
from symbolic_logit.terms.operators import is_op, literal
from symbolic_logit.terms.term import Call, Diff, Term, walk

_INEXACT = words(
    r"\bapproximat\w+\b(?! (?:posterior|distribution|inference))|\btaylor\b|\broughly\b|\blineari[sz]\w+",
    r"\b(?:first|second|leading)[- ]order\b(?! (?:cond|deriv|partial|optimal))",
    rf"\b(?:for|with) (?:\w+ )?(?:small|large)\b|{FORMULA} is (?:\w+ )?(?:small|large)\b",
    r"\b(?:small|tiny) (?:constant|epsilon|number|term)|\bneglig\w+|\bneglect\w*",
    r"straight[- ]through|semi[- ]gradient|stop[- ]grad\w*|\bdetach\w*|surrogate gradient|近似|泰勒|约等于",
)
_SCALED = words(
    r"\babsorb\w*|\baverag(?:ed|ing) over|\bup to (?:a |the )?(?:\w+ )?(?:factor|scal\w+|constant)",
    r"\b(?:ignor|drop|omit|discard|fold)\w* (?:\w+ ){0,3}(?:factor|constant|coefficient|scal)\w*",
    r"\b(?:factor|constant)\b[^.]{0,40}\b(?:ignored|dropped|omitted|folded)|(?:忽略|省略|去掉)[^。]{0,6}(?:系数|常数)",
)
_FROZEN = words(
    rf"\b(?:treat|regard|consider|hold|keep)\w* (?P<subject>[\w ]{{0,30}}{FORMULA}?) ?(?:as )?(?:a )?(?:constant|fixed)"
)
_OPTIMUM = words(
    r"\bat (?:the |an? |its )?(?:\w+ )?(?:(?:max|min|opt)imum|mode|MLE|solution|equilibrium|convergence|optimality)\b",
    r"\bat (?:the |an? )?(?:stationary|critical|fixed) point|在(?:最优|极值|驻)点?处",
)
_TWO_VALUES = words(r"\b(?:binary|boolean) (?:feature|variable|input|value|unit)s?|\bmasks?\b|rademacher|\bspins?\b")
_CLAUSE = rf"(?:^|[,;:{FORMULA}]|\b(?:and|but|so|then|now|thus|hence)\b)[\s*_(]*"
_NO_LIMIT = (
    r"respect|example|instance|all\b|any (?!other)|each|every|loss of|the \w+ rule"
    r"|(?:we|you) (?:\w+ )?(?:differentiate|apply|expand|substitute|plug|simplify|multiply|divide|rearrange|combine)"
)
_PROVISO = words(
    rf"(?:{_CLAUSE}(?:for|with|on|near|under|in the(?= [\w -]*(?:case|limit|regi)))"
    r"|\b(?:if|when|unless|assuming|provided|since|because|without|leaving out|except))"
    rf" (?!{_NO_LIMIT})[a-z][a-z -]*[a-z](?=\s*(?:[,:.)]|$))",
    rf"(?:如果|若|当|对于|假设|由于|因为)[^，。：{FORMULA}\s]{{2,20}}(?=[，：])",
)
_ANOTHER = words(r"\b(?:now|for|with|using|if|another|different|instead|alternativ\w+|whereas)\b|对于|改为|另一|如果")
_POINT = words(r"\b(?:at|when|evaluat\w+|here|example|values?|numbers)\b|代入|处")


def liberty(knowledge: Knowledge, claim: Term, context: Context) -> str:
    """What the author may be doing instead of stating an identity, with what would settle it, or nothing."""
    sentence = context.own_sentence
    if match := _INEXACT.search(sentence):
        why = f"the prose says “{match[0].replace(FORMULA, '…')}”, so it may not be exact"
    elif match := _SCALED.search(f"{sentence} {context.next_sentence}"):
        why = f"the prose says “{match[0].replace(FORMULA, '…')}”, so a factor may have been dropped"
    elif match := _TWO_VALUES.search(sentence):
        why = f"the prose says “{match[0]}”, so a variable may take two values only"
    elif match := _OPTIMUM.search(sentence):
        why = f"it may hold only “{match[0]}”"
    elif not is_op(claim, "=") or not isinstance(derivative := claim.children[0], Diff):
        return ""
    elif (match := _FROZEN.search(sentence)) and _may_vary(knowledge, match["subject"], derivative):
        why = "the prose holds a part constant that may depend on the variable"
    elif isinstance(derivative.body, Call) and literal(claim.children[1]) is not None and _POINT.search(sentence):
        why = "it may be the value at a point that only the prose gives"
    elif _is_about_another(knowledge, derivative, context):
        why = "this derivative has had a formula already, so it may be that of another function"
    else:
        return ""
    return f"{why}; a `claim` directive would settle it"


def proviso(context: Context) -> str:
    """A clause such as "for misclassified points" may confine the formula to a case."""
    rest = "" if context.rest.lstrip()[:1].isupper() else context.rest
    runs_into_a_formula = rest == context.after.lstrip(" ")
    match = _PROVISO.search(context.lead[-150:]) or _PROVISO.search(rest + FORMULA * runs_into_a_formula)
    if match is None:
        return ""
    return f"it may hold only “{match[0].strip().lstrip(f',;:*_( {FORMULA}')}”; an `assume:` directive would settle it"


def remember(knowledge: Knowledge, claim: Term) -> None:
    if is_op(claim, "=") and isinstance(claim.children[0], Diff):
        knowledge.derived.setdefault(claim.children[0], knowledge.section)


def _may_vary(knowledge: Knowledge, subject: str, derivative: Diff) -> bool:
    """A part named in words may be anything. One named by a formula matters if it has a definition."""
    if FORMULA not in subject:
        return "other" not in subject
    defined = {part.name for part in parts_of(derivative) if isinstance(part, Call)}
    return not defined.isdisjoint(knowledge.prose.lone)


def _is_about_another(knowledge: Knowledge, derivative: Diff, context: Context) -> bool:
    """Notes go through several losses or activations under one letter, and define only the first."""
    section = knowledge.derived.get(derivative)
    if section is None or not any(isinstance(part, Call) and part.definition for part in walk(derivative)):
        return False
    return section != knowledge.section or bool(_ANOTHER.search(context.lead))
