"""Prints the tables of docs/benchmarks.md."""

import argparse
import os
import platform
from importlib.metadata import version
from pathlib import Path

from benchmarks import compare, documents, editor, identities, processes

PARTS = ("identities", "startup", "shipped", "scaling", "jobs", "editor", "documents", "clock", "compare")
ON_FOLDERS = ("documents", "clock")
RELEASE = "a269077"


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    model = next((line.split(":")[1].strip() for line in lines if line.startswith("model name")), platform.machine())
    libraries = ", ".join(f"{name} {version(name)}" for name in ("sympy", "python-flint", "z3-solver"))
    return f"{model}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}, {libraries}."


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--note", type=Path, action="append", default=[], help="time this note too, under startup")
    parser.add_argument(
        "--folders", action="append", default=[], metavar="PATTERN", help="notes for documents and clock; one row each"
    )
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT", help=f"to compare with (default: {RELEASE})")
    parser.add_argument("--runs", type=int, default=3, help="of each long command; short ones run 3 times as often")
    parser.add_argument("--write", type=Path, metavar="PAGE", help="replace the tables between the marks in PAGE")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    parts = arguments.parts or [part for part in PARTS if arguments.folders or part not in ON_FOLDERS]
    if not arguments.folders and set(parts) & set(ON_FOLDERS):
        parser.error("documents and clock need --folders")
    measures = {
        "machine": machine,
        "identities": lambda: identities.measure(arguments.runs),
        "startup": lambda: processes.startup(arguments.note, 3 * arguments.runs),
        "shipped": lambda: documents.shipped(arguments.against, 7 * arguments.runs),
        "scaling": lambda: processes.scaling(arguments.runs),
        "jobs": lambda: processes.jobs(arguments.runs),
        "editor": editor.measure,
        "documents": lambda: documents.against(arguments.against, arguments.folders, arguments.runs),
        "clock": lambda: documents.clock(arguments.folders),
        "compare": compare.measure,
    }
    for part in ("machine", *parts):
        text = measures[part]()
        print(f"## {part}\n\n{text}\n", flush=True)
        if arguments.write:
            opening, closing = f"<!-- {part} -->", f"<!-- /{part} -->"
            page = arguments.write.read_text(encoding="utf-8")
            before, after = page[: page.index(opening)], page[page.index(closing) :]
            arguments.write.write_text(f"{before}{opening}\n\n{text}\n\n{after}", encoding="utf-8")


main()
