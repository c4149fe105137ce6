"""A run as an animated GIF. It is played in a copy of the lab, so the user can carry on meanwhile."""

from collections.abc import Iterator

from PIL import GifImagePlugin, Image, ImageChops
from PySide6.QtGui import QImage

from engine.core.jobs import Job, in_background, share
from engine.core.phases import Phase
from gui.export.drawing import Figure
from gui.export.pictures import image
from gui.export.understudy import understudy
from gui.labs.lab import AnyLab
from gui.session.playback import Moment

_WIDEST = 1280
_ROUNDS_IN_PHASES = 16
_MOST_FRAMES = 80
_BLENDS = ((0.3, 70), (0.7, 70), (1.0, 750))  # with their milliseconds
_PAUSE = 2000


def gif(source: AnyLab) -> Job[bytes]:
    with understudy(source.snapshot()) as copy:
        lab = copy.lab
        yield 0
        yield from copy.appear(Figure(source.exported).size)
        frames = list(_frames(lab.playback.length, lab.playback.has_phases))
        film = _Film()
        for index, (moment, milliseconds) in enumerate(frames):
            done = index / len(frames)
            yield from copy.pose(moment, done)
            yield done
            yield from share(film.adding(_photograph(lab), milliseconds), done, 0)
        return film.finished()


def _photograph(lab: AnyLab) -> QImage:
    figure = Figure(lab.exported, lab.scene.ink)
    zoom = min(1, _WIDEST / figure.size.width())
    return image(figure, zoom)


def _frames(length: int, has_phases: bool) -> Iterator[tuple[Moment, int]]:
    """Each with its milliseconds: a short run in phases, and a long one at evenly spaced rounds."""
    yield Moment(0), _PAUSE // 2
    if length == 0:
        return
    if has_phases and length <= _ROUNDS_IN_PHASES:
        for t in range(1, length + 1):
            for phase in Phase:
                for blend, milliseconds in _BLENDS:
                    yield Moment(t, phase, blend), milliseconds
    else:
        count = min(length, _MOST_FRAMES)
        milliseconds = min(800, max(120, 10_000 // count))
        for number in range(1, count + 1):
            yield Moment(length * number // count), milliseconds
    yield Moment(length), _PAUSE


class _Film:
    """Written frame by frame, where Pillow's own `save` would hold them all and stall the window at the end."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []
        self._last: Image.Image | None = None

    def adding(self, picture: QImage, milliseconds: int) -> Job[None]:
        """Only the part that has changed is stored."""
        yield 0
        frame = Image.frombytes("RGB", (picture.width(), picture.height()), bytes(picture.constBits()), "raw", "BGRX")
        box = self._changed_box(frame)
        part = yield from in_background(lambda: frame.crop(box).quantize(256, Image.Quantize.MEDIANCUT))
        if self._last is None:
            self._parts += GifImagePlugin.getheader(part, info={"loop": 0})[0]
        self._parts += GifImagePlugin.getdata(part, box[:2], duration=milliseconds, include_color_table=True)
        self._last = frame
        yield 1

    def finished(self) -> bytes:
        return b"".join([*self._parts, b";"])

    def _changed_box(self, frame: Image.Image) -> tuple[int, int, int, int]:
        if self._last is None:
            return 0, 0, frame.width, frame.height
        one_pixel = (0, 0, 1, 1)  # a frame cannot be empty
        return ImageChops.difference(frame, self._last).getbbox() or one_pixel
