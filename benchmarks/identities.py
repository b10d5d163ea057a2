"""The time for one identity, against `sympy.simplify(lhs - rhs)`."""

import time
from statistics import median, quantiles

from benchmarks.harness import TIMEOUT, Case, check_cases, load_cases, table
from symbolic_logit.check.pool import Lost, map_in_workers

WARM_UP: Case = {"claim": "w = w", "assume": [], "symbols": {}, "sympy": ["log(exp(w) + 1) / (w + 1)", "sin(w)"]}
"""Pays for the imports, the lazy ones too."""


def simplify_seconds(case: Case) -> float | None:
    """None if SymPy does not prove it. Parsing is not timed, and SymPy keeps its cache from case to case."""
    import sympy

    symbols = {name: sympy.Symbol(name, **dict.fromkeys(kind.split(), True)) for name, kind in case["symbols"].items()}
    left, right = (sympy.sympify(side, locals=symbols) for side in case["sympy"])
    started = time.perf_counter()
    difference = sympy.simplify(left - right)
    return time.perf_counter() - started if difference == 0 else None


def reading_seconds(case: Case) -> float:
    from symbolic_logit.notes.claim import read_claim

    started = time.perf_counter()
    read_claim(case["claim"], case["assume"])
    return time.perf_counter() - started


def one_round(cases: list[Case]) -> dict[str, tuple[float, float, float]]:
    """In new processes: the seconds for `simplify`, for checking, and for reading and checking, where both prove it."""
    steps = check_cases(cases, jobs=1)
    theirs = map_in_workers(simplify_seconds, [WARM_UP, *cases], 6 * TIMEOUT, 1)[1:]
    reading = map_in_workers(reading_seconds, [WARM_UP, *cases], TIMEOUT, 1)[1:]
    return {
        case["id"]: (simplify, step["seconds"], step["seconds"] + read)
        for case, step, simplify, read in zip(cases, steps, theirs, reading, strict=True)
        if step["verdict"] == "proved" and isinstance(simplify, float) and not isinstance(read, Lost)
    }


def measure(runs: int) -> str:
    cases = [case for case in load_cases() if "sympy" in case and case["truth"] != "false"]
    rounds = [one_round(cases)]
    cases = [case for case in cases if case["id"] in rounds[0]]
    rounds += [one_round(cases) for _ in range(runs - 1)]
    both = [
        [median(times[case["id"]][column] for times in rounds if case["id"] in times) for column in range(3)]
        for case in cases
    ]
    rows = [["`sympy.simplify(lhs - rhs)`", f"{1000 * median(times[0] for times in both):.2f} ms", "", ""]]
    for column, name in enumerate(["checking, side conditions included", "reading the LaTeX and checking"], 1):
        low, middle, high = quantiles([times[0] / times[column] for times in both], n=4)
        own = median(times[column] for times in both)
        rows.append([name, f"{1000 * own:.2f} ms", f"{middle:.1f}×", f"{low:.1f}× to {high:.1f}×"])
    heads = [f"{len(both)} identities that both prove", "median time", "median speed-up", "middle half"]
    return table(heads, rows)
