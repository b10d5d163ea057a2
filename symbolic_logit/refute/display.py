"""A counterexample in LaTeX."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from itertools import islice

from flint import arb, ctx, fmpq

from symbolic_logit.document import Counterexample, Curve
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.refute.arithmetic import matrices
from symbolic_logit.refute.arithmetic.exact import Exact
from symbolic_logit.refute.arithmetic.matrices import Matrix, Value
from symbolic_logit.refute.arithmetic.moments import Source
from symbolic_logit.refute.arithmetic.numbers import NIL, Scalar, ball, sign
from symbolic_logit.refute.budget import Budget
from symbolic_logit.refute.evaluate import Evaluator
from symbolic_logit.refute.meaning.chance import Chance
from symbolic_logit.refute.meaning.densities import Densities
from symbolic_logit.refute.meaning.distribution import Distribution, Finite
from symbolic_logit.refute.meaning.laws import Continuous, Tabled
from symbolic_logit.refute.meaning.unnamed import weights
from symbolic_logit.refute.optimisers import Elsewhere, Members, Near
from symbolic_logit.refute.point import Cell
from symbolic_logit.refute.simplest import curve, simplest
from symbolic_logit.refute.trial import Trial
from symbolic_logit.terms.errors import TooLarge
from symbolic_logit.terms.joints import written_name
from symbolic_logit.terms.operators import num
from symbolic_logit.terms.term import Var

DIGITS, MAX_DIGITS, MAX_MEMBERS, WORK = 4, 24, 12, 20_000


def counterexample(failure: Trial) -> Counterexample:
    failure = simplest(failure)
    with ctx.workprec(failure.bits):
        evaluator, line = failure.evaluator, curve(failure)
        evaluator.budget = Budget(WORK)
        plot = None
        if line:
            cell, at, samples = line
            entry = "" if cell.size == (1, 1) else "_{1}" if 1 in cell.size else "_{11}"
            plot = Curve(f"({_name(evaluator, cell)}){entry}" if entry else _name(evaluator, cell), at, tuple(samples))
        return Counterexample(
            (*_variables(evaluator), *_distributions(evaluator), *_densities(evaluator)), *_sides(failure), plot
        )


def show(value: Value, digits: int | None = None) -> str:
    """Exactly or, given `digits`, to that many where it is not a short fraction."""
    if isinstance(value, Matrix):
        rows = (" & ".join(show(x, digits) for x in row) for row in matrices.rows(value))
        return r"\begin{bmatrix} " + r" \\ ".join(rows) + r" \end{bmatrix}"
    if isinstance(value, arb) and value.is_exact() and abs(value) < 2**40 and value.is_integer():
        value = fmpq(value.unique_fmpz())
    if isinstance(value, fmpq):
        if value.height_bits() <= (20 if value.q == 1 or not digits else 10):
            return str(value) if value.q == 1 else f"{'-' * (value < 0)}\\frac{{{abs(value.p)}}}{{{value.q}}}"
        if digits is None:
            exact = value.height_bits() < 1000 and 10**300 % value.q == 0
            return _decimal(f"{value.p * 10**300 // value.q}e-300") if exact else f"\\frac{{{value.p}}}{{{value.q}}}"
    if digits is None and isinstance(value, Exact) and sign(value) and isinstance(square := value * value, fmpq):
        return f"{'-' * (sign(value) == -1)}\\sqrt{{{show(square)}}}"
    x = ball(value)
    if x.contains(0):
        return "0"
    return _decimal(x.mid().str(min(digits or 12, max(2, x.rel_accuracy_bits() * 3 // 10)), radius=False))


def _decimal(text: str) -> str:
    mantissa, _, exponent = text.partition("e")
    negative, figures, shift = Decimal(mantissa).as_tuple()
    digits = "".join(map(str, figures))
    power, digits = int(exponent or 0) + int(shift) + len(digits) - 1, digits.rstrip("0")
    if -5 <= power < max(7, len(digits)):
        return f"{Decimal((negative, tuple(map(int, digits)), power - len(digits) + 1)):f}"
    lead = "" if digits == "1" else f"{digits[0]}.{digits[1:]}".rstrip(".") + r" \cdot "
    return f"{'-' * negative}{lead}10^{{{power}}}"


def _sides(failure: Trial) -> tuple[str, str]:
    left, right = failure.left, failure.right
    if left is None or right is None:
        return (r"\text{false}" if left is None else show(left, DIGITS)), ""
    if isinstance(left, Members | Near | Elsewhere):
        return _set(left), _set(right)
    gap = matrices.subtract(left, right)
    if not any(map(sign, matrices.entries(gap))):
        return show(left, DIGITS), show(right, DIGITS)
    # Enough digits to see the difference, and else the difference itself.
    for digits in range(DIGITS, MAX_DIGITS + 1, 4):
        pairs = matrices.entries(matrices.pairwise(lambda a, b, n=digits: _differ(a, b, n), left, right))  # type: ignore[misc]
        if any(pairs):
            return show(left, digits), show(right, digits)
    excess = show(gap, DIGITS)
    return f"{show(right, DIGITS)} {'- ' + excess[1:] if excess[0] == '-' else '+ ' + excess}", show(right, DIGITS)


def _differ(a: Scalar, b: Scalar, digits: int) -> bool:
    return bool(abs(ball(a - b)) * 10 ** (digits - 1) > abs(ball(a)))


def _set(side: object) -> str:
    if isinstance(side, Members):
        return r"\{" + ", ".join(show(x, DIGITS) for x in side.values) + r"\}"
    if isinstance(side, Near):
        ends = [[show(arb(fmpq((x * 1000).round(), 1000)), DIGITS) for x in box] for box in side.boxes]
        places = [low if low == high else f"[{low}, {high}]" for low, high in ends]
        return r"\text{attained near } " + r" \text{ or } ".join(dict.fromkeys(places))
    if not isinstance(side, Elsewhere) or side.rival is None:
        return r"\text{that point is not allowed}"
    return (r"\text{as good at } " if side.tied else r"\text{better at } ") + show(side.rival, DIGITS)


def _name(evaluator: Evaluator, cell: Cell) -> str:
    look = evaluator.setting.looks.get((cell.name, len(cell.indices)), "")
    indices = cell.indices[:-1] if "tagged" in look else cell.indices  # The last one only tells remainders apart.
    return to_latex(Var(cell.name, tuple(map(num, indices)), look="upper" if "upper" in look else ""))


def _variables(evaluator: Evaluator) -> Iterator[tuple[str, str]]:
    families: dict[object, list[Cell]] = {}
    for cell in sorted(evaluator.touched, key=lambda cell: cell.name not in evaluator.setting.sizes):
        families.setdefault(cell.family, []).append(cell)
    for cells in families.values():
        cells.sort(key=lambda cell: cell.indices)
        names, values = [_name(evaluator, cell) for cell in cells], [evaluator.point.cells[cell] for cell in cells]
        if cells[0].part[:1] == ("function",):
            yield from (_function(*item) for item in zip(names, cells, values, strict=True))
        elif cells[0].part or cells[0].name.startswith("#d"):  # A vector shows its own length.
            continue
        elif cells[0].name.startswith("#n"):
            yield r"\text{terms in a sum}", show(values[0])
        elif len(cells) <= MAX_MEMBERS:
            yield from zip(names, map(show, values), strict=True)
        elif len({show(value) for value in values}) == 1:
            yield rf"{names[0]} = \dots = {names[-1]}", show(values[0])
        else:
            yield rf"({names[0]}, \dots, {names[-1]})", f"({', '.join(map(show, values))})"
    yield from ((to_latex(member), show(value, DIGITS)) for member, value in evaluator.state(Chance).realised.items())


def _combination(parts: list[tuple[Scalar, str]]) -> str:
    terms = [
        {"1": name or "1", "-1": f"-{name or 1}"}.get(show(x), f"{show(x)} {name}") for x, name in parts if sign(x)
    ]
    return " + ".join(term.strip() for term in terms).replace("+ -", "- ") or "0"


def _function(name: str, cell: Cell, coefficients: Value) -> tuple[str, str]:
    count = int(str(cell.part[1]))
    arguments = ["u"] if count == 1 else [f"u_{{{at + 1}}}" for at in range(count)]
    u, v = (
        "u" if count == 1 else f"({_combination(list(zip(map(fmpq, each), arguments, strict=True)))})"
        for each in weights(count)
    )
    values = matrices.entries(coefficients)
    basis = ["", u, f"{v}^2", f"{u}^3"] if len(values) == 4 else ["", rf"\frac{{{u}}}{{1 + {u}^2}}"]
    if len(values) == 3:
        basis = ["", u, "u^2" if count == 1 else "(" + " + ".join(f"{each}^2" for each in arguments) + ")"]
    return f"{name}({', '.join(arguments)})", _combination(list(zip(values, basis, strict=True)))


def _distributions(evaluator: Evaluator) -> Iterator[tuple[str, str]]:
    for distribution in evaluator.state(Chance).distributions.values() if evaluator.state(Chance).averaged else ():
        sources: dict[object, str] = {}
        for member, node in distribution.nodes.items():
            if isinstance(node, Continuous):
                for source in node.sources:
                    if source not in sources:
                        sources[source] = rf"\xi_{{{len(sources) + 1}}}"
                        yield rf"\text{{the law of }} {sources[source]}", _law(source)
                shifts = matrices.entries(node.shift) * len(node.sources)
                rows = [
                    _combination([(shift, ""), *zip(row, [sources[source] for source in node.sources], strict=True)])
                    for shift, row in zip(shifts, matrices.rows(node.scale), strict=False)
                ]
                yield to_latex(member), rows[0] if len(rows) == 1 else f"({', '.join(rows)})"
        with suppress(TooLarge):
            yield from _joint(evaluator, distribution)


def _densities(evaluator: Evaluator) -> Iterator[tuple[str, str]]:
    """The first few values of the joint densities. A parameter stands after a semicolon."""
    for (family, members), (values, result) in islice(evaluator.state(Densities).seen.items(), MAX_MEMBERS):
        parts: tuple[list[str], list[str]] = ([], [])
        for ((subject, indices), _), value in zip(members, values, strict=True):
            name = written_name(subject)
            is_parameter = name.startswith("#")
            parts[is_parameter].append(
                f"{to_latex(Var(name, tuple(map(num, indices))))} = " * (not is_parameter) + show(value, DIGITS)
            )
        yield (
            f"{written_name(Var(family))}({'; '.join(', '.join(part) for part in parts if part)})",
            show(result, DIGITS),
        )


def _law(source: Source) -> str:
    if not isinstance(source.law, Tabled):
        return r"\mathcal{N}(0, 1)"
    return f"{source.law.row.spellings[0]}({', '.join(map(show, source.law.values))})"


def _joint(evaluator: Evaluator, distribution: Distribution) -> Iterator[tuple[str, str]]:
    members = [member for member, node in distribution.nodes.items() if isinstance(node, Finite)]
    table: dict[str, Scalar] = {}
    for weight, picks in distribution.outcomes(members) if members else ():
        events = []
        for member in members:
            value, name = distribution.finite(member).values[picks[member]], to_latex(member)
            if member.name in evaluator.setting.events and member.name not in evaluator.setting.compared:
                events.append(name if value else rf"\neg {name}")
            else:
                events.append(f"{name} = {show(value)}")
        key = f"{distribution.measure}({', '.join(events)})"
        table[key] = table.get(key, NIL) + weight
    yield from ((key, show(weight)) for key, weight in table.items())
