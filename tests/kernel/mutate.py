"""Drop each guard of the kernel in turn, and see a test fail: `python -m tests.kernel.mutate`.

A guard is one of these:

- a reason to refuse, in an `if` that raises, continues, or returns False or nothing;
- a part of a conjunction that a function returns as its truth value;
- any other condition that puts a question to the context, such as a sign, or asks what is random or free;
- an obligation, or the domain or smoothness of an operator.

Each is wrapped in a switch as its module is imported. One run of the tests notes where each switch would change
something, and each mutant then runs only those tests. They are called directly, so they may take parameters but no
fixtures. `survivors.txt` says why some mutants can prove nothing false. Any other that passes fails the run.
"""

import argparse
import ast
import re
import signal
import sys
from collections import defaultdict
from importlib import import_module
from importlib.machinery import PathFinder, SourceFileLoader
from itertools import zip_longest
from pathlib import Path
from random import Random
from time import process_time

import pytest

TESTS = Path(__file__).parent.parent
MUTATED = re.compile(r"symbolic_logit\.(kernel\..*|terms\.(laws|orientation|randomness))")
QUESTIONS = {
    "has_sign",
    "entails",
    "signs",
    "decide",
    "bounded",
    "is_integer",
    "plainly_integer",
    "values_of",
    "lookup",
}
QUESTIONS |= {"is_defined", "is_definite", "admits", "has", "show", "side", "again", "is_contradictory", "impossible"}
QUESTIONS |= {"random", "is_random", "free", "moves", "unconditioned", "weight", "independent", "is_zero"}
SECONDS_FOR_A_TEST = 20

SITES, CHANGED_BY = [], defaultdict(dict)
STATE = {"mutant": None, "test": None}


def switch(site, value, mutated):
    if STATE["mutant"] == site:
        return mutated
    if STATE["mutant"] is None and bool(value) != mutated:
        CHANGED_BY[site][STATE["test"]] = None
    return value


def new_site(name):
    SITES.append(name)
    return len(SITES) - 1


def asks(node):
    return any(getattr(part, "attr", getattr(part, "id", "")) in QUESTIONS for part in ast.walk(node))


def refuses(statement):
    if isinstance(statement, ast.Return):
        return statement.value is None or getattr(statement.value, "value", True) in (False, None)
    return isinstance(statement, ast.Raise | ast.Continue)


class Switches(ast.NodeTransformer):
    def __init__(self, file):
        self.file, self.function = file, None

    def switched(self, node, mutated, text):
        site = new_site(f"{self.file} {self.function.name if self.function else ''}: {text}")
        call = ast.Call(ast.Name("_switch", ast.Load()), [ast.Constant(site), node, ast.Constant(mutated)], [])
        return ast.copy_location(call, node)

    def loosened(self, node, towards, wanted=lambda _: True):
        """Each part that can keep the condition from being `towards` gets a switch that stops it."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            node.operand = self.loosened(node.operand, not towards, wanted)
        elif isinstance(node, ast.BoolOp):
            node.values = [self.loosened(part, towards, wanted) for part in node.values]
        elif not isinstance(node, ast.Constant) and wanted(node):
            text = ast.unparse(node)
            return self.switched(self.visit(node), towards, text)
        else:
            return self.visit(node)
        return node

    def visit_FunctionDef(self, node):
        outer, self.function = self.function, node
        self.generic_visit(node)
        self.function = outer
        return node

    def visit_If(self, node):
        is_refusal = refuses(node.body[0])
        node.test = self.loosened(node.test, False) if is_refusal else self.loosened(node.test, True, asks)
        node.body, node.orelse = ([self.visit(part) for part in parts] for parts in (node.body, node.orelse))
        return node

    def visit_IfExp(self, node):
        node.test = self.loosened(node.test, True, asks)
        node.body, node.orelse = self.visit(node.body), self.visit(node.orelse)
        return node

    def visit_comprehension(self, node):
        node.iter, node.ifs = self.visit(node.iter), [self.loosened(test, True, asks) for test in node.ifs]
        return node

    def visit_BoolOp(self, node):
        return self.loosened(node, True, asks) if isinstance(node.op, ast.And) else self.generic_visit(node)

    def visit_Return(self, node):
        if node.value and getattr(self.function.returns, "id", "") == "bool":
            node.value = self.loosened(node.value, True)
            return node
        return self.generic_visit(node)

    def visit_Expr(self, node):
        if self.file.endswith("obligations.py") and isinstance(node.value, ast.Yield | ast.YieldFrom):
            guard = self.switched(ast.copy_location(ast.Constant(True), node), False, ast.unparse(node))
            return ast.copy_location(ast.If(guard, [node], []), node)
        return self.generic_visit(node)


class Loader(SourceFileLoader):
    def exec_module(self, module):
        file = self.name.removeprefix("symbolic_logit.").replace(".", "/") + ".py"
        tree = Switches(file).visit(ast.parse(self.get_source(self.name)))
        module._switch = switch
        exec(compile(ast.fix_missing_locations(tree), self.path, "exec"), module.__dict__)


class Finder(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        spec = super().find_spec(name, path, target) if MUTATED.fullmatch(name) else None
        if spec:
            spec.loader = Loader(name, spec.origin)
        return spec


def switch_the_table():
    """Each of an operator's conditions can be left out by itself."""
    operators = import_module("symbolic_logit.terms.operators").OPERATORS

    def switched(name, conditions):
        sites = {}

        def fewer(*args):
            for place, condition in enumerate(conditions(*args)):
                key = f"terms/table {name}: {place + 1}, {getattr(condition, 'op', '')}"
                if switch(sites[key] if key in sites else sites.setdefault(key, new_site(key)), True, False):
                    yield condition

        return conditions and fewer

    for name, row in operators.items():
        domain, smooth = switched(f"domain of {name}", row.domain), switched(f"smoothness of {name}", row.smooth)
        operators[name] = row._replace(domain=domain, smooth=smooth)


