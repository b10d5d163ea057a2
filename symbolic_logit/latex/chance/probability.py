"""Probabilities, their events, and which names are random."""

import re
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from symbolic_logit.latex.arguments import argument, grouped
from symbolic_logit.latex.chance.laws import BARS
from symbolic_logit.latex.chance.randomness import make_random
from symbolic_logit.latex.functions import hidden_parameters, use_of
from symbolic_logit.latex.grammar.bound import ORDERS
from symbolic_logit.latex.grammar.dots import fill_list
from symbolic_logit.latex.naming.letters import estimated, is_bold, is_capital, letter_of
from symbolic_logit.latex.naming.names import find, variable_of
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading, Unmodelled, parts_of, shape_or_scalar
from symbolic_logit.latex.symbols import TRANSITION, Entry
from symbolic_logit.latex.syntax import DOTS, EMPTY, Node, core_of, factors_of, items_of, scripts_of, unwrapped
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.unmodelled import opaque_value
from symbolic_logit.latex.vocabulary import GREEK, LAWS
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import MIRRORED, app, conjuncts, is_op
from symbolic_logit.terms.randomness import of_events
from symbolic_logit.terms.term import App, Bind, Definition, Prob, Term, Var, walk

_PROBABILITY = ("P", r"\mathbb{P}", r"\mathrm{Pr}", r"\mathrm{Prob}", r"\mathbf{P}")
_OF_A_POLICY = re.compile(r"[_^]\{+\\pi(?![a-z])|_\{(\*|\\ast|\\star)\}")
"""With this label, q is the value of an action."""


class Pattern(NamedTuple):
    """A probability as written. Its `key` is the same wherever a formula for it applies."""

    key: tuple[Hashable, ...]
    values: tuple[Node, ...]
    """What stands in the open places of the pattern."""
    template: str


def is_probability(reading: Reading, symbol: Symbol, bracket: Node, is_a_head: bool = False) -> bool:
    """A formula for a policy or for `f_X` defines a function, so neither is a probability as the head of one."""
    symbols, content = reading.symbols, bracket.parts[0]
    if not content or symbol.primes or find(symbols.functions, symbol) or _varies(reading, symbol):
        return False
    items = items_of(content)
    if symbol.stem == "q" and _OF_A_POLICY.search(symbol.name) and not set(BARS[:2]) & set(grouped(content)[1]):
        return False
    if _is_a_transition(reading, symbol, content):
        return False
    if not is_a_head and _is_another_density(reading, symbol, content):
        return True
    is_event = any(
        _unbraced(item).kind in ("relation", "logic", "not") or _is_meeting(unwrapped(item)) for item in items
    )
    is_event |= symbol.stem in _PROBABILITY and any(_is_an_acronym(item) or _as_a_family(item) for item in items)
    if not is_event and not all(core_of(item).kind in ("name", "symbol") for item in items):
        return False
    if symbol.name in symbols.unusual and len(items) == 1 and not is_event:
        return False
    if symbol.stem in _PROBABILITY:
        return len(items) > 1 or is_event or not symbols.is_variable(symbol.name) or symbol.name in symbols.guessed
    plain = letter_of(symbol.stem) in ("p", "q") and symbol.stem == letter_of(symbol.stem)
    return (
        plain and (is_event or not symbol.indices) and (len(items) > 1 or is_event or symbol.handle not in reading.bare)
    )


def _varies(reading: Reading, symbol: Symbol) -> bool:
    """A bound name is any function. The q of a formula for `L(q)` is the note's own q, and no other may replace it."""
    binding = reading.bound.get((symbol.name, ()))
    return binding is not None and (binding.kind != "parameter" or symbol.name != "q" or reading.symbols.strict)


