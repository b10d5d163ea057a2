"""What a formula says of its symbols in passing: a law has valid parameters, and a named factorisation its form."""

from collections.abc import Iterator
from contextlib import suppress

from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.facts import qualities
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.distributions import distribution
from symbolic_logit.terms.errors import Stop
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import ONE, SCALAR, App, Term, Var, walk


def learn(knowledge: Knowledge, read: Read, context: Context) -> None:
    if knowledge.symbols.strict or context.is_denied or context.is_if:
        return
    qualities.follow_orthonormal(knowledge, read.term)
    for fact in dict.fromkeys((*_of_parameters(read.term), *_of_factors(knowledge, read.term, context))):
        if fits(fact := knowledge.current(fact)):
            knowledge.assume(read._replace(term=fact), firm=False, is_written=False)


def learn_of_a_law(knowledge: Knowledge, link: Link, context: Context) -> None:
    """For one that ends a chain. That the value has this law is a claim, but its parameters are valid."""
    with suppress(Unreadable):
        read = read_link(knowledge.symbols, link, placed=False)
        if is_op(read.term, "distributed"):
            learn(knowledge, read._replace(term=app("density", *read.term.children)), context)


def _of_parameters(term: Term) -> Iterator[Term]:
    for point, law in (part.children for part in walk(term) if is_op(part, "density")):
        if law.children and not (is_op(law, "normal") and shape_or_scalar(point) == SCALAR):
            with suppress(Stop):
                plain = {part for part in law.children if isinstance(part, Var) and not looks(part, "opaque")}
                yield from (need for need in distribution(law, point).needs if plain.intersection(need.children))


def _of_factors(knowledge: Knowledge, term: Term, context: Context) -> Iterator[Term]:
    """`U S Vᵀ` has orthonormal columns in U and V, whether or not they are square, and a diagonal S."""
    match term:
        case App("=", (_, App("mul", (Var() as left, Var() as middle, App("transpose", (Var() as right,)))))):
            cue = Cue.EIGENDECOMPOSITION if left == right else Cue.SINGULAR_VALUES
            if ONE in (*left.shape, *middle.shape, *right.shape) or not cue.within(context.own_sentence):
                return
            knowledge.symbols.unify(*middle.shape)
            for factor in (left, right):
                yield app("=", app("mul", app("transpose", factor), factor), app("identity", factor.shape[1]))
                knowledge.special[factor.name] = "orthogonal"
            if len(set(map(knowledge.current, middle.shape))) == 1:
                qualities.keep_diagonal(knowledge, middle.name)
