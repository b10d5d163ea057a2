"""The macros that a site or a book declares in its settings, or a page in its front matter or its scripts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from symbolic_logit.latex.macros.definers import load_package, macro_of
from symbolic_logit.latex.macros.parameters import REQUIRED
from symbolic_logit.latex.macros.stream import tokens_of
from symbolic_logit.latex.macros.table import Parameter
from symbolic_logit.notes.scan.collector import Collector
from symbolic_logit.notes.scan.delimiters import Scanner
from symbolic_logit.notes.scan.embedded import read_tex
from symbolic_logit.notes.scan.project import FileProblem
from symbolic_logit.notes.scan.source import Source

MAX_VALUES = 20_000
"""Of one YAML file, whose aliases can make a few lines stand for millions."""
_YAML_FILES = ("myst.yml", "_config.yml", "_quarto.yml", "_quarto.yaml", "_metadata.yml", "_output.yml", "mkdocs.yml")
_TABLES = ("math", "macros", "Macros")
_TEXTS = ("header-includes", "text", "preamble")
_FILES = (
    "include-in-header",
    "include-before-body",
    "in_header",
    "before_body",
    "extra_javascript",
    "file",
    "metadata-files",
    "extends",
    "html_js_files",
)
_MAY_HOLD_MACROS = re.compile(
    r"(?:^|[\s{])(?:math|[mM]acros)\s*:\s*(?:$|[{#])|header-includes|include-(?:in|before)|in_header|before_body"
    r"|preamble|extra_javascript|metadata-files|extends|html_js_files",
    re.MULTILINE,
)
_STRING = r"""(?:r|String\.raw)?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`)"""
_SCRIPT = re.compile(r"""<script\b[^<>]{0,200}?\ssrc=["']([\w./-]+\.js)["']""")
_TABLE_START = re.compile(r"""[mM]acros["']?\]?\s*[:=]\s*\{""")
_ENTRY = re.compile(
    rf"(?:[\s,]|//.*|#.*|/\*(?s:.*?)\*/)*+(?P<name>\w+|{_STRING})\s*:\s*"
    rf"(?:(?P<body>{_STRING})|[\[(]\s*(?P<first>{_STRING})\s*(?:,\s*(?P<count>\d)\s*)?(?:,\s*(?P<default>{_STRING})\s*)?[\])])"
)


def learn_project(collector: Collector) -> None:
    """The settings in the note's folder and in those above it, the nearest last."""
    project, note = collector.project, collector.source.path
    names = [*_YAML_FILES, "conf.py"]
    for folder in reversed(project.folders):
        # The chapters of a bookdown book are one document, whose macros stand in the first.
        is_book = note.suffix.lower() == ".rmd" and note.name != "index.Rmd" and project.has(folder / "_bookdown.yml")
        for path in (folder / name for name in names + ["index.Rmd"] * is_book):
            if project.has(path):
                _learn_file(collector, path)
        if project.has(folder / "_config.yml"):
            _learn_theme(collector, folder)


def _learn_theme(collector: Collector, site: Path) -> None:
    """Jekyll has MathJax's settings among the parts of its pages."""
    for path in sorted(path for part in ("_includes", "_layouts") for path in (site / part).glob("*.html"))[:100]:
        with suppress(FileProblem):
            if collector.project.has(path) and re.search(r"acros|\\newcommand", collector.project.text(path, False)):
                _learn_file(collector, path)


def learn_front_matter(collector: Collector, text: str, offset: int) -> None:
    if not _MAY_HOLD_MACROS.search(text):
        return
    import yaml  # It takes as long to import as a short note does to check.

    try:
        settings = yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        collector.warn(
            offset + (mark.index if mark else 0), "no macros are taken from these settings: they are not valid YAML"
        )
        return
    for key, value in _entries(settings):
        if key in _TABLES and isinstance(value, dict):
            for name, body in value.items():
                _define_from_yaml(collector, name, body)
        elif key in _TEXTS and isinstance(value, str):
            with collector.only_definitions():
                collector.read(Source(collector.source.path, value), _read_header)
        elif key in _FILES and isinstance(value, str) and "://" not in value:
            _learn_named_file(collector, key, value, offset + max(0, text.find(value)))


def _entries(settings: object) -> Iterator[tuple[str, object]]:
    """Every value with its key, in order. The members of a list have the list's key."""
    stack: list[tuple[str, object]] = [("", settings)]
    for _ in range(MAX_VALUES):
        if not stack:
            return
        key, value = stack.pop()
        yield key, value
        if isinstance(value, dict):
            has_files = key in _FILES or key in _TEXTS
            stack += reversed(
                [(name, part) for name, part in value.items() if has_files or name not in ("file", "text")]
            )
        elif isinstance(value, list):
            stack += [(key, part) for part in reversed(value)]


def _define_from_yaml(collector: Collector, name: str, body: object) -> None:
    parts = body if isinstance(body, list) else [body.get("macro") if isinstance(body, dict) else body]
    if parts and all(isinstance(part, str) for part in parts[:3]):
        _define(collector, name, *map(str, parts[:3]))


def _define(collector: Collector, name: str, body: str, count: str = "", default: str | None = None) -> None:
    """MathJax is told the number of arguments. KaTeX and MyST count them."""
    if not re.fullmatch(r"\\?[a-zA-Z@]+|\\.", name):
        return
    parameters = [REQUIRED] * int(
        count if count in list("0123456789") else max(re.findall(r"#(\d)", body), default="0")
    )
    if default is not None and parameters:
        parameters[0] = Parameter("optional", ("[", "]"), tuple(tokens_of(default)))
    collector.table.define(name if name[0] == "\\" else "\\" + name, macro_of(body, parameters), is_global=True)


def _learn_named_file(collector: Collector, key: str, name: str, offset: int) -> None:
    project, settings = collector.project, collector.source.path
    folders = {"extra_javascript": ("docs/", ""), "html_js_files": ("_static/",)}.get(key, ("",))
    paths = [project.beside(settings, folder + name.lstrip("/")) for folder in folders]
    if path := next(filter(project.has, paths), None):
        _learn_file(collector, path)
    elif name.endswith((".tex", ".sty")):
        collector.include(name, paths, offset, read_tex)


def _learn_file(collector: Collector, path: Path) -> None:
    if not collector.may_read(path):
        return
    try:
        text = collector.project.text(path)
    except FileProblem as problem:
        collector.warn(0, f"no macros are taken from `{path}`: {problem}")
        return
    if path.suffix in (".yml", ".yaml"):
        collector.read(Source(path, text), lambda _: learn_front_matter(collector, text, 0))
    elif path.suffix == ".js":
        learn_script(collector, text)
    else:
        with collector.only_definitions():
            collector.read(Source(path, text), read_tex if path.suffix in (".tex", ".sty") else _read_header)


def _read_header(collector: Collector) -> None:
    """HTML, Markdown, LaTeX or Python: a definition counts whether or not it stands in a formula."""
    text = collector.source.text
    learn_script(collector, text)
    for script in _SCRIPT.finditer(text):
        _learn_named_file(collector, "script", script[1], script.start())
    if front := re.match(r"---[ \t]*\n(.*?\n)---", text, re.DOTALL):
        learn_front_matter(collector, front[1], front.start(1))
    Scanner(collector, start=front.end() if front else 0).run()


def learn_script(collector: Collector, text: str) -> None:
    """The table of macros in a configuration of MathJax or KaTeX, in JavaScript or in Python. Nothing is run."""
    if re.search(r"""["'](?:\[tex\]/)?physics["']""", text):
        load_package(collector.table, "physics")
    for table in _TABLE_START.finditer(text):
        place = table.end()
        while entry := _ENTRY.match(text, place):
            default = _value(entry["default"]) if entry["default"] else None
            _define(
                collector, _value(entry["name"]), _value(entry["body"] or entry["first"]), entry["count"] or "", default
            )
            place = entry.end()


def _value(literal: str) -> str:
    prefix, quote, rest = re.split(r"""(["'`])""", literal, maxsplit=1) if literal[-1] in "\"'`" else (literal, "", "")
    return literal if not quote else rest[:-1] if prefix else re.sub(r"""\\([\\"'])""", r"\1", rest[:-1])
