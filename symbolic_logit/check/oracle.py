"""SymPy as an untrusted oracle. The kernel checks what it proposes."""

from symbolic_logit.terms.operators import is_op
from symbolic_logit.terms.term import Term, Var, walk


def _is_special(integrand: Term, variable: Var) -> bool:
    """As the gamma and beta integrands are. SymPy takes seconds to find that they have no elementary antiderivative."""
    moving = {part for part in walk(integrand) if variable.name in part.names}
    rises = {part.children[0]: part.children[1].names for part in moving if is_op(part, "pow")}
    count = sum(variable.name in base.names and bool(names) for base, names in rises.items())
    return count > 0 and count + any(is_op(part, "exp") for part in moving) > 1 and not is_op(integrand, "add")


def _antiderivative(integrand: Term, variable: Var) -> Term | None:
    if _is_special(integrand, variable):
        return None
    import sympy

    from symbolic_logit.authoring.from_sympy import from_sympy
    from symbolic_logit.authoring.to_sympy import to_sympy

    try:
        found = sympy.integrate(to_sympy(integrand), to_sympy(variable), conds="none", meijerg=False)
        return None if found.has(sympy.Integral) else from_sympy(found)
    except MemoryError:
        raise
    except Exception:  # SymPy fails in many ways, and each only means that it has nothing to propose.
        return None


ORACLE = _antiderivative
