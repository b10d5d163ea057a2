"""What a name stands for: a variable, a definition, an entry of a vector, or a constant."""

import re
from collections.abc import Iterator

from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.naming import standard
from symbolic_logit.latex.naming.letters import emboldened, estimated, is_bold, is_capital, letter_of
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, Reading, Unmodelled, shape_or_scalar
from symbolic_logit.latex.symbols import Entry, Key
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, factors_of, items_of, nodes, scripts_of
from symbolic_logit.latex.vocabulary import GREEK, INDEX_LETTERS
from symbolic_logit.terms.operators import PI, TRUE, app, is_op, literal, num
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Definition, Num, Shape, Term, Var
from symbolic_logit.terms.unfold import tabulate

ONES = (r"\mathbf{1}", r"\mathbb{1}", r"\vec{1}")
IDENTITIES = ("I", r"\mathbf{I}", r"\mathrm{Id}", r"\mathbb{I}")
AS_OFTEN_VARIABLES = frozenset({r"\sigma", r"\mu", r"\phi", r"\pi", r"\lambda", r"\alpha", r"\beta"})
MOST_MEMBERS = 4
"""A family with more defined members is a table of values, over which nobody sums in symbols."""
_PARAMETERS = GREEK | {"w", "W", "b"}
_ZEROS = (r"\mathbf{0}", r"\boldsymbol{0}", r"\vec{0}")


def label_variables(reading: Reading, symbol: Symbol) -> tuple[Term, ...]:
    """The bound indices that a label such as `1:t` or `-i` mentions, with which the thing so named varies."""
    starred = [part.parts[0] for part in nodes(symbol.label) if scripts_of(part)[2].is_a("symbol", "*")]
    letters = [part.text for part in nodes(symbol.label) if part.kind == "name" and part not in starred]
    indices = [letter for letter in letters if reading.is_index(letter)]
    is_word = symbol.label.kind == "product" and len(symbol.label.parts) == len(letters) > 2 * len(indices)
    return () if is_word else tuple(map(Var, dict.fromkeys(indices)))


def label_parameters(reading: Reading, symbol: Symbol) -> list[Symbol]:
    """`h_θ(x)` and `Z_θ` depend on θ. In `W_x` and `σ_x`, the letter only tells one name from another."""
    labels = [label for item in items_of(symbol.label) if (label := symbol_of(reading, item))]
    labels = [inner for label in labels for inner in label_parameters(reading, label) or [label]]  # As in `p_{π_θ}`.
    return [label for label in labels if letter_of(label.name) in _PARAMETERS]


def index_terms(reading: Reading, symbol: Symbol) -> tuple[Term, ...]:
    """An index letter is never a defined name, a constant or a vector."""
    return tuple(
        reading.placed(Var(index.text), index.span)
        if index.kind == "name"
        and (index.text, 0) not in reading.symbols.values
        and (index.text, ()) not in reading.bound
        else reading.term(index)
        for index in symbol.indices
    )


def find(table: dict[Key, Entry], symbol: Symbol) -> tuple[Entry, bool] | None:
    """Also whether the entry is for a whole family, so that it takes the indices."""
    keys = (key for key in symbol.keys if key in table and _applies(table[key], symbol))
    return next(((table[key], key == symbol.key) for key in keys), None)


def _applies(entry: Entry, symbol: Symbol) -> bool:
    return entry.last is None or symbol.indices[entry.last[0]].is_a("name", entry.last[1])


def is_captured(reading: Reading, entry: Entry, indices: tuple[Term, ...]) -> bool:
    """After `y_j = δ_ij`, the formula is of no use for `y_i` under a sum over i: it would have two i's."""
    letters = [index.name for index in indices if isinstance(index, Var) and reading.is_index(index.name)]
    for letter in sorted(entry.definition.names.intersection(letters)):
        name = entry.definition.name
        reading.doubts.append(Grave(f"the formula for ${name}$ has another ${letter}$ than the one that varies here"))
        return True
    return False


