"""`pytest --proofs PATH`. pytest imports this module on every start, so it imports nothing until it sees the flag."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("symbolic-logit").addoption(
        "--proofs",
        action="append",
        default=[],
        metavar="PATH",
        help="check the notes and proof files in PATH, one test a step; may be repeated",
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("proofs"):
        from symbolic_logit.run.pytest_steps import StepCollection

        config.addinivalue_line("markers", "proofs: a step of a note or a proof file")
        config.pluginmanager.register(StepCollection(config))
