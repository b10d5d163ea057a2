"""Syntax to terms: numbers, products, powers, brackets and matrices."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import compress, pairwise

from symbolic_logit.latex import functions, propositions
from symbolic_logit.latex.arguments import arguments, collection
from symbolic_logit.latex.calculus import derivatives, points, remainders, slopes
from symbolic_logit.latex.chance import moments, probability
from symbolic_logit.latex.grammar import MAX_NESTING
from symbolic_logit.latex.grammar.dots import fill_sum
from symbolic_logit.latex.grammar.writing import written
from symbolic_logit.latex.matrices import norms
from symbolic_logit.latex.matrices.dotted_tables import is_column
from symbolic_logit.latex.matrices.tables import cases, listed, matrix, matrix_power
from symbolic_logit.latex.naming import names
from symbolic_logit.latex.naming.letters import is_capital, letter_of
from symbolic_logit.latex.naming.scripts import Symbol, symbol_of
from symbolic_logit.latex.naming.spelling import looks
from symbolic_logit.latex.naming.standard import word_of
from symbolic_logit.latex.neighbours import (
    has_a_name,
    is_a_row_number,
    is_taken_at_zero,
    may_be_applied_twice,
    picks_an_entry,
)
from symbolic_logit.latex.printing.printer import to_latex
from symbolic_logit.latex.ranges import binders
from symbolic_logit.latex.ranges.series import as_series, in_steps_of_one
from symbolic_logit.latex.ranges.sets import size_named
from symbolic_logit.latex.reading import Grave, OfTheLink, Reading, Unmodelled, shape_or_scalar
from symbolic_logit.latex.symbols import CIRCLE, CROSS, STAR
from symbolic_logit.latex.syntax import (
    DOTS,
    Node,
    Span,
    core_of,
    covering,
    factors_of,
    items_of,
    mentions,
    nodes,
    product_of,
    scripts_of,
)
from symbolic_logit.latex.tokens import Unreadable
from symbolic_logit.latex.unmodelled import opaque_value
from symbolic_logit.latex.vocabulary import FUNCTION_LETTERS, INDEX_LETTERS, UNKNOWN_PRODUCTS
from symbolic_logit.terms.errors import ShapeError
from symbolic_logit.terms.operators import INFINITY, app, is_op, literal
from symbolic_logit.terms.shapes import is_vector, product_shape
from symbolic_logit.terms.term import ONE, SCALAR, ZERO, App, Call, Num, Term, Var

TRANSPOSE = ("T", r"\top")
_SCALAR_BASES = frozenset({r"\gamma", r"\lambda", r"\rho", r"\alpha", r"\beta", r"\epsilon", r"\eta", "p", "q", "r"})
_OF_A_RATE = frozenset({r"\mu", r"\kappa", r"\eta", r"\gamma", r"\lambda", r"\rho", r"\epsilon", "L"})
_ITERATES = frozenset({*"xyzwW", r"\theta"})
_COUNTS = ("name", "number", "sum")
EITHER_SIGN = Var(r"(\pm 1)", look="opaque")
_PLACEHOLDERS = (r"\cdot", r"\dots", r"\#", "*", r"\emptyset", r"\top", r"\partial", "")
_ROW_NUMBERS = Grave("the numbers in brackets may be those of equations")
_INDICATORS = (*names.ONES, *names.IDENTITIES, "1", r"\mathcal{I}", r"\chi", r"\delta")


class Expressions(Reading):
    depth = 0
    is_lost = False

    def proposition(self, node: Node) -> Term:
        return propositions.proposition(self, node)

    def term(self, node: Node) -> Term:
        """What is well written, and has no term, is a value of which nothing is known."""
        depth, bound, differentiating = self.depth, self.bound, self.differentiating
        try:
            return self.product(factors_of(node)) if node else self.single(node)
        except Unmodelled as error:
            if self.is_lost or not node:
                raise
            self.depth, self.bound, self.differentiating, self.is_lost = depth, bound, differentiating, True
            value = opaque_value(self, node)
            self.is_lost = False
            self.unmodelled.append(str(error))
            self.doubts.append(Grave(f"a part is not read: {error}"))
            return self.placed(value, node.span)

    def product(self, factors: Sequence[Node]) -> Term:
        self.depth += 1
        if self.depth > 2 * MAX_NESTING:
            raise Unreadable(f"the formula is nested beyond the limit of {MAX_NESTING} levels")
        if len(factors) == 1:
            result = self.unit(factors, 0)[0]
        elif cut := next((at for at, factor in enumerate(factors) if factor.is_a("symbol", *UNKNOWN_PRODUCTS)), 0):
            parts = [self.product(factors[:cut]), self.product(factors[cut + 1 :])]
            if factors[cut].text == r"\otimes" and _are_kronecker_factors(parts):
                result = self.placed(app("kronecker", *parts), covering(factors[0], factors[-1]))
            elif factors[cut].text == r"\bmod" and {*map(shape_or_scalar, parts)} == {SCALAR}:
                self.doubts.append(Grave("`mod` may apply to more of the formula than the product before it"))
                result = self.placed(app("mod", *parts), covering(factors[0], factors[-1]))
            else:
                result = self.opaque(f"({to_latex(parts[0])}) {factors[cut].text} ({to_latex(parts[1])})", parts)
        elif STAR in self.symbols.unusual and (cut := _convolution(factors)):
            parts = [self.product(factors[:cut]), self.product(factors[cut + 1 :])]
            self.doubts.append(Grave(r"`*` may be a convolution; `\cdot` would make it a product"))
            result = self.opaque(f"({to_latex(parts[0])}) * ({to_latex(parts[1])})", parts, shape_or_scalar(parts[0]))
        elif DOTS in factors[1:-1]:
            result = self.dotted(factors)
        else:
            cuts = [-1, *[at for at, factor in enumerate(factors) if factor.is_a("symbol", r"\odot")], len(factors)]
            parts = [self.run(factors[start + 1 : end]) for start, end in pairwise(cuts)]
            result = parts[0] if len(parts) == 1 else self.circled(parts, covering(factors[0], factors[-1]))
        self.depth -= 1
        return result

    def circled(self, parts: list[Term], span: Span) -> Term:
        """A product entry by entry, unless it is the composition `f ∘ g`."""
        maps = [part for part in parts if getattr(part, "name", "") in FUNCTION_LETTERS]
        are_maps = len(maps) > 1 and (not maps[0].children or looks(maps[0], "implicit"))
        if CIRCLE in self.symbols.unusual or (are_maps and all(shape_or_scalar(part) == SCALAR for part in parts)):
            return self.opaque("(" + r" \circ ".join(map(to_latex, parts)) + ")", parts)
        return self.placed(app("hadamard", *parts), span)

    def dotted(self, factors: Sequence[Node]) -> Term:
        """A product whose dots are no run of indices."""
        cut, plain = factors.index(DOTS), (r"\cdot", r"\times", r"\,")
        if factors[cut - 1].is_a("symbol", r"\odot"):
            raise Unmodelled(r"`\dots` shows no pattern in this composition")
        if stepwise := in_steps_of_one(self, factors):
            return stepwise
        before, after = factors[: cut - factors[cut - 1].is_a("symbol", *plain)], factors[cut + 1 :]
        parts = [self.product(before), self.product(after[after[0].is_a("symbol", *plain) :] or after)]
        if any(shape_or_scalar(part) != SCALAR for part in parts):
            raise Unmodelled(r"`\dots` shows no pattern in this product of matrices")
        return self.opaque(rf"(({to_latex(parts[0])}) \cdots ({to_latex(parts[1])}))", parts)

    def run(self, factors: Sequence[Node]) -> Term:
        """Factors side by side, or with a dot or a slash between them."""
        factors = derivatives.with_slashes_as_fractions(factors)
        for pair in pairwise(factors):
            if picks_an_entry(*pair):
                raise Unmodelled(f"`{written(pair[1])}` may pick an entry")
            if pair[0].kind == "script" and core_of(pair[0]).text == core_of(pair[1]).text:
                self.find_gram(pair)
        for triple in zip(factors, factors[1:], factors[2:], strict=False):
            if may_be_applied_twice(*triple):
                self.doubts.append(OfTheLink(f"${written(triple[2])}$ may be an argument, and no factor"))
        terms: list[Term] = []
        place, look, slashes = 0, "", 0
        while place < len(factors):
            sign = factors[place].text if factors[place].is_a("symbol", r"\cdot", r"\times", r"\,", "/") else ""
            place += bool(sign) and bool(terms)
            if place >= len(factors):
                raise (Unmodelled if sign == r"\cdot" else Unreadable)(f"nothing follows `{sign}`")
            if sign == r"\times" and CROSS in self.symbols.unusual and literal(terms[-1] if terms else ONE) is None:
                raise Unmodelled("a cross product")
            if terms and is_taken_at_zero(self, factors[place - 1], factors[place]):
                raise Unmodelled(f"`{written(factors[place - 1])}` may be a function, taken at 0")
            start = place
            term, place = self.unit(factors, place)
            if sign == "/":
                if (slashes := slashes + 1) > MAX_NESTING:
                    raise Unreadable(f"the formula is nested beyond the limit of {MAX_NESTING} levels")
                top = self.joined(terms, look, covering(factors[0], factors[start - 2]))
                if place < len(factors) and factors[place].kind != "symbol":
                    self.doubts.append("it is unclear how far the `/` reaches; brackets would settle it")
                    is_a_share = top == ONE and moments.is_moment(self, factors, place)
                    if (literal(top) is None or literal(term) is None) and not is_a_share:
                        place = functions.reach(factors, start)
                        term = self.product(factors[start:place])
                quotient = App("div", (top, term), look="slash")
                terms, look = [self.placed(quotient, covering(factors[0], factors[place - 1]))], ""
            elif sign == r"\cdot" and all(is_column(part) for part in (terms[-1], term)):
                terms[-1] = App("mul", (app("transpose", terms[-1]), term), look="dot")
            else:
                terms.append(term)
                look = "cdot" if sign in (r"\cdot", r"\times") else look
        if not terms:
            raise Unreadable(r"`\odot` lacks a factor")
        return self.joined(terms, look, covering(factors[0], factors[-1]))

    def joined(self, terms: list[Term], look: str, span: Span) -> Term:
        terms = slopes.chained(self, terms) if self.has_slopes else terms
        return terms[0] if len(terms) == 1 else self.placed(App("mul", tuple(_regrouped(terms)), look=look), span)

    def unit(self, factors: Sequence[Node], place: int) -> tuple[Term, int]:
        """One factor, with the arguments that belong to it. Also the place after it."""
        node = factors[place]
        core = core_of(node)
        if core.kind == "function":
            return functions.built_in(self, factors, place)
        if node.kind == "at" and place + 1 < len(factors) and derivatives.is_a_bare_sign(node.parts[0]):
            whole = product_of([node.parts[0], *factors[place + 1 :]])  # The bar follows the sign: `d/dt |_{t=0} f(t)`.
            value = points.evaluated(self, Node("at", "", (whole, *node.parts[1:])))
            return self.placed(value, covering(node, factors[-1])), len(factors)
        if derivatives.is_derivative(node):
            return derivatives.derivative(self, factors, place)
        if place + 1 < len(factors) and (unread := remainders.remainder(self, factors, place)):
            return unread
        if place + 1 < len(factors) and core.kind in ("name", "number"):
            if moments.is_moment(self, factors, place):
                return moments.moment(self, factors, place)
            if functions.is_bracket(factors[place + 1]) and (applied := self.applied_to(node, factors[place + 1])):
                return applied, place + 2
            if (found := functions.unbracketed(self, factors, place)) and (symbol := symbol_of(self, node)):
                bracket, end = found
                return self.placed(functions.call(self, symbol, bracket), covering(node, factors[end - 1])), end
        if place + 1 < len(factors) and functions.is_made_of_functions(self, node, bracket := factors[place + 1]):
            args, look = arguments(self, bracket.parts[0])
            return self.placed(Call(written(node), (), args, look=look), covering(node, bracket)), place + 2
        if node.kind == "script" and node.text == "'" and (column := self.primed_column(factors, place)):
            return self.placed(app("transpose", column), node.span), place + 1
        return self.single(node), place + 1

    def primed_column(self, factors: Sequence[Node], place: int) -> Term | None:
        """`x` in `x'Ay` or `xx'`, where the prime transposes. By itself, `x'` is another vector."""
        symbol = symbol_of(self, factors[place])
        if symbol is None or symbol.power or symbol.key in self.symbols.shapes or symbol.key in self.symbols.values:
            return None
        plain = names.value_of(self, symbol.unprimed, factors[place])
        is_outer = place > 0 and core_of(factors[place - 1]).text == symbol.stem
        return plain if is_column(plain) and (is_outer or place + 1 < len(factors)) else None

    def find_gram(self, factors: Sequence[Node]) -> None:
        """`X^* X` and `(X^† W X)⁻¹` show that X is a matrix."""
        first, last = (symbol_of(self, factor) for factor in (factors[0], factors[-1]))
        if not first or not last or self.symbols.shape(last.key) or last.key in self.symbols.values:
            return
        if is_capital(last.name) and first.name in [f"{last.name}^{{{mark}}}" for mark in ("*", "+", r"\dagger")]:
            rows, columns = self.symbols.new_size(), self.symbols.new_size()
            self.symbols.guess(last.key, (rows, columns))
            self.symbols.guess(first.key, (columns, rows))

    def is_a_factor(self, symbol: Symbol, operand: Node) -> bool:
        """A defined value before a transposed bracket, as in `δ (a)ᵀ`, or a name that stands bare elsewhere. So is an
        entry before another with its index, as in `w_i (Aᵀ)_{ki}`."""
        may_be_applied = letter_of(symbol.stem) in FUNCTION_LETTERS or names.find(self.symbols.functions, symbol)
        if not may_be_applied and any(mentions(scripts_of(operand)[1], index.text) for index in symbol.indices):
            return True
        is_a_value = symbol.key in self.symbols.values or (symbol.handle in self.bare and bool(symbol.indices))
        return scripts_of(operand)[2].text in TRANSPOSE and is_a_value

    def applied_to(self, node: Node, operand: Node) -> Term | None:
        bracket, symbol = core_of(operand), symbol_of(self, node)
        bracket = probability.with_commas(symbol, bracket) if symbol else bracket
        if node.text in _INDICATORS and _is_condition(bracket.parts[0]):
            result: Term = app("indicator", binders.condition(self, bracket.parts[0]))
        elif core_of(node).text in _INDICATORS and _is_an_interval(region := scripts_of(node)[1]):
            result = app("indicator", self.proposition(Node("relation", r"\in", (bracket.parts[0], region))))
        elif symbol is None or self.is_a_factor(symbol, operand):
            return None
        elif symbol.power.text in TRANSPOSE:
            if not functions.is_a_transposed_value(self, symbol, bracket):
                return None
            result = self.power(functions.call(self, symbol, bracket), symbol.power, node)
        elif word_of(symbol.name) == "prod" and len(items := items_of(bracket.parts[0])) == 2:
            result = derivatives.fitting_product(self, [self.term(item) for item in items])
        elif word_of(symbol.name) == "vec" and bracket.parts[0].kind not in ("list", "empty"):
            result = app("vec", self.term(bracket.parts[0]))
        elif not symbol.power and probability.is_probability(self, symbol, bracket):
            result = probability.probability(self, symbol, bracket)
        elif symbol.power and not functions.is_surely_a_function(self, symbol, bracket):
            return None
        elif symbol.power and symbol.power.kind != "number":
            args = arguments(self, bracket.parts[0])[0]
            name = f"{{{symbol.name}}}^{{{to_latex(self.term(symbol.power))}}}"
            result = Call(name, names.index_terms(self, symbol), args)
        elif functions.is_call(self, symbol, bracket):
            result = functions.call(self, symbol, bracket)
            result = app("pow", result, self.term(symbol.power)) if symbol.power else result
        else:
            return None
        span = covering(node, bracket)
        return self.postfix(operand, self.placed(result, span), span)

    def single(self, node: Node) -> Term:
        kind, parts = node.kind, node.parts
        base, below, above = scripts_of(node)
        if base.text in (*names.ONES, "1") and not above and probability.names_an_event(self, below):
            return self.placed(app("indicator", probability.event(self, below)), node.span)
        if base.text in _INDICATORS and _is_condition(condition := below.parts[0] if below.kind == "group" else below):
            return self.placed(app("indicator", binders.condition(self, condition)), node.span)
        if base.is_a("number", "0") and below and not above:  # Its size is that of whatever stands beside it.
            return self.placed(ZERO, node.span)
        if base.is_a("name", "C") and below and above.kind in _COUNTS and above.text not in TRANSPOSE:
            self.may_combine = True
            if "combinations" in self.symbols.layout:
                return self.placed(app("binomial", self.term(below), self.term(above)), node.span)
        if symbol := symbol_of(self, node):
            value = names.value_of(self, symbol, node)
            if symbol.power.text in TRANSPOSE and is_op(value, "entry") and len(value.children) == 3:
                whole, *place = value.children  # An entry of the transpose, since a number needs none.
                return self.placed(app("entry", app("transpose", whole), *place), node.span)
            if symbol.power:
                value = self.power(self.placed(value, base.span if not below and not node.text else None), above, base)
            return self.placed(value, node.span)
        has_ends = above and above.text not in TRANSPOSE and below.text not in INDEX_LETTERS
        if base.is_a("group", "[ ]") and below and (has_ends or (not above and below.is_a("relation", "="))):
            return self.placed(points.evaluated(self, Node("at", "", (base.parts[0], below, above))), node.span)
        if fenced := self.fenced(base, below):
            fenced = self.primed(fenced, node.text) if kind == "script" and node.text else fenced
            return self.placed(self.power(fenced, above, base) if above else fenced, node.span)
        is_sequence = base.is_a("group", "( )") and any(item.is_a("relation", "=") for item in items_of(below))
        if is_sequence or (base.is_a("group", r"\{ \}") and (below or base.parts[0].kind == "list")):
            return self.placed(collection(self, node), node.span)
        if base.is_a("group", "( )") and above.kind == "neg":
            self.find_gram(factors_of(base.parts[0]))
        if kind in ("script", "factorial"):
            inner = self.term(parts[0])
            if above.text in TRANSPOSE and base.kind == "group" and base.parts[0].kind == "list":
                return self.placed(inner.children[0] if looks(inner, "columns") else inner, node.span)
            return self.placed(self.scripted(node, inner), node.span)
        if kind == "group":
            return self.group(node)
        return self.placed(self.plain(node), node.span)

    def plain(self, node: Node) -> Term:
        match node.kind:
            case "number":
                _, point, digits = node.text.partition(".")
                return Num(Fraction(node.text), look=f"decimal places={len(digits)}" * bool(point))
            case "sum" if any(DOTS in (part, *part.parts[:1]) for part in node.parts):
                terms = [None if DOTS in (part, *part.parts[:1]) else self.term(part) for part in node.parts]
                is_negated = [part.kind == "neg" for part in node.parts]
                signs_agree = any(compress(is_negated, terms)) or not any(is_negated)
                if signs_agree and (series := as_series(terms)):
                    return series
                if DOTS not in (filled := fill_sum(node.parts, freely=True)) and len(filled) < len(node.parts):
                    return self.term(Node("sum", "", tuple(filled), node.span) if filled[1:] else filled[0])
                texts = [
                    to_latex(term) if term else "-" * sign + r"\dots"
                    for term, sign in zip(terms, is_negated, strict=True)
                ]
                return self.opaque(f"({' + '.join(texts).replace('+ -', '- ')})", [term for term in terms if term])
            case "sum":
                outer, self.product_rules = self.product_rules, derivatives.product_rules(node)
                summands, self.product_rules = tuple(map(self.summand, node.parts)), outer
                if all(map(is_a_row_number, node.parts)):
                    self.doubts.append(_ROW_NUMBERS)
                if any(part.is_a("big", "sum") and part.parts[2].kind == "sum" for part in node.parts[:-1]):
                    self.doubts.append("it is unclear how far the sum reaches; brackets would settle it")
                return App("add", remainders.with_remainders_fitted(summands) if self.remainders else summands)
            case "neg" | "fraction" | "binomial":
                if node.kind == "fraction" and all(map(is_a_row_number, node.parts)):
                    self.doubts.append(_ROW_NUMBERS)
                return App("div" if node.kind == "fraction" else node.kind, tuple(map(self.term, node.parts)))
            case "root":
                body, degree = node.parts
                root = app("div", ONE, self.term(degree)) if degree else None
                value = app("pow", self.term(body), root) if root else app("sqrt", self.term(body))
                return functions.entrywise(self, value)
            case "big":
                return binders.binder(self, node)
            case "event":
                return app("indicator", probability.event(self, node.parts[0]))
            case "at":
                return points.evaluated(self, node)
            case "table":
                return (
                    cases(self, node)
                    if node.text == "cases"
                    else matrix(self, [row.parts for row in node.parts], node.text)
                )
            case "symbol" if node.text == r"\infty":
                return INFINITY
            case "marked":
                inner = self.term(node.parts[0])
                return self.opaque(f"{node.text}{{{to_latex(inner)}}}", [inner], shape_or_scalar(inner))
            case "pm":
                self.facts.append(app("in", EITHER_SIGN, app("set", app("neg", ONE), ONE)))
                value = App("mul", (EITHER_SIGN, self.term(node.parts[0])), look="pm")
                return value if node.text == r"\pm" else app("neg", value)
            case "symbol" if node.text in _PLACEHOLDERS:
                raise Unmodelled(f"`{node.text}` stands where one value is needed")
            case "symbol" | "empty":
                raise Unreadable(f"cannot read `{node.text or node.kind.replace('empty', '{}')}` here")
        raise Unmodelled(f"`{node.signs[0] if node.signs else node.kind}` stands where one value is needed")

    def fenced(self, base: Node, below: Node) -> Term | None:
        """A norm, an inner product or a mean in angle brackets, whose subscript says which one it is."""
        if base.is_a("group", r"\| \|") or (base.is_a("group", "| |") and below.text in norms.ORDERS):
            return norms.norm(self, base.parts[0], below)
        items = _in_angles(base) if base.is_a("group", r"\langle \rangle") else ()
        if len(items) == 2:
            return norms.inner_product(self, items, below)
        return moments.in_angle_brackets(self, base.parts[0], below) if len(items) == 1 else None

    def summand(self, node: Node) -> Term:
        """Square brackets round a lone name group nothing, so they mean something, such as the integer part."""
        value = self.term(node)
        is_marked = node.is_a("group", "[ ]") and node.parts[0].kind == "name"
        return self.opaque(f"[{to_latex(value)}]", [value], shape_or_scalar(value)) if is_marked else value

    def postfix(self, node: Node, core: Term, start: Span) -> Term:
        if node.kind not in ("script", "factorial"):
            return core
        result = self.scripted(node, self.postfix(node.parts[0], core, start))
        return self.placed(result, (start[0], node.span[1]) if start and node.span else None)

    def scripted(self, node: Node, value: Term) -> Term:
        if node.kind == "factorial":
            if node.parts[0].kind == "factorial":
                raise Unmodelled("a double factorial")
            return app("factorial", value)
        base, below, above = node.parts
        if below.is_a("symbol", "+"):
            value = app("max", ZERO, value.children[0] if is_op(value, "abs") else value)
        elif below.text.startswith((r"\mathrm{", r"\text{")):  # A word is a label, and picks no entry.
            value = self.opaque(f"{{{to_latex(value)}}}_{{{below.text}}}", [value], shape_or_scalar(value))
        elif below and base.kind == "binomial":
            raise Unmodelled("a binomial coefficient with a subscript")
        elif below.kind == "list" and ":" in below.signs:
            raise Unmodelled("a slice of a formula")
        elif below and not any(part.is_a("symbol", r"\times") for part in factors_of(below)):  # That gives its size.
            value = self.entry(value, [self.term(part) for item in items_of(below) for part in factors_of(item)])
        if node.text:
            value = self.primed(value, node.text)
        if above.is_a("symbol", "+") and shape_or_scalar(value) == SCALAR:
            return app("max", ZERO, value)
        return self.power(value, above, base) if above else value

    def entry(self, whole: Term, indices: list[Term]) -> Term:
        if isinstance(whole, Call) and not whole.definition and not looks(whole, "opaque"):
            return Call(whole.name, (*whole.indices, *indices), whole.args, look=whole.look)
        if len(indices) > 2:
            raise Unmodelled("an array with more than two axes")
        return app("entry", whole, *indices)

    def primed(self, value: Term, primes: str) -> Term:
        if shape_or_scalar(value) != SCALAR and primes == "'":
            return app("transpose", value)
        slope = derivatives.by_its_one_variable(self, value, len(primes))
        return slope or self.opaque(f"({to_latex(value)}){primes}", [value])

    def power(self, base: Term, exponent: Node, node: Node) -> Term:
        shape = shape_or_scalar(base)
        if exponent.text in TRANSPOSE and not exponent.parts and not self.is_horizon(base, exponent, node):
            return App("transpose", (base,), look="T" * (exponent.text == "T"))
        if (
            exponent.kind == "neg"
            and exponent.parts[0].text in TRANSPOSE
            and not self.is_horizon(base, exponent.parts[0], node)
        ):
            return app("transpose", app("inverse", base))
        if exponent.is_a("relation", r"\odot"):
            if exponent.parts[1].text in ("2", "3", "4"):
                return app("hadamard", *[base] * int(exponent.parts[1].text))
            latex = f"({to_latex(base)})^{{{written(exponent)}}}"
            return self.opaque(latex, [base, self.term(exponent.parts[1])], shape)
        if exponent.kind == "symbol" and exponent.text != r"\infty":
            return self.opaque(f"({to_latex(base)})^{{{exponent.text}}}", [base], shape[::-1])
        value = self.term(exponent)
        if is_op(base, "indicator") and node.is_a("group", "( )") and node.parts[0].is_a("relation", "="):
            raise Unreadable("an equation in brackets is raised to a power; is its `=` a slip for `-` or `+`?")
        if node.is_a("group", "{ }") and node.parts[0].kind in ("product", "sum", "big"):
            self.doubts.append(OfTheLink("braces do not show, so the power may be that of the last factor alone"))
        if (
            isinstance(base, Var | Call)
            and letter_of(base.name) in _ITERATES
            and value.names
            and value.names <= set("ijkt")
        ):
            self.doubts.append(f"the raised ${to_latex(value)}$ may be an index; brackets round it would settle it")
        if is_op(base, "e"):
            return functions.entrywise(self, App("exp", (value,), look="e"))
        return app("pow", base, value) if shape == SCALAR else matrix_power(self, base, value)

    def is_horizon(self, base: Term, exponent: Node, node: Node) -> bool:
        """`γ^T` is a power where T is a number in this note and γ no vector."""
        if exponent.text != "T" or shape_or_scalar(base) != SCALAR or base == ZERO:
            return False
        if is_op(base, "add") and base.children[0] == ONE and base.names <= _OF_A_RATE:
            return True  # As in `(1 − ημ)^T`.
        is_number = "T" in self.symbols.sizes or "T" in self.bare or self.symbols.is_variable("T")
        is_scalar = all(name in _SCALAR_BASES or (name, 0) in self.symbols.declared for name in base.names)
        if not is_scalar or node.kind == "table":
            return False
        return is_number or not base.names or (isinstance(base, Var) and _is_raised_alone(self.syntax, exponent))

    def group(self, node: Node) -> Term:
        content = node.parts[0]
        if count := _as_a_size(self, node):
            return self.placed(count, node.span)
        if node.text == "| |":
            value = self.term(content)
            if size := binders.size_of(self, value):
                return self.placed(size, node.span)
            is_square = ONE not in shape_or_scalar(value)
            if is_vector(shape_or_scalar(value)):
                self.doubts.append("bars round a vector are read entry by entry")
            return self.placed(App("det", (value,), look="bars") if is_square else app("abs", value), node.span)
        if node.text == r"\langle \rangle" and len(items_of(content)) == 1:
            value = self.term(content)
            return self.opaque(rf"\langle {to_latex(value)} \rangle", [value], shape_or_scalar(value))
        if node.signs[0] in (r"\lfloor", r"\lceil"):
            value = self.term(content)
            if value.names:
                self.doubts.append(Grave("what is rounded may be whole, or a multiple of its divisor"))
            return self.placed(app("floor" if node.signs[0] == r"\lfloor" else "ceiling", value), node.span)
        if node.text not in ("( )", "[ ]", "{ }", r"\{ \}"):
            raise Unmodelled(f"`{node.text}` encloses no value")
        if _is_condition(content):
            look = "set" if node.text == r"\{ \}" else ""
            return self.placed(App("indicator", (self.proposition(content),), look=look), node.span)
        if (cells := _spaced_out(content)) and (node.text == "[ ]" or (node.text == "( )" and not has_a_name(node))):
            return self.placed(matrix(self, [cells], "matrix"), node.span)
        if content.kind == "list" and set(content.signs) in ({","}, {";"}):
            if node.text == "[ ]" and len(content.parts) == 2 and all(map(has_a_name, content.parts)):
                self.doubts.append(OfTheLink("the square brackets may be a commutator or an interval"))
            return self.placed(listed(self, content), node.span)
        value = self.term(content)
        if node.text == "[ ]" and is_op(value, "product") and looks(value, "dots") and value.children[1].size < 3:
            self.doubts.append(Grave("the square brackets may hold a row, and no product; commas would settle it"))
        if node.text == r"\{ \}" and self.symbols.speaks_of_floors:  # It may be a fractional part.
            return self.opaque(rf"\{{ {to_latex(value)} \}}", [value], shape_or_scalar(value))
        return value


def _is_an_interval(node: Node) -> bool:
    content = node.parts[0] if node.is_a("group", "( )", "[ ]", "( ]", "[ )") else node
    return content is not node and content.is_a("list", ",") and not all(x.text in INDEX_LETTERS for x in content.parts)


def _is_raised_alone(sides: Sequence[Node], exponent: Node) -> bool:
    """Whether its power is neither a factor nor a whole side. Nobody transposes a number there."""
    parts = [part for side in sides for part in nodes(side)]
    others = [*sides, *(factor for part in parts if part.kind == "product" for factor in part.parts)]
    is_written = any(part is exponent for part in parts)
    return is_written and not any(scripts_of(part)[2] is exponent for part in others)


def _as_a_size(reading: Reading, node: Node) -> Var | None:
    """`|D|`, where the formula counts up to it, or where only counting has told what it is."""
    name, symbols = size_named(node), reading.symbols
    is_a_size = name in reading.alone or (name in symbols.sizes and node.parts[0].text not in symbols.sets)
    return Var(name) if name and is_a_size else None


def _are_kronecker_factors(parts: list[Term]) -> bool:
    """Between two columns, `⊗` may be their outer product."""
    return SCALAR not in map(shape_or_scalar, parts) and not all(map(is_column, parts))


def _convolution(factors: Sequence[Node]) -> int:
    """The place of a `*` that has no number beside it, or 0."""
    stars = (at for at, factor in enumerate(factors[:-1]) if factor.is_a("symbol", r"\cdot") and factor.parts)
    return next((at for at in stars if "number" not in (factors[at - 1].kind, factors[at + 1].kind)), 0)


def _in_angles(node: Node) -> Sequence[Node]:
    """A macro may put braces round both of its entries."""
    content = node.parts[0]
    return items_of(content.parts[0] if content.is_a("group", "{ }") else content)


def _spaced_out(content: Node) -> Sequence[Node]:
    """The entries of a row such as `[1 \\; 0]` or `[x_1 \\; x_2]`: numbers or members of a family, set apart."""
    factors = factors_of(content)
    cells, gaps = factors[::2], factors[1::2]
    are_plain = all(one.kind == "number" or (one.kind == "script" and functions.is_atom(one)) for one in cells)
    are_alike = len({core_of(one).text if one.kind == "script" else "" for one in cells}) == 1
    is_a_row = len(cells) > len(gaps) > 0 and all(gap.is_a("symbol", r"\,") for gap in gaps)
    return cells if is_a_row and are_plain and are_alike and not is_capital(core_of(cells[0]).text) else ()


def _is_condition(node: Node) -> bool:
    return node.kind in ("relation", "logic") or (node.kind == "list" and all(map(_is_condition, node.parts)))


def _regrouped(factors: list[Term]) -> list[Term]:
    """In `A x^T y` the inner product comes first, since nothing else fits."""
    shapes = [shape_or_scalar(factor) for factor in factors]
    if sum(shape != SCALAR for shape in shapes) < 3 or len(factors) > 20 or _fits(shapes):
        return factors
    for start in range(1, len(factors)):
        for end in range(start + 2, len(factors) + 1):
            if shapes[start] != SCALAR == _fits(shapes[start:end]) and _fits(shapes[:start] + shapes[end:]):
                return [*factors[:start], app("mul", *factors[start:end]), *factors[end:]]
    return factors


def _fits(shapes: list[tuple[Term, Term]]) -> tuple[Term, Term] | None:
    result = SCALAR
    try:
        for shape in shapes:
            result = product_shape(result, shape)
    except ShapeError:
        return None
    return result
