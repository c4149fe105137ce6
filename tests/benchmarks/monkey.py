"""The monkey's long run. ACTIONS and SEED in the environment change it."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from gui.shell.app import create_application
from gui.shell.window import Window
from tests.gui.monkey import Monkey


def main() -> bool:
    _app = QApplication.instance() or create_application()
    actions, seed = int(os.environ.get("ACTIONS", 100_000)), int(os.environ.get("SEED", 0))
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        monkey = Monkey(window, seed)
        for done in range(0, actions, 1000):
            known = len(monkey.faults)
            print(*monkey.run(min(1000, actions - done))[known : known + 20], sep="\n\n", end="", flush=True)
            print(f"\n{done + 1000:,} actions, {len(monkey.faults)} faults", flush=True)
        window.close()
    print(f"{dict(monkey.done)}\nSlowest action: {monkey.slowest[0]:.2f} s, {monkey.slowest[1]}")
    return not monkey.faults
