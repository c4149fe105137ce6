"""The controls that several views have."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.bounds.quantities import EXAMPLES, round_numbers, round_stops
from engine.bounds.scene import BoundsScene
from engine.core import limits
from engine.declarations.bindings import attribute, count_as_text, decimal
from engine.declarations.controls import CountControl, DialControl, SliderControl, TextControl
from engine.text.decimals import parse_decimal
from engine.text.expressions import parse_count

FAILURE = TextControl[BoundsScene]("delta", "Failure δ", decimal("delta"), is_folded=True)
SEED = CountControl[BoundsScene]("seed", "Seed", attribute("seed"), is_folded=True)


def examples_slider(path: str, most: int) -> SliderControl[BoundsScene]:
    sizes = [int(size) for size in round_numbers(10, most)]
    return SliderControl(path, EXAMPLES.title, sizes, "{:,}".format, attribute(path))


def count_dial(path: str, title: str, fewest: int, most: int) -> DialControl[BoundsScene]:
    return DialControl(path, title, round_stops(fewest, most), parse_count, count_as_text(attribute(path)))


def share_dial(path: str, title: str, stops: Sequence[str]) -> DialControl[BoundsScene]:
    return DialControl(path, title, stops, parse_decimal, decimal(path))


def with_next_seed(scene: BoundsScene) -> BoundsScene:
    return replace(scene, seed=(scene.seed + 1) % (limits.SEED + 1))
