"""Apply a function to tasks in processes that can be killed.

flint cannot be interrupted, and aborts when it runs out of memory, so only a process can bound it. A worker is sent a
batch of tasks and answers for each in turn, so the first one unanswered is the one to blame when it dies or falls
silent.
"""

import math
import multiprocessing
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import wait
from types import ModuleType
from typing import Any, Generic, TypeVar

from symbolic_logit.check.confinement import MEMORY_GB, serve
from symbolic_logit.check.transport import Parcel, dumps, loads
from symbolic_logit.terms.errors import Reason, internal_error

Task = TypeVar("Task")
Answer = TypeVar("Answer")
Progress = Callable[[int, int], None]
"""Told how many items are done, and of how many."""

START_SECONDS, LAST_SECONDS = 120, 1
LONGEST_WAIT = 86400.0
LARGEST_BATCH = 32

_spawning = threading.Lock()


@dataclass(frozen=True)
class Lost:
    """Stands for the answer to a task that passed a limit or crashed."""

    reason: Reason
    detail: str
    seconds: float = 0.0


class Pool(Generic[Task, Answer]):
    """Workers start as they are needed, and live until `close`. `timeout` is for each task.

    With `runs_programs`, a task runs a user's code. Each batch then gets a new process, whose memory is not capped and
    whose output goes to the standard error.
    """

    def __init__(
        self, function: Callable[[Task], Answer], timeout: float, jobs: int, runs_programs: bool = False
    ) -> None:
        self.waiting: deque[Sequence[Task]] = deque()
        """The batches that no worker has yet. The caller adds to it, and may take from it."""
        self._work = partial(answer_or_lost, function)
        self._timeout, self._jobs, self._runs_programs = min(timeout, LONGEST_WAIT), jobs, runs_programs
        self._workers: list[_Worker] = []

    @property
    def running(self) -> list[Task]:
        return [task for worker in self._workers for task in worker.batch]

    def collect(self, patience: float = LONGEST_WAIT) -> list[tuple[Task, Answer | Lost]]:
        """Hand out waiting batches, and wait for the next answers, for at most `patience` seconds."""
        for worker in self._workers:
            if self.waiting and not worker.batch:
                worker.give(self.waiting.popleft())
        while self.waiting and len(self._workers) < self._jobs:
            with _interrupts_held():
                self._workers.append(_Worker(self._work, self._timeout, self._runs_programs))
            self._workers[-1].give(self.waiting.popleft())
        busy = [worker for worker in self._workers if worker.batch]
        if not busy:
            return []
        left = min(patience, min(worker.deadline for worker in busy) - time.monotonic())
        ready = wait([worker.connection for worker in busy], max(0.0, left))
        answers = []
        for worker in busy:
            answers += worker.collect(worker.connection in ready)
            if worker.connection.closed or (self._runs_programs and not worker.batch):
                self._dismiss(worker)
                if worker.batch:
                    self.waiting.appendleft(worker.batch)
        return answers

    def abandon(self, is_stale: Callable[[Task], bool], after: float) -> None:
        """Kill each worker that has only stale tasks, and has been at the current one for `after` seconds."""
        for worker in self._workers[:]:
            is_stuck = worker.started and worker.batch and time.monotonic() - worker.since > after
            if is_stuck and all(map(is_stale, worker.batch)) and not worker.connection.poll():
                self._dismiss(worker)

    def close(self) -> None:
        with _interrupts_held():
            for worker in self._workers:
                if self._runs_programs:  # It may have processes of its own to end.
                    worker.process.terminate()
                    worker.process.join(LAST_SECONDS)
                worker.process.kill()
            for worker in self._workers[:]:
                self._dismiss(worker)

    def _dismiss(self, worker: "_Worker") -> None:
        worker.stop()
        self._workers.remove(worker)


