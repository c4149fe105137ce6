"""Checks an installation: every example of every lab is played, drawn, saved and opened again."""

import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication, QWidget

from engine.examples import Example, examples
from engine.scenes import LABS, read_scene
from gui.app import create_application
from gui.theme import theme
from gui.widgets.card import Picture
from gui.widgets.progress import Progress
from gui.window import Window

_FEWEST_SHADES = 8  # a blank picture has one or two; anything with text has dozens


def selftest() -> int:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    create_application()
    faults: list[str] = []

    def report(kind: type[BaseException], error: BaseException, trace: object) -> None:
        traceback.print_exception(error)
        faults.append(f"unexpected {kind.__name__}: {error}")

    sys.excepthook = report
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        for lab in LABS:
            window.show_lab(lab)
            for example in examples(lab):
                faults += [f"{example.title}: {fault}" for fault in check(window, example, Path(folder))]
            print(f"{lab}: played {len(examples(lab))} examples")
        window.close()
    print("\n".join([*faults, "selftest failed" if faults else "selftest passed"]))
    return 1 if faults else 0


def check(window: Window, example: Example, folder: Path) -> list[str]:
    lab, faults = window.lab, []
    lab.load(example.scene)
    while lab.busy:
        QApplication.processEvents()
    lab.playback.restart()
    start = lab.grab().toImage()
    lab.playback.play()
    for _ in range(20):
        if lab.playback.playing:
            lab.playback.advance(0.5)
        QApplication.processEvents()
    lab.playback.pause()

    if lab.playback.length > 1 and lab.grab().toImage() == start:
        faults.append("playing changed nothing")
    for picture in lab.findChildren(Picture):
        if picture.isVisible() and not isinstance(picture, Progress) and _is_blank(picture):
            faults.append(f"nothing was drawn in “{picture.accessibleName()}”")
    image, scene = str(folder / "lab.png"), folder / "scene.json"
    if not lab.grab().save(image) or QImage(image).isNull():
        faults.append("its picture could not be saved")
    window.files.save_to(scene)
    if read_scene(scene) != lab.snapshot():
        faults.append("its scene did not survive saving")
    return faults


def _is_blank(picture: QWidget) -> bool:
    """A plot must show a curve or a band, not just its title and axes."""
    image = picture.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    shades = np.unique(np.frombuffer(image.constBits(), dtype=np.uint32))
    if picture.findChildren(QWidget):
        return not any(QColor(colour).rgb() in shades for colour in (theme.colours.accent, *theme.colours.series))
    return len(shades) < _FEWEST_SHADES
