"""When a repair shows that the author slipped, and did not mean something else."""

import re
from collections import Counter
from collections.abc import Hashable
from itertools import pairwise

from symbolic_logit.check.repair.variants import ORDERS, Variant
from symbolic_logit.check.routes.changes import is_analytic, is_unnamed, one_sided
from symbolic_logit.document import Hedge, Slip
from symbolic_logit.latex.calculus.slopes import is_upside_down, mentioned
from symbolic_logit.latex.naming.letters import label_of, letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.vocabulary import GREEK
from symbolic_logit.terms.matching import are_alike, fits, shifted
from symbolic_logit.terms.operators import app, is_op, literal, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import replaced_throughout, substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Diff, Num, Prob, Term, Var, walk

MIN_SIZE, MIN_SIDE = 9, 4
_ARITHMETIC = ("=", *ORDERS, "add", "neg", "mul", "div", "pow", "hadamard", "transpose", "inverse", "sqrt")
_OF_A_SLOPE = re.compile(r"\\partial|\\nabla")
_ONE_STEP = (ONE, app("neg", ONE))


def is_big_enough(claim: Term) -> bool:
    """In `y = -y` or `2x = x`, an edit that gives an identity is an accident. A definition counts with its body,
    and a derivative with what it is written with."""
    definitions = {part.definition for part in walk(claim) if isinstance(part, Call) and part.definition}
    unwritten = 2 * sum(map(_is_a_named_slope, walk(claim))) + sum(definition.body.size for definition in definitions)
    return claim.size + unwritten >= MIN_SIZE


