"""Notation of analysis and set theory that reads as arithmetic, such as `f^{-1}(B^c)` or `o(h) + o(h)`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from symbolic_logit.document import Alternative, Hedge, Slip
from symbolic_logit.latex.naming.letters import is_bold, is_capital, is_former, letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, literal, sides_of, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Diff, Num, Term, Var, walk

_MAPS = frozenset({*"fgh", r"\phi", r"\varphi", r"\psi"})
_OPERATORS = frozenset("ADLPT")
_OF_A_CONSTANT = Slip.OTHER | Slip.TERM | Slip.INDEX | Slip.SYMBOL


def doubts(claim: Term, parts: list[Term]) -> Iterator[Hedge]:
    if operator := _operator(parts) or _derivation(*sides_of(claim)):
        yield Hedge(f"${operator}$ may be an operator, and no factor")
    yield from (Hedge(doubt) for doubt in dict.fromkeys(map(_doubt, parts)) if doubt)
    left, right = sides_of(claim)
    if left != right and _with_transposes(left) == _with_transposes(right):
        yield Hedge("the matrix may be orthogonal")
    if stray := next(filter(None, map(_in_place_of_its_variable, claim.binders)), ""):
        yield Hedge(f"${stray}$ may be meant as the variable that is bound beside it")
    if all(map(_has_a_free_constant, sides_of(claim))):
        yield Hedge("$C$ may absorb another constant", Slip.OTHER | Slip.TERM | Slip.FUNCTION, about="C")
    raised = [part.children[0] for part in parts if is_op(part, "pow") and part.children[1] == ONE]
    if any(isinstance(base, Var) and base.indices and parts.count(base) > raised.count(base) for base in raised):
        yield Hedge("a raised 1 may be a label, and no power")
    if flag := next((part for part in left.children if _may_be_an_indicator(part) and part not in walk(right)), None):
        yield Hedge(f"${to_latex(flag)}$ may be an indicator, and equal to 1", Slip.FACTOR | Slip.OTHER)
    if constant := _next_constant(left, right):
        yield Hedge(f"${to_latex(constant)}$ may absorb another constant", _OF_A_CONSTANT)
    is_of_pi = all(is_op(part, "pi", "mul", "transpose") or _is_a_power_of_pi(part) for part in claim.children)
    if is_of_pi and not claim.names and not _has_a_factor(parts):
        yield Hedge(r"$\pi$ may be a variable")


def _may_be_an_indicator(term: Term) -> bool:
    is_labelled = isinstance(term, Var) and letter_of(term.name) == "I" and (term.name != "I" or bool(term.indices))
    return is_labelled and shape_or_scalar(term) == SCALAR


def _in_place_of_its_variable(binder: Bind | Diff) -> str:
    """The X of `∫ X² dx`, and the μ_k of `argmin_μ (x − μ_k)²`."""
    if not isinstance(binder, Bind) or is_op(binder, "sum", "product") or binder.var in parts_of(binder.body):
        return ""
    letter = letter_of(binder.var.name).lower()
    own = (part for part in walk(binder.body) if isinstance(part, Var))
    return next((to_latex(var) for var in own if letter_of(var.name).lower() == letter), "")


def acts_on(sign: Var, term: Term) -> bool:
    """Whether a factor may be the sign of a sum, a product, a count or a mean."""
    if sign.shape != SCALAR:
        return False
    if sign.name in (r"\Sigma", r"\Pi"):
        is_a_member = any(isinstance(part, Var) and part.indices and part.name != sign.name for part in walk(term))
        return is_a_member and all(index.names <= term.names for index in sign.indices)
    return sign.name == r"\#" or (sign == Var("E") and not term.names.isdisjoint("XYZ"))


def same_solutions(goal: Goal, perhaps: Sequence[Term]) -> Iterator[Alternative]:
    """Between two problems, `=` often says that the same points solve them."""
    sides = [unsigned(side) for side in sides_of(goal.claim)]
    problems = [side for side in sides if isinstance(side, Bind) and side.op in ("min", "max")]
    if is_op(goal.claim, "=") and len(problems) == 2 and problems[0].var == problems[1].var:
        claim = app("=", *[replace(problem, op=f"arg{problem.op}") for problem in problems])
        excuse = r"the two problems have the same solution, though not the same value; `\arg` would say so"
        signs = [fact for fact in perhaps if is_op(fact, ">")]
        yield Alternative(Goal(claim, (*goal.assumptions, *signs)), excuse=excuse)


def at_the_iterate(goal: Goal) -> Iterator[Alternative]:
    """In `θ_t − η ∂J/∂θ = θ_t − η g(θ_t)`, the derivative is taken at θ_t."""
    slopes = [part for part in goal.claim.binders if isinstance(part, Diff) and part.at is None]
    wrt = slopes[0].wrt if len(slopes) == 1 else None
    if not isinstance(wrt, Var) or wrt.indices:
        return
    rest = walk(replaced_throughout(goal.claim, {slopes[0]: ONE}))
    named = {part for part in rest if isinstance(part, Var) and letter_of(part.name) == letter_of(wrt.name)}
    if len(named) == 1 and (point := named.pop()) != wrt and point.shape == wrt.shape:
        is_an_iterate = point.name == wrt.name or is_former(point.name)
        is_bound = any(one.var.name in point.names for one in goal.claim.binders if isinstance(one, Bind))
        if is_an_iterate and not is_bound:
            claim = replaced_throughout(goal.claim, {slopes[0]: replace(slopes[0], at=point)})
            yield Alternative(replace(goal, claim=claim), remark=f"with the derivative taken at ${to_latex(point)}$")


def as_constants(goal: Goal, points: dict[Term, Term]) -> Iterator[Alternative]:
    """`df(x_0)/dx` is taken at x_0, but may be the derivative of a constant."""
    zeros: dict[Term, Term] = {slope: app("mul", ZERO, slope) for slope in points}
    sides = [side for side in sides_of(goal.claim) if zeros and not zeros.keys().isdisjoint(walk(side))]
    if len(sides) == 1:  # One that stays is not taken for 0.
        claim = replaced_throughout(goal.claim, zeros)
        excuse = f"${to_latex(next(iter(points.values())))}$ may be a constant, and no point at which to differentiate"
        yield Alternative(replace(goal, claim=claim), excuse=excuse)


def as_rows(goal: Goal, symbols: Symbols) -> Iterator[Alternative]:
    """Vectors are taken to be columns, but `x wᵀ` is a number where they are rows."""
    vectors = {part for part in walk(goal.claim) if isinstance(part, Var) and is_vector(part.shape)}
    is_guessed = all((var.name, len(var.indices)) in symbols.guessed for var in vectors)
    is_plain = not any(isinstance(p, Call | Diff) or is_op(p, "entry") or looks(p, "dot") for p in walk(goal.claim))
    rows: dict[Term, Term] = {var: app("transpose", var) for var in vectors}
    if rows and is_guessed and is_plain and fits(claim := replaced_throughout(goal.claim, rows)):
        yield Alternative(replace(goal, claim=claim), excuse="it holds if its vectors are rows")


def _with_transposes(term: Term) -> Term:
    """In the place of its inverses."""
    if is_op(term, "inverse", "transpose") or (is_op(term, "pow") and literal(term.children[1]) == -1):
        return App("transpose", term.children[:1])
    return App(term.op, tuple(map(_with_transposes, term.args))) if isinstance(term, App) else term


def _has_a_free_constant(side: Term) -> bool:
    """A C that is added, or that multiplies a whole side, as one of integration does."""
    parts = side.children if is_op(side, "add") else side.children[:1] if is_op(side, "mul") else ()
    return any(part == Var("C") or (is_op(part, "exp", "pow") and part.children[-1] == Var("C")) for part in parts)


def _next_constant(left: Term, right: Term) -> Var | None:
    """The K₂ of `… + K₁ = … + K₂`: a constant that is numbered anew as it takes up more."""
    before, after = (side.children[-1] if is_op(side, "add") else side for side in (left, right))
    if not isinstance(before, Var) or not isinstance(after, Var) or after is right or after in walk(left):
        return None
    is_numbered = all(isinstance(index, Num) for index in after.indices)
    return after if is_numbered and letter_of(before.name) == letter_of(after.name) in set("CcKk") else None


def _doubt(term: Term) -> str:
    match term:
        case App("hadamard", factors) if any(map(_is_inverted, factors)):
            return "the circle may compose two functions"
        case App("mul", factors) if any(_is_inverted(one) and one.names <= _MAPS for one in factors[:-1]):
            return "the power −1 may be that of an inverse function"
        case App("mul", (*_, before, App("matrix") as last)) if _may_be_a_map(before):
            return f"${to_latex(last)}$ may be the arguments of a function"
        case App("mul", (Var(words), *_)) if words.startswith(r"\text{") and " " in words and not term.look:
            return f"${words}$ may begin a description, and be no factor"
        case App("mul", (Var(name, ()), Num())) if is_capital(letter_of(name)) and not term.look:
            return f"${name}$ may be a function, taken at a number"
        case App("matrix", (one, other)) if one == other and one.names:
            return "a pair in brackets may be an inner product"
        case App("pow", (Var(name), Var("c" | "C", ()))) if is_capital(name):
            return f"${to_latex(term)}$ may be a complement"
        case App("add", summands) if number := next(filter(_may_be_a_number, map(unsigned, summands)), None):
            return f"${to_latex(number)}$ may stand for a multiple of the identity"
        case App("add", summands) if ONE in map(unsigned, summands) and is_square(term):
            return "the 1 beside a matrix may stand for the identity"
        case App("add", summands) if Var("I") in map(unsigned, summands) and sum(map(is_capital, term.names)) > 1:
            return "$I$ may be the identity matrix; the shape of a matrix beside it would settle it"
        case App("mul", (*_, App("abs", (Diff(),))) as factors) if any(map(means_in, factors)):
            return "it may be a change of variables"
        case App("abs", (inner,)) if is_vector(shape_or_scalar(inner)):
            return f"${to_latex(term)}$ may be a length"
        case App("abs", (App("mul", (*_, Var(name) as last)),)) if is_capital(name) and last.shape == SCALAR:
            return f"${to_latex(term)}$ may be a determinant; the size of ${name}$ would settle it"
        case App("add", (one, App("neg", (Var(r"\sigma", ()),)))) if one == ONE:
            return r"$\sigma$ may stand for the value of the sigmoid"
        case App("mul", factors) if any(map(_is_a_difference_sign, factors[:-1])):
            return r"$\Delta$ may take a difference, and be no factor"
        case App("mul", factors) if any(_is_a_sum_sign(*pair) for pair in pairwise(factors)):
            return r"$\Sigma$ may be the sign of a sum; `\sum` would settle it"
        case App("sin" | "cos" | "tan", (Num(angle),)) if angle and angle % 15 == 0:
            return "the angle may be in degrees"
        case Bind("sum", var) if looks(term, "implicit") and _is_a_power_series(var, term.body):
            return f"the sum over ${var.name}$ may go on for ever; bounds would settle it"
        case App("mul", (Num(2), Bind("sum") as total)) if looks(total, "implicit") and _is_of_pairs(total):
            return "the sum may run over each pair once; `i < j` below it would settle it"
        case Call("E", (), definition=None, args=[_]):
            return f"${to_latex(term)}$ may be an expectation; square brackets would settle it"
        case Call(name, definition=None, args=[_]) if letter_of(name) in "oO":
            return f"${to_latex(term)}$ may be an order of magnitude"
    return ""


def _is_a_power_series(index: Var, summand: Term) -> bool:
    parts = list(walk(summand))
    has_members = any(isinstance(part, Var | Call) and index in part.indices for part in parts)
    return not has_members and any(is_op(part, "pow") and index.name in part.children[1].names for part in parts)


def _is_of_pairs(total: Bind) -> bool:
    """Whether it binds the index of one of two members of a family, as `Σ xᵢ xⱼ` was read to."""
    members = {part for part in walk(total.body) if isinstance(part, Var) and part.indices}
    own = {member.family for member in members if total.var in member.indices}
    is_single = total.where is None and not total.body.binders
    return is_single and any(member.family in own and total.var not in member.indices for member in members)


def _is_a_difference_sign(term: Term) -> bool:
    """The Δ of `Δ_j² B`."""
    base = term.children[0] if is_op(term, "pow") else term
    return isinstance(base, Var) and base.name in (r"\Delta", r"\boldsymbol{\Delta}") and term != Var(r"\Delta")


def _is_a_sum_sign(sign: Term, term: Term) -> bool:
    return isinstance(sign, Var) and sign.name == r"\Sigma" and acts_on(sign, term)


def _may_be_a_map(term: Term) -> bool:
    """A sum or a multiple of functions, as in `(aL)(u, v)`."""
    names = [part.name for part in term.children if isinstance(part, Var) and part.shape == SCALAR]
    return is_op(term, "mul", "add") and any(is_capital(name) or name in _MAPS for name in names)


def _may_be_a_number(term: Term) -> bool:
    """A small, light letter that has become a square matrix, as λ does in `A − λ`."""
    return isinstance(term, Var) and is_square(term) and not is_capital(term.name) and not is_bold(term.name)


def is_square(term: Term) -> bool:
    rows, columns = shape_or_scalar(term)
    return rows == columns != ONE


def _is_inverted(term: Term) -> bool:
    return is_op(term, "pow") and isinstance(term.children[0], Var) and literal(term.children[1]) == -1


def _is_a_power_of_pi(term: Term) -> bool:
    return is_op(term, "pow") and is_op(term.children[0], "pi")


def _has_a_factor(parts: list[Term]) -> bool:
    return any(literal(factor) is not None for part in parts if is_op(part, "mul") for factor in part.children)


def _derivation(left: Term, right: Term) -> str:
    """A letter that acts on one term on the left, and stands in each of several on the right, as in a product rule."""
    if not (is_op(left, "mul") and is_op(right, "add") and isinstance(name := left.children[0], Var)):
        return ""
    may_act = name.shape == SCALAR and (is_capital(name.name) or name.name in ("d", r"\delta"))
    is_one_term = not any(is_op(part, "add") for part in walk(left))
    return name.name * (may_act and is_one_term and all(name in walk(term) for term in right.children))


def _operator(parts: list[Term]) -> str:
    """A capital that stands before a function, and nowhere else, as in `Df(x)`; an `E` before anything; or the
    δ of `δy/δx`."""
    uses = Counter(part for part in parts if isinstance(part, Var) and is_capital(part.name) and part.shape == SCALAR)
    pairs = (pair for part in parts if is_op(part, "mul") for pair in pairwise(part.children))
    acts = Counter(name for name, other in pairs if _is_a_function(other))
    for name in uses:
        if name.name in _OPERATORS and acts[name] == uses[name]:
            return name.name
    for part in parts:
        match part:
            case App("mul", (Var(text, ()) as name, _, *_)) if name in uses and letter_of(text) == "E":
                return text
            case App("div", (App("mul", (Var(r"\delta", ()), *_)), App("mul", (Var(r"\delta", ()), *_)))):
                return r"\delta"
    return ""


def _is_a_function(term: Term) -> bool:
    base = term.children[0] if is_op(term, "pow", "inverse") else term
    return isinstance(base, Call) and bool(base.args)
