"""The law or the moments that a sentence gives a variable: "$X$ has mean $m$", "$x$ is drawn from $N(0, 1)$"."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from symbolic_logit.latex import propositions
from symbolic_logit.latex.chance import laws
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.parser import read
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.syntax import DOTS, EMPTY, Node, items_of, mentions
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import LAWS
from symbolic_logit.notes.prose.attributes import is_attached
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue, pattern
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import INFINITY, app, conjuncts, is_op, unquantified
from symbolic_logit.terms.term import Prob, Term, Var

_COUNTS = "kmnKMNT"
_ZERO, _ONE, _TWO = (Node("number", digit) for digit in "012")


def _named(word: str, *parameters: Node) -> Node:
    content = Node("list", " ".join("," * (len(parameters) - 1)), parameters) if len(parameters) > 1 else parameters[0]
    return Node("product", "", (Node("name", rf"\mathrm{{{word}}}"), Node("group", "( )", (content,))))


@dataclass
class Described:
    subject: Node = EMPTY
    """The variables that the sentence is describing."""
    mean: Node = EMPTY
    is_normal: bool = False

    def read(self, knowledge: Knowledge, context: Context, value: Node, before: Node) -> None:
        """For an inline formula. `before` has the names that stand last before it, if they are a subject."""
        words = context.piece.before[-160:]
        if before.is_a("name", *_COUNTS) and pattern("phrases", "is_counted").match(context.piece.before):
            before = EMPTY
        if before.kind == "name" and mentions(value, before.text):  # As in "class $c$ has mean $μ_c$".
            before = EMPTY
        is_standard = pattern("phrases", "is_standard").match(context.after) and not is_attached(context.lead)
        if is_standard or pattern("phrases", "a_standard").search(words):
            _state(knowledge, context, value, _named("Normal", _ZERO, _ONE))
        if before and (drawn := pattern("phrases", "is_drawn").fullmatch(words)):
            word = (drawn[0].split() or [""])[-1].title()
            is_apart = rf"\mathrm{{{word}}}" in LAWS and value.is_a("group", "( )")
            if is_apart or laws.names_a_law(value):
                _state(knowledge, context, before, _named(word, *items_of(value.parts[0])) if is_apart else value)
        is_exact = not pattern("phrases", "weakened").search(words)
        if before and is_exact and pattern("phrases", "has_a_moment").fullmatch(words):
            self.subject, self.is_normal = before, bool(pattern("phrases", "is_normal").search(words))
            self.mean = _ZERO if pattern("attributes", "zero_mean").search(words) else EMPTY
        elif not self.subject or not pattern("phrases", "and_a_moment").fullmatch(words):
            self.subject = EMPTY
            return
        spread = value if pattern("phrases", "variance", r"{}\s*$").search(words) else EMPTY
        if pattern("phrases", "deviation", r"{}\s*$").search(words):
            spread = Node("script", "", (Node("group", "( )", (value,)), EMPTY, _TWO))
        self.mean = self.mean if spread else value
        if self.is_normal and self.mean and spread:
            _state(knowledge, context, self.subject, _named("Normal", self.mean, spread))
        elif not self.is_normal:
            for variable in items_of(self.subject) if context.says(Cue.LET) and not context.is_denied else ():
                lapsing.end_the_law(knowledge, variable)
            is_apart = bool(Cue.INDEPENDENT.within(context.lead[-100:]))
            stated = _assume(
                knowledge, context, [self.subject, value], partial(_moments, self.subject, self.mean, spread, is_apart)
            )
            knowledge.of_moments.update(map(for_the_family, stated))


def _state(knowledge: Knowledge, context: Context, subject: Node, law: Node) -> None:
    sign = r"\iid" if Cue.INDEPENDENT.within(context.own_sentence) else r"\sim"
    _assume(knowledge, context, [subject, law], lambda reading: propositions.relation(reading, sign, subject, law))


def _assume(knowledge: Knowledge, context: Context, syntax: list[Node], build: Callable[[Reading], Term]) -> list[Term]:
    """Only what is said of plain variables."""
    with suppress(Unreadable):
        if not knowledge.symbols.strict and not (context.is_denied or context.is_if or context.is_in_a_goal):
            stated = read(knowledge.symbols, syntax, build)
            cores = list(map(unquantified, conjuncts(stated.term)))
            are_plain = all(isinstance(core.children[0], Var) or is_op(core, "=") for core in cores)
            if cores and are_plain and fits(stated.term) and not stated.reading.unmodelled:
                knowledge.assume(stated, firm=False, is_written=False)
                return conjuncts(stated.term)
    return []


def _moments(subject: Node, mean: Node, spread: Node, is_apart: bool, reading: Reading) -> Term:
    """`x_1, …, x_n` stands for the family."""
    items = items_of(subject)
    variables = [reading.term(item) for item in (items[:1] if DOTS in items else items)]
    facts: list[Term] = []
    for var in variables:
        var = var.with_children([*var.children[:-1], Var("i")]) if DOTS in items and var.children else var
        stated = [
            (Prob(op, var), reading.term(value)) for op, value in (("expectation", mean), ("variance", spread)) if value
        ]
        if isinstance(var, Var) and not any(var.name in value.names for _, value in stated):
            facts += [app("random", var, INFINITY), *[app("=", *pair) for pair in stated]]
    random = [fact.children[0] for fact in facts if is_op(fact, "random")]
    is_apart &= len(random) > 1 or any(var.children for var in random)
    return app("and", *facts, *[app("mutually_independent", *random)] * is_apart)
