"""Facts that are customary for a letter, or that the prose hints at. A counterexample has to meet them too."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from symbolic_logit.latex.naming.families import for_the_family, written_apart
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.ranges.ends import in_order
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.notes.prose.words import Cue, Text
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import INTEGERS, app, is_op, literal, minus, num, sides_of, unquantified, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import is_vector, length
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Diff, Num, Prob, Term, Var, walk

_SHARED = ((Cue.SAME_VARIANCE, (r"\sigma", r"\Sigma")), (Cue.SAME_PRIOR, (r"\pi", "p")))
_OF_A_MATRIX = re.compile(r"_\{(?:\\\w+\{)?[A-Z]\}+$")
_HOT_LETTERS = frozenset("ytzITYr")
_WEIGHT_LETTERS = frozenset({*"pqP", r"\pi"})
_MORE_WEIGHT_LETTERS = frozenset({*"ywrQa", r"\phi", r"\gamma", r"\alpha", r"\lambda", r"\theta", r"\mu", r"\tau"})
_COUPLINGS = frozenset({*"wWJKSCHG", r"\Sigma", r"\sigma", r"\Lambda"})
_COUNTS = frozenset("klmnN")
_CURVATURES = frozenset({*"LCt", r"\alpha", r"\beta", r"\gamma", r"\mu", r"\rho"})
_SCALES = frozenset({r"\sigma", r"\tau", r"\lambda", r"\eta", *"nNm"})


def customary_facts(goal: Goal, prose: Text, nearby: str, symbols: Symbols) -> Iterator[Term]:
    parts, free = list(parts_of(goal.claim)), set(goal.claim.names)
    summed = {
        name for fact in goal.assumptions if any(is_op(part, "sum") for part in walk(fact)) for name in fact.names
    }
    random = {name for fact in map(unquantified, goal.assumptions) if is_op(fact, "random") for name in fact.names}
    for binder in [part for part in parts if isinstance(part, Bind) and part.op in ("sum", "product")]:
        for member in [part for part in walk(binder.body) if _is_member(part, binder.var)]:
            name = _name(member)
            if name in free - summed - random and (domain := _weight_domain(member, binder.var, prose, nearby)):
                free.remove(name)
                yield for_the_family(app("=", Bind("sum", binder.var, binder.domain, member), ONE))
                yield for_the_family(app("in", member, domain))
    yield from _sample_means(parts, free - summed)
    yield from _about_members(parts, free, nearby)
    yield from _intercepts(parts)
    yield from _written_out(parts)
    yield from _totals(parts)
    yield from _remaining_counts(goal.claim, parts, symbols)
    yield from in_order(goal.claim)
    yield from written_apart(goal.claim)
    yield from _symmetric_weights(parts, free, nearby)
    yield from _supports(parts)
    yield from _projections(parts, free)
    yield from dict.fromkeys(fact for fact in _classes(parts) if fact.children[0].names <= free)
    for total in dict.fromkeys(part for part in parts if is_op(part, "add") and len(part.children) > 1):
        members = [var for var in total.children if isinstance(var, Var) and var.names == {var.name}]
        if len(members) == len(total.children) and {letter_of(var.name) for var in members} <= _WEIGHT_LETTERS:
            yield app("=", total, ONE)
    for chance in dict.fromkeys(part for part in parts if isinstance(part, Var) and part.name == "p"):
        if Var("q", chance.indices) in parts and {"p", "q"} <= free - goal.assumed_names:
            yield app("=", Var("q", chance.indices), minus(ONE, chance))
    yield from _starts(goal.claim)
    periodic = [part for part in parts if is_op(part, "sin", "cos") or (is_op(part, "pow") and _is_minus_one(part))]
    counts = free & (_COUNTS | {"i", "j"}) & {name for part in periodic for name in part.names}
    settled = {family for fact in goal.assumptions for family in _settled_families(fact)}
    free -= symbols.sizes
    free -= {name for part in parts if isinstance(part, Var) for size in part.shape for name in size.names}
    for name, count, shape in dict.fromkeys(part.family for part in parts if isinstance(part, Var)):
        var = Var(name, tuple(Var(f"#i{place}") for place in range(count)), shape)
        if name in counts:
            yield for_the_family(app("in", var, INTEGERS))
        is_free = name in free and name[0] != "#" and (name, count) not in settled
        if is_free and (fact := _customary(var, goal.claim, prose, nearby, symbols)):
            yield for_the_family(fact)


def _settled_families(fact: Term) -> set[tuple[str, int]]:
    names = _settled_by(fact)
    return {var.family[:2] for var in parts_of(fact) if isinstance(var, Var) and var.name in names}


def _settled_by(fact: Term) -> frozenset[str]:
    """That σ stands in a law, that n > m, that ab = 1, that k is an integer or that Q has an inverse, says nothing
    of a sign."""
    core = unquantified(fact)
    if is_op(core, "distributed"):
        return core.children[0].names
    is_loose = is_op(core, "<", "<=", ">", ">=") and all(side.names for side in core.children)
    is_loose |= is_op(core, "!=") and is_op(core.children[0], "det")
    is_loose |= (
        is_op(core, "=", "<", ">")
        and is_op(core.children[0], "mul")
        and shape_or_scalar(core.children[0].children[0]) == SCALAR
    )
    return frozenset() if is_loose or INTEGERS in core.children else fact.names


def _sample_means(parts: list[Term], free: set[str]) -> Iterator[Term]:
    """In `Σ (x_i − μ)²`, μ may be the mean of the x_i, unless something is varied."""
    if any(isinstance(part, Diff) or is_op(part, "argmin", "argmax") for part in parts):
        return
    for binder in [
        part for part in parts if isinstance(part, Bind) and part.op == "sum" and is_op(part.domain, "range")
    ]:
        for part in walk(binder.body):
            match part:
                case App("add", (member, App("neg", (Var(name, ()) as mean,)))) if _is_member(member, binder.var):
                    if name in free and letter_of(name) == r"\mu":
                        yield app("=", Bind("sum", binder.var, binder.domain, minus(member, mean)), ZERO)


def _starts(claim: Term) -> Iterator[Term]:
    """A function without a formula may start at 0, if the link has lost its value there."""
    left, right = sides_of(claim)
    for part in dict.fromkeys(walk(left)):
        is_a_start = isinstance(part, Call) and part.args == (ZERO,) and not part.definition and part != left
        if is_a_start and is_capital(_name(part)) and part not in walk(right):
            yield app("=", part, ZERO)


def _supports(parts: list[Term]) -> Iterator[Term]:
    """A named density stands for its formula, which holds where the indicator of its support is 1."""
    points = {part.children[0] for part in parts if is_op(part, "density")}
    tests = [part.children[0] for part in parts if is_op(part, "indicator")] if points else []
    yield from (test for test in tests if not points.isdisjoint(walk(test)))


def _projections(parts: list[Term], free: set[str]) -> Iterator[Term]:
    """The P or the H of `I − P` may be one, and so may a P that is labelled with a matrix."""
    taken = [unsigned(part.children[1]) for part in parts if is_op(part, "add") and is_op(part.children[0], "identity")]
    labelled = [part for part in parts if isinstance(part, Var) and _OF_A_MATRIX.search(part.name)]
    for var in dict.fromkeys([*taken, *labelled]):
        is_square = isinstance(var, Var) and var.shape[0] == var.shape[1] != ONE
        if isinstance(var, Var) and is_square and var.name in free and letter_of(var.name) in ("P", "H"):
            yield app("and", app("=", app("transpose", var), var), app("=", app("mul", var, var), var))


def _symmetric_weights(parts: list[Term], free: set[str], nearby: str) -> Iterator[Term]:
    """What weighs a pair, as `w_ij` does `f_i − f_j` or `K_ij` does `α_i α_j`, belongs to it in either order.
    So may any family beside one that is written in both orders, where the prose speaks of symmetry."""
    families = [part for part in parts if isinstance(part, Var) and len(set(part.indices)) == 2]
    ordered = {one.name for one in families if one.with_children(one.indices[::-1]) in families}
    is_said = bool(ordered and Cue.SYMMETRIC.within(nearby))
    for weight in dict.fromkeys(families):
        i, j = weight.indices[0], weight.indices[-1]
        pairs = [part for part in parts if is_op(part, "add") or letter_of(weight.name) in _COUPLINGS]
        may_be = (is_said and weight.name not in ordered) or any(_is_a_pair(part, i, j) for part in pairs)
        if weight.name in free and may_be:
            yield for_the_family(app("=", weight, weight.with_children([j, i])))


def _is_a_pair(term: Term, i: Term, j: Term) -> bool:
    match term:
        case App("add", (one, App("neg", (other,)))):
            members: tuple[Term, ...] = (one, other)
        case _:
            members = term.children if is_op(term, "mul") else ()
    if not (isinstance(i, Var) and isinstance(j, Var)):
        return False
    return any(j.name not in one.names and substitute(one, {i: j}) in set(members) - {one} for one in members)


def _totals(parts: list[Term]) -> Iterator[Term]:
    """Beside `N_0` and `N_1`, or `Σ N_k`, N may be their sum."""
    variables = dict.fromkeys(part for part in parts if isinstance(part, Var) and part.shape == SCALAR)
    for total in (var for var in variables if not var.indices and var.name in _COUNTS):
        members = [
            var for var in variables if var != total and letter_of(var.name) == total.name and len(var.names) == 1
        ]
        if len(members) > 1:
            yield app("=", total, app("add", *members))
        for part in parts:
            if isinstance(part, Bind) and part.op == "sum" and getattr(part.body, "name", "") == total.name:
                yield app("=", total, part)


def _remaining_counts(claim: Term, parts: list[Term], symbols: Symbols) -> Iterator[Term]:
    """In a bound, the factor `K − 2` counts the rest, so there are at least 2."""
    products = [part for part in parts if is_op(part, "mul") and is_op(claim, "<", "<=", ">", ">=")]
    for factor in (factor for product in products for factor in product.children):
        match factor:
            case App("add", (Var(name, ()) as count, App("neg", (Num() as taken,)))) if name in symbols.sizes:
                yield app(">=", count, taken)


def _classes(parts: list[Term]) -> Iterator[Term]:
    """A label that is tested against each class in turn is one of them, or the one more that is tested apart."""
    tests = [part.children[0].children for part in parts if is_op(part, "indicator") and is_op(part.children[0], "=")]
    for binder in (part for part in parts if isinstance(part, Bind) and is_op(part.domain, "range")):
        low, high = binder.domain.children
        for label in (label for label, value in tests if value == binder.var and isinstance(label, Var)):
            last = next((value for other, value in tests if other == label and minus(value, ONE) == high), high)
            if binder.var.name not in label.names:
                yield app("in", label, app("range", low, last))


def _written_out(parts: list[Term]) -> Iterator[Term]:
    """A vector whose entries are all numbered, as in `x_1² + x_2²`, may have no others."""
    indices = defaultdict(list)
    for part in parts:
        if is_op(part, "entry") and len(part.children) == 2 and is_vector(shape := shape_or_scalar(part.children[0])):
            indices[length(shape)].append(literal(part.children[1]))
    for size, found in indices.items():
        if size.names and None not in found:
            yield app("=", size, num(max(filter(None, found), default=1)))


def _about_members(parts: list[Term], free: set[str], nearby: str) -> Iterator[Term]:
    """Beside `w_1` and `w_2`, `w_i` may be one of the two. Class variances and priors may be equal."""
    members = dict.fromkeys(part for part in parts if isinstance(part, Var) and len(part.indices) == 1)
    shared = [letter for said, letters in _SHARED if said.within(nearby) for letter in letters]
    families = defaultdict(list)
    for var in members:
        families[var.family].append(var)
    for var in members:
        index, family = var.indices[0], families[var.family]
        if isinstance(index, Var) and index.name in free:
            numbers = [other.indices[0] for other in family if not other.indices[0].names]
            if len(numbers) > 1:
                yield app("in", index, app("set", *numbers))
        if letter_of(var.name) in shared and var != family[0] and var.names | family[0].names <= free:
            yield app("=", family[0], var)


def _intercepts(parts: list[Term]) -> Iterator[Term]:
    """The feature with the number 0 is 1."""
    for total in (part for part in parts if isinstance(part, Bind) and part.op == "sum"):
        members = [part for part in walk(total.body) if isinstance(part, Var) and _is_member(part, total.var)]
        for var in members if is_op(total.domain, "range") and total.domain.children[0] == ZERO else ():
            if letter_of(var.name) in "xX":
                yield for_the_family(app("=", var.with_children([*var.indices[:-1], ZERO]), ONE))


def _weight_domain(member: Term, index: Var, prose: Text, nearby: str) -> Term | None:
    """For a family that may add up to 1: one-hot labels, or probabilities."""
    name = _name(member)
    letter = letter_of(name)
    over_classes = index.name not in "in" or len(member.children) > 1
    is_said = Cue.ONE_HOT.within(nearby) if letter == "z" else prose.says(Cue.ONE_HOT)
    if letter in _HOT_LETTERS and not name.startswith(r"\hat") and (is_said or (over_classes and letter in "yt")):
        return app("set", ZERO, ONE)
    is_weight = letter in _WEIGHT_LETTERS or (letter in _MORE_WEIGHT_LETTERS and Cue.WEIGHTS.within(nearby))
    return app("closed", ZERO, ONE) if is_weight else None


def _is_complement(term: Term, var: Var) -> bool:
    """`1 − y`, which is how a label of 0 or 1 is used."""
    match term:
        case App("add", (one, App("neg", (Var(name),)))):
            return one == ONE and name == var.name
    return False


def _has_a_multiplier(term: Term, var: Var) -> bool:
    """`α_i y_i`, which is how a label of ±1 is used in a dual problem."""
    members = [part for part in term.children if isinstance(part, Var) and part.indices] if is_op(term, "mul") else []
    places = {part.indices for part in members if letter_of(part.name) == r"\alpha"}
    return any(part.name == var.name and part.indices in places for part in members)


def _is_member(part: Term, index: Var) -> bool:
    if is_op(part, "entry"):
        return isinstance(part.children[0], Var) and part.children[-1] == index
    return isinstance(part, Var) and part.shape == SCALAR and index in part.indices[-1:]


def _name(member: Term) -> str:
    return member.name if isinstance(member, Var | Call) else _name(member.children[0])


def _customary(var: Var, claim: Term, prose: Text, nearby: str, symbols: Symbols) -> Term | None:
    letter = letter_of(var.name)
    if var.shape != SCALAR:
        is_undeclared = (var.name, len(var.indices)) in symbols.guessed
        is_symmetric = letter in (r"\Sigma", r"\Lambda", *"SKHQC" * is_undeclared) or prose.says(Cue.SYMMETRIC)
        is_symmetric |= is_undeclared and any(_is_half_a_form(part, var) for part in parts_of(claim))
        if var.shape[0] == var.shape[1] and is_symmetric:
            return app("definite", var)
        is_a_factor = app("det", var) in walk(claim) and _is_under_a_root(var, claim)
        return app(">", app("det", var), ZERO) if is_a_factor else None
    is_label = var.name.strip("'{}") in ("y", "t") or var.name.startswith("y_")
    if is_label and any(_is_complement(part, var) for part in walk(claim)):
        return app("in", var, app("set", ZERO, ONE))
    if letter == "y" and any(_has_a_multiplier(part, var) for part in walk(claim)):
        return app("in", var, app("set", num(-1), ONE))
    if is_label and prose.says(Cue.LABELS):
        return app("in", var, app("set", num(-1) if prose.says(Cue.SIGNED) else ZERO, ONE))
    if letter in _WEIGHT_LETTERS and prose.says(Cue.WEIGHTS):
        return app("in", var, app("open", ZERO, ONE))
    if any(isinstance(part, Prob) and part.op == "probability" and var.name in part.names for part in walk(claim)):
        divisors = [part.children[1] for chance in means_in(claim) for part in walk(chance) if is_op(part, "div")]
        return (
            app(">", var, ZERO) if not is_capital(var.name) and any(var.name in one.names for one in divisors) else None
        )
    is_scale = letter in _SCALES or (letter in "sSvVT" and Cue.SPREAD.within(nearby))
    is_under_a_root = (var.name, len(var.indices)) not in symbols.declared and _is_under_a_root(var, claim)
    is_optimised = any(is_op(part, "argmin", "argmax") and var.name in part.names for part in walk(claim))
    is_optimised &= letter in _CURVATURES
    has_a_sign = (is_op(claim, "<", "<=", ">", ">=") or is_under_a_root or is_optimised) and len(nearby.split()) > 3
    return app(">", var, ZERO) if is_scale or has_a_sign or Cue.POSITIVE.within(nearby) else None


def _is_half_a_form(term: Term, matrix: Var) -> bool:
    """`½ xᵀAx`, whose ½ is there to make the gradient Ax."""
    match term:
        case App("mul", (half, App("transpose", (row,)), middle, column)):
            return literal(half) == Fraction(1, 2) and middle == matrix and row == column
    return False


def _is_under_a_root(var: Var, claim: Term) -> bool:
    """Authors write `√(α²) = α` of a parameter that they know to be positive."""
    return any(
        is_op(part, "sqrt", "pow", "abs") and var.name in part.children[0].names and not _is_a_whole_power(part)
        for part in parts_of(claim)
    )


def _is_minus_one(power: Term) -> bool:
    return literal(power.children[0]) == -1


def _is_a_whole_power(term: Term) -> bool:
    return is_op(term, "pow") and (exponent := literal(term.children[1])) is not None and exponent.denominator == 1
