"""A function and its arguments: the built-in ones, those of the note, and those that nobody defines."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from symbolic_logit.latex.arguments import arguments
from symbolic_logit.latex.calculus.points import of_another_parameter
from symbolic_logit.latex.chance import laws
from symbolic_logit.latex.grammar.dots import fill_list
from symbolic_logit.latex.matrices.dotted_tables import may_be_a_block
from symbolic_logit.latex.matrices.tables import matrix
from symbolic_logit.latex.naming import standard
from symbolic_logit.latex.naming.letters import emboldened, estimated, is_bold, is_capital, letter_of
from symbolic_logit.latex.naming.names import (
    AS_OFTEN_VARIABLES,
    find,
    index_terms,
    is_captured,
    label_parameters,
    label_variables,
    value_of,
)
from symbolic_logit.latex.naming.scripts import Symbol
from symbolic_logit.latex.naming.spelling import indexed, looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, Reading, Unmodelled, shape_or_scalar
from symbolic_logit.latex.symbols import Entry
from symbolic_logit.latex.syntax import (
    EMPTY,
    Node,
    core_of,
    covering,
    factors_of,
    items_of,
    mentions,
    nodes,
    product_of,
    scripts_of,
    unwrapped,
)
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.vocabulary import DENSITY_LETTERS, FUNCTION_LETTERS, FUNCTIONS, GREEK, RECIPROCALS
from symbolic_logit.terms.operators import app, is_op, literal, num, up_to
from symbolic_logit.terms.term import ONE, SCALAR, TWO, UNSEEN, App, Bind, Call, Definition, Diff, Term, Var, walk

_NEARLY_ALWAYS_FUNCTIONS = frozenset({"f", "g", r"\sigma", r"\Phi", r"\ell", r"\Gamma", r"\Pi", r"\mathcal{L}"})
_WORD = re.compile(r"\\(?:mathrm|text)\{(?!const)[A-Za-z]{2,}\}")
_WEIGHTS = frozenset({*"wW", r"\alpha", r"\lambda"})
_INVERTED = ("f", "g", "F", r"\Phi")
"""With a raised −1, these are inverse functions more often than reciprocals."""
_BOLD_OPERATORS = ("E", "V", "I")
"""Before a bracket, these bold capitals are means, variances and indicators more often than matrices."""
AMBIGUOUS_SLASH = Grave("the `/` may divide a function's argument or its value; brackets would settle it")
MAX_ORDER = 20
"""Of a derivative."""
MAX_CUTS = 6


def is_bracket(node: Node) -> bool:
    return core_of(node).is_a("group", "( )", "[ ]", r"\{ \}")


def is_atom(node: Node) -> bool:
    """Whether brackets round it would be pointless in a product."""
    return node.kind in ("name", "number", "list") or (
        core_of(node).kind == "name" and scripts_of(node)[2].kind != "number"
    )


def reach(factors: Sequence[Node], start: int, is_operator: bool = False) -> int:
    """Where the operand of an unbracketed function ends, or that of an operator such as 𝔼, which goes further."""
    in_logarithm = start > 0 and core_of(factors[start - 1]).is_a("function", "log", "ln")
    for end in range(start + 1, len(factors)):
        before, factor = core_of(factors[end - 1]), core_of(factors[end])
        if before.kind == "function" or before.is_a("symbol", "/", r"\,"):
            continue
        if is_operator:
            stops = factor.is_a("symbol", r"\odot")
        else:
            stands_apart = factor.kind in ("function", "big", "fraction") or before.kind in ("fraction", "big")
            is_density = in_logarithm and factor.is_a("function", "exp")
            is_a_mean = in_logarithm and end == start + 1 and _averages(before, factor)
            stops = factor.text != "/" if factor.kind == "symbol" else stands_apart and not (is_density or is_a_mean)
        if stops:
            return end
    return len(factors)


def _averages(share: Node, total: Node) -> bool:
    """As `1/K` does a sum up to K."""
    return share.kind == "fraction" and total.is_a("big", "sum") and share.parts[1] == unwrapped(total.parts[1])


def built_in(reading: Reading, factors: Sequence[Node], place: int) -> tuple[Term, int]:
    head, below, above = scripts_of(factors[place])
    start = place + 1 + (place + 1 < len(factors) and factors[place + 1].is_a("symbol", r"\,"))
    if start >= len(factors) or head.kind != "function":
        raise Unreadable(f"`{core_of(head).text}` lacks its argument")
    operand, end, outer, look = factors[start], start + 1, EMPTY, "ln" * (head.text.lower() == "ln")
    if is_bracket(operand) or operand.is_a("group", "{ }"):
        exponent = scripts_of(operand)[2]
        if FUNCTIONS.get(head.text) == "log" and exponent:
            reading.doubts.append("the power may be that of the logarithm or of its argument; brackets would settle it")
        if FUNCTIONS.get(head.text) == "log" and exponent and exponent.kind != "number":
            end = reach(factors, start)
            args = [reading.product(factors[start:end])]
        elif head.text == "diag" and len(items := items_of(core_of(operand).parts[0])) > 1:
            if not reading.symbols.strict and any(may_be_a_block(reading, item) for item in items):
                raise Unmodelled("`diag` may list blocks")
            outer, args = operand, [matrix(reading, [[item] for item in items], "matrix")]
        elif head.text in ("max", "min") and (run := fill_list(head.text, items_of(core_of(operand).parts[0]))):
            span = covering(head, core_of(operand))
            return reading.postfix(operand, reading.placed(reading.term(run), span), span), end
        else:
            outer, args = operand, [reading.term(item) for item in items_of(core_of(operand).parts[0])]
    else:
        end, look = reach(factors, start), f"{look} bare".strip()
        end = after_a_score(factors, place, end) if reading.differentiating else end
        if FUNCTIONS.get(head.text) == "log" and (other := _other_reach(factors, start, end)) != end:
            reading.may_reach_otherwise = True
            end = other if "reach" in reading.symbols.layout else end
        args = [reading.product(factors[start:end])]
        is_long = is_op(args[0], "mul") and operand.kind != "number"
        if looks(args[0], "slash"):
            reading.doubts.append(AMBIGUOUS_SLASH)
        elif is_long or (end < len(factors) and core_of(factors[end]).kind not in ("symbol", "function", "big")):
            reading.doubts.append(f"it is unclear how far `{head.text}` reaches; brackets would settle it")
    op = RECIPROCALS.get(head.text) or FUNCTIONS[head.text]
    args = [_entry_by_entry(arg) if op == "diag" else arg for arg in args]
    if len(args) != 1 and (op not in ("max", "min") or not args):
        raise Unmodelled(f"`{head.text}` takes one argument")
    if len(args) == 1 and op in ("max", "min"):
        whole: Term = reading.opaque(rf"\{op}({to_latex(args[0])})", args)
    else:
        whole = App(op, tuple(args), look=look)
    if op in ("sin", "cos", "tan") and r"\pi" in whole.names:
        reading.doubts.append(Grave(r"$\pi$ is read as a variable, but may be the usual number here"))
    whole = entrywise(reading, whole)
    if head.text in RECIPROCALS:
        whole = app("div", ONE, whole)
    if below and op != "log":
        raise Unmodelled(f"a subscript on `{head.text}` is not read")
    if below and not below.is_a("name", "e"):
        whole = App("div", (whole, app("log", reading.term(below))), look="base")
    elif head.text == "log" and not below and (base := reading.symbols.log_base):
        reading.doubts.append(f"the logarithm is taken to base {base}, as the prose says; `\\ln` would settle it")
        whole = App("div", (whole, app("log", num(base))), look="base")
    if above.kind == "neg" and above.parts[0].is_a("number", "1") and op in ("tan", "tanh"):
        whole = App("arctan" if op == "tan" else "artanh", tuple(args))
    elif above.kind == "number" or (above.kind == "name" and above.text != "T" and len(args) == 1):
        whole = app("pow", whole, reading.term(above))
    elif above or (factors[place].kind == "script" and factors[place].text):
        whole = _marked(reading, factors[place], whole)
    span = covering(factors[place], core_of(outer) if outer else factors[end - 1])
    whole = reading.placed(whole, span)
    return (reading.postfix(outer, whole, span) if outer else whole), end


def _entry_by_entry(term: Term) -> Term:
    """In `diag(1 − h²)` and `diag(p (1 − p))`, a vector is multiplied by itself entry by entry."""
    if is_op(term, "add", "neg"):
        return term.with_children([_entry_by_entry(child) for child in term.children])
    is_a_square = is_op(term, "pow") and literal(term.children[1]) == 2
    factors = term.children[:1] * 2 if is_a_square else term.children if is_op(term, "mul") else ()
    are_alike = len({factor.names for factor in factors}) == 1 and all(map(_may_be_a_column, factors))
    return App("hadamard", factors, span=term.span) if are_alike else term


def _may_be_a_column(term: Term) -> bool:
    is_a_matrix = isinstance(term, Var | Call) and is_capital(term.name)
    is_of_another_shape = is_op(term, "transpose", "norm", "mul") or shape_or_scalar(term)[1] != ONE
    return bool(term.names) and not is_a_matrix and not is_of_another_shape


def _other_reach(factors: Sequence[Node], start: int, end: int) -> int:
    """A logarithm may take the fractions that follow its own, or only the first of several functions' values."""
    rest = [at for at in range(end, len(factors)) if not factors[at].is_a("symbol", r"\cdot", r"\times", r"\,")]
    fractions = list(takewhile(lambda at: factors[at].kind == "fraction", rest))
    if fractions:
        return fractions[-1] + 1
    is_applied = end - start > 2 and core_of(factors[start]).kind == "name" and is_bracket(factors[start + 1])
    return start + 2 if is_applied and not factors[start + 2].is_a("symbol", "/") else end


