"""A context: what may be taken as true at one place in a proof, and what follows from it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from symbolic_logit.kernel.algebra import signs as sign_rules
from symbolic_logit.kernel.algebra.binding import Ranges, deep_atoms, index_values, is_closed, opened, substitute
from symbolic_logit.kernel.algebra.bounds import UNBOUNDED, Bounds
from symbolic_logit.kernel.algebra.equations import Equation, solve
from symbolic_logit.kernel.algebra.facts import ANY, NEG, NIL, POS, Fact, Schema, Split, flipped, sign_of
from symbolic_logit.kernel.algebra.known import Summary
from symbolic_logit.kernel.algebra.ring import (
    IDEMPOTENT,
    LEAVES,
    ONE,
    Atom,
    Poly,
    Rational,
    atom,
    is_well_formed,
    monic,
)
from symbolic_logit.kernel.algebra.work import Workspace, remember
from symbolic_logit.terms.term import Term

MAX_FACTS = 60


@remember
def core_of(_: Workspace, poly: Poly) -> tuple[Poly, Rational, bool]:
    """(core, point, rising): the polynomial is a multiple of `core - point`, and a positive one if rising."""
    if poly.single:
        return poly, 0, True
    scale, core = monic(poly - poly.offset)
    return core, -poly.offset / Fraction(scale) if abs(scale) != 1 else -poly.offset * scale, scale > 0


class Context:
    """A context only ever learns what follows from its assumptions. To suppose more, make a child with `given`."""

    def __init__(self, work: Workspace) -> None:
        self.work = work
        self.facts: dict[Fact, None] = {}
        self.bounds: dict[Poly, Bounds] = {}
        self.integers: set[Atom] = set()
        self.finite: dict[Atom, tuple[Rational, ...]] = {}
        self.schemas: tuple[Schema, ...] = ()
        self.instances: frozenset[object] = frozenset()
        self.equations: tuple[Equation, ...] = ()
        self.postponed: tuple[Term, ...] = ()
        """Theorems about matrices that hold here, but are costly to learn and seldom needed."""
        self.recalled: frozenset[Term] = frozenset()
        """Those of them that have been learnt."""
        self.met: frozenset[Term] = frozenset()
        """The obligations that are known to hold here."""
        self.worked_out: dict[Term, Term] = {}
        """The integrals, limits and extrema whose value a rule has given."""
        self.matrices: tuple[Term, ...] = ()
        """Square matrices that are defined here, and that may be definite."""
        self.pins: dict[Atom, Poly] = {}
        self.ranges: Ranges = {}
        self.summed: frozenset[Atom] = frozenset()
        """Indices whose binder wants every variable with a finite domain split."""
        self.averaging = False
        self.unconditioned: Context | None = None
        """Set once something random was supposed: the same context without that, in which to take expectations."""
        self.impossible = False
        self.memory: dict[object, object] = {}
        self.binder_signs: dict[Atom, int] = {}
        self.square_matrices: dict[object, tuple[Atom, Atom]] = {}
        self.normals: dict[object, Poly] = {}

    def child(self) -> Context:
        self.work.spend(2)
        made = Context.__new__(Context)
        made.__dict__.update(self.__dict__)
        made.facts, made.bounds, made.pins = dict(self.facts), dict(self.bounds), dict(self.pins)
        made.integers, made.finite, made.memory, made.normals = set(self.integers), dict(self.finite), {}, {}
        made.binder_signs, made.square_matrices = dict(self.binder_signs), dict(self.square_matrices)
        return made

    def copy(self) -> Context:
        """One that shares nothing with this that can change."""
        made = self.child()
        made.unconditioned = self.unconditioned and self.unconditioned.copy()
        return made

    def given(self, *facts: Fact) -> Context:
        made = self.child()
        for fact in facts:
            made.suppose(fact)
        return made

    def suppose(self, fact: Fact) -> None:
        """Only for a child that is still being made."""
        fact = fact._replace(poly=self.pinned(fact.poly)) if self.pins else fact
        if fact.poly.random:
            self.unconditioned = self.unconditioned or self.child()
        elif self.unconditioned:
            self.unconditioned = self.unconditioned.given(fact)
        self.learn(fact)

    def within(self, ranges: Ranges) -> Context:
        if not ranges:
            return self
        limits = [side for index, (low, high) in ranges.items() for side in (index.poly - low, high - index.poly)]
        made = self.given(*[Fact(side, POS | NIL) for side in limits])
        made.ranges = {**self.ranges, **ranges}
        made.normals = {} if made.pins != self.pins else dict(self.normals)
        return made

    def learn(self, fact: Fact) -> None:
        poly, signs = fact.poly, fact.signs
        if fact in self.facts:
            return
        if (value := poly.constant) is not None:
            whole = not fact.integer or value.denominator == 1
            self.impossible |= not (sign_of(value) & signs and whole and value in (fact.values or (value,)))
            return
        self.facts[fact] = None
        self.memory = {}
        if self.binder_signs:
            self.binder_signs = {base: each for base, each in self.binder_signs.items() if not poly.free <= base.free}
        if fact.values:
            self.learn(Fact(poly - min(fact.values), POS | NIL))
            self.learn(Fact(poly - max(fact.values), NEG | NIL))
        if variable := poly.single:
            if fact.values:
                self.finite[variable] = fact.values
            if fact.integer or (fact.values and all(value.denominator == 1 for value in fact.values)):
                self.integers.add(variable)
        if signs != ANY:
            self._narrow(poly, signs)

    def _narrow(self, poly: Poly, signs: int) -> None:
        core, point, rising = core_of(self.work, poly)
        before = self.bounds.get(core, UNBOUNDED)
        bounds = before.narrowed(point, signs if rising else flipped(signs))
        if (bounds.holes or point.denominator != 1) and self.plainly_integer(core):
            bounds = sign_rules.rounded_inwards(bounds)
        self.bounds[core] = bounds
        if bounds.is_empty:
            self.impossible = True
            return
        for low, side in ((bounds.low, POS), (bounds.high, NEG)):
            if low not in (point, before.low, before.high) and isinstance(low, Rational):
                self.facts[Fact(core - low, side | NIL)] = None
        if bounds.low == bounds.high and before.low != before.high and isinstance(bounds.low, Rational):
            self._equate(core - bounds.low)

    def _equate(self, zero: Poly) -> None:
        equation = solve(Schema((), (), Fact(zero, NIL)))
        if equation is None:
            return
        self.normals = {}
        if equation.lead.kind == "sum":
            self.equations += (equation,)
            return
        pin = {equation.lead: equation.value}
        self.square_matrices = {key: m for key, m in self.square_matrices.items() if equation.lead not in m[0].free}
        self.pins |= {old: substitute(value, pin) for old, value in self.pins.items() if equation.lead in value.free}
        self.pins |= pin
        if not equation.lead.random:
            # What was known of the pinned variable is now known of its value.
            for fact in [fact for fact in self.facts if equation.lead in fact.poly.free]:
                self.learn(fact._replace(poly=self.pinned(fact.poly)))
            for schema in [s for s in self.schemas if equation.lead in s.fact.poly.free]:
                self.learn_schema(Schema(schema.variables, schema.guards, schema.fact.at(pin)))

    def learn_schema(self, schema: Schema) -> None:
        self.memory, self.normals, self.binder_signs = {}, {}, {}
        if schema.fact.signs == NIL and (equation := solve(schema)):
            self.equations += (equation,)
            if equation.lead.kind == "sum" and len(schema.variables) > 1:
                # An equation of matrices serves as a rewrite rule alone.
                return
        self.schemas += (schema,)

    def notice(self, poly: Poly) -> None:
        """Learn what the facts about whole families say of the members in `poly`."""
        if not self.schemas or ("noticed", poly) in self.memory:
            return
        seen = {base.blind for base in (*poly.free, *deep_atoms(poly))}
        schemas, self.schemas = self.schemas, ()
        try:
            for schema in schemas:
                if not seen.isdisjoint(schema.triggers):
                    indices = [*index_values(poly), *[index.poly for index in self.ranges], ONE]
                    indices += [variable.poly for variable in sorted(poly.free & self.integers)]
                    for values in schema.candidates(poly, list(dict.fromkeys(indices))):
                        self._instantiate(schema, values, schemas)
        finally:
            self.schemas = schemas + self.schemas
        self.memory["noticed", poly] = True

    def _instantiate(self, schema: Schema, values: dict[Atom, Poly], schemas: tuple[Schema, ...]) -> None:
        if schema.has_mean and any(value.random for value in values.values()):
            return
        instance = (schema, *values.values())
        if instance in self.instances or instance in self.memory:
            return
        self.memory[instance] = False
        guards = (guard.at(values) for guard in schema.guards)
        saved, self.schemas = self.schemas, tuple(other for other in schemas if other is not schema)
        try:
            met = all(self.entails(guard) for guard in guards)
        finally:
            self.schemas = saved
        if met:
            self.instances |= {instance}
            self.learn(schema.fact.at(values))

    def resolved(self, base: Atom) -> Poly:
        """The value that an equation gives to the atom, or the atom."""
        if base in self.pins:
            return self.pins[base]
        for equation in self.equations:
            if equation.lead.blind == base.blind:
                for values in equation.matches(base):
                    if all(self.entails(guard.at(values)) for guard in equation.guards):
                        return self.pinned(substitute(equation.value, values))
        return base.poly

    def lookup(self, key: tuple[object, ...], *args: Poly) -> Poly | None:
        """What an assumption that is no fact about a polynomial says: a law, an independence, a symmetry."""
        entry = atom(self.work, "call", key, args)
        value = self.resolved(entry)
        return None if value == entry.poly else value

    def pinned(self, poly: Poly) -> Poly:
        pins = sorted(poly.free & self.pins.keys()) if self.pins else ()
        return substitute(poly, {pin: self.pins[pin] for pin in pins if not pin.random})

    def values_of(self, variable: Atom) -> tuple[Rational, ...]:
        """Its finite domain, if it has one."""
        if variable.args and variable not in self.finite and any(schema.fact.values for schema in self.schemas):
            self.notice(variable.poly)
        return self.finite.get(variable, ())

    def plainly_integer(self, poly: Poly) -> bool:
        return all(
            value.denominator == 1 and all(power > 0 and self._whole(base) for base, power in monomial)
            for monomial, value in poly
        )

    def _whole(self, base: Atom) -> bool:
        return base.kind in ("index", "alt") or base.kind in IDEMPOTENT or base in self.integers

    def is_integer(self, poly: Poly) -> bool:
        if self.plainly_integer(poly):
            return True
        self.notice(poly)
        made = self
        for base in poly.atoms:
            if base.kind == "sum":
                ranges, body = opened(base)
                if self.within(ranges).is_integer(body):
                    made = made.given(Fact(base.poly, integer=True))
        return made.plainly_integer(poly) or Fact(poly, integer=True) in self.facts

    def bounded(self, poly: Poly) -> int:
        """The signs that the recorded bounds leave."""
        if not self.bounds:
            return ANY
        core, point, rising = core_of(self.work, poly)
        signs = self.bounds[core].signs(point) if core in self.bounds else ANY
        return signs if rising else flipped(signs)

    def signs(self, poly: Poly) -> int:
        """The signs that the quick rules cannot exclude."""
        if (value := poly.constant) is not None:
            return sign_of(value)
        known = self.memory.get(poly)
        if not isinstance(known, int):
            self.notice(poly)
            # The rules may come back to this question, which must not answer itself.
            self.memory[poly] = ANY
            known = self.memory[poly] = sign_rules.signs(self, poly)
        return known

    def entails(self, fact: Fact) -> bool:
        if self.impossible:
            return True
        if (fact.integer and not self.is_integer(fact.poly)) or fact.values:
            return False
        if fact.signs == ANY:
            return True
        signs = self.signs(fact.poly)
        if not signs & ~fact.signs or not signs & fact.signs:
            return not signs & ~fact.signs
        if fact not in self.memory:
            self.memory[fact] = False
            if self._follows(fact):
                self.memory[fact] = True
                self.memory[fact.poly] = signs & fact.signs
                return True
        return self.memory.get(fact) is True

    def _follows(self, goal: Fact) -> bool:
        for fact in [fact for fact in self.facts if not fact.poly.free.isdisjoint(goal.poly.free)]:
            if len(fact.poly.atoms) > 1 and any(base.args and base.kind in LEAVES for base in fact.poly.atoms):
                self.notice(fact.poly)
        # What is known of sums and means says little about an index, or about one outcome.
        atoms = goal.poly.atoms
        plain = all(base.kind in LEAVES for base in atoms) and (goal.poly.random or self.plainly_integer(goal.poly))
        reached = set(goal.poly.free)
        rest = [
            f for f in self.facts if not (plain and any(base.level or base.kind == "mean" for base in f.poly.atoms))
        ]
        facts: list[Fact] = []
        while len(facts) < MAX_FACTS and (near := [fact for fact in rest if not reached.isdisjoint(fact.poly.free)]):
            facts += near
            rest = [fact for fact in rest if reached.isdisjoint(fact.poly.free)]
            reached.update(*[fact.poly.free for fact in near])
        if self._has_a_loose_term(goal.poly, facts):
            return False
        if self.work.advice.seems_satisfiable([Fact(goal.poly, ANY ^ goal.signs), *facts[:MAX_FACTS]], self.summary):
            return False
        from symbolic_logit.kernel.algebra import smt

        return smt.follows(self, facts[:MAX_FACTS], goal)

    def _has_a_loose_term(self, poly: Poly, facts: list[Fact]) -> bool:
        """Whether a term of it is a sum that no fact speaks of, so that z3 could tell no more than the quick rules."""
        lone = [m[0][0] for m in poly.terms if len(m) == 1 == m[0][1] and m[0][0].kind == "sum"]
        known = {base for fact in facts for base in deep_atoms(fact.poly)} if lone else set()
        return any(
            base not in known and base not in deep_atoms(rest) and (not rest or sign_rules.of_atom(self, base) == ANY)
            for base in lone
            for rest in [Poly({m: c for m, c in poly if m != ((base, 1),)})]
        )

    def is_contradictory(self) -> bool:
        facts = list(self.facts)[:MAX_FACTS]
        if self.impossible or self.work.advice.seems_satisfiable(facts, self.summary):
            return self.impossible
        from symbolic_logit.kernel.algebra import smt

        return smt.is_contradictory(self, facts)

    def summary(self, base: Atom) -> Summary:
        bounds, signs = self.bounds.get(base.poly, UNBOUNDED), sign_rules.of_atom(self, base)
        return Summary(bounds, signs, self.plainly_integer(base.poly), self.finite.get(base, ()))

    def has_sign(self, poly: Poly, signs: int) -> bool:
        return self.entails(Fact(poly, signs))

    def decide(self, poly: Poly, signs: int) -> bool:
        """Whether `poly` has one of the signs. Raises Split where that depends on the point."""
        if poly.constant is None:
            quick = self.signs(poly)
            if quick & signs and quick & ~signs and not self.has_sign(poly, signs):
                if self.has_sign(poly, ANY ^ signs):
                    return False
                raise self._split(poly, signs)
            return not quick & ~signs or bool(quick & signs)
        return bool(self.signs(poly) & signs)

    def _split(self, poly: Poly, signs: int) -> Split:
        if signs in (NIL, NEG | POS):
            return Split(poly, NIL)
        if self.is_integer(poly):
            return Split((poly if signs & POS else -poly) + (1 if signs & NIL else 0), POS)
        poly = poly if monic(poly)[0] > 0 else -poly
        return Split(poly, NIL if self.has_sign(poly, NEG | NIL) else POS)

    def orientation(self, poly: Poly) -> int:
        """1 or -1, such that `poly` times it is never negative. Raises Split where that depends on the point."""
        for test in (lambda signs: not self.signs(poly) & ~signs, lambda signs: self.has_sign(poly, signs)):
            for sign, signs in ((1, POS | NIL), (-1, NEG | NIL)):
                if test(signs):
                    return sign
        raise Split(poly if monic(poly)[0] > 0 else -poly, POS)

    def is_defined(self, poly: Poly) -> bool:
        """Whether a polynomial that was made under more assumptions keeps the invariant under these."""
        return all(context.entails(need) for context, need in self._needs(poly))

    def admits(self, witness: Poly, *defined: Poly) -> bool:
        """Whether a polynomial that the search hands in keeps the invariant, given that those in `defined` do."""
        if not is_well_formed(witness, self.work) or not is_closed(witness):
            return False
        known = {base for poly in defined for base in deep_atoms(poly)}
        for base in witness.atoms:
            if base not in known:
                plain = base.kind in _ELEMENTARY and all(self.admits(arg, *defined) for arg in base.args)
                if not plain or (base.kind in _DOMAINS and not self.has_sign(base.args[0], _DOMAINS[base.kind])):
                    return False
        return all(self.has_sign(base.poly, NEG | POS) for base in _divisors(witness) - _divisors(*defined))

    def _needs(self, poly: Poly) -> Iterator[tuple[Context, Fact]]:
        for base in poly.atoms:
            if base.dummies:
                ranges, body = opened(base)
                yield from ((self, Fact(high - low + (base.kind != "max"), POS | NIL)) for low, high in ranges.values())
                yield from self.within(ranges)._needs(body)
            else:
                for arg in base.args[:1] if base.kind == "when" else base.args:
                    yield from self._needs(arg)
            if base.kind == "when":
                yield from self.given(Fact(base.args[0] - 1, NIL))._needs(base.args[1])
            elif base.kind == "inverse":
                yield self, Fact(atom(self.work, "det", "", base.args[:1]).poly, NEG | POS)
            elif base.kind in _DOMAINS:
                yield self, Fact(base.args[0], _DOMAINS[base.kind], integer=base.kind == "alt")
        for base in sorted(_divisors(poly)):
            yield self, Fact(base.poly, NEG | POS)

    def undecided(self, poly: Poly) -> Split | None:
        """A case split that would take an indicator, or a variable with few values, out of the polynomial."""
        for base in deep_atoms(poly):
            if base.kind in ("var", "random", "index") and base not in self.pins:
                if values := self.values_of(base) or sign_rules.few_integers(self, base):
                    return Split(base.poly, values=values)
            elif base.kind in ("pos", "zero"):
                signs, wanted = self.signs(base.args[0]), POS if base.kind == "pos" else NIL
                if signs & wanted and signs & ~wanted:
                    return Split(base.args[0], wanted)
        return None


def _divisors(*polys: Poly) -> set[Atom]:
    return {base for poly in polys for monomial in poly.terms for base, power in monomial if power < 0}


_DOMAINS = {"log": POS, "gamma": POS, "root": POS | NIL, "inv": NEG | POS, "alt": ANY}
_ELEMENTARY = frozenset({"var", "index", "pi", "exp", "log", "root", "inv"})
