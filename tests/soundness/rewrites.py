"""Steps that a student takes, sound or careless."""

I = ("identity",)  # noqa: E741


def mentions(e, name):
    return e == name or (isinstance(e, tuple) and any(mentions(part, name) for part in e[1:]))


def replaced(e, old, new):
    if e == old:
        return new
    if isinstance(e, tuple) and e[0] in ("call", "slope"):  # Its text does not show the definition that it holds.
        return (*e[:3], replaced(e[3], old, new))
    return (e[0], *[replaced(part, old, new) for part in e[1:]]) if isinstance(e, tuple) else e


def _is_matrix(e):
    if isinstance(e, tuple) and e[0] in ("add", "sub", "mul", "neg"):
        return any(map(_is_matrix, e[1:]))
    return (
        e[0] in ("matmul", "transpose", "inverse", "hadamard", "identity")
        if isinstance(e, tuple)
        else e in list("ABWuv")
    )


def _is_square(e):
    return not any(mentions(e, name) for name in "Wuv")


def rewrites(e):
    return [*_scalar(e), *_branches(e), *_sums(e), *_matrices(e)] if isinstance(e, tuple) else []


def _scalar(e):
    match e:
        case ("add" | "max" | "min" | "hadamard" as op, a, b):
            yield (op, b, a)
    match e:
        case ("mul", a, ("add" | "sub" as op, b, c)) | ("mul", ("add" | "sub" as op, b, c), a):
            yield (op, ("mul", a, b), ("mul", a, c))
        case ("div", ("add" | "sub" as op, a, b), c):
            yield (op, ("div", a, c), ("div", b, c))
        case ("add" | "sub" as op, ("div", a, b), c):
            yield ("div", (op, a, ("mul", b, c)), b)
        case ("div", a, ("div", b, c)):
            yield ("div", ("mul", a, c), b)
        case ("div", a, b):
            yield 1 if a == b else ("mul", a, ("pow", b, -1))
        case ("sub", a, b):
            yield ("neg", ("sub", b, a))
        case ("exp", ("add" | "sub" as op, a, b)):
            yield ("mul" if op == "add" else "div", ("exp", a), ("exp", b))
        case ("exp", ("mul", a, b)):
            yield ("pow", ("exp", a), b)
        case ("exp", ("log", a)) | ("log", ("exp", a)) | ("pow", ("sqrt", a), 2):
            yield a
        case ("log", ("mul" | "div" as op, a, b)):
            op = "add" if op == "mul" else "sub"
            yield from ((op, ("log", a), ("log", b)), (op, ("log", ("abs", a)), ("log", ("abs", b))))
        case ("log", ("pow", a, b)):
            yield from (("mul", b, ("log", a)), ("mul", b, ("log", ("abs", a))))
        case ("sqrt" | "abs" | "sign" as f, ("mul" | "div" as op, a, b)):
            yield (op, (f, a), (f, b))
        case ("sqrt", ("pow", a, 2)):
            yield from (a, ("abs", a))
        case ("sqrt", a):
            yield from (("pow", a, ("div", 1, 2)), ("div", a, ("sqrt", a)))
        case ("pow", ("pow", a, b), c):
            yield ("pow", a, ("mul", b, c))
        case ("pow", ("mul" | "div" as op, a, b), c):
            yield (op, ("pow", a, c), ("pow", b, c))
        case ("pow", ("add", a, b), 2):
            yield ("add", ("add", ("pow", a, 2), ("mul", 2, ("mul", a, b))), ("pow", b, 2))
        case ("pow", a, b):
            yield from (("exp", ("mul", b, ("log", a))), ("mul", a, ("pow", a, ("sub", b, 1))), ("pow", ("abs", a), b))
            yield from [1] if b == 0 else [a]
        case ("tanh", a):
            yield ("sub", ("div", 2, ("add", 1, ("exp", ("mul", -2, a)))), 1)
        case ("cosh", a):
            yield ("div", ("add", ("exp", a), ("exp", ("neg", a))), 2)
        case ("cos", a):
            yield from (("cos", ("neg", a)), ("sqrt", ("sub", 1, ("pow", ("sin", a), 2))))
        case ("sin" | "arctan" as f, a):
            yield ("neg", (f, ("neg", a)))


