"""The glossary, over whatever is on show. It goes when the keyboard moves elsewhere."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QPoint, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QSizePolicy, QTextBrowser, QVBoxLayout, QWidget

from engine.core import limits
from engine.course.glossary import Term, glossary, meanings_of, search
from engine.course.syllabus import lesson_name
from engine.text.words import quoted
from gui.style import painting
from gui.style.dressing import keep_dressed
from gui.style.theme import theme
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import button, named

_WIDTH = 440
_TALLEST = 420
_BELOW_THE_WORD = 16
_MARGIN = 12


class GlossaryPanel(QFrame):
    step_wanted = Signal(object)  # the term that it teaches

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        named(self, "Glossary", "glossary")
        self.terms: Sequence[Term] = ()
        self.field = named(QLineEdit(placeholderText="Look up a word or symbol…"), "Search the glossary")
        self.field.setMaxLength(limits.EXPRESSION_LENGTH)
        self.entries = named(QTextBrowser(openLinks=False), "Entries")
        close = button("Close", self.close_and_return, "Esc")
        close.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._top = HBox(self.field, close)
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        column.addWidget(self._top)
        column.addWidget(self.entries)
        self._earlier_focus: QWidget | None = None
        self.hide()
        keep_dressed(self)

        self.field.textEdited.connect(lambda query: self._list(search(query)))
        self.entries.anchorClicked.connect(self._follow)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._hide_if_left)

    def open(self, keys: Sequence[str], query: str, where: QPoint) -> None:
        """With the meanings of these keys, or else with what the query finds. `where` is on the screen."""
        window = self.window()
        if self.isHidden():
            self._earlier_focus = window.focusWidget()
        self.field.setText(query)
        self.resize(min(round(theme.px(_WIDTH)), window.width()), min(round(theme.px(_TALLEST)), window.height()))
        self.show()
        self.raise_()
        self._list(meanings_of(*keys) or search(query))
        if keys:
            needed = self.entries.document().size().height() + self._top.sizeHint().height() + 3.5 * _MARGIN
            self.resize(self.width(), min(self.height(), round(needed)))

        corner = window.mapFromGlobal(where) + QPoint(-round(theme.px(40)), round(theme.px(_BELOW_THE_WORD)))
        room = painting.inset(QRectF(window.rect()), 4)
        self.move(painting.kept_inside(QRectF(corner, self.size()), room).topLeft().toPoint())
        self.field.setFocus()
        self.field.end(False)

    def close_and_return(self) -> None:
        self.hide()
        if self._earlier_focus:
            self._earlier_focus.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key gets through to the lab behind it."""
        if event.key() == Qt.Key.Key_Escape:
            self.close_and_return()

    def _list(self, terms: Sequence[Term]) -> None:
        self.terms = terms
        nothing = f"<p>The glossary has nothing on {escape(quoted(self.field.text()))}.</p>"
        self.entries.setHtml("".join(map(_as_html, terms)) or nothing)
        self.entries.document().setTextWidth(self.width() - 2 * _MARGIN - theme.px(20))

    def _follow(self, link: QUrl) -> None:
        self.hide()
        self.step_wanted.emit(glossary()[int(link.fragment())])

    def _hide_if_left(self, before: QWidget | None, after: QWidget | None) -> None:
        if after is not None and after.window() is self.window() and not self.isAncestorOf(after):
            self.hide()


def _as_html(term: Term) -> str:
    colours = theme.colours
    where = escape(f"{lesson_name(term.lesson)}: {term.step}")
    link = f'<a href="#{glossary().index(term)}" style="color: {colours.accent}">{where}</a>'
    return (
        f'<p style="margin-bottom: 14px"><span style="font-weight: 600">{escape(term.heading)}</span><br>'
        f'{escape(term.meaning)}<br><span style="color: {colours.muted}">Example: {escape(term.example)}</span><br>'
        f"{link}</p>"
    )
