"""One text of a lesson, laid out at some width and size."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QPainter,
    QPalette,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLine,
    QTextOption,
)

from engine.core.jobs import Job
from engine.course import markup
from engine.course.glossary import keys_in_formula, meanings_of
from engine.course.pictures import address_of
from engine.course.quoting import QUOTED, Quotes
from engine.text import formulas
from engine.text.formulas import Latex
from gui.course.text import insets
from gui.course.text.as_html import PLACE, Html, PictureName, as_html, style_sheet, tight_table
from gui.style.theme import font, load_code_font, theme

_EMS = re.compile(r"\{\{([\d.]+)\}\}")
_LEFT_TO_RIGHT = "\u2066"  # so that a formula's pieces keep their order in Arabic or Hebrew
_AS_BEFORE = "\u2069"
_CLINGING = re.compile("[!-~‘’“”]")
_WORD_JOINER = "\u2060"
_BETWEEN_KEYS = "\t"
_PUNCTUATION = 0.75  # in ems; enough for a bracket and a comma
_TIGHT_TABLE = 0.9  # of the type around it
_LIST_INDENT = 1.5  # in ems
_TALLEST_PICTURE = 15  # in ems
_PIXELS_OF_A_PICTURES_EM = 16


class Passage:
    def __init__(self, is_bold: bool = False) -> None:
        self._is_bold = is_bold
        self.links_terms = False  # to the glossary
        self._html = Html("", ())
        self._pictures: Mapping[str, str] = {}
        self._role = "text"  # of its colour
        self._laid_out_for: object = None
        self.document = QTextDocument(undoRedoEnabled=False, documentMargin=0)
        self._insets = insets.Insets(self.document)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        self.document.setDefaultTextOption(option)

    def say(
        self, text: str, quotes: Quotes, pictures: Mapping[str, str], role: str = "text", is_one_line: bool = False
    ) -> None:
        self._html = as_html(text, quotes, is_one_line, self.links_terms) if text.strip() else Html("", ())
        self._pictures = pictures
        self._role = role

    @property
    def formulas(self) -> list[Latex]:
        return [each for each in self._html.insets if isinstance(each, Latex)]

    @property
    def words(self) -> str:
        """For a screen reader, once it is laid out."""
        plain = QTextDocument()
        plain.setHtml(_EMS.sub("0", self._html.template))
        sources = (f"${each.source}$" if isinstance(each, Latex) else each.caption for each in self._html.insets)
        return re.sub(PLACE, lambda _: next(sources), plain.toPlainText())

    def lay_out(self, width: float, pixels: int) -> float:
        """Returns its height. Formulas that are not yet set are left out."""
        if not self._html.template:
            self.document.clear()
            self._laid_out_for = None
            return 0
        ready = [latex for latex in self.formulas if theme.is_exporting or are_ready([latex])]
        conditions = (self._html, self._pictures, self._role, width, pixels, theme.name, ready)
        if conditions != self._laid_out_for:
            self._laid_out_for = conditions
            self._fill(width, pixels, ready)
            for cells in (round(pixels * _TIGHT_TABLE), theme.smallest_type):
                if theme.smallest_type <= cells <= pixels and self._has_cramped_table():
                    self._fill(width, pixels, ready, tight_table(cells))
        return self.height

    @property
    def height(self) -> float:
        return self.document.size().height() if self._html.template else 0

    def lay_out_snugly(self, most_width: float, pixels: int) -> QSizeF:
        """No wider than its words."""
        self.lay_out(most_width, pixels)
        width = min(most_width, self.document.idealWidth() + pixels)  # a formula shrinks if it has no room to spare
        return QSizeF(width, self.lay_out(width, pixels))

    def breaks(self) -> list[float]:
        """The heights at which it can be cut between two lines. The last is its own."""
        spans = []
        for block, line in self._lines():
            top = self.document.documentLayout().blockBoundingRect(block).top() + line.y()
            spans.append((top, top + line.height()))
        tops = sorted({top for top, _ in spans})[1:]
        return [*(top for top in tops if not any(start < top < end - 1 for start, end in spans)), self.height]

    def keys_at(self, pixel: QPointF) -> list[str]:
        """Of the term there, or of all the symbols of a formula."""
        link = self.document.documentLayout().anchorAt(pixel)
        return link.split(_BETWEEN_KEYS) if link else []

    def draw_part(self, painter: QPainter, corner: QPointF, top: float, bottom: float) -> None:
        part = QRectF(-2, top, self.document.textWidth() + 4, bottom - top)
        painter.save()
        painter.setClipRect(part.translated(corner.x(), corner.y() - top))
        self.draw(painter, corner - QPointF(0, top), part.adjusted(0, 1, 0, -1))
        painter.restore()

    def draw(self, painter: QPainter, corner: QPointF, part: QRectF | None = None) -> None:
        context = QAbstractTextDocumentLayout.PaintContext()
        if part:
            context.clip = part
        context.palette.setColor(QPalette.ColorRole.Text, QColor(self._colour))
        painter.save()
        painter.translate(corner)
        self.document.documentLayout().draw(painter, context)
        painter.restore()

    @property
    def _colour(self) -> str:
        return str(getattr(theme.colours, self._role))

    def _has_cramped_table(self) -> bool:
        """It sticks out, or has a word cut in two."""
        if 'class="grid"' not in self._html.template:
            return False
        sticks_out = self.document.size().width() > self.document.textWidth() + 1
        starts = ((block.text(), line.textStart()) for block, line in self._lines())
        return sticks_out or any(start and text[start - 1 : start + 1].isalnum() for text, start in starts)

    def _lines(self) -> Iterator[tuple[QTextBlock, QTextLine]]:
        block = self.document.begin()
        while block.isValid():
            for index in range(block.layout().lineCount()):
                yield block, block.layout().lineAt(index)
            block = block.next()

    def _fill(self, width: float, pixels: int, ready: list[Latex], more_style: str = "") -> None:
        document = self.document
        shaped = QFont(font(pixels, self._is_bold))
        shaped.setStyleStrategy(QFont.StyleStrategy.PreferDefault)  # Arabic must be joined
        if "<code>" in self._html.template or "verbatim" in self._html.template:
            load_code_font()

        document.clear()
        self._insets.clear()
        document.setLayoutEnabled(False)
        document.setDefaultFont(shaped)
        document.setIndentWidth(_LIST_INDENT * pixels)
        document.setDefaultStyleSheet(style_sheet(theme.colours, pixels) + more_style)
        document.setHtml(_EMS.sub(lambda ems: f"{round(float(ems[1]) * pixels)}px", self._html.template))
        self._dash_links()
        cursor = QTextCursor(document)
        for inset in self._html.insets:
            cursor = document.find(PLACE, cursor)
            cursor.removeSelectedText()
            if isinstance(inset, PictureName):
                self._put_picture(cursor, inset, width)
            elif inset in ready:
                self._put_formula(cursor, inset, width)
        self._drop_outer_margins()
        document.setTextWidth(width)
        document.setLayoutEnabled(True)

    def _put_formula(self, cursor: QTextCursor, latex: Latex, width: float) -> None:
        usual = cursor.charFormat()
        em = self.document.defaultFont().pixelSize()
        claimed = self._room_for_punctuation(cursor, em)
        parts = insets.formula_insets(latex, self._colour, em, _room_at(cursor, width) - claimed)
        if not parts:
            cursor.insertText(latex.source, usual)
            return
        parts[-1] = insets.widened(parts[-1], claimed)
        is_cut = len(parts) > 1
        _join(cursor, cursor.position() - 1, usual)
        cursor.insertText(_LEFT_TO_RIGHT if is_cut else "", usual)
        keys = filter(meanings_of, keys_in_formula(latex.source)) if self.links_terms else ()
        link = _BETWEEN_KEYS.join(keys)
        for part in parts:
            self._insets.insert(cursor, part, em, link)
        cursor.insertText(_AS_BEFORE if is_cut else "", usual)
        _join(cursor, cursor.position(), _stepping_back(usual, claimed))

    def _room_for_punctuation(self, cursor: QTextCursor, em: int) -> float:
        """Qt may break a line after any object. So a formula claims the room of its comma, and then gives it back."""
        if not _clings(cursor, cursor.position()) or _has_hebrew_or_arabic(cursor.block().text()):
            return 0
        return _PUNCTUATION * em

    def _put_picture(self, cursor: QTextCursor, picture: PictureName, width: float) -> None:
        em = self.document.defaultFont().pixelSize()
        room = QSizeF(_room_at(cursor, width), _TALLEST_PICTURE * em)
        inset = insets.picture_inset(address_of(picture.name, self._pictures), em / _PIXELS_OF_A_PICTURES_EM, room)
        if inset:
            self._insets.insert(cursor, inset, em)
        else:
            cursor.insertText(f"[Missing picture: {picture.caption or picture.name[:40]}]")

    def _dash_links(self) -> None:
        """Qt's style sheets have only a solid line."""
        dashed = QTextCharFormat()
        dashed.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
        dashed.setUnderlineColor(QColor(theme.colours.accent))
        cursor = QTextCursor(self.document)
        block = self.document.begin()
        while block.isValid() and "<a " in self._html.template:
            for span in block.textFormats():
                if span.format.isAnchor():
                    cursor.setPosition(block.position() + span.start)
                    cursor.setPosition(block.position() + span.start + span.length, QTextCursor.MoveMode.KeepAnchor)
                    cursor.mergeCharFormat(dashed)
            block = block.next()

    def _drop_outer_margins(self) -> None:
        cursor = QTextCursor(self.document.lastBlock())
        block = cursor.blockFormat()
        block.setBottomMargin(0)
        cursor.setBlockFormat(block)
        # Not by way of the root frame: PySide keeps a trace of each, and every layout makes a new one.
        last = self.document.characterCount() - 1
        for position, set_margin in ((1, QTextFrameFormat.setTopMargin), (last - 1, QTextFrameFormat.setBottomMargin)):
            cursor.setPosition(max(0, min(position, last)))
            if table := cursor.currentTable():
                frame = table.frameFormat()
                set_margin(frame, 0)
                table.setFrameFormat(frame)


