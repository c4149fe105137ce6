"""A long menu under headings, with a remark beside each option."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from engine.declarations.controls import MenuGroup
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import Choice

REMARK = Qt.ItemDataRole.AccessibleDescriptionRole

_ROW = QSize(380, 21)  # so that all the rows fit on a projector


class GroupedChoice(Choice):
    def __init__(self, name: str, options: Mapping[str, str]) -> None:
        super().__init__(name, {})
        self._titles = options
        self._groups: Sequence[MenuGroup] = ()
        self.setItemDelegate(_RemarkedRows(self))
        self.setMaxVisibleItems(40)

    def show_groups(self, groups: Sequence[MenuGroup]) -> None:
        if groups == self._groups:
            return
        self._groups = groups
        self.clear()
        rows = self.model()
        assert isinstance(rows, QStandardItemModel)
        for group in groups:
            heading = QStandardItem(group.title)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            rows.appendRow(heading)
            for key, remark in group.remarks.items():
                self.addItem(self._titles[key], key)
                self.setItemData(self.count() - 1, remark, REMARK)

    def showPopup(self) -> None:
        """Qt would cut it off at the bottom of the screen, with no sign of the rows that are missing."""
        row = _ROW * theme.scale
        self.view().setMinimumWidth(row.width())
        super().showPopup()
        popup = self.view().window()
        screen = QRectF(self.screen().availableGeometry())
        whole = QRectF(popup.geometry())
        whole.setHeight(min(self.count() * row.height() + 2 * self.view().frameWidth(), screen.height()))
        popup.setGeometry(painting.kept_inside(whole, screen).toRect())


class _RemarkedRows(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return _ROW * theme.scale

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        colours = theme.colours
        row = QRectF(option.rect)
        room = row.adjusted(theme.px(8), 0, -theme.px(8), 0)
        if not index.flags() & Qt.ItemFlag.ItemIsEnabled:
            painter.fillRect(row, QColor(colours.page))
            painting.text(painter, room, index.data(), 13, colours.accent, painting.LEFT, bold=True)
            return
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(row, QColor(colours.accent_tint))
        painting.text(painter, room.adjusted(theme.px(10), 0, 0, 0), index.data(), 14, colours.text, painting.LEFT)
        painting.text(painter, room, index.data(REMARK), 13, colours.muted, painting.RIGHT)