def passes(test):
    prover = import_module("symbolic_logit.check.prover")
    prover._links.cache_clear()
    prover._RECENT.clear()
    STATE["test"] = test
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_FOR_A_TEST)
    try:
        test.function(**getattr(getattr(test, "callspec", None), "params", {}))
    except (Exception, pytest.fail.Exception):
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return True


def expects_a_proof(test):
    return getattr(getattr(test, "callspec", None), "params", {}).get("verdict") == "proved"


def in_turns(tests):
    """A mutant may prove too much or too little, so both kinds of test are tried early."""
    kinds = [[test for test in tests if expects_a_proof(test) == kind] for kind in (False, True)]
    return [test for pair in zip_longest(*kinds) for test in pair if test]


def known_survivors():
    lines = (TESTS / "kernel" / "survivors.txt").read_text(encoding="utf-8").splitlines()
    return {line.partition("  # ")[0].strip() for line in lines if line.startswith(" ")}


class Runner:
    def __init__(self, arguments):
        self.arguments, self.failed = arguments, True

    def pytest_runtestloop(self, session):
        seconds = {}
        for test in session.items:
            started = process_time()
            if not passes(test):
                sys.exit(f"this fails without any mutant: {test.name}")
            seconds[test] = process_time() - started
        excused = set() if self.arguments.all else known_survivors()
        sites = [
            site for site, name in enumerate(SITES) if name not in excused and re.search(self.arguments.only, name)
        ]
        if self.arguments.sample:
            sites = sorted(Random(self.arguments.seed).sample(sites, min(self.arguments.sample, len(sites))))
        survivors = 0
        for site in sites:
            STATE["mutant"] = site
            tests = in_turns(sorted(CHANGED_BY[site], key=seconds.get))
            if all(map(passes, tests[: self.arguments.tests])):
                survivors += 1
                print(f"survives{'' if CHANGED_BY[site] else ' unreached'}: {SITES[site]}", flush=True)
        stale = sorted(excused - set(SITES))
        print(*[f"no such guard: {name}\n" for name in stale], end="", sep="")
        print(f"{len(sites) - survivors} of {len(sites)} mutants fail a test.", end=" ")
        print(f"There are {len(SITES)} guards, and {sum(name in excused for name in SITES)} are known to survive.")
        self.failed = bool(survivors or not sites)
        return True


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.kernel.mutate")
    parser.add_argument("--only", default="", metavar="PATTERN", help="the guards whose file, function or text match")
    parser.add_argument("--sample", type=int, metavar="COUNT", help="so many of them, at random")
    parser.add_argument("--seed", default="0", help="for the sample: any text, such as a commit's hash")
    parser.add_argument("--tests", type=int, metavar="COUNT", help="give up on a mutant after so many tests")
    parser.add_argument("--all", action="store_true", help="the known survivors too")
    runner = Runner(parser.parse_args())
    signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("a mutant that does not end"))
    sys.meta_path.insert(0, Finder)
    switch_the_table()
    pytest.main([str(TESTS / "kernel"), str(TESTS / "terms"), "-q", "-s", "--assert=plain"], plugins=[runner])
    return runner.failed


if __name__ == "__main__":
    sys.exit(main())
