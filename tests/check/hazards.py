"""What a worker may run into. A module of its own, so that a spawned worker can import it."""

import os
import signal
import time
from pathlib import Path

import flint

from symbolic_logit.terms.term import walk


def act(item):
    match item:
        case "hang":
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            time.sleep(600)
        case "exit":
            os._exit(3)
        case "segfault":
            os.kill(os.getpid(), signal.SIGSEGV)
        case "raise":
            raise KeyError("oops")
        case "python memory":
            return len(bytes(3 << 30))
        case "flint memory":
            return (flint.fmpz(1) << (3 << 33)).bit_length()
        case "print":
            os.write(1, b"noise")
        case "pid":
            return os.getpid()
        case Path():
            (item / str(os.getpid())).touch()
            time.sleep(600)
    return item


def count_nodes(term):
    return sum(1 for _ in walk(term)), term
