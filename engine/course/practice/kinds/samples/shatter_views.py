"""The views of the Shatter lab that several kinds share."""

from collections.abc import Iterable
from decimal import Decimal

from msgspec.structs import replace

from engine.course.practice.writing import point
from engine.formats.scenes import Snapshot
from engine.shattering.arrangements import outward_spiral
from engine.shattering.scene import ShatterScene

POINTS_ALONE = ("headline", "playback", "hypothesis", "margin", "evidence")  # the layers to hide


def ringed_mistakes(examples: Iterable[tuple[float, bool]], hypothesis_class: str, ends: Iterable[float]) -> Snapshot:
    """Examples on an axis, under a hypothesis with these ends."""
    scene = ShatterScene(
        points=tuple(point([x], label) for x, label in examples),
        hypothesis_class=hypothesis_class,
        dimensions=1,
        handles=tuple(point([end]).at for end in ends),
        panels=("canvas",),
        hidden_layers=("headline", "playback", "evidence", "names"),
    )
    return Snapshot(scene)


def unions_of_intervals(size: int) -> ShatterScene:
    return ShatterScene(hypothesis_class="intervals", dimensions=1, parameters={"intervals.size": Decimal(size)})


def with_points(scene: ShatterScene, size: int) -> ShatterScene:
    """They are shattered, if any set of this size is."""
    return scene.placing(scene.hypotheses.arrangement(size))


def realised_labelings(scene: ShatterScene) -> Snapshot:
    """Its headline counts them."""
    layers = ("detail", "margin", "tab-controls")
    return Snapshot(replace(scene, gallery="possible", panels=("canvas", "thumbnails"), hidden_layers=layers))


def reaching_sauers_sum(m: int, d: int) -> Snapshot:
    """A class and m points on which it realises exactly Φ(m, d) labelings, for d from 2 to 4."""
    if d == 3:
        places = outward_spiral(m, dimensions=2)  # no three are in a row, and no four on a circle
        return realised_labelings(ShatterScene(hypothesis_class="discs").placing(places))
    return realised_labelings(with_points(unions_of_intervals(d // 2), m))
