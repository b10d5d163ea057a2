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


def measure() -> str:
    cases = [case for case in load_cases() if "sympy" in case and case["truth"] != "false"]
    steps = check_cases(cases, jobs=1)
    theirs = map_in_workers(simplify_seconds, [WARM_UP, *cases], 6 * TIMEOUT, 1)[1:]
    reading = map_in_workers(reading_seconds, [WARM_UP, *cases], TIMEOUT, 1)[1:]
    both = [
        (simplify, step["seconds"], step["seconds"] + read)
        for step, simplify, read in zip(steps, theirs, reading, strict=True)
        if step["verdict"] == "proved" and isinstance(simplify, float) and not isinstance(read, Lost)
    ]
    rows = [["`sympy.simplify(lhs - rhs)`", f"{1000 * median(times[0] for times in both):.2f} ms", "", ""]]
    for column, name in enumerate(["checking, side conditions included", "reading the LaTeX and checking"], 1):
        low, middle, high = quantiles([times[0] / times[column] for times in both], n=4)
        own = median(times[column] for times in both)
        rows.append([name, f"{1000 * own:.2f} ms", f"{middle:.1f}×", f"{low:.1f}× to {high:.1f}×"])
    heads = [f"{len(both)} identities that both prove", "median time", "median speed-up", "middle half"]
    return table(heads, rows)
