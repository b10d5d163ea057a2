"""What a link takes to be exhaustive: the values that it adds up, the cases of a partition, or the members of a run."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from symbolic_logit.document import Alternative, Premise, Use
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.notes.interpret.chance.models import as_functions
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.terms.densities import is_a_total
from symbolic_logit.terms.distributions import WHOLE_SPACE
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import densities_in, events_in, stem_of, value_of
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import INFINITY, app, conjuncts, is_op, literal, num, unquantified, unsigned
from symbolic_logit.terms.substitute import substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Diff, Prob, Term, Var, walk
from symbolic_logit.terms.wholes import run_of

_SUPPORTS = ((ZERO, ONE), (ZERO, INFINITY))
_TWO_CLASSES = ({0, 1}, {-1, 1})


def premises(read: Read, goal: Goal) -> Iterator[Premise]:
    densities = densities_in(goal.claim)
    yield from _of_all_values(read, goal.claim, densities)
    for slope, (total, *_) in read.reading.derivatives.items():
        if is_a_total(total) and not isinstance(slope, Diff) and slope in walk(goal.claim):
            yield Premise(Equation(slope, ZERO), Use.GIVEN, "a density adds up to 1", ())
    if densities and is_op(goal.claim, "=", "proportional"):  # A total of 1 would bound any probability.
        yield from _of_two_values(goal, densities)
        yield from _of_a_partition(goal.claim, densities)
        yield from _of_a_run(goal.claim, densities)
        yield from _of_a_support(goal.claim)


def said_to_be_one(customary: Sequence[Term], context: Context) -> Iterator[Premise]:
    """The words say that some weights add up to 1, or are one-hot. That they are those of the link's sum is a
    condition. A sum of one-hot labels may run over the samples, so it shows no slip."""
    is_said = bool(Cue.TOTAL_OF_ONE.within(context.paragraph))
    for fact in customary if is_said or Cue.ONE_HOT.within(context.paragraph) else ():
        match unquantified(fact):
            case App("=", (Bind("sum"), total)) if total == ONE:
                yield Premise(fact, Use.FACT, "the weights add up to 1", (), binds=is_said, conditions=(fact,))


def _of_all_values(read: Read, claim: Term, densities: list[Prob]) -> Iterator[Premise]:
    """That `Σ_{k=1}^K p(z = k)` runs over all the values of z is a condition, where the note does not say."""
    values = {value_of(event) for density in densities for event in events_in(density) if is_op(event, "=")}
    for fact in dict.fromkeys(read.reading.perhaps):
        subject, domain = fact.children if is_op(fact, "in") else (fact, fact)
        if isinstance(subject, Var) and is_op(domain, "range") and literal(domain.children[0]) == 1:
            is_known = (subject.name.lstrip("#"), len(subject.indices)) in read.reading.symbols.domains
            high = domain.children[1]
            if isinstance(high, Var) and not is_known and high not in values and high.name != subject.name:
                whole = for_the_family(fact)
                yield Premise(whole, Use.GIVEN, "the range of the sum", (), conditions=(whole,))


def _of_a_support(claim: Term) -> Iterator[Premise]:
    """That `∫₀¹ p(x | θ) p(θ) dθ` runs over all the values of θ is a condition."""
    for integral in claim.binders:
        if isinstance(integral, Bind) and integral.op == "integral" and integral.domain.children in _SUPPORTS:
            subjects = [value_of(event) for one in densities_in(integral.body) for event in conjuncts(one.body)]
            is_one_part = any(not is_op(event, "=") for one in densities_in(claim) for event in events_in(one))
            if integral.var in subjects and not is_one_part:
                equation = Equation(integral, replace(integral, domain=WHOLE_SPACE, span=None), identity=True)
                yield Premise(equation, Use.FORMULA, "the range of the integral", (), conditions=(equation.claim,))


def _of_two_values(goal: Goal, densities: list[Prob]) -> Iterator[Premise]:
    """`p(x | y = 1) p(y = 1) + p(x | y = 0) p(y = 0)` takes y for a label, where nothing says what else it may be."""
    known = {name for fact in goal.assumptions if not is_op(fact, "random") for name in fact.names}
    events = [event for density in densities for event in events_in(density) if is_op(event, "=")]
    for subject in _added_up(goal.claim):
        written = [literal(value_of(event)) for event in events if event.children[0] == subject]
        values = {value for value in written if value is not None}
        if values in _TWO_CLASSES and known.isdisjoint([subject.name, subject.name.lstrip("#")]):
            fact = app("in", subject, app("set", *map(num, sorted(values))))
            yield Premise(fact, Use.GIVEN, "two classes", (), conditions=(fact,))


def _drawn(summand: Term) -> list[Term]:
    """The events before the bars of its factors."""
    summand = unsigned(summand)
    factors = summand.children if is_op(summand, "mul") else (summand,)
    return [event for one in factors if one in densities_in(one) for event in conjuncts(one.children[0])]


def _added_up(claim: Term) -> list[Var]:
    """The variables that two summands give different values."""
    found = []
    for part in [part for part in walk(claim) if is_op(part, "add") and len(part.children) == 2]:
        mine, theirs = ([event for event in _drawn(summand) if is_op(event, "=")] for summand in part.children)
        found += [a.children[0] for a in mine for b in theirs if a.children[0] == b.children[0] and a != b]
    return [subject for subject in dict.fromkeys(found) if isinstance(subject, Var)]


def _member(event: Term) -> Var | None:
    """`C_j`, where that stands alone as an event or a value."""
    subject = event.children[0] if is_op(event, "event") or looks(event, "bare") else None
    return subject if isinstance(subject, Var) and len(subject.indices) == 1 and not looks(event, "hidden") else None


def _of_a_partition(claim: Term, densities: list[Prob]) -> Iterator[Premise]:
    """In `Σⱼ p(x | Cⱼ) p(Cⱼ)` the Cⱼ are the values of one variable, and so are C₁ and C₂ where just they are added."""
    ranges: dict[str, Term] = {}
    for part in walk(claim):
        if isinstance(part, Bind) and part.op == "sum" and is_op(part.domain, "range") and part.where is None:
            ranges |= {
                one.name: part.domain for one in map(_member, _drawn(part.body)) if one and one.indices == (part.var,)
            }
        elif is_op(part, "add") and len(part.children) == 2:
            mine, theirs = ([*filter(None, map(_member, _drawn(summand)))] for summand in part.children)
            pairs = [(a, b) for a in mine for b in theirs if a.name == b.name]
            ranges |= {a.name: app("set", *a.indices, *b.indices) for a, b in pairs if _are_two(a, b)}
    for name, domain in list(ranges.items())[:1]:
        members = {one: [m for m in map(_member, events_in(one)) if m and m.name == name] for one in densities}
        listed = {member.indices[0] for own in members.values() for member in own}
        if any(own[1:] for own in members.values()) or (is_op(domain, "set") and listed != set(domain.children)):
            return
        subject = Var("#" + name.lstrip("#"))
        fact = app("in", subject, domain)
        if any(event.children[0] == subject for density in densities for event in events_in(density)):
            return
        for density in [one for one in densities if members[one]]:
            equation = as_functions(density, _as_a_case(density, members[density][0], subject), claim)
            title = f"the ${to_latex(Var(name.lstrip('#'), (Var('j'),)))}$ are taken as the cases of a partition"
            yield Premise(equation, Use.FORMULA, title, (), (fact,), conditions=(fact,))


def _are_two(first: Var, second: Var) -> bool:
    return {literal(first.indices[0]), literal(second.indices[0])} in ({0, 1}, {1, 2})


def _as_a_case(term: Term, member: Var, subject: Var) -> Term:
    if _member(term) == member:
        return app("=", subject, replace(member.indices[0], span=None))
    is_whole = isinstance(term, Prob) or is_op(term, "and")
    return term.with_children([_as_a_case(child, member, subject) for child in term.children]) if is_whole else term


def _of_a_run(claim: Term, densities: list[Prob]) -> Iterator[Premise]:
    """The chain rule: the density of `x_{1:T}`, or of x, is the product of each `p(x_t | x_{<t})`."""
    for binder in [part for part in walk(claim) if isinstance(part, Bind) and part.op in ("sum", "product")]:
        if not is_op(binder.domain, "range") or binder.where is not None:
            continue
        low, high = binder.domain.children
        now, before = (binder.var.name, 0), (binder.var.name, -1)
        for member in densities_in(binder.body) if isinstance(high, Var) else ():
            own = run_of(member.body) if member.body.children else None
            past = [event for event in member.given if own and run_of(event) == (own[0], ("", 1), before)]
            rest = [event for event in member.given if event not in past]
            if not own or own[1:] != (now, now) or len(past) != 1 or any(binder.var.name in e.names for e in rest):
                continue
            kin = [one for one in densities if one.measure == member.measure and set(one.given) == set(rest)]
            first = [one for one in kin if run_of(one.body) == (own[0], ("", 1), ("", 1))][:1] * (low != ONE)
            if literal(low) == 1 + len(first):
                product = app("mul", *first, Bind("product", binder.var, binder.domain, member))
                for whole in [one for one in kin if _is_the_whole(one.body, own[0], high)]:
                    formula = product if first else product.children[0]
                    yield Premise(
                        Equation(whole, formula, identity=True), Use.GIVEN, "the chain rule of probability", ()
                    )


def _is_the_whole(event: Term, family: str, last: Term) -> bool:
    if run := run_of(event):
        return run == (family, ("", 1), (getattr(last, "name", ""), 0))
    value = value_of(event) if looks(event, "bare") else None
    return (
        isinstance(value, Var)
        and not value.indices
        and "_" not in value.name
        and stem_of(value.name) == stem_of(family)
    )


def counted(goal: Goal) -> Iterator[Alternative]:
    """`Σ_n` may run up to N, and `Σ_i` up to n, N or m."""
    parts = list(parts_of(goal.claim))
    numbers = {part for part in parts if isinstance(part, Var) and part.shape == SCALAR and not part.indices}
    ends: dict[Var, set[Var]] = {}
    for part in parts:
        if isinstance(part, Bind) and looks(part, "implicit") and is_op(part.domain, "range"):
            letters = ("n", "N", "m") if part.var.name == "i" else (part.var.name.upper(),)
            found = {var for var in numbers if var.name in letters and var.name in goal.claim.names}
            if isinstance(end := part.domain.children[1], Var) and end.name.startswith("#n"):
                ends.setdefault(end, set()).update(found)
    for end, found in ends.items():
        if len(found) == 1:
            values: dict[Var, Term] = {end: (count := found.pop())}
            claim, *facts = (substitute(term, values) for term in (goal.claim, *goal.assumptions))
            facts += [app("=", count, end)] * (end.name in claim.names)  # It is left in a definition.
            yield Alternative(Goal(claim, tuple(facts)), remark=f"with the sum taken up to ${count.name}$")
