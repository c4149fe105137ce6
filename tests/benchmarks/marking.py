"""Ten times the hand-ins may take at most twelve times as long to mark."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

import engine
from engine.course.practice import posing
from tests.benchmarks.report import at_most
from tests.homework import write_class
from tests.lessons import HOMEWORK, written


def seconds_for(size: int) -> float:
    """Each try poses its problems anew, as a lecturer's one run does. Only the small class's would all be kept."""
    with TemporaryDirectory() as folder:
        write_class(written(HOMEWORK.read_text("utf-8")), Path(folder), size)
        mark = partial(engine.mark_homework, HOMEWORK, folder)
        return min(repeat(mark, setup=posing._generated.cache_clear, number=1, repeat=5))


def main() -> bool:
    return at_most("Marking 300 hand-ins, against 30", seconds_for(300), seconds_for(30), 12)