def after_a_score(factors: Sequence[Node], place: int, end: int) -> int:
    """In `∇ log π(a | s) Q(s, a)` the logarithm is of the density alone, unless another density follows."""
    letters = [
        letter_of(core_of(factor).text)
        for factor in factors[place + 1 : end]
        if not factor.is_a("symbol", r"\,", r"\cdot")
    ]
    is_score = len(letters) > 2 and letters[0] in DENSITY_LETTERS and is_bracket(factors[place + 2])
    return place + 3 if is_score and letters[2] not in (*DENSITY_LETTERS, "/") else end


def entrywise(reading: Reading, value: Term) -> Term:
    """The exponential, logarithm, root or sine of a square matrix may be the matrix function, so it has no formula."""
    if is_op(value, "exp", "log", "sqrt", "sin", "cos", "sinh", "cosh"):
        rows, columns = shape = shape_or_scalar(value)
        if rows == columns != ONE:
            latex = to_latex(value)
            reading.doubts.append(
                Grave(f"${latex}$ may be the matrix function, or act on each entry; indices would settle it")
            )
            return reading.opaque(latex, [value], shape)
    return value


def _marked(reading: Reading, head: Node, whole: Term) -> Term:
    """`tanh'(x)`."""
    if head.parts[2] or not isinstance(whole, App) or len(whole.args) != 1 or head.parts[1]:
        raise Unmodelled(f"this superscript on `{head.parts[0].text}` is not read")
    var = Var("#x")
    body: Term = App(whole.op, (var,), look=whole.look.removesuffix(" bare"))
    for _ in head.text[1:]:
        body = Diff(body, var)
    return Diff(body, var, whole.args[0])


