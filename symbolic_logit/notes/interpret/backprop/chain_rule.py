"""What the chain rule says of each derivative in a link that the formulas alone do not give.

∂L/∂x is written in terms of the link's other derivatives of L, which stay symbols, or worked out to the end. Where L
has no formula, that holds only if it depends on x through those others alone, which becomes a condition.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from symbolic_logit.document import Alternative, Position, Premise, Use
from symbolic_logit.latex.calculus.slopes import Quantity, inner_product, parts_of_slope, quantity_in, slope
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.ranges.binders import implied_range
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.symbols import Slope
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.interpret.backprop.paths import along_paths, only_through
from symbolic_logit.notes.interpret.backprop.tangents import Recurs, Tangent
from symbolic_logit.notes.scope.graph import Family, Graph, Node, family_of
from symbolic_logit.terms.errors import Stop, Unsupported
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation, fits, instance, shifted
from symbolic_logit.terms.operators import app, is_op, num
from symbolic_logit.terms.substitute import fresh
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Call, Diff, Term, Var, walk
from symbolic_logit.terms.wholes import is_cut_short

MOST_DEPTH = 6
_AS_OFTEN_FUNCTIONS = frozenset("fguv")
"""Beside a name that is known to vary, these are taken to vary too."""


def premises(graph: Graph, claim: Term) -> list[Premise]:
    symbols = graph.symbols
    if claim.names.isdisjoint(symbols.slopes):
        return []
    link, found = _Link(graph, claim), dict[Term, Premise]()
    direct = {part for total in walk(claim) if is_op(total, "add") for part in link.direct_parts(total)}
    for part, bound in (pair for pair in _unworked(link, claim, ()) if pair[0] not in direct):
        used = _Used()
        with suppress(Stop, Unreadable):
            if part not in found and (value := link.expanded(part, used, 0)) is not part and fits(value):
                general = frozenset(var for var in bound if var.name in part.names)
                facts = tuple(fact for fact in dict.fromkeys(used.facts) if fact.children[0] not in general)
                found[part] = Premise(
                    Equation(part, value, general),
                    Use.FORMULA,
                    "the chain rule",
                    tuple(used.rests_on),
                    facts,
                    conditions=tuple(dict.fromkeys(used.conditions)),
                )
    return list(found.values()) or list(along_paths(graph, claim))


def along_edges(graph: Graph, goal: Goal) -> Iterator[Alternative]:
    """In a chain rule, each factor is along one edge: whatever else the link differentiates by is held."""
    if sum(isinstance(part, Diff) for part in walk(goal.claim)) < 2 or not is_op(goal.claim, "="):
        return
    link = _Link(graph, goal.claim)
    inner = {family_of(whole) for each in link.slopes if (whole := quantity_in(each.wrt))}

    def visit(term: Term, every_factor: bool, is_factor: bool) -> Term:
        if not isinstance(term, Diff):
            parts = [visit(child, every_factor, is_factor or is_op(term, "mul")) for child in term.children]
            return term.with_children(parts) if parts != list(term.children) else term
        body, source = quantity_in(term.body), quantity_in(term.wrt)
        if term.at is not None or not (body and source and is_factor and (every_factor or family_of(body) in inner)):
            return term
        tangent = Tangent(graph, source, frozenset(inner))
        return _at_entry(tangent.derivative(_of_formula(tangent, term.body)), term.wrt)

    with suppress(Stop, Recurs):
        for claim in dict.fromkeys(visit(goal.claim, every_factor, False) for every_factor in (False, True)):
            if claim is not goal.claim and fits(claim) and _has_a_shortcut(graph, link, inner):
                yield Alternative(replace(goal, claim=claim), remark="with each factor taken along one edge")


def _has_a_shortcut(graph: Graph, link: "_Link", inner: set[Family]) -> bool:
    """Whether one of the variables lies between another and what is differentiated by that."""
    pairs = [(quantity_in(each.body), quantity_in(each.wrt)) for each in link.slopes]
    return any(
        family_of(body) in graph.below(between)
        for body, source in pairs
        if body and source and family_of(body) in inner
        for between in inner.intersection(graph.below(family_of(source)))
    )


def _at_entry(gradient: Term, wrt: Term) -> Term:
    return wrt.with_children([gradient, *wrt.children[1:]]) if is_op(wrt, "entry") else gradient


def _of_formula(tangent: Tangent, body: Term) -> Term:
    """The body's own formula is used, even if its family is held."""
    whole = quantity_in(body)
    node = tangent.graph.node_for(whole) if whole and whole != tangent.source else None
    if node is None:
        return tangent.moved(body)
    tangent.rests_on += node.rests_on
    return _at_entry(tangent.moved(node.formula, (family_of(node.quantity),)), body)


