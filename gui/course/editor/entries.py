"""The rows of a question or a task: a choice, a known wrong number, a goal and a hint."""

from typing import Any

from PySide6.QtWidgets import QSizePolicy

from engine.course.asking import TypedChoice
from engine.course.lesson import Goal, Hint, Slip
from engine.declarations.scene import Scene
from gui.course.editor.entry_list import Entry
from gui.course.editor.fields import Line, MarkdownBox
from gui.course.editor.pickers import FactChoice
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import Choice, Switch, named

_RELATIONS = {
    "equals": "is",
    "at_least": "is at least",
    "above": "is above",
    "at_most": "is at most",
    "below": "is below",
}
_SECOND_RELATIONS = {"": "and…", "at_most": "and at most", "below": "and below"}


class ChoiceEntry(Entry[TypedChoice]):
    def __init__(self, number: int) -> None:
        super().__init__(f"choice {number}")
        self._is_right = named(Switch("Right"), f"Choice {number} is right")
        self._text = MarkdownBox(f"Choice {number}")
        self._reply = MarkdownBox(f"Reply to choice {number}", "Reply, if it is answered wrongly (optional)")
        self._is_right.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.add(HBox(self._text, self._is_right, self.remove), self._reply)
        self._is_right.clicked.connect(self._report)
        self._text.textChanged.connect(self._report)
        self._reply.textChanged.connect(self._report)
        self._reply.entered.connect(self.reply_entered)

    def show_value(self, value: TypedChoice, scene: Scene | None) -> None:
        self._text.show_text(value.text)
        self._is_right.setChecked(value.is_right)
        self._reply.show_text(value.reply)

    def _report(self) -> None:
        self.edited.emit(TypedChoice(self._text.toPlainText(), self._is_right.isChecked(), self._reply.toPlainText()))


class SlipEntry(Entry[Slip]):
    def __init__(self, number: int) -> None:
        super().__init__(f"wrong number {number}")
        self._value = Line(f"Wrong number {number}", "A wrong number, such as 16 or 200*0.011")
        self._reply = MarkdownBox(f"Reply to wrong number {number}", "Its reply")
        self.add(HBox(self._value, self.remove), self._reply)
        self._value.textEdited.connect(self._report)
        self._reply.textChanged.connect(self._report)
        self._reply.entered.connect(self.reply_entered)

    def show_value(self, value: Slip, scene: Scene | None) -> None:
        self._value.show_text(value.value)
        self._reply.show_text(value.reply)

    def _report(self) -> None:
        self.edited.emit(Slip(self._value.text(), self._reply.toPlainText()))


class GoalEntry(Entry[Any]):
    """A fact, and what it must be. A second limit makes a range."""

    def __init__(self, number: int, noun: str = "goal") -> None:
        name = f"{noun} {number}"
        super().__init__(name)
        self._fact = FactChoice(f"Fact of {name}")
        self._relation = Choice(f"Relation of {name}", _RELATIONS)
        self._value = Line(f"Value of {name}", "yes, no, a number…")
        self._second_relation = Choice(f"Second relation of {name}", _SECOND_RELATIONS)
        self._second_value = Line(f"Second value of {name}", "a number")
        self._range = HBox(self._second_relation, self._second_value)
        self.add(HBox(self._fact, self.remove), HBox(self._relation, self._value), self._range)
        for choice in (self._fact, self._relation, self._second_relation):
            choice.picked.connect(self._report)
        for line in (self._value, self._second_value):
            line.textEdited.connect(self._report)

    def show_value(self, value: Goal, scene: Scene | None) -> None:
        given = {"equals": _as_typed(value.equals)} if value.equals is not None else {}
        given |= value.limits
        first, *others = [relation for relation in _RELATIONS if relation in given] or ["equals"]
        second = next((relation for relation in others if relation in _SECOND_RELATIONS), "")
        self._fact.show_facts(scene, value.fact)
        self._relation.show_value(first)
        self._value.show_text(given.get(first, ""))
        self._range.setVisible(bool(second) or first in ("at_least", "above"))
        self._second_relation.show_value(second)
        self._second_value.setEnabled(bool(second))
        self._second_value.show_text(given.get(second, ""))

    def _condition(self) -> dict[str, Any]:
        relation = self._relation.currentData()
        condition = {"fact": self._fact.currentData() or "", relation: self._value.text()}
        if relation in ("at_least", "above") and self._second_relation.currentData():
            condition[self._second_relation.currentData()] = self._second_value.text()
        return condition

    def _report(self) -> None:
        self.edited.emit(Goal(**self._condition()))


class HintEntry(GoalEntry):
    def __init__(self, number: int) -> None:
        super().__init__(number, "hint")
        self._text = MarkdownBox(f"Text of hint {number}", "The hint, such as “Too high.”")
        self.add(self._text)
        self._text.textChanged.connect(self._report)
        self._text.entered.connect(self.reply_entered)

    def show_value(self, value: Goal, scene: Scene | None) -> None:
        assert isinstance(value, Hint)
        super().show_value(value, scene)
        self._text.show_text(value.text)

    def _report(self) -> None:
        self.edited.emit(Hint(**self._condition(), text=self._text.toPlainText()))


def _as_typed(value: bool | str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value
