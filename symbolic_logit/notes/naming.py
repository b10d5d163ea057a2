"""Equations with a name on one side: a definition, a second formula, an update, a case or a solution."""

from symbolic_logit.document import Role
from symbolic_logit.latex.names import AS_OFTEN_VARIABLES, IDENTITIES
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.latex.syntax import core_of, factors_of, mentions, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.notes import assuming, cues, piecewise, solutions
from symbolic_logit.notes.definitions import Draft, is_circular
from symbolic_logit.notes.heads import Head, head_of
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.links import Link, read_link
from symbolic_logit.notes.setting import Decision, Mode, Setting
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.term import Call, Prob, Term, Var, walk

SOLVED_WITHIN = 4
"""How many sentences may lie between an equation and its solution."""


def named_first(knowledge: Knowledge, link: Link, setting: Setting) -> Decision | None:
    """None where the left side names nothing here, so that the link is a relation like any other."""
    is_explicit, is_directive = link.sign.relation == ":=", setting.mode == Mode.DIRECTIVE
    if link.left.error or (is_directive and not is_explicit and _is_probability(link)):
        return None
    head = head_of(knowledge.symbols, link.left.node, is_explicit or is_directive)
    if head is None:
        return None
    draft = _draft(knowledge, head, link)
    if is_circular(draft):
        return _circular(knowledge, link, setting, draft)
    if is_directive and is_explicit:
        return _define(draft)
    if is_directive:
        is_value = not draft.term.names or isinstance(draft.term, Var)
        return (
            None if head.known(knowledge.symbols) or head.pattern or (is_value and not head.bracket) else _define(draft)
        )
    if further := piecewise.further_case(knowledge, draft, setting):
        return _define(further)
    decision = _define(draft) if is_explicit else _plain_equals(knowledge, link, setting, draft)
    is_new = decision and decision.role == Role.DEFINITION
    return _define(piecewise.restricted(knowledge, draft)) if is_new else decision


def named_last(knowledge: Knowledge, link: Link) -> Decision | None:
    """`… = ℒ(θ)` at the end of a chain gives the result a name."""
    symbols, is_explicit = knowledge.symbols, link.sign.relation != "="
    head = None if link.error else head_of(symbols, link.right.node, is_explicit)
    if head is None or head.pattern:
        return None
    if not is_explicit:
        name, use = head.symbol.name, blank_reading(symbols).term(link.right.node)
        is_new = isinstance(use, Var) or (isinstance(use, Call) and not use.definition)
        is_taken = (
            symbols.is_variable(name) or name in (*symbols.sizes, *IDENTITIES) or name in knowledge.definitions.users
        )
        is_used = any(mentions(side.node, head.symbol.stem) for side in (link.left, link.first))
        if symbols.strict or not is_new or is_taken or is_used or head.known(symbols):
            return None
    draft = knowledge.definitions.draft(head, link.left, 0)
    return None if is_circular(draft) else _define(draft)


def is_all_defined(term: Term) -> bool:
    """Whether it uses a definition, and has no variable but in the arguments of one."""
    if isinstance(term, Call | Var):
        return isinstance(term, Call) and term.definition is not None
    parts = [child for child in term.children if child.names or isinstance(child, Call)]
    return bool(parts) and all(map(is_all_defined, parts))


def _is_probability(link: Link) -> bool:
    factors = factors_of(link.left.node)
    return len(factors) == 2 and core_of(factors[0]).text in ("P", r"\mathbb{P}", r"\mathrm{Pr}")


def _draft(knowledge: Knowledge, head: Head, link: Link) -> Draft:
    try:
        if link.right.error:
            raise Unreadable(link.right.error)
        return knowledge.definitions.draft(head, link.right, link.right_offset)
    except Unreadable:
        if not head.known(knowledge.symbols):
            # Whatever it is, it no longer has its usual meaning, as `e` and `σ(·)` do.
            knowledge.symbols.declared.add(head.symbol.key)
            knowledge.prose.vague.add(head.symbol.name)
        raise


def _define(draft: Draft) -> Decision:
    """A name for a list of things, such as `θ = {μ, Σ}`, stays a variable."""
    body = draft.term
    is_list = isinstance(body, Var) and looks(body, "opaque") and body.name.startswith((r"\{", r"\begin"))
    return Decision(Role.DEFINITION, draft.read.term, draft=None if is_list else draft)


