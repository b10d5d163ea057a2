"""One run, from the words of the command line to the exit status.

What only some runs need is imported where it is used: checking a short note takes less time than importing it all.
"""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from symbolic_logit.document import Document, Message, Position
from symbolic_logit.report.outcome import Outcome
from symbolic_logit.run.arguments import format_asked_for, parse_arguments
from symbolic_logit.run.errors import BadCall, error_about
from symbolic_logit.run.patterns import discover_patterns
from symbolic_logit.run.policy import judge
from symbolic_logit.run.progress import progress_line
from symbolic_logit.run.settings import Settings, find_settings, load_settings
from symbolic_logit.run.sources import read_sources
from symbolic_logit.run.streams import printing


def run_command(words: Sequence[str], serve: Callable[[Callable[[Path | None], Settings]], int]) -> int:
    """`serve` is the language server. It is given the settings for each note."""
    try:
        with printing():  # for --help and --version
            arguments = parse_arguments(words)
        if arguments.lsp:
            return serve(lambda note: _settings(arguments, [note] if note else []))
        settings = _settings(arguments, arguments.paths)
        outcome = _run(arguments, settings)
    except BadCall as error:
        outcome = Outcome(messages=(error.message,))
        with printing():
            _print(outcome, format_asked_for(words))
        return outcome.status
    with printing():
        if arguments.template and not arguments.report:
            outcome = _print_template(outcome, arguments.template, settings)
        elif arguments.diff:
            _print_patch(outcome, arguments)
        else:
            _print(outcome, arguments.format, arguments.verbose or arguments.claim is not None, arguments.explain)
    return outcome.status


def _settings(arguments: Namespace, paths: Sequence[Path]) -> Settings:
    if arguments.no_config:
        configured = Settings()
    else:
        configured = load_settings(arguments.config) if arguments.config else find_settings(paths)
    given = {**vars(arguments), "paths": None}
    if arguments.claim is not None:
        return Settings(timeout=configured.timeout).updated({**given, "strict": True}, Path())
    if arguments.default_path and not configured.paths:
        given["paths"] = [arguments.default_path]
    return configured.updated(given, Path())


def _run(arguments: Namespace, settings: Settings) -> Outcome:
    _check_reports(arguments, settings)
    if arguments.recheck:
        from symbolic_logit.run.coq import require_coq

        require_coq()
    baseline = None
    if settings.baseline:
        from symbolic_logit.run.baseline import load_baseline

        baseline = load_baseline(settings.baseline, may_be_new=arguments.update_baseline)
    elif arguments.update_baseline:
        raise BadCall("--update-baseline needs --baseline FILE, or `baseline` in the configuration")

    documents, messages = _read(arguments, settings)
    from symbolic_logit.check.workers import check_documents

    with progress_line("checking", "claims") as progress:
        checked = check_documents(documents, settings.timeout, settings.jobs, progress)
    coq_text = ""
    if arguments.recheck or (not arguments.template and any(path.suffix == ".v" for path in arguments.report)):
        from symbolic_logit.run.coq import with_coq

        checked, coq_text, said = with_coq(checked, settings, arguments.recheck)
        messages += said
    outcome = judge(checked, settings.fail_on, messages)
    if not outcome.steps:
        if outcome.status or arguments.skip_unrelated:
            return outcome
        places = ", ".join(map(str, arguments.paths or settings.paths)) or "the claim"
        return outcome.with_message(error_about(None, f"no mathematics found in {places}"))

    if baseline and arguments.update_baseline:
        baseline = baseline.updated(outcome)
        try:
            baseline.write()
            outcome = replace(outcome, written=(str(baseline.path),))
        except BadCall as error:
            return outcome.with_message(error.message)
    return _write_reports(baseline.applied(outcome) if baseline else outcome, arguments, settings, coq_text)


