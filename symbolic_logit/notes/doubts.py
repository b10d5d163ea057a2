"""What only the prose may say, and so must hold back a refutation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from symbolic_logit.latex.binders import slots
from symbolic_logit.latex.names import letter_of
from symbolic_logit.latex.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.notes.facts import for_the_family
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.operators import app, is_op, literal, num
from symbolic_logit.terms.problem import scoped
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Bind, Call, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.unfold import unfold


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_ONE_HOT = _words(r"one[- ]?hot|1-of-|one-of-|indicator|独热|指示")
_LABELS = _words(r"label|binary|bernoulli|\bclass|标签|分类")
_SIGNED = _words(r"[-−]\s*1\b|±|\\pm")
_WEIGHTS = _words(
    r"probabilit|distribution|sums? (up )?to|adds? (up )?to|normali[sz]|convex comb|responsibilit|概率|分布|和为"
)
_POSITIVE = _words(r"positive|non-?negative|正数|正的|非负|大于")
_SYMMETRIC = _words(r"symmetric|covariance|definite|hessian|kernel|precision|diagonal|对称|协方差|正定")
_SPECIAL = _words(
    r"orthogonal|orthonormal|idempotent|projection|eigen|diagonal|commut|unit (vector|norm|length)|cent(er|r)ed"
    r"|zero[- ]mean|mean zero|standardi[sz]|normali[sz]ed|optimum|optimal|stationar|正交|单位|中心化|均值为|特征值"
)
_INDEPENDENT = _words(
    r"independen|i\.?i\.?d|markov|naive|uncorrelated|unbiased|zero[- ]mean|disjoint|exclusive|uniform|equal(ly)? (prior|likel)|独立|互斥|无偏"
)
_MEAN = _words(r"\bmean\b|average|estimat|fitted|均值|平均|估计")
_CASES = _words(r"\bcases?\b|diagonal|otherwise|\bif\b|\bwhen\b|情况|当")
_BITS = _words(r"\bbits?\b|entropy|information|比特|熵")
_HOT_LETTERS = frozenset("ytzITYr")
_WEIGHT_LETTERS = frozenset({*"pqP", r"\pi"})
_MORE_WEIGHT_LETTERS = frozenset({*"ywrQa", r"\phi", r"\gamma", r"\alpha", r"\lambda", r"\theta", r"\mu", r"\tau"})
_SCALES = frozenset({r"\sigma", r"\tau", r"\lambda", r"\eta"})


@dataclass
class Prose:
    """What a whole note says in words."""

    text: str = ""
    lone: set[str] = field(default_factory=set)
    """Names that stand alone in a sentence, which may be explaining them."""
    vague: set[str] = field(default_factory=set)
    """Names with an update rule, or with a definition that was not read."""
    _found: dict[re.Pattern[str], bool] = field(default_factory=dict)

    def says(self, words: re.Pattern[str]) -> bool:
        if words not in self._found:
            self._found[words] = bool(words.search(self.text))
        return self._found[words]


def doubt_about(claim: Term, facts: tuple[Term, ...], prose: Prose, nearby: str, symbols: Symbols) -> str:
    parts, (left, right) = list(parts_of(claim)), (claim.children[:2] if len(claim.children) > 1 else (claim, claim))
    variables = [part for part in parts if isinstance(part, Var) and part.name in claim.names]
    if vague := sorted(claim.names & prose.vague):
        return f"${vague[0]}$ has a meaning that was not read; `assume: {vague[0]} := …` would settle it"
    related = {name for fact in facts if len(fact.names) > 1 and not is_op(fact, "in") for name in fact.names}
    counters = {name for var in variables for size in (*var.indices, *var.shape) for name in size.names}
    counters |= {
        name for part in parts if is_op(part, "range", "entry") for size in part.children[1:] for name in size.names
    }
    if right.names:
        on_left, on_right = _symbols(left), _symbols(right)
        for key in sorted(on_left.keys() ^ on_right.keys()):
            var, other = on_left.get(key) or on_right[key], on_right if key in on_left else on_left
            if (*key[:2], "") in other or (not key[2] and any(key[:2] == known[:2] for known in other)):
                continue
            is_counter = var.name in counters and (
                key in on_left or var.name in symbols.sizes or var.name in left.names
            )
            if var.name[0] == "#" or var.name in related or is_counter:
                continue
            if key in on_right or var.name in prose.lone or not is_op(claim, "="):
                name = to_latex(var)
                return (
                    f"${name}$ is on one side only, and the prose may define it; `assume: {name} := …` would settle it"
                )
    has_sum = any(is_op(part, "sum") for part in parts)
    for name in sorted(claim.names - related) if has_sum else ():
        if name.startswith(r"\bar") or (
            (name.startswith(r"\hat") or letter_of(name) == r"\mu") and _MEAN.search(nearby)
        ):
            return (
                f"${name}$ may be a mean or an estimate that the prose defines; `assume: {name} := …` would settle it"
            )
    free_indices = {index.name for var in variables for index in var.indices if isinstance(index, Var)} & claim.names
    if len(free_indices - related) > 1 and _CASES.search(nearby) and any(isinstance(part, Diff) for part in parts):
        return "it may be meant for equal indices only, or for unequal ones; an `assume:` would settle it"
    if not claim.names and any(is_op(part, "log") for part in parts) and prose.says(_BITS):
        return r"the logarithm may be to base 2; `\log_2` would settle it"
    if len({var.family for var in variables if not var.indices}) > len(
        {var.name for var in variables if not var.indices}
    ):
        return "one name is used with two shapes; an `assume:` with its shape would settle it"
    if doubt := _about_entries(parts, variables):
        return doubt
    if not (left.names and right.names) and any(looks(part, "decimal") for part in walk(claim)):
        return "a decimal may be rounded"
    sizes = {part.domain.children[-1] for part in parts if isinstance(part, Bind) and is_op(part.domain, "range")}
    if len(sizes) > 1 and any(name[0] == "#" for size in sizes for name in size.names):
        return "a sum without bounds may run over the same range as another; bounds would settle it"
    if unwritten := next(
        (
            name
            for name in sorted((left.names ^ right.names) & symbols.sizes)
            if any(n[0] == "#" for size in sizes for n in size.names)
        ),
        None,
    ):
        return f"${unwritten}$ may be the number of terms of a sum without bounds; bounds would settle it"
    if doubt := _about_chance(parts, left, right, prose):
        return doubt
    is_structured = any(var.shape != SCALAR or var.indices for var in variables)
    if is_structured and (match := _SPECIAL.search(nearby)):
        return f"the prose speaks of “{match[0]}”, which may be needed here; an `assume:` would settle it"
    return ""


def _symbols(side: Term) -> dict[tuple[str, int, str], Var]:
    """The free variables, with definitions unfolded. A family counts once, and a numbered member by itself."""
    try:
        parts = [part for part, bound in scoped(unfold(side)) if isinstance(part, Var) and part.name not in bound]
    except Stop:
        parts = [part for part in parts_of(side) if isinstance(part, Var)]
    parts = [part for part in parts if part.name in side.names]
    families = {part.name for part in parts if any(index.names for index in part.indices)}
    return {(var.name, len(var.indices), "" if var.name in families else to_latex(var)): var for var in parts}


def _about_entries(parts: list[Term], variables: list[Var]) -> str:
    """A vector beside numbers with the same letter, which may be its entries in a way that was not seen."""
    wide = {letter_of(var.name).lower(): var for var in variables if var.shape != SCALAR}
    for var in variables:
        if var.indices and var.shape == SCALAR and (whole := wide.get(letter_of(var.name).lower())):
            return f"${to_latex(var)}$ may be an entry of ${whole.name}$; an `assume:` would settle it"
    for part in parts:
        if isinstance(part, Bind) and is_op(part.domain, "range"):
            lengths = {slot for slot in slots(part.var, part.body) if isinstance(slot, Term)}
            if lengths - {part.domain.children[1]}:
                return f"the sum over ${part.var.name}$ may run through a whole vector; its shape would settle it"
    return ""


def _about_chance(parts: list[Term], left: Term, right: Term, prose: Prose) -> str:
    chances = [part for part in parts if isinstance(part, Prob)]
    if other := next((part for part in chances if part.measure != "P"), None):
        return f"the prose may say more about ${to_latex(other)}$; an `assume:` would settle it"
    if not chances:
        return ""
    modelled = any(isinstance(part, Call) and looks(part, "unindexed") for part in parts)
    lone = not all(any(isinstance(part, Prob) for part in parts_of(side)) for side in (left, right))
    if (
        prose.says(_INDEPENDENT)
        or modelled
        or (lone and left.names and right.names)
        or any(is_op(part, "product") for part in parts)
    ):
        return r"it may rest on independence, or on a model that the prose states; `assume: X \perp Y` or the like would settle it"
    return ""


def perhaps_of(claim: Term, facts: tuple[Term, ...], prose: Prose, nearby: str, symbols: Symbols) -> Iterator[Term]:
    """Facts that are customary for these letters, or that the prose hints at."""
    parts = list(parts_of(claim))
    summed = {name for fact in facts if any(is_op(part, "sum") for part in walk(fact)) for name in fact.names}
    weights = set()
    for binder in [part for part in parts if isinstance(part, Bind) and part.op in ("sum", "product")]:
        for member in dict.fromkeys(part for part in walk(binder.body) if _is_member(part, binder.var)):
            name = _name(member)
            letter, over_classes = (
                letter_of(name),
                binder.var.name not in "in" or len(member.children) > 1 or prose.says(_ONE_HOT),
            )
            hot = (
                letter in _HOT_LETTERS
                and over_classes
                and (prose.says(_ONE_HOT) or letter in "yt")
                and name in claim.names
            )
            is_weight = letter in _WEIGHT_LETTERS or (letter in _MORE_WEIGHT_LETTERS and _WEIGHTS.search(nearby))
            if name in claim.names - summed - weights and (hot or is_weight) and not (hot and name.startswith(r"\hat")):
                if hot and letter == "z" and not _ONE_HOT.search(nearby):
                    continue
                weights.add(name)
                yield for_the_family(app("=", Bind("sum", binder.var, binder.domain, member), ONE))
                yield for_the_family(app("in", member, app("set", ZERO, ONE)) if hot else app(">=", member, ZERO))
    free = {part.family: part for part in parts if isinstance(part, Var) and part.name in claim.names - weights}
    for var in free.values():
        var = Var(var.name, tuple(Var(f"#i{place}") for place in range(len(var.indices))), var.shape)
        if fact := _customary(var, claim, facts, prose, nearby, symbols):
            yield for_the_family(fact)


def _is_member(part: Term, index: Var) -> bool:
    if is_op(part, "entry"):
        return isinstance(part.children[0], Var) and part.children[-1] == index
    return isinstance(part, Var) and part.shape == SCALAR and index in part.indices[-1:]


def _name(member: Term) -> str:
    return member.name if isinstance(member, Var) else _name(member.children[0])


def _customary(
    var: Var, claim: Term, facts: tuple[Term, ...], prose: Prose, nearby: str, symbols: Symbols
) -> Term | None:
    letter = letter_of(var.name)
    if var.name[0] == "#" or var.name in symbols.sizes or any(var.name in fact.names for fact in facts):
        return None
    if var.shape != SCALAR:
        is_symmetric = letter in (r"\Sigma", r"\Lambda") or prose.says(_SYMMETRIC)
        return app("definite", var) if var.shape[0] == var.shape[1] and is_symmetric else None
    if letter in "yt" and var.name.rstrip("'") == letter and prose.says(_LABELS) and literal(var) is None:
        return app("in", var, app("set", num(-1) if prose.says(_SIGNED) else ZERO, ONE))
    if letter in _WEIGHT_LETTERS and prose.says(_WEIGHTS):
        return app("in", var, app("open", ZERO, ONE))
    if (
        letter in _SCALES
        or _POSITIVE.search(nearby)
        or not is_op(claim, "=", "up_to_constant", "proportional")
        and nearby.strip()
    ):
        return app(">", var, ZERO)
    return None
