"""Work that is done in pieces, or by a short cut, gives what the plain way gives."""

import re
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.formats.tables.grids import grid
from engine.formats.tables.reader import parse_table
from engine.geometry.circuits import radon_splits, signs, smallest_radon_split
from engine.geometry.heights import Cloud
from engine.geometry.points import dot, shared_point_set
from engine.text import unit_columns
from tests.engine.formats.reading import losses_of, prices_of


@pytest.mark.parametrize("offset", [0, 10**17, 10**80])
def test_the_lowest_of_many_is_exact_where_floats_see_no_difference(offset):
    chance = np.random.default_rng(1)
    points = [tuple(offset + x for x in point) for point in chance.integers(-3, 4, (600, 3)).tolist()]
    members = list(range(1, 600, 2))
    cloud = Cloud(points, members)
    for direction in [(1, 0, 0), (1, -1, 0), (10**400, 1, -1), (3, -7, 4)]:
        heights = {i: dot(direction, points[i]) for i in members}
        assert cloud.lowest(direction) == min(heights, key=heights.get)
        assert cloud.highest(direction) == max(heights, key=heights.get)


@given(st.lists(st.tuples(*[st.integers(-1, 1)] * 3), min_size=5, max_size=5))
def test_the_smallest_radon_split_is_the_one_that_a_search_finds(points):
    searched = min(filter(None, radon_splits(points)), key=len)
    assert signs(smallest_radon_split(points))[0] in signs(searched)


def test_a_shared_point_set_follows_its_places():
    for x in ("0.5", "0.25", "0.5"):
        assert shared_point_set(((Decimal(x),),)).scale == 1 / Decimal(x)


@settings(max_examples=500)
@given(
    st.lists(st.sampled_from(["0", "1", "0.", "5", ".", " ", " ", "12345", "é", "٣", "\n"]), max_size=7).map("".join)
)
def test_a_unit_column_is_checked_as_by_its_pattern(column):
    if all(re.fullmatch(r"0|1|0\.[0-9]{1,10}", entry) for entry in column.split(" ")):
        unit_columns.check(["a"], [column])
    else:
        with pytest.raises(InputError):
            unit_columns.check(["a"], [column])


def test_a_long_unit_column_is_read_and_checked_to_its_end():
    entries = [f"0.{number}" for number in range(80_000)]
    assert finish(unit_columns.parsed([" ".join(entries)]))[:, 0].tolist() == list(map(float, entries))
    with pytest.raises(InputError):
        unit_columns.check(["a"], [" ".join([*entries, "2"])])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("at_once", range(1, 7))
def test_lines_are_the_same_wherever_the_text_is_cut(monkeypatch, line_end, at_once):
    monkeypatch.setattr(grid, "_CHARACTERS_AT_ONCE", at_once)
    table = finish(parse_table(line_end.join(["a,b", "1,2", "", "3,4", "5,6"])))
    assert (table.lines, table.columns[1].cells) == ([2, 4, 5], ("2", "4", "6"))


def test_a_fault_far_down_a_table_is_placed():
    rows = [f"0.{number},1" for number in range(5000)]
    with pytest.raises(InputError, match="Line 5002, column 1"):
        losses_of("\n".join(["a,b", *rows, "1.5,1", "0,0"]))
    days = [f"{1000 + year}-01-31,1" for year in range(1200)]
    with pytest.raises(InputError, match="Line 1202, column 1"):
        prices_of("\n".join(["date,close", *days, "2400-02-31,1"]))
