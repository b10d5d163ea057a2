"""Right, wrong and open on the labelled cases, beside other tools. Needs the extra `compare`.

Each tool gets the most that it can take. None takes assumptions, so the cases without any are counted apart.
"""

import logging
import os
import re
import tempfile
import warnings
from collections import Counter
from collections.abc import Callable
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from benchmarks.harness import TIMEOUT, Case, check_cases, load_cases, table
from symbolic_logit.check.pool import map_in_workers

HOLDS, FAILS, OPEN, UNREAD = "holds", "fails", "open", "unread"


def sides(claim: str) -> tuple[str, str] | None:
    """Of an equation, split at the one `=` that no bracket encloses."""
    depth, places = 0, []
    for token in re.finditer(r"[(){}\[\]=]", claim):
        depth += (token[0] in "({[") - (token[0] in ")}]")
        if token[0] == "=" and depth == 0:
            places.append(token.start())
    return (claim[: places[0]], claim[places[0] + 1 :]) if len(places) == 1 else None


def ask_sympy(case: Case) -> str:
    """A difference that does not simplify to 0 is no refutation, unless it is a number."""
    import sympy
    from sympy.parsing.latex import parse_latex

    try:
        claim = parse_latex(re.sub(r"\\(left|right|[bB]igg?)\b", "", case["claim"]), strict=True)
    except Exception:
        return UNREAD
    if isinstance(claim, sympy.Rel):
        difference = (claim.lhs - claim.rhs).subs({sympy.Symbol("e"): sympy.E, sympy.Symbol("pi"): sympy.pi})
        real = {symbol: sympy.Symbol(symbol.name, real=True) for symbol in difference.free_symbols}
        claim = claim.func(sympy.simplify(difference.subs(real)), 0)
    return HOLDS if claim == sympy.true else FAILS if claim == sympy.false else OPEN


def ask_math_verify(case: Case) -> str:
    """It grades an answer as equal or not, so it has no open verdict for an equation that it reads."""
    from math_verify import parse, verify

    parts = sides(case["claim"])
    read = [parse(f"${side}$", fallback_mode="no_fallback", parsing_timeout=None) for side in parts or ()]
    if not read or not all(read):
        return UNREAD
    return HOLDS if verify(*read, timeout_seconds=None) else FAILS


def ask_scieqlint(case: Case) -> str:
    """It is silent both on an equation that holds and on one that it skips. Adding 1 to a side tells them apart."""
    from scieqlint.api import check_paths

    def codes(claim: str) -> set[str]:
        with tempfile.TemporaryDirectory() as folder:
            note = Path(folder, "note.md")
            note.write_text(f"$$\n{claim}\n$$\n", encoding="utf-8")
            return {diagnostic.code for diagnostic in check_paths([note]).diagnostics}

    if sides(case["claim"]) is None:
        return UNREAD
    if found := codes(case["claim"]):
        return FAILS if "ALG001" in found else UNREAD
    return HOLDS if "ALG001" in codes(f"{case['claim']} + 1") else OPEN


TOOLS: list[tuple[str, str, str, Callable[[Case], str]]] = [
    ("sympy", "antlr4", "`parse_latex` and `simplify`", ask_sympy),
    ("math-verify", "math_verify", "", ask_math_verify),
    ("scieqlint", "scieqlint", "", ask_scieqlint),
]
OURS = {"proved": HOLDS, "conditional": HOLDS, "refuted": FAILS, "unreadable": UNREAD}


def score(cases: list[Case], answers: list[object]) -> list[int]:
    """Read, right, wrong and open. To say that a claim holds is right too where it holds only where it is defined."""
    counts: Counter[str] = Counter()
    for case, answer in zip(cases, answers, strict=True):
        counts["read"] += answer != UNREAD
        if answer in (HOLDS, FAILS):
            counts["right" if (answer == FAILS) == (case["truth"] == "false") else "wrong"] += 1
    return [counts["read"], counts["right"], counts["wrong"], len(cases) - counts["right"] - counts["wrong"]]


def measure() -> str:
    logging.disable()
    warnings.simplefilter("ignore")
    cases, jobs = load_cases(), os.cpu_count() or 1
    answers: dict[str, list[object]] = {
        "symbolic-logit": [OURS.get(step["verdict"], OPEN) for step in check_cases(cases, jobs)]
    }
    missing = [package for package, module, _, _ in TOOLS if not find_spec(module)]
    for package, _, what, ask in TOOLS:
        if package not in missing:
            ask({"claim": "x + x = 2x"})  # Imports it here, so that no case is charged for that.
            answers[f"{package} {version(package)} {what}".strip()] = [*map_in_workers(ask, cases, TIMEOUT, jobs)]
    bare = [number for number, case in enumerate(cases) if not case["assume"]]
    tables = [
        table(
            [title, "read", "right", "wrong", "open"],
            [[tool, *score([cases[n] for n in chosen], [said[n] for n in chosen])] for tool, said in answers.items()],
        )
        for title, chosen in [
            (f"all {len(cases)} cases", range(len(cases))),
            (f"the {len(bare)} cases without assumptions", bare),
        ]
    ]
    if missing:
        tables.append(f"Not measured, for want of the extra `compare`: {', '.join(missing)}.")
    return "\n\n".join(tables)