def is_call(reading: Reading, symbol: Symbol, bracket: Node) -> bool:
    """Whether a name before a bracket is a function, and not a factor."""
    symbols, content = reading.symbols, bracket.parts[0]
    if not content:
        return False
    if bracket.text == r"\{ \}":  # Statisticians nest their brackets as [{()}].
        is_known = symbol.stem in _NEARLY_ALWAYS_FUNCTIONS or bool(_WORD.fullmatch(symbol.stem))
        is_known |= bool(find(symbols.functions, symbol))
        is_free = symbol.handle not in reading.bare and not symbols.is_variable(symbol.name)
        if is_capital(symbol.stem) and core_of(content).kind == "name" and is_atom(content):
            return True  # An operator, as the R of `R{y}` is.
        return is_known and is_free and content.kind not in ("list", "relation", "logic")
    if content.kind == "list":
        return bracket.text == "( )" or symbol.handle in reading.applied
    if content.is_a("number", "0") and bracket.text == "( )" and not find(symbols.values, symbol):
        return True  # As a product, `u(0) = 0` would hold of any u.
    if content.is_a("number", "0", "1") and bracket.text == "( )" and _is_a_capital_number(reading, symbol):
        return True  # The outcomes `Y(0)` and `Y(1)`, beside Y itself.
    if find(symbols.functions, symbol) or find(symbols.functions, symbol.unprimed):
        has_a_value = symbol.name in symbols.redeclared or bool(find(symbols.values, symbol))
        is_variable = has_a_value and symbol.handle in reading.bare
        return (is_atom(content) or not is_variable) and (symbol.name, symbol.indices) not in reading.bound
    if (symbol.name, symbol.indices) in reading.bound:
        return is_atom(content) and content.kind != "number" and not reading.is_index(symbol.name)
    if found := find(symbols.values, symbol):
        if isinstance(body := found[0].definition.body, Call) and body.name == symbol.name:  # After `x = x(t)`.
            return symbol.handle not in reading.bare or is_atom(content)
        if content.kind == "number" and content.text.isdigit():  # An entry, where the name is a vector.
            return shape_or_scalar(found[0].definition.body) != SCALAR
        return core_of(content).kind == "name" and is_atom(content)
    is_word = (
        symbol.stem.startswith((r"\text", r"\mathcal")) or len(standard.word_of(symbol.stem)) < len(symbol.stem) > 10
    )
    if bracket.text == "[ ]" and symbol.name in symbols.sizes and not symbol.indices:
        return False
    if bracket.text == "[ ]" and not is_word and symbol.stem != r"\sigma":
        is_a_signal = symbol.handle in reading.applied or symbol.name in symbols.unknown_functions
        is_a_signal |= _is_never_a_number(reading, symbol)
        return is_atom(content) or (is_a_signal and symbol.handle not in reading.bare)
    if any(key in symbols.declared for key in symbol.keys) or symbol.name in symbols.sizes:
        return is_atom(content) and core_of(content).kind == "name"
    if (
        symbol.name in symbols.unknown_functions or symbol.handle in reading.applied
    ) and symbol.handle not in reading.bare:
        return True
    is_word &= symbol.stem not in reading.alone or content.kind != "sum"
    if is_word or (is_atom(content) and (content.kind != "number" or symbol.handle not in reading.bare)):
        return symbol.name not in ("e", r"\pi") or is_atom(content)
    if symbol.handle in reading.bare:
        return False
    integrated = (name for (name, _), bound in reading.bound.items() if bound.kind == "real")
    if symbol.name == r"\delta" and any(mentions(content, name) for name in integrated):  # Dirac's.
        return True
    if symbol.stem in _NEARLY_ALWAYS_FUNCTIONS or (symbol.stem in FUNCTION_LETTERS and content.kind != "sum"):
        return True
    if _is_never_a_number(reading, symbol) and not _weighs(symbol, content):
        return True
    if symbol.stem in FUNCTION_LETTERS and not (content.kind == "sum" and content.parts[0].kind == "number"):
        reading.doubts.append(f"${symbol.name}$ is read as a factor, but it may be a function")
    return False


