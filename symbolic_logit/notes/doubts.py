"""What only the prose may say, and so must hold back a refutation."""

from collections import Counter
from itertools import pairwise

from symbolic_logit.latex.binders import slots
from symbolic_logit.latex.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.scripts import is_capital, letter_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.notes.prose import Prose, words
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import is_op, unquantified
from symbolic_logit.terms.term import SCALAR, Bind, Call, Diff, Prob, Term, Var, walk

_OF_MATRICES = words(
    "orthogonal|orthonormal|idempotent|projection|eigen|diagonal|commut|unit (vector|norm|length|sphere)",
    r"normali[sz]ed (\w+ )?(vector|embedding|feature|column|row)|(vectors|embeddings) are normali[sz]ed",
    r"\bQR\b|\bSVD\b|hat matrix|rotation|permutation matri|正交|单位|特征值",
)
_OF_SUMS = words("cent(er|r)ed|zero[- ]mean|mean zero|standardi[sz]|at the optimum|stationar|中心化|均值为")
_INDEPENDENT = words(
    r"independen|i\.?i\.?d|markov|naive|uncorrelated|unbiased|zero[- ]mean|disjoint|exclusive|uniform",
    "equal(ly)? (prior|likel)|独立|互斥|无偏",
)
_MEAN = words(r"\bmean\b|average|estimat|fitted|均值|平均|估计")
_CASES = words(r"\bcases?\b|diagonal|otherwise|\bif\b|\bwhen\b|情况|当")


def doubt_about(goal: Goal, prose: Prose, nearby: str, symbols: Symbols) -> str:
    """The first doubt, with what would settle it, or nothing."""
    claim, parts = goal.claim, list(parts_of(goal.claim))
    variables = [part for part in parts if isinstance(part, Var) and part.name in claim.names]
    related = {
        name for fact in goal.assumptions if len(fact.names) > 1 and not is_op(fact, "in") for name in fact.names
    }
    has_sum = any(is_op(part, "sum") for part in parts)
    shifted = {var.name for var in variables if any(is_op(index, "add") for index in var.indices)}
    for name in sorted(claim.names):
        is_estimate = name.startswith(r"\hat") or letter_of(name) == r"\mu"
        is_mean = has_sum and (name.startswith(r"\bar") or (is_estimate and _MEAN.search(nearby)))
        is_optimum = name.endswith("^{*}")
        is_running = name.startswith(r"\bar") and name in shifted
        if ((is_mean or is_optimum or is_running) and name not in related) or name in prose.vague:
            return _undefined(name, "may have a meaning that was not read")
    if (lone := _on_one_side(claim, variables, parts, prose, symbols, related)) is not None:
        return _undefined(to_latex(lone), "is on one side only, and the prose may define it")
    free_indices = {index.name for var in variables for index in var.indices if isinstance(index, Var)} & claim.names
    if len(free_indices - related) > 1 and any(isinstance(part, Diff) for part in parts) and _CASES.search(nearby):
        return "it may be meant for equal indices only, or for unequal ones; an `assume:` would settle it"
    if label := _label_as_a_number(goal, parts, variables):
        return f"${label}$ may take only a few values; an `assume:` with its domain would settle it"
    if _may_run_as_far(parts, bool(claim.names & symbols.sizes)):
        return "a sum without bounds may run as far as another; bounds would settle it"
    if doubt := _about_entries(parts, variables) or _about_chance(goal, parts, prose):
        return doubt
    has_matrices = any(var.shape != SCALAR for var in variables)
    if match := (has_matrices and _OF_MATRICES.search(nearby)) or (
        (has_sum or has_matrices) and _OF_SUMS.search(nearby)
    ):
        return f"the prose speaks of “{match[0]}”, which may be needed here; an `assume:` would settle it"
    return ""


def _label_as_a_number(goal: Goal, parts: list[Term], variables: list[Var]) -> str:
    """A label without a domain that selects terms and is calculated with too, as in `Σ_{y_i=1} x_i = Σ y_i x_i`."""
    tests = [part for part in parts if is_op(part, "=", "!=") and part is not goal.claim]
    tested = Counter(side.name for test in tests for side in test.children if isinstance(side, Var))
    declared = goal.assumed_names
    for name, uses in Counter(var.name for var in variables).items():
        if letter_of(name) in "ytz" and name not in declared and 0 < tested[name] < uses:
            return name
    return ""


