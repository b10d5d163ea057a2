"""Making terms and taking them apart, where that needs no knowledge of an operator."""

from fractions import Fraction

from symbolic_logit.terms.term import ONE, ZERO, App, Bind, Call, Diff, Num, Prob, Term, Var

NEGATED = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
INTERVALS = {"open": ("<", "<"), "closed": ("<=", "<="), "open_closed": ("<", "<="), "closed_open": ("<=", "<")}
COMPARISONS = frozenset(NEGATED)
CONNECTIVES = frozenset({"and", "or", "not", "implies", "true"})

TRUE, REALS, INTEGERS, INFINITY, PI = App("true"), App("reals"), App("integers"), App("infinity"), App("pi")
MINUS_INFINITY = App("neg", (INFINITY,))

_HEADS = {Num: "number", Var: "variable", Call: "call", Diff: "derivative"}


def head(term: Term) -> str:
    """What the tables of rules are keyed by: "log", "sum over" for a binder, "expectation", "variable" or "call"."""
    if isinstance(term, App | Prob):
        return term.op
    return f"{term.op} over" if isinstance(term, Bind) else _HEADS[type(term)]


def num(value: int | Fraction) -> Num:
    return Num(Fraction(value))


def app(op: str, *args: Term) -> App:
    return App(op, args)


def minus(left: Term, right: Term) -> App:
    return app("add", left, app("neg", right))


def up_to(size: Term) -> App:
    return app("range", ONE, size)


def sum_to(index: Var, size: Term, body: Term) -> Bind:
    return Bind("sum", index, up_to(size), body)


def is_op(term: Term, *ops: str) -> bool:
    return (type(term) is App or type(term) is Bind) and term.op in ops


def sides_of(claim: Term) -> tuple[Term, Term]:
    """A proposition with one operand, such as `A ≻ 0`, stands for both."""
    return (claim.children[0], claim.children[1]) if len(claim.children) > 1 else (claim, claim)


def literal(term: Term) -> Fraction | None:
    """The value of a number, with any signs and as a fraction of two numbers."""
    if isinstance(term, Num):
        return term.value
    if isinstance(term, App) and term.op in ("neg", "div", "add"):
        parts = [literal(arg) for arg in term.args[:3]]
        match term.op, parts:
            case "neg", [Fraction() as value]:
                return -value
            case "add", [Fraction() as value]:
                return value
            case "div", [Fraction() as top, Fraction() as bottom] if bottom:
                return top / bottom
    return None


def delta(left: Term, right: Term) -> Term:
    """Kronecker's δ, decided where that is plain to see."""
    if left == right:
        return ONE
    if isinstance(left, Num) and isinstance(right, Num):
        return ZERO
    return app("indicator", app("=", left, right))


def conjuncts(proposition: Term) -> list[Term]:
    """The parts that each must hold, with `forall` moved inside `and`."""
    if is_op(proposition, "and", "true"):
        return [part for child in proposition.children for part in conjuncts(child)]
    if isinstance(proposition, Bind) and proposition.op == "forall":
        var, domain, where = proposition.var, proposition.domain, proposition.where
        parts = conjuncts(proposition.body)
        return [proposition if part is proposition.body else Bind("forall", var, domain, part, where) for part in parts]
    return [proposition]


def unsigned(term: Term) -> Term:
    return term.children[0] if is_op(term, "neg") else term


def unquantified(proposition: Term) -> Term:
    while isinstance(proposition, Bind) and proposition.op == "forall":
        proposition = proposition.body
    return proposition


def turned_round(bound: Term) -> Term | None:
    """`a ≤ b` for `a ≥ b`, under the same quantifiers. None for any other statement."""
    if not is_op(bound, "forall"):
        return app("<=", *bound.children) if is_op(bound, ">=") else None
    core = turned_round(bound.children[1])
    return core and bound.with_children([bound.children[0], core, *bound.children[2:]])
