"""Terms to LaTeX, in the order in which they were written.

A term's `look` is a list of words that choose between notations with one meaning, such as "ln" or "slash". That of a
call may end in "args:" and a template with `@` for each argument.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from itertools import count

from symbolic_logit.latex import vocabulary
from symbolic_logit.latex.naming.letters import letter_of
from symbolic_logit.latex.naming.spelling import HOLE, indexed, looks, name_to_latex, template_of
from symbolic_logit.latex.printing.precedence import Level, is_fraction, level_of, stops_short, swallows, trailing
from symbolic_logit.terms.joints import POINTS, written_name
from symbolic_logit.terms.operators import INFINITY, INTERVALS, MINUS_INFINITY, OPERATORS, is_op, is_proposition, up_to
from symbolic_logit.terms.substitute import replaced_throughout, substitute
from symbolic_logit.terms.table.laws import LAWS
from symbolic_logit.terms.term import ONE, SCALAR, App, Bind, Call, Definition, Diff, Num, Prob, Term, Var, walk

BODY = r"\square"
"""In the name of a measure, the place of what is integrated."""
_INFIX = {"=": "=", "!=": r"\ne", "<": "<", "<=": r"\le", ">": ">", ">=": r"\ge", "distributed": r"\sim"}
_LOGIC = {"and": r"\land", "or": r"\lor", "implies": r"\implies"}
_CONSTANTS = {"e": "e", "pi": r"\pi", "infinity": r"\infty", "true": r"\text{true}"}
_CONSTANTS |= {"reals": r"\mathbb{R}", "integers": r"\mathbb{Z}", "naturals": r"\mathbb{N}"}
_COMMANDS = {"exp", "log", "sin", "cos", "tan", "arctan", "sinh", "cosh", "tanh", "det", "max", "min"}
"""The functions for which TeX has a command of its own."""
_NAMES = {"gamma": r"\Gamma", "digamma": r"\psi", "beta": "B", "erf": r"\operatorname{erf}"}
_NAMES |= {name: law.spellings[0].replace("mathrm", "operatorname") for name, law in LAWS.items()}
_NORMS = {"norm": "", "norm1": "_{1}", "norm_max": r"_{\infty}", "spectral": r"_{\mathrm{op}}"}
_MOMENTS = {"expectation": r"\mathbb{E}", "variance": r"\operatorname{Var}", "covariance": r"\operatorname{Cov}"}
_TALL = re.compile(r"\\(?:[dt]?frac|sum|prod|int|begin|left|binom)(?![a-zA-Z])")
_BOLD = re.compile(r"\\(?:mathbf|boldsymbol)\{([^{}]*)\}")
_UNWRITTEN_SIZE = re.compile(r"#[a-zA-Z]\d+")
_OF_A_PROOF = re.compile(r"#[a-z]+\.\d+'*")
_OPENER = re.compile(r"(?:\\(?:left|[bB]igg?l?)\s*)?[(\[]\s*$")
_CLOSER = re.compile(r"\s*(?:\\(?:right|[bB]igg?r?)\s*)?[)\]]")


def to_latex(term: Term, source: str | None = None) -> str:
    """With `source`, each subterm that still has a span is copied from there."""
    return _Printer(term, source).show(term)


def _fenced(text: str, opener: str = "(", closer: str = ")") -> str:
    return rf"\left{opener}{text}\right{closer}" if _TALL.search(text) else f"{opener}{text}{closer}"


def _at_any_point(need: Bind) -> Term | None:
    """What is asked at each point of the sum that stands for an integral, as said of the integral's variable."""
    points = {part for part in walk(need.body) if isinstance(part, Var) and part.indices == (need.var,)}
    plain = replaced_throughout(need.body, {point: replace(point, indices=()) for point in points})
    return plain if need.where is None and need.var.name not in plain.names and not is_op(plain, "forall") else None


