"""The gallery, its pages, and what the count shows."""

from engine.shattering import narration, panels
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import Survey
from gui.labs.shatter.gallery import Gallery
from gui.labs.shatter.pager import Pager
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import VBox


class GalleryPane(VBox):
    def __init__(self) -> None:
        self.gallery = Gallery()
        self.pager = Pager(self.gallery)
        self.note = Note(panels.GALLERY_NOTE, height=100)
        super().__init__(self.gallery, self.pager, self.note)

    def show_survey(self, scene: ShatterScene, survey: Survey) -> None:
        self.note.say(narration.lesson(survey))
        self.gallery.show_survey(survey, scene.places, narration.gallery_title(scene, survey))
        self.gallery.show_current(survey.index_of(scene.labeling))

    def show_waiting(self, scene: ShatterScene) -> None:
        self.note.say("")
        self.gallery.fade("Searching…" if scene.hypotheses.is_searched else "Counting…")
