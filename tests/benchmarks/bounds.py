"""How soon each experiment of the Bounds lab has its first picture, and its last."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from PySide6.QtWidgets import QApplication

from engine.bounds.views import open_view
from engine.formats.examples import examples
from gui.shell.app import create_application
from gui.shell.window import Window
from tests.benchmarks.frames import settle

PATIENCE = 1  # second


def main() -> bool:
    _app = QApplication.instance() or create_application()
    experiments = [example for example in examples("bounds") if open_view(example.scene).is_simulated]
    firsts = []
    with TemporaryDirectory() as folder:
        window = Window(Path(folder), "bounds")
        window.show()
        for example in experiments:
            start = perf_counter()
            window.lab.load(example.scene)
            while window.lab.trace is None:
                QApplication.processEvents()
            window.lab.grab()
            firsts.append(perf_counter() - start)
            settle(window)
            print(f"{example.title:36} first picture {firsts[-1]:.2f} s, complete {perf_counter() - start:.1f} s")
        window.close()
    return max(firsts) <= PATIENCE
