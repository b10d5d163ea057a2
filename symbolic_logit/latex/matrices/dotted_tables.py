"""Vectors and matrices that are written with dots. Some first rows and columns may stand outside the pattern, and the
diagonal may have one of its own."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from symbolic_logit.latex.grammar.dots import without_a_middle
from symbolic_logit.latex.grammar.patterns import LAST, Count, Pattern, Place, Run, free_letters, pattern_of
from symbolic_logit.latex.naming.letters import is_capital
from symbolic_logit.latex.reading import Reading, shape_or_scalar
from symbolic_logit.latex.syntax import BLANK, DOTS, Node, core_of, factors_of
from symbolic_logit.terms.operators import app, literal, minus
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Term

MOST_OUTSIDE = 2
"""Of the rows, and of the columns."""
Grid = list[list[Node]]
_FIRST = Count((), 1)


class _Block(NamedTuple):
    """One cell, or a part of the table that has dots along one axis or both."""

    pattern: Pattern
    is_dotted: tuple[bool, bool]
    diagonal: Pattern | None = None

    def run(self, axis: int) -> Run | None:
        return self.pattern.runs[axis] or (self.diagonal.runs[0] if self.diagonal else None)


def dotted_table(reading: Reading, rows: Sequence[Sequence[Node]]) -> Term | None:
    """None where the dots show no pattern."""
    if not (found := _without_its_dots(rows)):
        return None
    grid, is_dotted = found
    indices = tuple(islice(free_letters([cell for row in grid for cell in row]), 2))
    for down, across in product(_bands(len(grid), is_dotted[0]), _bands(len(grid[0]), is_dotted[1])):
        blocks = [[_block(grid, band, other, indices) for other in across] for band in down]
        if all(map(all, blocks)) and (
            whole := _joined(reading, [list(filter(None, row)) for row in blocks], rows[0][0])
        ):
            return whole
    return None


def is_column(term: Term) -> bool:
    rows, columns = shape_or_scalar(term)
    return columns == ONE != rows


def may_be_a_block(reading: Reading, item: Node) -> bool:
    name = core_of(factors_of(item)[0]) if item else item
    is_declared = any((name.text, count) in reading.symbols.declared for count in (0, 1))
    return name.kind == "name" and is_capital(name.text) and not is_declared


def _is_dots(cell: Node) -> bool:
    return all(factor == DOTS for factor in factors_of(cell))


def _without_its_dots(rows: Sequence[Sequence[Node]]) -> tuple[Grid, tuple[bool, bool]] | None:
    """The cells that are written, and whether dots stand before the last row and before the last column."""
    down = _written([Node("row", "", tuple(row)) for row in rows])
    if not down or len({len(row.parts) for row in down[0]}) != 1:
        return None
    across = _written([Node("row", "", column) for column in zip(*[row.parts for row in down[0]], strict=True)])
    if not across or any(DOTS in factors_of(cell) for column in across[0] for cell in column.parts):
        return None
    return [list(row) for row in zip(*[column.parts for column in across[0]], strict=True)], (down[1], across[1])


def _written(lines: list[Node]) -> tuple[list[Node], bool] | None:
    """A line of dots at the edge is a rule, such as those that are drawn above and below the name of a column."""
    marked: list[Node] = []
    for line in lines:
        is_gap = all(_is_dots(cell) or cell == BLANK for cell in line.parts)
        marked += [line] if not is_gap else [DOTS] * (marked[-1:] != [DOTS])
    marked = without_a_middle(marked[1:-1] if len(marked) == 3 and marked[0] == marked[-1] == DOTS else marked)
    kept = [line for line in marked if line != DOTS]
    is_regular = len(kept) == len(marked) or (len(kept) == len(marked) - 1 > 1 and marked[-2] == DOTS)
    return (kept, len(kept) < len(marked)) if is_regular else None


def _bands(count: int, is_dotted: bool) -> Iterator[list[dict[int, int]]]:
    """The ways to part the lines into single ones and a last run. A band has the place in it of each of its lines."""
    for outside in range(min(count - 1, MOST_OUTSIDE + 1)) if is_dotted else [count]:
        run = {line: line - outside for line in range(outside, count - 1)} | {count - 1: LAST}
        yield [*[{line: 0} for line in range(outside)], *[run] * is_dotted]


def _block(grid: Grid, rows: dict[int, int], columns: dict[int, int], indices: Sequence[Node]) -> _Block | None:
    cells: dict[Place, Node] = {(rows[row], columns[column]): grid[row][column] for row in rows for column in columns}
    is_dotted = (len(rows) > 1, len(columns) > 1)
    if pattern := pattern_of(cells, indices):
        return _Block(pattern, is_dotted)
    if not all(is_dotted) or len(rows) != len(columns):
        return None
    diagonal = pattern_of({place[:1]: cell for place, cell in cells.items() if place[0] == place[1]}, indices[:1])
    others = pattern_of({place: cell for place, cell in cells.items() if place[0] != place[1]}, indices)
    if not diagonal or not others or len({run[1:] for run in (*others.runs, *diagonal.runs) if run}) > 1:
        return None
    return _Block(others, is_dotted, diagonal)


def _joined(reading: Reading, blocks: list[list[_Block]], anchor: Node) -> Term | None:
    """Where nothing counts along an axis, its size is left to the rest of the formula."""
    sizes: list[Term] = []
    for axis, line in enumerate((blocks[-1], [row[-1] for row in blocks])):
        ends = {run[1:] for block in line if (run := block.run(axis))}
        if len(ends) > 1 or any(first != _FIRST for first, _ in ends):
            return None
        if not ends and line[0].is_dotted[axis] and (len(blocks), len(blocks[0]))[axis] > 1:
            return None
        is_square = bool(sizes) and line[-1].diagonal is not None
        unwritten = sizes[0] if is_square else reading.size_at(anchor, axis)
        sizes.append(reading.term(ends.pop()[1].node()) if ends else unwritten)
    terms = [[_read(reading, block, sizes) for block in row] for row in blocks]
    if not all(map(all, terms)):
        return None
    bands = [app("beside", *filter(None, row)) if len(row) > 1 else next(filter(None, row)) for row in terms]
    return app("above", *bands) if len(bands) > 1 else bands[0]


def _read(reading: Reading, block: _Block, sizes: Sequence[Term]) -> Term | None:
    body, (down, across) = block.pattern.body, block.pattern.runs
    shape = [size if is_dotted else ONE for size, is_dotted in zip(sizes, block.is_dotted, strict=True)]
    if down and across:
        stack = reading.term(down.under("stack", across.under("stack", body)))
        whole = _as_rows(stack) if isinstance(stack, Bind) and is_column(stack.body) else None
    elif run := down or across:
        stack = _as_rows(reading.term(run.under("stack", body)))
        whole = stack if down else app("transpose", stack)
        if all(block.is_dotted):
            factors = [whole, app("ones", ONE, shape[1])] if down else [app("ones", shape[0], ONE), whole]
            whole = app("mul", *factors) if is_column(stack) else None
    else:
        value = reading.term(body)
        is_a_number = shape_or_scalar(value) == SCALAR and not may_be_a_block(reading, body)
        whole = value if not any(block.is_dotted) else app("mul", value, app("ones", *shape)) if is_a_number else None
    return _with_its_diagonal(reading, block, block.diagonal, whole, shape[0]) if whole and block.diagonal else whole


def _with_its_diagonal(reading: Reading, block: _Block, own: Pattern, others: Term, size: Term) -> Term | None:
    run, is_alone = block.run(0), literal(others.children[0]) == 0
    if may_be_a_block(reading, own.body):
        return None
    if run is None:
        value = minus(reading.term(own.body), others.children[0]) if not is_alone else reading.term(own.body)
        excess = app("mul", value, app("identity", size)) if shape_or_scalar(value) == SCALAR else None
    else:
        body = (
            own.body if is_alone else Node("sum", "", (own.body, Node("neg", "", (block.pattern.at(1, run.letter),))))
        )
        column = reading.term(run.under("stack", body))
        excess = app("diag", column) if is_column(column) else None
    return app("add", others, excess) if excess and not is_alone else excess


def _as_rows(stack: Term) -> Term:
    is_of_columns = isinstance(stack, Bind) and is_column(stack.body)
    return stack.with_children([stack.children[0], app("transpose", stack.children[1])]) if is_of_columns else stack