def _branches(e):
    match e:
        case ("abs", a):
            yield from (("max", a, ("neg", a)), ("cases", a, "<", 0, ("neg", a), a), a)
        case ("sign", a):
            yield from (("div", a, ("abs", a)), ("sub", ("mul", 2, ("indicator", a, ">", 0)), 1))
        case ("max", a, b):
            yield from (("div", ("add", ("add", a, b), ("abs", ("sub", a, b))), 2), ("cases", a, ">", b, a, b))
        case ("min", a, b):
            yield from (("sub", ("add", a, b), ("max", a, b)), a)
        case ("mul", c, ("max" | "min" as op, a, b)):
            yield (op, ("mul", c, a), ("mul", c, b))
        case ("indicator", a, relation, b):
            yield from (("sub", 1, ("indicator", b, relation, a)), ("pow", e, 2))
            yield from (
                ("indicator", ("exp", a), relation, ("exp", b)),
                ("indicator", ("pow", a, 2), relation, ("pow", b, 2)),
            )
        case ("cases", a, relation, b, then, otherwise):
            chosen = ("indicator", a, relation, b)
            yield ("add", ("mul", chosen, then), ("mul", ("sub", 1, chosen), otherwise))
            yield ("cases", b, relation, a, otherwise, then)


def _sums(e):
    match e:
        case ("log", ("prod", *span, a)):
            yield ("sum", *span, ("log", a))
        case ("exp", ("sum", *span, a)):
            yield ("prod", *span, ("exp", a))
        case ("abs" | "sqrt" as f, ("sum" | "prod" as op, *span, a)):
            yield (op, *span, (f, a))
        case ("mul" | "div" as op, ("sum", *span, a), c) if not mentions(c, span[0]):
            yield ("sum", *span, (op, a, c))
    if e[0] not in ("sum", "prod"):
        return
    op, i, low, high, body = e
    join, count = "add" if op == "sum" else "mul", ("add", ("sub", high, low), 1)

    def over(a):
        return (op, i, low, high, a)

    yield (join, (op, i, low, ("sub", high, 1), body), replaced(body, i, high))
    yield (join, replaced(body, i, low), (op, i, ("add", low, 1), high, body))
    yield (op, i, ("sub", low, 1), ("sub", high, 1), replaced(body, i, ("add", i, 1)))
    yield (op, i, 1, "n", body)
    if not mentions(body, i):
        yield ("mul", count, body) if op == "sum" else ("pow", body, count)
    match body:
        case ("mul", ("indicator", index, "=", at), a) | ("mul", a, ("indicator", index, "=", at)) if index == i:
            yield replaced(a, i, at)
        case ("indicator", index, "=", _) if index == i:
            yield 1
        case ("add" | "sub" | "mul" | "div" as inner, a, b):
            yield (inner, over(a), over(b))
            yield from [(inner, over(a), b)] if not mentions(b, i) else []
        case ("sum" | "prod" as inner, j, first, last, a):
            swapped = (inner, j, first, high, (op, i, j, high, a)) if last == i else (inner, j, first, last, over(a))
            yield swapped
        case ("pow", a, b) if not mentions(b, i):
            yield ("pow", over(a), b)
        case ("member", "a", _):
            yield 1


def _matrices(e):
    match e:
        case ("transpose", ("matmul", a, b)) | ("inverse", ("matmul", a, b)) if e[0] == "transpose" or _is_square(e):
            yield ("matmul", (e[0], b), (e[0], a))
            yield from [("matmul", (e[0], a), (e[0], b))] if _is_square(e) else []
        case ("transpose" | "inverse" | "trace" | "det" as f, ("add" | "sub" as op, a, b)):
            yield (op, (f, a), (f, b))
        case ("transpose", ("transpose", a)) | ("inverse", ("inverse", a)):
            yield a
        case ("transpose", ("inverse", a)) | ("inverse", ("transpose", a)):
            yield (e[1][0], (e[0], a))
        case ("inverse", ("mul", c, a)):
            yield ("mul", ("div", 1, c), ("inverse", a))
        case ("inverse", a):
            yield from (
                ("matmul", e, ("matmul", a, e)),
                ("matmul", ("inverse", ("matmul", ("transpose", a), a)), ("transpose", a)),
            )
            yield ("transpose", a)
        case ("transpose", a) if _is_square(a):
            yield a
        case ("matmul", ("matmul", a, b), c):
            yield ("matmul", a, ("matmul", b, c))
        case ("matmul", ("add" | "sub" as op, a, b), c):
            yield (op, ("matmul", a, c), ("matmul", b, c))
        case ("matmul", ("inverse", a), b) | ("matmul", a, ("inverse", b)) if a == b:
            yield I
        case ("matmul", a, b) if _is_square(e):
            yield from (("matmul", b, a), ("matmul", a, ("matmul", ("matmul", "B", ("inverse", "B")), b)))
        case ("trace", ("matmul", a, b)) | ("det", ("matmul", a, b)):
            yield (e[0], ("matmul", b, a))
            yield from [("mul", (e[0], a), (e[0], b))] if _is_square(e) else []
        case ("trace" | "det" as f, ("mul", c, a)):
            yield from (("mul", c, (f, a)), ("mul", ("pow", c, "d"), (f, a)))
        case ("trace" | "det" as f, ("inverse", a)):
            yield ("div", 1, (f, a))
        case ("trace" | "det" as f, a):
            yield (f, ("transpose", a))
        case ("square_norm", a):
            yield ("trace", ("matmul", ("transpose", a), a))
        case ("add", a, b) if _is_matrix(a) and _is_square(a):
            yield ("matmul", a, ("add", I, ("matmul", ("inverse", a), b)))


