"""Notation that some field reads in another way. The usual reading may prove a step, but may not refute it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from symbolic_logit.document import Hedge, Slip
from symbolic_logit.latex.naming.letters import is_capital, label_of, letter_of
from symbolic_logit.latex.naming.spelling import HOLE, looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.ranges.binders import slots
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.notes.interpret import either_sign
from symbolic_logit.notes.interpret.doubts import analysis, understood
from symbolic_logit.notes.prose.words import Cue, Text
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import subjects_at
from symbolic_logit.terms.operators import app, is_op, literal, sides_of, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Diff, Num, Prob, Term, Var, walk

MISREAD = ~(Slip.SIGN | Slip.NUMBER)
"""What another reading of a notation can explain."""
_DESCRIPTION = re.compile(r"\\text\{\S+( \S+){2,}\}")
_PLACEHOLDER = re.compile(r"\\text\{\S+( \S+){2,} [^\W\d]\}")
"""As in “a function of y”."""
_WORD = re.compile(r"\\(?:mathrm|text)\{(?:[A-Za-z]{4,}|[\u4e00-\u9fff]{2,})\}")
_BOLD = re.compile(r"\\(?:boldsymbol|mathbf)")
_DRESS = re.compile(rf"{_BOLD.pattern}|[{{}}_{HOLE}]")
"""What tells the name of a vector from that of its entries."""
_LABELLED = re.compile(r"[A-Z]_\{\\mathrm")


def other_readings(goal: Goal, text: Text, sizes: set[str]) -> Iterator[Hedge]:
    claim = goal.claim
    left, right = sides_of(claim)
    own, parts = list(walk(claim)), list(parts_of(claim))
    variables = [part for part in parts if isinstance(part, Var) and part.name in claim.names]
    if _may_have_another_base(left, right, text):
        yield Hedge(r"the logarithm may be to another base; `\ln` or `\log_2` would settle it")
    if _may_be_rounded(left, right):
        yield Hedge("a decimal may be rounded", Slip.NUMBER | Slip.OTHER | Slip.TERM)
    if is_op(right, "div") and literal(right.children[1]) == 100 and right.children[1] in left.children:
        yield Hedge("the factor 100 may only turn it into per cent", Slip.NUMBER | Slip.FACTOR | Slip.OTHER)
    if any(map(_may_be_mixed, own)):
        yield Hedge("a whole number before a fraction may be added to it")
    if either_sign.is_one_of_two(claim):
        yield Hedge(r"`\pm` may leave open which sign holds")
    if unit := _unit(left, right):
        yield Hedge(f"${unit}$ may be a unit")
    if _is_in_a_case(left, right):
        yield Hedge("it may be meant for one value of the indicator", MISREAD)
    if _are_sizes(left, right):
        yield Hedge("it may give the sizes of matrices")
    if looks(left, "set") or looks(right, "set"):
        yield Hedge("the braces may hold an event, and no number")
    if counted := _set_in_bars(left, right, own):
        yield Hedge(f"${counted}$ may be the size of a set", MISREAD)
    if twin := _in_two_fonts(own):
        yield Hedge(f"${twin}$ is written with its label in two fonts, and is read as two names", MISREAD)
    if matrix := next((var.name for var in variables if _has_a_prime_beside(var, goal)), ""):
        yield Hedge(f"the prime on ${matrix}$ may transpose it; its shape would settle it", MISREAD)
    if value := _tested_and_free(claim, own):
        yield Hedge(f"${value}$ is both a value and the index that is tested against")
    if text.says(Cue.PROJECTION) and (matrix := _applied_twice(own)):
        yield Hedge(f"${matrix}$ may be a projection", Slip.FACTOR | Slip.POWER | Slip.OTHER)
    if any(map(_has_an_open_slash, own)):
        yield Hedge("it is unclear how far the `/` reaches; brackets would settle it", MISREAD)
    if is_op(claim, "proportional") and _is_a_parameter(left) and left.names <= right.names:
        yield Hedge(f"${to_latex(left)}$ may stand for its density")
    if is_op(claim, "!=") and claim.names:
        yield Hedge("it may only say that the sides differ somewhere")
    undeclared = claim.names if text.says(Cue.COMPLEX) else claim.names - goal.assumed_names
    if units := sorted((undeclared & {"i", "j"}) - _indices(claim).keys() - _outcomes(own)):
        yield Hedge(f"${units[0]}$ may be the imaginary unit")
    is_repeated = text.says(Cue.SUMS_UNWRITTEN) and any(map(_repeats_an_index, own))
    if (is_repeated or _may_be_summed(left, right)) and not any(is_op(part, "sum", "product") for part in parts):
        yield Hedge("an index that is repeated may be summed over")
    if label := _label_as_a_power(own):
        yield Hedge(f"the superscript ${label}$ may be a label, and no power")
    if any(is_op(part, "pow") and is_op(part.children[0], "norm") and literal(part.children[1]) == 1 for part in own):
        yield Hedge("the 1 above the norm may say which norm it is; as a subscript it would")
    if any(isinstance(part, Prob) for part in own) and (draw := _with_its_draws(parts)):
        yield Hedge(f"the ${draw.name}_i$ may be distributed as ${draw.name}$ is", MISREAD, needs=draw)
    if any(isinstance(part, Prob) for part in own) and (sign := _unnamed_e(own)):
        yield Hedge(f"${sign}$ may be a mean, and no function; square brackets would settle it")
    yield from analysis.doubts(claim, own)
    yield from understood.fresh_draws(claim)
    if words := next((name for name in sorted(left.names ^ right.names) if _DESCRIPTION.fullmatch(name)), ""):
        yield Hedge(f"${words}$ may describe the other side")
    if words := next((name for name in sorted(left.names & right.names) if _PLACEHOLDER.fullmatch(name)), ""):
        yield Hedge(f"${words}$ may stand for another quantity on each side")
    if remark := _stray_word(left, right):
        yield Hedge(f"${remark}$ may be a remark, and no factor")
    if word := next(filter(None, map(_abbreviation, own)), ""):
        yield Hedge(f"${word}$ may be one name; `\\mathrm` round it would settle it")
    if not is_op(claim, "=") and _are_members(left, right):
        yield Hedge("it may say how the members of a family are ordered")
    calls = [part for part in own if isinstance(part, Call) and part.args and not part.definition]
    functions = {(call.name, count) for call in calls for count in (0, len(call.indices))}
    if both := sorted(var.name for var in variables if (var.name, len(var.indices)) in functions):
        may_vanish = any(call.name in both and call.args == (ZERO,) for call in calls)  # Then a whole term is at stake.
        doubt = f"${both[0]}$ is read as a function here and as a factor there; `\\cdot` would settle it"
        yield Hedge(doubt, ~Slip.SIGN if may_vanish else MISREAD)
    if label := _label_as_a_number(goal, parts, variables):
        yield Hedge(f"${label}$ may take only a few values", MISREAD)
    if _may_run_as_far(parts, bool(claim.names & sizes)):
        yield Hedge("a sum without bounds may run as far as another; bounds would settle it", MISREAD)
    bound = {part.wrt for part in own if isinstance(part, Diff) and part.at is not None}
    if whole := _beside_its_members([var for var in variables if var not in bound]):
        yield Hedge(f"${to_latex(whole)}$ may be the vector of the ${to_latex(whole)}_i$", MISREAD, needs=whole)
    if turned := _with_its_member_last(parts):
        yield Hedge(f"the first index of ${turned}$ may count the entries, and the second the vectors", MISREAD)
    if doubt := _about_entries(parts, variables):
        yield Hedge(doubt, MISREAD)


def _set_in_bars(left: Term, right: Term, parts: list[Term]) -> str:
    """A capital on one side only, that never stands outside bars and is not random."""
    random = {name for part in parts if isinstance(part, Prob) for name in part.names}
    barred = [part.children[0] for part in parts if is_op(part, "abs")]
    named = [part for part in barred if isinstance(part, Var | Call) and not part.children and is_capital(part.name)]
    lone = (part for part in named if barred.count(part) == parts.count(part) and part.name not in random)
    return next((f"|{to_latex(part)}|" for part in lone if (part in walk(left)) != (part in walk(right))), "")


def _applied_twice(parts: list[Term]) -> str:
    """The square H of `(Hx)ᵀ(Hx)`."""
    pairs = [pair for part in parts if is_op(part, "mul") for pair in pairwise(part.children)]
    images = [right for left, right in pairs if is_op(right, "mul") and left == app("transpose", right)]
    return next((to_latex(image.children[0]) for image in images if analysis.is_square(image.children[0])), "")


def _in_two_fonts(parts: list[Term]) -> str:
    """As `q_φ` is, with a bold φ in one place."""
    names = {part.name for part in parts if isinstance(part, Call) and not part.definition}
    names |= {part.measure for part in parts if isinstance(part, Prob)}
    labelled = Counter(
        (stem, label_of(_BOLD.sub("", name))) for name in names if (stem := name.partition("_")[0]) != name
    )
    return next((stem for (stem, _), count in labelled.items() if count > 1 and _BOLD.search("".join(names))), "")


def _has_a_prime_beside(var: Var, goal: Goal) -> bool:
    """Whether it is a primed capital that was taken for a number, and its letter stands without the prime too."""
    plain = var.name.removesuffix("'")
    is_primed = plain != var.name and is_capital(plain) and var.shape == SCALAR and not means_in(goal.claim)
    return is_primed and any(getattr(part, "name", "") == plain for part in walk(goal.claim))


def _tested_and_free(claim: Term, parts: list[Term]) -> str:
    """The k of `P(Y = k) = Π_k π_k^[Y = k]`."""
    binders = (part for part in parts if isinstance(part, Bind) and part.var.name in claim.names)
    tested = (one for one in binders for part in walk(one.body) if is_op(part, "indicator") and one.var in walk(part))
    return next((binder.var.name for binder in tested), "")


def _is_a_parameter(term: Term) -> bool:
    return isinstance(term.children[0] if is_op(term, "pow") else term, Var)


def _stray_word(left: Term, right: Term) -> str:
    """One that ends a side or starts the left as a factor, and is not on the other side."""

    def last(side: Term) -> Term:
        return last(side.children[-1]) if is_op(side, "add", "neg") else side

    first = left.children[0] if is_op(left, "add") else left
    for product, place, other in ((last(right), -1, left), (last(left), -1, right), (first, 0, right)):
        word = product.children[place] if is_op(product, "mul") else None
        if isinstance(word, Var) and word.name not in other.names and _WORD.fullmatch(to_latex(word)):
            return to_latex(word)
    return ""


def _abbreviation(term: Term) -> str:
    """Two capitals with a word under the second, as in `MS_{trt}`."""
    for one, other in pairwise(term.children if is_op(term, "mul") else ()):
        is_plain = isinstance(one, Var) and len(one.name) == 1 and one.name.isupper() and one.shape == SCALAR
        if is_plain and not one.children and isinstance(other, Var) and _LABELLED.match(other.name):
            return to_latex(one) + to_latex(other)
    return ""


def _are_members(left: Term, right: Term) -> bool:
    members = [side for side in (left, right) if isinstance(side, Var | Call) and side.indices]
    are_numbered = not any(index.names for member in members for index in member.indices)
    return len(members) == 2 and members[0].name == members[1].name and are_numbered


def _label_as_a_power(parts: list[Term]) -> str:
    """Several letters that stand only in superscripts, and are capitals or stand above a capital with an index."""
    powers = [part.children for part in parts if is_op(part, "pow")]
    raised = [letter for _, exponent in powers for letter in walk(exponent)]
    for base, exponent in powers:
        letters = exponent.children if is_op(exponent, "mul") else ()
        names = [one.name for one in letters if isinstance(one, Var) and parts.count(one) == raised.count(one)]
        is_a_table = isinstance(base, Var) and bool(base.indices) and is_capital(base.name)
        is_a_word = all(map(is_capital, names)) and all(raised.count(one) == 1 for one in letters)
        if letters and len(names) == len(letters) and (is_a_table or is_a_word):
            return to_latex(exponent)
    return ""


def _with_its_draws(parts: list[Term]) -> Var | None:
    """A name that stands under a mean both by itself and with an index."""
    means = [part for part in parts if isinstance(part, Prob) and part.op != "probability"]
    inside = [var for mean in means for var in walk(mean) if isinstance(var, Var)]
    drawn = {var.name for var in inside if var.indices}
    return next((var for var in inside if not var.indices and var.name in drawn), None)


def _is_a_bare_log(term: Term) -> bool:
    return is_op(term, "log") and not looks(term, "ln")


def _has_a_bare_log(term: Term) -> bool:
    """Those that a logarithm to a written base is read with do not count."""
    parts = list(parts_of(term))
    return sum(map(_is_a_bare_log, parts)) > 2 * sum(looks(part, "base") for part in parts)


def _may_have_another_base(left: Term, right: Term, text: Text) -> bool:
    has_log = [_has_a_bare_log(left), _has_a_bare_log(right)]
    powers = [part.children for side in (left, right) for part in walk(side) if is_op(part, "pow")]
    if any(literal(base) in (2, 10) and _has_a_bare_log(exponent) for base, exponent in powers):
        return True
    natural = [part.children[0] for side in (left, right) for part in walk(side) if looks(part, "ln")]
    arguments = {part.children[0] for side in (left, right) for part in parts_of(side) if _is_a_bare_log(part)}
    if arguments and any(base.size == 1 and base not in arguments for base in natural):
        return True
    return not (left.names or right.names) and any(has_log) and (not all(has_log) or text.says(Cue.BITS))


def _unit(left: Term, right: Term) -> str:
    """An upright name that one side has and the other lacks, in what is otherwise arithmetic."""
    is_arithmetic = all(name.startswith((r"\mathrm", r"\text")) for name in left.names | right.names)
    return min(left.names ^ right.names, default="") if is_arithmetic else ""


def _is_in_a_case(left: Term, right: Term) -> bool:
    """An indicator within the left side, outside any sum or mean, of whose symbols the right side has no test."""
    has_a_test = any(is_op(part, "indicator", "cases", "max", "min", "abs", "sign") for part in parts_of(right))
    is_plain = not is_op(left, "indicator") and not any(isinstance(part, Bind | Prob) for part in walk(left))
    return is_plain and not has_a_test and any(is_op(part, "indicator") and part.names for part in walk(left))


def _may_be_rounded(left: Term, right: Term) -> bool:
    """In a formula, a decimal that is new on the right and no multiple of a quarter."""
    before, after = ({literal(part) for part in walk(side) if looks(part, "decimal")} for side in (left, right))
    is_formula = bool(left.names and right.names)
    return is_formula and any(value is not None and value.denominator not in (1, 2, 4) for value in after - before)


def _may_be_mixed(term: Term) -> bool:
    match term:
        case App("mul", (Num(), App("div", (Num(top), Num(bottom))))):
            return top < bottom
    return False


def _are_sizes(left: Term, right: Term) -> bool:
    """`(m × k)(k × n) + (m × 1) = (m × n)`, or `m × n = m × n + m × n`."""
    size = _size(left)
    return size is not None and size == _size(right) and not (_is_a_size(left) and _is_a_size(right))


def _is_a_size(term: Term) -> bool:
    is_a_pair = is_op(term, "mul") and len(term.children) == 2 and looks(term, "cdot")
    counts = [part for size in term.children for part in (size.children if is_op(size, "add") else [size])]
    return is_a_pair and all(isinstance(unsigned(part), Var | Num) for part in counts)


def _size(term: Term) -> tuple[Term, ...] | None:
    if _is_a_size(term):
        return term.children
    sizes = [size for part in term.children if (size := _size(part))] if is_op(term, "add", "hadamard", "mul") else []
    if not sizes or len(sizes) < len(term.children):
        return None
    if is_op(term, "mul"):
        return (sizes[0][0], sizes[-1][1]) if all(one[1] == other[0] for one, other in pairwise(sizes)) else None
    are_alike = all(size in (sizes[0], (sizes[0][0], ONE)) for size in sizes)
    return sizes[0] if are_alike and term.names else None


def _has_an_open_slash(term: Term) -> bool:
    """`a / b · c`, where the quotient is no plain number."""
    return is_op(term, "mul") and any(looks(part, "slash") and part.children[1].names for part in term.children[:-1])


def _indices(term: Term) -> Counter[str]:
    """How often each name stands in an index."""
    return Counter(name for part in parts_of(term) for index in _indices_of(part) for name in index.names)


def _outcomes(parts: list[Term]) -> set[str]:
    return {name for part in parts if isinstance(part, Prob) for name in part.names}


def _indices_of(term: Term) -> tuple[Term, ...]:
    return term.indices if isinstance(term, Var | Call) else term.children[1:] if is_op(term, "entry") else ()


def _repeats_an_index(term: Term) -> bool:
    indices = [index for factor in term.children for index in _indices_of(factor)] if is_op(term, "mul") else []
    return len(set(indices)) < len(indices)


def _may_be_summed(left: Term, right: Term) -> bool:
    """Einstein's convention: the terms have different indices, but the same once those that come twice are left out."""
    counts = [_indices(term) for side in (left, right) for term in (side.children if is_op(side, "add") else (side,))]
    single = {frozenset(name for name in count if count[name] != 2) for count in counts}
    return len(single) == 1 and all(single) and len(set(map(frozenset, counts))) > 1


