from tests.run.driver import command  # noqa: F401
