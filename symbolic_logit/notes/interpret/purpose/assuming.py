"""Relations that are assumed: domains, bounds, constraints and cases."""

import re

from symbolic_logit.document import Role
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.names import IDENTITIES
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.reading import Unmodelled
from symbolic_logit.latex.syntax import DOTS, Node, core_of, items_of, nodes
from symbolic_logit.notes.interpret.facts import withdrawing
from symbolic_logit.notes.interpret.purpose.piecewise import some_members
from symbolic_logit.notes.interpret.purpose.reservations import is_meant_loosely
from symbolic_logit.notes.interpret.setting import Decision, Mode, Setting
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.assumptions import contradicts
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.operators import COMPARISONS, app, is_op, literal, sides_of, unquantified
from symbolic_logit.terms.term import ONE, Call, Diff, Prob, Term, Var, walk

DECLARING = frozenset({r"\in", r"\notin", r"\sim", r"\iid", r"\perp", r"\succ", r"\succeq", r"\prec", r"\preceq"})
EQUALS = ("=", ":=", r"\equiv")
CASE_LASTS = 8
"""For how many sentences a "when y = 1" may still be meant."""
LIST_LASTS = 2
"""How many sentences apart two cases of a list may be."""
GOAL_LASTS = 100
"""And what is to be shown, or a condition of it. No proof uses it, but a counterexample has to meet it."""


def fact(knowledge: Knowledge, link: Link, setting: Setting, passing: bool = False) -> Decision:
    """A `passing` one holds to the end of its sentence."""
    if setting.context.is_denied and setting.mode == Mode.INLINE:
        return Decision(Role.ASSUMPTION, remark="not used: the sentence denies it")
    if link.sign.relation in (r"\sim", r"\iid") and setting.mode != Mode.DIRECTIVE and _is_altered(setting.context):
        knowledge.unread_laws |= {core_of(item).text: link.text for item in items_of(link.left.node)}
        return Decision(Role.ASSUMPTION, remark="not used: the words say that it need not hold exactly")
    is_identity = core_of(link.left.node).text in IDENTITIES and Cue.IDENTITY.within(setting.context.own_sentence)
    if is_identity and link.sign.relation == r"\in" and setting.mode != Mode.DIRECTIVE:
        knowledge.symbols.shapes.pop((core_of(link.left.node).text, 0), None)
        return Decision(Role.ASSUMPTION, remark="the identity has the size that fits")
    knowledge.declare(link)
    read = read_link(knowledge.symbols, link, placed=False)
    if setting.is_to_be_shown:
        knowledge.keep_in_mind(for_the_family(read.term), GOAL_LASTS)
        return Decision(Role.ASSUMPTION, remark="not used: it is yet to be shown")
    if withdrawing.before_a_case(knowledge, read.term):
        read = read_link(knowledge.symbols, link, placed=False)
    if read.reading.unmodelled and setting.mode == Mode.DIRECTIVE:
        raise Unmodelled(read.reading.unmodelled[0])
    if setting.mode == Mode.DIRECTIVE and link.sign.relation in EQUALS:
        _note_dependence(knowledge, *sides_of(read.term))
    passing |= _is_of_one_member(read.term, setting.context) or _is_one_of_a_list(knowledge, read.term, setting)
    until = knowledge.sentence if passing else None
    quantifiers = setting.quantifiers
    if setting.mode != Mode.DIRECTIVE and not passing:
        if _holds_in_part(read.term, setting.context) or _has_an_unread_range(knowledge, read.term):
            knowledge.keep_in_mind(for_the_family(read.term), CASE_LASTS)
            return Decision(Role.ASSUMPTION, remark="not used: it holds for some values only")
        quantifiers += tuple(some_members(knowledge, read.term))
    is_asked = setting.is_let and not setting.context.is_a_hypothesis
    knowledge.assume(read, setting.mode == Mode.DIRECTIVE, until, quantifiers, is_asked)
    if passing:
        kept = for_the_family(read.term) if setting.context.is_a_hypothesis else read.term
        knowledge.keep_in_mind(kept, GOAL_LASTS if setting.context.statement else CASE_LASTS)
    is_equation = is_op(read.term, "=") and not passing and setting.mode != Mode.DIRECTIVE
    kind = Kind.EQUATION if is_equation and not is_constraint(read.term) else None
    return Decision(Role.ASSUMPTION, read, "a condition, for this sentence" * passing, kind=kind)


def _is_altered(context: Context) -> bool:
    """Whether words beside a law say that the variable does not have just that one."""
    is_before = Cue.ALTERING_A_LAW.pattern(r"{}[\s,@]*$").search(context.lead[-40:])
    is_after = Cue.ALTERING_A_LAW.pattern(r"(?:[\s,(]+(?:(?:but|and|then|is) )*)?{}").match(
        context.rest + context.further(0)
    )
    return bool(is_before or is_after) or is_meant_loosely(context)


def _is_of_one_member(fact: Term, context: Context) -> bool:
    """A theorem's "if a_k > 0" is not said of the whole family, as "let a_k > 0" is."""
    is_a_condition = context.is_a_hypothesis and context.says(Cue.IF) and not Cue.GENERAL.within(context.own_sentence)
    return bool(is_a_condition) and is_op(fact, *COMPARISONS) and for_the_family(fact) != fact


