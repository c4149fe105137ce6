"""A frame of each lab at 1920×1080 (update and paint), against the repaint of an empty pyqtgraph plot."""

import math
import os
from collections.abc import Callable, Iterator
from decimal import Decimal
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import pyqtgraph as pg
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSlider

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trees
from engine.formats.examples import examples
from engine.shattering.arrangements import well_spread
from engine.shattering.classes import CLASSES, USUAL_CLASS
from engine.shattering.classes.half_planes import HalfPlanes
from gui.session.playback import SPEEDS, Speed
from gui.shell.app import create_application
from gui.shell.window import Window
from tests.benchmarks.report import at_most

FRAMES = 200
TARGET = 6

Frame = Callable[[int], None]


def load(window: Window, lab: str, title: str) -> None:
    window.show_tab(lab)
    window.lab.load(next(example.scene for example in examples(lab) if example.title.startswith(title)))
    settle(window)


def settle(window: Window) -> None:
    QApplication.processEvents()
    while window.lab.busy:
        QApplication.processEvents()


def dragging(window: Window, title: str, hypotheses: str = USUAL_CLASS, dimensions: int = 2, **changes) -> Frame:
    load(window, "shatter", title)
    window.lab.edit(lambda scene: replace(scene.with_class(hypotheses, dimensions), **changes))
    if dimensions == 1:
        window.lab.edit(lambda scene: scene.placing(well_spread(8, 1)).labeled(scene.labeling))
        window.lab.canvas.fit()
    settle(window)
    canvas = window.lab.canvas
    start = canvas.view.to_pixel(window.lab.scene.places[0]).toPoint()
    QTest.mouseRelease(canvas, Qt.MouseButton.LeftButton)
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
    return lambda n: QTest.mouseMove(canvas, start + QPoint(int(90 * math.sin(n / 9)), int(90 * math.cos(n / 9))))


def turning(window: Window, title: str) -> Frame:
    load(window, "shatter", title)
    slider = window.lab.sidebar.views["own_values"].rows[0].slider
    return lambda n: slider.setValue(n % slider.maximum())


def shatter_scenarios(window: Window) -> Iterator[tuple[str, Frame]]:
    eight = "Eight points on"
    yield "Shatter, dragging one of 8 points", dragging(window, eight)
    for kind in CLASSES.values():
        dimensions = 2 if 2 in kind.spaces else 1
        if dimensions in kind.spaces and kind is not HalfPlanes and not kind.takes_bits:
            yield f"Shatter, a drag: {kind.title}", dragging(window, eight, kind.name, dimensions)
    for name, dimensions in [("intervals", 1), ("polygons", 2), ("polynomials", 2)]:
        largest = {f"{name}.size": Decimal(4)}
        yield f"Shatter, a drag: {name} of size 4", dragging(window, eight, name, dimensions, parameters=largest)
    for name in ("discs", "convex-sets", "polygons"):
        yield f"Shatter, a drag: {name} of either sign", dragging(window, eight, name, either_sign=True)
    yield "Shatter, turning ω", turning(window, "1, 2, 4, 8")
    yield "Shatter, a typed class’s slider", turning(window, "Diamonds")
    yield "Shatter, showing 256 labelings in turn", playing(window, "shatter", eight, SPEEDS[1])


def turning_u(window: Window) -> Frame:
    load(window, "perceptron", "One stray")
    canvas = window.lab.canvas
    start = canvas.spot_pixels()[-2].toPoint()
    QTest.mousePress(canvas, Qt.MouseButton.LeftButton, pos=start)
    return lambda n: QTest.mouseMove(canvas, start + QPoint(int(60 * math.sin(n / 9)), int(60 * math.cos(n / 9))))


def sliding(window: Window, title: str, name: str) -> Frame:
    load(window, "bounds", title)
    slider = next(each for each in window.lab.findChildren(QSlider) if each.accessibleName() == name)
    return lambda n: slider.setValue(n % slider.maximum())


def growing(window: Window, trees: Trees) -> Frame:
    window.show_scene(BoundsScene("trees", trees=trees))
    settle(window)
    playback = window.lab.playback
    return lambda n: playback.seek(playback.length - n % 11)


def playing(window: Window, lab: str, title: str, speed: Speed, **changes: object) -> Frame:
    """Every frame shows something new: the rests between phases, which paint nothing, are skipped."""
    load(window, lab, title)
    window.lab.edit(lambda scene: replace(scene, **changes))
    settle(window)
    playback = window.lab.playback
    playback.set_speed(speed)

    def frame(_: int) -> None:
        before = playback.moment
        while playback.moment == before:
            if playback.moment.round == playback.length:
                playback.restart()
            playback.playing = True  # without its timer, which would add frames of its own
            playback.advance(1 / 60)

    return frame


