"""Names that move with a variable although no formula shows it. A proof would hold them fixed, so none is tried."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from symbolic_logit.terms.errors import Unsupported
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.laws import random_names
from symbolic_logit.terms.linking import connected, through_definitions
from symbolic_logit.terms.operators import INFINITY, is_elementary, is_op, unquantified, unsigned
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Call, Diff, Prob, Term, Var, kept_on_the_term, walk

_COUNTS = frozenset("mnMNT")
_WEIGHTS, _LOSSES = frozenset({"w", "W", "b", r"\theta", r"\beta"}), frozenset({"J", "L", r"\ell"})
_NAME = re.compile(r"((?:\\[a-z]+\{|\{)*)(\\[a-zA-Z]+|[a-zA-Z])\}*('*[_^].*|'*)")
_WORDS = re.compile(r"\\(?:mathrm|text|operatorname)\{[^{}]*\}")
_A_LOSS = re.compile(r"\\(?:mathrm|text)\{(?:[\w ]*(?:loss|error|cost|risk)|mse|sse|rss|nll|b?ce)\}", re.IGNORECASE)
_FONTS = re.compile(r"\\(?:mathbf|boldsymbol|vec)|\{")
_SLICE = re.compile(r"_\{[^{}]*(?:[:<>]|\\[lg]e|\}, \\dots)")


class _Name(NamedTuple):
    accents: str = ""
    letter: str = ""
    scripts: str = ""


def refuse_hidden_dependence(claim: Term, assumptions: Sequence[Term]) -> None:
    for variable in (var for var in compared_along(claim) if isinstance(var, Var)):
        if name := hidden_in(claim.children[0], variable) or hidden_in(claim.children[1], variable):
            raise Unsupported(f"nothing says how ${name}$ depends on ${variable.name}$, which varies")
    for variable, around in _varied(claim):
        if name := hidden_in(around.body, variable, isinstance(around, Diff)) or _of_the_sample(around):
            raise Unsupported(f"nothing says how ${name}$ depends on ${variable.name}$, which varies")
        for fact in assumptions:
            if variable.name in fact.names and (name := _tied(fact, variable, around)):
                raise Unsupported(f"an equation ties ${name.lstrip('#')}$ to ${variable.name}$, which varies")


def _of_the_sample(around: Bind | Diff) -> str:
    """As n grows, so may a sum or a matrix whose size is not written, and a mean or an estimate moves."""
    if not isinstance(around, Bind) or around.op != "limit" or around.var.name not in _COUNTS:
        return ""
    for part in through_definitions([around.body]) if INFINITY in around.domain.children else ():
        if isinstance(part, Bind) and part.op in ("sum", "product") and _is_unwritten(part.domain):
            return rf"\{part.op[:4]}_{{{part.var.name.lstrip('#')}}}"
        is_a_statistic = isinstance(part, Var) and _parsed(part.name).accents in (r"\bar", r"\hat")
        is_a_table = isinstance(part, Var) and ONE not in part.shape and any(map(_is_unwritten, part.shape))
        if isinstance(part, Var) and (is_a_statistic or is_a_table) and around.var.name not in part.names:
            return part.name
    return ""


def _is_unwritten(size: Term) -> bool:
    return any(name[0] == "#" for name in size.names)


def compared_along(claim: Term) -> tuple[Term, ...]:
    """The variables that take other values in a claim that holds up to a constant."""
    return claim.children[2:] if is_op(claim, "up_to_constant", "proportional") else ()


def _tied(fact: Term, variable: Var, around: Bind | Diff) -> str:
    """What moves with the variable of a limit or an integral, or with the member of a sequence that it follows from.

    Any other equation holds at the point where a partial derivative is taken, and ties nothing.
    """
    core = unquantified(fact)
    if not is_op(core, "="):
        return ""
    if is_op(around, "limit", "integral") and variable in walk(core):
        plain = [var.name for var in walk(core) if isinstance(var, Var) and var.shape == SCALAR and not var.indices]
        return min(fact.names.intersection(plain, around.body.names) - {variable.name}, default="")
    if not isinstance(around, Diff) or not variable.indices:
        return ""
    left, right, inside = (
        {var for var in through_definitions([part]) if isinstance(var, Var) and var.family == variable.family}
        for part in (*core.children, around.body)
    )
    is_recurrence = core.children[0] in left and bool(right - left)
    return f"{variable.name}_{{\\cdot}}" if is_recurrence and inside - {variable} else ""


def refuse_to_hold(goal: Goal, part: Term) -> None:
    """Before a part of the claim is replaced: it may move with no variable that it does not name, as `E[X]` does with a
    parameter of the law of X."""
    for variable, around in _varied(goal.claim):
        if variable.name not in part.names and not part.names.isdisjoint(around.body.names):
            facts = connected(part, goal.assumptions)
            is_lawful = any(variable.name in fact.names for fact in facts) and random_names(facts)
            if is_lawful or hidden_in(part, variable, isinstance(around, Diff)):
                raise Unsupported(f"a part that varies with ${variable.name}$, and does not show it")


@kept_on_the_term
def _varied(term: Term) -> list[tuple[Var, Bind | Diff]]:
    """Each variable that is given other values, with the node that does it."""
    found: list[tuple[Var, Bind | Diff]] = []
    if isinstance(term, Bind) and term.op not in ("forall", "stack"):
        found.append((term.var, term))
    elif isinstance(term, Diff) and term.at is None:
        whole = term.wrt.children[0] if is_op(term.wrt, "entry") else term.wrt
        found += [(whole, term)] if isinstance(whole, Var) else []
    parts = (*term.children, term.definition.body) if isinstance(term, Call) and term.definition else term.children
    found += [each for part in reversed(parts) if not is_elementary(part, derivatives=False) for each in _varied(part)]
    return list(dict.fromkeys(found))


@kept_on_the_term
def hidden_in(body: Term, variable: Var, is_differentiated: bool = False) -> str:
    """A name that has the variable in its label, as `V^π` has π, or that is made of the variable's family."""
    name = _parsed(variable.name)
    is_member = bool(variable.indices) or "_" in name.scripts
    for part in through_definitions([body]) if name.letter else ():
        if isinstance(part, Var) and part.name not in body.names:
            continue
        if variable.name not in part.names and _is_labelled(part, variable.name, is_differentiated):
            return str(getattr(part, "name", "") or getattr(part, "measure", ""))
        if is_member and (whole := next(_wholes(part, variable), "")):
            return whole
    if not is_differentiated or not name.letter:
        return ""
    return _through_a_policy(body, variable) or (_made_from_weights(body, variable) if name.letter in _WEIGHTS else "")


