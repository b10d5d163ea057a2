"""Equations with a name on one side: a definition, a second formula, an update, a case or a solution."""

from symbolic_logit.document import Hedge, Role, Slip, Verdict
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.naming.names import AS_OFTEN_VARIABLES, IDENTITIES
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.syntax import DOTS, core_of, factors_of, mentions, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.notes.interpret.chance import models, posteriors
from symbolic_logit.notes.interpret.grounds import results, unrolling
from symbolic_logit.notes.interpret.purpose import assuming, piecewise, reservations
from symbolic_logit.notes.interpret.purpose.updates import update
from symbolic_logit.notes.interpret.setting import IN_PASSING, SHORT_NOTE, Decision, Mode, Setting
from symbolic_logit.notes.prose.attributes import Attribute, said_after, said_before
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.definitions import Draft, Origin, is_circular
from symbolic_logit.notes.scope.heads import Head, head_of
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.matching import are_alike, fits
from symbolic_logit.terms.operators import app, is_op, unquantified
from symbolic_logit.terms.term import ONE, Call, Diff, Prob, Term, Var, walk

SHORT = 7
"""Two formulas shorter than this may well be one edit apart, and both be meant."""
_COUNTS = frozenset("dkmnKMNT")
_OF_A_VARIANT = Slip.POWER | Slip.FUNCTION | Slip.OPERATOR | Slip.INDEX


def named_first(knowledge: Knowledge, link: Link, setting: Setting) -> Decision | None:
    """None where the left side names nothing here, so that the link is a relation like any other."""
    is_explicit, is_directive = link.sign.relation == ":=", setting.mode == Mode.DIRECTIVE
    if link.left.error or (is_directive and not is_explicit and _is_probability(link)):
        return None
    head = head_of(knowledge.symbols, link.left.node, is_explicit or is_directive)
    if head is None:
        return None
    draft = _draft(knowledge, head, link)
    if knowledge.definitions.tell_apart(draft) or knowledge.definitions.index_its_label(draft):
        return named_first(knowledge, link, setting)
    if isinstance(draft.term, Var) and draft.term.name in knowledge.symbols.shapeless and "&" in draft.term.name:
        knowledge.vague.add(head.symbol.name)  # A matrix with dots, whose entries are not read.
    if setting.is_let and isinstance(draft.term, Var) and not (draft.term.indices or head.bracket):
        knowledge.ties[head.symbol.name] = draft.term.name
    if _has_unread_columns(draft, setting.context):
        return _as_any_matrix(knowledge, draft)
    if not is_explicit and not is_directive and _is_of_other_densities(draft):
        return None
    if is_circular(draft):
        return _circular(knowledge, link, setting, draft)
    if setting.quantifiers and not head.pattern:
        draft = piecewise.quantified(knowledge, draft, setting)
    if is_directive and is_explicit:
        return _define(draft)
    if is_directive:
        if reservations.is_one_value(knowledge, draft, setting):
            return None
        is_value = not draft.term.names or isinstance(draft.term, Var)
        return (
            None if head.known(knowledge.symbols) or head.pattern or (is_value and not head.bracket) else _define(draft)
        )
    if setting.context.is_replaced and setting.mode == Mode.INLINE:
        if head.known(knowledge.symbols):
            return Decision(Role.ASSUMPTION, remark="not used: the sentence denies it")
        return assuming.fact(knowledge, link, setting)
    if further := piecewise.further_case(knowledge, draft, setting):
        return _define(further)
    if draft.term.names and setting.context.has_a_rival and not piecewise.has_a_case(knowledge, draft, setting.context):
        lapsing.undefine(knowledge, head, knowledge.sentence)
        knowledge.special[head.symbol.name] = link.text
        return Decision(Role.ASSUMPTION, remark="not used: it is one of several formulas")
    decision = _define(draft) if is_explicit else _plain_equals(knowledge, link, setting, draft)
    if decision and decision.role == Role.DEFINITION and not decision.draft and not decision.kind:
        _keep_varying(knowledge, draft)
    if decision and decision.draft and not is_explicit and setting.is_to_be_shown:
        return _to_be_shown(knowledge, link, decision, head)
    defines = decision is not None and decision.role == Role.DEFINITION and decision.draft is not None
    is_an_example = decision is not None and decision.role == Role.ASSUMPTION and decision.kind is Kind.VALUE
    is_one_outcome = decision is not None and decision.role == Role.CLAIM and reservations.is_one_outcome(setting)
    if (defines or is_an_example or is_one_outcome) and (why := reservations.why_it_need_not_hold(link, setting, head)):
        knowledge.special[head.symbol.name] = link.text
        return Decision(Role.ASSUMPTION, remark=f"not used: {why}")
    if decision and defines:
        if not (is_explicit or head.known(knowledge.symbols)) and reservations.ties_two_names(
            knowledge, draft, setting
        ):
            return None
        decision = _define(piecewise.restricted(knowledge, draft, setting.context))._replace(restates=decision.restates)
    return _within_its_limits(knowledge, decision, setting) if decision and not is_explicit else decision


