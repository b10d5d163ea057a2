"""The GitHub Action: from its inputs, which come in the environment, to a command line."""

import os
import shlex
import sys
from collections.abc import Mapping

from symbolic_logit.verify import main


def action_words(environment: Mapping[str, str]) -> list[str]:
    paths = [line.strip() for line in environment.get("INPUT_PATHS", "").splitlines() if line.strip()]
    # Without the default path, a repository with no configuration would pass on the strength of the shipped proofs.
    return ["--format", "github", "--default-path", ".", *shlex.split(environment.get("INPUT_ARGS", "")), *paths]


if __name__ == "__main__":
    try:
        words = action_words(os.environ)
    except ValueError as error:
        print(f"::error::the input `args` cannot be split: {error}")
        sys.exit(2)
    sys.exit(main(words))
