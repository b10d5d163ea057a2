import pytest

from symbolic_logit.notes.read import read_note


@pytest.fixture
def note(tmp_path):
    """Writes a note and reads it."""

    def read(text, name="note.md", **options):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_note(path, **options)

    return read