def scrubbing(window: Window) -> Frame:
    """The run that is loaded, from its end back to its start."""
    playback = window.lab.playback
    return lambda n: playback.seek(playback.length * (FRAMES - n) // FRAMES)


def scenarios(window: Window) -> Iterator[tuple[str, Frame]]:
    normal, fast = SPEEDS[1], SPEEDS[-2]
    yield from shatter_scenarios(window)
    yield "Bounds, the calculator’s slider", sliding(window, "The VC", "Examples m slider")
    yield "Bounds, the same with three bounds", sliding(window, "Books", "VC dimension d slider")
    yield "Bounds, 200 coins, the slider for ε", sliding(window, "200 fair", "Distance ε slider")
    yield "Bounds, 1,000 coins, 50 a second", playing(window, "bounds", "100 flips", SPEEDS[-3])
    yield "Bounds, the luckiest coin, 50 rounds a second", playing(window, "bounds", "The luckiest", SPEEDS[-3])
    yield "Bounds, the tightest fit, 50 a second", playing(window, "bounds", "The tightest", SPEEDS[-3])
    yield "Bounds, a noisy threshold, 50 a second", playing(window, "bounds", "A noisy", SPEEDS[-3])
    large = Trees(m=5000, attributes=256, noise=Decimal("0.3"))
    yield "Bounds, Occam’s trees of 40 to 50 leaves", growing(window, large)

    yield "Perceptron, 7 points, in phases", playing(window, "perceptron", "Seven", normal)
    yield "Perceptron, 2,000 points, in phases", playing(window, "perceptron", "2,000", normal)
    yield "Perceptron, 2,000 points, 500 rounds a second", playing(window, "perceptron", "2,000", fast)
    yield "Perceptron, the same on the proof tab", playing(window, "perceptron", "2,000", fast, pane="proof")
    yield "Perceptron, Halving over 4,096 lines", playing(window, "perceptron", "4,096", SPEEDS[-3])
    yield "Perceptron, dragging u", turning_u(window)
    yield "Perceptron, quadratic features", playing(window, "perceptron", "Quadratic features learn a disc", normal)
    yield "Perceptron, the pocket and its errors", playing(window, "perceptron", "The pocket", SPEEDS[-3])
    yield "Perceptron, four coordinates", playing(window, "perceptron", "Four measurements", SPEEDS[-3])
    yield "Perceptron, a random target", playing(window, "perceptron", "Random targets", SPEEDS[-3], size=100)
    yield "Perceptron, Winnow on 12 bits", playing(window, "perceptron", "Winnow learns", SPEEDS[-3])
    yield "Perceptron, Winnow on 1,000 bits", playing(window, "perceptron", "Winnow on 1,000", SPEEDS[-3])
    yield "Perceptron, a class of 56 hypotheses", playing(window, "perceptron", "Intervals", normal, pane="tree")
    yield "Experts, 32, in phases", playing(window, "experts", "32", normal)
    yield "Experts, 32, a round a frame", playing(window, "experts", "32", SPEEDS[-3])
    yield "Experts, 4,096, a round a frame", playing(window, "experts", "4,096", SPEEDS[-3])
    long, wide = {"experts": 100, "rounds": 100_000}, {"experts": 4096, "rounds": 1000}
    yield "Experts, 100 × 100,000, playing", playing(window, "experts", "Noisy", SPEEDS[-1], **long)
    yield "Experts, 100 × 100,000, scrubbing", scrubbing(window)
    for pane in ("regret", "compare", "table"):
        yield f"Experts, the same on the {pane} tab", playing(window, "experts", "Noisy", SPEEDS[-1], **long, pane=pane)
    yield "Experts, 4,096 × 1,000, playing", playing(window, "experts", "Noisy", SPEEDS[-3], **wide)
    yield "Experts, 4,096 × 1,000, scrubbing", scrubbing(window)
    yield "Experts, a market’s 40 rules", playing(window, "experts", "A simulated market", SPEEDS[-3])
    for title in ("T unknown: the doubling", "Fixed Share", "Experts who sleep", "A biased coin"):
        yield f"Experts, “{title}…”", playing(window, "experts", title, SPEEDS[-3])
    playing(window, "experts", "Fixed Share", SPEEDS[-1], **long)
    yield "Experts, Fixed Share on 100 × 100,000, scrubbing", scrubbing(window)
    yield "Bandits, 5 arms, in phases", playing(window, "bandits", "Five", normal)
    yield "Bandits, 5 arms, 500 rounds a second", playing(window, "bandits", "Five", fast)
    yield "Bandits, 100 arms, 10,000 rounds a second", playing(window, "bandits", "One good", SPEEDS[-1])
    for title in ("UCB1", "Thompson", "Unbiased", "A thousand", "All five", "EXP3-IX"):
        yield f"Bandits, “{title}…”, 500 rounds a second", playing(window, "bandits", title, fast)
    playing(window, "bandits", "Five", fast, rounds=1_000_000)
    yield "Bandits, a million rounds, scrubbing", scrubbing(window)


def timed(frame: Frame, n: int) -> float:
    start = perf_counter()
    frame(n)
    QApplication.processEvents()
    QApplication.processEvents()  # a plot asks for its repaint one event later
    return perf_counter() - start


def medians(frame: Frame, yardstick: Frame) -> tuple[float, float]:
    """In turns, so that both feel the same load on the machine. Near the target, three times as many are timed."""
    times = []
    for _ in range(3):
        times += [(timed(frame, n), timed(yardstick, n)) for n in range(FRAMES)]
        ours, theirs = map(median, zip(*times, strict=True))
        if ours < 0.9 * TARGET * theirs:
            break
    return ours, theirs


def main() -> bool:
    _app = QApplication.instance() or create_application()
    empty, results = pg.PlotWidget(), []
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        for widget in (empty, window):
            widget.resize(1920, 1080)
            widget.show()
        for name, frame in scenarios(window):
            if os.environ.get("ROWS", "").casefold() not in name.casefold():
                continue
            ours, theirs = medians(frame, lambda _: empty.viewport().update())
            results.append(at_most(name, ours, theirs, TARGET))
        window.close()
    return all(results)
