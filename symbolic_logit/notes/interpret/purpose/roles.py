"""What a relation is for: a definition, an assumption, an equation to solve, or a claim."""

import re
from dataclasses import replace

from symbolic_logit.document import Hedge, Role, Slip, Verdict
from symbolic_logit.latex.calculus.derivatives import is_derivative
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.naming.standard import word_of
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.propositions import COMPARISONS
from symbolic_logit.latex.ranges.sets import dimensions
from symbolic_logit.latex.reading import Unmodelled, shape_or_scalar
from symbolic_logit.latex.syntax import DOTS, Node, core_of, factors_of, items_of, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.chance import posteriors
from symbolic_logit.notes.interpret.facts import implied, withdrawing
from symbolic_logit.notes.interpret.purpose import assuming, naming, reservations
from symbolic_logit.notes.interpret.purpose.assuming import DECLARING, EQUALS
from symbolic_logit.notes.interpret.purpose.updates import is_a_recurrence, update
from symbolic_logit.notes.interpret.setting import ARROWS, IN_PASSING, Decision, Mode, Setting
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.operators import REALS, is_elementary, is_op, literal, sides_of, unquantified
from symbolic_logit.terms.randomness import is_a_moment
from symbolic_logit.terms.term import SCALAR, App, Call, Diff, Prob, Term, Var, walk

_UNCHECKED = (r"\approx", r"\to", r"\subset", r"\ll", r"\gg")
_CODE = re.compile(r"`\s*(?:r\s|\{\w+\})")
"""As R Markdown and Quarto write it."""
LONG_SIDE = 10
MAY_BE_GIVEN = Hedge("it may be a model, a condition or a new definition, and no claim", Slip.OTHER)


def decide(knowledge: Knowledge, link: Link, setting: Setting) -> Decision:
    """Raises Unreadable."""
    if setting.is_condition(is_simple=True) and (cases := _as_cases(link)):
        return assuming.fact(knowledge, cases, setting, passing=True)
    link = as_membership(link)
    relation = link.sign.relation
    if setting.mode == Mode.CLAIM:
        read = read_link(knowledge.symbols, link)
        if _gives_another_size(link, read):
            raise Unreadable("its left side is not known to have that size")
        return Decision(Role.CLAIM, read, kind=Kind.IDENTITY)
    if relation in _UNCHECKED and setting.mode != Mode.DIRECTIVE:
        return Decision(Role.ASSUMPTION, remark=f"`{link.sign.text}` states nothing that can be checked")
    if _CODE.search(link.text) and setting.mode != Mode.DIRECTIVE:
        return Decision(Role.ASSUMPTION, remark="a part of it is computed by inline code")
    if reservations.is_to_be_tested(link, setting):
        return Decision(Role.ASSUMPTION, remark="not used: it is a hypothesis to be tested")
    if setting.mode != Mode.DIRECTIVE and (remark := _not_a_relation(link)):
        return Decision(Role.ASSUMPTION, remark=f"not used: {remark}")
    if setting.mode in (Mode.DISPLAY, Mode.INLINE) and reservations.is_partly_in_words(link, setting):
        return Decision(Role.ASSUMPTION, remark="not used: a part of it is in the prose")
    if relation == r"\sim" and (decision := posteriors.recognised(knowledge, link, setting)):
        return decision._replace(is_assumed_after=True)
    if relation in (r"\sim", r"\iid") and not setting.later and not setting.context.is_denied:
        withdrawing.before_a_law(knowledge, link.left.node)
    if relation == r"\gets":
        return update(knowledge, link, setting)
    if relation in EQUALS and not setting.later and (decision := naming.named_first(knowledge, link, setting)):
        return decision
    ends_chain = relation in EQUALS and setting.later and setting.last
    if (relation == "=:" or ends_chain) and (decision := naming.named_last(knowledge, link)):
        return decision
    try:
        return _relation(knowledge, link, setting)
    except Unmodelled as error:
        if setting.mode == Mode.DIRECTIVE:
            raise
        if relation in (r"\in", r"\notin"):
            knowledge.unread_ranges |= {core_of(item).text: knowledge.sentence for item in items_of(link.left.node)}
            knowledge.regions |= dict.fromkeys(_in_a_region(link), (knowledge.sentence, knowledge.passages.lease))
            if (region := knowledge.abstract.get(link.right.node.text)) is not None:
                knowledge.abstract |= {core_of(item).text: region for item in items_of(link.left.node)}
        unused = knowledge.unread_laws if relation in (r"\sim", r"\iid") else knowledge.special
        unused |= {core_of(item).text: link.text for item in items_of(link.left.node)}
        return Decision(Role.ASSUMPTION, remark=f"not used: {error}")


