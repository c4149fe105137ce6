"""Is one labeling possible? These answers are quick enough to follow the mouse."""

from typing import NamedTuple

from engine.core.errors import InputError
from engine.geometry.evidence import Evidence
from engine.geometry.points import PointSet, shared_point_set
from engine.geometry.shapes import Hypothesis
from engine.shattering.hypothesis_class import Argument
from engine.shattering.scene import ShatterScene


class Verdict(NamedTuple):
    """On the scene's own labeling."""

    evidence: Evidence | None = None
    hypothesis: Hypothesis | None = None  # the user's if they have one, else the one found
    mistakes: tuple[int, ...] = ()
    on_boundary: tuple[int, ...] = ()


def judge(scene: ShatterScene) -> Verdict:
    hypotheses = scene.hypotheses
    points = shared_point_set(scene.places)
    answer = hypotheses.judge(points, scene.labeling)
    if isinstance(answer, Hypothesis):
        verdict = Verdict(hypothesis=answer)
    elif isinstance(answer, Evidence):
        verdict = Verdict(evidence=answer)
    else:
        given = type(answer).__name__
        raise InputError(f"{type(hypotheses).__name__}.judge must return a hypothesis or evidence, not {given}.")
    if scene.handles is None:
        return verdict
    own = hypotheses.from_handles(scene.handles)
    mistakes = tuple(own.mistakes(points, scene.labeling))
    on_boundary = tuple(i for i in mistakes if own.label(points.exact(i)) is None)
    return Verdict(verdict.evidence, own, mistakes, on_boundary)


def argue(scene: ShatterScene) -> Argument | None:
    """The upper-bound argument on the first VC + 1 points, if there are that many. The others keep their labels."""
    vc = scene.hypotheses.vc_dimension
    if vc is None or len(scene.points) <= vc:
        return None
    argument = scene.hypotheses.argue(PointSet(scene.places[: vc + 1]))
    return argument._replace(labeling=argument.labeling + scene.labeling[vc + 1 :])
