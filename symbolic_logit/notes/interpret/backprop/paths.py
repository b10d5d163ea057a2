"""The chain rule where no formula ties the quantities together: ∂f/∂a = ∂f/∂u ∂u/∂a + ∂f/∂v ∂v/∂a."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.calculus.slopes import parts_of_slope, quantity_in, slope
from symbolic_logit.latex.parser import blank_reading
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.symbols import Slope, Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.notes.scope.graph import Graph, family_of
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import app, is_op, literal
from symbolic_logit.terms.term import ONE, App, Bind, Call, Term, Var, walk
from symbolic_logit.terms.wholes import is_cut_short


def only_through(loss: Term, source: Term, cut: Sequence[Term]) -> Term:
    """The condition, in words."""
    body, variable = to_latex(loss), to_latex(source)
    through = ", ".join(dict.fromkeys(map(to_latex, cut)))
    words = rf"{body} \text{{ is differentiable, and depends on }} {variable}"
    return App("=", (ONE, Var(rf"{words} \text{{ only through }} {through}", look="opaque")), look="bare")


def along_paths(graph: Graph, claim: Term) -> Iterator[Premise]:
    """Each summand has to lead from the one quantity to the other, and no way that is known may be missing."""
    if not is_op(claim, "="):
        return
    left, right, counters = _within_sums(*claim.children)
    for whole, other in ((left, right), (right, left)):
        wanted = parts_of_slope(graph.symbols, whole)
        if wanted is None or wanted.weight or quantity_in(whole) is None:
            continue
        summands = dict.fromkeys(map(_bare, other.children if is_op(other, "add") else (other,)))
        paths = [_path(graph.symbols, wanted, summand, frozenset()) for summand in summands]
        broken = [summand for summand, path in zip(summands, paths, strict=True) if path is None]
        if mended := _mended(graph.symbols, wanted, broken[0], len(paths) > 1) if len(broken) == 1 else None:
            summands = dict.fromkeys(mended if summand == broken[0] else summand for summand in summands)
            paths = [_path(graph.symbols, wanted, summand, frozenset()) for summand in summands]
        between = [quantity for path in paths for quantity in path or ()]
        if all(paths) and len(set(map(str, paths))) == len(paths) and not _misses_a_way(graph, wanted, between):
            equation = Equation(whole, app("add", *summands), counters)
            condition = only_through(wanted.body, wanted.wrt, [path[-1] for path in paths if path])
            if fits(equation.claim):
                yield Premise(
                    equation, Use.FORMULA, "the chain rule", (), conditions=(condition,), corrects=bool(mended)
                )


def _within_sums(left: Term, right: Term) -> tuple[Term, Term, frozenset[Var]]:
    """The terms of two sums over one range, which may have a factor in common, with their indices."""
    is_scaled = is_op(left, "mul") and is_op(right, "mul") and left.children[:-1] == right.children[:-1]
    if is_scaled and is_op(left.children[-1], "sum"):
        return _within_sums(left.children[-1], right.children[-1])
    if (
        isinstance(left, Bind)
        and isinstance(right, Bind)
        and left.op == "sum"
        and replace(left, body=right.body) == right
    ):
        one, other, counters = _within_sums(left.body, right.body)
        return one, other, counters | {left.var}
    return left, right, frozenset()


def _mended(symbols: Symbols, wanted: Slope, summand: Term, has_kin: bool) -> Term | None:
    """The product with the one factor that would close its path, where the derivative in that place is upside down or
    has another index. Another name may be a synonym, as ŷ is for a, unless other summands (`has_kin`) end rightly.
    """
    if isinstance(summand, Bind) and summand.op == "sum":
        body = _mended(symbols, wanted, summand.body, has_kin)
        return replace(summand, body=body, span=None) if body else None
    factors = [parts_of_slope(symbols, factor) for factor in summand.children] if is_op(summand, "mul") else []
    slopes = [factor for factor in factors if factor and not factor.weight]
    for place, wrong in reversed(list(enumerate(slopes))) if len(slopes) == len(factors) > 1 else ():
        others = [*slopes[:place], *slopes[place + 1 :]]
        tops, bottoms = [wanted.wrt, *[one.body for one in others]], [wanted.body, *[one.wrt for one in others]]
        starts = [one for one in bottoms if not any(_is_same(one, other) for other in tops)]
        ends = [one for one in tops if not any(_is_same(one, other) for other in bottoms)]
        if len(starts) == len(ends) == 1:
            is_turned = _is_same(wrong.body, ends[0]) and _is_same(wrong.wrt, starts[0])
            is_misnumbered = _is_akin(wrong.body, starts[0]) and _is_akin(wrong.wrt, ends[0])
            if is_turned or is_misnumbered or (has_kin and _is_same(wrong.body, starts[0]) and ends[0] == wanted.wrt):
                with suppress(Unreadable):
                    due = slope(blank_reading(symbols), replace(starts[0], span=None), replace(ends[0], span=None))
                    return summand.with_children([*summand.children[:place], due, *summand.children[place + 1 :]])
    return None


def _bare(summand: Term) -> Term:
    """Without its sign and its numbers, which the chain rule does not have."""
    if is_op(summand, "neg"):
        return _bare(summand.children[0])
    kept = [part for part in summand.children if literal(part) is None] if is_op(summand, "mul") else []
    return summand.with_children(kept) if kept else summand


def _factors(symbols: Symbols, term: Term) -> list[Slope | None]:
    if is_op(term, "mul", "hadamard", "transpose"):
        return [factor for child in term.children for factor in _factors(symbols, child)]
    found = parts_of_slope(symbols, term)
    return [*_factors(symbols, found.weight), found] if found and found.weight else [found]


def _path(symbols: Symbols, wanted: Slope, summand: Term, bound: frozenset[str]) -> list[Term] | None:
    """The quantities between the two, in order."""
    if isinstance(summand, Bind) and summand.op == "sum":
        if is_cut_short(summand.domain) and summand.domain.names.isdisjoint(
            _indices(wanted.body) | _indices(wanted.wrt)
        ):
            return None
        path = _path(symbols, wanted, summand.body, bound | {summand.var.name})
        return path if path and any(summand.var.name in _indices(part) for part in path) else None
    factors, path, last = _factors(symbols, summand), list[Term](), wanted.body
    while factors:
        following = next((factor for factor in factors if factor and _is_same(factor.body, last)), None)
        if following is None:
            return None
        factors.remove(following)
        path.append(last := following.wrt)
    known = bound | _indices(wanted.body) | _indices(wanted.wrt)
    return path[:-1] if last == wanted.wrt and all(_indices(part) <= known for part in path) else None


def _is_same(one: Term, other: Term) -> bool:
    """`f(u, v)` and `f` are one quantity."""
    named = isinstance(one, Var | Call) and isinstance(other, Var | Call)
    return one == other or (named and (one.name, one.indices) == (other.name, other.indices))  # type: ignore[attr-defined]


def _is_akin(one: Term, other: Term) -> bool:
    wholes = [whole for part in (one, other) if (whole := quantity_in(part))]
    return len(wholes) == 2 and family_of(wholes[0]) == family_of(wholes[1]) and type(one) is type(other)


def _indices(term: Term) -> frozenset[str]:
    whole = quantity_in(term)
    place = term.children[1:] if is_op(term, "entry") else ()
    return frozenset().union(*[index.names for index in (*place, *(whole.indices if whole else ()))])


def _misses_a_way(graph: Graph, wanted: Slope, between: list[Term]) -> bool:
    """Whether the body is known to depend on some other quantity that is known to depend on the variable."""
    body, source = quantity_in(wanted.body), quantity_in(wanted.wrt)
    if body is None or source is None:
        return False
    pairs = [(quantity_in(each.body), quantity_in(each.wrt)) for each in graph.symbols.slopes.values()]
    edges = {(one.name, other.name) for one, other in pairs if one and other}
    edges.update((child[0], parent[0]) for parent, children in graph.children.items() for child in children)
    edges.update((name, other) for name, others in graph.symbols.dependent.items() for other in others)
    if node := graph.node_for(body):
        edges.update((body.name, part.name) for part in walk(node.formula) if isinstance(part, Var | Call))
    on_the_way = {whole.name for part in between if (whole := quantity_in(part))}
    ways = {way for name, way in edges if name == body.name and (way, source.name) in edges} - {body.name, source.name}
    passed = {way for way in ways for name in on_the_way if (name, way) in edges or (way, name) in edges}
    is_bypassed = any(family_of(source) in graph.below((name, len(source.indices))) for name in on_the_way)
    return bool(ways - on_the_way - passed) or (is_bypassed and not source.indices)
