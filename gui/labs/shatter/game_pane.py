"""The game's moves, and the scoreboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core import limits
from engine.declarations.scene import Change
from engine.shattering import game
from engine.shattering.game import Move
from engine.shattering.scene import ShatterScene
from engine.shattering.scoreboard import record_for, updated
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import Choice, VBox, button, retitle

_MOST_MOVES = 3


class Scoreboard(Card):
    def __init__(self) -> None:
        super().__init__("Established so far")
        self.rows: list[tuple[str, str]] = []

    def show_scene(self, scene: ShatterScene) -> None:
        records = updated(scene.records, record_for(scene.records, scene.hypotheses))  # this class first
        self.rows = [(record.hypotheses.label, record.describe()) for record in records]
        self.setAccessibleDescription("; ".join(map(": ".join, self.rows)))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self.accessibleName())
        colours = theme.colours
        height = min(theme.px(46), room.height() / max(1, len(self.rows)))
        for index, (title, facts) in enumerate(self.rows):
            row = QRectF(room.left(), room.top() + index * height, room.width(), height)
            colour = colours.muted if index else colours.accent
            if height < theme.px(36):
                painting.text(painter, row, f"{title}: {facts}", 14, colour, painting.LEFT)
            else:
                row.setHeight(height * 0.46)
                painting.text(painter, row, title, 14, colour, painting.LEFT, bold=True)
                painting.text(painter, row.translated(0, row.height()), facts, 16, colours.text, painting.LEFT)


class GamePane(VBox):
    def __init__(self, edit: Callable[[Change[ShatterScene]], None]) -> None:
        self._edit = edit
        self._moves: list[Move] = []
        self.claim = Choice("Claim", {str(m): f"The claim: VC ≥ {m}" for m in range(1, limits.CLAIM + 1)})
        self.claim.picked.connect(lambda m: edit(lambda scene: game.claiming(scene, int(m))))
        self.buttons = [button("", partial(self._play, i), primary=i == 0) for i in range(_MOST_MOVES)]
        self.scoreboard = Scoreboard()
        rules = Note("The rules", height=100)
        rules.say(game.RULES)
        super().__init__(self.claim, *self.buttons, self.scoreboard, rules)

    def show_turn(self, scene: ShatterScene, moves: list[Move]) -> None:
        self._moves = moves
        self.claim.show_value(str(scene.game.claim))
        self.scoreboard.show_scene(scene)
        for index, each in enumerate(self.buttons):
            title = moves[index].title if index < len(moves) else ""
            each.setVisible(bool(title))
            each.setEnabled(bool(title) and moves[index].is_allowed)
            retitle(each, title)

    def _play(self, index: int) -> None:
        self._edit(self._moves[index].play)
