"""LaTeX to outlines, by ziamath. It is slow to load, so nothing imports it until a formula is wanted."""

from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.core.jobs import Job

MODULES = ("ziafont", "latex2mathml.converter", "ziamath")  # in this order, no import takes the time of them all

_SIZE = 24
_ANY_COLOUR = "#010203"  # stands for the real one, so that a formula is set once for every role and theme
_MOST_KEPT = 2048

_set: dict[tuple[str, bool], str | None] = {}  # the oldest first


class Formula(NamedTuple):
    renderer: QSvgRenderer

    def size(self, pixels: float) -> QSizeF:
        """For type of this size."""
        return self.renderer.viewBoxF().size() * pixels / _SIZE

    def descent(self, pixels: float) -> float:
        return self.renderer.viewBoxF().bottom() * pixels / _SIZE

    def draw(self, painter: QPainter, room: QRectF, pixels: float) -> None:
        """Centred, and smaller if it must be."""
        size = self.size(pixels)
        size *= min(1, room.width() / size.width(), room.height() / size.height())
        corner = room.center() - QPointF(size.width(), size.height()) / 2
        self.renderer.render(painter, QRectF(corner, size))


def are_ready(formulas: Iterable[tuple[str, bool]]) -> bool:
    return all(formula in _set for formula in formulas)


def preparing(formulas: Iterable[tuple[str, bool]]) -> Job[None]:
    """Makes `typeset` quick for these. Each is some LaTeX, and whether it is inline."""
    for name in MODULES:
        import_module(name)
        yield 0
    for latex, inline in formulas:
        _outlines(latex, inline)
        yield 0


@lru_cache(maxsize=256)
def typeset(latex: str, colour: str, inline: bool = False) -> Formula | None:
    """None if it is not LaTeX."""
    svg = _outlines(latex, inline)
    if svg is None:
        return None
    renderer = QSvgRenderer(QByteArray(svg.replace(_ANY_COLOUR, colour).encode()))
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        return None
    return Formula(renderer)


def _outlines(latex: str, inline: bool) -> str | None:
    if (latex, inline) not in _set:
        if len(_set) == _MOST_KEPT:
            del _set[next(iter(_set))]
        _set[latex, inline] = _as_svg(latex, inline)
    return _set[latex, inline]


def _as_svg(latex: str, inline: bool) -> str | None:
    import ziamath

    ziamath.config.svg2 = False  # Qt cannot follow SVG 2's symbols
    try:
        svg = ziamath.Math(_as_mathml(latex, inline), size=_SIZE).svg()
    except Exception:  # a lesson may hold anything, and the parser has no error class of its own
        return None
    return svg.replace("<svg ", '<svg stroke-width="0" ', 1)  # or vector files get an outline around each glyph


def _as_mathml(latex: str, inline: bool) -> ElementTree.Element:
    from ziamath.tex import tex2mml

    mathml = ElementTree.fromstring(tex2mml(latex, inline=inline))
    mathml.set("mathcolor", _ANY_COLOUR)
    (outer_row,) = mathml
    if outer_row.find("*[@linebreak]") is None:
        mathml[:] = outer_row  # each row around a formula doubles the time to set it
    return mathml
