"""A copy of a lab, off screen. It can be resized and played while the user carries on with the real one."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.scenes import Snapshot
from gui.export.faults import stopping_at_faults
from gui.labs.building import build_lab
from gui.labs.lab import AnyLab
from gui.session.playback import Moment
from gui.widgets.cards.card import Picture
from gui.widgets.identity import id_of
from gui.widgets.panes.ledger_pane import LedgerPane


class Understudy:
    def __init__(self, snapshot: Snapshot) -> None:
        self._refusals: list[str] = []
        self.lab = build_lab(snapshot, None, self._refusals.append, has_sidebar=False)

    def appear(self, size: QSize) -> Job[None]:
        lab = self.lab
        lab.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        lab.tuck_controls(True)
        lab.resize(size)
        yield 0
        lab.show()
        lab.load(lab.scene, None, lab.snapshot().cursor)  # again, now that its view can be fitted to its size
        yield from self.settled(0.0)
        with stopping_at_faults():
            lab.redraw()  # a fault in showing the run may have come between this job's steps

    def take_on_looks(self, source: AnyLab) -> None:
        """The zoom of the real lab's canvas, the page of its gallery, and what it conceals."""
        originals = {id_of(picture): picture for picture in source.pictures()}
        for picture in self.lab.stage.findChildren(Picture):
            if id_of(picture) in originals:
                picture.look_like(originals[id_of(picture)])
        self.lab.conceal(source.is_concealed)

    def pose(self, moment: Moment, done: float) -> Job[None]:
        with stopping_at_faults():
            self.lab.playback.pose(moment)
            for table in self.lab.findChildren(LedgerPane):
                table.catch_up()  # on the screen, it lags behind a quick run
            QApplication.sendPostedEvents()
        yield from self.settled(done)

    def settled(self, done: float) -> Job[None]:
        while self.lab.busy:
            yield done
        if self._refusals:
            raise InputError(self._refusals[0])


@contextmanager
def understudy(snapshot: Snapshot) -> Iterator[Understudy]:
    copy = Understudy(snapshot)
    try:
        yield copy
    finally:
        copy.lab.stop()
        copy.lab.deleteLater()
