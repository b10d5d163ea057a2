"""What to forget, in turn, when a formula does not fit the shapes that its letters have had.

Guesses and what other passages have said go first, and for good. What the formula's own passage says is only put aside.
What is bold, or is called a vector or a matrix, keeps its kind, so that no step about it is proved for numbers.
"""

from collections.abc import Callable
from functools import partial

from symbolic_logit.latex.naming.letters import is_bold, is_capital
from symbolic_logit.latex.reading import Reading, shape_or_scalar
from symbolic_logit.latex.symbols import Entry, Key, Symbols
from symbolic_logit.terms.matching import fits
from symbolic_logit.terms.term import ONE, SCALAR, Shape

Check = Callable[[], bool]
"""Whether the reading that followed is allowed."""


def _loosen(symbols: Symbols, reading: Reading, firm_too: bool, as_numbers: bool) -> Check | None:
    """None where there is nothing to forget. With `as_numbers`, what was a vector may be a number."""
    keys = [key for key in sorted(reading.keys) if key in symbols.shapes and (firm_too or not symbols.is_firm(key))]
    names = {name for name, _ in keys}
    entries = [
        entry
        for entry in {id(entry): entry for entry in reading.used}.values()
        if firm_too
        or not symbols.is_near(entry)
        or not names.isdisjoint(entry.definition.names)
        or not fits(entry.definition.body)
    ]
    shapes = {key: symbols.shape(key) or SCALAR for key in keys}
    oblong = [
        key for key, shape in shapes.items() if symbols.is_firm(key) and ONE not in shape and shape[0] != shape[1]
    ]
    for entry in entries:
        for key in _without_its_formula(symbols, entry):
            if (shape := shape_or_scalar(entry.definition.body)) != SCALAR:
                shapes[key] = shape
    # A small letter that was never declared is a matrix only because it stood beside one.
    matrices = [
        key for key, shape in shapes.items() if ONE not in shape and (is_capital(key[0]) or key not in symbols.guessed)
    ]
    for key, shape in shapes.items():
        if symbols.is_firm(key):
            symbols.put_aside("shapes", key)
        else:
            symbols.shapes.pop(key, None)
            symbols.guessed.add(key)
        if as_numbers and is_bold(key[0]) and key[1] and not key[0].endswith("()") and (ONE in shape or key[1] > 1):
            symbols.put_aside("as_entries", key, True)
        elif (
            not as_numbers
            or (is_bold(key[0]) and not key[0].endswith("()"))
            or key in oblong
            or symbols.is_called_wide(key)
            or (key in matrices and len(matrices) > 1)
        ):
            symbols.shapes[key] = _same_kind(symbols, shape)
    return partial(_stay_oblong, symbols, oblong) if shapes or entries else None


def _same_kind(symbols: Symbols, shape: Shape) -> Shape:
    rows, columns = (ONE if size == ONE else symbols.new_size() for size in shape)
    return rows, columns


def _stay_oblong(symbols: Symbols, keys: list[Key]) -> bool:
    """A reading that forces a declared matrix to be square is a misreading."""
    return all(len(set(symbols.shape(key) or ())) == 2 for key in keys)


def as_rows(symbols: Symbols, reading: Reading) -> Check | None:
    """∂L/∂z W has its gradients as rows. The other layouts of those that can be worked out are tried later."""
    if symbols.has_layout or not reading.has_slopes or not symbols.slopes:
        return None
    symbols.put_aside("layout", "rows", True)
    return lambda: True


def as_binomials(symbols: Symbols, reading: Reading) -> Check | None:
    if not reading.may_choose:
        return None
    symbols.put_aside("layout", "binomials", True)
    return lambda: True


def with_squared_lengths(symbols: Symbols, reading: Reading) -> Check | None:
    declared = [key for key in reading.keys if symbols.shapes.get(key, SCALAR) != SCALAR and key not in symbols.guessed]
    if not reading.may_square or not (declared or any(is_bold(name) for name, _ in reading.keys)):
        return None
    symbols.put_aside("layout", "squares", True)
    return lambda: True


def with_lists_as_rows(symbols: Symbols, reading: Reading) -> Check | None:
    if not reading.has_lists:
        return None
    symbols.put_aside("layout", "lists", True)
    return lambda: True


def as_vectors(symbols: Symbols, reading: Reading) -> Check | None:
    """A capital with an index, as in `X_iᵀ b`, is taken for a matrix until that does not fit."""
    members = [key for key in reading.keys if key[1] and is_capital(key[0])]
    guessed = [key for key in members if key in symbols.guessed or key not in symbols.shapes]
    if not guessed:
        return None
    for key in guessed:
        symbols.shapes.pop(key, None)
    symbols.put_aside("layout", "vectors", True)
    return lambda: all(symbols.shape(key) for key in guessed if key in symbols.guessed)


def without_burdens(symbols: Symbols, reading: Reading) -> Check | None:
    """After `N = Σ N_k`, a sum up to N is one up to any number. After `R(τ) = Σ r_t`, R is any function under ∫ dτ."""
    entries = [entry for entry in reading.used if entry.definition in reading.burdens]
    for entry in entries:
        _without_its_formula(symbols, entry)
    return (lambda: True) if entries else None


def _without_its_formula(symbols: Symbols, entry: Entry) -> list[Key]:
    """The name still varies with what its formula holds."""
    keys = symbols.hide(entry)
    for key in keys:
        symbols.put_aside("dependent", key[0], {*symbols.dependent.get(key[0], ()), *entry.definition.names})
        symbols.put_aside("shapes", key)
    return keys


LOOSENINGS: tuple[Callable[[Symbols, Reading], Check | None], ...] = tuple(
    partial(_loosen, firm_too=firm_too, as_numbers=as_numbers)
    for firm_too in (False, True)
    for as_numbers in (False, True)
)
