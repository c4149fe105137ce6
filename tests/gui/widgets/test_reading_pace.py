from engine.text.words import Story
from gui.widgets.cards.texts import Headline


class WatchedHeadline(Headline):
    def __init__(self):
        super().__init__()
        self.painted = []

    def draw(self, painter, area):
        self.painted.append(self.story.headline)


def test_after_a_burst_of_headlines_the_last_one_is_painted(qtbot):
    headline = WatchedHeadline()
    qtbot.addWidget(headline)
    with qtbot.waitExposed(headline):
        headline.show()
    for number in range(1, 21):
        headline.tell(Story(f"Round {number}", ""))
        qtbot.wait(1)
    qtbot.waitUntil(lambda: headline.painted[-1] == "Round 20")
    assert headline.story.headline == "Round 20"