def value_of(reading: Reading, symbol: Symbol, node: Node) -> Term:
    """What a symbol stands for when no arguments follow."""
    symbols = reading.symbols
    if (symbol.name, symbol.indices) in reading.bound:
        return reading.bound[symbol.name, symbol.indices].var
    reading.keys.update(symbol.keys)
    indices, look = index_terms(reading, symbol), "upper" * symbol.upper
    if symbol.name in ONES and not indices and (shape := symbols.shape(symbol.key)):
        return app("ones", *shape)
    if symbol.name in _ZEROS:
        return Num(ONE.value - 1)
    is_parameter = any(name == symbol.name and len(at) == len(indices) for name, at in reading.bound)
    if not is_parameter and not symbols.strict and _is_an_exponential(symbol):
        return App("e")
    found = None if is_parameter else find(symbols.values, symbol)
    if found and not (found[1] and is_captured(reading, found[0], indices)):
        definition = reading.definition(found[0])
        return Call(definition.name, indices if found[1] else (), (), definition, look=look)
    if symbol.name in symbols.squares and not is_parameter:
        return app("sqrt", value_of(reading, symbol._replace(name=f"{symbol.name}^{{2}}"), node))
    known = is_parameter or any(key in symbols.shapes or key in symbols.declared for key in symbol.keys)
    if not known and (special := _special(reading, symbol, indices, node)):
        return special
    # A domain for `y_i` does not part it from the vector `y`.
    has_domain = known and indices and not is_parameter and symbols.shapes.keys().isdisjoint(symbol.keys)
    if has_domain and (entry := _entry(reading, symbol, indices)):
        return entry
    if scripts_of(node)[1].kind == "places":
        reading.doubts.append(
            Grave(f"${written(node)}$ may be a sum, a mean or a line of a table; its formula would settle it")
        )
    for label in label_parameters(reading, symbol):
        symbols.dependent.setdefault(symbol.name, set()).add(label.name)
    if symbol.name.startswith((r"\dot{", r"\ddot{")):
        symbols.dependent.setdefault(symbol.name, set()).add("t")
    reals = [reading.bound[key].var for node in (symbol.label, *symbol.indices) for key in _real_keys(reading, node)]
    if reals and shape_for(reading, symbol) == SCALAR:  # `u_r` under `∫ dr` is a function of r.
        return Call(to_latex(Var(symbol.name, indices)), (), indices or tuple(reals), look="opaque")
    if extra := label_variables(reading, symbol):
        return Var(symbol.name, (*indices, *extra), shape_for(reading, symbol), look="opaque" * (not indices))
    var = Var(symbol.name, indices, shape_for(reading, symbol), look=look)
    if is_parameter:
        return var
    return _from_members(reading, symbol, var) or _from_entries(reading, var) or _beside_its_members(reading, var)


def _beside_its_members(reading: Reading, var: Var) -> Var:
    """After `w_1 = 2a`, `w_k` and the vector `w` may vary with a."""
    symbols = reading.symbols
    counts = (1, 2) if var.shape != SCALAR else (0,) * any(index.names for index in var.indices)
    for count in counts:
        for key in symbols.members.get((var.name, len(var.indices) + count), {}).values():
            if (entry := symbols.values.get(key)) and (names := entry.definition.names - {var.name}):
                symbols.dependent.setdefault(var.name, set()).update(names)
    return var


def _from_members(reading: Reading, symbol: Symbol, member: Var) -> Term | None:
    """After `x_0 = 1`, a sum over the `x_j` has that 1 among its terms."""
    symbols = reading.symbols
    keys = symbols.members.get(symbol.key, {})
    if len(keys) > MOST_MEMBERS or not any(reading.is_index(name) for index in member.indices for name in index.names):
        return None
    own = tuple(Var(f"#m{place}") for place in range(len(member.indices)))
    rows: list[Term] = []
    for literals, key in keys.items():
        if (entry := symbols.values.get(key)) and shape_or_scalar(entry.definition.body) == member.shape:
            tests = [app("=", index, num(value)) for index, value in zip(own, literals, strict=True)]
            use = Call(entry.definition.name, (), (), reading.definition(entry))
            rows += [use, app("and", *tests) if len(tests) > 1 else tests[0]]
    if not rows or any(symbol.name in row.names for row in rows):
        return None
    body = app("cases", *rows, member.with_children(own), TRUE)
    return Call(member.name, member.indices, (), Definition(member.name, own, (), body), look=member.look)


def _from_entries(reading: Reading, whole: Var) -> Term | None:
    """A vector or a matrix whose entries have a definition."""
    count = 1 if is_vector(whole.shape) else 2
    light = re.sub(r"\\(?:mathbf|boldsymbol|vec)\{([^{}]*)\}", r"\1", whole.name)
    keys = [(name, count) for name in (whole.name, light)] if whole.shape != SCALAR and not whole.indices else []
    reading.keys.update(keys)
    entry = next(filter(None, map(reading.symbols.values.get, keys)), None)
    if entry is None or shape_or_scalar(entry.definition.body) != SCALAR or whole.name in entry.definition.names:
        return None
    definition = reading.definition(entry)

    def at(row: Term, column: Term) -> Term:
        indices = (row, column) if count == 2 else (column if whole.shape[0] == ONE else row,)
        return Call(definition.name, indices, (), definition)

    return Call(whole.name, (), (), Definition(whole.name, (), (), tabulate(whole.shape, at, definition.names)))


