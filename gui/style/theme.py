"""Colours by role, type, and the scale that keeps a large window readable from the back row."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from string import Template

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

import resources

DESIGN_SIZE = QSize(1280, 720)  # sizes in the code are pixels in a window this large
_SNUG_SIZE = QSize(1000, 640)  # they still fit in this
_PRESENTED_SIZE = QSize(920, 570)  # and in this, without the controls
_SMALLEST_TYPE = 12  # that the back row can read
_GHOSTS = (1, 0, 6)  # in the series


class Colours(Struct, frozen=True):
    page: str
    card: str
    border: str
    outline: str  # of controls
    grid: str
    text: str
    muted: str
    idle: str  # what is out of play
    on_colour: str  # text on any of the strong colours below
    accent: str
    accent_tint: str
    plus: str
    plus_tint: str
    minus: str
    minus_tint: str
    wrong: str
    wrong_tint: str
    target: str  # the truth, or the best in hindsight
    observed: str  # what happened, beside what was expected
    pen: str
    highlighter: str
    series: tuple[str, ...]  # for experts, arms and algorithms: never blue or orange, which mean + and −

    def label(self, positive: bool) -> str:
        return self.plus if positive else self.minus

    def tint(self, positive: bool) -> str:
        return self.plus_tint if positive else self.minus_tint

    def nth(self, index: int) -> str:
        return self.series[index % len(self.series)]

    def ghost(self, number: int) -> str:
        return self.series[_GHOSTS[number]]


THEMES = {
    "light": Colours(
        page="#f4f5f9",
        card="#ffffff",
        border="#d9dde5",
        outline="#8b93a3",
        grid="#d8dde6",
        text="#1a202c",
        muted="#525c6e",
        idle="#eceff3",
        on_colour="#ffffff",
        accent="#4338ca",
        accent_tint="#ebe9fb",
        plus="#0068b0",
        plus_tint="#dfecf6",
        minus="#b24700",
        minus_tint="#fbebe0",
        wrong="#b0105c",
        wrong_tint="#fdeef5",
        target="#00755a",
        observed="#a3189c",
        pen="#d9122b",
        highlighter="#ffd400",
        series=("#8a2fb8", "#756400", "#00755a", "#b0105c", "#55565c", "#3a7000", "#5c1f47"),
    ),
    "dark": Colours(
        page="#12151c",
        card="#1c212b",
        border="#363e4d",
        outline="#6f7a8d",
        grid="#39414f",
        text="#eef1f6",
        muted="#aab3c3",
        idle="#272d39",
        on_colour="#12151c",
        accent="#aaa4ff",
        accent_tint="#2e2f55",
        plus="#62b6f5",
        plus_tint="#1b344a",
        minus="#ff9f5a",
        minus_tint="#402d21",
        wrong="#ff86ba",
        wrong_tint="#3d2132",
        target="#4fd0a8",
        observed="#f58cf0",
        pen="#ff6673",
        highlighter="#ffe14d",
        series=("#d49bff", "#dcd050", "#4fd0a8", "#ff86ba", "#b4b5ba", "#9bdb5a", "#f2d3e6"),
    ),
}


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.name = "light"
        self.scale = 1.0
        self._window_scale = 1.0
        self.smallest_type = _SMALLEST_TYPE  # in pixels; however far the user has zoomed in, text may shrink to this
        self.boldness = 1.0  # of lines
        self.style_sheet = ""
        self.is_exporting = False  # cached pixels would spoil a vector drawing, or an enlarged one
        self.is_bare = False  # a figure for a slide has no cards

    @property
    def colours(self) -> Colours:
        return THEMES[self.name]

    def px(self, length: float) -> float:
        return length * self.scale

    def font(self, size: float, bold: bool = False) -> QFont:
        return font(round(self.px(size)), bold)

    @contextmanager
    def magnified(self, times: float) -> Iterator[None]:
        """For one picture, which then has larger type and thicker lines than the rest of the window."""
        outer_scale = self.scale
        self.scale = self._window_scale * times
        try:
            yield
        finally:
            self.scale = outer_scale

    @contextmanager
    def lent_to_figure(self, name: str, is_bare: bool) -> Iterator[None]:
        """The window hears nothing of it, so it must not be drawn meanwhile."""
        usual_name = self.name
        self.name = name
        self.is_bare = is_bare
        try:
            yield
        finally:
            self.name = usual_name
            self.is_bare = False

    def apply(self, window: QWidget, name: str, zoom: float = 1, is_presenting: bool = False) -> None:
        """Take on this theme, at the scale that suits the window's size."""
        scale = round(zoom * _fitting_scale(window.size(), is_presenting), 2)
        boldness = 1.25 if is_presenting else 1.0
        self.smallest_type = round(_SMALLEST_TYPE * min(scale, _fitting_scale(window.size(), is_presenting=False)))
        is_the_same = name == self.name and scale == self.scale and boldness == self.boldness
        if is_the_same and self.style_sheet:
            return
        is_new_palette = name != self.name or not self.style_sheet
        self.name = name
        self.scale = scale
        self._window_scale = scale
        self.boldness = boldness
        if is_new_palette:
            QApplication.setPalette(self._palette())
        self.style_sheet = self._scaled_style_sheet()
        self.changed.emit()

    def _palette(self) -> QPalette:
        colours = self.colours
        role = QPalette.ColorRole
        palette = QPalette(QColor(colours.card), QColor(colours.page))
        by_role = {
            role.WindowText: colours.text,
            role.Text: colours.text,
            role.ButtonText: colours.text,
            role.Base: colours.card,
            role.PlaceholderText: colours.muted,
            role.Highlight: colours.accent,
            role.HighlightedText: colours.on_colour,
        }
        for each, colour in by_role.items():
            palette.setColor(each, QColor(colour))
        return palette

    def _scaled_style_sheet(self) -> str:
        template = (resources.FOLDER / "style.qss").read_text("utf-8")
        scaled = re.sub(r"(\d+)px", self._scaled_length, template)
        icons = (resources.FOLDER / "icons").as_posix()
        return Template(scaled).substitute(asdict(self.colours), icons=icons)

    def _scaled_length(self, length: re.Match[str]) -> str:
        pixels = int(self.px(int(length[1])))
        return f"{max(1, pixels)}px"


