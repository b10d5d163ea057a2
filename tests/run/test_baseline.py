import json
from pathlib import Path

import pytest

from tests.run.driver import ALSO_FALSE, CONDITIONAL, FALSE, TRUE, UNREADABLE, note, write

CHECK = ("notes", "--baseline", "baseline.json")
ROOT = r"\frac{d}{dt} \sqrt{t} = \frac{1}{2\sqrt{t}}"
SQUARE = r"(a + b)^2 - (a - b)^2 = 4ab"
BEFORE = "<!-- assume: t > 0 -->\n" + note(TRUE, ALSO_FALSE, ROOT, SQUARE)


@pytest.mark.parametrize(
    ("after", "failing"),
    [
        (BEFORE, []),
        ("New words.\n\n" * 9 + BEFORE, []),
        (BEFORE.replace(" = ", "\n  =  ").replace("\n", "\r\n"), []),
        ("<!-- assume: t > 0 -->\n" + note(SQUARE, ROOT, ALSO_FALSE, TRUE), []),
        (BEFORE.replace(ALSO_FALSE, ALSO_FALSE.replace("{1}", "{e^z}")), []),
        (BEFORE.replace(TRUE, TRUE.replace("5", "6")), []),
        (BEFORE.replace(f"$$ {TRUE} $$", ""), []),
        (BEFORE + note(UNREADABLE), []),
        (BEFORE + note(CONDITIONAL), []),
        (BEFORE + note(FALSE), [("refuted", None)]),
        (BEFORE + note(ALSO_FALSE), [("refuted", None)]),
        (BEFORE.replace(ALSO_FALSE, ALSO_FALSE.replace("{1}", "{2}")), [("refuted", None)]),
        (BEFORE.replace(TRUE, FALSE), [("refuted", "proved")]),
        (BEFORE.replace(TRUE, UNREADABLE), [("unreadable", "proved")]),
        (BEFORE.replace("4ab", "a^7 + 9"), [("unknown", "proved")]),
        (BEFORE.replace(ROOT, r"u = \frobnicate"), [("unreadable", "proved")]),
        (BEFORE.replace("assume: t > 0", ""), [("conditional", "proved")]),
    ],
)
def test_only_what_is_new_or_worse_fails(command, after, failing):
    write("notes/a.md", BEFORE)
    assert command("notes").status == 1
    assert command(*CHECK, "--update-baseline").status == 0
    write("notes/a.md", after)
    run = command(*CHECK, "--format", "json")
    assert [(step["verdict"], step["was"]) for step in run.json["steps"] if step["fails"]] == failing
    assert run.status == bool(failing)


def test_a_deleted_proof_is_a_warning(command):
    write("notes/a.md", note(TRUE, SQUARE))
    command(*CHECK, "--update-baseline")
    write("notes/a.md", note(SQUARE))
    run = command(*CHECK)
    assert (run.status, "a.md: warning: no longer contains 1 step" in run.err) == (0, True)


def test_it_is_readable_and_holds_from_any_folder(command, monkeypatch):
    write("notes/注.md", note(FALSE))
    command(*CHECK, "--update-baseline")
    text = Path("baseline.json").read_text(encoding="utf-8")
    assert json.loads(text) == {"version": 1, "files": {"notes/注.md": [{"verdict": "refuted", "claim": FALSE}]}}
    assert "注" in text
    monkeypatch.chdir("notes")
    run = command(Path("注.md").resolve(), "--baseline", "../baseline.json")
    assert (run.status, "1 finding in the baseline" in run.out) == (0, True)


def test_what_it_has_is_counted_but_not_shown_again(command):
    write("notes/a.md", note(FALSE, UNREADABLE, CONDITIONAL))
    command(*CHECK, "--update-baseline")
    for form, coverage in (("text", "notes/a.md: checked 2 of 3 claims\n"), ("github", "checked 2 of 3 claims; ")):
        assert command(*CHECK, "--format", form).out.removeprefix(coverage).splitlines() == [
            "3 steps: none failed, 1 finding in the baseline",
            "0 proved, 1 conditional, 1 refuted, 0 unknown, 1 unreadable, 0 definitions, 0 assumed",
        ]


def test_an_update_keeps_the_files_that_it_did_not_check(command):
    for name in "abcd":
        write(f"notes/{name}.md", note(FALSE))
    command(*CHECK, "--update-baseline")
    write("notes/a.md", note(TRUE))
    write("notes/c.md", b"\xff")
    Path("notes/d.md").unlink()
    assert command("notes/a.md", "notes/c.md", *CHECK[1:], "--update-baseline").status == 2
    files = json.loads(Path("baseline.json").read_text())["files"]
    assert {file: steps[0]["verdict"] for file, steps in files.items()} == {
        "notes/a.md": "proved",
        "notes/b.md": "refuted",
        "notes/c.md": "refuted",
    }


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"version": 2, "files": {}}', "has version 2"),
        ("<<<<<<< HEAD", "not a baseline"),
        ("[]", "not a baseline"),
        ('{"version": 1, "files": {"a.md": [{"verdict": "fine", "claim": "x"}]}}', "not a baseline"),
    ],
)
def test_another_file_is_neither_believed_nor_overwritten(command, content, said):
    write("notes/a.md", note(TRUE))
    write("baseline.json", content)
    for flags in ([], ["--update-baseline"]):
        run = command(*CHECK, *flags)
        assert (run.status, said in run.err) == (2, True)
    assert Path("baseline.json").read_text() == content


def test_a_step_is_the_same_whatever_the_layout_within_it(command):
    write("notes/a.md", r"$$f = \left\{\begin{aligned} 1 & \frobnicate \\ 2 & \end{aligned}\right.$$")
    old = {"verdict": "unreadable", "claim": r"f = \left\{ 1 \frobnicate 2 \right."}
    write("baseline.json", json.dumps({"version": 1, "files": {"notes/a.md": [old]}}))
    assert command("notes", "--fail-on", "unreadable").status == 1
    assert command(*CHECK, "--fail-on", "unreadable").status == 0
