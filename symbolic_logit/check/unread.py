"""What in a claim could mean more than was read, once its premises have been used."""

from collections import Counter

from symbolic_logit.check.repair.evidence import is_big_enough, is_parallel
from symbolic_logit.check.routes.changes import is_analytic, is_unnamed, one_sided, symbols_of
from symbolic_logit.check.routes.route import Route, as_fact
from symbolic_logit.check.routes.search import Attempt
from symbolic_logit.document import Hedge, Slip, Step, Use, Verdict
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.reading import parts_of, shape_or_scalar
from symbolic_logit.terms.goal import Goal
from symbolic_logit.terms.matching import Equation
from symbolic_logit.terms.operators import is_op, sides_of, unquantified
from symbolic_logit.terms.randomness import is_a_moment, means_in
from symbolic_logit.terms.term import SCALAR, ZERO, Bind, Call, Prob, Term, Var, walk

_OF_A_MODEL = Slip.OTHER | Slip.SYMBOL | Slip.CONDITION | Slip.ORDER | Slip.INDEX


def hedges_along(step: Step, attempt: Attempt, first: bool) -> list[Hedge]:
    """Those of the step that bear on this route, and those of the route itself. `first` is the closest one."""
    route, goal = attempt.route, attempt.goal
    is_next_row = is_the_next_row(step, route)
    is_all_read = step.is_insisted or is_next_row or _is_given_by_a_law(goal)
    hedges = (_opaque_parts if is_all_read else _unread_parts)(goal.claim)
    used = {
        None,
        *[part.definition for part in walk(route.goal.claim) if isinstance(part, Call)],
        *parts_of(goal.claim),
    }
    hedges += [hedge for hedge in step.hedges if hedge.needs in used and not (hedge.unless_derived and route.premises)]
    if not step.is_insisted and not is_next_row and (route.premises or not first):
        hedges.append(Hedge("it does not follow from the equations before it, as they were read", Slip.OTHER))
    if not step.is_insisted and not route.premises and _has_a_model(step, route):
        hedges.append(Hedge("it may rest on the way the joint probability factorises", _OF_A_MODEL))
    if not step.is_insisted and any(is_parallel(route.goal.claim, as_fact(one.relation)) for one in route.premises):
        hedges.append(Hedge("it may be a further equation of the same form"))
    if not step.is_insisted and is_parallel(*sides_of(route.goal.claim)):
        hedges.append(
            Hedge(
                "its sides differ in one symbol throughout, which may be a symmetry",
                Slip.OTHER | Slip.INDEX | Slip.SYMBOL,
            )
        )
    if not step.is_insisted and not route.premises and (name := _only_replaced(*sides_of(route.goal.claim))):
        hedges.append(Hedge(f"${to_latex(name)}$ may have been given a value"))
    if not step.is_insisted and _has_other_parameters(route.goal):
        hedges.append(Hedge("it may be about the law in general, and not the one with numbers that was stated last"))
    if not step.is_insisted and (multiplier := _eliminated_by_a_total(route)):
        hedges.append(Hedge(f"${multiplier}$ may have been found from the constraint", Slip.OTHER | Slip.SYMBOL))
    if square := next((name for name in sorted(goal.claim.names) if _has_its_square_apart(name, goal)), ""):
        hedges.append(Hedge(f"${square}$ and its square were read as two unrelated names"))
    if hedges and not is_big_enough(goal.claim):
        hedges.append(Hedge(hedges[0].text))
    return hedges


def _only_replaced(left: Term, right: Term) -> Term | None:
    """The name that a link replaces by a constant in one place, if it does nothing else."""
    old, new = left, right
    while old.children and type(old) is type(new) and len(old.children) == len(new.children):
        changes = [pair for pair in zip(old.children, new.children, strict=True) if pair[0] != pair[1]]
        if len(changes) != 1 or old.with_children(new.children) != new:
            break
        [(old, new)] = changes
    is_constant = is_op(new, "identity") or not (new.names or isinstance(new, Call))
    return old if isinstance(old, Var) and old is not left and is_constant and old.name not in right.names else None


