"""A name with its scripts: which of them are indices, and which a part of the name."""

import re
from typing import NamedTuple

from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.naming.letters import emboldened, is_bold, is_capital, letter_of
from symbolic_logit.latex.naming.spelling import HOLE, indexed
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Reading
from symbolic_logit.latex.symbols import Key
from symbolic_logit.latex.syntax import EMPTY, Node, core_of, factors_of, items_of, nodes, scripts_of
from symbolic_logit.latex.vocabulary import GREEK, INDEX_LETTERS
from symbolic_logit.terms.shapes import is_vector
from symbolic_logit.terms.term import ONE, SCALAR

_UPPER_LABELS = frozenset({"new", "old", "opt", "MLE", "MAP", "ML", "OLS", "LS", "ref", "th", "out", "in"})
_WORD = re.compile(r"(?=.*[aeou]|.+i.)(?!.*[xz])[a-z]{3,}")
"""Letters above a name that spell something, as `obs` does, and are no product."""
_LAYERED = frozenset({*"abhwzW", r"\delta"})
"""On these, a raised `l` is the layer."""
_LOWER_LABELS = frozenset({"KL", "ML", "LS", "CE", "in"})


class Symbol(NamedTuple):
    """`stem` is the bare letter, and `name` has the labels and primes too. `power` is a script that is neither."""

    stem: str
    name: str
    indices: tuple[Node, ...] = ()
    upper: bool = False
    primes: int = 0
    power: Node = EMPTY
    label: Node = EMPTY

    @property
    def key(self) -> Key:
        return (self.name, len(self.indices))

    @property
    def keys(self) -> list[Key]:
        """That of the single member first, where the indices are numbers."""
        if self.indices and all(index.kind == "number" for index in self.indices):
            return [(indexed(self.name, [index.text for index in self.indices], self.upper), 0), self.key]
        return [self.key]

    @property
    def handle(self) -> str:
        """Tells `p` from `p_i`."""
        return self.name + "_" * bool(self.indices)

    @property
    def unprimed(self) -> "Symbol":
        return self._replace(name=self.name.replace("'", ""), primes=0)


def symbol_of(reading: Reading, node: Node) -> Symbol | None:
    if node.kind == "name":
        return Symbol(node.text, node.text)
    base, below, above = scripts_of(node)
    if base.kind != "name":
        return None
    stem = base.text
    name, power, raised, upper = stem + node.text, EMPTY, EMPTY, _upper_index(stem, above)
    upper = upper or (above,) * _counts(reading, stem, below, above)
    lower = _lower_indices(reading, name, below, len(upper)) if below else ()
    if below.kind == "places" and lower:
        name += f"_{{{' '.join(part.text if part.kind == 'symbol' else HOLE for part in below.parts)}}}"
    elif lower is None:
        name += f"_{{{_label(reading, below)}}}"
    if label := _upper_label(stem, above) or _square(reading, name, above):
        name += f"^{{{label}}}"
    elif not upper and _is_no_number(stem, above):
        name += f"^{{{written(above)}}}"
        raised = above
    elif not upper and _is_no_power(reading, stem, name, len(lower or ()), above):
        if all(part.text in "ijklmnrst" for part in nodes(above) if part.kind == "name"):
            upper = (above,)
        else:
            name += f"^{{{_label(reading, above)}}}"
    elif not upper:
        power = above
    indices = (*upper, *(lower or ()))
    if upper and letter_of(stem) in reading.symbols.placed_both_ways:
        # The sample x^{(i)} and the feature x_i are two families.
        name = f"{{{name}}}"
    if lower and len(lower) == 1 and below.is_a("group", "( )") and not upper:
        name += f"_{{({HOLE})}}"  # An order statistic is no x_i.
    if indices and (upper or any(index.kind != "number" for index in indices)):
        reading.symbols.families.setdefault((name, len(indices)), bool(upper))
    labels = tuple(filter(None, (below if lower is None else EMPTY, raised)))
    whole = Node("list", ",", labels) if labels[1:] else next(iter(labels), EMPTY)
    return Symbol(stem, name, indices, bool(upper), len(node.text), power, whole)