def is_evidence(original: Term, variant: Variant, slack: float) -> bool:
    """Whether no fact that the note could have left unsaid makes the original and the variant the same."""
    if variant.slip is Slip.RELATION:
        return is_op(original, *ORDERS) and not _is_a_bound(*original.children[:2])
    if slack:  # Any edit that adds slack repairs an inequality.
        return False
    if is_op(variant.new, "abs") and variant.new == variant.claim.children[0]:
        return False  # The author may want the positive root.
    is_wrapped = variant.old in variant.new.children
    if is_wrapped and is_op(original, *ORDERS) and {variant.old, ZERO} == set(original.children):
        return False  # An exponential or a square makes any side positive.
    if variant.slip is Slip.SIGN and _mirrors_a_value(original, variant):
        return False  # A function without a formula may be even.
    if variant.slip is Slip.BRACKET and _is_a_squared_sum(variant.old) and means_in(original):
        return False  # The cross terms may have mean 0.
    if variant.slip is Slip.TERM and any(map(_is_a_named_slope, _units(variant.new) - _units(variant.old))):
        return False  # The derivative of a name without a formula may be 0.
    if is_op(variant.new, "abs") and is_wrapped and any(map(is_unnamed, walk(variant.old))):
        return False  # A function without a formula may be known to be positive.
    if {getattr(part, "op", "") for part in (variant.old, variant.new)} == {"transpose", "inverse"}:
        return False  # The matrix may be orthogonal.
    if is_op(variant.old, "stack") and is_op(variant.new, "transpose"):
        return False  # A list in brackets may be a row as well as a column.
    if variant.slip is Slip.ORDER and is_op(variant.old, "="):
        return False  # `z = Z` only reads otherwise than `Z = z`.
    if variant.slip is Slip.ORDER and isinstance(variant.old, Call) and letter_of(variant.old.name) in ("p", "q"):
        return False  # The variables of a joint density may stand in any order.
    if variant.side == 0 and not variant.new.names <= original.children[0].names | _bound(original):
        return False  # What appears on the right from nowhere may have a meaning that was not read.
    if not _bound(original).isdisjoint(variant.claim.names - original.names):
        return False  # An index that has left its sum is a slip of the row before.
    if variant.side == 0 and variant.slip is Slip.FACTOR and not _written(variant.new) <= _written(original):
        return False  # A constant that only a definition has may be left out of an order of magnitude.
    if variant.slip is Slip.SYMBOL and variant.new == original.children[1 - variant.side]:
        return False  # Any weighted mean is `m` once `m` stands for what is averaged.
    if variant.slip is Slip.SYMBOL and is_op(original, *ORDERS):
        return False  # A bound often puts one thing for another that is known to be larger.
    if variant.slip is Slip.FACTOR and is_op(original, *ORDERS) and _offsets_a_lost_name(original, variant):
        return False  # The factor that it drops may be known to be small.
    if variant.slip is Slip.TERM and variant.old is original.children[0] and isinstance(variant.old, Var):
        return False  # A name alone may be written anew, as in `w = w^* + v`.
    if variant.slip is Slip.TERM:  # A term that is left out may be one that the author knows to be 0.
        is_inner = variant.old not in original.children and variant.old.names <= variant.claim.names
        may_vanish = any(is_analytic(part) or looks(part, "evaluated") for part in walk(variant.old))
        return variant.new.size > variant.old.size or (is_inner and not may_vanish)
    if variant.slip is Slip.INDEX and variant.side == 0 and isinstance(original.children[0], Var | Call):
        return False  # That makes it a statement about another thing.
    is_within_a_mean = isinstance(original.children[0], Prob) and variant.old != original.children[0]
    if variant.slip is Slip.FACTOR and variant.side == 0 and is_within_a_mean:
        return False  # That makes it another moment.
    if is_op(original, "=") and _is_a_renaming(original, variant):
        return False
    if variant.slip not in Slip.SYMBOL | Slip.FACTOR | Slip.FUNCTION | Slip.OPERATOR:
        return True
    if is_upside_down(variant.old, variant.new):
        return True
    is_worked_out = isinstance(original.children[0], Diff)
    if (not variant.side) if is_worked_out else original.children[variant.side].size < MIN_SIDE:
        return False  # With so much freedom, a short side or a function to differentiate can be made into anything.
    if variant.slip in Slip.FUNCTION | Slip.OPERATOR:
        return True
    if variant.slip is Slip.FACTOR and _may_be_a_projection(original, variant):
        return False
    if variant.slip is Slip.SYMBOL and not variant.side and _cancels_symbols(variant.claim):
        return False  # What vanishes from the left side may have been given a value.
    before, after = Counter(walk(variant.old)), Counter(walk(variant.new))
    has_lost_a_density = any(isinstance(part, Prob) and part.op == "probability" for part in before - after)
    if variant.slip is Slip.FACTOR and variant.side and has_lost_a_density:
        return True  # A uniform prior may be left out, but nobody puts in a density that is 1.
    changed = (before - after) + (after - before)
    if any(is_unnamed(part) or is_analytic(part) for part in changed):
        return False  # It may be 1, or equal to the other.
    if variant.slip is Slip.FACTOR and any(_may_be_normalised(part, original) for part in changed):
        return False
    return variant.slip is Slip.FACTOR or _are_apart(variant.old, variant.new)


def _mirrors_a_value(original: Term, variant: Variant) -> bool:
    """Whether it turns `γ(1)` into `γ(−1)`, or the sign of all that a word such as `rank`, or the function
    that makes up a side, is applied to."""
    changed = Counter(walk(variant.claim)) - Counter(walk(original))
    calls = [one for one in changed if isinstance(one, Call) and is_unnamed(one) and len(one.args) == 1]
    named = [call for call in calls if call.name.startswith(r"\mathrm{") or call in variant.claim.children]
    is_whole = [not is_op(call.args[0], "add") for call in named]
    return any(is_whole) or any(literal(call.args[0]) is not None for call in calls)


def _may_be_normalised(part: Term, original: Term) -> bool:
    """A length or a total on the left, of something that the right side does not have, may be known to be 1."""
    left, right = original.children[:2]
    own = {var.name for var in walk(part) if isinstance(var, Var) and (var.indices or var.shape != SCALAR)}
    return is_op(part, "norm", "sum") and bool(own) and own <= left.names - right.names


