"""The name of a SymPy symbol, read as a variable: `theta` is θ, `mu_0` is μ₀ and `x_i` is the member i of a family."""

import re
from functools import cache

from symbolic_logit.terms.operators import num
from symbolic_logit.terms.term import SCALAR, Num, Shape, Term, Var

_GREEK = frozenset(
    re.findall(
        r"\w+",
        "alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau "
        "upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell",
    )
)
_SUBSCRIPTED = re.compile(r"([^_]+)_(?:(0|[1-9][0-9]*|[A-Za-z])|\{(0|[1-9][0-9]*|[A-Za-z])\})")


def latex_name(name: str) -> str:
    stem = name.rstrip("'")
    primes = name[len(stem) :]
    if stem in _GREEK:
        return f"\\{name}"
    if len(stem) > 1 and re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", stem):
        return "\\mathrm{" + stem.replace("_", r"\_") + "}" + primes
    return name


def sympy_name(name: str) -> str:
    """The name that `latex_name` turns into this one."""
    plain = re.sub(r"^\\mathrm\{([A-Za-z0-9]+)\}|^\\", lambda found: found[1] or "", name)
    return plain if latex_name(plain) == name else name


def split_name(name: str) -> tuple[str, str]:
    """The name in LaTeX, and its subscript if that is one number or one letter."""
    found = _SUBSCRIPTED.fullmatch(name)
    return (latex_name(found[1]), found[2] or found[3]) if found else (latex_name(name), "")


@cache
def variable_named(name: str, shape: Shape = SCALAR) -> Var:
    stem, subscript = split_name(name)
    if not subscript:
        return Var(stem, (), shape)
    index: Term = num(int(subscript)) if subscript.isdigit() else Var(subscript)
    return Var(stem, (index,), shape)


def name_of(var: Var) -> str | None:
    """The name of the symbol that stands for `var`, or None if it needs an `Indexed`."""
    name = sympy_name(var.name)
    if len(var.indices) == 1 and isinstance(var.indices[0], Num):
        name = f"{name}_{var.indices[0].value}"
    return name if variable_named(name, var.shape) == var else None


def defined_name(name: str) -> str:
    """In the name of a definition, a subscript is a label: `L_1` is no member of a family."""
    stem, subscript = split_name(name)
    return f"{stem}_{{{subscript}}}" if subscript else stem
