"""Polynomials over Q in atoms: variables, and everything else that is not arithmetic.

The kernel keeps one invariant: each atom of a polynomial is defined, and each one with a negative power is non-zero,
at every point that the context allows. So a polynomial that is zero proves an identity, whether or not its atoms are
independent. One that is not zero proves nothing.

    kind        args            value
    var         indices         a real variable; `index` is an integer one, `random` a random one
    exp         m               e^m for a monomial m. Its power may be any rational.
    log         q               log q, with q > 0
    root        q               q, with q ≥ 0. Its power lies strictly between 0 and 1.
    inv         p               1/p for a polynomial of several terms. Its power is positive.
    pos, zero   p               1 if p > 0 (p = 0), else 0
    when        guard, p        p if the guard is 1, else 0. Only there need p be defined.
    alt         k               (-1)^k for an integer k
    sum, ...    body, bounds    binds its `dummies`
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any
from zlib import crc32

from symbolic_logit.kernel.algebra.work import Workspace
from symbolic_logit.terms.errors import TooLarge, Unsupported
from symbolic_logit.terms.term import remembered

Rational = int | Fraction
MAX_BITS = 100_000
LEAVES = frozenset({"var", "index", "random", "call"})
IDEMPOTENT = frozenset({"pos", "zero", "event"})
POSITIVE = "#positive"
"""A call whose name starts with this is positive at all arguments."""
SPECIAL = IDEMPOTENT | {"root", "alt", "sin", "inv"}


class Atom(int):
    """Interned, and numbered in order of creation, so that monomials hash and sort at the speed of integers."""

    work: Workspace
    kind: str
    name: Any
    args: tuple[Poly, ...]
    dummies: tuple[Atom, ...]
    free: frozenset[Atom]
    """The variables and calls in it at any depth, itself included."""
    blind: int
    """A hash that does not change when indices are renamed."""
    level: int
    """How deeply binders nest in it."""
    random: bool
    special: bool
    poly: Poly

    def __repr__(self) -> str:
        return f"{self.name or self.kind}{list(self.dummies) or ''}{list(self.args) or ''}"


Monomial = tuple[tuple[Atom, Rational], ...]


def atom(
    work: Workspace, kind: str, name: Any = "", args: tuple[Poly, ...] = (), dummies: tuple[Atom, ...] = ()
) -> Atom:
    key = (kind, name, args, dummies)
    made: Atom | None = work.atoms.get(key)
    if made is None:
        work.spend(4)
        made = work.atoms[key] = Atom(len(work.atoms) + 1)
        made.work = work
        made.kind, made.name, made.args, made.dummies, made.special = kind, name, args, dummies, kind in SPECIAL
        free = frozenset().union(*[arg.free for arg in args]).difference(dummies) if args else frozenset()
        made.free = free | {made} if kind in LEAVES else free
        made.level, made.random = bool(dummies), kind in ("random", "given")
        for part in [part for arg in args for part in arg.atoms]:
            made.level = max(made.level, part.level + bool(dummies))
            made.random |= part.random and kind != "mean"
        seen = () if kind in LEAVES or kind == "zero" else args[:1] if kind == "inverse" else args
        made.poly = Poly({((made, 1),): 1})
        vars(made.poly).update(atoms=[made], free=made.free, single=made)
        made.blind = hash((_label(kind, "" if kind == "index" else name), len(args), *[arg.blind for arg in seen]))
    return made


@lru_cache(maxsize=4096)
def _label(kind: str, name: Any) -> int:
    """The same in every process, which the hash of a string is not."""
    words = [part for part in name if isinstance(part, str | int)] if isinstance(name, tuple) else name
    return crc32(f"{kind} {words}".encode())


def blind_of(monomial: Iterable[tuple[Atom, Rational]]) -> int:
    return sum(hash((base.blind, power)) for base, power in monomial)


class Poly:
    _hash = 0

    def __init__(self, terms: dict[Monomial, Rational]) -> None:
        self.terms = terms

    @remembered
    def atoms(self) -> list[Atom]:
        return sorted({base for monomial in self.terms for base, _ in monomial})

    @remembered
    def free(self) -> frozenset[Atom]:
        return frozenset().union(*[base.free for base in self.atoms])

    @remembered
    def blind(self) -> int:
        return hash(sum(hash((blind_of(monomial), abs(value))) for monomial, value in self.terms.items()))

    @property
    def work(self) -> Workspace:
        """A number has none."""
        for monomial in self.terms:
            if monomial:
                return monomial[0][0].work
        raise ValueError("a number belongs to no workspace")

    @property
    def random(self) -> bool:
        return any(base.random for base in self.atoms)

    @property
    def constant(self) -> Rational | None:
        """The value, if it is a rational number."""
        return self.terms.get((), 0) if len(self.terms) == (() in self.terms) else None

    @property
    def offset(self) -> Rational:
        return self.terms.get((), 0)

    @remembered
    def single(self) -> Atom | None:
        """The atom, if it is nothing but one."""
        if len(self.terms) != 1:
            return None
        ((monomial, value),) = self.terms.items()
        return monomial[0][0] if len(monomial) == 1 and monomial[0][1] == 1 == value else None

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash(frozenset(self.terms.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Poly) and self.terms == other.terms

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __iter__(self) -> Iterator[tuple[Monomial, Rational]]:
        return iter(self.terms.items())

    def __repr__(self) -> str:
        return " + ".join(f"{c}" + "".join(f"·{a!r}" + f"^{k}" * (k != 1) for a, k in m) for m, c in self) or "0"

    def __add__(self, other: Poly | Rational) -> Poly:
        return _summed(dict(self.terms), other.terms) if isinstance(other, Poly) else self._shifted(other)

    def __neg__(self) -> Poly:
        return Poly({monomial: -value for monomial, value in self.terms.items()})

    def __sub__(self, other: Poly | Rational) -> Poly:
        if not isinstance(other, Poly):
            return self._shifted(-other)
        return _summed(dict(self.terms), {m: -value for m, value in other.terms.items()}) if other.terms else self

    def _shifted(self, value: Rational) -> Poly:
        return _summed(dict(self.terms), {(): plain(value)}) if value else self

    def __mul__(self, other: Poly | Rational) -> Poly:
        if not isinstance(other, Poly):
            if other == 1:
                return self
            return Poly({monomial: plain(value * other) for monomial, value in self.terms.items()} if other else {})
        count, other_count = len(self.terms), len(other.terms)
        if other_count == 1 and () in other.terms:
            return self * other.terms[()]
        if count == 1 and () in self.terms:
            return other * self.terms[()]
        if not count or not other_count:
            return ZERO
        self.work.spend(count * other_count)
        terms: dict[Monomial, Rational] = {}
        for left, a in self.terms.items():
            for right, b in other.terms.items():
                if not left or not right:
                    monomial = left or right
                else:
                    powers, overflows = dict(left), False
                    for base, power in right:
                        if base not in powers:
                            powers[base] = power
                        elif power := power + powers.pop(base):
                            powers[base], overflows = power, overflows or (base.special and base.kind != "inv")
                    if overflows:
                        for monomial, c in product_of(powers.items()):
                            terms[monomial] = terms.get(monomial, 0) + a * b * c
                        continue
                    monomial = tuple(sorted(powers.items()))
                value = b if a == 1 else a if b == 1 else a * b
                terms[monomial] = terms[monomial] + value if monomial in terms else value
        return Poly({m: value if type(value) is int else plain(value) for m, value in terms.items() if value})

    def __pow__(self, power: int) -> Poly:
        if power == 1:
            return self
        if len(self.terms) == 1:
            ((monomial, value),) = self.terms.items()
            if value == 1:
                return product_of([(base, k * power) for base, k in monomial])
            if abs(value) != 1 and abs(power) * (value.numerator * value.denominator).bit_length() > MAX_BITS:
                raise TooLarge(f"a number of more than {MAX_BITS} bits")
            scale = value ** (power % 2) if abs(value) == 1 else Fraction(value) ** power
            return product_of((base, k * power) for base, k in monomial) * scale
        if power < 0:
            return _reciprocal(self) ** -power
        if not self.terms:
            return const(int(power == 0))
        self.work.spend(power * power)
        result = ONE
        for _ in range(power):
            result *= self
        return result


def is_well_formed(poly: Poly, work: Workspace) -> bool:
    """Whether a polynomial that the search hands in is one that the arithmetic here could have made."""
    for monomial, value in poly:
        bases = [base for base, _ in monomial]
        if not isinstance(value, Rational) or not value or bases != sorted(set(bases)):
            return False
        for base, power in monomial:
            if base.work is not work or not isinstance(power, Rational):
                return False
            if power.denominator != 1 and base.kind not in ("exp", "root"):
                return False
        if product_of(monomial) != term(monomial):
            return False
    return True


def magnitude(value: Rational) -> Rational:
    return -value if value < 0 else value


def plain(value: Rational) -> Rational:
    """A whole number as an `int`, which is much faster than a `Fraction`."""
    return value if type(value) is int or value.denominator != 1 else value.numerator


def const(value: Rational) -> Poly:
    return Poly({(): plain(value)} if value else {})


ZERO, ONE = const(0), const(1)


def term(monomial: Iterable[tuple[Atom, Rational]], value: Rational = 1) -> Poly:
    """Part of a monomial that is already in normal form."""
    return Poly({tuple(monomial): value})


def total(parts: Iterable[Poly]) -> Poly:
    """A sum of one part is that very part, which keeps what it remembers."""
    parts = [part for part in parts if part.terms]
    if len(parts) < 2:
        return parts[0] if parts else ZERO
    return _summed(dict(parts[0].terms), *[part.terms for part in parts[1:]])


def _summed(terms: dict[Monomial, Rational], *others: dict[Monomial, Rational]) -> Poly:
    for other in others:
        for monomial, value in other.items():
            if monomial not in terms:
                terms[monomial] = value
            elif value := value + terms.pop(monomial):
                terms[monomial] = plain(value)
    return Poly(terms)


def product(parts: Iterable[Poly]) -> Poly:
    result = None
    for part in parts:
        result = part if result is None else result * part
    return ONE if result is None else result


def product_of(powers: Iterable[tuple[Atom, Rational]]) -> Poly:
    """A product of powers of distinct atoms, each brought into its range."""
    kept: list[tuple[Atom, Rational]] = []
    spilled: list[Poly] = []
    for base, power in powers:
        if base.special and power:
            if base.kind == "root":
                whole, power = divmod(power, 1)
                spilled += [base.args[0] ** int(whole)] if whole else []
            elif base.kind == "alt":
                power %= 2
            elif base.kind == "sin" and power > 1:
                whole, power = divmod(power, 2)
                spilled.append((ONE - atom(base.work, "cos", "", base.args).poly ** 2) ** int(whole))
            elif base.kind == "inv" and power < 0:
                spilled.append(base.args[0] ** int(-power))
                power = 0
            elif base.kind in IDEMPOTENT:
                power = 1
        if power:
            kept.append((base, plain(power)))
    if len(kept) == 1 and kept[0][1] == 1 and not spilled:
        return kept[0][0].poly
    kept.sort()
    return product([Poly({tuple(kept): 1}), *spilled]) if spilled else Poly({tuple(kept): 1})


def lead(poly: Poly) -> Monomial:
    """The greatest monomial, by degree and then by an order of the atoms that looks at index names last."""
    if len(poly.terms) == 1:
        return next(iter(poly.terms))
    return max(
        poly.terms,
        key=lambda m: (sum(k for _, k in m), sorted([(base.blind, base, k) for base, k in m], reverse=True)),
    )


def monic(poly: Poly) -> tuple[Rational, Poly]:
    scale = poly.terms[lead(poly)]
    return scale, divided(poly, scale)


def divided(poly: Poly, value: Rational) -> Poly:
    return poly if value == 1 else -poly if value == -1 else poly * Fraction(value.denominator, value.numerator)


def common_part(poly: Poly) -> tuple[Monomial, Poly]:
    """Divide out the lowest power of each atom, which may be negative."""
    powers = [dict(monomial) for monomial in poly.terms]
    least = {base: low for base in poly.atoms if (low := min([each.get(base, 0) for each in powers]))}
    if not least:
        return (), poly
    rest = {
        tuple((base, k) for base in poly.atoms if (k := plain(each.get(base, 0) - least.get(base, 0)))): value
        for each, value in zip(powers, poly.terms.values(), strict=True)
    }
    return tuple(least.items()), Poly(rest)


def together(poly: Poly) -> tuple[Poly, Monomial]:
    """A numerator without `inv` atoms, and the `inv` atoms to multiply it by."""
    under: dict[Atom, Rational] = {}
    while inverses := [base for base in poly.atoms if base.kind == "inv"]:
        base = inverses[-1]
        parts = collect(poly, base)
        top = int(max(parts))
        poly = ZERO
        for power in range(top + 1):
            poly = poly * base.args[0] + parts.get(power, ZERO)
        under[base] = under.get(base, 0) + top
    return poly, tuple(sorted(under.items()))


def collect(poly: Poly, base: Atom) -> dict[Rational, Poly]:
    """The coefficient of each power of an atom."""
    parts: dict[Rational, dict[Monomial, Rational]] = {}
    for monomial, value in poly:
        parts.setdefault(dict(monomial).get(base, 0), {})[tuple(f for f in monomial if f[0] != base)] = value
    return {power: Poly(terms) for power, terms in parts.items()}


def separate(poly: Poly, varying: Iterable[Atom]) -> dict[Monomial, Poly]:
    """The coefficient of each monomial in the given atoms."""
    chosen = set(varying)
    parts: dict[Monomial, dict[Monomial, Rational]] = {}
    for monomial, value in poly:
        inside = tuple(f for f in monomial if f[0] in chosen)
        parts.setdefault(inside, {})[tuple(f for f in monomial if f[0] not in chosen)] = value
    return {inside: Poly(terms) for inside, terms in parts.items()}


def depending(poly: Poly, variable: Atom) -> list[Atom]:
    return [base for base in poly.atoms if variable in base.free]


def is_zero(poly: Poly) -> bool:
    numerator = together(poly)[0]
    if any(base.kind == "sin" for base in numerator.atoms):
        # Clearing a sine from a denominator may make a square of one.
        numerator = total(product_of(monomial) * value for monomial, value in common_part(numerator)[1])
    return not numerator


def _reciprocal(poly: Poly) -> Poly:
    numerator, under = together(poly)
    if not numerator:
        raise Unsupported("a division by something that is always zero")
    shared, rest = common_part(numerator)
    scale, rest = monic(rest)
    inverse = ONE if rest == ONE else atom(rest.work, "inv", "", (rest,)).poly
    return divided(product_of((base, -k) for base, k in (*shared, *under)) * inverse, scale)


def tidy(poly: Poly) -> Poly:
    """Divide each term by its denominators as far as they go, so that equal fractions mostly look alike."""
    leads = {base: lead(base.args[0]) for base in poly.atoms if base.kind == "inv"}
    done: list[Poly] = []
    while leads and poly:
        again = []
        for monomial, value in poly:
            powers = dict(monomial)
            for base, top in leads.items():
                if base in powers and all(powers.get(part, 0) >= k for part, k in top):
                    # lead(p)/p = 1 - rest(p)/p
                    for part, k in (*top, (base, 1)):
                        powers[part] -= k
                    again.append(product_of(powers.items()) * (ONE - (base.args[0] - term(top)) * base.poly) * value)
                    break
            else:
                done.append(term(monomial, value))
        poly = total(again)
    return total([*done, poly]) if done else poly
