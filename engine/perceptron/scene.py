"""What the user has set up in the Perceptron lab: its settings, held to the rules of their mode."""

from decimal import Decimal
from itertools import chain
from typing import TYPE_CHECKING, Literal, Self, TypeAlias

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.geometry.points import Coordinates, Labeling, Point
from engine.perceptron.modes.perceptron.mode import PerceptronMode
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.panels import BOUND_TAB
from engine.perceptron.rescaling import Rescaling
from engine.perceptron.settings import PerceptronSettings, source_called
from engine.perceptron.sources import OwnPoints
from engine.perceptron.target import MARGINS
from engine.shattering.scene import ShatterScene
from engine.text.decimals import checked, require_probability, shown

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
        for at in self.moves:
            mode_of(self).check_move(self, at)
        if self.rescaling.is_in_use:
            self.rescaled_points()  # it refuses a result with too many digits

    def _check_points(self) -> None:
        limits.require_at_most("The number of points", max(len(self.own), len(self.moves)), limits.POINTS)
        for point in chain(self.own, map(Point, self.moves)):
            if len(point.at) != 2:
                raise InputError("Every point needs 2 coordinates.")

    def _check_numbers(self) -> None:
        limits.require_between("The number of points", self.size, 1, limits.POINTS)
        limits.require_at_most("The number of characters about the points", len(self.about), 300)
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        limits.require_between("The pass limit", self.pass_limit, 1, limits.USUAL_PASSES)
        limits.require_between("The number of lines", self.lines, 16, limits.EXPERTS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.POINTS)
        require_probability("δ (delta)", self.delta)
        if checked(self.margin) not in MARGINS:
            raise InputError(f"The margin must be one of {', '.join(map(shown, MARGINS))}.")

    @property
    def dimensions(self) -> int:
        return 2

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

    def with_points(self, points: tuple[Point, ...], about: str = "") -> Self:
        watching = self.with_mode(PerceptronMode.name)
        return replace(watching, source=OwnPoints.name, own=points, about=about, rescaling=Rescaling())

    def with_margin(self, margin: Decimal) -> Self:
        source = mode_of(self).margin_source(self)
        return replace(self.with_source(source), margin=margin, moves=())

    def as_shatter_scene(self) -> ShatterScene:
        return ShatterScene(self.points, snap=self.snap)

    @classmethod
    def of_shatter_scene(cls, scene: ShatterScene) -> Self:
        """With a bias, since the Shatter lab's lines need not pass through the origin."""
        return cls(own=tuple(map(Point, scene.places, scene.labeling)), bias=True, snap=scene.snap)
