import json
import subprocess
import sys

import pytest

from symbolic_logit.authoring.load import load_proofs

SMALL = "from symbolic_logit import Proof\nproof = Proof('é')\nproof.lemma('', proof.real('x')).equals('x')\n"


def test_each_link_has_its_own_line(load):
    document = load("""
        f = proof.define("f", x, x + x)
        (
            proof.lemma("", f(x))
            .equals(x + x)
            .equals(
                2 * x
            )
            .at_most(2 * x + 1)
        )
    """)
    assert [step.position.line for step in document.steps] == [10, 13, 14, 17]
    assert [step.continues for step in document.steps] == [False, False, True, True]
    assert document.steps[-1].source_line.strip() == ".at_most(2 * x + 1)"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("proof.lemma('', x).equals(x", "syntax error"),
        ("proof.lemma('', 0.5 * x)", "the float 0.5 is not exact"),
        ("proof.lemma('', x).equals(x ** (1 / 2))", "the float 0.5"),
        ("proof.lemma('', Float(2) * y)", "the float 2.0"),
        ("proof.lemma('', v * A)", "cannot multiply d × 1 by d × d"),
        ("proof.lemma('', v).equals(A)", "cannot compare"),
        ("proof.lemma('', z)", "NameError"),
        ("proof.lemma('', x == y)", "write Eq(a, b)"),
        ("proof.lemma('', x ^ 2)", "**"),
        ("proof.lemma('', x, assuming=0 < x < 1)", "two relations"),
        ("proof.lemma('', x, assuming=x)", "an assumption is a relation"),
        ("proof.lemma('', a + x)", "a is a family"),
        ("proof.lemma('', log(a))", "a is a family"),
        ("proof.lemma('', a[1, 2])", "1 subscript"),
        ("proof.lemma('', v[0])", "entries count from 1"),
        ("proof.lemma('', zeta(x))", "zeta is not supported"),
        ("proof.lemma('', Integral(x, x))", "needs its limits"),
        ("proof.lemma('', x)", "states nothing"),
        ("proof.lemma('', x).at_most(y).at_least(x)", "both up and down"),
        ("proof.lemma('', x).equals(x, by='cases')", "by= takes"),
        ("proof.lemma('', x).equals(x, expect='true')", "expect= takes"),
        ("proof.lemma('', x).equals(x).corrected(x)", "corrected() follows"),
        ("proof.lemma('', x).equals(x, by=citing(proof.refutation('', x).equals(y)))", "cannot be cited"),
        ("proof.lemma('Lemma 2', x).equals(x); proof.lemma('Lemma 2', x)", "a Lemma 2 already"),
        (r"proof.lemma('', r'\frac{x}')", "cannot read the LaTeX"),
        (r"proof.lemma('', '\frac{x}{2}')", "raw string"),
        ("proof.positive('x')", "taken already"),
        ("proof.define('x', y)", "taken already"),
        ("proof.define('f', x, x)(x, y)", "takes 1 argument"),
        ("proof.define('f', x + y, x)", "expected a symbol"),
        ("proof.real('b', over=x)", "proof.index"),
        ("proof.lemma('', x + Symbol('x', positive=True))", "different assumptions"),
        ("proof.lemma('', Symbol('w', imaginary=True))", "not a real number"),
        ("raise SystemExit(3)", "SystemExit"),
    ],
)
def test_a_mistake_has_its_file_and_line(load, code, words):
    [message] = load(code).messages
    assert (message.position.file.endswith("my proof.py"), message.position.line, message.is_error) == (True, 10, True)
    assert words in message.text


def test_the_steps_before_a_mistake_are_kept(load):
    document = load("proof.lemma('', x).equals(x)\nproof.lemma('', 0.1)")
    assert [step.position.line for step in document.steps] == [10]
    assert [message.position.line for message in document.messages] == [11]


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    path = tmp_path / "é.py"
    path.write_bytes(SMALL.encode())
    clean = load_proofs(path)
    path.write_bytes(SMALL.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_proofs(path) == clean
    assert len(clean[0].steps) == 1


@pytest.mark.parametrize("content", [SMALL.encode("latin-1"), SMALL.encode("utf-16"), None])
def test_an_unusable_file_is_a_message(tmp_path, content):
    path = tmp_path / "proof.py"
    if content is not None:
        path.write_bytes(content)
    [document] = load_proofs(path)
    assert (len(document.messages), document.steps) == (1, [])


def test_neighbours_are_imported_afresh_for_each_folder(tmp_path):
    titles = []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "common.py").write_text(f"TITLE = {name!r}")
        (tmp_path / name / "main.py").write_text("import common, symbolic_logit\nsymbolic_logit.Proof(common.TITLE)")
        titles += [document.title for document in load_proofs(tmp_path / name / "main.py")]
    assert titles == ["one", "two"]
    assert load_proofs(tmp_path / "one" / "common.py") == []


def test_printing_does_not_spoil_the_json(tmp_path):
    path = tmp_path / "chatty.py"
    path.write_text(SMALL + "print('hello')\n", encoding="utf-8")
    command = [sys.executable, "-m", "symbolic_logit.verify", path, "--format", "json"]
    run = subprocess.run(command, capture_output=True, check=True)
    assert [step["verdict"] for step in json.loads(run.stdout)["steps"]] == ["proved"]
