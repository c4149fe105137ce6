"""What a pin shows on the canvas."""

from typing import NamedTuple

from engine.declarations.pins import Ghost
from engine.geometry.shapes import Hypothesis
from engine.shattering.growth import GrowthCurve, class_curve
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import findings_of
from engine.shattering.verdict import judge


class GhostVerdict(NamedTuple):
    scene: ShatterScene  # with the labeling that was judged
    hypothesis: Hypothesis | None
    lack: str  # what to say if there is none


def ghost_verdict(ghost: Ghost, present: ShatterScene) -> GhostVerdict:
    """On the same points, the pinned class tries whichever labeling is on show."""
    pin = ghost.scene
    if pin.places == present.places:
        pin = pin.labeled(present.labeling)
    verdict = judge(pin, findings_of(ghost.trace.survey, pin))
    if verdict.doubt:
        return GhostVerdict(pin, verdict.hypothesis, "not found" if pin.hypotheses.is_searched else "undecided")
    return GhostVerdict(pin, verdict.hypothesis, "impossible")


def pinned_curve(ghost: Ghost, end: int) -> GrowthCurve:
    """The growth function of its class."""
    hypotheses = ghost.scene.hypotheses
    return class_curve("other", f"{ghost.mark} {hypotheses.label}", hypotheses, list(range(1, end + 1)))
