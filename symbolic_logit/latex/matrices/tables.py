"""Matrices that are written out, in entries or blocks; their powers; and definitions by cases."""

from collections.abc import Sequence
from fractions import Fraction

from symbolic_logit.latex.matrices.dotted_tables import dotted_table, is_column
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, Reading, shape_or_scalar
from symbolic_logit.latex.syntax import BLANK, DOTS, Node, factors_of
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.unmodelled import condition
from symbolic_logit.terms.operators import app, is_op, literal, num
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Call, Term, Var


def cases(reading: Reading, node: Node) -> Term:
    args: list[Term] = []
    for row in node.parts:
        value, *tests = row.parts
        if not tests:
            raise Unreadable("a row of `cases` lacks its condition")
        conditions = [condition(reading, test) for test in tests]
        args += [reading.term(value), conditions[0] if len(tests) == 1 else app("and", *conditions)]
    if not args:
        raise Unreadable("`cases` is empty")
    return app("cases", *args)


def matrix(reading: Reading, rows: Sequence[Sequence[Node]], kind: str) -> Term:
    if not rows:
        raise Unreadable("a matrix is empty")
    line = [cell for row in rows for cell in row]
    if any(cell == BLANK != rows[j][i] for i, row in enumerate(rows) for j, cell in enumerate(row)):
        reading.doubts.append(Grave("an entry that is left blank may be that across the diagonal, and no 0"))
    if any(DOTS in factors_of(cell) for cell in line) and (whole := dotted_table(reading, rows)):
        return app("det", whole) if kind == "vmatrix" else whole
    cells = [[None if DOTS in factors_of(cell) else reading.term(cell) for cell in row] for row in rows]
    known = [cell for row in cells for cell in row if cell]
    if len(known) == len(line) and any(shape_or_scalar(cell) != SCALAR for cell in known):
        whole = _of_blocks([[cell for cell in row if cell] for row in cells])
        return app("det", whole) if kind == "vmatrix" else whole
    if len(known) < len(line):
        text = r" \\ ".join(" & ".join(to_latex(cell) if cell else r"\dots" for cell in row) for row in cells)
        return reading.opaque(rf"\begin{{pmatrix}} {text} \end{{pmatrix}}", known)
    if len(rows) == len(line) == 2 and kind in ("pmatrix", "array", "matrix"):
        reading.may_choose = True
        if "binomials" in reading.symbols.layout:
            return app("binomial", *known)
    result = app("matrix", *[app("row", *[cell for cell in row if cell]) for row in cells])
    return app("det", result) if kind == "vmatrix" else result


def listed(reading: Reading, content: Node) -> Term:
    """A list in brackets is a column. But in `(x_1, …, x_n)`, vectors stand side by side."""
    whole = matrix(reading, [[item] for item in content.parts], "matrix")
    reading.has_lists |= "," in content.signs
    if "lists" in reading.symbols.layout and "," in content.signs and is_column(whole):
        return app("transpose", whole)
    is_of_columns = is_op(whole, "stack") and is_column(reading.term(content.parts[0])) and "," in content.signs
    return App("transpose", (whole,), look="columns") if is_of_columns else whole


def _of_blocks(cells: list[list[Term]]) -> Term:
    """A 0 has the height of its row and the width of its column."""

    def size(line: list[Term], axis: int) -> Term:
        return next((shape_or_scalar(cell)[axis] for cell in line if literal(cell) != 0), ONE)

    def fitted(cell: Term, row: list[Term], place: int) -> Term:
        shape = (size(row, 0), size([other[place] for other in cells if place < len(other)], 1))
        is_zero = literal(cell) == 0 and shape != SCALAR
        return App("mul", (ZERO, app("ones", *shape)), span=cell.span, look="zero") if is_zero else cell

    return app("above", *[app("beside", *[fitted(cell, row, at) for at, cell in enumerate(row)]) for row in cells])


def matrix_power(reading: Reading, base: Term, exponent: Term) -> Term:
    """`A^{1/2}` is the semidefinite matrix whose square is A."""
    value, (rows, columns) = literal(exponent), shape_or_scalar(base)
    if value == -1:
        return app("inverse", base)
    if value == 2 and columns == ONE:
        reading.may_square = True
        if "squares" in reading.symbols.layout:
            reading.doubts.append("the square of a vector is read as that of its length")
            return app("pow", app("norm", base), exponent)
    if rows != columns or (value is not None and (value.denominator > 2 or (value >= 0 and value.denominator == 1))):
        return app("pow", base, exponent)
    if value is None:
        if isinstance(base, Var | Call):
            reading.doubts.append(f"the raised ${to_latex(exponent)}$ may be a label, and no power")
        is_negative = is_op(exponent, "neg")
        return app("matrix_power", *((app("inverse", base), *exponent.children) if is_negative else (base, exponent)))
    if value.denominator == 2:
        root = reading.opaque(to_latex(app("pow", base, num(Fraction(1, 2)))), [base], (rows, columns))
        reading.facts += [app("semidefinite", root), app("=", app("mul", root, root), base)]
        reading.facts.append(app("=", app("mul", root, app("transpose", root)), base))
        base = root
    base = app("inverse", base) if value < 0 else base
    return base if abs(value.numerator) == 1 else app("pow", base, num(abs(value.numerator)))
