"""Tables read as the commands read them, from text or bytes."""

from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.commands import tables

FLAGS = {"sheet": None, "columns": None, "label": None, "positive": None, "negative": None, "hypotheses": "half-spaces"}


def _read(reader, content, name="table.csv", **flags):
    with TemporaryDirectory() as folder:
        file = Path(folder, name)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return reader(Namespace(file=file, **(FLAGS | flags)))


def points_of(content, **flags):
    return _read(tables.points_to_shatter, content, **flags)


def examples_of(content, **flags):
    return _read(tables.points_to_learn, content, test=None, **flags)[0]


def advice_of(content):
    return _read(tables.experts_table, content, kind="advice", close=None, sleeping=False)


def losses_of(content):
    return _read(tables.experts_table, content, kind="losses", close=None, sleeping=False)


def prices_of(content, close=None):
    return _read(tables.experts_table, content, kind="prices", close=close, sleeping=False)


def rewards_of(content, rescale=False):
    return _read(tables.rewards_table, content, rescale=rescale)
