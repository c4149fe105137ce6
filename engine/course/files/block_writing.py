"""Writing a step's blocks. A TOML library would spread each point over several lines, and double each backslash."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from engine.core import limits
from engine.course.files.blocks import LATEX_N, Showing
from engine.course.lesson import Block, Step

_NONE = "null"  # which TOML lacks, and msgspec reads
_WIDTH = 110
_LONG = 1000  # characters; such data is read far sooner between single quotes
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_LITERAL = re.compile(r"[^'\x00-\x1f\x7f]*")
_ESCAPE = re.compile(r"\\(.)")


def block_content(block: Block, step: Step) -> tuple[Struct, ...]:
    """Nothing, if the step has no such block."""
    if block == "scene" and step.scene:
        return step.scene, Showing(step.cursor, step.until, step.controls, step.proof_lines)
    challenge = {"question": step.question, "task": step.task, "problem": step.problem}.get(block)
    return (challenge,) if challenge else ()


def write_block(block: Block, step: Step) -> str:
    table: dict[str, Any] = {}
    for part in block_content(block, step):
        table |= differences(part)
    content = "\n".join(_lines(table))
    return f"```{block}\n{content}\n```"


def differences(value: Any) -> Any:
    """As plain data, with only the fields that differ from their defaults."""
    if isinstance(value, tuple):
        return [differences(each) for each in value]
    if not isinstance(value, Struct):
        return _NONE if value is None else msgspec.to_builtins(value)
    config = value.__struct_config__
    table = {config.tag_field: config.tag} if config.tag_field else {}
    for name, default in _defaults(type(value)).items():
        if getattr(value, name) != default:
            table[name] = differences(getattr(value, name))
    return table


@cache
def _defaults(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.default for field in msgspec.structs.fields(kind)}


def _lines(table: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        name = prefix + _key(key)
        line = f"{name} = {_inline(value)}"
        if len(line) > _WIDTH and isinstance(value, dict):
            yield from _lines(value, f"{name}.")
        elif len(line) > _WIDTH and isinstance(value, list) and len(value) <= limits.POINTS:
            yield f"{name} = ["
            yield from (f"    {_inline(each)}," for each in value)
            yield "]"
        else:
            yield line


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)} = {_inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, str) and ("\\" in value or len(value) > _LONG) and _LITERAL.fullmatch(value):
        return f"'{value}'"
    written = msgspec.json.encode(value).decode().replace("\x7f", r"\u007f")
    return _ESCAPE.sub(_unmistakable, written) if "$" in written else written


def _unmistakable(escape: re.Match[str]) -> str:
    """In a formula, a short escape would be taken for LaTeX."""
    if escape[1] in '\\"u' or (escape[1] == "n" and not re.match(LATEX_N, escape.string[escape.end() :])):
        return escape[0]
    character = msgspec.json.decode(f'"{escape[0]}"')
    return rf"\u{ord(character):04x}"


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _inline(key)
