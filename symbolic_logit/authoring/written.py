"""Compiles a proof file so that its formulas keep the form in which they were written.

SymPy sorts and cancels as it builds: `x / x` is 1 before anyone can ask where it is defined. So each operand in the
file passes through `_operand`, which makes a SymPy expression a `Formula`, and each callee through `_callee`, which
does the same for the result of `log`, `Sum` and their kin. Other values and the order of evaluation are untouched.
"""

import ast
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any

import sympy

from symbolic_logit.authoring.errors import AuthoringError
from symbolic_logit.authoring.formula import Formula
from symbolic_logit.authoring.from_sympy import NOTATION, from_sympy

_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.MatMult, ast.Div, ast.Pow)
_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_NOTATION_BY_ID = {id(function): build for function, build in NOTATION.items()}


def compile_written(source: bytes, file: str) -> CodeType:
    """The code runs in a namespace that holds `HOOKS`."""
    tree = _Rewriter().visit(ast.parse(source, file))
    return compile(tree, file, "exec", dont_inherit=True)


class _Rewriter(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, _ARITHMETIC):
            node.left, node.right = _through("__operand__", node.left), _through("__operand__", node.right)
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.USub):
            node.operand = _through("__operand__", node.operand)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if all(isinstance(op, _ORDERS) for op in node.ops):
            node.left, *node.comparators = (_through("__operand__", side) for side in (node.left, *node.comparators))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute):
            # A link of a chain belongs to the line of its own `.equals`, not to the first line of the chain.
            node.lineno, node.col_offset = node.func.end_lineno or node.lineno, 0
        node.func = _through("__callee__", node.func)
        return node


def _through(hook: str, node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Constant):  # also keeps the `-1` of a `match` pattern a literal
        return node
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(hook, ast.Load()), node), [node], []), node)


def _operand(value: Any) -> Any:
    if isinstance(value, Formula) or not isinstance(value, sympy.Expr | sympy.MatrixBase):
        return value
    try:
        return Formula(from_sympy(value), value)
    except AuthoringError:
        return value  # Fine in a computation. If it reaches a claim, it is refused there.


def _callee(function: Any) -> Any:
    if isinstance(function, type) and issubclass(function, sympy.logic.boolalg.BooleanFunction):
        return function
    if isinstance(function, type) and issubclass(function, sympy.Rel):
        return partial(function, evaluate=False)
    if id(function) in _NOTATION_BY_ID:
        return partial(_write, _NOTATION_BY_ID[id(function)])
    is_algorithm = not isinstance(function, type) or function is sympy.Poly
    if is_algorithm and str(getattr(function, "__module__", "")).startswith("sympy."):
        return partial(_compute, function)
    return function


def _write(build: Callable[..., Any], *args: Any, evaluate: bool = False, **options: Any) -> Formula:
    return Formula(build(*args, **options), args)


def _compute(function: Any, *args: Any, **options: Any) -> Any:
    """`expand`, `solve` and the rest of SymPy's algorithms get ordinary expressions."""
    owner = getattr(function, "__self__", None)
    if isinstance(owner, Formula):
        function = getattr(owner.ordinary(), function.__name__)
    return function(*_ordinary(args), **options)


def _ordinary(value: Any) -> Any:
    if type(value) in (tuple, list):
        return type(value)(map(_ordinary, value))
    return value.ordinary() if isinstance(value, Formula) else value


HOOKS = {"__operand__": _operand, "__callee__": _callee}