def _real_keys(reading: Reading, node: Node) -> list[tuple[str, tuple[Node, ...]]]:
    keys = [(part.text, tuple[Node, ...]()) for part in nodes(node) if part.kind == "name"]
    return [key for key in keys if key in reading.bound and reading.bound[key].kind == "real"]


def shape_for(reading: Reading, symbol: Symbol) -> Shape:
    symbols = reading.symbols
    for key in symbol.keys:
        if shape := symbols.shape(key):
            return shape
    if symbol.key in symbols.declared or symbol.key in symbols.as_entries:
        return SCALAR
    if (base := estimated(symbol.name)) and (shape := symbols.shape((base, len(symbol.indices)))):
        symbols.guess(symbol.key, shape)
        return shape
    if not is_bold(symbol.name):
        return SCALAR
    kin = symbols.shape((symbol.name, 0)) or symbols.shape((symbol.name, 1))
    guess = (symbols.new_size(), symbols.new_size() if is_capital(symbol.name) else ONE)
    symbols.guess(symbol.key, kin if kin and symbol.key[1] < 2 else guess)
    return symbols.shapes[symbol.key]


def _special(reading: Reading, symbol: Symbol, indices: tuple[Term, ...], node: Node) -> Term | None:
    """What an undeclared symbol means by custom, or through a symbol like it."""
    symbols, name = reading.symbols, symbol.name
    if not indices and name in ("e", r"\pi") and name not in symbols.index_letters and not _is_other(reading, node):
        return App("e") if name == "e" else PI
    below = scripts_of(node)[1]
    is_counted = any((index.text, ()) in reading.bound for index in symbol.indices)
    if symbol.stem in ONES and not symbol.primes and not is_counted:
        sizes = [_size(reading, part) for item in items_of(below) for part in factors_of(item) if part.kind != "symbol"]
        if len(sizes) <= 2:
            return app("ones", *(sizes or [reading.size_at(node)]), *[ONE] * (len(sizes) < 2))
    if symbol.stem in IDENTITIES and not symbol.primes and not symbol.upper:
        has_matrices = symbols.shapes or symbols.speaks_of_matrices
        size = factors_of(below)[0] if len(factors_of(below)) in (1, 3) else EMPTY
        if size and (size.kind == "number" or not reading.is_index(size.text)) and has_matrices:
            symbols.sizes.update([size.text] * (size.kind == "name"))
            return app("identity", _size(reading, size))
        if not below and (has_matrices or name != "I"):
            return App("identity", (reading.size_at(node),), look="implicit")
    if name == r"\delta" and len(indices) == 2 and not symbol.upper and name not in symbols.unusual:
        return Call(name, indices, (), standard.KRONECKER)
    if indices and (entry := _entry(reading, symbol, indices)):
        return entry
    found = find(symbols.functions, symbol)
    if found and (reading.differentiating or name not in AS_OFTEN_VARIABLES):
        definition = reading.definition(found[0])
        args = tuple(_parameter_now(reading, param, frozenset([name])) for param in definition.params)
        return Call(definition.name, indices if found[1] else (), args, definition, look="implicit")
    if symbol.primes == 1 and ONE not in _known_shape(reading, symbol.unprimed):
        return app("transpose", value_of(reading, symbol.unprimed, node))
    return None


def _known_shape(reading: Reading, symbol: Symbol) -> Shape:
    if found := find(reading.symbols.values, symbol):
        return shape_or_scalar(found[0].definition.body)
    return next(filter(None, map(reading.symbols.shape, symbol.keys)), SCALAR)


def _is_other(reading: Reading, node: Node) -> bool:
    """Whether the prose has made a variable of e or π. Even then, `e^{−x}` is an exponential."""
    base, _, above = scripts_of(node)
    is_exponential = base.text == "e" and bool(above) and above.kind != "number" and above.text not in ("T", r"\top")
    return base.text in reading.symbols.unusual and not is_exponential


def _is_an_exponential(symbol: Symbol) -> bool:
    """`e^{−z}` is one even in a note that has an error e. `e^2`, `e^k` and `e^{(t)}` may be of the error."""
    if symbol.name != "e" or symbol.indices or symbol.power.kind == "group":
        return False
    letters = {part.text for part in nodes(symbol.power) if part.kind == "name"} - {"T"}
    return bool(letters if symbol.power.kind == "neg" else letters - INDEX_LETTERS - {"p"})


def _size(reading: Reading, node: Node) -> Term:
    return Var(node.text) if node.kind == "name" else reading.term(node)


