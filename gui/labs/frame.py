"""What every lab looks like: a headline, a stage, a transport and a sidebar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.declarations.panels import HEADLINE_LAYER, PLAYBACK_LAYER
from gui.labs.pin_strip import PinStrip
from gui.labs.stage import Stage
from gui.session.playback import Playback
from gui.session.tasks import TaskRunner
from gui.style.dressing import keep_dressed
from gui.widgets.cards.card import Picture, Scenery
from gui.widgets.cards.cover import Cover
from gui.widgets.cards.progress import Progress
from gui.widgets.cards.texts import Headline
from gui.widgets.controls.boxes import STAGE_GAP, VBox
from gui.widgets.controls.sidebar import Sidebar
from gui.widgets.controls.transport import Transport
from gui.widgets.identity import id_of
from gui.widgets.panes.tabbed import Panes

_GAP = 10


class LabFrame(Scenery):
    stage: Stage

    def __init__(self, panes: Panes, unit: str, has_phases: bool) -> None:
        super().__init__()
        keep_dressed(self, self._show_new_look)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.playback = Playback(self, has_phases)
        self.headline = Headline()
        self.panes = panes
        self.transport = Transport(self.playback, unit)
        self.sidebar = Sidebar()
        self.pin_strip = PinStrip()
        self._progress = Progress()
        self._main = QVBoxLayout()
        self._top_row = QHBoxLayout()
        self._top_row.setSpacing(_GAP)
        self._top_row.addWidget(self.headline, stretch=1)
        self._is_tucked = False
        self._has_lent_sidebar = False
        self._has_transport = True
        self._has_headline = True

    @property
    def busy(self) -> bool:
        return any(tasks.busy for tasks in self.findChildren(TaskRunner))

    def arrange(self, *left: QWidget) -> None:
        """Lay out the stage: these widgets, if there are any, and the panes to their right."""
        columns = [VBox(*left, gap=STAGE_GAP)] if left else []
        self.stage = Stage(*columns, self.panes)

        main = self._main
        main.setContentsMargins(20, 0, 16, _GAP)
        main.setSpacing(6)
        main.addWidget(self._progress)
        main.addLayout(self._top_row)
        main.addWidget(self.pin_strip)
        self.pin_strip.hide()
        main.addWidget(self.stage, stretch=1)
        main.addWidget(self.transport)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(main, stretch=1)
        whole.addWidget(self.sidebar)

    def put_beside_headline(self, control: QWidget) -> None:
        """There it can come and go without moving or covering the stage, even in the middle of a drag."""
        self._top_row.addWidget(control)

    def redraw(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self.playback.pause()
        for tasks in self.findChildren(TaskRunner):
            tasks.cancel()

    def conceal(self, wanted: bool) -> None:
        """Hide the verdict, so that a class can guess it."""
        if wanted != self.is_concealed:
            self.is_concealed = wanted
            for picture in self.panes.findChildren(Picture):
                picture.update()
        self.headline.conceal(wanted)
        self.transport.conceal(wanted)
        self.panes.conceal(wanted)

    def tuck_controls(self, wanted: bool) -> None:
        self._is_tucked = wanted
        self.offer_transport(self._has_transport)
        if not self._has_lent_sidebar:
            self.sidebar.setVisible(not wanted)

    def offer_transport(self, wanted: bool) -> None:
        self._has_transport = wanted
        self.transport.setVisible(wanted and not self._is_tucked and PLAYBACK_LAYER.id not in self.hidden_layers)

    def show_frame(self, is_featuring: bool) -> None:
        """As its layers say. A lesson's step that picks its panels offers no other tabs."""
        self.offer_transport(self._has_transport)
        has_headline = self._has_headline and HEADLINE_LAYER.id not in self.hidden_layers
        self.headline.setVisible(has_headline)
        self.headline.fit_to_size()
        self.headline.update()
        self.panes.strip.tuck(is_featuring and self._has_lent_sidebar)

    def become_figure(self, has_headline: bool, border: int) -> None:
        """For a copy that is only drawn, and never used."""
        self._main.setContentsMargins(border, border, border, border)
        self._progress.hide()
        self._has_headline = has_headline
        self.headline.setVisible(has_headline and HEADLINE_LAYER.id not in self.hidden_layers)
        self.stage.has_controls = False

    def lend_sidebar(self) -> QWidget:
        """A lesson shows a few of its controls in its own panel."""
        self._has_lent_sidebar = True
        self.sidebar.make_compact()
        keep_dressed(self.sidebar)
        return self.sidebar

    def pictures(self) -> list[Picture]:
        """Those on show that are worth exporting by themselves."""
        return [each for each in self.stage.findChildren(Picture) if each.isVisible() and each.stands_alone]

    def uncovered_pictures(self) -> list[Picture]:
        covered = self._covered()
        return [each for each in self.pictures() if each not in covered]

    def uncovered_panels(self) -> list[str]:
        """The ids of those on show that can be seen while the verdict is concealed."""
        hidden = set(map(id_of, self._covered()))
        return [panel for panel in self.stage.shown if panel not in hidden]

    def _covered(self) -> list[QWidget]:
        holders = [cover.parentWidget() for cover in self.stage.findChildren(Cover) if cover.isVisible()]
        return [part for each in holders if each for part in (each, *each.findChildren(QWidget))]

    @property
    def exported(self) -> list[QWidget]:
        """What a picture of the lab shows."""
        return [each for each in (self.headline, self.pin_strip, self.stage) if not each.isHidden()]

    def show_progress(self, done: float) -> None:
        self._progress.show_share(done)

    def rest(self) -> None:
        """Until it is next shown."""
        self.playback.pause()
        for tasks in self.findChildren(TaskRunner):
            tasks.rest(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.rest()

    def showEvent(self, event: QShowEvent) -> None:
        self._work_after_painting()

    def _show_new_look(self) -> None:
        self.redraw()
        self._work_after_painting()

    def _work_after_painting(self) -> None:
        for tasks in self.findChildren(TaskRunner):
            tasks.wake_after_painting()
