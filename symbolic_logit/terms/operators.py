"""The built-in operators and their meaning. Everything is real, and an undefined part leaves the whole undefined.

Arithmetic (`App`)
    add(a, b, ...)      `a - b` is add(a, neg(b)). A scalar spreads over a vector, and a number over a matrix too.
    mul(a, b, ...)      left to right: scaling where a side is 1 × 1, else the matrix product
    neg(a), div(a, b)   a matrix divisor divides entry by entry
    pow(a, b)           0^0 = 1; a negative base needs an integer exponent; a matrix needs a literal natural one
    e(), pi(), infinity()   `infinity` and neg(infinity) stand only in bounds
    ELEMENTWISE         one argument, entry by entry. `factorial` needs a natural number, `gamma` a positive one.
    max(a, b, ...), min(a, b, ...)   entry by entry
    binomial(n, k)      n! / (k! (n - k)!)
    indicator(p)        1 where the proposition holds, else 0
    cases(v1, p1, v2, p2, ...)   the first value whose proposition holds; only that one need be defined

Matrices (`App`)
    transpose, inverse, trace, det, hadamard(a, b, ...), identity(n), ones(rows, columns)
    norm(a)             Euclidean for a vector and Frobenius for a matrix; norm1 and norm_max for vectors
    diag(v)             the diagonal matrix of a vector
    entry(v, i), entry(A, i, j)   from 1
    matrix(row(a, b, ...), ...)   written out, with scalar entries

Propositions (`App`)
    COMPARISONS(a, b)   matrices compare entry by entry, and `!=` denies `=`. A literal 0 has any shape.
    and, or, not, implies, true(), in(a, set), integer(a), event(Var)
    definite(A), semidefinite(A)   symmetric, and positive
    up_to_constant(a, b, x, ...)   a - b does not depend on the variables named x, ...
    proportional(a, b, x, ...)     nor does a / b
    random(X, k)        X is a random variable with finite moments up to the order k, a number or infinity()
    distributed(X, law) the law is normal(mean, variance or covariance), bernoulli(p), uniform(a, b),
                        exponential(rate) or poisson(rate)
    independent(X, Y, given, ...)   of random variables or events
    mutually_independent(X_i)       of all the members of a family

Sets (`App`)
    set(a, ...), range(low, high) of integers, reals() of the member's own shape, integers(), naturals() from 0,
    and the INTERVALS(low, high)

Binders (`Bind`)
    sum, product        over a range or a set of distinct numbers; an empty sum is 0. A range may end at infinity().
    max, min            over a range or a set
    argmin, argmax      the set of the optimisers. Compared with a value, that value stands for its singleton.
    forall              a proposition for each value in the domain
    stack               over range(1, m): the matrix whose i-th row is the body
    integral            over closed(a, b), from a to b
    limit               at to(a), from_above(a) or from_below(a)
    average             the mean of the body when the variable follows the law that stands as its domain
"""

from fractions import Fraction

from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Bind, Call, Diff, Num, Term, Var

ELEMENTWISE = frozenset(
    {"exp", "log", "sqrt", "abs", "sign", "factorial", "gamma"}
    | {"sin", "cos", "tan", "arctan", "sinh", "cosh", "tanh", "artanh"}
)
COMPARISONS = frozenset({"=", "!=", "<", "<=", ">", ">="})
NEGATED = {"=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
MIRRORED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
INTERVALS = {"open": ("<", "<"), "closed": ("<=", "<="), "open_closed": ("<", "<="), "closed_open": ("<=", "<")}
CONNECTIVES = frozenset({"and", "or", "not", "implies", "true"})
PROPOSITIONS = (
    COMPARISONS
    | CONNECTIVES
    | {"in", "integer", "event", "definite", "semidefinite", "up_to_constant", "proportional"}
    | {"random", "distributed", "independent", "mutually_independent"}
)

TRUE, REALS, INTEGERS, INFINITY, PI = App("true"), App("reals"), App("integers"), App("infinity"), App("pi")
MINUS_INFINITY = App("neg", (INFINITY,))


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


def is_proposition(term: Term) -> bool:
    return (isinstance(term, App) and term.op in PROPOSITIONS) or is_op(term, "forall")


_ELEMENTARY = ELEMENTWISE | COMPARISONS | {"add", "neg", "mul", "div", "pow", "max", "min", "e", "pi"}
_GRADES = dict.fromkeys(_ELEMENTARY, 0) | {"in": 1, "set": 1}


def is_elementary(term: Term, derivatives: bool = True) -> bool:
    """Whether it is made of plain real variables alone, with no running index, matrix, binder or probability."""
    return _grade(term) <= derivatives


def _grade(term: Term) -> int:
    """0 for an elementary term, 1 for one with derivatives, finite sets or unnamed functions, and 2 for any other."""
    grade: int | None = term.__dict__.get("_grade")
    if grade is None:
        if type(term) is App:
            grade = max([_GRADES.get(term.op, 2), *map(_grade, term.args)])
        elif type(term) is Var:
            numbered = not term.indices or all(type(index) is Num for index in term.indices)
            grade = 0 if numbered and (term.shape is SCALAR or term.shape == SCALAR) else 2
        elif type(term) is Call and not term.indices and not term.definition:
            grade = max([1, *map(_grade, term.args)])
        else:
            grade = max(1, *map(_grade, term.children)) if type(term) is Diff else 0 if type(term) is Num else 2
        term.__dict__["_grade"] = grade
    return grade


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
        return [Bind("forall", var, domain, part, where) for part in conjuncts(proposition.body)]
    return [proposition]


def unquantified(proposition: Term) -> Term:
    while isinstance(proposition, Bind) and proposition.op == "forall":
        proposition = proposition.body
    return proposition