def with_commas(symbol: Symbol, bracket: Node) -> Node:
    """`P(w_1 w_2 … w_n)` is the probability of a run of words, and of no product. `P(A / B)` is `P(A | B)`."""
    content = bracket.parts[0]
    if symbol.stem in _PROBABILITY and _has_a_slash_for_a_bar(content):
        return replace(bracket, parts=(Node("list", "|", content.parts[::2]),))
    runs = [_as_a_run(item) or [item] for item in items_of(content)] if symbol.stem in (*_PROBABILITY, "p") else []
    if not any(run[1:] for run in runs):
        return bracket
    between = [*(content.signs if content.kind == "list" else ()), ""]
    signs = [sign for run, last in zip(runs, between, strict=True) for sign in (*"," * (len(run) - 1), last)]
    return replace(bracket, parts=(Node("list", " ".join(signs[:-1]), tuple(item for run in runs for item in run)),))


def _has_a_slash_for_a_bar(content: Node) -> bool:
    factors = factors_of(content)
    are_events = all(core_of(part).kind == "name" and is_capital(core_of(part).text) for part in factors[::2])
    return len(factors) == 3 and factors[1].is_a("symbol", "/") and are_events


def _as_a_run(node: Node) -> list[Node]:
    """The members of one family that stand side by side, with any dots between them."""
    run = [member for factor in factors_of(node) for member in _with_its_dots(factor)]
    members = [scripts_of(part) for part in run if part != DOTS]
    are_small = all(base.kind == "name" and base.text.islower() and below for base, below, _ in members)
    is_one_family = len({base.text for base, _, _ in members}) == 1 and not any(above for _, _, above in members)
    return run if are_small and is_one_family else []


def _with_its_dots(factor: Node) -> list[Node]:
    """`w_1 … w_n` again, for the product that the grammar has made of it."""
    whole = factor.parts[0] if factor.is_a("group", "{ }") else factor
    if not whole.is_a("big", "product") or whole.parts[0].span is not None or not whole.parts[0].is_a("relation", "="):
        return [factor]
    (index, low), high, (base, below, above) = whole.parts[0].parts, whole.parts[1], scripts_of(whole.parts[2])
    first, last = (Node("script", "", (base, end, above)) for end in (low, high))
    return [first, DOTS, last] if below == index else [factor]


def _is_a_transition(reading: Reading, symbol: Symbol, content: Node) -> bool:
    """In `P(x, x')` and `P(i, j)` the order matters, as it does not in a joint density."""
    items, signs = grouped(content)
    if signs != [","] or any(core_of(item).kind != "name" or scripts_of(item)[1] for item in items):
        return False
    letters = {core_of(item).text for item in items}
    are_states = symbol.stem != "p" and (len(letters) == 1 or letters <= set("ijk"))
    return are_states or (TRANSITION in reading.symbols.unusual and all(map(str.islower, letters)))


def is_policy(symbol: Symbol) -> bool:
    return letter_of(symbol.stem) in (r"\pi", r"\mu", "b")


def _is_another_density(reading: Reading, symbol: Symbol, content: Node) -> bool:
    """`π(a | s)`, `q_i(z_i | x)`, `f_X(x)`, or anything that a mean has been taken under."""
    items, signs = grouped(content)
    if {r"\|", ":"} & set(signs) or symbol.stem in LAWS:
        return False
    if _labelled_subjects(symbol, content):
        return True
    kinds = {core_of(item).kind for item in items} - {"name", "symbol", "relation"}
    if kinds <= {"list"} and symbol.name in reading.of_one_joint:
        return True
    if kinds:
        return False
    first, has_bar = letter_of(core_of(items[0]).text).lower(), any(sign in BARS[:2] for sign in signs)
    if has_bar and (
        letter_of(symbol.stem) == r"\pi" or symbol.stem in ("p", "q") or (is_policy(symbol) and first == "a")
    ):
        return True
    if symbol.stem in reading.symbols.proposals and len(split_at_bar(content)[0]) == 1 and first not in GREEK:
        return True  # The `Q(θ, θ')` of the same note is none.
    seen = reading.symbols.densities.get(symbol.name)
    if seen and symbol.stem in ("p", "q") and symbol.indices:
        return True
    is_alike = seen is not None and letter_of(core_of(items_of(seen)[0]).text).lower() == first
    return is_alike and (len(items_of(seen or content)) == len(items) or has_bar) and symbol.stem not in _PROBABILITY


