"""What a relation is for: a definition, an assumption, an equation to solve, or a claim."""

from dataclasses import dataclass, replace

from symbolic_logit.document import Role
from symbolic_logit.latex.chains import Side
from symbolic_logit.latex.names import AS_OFTEN_VARIABLES, IDENTITIES, symbol_of
from symbolic_logit.latex.parser import Read, blank_reading
from symbolic_logit.latex.propositions import COMPARISONS
from symbolic_logit.latex.reading import Unmodelled, parts_of
from symbolic_logit.latex.spelling import looks
from symbolic_logit.latex.syntax import DOTS, Node, core_of, factors_of, items_of, nodes
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import INDEX_LETTERS
from symbolic_logit.notes import cues, solutions
from symbolic_logit.notes.cues import Context
from symbolic_logit.notes.definitions import Draft, Head, head_of, is_circular
from symbolic_logit.notes.facts import Fact
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.links import Link, read_link
from symbolic_logit.terms.operators import conjuncts, is_op, literal
from symbolic_logit.terms.term import Call, Diff, Prob, Term, Var, walk

_DECLARING = frozenset({r"\in", r"\notin", r"\sim", r"\iid", r"\perp", r"\succ", r"\succeq", r"\prec", r"\preceq"})
_EQUALS = ("=", ":=", r"\equiv")
CASE_LASTS, EQUATION_LASTS = 8, 20
"""For how many sentences a "when y = 1", or an equation, may still be meant."""


@dataclass(frozen=True)
class Setting:
    """Where a link stands. `mode` is "display", "inline", "assume", "claim" or "condition"."""

    mode: str
    context: Context
    later: bool = False
    last: bool = True
    lead: str = ""
    """The words or the arrow before its chain, within the formula."""
    quantifiers: tuple[Term, ...] = ()
    for_all: bool = False


@dataclass(frozen=True)
class Decision:
    """`claim` is None where the relation is about nothing that a term stands for."""

    role: Role
    claim: Term | None = None
    read: Read | None = None
    remark: str = ""
    doubt: str = ""
    draft: Draft | None = None
    """A definition that comes into force after the step."""


