import io

import pytest

from symbolic_logit.run import progress
from tests.run.driver import TRUE, note, write


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_run_counts_on_a_terminal_and_wipes_the_line(command, monkeypatch, is_terminal):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setattr("sys.stderr", screen)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0)
    write("a.md", note(TRUE, TRUE))
    command("a.md")
    assert screen.getvalue().endswith(f"\rchecking 2/2 claims\r{' ' * 19}\r") == is_terminal
    assert bool(screen.getvalue()) == is_terminal
