"""Which names under a mean are random, where the note does not say."""

import re
from dataclasses import replace

from symbolic_logit.latex.naming.letters import emboldened, is_capital, letter_of
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import OfALaw, Reading, parts_of
from symbolic_logit.terms.operators import INFINITY, app, is_op
from symbolic_logit.terms.randomness import means_in
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Call, Prob, Term, Var, walk

_USUALLY_RANDOM = re.compile(r"[U-Z]|\\(var)?epsilon")
_SELDOM_CONSTANT = frozenset("FGHQRS")
_SHOCKS = frozenset({*"euvw", r"\delta", r"\eta", r"\nu", r"\xi", r"\zeta"})
_PARAMETERS = frozenset({*"abc", r"\alpha", r"\beta", r"\gamma", r"\eta", r"\lambda", r"\mu", r"\sigma", r"\theta"})


def with_random_functions(reading: Reading, body: Term) -> Term:
    """Under a mean, the value of an estimate such as `f̂(x)` is a random variable of its own, and so is the potential
    outcome `Y(1)`."""
    if isinstance(body, Call) and not body.definition and body.name == "Y" and body.args in ((ZERO,), (ONE,)):
        return Var(f"Y^{{({to_latex(body.args[0])})}}", body.indices, span=body.span)
    if isinstance(body, Call) and not body.definition and body.name.startswith(r"\hat"):
        reals = {binding.var.name for binding in reading.bound.values() if binding.kind != "index"}
        if body.names.isdisjoint(reading.symbols.random | reals):
            indices = tuple(Var(name) for name in sorted(body.names) if reading.is_index(name))
            return Var(to_latex(body), indices, span=body.span, look="unindexed")
    if not isinstance(body, App) or not any(name.startswith((r"\hat", "Y")) for name in body.names):
        return body
    return replace(body.with_children([with_random_functions(reading, arg) for arg in body.args]), span=body.span)


def at_a_random_value(reading: Reading, body: Term, var: Var) -> Term:
    """Under `E_X`, the x of `E[Y | X = x]` is the value that X has."""
    value = Var(var.name.lower(), var.indices, var.shape)
    event, means = app("=", var, value), [mean for mean in means_in(body) if value.name in mean.names]
    is_taken = value == var or (value.name, ()) in reading.bound
    if is_taken or not means or not all(event in mean.given for mean in means):
        return body

    def visit(term: Term) -> Term:
        if term in (event, value):
            return var
        return term.with_children([visit(child) for child in term.children]) if value.name in term.names else term

    changed = visit(body)
    return body if value.name in changed.names else changed


def _candidates(reading: Reading, body: Term) -> list[Var]:
    symbols = reading.symbols
    free = {var.family: var for var in parts_of(body) if isinstance(var, Var) and var.name in body.names}
    places = [index for var in free.values() for index in var.indices]
    places += [index for part in walk(body) if is_op(part, "entry") for index in part.children[1:]]
    indices = {part.name for part in map(_counter, places) if isinstance(part, Var)}
    fixed = symbols.sizes | symbols.constants | indices
    fixed |= {name for name, _ in reading.bound} - {var.name for var in free.values() if var.indices}
    # The θ̂ of a formula for `MSE(θ̂)` is an estimate like any other.
    fixed -= {
        name for (name, _), bound in reading.bound.items() if bound.kind == "parameter" and name.startswith(r"\hat")
    }
    return [var for var in free.values() if var.name not in fixed and var.name[0] != "#"]


def _counter(index: Term) -> Term:
    """The t of `t + 1`."""
    return index.children[0] if is_op(index, "add") else index


