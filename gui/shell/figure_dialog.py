"""Asks what a figure for a slide is to be like."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QWidget

from engine.core.errors import InputError
from engine.formats.figures import FigureRequest, parse_rounds, parse_size
from gui.session.playback import Playback
from gui.style.dressing import keep_dressed
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import Choice, button, caption, named

_BACKGROUNDS = {"white": "White", "clear": "Clear", "page": "As on the screen, with cards"}


class FigureDialog(QDialog):
    asked = Signal(object)  # the request

    def __init__(self, parent: QWidget, playback: Playback, unit: str, last: FigureRequest) -> None:
        super().__init__(parent)
        keep_dressed(self)
        self.setWindowTitle("A figure for a slide")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._playback = playback

        pagings = {"one": "One picture, as it is now"}
        if playback.length:
            pagings["rounds"] = f"A PDF with a page for each {unit}"
        if playback.length and playback.has_phases:
            pagings["phases"] = "A PDF with a page for each phase"
        self.background = Choice("Background", _BACKGROUNDS)
        self.pages = Choice("Pages", pagings)
        self.pixels = named(QLineEdit("{} × {}".format(*last.size)), "Size in pixels")
        self.rounds = named(QLineEdit(f"{playback.first}-{min(playback.length, 20)}"), "Range")
        self.headline = named(QCheckBox("With the headline"), "With the headline")
        self.problem = named(caption(wrapped=True), "Problem", "complaint")
        self.confirm = button("Save…", self._confirm, primary=True)
        self._lay_out(unit)

        self.background.show_value(last.background)
        self.headline.setChecked(last.has_headline)
        self.rounds.setEnabled(False)
        self.pages.picked.connect(lambda paging: self.rounds.setEnabled(paging != "one"))

    def _lay_out(self, unit: str) -> None:
        form = QFormLayout(self)
        form.addRow(caption("It shows the panels that are on the stage now."))
        form.addRow("Background", self.background)
        form.addRow("Size in pixels", self.pixels)
        form.addRow("Pages", self.pages)
        form.addRow(f"{unit.capitalize()}s", self.rounds)
        form.addRow("", self.headline)
        form.addRow(self.problem)
        form.addRow(HBox(button("Cancel", self.reject), self.confirm))
        self.problem.hide()
        self.confirm.setDefault(True)

    def _confirm(self) -> None:
        try:
            request = self._request()
        except InputError as error:
            self.problem.setText(str(error))
            self.problem.show()
            return
        self.accept()
        self.asked.emit(request)

    def _request(self) -> FigureRequest:
        playback = self._playback
        pages = self.pages.currentData()
        rounds = None if pages == "one" else parse_rounds(self.rounds.text())
        size = parse_size(self.pixels.text())
        request = FigureRequest(self.background.currentData(), size, self.headline.isChecked(), pages, rounds)
        if pages != "one":
            request.moments(playback.first, playback.length, playback.has_phases)  # which refuses too many
        return request
