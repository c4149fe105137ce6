"""Contact sheets: small copies of many screens, each under its name. One with a fault has a red name."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from gui.style.theme import font

COLUMNS = 4
ROWS = 5
WIDTH = 480
CAPTION = 22


class ContactSheets:
    def __init__(self, folder, stem):
        self._folder = folder
        self._stem = stem
        self._cells = []
        self._written = 0

    def add(self, name, picture, is_faulty):
        small = picture.scaledToWidth(WIDTH - 6, Qt.TransformationMode.SmoothTransformation)
        self._cells.append((name, small, is_faulty))
        if len(self._cells) == COLUMNS * ROWS:
            self.write()

    def write(self):
        if not self._cells:
            return
        height = self._cells[0][1].height() + CAPTION + 6
        sheet = QImage(COLUMNS * WIDTH, ROWS * height, QImage.Format.Format_RGB32)
        sheet.fill(QColor("#dddddd"))
        with QPainter(sheet) as painter:
            painter.setFont(font(13, True))
            for index, (name, small, is_faulty) in enumerate(self._cells):
                row, column = divmod(index, COLUMNS)
                painter.setPen(QColor("red" if is_faulty else "black"))
                caption = QRect(column * WIDTH + 3, row * height, WIDTH - 6, CAPTION)
                painter.drawText(caption, Qt.AlignmentFlag.AlignVCenter, name)
                painter.drawImage(caption.bottomLeft(), small)
        self._written += 1
        sheet.save(str(self._folder / f"{self._stem}-{self._written:02}.jpg"), quality=88)
        self._cells = []