def _within_its_limits(knowledge: Knowledge, decision: Decision, setting: Setting) -> Decision:
    """A formula that is derived, unlike one that is chosen, holds only as far as what it was derived from."""
    is_a_result = setting.context.is_proved_above or (setting.follows and bool(knowledge.passages.lease))
    if not (draft := decision.draft) or not decision.read or not (is_a_result or decision.role == Role.CLAIM):
        return decision
    own = draft.entry.definition
    if decision.role == Role.CLAIM:
        claim, variables = decision.read.term, (*own.params, *own.indices * bool(draft.head.known(knowledge.symbols)))
    else:
        claim, variables = app("=", Call(own.name, own.indices, own.params), draft.term), own.params
    return decision._replace(draft=piecewise.as_derived(knowledge, draft, claim, variables))


def _to_be_shown(knowledge: Knowledge, link: Link, decision: Decision, head: Head) -> Decision:
    """As a definition, it would prove the steps that are meant to prove it."""
    if decision.role == Role.CLAIM:
        return decision._replace(draft=None, otherwise=Verdict.UNKNOWN)
    knowledge.special[head.symbol.name] = link.text
    return Decision(Role.CLAIM, read_link(knowledge.symbols, link), hedges=(Hedge("it is yet to be shown"),))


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
        is_taken |= any(is_op(unquantified(fact.term), "distributed") for fact in knowledge.facts.about(name))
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
        if head.known(knowledge.symbols):
            knowledge.vague.add(head.symbol.name)  # It may have a new meaning.
        else:
            # Whatever it is, it no longer has its usual meaning, as `e` and `σ(·)` do.
            knowledge.symbols.declared.add(head.symbol.key)
            knowledge.vague.add(head.symbol.name)
        raise


def _define(draft: Draft) -> Decision:
    """A name for a list of things, such as `θ = {μ, Σ}`, stays a variable. So does a family or a count that is
    described in words, a family that is a gradient at no point, and a name whose order alone is given."""
    body = draft.term
    is_list = isinstance(body, Var) and looks(body, "opaque") and body.name.startswith((r"\{", r"\begin"))
    is_list |= draft.body.node.kind == "list" and looks(body, "opaque")
    is_list |= bool(draft.entry.definition.indices or draft.head.symbol.name in _COUNTS) and _is_in_words(body)
    is_list |= _hides_its_index(draft)
    is_an_order = looks(body, "tagged") or looks(body, "remainder")
    return Decision(Role.DEFINITION, draft.read, draft=None if is_list or is_an_order else draft)


def _is_of_other_densities(draft: Draft) -> bool:
    """`f(x, y) = f(y | x) f(x)` relates the densities of one joint, and gives f no formula."""
    parts, head = list(walk(draft.term)), draft.head
    letters = {letter_of(part.measure) for part in parts if isinstance(part, Prob) and part.op == "probability"}
    is_a_function = bool(head.bracket) and not head.pattern and head.symbol.stem == "f"
    return is_a_function and letters == {"f"} and not any(isinstance(part, Call) for part in parts)


