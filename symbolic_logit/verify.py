"""The command: `python -m symbolic_logit.verify`, installed as `symbolic-logit`."""

import atexit
import gc
import sys
from collections.abc import Sequence
from typing import Any

from symbolic_logit.run.streams import OutputLost, last_words, prepare_streams

UNUSABLE, INTERRUPTED, BROKEN_PIPE = 2, 130, 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 if nothing failed, 1 if a step did, 2 for a bad call or an unusable file."""
    prepare_streams()
    thresholds = gc.get_threshold()
    gc.set_threshold(300_000)  # Terms are many, and form no cycles.
    atexit.register(gc.freeze)  # The collections at exit would take a tenth of a short run.
    try:
        from symbolic_logit.run.command import run_command  # Inside, so that an early Ctrl-C is quiet too.

        return run_command(sys.argv[1:] if arguments is None else arguments, _serve)
    except KeyboardInterrupt:
        last_words("interrupted\n")
        return INTERRUPTED
    except OutputLost as error:
        reader_left = isinstance(error.__cause__, BrokenPipeError)  # As `head` does, on purpose.
        last_words("" if reader_left else f"symbolic-logit: error: {error}\n")
        return BROKEN_PIPE if reader_left else UNUSABLE
    finally:
        gc.set_threshold(*thresholds)


def _serve(settings_for: Any) -> int:
    from importlib.util import find_spec

    if find_spec("pygls") is None:
        last_words("symbolic-logit: error: --lsp needs pygls; in the clone, run pip install '.[editor]'\n")
        return UNUSABLE
    from symbolic_logit.editor.server import serve

    return serve(settings_for)


if __name__ == "__main__":
    sys.exit(main())