def unbracketed(reading: Reading, factors: Sequence[Node], place: int) -> tuple[Node, int] | None:
    """The operand of a word such as the `rank` of `rank A`, in the brackets that it lacks, and the place after it."""
    symbols, word = reading.symbols, factors[place]
    start = place + 1 + factors[place + 1].is_a("symbol", r"\,")
    if symbols.strict or word.kind != "name" or not _WORD.fullmatch(word.text) or start == len(factors):
        return None
    first, end = core_of(factors[start]), reach(factors, start)
    if word.text in reading.alone or symbols.is_variable(word.text) or first.kind != "name" or _WORD.match(first.text):
        return None
    return Node("group", "( )", (product_of(factors[start:end]),)), end


def _weighs(symbol: Symbol, content: Node) -> bool:
    """As `w_ij` does `y_i − y_j`, which has all its indices."""
    if letter_of(symbol.stem) not in _WEIGHTS or not symbol.indices:
        return False
    below = [scripts_of(part)[1 + symbol.upper] for part in nodes(content) if part.kind == "script"]
    return all(index.kind == "name" and any(mentions(one, index.text) for one in below) for index in symbol.indices)


def _is_never_a_number(reading: Reading, symbol: Symbol) -> bool:
    """Then `φ(a + b)` is no product, which would prove that φ is linear."""
    letter = letter_of(symbol.stem)
    if symbol.name in ("e", r"\pi") or any(map(reading.symbols.shape, symbol.keys)):
        return False
    is_never_alone = letter + "_" * bool(symbol.indices or symbol.label) in reading.symbols.never_alone
    return letter == "f" or (is_never_alone and not is_bold(symbol.name))


