"""A Markdown file, or a cell of a notebook. Code is left out, and its blocks give it structure."""

import html
import re
from functools import partial
from itertools import takewhile

from symbolic_logit.notes.scan.collector import Collector, Passage
from symbolic_logit.notes.scan.delimiters import DELIMITERS, INLINE_REACH, Region, Scanner
from symbolic_logit.notes.scan.embedded import read_tex_between
from symbolic_logit.notes.scan.markdown.blocks import Block, blocks_of
from symbolic_logit.notes.scan.passages import LIST, headed, kind_of_name
from symbolic_logit.notes.scan.pieces import Kind
from symbolic_logit.notes.scan.references import in_words
from symbolic_logit.notes.scan.settings import learn_front_matter, learn_script
from symbolic_logit.notes.scan.source import Excerpt, replaced
from symbolic_logit.notes.scan.sphinx import CITING_ROLES, add_math_directive, include, target_of

RUNS_CODE = (".qmd", ".rmd", ".rmarkdown")
_FRONT_MATTER = re.compile(
    r"\s*?(?:---[ \t]*\n(?P<yaml>(?:[ \t]*(?:#.*)?\n){0,9}[\w\"'-]+ ?:.*\n(?:.*\n){0,500}?)(?:---|\.\.\.)"
    r"|\+\+\+[ \t]*\n(?:.*\n){0,200}?\+\+\+)[ \t]*(?:\n|$)"
)
_ESCAPES = {"\\*": "*", "\\^": "^", "&lt;": "<", "&gt;": ">", "&amp;": "&", "\\\\": "\\"}
_ESCAPE = re.compile(r"\\[*^]|&[lg]t;|&amp;|\(\\#[\w:/-]+\)")
_ESCAPE_OR_PAIR = re.compile(r"\\\\(?=[{}|_a-zA-Z])|\\\*|&[lg]t;|&amp;")
_QUOTES = re.compile(r"[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(?:> ?)+")
_ITEM = re.compile(r"[ \t]*(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)", re.MULTILINE)
_RUN_IN = re.compile(r"[ \t]*(?:(?:[-*+]|\d+[.)]) +)?(?:[*_]{1,3}|<(?:b|strong|em|i)>|\[!)([^*_<\n]{1,200})")
_LABEL_AFTER = re.compile(
    r"[ \t]*(?:\{[^{}\n]*?#([\w:.-]+)[^{}\n]*\}|\(([\w:.*-]+)\)(?=[ \t.]*$))"
    r"|\s*:eqlabel:`([^`\n]+)`",
    re.MULTILINE,
)
_MARKUP = re.compile(
    r"\*+(?=\S)|(?<=\S)\*+|^\*+|\*+$|(?<!\w)_{1,3}|_{1,3}(?!\w)|</?[a-zA-Z][^<>\n]{0,300}>|\[\^[^\]\n]{1,40}\]:?"
    r"|\{[#.:][^{}\n]{0,200}\}|\{%[^%\n]{0,80}%\}"
    r"|\{\{[<%][^{}\n]{0,200}[>%]\}\}|^[ \t]*\([\w:.-]+\)=$|\[![\w-]+\][+-]?"
    r"|\[\[(?:[^\[\]|\n]{1,200}\|)?(?=[^\[\]\n]{1,200}\]\])|(?<=\w)\]\]"
    r"|\[(?=[a-zA-Z][^\[\]\n]{0,200}\]\[)|(?<=\w)\]\[[^\[\]\n]{0,80}\]|==(?=[^\s=])|(?<=[^\s=])==",
    re.MULTILINE,
)
_LIQUID = {"math": "endmath", "m": "em", "katex": "endkatex", "latex": "endlatex"}


def _unescaped(text: str) -> str:
    """What is no escape is a label of bookdown, such as `(\\#eq:x)`."""
    return _ESCAPES.get(text) or rf"\label{{{text[3:-1]}}}"


def read_markdown(collector: Collector) -> None:
    MarkdownScanner(collector).run()


