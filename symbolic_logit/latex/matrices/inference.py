"""Shapes implied by use: in `θ^T x` both are vectors, and of one length."""

from itertools import compress, pairwise

from symbolic_logit.latex.naming import standard
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.naming.spelling import indexed, looks, name_to_latex
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import Key, Symbols
from symbolic_logit.terms.operators import COMPARISONS, ELEMENTWISE, head, is_op, literal
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.shapes import is_vector, length
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Diff, Prob, Shape, Term, Var, walk

_SCALES = frozenset({*"cnmkN", r"\lambda", r"\eta", r"\gamma", r"\sigma", r"\tau", r"\rho"})
"""Letters that beside a matrix are more likely numbers than not."""
_MATRICES = frozenset({*"ABHJMSUVW", r"\Sigma", r"\Lambda", r"\Theta"})
"""Capitals that with an index, as in `Σ_k`, are still more likely matrices than numbers."""


_COEFFICIENTS = frozenset({*"abc", r"\mu"})
_OF_ONE_SPACE = frozenset("fghFJ")


def infer_shapes(symbols: Symbols, term: Term) -> bool:
    """Learn what the term shows. Returns whether it has to be read again."""
    inference = _Inference(symbols, frozenset().union(*[mean.names for mean in means_in(term)]))
    for var in () if symbols.strict else _dotted_with_itself(term):
        inference.widen(var, None)
    for part in reversed(list(walk(term))):
        inference.visit(part)
        if inference.widened:
            break
    if not inference.changed and symbols.speaks_of_matrices:
        inference.unify(*pairwise(_idle_sizes(term)))
    return inference.changed


def _dotted_with_itself(term: Term) -> list[Term]:
    """The w and the x of `(w · x) / (w · w)`. A number would have been squared, and needs no brackets of its own."""
    parents = [part for part in walk(term) if is_op(part, "mul", "div", "sqrt", "pow")]
    dots = [one.children for part in parents for one in part.children if looks(one, "cdot") and len(one.children) == 2]
    pairs = [pair for pair in dots if all(isinstance(var, Var) and not is_capital(var.name) for var in pair)]
    squared = {one for one, other in pairs if one == other}
    mixed = [pair for pair in pairs if pair[0] != pair[1] and not squared.isdisjoint(pair)]
    return [var for pair in mixed for var in pair]


def _idle_sizes(term: Term) -> list[Term]:
    """Those of the identities that nothing else gives a size, as in `|σ²I|`. Within a formula they are one."""
    sizes = [part.children[0] for part in walk(term) if is_op(part, "identity") and looks(part, "implicit")]
    parts = list(parts_of(term)) if len(sizes) > 1 else []
    if any(is_op(part, "kronecker", "above") for part in parts):
        return []
    taken = {size for part in parts if isinstance(part, Var | Call) for size in shape_or_scalar(part)}
    return [size for size in sizes if size not in taken]


def suspected_matrices(symbols: Symbols, term: Term) -> list[Key]:
    """Undeclared capitals whose being matrices would change what the term says: two in a product, or one in bars.

    That takes prose about matrices, a raised −1, weights W, a covariance Σ or a product such as `A P A`. Beside `⊙` or
    `diag`, one is enough.
    """
    if not symbols.strict and (weights := beside_entrywise(symbols, term)):
        return [(var.name, len(var.indices)) for var in weights]
    found: list[Term] = []
    inverted = [] if symbols.strict else [var for var in _inverted(term) if may_be_a_matrix(symbols, var)]
    outer = [] if symbols.strict else [var for var in _on_both_sides(term) if may_be_a_matrix(symbols, var)]
    if not (symbols.expects_matrices or inverted or outer) and (symbols.strict or not _shows_matrices(term)):
        return []
    found += [var for var in inverted if _letter(var) == r"\Sigma"]
    for part in walk(term):
        if isinstance(part, Prob):
            found = outer
            break
        if is_op(part, "mul", "abs"):
            operands = [factor for operand in part.children for factor in _operands(operand)]
            capitals = list(dict.fromkeys(var for var in operands if may_be_a_matrix(symbols, var)))
            found += capitals if len(capitals) > is_op(part, "mul") else []
    return [(var.name, len(var.indices)) for var in dict.fromkeys(found) if isinstance(var, Var)]