def is_made_of_functions(reading: Reading, group: Node, bracket: Node) -> bool:
    """As the first bracket of `(f + g)(x)` or `(Tf)(x)` is."""
    inner, _, above = scripts_of(group)
    if inner.is_a("group", "( )") and inner.parts[0].is_a("script", "'") and above.kind == "neg":  # `(b')⁻¹(μ)`
        return is_bracket(bracket) and bracket.kind == "group" and not is_capital(core_of(inner.parts[0]).text)
    if not all(node.is_a("group", "( )") and node.parts[0] for node in (group, bracket)):
        return False
    content = group.parts[0]
    terms = content.parts if content.kind == "sum" else [content] * (content.kind == "product")
    ends = [factors_of(term.parts[0] if term.kind == "neg" else term)[-1] for term in terms]
    are_functions = bool(ends) and all(_names_a_function(reading, end) for end in ends)
    return are_functions and not any(_names_a_function(reading, part) for part in nodes(bracket))


def _names_a_function(reading: Reading, node: Node) -> bool:
    symbols, name = reading.symbols, node.text
    is_known = name in ("f", "g", *symbols.unknown_functions, *reading.applied) or (name, 0) in symbols.functions
    return node.kind == "name" and is_known and not symbols.is_variable(name)


def _is_a_capital_number(reading: Reading, symbol: Symbol) -> bool:
    symbols, found = reading.symbols, find(reading.symbols.values, symbol)
    shape = shape_or_scalar(found[0].definition.body) if found else symbols.shape(symbol.key) or SCALAR
    return is_capital(symbol.name) and shape == SCALAR and symbol.name not in symbols.sizes


def is_surely_a_function(reading: Reading, symbol: Symbol, bracket: Node) -> bool:
    """So that `f^2(x)` is the square of a value, while `σ^2(x + 1)` may be a product."""
    content, symbols = bracket.parts[0], reading.symbols
    is_a_value = (
        symbol.name == "e" or is_bold(symbol.name) or symbol.handle in reading.bare or symbols.is_variable(symbol.name)
    )
    if bracket.text == "( )" and content.kind in ("name", "list") and symbol.power.kind != "number" and not is_a_value:
        return True
    is_inverse = symbol.power.kind == "neg" and (symbol.stem in _INVERTED or symbol.handle in reading.applied)
    if is_inverse and not is_a_value:
        return True
    if bracket.text == "( )" and symbol.power.kind == "number" and symbol.handle in reading.applied - reading.bare:
        return symbol.name != "e"
    may_be_variable = symbol.name in AS_OFTEN_VARIABLES or symbol.name in reading.symbols.redeclared
    return bool(find(reading.symbols.functions, symbol)) and not (may_be_variable and symbol.handle in reading.bare)


def is_a_transposed_value(reading: Reading, symbol: Symbol, bracket: Node) -> bool:
    """`φᵀ(x)` is `φ(x)ᵀ`, while `wᵀ(x + y)` and `θᵀ(x)` are products."""
    symbols, content = reading.symbols, bracket.parts[0]
    if bracket.text != "( )" or not content or not is_atom(content) or symbol.handle in reading.bare:
        return False
    is_known = bool(find(symbols.functions, symbol)) or symbol.name in symbols.unknown_functions
    is_likely = letter_of(symbol.stem) in FUNCTION_LETTERS and not symbols.is_variable(symbol.name)
    return is_known or symbol.handle in reading.applied or (is_likely and not find(symbols.values, symbol))


