"""A formula with one quantity moved by a step, and all that is computed from that moved with it.

The derivative by the step, at 0, is a term that the kernel can work out.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from symbolic_logit.document import Position
from symbolic_logit.latex.calculus.slopes import Quantity, inner_product, mentioned, quantity_in, slope
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.notes.scope.graph import Family, Graph, family_of
from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.matching import instance, shifted
from symbolic_logit.terms.operators import app, delta, is_op, minus
from symbolic_logit.terms.substitute import fresh, substitute
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Bind, Call, Diff, Prob, Term, Var
from symbolic_logit.terms.varying import hidden_in

MOST_STEPS = 400


class Recurs(Exception):
    """The formulas lead back to an earlier member of this family, with no end in sight."""

    def __init__(self, family: Family) -> None:
        self.family = family


@dataclass
class Tangent:
    graph: Graph
    source: Quantity
    held: frozenset[Family] = frozenset()
    """These stay as they are, but for the source itself."""
    rate: Callable[[Quantity], Term | None] = lambda _: None
    """The derivative of a quantity by the source, where it is to stay a symbol."""
    hits: list[tuple[Term, ...]] = field(default_factory=list)
    """The indices of the members of the source's family that were met."""
    facts: list[Term] = field(default_factory=list)
    rests_on: list[Position] = field(default_factory=list)
    work: int = 0

    @property
    def step(self) -> Var:
        return Var("#step", (), shape_or_scalar(self.source))

    def derivative(self, moved: Term) -> Term:
        step = self.step
        return Diff(moved, step, ZERO if step.shape == SCALAR else app("mul", ZERO, app("ones", *step.shape)))

    def moved(self, term: Term, path: tuple[Family, ...] = (), binders: tuple[Bind, ...] = ()) -> Term:
        """The term itself, if nothing in it moves. Raises Recurs and Unsupported."""
        self.work += 1
        if self.work > 10 * MOST_STEPS:
            raise Unsupported("too large a graph")
        if not is_op(term, "entry") and (quantity := quantity_in(term)):
            return self._quantity(quantity, path, binders)
        if isinstance(term, Bind):
            return self._under(term, path, binders)
        if isinstance(term, Call) and term.definition and self._is_inside(term):
            own = (*term.definition.indices, *term.definition.params)
            return self.moved(instance(term.definition.body, dict(zip(own, term.children, strict=True))), path, binders)
        if isinstance(term, Call | Prob) and isinstance(self.source, Var) and hidden_in(term, self.source, True):
            return self._by_its_slope(term, binders)
        fixed = len(term.indices) if isinstance(term, Call) else 0
        count = 1 if is_op(term, "entry") else len(term.children)
        parts = [self.moved(x, path, binders) if fixed <= at < count else x for at, x in enumerate(term.children)]
        if all(new is old for new, old in zip(parts, term.children, strict=True)):
            return term
        if isinstance(term, Prob) or (isinstance(term, Diff) and term.at is None):
            raise Unsupported("a derivative through a probability or another derivative")
        return term.with_children(parts)

    def _by_its_slope(self, term: Term, binders: tuple[Bind, ...]) -> Term:
        """`h_w(x)` moves with each `w_j`, in a way that no formula shows."""
        if self.step.shape != SCALAR or not all(is_op(binder.domain, "range") for binder in binders):
            raise Unsupported("nothing says how it moves")
        return app("add", term, app("mul", slope(blank_reading(self.graph.symbols), term, self.source), self.step))

    def _is_inside(self, call: Call) -> bool:
        """Whether a function's own formula holds something that may move."""
        definition = call.definition
        names = mentioned(definition.body) - {var.name for var in definition.params} if definition else frozenset()
        return self.source.name in names or any(name in self.graph.symbols.recurrent for name in names)

    def _under(self, term: Bind, path: tuple[Family, ...], binders: tuple[Bind, ...]) -> Term:
        taken = frozenset().union(*[index.names for index in self.source.indices])
        apart = term
        if term.var.name in taken:
            var = fresh(term.var, taken | term.body.names)
            apart = Bind(term.op, var, term.domain, *[substitute(x, {term.var: var}) for x in term.children[1:]])
        if apart.var == self.source:
            return term
        body = self.moved(apart.body, path, (*binders, apart))
        return term if body is apart.body else apart.with_children([apart.domain, body, *apart.children[2:]])

    def _quantity(self, quantity: Quantity, path: tuple[Family, ...], binders: tuple[Bind, ...]) -> Term:
        family, moved = family_of(quantity), list[Term]()
        if family == family_of(self.source) and shape_or_scalar(quantity) == self.step.shape:
            share = self._share(quantity, binders)
            if share == ONE:
                return app("add", quantity, self.step)
            moved += [] if share == ZERO else [app("mul", share, self.step)]
        if family not in self.held and not self._is_earlier(quantity):
            moved += self._through(quantity, path, binders)
        return app("add", quantity, *moved) if moved else quantity

    def _through(self, quantity: Quantity, path: tuple[Family, ...], binders: tuple[Bind, ...]) -> list[Term]:
        """How much its formula moves it."""
        family, symbols = family_of(quantity), self.graph.symbols
        if (rate := self.rate(quantity)) is not None:
            if self.step.shape == SCALAR or shape_or_scalar(quantity) != SCALAR:
                return [app("mul", rate, self.step)]
            return [inner_product(rate, self.step)]
        if (node := self.graph.node_for(quantity)) is None:
            if looks(quantity, "opaque") or symbols.depends_on(quantity, self.source.name):
                raise Unsupported("nothing says how it moves")
            return []
        if isinstance(quantity, Var) and family not in self.graph.below(family_of(self.source)):
            return []
        if family in path:
            raise Recurs(family)
        after = self.moved(node.formula, (*path, family), binders)
        if after is node.formula:
            return []
        self.rests_on += node.rests_on
        return [minus(after, node.formula)]

    def _share(self, member: Quantity, binders: tuple[Bind, ...]) -> Term:
        """Whether it is the source, as a product of Kronecker's δ."""
        factors, facts = [], []
        for mine, theirs in zip(member.indices, self.source.indices, strict=True):
            (base, offset), (other, other_offset) = shifted(mine), shifted(theirs)
            if base == other and offset == other_offset:
                continue
            if base == other or (self.graph.is_last(base) and not self.graph.is_last(other)):
                return ZERO  # A layer that goes by another name than the last is an earlier one.
            factors.append(delta(mine, theirs))
            ranges = [each.domain for each in binders if each.var == mine and is_op(each.domain, "range")]
            facts += [app("in", theirs, domain) for domain in ranges[-1:] if isinstance(theirs, Var)]
        self.hits.append(member.indices)
        self.facts += facts
        return app("mul", *factors) if factors else ONE

    def _is_earlier(self, quantity: Quantity) -> bool:
        """A recurrence runs forwards, so what comes before the source does not depend on it."""
        family = family_of(quantity)
        if not quantity.indices or not self.source.indices or family not in self.graph.below(family):
            return False
        (base, offset), (other, other_offset) = shifted(quantity.indices[0]), shifted(self.source.indices[0])
        return base == other and (
            offset < other_offset or (offset == other_offset and family == family_of(self.source))
        )