def _fitting_scale(size: QSize, is_presenting: bool) -> float:
    """In steps, since restyling is slow: twentieths when presenting, else eighths below 1 and quarters above."""

    def times_as_large_as(needed: QSize) -> float:
        return min(size.width() / needed.width(), size.height() / needed.height())

    if is_presenting:
        return int(times_as_large_as(_PRESENTED_SIZE) * 20) / 20
    if times_as_large_as(_SNUG_SIZE) < 1:
        return int(times_as_large_as(_SNUG_SIZE) * 8) / 8
    quarters = int(times_as_large_as(DESIGN_SIZE) * 4 + 0.4)  # a window that is nearly large enough takes the step
    return max(1.0, quarters / 4)


def font_files() -> list[Path]:
    """Inter, and for the symbols that it lacks, the DejaVu Sans that comes with the formulas' library."""
    ziafont = find_spec("ziafont")  # importing it would slow the start
    assert ziafont and ziafont.submodule_search_locations
    fallback = Path(ziafont.submodule_search_locations[0], "fonts", "DejaVuSans.ttf")
    return [*sorted((resources.FOLDER / "fonts").glob("*.otf")), fallback]


@cache
def load_fonts() -> None:
    for path in font_files():
        QFontDatabase.addApplicationFont(str(path))


@cache
def load_code_font() -> None:
    QFontDatabase.addApplicationFont(str(resources.FOLDER / "fonts" / "DejaVuSansMono.ttf"))


@lru_cache(maxsize=32)  # Qt keeps the glyphs of a size for as long as anything holds its font
def font(pixels: int, bold: bool) -> QFont:
    result = QFont(["Inter", "DejaVu Sans"])
    result.setPixelSize(max(1, pixels))
    result.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)  # kerning takes most of the time to set a line
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


theme = Theme()