class MarkdownScanner(Scanner):
    pattern = re.compile(
        r"(?P<ticks>`+)|<!--|\{/\*|(?P<percent>(?m:^[ \t]*%+)|(?<=\s)%%)|(?P<struck>~~(?=\S)[^~\n]{1,500}~~)"
        r"|<(?P<tag>code|pre|script|style|d-math|d-code)\b[^<>]{0,300}>|<span>\$</span>"
        r"|\{%-?\s*(?P<liquid>math|m|katex|latex|comment|highlight|include_relative)\b(?P<how>[^%\n]*?)-?%\}"
        r"|\{\{[<%]\s*(?P<shortcode>include|katex)\b(?P<with>[^{}\n]*?)[>%]\}\}"
        r"|!?\[(?=[^\[\]\n]{0,300}\]\()|\]\((?P<link>[^)\]\s]*)\)|(?m:^\[[^\]\n]+\]: +(?:#|<>|http).*)"
        r"|\\@ref\((?P<bookdown>[^)\s]+)\)|(?<![\w@])@"
        r"(?P<quarto>(?i:eq|thm|lem|cor|prp|cnj|def|exm|exr|sol|rem)-[\w-]*\w)"
        rf"|(?P<role>\{{[\w:-]+\}}|:\w+:)(?=`)|{DELIMITERS}"
    )

    def regions(self) -> list[Region]:
        source, suffix = self.source, self.source.path.suffix.lower()
        # In kramdown, `$$` serves within a sentence too, as a lone `$$x$$` there shows.
        self.doubles_inline = bool(re.search(r"\w \$\$ ?\\?\w+ ?\$\$", self.text))
        front = _FRONT_MATTER.match(self.text)
        if front and front["yaml"]:
            learn_front_matter(self.collector, front["yaml"], front.start("yaml"))
        self.place = front.end() if front else 0
        top = source.row(self.place) + (self.place == len(self.text))
        blocks = blocks_of(source.lines[top:], top, suffix in RUNS_CODE, has_indented_code=suffix != ".mdx")
        blocks = [block for block in blocks if block.kind != "quote" or not self.is_in_a_display(block.top)]
        self.unquote([block for block in blocks if block.kind == "quote"])
        self.passages: dict[int, Passage] = {}
        self.heads: set[int] = set()
        regions = [region for number, block in enumerate(blocks) for region in self.regions_of(block, number)]
        # What ends at a place comes before what starts there, and the inner before the outer.
        return [region for region in reversed(regions) if region.is_sure] + [one for one in regions if not one.is_sure]

    def is_in_a_display(self, row: int) -> bool:
        """Whether its paragraph has left one open, so that a `>` at the start of the line is a relation."""
        lines = self.source.lines
        above = "\n".join(takewhile(str.strip, (lines[at] for at in range(row - 1, max(-1, row - 200), -1))))
        return above.count("$$") % 2 == 1 or above.count(r"\begin{") > above.count(r"\end{")

    def unquote(self, quotes: list[Block]) -> None:
        rows = {row for block in quotes for row in range(block.top, block.bottom)}
        lines = list(self.source.lines)
        for row in rows:
            if marks := _QUOTES.match(lines[row]):
                lines[row] = marks[0].replace(">", " ") + lines[row][marks.end() :]
        self.text = "\n".join(lines) if rows else self.text

    def offset(self, row: int) -> int:
        return self.source.starts[min(row, len(self.source.lines))]

    def regions_of(self, block: Block, number: int) -> list[Region]:
        start, end, collector = self.offset(block.top), self.offset(block.bottom), self.collector
        match block.kind:
            case "heading":
                return [Region(start, end, partial(self.heading, block))]
            case "fence":
                return [Region(start, end, partial(self.fence, block))]
            case "rule":
                return [Region(start, end, partial(self.rule, start))]
            case "item":
                mark = _ITEM.match(self.text, start)
                return [Region(start, start, partial(self.item, mark))]
            case "paragraph" if self.source.path.suffix == ".mdx" and self.text.startswith(
                ("import ", "export "), start
            ):
                return [Region(start, end, partial(collector.say, "\n\n"))]
            case "paragraph" if (bold := _RUN_IN.match(self.text, start)) and headed(bold[1].replace("]", " ."))[0]:
                return [Region(bold.start(1), bold.start(1), partial(self.run_in, bold))]
            case "quote":
                return [Region(end, end, partial(self.end_quote, start, end), is_sure=True)]
            case "container":
                last = self.offset(block.last)
                head = Region(start, start, partial(self.begin, block, number))
                return [head, Region(last, max(last, end), partial(self.end, block, number, last), is_sure=True)]
        return []

    def heading(self, block: Block) -> None:
        """At the head of a theorem, it is that theorem's name."""
        title, start, collector = block.fence.argument, self.offset(block.top), self.collector
        labels = re.findall(r"\{[^{}]*#([\w:.-]+)[^{}]*\}\s*$", title)
        labels += re.findall(r"\(([\w:.-]+)\)=\s*$", self.text[max(0, start - 100) : start])
        title = re.sub(r"\s*\{[#.-][^{}]*\}\s*$", "", title)
        if len(collector.scan.pieces) in self.heads:
            collector.say(self.as_printed(title) + "\n\n")
        else:
            collector.heading(title, block.level, start, labels)

    def rule(self, start: int) -> None:
        self.collector.end_run_in(start)
        self.collector.say("\n\n")

    def item(self, mark: re.Match[str] | None) -> None:
        lists = [passage for passage in self.collector.open if passage.kind == LIST]
        if lists:
            self.collector.item(lists[-1], len(lists), self.place)
        self.place = mark.end() if mark else self.place

    def run_in(self, bold: re.Match[str]) -> None:
        kind, labels = headed(bold[1].replace("]", " ."))
        self.collector.run_in(
            kind, bold.start(1), labels, [name for _, name in in_words(bold[1]) if name not in labels]
        )

    def end_quote(self, start: int, end: int) -> None:
        """A theorem that starts in a quotation ends with it."""
        collector = self.collector
        if collector.open and collector.open[-1].is_run_in:
            began = collector.scan.pieces[collector.open[-1].start].position
            if (began.file, began.cell) == (self.source.file, self.source.cell) and began.line > self.source.row(start):
                collector.end_run_in(end)

    def begin(self, block: Block, number: int) -> None:
        fence, collector, start = block.fence, self.collector, self.offset(block.top)
        kind = fence.kind or kind_of_name(block.options.get("class", "").partition(" ")[0])
        if fence.name.endswith("-end"):
            collector.end(next((each for each in reversed(collector.open) if each.kind == kind), None), start)
        elif kind:
            labels = [*fence.labels, *(block.options[key] for key in ("label", "name") if key in block.options)]
            cites = [fence.argument] if fence.name.startswith("solution") else []
            cites += [name for _, name in in_words(fence.argument) if name not in labels]
            self.passages[number] = collector.begin(kind, start, labels, list(filter(None, cites)))
            self.heads.add(len(collector.scan.pieces) if kind != LIST else -1)
        if fence.kind != LIST:
            self.title(block)

    def title(self, block: Block) -> None:
        """The words on the first line of a directive, which may hold a formula. Its options are passed over."""
        fence, start, first = block.fence, self.offset(block.top), self.offset(block.first)
        at = self.text.find(fence.argument, start, self.offset(block.top + 1)) if fence.argument else -1
        self.collector.say("\n\n")
        if at >= 0 and fence.name not in ("figure", "image") and not fence.name.startswith("solution"):
            self.place = at
            self.read_to(at + len(fence.argument))
            self.collector.say("\n")
        self.place = max(self.place, first)

    def end(self, block: Block, number: int, offset: int) -> None:
        if not block.fence.name.endswith("-start"):
            self.collector.end(self.passages.get(number), offset)
        self.collector.say("\n\n" * (block.fence.kind != LIST))

    def fence(self, block: Block) -> None:
        collector, fence = self.collector, block.fence
        top, start, end = self.offset(block.top), self.offset(block.first), self.offset(max(block.first, block.last))
        if fence.content == "math":
            at = self.text.find(fence.argument, top, start) if fence.argument else -1
            argument = [(at, fence.argument + "\n")] if at >= 0 else []
            is_directive = "{math}" in self.source.lines[block.top]
            add_math_directive(collector, argument, start, self.text[start:end], block.options, is_directive)
            return
        if fence.content == "latex" or (block.first and self.text.startswith("%%latex", start)):
            read_tex_between(collector, start, end, self.text)
        elif fence.content == "rst":
            from symbolic_logit.notes.scan.rst import read_rst_between

            read_rst_between(collector, block.first, block.last, self.text)
        elif fence.content == "html":
            learn_script(collector, self.text[start:end])
        elif fence.content == "include" and not {"literal", "code"} & block.options.keys():
            include(collector, fence.argument, top, read_markdown)
        collector.say("\n\n")

    def found(self, match: re.Match[str]) -> None:
        collector, opener = self.collector, match[0]
        if match["ticks"] or match["role"]:
            self.code_span(match)
        elif match["tag"]:
            self.element(match)
        elif match["liquid"] or match["shortcode"]:
            self.template_tag(match)
        elif match["percent"]:
            self.percent(match)
        elif opener == "{/*":
            self.comment("*/}")
        elif label := match["bookdown"] or match["quarto"]:
            collector.cite([label[0].lower() + label[1:]], "(#)" if label.lower().startswith("eq") else "#")
        elif (match["link"] or "").startswith("#"):
            collector.cite([match["link"][1:]], "#" * self.text.endswith("[", 0, match.start()) or " ")
        elif not opener.startswith(("](", "[", "![", "~~")):
            super().found(match)

    def code_span(self, match: re.Match[str]) -> None:
        role = (match["role"] or "").strip("{}:")
        ticks = match["ticks"] or "`"
        self.place += len(ticks) * bool(role)
        closer = re.compile(rf"(?<!`){ticks}(?!`)").search(self.text, self.place, self.paragraph_end())
        if closer is None:
            return
        start, self.place = self.place, closer.end()
        content = self.text[start : closer.start()]
        if role == "math":
            self.formula("inline", start, closer.start())
        elif self.text.startswith(("{=latex}", "{=tex}"), self.place):
            read_tex_between(self.collector, start, closer.start(), self.text)
            self.place = self.text.index("}", self.place) + 1
        elif role in CITING_ROLES:
            self.collector.cite([target_of(content)], "(#)" if role.startswith("eq") else "#")
        elif role == "eqlabel":
            self.collector.label(content)
        elif not re.search(r"[\\$]|^r |^\{", content) and not role.startswith(("cite", "label")):
            self.collector.say(content)

    def element(self, match: re.Match[str]) -> None:
        tag, start = match["tag"], self.place
        if (end := self.find(f"</{tag}>")) < 0:
            return
        self.place = end + len(tag) + 3
        if tag == "d-math" or "math/tex" in match[0]:
            data = re.fullmatch(r"\s*%? *<!\[CDATA\[(.*?)%? *\]\]>\s*", self.text[start:end], re.DOTALL)
            start, end = (start + data.start(1), start + data.end(1)) if data else (start, end)
            self.formula("display" if re.search("display|block", match[0]) else "inline", start, end)
        elif tag == "script":
            learn_script(self.collector, self.text[start:end])

    def template_tag(self, match: re.Match[str]) -> None:
        """Liquid's `{% math %}`, and the `{{< include >}}` of Quarto."""
        name, how = match["liquid"] or match["shortcode"], (match["how"] or match["with"] or "").strip(" \"'")
        if name.startswith("include"):
            include(self.collector, how, match.start(), read_markdown)
            return
        pattern = (
            rf"\{{%-?\s*{_LIQUID.get(name, 'end' + name)}\s*-?%\}}" if match["liquid"] else r"\{\{[<%]\s*/katex.*?\}\}"
        )
        closer = None if pattern in self._absent else re.compile(pattern).search(self.text, self.place)
        if closer is None:
            self._absent.add(pattern)
            if match["liquid"]:
                self.collector.warn(match.start(), f"`{match[0]}` is never closed")
        elif name in ("comment", "highlight"):
            self.place = closer.end()
        elif "$$" not in self.text[self.place : closer.start()]:
            start, self.place = self.place, closer.end()
            is_display = name in ("math", "latex") or "display" in how or self.stands_alone(match.start())
            self.formula("display" if is_display else "inline", start, closer.start())

    def percent(self, match: re.Match[str]) -> None:
        """MyST's comments run to the end of the line, and Obsidian's from `%%` to `%%`."""
        line_end = self.text.find("\n", self.place) % (len(self.text) + 1)
        rest = self.text[self.place : line_end]
        starts_line = self.text[match.start() - 1 : match.start()] in ("", "\n")
        if match[0].strip() == "%%":
            end = self.text.find("%%", self.place, self.place + INLINE_REACH if rest.strip() else None)
            ends_line = not self.text[end + 2 : end + 80].partition("\n")[0].strip()
            if end >= 0 and (end < line_end or (ends_line and (not rest.strip() or end < self.paragraph_end()))):
                return self.comment("%%")
        return self.comment("\n") if starts_line else self.collector.say(match[0])

    def labels_after(self, kind: Kind) -> list[str]:
        label = _LABEL_AFTER.match(self.text, self.place) if kind == "display" else None
        if label is None or (label[2] and label[2].isalpha() and len(label[2]) > 1 and not self.is_cited(label[2])):
            return []
        self.place = label.end()
        return [label[1] or label[2] or label[3]]

    def is_cited(self, word: str) -> bool:
        """A word in brackets after a display may be a remark."""
        return f"`{word}`" in self.text or f"(#{word})" in self.text

    def kind(self, opener: str, start: int) -> Kind:
        if opener == "$$" and self.doubles_inline and "\n" not in self.text[start : self.place]:
            return "display" if self.stands_alone(start) or self.place - start > 60 else "inline"
        return super().kind(opener, start)

    def unescaped(self, text: str, start: int, opener: str) -> Excerpt:
        return replaced(text, start, _ESCAPE_OR_PAIR if opener.startswith("\\\\") else _ESCAPE, _unescaped)

    def as_printed(self, words: str) -> str:
        if len(words) == 2 and words[0] == "\\":
            return words[1]
        return html.unescape(_MARKUP.sub("", words))
