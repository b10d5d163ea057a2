"""The command: `python -m symbolic_logit.verify`, installed as `symbolic-logit`."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

INTERRUPTED, BROKEN_PIPE = 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 if nothing failed, 1 if a step did, 2 for a bad call or an unusable file."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000)  # Terms are many, and form no cycles.
    atexit.register(gc.freeze)  # The collections at exit would take a tenth of a short run.
    try:
        from symbolic_logit.run.command import run_command  # Inside, so that an early Ctrl-C is quiet too.

        return run_command(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    finally:
        gc.set_threshold(*thresholds)


if __name__ == "__main__":
    sys.exit(main())
