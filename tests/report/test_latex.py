"""The LaTeX compiles, whatever its author wrote, and nothing runs off the margin."""

import shutil
import subprocess
from pathlib import Path

import pytest

from symbolic_logit.report.write import ReportError, write_report
from tests.report import samples

pytestmark = pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="TeX or poppler is not installed"
)
REPORTS = sorted((Path(__file__).parents[2] / "reports").glob("*.tex"))
MARGIN = 1 - 26 / 210


def has(file):
    return subprocess.run(["kpsewhich", file], capture_output=True).returncode == 0


def compiled(path, folder, engine="pdflatex"):
    run = subprocess.run([engine, "-interaction=nonstopmode", "-halt-on-error", path], cwd=folder, capture_output=True)
    log = run.stdout.decode(errors="replace")
    assert run.returncode == 0, log[-1500:]
    assert "Overfull" not in log
    words = samples.words_of(folder / f"{path.stem}.pdf")
    assert max(end for _, end in words) < MARGIN
    return " ".join(word for word, _ in words)


@pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.stem)
def test_a_shipped_report_compiles(tmp_path, path):
    assert "Theorem 1" in compiled(path, tmp_path)


def test_markup_stays_text(tmp_path):
    write_report(tmp_path / "out.tex", [samples.everywhere(samples.MARKUP)])
    assert r"50% & \input{absent} $x$ #1" in compiled(tmp_path / "out.tex", tmp_path)


def test_long_things_break_or_shrink(tmp_path):
    terms = " + ".join(f"a_{{{k}}} x^{{{k}}}" for k in range(2, 60))
    chain = rf"({terms}) y = y ({terms}) = \frac{{{terms}}}{{1}} y"
    note = f"# {'w' * 300}\n\n$${chain}$$\n\n$$z = \\frac{{{'z' * 300}}}$$\n"
    write_report(tmp_path / "out.tex", [samples.note(tmp_path, note)])
    assert compiled(tmp_path / "out.tex", tmp_path).count("59") >= 6


@pytest.mark.parametrize("engine", ["pdflatex", "xelatex"])
def test_any_language_compiles(tmp_path, engine):
    if not (shutil.which(engine) and (engine == "pdflatex" or has("FandolSong-Regular.otf"))):
        pytest.skip(f"{engine} or its Chinese fonts are not installed")
    write_report(tmp_path / "out.tex", [samples.note(tmp_path), samples.everywhere("逻辑 θ é Ж 😀")])
    assert ("逻辑回归" if engine == "xelatex" else "needsxelatex") in compiled(
        tmp_path / "out.tex", tmp_path, engine
    ).replace(" ", "")
    (tmp_path / "all.jinja").write_text(
        r'\documentclass{article}{% include "builtin/preamble.tex" %}{% include "builtin/languages.tex" %}'
        r"\begin{document}\raggedright {{ documents[0].title }} end\end{document}"
    )
    alphabet = " ".join(map(chr, [*range(0xA0, 0x460), *range(0x2000, 0x2300), *range(0x3000, 0x3130), 0xD55C]))
    write_report(tmp_path / "all.tex", [samples.everywhere(alphabet)], tmp_path / "all.jinja")
    assert "end" in compiled(tmp_path / "all.tex", tmp_path, engine)


def test_a_pdf_is_written(tmp_path):
    write_report(tmp_path / "out.pdf", [samples.proof(tmp_path)])
    assert "Squares" in dict(samples.words_of(tmp_path / "out.pdf"))


def test_a_failure_of_tex_is_a_message(tmp_path):
    (tmp_path / "own.tex").write_text(r"\documentclass{article}\begin{document}\nosuchcommand\end{document}")
    with pytest.raises(ReportError, match="TeX failed: Undefined control sequence"):
        write_report(tmp_path / "out.pdf", [], tmp_path / "own.tex")
    assert not (tmp_path / "out.pdf").exists()