def _eliminated_by_a_total(route: Route) -> str:
    """A name that a row has and its result lacks, where the result is for the members of a sum that is fixed."""
    member = route.goal.claim.children[0]
    totals = [fact.children[0] for fact in route.goal.assumptions if is_op(fact, "=")]
    if not isinstance(member, Var) or not any(is_op(total, "sum") and member.name in total.names for total in totals):
        return ""
    rows = [as_fact(premise.relation) for premise in route.premises if premise.use is Use.ROW]
    return min((name for row in rows for name in row.names - route.goal.claim.names), default="")


def _opaque_parts(claim: Term) -> list[Hedge]:
    """Such a part stands for something that was not read, so it may not take every value."""
    parts = [part for part in symbols_of(claim).values() if looks(part, "opaque")]
    return [Hedge(f"nothing gives a formula for ${to_latex(part)}$", Slip.OTHER) for part in parts[:1]]


def _is_given_by_a_law(goal: Goal) -> bool:
    """Whether it equates a moment of one variable, whose law is stated, to a formula in that law's parameters."""
    right = sides_of(goal.claim)[1]
    laws = [law for law in _laws_of_its_moment(goal) if right.names <= law.names]
    # A number may be asked of the parameters.
    return is_op(goal.claim, "=") and any(right.names or not law.names for law in laws)


def _has_other_parameters(goal: Goal) -> bool:
    """Whether it gives a moment in letters, of a variable whose stated law has none."""
    left, right = sides_of(goal.claim)
    return bool(right.names - left.names) and any(not law.names for law in _laws_of_its_moment(goal))


def _laws_of_its_moment(goal: Goal) -> list[Term]:
    """Those stated for the variable, where the claim sets a moment of it against a formula without one."""
    left, right = sides_of(goal.claim)
    if not is_a_moment(left) or means_in(right):
        return []
    stated = [fact.children for fact in goal.assumptions if is_op(fact, "distributed")]
    return [law for subject, law in stated if left.names == subject.names]


def _unread_parts(claim: Term) -> list[Hedge]:
    hedges = _opaque_parts(claim)
    (lost, gained), left = one_sided(claim), sides_of(claim)[0]
    if gained and (head := next((part for part in lost if is_unnamed(part) or part == left), None)):
        hedges.append(Hedge(f"no formula for ${to_latex(head)}$ was found before it", Slip.OTHER))
    elif gained:
        text = f"${to_latex(gained[0])}$ is new on the right, and no earlier equation was found that brings it in"
        hedges.append(Hedge(text, Slip.OTHER))
    if chance := next((part for part in parts_of(claim) if isinstance(part, Prob)), None):
        text = f"it may rest on independence, or on a model for ${to_latex(chance)}$"
        hedges.append(Hedge(text, Slip.OTHER | Slip.CONDITION))
    if unnamed := next(filter(is_unnamed, symbols_of(claim).values()), None):
        hedges.append(Hedge(f"nothing gives a formula for ${to_latex(unnamed)}$", Slip.OTHER))
    lost = [part for part in lost if not (isinstance(left, Call) and part in left.args) and not looks(part, "constant")]
    if lost and not any(map(is_analytic, parts_of(left))):
        why = "may have been given a value" if is_op(claim, "=") else "may have a bound that was not read"
        hedges.append(Hedge(f"${to_latex(lost[0])}$ {why}", Slip.OTHER | Slip.TERM))
    chosen = [part for part in lost if isinstance(part, Var) and list(walk(left)).count(part) > 1]
    if chosen and is_op(claim, "<=", ">=") and sides_of(claim)[1].names:
        hedges.append(Hedge(f"${to_latex(chosen[0])}$ may have been chosen to give the best bound", Slip.RELATION))
    if not lost and not gained and (label := _one_sided_index(claim)):
        hedges.append(Hedge(f"${label}$ may be a label, and no index", Slip.OTHER))
    if not is_op(claim, "="):
        hedges.append(Hedge("it may hold only for the values that the author has in mind", Slip.OTHER))
    if hedges and not is_big_enough(claim):
        hedges.append(Hedge(hedges[0].text))
    return hedges


def _one_sided_index(claim: Term) -> str:
    """A free index that one side lacks, as the d of `n_d = Σ n_i` is."""
    left, right = sides_of(claim)
    indices = (index for part in walk(claim) if isinstance(part, Var) for index in part.indices)
    letters = {index.name for index in indices if isinstance(index, Var)} - {"i", "j", "k"}
    letters -= {binder.var.name for binder in claim.binders if isinstance(binder, Bind)}
    return min(letters & (left.names ^ right.names), default="")


