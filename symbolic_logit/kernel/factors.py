"""Factoring over Q, by flint. Sizes are checked first, since flint cannot be interrupted."""

from fractions import Fraction
from math import gcd, lcm

from flint import fmpq, fmpq_mpoly_ctx, fmpz

from symbolic_logit.kernel.ring import (
    ONE,
    Atom,
    Poly,
    Rational,
    common_part,
    divided,
    monic,
    plain,
    product,
    product_of,
    together,
)
from symbolic_logit.kernel.work import remember, spend
from symbolic_logit.terms.errors import Unsupported

MAX_DEGREE, MAX_TERMS = 48, 400

Factors = tuple[Rational, list[tuple[Poly, Rational]]]


@remember
def factor(poly: Poly) -> Factors:
    """A number, and distinct factors with their powers: single atoms, and monic polynomials without `inv` atoms.

    Only an `exp` or a `root` can have a fractional power. A factor with a negative power is never zero.
    """
    numerator, under = together(poly)
    if not numerator:
        return 0, []
    shared, rest = common_part(numerator)
    scale, parts = _irreducible(rest)
    powers = {base.poly: power for base, power in shared} | dict(parts)
    for base, power in under:
        for part, k in _irreducible(base.args[0])[1]:
            powers[part] = powers.get(part, 0) - k * power
    return scale, [(part, power) for part, power in powers.items() if power]


@remember
def reciprocal(poly: Poly) -> Poly:
    if len(poly.terms) == 1:
        return poly**-1
    scale, parts = factor(poly)
    if not scale:
        raise Unsupported("a division by something that is always zero")
    return divided(multiply_out([(part, -power) for part, power in parts]), scale)


def multiply_out(parts: list[tuple[Poly, Rational]]) -> Poly:
    return product(product_of([(base, k)]) if (base := part.single) else part ** int(k) for part, k in parts)


def lowest_terms(poly: Poly) -> Poly:
    if all(base.kind != "inv" for base in poly.atoms):
        return poly
    scale, parts = factor(poly)
    return multiply_out(parts) * scale


def primes(value: Rational) -> list[tuple[int, int]]:
    """Of a positive rational. What is left after the small primes counts as one more."""
    return [
        (int(prime), sign * int(power))
        for part, sign in ((value.numerator, 1), (value.denominator, -1))
        if part != 1
        for prime, power in (fmpz(part).factor_smooth(12) if part.bit_length() < 1000 else [(part, 1)])
    ]


def _steps_in_one(base: Atom, powers: list[Rational]) -> Rational:
    """What makes the powers whole. 1 + e^(17s) counts as linear, since the signs of its factors are hard to see."""
    denominator = lcm(*[power.denominator for power in powers])
    shared = gcd(*[int(power * denominator) for power in powers])
    return Fraction(denominator, shared) if base.kind == "exp" and shared > 4 else denominator


@remember
def _irreducible(poly: Poly) -> Factors:
    """The product of the parts' leading monomials leads the whole, so monic parts leave the whole's scale."""
    scale, poly = monic(poly)
    if poly == ONE:
        return scale, []
    atoms = poly.atoms
    if len(poly.terms) == 2 and any(k == 1 for monomial in poly.terms for _, k in monomial):
        # Two terms without a common factor, and linear in one atom.
        return scale, [(poly, 1)]
    powers = [dict(monomial) for monomial in poly.terms]
    units = [_steps_in_one(base, [each.get(base, 0) for each in powers]) for base in atoms]
    rows = [tuple(int(each.get(base, 0) * unit) for base, unit in zip(atoms, units, strict=True)) for each in powers]
    if not 1 < max(map(sum, rows)) <= MAX_DEGREE or len(rows) > MAX_TERMS:
        return scale, [(poly, 1)]
    spend(5 * len(rows))
    values = [fmpq(value.numerator, value.denominator) for value in poly.terms.values()]
    context = fmpq_mpoly_ctx.get(("x", len(atoms)), "lex")
    parts: list[tuple[Poly, Rational]] = []
    for part, power in context.from_dict(dict(zip(rows, values, strict=True))).factor()[1]:
        terms = {
            tuple(
                (base, int(k) if unit == 1 else plain(int(k) / Fraction(unit)))
                for base, k, unit in zip(atoms, row, units, strict=True)
                if k
            ): Fraction(int(value.p), int(value.q))
            for row, value in part.terms()
        }
        parts.append((monic(Poly(terms) * 1)[1], int(power)))  # type: ignore[arg-type]
    return scale, parts