def beside_entrywise(symbols: Symbols, term: Term) -> list[Var]:
    """The undeclared capitals that are factors in a formula whose `⊙` or `diag` was read as acting on numbers."""
    operands = [part.children[0] for part in walk(term) if is_op(part, "hadamard", "diag")]
    if SCALAR not in map(shape_or_scalar, operands):
        return []
    factors = [factor for part in walk(term) if is_op(part, "mul") for factor in part.children]
    plain = [var for var in dict.fromkeys(factors) if isinstance(var, Var) and var.shape == SCALAR]
    return [var for var in plain if _letter(var) in _MATRICES and (var.name, len(var.indices)) not in symbols.declared]


def _inverted(term: Term) -> list[Term]:
    """Also the factors of an inverted `I + AB`."""
    bases = [part.children[0] for part in walk(term) if is_op(part, "pow") and literal(part.children[1]) == -1]
    return [part for base in bases for part in (_operands(base) if Var("I") in base.children else [base])]


def _on_both_sides(term: Term) -> list[Term]:
    """The A of `A P A` and of `A Cov(X) A`, which as a number would have been squared."""
    products = [part.children for part in walk(term) if is_op(part, "mul")]
    triples = [triple for factors in products for triple in zip(factors, factors[1:], factors[2:], strict=False)]
    is_wide = [is_capital(_letter(middle)) or head(middle) in ("variance", "covariance") for _, middle, _ in triples]
    return [one for one, middle, other in compress(triples, is_wide) if one == other != middle]


def _shows_matrices(term: Term) -> bool:
    letters = [letter_of(name) for name in term.names]
    parts = list(walk(term)) if r"\Sigma" in letters else []
    spreads = {part for part in parts if isinstance(part, Var) and letter_of(part.name) == r"\Sigma"}
    in_bars = any(is_op(part, "abs") and not spreads.isdisjoint(_operands(part.children[0])) for part in parts)
    products = [{*map(_letter, part.children)} for part in walk(term) if is_op(part, "mul")]
    return letters.count("W") > 1 or {"W", "X"} in products or len(spreads) > 1 or in_bars


def _operands(term: Term) -> list[Term]:
    is_formed = is_op(term, "add", "neg", "mul", "pow")
    return [part for child in term.children for part in _operands(child)] if is_formed else [term]


def may_be_a_matrix(symbols: Symbols, var: Term) -> bool:
    is_plain = isinstance(var, Var) and var.shape == SCALAR and not looks(var, "opaque")
    if not (is_plain and isinstance(var, Var)) or symbols.is_variable(var.name) or var.name in symbols.sizes:
        return False
    if var.indices and (len(var.indices) > 1 or var.indices[0].names or letter_of(var.name) in "XY"):
        return False  # An entry, a row or a feature, as against the W₁ of a layer.
    return is_capital(var.name) and letter_of(var.name) not in "EIKLNTZ"


