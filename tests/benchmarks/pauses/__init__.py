"""The longest stretch of work between two turns of the event loop, against the repaint of an empty plot.

ROWS=word runs only the rows with that word in their names, and lists each of their cases that misses.
"""

import compileall
import subprocess
import sys


def main() -> bool:
    """In a new process, where no other benchmark has made the first imports."""
    for package in ("engine", "gui"):  # as any install or second start has them
        compileall.compile_dir(package, quiet=1)
    return subprocess.run([sys.executable, "-m", __name__], check=False).returncode == 0