def are_ready(wanted: Iterable[Latex]) -> bool:
    return all(formulas.are_ready(insets.formulas_needed(latex)) for latex in wanted)


def preparing(wanted: Iterable[Latex]) -> Job[None]:
    for latex in wanted:
        yield from formulas.preparing([latex])
        yield from formulas.preparing(insets.formulas_needed(latex))


def preparing_texts(texts: Iterable[str]) -> Job[None]:
    """Ahead of time. A formula that quotes a fact must wait for it."""
    for text in texts:
        yield from preparing(latex for latex in markup.formulas_in(text) if not QUOTED.search(latex.source))


def _join(cursor: QTextCursor, neighbour: int, style: QTextCharFormat) -> None:
    if _clings(cursor, neighbour):
        cursor.insertText(_WORD_JOINER, style)


def _clings(cursor: QTextCursor, neighbour: int) -> bool:
    """Whether that character belongs on the formula's line, as a comma or a bracket does."""
    return bool(_CLINGING.fullmatch(cursor.document().characterAt(neighbour)))


def _has_hebrew_or_arabic(text: str) -> bool:
    """There, a comma lies to the left of its formula."""
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in set(text))


def _stepping_back(usual: QTextCharFormat, pixels: float) -> QTextCharFormat:
    narrowed = QTextCharFormat(usual)
    narrowed.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
    narrowed.setFontLetterSpacing(-pixels)
    return narrowed


def _room_at(cursor: QTextCursor, width: float) -> float:
    """The width of a line there."""
    document = cursor.document()
    em = document.defaultFont().pixelSize()
    block = cursor.blockFormat()
    if table := cursor.currentTable():
        width = width / table.columns() - 1.2 * em
    in_list = cursor.currentList()
    depth = block.indent() + (in_list.format().indent() if in_list else 0)
    return max(width - block.leftMargin() - depth * document.indentWidth() - 1, 2 * em)
