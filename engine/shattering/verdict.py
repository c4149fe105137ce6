"""Is one labeling possible? These answers are quick enough to follow the mouse."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.core.errors import InputError
from engine.geometry.evidence import Evidence
from engine.geometry.points import PointSet, as_mask, shared_point_set
from engine.geometry.shapes import Hypothesis
from engine.shattering.hypothesis_class import Argument, Undecided
from engine.shattering.scene import ShatterScene

_NOT_FOUND = (
    "No hypothesis was found for this labeling, but there may still be one. Drag the sliders to try for yourself."
)
_NO_PARAMETERS = "The formula was not found to give this labeling, and it has no parameter to change."


class Verdict(NamedTuple):
    """On the scene's own labeling."""

    evidence: Evidence | None = None
    hypothesis: Hypothesis | None = None  # the user's if they have one, else the one found
    mistakes: tuple[int, ...] = ()
    on_boundary: tuple[int, ...] = ()
    doubt: str = ""  # why the app has neither a hypothesis nor evidence, in whole sentences

    @property
    def is_possible(self) -> bool | None:
        """None is undecided."""
        if self.hypothesis and not self.mistakes:
            return True
        return None if self.doubt else self.evidence is None


class Findings(NamedTuple):
    """What a search found, perhaps before the points were moved."""

    by_mask: Mapping[int, Hypothesis]
    is_current: bool


def judge(scene: ShatterScene, findings: Findings | None = None) -> Verdict:
    points = shared_point_set(scene.places)
    answer = _answer(scene, points, findings)
    if isinstance(answer, Hypothesis):
        verdict = Verdict(hypothesis=answer)
    elif isinstance(answer, Evidence):
        verdict = Verdict(evidence=answer)
    elif isinstance(answer, Undecided):
        verdict = Verdict(doubt=answer.reason)
    else:
        given = type(answer).__name__
        raise InputError(f"{type(scene.hypotheses).__name__}.judge must return a hypothesis or evidence, not {given}.")
    own = scene.own_hypothesis()
    if own is None:
        return verdict
    mistakes = tuple(own.mistakes(points, scene.labeling))
    on_boundary = tuple(i for i in mistakes if own.label(points.exact(i)) is None)
    return verdict._replace(hypothesis=own, mistakes=mistakes, on_boundary=on_boundary)


def _answer(scene: ShatterScene, points: PointSet, findings: Findings | None) -> Hypothesis | Evidence | Undecided:
    hypotheses = scene.hypotheses
    if len(points) > hypotheses.most_judged:
        return Undecided(f"This class gives no verdict on more than {hypotheses.most_judged} points.")
    if findings:
        found = findings.by_mask.get(as_mask(scene.labeling))
        if found and (findings.is_current or not found.mistakes(points, scene.labeling)):
            return found
        if findings.is_current:
            return Undecided(_NOT_FOUND if hypotheses.has_knobs else _NO_PARAMETERS)
    return hypotheses.judge(points, scene.labeling)


def argue(scene: ShatterScene) -> Argument | None:
    """The upper-bound argument on the first VC + 1 points, if there are that many. The others keep their labels."""
    vc = scene.hypotheses.vc_dimension
    if vc is None or len(scene.points) <= vc:
        return None
    argument = scene.hypotheses.argue(PointSet(scene.places[: vc + 1]))
    return argument._replace(labeling=argument.labeling + scene.labeling[vc + 1 :])