def _label_as_a_number(goal: Goal, parts: list[Term], variables: list[Var]) -> str:
    """A label without a domain that selects terms and is calculated with too, as in `Σ_{y_i=1} x_i = Σ y_i x_i`."""
    tests = [part for part in parts if is_op(part, "=", "!=") and part is not goal.claim and not part.look]
    sides = [side.children[0] if is_op(side, "entry") else side for test in tests for side in test.children]
    tested = Counter(side.name for side in sides if isinstance(side, Var))
    declared = goal.assumed_names | _indices(goal.claim).keys()
    for name, uses in Counter(var.name for var in variables).items():
        if name not in declared and 0 < tested[name] < uses:
            return name
    return ""


def _may_run_as_far(parts: list[Term], has_sizes: bool) -> bool:
    """Whether a sum without bounds was given a range that may be that of another sum."""
    sums = [part for part in parts if isinstance(part, Bind) and is_op(part.domain, "range")]
    if all(looks(part, "implicit") and subjects_at(part.var, part.body) for part in sums):
        return False  # Each runs over all the values of a variable.
    sizes = {part.domain.children[1] for part in sums}
    if any(name[0] == "#" for size in sizes for name in size.names) and (len(sizes) > 1 or has_sizes):
        return True
    return any(
        other.domain != part.domain and not set(slots(part.var, part.body)).isdisjoint(slots(other.var, other.body))
        for part in sums
        if len(sizes) > 1 and looks(part, "implicit")
        for other in sums
    )


