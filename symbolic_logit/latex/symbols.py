"""What is known about each symbol at one point of a note."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from symbolic_logit.latex.naming.raised import Raised, iterates_in, samples_in
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, items_of, scripts_of
from symbolic_logit.terms.term import ONE, Definition, Shape, Term, Var

_BOUND = re.compile(r"\\(?:sum|prod)(?:\\limits)?\s*_\s*\{?\s*(\\ell|[a-v])(?![a-zA-Z])")
_ENUMERATED = re.compile(r"(?<![a-zA-Z\\])([c-r])\s*=\s*1\s*,\s*(?:2\s*,\s*)?(?:\\[lc]?dots|\.\.)")
_ABOVE = re.compile(r"(\\[a-zA-Z]{2,12}(?=[}^])|[a-zA-Z])\}{0,2}\^\{[(\[]")
_COUNTED_ABOVE = re.compile(r"(\\[a-zA-Z]{2,12}|[a-df-zA-Z])\}{0,2}\^(?:[01]|\{[01]\})")
_RAISED_MEMBER = re.compile(r"(\\[a-zA-Z]{2,12}|(?<![a-zA-Z\\])[a-df-zA-Z])_(?:\w|\{\w\})\^\{?(1(?!\d)|[kn])")
_BELOW = re.compile(r"(\\[a-zA-Z]{2,12}(?=[}_])|[a-zA-Z])\}{0,2}_(?:\w|\{[^{}]{1,8}\})(?!\^\{[(\[])")
_PRIMED = re.compile(r"(\\(?:sigma|phi|varphi|psi)|(?<![a-zA-Z\\])[afgh])\s*(?:'|\^\{?\\prime)")
_ENTRYWISE = re.compile(r"\\(?:odot|circ|operatorname\{diag|text\{diag|mathrm\{diag)")
_MATRICES = re.compile(
    r"\\det(?![a-z])|\{[pb]matrix\}|\{[tT]r(ace)?\}|\(\s*I\s*-[^()=]*[A-Z]"
    r"|\\(lambda|sigma\^\{?2\}?)\s*I(_\{?[a-zA-Z]\}?)?\s*([)|+]|\\right)"
    r"|\\mathbf\{1\}(_\w)?\^\{?(T|\\top)"
)
_AVERAGED_CONSTANT = re.compile(
    r"(?:E|[Vv]ar|[Cc]ov)\}?\s*(?:\\left|\\bigl?)?[\[(](?:(?:[^\[\]()]*[\s,'])?[A-Z]?(e)(?:\^\{?2\}?)?|\s*(\\pi))"
    r"\s*(?:[\])|,]|\\mid|\\right|\\big|[A-Za-z]\s*[\])])"
)
"""As in `E[e | X]` and `Var(π)`, where neither is the usual number."""
_TRANSPOSED_ERROR = re.compile(
    r"(?<![a-zA-Z\\])e(?:'|\^\{?(?:T|\\top|\\prime)\}?)\s*[eA-Z]|[A-Z](?:'|\^\{?(?:T|\\top)\}?)\s*e(?![a-z^])"
)
"""As in `eᵀe` and `X'e`."""
_RUNNING = re.compile(r"[_^]\{?[(\[]?([a-z]|\\ell)(?![a-z]{2})")
_GAMMA = re.compile(r"\\Gamma\s*(?:\\left)?\(|\b(?:Gam|Gamma|Beta?|Dir|Dirichlet)\s*\}")
_LOG_OF_A_PROBABILITY = re.compile(r"\\(?:log|ln)\s*(_\{?2\}?)?(?:\\frac|\\left|[\s({\[]|1\})*([pP])\s*(?:\\left)?\(")
_UNDER_A_PROBABILITY = re.compile(
    r"\\d?frac\s*\{\s*[pP](?:_\S{1,12})?\s*(?:\\left)?\((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\}){1,120}\}"
    r"\s*\{\s*([qQ])\s*(?:_\s*(?:\w|\{\s*\w\s*\})\s*)?(?:\\left)?\("
)
"""As the Q of `p(x, z) / Q_i(z)` is."""
_NOT_ARITHMETIC = re.compile(
    r"\\(?:text|mathrm|operatorname|begin|end|label|tag)\w*\*?\{[^{}]*\}|^\s*\\?[a-zA-Z]+\s*(?:$|:(?!=))", re.MULTILINE
)
"""Words, and a letter that is a whole formula or is declared as a map."""
_USE = re.compile(
    r"(\\(?:partial|nabla)\s*)?(\\[a-zA-Z]+|[a-zA-Z])(?=\}?(_(?:\\[a-zA-Z]+|\w|\{[^{}]*\}))?'*\s*(?:\\(?:left|[bB]igg?l?)\s*)?([(\[]|\\\{)?)"
)
"""A letter, with any sign of a derivative before it, and any subscript and bracket after it."""
_MEAN_IN_ROUND_BRACKETS = re.compile(
    r"(?<![a-zA-Z\\{])E\s*(?:\\left)?\([^(),;]*(?:\^\{?2|[a-z}]'\))"
    r"|\(E\s?(?:[R-Zxy]|\\xi|\\(?:bar|hat)\s?\{?\\?[a-zA-Z]+\}?)(?:_\w)?\)\^\{?2"
)

Key = tuple[str, int]
"""A name and its number of indices. A member with literal indices, like `W_1`, may have a key of its own."""


@dataclass(frozen=True)
class Entry:
    definition: Definition
    original: Definition
    """The same, with the first formula that was given for it and for each name in it."""
    rigid: tuple[Var, ...] = ()
    """The parameters that the body may depend on without showing it. No other argument can be put for them."""
    squared: tuple[int, ...] = ()
    """The places of parameters that are written as squares, as in N(x | μ, σ²)."""
    doubts: tuple[str, ...] = ()
    facts: tuple[Term, ...] = ()
    """What reading the body left open, and what it implied."""
    origin: Any = None
    """Where it was given. Only the reader of the note looks at this."""
    places: tuple[int, ...] = ()
    """Of a probability: where its indices stand among all the subscripts in its bracket."""
    last: tuple[int, str] | None = None
    """The place and the letter of an index that names the last member, as in `h_T`. The others have no formula."""
    look: str = ""
    """That of its use where it was defined, with the signs between its parameters."""


class Slope(NamedTuple):
    """The derivative of `body` by `wrt`. With a `weight`, that of its inner product with the body."""

    body: Term
    wrt: Term
    weight: Term | None = None
    indices: tuple[Term, ...] = ()
    """What stands in these for the indices of the variable that names the derivative."""


ANY_NORM, MATRIX_NORM, SPECTRAL_NORM = "norm", "matrix norm", "spectral norm"
STAR, CROSS, CIRCLE, TRANSITION = "*", "cross", "circle", "transition"


@dataclass
class Symbols:
    strict: bool = True
    """Whether an undeclared name is simply a real scalar, or may be something that the prose explains."""
    values: dict[Key, Entry] = field(default_factory=dict)
    functions: dict[Key, Entry] = field(default_factory=dict)
    members: dict[Key, dict[tuple[Fraction, ...], Key]] = field(default_factory=dict)
    """For a family, the indices and the key of each single member that has had a definition."""
    models: dict[Any, Entry] = field(default_factory=dict)
    """Formulas for probabilities, by the pattern that they were written for."""
    unknown_functions: set[str] = field(default_factory=set)
    never_alone: set[str] = field(default_factory=set)
    """Letters that have a bracket after them wherever the note calculates with them. `_` stands for any subscript."""
    averages_in_round_brackets: bool = False
    """The note has an `E(u²)` or the like, so its `E(u)` is a mean too."""
    labels: set[tuple[str, str]] = field(default_factory=set)
    """Names with a letter below them that is no index, as the t and the c of two groups' sizes `n_t` and `n_c` are."""
    unusual: set[str] = field(default_factory=set)
    """Names and norms to which the prose gives another meaning than the usual one, as when σ is a ReLU."""
    of_the_normal: set[str] = field(default_factory=set)
    """Those of Φ and φ that the prose calls the distribution function or the density of the standard normal law."""
    speaks_of_means: bool = False
    """Then `E(y)` and `E(T)` are means."""
    speaks_of_variances: bool = False
    """Then `V(X)` and `D(X)` are variances."""
    log_base: int = 0
    """That of a bare `\\log`, if the prose has given one."""
    redeclared: set[str] = field(default_factory=set)
    """Functions whose name has since been declared as a variable."""
    shapes: dict[Key, Shape] = field(default_factory=dict)
    guessed: set[Key] = field(default_factory=set)
    """Shapes that are implied by use, not declared."""
    called: dict[Key, tuple[int, ...]] = field(default_factory=dict)
    """What the prose calls a vector or a matrix, with the sections and exercises in which it does."""
    declared: set[Key] = field(default_factory=set)
    domains: dict[Key, Term] = field(default_factory=dict)
    """Finite ones only."""
    families: dict[Key, bool] = field(default_factory=dict)
    """Whether the first index stands above."""
    placed_both_ways: set[str] = field(default_factory=set)
    """Letters that have a single index above in one place, and below in another."""
    speaks_of_matrices: bool = False
    """Then `I` is the identity, though no shape is declared."""
    speaks_of_gamma: bool = False
    """Then ψ is the digamma function, and B the beta function."""
    speaks_of_floors: bool = False
    varied: set[str] = field(default_factory=set)
    """Names by which something has been differentiated."""
    index_letters: set[str] = field(default_factory=set)
    sizes: set[str] = field(default_factory=set)
    ranges: dict[Hashable, Term] = field(default_factory=dict)
    """What an index letter, or one place of a family, was last summed over."""
    sets: dict[str, Term] = field(default_factory=dict)
    """For a set without a definition that has been summed over, a range that holds it."""
    random: set[str] = field(default_factory=set)
    densities: dict[str, Node] = field(default_factory=dict)
    """For the name of a density, what last stood in its bracket."""
    last_angle: Node = EMPTY
    """The last subscript of `⟨·⟩`."""
    last_integrated: str = ""
    """The variable of the last innermost integral, which is that of the `|_a^b` after it."""
    last_gradient: str = ""
    """The w of the last `∇f(w)`."""
    probability_letter: str = ""
    """p or P, in a note that takes the logarithm of one. Then `H(X)` is an entropy."""
    counts_bits: bool = False
    constants: set[str] = field(default_factory=set)
    """Names that the prose calls constant, and so are never taken to be random."""
    dependent: dict[str, set[str]] = field(default_factory=dict)
    """For a name without a formula, the variables by which it has been differentiated, and those of its label."""
    paths: set[tuple[str, str]] = field(default_factory=set)
    """Families that have been differentiated by their index, each with that letter."""
    opaque: dict[str, frozenset[str]] = field(default_factory=dict)
    """For each opaque value, the names that it may depend on without showing it."""
    slopes: dict[str, Slope] = field(default_factory=dict)
    """For each opaque value that is a derivative, what it is the derivative of."""
    recurrent: dict[str, frozenset[str]] = field(default_factory=dict)
    """For a family that a recurrence gives, the names that it is computed from."""
    differentials: set[str] = field(default_factory=set)
    """Names that have had a `d` before them, and so vary."""
    activations: set[str] = field(default_factory=set)
    """Functions that have a prime somewhere in the note, and so act on a vector entry by entry."""
    as_entries: dict[Key, bool] = field(default_factory=dict)
    """Bold families that are numbers in the present formula."""
    lists: set[str] = field(default_factory=set)
    """The opaque values that only gather what they name, as `x_1, …, x_n` does."""
    spaces: set[str] = field(default_factory=set)
    """The subscripts that an inner product has had."""
    shapeless: set[str] = field(default_factory=set)
    """The opaque values that were made scalars for want of a shape, and may be matrices."""
    squares: set[str] = field(default_factory=set)
    """Names whose square is a name of its own, as `σ²` is once it has a definition."""
    counted_above: set[str] = field(default_factory=set)
    """Letters that somewhere have a raised 0 or 1, which is seldom a power."""
    iterates: dict[str, Node] = field(default_factory=dict)
    """For the letter t of an update `x_{t+1} = …`, the `x_t` that `E_t` is conditional on."""
    proposals: set[str] = field(default_factory=set)
    """Letters that a probability is divided by somewhere, and that are densities too, with or without an index."""
    running: set[str] = field(default_factory=set)
    """Small letters that somewhere stand above or below a name."""
    iterated: set[str] = field(default_factory=set)
    """Letters whose steps are counted above them, as `θ^{k+1} = θ^k − …` shows."""
    sampled: set[Raised] = field(default_factory=set)
    """Letters whose samples are counted above them, as `(x^i, y^i)` shows."""
    raised_labels: set[str] = field(default_factory=set)
    """Letters that stand above a vector somewhere, as in `θ^l`, and so are no powers."""
    passage: tuple[int, ...] = ()
    declared_in: dict[Key, tuple[int, ...]] = field(default_factory=dict)
    """The passage of each declared shape. One that does not enclose the present passage yields to a use."""
    is_near: Callable[[Entry], bool] = lambda entry: True
    expects_matrices: bool = False
    """The prose at this place speaks of matrices."""
    has_layout: bool = False
    """The note has given a gradient the shape of its variable, so it may not lay out another as a row."""
    layout: dict[str, bool] = field(default_factory=dict)
    """It has "rows" while a formula is read with its gradients as rows, "pairs" while `i ≠ j` binds both, and
    "reach" while a logarithm without brackets has its less likely operand. With "binomials" a column is a binomial
    coefficient, with "combinations" a `C_n^k` is, and with "vectors" a capital with an index is a vector. With
    "lists", `[a, b]` is a row, and with "squares" the square of a vector is that of its length."""
    places: dict[tuple[str, str], int] = field(default_factory=dict)
    """For a set of tuples and a letter, which of their parts that letter names."""
    set_aside: list[tuple[str, Any, Any]] = field(default_factory=list)
    """What was taken out of which table so that one formula could be read. `restore` puts it back."""
    bounds: Callable[[Var], list[Term]] = lambda var: []
    """What is assumed of a variable, which is the domain of an `argmin` that gives none."""
    renew: Callable[[], None] = lambda: None
    """Reads again the definitions that hold a size which has since been merged with another."""
    reshape: Callable[[set[str]], None] = lambda letters: None
    """Reads again the definitions that are written with these letters."""
    _same: dict[Term, Term] = field(default_factory=dict)
    _unwritten: int = 0
    _noted: int = 0

    @property
    def version(self) -> int:
        """Grows whenever something is learnt that can change how a formula is read."""
        learnt = (self._same, self.guessed, self.families, self.dependent, self.differentials, self.sets)
        return sum(map(len, learnt)) + len(self.set_aside) + self._noted

    def preview(self, formulas: str) -> None:
        """What has to be the same throughout a note: a letter that any sum binds is an index, for one."""
        self.speaks_of_matrices |= bool(_MATRICES.search(formulas))
        if found := _LOG_OF_A_PROBABILITY.findall(formulas):
            self.probability_letter = self.probability_letter or found[0][1]
            self.counts_bits |= any(base for base, _ in found)
        self.proposals.update(_UNDER_A_PROBABILITY.findall("" if self.strict else formulas))
        self.speaks_of_gamma |= bool(_GAMMA.search(formulas))
        self.speaks_of_floors |= r"\lfloor" in formulas or "⌊" in formulas
        uses = _USE.findall("" if self.strict else _NOT_ARITHMETIC.sub(" ", formulas))
        alone = {letter + below[:1] for slope, letter, below, bracket in uses if not slope and not bracket}
        self.never_alone |= {letter + below[:1] for _, letter, below, bracket in uses if bracket} - alone
        self.averages_in_round_brackets |= bool(_MEAN_IN_ROUND_BRACKETS.search(formulas))
        primed = _PRIMED.findall(formulas)
        self.activations.update(name for name in primed if len(name) > 1 or _ENTRYWISE.search(formulas))
        raised = set(_RAISED_MEMBER.findall(formulas))
        runs = [letter for letter, mark in raised if mark != "1" and (letter, "1") in raised]
        self.counted_above.update(_COUNTED_ABOVE.findall(formulas), runs)
        self.unusual.update(e or pi for e, pi in _AVERAGED_CONSTANT.findall("" if self.strict else formulas))
        self.unusual.update("e" * bool(_TRANSPOSED_ERROR.search(formulas)))
        self.running.update(letter[-1] for letter in _RUNNING.findall("" if self.strict else formulas))
        self.iterated |= iterates_in("" if self.strict else formulas)
        self.sampled |= samples_in("" if self.strict else formulas)
        self.index_letters.update(_BOUND.findall(formulas), _ENUMERATED.findall(formulas))
        self.placed_both_ways.update(set(_ABOVE.findall(formulas)) & set(_BELOW.findall(formulas)))

    @property
    def previewed(self) -> object:
        spoken_of = self.speaks_of_matrices, self.speaks_of_gamma, self.probability_letter, self.counts_bits
        letters: tuple[set[str], ...] = self.index_letters, self.placed_both_ways, self.counted_above, self.activations
        letters += self.never_alone, self.iterated, self.running, self.proposals, self.unusual & {"e", r"\pi"}
        habits = self.speaks_of_floors, self.averages_in_round_brackets, frozenset(self.sampled)
        return spoken_of, habits, *map(frozenset, letters)

    def note_density(self, name: str, content: Node) -> None:
        """That of a whole run is kept, where the new one is of a member."""
        old = self.densities.get(name, EMPTY)
        is_a_factor = is_of_a_run(old) and not is_of_a_run(content) and _stem(old) == _stem(content)
        if old != content and not is_a_factor:
            self.densities[name], self._noted = content, self._noted + 1

    def merged(self, term: Term) -> dict[Var, Term]:
        """The unwritten sizes of a term that have since been found equal to others."""
        sizes = [Var(name) for name in term.names if name[0] == "#"] if self._same else []
        return {size: self.size(size) for size in sizes if size in self._same}

    def hidden_in(self, term: Term) -> frozenset[str]:
        return frozenset().union(*[self.opaque[name] for name in term.names if name in self.opaque])

    def depends_on(self, term: Term, name: str) -> bool:
        """Whether a name in the term is known to vary with this one, in a way that no formula shows."""
        return any(name in self.dependent.get(other, ()) for other in term.names)

    def may_hide(self, term: Term, *names: str) -> bool:
        """Whether the term has an opaque part, or depends on one of the names without showing it."""
        parts = [part for part in term.names if part in self.opaque]
        hides = any(part not in self.lists or not self.opaque[part].isdisjoint(names) for part in parts)
        return hides or any(self.depends_on(term, name) for name in names)

    def new_size(self, letter: str = "d") -> Var:
        self._unwritten += 1
        return Var(f"#{letter}{self._unwritten}")

    def size(self, size: Term) -> Term:
        while size in self._same:
            size = self._same[size]
        return size

    def shape(self, key: Key) -> Shape | None:
        shape = self.shapes.get(key)
        return shape and (self.size(shape[0]), self.size(shape[1]))

    def unify(self, one: Term, other: Term) -> bool:
        """Make two sizes one, where nobody wrote one of them. The older stays. Returns whether anything changed."""
        kept, merged = sorted((self.size(one), self.size(other)), key=_age)
        if kept in (merged, ONE) or not _age(merged):
            return False
        self._same[merged] = kept
        return True

    def guess(self, key: Key, shape: Shape) -> None:
        self.shapes[key] = shape
        self.guessed.add(key)

    def is_firm(self, key: Key) -> bool:
        """Whether its shape was declared in this passage, or in one that encloses it."""
        given = self.declared_in.get(key, ())
        return key not in self.guessed and given == self.passage[: len(given)]

    def is_called_wide(self, key: Key) -> bool:
        return key in self.called and set(self.called[key]) <= set(self.passage)

    def put_aside(self, table: str, key: Any, instead: Any = None) -> None:
        entries = getattr(self, table)
        self.set_aside.append((table, key, entries.pop(key, None)))
        if instead is not None:
            entries[key] = instead

    def hide(self, entry: Entry) -> list[Key]:
        """Put a definition aside. Returns its key, if it is that of a value."""
        found: list[tuple[str, Any]] = [
            (table, key)
            for table in ("values", "functions")
            for key in [(entry.definition.name, count) for count in (0, len(entry.definition.indices))]
            if getattr(self, table).get(key) is entry
        ]
        found += [] if found else [("models", key) for key, model in self.models.items() if model is entry]
        for table, key in found[:1]:
            self.put_aside(table, key)
        return [key for table, key in found[:1] if table == "values"]

    def restore(self, down_to: int = 0) -> None:
        while len(self.set_aside) > down_to:
            table, key, old = self.set_aside.pop()
            entries = getattr(self, table)
            if table in ("values", "functions", "models"):
                entries.setdefault(key, old)  # A definition that the formula has given stays.
            elif old is None:
                entries.pop(key, None)
            else:
                entries[key] = old

    def mark(self) -> "Mark":
        return Mark(dict(self.shapes), set(self.guessed), len(self._same), len(self.set_aside))

    def go_back(self, mark: "Mark") -> None:
        """Unlearn the shapes and sizes that a reading has implied."""
        self.restore(mark.set_aside)
        self.shapes, self.guessed = dict(mark.shapes), set(mark.guessed)
        while len(self._same) > mark.merged:
            self._same.popitem()

    def is_variable(self, name: str) -> bool:
        return (name, 0) in self.declared or (name, 0) in self.values or (name, 0) in self.shapes


@dataclass(frozen=True)
class Mark:
    shapes: dict[Key, Shape]
    guessed: set[Key]
    merged: int
    set_aside: int


def _age(size: Term) -> int:
    return int(size.name[2:]) if isinstance(size, Var) and size.name[0] == "#" and size.name[2:].isdigit() else 0


def _stem(bracket: Node) -> Node:
    return core_of(items_of(bracket)[0])


def is_of_a_run(bracket: Node) -> bool:
    """As that of `q(x_{1:T} | x_0)` is."""
    return any(scripts_of(subject)[1].is_a("list", ":") for subject in items_of(bracket)[:1])
