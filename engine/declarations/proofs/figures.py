"""The picture that goes with a line of a proof. What the line is about is lit."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from engine.core.arrays import Floats, Integers

FigureRole = Literal["own", "bound", "best", "bad"]

MOST_ROWS = 12  # of bars
_CURVE_POINTS = 120


class ProofCurve(NamedTuple):
    name: str
    xs: Floats | Integers
    ys: Floats
    role: FigureRole
    is_lit: bool = True


class FigureMark(NamedTuple):
    """An upright line."""

    at: float
    name: str


class ProofChart(NamedTuple):
    title: str
    across: str
    curves: Sequence[ProofCurve]
    mark: FigureMark | None = None
    is_logarithmic: bool = False  # the heights are then exponents of ten
    rounds: int = 0  # of the whole run, if its axis counts rounds


class FigureRow(NamedTuple):
    name: str
    note: str = ""
    cells: str = ""  # each is + or -, x for a mistake, a full stop for none, or a space
    bar: tuple[float, float] | None = None  # its start and its length
    role: FigureRole = "own"
    is_lit: bool = True


class ProofRows(NamedTuple):
    title: str
    rows: Sequence[FigureRow]
    legend: str = ""
    headings: Sequence[str] = ()  # of the cells
    lit_cells: range | None = None  # all, unless it is given
    limit: FigureMark | None = None  # among the bars
    full: float = 1  # the bars' room stands for at least this


ProofFigure: TypeAlias = ProofChart | ProofRows


class CanvasLights(NamedTuple):
    """For a lab's own canvas."""

    parts: Collection[str] = ()
    culprits: Sequence[int] = ()  # the points that break an assumption
    notes: Mapping[int, str] = {}  # by point


def spread_up_to(last: int) -> Integers:
    """Enough whole numbers from 0 for a smooth curve."""
    return np.linspace(0, last, min(last + 1, _CURVE_POINTS)).round().astype(np.int64)


def spread_between(low: float, high: float) -> Floats:
    return np.linspace(low, high, _CURVE_POINTS)
