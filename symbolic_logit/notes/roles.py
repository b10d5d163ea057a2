"""What a relation is for: a definition, an assumption, an equation to solve, or a claim."""

from dataclasses import replace

from symbolic_logit.document import Role
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.propositions import COMPARISONS
from symbolic_logit.latex.reading import Unmodelled
from symbolic_logit.latex.spelling import looks
from symbolic_logit.latex.syntax import DOTS, core_of, factors_of, items_of, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes import assuming, naming
from symbolic_logit.notes.assuming import DECLARING, EQUALS
from symbolic_logit.notes.doubts import vanishes
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.links import Link, read_link
from symbolic_logit.notes.setting import Decision, Mode, Setting
from symbolic_logit.terms.operators import is_op, literal, sides_of
from symbolic_logit.terms.term import Call, Diff, Term, Var, walk

EQUATION_LASTS = 20
"""For how many sentences an equation that is no identity may still be meant."""
_UNCHECKED = (r"\approx", r"\to", r"\subset", r"\ll", r"\gg")


def decide(knowledge: Knowledge, link: Link, setting: Setting) -> Decision:
    """Raises Unreadable."""
    link = as_membership(link)
    relation = link.sign.relation
    if setting.mode == Mode.CLAIM:
        read = read_link(knowledge.symbols, link)
        return Decision(Role.CLAIM, read.term, read)
    if relation in _UNCHECKED and setting.mode != Mode.DIRECTIVE:
        return Decision(Role.ASSUMPTION, remark=f"`{link.sign.text}` states nothing that can be checked")
    if setting.mode != Mode.DIRECTIVE and (remark := _not_a_relation(link)):
        return Decision(Role.ASSUMPTION, remark=f"not used: {remark}")
    if relation == r"\gets":
        return assuming.update(knowledge, link)
    if relation in EQUALS and not setting.later and (decision := naming.named_first(knowledge, link, setting)):
        return decision
    ends_chain = relation in EQUALS and setting.later and setting.last
    if (relation == "=:" or ends_chain) and (decision := naming.named_last(knowledge, link)):
        return decision
    try:
        return _relation(knowledge, link, setting)
    except Unmodelled as error:
        if relation in COMPARISONS or setting.mode == Mode.DIRECTIVE:
            raise
        knowledge.prose.lone.update(core_of(item).text for item in items_of(link.left.node))
        return Decision(Role.ASSUMPTION, remark=f"not used: {error}")


def _not_a_relation(link: Link) -> str:
    left, right = link.left.node, link.right.node
    if left.kind == "list" and left.signs[0] in ("|", r"\mid") and link.sign.relation == "=":
        return "it names the condition of a distribution"
    if link.sign.relation in ("=", r"\ne") and right.kind == "list" and set(right.signs) == {","}:
        return "a list of values" * all(part.kind != "name" for part in nodes(right))
    is_unbounded = link.sign.relation == "<" and right.is_a("symbol", r"\infty") and core_of(left).kind == "name"
    return "every number is finite" * is_unbounded


def as_membership(link: Link) -> Link:
    """`i = 1, …, n` gives a range."""
    if link.sign.relation != "=" or link.left.node.kind not in ("name", "list"):
        return link
    items = [part for item in items_of(link.right.node) for part in factors_of(item)]
    counts = DOTS in items and items[0].kind == "number"
    return replace(link, sign=replace(link.sign, relation=r"\in")) if counts else link