def _made_from_weights(body: Term, variable: Var) -> str:
    """A prediction ŷ, or a loss that is one term of the whole, as the J of `J + λw²` is. In `ŷ − wx`, with no y
    anywhere, ŷ is the target."""
    parts = list(through_definitions([body]))
    named = [term for part in parts if is_op(part, "add") for term in part.children if isinstance(term, Var)]
    losses = [var for var in named if _parsed(var.name).letter in _LOSSES or _A_LOSS.match(var.name)]
    guesses = [var for var in parts if isinstance(var, Var) and _parsed(var.name)[:2] == (r"\hat", "y")]
    if not any(_parsed(name)[:2] == ("", "y") for name in body.names):
        residuals = [part.children for part in parts if is_op(part, "add") and variable.name in part.names]
        guesses = [var for var in guesses if not any(var in map(unsigned, terms) for terms in residuals)]
    return next((var.name for var in (*losses, *guesses) if var.name in body.names), "")


def _through_a_policy(body: Term, variable: Var) -> str:
    """Beside `π_θ`, the `Q^π` and `d^π` of that policy move with θ."""
    parts = list(through_definitions([body]))
    names = [part.measure if isinstance(part, Prob) else getattr(part, "name", "") for part in parts]
    policies = [part for part, name in zip(parts, names, strict=True) if _parsed(name).letter == r"\pi"]
    if not any(variable.name in part.names for part in policies if isinstance(part, Prob | Call)):
        return ""
    values = (part for part in parts if isinstance(part, Var | Call) and variable.name not in part.names)
    return next((part.name for part in values if _is_labelled(part, r"\pi", True)), "")


def _is_labelled(part: Term, name: str, is_differentiated: bool) -> bool:
    """Under a derivative a small Latin label only tells one name from another, as in `W_x x`."""
    if isinstance(part, Prob):
        return _mentions(_parsed(part.measure).scripts if part.op == "probability" else part.measure, name)
    is_plain = isinstance(part, Var) or (isinstance(part, Call) and not part.definition)
    if not is_plain or "opaque" in part.look or (is_differentiated and name[0].islower()):
        return False
    return _mentions(_parsed(getattr(part, "name", "")).scripts, name)


def _wholes(part: Term, member: Var) -> Iterator[str]:
    """For θ_j: the θ or `θ_{1:n}` that an unnamed function or a density is given, `Z_θ`, and the mean of the θ_j."""
    name = _parsed(member.name)
    if isinstance(part, Var) and not part.indices and not name.accents:
        own = _parsed(part.name)
        is_parameter = name.letter[0] == "\\" and _mentions(own.scripts, name.letter, r"(?!_)")
        if is_parameter or own == (r"\bar", name.letter, ""):
            yield part.name
    given: tuple[Term, ...] = part.args if isinstance(part, Call) and not part.definition else ()
    if isinstance(part, Prob):
        given = tuple(event.children[1] for event in through_definitions(part.children) if is_op(event, "="))
    for arg in () if member in given else given:
        if isinstance(arg, Var) and (own := _parsed(arg.name))[:2] == name[:2] and arg.name != member.name:
            if (_SLICE.match(own.scripts) and not _ends_before(own, name)) or not (own.scripts or arg.indices):
                yield arg.name
        elif isinstance(arg, Var) and arg.name == member.name and len(arg.indices) < len(member.indices):
            yield arg.name


def _ends_before(run: _Name, member: _Name) -> bool:
    """As `x_{1:t−1}` and `x_{<t}` do before `x_t`."""
    index = re.fullmatch(r"_\{(\w)\}", member.scripts)
    return bool(index and re.search(rf"(?:[:{{] ?{index[1]} - \d+|< ?{index[1]})\}}$", run.scripts))


@lru_cache(maxsize=4096)
def _parsed(name: str) -> _Name:
    """A name that is a whole formula has no such parts."""
    match = _NAME.fullmatch(name)
    return _Name(_FONTS.sub("", match[1]), match[2], match[3]) if match else _Name()


@lru_cache(maxsize=4096)
def _mentions(label: str, name: str, ending: str = "") -> bool:
    return bool(re.search(rf"(?<![a-zA-Z\\]){re.escape(name)}(?![a-zA-Z]){ending}", _WORDS.sub("", label)))
