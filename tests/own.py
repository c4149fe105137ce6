"""Algorithms, classes, bounds and sources that the app lacks, as a user would write them."""

import re
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from engine.formats.loading import load, unload

ROOT = Path(__file__).parents[1]
_NEWCOMER = "a newcomer"


def write_own_files(folder):
    """The examples in the docs, and the fixtures."""
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "extending.md").read_text("utf-8"), re.DOTALL)
    paths = []
    for number, example in enumerate(examples):
        paths.append(Path(folder) / f"example_{number}.py")
        paths[-1].write_text(example, "utf-8")
    return [*paths, *sorted((ROOT / "tests" / "fixtures" / "own").glob("*.py"))]


@contextmanager
def loaded(*paths):
    try:
        yield [name for path in paths for name in load(path)]
    finally:
        for path in paths:
            unload(path)


@contextmanager
def registered_in(registry, entry):
    """For as long as a test runs, unless it is there already."""
    if entry in registry.values():
        yield entry
        return
    registry.register(entry)
    try:
        yield entry
    finally:
        registry.remove(registry.key(entry))


@contextmanager
def newcomers():
    """Gives the names of all that it registers."""
    with TemporaryDirectory() as folder, loaded(*write_own_files(folder)) as names:
        yield names


def each_entry(registry, leaving_out=()):
    """A fixture that gives the name of each entry in turn, and last that of a newcomer."""
    built_in = list(registry)

    @pytest.fixture(params=[*(name for name in built_in if name not in leaving_out), _NEWCOMER])
    def name(request):
        if request.param != _NEWCOMER:
            yield request.param
            return
        (newcomer,) = set(request.getfixturevalue("with_newcomers")) & set(registry)
        yield newcomer

    return name
