import textwrap

import pytest

from symbolic_logit.authoring.load import load_proofs

HEADER = """\
import sympy as sp
from sympy import *
from symbolic_logit import *
proof = Proof("Test")
x, y = proof.real("x"), proof.real("y")
n, d = proof.size("n"), proof.size("d")
i = proof.index("i", n)
a, v, A = proof.real("a", over=i), proof.vector("v", d), proof.matrix("A", d, d)
"""


@pytest.fixture
def load(tmp_path):
    """The document of a proof file that has some declarations in lines 1 to 9, and the given code from line 10."""

    def load(code):
        path = tmp_path / "my proof.py"
        path.write_text(HEADER + "\n" + textwrap.dedent(code).lstrip("\n"), encoding="utf-8")
        [document] = load_proofs(path)
        return document

    return load
