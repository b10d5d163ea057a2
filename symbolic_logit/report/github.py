"""`--format github`: workflow commands, which GitHub Actions shows at the line."""

from symbolic_logit.document import Position
from symbolic_logit.report.describe import conclusion, paragraph, place, plain, status, tally
from symbolic_logit.report.locate import Locator
from symbolic_logit.report.outcome import Outcome

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def to_annotations(outcome: Outcome) -> str:
    """Errors come first. The author's text never starts a line, so it cannot become a command."""
    locator = Locator()

    def annotation(level: str, position: Position, title: str, text: str) -> str:
        properties = (
            {"file": locator.path(position).as_posix(), "line": locator.line(position)} if position.file else {}
        )
        listed = ",".join(
            f"{key}={str(value).translate(_IN_PROPERTY)}"
            for key, value in {**properties, "title": f"symbolic-logit: {title}"}.items()
        )
        # The log shows only the message, so that names the place too.
        message = f"{plain(place(position))}: {text}" if position.file else text
        return f"::{level} {listed}::{message.translate(_IN_MESSAGE)}"

    lines = []
    for message in outcome.messages:
        level = "error" if message.is_error else "warning"
        lines.append(annotation(level, message.position, level, plain(message.text)))
    for judged in outcome.steps:
        if judged.is_finding:
            level = "error" if judged.fails else "notice"
            lines.append(annotation(level, judged.step.position, status(judged), paragraph(judged)))
    lines.sort(key=lambda line: not line.startswith("::error"))
    return "\n".join([*lines, conclusion(outcome), ", ".join(tally(outcome).values())])