def _is_a_squared_sum(term: Term) -> bool:
    return is_op(term, "pow") and is_op(term.children[0], "sum") and literal(term.children[1]) == 2


def _is_a_named_slope(term: Term) -> bool:
    return isinstance(term, Var) and _is_a_slope(term)


def _offsets_a_lost_name(original: Term, variant: Variant) -> bool:
    added = Counter(walk(variant.claim)) - Counter(walk(original))
    lost = original.children[0].names - original.children[1].names
    return any(isinstance(part, Var) and part.name in lost for part in added)


def _written(term: Term) -> set[str]:
    return {part.name for part in walk(term) if isinstance(part, Var | Call)}


def _is_a_bound(left: Term, right: Term) -> bool:
    """Whether one side is a number, or a name is set against some arithmetic."""
    pairs = ((left, right), (right, left))
    return any(literal(one) is not None or (not one.names and isinstance(other, Var)) for one, other in pairs)


def _are_apart(one: Term, other: Term) -> bool:
    """Authors drop hats and labels, and change fonts. They do not write one label for another, unless
    it is the same two letters the other way round."""
    names = [getattr(part, "name", "#") for part in (one, other)]
    labels = [label_of(name) for name in names]
    if {name[:4] for name in names} == {r"\hat", r"\bar"}:
        return False  # An estimate is often a mean.
    return len({letter_of(name).lower() for name in names}) > 1 or (
        all(labels) and labels[0] not in (labels[1], labels[1][::-1])
    )


def is_a_coincidence(original: Term, variant: Variant, continues: bool) -> bool:
    """In a long note, whether the repair says less about the link than about what was not read around it."""
    if variant.side and variant.slip in Slip.TERM | Slip.FACTOR and _removes_what_is_meant(original, variant.claim):
        return True
    if is_op(original, *ORDERS):
        if is_op(variant.claim, "="):  # One thing is said to exceed itself.
            return not continues
        is_strictness = is_op(original, "<", "<=") == is_op(variant.claim, "<", "<=")
        is_a_bound = literal(original.children[1]) is not None  # It rests on an assumption more often than not.
        return is_strictness if variant.slip is Slip.RELATION else is_a_bound or not continues
    are_chances = all(isinstance(side, Prob) and side.op == "probability" for side in original.children)
    if are_chances and (variant.slip in Slip.FUNCTION | Slip.NUMBER or (variant.slip is Slip.TERM and not continues)):
        return True  # Two events may be said to be equally likely.
    if variant.slip in Slip.BAR | Slip.ORDER and _is_normalised(original.children[variant.side]):
        return True  # A prior that is uniform cancels.
    if variant.slip in Slip.BAR | Slip.ORDER and _has_a_silent_parameter(original):
        return True
    is_other = bool(_numbers(variant.old) - _numbers(variant.new)) or (
        variant.slip is Slip.SYMBOL and variant.claim.names < original.names
    )
    if is_other and not continues and not variant.side and isinstance(original.children[0], Prob):
        return True  # It asks for another probability or moment.
    if variant.slip is Slip.BRACKET and _cancelling_sums(variant.claim) > _cancelling_sums(original):
        return True  # Any mixture `p a + (1 − p) b` is one bracket away from losing its weight.
    if variant.slip is Slip.TERM and _has_put_zero_for(original, variant):
        return True
    if variant.slip is Slip.FACTOR and variant.side and _may_reach_further(original, variant):
        return True
    if variant.slip is Slip.INDEX and _picks_a_member(original, variant):
        return True
    if variant.slip is Slip.TERM and [*map(_is_a_slope, _units(variant.claim) - _units(original))] == [True]:
        return True  # That derivative has been set to zero.
    if not continues and (_counts_otherwise(original, variant) or _moves_along(original, variant)):
        return True
    if not continues and (_may_be_given(original, variant) or _is_a_new_model(original, variant)):
        return True
    if literal(original.children[1]) is not None and original.names and not (continues and variant.side):
        return variant.slip not in Slip.SIGN | Slip.NUMBER or original.size < MIN_SIZE  # It may be a constraint.
    is_about_a_name = bool(variant.new.names) if variant.side else variant.claim.names < original.names
    if not original.children[1].names and is_about_a_name and not _is_worked_out(original):
        return True  # The names may have been given values.
    if {getattr(variant.old, "op", ""), getattr(variant.new, "op", "")} in ({"<", "<="}, {">", ">="}):
        return True  # A tie may have probability 0.
    if is_op(variant.new, "inverse") and any(is_op(part, "transpose") for part in walk(original)):
        return app("transpose", variant.old) in walk(original)  # The matrix may be orthogonal.
    bars, other = (variant.new, variant.old) if is_op(variant.new, "abs") else (variant.old, variant.new)
    return is_op(bars, "abs") and not is_op(other, "abs") and bars not in walk(other)  # A sign may be understood.


