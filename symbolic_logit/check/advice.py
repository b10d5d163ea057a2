"""What the author can do about a step: a repair, or a further assumption. Each is tried, as it would be read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice

from symbolic_logit.check.probe import probe
from symbolic_logit.check.prover import Guesses
from symbolic_logit.check.repair.evidence import is_trivial, restates_a_definition
from symbolic_logit.check.routes.domains import as_understood, with_positive_bases
from symbolic_logit.check.routes.route import Route
from symbolic_logit.check.routes.search import MOST_GUIDED, Search
from symbolic_logit.document import Premise, Step
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.refute.search import is_plausible
from symbolic_logit.terms.errors import Stop, TooLarge
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import INTEGERS, app, conjuncts, is_op, unquantified
from symbolic_logit.terms.problem import Problem, pose, scoped
from symbolic_logit.terms.shapes import is_vector, shape_of
from symbolic_logit.terms.term import ONE, SCALAR, TWO, ZERO, Bind, Term, Var, walk

MAX_CANDIDATES, MAX_PROOFS, KERNEL_WORK = 24, 3, 25_000
_HOT = frozenset("rtyz")
_SIGN_SENSITIVE = ("abs", "sqrt", "max", "min", "sign", "cases", "indicator", "argmin", "argmax", "<", "<=", ">", ">=")


def shown_repair(step: Step, route: Route, repaired: Term) -> str:
    """The author's text after the edit, if that text means something else than before, and is proved."""
    text = to_latex(repaired, source=step.text)
    claim = step.reread(text) if step.reread else repaired
    if claim is None or claim == route.goal.claim or is_trivial(route.goal.claim, claim):
        return ""
    start = Route(replace(route.goal, claim=claim))
    return text if is_provable(start, route.premises) else ""


def reads_as_true(step: Step, route: Route, repaired: Term) -> bool:
    """Whether the author's text after the edit has no counterexample along the route. One that is proved only with a
    customary fact is not shown, but is still evidence."""
    claim = step.reread(to_latex(repaired, source=step.text)) if step.reread else repaired
    if claim is None or step.goal is None or claim == step.goal.claim:
        return False
    try:
        return to_latex(claim) == to_latex(repaired) or not probe(route.reduced(claim)).failure
    except Stop:
        return False


def is_provable(start: Route, premises: Sequence[Premise], guided: int = MOST_GUIDED) -> bool:
    """Along some route, if need be where the bases of its powers are positive."""
    search = Search(guided=guided)
    if search.proof(start, premises):
        return True
    # A definition that is written out is sure to hold, though its side conditions may take long.
    is_sure = isinstance(search.stop, TooLarge) and restates_a_definition(start.goal.claim)
    if is_sure and search.at_length(start):
        return True
    further = next((with_positive_bases(attempt.route) for attempt in search.attempts if attempt.agrees), None)
    return any(route and Search().along(route) for route in (further, *as_understood(start)))


def tried_directive(step: Step, route: Route, facts: Sequence[Term]) -> str:
    """The fewest of the facts with which the link is proved: one, or all."""
    if step.reread is None:
        return ""
    for chosen in dict.fromkeys([*[(fact,) for fact in facts[:MAX_PROOFS]], tuple(facts)]):
        texts = [to_latex(unquantified(part)) for fact in chosen for part in conjuncts(fact)]
        read = [for_the_family(fact) for fact in map(step.reread, texts) if fact is not None]
        if len(read) == len(texts) and Search(guided=1).along(replace(route, facts=(*route.facts, *read))):
            return "\n".join(f"assume: {text}" for text in texts)
    return ""


def find_hint(goal: Goal) -> Term | None:
    """A further assumption under which a refuted claim is provable."""
    goals = (Goal(goal.claim, (*goal.assumptions, fact)) for fact in islice(unsaid_facts(goal), MAX_PROOFS))
    return next((found.assumptions[-1] for found in filter(Guesses(KERNEL_WORK).is_proved, goals)), None)