def _relation(knowledge: Knowledge, link: Link, setting: Setting) -> Decision:
    if link.error:
        raise Unreadable(link.error)
    relation, is_strict = link.sign.relation, knowledge.symbols.strict and setting.mode == Mode.DISPLAY
    if setting.mode == Mode.DIRECTIVE:
        return assuming.fact(knowledge, link, setting)
    if relation in DECLARING and setting.later:
        return Decision(Role.ASSUMPTION, remark="it says where the result lies")
    is_simple = assuming.is_declaration(knowledge, link)
    if relation in DECLARING and (is_simple or (not is_strict and (setting.is_let or relation == r"\perp"))):
        return assuming.fact(knowledge, link, setting, passing=setting.mode == Mode.CONDITION)
    if relation in COMPARISONS and not is_strict:
        is_condition = setting.is_condition(is_simple)
        # `i ≠ j` by itself is nearly always one of two cases.
        is_bound = is_simple and (relation != r"\ne" or link.right.node.kind == "number")
        if is_condition or setting.is_let or is_bound:
            passing = is_condition or (setting.context.cue == "conclusion" and not setting.is_let)
            return assuming.fact(knowledge, link, setting, passing)
    read = read_link(knowledge.symbols, link)
    if is_strict:
        return Decision(Role.CLAIM, read.term, read)
    if not setting.later and assuming.is_constraint(read.term):
        return assuming.fact(knowledge, link, setting)
    return _equation(knowledge, link, setting, read) or _by_evidence(knowledge, link, setting, read)


def _equation(knowledge: Knowledge, link: Link, setting: Setting, read: Read) -> Decision | None:
    """A last `= 0`, a leading `0 =` or an arrow marks one to solve. A derivative at a point is no such thing."""
    left, right = sides_of(read.term)
    to_zero = (literal(right) == 0 and setting.last) or (literal(left) == 0 and not setting.later)
    points = [part.at for part in walk(left) if isinstance(part, Diff) and part.at is not None]
    is_set = (
        is_op(read.term, "=") and (to_zero or link.sign.relation == "=!") and all(isinstance(at, Var) for at in points)
    )
    if not is_set and (setting.later or setting.lead not in (r"\implies", r"\iff")):
        return None
    equation = read_link(knowledge.symbols, link, placed=False).term
    if is_set:
        knowledge.equation = (equation, knowledge.sentence)
    if not any(isinstance(part, Diff) for part in walk(equation)) and not read.reading.doubts:
        knowledge.keep_in_mind(equation, assuming.CASE_LASTS)
    doubt = "it may be an equation to solve; a `claim` directive would settle it"
    return Decision(Role.TENTATIVE, read.term, read, doubt=doubt)


def _by_evidence(knowledge: Knowledge, link: Link, setting: Setting, read: Read) -> Decision:
    left, right = sides_of(read.term)
    if why := _why_a_claim(read.term, setting):
        return Decision(Role.CLAIM, read.term, read, why)
    if isinstance(left, Var) and any(is_op(index, "add") for index in left.indices):
        knowledge.prose.vague.add(left.name)
    if left.names != right.names and not read.reading.doubts and not setting.later:
        knowledge.keep_in_mind(read_link(knowledge.symbols, link, placed=False).term, EQUATION_LASTS)
    doubt = f"the prose says “{setting.solving}”, so it may be no claim; a `claim` directive would settle it"
    return Decision(Role.TENTATIVE, read.term, read, doubt=doubt * bool(setting.solving))


def _why_a_claim(claim: Term, setting: Setting) -> str:
    left, right = sides_of(claim)
    core = left
    while is_op(core, "transpose", "neg"):
        core = core.children[0]
    is_operator = isinstance(core, Diff) or is_op(core, "integral", "limit", "argmin", "argmax")
    is_between_names = isinstance(left, Var) and isinstance(right, Var)
    if setting.later and (right.names or not left.names) and not is_between_names:
        # A symbol that vanishes may have been given a value, so it takes a repair to show a slip.
        return "a later link of a chain" * (is_operator or not is_op(claim, "=") or not vanishes(left, right))
    if not is_op(claim, "=") or looks(left, "opaque") or looks(right, "opaque"):
        return ""
    if is_operator and (setting.mode == Mode.DISPLAY or not setting.solving):
        return "its left side can be worked out"
    if setting.mode != Mode.DISPLAY or setting.solving or not right.names:
        return ""
    at_number = isinstance(left, Call) and not looks(left, "unindexed") and any(not arg.names for arg in left.args)
    if naming.is_all_defined(left) and (at_number or (setting.concludes and naming.is_all_defined(right))):
        return "it is about what the note has defined"
    if left.names == right.names and (setting.leads_on or setting.derives):
        return "it rewrites its left side"
    return ""