def of_one_joint(calls: Sequence[tuple[Node, Node]]) -> set[str]:
    """The f of `f(x | θ) f(θ)` and the π of `p(x | θ) π(θ)`: what one takes as given, another is a density of.

    Each call is a head, and what stands in its bracket."""
    own = [(head.text, *split_at_bar(content)) for head, content in calls if head.is_a("name", "f", "p", "P", r"\pi")]
    barred = {letter for letter, _, given in own if given}
    given = {item for _, _, items in own for item in items if core_of(item).kind == "name"}
    tied = [(letter, subjects) for letter, subjects, _ in own if not given.isdisjoint(subjects)]
    is_a_prior = any(letter == r"\pi" and letter_of(core_of(items[0]).text) in GREEK for letter, items in tied)
    is_a_density = "f" in barred and (is_a_prior or any(letter == "f" for letter, _ in tied))
    firsts = {subjects[0].kind for letter, subjects, given in own if letter == "f" and subjects and given}
    is_a_density |= firsts == {"list", "script"}  # Of a sample and of one member, at a parameter.
    return {letter for letter, holds in ((r"\pi", is_a_prior), ("f", is_a_density)) if holds}


def _labelled_subjects(symbol: Symbol, content: Node) -> tuple[Node, ...]:
    """X and Y, for `f_{X|Y}(x | y)`."""
    labels = items_of(symbol.label)
    are_capitals = all(label.is_a("name", *"STUVWXYZ") for label in labels)
    return labels if symbol.stem in ("f", "p") and are_capitals and len(labels) == len(items_of(content)) else ()


def _is_meeting(node: Node) -> bool:
    """`A ∩ B`, `AB`, `A ∖ B` or `(A ∪ B)^c`."""
    cores = [core_of(factor) for factor in factors_of(node) if not factor.is_a("symbol", r"\setminus")]
    if len(cores) == 1:
        return unwrapped(cores[0]).kind == "logic"
    return len(cores) > 1 and all(
        core.kind == "name" and re.fullmatch(r"(\\bar\{)?[A-H]\}?", core.text) for core in cores
    )


def _is_an_acronym(node: Node) -> bool:
    """`NB` or `HT`, which names one event, where `AB` is the meeting of two."""
    are_capitals = node.kind == "product" and all(part.is_a("name", *ascii_uppercase) for part in node.parts)
    is_random = are_capitals and any(part.text in "XYZ" for part in node.parts)
    return are_capitals and not is_random and (not _is_meeting(node) or len(set(node.parts)) < len(node.parts))


def _unbraced(item: Node) -> Node:
    """Braces round an event, as a colour leaves them, make no indicator of it."""
    return item.parts[0] if item.is_a("group", "{ }") and item.parts[0].kind == "relation" else item


def _ascending(item: Node) -> Node:
    """`x_1, …, x_t` for `x_t, …, x_1`, since the order of the variables of a probability does not matter."""
    ends = [scripts_of(part)[1].kind for part in item.parts[::2]] if item.kind == "list" else []
    return replace(item, parts=item.parts[::-1]) if ends[1:] == ["number"] != ends[:1] else item


def _between_the_same_bounds(first: Node, second: Node) -> list[Node]:
    """`0 ≤ X, Y ≤ 1` says it of both."""
    if not all(item.is_a("relation", "<", r"\le") for item in (first, second)):
        return [first, second]
    (low, one), (other, high) = first.parts, second.parts
    if low.kind not in ("number", "neg") or any(core_of(name).kind != "name" for name in (one, other)):
        return [first, second]
    return [Node("relation", f"{first.text} {second.text}", (low, name, high)) for name in (one, other)]