def _counts(reading: Reading, stem: str, below: Node, above: Node) -> bool:
    """Steps or samples. A number above 1 may be a power, unless the members are vectors. So is the n of `x^n` in a
    formula that has a plain x too."""
    symbols, first = reading.symbols, above.parts[0] if above.kind == "sum" else above
    if not above or not (symbols.iterated or symbols.sampled):
        return False
    is_a_vector = above.kind == "number" and not below and is_vector(symbols.shape((stem, 1)) or SCALAR)
    if stem in symbols.iterated and (is_a_vector or first.is_a("name", *"ktnK") or above.is_a("number", "0", "1")):
        return True
    is_counted = (letter_of(stem), "1" if is_a_vector else first.text) in symbols.sampled
    is_a_number = stem in reading.bare and not symbols.shape((stem, 0)) and not symbols.shape((stem, 1))
    return is_counted and (first.kind == "name" or above.kind == "number") and not is_a_number


def _is_no_number(stem: str, above: Node) -> bool:
    """A list, a relation or a vector is no exponent, and a bold vector has none that holds a Greek letter."""
    content = above.parts[0] if above.is_a("group", "( )", "[ ]") else above
    if stem == "e" or content.is_a("relation", r"\odot"):
        return False
    if above.is_a("group", "[ ]") and content.is_a("relation", "=", r"\ne"):  # Iverson's bracket.
        return False
    if is_capital(stem) and core_of(above).is_a("name", r"\pi"):  # The value of a policy.
        return True
    is_on_a_vector = is_bold(stem) and not is_capital(stem) and core_of(content).text in GREEK
    return content.kind in ("list", "relation") or (content.kind == "name" and is_bold(content.text)) or is_on_a_vector


def _square(reading: Reading, name: str, above: Node) -> str:
    return "2" if name in reading.symbols.squares and above.is_a("number", "2") else ""


def _is_no_power(reading: Reading, stem: str, name: str, indices: int, above: Node) -> bool:
    """A vector has no powers, so the `l` of `θ^l` tells one from another. So does a capital above a matrix."""
    letter = above.parts[0] if above.kind == "sum" and len(above.parts) == 2 else above
    if letter.kind != "name" or letter.text == "T" or len(letter.text) > 1 or stem == "e":
        return False
    symbols = reading.symbols
    shape = symbols.shape((name, indices)) or symbols.shape((name, indices + 1)) or symbols.shape((name, 0))
    is_a_vector = ONE in shape and shape != SCALAR if shape else is_bold(name) and not is_capital(name)
    if is_a_vector and (not indices or is_bold(name) or (name, indices) in symbols.shapes):
        symbols.raised_labels.add(letter.text)
        return True
    if letter.text.isupper():
        return bool(shape) and shape != SCALAR and not indices and letter.text not in symbols.sizes
    return (
        letter.text in symbols.raised_labels and (bool(indices) or is_bold(name)) and not reading.is_index(letter.text)
    )


def _upper_index(stem: str, above: Node) -> tuple[Node, ...]:
    first = above.parts[0] if above.kind == "sum" else above
    if first.is_a("name", "l", "L", r"\ell") and letter_of(stem) in _LAYERED and len(above.parts) <= 2:
        return (above,)
    if stem == "e" or not above.is_a("group", "( )", "[ ]"):
        return ()
    content = above.parts[0]
    first = content.parts[0] if content.kind == "sum" else content
    plain = all(
        part.kind in ("sum", "neg", "number") or len(part.text) == 1 or part.text == r"\ell" for part in nodes(content)
    )
    return (content,) if plain and (first.kind == "name" or content.kind == "number") else ()


def _upper_label(stem: str, above: Node) -> str:
    if above.kind in ("empty", "number"):
        return ""
    if above.is_a("symbol") and above.text not in (r"\top", r"\infty", r"\complement"):
        return above.text
    if above.is_a("group", "( )"):
        return ""
    if above.is_a("function", "max", "min"):
        return rf"\mathrm{{{above.text}}}"
    if above.is_a("name") and above.text.startswith((r"\mathrm{", r"\text{")):
        return above.text
    letters = "".join(part.text if part.kind == "name" else "?" for part in factors_of(above))
    is_a_word = stem != "e" and _WORD.fullmatch(letters) and list(letters) != sorted(letters)
    return rf"\mathrm{{{letters}}}" if letters in _UPPER_LABELS or is_a_word else ""