def _may_run_as_far(parts: list[Term], has_sizes: bool) -> bool:
    """Whether a sum without bounds was given a range that may be that of another sum."""
    sums = [part for part in parts if isinstance(part, Bind) and is_op(part.domain, "range")]
    sizes = {part.domain.children[1] for part in sums}
    if any(name[0] == "#" for size in sizes for name in size.names) and (len(sizes) > 1 or has_sizes):
        return True
    return any(
        other.domain != part.domain and not set(slots(part.var, part.body)).isdisjoint(slots(other.var, other.body))
        for part in sums
        if len(sizes) > 1 and looks(part, "implicit")
        for other in sums
    )


def _operators(claim: Term) -> set[str]:
    """Capitals that stand before a function, as in `Df(x)`."""
    products = [part.children for part in walk(claim) if is_op(part, "mul")]
    return {
        name.name
        for factors in products
        for name, operand in pairwise(factors)
        if isinstance(name, Var) and is_capital(name.name) and isinstance(operand, Call) and operand.args
    }


def vanishes(left: Term, right: Term) -> bool:
    """Whether the left side has a variable that the right side lacks, other than a size, and gains none."""
    sizes = {name for part in parts_of(left) if is_op(part, "range") for name in part.names}
    sizes |= {name for var in _free(left) for size in var.shape for name in size.names}
    lost, gained = (
        {name for name in names - sizes if name[0] != "#"}
        for names in (left.names - right.names, right.names - left.names)
    )
    return bool(lost) and not gained


def _undefined(name: str, why: str) -> str:
    return f"${name}$ {why}; `assume: {name} := …` would settle it"


def _on_one_side(
    claim: Term, variables: list[Var], parts: list[Term], prose: Prose, symbols: Symbols, related: set[str]
) -> Var | None:
    """A symbol that appears from nowhere, or one that vanishes and has a sentence about it."""
    if len(claim.children) < 2 or not claim.children[1].names:
        return None
    left, right = map(_symbols, claim.children[:2])
    sizes = [size for var in variables for size in (*var.indices, *var.shape)]
    sizes += [size for part in parts if is_op(part, "range", "entry") for size in part.children[1:]]
    counters = {name for size in sizes for name in size.names}
    operators = _operators(claim)
    for key in sorted(left.keys() ^ right.keys()):
        var, other = (left[key], right) if key in left else (right[key], left)
        is_akin = any(key[:2] == known[:2] and not (key[2] and known[2]) for known in other)
        is_counter = var.name in counters and (key in left or var.name in symbols.sizes)
        is_explained = is_akin or is_counter or var.name[0] == "#" or var.name in related
        is_spoken_of = var.name in prose.lone or var.name in operators
        if not is_explained and (key in right or is_spoken_of or not is_op(claim, "=")):
            return var
    return None


def _symbols(side: Term) -> dict[tuple[str, int, str], Var]:
    """The free variables, those of its definitions included. A family counts once, and a numbered member by itself."""
    free = _free(side)
    families = {var.name for var in free if any(index.names for index in var.indices)}
    return {(var.name, len(var.indices), to_latex(var) * (var.name not in families)): var for var in free}


def _free(term: Term) -> dict[Var, None]:
    found: dict[Var, None] = {}
    for part in walk(term):
        if isinstance(part, Var):
            found[part] = None
        elif isinstance(part, Call) and (definition := part.definition):
            if "free" not in definition.__dict__:
                inside = _free(definition.body)
                own = (*definition.params, *definition.indices)
                definition.__dict__["free"] = {var: None for var in inside if var not in own}
            found |= definition.__dict__["free"]
    return {var: None for var in found if var.name in term.names}


def _about_entries(parts: list[Term], variables: list[Var]) -> str:
    """A vector beside numbers with the same letter, which may be its entries in a way that was not seen."""
    plain = {var.family for var in variables if not var.indices}
    if len(plain) > len({name for name, _, _ in plain}):
        return "one name is used with two shapes; an `assume:` with its shape would settle it"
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


def _about_chance(goal: Goal, parts: list[Term], prose: Prose) -> str:
    chances = [part for part in parts if isinstance(part, Prob)]
    if other := next((part for part in chances if part.measure != "P"), None):
        return f"the prose may say more about ${to_latex(other)}$; an `assume:` would settle it"
    if not chances:
        return ""
    modelled = any(isinstance(part, Call) and looks(part, "unindexed") for part in parts)
    sides = [side for side in goal.claim.children[:2] if side.names]
    has_law = any(is_op(unquantified(fact), "distributed") for fact in goal.assumptions)
    evaluates = not has_law and not all(any(isinstance(part, Prob) for part in parts_of(side)) for side in sides)
    if prose.says(_INDEPENDENT) or modelled or evaluates or any(is_op(part, "product") for part in parts):
        return r"it may rest on independence, or on a model; `assume: X \perp Y` or the like would settle it"
    return ""