def _has_unread_columns(draft: Draft, context: Context) -> bool:
    """As `Q = [q_1 | … | q_n]` has, "the matrix `Q = [q_1, …, q_n]`" if the q_i were taken for numbers, and a `diag`
    of blocks."""
    head, node = draft.head, draft.body.node
    if not head.bracket and looks(draft.term, "opaque") and factors_of(node)[0].is_a("function", "diag"):
        return True
    is_a_row = node.is_a("group", "[ ]") or (node.is_a("table") and len(node.parts) == 1)
    if head.bracket or not (is_capital(head.symbol.name) and is_a_row and DOTS in nodes(node)):
        return False
    said = said_before(context.lead).attributes | said_after("", context.after).attributes
    return looks(draft.term, "opaque") or (Attribute.MATRIX in said and ONE in shape_or_scalar(draft.term))


def _as_any_matrix(knowledge: Knowledge, draft: Draft) -> Decision:
    symbols, symbol = knowledge.symbols, draft.head.symbol
    knowledge.definitions.forget(draft.head)
    if symbol.key not in symbols.shapes:
        symbols.guess(symbol.key, (symbols.new_size(), symbols.new_size()))
    _keep_varying(knowledge, draft)
    return Decision(Role.DEFINITION)


def _keep_varying(knowledge: Knowledge, draft: Draft) -> None:
    """A name whose formula is not kept still varies with what that was written in."""
    written = {part.text for part in nodes(draft.body.node) if part.kind == "name"}
    written |= knowledge.symbols.hidden_in(draft.term)
    knowledge.symbols.dependent.setdefault(draft.head.symbol.name, set()).update(written)


def _hides_its_index(draft: Draft) -> bool:
    """The members of `g_t = ∇L` differ, in where the gradient is taken."""
    unwritten = {index.name for index in draft.entry.definition.indices} - draft.term.names
    if not unwritten or unwritten <= draft.read.reading.symbols.hidden_in(draft.term):
        return False
    return any(isinstance(part, Diff) or looks(part, "opaque") for part in parts_of(draft.term))


def _is_in_words(body: Term) -> bool:
    return bool(body.names) and all(name.startswith(r"\text{") for name in body.names)


