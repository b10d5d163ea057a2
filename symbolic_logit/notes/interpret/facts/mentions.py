"""What the words round a symbol make of it: a shape, or a fact such as `AᵀA = I`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from string import ascii_lowercase

from symbolic_logit.latex.chains import Chain
from symbolic_logit.latex.naming.families import for_the_family
from symbolic_logit.latex.naming.letters import emboldened, is_capital, letter_of
from symbolic_logit.latex.naming.names import IDENTITIES
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.parser import blank_reading, read
from symbolic_logit.latex.reading import shape_or_scalar
from symbolic_logit.latex.syntax import DOTS, EMPTY, Node, core_of, items_of, nodes, scripts_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import GREEK
from symbolic_logit.notes.interpret.facts import meanings, qualities, withdrawing
from symbolic_logit.notes.interpret.facts.denoting import Denoting
from symbolic_logit.notes.interpret.facts.moments import Described
from symbolic_logit.notes.interpret.grounds import objectives
from symbolic_logit.notes.interpret.purpose.assuming import GOAL_LASTS
from symbolic_logit.notes.prose.attributes import Attribute, Said, is_attached, said_after, said_before
from symbolic_logit.notes.prose.sentences import Context
from symbolic_logit.notes.prose.words import FORMULA, Cue, pattern
from symbolic_logit.notes.scope import lapsing
from symbolic_logit.notes.scope.heads import head_of
from symbolic_logit.notes.scope.knowledge import Knowledge, may_count
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.operators import INFINITY, INTEGERS, REALS, app, is_op, num
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, Prob, Term, Var

_DIMENSIONS = re.compile(r"\s*(\d{1,9}|[a-zA-Z])\s*\\times\s*(\d{1,9}|[a-zA-Z])\s*")
_SPACE = re.compile(r"\s*\\(?:mathbb\s*\{?R\}?|R|RR|reals)(?:\^\{?\w+\}?)?\s*")
_OF_A_NEW_NAME = frozenset({Attribute.RANDOM, Attribute.REAL})
_MOST_LISTED = 10
_PARAMETERS = {name for letter in (*GREEK, "w", "W") for name in (letter, *emboldened(letter))}
_OF_SQUARES = frozenset(
    {Attribute.SQUARE, Attribute.SYMMETRIC, Attribute.DEFINITE, Attribute.SEMIDEFINITE}
    | {Attribute.INVERTIBLE, Attribute.ORTHOGONAL, Attribute.IDEMPOTENT, Attribute.SKEW}
)


def _facts(attribute: Attribute, value: Term) -> list[Term]:
    rows, columns = shape = shape_or_scalar(value)
    turned, is_square = app("transpose", value), rows == columns != ONE
    match attribute:
        case Attribute.UNIT if is_vector(shape) and columns == ONE:
            return [app("=", app("mul", turned, value), ONE)]
        case Attribute.SYMMETRIC if is_square:
            return [app("=", value, turned)]
        case Attribute.SKEW if is_square:
            return [app("=", turned, app("neg", value))]
        case Attribute.DEFINITE | Attribute.SEMIDEFINITE if is_square:
            return [app(attribute.value, value)]
        case Attribute.INVERTIBLE if is_square:
            return [app("!=", app("det", value), ZERO)]
        case Attribute.ORTHOGONAL if is_square:
            return [app("=", app("mul", *pair), app("identity", rows)) for pair in ((turned, value), (value, turned))]
        case Attribute.ORTHONORMAL_COLUMNS if ONE not in shape:
            return [app("=", app("mul", turned, value), app("identity", columns))]
        case Attribute.ORTHONORMAL_ROWS if ONE not in shape:
            return [app("=", app("mul", value, turned), app("identity", rows))]
        case Attribute.IDEMPOTENT if is_square:
            return [app("=", app("mul", value, value), value)]
        case Attribute.POSITIVE | Attribute.SCALE | Attribute.NONNEGATIVE if shape == SCALAR:
            return [app(">=" if attribute is Attribute.NONNEGATIVE else ">", value, ZERO)]
        case Attribute.INTEGER if shape == SCALAR:
            return [app("in", value, INTEGERS)]
        case Attribute.REAL if may_count(value):
            return [app("in", value, REALS)]
        case Attribute.ZERO_OR_ONE if shape == SCALAR:
            return [app("in", value, app("set", ZERO, ONE))]
        case Attribute.NONZERO:
            return [app("!=", value, ZERO)]
        case Attribute.RANDOM if isinstance(value, Var):
            return [app("random", value, INFINITY)]
        case Attribute.ZERO_MEAN if isinstance(value, Var):
            return [app("random", value, INFINITY), app("=", Prob("expectation", value), ZERO)]
    return []


@dataclass
class Mentions:
    listed: list[Node] = field(default_factory=list)
    """The names of the last list, such as "$A$, $B$ and $C$"."""
    lead: str = ""
    """The words before that list."""
    order: int = -2
    """The place of its last formula."""
    whole: Node = EMPTY
    """That list as one formula, with its dots."""
    described: Described = field(default_factory=Described)
    denoting: Denoting = field(default_factory=Denoting)
    objective: Node = EMPTY
    """The last formula, if its sentence maximises or minimises it."""

    named: tuple[qualities.Named, ...] = ()
    """The symbols of the present sentence."""

    def read_size(self, knowledge: Knowledge, context: Context) -> bool:
        """From "$X$ is a $2 \\times 3$ matrix". Says whether the formula was such a size."""
        size, symbols = _DIMENSIONS.fullmatch(context.piece.text), knowledge.symbols
        if not size or self.order != context.order - 1 or len(context.piece.before) >= 25:
            return False
        symbols.speaks_of_matrices |= bool(Cue.IDENTITY.within(context.own_sentence))
        rows, columns = (num(int(text)) if text.isdigit() else Var(text) for text in size.groups())
        for node in self.listed:
            symbol = symbol_of(blank_reading(symbols), node)
            if (
                symbol
                and not symbol.power
                and symbol.keys[0] not in symbols.values
                and not _is_identity(symbol, context)
            ):
                symbols.guess(symbol.keys[0], (rows, columns))
                symbols.called[symbol.keys[0]] = knowledge.passages.region
        self._apply(knowledge, context, self.listed, said_after("", f" is a {context.after.lstrip()}"))
        return True

    def read(self, knowledge: Knowledge, context: Context, chain: Chain) -> None:
        """For a formula that is a list of names, or that declares or defines some."""
        subject = chain.sides[0].node
        is_next = self.order == context.order - 1
        if self.objective and is_next and pattern("phrases", "subject_to").fullmatch(context.piece.before):
            objectives.remember_stationarity(knowledge, self.objective, chain)
        is_optimised = not chain.signs and pattern("phrases", "is_optimised").search(context.lead[-40:])
        self.objective = subject if is_optimised and not knowledge.symbols.strict else EMPTY
        subject = subject.parts[0] if subject.kind == "list" and subject.signs[0] in ("|", r"\mid") else subject
        items = [item for item in items_of(subject) if item != DOTS]
        _note_a_sample(knowledge, items_of(subject))
        if any(core_of(item).text in IDENTITIES for item in items):
            knowledge.symbols.speaks_of_matrices |= bool(Cue.IDENTITY.within(context.own_sentence))
        if context.piece.kind == "inline":
            if is_next and not chain.signs and pattern("phrases", "varies_with").fullmatch(context.piece.before):
                _note_dependence(knowledge, self.listed, items)
            is_joined = Cue.AND.pattern(r"[\s,，、]*{}?\s*").fullmatch(context.piece.before)
            before = self.whole if self.order == context.order - 1 else EMPTY
            both = (*items_of(before), *items_of(subject))[-_MOST_LISTED:]
            self.whole = Node("list", " ".join("," * (len(both) - 1)), both) if before and is_joined else subject
            if not chain.signs or subject.is_a("list", ":"):
                withdrawing.follow_introductions(knowledge, context, items[:1] if chain.signs else items)
            if not chain.signs:
                self.denoting.read(knowledge, context, chain.sides[0])
                meanings.follow_name(knowledge.symbols, context, subject)
                meanings.follow_order(knowledge.symbols, context, before)
                withdrawing.follow_descriptions(knowledge, context, items_of(self.whole) or [subject])
                withdrawing.follow_laws(knowledge, context, items_of(self.whole))
                self.described.read(knowledge, context, self.whole, EMPTY if is_attached(self.lead) else before)
            if self.order != context.order - 1 or not is_joined:
                self.listed, self.lead = [], context.lead[-60:]
            self.listed, self.order = [*self.listed[-_MOST_LISTED:], *items], context.order
            after = said_after(self.lead, context.after)._replace(is_a_goal=context.is_in_a_goal)
            for said in (said_before(context.lead), after):
                self._apply(
                    knowledge,
                    context,
                    self.listed if said.is_plural or Attribute.INDEPENDENT in said.attributes else items,
                    said,
                )
            if (first := said_before(self.lead)).is_plural:
                self._apply(knowledge, context, items, first)
            if Cue.DOT_PRODUCT.within(context.own_sentence):
                self._apply(knowledge, context, _dotted(chain), Said(frozenset({Attribute.VECTOR}), True))
        if self.named and is_next and _is_the_whole_space(context):
            self.named = (*self.named[:-1], self.named[-1]._replace(is_local=False))
            qualities.learn(knowledge, self.named)
        elif items and not knowledge.symbols.strict and (named := qualities.named_in(knowledge, context, items)):
            self.named = (*[each for each in self.named[-_MOST_LISTED:] if each.sentence == named.sentence], named)
            if any(each.qualities for each in self.named):
                qualities.learn(knowledge, self.named)
        has_law = any(sign.relation == r"\sim" for sign in chain.signs)
        if has_law and Cue.INDEPENDENT.within(context.own_sentence):
            self._apply(knowledge, context, items[-1:], Said(frozenset({Attribute.INDEPENDENT}), False))

    def _apply(self, knowledge: Knowledge, context: Context, items: list[Node], said: Said) -> None:
        if not said.attributes or context.is_denied:
            return
        symbols, values = knowledge.symbols, []
        if Attribute.COVARIANCE in said.attributes and all(map(_is_a_plain_sigma, items)):
            said = said._replace(attributes=said.attributes | {Attribute.SYMMETRIC})
        if pattern("phrases", "between_two").search(f"{context.after}{FORMULA}{context.beyond[:20]}"):
            said = said._replace(attributes=said.attributes - {Attribute.SYMMETRIC} | {Attribute.SPECIAL})
        for node in items:
            if Attribute.ARBITRARY in said.attributes:
                withdrawing.introduce_anew(knowledge, node)
            if (symbol := symbol_of(blank_reading(symbols), node)) is None or symbol.power:
                continue
            if not _is_identity(symbol, context):
                _give_shape(knowledge, symbol, said.attributes)
            if said.is_held and (head := head_of(symbols, node)):
                knowledge.definitions.hold(head)
            if said.attributes & _OF_A_NEW_NAME and pattern("phrases", "indefinite").search(said.words):
                lapsing.end_distant_facts(knowledge, symbol.name)
            if Attribute.REAL in said.attributes:
                lapsing.end_the_list_of_values(knowledge, symbol.name)
            if said.attributes & {Attribute.UNRESTRICTED, Attribute.SKEW}:
                knowledge.free(symbol.name, with_its_law=Attribute.RANDOM in said.attributes)
            if Attribute.FUNCTION in said.attributes:
                symbols.unknown_functions.add(symbol.name)
            if Attribute.COMPLEX in said.attributes:
                knowledge.complex_names.add(symbol.name)
            if Attribute.ABSTRACT in said.attributes:
                knowledge.abstract[symbol.name] = knowledge.passages.region
            if Attribute.OPERATOR in said.attributes:
                knowledge.operators[symbol.name] = knowledge.passages.region
            if Attribute.SET in said.attributes and is_capital(symbol.name):
                knowledge.set_names[symbol.name] = knowledge.passages.region
            if Attribute.NORMALISER in said.attributes and not said.is_held:
                symbols.dependent.setdefault(symbol.name, set()).update(_PARAMETERS - {symbol.name})
            elif Attribute.CONSTANT in said.attributes:
                symbols.constants.add(symbol.name)
            if said.attributes & {Attribute.SPECIAL, Attribute.BINARY}:
                knowledge.special[symbol.name] = said.words
            with suppress(Unreadable):
                values.append(read(symbols, [node], lambda reading, node=node: reading.term(node)))  # type: ignore[misc]
        facts = [
            fact for value in values for attribute in sorted(said.attributes) for fact in _facts(attribute, value.term)
        ]
        if Attribute.INDEPENDENT in said.attributes:
            facts += _independence([value.term for value in values])
        until = knowledge.sentence if context.is_if else None
        for fact in filter(fits, facts) if not symbols.strict else ():
            if said.is_a_goal and not is_op(fact, "random"):
                knowledge.keep_in_mind(for_the_family(fact), GOAL_LASTS)
            else:
                knowledge.assume(values[0]._replace(term=fact), firm=False, until=until, is_written=False)


def _note_a_sample(knowledge: Knowledge, items: Sequence[Node]) -> None:
    if DOTS in items[-2:-1]:
        (base, first, _), (other, last, _) = scripts_of(items[0]), scripts_of(items[-1])
        if base == other and first.is_a("number", "1") and last.kind == "name":
            knowledge.samples[base.text] = Var(last.text), knowledge.position


def _dotted(chain: Chain) -> list[Node]:
    """The letters of each `a · b` that is a term by itself."""
    products = [node.parts for side in chain.sides for node in nodes(side.node) if node.kind == "product"]
    pairs = [parts[::2] for parts in products if len(parts) == 3 and parts[1].is_a("symbol", r"\cdot")]
    return [name for pair in pairs if all(name.is_a("name", *ascii_lowercase) for name in pair) for name in pair]


def _is_a_plain_sigma(node: Node) -> bool:
    base, below, above = scripts_of(node)
    return letter_of(base.text) == r"\Sigma" and not above and not below.parts and len(below.text) < 2


def _is_identity(symbol: Symbol, context: Context) -> bool:
    """With a shape of its own, it would be any matrix."""
    return symbol.stem in IDENTITIES and bool(Cue.IDENTITY.within(context.own_sentence))


def _is_the_whole_space(context: Context) -> bool:
    return bool(
        _SPACE.fullmatch(context.piece.text) and pattern("phrases", "everywhere").fullmatch(context.piece.before)
    )


def _note_dependence(knowledge: Knowledge, names: list[Node], variables: list[Node]) -> None:
    """From "$y$ is a function of $x$"."""
    reading = blank_reading(knowledge.symbols)
    own, others = ({each.name for node in nodes if (each := symbol_of(reading, node))} for nodes in (names, variables))
    for name in own - others:
        knowledge.symbols.dependent.setdefault(name, set()).update(others)


def _give_shape(knowledge: Knowledge, symbol: Symbol, attributes: frozenset[Attribute]) -> None:
    symbols, key = knowledge.symbols, symbol.keys[0]
    is_square = not attributes.isdisjoint(_OF_SQUARES)
    is_matrix = is_square or Attribute.MATRIX in attributes
    if is_square and key in symbols.guessed and (shape := symbols.shape(key)):
        symbols.unify(*shape)
    is_known = key in symbols.shapes or key in symbols.values or key in symbols.declared or symbol.name == "I"
    is_wide = is_matrix or not attributes.isdisjoint({Attribute.VECTOR, Attribute.UNIT})
    is_random = Attribute.RANDOM in attributes and not is_matrix
    if is_wide:
        symbols.called[key] = knowledge.passages.region
    elif Attribute.REAL in attributes:
        symbols.called.pop(key, None)
    if is_wide and not is_known and (is_matrix == is_capital(symbol.name) or is_random):
        rows = symbols.new_size()
        symbols.guess(key, (rows, rows if is_square else symbols.new_size() if is_matrix else ONE))


def _independence(values: list[Term]) -> list[Term]:
    """Of the members of one family, or of the variables of a list, all together."""
    variables = [value for value in values if isinstance(value, Var)]
    if len({var.name for var in variables}) == 1 and len(variables[-1].indices) == 1 and variables[-1].indices[0].names:
        return [app("mutually_independent", Var(variables[-1].name, (Var("i"),), variables[-1].shape))]
    if len(variables) == 2 and not any(index.names for var in variables for index in var.indices):
        return [app("independent", *variables)]
    return [app("mutually_independent", *variables)] if len(variables) > 1 else []
