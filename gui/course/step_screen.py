"""One step on the screen: its lab beside its page, or a slide by itself. It serves reading, writing and export."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from engine.course.attempt import Attempt
from engine.course.judging import Response
from engine.course.quoting import TYPED, Quotes
from engine.course.replies import reply_to
from engine.declarations.facts import Facts
from engine.formats.scenes import Snapshot
from gui.course.live_facts import LiveFacts
from gui.course.reader import Reader
from gui.course.stage import StepStage
from gui.labs.lab import AnyLab
from gui.style.dressing import keep_dressed
from gui.style.theme import theme
from gui.widgets.controls.boxes import SidePanel

_USUAL_PANEL = 440
_NARROW_PANEL = 330
_PANEL_FOR_LONG_BUTTON = 325
_USUAL_SHARE = 0.35  # of the width
_LARGEST_SHARE = 0.42
_WIDEST_SLIDE = 1080  # of its lines
_ANY_WIDTH = 2**24 - 1


class StepScreen(QWidget):
    attempt: Attempt

    edited = Signal()  # the lab, by the user

    def __init__(self, build: Callable[[Snapshot], AnyLab]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.stage = StepStage(build)
        self.reader = Reader()
        self.page = self.reader.page
        self.facts = LiveFacts(self)
        self.panel = SidePanel("Lesson")
        self._has_attempt = False
        self._facts_when_checked: Facts | None = None
        self._lay_out()
        self.stage.edited.connect(self._follow_lab)
        self.stage.proof_read.connect(self._show_proof)
        self.page.proof.picked.connect(lambda number: self.lab.light_line(number))
        self.facts.changed.connect(self._show_page)
        theme.changed.connect(self.fit_panel)

    @property
    def lab(self) -> AnyLab:
        """On a slide it is out of sight, and holds only the ink."""
        return self.stage.lab

    @property
    def response(self) -> Response:
        """What is picked and typed on its page."""
        return Response(self.attempt.ticked, tuple(field.text() for field in self.page.fields))

    @property
    def busy(self) -> bool:
        return (
            (self.lab.isVisible() and self.lab.busy) or self.facts.busy or self.page.tasks.busy or self.page.proof.busy
        )

    @property
    def exported(self) -> list[QWidget]:
        """What a picture of it shows."""
        return [*(self.lab.exported if self.lab.isVisible() else ()), *([self.page] if self.page.isVisible() else ())]

    def enter(
        self, attempt: Attempt, start: Snapshot, is_concealed: bool, control_ids: Collection[str] | None = None
    ) -> None:
        """With the step's own controls, unless others are given."""
        step = attempt.step
        if control_ids is None:
            control_ids = step.controls
        self._facts_when_checked = None
        self.facts.when_whole(None)
        self.page.begin()
        self.stage.setVisible(step.scene is not None)
        self.fit_panel()
        self.stage.show_step(start, control_ids if step.scene else (), is_concealed)
        self.lab.stage.lock(attempt.is_homework and is_concealed)
        self.show_attempt(attempt)

    def show_attempt(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self._has_attempt = True
        self.facts.follow(attempt.step, self.lab)
        self.facts.rest(not self.isVisible())
        self.reader.show_place(attempt)
        self._show_proof()
        self._show_page()

    def fit_panel(self) -> None:
        """However far the user zooms in, most of the width is the lab's."""
        if self.stage.isHidden():
            margin = max(self.width() - theme.px(_WIDEST_SLIDE), self.width() / 12) / 2
            self.panel.setMinimumWidth(0)
            self.panel.setMaximumWidth(_ANY_WIDTH)
        else:
            usual = min(theme.px(_USUAL_PANEL), self.width() * _USUAL_SHARE)
            narrow = min(theme.px(_NARROW_PANEL), self.width() * _LARGEST_SHARE)
            margin = max(usual, narrow) / 18
            self.panel.setFixedWidth(round(max(usual, narrow)))
        self.panel.column.setContentsMargins(round(margin), 12, round(margin), 14)
        self.reader.shorten_buttons(self.panel.maximumWidth() < theme.px(_PANEL_FOR_LONG_BUTTON))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_panel()

    def showEvent(self, event: QShowEvent) -> None:
        self.facts.rest(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.facts.rest(True)

    def _lay_out(self) -> None:
        for part in (self.reader, self.reader.turning):
            keep_dressed(part)
        self.panel.column.addWidget(self.reader, stretch=1)
        self.panel.column.addWidget(self.stage.controls_beside, alignment=Qt.AlignmentFlag.AlignTop)
        self.panel.column.addWidget(self.reader.turning)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.stage, stretch=1)
        row.addWidget(self.panel)

    def _follow_lab(self) -> None:
        self.edited.emit()
        if self._has_attempt:
            self.show_attempt(self.attempt)

    def _show_proof(self) -> None:
        reading = self.lab.proof_reading
        if reading and self._has_attempt and self.attempt.lines_on_show:
            self.page.show_proof(reading._replace(unfolded=max(reading.unfolded, self.attempt.lines_on_show)))
        else:
            self.page.show_proof(None)

    def _show_page(self) -> None:
        attempt = self.attempt
        quotes = self.facts.quotes
        reply = reply_to(attempt, quotes, self.lab.scene)
        self.reader.show_caveat(attempt.caveat(self.lab.scene))
        self.page.show_attempt(attempt, quotes, reply, self._quotes_for_reply(quotes))

    def _quotes_for_reply(self, quotes: Quotes) -> Quotes:
        """A task's reply is about the lab as it was checked."""
        attempt = self.attempt
        if attempt.step.task is None:
            return quotes._replace(start=quotes.start | {TYPED: attempt.typed or "your number"})
        is_as_checked = attempt.checked is not None and attempt.checked.setup() == self.lab.scene.setup()
        if is_as_checked and self.facts.is_whole:
            self._facts_when_checked = quotes.now
        elif is_as_checked:
            self._facts_when_checked = None
        return quotes._replace(now=self._facts_when_checked or quotes.now, is_about_now=True)
