"""From Markdown to the little HTML that Qt lays out. All of an author's words are escaped on the way."""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from markdown_it.token import Token

from engine.course import markup
from engine.course.glossary import Term, meanings_of, mentions_in
from engine.course.quoting import QUOTED, NotYetKnown, Quotes
from engine.text.formulas import Latex
from gui.style.theme import Colours

PLACE = "\ue001"  # where a formula or a picture goes

_WORKING = '<span class="quiet">The lab is working out the numbers.</span>'
_BREAKS = {"softbreak": " ", "hardbreak": "<br>"}
_SPACES_IN_AN_EM = 2.5
_DEEPEST = 32  # spaces of indentation


class PictureName(NamedTuple):
    name: str
    caption: str


class Html(NamedTuple):
    template: str  # with each indentation in ems, as {{1.6}}
    insets: tuple[Latex | PictureName, ...]  # for each PLACE in turn


def as_html(text: str, quotes: Quotes, is_one_line: bool, links_terms: bool = False) -> Html:
    writer = _HtmlWriter(quotes, links_terms)
    tokens = markup.parse(text.replace(PLACE, ""), is_one_line)
    template = "".join(map(writer.block, tokens))
    return Html(f"<p>{template}</p>" if is_one_line else template, tuple(writer.insets))


def tight_table(pixels: int) -> str:
    """More of the style sheet, for a table that would not otherwise fit."""
    return f"table.grid td, table.grid th {{ font-size: {pixels}px; padding-left: 2px; padding-right: 2px; }}"


def style_sheet(colours: Colours, pixels: int) -> str:
    gap = round(pixels * 0.55)
    leading = f"-qt-line-height-type: line-distance; line-height: {round(pixels * 0.2)}px;"
    return f"""
        p, ul, ol {{ margin-top: 0; margin-bottom: {gap}px; }}
        table {{ margin-top: {gap}px; margin-bottom: {gap}px; }}
        p, li {{ {leading} }}
        li {{ margin-bottom: {gap // 3}px; }}
        strong, th {{ font-weight: 600; }}
        p.heading {{ font-weight: 600; font-size: {round(pixels * 1.1)}px; }}
        p.line {{ margin-bottom: 0; }}
        p.verbatim {{ margin-bottom: 0; white-space: pre-wrap; }}
        p.verbatim, code {{ font-family: "DejaVu Sans Mono"; font-size: {round(pixels * 0.88)}px; }}
        table.grid {{ border-collapse: collapse; }}
        table.grid td, table.grid th {{ border: 1px solid {colours.outline}; padding: {gap // 3}px {gap}px; }}
        th, td.code {{ background-color: {colours.idle}; }}
        td.code {{ padding: {gap}px; }}
        td.quote {{ background-color: {colours.accent_tint}; padding: {gap}px {gap}px 0 {gap}px; }}
        a {{ color: {colours.text}; }}
        .quiet {{ color: {colours.muted}; }}
        .changed {{ color: {colours.accent}; font-weight: 600; }}
    """


class _HtmlWriter:
    def __init__(self, quotes: Quotes, links_terms: bool) -> None:
        self._links_terms = links_terms
        self._linked: set[Term] = set()
        self._quotes = quotes
        self._boxes = 0  # that are open
        self._links: list[str] = []
        self.insets: list[Latex | PictureName] = []

    def block(self, token: Token) -> str:
        match token.type:
            case "inline":
                return self._inline(token.children or [])
            case "fence" | "code_block":
                return self._code(token)
            case "heading_open":
                return '<p class="heading">'
            case "heading_close":
                return "</p>"
            case "blockquote_open" | "blockquote_close":
                return self._box(token.nesting)
            case "table_open":
                return '<table class="grid" cellspacing="0">'
            case "th_open" | "td_open":
                side = str(token.attrs.get("style", "left")).removeprefix("text-align:")
                return f'<{token.tag} align="{side}">'
            case "ordered_list_open":
                return f'<ol start="{token.attrs.get("start", 1)}">'
        return "" if token.hidden else _tag(token)

    def _box(self, nesting: int) -> str:
        """Only the outermost is drawn, since each box in a box doubles Qt's time."""
        self._boxes += nesting
        if nesting > 0:
            return '<table width="100%" cellspacing="0"><tr><td class="quote">' if self._boxes == 1 else ""
        return "" if self._boxes else "</td></tr></table>"

    def _code(self, token: Token) -> str:
        """A line that wraps keeps its indentation."""
        lines = []
        for indent, text in markup.indented_lines(token.content):
            if markup.is_pseudocode(token):
                (inline,) = markup.parse(text, is_one_line=True)
                kind = "line"
                words = self._inline(inline.children or [])
            else:
                kind = "verbatim"
                words = _escaped(text)
            ems = min(indent, _DEEPEST) / _SPACES_IN_AN_EM
            lines.append(f'<p class="{kind}" style="margin-left: {{{{{ems}}}}}">{words or "&nbsp;"}</p>')
        return f'<table width="100%" cellspacing="0"><tr><td class="code">{"".join(lines)}</td></tr></table>'

    def _inline(self, tokens: Iterable[Token]) -> str:
        """A paragraph waits until all of its facts are known."""
        earlier = len(self.insets)
        try:
            return "".join(map(self._span, tokens))
        except NotYetKnown:
            del self.insets[earlier:]
            return _WORKING

    def _span(self, token: Token) -> str:
        if latex := markup.latex_of(token):
            self.insets.append(latex._replace(source=self._quotes.in_formula(latex.source)))
            return PLACE if latex.is_inline else f'</p><p align="center">{PLACE}</p><p>'
        match token.type:
            case "text":
                return self._words(token.content)
            case "code_inline":
                return f"<code>{_escaped(token.content)}</code>"
            case "image":
                self.insets.append(PictureName(str(token.attrs["src"]), token.content))
                return PLACE
            case "link_open":
                self._links.append("" if token.markup == "autolink" else str(token.attrs["href"]))
                return ""
            case "link_close":
                address = self._links.pop()
                return f' <span class="quiet">({_escaped(address)})</span>' if address else ""
        return _BREAKS.get(token.type) or _tag(token)

    def _words(self, text: str) -> str:
        words, *rest = QUOTED.split(text)
        html = self._with_terms(words)
        for quote, words in zip(rest[::2], rest[1::2], strict=True):
            html += _escaped(self._quotes.words(quote))
            if present := self._quotes.change(quote):
                html += f' <span class="changed">(now&nbsp;{_escaped(present)})</span>'
            html += self._with_terms(words)
        return html

    def _with_terms(self, words: str) -> str:
        """Only the first mention of each is a link."""
        html = ""
        done = 0
        for start, end, key in mentions_in(words) if self._links_terms else ():
            if not self._linked.issuperset(meanings_of(key)):
                self._linked.update(meanings_of(key))
                html += f'{_escaped(words[done:start])}<a href="{_escaped(key)}">{_escaped(words[start:end])}</a>'
                done = end
        return html + _escaped(words[done:])


def _tag(token: Token) -> str:
    return f"</{token.tag}>" if token.nesting < 0 else f"<{token.tag}>"


def _escaped(words: str) -> str:
    return escape(words.replace(PLACE, "")).replace("{", "&#123;")