def _cancelling_sums(claim: Term) -> int:
    """Those like `p + (1 − p)`."""
    sums = [part.children for part in walk(claim) if is_op(part, "add")]
    flat = [[term for part in parts for term in (part.children if is_op(part, "add") else [part])] for parts in sums]
    return sum(any(app("neg", term) in terms for term in terms) for terms in flat)


def _has_put_zero_for(original: Term, variant: Variant) -> bool:
    """Whether it brings back an unknown value for which the author has written 0, as in `z(t) − z(0) = z(t) − 0`."""
    right, added = original.children[1], Counter(walk(variant.claim)) - Counter(walk(original))
    return is_op(right, "add") and ZERO in map(unsigned, right.children) and any(map(is_unnamed, added))


def _may_reach_further(original: Term, variant: Variant) -> bool:
    """Whether it takes away the n of `Σ xᵢ + c = n x̄ + n c`, where the sum was meant to take in the c."""
    left, lost = original.children[0], Counter(walk(variant.old)) - Counter(walk(variant.new))
    sums = [part for part in left.children[:-1] if is_op(left, "add") and isinstance(part, Bind) and part.op == "sum"]
    return any(is_op(total.domain, "range") and total.domain.children[1] in lost for total in sums)


def _numbers(term: Term) -> set[Term]:
    return {part for part in walk(term) if isinstance(part, Num)}


def _units(term: Term) -> set[Term]:
    """What its arithmetic is done with: names, and values of functions."""
    if isinstance(term, Bind) and term.op in ("sum", "product", "integral"):
        return {unit for unit in _units(term.body) if unit != term.var}
    if is_op(term, *_ARITHMETIC):
        return set[Term]().union(*map(_units, term.children))
    return {term} if term.names or is_op(term, "identity") else set()


def _removes_what_is_meant(original: Term, edited: Term) -> bool:
    """Authors lose parts and repeat them. One that they bring in from nowhere is there for a reason."""
    lost, gained = _units(original) - set(walk(edited)), _units(edited) - set(walk(original))
    return not gained and any(not getattr(unit, "definition", None) for unit in lost)


def _is_a_slope(term: Term) -> bool:
    return isinstance(term, Diff) or (looks(term, "opaque") and bool(_OF_A_SLOPE.search(getattr(term, "name", ""))))


def _picks_a_member(original: Term, variant: Variant) -> bool:
    """Whether the right side only has a number for an index that is free on the left, as an example has."""
    left, right = original.children[:2]
    members = {
        part for part in walk(variant.claim.children[1]) if isinstance(part, Var) and variant.new in part.indices
    }
    is_new = literal(variant.old) is not None and not variant.new.names <= right.names
    return is_new and bool(members) and members <= set(walk(left))


def _counts_otherwise(original: Term, variant: Variant) -> bool:
    """Whether it only puts n ± 1 for every n of a formula, as in a case that counts from 0."""
    name, right = variant.old, original.children[1]
    if not isinstance(name, Var) or name.name in original.children[0].names or list(walk(right)).count(name) < 3:
        return False
    return variant.claim.children[1] in [substitute(right, {name: app("add", name, by)}) for by in _ONE_STEP]


