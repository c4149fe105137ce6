"""Where the headings and fenced blocks of a Markdown file are."""

import re
from typing import NamedTuple

from engine.course import markup

_ENOUGH = 200  # characters of a line, to know what kind it is
_HEADING = re.compile(r" {0,3}#+[ \t]*(.*?)(?:[ \t]+#+)?[ \t]*$")
_MARKED = re.compile(r"^ {0,3}(#|```|~~~)", re.MULTILINE)


class Heading(NamedTuple):
    line: int  # from 0
    level: int
    title: str


class Fence(NamedTuple):
    line: int  # of its opening, from 0
    end: int  # the line after it
    name: str
    is_closed: bool


def heading_line(level: int, title: str) -> str:
    return " ".join(["#" * level, *title.split()])


def outline(text: str) -> tuple[list[Heading], list[Fence]]:
    """Those that are in no list or quotation."""
    headings: list[Heading] = []
    fences: list[Fence] = []
    if not _MARKED.search(text):
        return headings, fences
    lines = text.replace("\u00a0", " ").split("\n")  # on a Mac, # and the space after it share a key
    for token in markup.block_tokens("\n".join(line[:_ENOUGH] for line in lines)):
        if token.level or not token.map:
            continue
        start, end = token.map
        if token.type == "heading_open" and (heading := _HEADING.match(lines[start])) and "#" in token.markup:
            headings.append(Heading(start, len(token.markup), heading[1]))
        elif token.type == "fence":
            last = lines[end - 1].strip()
            is_closed = end > start + 1 and last.startswith(token.markup) and len(set(last)) == 1
            fences.append(Fence(start, end, token.info.strip().casefold(), is_closed))
    return headings, fences