def _parameter_now(reading: Reading, param: Var, seen: frozenset[str]) -> Term:
    """A function named without its arguments is taken at whatever its parameters' names now stand for."""
    entry = reading.symbols.values.get((param.name, len(param.indices)))
    function = (
        None if param.indices or param.name in AS_OFTEN_VARIABLES else reading.symbols.functions.get((param.name, 0))
    )
    if entry is None and function and param.name not in seen and (param.name, ()) not in reading.bound:
        definition = reading.definition(function)
        args = tuple(_parameter_now(reading, each, seen | {param.name}) for each in definition.params)
        return Call(definition.name, (), args, definition, look="implicit")
    if entry is None or (param.name, ()) in reading.bound:
        return Var(param.name, param.indices, param.shape, look=param.look)
    return Call(param.name, param.indices, (), reading.definition(entry), look=param.look)


def _entry(reading: Reading, symbol: Symbol, indices: tuple[Term, ...]) -> Term | None:
    """`x_j` as an entry of the vector `x` or `\\mathbf{x}`, and `A_{ij}` as one of a matrix."""
    symbols, name = reading.symbols, symbol.name
    if (isinstance(indices[-1], Num) and indices[-1].value < 1) or symbol.indices[-1].text in reading.from_zero:
        return None
    # A bold letter with one more index than its vectors have is an entry, and so is one that fits in no other way.
    is_an_entry = symbol.key in symbols.as_entries or (len(indices) > 1 and (name, len(indices) - 1) in symbols.shapes)
    for count in (1, 2):
        rest = symbol.indices[:-count]
        if len(indices) - symbol.upper < count or (count == 1 and is_bold(name) and not is_an_entry):
            continue
        capitals = [one for one in (name.upper(), *emboldened(name.upper())) if count == 2 and one in reading.bare]
        capitals = [one for one in capitals if (one, 0) not in symbols.values]
        for whole_name in (name, *emboldened(name), *capitals * (name.islower() and not symbols.strict)):
            whole = Symbol(symbol.stem, whole_name, rest, symbol.upper)
            if any(key in symbols.shapes or key in symbols.values for key in whole.keys):
                term = value_of(reading, whole, EMPTY)
                shape = shape_or_scalar(term)
                if _is_numbered_otherwise(term, name):
                    return None
                if (is_vector(shape) and not _outruns(reading, indices[-1], shape)) if count == 1 else ONE not in shape:
                    if whole_name in capitals and name.islower():
                        reading.doubts.append(f"the ${name}_{{ij}}$ are taken to be the entries of ${whole_name}$")
                    return App("entry", (term, *indices[-count:]), look="light" * (whole_name != name))
    return None


def _is_numbered_otherwise(whole: Term, name: str) -> bool:
    """After `θ = (θ_0, θ_1)` or `x = (1, x_1, x_2)`, the member with the index 1 is not the first entry."""
    if not isinstance(whole, Call) or not whole.definition:
        return False
    cells = list(_cells(whole.definition.body))
    for place, cell in enumerate(cells, 1):
        member = cell.body if isinstance(cell, Bind) and cell.op == "stack" else cell
        if isinstance(member, Var) and member.name == name and member.indices:
            first = ONE if member is not cell else member.indices[-1]
            if ZERO in member.indices or (is_vector(shape_or_scalar(whole)) and literal(first) not in (None, place)):
                return True
    return False


def _cells(term: Term) -> Iterator[Term]:
    if is_op(term, "matrix", "row", "transpose", "above", "beside"):
        yield from (cell for child in term.children for cell in _cells(child))
    else:
        yield term


def _outruns(reading: Reading, index: Term, shape: Shape) -> bool:
    """The x_i of a sum up to n are not the entries of an x that has had two."""
    counted = reading.counting.get(index.name) if isinstance(index, Var) and reading.is_index(index.name) else None
    return counted is not None and isinstance(counted.children[1], Var) and not any(size.names for size in shape)


def variable_of(reading: Reading, node: Node) -> tuple[Symbol, Var]:
    """The variable that a binder or a parameter list introduces."""
    symbol = symbol_of(reading, node)
    if symbol is None or symbol.power or core_of(node).text in ONES:
        raise Unmodelled(f"`{core_of(node).text or node.kind}` stands where a variable is needed")
    indices = tuple(Var(index.text) if index.kind == "name" else reading.term(index) for index in symbol.indices)
    reading.keys.update(symbol.keys)
    defined = find(reading.symbols.values, symbol)
    known = any(key in reading.symbols.shapes for key in symbol.keys)
    shape = shape_or_scalar(defined[0].definition.body) if defined and not known else shape_for(reading, symbol)
    return symbol, Var(symbol.name, indices, shape, look="upper" * symbol.upper)
