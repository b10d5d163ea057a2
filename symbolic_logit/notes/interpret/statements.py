"""The statements of one formula, with the conditions that go with each."""

import re
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from symbolic_logit.document import Extent, Hedge, Message, Position, Role, Slip, Step
from symbolic_logit.latex.chains import Chain, Sign
from symbolic_logit.latex.links import Link, read_link, with_laws_as_densities
from symbolic_logit.latex.naming.names import IDENTITIES
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.ranges.convention import with_unwritten_sums
from symbolic_logit.latex.syntax import Node, core_of, items_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.clauses import (
    grouped,
    in_several_cases,
    is_bound,
    is_last_case,
    is_listed_after,
    is_naming,
    links_of,
    sets_values,
)
from symbolic_logit.notes.interpret.doubts.bridges import Start, with_start
from symbolic_logit.notes.interpret.doubts.qualifiers import after_words, beside
from symbolic_logit.notes.interpret.facts import withdrawing
from symbolic_logit.notes.interpret.purpose.roles import as_membership
from symbolic_logit.notes.interpret.setting import ARROWS, Mode, Setting
from symbolic_logit.notes.interpret.steps import remember_ends, step_of
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.heads import head_of
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.operators import conjuncts
from symbolic_logit.terms.term import Term

MOST_LINKS = 100
_COMPOSED = (
    ("=", set[str]()),
    ("<", {"<", r"\le"}),
    (r"\le", {r"\le"}),
    (">", {">", r"\ge"}),
    (r"\ge", {r"\ge"}),
    (r"\propto", {r"\propto"}),
)
_DECIMAL_COMMA = re.compile(r"\d,\d")


class Ends(NamedTuple):
    """The first and the last side of a chain, which a formula that starts with `=` carries on."""

    chain: Chain
    steps: tuple[Position, ...] = ()
    is_identity: bool = True
    starts: tuple[Start, ...] = ()


