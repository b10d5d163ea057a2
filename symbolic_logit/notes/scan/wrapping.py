"""Prose as a reader sees it, however its lines were broken."""

import re

_ITEM = re.compile(r"[-*•] |[^\w\s]*[a-fA-F]\)")
_HYPHEN = re.compile(r"(?<![^a-z])- (?!and |or |to )(?=[a-z])|(?<![^a-zA-Z])[‐‑–](?=[a-zA-Z])")
"""At the end of a line, or as a typesetter writes it."""
_UNSPACED = re.compile(r"[\u3000-\u9fff\uff00-\uffef]{2}")
"""Chinese is written without spaces."""


def unwrapped(prose: str) -> str:
    """One space for each run of them. Only the end of a paragraph, and the start of an item, keep their line breaks."""

    def gap(run: re.Match[str]) -> str:
        breaks = run[0].count("\n")
        if breaks > 1 or (breaks and _ITEM.match(prose, run.end())):
            return run[0]
        neighbours = prose[run.start() - 1 : run.start()] + prose[run.end() : run.end() + 1]
        return "" if breaks and _UNSPACED.fullmatch(neighbours) else " "

    return _HYPHEN.sub("-", re.sub(r"\s+", gap, prose)).replace(" ,", ",")
