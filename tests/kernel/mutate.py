"""Drop each side condition of the kernel in turn, and see a test fail: `python -m tests.kernel.mutate`.

A side condition is a question put to the context, which a mutant answers with yes; an obligation, which it leaves out;
or a refusal, which it skips. Each is wrapped in a switch as the kernel is imported. One run of the kernel's tests notes
where each switch would change something, and each mutant then runs only those tests. They are called directly, so
they may take parameters but no fixtures.
"""

import ast
import sys
from collections import defaultdict
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path

import pytest

QUESTIONS = {"has_sign", "entails", "is_integer", "is_defined", "is_definite", "holds", "is_known"}
SITES, CHANGED_BY = [], defaultdict(list)
STATE = {"mutant": None, "test": None}


def switch(site, original, mutated):
    if STATE["mutant"] == site:
        return mutated
    value = None
    try:
        value = original()
        return value
    finally:
        if STATE["mutant"] is None and value != mutated and STATE["test"] not in CHANGED_BY[site][-1:]:
            CHANGED_BY[site].append(STATE["test"])


class Switches(ast.NodeTransformer):
    def __init__(self, name):
        self.name = name

    def wrapped(self, node, mutated):
        SITES.append(f"{self.name}:{node.lineno}  {ast.unparse(node)[:90]}")
        call = ast.parse(f"_switch({len(SITES) - 1}, lambda: 0, {mutated})", mode="eval").body
        call.args[1].body = node
        return ast.copy_location(call, node)

    def visit_Call(self, node):
        self.generic_visit(node)
        called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        return self.wrapped(node, True) if called in QUESTIONS else node

    def visit_If(self, node):
        refuses = isinstance(node.body[0], ast.Raise) and "WORK.limit" not in ast.unparse(node.test)
        if refuses and self.name in ("derivatives.py", "chance.py", "citing.py", "optimum.py"):
            node.test = self.wrapped(ast.copy_location(ast.UnaryOp(ast.Not(), node.test), node.test), True)
            node.test = ast.copy_location(ast.UnaryOp(ast.Not(), node.test), node)
            return node
        return self.generic_visit(node)

    def visit_Expr(self, node):
        if self.name == "obligations.py" and isinstance(node.value, ast.Yield | ast.YieldFrom):
            guard = self.wrapped(ast.copy_location(ast.Constant(True), node), False)
            SITES[-1] = f"{self.name}:{node.lineno}  {ast.unparse(node)[:90]}"
            return ast.copy_location(ast.If(guard, [node], []), node)
        return self.generic_visit(node)


class Loader(SourceFileLoader):
    def exec_module(self, module):
        tree = Switches(Path(self.path).name).visit(ast.parse(self.get_source(self.name)))
        module._switch = switch
        exec(compile(ast.fix_missing_locations(tree), self.path, "exec"), module.__dict__)


class Finder(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        spec = super().find_spec(name, path, target) if name.startswith("symbolic_logit.kernel.") else None
        if spec:
            spec.loader = Loader(name, spec.origin)
        return spec


def passes(test):
    from symbolic_logit.kernel import prove

    prove._theorem.cache_clear()
    prove._RECENT.clear()
    STATE["test"] = test
    try:
        test.function(**getattr(getattr(test, "callspec", None), "params", {}))
    except (Exception, pytest.fail.Exception):
        return False
    return True


class Runner:
    survivors = ()

    def pytest_runtestloop(self, session):
        if failing := [test.name for test in session.items if not passes(test)]:
            sys.exit(f"these fail without any mutant: {failing}")
        self.survivors = []
        for site, description in enumerate(SITES):
            STATE["mutant"] = site
            if all(map(passes, CHANGED_BY[site])):
                self.survivors.append(description)
                print(f"survives  {description}", flush=True)
        print(f"{len(SITES) - len(self.survivors)} of {len(SITES)} mutants fail a test")
        return True


if __name__ == "__main__":
    sys.meta_path.insert(0, Finder)
    runner = Runner()
    pytest.main([str(Path(__file__).parent), "-q", "-s", "--assert=plain"], plugins=[runner])
    sys.exit(bool(runner.survivors) or not SITES)
