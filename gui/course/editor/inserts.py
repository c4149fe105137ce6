"""The row that puts Markdown and facts into a text, for whoever does not know them by heart."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from engine.course.markup import PAUSE, PSEUDOCODE
from engine.declarations.scene import Scene
from gui.course.editor.fields import MarkdownBox
from gui.course.editor.pickers import FactChoice
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import add_action, menu_button


class _Insert(NamedTuple):
    before: str
    inside: str = ""
    after: str = ""
    is_block: bool = False


_INSERTS = {
    "&Bold": _Insert("**", "words", "**"),
    "&Italic": _Insert("*", "words", "*"),
    "&Formula": _Insert("$", "x^2", "$"),
    "Formula on a &line of its own": _Insert("$$", r"\frac{a}{b}", "$$", is_block=True),
    "Li&st": _Insert("- ", "first", "\n- second", is_block=True),
    "&Table": _Insert("| ", "m", " | labelings |\n|---|---|\n| 3 | 8 |", is_block=True),
    "Pseu&docode": _Insert(f"```{PSEUDOCODE}\n", "**for** each $x$\n    do this", "\n```", is_block=True),
    "&Code": _Insert("```\n", "code", "\n```", is_block=True),
    "A definition’s bo&x": _Insert("> ", "words", is_block=True),
    "&Pause, until the next click": _Insert(f"{PAUSE}\n\n", is_block=True),
}


class Inserts(HBox):
    """They go to the text that was last typed in."""

    picture_wanted = Signal()

    def __init__(self, usual_box: MarkdownBox) -> None:
        self.menu = QMenu()
        self._facts = FactChoice("Quote a fact")
        self._facts.setPlaceholderText("Quote a fact")
        super().__init__(menu_button("Insert", self.menu), self._facts)
        self.menu.setParent(self, self.menu.windowFlags())
        self._usual_box = usual_box
        self._box = usual_box
        for title, insert in _INSERTS.items():
            add_action(self.menu, title, partial(self._insert, insert))
        add_action(self.menu, "Pict&ure…", self.picture_wanted.emit)
        self._facts.picked.connect(lambda name: self._insert(_Insert(f"[[{name}]]")))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def show_scene(self, scene: Scene | None) -> None:
        self._facts.setEnabled(scene is not None)
        self._facts.show_facts(scene, "")

    def insert_picture(self, name: str, caption: str) -> None:
        self._insert(_Insert("![", caption, f"][{name}]", is_block=True))

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if isinstance(focused, MarkdownBox) and focused.window() is self.window():
            self._box = focused

    def _insert(self, insert: _Insert) -> None:
        box = self._box if self._box.isVisible() else self._usual_box
        before, inside, after, is_block = insert
        cursor = box.textCursor()
        text = box.toPlainText()
        is_in_code = text[: cursor.selectionStart()].count("```") % 2 == 1
        if is_in_code and before.startswith(PAUSE):
            if not cursor.atBlockStart():
                box.moveCursor(cursor.MoveOperation.EndOfBlock)
            before = f"{PAUSE}\n" if cursor.atBlockStart() else f"\n{PAUSE}"
        elif is_block:
            before = _blank_line_after(text[: cursor.selectionStart()]) + before
            after += _blank_line_after(text[cursor.selectionEnd() :][::-1])
        box.insert(before, inside, after)
        self._facts.setCurrentIndex(-1)


def _blank_line_after(text: str) -> str:
    """What is lacking of one."""
    if not text or text.endswith("\n\n"):
        return ""
    return "\n" if text.endswith("\n") else "\n\n"
