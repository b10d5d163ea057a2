"""Where an integral, a series or a limit converges, if that depends on a parameter."""

from collections.abc import Iterator

from symbolic_logit.latex.ranges.series import collected
from symbolic_logit.terms.operators import INFINITY, app, is_op, literal, minus, num
from symbolic_logit.terms.term import ONE, TWO, ZERO, Bind, Call, Term, Var, walk


def needs(binder: Bind) -> Iterator[Term]:
    """Only of sums of products of powers and exponentials, for which no weaker condition will do."""
    for summand in _summands(binder.body, binder.var) if binder.where is None else ():
        factors = [(part, sign) for part, sign in _factors(summand, 1) if binder.var.name in part.names]
        if not any(isinstance(part, Call | Var) and part.children for factor, _ in factors for part in walk(factor)):
            yield from _of_a_product(binder, factors)


def _summands(term: Term, var: Var) -> list[Term]:
    moving = [child for child in term.children if var.name in child.names]
    is_scaled = is_op(term, "neg", "mul") or (is_op(term, "div") and moving == [term.children[0]])
    if is_op(term, "add") or (is_scaled and len(moving) == 1):
        return [part for child in moving for part in _summands(child, var)]
    return [term]


def _of_a_product(binder: Bind, factors: list[tuple[Term, int]]) -> Iterator[Term]:
    var, ends = binder.var, binder.domain.children
    powers = [(part.children[0], part.children[1], sign) for part, sign in factors if is_op(part, "pow")]
    exponent = _sum([_signed(part.children[0], sign) for part, sign in factors if is_op(part, "exp")])
    if ends[-1:] == (INFINITY,) and not any(is_op(part, "factorial") for part, _ in factors):
        rising = [(base, _coefficient(rise, var, 1)) for base, rise, sign in powers if sign > 0]
        ratios = [
            base for base, rate in rising if rate == ONE or (rate and rate.size == 1 == len(rising) and literal(rate))
        ]
        growth = _coefficient(exponent, var, 1) if _coefficient(exponent, var, 2) == ZERO else None
        if ratios and len(ratios) == sum(var.name in rise.names for _, rise, _ in powers) and growth is not None:
            ratios += [app("exp", growth)] * (growth != ZERO)
            least = app("neg", ONE) if binder.op == "sum" else ZERO  # A real power needs a positive base.
            yield from (app("<", least, _product(ratios)), app("<", _product(ratios), ONE))
        elif not ratios and (rate := _coefficient(exponent, var, 2)) is not None:
            rate = _coefficient(exponent, var, 1) if rate == ZERO and ends[0] != app("neg", INFINITY) else rate
            if rate is not None and rate != ZERO:
                yield app(">", rate.children[0], ZERO) if is_op(rate, "neg") else app("<", rate, ZERO)
    for end, base in zip((ZERO, ONE), (var, minus(ONE, var)), strict=True) if binder.op == "integral" else ():
        rises = [_signed(rise, sign) for found, rise, sign in powers if found == base]
        rises += [num(sign) for part, sign in factors if part == base]
        if end in ends and rises and var.name not in (whole := _sum(rises)).names:
            yield app(">", collected(app("add", whole, ONE)), ZERO)
        elif end == ZERO and ends[-1] == INFINITY and len(rises) == len(factors) > 0:
            yield app(">", collected(app("neg", app("add", *rises, ONE))), ZERO)
            yield app(">", ends[0], ZERO)


def _factors(term: Term, sign: int) -> Iterator[tuple[Term, int]]:
    """Each with 1 if it stands above the line, and else −1."""
    if is_op(term, "mul", "div", "neg"):
        for place, child in enumerate(term.children):
            yield from _factors(child, -sign if is_op(term, "div") and place else sign)
    else:
        yield term, sign


def _coefficient(term: Term, var: Var, degree: int) -> Term | None:
    """That of `var` or of its square. None unless it is a polynomial in which that is plain to see."""
    moving = [child for child in term.children if var.name in child.names]
    if var.name not in term.names or term == var:
        return ONE if term == var and degree == 1 else ZERO
    if is_op(term, "pow") and term.children[1] == TWO and degree == 2 == 2 * len(moving):
        slope, bend = (_coefficient(moving[0], var, each) for each in (1, 2))
        return slope and (ONE if literal(slope) in (1, -1) else app("pow", slope, TWO)) if bend == ZERO else None
    parts = [part for child in moving if (part := _coefficient(child, var, degree)) is not None]
    if len(parts) < len(moving) or not is_op(term, "add", "neg", "mul", "div"):
        return None
    if is_op(term, "add") or parts == [ZERO]:
        return _sum(parts)
    if is_op(term, "neg"):
        return _signed(parts[0], -1)
    if is_op(term, "div"):
        return _quotient(parts[0], term.children[1]) if moving == [term.children[0]] else None
    return _product([parts[0] if child in moving else child for child in term.children]) if len(parts) == 1 else None


def _signed(term: Term, sign: int) -> Term:
    if sign > 0 or term == ZERO:
        return term
    return term.children[0] if is_op(term, "neg") else app("neg", term)


def _sum(terms: list[Term]) -> Term:
    terms = [term for term in terms if term != ZERO]
    return app("add", *terms) if len(terms) > 1 else next(iter(terms), ZERO)


def _product(factors: list[Term]) -> Term:
    """With its sign outside."""
    sizes = [size for factor in factors if (size := _signed(factor, -1) if is_op(factor, "neg") else factor) != ONE]
    whole = app("mul", *sizes) if len(sizes) > 1 else next(iter(sizes), ONE)
    return _signed(whole, (-1) ** sum(is_op(factor, "neg") for factor in factors))


def _quotient(top: Term, bottom: Term) -> Term:
    return _signed(_quotient(top.children[0], bottom), -1) if is_op(top, "neg") else app("div", top, bottom)
