"""The questions about a scene: is this labeling possible, how many are, and why not all?"""

from dataclasses import dataclass, field
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, share
from engine.geometry.evidence import Evidence
from engine.geometry.points import Labeling, PointSet, as_labeling
from engine.geometry.shapes import Hypothesis
from engine.shattering.hypothesis_class import Argument, HypothesisClass
from engine.shattering.scene import ShatterScene

LISTED_POINTS = 12  # past this, the gallery is a sample
SAMPLED_POINTS = 500  # and past this, there is none
SAMPLE_SIZE = 64


class Verdict(NamedTuple):
    """On the scene's own labeling."""

    evidence: Evidence | None = None
    hypothesis: Hypothesis | None = None  # the user's if they have one, else the one found
    mistakes: tuple[int, ...] = ()
    on_boundary: tuple[int, ...] = ()


@dataclass(frozen=True)
class Survey:
    """On all the labelings of the scene's points."""

    hypotheses: HypothesisClass
    points: PointSet
    count: int | None  # None past what the class counts
    shattered: bool
    labelings: list[Labeling] = field(default_factory=list)  # those in the gallery
    possible: frozenset[Labeling] = frozenset()  # at least those of the gallery that are
    _witnesses: dict[Labeling, Hypothesis | None] = field(default_factory=dict)

    @property
    def is_sample(self) -> bool:
        return len(self.points) > LISTED_POINTS

    def witness(self, labeling: Labeling) -> Hypothesis | None:
        """Found on demand, since only one page of the gallery is drawn."""
        if labeling in self.possible and labeling not in self._witnesses:
            self._witnesses[labeling] = _witness(self.hypotheses, self.points, labeling)
        return self._witnesses.get(labeling)


def judge(scene: ShatterScene) -> Verdict:
    points = PointSet(scene.places)
    answer = scene.hypotheses.judge(points, scene.labeling)
    found, evidence = (answer, None) if isinstance(answer, Hypothesis) else (None, answer)
    if scene.handles is None:
        return Verdict(evidence, found)
    own = scene.hypotheses.from_handles(scene.handles)
    mistakes = tuple(own.mistakes(points, scene.labeling))
    return Verdict(evidence, own, mistakes, tuple(i for i in mistakes if own.label(points.exact(i)) is None))


def argue(scene: ShatterScene) -> Argument | None:
    """The upper-bound argument on the first VC + 1 points, if there are that many. The others keep their labels."""
    vc = scene.hypotheses.vc_dimension
    if vc is None or len(scene.points) <= vc:
        return None
    argument = scene.hypotheses.argue(PointSet(scene.places[: vc + 1]))
    return argument._replace(labeling=argument.labeling + scene.labeling[vc + 1 :])


def tally(scene: ShatterScene) -> Job[Survey]:
    """Just the count, with no gallery."""
    hypotheses = scene.hypotheses
    points = PointSet(scene.places)
    if len(points) > hypotheses.most_counted:
        return Survey(hypotheses, points, None, hypotheses.shatters(points))
    count = yield from hypotheses.count(points)
    return Survey(hypotheses, points, count, count == 1 << len(points))


def survey(scene: ShatterScene) -> Job[Survey]:
    hypotheses = scene.hypotheses
    points = PointSet(scene.places)
    size = len(scene.points)
    witnesses: dict[Labeling, Hypothesis | None] = {}
    if size <= LISTED_POINTS:
        masks = yield from hypotheses.realised(points)
        labelings, by_mask = _every_labeling(size)
        possible = frozenset(map(by_mask.__getitem__, masks))
        count = len(possible)
    else:
        counted = yield from share(tally(scene), 0, 0.6)
        if counted.count is None or size > SAMPLED_POINTS:
            return counted
        labelings = yield from share(_sample(scene, points), 0.6, 0.1)
        count = counted.count
        for labeling in labelings:
            witnesses[labeling] = _witness(hypotheses, points, labeling)
            yield 0.7 + 0.3 * len(witnesses) / len(labelings)
        possible = frozenset(labeling for labeling in labelings if witnesses[labeling])
    if scene.gallery != "all":
        labelings = [each for each in labelings if (each in possible) == (scene.gallery == "possible")]
    return Survey(hypotheses, points, count, count == 1 << size, labelings, possible, witnesses)


@cache
def _every_labeling(size: int) -> tuple[list[Labeling], list[Labeling]]:
    """In the gallery's order, and in the order of their masks."""
    return list(product((True, False), repeat=size)), [as_labeling(mask, size) for mask in range(1 << size)]


def _sample(scene: ShatterScene, points: PointSet) -> Job[list[Labeling]]:
    if scene.gallery == "possible":
        masks = yield from scene.hypotheses.realised(points)
        return [as_labeling(mask, len(points)) for mask in islice(masks, SAMPLE_SIZE)]
    coins = uniform(0, Purpose.LABELING, positions(0, SAMPLE_SIZE, len(points))) < 0.5
    return list(dict.fromkeys(map(tuple, coins.tolist())))


def _witness(hypotheses: HypothesisClass, points: PointSet, labeling: Labeling) -> Hypothesis | None:
    answer = hypotheses.judge(points, labeling)
    return answer if isinstance(answer, Hypothesis) else None
