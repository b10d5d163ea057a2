"""What hovering over a step shows, in Markdown."""

from pathlib import Path

from symbolic_logit.document import Position, Verdict
from symbolic_logit.editor.marks import Review
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.report.describe import evidence, place_from, plain, status
from symbolic_logit.report.source.stored import Misplaced, Stored
from symbolic_logit.report.typeset.markdown import markdown_code, markdown_row, markdown_text

WIDTH = 200


def hover_text(review: Review, number: int) -> str:
    if number not in review.judged:
        return "Still being checked."
    judged = review.judged[number]
    step, result = judged.step, judged.result
    rows = [("by", result.method * (result.verdict in (Verdict.PROVED, Verdict.CONDITIONAL)))]
    rows += [row for row in evidence(judged) if row[0] != "rests on"]
    rows += [("assuming", "; ".join(map(to_latex, result.assumptions)))]
    rows += [("read as", to_latex(step.goal.claim) if step.goal else "")]
    lines = [markdown_row(label, plain(text, None if label == "next" else WIDTH)) for label, text in rows if text]
    lines += [f"rests on {_source(review, used, step.position)}" for used in dict.fromkeys(result.rests_on)]
    return "\n".join([f"**{status(judged)}**\n", *(f"- {line}" for line in lines)])


def _source(review: Review, used: Position, here: Position) -> str:
    """The place, and what stands there."""
    words = markdown_text(place_from(used, here))
    link = f"[{words}]({Path(used.file).absolute().as_uri()}#L{used.line})" if used.cell is None else words
    texts = [step.text for step in review.steps if (step.position, step.position.column) == (used, used.column)]
    try:
        stored = review.stored if used.file == str(review.path) else Stored.read(used.file)
        return f"{link}: {markdown_code(plain(texts[0] if texts else stored.line(used), WIDTH))}"
    except Misplaced:
        return link
