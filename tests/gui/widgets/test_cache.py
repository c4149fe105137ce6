from engine.declarations.panels import Panel
from gui.widgets.cards.card import Picture


class Counting(Picture):
    def __init__(self):
        super().__init__(Panel("counting", "Counting"))
        self.times_drawn = 0
        self._backdrop = self.cached_drawing()

    def draw(self, painter, area):
        self._backdrop.draw(painter, area, "the same", self._count)

    def _count(self, painter):
        self.times_drawn += 1


def test_a_drawing_is_kept_only_while_its_picture_is_on_show(qtbot):
    picture = Counting()
    qtbot.addWidget(picture)
    picture.show()
    picture.grab()
    picture.grab()
    assert picture.times_drawn == 1
    picture.hide()
    picture.show()
    picture.grab()
    assert picture.times_drawn == 2
