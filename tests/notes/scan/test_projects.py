"""The files that a note includes, and those in which its project keeps its macros."""

import json

import pytest

from symbolic_logit.notes.scan.files import scan_file
from tests.notes.scan.reading import stated

DEFINES, USES = r"\newcommand{\x}{b}", r"$a = \x$"
MAIN = "\\documentclass{book}\n%s\n\\begin{document}\n%s\n\\end{document}"
SCRIPT = r"""window.MathJax = {tex: {macros: { // ours
  y: ["#1", 1], 'x': "\\y{b}"}}};"""


@pytest.mark.parametrize(
    "files",
    [
        {"m.tex": r"\input d \input{./e.tex}", "d.tex": DEFINES, "e.tex": USES},
        {"m.tex": r'\def\p{in}\input{"\p/d e"}\include{\p/f}', "in/d e.tex": DEFINES, "in/f.tex": USES},
        {"a/m.tex": r"\input{../d}" + USES, "d.tex": DEFINES},
        {"m.tex": r"\import{a/}{n}", "a/n.tex": r"\subimport{b/}{d}\input{e}", "a/b/d.tex": DEFINES, "a/e.tex": USES},
        {"m.tex": r"\InputIfFileExists{d}{}{}\IfFileExists{e}{\input{e}}{}" + USES, "d.tex": DEFINES},
        {
            "m.tex": r"\usepackage{bm, s/p}\usepackage{./s/p}" + USES,
            "s/p.sty": r"\ifdefined\x\def\x{c}\else\def\x{b}\fi",
        },
        {"m.tex": r"\documentclass{c}" + USES, "c.cls": r"\RequirePackage{p} $c = d$", "p.sty": DEFINES},
        {
            "m.tex": r"\usepackage[on]{p}" + USES,
            "p.sty": r"\def\x{c}\DeclareOption{on}{\def\x{b}}\DeclareOption{off}{\def\x{d}}\ProcessOptions\relax",
        },
        {"m.tex": r"\usepackage{p}\section{A}" + USES, "p.sty": DEFINES + r"\def\section{\@startsection{$}}"},
        {"m.tex": MAIN % (DEFINES, r"\subfile{c}" + USES), "c.tex": MAIN % (r"\def\x{c}", r"\def\x{d}")},
        {"m.Rnw": "<<a>>=\nx$a = y$b\n@\n" + DEFINES + USES},
        # A chapter by itself
        {"ch/c.tex": USES, "m.tex": MAIN % (r"\def\x{c}", DEFINES + r"$c = d$\include{ch/c}\def\x{d}")},
        {"p/ch/c.tex": USES, "p/all.tex": r"\input{p/ch/c}", "m.tex": MAIN % (DEFINES, r"\input{p/all}")},
        {"ch/c.tex": USES, "paper/m.tex": MAIN % (DEFINES, r"\input{../ch/c}")},
        {"c.tex": USES, "a.tex": MAIN % (r"\def\x{c}", r"\input{d}"), "m.tex": MAIN % (DEFINES, r"\input{c}")},
        {"c.tex": USES, "m.tex": MAIN % (DEFINES, r"% \input{c}")},
        {"c.tex": "% !TEX root = a/b/m.tex\n" + USES, "a/b/m.tex": MAIN % (DEFINES, "")},
        {"ch/c.tex": r"\documentclass[../m]{subfiles}\begin{document}" + USES, "m.tex": MAIN % (DEFINES, "")},
        # Sites and books
        {"a/n.md": USES, "myst.yml": "project:\n  math:\n    '\\x': {macro: '\\y{b}'}\n    '\\y': '#1'"},
        {"n.md": USES, "myst.yml": "extends: [more.yml]", "more.yml": "project:\n  math: {'\\x': b}"},
        {"n.md": "---\nmath:\n  '\\x': b\n---\n" + USES, "myst.yml": "project:\n  math: {'\\x': c}"},
        {
            "n.ipynb": json.dumps({"cells": [{"cell_type": "markdown", "source": USES}]}),
            "_config.yml": "sphinx:\n config:\n  mathjax3_config:\n   tex:\n"
            "    macros:\n     x: \\y{b}\n     y: ['#1', 1]",
        },
        {"n.rst": r":math:`a = \x`", "conf.py": "raise SystemExit\nmathjax3_config = {'tex': {'macros': {'x': r'b'}}}"},
        {"n.rst": r":math:`a = \x`", "conf.py": f"latex_elements = {{'preamble': r'''\n{DEFINES}\n'''}}"},
        {"a/n.qmd": USES, "_quarto.yml": "format:\n  pdf:\n    include-in-header: d.tex", "d.tex": DEFINES},
        {
            "n.qmd": USES,
            "_quarto.yml": f"format:\n  pdf:\n    include-in-header:\n      - text: |\n          {DEFINES}",
        },
        {"n.qmd": USES, "_metadata.yml": "include-before-body: [{file: d.html}]", "d.html": f"<div>${DEFINES}$</div>"},
        {"n.qmd": "---\ninclude-in-header: d.html\n---\n" + USES, "d.html": f"<script>{SCRIPT}</script>"},
        {"n.qmd": USES, "_quarto.yml": "include-in-header:\n  text: <script src='m.js'></script>", "m.js": SCRIPT},
        {"a/n.qmd": "{{< include /_d.qmd >}}\n\n" + USES, "_d.qmd": f"::: {{.hidden}}\n$$\n{DEFINES}\n$$\n:::"},
        {"n.qmd": "{{< include d.tex >}}\n\n" + USES, "d.tex": DEFINES},
        {"n.Rmd": USES, "_output.yml": "pdf_book:\n  includes:\n    in_header: d.tex", "d.tex": DEFINES},
        {"n.Rmd": USES, "_bookdown.yml": "", "index.Rmd": DEFINES + "\n$c = d$"},
        {"n.Rmd": "```{r, child='c.Rmd'}\n```\n" + USES, "c.Rmd": DEFINES},
        {"n.md": f"---\nheader-includes:\n  - {DEFINES}\n---\n" + USES},
        {"n.md": "---\nheader-includes: |\n  \\input{d}\n---\n" + USES, "d.tex": DEFINES},
        {"n.md": "```{include} a/c.md\n```", "a/c.md": DEFINES + USES},
        {"n.rst": ".. include:: c.txt\n.. include:: <isonum.txt>", "c.txt": ".. math:: a = b"},
        {"docs/n.md": USES, "mkdocs.yml": "x: !!python/name:os.x\nextra_javascript: [m.js]", "docs/m.js": SCRIPT},
        {"a/n.md": USES, "_config.yml": "", "_includes/head.html": f"<script>{SCRIPT}</script>"},
        {"n.md": f"<script>{SCRIPT}</script>\n\n" + USES},
    ],
    ids=lambda files: " ".join(files),
)
def test_the_macros_and_parts_of_a_project_are_found(scan, files):
    result = scan(files)
    assert (stated(result), result.messages) == (["a = b"], [])