def split_at_bar(content: Node) -> tuple[list[Node], list[Node]]:
    items, signs = grouped(content)
    if ":" in signs or (r"\|" in signs and not {"|", r"\mid"}.isdisjoint(signs)):
        raise Unmodelled(r"`:`, or `\|` beside a bar, in a probability is not read")
    items = [_ascending(_unbraced(item)) for item in items]
    items = _between_the_same_bounds(*items) if signs == [","] else items
    # In Markdown a bar is often escaped, lest it make a table.
    cut = next((place + 1 for place, sign in enumerate(signs) if sign in (*BARS, r"\|")), len(items))
    return items[:cut], items[cut:]


def patterns(reading: Reading, symbol: Symbol, bracket: Node, at_a_value: bool = False) -> list[Pattern]:
    """First with each `y = 1` taken literally, and then as the value 1 in the place of y.

    With `at_a_value`, a given `θ_0` or `θ̂` is a value in the place of θ."""
    sides, found = split_at_bar(bracket.parts[0]), []
    for literally in (True, False):
        keys, values, texts = [], [], list[str]()
        for side in sides:
            for place, item in enumerate(side):
                subject = item.parts[0] if item.is_a("relation", "=") else item
                named = symbol_of(reading, subject)
                if named is None and subject.kind != "list":
                    return []
                if at_a_value and named and subject is item and side is sides[1] and _is_a_parameter(named):
                    named = Symbol(named.stem, estimated(named.name) or named.name)
                text = "" if subject is item else to_latex(variable_of(reading, subject)[1]) + " = "
                fixed = literally and subject is not item and item.parts[1].kind in ("number", "neg")
                keys.append(
                    (
                        named.name.lower()
                        if named and len(side) == 1 and not sides[1]
                        else named.name
                        if named
                        else subject,
                        side is sides[0],
                        item.parts[1] if fixed else None,
                        tuple(index.text for index in named.indices if index.kind == "number") if named else (),
                    )
                )
                values += [] if fixed else [item if subject is item else item.parts[1]]
                text += to_latex(reading.term(item.parts[1])) if fixed else "@"
                texts.append((", " if place else r" \mid " if texts else "") + text)
        found.append(
            Pattern((measure_of(reading, symbol), *keys, _spacing(reading, bracket)), tuple(values), "".join(texts))
        )
    return found


def _is_a_parameter(symbol: Symbol) -> bool:
    return letter_of(symbol.name) in GREEK and all(index.kind == "number" for index in symbol.indices)


def _spacing(reading: Reading, bracket: Node) -> Hashable:
    """Tells `q(x_t | x_{t−1})` from `q(x_t | x_0)`, where one family stands twice."""
    named = [symbol for item in items_of(bracket.parts[0]) if (symbol := symbol_of(reading, item)) and symbol.indices]
    if len({symbol.name for symbol in named}) == len(named):
        return None
    places = [shifted(reading.term(symbol.indices[-1])) for symbol in named]
    base, first = places[0]
    return tuple((True, offset - first) if other == base and base else (other, offset) for other, offset in places)


def subject_indices(reading: Reading, bracket: Node) -> list[Node]:
    items = [item.parts[0] if item.kind == "relation" else item for item in items_of(bracket.parts[0])]
    subjects = [symbol for item in items if (symbol := symbol_of(reading, item))]
    return [index for subject in subjects for index in subject.indices]


def measure_of(reading: Reading, symbol: Symbol) -> str:
    name = "P" if symbol.name in _PROBABILITY else symbol.name
    return to_latex(Var(name, tuple(map(reading.term, symbol.indices)))) if symbol.indices else name


def probability(reading: Reading, symbol: Symbol, bracket: Node) -> Term:
    symbols, used = reading.symbols, len(reading.used)
    if symbol.stem not in _PROBABILITY and items_of(bracket.parts[0])[0].kind in ("name", "script"):
        symbols.note_density(symbol.name, bracket.parts[0])
    _tell_members_apart(reading, bracket)
    formula = _by_its_model(reading, symbol, bracket) if symbols.models else None
    if formula and reading.models:
        return formula
    entries, reading.used[used:] = reading.used[used:], []
    result = _of_events(reading, symbol, bracket)
    reading.formulas += [(result, formula, entries[-1])] if formula else []
    return result