def _is_one_of_a_list(knowledge: Knowledge, fact: Term, setting: Setting) -> bool:
    """The last of "x < 0, x = 0 and x > 0" is no more in force than the others. Ends those that it contradicts."""
    if setting.is_let or setting.mode != Mode.INLINE or not is_op(fact, *COMPARISONS) or knowledge.symbols.strict:
        return False
    recent = [old for old in knowledge.facts.added if old.sentence >= knowledge.sentence - LIST_LASTS]
    others = [old for old in recent if is_op(unquantified(old.term), *COMPARISONS)]
    goes_on = any(knowledge.facts.is_overruled(old) and old.term.names & fact.names for old in others)
    others = [old for old in others if contradicts([for_the_family(fact)], [old])]
    others = [old for old in others if not old.firm and old.term not in knowledge.asked]
    for old in others:
        knowledge.facts.overrule(old)
    return bool(others) or goes_on


def _holds_in_part(fact: Term, context: Context) -> bool:
    """For some members of a family, or at some outcomes."""
    rest = context.rest
    has_a_proviso = Cue.PROVISO.pattern().match(rest) and Cue.CONDITION.pattern(r"\s*{}").match(rest)
    is_of_some = Cue.SOME.pattern(r"[\s,]*{}").match(rest) or context.says(Cue.ONE_OF_MANY) or has_a_proviso
    is_by_chance = Cue.BY_CHANCE.pattern(r"[\s,]*{}").match(rest) and not is_op(fact, "in", "distributed")
    return bool(is_by_chance or (is_of_some and for_the_family(fact) != fact))


def _has_an_unread_range(knowledge: Knowledge, fact: Term) -> bool:
    """As in `a_i > 0 for i ∈ S`. A shape or a law tells what all the members are."""
    indices = [index for part in walk(fact) if isinstance(part, Var) for index in part.indices]
    sentences = {knowledge.unread_ranges.get(name) for index in indices for name in index.names}
    return is_op(fact, *COMPARISONS) and knowledge.sentence in sentences


def _note_dependence(knowledge: Knowledge, left: Term, right: Term) -> None:
    """`w_{i1} = 2a` and `f(0) = 2a` define only a part of w and of f, which varies with a all the same."""
    named = left.children[0] if is_op(left, "entry") else left
    if isinstance(named, Var | Call) and left.children and (names := right.names - left.names):
        knowledge.symbols.dependent.setdefault(named.name, set()).update(names)


def example(knowledge: Knowledge, link: Link, context: Context) -> Decision:
    """`K = 3` in a sentence does not define K. If the sentence gives K another value too, neither is used."""
    read = read_link(knowledge.symbols, link, placed=False)
    knowledge.keep_in_mind(read.term, CASE_LASTS)
    another = re.compile(rf"\s*{re.escape(link.left.text)}\s*=\s*[-+]?[\d.]+\s*")
    is_its_value = not read.term.children[1].names and not any(map(another.fullmatch, context.in_its_sentence))
    return Decision(Role.ASSUMPTION, read, "a value in an example", kind=Kind.VALUE if is_its_value else None)


def is_declaration(knowledge: Knowledge, link: Link) -> bool:
    """A bound on, or a domain for, names that have no definition."""
    sides = (link.left.node, link.right.node)
    if link.sign.relation in DECLARING:
        return _is_free(knowledge, sides[0], is_declared=link.sign.relation in (r"\in", r"\sim"))
    free = [_is_free(knowledge, side) for side in sides]
    plain = [is_free or _is_number(side) for is_free, side in zip(free, sides, strict=True)]
    return link.sign.relation not in EQUALS and all(plain) and any(free)


def _is_free(knowledge: Knowledge, side: Node, is_declared: bool = False) -> bool:
    """A name that `is_declared` is free of what another passage has made of it."""
    reading, values = blank_reading(knowledge.symbols), knowledge.symbols.values
    named = [symbol_of(reading, item) for item in items_of(side) if item != DOTS]
    entries = [values[key] for name in named if name for key in name.keys if key in values]
    is_bound = any(map(knowledge.is_near, entries)) if is_declared else bool(entries)
    return bool(named) and all(name and not name.power for name in named) and not is_bound


def _is_number(side: Node) -> bool:
    return all(part.kind not in ("name", "function") for part in nodes(side))


def is_constraint(claim: Term) -> bool:
    """`Σ π_k = 1`, `UᵀU = I` or `‖w‖ = 1`, about a name that has no definition."""
    if not is_op(claim, "=") or any(isinstance(part, Call | Diff | Prob) for part in walk(claim)):
        return False
    left, right = sorted(claim.children, key=lambda side: is_op(side, "identity") or literal(side) in (0, 1))
    if literal(right) == 0 and is_op(left, "add") and left.children[1:] == (app("neg", ONE),):
        left, right = left.children[0], ONE
    if is_op(left, "sum") and literal(right) == 1:
        while is_op(left, "sum"):
            left = left.children[1]
        return (isinstance(left, Var) and bool(left.indices)) or is_op(left, "entry")
    return is_a_length(left) and (is_op(right, "identity") or literal(right) == 1)


def joins_constraints(claim: Term, setting: Setting) -> bool:
    """Either link of `VᵀV = VVᵀ = I`."""
    if not setting.is_among_constraints or any(isinstance(part, Call) for part in walk(claim)):
        return False
    return is_constraint(claim) if setting.last else all(map(is_a_length, claim.children))


def is_a_length(term: Term) -> bool:
    """The norm of one name, or its product with its transpose."""
    has_one_name = len({part.name for part in walk(term) if isinstance(part, Var)}) == 1
    is_gram = is_op(term, "mul") and len(term.children) == 2 and any(is_op(part, "transpose") for part in term.children)
    return has_one_name and (is_gram or is_op(term, "norm"))
