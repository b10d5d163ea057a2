"""Words that end an assumption, where no formula contradicts it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations

from symbolic_logit.latex.chains import Chain
from symbolic_logit.latex.syntax import Node, items_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import LAWS
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import FORMULA, Cue, pattern
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.assumptions import Fact, restricts
from symbolic_logit.notes.scope.heads import head_of
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.operators import COMPARISONS, is_op
from symbolic_logit.terms.randomness import is_a_moment
from symbolic_logit.terms.term import Call, Term, Var

CASE_LENGTH = 8
"""In sentences. "Otherwise" is not about an assumption from longer ago."""


def follow(knowledge: Knowledge, words: str) -> None:
    ended: list[Fact] = []
    if Cue.WITHDRAWN.within(words):
        knowledge.end_special_cases()
        ended += _last_assumption(knowledge, [fact for fact in knowledge.facts.latest() if fact.until is None], 0)
    elif Cue.OTHER_CASE.within(words):
        ended += _last_assumption(knowledge, list(knowledge.facts.added), knowledge.sentence - CASE_LENGTH)
    if Cue.DEPENDENT.within(words):
        ended += [fact for fact in knowledge.facts.latest() if is_op(fact.term, "independent", "mutually_independent")]
    for fact in ended:
        if not fact.firm and fact.until is None:
            knowledge.withdraw(fact)


def _last_assumption(knowledge: Knowledge, facts: list[Fact], since: int) -> list[Fact]:
    """All that the last sentence to restrict something has restricted. A definition among that is ended at once."""
    restrictions = [fact for fact in facts if restricts(fact.term) and fact.sentence >= since]
    last = restrictions[-1].sentence if restrictions else since
    if knowledge.supposed and knowledge.supposed[1] >= last:
        head, last = knowledge.supposed
        lapsing.undefine(knowledge, head, last)
        knowledge.supposed = None
    return [fact for fact in restrictions if fact.sentence == last]


def follow_laws(knowledge: Knowledge, context: Context, variables: Sequence[Node]) -> None:
    """After "$X$ is binomial", "is not Gaussian" or "has non-zero mean", X is no longer a standard normal."""
    said = pattern("phrases", "has_a_law").match(context.after[:100])
    if not said or context.is_denied or knowledge.symbols.strict:
        return
    words = pattern("phrases", "weakened").sub("", said[0]).split()
    named = {law for word in words if (law := LAWS.get(rf"\mathrm{{{word.removesuffix('ly').title()}}}"))}
    is_denied = named and pattern("phrases", "denied").match(said[0])
    if named or pattern("phrases", "has_another_mean").match(said[0]):
        for variable in variables:
            lapsing.end_the_law(knowledge, variable, () if is_denied else named)


def before_a_law(knowledge: Knowledge, subject: Node) -> None:
    """A law that is stated takes the place of the last one, even if it cannot be read."""
    is_conditional = subject.kind == "list" and set(subject.signs) != {","}
    for variable in () if is_conditional else items_of(subject):
        lapsing.end_the_law(knowledge, variable)


def before_another_moment(knowledge: Knowledge, claim: Term) -> None:
    """After "with E[ε] = b", the noise no longer has the mean 0 that an earlier sentence gave it."""
    if not is_op(claim, "=") or not is_a_moment(claim.children[0]) or not isinstance(claim.children[1], Var):
        return
    for fact in knowledge.facts.about(min(claim.children[0].names, default="")):
        is_its_value = is_op(fact.term, "=") and fact.term.children[0] == claim.children[0]
        if is_its_value and not fact.term.children[1].names and not fact.firm and fact.sentence < knowledge.sentence:
            knowledge.withdraw(fact)


def follow_descriptions(knowledge: Knowledge, context: Context, names: Sequence[Node]) -> None:
    """After "now let $L$ be the hinge loss" or "replace $σ$ by the ReLU", the name has lost its formula. After
    "let $x$ be an input", it only loses a formula from long ago, and what another section has said of it."""
    is_described = context.is_let and pattern("phrases", "is_described").match(context.rest)
    is_replaced = pattern("phrases", "is_replaced").search(f"{context.lead[-60:]}{FORMULA} {context.rest}")
    if is_replaced or (is_described and context.says(Cue.CONTRAST)):
        introduce_anew(knowledge, names[-1])
    if not is_described or knowledge.symbols.strict:
        return
    for head in filter(None, [head_of(knowledge.symbols, name) for name in names]):
        lapsing.end_distant_definition(knowledge, head)
        if pattern("phrases", "indefinite").search(is_described[0]):
            lapsing.end_distant_facts(knowledge, head.symbol.name)


def follow_introductions(knowledge: Knowledge, context: Context, names: Sequence[Node]) -> None:
    """After "suppose $f$ is convex" or "given a matrix $A$", the name loses the formula of another section."""
    is_brought_in = context.is_let or pattern("phrases", "brings_in").search(context.lead[-60:])
    if is_brought_in and not knowledge.symbols.strict and not pattern("phrases", "refers_back").search(context.rest):
        for head in filter(None, [head_of(knowledge.symbols, name) for name in names]):
            lapsing.end_distant_definition(knowledge, head, or_old=False)


def introduce_anew(knowledge: Knowledge, node: Node) -> None:
    """The name loses any formula that an earlier sentence gave it."""
    if not knowledge.symbols.strict and (head := head_of(knowledge.symbols, node)):
        lapsing.undefine(knowledge, head, knowledge.sentence - 1)


def before_solving(knowledge: Knowledge, start: Chain, result: Chain) -> None:
    """`ax + b = −1 ⇒ …` ends the solution of `ax + b = 1`."""
    if knowledge.symbols.strict or len(start.sides) != 2 or result.sides[0].error:
        return
    left, right = (side.node for side in start.sides)
    if left in knowledge.solved and knowledge.solved[left][0] != right:
        _, head, sentence = knowledge.solved.pop(left)
        lapsing.undefine(knowledge, head, sentence)
        knowledge.relations.end(head.symbol.name)
    with suppress(Unreadable):  # Its own step reports that.
        if unknown := head_of(knowledge.symbols, result.sides[0].node):
            knowledge.solved[left] = right, unknown, knowledge.sentence


def after_cases(knowledge: Knowledge, subjects: list[Node], since: int) -> None:
    """What a display has said of a name in the last of several cases does not outlast it."""
    for subject in () if knowledge.symbols.strict else subjects:
        with suppress(Unreadable):  # Its own step reports that.
            if (head := head_of(knowledge.symbols, subject)) and not head.bracket:
                lapsing.undefine(knowledge, head, knowledge.sentence)
                knowledge.relations.end(head.symbol.name)
                for fact in knowledge.facts.about(head.symbol.name):
                    if fact.sentence >= since and not fact.firm and is_op(fact.term, *COMPARISONS):
                        knowledge.withdraw(fact)


def before_a_case(knowledge: Knowledge, fact: Term) -> bool:
    """`a ≠ b` ends "let a = b". Says whether it has ended a definition."""
    sides = fact.children if is_op(fact, "!=", "<", ">") else ()
    for use, other in permutations(sides, 2):
        is_denied = isinstance(use, Call) and use.definition and not use.args and use.definition.body == other
        if is_denied and knowledge.supposed and knowledge.supposed[0].symbol.name == getattr(use, "name", ""):
            lapsing.undefine(knowledge, knowledge.supposed[0], knowledge.supposed[1])
            return True
    return False
