"""The inside of a worker: it limits itself, answers its tasks, and never outlives its parent for long."""

import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from symbolic_logit.check.transport import dumps, loads

MEMORY_GB = 2
"""What a worker may take on top of what it starts with."""
RECURSION_LIMIT = 5000
ORPHAN_SECONDS = 3
"""How long past the time limit a busy worker lives if its parent was killed outright."""


def serve(connection: Connection, work: Callable[[Any], Any], timeout: float, runs_programs: bool) -> None:
    parent = multiprocessing.parent_process()
    _detach()
    if runs_programs:
        os.dup2(2, 1)
        multiprocessing.current_process().daemon = False  # A program may start processes of its own.
    else:
        _confine()
    connection.send_bytes(b"started")
    while connection in wait([connection, parent.sentinel] if parent else [connection]):
        for task in loads(connection.recv_bytes()):
            _die_in(timeout + ORPHAN_SECONDS)
            connection.send_bytes(dumps(work(task)))
            if parent and os.getppid() != parent.pid and not parent.is_alive():
                return
        _die_in(0)


def _die_in(seconds: float) -> None:
    """The system ends the process, even inside flint. 0 calls it off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _detach() -> None:
    """Undo what a forked worker inherits of its parent's ways of ending."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    faulthandler.disable()
    gc.freeze()  # Collecting would copy every page that a forked worker shares with its parent.
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _confine() -> None:
    # flint prints its last words, which would land in the middle of the JSON.
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    sys.setrecursionlimit(RECURSION_LIMIT)
    bytes(30 << 20)  # Once glibc has freed a block this large, it reuses the tables of each z3 context for the next.
    sizes = Path("/proc/self/statm")
    if sys.platform != "win32" and sizes.exists():
        import resource

        cap = int(sizes.read_text().split()[0]) * resource.getpagesize() + (MEMORY_GB << 30)
        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (cap if soft == resource.RLIM_INFINITY else min(cap, soft), hard))
