"""A step's page: its text, its question, and the reply. The type shrinks a little to fit, and then the page scrolls."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from math import ceil, inf
from typing import TypeAlias

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from engine.core import limits
from engine.course.attempt import Attempt
from engine.course.lesson import HandRun, Ordering
from engine.course.quoting import Quotes
from engine.course.replies import Reply, earlier_answers, small_print
from engine.declarations.proofs.reading import ProofReading
from engine.text.formulas import Latex
from gui.course.hand_run_grid import HandRunGrid
from gui.course.page_parts import GAP, AnswerField, AnswerRow, ChoiceButton, Remark, ReplyCard, StepProof, StepText
from gui.course.text import passage
from gui.session.tasks import TaskRunner
from gui.style.theme import theme
from gui.widgets.controls.boxes import stretch
from gui.widgets.controls.inputs import named

_Part: TypeAlias = StepText | StepProof | ChoiceButton | HandRunGrid | AnswerRow | Remark | ReplyCard

_SIZES = (19, 17, 15)  # of type, at 1280×720
_SLIDE_SIZES = (30, 26, 22, 19)
_CROWDED_SIZES = (*_SLIDE_SIZES, 17)  # with a table to fill in, or a proof to put in order
_BAR = 14  # the room for a scroll bar
_HOPELESS = 1.2  # times the room; then no size is tried but the smallest
_ARRANGING = QEvent.Type(QEvent.registerEventType())
_REPLY = 5  # in ems; a slide keeps this free, so that its choices stay put when a reply comes
_OVERLAP = 3  # in ems, between one screenful and the next


class Page(QScrollArea):
    chosen = Signal(int)  # from 1
    checked = Signal()
    typed = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, "The step", "sheet")
        stretch(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text = StepText()
        self.proof = StepProof()
        self.choices = [ChoiceButton(number) for number in range(1, limits.PROOF_LINES + 1)]
        self.grid = HandRunGrid()
        self.answer = AnswerRow()
        self.remark = Remark()
        self.reply = ReplyCard()
        self._in_order = self.choices  # from the top
        self._picked_lines: Sequence[int] | None = None  # of a proof that is being put in order
        self._body = named(QWidget(), style="controls")
        for part in self._parts:
            part.setParent(self._body)
            part.hide()
        self.setWidget(self._body)

        self.tasks = TaskRunner(self)
        self.has_controls = True  # not on paper
        self._is_slide = False
        self._awaits_reply = False
        self._largest = inf  # of its type, which never grows within a step
        self._is_due = False  # to be laid out
        self._shown: object = None
        for choice in self.choices:
            choice.clicked.connect(partial(self._choose, choice.number))
        self.answer.checked.connect(self.checked)
        self.answer.field.textEdited.connect(self.typed)
        self.grid.checked.connect(self.checked)
        self.grid.typed.connect(self.typed)
        self.proof.reshaped.connect(self._arrange)
        theme.changed.connect(self._arrange_afresh)

    @property
    def fields(self) -> list[AnswerField]:
        """Those that the step has."""
        if not self.grid.isHidden():
            return self.grid.cells
        return [] if self.answer.isHidden() or self.answer.field.isHidden() else [self.answer.field]

    @property
    def _parts(self) -> list[_Part]:
        return [self.text, self.proof, *self._in_order, self.remark, self.grid, self.answer, self.reply]

    def begin(self) -> None:
        """Before another step is shown."""
        self.answer.field.clear()
        self.grid.clear()
        self._largest = inf
        self.verticalScrollBar().setValue(0)
        self._shown = None

    def show_attempt(self, attempt: Attempt, quotes: Quotes, reply: Reply | None, reply_quotes: Quotes) -> None:
        if (attempt, quotes, reply, reply_quotes) == self._shown:
            return
        self._shown = (attempt, quotes, reply, reply_quotes)
        self._is_slide = attempt.step.scene is None
        self._awaits_reply = self._is_slide and attempt.is_open and reply is None
        self.text.show_attempt(attempt, quotes, links_terms=self.has_controls)
        self.text.show()
        self._show_question(attempt, quotes)
        self.reply.setVisible(reply is not None)
        if reply:
            self.reply.show_reply(reply, reply_quotes, attempt.lesson.pictures, links_terms=self.has_controls)
        self._arrange()
        if not passage.are_ready(self._formulas()):
            self.tasks.start_later(passage.preparing(self._formulas()), lambda _: self._show_formulas())

    def show_proof(self, reading: ProofReading | None) -> None:
        self.proof.setVisible(reading is not None)
        self.proof.show_reading(reading)

    def fill_in(self, typed: Sequence[str]) -> None:
        for field, text in zip(self.fields, typed, strict=False):
            field.setText(text)

    def complain(self, problem: str, role: str = "wrong") -> None:
        """Of what was typed."""
        self._shown = None
        self.remark.say(problem, role)
        self.remark.show()
        self.answer.field.mark_wrong(True)
        self._arrange()

    def focus_field(self) -> None:
        """The first where there is still something to do."""
        due = (field for field in self.fields if field.is_wrong or not field.text().strip())
        next(due, self.fields[0]).setFocus(Qt.FocusReason.TabFocusReason)

    def focus_next_cell(self) -> bool:
        """Says whether there is one, after the one that has the focus."""
        for field, following in pairwise(self.fields):
            if field.hasFocus():
                following.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return False

    def press_number(self, number: int) -> None:
        """The numbers beside a proof's lines are their places, and no keys."""
        if self._picked_lines is None:
            self.chosen.emit(number)

    # Scrolling

    def scroll_on(self, by: int) -> bool:
        """A screenful, as far as there is something on show. Says whether it moved."""
        _, bottom = self._newest()
        bar = self.verticalScrollBar()
        before = bar.value()
        last = max(before, ceil(bottom) - self.viewport().height())
        screenful = max(self.viewport().height() - _OVERLAP * self.text.type_size, 1)
        bar.setValue(min(before + by * screenful, last))
        return bar.value() != before

    def scroll_to_newest(self) -> None:
        top, bottom = self._newest()
        bar = self.verticalScrollBar()
        bar.setValue(max(bar.value(), int(min(top, ceil(bottom) - self.viewport().height()))))

    def _newest(self) -> tuple[float, float]:
        self._arrange_if_due()
        last = self._on_show()[-1]
        return last.newest if isinstance(last, StepText | StepProof) else (last.y(), last.y() + last.height())

    # Events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in [str(choice.number) for choice in self.choices]:
            self.press_number(int(event.text()))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.checked.emit()
        elif event.key() == Qt.Key.Key_Down and self.hasFocus() and self.choices[0].isVisible():
            self._in_order[0].setFocus(Qt.FocusReason.TabFocusReason)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def customEvent(self, event: QEvent) -> None:
        if event.type() == _ARRANGING:
            self._arrange_if_due()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_afresh()
        super().resizeEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def _choose(self, number: int, _: bool = False) -> None:
        self.chosen.emit(number)

    # Laying out

    def _show_question(self, attempt: Attempt, quotes: Quotes) -> None:
        question = attempt.step.question if attempt.is_open else None
        offered = question.choices if question else ()
        for choice in self.choices:
            choice.setVisible(choice.number <= len(offered))
        for choice, text in zip(self.choices, offered, strict=False):
            choice.show_choice(text, attempt, quotes)

        self._put_in_order(attempt.ticked if isinstance(question, Ordering) else None)
        self.grid.setVisible(isinstance(question, HandRun))
        if isinstance(question, HandRun):
            self.grid.show_run(question, quotes, attempt.miss.row if attempt.miss else 0)

        is_typed = question is not None and question.is_typed
        can_check = attempt.is_open and not attempt.is_homework and not (question and question.takes_one)
        self.answer.setVisible((is_typed or can_check) and self.has_controls)
        self.answer.check.setVisible(can_check)
        self.answer.field.setVisible(is_typed)
        self.answer.field.mark_wrong(attempt.miss is not None)
        demand = small_print(attempt, quotes)
        if attempt.earlier_answers and self.has_controls and attempt.step.question and not attempt.has_more_text:
            demand = f"{demand} {earlier_answers(attempt)}".strip()
        self.remark.setVisible(bool(demand))
        self.remark.say(demand, "muted")

    def _put_in_order(self, picked_lines: Sequence[int] | None) -> None:
        """Those that are picked come first, so that they read as a proof."""
        self._picked_lines = picked_lines
        picked = [self.choices[line - 1] for line in picked_lines or ()]
        self._in_order = picked + [choice for choice in self.choices if choice not in picked]
        for choice, following in pairwise(self._in_order):
            self.setTabOrder(choice, following)

    def _on_show(self) -> list[_Part]:
        return [part for part in self._parts if not part.isHidden()]

    def _formulas(self) -> list[Latex]:
        return [latex for part in self._on_show() for each in part.passages for latex in each.formulas]

    def _arrange(self) -> None:
        """Once, before the next paint, however many changes come together."""
        if not self._is_due:
            self._is_due = True
            QCoreApplication.postEvent(self, QEvent(_ARRANGING))

    def _show_formulas(self) -> None:
        """They may have made the reply taller."""
        self._arrange()
        if self.reply.isVisible():
            self.scroll_to_newest()

    def _arrange_afresh(self) -> None:
        self._largest = inf
        self._arrange()

    def _arrange_if_due(self) -> None:
        was_due = self._is_due
        self._is_due = False
        if was_due and self.isVisible():
            scrolled = self.verticalScrollBar().value()
            self._fit()
            self.verticalScrollBar().setValue(scrolled)  # a trial layout that is shorter scrolls it back

    def _fit(self) -> None:
        """In the largest type that needs no scrolling."""
        is_crowded = self._picked_lines is not None or not self.grid.isHidden()
        on_slide = _CROWDED_SIZES if is_crowded else _SLIDE_SIZES
        sizes = [round(theme.px(size)) for size in (on_slide if self._is_slide else _SIZES)]
        sizes = [size for size in sizes if size <= self._largest] or sizes[-1:]
        beside_bar = self.width() - round(theme.px(_BAR))
        far_too_tall = _HOPELESS * self.height()
        was_scrolling = self._body.height() > self.height()
        if was_scrolling and self._place_parts(beside_bar, sizes[-1]) > far_too_tall:
            return
        for pixels in sizes:
            height = self._place_parts(self.width(), pixels)
            kept_free = _REPLY * pixels if self._awaits_reply and pixels != sizes[-1] else 0
            if height + kept_free <= self.height():
                self._largest = pixels if self._awaits_reply else self._largest
                return
            if height * (sizes[-1] / pixels) ** 2 > far_too_tall:
                break
        self._place_parts(beside_bar, sizes[-1])

    def _place_parts(self, width: int, pixels: int) -> int:
        """Returns the height that they take."""
        starts_of_lists = (0, len(self._picked_lines or ()))
        close: list[_Part] = [choice for index, choice in enumerate(self._in_order) if index not in starts_of_lists]
        if self.remark.isVisible():
            close.append(self.answer if self.grid.isHidden() else self.grid)
        bottom = 0
        for part in self._on_show():
            gap = GAP / 3 if part in close else GAP  # to the part above
            top = bottom + round(gap * pixels) if bottom else 0
            bottom = top + ceil(part.fit(width, pixels))
            part.setGeometry(0, top, width, bottom - top)
            part.update()
        self._body.resize(width, bottom)
        return bottom
