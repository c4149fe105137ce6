"""What is wrong with the text on a screen."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QWidget,
)

from gui.widgets.cards.card import Picture
from gui.widgets.cards.cover import Cover
from gui.widgets.controls.inputs import PaintedButton
from gui.widgets.plots.axes import CURVES_SHARE
from gui.widgets.plots.plot import Plot
from tests.screens.painted import Painted

SMALLEST_TYPE = 12  # at 1280×720; a larger screen needs more, in proportion
SCROLLING = ("sidebar", "sheet", "lent")
SLACK = 1.5  # pixels


def faults_in(window):
    return list(dict.fromkeys(each_fault(window)))


def each_fault(window):
    smallest = SMALLEST_TYPE * max(1, min(window.width() / 1280, window.height() / 720))
    for widget in on_show(window):
        name = widget.accessibleName() or type(widget).__name__
        if isinstance(widget, Picture | PaintedButton):
            found = list(faults_in_picture(widget, smallest))
        else:
            found = list(faults_in_control(widget, smallest))
        if isinstance(widget, Picture | QAbstractButton | QComboBox | QLabel | QTabBar) and is_cut_off(widget):
            found.append("it is cut off by what holds it")
        yield from (f"{name}: {fault}" for fault in found)


def on_show(widget):
    children = [each for each in widget.children() if isinstance(each, QWidget) and each.isVisible()]
    covers = [each for each in children if isinstance(each, Cover)]
    if not covers:
        yield widget
    for child in covers or children:
        if not child.isWindow():
            yield from on_show(child)


def faults_in_picture(picture, smallest):
    painted = Painted(picture)
    area = QRectF(picture.rect()).adjusted(-SLACK, -SLACK, SLACK, SLACK)
    for writing in painted.writings:
        if not writing.is_whole or not area.contains(writing.ink):
            yield f"“{writing.words}” is clipped"
        if writing.pixels < smallest - 0.5:
            yield f"“{writing.words}” is only {writing.pixels:.0f} px"
        is_a_name = writing.words != "?" and not writing.is_backdrop
        if is_a_name and any(overlap(writing.ink, point) for point in painted.points):
            yield f"“{writing.words}” covers a point"
    for first, second in combinations(painted.writings, 2):
        is_point_on_backdrop = first.is_backdrop and second.words == "?"
        if overlap(first.ink, second.ink) and not is_point_on_backdrop:
            yield f"“{first.words}” overlaps “{second.words}”"
    if isinstance(picture, Plot) and picture.axes.frame.width() < CURVES_SHARE * picture.width():
        yield "its curves get under three quarters of its width"


def overlap(first, second):
    shared = first & second
    return min(shared.width(), shared.height()) > SLACK


def faults_in_control(widget, smallest):
    words = words_on(widget)
    if not words:
        return
    if widget.font().pixelSize() < smallest - 0.5:
        yield f"“{words}” is only {widget.font().pixelSize()} px"
    if not has_room(widget):
        yield f"“{words}” is clipped"
    for other in widget.parentWidget().children():
        is_another_button = isinstance(other, QPushButton) and other is not widget and other.isVisible()
        if is_another_button and overlap(other.geometry(), widget.geometry()):
            yield f"“{words}” overlaps “{other.text()}”"


def words_on(widget):
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QTabBar):
        return widget.tabText(widget.currentIndex())
    if isinstance(widget, QTableView):
        return "a cell"
    return widget.text() if isinstance(widget, QLabel | QPushButton | QCheckBox) else ""


def has_room(widget):
    metrics = widget.fontMetrics()
    if isinstance(widget, QTableView):
        return cells_have_room(widget)
    if widget.height() < metrics.height():
        return False
    if isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, widget)
        return metrics.horizontalAdvance(option.currentText) <= room.width()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) <= widget.height() + SLACK
    if isinstance(widget, QPushButton):  # it may eat into its padding
        return widget.sizeHint().width() - metrics.height() / 2 <= widget.width()
    return widget.sizeHint().width() <= widget.width() + SLACK


def cells_have_room(table):
    """A table scrolls, so only the widths of its columns count."""
    model = table.model()
    first = max(0, table.rowAt(0))
    for column in range(model.columnCount()):
        cells = [model.index(row, column).data() for row in range(first, min(model.rowCount(), first + 12))]
        cells.append(model.headerData(column, Qt.Orientation.Horizontal, Qt.ItemDataRole.DisplayRole.value))
        if any(table.fontMetrics().horizontalAdvance(cell) + 6 > table.columnWidth(column) for cell in cells):
            return False
    return True


def is_cut_off(widget):
    """The sidebar and a lesson's page scroll, so there only the width counts."""
    holder = widget.parentWidget()
    scrolls = False
    while holder is not None:
        scrolls |= isinstance(holder.parentWidget(), QScrollArea) and holder.parentWidget().objectName() in SCROLLING
        place = QRect(widget.mapTo(holder, QPoint()), widget.size())
        if place.left() < 0 or place.right() >= holder.width():
            return True
        if not scrolls and (place.top() < 0 or place.bottom() >= holder.height()):
            return True
        holder = holder.parentWidget()
    return False
