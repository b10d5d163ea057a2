import pytest

from tests.run.driver import FALSE, TRUE, UNREADABLE, note, write

TABLE = "[tool.symbolic_logit]\n"


def test_a_course(command, monkeypatch):
    keys = 'paths = ["notes"]\nexclude = ["notes/old"]\nnotation = "notes/notation.tex"\nstrict = true\n'
    write("course/pyproject.toml", "\ufeff" + (TABLE + keys).replace("\n", "\r\n"))
    write("course/notes/notation.tex", "\\newcommand{\\abs}[1]{|#1|}\n% assume: r > 0\n")
    write("course/notes/a.md", note(r"\abs{r} = r"))
    write("course/notes/old/b.md", note(FALSE))
    write("course/notes/pyproject.toml", "[another tool's broken file")
    for folder, words in [(".", ["course"]), ("course", []), ("notes", [])]:
        monkeypatch.chdir(folder)
        run = command(*words, "--format", "json")
        assert (run.status, run.verdicts[-1], run.json["counts"]["proved"]) == (0, "proved", 1)
    assert command("a.md", "--no-config", "--format", "json").json["counts"]["proved"] == 0


@pytest.mark.parametrize(
    ("keys", "flags", "status"),
    [
        ("", "", 0),
        ('fail-on = ["unreadable"]', "", 1),
        ('fail_on = ["unreadable"]', "", 1),
        ('fail-on = ["unreadable"]', "--fail-on refuted", 0),
        ('fail-on = ["refuted"]', "--strict", 1),
        ('fail-on = ["refuted"]\nstrict = true', "", 0),
        ("strict = true", "", 1),
        ("strict = true", "--no-strict", 0),
    ],
)
def test_the_command_line_comes_last(command, keys, flags, status):
    write("pyproject.toml", TABLE + keys)
    write("a.md", note(UNREADABLE))
    assert command("a.md", *flags.split()).status == status


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('exlude = ["a"]', "unknown key 'exlude'"),
        ('strict = "yes"', "strict in [tool.symbolic_logit]: expected true or false"),
        ("paths = [1]", "paths in [tool.symbolic_logit]"),
        ("timeout = true", "timeout in [tool.symbolic_logit]"),
        ('fail-on = ["false"]', "'false' is not a verdict"),
        ("paths = [", "not valid TOML"),
    ],
)
def test_a_bad_key_is_named(command, keys, said):
    write("pyproject.toml", TABLE + keys)
    write("a.md", note(TRUE))
    run = command("a.md")
    assert run.status == 2
    assert run.err.startswith("pyproject.toml: error: ")
    assert said in run.err