def _in_a_region(link: Link) -> list[str]:
    """The names that it puts in a set, unless that is all their values, as the 𝒳 of `x, y ∈ 𝒳` and `dom f` are."""
    names = [core_of(item).text for item in items_of(link.left.node)]
    whole = core_of(factors_of(link.right.node)[0]).text
    is_all = letter_of(whole).lower() == letter_of(names[0]).lower() or word_of(whole) == "dom"
    return [] if is_all else names


def _not_a_relation(link: Link) -> str:
    left, right = link.left.node, link.right.node
    if left.kind == "list" and left.signs[0] in ("|", r"\mid") and link.sign.relation == "=":
        return "it names the condition of a distribution"
    if link.sign.relation in ("=", r"\ne") and right.kind == "list" and set(right.signs) == {","}:
        return "a list of values" * all(part.kind != "name" for part in nodes(right))
    if link.sign.relation in EQUALS and left.is_a("group", "[ ]") and right.is_a("group", r"\{ \}"):
        return "it explains the notation for a range"
    is_unbounded = link.sign.relation == "<" and right.is_a("symbol", r"\infty") and core_of(left).kind == "name"
    return "every number is finite" * is_unbounded


def as_membership(link: Link) -> Link:
    """`i = 1, …, n` gives a range."""
    if link.sign.relation != "=" or link.left.node.kind not in ("name", "list"):
        return link
    items = [part for item in items_of(link.right.node) for part in factors_of(item)]
    counts = DOTS in items and items[0].kind == "number"
    return replace(link, sign=replace(link.sign, relation=r"\in")) if counts else link


def _as_cases(link: Link) -> Link | None:
    """After "for", `k = 2, 3` gives the values that k may take. `k = 2,3` may be one number."""
    items = items_of(link.right.node)
    is_listed = len(items) > 1 and all(item.kind == "number" for item in items) and set(link.right.node.signs) == {","}
    is_decimal = len(items) == 2 and ", " not in link.right.text
    if link.sign.relation != "=" or link.left.node.kind != "name" or not is_listed or is_decimal:
        return None
    values = replace(link.right, node=Node("group", r"\{ \}", (link.right.node,)))
    return replace(link, sign=replace(link.sign, relation=r"\in"), right=values)


def _relation(knowledge: Knowledge, link: Link, setting: Setting) -> Decision:
    if link.error:
        raise Unreadable(link.error)
    relation, is_strict = link.sign.relation, setting.insists and setting.mode == Mode.DISPLAY
    if setting.mode == Mode.DIRECTIVE:
        return assuming.fact(knowledge, link, setting)
    if relation in DECLARING and setting.later:
        if relation == r"\sim":
            implied.learn_of_a_law(knowledge, link, setting.context)
        return Decision(Role.ASSUMPTION, remark="it says where the result lies")
    is_simple = assuming.is_declaration(knowledge, link)
    if relation in DECLARING and (is_simple or (not is_strict and (setting.is_let or relation == r"\perp"))):
        is_closing = bool(setting.context.says(Cue.CLOSING_IF)) and not setting.is_let and relation != r"\sim"
        return assuming.fact(knowledge, link, setting, passing=setting.mode == Mode.CONDITION or is_closing)
    if relation in COMPARISONS and not is_strict:
        is_condition = setting.is_condition(is_simple or (relation not in EQUALS and link.left.node.kind == "name"))
        # `i ≠ j` by itself is nearly always one of two cases.
        is_bound = is_simple and (relation != r"\ne" or link.right.node.kind == "number")
        is_condition |= is_bound and setting.is_a_displayed_condition
        if setting.is_let and not is_condition and relation == "=" and is_a_recurrence(knowledge, link):
            return update(knowledge, link, setting)
        if setting.is_let and not is_condition and _goes_on_calculating(link, setting):
            hedges = (Hedge("it may be a part of what is assumed"),)
            read = read_link(knowledge.symbols, link)
            return Decision(Role.CLAIM, read, "", hedges, Verdict.ASSUMED, kind=Kind.EQUATION)
        if setting.is_let and not is_condition and (worked_out := _works_out(knowledge, link, setting)):
            hedges = (Hedge("it may be a part of what is assumed", ~Slip.SIGN),)
            return Decision(Role.CLAIM, worked_out, "", hedges, kind=Kind.EQUATION)
        if is_condition or setting.is_let or is_bound:
            passing = is_condition or (setting.context.cue is Cue.CONCLUSION and not setting.is_let)
            return assuming.fact(knowledge, link, setting, passing)
    read = read_link(knowledge.symbols, link)
    if _gives_another_size(link, read):
        return Decision(Role.ASSUMPTION, remark="it says where the result lies")
    if is_strict:
        return Decision(Role.CLAIM, read, kind=Kind.IDENTITY)
    if len(read.term.names) == 1 and not setting.later and setting.context.says(Cue.TO_BE_SOLVED):
        knowledge.relations.end(min(read.term.names))  # An earlier solution is none of this equation.
    if setting.mode == Mode.INLINE and setting.last and not setting.later and not setting.follows:
        withdrawing.before_another_moment(knowledge, read.term)
    if (assuming.is_constraint(read.term) and not setting.later) or assuming.joins_constraints(read.term, setting):
        return assuming.fact(knowledge, link, setting, setting.is_only_a_condition)
    if relation in (":=", "=:") and not setting.later:
        return Decision(
            Role.CLAIM,
            read,
            hedges=(Hedge("it is given as a definition"),),
            otherwise=Verdict.DEFINITION,
            kind=Kind.IDENTITY,
        )
    return _to_solve(knowledge, link, setting, read) or _claim(knowledge, link, setting, read)