def _has_a_model(step: Step, route: Route) -> bool:
    """Whether the link is about probabilities, and an earlier equation factorises a joint one."""
    models = [premise.relation.claim.children for premise in step.premises if isinstance(premise.relation, Equation)]
    return any(isinstance(part, Prob) for part in walk(route.goal.claim)) and any(
        isinstance(joint, Prob) and is_op(product, "mul") and all(isinstance(one, Prob) for one in product.children)
        for joint, product in models
    )


def _has_its_square_apart(name: str, goal: Goal) -> bool:
    return f"{name}^{{2}}" in goal.claim.names


def is_the_next_row(step: Step, route: Route) -> bool:
    """Whether it is said to follow from a row that has just the same symbols, so that nothing else can come into it."""
    if step.otherwise is not Verdict.UNKNOWN or len(route.premises) != 1 or route.premises[0].use is Use.GIVEN:
        return False
    claims = [route.goal.claim, as_fact(route.premises[0].relation)]
    if ZERO in claims[0].children and ZERO not in claims[1].children:
        return False  # It may be the derivative of that row, set to zero.
    new, old = (symbols_of(claim) for claim in claims)
    is_algebra = not any(is_analytic(part) or is_unnamed(part) for claim in claims for part in parts_of(claim))
    is_kept = all(key in new or _only_scales(symbol, claims[1]) for key, symbol in old.items())
    is_algebra &= len({_is_of_numbers(unquantified(claim)) for claim in claims}) == 1
    return is_algebra and is_kept and new.keys() <= old.keys() and len(new) > 1


def _is_of_numbers(claim: Term) -> bool:
    """An equation of vectors says more than one of numbers."""
    return all(shape_or_scalar(side) == SCALAR for side in sides_of(claim))


def _only_scales(symbol: Term, row: Term) -> bool:
    """As σ does in `Σ (xᵢ − μ) / σ² = 0`, so that no value of it can change the solutions."""
    if is_op(row, "=") and ZERO in row.children:
        return all(_only_scales(symbol, side) for side in row.children)
    if isinstance(row, Bind):
        return row.op == "sum" and row.var.name not in symbol.names and _only_scales(symbol, row.body)
    if is_op(row, "mul", "div", "neg") or (is_op(row, "pow") and not row.children[1].names):
        return all(_only_scales(symbol, part) for part in row.children)
    return row == symbol or getattr(symbol, "name", "") not in row.names


def from_nowhere(goal: Goal) -> list[Term]:
    """The symbols that stand once on the right, so that they cannot cancel, and that nothing ties to the left."""
    uses = Counter(part.name for part in walk(sides_of(goal.claim)[1]) if isinstance(part, Var | Call))
    tied = frozenset().union(*[fact.names for fact in goal.assumptions if len(fact.names) > 1])
    calls = [part for part in walk(sides_of(goal.claim)[1]) if isinstance(part, Call)]
    tied = tied.union(*[call.definition.names for call in calls if call.definition])
    gained = [part for part in one_sided(goal.claim)[1] if isinstance(part, Var | Call)]
    return [part for part in gained if uses[part.name] <= 1 and part.name not in tied]


def cannot_stay(goal: Goal) -> set[Term]:
    """The parts on the right of an equation that nothing in it can cancel or account for."""
    left, right = sides_of(goal.claim)
    tied = left.names.union(*[mean.names for mean in means_in(goal.claim)])
    names = {part for part in from_nowhere(goal) if isinstance(part, Var) and not is_unnamed(part)}
    bodies = [part.definition.body for part in walk(right) if isinstance(part, Call) and part.definition]
    theirs = {part.name for whole in (left, *bodies) for part in parts_of(whole) if isinstance(part, Call)}
    calls = Counter(part for part in walk(right) if isinstance(part, Call) and part.args and not part.definition)
    single = {call for call, count in calls.items() if count == 1 and call.name not in theirs}
    return {*[var for var in names if var.name not in tied], *single} if is_op(goal.claim, "=") else set()
