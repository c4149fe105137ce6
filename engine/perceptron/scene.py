"""What the user has set up in the Perceptron lab: its settings, held to the rules of their mode."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import chain
from typing import TYPE_CHECKING, Literal, Self, TypeAlias

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.geometry.points import Coordinates, Labeling, Point
from engine.perceptron.comparator import Comparator
from engine.perceptron.modes.finite.mode import FiniteMode
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.panels import BOUND_TAB
from engine.perceptron.rescaling import Rescaling
from engine.perceptron.settings import PerceptronSettings, source_called
from engine.perceptron.sources import OwnPoints
from engine.perceptron.target import MARGINS
from engine.text.decimals import checked, require_probability, shown
from engine.text.words import attribute_name, counted

# A mode with one tab shows no bar of tabs, so that tab is never chosen.
_TABS_TO_CHOOSE = [tab.id for mode in MODES.values() if len(mode.tabs) > 1 for tab in mode.tabs]

# What a file may hold. msgspec needs the names, which the type checker cannot read from a table.
if TYPE_CHECKING:
    ModeName: TypeAlias = str
    ChosenTab: TypeAlias = str
else:
    ModeName = Literal[*MODES]
    ChosenTab = Literal[*_TABS_TO_CHOOSE]


class PerceptronScene(PerceptronSettings, frozen=True, tag="perceptron"):
    mode: ModeName = PerceptronMode.name
    pane: ChosenTab = BOUND_TAB.id
    pins: tuple["PerceptronScene", ...] | UnsetType = UNSET

    def __post_init__(self) -> None:
        source_called(self.source)
        self._check_points()
        self._check_numbers()
        self._check_columns()
        for at in self.moves:
            mode_of(self).check_move(self, at)
        mode_of(self).check(self)
        if self.rescaling.is_in_use:
            self.rescaled_points()  # it refuses a result with too many digits
            self.rescaled_test()

    def _check_points(self) -> None:
        limits.require_at_most("The number of points", max(len(self.own), len(self.moves)), limits.POINTS)
        limits.require_at_most("The number of test points", len(self.test), limits.POINTS)
        if any(len(point.at) != 2 for point in map(Point, self.moves)):
            raise InputError("Every move needs 2 coordinates.")
        dimensions = self._source_of(OwnPoints).dimensions()
        limits.require_between("The number of coordinates", dimensions, 1, limits.TABLE_COLUMNS)
        if any(len(point.at) != dimensions for point in chain(self.own, self.test)):
            raise InputError(f"Every point needs {counted(dimensions, 'coordinate')}.")
        if self.names and len(self.names) != dimensions:
            raise InputError("Each coordinate needs one name.")
        if len(self.label_words) not in (0, 3):
            raise InputError("The words for the labels are a heading, and one each for + and −.")
        for points in (self.own, self.test):
            limits.require_at_most("Points × coordinates", len(points) * dimensions, limits.PERCEPTRON_CELLS)

    def _check_columns(self) -> None:
        dimensions = self.source_dimensions
        if len(self.columns) not in (0, 2):
            raise InputError("A side view shows two columns.")
        for column in self.columns:
            limits.require_between("A column’s number", column, 1, dimensions)
        if self.rescaling.is_in_use and len(self.rescaling.shift) != dimensions:
            raise InputError("Each coordinate needs one shift and one divisor.")
        if self.features == "quadratic":
            limits.require_at_most("With quadratic features, the coordinates", dimensions, limits.QUADRATIC_COORDINATES)

    def _check_numbers(self) -> None:
        limits.require_between("The number of points", self.size, 1, limits.POINTS)
        limits.require_at_most("The number of characters about the points", len(self.about), 300)
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        limits.require_between("The pass limit", self.pass_limit, 1, limits.USUAL_PASSES)
        limits.require_between("The number of lines", self.lines, 16, limits.EXPERTS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.POINTS)
        limits.require_between("The limit on updates", self.updates, 0, limits.UPDATES)
        limits.require_between("The number of runs", self.runs, 1, limits.PERCEPTRON_RUNS)
        require_probability("δ (delta)", self.delta)
        if checked(self.margin) not in MARGINS:
            raise InputError(f"The margin must be one of {', '.join(map(shown, MARGINS))}.")

    @property
    def dimensions(self) -> int:
        return self.source_dimensions if self.mode == PerceptronMode.name else 2

    @property
    def points(self) -> tuple[Point, ...]:
        """What the canvas shows, and the perceptron gets."""
        return mode_of(self).points(self)

    @property
    def places(self) -> tuple[Coordinates, ...]:
        return tuple(point.at for point in self.points)

    @property
    def labeling(self) -> Labeling:
        return tuple(point.positive for point in self.points)

    @property
    def takes_moves(self) -> bool:
        return mode_of(self).takes_moves(self)

    def placing(self, at: Coordinates, positive: bool = True) -> Self:
        """After a click on the canvas."""
        return mode_of(self).placing(self, at, positive)

    def playing_bits(self, row: str) -> Self:
        """The adversary's move against Find-S or Winnow."""
        return replace(self, bits=replace(self.bits, moves=(*self.bits.moves, row)))

    def playing_on_class(self, point: int, label: bool) -> Self:
        return replace(self, finite=self.finite.with_move(point, label))

    def flipping_in_class(self, row: int, point: int) -> Self:
        return replace(self, finite=self.finite.flipping(row, point))

    def with_points(self, points: tuple[Point, ...], about: str = "", names: tuple[str, ...] = ()) -> Self:
        """Whatever was set for the earlier points goes with them."""
        can_be_quadratic = len(points[0].at if points else names) <= limits.QUADRATIC_COORDINATES
        return replace(
            self.with_mode(PerceptronMode.name),
            source=OwnPoints.name,
            own=points,
            about=about,
            names=names,
            label_words=(),
            test=(),
            features=self.features if can_be_quadratic else "linear",
            rescaling=Rescaling(),
            columns=(),
            comparator=Comparator(),
        )

    def with_class(self, rows: Iterable[str], names: Sequence[str], about: str) -> Self:
        finite = replace(self.finite.with_rows(rows, names, about), role="watching")
        return replace(self.with_mode(FiniteMode.name), finite=finite)

    def with_dimensions(self, dimensions: int) -> Self:
        """New coordinates are 0."""
        if dimensions == self.dimensions:
            return self
        limits.require_between("The number of coordinates to type", dimensions, 1, limits.ATTRIBUTES)
        zeros = (Decimal(0),) * dimensions
        points = tuple(Point((point.at + zeros)[:dimensions], point.positive) for point in self.points)
        return self.with_points(points, names=tuple(attribute_name(axis, dimensions) for axis in range(dimensions)))

    def with_margin(self, margin: Decimal) -> Self:
        source = mode_of(self).margin_source(self)
        return replace(self.with_source(source), margin=margin, moves=())
