"""Expectations, variances and covariances, and the other words that stand for a mean."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from symbolic_logit.latex.arguments import grouped
from symbolic_logit.latex.chance import averages
from symbolic_logit.latex.chance.averages import Draw
from symbolic_logit.latex.chance.probability import event, is_probability, split_at_bar
from symbolic_logit.latex.chance.randomness import at_a_random_value, keep_it_random, make_random, with_random_functions
from symbolic_logit.latex.functions import is_bracket, reach
from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.naming.letters import is_bold, label_of, letter_of
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, OfALaw, Reading, Unmodelled, parts_of, shape_or_scalar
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
)
from symbolic_logit.latex.vocabulary import MOMENTS
from symbolic_logit.terms.operators import app, is_op, minus
from symbolic_logit.terms.term import SCALAR, Call, Definition, Prob, Term, Var, walk

_DERIVED = {r"\mathrm{corr}": 2, r"\mathrm{cor}": 2, r"\mathrm{sd}": 1, r"\mathrm{std}": 1}
"""Correlations and standard deviations, with how many arguments each takes."""
_LAWS = (r"\theta", r"\pi", "p", "q", "P", "Q")
_PARAMETERS = (r"\mu", r"\alpha", r"\beta", r"\gamma", r"\lambda", r"\phi", r"\psi", r"\sigma")
_OBSERVED = frozenset("yuNRSTUV")
_TIMES = "tk"
"""`E_t` is the mean given all that is known at the step t."""


def is_moment(reading: Reading, factors: Sequence[Node], place: int) -> bool:
    base, below, _ = scripts_of(factors[place])
    if not base.is_a("name") or place + 1 == len(factors):
        return False
    if base.text not in MOMENTS:
        return _is_a_word_for_a_mean(reading, factors[place], core_of(factors[place + 1]))
    if base.text != "E":
        return not reading.symbols.is_variable(base.text)
    bracket, symbols = core_of(factors[place + 1]), reading.symbols
    names_a_law = any(
        part.is_a("relation", r"\sim") or part.is_a("group", "( )") or part.is_a("list", "|", r"\mid")
        for part in nodes(below)
    )
    if names_a_law or (core_of(below).text in ("p", "q") and bracket.kind == "function"):
        return True
    is_a_value = symbols.is_variable("E") and (("E", 0) not in symbols.guessed or ("E", 0) in symbols.values)
    is_a_function = any(name.startswith("E") for name, _ in symbols.functions)
    taken = is_a_value or is_a_function
    is_a_mean = "E" in reading.applied or symbols.speaks_of_means or symbols.averages_in_round_brackets
    if bracket.is_a("name", *"XYZ") and is_a_mean and not taken and not below:  # `E[X²] − (EX)²`
        return True
    is_unbracketed = bracket.kind == "name" and bracket.text != "E" and not is_bold(bracket.text)
    if is_unbracketed and symbols.averages_in_round_brackets and not (taken or below or symbols.is_variable("E")):
        return True
    if below.kind == "name" and not taken and bracket.is_a("name", "E"):  # As in `E_X E_{Y|X}[Y]`.
        return is_moment(reading, factors, place + 1)
    if bracket.is_a("group", "( )"):
        names = {part.text for part in nodes(bracket) if part.kind == "name"}
        is_estimate = any(name in MOMENTS and name != "E" for name in reading.applied) or any(
            name.startswith(r"\hat") for name in names
        )
        content = bracket.parts[0]
        letter = letter_of(core_of(items_of(content)[0]).text) if content and "," not in content.text else ""
        is_estimate |= letter.endswith("epsilon") or (symbols.speaks_of_means and letter in _OBSERVED)
        if not names.isdisjoint("XYZ") and "E" not in reading.bare and ("E", 0) not in symbols.shapes:
            taken = is_a_function  # A number E would not stand before such a bracket.
        means = {rf"\bar{{{name}}}" for name in (*"XYZxyz", *symbols.random)}
        is_random = is_estimate or bool(names & {*"XYZ", *symbols.random, *means} or content.kind == "sum")
        is_random |= content.kind in ("product", "big", "fraction") or (
            symbols.averages_in_round_brackets and "," not in content.text
        )
        return (
            not taken
            and ("E" not in reading.bare or bool(below) or symbols.averages_in_round_brackets)
            and is_random
            and (not below or (below.kind == "name" and below.text not in "ijknt"))
        )
    return bracket.is_a("group", "[ ]", r"\{ \}", r"\| \|") and not is_a_value


def _is_a_word_for_a_mean(reading: Reading, node: Node, bracket: Node) -> bool:
    if not is_bracket(bracket) or not bracket.parts[0]:
        return False
    content, symbols = bracket.parts[0], reading.symbols
    if averages.is_divergence(node, content):
        return averages.pair_of(reading, content) is not None
    if node.kind != "name" or symbols.is_variable(node.text):
        return False
    if node.text.lower() in _DERIVED:
        return len(items_of(content)) == _DERIVED[node.text.lower()] and (node.text, 0) not in symbols.functions
    return (
        _is_a_variance(reading, node, content)
        or _is_information(reading, node, content)
        or _is_entropy(reading, node, content)
    )


def _is_a_variance(reading: Reading, node: Node, content: Node) -> bool:
    """`V(X)` or `D(X + Y)`, where the prose speaks of variances."""
    symbols, names = reading.symbols, {letter_of(part.text) for part in nodes(content) if part.kind == "name"}
    is_spelt = node.text in ("V", "D") and symbols.speaks_of_variances and (node.text, 0) not in symbols.functions
    return is_spelt and len(split_at_bar(content)[0]) == 1 and "t" not in names and not names.isdisjoint("XYZ")


def _is_information(reading: Reading, node: Node, content: Node) -> bool:
    """`H(X | Y)` and `I(X; Y)`, in a note that takes logarithms of probabilities, or speaks of entropy."""
    items, signs = grouped(content)
    own, given = split_at_bar(content)
    is_at_a_value = bool(given) and all(map(_has_its_value, given))
    are_variables = all(map(_is_a_source, own if is_at_a_value else items)) and len(set(items)) == len(items)
    is_spelt = (letter_of(node.text) == "H" and ";" not in signs) or (node.text == "I" and ";" in signs[:2])
    is_known = bool(reading.symbols.probability_letter) and not reading.symbols.strict
    is_matrix = any((core_of(item).text, 0) in reading.symbols.shapes for item in items)
    return are_variables and is_spelt and is_known and not is_matrix and not {r"\|", ":"} & set(signs)


def _is_a_source(node: Node) -> bool:
    base, below, above = scripts_of(node)
    return base.is_a("name", *"UVWXYZ") and below.kind in ("empty", "number") and not above and node.text[:1] != "'"


def _has_its_value(node: Node) -> bool:
    """As in `X = x` and `X = x_i`."""
    if not node.is_a("relation", "=") or not _is_a_source(node.parts[0]):
        return False
    return core_of(node.parts[1]).is_a("name", core_of(node.parts[0]).text.lower())


def _is_entropy(reading: Reading, node: Node, content: Node) -> bool:
    if letter_of(node.text) != "H" or node.text.startswith(r"\hat") or len(items_of(content)) > 2:
        return False
    for side in items_of(content):
        head, *rest = factors_of(side)
        symbol = symbol_of(reading, head)
        if symbol is None or len(rest) > 1 or (rest and not rest[0].is_a("group", "( )")):
            return False
        if not (is_probability(reading, symbol, rest[0]) if rest else symbol.name in reading.symbols.densities):
            return False
    return content.kind != "list" or (content.signs == [","] and averages.pair_of(reading, content) is not None)


def moment(reading: Reading, factors: Sequence[Node], place: int) -> tuple[Term, int]:
    base, below, above = scripts_of(factors[place])
    start = place + 1 + factors[place + 1].is_a("symbol", r"\,")
    if start == len(factors):
        raise Unmodelled(f"`{base.text}` lacks its argument")
    if _holds_its_power(reading, factors[start], base):
        outer, end, content = EMPTY, start + 1, factors[start]
    elif is_bracket(factors[start]) or factors[start].is_a("group", "{ }"):
        outer, end, content = factors[start], start + 1, core_of(factors[start]).parts[0]
    else:
        outer, end = EMPTY, reach(factors, start, is_operator=True)
        content = product_of(factors[start:end])
    if base.text in MOMENTS and (mark := _mark_on(factors[place])):
        body, given = split_at_bar(content)
        _require_arguments(MOMENTS[base.text], body)
        result, above = _of_random_variables(reading, MOMENTS[base.text], mark, body, given), EMPTY
    elif base.text in MOMENTS:
        result = _moment(reading, MOMENTS[base.text], below, content)
    else:
        result = _word_for_a_mean(reading, factors[place], core_of(factors[start]))
    inner = content.parts[0] if content.is_a("group", "( )") else content
    is_a_total = inner.kind == "sum" or any(part.is_a("big", "sum") for part in factors_of(inner))
    if outer.kind == "script" and is_a_total and MOMENTS.get(base.text) == "expectation":
        reading.doubts.append(f"the power after the bracket of ${base.text}$ may be meant inside it")
    result = app("pow", result, reading.term(above)) if above else result
    span = covering(factors[place], core_of(outer) if outer else factors[end - 1])
    result = reading.placed(result, span)
    return (reading.postfix(outer, result, span) if outer else result), end


def _mark_on(sign: Node) -> Node:
    """A prime or a raised name, as in `E^π`, names another law. With any subscript, it is that law's name."""
    _, below, above = scripts_of(sign)
    is_marked = sign.kind == "script" and (sign.text or (above and above.kind not in ("number", "neg", "fraction")))
    return Node("script", sign.text, (Node("name", r"\mathrm{law}"), below, above)) if is_marked else EMPTY


