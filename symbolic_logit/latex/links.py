"""One link of a chain, and the term that it states."""

import re
from dataclasses import dataclass, replace

from symbolic_logit.latex import propositions
from symbolic_logit.latex.calculus.antiderivatives import antiderivatives
from symbolic_logit.latex.calculus.remainders import to_its_order
from symbolic_logit.latex.chains import Side, Sign
from symbolic_logit.latex.chance.laws import at_the_point, point_of
from symbolic_logit.latex.chance.randomness import hold_what_is_pulled_out
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.slices import with_runs_split
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read, read
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import MAX_DEPTH, Grave, OfALaw, OfTheLink, Reading, Unmodelled, depth_of, parts_of
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, covering, factors_of, items_of, mentions
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.substitute import replace_variables
from symbolic_logit.terms.term import SCALAR, App, Bind, Call, Diff, Prob, Term, Var, walk

_CONSTANT = re.compile(
    r"\\(?:mathrm|text)\{(?:a |some )?(?:const\w*|cst|常数\w*|terms? .*(?:independent|not|without).*)\}", re.I
)
_LEFT_OUT = re.compile(
    r"\\(?:mathrm|text)\{\W*(?:h\W*o\W*t|(?:high|low)er.order.*|(?:other|cross).terms|高阶\w+)\W*\}", re.I
)
_LIKELY_VARIABLES = (r"\theta", "w", r"\beta", "W", "z", "x", r"\mu")


@dataclass(frozen=True)
class Link:
    left: Side
    sign: Sign
    right: Side
    first: Side
    """The first side of its chain, which shows what the chain is a function of."""

    @property
    def text(self) -> str:
        return f"{self.left.text} {self.sign.text} {self.right.text}".strip()

    @property
    def right_offset(self) -> int:
        return len(self.left.text) + len(self.sign.text) + 2

    @property
    def error(self) -> str:
        return self.left.error or self.right.error


def with_laws_as_densities(link: Link) -> Link:
    """In a chain that starts with `p(θ | y)`, a law is its density at θ, and `… ∼ Beta(a, b)` is up to a factor."""
    if link.error or link.first.error or not (point := point_of(link.first.node)):
        return link
    left, right = (at_the_point(side.node, point) for side in (link.left, link.right))
    if link.sign.relation == r"\sim" and right and link.left is not link.first:
        link = replace(link, sign=replace(link.sign, relation=r"\propto"))
    if link.sign.relation not in ("=", ":=", r"\propto"):
        return link
    left, right = left or link.left.node, right or link.right.node
    return replace(link, left=replace(link.left, node=left), right=replace(link.right, node=right))


def read_link(symbols: Symbols, link: Link, placed: bool = True) -> Read:
    """Formulas for probabilities are used only where they leave no other probability in the link."""
    if link.error:
        raise Unreadable(link.error)
    if ":" in link.text:
        one, other = with_runs_split(link.left.node, link.right.node)
        link = replace(link, left=replace(link.left, node=one), right=replace(link.right, node=other))

    def build(reading: Reading) -> Term:
        reading.offset, right_offset = (0, link.right_offset) if placed else (None, None)
        left, right = (
            _without_constant(reading.symbols, link.left.node, link.right.node),
            _without_constant(reading.symbols, link.right.node, link.left.node),
        )
        if link.sign.relation == r"\propto" or (link.sign.relation == "=" and (left or right)):
            term = _up_to(reading, link, left or link.left.node, right or link.right.node, right_offset)
        else:
            term = propositions.relation(reading, link.sign.relation, link.left.node, link.right.node, right_offset)
            term = antiderivatives(reading, to_its_order(reading, term))
            if is_op(term, "=") and link.right.node.kind == "name":
                term = term.renewed([term.children[0], with_its_own_constant(reading, term.children[1])])
        hold_what_is_pulled_out(reading, term)
        return replace(term, span=(0, len(link.text))) if placed else term

    result = read(symbols, [link.left.node, link.right.node], build)
    parts = list(walk(result.term)) if symbols.models else []
    if any(isinstance(part, Prob) and part.op == "probability" for part in parts) and any(
        looks(part, "unindexed") for part in parts
    ):
        result = read(symbols, [link.left.node, link.right.node], build, models=False)
        doubt = OfALaw("the note gives a formula for some of these probabilities, but not for all")
        result.reading.doubts.append(doubt)
    if depth_of(result.term) > MAX_DEPTH + 20:
        raise Unreadable(f"with its definitions, the formula is nested beyond the limit of {MAX_DEPTH} levels")
    return result


def _without_constant(symbols: Symbols, side: Node, other: Node) -> Node | None:
    """The side without its last `+ const` or `+ C`, if it has one."""
    if side.kind != "sum":
        return None
    *rest, last = side.parts
    last = core_of(last.parts[0] if last.kind == "neg" else last)
    body = rest[0] if len(rest) == 1 else Node("sum", "", tuple(rest), covering(rest[0], rest[-1]))
    if last.is_a("name", "C") and not symbols.is_variable("C") and "C" not in symbols.sizes and not mentions(body, "C"):
        tail = other.parts[-1] if other.kind == "sum" else other
        carried = other.kind == "sum" and core_of(tail).is_a("name", "C") and not symbols.strict
        return body if carried or not mentions(other, "C") else None
    return body if last.kind == "name" and _CONSTANT.fullmatch(last.text) else None