def _tell_members_apart(reading: Reading, bracket: Node) -> None:
    """`q(x_t | x_0)` is about two variables, so t is not 0."""
    named = [symbol for item in items_of(bracket.parts[0]) if (symbol := symbol_of(reading, item))]
    for one, other in combinations([symbol for symbol in named if len(symbol.indices) == 1], 2):
        if one.name == other.name:
            first, second = (replace(reading.term(symbol.indices[0]), span=None) for symbol in (one, other))
            is_free = not any((name, ()) in reading.bound for name in first.names | second.names)
            if is_free and shifted(first)[0] != shifted(second)[0]:
                reading.facts.append(app("!=", first, second))


def _by_its_model(reading: Reading, symbol: Symbol, bracket: Node) -> Term | None:
    own = patterns(reading, symbol, bracket)
    for pattern in dict.fromkeys([*own, *patterns(reading, symbol, bracket, at_a_value=True)]):
        if entry := reading.symbols.models.get(pattern.key) or _of_another_class(reading, pattern):
            args = tuple(argument(reading, value) for value in pattern.values)
            if pattern not in own and not _takes_values(entry.definition, args):
                continue
            written = subject_indices(reading, bracket)
            indices = tuple(reading.term(written[place]) for place in entry.places if place < len(written))
            use = use_of(reading, entry, indices, args, f"unindexed args:{pattern.template}")
            if use and len(indices) == len(entry.definition.indices):
                return use
    return None


def _of_another_class(reading: Reading, pattern: Pattern) -> Entry | None:
    """For `p(w | c)`, a formula for `p(o | c)` that is normalised by a sum over all classes, if w is one of those."""
    named = symbol_of(reading, pattern.values[0]) if reading.models and pattern.values else None
    if named is None:
        return None
    measure, _, *given = pattern.key
    for key, entry in reading.symbols.models.items():
        if (key[0], *key[2:]) == (measure, *given) and _is_a_class(reading, named, entry.definition):
            return entry
    return None


def _is_a_class(reading: Reading, named: Symbol, model: Definition) -> bool:
    """It has the letter that the formula sums over, or is summed over beside the family that the class picks from."""
    total = model.body.children[1] if is_op(model.body, "div") else None
    if not isinstance(total, Bind) or total.op != "sum" or named.indices:
        return False
    picked = {part.name for part in walk(model.body) if isinstance(part, Var) and part.indices == model.params[:1]}
    is_beside = any((name, 1) in reading.keys for name in picked & total.names)
    if reading.is_index(named.name):
        return is_beside or Var(named.stem) in model.params[:1] or named.name == total.var.name
    return is_beside and named.name == total.var.name


def _takes_values(model: Definition, args: tuple[Term, ...]) -> bool:
    """A formula that has θ_1 in it is no function of θ alone."""
    parts = list(parts_of(model.body))
    changed = [(param, arg) for param, arg in zip(model.params, args, strict=False) if param != arg]
    return all(param in parts and arg not in parts and shape_or_scalar(arg) == param.shape for param, arg in changed)


