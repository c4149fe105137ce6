"""Reading the fenced blocks of a step: its scene, question, task or problem, as TOML."""

import re
import tomllib
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.core.errors import InputError, NotLoaded
from engine.course.lesson import Block, Exercise, Hint, Question, Slip, Task
from engine.declarations.scene import Scene
from engine.formats.scenes import Cursor
from engine.subjects import SUBJECTS
from engine.text.words import listed, quoted

BLOCKS: tuple[Block, ...] = ("scene", "question", "task", "problem")

_ASKING: dict[Block, type[Struct]] = {"question": Question, "task": Task, "problem": Exercise}

Content = TypeVar("Content")

_STRING = re.compile(r"""'''.*?'''|'[^'\n]*'|#[^\n]*|(\"\"\".*?\"\"\"|"(?:\\.|[^"\\\n])*")""", re.DOTALL)
_FORMULA = re.compile(r"\$\$[^$]+\$\$|\$(?!\s)[^$]+(?<!\s)\$")
LATEX_N = r"(?:u|e|eq|eg|i|ot|otin|abla|leq|geq|mid)(?![A-Za-z])"  # after \n, which is otherwise a new line
_BACKSLASH = re.compile(rf"""(\\[\\"\n]|\\n(?!{LATEX_N})|\\u[0-9A-Fa-f]{{4}})|\\""")
_WRONG_KIND = re.compile(r"Expected `(\w+)[^`]*`, got `\w+`")
_KINDS = {
    "int": "a whole number",
    "decimal": "a number",
    "bool": "true or false",
    "str": "one text or number",
    "array": "a list, in [ ]",
    "object": "a table, in { }",
}


class BlockError(InputError):
    def __init__(self, message: str, line: int = 0, near: str = "") -> None:
        """`line` is within the block, from 1. Failing that, `near` is a word on the line."""
        super().__init__(message)
        self.line = line
        self.near = near


class Showing(Struct):
    """What a scene block holds beside the scene's own fields."""

    cursor: Cursor = 0
    until: Cursor = 0
    controls: tuple[str, ...] = ()
    proof_lines: Cursor = 0


class _TaskWithoutSolution(Task, frozen=True):
    """To read a `Task` itself, msgspec would import every subject."""

    solution: None = None


def read_block(block: Block, source: str) -> dict[str, Any]:
    """As fields of a step."""
    table = _numbers_as_text(_parsed(source))
    if block == "task":
        return {block: _read_task(table)}
    if block != "scene":
        return {block: _converted(table, _ASKING[block])}
    showing = {name: table.pop(name) for name in Showing.__struct_fields__ if name in table}
    return {"scene": _read_scene(table), **asdict(_converted(showing, Showing))}


def _read_task(table: dict[str, Any]) -> Task:
    solution = _read_scene(table.pop("solution"), within="solution") if "solution" in table else None
    fields = asdict(_converted(table, _TaskWithoutSolution))
    return replace(Task(**fields), solution=solution)


def _read_scene(table: object, within: str = "") -> Scene:
    """`within` is the field that holds it, if any."""
    if not isinstance(table, dict) or table.get("lab") not in list(SUBJECTS):
        labs = listed(map(quoted, SUBJECTS), 9, "or")
        raise BlockError(f"A {within or 'scene'} needs a “lab”, which is {labs}.", near=within or "lab")
    return _converted(table, SUBJECTS[table["lab"]].scene_type, within)


def _parsed(source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(_STRING.sub(_with_latex_kept, source), parse_float=str)
    except (ValueError, RecursionError) as error:
        problem, _, place = str(error).partition(" (at ")
        lines = source.split("\n")
        stated = re.match(r"line (\d+)", place)
        line = int(stated[1]) if stated else len(lines)
        if re.search("[“”‘’]", lines[line - 1]):
            problem += ". Its strings need straight quotes"
        elif problem == "Invalid value":
            problem = "a value is missing or malformed. Words need quotes, and true and false have no capital"
        raise BlockError(f"This is not valid TOML: {problem[:200]}.", line) from None


def _with_latex_kept(string: re.Match[str]) -> str:
    r"""Between double quotes, TOML would refuse $\gamma$, and read the start of $\beta$ as a backspace."""
    if string[1] is None:
        return string[0]
    return _FORMULA.sub(lambda formula: _BACKSLASH.sub(lambda found: found[1] or "\\\\", formula[0]), string[0])


def _numbers_as_text(value: Any) -> Any:
    """So that 0.1 stays exact, and a number may be written with or without quotes, whatever its field holds."""
    if isinstance(value, dict):
        return {key: _numbers_as_text(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_numbers_as_text(each) for each in value]
    return value if isinstance(value, bool) else str(value)


def _converted(table: dict[str, Any], kind: type[Content], within: str = "") -> Content:
    try:
        return msgspec.convert(table, kind, strict=False)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, NotLoaded):
            raise BlockError(str(error.__cause__)) from None
        problem, _, path = str(error).partition(" - at `$.")
        unknown = re.match(r"Object contains unknown field `(.*)`", problem)
        if unknown:
            close = get_close_matches(unknown[1], _field_names(), n=1)
            advice = f" Did you mean {quoted(close[0])}?" if close and close != [unknown[1]] else ""
            raise BlockError(f"There is no field {quoted(unknown[1])} here.{advice}", near=unknown[1]) from None
        field = ".".join(filter(None, [within, path.rstrip("`")]))
        if field == "answer":
            problem = "It is the number of a choice. A number that is to be typed goes in “value”"
        problem = _WRONG_KIND.sub(_in_plain_words, problem)
        names = re.findall(r"[a-z_]+", field)
        where = f"In {quoted(field)}: " if field else ""
        raise BlockError(f"{where}{problem[:300].rstrip('.')}.", near=names[-1] if names else "") from None


def _in_plain_words(wrong_kind: re.Match[str]) -> str:
    return f"It must be {_KINDS[wrong_kind[1]]}" if wrong_kind[1] in _KINDS else wrong_kind[0]


def _field_names() -> set[str]:
    kinds: list[type[Struct]] = [
        *_ASKING.values(),
        Hint,
        Slip,
        Showing,
        *(subject.scene_type for subject in SUBJECTS.values()),
    ]
    return {name for kind in kinds for name in kind.__struct_fields__}
