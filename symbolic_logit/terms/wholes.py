"""A mean over a whole, such as `x`, `x_{1:T}` or a trajectory τ, is a mean over its parts too.

To the rest of the checker `x` and `x_t` are unrelated, so `x_t` would be a constant under the integral. Here each part
becomes an unnamed function of the whole, which loses nothing that is true of it by linearity.
"""

import re
from collections.abc import Sequence, Set
from fractions import Fraction

from symbolic_logit.terms.joints import events_in, stem_of, value_of
from symbolic_logit.terms.linking import scoped
from symbolic_logit.terms.matching import shifted
from symbolic_logit.terms.operators import conjuncts, is_op, literal, up_to
from symbolic_logit.terms.substitute import replace_variables
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Call, Prob, Term, Var, walk

_SLICE = re.compile(r"_\{.*(?::|<|>|\\le|\\ge|\\ne|\\setminus|\\neg|\{ ?-|^-).*\}|_\{-")
_OF_A_TRAJECTORY = frozenset("sarouxSARGO")


def _is_whole(var: Var) -> bool:
    return not var.indices and ("_" not in var.name or bool(_SLICE.search(var.name)))


def with_parts_bound(integral: Bind) -> Bind:
    var, body = integral.var, integral.body
    densities = [part for part in walk(body) if isinstance(part, Prob) and part.op == "probability"]
    own = [one for one in densities if any(value_of(event) == var for event in conjuncts(one.body))]
    given = {value_of(event) for one in own[:1] for event in events_in(one)} - {var}
    subjects = [event.children[0] for one in own for event in conjuncts(one.body) if value_of(event) == var]
    members = {
        Var(one.name.lstrip("#"), one.indices, var.shape) for one in subjects if isinstance(one, Var) and one.indices
    }
    inner = frozenset().union(*[bound for _, bound in scoped(body)])
    stem, is_whole = stem_of(var.name), not members and _is_whole(var)

    def is_a_part(other: Var) -> bool:
        if other == var or other in given or other.name[0] == "#":
            return False
        if stem == r"\tau":
            return stem_of(other.name) in _OF_A_TRAJECTORY
        if stem_of(other.name) != stem or ("1:" in var.name and [literal(index) for index in other.indices] == [0]):
            return False
        if not other.indices:
            return _is_whole(other) and (is_whole or bool(members))
        return is_whole or any(not inner.isdisjoint(index.names) for index in other.indices)

    def change(other: Var) -> Term | None:
        if other in members:
            return var  # As a definition writes it.
        if not is_a_part(other):
            return None
        if other.shape == SCALAR or other.shape[1] != ONE:
            return Call(f"#part {other.name}", other.indices, (var,))
        return Bind(
            "stack", Var("#r"), up_to(other.shape[0]), Call(f"#part {other.name}", (*other.indices, Var("#r")), (var,))
        )

    names = {
        part.name for part, bound in scoped(body) if isinstance(part, Var) and part.name not in bound and change(part)
    }
    if not names:
        return integral
    return Bind(
        integral.op,
        var,
        integral.domain,
        replace_variables(body, change, names, frozenset([var.name])),
        look=integral.look,
    )


_RANGE = re.compile(r"#(?P<stem>.+?)_\{(?P<low>[^:{}]+): ?(?P<high>[^:{}]+)\}")
_LIST = re.compile(r"#(?P<stem>[^,]+?)_\{?(?P<low>[^,{}]+)\}?, \\dots, (?P=stem)_\{?(?P<high>[^,{}]+)\}?")
_PAST = re.compile(r"#(?P<stem>.+?)_\{(?P<sign><|\\leq?) ?(?P<high>[a-zA-Z])\}")
_END = re.compile(r"\s*([a-zA-Z]?)\s*([+-]?\s*\d*)\s*")

End = tuple[str, int]
"""A letter, or none, and what is added to it."""
Run = tuple[str, End, End]


def run_of(event: Term) -> Run | None:
    """The family and the two ends, where the event is about `x_{1:t}`, `x_{≤t}`, `x_1, …, x_t` or `x_t` alone."""
    subject = event.children[0]
    if not isinstance(subject, Var) or not is_op(event, "="):
        return None
    if match := _PAST.fullmatch(subject.name):
        return match["stem"], ("", 1), (match["high"], -(match["sign"] == "<"))
    if match := _RANGE.fullmatch(subject.name) or _LIST.fullmatch(subject.name):
        ends = [_END.fullmatch(match[name]) for name in ("low", "high")]
        low, high = (
            (end[1], int(end[2].replace(" ", "") or 0)) if end and end[2].strip() not in ("+", "-") else None
            for end in ends
        )
        return (match["stem"], low, high) if low and high else None
    base, offset = shifted(subject.indices[0]) if len(subject.indices) == 1 else (subject, Fraction(1, 2))
    if offset.denominator != 1 or (base is not None and not isinstance(base, Var)):
        return None
    end = (base.name if base else "", int(offset))
    return subject.name.lstrip("#"), end, end


def split_runs(events: Sequence[Term], bound: Set[str]) -> dict[Term, list[Term]]:
    """`x_{1:T}` is `x_{1:t−1}`, `x_t` and `x_{t+1:T}`, where the claim has all of those."""
    runs = {run: event for event in events if (run := run_of(event)) and value_of(event).names.isdisjoint(bound)}
    found = {event: _tiles(*run, runs.keys() - {run}) for run, event in runs.items() if run[1] != run[2]}
    return {event: [runs[run] for run in tiles] for event, tiles in found.items() if tiles}


def _tiles(stem: str, low: End, high: End, runs: Set[Run]) -> list[Run]:
    """The most runs that reach from the one end to the other, each starting just after the last."""
    best: list[Run] = []
    for run in sorted(
        run for run in runs if run[:2] == (stem, low) and _is_in_order(*run[1:]) and _is_in_order(run[2], high)
    ):
        rest = [] if run[2] == high else _tiles(stem, (run[2][0], run[2][1] + 1), high, runs - {run})
        if (rest or run[2] == high) and len(rest) >= len(best):
            best = [run, *rest]
    return best


def _is_in_order(low: End, high: End) -> bool:
    return low[0] != high[0] or low[1] <= high[1]


def is_cut_short(domain: Term) -> bool:
    """Whether a range leaves out members at an end, as `2, …, n` and `1, …, n − 1` do."""
    if not is_op(domain, "range"):
        return False
    first, (count, offset) = literal(domain.children[0]) or 0, shifted(domain.children[1])
    return first > 1 or (first == 1 and count is not None and offset < 0)
