"""What a proof knows at one point: the domains of its symbols, its assumptions, and the names that LaTeX may use."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from symbolic_logit.authoring.assumptions import known_of
from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.from_sympy import from_sympy, symbols_in
from symbolic_logit.document import Hedge
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.operators import is_op, is_proposition
from symbolic_logit.terms.shapes import shape_of
from symbolic_logit.terms.substitute import bound_variable
from symbolic_logit.terms.term import Bind, Call, Num, Shape, Term, Var

Key = tuple[str, int]
"""A name and its number of subscripts, or -1 for an uninterpreted function."""


class Scope:
    def __init__(self) -> None:
        self.ranges: dict[Var, Term] = {}
        """For each declared index, what it runs over."""
        self.results: dict[str, Shape] = {}
        """For each unnamed function, the shape of its value."""
        self._domains: list[tuple[Key, Term]] = []
        self._assumed: list[Term] = []
        self._named: list[Var | Call] = []
        self._symbols: set[Any] = set()
        self._unstated: dict[Key, str] = {}

    def declare(self, typical: Var | Call, facts: Sequence[Term]) -> None:
        self._refuse_namesake(typical, self._named)
        self._named.append(typical)
        self._domains += [(_key(typical), fact) for fact in facts]

    def define(self, typical: Call) -> None:
        """A later definition may replace an earlier one, but no symbol."""
        self._refuse_namesake(typical, [other for other in self._named if isinstance(other, Var)])
        self._named.append(typical)

    def assume(self, fact: Term) -> None:
        self._assumed.append(fact)

    def domain_of(self, var: Var) -> list[Term]:
        return [fact for key, fact in self._domains if key == _key(var)]

    def side(self, value: Any) -> Term:
        """From SymPy or from LaTeX."""
        if isinstance(value, str):
            from symbolic_logit.authoring.latex_sides import read_latex  # most proofs do without the parser

            term = read_latex(value, self._named, self.ranges, self.results)
        else:
            term = from_sympy(value)
            for symbol in sorted(symbols_in(value) - self._symbols, key=str):
                self._adopt(symbol)
        shape_of(term)
        return term

    def fact(self, value: Any) -> Term:
        term = self.side(value)
        if not is_proposition(term):
            raise AuthoringError(f"an assumption is a relation, such as x > 0 or Eq(x, 1), not {to_latex(term)}")
        return term

    def assumptions(self, claim: Term, given: Sequence[Term]) -> tuple[Term, ...]:
        """The domain of each symbol that the claim involves, the assumptions connected to it, and `given`."""
        about: dict[Key, list[Term]] = {}
        for key, fact in [*self._domains, *[(key, each) for each in self._assumed for key in _keys(each)]]:
            about.setdefault(key, []).append(fact)
        queue, found = list(_keys(claim).union(*map(_keys, given))), set[Term]()
        while queue:
            for fact in about.pop(queue.pop(), ()):
                queue += () if fact in found else _keys(fact)
                found.add(fact)
        # That a parameter is a random variable decides what its argument means under a mean.
        parameters = _parameters(claim)
        found.update(fact for key, fact in self._domains if key in parameters and is_op(fact, "random"))
        facts = [fact for _, fact in self._domains if fact in found]
        facts += [fact for fact in self._assumed if fact in found or not _keys(fact)]
        return tuple(dict.fromkeys([*facts, *given]))

    def hedges(self, goal: Goal) -> tuple[Hedge, ...]:
        """Why a counterexample would show nothing, if it would not."""
        keys = _keys(goal.claim).union(*map(_keys, goal.assumptions))
        lost = [text for key, text in self._unstated.items() if key in keys]
        return tuple(Hedge(f"{text}, which a counterexample cannot be held to") for text in lost[:1])

    def _adopt(self, symbol: Any) -> None:
        """A symbol made by SymPy brings SymPy's assumptions. To SymPy, namesakes with other assumptions differ."""
        named, known = from_sympy(symbol), known_of(symbol)
        if not isinstance(named, Var | Call):
            return
        for other in self._symbols:
            if from_sympy(other) == named and known_of(other) != known:
                raise AuthoringError(f"two symbols with different assumptions are both called {symbol}")
        self._symbols.add(symbol)
        self._domains += [(_key(named), fact) for fact in known.facts]
        if known.unstated:
            self._unstated[_key(named)] = f"SymPy assumes {', '.join(known.unstated)} of {symbol}"
        if isinstance(named, Var) and not any(_spelling(other) == _spelling(named) for other in self._named):
            self._named.append(named)

    def _refuse_namesake(self, typical: Var | Call, others: Sequence[Var | Call]) -> None:
        if any(_spelling(other) == _spelling(typical) for other in others):
            raise AuthoringError(f"the name {typical.name} is taken already")


def _spelling(typical: Var | Call) -> tuple[str, int, bool]:
    """What a reader would take for one and the same symbol."""
    is_function = isinstance(typical, Call) and bool(typical.args)
    if len(typical.indices) == 1 and isinstance(typical.indices[0], Num):
        return (f"{typical.name}_{{{typical.indices[0].value}}}", 0, is_function)
    return (typical.name, len(typical.indices), is_function)


def _key(typical: Var | Call) -> Key:
    return (typical.name, len(typical.indices) if isinstance(typical, Var) else -1)


@lru_cache(maxsize=4096)
def _keys(term: Term) -> frozenset[Key]:
    """The free symbols, through definitions. Unlike `Term.names`, this tells `y` from `y_i`."""
    return frozenset(_free(term))


@lru_cache(maxsize=4096)
def _parameters(term: Term) -> frozenset[Key]:
    """Those of the definitions that it uses."""
    parts, own = term.children, frozenset[Key]()
    if isinstance(term, Call) and term.definition:
        parts, own = (*parts, term.definition.body), frozenset(map(_key, term.definition.params))
    return own.union(*map(_parameters, parts))


def _free(term: Term) -> Iterator[Key]:
    if isinstance(term, Call) and term.definition:
        params = (*term.definition.indices, *term.definition.params)
        yield from _keys(term.definition.body) - {_key(param) for param in params if not param.indices}
    elif isinstance(term, Var | Call):
        yield _key(term)
    bound, outside = bound_variable(term), 0 if isinstance(term, Bind) else 1
    for place, child in enumerate(term.children):
        yield from _keys(child) - ({_key(bound)} if bound and place != outside else set())
    for size in term.shape if isinstance(term, Var) else ():
        yield from _keys(size)