def _plain_equals(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    symbols, head, body = knowledge.symbols, draft.head, draft.term
    is_known = head.known(symbols) is not None
    if (head.pattern and not _is_model(knowledge, head, body)) or (
        head.symbol.handle in ("e", r"\pi") and not body.names
    ):
        return None
    if not head.bracket and not (is_known and setting.mode == Mode.DISPLAY):
        of_indices = head.symbol.handle in INDEX_LETTERS and isinstance(body, Var) and body.name in INDEX_LETTERS
        if setting.is_condition(is_simple=of_indices or not body.names):
            return assuming.fact(knowledge, link, setting, passing=True)
        is_named = setting.is_let or setting.mode == Mode.DISPLAY
        may_be_fixed = is_named and not is_known and not head.symbol.indices and head.symbol.name not in symbols.sizes
        if of_indices or (not body.names and not may_be_fixed):
            return assuming.example(knowledge, link)
    if is_known:
        return _restatement(knowledge, link, setting, draft)
    if not symbols.strict:
        equation, sentence = knowledge.equation
        if (
            equation
            and sentence + SOLVED_WITHIN >= knowledge.sentence
            and (solved := solutions.substituted(equation, draft))
        ):
            return Decision(Role.RESTATEMENT, solved, draft.read, "a solution of the equation before it", draft=draft)
        # `J = …` after `J(θ) = …`, or the other way round.
        section = knowledge.definitions.section_of(head, other_form=True)
        if section is not None and body.names and not head.pattern and head.symbol.stem not in AS_OFTEN_VARIABLES:
            return _second_formula(knowledge, link, setting, draft, section)
    return None if knowledge.is_constrained(head, body) or _is_instance(knowledge, head) else _define(draft)


def _is_model(knowledge: Knowledge, head: Head, body: Term) -> bool:
    """A formula for a probability, as against a relation between probabilities or a value for one."""
    if not body.names or not head.parameters or any(isinstance(part, Prob) for part in parts_of(body)):
        return False
    subjects = {part.text for part in nodes(head.bracket) if part.kind == "name"}
    of_events = head.symbol.name == "P" and all(name.isupper() for name in subjects)
    is_derivable = knowledge.symbols.strict and not knowledge.symbols.random.isdisjoint(subjects)
    return not of_events and not is_derivable


def _is_instance(knowledge: Knowledge, head: Head) -> bool:
    """`P(y = 1 | x)` after a formula for `P(y | x)`."""
    use = blank_reading(knowledge.symbols).product([head.node, head.bracket]) if head.pattern else None
    return isinstance(use, Call) and use.definition is not None


def _circular(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    symbols, head, body = knowledge.symbols, draft.head, draft.term
    is_claim = symbols.strict and setting.mode == Mode.DISPLAY
    is_symmetry = is_op(body, "transpose") and isinstance(body.children[0], Var) and not is_claim
    is_recurrence = setting.mode == Mode.INLINE and setting.is_let and bool(head.symbol.indices)
    if is_symmetry or is_recurrence or setting.mode == Mode.DIRECTIVE:
        return assuming.fact(knowledge, link, setting)
    if link.sign.relation == ":=":
        return assuming.update(knowledge, link)
    is_direct = any(isinstance(part, Var) and part.name == head.symbol.name for part in walk(body))
    moves = is_op(body, "add") or len(body.names) > 1
    if is_direct and moves and not head.bracket and not head.known(symbols) and not is_claim:
        return assuming.update(knowledge, link)
    return None


def _restatement(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    symbols, head, body = knowledge.symbols, draft.head, draft.term
    old, section = head.known(symbols), knowledge.definitions.section_of(head)
    if old is None or section is None or not body.names or (symbols.strict and setting.mode == Mode.DISPLAY):
        return None
    params, old_params = draft.entry.definition.params, old.definition.params
    if len(params) != len(old_params):
        return _define(draft)
    renamed = [param for param, old_param in zip(params, old_params, strict=True) if param.name != old_param.name]
    # `f(x^*) = …` is about one point, and `J_1 = J_2` about two things that are both defined.
    at_one_point = any(var.name[-1] in "}'" or var.indices or (var.name, 0) in symbols.values for var in renamed)
    if at_one_point or (is_all_defined(body) and (isinstance(body, Call) or setting.concludes)):
        return None
    return _second_formula(knowledge, link, setting, draft, section)


def _second_formula(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft, section: int) -> Decision:
    name, read = draft.entry.definition.name, read_link(knowledge.symbols, link)
    lead = setting.context.lead
    is_announced = bool(setting.solving or cues.REDEFINING.search(lead)) and not cues.SAME.search(setting.lead or lead)
    may_be_new = section != knowledge.section or is_announced
    doubt = f"${name}$ may have a new meaning here; a `claim` directive would settle it" * may_be_new
    role = Role.CLAIM if not may_be_new and (setting.derives or setting.leads_on) else Role.RESTATEMENT
    facts = [fact for name in read.term.names for fact in knowledge.facts.about(name)]
    in_one_case = any(fact.until is not None and fact.until >= knowledge.sentence for fact in facts)
    return Decision(role, read.term, read, f"a second formula for ${name}$", doubt, None if in_one_case else draft)