def _is_akin(var: Var, random: Var) -> bool:
    """Whether a name looks as random as one beside it: `y` or `x'` beside `x`, the mean of the `x_i`, an estimate."""
    mine, theirs = letter_of(var.name), letter_of(random.name)
    is_a_mean = var.name.startswith(r"\bar") and bool(random.indices) and not var.indices
    if mine == theirs:
        return is_a_mean or var.name.startswith(random.name + "'")
    is_alike = {mine, theirs} <= set("xyz") or ({mine, theirs} <= set("XYZ") and var.shape[1] == ONE)
    is_alike |= is_capital(random.name) and mine in _SELDOM_CONSTANT and var.shape == SCALAR
    return is_alike or var.name.startswith(r"\hat")


def _is_a_statistic(reading: Reading, var: Var) -> bool:
    is_a_mean = var.name.startswith(r"\bar") and letter_of(var.name) in reading.symbols.random
    return is_a_mean or var.name.startswith(r"\hat")


def _observations(term: Term) -> set[str]:
    """Beside its noise ε, an observation y is random too."""
    has_noise = any(letter_of(name).endswith("epsilon") for name in term.names)
    return {name for name in term.names if has_noise and letter_of(name) == "y"}


def _is_a_shock(var: Var, body: Term) -> bool:
    """As the δ_t of `φ x_{t−1} + δ_t` is: a term by itself, in a letter for noise, that is new at each step."""
    is_a_term = any(is_op(part, "add") and var in part.children for part in walk(body))
    return is_a_term and letter_of(var.name) in _SHOCKS and any(index.names for index in var.indices)


def _inverted_matrices(body: Term) -> set[Term]:
    """As the design X of `(XᵀX)⁻¹Xᵀy`, which is fixed unless the note calls it random."""
    inverses = [part for part in parts_of(body) if is_op(part, "inverse")]
    return {var for part in inverses for var in parts_of(part) if isinstance(var, Var) and ONE not in var.shape}


def make_random(reading: Reading, body: Term, is_sure: bool = False) -> None:
    """Where nothing in it is declared random: the capitals, estimates and noise, or failing those everything.

    What a density in it is taken at is random too, but for the parameters.
    """
    candidates = _candidates(reading, body)
    if not reading.symbols.strict and (designs := _inverted_matrices(body)):
        candidates = [var for var in candidates if var not in designs] or candidates
    likely = [var for var in candidates if _USUALLY_RANDOM.fullmatch(letter_of(var.name)) and var.shape == SCALAR]
    points = {part.children[1] for part in parts_of(body) if is_op(part, "=") and part.look == "bare"}
    likely += [
        var
        for var in candidates
        if var in points and (var.name[0] != "\\" or letter_of(var.name).isalpha() or var.name == r"\tau")
    ]
    if reading.symbols.random.isdisjoint(body.names):
        likely += [var for var in candidates if _is_a_statistic(reading, var)]
        if any(letter_of(var.name) in ("X", "Y", "Z") for var in candidates):  # As in `AX + b`, for a vector X.
            candidates = [var for var in candidates if letter_of(var.name) not in ("b", "c")]
        likely = likely or [var for var in candidates if is_capital(var.name) and var.shape == SCALAR] or candidates
    elif reading.symbols.strict:
        random = [var for var in parts_of(body) if isinstance(var, Var) and var.name in reading.symbols.random]
        likely += [var for var in candidates if any(_is_akin(var, one) for one in random)]
    likely += [var for var in candidates if var.name in _observations(body) or _is_a_statistic(reading, var)]
    likely += [] if reading.symbols.strict else [var for var in candidates if _is_a_shock(var, body)]
    if not candidates and isinstance(body, Var) and is_capital(body.name) and body.name in reading.symbols.sizes:
        likely.append(body)  # Nobody asks for the mean of a fixed count.
    for var in likely:
        _take_as_random(reading, var, is_sure)


