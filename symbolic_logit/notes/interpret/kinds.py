"""A proof about real numbers is none for a name that stands for something else. Such a link is not read."""

from collections import Counter
from itertools import pairwise

from symbolic_logit.latex.matrices.inference import beside_entrywise, may_be_a_matrix
from symbolic_logit.latex.matrices.order import commuted
from symbolic_logit.latex.naming import standard
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import LAWS
from symbolic_logit.notes.interpret.doubts.analysis import acts_on
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import encloses
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op, is_proposition, sides_of, unsigned
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Call, Term, Var, walk

_MAPS, _INPUTS = frozenset("ABCKUVW"), frozenset("xh")
_EXTREMES = ("max", "min", "argmin", "argmax")
_OF_REALS = ("<", "<=", ">", ">=", "!=", "in", "abs", "sign", "floor", "norm", "norm1", "sqrt", "log", *_EXTREMES)
"""What is true of these for real numbers need not be for complex ones."""


def require_numbers(knowledge: Knowledge, claim: Term, context: Context) -> None:
    """Raises Unreadable."""
    symbols, region = knowledge.symbols, knowledge.passages.region
    for name in sorted(claim.names & knowledge.abstract.keys()):
        if encloses(knowledge.abstract[name], region):
            raise Unreadable(f"${name}$ is no number, vector or matrix, and only those are read")
    if not symbols.strict and (words := Cue.NONCOMMUTATIVE.within(context.own_sentence)) and claim.names:
        raise Unreadable(f"the prose says “{words}”, and only numbers, vectors and matrices are read")
    summands = [unsigned(child) for part in parts_of(claim) if is_op(part, "add") for child in part.children]
    averaged = {name for mean in means_in(claim) if mean.op != "probability" for name in mean.body.names}
    for name in (part.name for part in summands if isinstance(part, Var) and part.name in knowledge.set_names):
        if name not in averaged and encloses(knowledge.set_names[name], region):
            raise Unreadable(f"${name}$ is a set, and sums and differences of sets are not read")
    if _may_be_a_variance(symbols, claim):
        raise Unreadable(r"$D$ may be a variance; write `\mathrm{Var}(…)`, or declare it as a number or a matrix")
    if sign := _repeated_operator(symbols, claim):
        raise Unreadable(rf"${sign}$ may be an operator; write `\sum`, `\prod` or `E[…]`, or declare it as a number")
    for name in sorted(claim.names & knowledge.operators.keys()):
        if encloses(knowledge.operators[name], region) and _changes_its_operand(symbols, name, claim):
            raise Unreadable(
                f"${name}$ is an operator, and would be read as a factor; if it is linear, declare a matrix"
            )
    if noise := _repeated_noise(claim):
        raise Unreadable(f"each ${to_latex(noise)}$ may be a draw of its own; give each a name")
    shapeless = [part for part in dict.fromkeys(walk(claim)) if _is_shapeless(symbols, part)]
    capitals = [var for var in dict.fromkeys(walk(claim)) if shapeless and may_be_a_matrix(symbols, var)]
    for part in (part for part in commuted(claim, shapeless + capitals) if part in shapeless):
        raise Unreadable(f"${to_latex(part)}$ may be a matrix, and its shape is not known; give it a name")
    for part in commuted(claim, _applied_capitals(symbols, claim)):
        raise Unreadable(f"${to_latex(part)}$ may be a matrix, and the step moves it past another; declare its shape")
    if not symbols.strict and commuted(claim, [app("pi")] * (app("pi") in walk(claim))):
        raise Unreadable(r"$\pi$ may be a distribution, and the step moves it past a matrix; declare its shape")
    if not symbols.strict and (weights := beside_entrywise(symbols, claim)):
        raise Unreadable(f"${to_latex(weights[0])}$ was taken for a number; declare its shape")
    is_said = any(map(Cue.COMPLEX.within, context.remarks))
    names = (claim.names if is_said else knowledge.complex_names & claim.names) - symbols.sizes
    if (unit := _imaginary_unit(symbols, claim)) and any(is_op(part, *_OF_REALS) for part in parts_of(claim)):
        raise Unreadable(
            f"${unit}$ may be the imaginary unit, and only real numbers are read; declare it if it is real"
        )
    for part in parts_of(claim) if names else walk(claim):
        if names and is_op(part, *_OF_REALS):
            raise Unreadable(f"${min(names)}$ is complex, and only real numbers are read")
        if is_op(part, "trace", "det") and (name := _taken_for_a_number(symbols, part)):
            raise Unreadable(f"${name}$ was taken for a number; declare its shape")


def _repeated_operator(symbols: Symbols, claim: Term) -> str:
    """A sign that stands twice before an operand, as Σ does in `Σ xᵢ / Σ yᵢ`. Read as a number, it would cancel."""
    pairs = _adjacent_factors(claim)
    signs = Counter(sign.name for sign, term in pairs if isinstance(sign, Var) and acts_on(sign, term))
    return next((name for name, count in signs.items() if count > 1 and (name, 0) not in symbols.declared), "")