def call(reading: Reading, symbol: Symbol, bracket: Node) -> Term:
    """The call that `is_call` has found, without the symbol's power."""
    symbols = reading.symbols
    is_free = not find(symbols.functions, symbol) and not symbols.is_variable(symbol.name)
    if is_free and (density := laws.density(reading, symbol, bracket)):
        return density
    if bracket.parts[0].is_a("number", "0") and not find(symbols.functions, symbol) and estimated(symbol.name):
        reading.doubts.append(Grave(f"${symbol.name}$ is read as a function, but it may be a factor"))
    args, separators = arguments(reading, bracket.parts[0])
    look, indices = f"{'upper' * symbol.upper} {separators}".strip(), index_terms(reading, symbol)
    reading.keys.update(symbol.keys)
    if (
        symbol.name == r"\Gamma"
        and len(args) == 1
        and not indices
        and not find(symbols.functions, symbol)
        and symbol.name not in symbols.unusual
    ):
        return app("gamma", *args)
    if is_free and symbol.unprimed.name == r"\Gamma" and symbol.primes == len(args) == 1 and symbols.speaks_of_gamma:
        return Diff(app("gamma", Var("#x")), Var("#x"), args[0], look="prime")
    if is_free and (special := laws.special_function(reading, symbol, args)):
        return special
    if symbol.primes and len(args) == 1 and not find(symbols.functions, symbol):
        return _derivative(reading, symbol, args[0], look)
    order = (literal(indices[0]) or 0) if symbol.upper and len(indices) == len(args) == 1 else 0
    if (
        order in range(1, MAX_ORDER + 1)
        and (symbol.name, 0) in symbols.functions
        and not find(symbols.functions, symbol)
    ):
        return _derivative(reading, symbol._replace(indices=(), upper=False, primes=int(order)), args[0], "")
    if (found := find(symbols.values, symbol)) and not find(symbols.functions, symbol):
        # After L = …, a note may write L(w) for the same thing.
        definition = reading.definition(found[0])
        if all(isinstance(arg, Var) and arg.name in definition.names for arg in args):
            if all(ONE not in shape_or_scalar(part) for part in (definition.body, *args)):
                reading.doubts.append(f"${symbol.name}$ is read as a function, but it may be a factor")
            return Call(definition.name, indices if found[1] else (), (), definition, look=look)
    return _applied(reading, symbol, indices, args, look)


def _applied(reading: Reading, symbol: Symbol, indices: tuple[Term, ...], args: tuple[Term, ...], look: str) -> Term:
    symbols = reading.symbols
    found = None if (symbol.name, symbol.indices) in reading.bound else find(symbols.functions, symbol)
    is_meant = found and not _is_another_conditional(found[0], args, look)
    is_meant = is_meant and not (found and found[1] and is_captured(reading, found[0], indices))
    if found and is_meant and (use := use_of(reading, found[0], indices if found[1] else (), args, look)):
        return use
    if not found and (value := of_another_parameter(reading, symbol, args, look)):
        return value
    is_taken = found or symbols.is_variable(symbol.name) or symbol.name in symbols.unusual
    usual = None if is_taken else standard.function(symbol.name, len(indices), args)
    if symbol.name in symbols.of_the_normal and not (is_taken or indices):
        usual = standard.of_the_standard_normal(symbol.name, args)
    if usual:
        if symbol.name == r"\sigma":
            reading.doubts.append(f"${symbol.name}$ is given its usual meaning, which the note does not state")
        return Call(symbol.name, indices, args, usual, look=look)
    if entry := _entry_of_a_value(reading, symbol, indices, args, look):
        return entry
    hidden = hidden_parameters(reading, symbol)
    if hidden and "args:" not in look:
        look += " args:" + ", ".join("@" * len(args))
    # A function that is a parameter, like q in KL(q‖p), varies with it.
    hidden += [reading.bound[key].var for key in [(symbol.name, symbol.indices)] if key in reading.bound]
    if symbol.name in symbols.activations and len(args) == 1 and not hidden and shape_or_scalar(args[0]) != SCALAR:
        own, var = tuple(Var(f"#i{place}") for place in range(len(indices))), Var("#y")
        body = Call(symbol.name, own, (var,), look=look)
        return Call(symbol.name, indices, args, Definition(symbol.name, own, (var,), body), look=look)
    result_key = (symbol.name + "()", len(indices))
    reading.keys.add(result_key)
    if result_key not in symbols.shapes and is_bold(symbol.name) and letter_of(symbol.name) not in _BOLD_OPERATORS:
        symbols.guess(result_key, (symbols.new_size(), symbols.new_size() if is_capital(symbol.name) else ONE))
    shape = symbols.shape(result_key) or SCALAR
    if shape == SCALAR:
        return Call(symbol.name + _cuts(args, look), indices, (*args, *hidden), look=look.strip())
    places = (Var("#r"), Var("#c"))[: 1 + (shape[1] != ONE)]
    row: Term = Call(symbol.name, (*indices, *places), (*args, *hidden), look=look.strip())
    row = app("transpose", Bind("stack", places[1], up_to(shape[1]), row)) if places[1:] else row
    return Bind("stack", places[0], up_to(shape[0]), row, look="whole")