class Roles:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.symbols = knowledge, knowledge.symbols
        self.equation: tuple[Term, int] | None = None
        """The latest equation to solve, and its sentence."""

    def decide(self, link: Link, setting: Setting) -> Decision:
        """Raises Unreadable."""
        relation = link.sign.relation
        if relation == "=" and _is_counting(link.right.node) and link.left.node.kind in ("name", "list"):
            link, relation = replace(link, sign=replace(link.sign, relation=r"\in")), r"\in"
        if setting.mode == "claim":
            return self.claim(Role.CLAIM, link)
        if relation in (r"\approx", r"\to", r"\subset", r"\ll", r"\gg"):
            return Decision(Role.ASSUMPTION, remark=f"`{link.sign.text}` states nothing that can be checked")
        if relation == r"\gets":
            return self.update(link)
        if relation in _EQUALS and not setting.later and (decision := self.definition(link, setting)):
            return decision
        if relation == "=:" or (relation in _EQUALS and setting.later and setting.last):
            if decision := self.named_last(link, setting):
                return decision
        try:
            return self.relation(link, setting)
        except Unmodelled as error:
            if relation in COMPARISONS or setting.mode == "assume":
                raise
            self.knowledge.prose.lone.update(core_of(item).text for item in items_of(link.left.node))
            return Decision(Role.ASSUMPTION, remark=f"not used: {error}")

    def claim(self, role: Role, link: Link, remark: str = "", doubt: str = "") -> Decision:
        read = read_link(self.symbols, link)
        return Decision(role, read.term, read, remark, doubt)

    def update(self, link: Link) -> Decision:
        self.knowledge.prose.vague.update([core_of(link.left.node).text] * (link.left.node.kind == "script"))
        return self.claim(Role.ASSUMPTION, link, "an update rule")

    def fact(self, link: Link, setting: Setting, passing: bool = False) -> Decision:
        knowledge = self.knowledge
        if not passing:
            knowledge.declare(link)
        read = read_link(self.symbols, link, placed=False)
        knowledge.assume(read, setting.mode == "assume", knowledge.sentence if passing else None, setting.quantifiers)
        if passing:
            self.perhaps(read.term, CASE_LASTS)
        return Decision(Role.ASSUMPTION, read.term, None, "a condition, for this sentence" if passing else "")

    def perhaps(self, term: Term, sentences: int) -> None:
        for part in conjuncts(term):
            self.knowledge.maybe.add(Fact(part, until=self.knowledge.sentence + sentences))

    def definition(self, link: Link, setting: Setting) -> Decision | None:
        knowledge, symbols, context = self.knowledge, self.symbols, setting.context
        explicit = link.sign.relation == ":=" or (setting.mode == "assume" and not _is_probability(link.left.node))
        head = None if link.left.error else head_of(symbols, link.left.node, explicit)
        if head is None or (head.pattern and setting.mode == "assume" and not explicit):
            return None
        known, is_directive = head.known(symbols), setting.mode == "assume"
        try:
            if link.right.error:
                raise Unreadable(link.right.error)
            draft = knowledge.definitions.draft(head, link.right, link.right_offset)
        except Unreadable:
            if not known:
                knowledge.prose.vague.add(head.symbol.name)
            raise
        body = draft.entry.definition.body
        is_condition = _is_condition(setting, is_simple=not body.names)
        if (
            not head.bracket
            and not is_directive
            and head.symbol.handle in INDEX_LETTERS
            and isinstance(body, Var)
            and body.name in INDEX_LETTERS
        ):
            return self.value(link, setting, is_condition)
        if is_circular(draft):
            return self.circular(link, setting, draft)
        if is_directive and link.sign.relation == "=" and (known or not body.names or isinstance(body, Var)):
            return None if not head.bracket or known else self.define(draft)
        if link.sign.relation != ":=" and not is_directive:
            if head.pattern and not self.is_model(head, body, setting):
                return None
            if not known and _is_constant(head) and not body.names:
                return None
            if not head.bracket and (is_condition or not body.names) and not (known and setting.mode == "display"):
                names = cues.LET.search(context.lead) or setting.mode == "display"
                if is_condition or known or not names or head.symbol.indices or head.symbol.name in symbols.sizes:
                    return self.value(link, setting, is_condition)
            if not known and self.equation and self.equation[1] + 4 >= knowledge.sentence and not symbols.strict:
                if solved := solutions.substituted(self.equation[0], draft):
                    remark = "a solution, which is put into the equation before it"
                    return Decision(Role.RESTATEMENT, solved, draft.read, remark, draft=draft)
            if known:
                return self.restatement(link, setting, draft)
            if self.has_other_form(head) and body.names and not symbols.strict:
                return self.second_formula(
                    link, setting, draft, knowledge.definitions.section_of(head, other_form=True)
                )
            if knowledge.is_constrained(head, body) or self.is_instance(head):
                return None
        return self.define(draft)

    def define(self, draft: Draft) -> Decision:
        """A name for a list of things, such as `θ = {μ, Σ}`, stays a variable."""
        body = draft.entry.definition.body
        is_list = looks(body, "opaque") and getattr(body, "name", "").startswith((r"\{", r"\begin"))
        return Decision(Role.DEFINITION, draft.read.term, draft=None if is_list else draft)

    def is_instance(self, head: Head) -> bool:
        """`P(y = 1 | x)` after a formula for `P(y | x)`."""
        if not head.pattern:
            return False
        try:
            use = blank_reading(self.symbols).product([head.node, head.bracket])
        except Unreadable:
            return False
        return isinstance(use, Call) and use.definition is not None

    def is_model(self, head: Head, body: Term, setting: Setting) -> bool:
        """A formula for a probability, as against a relation between probabilities or a value for one."""
        if any(isinstance(part, Prob) for part in parts_of(body)) or not body.names or not head.parameters:
            return False
        subjects = {core_of(part).text for part in nodes(head.bracket) if part.kind == "name"}
        is_event = head.symbol.name == "P" and all(name.isupper() for name in subjects)
        return not is_event and self.symbols.random.isdisjoint(subjects)

    def value(self, link: Link, setting: Setting, is_condition: bool) -> Decision:
        """`y = 1` in a sentence is a case or an example. It does not define y."""
        if is_condition:
            return self.fact(link, setting, passing=True)
        decision = self.claim(Role.ASSUMPTION, link, "a value in an example")
        self.perhaps(read_link(self.symbols, link, placed=False).term, CASE_LASTS)
        return decision

    def circular(self, link: Link, setting: Setting, draft: Draft) -> Decision | None:
        body, head = draft.entry.definition.body, draft.head
        if (
            is_op(body, "transpose")
            and isinstance(body.children[0], Var)
            and not (self.symbols.strict and setting.mode == "display")
        ):
            return self.fact(link, setting)
        if setting.mode == "assume" or (
            setting.mode == "inline" and cues.LET.search(setting.context.lead) and head.symbol.indices
        ):
            return self.fact(link, setting)
        direct = any(isinstance(part, Var) and part.name == head.symbol.name for part in walk(body))
        if link.sign.relation == ":=" or (
            direct and not head.known(self.symbols) and not head.bracket and not self.symbols.strict
        ):
            if setting.mode == "inline" or len(body.names) > 1 or link.sign.relation == ":=" or is_op(body, "add"):
                return self.update(link)
        return None

    def restatement(self, link: Link, setting: Setting, draft: Draft) -> Decision | None:
        head, body, knowledge = draft.head, draft.entry.definition.body, self.knowledge
        old = head.known(self.symbols)
        section = knowledge.definitions.section_of(head)
        if old is None or section is None or not body.names or (self.symbols.strict and setting.mode == "display"):
            return None
        params, old_params = draft.entry.definition.params, old.definition.params
        if len(params) != len(old_params):
            return self.define(draft)
        special = any(
            p.name != q.name
            and (len(p.name) > 1 and p.name[-1] in "}'" or p.indices or (p.name, 0) in self.symbols.values)
            for p, q in zip(params, old_params, strict=True)
        )
        if special or (_all_defined(body) and (isinstance(body, Call) or self.concludes(setting))):
            return None
        return self.second_formula(link, setting, draft, section)

    def has_other_form(self, head: Head) -> bool:
        """`J = …` after `J(θ) = …`, or the other way round."""
        other = self.symbols.values if head.bracket else self.symbols.functions
        return head.symbol.keys[0] in other and not head.pattern and head.symbol.stem not in AS_OFTEN_VARIABLES

    def second_formula(self, link: Link, setting: Setting, draft: Draft, section: int | None) -> Decision:
        knowledge, name = self.knowledge, draft.entry.definition.name
        is_new = section != knowledge.section or bool(cues.REDEFINING.search(setting.context.lead))
        doubt = f"${name}$ may have a new meaning here; a `claim` directive would settle it" * is_new
        decision = self.claim(Role.RESTATEMENT, link, f"a second formula for ${name}$", doubt)
        names = decision.claim.names if decision.claim else ()
        facts = [fact for name in names for fact in knowledge.facts.about(name)]
        in_one_case = any(fact.until is not None and fact.until >= knowledge.sentence for fact in facts)
        return decision if in_one_case else replace(decision, draft=draft)

    def concludes(self, setting: Setting) -> bool:
        context = setting.context
        said = setting.for_all or context.cue == "conclusion"
        return setting.mode == "display" and said and not cues.SOLVING.search(context.lead[-150:])

    def named_last(self, link: Link, setting: Setting) -> Decision | None:
        """`… = ℒ(θ)` at the end of a chain gives the result a name."""
        head = None if link.error else head_of(self.symbols, link.right.node, link.sign.relation != "=")
        if head is None or head.pattern:
            return None
        name, symbols = head.symbol.name, self.symbols
        if link.sign.relation == "=":
            is_known = head.known(symbols) or symbols.is_variable(name) or name in symbols.sizes or _is_constant(head)
            used = any(
                part.is_a("name", head.symbol.stem) for side in (link.left, link.first) for part in nodes(side.node)
            )
            if is_known or used or name in self.knowledge.definitions.users or name in IDENTITIES or symbols.strict:
                return None
            if (
                isinstance(use := blank_reading(symbols).term(link.right.node), Call)
                and use.definition
                or not isinstance(use, Var | Call)
            ):
                return None
        draft = self.knowledge.definitions.draft(head, link.left, 0)
        return None if is_circular(draft) else self.define(draft)

    def relation(self, link: Link, setting: Setting) -> Decision:
        symbols, context, relation = self.symbols, setting.context, link.sign.relation
        if link.error:
            raise Unreadable(link.error)
        is_display, let = setting.mode == "display", bool(cues.LET.search(context.lead))
        if setting.mode == "assume":
            return self.fact(link, setting)
        if relation in _DECLARING and setting.later:
            return Decision(Role.ASSUMPTION, remark="says where the result lies")
        simple = self.is_declaration(link) and not (symbols.strict and is_display and relation in COMPARISONS)
        is_condition = _is_condition(setting, simple)
        if (
            relation in _DECLARING
            and (simple or not is_display or not symbols.strict)
            and (simple or let or relation == r"\perp")
        ):
            return self.fact(link, setting, passing=setting.mode == "condition")
        if (simple or let or is_condition) and relation in COMPARISONS and not (symbols.strict and is_display):
            if let or is_condition or relation != r"\ne" or link.right.node.kind == "number":
                passing = is_condition or (simple and context.cue == "conclusion" and not let)
                return self.fact(link, setting, passing)
        read = read_link(symbols, link)
        if symbols.strict and is_display:
            return Decision(Role.CLAIM, read.term, read)
        return self.evidence(link, setting, read)

    def is_declaration(self, link: Link) -> bool:
        """A bound on, or a domain for, names that have no definition."""
        relation, reading = link.sign.relation, blank_reading(self.symbols)

        def is_free(side: Side) -> bool:
            symbols = [symbol_of(reading, item) for item in items_of(side.node) if item != DOTS]
            return bool(symbols) and all(
                symbol and not symbol.power and not any(key in self.symbols.values for key in symbol.keys)
                for symbol in symbols
            )

        if relation in _DECLARING:
            return is_free(link.left)
        plain = [
            is_free(side)
            or (
                side.node.kind in ("number", "neg", "fraction")
                and not any(part.kind == "name" for part in nodes(side.node))
            )
            for side in (link.left, link.right)
        ]
        return relation not in _EQUALS and all(plain) and (is_free(link.left) or is_free(link.right))

    def evidence(self, link: Link, setting: Setting, read: Read) -> Decision:
        """The role of a relation that is neither a definition nor a declaration, outside `--strict`."""
        claim, context = read.term, setting.context
        left, right = claim.children[:2] if len(claim.children) > 1 else (claim, claim)
        is_zero = [literal(side) == 0 for side in (left, right)]
        at_point = any(
            isinstance(part, Diff) and part.at is not None and not isinstance(part.at, Var) for part in walk(left)
        )
        arrow = setting.lead in (r"\implies", r"\iff") and not setting.later
        if (
            is_op(claim, "=")
            and not at_point
            and ((is_zero[1] and setting.last) or (is_zero[0] and not setting.later) or link.sign.relation == "=!")
            or arrow
        ):
            plain = read_link(self.symbols, link, placed=False).term
            if not arrow:
                self.equation = (plain, self.knowledge.sentence)
            self.perhaps(plain, CASE_LASTS) if not any(isinstance(part, Diff) for part in walk(plain)) else None
            return Decision(
                Role.TENTATIVE,
                claim,
                read,
                "an equation to solve",
                "it may be an equation to solve; a `claim` directive would settle it",
            )
        if not setting.later and isinstance(left, Var) and any(is_op(index, "add") for index in left.indices):
            self.knowledge.prose.vague.add(left.name)
        if not setting.later and _is_constraint(claim):
            return self.fact(link, setting)
        if not setting.later and looks(left, "opaque") and is_op(claim, "="):
            return Decision(Role.TENTATIVE, claim, read, "its left side has no formula")
        evaluates = (
            isinstance(_bare(left), Diff)
            or is_op(left, "integral", "limit")
            or (is_op(left, "argmin", "argmax") and not looks(right, "opaque"))
        )
        solving = cues.SOLVING.search(context.lead[-150:])
        if setting.later and (right.names or not left.names) and not (isinstance(left, Var) and isinstance(right, Var)):
            return Decision(Role.CLAIM, claim, read, "a later link of a chain")
        if evaluates and is_op(claim, "=") and (setting.mode == "display" or not solving):
            return Decision(Role.CLAIM, claim, read, "its left side can be worked out")
        if (
            _all_defined(left)
            and is_op(claim, "=")
            and right.names
            and (_is_instance(left) or (_all_defined(right) and self.concludes(setting)))
            and setting.mode == "display"
            and not solving
        ):
            return Decision(Role.CLAIM, claim, read, "it is about what the note has defined")
        if left.names != right.names and not read.reading.doubts:
            self.perhaps(read_link(self.symbols, link, placed=False).term, EQUATION_LASTS)
        doubt = (
            f"the prose says “{solving[0]}”, so it may be no claim; a `claim` directive would settle it"
            if solving
            else ""
        )
        return Decision(Role.TENTATIVE, claim, read, doubt=doubt)


