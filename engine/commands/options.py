"""What the commands' flags have in common."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from engine.core.errors import InputError
from engine.formats.tables.points import PointColumns

Value = TypeVar("Value")


def option(flag: str, text: str, parse: Callable[[str], Value]) -> Value:
    """Read a flag's value as the window reads a field."""
    try:
        return parse(text)
    except InputError as error:
        raise InputError(f"{flag}: {error}") from None


def add_point_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a row for each point")
    parser.add_argument("--columns", metavar="A,B", help="the coordinates, by name or by position from 1")
    parser.add_argument("--label", metavar="COLUMN", help="the labels, by name or position, or “none”")
    parser.add_argument("--positive", metavar="VALUE", help="the label that means +")
    parser.add_argument("--negative", metavar="VALUE", help="the label that means −")


def point_columns(options: Namespace) -> PointColumns:
    columns = options.columns.split(",") if options.columns else ()
    return PointColumns(columns, options.label, options.positive, options.negative)
