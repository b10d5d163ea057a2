"""The usual letters of statistics: `x̄`, `s²` and `s_{xy}` for the moments of a sample, and σ for a scale."""

import re
from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import app, is_op, minus, sum_to
from symbolic_logit.terms.shapes import is_vector, length
from symbolic_logit.terms.term import ONE, SCALAR, TWO, ZERO, Bind, Term, Var, walk

_INDEX = Var("i")
_SPREAD = re.compile(r"[sS](?:_\{(?:\\mathrm\{)?([xyXY])[ ,]*([xyXY]?)\}+)?")


def means(knowledge: Knowledge, link: Read, terms: list[Term]) -> Iterator[Premise]:
    """That a bar marks the mean is a condition, unless the prose says so or lists the sample."""
    parts = [part for term in terms if any(name.startswith(r"\bar") for name in term.names) for part in parts_of(term)]
    for bar in dict.fromkeys(part for part in parts if isinstance(part, Var) and part.name.startswith(r"\bar{")):
        name = bar.name[5:-1]
        member, size = _sample(knowledge, Var(name, (), bar.shape), terms)
        if size and bar.indices in ((), (size,)):
            mean = app("div", sum_to(_INDEX, size, member), size)
            said = knowledge.mean_said or knowledge.samples.get(name, (None, None))[1]
            is_random = name in knowledge.symbols.random
            equation = Equation(replace(bar, span=None), mean, identity=True, almost_sure=is_random)
            facts = tuple(knowledge.assumed(link._replace(term=mean))[0]) if is_random else ()
            premise = Premise(equation, Use.GIVEN, f"${bar.name}$ is the mean", (said,) if said else (), facts)
            yield premise if said else replace(premise, binds=False, conditions=(equation.claim,))


def spreads(knowledge: Knowledge, claim: Term) -> Iterator[Premise]:
    """In a note that speaks of them. Each is a condition, since some books divide by n."""
    if not knowledge.text.says(Cue.SAMPLE_VARIANCE):
        return
    summed = {var.name for total in _sums([claim]) for var in _members(total)}
    for var in dict.fromkeys(part for part in walk(claim) if isinstance(part, Var) and not part.indices):
        found = _SPREAD.fullmatch(var.name) if var.shape == SCALAR and var.name in claim.names else None
        names = [name for name in found.groups() if name] or [*summed] * (len(summed) == 1) if found else []
        samples = [_sample(knowledge, Var(name), [claim]) for name in names]
        if samples and (size := samples[0][1]) and all(other == size for _, other in samples):
            gaps = [minus(member, Var(rf"\bar{{{name}}}")) for name, (member, _) in zip(names, samples, strict=True)]
            spread = app("div", sum_to(_INDEX, size, app("mul", gaps[0], gaps[-1])), minus(size, ONE))
            equation = Equation(Var(var.name), spread if names[1:] else app("sqrt", spread), identity=True)
            name = f"${var.name}$ is the sample {'covariance' if names[1:] else 'standard deviation'}"
            yield Premise(equation, Use.GIVEN, name, (), binds=False, conditions=(equation.claim,))


def scales(knowledge: Knowledge, goal: Goal) -> Iterator[Premise]:
    """That a standard deviation is positive, where the link takes the root of its square. It is one if a normal law has
    that square, or if it is a σ in a note about variances."""
    parts = list(parts_of(goal.claim))
    laws = [law for whole in (goal.claim, *goal.assumptions) for law in parts_of(whole) if is_op(law, "normal")]
    roots = [part for part in parts if is_op(part, "sqrt") or (is_op(part, "pow") and part.children[1].size > 1)]
    is_said = any(map(knowledge.text.says, (Cue.GAUSSIAN, Cue.SPREAD)))
    for var in dict.fromkeys(part for part in parts if isinstance(part, Var) and part.shape == SCALAR):
        square = app("pow", var, TWO)
        is_a_sigma = is_said and letter_of(var.name) == r"\sigma" and any(square in walk(root) for root in roots)
        if not (is_a_sigma or any(law.children[1] == square for law in laws)):
            continue
        fact = for_the_family(app(">", replace(var, span=None), ZERO))
        is_bare = parts.count(var) > parts.count(square) and var.name in goal.claim.names
        if is_bare and fact not in goal.assumptions:
            yield Premise(fact, Use.FACT, f"${var.name}$ is a standard deviation", (), conditions=(fact,))


def _sample(knowledge: Knowledge, plain: Var, terms: list[Term]) -> tuple[Term, Term | None]:
    """Its i-th member, and its size if that is known."""
    name, symbols = plain.name, knowledge.symbols
    whole, domain = symbols.shape((name, 0)), symbols.ranges.get((name, 1, 0))
    if whole and is_vector(whole) and plain.shape == SCALAR and (name, 1) not in symbols.shapes:
        return app("entry", Var(name, (), whole), _INDEX), length(whole)
    counts = (total.domain.children[1] for total in _sums(terms) if name in {var.name for var in _members(total)})
    size = symbols.size(domain.children[1]) if domain else knowledge.samples.get(name, (next(counts, None),))[0]
    return replace(plain, indices=(_INDEX,)), size


def _sums(terms: list[Term]) -> list[Bind]:
    """Those over all of 1, …, n."""
    sums = [part for term in terms for part in term.binders if isinstance(part, Bind) and part.op == "sum"]
    return [one for one in sums if is_op(one.domain, "range") and one.domain.children[0] == ONE and one.where is None]


def _members(total: Bind) -> list[Var]:
    return [part for part in walk(total.body) if isinstance(part, Var) and part.indices == (total.var,)]
