"""What stops a run before it starts."""

from pathlib import Path

from symbolic_logit.document import Message, Position


class BadCall(Exception):
    """The command line, the configuration or the baseline cannot be used."""

    def __init__(self, text: str, file: Path | None = None) -> None:
        super().__init__(text if file is None else f"{file}: {text}")
        self.message = error_about(file, text)


def error_about(file: Path | None, text: str) -> Message:
    """An error of a whole file, which has line 0, or of the whole run, which has no file either."""
    return Message(Position("" if file is None else str(file), 0), text)