def _beside_its_members(variables: list[Var]) -> Var | None:
    members = {var.name for var in variables if any(index.names for index in var.indices) and not looks(var, "opaque")}
    return next((var for var in variables if not var.indices and var.shape == SCALAR and var.name in members), None)


def _with_its_member_last(parts: list[Term]) -> str:
    """As `u_{ik}` is beside the vector `u_k`, where that is a column of a matrix."""
    entries = [part for part in parts if is_op(part, "entry") and isinstance(part.children[0], Var)]
    members = [part for part in parts if isinstance(part, Var) and part.indices and part.shape != SCALAR]
    for entry in entries:
        whole, *place = entry.children
        if any(one.name == getattr(whole, "name", "") and [*one.indices] == place and one != whole for one in members):
            return to_latex(entry)
    return ""


def _about_entries(parts: list[Term], variables: list[Var]) -> str:
    """A vector beside numbers with the same letter, which may be its entries in a way that was not seen."""
    plain = {var.family for var in variables if not var.indices}
    if len(plain) > len({name for name, _, _ in plain}):
        return "one name is used with two shapes"
    slopes = [var for var in variables if looks(var, "opaque")]
    wholes = {_DRESS.sub("", var.name): var for var in slopes if var.shape != SCALAR}
    for var in slopes:
        if var.indices and var.shape == SCALAR and (whole := wholes.get(_DRESS.sub("", var.name))):
            return f"${to_latex(var)}$ may be an entry of ${to_latex(whole)}$"
    variables = [var for var in variables if not looks(var, "opaque") and var.name[0] != "#"]
    named = [part for part in parts if isinstance(part, Call) and part.definition and not part.children]
    wide: dict[str, Var | Call] = {letter_of(one.name): one for one in named if shape_or_scalar(one) != SCALAR}
    wide |= {letter_of(var.name).lower(): var for var in variables if var.shape != SCALAR}
    for var in variables:
        if var.indices and var.shape == SCALAR and (vector := wide.get(letter_of(var.name).lower())):
            return f"${to_latex(var)}$ may be an entry of ${vector.name}$"
    for part in parts:
        if isinstance(part, Bind) and is_op(part.domain, "range"):
            lengths = {slot for slot in slots(part.var, part.body) if isinstance(slot, Term)}
            if lengths - {part.domain.children[1]}:
                return f"the sum over ${part.var.name}$ may run through a whole vector; its shape would settle it"
    return ""


def _unnamed_e(parts: list[Term]) -> str:
    calls = (part for part in parts if isinstance(part, Call) and part.args and not part.definition)
    return next((call.name for call in calls if letter_of(call.name) == "E"), "")
