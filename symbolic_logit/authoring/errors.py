"""A mistake in the use of the Python API."""

from symbolic_logit.terms.errors import Unsupported


class AuthoringError(Unsupported, ValueError):
    """The message is written for the author. The loader adds the file and the line."""