def _holds_its_power(reading: Reading, operand: Node, sign: Node) -> bool:
    """`E(X − μ)²` is the mean of a square, also over a σ, while `E(X)²` is the square of a mean. But where a formula
    has one of the two in full brackets, this is the other."""
    bracket, _, power = scripts_of(operand)
    if MOMENTS.get(sign.text) != "expectation" or power.kind != "number" or not bracket.is_a("group", "( )"):
        return False
    content, sides = bracket.parts[0], [list(nodes(side)) for side in reading.syntax]
    beside = next((parts for parts in sides if any(part is operand for part in parts)), [])
    means = [after for part in beside for before, after in pairwise(factors_of(part)) if before == sign]
    if any(after.kind == "group" and after.parts[0] == operand for after in means):
        return False
    squared = [base for base, _, above in map(scripts_of, beside) if above == power]
    if any(part.kind == "group" and (*factors_of(part.parts[0]),) == (sign, bracket) for part in squared):
        return True
    return (content.parts[0] if content.kind == "fraction" else content).kind == "sum"


def in_angle_brackets(reading: Reading, content: Node, below: Node) -> Term | None:
    """`⟨f⟩_q`. Without a subscript it is under the last one, unless it holds a random variable. None if neither."""
    symbols = reading.symbols
    if below:
        symbols.last_angle = below
    elif any(mentions(content, name) for name in symbols.random):
        return _moment(reading, "expectation", EMPTY, content)
    elif not symbols.last_angle:
        return None
    return _moment(reading, "expectation", symbols.last_angle, content)


