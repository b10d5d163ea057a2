"""How a step was read and how it was proved, for `--explain`.

The reading is deliberately not the author's LaTeX. Every bracket is written, and every product, so that a misreading
looks different from what was meant.
"""

from collections.abc import Iterable, Iterator

from symbolic_logit.document import Result, Step
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.report.describe import Row
from symbolic_logit.terms.operators import COMPARISONS, is_op
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Definition, Diff, Num, Prob, Term, Var, walk

INFIX = {"mul": "*", "div": "/", "pow": "^", "and": "and", "or": "or", "in": "in"} | {op: op for op in COMPARISONS}


def explanation(step: Step, result: Result) -> list[Row]:
    rows: list[Row] = []
    if step.goal:
        claim = step.goal.claim
        definitions = _definitions(claim)
        rows.append(("read as", reading(claim)))
        rows += [("where", _definition(definition)) for definition in definitions]
        rows.append(("shapes", "; ".join(_shapes([claim, *(definition.body for definition in definitions)]))))
    rows += [
        ("role", step.remark if step.remark not in result.detail and result.method else ""),
        ("assuming", _listed(result.assumptions)),
        ("by", result.method),
        ("rules", "; ".join(result.rules)),
        ("cases", _listed(result.cases)),
        ("citing", "; ".join(result.lemmas)),
        ("shown", _listed(result.discharged)),
    ]
    return [(label, text) for label, text in rows if text]


def reading(term: Term) -> str:
    try:
        return _bare(term)
    except RecursionError:
        return "(nested too deeply to show)"


def _bare(term: Term) -> str:
    match term:
        case Num(value):
            return str(value)
        case Var(name, indices):
            return _indexed(name, indices)
        case Call(name, indices, args):
            return _indexed(name, indices) + (f"({_all(args)})" if args else "")
        case App("add", (first, *rest)):
            signed = [f"- {_part(one.children[0])}" if is_op(one, "neg") else f"+ {_part(one)}" for one in rest]
            return " ".join([_part(first), *signed])
        case App("neg", (inner,)):
            return f"-{_part(inner)}"
        case App("range", (low, high)):
            return f"{_part(low)}..{_part(high)}"
        case App("set", members):
            return f"{{{_all(members)}}}"
        case App(op, args) if op in INFIX:
            is_relation = op in COMPARISONS
            return f" {INFIX[op]} ".join(_bare(arg) if is_relation else _part(arg) for arg in args)
        case App(op, args):
            return f"{op}({_all(args)})" if args else op
        case Bind(op, var, domain, body, where):
            return f"{op}[{var.name} in {_bare(domain)}{f' if {_bare(where)}' if where else ''}]({_bare(body)})"
        case Diff(body, wrt, at):
            return f"derivative[by {_bare(wrt)}{f' at {_bare(at)}' if at else ''}]({_bare(body)})"
        case Prob(op, body, given, measure):
            name = op if measure == "P" else f"{op}[{measure}]"
            return f"{name}({_bare(body)}{f' | {_all(given)}' if given else ''})"
    raise TypeError(f"not a term: {term!r}")


def _part(term: Term) -> str:
    is_fraction = isinstance(term, Num) and (term.value < 0 or term.value.denominator != 1)
    return f"({_bare(term)})" if is_fraction or is_op(term, "add", "neg", *INFIX) else _bare(term)


def _all(terms: Iterable[Term]) -> str:
    return ", ".join(map(_bare, terms))


def _indexed(name: str, indices: tuple[Term, ...]) -> str:
    return f"{name}[{_all(indices)}]" if indices else name


def _listed(terms: Iterable[Term]) -> str:
    return "; ".join(map(to_latex, terms))


def _definitions(claim: Term) -> list[Definition]:
    """Those that the claim itself uses. Each is a step of its own, which shows what it uses in turn."""
    return list(dict.fromkeys(term.definition for term in walk(claim) if isinstance(term, Call) and term.definition))


def _definition(definition: Definition) -> str:
    return f"{_bare(Call(definition.name, definition.indices, definition.params))} := {reading(definition.body)}"


def _shapes(terms: list[Term]) -> Iterator[str]:
    kinds: dict[str, dict[str, None]] = {}
    for term in (part for whole in terms for part in walk(whole)):
        if isinstance(term, Var):
            rows, columns = (_part(size) for size in term.shape)
            kind = "scalar" if term.shape == SCALAR else f"{rows}-vector" if term.shape[1] == ONE else ""
            name = f"{term.name}[{','.join('·' * len(term.indices))}]" if term.indices else term.name
            kinds.setdefault(kind or f"{rows}×{columns} matrix", {})[name] = None
        elif isinstance(term, Call) and not term.definition:
            kinds.setdefault("any function", {})[term.name] = None
    return (f"{', '.join(names)}: {kind}" for kind, names in kinds.items())
