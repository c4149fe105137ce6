"""The slow part of what the lab shows. Its rounds are the labelings in the gallery."""

from dataclasses import dataclass

from engine.core.jobs import Job
from engine.shattering.scene import ShatterScene
from engine.shattering.survey import Survey, survey


@dataclass(frozen=True)
class ShatterTrace:
    survey: Survey | None  # the argument and the game need none
    awaits_move = False  # the game's moves are buttons of its own

    @property
    def length(self) -> int:
        return len(self.survey.labelings) if self.survey else 0


def question(scene: ShatterScene) -> object:
    """The handles are no part of it. Nor are the labels, unless just those are searched for."""
    if not scene.browses:
        return None
    hypotheses = scene.hypotheses
    is_one_sought = hypotheses.is_searched and len(scene.points) > hypotheses.most_counted
    return scene.places, hypotheses, scene.gallery, scene.labeling if is_one_sought else None


def run(scene: ShatterScene) -> Job[ShatterTrace]:
    if not scene.browses:
        return ShatterTrace(None)
    result = yield from survey(scene)
    return ShatterTrace(result)
