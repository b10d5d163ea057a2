"""Which parts of a term are random.

`P` and `E` bind the random variables in them, and take every other name for a constant. So `E[X]` is not random, and
`E[X | Y]` is random through Y alone.
"""

from collections.abc import Iterator, Sequence

from symbolic_logit.terms.operators import CONNECTIVES, app, is_elementary, is_op, is_proposition
from symbolic_logit.terms.term import ONE, App, Bind, Call, Prob, Term, Var


def is_random(term: Term, random: frozenset[str]) -> bool:
    """Whether its value may depend on the outcome."""
    if random.isdisjoint(term.names):
        return False
    if isinstance(term, Var | Call) and term.name in random:
        return True
    parts = observed(term) if isinstance(term, Prob) else term.children
    return any(is_random(part, random) for part in parts)


def observed(mean: Prob) -> list[Term]:
    """The random variables that it is conditioned on, as opposed to events."""
    return [given for given in mean.given if not is_proposition(given)]


def means_in(term: Term) -> list[Prob]:
    """The probabilities and expectations in it, at any depth."""
    means: list[Prob] | None = term.__dict__.get("_means")
    if means is None:
        own = [term] if isinstance(term, Prob) else []
        parts = () if is_elementary(term) else term.children
        means = term.__dict__["_means"] = list(dict.fromkeys([*own, *[m for part in parts for m in means_in(part)]]))
    return means


def is_a_moment(term: Term) -> bool:
    """A mean or a spread that is given nothing, under no law of its own."""
    return isinstance(term, Prob) and term.op != "probability" and term.measure == "P" and not term.given


def events_of(mean: Prob) -> list[Term]:
    return [part for part in mean.children if is_proposition(part)]


def subjects(term: Term) -> Iterator[str]:
    """The names that this one node takes to be random."""
    parts: Sequence[Term] = ()
    if is_op(term, "random", "distributed", "event"):
        parts = term.children[:1]
    elif is_op(term, "independent", "mutually_independent"):
        parts = term.children
    elif isinstance(term, Prob):
        parts = term.children if term.op == "probability" else term.given
    for part in parts:
        yield from _subject_names(part)


def _subject_names(subject: Term) -> Iterator[str]:
    if isinstance(subject, Var):
        yield subject.name
    elif is_op(subject, *CONNECTIVES):
        yield from (name for part in subject.children for name in _subject_names(part))
    elif isinstance(subject, Bind) and is_op(subject.body, "indicator") and subject.op == "product":
        yield from (name for name in _subject_names(subject.body.children[0]) if name != subject.var.name)
    elif is_proposition(subject) or is_op(subject, "entry"):
        yield from _subject_names(subject.children[0])


def averaged_names(term: Term) -> set[str]:
    """The names in a term that do more than name a value or a member, as k does in `P(X = k)` and in `E[X_k]`."""
    if isinstance(term, Var):
        return {term.name}
    own = {term.name} if isinstance(term, Call) and not term.definition else set()
    parts: Sequence[Term] = term.args if isinstance(term, Call) else term.children
    if isinstance(term, Prob):
        events = events_of(term)
        parts = [*[part for part in parts if part not in events], *[s for event in events for s in _left_sides(event)]]
    return own.union(*map(averaged_names, parts)) & term.names


def _left_sides(event: Term) -> Iterator[Term]:
    if is_op(event, *CONNECTIVES):
        yield from (side for part in event.children for side in _left_sides(part))
    else:
        yield event.children[0]


def moment_of(term: Prob) -> tuple[str, Var] | None:
    """Whether an unfolded term is the "mean" or the "variance" of one variable, and of which."""
    match term:
        case Prob("expectation", Var() as var, (), "P"):
            return "mean", var
        case Prob(
            "expectation", App("mul", (App("add", (Var() as var, App("neg", (centre,)))) as left, right)), (), "P"
        ):
            return ("variance", var) if left == right and centre == Prob("expectation", var) else None
    return None


def of_events(are_all: bool, index: Var, domain: Term, event: Term, where: Term | None = None) -> Term:
    """That all of a family of events happen, or else that one does."""
    each = Bind("product", index, domain, app("indicator", event if are_all else app("not", event)), where)
    test = App("=", (each, ONE), look="all" * are_all)
    return test if are_all else App("not", (test,), look="any")