def _word_for_a_mean(reading: Reading, node: Node, bracket: Node) -> Term:
    content, text = bracket.parts[0], written(Node("product", "", (node, bracket)))
    if averages.is_divergence(node, content) and (pair := averages.pair_of(reading, content)):
        return averages.divergence(reading, *pair)
    if node.text.lower() in _DERIVED:
        spreads = [_moment(reading, "variance", EMPTY, item) for item in items_of(content)]
        value: Term = app("sqrt", app("mul", *spreads) if len(spreads) > 1 else spreads[0])
        return _called(
            text, app("div", _moment(reading, "covariance", EMPTY, content), value) if len(spreads) > 1 else value
        )
    if _is_a_variance(reading, node, content):
        return _moment(reading, "variance", EMPTY, content)
    if _is_information(reading, node, content):
        return _called(text, averages.information(reading, letter_of(node.text), content))
    if (entropy := averages.entropy(reading, content)) is None:
        raise Unmodelled("the entropy of this")
    return _called(text, entropy)


def _called(text: str, value: Term) -> Term:
    """It is printed as it was written, and stands for its formula."""
    return Call(text, (), (), Definition(text, (), (), value))


def _moment(reading: Reading, op: str, below: Node, content: Node) -> Term:
    body, given = split_at_bar(content)
    _require_arguments(op, body)
    if given and content.signs[len(body) - 1] == ";" and _is_an_event(reading, given[0]):
        raise Unmodelled("a mean over a part of the outcomes; write it with an indicator")
    if not given and below.is_a("name", *_TIMES) and (iterate := reading.symbols.iterates.get(below.text)):
        below, given = EMPTY, [iterate]
    if given and len(body) == 1 and _is_a_subject(reading, below, body[0]):  # `E_Z[log p(Y, Z) | Y]`
        below, content, given = Node("list", content.text, (below, *given)), body[0], []
    under = [] if given else _draws(reading, below, content)
    if under:
        facts, doubts = len(reading.facts), len(reading.doubts)
        means = [averages.mean(reading, under, lambda item=item: reading.term(item), item) for item in body]  # type: ignore[misc]
        if all(averages.is_bound_in(under, value) for value in means):
            return means[0] if op == "expectation" else _spread(reading, op, under, body, means, below)
        del reading.facts[facts:], reading.doubts[doubts:]
    return _of_random_variables(reading, op, below, body, given)