class _Printer:
    def __init__(self, whole: Term, source: str | None) -> None:
        self.whole, self.source = whole, source

    @cached_property
    def letters(self) -> dict[str, str]:
        """A free letter for each variable that a proof has brought in."""
        names = dict.fromkeys(part.name for part in walk(self.whole) if isinstance(part, Var | Call))
        taken = {letter_of(name.lstrip("#")) for name in names if not _OF_A_PROOF.fullmatch(name)}
        free = (letter + "'" * primes for primes in count() for letter in "jklmrsuv" if primes or letter not in taken)
        return dict(zip(filter(_OF_A_PROOF.fullmatch, names), free, strict=False))

    def show(self, term: Term, least: Level = Level.LOGIC, last: bool = True) -> str:
        """`last` says that no factor follows, so that a function needs no brackets."""
        if level_of(term) < least:
            return self.bracketed(term)
        if self.source is not None and term.span is not None:
            return self.source[slice(*term.span)]
        match term:
            case Num(value):
                return self.number(term, value.numerator, value.denominator)
            case Var(_, (Var(sample, ()),)) if sample.startswith("(") and term.name in sample.strip("()").split(", "):
                return self.symbol(replace(term, indices=()))  # The x of a sum over `(x, y) ∈ D`.
            case Var():
                return self.symbol(term)
            case Call(args=[label]) if looks(term, "value"):
                return self.show(label, least, last)
            case Call(args=[at], definition=Definition(params=[var], body=body)) if looks(term, "evaluated"):
                return rf"\left. {to_latex(body)} \right|_{{{to_latex(var)} = {self.show(at)}}}"
            case Call(args=[weight], definition=Definition(body=Diff(product, wrt))) if looks(term, "contraction"):
                body = (product.children[0] if is_op(product, "trace") else product).children[-1]
                return rf"\mathrm{{prod}}{_fenced(self.listed([weight, Diff(body, wrt)]))}"
            case Call():
                return self.symbol(term) + self.arguments(term, term.args)
            case Bind():
                return self.binder(term)
            case Diff():
                return self.derivative(term)
            case Prob():
                return self.probability(term)
            case App():
                return self.proposition(term) if is_proposition(term) else self.operation(term, last)
        raise TypeError(f"not a term: {term!r}")

    def bracketed(self, term: Term) -> str:
        """In the author's own brackets, where there were some."""
        if self.source is not None and term.span is not None:
            start, end = term.span
            opener, closer = _OPENER.search(self.source, max(0, start - 12), start), _CLOSER.match(self.source, end)
            if opener and closer:
                return self.source[opener.start() : closer.end()]
        return _fenced(self.show(term))

    def listed(self, terms: Sequence[Term], separator: str = ", ") -> str:
        return separator.join(self.show(term) for term in terms)

    def number(self, term: Term, top: int, bottom: int) -> str:
        # Decimal has no limit on the digits that it converts, as `str` has.
        if bottom == 1:
            return f"{Decimal(top):f}"
        places = bottom.bit_length()
        if looks(term, "decimal") and 10**places % bottom == 0:
            digits = f"{Decimal(abs(top) * 10**places // bottom):f}".rjust(places + 1, "0")
            return "-" * (top < 0) + f"{digits[:-places]}.{digits[-places:].rstrip('0')}"
        return "-" * (top < 0) + rf"\frac{{{Decimal(abs(top)):f}}}{{{Decimal(bottom):f}}}"

    def symbol(self, term: Var | Call, more: Sequence[Term] = (), primes: int = 0) -> str:
        if HOLE in term.name and term.name.count(HOLE) == len(term.indices):
            return indexed(term.name.removeprefix("#"), [self.show(index) for index in term.indices])
        if looks(term, "opaque"):
            return term.name
        indices = [self.show(index) for index in (*term.indices, *more) if not looks(term, "unindexed")]
        name = self.letters.get(term.name, term.name) if _OF_A_PROOF.fullmatch(term.name) else term.name
        return indexed(name_to_latex(name), indices, looks(term, "upper"), primes)

    def arguments(self, call: Call, args: Sequence[Term]) -> str:
        if not (args or template_of(call)) or looks(call, "opaque") or looks(call, "implicit"):
            return ""
        if len(args) > 1 and not call.definition and isinstance(args[-1], Var) and args[-1].name == call.name:
            args = args[:-1]  # A function that is a parameter, like q in KL(q‖p), is an unwritten argument of itself.
        pieces = template_of(call).split("@")
        if pieces == [""] or len(pieces) > len(args) + 1:
            return _fenced(self.listed(args))
        # Arguments beyond the template are those that the name already shows, like θ in h_θ(x).
        shown = [piece + self.show(arg) for piece, arg in zip(pieces[:-1], args, strict=False)]
        return _fenced("".join(shown) + pieces[-1])

    def operation(self, term: App, last: bool) -> str:
        op, args = term.op, term.args
        if op in _CONSTANTS:
            return _CONSTANTS[op]
        if op in INTERVALS:
            return _fenced(self.listed(args), "(["[op.startswith("closed")], ")]"[op.endswith("closed")])
        match op, args:
            case "add", _:
                return self.sum(args)
            case "neg", [value]:
                return "-" + self.show(value, Level.PRODUCT, last)
            case "mul", [App("transpose", (left,)), right] if looks(term, "angle"):
                return rf"\langle {self.listed([left, right])} \rangle"
            case "mul", [App("transpose", (left,)), right] if looks(term, "dot"):
                return rf"{self.show(left, Level.FACTOR, False)} \cdot {self.show(right, Level.FACTOR, last)}"
            case "mul", [Var(look="opaque"), value] if looks(term, "pm"):
                return rf"\pm {self.show(value, Level.PRODUCT, last)}"
            case "mul", [shown, _] if looks(term, "remainder") or looks(term, "zero"):
                return self.show(shown)
            case "kronecker", _:
                return r" \otimes ".join(self.show(arg, Level.FACTOR, False) for arg in args)
            case "above" | "beside", _:
                bands = args if op == "above" else (term,)
                rows = [self.listed(band.children if is_op(band, "beside") else [band], " & ") for band in bands]
                return r"\begin{pmatrix} " + r" \\ ".join(rows) + r" \end{pmatrix}"
            case "mul" | "hadamard", _:
                return self.product(term, last)
            case "div", [App("log", (value,)), App("log", (base,))] if looks(term, "base"):
                return rf"\log_{{{self.show(base)}}}{self.bracketed(value)}"
            case "div", [top, bottom] if looks(term, "slash"):
                over = self.bracketed(top) if swallows(top, bottom, True) else self.show(top, Level.PRODUCT, False)
                return f"{over} / {self.show(bottom, Level.FACTOR, False)}"
            case "div" | "binomial", [top, bottom]:
                return ("\\frac" if op == "div" else "\\binom") + f"{{{self.show(top)}}}{{{self.show(bottom)}}}"
            case "pow" | "matrix_power", [base, exponent]:
                return f"{self.base(base)}^{{{self.show(exponent)}}}"
            case "exp", [value] if looks(term, "e"):
                return f"e^{{{self.show(value)}}}"
            case "transpose" | "inverse", [value]:
                return self.base(value) + ("^{-1}" if op == "inverse" else "^T" if looks(term, "T") else r"^{\top}")
            case "factorial", [value]:
                return self.base(value) + "!"
            case "floor" | "ceiling", [value]:
                word = op.removesuffix("ing")
                return _fenced(f" {self.show(value)} ", rf"\l{word}", rf"\r{word}")
            case "mod", [left, right]:
                return _fenced(rf"{self.show(left, Level.PRODUCT)} \bmod {self.show(right, Level.PRODUCT)}")
            case "sqrt", [value]:
                return rf"\sqrt{{{self.show(value)}}}"
            case "abs" | "det", [value] if op == "abs" or looks(term, "bars"):
                return _fenced(f" {self.show(value)} ", r"\lvert", r"\rvert")
            case _, [value] if op in _NORMS:
                mark = "_{F}" if looks(term, "F") else "_{2}" if looks(term, "2") else _NORMS[op]
                return _fenced(f" {self.show(value)} ", r"\lVert", r"\rVert") + mark
            case "indicator", [condition] if any(is_op(part, "event") for part in (condition, *condition.children)):
                return rf"\mathbf{{1}}_{{{self.show(condition)}}}"
            case "indicator", [condition]:
                return r"\mathbf{1}" + _fenced(self.show(condition), "[", "]")
            case "identity", [size]:
                return "I" if looks(term, "implicit") or self.unwritten(size) else f"I_{{{self.show(size)}}}"
            case "ones", _:
                sizes = self.listed(args[:1] if args[1] == ONE else args, r" \times ")
                return r"\mathbf{1}" + ("" if self.unwritten(*args) else f"_{{{sizes}}}")
            case "entry", [Var() | Call(args=()) as whole, *indices] if not looks(whole, "opaque"):
                is_light = looks(term, "light")
                return self.symbol(replace(whole, name=_BOLD.sub(r"\1", whole.name)) if is_light else whole, indices)
            case "entry", [whole, *indices]:
                return f"{self.bracketed(whole)}_{{{self.listed(indices, ',')}}}"
            case "matrix", _:
                lines = r" \\ ".join(self.listed(row.children, " & ") for row in args)
                return rf"\begin{{pmatrix}} {lines} \end{{pmatrix}}"
            case "cases", _:
                return self.cases(args)
            case "set", _:
                return _fenced(self.listed(args), r"\{", r"\}")
            case "range", [low, high]:
                end = "" if high == INFINITY else f", {self.show(high)}"
                return _fenced(rf"{self.show(low)}, \dots{end}", r"\{", r"\}")
            case "density", [x, App(law, parameters)]:
                bar = "; " if looks(term, "semicolon") else r" \mid "
                return _NAMES[law] + _fenced(self.show(x) + bar + self.listed(parameters))
            case "joint", [family, *slots]:
                return written_name(Var(getattr(family, "name", ""))) + _fenced(
                    self.listed([slot.children[1] for slot in slots])
                )
            case "weight" | "any_weight", _:
                return "w" + _fenced(self.listed(args))
            case "pair" | "row", _:
                return self.listed(args)
        return self.function(term, last)

    def unwritten(self, *sizes: Term) -> bool:
        return any(name.startswith("#") for size in sizes for name in size.names)

    def function(self, term: App, last: bool) -> str:
        word = next(iter(OPERATORS[term.op].spellings if term.op in OPERATORS else ()), term.op)
        name = rf"\{word}" if word in _COMMANDS else _NAMES.get(term.op, rf"\operatorname{{{word}}}")
        name = r"\ln" if looks(term, "ln") else name
        if len(term.args) != 1:
            return name + _fenced(self.listed(term.args))
        value = term.args[0]
        plain = isinstance(value, Var | Call | Prob) or is_op(value, "div", "sum", "product") or value.size == 1
        if (
            last
            and plain
            and level_of(value) >= Level.FACTOR
            and (looks(term, "bare") or (term.op == "log" and not self.source))
        ):
            return f"{name} {self.show(value)}"
        return name + self.bracketed(value)

    def base(self, term: Term) -> str:
        if is_op(term, *_NORMS):
            return self.show(term)
        if level_of(term) < Level.ATOM or is_op(term, "e"):
            return self.bracketed(term)
        text = self.show(term)
        raised = isinstance(term, Var | Call | App) and not text.endswith((")", "]")) and re.search(r"\^|'", text)
        return f"{{{text}}}" if raised else text

    def sum(self, args: Sequence[Term]) -> str:
        parts = []
        for place, arg in enumerate(args):
            negative = place > 0 and is_op(arg, "neg")
            value = arg.children[0] if negative else arg
            if place and looks(arg, "pm"):
                parts.append(" " + self.show(arg))
                continue
            if place + 1 < len(args) and swallows(value, args[place + 1], False):
                text = self.bracketed(value)
            else:
                text = self.show(value, Level.PRODUCT if place else Level.SIGN)
            parts.append((" - " if negative else " + " if place else "+" * (len(args) == 1)) + text)
        return "".join(parts)

    def product(self, term: App, last: bool) -> str:
        text, before = "", ""
        for place, arg in enumerate(term.args):
            final = place + 1 == len(term.args)
            if not final and (swallows(arg, term.args[place + 1], True) or (self.source and looks(arg, "bare"))):
                factor = self.bracketed(arg)
            else:
                factor = self.show(arg, Level.FACTOR, last and final)
            if place:
                # A name before a bracket could be a function, and a digit would join what stands before it.
                named = isinstance(trailing(term.args[place - 1])[-1], Var | Call) and not before.endswith(")")
                doubtful = before.split("_")[0] in vocabulary.FUNCTION_LETTERS or not is_op(arg, "add")
                call_like = named and doubtful and factor.startswith(("(", r"\left(", "[", r"\left["))
                dotted = looks(term, "cdot") or factor[:1].isdigit() or call_like
                text += r" \odot " if term.op == "hadamard" else r" \cdot " if dotted else " "
            text, before = text + factor, factor
        return text or "1"

    def cases(self, args: Sequence[Term]) -> str:
        rows = [
            self.show(value)
            + (r" & \text{otherwise}" if is_op(test, "true") else rf" & \text{{if }} {self.show(test)}")
            for value, test in zip(args[::2], args[1::2], strict=True)
        ]
        return r"\begin{cases} " + r" \\ ".join(rows) + r" \end{cases}"

    def domain(self, member: Term, domain: Term) -> str:
        if is_op(domain, *LAWS):
            return rf"{self.show(member)} \sim {self.show(domain)}"
        shape = member.shape if isinstance(member, Var) and is_op(domain, "reals") else SCALAR
        sizes = self.listed(shape[:1] if shape[1] == ONE else shape, r" \times ")
        return rf"{self.show(member)} \in {self.show(domain)}" + (f"^{{{sizes}}}" if shape != SCALAR else "")

    def family(self, term: App) -> str:
        """The intersection or the union of some events."""
        match term:
            case App("=", (Bind(body=App(_, (event,))) as each, _)):
                sign = r"\bigcap"
            case App("not", (App("=", (Bind(body=App(_, (App("not", (event,)),))) as each, _)),)):
                sign = r"\bigcup"
            case _:
                return self.proposition(replace(term, look=""))
        scripts = self.binder(replace(each, body=ONE)).removeprefix(r"\prod").removesuffix("1")
        return sign + scripts + _fenced(self.show(event), r"\{", r"\}")

    def proposition(self, term: App) -> str:
        op, args = term.op, term.args
        if looks(term, "all") or looks(term, "any"):
            return self.family(term)
        if op in _LOGIC and args:
            return f" {_LOGIC[op]} ".join(self.show(arg, Level.RELATION) for arg in args)
        match op, args:
            case "=", [_, value] if looks(term, "bare"):
                return self.show(value)
            case "=", [left, right] if looks(term, "assignment") and self.source and left.span:
                return " ".join((self.show(left), self.source[left.span[1] :].split()[0], self.show(right, Level.SUM)))
            case "<=", [index, Var(size, ())] if index.names and _UNWRITTEN_SIZE.fullmatch(size):
                return rf"{self.show(index)} \text{{ is within its range}}"
            case _, [left, right] if op in _INFIX:
                return f"{self.show(left, Level.SUM)} {_INFIX[op]} {self.show(right, Level.SUM)}"
            case "values", [Var() as subject, domain]:
                return self.domain(Var(written_name(subject), subject.indices), domain)
            case "fixed", [density]:
                return rf"{self.show(density)} \text{{ does not vary under the derivative}}"
            case "in", [member, domain]:
                return self.domain(member, domain)
            case "integer", [value]:
                return rf"{self.show(value)} \in \mathbb{{Z}}"
            case "not", [App("event", (event,))]:
                return self.base(event) + "^{c}"
            case "not", [value]:
                return rf"\neg {self.bracketed(value)}"
            case "event", [event]:
                return self.show(event)
            case "definite" | "semidefinite", [value]:
                return self.show(value) + (r" \succ 0" if op == "definite" else r" \succeq 0")
            case "differentiable", [function, order]:
                times = "" if order == ONE else f"{self.show(order)} times "
                return rf"{self.show(function)} \text{{ is {times}differentiable}}"
            case "to_order", [left, right, *_]:
                return f"{self.show(left)} = {self.show(right)}"
            case "exists", [value]:
                return rf"{self.show(value)} \text{{ exists}}"
            case "summable", [series]:
                return rf"{self.show(series)} \text{{ converges term by term}}"
            case "up_to_constant", [left, right, *_]:
                return rf"{self.show(left)} = {self.show(right)} + \text{{const}}"
            case "proportional", [left, right, *_]:
                return rf"{self.show(left)} \propto {self.show(right)}"
            case "random", [value, order] if order == INFINITY:
                return rf"{self.show(value)} \text{{ is random}}"
            case "random", [value, order]:
                moment = App("abs", (value,)) if order == ONE else App("pow", (value, order))
                return rf"\mathbb{{E}}[{self.show(moment)}] < \infty"
            case "independent", [left, right, *given]:
                return self.listed([left, right], r" \perp ") + (rf" \mid {self.listed(given)}" if given else "")
            case "integrable", [Prob() as mean] if not any(is_op(part, "add") for part in walk(mean)):
                return rf"{self.show(mean)} \text{{ is finite}}"
            case "integrable", [value]:
                return rf"{self.show(value)} \text{{ converges term by term}}"
            case "mutually_independent", _:
                return rf"{self.listed(args)} \text{{ are independent}}"
        return _CONSTANTS["true"] if op != "or" else r"\text{false}"

    def binder(self, term: Bind) -> str:
        var, domain, op = self.show(term.var), term.domain, term.op
        below, above = self.domain(term.var, domain), ""
        if op == "forall" and domain == up_to(POINTS) and (plain := _at_any_point(term)):
            return rf"{self.show(plain)} \text{{ throughout the integral}}"
        if op == "forall":
            scope = var if is_op(domain, "integers", "reals") else below
            condition = "" if term.where is None else f", {self.show(term.where)}"
            return rf"{self.show(term.body)} \quad \forall {scope}{condition}"
        if looks(term, "measure") and isinstance(weight := next(iter(term.body.children), None), Call):
            return weight.name.replace(BODY, self.show(term.body.children[-1], Level.PRODUCT, False))
        if looks(term, "count") and term.where is not None:
            return _fenced(self.show(term.where).removeprefix(rf"{var} \in "), "|", "|")
        if mean := self.mean(term):
            return mean
        if op == "integral":
            low, high = domain.children
            body = self.show(term.body, Level.SIGN, False)
            unbounded = looks(term, "implicit") and (low, high) == (MINUS_INFINITY, INFINITY)
            limits = "" if unbounded else f"_{{{self.show(low)}}}^{{{self.show(high)}}}"
            return rf"\int{limits} {body} \, d{var}"
        if op == "average":
            return rf"\mathbb{{E}}_{{{var} \sim {self.show(domain)}}}" + _fenced(self.show(term.body), "[", "]")
        if op == "stack" and looks(term, "whole"):
            is_matrix = is_op(term.body, "transpose") and is_op(term.body.children[0], "stack")
            if isinstance(call := term.body.children[0].children[1] if is_matrix else term.body, Call):
                return self.show(replace(call, indices=call.indices[: -1 - is_matrix]))
        if op == "stack" and self.source is not None and not self.unwritten(domain.children[1]):
            ends = [to_latex(substitute(term.body, {term.var: end})) for end in domain.children]
            return rf"\begin{{pmatrix}} {ends[0]} \\ \vdots \\ {ends[1]} \end{{pmatrix}}"
        if op == "stack":
            return _fenced(self.show(term.body), "[", "]") + f"_{{{var}=1}}^{{{self.show(domain.children[1])}}}"
        if op == "limit" and isinstance(domain, App):
            side = {"from_above": "^{+}", "from_below": "^{-}"}.get(domain.op, "")
            below = rf"{var} \to {self.base(domain.args[0]) if side else self.show(domain.args[0])}{side}"
        elif looks(term, "implicit") or is_op(domain, "reals") or self.unwritten(*domain.children[1:]):
            below = var
        elif is_op(domain, "range") and op in ("sum", "product"):
            below, above = f"{var}={self.show(domain.children[0])}", f"^{{{self.show(domain.children[1])}}}"
        if term.where is not None:
            where = self.show(term.where)
            below = (
                where if below == var and where.startswith((rf"{var} \in ", rf"{var} \ne ")) else f"{below}, {where}"
            )
        sign = rf"\operatorname*{{arg\,{op[3:]}}}" if op.startswith("arg") else "\\" + {"product": "prod"}.get(op, op)
        sign = r"\lim" if op == "limit" else sign
        body = self.bracketed(term.body) if stops_short(term) else self.show(term.body, Level.PRODUCT)
        return f"{sign}_{{{below}}}{above} {body}"

    def mean(self, term: Bind) -> str:
        """A mean or a divergence that was written with a density or a law below its sign. Else nothing."""
        body = term.body
        while isinstance(body, Bind) and looks(body, "further"):
            body = body.body
        if term.op == "average":
            weight: Term = App("density", (term.var, term.domain))
        elif looks(term, "mean") and is_op(body, "mul") and len(body.children) == 2:
            weight, body = body.children
        else:
            return ""
        ratio = body.children[0] if looks(body, "divergence") else body
        if ratio is not body and is_op(ratio, "div") and ratio.children[0] == weight:
            sides = [side.children[1] if is_op(side, "density") else side for side in ratio.children]
            return r"D_{\mathrm{KL}}" + _fenced(self.listed(sides, r" \,\|\, "))
        return (
            ""
            if term.op == "average"
            else rf"\mathbb{{E}}_{{{self.show(weight)}}}" + _fenced(self.show(body), "[", "]")
        )

    def derivative(self, term: Diff) -> str:
        body, variables = term.body, [term.wrt]
        while isinstance(body, Diff) and body.at in (None, term.wrt) and body.look == term.look:
            variables.append(body.wrt)
            body = body.body
        order, alike = len(variables), len(set(variables)) == 1
        if looks(term, "prime") and alike and isinstance(body, Call) and body.args == (term.wrt,):
            return self.symbol(body, primes=order) + self.bracketed(term.wrt if term.at is None else term.at)
        d, power = "d" if looks(term, "d") else r"\partial", f"^{{{order}}}" if order > 1 else ""
        below = f"{d} {self.base(term.wrt)}{power}" if alike and order > 1 else ""
        below = below or " ".join(f"{d} {self.show(var)}" for var in variables)
        operand = self.show(body) if isinstance(body, Var | Call | Bind) or is_op(body, "log") else self.bracketed(body)
        if looks(term, "nabla") and alike and order <= 2:
            text = rf"\nabla_{{{self.show(term.wrt)}}}{power} {operand}"
        elif is_fraction(term) and isinstance(body, Var | Call):
            text = rf"\frac{{{d}{power} {operand}}}{{{below}}}"
        else:
            text = rf"\frac{{{d}{power}}}{{{below}}} {operand}"
        if term.at is None or term.at == term.wrt:
            return text
        return rf"\left. {text} \right|_{{{self.show(term.wrt)} = {self.show(term.at)}}}"

    def probability(self, term: Prob) -> str:
        joint = term.op == "probability" and is_op(term.body, "and")
        given = [event for event in term.given if not looks(event, "hidden")]
        text = self.listed(term.body.children if joint else [term.body])
        after = [event for event in given if looks(event, "parameter")]
        text += rf" \mid {self.listed([event for event in given if event not in after])}" if given != after else ""
        text += f"; {self.listed(after)}" if after else ""
        if term.op == "probability":
            return term.measure + _fenced(text)
        measure = "" if term.measure == "P" else f"_{{{term.measure}}}"
        return _MOMENTS[term.op] + measure + (_fenced(text, "[", "]") if term.op == "expectation" else _fenced(text))
