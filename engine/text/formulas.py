"""LaTeX to outlines, by ziamath. It is slow to load, so nothing imports it until a formula is wanted."""

import re
from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple
from xml.etree import ElementTree

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.text.words import quoted

MODULES = ("ziafont", "latex2mathml.converter", "ziamath")  # in this order, no import takes the time of them all

SIZE = 24  # of the type in the outlines
ANY_COLOUR = "#010203"  # stands for the real one, so that a formula is set once for every role and theme

_MOST_KEPT = 2048
_COMMAND = re.compile(r"\\[A-Za-z]+")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_SUBSCRIPTED = re.compile(r"\\(?:min|max|sup|inf|lim|log)_(?:\{[^{}]*\}|\w)(?=\s*(?:[A-Za-z|]|\\\|))")
_SIGN = re.compile(r"((?:[(,=<>\[]|\\(?:[lg]eq?|approx|times|cdot))\s*)([+-])")
_OPENERS = {"{", "(", "[", r"\{", r"\left", r"\begin"}
_CLOSERS = {"}", ")", "]", r"\}", r"\right", r"\end"}
_BREAKS = {"=", "<", ">", "+", "-", *(rf"\{name}" for name in ("le", "leq", "ge", "geq", "approx", "quad", "qquad"))}


class Latex(NamedTuple):
    source: str
    is_inline: bool = False


class Outlines(NamedTuple):
    svg: str | None  # None if it cannot be set
    fault: str = ""


_kept: dict[Latex, Outlines] = {}  # the oldest first


def are_ready(formulas: Iterable[Latex]) -> bool:
    return all(formula in _kept for formula in formulas)


def preparing(formulas: Iterable[Latex]) -> Job[None]:
    """Makes `outlines` quick for these."""
    for name in MODULES:
        import_module(name)
        yield 0
    for formula in formulas:
        outlines(formula)
        yield 0


def outlines(formula: Latex) -> Outlines:
    if formula not in _kept:
        if len(_kept) == _MOST_KEPT:
            del _kept[next(iter(_kept))]
        _kept[formula] = _set(formula)
    return _kept[formula]


def pieces(formula: Latex) -> list[Latex]:
    r"""For one that is too wide: it is cut before each relation or sum that is in no bracket.

    >>> [piece.source for piece in pieces(Latex(r"a \le (b + c) - d"))]
    ['a ', '{}\\le (b + c) ', '{}- d']
    """
    sources = [""]
    depth = 0
    for token in _TOKEN.findall(formula.source):
        depth += (token in _OPENERS) - (token in _CLOSERS)
        last = sources[-1].strip()
        follows_operand = last.removeprefix("{}") not in ("", *_BREAKS) and not last.endswith(("^", "_"))
        if depth == 0 and token in _BREAKS and follows_operand:
            sources.append("{}")  # or it would lose the space before its sign
        sources[-1] += token
    return [Latex(source, formula.is_inline) for source in sources]


def _set(formula: Latex) -> Outlines:
    import ziamath

    ziamath.config.svg2 = False  # Qt cannot follow SVG 2's symbols
    try:
        mathml = _as_mathml(formula)
        svg = ziamath.Math(mathml, size=SIZE).svg()
    except InputError as error:
        return Outlines(None, str(error))
    except Exception:  # a lesson may hold anything, and the parser has no error class of its own
        return Outlines(None, "It is not complete LaTeX: a brace or an argument may be missing.")

    svg = svg.replace("<svg ", '<svg stroke-width="0" ', 1)  # or vector files get an outline around each glyph
    for element in mathml.iter():
        if _COMMAND.fullmatch(element.text or ""):
            return Outlines(svg, f"The command {quoted(element.text or '')} is not known.")
    return Outlines(svg)


def _as_mathml(formula: Latex) -> ElementTree.Element:
    from ziamath.tex import tex2mml

    limits.require_at_most("The number of characters in a formula", len(formula.source), limits.FORMULA)
    spaced = _SUBSCRIPTED.sub(r"\g<0>\\,", formula.source)  # or what follows would seem part of the subscript
    spaced = _SIGN.sub(r"\1{\2}", spaced)  # or it would stand apart from its number, like an operator
    mathml = ElementTree.fromstring(tex2mml(spaced, inline=formula.is_inline))
    mathml.set("mathcolor", ANY_COLOUR)
    (outer_row,) = mathml
    if outer_row.find("*[@linebreak]") is None:
        mathml[:] = outer_row
    if _work_to_set(mathml) > limits.FORMULA_WORK:
        raise InputError("It is nested too deeply. The limit is about eight levels, and fewer in a long formula.")
    return mathml


def _work_to_set(element: ElementTree.Element) -> int:
    """ziamath sets whatever is in a row twice."""
    within = sum(map(_work_to_set, element)) or 1
    return 2 * within if element.tag.endswith(("mrow", "mtd", "mstyle")) else within