def with_its_own_constant(reading: Reading, formula: Term) -> Term:
    """The `const` or `+ h.o.t.` of one formula is not that of another."""
    *rest, last = formula.children if is_op(formula, "add") else (formula,)
    if not isinstance(last, Var) or last.indices:
        return formula
    if not _CONSTANT.fullmatch(last.name) and not _LEFT_OUT.fullmatch(last.name):
        return formula
    own = replace(last, indices=(reading.size_at(EMPTY),), look="opaque")
    return replace(formula.with_children([*rest, own]), span=formula.span) if rest else own


def _up_to(reading: Reading, link: Link, left_node: Node, right_node: Node, right_offset: int | None) -> Term:
    left = reading.term(left_node)
    reading.offset = right_offset
    right = reading.term(right_node)
    reading.offset = None
    if isinstance(left, Bind) and left.op == "integral" and looks(left, "implicit") and link.sign.relation == "=":
        reading.doubts.clear()
        return app("=", left.body, Diff(right, left.var, look="d operator"))
    if (member := _member_that_varies(reading, link.first.node, [left, right])) and link.sign.relation != "=":
        own = Var(to_latex(member), (), member.shape)
        sides = [replace_variables(side, {member: own}.get, {member.name}, own.names) for side in (left, right)]
        return App("proportional", (*sides, own))
    names = left.names | right.names
    variables = [var for var in _subjects(reading, link.first.node) if var.name in names][:1]
    members = [part for part in walk(right) if isinstance(part, Var | Call)]
    if link.sign.relation == "=" and any(var in member.indices for var in variables for member in members):
        reading.doubts.append(Grave(f"${variables[0].name}$ may count the steps, and be no variable"))
    if not variables:
        shared = sorted(name for name in (left.names & right.names or names) if name[0] != "#")
        rewritten = _in_what_is_new(left, right, "mul" if link.sign.relation == r"\propto" else "add")
        likely = [name for name in shared if name in rewritten] or shared
        ranked = [name for letter in _LIKELY_VARIABLES for name in likely if letter_of(name) == letter] or likely
        variables = [Var(name) for name in ranked[:1]]
        if len(shared) > 1:
            reading.doubts.append(
                f"the variable is taken to be ${ranked[0]}$; a function of it on the left would settle that"
            )
    left, right = (_showing(reading, side, variables) for side in (left, right))
    return App("proportional" if link.sign.relation == r"\propto" else "up_to_constant", (left, right, *variables))


def _in_what_is_new(left: Term, right: Term, op: str) -> frozenset[str]:
    """The names of the terms or factors that only the right side has. In any other variable, those would all be
    constant, and might be anything."""
    old, new = (side.children if is_op(side, op) else (side,) for side in (left, right))
    return frozenset().union(*[part.names for part in new if part not in old])


def _showing(reading: Reading, side: Term, variables: list[Var]) -> Term:
    """With each name that varies with the variable, and does not show it, as a function of it.

    What a density is taken at is a value of its own."""
    symbols, varied = reading.symbols, {var.name for var in variables}
    given = {
        name for part in parts_of(side) if isinstance(part, Prob) and part.op == "probability" for name in part.names
    }
    hiding = {
        name
        for name in side.names - varied - given
        if not varied.isdisjoint({*symbols.opaque.get(name, ()), *symbols.dependent.get(name, ())})
    }

    def as_a_function(var: Var) -> Term | None:
        is_hiding = var.name in hiding and var.shape == SCALAR
        return Call(var.name, var.indices, tuple(variables), look=var.look) if is_hiding else None

    side = replace_variables(side, as_a_function, hiding, frozenset(varied))
    for part in parts_of(side) if hiding else ():
        if isinstance(part, Var) and part.name in hiding:
            raise Unmodelled(f"nothing says how ${to_latex(part)}$ depends on ${min(varied)}$, which varies")
    return side


def _member_that_varies(reading: Reading, first: Node, sides: list[Term]) -> Var | None:
    """In a chain that starts with `q(x_{t−1} | x_t)`, it is `x_{t−1}` alone."""
    factors = factors_of(first)
    content = factors[-1].parts[0] if len(factors) == 2 and factors[-1].is_a("group", "( )") else first
    if content is first or content.kind != "list" or content.signs[0] not in ("|", r"\mid"):
        return None
    member = reading.term(content.parts[0])
    if not isinstance(member, Var) or not member.indices:
        return None
    kin = {part for side in sides for part in parts_of(side) if isinstance(part, Var) and part.name == member.name}
    is_written = member in {part for side in sides for part in walk(side)}
    has_a_binder = any(isinstance(part, Bind) for side in sides for part in walk(side))
    return replace(member, span=None) if is_written and len(kin) > 1 and not has_a_binder else None


def _subjects(reading: Reading, first: Node) -> list[Var]:
    """θ, for a chain that starts with `ℓ(θ)` or `log p(θ | x)`."""
    factors = factors_of(first.parts[0] if first.kind == "neg" else first)
    if len(factors) not in (2, 3) or not factors[-1].is_a("group", "( )") or core_of(factors[-2]).kind != "name":
        return []
    items = items_of(factors[-1].parts[0])
    named = [reading.term(item) for item in items if core_of(item).kind == "name"]
    variables = [Var(term.name) for term in named if isinstance(term, Var | Call) and not is_op(term, "e")]
    if len(variables) > 1:
        reading.doubts.append(
            OfTheLink(f"the variable is taken to be one of several in ${variables[0].name}, {variables[1].name}$")
        )
    return sorted(variables, key=lambda var: letter_of(var.name) not in _LIKELY_VARIABLES[:3])