def _unworked(link: "_Link", term: Term, bound: tuple[Var, ...]) -> Iterator[tuple[Term, tuple[Var, ...]]]:
    """Each such derivative, or name for one, with the variables that are bound round it."""
    if term.names.isdisjoint(link.graph.symbols.slopes):
        return
    if isinstance(term, Var) or (isinstance(term, Call) and term.definition and not term.args):
        yield term, bound
    else:
        for child in term.children:
            yield from _unworked(link, child, (*bound, term.var) if isinstance(term, Bind) else bound)


@dataclass
class _Used:
    rests_on: list[Position] = field(default_factory=list)
    facts: list[Term] = field(default_factory=list)
    conditions: list[Term] = field(default_factory=list)

    def add(self, other: "_Used | Tangent") -> None:
        self.rests_on += other.rests_on
        self.facts += other.facts
        self.conditions += other.conditions if isinstance(other, _Used) else []


class _Link:
    def __init__(self, graph: Graph, claim: Term) -> None:
        self.graph, self.symbols, self.reading = graph, graph.symbols, blank_reading(graph.symbols)
        self.slopes: list[Slope] = []
        self.sums: list[Bind] = []
        self._survey(claim, 0)

    def _survey(self, term: Term, depth: int) -> None:
        if found := parts_of_slope(self.symbols, term):
            self.slopes.append(found)
            if found.weight:
                self._survey(found.weight, depth)
            return
        self.sums += [term] if isinstance(term, Bind) and term.op == "sum" else []
        if isinstance(term, Call) and term.definition and not term.args and depth < 2:
            self._survey(_opened(term), depth + 1)
        for child in term.children:
            self._survey(child, depth)

    def direct_parts(self, total: Term) -> Iterator[Term]:
        """In `∂V/∂r + ∂V/∂h · dh/dr`, the first summand leaves out the way through h. So does the first factor of
        each summand in `∂(y + z)/∂y · y' + ∂(y + z)/∂z · z'`."""
        products = [part.children for part in total.children if is_op(part, "mul")]
        chains = [[*filter(None, map(self._as_a_slope, factors))] for factors in products]
        for part in total.children:
            whole = self._as_a_slope(part)
            if whole and any(len(one) > 1 and (one[0].body, one[-1].wrt) == (whole.body, whole.wrt) for one in chains):
                yield part
        firsts = [(factors[0], one) for factors in products if (one := self._as_a_slope(factors[0]))]
        for part, own in firsts:
            is_written_out = is_op(own.body, "add", "mul", "div")
            if is_written_out and any(other.body == own.body and other.wrt != own.wrt for _, other in firsts):
                yield part

    def _as_a_slope(self, term: Term) -> Slope | None:
        return Slope(term.body, term.wrt) if isinstance(term, Diff) else parts_of_slope(self.symbols, term)

    def expanded(self, term: Term, used: _Used, depth: int) -> Term:
        """The term itself, if the chain rule says nothing of it."""
        if depth > MOST_DEPTH or term.names.isdisjoint(self.symbols.slopes):
            return term
        if isinstance(term, Var):
            own, found = _Used(), parts_of_slope(self.symbols, term)
            value = found and self._value(found, own, depth)
            if value is None or not fits(value) or shape_or_scalar(value) != term.shape:
                return term
            used.add(own)
            return value
        if isinstance(term, Call) and term.definition and not term.args:
            body = _opened(term)
            return term if (value := self.expanded(body, used, depth)) is body else value
        parts = [self.expanded(child, used, depth) for child in term.children]
        return term if all(a is b for a, b in zip(parts, term.children, strict=True)) else term.with_children(parts)

    def _value(self, wanted: Slope, used: _Used, depth: int) -> Term | None:
        source, body = quantity_in(wanted.wrt), quantity_in(wanted.body)
        if source is None or is_op(wanted.wrt, "entry"):
            return None
        inner = frozenset(family_of(whole) for each in self.slopes if (whole := quantity_in(each.wrt)))
        is_a_factor = body is not None and any(
            each.wrt == wanted.body and (outer := quantity_in(each.body)) and family_of(outer) != family_of(body)
            for each in self.slopes
        )
        if not (wanted.weight or is_a_factor) and body and not body.indices and shape_or_scalar(wanted.body) == SCALAR:
            with suppress(Unsupported):
                if (value := self._backwards(wanted.body, source, used, depth)) is not None:
                    return value
        with suppress(Unsupported, Recurs):
            return self._forwards(wanted, source, inner if is_a_factor or wanted.weight else frozenset(), used, depth)
        return None

    def _forwards(
        self, wanted: Slope, source: Quantity, held: frozenset[Family], used: _Used, depth: int
    ) -> Term | None:
        """From the formula of the body, with a symbol for each derivative that the formulas do not give."""
        body = quantity_in(wanted.body)
        if body and self.graph.node_for(body) is None:
            return None
        named = {family_of(whole) for each in self.slopes if each.wrt == source and (whole := quantity_in(each.body))}
        named -= {family_of(source)}

        def rate(quantity: Quantity) -> Term | None:
            is_plain = isinstance(quantity, Var) and quantity != source
            varies = family_of(quantity) in named or self.symbols.depends_on(quantity, source.name)
            varies |= quantity.name in _AS_OFTEN_FUNCTIONS and body is None and bool(named)
            if not (is_plain and varies) or (family_of(quantity) not in named and self.graph.node_for(quantity)):
                return None
            if self.graph.node_for(quantity) is None:
                return slope(self.reading, quantity, source)
            if Slope(quantity, source) not in self.slopes:
                return None
            return self.expanded(slope(self.reading, quantity, source), used, depth + 1)

        tangent = Tangent(self.graph, source, held, rate)
        moved = _of_formula(tangent, wanted.body)
        if tangent.step.name not in moved.names:
            return None
        used.add(tangent)
        weight = wanted.weight and self.expanded(wanted.weight, used, depth)
        return tangent.derivative(inner_product(weight, moved) if weight else moved)

    def _backwards(self, loss: Term, source: Quantity, used: _Used, depth: int) -> Term | None:
        """Σ ∂L/∂c · ∂c/∂x, over a cut c of the paths from x to L."""
        graph, named = self.graph, quantity_in(loss)
        others = [whole for each in self.slopes if each.body == loss and (whole := quantity_in(each.wrt))]
        others = [other for other in others if other != source]
        cut = frozenset(map(family_of, others)).intersection(graph.below(family_of(source)))
        has_formula = named is not None and graph.node_for(named) is not None
        if not has_formula:
            cut |= self._bypasses(loss, family_of(source), cut)
        while True:
            try:
                direct = Tangent(graph, source, cut)
                moved = _of_formula(direct, loss) if has_formula else ZERO
                parts = [part for family in sorted(cut) for part in self._through(loss, family, source, cut, used)]
                break
            except Recurs as recurs:
                if recurs.family in cut:
                    return None
                is_own = family_of(source) in graph.below(recurs.family) and family_of(source) not in cut
                cut |= {family_of(source) if is_own else recurs.family}
        summands = [self.expanded(part, used, depth + 1) for _, part in parts]
        left = [member for (member, old), new in zip(parts, summands, strict=True) if new is old]
        is_worked_out = not left and (bool(parts) or direct.step.name in moved.names)
        if not (is_worked_out or any(self._is_among(member, others, source) for member, _ in parts)):
            return None
        used.add(direct)
        if not has_formula:
            used.conditions.append(only_through(loss, source, [member for member, _ in parts]))
        return direct.derivative(app("add", *[moved] * (direct.step.name in moved.names), *summands))

    def _bypasses(self, loss: Term, source: Family, cut: frozenset[Family]) -> frozenset[Family]:
        """What is computed from the source by a way round the cut, and bears on a loss that has no formula."""
        graph = self.graph
        before = {family for family in graph.below(source, cut) if not cut.isdisjoint(graph.below(family))} - cut
        bearing = {family for member in cut for family in graph.below(member)}
        earlier = [quantity_in(each.wrt) for each in self.symbols.slopes.values() if each.body == loss]
        bearing.update(family_of(whole) for whole in earlier if whole)
        ways = {child for family in (source, *before) for child in graph.children.get(family, ())} - before - cut
        return frozenset(way for way in ways if cut and not bearing.isdisjoint([way, *graph.below(way)]))

    def _through(
        self, loss: Term, family: Family, source: Quantity, cut: frozenset[Family], used: _Used
    ) -> Iterator[tuple[Quantity, Term]]:
        """⟨∂L/∂c, c⟩, summed over the members c of the family that move."""
        nodes = self.graph.nodes.get(family, [])
        for node in [node for node in nodes if node.general][:1] or nodes:
            taken = source.names | node.formula.names | {var.name for var in node.general} | loss.names
            free = {var: fresh(var, taken) for var in node.general}
            node = _at(node, free)
            trial = Tangent(self.graph, source, cut)
            if trial.moved(node.formula) is node.formula:
                continue
            values = {var: value for var in free.values() if (value := _solved(var, trial.hits, source)) is not None}
            node, tangent = _at(node, values), Tangent(self.graph, source, cut)
            if any(self.graph.is_last(base) and offset > 0 for base, offset in map(shifted, node.quantity.indices)):
                continue
            part = inner_product(slope(self.reading, loss, node.quantity), tangent.moved(node.formula))
            for written, var in free.items():
                if var not in values:
                    part = Bind("sum", var, self._range(written, var, node), part)
            tangent.rests_on += node.rests_on
            used.add(tangent)
            yield node.quantity, part

    def _range(self, written: Var, var: Var, node: Node) -> Term:
        """That of the link's own sum over the family, if it has one that leaves out no members."""
        place = next(at for at, index in enumerate(node.quantity.indices) if var.name in index.names)
        for total in [total for total in self.sums if not is_cut_short(total.domain)]:
            for each in _Link(self.graph, total.body).slopes:
                whole = quantity_in(each.wrt)
                if whole and family_of(whole) == family_of(node.quantity) and whole.indices[place] == total.var:
                    return total.domain
        return implied_range(self.reading, written, instance(app("add", node.quantity, node.formula), {var: written}))

    def _is_among(self, member: Quantity, others: list[Quantity], source: Quantity) -> bool:
        summed = {total.var for total in self.sums if family_of(member) != family_of(source)}
        return any(
            family_of(other) == family_of(member)
            and all(
                shifted(mine) == shifted(theirs) or theirs in summed or not mine.names <= source.names
                for mine, theirs in zip(member.indices, other.indices, strict=True)
            )
            for other in others
        )


def _opened(use: Call) -> Term:
    definition = use.definition
    return instance(definition.body, dict(zip(definition.indices, use.indices, strict=False))) if definition else use


def _at(node: Node, values: dict[Var, Term] | dict[Var, Var]) -> Node:
    quantity = replace(node.quantity, indices=instance(Var("#member", node.quantity.indices), values).children)
    return node._replace(quantity=quantity, formula=instance(node.formula, values))


def _solved(var: Var, hits: list[tuple[Term, ...]], source: Quantity) -> Term | None:
    """The one value of an index at which the formula holds the source, as l + 1 is in `z_l = W_l a_{l−1}`."""
    for place, wanted in enumerate(source.indices):
        found = {shifted(indices[place]) for indices in hits}
        if len(found) == 1 and (only := found.pop())[0] == var:
            return app("add", wanted, num(-only[1])) if only[1] else wanted
    return None