def _is_a_subject(reading: Reading, variable: Node, body: Node) -> bool:
    brackets = [density.parts[1].parts[0] for density in _densities_in(reading, body)]
    return any(variable in split_at_bar(content)[0] for content in brackets)


def _is_an_event(reading: Reading, node: Node) -> bool:
    """As opposed to a parameter, which may follow a semicolon too."""
    subject = core_of(node.parts[0] if node.kind == "relation" else node)
    return (
        subject.kind != "name"
        or subject.text in reading.symbols.random
        or (subject.text.isupper() and subject.text != "W")
    )


def _require_arguments(op: str, body: list[Node]) -> None:
    if not 1 <= len(body) <= 1 + (op == "covariance"):
        raise Unmodelled(f"the {op} has the wrong number of arguments")


def _spread(reading: Reading, op: str, under: list[Draw], body: list[Node], means: list[Term], below: Node) -> Term:
    def outer(left: Term, right: Term) -> Term:
        return app("mul", left, right if shape_or_scalar(right) == SCALAR else app("transpose", right))

    second = averages.mean(reading, under, lambda: outer(reading.term(body[0]), reading.term(body[-1])), body[0])
    word = "Var" if op == "variance" else "Cov"
    text = rf"\operatorname{{{word}}}_{{{written(below)}}}[{', '.join(map(written, body))}]"
    return _called(text, minus(second, outer(means[0], means[-1])))


def _draws(reading: Reading, below: Node, content: Node) -> list[Draw]:
    """None are found where the mean is better taken over random variables."""
    densities = _densities_in(reading, content)
    if not below:  # The mean of a score is under the density that it is the score of.
        is_score = any(part.text in (r"\nabla", r"\partial") for part in nodes(content)) and not reading.differentiating
        alone = (
            densities[0]
            if is_score and len(set(densities)) == 1 and _has_only_parameters(reading, densities[0])
            else EMPTY
        )
        return averages.draws(reading, alone, content) if alone else []
    if found := averages.draws(reading, below, content):
        return found
    targets, given = _variables(reading, below)
    is_nested = any(core_of(part).text in MOMENTS and scripts_of(part)[1].kind == "name" for part in nodes(content))
    is_inside = any(binding.kind == "real" for binding in reading.bound.values())
    others = (reading.symbols.random | reading.averaged) - {core_of(item).text for item in (*targets, *given)}
    has_others = any(mentions(content, name) for name in others) and not any(
        core_of(part).text in MOMENTS for part in nodes(content)
    )
    if (
        not targets
        or not any(target in _shown(content) for target in targets)
        or not (densities or is_nested or is_inside or has_others)
    ):
        return []
    letters = {core_of(factors_of(density)[0]).text for density in densities}
    head = Node("name", "P" if letters == {"P"} else "p")
    return [Draw(tuple(targets), Node("product", "", (head, Node("group", "( )", (below,)))))]


def _shown(node: Node) -> Iterator[Node]:
    """Its parts, but for subscripts that only say which mean is meant, or which member."""
    yield node
    base, below, _ = scripts_of(node)
    is_a_label = base.text in MOMENTS or (below.parts[0] if below.kind == "sum" else below).is_a("name", *_TIMES)
    yield from (part for child in node.parts if not (is_a_label and child is below) for part in _shown(child))


def _variables(reading: Reading, below: Node) -> tuple[list[Node], list[Node]]:
    """Those of a subscript such as `x, y` or `Y | X`, before its bar and after."""
    if {r"\|", ":"} & set(below.signs if below.kind == "list" else ()):
        return [], []
    targets, given = split_at_bar(below)
    named = [symbol_of(reading, item.parts[0] if item.is_a("relation", "=") else item) for item in (*targets, *given)]
    is_plain = all(named) and all(target.kind != "relation" for target in targets)
    is_parameter = any(symbol and _names_a_law(reading, symbol) for symbol in named[: len(targets)])
    return (targets, given) if is_plain and not (is_parameter and not given) else ([], [])