def _of_events(reading: Reading, symbol: Symbol, bracket: Node) -> Prob:
    content, measure = bracket.parts[0], measure_of(reading, symbol)
    body, given = split_at_bar(content)
    names = {core_of(item).text for item in items_of(content) if item.kind != "script" or not item.text}
    if labels := _labelled_subjects(symbol, content):
        values = [argument(reading, item) for item in (*body, *given)]
        flat: list[Term] = [
            App("=", (_twin(reading, label.text.lower(), (), value), value), look="bare")
            for label, value in zip(labels, values, strict=True)
        ]
    else:
        flat = [event(reading, item, measure, names) for item in (*body, *given)]
    for place, own in enumerate(flat[: len(body)]):
        if looks(own, "bare") and own in flat[len(body) :] and isinstance(twin := own.children[0], Var):
            # In `p(s | s, a)` the first s is the value of the next state.
            flat[place] = own.with_children([replace(twin, name=f"{twin.name}'"), own.children[1]])
    signs = grouped(content)[1]
    after = signs.index(";") + 1 if ";" in signs else len(flat)
    flat[after:] = [replace(part, look=f"{part.look} parameter") for part in flat[after:]]
    events = [flat[: len(body)], flat[len(body) :]]
    reading.subjects.update(own.children[1] for own in events[0] if looks(own, "bare"))
    # A parameter or an index in the name of the measure is something that it depends on, unless it only
    # says whose density this is, as in `q_τ(τ)`.
    hidden = [*hidden_parameters(reading, symbol), *map(reading.term, symbol.indices)]
    hidden = [value for value in hidden if not any(looks(own, "bare") and value in own.children for own in events[0])]
    events[1] += [
        App("=", (Var(f"#{to_latex(value)}", (), shape_or_scalar(value)), value), look="hidden") for value in hidden
    ]
    return Prob("probability", events[0][0] if len(body) == 1 else app("and", *events[0]), tuple(events[1]), measure)


def names_an_event(reading: Reading, node: Node) -> bool:
    """The A of `𝟙_A`, where it can be no length."""
    names, symbols = [core_of(part) for part in (node.parts if node.kind == "logic" else [node])], reading.symbols
    are_letters = all(name.is_a("name", *"ABCEF") and name.text not in symbols.sizes for name in names)
    return are_letters and not symbols.speaks_of_matrices and not symbols.shapes


def event(reading: Reading, node: Node, measure: str = "P", beside: set[str] | None = None) -> Term:
    if node.is_a("group", "( )", r"\{ \}", "{ }"):
        return event(reading, node.parts[0], measure)
    if family := _as_a_family(node):
        each = reading.term(Node("big", "product", (*family.parts[:2], Node("event", "", family.parts[2:3]))))
        if not isinstance(each, Bind) or not is_op(each.body, "indicator"):
            raise Unmodelled("this family of events")
        whole = of_events(family.text == r"\bigcap", each.var, each.domain, each.body.children[0], each.where)
        return reading.placed(whole, node.span)
    if _is_an_acronym(node) and measure == "P":
        name = "".join(part.text for part in node.parts)
        return reading.placed(app("event", Var(rf"\mathrm{{{name}}}")), node.span)
    if node.kind == "product" and _is_meeting(node):
        parts = [
            app("not", event(reading, factor)) if before.kind == "symbol" else event(reading, factor)
            for before, factor in pairwise((EMPTY, *node.parts))
            if factor.kind != "symbol"
        ]
        if len(set(parts)) < len(parts):
            raise Unmodelled("an event that is repeated, as in a run of tosses")
        return reading.placed(app("and", *parts), node.span)
    if node.kind == "logic":
        if len(set(node.signs)) > 1:
            raise Unreadable(r"`\cap` and `\cup` together need brackets")
        return reading.placed(app(node.signs[0], *[event(reading, part, measure) for part in node.parts]), node.span)
    if node.kind == "relation":
        with suppress(Unmodelled):
            if not node.signs[0].startswith((r"\succ", r"\prec")):
                return reading.placed(_comparisons(reading, node), node.span)
        # An event such as the preference `y_w ≻ y_l` is known by its text alone.
        value = opaque_value(reading, node)
        return reading.placed(App("=", (Var(f"#{to_latex(value)}"), value), look="bare"), node.span)
    base, below, above = scripts_of(node)
    if node.kind == "not" or above.text in ("c", "C", r"\complement"):
        inner = node.parts[0] if node.kind == "not" else Node("script", "", (base, below, EMPTY))
        return reading.placed(
            app("not", event(reading, base if not below and node.kind != "not" else inner)), node.span
        )
    is_indexed = node.is_a("script", "") and not above and letter_of(base.text) not in "UVWXYZ"
    if bar := re.fullmatch(r"\\bar\{([A-Z])\}", base.text if is_indexed else node.text):
        indices = tuple(map(reading.term, items_of(below)))
        return reading.placed(app("not", app("event", Var(bar[1], indices))), node.span)
    symbol = symbol_of(reading, node)
    if symbol and measure == "P" and is_capital(symbol.name) and not is_bold(symbol.name):
        is_value = (symbol.name, symbol.indices) in reading.bound or symbol.key in reading.symbols.declared
        if not is_value:
            return reading.placed(app("event", Var(symbol.name, tuple(map(reading.term, symbol.indices)))), node.span)
    value = argument(reading, node)
    name = symbol.name if symbol else to_latex(value)
    if symbol and symbol.primes and reading.is_index(symbol.name) and symbol.stem not in (beside or ()):
        name = symbol.unprimed.name
    if symbol and is_op(value, "e", "pi", "identity"):
        value = Var(symbol.name)
    indices = tuple(map(reading.term, symbol.indices)) if symbol else value.indices if isinstance(value, Var) else ()
    return reading.placed(App("=", (_twin(reading, name, indices, value), value), look="bare"), node.span)


