"""From the pieces of a note to its steps."""

import re
from dataclasses import dataclass, field, replace

from symbolic_logit.document import Block, Message, Role, Step, Verdict
from symbolic_logit.latex.chains import Chain, Side, chains_of
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.reading import parts_of
from symbolic_logit.latex.syntax import Node
from symbolic_logit.latex.tokens import Unreadable, tokenize
from symbolic_logit.notes import cues, forms
from symbolic_logit.notes.cues import Context
from symbolic_logit.notes.definitions import head_of
from symbolic_logit.notes.doubts import doubt_about, perhaps_of
from symbolic_logit.notes.facts import for_the_family
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.links import Link, read_link
from symbolic_logit.notes.pieces import DIRECTIVE, Piece, Scan
from symbolic_logit.notes.roles import Decision, Roles, Setting
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.term import Term, Var

_CONDITION = re.compile(
    r"\\forall|(for|if|when|whenever|provided|s\.t\.|subject to|such that|given)\b|当|若|对", re.IGNORECASE
)
_NAMING = re.compile(r"(where|with)\b|其中", re.IGNORECASE)
_STATES = re.compile(r"[=<>≤≥≠]|\\[lg]eq?\b")
_DIMENSIONS = re.compile(r"\s*(\w)\s*\\times\s*(\w)\s*")
_LOG_LIKELIHOOD = re.compile(r"-?\s*(\\ell\b|\\(log|ln)\s*(p|q|P|L|\\mathcal\s*\{?L\}?)(?![a-z]))")


@dataclass
class _Section:
    title: str
    steps: list[tuple[tuple[int, int], Step]] = field(default_factory=list)


