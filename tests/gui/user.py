"""Drives a window as a person would. Events enter at the window, so focus and hit-testing are real."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from gui.shell.table_preview import TablePreview
from gui.shell.tabs import TABS
from gui.widgets.identity import id_of

LEFT = Qt.MouseButton.LeftButton
RIGHT = Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, window, qtbot):
        self.window = window
        self.qtbot = qtbot

    @property
    def lab(self):
        return self.window.lab

    @property
    def scene(self):
        return self.lab.scene

    @property
    def headline(self):
        return self.lab.headline.story.headline

    @property
    def detail(self):
        return self.lab.headline.story.detail

    @property
    def notice(self):
        """Whatever message is showing, at a field or over the stage."""
        return "".join(
            each.text() for each in (self.window.notice.label, self.lab.sidebar.complaint) if each.isVisible()
        )

    def settle(self):
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.window.busy, timeout=30_000)
        QApplication.processEvents()

    def quit(self):
        """As when the process ends: nothing of the window is left to hear of a change of theme."""
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def control(self, name):
        """If it is folded away, the user first opens the fold."""
        if not self.controls_called(name):
            self.unfold()
        (found,) = self.controls_called(name)
        return found

    def unfold(self):
        fold = self.lab.sidebar.fold
        if fold.isVisible() and not fold.isChecked():
            self.click(fold)

    def part_ids(self):
        """Of every widget in the lab, with the controls that its sidebar has not yet needed."""
        sidebar = self.lab.sidebar
        sidebar._build_lines_of([control.id for control in sidebar._controls])
        return [id_of(widget) for widget in self.lab.findChildren(QWidget)]

    def controls_called(self, name):
        return [w for w in self.window.findChildren(QWidget) if w.accessibleName() == name and w.isVisible()]

    def spot(self, widget, at=None):
        if self.lab.sidebar.isAncestorOf(widget):  # a long one has to be scrolled
            self.lab.sidebar.ensureWidgetVisible(widget, 0, 0)
        at = widget.rect().center() if at is None else QPointF(at).toPoint()
        return widget.mapTo(self.window, at)

    def click(self, widget, at=None, button=LEFT, modifier=PLAIN):
        widget = self.control(widget) if isinstance(widget, str) else widget
        QTest.mouseClick(self.window.windowHandle(), button, modifier, self.spot(widget, at))
        self.settle()

    def double_click(self, widget, at=None):
        QTest.mouseDClick(self.window.windowHandle(), LEFT, PLAIN, self.spot(widget, at))
        self.settle()

    def hold(self, widget, at):
        QTest.mousePress(self.window.windowHandle(), LEFT, PLAIN, self.spot(widget, at))

    def move(self, widget, at):
        QTest.mouseMove(self.window.windowHandle(), self.spot(widget, at))
        self.settle()

    def release(self, widget, at):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, PLAIN, self.spot(widget, at))
        self.settle()

    def drag(self, widget, start, end):
        self.hold(widget, start)
        for part in (0.3, 0.6, 1):
            self.move(widget, start + (end - start) * part)
        self.release(widget, end)

    def scroll(self, widget, notches, at=None):
        QTest.wheelEvent(self.window.windowHandle(), QPointF(self.spot(widget, at)), QPoint(0, 120 * notches))
        self.settle()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        self.press("Ctrl+A", "Backspace")
        QTest.keyClicks(QApplication.focusWidget(), text)
        self.press("Return")

    def fill(self, name, text):
        self.click(name)
        self.type(text)

    def fill_cell(self, table, row, column, text):
        if not table.isVisible():
            self.unfold()
        if self.lab.sidebar.isAncestorOf(table):
            self.lab.sidebar.ensureWidgetVisible(table)
        self.click(table.viewport(), table.visualRect(table.model().index(row, column)).center())
        self.type(text)

    def choose(self, name, title):
        choice = self.control(name)
        self.click(choice)
        choice.view().setCurrentIndex(choice.model().index(choice.findText(title, Qt.MatchFlag.MatchContains), 0))
        QTest.keyClick(choice.view(), Qt.Key.Key_Return)
        self.come_back()

    def pick(self, menu, title):
        menu.popup(QPoint(0, 0))
        action = next(
            action for action in menu.actions() if title in action.text().replace("&", "") or title in action.text()
        )
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        menu.close()
        self.come_back()

    def example(self, title):
        top = self.window.menus.examples
        menus = [top, *(action.menu() for action in top.actions() if action.menu())]
        self.pick(next(m for m in menus if any(title in a.text() and not a.menu() for a in m.actions())), title)

    def lesson_menu(self, title):
        lesson = self.window.menus.lesson
        is_for_writing = any(title in action.text().replace("&", "") for action in lesson.writing.actions())
        self.pick(lesson.writing if is_for_writing else lesson.menu, title)

    def write(self, name, text):
        """At the end of what a field holds, as a paste."""
        self.click(name)
        QApplication.clipboard().setText(text)
        self.press("Ctrl+End", "End", "Ctrl+V")

    def go_to(self, lab):
        self.press(f"Ctrl+{TABS.index(lab) + 1}")

    def open_pane(self, name):
        panes = self.lab.panes
        if not panes.tabs.isTabVisible(panes.names.index(name)):
            self.choose("Part", next(tab.group for tab in self.lab.subject.tabs if tab.id == name))
        self.click(panes.tabs, panes.tabs.tabRect(panes.names.index(name)).center())

    def answer_dialog(self, path):
        (dialog,) = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        self.come_back()

    def come_back(self):
        """Off screen, there is no window manager to hand the keyboard back after a popup."""
        self.settle()
        front = self.preview or self.window
        front.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is front)
        self.settle()

    def open(self, path, confirm=True):
        self.press("Ctrl+O")
        self.answer_dialog(path)
        if confirm and self.preview:
            self.confirm()

    @property
    def preview(self):
        return next((each for each in self.window.findChildren(TablePreview) if each.isVisible()), None)

    def preview_status(self):
        self.qtbot.waitUntil(lambda: not self.preview.tasks.busy)
        return self.preview.status.text()

    def confirm(self):
        self.qtbot.waitUntil(self.preview.confirm.isEnabled)
        QTest.mouseClick(self.preview.confirm, LEFT)
        self.come_back()

    def picture(self):
        self.settle()
        return self.lab.grab().toImage()
