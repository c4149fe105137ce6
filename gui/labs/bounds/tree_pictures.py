"""A decision tree, and its code. In both, the newest split is marked."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.bounds.trees import Path, Split, Stage, Word, walk
from engine.text.words import attribute_name
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card


class TreePicture(Card):
    def __init__(self) -> None:
        super().__init__("The tree")
        self._stage = Stage(False, None)
        self._title = ""

    def show_stage(self, stage: Stage, title: str) -> None:
        self._stage = stage
        self._title = title
        self.setAccessibleDescription(title)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self._title)
        colours = theme.colours
        nodes = dict(walk(self._stage.tree))
        if self._stage.newest is not None:
            foot = QRectF(room.left(), room.bottom() - theme.px(12), room.width(), theme.px(18))
            painting.text(painter, foot, "The filled split is the newest. Its bits are boxed below.", 13, colours.muted)
            room.setBottom(foot.top())
        leaves = [path for path, node in nodes.items() if not isinstance(node, Split)]
        across = room.width() / len(leaves)
        down = room.height() / (max(map(len, leaves)) + 1)
        columns: dict[Path, float] = {path: index for index, path in enumerate(leaves)}
        for path in reversed(nodes):
            if path not in columns:
                columns[path] = (columns[*path, False] + columns[*path, True]) / 2
        spots = {p: room.topLeft() + QPointF((x + 0.5) * across, (len(p) + 0.5) * down) for p, x in columns.items()}
        radius = min(theme.px(15), across * 0.48, down * 0.45)
        is_roomy = across > theme.px(40) < down
        for path in list(nodes)[1:]:
            painting.line(painter, spots[path[:-1]], spots[path], painting.pen(colours.outline, 2, dashed=not path[-1]))
            if is_roomy and len(path) == 1:
                words = painting.tag_rect("yes", 14)
                words.moveCenter((spots[()] + spots[path]) / 2)
                painting.tag(painter, words, "yes" if path[0] else "no", 14, colours.muted)
        for path, node in nodes.items():
            if not isinstance(node, Split):
                painting.marker(painter, spots[path], radius * 0.85, node)
                continue
            is_newest = path == self._stage.newest
            size = 16 if is_roomy else 12
            name = attribute_name(node.attribute, 3) if down > theme.px(16) and _is_clear(path, spots) else ""
            frame = painting.tag_rect(name, size, bold=True) if name else QRectF(0, 0, 2 * radius, 2 * radius)
            frame.moveCenter(spots[path])
            fill, edge = (colours.accent, colours.accent) if is_newest else (colours.card, colours.outline)
            painting.box(painter, frame, fill, theme.px(5), painting.pen(edge))
            painting.text(painter, frame, name, size, colours.on_colour if is_newest else colours.text, bold=True)


def _is_clear(path: Path, spots: dict[Path, QPointF]) -> bool:
    beside = (spot for other, spot in spots.items() if len(other) == len(path) and other != path)
    return all(abs(spot.x() - spots[path].x()) > theme.px(21) for spot in beside)


class CodePicture(Card):
    _LEGEND = (("shape", "1 = split"), ("labels", "1 = plus"), ("attributes", "x₁ is number 0"))

    def __init__(self) -> None:
        super().__init__("Its code", height=150)
        self._words: list[Word] = []
        self._newest: Path | None = None
        self._title = ""

    def show_code(self, words: list[Word], newest: Path | None, title: str) -> None:
        self._words = words
        self._newest = newest
        self._title = title
        self.setAccessibleDescription("".join(word.bits for word in words))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self._title)
        colours = theme.colours
        if not self._words:
            return
        inks = {part: colours.nth(index) for (part, _), index in zip(self._LEGEND, (6, 1, 2), strict=True)}
        legend = QRectF(room.left(), room.bottom() - theme.px(16), 0, theme.px(18))
        for (part, meaning), width in zip(self._LEGEND, (0.28, 0.28, 0.44), strict=True):
            legend = QRectF(legend.right(), legend.top(), room.width() * width, legend.height())
            painting.text(painter, legend, f"{part}: {meaning}", 13, inks[part], painting.LEFT, bold=True)

        room.setBottom(legend.top())
        size = next((size for size in range(22, 5, -1) if self._lay_out(room, size)[-1].bottom() <= room.bottom()), 5)
        painter.setFont(theme.font(size, bold=True))
        for word, cell in zip(self._words, self._lay_out(room, size), strict=True):
            if self._newest is not None and word.path[: len(self._newest)] == self._newest:
                painting.box(painter, cell, colours.accent_tint, 0, painting.pen(colours.accent))
            painter.setPen(painting.pen(inks[word.part]))
            painter.drawText(cell, painting.CENTRE, word.bits)

    def _lay_out(self, room: QRectF, size: int) -> list[QRectF]:
        """Left to right and wrapped, with a gap between parts and between attributes."""
        width = theme.px(size * 0.68)
        height = theme.px(size * 1.25)
        cells = list[QRectF]()
        x = room.left()
        y = room.top()
        part = "shape"
        for word in self._words:
            x += width * (word.part != part) + width / 2 * (word.part == "attributes")
            if x + width * len(word.bits) > room.right():
                x = room.left()
                y = y + height
            cells.append(QRectF(x, y, width * len(word.bits), height))
            x = cells[-1].right()
            part = word.part
        return cells