def _lower_indices(reading: Reading, name: str, below: Node, above: int) -> tuple[Node, ...] | None:
    """None where the subscript is a part of the name."""
    if below.kind == "places":
        return None if above else tuple(part for part in below.parts if part.kind != "symbol") or None
    symbols = reading.symbols
    letters = [part.text if part.kind == "name" else "?" for part in factors_of(below)]
    if (name, "".join(letters)) in symbols.labels and not any(map(reading.is_index, letters)):
        return None
    if below.kind == "name" and below.text in INDEX_LETTERS:
        return (below,)
    below = below.parts[0] if below.is_a("group", "( )") else below
    if below.kind == "list" and set(below.signs) != {","}:
        return None
    parts = [part for item in items_of(below) for part in _juxtaposed(item, below.kind == "list")]
    if below.kind == "number" and len(below.text) == 2:
        shape = next(filter(None, (symbols.shape((whole, 0)) for whole in (name, *emboldened(name)))), SCALAR)
        if (name, 2 + above) in symbols.families or ONE not in shape:
            return tuple(Node("number", digit) for digit in below.text)
    letters = [part.text for part in parts if part.kind == "name"]
    if "".join(letters) in _LOWER_LABELS and not all(map(reading.is_index, letters)):
        return None
    if any(len(letter) > 1 and letter not in GREEK for letter in letters) or any(map(_is_sign, parts)):
        return None
    if below.kind == "script" and below.parts[2].kind == "number" and not below.parts[1]:
        return None  # As in `σ_{x²}`.
    if below.kind == "script" and all(letter_of(part.text) in GREEK for part in below.parts[:2]):
        return None  # As in `p_{π_θ}`.
    if below.kind == "neg" and below.parts[0].kind != "number":
        return None
    if any(part.kind in ("relation", "group") or Node("symbol") in nodes(part) for part in parts):
        return None
    if any(part.kind == "sum" and any(one.is_a("name", *"XYZ") for one in nodes(part)) for part in parts):
        return None  # As in `σ_{aX+b}`.
    sure = [
        reading.is_index(letter) or letter in symbols.index_letters or letter in INDEX_LETTERS for letter in letters
    ]
    if all(sure):
        return tuple(parts)
    sized = all(
        known or letter in symbols.sizes or letter.isupper() for known, letter in zip(sure, letters, strict=True)
    )
    if len(letters) > 2:
        return None
    known_family = (name, len(parts) + above) in symbols.families and letters[0] not in GREEK
    wide = any(symbols.shape((whole, above)) for whole in (name, *emboldened(name))) and set(letters) <= set("abcdlpqr")
    return tuple(parts) if known_family or wide or (sized and any(sure)) or set(letters) <= symbols.sizes else None


def _is_sign(node: Node) -> bool:
    """Also `max` in `n_{max}`."""
    return core_of(node).kind in ("symbol", "function") or any(part.is_a("symbol", "*") for part in factors_of(node))


def _juxtaposed(item: Node, separated: bool) -> tuple[Node, ...]:
    """`ij` is two indices, but `2k` is one."""
    parts = tuple(part for part in factors_of(item) if not part.is_a("symbol", r"\,"))
    is_multiple = item.kind == "product" and parts[0].kind == "number" and parts[0].text not in "01" and separated
    return (item,) if is_multiple or any(part.kind == "symbol" for part in parts) else parts


def _label(reading: Reading, below: Node) -> str:
    if below.kind in ("name", "number", "symbol", "empty"):
        return below.text
    if all(part.kind in ("name", "number") for part in factors_of(below)):
        text = " ".join(part.text for part in below.parts)
        return rf"\mathrm{{{text.replace(' ', '')}}}" if "\\" not in text and text != text[:3].lower() else text
    if below.kind == "function":
        return rf"\mathrm{{{below.text}}}"
    if below.kind in ("list", "relation"):
        signs = [*below.signs, ""]
        return "".join(f"{_label(reading, part)}{sign} " for part, sign in zip(below.parts, signs, strict=True)).strip()
    is_a_value = below.kind != "places" and not any(_is_sign(part) for part in factors_of(below))
    return to_latex(reading.term(below)) if is_a_value else written(below)
