"""Update rules and recurrences, and the formulas that work them out."""

from dataclasses import replace

from symbolic_logit.document import ANY_SLIP, Hedge, Role, Slip, Verdict
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.syntax import EMPTY, Node, mentions, scripts_of, unwrapped
from symbolic_logit.notes.interpret.facts import withdrawing
from symbolic_logit.notes.interpret.grounds.results import ROWS_WITHIN, is_a_derivative
from symbolic_logit.notes.interpret.setting import Decision, Mode, Setting
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import UPDATES, Kind, Relation
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import is_op, sides_of
from symbolic_logit.terms.term import Call, Definition, Term, Var, walk


def update(knowledge: Knowledge, link: Link, setting: Setting) -> Decision:
    """`w = w − ηg` changes w. A recurrence such as `v_t = β v_{t−1} + g_t` holds as it stands.

    One between the same members as the formula before it is another algorithm, unless it follows from that."""
    read = read_link(knowledge.symbols, link)
    left, right = sides_of(read.term)
    if left in walk(right) or not left.children:
        rule = _rule_before(knowledge, read.term) if setting.mode == Mode.DISPLAY and not setting.later else None
        worked_out = rule and _worked_out(knowledge, read, rule, setting.follows)
        if isinstance(left, Call) and not left.children and left in walk(right):
            withdrawing.introduce_anew(knowledge, link.left.node)
        only_adds = is_op(right, "add") and right.children[0] == left  # As an equation, it would make the step 0.
        kind = Kind.UPDATE if link.sign.relation == "=" and not only_adds else Kind.ASSIGNMENT
        return worked_out or Decision(Role.ASSUMPTION, read, "an update rule", kind=kind)
    _note_the_iterate(knowledge, link)
    earlier = knowledge.relations.about(left.names)
    lefts = [other.read.term.children[0] for other in earlier]
    if any(isinstance(other, Var) and isinstance(left, Var) and other.family == left.family for other in lefts):
        beside = [other.read.term for other in earlier if other.formula >= knowledge.formula - 1]
        is_a_variant = not setting.follows and _members(read.term) in map(_members, beside)
        hedges = (Hedge("it may be a new recurrence", unless_derived=not is_a_variant),)
        return Decision(Role.CLAIM, read, "a recurrence", hedges, Verdict.ASSUMED, kind=Kind.IDENTITY)
    return Decision(Role.ASSUMPTION, read, "a recurrence", kind=Kind.IDENTITY)


def is_a_recurrence(knowledge: Knowledge, link: Link) -> bool:
    """Whether it gives the next member of a sequence by earlier ones."""
    base, below, above = scripts_of(link.left.node)
    is_next = base.kind == "name" and any(unwrapped(index).kind == "sum" for index in (below, above))
    return is_next and mentions(link.right.node, base.text) and not knowledge.symbols.strict


def _note_the_iterate(knowledge: Knowledge, link: Link) -> None:
    base, below, above = scripts_of(link.left.node)
    if is_a_recurrence(knowledge, link) and not above and letter_of(base.text) in ("x", "w", r"\theta"):
        counter = below.parts[0]
        knowledge.symbols.iterates[counter.text] = Node("script", "", (base, counter, EMPTY))


def _members(term: Term) -> set[Term]:
    return {part for part in walk(term) if isinstance(part, Var) and part.indices}


def _rule_before(knowledge: Knowledge, claim: Term) -> Relation | None:
    """The last update of the same variable, if it is written with a derivative and this one with none."""
    if knowledge.symbols.strict or any(map(is_a_derivative, walk(claim))):
        return None
    for rule in knowledge.relations.about(claim.children[0].names):
        if rule.kind in UPDATES and rule.read.term.children[0] == claim.children[0]:
            is_near = rule.passage == knowledge.symbols.passage and rule.formula >= knowledge.formula - 2 * ROWS_WITHIN
            return rule if is_near and any(map(is_a_derivative, walk(rule.read.term))) else None
    return None


def _worked_out(knowledge: Knowledge, read: Read, rule: Relation, follows: bool) -> Decision | None:
    """It claims the new value that the rule gives. A factor may have gone into the step size, but no sign."""

    def build(reading: Reading) -> Term:
        step, claim = sides_of(rule.read.build(reading))[1], read.build(reading)
        left, right = sides_of(claim)
        name = rf"{{{to_latex(left)}}}^{{\mathrm{{new}}}}"
        new = Call(name, (), (), Definition(name, (), (), step), span=left.span)
        return replace(claim.with_children([new, right]), span=claim.span, look="assignment")

    both = read._replace(build=build).again(knowledge.symbols)
    hedges = (Hedge("it may be another update rule", ~Slip.SIGN if follows else ANY_SLIP),)
    decision = Decision(Role.CLAIM, both, "an update rule, worked out", hedges, Verdict.ASSUMED, rule=rule.steps)
    return decision if fits(both.term) else None