def _read(arguments: Namespace, settings: Settings) -> tuple[list[Document], list[Message]]:
    if arguments.claim is not None:
        from symbolic_logit.notes.claim import read_claim

        return [read_claim(arguments.claim, arguments.assume)], []
    paths = arguments.paths or settings.paths
    if not paths:
        from symbolic_logit.authoring.load import shipped

        paths = [path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path for path in shipped()]
    sources, messages = discover_patterns(
        paths, settings, [*arguments.report, arguments.template], arguments.skip_unrelated
    )
    with progress_line("reading", "files") as progress:
        return read_sources(sources, settings, progress, _import_the_checker), messages


def _import_the_checker() -> None:
    """With what each forked worker would otherwise import for itself."""
    for module in ("check.workers", "check.policy", "kernel.algebra.smt"):
        import_module(f"symbolic_logit.{module}")


def _check_reports(arguments: Namespace, settings: Settings) -> None:
    """Before any work is done."""
    inputs = [*arguments.paths, *settings.paths, arguments.template, settings.notation, settings.baseline]
    for path in arguments.report:
        from symbolic_logit.report.write import ReportError, check_target

        if any(other and os.path.realpath(other) == os.path.realpath(path) for other in inputs):
            raise BadCall("the report would overwrite an input of this run", path)
        try:
            check_target(path, arguments.template)
        except ReportError as error:
            raise BadCall(str(error)) from None


def _write_reports(outcome: Outcome, arguments: Namespace, settings: Settings, coq_text: str) -> Outcome:
    for path in arguments.report:
        from symbolic_logit.report.write import ReportError, is_for_coq, write_report, write_whole
        from symbolic_logit.run.macros import macros_of

        try:
            if is_for_coq(path, arguments.template):
                write_whole(path, coq_text.encode(), outcome.checked)
            else:
                write_report(path, outcome.checked, arguments.template, partial(macros_of, notation=settings.notation))
            outcome = replace(outcome, written=(*outcome.written, str(path)))
        except ReportError as error:
            outcome = outcome.with_message(error_about(None, str(error)))
    return outcome


def _print_template(outcome: Outcome, template: Path, settings: Settings) -> Outcome:
    """The rendering has the standard output to itself."""
    from symbolic_logit.report.terminal import print_text
    from symbolic_logit.report.write import ReportError, render_template
    from symbolic_logit.run.macros import macros_of

    try:
        print(render_template(outcome.checked, template, partial(macros_of, notation=settings.notation)), end="")
    except ReportError as error:
        outcome = outcome.with_message(error_about(None, str(error)))
    print_text(outcome, sys.stderr, sys.stderr)
    return outcome


def _print_patch(outcome: Outcome, arguments: Namespace) -> None:
    """The patch has the standard output to itself, and is written as bytes to keep the notes' line ends."""
    from symbolic_logit.report.source.patch import to_patch
    from symbolic_logit.report.terminal import print_text

    patch, warnings = to_patch(outcome)
    outcome = replace(outcome, messages=(*outcome.messages, *warnings))
    print_text(outcome, sys.stderr, sys.stderr, arguments.verbose, arguments.explain)
    sys.stdout.buffer.write(patch)


def _with_summary(outcome: Outcome) -> Outcome:
    """Adds to the job summary, inside GitHub Actions. The run does not fail for want of it."""
    from symbolic_logit.report.ci.summary import to_summary

    if name := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with Path(name).open("a", encoding="utf-8") as summary:
                summary.write(to_summary(outcome))
        except OSError as error:
            text = f"cannot write the job summary: {error.strerror}"
            return outcome.with_message(Message(Position("", 0), text, is_error=False))
    return outcome


def _print(outcome: Outcome, form: str, verbose: bool = False, explain: bool = False) -> None:
    if form == "json":
        from symbolic_logit.report.json_output import to_json

        print(to_json(outcome, explain))
    elif form == "sarif":
        from symbolic_logit.report.ci.sarif import to_sarif

        print(to_sarif(outcome))
    elif form == "github":
        from symbolic_logit.report.ci.github import to_annotations

        print(to_annotations(_with_summary(outcome)))
    else:
        from symbolic_logit.report.terminal import print_text

        print_text(outcome, sys.stdout, sys.stderr, verbose, explain)
