"""One claim and its assumptions, with no note round them."""

from collections.abc import Sequence

from symbolic_logit.document import Document, Position
from symbolic_logit.notes.cues import Context
from symbolic_logit.notes.knowledge import new_knowledge
from symbolic_logit.notes.pieces import Piece
from symbolic_logit.notes.steps import Stepper

FILE = "<claim>"


def read_claim(claim: str, assume: Sequence[str] = ()) -> Document:
    """As a note with one directive a line, and then the claim, would be read with `--strict`."""
    texts = [*assume, claim]
    stepper = Stepper(new_knowledge(True, "\n".join(texts)))
    lines = [" ".join(text.split()) for text in texts]
    for order, line in enumerate(lines):
        piece = Piece("display", line.strip("$"), Position(FILE, order + 1), lines=lines)
        stepper.formula(Context(piece, order, 0, "", "", ""), "assume" if order < len(assume) else "claim")
    return Document(FILE, "Claim", stepper.blocks(), tuple(stepper.messages), notation=stepper.knowledge.declarations())
