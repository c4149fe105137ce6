"""Picking one thing from a long list, or ticking several."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSizePolicy, QStyle, QStyleOptionComboBox

from engine.course.facts import described_facts
from engine.course.quoting import written
from engine.declarations.facts import Facts
from engine.declarations.scene import Scene
from gui.widgets.controls.inputs import Choice, named


class WideChoice(Choice):
    """Its list is as wide as its entries. Closed, it shows as much of the chosen one as fits."""

    def __init__(self, name: str, options: Mapping[str, str] = {}) -> None:
        super().__init__(name, options)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, self).width()
        option.currentText = self.fontMetrics().elidedText(option.currentText, Qt.TextElideMode.ElideRight, room - 4)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, self.window().width() * 2 // 3))
        super().showPopup()


class FactChoice(WideChoice):
    """The facts of a scene. The list has each one's meaning, and its value in the lab."""

    def __init__(self, name: str, first: Mapping[str, str] = {}) -> None:
        super().__init__(name)
        self._first = first
        self._meanings: dict[str, str] = {}
        self.known: Facts = {}

    def show_facts(self, scene: Scene | None, chosen: str) -> None:
        meanings = described_facts(scene) if scene else {}
        self._meanings = meanings
        options = {**self._first, **{name: f"{name}: {meaning}" for name, meaning in meanings.items()}}
        if chosen and chosen not in options:
            options[chosen] = f"{chosen}: this scene has no such fact"
        self.offer(options)
        self.show_value(chosen)
        self.setToolTip(meanings.get(chosen, ""))

    def showPopup(self) -> None:
        self._list_with(self.known)
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        self._list_with({})

    def _list_with(self, known: Facts) -> None:
        for name, meaning in self._meanings.items():
            value = f" (now {written(known[name])})" if name in known else ""
            self.setItemText(self.findData(name), f"{name}{value}: {meaning}")


class TickList(QListWidget):
    ticked = Signal(object)  # the keys that are now ticked

    def __init__(self, name: str) -> None:
        super().__init__()
        named(self, name, "ticks")
        self._options: Mapping[str, str] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.itemClicked.connect(self._toggle)

    def show_options(self, options: Mapping[str, str], ticked: Collection[str]) -> None:
        """A key that is ticked but not on offer is listed too, so that it can be removed."""
        options = {**options, **{key: f"{key} (not in this view)" for key in ticked if key not in options}}
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems(list(options.values()))
            self.updateGeometry()
        for row, key in enumerate(options):
            self.item(row).setFlags(Qt.ItemFlag.ItemIsEnabled)  # so that all of its row ticks it, once
            self.item(row).setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem) -> None:
        keys = list(self._options)
        ticked = {key for row, key in enumerate(keys) if self.item(row).checkState() == Qt.CheckState.Checked}
        ticked ^= {keys[self.row(item)]}
        self.ticked.emit(tuple(key for key in keys if key in ticked))