def keep_it_random(reading: Reading, mean: Prob) -> None:
    """Whoever writes `E[y | x]` seldom thinks that x settles y. So a formula such as `y = g(x)` has chance in it that
    was not read, and is put aside. Else every conditional variance would vanish, and prove nearly anything."""
    symbols, use = reading.symbols, mean.body
    if symbols.strict or not mean.given or not isinstance(use, Call) or use.args or not use.definition:
        return
    given = frozenset().union(*[event.names for event in mean.given])
    random = symbols.random.union(*[fact.children[0].names for fact in reading.facts if is_op(fact, "random")])
    entry = next((entry for entry in reading.used if entry.definition is use.definition), None)
    if entry and random.isdisjoint(use.names - given) and not (use.names <= given and symbols.is_near(entry)):
        symbols.hide(entry)


def _take_as_random(reading: Reading, var: Var, is_sure: bool) -> None:
    if var.name not in reading.symbols.random:
        reading.doubts += [_doubt(var.name)] * (not is_sure)
        member = Var(var.name, tuple(Var(f"#i{place}") for place in range(len(var.indices))), var.shape)
        reading.facts.append(app("random", member, INFINITY))


def _doubt(name: str) -> str:
    return OfALaw(f"${name}$ is taken to be random, with nothing known of its law")


def hold_what_is_pulled_out(reading: Reading, link: Term) -> None:
    """Of the names that were only guessed to be random, one that the link takes out of a mean as a factor is not."""
    means = [mean for mean in means_in(link) if mean.op != "probability"] if reading.doubts else []
    if not means or reading.symbols.strict:
        return
    guessed = {name for name in link.names if _doubt(name) in reading.doubts}
    products = [part for part in _outside_means(link) if is_op(part, "mul", "div", "inner") and means_in(part)]
    pulled_out = [part for product in products for part in _outside_means(product)]
    factors = [part for part in pulled_out if isinstance(part, Var)]
    calls = filter(_is_a_coefficient, pulled_out)
    inside = {var.name for mean in means for var in walk(mean.body) if isinstance(var, Var)}
    factors += [var for call in calls for var in parts_of(call) if isinstance(var, Var) and var.name not in inside]
    outside = [part for part in _outside_means(link) if isinstance(part, Var)]
    factors += [var for var in outside if _unbolded(var.name) in _PARAMETERS or var.name.endswith("^{*}")]
    factors += [var for density in _densities_outside(link) for var in walk(density) if isinstance(var, Var)]
    held = {var.name for var in factors if not _USUALLY_RANDOM.fullmatch(letter_of(var.name))} & guessed
    turned = [part.children[0] for part in _outside_means(link) if is_op(part, "transpose")]
    held |= guessed & {var.name for var in turned if isinstance(var, Var) and ONE not in var.shape}  # A design matrix.
    held -= _observations(link)
    random = (guessed - held) | reading.symbols.random
    held -= {name for mean in means if random.isdisjoint(mean.body.names) for name in mean.body.names}
    reading.doubts[:] = [doubt for doubt in reading.doubts if doubt not in map(_doubt, held)]
    if stray := sorted({var.name for var in outside} & guessed - held):
        reading.doubts.append(f"${stray[0]}$ stands outside the means, and may not be random")
    reading.facts[:] = [fact for fact in reading.facts if not is_op(fact, "random") or held.isdisjoint(fact.names)]


def _is_a_coefficient(term: Term) -> bool:
    """A name with a formula that has no mean in it, as the weights `c_i` of a linear estimate are."""
    is_defined = isinstance(term, Call) and term.definition is not None and not term.args
    return is_defined and not any(map(means_in, parts_of(term)))


def _outside_means(term: Term) -> list[Term]:
    if isinstance(term, Prob):
        return []
    return list(walk(term)) if not means_in(term) else [term, *[p for c in term.children for p in _outside_means(c)]]


def _densities_outside(term: Term) -> list[Term]:
    """As the `p(x)` of `E[log p(z, x)] − log p(x)`, whose x is thus observed."""
    if isinstance(term, Prob):
        return [term] * (term.op == "probability")
    return [part for child in term.children for part in _densities_outside(child)]


def _unbolded(name: str) -> str:
    return letter_of(name) if name in emboldened(letter_of(name)) else name
