"""A law that is named for a density which the note has just worked out up to a factor."""

from dataclasses import replace

from symbolic_logit.document import Hedge, Role, Verdict
from symbolic_logit.latex.chance.laws import BARS, at_the_point, names_a_law
from symbolic_logit.latex.links import Link, read_link
from symbolic_logit.latex.syntax import Node
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.grounds.results import ROWS_WITHIN
from symbolic_logit.notes.interpret.setting import Decision, Mode, Setting
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.terms.matching import are_alike
from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.term import Prob


def recognised(knowledge: Knowledge, link: Link, setting: Setting) -> Decision | None:
    """`θ | y ∼ Beta(a, b)` or `p(θ | y) = Beta(θ | a, b)`, after `p(θ | y) ∝ …`. Both claim that `∝`."""
    is_given = setting.later or setting.is_let or setting.stands_alone or setting.mode == Mode.DIRECTIVE
    if is_given or knowledge.symbols.strict or link.error or not names_a_law(link.right.node):
        return None
    rows = [row for row in knowledge.relations.recent if row.formula >= knowledge.formula - ROWS_WITHIN]
    for stated in [row.read.term for row in reversed(rows) if is_op(row.read.term, "proportional")]:
        density = stated.children[0]
        if isinstance(density, Prob) and density.given and (scaled := _up_to_a_factor(link, density.measure)):
            try:
                read = read_link(knowledge.symbols, scaled)
            except Unreadable:  # It can still be given.
                return None
            if are_alike(read.term.children[0], density) and is_op(read.term.children[1], "density"):
                hedges = (Hedge("it may be a new model", unless_derived=True),)
                otherwise = Verdict.DEFINITION if link.sign.relation == "=" else Verdict.ASSUMED
                return Decision(Role.CLAIM, read, "the law of a posterior", hedges, otherwise)
    return None


def _up_to_a_factor(link: Link, letter: str) -> Link | None:
    left, right, sign = link.left, link.right, replace(link.sign, relation=r"\propto")
    if link.sign.relation == "=":
        return replace(link, sign=sign)
    is_conditional = left.node.kind == "list" and left.node.signs[0] in BARS
    if not (is_conditional and (law := at_the_point(right.node, left.node.parts[0]))):
        return None
    left = replace(left, node=Node("product", "", (Node("name", letter), Node("group", "( )", (left.node,)))))
    return Link(left, sign, replace(right, node=law), left)