class Statements:
    """`steps` holds each with the offset of its sign, since they are not read in the order in which they stand."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.previous: Ends | None = None
        self.last: Ends | None = None
        self.steps: list[tuple[int, Step]] = []
        self.messages: list[Message] = []
        self.offsets: list[int] = []

    def read(self, chains: list[Chain], setting: Setting) -> None:
        groups, since = grouped(chains, setting.mode), self.knowledge.sentence
        rivals = in_several_cases(groups) if setting.mode == Mode.DISPLAY else []
        self.offsets = sorted(sign.offset for chain in chains for sign in chain.signs)
        is_claim = setting.mode == Mode.CLAIM or (setting.insists and setting.mode == Mode.DISPLAY)
        for place, (main, *others) in enumerate(groups):
            is_last = setting.context.is_the_last_case and len(groups) == 1 and setting.mode != Mode.DIRECTIVE
            own = replace(setting, lead=main.lead, otherwise=any(map(is_last_case, others)) or is_last)
            if own.otherwise:
                own = replace(
                    own, hedges=(Hedge("it is for the remaining case; a condition in symbols would settle it"),)
                )
            elif sets_values(main):
                own = replace(own, hedges=(Hedge("it may give the names a new value"),))
            elif main.sides[0].node in rivals and any(sign.relation != "=" for sign in main.signs):
                own = replace(own, hedges=(Hedge("it may be one of several cases"),))
            elif place and is_listed_after(groups[place - 1][0], main, setting.context.piece.text):
                own = replace(own, hedges=(Hedge("it may be one of several formulas for that name"),))
            for other in others:
                own = self.qualified(own, other)
            follows = groups[place + 1][0].lead if place + 1 < len(groups) else ""
            if follows == r"\implies" and not main.lead and place > 1 and groups[place - 1][0].lead == follows:
                own = replace(own, hedges=(*own.hedges, Hedge("it may start a further implication")))
            if follows in ARROWS and not main.lead and not is_claim:
                solved = [group[0] for group in takewhile(lambda group: group[0].lead in ARROWS, groups[place + 1 :])]
                withdrawing.before_solving(self.knowledge, main, solved[-1])
            is_premise = follows == r"\implies" and (is_claim or is_bound(main))
            if is_premise or main.lead.lower() in ("if", "when"):
                self.chain(main, replace(own, mode=Mode.CONDITION))
            elif (r"\iff" in (follows, main.lead) and (is_claim or not _is_equation(main))) or (
                "or" in (follows, main.lead) and is_bound(main)
            ):
                self.unchecked(main, setting, "it is a part of a longer statement")
            else:
                self.chain(main, own)
            # The conditions of one statement are not those of the next.
            self.knowledge.sentence += bool(others and follows != r"\implies" and place + 1 < len(groups))
        withdrawing.after_cases(self.knowledge, rivals, since)

    def unchecked(self, chain: Chain, setting: Setting, remark: str) -> None:
        for place, link in enumerate(links_of(chain, chain.sides[0])):
            position = setting.context.piece.at(link.sign.offset)
            step = Step(position, link.text, Role.ASSUMPTION, remark=remark, continues=place > 0)
            self.steps.append((link.sign.offset, step))

    def qualified(self, setting: Setting, other: Chain) -> Setting:
        """Reads a `where …` or a `for …`. That of an assumption becomes a part of it."""
        is_for_all = other.lead.lower() in (r"\forall", "for all", "for every", "for any")
        setting = replace(setting, for_all=setting.for_all or is_for_all)
        is_assumed = setting.mode == Mode.DIRECTIVE or (setting.mode == Mode.INLINE and setting.is_let)
        if is_naming(other.lead):
            mode = Mode.DIRECTIVE if setting.mode == Mode.DIRECTIVE else Mode.INLINE
            self.chain(other, replace(setting, mode=mode, lead="", is_aside=True))
        elif is_assumed:
            return replace(setting, quantifiers=(*setting.quantifiers, *self.quantifiers(other)))
        else:
            count = len(self.steps)
            self.chain(other, replace(setting, mode=Mode.CONDITION, is_aside=True))
            # A condition shows among the assumptions of its claim.
            self.steps[count:] = [pair for pair in self.steps[count:] if pair[1].role != Role.ASSUMPTION]
        return setting

    def quantifiers(self, chain: Chain) -> list[Term]:
        symbols = self.knowledge.symbols
        if not chain.signs:
            return [blank_reading(symbols).term(item) for item in items_of(chain.sides[0].node)]
        links = [as_membership(link) for link in links_of(chain, chain.sides[0])]
        return [part for link in links for part in conjuncts(read_link(symbols, link, placed=False).term)]

    def chain(self, chain: Chain, setting: Setting) -> None:
        earlier = (self.last or self.previous) if not chain.sides[0].text else None
        first, piece = (earlier.chain if earlier else chain).sides[0], setting.context.piece
        if earlier:
            chain = replace(chain, sides=(earlier.chain.sides[-1], *chain.sides[1:]))
        links, step = list(map(with_laws_as_densities, links_of(chain, first))), None
        if self.knowledge.unwritten_sums == self.knowledge.passages.region:
            links = list(map(with_unwritten_sums, links))
        before, is_identity = (earlier.steps or (piece.position,), earlier.is_identity) if earlier else ((), True)
        signs, starts = ([*earlier.chain.signs], earlier.starts) if earlier else ([], ())
        if setting.mode == Mode.INLINE and not all(side.text for side in chain.sides):
            self.unchecked(chain, setting, "one of its sides is in the prose")
            links, is_identity = [], False
        is_chain = setting.mode in (Mode.DISPLAY, Mode.INLINE) and not is_bound(chain)
        for place, link in enumerate(links):
            following = links[place + 1 : place + 2]
            leads_on = any(part.sign.relation == "=" and not _is_a_number(part.right.node) for part in following)
            cited = (*self.named(piece.citations, link), *setting.context.cited * (len(before) < 2))
            own = replace(setting, chain=before * is_chain, last=not following, leads_on=leads_on, cited=cited)
            is_assumed = not before or (step is not None and step.role == Role.ASSUMPTION)
            own = replace(own, is_among_constraints=is_assumed and _ends_in_one(chain), vanishes=_vanishes(chain))
            own = replace(own, hedges=(*own.hedges, *beside(piece.text[link.sign.offset : self.end_of(link)])))
            if any(_DECIMAL_COMMA.fullmatch(piece.text, max(0, at - 2), at + 1) for at in _ends(link)):
                own = replace(own, hedges=(*own.hedges, Hedge("the comma may be a decimal mark")))
            if not place:
                is_cut = earlier is not None and earlier is self.last
                own = replace(own, hedges=(*own.hedges, *after_words(chain.lead, link, is_cut)))
            if Cue.RESTRICTING.within(chain.lead) and link.left.node.kind == "name" and _joined(signs).relation != "=":
                own = replace(own, hedges=(*own.hedges, Hedge("its left side may be the end of a range")))
            if any(sign.relation == r"\propto" for sign in signs):
                scaled = Hedge("after `\\propto`, a constant factor may come or go", Slip.OTHER | Slip.FACTOR)
                own = replace(own, hedges=(*own.hedges, scaled))
            if setting.mode == Mode.CLAIM and following and not before and self.names_something(link):
                own = replace(own, mode=Mode.DISPLAY)
            outcome = step_of(self.knowledge, link, own, starts, self.named(piece.labels, link))
            step, sign = outcome.step, (link.sign.offset, link.sign.offset + len(link.sign.text))
            spans = (sign if earlier and not place else link.left.span, sign, link.right.span)
            extents = tuple(Extent(piece.at(start), piece.at(end)) for start, end in spans)
            self.steps.append((link.sign.offset, replace(step, continues=bool(before), extents=extents)))
            self.messages += [Message(step.position, outcome.warning, is_error=False)] * bool(outcome.warning)
            if is_identity and not outcome.is_identity and is_chain:
                self.remember(Link(first, _joined(signs), link.left, first), before, own)
            before, is_identity = (*before, step.position), is_identity and outcome.is_identity
            signs.append(link.sign)
            starts = with_start(starts, step)
        if links and is_identity and is_chain:
            self.remember(Link(first, _joined(signs), links[-1].right, first), before, setting)
        if chain.signs and not setting.is_aside and not setting.context.trails:
            ends = Chain((first, chain.sides[-1]), (_joined(signs),), chain.lead)
            self.last = Ends(ends, before[-MOST_LINKS:], is_identity and len(before) < MOST_LINKS, starts)

    def named(self, names: tuple[tuple[int, str], ...], link: Link) -> tuple[str, ...]:
        """The labels or citations of this link: those from its sign to the next."""
        end = self.end_of(link)
        return tuple(name for offset, name in names if offset >= link.sign.offset and (end is None or offset < end))

    def end_of(self, link: Link) -> int | None:
        return next((offset for offset in self.offsets if offset > link.sign.offset), None)

    def remember(self, ends: Link, steps: tuple[Position, ...], setting: Setting) -> None:
        if len(steps) > 1 and ends.sign.relation:
            labels = tuple(label for _, label in setting.context.piece.labels)
            remember_ends(self.knowledge, ends, steps, setting, labels)

    def names_something(self, link: Link) -> bool:
        try:
            head = None if link.error else head_of(self.knowledge.symbols, link.left.node)
        except Unreadable:
            return False
        return head is not None and not head.pattern and not head.known(self.knowledge.symbols)


def _ends(link: Link) -> tuple[int, int]:
    """Where it starts, and where a statement after its comma would."""
    return link.left.span[0], link.right.span[1] + 1


def _is_a_number(side: Node) -> bool:
    return all(part.kind == "number" for part in (side.parts if side.kind == "fraction" else (side,)))


def _ends_in_one(chain: Chain) -> bool:
    return _is_equation(chain) and core_of(chain.sides[-1].node).text in ("1", *IDENTITIES)


def _vanishes(chain: Chain) -> bool:
    return _is_equation(chain) and any(side.node.is_a("number", "0") for side in chain.sides)


def _is_equation(chain: Chain) -> bool:
    return all(sign.relation == "=" for sign in chain.signs) and not is_bound(chain)


def _joined(signs: list[Sign]) -> Sign:
    """What holds between the ends of a chain with these signs. Its `relation` is empty if nothing does."""
    others = {sign.relation for sign in signs} - {"=", ":=", "=:"}
    for relation, allowed in _COMPOSED:
        if others <= allowed and (relation in others or not others):
            return Sign(relation, relation, 0)
    return Sign("", "", 0)