def _moves_along(original: Term, variant: Variant) -> bool:
    """Whether it shifts throughout an index that the left side lacks, as from a backward to a forward difference."""
    left, right = original.children[:2]
    if variant.slip is not Slip.INDEX or not isinstance(index := variant.old, Var) or index.name in left.names:
        return False
    is_repeated = index.name in right.names and list(walk(right)).count(index) > 1
    return is_repeated and variant.claim.children[1] == replaced_throughout(right, {index: variant.new})


def _is_normalised(side: Term) -> bool:
    """A conditional probability over its own total."""
    match side:
        case App("div", (Prob(given=(_, *_)) as top, Bind() as total)):
            return total.body == top
    return False


def breaks_a_square(original: Term, variant: Variant) -> bool:
    """Any square of a sum is one sign away from a difference of squares."""
    return variant.slip is Slip.SIGN and _squares(variant.claim) < _squares(original)


def _squares(claim: Term) -> int:
    """How many products have one sum twice, as `(a − b)ᵀ(a − b)` does."""
    products = [part.children for part in walk(claim) if is_op(part, "mul")]
    plain = [[one.children[0] if is_op(one, "transpose") else one for one in factors] for factors in products]
    return sum(any(is_op(one, "add") and factors.count(one) > 1 for one in factors) for factors in plain)


def _has_a_silent_parameter(claim: Term) -> bool:
    """Whether a Greek letter is a condition of one density, and is left out of all the others."""
    chances = [part for part in walk(claim) if isinstance(part, Prob)]
    given = Counter(name for chance in chances for name in chance.names - chance.body.names if letter_of(name) in GREEK)
    subjects = frozenset().union(*[chance.body.names for chance in chances])
    return len(chances) > 2 and any(count == 1 and name not in subjects for name, count in given.items())


def _is_a_new_model(original: Term, variant: Variant) -> bool:
    """As `log y = a + bx` is after `y = a + bx`, though a logarithm of its right side would make it follow."""
    left, right = original.children[:2]
    is_wrapped = variant.slip is Slip.FUNCTION and variant.old == right and len(left.children) == 1
    is_brought_in = variant.slip in Slip.SYMBOL | Slip.FACTOR and _written(variant.claim) - _written(original)
    if is_op(left, "log") and is_brought_in:
        # Another predictor, or a value, stands where that of the earlier model did.
        return isinstance(left.children[0], Call) and not left.children[0].args and is_op(right, "add")
    return is_wrapped and restates_a_definition(app("=", left.children[0], right)) and is_op(right, "add", "mul")


def _may_be_given(original: Term, variant: Variant) -> bool:
    """Whether a first link looks more like an equation to solve, or a new definition, than like the repaired one."""
    left, right = original.children[:2]
    if isinstance(left, Var) and left in walk(right):
        return True
    is_new = isinstance(left, Var | Call | Prob) and left not in walk(right)
    if is_new and _is_a_factor(left, variant.claim.children[1]):
        return True  # What it is multiplied by has only come to 1.
    drops_a_new_name = bool(right.names - left.names - variant.claim.names)
    is_a_name = isinstance(left, Call | Prob) or (looks(left, "opaque") and variant.slip is Slip.FACTOR)
    return is_a_name and drops_a_new_name and variant.slip in Slip.SYMBOL | Slip.FACTOR


def _is_a_factor(term: Term, side: Term) -> bool:
    side = side.body if isinstance(side, Bind) else side
    return is_op(side, "mul") and term in side.children


def _is_worked_out(claim: Term) -> bool:
    parts = list(walk(claim.children[0]))
    return any(map(is_analytic, parts)) and not any(looks(part, "opaque") for part in parts)