def _plain_equals(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    symbols, head, body = knowledge.symbols, draft.head, draft.term
    is_known = knowledge.definitions.origin_of(head) is not None or head.known(symbols) is not None
    is_constant = head.symbol.handle in ("e", r"\pi") and not body.names
    is_constant |= head.symbol.name in IDENTITIES and not head.bracket and assuming.is_a_length(body)
    if is_constant or (head.pattern and not _is_model(knowledge, head, body)):
        return None
    if head.pattern and (posterior := posteriors.recognised(knowledge, link, setting)):
        return posterior._replace(draft=draft)
    if head.pattern and not is_known and (stated := _from_a_law(knowledge, link, setting, draft)):
        return stated
    of_indices = head.symbol.handle in INDEX_LETTERS and isinstance(body, Var) and body.name in INDEX_LETTERS
    if isinstance(body, Var) and body.name == head.symbol.name.lower() and setting.mode == Mode.INLINE:
        return Decision(Role.ASSUMPTION, remark="not used: it names an event")
    is_value = not head.bracket and not (is_known and setting.mode == Mode.DISPLAY)
    if is_value and setting.is_condition(is_simple=of_indices or not body.names):
        return assuming.fact(knowledge, link, setting, passing=True)
    if setting.is_condition(is_simple=False) and reservations.is_a_target(draft):
        return assuming.fact(knowledge, link, setting, passing=True)
    is_a_name = isinstance(body, Var) or is_op(body, "entry")
    shares_a_value = is_a_name and not (setting.last or setting.leads_on or setting.is_let)
    if is_value and shares_a_value and setting.mode == Mode.INLINE:  # As in `a = b = 0`.
        return assuming.example(knowledge, link, setting.context)
    if not (is_known or setting.stands_alone) and reservations.is_of_some_members(knowledge, draft, setting.context):
        knowledge.relations.end(head.symbol.name)  # That was for other members.
        return Decision(Role.DEFINITION, read_link(symbols, link), kind=Kind.EQUATION)
    if not (is_known or setting.stands_alone) and reservations.is_wished(draft, setting):
        return None
    if not (is_known or of_indices or setting.stands_alone) and (result := _result(knowledge, link, setting, draft)):
        return result
    if not (is_known or setting.stands_alone) and (unrolled := _unrolled(knowledge, link, setting, draft)):
        return unrolled
    is_named = setting.mode == Mode.DISPLAY or (setting.is_let and symbols.strict)
    is_named &= setting.is_let or setting.stands_alone or not reservations.is_a_case(body, setting)
    may_be_fixed = is_named and not is_known and not head.symbol.indices and head.symbol.name not in symbols.sizes
    if is_value and (of_indices or (not body.names and not may_be_fixed and not isinstance(body, Call))):
        if (
            (old := head.known(symbols))
            and not old.definition.body.names
            and _is_another_value(old.definition.body, body)
        ):
            lapsing.undefine(knowledge, head, knowledge.sentence - 1)
        return assuming.example(knowledge, link, setting.context)
    if setting.mode == Mode.INLINE and setting.is_let and reservations.is_one_value(knowledge, draft, setting):
        return assuming.fact(knowledge, link, setting)
    is_at_a_point = reservations.is_at_a_named_point(draft) or reservations.is_one_value(knowledge, draft, setting)
    is_at_a_point |= not is_known and reservations.is_said_of_a_point(draft, setting.context)
    if not symbols.strict and (_is_a_data_model(knowledge, draft) or is_at_a_point):
        return _as_an_equation(knowledge, link, draft)
    if is_known:
        return _restatement(knowledge, link, setting, draft)
    # `J = …` after `J(θ) = …`, or the other way round.
    other = None if symbols.strict else knowledge.definitions.origin_of(head, other_form=True)
    if other and body.names and not head.pattern and head.symbol.stem not in AS_OFTEN_VARIABLES:
        return _second_formula(knowledge, link, setting, draft, other)
    return None if knowledge.is_constrained(head, body) or _is_instance(knowledge, head) else _define(draft)


def _is_another_value(old: Term, new: Term) -> bool:
    """As against the result of the calculation that the name was given."""
    is_written_out = not any(isinstance(part, Call) or is_op(part, "add", "mul", "pow") for part in walk(old))
    return is_written_out and old != new and not any(looks(part, "decimal") for part in walk(new) if is_op(old, "div"))


def _is_a_data_model(knowledge: Knowledge, draft: Draft) -> bool:
    """After `y = wx + ε`, y is data, and stays put when w moves. So it is an equation, and y has no definition."""
    if draft.head.bracket or letter_of(draft.head.symbol.name) not in "yYt" or not is_op(draft.term, "add"):
        return False
    noises = [part.name for part in draft.term.children if isinstance(part, Var)]
    return any(letter_of(name) in (r"\epsilon", r"\varepsilon") or name in knowledge.symbols.random for name in noises)


def _as_an_equation(knowledge: Knowledge, link: Link, draft: Draft) -> Decision:
    knowledge.definitions.forget(draft.head)
    read = read_link(knowledge.symbols, link)
    is_model = not draft.head.bracket
    if is_model or not knowledge.relations.about([draft.head.symbol.name]):
        return Decision(Role.DEFINITION, read, kind=Kind.MODEL if is_model else Kind.EQUATION)
    hedges = (Hedge("it may be a further equation"),)
    return Decision(Role.CLAIM, read, "", hedges, Verdict.DEFINITION, kind=Kind.EQUATION)


def _result(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    """A formula for a new name is a claim if it is what an equation, an optimum or a logarithm gives."""
    if setting.is_let or setting.context.trails or not results.may_be_one(knowledge, draft, setting):
        return None
    read = read_link(knowledge.symbols, link)
    if not (sources := results.sources(knowledge, read.term, setting, is_named=True)):
        return None
    hedges = (Hedge("it may be a definition", unless_derived=True),)
    otherwise = Verdict.UNKNOWN if setting.follows or setting.solving else Verdict.DEFINITION
    if reservations.is_at_a_named_point(draft):
        return Decision(Role.CLAIM, read, "a result", hedges, otherwise, kind=Kind.EQUATION, sources=sources)
    if not draft.term.names and not draft.head.bracket:
        return Decision(Role.CLAIM, read, "a result", hedges, otherwise, kind=Kind.VALUE, sources=sources)
    return Decision(Role.CLAIM, read, "a result", hedges, otherwise, draft, sources=sources)


def _unrolled(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    """A formula for each member of a sequence is a claim, after a recurrence for it."""
    if setting.is_let or draft.head.bracket or draft.head.symbol.name not in knowledge.relations.recurrences:
        return None
    read = read_link(knowledge.symbols, link)
    if not unrolling.recurrence_behind(knowledge, read.term):
        return None
    return Decision(Role.CLAIM, read, "a closed form", (Hedge("it may be a definition"),), Verdict.DEFINITION, draft)


def _from_a_law(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    """A formula for a density is a claim where a law has been stated, or where it is made of other densities."""
    read = None if setting.stands_alone or setting.is_let else read_link(knowledge.symbols, link)
    left = read.term.children[0] if read else None
    is_composed = any(looks(part, "unindexed") for part in walk(draft.term))
    if read is None or not isinstance(left, Prob) or not (is_composed or models.by_its_law(knowledge, left, read.term)):
        return None
    hedges = (Hedge("it may be a definition", unless_derived=True),)
    return Decision(Role.CLAIM, read, "a density that the model gives", hedges, Verdict.DEFINITION, draft)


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
    is_claim = setting.insists and setting.mode == Mode.DISPLAY
    is_symmetry = is_op(body, "transpose") and isinstance(body.children[0], Var) and not is_claim
    is_recurrence = setting.mode == Mode.INLINE and setting.is_let and bool(head.symbol.indices)
    if is_recurrence and not symbols.strict:
        return update(knowledge, link, setting)
    if is_symmetry or is_recurrence or setting.mode == Mode.DIRECTIVE:
        return assuming.fact(knowledge, link, setting, is_symmetry and setting.is_only_a_condition)
    if link.sign.relation == ":=":
        return update(knowledge, link, setting)
    members = [part for part in walk(body) if isinstance(part, Var) and part.name == head.symbol.name]
    if setting.follows and members and all(var.indices and not var.indices[0].names for var in members):
        return None  # `μ_n` in terms of `μ_0` is a result, and no recurrence.
    moves = is_op(body, "add") or len(body.names) > 1
    if members and moves and not head.bracket and not head.known(symbols) and not is_claim:
        return update(knowledge, link, setting)
    return None


def _restatement(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft) -> Decision | None:
    symbols, head, body = knowledge.symbols, draft.head, draft.term
    old, origin = head.known(symbols), knowledge.definitions.origin_of(head)
    if old is None and origin is not None:  # It was put aside, since it does not fit this formula.
        return _define(draft)
    if old is None or origin is None or (setting.insists and setting.mode == Mode.DISPLAY):
        return None
    new = draft.entry.definition
    is_announced = setting.is_let and bool(new.params) and all(param in walk(body) for param in new.params)
    has_other_arguments = len(new.params) != len(old.definition.params)
    has_other_arguments |= len(new.params) == 1 and draft.entry.squared != old.squared
    if has_other_arguments or (is_announced and not is_all_defined(body)):
        return _define(draft)
    renamed = [new for new, was in zip(new.params, old.definition.params, strict=True) if new.name != was.name]
    # `f(x^*) = …` is about one point, and `J_1 = J_2` about two things that are both defined.
    at_one_point = any(var.name[-1] in "}'" or var.indices or (var.name, 0) in symbols.values for var in renamed)
    is_other_kind = [param.shape for param in new.params] != [param.shape for param in old.definition.params]
    if (is_other_kind and origin.passage != symbols.passage) or _wraps(body, old.definition.body):
        return _define(draft)
    is_between_names = is_all_defined(body) and (isinstance(body, Call) or setting.concludes)
    if at_one_point or (is_between_names and (setting.mode == Mode.DISPLAY or knowledge.is_near(old))):
        return None
    if not body.names:
        return None if old.definition.body.names else _define(draft)
    if (new.params, new.indices) == (old.definition.params, old.definition.indices) and are_alike(
        body, old.definition.body
    ):
        if not origin.claims:
            return _define(draft)._replace(restates=True)
        return Decision(Role.CLAIM, read_link(symbols, link), repeats=origin.claims[-1:])
    return _second_formula(knowledge, link, setting, draft, origin)


def _second_formula(knowledge: Knowledge, link: Link, setting: Setting, draft: Draft, origin: Origin) -> Decision:
    name, read, context = draft.entry.definition.name, read_link(knowledge.symbols, link), setting.context
    if read.is_loose or not fits(read.term):
        return _define(draft)
    says_same = Cue.SAME.pattern(r"{}[\s,:，：]*$").search(setting.lead or context.lead) or setting.derives
    is_announced = bool((setting.solving and not origin.claims) or context.says(Cue.REDEFINING)) and not says_same
    is_announced |= setting.mode == Mode.INLINE and bool(Cue.NAMING.pattern(r"\W*{}(?![a-z])").match(context.lead))
    is_announced |= not says_same and bool(Cue.LIKEWISE.within(context.paragraph[-40:]))
    may_be_new = is_announced or not _is_same_passage(origin, knowledge)
    hedges = [Hedge(f"${name}$ may have a new meaning here")] * may_be_new
    if not (setting.derives or setting.leads_on):
        is_a_variant = bool(draft.head.bracket) and not setting.follows  # Another loss, or another kernel.
        explains = Slip.OTHER | Slip.TERM | (_OF_A_VARIANT if is_a_variant else Slip.OTHER)
        hedges.append(Hedge(f"it may be a new definition of ${name}$", explains))
    if min(_length(draft.term), _length(_former(read.term))) < SHORT and not setting.derives:
        hedges.append(Hedge(f"it may be a new definition of ${name}$", ~Slip.SIGN))
    is_an_aside = setting.mode == Mode.INLINE and knowledge.sentence > SHORT_NOTE and not setting.follows
    if (is_an_aside or setting.is_in_passing(knowledge.sentence, read.term)) and not setting.leads_on:
        hedges.append(IN_PASSING)
    is_derived = not may_be_new and (setting.follows or setting.leads_on or bool(origin.claims))
    facts = [fact for name in read.term.children[0].names for fact in knowledge.facts.about(name)]
    cases = [fact.term for fact in facts if fact.until is not None and fact.until >= knowledge.sentence]
    if draft.head.bracket and not setting.derives and any(map(piecewise.lists_values, cases)):
        hedges.append(Hedge(f"it may be the formula for ${name}$ in another case"))
    otherwise = Verdict.UNKNOWN if is_derived else Verdict.DEFINITION
    remark = f"a second formula for ${name}$"
    return Decision(Role.CLAIM, read, remark, tuple(hedges), otherwise, None if cases else draft, not may_be_new)


def _length(formula: Term) -> int:
    """A function without a formula counts as one symbol, if its arguments are only names."""
    if isinstance(formula, Call) and not formula.definition and all(arg.size == 1 for arg in formula.args):
        return 1
    return 1 + sum(map(_length, formula.children))


def _wraps(new: Term, old: Term) -> bool:
    """Whether it is a function of the whole old formula, as when a layer gets its activation."""
    inside = new.args if isinstance(new, Call) else new.children if is_op(new, "tanh", "max") else ()
    return old.size > 1 and old in inside


def _former(claim: Term) -> Term:
    use = claim.children[0]
    return use.definition.body if isinstance(use, Call) and use.definition else claim


def _is_same_passage(origin: Origin, knowledge: Knowledge) -> bool:
    """A proof goes on from its theorem, but a subsection or an item may give a name a meaning of its own."""
    passages = knowledge.passages
    items = [passage.number for passage in passages.open if passage.kind == "item"]
    is_same_item = not items or items[-1] in origin.passage or passages.open[-1].kind != "item"
    return origin.region == passages.region and is_same_item and origin.passage == passages.path[: len(origin.passage)]
