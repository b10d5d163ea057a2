"""What is to be checked: a claim, its assumptions, and the argument that its author insists on."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from symbolic_logit.terms.term import Term, Var


@dataclass(frozen=True)
class Goal:
    """An assumption about a whole family is a `forall`; every other free variable is shared with the claim."""

    claim: Term
    assumptions: tuple[Term, ...] = ()
    by: Argument | None = None

    @property
    def assumed_names(self) -> frozenset[str]:
        return frozenset().union(*[fact.names for fact in self.assumptions])


@dataclass(frozen=True)
class Lemma:
    """A chain `a R b`, `b R c`, ... The kernel proves its links again before it believes `a R c`."""

    name: str
    links: tuple[Goal, ...]


@dataclass(frozen=True)
class Argument:
    """Binding: the claim is proved this way or not at all.

    `cases` splits on variables with finite domains, and `induction` runs over one integer variable. `citing` rewrites
    the claim with each lemma, or takes it as a fact. `termwise` rewrites with each under a sum or a product.
    """

    kind: Literal["cases", "induction", "citing", "termwise"]
    variables: tuple[Var, ...] = ()
    lemmas: tuple[Lemma, ...] = ()
