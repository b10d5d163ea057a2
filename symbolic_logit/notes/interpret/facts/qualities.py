"""Sentences that tie several symbols together: "f is L-smooth", "u is an eigenvector of S with eigenvalue λ"."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations
from typing import NamedTuple

from symbolic_logit.document import Premise, Use
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.naming.names import index_terms
from symbolic_logit.latex.naming.scripts import symbol_of
from symbolic_logit.latex.naming.standard import KRONECKER
from symbolic_logit.latex.parser import Read, blank_reading
from symbolic_logit.latex.syntax import Node, factors_of, items_of, scripts_of
from symbolic_logit.notes.prose.attributes import is_attached, is_limited
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import pattern
from symbolic_logit.notes.scope import properties
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import encloses
from symbolic_logit.notes.scope.properties import Property, Quality, Statement, for_all_arguments, uses_in
from symbolic_logit.terms.matching import Equation, fits
from symbolic_logit.terms.operators import COMPARISONS, app, is_op, unquantified
from symbolic_logit.terms.term import ONE, App, Call, Term, Var, walk

MOST_PROPERTIES = 24
_FUNCTIONS = frozenset({*"fghFJR", r"\ell", r"\phi", r"\psi", r"\varphi"})
_WITH_A_CONSTANT = (Quality.STRONGLY_CONVEX, Quality.SMOOTH, Quality.LIPSCHITZ)


class Named(NamedTuple):
    """A symbol of the present sentence, and what the words next to it call it."""

    var: Var
    sentence: int
    qualities: frozenset[Quality]
    is_a_constant: bool = False
    """The words follow it with a hyphen, as in "L-smooth"."""
    is_local: bool = False
    """They hold on a region only."""


def named_in(knowledge: Knowledge, context: Context, items: Sequence[Node]) -> Named | None:
    """The last of a list. Of `u_1, …, u_D` and of `{u_k}` it is any member."""
    reading, [node, *_] = blank_reading(knowledge.symbols), factors_of(items[-1]) or [items[-1]]
    if (family := scripts_of(node)[0]).is_a("group", r"\{ \}") and family.parts[0]:
        return named_in(knowledge, context, items_of(family.parts[0]))
    symbol = symbol_of(reading, node) if node else None
    if symbol is None or symbol.power or context.is_denied:
        return None
    hyphenated = pattern("qualities", "hyphenated").match(context.after)
    before = pattern("qualities", "before").search(context.lead[-80:])
    after = hyphenated or pattern("qualities", "after").match(context.after[:120])
    after = after if (hyphenated or not is_attached(context.lead)) and not context.is_in_a_goal else None
    words = " ".join(match[0] for match in (before, after) if match)
    is_denied = bool(pattern("qualities", "denied").search(words))
    if is_denied or any(pattern("qualities", one).search(words) for one in ("convex", "concave")):
        _forget_its_bend(knowledge, symbol.name, "" if is_denied else words)
    words = "" if is_denied else pattern("phrases", "weakened").sub("", words)
    found = frozenset(quality for quality in Quality if words and pattern("qualities", quality.value).search(words))
    is_local = bool(after and is_limited(context.after, after.end()))
    var, first = Var(symbol.name, index_terms(reading, symbol)), symbol_of(reading, items[0]) if items[0] else None
    if first and not var.indices and symbol.name.startswith(first.name + "_") and len(index_terms(reading, first)) == 1:
        var = Var(first.name, (Var("k"),))
    return Named(var, context.sentence, found, bool(hyphenated), is_local)


def _forget_its_bend(knowledge: Knowledge, name: str, words: str) -> None:
    """That it is convex, or concave, unless the words say the same again."""
    ended = {f"${name}$ is {one}" for one in ("convex", "concave") if not pattern("qualities", one).search(words)}
    knowledge.properties = [each for each in knowledge.properties if each.words not in ended]


def learn(knowledge: Knowledge, sentence: Sequence[Named]) -> None:
    """From the symbols of a sentence so far. What it has said already is replaced."""
    said = [*_of_functions(sentence), *_of_matrices(knowledge, sentence)]
    for name, words, statement in said:
        _keep(knowledge, name, words, statement)
    for each in sentence:
        if Quality.ORTHONORMAL in each.qualities and len(each.var.indices) == 1 and not is_capital(each.var.name):
            _keep_orthonormal(knowledge, each.var.name)


def _keep_orthonormal(knowledge: Knowledge, name: str) -> None:
    knowledge.special.setdefault(name, "orthonormal")  # An earlier equation may bring in further members.
    if (name, 1) not in knowledge.symbols.shapes:
        knowledge.symbols.guess((name, 1), (knowledge.symbols.new_size(), ONE))
    _keep(knowledge, name, f"the ${name}_i$ are orthonormal", properties.is_orthonormal, Use.FACT)


def _keep(knowledge: Knowledge, name: str, words: str, statement: Statement, use: Use = Use.GIVEN) -> None:
    passages = knowledge.passages
    others = [
        each
        for each in knowledge.properties[-MOST_PROPERTIES:]
        if (each.name, each.words, each.use) != (name, words, use)
    ]
    knowledge.properties = [
        *others,
        Property(
            name, words, statement, knowledge.position, passages.lease or passages.section, use, knowledge.sentence
        ),
    ]


def keep_diagonal(knowledge: Knowledge, name: str) -> None:
    knowledge.special.pop(name, None)
    _keep(knowledge, name, f"${name}$ is diagonal", properties.is_diagonal)


def _of_functions(sentence: Sequence[Named]) -> Iterator[tuple[str, str, Statement]]:
    functions = {
        each.var.name for each in sentence if letter_of(each.var.name) in _FUNCTIONS and not each.is_a_constant
    }
    for each in sentence if len(functions) == 1 else ():
        [name] = functions
        is_of_it = (each.is_a_constant or each.var.name == name) and not each.is_local
        for quality in sorted(each.qualities) if is_of_it else ():
            if quality in (Quality.CONVEX, Quality.CONCAVE) or (quality in _WITH_A_CONSTANT and each.is_a_constant):
                words = f"${name}$ is {quality.replace('_', ' ')}"
                yield name, words, partial(properties.of_a_function, quality, each.var if each.is_a_constant else ONE)


def _of_matrices(knowledge: Knowledge, sentence: Sequence[Named]) -> Iterator[tuple[str, str, Statement]]:
    vectors, values = (
        [each.var for each in sentence if quality in each.qualities]
        for quality in (Quality.EIGENVECTOR, Quality.EIGENVALUE)
    )
    capitals = [each for each in sentence if is_capital(each.var.name) and each.var not in (*vectors, *values)]
    for each in capitals:
        if Quality.DIAGONAL in each.qualities:
            keep_diagonal(knowledge, each.var.name)
    if len({each.var.name for each in capitals}) != 1 or len({var.name for var in values}) != 1:
        return
    name, value, symbols = capitals[0].var.name, values[-1], knowledge.symbols
    vectors = [var for var in vectors if var.name != value.name and not is_capital(var.name)]
    if is_capital(value.name) or (not vectors and not value.indices):
        return
    if (name, 0) not in symbols.values:
        size = symbols.new_size()
        shape = symbols.shape((name, 0)) or (size, size)
        symbols.unify(*shape)
        if (name, 0) not in symbols.shapes:
            symbols.guess((name, 0), shape)
    for var in (*vectors, value):
        knowledge.special.pop(var.name, None)
    if len(vectors) == 1 and vectors[0].indices == value.indices:
        key, rows = (vectors[0].name, len(value.indices)), (symbols.shape((name, 0)) or (symbols.new_size(),))[0]
        symbols.unify(rows, symbols.shapes.setdefault(key, (rows, ONE))[0])
        yield name, f"${vectors[0].name}$ is an eigenvector", partial(properties.has_eigenvector, vectors[0], value)
        if len(value.indices) == 1 and isinstance(value.indices[0], Var):
            of_each = partial(properties.has_eigenvectors, vectors[0], value)
            _keep(knowledge, name, f"${vectors[0].name}$ is an eigenvector", of_each, Use.FACT)
    elif not vectors:
        is_symmetric = Quality.SYMMETRIC in capitals[0].qualities or _is_symmetric(knowledge, name)
        yield name, f"the eigenvalues of ${name}$", partial(properties.has_eigenvalues, value.name, is_symmetric)


def _is_symmetric(knowledge: Knowledge, name: str) -> bool:
    facts = [fact.term for fact in knowledge.facts.about(name) if fact.term.children]
    return any(
        getattr(fact.children[0], "name", "") == name
        and (
            is_op(fact, "definite", "semidefinite")
            or fact == app("=", fact.children[0], app("transpose", fact.children[0]))
        )
        for fact in facts
    )


def assume_for_all(knowledge: Knowledge, read: Read) -> None:
    """An assumption that its sentence makes for all arguments."""
    granted = [fact.term for fact in knowledge.granted(read.term) if fact.until is None]
    fact = for_all_arguments(read.term, [*knowledge.facts.passing(knowledge.sentence), *granted])
    if fact is not read.term and is_op(read.term, *COMPARISONS) and not knowledge.is_in_a_region(read.term):
        for name in sorted({part.name for part in walk(fact) if isinstance(part, Call) and not part.definition})[:1]:
            _keep(
                knowledge, name, f"what is assumed of ${name}$ on line {knowledge.position.line}", partial(_just, fact)
            )


def follow_orthonormal(knowledge: Knowledge, relation: Term) -> None:
    """`uᵢᵀuⱼ = δᵢⱼ` is said of so many vectors as there are, and not of one for every integer."""
    match relation:
        case App("=", (App("mul", (App("transpose", (Var() as one,)), Var() as other)), Call() as delta)):
            is_a_family = one.name == other.name and (*one.indices, *other.indices) in permutations(delta.indices)
            if is_a_family and one != other and delta.definition is KRONECKER:
                for fact in knowledge.facts.about(one.name):
                    if unquantified(fact.term) == relation and not fact.firm:
                        knowledge.facts.remove(fact)
                _keep_orthonormal(knowledge, one.name)


def _just(fact: Term, *_: Term) -> Iterator[Term]:
    yield fact


def premises(knowledge: Knowledge, claim: Term) -> Iterator[Premise]:
    for each in reversed(knowledge.properties):
        uses = uses_in(claim, each.name) if encloses(each.lease, knowledge.symbols.passage) else []
        for fact in filter(fits, (knowledge.current(fact) for use in uses for fact in each.statement(use, claim))):
            if each.use is Use.FACT:
                yield Premise(fact, each.use, each.words, (each.position,))
                continue
            first, *others = fact.children if is_op(fact, "and") else (fact,)
            indices = frozenset(
                i
                for var in walk(first)
                if isinstance(var, Var)
                for i in var.indices
                if isinstance(i, Var) and i.name in first.names
            )
            relation = Equation(first.children[0], first.children[1], indices) if is_op(first, "=") else first
            yield Premise(relation, Use.GIVEN, each.words, (each.position,), tuple(others))