def _signs(look: str) -> list[str]:
    """Those between the arguments of a call."""
    return [sign.strip() for sign in look.partition("args:")[2].split("@")[1:-1]]


def _is_a_parameter(arg: Term) -> bool:
    return all(letter_of(name) in GREEK or letter_of(name) in "wW" for name in arg.names)


def _cuts(args: Sequence[Term], look: str) -> str:
    """What sets `H(X | Y)` apart from `H(X, Y)`, and `I(X; Y, Z)` from `I(X, Y; Z)`: a mark that prints as nothing.

    Parameters may follow any sign, and two arguments may have a semicolon or a comma between them.
    """
    signs = _signs(look)[:MAX_CUTS]
    cuts = [place for place, sign in enumerate(signs, 1) if sign == r"\mid" or (sign == ";" and len(args) > 2)]
    cuts = [at for at in cuts if not any(all(map(_is_a_parameter, side)) for side in (args[:at], args[at:]))]
    return UNSEEN * sum(2 ** (place - 1) for place in cuts)


def _is_another_conditional(entry: Entry, args: Sequence[Term], look: str) -> bool:
    """A formula for `f(x, y)` is none for `f(x | y)`, and one for `f(x | θ)` is none for `f(θ | x)`."""
    params, signs = entry.definition.params, {*_signs(entry.look), *_signs(look)}
    if r"\mid" not in signs or len(args) != len(params):
        return False
    written, used = ([letter_of(getattr(part, "name", "")) for part in parts] for parts in (params, args))
    is_turned = written != used and sorted(written) == sorted(used)
    return is_turned or (";" not in signs and _cuts(params, entry.look) != _cuts(params, look))


def _entry_of_a_value(
    reading: Reading, symbol: Symbol, indices: tuple[Term, ...], args: tuple[Term, ...], look: str
) -> Term | None:
    """`φ_j(x)`, beside a bold `φ(x)` that has no formula. Under a sum over j, it need not be bold."""
    if len(indices) != 1 or symbol.upper or symbol.indices[0].text in (*reading.from_zero, "0") or is_bold(symbol.name):
        return None
    for name in (*emboldened(symbol.name), *[symbol.name] * ((symbol.indices[0].text, ()) in reading.bound)):
        shape = reading.symbols.shape((f"{name}()", 0))
        if shape and shape[1] == ONE != shape[0] and (name, 0) not in reading.symbols.functions:
            whole = _applied(reading, Symbol(symbol.stem, name, (), False), (), args, look)
            return App("entry", (whole, *indices), look="light")
    return None