def unsaid_facts(goal: Goal) -> Iterator[Term]:
    """Simple assumptions with each of which no counterexample is found."""
    problem = pose(goal)
    candidates = (fact for fact in dict.fromkeys(_candidates(problem)) if fact not in problem.assumptions)
    for fact in islice(candidates, MAX_CANDIDATES):
        if is_plausible(Goal(goal.claim, (*goal.assumptions, fact))):
            yield fact


def _candidates(problem: Problem) -> Iterator[Term]:
    """What authors take for granted: symmetry, unit length, signs, labels, weights that sum to 1, and independence."""
    parts = list(scoped(problem.claim))
    free = list(
        dict.fromkeys(t for t, bound in parts if isinstance(t, Var) and t.name not in bound and t.name[0] != "#")
    )
    plain = [var for var in free if not var.indices]
    squares = [var for var in plain if var.shape != SCALAR and var.shape[0] == var.shape[1]]
    symmetries = [app("=", var, app("transpose", var)) for var in squares]
    yield from symmetries
    yield from [app("and", *symmetries)] if len(symmetries) > 1 else []
    yield from (app("=", app("mul", a, b), app("mul", b, a)) for a, b in combinations(squares, 2) if a.shape == b.shape)
    for var in (var for var in free if var.shape != SCALAR and all(isinstance(i, Var) for i in var.indices)):
        for one, other in ((app("transpose", var), var), (var, app("transpose", var))):
            size = shape_of(gram := app("mul", one, other))[0]
            if size == ONE or not is_vector(var.shape):
                yield _for_all(var, app("=", gram, ONE if size == ONE else app("identity", size)))
    random = [var for var in plain if var.name in problem.random]
    events = {part.children[0]: part for part, _ in parts if is_op(part, "event")}
    yield from (app("independent", events.get(a, a), events.get(b, b)) for a, b in combinations(random, 2))

    integers = [var for var in plain if app("integer", var) in problem.assumptions]
    indices = [var for var in integers if any(var in member.indices for member in free)]
    yield from (app("!=", a, b) for a, b in combinations(indices, 2))
    for term, bound in parts:
        if isinstance(term, Bind) and term.op == "sum" and term.domain.names.isdisjoint(bound):
            members = [t for t in walk(term.body) if isinstance(t, Var) and term.var in t.indices and t.shape == SCALAR]
            totals = [Bind("sum", term.var, term.domain, member) for member in dict.fromkeys(members)]
            yield from (for_the_family(app("=", total, value)) for value in (ONE, ZERO) for total in totals)
            for total in totals:
                if letter_of(getattr(total.body, "name", "")) in _HOT:
                    yield for_the_family(app("and", app("=", total, ONE), app("in", total.body, app("set", ZERO, ONE))))

    reals = [var for var in free if var.shape == SCALAR and var not in integers and var not in random]
    reals = [var for var in reals if all(isinstance(index, Var) for index in var.indices)]
    labels = {unquantified(fact).children[0].names for fact in problem.assumptions if is_op(unquantified(fact), "in")}
    reals = [var for var in reals if not any(var.name in names for names in labels)]
    signed = any(is_op(part, *_SIGN_SENSITIVE, "log", "pow") for part, _ in parts)
    for var in reals:
        bounded = any(is_op(fact, "<=") and fact.children == (var, ONE) for fact in problem.assumptions)
        if bounded:
            yield app("in", var, app("set", ZERO, ONE))
        if var.indices and (app("pow", var, TWO), frozenset()) in parts:
            yield _for_all(var, app("in", var, app("set", app("neg", ONE), ONE)))
        for op, end in ((">=", ZERO), (">", ZERO), ("<=", ONE)) if signed else ():
            yield _for_all(var, app(op, var, end))
    yield from (app(">=", var, TWO) for var in integers if var not in indices and is_op(problem.claim, "<", ">"))


def _for_all(member: Var, fact: Term) -> Term:
    for index in dict.fromkeys(member.indices):
        fact = Bind("forall", index, INTEGERS, fact) if isinstance(index, Var) else fact
    return fact
