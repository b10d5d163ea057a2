"""What the note says, and was not read, that could make a link true as its author means it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from symbolic_logit.document import Hedge, Slip
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.naming.letters import estimated, is_bold, letter_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.parser import Read
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import Grave, OfALaw, OfTheLink, parts_of
from symbolic_logit.latex.symbols import Symbols
from symbolic_logit.latex.syntax import factors_of
from symbolic_logit.notes.interpret.doubts.notations import MISREAD, other_readings
from symbolic_logit.notes.interpret.doubts.qualifiers import A_CASE, FOR_SOME_INDICES, OF_FORM, UNSAID, of_the_sentence
from symbolic_logit.notes.interpret.grounds.premises import VALUE_LASTS
from symbolic_logit.notes.interpret.setting import Setting
from symbolic_logit.notes.prose.words import Cue
from symbolic_logit.notes.scope.assumptions import MOST_LINKED
from symbolic_logit.notes.scope.knowledge import Knowledge
from symbolic_logit.notes.scope.passages import encloses
from symbolic_logit.notes.scope.relations import Kind
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.joints import densities_in
from symbolic_logit.terms.operators import is_op, literal, sides_of, unquantified, unsigned
from symbolic_logit.terms.randomness import means_in, subjects
from symbolic_logit.terms.substitute import replaced_throughout
from symbolic_logit.terms.term import ONE, SCALAR, Bind, Call, Definition, Diff, Num, Prob, Term, Var, walk

LONG_SIDE = 10
_A_KNOWN_FUNCTION = re.compile(r"\\math(?!bf\{.\}|cal\{[JLR]\})|\\text|D_")
_A_VALUE = re.compile(r"\s*(?:\\[a-z]+\{)?\s*(\\?[a-zA-Z]+)\s*=\s*-?[\d.]+[\s},.]*")
_MISREAD_ON_BOTH_SIDES = MISREAD & ~(Slip.POWER | Slip.FUNCTION | Slip.INDEX | Slip.BAR)
"""Within a chain of long formulas, a notation that is misread is misread alike on both sides."""
_OF_A_LAW = UNSAID | Slip.SYMBOL | Slip.INDEX | Slip.CONDITION


def hedges_when_insisted(knowledge: Knowledge, goal: Goal, read: Read) -> Iterator[Hedge]:
    """The few that hold even where the author has asked for every counterexample."""
    for name in sorted(goal.claim.names | goal.assumed_names) if knowledge.unread else ():
        if letter_of(name) in knowledge.unread:
            yield Hedge(f"an assumption that speaks of ${name}$ was not read")
    yield from (Hedge(doubt, needs=source) for doubt, source in _doubts(read) if isinstance(doubt, Grave))
    if len(goal.assumptions) >= MOST_LINKED and is_op(goal.claim, "="):
        yield Hedge(f"only the nearest {MOST_LINKED} of a chain of assumptions were used", Slip.OTHER)
    for part in parts_of(read.term) if knowledge.symbols.members else ():
        if isinstance(part, Var) and part.family[:2] in knowledge.symbols.members and part.indices[0].names:
            yield Hedge(f"only some members of the family ${part.name}$ have a definition", A_CASE | Slip.INDEX)
    for entry in (entry for entry in read.reading.used if entry.last):
        if any(isinstance(part, Var) and part.name == entry.definition.name for part in parts_of(read.term)):
            yield Hedge(f"only the last member of the family ${entry.definition.name}$ has a definition")
    for part in parts_of(goal.claim):
        # A letter may be any function at all, but `arcsin` means one thing, which is not known here.
        if isinstance(part, Call) and not part.definition and _A_KNOWN_FUNCTION.match(part.name):
            yield Hedge(f"nothing gives a formula for ${part.name}$", ~Slip.SIGN)


def hedges(knowledge: Knowledge, link: Link, goal: Goal, read: Read, setting: Setting) -> Iterator[Hedge]:
    yield from hedges_when_insisted(knowledge, goal, read)
    is_worked_on = setting.later and all(side.size >= LONG_SIDE for side in sides_of(goal.claim))
    is_worked_on |= setting.context.is_proved_above
    for hedge in (
        *_of_the_reading(knowledge, read, setting),
        *other_readings(goal, knowledge.text, knowledge.symbols.sizes),
    ):
        yield replace(hedge, explains=_MISREAD_ON_BOTH_SIDES) if is_worked_on and hedge.explains == MISREAD else hedge
    yield from of_the_sentence(link, goal.claim, setting)
    yield from _of_the_names(knowledge, goal, read, setting)
    yield from _of_random_names(knowledge, goal)
    if setting.later and is_op(goal.claim, "="):
        yield from _of_the_chain(knowledge, link, goal.claim, setting)


def _doubts(read: Read) -> Iterator[tuple[str, Definition | None]]:
    """Each with the definition that it comes from, if it does."""
    yield from ((doubt, None) for doubt in read.reading.doubts)
    written = {part.definition for part in walk(read.term) if isinstance(part, Call)}
    for entry in read.reading.used:
        yield from ((doubt, entry.definition if entry.definition in written else None) for doubt in entry.doubts)


def _of_the_reading(knowledge: Knowledge, read: Read, setting: Setting) -> Iterator[Hedge]:
    for doubt, source in _doubts(read):
        if isinstance(doubt, OfALaw):
            may_be_binary = any(cue.within(setting.context.nearby) for cue in (Cue.ONE_HOT, Cue.LABELS))
            explains = _OF_A_LAW | Slip.POWER if may_be_binary else _OF_A_LAW
            yield Hedge(doubt, explains | Slip.ORDER if _averages_a_density(read.term) else explains, needs=source)
        elif isinstance(doubt, OfTheLink):
            yield Hedge(doubt, ~Slip.SIGN, needs=source)
        elif not isinstance(doubt, Grave) and not (
            doubt.startswith(r"$\sigma$ is given") and knowledge.text.says(Cue.SIGMOID)
        ):
            yield Hedge(doubt, MISREAD, needs=source)
    for definition in (entry.definition for entry in read.reading.used):
        idle = [param for param in definition.params if param not in parts_of(definition.body)]
        if idle and letter_of(idle[0].name) in map(letter_of, definition.body.names):
            yield Hedge(
                f"the formula for ${definition.name}$ spells its argument ${to_latex(idle[0])}$ otherwise", MISREAD
            )
    for name in sorted(read.unopened):
        text = f"${name}$ was read without its formula"
        yield from (Hedge(text, UNSAID), Hedge(text, MISREAD, about=name))
    if read.is_loose and not read.unopened:
        yield Hedge("it does not fit the shapes that its symbols have had", MISREAD)


def _averages_a_density(claim: Term) -> bool:
    """As `E[q(x) / p(x)]` does, which may be a mean under either."""
    return any(mean.op == "expectation" and densities_in(mean.body) for mean in means_in(claim))


def _of_the_chain(knowledge: Knowledge, link: Link, claim: Term, setting: Setting) -> Iterator[Hedge]:
    left, right = sides_of(claim)
    values = knowledge.symbols.values
    named = [
        isinstance(side, Call) and not side.children and (side.name, 0) in values and side.definition
        for side in (left, right)
    ]
    if named[0] and len(setting.chain) == 1 and len(factors_of(link.first.node)) == 1 and link.first.node.kind != "sum":
        yield Hedge(f"${to_latex(left)}$ may be given a new meaning")
    if literal(left) is not None and right.names:
        yield Hedge("it may be an equation to solve")
    if named[1] and not claim.names and unsigned(named[1].body).size == unsigned(left).size == 1:
        yield Hedge(f"it may be the value of ${to_latex(right)}$ in another case")
    for first in knowledge.relations.about(changed := left.names ^ right.names):
        head = first.read.term.children[0]
        if first.kind is Kind.EQUATION and first.steps == setting.chain[:1] and is_op(head, "mul"):
            for name in sorted(changed & head.names):
                yield Hedge("it may rest on the first link of its chain", A_CASE, about=name)


def _may_be_short(call: Call) -> bool:
    """It lacks its arguments, or may be an entry of a function that is written in another font."""
    return looks(call, "implicit") or (not call.definition and any(literal(at) is not None for at in call.indices))


def _of_the_names(knowledge: Knowledge, goal: Goal, read: Read, setting: Setting) -> Iterator[Hedge]:
    claim = goal.claim
    names = claim.names | {entry.definition.name for entry in read.reading.used}
    for name in sorted(names & knowledge.vague):
        yield Hedge(f"${name}$ may have a meaning that was not read", MISREAD, about=name)
    for name in sorted(name for name in claim.names if knowledge.ties.get(name) in claim.names - {name}):
        yield Hedge(f"it may rest on ${name} = {knowledge.ties[name]}$ from another passage", Slip.SYMBOL, about=name)
    if counted := _counted_above(claim, knowledge.symbols):
        yield Hedge(f"the number above ${counted}$ may be a label, and no power; brackets round it would settle it")
    may_be_set = not setting.later and literal(sides_of(claim)[1]) is not None
    if may_be_set and (unknown := _solved_for(knowledge, read)):
        yield Hedge(f"it may be another equation to solve for ${unknown}$", ~Slip.SIGN)
    if may_be_set and (unknown := _with_an_old_value(knowledge, read)):
        yield Hedge(f"${unknown}$ had its value in an earlier calculation, and may be unknown here")
    sought, named = sides_of(claim)
    if (
        not setting.later
        and setting.last
        and literal(sought) is not None
        and (unknown := _given_a_value_next(read, setting))
    ):
        yield Hedge(f"it may be an equation to solve for ${unknown}$, which is given a value next", ~Slip.SIGN)
    if not setting.later and is_op(sought, "matrix") and not named.names and _are_names(sought):
        yield Hedge("it may be one of several solutions")
    if not setting.later and looks(sought, "opaque") and to_latex(sought).startswith((r"\min", r"\max")):
        yield Hedge("it may set another objective, and be no claim")
    if not setting.later and setting.last and isinstance(named, Call) and named.definition and not named.args:
        yield Hedge(f"it may be a new definition of ${named.name}$", UNSAID | Slip.FACTOR | Slip.TERM | Slip.OTHER)
    if not (setting.later or setting.derives or setting.leads_on) and _has_had_a_formula(knowledge, sought):
        yield Hedge(f"it may be another choice of ${to_latex(sought)}$", UNSAID | OF_FORM)
    if not setting.later and setting.last and len(claim.names) == 1 and _differ_in_numbers(sought, named):
        yield Hedge("it may ask where two formulas of one form meet")
    if not setting.later and _recurs_after_an_alias(claim):
        yield Hedge(f"it may be a new rule for ${to_latex(sought)}$", ~Slip.SIGN)
    if not setting.later and _has_had_a_value(knowledge, claim):
        yield Hedge(f"it may be the value of ${to_latex(claim.children[0])}$ in another case")
    is_random = any(isinstance(part, Prob) for part in parts_of(claim))
    unused = (knowledge.unread_laws if is_random else {}) | knowledge.special
    for name in sorted(names & unused.keys()):
        explains = A_CASE | Slip.ORDER | OF_FORM
        is_worked_out = name in knowledge.unread_laws and is_random and not means_in(named)
        text = f"the note says of ${name}$ “{unused[name]}”, which was not used"
        yield Hedge(text, ~Slip.SIGN) if is_worked_out else Hedge(text, explains, about=name)
    for name in sorted(names & knowledge.unread_laws.keys() - unused.keys()):
        yield Hedge(f"${name}$ may take only a few values", Slip.OTHER | OF_FORM, about=name)
    for call in (part for part in walk(claim) if isinstance(part, Call) and _may_be_short(part)):
        namesakes = [one.use for one in knowledge.defined if letter_of(one.use.name) == letter_of(call.name)]
        namesakes = [use for use in namesakes if looks(call, "implicit") or is_bold(use.name) != is_bold(call.name)]
        if namesakes and (namesakes[-1].name, len(namesakes[-1].indices)) != (call.name, len(call.indices)):
            yield Hedge(f"${call.name}$ may be short for ${to_latex(namesakes[-1])}$")
    for member in (one.use for one in knowledge.defined if one.formula >= knowledge.formula - 1):
        is_apart = member.definition is not None and Var(member.name) in walk(member.definition.body)
        is_apart |= looks(member, "unindexed")
        if member.indices and not is_apart and any(part == Var(member.name) for part in parts_of(claim)):
            yield Hedge(f"${member.name}$ may stand for ${to_latex(member)}$, which has just been set", A_CASE)
    for name in sorted(claim.names):
        if name.endswith("^{*}") or name.startswith((r"\bar", r"\hat")):
            explains = UNSAID if name in named.names else UNSAID | Slip.NUMBER
            yield Hedge(f"${name}$ may be an optimum, a mean or an estimate", explains, about=name)
        elif r"\perp" in name:
            yield Hedge(f"${name}$ may be orthogonal to the rest", UNSAID | Slip.TERM | Slip.OTHER)
    for use in (one.use for one in knowledge.defined if one.formula >= knowledge.formula - 1):
        value = use.definition.body if use.definition else use
        if isinstance(value, Var) and value.name in claim.names and (unknown := estimated(use.name)):
            yield Hedge(f"${value.name}$ may stand for ${unknown}$, which it estimates", Slip.SYMBOL, about=value.name)
    if far := next((entry for entry in read.reading.used if not knowledge.is_near(entry)), None):
        is_again = any(isinstance(part, Diff) for part in walk(claim)) and far.definition.body.size > 1
        is_named = getattr(claim.children[0], "definition", None) is far.definition and not setting.later
        is_stated = not setting.later and not setting.derives
        explains = A_CASE | Slip.NUMBER | (OF_FORM if is_again or is_named or is_stated else Slip.OTHER)
        explains |= Slip.SIGN if is_named and not setting.derives else Slip.OTHER  # An objective is often negated.
        explains = A_CASE if isinstance(claim.children[0], Diff) and knowledge.is_recent(far) else explains
        text = f"${far.definition.name}$ is defined in another passage, and may mean something else here"
        yield Hedge(text, explains, needs=None if is_named else far.definition)
        yield Hedge(text, UNSAID | Slip.FACTOR | Slip.SYMBOL)
    elif isinstance(claim.children[0], Diff) and read.reading.used and setting.context.says(Cue.ANOTHER):
        earlier = [relation.read.term.children[0] for relation in knowledge.relations.about(names)]
        if claim.children[0] in earlier:
            yield Hedge("this derivative has had a formula already, so it may be that of another function", MISREAD)
    variables = [part for part in parts_of(sides_of(claim)[0]) if isinstance(part, Var) and part.shape == SCALAR]
    free = {index.name for var in variables for index in var.indices if isinstance(index, Var)} & claim.names
    if len(free - goal.assumed_names) > 1 and Cue.CASES.within(setting.context.nearby):
        yield FOR_SOME_INDICES


def _are_names(table: Term) -> bool:
    return all(isinstance(part, Var) for part in walk(table) if part.names and not is_op(part, "matrix", "row"))


def _of_random_names(knowledge: Knowledge, goal: Goal) -> Iterator[Hedge]:
    symbols, averaged = knowledge.symbols, {name for mean in means_in(goal.claim) for name in mean.names}
    stated = {name for fact in map(unquantified, goal.assumptions) for name in subjects(fact)} | symbols.random
    for name in (name for mean in means_in(goal.claim) for name in _taken_for_constants(mean, stated)[:1]):
        yield Hedge(f"${name}$ was taken for a constant under a mean, and may be random", ~Slip.SIGN)
    for name in sorted(name for name in averaged & stated if name.islower() and name.upper() in averaged & stated):
        yield Hedge(f"${name}$ and ${name.upper()}$ may be one random variable", ~Slip.SIGN)
    left, right = sides_of(goal.claim)
    if isinstance(left, Prob) and not means_in(right) and _tests_two_members(left, right):
        yield Hedge("it may be what the model assumes of two members", ~Slip.SIGN)
    sums = [part for mean in means_in(goal.claim) for part in walk(mean) if isinstance(part, Bind) and part.op == "sum"]
    for total in (total for total in sums if isinstance(total.body, Var) and not total.body.indices):
        if total.body.names <= stated:
            yield Hedge(f"each term of ${to_latex(total)}$ may be another draw", ~Slip.SIGN)
    for name in sorted(averaged & (symbols.random | {*"XYZ"})):
        if (
            (name, 0) in symbols.guessed
            and len(set(shape := symbols.shapes.get((name, 0), SCALAR))) == 1
            and shape != SCALAR
        ):
            yield Hedge(f"${name}$ may be a number, and no matrix", MISREAD)
        laws = [fact for fact in knowledge.facts.about(name) if is_op(unquantified(fact.term), "distributed")]
        regions = [fact.source.region for fact in laws if fact.source and not fact.firm]
        if regions and not any(encloses(region, knowledge.passages.region) for region in regions):
            text = f"the law of ${name}$ was stated in another passage, and may be another here"
            yield Hedge(text, A_CASE | Slip.NUMBER | OF_FORM)


def _tests_two_members(mean: Prob, value: Term) -> bool:
    """As `E[w_j w_k] = Q δ_jk` does, which says that they are uncorrelated."""
    places = {index for var in walk(mean) if isinstance(var, Var) for index in var.indices}
    pairs = [part.indices for part in walk(value) if isinstance(part, Call) and part.name == r"\delta"]
    pairs += [part.children for part in walk(value) if is_op(part, "=")]
    return any(len(pair) == 2 and places.issuperset(pair) for pair in pairs)


def _taken_for_constants(mean: Prob, random: set[str]) -> list[str]:
    """An estimate under a mean, or a process `W(t)` where nothing else under it is random."""
    if mean.op == "probability":
        return []
    calls = [part for part in walk(mean.body) if isinstance(part, Call) and not part.definition and part.args]
    processes = [call.name for call in calls if random.isdisjoint(mean.names)]
    return [*sorted(name for name in mean.body.names - random if name.startswith(r"\hat")), *processes]


def _counted_above(claim: Term, symbols: Symbols) -> str:
    """A name that has a 0 or a 1 above it, as an iterate or a layer does. Or two numbers, if it has had those."""
    raised = {part.children for part in walk(claim) if is_op(part, "pow") and _may_count(part.children[1], symbols)}
    named = [(base.name, literal(power)) for base, power in raised if isinstance(base, Var | Call)]
    if any(is_op(base, "add") and literal(power) in (0, 1) for base, power in raised):
        return ""  # Above a sum it is a power.
    counts = Counter(name for name, _ in named if letter_of(name) in symbols.counted_above)
    counts.update(
        var.name for var in walk(claim) if isinstance(var, Var) and var.name in counts and looks(var, "upper")
    )
    return min((name for name, power in named if counts[name] > 1 or (counts[name] and power in (0, 1))), default="")


def _may_count(power: Term, symbols: Symbols) -> bool:
    """A number, or the `k + 1` of a sum over k."""
    return literal(power) is not None or (bool(power.names) and power.names <= symbols.index_letters)


def _differ_in_numbers(left: Term, right: Term) -> bool:
    """And in nothing else."""
    ones: dict[Term, Term] = {part: ONE for side in (left, right) for part in walk(side) if isinstance(part, Num)}
    return is_op(left, "add") and replaced_throughout(left, ones) == replaced_throughout(right, ones)


def _has_had_a_formula(knowledge: Knowledge, left: Term) -> bool:
    """Such as `L(y, f(x))`, which is no definition, since f(x) is no variable."""
    is_unnamed = isinstance(left, Call) and not left.definition and any(isinstance(arg, Call) for arg in left.args)
    return is_unnamed and any(one.read.term.children[0] == left for one in knowledge.relations.about(left.names))


def _recurs_after_an_alias(claim: Term) -> bool:
    """A recurrence is no property of a family that was only another name for one, as in `m_t = g_t`."""
    left, right = sides_of(claim)
    own = left.definition if isinstance(left, Call) and left.indices else None
    is_an_alias = own is not None and isinstance(own.body, Var | Call) and not looks(own.body, "opaque")
    return is_an_alias and any(isinstance(part, Call) and part.definition is own for part in walk(right))


def _has_had_a_value(knowledge: Knowledge, claim: Term) -> bool:
    """Whether it puts numbers into the formula for a name or a probability, as an earlier equation has done."""
    left, right = sides_of(claim)
    is_a_name = (isinstance(left, Call) and not left.args) or (isinstance(left, Prob) and not right.binders)
    is_a_name |= isinstance(left, Var) and right.size > 3
    if not is_op(claim, "=") or right.names or not left.names or not is_a_name:
        return False
    names = [left.name] if isinstance(left, Call) else left.names
    earlier = (sides_of(relation.read.term) for relation in knowledge.relations.about(names))
    return any(one == left and not other.names for one, other in earlier)


def _with_an_old_value(knowledge: Knowledge, read: Read) -> str:
    since = knowledge.sentence - VALUE_LASTS
    old = [entry.definition for entry in read.reading.used if entry.origin and entry.origin.sentence < since]
    return next((one.name for one in old if not one.body.names and not one.params), "")


def _given_a_value_next(read: Read, setting: Setting) -> str:
    """A name of the link that the next formula sets to a number."""
    names = read.term.names.union(entry.definition.name for entry in read.reading.used)
    following = _A_VALUE.fullmatch(setting.context.neighbours[1])
    return following[1] if following and following[1] in names else ""


def _solved_for(knowledge: Knowledge, read: Read) -> str:
    """The argument of a function that has since been given a value as a result, and is used here with that value."""
    results = (entry.definition for entry in read.reading.used if entry.origin and entry.origin.claims)
    arguments = {arg.name for one in knowledge.defined for arg in one.use.args if isinstance(arg, Var)}
    return next((found.name for found in results if not found.params and found.name in arguments), "")