class _Inference:
    def __init__(self, symbols: Symbols, random: frozenset[str]) -> None:
        self.symbols, self.random, self.changed, self.widened = symbols, random, False, False

    def unify(self, *pairs: tuple[Term, Term]) -> None:
        for one, other in pairs:
            if is_op(one, "add", "mul") and head(one) == head(other) and len(one.children) == len(other.children):
                self.unify(*zip(one.children, other.children, strict=True))
            elif one.names.isdisjoint(other.names):
                self.changed |= self.symbols.unify(one, other)

    def visit(self, term: Term) -> None:
        if isinstance(term, Call):
            self.call(term)
        elif isinstance(term, Bind) and is_op(term.domain, "range") and term.op == "sum":
            self.summed(term)
        elif isinstance(term, Diff) and looks(term, "nabla") and term.at and is_op(term.at, "entry"):
            self.widen(term.at, None)  # In `∇f(x_t)` it is an iterate, and no entry of x.
        elif not isinstance(term, App):
            return
        elif term.op == "mul":
            self.dotted(term)
            self.product(term.args)
        elif term.op in ("add", "hadamard") or term.op in COMPARISONS:
            self.alike(term)
        elif term.op in ("transpose", "norm", "norm1", "norm_max", "spectral", "diag", "vec"):
            self.widen(term.args[0], None)
        elif term.op == "above" and all(is_op(band, "beside") for band in term.args):
            self.blocks([band.children for band in term.args])
        elif term.op == "to_order":
            self.alike(App("=", term.args[:2]))
        elif term.op == "entry":
            self.widen(term.args[0], self.square() if len(term.args) == 3 else (self.symbols.new_size(), ONE))
        elif term.op in ("trace", "det", "inverse", "definite", "semidefinite"):
            shape = shape_or_scalar(term.args[0])
            if shape != SCALAR:
                self.unify(shape)
            elif not any(shape_or_scalar(part) != SCALAR for part in walk(term)):
                self.widen(term.args[0], self.square())
        elif term.op == "pow" and literal(term.args[1]) == -1 and not self.symbols.strict:
            self.inverted(term.args[0])
        elif term.op == "pow" and ONE not in (shape := shape_or_scalar(term.args[0])):
            self.unify(shape)
        elif term.op == "distributed" and is_op(term.args[1], "normal"):
            mean, spread = term.args[1].children
            size = next(
                (shape[0] for shape in map(shape_or_scalar, (term.args[0], mean, spread)) if shape != SCALAR), None
            )
            for part, shape in (
                ((term.args[0], (size, ONE)), (mean, (size, ONE)), (spread, (size, size))) if size else ()
            ):
                self.match(part, shape)

    def blocks(self, cells: list[tuple[Term, ...]]) -> None:
        """Those of one row are of one height, and those of one column of one width."""
        for axis, lines in enumerate((cells, list(zip(*cells, strict=False)))):
            for line in lines:
                sizes = [shape[axis] for shape in map(shape_or_scalar, line) if shape != SCALAR]
                self.unify(*pairwise(sizes))
        for cell in (cell for row in cells for cell in row):
            if is_capital(_letter(cell)):
                self.widen(cell, None)

    def inverted(self, base: Term) -> None:
        """`(AB)^{-1}` is about matrices."""
        if is_op(base, "mul") and all(isinstance(part, Var) and part.name in _MATRICES for part in base.children):
            self.widen(base.children[-1], self.square())

    def square(self) -> Shape:
        size = self.symbols.new_size()
        return (size, size)

    def match(self, term: Term, shape: Shape) -> None:
        own = shape_or_scalar(term)
        if own == SCALAR:
            self.widen(term, shape)
        else:
            self.unify(*zip(own, shape, strict=True))

    def call(self, call: Call) -> None:
        if call.definition and is_op(call.definition.body, "spectral") and call.args:
            self.widen(call.args[0], None)
        elif call.definition:
            for param, arg in zip(call.definition.params, call.args, strict=False):
                if param.shape != SCALAR:
                    self.match(arg, param.shape)
        elif not looks(call, "opaque") and len(call.args) == 1 and letter_of(call.name) in _OF_ONE_SPACE:
            self.argument(call)
        elif standard.word_of(call.name) in ("softmax", "logsumexp") and isinstance(call.args[0], Var):
            if not call.args[0].indices:
                self.widen(call.args[0], None)
        elif name_to_latex(call.name) in (r"\mathcal{N}", "N") and len(call.args) == 3:
            self.visit(App("distributed", (call.args[0], App("normal", call.args[1:]))))

    def argument(self, call: Call) -> None:
        """The vectors that one function is applied to are of one length."""
        key, shape = (f"{call.name}(·)", len(call.indices)), shape_or_scalar(call.args[0])
        known = self.symbols.shape(key)
        if known and shape == SCALAR and key not in self.symbols.guessed:
            self.widen(call.args[0], known)
        elif known and (known[1] == ONE) == (shape[1] == ONE) and shape != SCALAR:
            self.unify(*zip(known, shape, strict=True))
        elif not known and shape != SCALAR:
            self.symbols.guess(key, shape)

    def summed(self, term: Bind) -> None:
        low, high = term.domain.children
        for part in walk(term.body) if literal(low) == 1 else ():
            if is_op(part, "entry") and term.var in part.children[1:] and isinstance(high, Var):
                shape = shape_or_scalar(part.children[0])
                size = length(shape) if len(part.children) == 2 else shape[part.children.index(term.var) - 1]
                self.unify((size, high))

    def alike(self, term: App) -> None:
        wide = [shape for shape in map(shape_or_scalar, term.args) if shape != SCALAR]
        if term.op in ("add", "=") and any(shape[1] == ONE for shape in wide) and any(map(self.narrow, term.args)):
            return
        if term.op == "=" and wide and any(map(_is_a_squared_length, term.args)) and any(map(self.narrow, walk(term))):
            return
        if wide and term.op in ("add", "hadamard", "="):
            for arg in term.args:
                if isinstance(arg, Var) and arg.name in _COEFFICIENTS and self.random and ONE not in wide[0]:
                    continue  # In `E[a + bX]` it is rather X that is a number.
                if (
                    not any(is_op(part, "transpose", "norm", "trace", "det") for part in walk(arg))
                    or shape_or_scalar(arg) != SCALAR
                ):
                    self.match(arg, wide[0])

    def narrow(self, term: Term) -> bool:
        """Beside a vector, a bold Y is a vector though it is a capital, and so is an X or a Z under a mean."""
        while is_op(term, "mul", "neg") or (isinstance(term, Prob) and term.op == "expectation"):
            term = term.body if isinstance(term, Prob) else term.children[-1]
        if not isinstance(term, Var) or letter_of(term.name) not in ("XYZ" if term.name in self.random else "Y"):
            return False
        key = (term.name, len(term.indices))
        if key not in self.symbols.guessed or not term.shape[1].names or term.shape[0] == term.shape[1]:
            return False
        self.symbols.guess(key, (term.shape[0], ONE))
        self.changed = self.widened = True
        return True

    def dotted(self, term: App) -> None:
        """In `w · x`, the one is a vector if the other is."""
        for pair in pairwise(term.args) if looks(term, "cdot") and not self.symbols.strict else ():
            columns = [shape for shape in map(shape_or_scalar, pair) if shape[1] == ONE != shape[0]]
            for part in pair if columns and {*map(_letter, pair)} == {"w", "x"} else ():
                self.widen(part, columns[0])

    def product(self, factors: tuple[Term, ...]) -> None:
        shapes = [shape_or_scalar(factor) for factor in factors]
        running = SCALAR
        for place, (factor, shape) in enumerate(zip(factors, shapes, strict=True)):
            later = next((other for other in shapes[place + 1 :] if other != SCALAR), None)
            if shape != SCALAR:
                if running != SCALAR:
                    self.unify((running[1], shape[0]))
                running = shape if running == SCALAR else (running[0], shape[1])
            elif _letter(factor) in _SCALES and not _is_an_operand(factor, running, later):
                continue
            elif is_capital(_letter(factor)) and (running[1] != ONE or (later and later[0] != ONE)):
                is_drawn = not later and _letter(factor) in "XYZ" and not self.random.isdisjoint(factor.names)
                size = ONE if is_drawn else self.symbols.new_size()
                self.widen(factor, (size if running[1] == ONE else running[1], later[0] if later else size))
            elif later and ONE not in (running[1], later[0]) and _is_a_power_of_a_matrix(factor):
                self.widen(factor.children[0], (running[1], running[1]))
            elif later and ONE not in (running[1], later[0]) and isinstance(factor, Call) and is_capital(factor.name):
                self.widen(factor, (running[1], later[0]))
            elif running[1] != ONE and not later:
                self.widen(factor, (running[1], ONE))

    def widen(self, term: Term, shape: Shape | None) -> None:
        """Make a scalar term a vector or a matrix, through a name in it that nothing has declared."""
        if shape_or_scalar(term) != SCALAR or shape == SCALAR:
            return
        if isinstance(term, Var) and not looks(term, "opaque"):
            self.name((term.name, len(term.indices)), shape)
        elif isinstance(term, Var) and term.name in self.symbols.slopes:
            self.widen(self.symbols.slopes[term.name].wrt, shape)
        elif isinstance(term, Call) and not term.definition and not looks(term, "opaque"):
            if shape is None or shape[1] == ONE or (is_capital(term.name) and ONE not in shape):
                self.name((term.name + "()", len(term.indices)), shape or (self.symbols.new_size(), ONE))
        elif (
            isinstance(term, Call)
            and term.definition
            and getattr(term.definition.body, "name", "") in self.symbols.slopes
        ):
            self.widen(term.definition.body, shape)
        elif isinstance(term, Diff) and looks(term, "nabla"):
            self.widen(term.at or term.wrt, shape)
        elif isinstance(term, Call) and len(term.args) == 1:
            self.widen(term.args[0], shape)
        elif is_op(term, "entry") and isinstance(whole := term.children[0], Var) and not whole.indices:
            self.name((whole.name, len(term.children) - 1), shape or (whole.shape if is_vector(whole.shape) else None))
        elif is_op(term, "sum") or (isinstance(term, Prob) and term.op == "expectation"):
            self.widen(term.children[isinstance(term, Bind)], shape)
        elif is_op(term, "add", "hadamard"):
            products = [part for part in term.children if any(is_op(inner, "mul") for inner in walk(part))]
            for part in products[:1] or term.children:
                self.widen(part, shape)
        elif is_op(term, "neg", "div", "inverse", *ELEMENTWISE):
            self.widen(term.children[0], shape)
        elif is_op(term, "pow") and literal(term.children[1]) == -1 and is_capital(_letter(term)):
            self.widen(term.children[0], (shape[0], shape[0]) if shape else self.square())
        elif is_op(term, "mul") and not any(shape_or_scalar(part) != SCALAR for part in walk(term)):
            last = term.children[-1]
            self.widen(last, None if any(is_capital(_letter(part)) for part in term.children[:-1]) else shape)

    def name(self, key: Key, shape: Shape | None) -> None:
        symbols = self.symbols
        is_a_size = key[0] in symbols.sizes and (not key[1] or key[0] in _SCALES)
        if key in symbols.shapes or key in symbols.declared or is_a_size or key[0][0] == "#":
            return
        if shape is None:
            is_a_matrix = is_capital(key[0]) and not (key[1] and "vectors" in symbols.layout)
            shape = (symbols.new_size(), symbols.new_size() if is_a_matrix else ONE)
        symbols.guess(key, shape)
        if key[1] == 1 and (first := symbols.shape((indexed(key[0], ["0"], False), 0))) and first[1] == shape[1]:
            self.unify((first[0], shape[0]))  # The iterates are as long as the start.
        self.changed = self.widened = True


