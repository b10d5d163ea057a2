"""Whole documents and proofs: the time against an earlier commit, and whether a verdict depends on the clock."""

import compileall
import glob
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.harness import COMMAND, ROOT, environment, table

NOTATION = "_notation.tex"
"""A folder's own macros, if it has this file."""
SETTLED = ("proved", "conditional", "refuted")


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    steps: list[dict[str, Any]]


def check(pattern: str, source: Path) -> Run:
    """With the package in `source`. The folders that match are one run, but for those with a notation file."""
    runs: dict[Path | None, list[Path]] = defaultdict(list)
    for folder in (Path(name).resolve() for name in sorted(glob.glob(pattern))):  # noqa: PTH207
        runs[folder / NOTATION if (folder / NOTATION).exists() else None].append(folder)
    if not runs:
        raise SystemExit(f"no folder matches {pattern}")
    started, before, steps = time.perf_counter(), os.times(), []
    for notation, folders in runs.items():
        words = [*COMMAND, *folders, "--format", "json", *(["--notation", notation] if notation else [])]
        # `python -m` takes the package from its working folder before any that is installed.
        done = subprocess.run(words, cwd=source, env=environment(), stdout=subprocess.PIPE)
        steps += json.loads(done.stdout)["steps"]
    after = os.times()
    cpu_seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(time.perf_counter() - started, cpu_seconds, steps)


def against(commit: str, patterns: Sequence[str], runs: int) -> str:
    rows = []
    with _checked_out(commit) as earlier:
        for pattern in patterns:
            rounds = [[check(pattern, source) for source in (earlier, ROOT)] for _ in range(runs)]
            versions = list(zip(*rounds, strict=True))
            wall = [median(run.seconds for run in version) for version in versions]
            cpu = [median(run.cpu_seconds for run in version) for version in versions]
            settled = [sum(step["verdict"] in SETTLED for step in run.steps) for run in rounds[0]]
            times = [f"{wall[0]:.2f} s", f"{wall[1]:.2f} s", f"{wall[1] / wall[0]:.2f}", f"{cpu[1] / cpu[0]:.2f}"]
            rows.append([_name(pattern), *times, *settled])
    heads = ["folders", f"at {commit}", "now", "ratio", "ratio of CPU time", f"settled at {commit}", "settled now"]
    return table(heads, rows)


def shipped(commit: str, runs: int) -> str:
    """That commit's proofs are the like for like, since more may be shipped now."""
    with _checked_out(commit) as earlier:
        ways = {
            f"those of {commit}, at that commit": (earlier, earlier),
            "the same, now": (earlier, ROOT),
            "those shipped now": (ROOT, ROOT),
        }
        rounds = [[check(str(home / "proofs"), source) for home, source in ways.values()] for _ in range(runs)]
    wall = [median(run.seconds for run in way) for way in zip(*rounds, strict=True)]
    rows = [[name, f"{seconds:.3f} s", f"{seconds / wall[0]:.2f}"] for name, seconds in zip(ways, wall, strict=True)]
    return table(["proofs", "time", "ratio"], rows)


def clock(patterns: Sequence[str]) -> str:
    rows = []
    for pattern in patterns:
        alone = check(pattern, ROOT)
        with _other_cores_busy():
            crowded = check(pattern, ROOT)
        pairs = zip(alone.steps, crowded.steps, strict=True)
        differing = [one for one, other in pairs if one["verdict"] != other["verdict"]]
        for step in differing:
            print(f"depends on the clock: {step['file']}:{step['line']}", file=sys.stderr)
        stopped = sum(step["reason"] == "time limit" for step in crowded.steps)
        slowest = max(step["seconds"] for step in crowded.steps)
        rows.append([_name(pattern), len(alone.steps), len(differing), stopped, f"{slowest:.2f} s"])
    return table(["folders", "steps", "verdicts that differ", "at the time limit", "slowest step"], rows)


def _name(pattern: str) -> str:
    return f"`{Path(pattern).name}`"


@contextmanager
def _checked_out(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(
            ["git", "archive", commit, "symbolic_logit", "proofs"], cwd=ROOT, stdout=subprocess.PIPE, check=True
        )
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        for source in (Path(folder), ROOT):
            compileall.compile_dir(source / "symbolic_logit", quiet=1)
        yield Path(folder)


@contextmanager
def _other_cores_busy() -> Iterator[None]:
    count = max(1, (os.cpu_count() or 1) - 1)
    spinners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()
