"""Which chains of a formula are statements, and which only qualify one."""

from dataclasses import replace

from symbolic_logit.latex.chains import Chain, Side
from symbolic_logit.latex.grammar import is_otherwise
from symbolic_logit.latex.grammar.bound import ORDERS
from symbolic_logit.latex.links import Link
from symbolic_logit.latex.syntax import Node, core_of, factors_of, items_of, mentions, nodes, scripts_of
from symbolic_logit.notes.interpret.purpose.roles import as_membership
from symbolic_logit.notes.interpret.setting import Mode
from symbolic_logit.notes.prose.words import Cue

_BOUNDS = (*ORDERS, r"\ne")


def is_naming(lead: str) -> bool:
    return bool(lead and Cue.NAMING.pattern("{}(?![a-z])").match(lead))


def _is_restricting(lead: str) -> bool:
    return lead.startswith(r"\forall") or bool(lead and Cue.RESTRICTING.pattern("{}(?![a-z])").match(lead))


def grouped(chains: list[Chain], mode: Mode) -> list[list[Chain]]:
    """Each statement, and then the chains that qualify it."""
    groups: list[list[Chain]] = []
    cases = {id(case) for place, main in enumerate(chains) for case in _cases_of(main, chains[place + 1 :])}
    for chain in chains:
        qualifies = bool(_is_restricting(chain.lead) or is_naming(chain.lead) or is_last_case(chain))
        qualifies |= id(chain) in cases
        if groups and chain.lead in ("", "and") and is_bound(chain):
            is_assumed = len(groups[-1]) == 1 and (mode == Mode.DIRECTIVE or is_bound(groups[-1][0]))
            if is_assumed and _is_about_its_places(chain, groups[-1][0]):
                groups.insert(-1, [chain])  # It holds of the letter from here on too.
                groups[-1] += [chain] * (mode == Mode.DIRECTIVE)
                continue
            qualifies = len(groups[-1]) > 1 or (mode != Mode.DIRECTIVE and not is_bound(groups[-1][0]))
        elif groups and chain.lead == "and" and is_naming(groups[-1][-1].lead):
            chain, qualifies = replace(chain, lead="where"), True
        if qualifies and groups and groups[-1][0].signs:
            groups[-1].append(chain)
        else:
            groups.append([chain])
    return [case for group in groups for case in _by_case(group)]


def _cases_of(main: Chain, following: list[Chain]) -> list[Chain]:
    """A comparison beside each of its rows, however long, is the case for which that row holds."""
    beside = following[: len(main.signs)]
    compare = all(not chain.lead and {sign.relation for sign in chain.signs} <= {*_BOUNDS} for chain in beside)
    is_equation = all(sign.relation == "=" for sign in main.signs)
    return beside if compare and is_equation and len(_by_case([main, *beside])) > 1 else []


def _is_about_its_places(bound: Chain, main: Chain) -> bool:
    """As in `x_i = 0, i = 2, …, n` and `f(x) = x, x ≥ 0`."""
    if not main.signs:
        return False
    scripts = [scripts_of(part) for side in main.sides for part in nodes(side.node)]
    places = [below for _, below, _ in scripts] + [above for _, _, above in scripts if above.kind == "group"]
    factors = factors_of(main.sides[0].node)
    is_applied = len(factors) == 2 and factors[1].is_a("group", "( )")
    if is_applied and core_of(factors[0]).kind == "name" and main.signs[0].relation in ("=", ":="):
        places += [item for item in items_of(core_of(factors[1]).parts[0]) if item.kind == "name"]
    subject = bound.sides[len(bound.sides) == 3].node
    return subject.kind == "name" and any(mentions(place, subject.text) for place in places)


def is_last_case(chain: Chain) -> bool:
    return is_otherwise('"' + chain.lead) and not chain.signs and not chain.sides[0].text