def _is_a_squared_length(term: Term) -> bool:
    return is_op(term, "pow") and is_op(term.children[0], "norm") and not looks(term.children[0], "F")


def _is_an_operand(scale: Term, before: Shape, later: Shape | None) -> bool:
    """As the last factor is in `wᵀc` and in `MN`, where a scale would have come first."""
    is_after_a_row = before[0] == ONE != before[1]
    return not later and (is_after_a_row or (ONE not in before and isinstance(scale, Var) and is_capital(scale.name)))


def _is_a_power_of_a_matrix(factor: Term) -> bool:
    """For one that stands between two matrices."""
    is_whole = is_op(factor, "pow") and literal(factor.children[1]) in range(2, 10)
    return is_whole and _letter(factor.children[0]) in (*_MATRICES, "D")


def _letter(factor: Term) -> str:
    """The letter of a factor that is a name, perhaps inverted or negated."""
    if is_op(factor, "neg") or (is_op(factor, "pow") and literal(factor.children[1]) == -1):
        factor = factor.children[0]
    if is_op(factor, "add"):
        factor = factor.children[0]
    if not isinstance(factor, Var):
        return "?"
    letter, varying = letter_of(factor.name), sum(bool(index.names) for index in factor.indices)
    return letter if not varying or not is_capital(letter) or (varying == 1 and letter in _MATRICES) else "?"
