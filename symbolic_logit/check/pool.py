"""Map a function over items in processes that can be killed.

flint cannot be interrupted, and aborts when it runs out of memory, so only a process can bound it. Every worker holds
all the items. It is sent a range of their numbers and answers for each in turn, so the first one unanswered is the one
to blame when it dies or falls silent.
"""

import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from symbolic_logit.check.transport import Parcel, dumps, loads
from symbolic_logit.terms.errors import Reason, internal_error

Item = TypeVar("Item")
Answer = TypeVar("Answer")
Progress = Callable[[int, int], None]
"""Told how many items are done, and of how many."""

MEMORY_GB = 2
"""What a worker may take on top of what it starts with."""
RECURSION_LIMIT = 5000
START_SECONDS = 120
LONGEST_WAIT = 86400.0
LARGEST_BATCH = 32
ORPHAN_SECONDS = 3
"""How long past the time limit a busy worker lives if its parent was killed outright."""


@dataclass(frozen=True)
class Lost:
    """Stands for the answer to an item that passed a limit or crashed."""

    reason: Reason
    detail: str
    seconds: float = 0.0


def map_in_workers(
    function: Callable[[Item], Answer],
    items: Sequence[Item],
    timeout: float,
    jobs: int,
    progress: Progress | None = None,
) -> list[Answer | Lost]:
    """The answers in the order of the items. `timeout` is for each. No process outlives the call, however it ends."""
    timeout = min(timeout, LONGEST_WAIT)
    work, waiting = Parcel((function, items)), deque(_batches(len(items), jobs))
    answers: dict[int, Answer | Lost] = {}
    workers: list[_Worker] = []
    try:
        while len(answers) < len(items):
            for worker in workers:
                if waiting and not worker.batch:
                    worker.give(waiting.popleft())
            while waiting and len(workers) < jobs:
                with _interrupts_held():
                    workers.append(_Worker(work, timeout))
                workers[-1].give(waiting.popleft())
            busy = [worker for worker in workers if worker.batch]
            soonest = min(worker.deadline for worker in busy)
            ready = wait([worker.connection for worker in busy], max(0.0, soonest - time.monotonic()))
            for worker in busy:
                answers.update(worker.collect(worker.connection in ready))
                if worker.connection.closed:
                    workers.remove(worker)
                    if worker.batch:
                        waiting.appendleft(worker.batch)
            if progress:
                progress(len(answers), len(items))
    finally:
        with _interrupts_held():
            for worker in workers:
                worker.process.kill()
            for worker in workers:
                worker.stop()
    return [answers[number] for number in range(len(items))]


def answer_or_lost(function: Callable[[Item], Answer], item: Item) -> Answer | Lost:
    try:
        return function(item)
    except MemoryError:
        return Lost(Reason.MEMORY_LIMIT, f"stopped at the memory limit of {MEMORY_GB} GB")
    except Exception as error:
        return Lost(Reason.CRASH, internal_error(error))


def _batches(count: int, jobs: int) -> Iterator[range]:
    """Large at first, to save messages, and small at the end, so that the workers finish together."""
    start = 0
    while start < count:
        size = min(LARGEST_BATCH, 1 + (count - start) // (4 * jobs))
        yield range(start, start + size)
        start += size


class _Worker:
    """The parent's end of one worker."""

    def __init__(self, work: Parcel[Any], timeout: float) -> None:
        method = multiprocessing.get_start_method(allow_none=True) or ("fork" if sys.platform == "linux" else "spawn")
        context: Any = multiprocessing.get_context(method)
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, work, timeout), daemon=True)
        # A spawned process would run the caller's script again. A worker needs nothing from it.
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            self.process.start()
        finally:
            sys.modules["__main__"] = script
            theirs.close()
        self.timeout, self.batch, self.started, self.since = timeout, range(0), False, time.monotonic()

    @property
    def deadline(self) -> float:
        return self.since + (self.timeout if self.started else START_SECONDS)

    def give(self, batch: range) -> None:
        self.batch, self.since = batch, time.monotonic()
        try:
            self.connection.send(batch)
        except OSError:
            self.process.kill()  # It is dead already, which `collect` will find.

    def collect(self, has_news: bool) -> dict[int, Any]:
        """The answer to the current item, if there is one yet. Losing the item stops the worker."""
        now = time.monotonic()
        if not has_news and (now < self.deadline or self.connection.poll()):
            return {}
        if has_news:
            try:
                message = self.connection.recv_bytes()
            except (EOFError, OSError):
                self.process.join(1)
                answer = _cause_of_death(self.process.exitcode, self.timeout, now - self.since)
                self.stop()
            else:
                if not self.started:
                    self.started, self.since = True, now
                    return {}
                answer = loads(message)
        else:
            answer = _out_of_time(self.timeout, now - self.since)
            self.stop()
        number, self.batch, self.since = self.batch[0], self.batch[1:], now
        return {number: answer}

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def _out_of_time(timeout: float, seconds: float) -> Lost:
    return Lost(Reason.TIME_LIMIT, f"stopped at the time limit of {timeout:g} s; --timeout raises it", seconds)


def _cause_of_death(code: int | None, timeout: float, seconds: float) -> Lost:
    if sys.platform != "win32" and code == -signal.SIGALRM:
        return _out_of_time(timeout, seconds)
    if code == -signal.SIGABRT:
        detail = f"the worker aborted, as the solvers do at the memory limit of {MEMORY_GB} GB"
        return Lost(Reason.MEMORY_LIMIT, detail, seconds)
    cause = signal.strsignal(-code) if code and code < 0 else f"exit status {code}"
    return Lost(Reason.CRASH, f"the worker crashed ({cause})", seconds)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C waits until every process that exists is one that we know of."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(connection: Connection, work: Parcel[Any], timeout: float) -> None:
    function, items = work.value
    parent = multiprocessing.parent_process()
    _confine()
    connection.send_bytes(b"started")
    while connection in wait([connection, parent.sentinel] if parent else [connection]):
        for number in connection.recv():
            _die_in(timeout + ORPHAN_SECONDS)
            connection.send_bytes(dumps(answer_or_lost(function, items[number])))
            if parent and os.getppid() != parent.pid and not parent.is_alive():
                return
        _die_in(0)


def _die_in(seconds: float) -> None:
    """The system ends the process, even inside flint. 0 calls it off."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _confine() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # flint prints its last words, which would land in the middle of the JSON.
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 1)
    os.dup2(silence, 2)
    faulthandler.disable()
    sys.setrecursionlimit(RECURSION_LIMIT)
    gc.freeze()  # Collecting would copy every page that a forked worker shares with its parent.
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        sizes = Path("/proc/self/statm")
        if sizes.exists():
            cap = int(sizes.read_text().split()[0]) * resource.getpagesize() + (MEMORY_GB << 30)
            soft, hard = resource.getrlimit(resource.RLIMIT_AS)
            resource.setrlimit(resource.RLIMIT_AS, (cap if soft == resource.RLIM_INFINITY else min(cap, soft), hard))
