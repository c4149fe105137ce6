"""The words on the stage: the headline, the rule, and a note."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QHideEvent, QPainter

from engine.declarations.panels import DETAIL_LAYER, HEADLINE, RULE, Panel
from engine.text.words import Story, without_instructions
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.reading_pace import ReadingPace
from gui.widgets.cards.terms import WithTerms

_USUAL_HEIGHT = 78
_TALL = 96
_WITHOUT_DETAIL = 46
_NARROW = 520
_NARROW_NOTE = 420
_LEAST_ON_ONE_LINE = 17
_GUESS = Story("What do you expect?", "The verdict is hidden, so that you can work it out.")


class Headline(WithTerms):
    stands_alone = False

    def __init__(self) -> None:
        super().__init__(HEADLINE, height=_USUAL_HEIGHT)
        self.story = Story("", "")  # the one on show
        self._told = self.story
        self._is_concealed = False
        self._pace = ReadingPace(self)

    def conceal(self, wanted: bool) -> None:
        self._is_concealed = wanted
        self.tell(self._told)

    def tell(self, story: Story) -> None:
        self._told = story
        shown = _GUESS if self._is_concealed else story
        if shown != self.story:
            self.story = shown
            self.setAccessibleDescription(f"{shown.headline}. {shown.detail}")
            self._pace.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pace.stop()

    def fit_to_size(self) -> None:
        """A narrow one takes more lines."""
        height = _TALL if self.width() < theme.px(_NARROW) else _USUAL_HEIGHT
        self.take_height(height if self.shows(DETAIL_LAYER) else _WITHOUT_DETAIL)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        words = self.story.headline
        has_detail = self.shows(DETAIL_LAYER)
        top = QRectF(0, 0, area.width(), theme.px(36))
        if painting.tag_rect(words, _LEAST_ON_ONE_LINE, bold=True).width() <= area.width():
            self.announce(painter, top, words, 26)
        else:
            needed = painting.paragraph_height(words, _LEAST_ON_ONE_LINE, area.width(), bold=True)
            top.setHeight(min(needed, area.height() / 2 if has_detail else area.height()))
            self.explain(painter, top, words, _LEAST_ON_ONE_LINE, theme.colours.text, bold=True)
        if not has_detail:
            return
        below = area.adjusted(0, top.height() + theme.px(1), 0, 0)
        detail = without_instructions(self.story.detail) if theme.is_exporting else self.story.detail
        self.explain(painter, below, detail, 16, theme.colours.muted)


class RuleCard(Card):
    """The algorithm in three lines, with the current one lit."""

    most_magnified = 2.6

    def __init__(self) -> None:
        super().__init__(RULE, height=100)
        self.lines: list[str] = []
        self.lit: int | None = None

    def show_lines(self, lines: list[str], lit: int | None) -> None:
        if lines != self.lines or lit != self.lit:
            self.lines = lines
            self.lit = lit
            self.setAccessibleDescription("; ".join(lines))
            self.update()  # never later, since its numbers do not say which round they are of

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = painting.inset(area, theme.px(5))
        colours = theme.colours
        for index, words in enumerate(self.lines):
            height = min(room.height() / len(self.lines), theme.px(44))
            top = room.center().y() - height * len(self.lines) / 2
            row = QRectF(room.left(), top + index * height, room.width(), height)
            is_lit = index == self.lit
            if is_lit:
                painting.box(painter, row, colours.accent_tint, theme.px(4))
            row.adjust(theme.px(10), 0, -theme.px(6), 0)
            colour = colours.accent if is_lit else colours.text
            painting.text(painter, row, f"{index + 1}   {words}", 15, colour, painting.LEFT, bold=is_lit)


class Note(WithTerms, Card):
    stands_alone = False
    least_size = QSize(290, 120)
    usual_size = QSize(500, 200)
    most_magnified = 2.4

    def __init__(self, panel: Panel, height: float | None, size: float = 15) -> None:
        super().__init__(panel, height)
        self._size = size
        self._height_when_wide = height
        self._usual_title = panel.title
        self.words = ""

    def fit_to_size(self) -> None:
        """A narrow one takes more lines."""
        if self._height_when_wide:
            is_narrow = self.width() < theme.px(_NARROW_NOTE)
            self.take_height(self._height_when_wide + 20 if is_narrow else self._height_when_wide)
        super().fit_to_size()

    def say(self, words: str, title: str = "") -> None:
        title = title or self._usual_title
        if words != self.words or title != self.accessibleName():
            self.words = words
            self.setAccessibleName(title)
            self.setAccessibleDescription(words)
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self.accessibleName())
        self.explain(painter, room, self.words, self._size, theme.colours.muted)