class Stepper:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge, self.roles = knowledge, Roles(knowledge)
        self.sections = [_Section("")]
        self.messages: list[Message] = []
        self.marks: tuple[str, int, Piece] | None = None
        """A directive that waits for its formula, with the number of the link that it names."""
        self.previous: Chain | None = None
        self.lone: tuple[Node, int] | None = None

    def blocks(self) -> tuple[Block, ...]:
        return tuple(
            Block("section", section.title, tuple(step for _, step in sorted(section.steps, key=lambda pair: pair[0])))
            for section in self.sections
            if section.steps
        )

    def read(self, scan: Scan) -> None:
        self.messages += scan.messages
        start = self.knowledge.sentence
        for context in cues.contexts(scan.pieces, scan.prose):
            self.knowledge.sentence = start + context.sentence
            self.piece(context)
        if self.marks:
            self.messages.append(Message(self.marks[2].position, f"no formula follows `{self.marks[0]}`", False))

    def piece(self, context: Context) -> None:
        piece = context.piece
        if piece.kind == "heading":
            self.sections.append(_Section(piece.text))
            self.knowledge.start_section()
        elif piece.kind == "macros":
            try:
                self.knowledge.macros.expand(tokenize(piece.text))
            except Unreadable as error:
                self.messages.append(Message(piece.position, f"a macro is not read: {error}", False))
        elif piece.kind != "directive":
            self.formula(context, piece.kind)
        elif match := DIRECTIVE.fullmatch(piece.text):
            if match[1]:
                position = piece.at(match.start(2))
                text = re.sub(r"^(\s*)\$+(.*?)\$+\s*$", r"\1\2", match[2], flags=re.DOTALL)
                self.formula(replace(context, piece=replace(piece, text=text, position=position)), "assume")
            else:
                self.marks = (match[3].lower(), int(match[4] or 0), piece)

    def emit(self, context: Context, offset: int, step: Step) -> None:
        self.sections[-1].steps.append(
            ((context.order, offset), replace(step, source_line=context.piece.line_at(step.position)))
        )

    def formula(self, context: Context, mode: str) -> None:
        piece, count = context.piece, len(self.sections[-1].steps)
        try:
            chains = chains_of(piece.text, self.knowledge.macros)
            if mode in ("assume", "claim") and not any(chain.signs for chain in chains):
                chains = [_in_words(piece.text, self.knowledge)]
        except Unreadable as error:
            if mode != "inline" or _STATES.search(piece.text):
                skipped = self.marks and self.marks[0] == "skip"
                role, remark = (Role.ASSUMPTION, "skipped") if skipped else (Role.UNREADABLE, str(error))
                self.emit(context, 0, Step(piece.position, " ".join(piece.text.split()), role, remark=remark))
                self.marks = None
            return
        if not any(chain.signs for chain in chains):
            self.expression(context, chains)
            return
        mark = None
        if mode != "assume" and not context.trails:
            mark, self.marks = self.marks, None
        self.statements(context, chains, mode, mark[0] if mark else "")
        if mark and mark[0] == "wrong":
            self.expect_refuted(count, mark[1], mark[2])

    def expression(self, context: Context, chains: list[Chain]) -> None:
        """A formula that states nothing may still tell what a name is."""
        size = _DIMENSIONS.fullmatch(context.piece.text)
        if size and self.lone and self.lone[1] == context.order - 1 and len(context.piece.before) < 25:
            self.knowledge.sized(self.lone[0], size[1], size[2])
        elif len(chains) == 1 and chains[0].sides[0].node:
            self.lone = (chains[0].sides[0].node, context.order)
            if context.piece.kind == "display":
                self.previous = chains[0]
            try:
                self.knowledge.mention(chains[0].sides[0].node, context.lead, context.after)
            except Unreadable:
                self.lone = None

    def expect_refuted(self, start: int, number: int, directive: Piece) -> None:
        steps = self.sections[-1].steps
        place = start + number - 1 if number else len(steps) - 1
        if start <= place < len(steps):
            steps[place] = (steps[place][0], replace(steps[place][1], expect=Verdict.REFUTED))
        else:
            self.messages.append(Message(directive.position, f"the formula has no link number {number}"))

    def statements(self, context: Context, chains: list[Chain], mode: str, mark: str) -> None:
        """The conditions that trail a statement are read before it."""
        groups: list[list[Chain]] = []
        for chain in chains:
            qualifies = _CONDITION.match(chain.lead) or _NAMING.match(chain.lead)
            continues = groups and len(groups[-1]) > 1 and chain.lead in ("", "and") and _is_bound(chain)
            ranges = (
                groups and not chain.lead and _is_bound(chain) and not _is_bound(groups[-1][0]) and mode != "assume"
            )
            if groups and groups[-1][0].signs and (qualifies or continues or ranges):
                groups[-1].append(chain)
            else:
                groups.append([chain])
        is_claim = (
            mode == "claim" or mark in ("claim", "wrong") or (self.knowledge.symbols.strict and mode == "display")
        )
        for place, (main, *others) in enumerate(groups):
            if len(groups) > 1 and mode != "assume" and place and len(groups[place - 1]) > 1:
                self.knowledge.sentence += 1
            setting = Setting("claim" if mark in ("claim", "wrong") else mode, context, lead=main.lead)
            for other in others:
                setting = self.qualified(setting, other)
            follows = groups[place + 1][0].lead if place + 1 < len(groups) else ""
            if (follows == r"\implies" and (is_claim or _is_bound(main))) or re.match(
                r"if\b", main.lead, re.IGNORECASE
            ):
                self.chain(main, replace(setting, mode="condition"), mark)
            elif r"\iff" in (follows, main.lead):
                self.chain(main, setting, mark or "equivalence")
            else:
                self.chain(main, setting, mark)

    def qualified(self, setting: Setting, other: Chain) -> Setting:
        setting = replace(setting, for_all=setting.for_all or other.lead.lower() in (r"\forall", "for all"))
        if not other.signs:
            return setting
        if _NAMING.match(other.lead) or (other.lead == "and" and not _is_bound(other)):
            self.chain(other, replace(setting, mode="assume" if setting.mode == "assume" else "inline", lead=""), "")
        elif setting.mode == "assume":
            try:
                term = read_link(self.knowledge.symbols, _links(other)[0], placed=False).term
                if len(other.signs) > 1 or not is_op(term, "in") or not isinstance(term.children[0], Var):
                    raise Unreadable(f"only `{other.lead} i \\in …` can qualify an assumption")
            except Unreadable:
                return replace(setting, mode="unreadable")
            return replace(setting, quantifiers=(*setting.quantifiers, term))
        else:
            self.chain(other, replace(setting, mode="condition"), "silent")
        return setting

    def chain(self, chain: Chain, setting: Setting, mark: str) -> None:
        context, carried = setting.context, not chain.sides[0].text and self.previous is not None
        first = self.previous.sides[0] if carried and self.previous else chain.sides[0]
        if carried and self.previous:
            chain = replace(chain, sides=(self.previous.sides[-1], *chain.sides[1:]))
        if setting.mode != "inline" or len(chain.sides[0].text) > 3 or chain.signs:
            self.previous = (
                replace(chain, sides=(first, chain.sides[-1]))
                if mark != "silent" and not context.trails
                else self.previous
            )
        links, plain = _links(chain, first), setting
        is_range = len(links) == 2 and all(link.sign.relation in ("<", r"\le", ">", r"\ge") for link in links)
        for place, link in enumerate(links):
            later = (
                (place > 0 or carried) and setting.mode in ("display", "inline") and not (is_range and _is_bound(chain))
            )
            setting = replace(plain, later=later, last=place + 1 == len(links))
            if setting.mode == "claim" and place == 0 and len(links) > 1 and context.piece.kind != "claim" and mark:
                setting = replace(setting, mode="display") if self.names_something(link) else setting
            step = self.step(link, setting, mark, place > 0 or carried)
            if mark != "silent" or step.role == Role.UNREADABLE:
                self.emit(context, link.sign.offset, step)

    def names_something(self, link: Link) -> bool:
        try:
            head = None if link.error else head_of(self.knowledge.symbols, link.left.node)
        except Unreadable:
            return False
        return head is not None and not head.pattern and not head.known(self.knowledge.symbols)

    def step(self, link: Link, setting: Setting, mark: str, continues: bool) -> Step:
        knowledge, context = self.knowledge, setting.context
        step = Step(context.piece.at(link.sign.offset), link.text, Role.ASSUMPTION, continues=continues)
        if mark in ("skip", "equivalence"):
            return replace(step, remark="skipped" if mark == "skip" else "one side of an equivalence")
        try:
            if setting.mode == "unreadable":
                raise Unreadable(r"only `\forall i \in …` can qualify an assumption")
            decision = self.roles.decide(link, setting)
            step = self.completed(replace(step, role=decision.role, remark=decision.remark), decision, link, setting)
        except Unreadable as error:
            return replace(step, role=Role.UNREADABLE, remark=str(error))
        if warning := forms.near_miss(decision.draft, decision.claim, setting.later, context.lead):
            self.messages.append(Message(step.position, warning, is_error=False))
            step = (
                replace(step, doubt=step.doubt or "it is given as a definition")
                if step.role == Role.TENTATIVE
                else step
            )
        if decision.draft:
            knowledge.definitions.commit(
                decision.draft, knowledge.section, decision.role == Role.RESTATEMENT and not decision.doubt
            )
            knowledge.prose.vague.discard(decision.draft.head.symbol.name)
        return step

    def completed(self, step: Step, decision: Decision, link: Link, setting: Setting) -> Step:
        knowledge, claim, read = self.knowledge, decision.claim, decision.read
        if claim is None:
            return step
        if read is None or step.role in (Role.DEFINITION, Role.ASSUMPTION):
            return replace(step, goal=Goal(claim))
        goal = knowledge.goal(claim, read)
        step = replace(step, goal=goal)
        if knowledge.symbols.strict or setting.mode == "claim":
            return step
        if any(entry.original is not entry.definition for entry in read.reading.used) and claim is read.term:
            step = replace(step, earlier=knowledge.goal(read.again(), read))
        nearby = setting.context.nearby
        doubt = decision.doubt or self.doubt(claim, read, goal, nearby)
        if doubt:
            return replace(step, doubt=doubt)
        hinted = [*perhaps_of(claim, goal.assumptions, knowledge.prose, nearby, knowledge.symbols)]
        hinted += [
            *map(for_the_family, read.reading.perhaps),
            *knowledge.maybe.connected(claim.names, knowledge.sentence, False),
        ]
        perhaps = tuple(
            fact for fact in dict.fromkeys(knowledge.current(hinted)) if fact != claim and fact not in goal.assumptions
        )
        return replace(step, perhaps=perhaps, lenient=_may_drop_a_constant(claim, link, setting.context))

    def doubt(self, claim: Term, read: Read, goal: Goal, nearby: str) -> str:
        knowledge = self.knowledge
        for doubt in (*read.reading.doubts, *[doubt for entry in read.reading.used for doubt in entry.doubts]):
            if "usual meaning" not in doubt or not knowledge.prose.says(forms.SIGMOID):
                return doubt if "settle" in doubt else f"{doubt}; an `assume:` directive would settle it"
        for part in parts_of(claim) if knowledge.definitions.members else ():
            if (
                isinstance(part, Var)
                and part.indices
                and part.indices[0].names
                and part.family[:2] in knowledge.definitions.members
            ):
                return f"only some members of the family ${part.name}$ have a definition; one for all would settle it"
        return doubt_about(claim, goal.assumptions, knowledge.prose, nearby, knowledge.symbols)


