"""Gives an editable install the bytecode that pip gives any other.

Where PYTHONDONTWRITEBYTECODE is set, as in many containers, every run would otherwise compile the whole package, which
takes longer than checking a note.
"""

import compileall
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Bytecode(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            compileall.compile_dir(Path(self.root, "symbolic_logit"), quiet=2)
