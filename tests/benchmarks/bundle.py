"""From starting the bundle to its first paint, against a minimal pyqtgraph window frozen in the same way.

A frozen program cannot be patched to leave once painted, so both run on a real X server, whose pixels are watched.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from tests.benchmarks.report import at_most
from tests.benchmarks.startup import MINIMAL, STARTS, TARGET

BUNDLE = Path("dist/shatterlab/shatterlab").absolute()
LEFT_OUT = ("scipy", "pandas", "matplotlib", "river")  # or the yardstick would be slowed by them


def timed(command: list[str | Path], screen: Path, display: str) -> float:
    """Until the screen shows more than flat colours."""
    pixels = np.memmap(screen, np.uint32, "r")[1024::7]
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        with subprocess.Popen(command, env={"DISPLAY": display, "HOME": folder}, stderr=subprocess.DEVNULL) as program:
            while len(np.unique(pixels[pixels != 0])) < 8 and program.poll() is None:
                time.sleep(0.01)
            seconds = time.perf_counter() - start
            assert program.poll() is None, f"{command} did not start"
            program.kill()
    time.sleep(0.3)
    return seconds


def main() -> bool:
    if not (BUNDLE.exists() and shutil.which("Xvfb")):
        print("First paint, bundle: skipped. It needs ./run bundle, and Xvfb.")
        return True
    with TemporaryDirectory() as scratch:
        Path(scratch, "minimal.py").write_text(MINIMAL.replace("w.show()", "w.plot([1, 3, 2]); w.show()"))
        freeze = [sys.executable, "-m", "PyInstaller", *(f"--exclude-module={name}" for name in LEFT_OUT), "minimal.py"]
        subprocess.run(freeze, cwd=scratch, check=True, capture_output=True)
        number, writer = os.pipe()
        server = ["Xvfb", "-displayfd", str(writer), "-noreset", "-fbdir", scratch, "-screen", "0", "1280x720x24"]
        with subprocess.Popen(server, pass_fds=[writer], stderr=subprocess.DEVNULL) as xvfb:
            try:
                where = Path(scratch, "Xvfb_screen0"), f":{int(os.read(number, 8))}"
                minimal = Path(scratch, "dist/minimal/minimal")
                ours, theirs = zip(
                    *((timed([BUNDLE], *where), timed([minimal], *where)) for _ in range(STARTS)), strict=True
                )
            finally:
                xvfb.terminate()
    return at_most("First paint, bundle", median(ours), median(theirs), TARGET)