def map_in_workers(
    function: Callable[[Task], Answer],
    items: Sequence[Task],
    timeout: float,
    jobs: int,
    progress: Progress | None = None,
    runs_programs: bool = False,
) -> list[Answer | Lost]:
    """The answers in the order of the items. No process outlives the call, however it ends."""
    answers: dict[int, Answer | Lost] = {}
    # Every worker holds all the items, which a forked one does at no cost, and is sent only their numbers.
    with closing(Pool(partial(_apply_to_item, function, Parcel(items)), timeout, jobs, runs_programs)) as pool:
        pool.waiting += _batches(len(items), jobs, 1 if runs_programs else LARGEST_BATCH)
        while len(answers) < len(items):
            answers.update(pool.collect())
            if progress:
                progress(len(answers), len(items))
    return [answers[number] for number in range(len(items))]


def aside(work: Callable[[], Answer], meanwhile: Callable[[], None]) -> Answer | Lost:
    """From another process, which may have workers of its own, while this one does something else."""
    pool: Pool[Callable[[], Answer], Answer] = Pool(_until_terminated, math.inf, 1, runs_programs=True)
    with closing(pool):
        pool.waiting.append([work])
        answers = pool.collect(0)
        meanwhile()
        while not answers:
            answers = pool.collect()
    return answers[0][1]


def _until_terminated(work: Callable[[], Answer]) -> Answer:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    return work()


def answer_or_lost(function: Callable[[Task], Answer], task: Task) -> Answer | Lost:
    try:
        return function(task)
    except MemoryError:
        return Lost(Reason.MEMORY_LIMIT, f"stopped at the memory limit of {MEMORY_GB} GB")
    except Exception as error:
        return Lost(Reason.CRASH, internal_error(error))


def _apply_to_item(function: Callable[[Any], Answer], items: Parcel[Sequence[Any]], number: int) -> Answer:
    return function(items.value[number])


def _batches(count: int, jobs: int, largest: int) -> Iterator[range]:
    """Large at first, to save messages, and small at the end, so that the workers finish together."""
    start = 0
    while start < count:
        size = min(largest, 1 + (count - start) // (4 * jobs))
        yield range(start, start + size)
        start += size


class _Worker:
    """The parent's end of one worker."""

    def __init__(self, work: Callable[[Any], Any], timeout: float, runs_programs: bool) -> None:
        method = multiprocessing.get_start_method(allow_none=True) or ("fork" if sys.platform == "linux" else "spawn")
        context: Any = multiprocessing.get_context(method)
        self.connection, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs, work, timeout, runs_programs), daemon=True)
        with theirs, _children_allowed(), _script_hidden(method):
            self.process.start()
        self.batch: Sequence[Any] = ()
        self.timeout, self.started, self.since = timeout, False, time.monotonic()

    @property
    def deadline(self) -> float:
        return self.since + (self.timeout if self.started else START_SECONDS)

    def give(self, batch: Sequence[Any]) -> None:
        self.batch, self.since = batch, time.monotonic()
        try:
            self.connection.send_bytes(dumps(batch))
        except OSError:
            self.process.kill()  # It is dead already, which `collect` will find.

    def collect(self, has_news: bool) -> list[tuple[Any, Any]]:
        """The current task with its answer, if there is one yet. Losing the task stops the worker."""
        now = time.monotonic()
        if not has_news and (now < self.deadline or self.connection.poll()):
            return []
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
                    return []
                answer = loads(message)
        else:
            answer = _out_of_time(self.timeout, now - self.since)
            self.stop()
        task, self.batch, self.since = self.batch[0], self.batch[1:], now
        return [(task, answer)]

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
        detail = f"the process aborted, as the solvers do at the memory limit of {MEMORY_GB} GB"
        return Lost(Reason.MEMORY_LIMIT, detail, seconds)
    cause = signal.strsignal(-code) if code and code < 0 else f"exit status {code}"
    return Lost(Reason.CRASH, f"the process ended without an answer ({cause})", seconds)


@contextmanager
def _children_allowed() -> Iterator[None]:
    """A process of a `multiprocessing.Pool` may have no children, for fear of orphans. Ours end themselves."""
    process = multiprocessing.current_process()
    was_daemon, process.daemon = process.daemon, False
    try:
        yield
    finally:
        process.daemon = was_daemon


@contextmanager
def _script_hidden(method: str) -> Iterator[None]:
    """A process that is not forked would run the caller's script again. A worker needs nothing from it."""
    if method == "fork":
        yield
        return
    with _spawning:
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = script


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
