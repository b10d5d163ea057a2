"""What a whole note says in words."""

import re
from dataclasses import dataclass, field


def words(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


@dataclass
class Prose:
    text: str = ""
    lone: set[str] = field(default_factory=set)
    """Names that stand alone in a sentence, which may be explaining them."""
    vague: set[str] = field(default_factory=set)
    """Names with an update rule, or with a definition that was not read."""
    _found: dict[re.Pattern[str], bool] = field(default_factory=dict)

    def says(self, pattern: re.Pattern[str]) -> bool:
        if pattern not in self._found:
            self._found[pattern] = bool(pattern.search(self.text))
        return self._found[pattern]
