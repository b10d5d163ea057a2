"""Whatever goes wrong around a run gets a message, and costs no other file."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from symbolic_logit.run import sources
from tests.check.test_pool import eventually, is_running
from tests.run.driver import FALSE, PROOF, note, write

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, signals and a POSIX shell")


def shell(words):
    line = f'exec "$0" -m symbolic_logit.verify {words}'
    return subprocess.run(["sh", "-c", line, sys.executable], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import os; os._exit(0)", "exit status 0"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("input()", "EOFError"),
        ("while True: pass", "time limit of 3 s"),
        pytest.param("import ctypes; ctypes.string_at(0)", "Segmentation fault", marks=on_linux),
    ],
)
def test_a_proof_file_that_dies_or_hangs_costs_itself_alone(command, monkeypatch, code, said):
    monkeypatch.setattr(sources, "LEAST_PROGRAM_SECONDS", 0)
    write("bad.py", code)
    write("good.py", PROOF)
    write("a.md", note(FALSE))
    run = command("bad.py", "good.py", "a.md", "--format", "json", "--timeout", 1 if "while" in code else 60)
    [message] = run.json["messages"]
    assert (run.status, run.files, message["file"]) == (2, ["good.py", "a.md"], "bad.py")
    assert said in message["text"]


def test_a_proof_file_changes_nothing_outside_itself(command):
    write("rude.py", PROOF + "import os, sympy\nos.chdir('..')\nos.write(1, b'raw')\nsympy.Add = None\n")
    write("good.py", PROOF + "import sympy\nsympy.Add(x, x)\n")
    run = command("rude.py", "good.py", "--format", "json", "--jobs", 1)
    assert (run.status, run.verdicts) == (0, ["proved", "proved"])
    assert "some noise" in run.err and "raw" in run.err


@on_linux
def test_a_fresh_process_loses_only_the_proof_file_that_dies(command):
    write("bad.py", "import os; os._exit(0)")
    write("good.py", PROOF)
    run = shell("bad.py good.py --jobs 2")
    assert run.returncode == 2
    assert "exit status 0" in run.stdout + run.stderr and "1 proved" in run.stdout


@on_linux
def test_an_interrupt_ends_a_proof_file_that_hangs(command):
    write("slow.py", "import os, pathlib\npathlib.Path(f'{os.getpid()}.pid').touch()\nwhile True: pass")
    code = "import signal, sys\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
    code += "from symbolic_logit.verify import main\nsys.exit(main(['slow.py', '--jobs', '2', '--timeout', '600']))"
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE, text=True) as run:
        assert eventually(lambda: any(Path().glob("*.pid")))
        run.send_signal(signal.SIGINT)
        assert (run.communicate(timeout=60)[1], run.returncode) == ("interrupted\n", 130)
    assert not any(is_running(file.stem) for file in Path().glob("*.pid"))


def test_a_proof_file_may_check_a_claim_itself(command):
    write("p.py", PROOF + "from symbolic_logit import check_claim\nassert check_claim('x + x = 2x')\n")
    assert command("p.py").status == 0


@on_linux
@pytest.mark.parametrize("words", ["a.md --report r.md", "a.md --format json", "--help", "--nope --format sarif"])
@pytest.mark.parametrize(("redirect", "cause"), [(">/dev/full", "No space left"), (">&-", "Bad file descriptor")])
def test_a_full_or_closed_output_gets_a_message(command, words, redirect, cause):
    write("a.md", note(FALSE))
    run = shell(f"{words} {redirect}")
    [line] = run.stderr.splitlines()
    assert (run.returncode, line.startswith(f"symbolic-logit: error: cannot write the output: {cause}")) == (2, True)
    assert Path("r.md").exists() is ("r.md" in words)


@on_linux
@pytest.mark.parametrize(("redirect", "status"), [("<&- 2>&-", 1), ("<&- >&- 2>&-", 2), (">/dev/full 2>/dev/full", 2)])
def test_the_other_streams_may_be_missing_too(command, redirect, status):
    write("a.md", note(FALSE))
    run = shell(f"a.md {redirect}")
    assert (run.returncode, "refuted" in run.stdout) == (status, status == 1)


@on_linux
def test_a_reader_that_leaves_is_no_error(command):
    write("a.md", note(FALSE))
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        run = subprocess.run(
            [sys.executable, "-m", "symbolic_logit.verify", "a.md"], stdout=pipe, stderr=subprocess.PIPE
        )
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.parametrize(("flag", "start"), [("--baseline", ""), ("--config", "[tool.symbolic_logit]\npaths = ")])
def test_deep_nesting_gets_a_message(command, flag, start):
    write("a.md", note(FALSE))
    write("deep", start + "[" * 100_000 + "]" * 100_000)
    run = command("a.md", flag, "deep")
    assert (run.status, "nested too deeply" in run.err) == (2, True)