def _may_be_a_projection(original: Term, variant: Variant) -> bool:
    """Whether it puts in or takes out a matrix that stands beside itself, as in `HᵀH = H`."""
    before, after = Counter(walk(original)), Counter(walk(variant.claim))
    changed = {part for part in (before - after) + (after - before) if isinstance(part, Var)}
    products = [part for claim in (original, variant.claim) for part in walk(claim) if is_op(part, "mul")]
    pairs = {pair for product in products for pair in pairwise(product.children)}
    return len(changed) == 1 and any(
        letter_of(var.name).isupper() and not pairs.isdisjoint([(turned, var), (var, turned)])
        for var in changed
        for turned in [app("transpose", var)]
    )


def _is_a_renaming(original: Term, variant: Variant) -> bool:
    """Whether it only calls a number of terms or of entries by another letter."""
    old, new = original.names - variant.claim.names, variant.claim.names - original.names
    ends = {name for part in walk(original) if is_op(part, "range") for name in part.names}
    sizes = {name for part in walk(original) if isinstance(part, Var) for size in part.shape for name in size.names}
    sizes |= {
        name
        for part in walk(original)
        if looks(part, "implicit") and isinstance(part, Bind)
        for name in part.domain.names
    }
    is_a_size = isinstance(variant.new, Var) and variant.new.name in sizes
    return bool(old) and (is_a_size or (bool(new) and old <= ends))


def is_explained(variant: Variant, hedge: Hedge) -> bool:
    """Whether what the hedge leaves open could make the two forms the same."""
    before, after = Counter(walk(variant.old)), Counter(walk(variant.new))
    changed = [part for part in (before - after) + (after - before) if isinstance(part, Var | Call)]
    is_local = variant.slip in Slip.SYMBOL | Slip.FACTOR | Slip.TERM and bool(changed)
    is_local &= variant.slip is not Slip.FACTOR or all(shape_or_scalar(part)[1] == ONE for part in changed)
    touched = changed if is_local else (variant.old, variant.new)
    if hedge.about and variant.slip in Slip.POWER | Slip.FUNCTION:
        return variant.slip in hedge.explains and any(_is_made_of(part, hedge.about) for part in touched)
    return variant.slip in hedge.explains and (
        not hedge.about or any(hedge.about in mentioned(part) for part in touched)
    )


def _is_made_of(term: Term, name: str) -> bool:
    """A property of a name, such as being 0 or 1, can spare a power or a function of it, or of a product with it."""
    while is_op(term, "neg", "transpose", "entry"):
        term = term.children[0]
    if is_op(term, "mul", "hadamard") or (is_op(term, "add") and len(term.children) == 2 and ONE in term.children):
        return any(_is_made_of(child, name) for child in term.children)
    if isinstance(term, Call) and term.definition and _is_made_of(term.definition.body, name):
        return True
    return isinstance(term, Var | Call) and term.name == name


def _cancels_symbols(claim: Term) -> bool:
    worked_out = [part for part in walk(claim.children[0]) if is_analytic(part) and not isinstance(part, Prob)]
    return bool(one_sided(claim)[0]) and not worked_out


def _bound(claim: Term) -> set[str]:
    return {part.var.name for part in walk(claim) if isinstance(part, Bind)}


def restates_a_definition(claim: Term) -> bool:
    use, other = claim.children[:2]
    if not isinstance(use, Call) or (definition := use.definition) is None:
        return False
    values = dict(zip((*definition.indices, *definition.params), use.children, strict=False))
    body = substitute(definition.body, values)
    return are_alike(body, other) or _form(body) == _form(other)


def is_same_equation(one: Term, other: Term) -> bool:
    """Or the same, one step earlier or later."""
    indices = {index for part in walk(other) if isinstance(part, Var | Call) for index in part.indices}
    steps = [{index: app("add", index, by)} for index in indices if isinstance(index, Var) for by in _ONE_STEP]
    sides = {*map(_form, one.children)}
    return any(sides == {*map(_form, substitute(other, step).children)} for step in [{}, *steps])


