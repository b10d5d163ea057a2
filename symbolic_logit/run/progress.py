"""A counter on the terminal, for runs long enough to need one."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from symbolic_logit.check.pool import Progress

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1


@contextmanager
def progress_line(doing: str, things: str) -> Iterator[Progress | None]:
    """Draws "checking 12/300 steps" on the standard error, and wipes it at the end."""
    if not sys.stderr.isatty():
        yield None
        return
    due, width = time.monotonic() + QUIET_SECONDS, 0

    def draw(done: int, total: int) -> None:
        nonlocal due, width
        if time.monotonic() >= due:
            text = f"{doing} {done}/{total} {things}"
            due, width = time.monotonic() + REDRAW_SECONDS, len(text)
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if width:
            print(f"\r{' ' * width}\r", end="", file=sys.stderr, flush=True)
