"""The record of a proof."""

from dataclasses import dataclass

from symbolic_logit.terms.term import Term


@dataclass(frozen=True)
class Proof:
    """The claim holds wherever the assumptions and `conditions` do. Only `kernel.prove` makes one."""

    method: str
    conditions: tuple[Term, ...]
    """Side conditions of definedness that could not be discharged."""
    discharged: tuple[Term, ...]
    rules: tuple[str, ...]
    cases: tuple[Term, ...]
    lemmas: tuple[str, ...]
    assumptions: tuple[Term, ...]
    """Those in force, the implied ones included."""