def _goes_on_calculating(link: Link, setting: Setting) -> bool:
    """After "suppose", a later link between two long formulas more likely works one out than assumes more."""
    is_long = all(len(list(nodes(side.node))) >= LONG_SIDE for side in (link.left, link.right))
    return is_long and setting.later and setting.mode == Mode.DISPLAY and link.sign.relation == "="


def _works_out(knowledge: Knowledge, link: Link, setting: Setting) -> Read | None:
    """After "let", a later link that rewrites a formula in the same letters is a claim. So is the slope of a function
    that has a formula."""
    slopes = (is_derivative(part) or part.is_a("script", "'", "''") for part in nodes(link.left.node))
    if link.sign.relation != "=" or knowledge.symbols.strict or not (setting.later or any(slopes)):
        return None
    try:
        read = read_link(knowledge.symbols, link)
    except Unreadable:
        return None
    left, right = sides_of(read.term)
    is_rewritten = setting.later and all(isinstance(side, App) and is_elementary(side, False) for side in (left, right))
    is_a_slope = isinstance(left, Diff) and isinstance(left.body, Call) and left.body.definition is not None
    return read if left.names == right.names != frozenset() and (is_rewritten or is_a_slope) else None


def _gives_another_size(link: Link, read: Read) -> bool:
    """The term for `h(x) ∈ ℝᵏ` speaks of entries alone, and would be proved whatever their number."""
    if link.sign.relation != r"\in" or not is_op(fact := unquantified(read.term), "in"):
        return False
    member, domain = fact.children
    whole = member if fact is read.term or not is_op(member, "entry") else member.children[0]
    shape = dimensions(read.reading, link.right.node) or (SCALAR if domain == REALS else None)
    return shape not in (None, shape_or_scalar(whole))


def _to_solve(knowledge: Knowledge, link: Link, setting: Setting, read: Read) -> Decision | None:
    """A last `= 0`, a leading number or an arrow marks an equation. A derivative at a point is no such thing."""
    left, right = sides_of(read.term)
    may_be_set = setting.last or (isinstance(left, Diff) and not setting.later)
    to_zero = (literal(right) == 0 and may_be_set) or (literal(left) is not None and not setting.later)
    points = [part.at for part in walk(left) if isinstance(part, Diff) and part.at is not None]
    is_set = is_op(read.term, "=") and (to_zero or link.sign.relation == "=!") and bool(read.term.names)
    is_set &= not (isinstance(left, Prob) and left.op == "variance" and not setting.solving)
    is_set &= all(isinstance(at, Var) for at in points)
    if not is_set and (setting.later or setting.lead not in ARROWS):
        return None
    is_derivative = isinstance(left, Diff) or looks(left, "opaque")
    is_derived = setting.follows and not setting.later and not is_derivative and not setting.solving
    otherwise = Verdict.UNKNOWN if is_derived or not is_set or "?" in link.sign.text else Verdict.ASSUMED
    since = knowledge.formula - (not setting.context.piece.before.strip())
    just_defined = {one.use.definition for one in knowledge.defined if one.formula >= since}
    rearranges = not is_set and any(entry.definition in just_defined for entry in read.reading.used)
    hedges: tuple[Hedge, ...]
    hedges = (MAY_BE_GIVEN if rearranges else Hedge("it may be an equation to solve", unless_derived=True),)
    if is_set and not setting.later and not setting.lead and setting.context.says(Cue.SYSTEM):
        hedges += (Hedge("it may be one equation of a system"),)
    is_identity = not is_set and _is_worked_out(left)
    return Decision(
        Role.CLAIM,
        read,
        "an equation to solve" * is_set,
        hedges,
        otherwise,
        kind=Kind.IDENTITY if is_identity else Kind.EQUATION,
    )