def _links(chain: Chain, first: Side | None = None) -> list[Link]:
    sides = chain.sides
    return [Link(sides[place], sign, sides[place + 1], first or sides[0]) for place, sign in enumerate(chain.signs)]


def _is_bound(chain: Chain) -> bool:
    """Like `x > 0`, `0 < p < 1`, `y ∈ {0, 1}` or `i = 1, …, n`."""
    relations = [sign.relation for sign in chain.signs]
    if not relations or "=" in relations or ":=" in relations:
        return (
            relations == ["="]
            and chain.sides[0].node.kind == "name"
            and r"dots" in chain.sides[1].text
            and chain.sides[1].text[:1].isdigit()
        )
    simple = [
        side.node.kind in ("name", "number", "list")
        or (len(side.text) < 16 and side.node.kind in ("script", "neg") and "^" not in side.text.replace("^{(", ""))
        for side in chain.sides
    ]
    return simple[0] if relations == [r"\in"] else all(simple)


def _in_words(text: str, knowledge: Knowledge) -> Chain:
    """`A \\text{ is symmetric}` and its like, as the relation that they mean."""
    match = re.fullmatch(
        r"\s*(.+?)\s*(?:\\text\s*\{)?\s*(?:is )?(symmetric|invertible|positive (?:semi-?)?definite|random)\s*\}?\s*",
        text,
    )
    if not match:
        chains = chains_of(text, knowledge.macros)
        raise Unreadable(
            next((side.error for chain in chains for side in chain.sides if side.error), "it states no relation")
        )
    name, word = match.groups()
    meanings = {
        "symmetric": rf"{name} = {name}^\top",
        "invertible": rf"\det({name}) \ne 0",
        "random": rf"\mathbb{{E}}[{name}^2] < \infty",
    }
    return chains_of(meanings.get(word, name + (r" \succeq 0" if "semi" in word else r" \succ 0")), knowledge.macros)[0]


def _may_drop_a_constant(claim: Term, link: Link, context: Context) -> bool:
    if not is_op(claim, "="):
        return False
    left, right = ({is_op(part, "pi", "factorial", "binomial") for part in parts_of(side)} for side in claim.children)
    said = cues.CONSTANTS.search(context.lead + context.after[:120])
    return bool(said or _LOG_LIKELIHOOD.match(link.first.text)) or (True in left and True not in right)
