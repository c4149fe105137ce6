"""The Markdown of a lesson's texts. Raw HTML stays text, and no address is ever followed."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from engine.core import limits
from engine.text.formulas import Latex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

PAUSE = ". . ."  # on a line by itself, as in Pandoc's slides
PSEUDOCODE = "pseudocode"

_BAR = "\ue000"  # stands for | in a formula, where a table would take it for the end of a cell
_SPECIAL = re.compile(
    r"""\\\( (?P<bracketed> [^$\n]+? ) \\\)
    | (?P<code> ```.*?``` | `[^`\n]*` | \\. )
    | \$\$ (?P<displayed> (?: [^$\n] | \n(?!\n) )+ ) \$\$
    | (?P<inline> \$ (?!\s) [^$\n]+ (?<!\s) \$ (?!\d) )
    | (?P<caption> !\[ [^\]\n]* \] ) \[ (?P<picture> [\w.-]+ ) \]""",
    re.DOTALL | re.VERBOSE,
)
# From the row under its head.
_TABLE = re.compile(r"^[ \t>]*(?=.*\|)(?=.*-)([-:| \t]+)((?:\n[ \t]*\S.*)*)$", re.MULTILINE)
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_ESCAPED = re.compile(rf"\\({_PUNCTUATION.pattern})")


class IndentedLine(NamedTuple):
    indent: int  # in spaces
    text: str


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # late, to keep it out of the window's start
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    # As in Pandoc, a $ has no space inside it and no digit outside, so “$5 or $10” is no formula.
    markdown.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    return markdown.disable("math_block")  # which would run on from “$$a$$ and so” to the next formula


@lru_cache(maxsize=512)
def parse(text: str, is_one_line: bool = False) -> list["Token"]:
    """The tokens are shared, so they must not be changed."""
    protected = _SPECIAL.sub(_protected, _with_large_tables_as_text(text))
    tokens = parser().parseInline(protected) if is_one_line else parser().parse(protected)
    for token in tokens:
        for each in (token, *(token.children or ())):
            each.content = each.content.replace(_BAR, "|")
    return tokens


def _protected(special: re.Match[str]) -> str:
    """A formula's bars and lines must not be taken for a table or a list. A picture is looked up later."""
    if special["displayed"]:
        one_line = re.sub(r"\s*\n\s*(> )?", " ", special["displayed"]).strip()
        return f"$${one_line}$$".replace("|", _BAR)
    if special["inline"]:
        return special[0].replace("|", _BAR)
    if special["bracketed"]:
        return f"${special['bracketed'].strip()}$".replace("|", _BAR)
    if special["picture"]:
        return f"{special['caption']}({special['picture']})"
    return special[0]


def block_tokens(text: str) -> list["Token"]:
    """Without looking inside any paragraph, which is far quicker."""
    tokens: list[Token] = []
    parser().block.parse(_with_large_tables_as_text(text), parser(), {}, tokens)
    return tokens


def has_large_table(text: str) -> bool:
    return any(map(_is_large, _TABLE.finditer(text)))


def _with_large_tables_as_text(text: str) -> str:
    return _TABLE.sub(lambda table: table[0].replace("-", "−") if _is_large(table) else table[0], text)


def _is_large(table: re.Match[str]) -> bool:
    columns = len(table[1].strip("| \t").split("|"))
    rows = table[2].count("\n") + 1
    return columns * rows > limits.CELLS_IN_A_TEXT


def is_pseudocode(token: "Token") -> bool:
    return token.type == "fence" and token.info.strip().casefold() == PSEUDOCODE


def indented_lines(code: str) -> list[IndentedLine]:
    lines = code.expandtabs(4).splitlines()
    return [IndentedLine(len(line) - len(line.lstrip()), line.strip()) for line in lines]


def leaves(text: str, is_one_line: bool = False) -> Iterator["Token"]:
    """Each run of words, formula, picture and block of code, in order."""
    for token in parse(text, is_one_line):
        if is_pseudocode(token):
            for line in indented_lines(token.content):
                yield from leaves(line.text, is_one_line=True)
        else:
            yield from token.children or [token]


def latex_of(token: "Token") -> Latex | None:
    if not token.type.startswith("math"):
        return None
    return Latex(token.content.strip(), is_inline=token.type == "math_inline")


def formulas_in(text: str) -> list[Latex]:
    return [latex for token in leaves(text) if (latex := latex_of(token))]


def pictures_in(text: str) -> list[str]:
    """Each by its name or its address."""
    return [str(token.attrs["src"]) for token in leaves(text) if token.type == "image"]


@lru_cache(maxsize=64)
def stages_of(text: str) -> list[str]:
    """The text up to each pause, and then all of it. Pseudocode can pause too.

    >>> stages_of("First.\\n. . .\\nSecond.")
    ['First.', 'First.\\n\\nSecond.']
    """
    if PAUSE not in text:
        return [text]
    fences = [token for token in block_tokens(text) if token.type == "fence"]
    fence_at = {line: fence for fence in fences for line in range(*fence.map or (0,))}
    stages = []
    so_far: list[str] = []
    for number, line in enumerate(text.split("\n")):
        fence = fence_at.get(number)
        if line.strip() != PAUSE or (fence and not is_pseudocode(fence)):
            so_far.append(line)
            continue
        stages.append("\n".join(so_far).rstrip())
        if fence is None:
            so_far.append("")
    return [*stages, "\n".join(so_far)]


def as_list_item(text: str) -> str:
    """So that a text like “-” or “> 3” starts no list or quotation of its own."""
    if "\n" in text:
        return text.replace("\n", "\n  ")
    return "\u2060" + text


def escaped(words: str) -> str:
    """Markdown that shows just these. An opening bracket stays bare, since with a backslash it begins a formula."""
    return _PUNCTUATION.sub(lambda mark: mark[0] if mark[0] == "(" else f"\\{mark[0]}", words)


def unescaped(text: str) -> str:
    """For a title in a list."""
    return _ESCAPED.sub(r"\1", text)