def derivative(e, x):
    """As a table of derivatives gives it, without a thought for where it holds."""

    def d(part):
        return derivative(part, x)

    if e == x:
        return 1
    if not mentions(e, x[1] if isinstance(x, tuple) else x):
        return 0
    match e:
        case ("member", _, index):
            return ("indicator", index, "=", x[2])
        case ("add" | "sub" | "neg" as op, *parts):
            return (op, *map(d, parts))
        case ("mul", a, b):
            return ("add", ("mul", d(a), b), ("mul", a, d(b)))
        case ("div", a, b):
            return ("div", ("sub", ("mul", d(a), b), ("mul", a, d(b))), ("pow", b, 2))
        case ("pow", a, b) if d(b) == 0:
            return ("mul", ("mul", b, ("pow", a, ("sub", b, 1))), d(a))
        case ("pow", a, b):
            return ("mul", e, d(("mul", b, ("log", a))))
        case ("max" | "min" as op, a, b):
            return ("cases", a, ">" if op == "max" else "<", b, d(a), d(b))
        case ("cases", *condition, then, otherwise):
            return ("cases", *condition, d(then), d(otherwise))
        case ("erf", a):
            return ("mul", ("div", ("mul", 2, ("exp", ("neg", ("pow", a, 2)))), ("sqrt", ("pi",))), d(a))
        case ("sum", *span, a):
            return ("sum", *span, d(a))
        case ("prod", *span, a):
            return ("mul", e, ("sum", *span, ("div", d(a), a)))
        case (f, a) if f != "sign":
            slopes = {"exp": e, "log": ("div", 1, a), "sqrt": ("div", 1, ("mul", 2, e)), "abs": ("sign", a)}
            slopes |= {"sin": ("cos", a), "cos": ("neg", ("sin", a)), "tanh": ("sub", 1, ("pow", e, 2))}
            slopes |= {"arctan": ("div", 1, ("add", 1, ("pow", a, 2))), "cosh": ("mul", e, ("tanh", a))}
            return ("mul", slopes.get(f, (f + "'", a)), d(a))
    return 0


def gradient(random, p, q):
    """(variable, body, gradient) from a table that takes p and q for constants, which they need not be."""

    def t(a):
        return ("transpose", a)

    def form(left, middle, right):
        return ("trace", ("matmul", t(left), ("matmul", middle, right)))

    inverse = ("inverse", "A")
    table = [
        ("u", form("u", q, "u"), ("matmul", ("add", q, t(q)), "u")),
        ("u", form("u", q, "u"), ("mul", 2, ("matmul", q, "u"))),
        ("u", form("v", q, "u"), ("matmul", t(q), "v")),
        ("u", ("square_norm", ("matmul", q, "u")), ("mul", 2, ("matmul", t(q), ("matmul", q, "u")))),
        ("u", ("sqrt", ("square_norm", "u")), ("mul", ("div", 1, ("sqrt", ("square_norm", "u"))), "u")),
        ("A", ("trace", ("matmul", p, "A")), t(p)),
        ("A", form("u", "A", "v"), ("matmul", "u", t("v"))),
        ("A", form("u", "A", "v"), ("matmul", "v", t("u"))),
        ("A", ("log", ("det", "A")), random.choice((t(inverse), inverse))),
        ("A", ("det", "A"), ("mul", ("det", "A"), t(inverse))),
        ("A", ("trace", ("matmul", inverse, p)), ("neg", t(("matmul", inverse, ("matmul", p, inverse))))),
        ("B", ("trace", ("matmul", "B", ("matmul", p, t("B")))), ("matmul", "B", ("add", p, t(p)))),
    ]
    return random.choice(table)
