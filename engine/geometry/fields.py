"""Where a function is positive, traced on a grid. Floats will do: no verdict depends on these."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from engine.core.arrays import Floats
from engine.geometry.shapes import Contours, Extent, Stripes

# Given an array for each coordinate, which broadcast together.
Heights: TypeAlias = Callable[[Sequence[Floats]], Floats]

_PIXELS_IN_A_CELL = 10
_FEWEST_CELLS = 20
_MOST_CELLS = 90
_STEPS_ON_A_LINE = 1000
_STEEPEST = 1e100


def positive_part(heights: Heights, extent: Extent, dimensions: int, through: Floats) -> list[Stripes | Contours]:
    """The grid also runs `through` these points, so that each is drawn on its own side, however fine the shape."""
    if dimensions == 1:
        xs = _grid_lines(extent.left, extent.right, _STEPS_ON_A_LINE, through[:, 0])
        return [_stripes(xs, _finite(heights([xs]), xs.shape))]

    from contourpy import (  # late, to keep it out of the window's start
        FillType,
        LineType,
        SerialContourGenerator,
        ZInterp,
    )

    xs = _grid_lines(extent.left, extent.right, _cells(extent.right - extent.left, extent), through[:, 0])
    ys = _grid_lines(extent.bottom, extent.top, _cells(extent.top - extent.bottom, extent), through[:, 1])
    grid = _finite(heights([xs[None, :], ys[:, None]]), (len(ys), len(xs)))
    tracer = SerialContourGenerator(  # `contour_generator` takes longer to check a grid than to trace it
        *np.meshgrid(xs, ys),
        grid,
        np.zeros(grid.shape, bool),
        corner_mask=False,
        line_type=LineType.Separate,
        fill_type=FillType.ChunkCombinedOffset,
        quad_as_tri=False,
        z_interp=ZInterp.Linear,
    )
    traced: Any = tracer.filled(0, np.inf)
    (corners,), (starts,) = traced
    return [] if corners is None else [Contours(np.split(corners, starts[1:-1]))]


def _cells(length: float, extent: Extent) -> int:
    wanted = length / extent.pixel / _PIXELS_IN_A_CELL
    return round(min(max(wanted, _FEWEST_CELLS), _MOST_CELLS))


def _grid_lines(low: float, high: float, cells: int, others: Floats) -> Floats:
    in_view = others[(low < others) & (others < high)]
    return np.union1d(np.linspace(low, high, cells + 1), in_view)


def _finite(heights: Floats, shape: tuple[int, ...]) -> Floats:
    """A place with no value is not +."""
    return np.nan_to_num(np.broadcast_to(heights, shape), nan=-_STEEPEST).clip(-_STEEPEST, _STEEPEST)


def _stripes(xs: Floats, heights: Floats) -> Stripes:
    is_plus = heights > 0
    before = np.flatnonzero(is_plus[:-1] != is_plus[1:])
    shares = heights[before] / (heights[before] - heights[before + 1])
    ends = (xs[before] + shares * (xs[before + 1] - xs[before])).tolist()
    if is_plus[0]:
        ends.insert(0, xs[0])
    if is_plus[-1]:
        ends.append(xs[-1])
    return Stripes(list(zip(ends[::2], ends[1::2], strict=True)))