def _by_case(group: list[Chain]) -> list[list[Chain]]:
    """`f = a, x < 0 \\\\ = b, x ≥ 0` gives f in two cases, and does not say that a = b."""
    main, *conditions = group
    if not 1 < len(main.signs) == len(conditions):
        return [group]
    stated = conditions[:-1] if is_last_case(conditions[-1]) else conditions
    if not all(chain.signs and not is_naming(chain.lead) for chain in stated):
        return [group]
    alternate = all(chain.signs[0].offset < sign.offset for chain, sign in zip(stated, main.signs[1:], strict=False))
    names = [
        {part.text for side in chain.sides for part in nodes(side.node) if part.kind == "name"} for chain in stated
    ]
    differ = len({(chain.sides, tuple(sign.relation for sign in chain.signs)) for chain in stated}) == len(stated)
    if not alternate or not differ or not set.intersection(*names):
        return [group]
    rows = zip(main.sides[1:], main.signs, conditions, strict=True)
    return [[Chain((main.sides[0], side), (sign,), main.lead), condition] for side, sign, condition in rows]


def sets_values(chain: Chain) -> bool:
    """Like `b_1 = b_2 = 1`."""
    *names, value = [side.node for side in chain.sides]
    is_number = all(part.kind != "name" for part in nodes(value))
    return len(names) > 1 and is_number and all(core_of(name).kind == "name" for name in names)


def is_listed_after(before: Chain, chain: Chain, formula: str) -> bool:
    """Whether only a comma and a break part two formulas for one name."""
    between = formula[before.sides[-1].span[1] : chain.sides[0].span[0]]
    is_the_same = before.sides[0].node == chain.sides[0].node and chain.sides[0].node.kind == "name"
    return is_the_same and not chain.lead and len(before.signs) == 1 and between.lstrip().startswith(",")


def links_of(chain: Chain, first: Side) -> list[Link]:
    return [Link(chain.sides[place], sign, chain.sides[place + 1], first) for place, sign in enumerate(chain.signs)]


def is_bound(chain: Chain) -> bool:
    """Like `x > 0`, `0 < p < 1`, `y ∈ {0, 1}` or `i = 1, …, n`."""
    relations = [sign.relation for sign in chain.signs]
    if relations == ["="]:
        return as_membership(links_of(chain, chain.sides[0])[0]).sign.relation != "="
    if relations == [r"\in"]:
        return _is_simple(chain.sides[0])
    return bool(relations) and all(relation in _BOUNDS for relation in relations) and all(map(_is_simple, chain.sides))


def _is_simple(side: Side) -> bool:
    base, _, above = scripts_of(side.node.parts[0] if side.node.kind == "neg" else side.node)
    return base.kind in ("name", "number", "list") and above.kind in ("empty", "group")


def in_several_cases(groups: list[list[Chain]]) -> list[Node]:
    """The left sides to which the rows of a display give rival values or signs, as `a = 0 ⇒ …` and `a = C ⇒ …` do."""
    by_left: dict[Node, list[list[Chain]]] = {}
    for group in groups:
        if len(group[0].signs) == 1:
            by_left.setdefault(group[0].sides[0].node, []).append(group)
    repeated = {left: rows for left, rows in by_left.items() if len({row[0].sides[1].node for row in rows}) > 1}
    opposed = [left for left, rows in by_left.items() if _are_opposed([row[0] for row in rows])]
    has_cases = bool(opposed) or any(map(_are_rivals, repeated.values()))
    return [*opposed, *repeated] if has_cases else []


def _are_opposed(rows: list[Chain]) -> bool:
    signs = {(row.signs[0].relation, row.sides[1].node) for row in rows}
    opposites = {">": ("<", r"\le"), "<": (r"\ge",)}
    return any((other, right) in signs for sign, right in signs for other in opposites.get(sign, ()))


def _are_rivals(rows: list[list[Chain]]) -> bool:
    if any(row[0].signs[0].relation != "=" for row in rows):
        return False
    values = [row[0].sides[1] for row in rows]
    # A name and then a number may be a substitution.
    are_values = all(map(_is_simple, values)) and not any(part.kind == "name" for part in nodes(values[0].node))
    return are_values or any(map(is_last_case, rows[-1]))