def _names_a_law(reading: Reading, symbol: Symbol) -> bool:
    """As θ does, or the true value `μ₀` of a parameter."""
    letter = letter_of(symbol.name)
    is_one_value = symbol.name.endswith("^{*}") or [index.kind for index in symbol.indices] == ["number"]
    return letter in _LAWS or (letter in _PARAMETERS and is_one_value and symbol.name not in reading.symbols.random)


def _densities_in(reading: Reading, content: Node) -> list[Node]:
    return [
        Node("product", "", (head, bracket))
        for part in nodes(content)
        for head, bracket in zip(part.parts, part.parts[1:], strict=False)
        if part.kind == "product" and bracket.is_a("group", "( )")
        if (symbol := symbol_of(reading, head)) and not symbol.power and is_probability(reading, symbol, bracket)
    ]


def _has_only_parameters(reading: Reading, density: Node) -> bool:
    given = split_at_bar(density.parts[1].parts[0])[1]
    return all(letter_of(core_of(item).text).startswith("\\") or letter_of(core_of(item).text) == "w" for item in given)


def _of_random_variables(reading: Reading, op: str, below: Node, body: list[Node], given: list[Node]) -> Term:
    symbols, parts = reading.symbols, [with_random_functions(reading, reading.term(item)) for item in body]
    targets, further = _variables(reading, below) if below else ([], [])
    names = [symbol.name for node in targets if (symbol := symbol_of(reading, node))]
    # The y_D of a data set D varies with it, as its parameter μ_D does not.
    labelled = [var for part in parts for var in walk(part) if isinstance(var, Var) and label_of(var.name) in names]
    labelled = [var for var in labelled if letter_of(var.name) in ("x", "y", "z")]
    is_shown = bool(labelled) or any(name in part.names for name in names for part in parts)
    is_shown &= not below.is_a("name", *_TIMES) or any(below in _shown(item) for item in body)
    own = [var for var in map(reading.term, targets * is_shown) if isinstance(var, Var)]
    is_plain = not below or (is_shown and len(own) == len(targets))
    valued = [item.parts[0] for item in given if item.is_a("relation", "=")]
    given = [*given, *[item for item in further * is_plain if item not in (*given, *valued)]]
    for var in own if op == "expectation" and not given and not symbols.strict else ():
        parts = [at_a_random_value(reading, part, var) for part in parts]
    given = [_as_a_scale(item) for item in given]
    conditions = tuple(event(reading, item) if item.kind == "relation" else reading.term(item) for item in given)
    measure = "P" if is_plain else written(_without_law(below))
    result = Prob(op, app("pair", parts[0], parts[-1]) if op == "covariance" else parts[0], conditions, measure)
    has_density = any(looks(part, "bare") and is_op(part, "=") for part in parts_of(result.body))
    # Under a derivative, a law that is only named may vary. An opaque value may be made of what is random.
    if symbols.hidden_in(result.body) or (reading.differentiating and (has_density or not is_plain)):
        return reading.opaque(to_latex(result), [result], shape_or_scalar(result))
    if not is_plain:
        reading.doubts.append((Grave if symbols.strict else OfALaw)(f"nothing says what the law ${measure}$ is"))
    for part in (*own, *labelled) if below and is_plain else parts:
        make_random(reading, part, is_sure=bool(below) and is_plain)
    keep_it_random(reading, result)
    if _holds_only_functions(reading, result):
        return reading.opaque(to_latex(result), [result], shape_or_scalar(result))
    return result


def _as_a_scale(given: Node) -> Node:
    """To know σ² is to know σ."""
    base, below, above = scripts_of(given)
    is_a_variance = base.is_a("name", r"\sigma", r"\tau") and above.is_a("number", "2") and not given.text
    return (Node("script", "", (base, below, EMPTY)) if below else base) if is_a_variance else given


def _holds_only_functions(reading: Reading, mean: Prob) -> bool:
    """In `E[max_a Q(a)]` nothing but Q can be random, and a function is never taken to be."""
    parts = list(parts_of(mean.body))
    bound = {name for name, _ in reading.bound} | reading.symbols.sizes
    free = [var for var in parts if isinstance(var, Var) and var.name in mean.names and var.name[0] != "#"]
    is_unnamed = any(isinstance(part, Call) and not part.definition for part in parts)
    return is_unnamed and all(var.name in bound - reading.symbols.random and not var.indices for var in free)


def _without_law(below: Node) -> Node:
    items = [item.parts[-1] if item.is_a("relation", r"\sim") else item for item in items_of(below)]
    return items[0] if len(items) == 1 else Node("list", below.text, tuple(items))