def _claim(knowledge: Knowledge, link: Link, setting: Setting, read: Read) -> Decision:
    left, _ = sides_of(read.term)
    if why := _why_a_claim(read.term, setting) or _why_it_is_known(knowledge, read.term, setting):
        return Decision(Role.CLAIM, read, why, kind=Kind.IDENTITY)
    is_a_member = isinstance(left, Var) and not looks(left, "opaque")
    if is_a_member and any(is_op(index, "add") for index in left.children) and is_op(read.term, "="):
        return update(knowledge, link, setting)
    is_given = (setting.solving or setting.context.says(Cue.MODELLING)) and not setting.follows and not setting.later
    hedges = [MAY_BE_GIVEN]
    hedges += [IN_PASSING] * setting.is_in_passing(knowledge.sentence, read.term)
    if is_given and setting.mode == Mode.DISPLAY and (words := setting.context.says(Cue.SUPPOSING)):
        hedges.insert(0, Hedge(f"the prose says “{words}”, so it may be no claim"))
    is_solved = setting.solves_for and isinstance(left, Var)
    if setting.solving and not is_solved and not _is_of_its_subject(knowledge, read, setting):
        hedges.insert(0, Hedge(f"the prose says “{setting.solving}”, so it may be no claim", unless_derived=True))
    is_identity = setting.later or (_is_a_quantity(left) and not setting.solving)
    kind = Kind.IDENTITY if is_identity else Kind.EQUATION
    return Decision(Role.CLAIM, read, "", tuple(hedges), Verdict.ASSUMED if is_given else Verdict.UNKNOWN, kind=kind)


def _is_of_its_subject(knowledge: Knowledge, read: Read, setting: Setting) -> bool:
    """In "$G_t = …$ satisfies", a relation between values of G is a claim about it, and no equation to solve."""
    if not knowledge.defined or not Cue.SATISFYING.within(setting.context.lead[-80:]):
        return False
    left, right = sides_of(read.term)
    last = knowledge.defined[-1]
    is_subject = (
        isinstance(left, Call) and left.definition is last.use.definition and last.formula >= knowledge.formula - 2
    )
    is_generic = all(isinstance(place, Var) for place in left.children) and left.children == last.use.children
    return (
        is_subject
        and is_generic
        and any(getattr(part, "definition", None) is last.use.definition for part in walk(right))
    )


def _why_it_is_known(knowledge: Knowledge, claim: Term, setting: Setting) -> str:
    left, _ = sides_of(claim)
    if setting.mode != Mode.DISPLAY or setting.solving or setting.context.says(Cue.MODELLING) or not is_op(claim, "="):
        return ""
    facts = [unquantified(fact.term) for name in left.names for fact in knowledge.facts.about(name)]
    has_a_law = any(is_op(fact, "distributed") and fact.children[0].names == left.names for fact in facts)
    return "its law has been stated" * (is_a_moment(left) and has_a_law)


def _is_worked_out(term: Term) -> bool:
    while is_op(term, "transpose", "neg"):
        term = term.children[0]
    return isinstance(term, Diff) or is_op(term, "integral", "limit", "argmin", "argmax")


def _is_a_quantity(term: Term) -> bool:
    """Something that a formula may be given for, such as `log p(x)`, as against one side of an equation."""
    while is_op(term, "neg", "log", "transpose") or (
        is_op(term, "mul")
        and len(term.children) == 2
        and not isinstance(term.children[0], Call | Prob | Diff)
        and isinstance(term.children[1], Prob)
    ):
        term = term.children[-1]
    return isinstance(term, Call | Prob | Diff) or looks(term, "opaque") or _is_worked_out(term)


def _is_explicit(claim: Term) -> bool:
    """Said of all the members of a family, or of all the values of a function, an equation may be a constraint."""
    return not any(isinstance(part, Call | Prob) or (isinstance(part, Var) and part.indices) for part in walk(claim))


def _why_a_claim(claim: Term, setting: Setting) -> str:
    left, right = sides_of(claim)
    if setting.later and (right.names or not left.names) and not (isinstance(left, Var) and isinstance(right, Var)):
        return "a later link of a chain"
    if not is_op(claim, "="):
        return ""
    if _is_worked_out(left) and (setting.mode == Mode.DISPLAY or not setting.solving):
        return "its left side can be worked out"
    if setting.mode != Mode.DISPLAY or setting.solving:
        return ""
    if not claim.names and left.size > 1:
        return "it is arithmetic"
    at_number = isinstance(left, Call) and not looks(left, "unindexed") and any(not arg.names for arg in left.args)
    if (
        right.names
        and naming.is_all_defined(left)
        and (at_number or (setting.concludes and naming.is_all_defined(right)))
    ):
        return "it is about what the note has defined"
    if (
        left.names == right.names
        and setting.is_general
        and not setting.context.says(Cue.MODELLING)
        and _is_explicit(claim)
    ):
        return "it is said to hold for any value"
    if left.names == right.names and (setting.leads_on or setting.derives or setting.context.says(Cue.KNOWN)):
        return "it rewrites its left side"
    return ""
