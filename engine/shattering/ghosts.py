"""What a pin shows on the canvas."""

from typing import NamedTuple

from engine.declarations.pins import Ghost
from engine.geometry.shapes import Hypothesis
from engine.shattering.growth import GrowthCurve, class_curve
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import judge


class GhostVerdict(NamedTuple):
    scene: ShatterScene  # with the labeling that was judged
    hypothesis: Hypothesis | None  # None if its class cannot realise that labeling


def ghost_verdict(pin: ShatterScene, present: ShatterScene) -> GhostVerdict:
    """On the same points, the pinned class tries whichever labeling is on show."""
    if pin.places == present.places:
        pin = pin.labeled(present.labeling)
    return GhostVerdict(pin, judge(pin).hypothesis)


def pinned_curve(ghost: Ghost, end: int) -> GrowthCurve:
    """The growth function of its class."""
    hypotheses = ghost.scene.hypotheses
    return class_curve("other", f"{ghost.mark} {hypotheses.label}", hypotheses, list(range(1, end + 1)))