def _as_a_family(node: Node) -> Node | None:
    """`⋂ A_i`, also for `A_1 ∩ … ∩ A_n` and for a list of bounds such as `X_1 ≤ t, …, X_n ≤ t`."""
    if node.is_a("big", r"\bigcap", r"\bigcup"):
        return node if node.parts[0] else None
    are_bounds = node.kind == "list" and all(part == DOTS or part.is_a("relation", *ORDERS) for part in node.parts)
    if len(set(node.signs)) != 1 or not (are_bounds or node.kind == "logic"):
        return None
    return fill_list(r"\bigcup" if node.signs[0] == "or" else r"\bigcap", node.parts)


def _twin(reading: Reading, name: str, indices: tuple[Term, ...], value: Term) -> Var:
    """The random variable of which a small letter names a value."""
    twin = Var(f"#{name}", tuple(replace(index, span=None) for index in indices), shape_or_scalar(value))
    domain = reading.symbols.domains.get((name, len(indices)))
    if domain is not None and is_op(domain, "set", "range"):
        reading.facts.append(app("in", twin, domain))
    return twin


def _is_random(reading: Reading, name: str) -> bool:
    return name in reading.symbols.random or letter_of(name) in ("X", "Y", "Z")


def _comparisons(reading: Reading, node: Node) -> Term:
    parts = []
    for place, part in enumerate(conjuncts(reading.proposition(node))):
        if not isinstance(part, App) or len(part.args) != 2:
            raise Unmodelled("this event")
        op, (left, right) = part.op, part.args
        if op in MIRRORED and ((place == 0 and len(node.parts) == 3) or not left.names):
            op, left, right = MIRRORED[op], right, left
        subject = symbol_of(reading, node.parts[len(node.parts) == 3])
        # In `P(a < X)` and `P(X̄ − c ≤ μ ≤ X̄ + c)`, the capital is what is random.
        is_a_bound = op != "=" and any(_is_random(reading, name) for name in right.names)
        if is_a_bound and not any(_is_random(reading, name) for name in left.names):
            make_random(reading, right)
        elif (
            subject
            and not is_capital(subject.name)
            and subject.name not in reading.symbols.random
            and not subject.power
        ):
            left = _twin(reading, subject.name, tuple(map(reading.term, subject.indices)), left)
        elif not isinstance(left, Var):
            make_random(reading, left)
        for var in walk(right):  # As Y is in `P(X ≤ Y)`.
            if isinstance(var, Var) and _is_random(reading, var.name) and var.name not in left.names:
                make_random(reading, var)
        parts.append(app(op, left, right))
    return parts[0] if len(parts) == 1 else app("and", *parts)
