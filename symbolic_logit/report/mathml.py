"""Formulas as MathML, which a browser typesets with no script and no network."""

import html
import re
from functools import lru_cache
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

_PLAIN_BRACKETS = frozenset("()[]{}|‖")
_FUNCTIONS = frozenset({"log", "ln", "exp", "sin", "cos", "tan", "arctan", "sinh", "cosh", "tanh", "det", "arg"})
_RESPELT = {r"\nolimits": "", r"\lt": "<", r"\gt": ">", r"\arg": r"\operatorname{arg}"}


@lru_cache(maxsize=4096)
def to_mathml(latex: str, display: bool = False) -> str:
    """`latex` has been through `safe_math`. latex2mathml escapes nothing, so its tree is serialised here."""
    latex = re.sub(r"\\[A-Za-z]+|\\.", lambda command: _RESPELT.get(command[0], command[0]), latex)
    latex = re.sub(r"\\mathop\{\\mathrm\{(\w+)\}\}", r"\\operatorname{\1}", latex)
    try:
        root = convert_to_element(latex, display="block" if display else "inline")
    except Exception:  # its errors have no common base
        return f"<code>{html.escape(latex)}</code>"
    root.attrib = {"displaystyle": "true"} if display else {}
    _mend(root)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def _mend(element: Element) -> None:
    """Browsers know only MathML Core, and space it by other rules than TeX."""
    element.text = html.unescape(element.text or "")
    if element.tag == "mo" and element.text in _PLAIN_BRACKETS and "fence" not in element.attrib:
        element.attrib |= {"lspace": "0", "rspace": "0"} | (
            {} if "minsize" in element.attrib else {"stretchy": "false"}
        )
    if element.tag in ("mi", "mo") and element.text in ("⊤", "∇", "∂", "∞", "∀"):
        element.tag, element.attrib = "mi", {} if element.text == "∂" else {"mathvariant": "normal"}
    if element.tag == "mi" and re.fullmatch("[Α-Ω]", element.text):
        element.set("mathvariant", "normal")
    children = list(element)
    for place, child in enumerate(children):
        _mend(child)
        if element.tag == "mrow" and child.text in _FUNCTIONS:
            before = children[place - 1] if place else None
            after = "".join(children[place + 1].itertext()) if place + 1 < len(children) else ""
            spaced = before is not None and (before.tag != "mo" or before.text == ")")
            child.tag = "mo"
            child.attrib = {"lspace": "0.17em" if spaced else "0", "rspace": "0" if after[:1] == "(" else "0.17em"}