def _is_condition(setting: Setting, is_simple: bool) -> bool:
    """Any relation can follow an "if". After "for" or "in this case", only a plain bound or value is a condition."""
    context = setting.context
    said = bool(cues.IF.search(context.lead)) or (is_simple and context.cue == "condition")
    return setting.mode == "condition" or (setting.mode == "inline" and said)


def _bare(term: Term) -> Term:
    return _bare(term.children[0]) if is_op(term, "transpose", "neg") else term


def _is_counting(node: Node) -> bool:
    """`1, …, n`."""
    items = [part for item in items_of(node) for part in factors_of(item)]
    return DOTS in items and items[0].kind == "number"


def _is_probability(node: Node) -> bool:
    return (
        core_of(factors_of(node)[0]).text in ("P", r"\mathbb{P}", r"\mathrm{Pr}") and len(factors_of(node)) == 2
        if node
        else False
    )


def _is_constant(head: Head) -> bool:
    return head.symbol.name in ("e", r"\pi") and not head.symbol.indices and not head.bracket


def _all_defined(term: Term) -> bool:
    """Whether each variable in it is only an argument of a defined name, of which there is one at least."""
    if isinstance(term, Call):
        return term.definition is not None
    return (
        bool(term.children)
        and not isinstance(term, Var)
        and any(map(_all_defined, term.children))
        and all(_all_defined(child) or not child.names for child in term.children)
    )


def _is_instance(term: Term) -> bool:
    """A defined function at a number, like `L(1, s)`."""
    return isinstance(term, Call) and any(not arg.names for arg in term.args) and not looks(term, "unindexed")


def _is_constraint(claim: Term) -> bool:
    """`Σ π_k = 1`, `UᵀU = I` or `‖w‖ = 1`, about names that have no definition."""
    if not is_op(claim, "=") or any(isinstance(part, Call | Diff | Prob) for part in walk(claim)):
        return False
    left, right = claim.children
    if is_op(left, "sum") and literal(right) == 1:
        while is_op(left, "sum"):
            left = left.children[1]
        return (isinstance(left, Var) and bool(left.indices)) or is_op(left, "entry")
    one_name = len({part.name for part in walk(left) if isinstance(part, Var)}) == 1
    is_gram = is_op(left, "mul") and len(left.children) == 2 and any(is_op(part, "transpose") for part in left.children)
    return one_name and (is_gram or is_op(left, "norm")) and (is_op(right, "identity") or literal(right) == 1)