def test_a_chapter_knows_what_precedes_it(scan):
    main = MAIN % ("% assume: x > 0", r"\input{one}\input{two}\input{one}")
    result = scan({"two.tex": "$c = d$", "one.tex": "$a = b$", "m.tex": main})
    assert [piece.text.strip() for piece in result.preceding.pieces] == ["assume: x > 0", "a = b"]
    assert {file.name for file in result.files} == {"two.tex", "one.tex", "m.tex"}


def test_a_main_file_that_does_not_name_a_chapter_lends_it_nothing(scan):
    assert "not a command" in stated(scan({"c.tex": USES, "m.tex": MAIN % (DEFINES, r"\input{d}")}))[0]


@pytest.mark.parametrize(
    "name, text",
    [
        ("n.tex", r"\input{../secret}"),
        ("n.tex", r"\input{link}"),
        ("n.tex", r"\import{ROOT/}{secret}"),
        ("n.tex", r"\usepackage{../secret}"),
        ("n.qmd", "{{< include ../secret.tex >}}"),
        ("n.qmd", "---\ninclude-in-header: ../secret.tex\n---"),
        ("n.rst", ".. include:: ../secret.tex"),
    ],
)
def test_nothing_is_read_outside_the_root(tmp_path, name, text):
    for secret in ("secret.tex", "secret.sty"):
        (tmp_path / secret).write_text(DEFINES + "$c = d$")
    (tmp_path / "project/.git").mkdir(parents=True)
    (tmp_path / "project/link.tex").symlink_to(tmp_path / "secret.tex")
    (note := tmp_path / "project" / name).write_text(text.replace("ROOT", str(tmp_path)))
    result = scan_file(note)
    assert (result.files, result.pieces) == ({note.resolve()}, [])
    assert ["outside the project" in message.text for message in result.messages] == [True]


def test_text_in_an_editor_comes_before_the_disk(tmp_path):
    main, part = tmp_path.resolve() / "m.tex", tmp_path.resolve() / "d.tex"
    main.write_text("$c = d$")
    assert stated(scan_file(main, texts={main: "\ufeff\\input{d}\r\n" + USES, part: DEFINES})) == ["a = b"]


def test_settings_that_are_no_yaml_get_a_warning(scan):
    [message] = scan({"n.md": USES, "myst.yml": "project:\n  math:\n    a: [b\n"}).messages
    assert (message.position.file.endswith("myst.yml"), "not valid YAML" in message.text) == (True, True)


def test_aliases_in_settings_cannot_take_for_ever(scan):
    lines = ["a0: &a0 [x, x]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(60))]
    assert stated(scan({"n.md": USES, "myst.yml": "\n".join(["math: {x: b}", *lines])})) == ["a = b"]
