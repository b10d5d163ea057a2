"""The statements of one formula, with the conditions that go with each."""

import re
from dataclasses import replace

from symbolic_logit.document import Message, Role, Step
from symbolic_logit.latex.chains import Chain, Side
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.syntax import items_of, scripts_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.heads import head_of
from symbolic_logit.notes.knowledge import Knowledge
from symbolic_logit.notes.links import Link, read_link
from symbolic_logit.notes.roles import as_membership
from symbolic_logit.notes.setting import Mode, Setting
from symbolic_logit.notes.steps import step_of
from symbolic_logit.terms.operators import conjuncts
from symbolic_logit.terms.term import Term

_CONDITION = re.compile(r"(?i)\\forall|(for|if|when|whenever|provided|s\.t\.|subject to|such that|given)\b|当|若|对")
_NAMING = re.compile(r"(?i)(where|with)\b|其中")
_BOUNDS = ("<", r"\le", ">", r"\ge", r"\ne")


class Statements:
    """`steps` holds each with the offset of its sign, since they are not read in the order in which they stand."""

    def __init__(self, knowledge: Knowledge, previous: Chain | None) -> None:
        self.knowledge, self.previous = knowledge, previous
        self.steps: list[tuple[int, Step]] = []
        self.messages: list[Message] = []

    def read(self, chains: list[Chain], setting: Setting) -> None:
        groups = _grouped(chains, setting.mode)
        is_claim = setting.mode == Mode.CLAIM or (self.knowledge.symbols.strict and setting.mode == Mode.DISPLAY)
        for place, (main, *others) in enumerate(groups):
            own = replace(setting, lead=main.lead)
            for other in others:
                own = self.qualified(own, other)
            follows = groups[place + 1][0].lead if place + 1 < len(groups) else ""
            is_premise = follows == r"\implies" and (is_claim or _is_bound(main))
            if is_premise or main.lead.lower() == "if":
                self.chain(main, replace(own, mode=Mode.CONDITION))
            elif r"\iff" in (follows, main.lead) or ("or" in (follows, main.lead) and _is_bound(main)):
                self.unchecked(main, setting, "it is a part of a longer statement")
            else:
                self.chain(main, own)
            # The conditions of one statement are not those of the next.
            self.knowledge.sentence += bool(others and follows != r"\implies" and place + 1 < len(groups))

    def unchecked(self, chain: Chain, setting: Setting, remark: str) -> None:
        for place, link in enumerate(_links(chain, chain.sides[0])):
            position = setting.context.piece.at(link.sign.offset)
            step = Step(position, link.text, Role.ASSUMPTION, remark=remark, continues=place > 0)
            self.steps.append((link.sign.offset, step))

    def qualified(self, setting: Setting, other: Chain) -> Setting:
        """Reads a `where …` or a `for …`. That of an assumption becomes a part of it."""
        is_for_all = other.lead.lower() in (r"\forall", "for all", "for every", "for any")
        setting = replace(setting, for_all=setting.for_all or is_for_all)
        is_assumed = setting.mode == Mode.DIRECTIVE or (setting.mode == Mode.INLINE and setting.is_let)
        if _NAMING.match(other.lead):
            mode = Mode.DIRECTIVE if setting.mode == Mode.DIRECTIVE else Mode.INLINE
            self.chain(other, replace(setting, mode=mode, lead=""), is_aside=True)
        elif is_assumed:
            return replace(setting, quantifiers=(*setting.quantifiers, *self.quantifiers(other)))
        else:
            count = len(self.steps)
            self.chain(other, replace(setting, mode=Mode.CONDITION), is_aside=True)
            # A condition shows among the assumptions of its claim.
            self.steps[count:] = [pair for pair in self.steps[count:] if pair[1].role != Role.ASSUMPTION]
        return setting

    def quantifiers(self, chain: Chain) -> list[Term]:
        symbols = self.knowledge.symbols
        if not chain.signs:
            return [blank_reading(symbols).term(item) for item in items_of(chain.sides[0].node)]
        links = [as_membership(link) for link in _links(chain, chain.sides[0])]
        return [part for link in links for part in conjuncts(read_link(symbols, link, placed=False).term)]

    def chain(self, chain: Chain, setting: Setting, is_aside: bool = False) -> None:
        earlier = self.previous if not chain.sides[0].text else None
        first = (earlier or chain).sides[0]
        if earlier:
            chain = replace(chain, sides=(earlier.sides[-1], *chain.sides[1:]))
        if chain.signs and not is_aside and not setting.context.trails:
            self.previous = replace(chain, sides=(first, chain.sides[-1]))
        links, step = _links(chain, first), None
        is_chain = setting.mode in (Mode.DISPLAY, Mode.INLINE) and not _is_bound(chain)
        for place, link in enumerate(links):
            continues, following = place > 0 or earlier is not None, links[place + 1 : place + 2]
            leads_on = any(part.sign.relation == "=" and part.right.node.kind != "number" for part in following)
            own = replace(setting, later=continues and is_chain, last=not following, leads_on=leads_on)
            if setting.mode == Mode.CLAIM and following and not continues and self.names_something(link):
                own = replace(own, mode=Mode.DISPLAY)
            step, warning = step_of(self.knowledge, link, own, step)
            self.steps.append((link.sign.offset, replace(step, continues=continues)))
            if warning:
                self.messages.append(Message(step.position, warning, is_error=False))

    def names_something(self, link: Link) -> bool:
        try:
            head = None if link.error else head_of(self.knowledge.symbols, link.left.node)
        except Unreadable:
            return False
        return head is not None and not head.pattern and not head.known(self.knowledge.symbols)


def _grouped(chains: list[Chain], mode: Mode) -> list[list[Chain]]:
    """Each statement, and then the chains that qualify it."""
    groups: list[list[Chain]] = []
    for chain in chains:
        qualifies = bool(_CONDITION.match(chain.lead) or _NAMING.match(chain.lead))
        if groups and chain.lead in ("", "and") and _is_bound(chain):
            qualifies = len(groups[-1]) > 1 or (mode != Mode.DIRECTIVE and not _is_bound(groups[-1][0]))
        elif groups and chain.lead == "and" and _NAMING.match(groups[-1][-1].lead):
            chain, qualifies = replace(chain, lead="where"), True
        if qualifies and groups and groups[-1][0].signs:
            groups[-1].append(chain)
        else:
            groups.append([chain])
    return groups


def _links(chain: Chain, first: Side) -> list[Link]:
    return [Link(chain.sides[place], sign, chain.sides[place + 1], first) for place, sign in enumerate(chain.signs)]


def _is_bound(chain: Chain) -> bool:
    """Like `x > 0`, `0 < p < 1`, `y ∈ {0, 1}` or `i = 1, …, n`."""
    relations = [sign.relation for sign in chain.signs]
    if relations == ["="]:
        return as_membership(_links(chain, chain.sides[0])[0]).sign.relation != "="
    if relations == [r"\in"]:
        return _is_simple(chain.sides[0])
    return bool(relations) and all(relation in _BOUNDS for relation in relations) and all(map(_is_simple, chain.sides))


def _is_simple(side: Side) -> bool:
    base, _, above = scripts_of(side.node.parts[0] if side.node.kind == "neg" else side.node)
    return base.kind in ("name", "number", "list") and above.kind in ("empty", "group")
