"""The game's moves, and the scoreboard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.declarations.scene import Change
from engine.shattering import game, panels
from engine.shattering.exhibit import Exhibit
from engine.shattering.game import Move
from engine.shattering.scene import ShatterScene
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.declared import plain_button
from gui.widgets.controls.inputs import Choice, retitle
from gui.widgets.identity import identified

_ONE_LINE = 18  # the least height of a row
_TWO_LINES = 36


class Scoreboard(Card):
    least_size = QSize(290, 100)
    most_magnified = 2.0

    def __init__(self) -> None:
        super().__init__(panels.SCOREBOARD)
        self.rows: list[tuple[str, str]] = []

    def show_scene(self, scene: ShatterScene) -> None:
        records = [scene.record, *scene.other_records]
        self.rows = [(record.hypotheses.label, record.describe()) for record in records]
        self.setAccessibleDescription("; ".join(f"{title}: {facts}" for title, facts in self.rows))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self.accessibleName())
        colours = theme.colours
        fit_one_line = all(painting.fits(f"{title}: {facts}", room.width()) for title, facts in self.rows)
        least_row = theme.px(_ONE_LINE if fit_one_line else _TWO_LINES)
        rows = self.rows[: max(1, int(room.height() / least_row))]  # the latest come first
        height = min(theme.px(46), room.height() / max(1, len(rows)))
        for index, (title, facts) in enumerate(rows):
            row = QRectF(room.left(), room.top() + index * height, room.width(), height)
            colour = colours.accent if index == 0 else colours.muted
            if height < theme.px(_TWO_LINES):
                painting.text(painter, row, f"{title}: {facts}", 14, colour, painting.LEFT)
            else:
                row.setHeight(height * 0.46)
                painting.text(painter, row, title, 14, colour, painting.LEFT, bold=True)
                painting.text(painter, row.translated(0, row.height()), facts, 16, colours.text, painting.LEFT)


class GamePane(VBox):
    def __init__(self, edit: Callable[[Change[ShatterScene]], None]) -> None:
        self._edit = edit
        self._moves: Sequence[Move] = ()
        self.claim = identified(Choice(panels.CLAIM.title, panels.CLAIM.options), panels.CLAIM)
        self.claim.picked.connect(self._make_claim)
        self.buttons = [plain_button(move, partial(self._play, index)) for index, move in enumerate(panels.MOVES)]
        self.scoreboard = Scoreboard()
        rules = Note(panels.GAME_RULES, height=100)
        rules.say(game.RULES)
        super().__init__(self.claim, *self.buttons, self.scoreboard, rules)

    def show_exhibit(self, exhibit: Exhibit) -> None:
        self._moves = exhibit.moves
        self.claim.show_value(panels.CLAIM.binding.read(exhibit.scene))
        self.scoreboard.show_scene(exhibit.scene)
        for button, move in zip(self.buttons, self._moves, strict=False):
            button.show()
            button.setEnabled(move.is_allowed)
            retitle(button, move.title)
        for button in self.buttons[len(self._moves) :]:
            button.hide()

    def _make_claim(self, claim: str) -> None:
        self._edit(lambda scene: panels.CLAIM.binding.write(scene, claim))

    def _play(self, index: int) -> None:
        self._edit(self._moves[index].play)
