"""Reading other text in the place of a link, long after the note has moved on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from symbolic_logit.latex.chains import Side, chains_of
from symbolic_logit.latex.links import Link, read_link, with_laws_as_densities
from symbolic_logit.latex.macros import Macros
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.reading import Reading, parts_of
from symbolic_logit.latex.symbols import Entry, Symbols
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.terms.operators import app, is_op
from symbolic_logit.terms.term import SCALAR, Bind, Call, Term, Var

_KEYED = ("values", "functions", "domains", "families", "members")
_SHARED = (
    *("unknown_functions", "placed_both_ways", "index_letters", "sizes"),
    *("squares", "labels", "raised_labels", "constants", "spaces", "never_alone", "of_the_normal"),
    *("iterated", "sampled"),
)
"""What belongs to the note as a whole."""
_SETTINGS = (
    *("strict", "speaks_of_matrices", "has_layout", "_unwritten", "log_base", "counts_bits"),
    *(
        "speaks_of_gamma",
        "speaks_of_variances",
        "speaks_of_floors",
        "probability_letter",
        "last_angle",
        "averages_in_round_brackets",
    ),
)


@dataclass(frozen=True)
class Rereader:
    kept: dict[str, object]
    """The fields of Symbols that the link's own names had a part in."""
    terms: Sequence[Term]
    macros: Macros
    first: Side
    left: Term | None = None
    """What the left side stands for, where that is not what it says, as in an update rule."""

    def __call__(self, text: str) -> Term | None:
        """None for text that is unreadable, or is more than one statement."""
        try:
            chains = chains_of(text, self.macros)
            if len(chains) != 1 or not chains[0].signs:
                return None
            sides, symbols = chains[0].sides, self._symbols()
            links = [Link(sides[at], sign, sides[at + 1], self.first) for at, sign in enumerate(chains[0].signs)]
            parts = [read_link(symbols, with_laws_as_densities(link)).term for link in links]
        except Unreadable:
            return None
        if self.left:
            is_kept = sides[0].node == self.first.node and len(parts) == 1
            return app("=", self.left, parts[0].children[1]) if is_kept else None
        return parts[0] if len(parts) == 1 else app("and", *parts)

    def _symbols(self) -> Symbols:
        copies = {name: value.copy() if isinstance(value, dict | set) else value for name, value in self.kept.items()}
        symbols = replace(Symbols(), **copies)  # type: ignore[arg-type]
        for part in (part for term in self.terms for part in parts_of(term)):
            if isinstance(part, Var) and part.shape != SCALAR:
                symbols.shapes.setdefault((part.name, len(part.indices)), part.shape)
            elif isinstance(part, Bind) and is_op(part.domain, "range"):
                symbols.ranges.setdefault(part.var.name, part.domain)
            elif isinstance(part, Call) and not part.definition:
                symbols.unknown_functions.add(part.name)
            elif isinstance(part, Call) and part.definition and not looks(part, "unindexed"):
                table = symbols.functions if part.definition.params else symbols.values
                table.setdefault((part.name, len(part.indices)), Entry(part.definition, part.definition))
        return symbols


def rereader(reading: Reading, terms: Sequence[Term], macros: Macros, first: Side) -> Rereader:
    symbols, keys = reading.symbols, reading.keys
    kept: dict[str, object] = {name: getattr(symbols, name) for name in _SHARED}
    for name in _KEYED:
        table = getattr(symbols, name)
        kept[name] = {key: table[key] for key in keys if key in table}
    names = {name for name, _ in keys}
    kept |= {
        "shapes": {key: shape for key in keys if (shape := symbols.shape(key))},
        "declared": keys & symbols.declared,
        "random": names & symbols.random,
        "dependent": {name: set(symbols.dependent[name]) for name in names if name in symbols.dependent},
        "sets": {
            name: domain.with_children(list(map(symbols.size, domain.children)))
            for name, domain in symbols.sets.items()
            if name in names
        },
        "models": dict(symbols.models) if reading.used else {},
    }
    kept |= {name: getattr(symbols, name) for name in _SETTINGS}
    kept |= {
        name: getattr(symbols, name).copy()
        for name in ("recurrent", "differentials", "activations", "unusual", "densities")
    }
    return Rereader(kept, terms, macros, first)