def _may_be_a_variance(symbols: Symbols, claim: Term) -> bool:
    """As the D of `D(X − Y) = DX − DY` is in Chinese and Russian books."""
    if "D" not in claim.names or symbols.strict or symbols.is_variable("D") or "D" in symbols.constants:
        return False
    operands = [term for sign, term in _adjacent_factors(claim) if unsigned(sign) == Var("D")]
    return all(not term.names.isdisjoint("XYZ") for term in operands) and _changes_its_operand(symbols, "D", claim)


def _adjacent_factors(claim: Term) -> list[tuple[Term, Term]]:
    return [pair for part in walk(claim) if is_op(part, "mul") for pair in pairwise(part.children)]


def _changes_its_operand(symbols: Symbols, name: str, claim: Term) -> bool:
    """Whether a name that was not declared a matrix stands on both sides, before other things on each."""

    def operands(side: Term) -> set[tuple[Term, ...]]:
        return {
            part.children[place + 1 :]
            for part in walk(side)
            if is_op(part, "mul")
            for place, factor in enumerate(map(unsigned, part.children))
            if isinstance(factor, Var)
            and factor.name == name
            and (factor.shape == SCALAR or (name, 0) in symbols.guessed)
        }

    left, right = map(operands, sides_of(claim))
    return bool(left and right) and left != right


def _repeated_noise(claim: Term) -> Term | None:
    """A law that stands for a draw from it in two terms of a sum, as in `a N(0, 1) + b N(0, 1)`, or in two of the
    definitions that are used."""
    bodies = dict.fromkeys(part.definition for part in parts_of(claim) if isinstance(part, Call))
    sums = [part.children for part in walk(claim) if is_op(part, "add")]
    for terms in (*sums, [definition.body for definition in bodies if definition]):
        draws = Counter(part for term in terms for part in set(walk(term)) if _is_a_draw(part))
        if repeated := [draw for draw, count in draws.items() if count > 1]:
            return repeated[0]
    return None


def _imaginary_unit(symbols: Symbols, claim: Term) -> str:
    """The i of `e^{it}`, `e^{2πik}` or `a + bi`, where it counts nothing."""
    exponents = [part.children[-1] for part in parts_of(claim) if is_op(part, "exp")]
    products = [part.children for exponent in exponents for part in walk(exponent) if is_op(part, "mul")]
    leading = {unsigned(factor) for factors in products for factor in factors[:-1]}
    for total in (part for part in parts_of(claim) if is_op(part, "add") and len(part.children) == 2):
        real, imaginary = map(unsigned, total.children)
        if is_op(imaginary, "mul") and Var("i") in imaginary.children and "i" not in real.names | symbols.index_letters:
            leading.add(Var("i"))
    indices = {name for part in parts_of(claim) if isinstance(part, Var) for at in part.indices for name in at.names}
    units = (name for name in "ij" if Var(name) in leading and name in claim.names - indices)
    return next((name for name in units if not symbols.strict and not symbols.is_variable(name)), "")


def _is_a_draw(part: Term) -> bool:
    is_unnamed = isinstance(part, Call) and not part.definition
    return is_unnamed and LAWS.get(getattr(part, "name", "")) == "normal" and part.children[:1] == (ZERO,)


def _applied_capitals(symbols: Symbols, claim: Term) -> list[Term]:
    """Undeclared capitals that stand before an input or a state, as the maps of `W₂ W₁ x` and `(A − BK) x` do."""
    if symbols.strict or means_in(claim):
        return []
    products = [part.children for part in parts_of(claim) if is_op(part, "mul")]
    applied = [factors[:-1] for factors in products if getattr(factors[-1], "name", "") in _INPUTS]
    names = {name for factors in applied for factor in factors for name in factor.names if letter_of(name) in _MAPS}
    own = [var for var in dict.fromkeys(walk(claim)) if isinstance(var, Var) and var.name in names]
    return [var for var in own if var.shape == SCALAR and (var.name, len(var.indices)) not in symbols.declared]


def _is_shapeless(symbols: Symbols, part: Term) -> bool:
    if not fits(part):
        return not is_op(part, "add", "mul") and not is_proposition(part) and all(map(fits, part.children))
    if isinstance(part, Call) and not part.definition and not looks(part, "opaque"):
        is_a_kernel = len(part.args) == 2 and all(ONE not in shape_or_scalar(arg) for arg in part.args)
        is_a_softmax = standard.word_of(part.name) == "softmax" and not part.indices
        return is_a_kernel or (is_a_softmax and any(map(is_capital, part.names)))
    return isinstance(part, Var | Call) and part.name in symbols.shapeless


def _taken_for_a_number(symbols: Symbols, trace: Term) -> str:
    """A capital under a trace or a determinant that a bound has made a scalar."""
    own = [var for var in parts_of(trace) if isinstance(var, Var)]
    bounded = [var.name for var in own if (var.name, 0) in symbols.declared and is_capital(var.name)]
    are_scalars = all(var.shape == SCALAR for var in own) and shape_or_scalar(trace.children[0]) == SCALAR
    return bounded[0] if bounded and are_scalars else ""