def use_of(reading: Reading, entry: Entry, indices: tuple[Term, ...], args: Sequence[Term], look: str) -> Call | None:
    """None where the definition does not apply to these arguments."""
    params = entry.definition.params
    args = [_root(arg) if place in entry.squared else arg for place, arg in enumerate(args)]
    if len(args) != len(params) or not all(_is_same(args[params.index(param)], param) for param in entry.rigid):
        return None
    if any(_is_another_member(arg, param, entry.definition) for arg, param in zip(args, params, strict=True)):
        return None
    if any(_moves_its_family(arg, param, entry.definition) for arg, param in zip(args, params, strict=True)):
        return None
    for arg, param in zip(args, params, strict=True) if len(args) > 1 else ():
        if letter_of(param.name) == r"\sigma" and arg == app("pow", param, TWO):
            reading.doubts.append(Grave(f"${to_latex(arg)}$ may only say which parameter ${param.name}$ is"))
    look = with_squares(look, entry.squared, len(args))
    return Call(entry.definition.name, indices, tuple(args), reading.definition(entry), look=look)


def _is_another_member(arg: Term, param: Var, definition: Definition) -> bool:
    """A formula for `q(x_t)` that has an `a_t` is none for `q(x_{t−1})`, which would have `a_{t−1}`."""
    counts = {name for index in param.indices for name in index.names} & definition.names
    others = [part for part in walk(definition.body) if isinstance(part, Var | Call) and part not in definition.params]
    is_counted = any(not counts.isdisjoint(index.names) for part in others for index in part.indices)
    return is_counted and isinstance(arg, Var) and arg.family == param.family and arg.indices != param.indices


def _moves_its_family(arg: Term, param: Var, definition: Definition) -> bool:
    """After `f(z_i) = z_i / Σ z_j`, the `f(z_i + c)` has `z_j + c` in its sum, and `f(x_i)` has `x_j`."""
    if not param.indices or (isinstance(arg, Var) and arg.family == param.family):
        return False
    sums = [part for part in definition.body.binders if isinstance(part, Bind)]
    members = [(total.var, part) for total in sums for part in walk(total.body) if isinstance(part, Var)]
    return any(member.family == param.family and index in member.indices for index, member in members)


def _is_same(arg: Term, param: Var) -> bool:
    named = isinstance(arg, Var | Call) and arg.name == param.name
    return named and (looks(arg, "opaque") or arg.children == param.indices)


def _root(square: Term) -> Term:
    is_square = isinstance(square, App) and square.op == "pow" and square.args[1] == TWO
    return square.children[0] if is_square else app("sqrt", square)


def with_squares(look: str, squared: tuple[int, ...], count: int) -> str:
    if not squared:
        return look
    words, _, written = look.partition("args:")
    first, *rest = (written or ", ".join("@" * count)).split("@")
    return f"{words}args:{first}" + "".join("@" + "^{2}" * (at in squared) + text for at, text in enumerate(rest))


def hidden_parameters(reading: Reading, symbol: Symbol) -> list[Term]:
    """What the label of a function makes it depend on."""
    parameters = [replace(value_of(reading, label, EMPTY), span=None) for label in label_parameters(reading, symbol)]
    return list(dict.fromkeys([*parameters, *label_variables(reading, symbol)]))


def _derivative(reading: Reading, symbol: Symbol, at: Term, look: str) -> Term:
    plain = symbol.unprimed
    found = find(reading.symbols.functions, plain)
    params = found[0].definition.params if found else ()
    indices = index_terms(reading, plain)
    latex = f"{indexed(plain.name, [*map(to_latex, indices)], plain.upper, symbol.primes)}({to_latex(at)})"
    if found and (found[0].rigid or len(params) != 1):
        return reading.opaque(latex, [at, *indices])
    var = Var("#x", (), params[0].shape if params else SCALAR)
    body: Term = _applied(reading, plain, indices, (var,), look)
    if not isinstance(body, Call):
        raise Unmodelled(f"`{symbol.name}` is the derivative of a function with several values")
    for _ in range(symbol.primes - 1):
        body = Diff(body, var, look="prime")
    if var.shape == SCALAR and (shape := shape_or_scalar(at)) != SCALAR:
        # The derivative of a function of scalars acts entry by entry too, and a definition is what does that.
        slope = Definition(symbol.name, (), (Var("#y"),), Diff(body, var, Var("#y")))
        return Call(symbol.name, (), (at,), slope) if shape and not indices else reading.opaque(latex, [at, *indices])
    return Diff(body, var, at, look="prime")
