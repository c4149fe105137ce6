"""Every lesson of the course with how far the student has come, and the ways to go on."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QLineEdit, QScrollArea, QWidget

from engine.course.progress import CourseProgress
from engine.course.syllabus import main_line, review_words, standing_of, syllabus
from gui.course.overview.cards import ActionCard, LessonCard, SideLessons, heading
from gui.style.dressing import keep_dressed
from gui.style.theme import theme
from gui.widgets.cards.terms import LookUp
from gui.widgets.controls.boxes import VBox, stretch
from gui.widgets.controls.inputs import named

_NARROWEST_COLUMN = 235
_BESIDE_SIDE_LESSONS = 2  # they lie under the columns before this one, which are shorter


class CoursePage(QScrollArea):
    picked = Signal(str)  # a lesson's id
    continued = Signal()
    review_wanted = Signal()
    practice_wanted = Signal()
    homework_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        named(self, "The course", "sheet")
        stretch(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards = [LessonCard(number, known) for number, known in enumerate(main_line(), start=1)]
        for card in self.cards:
            card.clicked.connect(partial(self._pick, card.known.id))
        self.side_lessons = SideLessons(syllabus().side, self._pick)
        self.search = named(QLineEdit(placeholderText="Look up a word or symbol…"), "Look up a word or symbol")
        self.search.textEdited.connect(self._look_up)
        self.search.returnPressed.connect(self._look_up)
        self.carry_on = ActionCard("Start here", "Begin", self.continued.emit, primary=True)
        self.review = ActionCard("Review", "Try them again", self.review_wanted.emit)
        self.practice = ActionCard("Practice", "Start", self.practice_wanted.emit)
        self.practice.words.setText("Fresh problems, with solutions")
        self.homework = ActionCard("Homework", "Open it", self.homework_wanted.emit)

        course = syllabus()
        self._title = VBox(heading(course.title, "title"), heading(course.needs, "subtitle"), gap=2)
        self._side = VBox(self.carry_on, self.homework, self.review, self.practice, gap=10)
        self._parts = [VBox(heading(part.title), *(self.cards[n - 1] for n in part.lessons)) for part in course.part]
        body = named(QWidget(), style="controls")
        self._grid = QGridLayout(body)
        self._grid.setContentsMargins(28, 16, 24, 8)
        self._grid.setSpacing(16)
        self._is_wide: bool | None = None
        self._arrange()
        self.setWidget(body)
        keep_dressed(self)
        theme.changed.connect(self._arrange)

    def show_progress(self, progress: CourseProgress, place: str, to_review: int) -> None:
        """`place` is where the student would carry on; it is empty until they have begun."""
        for card in self.cards:
            card.show_standing(standing_of(card.known, progress), bool(place) and card.known.id == progress.current)
        self.side_lessons.show_progress(progress)
        if place:
            self.carry_on.say("Carry on", place, "Continue")
        else:
            self.carry_on.say("Start here", "A lesson takes 20 to 30 minutes.", "Begin")
        self.review.words.setText(review_words(to_review))
        self.review.button.setEnabled(to_review > 0)

    def show_homework(self, title: str) -> None:
        """With no title, there is no card."""
        self.homework.words.setText(title)
        self.homework.setVisible(bool(title))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.hasFocus():
            self.continued.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        """Side by side, or else two by two."""
        is_wide = self.width() >= theme.px(_NARROWEST_COLUMN) * (len(self._parts) + 1)
        if is_wide == self._is_wide:
            return
        self._is_wide = is_wide
        blocks = [*self._parts, self._side] if is_wide else [self._side, *self._parts]
        columns = len(blocks) if is_wide else 2
        for part in (self._title, self.search, self.side_lessons, *blocks):
            self._grid.removeWidget(part)
        self._grid.addWidget(self._title, 0, 0, 1, columns - 1)
        self._grid.addWidget(self.search, 0, columns - 1)
        for index, block in enumerate(blocks):
            row, column = divmod(index, columns)
            rows = 2 if is_wide and column >= _BESIDE_SIDE_LESSONS else 1
            self._grid.addWidget(block, row + 1, column, rows, 1, Qt.AlignmentFlag.AlignTop)
            self._grid.setColumnStretch(index, 1 if index < columns else 0)
        below = 2 if is_wide else 3
        self._grid.addWidget(self.side_lessons, below, 0, 1, _BESIDE_SIDE_LESSONS, Qt.AlignmentFlag.AlignTop)
        self._grid.setRowStretch(len(blocks), 1)

    def _pick(self, lesson_id: str, _: bool = False) -> None:
        self.picked.emit(lesson_id)

    def _look_up(self) -> None:
        """The glossary opens over the field, and the typing goes on there."""
        query = self.search.text()
        self.search.clear()
        QApplication.sendEvent(self.window(), LookUp((), self.search.mapToGlobal(QPoint(0, -30)), query))
