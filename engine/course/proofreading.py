"""What in one text would not be shown as its author means it."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course import markup
from engine.course.faults import Finding
from engine.course.files.blocks import BLOCKS
from engine.course.lesson import Block
from engine.course.pictures import address_of, decode_picture
from engine.course.quoting import QUOTED
from engine.text import formulas
from engine.text.words import quoted

_STRAY_LATEX = re.compile(r"\$ ?[A-Za-z\\]\S*|\\[a-z]{2,}\S*")
_FIELD_OF_A_BLOCK = re.compile(r"^(choices|goals) *= *\[|^lab *= *[\"']", re.MULTILINE)
_NEARLY_A_PAUSE = ("...", "…")


def findings_in_text(text: str, block: Block, pictures: Mapping[str, str]) -> Job[list[Finding]]:
    found = [*_in_code(text), *_in_words(text)]
    for latex in markup.formulas_in(text):
        with_numbers = latex._replace(source=QUOTED.sub("{0}", latex.source))
        yield from formulas.preparing([with_numbers])
        if fault := formulas.outlines(with_numbers).fault:
            found.append((f"The formula {quoted(latex.source)} cannot be set. {fault}", latex.source[:20]))
    for name in markup.pictures_in(text):
        try:
            decode_picture(address_of(name, pictures))
        except InputError as error:
            found.append((str(error), name[:80] if name not in pictures else "!["))
        yield 0
    return [Finding(message, block, near) for message, near in found]


def _in_code(text: str) -> Iterator[tuple[str, str]]:
    """A question that is taken for code shows its answer."""
    for token in markup.parse(text):
        if token.type != "fence":
            continue
        name = token.info.strip()
        opening = token.markup + name
        close = get_close_matches(name, [*BLOCKS, markup.PSEUDOCODE], n=1, cutoff=0.75)
        if any(line.strip().startswith(token.markup) for line in token.content.splitlines()):
            yield f"An indented {token.markup} does not end a block. Move it to the start of its line.", opening
        elif name in BLOCKS:
            yield f"The {name} is shown as code. Take it out of its list or quotation.", opening
        elif close and not markup.is_pseudocode(token):
            yield f"The block {quoted(name)} is shown as code. Did you mean {quoted(close[0])}?", opening
        elif name != "toml" and _FIELD_OF_A_BLOCK.search(token.content):
            yield "This block is shown as code. Did you mean to call it “scene”, “question” or “task”?", opening


def _in_words(text: str) -> Iterator[tuple[str, str]]:
    is_escaped = "\\$" in text or "\\\\" in text  # by an author who means it
    runs_of_words = [token.content for token in markup.leaves(text) if token.type == "text"]
    for words in runs_of_words:
        if not is_escaped and (stray := _STRAY_LATEX.search(words)):
            advice = "A formula needs a $ at each end, with no space inside."
            yield f"{quoted(stray[0])} is shown as text. {advice}", stray[0]
        if re.match(r"##[^#\s]", words) and "\\#" not in text:
            yield "This is shown as text. To start a step, put a space after ##.", words[:20]
    if markup.has_large_table(text):
        yield f"A table of more than {limits.CELLS_IN_A_TEXT} cells is shown as text.", "|"
    for paragraph in text.split("\n\n")[1:-1]:
        if paragraph.strip() in _NEARLY_A_PAUSE:
            yield f"This is shown as text. A pause has spaces: “{markup.PAUSE}”.", paragraph