def is_parallel(one: Term, other: Term) -> bool:
    """Whether it is the same equation for another member, as `A v_2 = λ_2 v_2` is beside `A v_1 = λ_1 v_1`."""
    pairs = list(zip(walk(one), walk(other), strict=False))
    changes = [(mine, theirs) for mine, theirs in pairs if mine != theirs and not mine.children]
    is_alike = one.size == other.size and all(type(mine) is type(theirs) for mine, theirs in pairs)
    is_alike &= all(getattr(a, "op", "") == getattr(b, "op", "") for a, b in pairs)
    return is_alike and len(changes) > 1 and len(set(changes)) == 1


def is_trivial(original: Term, edited: Term) -> bool:
    """Whether the edit made both sides alike, made a part cancel against itself, or left a derivative or a sum without
    its variable."""
    left, right = edited.children[:2]
    return (
        (_form(left) == _form(right) and _spellings(left) == _spellings(right))
        or _cancellations(edited) > _cancellations(original)
        or (_repeats_a_side(edited) and not _repeats_a_side(original))
    )


def _spellings(side: Term) -> list[str]:
    """A sum is not written as dots are, nor an integral as a mean."""
    return [look for look in ("dots", "mean") for part in walk(side) if isinstance(part, Bind) and looks(part, look)]


def _repeats_a_side(claim: Term) -> bool:
    """`a = a + b` only says that b vanishes. In `b + a − b = a` it is plain that it does."""
    left, right = claim.children[:2]
    return any(
        is_op(total, "add") and side in total.children and not _has_a_term_twice(total)
        for side, total in ((left, right), (right, left))
    )


def _has_a_term_twice(total: Term) -> bool:
    return len(set(map(unsigned, total.children))) < len(total.children)


def _form(term: Term) -> Hashable:
    """Equal for terms that differ only in the order of summands, or of scalar factors."""
    if isinstance(term, Prob):
        return (term.op, term.measure, _form(term.body), frozenset(map(_form, term.given)))
    if isinstance(term, Var | Call):
        return (term.name, *map(shifted, term.indices), *map(_form, term.children[len(term.indices) :]))
    if not isinstance(term, App | Bind):
        return term
    if is_op(term, ">", ">="):
        return (term.op.replace(">", "<"), *map(_form, term.children[::-1]))
    idle = {"add": ZERO, "mul": ONE}.get(term.op)
    parts = [_form(child) for child in term.children if child != idle]
    if idle is not None and len(parts) == 1:
        return parts[0]
    if is_op(term, "neg", "transpose") and is_op(term.children[0], term.op):
        return _form(term.children[0].children[0])
    if term.op in ("add", "and") or (
        term.op == "mul" and all(fits(child) and shape_of(child) == SCALAR for child in term.children)
    ):
        return (term.op, frozenset(Counter(parts).items()))
    return (term.op, *parts)


def _is_negative(end: Term) -> bool:
    """As `−n` and `1 − n` are, at which a sum has no terms."""
    terms = [part for part in (end.children if is_op(end, "add") else (end,)) if part.names]
    return bool(terms) and all(is_op(part, "neg") for part in terms)


def _cancellations(claim: Term) -> int:
    count = 0
    for term in walk(claim):
        if (isinstance(term, App) and is_op(term, "div", "and", "max", "min")) or isinstance(term, Prob):
            count += len(set(term.children)) < len(term.children)
            subjects = [event.children[0] for event in term.children if is_op(term, "and") and is_op(event, "=")]
            count += len(set(subjects)) < len(subjects)
            if is_op(term, "div") and is_op(term.children[0], "mul"):
                count += is_unnamed(term.children[1]) and term.children[1] in term.children[0].children
        elif isinstance(term, Diff) and term.at is None:
            count += term.body.names.isdisjoint(term.wrt.names) or isinstance(term.body, Var)
        elif isinstance(term, Bind):
            count += term.var.name not in term.body.names
            count += is_op(term.domain, "range") and _is_negative(term.domain.children[1])
        elif is_op(term, "add"):
            count += _has_a_term_twice(term)
    return count
